//! Usages and personas: the real faults of clFFT, and planted ones where it has none.

use crate::support::{POCL, Sandbox, bundled, quick_driver};

/// The fault shows with the usage and not without it, and the usage passes on the sound library.
#[track_caller]
fn assert_catches(usage: &str, fault: &str) {
    let (sandbox, case) = (Sandbox::new(), format!("n=4,batch=2,usage={usage}"));
    sandbox.run(&format!("check {case}"), 0);
    sandbox.plant(fault);
    sandbox.run("check n=4,batch=2 --library-path planted.so", 0);
    let finding = sandbox
        .run(&format!("shrink {case} --library-path planted.so"), 1)
        .only_finding();
    assert_eq!(finding["usage"], usage);
    let program = bundled(&finding, "repro_library.c");
    assert_ne!(
        sandbox.run_c(&program, quick_driver(), "planted.so").code,
        0
    );
    sandbox
        .run_c_with("-DPLAIN", &program, quick_driver(), "planted.so")
        .expect(0);
    sandbox.run_c(&program, quick_driver(), "").expect(0);
}

#[test]
fn two_buffers_catch_a_plan_that_keeps_its_first_input() {
    assert_catches("two-buffers", "FIRST_BUFFERS");
}

#[test]
fn copy_catches_a_copy_that_loses_a_setting() {
    assert_catches("copy", "LOSSY_COPY");
}

#[test]
fn neighbours_catch_a_cache_that_ignores_the_scale() {
    assert_catches("neighbours", "FIRST_SCALE");
}

#[test]
fn contexts_catch_a_queue_that_is_kept_from_another_context() {
    assert_catches("contexts", "FIRST_QUEUE");
}

#[test]
fn sub_buffer_catches_a_read_from_the_parent() {
    assert_catches("sub-buffer", "PARENT_BUFFER");
}

/// The real clFFT fails on `case`, and so does its program unless the trigger is taken out. Returns the finding.
#[track_caller]
fn assert_real(driver: &str, case: &str, verdict: &str) -> serde_json::Value {
    let sandbox = Sandbox::with(&[driver]);
    let finding = sandbox
        .run(&format!("shrink {case} --no-baseline --shrink-time 1ns"), 1)
        .only_finding();
    assert_eq!(finding["verdict"], verdict);
    let program = bundled(&finding, "repro_library.c");
    assert!([1, -1].contains(&sandbox.run_c(&program, driver, "").code));
    sandbox
        .run_c_with("-DPLAIN", &program, driver, "")
        .expect(0);
    finding
}

#[test]
fn clfft_aborts_when_a_plan_is_baked_again() {
    assert_real(quick_driver(), "n=64,usage=rebake", "crash");
}

#[test]
fn clfft_leaks_with_every_plan() {
    assert_real(quick_driver(), "n=4,usage=churn", "leak");
}

#[test]
fn clfft_writes_a_decimal_comma_into_its_kernels() {
    assert_real(quick_driver(), "n=33,usage=locale", "build-failure");
}

#[test]
fn clfft_aborts_under_threads_and_the_finding_has_the_rate() {
    assert!(
        assert_real(POCL, "n=2,usage=threads", "crash")["detail"]
            .as_str()
            .unwrap()
            .ends_with("of 5 runs")
    );
}

#[test]
#[cfg_attr(not(has_oclgrind), ignore = "needs Oclgrind")]
fn oclgrinds_own_crash_under_threads_is_not_charged_to_the_library() {
    let run = Sandbox::new().run("check n=2,usage=threads --no-baseline", 3);
    assert_eq!(
        run.says("the driver itself fails").column("verdict"),
        ["unsupported"]
    );
}

#[test]
fn personas_show_clffts_two_faults_at_small_limits() {
    assert_eq!(
        assert_real(quick_driver(), "n=4096,persona=nvidia-gtx-280", "crash")["persona"],
        "nvidia-gtx-280"
    );
    assert_real(quick_driver(), "n=64x64,persona=amd-hd-5450", "api-error");
}

#[test]
#[cfg_attr(not(has_oclgrind), ignore = "needs Oclgrind")]
fn a_listed_device_becomes_a_persona_whose_cases_run_with_no_file() {
    let sandbox = Sandbox::new();
    // Some editors and shells put a byte-order mark in front.
    let devices = sandbox.run("devices --json", 0).text;
    sandbox.write("devices.json", format!("\u{feff}{devices}"));
    let listing = sandbox.run("personas devices.json", 0).text;
    let persona = listing
        .split_whitespace()
        .find(|word| word.contains("oclgrind-simulator:"))
        .expect(&listing);
    let persona = persona.trim_start_matches("persona=");
    assert_eq!(
        sandbox
            .run(&format!("check n=4,persona={persona}"), 0)
            .column("verdict"),
        ["pass"]
    );
}

#[test]
#[cfg_attr(not(has_oclgrind), ignore = "needs Oclgrind")]
fn right_numbers_from_a_kernel_with_a_race_are_undefined_behaviour_with_its_line() {
    let rows = Sandbox::new()
        .run("check n=4,kind=r2c,place=in --no-baseline", 1)
        .rows();
    assert_eq!(rows[0]["verdict"], "undefined-behaviour");
    assert!(
        rows[0]["detail"].contains("data race") && rows[0]["detail"].contains("line"),
        "{}",
        rows[0]["detail"]
    );
}
