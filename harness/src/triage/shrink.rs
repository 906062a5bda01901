//! Shrinks a failing case to the smallest that fails in the same way.

use std::collections::HashSet;
use std::sync::Mutex;

use anyhow::Result;

use super::moves::{MOVES, relatives, reshaped, weight};
use super::{Flaky, Observation};
use crate::baseline::Entry;
use crate::budget::{Budget, unless_stopped};
use crate::case::{Case, prime_factors};
use crate::generate::smooth_lengths;
use crate::lab::{Lab, Subject};
use crate::oracle::{Judgement, Verdict};

/// Runs that a flaky failure gets to show itself.
const FLAKY_RUNS: usize = 4;

pub struct Shrunk {
    pub smallest: Observation,
    /// Cases that passed on the way, the latest last.
    pub passes: Vec<Case>,
    /// Whether no move is left, as against the budget having ended.
    pub finished: bool,
    /// Whether it took no compile.
    pub on_recorder: bool,
}

struct Shrinker<'a> {
    lab: &'a Lab,
    original: &'a Observation,
    known: Option<&'a Entry>,
    budget: Budget,
    /// Whether the failure shows on the recorder, where a try costs no compile.
    on_recorder: bool,
    /// Whether the same symptom on an unrelated length is known to be the same fault.
    may_jump: bool,
    best: (Case, Judgement),
    tried: Mutex<HashSet<Case>>,
    passes: Mutex<Vec<Case>>,
}

/// `identified` says that something other than the case, such as a cure, ties the symptom to one fault.
/// A failure that is `known` stays within its entry, outside which the same symptom is another fault.
pub fn shrink(
    lab: &Lab,
    original: &Observation,
    known: Option<&Entry>,
    identified: bool,
    budget: Budget,
) -> Result<Shrunk> {
    let mut shrunk = Shrunk {
        smallest: original.clone(),
        passes: Vec::new(),
        finished: true,
        on_recorder: false,
    };
    let Some(case) = original.subject.case() else {
        return Ok(shrunk);
    };
    let (failure, device) = (&original.judgement, &original.device);
    let mut run = || {
        let recorded = !failure.verdict.is_damage()
            && lab
                .record(case, device, false, budget)?
                .judgement
                .fails_like(failure);
        for on_recorder in [true, false]
            .into_iter()
            .filter(|&on_recorder| recorded || !on_recorder)
        {
            let (best, may_jump) = (
                (case.clone(), failure.clone()),
                identified || failure.specific(),
            );
            let mut shrinker = Shrinker {
                lab,
                original,
                known,
                budget,
                on_recorder,
                may_jump,
                best,
                tried: Mutex::default(),
                passes: Mutex::default(),
            };
            shrunk.finished = unless_stopped(shrinker.run())?.is_some();
            shrunk.passes = shrinker.passes.into_inner().expect("no holder panics");
            let (smallest, mut judgement) = shrinker.best;
            if on_recorder && smallest != *case {
                judgement = lab
                    .check(&smallest, original.attempt(Budget::UNLIMITED).fresh())?
                    .report
                    .judgement;
            }
            if judgement.fails_like(failure) {
                shrunk.on_recorder = on_recorder;
                shrunk.smallest = Observation {
                    subject: Subject::Case(smallest),
                    judgement,
                    ..original.clone()
                };
                if shrunk
                    .smallest
                    .subject
                    .case()
                    .is_some_and(|smallest| smallest != case && smallest.is_racy())
                {
                    let once = Flaky {
                        failures: 1,
                        runs: 1,
                        earlier_cases: Vec::new(),
                    };
                    shrunk
                        .smallest
                        .measure_rate(lab, once, original.attempt(Budget::UNLIMITED))?;
                }
                break;
            }
        }
        Ok(())
    };
    shrunk.finished &= unless_stopped(run())?.is_some();
    Ok(shrunk)
}

impl Shrinker<'_> {
    fn run(&mut self) -> Result<()> {
        loop {
            let before = self.best.0.clone();
            for smaller in MOVES {
                while self.take_first(smaller(&self.best.0))? {}
            }
            if self.best.0 == before && !self.jump()? {
                return Ok(());
            }
        }
    }

    fn test(&self, case: &Case) -> Result<Option<Judgement>> {
        let Observation {
            device,
            judgement: failure,
            flaky,
            ..
        } = self.original;
        for _ in 0..if flaky.is_some() { FLAKY_RUNS } else { 1 } {
            let mut outcome = match self.on_recorder {
                true => self.lab.record(case, device, false, self.budget)?,
                false => self.lab.check(case, self.original.attempt(self.budget))?,
            };
            // What the worker ran before may have been the cause.
            if outcome.judgement.fails_like(failure)
                && !outcome.earlier.is_empty()
                && flaky.is_none()
            {
                outcome = self
                    .lab
                    .check(case, self.original.attempt(self.budget).fresh())?;
            }
            if outcome.judgement.fails_like(failure) {
                return Ok(Some(outcome.report.judgement));
            }
            if outcome.judgement.verdict == Verdict::Pass && flaky.is_none() {
                self.passes
                    .lock()
                    .expect("no holder panics")
                    .push(case.clone());
            }
        }
        Ok(None)
    }

    /// Moves to the first candidate that is smaller and still fails.
    fn take_first(&mut self, candidates: Vec<Case>) -> Result<bool> {
        let current = weight(&self.best.0);
        let is_open = |case: &Case| {
            weight(case) < current && self.known.is_none_or(|entry| entry.admits(case))
        };
        let smaller = candidates.into_iter().filter(is_open).collect::<Vec<_>>();
        let found = self.lab.first(smaller, |case| {
            if !self
                .tried
                .lock()
                .expect("no holder panics")
                .insert(case.clone())
            {
                return Ok(None);
            }
            let failure = self.test(&case)?;
            // A failing case that loses to an earlier one may be wanted again.
            if failure.is_some() {
                self.tried.lock().expect("no holder panics").remove(&case);
            }
            Ok(failure.map(|judgement| (case, judgement)))
        })?;
        Ok(found.map(|found| self.best = found).is_some())
    }

    /// Tries lengths that do not divide the present ones.
    fn jump(&mut self) -> Result<bool> {
        let case = self.best.0.clone();
        let kernels = self.kernels(&case)?;
        // With only a length to go by, the same verdict elsewhere may be another fault.
        let is_identified = self.may_jump || !case.keys().is_empty();
        if self.may_jump && self.take_first(relatives(&case))? {
            return Ok(true);
        }
        for axis in 0..case.n.len() {
            let with = |length: usize| reshaped(&case, move |spec| spec.n[axis] = length);
            let shorter = &smooth_lengths()
                [..smooth_lengths().partition_point(|&length| length < case.n[axis])];
            let landmarks = shorter.iter().filter(|&&length| {
                length <= 256
                    || prime_factors(length)
                        .windows(2)
                        .all(|pair| pair[0] == pair[1])
            });
            let mut candidates = Vec::new();
            if self.on_recorder {
                candidates.extend(landmarks.flat_map(|&length| with(length)));
            } else {
                candidates.extend(
                    shorter
                        .iter()
                        .take(if is_identified { 8 } else { 0 })
                        .filter_map(|&length| with(length).into_iter().next()),
                );
                let unlike = candidates.len();
                for other in landmarks
                    .filter(|_| kernels.len() > 1)
                    .filter_map(|&length| with(length).into_iter().next())
                {
                    if candidates.len() < unlike + 3 && self.kernels(&other)? == kernels {
                        candidates.push(other);
                    }
                }
            }
            if self.take_first(candidates)? {
                return Ok(true);
            }
            // If the next length down fails too, this is no island but a range, and it has an edge.
            if let Some(&next) = shorter.last()
                && self.take_first(with(next))?
            {
                let (mut low, mut high) = (0, shorter.len() - 1);
                while low < high {
                    let middle = (low + high) / 2;
                    (low, high) = if self.take_first(with(shorter[middle]))? {
                        (low, middle)
                    } else {
                        (middle + 1, high)
                    };
                }
                return Ok(true);
            }
        }
        let same_kernels = |other: &Case| {
            self.kernels(other)
                .is_ok_and(|others| others.len() > 1 && others == kernels)
        };
        self.take_first(relatives(&case).into_iter().filter(same_kernels).collect())
    }

    fn kernels(&self, case: &Case) -> Result<Vec<String>> {
        let outline = self.lab.outline(
            &Subject::Case(case.clone()),
            &self.original.device,
            self.budget,
        )?;
        Ok(outline.map(|outline| outline.kernels).unwrap_or_default())
    }
}
