use serde_json::Value;

use crate::support::{OCLGRIND, POCL, Sandbox, quick_driver};

fn inventory(sandbox: &Sandbox, variables: &[(&str, &str)]) -> Value {
    let mut command = sandbox.command("devices --json");
    command
        .env_remove("FFTFUZZ_DRIVERS")
        .env("XDG_CACHE_HOME", sandbox.path("cache"))
        .envs(variables.iter().copied());
    serde_json::from_str(&sandbox.finish(&mut command).expect(0).text).unwrap()
}

fn count(inventory: &Value, driver: &str) -> usize {
    inventory["devices"]
        .as_array()
        .unwrap()
        .iter()
        .filter(|device| device["label"].as_str().unwrap().starts_with(driver))
        .count()
}

#[test]
#[cfg_attr(not(has_oclgrind), ignore = "needs Oclgrind")]
fn drivers_are_found_through_the_loaders_variables_and_the_cache_and_counted_once() {
    let sandbox = Sandbox::new();
    sandbox.write("vendors/README", "");
    let bare = inventory(&sandbox, &[("OCL_ICD_VENDORS", "vendors")]);
    assert_eq!((count(&bare, "Oclgrind"), count(&bare, "PoCL")), (1, 0));

    let pocl = std::fs::read_to_string(POCL).unwrap();
    let named = inventory(
        &sandbox,
        &[
            ("OCL_ICD_VENDORS", "vendors"),
            ("OCL_ICD_FILENAMES", &format!("{}:{OCLGRIND}", pocl.trim())),
        ],
    );
    assert_eq!((count(&named, "Oclgrind"), count(&named, "PoCL")), (1, 1));

    sandbox.write(
        "cache/fftfuzz/drivers/any/etc/OpenCL/vendors/pocl.icd",
        pocl,
    );
    assert_eq!(
        count(
            &inventory(&sandbox, &[("OCL_ICD_VENDORS", "vendors")]),
            "PoCL"
        ),
        1
    );
}

#[test]
#[cfg_attr(not(has_oclgrind), ignore = "needs Oclgrind")]
fn a_driver_that_cannot_load_is_listed_with_the_reason_and_the_rest_run() {
    let sandbox = Sandbox::with(&["absent.icd", "./crashing.so", quick_driver()]);
    sandbox.write("absent.icd", "libabsent.so\n");
    sandbox.write(
        "crashing.c",
        "__attribute__((constructor)) void die(void) { __builtin_abort(); }",
    );
    sandbox
        .finish(
            sandbox
                .program("cc")
                .args(["-shared", "-o", "crashing.so", "crashing.c"]),
        )
        .expect(0);
    sandbox
        .run("devices", 0)
        .says("libabsent.so: cannot open")
        .says("crashes on loading (SIGABRT)");
    assert_eq!(sandbox.run("check n=2", 0).column("verdict"), ["pass"]);
    sandbox
        .run(&format!("check n=2 --icd absent.icd --icd {OCLGRIND}"), 3)
        .says("cannot be used");
}

#[test]
#[cfg_attr(not(has_oclgrind), ignore = "needs Oclgrind")]
fn with_no_device_or_no_library_the_run_says_what_to_do() {
    Sandbox::with(&[]).run("check n=8", 3).says("ci/setup");
    let sandbox = Sandbox::new();
    sandbox
        .run("check n=8 --device nvidia", 3)
        .says("Oclgrind Simulator");
    sandbox.write("text.so", "not a library");
    sandbox
        .run("fuzz --library-path text.so", 3)
        .says("cannot load clFFT");
}

#[test]
#[cfg_attr(not(has_oclgrind), ignore = "needs Oclgrind")]
fn triage_consults_drivers_that_are_not_under_test() {
    let sandbox = Sandbox::with(&[OCLGRIND, POCL]);
    sandbox.plant("n == 2 ? SCALED : NONE");
    let run = sandbox.run(
        &format!("shrink n=2 --icd {OCLGRIND} --library-path planted.so"),
        1,
    );
    let finding = run.only_finding();
    assert_eq!(
        (
            run.rows().len(),
            finding["devices"].as_array().unwrap().len()
        ),
        (1, 2)
    );
    assert_eq!(finding["blame"], "library");
}

#[test]
fn an_empty_vendor_path_hides_no_driver() {
    let listed = inventory(&Sandbox::new(), &[("OPENCL_VENDOR_PATH", "")]);
    assert_eq!(count(&listed, "PoCL"), 1);
}
