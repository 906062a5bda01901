//! Plants two faults at a time in the real clFFT, and scores the findings of a search against that truth.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Result, ensure};

use crate::Settings;
use crate::campaign::{Campaign, Row};

/// Small cases that the real clFFT gets right, so that every failure is a planted one.
const SEARCH: &str = "--cases 150 --where n=1..30 --where batch=1..6 --where kind=c2c --where place=out \
    --where pre=none --where post=none --where usage=once --where persona=none --where transposed=off";

/// What a case needs to set a fault off.
#[derive(Clone, Copy)]
struct Trigger {
    /// Of the number of points.
    divisor: u64,
    least_batch: u64,
    needs_doubles: bool,
    needs_planar_output: bool,
}

const ALWAYS: Trigger = Trigger {
    divisor: 1,
    least_batch: 1,
    needs_doubles: false,
    needs_planar_output: false,
};
const DOUBLES: Trigger = Trigger {
    needs_doubles: true,
    ..ALWAYS
};
const PLANAR: Trigger = Trigger {
    needs_planar_output: true,
    ..ALWAYS
};

const fn factor(divisor: u64) -> Trigger {
    Trigger { divisor, ..ALWAYS }
}

const fn batch(least_batch: u64) -> Trigger {
    Trigger {
        least_batch,
        ..ALWAYS
    }
}

/// An effect of `planted.c`, and its trigger.
type Fault = (&'static str, Trigger);

/// Both faults act on a case that sets off both. In the last three pairs, the second never comes alone.
const PAIRS: [[Fault; 2]; 12] = [
    [("PLUS_ONE", factor(7)), ("NAN_OUTPUT", factor(5))],
    [("SCALED", factor(7)), ("SCALED", factor(5))],
    [("SCALED", factor(3)), ("PLUS_ONE", DOUBLES)],
    [("NAN_OUTPUT", batch(3)), ("NAN_OUTPUT", PLANAR)],
    [("UNWRITTEN", factor(5)), ("NAN_OUTPUT", factor(2))],
    [
        ("CRASH", factor(11)),
        (
            "CRASH",
            Trigger {
                least_batch: 2,
                ..DOUBLES
            },
        ),
    ],
    [("CLOBBER", factor(3)), ("SCALED", batch(2))],
    [("BAD_STATUS", factor(13)), ("ZEROED", factor(4))],
    [("SLIGHTLY_SCALED", factor(5)), ("LARGE_VALUE", PLANAR)],
    [("SCALED", factor(3)), ("NAN_OUTPUT", factor(6))],
    [
        ("PLUS_ONE", DOUBLES),
        (
            "CRASH",
            Trigger {
                divisor: 5,
                ..DOUBLES
            },
        ),
    ],
    [
        ("SCALED", batch(2)),
        (
            "CLOBBER",
            Trigger {
                divisor: 3,
                ..batch(2)
            },
        ),
    ],
];

impl Trigger {
    fn in_c(self) -> String {
        let Self {
            divisor,
            least_batch,
            needs_doubles,
            needs_planar_output,
        } = self;
        let (doubles, planar) = (u8::from(needs_doubles), u8::from(needs_planar_output));
        format!(
            "n % {divisor} == 0 && batch >= {least_batch} && f64 >= {doubles} && planar_out >= {planar}"
        )
    }

    fn is_met_by(self, row: &Row) -> bool {
        let batch = row.get("batch").map_or(Ok(1), str::parse::<u64>);
        row.lengths()
            .iter()
            .product::<u64>()
            .is_multiple_of(self.divisor)
            && batch.is_ok_and(|batch| batch >= self.least_batch)
            && (!self.needs_doubles || row.get("prec") == Some("f64"))
            && (!self.needs_planar_output || row.get("out") == Some("planar"))
    }
}

/// Builds one wrapper around the other, and returns the outer one.
fn plant(pair: &[Fault; 2], folder: &Path) -> Result<PathBuf> {
    let source = folder.join("planted.c");
    fs::write(&source, include_str!("../../tests/cli/planted.c"))?;
    let mut inner = None;
    for (index, (effect, trigger)) in pair.iter().enumerate() {
        let library = folder.join(format!("planted{index}.so"));
        let mut cc = Command::new("cc");
        cc.args(["-shared", "-fPIC", "-w", "-o"])
            .args([&library, &source]);
        cc.arg(format!("-DFAULT=({} ? {effect} : NONE)", trigger.in_c()));
        cc.arg("-Wl,--no-as-needed")
            .args(&inner)
            .args(["-lclFFT", "-lOpenCL"]);
        ensure!(cc.status()?.success(), "the wrapper does not build");
        inner = Some(library);
    }
    Ok(inner.expect("a pair has two faults"))
}

pub fn measure(settings: &Settings) -> Result<()> {
    println!(
        "| faults | failures | findings | lost | known | duplicates | false |\n|---|---|---|---|---|---|---|"
    );
    let mut totals = [0; 5];
    for pair in &PAIRS {
        let folder = tempfile::tempdir()?;
        let library = plant(pair, folder.path())?;
        let arguments = format!(
            "fuzz --seed {} {SEARCH} --library-path {}",
            settings.seed,
            library.display()
        );
        let search = Campaign::run(settings, &arguments)?;
        let is_planted = |row: &&Row| pair.iter().any(|(_, trigger)| trigger.is_met_by(row));
        let failures = search
            .rows
            .iter()
            .filter(is_planted)
            .filter(|row| !["pass", "skipped", "unsupported"].contains(&row.verdict.as_str()));
        let known = failures.clone().filter(|row| row.known).count();

        // A finding stands for the later of the faults that its smallest case sets off.
        let (mut per_fault, mut false_findings, mut cases) = ([0_usize; 2], 0, Vec::new());
        for finding in search
            .findings
            .iter()
            .filter(|finding| finding["known"] == false)
        {
            let smallest = Row {
                case: finding["case"].as_str().unwrap_or_default().to_owned(),
                ..Row::default()
            };
            match pair
                .iter()
                .rposition(|(_, trigger)| trigger.is_met_by(&smallest))
            {
                Some(fault) => per_fault[fault] += 1,
                None => false_findings += 1,
            }
            cases.push(smallest.case);
        }
        let lost = per_fault.iter().filter(|count| **count == 0).count();
        let duplicates: usize = per_fault.iter().map(|count| count.saturating_sub(1)).sum();
        let names = pair.map(|(effect, _)| effect).join(", ");
        println!(
            "| {names} | {} | {} | {lost} | {known} | {duplicates} | {false_findings} |",
            failures.count(),
            cases.join(" ")
        );
        for (total, count) in
            totals
                .iter_mut()
                .zip([cases.len(), lost, known, duplicates, false_findings])
        {
            *total += count;
        }
    }
    let [findings, lost, known, duplicates, false_findings] = totals;
    println!(
        "\n{} planted faults gave {findings} findings: {lost} faults lost, {known} failures taken for known, \
         {duplicates} duplicates and {false_findings} false findings.",
        2 * PAIRS.len()
    );
    Ok(())
}
