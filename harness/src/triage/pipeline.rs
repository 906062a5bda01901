//! The order of triage: group and shrink everything, then blame, bundle and reduce, the new findings first.

use std::path::Path;
use std::time::Duration;

use anyhow::Result;

use super::blame::{Dossier, Inquiry};
use super::cause::Cause;
use super::group::{Group, Grouper};
use super::{Evidence, Finding, Triaged};
use crate::baseline::{Baseline, Entry};
use crate::budget::{Budget, unless_stopped};
use crate::bundle::{self, Contents};
use crate::finding::RowKey;
use crate::lab::{Attempt, Device, Lab};
use crate::oracle::{Judgement, Verdict};
use crate::reduce::{Goal, Reduced, reduce};
use crate::report::Progress;

/// Beyond the budget: enough to record a finding's kernels, so that each still gets a bundle.
const LEAST_PER_FINDING: Duration = Duration::from_secs(3);
/// How long that may go on, however many findings there are.
const OVERTIME: Duration = Duration::from_secs(30);
/// A device that takes this many times as long as the failing one is not waited for.
const PATIENCE: f64 = 10.0;

pub struct Triage<'a> {
    pub lab: &'a Lab,
    /// Those of every library of the run, this one included.
    pub labs: &'a [Lab],
    pub baseline: &'a Baseline,
    pub library: &'a str,
    pub progress: &'a Progress,
    pub out: &'a Path,
    pub budget: Budget,
}

impl Triage<'_> {
    /// `shrinks` says whether a known, or a new, finding gets more than a name. `save` is called as findings change.
    pub fn run(
        &self,
        mut evidence: Evidence,
        shrinks: &dyn Fn(bool) -> bool,
        save: &dyn Fn(&[Finding]) -> Result<()>,
    ) -> Result<Triaged> {
        if !evidence.failures.is_empty() {
            self.progress.step(&format!(
                "grouping {} failures by cause",
                evidence.failures.len()
            ));
        }
        let groups = Grouper {
            triage: self,
            evidence: &mut evidence,
            groups: Vec::new(),
        }
        .run(shrinks)?;
        let mut findings: Vec<_> = groups
            .iter()
            .map(|group| {
                self.as_known(
                    group,
                    Finding::from_evidence(group, self.lab, self.library, &evidence),
                )
            })
            .collect();
        save(&findings)?;
        for is_known in [false, true]
            .into_iter()
            .filter(|&is_known| shrinks(is_known))
        {
            let chosen: Vec<_> = (0..groups.len())
                .filter(|&at| groups[at].is_known() == is_known)
                .collect();
            self.pursue(&groups, &chosen, &evidence, &mut findings, save)?;
        }
        let members = groups
            .iter()
            .enumerate()
            .flat_map(|(at, group)| group.members.iter().map(move |member| (member, at)));
        Ok(Triaged {
            findings,
            owners: members
                .map(|(member, at)| {
                    (
                        RowKey::of(&member.subject, self.library, &member.device),
                        at,
                    )
                })
                .collect(),
        })
    }

    /// Blames and bundles the `chosen` groups, and reduces them in what time is left.
    fn pursue(
        &self,
        groups: &[Group],
        chosen: &[usize],
        evidence: &Evidence,
        findings: &mut [Finding],
        save: &dyn Fn(&[Finding]) -> Result<()>,
    ) -> Result<()> {
        let (mut reducible, overtime) = (Vec::new(), self.budget.extended(OVERTIME));
        for (done, &at) in chosen
            .iter()
            .enumerate()
            .take_while(|_| !overtime.is_spent())
        {
            let budget = self
                .budget
                .share((chosen.len() - done).div_ceil(2))
                .extended(LEAST_PER_FINDING);
            let dossier = self.investigate(&groups[at], evidence, &mut findings[at], budget)?;
            self.bundle(&groups[at], &mut findings[at], &dossier, None)?;
            reducible.extend(dossier.culprit.is_some().then_some((at, dossier)));
            save(findings)?;
        }
        // Builds alone are quick to reduce, and leave their share of the time to the others.
        reducible
            .sort_by_key(|(at, _)| groups[*at].lead.judgement.verdict != Verdict::BuildFailure);
        for (done, (at, dossier)) in reducible
            .iter()
            .enumerate()
            .take_while(|_| !self.budget.is_spent())
        {
            let (group, culprit) = (
                &groups[*at],
                dossier
                    .culprit
                    .as_ref()
                    .expect("it was chosen for having one"),
            );
            self.progress
                .step(&format!("reducing the kernel of {}", group.lead.subject));
            let finding = &findings[*at];
            let real = self
                .lab
                .everyone()
                .iter()
                .filter(|device| device.emulated.is_none());
            let witnesses = real
                .filter(|device| finding.passes_on.contains(&device.label))
                .map(|device| &**device)
                .collect();
            let goal = match dossier.violation.as_ref().zip(self.lab.referee()) {
                Some((failure, device)) => Goal {
                    device,
                    failure,
                    witnesses: Vec::new(),
                    cures: &[],
                },
                None => {
                    let (device, failure) = (&*group.lead.device, &group.lead.judgement);
                    Goal {
                        device,
                        failure,
                        witnesses,
                        cures: &finding.workarounds,
                    }
                }
            };
            if let Some(reduced) = reduce(
                self.lab,
                &goal,
                culprit,
                self.progress,
                self.budget.share(reducible.len() - done),
            )? {
                self.bundle(group, &mut findings[*at], dossier, Some(&reduced))?;
                save(findings)?;
            }
        }
        Ok(())
    }

    pub(super) fn entry_of(&self, group: &Group) -> Option<&Entry> {
        self.baseline
            .known
            .iter()
            .find(|entry| matches!(&group.cause, Cause::Known(name) if *name == entry.name))
    }

    /// Adds what the baseline says of a known finding.
    fn as_known(&self, group: &Group, mut finding: Finding) -> Finding {
        if let Some(entry) = self.entry_of(group) {
            (finding.blame, finding.cured_by) = (entry.blame, entry.cured_by.first().copied());
            finding.workarounds = Vec::from_iter(finding.cured_by);
        }
        finding
    }

    /// Runs the lead on every device, and looks for whose fault it is.
    fn investigate(
        &self,
        group: &Group,
        evidence: &Evidence,
        finding: &mut Finding,
        budget: Budget,
    ) -> Result<Dossier> {
        let lead = &group.lead;
        self.progress
            .step(&format!("looking for the cause of {}", lead.subject));
        let timeout = Duration::from_secs_f64(PATIENCE * lead.seconds.max(2.0))
            .min(self.lab.settings.timeout);
        let compare = |device: &Device| -> Result<Option<Judgement>> {
            if let Some(judgement) = (*device == *lead.device)
                .then(|| lead.judgement.clone())
                .or_else(|| evidence.result(&lead.subject, device))
            {
                return Ok(Some(judgement));
            }
            let attempt = Attempt {
                timeout: Some(timeout),
                ..lead.attempt_on(device, budget.share(2))
            };
            Ok(unless_stopped(self.lab.run(&lead.subject, attempt))?
                .map(|outcome| outcome.report.judgement))
        };
        let comparison = self.lab.map(self.lab.everyone(), |device| {
            Ok((&**device, compare(device)?))
        })?;
        *finding = self.as_known(
            group,
            Finding::of(group, self.lab, self.library, &comparison),
        );
        for other in self
            .labs
            .iter()
            .filter(|other| !std::ptr::eq(*other, self.lab) && lead.subject.case().is_some())
        {
            let outcome = unless_stopped(other.run(&lead.subject, lead.attempt(budget.share(2))))?;
            let name = other.library()?.name.clone();
            finding
                .other_libraries
                .extend(outcome.map(|outcome| (name, outcome.judgement.verdict)));
        }
        let mut dossier = Dossier::default();
        if unless_stopped(
            Inquiry {
                lab: self.lab,
                lead,
                comparison: &comparison,
                budget,
                dossier: &mut dossier,
            }
            .run(),
        )?
        .is_none()
        {
            dossier.evidence.push(
                "The time for triage ended before the inquiry did: raise --shrink-time.".to_owned(),
            );
        }
        if dossier.blame != super::Blame::Unknown {
            finding.blame = dossier.blame;
        }
        finding.evidence.clone_from(&dossier.evidence);
        if !dossier.workarounds.is_empty() {
            finding.workarounds.clone_from(&dossier.workarounds);
        }
        Ok(dossier)
    }

    fn bundle(
        &self,
        group: &Group,
        finding: &mut Finding,
        dossier: &Dossier,
        reduced: Option<&Reduced>,
    ) -> Result<()> {
        let contents = Contents {
            lead: &group.lead,
            nearest_pass: group.nearest_pass.as_ref(),
            original: dossier.trace.as_ref(),
            replays: dossier.replays,
            actual: dossier.actual.as_ref(),
            reduced,
        };
        bundle::write(self.lab, self.out, finding, &contents)
    }
}
