//! Tells a failure that is worth confirming from one more of a fault that the run has already.
//!
//! A fault may fail a third of all cases. Confirming each costs a hundred checks, and would hide rarer faults.

use std::collections::{HashMap, VecDeque};

use fft::case::Case;
use fft::oracle::{Judgement, Verdict};
use judge::observation::same_symptom;

/// The failures with one symptom that are confirmed whatever their features, and the most that ever are.
const FIRST_FAILURES: usize = 4;
const MOST_FAILURES: usize = 200;
const PASSES_KEPT: usize = 4096;
/// The bits that say at least how many points a case has. Features have the others.
const SIZE_BITS: u32 = 24;

/// A bit for each feature.
pub type Traits = u128;

#[derive(Default)]
pub struct Repeats {
    /// The number of each feature, and of each word of a plan, that has been seen.
    features: HashMap<String, u32>,
    passes: VecDeque<Traits>,
    symptoms: Vec<Seen>,
}

struct Seen {
    judgement: Judgement,
    confirmed: usize,
    /// Whether one of those is new. Then the run is red whatever the others are.
    is_new: bool,
    /// Whether one of those has failed every time by itself, in a new process too.
    is_steady: bool,
    /// For each likely fault, what all its failures have and no pass has all of.
    triggers: Vec<Traits>,
}

#[derive(Debug, PartialEq)]
pub enum Advice {
    Confirm,
    /// It looks like another fault, but that is only a guess.
    ConfirmIfThereIsTime,
    Count,
}

impl Repeats {
    /// Also says whether any of `features` is new.
    pub fn traits(&mut self, case: &Case, features: &[String]) -> (Traits, bool) {
        let known = self.features.len();
        let mut traits = (1 << case.points().ilog2().min(SIZE_BITS)) - 1;
        for name in features {
            let next = self.features.len() as u32;
            let number = match self.features.get(name) {
                Some(number) => *number,
                None => *self.features.entry(name.clone()).or_insert(next),
            };
            traits |= 1 << (SIZE_BITS + number % (Traits::BITS - SIZE_BITS));
        }
        (traits, self.features.len() > known)
    }

    pub fn add_pass(&mut self, traits: Traits) {
        self.passes.truncate(PASSES_KEPT);
        self.passes.push_front(traits);
    }

    fn seen(&self, judgement: &Judgement) -> Option<usize> {
        let is_alike = |seen: &Seen| same_symptom(&seen.judgement, judgement);
        self.symptoms.iter().position(is_alike)
    }

    pub fn is_steady(&self, judgement: &Judgement) -> bool {
        self.seen(judgement)
            .is_some_and(|at| self.symptoms[at].is_steady)
    }

    /// For a failure that has been added.
    pub fn note_as_steady(&mut self, judgement: &Judgement) {
        if let Some(at) = self.seen(judgement) {
            self.symptoms[at].is_steady = true;
        }
    }

    /// Whether a confirmed failure with this symptom is new.
    pub fn is_red(&self, judgement: &Judgement) -> bool {
        self.seen(judgement)
            .is_some_and(|at| self.symptoms[at].is_new)
    }

    pub fn advise(&self, judgement: &Judgement, traits: Traits) -> Advice {
        let Some(seen) = self.seen(judgement).map(|at| &self.symptoms[at]) else {
            return Advice::Confirm;
        };
        let is_explained = seen.triggers.iter().any(|trigger| trigger & !traits == 0);
        if seen.confirmed < FIRST_FAILURES && judgement.verdict != Verdict::Timeout {
            Advice::Confirm
        } else if is_explained || seen.confirmed >= MOST_FAILURES {
            Advice::Count
        } else {
            Advice::ConfirmIfThereIsTime
        }
    }

    pub fn add_failure(&mut self, judgement: &Judgement, traits: Traits, is_new: bool) {
        let at = self.seen(judgement).unwrap_or_else(|| {
            self.symptoms.push(Seen {
                judgement: judgement.clone(),
                confirmed: 0,
                is_new: false,
                is_steady: false,
                triggers: Vec::new(),
            });
            self.symptoms.len() - 1
        });
        let (seen, passes) = (&mut self.symptoms[at], &self.passes);
        seen.confirmed += 1;
        seen.is_new |= is_new;
        let is_refuted = |trigger: Traits| passes.iter().any(|pass| trigger & !pass == 0);
        // What too few passes once let stand is dropped now.
        seen.triggers.retain(|trigger| !is_refuted(*trigger));
        match seen
            .triggers
            .iter_mut()
            .find(|trigger| !is_refuted(**trigger & traits))
        {
            Some(trigger) if !passes.is_empty() => *trigger &= traits,
            _ => seen.triggers.push(traits),
        }
    }
}

#[cfg(test)]
mod tests {
    use fft::oracle::Symptom;

    use super::*;

    #[test]
    fn one_more_failure_of_a_fault_is_counted_and_another_fault_is_not() {
        let mut repeats = Repeats::default();
        let traits = |repeats: &mut Repeats, id: &str| {
            let case: Case = id.parse().unwrap();
            repeats.traits(&case, &case.features()).0
        };
        let changed = Judgement::new(Verdict::InputClobbered, "").showing(Symptom::InputChanged);
        for id in [
            "n=14",
            "n=7,prec=f64",
            "n=10,batch=2",
            "n=30,batch=2,prec=f64",
        ] {
            let pass = traits(&mut repeats, id);
            repeats.add_pass(pass);
        }
        for id in [
            "n=7,batch=2",
            "n=14,batch=3,prec=f64",
            "n=21,batch=2",
            "n=35,batch=5",
        ] {
            let failure = traits(&mut repeats, id);
            assert_eq!(repeats.advise(&changed, failure), Advice::Confirm);
            repeats.add_failure(&changed, failure, true);
        }
        let [same, other] =
            ["n=77,batch=9,dir=inv", "n=10,dir=inv"].map(|id| traits(&mut repeats, id));
        assert_eq!(repeats.advise(&changed, same), Advice::Count);
        assert_eq!(
            repeats.advise(&changed, other),
            Advice::ConfirmIfThereIsTime
        );
        let unsteady =
            Judgement::new(Verdict::Nondeterministic, "").showing(Symptom::Nondeterministic);
        assert_eq!(repeats.advise(&unsteady, same), Advice::Confirm);
    }
}
