//! Further runs of what a report shows, so that what it says of that is measured.

use std::time::Duration;

use anyhow::Result;
use fft::oracle::Verdict;
use judge::experiment::{Attempt, Process, Subject};
use judge::finding::{Blame, Finding};
use judge::reduce::Reduced;
use lab::Lab;
use os::budget::{Budget, unless_stopped};
use report::bundle::{Contents, Retest};

use super::piglit::{self, Results};
use crate::qualify::Trial;

const RUNS: usize = 5;
const TIME: Duration = Duration::from_secs(20);

/// Runs the smallest kernels again, unless the fault is known to be the library's.
pub fn retest(lab: &Lab, finding: &Finding, contents: &Contents<'_>) -> Result<Retest> {
    let mut retest = Retest::default();
    let Some((trace, _)) = contents.shown() else {
        return Ok(retest);
    };
    let verdict = contents
        .reduced
        .map_or(finding.verdict, |reduced| reduced.judgement.verdict);
    if finding.blame == Blame::Library
        || matches!(verdict, Verdict::Timeout | Verdict::UndefinedBehaviour)
    {
        return Ok(retest);
    }
    let (device, budget) = (&contents.lead.device, Budget::of(TIME));
    for _ in 0..RUNS {
        let attempt = Attempt::on(device, budget).fresh();
        let Some(outcome) = unless_stopped(lab.replay(trace, attempt))? else {
            break;
        };
        retest.runs += usize::from(outcome.judgement.verdict.is_tested());
        retest.failures += usize::from(outcome.judgement.verdict == verdict);
    }
    if let Some(reduced) = contents.reduced.filter(|_| retest.failures == RUNS) {
        let subject = Subject::kernel(&finding.id, trace.clone());
        let trial = Trial {
            lab,
            device,
            failing: vec![&subject],
            passing: Vec::new(),
            process: Process::after(&reduced.judgement),
            budget,
        };
        retest.workarounds = trial.all_cures()?.iter().map(ToString::to_string).collect();
    }
    Ok(retest)
}

/// `piglit.cl`, or why there is none.
pub fn piglit_test(lab: &Lab, finding: &Finding, reduced: &Reduced) -> Result<String> {
    let mut passing = None;
    let mut devices = lab.everyone().iter();
    if let Some(device) = devices.find(|device| reduced.passes_on.contains(&device.label)) {
        let outcome = lab.replay(&reduced.trace, Attempt::on(device, Budget::of(TIME)))?;
        passing = outcome.report.execution;
    }
    let results = Results {
        failing: reduced.actual.as_ref(),
        passing: passing.as_ref(),
    };
    piglit::render(
        &reduced.trace,
        reduced.judgement.verdict,
        &finding.id,
        &results,
    )
}
