//! The grid of inputs by device, and the sentence for each device.

use std::fmt;

use anyhow::Result;
use fft::oracle::{Evidence, Verdict};
use judge::experiment::{Device, Process, Subject};
use lab::Lab;
use os::budget::Budget;
use os::shell::{self, plain};
use report::{Row, Run};

use super::comparison::Comparison;
use super::place::Place;
use super::table::write_table;
use super::workaround::{Advice, Trial};
use crate::campaign::settle;

const INPUTS_NAMED: usize = 4;

pub struct Answer<'a> {
    run: &'a Run,
    inputs: &'a [Subject],
    columns: Vec<Place<'a>>,
    has_several_libraries: bool,
    comparison: Option<Comparison>,
}

impl<'a> Answer<'a> {
    /// `run` has tested `inputs` on the devices of `labs`.
    pub fn of(run: &'a Run, labs: &'a [Lab], inputs: &'a [Subject]) -> Result<Self> {
        Ok(Self {
            run,
            inputs,
            columns: Place::all_of(run, labs, inputs)?,
            has_several_libraries: labs.len() > 1,
            comparison: None,
        })
    }

    /// Ranks the libraries, if there are several.
    pub fn compare(&mut self) -> Result<()> {
        if self.has_several_libraries {
            self.comparison = Some(Comparison::of(&self.columns, self.inputs, &self.run.path)?);
        }
        Ok(())
    }

    /// Gives each OpenCL device with a failure an equal share of `budget`.
    pub fn try_workarounds(&mut self, budget: Budget) -> Result<()> {
        let inputs = self.inputs;
        let mut unsafe_columns: Vec<_> = self.columns.iter_mut().collect();
        unsafe_columns.retain(|column| column.lab.has_kernels());
        unsafe_columns.retain(|column| column.inputs_that(inputs, Verdict::is_failure).count() > 0);
        for (later, column) in (0..unsafe_columns.len()).rev().zip(unsafe_columns) {
            let (lab, label) = (column.lab, &column.device.label);
            if self.run.info.lost.iter().any(|lost| lost.device == *label) {
                continue;
            }
            shell::tell(&format!("Trying workarounds on {label}"));
            let hold = |input: &Subject| Ok(settle(lab, input.clone())?.on(&column.device).clone());
            let held: Vec<_> = inputs.iter().map(hold).collect::<Result<_>>()?;
            let those = |is_wanted: fn(Verdict) -> bool| {
                let pairs = column.inputs_that(&held, is_wanted);
                pairs.map(|(input, _)| input).collect()
            };
            let trial = Trial {
                lab,
                device: &column.device,
                failing: those(Verdict::is_failure),
                passing: those(|verdict| verdict == Verdict::Pass),
                process: Process::Warm,
                budget: budget.share(later + 1),
            };
            column.advice = Some(trial.advise()?);
        }
        Ok(())
    }

    /// For `--json`: whether each device is shown to be safe, and the sentence on it.
    pub fn by_device(&self) -> serde_json::Value {
        let entry = |column: &Place<'_>| {
            let passes = column.inputs_that(self.inputs, |verdict| verdict == Verdict::Pass);
            let is_safe =
                passes.count() == self.inputs.len() && column.undefined_behaviour.is_none();
            let answer = serde_json::json!({ "safe": is_safe, "answer": self.sentence(column) });
            (self.name(column), answer)
        };
        serde_json::Value::Object(self.columns.iter().map(entry).collect())
    }

    fn name(&self, column: &Place<'_>) -> String {
        match self.has_several_libraries {
            true => format!("{} on {}", column.library, column.device.label),
            false => column.device.label.clone(),
        }
    }

    fn write_grid(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let labels: Vec<_> = self.columns.iter().map(|one| &*one.device.label).collect();
        let names = labels
            .iter()
            .map(|label| Device::short_name(label, &labels));
        let mut lines = vec![Vec::from_iter(
            ["input"].into_iter().chain(names).map(plain),
        )];
        for (at, input) in self.inputs.iter().enumerate() {
            let cell = |column: &Place<'_>| match &column.rows[at] {
                Some(row) if row.verdict.is_failure() => format!("FAILS: {}", row.verdict),
                Some(row) => row.outcome(),
                None => "not run".to_owned(),
            };
            let mut line = vec![plain(&input.to_string())];
            line.extend(self.columns.iter().map(cell));
            lines.push(line);
        }
        write_table(&lines, formatter)
    }

    fn sentence(&self, column: &Place<'_>) -> String {
        let (label, total) = (self.name(column), self.inputs.len());
        let failures: Vec<_> = column
            .inputs_that(self.inputs, Verdict::is_failure)
            .collect();
        let passes = column
            .inputs_that(self.inputs, |verdict| verdict == Verdict::Pass)
            .count();
        let untested = total - passes - failures.len();
        let mut parts = Vec::new();
        if let Some((_, first)) = failures.first() {
            let each = failures.iter().map(|(_, row)| self.describe(row)).collect();
            parts.push(format!("{label} is NOT SAFE: {}", some_of(each)));
            parts.push(format!("for {}, {}", first.case, first.detail));
            if let Some(advice) = &column.advice {
                parts.push(explain(advice, failures.len(), passes));
            }
        } else if untested > 0 || column.undefined_behaviour.is_some() {
            parts.push(format!("{label} is not shown to be safe"));
        } else {
            let every = if total == 1 {
                "the input"
            } else {
                "every input"
            };
            parts.push(format!("{label} is safe: {every} passes"));
            let rows = column.rows.iter().flatten();
            let evidence: Evidence = rows.filter_map(Row::evidence).sum();
            if evidence != Evidence::default() {
                parts.push(format!("compared {evidence}"));
            }
        }
        if untested > 0 {
            let mut part = format!("{untested} of {total} inputs could not be tested");
            let mut rows = column.inputs_that(self.inputs, |verdict| !verdict.is_tested());
            if let Some((input, row)) = rows.next() {
                part += &format!(" ({input}: {})", row.detail);
            }
            parts.push(part);
        }
        if failures.is_empty()
            && let Some(row) = &column.undefined_behaviour
        {
            parts.push(format!(
                "{} has undefined behaviour, which this device cannot show ({})",
                row.case, row.detail
            ));
        }
        parts.join("; ") + "."
    }

    fn describe(&self, row: &Row) -> String {
        let mut findings = self.run.findings.iter();
        let finding = findings.find(|finding| finding.id == row.finding);
        match finding.and_then(|finding| finding.known_as.as_ref()) {
            Some(name) if row.known => {
                format!(
                    "{} fails ({}, the known fault {name})",
                    row.case, row.verdict
                )
            }
            _ => format!("{} fails ({})", row.case, row.verdict),
        }
    }
}

fn some_of(mut texts: Vec<String>) -> String {
    if texts.len() > INPUTS_NAMED {
        let more = texts.split_off(INPUTS_NAMED).len();
        texts.push(format!("and {more} more"));
    }
    texts.join(", ")
}

fn explain(advice: &Advice, failures: usize, passes: usize) -> String {
    match advice {
        Advice::Use { workaround, cures } if cures.len() == failures => format!(
            "workaround: {workaround}, with which {} of {0} inputs passed here",
            failures + passes
        ),
        Advice::Use { workaround, cures } => format!(
            "partial workaround: {workaround}, which cured {} and not the other failures",
            some_of(cures.clone())
        ),
        Advice::NothingHelps => {
            "no setting of the driver and no rewrite of the kernels that was tried helps".to_owned()
        }
        Advice::Unsteady => {
            "the failures come and go, so no workaround can be confirmed".to_owned()
        }
        Advice::OutOfTime => {
            "the search for a workaround was cut short: allow it more with --shrink-time".to_owned()
        }
    }
}

impl fmt::Display for Answer<'_> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        if !shell::is_quiet() && !self.has_several_libraries {
            writeln!(formatter)?;
            self.write_grid(formatter)?;
            writeln!(formatter)?;
        }
        for column in &self.columns {
            writeln!(formatter, "{}", plain(&self.sentence(column)))?;
        }
        for finding in &self.run.findings {
            if let Some(name) = &finding.known_as
                && finding.advisory.parts().next().is_some()
            {
                writeln!(
                    formatter,
                    "\nThe baseline on the known fault {}:",
                    plain(name)
                )?;
                for (heading, text) in finding.advisory.parts() {
                    writeln!(formatter, "  {heading:<10} {}", plain(text))?;
                }
            }
        }
        let info = &self.run.info;
        let lost = info.lost.iter().map(ToString::to_string);
        for line in lost.chain(info.broken_drivers()) {
            writeln!(formatter, "{}", plain(&line))?;
        }
        if let Some(comparison) = &self.comparison {
            write!(formatter, "\n{comparison}")?;
        }
        let report = self.run.path.join("index.html");
        write!(formatter, "\nReport: {}", report.display())
    }
}
