//! Asks whether a device still works, with no library involved.

use std::time::Duration;

use anyhow::Result;

use super::{Device, Lab};
use crate::budget::Budget;
use crate::oracle::Verdict;
use crate::os;
use crate::worker::{Allowance, Answer, Ending, Job};

const PROBE_TIMEOUT: (Duration, Duration) = (Duration::from_secs(10), Duration::from_secs(30));
/// The threads of the control for `usage=threads`.
const CONTROL_THREADS: usize = 8;

impl Lab {
    /// What keeps `device` from running a trivial kernel in a new process, if anything does.
    pub fn ailment(&self, device: &Device) -> Result<Option<String>> {
        self.probe(device, 1)
    }

    pub(super) fn stands_threads(&self, device: &Device) -> Result<bool> {
        let mut known = self.shared.stands_threads.lock().expect("no holder panics");
        if !known.contains_key(&device.label) {
            known.insert(
                device.label.clone(),
                self.probe(device, CONTROL_THREADS)?.is_none(),
            );
        }
        Ok(known[&device.label])
    }

    fn probe(&self, device: &Device, threads: usize) -> Result<Option<String>> {
        let timeout = self
            .settings
            .timeout
            .clamp(PROBE_TIMEOUT.0, PROBE_TIMEOUT.1)
            * threads as u32;
        let mut worker = self.shared.pool.take(&device.profile, true)?;
        Ok(
            match worker
                .ask(
                    &Job::Probe {
                        device: device.index,
                        threads,
                    },
                    Allowance::of(timeout, Budget::UNLIMITED),
                )?
                .0
            {
                Ending::Answered(Answer::Report(report))
                    if report.judgement.verdict == Verdict::Pass =>
                {
                    None
                }
                Ending::Answered(Answer::Report(report)) => Some(report.judgement.detail),
                Ending::Answered(Answer::Trouble(reason)) => Some(reason),
                Ending::Died(status, _) => {
                    Some(format!("its driver crashes ({})", os::Exit::from(status)))
                }
                _ => Some("it hangs".to_owned()),
            },
        )
    }
}
