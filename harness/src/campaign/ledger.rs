//! Takes each result as it arrives: onto the disk, onto the screen, and into the evidence for triage.

use std::collections::{BTreeMap, HashMap, HashSet};
use std::sync::{Arc, Mutex, MutexGuard};
use std::time::{Duration, Instant};

use anyhow::Result;

use super::examine::Examined;
use crate::baseline::Baseline;
use crate::budget::{Budget, unless_stopped};
use crate::finding::RowKey;
use crate::lab::{Device, Lab, Subject};
use crate::oracle::{Judgement, Verdict};
use crate::report::{Lost, Missing, Progress, Row, RunFolder, RunInfo};
use crate::trace::hash;
use crate::triage::{Evidence, Observation, provisional};

/// How often `run.json` and `findings.json` are brought up to date, and the results forced onto the disk.
const CHECKPOINT: Duration = Duration::from_secs(2);

pub struct Ledger<'a> {
    pub labs: &'a [Lab],
    baseline: &'a Baseline,
    progress: &'a Progress,
    start: Instant,
    /// The seconds that a resumed run had spent, in all and before triage.
    pub earlier: (f64, f64),
    books: Mutex<Books>,
}

pub struct Books {
    pub folder: RunFolder,
    pub info: RunInfo,
    /// One for each library.
    pub evidence: Vec<Evidence>,
    tally: BTreeMap<Verdict, usize>,
    /// A hash of each device with each set of sources that ran on it.
    plans: HashSet<u64>,
    /// The verdicts that a resumed run already had, by a hash of their rows' keys.
    inherited: HashMap<u64, Verdict>,
    saved: Instant,
}

impl<'a> Ledger<'a> {
    pub fn open(
        labs: &'a [Lab],
        baseline: &'a Baseline,
        progress: &'a Progress,
        folder: RunFolder,
        info: RunInfo,
    ) -> Result<Self> {
        folder.save(&info, &[])?;
        let earlier = (info.seconds, info.search_seconds);
        let books = Books {
            folder,
            info,
            evidence: labs.iter().map(|_| Evidence::default()).collect(),
            tally: BTreeMap::new(),
            plans: HashSet::new(),
            inherited: HashMap::new(),
            saved: Instant::now(),
        };
        Ok(Self {
            labs,
            baseline,
            progress,
            start: Instant::now(),
            earlier,
            books: Mutex::new(books),
        })
    }

    /// Takes in the rows that the folder holds already. `subjects` has any kernel cases among them.
    pub fn inherit(&self, subjects: &[Subject]) -> Result<()> {
        let books = &mut *self.books();
        let mut journal = books.folder.journal()?;
        books.info.counts.checks = 0;
        for row in books.folder.rows()? {
            let row = row?;
            books.inherited.insert(hash(row.key()), row.verdict);
            *books.tally.entry(row.verdict).or_default() += 1;
            books.info.counts.checks += u64::from(row.verdict.is_judged());
            let named = || {
                subjects
                    .iter()
                    .find(|subject| subject.to_string() == row.case)
                    .cloned()
            };
            let subject = row.case.parse().map(Subject::Case).ok().or_else(named);
            let library = books
                .info
                .libraries
                .iter()
                .position(|name| *name == row.library)
                .unwrap_or(0);
            if let (Some(subject), Some(device)) = (
                subject,
                self.labs[0]
                    .chosen
                    .iter()
                    .find(|device| device.label == row.device),
            ) {
                let mut observation =
                    Observation::unrun(subject, device, Judgement::new(row.verdict, &row.detail));
                if let Some(entry) = journal.remove(&row.key()) {
                    (
                        observation.judgement,
                        observation.seen_at,
                        observation.flaky,
                    ) = (entry.judgement, entry.seen_at, entry.flaky);
                }
                books.evidence[library].add(Observation {
                    seconds: row.seconds,
                    ..observation
                });
            }
        }
        Ok(())
    }

    fn books(&self) -> MutexGuard<'_, Books> {
        self.books.lock().expect("no holder panics")
    }

    pub fn close(self) -> Books {
        self.books.into_inner().expect("no holder panics")
    }

    pub fn update<T>(&self, change: impl FnOnce(&mut RunInfo) -> T) -> T {
        change(&mut self.books().info)
    }

    /// The verdict that this had before the run was resumed.
    pub fn inherited(&self, library: usize, subject: &Subject, device: &Device) -> Option<Verdict> {
        let books = self.books();
        let name = books
            .info
            .libraries
            .get(library)
            .filter(|_| !books.inherited.is_empty())?;
        books
            .inherited
            .get(&hash(RowKey::of(subject, name, device)))
            .copied()
    }

    pub fn is_lost(&self, device: &Device) -> bool {
        self.books()
            .info
            .lost
            .iter()
            .any(|lost| lost.device == device.label)
    }

    pub fn lose(&self, device: &Device, reason: String) -> Result<()> {
        let mut books = self.books();
        if books
            .info
            .lost
            .iter()
            .all(|lost| lost.device != device.label)
        {
            let lost = Lost {
                device: device.label.clone(),
                reason,
            };
            self.progress.step(&lost.to_string());
            books.info.lost.push(lost);
        }
        self.checkpoint(&mut books)
    }

    pub fn note_missing(&self, missing: &Missing) -> Result<()> {
        self.books().folder.note_missing(missing)
    }

    /// Enters a subject that did not run.
    pub fn skip(
        &self,
        library: usize,
        subject: &Subject,
        device: &Arc<Device>,
        reason: &str,
    ) -> Result<()> {
        let observation = Observation::unrun(
            subject.clone(),
            device,
            Judgement::new(Verdict::Skipped, reason),
        );
        self.enter(
            library,
            Examined {
                observation,
                run_seconds: None,
                outline: None,
            },
        )
    }

    pub fn enter(
        &self,
        library: usize,
        Examined {
            mut observation,
            mut outline,
            ..
        }: Examined,
    ) -> Result<()> {
        observation.seen_at = self.earlier.1 + self.start.elapsed().as_secs_f64();
        let verdict = observation.judgement.verdict;
        if verdict.is_judged() && outline.is_none() {
            outline = unless_stopped(self.labs[library].outline(
                &observation.subject,
                &observation.device,
                Budget::UNLIMITED,
            ))?
            .flatten();
        }
        let outline = outline.filter(|_| verdict.is_judged());

        let books = &mut *self.books();
        let kernels = outline
            .as_ref()
            .map(|outline| outline.kernels.join(" "))
            .unwrap_or_default();
        let row = Row {
            kernels,
            ..Row::of(&observation, &books.info.libraries[library])
        };
        if verdict.is_failure() {
            books.folder.note_failure(&row, &observation)?;
        }
        books.folder.append(&row)?;
        *books.tally.entry(verdict).or_default() += 1;
        books.info.counts.plans += u64::from(
            outline.is_some_and(|outline| books.plans.insert(hash((&row.device, outline.sources)))),
        );
        books.info.counts.checks += u64::from(verdict.is_judged());
        books
            .info
            .fixed
            .extend(self.baseline.now_passing(&observation, &row.library));

        let is_alike = |seen: &Observation| {
            seen.device == observation.device && seen.judgement.fails_like(&observation.judgement)
        };
        let is_novel =
            verdict.is_failure() && !books.evidence[library].failures.iter().any(is_alike);
        books.evidence[library].add(observation);
        self.progress.result(&row, is_novel, &books.tally);
        if is_novel || books.saved.elapsed() > CHECKPOINT {
            self.checkpoint(books)
        } else {
            Ok(())
        }
    }

    fn checkpoint(&self, books: &mut Books) -> Result<()> {
        let elapsed = self.start.elapsed().as_secs_f64();
        (books.info.seconds, books.info.search_seconds) =
            (self.earlier.0 + elapsed, self.earlier.1 + elapsed);
        let each = self
            .labs
            .iter()
            .zip(&books.evidence)
            .zip(&books.info.libraries);
        let findings: Vec<_> = each
            .flat_map(|((lab, evidence), library)| provisional(lab, evidence, library))
            .collect();
        books.saved = Instant::now();
        books.folder.save(&books.info, &findings)
    }
}
