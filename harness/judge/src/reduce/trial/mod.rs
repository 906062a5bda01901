//! Decides whether a candidate is still valid and still fails, trying the cheapest test first.

mod review;
mod together;

use std::collections::{BTreeSet, HashSet};
use std::hash::{BuildHasher, RandomState};
use std::sync::atomic::AtomicBool;
use std::sync::{Mutex, MutexGuard};
use std::time::Duration;

use anyhow::Result;
use fft::oracle::{
    Buffer, Check, Execution, Judgement, Limit, Phase, Symptom, Verdict, Violation, ViolationKind,
};
use kernels::diagnostics::{compiler_messages, fingerprints, generalise};
use kernels::trace::{Constructs, Trace, Variant};
use os::budget::Budget;

use crate::experiment::{Attempt, Device, Outcome, Process, Report, Runs};
use crate::observation::{Replayer, patience_for, shows};
use review::Review;

/// A candidate that takes this many times as long as the original has an endless loop.
const TIMEOUT_FACTOR: f64 = 5.0;
/// The original may have come from the driver's cache, so its time says little about a compile.
const LEAST_DRIVER_TIMEOUT: Duration = Duration::from_secs(30);
const LEAST_BUILTIN_TIMEOUT: Duration = Duration::from_secs(1);
const LEAST_REFEREE_TIMEOUT: Duration = Duration::from_secs(4);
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

/// How the faulty device's compiler refuses the original.
struct Refusal {
    /// The compiler's own words.
    message: String,
    reference_builds: bool,
}

pub struct Trial<'a> {
    lab: &'a dyn Replayer,
    goal: &'a Goal<'a>,
    /// Where expected values come from: the referee, or else a witness, or else the device unoptimised.
    reference: Attempt<'a>,
    suspect: Attempt<'a>,
    /// Only for a build failure.
    refusal: Option<Refusal>,
    /// That each switch of the driver's does to a candidate what it does to the original.
    signature: Vec<Review>,
    /// The constructs of the original, where a candidate may gain none, as one could set off another fault.
    structure: Option<Constructs>,
    /// The kinds of undefined behaviour that the original has, and that do not cause its failure.
    tolerated: Vec<ViolationKind>,
    /// The reviews that every candidate gets.
    strict: Vec<Review>,
    /// Those that are left out. `None` until the original has had them all.
    waived: Option<Vec<Review>>,
    rejected: Mutex<HashSet<u64>>,
    hasher: RandomState,
    /// Whether the fault has shown in a program of several candidates, and whether it has failed to.
    shows_in_company: AtomicBool,
    is_hidden_in_company: AtomicBool,
}

/// A candidate that is valid, and that the faulty device has yet to run.
struct Vouched {
    key: u64,
    warnings: BTreeSet<String>,
    trace: Trace,
    /// The referee's, where that is the failure itself.
    report: Option<Report>,
}

/// A candidate that passed the trial.
#[derive(Clone)]
pub struct Accepted {
    /// Equal for equal candidates.
    pub key: u64,
    /// The kinds of warning and reservation that it draws, and the referee's reports.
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
    pub fn new(
        lab: &'a dyn Replayer,
        goal: &'a Goal<'a>,
        original: &Trace,
        budget: Budget,
    ) -> Result<Self> {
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
        let expected = lab.replay(original, reference)?;
        if goal.failure.symptom() == Some(&Symptom::Hang(Phase::Running))
            && reference.device.is_builtin()
            && expected.execution.is_some()
        {
            suspect.timeout = Some(patience_for(original, expected.seconds).min(lab.timeout()));
        }
        let first = [expected, lab.replay(original, suspect)?];
        let timeout = |outcome: &Outcome, least: Duration| {
            let scaled = Duration::from_secs_f64(TIMEOUT_FACTOR * outcome.seconds);
            Some(scaled.max(least).min(lab.timeout()))
        };
        let least = |attempt: Attempt<'_>| match attempt.device {
            device if device.is_builtin() => LEAST_BUILTIN_TIMEOUT,
            _ if attempt.checks.are_all() => LEAST_REFEREE_TIMEOUT,
            _ => LEAST_DRIVER_TIMEOUT,
        };
        reference.timeout = timeout(&first[0], least(reference));
        suspect.timeout = (suspect.timeout).or(timeout(&first[1], least(suspect)));
        let refusal = (runs == Runs::None).then(|| Refusal {
            message: first[1].judgement.detail.clone(),
            reference_builds: first[0].judgement.verdict == Verdict::Pass,
        });
        let mut signature = Vec::new();
        if refusal.is_none() && !goal.is_report() {
            signature = review::keeping_signature(lab, goal, original, suspect)?;
        }
        Ok(Self {
            lab,
            signature,
            structure: original
                .structure()
                .filter(|_| refusal.is_none() && !goal.is_report()),
            goal,
            reference,
            suspect,
            refusal,
            tolerated: first[0]
                .judgement
                .violations()
                .map(|own| own.kind)
                .collect(),
            strict: Vec::new(),
            waived: None,
            rejected: Mutex::default(),
            hasher: RandomState::new(),
            shows_in_company: AtomicBool::new(false),
            is_hidden_in_company: AtomicBool::new(false),
        })
    }

    pub fn has_referee(&self) -> bool {
        self.reference.checks.are_all()
    }

    pub fn test(&self, candidate: &Trace, parent: Option<&Accepted>) -> Result<Option<Accepted>> {
        match self.vouch(candidate, parent)? {
            Some(vouched) => self.decide(vouched, None),
            None => Ok(None),
        }
    }

    fn rejected(&self) -> MutexGuard<'_, HashSet<u64>> {
        self.rejected.lock().expect("no holder panics")
    }

    /// All of the trial that needs no compile on the faulty device.
    fn vouch(&self, candidate: &Trace, parent: Option<&Accepted>) -> Result<Option<Vouched>> {
        let contents = Vec::from_iter(candidate.buffers.iter().map(|buffer| &buffer.bytes));
        let parts = (&candidate.sources, &candidate.launches, contents);
        let key = self.hasher.hash_one(parts);
        let goes_beyond = |structure| candidate.goes_beyond(structure);
        if self.rejected().contains(&key) || self.structure.iter().any(goes_beyond) {
            return Ok(None);
        }
        let vouched = match self.goal.is_report() {
            true => self.run_for_report(candidate, key, parent)?,
            false => self.run_reference(candidate, key, parent)?,
        };
        if vouched.is_none() {
            self.rejected().insert(key);
        }
        Ok(vouched)
    }

    /// The rest of the trial. `report` is the faulty device's, if that has run the candidate already.
    fn decide(&self, vouched: Vouched, report: Option<Report>) -> Result<Option<Accepted>> {
        let report = match vouched.report.or(report) {
            Some(report) => report,
            None => self.lab.replay(&vouched.trace, self.suspect)?.report,
        };
        let mut holds = self.goal.is_report() || self.is_failure(&report.judgement);
        for &review in &self.strict {
            holds = holds && (self.review(review, &vouched.trace, self.suspect.budget)?).is_some();
        }
        if !holds {
            self.rejected().insert(vouched.key);
        }
        Ok(holds.then_some(Accepted {
            key: vouched.key,
            warnings: vouched.warnings,
            trace: vouched.trace,
            judgement: report.judgement,
            actual: report.execution.filter(|_| !self.goal.is_report()),
        }))
    }

    /// A candidate may draw no warning that its `parent` did not: a new one, such as a missing
    /// return, is a sign of invalid code.
    fn run_reference(
        &self,
        candidate: &Trace,
        key: u64,
        parent: Option<&Accepted>,
    ) -> Result<Option<Vouched>> {
        let mut trace = opened(candidate);
        if let Some(refusal) = &self.refusal
            && !refusal.reference_builds
        {
            return Ok(Some(Vouched {
                key,
                warnings: BTreeSet::new(),
                trace,
                report: None,
            }));
        }
        let reference = self.lab.replay(&trace, self.reference)?;
        let mut warnings = warnings(&reference);
        // What the original has of these is not the cause, and may stay. No more may come.
        warnings.extend(reference.reservations.iter().map(|own| own.doubt.clone()));
        warnings.extend(
            reference
                .judgement
                .violations()
                .map(|own| own.words.clone()),
        );
        if !(reference.ran_cleanly() || reference.judgement.has_only_contained_violations())
            || parent.is_some_and(|parent| !warnings.is_subset(&parent.warnings))
        {
            return Ok(None);
        }
        if let Some(expecting) = reference.as_reference_for(&trace) {
            trace = expecting.trace;
            // Devices may disagree on NaN and overflow with no fault, so a candidate must compute neither.
            let has_new_nan_or_infinity = |buffer: &Buffer| {
                buffer.results().any(|(index, want)| {
                    !want.is_finite() && buffer.scalar.read(&buffer.bytes, index).is_finite()
                })
            };
            if trace.buffers.iter().any(has_new_nan_or_infinity) {
                return Ok(None);
            }
        }
        Ok(Some(Vouched {
            key,
            warnings,
            trace,
            report: None,
        }))
    }

    /// Any deletion can cause a race or a bad access. So every report must be one that the parent drew,
    /// for the same address, work-items and statements.
    fn run_for_report(
        &self,
        candidate: &Trace,
        key: u64,
        parent: Option<&Accepted>,
    ) -> Result<Option<Vouched>> {
        let mut trace = candidate.clone();
        for buffer in &mut trace.buffers {
            buffer.check = Check::Scratch;
        }
        let outcome = self.lab.replay(&trace, self.reference)?;
        let mut warnings = warnings(&outcome);
        warnings.extend(fingerprints(&outcome.log));
        warnings.extend(outcome.fingerprints.iter().cloned());
        let nature = |violation: &Violation| (violation.kind, violation.has_equal_values);
        let wanted = self.goal.failure.violations().next().map(nature);
        let holds = outcome
            .judgement
            .violations()
            .any(|own| Some(nature(own)) == wanted)
            && parent.is_none_or(|parent| warnings.is_subset(&parent.warnings));
        Ok(holds.then_some(Vouched {
            key,
            warnings,
            trace,
            report: Some(outcome.report),
        }))
    }

    /// A write that lands in a gap of the original lands in a compared element here, and is then wrong.
    fn is_failure(&self, judgement: &Judgement) -> bool {
        if let Some(refusal) = &self.refusal
            && self.goal.failure.names_a_fault()
        {
            return judgement.verdict == Verdict::BuildFailure
                && judgement.detail == refusal.message;
        }
        shows(judgement, self.goal.failure)
            || (self.goal.failure.verdict.is_damage() && judgement.verdict == Verdict::Wrong)
    }
}
