//! The end of a run in a few lines: a table per device, and each finding with its command.

use std::collections::BTreeMap;
use std::fmt;

use serde::Serialize;

use super::compare::{Comparison, compare};
use super::{Coverage, Row, Run, plain};
use crate::finding::Finding;
use crate::lab::Device;
use crate::oracle::Verdict;

/// The page lists more.
const DIVERGENT_SHOWN: usize = 20;

/// Results counted by what they mean for the user.
#[derive(Clone, Copy, Default, Serialize)]
pub struct Tally {
    pub pass: usize,
    pub new: usize,
    pub known: usize,
    pub unsupported: usize,
    pub skipped: usize,
    /// The largest error among the passes, in ε.
    pub worst: f64,
}

impl Tally {
    pub fn add(&mut self, row: &Row) {
        *match row.verdict {
            Verdict::Pass => &mut self.pass,
            Verdict::Unsupported => &mut self.unsupported,
            Verdict::Skipped => &mut self.skipped,
            _ if row.known => &mut self.known,
            _ => &mut self.new,
        } += 1;
        self.worst = self.worst.max(
            row.error_eps
                .filter(|_| row.verdict == Verdict::Pass)
                .unwrap_or(0.0),
        );
    }

    /// By device, and by library where the run has several.
    pub fn by_device(run: &Run) -> BTreeMap<String, Self> {
        let devices = run.info.devices.iter().filter(|_| run.libraries.len() < 2);
        let mut tallies: BTreeMap<_, _> = devices
            .map(|device| (device.label.clone(), Self::default()))
            .collect();
        run.rows()
            .for_each(|row| tallies.entry(run.column(&row)).or_default().add(&row));
        tallies
    }
}

pub struct Summary<'a>(pub &'a Run);

impl Summary<'_> {
    /// The cases that pass on one device and fail on another, each with its failures.
    pub fn divergent(&self) -> BTreeMap<String, Vec<String>> {
        let mut failures: BTreeMap<_, Vec<_>> = BTreeMap::new();
        for row in self.0.rows().filter(|row| row.verdict.is_failure()) {
            let place = format!("{} on {}", row.verdict, self.0.column(&row));
            failures
                .entry((row.case, row.library))
                .or_default()
                .push(place);
        }
        let mut divergent: BTreeMap<_, Vec<_>> = BTreeMap::new();
        for row in self.0.rows().filter(|row| row.verdict == Verdict::Pass) {
            if let Some(((case, _), places)) = failures.remove_entry(&(row.case, row.library)) {
                divergent.entry(case).or_default().extend(places);
            }
        }
        divergent
    }

    fn finding(&self, formatter: &mut fmt::Formatter<'_>, finding: &Finding) -> fmt::Result {
        let status = finding
            .known_as
            .as_ref()
            .map_or("NEW".to_owned(), |name| format!("known ({name})"));
        let marks = [
            (finding.emulated, ", emulated"),
            (finding.persona.is_some(), ", with a persona"),
            (finding.flaky.is_some(), ", flaky"),
        ]
        .map(|(is, mark)| if is { mark } else { "" })
        .concat();
        writeln!(
            formatter,
            "\n{}",
            plain(&format!(
                "{status}: {} at {}{marks}",
                finding.verdict, finding.case
            ))
        )?;
        let mut everyone: Vec<_> = self
            .0
            .info
            .devices
            .iter()
            .map(|device| &device.label)
            .collect();
        everyone.extend(finding.devices.iter().chain(&finding.passes_on));
        let drivers = |labels: &mut dyn Iterator<Item = &String>| {
            labels
                .map(|label| Device::short_name(label, &everyone))
                .collect::<Vec<_>>()
                .join(", ")
        };
        let others: Vec<_> = finding
            .cases
            .iter()
            .filter(|case| **case != finding.case)
            .map(String::as_str)
            .collect();
        let more = if others.len() > 3 { "  ..." } else { "" };
        let out = self.0.path.ancestors().nth(2).unwrap_or(&self.0.path);
        let lines = [
            ("what", finding.detail.clone()),
            (
                "not known",
                finding
                    .resembles
                    .as_ref()
                    .map(ToString::to_string)
                    .unwrap_or_default(),
            ),
            (
                "library",
                if self.0.libraries.len() > 1 {
                    finding.library.clone()
                } else {
                    String::new()
                },
            ),
            (
                "others",
                finding
                    .other_libraries
                    .iter()
                    .map(|(library, verdict)| format!("{verdict} with {library}"))
                    .collect::<Vec<_>>()
                    .join(", "),
            ),
            ("fails on", drivers(&mut finding.devices.iter())),
            ("passes on", drivers(&mut finding.passes_on.iter())),
            (
                "no answer",
                drivers(&mut finding.inconclusive_on.iter().map(|(label, _)| label)),
            ),
            (
                "also",
                format!("{}{more}", others[..others.len().min(3)].join("  ")),
            ),
            ("blame", finding.blame.to_string()),
            (
                "cured by",
                finding
                    .workarounds
                    .iter()
                    .map(ToString::to_string)
                    .collect::<Vec<_>>()
                    .join(", "),
            ),
            (
                "bundle",
                finding
                    .bundle
                    .as_ref()
                    .map(|bundle| out.join(bundle).display().to_string())
                    .unwrap_or_default(),
            ),
            ("reproduce", finding.command.clone()),
        ];
        lines
            .iter()
            .filter(|(_, text)| !text.is_empty())
            .try_for_each(|(name, text)| writeln!(formatter, "  {name:<10} {}", plain(text)))
    }
}

impl fmt::Display for Summary<'_> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Run {
            info,
            findings,
            path,
            ..
        } = self.0;
        writeln!(
            formatter,
            "\n  pass   new known unsupported skipped worst ε  device"
        )?;
        for (
            device,
            Tally {
                pass,
                new,
                known,
                unsupported,
                skipped,
                worst,
            },
        ) in Tally::by_device(self.0)
        {
            writeln!(
                formatter,
                "{pass:>6}{new:>6}{known:>6}{unsupported:>12}{skipped:>8}{worst:>8.1}  {}",
                plain(&device)
            )?;
        }
        findings
            .iter()
            .try_for_each(|finding| self.finding(formatter, finding))?;
        writeln!(formatter)?;
        info.fixed
            .iter()
            .try_for_each(|fixed| writeln!(formatter, "{}", plain(&fixed.to_string())))?;
        for Comparison {
            libraries: [one, other],
            compared,
            only_fails,
            mean_error,
            ..
        } in compare(self.0)
        {
            let fails = format!(
                "{} fail only with the first, and {} only with the second",
                only_fails[0], only_fails[1]
            );
            let errors = format!(
                "the mean error is {:.2} ε against {:.2} ε",
                mean_error[0], mean_error[1]
            );
            writeln!(
                formatter,
                "{}",
                plain(&format!(
                    "{one} and {other}: of {compared} results, {fails}; {errors}."
                ))
            )?;
        }
        let divergent = if info.is_merged() {
            self.divergent()
        } else {
            BTreeMap::new()
        };
        if !divergent.is_empty() {
            writeln!(
                formatter,
                "Cases on which devices diverge: {}.",
                divergent.len()
            )?;
            for (case, failures) in divergent.iter().take(DIVERGENT_SHOWN) {
                writeln!(
                    formatter,
                    "  {}",
                    plain(&format!("{case}: {}", failures.join("; ")))
                )?;
            }
        }
        if let Some(coverage) = info.coverage.filter(|coverage| coverage.screened > 0) {
            let Coverage {
                screened,
                shapes_seen,
                shapes_run,
                new_shapes_per_1000,
                lines_seen,
                lines_run,
            } = coverage;
            write!(
                formatter,
                "Screened {screened} plans: {shapes_seen} shapes seen, {shapes_run} run; {new_shapes_per_1000} in 1000 are still new."
            )?;
            writeln!(
                formatter,
                " Kinds of source line: {lines_seen} seen, {lines_run} run."
            )?;
        }
        for line in [info.broken_drivers(), self.0.shortfall_texts()].concat() {
            writeln!(formatter, "{}", plain(&line))?;
        }
        let new = findings.iter().filter(|finding| !finding.known).count();
        let (plans, checks, known) = (info.counts.plans, info.counts.checks, findings.len() - new);
        writeln!(
            formatter,
            "Plans: {plans}. Checks: {checks}. New findings: {new}. Known findings: {known}."
        )?;
        write!(formatter, "Report: {}", path.join("index.html").display())
    }
}
