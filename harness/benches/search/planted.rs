//! The time that a search takes to find each fault of `planted.csv`.
//!
//! Every search runs on the sound library, so no mutation can give its guidance a hint. Afterwards
//! the cases that reach a fault run again with the fault in place, in their order, until one fails.

use std::collections::HashSet;
use std::path::Path;
use std::process::Command;

use anyhow::{Result, ensure};
use rayon::prelude::*;
use serde::Deserialize;

use crate::Settings;
use crate::campaign::{Campaign, Row, command};

const SEEDS: u64 = 3;
/// The search with no guidance gets this many times as long.
const PATIENCE: u64 = 3;
/// The most plans of one search on which a fault is tried.
const TRIES: usize = 4;

#[derive(Deserialize)]
struct Fault {
    kernel: String,
    /// With spaces between: a key, `KEY=VALUE`, `radix=PRIME`, `2D` or `3D`.
    features: String,
    mutation: String,
}

/// How one search fares with one fault.
#[derive(Clone, Copy)]
struct Hunt {
    /// Infinite if it was not found.
    found_at: f64,
    tries: usize,
}

impl Fault {
    fn is_reached_by(&self, row: &Row) -> bool {
        let has = |feature: &str| match feature.split_once('=') {
            Some(("radix", prime)) => prime
                .parse()
                .is_ok_and(|prime| row.lengths().iter().any(|n| n.is_multiple_of(prime))),
            Some((key, value)) => row.get(key) == Some(value),
            None => feature == format!("{}D", row.lengths().len()) || row.get(feature).is_some(),
        };
        // Under a persona, launches go to the recorder, where the mutant cannot tell kernels apart.
        row.verdict == "pass"
            && row.get("persona").is_none()
            && row.launches(&self.kernel)
            && self.features.split_whitespace().all(has)
    }

    fn hunt(&self, settings: &Settings, run: &Campaign, folder: &Path) -> Result<Hunt> {
        let (mut seen, mut tries) = (HashSet::new(), 0);
        for row in run
            .rows
            .iter()
            .filter(|row| self.is_reached_by(row) && seen.insert(row.plan()))
            .take(TRIES)
        {
            let mut check = command(
                settings,
                &format!(
                    "check {} --no-baseline --jobs 1 --shrink-time 1ns --timeout 20s",
                    row.case
                ),
                folder,
            );
            check.arg("--library-path").arg(folder.join("mutant.so"));
            // Nothing is timed here, so kernels that are not mutated need only one compile.
            check
                .env_remove("POCL_KERNEL_CACHE")
                .env("POCL_CACHE_DIR", folder.join("cache"));
            let status = check
                .envs([
                    ("MUTANT_KERNEL", &self.kernel),
                    ("MUTANT_CHANGE", &self.mutation),
                ])
                .status()?;
            ensure!(
                matches!(status.code(), Some(0 | 1)),
                "the check of {} ended with {status}",
                row.case
            );
            tries += 1;
            if !status.success() {
                return Ok(Hunt {
                    found_at: row.seen_at,
                    tries,
                });
            }
        }
        Ok(Hunt {
            found_at: f64::INFINITY,
            tries,
        })
    }
}

fn nth_smallest(values: impl Iterator<Item = f64>, count: usize) -> f64 {
    let mut values: Vec<_> = values.collect();
    values.sort_by(f64::total_cmp);
    values[count - 1]
}

pub fn measure(settings: &Settings) -> Result<()> {
    let folder = tempfile::tempdir()?;
    std::fs::write(folder.path().join("mutant.c"), include_str!("mutant.c"))?;
    let build =
        "-shared -fPIC -o mutant.so mutant.c -Wl,--no-as-needed -l:libclFFT.so.2 -l:libOpenCL.so.1";
    ensure!(
        Command::new("cc")
            .current_dir(&folder)
            .args(build.split(' '))
            .status()?
            .success(),
        "the mutant does not build"
    );
    let faults: Vec<Fault> = csv::Reader::from_reader(&include_bytes!("planted.csv")[..])
        .deserialize()
        .collect::<Result<_, _>>()?;

    let seconds = settings.seconds.unwrap_or(180);
    let sides = [
        ("guided", seconds, ""),
        ("unguided", PATIENCE * seconds, "--screen 0"),
    ];
    let mut runs = Vec::new();
    for (_, seconds, options) in sides {
        for seed in settings.seed..settings.seed + SEEDS {
            runs.push(Campaign::run(
                settings,
                &format!(
                    "fuzz --time {seconds}s --seed {seed} --no-shrink --shrink-time 1ns {options}"
                ),
            )?);
        }
    }
    let hunt_all = |fault: &Fault| {
        runs.par_iter()
            .map(|run| fault.hunt(settings, run, folder.path()))
            .collect::<Result<Vec<_>>>()
    };
    let hunts = faults
        .par_iter()
        .map(hunt_all)
        .collect::<Result<Vec<_>>>()?;

    println!(
        "| kernel | features | mutation | found at, guided | unguided |\n|---|---|---|---|---|"
    );
    let mut live = Vec::new();
    for (
        Fault {
            kernel,
            features,
            mutation,
        },
        hunts,
    ) in faults.iter().zip(&hunts)
    {
        let is_launched = runs
            .iter()
            .flat_map(|run| &run.rows)
            .any(|row| row.launches(kernel));
        let is_inert = hunts.iter().all(|hunt| hunt.found_at.is_infinite())
            && (!is_launched || hunts.iter().map(|hunt| hunt.tries).sum::<usize>() >= TRIES);
        let inertia = if is_launched {
            "changes nothing |"
        } else {
            "no plan has this kernel |"
        };
        let times = |side: &[Hunt]| {
            side.iter()
                .map(|hunt| format!("{:.1}", hunt.found_at))
                .collect::<Vec<_>>()
                .join(", ")
        };
        let times = hunts
            .chunks(SEEDS as usize)
            .map(times)
            .collect::<Vec<_>>()
            .join(" | ");
        println!(
            "| {kernel} | {features} | {mutation} | {} |",
            if is_inert { inertia } else { &times }
        );
        live.extend((!is_inert).then_some(hunts));
    }
    println!(
        "\n{} faults, and {} more that change nothing.\n",
        live.len(),
        faults.len() - live.len()
    );
    summarise(&live, [sides[0].1, sides[1].1]);
    Ok(())
}

/// `faults` has the hunts of each fault: the guided ones, and then the others. `seconds` is the length of each side's searches.
fn summarise(faults: &[&Vec<Hunt>], seconds: [u64; 2]) {
    let sides = [0, 1].map(|side| side * SEEDS as usize..(side + 1) * SEEDS as usize);
    let times = |run: usize| faults.iter().map(move |hunts| hunts[run].found_at);
    let found = sides
        .clone()
        .map(|runs| Vec::from_iter(runs.map(|run| times(run).filter(|at| at.is_finite()).count())));
    println!(
        "Guided: {:?} found in {} s. Unguided: {:?} in {} s.\n",
        found[0], seconds[0], found[1], seconds[1]
    );
    println!("| share found | median time, guided | unguided |\n|---|---|---|");
    for percent in [50, 80, 90, 95] {
        let needed = (faults.len() * percent).div_ceil(100);
        let [guided, unguided] = [0, 1].map(|side| {
            let each = sides[side]
                .clone()
                .map(|run| nth_smallest(times(run), needed));
            let median = nth_smallest(each, SEEDS.div_ceil(2) as usize);
            if median.is_finite() {
                format!("{median:.0} s")
            } else {
                format!("over {} s", seconds[side])
            }
        });
        println!("| {percent}% | {guided} | {unguided} |");
    }
}
