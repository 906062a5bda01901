//! A finding, as `findings.json` and a bundle's `finding.json` hold it.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::cause::Cause;
use super::group::Group;
use super::{Blame, Evidence, Flaky};
use crate::finding::NO_LIBRARY;
use crate::lab::{Device, Lab, Subject};
use crate::oracle::{Judgement, Verdict};
use crate::trace::{Variant, digest};

/// The cases of a finding that its record lists. `results.csv` has them all.
const CASES_LISTED: usize = 200;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Finding {
    pub id: String,
    pub verdict: Verdict,
    pub blame: Blame,
    /// The smallest id found, or a kernel case's name.
    pub case: String,
    pub library: String,
    /// The devices that fail.
    pub devices: Vec<String>,
    pub passes_on: Vec<String>,
    /// The other devices, each with why it tells nothing: it could not run the case, or fails otherwise.
    pub inconclusive_on: Vec<(String, String)>,
    /// The drivers of the devices that fail.
    pub drivers: Vec<String>,
    pub emulated: bool,
    pub known: bool,
    /// The name of the baseline's entry.
    pub known_as: Option<String>,
    pub first_seen_s: f64,
    pub workarounds: Vec<Variant>,
    /// Relative to `--out`.
    pub bundle: Option<String>,
    pub detail: String,
    /// The message that identifies the fault, if one does.
    pub diagnostic: Option<String>,
    /// The variant whose cure identifies the fault, if one does.
    pub cured_by: Option<Variant>,
    /// The usage that identifies the fault, if one does.
    #[serde(default)]
    pub usage: Option<String>,
    /// The persona that the library was shown. The devices only ran its kernels.
    #[serde(default)]
    pub persona: Option<String>,
    /// How the case fares with each other library or version of the run, on the first device that fails.
    #[serde(default)]
    pub other_libraries: Vec<(String, Verdict)>,
    pub shrunk: bool,
    pub flaky: Option<Flaky>,
    /// How many results of the run it accounts for, with their verdicts and some of their cases.
    pub hits: usize,
    pub verdicts: BTreeSet<Verdict>,
    pub cases: BTreeSet<String>,
    pub evidence: Vec<String>,
    pub reduced_kernel: Option<String>,
    /// A picture of the expected output, the actual output and their ratio, in SVG.
    pub picture: Option<String>,
    pub command: String,
}

impl Finding {
    /// The finding for `group`, given how its lead fares on other devices.
    pub(super) fn of(
        group: &Group,
        lab: &Lab,
        library: &str,
        comparison: &[(&Device, Option<Judgement>)],
    ) -> Self {
        let Group {
            lead,
            members,
            cause,
            ..
        } = group;
        let mut failing: Vec<&Device> = vec![&lead.device];
        let (mut passes_on, mut inconclusive_on) = (Vec::new(), Vec::new());
        for (device, judgement) in comparison
            .iter()
            .filter(|(device, _)| **device != *lead.device)
        {
            match judgement {
                Some(judgement) if group.includes(device, judgement) => failing.push(device),
                Some(judgement) if judgement.verdict == Verdict::Pass => {
                    passes_on.push(device.label.clone())
                }
                None if members.iter().any(|member| *member.device == **device) => {
                    failing.push(device)
                }
                Some(judgement) => inconclusive_on.push((
                    device.label.clone(),
                    format!("{}: {}", judgement.verdict, judgement.detail),
                )),
                None => inconclusive_on.push((device.label.clone(), "not run".to_owned())),
            }
        }
        let drivers = failing
            .iter()
            .copied()
            .chain(members.iter().map(|member| &*member.device))
            .map(Device::driver);
        Self {
            id: identify(
                group,
                lab.settings.library.options().map_or("", |_| library),
            ),
            verdict: lead.judgement.verdict,
            blame: Blame::Unknown,
            case: lead.subject.to_string(),
            library: if lead.subject.case().is_some() {
                library
            } else {
                NO_LIBRARY
            }
            .to_owned(),
            devices: failing.iter().map(|device| device.label.clone()).collect(),
            passes_on,
            inconclusive_on,
            drivers: drivers.collect::<BTreeSet<_>>().into_iter().collect(),
            emulated: failing.iter().all(|device| device.emulated.is_some()),
            known: group.is_known(),
            known_as: if let Cause::Known(name) = cause {
                Some(name.clone())
            } else {
                None
            },
            first_seen_s: members
                .iter()
                .map(|member| (member.seen_at * 100.0).round() / 100.0)
                .fold(f64::INFINITY, f64::min),
            workarounds: if let Cause::Cure(variant) = cause {
                vec![*variant]
            } else {
                Vec::new()
            },
            bundle: None,
            detail: lead.judgement.detail.clone(),
            diagnostic: lead
                .judgement
                .specific()
                .then(|| lead.judgement.signature().clone()),
            cured_by: if let Cause::Cure(variant) = cause {
                Some(*variant)
            } else {
                None
            },
            usage: if let Cause::Usage(usage) = cause {
                Some(usage.to_string())
            } else {
                None
            },
            persona: lead
                .subject
                .case()
                .and_then(|case| Some(case.persona.as_ref()?.name.clone())),
            other_libraries: Vec::new(),
            shrunk: group.shrunk,
            flaky: lead.flaky.clone(),
            hits: members.len(),
            verdicts: members
                .iter()
                .map(|member| member.judgement.verdict)
                .collect(),
            cases: [lead]
                .into_iter()
                .chain(members)
                .take(CASES_LISTED)
                .map(|observation| observation.subject.to_string())
                .collect(),
            evidence: Vec::new(),
            reduced_kernel: None,
            picture: None,
            command: lab.command("check", &lead.subject.to_string(), &lead.device),
        }
    }
}

/// A name for the bundle's folder: readable, and the same whenever this case fails this way on this driver.
/// `library` is empty for the default one.
fn identify(Group { lead, .. }: &Group, library: &str) -> String {
    let name = lead.subject.to_string();
    let words = match &lead.subject {
        Subject::Case(_) => name
            .replace("kind=", "")
            .replace("prec=", "")
            .replace("n=", "n"),
        Subject::Kernel(_) => name
            .trim_end_matches("/launch.toml")
            .trim_end_matches("/original")
            .rsplit(['/', ':'])
            .next()
            .unwrap_or_default()
            .replace(".toml", ""),
    };
    let slug: String = words
        .chars()
        .map(|letter| {
            if letter.is_ascii_alphanumeric() {
                letter
            } else {
                '-'
            }
        })
        .take(40)
        .collect();
    let identity = format!(
        "{library}{name} {} {}",
        lead.judgement.signature(),
        lead.device.driver()
    );
    let label = if lead.device.emulated.is_some() {
        "emulated-"
    } else {
        ""
    };
    format!(
        "{label}{}-{}-{:06x}",
        lead.judgement.verdict,
        slug.trim_matches('-'),
        digest(identity.bytes()) >> 8
    )
}

/// Findings by symptom alone, for a reader of the run's folder before triage has begun.
pub fn provisional(lab: &Lab, evidence: &Evidence, library: &str) -> Vec<Finding> {
    let mut groups: Vec<Group> = Vec::new();
    for failure in &evidence.failures {
        let is_alike = |group: &&mut Group| {
            group.lead.judgement.fails_like(&failure.judgement)
                && (failure.judgement.specific() || group.lead.device == failure.device)
        };
        match groups.iter_mut().find(is_alike) {
            Some(group) => group.members.push(failure.clone()),
            None => groups.push(Group::of(Cause::Suspected(Vec::new()), failure.clone())),
        }
    }
    groups
        .iter()
        .map(|group| Finding::from_evidence(group, lab, library, evidence))
        .collect()
}

impl Finding {
    /// The finding for `group`, comparing devices only by what the run has seen already.
    pub(super) fn from_evidence(
        group: &Group,
        lab: &Lab,
        library: &str,
        evidence: &Evidence,
    ) -> Self {
        let comparison: Vec<_> = lab
            .chosen
            .iter()
            .map(|device| (&**device, evidence.result(&group.lead.subject, device)))
            .collect();
        Self::of(group, lab, library, &comparison)
    }
}
