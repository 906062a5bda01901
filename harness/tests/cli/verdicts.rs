//! Each verdict, from a fault planted in the real clFFT.

use crate::support::{OCLGRIND, POCL, Sandbox};

#[track_caller]
fn assert_verdict(fault: &str, case: &str, verdict: &str, detail: &str) {
    let sandbox = Sandbox::new();
    sandbox.plant(&format!("n == 8 ? {fault} : NONE"));
    let timeout = if fault == "HANG" { "4s" } else { "60s" };
    let run = sandbox.run(
        &format!("check {case} n=2 --jobs 1 --timeout {timeout} --library-path planted.so"),
        1,
    );
    let rows = run.rows();
    assert_eq!(
        (&*rows[0]["verdict"], &*rows[1]["verdict"]),
        (verdict, "pass"),
        "{}",
        run.text
    );
    assert!(rows[0]["detail"].contains(detail), "{}", rows[0]["detail"]);
    assert_eq!(run.only_finding()["id"], rows[0]["finding"]);
}

macro_rules! verdicts {
    ($($name:ident: $fault:literal on $case:literal is $verdict:literal, $detail:literal;)*) => {$(
        #[test]
        fn $name() {
            assert_verdict($fault, $case, $verdict, $detail);
        }
    )*};
}

verdicts! {
    a_signal_is_a_crash: "CRASH" on "n=8" is "crash", "SIGSEGV while planning";
    a_hang_is_a_timeout: "HANG" on "n=8" is "timeout", "still running";
    a_kernel_that_does_not_compile_is_a_build_failure: "BAD_SOURCE" on "n=8" is "build-failure", "'missing'";
    an_unexpected_status_is_an_api_error: "BAD_STATUS" on "n=8" is "api-error", "clfftBakePlan returned 4096";
    a_large_error_is_wrong: "SCALED" on "n=8" is "wrong", "expected";
    nan_is_wrong: "NAN_OUTPUT" on "n=8" is "wrong", "1 of 16 values are NaN";
    an_unwritten_output_is_wrong: "UNWRITTEN" on "n=8" is "wrong", "16 of 16 values are unwritten";
    a_write_past_the_end_is_stray: "PAST_END" on "n=8" is "stray-write", "past the buffer";
    a_write_in_a_gap_is_stray: "IN_GAP" on "n=8,ostride=2" is "stray-write", "manual is silent";
    a_changed_input_is_clobbered: "CLOBBER" on "n=8" is "input-clobbered", "in[0]";
    a_last_bit_that_changes_is_nondeterministic: "UNSTEADY" on "n=8" is "nondeterministic", "in the next";
    a_small_error_is_inaccurate: "SLIGHTLY_SCALED" on "n=8" is "inaccurate", "ε overall";
}

#[test]
#[cfg_attr(not(has_oclgrind), ignore = "needs Oclgrind")]
fn the_wrapper_with_no_fault_passes_on_both_drivers() {
    let sandbox = Sandbox::with(&[OCLGRIND, POCL]);
    sandbox.plant("NONE");
    let run = sandbox.run("check n=8 n=8,ostride=2 --library-path planted.so", 0);
    assert_eq!(run.column("verdict"), ["pass"; 4]);
    assert_eq!(
        run.json("run.json")["counts"],
        serde_json::json!({ "screened": 0, "plans": 4, "checks": 4 })
    );
}

#[test]
fn a_refusal_is_unsupported_and_is_not_a_green_run() {
    let run = Sandbox::new().run("check n=17 n=8x8,transposed", 3);
    assert_eq!(
        run.says("nothing was tested").column("verdict"),
        ["unsupported"; 2]
    );
}

#[test]
fn the_real_faults_of_clfft_get_their_verdicts() {
    let run = Sandbox::new().run(
        "check n=64x32,transposed,post=mul n=131072,ostride=2 --no-baseline",
        1,
    );
    assert_eq!(run.says("Assertion").column("verdict"), ["crash", "wrong"]);
}

#[test]
fn a_local_callback_has_its_barrier_only_where_whole_groups_call_it() {
    let rows = Sandbox::new()
        .run(
            "check n=4,batch=32,pre=local,post=local n=4,batch=31,pre=local --jobs 1",
            0,
        )
        .rows();
    assert_eq!((&*rows[0]["verdict"], &*rows[0]["detail"]), ("pass", ""));
    assert!(rows[1]["verdict"] == "pass" && rows[1]["detail"].contains("no barrier"));
}

#[test]
fn build_options_reach_the_librarys_builds() {
    let run = Sandbox::new().run("check n=2 --build-options=-Dme=1", 1);
    assert_eq!(run.column("verdict"), ["build-failure"]);
}
