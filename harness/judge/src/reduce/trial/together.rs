//! Tries several candidates in one program. A driver takes far longer to start on a program than on a small kernel.

use std::collections::HashSet;
use std::sync::atomic::Ordering;

use anyhow::Result;
use fft::oracle::{Execution, Verdict};
use kernels::syntax::{Edit, Kind, Node, Source, edited, tokens};
use kernels::trace::{Printed, Trace};
use os::budget::Budget;

use super::{Accepted, Trial, Vouched};
use crate::experiment::{Attempt, Report};

/// Of the candidates in one program, those after the first that fails have been compiled in vain. So
/// a program has only a few, and more after one in which none has failed.
const FEW_CANDIDATES: usize = 3;
const MANY_CANDIDATES: usize = 8;
const MOST_BYTES: usize = 16 << 10;

impl Trial<'_> {
    /// The first of `tries` whose candidate passes the trial, with its position.
    pub fn first<T: Send>(
        &self,
        tries: impl Iterator<Item = T> + Send,
        candidate: impl Fn(&T) -> Result<Option<Trace>> + Sync,
        parent: &Accepted,
    ) -> Result<Option<(usize, T, Accepted)>> {
        let (jobs, mut tries) = (self.lab.jobs(), tries.enumerate());
        let vouch = |(position, one): (usize, T)| -> Result<_> {
            let vouched = candidate(&one)?.map(|trace| self.vouch(&trace, Some(parent)));
            let vouched = vouched.transpose()?.flatten();
            Ok(vouched.map(|vouched| (position, one, vouched)))
        };
        let mut most = FEW_CANDIDATES;
        while let count @ 2.. = self.room_beside(&parent.trace).min(most) {
            most = MANY_CANDIDATES;
            let (mut batch, mut keys) = (Vec::new(), HashSet::new());
            loop {
                let next = Vec::from_iter(tries.by_ref().take(count - batch.len()));
                if next.is_empty() {
                    break;
                }
                let valid = jobs.map(next, vouch)?.into_iter().flatten();
                batch.extend(valid.filter(|(.., vouched)| keys.insert(vouched.key)));
            }
            if batch.is_empty() {
                return Ok(None);
            }
            let traces = batch.iter().map(|(.., vouched)| &vouched.trace);
            let mut reports = self.run_together(traces.collect(), parent)?.into_iter();
            for (position, one, vouched) in batch {
                if let Some(accepted) = self.decide(vouched, reports.next())? {
                    return Ok(Some((position, one, accepted)));
                }
            }
        }
        jobs.first(tries, |one| {
            let Some((position, one, vouched)) = vouch(one)? else {
                return Ok(None);
            };
            let accepted = self.decide(vouched, None)?;
            Ok(accepted.map(|accepted| (position, one, accepted)))
        })
    }

    /// As [`Trial::first`], with no run on the faulty device. What it returns is only hoped to fail as `parent` does.
    pub fn first_valid<T: Send>(
        &self,
        tries: impl Iterator<Item = T> + Send,
        candidate: impl Fn(&T) -> Result<Option<Trace>> + Sync,
        parent: &Accepted,
    ) -> Result<Option<(usize, T, Accepted)>> {
        self.lab.jobs().first(tries.enumerate(), |(position, one)| {
            let vouched = candidate(&one)?.map(|trace| self.vouch(&trace, Some(parent)));
            let hoped = vouched.transpose()?.flatten().map(|vouched| Accepted {
                key: vouched.key,
                warnings: vouched.warnings,
                trace: vouched.trace,
                judgement: parent.judgement.clone(),
                actual: None,
            });
            Ok(hoped.map(|hoped| (position, one, hoped)))
        })
    }

    /// The last of the valid candidates `hoped` that passes the rest of the trial, with its position.
    pub fn last_failing(
        &self,
        hoped: Vec<Accepted>,
        parent: &Accepted,
    ) -> Result<Option<(usize, Accepted)>> {
        let traces = hoped.iter().map(|own| &own.trace);
        let mut reports = match self.room_beside(&parent.trace) {
            2.. => self.run_together(traces.collect(), parent)?,
            _ => Vec::new(),
        };
        reports.truncate(hoped.len());
        for (position, own) in hoped.into_iter().enumerate().rev() {
            let vouched = Vouched {
                key: own.key,
                warnings: own.warnings,
                trace: own.trace,
                report: None,
            };
            if let Some(accepted) = self.decide(vouched, reports.pop())? {
                return Ok(Some((position, accepted)));
            }
        }
        Ok(None)
    }

    /// How many steps from `trace` are worth taking before the faulty device runs any. Where a failure
    /// costs a process or a wait, a run that passes is the cheaper, and only the last step has to fail.
    pub fn room_ahead(&self, trace: &Trace) -> usize {
        match self.goal.failure.verdict {
            Verdict::Crash | Verdict::Timeout | Verdict::ApiError => MANY_CANDIDATES,
            _ => self.room_beside(trace),
        }
    }

    /// How many candidates like `trace` share a program. A crash or a hang does not tell which it came from.
    fn room_beside(&self, trace: &Trace) -> usize {
        let can_share = self.goal.failure.verdict.is_damage()
            && !self.goal.is_report()
            && !self.goal.device.is_builtin()
            && !self.is_hidden_in_company.load(Ordering::Relaxed)
            && can_be_joined(trace);
        match can_share {
            true => MOST_BYTES / trace.sources[0].len().max(1),
            false => 1,
        }
    }

    /// What the faulty device makes of each of `traces`, or nothing if each has to run alone.
    ///
    /// Other kernels may hide a fault. So `parent`, which has it, comes along until it has shown it there.
    fn run_together<'t>(
        &self,
        mut traces: Vec<&'t Trace>,
        parent: &'t Accepted,
    ) -> Result<Vec<Report>> {
        if traces.len() < 2 {
            return Ok(Vec::new());
        }
        let needs_parent = !self.shows_in_company.load(Ordering::Relaxed);
        traces.extend(needs_parent.then_some(&parent.trace));
        let Some(all) = joined(&traces) else {
            return Ok(Vec::new());
        };
        let run = self.lab.replay(&all, self.suspect)?.report.execution;
        let Some(mut afters) = run.map(|run| run.0.into_iter()) else {
            return Ok(Vec::new());
        };
        tracing::info!("reducing: {} candidates share a program", traces.len());
        let report = |trace: &&Trace| {
            let run = Execution(afters.by_ref().take(trace.buffers.len()).collect());
            let judged = Report::from(trace.judge(std::slice::from_ref(&run)));
            Report {
                execution: Some(run),
                ..judged
            }
        };
        let reports: Vec<_> = traces.iter().map(report).collect();
        if needs_parent {
            if !self.is_failure(&reports[traces.len() - 1].judgement) {
                self.is_hidden_in_company.store(true, Ordering::Relaxed);
                return Ok(Vec::new());
            }
            self.shows_in_company.store(true, Ordering::Relaxed);
        }
        Ok(reports)
    }

    /// `accepted`, with what the faulty device makes of it in a program of its own.
    pub fn alone(&self, accepted: Accepted) -> Result<Accepted> {
        if !self.shows_in_company.load(Ordering::Relaxed) {
            return Ok(accepted);
        }
        let attempt = Attempt {
            budget: Budget::UNINTERRUPTED,
            ..self.suspect
        };
        let report = self.lab.replay(&accepted.trace, attempt)?.report;
        Ok(match self.is_failure(&report.judgement) {
            true => Accepted {
                judgement: report.judgement,
                actual: report.execution,
                ..accepted
            },
            false => accepted,
        })
    }
}

fn can_be_joined(trace: &Trace) -> bool {
    let is_macro = |token: &str| token.starts_with('#') && !token.contains("pragma");
    let options = trace.launches.iter().map(|launch| &launch.options);
    trace.sources.len() == 1
        && trace.printed == Printed::Ignored
        && options.collect::<HashSet<_>>().len() == 1
        && !tokens(&trace.sources[0]).any(|token| is_macro(token.as_str()))
}

/// One trace with all the launches and buffers of `traces`, in their order, and one source.
fn joined(traces: &[&Trace]) -> Option<Trace> {
    let options = &traces[0].launches.first()?.options;
    let (mut all, mut text) = (Trace::default(), String::new());
    for (number, trace) in traces.iter().enumerate() {
        if !can_be_joined(trace) {
            return None;
        }
        let suffix = format!("_of_{number}");
        text += &renamed(&Source::built_with(&trace.sources[0], options), &suffix);
        text.push('\n');
        for mut launch in trace.launches.iter().cloned() {
            launch.kernel += &suffix;
            let indices = launch.buffers_mut();
            indices.for_each(|index| *index += all.buffers.len());
            all.launches.push(launch);
        }
        all.buffers.extend_from_slice(&trace.buffers);
    }
    let is_valid = Source::built_with(&text, options).program().is_ok();
    all.sources.push(text);
    is_valid.then_some(all)
}

/// The text, with `suffix` on each name that it declares outside its functions.
fn renamed(source: &Source, suffix: &str) -> String {
    let hides = |node: Node<'_>| {
        matches!(
            node.kind(),
            Kind::Block | Kind::ParameterList | Kind::Attribute
        )
    };
    let outer = source.all(Kind::Identifier);
    let outer = outer.filter(|name| !name.ancestors().any(hides));
    let names: HashSet<_> = outer.map(Node::spelling).collect();
    let uses = tokens(&source.text).filter(|token| names.contains(token.as_str()));
    let edits = uses.map(|token| Edit {
        range: token.range(),
        text: format!("{}{suffix}", token.as_str()),
    });
    edited(&source.text, edits)
}

#[cfg(test)]
mod tests {
    use super::*;
    use kernels::trace::file::parse;

    fn trace(source: &str) -> Trace {
        let case = "format = 1\nsource = 'k.cl'\nbuffer = [{ name = 'out', type = 'i32', len = 1 }]
            launch = [{ kernel = 'k', global = [1], args = ['out'] }]";
        parse(case, &|_| Ok(source.into())).unwrap()
    }

    #[test]
    fn candidates_with_the_same_names_share_a_source_and_keep_their_buffers() {
        let one = trace(
            "typedef struct pair { int x, y; } pair_t; enum { FIRST }; constant int table[2] = {1, 2};
            int pick(pair_t both) { return both.x + table[FIRST]; }
            kernel __attribute__((reqd_work_group_size(1, 1, 1))) void k(global int *out) {
                struct pair both = {1, 2}; *out = pick(both); }",
        );
        let all = joined(&[&one, &one]).unwrap();
        let launches = all.launches.iter();
        let uses = launches.map(|own| (&*own.kernel, Vec::from_iter(own.buffers())));
        assert_eq!(
            Vec::from_iter(uses),
            [("k_of_0", vec![0]), ("k_of_1", vec![1])]
        );
        assert!(all.sources[0].contains("both.x + table_of_1[FIRST_of_1]"));
    }

    #[test]
    fn what_could_change_another_candidate_keeps_them_apart() {
        for source in [
            "#define ONE 1\nkernel void k(global int *out) { *out = ONE; }",
            "constant int x = 1; kernel void k(global int *out) { *out = ((int2)(x)).x; }",
        ] {
            assert!(joined(&[&trace(source), &trace(source)]).is_none());
        }
    }
}
