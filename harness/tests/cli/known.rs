//! A failure is known only if it shows a known fault's own symptom, and then it stays known.

use std::fs;
use std::path::Path;

use crate::support::{Finished, OCLGRIND, POCL, Sandbox, extra_driver, vkfft_version};

/// The kinds of symptom that come with a result, in which a second fault could hide.
const WITH_A_RESULT: [&str; 7] = [
    "wrong",
    "needs",
    "scratch-too-small",
    "effect-of",
    "violation",
    "leak",
    "miscompile",
];

/// The name and first case of each shipped entry that `is_wanted`, if its cases run to a result.
fn entries(is_wanted: impl Fn(&toml::Value) -> bool) -> Vec<(String, String)> {
    let lists = fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join("cases/known")).unwrap();
    let files: Vec<toml::Table> = lists
        .map(|list| {
            fs::read_to_string(list.unwrap().path())
                .unwrap()
                .parse()
                .unwrap()
        })
        .collect();
    let text = |value: &toml::Value| value.as_str().unwrap().to_owned();
    let has_result =
        |entry: &&toml::Value| WITH_A_RESULT.contains(&text(&entry["symptom"][0]["kind"]).as_str());
    let wanted = files
        .iter()
        .flat_map(|file| file["known"].as_array().unwrap())
        .filter(has_result)
        .filter(|entry| is_wanted(entry));
    wanted
        .map(|entry| (text(&entry["name"]), text(&entry["cases"][0])))
        .collect()
}

fn of_library(names: &'static [&str]) -> Vec<(String, String)> {
    entries(|entry| {
        entry
            .get("library")
            .is_some_and(|library| names.contains(&library.as_str().unwrap()))
    })
}

fn check(sandbox: &Sandbox, entries: &[(String, String)], options: &str, code: i32) -> Finished {
    assert!(!entries.is_empty());
    let cases: Vec<_> = entries.iter().map(|(_, case)| case.as_str()).collect();
    let check = format!("check {} --baseline shipped {options}", cases.join(" "));
    sandbox.run(&check, code)
}

/// Each entry's case is known by that entry with the `real` options, and new with each of `planted`.
fn assert_narrow(sandbox: &Sandbox, entries: &[(String, String)], real: &str, planted: &str) {
    let plain = check(sandbox, entries, real, 0);
    for (name, _) in entries {
        plain.says(&format!("known ({name})"));
    }
    let faulty = check(sandbox, entries, planted, 1);
    assert_eq!(
        faulty.column("known"),
        vec!["false"; entries.len()],
        "{}",
        faulty.text
    );
    assert!(
        faulty.rows().iter().all(|row| !row["finding"].is_empty()),
        "{}",
        faulty.text
    );
}

#[test]
fn another_fault_in_a_case_of_each_entry_of_clfft_is_new() {
    let sandbox = Sandbox::with(&["builtin"]);
    sandbox.plant("LARGE_VALUE");
    assert_narrow(
        &sandbox,
        &of_library(&["clFFT", "clFFT 2.12.2"]),
        "",
        "--library-path planted.so",
    );
}

/// The same for the VkFFT whose headers are in `folder`.
fn assert_narrow_for_vkfft(folder: &Path) {
    // The cases of an entry for every VkFFT are those that show it in 1.2.26.
    let names: &[&str] = match vkfft_version(folder) {
        Some(10226) => &["VkFFT", "VkFFT 1.2.26"],
        Some(10304) => &["VkFFT 1.3.4"],
        other => panic!("the baseline has no cases for VkFFT {other:?}, which {folder:?} has"),
    };
    let sandbox = Sandbox::with(&["builtin"]);
    let real = format!("#define REAL_HEADER {:?}\n", folder.join("vkFFT.h"));
    sandbox.write("planted/vkFFT.h", real + include_str!("planted_vkfft.h"));
    if folder.join("vkFFT").is_dir() {
        std::os::unix::fs::symlink(folder.join("vkFFT"), sandbox.path("planted/vkFFT")).unwrap();
    }
    let options = |folder: &Path| format!("--library vkfft --library-path {}", folder.display());
    assert_narrow(
        &sandbox,
        &of_library(names),
        &options(folder),
        &options(Path::new("planted")),
    );
}

#[test]
fn another_fault_in_a_case_of_each_entry_of_the_systems_vkfft_is_new() {
    assert_narrow_for_vkfft(Path::new("/usr/include"));
}

#[test]
#[cfg_attr(not(has_newer_vkfft), ignore = "needs ci/setup --all")]
fn with_extras_another_fault_in_a_case_of_each_entry_of_the_newer_vkfft_is_new() {
    assert_narrow_for_vkfft(&os::cache_folder().unwrap().join("vkfft-1.3.4"));
}

/// The same for the driver `name`, which `ci/setup --all` puts into `folder`.
fn assert_narrow_for_driver(folder: &str, name: &str) {
    let mut entries = entries(|entry| {
        let drivers = entry.get("drivers").and_then(toml::Value::as_array);
        drivers.is_some_and(|drivers| drivers.contains(&name.into()))
    });
    // A kernel case has no library in which to plant a fault.
    entries.retain(|(_, case)| !case.starts_with("shipped:"));
    let sandbox = Sandbox::with(&[&extra_driver(folder).unwrap()]);
    sandbox.plant("SCALED");
    assert_narrow(&sandbox, &entries, "", "--library-path planted.so");
}

#[test]
#[cfg_attr(not(has_pocl_7), ignore = "needs ci/setup --all")]
fn with_extras_another_fault_in_a_case_of_the_entry_of_pocl_7_is_new() {
    assert_narrow_for_driver("pocl-7.1", "PoCL 7.1");
}

#[test]
#[cfg_attr(not(has_intel), ignore = "needs ci/setup --all")]
fn with_extras_another_fault_in_a_case_of_the_entry_of_intels_driver_is_new() {
    assert_narrow_for_driver("intel-2026.2", "Intel(R) OpenCL 2026.22");
}

#[test]
#[cfg_attr(not(has_oclgrind), ignore = "needs Oclgrind")]
fn a_failure_that_only_resembles_an_entry_is_new_and_names_it() {
    for (fault, case, entry) in [
        (
            "SCALED",
            "n=33,usage=rebake,vary=scale",
            "clfft-second-bake-keeps-state",
        ),
        (
            "CRASH",
            "n=33,usage=rebake,vary=scale",
            "clfft-second-bake-keeps-state",
        ),
        ("LEAK", "n=4,usage=churn", "clfft-plan-leak"),
        (
            "NAN_OUTPUT",
            "n=64x32,post=mul,transposed",
            "clfft-transposed-drops-post-callback",
        ),
        (
            "RACING_KERNEL",
            "n=4,kind=r2c,place=in",
            "clfft-in-place-race",
        ),
    ] {
        let sandbox = Sandbox::new();
        sandbox.plant(fault);
        let finding = sandbox
            .run(&format!("check {case} --library-path planted.so"), 1)
            .only_finding();
        assert_eq!(finding["resembles"]["entry"], entry, "{finding}");
    }
}

#[test]
fn a_new_failure_does_not_shrink_into_an_accepted_one() {
    let sandbox = Sandbox::new();
    sandbox.plant("n == 3 ? SCALED : n == 6 ? NAN_OUTPUT : NONE");
    let first = sandbox
        .run("check n=3 --library-path planted.so", 1)
        .folder();
    sandbox.run(&format!("accept {first} --into own.toml"), 0);
    let shrunk = sandbox.run(
        "shrink n=6 --baseline own.toml --library-path planted.so",
        1,
    );
    assert_eq!(shrunk.only_finding()["case"], "n=6");
}

#[test]
fn accepting_one_undeclared_identifier_hides_no_other() {
    let sandbox = Sandbox::new();
    sandbox.plant("n == 3 ? OTHER_BAD_SOURCE : BAD_SOURCE");
    let first = sandbox
        .run("check n=2 --library-path planted.so", 1)
        .folder();
    sandbox.run(&format!("accept {first} --into own.toml"), 0);
    sandbox.run(
        "check n=2 n=4 --baseline own.toml --library-path planted.so",
        0,
    );
    sandbox.run("check n=3 --baseline own.toml --library-path planted.so", 1);
}

#[test]
fn an_accepted_finding_stays_known_with_other_data_and_in_every_case_that_it_had() {
    let sandbox = Sandbox::with(&["builtin"]);
    sandbox.plant("n == 7 ? SCALED : NONE");
    let table: String = (1..=205).map(|batch| format!("7,{batch}\n")).collect();
    sandbox.write("all.csv", format!("n,batch\n{table}"));
    let first = sandbox
        .run("check all.csv --library-path planted.so", 1)
        .folder();
    sandbox
        .run(&format!("accept {first} --into own.toml"), 0)
        .says(": 1.");
    let options = "--baseline own.toml --library-path planted.so";
    sandbox.run(
        &format!("check all.csv n=7,seed=1 n=7,data=tone {options}"),
        0,
    );
    sandbox.plant("n == 7 ? PLUS_ONE : NONE");
    sandbox.run(&format!("check n=7 {options}"), 1);
}

#[test]
#[cfg_attr(not(has_oclgrind), ignore = "needs Oclgrind")]
fn a_fault_that_is_known_under_a_persona_is_known_on_a_small_device() {
    let sandbox = Sandbox::new();
    let run = sandbox.finish(
        sandbox
            .command("check n=64x64 --baseline shipped")
            .env("OCLGRIND_MAX_WGSIZE", "128"),
    );
    run.expect(0).says("known (clfft-work-group-too-large)");
}

#[test]
fn a_launch_that_is_too_wide_for_a_large_device_is_new() {
    let sandbox = Sandbox::new();
    sandbox.plant("WIDE_KERNEL");
    sandbox
        .run("check n=8 --library-path planted.so", 1)
        .says("needs work-groups of");
}

#[test]
fn a_known_race_stays_known_under_a_usage_that_no_trace_holds() {
    Sandbox::with(&["builtin"])
        .run(
            "check n=4,kind=r2c,place=in,usage=contexts --baseline shipped",
            0,
        )
        .says("known (clfft-in-place-race)");
}

#[test]
#[cfg_attr(not(has_newer_vkfft), ignore = "needs ci/setup --all")]
fn with_extras_a_known_race_stays_known_where_only_a_neighbouring_plan_has_it() {
    let folder = os::cache_folder().unwrap().join("vkfft-1.3.4");
    let check = "check n=2,kind=dst4,place=in,usage=neighbours,vary=batch --baseline shipped";
    let library = format!("--library vkfft --library-path {}", folder.display());
    Sandbox::with(&["builtin"])
        .run(&format!("{check} {library}"), 0)
        .says("known (vkfft-in-place-race)");
}

#[test]
fn a_known_failure_is_still_known_after_ctrl_c() {
    let sandbox = Sandbox::new();
    // The wrapper presses Ctrl-C itself, once the known case has its row.
    sandbox.plant("n == 2 ? (kill(getppid(), SIGINT), HANG) : NONE");
    let run = sandbox.run(
        "check n=1,pre=mul,usage=copy n=2 --jobs 1 --library-path planted.so",
        130,
    );
    run.says("known (clfft-copy-drops-callbacks)");
    assert!(
        !run.text.contains("NEW") && run.column("known") == ["true"],
        "{}",
        run.text
    );
}

#[test]
#[cfg_attr(not(has_oclgrind), ignore = "needs Oclgrind")]
fn a_baselines_blame_is_not_the_findings_and_v_says_why_it_is_known() {
    let sandbox = Sandbox::with(&[OCLGRIND, POCL]);
    let entry = "name = 'mine'\nblame = 'driver'\nlibrary = 'clFFT'\nverdicts = ['crash']\nwhere = ['ostride=2']\ndiagnostic = 'false'";
    sandbox.write("old.toml", format!("format = 1\n[[known]]\n{entry}"));
    let run = sandbox.run("shrink n=131072,ostride=2 --baseline old.toml -v", 0);
    run.says("is known as mine")
        .says("is merged with")
        .says("gets the blame library");
    run.says("entry \"mine\" is broad")
        .says("Next: read the bug report");
    assert_eq!(run.only_finding()["blame"], "library");
}
