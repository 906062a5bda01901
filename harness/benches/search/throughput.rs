//! Plans and checks per second, against the naive way.

use std::collections::HashSet;

use anyhow::Result;

use crate::Settings;
use crate::campaign::{Campaign, Row};

/// Cases as they are drawn, each in a process of its own, straight on the driver.
const NAIVE: &str = "--screen 0 --reuse 0 --direct --worker-memory 0";

/// The quartiles, and the ninth decile.
fn spread(mut values: Vec<u64>) -> String {
    values.sort_unstable();
    let at = |percent: usize| {
        values
            .get(values.len() * percent / 100)
            .copied()
            .unwrap_or(0)
            .to_string()
    };
    [25, 50, 75, 90].map(at).join(" / ")
}

pub fn measure(settings: &Settings) -> Result<()> {
    let seconds = settings.seconds.unwrap_or(150);
    let fuzz = |seconds: u64, options: &str| {
        Campaign::run(
            settings,
            &format!(
                "fuzz --time {seconds}s --seed {} --no-shrink --shrink-time 1ns {options}",
                settings.seed
            ),
        )
    };
    let (naive, guided, screening) = (
        fuzz(seconds, NAIVE)?,
        fuzz(seconds, "")?,
        fuzz(seconds, "--screen-only")?,
    );

    println!(
        "| search | plans/s | checks/s | distinct checks | points per plan, at 25/50/75/90% | kernels per plan |\n|---|---|---|---|---|---|"
    );
    for (name, run) in [("naive", &naive), ("fftfuzz", &guided)] {
        let judged: Vec<&Row> = run
            .rows
            .iter()
            .filter(|row| !row.kernels.is_empty())
            .collect();
        let mut seen = HashSet::new();
        let plans: Vec<_> = judged
            .iter()
            .filter(|row| seen.insert(row.plan()))
            .collect();
        println!(
            "| {name} | {:.2} | {:.2} | {} of {} | {} | {:.1} |",
            run.rate("plans"),
            run.rate("checks"),
            judged
                .iter()
                .map(|row| &row.case)
                .collect::<HashSet<_>>()
                .len(),
            judged.len(),
            spread(
                plans
                    .iter()
                    .map(|row| row.lengths().iter().product())
                    .collect()
            ),
            plans
                .iter()
                .map(|row| row.kernels.split(' ').count())
                .sum::<usize>() as f64
                / plans.len() as f64,
        );
    }
    let ratio = |count: &str| guided.rate(count) / naive.rate(count);
    println!(
        "\nAgainst naive: {:.1} times the plans, and {:.1} times the checks.",
        ratio("plans"),
        ratio("checks")
    );
    println!(
        "Screening alone: {:.0} plans/s, {:.0} times naive.",
        screening.rate("screened"),
        screening.rate("screened") / naive.rate("plans")
    );
    let effort = |name: &str| guided.number(&format!("/effort/{name}_seconds"));
    println!(
        "The harness's own share of processor time: {:.1}%, with screening's {:.1}% aside.",
        100.0 * effort("harness") / (effort("cpu") - effort("screening")),
        100.0 * effort("screening") / effort("cpu"),
    );
    Ok(())
}
