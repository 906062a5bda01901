//! Folds the findings of several runs, or of several libraries, into one list with one finding per fault.

use std::collections::{BTreeSet, HashMap};

use super::{Blame, Finding};
use crate::finding::RowKey;

#[derive(Default)]
pub struct Triaged {
    pub findings: Vec<Finding>,
    /// From a failing row to the index of its finding.
    pub owners: HashMap<RowKey, usize>,
}

impl Triaged {
    pub fn absorb(&mut self, other: Self) {
        // Findings that were told apart when they were made stay apart.
        let earlier = self.findings.len();
        let places: Vec<_> = other
            .findings
            .into_iter()
            .map(|finding| self.file(finding, earlier))
            .collect();
        self.owners
            .extend(other.owners.into_iter().map(|(row, at)| (row, places[at])));
    }

    /// Adds `finding`, or folds it into one of the first `among` that is the same fault, and returns where it is.
    fn file(&mut self, mut finding: Finding, among: usize) -> usize {
        let Some(at) = self.findings[..among]
            .iter()
            .position(|other| is_same_fault(other, &finding))
        else {
            self.findings.push(finding);
            return self.findings.len() - 1;
        };
        let kept = &mut self.findings[at];
        let rank = |finding: &Finding| {
            (
                finding.reduced_kernel.is_none(),
                !finding.shrunk,
                finding.blame == Blame::Unknown,
                finding.case.len(),
            )
        };
        if rank(&finding) < rank(kept) {
            std::mem::swap(kept, &mut finding);
        }
        let unite = |kept: &mut Vec<String>, more: Vec<String>| {
            *kept = kept
                .drain(..)
                .chain(more)
                .collect::<BTreeSet<_>>()
                .into_iter()
                .collect()
        };
        unite(&mut kept.devices, finding.devices);
        unite(&mut kept.drivers, finding.drivers);
        if kept.case == finding.case && kept.library == finding.library {
            unite(&mut kept.passes_on, finding.passes_on);
        }
        kept.inconclusive_on.retain(|(device, _)| {
            !kept.devices.contains(device) && !kept.passes_on.contains(device)
        });
        kept.hits += finding.hits;
        kept.verdicts.append(&mut finding.verdicts);
        kept.cases.append(&mut finding.cases);
        kept.first_seen_s = kept.first_seen_s.min(finding.first_seen_s);
        at
    }
}

fn is_same_fault(one: &Finding, other: &Finding) -> bool {
    let is_same_miscompile =
        one.cured_by.is_some() && one.cured_by == other.cured_by && one.drivers == other.drivers;
    let same_cause = (one.known_as.is_some() && one.known_as == other.known_as)
        || (one.diagnostic.is_some() && one.diagnostic == other.diagnostic)
        || is_same_miscompile
        || (one.usage.is_some()
            && one.usage == other.usage
            && !one.verdicts.is_disjoint(&other.verdicts))
        || (one.verdict == other.verdict
            && (one.diagnostic.is_none() && other.diagnostic.is_none())
            && one.cured_by == other.cured_by
            && !one.cases.is_disjoint(&other.cases));
    // A driver's fault is one fault, whichever library meets it.
    let same_subject = one.library == other.library || one.known || is_same_miscompile;
    same_cause && same_subject && one.known == other.known && one.emulated == other.emulated
}
