//! A whole run, from the first case to the report.

use std::path::PathBuf;
use std::time::{Duration, Instant};

use anyhow::Result;

use super::ledger::{Books, Ledger};
use super::{Search, examine};
use crate::baseline::Baseline;
use crate::budget::{Budget, is_interrupted, unless_stopped};
use crate::lab::{Lab, Subject};
use crate::report::{Progress, RunFolder, RunInfo, Status};
use crate::suite::too_large;
use crate::triage::{Triage, settle};

pub enum Source {
    Search(Box<Search>),
    /// Named by the user, and so never skipped.
    List(Vec<Subject>),
    Suite(Vec<Subject>),
}

/// Which findings are shrunk, blamed and bundled.
#[derive(Clone, Copy, PartialEq)]
pub enum Depth {
    None,
    New,
    All,
}

pub struct Campaign<'a> {
    pub lab: &'a Lab,
    pub baseline: &'a Baseline,
    pub out: PathBuf,
    pub depth: Depth,
    pub shrink_time: Duration,
}

impl Campaign<'_> {
    /// Runs everything, and returns the run's folder.
    pub fn run(&self, source: Source, command: &str, seed: Option<u64>) -> Result<PathBuf> {
        let (lab, start) = (self.lab, Instant::now());
        lab.require_devices()?;
        let (needs_library, total) = match &source {
            Source::Search(_) => (true, None),
            Source::List(subjects) | Source::Suite(subjects) => {
                (subjects.iter().any(|subject| subject.case().is_some()), Some(subjects.len() * lab.chosen.len()))
            }
        };
        let library = if needs_library { lab.library_version()? } else { RunInfo::NO_LIBRARY.to_owned() };
        let info = RunInfo::new(command, seed, &library, lab);
        let progress = Progress::start(&info, total);
        let ledger = Ledger::open(lab, self.baseline, &progress, RunFolder::create(&self.out, command)?, info)?;
        let searched = match source {
            Source::Search(search) => search.run(lab, &ledger),
            Source::List(subjects) => run_list(lab, subjects, false, &ledger),
            Source::Suite(subjects) => run_list(lab, subjects, true, &ledger),
        };
        let Books { folder, mut info, evidence, .. } = ledger.close();
        info.search_seconds = start.elapsed().as_secs_f64();

        let budget = Budget::of(self.shrink_time);
        let triage =
            Triage { lab, baseline: self.baseline, library: &library, progress: &progress, out: &self.out, budget };
        let shrinks = |known: bool| self.depth == Depth::All || (self.depth == Depth::New && !known);
        let triaged = triage.run(evidence, &shrinks, &|findings| folder.save(&info, findings));
        progress.finish();

        // Whatever went wrong, the results so far are kept and reported.
        info.seconds = start.elapsed().as_secs_f64();
        info.status = if searched.is_ok() && triaged.is_ok() && !is_interrupted() {
            Status::Complete
        } else {
            Status::Interrupted
        };
        let path = folder.finish(&info, triaged.as_ref().ok())?;
        searched.and(triaged).map(|_| path)
    }
}

fn run_list(lab: &Lab, subjects: Vec<Subject>, may_skip: bool, ledger: &Ledger<'_>) -> Result<()> {
    let run = || {
        let subjects = subjects.into_iter().map(|subject| settle(lab, subject)).collect::<Result<Vec<_>>>()?;
        let pairs = subjects.iter().flat_map(|subject| lab.chosen.iter().map(move |device| (subject, device)));
        lab.map(pairs, |(subject, device)| match too_large(subject, device).filter(|_| may_skip) {
            Some(skipped) => ledger.note(subject, device, skipped),
            None => ledger.enter(examine(lab, subject, device, Budget::UNLIMITED)?.0),
        })
    };
    unless_stopped(run()).map(drop)
}
