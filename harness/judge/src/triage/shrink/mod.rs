//! Shrinks a failing case to the smallest that has the same fault.

mod jumps;

use std::collections::HashSet;
use std::sync::Mutex;

use anyhow::Result;
use fft::case::Case;
use fft::oracle::Verdict;
use os::budget::{Budget, unless_stopped};

use super::cause::{drivers_switch, may_be_up_to_chance};
use super::confirm::{have_same_wrong_output, measure_rate};
use super::moves::{MOVES, weight};
use super::{Descent, Failure, Group, Judge, Resume};
use crate::experiment::{Process, Subject};
use crate::finding::{Cause, Identity};
use crate::observation::{
    Decided, Experiment, Notebook, Observation, Route, are_both_damage, is_cured,
    same_side_effects, same_symptom, shows, undefined_behaviour,
};

/// Runs that a flaky failure gets to show itself.
const FLAKY_RUNS: usize = 4;
/// Where shrinking costs no compile, this many other failures of a group are shrunk too.
const OTHER_STARTS: usize = 3;
/// How many of the cases that planned with no error are run, to find one that really passes.
const NEAREST_TRIES: usize = 3;

pub struct Shrunk {
    pub smallest: Failure,
    /// Cases that ran and passed on the way.
    pub passes: Vec<Case>,
    pub nearest_pass: Option<Case>,
    /// Whether no move is left, as against the budget having ended.
    pub is_finished: bool,
}

/// Where candidates are tried.
#[derive(Clone, Copy, PartialEq)]
enum Place {
    /// A try costs no compile.
    Recorder,
    Device,
}

struct Shrinker<'a> {
    judge: Judge<'a>,
    original: &'a Failure,
    identity: &'a Identity,
    budget: Budget,
    place: Place,
    /// Whether a miscompile must keep the driver's switch that cures it, as well as its variant.
    checks_switch: bool,
    /// Whether each step is confirmed in a new process. Otherwise only the last one is.
    confirms_steps: bool,
    best: Failure,
    descent: Descent<Case>,
    /// The cases that showed no failure, the latest last. On the recorder, they have only been planned.
    passing: Mutex<Vec<Case>>,
}

pub fn shrink(judge: Judge<'_>, group: &Group, budget: Budget) -> Result<Shrunk> {
    let start = |place| Shrinker::new(judge, &group.lead, &group.identity, budget, place);
    let on_recorder = start(Place::Recorder).shrink_on_recorder(&group.members);
    if let Some(shrunk) = unless_stopped(on_recorder)?.flatten() {
        return Ok(shrunk);
    }
    if judge.runner.is_slow_to_start()
        && let Some(shrunk) = start(Place::Device).shrink_in_warm_processes()?
    {
        return Ok(shrunk);
    }
    let mut shrinker = start(Place::Device);
    let mut shrunk = shrinker.shrink_on_device()?;
    // Trying the driver's switches costs a compile. So each step does that only if the first result has another switch.
    if let Cause::Cure(_) = group.identity.cause
        && let Some(switch) =
            unless_stopped(shrunk.smallest.decide(judge.runner, budget, drivers_switch))?
        && switch != group.identity.switch
    {
        shrinker = start(Place::Device);
        shrinker.checks_switch = true;
        shrunk = shrinker.shrink_on_device()?;
    }
    Ok(shrunk)
}

fn case_of(failure: &Failure) -> &Case {
    failure
        .observation
        .subject
        .case()
        .expect("only cases are shrunk")
}

fn lighter(mut candidates: Vec<Case>, best: &Failure) -> Vec<Case> {
    let current = weight(case_of(best));
    candidates.retain(|case| weight(case) < current);
    candidates
}

impl<'a> Shrinker<'a> {
    fn new(
        judge: Judge<'a>,
        original: &'a Failure,
        identity: &'a Identity,
        budget: Budget,
        place: Place,
    ) -> Self {
        Self {
            judge,
            original,
            identity,
            budget,
            place,
            checks_switch: false,
            confirms_steps: true,
            best: original.clone(),
            descent: Descent::new(judge.runner.jobs(), Resume::FromTheFirst),
            passing: Mutex::default(),
        }
    }

    /// `None` unless the failure shows on the recorder, and what it shrinks to there shows on the device.
    fn shrink_on_recorder(&mut self, members: &[Failure]) -> Result<Option<Shrunk>> {
        let failure = &self.original.observation;
        if failure.verdict().is_damage() || self.test(case_of(self.original))?.is_none() {
            return Ok(None);
        }
        let is_finished = unless_stopped(self.run())?.is_some();
        if is_finished && failure.judgement.names_a_fault() {
            unless_stopped(self.try_other_starts(members))?;
        }
        let on_device = |case: &Case| {
            let experiment = Experiment::again(failure)
                .of(Subject::Case(case.clone()))
                .fresh();
            self.judge.runner.observe(&experiment, Budget::UNLIMITED)
        };
        let smallest = match case_of(&self.best) == case_of(self.original) {
            true => Some(self.original.clone()),
            false => self.with_same_fault(on_device(case_of(&self.best))?, Budget::UNLIMITED)?,
        };
        let Some(smallest) = smallest else {
            return Ok(None);
        };
        let mut nearest_pass = None;
        for case in self.nearest_passing_cases().into_iter().take(NEAREST_TRIES) {
            if !self.budget.is_spent() && on_device(&case)?.passed() {
                nearest_pass = Some(case);
                break;
            }
        }
        let passes = Vec::from_iter(nearest_pass.clone());
        Ok(Some(Shrunk {
            smallest: self.settled(smallest)?,
            passes,
            nearest_pass,
            is_finished,
        }))
    }

    fn shrink_on_device(&mut self) -> Result<Shrunk> {
        let is_finished = unless_stopped(self.run())?.is_some();
        let passes = self.passing.lock().expect("no holder panics").clone();
        Ok(Shrunk {
            smallest: self.settled(self.best.clone())?,
            passes,
            nearest_pass: self.nearest_passing_cases().into_iter().next(),
            is_finished,
        })
    }

    /// `None` if what it shrinks to there does not fail so in a new process.
    fn shrink_in_warm_processes(&mut self) -> Result<Option<Shrunk>> {
        self.confirms_steps = false;
        let shrunk = self.shrink_on_device()?;
        let smallest = &shrunk.smallest.observation;
        if smallest.flaky.is_some() || smallest.subject == self.original.observation.subject {
            return Ok(Some(shrunk));
        }
        let again = Experiment::again(smallest).fresh();
        let again = self.judge.runner.observe(&again, Budget::UNLIMITED)?;
        Ok(self.could_be_same(&again).then_some(shrunk))
    }

    fn try_other_starts(&mut self, members: &[Failure]) -> Result<()> {
        let mut started = HashSet::from([case_of(self.original)]);
        let is_alike = |member: &&Failure| {
            same_symptom(
                &member.observation.judgement,
                &self.original.observation.judgement,
            )
        };
        for member in members
            .iter()
            .filter(is_alike)
            .filter(|member| started.insert(case_of(member)))
            .take(OTHER_STARTS)
        {
            let mut other = Shrinker::new(
                self.judge,
                self.original,
                self.identity,
                self.budget,
                self.place,
            );
            other.best = member.clone();
            other.run()?;
            if weight(case_of(&other.best)) < weight(case_of(&self.best)) {
                (self.best, self.passing) = (other.best, other.passing);
            }
        }
        Ok(())
    }

    /// `smallest`, with how often it fails, and whether its wrong output is the same every time.
    fn settled(&self, mut smallest: Failure) -> Result<Failure> {
        if case_of(&smallest) == case_of(self.original) {
            return Ok(smallest);
        }
        let (runner, original) = (self.judge.runner, &self.original.observation);
        smallest.observation.flaky = original.flaky.clone();
        if case_of(&smallest).is_racy() {
            let measured = measure_rate(runner, smallest.observation.clone());
            smallest.observation = unless_stopped(measured)?.unwrap_or(smallest.observation);
        } else if original.is_output_steady && !smallest.is_known() {
            // `accept` stores the fingerprint of a steady output only.
            let again = Experiment::again(&smallest.observation).fresh();
            if let Some(again) = unless_stopped(runner.observe(&again, self.budget))? {
                smallest.observation.is_output_steady =
                    have_same_wrong_output(&smallest.observation, &again);
            }
        }
        Ok(smallest)
    }

    /// The cases with no failure, those that differ from the best in the fewest keys first.
    fn nearest_passing_cases(&self) -> Vec<Case> {
        let settings: Vec<_> = case_of(&self.best).settings().collect();
        let mut cases = self.passing.lock().expect("no holder panics").clone();
        cases.reverse();
        cases.sort_by_key(|case| {
            let shared = case
                .settings()
                .filter(|setting| settings.contains(setting))
                .count();
            settings.len().max(case.settings().count()) - shared
        });
        cases
    }

    fn run(&mut self) -> Result<()> {
        if let Cause::Cure(_) = self.identity.cause {
            self.jump_to_shortest()?;
        }
        loop {
            let before = case_of(&self.best).clone();
            for smaller in MOVES {
                self.descend(smaller)?;
            }
            if *case_of(&self.best) == before && !self.jump()? {
                return Ok(());
            }
        }
    }

    /// The failure of `case`, if it has the original's fault.
    fn test(&self, case: &Case) -> Result<Option<Failure>> {
        let original = &self.original.observation;
        let experiment = match self.place {
            Place::Recorder => Experiment::record(original),
            Place::Device => Experiment::again(original),
        };
        let mut experiment = experiment.of(Subject::Case(case.clone()));
        // A miscompile lies in the kernels, and leaves the library as it was.
        if let Cause::Cure(_) = self.identity.cause {
            experiment.process = Process::after(&original.judgement);
        }
        let is_steady = original.flaky.is_none();
        let runs = if is_steady { 1 } else { FLAKY_RUNS };
        for _ in 0..runs {
            let mut result = self.judge.runner.observe(&experiment, self.budget)?;
            // What the worker ran before may have been the cause.
            let is_in_doubt = self.confirms_steps && !result.earlier_cases.is_empty();
            if is_steady && is_in_doubt && self.could_be_same(&result) {
                result = self
                    .judge
                    .runner
                    .observe(&experiment.clone().fresh(), self.budget)?;
            }
            if is_steady && result.verdict() == Verdict::Pass {
                self.passing
                    .lock()
                    .expect("no holder panics")
                    .push(case.clone());
            }
            if let Some(failure) = self.with_same_fault(result, self.budget)? {
                return Ok(Some(failure));
            }
        }
        Ok(None)
    }

    /// A miscompile, or undefined behaviour, does other damage in each case. Any other fault keeps its symptom.
    fn could_be_same(&self, candidate: &Observation) -> bool {
        let wanted = &self.original.observation.judgement;
        let may_vary = self.identity.has_undefined_behaviour
            || matches!(self.identity.cause, Cause::Known(_) | Cause::Cure(_));
        candidate.route != Route::Misled
            && (wanted.is_marginal() || !candidate.judgement.is_marginal())
            && (shows(&candidate.judgement, wanted)
                || (may_vary && are_both_damage(&candidate.judgement, wanted)))
    }

    /// A new failure never shrinks into a known one, and a known one stays within its entry.
    fn with_same_fault(&self, candidate: Observation, budget: Budget) -> Result<Option<Failure>> {
        if !self.could_be_same(&candidate) {
            return Ok(None);
        }
        let mut failure = self.judge.classify(candidate, budget)?;
        if failure.standing.known_as() != self.original.standing.known_as() {
            return Ok(None);
        }
        let is_same = failure.decide(self.judge.runner, budget, |candidate, notebook| {
            self.has_same_cause(candidate, notebook)
        })?;
        Ok(is_same.then_some(failure))
    }

    fn has_same_cause(&self, candidate: &Observation, notebook: &Notebook) -> Decided<bool> {
        let original = &self.original.observation;
        let usage = |failure: &Observation| failure.subject.case().map(|case| case.usage);
        let has_same_usage = usage(candidate) == usage(original);
        match self.identity.cause {
            Cause::Known(_) => return Ok(true),
            Cause::Cure(variant) => {
                return Ok(is_cured(candidate, variant, notebook)?
                    && (!self.checks_switch
                        || drivers_switch(candidate, notebook)? == self.identity.switch));
            }
            // A flaky failure may have passed without its usage by luck.
            Cause::Usage(_) if original.flaky.is_none() && !has_same_usage => return Ok(false),
            _ => {}
        }
        let looks_alike = same_symptom(&candidate.judgement, &original.judgement)
            && same_side_effects(&candidate.judgement, &original.judgement);
        Ok(looks_alike
            || (self.identity.has_undefined_behaviour
                && may_be_up_to_chance(candidate)
                && undefined_behaviour(candidate, notebook)?.is_some()))
    }

    /// Makes one kind of move for as long as the fault stays.
    fn descend(&mut self, smaller: fn(&Case) -> Vec<Case>) -> Result<()> {
        let mut path = vec![self.best.clone()];
        let candidates = |best: &Failure| lighter(smaller(case_of(best)), best);
        let ended = self
            .descent
            .run(&mut path, candidates, |case, _| self.test(case));
        self.best = path.pop().expect("it starts with the best");
        ended
    }

    /// Moves to the first candidate that is smaller and has the same fault.
    fn take_first(&mut self, candidates: Vec<Case>) -> Result<bool> {
        let candidates = lighter(candidates, &self.best);
        let Some(found) = self.descent.first(candidates, |case| self.test(case))? else {
            return Ok(false);
        };
        self.best = found;
        Ok(true)
    }
}
