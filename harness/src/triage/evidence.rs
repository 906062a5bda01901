//! The results that triage starts from.

use std::collections::{HashMap, VecDeque};
use std::sync::Arc;

use anyhow::Result;
use serde::{Deserialize, Serialize};

use crate::budget::{Budget, unless_stopped};
use crate::case::Case;
use crate::lab::{Attempt, Device, Lab, Outcome, Subject};
use crate::oracle::{Judgement, Verdict};

/// Passes remembered for each device, so that memory stays flat however long the run.
const PASSES_KEPT: usize = 5000;

/// The runs over which the rate of a failure is taken.
const RATE_RUNS: usize = 5;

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
pub struct Observation {
    pub subject: Subject,
    pub device: Arc<Device>,
    pub judgement: Judgement,
    pub seconds: f64,
    /// Seconds into the run.
    pub seen_at: f64,
    pub flaky: Option<Flaky>,
}

impl Observation {
    pub fn new(subject: Subject, device: &Arc<Device>, outcome: &Outcome) -> Self {
        Self {
            seconds: outcome.seconds,
            ..Self::unrun(subject, device, outcome.judgement.clone())
        }
    }

    pub fn unrun(subject: Subject, device: &Arc<Device>, judgement: Judgement) -> Self {
        Self {
            subject,
            device: Arc::clone(device),
            judgement,
            seconds: 0.0,
            seen_at: 0.0,
            flaky: None,
        }
    }

    /// A run on `device` in which this failure could show.
    pub fn attempt_on<'a>(&self, device: &'a Device, budget: Budget) -> Attempt<'a> {
        Attempt {
            audited: self.judgement.verdict == Verdict::UndefinedBehaviour,
            ..Attempt::on(device, budget)
        }
    }

    /// A run in which this failure could show again.
    pub fn attempt(&self, budget: Budget) -> Attempt<'_> {
        self.attempt_on(&self.device, budget)
    }

    /// Runs the subject until `rate` covers enough runs, and notes it.
    pub fn measure_rate(&mut self, lab: &Lab, mut rate: Flaky, attempt: Attempt<'_>) -> Result<()> {
        while rate.runs < RATE_RUNS {
            let Some(again) = unless_stopped(lab.run(&self.subject, attempt))? else {
                break;
            };
            rate.runs += 1;
            rate.failures += usize::from(again.judgement.verdict.is_failure());
        }
        let is_flaky = rate.failures < rate.runs;
        let remark = format!(
            "{}failed {} of {} runs",
            if is_flaky { "flaky: " } else { "" },
            rate.failures,
            rate.runs
        );
        (self.judgement, self.flaky) = (
            self.judgement.clone().noting(&remark),
            is_flaky.then_some(rate),
        );
        Ok(())
    }
}

#[derive(Default)]
pub struct Evidence {
    pub failures: Vec<Observation>,
    /// By device label. A pass refutes any theory of a fault that says it should have failed.
    passes: HashMap<String, VecDeque<Subject>>,
}

impl Evidence {
    pub fn add(&mut self, observation: Observation) {
        if observation.judgement.verdict.is_failure() {
            self.failures.push(observation);
        } else if observation.judgement.verdict == Verdict::Pass {
            self.add_pass(observation.subject, &observation.device);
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
        let failure = self
            .failures
            .iter()
            .find(|failure| *failure.device == *device && failure.subject == *subject);
        let pass = || {
            self.passes(device)
                .any(|passed| passed == subject)
                .then(|| Judgement::new(Verdict::Pass, ""))
        };
        failure
            .map(|failure| failure.judgement.clone())
            .or_else(pass)
    }
}
