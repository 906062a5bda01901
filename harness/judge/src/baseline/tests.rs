//! Which failures a baseline knows, against a scripted runner.

use fft::case::Usage;
use fft::oracle::{Instead, Judgement, Resource, Stray, Symptom, Verdict, ViolationKind};
use kernels::trace::{Trace, Variant};
use os::budget::Budget;

use super::{Baseline, Standing};
use crate::experiment::{Process, Subject};
use crate::observation::scripted::{
    Scripted, assertion, failure, garbage, nans, pass, segfault, violation, wrong,
};
use crate::observation::{Change, Flaky, Method, Notebook, Observation, decide};

fn baseline(entry: &str) -> Baseline {
    Baseline::parse(&format!("format = 2\n[[known]]\nname = 'it'\n{entry}")).unwrap()
}

fn standing_of(baseline: &Baseline, runner: &Scripted, failure: &Observation) -> Standing {
    let decision = |notebook: &Notebook| baseline.standing(failure, "clFFT 2.12.2", notebook);
    decide(
        runner,
        &mut Notebook::default(),
        Budget::UNLIMITED,
        decision,
    )
    .unwrap()
}

/// What `baseline` says where every experiment ends in `judgement`.
fn standing(baseline: &Baseline, id: &str, judgement: Judgement) -> Standing {
    let runner = Scripted::new(move |_| judgement.clone());
    standing_of(baseline, &runner, &runner.run(id, "PoCL 3.1"))
}

fn is_known(standing: Standing) -> bool {
    standing.known_as().is_some()
}

fn resembles(standing: Standing) -> bool {
    matches!(
        standing,
        Standing::New {
            resembles: Some(_),
            ..
        }
    )
}

#[test]
fn a_wrong_result_is_known_only_with_the_entrys_own_pattern() {
    let (shipped, id) = (Baseline::shipped(), "n=64x64,post=struct,transposed,seed=4");
    assert!(is_known(standing(
        &shipped,
        id,
        wrong(Instead::WithoutCallback)
    )));
    for other in [
        nans(),
        garbage(1.0),
        wrong(Instead::Scaled(1.25)),
        segfault(),
    ] {
        assert!(resembles(standing(&shipped, id, other)));
    }
    assert!(!is_known(standing(
        &shipped,
        "n=64x64,post=mul",
        wrong(Instead::WithoutCallback)
    )));
}

#[test]
fn a_known_symptom_hides_no_other() {
    let both = wrong(Instead::WithoutCallback).showing(Symptom::StrayWrite(Stray::PastEnd));
    let found = standing(&Baseline::shipped(), "n=64x32,post=mul,transposed", both);
    assert!(
        matches!(found, Standing::New { symptom: 1, .. }),
        "{found:?}"
    );
}

#[test]
fn garbage_in_a_listed_case_must_be_the_same_garbage() {
    let own = baseline(
        "library = 'clFFT'\ncases = ['n=7']\noutputs.'n=7' = [[1e4, 1e4, 0.0]]\n\
         symptom = [{ kind = 'wrong', values = ['miscalculated'] }]",
    );
    assert!(is_known(standing(&own, "n=7", garbage(1.0))));
    assert!(resembles(standing(&own, "n=7", garbage(2.0))));
    assert!(is_known(standing(&own, "n=7,seed=1", garbage(2.0))));
    assert!(!is_known(standing(&own, "n=14", garbage(1.0))));
}

#[test]
fn an_assertion_stays_known_when_its_line_moves_and_another_is_new() {
    let own = baseline(
        "library = 'clFFT'\n\
         symptom = [{ kind = 'assertion', file = 'plan.cpp', function = 'bake', condition = 'a' }]",
    );
    assert!(is_known(standing(&own, "n=4", assertion(10, "a"))));
    assert!(is_known(standing(&own, "n=9", assertion(99, "a"))));
    assert!(!is_known(standing(&own, "n=4", assertion(10, "b"))));
}

#[test]
fn no_failure_resembles_a_fault_of_another_library_or_kind_of_transform() {
    let is_named = |library: &str, id| {
        let own = baseline(&format!(
            "library = '{library}'\nwhere = ['batch=2']\ncases = ['n=4,kind=r2c,batch=2']\n\
             symptom = [{{ kind = 'violation', violation = 'out-of-bounds', in_kernels = ['k'] }}]"
        ));
        resembles(standing(
            &own,
            id,
            violation(ViolationKind::OutOfBounds, "k"),
        ))
    };
    assert!(is_named("clFFT", "n=8,kind=r2c") && is_named("clFFT 2.10", "n=8,kind=r2c"));
    assert!(!is_named("VkFFT", "n=8,kind=r2c") && !is_named("clFFT", "n=8"));
}

#[test]
fn a_larger_leak_is_new() {
    let leak = |per_plan| {
        failure(Symptom::Leak {
            resource: Resource::Memory,
            per_plan,
        })
    };
    assert!(is_known(standing(
        &Baseline::shipped(),
        "n=4,usage=churn",
        leak(608.0)
    )));
    assert!(resembles(standing(
        &Baseline::shipped(),
        "n=4,usage=churn",
        leak(1632.0)
    )));
}

#[test]
fn a_race_is_known_only_in_its_kernels_and_if_fences_remove_it() {
    let race = |kernel: &'static str, fences_help: bool| {
        let runner = Scripted::new(move |experiment| match experiment.change {
            Change::Variant(Variant::FullFence) if fences_help => pass(),
            _ => violation(ViolationKind::GlobalRace, kernel),
        });
        standing_of(
            &Baseline::shipped(),
            &runner,
            &runner.run("n=4,kind=r2c,place=in", "Oclgrind 21"),
        )
    };
    assert!(is_known(race("fft_fwd", true)));
    assert!(!is_known(race("fft_fwd", false)) && !is_known(race("fft_1", true)));
}

#[test]
fn a_known_race_in_one_plan_of_a_usage_hides_no_other_race_in_the_next() {
    let race = |fences_help_all: bool| {
        let runner = Scripted::new(move |experiment| {
            let case = experiment.subject.case().unwrap();
            match (experiment.method, &experiment.change) {
                (Method::Replay, _) if case.usage != Usage::Once => {
                    Judgement::new(Verdict::Skipped, "no trace holds it")
                }
                (_, Change::Variant(Variant::FullFence)) if fences_help_all || case.batch == 1 => {
                    pass()
                }
                _ => violation(ViolationKind::GlobalRace, "fft_fwd"),
            }
        });
        let failure = runner.run("n=4,kind=r2c,place=in,usage=rebake", "Oclgrind 21");
        standing_of(&Baseline::shipped(), &runner, &failure)
    };
    assert!(is_known(race(true)) && !is_known(race(false)));
}

#[test]
fn a_miscompile_needs_its_drivers_switch_valid_kernels_and_a_steady_failure() {
    let runner = |switch_helps: bool, on_referee: Judgement| {
        Scripted::new(move |experiment| match &experiment.change {
            _ if experiment.is_on("builtin") => on_referee.clone(),
            Change::Setting(_) if switch_helps => pass(),
            Change::Variant(Variant::OptDisable) => pass(),
            _ => garbage(1.0),
        })
    };
    let ask = |runner: Scripted, driver: &str, flaky: Option<Flaky>| {
        let failure = Observation {
            flaky,
            ..runner.run("n=40", driver)
        };
        standing_of(&Baseline::shipped(), &runner, &failure)
    };
    assert!(is_known(ask(runner(true, pass()), "PoCL 7.1", None)));
    assert!(!is_known(ask(runner(true, pass()), "PoCL 7.10", None)));
    assert!(resembles(ask(runner(false, pass()), "PoCL 7.1", None)));
    let overflow = violation(ViolationKind::SignedOverflow, "k");
    assert!(resembles(ask(runner(true, overflow), "PoCL 7.1", None)));
    let flaky = Flaky {
        failures: 1,
        runs: 5,
        earlier_cases: Vec::new(),
    };
    assert!(!is_known(ask(
        runner(true, pass()),
        "PoCL 7.1",
        Some(flaky)
    )));
}

#[test]
fn two_known_faults_in_one_result_are_known_and_a_third_behind_them_is_not() {
    let ask = |after_switch: Judgement| {
        let runner = Scripted::new(move |experiment| match experiment.change {
            Change::Setting(_) => after_switch.clone(),
            _ => garbage(1.0),
        });
        standing_of(
            &Baseline::shipped(),
            &runner,
            &runner.run("n=64x32,post=mul,transposed", "PoCL 7.1"),
        )
    };
    assert!(is_known(ask(wrong(Instead::WithoutCallback))));
    assert!(!is_known(ask(nans())));
}

#[test]
fn an_overrun_is_known_only_if_more_scratch_is_all_that_the_kernels_need() {
    let ask = |as_written: Judgement, roomy: Judgement, is_whole: bool| {
        let script =
            Scripted::new(
                move |experiment| match (experiment.method, &experiment.change) {
                    (Method::Replay, Change::MoreScratch) => roomy.clone(),
                    (Method::Replay, _) => as_written.clone(),
                    (Method::Record, _) => pass(),
                    _ => segfault(),
                },
            );
        let runner = Scripted { is_whole, ..script };
        is_known(standing_of(
            &Baseline::shipped(),
            &runner,
            &runner.run("n=33,usage=rebake", "PoCL 3.1"),
        ))
    };
    let overrun = || violation(ViolationKind::OutOfBounds, "fft_fwd");
    assert!(ask(overrun(), pass(), true));
    assert!(!ask(pass(), pass(), true));
    assert!(!ask(overrun(), wrong(Instead::Scaled(2.0)), true));
    assert!(!ask(overrun(), pass(), false));
}

#[test]
fn entries_of_format_1_still_match_and_broad_ones_draw_a_warning() {
    let old = Baseline::parse(
        "format = 1\n\
         [[known]]\nname = 'abort'\nlibrary = 'clFFT'\nverdicts = ['crash']\ndiagnostic = 'plan.cpp:12'\n\
         [[known]]\nname = 'any-rebake'\nlibrary = 'clFFT'\nverdicts = ['wrong']\nwhere = ['usage=rebake']",
    )
    .unwrap();
    assert!(is_known(standing(&old, "n=4", assertion(12, "a"))));
    assert!(!is_known(standing(&old, "n=4", assertion(13, "a"))));
    assert!(is_known(standing(&old, "n=4,usage=rebake", nans())));
    let warnings = old.warnings();
    assert!(
        warnings.len() == 1 && warnings[0].contains("any-rebake"),
        "{warnings:?}"
    );
    assert_eq!(Baseline::shipped().warnings(), [""; 0]);
}

#[test]
fn an_entry_that_is_misspelt_or_would_hide_anything_is_refused() {
    for (entry, complaint) in [
        (
            "library = 'x'\nsymptom = [{ kind = 'miscompile' }]",
            "any failure",
        ),
        (
            "library = 'x'\nsymptom = [{ kind = 'wrong', values = [], insted = 'moved' }]",
            "insted",
        ),
        ("symptom = [{ kind = 'inaccurate' }]", "hide too much"),
        ("library = 'x'\ncases = ['n=4']", "covers nothing"),
    ] {
        let refusal = Baseline::parse(&format!("format = 2\n[[known]]\nname = 'it'\n{entry}"))
            .err()
            .unwrap();
        assert!(format!("{refusal:#}").contains(complaint), "{refusal:#}");
    }
}

#[test]
fn no_two_shipped_lists_share_a_name() {
    let mut names = std::collections::BTreeSet::new();
    for entry in Baseline::shipped().known {
        assert!(names.insert(entry.name.clone()), "{}", entry.name);
    }
    assert!(names.contains("clfft-plan-leak") && names.contains("vkfft-in-place-race"));
}

#[test]
fn a_kernel_case_is_a_known_miscompile_only_if_its_switch_makes_the_difference() {
    let is_known_if = |fails: fn(bool, bool) -> bool| {
        let runner = Scripted::new(move |experiment| {
            let is_switched = matches!(experiment.change, Change::Setting(_));
            match !experiment.is_on("builtin")
                && fails(is_switched, experiment.process == Process::Fresh)
            {
                true => garbage(1.0),
                false => pass(),
            }
        });
        let failure = Observation {
            subject: Subject::kernel("k.toml", Trace::default()),
            judgement: garbage(1.0),
            ..runner.run("n=4", "PoCL 7.1")
        };
        is_known(standing_of(&Baseline::shipped(), &runner, &failure))
    };
    assert!(is_known_if(|is_switched, _| !is_switched));
    assert!(!is_known_if(|_, _| false));
    assert!(!is_known_if(|_, is_second_try| is_second_try));
}

#[test]
fn a_fault_that_needs_a_setting_is_known_only_if_it_goes_with_that() {
    let entry = "format = 3\n[[known]]\nname = 'it'\nlibrary = 'clFFT'\nwhere = ['zeropad=any']\n\
                 symptom = [{ kind = 'needs', keys = ['zeropad', 'istride idist'] }]";
    let baseline = Baseline::parse(entry).unwrap();
    let is_known_if = |fails: fn(bool, bool) -> bool, judgement: Judgement| {
        let runner = Scripted::new(move |experiment| {
            let case = experiment.subject.case().unwrap();
            match fails(case.zeropad.is_some(), case.istride.is_some()) {
                true => judgement.clone(),
                false => pass(),
            }
        });
        let failure = runner.run("n=8,istride=2,zeropad=4", "PoCL 3.1");
        is_known(standing_of(&baseline, &runner, &failure))
    };
    let both = |is_padded, is_strided| is_padded && is_strided;
    assert!(is_known_if(both, garbage(1.0)) && is_known_if(both, segfault()));
    assert!(!is_known_if(both, wrong(Instead::Scaled(2.0))));
    assert!(!is_known_if(|is_padded, _| is_padded, garbage(1.0)));
    assert!(!is_known_if(|_, is_strided| is_strided, garbage(1.0)));
}
