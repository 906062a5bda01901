//! Learns all that can be learnt of a case with no compile.

use std::sync::Arc;

use anyhow::Result;

use super::suspects::is_suspect;
use crate::budget::Budget;
use crate::case::{Case, Usage};
use crate::lab::{Device, Lab, Process, Subject};
use crate::observation::{Experiment, Method, Observation, Runner};
use crate::oracle::Verdict;

/// The most points that are judged on the built-in referee while screening. It is a size and not a
/// time, so that a seed gives the same cases on every machine.
const JUDGED_POINTS: usize = 1 << 15;

pub struct Screened {
    pub case: Case,
    /// The plan on the recorder, with the limits of a device under test.
    pub recorded: (Experiment, Observation),
    /// Its result on the built-in referee.
    pub judged: Option<(Experiment, Observation)>,
}

pub fn screen(
    lab: &Lab,
    case: Case,
    device: &Arc<Device>,
    referee: Option<&Arc<Device>>,
    budget: Budget,
) -> Result<Screened> {
    let observe = |experiment: Experiment| -> Result<_> {
        let observation = lab.observe(&experiment, budget)?;
        Ok((experiment, observation))
    };
    let run_on = |device| Experiment::run(Subject::Case(case.clone()), device);
    let recorded = observe(Experiment {
        method: Method::Record,
        ..run_on(device)
    })?;
    // The recorder has shown all there is to these two usages, and they take long.
    let is_worth_judging = recorded.1.verdict() == Verdict::Pass
        && !is_suspect(&recorded.1)
        && case.total_size() <= JUDGED_POINTS
        && !matches!(case.usage, Usage::Churn | Usage::Threads);
    let mut judged = None;
    if is_worth_judging && let Some(referee) = referee {
        // No kernel can damage the referee's process, so a failure is no reason to replace it.
        let mut result = observe(Experiment {
            process: Process::WarmAndKept,
            ..run_on(referee)
        })?;
        result.1.outline.clone_from(&recorded.1.outline);
        judged = Some(result);
    }
    Ok(Screened {
        case,
        recorded,
        judged,
    })
}
