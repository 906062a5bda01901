//! What is left when a run is stopped.

use std::fs;
use std::process::{Child, Stdio};

use crate::rigs::{press_ctrl_c, wait_until};
use crate::support::{OCLGRIND, POCL, Sandbox};

/// The live processes that the coordinator started as workers.
fn workers(coordinator: u32) -> usize {
    let processes = fs::read_dir("/proc").unwrap().flatten();
    let program = format!("/proc/{coordinator}/exe");
    processes
        .filter(|process| {
            fs::read(process.path().join("cmdline"))
                .is_ok_and(|line| line.starts_with(program.as_bytes()))
        })
        .count()
}

fn only_run(sandbox: &Sandbox) -> String {
    format!(
        "reports/{}",
        fs::read_dir(sandbox.path("reports"))
            .unwrap()
            .next()
            .unwrap()
            .unwrap()
            .file_name()
            .display()
    )
}

fn in_run(sandbox: &Sandbox, name: &str) -> String {
    sandbox.read(&format!("{}/{name}", only_run(sandbox)))
}

/// A run that has one result on disk, and a worker stuck in the library.
fn stuck(sandbox: &Sandbox) -> Child {
    sandbox.plant(
        "n == 8 && access(\"freed\", F_OK) ? (fclose(fopen(\"stuck\", \"w\")), HANG) : NONE",
    );
    let mut command =
        sandbox.command("check n=2 n=8 n=4 --jobs 1 --timeout 10m --library-path planted.so");
    let child = command
        .env("TMPDIR", sandbox.path(""))
        .env_remove("POCL_CACHE_DIR")
        .stdout(Stdio::null())
        .stderr(Stdio::null())
        .spawn()
        .unwrap();
    wait_until("the library was entered", || sandbox.path("stuck").exists());
    assert!(workers(child.id()) > 0);
    child
}

#[test]
fn ctrl_c_keeps_the_results_and_leaves_no_process() {
    let sandbox = Sandbox::new();
    let mut child = stuck(&sandbox);
    press_ctrl_c(&child);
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

#[test]
fn a_killed_run_with_half_a_row_opens_and_resumes_with_each_row_once() {
    let sandbox = Sandbox::new();
    let mut child = stuck(&sandbox);
    child.kill().unwrap();
    child.wait().unwrap();
    let run = only_run(&sandbox);
    sandbox.write(
        &format!("{run}/results.csv"),
        in_run(&sandbox, "results.csv") + "n=8,Oclgr",
    );
    assert_eq!(
        sandbox
            .run(&format!("report {run} --out merged"), 3)
            .says("did not finish")
            .column("case"),
        ["n=2"]
    );

    let whole = sandbox.run("check n=2 --out whole", 0).folder();
    for runs in [format!("{run} {whole}"), format!("{whole} {run}")] {
        sandbox
            .run(&format!("diff {runs}"), 3)
            .says("did not finish");
    }

    sandbox.write("freed", "");
    let resumed = sandbox.run(&format!("--resume {run}"), 0);
    assert_eq!(resumed.column("case"), ["n=2", "n=4", "n=8"]);
    assert_eq!(resumed.json("run.json")["status"], "complete");
}

#[test]
fn two_runs_at_once_in_one_folder_keep_apart() {
    let sandbox = Sandbox::new();
    let start = |case: &str| {
        sandbox
            .command(&format!("check {case}"))
            .stdout(Stdio::null())
            .spawn()
            .unwrap()
    };
    for mut child in [start("n=2"), start("n=3")] {
        assert!(child.wait().unwrap().success());
    }
    let runs = fs::read_dir(sandbox.path("reports"))
        .unwrap()
        .map(|run| run.unwrap().path());
    assert_eq!(
        sandbox
            .finish(sandbox.command("report").args(runs))
            .column("case"),
        ["n=2", "n=3"]
    );
}

/// Oclgrind, as a driver that stops loading once a file named `unplugged` exists.
const FRAGILE: &str = r#"#include <stdlib.h>
#include <unistd.h>
__attribute__((constructor)) void plug(void) { access("unplugged", F_OK) ? setenv("FRAGILE", "", 1) : (abort(), 0); }"#;

#[test]
#[cfg_attr(not(has_oclgrind), ignore = "needs Oclgrind")]
fn a_lost_device_is_set_aside_while_another_goes_on_and_the_run_is_not_green() {
    let sandbox = Sandbox::with(&["./fragile.so", POCL]);
    sandbox.write("fragile.c", FRAGILE);
    let build = "-shared -fPIC -o fragile.so fragile.c -Wl,--no-as-needed,-rpath,/usr/lib/oclgrind";
    sandbox
        .finish(sandbox.program("cc").args(build.split(' ')).arg(OCLGRIND))
        .expect(0);
    sandbox.plant(
        r#"batch == 2 && getenv("FRAGILE") && access("reset", F_OK) ? (fclose(fopen("unplugged", "w")), CRASH) : NONE"#,
    );
    let run = sandbox.run(
        "check n=2 n=2,batch=2 n=2,batch=3 --jobs 1 --library-path planted.so",
        3,
    );
    assert_eq!(run.says("Lost Oclgrind").column("verdict"), ["pass"; 4]);

    fs::rename(sandbox.path("unplugged"), sandbox.path("reset")).unwrap();
    assert_eq!(
        sandbox
            .run(&format!("--resume {}", run.folder()), 0)
            .column("verdict"),
        ["pass"; 6]
    );
}

#[test]
fn a_worker_past_the_memory_cap_is_ended_and_its_case_skipped() {
    let sandbox = Sandbox::new();
    sandbox.plant("n == 8 ? (__builtin_memset(malloc(1 << 29), 1, 1 << 29), HANG) : NONE");
    let run = sandbox.run(
        "check n=8 n=2 --memory-cap 400 --library-path planted.so",
        0,
    );
    assert_eq!(run.column("verdict"), ["pass", "skipped"]);
    assert!(run.file("results.csv").contains("--memory-cap"));
}
