//! Runs cases that share their kernels on one device, so that one compile serves them all.

use std::sync::Arc;
use std::time::{Duration, Instant};

use anyhow::Result;
use fft::case::Case;
use fft::generate::SizeClass;
use fft::oracle::Verdict;
use judge::experiment::{Attempt, Checks, Device, Process, Subject};
use judge::observation::{Method, Observation, Route};
use judge::triage::Examination;
use os::budget::{Budget, unless_stopped};

use super::device_queue::DeviceQueues;
use super::memory_budget::{MemoryBudget, Need};
use super::result_log::ResultLog;
use super::suspects::Suspect;
use super::watch::examine_on_working_device;

/// How long a case that is running when the search ends may still take.
pub const GRACE: Duration = Duration::from_secs(10);
/// A large case is a hang only after this many times the time that was foretold, on top of the user's limit.
const PATIENCE: f64 = 10.0;
/// How often a case that waits for memory looks again.
const MEMORY_GLANCE: Duration = Duration::from_millis(100);

#[derive(Default)]
pub struct PlanGroup {
    pub cases: Vec<Case>,
    /// What steering goes by. Empty for a case that was not screened, or that failed in screening.
    pub traits: Vec<u32>,
    /// How the first case fails on the recorder or the built-in referee, if it does.
    pub suspect: Option<Suspect>,
    /// For a case from the ramp, which has found the time and the memory for it: the seconds foretold.
    pub foretold: Option<f64>,
}

impl PlanGroup {
    pub fn alone(case: Case) -> Self {
        Self {
            cases: vec![case],
            ..Self::default()
        }
    }

    pub fn of(suspect: Suspect) -> Self {
        Self {
            cases: Vec::from_iter(suspect.observation.subject.case().cloned()),
            suspect: Some(suspect),
            ..Self::default()
        }
    }

    /// The failure that screening has seen with this library.
    fn foreseen(&self, library: usize) -> Option<&Observation> {
        let suspect = self.suspect.as_ref()?;
        (suspect.library == library && suspect.observation.failed()).then_some(&suspect.observation)
    }

    /// A planner that aborts does so at once, however slow the device.
    fn aborts_in_planning(&self, library: usize) -> bool {
        self.foreseen(library)
            .is_some_and(|seen| seen.route == Route::Recorded && seen.verdict() != Verdict::Timeout)
    }
}

/// How a plan group's last case ended.
#[derive(Clone, Copy, PartialEq)]
pub enum Ending {
    With(Verdict),
    DeviceLost,
}

/// What it takes to run plan groups.
pub struct PlanGroupRunner<'a> {
    pub log: &'a ResultLog<'a>,
    pub device_queues: &'a DeviceQueues,
    pub room: &'a MemoryBudget,
    pub budget: Budget,
    /// Whether results may steer the search.
    pub is_steered: bool,
    /// Whether cases first run through the recorder.
    pub through_recorder: bool,
    /// Whether the cases after the first are run too.
    pub has_time_for_reuse: bool,
}

impl PlanGroupRunner<'_> {
    /// Runs `plan group` on the device queue `at`, up to the first case that does not pass.
    pub fn run(&self, at: usize, plan_group: &PlanGroup) -> Result<Ending> {
        let (library, device) = self.device_queues.place(at);
        let mut ending = Ending::With(Verdict::Skipped);
        for (rank, case) in plan_group.cases.iter().enumerate() {
            self.budget.check()?;
            let subject = Subject::Case(case.clone());
            if let Some(verdict) = self.log.inherited(library, &subject, &device) {
                self.device_queues
                    .with(at, |device_queue| device_queue.note(verdict));
                ending = Ending::With(verdict);
            } else if rank == 0 {
                ending = match self.reason_to_skip(at, plan_group)? {
                    Some(reason) => self.skip(at, case, reason)?,
                    None => self.run_case(at, plan_group, rank)?,
                };
            } else if self.has_time_for_reuse
                && self
                    .device_queues
                    .with(at, |device_queue| device_queue.cost_model.allows(case))
            {
                ending = self.run_case(at, plan_group, rank)?;
            }
            if ending != Ending::With(Verdict::Pass) {
                break;
            }
        }
        Ok(ending)
    }

    fn skip(&self, at: usize, case: &Case, reason: &str) -> Result<Ending> {
        let (library, device) = self.device_queues.place(at);
        let subject = Subject::Case(case.clone());
        self.log.skip(library, &subject, &device, reason)?;
        Ok(Ending::With(Verdict::Skipped))
    }

    fn reason_to_skip(&self, at: usize, plan_group: &PlanGroup) -> Result<Option<&'static str>> {
        let ((library, device), case) = (self.device_queues.place(at), &plan_group.cases[0]);
        let is_large = SizeClass::of(case.size()) >= SizeClass::Large;
        let is_quick =
            plan_group.foretold.is_some() || (plan_group.aborts_in_planning(library) && !is_large);
        Ok(
            if self.is_steered
                && self
                    .device_queues
                    .with(at, |device_queue| device_queue.avoids(&plan_group.traits))
            {
                Some("like cases that have all failed on this device")
            } else if !is_quick && !self.affords(at, case)? {
                Some("too large for this device's speed")
            } else if is_large && !self.room.could_hold(Need::of(case), &device) {
                Some("too large for a search in this much memory")
            } else {
                None
            },
        )
    }

    fn run_case(&self, at: usize, plan_group: &PlanGroup, rank: usize) -> Result<Ending> {
        let ((library, device), case) = (self.device_queues.place(at), &plan_group.cases[rank]);
        let mut memory = None;
        while plan_group.foretold.is_none()
            && SizeClass::of(case.size()) >= SizeClass::Large
            && memory.is_none()
        {
            self.budget.check()?;
            memory = self.room.reserve(case, &device);
            if memory.is_none() {
                std::thread::sleep(MEMORY_GLANCE);
            }
        }
        let start = Instant::now();
        let examination = self.examination(plan_group, rank, library, &device);
        let lab = &self.log.labs[library];
        let Some(examined) =
            unless_stopped(examine_on_working_device(lab, self.log, &examination))?
        else {
            // A case that Ctrl-C cut short gets no row, so that a resumed run takes it up.
            Budget::UNLIMITED.check()?;
            self.device_queues.with(at, |device_queue| {
                device_queue.charge(case, Verdict::Skipped, false, start)
            });
            return self.skip(at, case, "still running when the search ended");
        };
        let Some(examined) = examined else {
            return Ok(Ending::DeviceLost);
        };
        let (verdict, run_seconds) = (examined.verdict(), examined.run_seconds);
        let is_known = self.log.enter_and_classify(library, examined)?;
        self.device_queues.with(at, |device_queue| {
            device_queue.charge(case, verdict, is_known, start);
            if let Some(seconds) = run_seconds {
                device_queue.cost_model.observe(case, seconds);
            }
            if rank == 0 && verdict.is_tested() {
                device_queue
                    .steering
                    .observe(&plan_group.traits, verdict.is_failure(), is_known);
            }
        });
        if verdict == Verdict::Pass
            && let Some(seen) = plan_group.foreseen(library)
            && seen.verdict() == Verdict::UndefinedBehaviour
        {
            self.log.enter_from_referee(library, seen.clone())?;
        }
        Ok(Ending::With(verdict))
    }

    /// How to run the case at `rank` in its plan group.
    fn examination<'f>(
        &self,
        plan_group: &'f PlanGroup,
        rank: usize,
        library: usize,
        device: &Arc<Device>,
    ) -> Examination<'f> {
        let subject = Subject::Case(plan_group.cases[rank].clone());
        let timeout = self.log.labs[0].settings.timeout;
        let mut examination = Examination::of(subject, device, timeout);
        examination.budget = self.budget.extended(GRACE);
        if let Some(seen) = plan_group.foreseen(library) {
            examination.foreseen = (seen.route == Route::Recorded).then_some(&seen.judgement);
            examination.first.process = Process::Fresh;
            // Kernels that are only wrong on the referee harm no process, and a new one costs several compiles.
            if seen.device != *device && Process::after(&seen.judgement) == Process::WarmAndKept {
                examination.elsewhere = Some(seen);
                examination.first.process = Process::WarmAndKept;
            }
        } else if let Some(seconds) = plan_group.foretold {
            examination.timeout =
                timeout.saturating_add(Duration::from_secs_f64(PATIENCE * seconds));
            examination.first.timeout = Some(examination.timeout);
        } else if self.through_recorder {
            examination.first.method = Method::RunThroughRecorder;
        }
        // The rest of a plan group has the first case's kernels, which have been checked.
        if rank > 0 {
            examination.first.checks = Checks::Results;
        }
        examination
    }

    /// Before the first refusal, one plain plan is timed at growing batch sizes, so that a quick device is not held to small cases.
    fn affords(&self, at: usize, case: &Case) -> Result<bool> {
        let allows = || {
            self.device_queues
                .with(at, |device_queue| device_queue.cost_model.allows(case))
        };
        let is_first_refusal = || {
            !self.device_queues.with(at, |device_queue| {
                std::mem::replace(&mut device_queue.cost_model.is_calibrated, true)
            })
        };
        if !allows() && is_first_refusal() {
            let (library, device) = self.device_queues.place(at);
            for id in ["n=16,batch=64", "n=16,batch=16384"] {
                let plain: Case = id.parse()?;
                let attempt = Attempt {
                    through_recorder: self.through_recorder,
                    ..Attempt::on(&device, self.budget)
                };
                let Some(seconds) = self.log.labs[library].check(&plain, attempt)?.run_seconds
                else {
                    break;
                };
                self.device_queues.with(at, |device_queue| {
                    device_queue.cost_model.observe(&plain, seconds)
                });
                if seconds > 0.005 {
                    break;
                }
            }
        }
        Ok(allows())
    }
}
