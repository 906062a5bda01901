//! `sweep`: whole, in shards and resumed.

use crate::support::Sandbox;

const SWEEP: &str = "sweep --device builtin --where n=15..18 --where prec=f32,f64";

#[test]
fn a_sweep_runs_each_case_once_and_finds_the_one_bad_length() {
    let sandbox = Sandbox::new();
    sandbox.plant("n == 18 && f64 ? SCALED : NONE");
    let run = sandbox.run(&format!("{SWEEP} --library-path planted.so --no-shrink"), 1);
    assert_eq!(run.only_finding()["case"], "n=18,prec=f64");
    let verdicts = "pass pass pass pass pass unsupported unsupported wrong";
    assert_eq!(run.column("verdict").join(" "), verdicts);
}

#[test]
fn the_shards_of_a_sweep_make_the_whole_and_one_that_was_cut_short_resumes() {
    let sandbox = Sandbox::new();
    let [one, two] = [1, 2].map(|part| {
        let shard = sandbox.run(&format!("{SWEEP} --shard {part}/2"), 0);
        shard.folder()
    });
    let (info, results) = (format!("{two}/run.json"), format!("{two}/results.csv"));
    sandbox.write(&info, sandbox.read(&info).replace("complete", "running"));
    let rows = sandbox.read(&results);
    let kept: String = rows.split_inclusive('\n').take(2).collect();
    sandbox.write(&results, kept);
    assert_eq!(
        sandbox
            .run(&format!("sweep --resume {two}"), 0)
            .rows()
            .len(),
        4
    );
    let merged = sandbox.run(&format!("report {one} {two}"), 0);
    assert_eq!(merged.column("case"), sandbox.run(SWEEP, 0).column("case"));
    sandbox
        .run(&format!("report {one}"), 3)
        .says("Missing shards: 2/2");
}
