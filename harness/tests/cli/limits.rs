//! Input past a stated limit, and input from a stranger.

use std::fs::File;
use std::os::unix::fs::symlink;

use crate::support::Sandbox;

const LAUNCH: &str = "[[launch]]\nkernel = 'k'\nglobal = [1]\nargs = []\n";

#[test]
fn input_past_a_limit_is_refused_within_a_gigabyte() {
    let sandbox = Sandbox::with(&[]);
    let nested = |open: &str, close: &str| open.repeat(100_000) + &close.repeat(100_000);
    File::create(sandbox.path("huge.csv"))
        .unwrap()
        .set_len(1 << 32)
        .unwrap();
    sandbox.write(
        "deep.toml",
        format!("format = 1\nsource = {}", nested("[", "]")),
    );
    sandbox.write(
        "deep/finding.json",
        format!(r#"{{"format": 1, "case": {}}}"#, nested("[", "]")),
    );
    sandbox.write("deep.cl", format!("kernel void k() {}", nested("{", "}")));
    sandbox.write(
        "kernel.toml",
        format!("format = 1\nsource = 'deep.cl'\n{LAUNCH}"),
    );
    let buffer = |name: &str| {
        format!("[[buffer]]\nname = '{name}'\ntype = 'f64'\nlen = 60000000\nrandom = 1\n")
    };
    sandbox.write(
        "large.toml",
        format!("format = 1\n{}{}{LAUNCH}", buffer("a"), buffer("b")),
    );
    for (input, cause) in [
        ("huge.csv", "limit of 128 MiB"),
        ("deep.toml", "recurs"),
        ("deep", "recursion limit"),
        ("kernel.toml", "limit of 256"),
        ("large.toml", "limit of 67108864"),
        ("n=65536x65536x65536", "limit of 1099511627776"),
    ] {
        let mut shell = sandbox.program("sh");
        shell.args([
            "-c",
            r#"ulimit -v 1000000 && exec "$0" check "$1""#,
            env!("CARGO_BIN_EXE_fftfuzz"),
            input,
        ]);
        sandbox.finish(&mut shell).expect(2).says(cause);
    }
}

#[test]
fn a_bundle_reaches_nothing_outside_its_folder() {
    let sandbox = Sandbox::with(&[]);
    sandbox.write("outside", "kernel void k() {}");
    sandbox.write(
        "path/launch.toml",
        format!("format = 1\nsource = '../outside'\n{LAUNCH}"),
    );
    sandbox.write(
        "source/launch.toml",
        format!("format = 1\nsource = 'k.cl'\n{LAUNCH}"),
    );
    for link in
        ["source/k.cl", "record/finding.json", "launch/launch.toml"].map(|link| sandbox.path(link))
    {
        std::fs::create_dir_all(link.parent().unwrap()).unwrap();
        symlink(sandbox.path("outside"), link).unwrap();
    }
    for bundle in ["path", "source", "record", "launch"] {
        sandbox
            .run(&format!("check {bundle}"), 2)
            .says("lies outside");
    }
}

#[test]
fn each_stored_format_of_a_newer_release_asks_for_an_upgrade() {
    let sandbox = Sandbox::with(&[]);
    sandbox.write("newer.toml", "format = 99\nunheard_of = true\n");
    for name in ["finding.json", "run.json"] {
        sandbox.write(&format!("newer/{name}"), r#"{"format": 99}"#);
    }
    for arguments in [
        "check newer.toml",
        "check n=2 --baseline newer.toml",
        "check newer",
        "report newer",
        "--resume newer",
    ] {
        sandbox.run(arguments, 2).says("upgrade fftfuzz");
    }
}
