//! The share of the faults of `planted.csv` that a search has found, against time.
//!
//! All faults are planted at once, and each has a witness that must show it before anything is
//! measured. A fault is found when the search writes a new failure for a case that sets it off.

use std::collections::{BTreeSet, HashMap};
use std::fs;
use std::path::Path;
use std::process::Command;

use anyhow::{Result, ensure};
use serde::Deserialize;

use crate::Settings;
use crate::campaign::{Campaign, Row};

/// Asked which fault a case has, the wrapper returns this status plus the fault's number.
const FIRST_STATUS: usize = 7000;
/// Each search's name, its options, and what is added to the first seed.
const SEARCHES: [(&str, &str, u64); 6] = [
    ("default", "", 0),
    ("second seed", "", 1),
    ("third seed", "", 2),
    ("screening alone", "--screen 1", 0),
    ("novelty alone", "--screen-share 0", 0),
    ("neither", "--screen 0", 0),
];

#[derive(Deserialize)]
struct Fault {
    group: String,
    /// A C expression over the variables of `planted.c`.
    trigger: String,
    value: String,
    witness: String,
}

/// For each fault, when one search found it. That is infinite if it did not.
type Times = Vec<f64>;

/// The library with every fault in it.
struct Planted<'a> {
    settings: &'a Settings,
    folder: &'a Path,
}

impl Planted<'_> {
    fn build(&self, faults: &[Fault]) -> Result<()> {
        let line = |(number, fault): (usize, &Fault)| {
            format!("FAULT({number}, {}, {})\n", fault.trigger, fault.value)
        };
        let lines: String = faults.iter().enumerate().map(line).collect();
        fs::write(self.folder.join("faults.h"), lines)?;
        fs::write(self.folder.join("planted.c"), include_str!("planted.c"))?;
        let status = Command::new("cc")
            .current_dir(self.folder)
            .arg(format!("-DFIRST_STATUS={FIRST_STATUS}"))
            .args("-shared -fPIC -o planted.so planted.c -Wl,--no-as-needed -l:libclFFT.so.2 -l:libOpenCL.so.1".split(' '))
            .status()?;
        ensure!(status.success(), "the planted library does not build");
        Ok(())
    }

    fn options(&self) -> String {
        let library = self.folder.join("planted.so");
        format!(
            "--library-path {} --no-shrink --shrink-time 1ns",
            library.display()
        )
    }

    /// Checks `cases` on the built-in referee, which takes no compile.
    fn check(&self, cases: &BTreeSet<&str>, variables: &[(&str, &str)]) -> Result<Vec<Row>> {
        let table = self.folder.join("cases.csv");
        let rows: String = cases.iter().map(|case| format!("\"{case}\"\n")).collect();
        fs::write(&table, format!("case\n{rows}"))?;
        let arguments = format!("check {} {}", table.display(), self.options());
        let settings = Settings {
            device: "builtin".to_owned(),
            ..self.settings.clone()
        };
        Ok(Campaign::run_with(&settings, &arguments, variables, None)?.rows)
    }

    /// The number of the fault that each case sets off, if it sets one off.
    fn faults_of(&self, cases: &BTreeSet<&str>) -> Result<HashMap<String, usize>> {
        let number = |row: Row| {
            let mut words = row.detail.split(|letter: char| !letter.is_ascii_digit());
            let status =
                words.find_map(|word| word.parse::<usize>().ok()?.checked_sub(FIRST_STATUS))?;
            (row.verdict == "api-error").then_some((row.case, status))
        };
        let rows = self.check(cases, &[("PLANTED_ASK", "1")])?;
        Ok(rows.into_iter().filter_map(number).collect())
    }

    fn verify_witnesses(&self, faults: &[Fault]) -> Result<()> {
        let witnesses = faults.iter().map(|fault| &*fault.witness).collect();
        let (rows, numbers) = (self.check(&witnesses, &[])?, self.faults_of(&witnesses)?);
        for (
            number,
            Fault {
                witness, trigger, ..
            },
        ) in faults.iter().enumerate()
        {
            let is_wrong = rows
                .iter()
                .any(|row| row.case == *witness && is_new_failure(row));
            ensure!(
                is_wrong && numbers.get(witness) == Some(&number),
                "{witness} does not show the fault {trigger}"
            );
        }
        Ok(())
    }
}

fn is_new_failure(row: &Row) -> bool {
    row.verdict == "wrong" && !row.known
}

pub fn measure(settings: &Settings) -> Result<()> {
    let faults: Vec<Fault> = csv::Reader::from_reader(&include_bytes!("planted.csv")[..])
        .deserialize()
        .collect::<Result<_, _>>()?;
    let folder = tempfile::tempdir()?;
    let planted = Planted {
        settings,
        folder: folder.path(),
    };
    planted.build(&faults)?;
    planted.verify_witnesses(&faults)?;

    let seconds = settings.seconds.unwrap_or(120);
    let searches = SEARCHES.map(|(_, options, further)| {
        let (seed, common) = (settings.seed + further, planted.options());
        format!("fuzz --time {seconds}s --seed {seed} --jobs 2 --target library {common} {options}")
    });
    let runs = Campaign::run_all(settings, &searches)?;
    let failures = |run: &'_ Campaign| -> Vec<(String, f64)> {
        let rows = run
            .rows
            .iter()
            .filter(|row| is_new_failure(row) && row.seen_at <= seconds as f64);
        rows.map(|row| (row.case.clone(), row.seen_at)).collect()
    };
    let failures: Vec<_> = runs.iter().map(failures).collect();
    let numbers =
        planted.faults_of(&failures.iter().flatten().map(|(case, _)| &**case).collect())?;
    let times = |failures: &Vec<(String, f64)>| {
        let mut times = vec![f64::INFINITY; faults.len()];
        for (case, seen_at) in failures {
            if let Some(&number) = numbers.get(case) {
                times[number] = times[number].min(*seen_at);
            }
        }
        times
    };
    let times: Vec<Times> = failures.iter().map(times).collect();
    print_table(&faults, &times, seconds);
    Ok(())
}

/// When each search found each fault, and how many it had after a half and after all of its time.
fn print_table(faults: &[Fault], searches: &[Times], seconds: u64) {
    let row = |heading: String, cell: &dyn Fn(&Times) -> String| {
        let cells = Vec::from_iter(searches.iter().map(cell));
        println!("| {heading} | {} |", cells.join(" | "));
    };
    let names = SEARCHES.map(|(name, ..)| name);
    println!(
        "| fault | {} |\n{}|",
        names.join(" | "),
        "|---".repeat(names.len() + 1)
    );
    for (number, Fault { group, trigger, .. }) in faults.iter().enumerate() {
        row(
            format!("{group}: `{trigger}`"),
            &|times| match times[number] {
                f64::INFINITY => "never".to_owned(),
                time => format!("{time:.0} s"),
            },
        );
    }
    for limit in [seconds / 2, seconds] {
        row(format!("of {} after {limit} s", faults.len()), &|times| {
            let found = times.iter().filter(|&&time| time <= limit as f64);
            found.count().to_string()
        });
    }
}
