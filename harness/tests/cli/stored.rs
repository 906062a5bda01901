//! The committed report and bundles double as samples of the stored formats.

use std::fs;
use std::path::Path;

use crate::support::{OCLGRIND, Sandbox};

fn committed(path: &str) -> std::path::PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

#[test]
fn the_reference_report_opens_whole() {
    let (sandbox, report) = (Sandbox::new(), committed("reports/conformance"));
    let merged = sandbox.finish(sandbox.command("report").arg(&report)).expect(0);
    assert_eq!(merged.file("results.csv"), fs::read_to_string(report.join("results.csv")).unwrap());
}

#[test]
fn the_committed_reduced_kernels_are_valid_and_the_abort_recurs() {
    let sandbox = Sandbox::new();
    let bundles: Vec<_> = fs::read_dir(committed("minimized"))
        .unwrap()
        .map(|entry| entry.unwrap().path())
        .filter(|path| path.is_dir())
        .collect();
    let (reduced, others): (Vec<_>, Vec<_>) = bundles.into_iter().partition(|bundle| bundle.join("reduced").exists());
    assert!(!reduced.is_empty() && !others.is_empty());
    for bundle in reduced {
        let run = sandbox.run_c(bundle.join("repro.c").to_str().unwrap(), OCLGRIND, "").expect(0);
        assert!(!run.text.contains("Kernel:"), "{}", run.text);
        sandbox.finish(sandbox.command("check --no-baseline").arg(bundle)).expect(0);
    }
    for bundle in others {
        sandbox.finish(sandbox.command("check --no-baseline").arg(bundle)).expect(1);
    }
}
