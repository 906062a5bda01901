//! A driver is blamed only where the built-in referee can vouch for that kernel on that device.

use serde_json::Value;

use crate::support::{OCLGRIND, POCL, RUSTICL, Sandbox, bundled, extra_driver};

const OUT: &str = "name = 'out', type = 'i32', len = 8";
const ONE_GROUP: &str = "global = [8], local = [8], args = ['out']";

/// Writes `NAME.toml`. Each buffer and each launch is the inside of a TOML table, for the kernel `k` by default.
fn write_case(sandbox: &Sandbox, name: &str, source: &str, buffers: &[&str], launches: &[&str]) {
    let tables = |all: &[&str], default: &str| {
        let table = |own: &&str| match own.contains("kernel =") {
            true => format!("{{ {own} }}"),
            false => format!("{{ {default}{own} }}"),
        };
        all.iter().map(table).collect::<Vec<_>>().join(", ")
    };
    let (buffers, launches) = (tables(buffers, ""), tables(launches, "kernel = 'k', "));
    sandbox.write(&format!("{name}.cl"), source);
    sandbox.write(
        &format!("{name}.toml"),
        format!("format = 1\nsource = '{name}.cl'\nbuffer = [{buffers}]\nlaunch = [{launches}]"),
    );
}

/// A kernel with `out` and its id `i`. A `|||` ends the helpers.
fn kernel(text: &str) -> String {
    let (helpers, body) = text.split_once("|||").unwrap_or(("", text));
    format!("{helpers}\nkernel void k(global int *out) {{\nint i = get_global_id(0);\n{body}\n}}")
}

#[track_caller]
fn assert_blame(finding: &Value, blame: &str, words: &str) {
    assert_eq!(finding["blame"], blame, "{finding}");
    assert!(
        finding["evidence"].to_string().contains(words),
        "no {words:?} in {finding}"
    );
}

#[test]
fn every_kind_of_the_benchmark_is_reported_or_not_vouched_for_and_its_control_is_clean() {
    let sandbox = Sandbox::with(&["builtin"]);
    let frame = include_str!("../../benches/blame/frame.cl");
    let buffers = ["in", "out", "spare", "table"]
        .map(|name| format!("name = '{name}', type = 'i32', len = 32, fill = 7"));
    let mut command = "check".to_owned();
    for piece in include_str!("../../benches/blame/kinds.cl")
        .split("\n//// ")
        .skip(1)
    {
        let (heading, text) = piece.split_once('\n').unwrap();
        let (helpers, body) = text.split_once("//----\n").unwrap_or(("", text));
        let code = frame
            .replace("// HELPERS", helpers)
            .replace("// BODY", body);
        // A result that is merely free draws no remark.
        let sides = if heading.contains("result=free") {
            1
        } else {
            2
        };
        for (side, settings) in [("valid", ""), ("planted", heading)]
            .into_iter()
            .take(sides)
        {
            let name = format!("{side}-{}", heading.split(' ').next().unwrap());
            let source = format!("#define EITHER(valid, planted) {side}\n{code}");
            let setting = |key| settings.split(' ').find_map(|own| own.strip_prefix(key));
            let launch = format!(
                "global = [32], {} options = '-DGROUP=8 -DFACTOR=3 -DSHIFT=3 {}', \
                 args = ['in', 'out', 'spare', '{}', {{ i32 = 0 }}]",
                setting("local=").map_or("local = [8],", |_| ""),
                setting("options=").unwrap_or(""),
                setting("table=").unwrap_or("table"),
            );
            write_case(
                &sandbox,
                &name,
                &source,
                &buffers.each_ref().map(String::as_str),
                &[&launch],
            );
            command += &format!(" {name}.toml");
        }
    }
    let rows = sandbox.run(&command, 1).rows();
    assert!(rows.len() >= 2 * 15);
    for row in rows {
        let is_clean = row["verdict"] == "pass" && !row["detail"].contains("cannot vouch");
        assert_eq!(is_clean, row["case"].starts_with("valid"), "{row:?}");
    }
}

/// The finding on a device whose casts to `uchar` keep the upper bits, which is emulated, with `more` code beside that.
fn beside_a_miscompile(sandbox: &Sandbox, more: &str, launch: &str) -> Value {
    let text = format!("{more}\nout[i] = (int)(uchar)(256 + i);");
    let out = format!("{OUT}, expect = [0, 1, 2, 3, 4, 5, 6, 7]");
    write_case(sandbox, "case", &kernel(&text), &[&out], &[launch]);
    let run = sandbox.finish(&mut sandbox.command("shrink case.toml --inject wide-char"));
    // Undefined behaviour that fails `builtin` too is one finding with its effect.
    let findings = run.findings().into_iter();
    let finding = findings.max_by_key(|own| own["emulated"] == true);
    finding.expect(&run.text)
}

#[test]
fn a_race_of_equal_values_neither_hides_a_miscompile_nor_takes_its_place_in_the_reduction() {
    for race in [
        "local int seen; seen = 0;",
        "local int seen[2]; seen[i & 1] = i & 1; barrier(CLK_LOCAL_MEM_FENCE);",
    ] {
        let sandbox = Sandbox::with(&["builtin"]);
        let finding = beside_a_miscompile(&sandbox, race, ONE_GROUP);
        assert_blame(&finding, "driver", "race of equal values");
        let reduced = sandbox.read(&bundled(&finding, "reduced/kernel.cl"));
        assert!(
            reduced.contains("uchar") && !reduced.contains("seen"),
            "{reduced}"
        );
    }
}

#[test]
fn the_likeliest_cause_leads_and_a_race_of_equal_values_comes_last() {
    let equal = "local int seen, other[8]; seen = 0;\n";
    for (cause, words) in [
        ("int big = INT_MAX; big += i;", "Signed overflow"),
        ("other[0] = i;", "other[0] = i;"),
    ] {
        let sandbox = Sandbox::with(&["builtin"]);
        let finding = beside_a_miscompile(&sandbox, &format!("{equal}{cause}"), ONE_GROUP);
        assert_blame(&finding, "library", words);
        assert!(
            !sandbox
                .read(&bundled(&finding, "reduced/kernel.cl"))
                .contains("seen = 0")
        );
    }
}

#[test]
fn nobody_is_blamed_where_the_referee_cannot_vouch() {
    for (more, launch, words) in [
        (
            "out[i] = 1; ((global float *)out)[i] = 2;",
            ONE_GROUP,
            "strict aliasing",
        ),
        (
            "int f(int *p) { return ++*p; } ||| int m = i; m = m + f(&m);",
            ONE_GROUP,
            "order",
        ),
        ("barrier(0);", "global = [8], args = ['out']", "local size"),
        (
            "if (native_sin(0.5f) > 2) out[99] = 1;",
            ONE_GROUP,
            "leaves free",
        ),
        (
            "__attribute__((pure)) int f(int *p) { return *p; } ||| f(&i);",
            ONE_GROUP,
            "promises the compiler",
        ),
    ] {
        let finding = beside_a_miscompile(&Sandbox::with(&["builtin"]), more, launch);
        assert_blame(&finding, "unknown", words);
    }
}

#[test]
fn a_kernel_that_needs_a_local_size_which_it_does_not_set_is_not_safe() {
    let sandbox = Sandbox::with(&["builtin"]);
    for body in [
        "local int t[128]; t[get_local_id(0)] = 1; out[i] = t[get_local_id(0)];",
        "out[i] = 1; barrier(CLK_GLOBAL_MEM_FENCE); out[256 + i] = out[i ^ 1];",
        "int counts[4] = { 0 }; out[i] = counts[get_group_id(0)];",
    ] {
        let out = "name = 'out', type = 'i32', len = 512";
        write_case(
            &sandbox,
            "case",
            &kernel(body),
            &[out],
            &["global = [256], args = ['out']"],
        );
        let finding = sandbox.run("shrink case.toml", 1).only_finding();
        assert_blame(&finding, "library", "The launch sets no local size");
    }
}

#[test]
fn the_referee_reads_the_macros_of_the_device_under_test() {
    let sandbox = Sandbox::with(&[POCL]);
    let source = kernel(
        "out[i] = __OPENCL_VERSION__ + __OPENCL_C_VERSION__ * 1000;
         #if defined(cl_khr_3d_image_writes) && __clang_major__ > 3
         out[i] += 1000000;
         #endif",
    );
    write_case(&sandbox, "case", &source, &[OUT], &[ONE_GROUP]);
    let run = sandbox.run("check case.toml --device PoCL --device builtin", 0);
    assert_eq!(run.column("verdict"), ["pass"; 2]);
}

#[test]
#[ignore = "needs rusticl"]
fn a_device_with_no_doubles_may_take_a_literal_for_a_float() {
    let sandbox = Sandbox::with(&[RUSTICL, POCL]);
    let source = kernel(
        "float x = i; out[i] = sizeof(0.5) + 16 * (x + 1e-9 > x) + 32 * (16777217.0 > 16777216.0);",
    );
    write_case(&sandbox, "case", &source, &[OUT], &[ONE_GROUP]);
    assert_eq!(
        sandbox.run("check case.toml", 0).column("verdict"),
        ["pass"; 2]
    );
}

#[test]
fn a_nan_that_opencl_leaves_open_is_not_demanded_and_one_under_finite_maths_is_named() {
    let sandbox = Sandbox::with(&[POCL]);
    let buffer = "name = 'x', type = 'f32', values = [1.0, 2.0, 3.0, 4.0, 5.0, 6.0, 0.0, nan]";
    for (expression, options, remark) in [
        ("min(x[i], 3.0f) + max(x[i], 2.0f)", "", ""),
        (
            "i == 7 ? 0 : x[i] / x[i]",
            "-cl-finite-math-only",
            "NaN or infinity under finite maths",
        ),
    ] {
        let source = format!(
            "kernel void k(global float *x) {{ int i = get_global_id(0); x[i] = {expression}; }}"
        );
        let launch = format!("global = [8], local = [8], args = ['x'], options = '{options}'");
        write_case(&sandbox, "case", &source, &[buffer], &[&launch]);
        sandbox.run("check case.toml", 0).says(remark);
    }
}

/// Debian 12 has PoCL 3, and Debian 13 has PoCL 6.
fn pocl_major_version(sandbox: &Sandbox) -> u32 {
    let devices = sandbox.run("devices", 0).text;
    let (_, version) = devices.split_once("PoCL ").unwrap();
    version.split('.').next().unwrap().parse().unwrap()
}

#[test]
fn a_lone_driver_is_not_blamed_for_refusing_a_source() {
    let sandbox = Sandbox::with(&[POCL]);
    let mut refused = vec![
        (
            "kernel void other(ptrdiff_t n) {} ||| out[i] = 1;",
            "library",
        ),
        // The referee does not know this restriction.
        (
            "typedef struct { bool b; } flag; kernel void other(flag f) {} ||| out[i] = 1;",
            "unknown",
        ),
    ];
    // Newer compilers accept a declaration after a label.
    if pocl_major_version(&sandbox) <= 3 {
        refused.push(("switch (i) { default: int n = 1; out[i] = n; }", "library"));
    }
    for (text, blame) in refused {
        write_case(&sandbox, "case", &kernel(text), &[OUT], &[ONE_GROUP]);
        let finding = sandbox
            .run("shrink case.toml --shrink-time 3s", 1)
            .only_finding();
        assert_eq!(
            (&finding["verdict"], &finding["blame"]),
            (&"build-failure".into(), &blame.into()),
            "{finding}"
        );
    }
}

#[test]
fn recursion_is_the_kernels_fault_whatever_the_driver_makes_of_it() {
    let sandbox = Sandbox::with(&[POCL]);
    let text = "int odd(int); int even(int n) { return n ? odd(n - 1) : 1; } \
                int odd(int n) { return n ? even(n - 1) : 0; } ||| out[i] = even(i);";
    write_case(&sandbox, "case", &kernel(text), &[OUT], &[ONE_GROUP]);
    let finding = sandbox
        .run("shrink case.toml --shrink-time 10s", 1)
        .only_finding();
    assert_blame(&finding, "library", "Recursive call");
}

fn write_counter(sandbox: &Sandbox) {
    let source = "global int total;
        kernel void add(global int *out) { static global int calls; total += 20 + ++calls; out[0] = 1; }
        kernel void k(global int *out) { out[1] = total; }";
    let launch = "global = [1], options = '-cl-std=CL3.0', args = ['out']";
    let add = format!("kernel = 'add', {launch}");
    let out = "name = 'out', type = 'i32', len = 2";
    write_case(sandbox, "case", source, &[out], &[&add, &add, launch]);
}

#[test]
fn a_device_with_no_variables_at_program_scope_does_not_fail_on_them() {
    let sandbox = Sandbox::with(&[POCL]);
    write_counter(&sandbox);
    // They came with PoCL 4.
    if pocl_major_version(&sandbox) <= 3 {
        sandbox
            .run("check case.toml", 3)
            .says("variables at program scope");
    } else {
        let run = sandbox.run("check case.toml", 0);
        assert_eq!(run.column("verdict"), ["pass"]);
    }
}

#[test]
#[cfg_attr(not(has_pocl_7), ignore = "needs ci/setup --all")]
fn with_extras_variables_at_program_scope_last_from_launch_to_launch_and_not_from_run_to_run() {
    let sandbox = Sandbox::with(&[&extra_driver("pocl-7.1").unwrap()]);
    write_counter(&sandbox);
    assert_eq!(
        sandbox.run("check case.toml", 0).column("verdict"),
        ["pass"]
    );
}

#[test]
#[cfg_attr(not(has_oclgrind), ignore = "needs Oclgrind")]
fn oclgrinds_word_alone_does_not_make_an_image_uninitialised() {
    let sandbox = Sandbox::with(&[OCLGRIND]);
    let source = "kernel void k(read_only image2d_t from, global int *out) {
        int i = get_global_id(0);
        out[i] = 0;
        if (read_imagef(from, (int2)(i, 0)).x > 0) out[i] = 1;
    }";
    let image = "name = 'from', type = 'f32', image = { size = [8, 1], channels = 'r' }, random = 1, input = true";
    let launch = "global = [8], local = [8], args = ['from', 'out']";
    write_case(&sandbox, "case", source, &[image, OUT], &[launch]);
    sandbox.run("check case.toml", 0).says("only Oclgrind");
}
