//! Kernel cases with no expected values: devices and variants are compared with each other.

use std::sync::Arc;

use anyhow::Result;
use strum::VariantArray;

use super::Observation;
use crate::budget::Budget;
use crate::lab::{Attempt, KernelCase, Lab, Subject};
use crate::oracle::{Verdict, judge};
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
    let mut voters: Vec<_> = lab
        .everyone()
        .iter()
        .filter(|device| device.emulated.is_none())
        .flat_map(|device| [(device, ""), (device, Variant::OPT_DISABLE)])
        .collect();
    voters.sort_by_key(|(device, options)| (device.is_referee(), !options.is_empty()));
    let vote = |(device, options): (&Arc<_>, _)| {
        Ok(lab
            .replay(
                &kernel.trace,
                Attempt {
                    options,
                    runs: 1,
                    ..Attempt::on(device, Budget::UNLIMITED)
                },
            )?
            .report
            .execution)
    };
    let votes: Vec<_> = lab.map(voters, vote)?.into_iter().flatten().collect();
    let support = |trace: &Trace| {
        votes
            .iter()
            .filter(|&vote| {
                !matches!(
                    judge(&trace.buffers, std::slice::from_ref(vote)).verdict,
                    Verdict::Wrong | Verdict::Inaccurate
                )
            })
            .count()
    };
    let Some(trace) = votes
        .iter()
        .map(|vote| kernel.trace.clone().expecting(vote))
        .max_by_key(support)
    else {
        return Ok(subject);
    };
    Ok(Subject::Kernel(Arc::new(KernelCase {
        name: kernel.name.clone(),
        trace,
        settled: true,
    })))
}

/// Turns the pass of a settled kernel case into a failure if a variant changes its result.
pub fn compare_variants(
    lab: &Lab,
    observation: Observation,
    budget: Budget,
) -> Result<Observation> {
    let Subject::Kernel(kernel) = &observation.subject else {
        return Ok(observation);
    };
    if !kernel.settled {
        return Ok(observation);
    }
    let mut agreeing = Vec::new();
    for variant in Variant::VARIANTS {
        let Some(trace) = variant.apply(&kernel.trace) else {
            continue;
        };
        let attempt = Attempt::on(&observation.device, budget);
        let mut judgement = lab.replay(&trace, attempt)?.report.judgement;
        if judgement.verdict.is_damage() {
            judgement = lab.replay(&trace, attempt.fresh())?.report.judgement;
        }
        if judgement.verdict == Verdict::Pass {
            agreeing.push(variant.to_string());
        } else if judgement.verdict.is_damage() {
            // From here on, the rewritten kernels are the subject: they are the ones that fail.
            let judgement = judgement.noting(&format!("only with the variant {variant}"));
            return Ok(Observation {
                subject: Subject::kernel(&kernel.name, trace),
                judgement,
                ..observation
            });
        }
    }
    let judgement = observation.judgement.clone().noting(&format!(
        "no expected values; agrees with most runs, and with {}",
        agreeing.join(", ")
    ));
    Ok(Observation {
        judgement,
        ..observation
    })
}
