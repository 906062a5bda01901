//! Sorts failures into groups, one per fault. The rules are explained in `docs/findings.md`.

use std::collections::{HashMap, HashSet};
use std::time::Duration;

use anyhow::Result;

use super::cause::{
    Cause, are_compatible, conditions, has_keys, is_cured, is_triggered, share_driver, stands,
};
use super::moves::weight;
use super::shrink::shrink;
use super::{Evidence, Observation, Triage};
use crate::budget::{Budget, unless_stopped};
use crate::case::{Case, Key, Usage};
use crate::lab::{Attempt, Device, Subject};
use crate::oracle::{Judgement, Verdict};
use crate::trace::Variant;

/// The variants whose cure is taken to name a driver's fault.
const CURES: [Variant; 2] = [Variant::OptDisable, Variant::LocalShift];

/// With less time than this, shrinking would not get far enough to group anything.
const LEAST_SHRINK: Duration = Duration::from_secs(20);
/// Guesses at the cause of one symptom. Past this many, more findings would only be noise.
const MOST_GUESSES: usize = 4;
const OTHER_STARTS: usize = 3;

pub struct Group {
    pub cause: Cause,
    /// The smallest case found.
    pub lead: Observation,
    pub members: Vec<Observation>,
    pub shrunk: bool,
    /// The passing case closest to the lead.
    pub nearest_pass: Option<Case>,
}

impl Group {
    pub fn of(cause: Cause, observation: Observation) -> Self {
        Self {
            cause,
            lead: observation.clone(),
            members: vec![observation],
            shrunk: false,
            nearest_pass: None,
        }
    }

    pub fn is_known(&self) -> bool {
        matches!(self.cause, Cause::Known(_))
    }

    /// Whether the lead's result on another device is this same fault.
    pub fn includes(&self, device: &Device, judgement: &Judgement) -> bool {
        let is_driver_bound =
            matches!(self.cause, Cause::Cure(_)) && (self.lead.device.emulated != device.emulated);
        // Beside right numbers on Oclgrind, wrong ones elsewhere may as well be that driver's doing.
        let is_unproven =
            self.lead.judgement.verdict == Verdict::UndefinedBehaviour && !device.is_referee();
        are_compatible(&self.lead.judgement, judgement) && !is_driver_bound && !is_unproven
    }

    fn absorb(&mut self, mut other: Self) {
        self.members.append(&mut other.members);
        let size = |group: &Self| (!group.shrunk, group.lead.subject.case().map(weight));
        if size(&other) < size(self) {
            (self.lead, self.shrunk, self.nearest_pass) =
                (other.lead, other.shrunk, other.nearest_pass);
        }
    }
}

pub struct Grouper<'a> {
    pub triage: &'a Triage<'a>,
    pub evidence: &'a mut Evidence,
    pub groups: Vec<Group>,
}

impl Grouper<'_> {
    /// Groups every failure. `shrinks` says, for known and for new findings, whether to shrink their cases.
    pub fn run(mut self, shrinks: &dyn Fn(bool) -> bool) -> Result<Vec<Group>> {
        let mut failures = self.evidence.failures.clone();
        // Steady and quick failures make the best leads.
        let cost = |failure: &Observation| {
            (
                failure.flaky.is_some(),
                failure.judgement.verdict != Verdict::Wrong,
                failure.seconds,
            )
        };
        failures.sort_by(|one, other| {
            cost(one)
                .partial_cmp(&cost(other))
                .expect("times are not NaN")
        });
        let causes = self
            .triage
            .lab
            .map(&failures, |failure| self.identify(failure))?;
        let mut unexplained = Vec::new();
        for (failure, cause) in failures.into_iter().zip(causes) {
            match cause {
                Some(cause) => self.file(Group::of(cause, failure))?,
                None => unexplained.push(failure),
            }
        }
        // Failures with no name are shrunk first, as they cannot even be grouped until they are. Each
        // symptom has its turn before any has a second, and no one failure may use up the time.
        let budget = if self.groups.is_empty() {
            self.triage.budget
        } else {
            self.triage.budget.share(2)
        };
        let mut turns = HashMap::new();
        unexplained.sort_by_cached_key(|failure| {
            let turn = turns
                .entry((
                    failure.judgement.verdict,
                    failure.judgement.signature().clone(),
                ))
                .or_insert(0);
            *turn += 1;
            *turn
        });
        let (mut unshrunk, mut left) = (Vec::new(), unexplained.len());
        for failure in unexplained {
            if let Some(at) = self.explaining(&failure)? {
                self.groups[at].members.push(failure);
            } else if shrinks(false) && !budget.is_spent() {
                let limit = if left > 1 {
                    budget.share(2).extended(LEAST_SHRINK).min(budget)
                } else {
                    budget
                };
                self.shrink_and_file(Group::of(Cause::Trigger, failure), limit)?;
            } else {
                unshrunk.push(failure);
            }
            left -= 1;
        }
        unshrunk.into_iter().for_each(|failure| self.guess(failure));

        for is_known in [false, true]
            .into_iter()
            .filter(|&is_known| shrinks(is_known))
        {
            let is_pending = |group: &Group| !group.shrunk && group.is_known() == is_known;
            let (mut pending, done): (Vec<_>, _) = std::mem::take(&mut self.groups)
                .into_iter()
                .partition(is_pending);
            self.groups = done;
            pending.sort_by_key(|group| group.cause != Cause::Diagnostic);
            // New findings have yet to be blamed and reduced, and known ones must leave time for that.
            let must_yield = is_known && !self.groups.iter().all(Group::is_known);
            let budget = self.triage.budget.share(if must_yield { 4 } else { 1 });
            for left in (1..=pending.len()).rev() {
                self.shrink_and_file(pending.remove(0), budget.share(left.div_ceil(2)))?;
            }
        }
        self.groups.sort_by_key(Group::is_known);
        Ok(self.groups)
    }

    /// A smaller case may show a cause that the first one hid.
    fn shrink_and_file(&mut self, mut group: Group, budget: Budget) -> Result<()> {
        let before = group.lead.subject.clone();
        self.shrink(&mut group, budget)?;
        if group.lead.subject != before
            && matches!(group.cause, Cause::Trigger | Cause::Suspected(_))
        {
            group.cause = self.identify(&group.lead)?.unwrap_or(Cause::Trigger);
        }
        self.file(group)
    }

    fn known(&self, failure: &Observation) -> Result<Option<Cause>> {
        let Triage {
            lab,
            baseline,
            library,
            ..
        } = self.triage;
        Ok(unless_stopped(baseline.entry_for(lab, failure, library))?
            .flatten()
            .map(|entry| Cause::Known(entry.name.clone())))
    }

    /// A cause that can be told without shrinking.
    fn identify(&self, failure: &Observation) -> Result<Option<Cause>> {
        if let Some(known) = self.known(failure)? {
            return Ok(Some(known));
        }
        let is_named = failure.judgement.specific()
            || failure.judgement.verdict == Verdict::UndefinedBehaviour;
        // A usage that spoils the source draws other words from the compiler for each kind of kernel.
        if is_named && failure.judgement.verdict != Verdict::BuildFailure {
            return Ok(Some(Cause::Diagnostic));
        }
        if let Some(case) = failure.subject.case() {
            if failure.judgement.rests_on_fast_sine(case) {
                return Ok(Some(Cause::FastSine));
            }
            let once = || {
                self.triage.lab.check(
                    &case.used_once(),
                    Attempt::on(&failure.device, self.triage.budget),
                )
            };
            if case.usage != Usage::Once
                && unless_stopped(once())?
                    .map_or(!is_named, |once| once.judgement.verdict == Verdict::Pass)
            {
                return Ok(Some(Cause::Usage(case.usage)));
            }
        }
        if is_named {
            return Ok(Some(Cause::Diagnostic));
        }
        let elsewhere = |other: &&Observation| {
            other.subject == failure.subject && !share_driver(&other.device, &failure.device)
        };
        let fails_elsewhere = self
            .evidence
            .failures
            .iter()
            .filter(elsewhere)
            .any(|other| other.judgement.fails_like(&failure.judgement));
        let may_be_driver = matches!(
            failure.judgement.verdict,
            Verdict::Crash
                | Verdict::Wrong
                | Verdict::StrayWrite
                | Verdict::InputClobbered
                | Verdict::Nondeterministic
        );
        // A flaky failure would look cured by luck.
        if fails_elsewhere || !may_be_driver || failure.flaky.is_some() {
            return Ok(None);
        }
        for variant in CURES {
            if unless_stopped(is_cured(
                self.triage.lab,
                failure,
                variant,
                self.triage.budget,
            ))? == Some(true)
            {
                return Ok(Some(Cause::Cure(variant)));
            }
        }
        Ok(None)
    }

    /// Adds a group, or merges it into the one that has its cause.
    fn file(&mut self, group: Group) -> Result<()> {
        let mut same = None;
        for (at, other) in self
            .groups
            .iter()
            .enumerate()
            .filter(|(_, other)| other.cause == group.cause)
        {
            let is_same = match group.cause {
                Cause::Known(_) => true,
                Cause::Diagnostic => other.lead.judgement.fails_like(&group.lead.judgement),
                Cause::Cure(_) | Cause::FastSine => {
                    share_driver(&other.lead.device, &group.lead.device)
                }
                Cause::Usage(_) => are_compatible(&other.lead.judgement, &group.lead.judgement),
                Cause::Trigger | Cause::Suspected(_) => self.are_twins(&other.lead, &group.lead)?,
            };
            same = same.or(is_same.then_some(at));
        }
        match same {
            Some(at) => self.groups[at].absorb(group),
            None => self.groups.push(group),
        }
        Ok(())
    }

    /// Whether two shrunk failures are one case, or one feature on one path through the planner.
    fn are_twins(&self, one: &Observation, other: &Observation) -> Result<bool> {
        if one.subject == other.subject {
            return Ok(are_compatible(&one.judgement, &other.judgement));
        }
        // These keys, like the lengths, are as often a way to reach a path as a part of the fault.
        let routes = [
            Key::Prec,
            Key::Istride,
            Key::Ostride,
            Key::Idist,
            Key::Odist,
        ];
        let keys = |observation: &Observation| {
            Some(
                observation
                    .subject
                    .case()?
                    .settings()
                    .filter(|(key, _)| *key != Key::N && !routes.contains(key))
                    .collect::<Vec<_>>(),
            )
        };
        Ok(are_compatible(&one.judgement, &other.judgement)
            && keys(one).is_some()
            && keys(one) == keys(other)
            && self.share_path(one, other)?)
    }

    /// Whether both run the same sequence of several kernels.
    fn share_path(&self, one: &Observation, other: &Observation) -> Result<bool> {
        let kernels = |observation: &Observation| -> Result<_> {
            let outline = unless_stopped(self.triage.lab.outline(
                &observation.subject,
                &observation.device,
                Budget::UNLIMITED,
            ))?;
            Ok(outline
                .flatten()
                .map(|outline| outline.kernels)
                .filter(|kernels| kernels.len() > 1))
        };
        let first = kernels(one)?;
        Ok(first.is_some() && first == kernels(other)?)
    }

    /// The group that accounts for `failure` with no further run.
    fn explaining(&self, failure: &Observation) -> Result<Option<usize>> {
        for (
            at,
            Group {
                cause,
                lead,
                members,
                shrunk,
                ..
            },
        ) in self.groups.iter().enumerate()
        {
            let is_compatible = are_compatible(&lead.judgement, &failure.judgement);
            let explains = match (cause, lead.subject.case(), failure.subject.case()) {
                // Memory that a miscompiled kernel has overwritten fails later, and not every time.
                (Cause::Cure(_), ..) => {
                    is_compatible
                        && failure.flaky.is_some()
                        && share_driver(&lead.device, &failure.device)
                }
                (Cause::Trigger, ..)
                    if is_compatible
                        && members
                            .iter()
                            .any(|member| member.subject == failure.subject) =>
                {
                    true
                }
                (Cause::Trigger, Some(smallest), Some(case))
                    if *shrunk && lead.judgement.fails_like(&failure.judgement) =>
                {
                    is_triggered(case, smallest, &failure.device, self.evidence)
                        || (has_keys(case, smallest) && self.share_path(lead, failure)?)
                }
                _ => false,
            };
            if explains {
                return Ok(Some(at));
            }
        }
        Ok(None)
    }

    /// Groups a failure that was not shrunk, by what it has in common with others and no pass has.
    fn guess(&mut self, failure: Observation) {
        let case = failure.subject.case();
        let is_alike = |group: &Group| {
            matches!(group.cause, Cause::Suspected(_))
                && group.lead.judgement.fails_like(&failure.judgement)
                && group.lead.subject.case().is_some()
        };
        let is_crowded = self.groups.iter().filter(|group| is_alike(group)).count() >= MOST_GUESSES;
        let fit = |group: &Group| {
            let Cause::Suspected(suspected) = &group.cause else {
                return None;
            };
            let is_same_case = |member: &Observation| {
                member.subject == failure.subject
                    && are_compatible(&member.judgement, &failure.judgement)
            };
            if group.members.iter().any(is_same_case) {
                return Some((usize::MAX, suspected.clone()));
            }
            let common: Vec<_> = conditions(case?)
                .into_iter()
                .filter(|condition| suspected.contains(condition))
                .collect();
            (is_alike(group) && (is_crowded || stands(&common, &failure.device, self.evidence)))
                .then_some((common.len(), common))
        };
        match self
            .groups
            .iter()
            .enumerate()
            .filter_map(|(at, group)| Some((fit(group)?, at)))
            .max()
        {
            Some(((_, common), at)) => {
                self.groups[at].cause = Cause::Suspected(common);
                self.groups[at].absorb(Group::of(Cause::Trigger, failure));
            }
            None => self.groups.push(Group::of(
                Cause::Suspected(case.map(conditions).unwrap_or_default()),
                failure,
            )),
        }
    }

    fn shrink(&mut self, group: &mut Group, budget: Budget) -> Result<()> {
        if budget.is_spent() || group.lead.subject.case().is_none() {
            return Ok(());
        }
        self.triage.progress.step(&format!(
            "shrinking {} ({} on {})",
            group.lead.subject,
            group.lead.judgement.verdict,
            group.lead.device.driver()
        ));
        let identified = matches!(
            group.cause,
            Cause::Cure(_) | Cause::Known(_) | Cause::Usage(_)
        );
        let known = self.triage.entry_of(group);
        let mut shrunk = shrink(self.triage.lab, &group.lead, known, identified, budget)?;
        // Where shrinking is nearly free, other starting points may lead to a smaller case.
        let mut starts = HashSet::from([group.lead.subject.to_string()]);
        let others = group.members.iter().filter(|member| {
            member.judgement.fails_like(&group.lead.judgement)
                && starts.insert(member.subject.to_string())
        });
        for member in others.take(if shrunk.on_recorder && group.lead.judgement.specific() {
            OTHER_STARTS
        } else {
            0
        }) {
            let other = shrink(self.triage.lab, member, known, identified, budget)?;
            if other.finished
                && other.smallest.subject.case().map(weight)
                    < shrunk.smallest.subject.case().map(weight)
            {
                shrunk = other;
            }
        }
        let settings: Vec<_> = shrunk
            .smallest
            .subject
            .case()
            .into_iter()
            .flat_map(|case| case.settings())
            .collect();
        let distance = |case: &&Case| {
            let shared = case
                .settings()
                .filter(|setting| settings.contains(setting))
                .count();
            settings.len().max(case.settings().count()) - shared
        };
        group.nearest_pass = shrunk.passes.iter().rev().min_by_key(distance).cloned();
        shrunk.passes.into_iter().for_each(|case| {
            self.evidence
                .add_pass(Subject::Case(case), &group.lead.device)
        });
        (group.lead, group.shrunk) = (shrunk.smallest, shrunk.finished);
        Ok(())
    }
}
