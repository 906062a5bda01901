//! What a run comes to, and what to do next, in plain words.

use fft::oracle::Verdict;
use judge::finding::{Blame, Finding};
use os::{private, shell};

use super::tally::Tally;
use super::{Goal, Run, Shortfall, Target};

/// The options that say what is under test.
const SETUP: [&str; 7] = [
    "--library",
    "--library-path",
    "--python",
    "--against",
    "--device",
    "--icd",
    "--config",
];

#[derive(serde::Serialize)]
pub struct Conclusion {
    pub outcome: String,
    pub next_step: String,
}

pub fn count(number: usize, noun: &str) -> String {
    let plural = if number == 1 { "" } else { "s" };
    format!("{number} {noun}{plural}")
}

impl Conclusion {
    pub fn of(run: &Run) -> Self {
        let total = Tally::total(run);
        let (known, new): (Vec<_>, Vec<_>) = run
            .findings_by_harm()
            .into_iter()
            .partition(|finding| finding.known);
        let shortfalls = run.shortfalls();
        let is_whole = shortfalls.is_empty();
        let tested = total.pass + total.new + total.known;
        let mut results = format!("{} of {} passed", total.pass, count(tested, "result"));
        let kernels = total.kernel_passes + total.kernel_failures;
        if run.info.scope.goal == Goal::Suite && kernels > 0 {
            results = format!(
                "{} of {} of the library passed, and {} of {kernels} of fftfuzz's own kernels",
                total.pass - total.kernel_passes,
                count(tested - kernels, "result"),
                total.kernel_passes
            );
        }
        if total.unsupported + total.skipped > 0 {
            results += &format!(" ({} more did not run)", total.unsupported + total.skipped);
        }
        let only = if total.pass > 0 { "only " } else { "" };
        let (outcome, next_step) = if !new.is_empty() {
            let rest = if is_whole {
                match run.has_failed() {
                    true => "",
                    false => ", but none of the side that --target names",
                }
            } else {
                ", and the run is incomplete"
            };
            (
                format!("{}{rest}", count(new.len(), "new finding")),
                for_new(run, &new),
            )
        } else if run.has_failed() && !known.is_empty() {
            let faults = count(known.len(), "known fault");
            let next = "to let known faults pass, add --baseline shipped".to_owned();
            (
                format!("{only}{results}, and the failures come from {faults}"),
                read_a_report(run, &known).unwrap_or(next),
            )
        } else if run.has_failed() {
            (
                format!("{only}{results}"),
                "see the failures in the report".to_owned(),
            )
        } else if !is_whole && shortfalls.iter().all(Shortfall::is_lack_of_evidence) {
            let next = match run.info.scope.goal {
                Goal::Search => "run it again with a longer --time, or on fewer devices",
                _ => "do what the lines that start with \"Not judged\" say, and run it again",
            };
            (
                "not judged: nothing failed, but too little was compared for a pass".to_owned(),
                next.to_owned(),
            )
        } else if !is_whole {
            let next = for_shortfall(run, &shortfalls[0]);
            (
                "no new finding, but the run is incomplete, so that proves little".to_owned(),
                next,
            )
        } else if !known.is_empty() {
            let faults = count(known.len(), "known fault");
            (
                format!("no new finding. {results}, and the failures come from {faults}"),
                for_known(run, &known),
            )
        } else {
            (format!("no fault found. {results}"), for_clean(run))
        };
        Self { outcome, next_step }
    }
}

fn read_a_report(run: &Run, findings: &[&Finding]) -> Option<String> {
    let mut blamed = findings
        .iter()
        .filter(|finding| finding.blame != Blame::Unknown);
    let bundle = blamed.find_map(|finding| run.bundle_of(finding))?;
    let report = shell::path(&bundle.join("README.md"));
    Some(format!("read the bug report {report}"))
}

fn for_new(run: &Run, new: &[&Finding]) -> String {
    if let Some(step) = read_a_report(run, new) {
        return step;
    }
    match new.iter().find_map(|finding| run.bundle_of(finding)) {
        Some(bundle) => format!(
            "no blame was found: read why under Evidence in {}",
            shell::path(&bundle.join("README.md"))
        ),
        None => {
            let command = new[0]
                .command
                .replacen("fftfuzz check ", "fftfuzz shrink ", 1);
            format!("for a bug report, run {command}")
        }
    }
}

fn for_shortfall(run: &Run, shortfall: &Shortfall) -> String {
    let resume = format!(
        "fftfuzz --resume {}",
        shell::word(&private::public(&run.path.to_string_lossy()))
    );
    match shortfall {
        Shortfall::Unfinished if !run.info.is_merged() => format!("to finish it, run {resume}"),
        Shortfall::LostDevice(_) if !run.info.is_merged() => format!("reset the device, and run {resume}"),
        Shortfall::MissingShards(_) => "run the missing shards, and merge again".to_owned(),
        Shortfall::NothingJudged { example: Some(row), .. } if row.verdict == Verdict::Unsupported => {
            "choose cases that this library and device take, or another --library or --device, and run it again".to_owned()
        }
        _ => "the lines above the report's path say what was not tested, and why: mend that, and run it again".to_owned(),
    }
}

fn for_known(run: &Run, known: &[&Finding]) -> String {
    if let Some(step) = read_a_report(run, known) {
        return step;
    }
    let command = match run.info.scope.target {
        Target::Driver => "fuzz --target driver",
        _ => "fuzz",
    };
    suggest(run, "look for faults that are not known yet", command)
}

fn for_clean(run: &Run) -> String {
    if !run.info.shards.is_empty() && !run.info.is_merged() {
        return "merge this shard with the others, using fftfuzz report".to_owned();
    }
    let longer = format!(
        "fuzz --time {}m",
        (run.info.search_seconds / 15.0).ceil().max(10.0)
    );
    let (purpose, command) = match run.info.scope.goal {
        Goal::Search | Goal::Screening => ("search further", longer.as_str()),
        Goal::Suite => ("search beyond the suite", "fuzz"),
        Goal::Inputs | Goal::Qualification => ("test more than these inputs", "conform"),
    };
    suggest(run, purpose, command)
}

/// `command`, on the libraries and devices that `run` was given.
fn suggest(run: &Run, purpose: &str, command: &str) -> String {
    let mut step = format!("to {purpose}, run fftfuzz {command}");
    let mut arguments = run.info.arguments.iter().map(String::as_str);
    while let Some(argument) = arguments.next() {
        let (option, value) = argument.split_once('=').unzip();
        let option = option.unwrap_or(argument);
        if SETUP.contains(&option)
            && let Some(value) = value.or_else(|| arguments.next())
        {
            step += &format!(" {option} {}", shell::path(value.as_ref()));
        }
    }
    step
}
