//! What is left when a run is stopped.

use std::fs;
use std::process::{Child, Command, Stdio};
use std::thread::sleep;
use std::time::Duration;

use crate::support::Sandbox;

fn wait_until(what: &str, mut condition: impl FnMut() -> bool) {
    assert!(
        (0..1200).any(|_| condition() || {
            sleep(Duration::from_millis(50));
            false
        }),
        "never saw that {what}"
    );
}

/// The live processes that the coordinator started as workers.
fn workers(coordinator: u32) -> usize {
    let processes = fs::read_dir("/proc").unwrap().flatten();
    let program = format!("/proc/{coordinator}/exe");
    processes
        .filter(|process| {
            fs::read(process.path().join("cmdline")).is_ok_and(|line| line.starts_with(program.as_bytes()))
        })
        .count()
}

fn in_run(sandbox: &Sandbox, name: &str) -> String {
    let run = fs::read_dir(sandbox.path("reports")).into_iter().flatten().flatten().next();
    run.and_then(|run| fs::read_to_string(run.path().join(name)).ok()).unwrap_or_default()
}

/// A run that has one result on disk, and a worker stuck in the library.
fn stuck(sandbox: &Sandbox) -> Child {
    sandbox.plant("n == 8 ? (fclose(fopen(\"stuck\", \"w\")), HANG) : NONE");
    let mut command = sandbox.command("check n=2 n=8 --jobs 1 --timeout 10m --library-path planted.so");
    let child = command.env("TMPDIR", sandbox.path("")).stdout(Stdio::null()).stderr(Stdio::null()).spawn().unwrap();
    wait_until("the library was entered", || sandbox.path("stuck").exists());
    assert!(workers(child.id()) > 0);
    child
}

#[test]
fn ctrl_c_keeps_the_results_and_leaves_no_process() {
    let sandbox = Sandbox::new();
    let mut child = stuck(&sandbox);
    assert!(Command::new("sh").args(["-c", &format!("kill -INT {}", child.id())]).status().unwrap().success());
    assert_eq!(child.wait().unwrap().code(), Some(130));
    assert_eq!(workers(child.id()), 0);
    assert!(in_run(&sandbox, "results.csv").contains(",pass,"));
    assert!(in_run(&sandbox, "run.json").contains("\"interrupted\""));
    assert!(in_run(&sandbox, "junit.xml").contains("<error"));
}

#[test]
fn a_hung_worker_dies_with_a_coordinator_that_is_killed() {
    let sandbox = Sandbox::new();
    let mut child = stuck(&sandbox);
    child.kill().unwrap();
    child.wait().unwrap();
    wait_until("the workers ended", || workers(child.id()) == 0);
    assert!(in_run(&sandbox, "results.csv").contains(",pass,"));
}
