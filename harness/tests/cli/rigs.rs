//! Libraries, drivers and machines that are out of order.

use std::process::{Child, Command};
use std::thread::sleep;
use std::time::Duration;

use crate::support::{Finished, Sandbox, unwrapped};

impl Sandbox {
    /// Builds `NAME.so` from C, with further arguments for `cc`.
    pub fn build_library(&self, name: &str, source: &str, arguments: &[&str]) {
        let (file, library) = (format!("{name}.c"), format!("{name}.so"));
        self.write(&file, source);
        let mut cc = self.program("cc");
        cc.args([
            "-shared",
            "-fPIC",
            "-o",
            &library,
            &file,
            "-Wl,--no-as-needed",
        ]);
        self.finish(cc.args(arguments)).expect(0);
    }

    /// Builds `unwilling.so`, a clFFT that gives `answer` for every length but 64.
    pub fn build_unwilling(&self, answer: &str) {
        let flags = [&format!("-DANSWER=({answer})"), "-lclFFT"];
        self.build_library("unwilling", include_str!("unwilling.c"), &flags);
    }

    /// Builds `adapter.so`, the example adapter with each text replaced by its partner.
    pub fn build_adapter(&self, edits: &[(&str, &str)]) {
        let mut source = include_str!("../../adapters/naive.c").to_owned();
        for (old, new) in edits {
            assert!(source.contains(old), "the example has no {old:?}");
            source = source.replace(old, new);
        }
        self.write("fftfuzz_adapter.h", self.run("header", 0).text);
        self.build_library("adapter", &source, &["-lOpenCL"]);
    }

    /// Runs a shell script, in which `$0` is fftfuzz.
    pub fn script(&self, script: &str) -> Finished {
        let mut shell = self.program("sh");
        self.finish(shell.args(["-c", script, env!("CARGO_BIN_EXE_fftfuzz")]))
    }

    /// Runs a script whose `TMPDIR` is a file system of its own, mounted with `options`.
    pub fn script_with_temporary_folder(&self, options: &str, script: &str) -> Finished {
        let script = format!(
            "mkdir -p tmp && mount -t tmpfs -o {options} none tmp && unset POCL_CACHE_DIR && export TMPDIR=$PWD/tmp && {script}"
        );
        let mut unshare = self.program("unshare");
        unshare.args(["-rm", "sh", "-c", &script, env!("CARGO_BIN_EXE_fftfuzz")]);
        self.finish(unshare.env("XDG_CACHE_HOME", self.path("cache")))
    }
}

pub fn wait_until(what: &str, mut condition: impl FnMut() -> bool) {
    for _ in 0..2400 {
        if condition() {
            return;
        }
        sleep(Duration::from_millis(50));
    }
    panic!("never saw that {what}");
}

pub fn press_ctrl_c(child: &Child) {
    let line = format!("kill -INT {}", child.id());
    let status = Command::new("sh").args(["-c", &line]).status();
    assert!(status.unwrap().success());
}

impl Finished {
    /// The screen and every report have `text`.
    #[track_caller]
    pub fn says_everywhere(&self, text: &str) -> &Self {
        let (summary, _) = self.text.split_once("Report: ").expect(&self.text);
        assert!(
            unwrapped(summary).contains(text),
            "no {text:?} in:\n{summary}"
        );
        for name in ["summary.md", "index.html", "junit.xml"] {
            assert!(self.file(name).contains(text), "no {text:?} in {name}");
        }
        self
    }
}
