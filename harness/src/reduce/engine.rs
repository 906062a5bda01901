//! Drives the passes until none makes progress, or the budget ends.

use std::time::{Duration, Instant};

use anyhow::Result;

use super::trial::{Accepted, Goal, Trial};
use super::{expressions, functions, launches, statements, tidy, variables};
use crate::budget::{Budget, Stopped, unless_stopped};
use crate::lab::Lab;
use crate::oracle::{Execution, Judgement};
use crate::report::Progress;
use crate::syntax::{Edit, Source, format};
use crate::trace::Trace;

/// How much progress may go without the slower checks, and so be lost if they fail.
const CHECKPOINT: Duration = Duration::from_secs(30);

/// Edits that belong together, such as a parameter and its arguments.
pub type Change = Vec<Edit>;

/// A kind of change, and the most of them to try at once.
#[derive(Clone, Copy)]
struct Pass(fn(&Source) -> Vec<Change>, usize);

const ALL: usize = usize::MAX;

/// Removes the bulk, while every try is still slow.
const COARSE: [Pass; 6] = [
    Pass(statements::drop_qualifiers, ALL),
    Pass(statements::delete_calls, ALL),
    Pass(statements::delete_simple, ALL),
    Pass(statements::delete_barriers, ALL),
    Pass(functions::expand_macros, ALL),
    Pass(functions::inline_single_calls, ALL),
];

/// Each pass that frees statements is followed by their deletion, which is the cheapest progress.
const FINE: [Pass; 19] = [
    Pass(statements::delete_compound, 1),
    Pass(statements::unwrap, 4),
    Pass(expressions::loads_to_constants, ALL),
    Pass(variables::propagate, ALL),
    Pass(expressions::merge_stores, 1),
    Pass(expressions::fixed_loads, 1),
    Pass(statements::delete_simple, ALL),
    Pass(expressions::indices_to_zero, 4),
    Pass(expressions::to_operands, 1),
    Pass(variables::unify, 1),
    Pass(statements::delete_simple, ALL),
    Pass(variables::vectors_to_scalars, 1),
    Pass(variables::propagate, ALL),
    Pass(expressions::to_constants, 1),
    Pass(statements::delete_simple, 1),
    Pass(functions::inline_any_call, 1),
    Pass(variables::initialise_at_declaration, ALL),
    Pass(expressions::smaller_numbers, 1),
    Pass(variables::propagate_freely, 1),
];

/// Tried once the others are done, with no tidying: the fault may lie in code that tidying removes.
const LAST: [Pass; 5] = [
    Pass(statements::delete_simple, 1),
    Pass(statements::delete_declarations, 1),
    Pass(tidy::each_rule, 1),
    Pass(variables::join_declarations, ALL),
    Pass(statements::drop_braces, ALL),
];

/// For undefined behaviour, whose statements have to stay as they are.
const DELETIONS: [Pass; 6] = [
    Pass(statements::delete_calls, ALL),
    Pass(tidy::each_rule, ALL),
    Pass(statements::delete_simple, ALL),
    Pass(statements::delete_compound, 1),
    Pass(statements::delete_declarations, 4),
    Pass(statements::unwrap, 1),
];

#[derive(Clone)]
pub struct Reduced {
    pub trace: Trace,
    pub judgement: Judgement,
    pub actual: Option<Execution>,
    /// The labels of the devices that pass it.
    pub passes_on: Vec<String>,
    /// Whether Oclgrind vouches for its validity.
    pub refereed: bool,
    /// Whether no pass had anything left, as against the budget having ended.
    pub finished: bool,
}

struct Reducer<'a> {
    lab: &'a Lab,
    trial: Trial<'a>,
    progress: &'a Progress,
    budget: Budget,
    best: Accepted,
    /// The last state to pass the slower checks, with the devices that pass it, and when.
    confirmed: Option<(Accepted, Vec<String>)>,
    confirmed_at: Instant,
    /// The states since then, the latest last.
    unconfirmed: Vec<Accepted>,
    tidying: bool,
}

/// The smallest valid form of `culprit` found within the budget, if the failure can be pinned at all.
pub fn reduce(
    lab: &Lab,
    goal: &Goal<'_>,
    culprit: &Trace,
    progress: &Progress,
    budget: Budget,
) -> Result<Option<Reduced>> {
    let start = || -> Result<_> {
        let trial = Trial::new(lab, goal, culprit, budget)?;
        let mut first = launches::self_contained(culprit);
        if goal.is_report() {
            // A report quotes a line, and every candidate is formatted.
            first
                .sources
                .iter_mut()
                .for_each(|source| *source = format(source));
        }
        Ok(trial.test(&first, None)?.map(|best| (trial, best)))
    };
    let Some((trial, best)) = unless_stopped(start())?.flatten() else {
        return Ok(None);
    };
    let mut reducer = Reducer {
        lab,
        trial,
        progress,
        budget,
        unconfirmed: vec![best.clone()],
        best,
        confirmed: None,
        confirmed_at: Instant::now(),
        tidying: true,
    };
    let ending = if goal.is_report() {
        reducer.delete(
            goal.failure
                .violations()
                .next()
                .is_some_and(|violation| violation.kind.is_race()),
        )
    } else {
        reducer.run()
    };
    let finished = unless_stopped(ending)?.is_some();
    if !finished {
        unless_stopped(reducer.checkpoint(Budget::UNLIMITED))?;
    }
    let refereed = reducer.trial.has_referee();
    Ok(reducer.confirmed.map(
        |(
            Accepted {
                trace,
                judgement,
                actual,
                ..
            },
            passes_on,
        )| Reduced {
            trace,
            judgement,
            actual,
            passes_on,
            refereed,
            finished,
        },
    ))
}

impl Reducer<'_> {
    fn delete(&mut self, is_race: bool) -> Result<()> {
        self.tidying = false;
        self.shrink_launches(&[launches::fewer_launches, launches::fewer_groups])?;
        while self.sweep(&DELETIONS)? {}
        // The barriers that fail to prevent a race are a part of its story.
        if !is_race {
            self.sweep(&[Pass(statements::delete_barriers, ALL)])?;
        }
        self.checkpoint(self.budget).map(drop)
    }

    fn run(&mut self) -> Result<()> {
        self.checkpoint(self.budget)?;
        loop {
            self.shrink_launches(&[launches::fewer_launches, launches::fewer_groups])?;
            self.tidying = false;
            self.sweep(&[Pass(expressions::drop_tables, 1)])?;
            if !self.best.warnings.is_empty() {
                self.sweep(&[Pass(variables::cast_pointers, ALL)])?;
            }
            loop {
                let before = self.best.key;
                for source in 0..self.best.trace.sources.len() {
                    self.take_first([(source, Vec::new())].into_iter(), true)?;
                }
                self.tidying = (0..self.best.trace.sources.len()).all(|source| {
                    self.candidate(source, Vec::new(), true).sources == self.best.trace.sources
                });
                self.sweep(&COARSE)?;
                self.shrink_launches(&[launches::fewer_groups, launches::smaller_groups])?;
                self.sweep(&FINE)?;
                if self.best.key == before {
                    break;
                }
            }
            self.tidying = false;
            while self.sweep(&LAST)? {}
            self.shrink_launches(&[launches::smaller_buffers, launches::plainer_data])?;
            if self.checkpoint(self.budget)? {
                return Ok(());
            }
        }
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
        // If not even the original holds, there is nothing firm to reduce.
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
        self.progress.status(&format!("reducing: {lines} lines"));
        if self.confirmed_at.elapsed() > CHECKPOINT {
            self.checkpoint(self.budget)?;
        }
        Ok(())
    }

    fn shrink_launches(&mut self, moves: &[fn(&Trace) -> Vec<Trace>]) -> Result<()> {
        for smaller in moves {
            while let Some(accepted) = self
                .lab
                .jobs()
                .first(smaller(&self.best.trace), |candidate| {
                    self.trial.test(&candidate, Some(&self.best))
                })?
            {
                self.accept(accepted)?;
            }
        }
        Ok(())
    }

    /// Runs each pass over each source, and says whether anything changed.
    fn sweep(&mut self, passes: &[Pass]) -> Result<bool> {
        let before = self.best.key;
        for &pass in passes {
            for source in 0..self.best.trace.sources.len() {
                self.apply(pass, source)?;
            }
        }
        Ok(self.best.key != before)
    }

    /// Tries a pass's changes in runs, from the longest down to single ones.
    fn apply(&mut self, Pass(find, most): Pass, source: usize) -> Result<()> {
        let changes_in = |reducer: &Self| find(&Source::parse(&reducer.best.trace.sources[source]));
        let mut changes = changes_in(self);
        let mut length = changes.len().min(most);
        while length > 0 {
            let mut start = 0;
            while start < changes.len() {
                let runs = changes[start..]
                    .chunks(length)
                    .map(|run| (source, run.concat()));
                let Some(skipped) = self.take_first(runs, self.tidying)? else {
                    break;
                };
                start += skipped * length;
                changes = changes_in(self);
            }
            length = if length == 1 {
                0
            } else {
                length.min(changes.len()).div_ceil(2).max(1)
            };
        }
        Ok(())
    }

    fn candidate(&self, source: usize, edits: Change, tidying: bool) -> Trace {
        let mut trace = self.best.trace.clone();
        let text = Source::parse(&trace.sources[source]).edited(edits);
        let kernels: Vec<_> = trace
            .launches
            .iter()
            .filter(|launch| launch.source == source)
            .map(|launch| launch.kernel.as_str())
            .collect();
        trace.sources[source] = format(&if tidying {
            tidy::fully(text, &kernels)
        } else {
            text
        });
        launches::drop_unused_arguments(trace)
    }

    /// Accepts the first change that holds, and returns its position.
    fn take_first(
        &mut self,
        changes: impl Iterator<Item = (usize, Change)> + Send,
        tidying: bool,
    ) -> Result<Option<usize>> {
        let found = self
            .lab
            .jobs()
            .first(changes.enumerate(), |(position, (source, edits))| {
                self.budget.check()?;
                let candidate = self.candidate(source, edits, tidying);
                let is_same = candidate.sources == self.best.trace.sources;
                Ok(if is_same {
                    None
                } else {
                    self.trial
                        .test(&candidate, Some(&self.best))?
                        .map(|accepted| (position, accepted))
                })
            })?;
        found
            .map(|(position, accepted)| self.accept(accepted).map(|()| position))
            .transpose()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::garble::garble;
    use crate::syntax::tokens;

    #[test]
    fn every_pass_edits_within_any_text_and_formatting_keeps_its_tokens() {
        let kernel = "#define TWICE(a) ((a) * 2)
            __constant float2 table[2] = {(float2)(1, 0), (float2)(0, 1)};
            void put(__local float *to, uint at, float2 *value) { to[at + 0] = (*value).x / 1; barrier(1); }
            __kernel void k(__global float2 *restrict out, uint count) {
              __local float lds[8];
              uint me = get_local_id(0), other;
              float2 sum = table[me % 2];
              other = TWICE(me) - 3 * 4;
              for (int i = 0; i < 2; i++) if (me < count) { put(lds, other, &sum); } else sum.y = 2.5f;
              out[me].x = lds[7 - me]; out[me].y = sum.y;
            }";
        garble(&[kernel], 60, |text| {
            let source = Source::parse(text);
            for change in COARSE
                .iter()
                .chain(&FINE)
                .chain(&LAST)
                .flat_map(|Pass(pass, _)| pass(&source))
            {
                assert!(
                    change
                        .iter()
                        .all(|edit| text.get(edit.range.clone()).is_some())
                );
                source.edited(change);
            }
            tidy::fully(text.to_owned(), &["k"]);
            let words = |text: &str| {
                tokens(text)
                    .flat_map(|token| token.as_str().split_whitespace())
                    .collect::<String>()
            };
            assert!(source.root().has_error() || words(&format(text)) == words(text));
        });
    }
}
