//! The reducer, on kernels as applications write them.

use crate::support::{Sandbox, bundled};

const CASE: &str = r#"format = 1
source = "kernel.cl"

[[buffer]]
name = "in"
type = "f32"
len = 16
random = 1
input = true

[[buffer]]
name = "out"
type = "f32"
len = 16
fill = 0.0

[[launch]]
kernel = "butterflies"
global = [4]
local = [4]
args = ["in", "out"]
options = "-DITEMS=4"
"#;

const KERNEL: &str = "
#ifdef cl_khr_fp64
#pragma OPENCL EXTENSION cl_khr_fp64 : enable
#endif
#define SHARED __local
#define WAIT barrier(CLK_LOCAL_MEM_FENCE)
#define EACH(i) for (int i = 0; i < 2; i++)
typedef float real;
typedef struct { real re, im; } pair;

static size_t id(int axis) { if (axis == 0) { return get_local_id(0); } return 0; }
static pair make(real re, real im) { pair z; z.re = re; z.im = im; return z; }
static void butterfly(pair *a) {
  pair first = a[0];
  a[0] = make(first.re + a[1].re, first.im + a[1].im);
  a[1] = make(first.re - a[1].re, first.im - a[1].im);
}

__kernel void butterflies(__global const pair *in, __global pair *out) {
  if (id(0) >= ITEMS) return;
  SHARED real slots[2 * ITEMS];
  pair a[2];
  EACH(i) a[i] = in[id(0) + i * ITEMS];
  butterfly(a);
  EACH(i) slots[2 * id(0) + i] = a[i].re;
  WAIT;
  EACH(i) a[i].re = slots[id(0) + i * ITEMS];
  butterfly(a);
  EACH(i) out[id(0) + i * ITEMS] = a[i];
}";

/// The reduced kernel of the one finding.
fn reduced(case: &str, kernel: &str, options: &str) -> String {
    let sandbox = Sandbox::new();
    sandbox.write("case.toml", case);
    sandbox.write("kernel.cl", kernel);
    let run = sandbox.run(&format!("shrink case.toml {options}"), 1);
    sandbox.read(&bundled(&run.only_finding(), "reduced/kernel.cl"))
}

#[test]
fn macros_helpers_and_structs_are_reduced_away() {
    let kernel = reduced(CASE, KERNEL, "--inject local-offset");
    assert!(kernel.lines().count() <= 8, "{kernel}");
    assert!(
        kernel.contains("barrier") && !kernel.contains(['#']),
        "{kernel}"
    );
    assert!(!kernel.contains("pair"), "{kernel}");
}

#[test]
fn a_source_that_does_not_parse_is_reduced_too() {
    let case = CASE.replace(
        "fill = 0.0",
        "fill = 0.0\nexpect = [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0]",
    );
    let kernel = reduced(&case, &KERNEL.replace("WAIT;", "WAIT; *out = +;"), "");
    assert!(
        kernel.lines().count() <= 5 && kernel.contains("+;"),
        "{kernel}"
    );
}
