//! Merges runs, from any machines, into one.

use std::collections::{BTreeSet, HashMap, HashSet};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

use super::{Run, RunFolder, RunInfo, Status};
use crate::triage::{Blame, Finding, Triaged};

/// Writes the merged run under `out`, and returns its folder.
pub fn merge(runs: Vec<Run>, out: &Path) -> Result<PathBuf> {
    let libraries: BTreeSet<_> = runs.iter().map(|run| run.info.library.as_str()).collect();
    let first = &runs.first().context("name at least one run")?.info;
    let mut info = RunInfo {
        command: "report".to_owned(),
        arguments: RunInfo::own_arguments(),
        library: libraries.into_iter().collect::<Vec<_>>().join(", "),
        seed: first.seed.filter(|&seed| runs.iter().all(|run| run.info.seed == Some(seed))),
        status: if runs.iter().all(|run| run.info.status == Status::Complete) {
            Status::Complete
        } else {
            Status::Interrupted
        },
        coverage: first.coverage.filter(|_| runs.len() == 1),
        ..first.clone()
    };
    let mut folder = RunFolder::create(out, "report")?;
    let mut merged = Triaged { findings: Vec::new(), owners: HashMap::new() };
    let mut seen = HashSet::new();
    for (index, run) in runs.into_iter().enumerate() {
        let mut places = HashMap::new();
        for mut finding in run.findings {
            let bundle = finding.bundle.as_ref().and_then(|bundle| Some(run.path.ancestors().nth(2)?.join(bundle)));
            finding.bundle = bundle
                .and_then(|bundle| pathdiff::diff_paths(bundle.canonicalize().ok()?, out.canonicalize().ok()?))
                .map(|path| path.display().to_string());
            places.insert(finding.id.clone(), file(&mut merged.findings, finding));
        }
        // The same result twice says nothing new, but the same case with another verdict does.
        for row in run
            .rows
            .into_iter()
            .filter(|row| seen.insert((row.case.clone(), row.library.clone(), row.device.clone(), row.verdict)))
        {
            merged.owners.extend(places.get(&row.finding).map(|&at| ((row.case.clone(), row.device.clone()), at)));
            folder.append(&row)?;
        }
        if index > 0 {
            let newcomers: Vec<_> =
                run.info.devices.into_iter().filter(|device| !info.devices.contains(device)).collect();
            info.devices.extend(newcomers);
            info.fixed.extend(run.info.fixed);
            info.seconds += run.info.seconds;
            info.search_seconds += run.info.search_seconds;
            info.counts.screened += run.info.counts.screened;
            info.counts.plans += run.info.counts.plans;
            info.counts.checks += run.info.counts.checks;
        }
    }
    folder.finish(&info, Some(&merged))
}

fn is_same_fault(one: &Finding, other: &Finding) -> bool {
    let same_cause = (one.known_as.is_some() && one.known_as == other.known_as)
        || (one.diagnostic.is_some() && one.diagnostic == other.diagnostic)
        || (one.cured_by.is_some() && one.cured_by == other.cured_by && one.drivers == other.drivers)
        || (one.verdict == other.verdict
            && (one.diagnostic.is_none() && other.diagnostic.is_none())
            && one.cured_by == other.cured_by
            && !one.cases.is_disjoint(&other.cases));
    same_cause
        && one.known == other.known
        && one.emulated == other.emulated
        && (one.library == other.library || one.known)
}

/// Adds `finding`, or folds it into the one for the same fault, and returns where it is.
fn file(findings: &mut Vec<Finding>, mut finding: Finding) -> usize {
    let Some(at) = findings.iter().position(|other| is_same_fault(other, &finding)) else {
        findings.push(finding);
        return findings.len() - 1;
    };
    let kept = &mut findings[at];
    let rank = |finding: &Finding| {
        (finding.reduced_kernel.is_none(), !finding.shrunk, finding.blame == Blame::Unknown, finding.case.len())
    };
    if rank(&finding) < rank(kept) {
        std::mem::swap(kept, &mut finding);
    }
    let unite = |kept: &mut Vec<String>, more: Vec<String>| {
        *kept = kept.drain(..).chain(more).collect::<BTreeSet<_>>().into_iter().collect()
    };
    unite(&mut kept.devices, finding.devices);
    unite(&mut kept.drivers, finding.drivers);
    if kept.case == finding.case {
        unite(&mut kept.passes_on, finding.passes_on);
    }
    kept.inconclusive_on.retain(|(device, _)| !kept.devices.contains(device) && !kept.passes_on.contains(device));
    kept.hits += finding.hits;
    kept.verdicts.append(&mut finding.verdicts);
    kept.cases.append(&mut finding.cases);
    kept.first_seen_s = kept.first_seen_s.min(finding.first_seen_s);
    at
}
