//! Checks per second in each class of size, against the naive way on the very same cases.

use std::fs;

use anyhow::Result;

use crate::Settings;
use crate::campaign::{Campaign, Row};

/// Each class as `run.json` names it, the power of two that is its most points, and how many of its cases run again.
const CLASSES: [(&str, u32, usize); 5] = [
    ("small", 14, 60),
    ("medium", 20, 10),
    ("large", 24, 5),
    ("huge", 28, 2),
    ("giant", 63, 1),
];

/// The seconds that these cases take with one process and one compile each, straight on the driver.
fn naive_seconds(settings: &Settings, sample: &[&Row]) -> Result<f64> {
    let table = tempfile::Builder::new().suffix(".csv").tempfile()?;
    let rows: String = sample
        .iter()
        .map(|row| format!("\"{}\"\n", row.case))
        .collect();
    fs::write(table.path(), format!("case\n{rows}"))?;
    let arguments = format!("check {} --worker-memory 0", table.path().display());
    let run = Campaign::run(settings, &arguments)?;
    Ok(run.rows.iter().map(|row| row.seconds).sum())
}

pub fn measure(settings: &Settings) -> Result<()> {
    let (seconds, seed) = (settings.seconds.unwrap_or(240), settings.seed);
    let arguments = format!(
        "fuzz --time {seconds}s --seed {seed} --target library --no-shrink --shrink-time 1ns"
    );
    let search = Campaign::run(settings, &arguments)?;

    println!(
        "| points | checks | median points | checks/s for one job | times the naive rate | on cases |\n|---|---|---|---|---|---|"
    );
    let mut least = 0;
    for (name, power, wanted) in CLASSES {
        let sizes = std::mem::replace(&mut least, (1 << power) + 1)..=1u64 << power;
        let is_own = |row: &&Row| row.verdict == "pass" && sizes.contains(&row.size());
        let mut rows: Vec<_> = search.rows.iter().filter(is_own).collect();
        if rows.is_empty() {
            continue;
        }
        // A run of neighbours holds whole families, so the sample has its share of the compiles.
        let count = wanted.min(rows.len());
        let sample = rows[(rows.len() - count) / 2..][..count].to_vec();
        let own_seconds: f64 = sample.iter().map(|row| row.seconds).sum();
        let ratio = naive_seconds(settings, &sample)? / own_seconds;
        let spent = |what: &str| search.number(&format!("/divisions/0/classes/{name}/{what}"));
        rows.sort_by_key(|row| row.size());
        println!(
            "| up to 2^{power} | {} | {} | {:.2} | {ratio:.1} | {count} |",
            spent("checks"),
            rows[rows.len() / 2].size(),
            spent("checks") / spent("seconds"),
        );
    }
    println!(
        "\nIn all: {:.2} plans/s compiled, and {:.1} plans/s screened, of which {:.1} on the built-in referee.",
        search.rate("plans"),
        search.rate("screened"),
        search.number("/coverage/refereed") / search.number("/search_seconds"),
    );
    Ok(())
}
