//! Drives the passes until none makes progress, or the budget ends.

use std::collections::HashSet;
use std::time::{Duration, Instant};

use anyhow::Result;
use fft::oracle::{Execution, Judgement, Verdict};
use kernels::syntax::{Source, format};
use kernels::trace::Trace;
use os::budget::{Budget, Stopped, unless_stopped};

use super::candidate::{Base, Cleanup, has_output, preprocessed};
use super::chunks::Cursor;
use super::passes::{self, Pass};
use super::trial::{Accepted, Goal, Trial};
use super::tries::{Try, tries};
use super::{global_memory, launches};
use crate::observation::Replayer;

/// How much progress may go without the slower checks, and so be lost if they fail.
const CHECKPOINT: Duration = Duration::from_secs(30);

#[derive(Clone)]
pub struct Reduced {
    pub trace: Trace,
    pub judgement: Judgement,
    pub actual: Option<Execution>,
    /// The labels of the devices that pass it.
    pub passes_on: Vec<String>,
    /// Whether a referee vouches for its validity.
    pub refereed: bool,
    /// Whether no pass had anything left, as against the budget having ended.
    pub finished: bool,
}

/// How many steps are taken ahead of the device, after one that has kept the fault.
const FIRST_LEAD: usize = 4;

/// A pass and a cursor in its changes, or `None` at the start.
type Place = Option<(usize, Cursor)>;

/// One move on through the passes.
struct Step {
    /// The single changes that were refused on the way, each with its pass.
    refused: Vec<(usize, String)>,
    /// Where to go on, and with what. `None` if no change is left.
    kept: Option<((usize, Cursor), Accepted)>,
}

enum Choice {
    Valid,
    Failing,
}

struct Reducer<'a> {
    trial: Trial<'a>,
    /// Is told each new state, in words.
    status: &'a (dyn Fn(&str) + Sync),
    budget: Budget,
    best: Accepted,
    /// The last state to pass the slower checks, with the devices that pass it, and when.
    confirmed: Option<(Accepted, Vec<String>)>,
    confirmed_at: Instant,
    /// The states since then, the latest last.
    unconfirmed: Vec<Accepted>,
    /// The verdict that the failure has.
    verdict: Verdict,
    cleanup: Cleanup,
    /// The changes that were refused by themselves, as [`Try::alone`] has them.
    refused: HashSet<String>,
    /// How many steps to take ahead of the device.
    lead: usize,
}

/// The smallest valid form of `culprit` found within the budget, if the failure recurs at all.
pub fn reduce(
    lab: &dyn Replayer,
    goal: &Goal<'_>,
    culprit: &Trace,
    status: &(dyn Fn(&str) + Sync),
    budget: Budget,
) -> Result<Option<Reduced>> {
    let start = || -> Result<_> {
        let trial = Trial::new(lab, goal, culprit, budget)?;
        let mut first = launches::self_contained(culprit);
        if goal.is_report() {
            // A report quotes a line, and every candidate is formatted.
            for source in &mut first.sources {
                *source = format(source);
            }
        }
        Ok(trial.test(&first, None)?.map(|best| (trial, best)))
    };
    let Some((trial, best)) = unless_stopped(start())?.flatten() else {
        return Ok(None);
    };
    let mut reducer = Reducer {
        trial,
        status,
        budget,
        unconfirmed: vec![best.clone()],
        best,
        confirmed: None,
        confirmed_at: Instant::now(),
        verdict: goal.failure.verdict,
        cleanup: Cleanup::None,
        refused: HashSet::new(),
        lead: FIRST_LEAD,
    };
    let ending = if goal.is_report() {
        reducer.run_deletions(goal.failure)
    } else {
        reducer.run()
    };
    let finished = unless_stopped(ending)?.is_some();
    if !finished {
        unless_stopped(reducer.checkpoint(Budget::UNLIMITED))?;
    }
    let refereed = reducer.trial.has_referee();
    let Some((best, passes_on)) = reducer.confirmed else {
        return Ok(None);
    };
    let best = reducer.trial.alone(best)?;
    Ok(Some(Reduced {
        trace: best.trace,
        judgement: best.judgement,
        actual: best.actual,
        passes_on,
        refereed,
        finished,
    }))
}

impl Reducer<'_> {
    /// Reduces undefined behaviour, whose statements have to stay as they are.
    fn run_deletions(&mut self, failure: &Judgement) -> Result<()> {
        self.preprocess()?;
        self.shrink_launches(&[launches::fewer_launches, launches::fewer_groups])?;
        while self.sweep(&passes::DELETIONS)? {}
        // A reader needs to see which barriers failed to prevent a race.
        let violation = failure.violations().next();
        if !violation.is_some_and(|violation| violation.kind.is_race()) {
            self.sweep(&[passes::BARRIERS])?;
        }
        self.shrink_launches(&[launches::plainer_data])?;
        self.checkpoint(self.budget).map(drop)
    }

    fn run(&mut self) -> Result<()> {
        self.checkpoint(self.budget)?;
        loop {
            self.preprocess()?;
            self.shrink_launches(&[launches::fewer_launches, launches::fewer_groups])?;
            self.sweep(&[passes::TABLES])?;
            if self.verdict == Verdict::BuildFailure {
                self.sweep(&passes::FOR_BUILDS)?;
            } else if !self.best.warnings.is_empty() {
                self.sweep(&[passes::CASTS])?;
            }
            while self.round()? || self.take_out_detours()? {}
            self.cleanup = Cleanup::None;
            while self.sweep(&passes::LAST)? {}
            while self.sweep(&passes::LAYOUT)? {}
            self.shrink_launches(&[launches::smaller_buffers, launches::plainer_data])?;
            if self.checkpoint(self.budget)? {
                return Ok(());
            }
            self.refused.clear();
        }
    }

    /// Takes the first preprocessed form that still fails, if there is one.
    fn preprocess(&mut self) -> Result<()> {
        let original = self.best.trace.clone();
        for candidate in preprocessed(&original) {
            self.budget.check()?;
            if candidate == original {
                break;
            }
            // Reports and warnings may quote a macro, so they are not compared with the original's.
            if let Some(accepted) = self.trial.test(&candidate, None)? {
                return self.accept(accepted);
            }
        }
        Ok(())
    }

    /// Runs the outline, coarse and fine passes, and says whether anything changed.
    fn round(&mut self) -> Result<bool> {
        let before = self.best.key;
        self.choose_cleanup()?;
        self.sweep(&passes::OUTLINE)?;
        self.shrink_launches(&[launches::fewer_groups, launches::smaller_groups])?;
        self.sweep(&passes::COARSE)?;
        self.shrink_launches(&[launches::smaller_groups])?;
        self.sweep(&passes::FINE)?;
        Ok(self.best.key != before)
    }

    /// Frees what only carries a wrong value to the output, and says whether anything changed.
    fn take_out_detours(&mut self) -> Result<bool> {
        let before = self.best.key;
        self.sweep(&passes::DETOURS)?;
        self.shrink_launches(&[global_memory::without_local_arrays])?;
        Ok(self.best.key != before)
    }

    /// Chooses the most thorough cleanup that keeps the fault, and applies it.
    fn choose_cleanup(&mut self) -> Result<()> {
        self.cleanup = Cleanup::Normalise;
        if self.clean_up()? {
            return Ok(());
        }
        self.cleanup = Cleanup::Tidy;
        if !self.clean_up()? {
            self.cleanup = Cleanup::None;
        }
        self.sweep(&passes::NORMALISING).map(drop)
    }

    /// Says whether the cleanup now has nothing left to do in any source.
    fn clean_up(&mut self) -> Result<bool> {
        let mut is_complete = true;
        for index in 0..self.best.trace.sources.len() {
            let base = Base::new(&self.best.trace, index);
            let changed = base.changed(Vec::new(), self.cleanup);
            if base.trace_with(&changed).is_none() {
                continue;
            }
            let candidate = self.candidate(&base, &changed)?;
            let tested = candidate.map(|own| self.trial.test(&own, Some(&self.best)));
            match tested.transpose()?.flatten() {
                Some(accepted) => self.accept(accepted)?,
                None => is_complete = false,
            }
            tracing::info!(
                "reducing: {:?} keeps the fault: {is_complete}",
                self.cleanup
            );
        }
        Ok(is_complete)
    }

    /// Runs the slower checks, and says whether they hold. If not, bisects back to a state in which they do.
    fn checkpoint(&mut self, budget: Budget) -> Result<bool> {
        let mut holds = true;
        while let Some(last) = self.unconfirmed.len().checked_sub(1) {
            let at = if holds { last } else { last / 2 };
            if let Some(passes_on) = self.trial.confirm(&self.unconfirmed[at].trace, budget)? {
                self.confirmed = self
                    .unconfirmed
                    .drain(..=at)
                    .next_back()
                    .map(|state| (state, passes_on));
            } else {
                self.unconfirmed.truncate(at);
                holds = false;
            }
        }
        self.confirmed_at = Instant::now();
        // If even the original fails the slower checks, the reduction ends with no result.
        self.best = self.confirmed.as_ref().ok_or(Stopped)?.0.clone();
        Ok(holds)
    }

    fn accept(&mut self, accepted: Accepted) -> Result<()> {
        self.unconfirmed.push(accepted.clone());
        self.best = accepted;
        let lines: usize = self
            .best
            .trace
            .sources
            .iter()
            .map(|source| source.lines().count())
            .sum();
        (self.status)(&format!("reducing: {lines} lines"));
        if self.confirmed_at.elapsed() > CHECKPOINT {
            self.checkpoint(self.budget)?;
        }
        Ok(())
    }

    fn shrink_launches(&mut self, moves: &[fn(&Trace) -> Vec<Trace>]) -> Result<()> {
        for smaller in moves {
            while let Some((.., accepted)) = self.trial.first(
                smaller(&self.best.trace).into_iter(),
                |candidate| Ok(Some(candidate.clone())),
                &self.best,
            )? {
                self.accept(accepted)?;
            }
        }
        Ok(())
    }

    /// Runs each pass over each source, and says whether anything changed.
    fn sweep(&mut self, passes: &[Pass]) -> Result<bool> {
        let before = self.best.key;
        for source in 0..self.best.trace.sources.len() {
            self.apply(passes, source)?;
        }
        Ok(self.best.key != before)
    }

    /// Tries the changes of each pass in runs, whose lengths follow what becomes of them.
    fn apply(&mut self, passes: &[Pass], index: usize) -> Result<()> {
        let mut reached = None;
        // Equal lines must each get a try, so these count only once their pass is over.
        let mut refused = Vec::new();
        while index < self.best.trace.sources.len() {
            let mut steps = self.run_ahead(passes, index, reached)?;
            if steps.is_empty() {
                let step = self.step(passes, index, reached, &self.best, Choice::Failing)?;
                if step.kept.is_some() {
                    self.lead = FIRST_LEAD;
                }
                steps.push(step);
            }
            let (mut latest, mut is_over) = (None, false);
            for step in steps {
                refused.extend(step.refused);
                let Some(((pass, cursor), accepted)) = step.kept else {
                    is_over = true;
                    break;
                };
                tracing::info!("reducing: {} is kept", passes[pass].name);
                let over = refused.extract_if(.., |(earlier, _)| *earlier < pass);
                self.refused.extend(over.map(|(_, change)| change));
                (reached, latest) = (Some((pass, cursor)), Some(accepted));
            }
            latest.map(|accepted| self.accept(accepted)).transpose()?;
            if is_over {
                break;
            }
        }
        let rest = refused.into_iter();
        self.refused.extend(rest.map(|(_, change)| change));
        Ok(())
    }

    /// Most valid changes keep the fault. So this takes several steps on the referee's word alone,
    /// and returns those up to the last that fails on the device.
    fn run_ahead(
        &mut self,
        passes: &[Pass],
        index: usize,
        mut reached: Place,
    ) -> Result<Vec<Step>> {
        let count = self.lead.min(self.trial.room_ahead(&self.best.trace));
        let (mut steps, mut states) = (Vec::new(), Vec::<Accepted>::new());
        while count > 1 && steps.len() < count {
            let parent = states.last().unwrap_or(&self.best);
            let step = self.step(passes, index, reached, parent, Choice::Valid)?;
            let kept = step.kept.clone();
            steps.push(step);
            let Some((place, state)) = kept else {
                break;
            };
            reached = Some(place);
            states.push(state);
        }
        let hoped = states.len();
        let last = self.trial.last_failing(states, &self.best)?;
        let kept = last.as_ref().map_or(0, |(position, _)| position + 1);
        if kept == hoped {
            self.lead += kept / 2;
        } else {
            self.lead = 0;
            steps.truncate(kept);
        }
        if let Some((position, accepted)) = last
            && let Some((_, state)) = &mut steps[position].kept
        {
            *state = accepted;
        }
        Ok(steps)
    }

    /// The first change to `parent`, from the place that has been `reached`, that `choose` takes.
    fn step(
        &self,
        passes: &[Pass],
        index: usize,
        reached: Place,
        parent: &Accepted,
        choose: Choice,
    ) -> Result<Step> {
        let (base, mut offered) = (Base::new(&parent.trace, index), Vec::new());
        let tries = tries(passes, reached, &base, &self.refused)
            .inspect(|one| offered.push(one.alone.clone().map(|own| (one.pass, own))));
        let candidate =
            |one: &Try| self.candidate(&base, &base.changed(one.edits.clone(), self.cleanup));
        let found = match choose {
            Choice::Valid => self.trial.first_valid(tries, candidate, parent)?,
            Choice::Failing => self.trial.first(tries, candidate, parent)?,
        };
        offered.truncate(found.as_ref().map_or(usize::MAX, |found| found.0));
        Ok(Step {
            refused: offered.into_iter().flatten().collect(),
            kept: found.map(|(_, one, state)| ((one.pass, one.cursor.after_success()), state)),
        })
    }

    /// The trace with a changed source, unless it can be refused with no device.
    fn candidate(&self, base: &Base, changed: &Source) -> Result<Option<Trace>> {
        self.budget.check()?;
        if self.verdict != Verdict::BuildFailure && !base.accepts(changed) {
            return Ok(None);
        }
        let needs_output = self.verdict == Verdict::Wrong && has_output(&self.best.trace);
        let candidate = base.trace_with(changed);
        Ok(candidate.filter(|candidate| !needs_output || has_output(candidate)))
    }
}
