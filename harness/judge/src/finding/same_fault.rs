//! Whether two failures are one fault. This is the only place that says so, and
//! `docs/findings.md` gives the rules in words.

use std::collections::BTreeSet;

use fft::case::{Case, Usage};
use fft::oracle::{Judgement, Spread, Symptom, ViolationKind};
use kernels::trace::Variant;

use super::Signature;
use super::forms::{are_inaccurate_alike, are_reshaped, is_other_form};
use super::signature::SAME_NEEDS;
use super::trigger::{
    conditions, differ_in_axes_alone, feature_keys, has_keys, is_triggered, rests_on_a_feature,
};
use crate::observation::{Observation, are_both_damage, same_side_effects, same_symptom};

/// What ties failures to their fault.
#[derive(Clone, Debug, PartialEq)]
pub enum Cause {
    /// An entry of the baseline, by its name.
    Known(String),
    /// A symptom that names the fault, such as an assertion.
    Message,
    /// One driver fails on valid kernels, and this variant cures it.
    Cure(Variant),
    /// The transform does not fail so when its plan is used once.
    Usage(Usage),
    /// Nothing but the symptom, and the keys and lengths that set it off.
    Trigger,
}

/// All that is known of a failure, or of a group of them, that bears on which fault it is.
#[derive(Clone, Debug)]
pub struct Identity {
    pub cause: Cause,
    /// The driver's own setting that takes a miscompile away.
    pub switch: Option<String>,
    pub signature: Option<Signature>,
    /// Of the smallest case.
    pub judgement: Judgement,
    /// The smallest case, unless it is a kernel case.
    pub case: Option<Case>,
    pub is_shrunk: bool,
    /// The names of the subjects that fail.
    pub subjects: BTreeSet<String>,
    /// The features that all of its cases have.
    pub common: Vec<String>,
    /// The kinds of kernel that the smallest case launches, in order.
    pub kernels: Vec<String>,
    /// The kinds of line in which they differ from those of a base build.
    pub changed_code: BTreeSet<String>,
    /// Whether a referee finds undefined behaviour in them, whose effect is up to chance.
    pub has_undefined_behaviour: bool,
    pub library: String,
    /// Emulated copies of any drivers count as one driver.
    pub driver: String,
}

impl Identity {
    /// How many constructs its reduced kernel needs, if it has one.
    pub fn needs(&self) -> Option<usize> {
        self.signature.as_ref().map(|own| own.needs.len())
    }

    /// What is plain from one failure, with no baseline and no experiment.
    pub fn of(failure: &Observation, library: &str) -> Self {
        let Observation {
            subject,
            device,
            judgement,
            outline,
            ..
        } = failure;
        Self {
            cause: if judgement.names_a_fault() {
                Cause::Message
            } else {
                Cause::Trigger
            },
            switch: None,
            signature: None,
            judgement: judgement.clone(),
            case: subject.case().cloned(),
            is_shrunk: subject.is_reduced(),
            subjects: BTreeSet::from([subject.to_string()]),
            common: subject.case().map(conditions).unwrap_or_default(),
            kernels: outline
                .as_ref()
                .map(|outline| outline.kernels.clone())
                .unwrap_or_default(),
            changed_code: BTreeSet::new(),
            has_undefined_behaviour: false,
            library: library.to_owned(),
            driver: if device.emulated.is_some() {
                String::new()
            } else {
                device.driver()
            },
        }
    }
}

/// What has passed on a device. A pass refutes any rule by which it should have failed.
pub struct Passes<'a> {
    pub cases: Vec<&'a Case>,
    /// Whether so much has run there that a rule which no pass refutes can be believed.
    pub are_many: bool,
}

/// Why the two are one fault, if they are. Without `passes`, no rule on lengths or features is used.
pub fn same_fault(
    one: &Identity,
    other: &Identity,
    passes: Option<&Passes<'_>>,
) -> Option<&'static str> {
    let shares_subject = !one.subjects.is_disjoint(&other.subjects);
    if shares_subject
        && one.library == other.library
        && (is_effect(one, other) || is_effect(other, one))
    {
        return Some(
            "a referee reports undefined behaviour in the case, and a device shows its effect",
        );
    }
    if let Some(reason) = same_signature(one, other) {
        return Some(reason);
    } else if come_from_one_change(one, other) {
        return Some("their kernels differ from the base build's in the same lines");
    } else if one.cause != other.cause {
        return None;
    }
    match one.cause {
        Cause::Known(_) => Some("one entry of the baseline has both"),
        Cause::Cure(_) => same_miscompile(one, other, shares_subject),
        _ if one.library != other.library => None,
        // A usage that spoils the source draws other words from the compiler for each kind of kernel.
        Cause::Usage(_) if are_both_build_errors(one, other) => {
            Some("neither builds under this usage, and both do without it")
        }
        Cause::Trigger if one.is_shrunk && other.is_shrunk && !look_alike(one, other) => {
            is_other_form(one, other).or(is_other_form(other, one))
        }
        _ if !look_alike(one, other) => None,
        _ if shares_subject => Some("one case fails alike in both"),
        Cause::Message if are_both_plans(one, other) || is_drivers_message(one) => {
            Some("they have the same message")
        }
        Cause::Message => None,
        Cause::Usage(_) => Some("they fail alike under this usage, and not without it"),
        Cause::Trigger => same_trigger(one, other, passes),
    }
}

/// Why two faults of one driver have one signature, if they do. What the baseline knows stays apart from the rest.
pub fn same_signature(one: &Identity, other: &Identity) -> Option<&'static str> {
    let is_known = |identity: &Identity| matches!(identity.cause, Cause::Known(_));
    if one.driver != other.driver
        || ((is_known(one) || is_known(other)) && one.cause != other.cause)
    {
        return None;
    }
    let (one, other) = (one.signature.as_ref()?, other.signature.as_ref()?);
    let shares_core = one.extends(other) || other.extends(one);
    one.likeness(other).or(shares_core.then_some(SAME_NEEDS))
}

fn come_from_one_change(one: &Identity, other: &Identity) -> bool {
    let (own, others) = (&one.judgement, &other.judgement);
    !one.changed_code.is_empty()
        && one.changed_code == other.changed_code
        && (are_both_damage(own, others) || same_symptom(own, others))
}

/// For two failures that one variant cures. Nearly every miscompile goes away with no optimisation.
fn same_miscompile(one: &Identity, other: &Identity, shares_subject: bool) -> Option<&'static str> {
    if one.driver != other.driver || one.switch != other.switch {
        None
    } else if one.switch.is_some() {
        Some("one switch of the driver's cures both")
    } else if shares_subject || one.driver.is_empty() {
        Some("one variant cures both, in one case or under one emulated fault")
    } else {
        // A library's kernels are much alike, and one miscompile shows in hundreds of its plans.
        are_both_plans(one, other).then_some("one variant cures both plans, on one driver")
    }
}

/// Whether both are cases of a library, and not kernel cases.
fn are_both_plans(one: &Identity, other: &Identity) -> bool {
    one.case.is_some() && other.case.is_some()
}

/// Whether `damage` could come from the undefined behaviour in `report`, and nothing else explains it.
fn is_effect(damage: &Identity, report: &Identity) -> bool {
    let Some(Symptom::Violation(violation)) = report.judgement.symptom() else {
        return false;
    };
    // In a library's plan, such a race mostly means a missing fence, which `has_undefined_behaviour` leaves out.
    let is_race_in_plan = violation.kind == ViolationKind::GlobalRace && report.case.is_some();
    damage.cause == Cause::Trigger
        && damage.has_undefined_behaviour
        && report.cause == Cause::Message
        && !is_race_in_plan
}

fn look_alike(one: &Identity, other: &Identity) -> bool {
    (same_symptom(&one.judgement, &other.judgement)
        && same_side_effects(&one.judgement, &other.judgement))
        || (one.has_undefined_behaviour
            && other.has_undefined_behaviour
            && are_both_damage(&one.judgement, &other.judgement))
}

fn are_both_build_errors(one: &Identity, other: &Identity) -> bool {
    [one, other]
        .iter()
        .all(|each| matches!(each.judgement.symptom(), Some(Symptom::BuildError(_))))
}

/// Two kernel cases that draw one compiler error, or one report, each have a bug of their own.
fn is_drivers_message(identity: &Identity) -> bool {
    matches!(
        identity.judgement.symptom(),
        Some(Symptom::Assertion(_) | Symptom::FatalError(_))
    )
}

fn same_trigger(
    one: &Identity,
    other: &Identity,
    passes: Option<&Passes<'_>>,
) -> Option<&'static str> {
    let (case, other_case) = (one.case.as_ref()?, other.case.as_ref()?);
    let shares_path = one.kernels.len() > 1 && one.kernels == other.kernels;
    match (one.is_shrunk, other.is_shrunk) {
        (true, true) if are_reshaped(case, other_case) => {
            Some("their smallest cases are one set of elements in two shapes")
        }
        (true, true) if are_inaccurate_alike(one, other, [case, other_case]) => {
            Some("both are inaccurate, and only their lengths differ")
        }
        (true, true) if differ_in_axes_alone(case, other_case) => {
            Some("their smallest calls need the same keys, on other axes")
        }
        (true, true) => {
            let keys = feature_keys(case);
            let are_alike = shares_path && !keys.is_empty() && keys == feature_keys(other_case);
            are_alike.then_some("they need the same features, on one path through the planner")
        }
        (true, false) if is_triggered(other_case, case, passes?) => {
            Some("it has the keys and lengths that the shrunk case needs")
        }
        (true, false) => {
            let has_feature = !feature_keys(case).is_empty() && has_keys(other_case, case);
            (shares_path && has_feature).then_some("it has the shrunk case's keys, and its kernels")
        }
        (false, true) => same_trigger(other, one, passes),
        (false, false) => share_features(one, other, passes?)
            .then_some("they fail alike, and no case that passes has all that they have in common"),
    }
}

fn share_features(one: &Identity, other: &Identity, passes: &Passes<'_>) -> bool {
    let common: Vec<_> = one
        .common
        .iter()
        .filter(|each| other.common.contains(each))
        .collect();
    let refutes = |passed: &&Case| {
        let has = conditions(passed);
        common.iter().all(|condition| has.contains(condition))
    };
    let is_telling = one.judgement.pattern().is_some_and(|pattern| {
        pattern.instead().is_some() || pattern.miscalculated == 0 || pattern.spread != Spread::All
    });
    let is_believable = passes.are_many || (is_telling && rests_on_a_feature(&common));
    is_believable && !passes.cases.iter().any(refutes)
}

/// Whether `both` is only what two faults leave together, in a case that sets off each of them.
pub fn is_overlap(both: &Identity, faults: [&Identity; 2], passes: &Passes<'_>) -> bool {
    let sets_off = |fault: &&Identity| {
        let cases = both.case.as_ref().zip(fault.case.as_ref());
        fault.cause == Cause::Trigger
            && fault.is_shrunk
            && are_both_damage(&both.judgement, &fault.judgement)
            && cases.is_some_and(|(case, smallest)| {
                case != smallest && is_triggered(case, smallest, passes)
            })
    };
    both.cause == Cause::Trigger && faults.iter().all(sets_off)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::observation::scripted::{Scripted, garbage};
    use kernels::diagnostics::build_failure;

    #[test]
    fn reduced_kernels_that_need_more_join_only_a_distinctive_one() {
        let runner = Scripted::new(|_| garbage(1.0));
        let needing = |needs: &str| Identity {
            signature: Some(Signature {
                ending: "wrong results".to_owned(),
                last_words: None,
                switch: None,
                cured_by: BTreeSet::new(),
                needs: needs.split(' ').map(str::to_owned).collect(),
            }),
            ..Identity::of(&runner.run("n=4", "GPU 1"), "none")
        };
        let table = "3-vector constant-memory vector";
        for (one, other, are_one) in [
            (table, "3-vector constant-memory struct vector", true),
            (table, "3-vector struct vector", false),
            ("3-vector vector", table, false),
            ("barrier", "barrier conditional-barrier", false),
        ] {
            let (one, other) = (needing(one), needing(other));
            assert_eq!(same_signature(&one, &other).is_some(), are_one);
            assert_eq!(same_signature(&other, &one).is_some(), are_one);
        }
    }

    #[test]
    fn a_kernel_case_and_a_plan_with_one_compiler_error_are_two_faults_in_either_order() {
        let runner = Scripted::new(|_| build_failure("error: expected expression"));
        let plan = |id| Identity::of(&runner.run(id, "GPU 1"), "clFFT 2");
        let kernel_case = Identity {
            case: None,
            subjects: BTreeSet::from(["case.toml".to_owned()]),
            ..plan("n=4")
        };
        assert!(same_fault(&plan("n=4"), &plan("n=8"), None).is_some());
        assert_eq!(same_fault(&plan("n=4"), &kernel_case, None), None);
        assert_eq!(same_fault(&kernel_case, &plan("n=4"), None), None);
    }
}
