//! Whether a referee finds in a failure's kernels the cause that a known symptom names.

use fft::case::Usage;
use fft::oracle::{Symptom, ViolationKind};
use kernels::trace::Variant;

use super::known_symptom::Kind;
use crate::experiment::Subject;
use crate::observation::{Change, Decided, Experiment, Notebook, Observation, first_opinion};

/// What a referee makes of the violation that a symptom names.
#[derive(PartialEq)]
enum Found {
    Nothing,
    /// It is there, and goes away as the known one does.
    TheKnownOne,
    Another,
}

/// True for a symptom that names no such cause.
pub fn is_confirmed(kind: &Kind, failure: &Observation, notebook: &Notebook) -> Decided<bool> {
    let wanted = match *kind {
        Kind::Violation {
            lacks_fences: true,
            violation,
            ..
        }
        | Kind::EffectOf { violation } => violation,
        Kind::ScratchTooSmall => ViolationKind::OutOfBounds,
        _ => return Ok(true),
    };
    if let Some(found) = look_for(wanted, kind, failure, notebook)? {
        return Ok(found == Found::TheKnownOne);
    }
    // No trace holds two contexts or threads, but the kernels of a report are those of the usage's plans.
    let case = failure.subject.case();
    let usage = case.filter(|case| case.usage != Usage::Once);
    let Some(case) = usage.filter(|_| matches!(kind, Kind::Violation { .. })) else {
        return Ok(false);
    };
    let mut all = Vec::new();
    for transform in case.script().transforms {
        let alone = Observation {
            subject: Subject::Case(transform.case.used_once()),
            ..failure.clone()
        };
        all.extend(look_for(wanted, kind, &alone, notebook)?);
    }
    Ok(all.contains(&Found::TheKnownOne) && !all.contains(&Found::Another))
}

/// `None` if no referee can run the kernels.
fn look_for(
    wanted: ViolationKind,
    kind: &Kind,
    failure: &Observation,
    notebook: &Notebook,
) -> Decided<Option<Found>> {
    let Some(opinion) = first_opinion(failure, notebook)? else {
        return Ok(None);
    };
    let has_wanted =
        |check: &Observation| check.judgement.violations().any(|own| own.kind == wanted);
    if !has_wanted(opinion.as_written) {
        return Ok(Some(Found::Nothing));
    }
    let with =
        |change| notebook.result(Experiment::refereed(failure, opinion.referee()).with(change));
    let is_known = match kind {
        Kind::Violation { .. } => {
            let fenced = with(Change::Variant(Variant::FullFence))?;
            fenced.verdict().is_judged() && !has_wanted(fenced)
        }
        Kind::ScratchTooSmall => {
            let roomy = with(Change::MoreScratch)?;
            let is_race = |symptom: &Symptom| matches!(symptom, Symptom::Violation(own) if own.kind.is_race());
            roomy.verdict().is_judged() && roomy.judgement.symptoms.iter().all(is_race)
        }
        _ => true,
    };
    Ok(Some(match is_known {
        true => Found::TheKnownOne,
        false => Found::Another,
    }))
}
