//! Our own trouble is never a finding.

use std::fs;
use std::process::Stdio;

use crate::rigs::{press_ctrl_c, wait_until};
use crate::support::{Finished, OCLGRIND, POCL, Sandbox, bundled};

/// Oclgrind, behind a driver whose launches succeed and run nothing, as PoCL 7.1's do with no linker.
const IDLE_DRIVER: &str = r#"#define CL_TARGET_OPENCL_VERSION 120
#include <CL/cl_icd.h>
#include <dlfcn.h>
#include <sys/mman.h>
static cl_int launch(cl_command_queue queue, cl_kernel kernel, cl_uint axes, const size_t *offset, const size_t *global,
                     const size_t *local, cl_uint waits, const cl_event *list, cl_event *event) {
  return (*(cl_icd_dispatch **)queue)->clEnqueueMarkerWithWaitList(queue, waits, list, event);
}
__attribute__((constructor)) static void idle(void) {
  void *(*find)(const char *) = dlsym(dlopen(DRIVER, RTLD_NOW), "clGetExtensionFunctionAddress");
  cl_platform_id platform;
  ((cl_int(*)(cl_uint, cl_platform_id *, cl_uint *))find("clIcdGetPlatformIDsKHR"))(1, &platform, NULL);
  cl_icd_dispatch *table = *(cl_icd_dispatch **)platform;
  mprotect((void *)((size_t)&table->clEnqueueNDRangeKernel & -4096), 4096, PROT_READ | PROT_WRITE);
  table->clEnqueueNDRangeKernel = launch;
}"#;

fn with_idle_driver(others: &[&str]) -> Sandbox {
    let sandbox = Sandbox::with(&[&["./idle.so"], others].concat());
    let name = format!("-DDRIVER=\"{OCLGRIND}\"");
    let flags = [&name, "-Wl,-rpath,/usr/lib/oclgrind", OCLGRIND];
    sandbox.build_library("idle", IDLE_DRIVER, &flags);
    sandbox
}

#[track_caller]
fn assert_no_finding(run: &Finished) {
    assert!(run.findings().is_empty(), "{}", run.text);
}

#[test]
#[cfg_attr(not(has_oclgrind), ignore = "needs Oclgrind")]
fn a_device_that_runs_nothing_is_unusable() {
    let sandbox = with_idle_driver(&[]);
    let run = sandbox.run("check n=2 n=3", 3);
    assert_no_finding(run.says_everywhere("it is unusable"));
    sandbox.run("devices", 3).says("unusable: ");
}

#[test]
#[cfg_attr(not(has_oclgrind), ignore = "needs Oclgrind")]
fn a_device_that_runs_nothing_is_no_witness() {
    let sandbox = with_idle_driver(&[POCL]);
    sandbox.plant("n == 2 ? SCALED : NONE");
    let shrink = "shrink n=2 --device PoCL --library-path planted.so --shrink-time 5s";
    let finding = sandbox.run(shrink, 1).only_finding();
    assert!(!finding["devices"].to_string().contains("Oclgrind"));
}

#[test]
fn our_own_lack_of_memory_is_not_a_crash_of_the_library() {
    let run = Sandbox::with(&["builtin"])
        .script(r#"ulimit -v 500000 && exec "$0" check n=33554432 n=2"#)
        .expect(3);
    assert_eq!(run.says("memory").column("verdict"), ["pass", "skipped"]);
}

/// Rust panics when the clock fails, which stands in for memory that a kernel has overwritten.
const BREAKABLE_CLOCK: &str = r#"#include <stdlib.h>
#include <sys/syscall.h>
#include <time.h>
#include <unistd.h>
int clock_gettime(clockid_t clock, struct timespec *time) {
  return syscall(SYS_clock_gettime, getenv("BROKEN_CLOCK") ? 9999 : clock, time);
}"#;

#[test]
fn after_a_panic_only_a_failure_in_a_fresh_worker_is_a_verdict() {
    let run_with = |later_fault: &str, code| {
        let sandbox = Sandbox::with(&["builtin"]);
        sandbox.build_library("clock", BREAKABLE_CLOCK, &[]);
        sandbox.write("armed", "");
        let armed = sandbox.path("armed");
        let is_first_run = format!("*getenv(\"FFTFUZZ_WORKER\") && !unlink({armed:?})");
        sandbox.plant(&format!(
            "{is_first_run} ? (setenv(\"BROKEN_CLOCK\", \"1\", 1), NONE) : {later_fault}"
        ));
        let mut check = sandbox.command("check n=2 --no-shrink --library-path planted.so");
        let run = sandbox.finish(check.env("LD_PRELOAD", sandbox.path("clock.so")));
        assert!(!armed.exists());
        run.expect(code)
    };
    assert_eq!(run_with("SCALED", 1).column("verdict"), ["wrong"]);
    run_with("NONE", 3).says("a bug in fftfuzz, unless");
}

#[test]
fn a_case_that_no_device_can_hold_is_legal_and_unsupported() {
    let run = Sandbox::new().run("check n=1048576x1048576 --device builtin", 3);
    let verdicts = run.says("more than the device can hold").column("verdict");
    assert_eq!(verdicts, ["unsupported"]);
}

#[test]
fn a_short_limit_does_not_count_start_up_and_still_ends_a_hang() {
    let sandbox = Sandbox::new();
    sandbox.plant("n == 3 ? HANG : NONE");
    let run = sandbox.run("check n=2 n=3 --timeout 10ms --library-path planted.so", 1);
    assert_eq!(run.column("verdict"), ["pass", "timeout"]);
}

#[test]
fn a_hang_in_an_adapters_keeps_input_ends() {
    let sandbox = Sandbox::new();
    let hang =
        "static int keeps(const struct fftfuzz_case *c) { for (;;) sleep(1); }\nstruct plan {";
    sandbox.build_adapter(&[
        (
            "#include <stdlib.h>",
            "#include <stdlib.h>\n#include <unistd.h>",
        ),
        ("struct plan {", hang),
        (".plan = plan,", ".plan = plan, .keeps_input = keeps,"),
    ]);
    let run = sandbox.run("check n=2 --timeout 1s --library adapter.so", 1);
    assert_eq!(run.column("verdict"), ["timeout"]);
}

#[test]
fn a_full_standard_error_costs_no_report_and_a_full_standard_output_is_an_error() {
    let sandbox = Sandbox::new();
    let run = sandbox.script(r#""$0" check n=2 2>/dev/full"#).expect(0);
    assert_eq!(run.column("verdict"), ["pass"]);
    sandbox.script(r#""$0" check n=0 2>/dev/full"#).expect(2);
    for command in ["devices --json", "header", "check n=2"] {
        sandbox
            .script(&format!(r#""$0" {command} >/dev/full"#))
            .expect(3)
            .says("cannot write to standard output");
    }
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    let run = sandbox.finish(sandbox.command("check n=2").stderr(writer));
    assert_eq!(run.expect(0).column("verdict"), ["pass"]);
}

#[test]
#[ignore = "needs user namespaces"]
fn a_noexec_temporary_folder_stops_neither_pocl_nor_a_bundles_programs() {
    let sandbox = Sandbox::with(&[POCL]);
    sandbox.plant("n == 2 ? SCALED : NONE");
    let script = r#""$0" shrink n=2 --library-path planted.so --shrink-time 1ns"#;
    let run = sandbox.script_with_temporary_folder("noexec", script);
    let finding = run.expect(1).only_finding();
    assert_eq!(finding["verdict"], "wrong");
    let readme = sandbox.read(&bundled(&finding, "README.md"));
    assert!(readme.contains("Checked: exit code 1"), "{readme}");
}

#[test]
#[ignore = "needs user namespaces"]
fn a_full_temporary_folder_is_named_and_no_device_is_blamed() {
    for size in ["size=4k", "size=32k"] {
        let run = Sandbox::with(&[POCL])
            .script_with_temporary_folder(size, r#""$0" check n=1000"#)
            .expect(3);
        assert!(!run.says("is full").text.contains("Lost"), "{}", run.text);
    }
}

#[test]
fn a_library_whose_path_has_a_space_and_a_colon_gets_a_checked_bundle() {
    let sandbox = Sandbox::new();
    sandbox.plant("n == 2 ? SCALED : NONE");
    sandbox.write(
        "a b:c/clFFT.so",
        fs::read(sandbox.path("planted.so")).unwrap(),
    );
    let mut shrink = sandbox.command("shrink n=2 --shrink-time 1ns --library-path");
    let run = sandbox.finish(shrink.arg("a b:c/clFFT.so")).expect(1);
    let readme = sandbox.read(&bundled(&run.only_finding(), "README.md"));
    assert!(
        readme.contains("Checked: exit code 1") && !readme.contains("Not as expected"),
        "{readme}"
    );
}

/// Starts a run that gets stuck in `cc` while it tries a bundle's programs.
fn stuck_in_cc(sandbox: &Sandbox) -> std::process::Child {
    let cc = format!(
        "#!/bin/sh\ntouch '{}'\nexec sleep 20\n",
        sandbox.path("stuck").display()
    );
    sandbox.write("bin/cc", cc);
    sandbox.script("chmod +x bin/cc").expect(0);
    let path = format!("{}:{}", sandbox.path("bin").display(), env!("PATH"));
    let mut shrink = sandbox.command("shrink n=131072,ostride=2 --no-baseline --shrink-time 1ns");
    shrink.env("PATH", path).env("TMPDIR", sandbox.path(""));
    let child = shrink.stdout(Stdio::null()).stderr(Stdio::null()).spawn();
    wait_until("cc was started", || sandbox.path("stuck").exists());
    child.unwrap()
}

#[test]
fn the_next_run_removes_the_draft_of_a_killed_one_and_not_of_a_live_one() {
    let sandbox = Sandbox::new();
    let live = os::draft::Draft::create(&sandbox.path("minimized")).unwrap();
    let drafts = || fs::read_dir(sandbox.path("minimized")).unwrap().count();
    // What a killed run leaves is a draft that nobody has locked.
    sandbox.write("minimized/.draft-killed/new/README.md", "half");
    sandbox.run("check n=2", 0);
    assert!(live.path().exists());
    assert_eq!(drafts(), 1);
}

#[test]
fn ctrl_c_is_not_reported_as_a_failure_of_cc() {
    let sandbox = Sandbox::new();
    let mut child = stuck_in_cc(&sandbox);
    press_ctrl_c(&child);
    assert_eq!(child.wait().unwrap().code(), Some(130));
    let readme = sandbox.script("cat minimized/*/README.md").expect(0);
    assert!(!readme.says("was interrupted").text.contains("cc failed"));
}
