//! What each command does, and its exit code.

use std::io::Write;
use std::path::PathBuf;
use std::process::ExitCode;
use std::time::{Duration, SystemTime};

use anyhow::{Context, Error, Result, anyhow};
use clap::Parser;

use super::arguments::{Arguments, Command, Fuzz, Options};
use super::read_inputs;
use crate::baseline::Baseline;
use crate::budget::{catch_interrupts, is_interrupted};
use crate::campaign::{Campaign, Depth, Guide, Search, Source};
use crate::lab::{Inventory, Lab};
use crate::report::{Diff, Run, Summary, merge, plain};
use crate::{bundle, suite, worker};

#[derive(Clone, Copy)]
enum Exit {
    Clean = 0,
    Findings = 1,
    BadInput = 2,
    CouldNotTest = 3,
    Interrupted = 130,
}

/// An error with its exit code. Unless it is marked as bad input, it means that nothing could be tested.
struct Failure(Exit, Error);

impl From<Error> for Failure {
    fn from(error: Error) -> Self {
        Self(Exit::CouldNotTest, error)
    }
}

fn bad_input(error: Error) -> Failure {
    Failure(Exit::BadInput, error)
}

/// Prints a result. A reader that has gone away, as `head` does, is no error.
fn say(text: impl std::fmt::Display) {
    drop(writeln!(std::io::stdout(), "{text}"));
}

/// Runs the `fftfuzz` command on this process's arguments.
pub fn main() -> ExitCode {
    worker::serve_if_asked();
    let Arguments { command, options } = Arguments::parse();
    let exit = dispatch(command, &options).unwrap_or_else(|Failure(exit, error)| {
        eprintln!("error: {}", format!("{error:#}").lines().map(plain).collect::<Vec<_>>().join("\n"));
        exit
    });
    ExitCode::from(if is_interrupted() { Exit::Interrupted } else { exit } as u8)
}

fn dispatch(command: Command, options: &Options) -> Result<Exit, Failure> {
    let load =
        |runs: &[PathBuf]| runs.iter().map(|path| Run::load(path)).collect::<Result<Vec<_>>>().map_err(bad_input);
    match command {
        Command::Devices { json } => devices(options, json),
        Command::Fuzz(fuzz) => {
            let seed = fuzz.seed.unwrap_or_else(|| {
                SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_micros() as u64 % 1_000_000_000
            });
            campaign(
                options,
                "fuzz",
                Source::Search(Box::new(search(&fuzz, seed).map_err(bad_input)?)),
                Depth::All,
                Some(seed),
            )
        }
        Command::Check { inputs } => {
            campaign(options, "check", Source::List(read_inputs(&inputs).map_err(bad_input)?), Depth::None, None)
        }
        Command::Shrink { input } => {
            let mut subjects = read_inputs(std::slice::from_ref(&input)).map_err(bad_input)?;
            if std::path::Path::new(&input).is_dir() {
                subjects.truncate(1);
            }
            campaign(options, "shrink", Source::List(subjects), Depth::All, None)
        }
        Command::Conform { suite } => campaign(options, "conform", Source::Suite(suite.subjects()?), Depth::New, None),
        Command::Report { runs } => conclude(&Run::load(&merge(load(&runs)?, &options.out).map_err(bad_input)?)?),
        Command::Diff { before, after } => {
            let runs = load(&[before, after])?;
            let diff = Diff::between(&runs[0], &runs[1]);
            say(&diff);
            match diff.compared_nothing() {
                true => Err(anyhow!("the runs have no tested case in common on devices that can be paired: run the same suite, or the same --seed").into()),
                false => Ok(if diff.has_regressions() { Exit::Findings } else { Exit::Clean }),
            }
        }
        Command::Accept { runs, into } => {
            let findings: Vec<_> = load(&runs)?.into_iter().flat_map(|run| run.findings).collect();
            let added = Baseline::append(&into, &findings).map_err(bad_input)?;
            say(format_args!("Entries added to {}: {added}. Use it with --baseline.", into.display()));
            Ok(Exit::Clean)
        }
        Command::Regress { finding, table } => {
            let named = if std::path::Path::new(&finding).is_dir() {
                bundle::case(finding.as_ref())
            } else {
                finding.parse().map(|case| (case, String::new()))
            };
            let (case, note) = named.with_context(|| format!("finding {finding:?}")).map_err(bad_input)?;
            let added = suite::add_regression(&table, &case, &note).map_err(bad_input)?;
            say(format_args!("{case} is {} in {}.", if added { "now" } else { "already" }, table.display()));
            Ok(Exit::Clean)
        }
    }
}

fn search(fuzz: &Fuzz, seed: u64) -> Result<Search> {
    let reuse = fuzz.reuse.unwrap_or(if fuzz.cases.is_some() { 0 } else { 7 });
    Ok(Search {
        guide: Guide::new(seed, &fuzz.filters, fuzz.screen.into(), reuse.into())?,
        time: fuzz.time.or(fuzz.cases.is_none().then_some(Duration::from_secs(60))),
        plans: fuzz.cases.map(usize::from),
    })
}

fn devices(options: &Options, json: bool) -> Result<Exit, Failure> {
    let lab = Lab::open(options.settings().map_err(bad_input)?)?;
    if json {
        let inventory = Inventory { devices: lab.chosen.clone(), failed: lab.inventory.failed.clone() };
        say(serde_json::to_string_pretty(&inventory).map_err(Error::from)?);
    } else {
        for device in &lab.chosen {
            let limits = &device.info.limits;
            let precision = if limits.doubles { "f32 and f64" } else { "f32 only" };
            say(plain(&device.label));
            say(format_args!(
                "    {precision}, work-groups of {}, {} KiB of local memory",
                limits.max_work_group,
                limits.local_bytes / 1024
            ));
            say(plain(&format!("    {}", device.icd.display())));
        }
        lab.inventory
            .failed
            .iter()
            .for_each(|driver| say(plain(&format!("unusable: {}: {}", driver.icd.display(), driver.reason))));
    }
    if lab.chosen.is_empty() {
        lab.require_devices()?;
    }
    Ok(Exit::Clean)
}

fn campaign(
    options: &Options,
    command: &str,
    source: Source,
    depth: Depth,
    seed: Option<u64>,
) -> Result<Exit, Failure> {
    let (settings, baseline) = (options.settings().map_err(bad_input)?, options.baseline().map_err(bad_input)?);
    std::fs::create_dir_all(&options.out)
        .with_context(|| format!("--out {} cannot be a folder", options.out.display()))
        .map_err(bad_input)?;
    catch_interrupts()?;
    let lab = Lab::open(settings)?;
    let depth = if options.no_shrink { Depth::None } else { depth };
    let campaign =
        Campaign { lab: &lab, baseline: &baseline, out: options.out.clone(), depth, shrink_time: options.shrink_time };
    conclude(&Run::load(&campaign.run(source, command, seed)?)?)
}

fn conclude(run: &Run) -> Result<Exit, Failure> {
    let summary = Summary(run);
    say(&summary);
    if summary.tested_nothing() {
        let reason = run
            .rows
            .first()
            .map(|row| format!(" For one, {} is {}: {}", row.case, row.verdict, row.detail))
            .unwrap_or_default();
        return Err(anyhow!("nothing was tested.{reason}").into());
    }
    Ok(if summary.has_new_findings() { Exit::Findings } else { Exit::Clean })
}
