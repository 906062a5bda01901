//! A finding, as `findings.json` and a bundle's `finding.json` hold it.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt;

use fft::oracle::{Imprints, Judgement, Symptom, Verdict};
use kernels::trace::Variant;
use serde::{Deserialize, Serialize};

use super::{Cause, Identity, NO_LIBRARY, Signature, Versions};
use crate::observation::Flaky;

/// For a kernel case, `Library` means the kernel's own code.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, strum::Display, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Blame {
    Driver,
    Library,
    #[default]
    Unknown,
}

/// An entry of the baseline that a new failure is like, but is not.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Resemblance {
    pub entry: String,
    pub but: String,
}

impl fmt::Display for Resemblance {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "resembles {}, but {}", self.entry, self.but)
    }
}

/// What the baseline tells of a known fault.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Advisory {
    /// What whoever wrote the entry believed.
    #[serde(default)]
    pub blame: Blame,
    pub explanation: Option<String>,
    /// The address of a public report.
    pub upstream: Option<String>,
    pub workaround: Option<String>,
}

impl Advisory {
    /// The parts that it has, each with a heading.
    pub fn parts(&self) -> impl Iterator<Item = (&'static str, &String)> {
        let all = [
            ("cause", &self.explanation),
            ("reported", &self.upstream),
            ("workaround", &self.workaround),
        ];
        all.into_iter()
            .filter_map(|(heading, text)| Some((heading, text.as_ref()?)))
    }
}

/// A case that the baseline lists as failing, and that passed.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Fixed {
    pub known_as: String,
    pub case: String,
    pub device: String,
}

impl fmt::Display for Fixed {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self {
            known_as,
            case,
            device,
        } = self;
        write!(
            formatter,
            "Now passes: {case} on {device}, which the baseline lists under {known_as}."
        )
    }
}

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
    #[serde(default)]
    pub advisory: Advisory,
    #[serde(default)]
    pub resembles: Option<Resemblance>,
    pub first_seen_s: f64,
    pub workarounds: Vec<Variant>,
    /// Relative to `--out`.
    pub bundle: Option<String>,
    pub detail: String,
    /// Each kind of symptom that its failures have, the smallest case's first.
    #[serde(default)]
    pub symptoms: Vec<Symptom>,
    /// For cases whose wrong output is the same in every run, its fingerprint on each device.
    #[serde(default)]
    pub outputs: BTreeMap<String, Vec<Vec<f64>>>,
    /// For each case, all that is amiss in its buffers.
    #[serde(default)]
    pub imprints: BTreeMap<String, Imprints>,
    /// The largest error among its inaccurate results.
    #[serde(default)]
    pub inaccuracy_eps: Option<f64>,
    /// The ids of its kernel cases, which stand for them in `outputs` and `imprints`.
    #[serde(default)]
    pub kernel_ids: BTreeSet<String>,
    /// The message that identifies the fault, if one does.
    pub diagnostic: Option<String>,
    /// The variant whose cure identifies the fault, if one does.
    pub cured_by: Option<Variant>,
    /// The driver's own setting that takes the fault away, if one does.
    #[serde(default)]
    pub switch: Option<String>,
    /// For a driver's fault, what it is known by in any kernel.
    #[serde(default)]
    pub signature: Option<Signature>,
    /// The folder in fftfuzz's `minimized/` of a fault that has this signature, or needs a part of what this one does.
    #[serde(default)]
    pub like_report: Option<String>,
    /// How the other installed versions of the driver fare.
    #[serde(default)]
    pub versions: Versions,
    /// The usage that identifies the fault, if one does.
    #[serde(default)]
    pub usage: Option<String>,
    /// The kinds of kernel that the smallest case launches, in order.
    #[serde(default)]
    pub kernels: Vec<String>,
    /// Whether a referee finds undefined behaviour in them, missing fences aside.
    #[serde(default)]
    pub has_undefined_behaviour: bool,
    /// The persona that the library was shown. The devices only ran its kernels.
    #[serde(default)]
    pub persona: Option<String>,
    /// Why the library's documents promise nothing for its cases, if that is so.
    #[serde(default)]
    pub outside_scope: Option<String>,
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
    /// What is amiss beside the gravest symptom, outside the results.
    pub fn side_effects(&self) -> Vec<String> {
        self.side_symptoms().map(Symptom::to_string).collect()
    }

    /// What it is known by in any kernel, and why its kernels are one finding, each part with a heading.
    pub fn signs(&self) -> Vec<(&'static str, String)> {
        let signature = self.signature.as_ref();
        let is_of_kernels = self.library == NO_LIBRARY && self.cases.len() > 1;
        let reason = signature.and_then(|own| own.likeness(own).filter(|_| is_of_kernels));
        let count = self.cases.len();
        let grouped = |reason| format!("its {count} kernels probably show one fault, as {reason}");
        let report = |folder| format!("the report {folder}, which comes with fftfuzz");
        let all = [
            ("signature", signature.map(Signature::to_string)),
            ("grouped", reason.map(grouped)),
            ("like", self.like_report.as_ref().map(report)),
        ];
        let parts = all.into_iter();
        parts
            .filter_map(|(heading, text)| Some((heading, text?)))
            .collect()
    }

    fn side_symptoms(&self) -> impl Iterator<Item = &Symptom> {
        let others = self.symptoms.iter().skip(1);
        others.filter(|own| matches!(own, Symptom::InputChanged | Symptom::StrayWrite(_)))
    }

    pub fn identity(&self) -> Identity {
        let mut judgement = Judgement::new(self.verdict, "");
        // An earlier release stored no symptom. Its message can still be equal to another's.
        let stored_message = self.diagnostic.clone().map(Symptom::FatalError);
        let gravest = self.symptoms.first().cloned().or(stored_message);
        judgement.symptoms.extend(gravest);
        judgement.symptoms.extend(self.side_symptoms().cloned());
        Identity {
            cause: self.cause(),
            switch: self.switch.clone(),
            signature: self.signature.clone(),
            judgement,
            case: self.case.parse().ok(),
            is_shrunk: self.shrunk,
            subjects: self.cases.clone(),
            common: Vec::new(),
            kernels: self.kernels.clone(),
            changed_code: Default::default(),
            has_undefined_behaviour: self.has_undefined_behaviour,
            library: self.library.clone(),
            driver: if self.emulated {
                String::new()
            } else {
                self.drivers.join(", ")
            },
        }
    }

    fn cause(&self) -> Cause {
        if let Some(name) = &self.known_as {
            Cause::Known(name.clone())
        } else if let Some(variant) = self.cured_by {
            Cause::Cure(variant)
        } else if let Some(usage) = self.usage.as_ref().and_then(|usage| usage.parse().ok()) {
            Cause::Usage(usage)
        } else if self.diagnostic.is_some() {
            Cause::Message
        } else {
            Cause::Trigger
        }
    }
}
