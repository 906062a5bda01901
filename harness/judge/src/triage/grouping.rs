//! Sorts failures into groups, one per fault, and shares the time for shrinking among them.

use std::time::Duration;

use anyhow::Result;
use fft::oracle::Verdict;
use os::budget::{Budget, unless_stopped};

use super::cause::{identify, plain_identity};
use super::changed_code::changed_code;
use super::shrink::shrink;
use super::{Failure, Group, History, Judge};
use crate::experiment::Subject;
use crate::finding::{Cause, Identity, Passes, is_overlap, same_fault};
use crate::observation::{Observation, same_symptom};

/// With less time than this, shrinking would not get far enough to group anything.
const LEAST_SHRINK: Duration = Duration::from_secs(20);
/// Groups of unshrunk failures with one symptom. Past this many, more findings would only be noise.
const MOST_GUESSES: usize = 4;

/// Which findings are shrunk, blamed and bundled.
#[derive(Clone, Copy, PartialEq)]
pub enum Depth {
    None,
    New,
    All,
}

impl Depth {
    pub fn reaches(self, group: &Group) -> bool {
        self == Self::All || (self == Self::New && !group.is_known())
    }
}

pub struct Grouping<'a> {
    judge: Judge<'a>,
    history: &'a mut History,
    depth: Depth,
    budget: Budget,
    announce: &'a dyn Fn(&str),
    groups: Vec<Group>,
}

impl<'a> Grouping<'a> {
    /// `announce` is told of each step that takes a while.
    pub fn new(
        judge: Judge<'a>,
        history: &'a mut History,
        depth: Depth,
        budget: Budget,
        announce: &'a dyn Fn(&str),
    ) -> Self {
        Self {
            judge,
            history,
            depth,
            budget,
            announce,
            groups: Vec::new(),
        }
    }

    /// The groups, the new ones first.
    pub fn run(mut self) -> Result<Vec<Group>> {
        let mut all = self.identify_all()?;
        // The kernel that needs least leads its group, and the others are compared with it.
        all.sort_by_key(|group| group.identity.needs());
        let (named, nameless): (Vec<_>, _) = all
            .into_iter()
            .partition(|group| group.identity.cause != Cause::Trigger);
        named.into_iter().for_each(|group| self.add(group));
        // Failures whose cause has no name are shrunk first, as they cannot even be grouped until they are.
        let left_over = self.shrink_nameless(nameless)?;
        self.shrink_named(|group| !group.is_known(), self.budget)?;
        // New findings have yet to be blamed and reduced, and known ones must leave time for that.
        let has_new = !self.groups.iter().all(Group::is_known);
        let budget = self.budget.share(if has_new { 4 } else { 1 });
        self.shrink_named(Group::is_known, budget)?;
        left_over
            .into_iter()
            .for_each(|group| self.add_unshrunk(group));
        self.fold_overlaps();
        self.groups.sort_by_key(Group::is_known);
        Ok(self.groups)
    }

    /// A group for each failure. Steady and quick failures make the best leads, and come first.
    fn identify_all(&self) -> Result<Vec<Group>> {
        let mut failures = self.history.failures.clone();
        failures.sort_by_key(|Failure { observation, .. }| {
            let time = Duration::from_secs_f64(observation.seconds.max(0.0));
            (
                observation.flaky.is_some(),
                observation.verdict() != Verdict::Wrong,
                observation.judgement.is_marginal(),
                time,
            )
        });
        let (judge, history, budget) = (self.judge, &*self.history, self.budget);
        judge.runner.jobs().map(failures, |mut failure| {
            let identity = identity_of(judge, history, &mut failure, budget)?;
            Ok(Group::of(failure, identity))
        })
    }

    /// Returns those that neither join a group nor get their turn.
    fn shrink_nameless(&mut self, nameless: Vec<Group>) -> Result<Vec<Group>> {
        let budget = self
            .budget
            .share(if self.groups.is_empty() { 1 } else { 2 });
        let mut left_over = Vec::new();
        let mut waiting = each_symptom_in_turn(nameless).into_iter().peekable();
        while let Some(group) = waiting.next() {
            if self.place_of(&group).is_some() {
                self.add(group);
            } else if !self.depth.reaches(&group) || budget.is_spent() {
                left_over.push(group);
            } else if waiting.peek().is_some() {
                // No one failure may use up the time.
                self.shrink_and_add(group, budget.share(2).extended(LEAST_SHRINK).min(budget))?;
            } else {
                self.shrink_and_add(group, budget)?;
            }
        }
        Ok(left_over)
    }

    fn shrink_named(&mut self, is_wanted: fn(&Group) -> bool, budget: Budget) -> Result<()> {
        let is_pending = |group: &Group| {
            !group.identity.is_shrunk && is_wanted(group) && self.depth.reaches(group)
        };
        let (mut pending, done): (Vec<_>, _) = std::mem::take(&mut self.groups)
            .into_iter()
            .partition(is_pending);
        self.groups = done;
        // A failure with a message mostly shrinks on the recorder, and leaves its time to the others.
        pending.sort_by_key(|group| group.identity.cause != Cause::Message);
        for left in (1..=pending.len()).rev() {
            self.shrink_and_add(pending.remove(0), budget.share(left.div_ceil(2)))?;
        }
        Ok(())
    }

    fn shrink_and_add(&mut self, mut group: Group, budget: Budget) -> Result<()> {
        if !budget.is_spent() && group.identity.case.is_some() {
            let Observation {
                subject,
                device,
                judgement,
                ..
            } = &group.lead.observation;
            (self.announce)(&format!(
                "shrinking {subject} ({} on {})",
                judgement.verdict,
                device.driver()
            ));
            self.shrink(&mut group, budget)?;
        }
        self.add(group);
        Ok(())
    }

    fn shrink(&mut self, group: &mut Group, budget: Budget) -> Result<()> {
        let mut shrunk = shrink(self.judge, group, budget)?;
        for case in shrunk.passes {
            self.history
                .add_pass_from_shrinking(Subject::Case(case), &group.lead.observation.device);
        }
        let mut identity =
            identity_of(self.judge, self.history, &mut shrunk.smallest, self.budget)?;
        // A smaller case may show a cause that the first one hid, but does not lose the one that it had.
        if group.identity.cause != Cause::Trigger {
            identity.cause = group.identity.cause.clone();
            identity.switch = group.identity.switch.clone();
        }
        identity.subjects.append(&mut group.identity.subjects);
        group.identity = Identity {
            is_shrunk: shrunk.is_finished,
            ..identity
        };
        (group.lead, group.nearest_pass) = (shrunk.smallest, shrunk.nearest_pass);
        Ok(())
    }

    /// The position of the group that is the same fault, and why it is.
    fn place_of(&self, group: &Group) -> Option<(usize, &'static str)> {
        let passes = self.history.passes(&group.lead.observation.device);
        let reason = |other: &Group| {
            // A group whose shrinking was cut short says too little to take in failures that could be shrunk.
            let is_either_shrunk = other.identity.is_shrunk || group.identity.is_shrunk;
            let passes = is_either_shrunk.then_some(&passes);
            same_fault(&other.identity, &group.identity, passes)
        };
        self.groups
            .iter()
            .enumerate()
            .find_map(|(at, other)| Some((at, reason(other)?)))
    }

    fn add(&mut self, group: Group) {
        match self.place_of(&group) {
            Some((at, reason)) => self.merge(at, group, reason),
            None => self.groups.push(group),
        }
    }

    fn merge(&mut self, at: usize, group: Group, reason: &str) {
        let [one, other] = [&self.groups[at], &group].map(|group| {
            let Observation {
                subject, device, ..
            } = &group.lead.observation;
            format!("{subject} on {}", device.driver())
        });
        tracing::info!("{other} is merged with {one}: {reason}");
        self.groups[at].absorb(group);
    }

    /// Adds a failure that was not shrunk to the group with which it has most in common.
    fn add_unshrunk(&mut self, group: Group) {
        if self.place_of(&group).is_some() {
            return self.add(group);
        }
        let is_guess = |other: &Group| {
            other.identity.cause == Cause::Trigger
                && !other.identity.is_shrunk
                && same_symptom(&other.identity.judgement, &group.identity.judgement)
        };
        let guesses: Vec<_> = (0..self.groups.len())
            .filter(|&at| is_guess(&self.groups[at]))
            .collect();
        let passes = match guesses.len() >= MOST_GUESSES {
            true => Passes {
                cases: Vec::new(),
                are_many: true,
            },
            false => self.history.passes(&group.lead.observation.device),
        };
        let fit = |at: usize| {
            let other = &self.groups[at].identity;
            let shared = other
                .common
                .iter()
                .filter(|each| group.identity.common.contains(each));
            Some((
                shared.count(),
                at,
                same_fault(other, &group.identity, Some(&passes))?,
            ))
        };
        match guesses.into_iter().filter_map(fit).max() {
            Some((_, at, reason)) => self.merge(at, group, reason),
            None => self.groups.push(group),
        }
    }

    /// Where two faults meet in one case, their symptoms add up to a third. That is no finding of its own.
    fn fold_overlaps(&mut self) {
        for at in (0..self.groups.len()).rev() {
            let both = self.groups.remove(at);
            let passes = self.history.passes(&both.lead.observation.device);
            let groups = &self.groups;
            let mut pairs =
                (0..groups.len()).flat_map(|one| (0..one).map(move |other| [one, other]));
            match pairs.find(|pair| {
                is_overlap(&both.identity, pair.map(|at| &groups[at].identity), &passes)
            }) {
                Some([one, other]) => {
                    let [mixed, first, second] = [&both, &groups[one], &groups[other]]
                        .map(|group| &group.lead.observation.subject);
                    tracing::info!(
                        "{mixed} is merged with {first}: it sets off both that and {second}"
                    );
                    self.groups[one].adopt(both);
                }
                None => self.groups.insert(at, both),
            }
        }
    }
}

/// As much of a failure's identity as the budget lets be found.
fn identity_of(
    judge: Judge<'_>,
    history: &History,
    failure: &mut Failure,
    budget: Budget,
) -> Result<Identity> {
    let plain = plain_identity(failure, judge.library);
    let mut others = history.failures.iter();
    let is_shared =
        others.any(|other| is_same_on_another_driver(&failure.observation, &other.observation));
    let found = failure.decide(judge.runner, budget, |failure, notebook| {
        identify(&plain, failure, is_shared, notebook)
    });
    let mut identity = unless_stopped(found)?.unwrap_or(plain);
    if !failure.is_known() {
        let changed = changed_code(judge.runner, &failure.observation, budget);
        identity.changed_code = unless_stopped(changed)?.unwrap_or_default();
    }
    Ok(identity)
}

fn is_same_on_another_driver(own: &Observation, other: &Observation) -> bool {
    let outputs = own.judgement.pattern().zip(other.judgement.pattern());
    other.subject == own.subject
        && other.device.icd != own.device.icd
        && own.device.emulated.is_none()
        && other.device.emulated.is_none()
        && same_symptom(&other.judgement, &own.judgement)
        && outputs.is_none_or(|(one, other)| one.is_same_output(other))
}

/// Puts the first failure of every symptom before the second of any.
fn each_symptom_in_turn(groups: Vec<Group>) -> Vec<Group> {
    let mut symptoms: Vec<(Identity, usize)> = Vec::new();
    let mut numbered = Vec::new();
    for group in groups {
        let is_alike = |(seen, _): &(Identity, usize)| {
            same_symptom(&seen.judgement, &group.identity.judgement)
        };
        let at = symptoms.iter().position(is_alike).unwrap_or_else(|| {
            symptoms.push((group.identity.clone(), 0));
            symptoms.len() - 1
        });
        symptoms[at].1 += 1;
        numbered.push((symptoms[at].1, group));
    }
    numbered.sort_by_key(|(turn, _)| *turn);
    numbered.into_iter().map(|(_, group)| group).collect()
}
