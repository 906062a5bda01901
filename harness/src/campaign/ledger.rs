//! Takes each result as it arrives: onto the disk, onto the screen, and into the evidence for triage.

use std::collections::{BTreeMap, HashSet};
use std::sync::{Arc, Mutex, MutexGuard};
use std::time::{Duration, Instant};

use anyhow::Result;

use crate::baseline::Baseline;
use crate::budget::{Budget, unless_stopped};
use crate::lab::{Device, Lab, Subject};
use crate::oracle::{Judgement, Verdict};
use crate::report::{Coverage, Progress, Row, RunFolder, RunInfo};
use crate::triage::{Evidence, Sighting, provisional};

/// How often `run.json` and `findings.json` are brought up to date.
const CHECKPOINT: Duration = Duration::from_secs(2);

pub struct Ledger<'a> {
    lab: &'a Lab,
    baseline: &'a Baseline,
    progress: &'a Progress,
    start: Instant,
    books: Mutex<Books>,
}

pub struct Books {
    pub folder: RunFolder,
    pub info: RunInfo,
    pub evidence: Evidence,
    tally: BTreeMap<Verdict, usize>,
    /// Each device's label with each set of sources that ran on it.
    plans: HashSet<(String, u64)>,
    saved: Instant,
}

impl<'a> Ledger<'a> {
    pub fn open(
        lab: &'a Lab,
        baseline: &'a Baseline,
        progress: &'a Progress,
        folder: RunFolder,
        info: RunInfo,
    ) -> Result<Self> {
        folder.save(&info, &[])?;
        let books = Books {
            folder,
            info,
            evidence: Evidence::default(),
            tally: BTreeMap::new(),
            plans: HashSet::new(),
            saved: Instant::now(),
        };
        Ok(Self { lab, baseline, progress, start: Instant::now(), books: Mutex::new(books) })
    }

    fn books(&self) -> MutexGuard<'_, Books> {
        self.books.lock().expect("no holder panics")
    }

    pub fn close(self) -> Books {
        self.books.into_inner().expect("no holder panics")
    }

    pub fn set_coverage(&self, coverage: Coverage) {
        let info = &mut self.books().info;
        info.counts.screened = coverage.screened;
        info.coverage = Some(coverage);
    }

    /// Enters a subject that did not run.
    pub fn note(&self, subject: &Subject, device: &Arc<Device>, judgement: Judgement) -> Result<()> {
        self.enter(Sighting {
            subject: subject.clone(),
            device: Arc::clone(device),
            judgement,
            seconds: 0.0,
            seen_at: 0.0,
            flaky: None,
        })
    }

    pub fn enter(&self, mut sighting: Sighting) -> Result<()> {
        sighting.seen_at = self.start.elapsed().as_secs_f64();
        let verdict = sighting.judgement.verdict;
        let was_judged = verdict == Verdict::Pass || verdict.is_damage();
        let outline = if was_judged {
            unless_stopped(self.lab.outline(&sighting.subject, &sighting.device, Budget::UNLIMITED))?.flatten()
        } else {
            None
        };
        let mut books = self.books();
        let kernels = outline.as_ref().map(|outline| outline.kernels.join(" ")).unwrap_or_default();
        let row = Row { kernels, ..Row::of(&sighting, &books.info.library) };
        books.folder.append(&row)?;
        *books.tally.entry(verdict).or_default() += 1;
        books.plans.extend(outline.map(|outline| (row.device.clone(), outline.sources)));
        books.info.counts.plans = books.plans.len() as u64;
        books.info.counts.checks += u64::from(was_judged);
        let fixed = self.baseline.now_passing(&sighting, &row.library);
        books.info.fixed.extend(fixed);
        let is_novel = verdict.is_failure()
            && !books
                .evidence
                .failures
                .iter()
                .any(|seen| seen.device == sighting.device && seen.judgement.fails_like(&sighting.judgement));
        books.evidence.add(sighting);
        self.progress.result(&row, is_novel, &books.tally);
        if is_novel || books.saved.elapsed() > CHECKPOINT {
            books.info.seconds = self.start.elapsed().as_secs_f64();
            books.folder.save(&books.info, &provisional(self.lab, &books.evidence, &books.info.library))?;
            books.saved = Instant::now();
        }
        Ok(())
    }
}
