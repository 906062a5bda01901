//! The committed report and bundles double as samples of the stored formats.

use std::fs;
use std::path::{Path, PathBuf};

use serde_json::Value;

use crate::support::{OCLGRIND, Sandbox};

fn committed(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

#[test]
fn the_reference_report_opens_whole() {
    let (sandbox, report) = (Sandbox::new(), committed("reports/conformance"));
    let merged = sandbox.finish(sandbox.command("report").arg(&report)).expect(0);
    assert_eq!(merged.file("results.csv"), fs::read_to_string(report.join("results.csv")).unwrap());
}

/// Each committed bundle with its record.
fn bundles() -> Vec<(PathBuf, Value)> {
    let folders = fs::read_dir(committed("minimized")).unwrap().map(|entry| entry.unwrap().path());
    let read = |folder: PathBuf| {
        let record = serde_json::from_slice(&fs::read(folder.join("finding.json")).unwrap()).unwrap();
        (folder, record)
    };
    folders.filter(|path| path.is_dir()).map(read).collect()
}

/// The driver's name, without the device that it had on the machine of the finding.
fn driver(label: &Value) -> &str {
    label.as_str().unwrap().split(": ").next().unwrap()
}

#[test]
fn each_committed_finding_reproduces_from_its_own_program_on_the_drivers_present() {
    let sandbox = Sandbox::new();
    let listing = std::process::Command::new(env!("CARGO_BIN_EXE_fftfuzz")).args(["devices", "--json"]).output();
    let listing: Value = serde_json::from_slice(&listing.unwrap().stdout).unwrap();
    let mut shown = 0;
    for (bundle, finding) in bundles() {
        // Only the installed version of each library is sure to be here.
        let program = ["repro.c", "repro_library.c"].map(|name| bundle.join(name));
        let is_at_hand = |path: &&PathBuf| fs::read_to_string(path).is_ok_and(|text| !text.contains("-I\"$HOME\""));
        let Some(program) = program.iter().rev().find(is_at_hand) else { panic!("{bundle:?} has no program") };
        let built = sandbox.build_c("-w", program.to_str().unwrap());
        let mut fails_somewhere = false;
        for device in listing["devices"].as_array().unwrap() {
            let lists = |key: &str| {
                finding[key].as_array().unwrap().iter().any(|label| driver(label) == driver(&device["label"]))
            };
            if lists("devices") || lists("passes_on") {
                // Intel's driver needs its own C++ runtime, so it has to load before the library does.
                let icd = device["icd"].as_str().unwrap();
                let run = built.finish(built.built(icd).env("LD_PRELOAD", icd));
                let codes: &[i32] = if lists("devices") { &[1, -1] } else { &[0] };
                assert!(codes.contains(&run.code), "{program:?} on {}: {} {}", device["label"], run.code, run.text);
                fails_somewhere |= lists("devices");
            }
        }
        shown += usize::from(fails_somewhere);
    }
    assert!(shown >= 10, "only {shown} findings show on these drivers");
}

#[test]
fn the_committed_reductions_of_wrong_results_and_builds_are_valid_kernels() {
    let sandbox = Sandbox::new();
    let is_valid = |finding: &Value| {
        finding["reduced_kernel"].is_string() && finding["passes_on"].to_string().contains("Oclgrind")
    };
    let valid: Vec<_> = bundles().into_iter().filter(|(_, finding)| is_valid(finding)).collect();
    assert!(valid.len() >= 3);
    for (bundle, _) in valid {
        let run = sandbox.run_c(bundle.join("repro.c").to_str().unwrap(), OCLGRIND, "").expect(0);
        assert!(!run.text.contains("Kernel:"), "{}", run.text);
        sandbox.finish(sandbox.command("check --no-baseline").arg(bundle)).expect(0);
    }
}
