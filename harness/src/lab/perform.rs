//! Gives one job to a worker, and turns however that ends into a verdict.

use std::time::Instant;

use anyhow::{Result, bail};

use super::{Attempt, Lab, Outcome};
use crate::driver::MISSING_CALL;
use crate::oracle::{Judgement, Symptom, Verdict};
use crate::worker::{Allowance, Answer, Ending, Job, Profile, Report};
use crate::{diagnostics, os};

impl Lab {
    pub(super) fn perform(
        &self,
        job: &Job<'_>,
        profile: Profile,
        attempt: Attempt<'_>,
    ) -> Result<Outcome> {
        attempt.budget.check()?;
        let (start, timeout) = (
            Instant::now(),
            attempt.timeout.unwrap_or(self.settings.timeout),
        );
        let mut worker = self.shared.pool.take(&profile, attempt.fresh)?;
        let earlier = worker.recent.iter().cloned().collect();
        let (ending, log) = worker.ask(
            job,
            Allowance {
                bytes: self.settings.memory_cap,
                ..Allowance::of(timeout, attempt.budget)
            },
        )?;
        if profile.driver.is_some() {
            self.shared
                .overhead
                .lock()
                .expect("no holder panics")
                .calculating += worker.calculating.as_secs_f64();
        }
        let skipped = |reason: &str| Report::from(Judgement::new(Verdict::Skipped, reason));
        let report = match ending {
            Ending::Answered(Answer::Report(mut report)) => {
                report.judgement = self.settings.library.reconsider(report.judgement, &log);
                if !attempt.discard && (attempt.reuse || !report.judgement.verdict.is_failure()) {
                    self.shared.pool.give_back(profile, worker);
                }
                *report
            }
            Ending::Answered(Answer::Trouble(reason)) => bail!(reason),
            Ending::Answered(_) => bail!("the worker answered another question"),
            Ending::Outgrew => skipped("the worker needed more memory than --memory-cap allows"),
            Ending::Died(status, _) if status.code() == Some(MISSING_CALL) => {
                skipped("the library makes an OpenCL call that the recorder does not have")
            }
            Ending::Died(status, _) if os::Exit::from(status) == os::Exit::Sigkill => {
                skipped("the worker was killed from outside, as happens when memory runs out")
            }
            Ending::Died(status, phase) => diagnostics::crash(status.into(), phase, &log).into(),
            Ending::TimedOut(phase) => {
                let detail = format!(
                    "still {phase} after {}",
                    humantime::format_duration(timeout)
                );
                Judgement::new(Verdict::Timeout, detail)
                    .showing(Symptom::Hang(phase))
                    .into()
            }
        };
        Ok(Outcome {
            report,
            seconds: start.elapsed().as_secs_f64(),
            log,
            earlier,
        })
    }
}
