//! The committed report and bundles double as samples of the stored formats.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use serde_json::Value;

use crate::support::{OCLGRIND, Sandbox, vkfft_version};

fn committed(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

#[test]
fn the_reference_report_opens_whole() {
    let (sandbox, report) = (Sandbox::new(), committed("reports/conformance"));
    let merged = sandbox
        .finish(sandbox.command("report").arg(&report))
        .expect(0);
    assert_eq!(
        merged.file("results.csv"),
        fs::read_to_string(report.join("results.csv")).unwrap()
    );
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
        let program = match finding["library"] == "none" {
            true => bundle.join("repro.c"),
            false => bundle.join("repro_library.c"),
        };
        if finding["library"] == "VkFFT 1.2.26" && vkfft_version("/usr/include") != Some(10226) {
            continue;
        }
        let other_version = finding["library"] == "VkFFT 1.3.4";
        if other_version
            && !std::env::home_dir()
                .unwrap()
                .join(".cache/fftfuzz/vkfft-1.3.4")
                .exists()
        {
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
                let run = built.finish(built.built(icd).env("LD_PRELOAD", cpp_runtime(icd)));
                run.says(device["name"].as_str().unwrap());
                let codes: &[i32] = if lists("devices") { &[1, -1] } else { &[0] };
                assert!(
                    codes.contains(&run.code),
                    "{program:?} on {name}: {} {}",
                    run.code,
                    run.text
                );
                fails_somewhere |= lists("devices");
            }
        }
        shown += usize::from(fails_somewhere);
    }
    assert!(shown >= 10, "only {shown} findings show on these drivers");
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
