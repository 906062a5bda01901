//! Runs one subject on one device, and confirms a failure in a fresh process.

use std::sync::Arc;

use anyhow::Result;

use crate::budget::{Budget, unless_stopped};
use crate::lab::{Attempt, Device, Lab, Outcome, Subject};
use crate::oracle::Verdict;
use crate::trace::Outline;
use crate::triage::{Flaky, Observation, compare_variants};

/// A rerun that takes more than this share of the time limit was slow before, not hung.
const SLOW_SHARE: f64 = 0.05;
/// The runs in which a driver's assertion or a hang must not give way to another symptom.
const STEADY_RUNS: usize = 4;

pub struct Examined {
    pub observation: Observation,
    /// The time of the quickest run, if there was one.
    pub run_seconds: Option<f64>,
    /// The kernels, if the run showed them.
    pub outline: Option<Outline>,
}

/// `attempt` is on `device`. Only its first run takes a shortcut: a failure is confirmed without one.
pub fn examine(
    lab: &Lab,
    subject: &Subject,
    device: &Arc<Device>,
    attempt: Attempt<'_>,
) -> Result<Examined> {
    let attempt = Attempt {
        audited: attempt.audited && subject.is_small(),
        ..attempt
    };
    let examined = |outcome: Outcome| Examined {
        observation: Observation::new(subject.clone(), device, &outcome),
        run_seconds: outcome.run_seconds,
        outline: outcome.report.outline,
    };
    let mut first = lab.run(subject, attempt)?;
    if attempt.shortcut && first.judgement.verdict == Verdict::Skipped {
        first = lab.run(
            subject,
            Attempt {
                shortcut: false,
                ..attempt
            },
        )?;
    }
    let (verdict, earlier_cases) = (first.judgement.verdict, std::mem::take(&mut first.earlier));
    let mut first = examined(first);
    if verdict == Verdict::Pass {
        first.observation = compare_variants(lab, first.observation, attempt.budget)?;
    }
    let is_racy = subject.case().is_some_and(|case| case.is_racy());
    let was_foreseen = attempt
        .foreseen
        .is_some_and(|foreseen| foreseen.fails_like(&first.observation.judgement));
    if !verdict.is_failure() || (was_foreseen && !is_racy) {
        return Ok(first);
    }

    // A failure in hand is worth more than the deadline of the search.
    let confirming = Attempt {
        shortcut: false,
        budget: Budget::UNLIMITED,
        ..attempt.fresh()
    };
    let Some(second) = unless_stopped(lab.run(subject, confirming))? else {
        first.observation.judgement = first
            .observation
            .judgement
            .noting("interrupted before it was confirmed");
        return Ok(first);
    };
    let was_slow = verdict == Verdict::Timeout
        && second.seconds > SLOW_SHARE * lab.settings.timeout.as_secs_f64();
    // Oclgrind carries its record of uninitialised memory over from freed buffers. A new process has none to carry.
    let is_explained = was_slow || verdict == Verdict::UndefinedBehaviour;
    let recurs = second.judgement.verdict.is_failure();
    let hung_twice = verdict == Verdict::Timeout && second.judgement.verdict == Verdict::Timeout;
    let mut kept = if recurs || is_explained {
        examined(second)
    } else {
        first
    };
    if !is_racy
        && !hung_twice
        && let Some(plainer) = without_chance_symptom(lab, &kept.observation, confirming)?
    {
        kept = examined(plainer);
    }
    if (!recurs && !is_explained) || (recurs && is_racy) {
        let so_far = Flaky {
            failures: 1 + usize::from(recurs),
            runs: 2,
            earlier_cases,
        };
        kept.observation.measure_rate(lab, so_far, confirming)?;
    }
    Ok(kept)
}

/// A run that ends in a plain failure, where `failure` is a hang or has a message that is not the library's own.
///
/// On a CPU, a kernel that overruns a buffer damages the driver's heap. Now and then the driver
/// hangs on that, or trips over one of its assertions, which would pass for a fault of its own.
fn without_chance_symptom(
    lab: &Lab,
    failure: &Observation,
    attempt: Attempt<'_>,
) -> Result<Option<Outcome>> {
    let Observation {
        subject,
        device,
        judgement,
        ..
    } = failure;
    let has_message = judgement.verdict == Verdict::Crash && judgement.specific();
    if !has_message && judgement.verdict != Verdict::Timeout {
        return Ok(None);
    }
    if let Some(case) = subject.case() {
        let recorded = unless_stopped(lab.record(case, device, false, attempt.budget))?;
        if recorded.is_none_or(|recorded| recorded.judgement.fails_like(judgement)) {
            return Ok(None);
        }
    }
    for _ in 0..STEADY_RUNS {
        let Some(mut again) = unless_stopped(lab.run(subject, attempt))? else {
            break;
        };
        let verdict = again.judgement.verdict;
        if (verdict == Verdict::Crash || verdict.is_damage()) && !again.judgement.specific() {
            let remark = format!("in another run: {}", judgement.signature());
            again.report.judgement = again.report.judgement.noting(&remark);
            return Ok(Some(again));
        }
    }
    Ok(None)
}
