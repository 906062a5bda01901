//! Compiles the one piece of C that the program holds, and the capture layer.

use std::env;
use std::path::PathBuf;
use std::process::Command;

const UNCAUGHT: &str = "harness/src/library/uncaught.c";

fn main() {
    // `cases/` is built into the program, and Cargo would not notice a change there by itself.
    println!("cargo::rerun-if-changed=cases");
    println!("cargo::rerun-if-changed={UNCAUGHT}");
    cc::Build::new()
        .file(UNCAUGHT)
        .flag_if_supported("-fno-asynchronous-unwind-tables")
        .flag_if_supported("-fno-unwind-tables")
        .flag_if_supported("-fno-exceptions")
        .flag_if_supported("-fno-lto")
        .compile("uncaught");
    compile_layer();
}

/// A shared library, which the program carries inside itself and writes out when it captures.
fn compile_layer() {
    println!("cargo::rerun-if-changed=harness/layer");
    let variable = |name| env::var_os(name).expect("Cargo sets it");
    let layer = PathBuf::from(variable("OUT_DIR")).join("capture.layer");
    let mut rustc = Command::new(variable("RUSTC"));
    rustc
        .args(["harness/layer/lib.rs", "--crate-name=capture_layer"])
        .args(["--crate-type=cdylib", "--edition=2024"])
        .args(["-Copt-level=2", "-Cstrip=symbols", "--target"])
        .arg(variable("TARGET"))
        .arg("-o")
        .arg(&layer);
    if let Ok(linker) = env::var("RUSTC_LINKER") {
        rustc.arg(format!("-Clinker={linker}"));
    }
    if variable("CARGO_CFG_TARGET_OS") == "linux" {
        // A driver may still call back into the layer after a loader has closed it.
        rustc.arg("-Clink-arg=-Wl,-z,nodelete");
    }
    let status = rustc.status().expect("rustc starts");
    assert!(status.success(), "the capture layer does not compile");
    println!("cargo::rustc-env=CAPTURE_LAYER={}", layer.display());
}
