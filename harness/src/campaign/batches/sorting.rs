//! Runs a round on one device queue, and sorts its results into those that get a row and those that are counted.

use std::collections::HashSet;
use std::sync::{Arc, Mutex, MutexGuard};
use std::time::{Duration, Instant};

use anyhow::Result;
use fft::case::Case;
use fft::oracle::Verdict;
use judge::experiment::{Attempt, Device, Outcome, Subject};
use judge::observation::{Experiment, Observation, Route, Runner, same_symptom};
use judge::triage::Examination;
use lab::Lab;
use os::budget::Budget;
use report::{Counted, Row};

use super::repeats::{Advice, Repeats, Traits};
use crate::campaign::device_queue::DeviceQueues;
use crate::campaign::result_log::ResultLog;
use crate::campaign::watch::examine_on_working_device;

/// The results of a device queue that get a row whatever they show, and the most that get one for showing something new.
const FIRST_ROWS: usize = 2000;
const MOST_ROWS: usize = 6000;
/// The refused cases that get a row, as examples, where a filter has asked for them.
const REFUSALS_SHOWN: usize = 8;
/// A small case on the host that takes this long is tried alone, with the user's limit.
const PATIENCE_ON_HOST: Duration = Duration::from_secs(5);
/// The share of a device queue's time in which to confirm failures that may be no other fault.
const CONFIRMING_SHARE: f64 = 0.3;
const MOST_DISCOVERIES: usize = 512;
/// The discoveries that one round mutates.
const PARENTS: usize = 16;

/// What a device queue has learnt.
#[derive(Default)]
pub struct Learnt {
    repeats: Repeats,
    plan_words: HashSet<String>,
    /// Cases that have shown something new.
    discoveries: Vec<Case>,
    rows: usize,
    refusals: usize,
    confirming_seconds: f64,
}

impl Learnt {
    /// `corpus` has the discoveries of earlier runs. A resumed run that `has_counted` results has had its first rows.
    pub fn after(corpus: &[Case], has_counted: bool) -> Self {
        Self {
            rows: if has_counted { FIRST_ROWS } else { 0 },
            discoveries: corpus[..corpus.len().min(MOST_DISCOVERIES / 2)].to_vec(),
            ..Self::default()
        }
    }

    /// The discoveries whose turn it is to be mutated in round `number`.
    pub fn parents(&self, number: usize) -> Vec<Case> {
        let turns = self.discoveries.len().div_ceil(PARENTS).max(1);
        Vec::from_iter(
            self.discoveries
                .iter()
                .skip(number % turns)
                .step_by(turns)
                .cloned(),
        )
    }
}

pub struct Sorter<'a> {
    pub log: &'a ResultLog<'a>,
    pub device_queues: &'a DeviceQueues,
    /// The device queue's position.
    pub at: usize,
    pub library: usize,
    pub device: Arc<Device>,
    pub shows_refusals: bool,
    pub learnt: Mutex<Learnt>,
}

impl Sorter<'_> {
    pub fn lab(&self) -> &Lab {
        &self.log.labs[self.library]
    }

    pub fn learnt(&self) -> MutexGuard<'_, Learnt> {
        self.learnt.lock().expect("no holder panics")
    }

    pub fn run(&self, mut cases: Vec<Case>, counted: &mut Counted, budget: Budget) -> Result<()> {
        let (lab, device) = (self.lab(), &self.device);
        if self.log.is_resumed() {
            let is_done = |case: &Case| {
                self.log
                    .inherited(self.library, &Subject::Case(case.clone()), device)
            };
            cases.retain(|case| is_done(case).is_none());
        }
        let (plain, others): (Vec<_>, Vec<_>) =
            cases.into_iter().partition(|case| lab.is_plain(case));
        let attempt = Attempt {
            timeout: device
                .info
                .is_host()
                .then(|| lab.settings.timeout.min(PATIENCE_ON_HOST)),
            ..Attempt::on(device, budget)
        };
        let mut rest = &plain[..];
        while !rest.is_empty() && !self.log.is_lost(device) {
            let mut outcomes = lab.check_each(rest, attempt)?;
            let (done, later) = rest.split_at(outcomes.each.len());
            let each = std::mem::take(&mut outcomes.each);
            for (
                at,
                Outcome {
                    report, seconds, ..
                },
            ) in each.into_iter().enumerate()
            {
                let subject = Subject::Case(done[at].clone());
                let result = Observation {
                    outline: report.outline,
                    run_seconds: report.run_seconds,
                    seconds,
                    ..Observation::new(subject, device, Route::Direct, report.judgement)
                };
                let earlier = || outcomes.earlier(at);
                self.sort(&done[at], result, &earlier, counted, budget)?;
            }
            rest = later;
        }
        for case in others.iter().take_while(|_| !self.log.is_lost(device)) {
            let result = lab.observe(
                &Experiment::run(Subject::Case(case.clone()), device),
                budget,
            )?;
            let earlier = result.earlier_cases.clone();
            self.sort(case, result, &|| earlier.clone(), counted, budget)?;
        }
        Ok(())
    }

    /// `earlier` gives what the worker had run before, the latest first.
    fn sort(
        &self,
        case: &Case,
        result: Observation,
        earlier: &dyn Fn() -> Vec<Case>,
        counted: &mut Counted,
        budget: Budget,
    ) -> Result<()> {
        let verdict = result.verdict();
        if verdict == Verdict::Unsupported && result.judgement.symptom().is_none() {
            let mut learnt = self.learnt();
            learnt.refusals += 1;
            let is_shown = self.shows_refusals && learnt.refusals <= REFUSALS_SHOWN;
            drop(learnt);
            return if is_shown {
                self.log.enter(self.library, result)
            } else {
                Ok(())
            };
        }
        self.device_queues.with(self.at, |device_queue| {
            device_queue.charge_seconds(case, verdict, false, result.seconds);
            if let Some(seconds) = result.run_seconds {
                device_queue.cost_model.observe(case, seconds);
            }
        });
        let features = case.features();
        let mut learnt = self.learnt();
        let (traits, mut is_novel) = learnt.repeats.traits(case, &features);
        if result.failed() {
            drop(learnt);
            if self.is_one_more(&result, traits) {
                // Only the baseline can say that it is known, unless the run is red for this symptom anyway.
                let is_red = self.learnt().repeats.is_red(&result.judgement);
                if is_red || self.is_known(&result, budget)? {
                    let (known, row) = (!is_red, Row::of(&result, ""));
                    counted.add(&Row { known, ..row }, case, features);
                    return Ok(());
                }
            }
            let earlier_cases = earlier();
            return self.examine(
                Observation {
                    earlier_cases,
                    ..result
                },
                traits,
            );
        }
        if verdict == Verdict::Pass {
            learnt.repeats.add_pass(traits);
        }
        for word in result.outline.iter().flat_map(|outline| &outline.kernels) {
            is_novel |= !learnt.plan_words.contains(word) && learnt.plan_words.insert(word.clone());
        }
        if is_novel && learnt.discoveries.len() < MOST_DISCOVERIES {
            learnt.discoveries.push(case.clone());
        }
        if learnt.rows >= if is_novel { MOST_ROWS } else { FIRST_ROWS } {
            drop(learnt);
            counted.add(&Row::of(&result, ""), case, features);
            return Ok(());
        }
        learnt.rows += 1;
        drop(learnt);
        if verdict != Verdict::Pass {
            return self.examine(result, traits);
        }
        self.lab().note_working(&self.device);
        self.log.enter(self.library, result)
    }

    /// Takes any result but a pass the way of every other library's, and gives it a row.
    fn examine(&self, first: Observation, traits: Traits) -> Result<()> {
        let (lab, start, judgement) = (self.lab(), Instant::now(), first.judgement.clone());
        let mut examination =
            Examination::of(first.subject.clone(), &self.device, lab.settings.timeout);
        // A case that was only slow for a round is no failure.
        examination.seen = Some(first).filter(|first| first.verdict() != Verdict::Timeout);
        // Where a new process is dear, a symptom that has recurred in one needs only to recur in any.
        let is_harmless = matches!(
            judgement.verdict,
            Verdict::Wrong | Verdict::Inaccurate | Verdict::ApiError
        );
        if lab.is_slow_to_start() && is_harmless && self.learnt().repeats.is_steady(&judgement) {
            let again = lab.observe(&examination.first, Budget::UNLIMITED)?;
            if same_symptom(&again.judgement, &judgement) {
                (examination.seen, examination.foreseen) = (Some(again), Some(&judgement));
            }
        }
        let Some(result) = examine_on_working_device(lab, self.log, &examination)? else {
            return Ok(());
        };
        let has_failed = result.failed();
        let is_steady = result.flaky.is_none() && result.subject == examination.first.subject;
        if !is_steady {
            // The worker that showed it may be damaged, and would go on failing cases that are right.
            lab.end_idle_workers();
        }
        let is_known = self.log.enter_and_classify(self.library, result)?;
        let mut learnt = self.learnt();
        learnt.confirming_seconds += start.elapsed().as_secs_f64();
        if has_failed && judgement.verdict.is_failure() {
            learnt.repeats.add_failure(&judgement, traits, !is_known);
            if is_steady {
                learnt.repeats.note_as_steady(&judgement);
            }
        }
        Ok(())
    }

    fn is_one_more(&self, failure: &Observation, traits: Traits) -> bool {
        let seconds = self
            .device_queues
            .with(self.at, |device_queue| device_queue.turns.load());
        let learnt = self.learnt();
        match learnt.repeats.advise(&failure.judgement, traits) {
            Advice::Confirm => false,
            Advice::ConfirmIfThereIsTime => learnt.confirming_seconds > CONFIRMING_SHARE * seconds,
            Advice::Count => true,
        }
    }

    fn is_known(&self, failure: &Observation, budget: Budget) -> Result<bool> {
        let mut failure = failure.clone();
        // The baseline asks in which phase it came.
        if matches!(failure.verdict(), Verdict::Crash | Verdict::Timeout) {
            failure = self.lab().observe(&Experiment::again(&failure), budget)?;
        }
        Ok(failure.failed() && self.log.is_known(self.library, failure)?)
    }
}
