//! `report`, `diff`, and the files that people read.

use std::os::unix::fs::MetadataExt;
use std::process::Command;

use crate::support::{Finished, OCLGRIND, POCL, Sandbox};

const CHROMIUM: &str = "--headless --disable-gpu --no-first-run --disable-background-networking \
                        --disable-component-update --user-data-dir=profile --dump-dom";

fn chromium(sandbox: &Sandbox) -> Command {
    let mut chromium = sandbox.program("chromium");
    chromium.args(CHROMIUM.split(' '));
    // Chromium's own sandbox does not start for root.
    if std::fs::metadata("/proc/self").unwrap().uid() == 0 {
        chromium.arg("--no-sandbox");
    }
    chromium
}

#[test]
fn diff_lists_regressions_fixes_and_shifts_and_fails_only_on_a_regression() {
    let sandbox = Sandbox::new();
    sandbox.plant("n == 2 ? SCALED : NONE");
    let good = sandbox.run("check n=2 n=3", 0);
    let bad = sandbox
        .run("check n=2 n=3 --library-path planted.so", 1)
        .folder();
    sandbox
        .run(&format!("diff {} {bad}", good.folder()), 1)
        .says("Regressions: 1")
        .says("pass -> wrong  n=2");
    sandbox
        .run(&format!("diff {bad} {}", good.folder()), 0)
        .says("Fixes: 1");

    let error = &good
        .rows()
        .into_iter()
        .find(|row| row["case"] == "n=3")
        .unwrap()["error_eps"];
    sandbox.write(
        "later/results.csv",
        good.file("results.csv")
            .replace(&format!("pass,{error},"), "pass,5.5,"),
    );
    ["run.json", "findings.json"]
        .iter()
        .for_each(|name| sandbox.write(&format!("later/{name}"), good.file(name)));
    sandbox
        .run(&format!("diff {} later", good.folder()), 0)
        .says("-> 5.5 ε  n=3");
    sandbox
        .run(
            &format!("diff {bad} {}", sandbox.run("check n=4", 0).folder()),
            3,
        )
        .says("no tested case in common");
}

#[test]
#[cfg_attr(not(has_oclgrind), ignore = "needs Oclgrind")]
fn report_merges_one_fault_into_one_finding_and_flags_divergence() {
    let sandbox = Sandbox::with(&[OCLGRIND, POCL]);
    sandbox.plant("n == 2 ? SCALED : NONE");
    let one = sandbox
        .run("check n=131072,ostride=2 n=2 --device Oclgrind --no-baseline --out one --library-path planted.so", 1)
        .folder();
    let other = sandbox
        .run(
            "check n=131072,ostride=3 n=2 --device PoCL --no-baseline --out other",
            1,
        )
        .folder();
    let merged = sandbox.run(&format!("report {one} {other}"), 1);
    merged.says("diverge: 1").says("n=2: wrong on Oclgrind");
    let abort = merged
        .findings()
        .into_iter()
        .find(|finding| finding["verdict"] == "crash")
        .unwrap();
    assert_eq!(
        (
            merged.rows().len(),
            merged.findings().len(),
            abort["devices"].as_array().unwrap().len()
        ),
        (4, 2, 2)
    );
    assert_eq!(
        merged
            .rows()
            .iter()
            .filter(|row| abort["id"] == row["finding"])
            .count(),
        2
    );
}

#[test]
fn a_build_log_stays_text_in_every_report() {
    let sandbox = Sandbox::new();
    sandbox.write("=k.cl", "#error =1+1 </script><b>&\nkernel void k() {}");
    sandbox.write(
        "=k.toml",
        "format = 1\nsource = '=k.cl'\n[[launch]]\nkernel = 'k'\nglobal = [1]\n",
    );
    let run = sandbox.run("check =k.toml", 1);
    let row = &run.rows()[0];
    assert_eq!(
        (&*row["case"], &*row["detail"]),
        ("'=k.toml", "'=1+1 </script><b>&")
    );
    assert!(
        run.file("junit.xml")
            .contains("&lt;/script&gt;&lt;b&gt;&amp;")
    );
    assert!(!run.file("index.html").contains("</script><b>"));
}

#[test]
#[ignore = "needs Chromium"]
fn the_page_shows_a_hundred_thousand_rows_a_page_at_a_time_in_a_browser() {
    let sandbox = Sandbox::new();
    let small = sandbox.run("check n=2", 0);
    let results = small.file("results.csv");
    let (header, row) = results.split_once('\n').unwrap();
    let rows: String = (1..=100_000)
        .map(|batch| row.replacen("n=2", &format!("\"n=2,batch={batch}\""), 1))
        .collect();
    sandbox.write("large/results.csv", format!("{header}\n{rows}"));
    ["run.json", "findings.json"]
        .iter()
        .for_each(|name| sandbox.write(&format!("large/{name}"), small.file(name)));
    // The script chooses a cell of the matrix and then searches, as a reader would.
    let reader = "<script>const say = (name) => document.body.append(`${name}: ${element('position').textContent};`);
        say('first'); [...document.querySelectorAll('.matrix tr')].find((row) => row.textContent.includes('1000 or more')).querySelector('a').click();
        say('cell'); filters.text.value = 'batch=9999'; filters.text.dispatchEvent(new Event('input', { bubbles: true })); say('search');</script>";
    sandbox.write(
        "page.html",
        sandbox.run("report large", 0).file("index.html") + reader,
    );
    let page = sandbox
        .finish(chromium(&sandbox).arg(sandbox.path("page.html")))
        .expect(0)
        .text;
    for seen in [
        "first: 1 to 100 of 100000;",
        "cell: 1 to 100 of 99001;",
        "search: 1 to 1 of 1;",
    ] {
        assert!(page.contains(seen), "no {seen}");
    }
}

/// A run with one finding, an abort, which has a bundle.
fn run_with_bundle(sandbox: &Sandbox) -> Finished {
    sandbox.write("cases.csv", "n,ostride\n2,\n131072,2\n");
    sandbox.run("shrink cases.csv --no-baseline --shrink-time 1ns", 1)
}

#[test]
fn the_page_holds_the_bug_report_and_what_was_not_tested_and_junit_has_the_detail_in_its_body() {
    let run = run_with_bundle(&Sandbox::new());
    let page = run.file("index.html");
    for part in [
        "<h1>Failed assertion",
        "blame: ",
        "No device has a result for",
    ] {
        assert!(page.contains(part), "no {part}");
    }
    assert!(run.file("junit.xml").contains(">crash: SIGABRT"));
}

#[test]
#[ignore = "needs Chromium"]
fn the_page_sorts_filters_links_and_keeps_its_state_in_the_address_on_a_phone() {
    let sandbox = Sandbox::new();
    let run = run_with_bundle(&sandbox);
    let mut results = run.file("results.csv");
    for batch in 1..=19_998 {
        let precision = if batch % 2 == 0 { ",prec=f64" } else { "" };
        results += &format!(
            "\"n=3x5x7{precision},dir=inv,batch={batch},in=planar,out=planar,istride=2x8x48,ostride=3x12x72,pre=struct,post=scalar\",\
             clFFT 2.12.2,Oclgrind 21.10: Oclgrind Simulator,pass,0.5,6,{batch},,,false,fft,0,210,0,,\n"
        );
    }
    sandbox.write(&format!("{}/results.csv", run.folder()), results);
    let page = sandbox
        .run(&format!("report {}", run.folder()), 1)
        .file("index.html");
    sandbox.write("page.html", page + include_str!("reader.html"));
    let mut chromium = chromium(&sandbox);
    chromium.args([
        "--window-size=400,800",
        "--force-dark-mode",
        "--blink-settings=preferredColorScheme=0",
        "--virtual-time-budget=20000",
    ]);
    let file = sandbox.path("page.html");
    chromium.arg(format!(
        "file://{}#results?text=f64&sort=-time&page=1",
        file.display()
    ));
    let page = sandbox.finish(&mut chromium).expect(0).text;
    let notes = page.rsplit("</script>").next().unwrap();
    for seen in [
        "shared: 101 to 200 of 9999, 19798.00;",
        "fits: true; dark: true;",
        "default: 1 to 100 of 10001;",
        "failures: 1 to 1 of 1;",
        "back: 1 to 100 of 10001 [];",
        "signal: 1 to 1 of 1;",
        "link: Failed assertion",
        "finding: 1 to 1 of 1;",
    ] {
        assert!(notes.contains(seen), "no {seen} in {notes}");
    }
}

#[test]
#[ignore = "needs Chromium"]
fn thirty_findings_fit_two_screens_in_order_of_harm_and_work_by_keyboard() {
    let sandbox = Sandbox::with(&["builtin"]);
    sandbox.plant("n == 2 ? BAD_STATUS : n == 4 ? SCALED : NONE");
    let run = sandbox.run("check n=2 n=4 n=40 n=17 --library-path planted.so", 1);
    let mut findings = run.findings();
    findings.sort_by_key(|finding| finding["verdict"] == "wrong");
    for number in 2..30 {
        let mut known = findings[0].clone();
        (known["id"], known["known"]) = (format!("other-{number}").into(), true.into());
        (known["known_as"], known["advisory"]["blame"]) = (known["id"].clone(), "driver".into());
        known["reduced_kernel"] = "line;\n".repeat(1400).into();
        findings.insert(0, known);
    }
    let file = serde_json::json!({ "format": 1, "findings": findings });
    sandbox.write(&format!("{}/findings.json", run.folder()), file.to_string());
    let page = sandbox
        .run(&format!("report {0} {0}", run.folder()), 1)
        .file("index.html");
    sandbox.write("page.html", page + include_str!("overview.html"));
    let mut chromium = chromium(&sandbox);
    chromium.args(["--window-size=1280,800", "--virtual-time-budget=20000"]);
    let page = sandbox
        .finish(chromium.arg(sandbox.path("page.html")))
        .expect(0)
        .text;
    let notes = page.rsplit("</script>").next().unwrap();
    for seen in [
        "order: wrong api-error; screens: 2; open: 0;",
        "counts: true; rows: 1 row; blame: true;",
        "new: 2 of 30.; exact: 1 of 30. 1 to 1 of 1;",
        "focus: SUMMARY; kept: n=4;",
        "copied: fftfuzz check n=4;",
        "cell: results; not run: true; headings: sticky;",
    ] {
        assert!(notes.contains(seen), "no {seen} in {notes}");
    }
}
