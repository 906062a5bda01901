//! Known findings: failures that are reported as known, and do not fail a run.

use std::collections::BTreeSet;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use serde::{Deserialize, Serialize};

use crate::budget::Budget;
use crate::case::{Case, Filter};
use crate::finding::NO_LIBRARY;
use crate::lab::Lab;
use crate::oracle::Verdict;
use crate::report::Fixed;
use crate::storage;
use crate::trace::Variant;
use crate::triage::{Blame, Finding, Observation, is_cured};

const FORMAT: u32 = 1;
const SHIPPED: &str = include_str!("../../cases/known.toml");

#[derive(Default, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Baseline {
    format: u32,
    #[serde(default)]
    pub known: Vec<Entry>,
}

/// One fault. A failure is this fault only if it meets every condition that is given.
#[derive(Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Entry {
    pub name: String,
    #[serde(default)]
    pub blame: Blame,
    /// The library, with its version unless all have the fault. Left out for a driver's fault, which any kernel may meet.
    library: Option<String>,
    /// Drivers with their versions. Left out for a fault of the library on every driver.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    drivers: Vec<String>,
    verdicts: BTreeSet<Verdict>,
    /// Part of the assertion or the compiler's message.
    diagnostic: Option<String>,
    /// Variants, of which one must make the case pass.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub cured_by: Vec<Variant>,
    #[serde(default, rename = "where", skip_serializing_if = "Vec::is_empty")]
    conditions: Vec<Filter>,
    /// Conditions of which one must hold.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    where_any: Vec<Filter>,
    /// Sequences of kernel names, of which the plan must contain one.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    kernels: Vec<String>,
    /// Cases that fail. With none of the five conditions above, the entry covers these alone.
    #[serde(default)]
    pub cases: BTreeSet<String>,
}

impl Entry {
    fn is_about(&self, observation: &Observation, library: &str) -> bool {
        // An emulated copy has the faults of its real driver too.
        let drivers = [
            observation.device.driver(),
            observation.device.info.driver(),
        ];
        // `PoCL 7.1` covers `PoCL 7.1+debian`, and not `PoCL 7.10`.
        let is_named = |name: &String| {
            drivers
                .iter()
                .filter_map(|driver| driver.strip_prefix(name))
                .any(|rest| !rest.starts_with(|next: char| next.is_ascii_digit()))
        };
        let on_driver = self.drivers.is_empty() || self.drivers.iter().any(is_named);
        let library = if observation.subject.case().is_some() {
            library
        } else {
            NO_LIBRARY
        };
        on_driver
            && self.library.as_ref().is_none_or(|wanted| {
                wanted == library || library.starts_with(&format!("{wanted} "))
            })
    }

    fn has_conditions(&self) -> bool {
        self.diagnostic.is_some()
            || !self.cured_by.is_empty()
            || !self.conditions.is_empty()
            || !self.where_any.is_empty()
            || !self.kernels.is_empty()
    }

    /// Whether `case` meets the conditions on keys.
    pub fn admits(&self, case: &Case) -> bool {
        self.conditions.iter().all(|filter| filter.admits(case))
            && (self.where_any.is_empty()
                || self.where_any.iter().any(|filter| filter.admits(case)))
    }

    fn covers(&self, lab: &Lab, observation: &Observation, library: &str) -> Result<bool> {
        let Observation {
            subject,
            judgement,
            device,
            ..
        } = observation;
        let fits = self.is_about(observation, library)
            && self.verdicts.contains(&judgement.verdict)
            && self
                .diagnostic
                .as_ref()
                .map_or(!judgement.specific(), |text| {
                    judgement.signature().contains(text)
                })
            && subject.case().map_or(
                self.conditions.is_empty() && self.where_any.is_empty(),
                |case| self.admits(case),
            )
            && (self.has_conditions() || self.cases.contains(&subject.to_string()));
        if fits && !self.kernels.is_empty() {
            let launched = format!(
                " {} ",
                lab.outline(subject, device, Budget::UNLIMITED)?
                    .unwrap_or_default()
                    .kernels
                    .join(" ")
            );
            if !self
                .kernels
                .iter()
                .any(|sequence| launched.contains(&format!(" {sequence} ")))
            {
                return Ok(false);
            }
        }
        for &variant in self.cured_by.iter().filter(|_| fits) {
            if is_cured(lab, observation, variant, Budget::UNLIMITED)? {
                return Ok(true);
            }
        }
        Ok(fits && self.cured_by.is_empty())
    }

    /// The narrowest entry that covers a finding.
    fn for_finding(finding: &Finding) -> Self {
        Self {
            name: finding.known_as.clone().unwrap_or(finding.id.clone()),
            blame: finding.blame,
            library: Some(finding.library.clone()),
            drivers: finding.drivers.clone(),
            verdicts: finding
                .verdicts
                .iter()
                .copied()
                .chain([finding.verdict])
                .collect(),
            diagnostic: finding.diagnostic.clone(),
            cured_by: Vec::from_iter(finding.cured_by),
            conditions: Vec::new(),
            where_any: Vec::new(),
            kernels: Vec::new(),
            cases: finding.cases.clone(),
        }
    }
}

impl Baseline {
    pub fn shipped() -> Self {
        Self::parse(SHIPPED).expect("a test reads the shipped baseline")
    }

    pub fn load(path: &Path) -> Result<Self> {
        Self::parse(&storage::read_text(path)?)
            .with_context(|| format!("baseline {}", path.display()))
    }

    pub fn parse(text: &str) -> Result<Self> {
        let mut baseline: Self = storage::parse_toml(text, FORMAT)?;
        let mut names = BTreeSet::new();
        for entry in &mut baseline.known {
            let name = &entry.name;
            ensure!(
                names.insert(name.clone()),
                "two entries are named {name:?}: rename one"
            );
            ensure!(
                entry.library.is_some() || !entry.drivers.is_empty(),
                "entry {name:?} would hide too much: name its library or its drivers"
            );
            ensure!(
                entry.has_conditions() || !entry.cases.is_empty(),
                "entry {name:?} covers nothing: give it cases, where, kernels, diagnostic or cured_by"
            );
            ensure!(
                entry
                    .diagnostic
                    .as_ref()
                    .is_none_or(|text| !text.is_empty()),
                "entry {name:?} has an empty diagnostic: remove it"
            );
            entry.cases = entry
                .cases
                .iter()
                .map(|id| id.parse::<Case>().map_or(id.clone(), String::from))
                .collect();
        }
        Ok(baseline)
    }

    /// The entry that covers a failure. One with `cured_by` costs a run to match.
    pub fn entry_for(
        &self,
        lab: &Lab,
        failure: &Observation,
        library: &str,
    ) -> Result<Option<&Entry>> {
        for entry in &self.known {
            if entry.covers(lab, failure, library)? {
                return Ok(Some(entry));
            }
        }
        Ok(None)
    }

    /// The entries that list this passing case as failing.
    pub fn now_passing(&self, observation: &Observation, library: &str) -> Vec<Fixed> {
        let case = observation.subject.to_string();
        let lists = |entry: &&Entry| {
            observation.judgement.verdict == Verdict::Pass
                && entry.cases.contains(&case)
                && entry.is_about(observation, library)
        };
        let fixed = |entry: &Entry| Fixed {
            known_as: entry.name.clone(),
            case: case.clone(),
            device: observation.device.label.clone(),
        };
        self.known.iter().filter(lists).map(fixed).collect()
    }

    /// Appends to the file at `path` each finding that it does not name yet, leaving its text and comments alone.
    pub fn append(path: &Path, findings: &[Finding]) -> Result<usize> {
        let fresh = format!(
            "# Known findings for fftfuzz --baseline. The keys are explained in docs/conformance.md.\nformat = {FORMAT}\n"
        );
        let mut text = if path.exists() {
            storage::read_text(path)?
        } else {
            fresh
        };
        let mut names: BTreeSet<_> = Self::parse(&text)
            .with_context(|| format!("baseline {}", path.display()))?
            .known
            .into_iter()
            .map(|entry| entry.name)
            .collect();
        let (shipped, before) = (Self::shipped(), names.len());
        for finding in findings {
            let from_shipped = shipped
                .known
                .iter()
                .find(|entry| finding.known_as.as_ref() == Some(&entry.name));
            let entry = from_shipped
                .cloned()
                .unwrap_or_else(|| Entry::for_finding(finding));
            if names.insert(entry.name.clone()) {
                let remark = finding.detail.replace(char::is_control, " ");
                text += &format!(
                    "\n# {remark}\n[[known]]\n{}",
                    toml::to_string_pretty(&entry)?
                );
            }
        }
        Self::parse(&text).context("the updated baseline would not read back")?;
        storage::replace(path, |file| Ok(file.write_all(text.as_bytes())?))?;
        Ok(names.len() - before)
    }
}
