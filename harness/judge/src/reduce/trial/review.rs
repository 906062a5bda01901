//! The slower checks, which run on a candidate now and then.

use anyhow::Result;
use fft::oracle::Verdict;
use kernels::trace::Trace;
use os::budget::Budget;

use super::{Goal, Trial};
use crate::experiment::{Attempt, Device, Process, driver_broad_switches, driver_switches};
use crate::finding::end_alike;
use crate::observation::Replayer;

/// A check that is too slow for every candidate, and that seldom objects.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Review {
    /// It fails in a new process too.
    Fresh,
    /// One of the variants that cure the original cures it too.
    Cure,
    /// Oclgrind, as a second opinion, finds no undefined behaviour either.
    SecondOpinion,
    /// This switch of the driver's cures it only if it cures the original. Otherwise it shows another fault.
    Switch { setting: &'static str, cures: bool },
    /// The witness with this index does not fail.
    Witness(usize),
}

/// A review for each switch that either cures `original` or leaves its failure as it is.
pub fn keeping_signature(
    lab: &dyn Replayer,
    goal: &Goal<'_>,
    original: &Trace,
    suspect: Attempt<'_>,
) -> Result<Vec<Review>> {
    let (info, mut reviews) = (&goal.device.info, Vec::new());
    let switches = driver_switches(info)
        .iter()
        .chain(driver_broad_switches(info));
    for setting in switches.filter(|_| goal.device.is_real()) {
        let attempt = Attempt {
            setting: Some(setting),
            ..suspect
        };
        let judgement = lab.replay(original, attempt)?.report.judgement;
        let cures = judgement.verdict == Verdict::Pass;
        if cures || end_alike(&judgement, goal.failure) {
            reviews.push(Review::Switch { setting, cures });
        }
    }
    Ok(reviews)
}

impl<'a> Trial<'a> {
    fn second_referee(&self) -> Option<&'a Device> {
        if !self.reference.device.is_builtin() || self.refusal.is_some() || self.goal.is_report() {
            return None;
        }
        let mut devices = self.lab.everyone().iter().map(|device| &**device);
        devices.find(|device| device.is_referee() && !device.is_builtin())
    }

    /// The verdict of one of the slower checks, unless it objects.
    pub(super) fn review(
        &self,
        review: Review,
        trace: &Trace,
        budget: Budget,
    ) -> Result<Option<Verdict>> {
        let Attempt { runs, checks, .. } = self.suspect;
        let on = |device| Attempt {
            runs,
            checks,
            ..Attempt::on(device, budget)
        };
        let run = |trace: &Trace, attempt| {
            let outcome = self.lab.replay(trace, attempt);
            outcome.map(|outcome| outcome.report.judgement)
        };
        let faulty = Attempt {
            timeout: self.suspect.timeout,
            process: Process::after(self.goal.failure),
            ..on(self.goal.device)
        };
        match review {
            Review::Fresh => {
                let judgement = run(trace, faulty.fresh())?;
                Ok(self.is_failure(&judgement).then_some(judgement.verdict))
            }
            Review::Switch { setting, cures } => {
                let setting = Some(setting);
                let judgement = run(trace, Attempt { setting, ..faulty })?;
                let holds = match cures {
                    true => judgement.verdict == Verdict::Pass,
                    false => self.is_failure(&judgement),
                };
                Ok(holds.then_some(judgement.verdict))
            }
            Review::Cure => {
                for variant in self.goal.cures {
                    if let Some(cured) = variant.apply(trace)
                        && run(&cured, faulty)?.verdict == Verdict::Pass
                    {
                        return Ok(Some(Verdict::Pass));
                    }
                }
                Ok(None)
            }
            Review::SecondOpinion => {
                let Some(referee) = self.second_referee() else {
                    return Ok(None);
                };
                let judgement = run(trace, on(referee).refereed())?;
                let is_valid = judgement
                    .violations()
                    .all(|own| self.tolerated.contains(&own.kind));
                Ok(is_valid.then_some(judgement.verdict))
            }
            Review::Witness(index) => {
                let verdict = run(trace, on(self.goal.witnesses[index]))?.verdict;
                Ok((!verdict.is_failure()).then_some(verdict))
            }
        }
    }

    fn reviews(&self) -> Vec<Review> {
        let mut reviews = vec![Review::Fresh];
        if !self.goal.cures.is_empty() {
            reviews.push(Review::Cure);
        }
        reviews.extend(&self.signature);
        if self.second_referee().is_some() {
            reviews.push(Review::SecondOpinion);
        }
        reviews.extend((0..self.goal.witnesses.len()).map(Review::Witness));
        let waived = self.waived.iter().flatten();
        reviews.retain(|review| waived.clone().all(|own| own != review));
        reviews
    }

    /// Runs all the slower checks, and returns the labels of the witnesses that pass, unless one objects.
    /// A check that has objected once is run on every candidate from then on.
    pub fn confirm(&mut self, trace: &Trace, budget: Budget) -> Result<Option<Vec<String>>> {
        let results = self.lab.jobs().map(self.reviews(), |review| {
            Ok((review, self.review(review, trace, budget)?))
        })?;
        let mut objectors: Vec<_> = results
            .iter()
            .filter(|(_, verdict)| verdict.is_none())
            .map(|(review, _)| *review)
            .collect();
        if !objectors.is_empty() {
            tracing::info!("reducing: these checks object: {objectors:?}");
        }
        // Another device that objects to the original has a fault of its own, and says nothing of a cut.
        let is_of_another =
            |review: &mut Review| matches!(review, Review::SecondOpinion | Review::Witness(_));
        self.waived
            .get_or_insert_with(|| objectors.extract_if(.., is_of_another).collect());
        self.strict.retain(|review| !objectors.contains(review));
        self.strict.extend(&objectors);
        let passing = results.into_iter().filter_map(|result| match result {
            (Review::Witness(index), Some(Verdict::Pass)) => {
                Some(self.goal.witnesses[index].label.clone())
            }
            _ => None,
        });
        Ok(objectors.is_empty().then(|| passing.collect()))
    }
}
