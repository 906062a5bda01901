//! What changed between two runs.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt;

use super::{Row, Run, plain};
use crate::oracle::Verdict;

/// An error has shifted if it changed by this factor, and by at least `LEAST_SHIFT_EPS`.
const SHIFT_FACTOR: f64 = 1.5;
const LEAST_SHIFT_EPS: f64 = 0.5;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, strum::Display)]
enum Change {
    #[strum(to_string = "Regressions")]
    Regression,
    #[strum(to_string = "Failures in cases that the first run did not test")]
    Untried,
    #[strum(to_string = "Other failures than before")]
    Different,
    #[strum(to_string = "No longer tested")]
    Lost,
    #[strum(to_string = "Fixes")]
    Fix,
    #[strum(to_string = "Shifts in accuracy")]
    Shift,
}

pub struct Diff {
    /// Each pair of devices, with its changes and their lines.
    pairs: Vec<(String, BTreeMap<Change, Vec<String>>)>,
    unpaired: Vec<String>,
    compared: usize,
}

pub fn has_shifted(one: f64, other: f64) -> bool {
    (one - other).abs() >= LEAST_SHIFT_EPS && one.max(other) >= SHIFT_FACTOR * one.min(other)
}

/// A device's rows by case, and by library if `by_library`. Of several for one of those, the gravest counts.
fn rows(run: &Run, device: &str, by_library: bool) -> BTreeMap<String, Row> {
    let mut rows = BTreeMap::<_, Row>::new();
    for mut row in run.rows().filter(|row| row.device == device) {
        if by_library {
            row.case = format!("{} with {}", row.case, row.library);
        }
        if rows
            .get(&row.case)
            .is_none_or(|kept| row.verdict < kept.verdict)
        {
            rows.insert(row.case.clone(), row);
        }
    }
    rows
}

fn change(before: Option<&Row>, after: Option<&Row>) -> Option<(Change, String)> {
    let verdict = |row: Option<&Row>| {
        row.map(|row| row.verdict)
            .filter(|verdict| verdict.is_tested())
    };
    let change = match (verdict(before), verdict(after)) {
        (Some(Verdict::Pass), Some(Verdict::Pass)) => {
            let (old, new) = (before?.error_eps?, after?.error_eps?);
            return has_shifted(old, new).then(|| {
                (
                    Change::Shift,
                    format!(
                        "{old:.1} ε -> {new:.1} ε  {}",
                        before.map_or("", |row| &row.case)
                    ),
                )
            });
        }
        (Some(Verdict::Pass), Some(_)) => Change::Regression,
        (Some(_), Some(Verdict::Pass)) => Change::Fix,
        (Some(old), Some(new)) if old != new => Change::Different,
        (None, Some(new)) if new.is_failure() => Change::Untried,
        (Some(_), None) if after.is_some() => Change::Lost,
        _ => return None,
    };
    let name = |row: Option<&Row>| row.map_or("not run".to_owned(), |row| row.verdict.to_string());
    let after = after?;
    let finding = if after.finding.is_empty() {
        String::new()
    } else {
        format!("  [{}]", after.finding)
    };
    Some((
        change,
        format!(
            "{} -> {}  {}{finding}",
            name(before),
            after.verdict,
            after.case
        ),
    ))
}

impl Diff {
    /// Pairs devices by label; those left over by platform, as a driver's update changes the label; and then the last two.
    pub fn between(before: &Run, after: &Run) -> Self {
        let labels = |run: &Run| {
            run.rows()
                .map(|row| row.device)
                .collect::<BTreeSet<_>>()
                .into_iter()
                .collect::<Vec<_>>()
        };
        let platform = |run: &Run, label: &str| {
            run.info
                .devices
                .iter()
                .find(|device| device.label == label)
                .map(|device| (device.info.platform.clone(), device.emulated))
        };
        let (mut old, mut new, mut paired) = (labels(before), labels(after), Vec::new());
        for round in 0..3 {
            let is_last_pair = old.len() == 1 && new.len() == 1;
            old.retain(|one| {
                let fits = |other: &String| {
                    [
                        one == other,
                        platform(before, one) == platform(after, other),
                        is_last_pair,
                    ][round]
                };
                new.iter()
                    .position(fits)
                    .map(|at| paired.push((one.clone(), new.remove(at))))
                    .is_none()
            });
        }
        let mut diff = Self {
            pairs: Vec::new(),
            unpaired: old.into_iter().chain(new).collect(),
            compared: 0,
        };
        let by_library = before.libraries.len() > 1 && after.libraries.len() > 1;
        for (old, new) in paired {
            let (before, after) = (
                rows(before, &old, by_library),
                rows(after, &new, by_library),
            );
            diff.compared += after
                .iter()
                .filter(|(case, row)| {
                    row.verdict.is_tested()
                        && before.get(*case).is_some_and(|row| row.verdict.is_tested())
                })
                .count();
            let mut changes: BTreeMap<_, Vec<_>> = BTreeMap::new();
            for (kind, line) in after
                .iter()
                .filter_map(|(case, row)| change(before.get(case), Some(row)))
            {
                changes.entry(kind).or_default().push(line);
            }
            diff.pairs.push((
                if old == new {
                    old
                } else {
                    format!("{old}\n  -> {new}")
                },
                changes,
            ));
        }
        diff
    }

    fn count(&self, change: Change) -> usize {
        self.pairs
            .iter()
            .filter_map(|(_, changes)| changes.get(&change))
            .map(Vec::len)
            .sum()
    }

    pub fn has_regressions(&self) -> bool {
        self.count(Change::Regression) > 0
    }

    pub fn compared_nothing(&self) -> bool {
        self.compared == 0
    }
}

impl fmt::Display for Diff {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [regressions, fixes, shifts] =
            [Change::Regression, Change::Fix, Change::Shift].map(|change| self.count(change));
        write!(
            formatter,
            "Regressions: {regressions}. Fixes: {fixes}. Shifts in accuracy: {shifts}. Results compared: {}.",
            self.compared
        )?;
        for (devices, changes) in self.pairs.iter().filter(|(_, changes)| !changes.is_empty()) {
            write!(
                formatter,
                "\n\n{}",
                devices.lines().map(plain).collect::<Vec<_>>().join("\n")
            )?;
            for (change, lines) in changes {
                write!(formatter, "\n\n  {change} ({}):", lines.len())?;
                lines
                    .iter()
                    .try_for_each(|line| write!(formatter, "\n    {}", plain(line)))?;
            }
        }
        self.unpaired
            .iter()
            .try_for_each(|device| write!(formatter, "\n\nOnly in one run: {}", plain(device)))
    }
}
