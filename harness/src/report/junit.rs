//! `junit.xml`: a suite per device. A known failure is skipped, so that CI shows it and stays green.

use std::collections::BTreeMap;
use std::io::Write;
use std::time::Duration;

use anyhow::Result;
use quick_junit::{NonSuccessKind, Report, TestCase, TestCaseStatus, TestSuite};

use super::{Run, Status, Summary};
use crate::oracle::Verdict;

/// Past this many rows of a search, only failures are listed: the whole report has to be held in memory.
const GENERATED_ROWS: usize = 2000;

pub fn write(run: &Run, file: &mut dyn Write) -> Result<()> {
    let mut suites: BTreeMap<String, TestSuite> = BTreeMap::new();
    let (mut left_out, may_fold) = (0, run.info.seed.is_some());
    for (index, row) in run.rows().enumerate() {
        if may_fold && index >= GENERATED_ROWS && !row.verdict.is_failure() {
            left_out += 1;
            continue;
        }
        let mut status = match row.verdict {
            Verdict::Pass => TestCaseStatus::success(),
            verdict if verdict.is_failure() && !row.known => {
                TestCaseStatus::non_success(NonSuccessKind::Failure)
            }
            _ => TestCaseStatus::skipped(),
        };
        let known = if row.known { "known: " } else { "" };
        status.set_message(format!("{known}{}: {}", row.verdict, row.detail));
        if let Some(finding) = run
            .findings
            .iter()
            .find(|finding| finding.id == row.finding)
        {
            status
                .set_type(row.verdict.to_string())
                .set_description(format!("finding {}\n{}", finding.id, finding.command));
        }
        let mut test = TestCase::new(&row.case, status);
        test.set_classname(format!("{} on {}", row.library, row.device))
            .set_time(Duration::try_from_secs_f64(row.seconds).unwrap_or_default());
        suites
            .entry(row.device.clone())
            .or_insert_with(|| TestSuite::new(&row.device))
            .add_test_case(test);
    }
    if let Some(suite) = suites.values_mut().next().filter(|_| left_out > 0) {
        suite.set_system_out(format!(
            "{left_out} later results that did not fail are only in results.csv"
        ));
    }
    // A CI system that reads only this file must not see green either.
    if Summary(run).tested_nothing() || run.info.status != Status::Complete {
        let mut status = TestCaseStatus::non_success(NonSuccessKind::Error);
        status.set_message("the run tested nothing, or did not finish");
        suites
            .entry(String::new())
            .or_insert_with(|| TestSuite::new("fftfuzz"))
            .add_test_case(TestCase::new("the run", status));
    }
    let mut report = Report::new("fftfuzz");
    report.add_test_suites(suites.into_values());
    Ok(report.serialize(file)?)
}
