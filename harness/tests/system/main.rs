//! Drives the real binary through what differs between systems. These tests need no shell and no
//! Oclgrind, and take whichever real driver the machine has first.

use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::LazyLock;
use std::time::{Duration, Instant};
use std::{env, fs, thread};

use serde_json::Value;
use tempfile::TempDir;

/// Crashes clFFT while it plans, whether or not it was built with assertions.
const CRASHES: &str = "n=4096,persona=nvidia-gtx-280";

/// The library of the first real driver.
static DRIVER: LazyLock<String> = LazyLock::new(|| {
    let mut devices = Command::new(env!("CARGO_BIN_EXE_fftfuzz"));
    let listing = devices.args(["devices", "--json"]).output().unwrap().stdout;
    let listing: Value = serde_json::from_slice(&listing).unwrap();
    let mut devices = listing["devices"].as_array().unwrap().iter();
    let device = devices.find(|device| device["platform"] != "Oclgrind");
    let device = device.expect("the machine has a driver");
    let version = device["platform_version"].as_str().unwrap().to_lowercase();
    // Wine can pass calls on to the drivers of Linux, which would test nothing of Windows.
    assert!(
        !version.contains("linux") || env::consts::OS == "linux",
        "{version}"
    );
    device["icd"].as_str().unwrap().to_owned()
});

struct Folder(TempDir);

impl Folder {
    fn new() -> Self {
        Self(TempDir::with_prefix("with space ").unwrap())
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn command(&self, arguments: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_fftfuzz"));
        command.args(arguments.split(' ')).current_dir(&self.0);
        command.env("FFTFUZZ_DRIVERS", &*DRIVER);
        command
    }

    fn only(&self, folder: &str, is_wanted: impl Fn(&Path) -> bool) -> Option<PathBuf> {
        let mut entries = fs::read_dir(self.path(folder)).ok()?.flatten();
        entries.find_map(|entry| Some(entry.path()).filter(|path| is_wanted(path)))
    }

    fn results(&self) -> Option<String> {
        fs::read_to_string(self.only("reports", Path::is_dir)?.join("results.csv")).ok()
    }

    fn write_kernel(&self, body: &str, expectation: &str) {
        let source = format!("__kernel void k(__global uint *p) {{ {body} }}");
        fs::write(self.path("k.cl"), source).unwrap();
        let case = format!(
            "format = 1\nsource = \"k.cl\"\n\
             [[buffer]]\nname = \"p\"\ntype = \"u32\"\nlen = 1\nfill = 0\n{expectation}\n\
             [[launch]]\nkernel = \"k\"\nglobal = [1]\nargs = [\"p\"]\n"
        );
        fs::write(self.path("k.toml"), case).unwrap();
    }
}

#[track_caller]
fn expect(command: &mut Command, code: i32) -> String {
    let output = command.output().unwrap();
    let text = String::from_utf8_lossy(&[output.stdout, output.stderr].concat()).into_owned();
    assert_eq!(output.status.code(), Some(code), "{text}");
    text
}

#[test]
fn a_crash_of_the_library_costs_one_case_and_its_assertion_is_the_known_one() {
    let folder = Folder::new();
    let check = format!("check {CRASHES} n=2 --device builtin --jobs 1");
    folder.command(&check).output().unwrap();
    let rows = folder.results().unwrap();
    let row = |case| rows.lines().find(|row| row.contains(case)).expect(&rows);
    assert!(row("n=2,").contains(",pass,"), "{rows}");
    assert!(row(CRASHES).contains(",crash,"), "{rows}");
    // With no assertions, how it crashes is up to the compiler.
    if row(CRASHES).contains("Assertion") {
        assert!(row(CRASHES).contains(",true"), "{rows}");
    }
}

#[test]
fn a_killed_run_resumes() {
    let folder = Folder::new();
    let mut check = folder.command("check n=2 n=3 n=4 n=5 n=6 n=7 n=8 --device builtin --jobs 1");
    let mut child = (check.stdout(Stdio::null()).stderr(Stdio::null()).spawn()).unwrap();
    let start = Instant::now();
    while folder.results().is_none_or(|rows| rows.lines().count() < 2) {
        assert!(start.elapsed() < Duration::from_secs(300), "no result came");
        thread::sleep(Duration::from_millis(2));
    }
    child.kill().unwrap();
    child.wait().unwrap();
    let run = folder.only("reports", Path::is_dir).unwrap();
    expect(folder.command("--resume").arg(run), 0);
    assert_eq!(folder.results().unwrap().matches(",pass,").count(), 7);
}

#[test]
fn a_failure_gets_a_bundle_that_fails_again() {
    let folder = Folder::new();
    folder.write_kernel("p[0] = 1;", "expect = [2]");
    expect(&mut folder.command("shrink k.toml --shrink-time 2m"), 1);
    let bundle = folder.only("minimized", Path::is_dir).unwrap();
    expect(folder.command("check").arg(bundle), 1);
}

#[test]
fn a_failure_that_may_be_the_watchdogs_is_no_finding() {
    let folder = Folder::new();
    folder.write_kernel(
        "for (uint i = 0; i < 30000; i++) p[0] += i;",
        "expect = [2]",
    );
    let check = |limit, code| {
        let mut check = folder.command("check k.toml --device builtin");
        expect(check.env("FFTFUZZ_WATCHDOG", limit), code)
    };
    check("1h", 1);
    assert!(check("100us", 3).contains("watchdog"));
}

/// `doubler.c`, built here unless it was built in advance, for a machine with no compiler.
fn doubler(folder: &Folder) -> PathBuf {
    let name = format!("doubler{}", env::consts::EXE_SUFFIX);
    if let Some(built) = env::var_os("FFTFUZZ_TEST_PROGRAMS") {
        return Path::new(&built).join(name);
    }
    fs::write(folder.path("doubler.c"), include_str!("doubler.c")).unwrap();
    let mut gcc = Command::new("gcc");
    gcc.args(["doubler.c", "-lOpenCL", "-o", &name]);
    expect(gcc.current_dir(&folder.0), 0);
    folder.path(&name)
}

#[test]
fn a_program_is_captured_and_its_case_passes() {
    let folder = Folder::new();
    let mut capture = folder.command("capture --icd");
    let said = expect(capture.args([&DRIVER, "--"]).arg(doubler(&folder)), 0);
    assert!(
        said.contains("the last is 16") && said.contains("Captured 1 launch"),
        "{said}"
    );
    expect(&mut folder.command("check capture/launch.toml"), 0);
}
