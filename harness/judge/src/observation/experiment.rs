//! Something to run, as data.

use std::sync::Arc;
use std::time::Duration;

use kernels::trace::Variant;

use super::Observation;
use crate::experiment::{Checks, Device, Process, Subject};

#[derive(Clone, Debug, PartialEq)]
pub struct Experiment {
    pub subject: Subject,
    /// Where it runs.
    pub device: Arc<Device>,
    /// The device for whose limits the library plans the kernels of a replay or a build.
    pub planned_for: Arc<Device>,
    pub method: Method,
    pub change: Change,
    pub checks: Checks,
    pub process: Process,
    /// In place of the user's limit for one case.
    pub timeout: Option<Duration>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Method {
    /// As a user would run it.
    Run,
    /// The same through the recorder, which spares compiles.
    RunThroughRecorder,
    /// Plan on the recorder, and run nothing.
    Record,
    /// Run the recorded kernels with no library.
    Replay,
    /// Only build them.
    Build,
}

/// What is different from the subject as it was given.
#[derive(Clone, Debug, PartialEq)]
pub enum Change {
    None,
    Variant(Variant),
    /// A variable in the driver's environment, as `NAME=VALUE`.
    Setting(String),
    /// Every scratch buffer is many times as large.
    MoreScratch,
    /// A result may differ from the expected one by what the built-in referee finds free.
    AllowFreedom,
    /// The sources are preprocessed as the built-in referee reads them.
    Preprocessed,
}

impl Experiment {
    pub fn run(subject: Subject, device: &Arc<Device>) -> Self {
        Self {
            subject,
            device: Arc::clone(device),
            planned_for: Arc::clone(device),
            method: Method::Run,
            change: Change::None,
            checks: Checks::Results,
            process: Process::Warm,
            timeout: None,
        }
    }

    /// A run in which `failure` could show again.
    pub fn again(failure: &Observation) -> Self {
        Self {
            checks: failure.checks,
            timeout: failure.patience,
            ..Self::run(failure.subject.clone(), &failure.device)
        }
    }

    /// Plans the subject of `observation` on the recorder.
    pub fn record(observation: &Observation) -> Self {
        Self {
            method: Method::Record,
            ..Self::run(observation.subject.clone(), &observation.device)
        }
    }

    /// Runs the kernels of `failure` with no library.
    pub fn replay(failure: &Observation) -> Self {
        Self {
            process: Process::after(&failure.judgement),
            method: Method::Replay,
            ..Self::again(failure)
        }
    }

    /// Has `referee` check the kernels of `failure`.
    pub fn refereed(failure: &Observation, referee: &Arc<Device>) -> Self {
        Self {
            checks: Checks::Referee,
            ..Self::replay(failure).on(referee)
        }
    }

    /// A time limit stays behind, as it was chosen for the other device.
    pub fn on(self, device: &Arc<Device>) -> Self {
        Self {
            timeout: self.timeout.filter(|_| self.device == *device),
            device: Arc::clone(device),
            ..self
        }
    }

    pub fn of(self, subject: Subject) -> Self {
        Self { subject, ..self }
    }

    pub fn with(self, change: Change) -> Self {
        Self { change, ..self }
    }

    pub fn fresh(self) -> Self {
        Self {
            process: Process::Fresh,
            ..self
        }
    }
}
