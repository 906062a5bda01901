//! Asks whether a device works at all, with no library involved.

use std::collections::HashMap;
use std::sync::MutexGuard;
use std::time::{Duration, Instant};

use anyhow::Result;
use fft::device::Access;
use fft::oracle::Verdict;
use judge::experiment::{Device, Process};
use os::budget::Budget;

use super::Lab;
use crate::worker::{Allowance, Answer, Ending, Job};

/// The least and the most time that a trivial kernel gets.
const PROBE_TIMEOUT: (Duration, Duration) = (Duration::from_secs(10), Duration::from_secs(30));
/// The threads of the control for `usage=threads`.
const CONTROL_THREADS: usize = 8;

/// What is known of one device.
#[derive(Clone, Copy, Default)]
pub(super) struct Health {
    has_worked: bool,
    /// How long a new process takes to build and run a trivial kernel.
    start_up: Option<Duration>,
}

impl Lab {
    /// By device label.
    fn healths(&self) -> MutexGuard<'_, HashMap<String, Health>> {
        self.shared.healths.lock().expect("no holder panics")
    }

    fn health(&self, device: &Device) -> Health {
        let known = self.healths().get(&device.label).copied();
        known.unwrap_or_default()
    }

    /// Whether a kernel has given a right result on `device` in this run.
    pub fn has_worked(&self, device: &Device) -> bool {
        self.health(device).has_worked
    }

    pub fn note_working(&self, device: &Device) {
        let mut healths = self.healths();
        healths.entry(device.label.clone()).or_default().has_worked = true;
    }

    /// What keeps `device` from running a trivial kernel in a new process, if anything does.
    pub fn probe(&self, device: &Device) -> Result<Option<String>> {
        let start = Instant::now();
        let problem = self.probe_with_threads(device, 1)?;
        if problem.is_none() {
            let mut healths = self.healths();
            let health = healths.entry(device.label.clone()).or_default();
            health.has_worked = true;
            health.start_up.get_or_insert(start.elapsed());
        }
        Ok(problem)
    }

    /// As `probe`, but with no work for a device that has been seen to work.
    pub fn probe_once(&self, device: &Device) -> Result<Option<String>> {
        if self.has_worked(device) {
            return Ok(None);
        }
        self.probe(device)
    }

    /// The time that the driver needs to get going, most of it for its compiler's first use.
    pub(super) fn start_up_time(&self, device: &Device) -> Result<Duration> {
        if self.health(device).start_up.is_none() {
            self.probe(device)?;
        }
        Ok(self.health(device).start_up.unwrap_or_default())
    }

    pub(super) fn works_with_threads(&self, device: &Device) -> Result<bool> {
        let mut known = self
            .shared
            .works_with_threads
            .lock()
            .expect("no holder panics");
        if !known.contains_key(&device.label) {
            let problem = self.probe_with_threads(device, CONTROL_THREADS)?;
            known.insert(device.label.clone(), problem.is_none());
        }
        Ok(known[&device.label])
    }

    fn probe_with_threads(&self, device: &Device, threads: usize) -> Result<Option<String>> {
        let (least, most) = PROBE_TIMEOUT;
        let mut timeout = self.settings.timeout.clamp(least, most);
        if !self.has_worked(device) {
            timeout = most;
        }
        let job = match device.info.access {
            Access::Host => return Ok(None),
            Access::Other => Job::ProbeOwnDevice(self.settings.library.clone(), device.index),
            Access::OpenCl => Job::Probe {
                device: device.index,
                threads,
            },
        };
        let allowance = Allowance::of(timeout * threads as u32, Budget::UNLIMITED);
        let pool = &self.shared.pool;
        let asked = pool.ask(&device.profile, Process::Fresh, &job, allowance)?;
        let problem = match asked.ending {
            Ending::Answered(Answer::Report(report)) => {
                if report.judgement.verdict == Verdict::Pass {
                    return Ok(None);
                }
                report.judgement.detail
            }
            Ending::Answered(Answer::Trouble(reason)) => reason.to_string(),
            Ending::Died(status, _) => format!("its driver crashes ({})", os::Exit::from(status)),
            _ => "it hangs".to_owned(),
        };
        self.scratch().require_room()?;
        Ok(Some(problem))
    }
}
