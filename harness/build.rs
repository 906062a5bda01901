//! Compiles the one piece of C that the program holds.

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
}
