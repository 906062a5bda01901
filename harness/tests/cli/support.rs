use std::collections::HashMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::rc::Rc;

use serde_json::Value;
use tempfile::TempDir;

pub const OCLGRIND: &str = "/usr/lib/oclgrind/liboclgrind-rt-icd.so";
pub const POCL: &str = "/etc/OpenCL/vendors/pocl.icd";
pub const RUSTICL: &str = "/etc/OpenCL/vendors/rusticl.icd";

/// For tests that any driver will do for. Oclgrind is the quickest on small cases.
pub fn quick_driver() -> &'static str {
    if cfg!(has_oclgrind) { OCLGRIND } else { POCL }
}

/// The `.icd` file of a driver that `ci/setup --all` installs, if it has.
pub fn extra_driver(folder: &str) -> Option<String> {
    let cache = std::env::var_os("XDG_CACHE_HOME")
        .map(PathBuf::from)
        .or_else(|| Some(std::env::home_dir()?.join(".cache")))?;
    let vendors = cache
        .join("fftfuzz/drivers")
        .join(folder)
        .join("etc/OpenCL/vendors");
    let files = fs::read_dir(vendors)
        .ok()?
        .map(|entry| entry.unwrap().path().display().to_string());
    files.filter(|file| file.ends_with(".icd")).min()
}

/// That of the headers in `folder`, as 10226 for 1.2.26.
pub fn vkfft_version(folder: impl AsRef<Path>) -> Option<u32> {
    let header = fs::read_to_string(folder.as_ref().join("vkFFT.h")).ok()?;
    let (_, function) = header.rsplit_once("VkFFTGetVersion")?;
    let (_, value) = function.split_once("return ")?;
    value.split(';').next()?.parse().ok()
}

/// Keeps a search to small cases that the real clFFT gets right.
pub const SOUND: &str = "--where n=2..6 --where batch=1..4 --where post=none --where kind=c2c --where usage=once --where persona=none";

pub type Row = HashMap<String, String>;

/// An empty folder to work in, on a machine that seems to have only the given drivers.
pub struct Sandbox {
    folder: Rc<TempDir>,
    drivers: String,
}

pub struct Finished {
    pub code: i32,
    pub ending: os::Exit,
    /// Standard output, and then standard error.
    pub text: String,
    folder: Rc<TempDir>,
}

impl Sandbox {
    pub fn new() -> Self {
        Self::with(&[quick_driver()])
    }

    pub fn with(drivers: &[&str]) -> Self {
        assert!(
            !drivers.contains(&OCLGRIND) || Path::new(OCLGRIND).exists(),
            "this test needs Oclgrind"
        );
        Self {
            folder: Rc::new(TempDir::new().unwrap()),
            drivers: drivers.join(":"),
        }
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    pub fn write(&self, name: &str, contents: impl AsRef<[u8]>) {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), contents).unwrap();
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap_or_else(|error| panic!("{name}: {error}"))
    }

    pub fn program(&self, program: impl AsRef<Path>) -> Command {
        let mut command = Command::new(program.as_ref());
        command
            .current_dir(self.folder.path())
            .env("FFTFUZZ_DRIVERS", &self.drivers)
            // Many tests compile the same kernels, and PoCL takes over a second for the first.
            .env(
                "POCL_CACHE_DIR",
                concat!(env!("CARGO_TARGET_TMPDIR"), "/pocl"),
            );
        for inherited in [
            "FFTFUZZ_SUITE",
            "FFTFUZZ_DEVICE",
            "FFTFUZZ_LIBRARY",
            "FFTFUZZ_LIBRARY_PATH",
            "FFTFUZZ_AGAINST",
            "FFTFUZZ_BASELINE",
            "NEXTEST",
        ] {
            command.env_remove(inherited);
        }
        command
    }

    /// `arguments` are split at spaces.
    pub fn command(&self, arguments: &str) -> Command {
        let mut command = self.program(env!("CARGO_BIN_EXE_fftfuzz"));
        command.args(arguments.split_whitespace());
        command
    }

    pub fn finish(&self, command: &mut Command) -> Finished {
        let output = command.output().unwrap();
        let text = String::from_utf8_lossy(&[output.stdout, output.stderr].concat()).into_owned();
        Finished {
            code: output.status.code().unwrap_or(-1),
            ending: output.status.into(),
            text,
            folder: Rc::clone(&self.folder),
        }
    }

    #[track_caller]
    pub fn run(&self, arguments: &str, code: i32) -> Finished {
        self.finish(&mut self.command(arguments)).expect(code)
    }

    /// Builds `planted.so`: the real clFFT, wrapped so that `fault`, a C expression, picks what goes wrong.
    pub fn plant(&self, fault: &str) {
        self.write("planted.c", include_str!("planted.c"));
        let mut cc = self.program("cc");
        cc.args(
            "-shared -fPIC -Wall -o planted.so planted.c -Wl,--no-as-needed -lclFFT -lOpenCL"
                .split(' '),
        );
        self.finish(cc.arg(format!("-DFAULT=({fault})"))).expect(0);
    }

    /// Copies one of a bundle's programs alone to an empty folder, builds it with its own line, and runs it on `driver`.
    pub fn run_c(&self, source: &str, driver: &str, preload: &str) -> Finished {
        self.run_c_with(
            "-Wall -Werror -Wno-deprecated-declarations",
            source,
            driver,
            preload,
        )
    }

    pub fn run_c_with(&self, flags: &str, source: &str, driver: &str, preload: &str) -> Finished {
        let alone = self.build_c(flags, source);
        let preload = if preload.is_empty() {
            PathBuf::new()
        } else {
            self.path(preload)
        };
        let checks = ["OCLGRIND_DATA_RACES", "OCLGRIND_UNIFORM_WRITES"]
            .into_iter()
            .filter(|_| source.ends_with("repro.c"))
            .map(|check| (check, "1"));
        alone.finish(alone.built(driver).envs(checks).env("LD_PRELOAD", preload))
    }

    /// A new sandbox with nothing but this program, built with its own line.
    pub fn build_c(&self, flags: &str, source: &str) -> Self {
        let (alone, text) = (Self::new(), self.read(source));
        alone.write(source.rsplit('/').next().unwrap(), &text);
        let build = format!(
            "{} {flags}",
            text.lines().next().unwrap().trim_start_matches("/* ")
        );
        alone
            .finish(alone.program("sh").args(["-c", &build]))
            .expect(0);
        alone
    }

    /// The program that `build_c` built, with `driver` as its only one.
    pub fn built(&self, driver: &str) -> Command {
        let mut command = self.program(self.path("a.out"));
        command
            .env("OCL_ICD_VENDORS", driver)
            .env("RUSTICL_ENABLE", "llvmpipe");
        command
    }
}

impl Finished {
    #[track_caller]
    pub fn expect(self, code: i32) -> Self {
        assert_eq!(self.code, code, "{}", self.text);
        self
    }

    #[track_caller]
    pub fn says(&self, text: &str) -> &Self {
        let has_it = self.text.contains(text) || unwrapped(&self.text).contains(&unwrapped(text));
        assert!(has_it, "no {text:?} in:\n{}", self.text);
        self
    }

    /// The run's folder, relative to the sandbox.
    pub fn folder(&self) -> String {
        let report = self
            .text
            .lines()
            .find_map(|line| line.strip_prefix("Report: "))
            .expect(&self.text);
        report.trim_end_matches("/index.html").to_owned()
    }

    pub fn file(&self, name: &str) -> String {
        fs::read_to_string(self.folder.path().join(self.folder()).join(name)).unwrap()
    }

    pub fn json(&self, name: &str) -> Value {
        serde_json::from_str(&self.file(name)).unwrap()
    }

    pub fn rows(&self) -> Vec<Row> {
        csv::Reader::from_reader(self.file("results.csv").as_bytes())
            .deserialize()
            .map(Result::unwrap)
            .collect()
    }

    pub fn column(&self, name: &str) -> Vec<String> {
        let mut cells: Vec<_> = self
            .rows()
            .into_iter()
            .map(|row| row[name].clone())
            .collect();
        cells.sort();
        cells
    }

    pub fn findings(&self) -> Vec<Value> {
        self.json("findings.json")["findings"]
            .as_array()
            .unwrap()
            .clone()
    }

    #[track_caller]
    pub fn only_finding(&self) -> Value {
        let mut findings = self.findings();
        assert_eq!(findings.len(), 1, "{}", self.text);
        findings.remove(0)
    }
}

/// `text` with one space wherever the screen may have broken a line.
pub fn unwrapped(text: &str) -> String {
    Vec::from_iter(text.split_whitespace()).join(" ")
}

/// The path of a file in a finding's bundle.
pub fn bundled(finding: &Value, name: &str) -> String {
    format!("{}/{name}", finding["bundle"].as_str().unwrap())
}
