//! Who is blamed, given the results of each experiment.

use fft::oracle::{Judgement, Phase, Symptom, Verdict, ViolationKind};
use kernels::diagnostics::build_failure;
use kernels::trace::Variant;
use os::budget::Budget;

use crate::experiment::Checks;
use crate::finding::Blame;
use crate::observation::scripted::{
    Scripted, assertion, device, failure, garbage, pass, segfault, violation,
};
use crate::observation::{Change, Experiment, Method, Notebook, decide};
use crate::triage::{Ruling, blame};

const DRIVERS: [&str; 3] = ["PoCL 7.1", "Intel 2026", "rusticl 22"];

/// The ruling on `n=8` where `lead` is the device that leads.
fn ruling(runner: &Scripted, lead: &str) -> Ruling {
    let (failure, others) = (
        runner.run("n=8", lead),
        DRIVERS.map(|driver| runner.run("n=8", driver)),
    );
    let mut ruling = Ruling::default();
    let decision = |notebook: &Notebook| blame(&failure, &others, notebook, &mut ruling);
    decide(
        runner,
        &mut Notebook::default(),
        Budget::UNLIMITED,
        decision,
    )
    .unwrap();
    ruling
}

/// PoCL alone is wrong, in optimised code. The referees answer as `referee` says.
fn only_pocl_fails(referee: impl Fn(&Experiment) -> Judgement + Sync + 'static) -> Scripted {
    let script = Scripted::new(
        move |experiment| match (experiment.method, &experiment.change) {
            _ if experiment.checks == Checks::Referee => referee(experiment),
            (Method::Record, _) | (_, Change::Variant(Variant::OptDisable)) => pass(),
            _ if experiment.is_on("PoCL") => garbage(1.0),
            _ => pass(),
        },
    );
    Scripted {
        referees: vec![device("builtin 1"), device("Oclgrind 21")],
        ..script
    }
}

#[test]
fn a_driver_is_blamed_once_the_referees_rule_the_kernels_out() {
    let found = ruling(&only_pocl_fails(|_| pass()), "PoCL 7.1");
    assert_eq!(
        (found.blame, found.workarounds),
        (Blame::Driver, vec![Variant::OptDisable])
    );
}

#[test]
fn the_referee_alone_does_not_outweigh_unrelated_drivers_that_agree() {
    let blame_where_failing = |drivers: &'static [&'static str]| {
        let runner = Scripted::new(move |experiment| match experiment.method {
            Method::Record => pass(),
            _ if drivers.iter().any(|driver| experiment.is_on(driver)) => garbage(1.0),
            _ => pass(),
        });
        ruling(&runner, "PoCL 7.1").blame
    };
    assert_eq!(blame_where_failing(&["PoCL", "Intel"]), Blame::Driver);
    assert_eq!(
        blame_where_failing(&["PoCL", "Intel", "rusticl"]),
        Blame::Unknown
    );
}

#[test]
fn a_difference_that_opencl_leaves_free_is_not_the_drivers_fault() {
    let runner = Scripted::new(|experiment| match (experiment.method, &experiment.change) {
        (Method::Record, _) | (_, Change::AllowFreedom) => pass(),
        _ if experiment.is_on("PoCL") => garbage(1.0),
        _ => pass(),
    });
    assert_eq!(ruling(&runner, "PoCL 7.1").blame, Blame::Unknown);
}

#[test]
fn with_no_referee_or_a_trace_that_lost_something_nobody_is_blamed() {
    let alone = Scripted {
        referees: Vec::new(),
        ..only_pocl_fails(|_| pass())
    };
    let lossy = Scripted {
        is_whole: false,
        ..only_pocl_fails(|_| violation(ViolationKind::OutOfBounds, "k"))
    };
    let unfinished = only_pocl_fails(|_| Judgement::new(Verdict::Skipped, "could not finish"));
    for runner in [alone, lossy, unfinished] {
        assert_eq!(ruling(&runner, "PoCL 7.1").blame, Blame::Unknown);
    }
}

#[test]
fn undefined_behaviour_is_the_kernels_fault_whichever_device_leads() {
    let script = Scripted::new(|experiment| match experiment.method {
        _ if experiment.is_on("builtin") => violation(ViolationKind::SignedOverflow, "k"),
        _ if experiment.is_on("Oclgrind") || experiment.is_on("rusticl") => pass(),
        Method::Record => pass(),
        _ => garbage(1.0),
    });
    let runner = Scripted {
        referees: vec![device("builtin 1"), device("Oclgrind 21")],
        ..script
    };
    for lead in ["PoCL 7.1", "Intel 2026"] {
        assert_eq!(ruling(&runner, lead).blame, Blame::Library);
    }
    let oclgrind_alone = Scripted {
        referees: vec![device("Oclgrind 21")],
        ..runner
    };
    assert_eq!(ruling(&oclgrind_alone, "PoCL 7.1").blame, Blame::Unknown);
}

#[test]
fn referees_that_disagree_blame_nobody_and_say_so() {
    for finder in ["builtin", "Oclgrind"] {
        let runner = only_pocl_fails(move |check| match check.is_on(finder) {
            true => violation(ViolationKind::LocalRace, "k"),
            false => pass(),
        });
        let found = ruling(&runner, "PoCL 7.1");
        assert_eq!(found.blame, Blame::Unknown);
        assert!(found.evidence.last().unwrap().contains("disagree"));
    }
}

#[test]
fn a_missing_fence_does_not_take_the_blame_if_the_device_fails_with_fences_too() {
    let runner = only_pocl_fails(|check| match check.change {
        Change::Variant(Variant::FullFence) => pass(),
        _ => violation(ViolationKind::GlobalRace, "k"),
    });
    assert_eq!(ruling(&runner, "PoCL 7.1").blame, Blame::Driver);
}

#[test]
fn a_failure_with_no_driver_loaded_is_the_librarys() {
    assert_eq!(
        ruling(&Scripted::new(|_| assertion(1, "a")), "PoCL 7.1").blame,
        Blame::Library
    );
}

#[test]
fn a_refused_source_is_the_drivers_fault_only_if_no_other_compiler_objects() {
    let refused_by = |platforms: &'static [&'static str]| {
        let runner = Scripted::new(move |experiment| {
            let refuses = platforms.iter().any(|platform| experiment.is_on(platform));
            match refuses && experiment.method != Method::Record {
                true => build_failure("error: no"),
                false => pass(),
            }
        });
        ruling(&runner, "PoCL 7.1").blame
    };
    assert_eq!(refused_by(&["PoCL"]), Blame::Driver);
    assert_eq!(refused_by(&["PoCL", "Intel"]), Blame::Unknown);
    assert_eq!(
        refused_by(&["PoCL", "Intel", "rusticl", "builtin"]),
        Blame::Library
    );
}

#[test]
fn a_compiler_that_crashes_has_not_refused_the_source() {
    let runner = Scripted::new(|experiment| match experiment.method {
        Method::Record => pass(),
        _ if experiment.is_on("PoCL") => build_failure("error: no"),
        _ if experiment.is_on("Intel") => segfault(),
        _ => Judgement::new(Verdict::Unsupported, ""),
    });
    assert_eq!(ruling(&runner, "PoCL 7.1").blame, Blame::Unknown);
}

#[test]
fn a_slow_planner_is_not_blamed_for_a_hang_that_needs_the_driver() {
    let blame_with_planning_of = |seconds: u64| {
        let runner = Scripted::new(move |experiment| {
            let is_patient = experiment
                .timeout
                .is_some_and(|limit| limit.as_secs() > seconds);
            match experiment.method {
                Method::Record if is_patient => pass(),
                _ => failure(Symptom::Hang(Phase::Planning)),
            }
        });
        let mut hang = runner.run("n=8", "PoCL 7.1");
        hang.seconds = 60.0;
        let mut ruling = Ruling::default();
        let decision = |notebook: &Notebook| blame(&hang, &[], notebook, &mut ruling);
        decide(
            &runner,
            &mut Notebook::default(),
            Budget::UNLIMITED,
            decision,
        )
        .unwrap();
        ruling.blame
    };
    assert_eq!(blame_with_planning_of(10), Blame::Unknown);
    assert_eq!(blame_with_planning_of(u64::MAX), Blame::Library);
}
