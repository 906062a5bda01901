//! Runs one subject on one device, and confirms a failure in a fresh process.

use std::sync::Arc;

use anyhow::Result;

use crate::budget::{Budget, unless_stopped};
use crate::lab::{Attempt, Device, Lab, Subject};
use crate::oracle::Verdict;
use crate::triage::{Flaky, Sighting, compare_variants};

/// Fresh runs that measure how often a failure recurs, once one of them has passed.
const RETRIES: usize = 4;
/// A rerun that takes more than this share of the time limit was slow before, not hung.
const SLOW_SHARE: f64 = 0.05;

/// The result, and the time of the quickest run if there was one.
pub fn examine(lab: &Lab, subject: &Subject, device: &Arc<Device>, budget: Budget) -> Result<(Sighting, Option<f64>)> {
    let attempt = Attempt::on(device, budget);
    let first = lab.run(subject, attempt)?;
    let mut sighting = Sighting::new(subject.clone(), device, &first);
    if sighting.judgement.verdict == Verdict::Pass {
        return Ok((compare_variants(lab, sighting, budget)?, first.run_seconds));
    }
    if !first.judgement.verdict.is_failure() {
        return Ok((sighting, None));
    }
    // A failure in hand is worth more than the deadline of the search.
    let confirm = || unless_stopped(lab.run(subject, Attempt::on(device, Budget::UNLIMITED).fresh()));
    let Some(second) = confirm()? else {
        sighting.judgement = sighting.judgement.noting("interrupted before it was confirmed");
        return Ok((sighting, None));
    };
    let was_slow =
        first.judgement.verdict == Verdict::Timeout && second.seconds > SLOW_SHARE * lab.settings.timeout.as_secs_f64();
    if second.judgement.verdict.is_failure() || was_slow {
        return Ok((Sighting::new(subject.clone(), device, &second), second.run_seconds));
    }
    let mut flaky = Flaky { failures: 1, runs: 2, earlier_cases: first.earlier };
    for _ in 1..RETRIES {
        let Some(again) = confirm()? else { break };
        flaky.runs += 1;
        flaky.failures += usize::from(again.judgement.verdict.is_failure());
    }
    sighting.judgement = sighting.judgement.noting(&format!("flaky: failed {} of {} runs", flaky.failures, flaky.runs));
    Ok((Sighting { flaky: Some(flaky), ..sighting }, None))
}
