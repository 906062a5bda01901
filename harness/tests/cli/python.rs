//! Python's libraries: the real NumPy, SciPy and ONNX Runtime, and faults planted in front of NumPy.

use crate::support::{Finished, Sandbox, bundled};

/// The interpreter that `ci/setup` makes.
pub fn python() -> String {
    let python = os::cache_folder().unwrap().join("python/bin/python");
    assert!(
        python.exists(),
        "run ci/setup, which installs NumPy and SciPy"
    );
    python.display().to_string()
}

#[track_caller]
fn run(sandbox: &Sandbox, arguments: &str, code: i32) -> Finished {
    let mut command = sandbox.command(arguments);
    sandbox
        .finish(command.arg("--python").arg(python()))
        .expect(code)
}

/// Writes `planted.py`: NumPy's functions, with `body` as the end of `fft`. There, `y` is the right result.
fn plant(sandbox: &Sandbox, body: &str) {
    let head = "import os, time, numpy as np\nfrom numpy.fft import ifft, rfft, irfft\ncalls = []\n\
                def fft(x, n=None, axis=-1, norm=None, out=None):\n    y = np.fft.fft(x, n, axis, norm, out)";
    sandbox.write("planted.py", format!("{head}\n    {body}\n    return y\n"));
}

/// Runs a bundle's `repro.py` alone, in an empty folder.
fn reproduce(text: &str) -> Finished {
    let alone = Sandbox::with(&[]);
    alone.write("repro.py", text);
    alone.finish(alone.program(python()).arg("repro.py"))
}

#[test]
fn a_search_of_the_real_libraries_finds_only_what_is_known() {
    for library in ["numpy", "scipy"] {
        let arguments = format!("fuzz --library {library} --seed 1 --cases 400 --where n=1..64");
        let verdicts = run(&Sandbox::with(&[]), &arguments, 0).column("verdict");
        let passes = verdicts.iter().filter(|verdict| *verdict == "pass");
        assert!(passes.count() > 360, "{library}: {verdicts:?}");
    }
}

#[test]
fn one_id_is_one_transform_in_every_library_that_takes_it() {
    let ids = "n=8,kind=r2c,batch=3,axes=0,pad=2 n=4,kind=c2r,prec=f64 n=6x5,kind=dst3,norm=ortho n=8,into=stepped";
    let libraries = "--library numpy --library scipy --library onnxruntime";
    let finished = run(&Sandbox::with(&[]), &format!("check {ids} {libraries}"), 0);
    let passing = |case: &str| {
        let rows = finished.rows().into_iter();
        let rows = rows.filter(|row| row["case"].starts_with(case) && row["verdict"] == "pass");
        let mut names: Vec<_> = rows.map(|row| row["library"][..5].to_owned()).collect();
        names.sort();
        names.join(" ")
    };
    assert_eq!(passing("n=8,kind=r2c"), "NumPy SciPy onnxr");
    assert_eq!(passing("n=4,kind=c2r"), "NumPy SciPy onnxr");
    assert_eq!(passing("n=6x5"), "SciPy");
    assert_eq!(passing("n=8,into"), "NumPy");
}

#[test]
fn each_kind_of_fault_is_shrunk_and_its_script_fails_until_it_is_fixed() {
    let busy = "n=6,prec=f64,batch=3,norm=ortho,axes=0,crop=2,step=2x1,into=stepped";
    let test = |(body, verdict, smallest): (&str, &str, &str)| {
        let sandbox = Sandbox::with(&[]);
        plant(&sandbox, body);
        let finding = run(
            &sandbox,
            &format!("shrink {busy} --library py:planted.py"),
            1,
        )
        .only_finding();
        let found = ["verdict", "case", "blame"].map(|key| finding[key].as_str().unwrap());
        assert_eq!(found, [verdict, smallest, "library"], "{body}");
        let script = sandbox.read(&bundled(&finding, "repro.py"));
        reproduce(&script).expect(1);
        plant(&sandbox, "pass");
        reproduce(&script).expect(0);
    };
    [
        ("if norm == 'ortho': y *= 2", "wrong", "n=1,norm=ortho"),
        ("if axis == 0: x[...] = 0", "input-clobbered", "n=1,axes=0"),
        ("if x.dtype == complex: os.abort()", "crash", "n=1,prec=f64"),
    ]
    .into_iter()
    .for_each(test);
}

#[test]
fn the_shape_the_type_out_and_the_memory_around_it_are_results_too() {
    let sandbox = Sandbox::with(&[]);
    let faults = [
        (
            "y = y[None]",
            "the result has the shape (1, 1), expected (1,)",
        ),
        (
            "y = y.real",
            "the result has the type float32, expected complex64",
        ),
        (
            "y = 2 * y",
            "the call returns other values than it leaves in out",
        ),
        (
            "np.lib.stride_tricks.as_strided(y, (2,), (-8,))[1] = 0",
            "in front of a buffer",
        ),
        ("raise ValueError('planted')", "ValueError: planted"),
    ];
    let line =
        |(at, (fault, _)): (usize, &(&str, &str))| format!("if len(x) == {}: {fault}", at + 1);
    plant(
        &sandbox,
        &Vec::from_iter(faults.iter().enumerate().map(line)).join("\n    "),
    );
    let arguments = "sweep --where n=1..6 --where into=packed --library py:planted.py --no-shrink";
    let rows = run(&sandbox, arguments, 1).rows();
    let detail = |length: usize| {
        &rows
            .iter()
            .find(|row| row["case"] == format!("n={length},into=packed"))
            .unwrap()["detail"]
    };
    for (at, (_, words)) in faults.iter().enumerate() {
        assert!(detail(at + 1).contains(words), "{}", detail(at + 1));
    }
    assert_eq!(detail(6), "");
}

#[test]
fn a_call_that_ignores_out_is_known_only_while_what_it_returns_is_right() {
    let sandbox = Sandbox::with(&[]);
    let ignoring =
        "import numpy as np\ndef fft(x, out=None):\n    return np.fft.fft(x) * (1 + len(x) % 2)\n";
    sandbox.write("ignoring.py", ignoring);
    let entry = "format = 2\n[[known]]\nname = 'out'\nlibrary = 'py:ignoring.py'\nwhere = ['into']\n\
                 symptom = [{ kind = 'wrong-array', what = 'out-ignored' }]\n";
    sandbox.write("known.toml", entry);
    let check = |n: usize| {
        format!("check n={n},into=stepped --library py:ignoring.py --baseline known.toml")
    };
    run(&sandbox, &check(8), 0).says("known (out)");
    run(&sandbox, &check(9), 1).says("scaled by 2");
}

#[test]
fn a_crash_or_a_hang_costs_one_case() {
    let sandbox = Sandbox::with(&[]);
    plant(
        &sandbox,
        "{3: os.abort, 5: lambda: [0 for _ in iter(int, 1) if 0]}.get(len(x), int)()",
    );
    let arguments = "check n=2 n=3 n=4 n=5 n=6 --library py:planted --timeout 3s --no-shrink";
    let verdicts = run(&sandbox, arguments, 1).column("verdict");
    assert_eq!(verdicts, ["crash", "pass", "pass", "pass", "timeout"]);
    assert!(!sandbox.path("__pycache__").exists());
}

#[test]
fn no_case_is_held_to_fail_by_itself_for_an_interpreter_that_has_gone_bad() {
    let sandbox = Sandbox::with(&[]);
    plant(
        &sandbox,
        "calls.append(os.path.exists(__file__ + '.once'))
    if len(calls) > 40 and not calls[0]:
        open(__file__ + '.once', 'w').close()
        raise TypeError('damaged')",
    );
    let search = "fuzz --library py:planted.py --seed 1 --cases 23 --jobs 1 --no-shrink";
    let rows = run(
        &sandbox,
        &format!("{search} --where kind=c2c --where dir=fwd --where n=1..64"),
        1,
    )
    .rows();
    let failures = Vec::from_iter(rows.iter().filter(|row| row["verdict"] == "api-error"));
    assert!(failures.len() > 1, "{failures:?}");
    assert!(
        failures.iter().all(|row| row["detail"].contains("flaky")),
        "{failures:?}"
    );
}

#[test]
fn a_module_is_asked_only_what_its_functions_take() {
    let sandbox = Sandbox::with(&[]);
    let naive = "import numpy as np\nprint('hello')\ndef fft(x):\n    k = np.arange(x.shape[-1])\n    \
                 return x @ np.exp(-2j * np.pi * (np.outer(k, k) % len(k)) / len(k))\n";
    sandbox.write("naive.py", naive);
    let arguments = "check n=8,batch=2 n=8,norm=ortho n=8,dir=inv --library py:naive.py";
    let verdicts = run(&sandbox, arguments, 0).column("verdict");
    assert_eq!(verdicts, ["pass", "unsupported", "unsupported"]);
}

#[test]
fn what_is_missing_is_named() {
    let sandbox = Sandbox::with(&[]);
    sandbox.write("broken.py", "1 / 0");
    sandbox.write("empty.py", "");
    for (library, code, cause) in [
        ("cupy", 3, "has no module cupy"),
        ("py:absent", 3, "has no module absent"),
        ("py:absent.py", 2, "absent.py is not a file"),
        ("py:broken.py", 3, "ZeroDivisionError"),
        ("py:empty.py", 3, "has none of numpy.fft's"),
    ] {
        run(&sandbox, &format!("check n=8 --library {library}"), code).says(cause);
    }
    for (program, cause) in [("./absent", "cannot start"), ("/bin/true", "is not Python")] {
        let arguments = format!("check n=8 --library numpy --python {program}");
        sandbox.run(&arguments, 3).says(cause);
    }
}
