//! Cases that fail with no compile: on the recorder, or on the built-in referee. Each is cut down
//! there, so that confirming it on a device costs little.

use std::collections::{HashSet, VecDeque};

use anyhow::Result;

use crate::budget::Budget;
use crate::case::{Case, Filter};
use crate::finding::{Cause, Identity, Passes, same_fault};
use crate::lab::{Lab, Subject};
use crate::observation::{Experiment, Observation, Route, Runner, same_symptom};
use crate::oracle::Verdict;
use crate::triage::simpler;

/// How many cases with one symptom are cut down at most. Past that, a fault that takes many
/// shapes would use up the time.
const MOST_WITH_ONE_SYMPTOM: usize = 12;
/// The latest passes on the referee that are kept, to tell how far a suspect's trigger reaches.
const PASSES_KEPT: usize = 2000;

/// The suspects of one library.
#[derive(Default)]
pub struct Suspects {
    pub waiting: VecDeque<Observation>,
    /// Each suspect so far, as it was cut down.
    seen: Vec<Identity>,
    passes: VecDeque<Case>,
}

fn case_of(observation: &Observation) -> &Case {
    observation.subject.case().expect("only cases are screened")
}

/// A callback that no kernel calls is no failure until it runs, but is as good as one.
fn dropped_callback(observation: &Observation) -> Option<&'static str> {
    let is_planned = observation.route == Route::Recorded && observation.verdict() == Verdict::Pass;
    observation
        .outline
        .as_ref()
        .filter(|_| is_planned)?
        .uncalled_callback(case_of(observation))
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

impl Suspects {
    pub fn add_pass(&mut self, case: Case) {
        self.passes.truncate(PASSES_KEPT);
        self.passes.push_front(case);
    }

    fn is_seen(&self, identity: &Identity) -> bool {
        let passes = Passes {
            cases: self.passes.iter().collect(),
            are_many: true,
        };
        self.seen
            .iter()
            .any(|seen| same_fault(seen, identity, Some(&passes)).is_some())
    }

    /// Takes in a suspect that `experiment` has shown, unless it is a fault that has been met.
    pub fn add(
        &mut self,
        lab: &Lab,
        experiment: &Experiment,
        suspect: Observation,
        filters: &[Filter],
        budget: Budget,
    ) -> Result<()> {
        let found = identity(&suspect, false);
        let alike = self
            .seen
            .iter()
            .filter(|seen| same_symptom(&seen.judgement, &found.judgement))
            .count();
        // Every try of a hang takes the whole time limit.
        let is_hang = suspect.verdict() == Verdict::Timeout;
        let most = if is_hang || found.cause == Cause::Message {
            1
        } else {
            MOST_WITH_ONE_SYMPTOM
        };
        if alike >= most || self.is_seen(&found) {
            return Ok(());
        }
        let mut smallest = if is_hang {
            suspect
        } else {
            cut_down(lab, experiment, suspect, filters, budget)?
        };
        if smallest.outline.is_none() && !is_hang {
            smallest.outline = lab.outline(&smallest.subject, &smallest.device, budget)?;
        }
        let cut = identity(&smallest, true);
        if !self.is_seen(&cut) {
            self.waiting.push_back(smallest);
        }
        self.seen.push(cut);
        Ok(())
    }
}

fn cut_down(
    lab: &Lab,
    experiment: &Experiment,
    suspect: Observation,
    filters: &[Filter],
    budget: Budget,
) -> Result<Observation> {
    let (mut smallest, mut tried) = (suspect.clone(), HashSet::new());
    loop {
        let is_open = |other: &Case| {
            filters.iter().all(|filter| filter.admits(other)) && !tried.contains(other)
        };
        let candidates: Vec<_> = simpler(case_of(&smallest)).filter(is_open).collect();
        let found = lab
            .jobs()
            .first(candidates.iter().enumerate(), |(at, other)| {
                let result =
                    lab.observe(&experiment.clone().of(Subject::Case(other.clone())), budget)?;
                Ok(is_alike(&suspect, &result).then_some((at, result)))
            })?;
        let Some((at, smaller)) = found else {
            return Ok(smallest);
        };
        smallest = smaller;
        tried.extend(candidates.into_iter().take(at));
    }
}
