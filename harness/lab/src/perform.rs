//! Gives one job to a worker, and turns however that ends into a verdict.

use std::time::{Duration, Instant};

use anyhow::{Result, bail};
use fft::case::Case;
use fft::oracle::{Judgement, Phase, Ports, Symptom, Verdict};
use judge::experiment::{Attempt, Checks, Device, Outcome, Profile, Report};
use judge::observation::Runner;
use kernels::diagnostics;
use opencl::driver::MISSING_CALL;
use os::Exit;

use super::pool::Asked;
use super::reconsider::reconsider;
use super::{Lab, large};
use crate::worker::{Allowance, Answer, Ending, Job, Trouble, may_have_harmed_worker};

/// How long a worker may take to load its driver and library, whatever the limit for a case.
const STARTING_TIME: Duration = Duration::from_secs(30);
/// Below this limit for a case, the driver's start-up is a large part of it, and is measured.
const SHORT_LIMIT: Duration = Duration::from_secs(10);
/// A limit in which not even a trivial kernel runs cannot tell a hang. This many start-ups can.
const START_UPS_FOR_A_HANG: u32 = 10;
/// What a driver may ask for at once, beyond a copy or two of the buffers: a thread's heap, say.
const MEMORY_MARGIN: u64 = 64 << 20;
/// How many fresh workers get a job in which one has panicked.
const RUNS_AFTER_A_PANIC: usize = 3;

fn is_panic(result: &Result<Outcome>) -> bool {
    let trouble = result.as_ref().err().and_then(|error| error.downcast_ref());
    matches!(trouble, Some(Trouble::Panic(_)))
}

impl Lab {
    /// A subject that overruns a buffer can make its worker panic. If it fails in a fresh one, that is its verdict.
    /// A pass there leaves the panic unexplained, so it does not count.
    pub(super) fn perform(
        &self,
        job: &Job<'_>,
        profile: Profile,
        attempt: Attempt<'_>,
    ) -> Result<Outcome> {
        let first = self.perform_once(job, &profile, attempt);
        if is_panic(&first) && matches!(job, Job::Check(..) | Job::Replay(..)) {
            for _ in 0..RUNS_AFTER_A_PANIC {
                let again = self.perform_once(job, &profile, attempt.fresh());
                if let Ok(outcome) = again
                    && outcome.judgement.verdict.is_failure()
                {
                    return Ok(outcome);
                }
            }
        }
        first
    }

    fn perform_once(
        &self,
        job: &Job<'_>,
        profile: &Profile,
        attempt: Attempt<'_>,
    ) -> Result<Outcome> {
        attempt.budget.check()?;
        let _reservation = large::wait_for_memory(job, attempt.budget)?;
        let timeout = attempt
            .timeout
            .unwrap_or_else(|| large::timeout_for(job, self.settings.timeout));
        let allowance = self.allowance(timeout, profile, attempt)?;
        let watchdog = match job {
            Job::Check(..) | Job::Replay(..) => self.shared.watchdogs.of(&attempt.device.info),
            _ => None,
        };
        let admission = watchdog.as_ref().map(|own| own.admit(points_of(job)));
        let admitted = match admission.transpose() {
            Ok(admitted) => admitted,
            Err(refusal) => return Ok(refusal.into()),
        };
        let start = Instant::now();
        let pool = &self.shared.pool;
        let Asked {
            mut worker,
            ending,
            log,
        } = pool.ask(profile, attempt.process, job, allowance)?;
        if profile.driver.is_some() {
            let mut overhead = self.shared.overhead.lock().expect("no holder panics");
            overhead.calculating += worker.calculating.as_secs_f64();
        }
        let peak_bytes = worker.peak_address_bytes;
        let (longest_run, started) = (worker.longest_run, worker.started);
        let has_answered = matches!(ending, Ending::Answered(_));
        let mut report = self.report_of(ending, &|| Ok(log.clone()), timeout, attempt.device)?;
        let mut earlier = Vec::new();
        if report.judgement.verdict.is_failure() {
            earlier.extend(
                worker
                    .history
                    .iter()
                    .rev()
                    .flat_map(|id| id.parse::<Case>()),
            );
        }
        if let Job::Check(_, case, _) = job {
            worker.remember(case, &report.judgement);
        }
        if has_answered && self.keeps_worker_after(&report.judgement, attempt) {
            self.shared.pool.give_back(profile.clone(), worker);
        }
        if let Some(admitted) = admitted {
            if !report.judgement.verdict.is_failure() {
                admitted.pass(report.run_seconds);
            } else if let Some(judgement) = admitted.fail(longest_run, started) {
                self.shared.pool.clear();
                report = judgement.into();
            }
        }
        if report.judgement.verdict.is_failure() {
            // A driver that cannot write its files, or get memory, fails in any way at all.
            self.scratch().require_room()?;
            if let Some(judgement) = lack_of_memory(&report.judgement, job, peak_bytes) {
                report = judgement.into();
            }
        }
        Ok(Outcome {
            report,
            checks: Checks::Results,
            seconds: start.elapsed().as_secs_f64(),
            log,
            earlier,
        })
    }

    /// However a job has ended, as a verdict. `log` gives what the worker has printed.
    pub(super) fn report_of(
        &self,
        ending: Ending,
        log: &dyn Fn() -> Result<String>,
        timeout: Duration,
        device: &Device,
    ) -> Result<Report> {
        let mut report: Report = match ending {
            Ending::Answered(Answer::Report(report)) => *report,
            Ending::Answered(Answer::Trouble(reason)) => {
                self.scratch().require_room()?;
                bail!(reason)
            }
            Ending::Answered(_) => bail!("the worker answered another question"),
            Ending::Outgrew(phase) => {
                let reason = "the worker needed more memory than --memory-cap allows";
                killed(Exit::Sigkill, phase, reason).into()
            }
            Ending::Died(status, phase) => death(status.into(), phase, &log()?).into(),
            Ending::TimedOut(phase) => hang(phase, timeout).into(),
        };
        if report.judgement.verdict <= Verdict::ApiError {
            report.judgement =
                reconsider(&self.settings.library, device, report.judgement, &log()?);
        }
        Ok(report)
    }

    fn keeps_worker_after(&self, judgement: &Judgement, attempt: Attempt<'_>) -> bool {
        let is_harmless = !may_have_harmed_worker(judgement);
        attempt.keeps_worker_after(if self.is_slow_to_start() && is_harmless {
            Verdict::Pass
        } else {
            judgement.verdict
        })
    }

    /// The time and memory that a worker gets for a job with this `timeout`.
    pub(super) fn allowance(
        &self,
        timeout: Duration,
        profile: &Profile,
        attempt: Attempt<'_>,
    ) -> Result<Allowance> {
        let mut allowance = Allowance {
            starting: timeout.max(STARTING_TIME),
            bytes: self.settings.memory_cap,
            ..Allowance::of(timeout, attempt.budget)
        };
        if profile.driver.is_some() && attempt.timeout.is_none() && timeout < SHORT_LIMIT {
            let start_up = self.start_up_time(attempt.device)?;
            allowance.time += if timeout < start_up {
                start_up * START_UPS_FOR_A_HANG
            } else {
                start_up
            };
        }
        Ok(allowance)
    }
}

fn points_of(job: &Job<'_>) -> Option<u64> {
    match job {
        Job::Check(_, case, _) => Some(case.size() as u64),
        _ => None,
    }
}

/// A worker's end that says nothing of its subject.
fn killed(exit: Exit, phase: Phase, reason: &str) -> Judgement {
    Judgement::new(Verdict::Skipped, reason).showing(Symptom::Crash {
        exit,
        phase,
        last_words: None,
    })
}

fn death(exit: Exit, phase: Phase, log: &str) -> Judgement {
    if exit == Exit::Code(MISSING_CALL) {
        let reason = "the library makes an OpenCL call that the recorder does not have";
        Judgement::new(Verdict::Skipped, reason)
    } else if exit.is_from_outside(log) {
        let reason = match exit {
            Exit::Sigkill => "the worker was killed from outside, as happens when memory runs out",
            _ => &format!("two workers in a row were ended from outside ({exit})"),
        };
        killed(exit, phase, reason)
    } else if exit.is_from_ulimit() {
        let reason = "the worker passed a limit on file size or processor time: see ulimit -a";
        killed(exit, phase, reason)
    } else if exit.is_abort() && os::tells_of_failed_allocation(log) {
        let reason = "fftfuzz itself ran out of memory: allow it more, or use a smaller case";
        killed(exit, phase, reason)
    } else {
        diagnostics::crash(exit, phase, log)
    }
}

fn hang(phase: Phase, timeout: Duration) -> Judgement {
    let judgement = match phase {
        Phase::Starting => Judgement::new(Verdict::Skipped, "the worker did not start in time"),
        Phase::Calculating => {
            Judgement::new(Verdict::Skipped, "fftfuzz's own calculation did not end")
        }
        _ => {
            let time = humantime::format_duration(timeout);
            Judgement::new(Verdict::Timeout, format!("still {phase} after {time}"))
        }
    };
    judgement.showing(Symptom::Hang(phase))
}

/// What stands in for a failure of a worker that had come close to the user's limit on its address space.
fn lack_of_memory(failure: &Judgement, job: &Job<'_>, peak_bytes: u64) -> Option<Judgement> {
    let limit = os::address_space_limit()?;
    let buffers: usize = match job {
        Job::Check(_, case, _) => Ports::sizes(case).iter().sum(),
        Job::Replay(trace, _) => trace.buffers.iter().map(|buffer| buffer.bytes.len()).sum(),
        _ => 0,
    };
    if peak_bytes + 2 * buffers as u64 + MEMORY_MARGIN < limit {
        return None;
    }
    let reason = format!(
        "the worker came close to its limit of {} MiB of memory, and then failed ({}): raise ulimit -v",
        limit >> 20,
        failure.detail
    );
    Some(killed(Exit::Sigkill, Phase::Running, &reason))
}
