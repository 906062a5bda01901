//! Keeps a device from meeting the same fault over and over.

use std::collections::{HashMap, HashSet};

/// Failures with no pass after which a trait is taken to mark a fault.
const FAILURES: u32 = 3;
/// One in this many plans with such a trait runs all the same, as the trait may be innocent or hide a second fault.
const RETRY: u32 = 8;
/// Past this many traits, nothing more is learnt, so that memory stays flat.
const MOST_TRAITS: usize = 200_000;

/// What one device's results say of the traits of plans.
#[derive(Default)]
pub struct Steering {
    passed: HashSet<u32>,
    /// For each trait that has never passed.
    failed: HashMap<u32, Mark>,
}

#[derive(Default)]
struct Mark {
    failures: u32,
    has_known_failure: bool,
    /// The plans that were passed over for it.
    avoided: u32,
}

impl Steering {
    pub fn observe(&mut self, traits: &[u32], has_failed: bool, is_known: bool) {
        for &key in traits {
            let has_room = self.passed.len() + self.failed.len() < MOST_TRAITS;
            if !has_failed && (self.failed.remove(&key).is_some() || has_room) {
                self.passed.insert(key);
            } else if has_failed && has_room && !self.passed.contains(&key) {
                let mark = self.failed.entry(key).or_default();
                mark.failures += 1;
                mark.has_known_failure |= is_known;
            }
        }
    }

    /// Whether to pass over a plan, because all that had one of its traits have failed.
    /// If `is_strict`, one failure with a known fault is enough.
    pub fn avoids(&mut self, traits: &[u32], is_strict: bool) -> bool {
        let failures_with = |&key: &u32| {
            let mark = self.failed.get(&key)?;
            let is_enough = mark.failures >= FAILURES || (is_strict && mark.has_known_failure);
            is_enough.then_some((mark.failures, key))
        };
        let Some((_, key)) = traits.iter().filter_map(failures_with).max() else {
            return false;
        };
        let mark = self.failed.entry(key).or_default();
        mark.avoided += 1;
        !mark.avoided.is_multiple_of(RETRY)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_trait_that_only_fails_is_avoided_until_a_retry_passes() {
        let mut steering = Steering::default();
        steering.observe(&[1, 2], false, false);
        (10..13).for_each(|other| steering.observe(&[1, 3, other], true, other == 10));
        assert!(!steering.avoids(&[1, 2, 11], true));
        assert!(!steering.avoids(&[1, 2, 10], false) && steering.avoids(&[1, 2, 10], true));
        assert_eq!(
            (0..16).filter(|_| steering.avoids(&[2, 3], false)).count(),
            14
        );
        steering.observe(&[2, 3], false, false);
        assert!(!steering.avoids(&[2, 3], false));
    }
}
