//! The search: every library on every device works through one stream of cases, each at its own speed.

use std::collections::VecDeque;
use std::sync::{Arc, Mutex, MutexGuard};
use std::time::{Duration, Instant};

use anyhow::Result;

use super::Recipe;
use super::guide::{Family, Guide};
use super::ledger::Ledger;
use super::pace::Pace;
use super::steering::Steering;
use super::watch::examine_on_working_device;
use crate::budget::{Budget, unless_stopped};
use crate::case::Case;
use crate::lab::{Attempt, Checks, Device, Process, Subject};
use crate::observation::{Method, Route};
use crate::oracle::Verdict;
use crate::shard::Shard;
use crate::triage::Examination;

/// How long a case that is running when the search ends may still take.
const GRACE: Duration = Duration::from_secs(10);
/// After its time, a search goes on for each device on which nothing has been judged: for this
/// long, and until the device has come this far in the stream.
const OVERTIME: Duration = Duration::from_secs(60);
const OVERTIME_PLANS: usize = 12;
/// How far a lane may lag behind the quickest, so that memory stays flat.
const WINDOW: usize = 1024;

pub struct Search {
    pub recipe: Recipe,
    pub time: Option<Duration>,
    /// The number of plans after which to stop. With it, results do not steer the search.
    pub plans: Option<usize>,
    /// Whether cases first run through the recorder.
    pub through_recorder: bool,
}

/// The place in the stream of one library on one device.
struct Lane {
    library: usize,
    device: Arc<Device>,
    next: usize,
    /// Seconds spent so far. The lane with the fewest goes next, so a slow device holds up no other.
    seconds: f64,
    /// The position and the start of each family that is running.
    running: Vec<(usize, Instant)>,
    /// Whether any of its cases has run to a result.
    has_judged: bool,
    pace: Pace,
    steering: Steering,
}

impl Lane {
    fn load(&self) -> f64 {
        self.seconds
            + self
                .running
                .iter()
                .map(|(_, start)| 1.0 + start.elapsed().as_secs_f64())
                .sum::<f64>()
    }

    /// Where a resumed run has to start.
    fn unfinished(&self) -> usize {
        self.running
            .iter()
            .map(|(position, _)| *position)
            .fold(self.next, usize::min)
    }
}

struct Stream<'a> {
    guide: Guide<'a>,
    /// The position of the first family that is still kept.
    start: usize,
    families: VecDeque<Arc<Family>>,
}

impl Stream<'_> {
    /// The family at `position`. Those before `keep_from` are forgotten.
    fn family(&mut self, position: usize, keep_from: usize, budget: Budget) -> Result<Arc<Family>> {
        while self.start + self.families.len() <= position {
            self.families
                .push_back(Arc::new(self.guide.next_family(budget)?));
            while self.start < keep_from && self.families.pop_front().is_some() {
                self.start += 1;
            }
        }
        Ok(Arc::clone(&self.families[position - self.start]))
    }
}

struct Searcher<'a> {
    search: &'a Search,
    shard: Option<Shard>,
    ledger: &'a Ledger<'a>,
    budget: Budget,
    is_in_overtime: bool,
    lanes: Mutex<Vec<Lane>>,
    stream: Mutex<Stream<'a>>,
}

impl Search {
    /// Returns the cases that showed something new.
    pub(super) fn run(&self, ledger: &Ledger<'_>, shard: Option<Shard>) -> Result<Vec<Case>> {
        let (labs, positions) = (ledger.labs, ledger.update(|info| info.positions.clone()));
        let pairs = (0..labs.len())
            .flat_map(|library| labs[0].chosen.iter().map(move |device| (library, device)));
        let open = |(at, (library, device)): (usize, (usize, &Arc<Device>))| Lane {
            library,
            device: Arc::clone(device),
            next: positions.get(at).copied().unwrap_or(0),
            seconds: 0.0,
            running: Vec::new(),
            has_judged: positions
                .get(at)
                .is_some_and(|&position| position > OVERTIME_PLANS),
            pace: Pace::default(),
            steering: Steering::default(),
        };
        let lanes = pairs.enumerate().map(open).collect();
        let mut stream = Stream {
            guide: Guide::new(&self.recipe, labs)?,
            start: 0,
            families: VecDeque::new(),
        };
        let time_left = self
            .time
            .map(|time| time.saturating_sub(Duration::from_secs_f64(ledger.earlier.1)));
        if time_left.is_some_and(|time| time.is_zero()) {
            return Ok(Vec::new());
        }
        // A resumed run screens its way back to where it was, and that is not charged to its time.
        if let Some((&first, &last)) = positions
            .iter()
            .min()
            .zip(positions.iter().max())
            .filter(|(_, last)| **last > 0)
        {
            unless_stopped(stream.family(last - 1, first.min(last - 1), Budget::UNLIMITED))?;
        }
        let budget = time_left.map_or(Budget::UNLIMITED, Budget::of);
        let mut searcher = Searcher {
            search: self,
            shard,
            ledger,
            budget,
            is_in_overtime: false,
            lanes: Mutex::new(lanes),
            stream: Mutex::new(stream),
        };
        let mut ended = searcher.run();
        if ended.is_ok() && self.time.is_some() && self.plans.is_none() && !self.recipe.screen_only
        {
            (searcher.budget, searcher.is_in_overtime) = (Budget::of(OVERTIME), true);
            ended = searcher.run();
        }
        let guide = searcher
            .stream
            .into_inner()
            .expect("no holder panics")
            .guide;
        ledger.update(|info| info.set_coverage(guide.coverage()));
        ended.map(|()| guide.discoveries.into())
    }
}

impl Searcher<'_> {
    fn lanes(&self) -> MutexGuard<'_, Vec<Lane>> {
        self.lanes.lock().expect("no holder panics")
    }

    fn run(&self) -> Result<()> {
        // A family that the end of the time cut short is taken up again.
        for lane in self.lanes().iter_mut() {
            lane.next = lane.unfinished();
            lane.running.clear();
        }
        self.ledger.labs[0].jobs().on_each(|| {
            while !self.budget.is_spent() && unless_stopped(self.step())? == Some(true) {}
            Ok(())
        })
    }

    /// The lane whose turn it is and its next position, which counts as running from here on.
    fn claim(&self) -> Option<(usize, usize)> {
        let (mut lanes, plans) = (self.lanes(), self.search.plans);
        let is_open = |lane: &Lane| {
            let needs_overtime =
                !lane.has_judged && lane.running.is_empty() && lane.next < OVERTIME_PLANS;
            !self.ledger.is_lost(&lane.device)
                && plans.is_none_or(|plans| lane.next < plans)
                && (needs_overtime || !self.is_in_overtime)
        };
        let positions = || {
            lanes
                .iter()
                .filter(|lane| is_open(lane))
                .map(|lane| lane.next)
        };
        let (last, lead) = (positions().min()?, positions().max()?);
        // Where every lane has to run every case, the quickest waits. Otherwise the slowest leaves some out.
        let ready = lanes
            .iter_mut()
            .enumerate()
            .filter(|(_, lane)| is_open(lane) && (plans.is_none() || lane.next < last + WINDOW));
        let (at, lane) =
            ready.min_by(|(_, one), (_, other)| one.load().total_cmp(&other.load()))?;
        let position = lane.next;
        lane.next += 1;
        lane.running.push((position, Instant::now()));
        lanes
            .iter_mut()
            .filter(|_| plans.is_none())
            .for_each(|lane| lane.next = lane.next.max(lead.saturating_sub(WINDOW)));
        Some((at, position))
    }

    /// Runs one family on one lane, unless none is left.
    fn step(&self) -> Result<bool> {
        let Some((at, position)) = self.claim() else {
            return Ok(false);
        };
        let family = {
            let mut stream = self.stream.lock().expect("no holder panics");
            let live = self
                .lanes()
                .iter()
                .filter(|lane| !self.ledger.is_lost(&lane.device) || !lane.running.is_empty())
                .map(Lane::unfinished)
                .min();
            let family = stream.family(position, live.unwrap_or(0), self.budget);
            self.ledger
                .update(|info| info.set_coverage(stream.guide.coverage()));
            family?
        };
        let start = Instant::now();
        let is_done = self
            .shard
            .is_some_and(|shard| !shard.has_case(&family.cases[0]))
            || self.run_family(at, &family)?;
        let mut lanes = self.lanes();
        lanes[at].running.retain(|(other, _)| *other != position);
        lanes[at].seconds += start.elapsed().as_secs_f64();
        if !is_done {
            lanes[at].next = lanes[at].next.min(position);
        }
        let positions = lanes.iter().map(Lane::unfinished).collect();
        self.ledger.update(|info| info.positions = positions);
        Ok(true)
    }

    /// Returns false if the device was lost on the way.
    fn run_family(&self, at: usize, family: &Family) -> Result<bool> {
        let (ledger, library) = (self.ledger, self.lanes()[at].library);
        let device = Arc::clone(&self.lanes()[at].device);
        let lab = &ledger.labs[library];
        for (rank, case) in family.cases.iter().enumerate() {
            self.budget.check()?;
            let subject = Subject::Case(case.clone());
            let skip = |reason: &str| {
                ledger
                    .skip(library, &subject, &device, reason)
                    .map(|()| true)
            };
            match ledger.inherited(library, &subject, &device) {
                Some(Verdict::Pass) => {
                    self.lanes()[at].has_judged = true;
                    continue;
                }
                Some(_) => break,
                None if rank > 0 && self.is_in_overtime => break,
                None if rank > 0 && !self.lanes()[at].pace.allows(case) => continue,
                None if rank > 0 => {}
                None if self.search.plans.is_none()
                    && self.lanes()[at].steering.avoids(&family.traits) =>
                {
                    return skip("like cases that have all failed on this device");
                }
                // A planner that aborts does so at once, whatever the size.
                None if !family.aborts_in_planning() && !self.affords(at, case, &device)? => {
                    return skip("too large for this device's speed");
                }
                None => {}
            }
            let examination = self.examination(family, rank, &device);
            let Some(examined) =
                unless_stopped(examine_on_working_device(lab, ledger, &examination))?
            else {
                // A case that Ctrl-C cut short gets no row, so that a resumed run takes it up.
                Budget::UNLIMITED.check()?;
                return skip("still running when the search ended");
            };
            let Some(examined) = examined else {
                return Ok(false);
            };
            let verdict = examined.verdict();
            {
                let lane = &mut self.lanes()[at];
                lane.has_judged |= verdict.is_judged();
                examined
                    .run_seconds
                    .inspect(|&seconds| lane.pace.observe(case, seconds));
                if rank == 0 && verdict.is_tested() {
                    lane.steering.observe(&family.traits, verdict.is_failure());
                }
            }
            ledger.enter(library, examined)?;
            if verdict == Verdict::Pass
                && let Some(seen) = family
                    .foreseen
                    .as_ref()
                    .filter(|seen| seen.verdict() == Verdict::UndefinedBehaviour)
            {
                ledger.enter_from_referee(library, seen.clone())?;
            }
            if verdict != Verdict::Pass {
                break;
            }
        }
        Ok(true)
    }

    /// How to run the case at `rank` in its family.
    fn examination<'f>(
        &self,
        family: &'f Family,
        rank: usize,
        device: &Arc<Device>,
    ) -> Examination<'f> {
        let subject = Subject::Case(family.cases[rank].clone());
        let mut examination =
            Examination::of(subject, device, self.ledger.labs[0].settings.timeout);
        examination.budget = self.budget.extended(GRACE);
        examination.foreseen = family
            .foreseen
            .as_ref()
            .filter(|seen| seen.route == Route::Recorded)
            .map(|seen| &seen.judgement);
        if family.foreseen.is_some() {
            examination.first.process = Process::Fresh;
        } else if self.search.through_recorder {
            examination.first.method = Method::RunThroughRecorder;
        }
        // The rest of a family has the first case's kernels, which have been checked.
        if rank > 0 {
            examination.first.checks = Checks::Results;
        }
        examination
    }

    /// Before the first refusal, one plain plan is timed at growing batch sizes, so that a quick device is not held to small cases.
    fn affords(&self, at: usize, case: &Case, device: &Device) -> Result<bool> {
        let allows = || self.lanes()[at].pace.allows(case);
        if !allows() && !std::mem::replace(&mut self.lanes()[at].pace.is_calibrated, true) {
            let library = self.lanes()[at].library;
            let lab = &self.ledger.labs[library];
            for id in ["n=16,batch=64", "n=16,batch=16384"] {
                let plain: Case = id.parse()?;
                let attempt = Attempt {
                    through_recorder: self.search.through_recorder,
                    ..Attempt::on(device, self.budget)
                };
                let Some(seconds) = lab.check(&plain, attempt)?.run_seconds else {
                    break;
                };
                self.lanes()[at].pace.observe(&plain, seconds);
                if seconds > 0.005 {
                    break;
                }
            }
        }
        Ok(allows())
    }
}
