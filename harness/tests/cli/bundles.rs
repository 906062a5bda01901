//! What a bundle holds, and that each part reproduces the fault alone.

use std::fs::File;

use crate::support::{Sandbox, bundled, quick_driver};

#[test]
#[cfg_attr(not(has_oclgrind), ignore = "needs Oclgrind")]
fn a_wrong_result_reproduces_from_its_kernels_and_from_both_programs() {
    let sandbox = Sandbox::new();
    sandbox.plant("n % 3 == 0 && planar_out ? SCALED : NONE");
    let finding = sandbox
        .run("shrink n=6,out=planar,batch=2 --library-path planted.so", 1)
        .only_finding();
    let folder = finding["bundle"].as_str().unwrap();
    assert_eq!(finding["case"], "n=3,out=planar");

    assert_eq!(
        sandbox.run(&format!("check {folder}"), 1).column("verdict"),
        ["wrong"]
    );
    sandbox
        .run_c(&bundled(&finding, "repro.c"), quick_driver(), "")
        .expect(1)
        .says("expected");
    sandbox
        .run_c(
            &bundled(&finding, "repro_library.c"),
            quick_driver(),
            "planted.so",
        )
        .expect(1);
    sandbox
        .run_c(&bundled(&finding, "repro_library.c"), quick_driver(), "")
        .expect(0);
    sandbox
        .run_c(&bundled(&finding, "repro.c"), "libabsent.so", "")
        .expect(2);

    let readme = sandbox.read(&bundled(&finding, "README.md"));
    for part in [
        "clFFT 2.12.2",
        "Oclgrind",
        "Nearest passing case",
        "| expected | actual |",
        "outputs.svg",
        "Checked: exit code 1",
    ] {
        assert!(
            readme.contains(part) && !readme.contains("Not as expected"),
            "no {part} in:\n{readme}"
        );
    }
    let mut archive =
        zip::ZipArchive::new(File::open(sandbox.path(&format!("{folder}.zip"))).unwrap()).unwrap();
    archive.extract(sandbox.path("unpacked")).unwrap();
    sandbox.run(
        &format!("check unpacked/{}", finding["id"].as_str().unwrap()),
        1,
    );
}

#[test]
fn an_abort_in_the_planner_has_no_kernel_and_a_program_that_aborts() {
    let sandbox = Sandbox::new();
    let finding = sandbox
        .run("shrink n=131072,ostride=3,batch=2 --no-baseline", 1)
        .only_finding();
    assert_eq!(
        (&finding["case"], &finding["blame"]),
        (&"n=131072,ostride=2".into(), &"library".into())
    );
    assert!(
        !sandbox.path(&bundled(&finding, "original")).exists()
            && !sandbox.path(&bundled(&finding, "repro.c")).exists()
    );
    sandbox
        .run_c(&bundled(&finding, "repro_library.c"), quick_driver(), "")
        .expect(-1)
        .says("Assertion");
    let readme = sandbox.read(&bundled(&finding, "README.md"));
    assert!(readme.contains("needs a build with assertions"), "{readme}");
    assert_eq!(
        sandbox
            .run(&format!("check {} --no-baseline", bundled(&finding, "")), 1)
            .column("verdict"),
        ["crash"]
    );
}

#[test]
fn a_fault_in_host_code_is_checked_through_its_case() {
    let sandbox = Sandbox::new();
    sandbox.plant("n == 2 ? CLOBBER : NONE");
    let finding = sandbox
        .run("shrink n=2 --library-path planted.so", 1)
        .only_finding();
    let run = sandbox.run(
        &format!("check {} --library-path planted.so", bundled(&finding, "")),
        1,
    );
    assert_eq!(
        (run.column("case"), run.column("verdict")),
        (vec!["n=2".into()], vec!["input-clobbered".into()])
    );
}

#[test]
fn the_library_program_agrees_with_the_real_clfft_on_every_feature() {
    for case in [
        "n=4x3,kind=c2r,batch=2,in=planar,pre=struct,post=mul,data=tone,seed=3",
        "n=6x2,kind=r2c,prec=f64,batch=2,place=in,pre=local,post=struct,data=wide",
        "n=33,dir=inv,out=planar,ostride=2,scale=0.1,pre=scalar,tmp=user,data=ramp",
        "n=2x2x3,batch=2,istride=2x4x8,idist=1,nomemalloc,data=impulse",
        "n=64x32,place=in,transposed,data=constant",
    ] {
        // The budget ends at once, so the bundle is of this very case.
        let sandbox = Sandbox::new();
        sandbox.plant("BAD_STATUS");
        let finding = sandbox
            .run(
                &format!("shrink {case} --shrink-time 1ns --library-path planted.so"),
                1,
            )
            .only_finding();
        assert_eq!(finding["case"], case);
        sandbox
            .run_c(&bundled(&finding, "repro_library.c"), quick_driver(), "")
            .expect(0)
            .says("PASS");
    }
}

#[test]
fn an_edited_kernel_case_gets_its_own_kernel_in_the_same_folder() {
    let sandbox = Sandbox::new();
    let launch = "[[launch]]\nkernel = 'k'\nglobal = [1]\nargs = ['out']";
    let buffer = "[[buffer]]\nname = 'out'\ntype = 'i32'\nlen = 1\nexpect = [1]";
    sandbox.write(
        "case.toml",
        format!("format = 1\nsource = 'k.cl'\n{buffer}\n{launch}"),
    );
    // The second run has no time to reduce, so the first one's kernel is the shorter.
    for (name, time) in [("first_bug", "20s"), ("other_bug", "1ns")] {
        sandbox.write(
            "k.cl",
            format!("kernel void k(global int *out) {{ *out = {name}; }}"),
        );
        let finding = sandbox
            .run(&format!("shrink case.toml --shrink-time {time}"), 1)
            .only_finding();
        assert!(
            sandbox
                .read(&bundled(&finding, "original/kernel.cl"))
                .contains(name)
        );
        let reduced = finding["reduced_kernel"].as_str();
        assert!(
            reduced.is_none_or(|kernel| kernel.contains(name)),
            "{finding}"
        );
    }
}
