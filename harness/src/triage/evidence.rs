//! The results that triage starts from.

use std::collections::{HashMap, VecDeque};
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::case::Case;
use crate::lab::{Device, Outcome, Subject};
use crate::oracle::{Judgement, Verdict};

/// Passes remembered for each device, so that memory stays flat however long the run.
const PASSES_KEPT: usize = 5000;

/// A failure that did not recur every time.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Flaky {
    pub failures: usize,
    pub runs: usize,
    /// What the worker had run before the first failure, the latest first.
    pub earlier_cases: Vec<Case>,
}

/// One subject's result on one device.
#[derive(Clone)]
pub struct Sighting {
    pub subject: Subject,
    pub device: Arc<Device>,
    pub judgement: Judgement,
    pub seconds: f64,
    /// Seconds into the run.
    pub seen_at: f64,
    pub flaky: Option<Flaky>,
}

impl Sighting {
    pub fn new(subject: Subject, device: &Arc<Device>, outcome: &Outcome) -> Self {
        Self {
            subject,
            device: Arc::clone(device),
            judgement: outcome.judgement.clone(),
            seconds: outcome.seconds,
            seen_at: 0.0,
            flaky: None,
        }
    }
}

#[derive(Default)]
pub struct Evidence {
    pub failures: Vec<Sighting>,
    /// By device label. A pass refutes any theory of a fault that says it should have failed.
    passes: HashMap<String, VecDeque<Subject>>,
}

impl Evidence {
    pub fn add(&mut self, sighting: Sighting) {
        if sighting.judgement.verdict.is_failure() {
            self.failures.push(sighting);
        } else if sighting.judgement.verdict == Verdict::Pass {
            self.add_pass(sighting.subject, &sighting.device);
        }
    }

    pub fn add_pass(&mut self, subject: Subject, device: &Device) {
        let passes = self.passes.entry(device.label.clone()).or_default();
        passes.truncate(PASSES_KEPT);
        passes.push_front(subject);
    }

    pub fn passes(&self, device: &Device) -> impl Iterator<Item = &Subject> {
        self.passes.get(&device.label).into_iter().flatten()
    }

    /// How `subject` fared on `device`, if that is remembered.
    pub fn result(&self, subject: &Subject, device: &Device) -> Option<Judgement> {
        let failure = self.failures.iter().find(|failure| *failure.device == *device && failure.subject == *subject);
        let pass = || self.passes(device).any(|passed| passed == subject).then(|| Judgement::new(Verdict::Pass, ""));
        failure.map(|failure| failure.judgement.clone()).or_else(pass)
    }
}
