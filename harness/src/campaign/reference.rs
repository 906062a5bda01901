//! The built-in referee's results as expected values, with what OpenCL leaves free as their slack.

use anyhow::Result;

use crate::budget::Budget;
use crate::lab::{Attempt, Device, Lab};
use crate::oracle::{Buffer, Check, Execution, Role};
use crate::trace::{Printed, Trace};

/// With more slack than this, in ε of a buffer's largest result, a wrong result could pass.
const TIGHT_EPS: f64 = 1000.0;

pub struct Reference {
    /// With no open result left.
    pub trace: Trace,
    pub run: Execution,
    /// Whether the referee found no undefined behaviour.
    pub is_valid: bool,
}

/// `None` if `referee` cannot run the trace. Only `builtin` knows what is free.
pub fn reference(
    lab: &Lab,
    open: &Trace,
    referee: &Device,
    budget: Budget,
) -> Result<Option<Reference>> {
    let report = lab
        .replay(open, Attempt::on(referee, budget).with_freedom())?
        .report;
    let is_valid = report.judgement.violations().next().is_none();
    // Other undefined behaviour would pass for freedom, and its effects on a device would not show.
    let has_only_races = (report.judgement.violations()).all(|violation| violation.kind.is_race());
    let Some(run) = report.execution else {
        return Ok(None);
    };
    let mut trace = open.clone();
    if let Some(freedom) = report.freedom.filter(|_| has_only_races) {
        for (buffer, slack) in trace.buffers.iter_mut().zip(freedom.slack) {
            if let Check::Output(expectation) = &mut buffer.check
                && expectation.values.is_none()
                && slack.iter().any(|&free| free > 0.0)
            {
                let widened = (0..slack.len()).map(|at| slack[at].max(expectation.slack_of(at)));
                expectation.slack = Some(widened.collect());
            }
        }
        if freedom.is_text_free && trace.printed == Printed::Open {
            trace.printed = Printed::Ignored;
        }
    }
    let trace = trace.expecting(&run);
    Ok(Some(Reference {
        trace,
        run,
        is_valid,
    }))
}

/// As `reference`, on the built-in referee.
pub fn builtin_reference(lab: &Lab, open: &Trace) -> Result<Option<Reference>> {
    reference(lab, open, &Device::builtin(), Budget::UNLIMITED)
}

impl Reference {
    /// Whether every result is pinned down well enough for a wrong one to show.
    pub fn is_tight(&self) -> bool {
        self.is_valid && self.trace.buffers.iter().all(is_tight)
    }
}

fn is_tight(buffer: &Buffer) -> bool {
    let Some(expectation) = buffer.expectation() else {
        return true;
    };
    let sizes = buffer.results().map(|(_, want)| want.abs());
    let largest = sizes.filter(|size| size.is_finite()).fold(0.0, f64::max);
    let most = TIGHT_EPS * buffer.scalar.epsilon().unwrap_or(0.0) * largest;
    let mut results = (0..buffer.len()).filter(|&index| expectation.roles[index] == Role::Result);
    results.all(|index| expectation.slack_of(index) <= most)
}
