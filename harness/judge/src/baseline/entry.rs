//! One entry of a baseline, and the failures that it is about.

use std::collections::{BTreeMap, BTreeSet};
use std::time::Duration;

use anyhow::{Result, ensure};
use fft::case::{Case, Filter};
use fft::oracle::{Imprints, Pattern, Symptom, Verdict};
use kernels::trace::Variant;
use serde::{Deserialize, Serialize};

use super::known_symptom::{Kind, KnownSymptom};
use crate::experiment::Device;
use crate::finding::{Blame, Signature, library_of, numbers};
use crate::observation::{Decided, Experiment, Notebook, Observation};

const LONGEST_PLANNING: Duration = Duration::from_secs(60);

/// One fault. `docs/conformance.md` explains the keys.
#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Entry {
    pub name: String,
    /// For the reader of a finding that is known by this entry.
    pub explanation: Option<String>,
    pub upstream: Option<String>,
    pub workaround: Option<String>,
    /// For a shipped entry, its folder in `minimized/`.
    pub report: Option<String>,
    /// What whoever wrote the entry believed. A finding's blame never comes from here.
    #[serde(default)]
    pub blame: Blame,
    /// With a version only if others lack the fault. Left out for a driver's fault, which any kernel may meet.
    pub library: Option<String>,
    /// The library's first version without the fault. From there on it would be new.
    pub fixed_in: Option<String>,
    /// The titles of the library's other back ends that have the fault, in the same versions.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub also: Vec<String>,
    /// Drivers with their versions. Left out for a fault of the library on every driver.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub drivers: Vec<String>,
    #[serde(default, rename = "where", skip_serializing_if = "Vec::is_empty")]
    pub where_all: Vec<Filter>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub where_any: Vec<Filter>,
    /// Sequences of kernel names, of which the plan must contain one.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub kernels: Vec<String>,
    /// Cases that fail, and kernel cases by their ids.
    #[serde(default)]
    pub cases: BTreeSet<String>,
    /// For a case id, the fingerprints of the wrong outputs that this fault gives.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub outputs: BTreeMap<String, Vec<Vec<f64>>>,
    /// For a case id, all that this fault leaves amiss in the buffers.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub imprints: BTreeMap<String, Imprints>,
    /// The ways in which the fault shows. An entry of format 1 has none, and the three keys below.
    #[serde(default, rename = "symptom", skip_serializing_if = "Vec::is_empty")]
    pub symptoms: Vec<KnownSymptom>,
    /// What a driver's fault is known by in kernel cases that the entry does not list.
    #[serde(default, rename = "signature", skip_serializing_if = "Vec::is_empty")]
    pub signatures: Vec<Signature>,

    #[serde(default, skip_serializing_if = "BTreeSet::is_empty")]
    pub verdicts: BTreeSet<Verdict>,
    pub diagnostic: Option<String>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub cured_by: Vec<Variant>,
}

impl Entry {
    /// Checks the entry, and spells its case ids in the one way that rows have them.
    pub fn settle(&mut self) -> Result<()> {
        ensure!(
            self.library.is_some() || !self.drivers.is_empty(),
            "it would hide too much: name its library or its drivers"
        );
        let spelt = |id: &String| id.parse::<Case>().map_or(id.clone(), String::from);
        self.cases = self.cases.iter().map(spelt).collect();
        self.outputs = self
            .outputs
            .iter()
            .map(|(id, all)| (spelt(id), all.clone()))
            .collect();
        if !self.signatures.is_empty() {
            ensure!(
                !self.drivers.is_empty() && !self.symptoms.is_empty(),
                "it has a signature, so give it drivers and a symptom too"
            );
            ensure!(
                self.signatures.iter().all(Signature::is_telling),
                "its signature would be any failure: give it needs, last_words or a switch"
            );
        }
        if self.symptoms.is_empty() {
            return self.check_format_1();
        }
        ensure!(
            self.verdicts.is_empty() && self.diagnostic.is_none() && self.cured_by.is_empty(),
            "it has a symptom, so remove verdicts, diagnostic and cured_by, which are of format 1"
        );
        self.symptoms.iter().try_for_each(KnownSymptom::check)
    }

    /// `library`, with the title of the entry's own library if it is one of the further back ends.
    pub(super) fn under_own_title(&self, library: &str) -> String {
        let own = self.library.iter().flat_map(|own| own.split(' ')).next();
        match (library.split_once(' '), own) {
            (Some((title, version)), Some(own)) if self.also.iter().any(|other| other == title) => {
                format!("{own} {version}")
            }
            _ => library.to_owned(),
        }
    }

    /// Whether the entry is about the driver of `device`.
    pub fn is_about_driver(&self, device: &Device) -> bool {
        // The built-in referee has fftfuzz's own version, and an entry outlives that.
        let names_builtin =
            |name: &String| name.starts_with("builtin ") && !name.contains(['(', '[']);
        if device.is_builtin() && self.drivers.iter().any(names_builtin) {
            return true;
        }
        // An emulated copy has the faults of its real driver too.
        let drivers = [device.driver(), device.info.driver()];
        // `PoCL 7.1` covers `PoCL 7.1+debian`, and not `PoCL 7.10`.
        let is_named = |name: &String| {
            let mut rests = drivers
                .iter()
                .filter_map(|driver| driver.strip_prefix(name));
            rests.any(|rest| !rest.starts_with(|next: char| next.is_ascii_digit()))
        };
        self.drivers.is_empty() || self.drivers.iter().any(is_named)
    }

    /// Whether the entry is about this library and this driver.
    pub fn is_about(&self, observation: &Observation, library: &str) -> bool {
        let library = &*self.under_own_title(library_of(&observation.subject, library));
        let is_library =
            |wanted: &String| wanted == library || library.starts_with(&format!("{wanted} "));
        let is_older = |version: &String| numbers(library) < numbers(version);
        self.fixed_in.as_ref().is_none_or(is_older)
            && self.is_about_driver(&observation.device)
            && self.library.as_ref().is_none_or(is_library)
    }

    /// Whether it is worth naming beside a failure that it does not cover. A library's entry must be
    /// of some version of that library, and of that kind of transform unless an assertion points to one place.
    pub fn is_akin(&self, failure: &Observation, library: &str, symptom: &Symptom) -> bool {
        let Some(own) = &self.library else {
            return true;
        };
        let title = |name: &str| name.split(' ').next().map(str::to_owned);
        let mut kinds = self
            .cases
            .iter()
            .flat_map(|id| id.parse::<Case>())
            .map(|own| own.kind)
            .peekable();
        let has_its_kind = match failure.subject.case() {
            Some(case) if kinds.peek().is_some() => kinds.any(|kind| kind == case.kind),
            _ => true,
        };
        title(own) == title(library_of(&failure.subject, library))
            && (has_its_kind || matches!(symptom, Symptom::Assertion(_)))
    }

    /// Whether the entry, which has the subject of `failure` as `id`, has all that is amiss in its buffers.
    pub(super) fn allows_imprint(&self, id: &str, failure: &Observation) -> bool {
        let imprint = &failure.judgement.imprint;
        match self.imprints.get(id) {
            Some(accepted) => accepted.allows(imprint),
            // A symptom speaks of one result.
            None => failure.subject.case().is_some() || imprint.wrong_results() <= 1,
        }
    }

    /// Whether the wrong output with this `fingerprint` is one of the entry's for the case `id`, or it lists none.
    pub fn allows_output(&self, id: &str, fingerprint: &[f64]) -> bool {
        self.outputs.get(id).is_none_or(|outputs| {
            let agrees = |output: &Vec<f64>| Pattern::fingerprints_agree(output, fingerprint);
            outputs.iter().any(agrees)
        })
    }

    /// Whether a pass on `device` says something. An entry that names its drivers was seen on those.
    pub fn could_show_on(&self, device: &Device) -> bool {
        if !self.drivers.is_empty() {
            return true;
        }
        match self.symptoms.first().map(|symptom| &symptom.kind) {
            Some(Kind::BuildError { .. }) => false,
            Some(kind) if kind.needs_referee() => device.is_referee(),
            _ => true,
        }
    }

    pub fn has_case_conditions(&self) -> bool {
        !self.where_all.is_empty() || !self.where_any.is_empty() || !self.kernels.is_empty()
    }

    /// Whether the subject of `failure` meets the conditions on its keys and its kernels.
    pub fn admits(&self, failure: &Observation, notebook: &Notebook) -> Decided<bool> {
        let holds = |filter: &Filter| meets(failure, filter);
        let has_keys = self.where_all.iter().all(holds)
            && (self.where_any.is_empty() || self.where_any.iter().any(holds));
        Ok(has_keys && launches_one_of(&self.kernels, failure, notebook)?)
    }
}

/// A kernel case meets no condition on keys.
pub fn meets(failure: &Observation, filter: &Filter) -> bool {
    let case = failure.subject.case();
    case.is_some_and(|case| filter.admits(case))
}

/// Whether the plan holds one of these sequences of kernels. True if there are none.
pub fn launches_one_of(
    sequences: &[String],
    failure: &Observation,
    notebook: &Notebook,
) -> Decided<bool> {
    if sequences.is_empty() {
        return Ok(true);
    }
    // Off OpenCL nothing is recorded, and a run tells the words of its plan.
    let experiment = match failure.device.info.is_opencl() {
        true => Experiment::record(failure),
        false => Experiment::again(failure),
    };
    let mut planned = notebook.result(experiment.clone())?;
    // The recorder's own limit is too short for the tables of a large plan.
    if planned.verdict() == Verdict::Timeout && failure.verdict() != Verdict::Timeout {
        let timeout = Some(LONGEST_PLANNING);
        planned = notebook.result(Experiment {
            timeout,
            ..experiment
        })?;
    }
    let Some(outline) = &planned.outline else {
        return Ok(false);
    };
    let is_launched = |sequence: &String| {
        let names: Vec<_> = sequence.split(' ').collect();
        outline
            .kernels
            .windows(names.len())
            .any(|launched| launched == names)
    };
    Ok(sequences.iter().any(is_launched))
}
