//! Cases that fail on the recorder. Each is cut down there, so that confirming it on a device costs little.

use std::collections::{HashMap, HashSet, VecDeque};

use anyhow::Result;

use crate::budget::Budget;
use crate::case::{Case, Filter};
use crate::lab::{Device, Lab, Recording};
use crate::oracle::{Judgement, Symptom, Verdict};
use crate::trace::hash;
use crate::triage::simpler;
use crate::worker::Report;

/// How many cases with one symptom are cut down, where the symptom names no fault. The rest would teach nothing.
const EXAMPLES: usize = 4;

pub struct Suspect {
    pub case: Case,
    /// How it fails on the recorder. A callback that no kernel calls is no failure until it runs.
    pub foreseen: Option<Judgement>,
}

#[derive(Default)]
pub struct Suspects {
    pub waiting: VecDeque<Suspect>,
    /// How often each symptom has been met.
    counts: HashMap<u64, usize>,
    /// Each symptom with the keys that it has turned out to need, and each case, which every library runs.
    triggers: HashSet<u64>,
}

/// A hash of what is amiss with a recorded case, if anything is.
pub fn symptom(case: &Case, report: &Report) -> Option<u64> {
    match report.judgement.verdict {
        Verdict::Pass => report.outline.as_ref()?.uncalled_callback(case).map(hash),
        verdict if verdict.is_failure() => {
            report.judgement.symptom().map(|symptom| match symptom {
                // The amount is measured, and differs a little each time.
                Symptom::Leak { resource, per_plan } => {
                    hash((resource, per_plan.log10().round() as i64))
                }
                other => hash(serde_json::to_string(other).expect("a symptom is plain data")),
            })
        }
        _ => None,
    }
}

impl Suspects {
    /// Takes in a case with a symptom, which `lab` has recorded for `device`.
    pub fn add(
        &mut self,
        (mut case, mut report): (Case, Report),
        (lab, device): (&Lab, &Device),
        filters: &[Filter],
        budget: Budget,
    ) -> Result<()> {
        let (wanted, library) = (symptom(&case, &report), &lab.settings.library);
        // A bare signal says little, so what it came with has to tell one fault from another.
        let (specific, verdict) = (report.judgement.names_a_fault(), report.judgement.verdict);
        let context = (!specific).then_some((case.usage, case.transposed, case.persona.is_some()));
        let count = self
            .counts
            .entry(hash((library, wanted, context)))
            .or_default();
        *count += 1;
        // Every try of a hang takes the whole time limit.
        if *count
            > if specific || verdict == Verdict::Timeout {
                1
            } else {
                EXAMPLES
            }
        {
            return Ok(());
        }
        let mut tried = HashSet::new();
        while report.judgement.verdict != Verdict::Timeout {
            let is_open = |other: &Case| {
                filters.iter().all(|filter| filter.admits(other)) && !tried.contains(other)
            };
            let candidates: Vec<_> = simpler(&case).filter(is_open).collect();
            let still_shows = |(at, other): (usize, &Case)| {
                let report = lab
                    .record(other, device, Recording::Outline, budget)?
                    .report;
                Ok((symptom(other, &report) == wanted).then_some((at, report)))
            };
            let Some((at, smaller)) = lab
                .jobs()
                .first(candidates.iter().enumerate(), still_shows)?
            else {
                break;
            };
            (case, report) = (candidates[at].clone(), smaller);
            tried.extend(candidates.into_iter().take(at));
        }
        if self
            .triggers
            .insert(hash((library, wanted, case.keys(), case.usage)))
            && self.triggers.insert(hash(&case))
        {
            let foreseen =
                Some(report.judgement).filter(|judgement| judgement.verdict.is_failure());
            self.waiting.push_back(Suspect { case, foreseen });
        }
        Ok(())
    }
}
