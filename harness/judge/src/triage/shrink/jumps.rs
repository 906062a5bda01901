//! Failing lengths are islands, so shrinking also jumps to lengths that no small step reaches.

use anyhow::Result;
use fft::case::{Case, prime_factors};
use fft::generate::smooth_lengths;

use super::{Place, Shrinker, case_of};
use crate::experiment::Subject;
use crate::finding::Cause;
use crate::observation::Experiment;
use crate::triage::moves::{relatives, reshaped};

/// The shortest lengths to jump to on a device, and those with the same kernels.
const SHORT_JUMPS: usize = 8;
const SAME_PATH_JUMPS: usize = 3;

impl Shrinker<'_> {
    /// Tries lengths that do not divide the present ones.
    pub(super) fn jump(&mut self) -> Result<bool> {
        let case = case_of(&self.best).clone();
        let kernels = self.kernels(&case)?;
        let is_named = self.identity.cause != Cause::Trigger;
        if is_named && self.take_first(relatives(&case))? {
            return Ok(true);
        }
        for axis in 0..case.n.len() {
            let shorter = &smooth_lengths()
                [..smooth_lengths().partition_point(|&length| length < case.n[axis])];
            let candidates = self.jumps(&case, axis, shorter, &kernels)?;
            if self.take_first(candidates)? || self.find_edge(&case, axis, shorter)? {
                return Ok(true);
            }
            // With no kernels to compile, the lengths between two smooth ones are worth a try too.
            let rough = shorter.last().map_or(1, |smooth| smooth + 1)..case.n[axis];
            if kernels.is_empty() && self.find_edge(&case, axis, &Vec::from_iter(rough))? {
                return Ok(true);
            }
        }
        let mut on_same_path = Vec::new();
        for relative in relatives(&case) {
            if kernels.len() > 1 && self.kernels(&relative)? == kernels {
                on_same_path.push(relative);
            }
        }
        self.take_first(on_same_path)
    }

    /// A short transform compiles several times as fast, and one of the shortest often has a miscompile too.
    pub(super) fn jump_to_shortest(&mut self) -> Result<()> {
        let case = case_of(&self.best).clone();
        if case.n.len() == 1 && case.n[0] > 2 * SHORT_JUMPS {
            let lengths = smooth_lengths().iter().take(SHORT_JUMPS);
            let tightest = |&length| with_length(&case, 0, length).into_iter().next();
            self.take_first(lengths.filter_map(tightest).collect())?;
        }
        Ok(())
    }

    /// The `shorter` lengths that are worth a try on one axis.
    fn jumps(
        &self,
        case: &Case,
        axis: usize,
        shorter: &[usize],
        kernels: &[String],
    ) -> Result<Vec<Case>> {
        let is_prime_power = |length: usize| {
            prime_factors(length)
                .windows(2)
                .all(|pair| pair[0] == pair[1])
        };
        let likely_lengths = shorter
            .iter()
            .filter(|&&length| length <= 256 || is_prime_power(length));
        // With only a length to go by, the same symptom at another length may be another fault.
        let is_identified = self.identity.cause != Cause::Trigger || !case.keys().is_empty();
        if self.place == Place::Recorder {
            return Ok(likely_lengths
                .flat_map(|&length| with_length(case, axis, length))
                .collect());
        }
        let tightest = |&length: &usize| with_length(case, axis, length).into_iter().next();
        let mut candidates = Vec::new();
        if is_identified {
            candidates.extend(shorter.iter().take(SHORT_JUMPS).filter_map(tightest));
        }
        if is_identified && kernels.len() > 1 {
            let enough = candidates.len() + SAME_PATH_JUMPS;
            for other in likely_lengths.filter_map(tightest) {
                if candidates.len() < enough && self.kernels(&other)? == kernels {
                    candidates.push(other);
                }
            }
        }
        Ok(candidates)
    }

    /// If the next length down fails too, a whole range of lengths may fail. This bisects for its lower end.
    fn find_edge(&mut self, case: &Case, axis: usize, shorter: &[usize]) -> Result<bool> {
        let Some(&next) = shorter.last() else {
            return Ok(false);
        };
        if !self.take_first(with_length(case, axis, next))? {
            return Ok(false);
        }
        let (mut low, mut high) = (0, shorter.len() - 1);
        while low < high {
            let middle = (low + high) / 2;
            if self.take_first(with_length(case, axis, shorter[middle]))? {
                high = middle;
            } else {
                low = middle + 1;
            }
        }
        Ok(true)
    }

    fn kernels(&self, case: &Case) -> Result<Vec<String>> {
        let experiment =
            Experiment::record(&self.original.observation).of(Subject::Case(case.clone()));
        let outline = self.judge.runner.observe(&experiment, self.budget)?.outline;
        Ok(outline.map(|outline| outline.kernels).unwrap_or_default())
    }
}

fn with_length(case: &Case, axis: usize, length: usize) -> Vec<Case> {
    reshaped(case, move |spec| spec.n[axis] = length)
}
