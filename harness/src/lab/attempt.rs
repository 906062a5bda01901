//! How to run a subject once, and what came of it.

use std::ops::Deref;
use std::time::Duration;

use super::Device;
use crate::budget::Budget;
use crate::case::Case;
use crate::oracle::Judgement;
use crate::worker::Report;

#[derive(Clone, Copy)]
pub struct Attempt<'a> {
    pub device: &'a Device,
    pub budget: Budget,
    /// In a new process, which no earlier case has touched.
    pub fresh: bool,
    /// Build options beyond the user's.
    pub options: &'a str,
    /// On Oclgrind: unoptimised, with exact buffers and all its checks.
    pub refereed: bool,
    /// On Oclgrind: after a pass, run again refereed, to look for undefined behaviour.
    pub audited: bool,
    /// Through the recorder, where that saves compiles.
    pub shortcut: bool,
    /// End the worker afterwards, whatever the verdict.
    pub discard: bool,
    /// 2 to see whether results repeat, 1 to save time, 0 to build only.
    pub runs: usize,
    /// Keep the worker after a wrong result, where such results are the aim.
    pub reuse: bool,
    /// The failure that the recorder has shown. Meeting it again needs no second run to confirm it.
    pub foreseen: Option<&'a Judgement>,
    /// In place of the user's limit for one case.
    pub timeout: Option<Duration>,
}

impl<'a> Attempt<'a> {
    pub fn on(device: &'a Device, budget: Budget) -> Self {
        Self {
            device,
            budget,
            fresh: false,
            options: "",
            refereed: false,
            audited: false,
            shortcut: false,
            discard: false,
            runs: 2,
            reuse: false,
            foreseen: None,
            timeout: None,
        }
    }

    pub fn fresh(self) -> Self {
        Self {
            fresh: true,
            ..self
        }
    }

    pub fn refereed(self) -> Self {
        Self {
            refereed: true,
            runs: 1,
            reuse: true,
            ..self
        }
    }
}

#[derive(Clone)]
pub struct Outcome {
    pub report: Report,
    pub seconds: f64,
    /// What the worker printed.
    pub log: String,
    /// The cases that the same worker ran before, the latest first.
    pub earlier: Vec<Case>,
}

impl From<Judgement> for Outcome {
    fn from(judgement: Judgement) -> Self {
        Self {
            report: judgement.into(),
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
