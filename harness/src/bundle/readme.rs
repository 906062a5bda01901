//! A bundle's README: the bug report, ready to paste.

use anyhow::Result;
use serde_json::json;

use super::Contents;
use super::verify::Program;
use crate::finding::Finding;
use crate::lab::Lab;
use crate::oracle::{Execution, Symptom, Verdict, miss};
use crate::trace::Trace;
use crate::{shell, template};

const DIFFERENCES_SHOWN: usize = 8;

fn headline(verdict: Verdict) -> &'static str {
    match verdict {
        Verdict::Crash => "Crash",
        Verdict::Timeout => "Hang",
        Verdict::BuildFailure => "Kernel does not build",
        Verdict::ApiError => "Unexpected error code",
        Verdict::StrayWrite => "Write outside the output",
        Verdict::InputClobbered => "Input overwritten",
        Verdict::Nondeterministic => "Results differ between runs",
        Verdict::UndefinedBehaviour => "Undefined behaviour",
        Verdict::Inaccurate => "Inaccurate result",
        Verdict::Leak => "Leak",
        _ => "Wrong result",
    }
}

/// The first elements that are off by more than a hundredth of the worst one.
fn differences(trace: &Trace, actual: &Execution) -> Vec<[String; 3]> {
    let elements = || {
        trace
            .buffers
            .iter()
            .zip(&actual.0)
            .flat_map(|(buffer, bytes)| {
                buffer.results().map(move |(index, want)| {
                    (buffer, index, want, buffer.scalar.read(bytes, index))
                })
            })
    };
    let worst = elements()
        .map(|(_, _, want, got)| miss(want, got))
        .fold(0.0, f64::max);
    let notable = elements()
        .filter(|&(_, _, want, got)| miss(want, got) > worst / 100.0)
        .take(DIFFERENCES_SHOWN);
    notable
        .map(|(buffer, index, want, got)| {
            [
                format!("{}[{index}]", buffer.name),
                buffer.scalar.show(want),
                buffer.scalar.show(got),
            ]
        })
        .collect()
}

pub fn render(
    lab: &Lab,
    finding: &Finding,
    contents: &Contents<'_>,
    programs: &[Program],
) -> Result<String> {
    let lead = contents.lead;
    let has_library = lead.subject.case().is_some();
    let reduced = contents.reduced.map(|reduced| {
        json!({
            "launches": reduced.trace.launches, "runs": reduced.judgement.verdict != Verdict::BuildFailure,
            "is_report": reduced.judgement.verdict == Verdict::UndefinedBehaviour,
            "refereed": reduced.refereed, "finished": reduced.finished, "passes_on": reduced.passes_on,
        })
    });
    let shown = contents.shown().filter(|_| {
        !matches!(
            finding.verdict,
            Verdict::StrayWrite | Verdict::InputClobbered | Verdict::UndefinedBehaviour
        ) || reduced.is_some()
    });
    let commands = has_library
        .then(|| finding.command.clone())
        .into_iter()
        .chain([lab.command("check", ".", &lead.device)]);
    let values = json!({
        "finding": finding, "headline": headline(finding.verdict), "has_library": has_library, "version": env!("CARGO_PKG_VERSION"),
        "device": lead.device.info, "driver": lead.device.driver(), "device_argument": shell::word(&lead.device.info.name),
        "nearest_pass": contents.nearest_pass, "reduced": reduced, "programs": programs, "commands": commands.collect::<Vec<_>>(),
        "workarounds": finding.workarounds.iter().map(|variant| (variant, variant.description())).collect::<Vec<_>>(),
        "needs_assertions": matches!(lead.judgement.symptom(), Some(Symptom::Assertion(_))),
        "differences": shown.and_then(|(trace, actual)| Some(differences(trace, actual?))),
    });
    template::render("readme.md", include_str!("readme.md"), &values)
}
