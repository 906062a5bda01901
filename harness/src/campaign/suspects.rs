//! Cases that fail with no compile: on the recorder, or on the built-in referee. Each new one is cut
//! down there, so that showing it on a device costs little. A known one is only named.

use std::collections::{BTreeSet, VecDeque};
use std::sync::{Mutex, MutexGuard};
use std::time::{Duration, Instant};

use anyhow::Result;
use fft::case::{Case, Filter};
use fft::oracle::{Judgement, Verdict};
use judge::baseline::Baseline;
use judge::experiment::{Process, Subject};
use judge::finding::{Cause, Identity, Passes, same_fault};
use judge::observation::{Experiment, Observation, Route, Runner, same_symptom};
use judge::shard::Shard;
use judge::triage::{Descent, Judge, Resume, simpler};
use lab::Lab;
use os::budget::{Budget, unless_stopped};
use os::jobs::Jobs;

use super::policy::Waiting;

/// How many faults with one symptom are told apart at most. Past that, one that takes many shapes
/// would use up the time.
const MOST_WITH_ONE_SYMPTOM: usize = 64;
/// Suspects are no longer cut down once this many more than there are faults with their symptom have
/// only led back to one of those.
const MOST_REPEATS: usize = 12;
/// The latest passes on the referee that are kept, to tell how far a suspect's trigger reaches.
const PASSES_KEPT: usize = 2000;
/// The suspects that wait to be sifted, at most.
const MOST_UNSIFTED: usize = 512;
/// Of the suspects that have the message of a known fault, one in this many is still put to the baseline.
const RECHECK_INTERVAL: usize = 16;
/// How long a known fault is cut down for, before it is shown.
const KNOWN_CUTTING: Duration = Duration::from_millis(500);
/// The same for a new one, in a search by time. Triage does the rest.
const NEW_CUTTING: Duration = Duration::from_secs(2);

#[derive(Clone)]
pub struct Suspect {
    pub library: usize,
    /// What has shown it.
    pub experiment: Experiment,
    pub observation: Observation,
}

pub struct Suspects<'a> {
    labs: &'a [Lab],
    filters: &'a [Filter],
    /// With none, every fault is new.
    baseline: Option<&'a Baseline>,
    /// Only its own cases are taken in, and shown.
    shard: Option<Shard>,
    /// For cutting one suspect down.
    jobs: Jobs,
    state: Mutex<State>,
}

#[derive(Default)]
struct State {
    /// One for each library.
    met: Vec<Met>,
    unsifted: VecDeque<Suspect>,
    new: VecDeque<Suspect>,
    known: VecDeque<Suspect>,
    seconds: f64,
}

/// What screening has met in one library.
#[derive(Default)]
struct Met {
    /// Each new suspect so far, as it was cut down.
    faults: Vec<Identity>,
    /// The symptoms of those that were cut down only to end at one of `faults`.
    repeats: Vec<Judgement>,
    /// Those that a device has shown too.
    shown: Vec<Observation>,
    known_names: BTreeSet<String>,
    /// The messages of known faults, each with how often it has come since.
    known_messages: Vec<(Judgement, usize)>,
    passes: VecDeque<Case>,
}

fn case_of(observation: &Observation) -> &Case {
    observation.subject.case().expect("only cases are screened")
}

/// A callback that no kernel calls is no failure until it runs, but is as good as one.
fn dropped_callback(observation: &Observation) -> Option<&'static str> {
    if observation.route != Route::Recorded || observation.verdict() != Verdict::Pass {
        return None;
    }
    let outline = observation.outline.as_ref()?;
    outline.uncalled_callback(case_of(observation))
}

pub fn is_suspect(observation: &Observation) -> bool {
    observation.failed() || dropped_callback(observation).is_some()
}

fn is_alike(one: &Observation, other: &Observation) -> bool {
    match dropped_callback(one) {
        Some(side) => dropped_callback(other) == Some(side),
        None => same_symptom(&one.judgement, &other.judgement),
    }
}

fn identity(observation: &Observation, is_shrunk: bool) -> Identity {
    let mut identity = Identity {
        is_shrunk,
        ..Identity::of(observation, "")
    };
    if let Some(side) = dropped_callback(observation) {
        // It stands for the wrong result to come.
        identity.judgement.verdict = Verdict::Wrong;
        identity.library = side.to_owned();
    }
    identity
}

impl Met {
    fn has(&self, identity: &Identity) -> bool {
        let passes = Passes {
            cases: self.passes.iter().collect(),
            are_many: true,
        };
        self.faults
            .iter()
            .any(|seen| same_fault(seen, identity, Some(&passes)).is_some())
    }

    /// Whether a suspect like this could be a fault that has not been met.
    fn is_worth_sifting(&mut self, found: &Identity) -> bool {
        let is_same = |other: &Judgement| same_symptom(other, &found.judgement);
        let mut messages = self.known_messages.iter_mut();
        if let Some((_, count)) = messages.find(|(message, _)| is_same(message)) {
            *count += 1;
            if !count.is_multiple_of(RECHECK_INTERVAL) {
                return false;
            }
        }
        let faults = self.faults.iter().map(|fault| &fault.judgement);
        let alike = faults.filter(|seen| is_same(seen)).count();
        let repeats = self.repeats.iter().filter(|seen| is_same(seen)).count();
        // Every try of a hang takes the whole time limit.
        let has_room =
            if found.judgement.verdict == Verdict::Timeout || found.cause == Cause::Message {
                alike == 0
            } else {
                alike < MOST_WITH_ONE_SYMPTOM && repeats < MOST_REPEATS + alike
            };
        has_room && !self.has(found)
    }
}

impl<'a> Suspects<'a> {
    pub fn new(
        labs: &'a [Lab],
        filters: &'a [Filter],
        baseline: Option<&'a Baseline>,
        shard: Option<Shard>,
        jobs: Jobs,
    ) -> Self {
        let met = labs.iter().map(|_| Met::default()).collect();
        Self {
            labs,
            filters,
            baseline,
            shard,
            jobs,
            state: Mutex::new(State {
                met,
                ..State::default()
            }),
        }
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock().expect("no holder panics")
    }

    /// The time that sifting has taken.
    pub fn seconds(&self) -> f64 {
        self.state().seconds
    }

    pub fn add_pass(&self, library: usize, case: Case) {
        let passes = &mut self.state().met[library].passes;
        passes.truncate(PASSES_KEPT);
        passes.push_front(case);
    }

    pub fn add(&self, suspect: Suspect) {
        let mut state = self.state();
        if state.unsifted.len() < MOST_UNSIFTED && self.is_own(&suspect.observation) {
            state.unsifted.push_back(suspect);
        }
    }

    fn is_own(&self, observation: &Observation) -> bool {
        self.shard
            .is_none_or(|shard| shard.has_case(case_of(observation)))
    }

    pub fn waiting(&self) -> Waiting {
        let state = self.state();
        Waiting {
            new: !state.new.is_empty(),
            unsifted: !state.unsifted.is_empty(),
            known: !state.known.is_empty(),
        }
    }

    /// The next fault that the baseline lacks. Each comes once.
    pub fn take_new(&self) -> Option<Suspect> {
        self.state().new.pop_front()
    }

    /// For a new fault that could not be shown in time.
    pub fn put_back(&self, suspect: Suspect) {
        self.state().new.push_front(suspect);
    }

    pub fn note_as_shown(&self, suspect: Suspect) {
        self.state().met[suspect.library]
            .shown
            .push(suspect.observation);
    }

    /// Whether a device has borne the referee out on a wrong result like this, in a case with the same keys.
    pub fn is_like_one_shown(&self, suspect: &Suspect) -> bool {
        let keys = |of| Vec::from_iter(case_of(of).settings().map(|(key, _)| key));
        let own = &suspect.observation;
        let met = &self.state().met[suspect.library];
        own.verdict() == Verdict::Wrong
            && (met.shown.iter()).any(|other| is_alike(other, own) && keys(other) == keys(own))
    }

    /// The next fault that the baseline has, cut down a little to spare compiles. Each comes once.
    pub fn take_known(&self, budget: Budget) -> Result<Option<Suspect>> {
        let Some(suspect) = self.state().known.pop_front() else {
            return Ok(None);
        };
        let (start, mut path) = (Instant::now(), vec![suspect.observation.clone()]);
        let cutting = Budget::of(KNOWN_CUTTING).min(budget);
        unless_stopped(self.cut_down(&suspect, &mut path, cutting, |_| Ok(true)))?;
        self.state().seconds += start.elapsed().as_secs_f64();
        let own = path.into_iter().rfind(|step| self.is_own(step));
        Ok(own.map(|observation| Suspect {
            observation,
            ..suspect
        }))
    }

    /// Files one suspect as new, as known, or as a fault that has been met. Returns false if none is waiting.
    pub fn sift_one(&self, budget: Budget) -> Result<bool> {
        self.sift_cutting_within(budget, budget)
    }

    /// The same in a search by time. A suspect is filed as far as it has been cut down in a moment.
    pub fn sift_one_quickly(&self, budget: Budget) -> Result<bool> {
        self.sift_cutting_within(budget, Budget::of(NEW_CUTTING).min(budget))
    }

    /// The same, with a budget of its own for cutting down.
    pub fn sift_cutting_within(&self, budget: Budget, cutting: Budget) -> Result<bool> {
        let Some(suspect) = self.next_worth_sifting() else {
            return Ok(false);
        };
        let start = Instant::now();
        let sifted = self.sift(&suspect, budget, cutting);
        let mut state = self.state();
        state.seconds += start.elapsed().as_secs_f64();
        if sifted.is_err() {
            state.unsifted.push_front(suspect);
        }
        sifted.map(|()| true)
    }

    fn next_worth_sifting(&self) -> Option<Suspect> {
        let state = &mut *self.state();
        std::iter::from_fn(|| state.unsifted.pop_front()).find(|suspect| {
            state.met[suspect.library].is_worth_sifting(&identity(&suspect.observation, false))
        })
    }

    fn sift(&self, suspect: &Suspect, budget: Budget, cutting: Budget) -> Result<()> {
        let lab = &self.labs[suspect.library];
        let mut path = vec![suspect.observation.clone()];
        // The recorder shows a dropped callback at any size, and the baseline needs a run of it.
        if dropped_callback(&suspect.observation).is_some() {
            unless_stopped(self.cut_down(suspect, &mut path, cutting, |_| Ok(true)))?;
        }
        if let Some(name) = self.known_as(lab, &path[path.len() - 1], budget)? {
            self.file_as_known(suspect.clone(), name);
            return Ok(());
        }
        let is_hang = suspect.observation.verdict() == Verdict::Timeout;
        if !is_hang {
            let is_new =
                |smaller: &Observation| Ok(self.known_as(lab, smaller, cutting)?.is_none());
            unless_stopped(self.cut_down(suspect, &mut path, cutting, is_new))?;
        }
        let mut smallest = path[path.len() - 1].clone();
        if smallest.outline.is_none() && !is_hang {
            let outline = lab.outline(&smallest.subject, &smallest.device, budget);
            smallest.outline = unless_stopped(outline)?.flatten();
        }
        path.retain(|step| self.is_own(step));
        let cut = identity(&smallest, true);
        let state = &mut *self.state();
        let met = &mut state.met[suspect.library];
        if met.has(&cut) {
            met.repeats.push(cut.judgement.clone());
        } else {
            state.new.push_back(Suspect {
                observation: path.pop().unwrap_or(smallest),
                ..suspect.clone()
            });
        }
        // Even a repeat may have other lengths, and so account for other suspects.
        if met
            .faults
            .iter()
            .all(|fault| fault.case != cut.case || fault.judgement != cut.judgement)
        {
            met.faults.push(cut);
        }
        Ok(())
    }

    /// The name of the baseline's entry for `suspect`.
    fn known_as(&self, lab: &Lab, suspect: &Observation, budget: Budget) -> Result<Option<String>> {
        let Some(baseline) = self.baseline else {
            return Ok(None);
        };
        let mut failure = suspect.clone();
        // Only a result says what a dropped callback does.
        if !failure.failed()
            && let Some(referee) = lab.builtin()
            && referee.can_referee(&failure.subject)
        {
            let experiment = Experiment {
                process: Process::WarmAndKept,
                ..Experiment::run(failure.subject.clone(), referee)
            };
            failure = lab.observe(&experiment, budget)?;
        }
        if !failure.failed() {
            return Ok(None);
        }
        let judge = Judge {
            runner: lab,
            baseline,
            library: &lab.library()?.name,
        };
        Ok(judge
            .classify(failure, budget)?
            .standing
            .known_as()
            .cloned())
    }

    fn file_as_known(&self, suspect: Suspect, name: String) {
        let state = &mut *self.state();
        let (met, judgement) = (
            &mut state.met[suspect.library],
            &suspect.observation.judgement,
        );
        let is_noted = |(message, _): &(Judgement, usize)| same_symptom(message, judgement);
        if judgement.names_a_fault() && !met.known_messages.iter().any(is_noted) {
            met.known_messages.push((judgement.clone(), 0));
        }
        // Undefined behaviour with right numbers shows on no device but a referee, which meets it anyway.
        if judgement.verdict != Verdict::UndefinedBehaviour && met.known_names.insert(name) {
            // A planner's abort is shown with no compile.
            match judgement.verdict {
                Verdict::Crash => state.known.push_front(suspect),
                _ => state.known.push_back(suspect),
            }
        }
    }

    /// Adds ever smaller cases to `path`, which fail alike and are `is_wanted`.
    fn cut_down(
        &self,
        suspect: &Suspect,
        path: &mut Vec<Observation>,
        budget: Budget,
        is_wanted: impl Fn(&Observation) -> Result<bool> + Sync,
    ) -> Result<()> {
        let lab = &self.labs[suspect.library];
        let candidates = |best: &Observation| {
            let is_open = |other: &Case| self.filters.iter().all(|filter| filter.admits(other));
            simpler(case_of(best)).filter(is_open).collect()
        };
        Descent::new(self.jobs, Resume::FromTheFirst).run(path, candidates, |other: &Case, _| {
            let experiment = suspect.experiment.clone().of(Subject::Case(other.clone()));
            let result = lab.observe(&experiment, budget)?;
            let is_same = is_alike(&suspect.observation, &result) && is_wanted(&result)?;
            Ok(is_same.then_some(result))
        })
    }
}
