//! Runs one subject on one device, and confirms a failure in fresh processes.

use std::sync::Arc;
use std::time::Duration;

use anyhow::Result;
use fft::oracle::{Judgement, Phase, Symptom, Verdict, ViolationKind};
use os::budget::{Budget, unless_stopped};

use super::narrowing::first_failing_launch;
use super::sequence::{MOST_EARLIER, after_earlier_cases};
use super::variants::compare_variants;
use crate::experiment::{Device, Subject};
use crate::observation::{
    Experiment, Flaky, Method, Observation, Route, Runner, has_finished, is_damage, patience_for,
    same_symptom,
};

/// A rerun that takes more than this share of the time limit was slow before, not hung.
const SLOW_SHARE: f64 = 0.05;
/// The runs over which the rate of a failure is taken.
const RATE_RUNS: usize = 5;
/// The runs in which a driver's assertion or a hang must not give way to another symptom.
const STEADY_RUNS: usize = 6;

/// How to put one subject to the test.
#[derive(Clone)]
pub struct Examination<'a> {
    /// Only this run may go through the recorder by choice. A failure is confirmed without it.
    pub first: Experiment,
    /// The failure that the recorder has shown. Meeting it again needs no second run to confirm it.
    pub foreseen: Option<&'a Judgement>,
    /// The failure on another device. The same wrong values here need no second run either.
    pub elsewhere: Option<&'a Observation>,
    /// The result of the first run, where that has been made already.
    pub seen: Option<Observation>,
    /// The limit for one run.
    pub timeout: Duration,
    pub budget: Budget,
}

impl Examination<'_> {
    /// Straight on the driver, and with a referee's checks if the device is one.
    pub fn of(subject: Subject, device: &Arc<Device>, timeout: Duration) -> Self {
        let checks = device.checks_for(&subject);
        let first = Experiment {
            checks,
            ..Experiment::run(subject, device)
        };
        Self {
            first,
            foreseen: None,
            elsewhere: None,
            seen: None,
            timeout,
            budget: Budget::UNLIMITED,
        }
    }
}

pub fn examine(runner: &dyn Runner, examination: &Examination<'_>) -> Result<Observation> {
    let seen = run_and_confirm(runner, examination)?;
    Ok(Observation {
        judgement: examination.first.subject.as_a_whole(seen.judgement),
        ..seen
    })
}

fn run_and_confirm(runner: &dyn Runner, examination: &Examination<'_>) -> Result<Observation> {
    let Examination {
        first: experiment,
        foreseen,
        budget,
        ..
    } = examination;
    let mut first = match &examination.seen {
        Some(seen) => seen.clone(),
        None => runner.observe(experiment, *budget)?,
    };
    if experiment.method == Method::RunThroughRecorder && first.verdict() == Verdict::Skipped {
        first = runner.observe(&direct(experiment), *budget)?;
    }
    if first.passed() {
        return compare_variants(runner, first, *budget);
    }
    let was_foreseen = foreseen.is_some_and(|foreseen| same_symptom(foreseen, &first.judgement));
    if !first.failed() || (was_foreseen && !is_racy(&first)) {
        return Ok(first);
    }
    let is_repeat = |other| have_same_wrong_output(other, &first);
    if examination.elsewhere.is_some_and(is_repeat) && !is_racy(&first) {
        first.is_output_steady = true;
        return Ok(first);
    }
    let mut examination = examination.clone();
    let narrowed = unless_stopped(first_failing_launch(runner, experiment, *budget))?;
    if let Some(alone) = narrowed.flatten() {
        examination.first.subject = alone.subject.clone();
        first = alone;
    }
    // The search's deadline does not apply: a failure is confirmed even after it.
    let confirmed = unless_stopped(confirm(runner, &examination, first.clone()))?;
    Ok(confirmed.unwrap_or_else(|| first.noting("interrupted before it was confirmed")))
}

fn direct(experiment: &Experiment) -> Experiment {
    Experiment {
        method: Method::Run,
        ..experiment.clone()
    }
}

fn is_racy(observation: &Observation) -> bool {
    observation
        .subject
        .case()
        .is_some_and(|case| case.is_racy())
}

fn confirm(
    runner: &dyn Runner,
    examination: &Examination<'_>,
    first: Observation,
) -> Result<Observation> {
    let observe = |experiment: &Experiment| runner.observe(experiment, Budget::UNLIMITED);
    let again = direct(&examination.first).fresh();
    let second = observe(&again)?;
    if !second.failed() {
        let was_slow = first.verdict() == Verdict::Timeout
            && second.seconds > SLOW_SHARE * examination.timeout.as_secs_f64();
        // A new process has no freed buffers whose state Oclgrind could carry over.
        if was_slow || may_be_stale_report(&first) {
            return Ok(second);
        }
        if examination.first.method == Method::RunThroughRecorder
            && observe(&examination.first.clone().fresh())?.failed()
            && !observe(&again)?.failed()
        {
            return Ok(
                second.noting("it fails only through the recorder, which is fftfuzz's own gap")
            );
        }
        if let Some(sequence) = after_earlier_cases(runner, &first)? {
            return Ok(sequence);
        }
    } else if is_stale_report(runner, &second)? {
        return Ok(without_stale_report(second));
    } else if let Some(plain) = without_lone_report(runner, &second)? {
        return Ok(plain);
    }

    let mut runs = Runs {
        all: vec![first, second],
        may_be_chance: false,
    };
    runs.may_be_chance = may_be_chance(runner, &runs)?;
    while runs.need_another() {
        runs.all.push(observe(&again)?);
    }
    let failure = runs.conclude();
    Ok(Observation {
        patience: patience(runner, &failure)?.filter(|own| *own < examination.timeout),
        ..failure
    })
}

/// Triage runs a kernel case that hangs a dozen times more, and need not wait out the user's limit each time.
fn patience(runner: &dyn Runner, failure: &Observation) -> Result<Option<Duration>> {
    let builtin = runner.referees().into_iter().find(|own| own.is_builtin());
    let (Subject::Kernel(kernel), Some(Symptom::Hang(Phase::Running)), Some(builtin)) =
        (&failure.subject, failure.judgement.symptom(), builtin)
    else {
        return Ok(None);
    };
    if failure.device.is_referee() {
        return Ok(None);
    }
    let check = runner.observe(&Experiment::refereed(failure, &builtin), Budget::UNLIMITED)?;
    Ok(has_finished(&check).then(|| patience_for(&kernel.trace, check.seconds)))
}

/// Oclgrind carries its record of uninitialised memory over from freed buffers to new ones.
/// So a failure that is nothing but such a report may be false.
fn may_be_stale_report(failure: &Observation) -> bool {
    let is_uninitialised = |symptom: &Symptom| match symptom {
        Symptom::Violation(violation) => violation.kind == ViolationKind::Uninitialised,
        _ => false,
    };
    failure.device.info.is_oclgrind()
        && failure.verdict() == Verdict::UndefinedBehaviour
        && failure.judgement.symptoms.iter().all(is_uninitialised)
}

/// Whether such a report on a library's run is gone when the same kernels run alone.
fn is_stale_report(runner: &dyn Runner, failure: &Observation) -> Result<bool> {
    if failure.subject.case().is_none() || !may_be_stale_report(failure) {
        return Ok(false);
    }
    let alone = Experiment::refereed(failure, &failure.device).fresh();
    Ok(runner.observe(&alone, Budget::UNLIMITED)?.passed())
}

/// Oclgrind also takes some initialised values for uninitialised, such as those of an image. So on a
/// kernel case, such a report counts only if the built-in referee has one too.
fn without_lone_report(runner: &dyn Runner, failure: &Observation) -> Result<Option<Observation>> {
    if failure.subject.case().is_some() || !may_be_stale_report(failure) {
        return Ok(None);
    }
    let observe = |experiment| runner.observe(&experiment, Budget::UNLIMITED);
    if let Some(builtin) = runner.referees().iter().find(|own| own.is_builtin()) {
        let check = observe(Experiment::refereed(failure, builtin))?;
        if check.judgement.violations().next().is_some() {
            return Ok(None);
        }
    }
    let plain = observe(Experiment::run(failure.subject.clone(), &failure.device))?;
    let report = &failure.judgement.detail;
    Ok(Some(plain.noting(&format!(
        "only Oclgrind, which errs on this, reports: {report}"
    ))))
}

fn without_stale_report(failure: Observation) -> Observation {
    let remark = "Oclgrind reports an uninitialised value only in buffers that take the place \
                  of freed ones, and none in the same kernels alone";
    let judgement = Judgement {
        error_eps: failure.judgement.error_eps,
        limit_eps: failure.judgement.limit_eps,
        evidence: failure.judgement.evidence.clone(),
        ..Judgement::new(Verdict::Pass, remark)
    };
    Observation {
        judgement,
        ..failure
    }
}

/// On a CPU, a kernel that overruns a buffer damages the driver's heap. Now and then the driver
/// then hangs, or fails one of its assertions, which would be taken for a separate fault.
fn may_be_chance(runner: &dyn Runner, runs: &Runs) -> Result<bool> {
    let failure = runs.confirmed();
    let is_suspect = match failure.verdict() {
        Verdict::Crash => failure.judgement.names_a_fault(),
        Verdict::Timeout => runs.all.iter().any(|run| run.verdict() != Verdict::Timeout),
        _ => false,
    };
    if !is_suspect || is_racy(failure) {
        return Ok(false);
    }
    let recorded = runner.observe(&Experiment::record(failure), Budget::UNLIMITED)?;
    Ok(recorded.route != Route::Recorded || !same_symptom(&recorded.judgement, &failure.judgement))
}

/// Runs the subject of `failure` until its rate is known, and notes that.
pub fn measure_rate(runner: &dyn Runner, failure: Observation) -> Result<Observation> {
    let again = Experiment::again(&failure).fresh();
    let mut all = vec![failure];
    while all.len() < RATE_RUNS {
        all.push(runner.observe(&again, Budget::UNLIMITED)?);
    }
    Ok(with_rate(all[0].clone(), &all))
}

pub fn have_same_wrong_output(one: &Observation, other: &Observation) -> bool {
    let (one, other) = (&one.judgement, &other.judgement);
    let has_same_pattern = match (one.pattern(), other.pattern()) {
        (Some(one), Some(other)) => one.is_same_output(other),
        (None, None) => !one.imprint.is_empty(),
        _ => false,
    };
    has_same_pattern
        && one.imprint.is_within(&other.imprint)
        && other.imprint.is_within(&one.imprint)
}

fn with_rate(failure: Observation, runs: &[Observation]) -> Observation {
    let rate = Flaky {
        failures: runs.iter().filter(|run| run.failed()).count(),
        runs: runs.len(),
        earlier_cases: Vec::from_iter(runs[0].earlier_cases.iter().take(MOST_EARLIER).cloned()),
    };
    let remark = format!("failed {} of {} runs", rate.failures, rate.runs);
    match rate.failures < rate.runs {
        true => Observation {
            flaky: Some(rate),
            ..failure.noting(&format!("flaky: {remark}"))
        },
        false => failure.noting(&remark),
    }
}

/// Two or more runs of one subject, of which the first has failed.
struct Runs {
    all: Vec<Observation>,
    /// Whether the symptom of the confirmed failure may be a chance effect of another fault.
    may_be_chance: bool,
}

impl Runs {
    /// The failure in a fresh process, or else the first.
    fn confirmed(&self) -> &Observation {
        if self.all[1].failed() {
            &self.all[1]
        } else {
            &self.all[0]
        }
    }

    /// A later run that ends in plain damage, where the confirmed symptom may be chance.
    fn plainer(&self) -> Option<&Observation> {
        if !self.may_be_chance {
            return None;
        }
        let is_plain =
            |run: &&Observation| run.failed() && run.judgement.symptom().is_some_and(is_damage);
        self.all[2..].iter().find(is_plain)
    }

    fn has_rate(&self) -> bool {
        is_racy(&self.all[0]) || !self.all.iter().all(Observation::failed)
    }

    fn need_another(&self) -> bool {
        (self.has_rate() && self.all.len() < RATE_RUNS)
            || (self.may_be_chance && self.plainer().is_none() && self.all.len() < STEADY_RUNS)
    }

    fn conclude(&self) -> Observation {
        let confirmed = self.confirmed();
        let mut failure = match self.plainer().zip(confirmed.judgement.symptom()) {
            Some((plainer, chance)) => plainer.clone().noting(&format!("in another run: {chance}")),
            None => confirmed.clone(),
        };
        failure.is_output_steady = have_same_wrong_output(&self.all[0], &self.all[1]);
        if self.has_rate() {
            with_rate(failure, &self.all)
        } else {
            failure
        }
    }
}
