//! Decides whether a candidate is still valid and still fails, trying the cheapest test first.

use std::collections::{BTreeSet, HashSet};
use std::hash::{BuildHasher, RandomState};
use std::sync::Mutex;
use std::time::Duration;

use anyhow::Result;

use crate::budget::Budget;
use crate::diagnostics::{compiler_messages, fingerprints, generalise};
use crate::lab::{Attempt, Device, Lab, Outcome, Process, Runs, driver_switches};
use crate::observation::shows;
use crate::oracle::{Buffer, Check, Execution, Judgement, Limit, Verdict};
use crate::trace::{Trace, Variant};

/// A candidate that takes this many times as long as the original has an endless loop.
const PATIENCE: f64 = 5.0;
/// Only results that are plainly wrong count, so rounding between devices must not.
const TOLERANCE: Limit = Limit {
    l2: 100.0,
    worst: None,
};

/// The failure that a reduction must keep.
pub struct Goal<'a> {
    pub device: &'a Device,
    pub failure: &'a Judgement,
    /// The referee that can check the original, and so the candidates.
    pub referee: Option<&'a Device>,
    /// Devices on which the original passes.
    pub witnesses: Vec<&'a Device>,
    /// The variants that cure the original. One must cure the reduction too, or that shows another fault.
    pub cures: &'a [Variant],
}

impl Goal<'_> {
    /// Whether the failure is a report of the referee's, and not a result.
    pub fn is_report(&self) -> bool {
        self.referee == Some(self.device) && self.failure.violations().next().is_some()
    }
}

/// A check that is too slow for every candidate, and that seldom objects.
#[derive(Clone, Copy, PartialEq)]
enum Review {
    /// It fails in a new process too.
    Fresh,
    Cure,
    /// Oclgrind, as a second opinion, finds no undefined behaviour either.
    SecondOpinion,
    /// It fails under this switch of the driver's, as the original does. Otherwise it shows another fault.
    Switch(&'static str),
    /// The witness with this index does not fail.
    Witness(usize),
}

pub struct Trial<'a> {
    lab: &'a Lab,
    goal: &'a Goal<'a>,
    /// Where expected values come from: the referee, or else a witness, or else the device unoptimised.
    reference: Attempt<'a>,
    suspect: Attempt<'a>,
    /// For a build failure: the compiler's very words, and whether the reference builds what it refuses.
    refusal: Option<(String, bool)>,
    /// The switches of the driver's that do not cure the original.
    switches: Vec<&'static str>,
    /// The reviews that every candidate gets.
    strict: Vec<Review>,
    rejected: Mutex<HashSet<u64>>,
    hasher: RandomState,
}

/// A candidate that passed the trial.
#[derive(Clone)]
pub struct Accepted {
    /// Equal for equal candidates.
    pub key: u64,
    /// The kinds of warning that it draws, and each of the referee's reports.
    pub warnings: BTreeSet<String>,
    /// With the reference's results as its expected values.
    pub trace: Trace,
    pub judgement: Judgement,
    pub actual: Option<Execution>,
}

fn warnings(outcome: &Outcome) -> BTreeSet<String> {
    compiler_messages(&outcome.build_log, "warning")
        .map(generalise)
        .collect()
}

/// `trace` with every buffer but its inputs to be compared whole, against values yet to be found.
fn opened(trace: &Trace) -> Trace {
    let mut trace = trace.clone();
    for buffer in trace
        .buffers
        .iter_mut()
        .filter(|buffer| buffer.expectation().is_some())
    {
        buffer.reopen(TOLERANCE);
    }
    trace.reopen_printed();
    trace
}

impl<'a> Trial<'a> {
    pub fn new(lab: &'a Lab, goal: &'a Goal<'a>, original: &Trace, budget: Budget) -> Result<Self> {
        let runs = match goal.failure.verdict {
            Verdict::BuildFailure => Runs::None,
            _ => Runs::Once,
        };
        let quick = |device| Attempt {
            runs,
            process: Process::WarmAndKept,
            ..Attempt::on(device, budget)
        };
        // A source that one compiler refuses is not valid, but it should stay one that another takes.
        // Oclgrind's is a real compiler, and so goes before the built-in one.
        let mut compilers = lab.everyone().iter().map(|device| &**device);
        let referee = match runs {
            Runs::None => compilers.find(|device| device.is_referee() && *device != goal.device),
            _ => goal.referee,
        };
        let mut reference = match (referee, goal.witnesses.first()) {
            (Some(referee), _) => Attempt {
                runs,
                ..quick(referee).with_freedom()
            },
            (None, Some(witness)) => quick(witness),
            (None, None) => Attempt {
                options: Variant::OPT_DISABLE,
                ..quick(goal.device)
            },
        };
        let mut suspect = quick(goal.device);
        if goal.is_report() {
            (reference, suspect) = (suspect.refereed(), suspect.refereed());
        }
        let first = lab.jobs().map([reference, suspect], |attempt| {
            lab.replay(original, attempt)
        })?;
        let limit = |outcome: &Outcome, least: f64| {
            Some(
                Duration::from_secs_f64((PATIENCE * outcome.seconds).max(least))
                    .min(lab.settings.timeout),
            )
        };
        // The original may have come from the driver's cache, so its time says little about a compile.
        (reference.timeout, suspect.timeout) = (
            limit(
                &first[0],
                if reference.checks.are_all() {
                    4.0
                } else {
                    30.0
                },
            ),
            limit(&first[1], 30.0),
        );
        let refusal = (runs == Runs::None).then(|| {
            (
                first[1].judgement.detail.clone(),
                first[0].judgement.verdict == Verdict::Pass,
            )
        });
        let mut switches = Vec::new();
        if goal.device.is_real() && refusal.is_none() && !goal.is_report() {
            for switch in driver_switches(&goal.device.info) {
                let setting = Some(switch.as_str());
                let switched = lab.replay(original, Attempt { setting, ..suspect })?;
                if shows(&switched.judgement, goal.failure) {
                    switches.push(switch.as_str());
                }
            }
        }
        Ok(Self {
            lab,
            switches,
            goal,
            reference,
            suspect,
            refusal,
            strict: Vec::new(),
            rejected: Mutex::default(),
            hasher: RandomState::new(),
        })
    }

    pub fn has_referee(&self) -> bool {
        self.reference.checks.are_all()
    }

    /// A candidate may draw no warning that its `parent` did not: a new one, such as a missing return, is a sign of invalid code.
    pub fn test(&self, candidate: &Trace, parent: Option<&Accepted>) -> Result<Option<Accepted>> {
        let contents: Vec<_> = candidate
            .buffers
            .iter()
            .map(|buffer| &buffer.bytes)
            .collect();
        let key = self
            .hasher
            .hash_one((&candidate.sources, &candidate.launches, contents));
        if self
            .rejected
            .lock()
            .expect("no holder panics")
            .contains(&key)
        {
            return Ok(None);
        }
        let mut accepted = self.run(candidate, key, parent)?;
        for &review in &self.strict {
            if let Some(candidate) = &accepted
                && self
                    .review(review, &candidate.trace, self.suspect.budget)?
                    .is_none()
            {
                accepted = None;
            }
        }
        if accepted.is_none() {
            self.rejected.lock().expect("no holder panics").insert(key);
        }
        Ok(accepted)
    }

    fn run(
        &self,
        candidate: &Trace,
        key: u64,
        parent: Option<&Accepted>,
    ) -> Result<Option<Accepted>> {
        if self.goal.is_report() {
            return self.run_for_report(candidate, key, parent);
        }
        let mut trace = opened(candidate);
        if let Some((_, false)) = self.refusal {
            let judgement = self.lab.replay(&trace, self.suspect)?.report.judgement;
            return Ok(self.is_failure(&judgement).then_some(Accepted {
                key,
                warnings: BTreeSet::new(),
                trace,
                judgement,
                actual: None,
            }));
        }
        let reference = self.lab.replay(&trace, self.reference)?;
        let warnings = warnings(&reference);
        if !reference.ran_cleanly()
            || parent.is_some_and(|parent| !warnings.is_subset(&parent.warnings))
        {
            return Ok(None);
        }
        if let Some(expecting) = reference.as_reference_for(&trace) {
            trace = expecting.trace;
            // Devices may disagree on NaN and overflow with no fault, so a candidate must compute neither.
            let is_wild = |buffer: &Buffer| {
                buffer.results().any(|(index, want)| {
                    !want.is_finite() && buffer.scalar.read(&buffer.bytes, index).is_finite()
                })
            };
            if trace.buffers.iter().any(is_wild) {
                return Ok(None);
            }
        }
        let report = self.lab.replay(&trace, self.suspect)?.report;
        Ok(self.is_failure(&report.judgement).then_some(Accepted {
            key,
            warnings,
            trace,
            judgement: report.judgement,
            actual: report.execution,
        }))
    }

    /// Any deletion can cause a race or a bad access. So every report must be one that the parent drew,
    /// for the same address, work-items and statements.
    fn run_for_report(
        &self,
        candidate: &Trace,
        key: u64,
        parent: Option<&Accepted>,
    ) -> Result<Option<Accepted>> {
        let mut trace = candidate.clone();
        trace
            .buffers
            .iter_mut()
            .for_each(|buffer| buffer.check = Check::Scratch);
        let outcome = self.lab.replay(&trace, self.reference)?;
        let mut warnings = warnings(&outcome);
        warnings.extend(fingerprints(&outcome.log));
        warnings.extend(outcome.fingerprints.iter().cloned());
        let wanted = self
            .goal
            .failure
            .violations()
            .next()
            .map(|violation| violation.kind);
        let holds = outcome
            .judgement
            .violations()
            .any(|violation| Some(violation.kind) == wanted)
            && parent.is_none_or(|parent| warnings.is_subset(&parent.warnings));
        Ok(holds.then_some(Accepted {
            key,
            warnings,
            trace,
            judgement: outcome.report.judgement,
            actual: None,
        }))
    }

    /// A write that lands in a gap of the original lands in a compared element here, and is then wrong.
    fn is_failure(&self, judgement: &Judgement) -> bool {
        if let Some((message, _)) = self
            .refusal
            .as_ref()
            .filter(|_| self.goal.failure.names_a_fault())
        {
            return judgement.verdict == Verdict::BuildFailure && judgement.detail == *message;
        }
        shows(judgement, self.goal.failure)
            || (self.goal.failure.verdict.is_damage() && judgement.verdict == Verdict::Wrong)
    }

    fn second_referee(&self) -> Option<&'a Device> {
        let is_needed =
            self.reference.device.is_builtin() && self.refusal.is_none() && !self.goal.is_report();
        let mut devices = self.lab.everyone().iter().map(|device| &**device);
        devices.find(|device| is_needed && device.is_referee() && !device.is_builtin())
    }

    /// The verdict of one of the slower checks, unless it objects.
    fn review(&self, review: Review, trace: &Trace, budget: Budget) -> Result<Option<Verdict>> {
        let Attempt { runs, checks, .. } = self.suspect;
        let on = |device| Attempt {
            runs,
            checks,
            ..Attempt::on(device, budget)
        };
        let run = |trace: &Trace, attempt| {
            self.lab
                .replay(trace, attempt)
                .map(|outcome| outcome.report.judgement)
        };
        Ok(match review {
            Review::Fresh => Some(run(trace, on(self.goal.device).fresh())?)
                .filter(|judgement| self.is_failure(judgement)),
            Review::Switch(switch) => {
                let setting = Some(switch);
                Some(run(
                    trace,
                    Attempt {
                        setting,
                        ..on(self.goal.device)
                    },
                )?)
                .filter(|judgement| self.is_failure(judgement))
            }
            Review::Cure => {
                let mut cured = self
                    .goal
                    .cures
                    .iter()
                    .filter_map(|variant| variant.apply(trace))
                    .map(|cured| run(&cured, on(self.goal.device)));
                cured
                    .find(|result| {
                        result
                            .as_ref()
                            .map_or(true, |judgement| judgement.verdict == Verdict::Pass)
                    })
                    .transpose()?
            }
            Review::SecondOpinion => self
                .second_referee()
                .map(|referee| run(trace, on(referee).refereed()))
                .transpose()?
                .filter(|judgement| judgement.violations().next().is_none()),
            Review::Witness(index) => Some(run(trace, on(self.goal.witnesses[index]))?)
                .filter(|judgement| !judgement.verdict.is_failure()),
        }
        .map(|judgement| judgement.verdict))
    }

    /// Runs all the slower checks, and returns the labels of the witnesses that pass, unless one objects.
    /// A check that has objected once is run on every candidate from then on.
    pub fn confirm(&mut self, trace: &Trace, budget: Budget) -> Result<Option<Vec<String>>> {
        let own = [Review::Fresh]
            .into_iter()
            .chain(self.goal.cures.first().map(|_| Review::Cure))
            .chain(self.switches.iter().copied().map(Review::Switch))
            .chain(self.second_referee().map(|_| Review::SecondOpinion));
        let reviews = own.chain((0..self.goal.witnesses.len()).map(Review::Witness));
        let results = self.lab.jobs().map(reviews, |review| {
            Ok((review, self.review(review, trace, budget)?))
        })?;
        let objectors: Vec<_> = results
            .iter()
            .filter(|(_, verdict)| verdict.is_none())
            .map(|(review, _)| *review)
            .collect();
        self.strict.retain(|review| !objectors.contains(review));
        self.strict.extend(&objectors);
        let passing = results.into_iter().filter_map(|result| match result {
            (Review::Witness(index), Some(Verdict::Pass)) => {
                Some(self.goal.witnesses[index].label.clone())
            }
            _ => None,
        });
        Ok(objectors.is_empty().then(|| passing.collect()))
    }
}
