//! Takes each result as it arrives: onto the disk, onto the screen, and into the history for triage.

use std::collections::{BTreeMap, HashMap, HashSet};
use std::path::PathBuf;
use std::sync::{Arc, Mutex, MutexGuard};
use std::time::{Duration, Instant};

use anyhow::Result;
use fft::oracle::{Judgement, Verdict};
use judge::baseline::Baseline;
use judge::experiment::{Checks, Device, Subject};
use judge::finding::RowKey;
use judge::observation::{Experiment, Observation, Route, Runner, same_symptom};
use judge::triage::{Failure, Group, History, Judge};
use kernels::trace::hash;
use lab::Lab;
use os::budget::{Budget, unless_stopped};
use report::{Counted, Lost, Missing, Progress, Row, RunFolder, RunInfo};

use super::against::compare_with_base;
use super::hunt::saved_kernel;
use super::pipeline::finding_so_far;

/// How often `run.json` and `findings.json` are brought up to date, and the results forced onto the disk.
const CHECKPOINT: Duration = Duration::from_secs(2);

pub struct ResultLog<'a> {
    pub labs: &'a [Lab],
    pub baseline: &'a Baseline,
    progress: &'a Progress,
    start: Instant,
    /// The seconds that a resumed run had spent, in all and before triage.
    pub earlier: (f64, f64),
    records: Mutex<Records>,
}

pub struct Records {
    pub folder: RunFolder,
    pub info: RunInfo,
    /// One for each library.
    pub histories: Vec<History>,
    /// Of the results that have rows.
    tally: BTreeMap<Verdict, usize>,
    /// A hash of each device with each set of sources that ran on it.
    plans: HashSet<u64>,
    /// The verdicts that a resumed run already had, by a hash of their rows' keys.
    inherited: HashMap<u64, Verdict>,
    saved: Instant,
}

impl Records {
    /// `sources` is a hash of the kernels that the row's case ran, if it ran any.
    fn count(&mut self, row: &Row, sources: Option<u64>) {
        *self.tally.entry(row.verdict).or_default() += 1;
        self.info.counts.checks += u64::from(row.verdict.is_judged());
        if sources.is_some_and(|sources| self.plans.insert(hash((&row.device, sources)))) {
            self.info.counts.plans += 1;
        }
    }
}

impl<'a> ResultLog<'a> {
    pub fn open(
        labs: &'a [Lab],
        baseline: &'a Baseline,
        progress: &'a Progress,
        folder: RunFolder,
        info: RunInfo,
    ) -> Result<Self> {
        folder.save(&info, &[])?;
        let earlier = (info.seconds, info.search_seconds);
        let records = Records {
            folder,
            info,
            histories: labs.iter().map(|_| History::default()).collect(),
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
            records: Mutex::new(records),
        })
    }

    /// Takes in the rows that the folder holds already. `subjects` has any kernel cases among them.
    pub fn inherit(&self, subjects: &[Subject]) -> Result<()> {
        let records = &mut *self.records();
        let mut journal = records.folder.journal()?;
        let counted = records.info.counted.iter();
        records.info.counts.checks = counted.map(|own| own.results() as u64).sum();
        let mut failures = Vec::new();
        for row in records.folder.rows()? {
            let row = row?;
            records.inherited.insert(hash(row.key()), row.verdict);
            *records.tally.entry(row.verdict).or_default() += 1;
            records.info.counts.checks += u64::from(row.verdict.is_judged());
            let named = || {
                subjects
                    .iter()
                    .find(|subject| subject.to_string() == row.case)
                    .cloned()
                    .or_else(|| saved_kernel(&row.case))
            };
            let subject = row.case.parse().map(Subject::Case).ok().or_else(named);
            let library = records
                .info
                .libraries
                .iter()
                .position(|name| *name == row.library)
                .unwrap_or(0);
            let mut devices = self.labs[library].everyone().iter();
            let device = devices.find(|device| device.label == row.device);
            let Some((subject, device)) = subject.zip(device) else {
                continue;
            };
            if row.verdict == Verdict::Pass {
                records.histories[library].add_pass(subject, device);
            } else if row.verdict.is_failure() {
                let judgement = Judgement::new(row.verdict, &row.detail);
                let mut failure = Observation::new(subject, device, Route::Direct, judgement);
                failure.seconds = row.seconds;
                if let Some(entry) = journal.remove(&row.key()) {
                    (failure.judgement, failure.seen_at, failure.flaky) =
                        (entry.judgement, entry.seen_at, entry.flaky);
                }
                failures.push((library, failure));
            }
        }
        let libraries = &records.info.libraries;
        let classified = self.labs[0].jobs().map(failures, |(library, failure)| {
            Ok((
                library,
                self.classify(
                    library,
                    &libraries[library],
                    self.with_symptoms(library, failure)?,
                )?,
            ))
        })?;
        for (library, failure) in classified {
            records.histories[library].add_failure(failure);
        }
        Ok(())
    }

    /// An earlier release stored a failure with no symptoms, so such a one is run again to get them.
    fn with_symptoms(&self, library: usize, mut failure: Observation) -> Result<Observation> {
        if failure.verdict() == Verdict::UndefinedBehaviour {
            failure.checks = Checks::ResultsThenReferee;
        }
        if failure.judgement.symptoms.is_empty() {
            let again = self.labs[library]
                .observe(&Experiment::again(&failure).fresh(), Budget::UNLIMITED)?;
            if again.failed() {
                failure.judgement = again.judgement;
            }
        }
        Ok(failure)
    }

    fn classify(&self, library: usize, name: &str, failure: Observation) -> Result<Failure> {
        let judge = Judge {
            runner: &self.labs[library],
            baseline: self.baseline,
            library: name,
        };
        let failure = judge.classify(failure, Budget::UNLIMITED)?;
        failure.log_standing();
        Ok(failure)
    }

    fn records(&self) -> MutexGuard<'_, Records> {
        self.records.lock().expect("no holder panics")
    }

    pub fn close(self) -> Records {
        self.records.into_inner().expect("no holder panics")
    }

    pub fn update<T>(&self, change: impl FnOnce(&mut RunInfo) -> T) -> T {
        change(&mut self.records().info)
    }

    /// The verdict that this had before the run was resumed.
    pub fn inherited(&self, library: usize, subject: &Subject, device: &Device) -> Option<Verdict> {
        let records = self.records();
        if records.inherited.is_empty() {
            return None;
        }
        let name = records.info.libraries.get(library)?;
        records
            .inherited
            .get(&hash(RowKey::of(subject, name, device)))
            .copied()
    }

    pub fn is_resumed(&self) -> bool {
        self.earlier.0 > 0.0
    }

    /// Takes in results that get no rows.
    pub fn count(&self, library: usize, device: &Device, counted: Counted) -> Result<()> {
        let records = &mut *self.records();
        records.info.counts.checks += counted.results() as u64;
        let name = records.info.libraries[library].clone();
        records
            .info
            .counted_for(&name, &device.label)
            .absorb(counted);
        self.progress.tally(&records.tally, &records.info.counted);
        if records.saved.elapsed() > CHECKPOINT {
            self.checkpoint(records)?;
        }
        Ok(())
    }

    pub fn is_known(&self, library: usize, failure: Observation) -> Result<bool> {
        let name = self.update(|info| info.libraries[library].clone());
        Ok(self.classify(library, &name, failure)?.is_known())
    }

    pub fn path(&self) -> PathBuf {
        self.records().folder.path().to_owned()
    }

    /// The failure that has been entered for this kernel case, if any.
    pub fn failure_of(&self, subject: &Subject, device: &Device) -> Option<Failure> {
        let is_it = |failure: &&Failure| {
            failure.observation.subject == *subject && *failure.observation.device == *device
        };
        self.records().histories[0]
            .failures
            .iter()
            .find(is_it)
            .cloned()
    }

    pub fn is_lost(&self, device: &Device) -> bool {
        self.records()
            .info
            .lost
            .iter()
            .any(|lost| lost.device == device.label)
    }

    pub fn lose(&self, device: &Device, reason: String) -> Result<()> {
        let mut records = self.records();
        if records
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
            records.info.lost.push(lost);
        }
        self.checkpoint(&mut records)
    }

    pub fn note_missing(&self, missing: &Missing) -> Result<()> {
        self.records().folder.note_missing(missing)
    }

    /// Enters a subject that did not run.
    pub fn skip(
        &self,
        library: usize,
        subject: &Subject,
        device: &Arc<Device>,
        reason: &str,
    ) -> Result<()> {
        self.enter(
            library,
            Observation::skipped(subject.clone(), device, reason),
        )
    }

    /// Enters a failure that only a referee has shown, although that is not under test. A
    /// known fault is left out, and so is one that the run has a row for.
    pub fn enter_from_referee(&self, library: usize, failure: Observation) -> Result<()> {
        let key = hash(self.update(|info| {
            RowKey::of(&failure.subject, &info.libraries[library], &failure.device)
        }));
        if self.labs[0].chosen.contains(&failure.device)
            || self
                .records()
                .inherited
                .insert(key, failure.verdict())
                .is_some()
        {
            return Ok(());
        }
        if self.is_known(library, failure.clone())? {
            return Ok(());
        }
        self.enter(library, failure)
    }

    pub fn enter(&self, library: usize, observation: Observation) -> Result<()> {
        self.enter_and_classify(library, observation).map(drop)
    }

    /// Returns whether it is a known failure. A failure that Ctrl-C keeps from being classified gets
    /// no row, so that a resumed run takes it up.
    pub fn enter_and_classify(&self, library: usize, mut observation: Observation) -> Result<bool> {
        observation.seen_at = self.earlier.1 + self.start.elapsed().as_secs_f64();
        let name = self.update(|info| info.libraries[library].clone());
        let mut outline = observation.outline.take();
        if !observation.verdict().is_judged() {
            outline = None;
        } else if outline.is_none() {
            let Observation {
                subject, device, ..
            } = &observation;
            outline =
                unless_stopped(self.labs[library].outline(subject, device, Budget::UNLIMITED))?
                    .flatten();
        }
        compare_with_base(self, library, &name, &observation)?;
        let mut failure = None;
        if observation.failed() {
            let classified = self.classify(library, &name, observation)?;
            observation = classified.observation.clone();
            failure = Some(classified);
        }
        let row = Row {
            kernels: outline
                .as_ref()
                .map(|outline| outline.kernels.join(" "))
                .unwrap_or_default(),
            known: failure.as_ref().is_some_and(Failure::is_known),
            ..Row::of(&observation, &name)
        };

        let records = &mut *self.records();
        if observation.failed() {
            records.folder.note_failure(&row, &observation)?;
        }
        records.folder.append(&row)?;
        records.count(&row, outline.map(|outline| outline.sources));
        records
            .info
            .fixed
            .extend(self.baseline.now_passing(&observation, &row.library));

        let history = &mut records.histories[library];
        let is_alike = |seen: &Failure| {
            seen.observation.device == observation.device
                && same_symptom(&seen.observation.judgement, &observation.judgement)
        };
        let is_novel = observation.failed() && !history.failures.iter().any(is_alike);
        match failure {
            Some(failure) => history.add_failure(failure),
            None if observation.passed() => {
                history.add_pass(observation.subject, &observation.device)
            }
            None => {}
        }
        self.progress.result(&row, is_novel);
        self.progress.tally(&records.tally, &records.info.counted);
        if is_novel || records.saved.elapsed() > CHECKPOINT {
            self.checkpoint(records)?;
        }
        Ok(row.known)
    }

    fn checkpoint(&self, records: &mut Records) -> Result<()> {
        let elapsed = self.start.elapsed().as_secs_f64();
        (records.info.seconds, records.info.search_seconds) =
            (self.earlier.0 + elapsed, self.earlier.1 + elapsed);
        let mut findings = Vec::new();
        for ((lab, history), library) in self
            .labs
            .iter()
            .zip(&records.histories)
            .zip(&records.info.libraries)
        {
            let groups = Group::provisional(history, library);
            findings.extend(
                groups
                    .iter()
                    .map(|group| finding_so_far(lab, group, history)),
            );
        }
        records.saved = Instant::now();
        records.folder.save(&records.info, &findings)
    }
}
