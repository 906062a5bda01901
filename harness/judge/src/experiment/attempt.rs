//! How to run a subject once, and what came of it.

use std::ops::Deref;
use std::time::Duration;

use fft::case::Case;
use fft::oracle::{Judgement, Symptom, Verdict};
use os::budget::Budget;

use super::Device;
use crate::experiment::Report;

/// Which worker process runs an attempt, and what becomes of it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Process {
    /// One that may have run other subjects. It is replaced after a failure.
    Warm,
    /// The same, but kept after a failure too, where failures are the aim.
    WarmAndKept,
    /// A new one, which no earlier subject has touched.
    Fresh,
    /// A new one, which ends afterwards.
    SingleUse,
}

impl Process {
    /// For further runs of kernels that have failed so. A new process costs several compiles, and
    /// kernels that left wrong numbers and every guard zone whole have not harmed theirs.
    pub fn after(failure: &Judgement) -> Self {
        match failure.symptoms[..] {
            [Symptom::Wrong(_)] => Self::WarmAndKept,
            _ => Self::Warm,
        }
    }

    pub fn is_fresh(self) -> bool {
        matches!(self, Self::Fresh | Self::SingleUse)
    }

    pub fn is_kept_after(self, verdict: Verdict) -> bool {
        match self {
            Self::Warm | Self::Fresh => !verdict.is_failure(),
            // After an error of the device, a GPU's context fails whatever it is given.
            Self::WarmAndKept => verdict != Verdict::ApiError,
            Self::SingleUse => false,
        }
    }
}

/// What is looked at. Any device but a referee has only results.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Checks {
    Results,
    /// After a pass, run again with the referee's checks.
    ResultsThenReferee,
    /// Unoptimised, with exact buffers and every check for undefined behaviour.
    Referee,
    /// The same. A replay on `builtin` also reports what OpenCL leaves free.
    RefereeAndFreedom,
}

impl Checks {
    /// Whether the first run already has every check of a referee.
    pub fn are_all(self) -> bool {
        matches!(self, Self::Referee | Self::RefereeAndFreedom)
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum Runs {
    /// Only build.
    None = 0,
    Once = 1,
    /// To see whether results repeat.
    Twice = 2,
}

#[derive(Clone, Copy)]
pub struct Attempt<'a> {
    pub device: &'a Device,
    pub budget: Budget,
    pub process: Process,
    pub checks: Checks,
    pub runs: Runs,
    /// By choice, to spare compiles. A persona goes through the recorder anyway.
    pub through_recorder: bool,
    /// Build options beyond the user's.
    pub options: &'a str,
    /// A variable for the driver's environment, as `NAME=VALUE`.
    pub setting: Option<&'a str>,
    /// In place of the user's limit for one case.
    pub timeout: Option<Duration>,
}

impl<'a> Attempt<'a> {
    pub fn on(device: &'a Device, budget: Budget) -> Self {
        Self {
            device,
            budget,
            process: Process::Warm,
            checks: Checks::Results,
            runs: Runs::Twice,
            through_recorder: false,
            options: "",
            setting: None,
            timeout: None,
        }
    }

    pub fn fresh(self) -> Self {
        Self {
            process: Process::Fresh,
            ..self
        }
    }

    pub fn refereed(self) -> Self {
        let process = match self.process {
            Process::Warm => Process::WarmAndKept,
            other => other,
        };
        Self {
            checks: match self.checks {
                Checks::RefereeAndFreedom => Checks::RefereeAndFreedom,
                _ => Checks::Referee,
            },
            runs: Runs::Once,
            process,
            ..self
        }
    }

    /// As `refereed`, and on `builtin` with [`Report::freedom`].
    pub fn with_freedom(self) -> Self {
        Self {
            checks: Checks::RefereeAndFreedom,
            ..self.refereed()
        }
    }

    /// Whether the worker may run other subjects afterwards. Kernels on `builtin` cannot harm their process.
    pub fn keeps_worker_after(self, verdict: Verdict) -> bool {
        let is_harmless = self.device.is_builtin() && verdict.is_damage();
        self.process
            .is_kept_after(if is_harmless { Verdict::Pass } else { verdict })
    }
}

#[derive(Clone)]
pub struct Outcome {
    pub report: Report,
    /// The checks that it took to see this.
    pub checks: Checks,
    pub seconds: f64,
    /// What the worker printed.
    pub log: String,
    /// For a failure: the cases that the same worker ran before, the latest first.
    pub earlier: Vec<Case>,
}

impl From<Judgement> for Outcome {
    fn from(judgement: Judgement) -> Self {
        Self {
            report: judgement.into(),
            checks: Checks::Results,
            seconds: 0.0,
            log: String::new(),
            earlier: Vec::new(),
        }
    }
}

impl Deref for Outcome {
    type Target = Report;

    fn deref(&self) -> &Report {
        &self.report
    }
}
