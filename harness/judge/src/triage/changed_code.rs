//! What a change to a library has done to the kernels of one case.

use std::collections::{BTreeMap, BTreeSet};

use anyhow::Result;
use os::budget::Budget;

use crate::observation::{Observation, Runner};

/// A recording holds the case's data too.
const MOST_POINTS: usize = 1 << 18;
/// Longer runs of digits are those of a constant, and not of a register or an index.
const CONSTANT_DIGITS: usize = 6;

/// A line without what varies from one plan to the next. A constant keeps its first digits.
fn kind_of(line: &str) -> String {
    let is_digit = |letter: char| letter.is_ascii_digit();
    let words = line.split(is_digit).filter(|word| !word.is_empty());
    // The same constant has a suffix in single precision.
    let words = words.map(|word| word.strip_prefix('f').unwrap_or(word).trim());
    let numbers = line.split(|letter| !is_digit(letter));
    let constants = numbers.filter_map(|digits| digits.get(..CONSTANT_DIGITS));
    words.chain(constants).collect()
}

/// The kinds of line that one text has more often than the other.
fn difference(one: &str, other: &str) -> BTreeSet<String> {
    let mut surplus: BTreeMap<&str, isize> = BTreeMap::new();
    for (text, step) in [(one, 1), (other, -1)] {
        for line in text.lines() {
            *surplus.entry(line).or_default() += step;
        }
    }
    surplus.retain(|_, count| *count != 0);
    surplus.into_keys().map(kind_of).collect()
}

/// The kinds of line in which the kernels of `failure` differ from the base build's. Empty if that cannot be told.
pub fn changed_code(
    runner: &dyn Runner,
    failure: &Observation,
    budget: Budget,
) -> Result<BTreeSet<String>> {
    let case = failure.subject.case();
    let is_small = case.is_some_and(|case| case.total_size() <= MOST_POINTS);
    let Some(base) = runner.base().filter(|_| is_small) else {
        return Ok(BTreeSet::new());
    };
    let text = |build: &dyn Runner| -> Result<_> {
        let trace = build.kernels(&failure.subject, &failure.device, budget)?;
        Ok(trace.map(|trace| trace.sources.join("\n")))
    };
    let texts = text(runner)?.zip(text(base)?);
    Ok(texts.map_or_else(BTreeSet::new, |(new, old)| difference(&new, &old)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn one_slip_looks_alike_in_two_plans_and_two_slips_do_not() {
        let sign = difference("a_1 = b_2 + c;\nd = 1;", "a_1 = b_2 - c;\nd = 1;");
        assert_eq!(sign, difference("a_7 = b_10 + c;", "a_7 = b_10 - c;"));
        assert_ne!(sign, difference("a_1 = b_2 + c;", "a_1 = b_2 * c;"));
        let constant = difference("w = 7.0710678e-01f;", "w = 9.0710678e-01f;");
        assert_eq!(
            constant,
            difference("w = 7.071067811865e-01;", "w = 9.071067811865e-01;")
        );
        assert_ne!(
            constant,
            difference("w = 8.6602540e-01f;", "w = 9.6602540e-01f;")
        );
        assert!(difference("a = 1;", "a = 1;").is_empty());
    }
}
