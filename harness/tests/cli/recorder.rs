//! What the recorder follows, what it admits to have lost, and how a library's errors are weighed.

use crate::edited::{assert_detail, assert_verdict, compile, edit_naive};
use crate::support::{RUSTICL, Sandbox, bundled, quick_driver};

const BEFORE_KERNEL: &str = "    cl_kernel kernel = clCreateKernel";
const EDITED: &str = "n=8 --library edited.so";
const SEARCH: &str = "fuzz --library edited.so --seed 1 --cases 4 --where n=2..8 --where batch=1..2 --where usage=once --no-baseline";

fn planning(code: &str) -> Sandbox {
    let sandbox = Sandbox::new();
    edit_naive(
        &sandbox,
        &[(BEFORE_KERNEL, &format!("{code}\n{BEFORE_KERNEL}"))],
    );
    sandbox
}

#[test]
fn the_usual_calls_and_queries_get_true_answers() {
    let sandbox = planning(include_str!("usual_calls.c"));
    let run = sandbox.run(SEARCH, 0);
    assert!(
        run.findings().is_empty() && run.json("run.json")["counts"]["screened"] != 0,
        "{}",
        run.text
    );
    // The second plan's program is not built again, and stands in for the first.
    assert_verdict(
        &sandbox,
        "n=8,usage=neighbours,vary=batch,persona=mali-t628 --library edited.so",
        "pass",
    );
}

#[test]
fn a_crash_after_an_answer_that_only_a_driver_has_is_no_finding() {
    let sandbox = planning(
        "size_t tick = 0; clGetDeviceInfo(device, CL_DEVICE_PROFILING_TIMER_RESOLUTION, sizeof tick, &tick, NULL);
         if (!tick) abort();",
    );
    let run = sandbox.finish(&mut sandbox.command(SEARCH));
    assert!(run.findings().is_empty() && run.code != 1, "{}", run.text);
}

/// The recorded kernel case of a finding that `edits` cause.
fn recorded(edits: &[(&str, &str)]) -> (Sandbox, serde_json::Value) {
    let sandbox = Sandbox::new();
    edit_naive(&sandbox, edits);
    let finding = sandbox
        .run(&format!("shrink {EDITED} --shrink-time 1ns"), 1)
        .only_finding();
    (sandbox, finding)
}

#[test]
fn a_global_offset_is_recorded_and_reaches_the_c_program() {
    let (sandbox, finding) = recorded(&[
        ("1, NULL, &items", "1, (size_t[]){64}, &items"),
        (
            "= sum * scale;",
            "= sum * scale * (get_global_id(0) == 64 ? 2 : 1);",
        ),
    ]);
    let case = bundled(&finding, "original/launch.toml");
    assert!(sandbox.read(&case).contains("offset = [64]") && !sandbox.read(&case).contains("gaps"));
    assert_verdict(&sandbox, &case, "wrong");
    sandbox
        .run_c(&bundled(&finding, "repro.c"), quick_driver(), "")
        .expect(1);
}

#[test]
fn a_trace_says_what_it_has_lost() {
    let copy = "clEnqueueCopyBuffer(queue, *in, *out, 0, 0, 8, 0, NULL, NULL);\n    size_t items";
    let (sandbox, finding) = recorded(&[
        ("size_t items", copy),
        ("= sum * scale;", "= sum * scale * 2;"),
    ]);
    let case = sandbox.read(&bundled(&finding, "original/launch.toml"));
    assert!(case.contains("gaps = [\"the library copies"), "{case}");
}

#[test]
#[cfg_attr(not(has_oclgrind), ignore = "needs Oclgrind")]
fn lack_of_memory_with_no_limit_near_is_an_error() {
    for code in [
        "CL_INVALID_BUFFER_SIZE",
        "CL_MEM_OBJECT_ALLOCATION_FAILURE",
        "CL_OUT_OF_HOST_MEMORY",
    ] {
        let sandbox = planning(&format!(
            "return (struct fftfuzz_status){{FFTFUZZ_UNSUPPORTED, \"plan\", {code}}};"
        ));
        assert_detail(&assert_verdict(&sandbox, EDITED, "api-error"), "no limit");
        // Two buffers of 256 KiB are a large part of this device.
        let mut small = sandbox.command("check n=8,batch=4096 --library edited.so");
        let run = sandbox.finish(small.env("OCLGRIND_GLOBAL_MEM_SIZE", "1500000"));
        assert_eq!(run.column("verdict"), ["unsupported"], "{}", run.text);
    }
}

#[test]
#[cfg_attr(not(has_oclgrind), ignore = "needs Oclgrind")]
fn a_real_devices_refusal_names_its_limit() {
    let sandbox = Sandbox::new();
    let mut narrow = sandbox.command("check n=64x64 --no-baseline");
    let run = sandbox
        .finish(narrow.env("OCLGRIND_MAX_WGSIZE", "128"))
        .expect(1);
    assert_detail(&run, "the device allows 128 work-items");
    assert!(
        run.file("findings.json").contains("beyond"),
        "{}",
        run.file("findings.json")
    );

    edit_naive(&sandbox, &[("line[N];", "line[N + 8192];")]);
    assert_detail(
        &assert_verdict(&sandbox, EDITED, "api-error"),
        "bytes of local memory",
    );
    // The same code for another reason is not put down to a limit.
    let other = planning("return status(\"plan\", CL_INVALID_WORK_GROUP_SIZE);");
    assert_eq!(
        assert_verdict(&other, EDITED, "api-error").column("detail"),
        ["plan returned -54"]
    );
}

#[test]
#[ignore = "needs rusticl"]
fn a_driver_that_counts_local_memory_twice_runs_a_personas_plan() {
    let sandbox = Sandbox::with(&[RUSTICL]);
    assert_verdict(&sandbox, "n=2560,persona=mali-t628 --library vkfft", "pass");
    edit_naive(
        &sandbox,
        &[
            ("line[N];", "line[N + 3000];"),
            ("line[k] =", "line[k + 3000 * item] ="),
        ],
    );
    assert_verdict(
        &sandbox,
        "n=8,persona=mali-t628 --library edited.so",
        "pass",
    );
    let run = assert_verdict(
        &sandbox,
        "n=8,persona=nvidia-gtx-280 --library edited.so",
        "api-error",
    );
    assert_detail(&run, "bytes of local memory");
}

#[test]
#[cfg_attr(not(has_oclgrind), ignore = "needs Oclgrind")]
fn the_limit_without_tables_follows_the_devices_fast_sine() {
    let sandbox = Sandbox::new();
    let check = |options: &str, case: &str, verdict: &str| {
        let mut command = sandbox.command(&format!("check {case} --library vkfft --no-baseline"));
        let run = sandbox.finish(command.env("OCLGRIND_BUILD_OPTIONS", options));
        assert_eq!(run.column("verdict"), [verdict], "{}", run.text);
    };
    let coarse = "-Dnative_sin(x)=(sin(x)+1e-5f)";
    check(coarse, "n=16,lut=off", "pass");
    check(coarse, "n=1000,lut=off,kind=r2c", "pass");
    check(
        "-Dnative_sin(x)=(sin(x)+0.1f)",
        "n=16,lut=off",
        "unsupported",
    );

    // An error of the library's own still shows, on a good device and on a coarse one.
    for (factor, options) in [("1.00002f", ""), ("1.001f", coarse)] {
        let scaled = format!("= sum * scale * {factor};");
        edit_naive(
            &sandbox,
            &[
                ("\"dir batch", "\"lut dir batch"),
                ("= sum * scale;", &scaled),
            ],
        );
        let mut command = sandbox.command("check n=16,lut=off --library edited.so");
        sandbox
            .finish(command.env("OCLGRIND_BUILD_OPTIONS", options))
            .expect(1);
    }
}

fn wrap_clfft(sandbox: &Sandbox) {
    sandbox.write("later.cpp", include_str!("later_clfft.cpp"));
    compile(
        sandbox,
        "c++ -shared -fPIC -o later.so later.cpp -Wl,--no-as-needed -lclFFT -lOpenCL",
    );
}

#[test]
fn an_exception_in_clfft_gives_its_message() {
    let sandbox = Sandbox::new();
    wrap_clfft(&sandbox);
    let run = assert_verdict(&sandbox, "n=4 --library-path later.so", "crash");
    assert_detail(&run, "what(): no such stride");
}

#[test]
fn a_build_of_clfft_is_asked_which_primes_it_takes() {
    let sandbox = Sandbox::new();
    wrap_clfft(&sandbox);
    // The wrapper plans 16 points in their place, so a wrong result shows that the case was run.
    assert_verdict(&sandbox, "n=17 n=19 --library-path later.so", "wrong");
    assert_detail(
        &assert_verdict(&sandbox, "n=23 --library-path later.so", "unsupported"),
        "factor 23",
    );
    assert_detail(
        &assert_verdict(&sandbox, "n=17", "unsupported"),
        "factor 17",
    );
}
