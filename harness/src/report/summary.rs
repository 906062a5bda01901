//! The end of a run in a few lines: a table per device, and each finding with its command.

use std::collections::BTreeMap;
use std::fmt;

use serde::Serialize;

use super::{Row, Run, Status, plain};
use crate::lab::Device;
use crate::oracle::Verdict;
use crate::triage::Finding;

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
        self.worst = self.worst.max(row.error_eps.filter(|_| row.verdict == Verdict::Pass).unwrap_or(0.0));
    }

    pub fn by_device(run: &Run) -> BTreeMap<&str, Self> {
        let mut tallies: BTreeMap<_, _> =
            run.info.devices.iter().map(|device| (device.label.as_str(), Self::default())).collect();
        run.rows.iter().for_each(|row| tallies.entry(&row.device).or_default().add(row));
        tallies
    }
}

pub struct Summary<'a>(pub &'a Run);

impl Summary<'_> {
    pub fn tested_nothing(&self) -> bool {
        !self.0.rows.iter().any(|row| row.verdict.is_tested())
    }

    pub fn has_new_findings(&self) -> bool {
        self.0.findings.iter().any(|finding| !finding.known)
            || self.0.rows.iter().any(|row| row.verdict.is_failure() && !row.known)
    }

    /// The cases that pass on one device and fail on another, each with its failures.
    pub fn divergent(&self) -> BTreeMap<&str, Vec<String>> {
        let mut failures: BTreeMap<_, Vec<_>> = BTreeMap::new();
        for row in self.0.rows.iter().filter(|row| row.verdict.is_failure()) {
            failures.entry(row.case.as_str()).or_default().push(format!("{} on {}", row.verdict, row.device));
        }
        let passes = self.0.rows.iter().filter(|row| row.verdict == Verdict::Pass);
        passes.filter_map(|row| failures.remove_entry(row.case.as_str())).collect()
    }

    fn finding(&self, formatter: &mut fmt::Formatter<'_>, finding: &Finding) -> fmt::Result {
        let status = finding.known_as.as_ref().map_or("NEW".to_owned(), |name| format!("known ({name})"));
        let marks = [(finding.emulated, ", emulated"), (finding.flaky.is_some(), ", flaky")]
            .map(|(is, mark)| if is { mark } else { "" })
            .concat();
        writeln!(formatter, "\n{}", plain(&format!("{status}: {} at {}{marks}", finding.verdict, finding.case)))?;
        let drivers = |labels: &mut dyn Iterator<Item = &String>| {
            labels.map(|label| Device::driver_in(label)).collect::<Vec<_>>().join(", ")
        };
        let others: Vec<_> = finding.cases.iter().filter(|case| **case != finding.case).map(String::as_str).collect();
        let more = if others.len() > 3 { "  ..." } else { "" };
        let out = self.0.path.ancestors().nth(2).unwrap_or(&self.0.path);
        let lines = [
            ("what", finding.detail.clone()),
            ("fails on", drivers(&mut finding.devices.iter())),
            ("passes on", drivers(&mut finding.passes_on.iter())),
            ("no answer", drivers(&mut finding.inconclusive_on.iter().map(|(label, _)| label))),
            ("also", format!("{}{more}", others[..others.len().min(3)].join("  "))),
            ("blame", finding.blame.to_string()),
            ("cured by", finding.workarounds.iter().map(ToString::to_string).collect::<Vec<_>>().join(", ")),
            (
                "bundle",
                finding.bundle.as_ref().map(|bundle| out.join(bundle).display().to_string()).unwrap_or_default(),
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
        let Run { info, findings, path, .. } = self.0;
        writeln!(formatter, "\n  pass   new known unsupported skipped worst ε  device")?;
        for (device, Tally { pass, new, known, unsupported, skipped, worst }) in Tally::by_device(self.0) {
            writeln!(
                formatter,
                "{pass:>6}{new:>6}{known:>6}{unsupported:>12}{skipped:>8}{worst:>8.1}  {}",
                plain(device)
            )?;
        }
        findings.iter().try_for_each(|finding| self.finding(formatter, finding))?;
        writeln!(formatter)?;
        info.fixed.iter().try_for_each(|fixed| writeln!(formatter, "{}", plain(&fixed.to_string())))?;
        let divergent = self.divergent();
        if info.command == "report" && !divergent.is_empty() {
            writeln!(formatter, "Cases on which devices diverge: {}.", divergent.len())?;
            for (case, failures) in divergent.iter().take(DIVERGENT_SHOWN) {
                writeln!(formatter, "  {}", plain(&format!("{case}: {}", failures.join("; "))))?;
            }
        }
        if let Some(coverage) = info.coverage.filter(|coverage| coverage.screened > 0) {
            let (screened, seen, run, rate) =
                (coverage.screened, coverage.shapes_seen, coverage.shapes_run, coverage.new_shapes_per_1000);
            writeln!(
                formatter,
                "Screened {screened} plans: {seen} shapes seen, {run} run; {rate} in 1000 are still new."
            )?;
        }
        let new = findings.iter().filter(|finding| !finding.known).count();
        let ending = if info.status == Status::Complete { "" } else { " The run did not finish." };
        let (plans, checks, known) = (info.counts.plans, info.counts.checks, findings.len() - new);
        writeln!(formatter, "Plans: {plans}. Checks: {checks}. New findings: {new}. Known findings: {known}.{ending}")?;
        write!(formatter, "Report: {}", path.join("index.html").display())
    }
}
