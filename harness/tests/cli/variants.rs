//! Variants and the emulated fault, on kernels as people write them.

use crate::support::{OCLGRIND, POCL, Sandbox, quick_driver};

/// Each kernel below reverses 1, 2, 3, 4 through local memory.
const CASE: &str = r#"format = 1
source = "kernel.cl"

[[buffer]]
name = "o"
type = "f32"
len = 4
expect = [4.0, 3.0, 2.0, 1.0]

[[launch]]
kernel = "mirror"
global = [4]
local = [4]
args = ["o", { local = 16 }]
options = "-DSHARED=__local -D N=4"
"#;

/// `top` precedes the kernel, and `declaration` declares the local memory that `row` names.
fn sandbox(drivers: &[&str], top: &str, declaration: &str, row: &str) -> Sandbox {
    let kernel = format!(
        "{top}
        __kernel void mirror(__global float *o, SHARED float *passed) {{
          {declaration}
          uint me = get_local_id(0);
          {row}[me] = me + 1;
          barrier(CLK_LOCAL_MEM_FENCE);
          o[me] = {row}[3 - me];
        }}"
    );
    let sandbox = Sandbox::with(drivers);
    sandbox.write("kernel.cl", kernel);
    sandbox.write("case.toml", CASE);
    sandbox
}

#[track_caller]
fn assert_cured_by_local_shift(top: &str, declaration: &str, row: &str) {
    let finding = sandbox(&[quick_driver()], top, declaration, row)
        .run("shrink case.toml --inject local-offset", 1)
        .only_finding();
    assert_eq!(finding["workarounds"], serde_json::json!(["local-shift"]));
    assert_eq!(finding["blame"], "driver");
}

#[test]
fn local_shift_cures_an_array_with_macros_in_its_declaration() {
    let top = "\u{feff}#define SPARE\n#define ROW(name) SHARED float name[N SPARE]";
    assert_cured_by_local_shift(top, "ROW(row);", "row");
}

#[test]
fn local_shift_cures_rows_that_typedefs_declare() {
    let top = "typedef float square[1][N]; typedef square tile;";
    assert_cured_by_local_shift(top, "SHARED tile rows;", "rows[0]");
}

#[test]
fn local_shift_cures_a_local_argument() {
    assert_cured_by_local_shift("", "", "passed");
}

#[test]
#[cfg_attr(not(has_oclgrind), ignore = "needs Oclgrind")]
fn variants_leave_each_driver_its_own_branch() {
    // The front end has no such macro, and in its own branch the work-items would race.
    let top = "#if defined(__clang__) && defined(cl_khr_fp64)
        #define WIDTH 4
        #define me me
        #else
        #define WIDTH 1
        #define get_local_id(axis) 0
        #endif";
    let sandbox = sandbox(&[OCLGRIND, POCL], top, "SHARED float row[WIDTH];", "row");
    sandbox.write("case.toml", CASE.replace("expect = ", "# "));
    for detail in sandbox.run("check case.toml", 0).column("detail") {
        assert!(detail.contains("local-shift, volatile-local"), "{detail}");
    }
}

#[test]
fn a_source_in_which_the_fault_cannot_be_emulated_does_not_pass_there() {
    let run = sandbox(
        &[quick_driver()],
        "",
        "__typeof__(o) same = o; SHARED float row[N];",
        "row",
    )
    .run("check case.toml --inject local-offset", 3);
    assert_eq!(run.column("verdict"), ["pass", "unsupported"]);
}
