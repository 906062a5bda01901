//! Each command's help: the common options that apply to it, and an example.
//!
//! Every command still takes every common option, as the first release did. The others are only hidden.

use clap::CommandFactory;

use super::arguments::Arguments;

const DEVICES: &str = "icd device inject";
const RUNNING: &str =
    "library library_path build_options out jobs timeout worker_memory memory_cap resume verbose";
const BASELINE: &str = "baseline no_baseline";
const TRIAGE: &str = "shard shrink_time no_shrink";

/// A command's name, its groups of common options, and its example.
const COMMANDS: &[(&str, &[&str], &str)] = &[
    ("devices", &[DEVICES], "devices --json"),
    (
        "fuzz",
        &[DEVICES, RUNNING, BASELINE, TRIAGE],
        "fuzz --time 10m --device PoCL --where kind=r2c,c2r",
    ),
    (
        "sweep",
        &[DEVICES, RUNNING, BASELINE, TRIAGE],
        "sweep --where n=1..10000 --where kind=c2c,r2c --device builtin",
    ),
    (
        "check",
        &[DEVICES, RUNNING, BASELINE, "shard"],
        "check n=64,kind=r2c n=30x14,prec=f64",
    ),
    (
        "qualify",
        &[DEVICES, RUNNING, "baseline shrink_time no_shrink"],
        "qualify n=1000 n=480x270,kind=r2c --device PoCL",
    ),
    (
        "shrink",
        &[DEVICES, RUNNING, BASELINE, "shrink_time"],
        "shrink n=4,kind=r2c --device PoCL",
    ),
    (
        "capture",
        &["icd device out"],
        "capture --device PoCL -- python app.py",
    ),
    (
        "conform",
        &[DEVICES, RUNNING, BASELINE, TRIAGE],
        "conform --suite full --library vkfft",
    ),
    (
        "recheck",
        &[DEVICES, RUNNING, "baseline"],
        "recheck --library-path build/libclFFT.so --device PoCL --device builtin",
    ),
    (
        "bisect",
        &[DEVICES, RUNNING],
        "bisect n=33,usage=locale --fix --library-path build/libclFFT.so -- make -C build",
    ),
    (
        "report",
        &["out verbose"],
        "report night/shard-1/reports/* night/shard-2/reports/* --out night",
    ),
    (
        "diff",
        &[],
        "diff reports/20260101-120000-conform reports/20260201-120000-conform",
    ),
    (
        "accept",
        &[],
        "accept reports/20260101-120000-fuzz --into known.toml",
    ),
    (
        "regress",
        &[],
        "regress n=1000 --table cases/regressions.csv",
    ),
    ("personas", &[], "personas devices.json"),
    ("header", &[], "header >fftfuzz_adapter.h"),
    ("completions", &[], "completions bash >fftfuzz.bash"),
    ("man", &[], "man >fftfuzz.1"),
];

/// The command line, with that help. A command that is not in the table shows every option.
pub fn command_line() -> clap::Command {
    let mut whole = Arguments::command();
    let common: Vec<_> = whole.get_arguments().cloned().collect();
    for (name, groups, example) in COMMANDS {
        let shown: Vec<_> = groups.iter().flat_map(|group| group.split(' ')).collect();
        whole = whole.mut_subcommand(name, |mut command| {
            for option in &common {
                if !shown.contains(&option.get_id().as_str()) {
                    command = command.arg(option.clone().hide(true));
                }
            }
            command.after_help(format!("Example:\n  fftfuzz {example}"))
        });
    }
    whole
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_example_parses_and_each_option_that_is_named_exists() {
        let whole = command_line();
        for (_, groups, example) in COMMANDS {
            let words = example.split(' ').filter(|word| !word.starts_with('>'));
            let parsed = whole
                .clone()
                .try_get_matches_from(["fftfuzz"].into_iter().chain(words));
            assert!(parsed.is_ok(), "{example}");
            for id in groups.iter().flat_map(|group| group.split(' ')) {
                assert!(
                    whole.get_arguments().any(|option| option.get_id() == id),
                    "{id}"
                );
            }
        }
    }
}
