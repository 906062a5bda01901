//! Builds the example adapter with edits, and small kernel cases.

use crate::support::{Finished, Sandbox};

/// Builds `edited.so` from `naive.c`, with the first text of each pair replaced by the second.
pub fn edit_naive(sandbox: &Sandbox, edits: &[(&str, &str)]) {
    let mut source = include_str!("../../adapters/naive.c").to_owned();
    for (old, new) in edits {
        assert!(source.contains(old), "naive.c has no {old:?}");
        source = source.replace(old, new);
    }
    sandbox.write("edited.c", source);
    sandbox.write(
        "fftfuzz_adapter.h",
        include_str!("../../adapters/fftfuzz_adapter.h"),
    );
    compile(sandbox, "cc -shared -fPIC -o edited.so edited.c -lOpenCL");
}

pub fn compile(sandbox: &Sandbox, line: &str) {
    sandbox
        .finish(sandbox.program("sh").args(["-c", line]))
        .expect(0);
}

/// Writes `own/case.toml`, whose keys after `source` are `keys`.
pub fn write_case(sandbox: &Sandbox, kernel: impl AsRef<[u8]>, keys: &str) {
    sandbox.write("own/kernel.cl", kernel);
    sandbox.write(
        "own/case.toml",
        format!("format = 1\nsource = 'kernel.cl'\n{keys}\n"),
    );
}

/// Checks `own/case.toml`, which must get `verdict` on every device.
#[track_caller]
pub fn assert_case(sandbox: &Sandbox, verdict: &str) -> Finished {
    assert_verdict(sandbox, "own/case.toml", verdict)
}

#[track_caller]
pub fn assert_verdict(sandbox: &Sandbox, arguments: &str, verdict: &str) -> Finished {
    let code = match verdict {
        "pass" => 0,
        "unsupported" | "skipped" => 3,
        _ => 1,
    };
    let run = sandbox.run(&format!("check {arguments} --no-baseline"), code);
    let mut verdicts = run.column("verdict");
    verdicts.dedup();
    assert_eq!(verdicts, [verdict], "{}", run.text);
    run
}

#[track_caller]
pub fn assert_detail(run: &Finished, text: &str) {
    let details = run.column("detail");
    assert!(
        details.iter().all(|detail| detail.contains(text)),
        "{details:?}"
    );
}
