//! Runs that are split, and merged again.

use crate::support::{Finished, Sandbox};

fn shards(sandbox: &Sandbox, arguments: &str, code: i32) -> [String; 3] {
    [1, 2, 3].map(|part| {
        sandbox
            .run(&format!("{arguments} --shard {part}/3"), code)
            .folder()
    })
}

fn results(run: &Finished) -> Vec<[String; 3]> {
    let mut rows: Vec<_> = run
        .rows()
        .iter()
        .map(|row| ["case", "device", "verdict"].map(|key| row[key].clone()))
        .collect();
    rows.sort();
    rows
}

#[test]
fn shards_merge_into_the_whole_run_with_one_finding_for_one_fault() {
    let sandbox = Sandbox::new();
    sandbox.plant("f64 ? SCALED : NONE");
    sandbox.write("cases.csv", "n,prec\n2,\n3,\n4,\n2,f64\n3,f64\n4,f64\n5,\n");
    let arguments = "shrink cases.csv --library-path planted.so";
    let [one, two, three] = shards(&sandbox, arguments, 1);
    let merged = sandbox.run(&format!("report {one} {two} {three}"), 1);
    assert_eq!(results(&merged), results(&sandbox.run(arguments, 1)));
    assert_eq!(merged.only_finding()["hits"], 3);
}

#[test]
fn shards_of_a_search_do_not_overlap_and_a_missing_one_is_named() {
    let sandbox = Sandbox::new();
    let arguments = format!("fuzz --seed 1 --cases 12 {}", crate::support::SOUND);
    let [one, two, three] = shards(&sandbox, &arguments, 0);
    let merged = sandbox.run(&format!("report {one} {two} {three}"), 0);
    assert_eq!(results(&merged), results(&sandbox.run(&arguments, 0)));
    assert_eq!(merged.json("run.json")["counts"]["checks"], 12);
    sandbox
        .run(&format!("report {one} {three}"), 3)
        .says("Missing shards: 2/3");
}
