//! Whether named inputs are safe on each device.

use crate::support::{OCLGRIND, POCL, Sandbox};

#[test]
#[cfg_attr(not(has_oclgrind), ignore = "needs Oclgrind")]
fn inputs_that_pass_everywhere_are_safe() {
    let run = Sandbox::with(&[OCLGRIND, POCL]).run("qualify n=2 shipped:exchange-small.toml", 0);
    assert_eq!(run.text.matches("is safe: every input passes").count(), 2);
    let line = run.text.lines().find(|line| line.starts_with("n=2 "));
    assert!(line.unwrap().split_whitespace().eq(["n=2", "pass", "pass"]));
}

#[test]
fn a_known_fault_is_not_safe_in_any_report() {
    let sandbox = Sandbox::new();
    let run = sandbox.run("qualify n=2 n=131072,ostride=2", 1);
    run.says("is NOT SAFE: n=131072,ostride=2 fails (crash, the known fault clfft-")
        .says("that was tried helps");
    assert!(run.file("junit.xml").contains("<failure"));
    sandbox.run(&format!("report {}", run.folder()), 1);
    sandbox
        .run(&format!("--resume {} --no-shrink", run.folder()), 1)
        .says("NOT SAFE");
}

#[test]
fn an_input_that_cannot_run_is_not_shown_to_be_safe() {
    let run = Sandbox::new().run("qualify n=2 n=17", 3);
    run.says("is not shown to be safe; 1 of 2 inputs could not be tested (n=17: ");
    assert!(run.file("junit.xml").contains("<error"));
}

#[test]
fn a_rewrite_is_named_that_cures_a_faulty_driver() {
    Sandbox::new()
        .run("qualify shipped:exchange.toml --inject local-offset", 1)
        .says("(local-shift), with which 1 of 1 inputs passed");
}

#[test]
fn a_setting_is_named_only_if_it_cures_and_breaks_nothing() {
    let sandbox = Sandbox::with(&[POCL]);
    let method = r#"getenv("POCL_WORK_GROUP_METHOD")"#;
    let qualify = "qualify n=2 n=3 --library-path planted.so";
    sandbox.plant(&format!("n == 2 && !{method} ? CLOBBER : NONE"));
    sandbox
        .run(qualify, 1)
        .says("workaround: set POCL_WORK_GROUP_METHOD=cbs, with which 2 of 2");
    sandbox.plant(&format!("(n == 2) == !{method} ? CLOBBER : NONE"));
    sandbox.run(qualify, 1).says("that was tried helps");
}
