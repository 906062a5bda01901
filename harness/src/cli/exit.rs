//! How a command ends: what it prints, and its exit code.

use std::io::Write;

use anyhow::{Error, anyhow};

use crate::report::{Run, Status, Summary};

#[derive(Clone, Copy)]
pub enum Exit {
    Clean = 0,
    Findings = 1,
    BadInput = 2,
    CouldNotTest = 3,
    Interrupted = 130,
}

/// An error with its exit code. Unless it is marked as bad input, it means that nothing could be tested.
pub struct Failure(pub Exit, pub Error);

impl From<Error> for Failure {
    fn from(error: Error) -> Self {
        Self(Exit::CouldNotTest, error)
    }
}

pub fn bad_input(error: Error) -> Failure {
    Failure(Exit::BadInput, error)
}

/// Prints a result. A reader that has gone away, as `head` does, is no error.
pub fn say(text: impl std::fmt::Display) {
    drop(writeln!(std::io::stdout(), "{text}"));
}

/// Prints a run's summary. A run that tested nothing, or that lacks a device or a shard, is never green.
pub fn conclude(run: &Run) -> Result<Exit, Failure> {
    let summary = Summary(run);
    say(&summary);
    if summary.tested_nothing() {
        let reason = run
            .rows()
            .next()
            .map(|row| format!(" For one, {} is {}: {}", row.case, row.verdict, row.detail));
        return Err(anyhow!("nothing was tested.{}", reason.unwrap_or_default()).into());
    }
    let has_unfinished_shard = !run.info.shards.is_empty() && run.info.status != Status::Complete;
    match run.info.shortfalls() {
        _ if summary.has_new_findings() => Ok(Exit::Findings),
        shortfalls if !shortfalls.is_empty() => {
            Err(anyhow!("the run is incomplete. {}", shortfalls.join(" ")).into())
        }
        _ if has_unfinished_shard => {
            Err(anyhow!("a shard did not finish: resume it, and merge again").into())
        }
        _ => Ok(Exit::Clean),
    }
}
