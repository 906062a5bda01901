//! Runs a search: each job asks the policy what to do next, and does it.

use std::sync::Mutex;
use std::time::{Duration, Instant};

use anyhow::Result;
use fft::case::Case;
use fft::oracle::Verdict;
use judge::experiment::Subject;
use judge::observation::{Experiment, Method, Runner};
use judge::shard::Shard;
use os::budget::{Budget, unless_stopped};

use super::Search;
use super::background_screener::BackgroundScreener;
use super::device_queue::{DeviceQueue, DeviceQueues};
use super::memory_budget::MemoryBudget;
use super::novelty::Traits;
use super::plan_group::{Ending, GRACE, PlanGroup, PlanGroupRunner};
use super::policy::{Busy, Queue, Screening, State, Task, next_task};
use super::result_log::ResultLog;
use super::screen::Screener;
use super::size_ramp::Step;
use super::stream::Stream;
use super::suspects::{Suspect, is_suspect};

/// In overtime, a device goes on only until it has come this far in the stream.
pub const OVERTIME_PLANS: usize = 12;
/// How far a device queue may lag behind the quickest, so that memory stays flat.
const WINDOW: usize = 1024;

pub struct Schedule<'a> {
    pub search: &'a Search,
    pub shard: Option<Shard>,
    pub log: &'a ResultLog<'a>,
    pub screener: &'a Screener<'a>,
    /// The seconds in which a resumed run screened its way back.
    pub earlier_screening: f64,
    pub background_screener: Option<BackgroundScreener<'a>>,
    pub device_queues: DeviceQueues,
    pub stream: Mutex<Stream<'a>>,
    pub room: MemoryBudget,
    pub busy: Mutex<Busy>,
    pub budget: Budget,
    pub is_in_overtime: bool,
}

/// What a device queue runs in one turn.
enum Turn<'r> {
    Opener(Case),
    Larger(Step<'r>),
    /// The plan group at this position in the stream.
    Guided(usize),
}

impl Schedule<'_> {
    pub fn run(&self) -> Result<()> {
        // A plan group that the end of the time cut short is taken up again.
        for device_queue in self.device_queues.all().iter_mut() {
            device_queue.turns.next = device_queue.turns.unfinished();
            device_queue.turns.running.clear();
        }
        self.log.labs[0].jobs().on_each(|| {
            while !self.budget.is_spent() && unless_stopped(self.step())? == Some(true) {}
            Ok(())
        })
    }

    /// Shows what screening had found when the time ended, so that no fault is seen and then left out.
    pub fn show_last_suspects(&mut self) -> Result<()> {
        self.budget = Budget::of(GRACE);
        let (suspects, no_cutting) = (&self.screener.suspects, Budget::of(Duration::ZERO));
        let step =
            || Ok(self.show_new()? || suspects.sift_cutting_within(self.budget, no_cutting)?);
        self.log.labs[0].jobs().on_each(|| {
            while !self.budget.is_spent() && unless_stopped(step())? == Some(true) {}
            Ok(())
        })
    }

    pub fn save_progress(&self) {
        let device_queues = self.device_queues.all();
        self.log.update(|info| {
            info.positions = device_queues
                .iter()
                .map(|device_queue| device_queue.turns.unfinished())
                .collect();
            if self.search.is_steered() && !self.search.recipe.screen_only {
                device_queues
                    .iter()
                    .for_each(|device_queue| info.set_division(device_queue.division.clone()));
            }
        });
    }

    /// Does one piece of work, unless none is left.
    fn step(&self) -> Result<bool> {
        let mut device_queues = self.device_queues.all();
        let Some(task) = self.claim(&mut device_queues) else {
            return Ok(false);
        };
        if let Task::Run(at) = task {
            let turn = self.next_turn(&mut device_queues[at]);
            let start = device_queues[at].turns.begin();
            drop(device_queues);
            return self.take_turn(at, start, turn).map(|()| true);
        }
        drop(device_queues);
        let done = match task {
            Task::ShowNewSuspect => self.show_new().map(drop),
            Task::SiftSuspect => self
                .screener
                .suspects
                .sift_one_quickly(self.budget)
                .map(drop),
            Task::ShowKnownSuspect => self.show_known(),
            _ => self
                .background_screener
                .iter()
                .try_for_each(|own| own.step(self.budget)),
        };
        self.count(task, -1);
        done.map(|()| true)
    }

    /// The next task, which counts as running from here on.
    fn claim(&self, device_queues: &mut [DeviceQueue]) -> Option<Task> {
        // Where every device queue has to run every case, the quickest waits. Otherwise the slowest leaves some out.
        let open = device_queues
            .iter()
            .filter(|device_queue| self.is_open(device_queue));
        if let (Some(lead), None) = (
            open.map(|device_queue| device_queue.turns.next).max(),
            self.search.plans,
        ) {
            for device_queue in device_queues.iter_mut() {
                device_queue.turns.next = device_queue.turns.next.max(lead.saturating_sub(WINDOW));
            }
        }
        let queue = |device_queue: &DeviceQueue| Queue {
            is_urgent: device_queue.turns.is_idle() && !device_queue.openers.is_empty(),
            ..device_queue.turns.as_queue(self.is_open(device_queue))
        };
        let task = next_task(&State {
            queues: device_queues.iter().map(queue).collect(),
            most_lead: self.search.plans.map(|_| WINDOW),
            screening: self.screening(device_queues),
        })?;
        self.count(task, 1);
        Some(task)
    }

    fn count(&self, task: Task, change: isize) {
        let busy = &mut *self.busy.lock().expect("no holder panics");
        let jobs = match task {
            Task::SiftSuspect => &mut busy.sifting,
            Task::ShowKnownSuspect => &mut busy.showing_known,
            _ => return,
        };
        *jobs = jobs.saturating_add_signed(change);
    }

    fn is_open(&self, device_queue: &DeviceQueue) -> bool {
        let is_untested = !device_queue.has_judged && device_queue.turns.next < OVERTIME_PLANS;
        let needs_overtime =
            device_queue.turns.is_idle() && (is_untested || !device_queue.openers.is_empty());
        !self.log.is_lost(&device_queue.device)
            && self
                .search
                .plans
                .is_none_or(|most| device_queue.turns.next < most)
            && (needs_overtime || !self.is_in_overtime)
    }

    fn screening(&self, device_queues: &[DeviceQueue]) -> Option<Screening> {
        let has_device = device_queues
            .iter()
            .any(|device_queue| !self.log.is_lost(&device_queue.device));
        let known: f64 = device_queues
            .iter()
            .map(|device_queue| device_queue.division.known_seconds)
            .sum();
        let all: f64 = device_queues
            .iter()
            .map(|device_queue| device_queue.division.seconds())
            .sum();
        let is_on = self.search.is_steered() && !self.is_in_overtime && has_device;
        is_on.then(|| Screening {
            waiting: self.screener.suspects.waiting(),
            busy: *self.busy.lock().expect("no holder panics"),
            jobs: self.log.labs[0].jobs().0,
            // A search that only screens gives devices nothing else.
            known_share: match self.search.recipe.screen_only || all == 0.0 {
                true => 0.0,
                false => known / all,
            },
            seconds: self.screener.seconds() - self.earlier_screening,
            owed_share: match self.background_screener {
                Some(_) => self.search.screening_share,
                None => 0.0,
            },
        })
    }

    fn next_turn(&self, device_queue: &mut DeviceQueue) -> Turn<'_> {
        let seconds_left = self.budget.remaining().as_secs_f64();
        if let Some(case) = device_queue.openers.pop() {
            Turn::Opener(case)
        } else if !self.is_in_overtime
            && let Some(step) = device_queue.next_step(&self.room, seconds_left)
        {
            Turn::Larger(step)
        } else {
            device_queue.turns.running.push(device_queue.turns.next);
            device_queue.turns.next += 1;
            Turn::Guided(device_queue.turns.next - 1)
        }
    }

    fn take_turn(&self, at: usize, start: Instant, turn: Turn<'_>) -> Result<()> {
        let ran = match turn {
            Turn::Opener(case) => self.runner().run(at, &PlanGroup::alone(case)).map(drop),
            Turn::Larger(step) => self.run_larger(at, &step),
            Turn::Guided(position) => return self.run_guided(at, start, position),
        };
        self.device_queues
            .with(at, |device_queue| device_queue.turns.end(start));
        self.save_progress();
        ran
    }

    fn runner(&self) -> PlanGroupRunner<'_> {
        PlanGroupRunner {
            log: self.log,
            device_queues: &self.device_queues,
            room: &self.room,
            budget: self.budget,
            is_steered: self.search.is_steered(),
            through_recorder: self.search.through_recorder,
            has_time_for_reuse: !self.is_in_overtime,
        }
    }

    fn show_new(&self) -> Result<bool> {
        let suspects = &self.screener.suspects;
        let Some(suspect) = suspects.take_new() else {
            return Ok(false);
        };
        let (library, seen) = (suspect.library, &suspect.observation);
        let is_under_test = self.log.labs[0].chosen.contains(&seen.device);
        // It is most likely the same fault. Triage will tell, and the search need not spend compiles on it.
        if !is_under_test && suspects.is_like_one_shown(&suspect) {
            self.log.enter_from_referee(library, seen.clone())?;
            return Ok(true);
        }
        let shown = self.show(suspect.clone(), usize::MAX);
        match shown {
            Ok(true) => suspects.note_as_shown(suspect),
            Ok(false) => {}
            Err(_) => suspects.put_back(suspect),
        }
        shown.map(|_| true)
    }

    fn show_known(&self) -> Result<()> {
        let suspect = self.screener.suspects.take_known(self.budget)?;
        suspect.map_or(Ok(()), |suspect| self.show(suspect, 1).map(drop))
    }

    /// A fault that needs no driver is shown once: it runs on one device after another, up to
    /// `most_devices`, until it fails as it did in screening. Any other library runs it on one device.
    /// Returns whether a device has shown it.
    fn show(&self, suspect: Suspect, most_devices: usize) -> Result<bool> {
        let (own, seen) = (suspect.library, suspect.observation.clone());
        let plan_group = PlanGroup::of(suspect);
        // A dropped callback is seen as a pass. Undefined behaviour has its row from the referee once a device has passed.
        let is_shown = |verdict: Verdict| match seen.verdict() {
            Verdict::Pass => verdict.is_failure(),
            Verdict::UndefinedBehaviour => verdict == Verdict::Pass || verdict == seen.verdict(),
            foreseen => verdict == foreseen,
        };
        let mut has_shown = false;
        for library in 0..lab::Lab::with_kernels(self.log.labs).len() {
            let mut tries = if library == own { most_devices } else { 1 };
            for at in self.device_queues.quickest_first(library, &seen.device) {
                let start = self
                    .device_queues
                    .with(at, |device_queue| device_queue.turns.begin());
                let ending = self.runner().run(at, &plan_group);
                self.device_queues
                    .with(at, |device_queue| device_queue.turns.end(start));
                let Ending::With(verdict) = ending? else {
                    continue;
                };
                tries -= usize::from(verdict.is_tested());
                has_shown |= library == own && is_shown(verdict);
                if tries == 0 || is_shown(verdict) {
                    break;
                }
            }
        }
        Ok(has_shown)
    }

    fn run_guided(&self, at: usize, claimed: Instant, position: usize) -> Result<()> {
        let plan_group = {
            let mut stream = self.stream.lock().expect("no holder panics");
            let is_live = |device_queue: &&DeviceQueue| {
                !self.log.is_lost(&device_queue.device) || !device_queue.turns.running.is_empty()
            };
            let keep_from = self
                .device_queues
                .all()
                .iter()
                .filter(is_live)
                .map(|device_queue| device_queue.turns.unfinished())
                .min();
            let plan_group = stream.plan_group(position, keep_from.unwrap_or(0), self.budget);
            self.log
                .update(|info| info.set_coverage(stream.guide.coverage()));
            plan_group
        };
        // The wait for the guide is screening's time, and not the device's.
        let start = self
            .device_queues
            .with(at, |device_queue| device_queue.turns.begin_again(claimed));
        let is_own = |case: &Case| self.shard.is_none_or(|shard| shard.has_case(case));
        let ending =
            plan_group.and_then(
                |plan_group| match plan_group.cases.first().is_some_and(is_own) {
                    true => self.runner().run(at, &plan_group),
                    false => Ok(Ending::With(Verdict::Skipped)),
                },
            );
        self.device_queues
            .with(at, |device_queue| device_queue.turns.end(start));
        let ending = ending?;
        self.device_queues.with(at, |device_queue| {
            device_queue
                .turns
                .running
                .retain(|&other| other != position);
            if ending == Ending::DeviceLost {
                device_queue.turns.next = device_queue.turns.next.min(position);
            }
        });
        self.save_progress();
        Ok(())
    }

    fn run_larger(&self, at: usize, step: &Step<'_>) -> Result<()> {
        let start = Instant::now();
        let plan_group = self.plan_larger(at, step);
        let planning_seconds = start.elapsed().as_secs_f64();
        let ran = plan_group.and_then(|plan_group| self.runner().run(at, &plan_group));
        self.device_queues.with(at, |device_queue| {
            device_queue.step_ended(step, planning_seconds)
        });
        ran.map(drop)
    }

    /// Large buffers take long to fill, so the recorder is asked first whether the library has a plan at all.
    fn plan_larger(&self, at: usize, step: &Step<'_>) -> Result<PlanGroup> {
        let (library, device) = self.device_queues.place(at);
        let experiment = Experiment {
            method: Method::Record,
            ..Experiment::run(Subject::Case(step.case.clone()), &device)
        };
        let observation = self.log.labs[library].observe(&experiment, self.budget)?;
        if observation.verdict() == Verdict::Unsupported {
            return Ok(PlanGroup::default());
        }
        // The recorder's limit is short, and a large plan may well have tables that take longer.
        if is_suspect(&observation) && observation.verdict() != Verdict::Timeout {
            self.screener.suspects.add(Suspect {
                library,
                experiment,
                observation,
            });
            return Ok(PlanGroup::default());
        }
        let traits = observation
            .outline
            .map(|outline| Traits::of(&step.case, &outline, library));
        Ok(PlanGroup {
            traits: traits.iter().flat_map(Traits::telling).collect(),
            foretold: Some(step.seconds),
            ..PlanGroup::alone(step.case.clone())
        })
    }
}
