//! What makes two failures one fault.

use anyhow::Result;

use super::{Evidence, Observation};
use crate::budget::Budget;
use crate::case::{Callback, Case, Key, Usage};
use crate::lab::{Attempt, Device, Lab, Subject};
use crate::oracle::{Judgement, Verdict};
use crate::trace::Variant;

/// With fewer results than this on a device, that no pass contradicts a theory says nothing.
const LEAST_RESULTS: usize = 10;

#[derive(Clone, PartialEq)]
pub enum Cause {
    /// An entry of the baseline, by its name.
    Known(String),
    /// An assertion or a compiler's message.
    Diagnostic,
    /// One driver fails, and this variant cures it.
    Cure(Variant),
    /// The transform passes when its plan is used once, and fails under this usage.
    Usage(Usage),
    /// Without lookup tables, one driver's sine and cosine are too coarse.
    FastSine,
    /// The keys and lengths of the smallest case set it off.
    Trigger,
    /// Not shrunk: these are the features that its cases have in common.
    Suspected(Vec<String>),
}

/// Whether `variant` turns the failure into a pass on the same device.
pub fn is_cured(
    lab: &Lab,
    observation: &Observation,
    variant: Variant,
    budget: Budget,
) -> Result<bool> {
    let attempt = observation.attempt(budget);
    let passes = |judgement: &Judgement| judgement.verdict == Verdict::Pass;
    if variant == Variant::OptDisable {
        return Ok(passes(
            &lab.run(
                &observation.subject,
                Attempt {
                    options: Variant::OPT_DISABLE,
                    ..attempt
                },
            )?
            .judgement,
        ));
    }
    let Some(trace) = lab.trace(&observation.subject, &observation.device, budget)? else {
        return Ok(false);
    };
    let Some(changed) = variant.apply(&trace) else {
        return Ok(false);
    };
    // A fault in the library's host code is missing from the trace, and would look cured by anything.
    Ok(passes(&lab.replay(&changed, attempt)?.judgement)
        && lab.replay(&trace, attempt)?.judgement.verdict.is_failure())
}

/// Whether two devices would share a driver's fault.
pub fn share_driver(one: &Device, other: &Device) -> bool {
    one.emulated == other.emulated && (one.emulated.is_some() || one.icd == other.icd)
}

/// Whether one bad access could give both verdicts, depending on where it lands.
pub fn are_compatible(one: &Judgement, other: &Judgement) -> bool {
    let is_wild = |judgement: &Judgement| {
        (judgement.verdict.is_damage() && judgement.verdict != Verdict::Inaccurate)
            || (judgement.verdict == Verdict::Crash && !judgement.specific())
    };
    one.fails_like(other) || (is_wild(one) && is_wild(other))
}

/// Whether `case` has everything but the lengths that the shrunk case `smallest` needs.
pub fn has_keys(case: &Case, smallest: &Case) -> bool {
    let has = |key: Key| case.get(key).is_some();
    let callback = |needed: Callback, given: Callback| {
        given == needed || (needed == Callback::Mul && given != Callback::None)
    };
    let satisfies = |key: Key| match key {
        Key::Batch => case.batch >= smallest.batch,
        Key::Out => case.output_side().planar,
        Key::Ostride => has(key) || (case.sides_coincide() && has(Key::Istride)),
        Key::Odist => has(key) || (case.sides_coincide() && has(Key::Idist)),
        Key::Istride | Key::Idist | Key::Scale | Key::Bufoffset | Key::Zeropad => has(key),
        Key::Pre => callback(smallest.pre, case.pre),
        Key::Post => callback(smallest.post, case.post),
        Key::Seed => true,
        _ => case.get(key) == smallest.get(key),
    };
    case.n.len() >= smallest.n.len() && smallest.keys().into_iter().all(satisfies)
}

/// Whether the trigger of `smallest` accounts for `case`, by a rule on lengths that no pass on `device` refutes.
pub fn is_triggered(case: &Case, smallest: &Case, device: &Device, evidence: &Evidence) -> bool {
    let axes = |case: &Case, fits: fn(usize, usize) -> bool| {
        let mut lengths = case.n.iter();
        smallest
            .n
            .iter()
            .all(|&needed| lengths.any(|&length| fits(length, needed)))
    };
    let rules: [&dyn Fn(&Case) -> bool; 5] = [
        &|case| case.n == smallest.n,
        &|case| {
            case.n
                .iter()
                .zip(&smallest.n)
                .all(|(length, needed)| length % needed == 0)
        },
        &|case| axes(case, |length, needed| length % needed == 0),
        &|case| {
            case.n
                .iter()
                .zip(&smallest.n)
                .all(|(length, needed)| length >= needed)
        },
        &|case| case.points() >= smallest.points(),
    ];
    let passes = || {
        evidence
            .passes(device)
            .filter_map(Subject::case)
            .filter(|passed| has_keys(passed, smallest))
    };
    has_keys(case, smallest) && rules.iter().any(|rule| rule(case) && !passes().any(rule))
}

/// The features of a case, with the coarser ones that a fault may depend on.
pub fn conditions(case: &Case) -> Vec<String> {
    let present = case.keys().into_iter().map(|key| format!("has {key}"));
    let sizes = [
        ("points", case.points()),
        ("batch", case.batch),
        ("axes", case.n.len()),
    ];
    let sizes = sizes.into_iter().flat_map(|(name, size)| {
        (1..=size.ilog2()).map(move |power| format!("{name} from {}", 1 << power))
    });
    case.features()
        .into_iter()
        .chain(present)
        .chain(sizes)
        .chain((case.batch > 2).then(|| "batch from 3".to_owned()))
        .collect()
}

/// Whether enough has run on `device`, with no pass among the cases that meet all of `common`.
pub fn stands(common: &[String], device: &Device, evidence: &Evidence) -> bool {
    let results = evidence.passes(device).count()
        + evidence
            .failures
            .iter()
            .filter(|failure| *failure.device == *device)
            .count();
    let refutes = |passed: &Case| {
        let has = conditions(passed);
        common.iter().all(|condition| has.contains(condition))
    };
    results >= LEAST_RESULTS
        && !evidence
            .passes(device)
            .filter_map(Subject::case)
            .any(refutes)
}
