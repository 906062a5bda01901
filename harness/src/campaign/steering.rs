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
    /// For each trait that has never passed: its failures, and the plans that were passed over for it.
    failed: HashMap<u32, (u32, u32)>,
}

impl Steering {
    pub fn observe(&mut self, traits: &[u32], has_failed: bool) {
        for &key in traits {
            let has_room = self.passed.len() + self.failed.len() < MOST_TRAITS;
            if !has_failed && (self.failed.remove(&key).is_some() || has_room) {
                self.passed.insert(key);
            } else if has_failed && has_room && !self.passed.contains(&key) {
                self.failed.entry(key).or_default().0 += 1;
            }
        }
    }

    /// Whether to pass over a plan, because all that had one of its traits have failed.
    /// If `is_strict`, one failure is enough.
    pub fn avoids(&mut self, traits: &[u32], is_strict: bool) -> bool {
        let marked = traits
            .iter()
            .filter_map(|key| Some((self.failed.get(key)?.0, *key)))
            .max();
        let Some((failures, key)) = marked else {
            return false;
        };
        if !is_strict && failures < FAILURES {
            return false;
        }
        let (_, avoided) = self.failed.entry(key).or_default();
        *avoided += 1;
        !avoided.is_multiple_of(RETRY)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_trait_that_only_fails_is_avoided_until_a_retry_passes() {
        let mut steering = Steering::default();
        steering.observe(&[1, 2], false);
        (10..13).for_each(|other| steering.observe(&[1, 3, other], true));
        assert!(!steering.avoids(&[1, 2, 10], false) && steering.avoids(&[1, 2, 10], true));
        assert_eq!(
            (0..16).filter(|_| steering.avoids(&[2, 3], false)).count(),
            14
        );
        steering.observe(&[2, 3], false);
        assert!(!steering.avoids(&[2, 3], false));
    }
}
