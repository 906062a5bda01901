//! Finds the expected values of a kernel case that has none, by comparing devices.

use std::slice;
use std::sync::Arc;

use anyhow::Result;

use crate::budget::Budget;
use crate::lab::{Attempt, KernelCase, Lab, Runs, Subject};
use crate::oracle::{Execution, Verdict};
use crate::trace::{Trace, Variant};

/// Gives an open kernel case the result on which most runs agree as its expected values.
///
/// Every real device has a vote as written and one unoptimised, so that a lone device can still be
/// outvoted by itself: on a tie, the referee wins, and then an unoptimised run.
pub fn settle(lab: &Lab, subject: Subject) -> Result<Subject> {
    let Subject::Kernel(kernel) = &subject else {
        return Ok(subject);
    };
    if !kernel.trace.is_open() {
        return Ok(subject);
    }
    let real = lab
        .everyone()
        .iter()
        .filter(|device| device.emulated.is_none());
    let mut voters: Vec<_> = real
        .flat_map(|device| [(device, ""), (device, Variant::OPT_DISABLE)])
        .collect();
    voters.sort_by_key(|(device, options)| (device.is_referee(), !options.is_empty()));
    let votes = lab.jobs().map(voters, |(device, options)| {
        let attempt = Attempt {
            options,
            runs: Runs::Once,
            ..Attempt::on(device, Budget::UNLIMITED)
        };
        Ok(lab.replay(&kernel.trace, attempt)?.report.execution)
    })?;
    let votes: Vec<_> = votes.into_iter().flatten().collect();
    let candidates = votes
        .iter()
        .map(|vote| kernel.trace.clone().expecting(vote));
    let Some(trace) = candidates.max_by_key(|trace| support(trace, &votes)) else {
        return Ok(subject);
    };
    Ok(Subject::Kernel(Arc::new(KernelCase {
        name: kernel.name.clone(),
        trace,
        settled: true,
    })))
}

/// How many of `votes` have the values that `trace` expects.
fn support(trace: &Trace, votes: &[Execution]) -> usize {
    let agrees = |vote: &&Execution| {
        let verdict = trace.judge(slice::from_ref(vote)).verdict;
        !matches!(verdict, Verdict::Wrong | Verdict::Inaccurate)
    };
    votes.iter().filter(agrees).count()
}
