//! Kernels compute what OpenCL C says, also where their work-items part ways.

use crate::support::{assert_all_hold, results};

#[test]
fn integers_promote_wrap_and_shift() {
    assert_all_hold(
        "uchar c = 200 + i; int n = i - 7; uint u = i;",
        &[
            "c + c == 400 && (uchar)(c + c) == 144 && (char)c == -56",
            "n / 2 == -3 && n % 2 == -1 && n >> 1 == -4",
            "u - 1 == UINT_MAX && n > u && (long)n < u",
            "(1 << (33 + i)) == 2 && (1L << (33 + i)) == 0x200000000",
            "~c == -201 && -u == 0 && !n == 0",
            "(c += 100) == 44 && c++ == 44 && --c == 44",
            "(bool)n == 1 && (int)(n * 0.5f) == -3",
            "sizeof(c + c) == 4 && sizeof(float3) == 16 && vec_step(int3) == 4",
            "'\\n' == 10 && 010 == 8 && 0x1.8p1f == 3 && sizeof(0x80000000) == 4",
        ],
    );
}

#[test]
fn vectors_have_swizzles_literals_and_masks() {
    assert_all_hold(
        "int4 v = (int4)(1, 2, 3, 4) + i; float2 f = (float2)(1, 2);",
        &[
            "all(v.wzyx == (int4)(v.hi.yx, 2, 1)) && v.even.y == 3 && v.s3 == 4",
            "all((v > 2) == (int4)(0, 0, -1, -1)) && all(!v == 0)",
            "(v.xy = v.yx, v.x == 2 && v.y == 1)",
            "(v = v.yzwx, all(v == (int4)(2, 3, 4, 1)))",
            "(v.odd.y = 9, v.w == 9)",
            "all((v > 2 ? v : -v) == (int4)(-1, -2, 3, 4))",
            "all((v && (int4)(0, 1, 0, 1)) == (int4)(0, -1, 0, -1))",
            "((float4)(f, f) * 2).w == 4 && (f++, f.y == 3)",
            "((uchar2)(200) + (uchar2)(100 + i)).x == 44",
        ],
    );
}

#[test]
fn each_element_has_its_own_shift_count_and_mask_whatever_their_type() {
    assert_all_hold(
        "int2 v = (int2)(1, 2) + i; constant int2 shifted = (int2)(1, 2) << (uint2)(3, 4);",
        &[
            "all(v << (uint2)(3, 4) == (int2)(8, 32))",
            "all(shifted == (int2)(8, 32))",
            "(v <<= (uchar2)(0, 1), v.x == 1 && v.y == 4)",
            "all(select(v, -v, (uint2)(0, UINT_MAX)) == (int2)(1, -2))",
        ],
    );
}

#[test]
fn a_scalar_in_an_initialiser_is_widened_to_its_vector() {
    assert_all_hold(
        "uint3 grid[2][2] = { { 0, 1 }, { 2 } }; int2 row[] = { 1, 2, { 3, 4 } };
         struct { uint3 a; ushort2 b[1]; int4 c; } r = { 5, { 6 }, 7 };",
        &[
            "grid[i][0].y == 0 && grid[i][1].z == 1 && grid[1][i].z == 2 && grid[1][1].x == 0",
            "sizeof row == 24 && row[i].y == 1 && row[1].x == 2 && row[2].y == 4",
            "r.a.z == 5 && r.b[i].y == 6 && r.c.w == 7",
        ],
    );
}

#[test]
fn aggregates_are_laid_out_initialised_and_copied() {
    assert_all_hold(
        "typedef struct { char c; int a[2]; float2 v; } rec;
         struct __attribute__((packed)) tight { char c; int n; } t = { 1, 2 };
         rec r = { 1, 2, 3, (float2)(4, 5) }, s = { .a[1] = 7 }, all[2] = { r };
         union { float f; uint u; uchar b[4]; } u = { 1.0f }, w = u;
         int grid[][2] = { 1, 2, { 3 }, [3] = { 4, 5 } }; char text[] = \"a\" \"b\";
         enum { A, B = 5, C };",
        &[
            "sizeof r == 24 && sizeof t == 5 && t.n == 2 && C == 6",
            "r.a[1 + i] == 3 && r.v.y == 5 && s.c == 0 && s.a[1] == 7",
            "all[i].v.x == 4 && all[1].a[i] == 0",
            "(s = r, r.c = 9, s.c == 1 && (&s)->a[0] == 2)",
            "w.u == 0x3f800000 && w.b[3] == 0x3f",
            "sizeof grid == 32 && grid[1][i] == 3 && grid[2][1] == 0 && grid[3][1] == 5",
            "sizeof text == 3 && text[1 + i] == 'b'",
            "((rec){ .c = 4 }).c == 4",
        ],
    );
}

#[test]
fn pointers_reach_variables_in_registers_and_in_memory() {
    let prelude = "void swap(int *a, int *b) { int t = *a; *a = *b; *b = t; }
                   int stale(int copy, int *p) { *p = 0; return copy; }
                   constant int table[] = { 10, 20, 30, 40 };";
    let run = |body| results(prelude, body, 4);
    assert_eq!(
        run("int a = i, b = 9; swap(&a, &b); o[i] = a * 10 + b;"),
        [90, 91, 92, 93]
    );
    assert_eq!(
        run("int a = i; int b = stale(a, &a); o[i] = a + b;"),
        [0, 1, 2, 3]
    );
    assert_eq!(
        run("int a[2] = { 5, 5 }; o[i] = a[i & 1] += stale(1, a + (i & 1));"),
        [1; 4]
    );
    assert_eq!(
        run("int a = 1, b = 2; int *p = i & 1 ? &a : &b; *p = 7; o[i] = a;"),
        [1, 7, 1, 7]
    );
    assert_eq!(
        run("int2 v = 0; ((int *)&v)[i & 1] = 5; o[i] = v.y;"),
        [0, 5, 0, 5]
    );
    assert_eq!(run("float f = 1; o[i] = *(int *)&f >> 23;"), [127; 4]);
    assert_eq!(
        run("constant int *p = table + 3; o[i] = p[-i] + (p - table);"),
        [43, 33, 23, 13]
    );
    assert_eq!(
        run("global int *p = o + i; *p++ = 1; p[-1] += p > o;"),
        [2; 4]
    );
    assert_eq!(
        run("int *p = (int[]){ 4, 5 }; int a = i + 1; o[i] = p[1] + a;"),
        [6, 7, 8, 9]
    );
    assert_eq!(
        run("int *p; p = (int[]){ 4, 5 }; int a = i + 1; o[i] = p[1] + a;"),
        [6, 7, 8, 9]
    );
}

#[test]
fn work_items_take_their_own_paths() {
    let run = |body| results("", body, 4);
    assert_eq!(
        run("if (i == 1) return; o[i] = i < 2 ? 5 : 6;"),
        [5, 0, 6, 6]
    );
    assert_eq!(
        run("int n = 0; while (n < i) n++; do n += 10; while (0); o[i] = n;"),
        [10, 11, 12, 13]
    );
    assert_eq!(
        run("for (int n = 0; ; n++) { if (n == 1) continue; if (n > i) break; o[i] += n + 1; }"),
        [1, 1, 4, 8]
    );
    assert_eq!(
        run(
            "switch (i) { case 0: o[i] += 1; case 2: o[i] += 2; break; default: o[i] = 9; case 3: o[i]++; }"
        ),
        [3, 10, 2, 1]
    );
    assert_eq!(
        run("int n = 0; i > 1 && n++; i > 2 || (n += 10); o[i] = n;"),
        [10, 10, 11, 1]
    );
}

#[test]
fn goto_runs_forwards_backwards_and_into_scopes() {
    let run = |body| results("", body, 4);
    assert_eq!(
        run("int n = 0; top: n += 2; if (n < 2 * i) goto top; o[i] = n;"),
        [2, 2, 4, 6]
    );
    assert_eq!(
        run("if (i & 1) goto in; o[i] = 1; if (0) { in: o[i] += 2; }"),
        [1, 2, 1, 2]
    );
    let late = "local int t[4]; if (i & 1) goto late; t[i] = i;
                meet: barrier(CLK_LOCAL_MEM_FENCE); o[i] = t[3 - i]; return;
                late: t[i] = -i; goto meet;";
    assert_eq!(run(late), [-3, 2, -1, 0]);
}

#[test]
fn functions_return_early_nest_and_return_structs() {
    let prelude = "typedef struct { int a, b; } pair;
                   int root(int n) { for (int r = 0; ; r++) if (r * r >= n) return r; }
                   int add(int a, int b) { return a + b; }
                   pair both(int n) { pair p = { n, -n }; return p; }";
    let run = |body| results(prelude, body, 4);
    assert_eq!(run("o[i] = 100 + root(5 * i);"), [100, 103, 104, 104]);
    assert_eq!(run("o[i] = add(add(i, 1), add(10, i));"), [11, 13, 15, 17]);
    assert_eq!(run("o[i] = both(i).b;"), [0, -1, -2, -3]);
}
