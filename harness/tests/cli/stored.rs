//! The committed report and bundles double as samples of the stored formats.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use fft::oracle::Symptom;
use os::Exit;
use serde_json::Value;

use crate::support::{OCLGRIND, Sandbox, vkfft_version};

fn committed(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

#[test]
fn the_reference_report_opens_whole_and_so_does_a_released_one() {
    for report in ["reports/conformance", "harness/tests/released/reference"].map(committed) {
        let sandbox = Sandbox::new();
        let merged = sandbox
            .finish(sandbox.command("report").arg(&report))
            .expect(0);
        let stored = fs::read_to_string(report.join("results.csv")).unwrap();
        let opened = merged.file("results.csv");
        assert_eq!(opened.lines().count(), stored.lines().count());
        // Columns that came later follow those that it has.
        for (opened, stored) in opened.lines().zip(stored.lines()) {
            assert!(opened.starts_with(stored), "{opened}");
        }
    }
}

/// Each committed bundle with its record.
fn bundles() -> Vec<(PathBuf, Value)> {
    let folders = fs::read_dir(committed("minimized"))
        .unwrap()
        .map(|entry| entry.unwrap().path());
    let read = |folder: PathBuf| {
        let record =
            serde_json::from_slice(&fs::read(folder.join("finding.json")).unwrap()).unwrap();
        (folder, record)
    };
    folders.filter(|path| path.is_dir()).map(read).collect()
}

/// The driver's name, without the device that it had on the machine of the finding.
fn driver(label: &Value) -> &str {
    label.as_str().unwrap().split(": ").next().unwrap()
}

/// Intel's driver needs a newer one than the system's, which clFFT would load.
fn cpp_runtime(icd: &str) -> String {
    let listing = String::from_utf8(Command::new("ldd").arg(icd).output().unwrap().stdout).unwrap();
    listing
        .split_whitespace()
        .find(|word| word.ends_with("/libstdc++.so.6"))
        .unwrap_or_default()
        .to_owned()
}

/// Says so past the test harness, which hides what a test that passes has printed.
fn left_out(bundle: &Path, lacking: &str) {
    let name = bundle.file_name().unwrap().display();
    os::shell::tell(&format!("{name} is not tried: it needs {lacking}"));
}

/// The driver's variables in front of the finding's command, such as the one for an instruction set.
fn settings(finding: &Value) -> impl Iterator<Item = (&str, &str)> {
    let words = finding["command"].as_str().unwrap().split(' ');
    words.map_while(|word| word.split_once('='))
}

/// A race between threads shows in only half of the runs on some drivers.
fn tries(finding: &Value) -> usize {
    match finding["case"].to_string().contains("usage=threads") {
        true => 20,
        false => 1,
    }
}

/// A program says by exit code 1 that it has seen the fault. It may die only where dying is the fault.
fn shows_fault(finding: &Value, ending: Exit) -> bool {
    let symptoms: Vec<Symptom> =
        serde_json::from_value(finding["symptoms"].clone()).unwrap_or_default();
    let is_its_death = |symptom: &Symptom| match symptom {
        Symptom::Crash { exit, .. } => exit.is_like(ending),
        Symptom::Assertion(_) | Symptom::FatalError(_) => ending.is_abort(),
        _ => false,
    };
    match finding["verdict"] == "crash" {
        // An earlier release stored no symptom.
        true if symptoms.is_empty() => [Exit::Sigabrt, Exit::Sigsegv].contains(&ending),
        true => symptoms.iter().any(is_its_death),
        false => ending == Exit::Code(1),
    }
}

#[test]
#[cfg_attr(not(has_oclgrind), ignore = "needs Oclgrind")]
fn each_committed_finding_reproduces_from_its_own_program_on_the_drivers_present() {
    let sandbox = Sandbox::new();
    let listing = Command::new(env!("CARGO_BIN_EXE_fftfuzz"))
        .args(["devices", "--json"])
        .output();
    let listing: Value = serde_json::from_slice(&listing.unwrap().stdout).unwrap();
    let mut shown = 0;
    for (bundle, finding) in bundles() {
        if bundle.join("repro.py").exists() {
            continue;
        }
        let program = match finding["library"] == "none" {
            true => bundle.join("repro.c"),
            false => bundle.join("repro_library.c"),
        };
        let library = finding["library"].as_str().unwrap();
        if !["none", "clFFT", "VkFFT"].contains(&library.split(' ').next().unwrap()) {
            left_out(&bundle, &format!("{library}, which is not on OpenCL"));
            continue;
        }
        if finding["library"] == "VkFFT 1.2.26" && vkfft_version("/usr/include") != Some(10226) {
            left_out(&bundle, "VkFFT 1.2.26");
            continue;
        }
        if finding["library"] == "VkFFT 1.3.4" && !cfg!(has_newer_vkfft) {
            left_out(&bundle, "VkFFT 1.3.4");
            continue;
        }
        let needs_avx512 = settings(&finding).any(|(_, set)| ["avx512", "skx"].contains(&set));
        if needs_avx512 && !is_x86_feature_detected!("avx512f") {
            left_out(&bundle, "a processor with AVX-512");
            continue;
        }
        let built = sandbox.build_c("-w", program.to_str().unwrap());
        // What a bad access does is up to the heap, on any driver but Oclgrind.
        let is_undefined = finding["evidence"]
            .to_string()
            .contains("have undefined behaviour");
        let mut fails_somewhere = false;
        for device in listing["devices"].as_array().unwrap() {
            let name = driver(&device["label"]);
            let lists = |key: &str| {
                finding[key]
                    .as_array()
                    .unwrap()
                    .iter()
                    .any(|label| driver(label) == name)
            };
            if (lists("devices") || lists("passes_on"))
                && (!is_undefined || name.starts_with("Oclgrind"))
            {
                let icd = device["icd"].as_str().unwrap();
                let mut command = built.built(icd);
                if lists("devices") {
                    command.envs(settings(&finding));
                }
                let mut run = built.finish(command.env("LD_PRELOAD", cpp_runtime(icd)));
                for _ in 1..tries(&finding) {
                    if lists("devices") && !shows_fault(&finding, run.ending) {
                        run = built.finish(&mut command);
                    }
                }
                run.says(device["name"].as_str().unwrap());
                let ending = run.ending;
                assert!(
                    match lists("devices") {
                        true => shows_fault(&finding, ending),
                        false => ending == Exit::Code(0),
                    },
                    "{program:?} on {name}: {ending} {}",
                    run.text
                );
                fails_somewhere |= lists("devices");
            }
        }
        if !fails_somewhere {
            left_out(&bundle, "a driver that it fails on");
        }
        shown += usize::from(fails_somewhere);
    }
    assert!(shown >= 10, "only {shown} findings show on these drivers");
}

#[test]
fn each_committed_script_of_an_installed_python_library_shows_its_fault() {
    let (sandbox, mut shown) = (Sandbox::with(&[]), 0);
    for (bundle, finding) in bundles() {
        let (script, library) = (
            bundle.join("repro.py"),
            finding["library"].as_str().unwrap(),
        );
        if library.starts_with("NumPy ") || library.starts_with("onnxruntime ") {
            let run = sandbox.finish(sandbox.program(crate::python::python()).arg(script));
            run.expect(1).says("AssertionError");
            shown += 1;
        } else if script.exists() {
            left_out(&bundle, library);
        }
    }
    assert!(shown >= 4, "only {shown} scripts were run");
}

#[test]
#[cfg_attr(not(has_oclgrind), ignore = "needs Oclgrind")]
fn the_committed_reductions_of_wrong_results_and_builds_are_valid_kernels() {
    let sandbox = Sandbox::new();
    let is_valid = |finding: &Value| {
        finding["reduced_kernel"].is_string()
            && finding["passes_on"].to_string().contains("Oclgrind")
    };
    let valid: Vec<_> = bundles()
        .into_iter()
        .filter(|(_, finding)| is_valid(finding))
        .collect();
    assert!(valid.len() >= 3);
    for (bundle, _) in valid {
        let run = sandbox
            .run_c(bundle.join("repro.c").to_str().unwrap(), OCLGRIND, "")
            .expect(0);
        assert!(!run.text.contains("Kernel:"), "{}", run.text);
        sandbox
            .finish(sandbox.command("check --no-baseline").arg(bundle))
            .expect(0);
    }
}
