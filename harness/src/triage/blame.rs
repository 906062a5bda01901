//! Whose fault a failure is, and the evidence for saying so.

use std::collections::BTreeSet;

use anyhow::Result;
use serde::{Deserialize, Serialize};
use strum::VariantArray;

use super::Observation;
use super::cause::are_compatible;
use crate::budget::Budget;
use crate::case::Usage;
use crate::diagnostics;
use crate::lab::{Attempt, Device, Lab, Outcome};
use crate::oracle::{Check, Execution, Judgement, Limit, Verdict, judge};
use crate::trace::{Trace, Variant};

/// For a kernel case, `Library` means the kernel's own code.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, strum::Display, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Blame {
    Driver,
    Library,
    #[default]
    Unknown,
}

/// What has been learnt about one failure. It fills up step by step, so a budget that ends leaves a part.
#[derive(Default)]
pub struct Dossier {
    pub blame: Blame,
    pub evidence: Vec<String>,
    pub workarounds: Vec<Variant>,
    /// The library's kernels as recorded.
    pub trace: Option<Trace>,
    /// Whether the trace alone shows the failure.
    pub replays: bool,
    /// What the failing device left in the trace's buffers.
    pub actual: Option<Execution>,
    /// The trace from which to reduce: one launch, where one was found to diverge.
    pub culprit: Option<Trace>,
    /// Oclgrind's report on the culprit, where that is what a reduction has to keep.
    pub violation: Option<Judgement>,
}

pub struct Inquiry<'a> {
    pub lab: &'a Lab,
    pub lead: &'a Observation,
    /// The lead's result on every device.
    pub comparison: &'a [(&'a Device, Option<Judgement>)],
    pub budget: Budget,
    pub dossier: &'a mut Dossier,
}

impl<'a> Inquiry<'a> {
    fn say(&mut self, evidence: impl Into<String>) {
        self.dossier.evidence.push(evidence.into());
    }

    fn conclude(&mut self, blame: Blame, reason: &str) -> Result<()> {
        self.dossier.blame = blame;
        self.say(reason);
        Ok(())
    }

    fn replay(&self, trace: &Trace, device: &Device) -> Result<Outcome> {
        self.lab
            .replay(trace, self.lead.attempt_on(device, self.budget))
    }

    /// The real devices whose result on the lead meets `test`.
    fn devices(&self, test: impl Fn(&Judgement) -> bool) -> Vec<&'a Device> {
        let results = self.comparison.iter().filter(|(device, judgement)| {
            device.emulated.is_none() && judgement.as_ref().is_some_and(&test)
        });
        results.map(|(device, _)| *device).collect()
    }

    pub fn run(&mut self) -> Result<()> {
        let Observation {
            subject,
            device,
            judgement: failure,
            ..
        } = self.lead;
        if let Some(case) = subject.case() {
            let recorded = self.lab.record(case, device, true, self.budget)?.report;
            self.dossier.trace = recorded.trace.filter(|trace| !trace.launches.is_empty());
            if failure.rests_on_fast_sine(case) {
                return self.conclude(
                    Blame::Unknown,
                    &format!("This is no miscompile: {}.", Judgement::FAST_SINE),
                );
            }
            if recorded.judgement.fails_like(failure) {
                return self.conclude(
                    Blame::Library,
                    "It recurs on the recorder, where no driver is loaded.",
                );
            }
            if let Some(side) = recorded
                .outline
                .filter(|_| failure.verdict == Verdict::Wrong)
                .and_then(|outline| outline.uncalled_callback(case))
            {
                self.conclude(
                    Blame::Library,
                    &format!("None of the library's kernels calls the {side}-callback."),
                )?;
            }
        } else {
            self.dossier.trace = self.lab.trace(subject, device, self.budget)?;
        }
        if subject.case().is_some_and(|case| case.usage != Usage::Once) {
            self.compare_with_one_use()?;
        }
        let Some(trace) = self.dossier.trace.clone() else {
            return self.blame_by_devices();
        };
        let replayed = self.replay(&trace, device)?;
        self.dossier.replays = are_compatible(&replayed.judgement, failure);
        self.dossier.actual = replayed.report.execution.filter(|_| self.dossier.replays);
        if !self.dossier.replays {
            self.say("The recorded kernels do not fail without the library, so its host code plays a part.");
            return self.blame_by_devices();
        }
        if subject.case().is_some() {
            self.say("The recorded kernels fail in the same way with no FFT library.");
        }
        match failure.verdict {
            _ if self.dossier.blame == Blame::Library => Ok(()),
            Verdict::BuildFailure => self.blame_build(&trace),
            _ => self.blame_run(&trace),
        }
    }

    fn compare_with_one_use(&mut self) -> Result<()> {
        let Some(case) = self.lead.subject.case() else {
            return Ok(());
        };
        if self
            .lab
            .check(
                &case.used_once(),
                Attempt::on(&self.lead.device, self.budget),
            )?
            .judgement
            .verdict
            == Verdict::Pass
        {
            self.say(format!(
                "The same transform passes without usage={}.",
                case.usage
            ));
        }
        Ok(())
    }

    /// With nothing else to go on, only unrelated drivers failing alike point to the library.
    fn blame_by_devices(&mut self) -> Result<()> {
        let failing = self.devices(|judgement| are_compatible(judgement, &self.lead.judgement));
        let platforms: BTreeSet<_> = failing
            .iter()
            .map(|device| device.info.platform.as_str())
            .collect();
        if self.dossier.blame == Blame::Library {
            Ok(())
        } else if platforms.len() > 1
            && (!self.dossier.replays
                || self
                    .devices(|judgement| judgement.verdict == Verdict::Pass)
                    .is_empty())
        {
            self.conclude(
                Blame::Library,
                &format!(
                    "It fails in the same way on {} unrelated drivers.",
                    platforms.len()
                ),
            )
        } else {
            self.conclude(
                Blame::Unknown,
                "The evidence does not settle whose fault it is.",
            )
        }
    }

    /// Compilers let some invalid code through with a warning, so one that refuses may be the only one that is right.
    fn blame_build(&mut self, trace: &Trace) -> Result<()> {
        self.dossier.culprit = Some(trace.clone());
        let refusal = &self.lead.judgement.signature();
        let mut builds_cleanly = false;
        for device in self.devices(|judgement| {
            judgement.verdict.is_tested() && judgement.verdict != Verdict::BuildFailure
        }) {
            let built = self.lab.replay(
                trace,
                Attempt {
                    runs: 0,
                    ..Attempt::on(device, self.budget)
                },
            )?;
            let mut warnings =
                diagnostics::compiler_messages(&built.build_log, "warning").peekable();
            builds_cleanly |= warnings.peek().is_none() && device.is_referee();
            if let Some(warning) =
                warnings.find(|warning| diagnostics::generalise(warning) == *refusal)
            {
                let reason = format!(
                    "The source is at fault: {} builds it, but warns of the same thing: {warning}",
                    device.driver()
                );
                return self.conclude(Blame::Library, &reason);
            }
        }
        if builds_cleanly {
            return self.conclude(
                Blame::Driver,
                "Oclgrind builds the same source with no warning.",
            );
        }
        self.blame_by_devices()
    }

    fn blame_run(&mut self, trace: &Trace) -> Result<()> {
        let cures = self.lab.map(Variant::VARIANTS, |variant| {
            let changed = variant.apply(trace).filter(|_| self.lead.flaky.is_none());
            changed
                .map(|changed| {
                    Ok((
                        *variant,
                        self.replay(&changed, &self.lead.device)?.report.judgement,
                    ))
                })
                .transpose()
        })?;
        let cures: Vec<_> = cures.into_iter().flatten().collect();
        self.dossier.workarounds = cures
            .iter()
            .filter(|(_, judgement)| judgement.verdict == Verdict::Pass)
            .map(|(variant, _)| *variant)
            .collect();
        let Some(referee) = self.lab.referee() else {
            self.say(
                "There is no referee: without Oclgrind, a race or a bad access in the kernels cannot be ruled out.",
            );
            if self.dossier.workarounds.contains(&Variant::OptDisable)
                || !self
                    .devices(|judgement| judgement.verdict == Verdict::Pass)
                    .is_empty()
            {
                self.dossier.culprit = Some(trace.clone());
            }
            return self.blame_by_devices();
        };
        let referee_run = |trace: &Trace| {
            self.lab
                .replay(trace, Attempt::on(referee, self.budget).refereed())
        };
        let (mut trace, mut verdict) = (trace.clone(), referee_run(trace)?);
        if let Some(violation) = diagnostics::gravest_violation(&verdict.log) {
            // A missing global fence is a flaw, but not the cause if the device fails just the same with it.
            let fails_fenced = cures.iter().any(|(variant, judgement)| {
                *variant == Variant::FullFence && are_compatible(judgement, &self.lead.judgement)
            });
            let fenced = Variant::FullFence.apply(&trace).filter(|_| fails_fenced);
            let again = fenced
                .as_ref()
                .map(referee_run)
                .transpose()?
                .filter(|again| again.judgement.verdict == Verdict::Pass);
            let Some(repaired) = fenced.zip(again) else {
                let reason = format!(
                    "The kernels have undefined behaviour. Oclgrind reports: {}",
                    violation.detail
                );
                (self.dossier.culprit, self.dossier.violation) = (Some(trace), Some(violation));
                return self.conclude(Blame::Library, &reason);
            };
            (trace, verdict) = repaired;
            self.say(format!(
                "Oclgrind reports a race that is not the cause: with a global fence at each barrier it is gone, and the device still fails. The report: {}",
                violation.detail
            ));
        }
        match verdict.judgement.verdict {
            Verdict::Pass if self.lead.device != *referee => {
                self.say("Oclgrind gets the right result, and finds no race, bad access, divergent barrier or use of an uninitialised value.");
                self.dossier.blame = Blame::Driver;
                self.dossier.culprit = Some(trace.clone());
                self.find_first_divergence(&trace, referee)
            }
            verdict
                if verdict.is_damage() && self.devices(|judgement| judgement.verdict == Verdict::Pass).is_empty() =>
            {
                self.conclude(
                    Blame::Library,
                    "Unoptimised on Oclgrind, the kernels are valid and the result is still not the expected one.",
                )
            }
            _ => {
                self.say(format!(
                    "Oclgrind's checks end in {}: {}",
                    verdict.judgement.verdict, verdict.judgement.detail
                ));
                self.blame_by_devices()
            }
        }
    }

    /// Runs each launch alone from the referee's state before it, until the device's result differs.
    fn find_first_divergence(&mut self, trace: &Trace, referee: &Device) -> Result<()> {
        let mut state = trace.clone();
        for (index, launch) in trace.launches.iter().enumerate() {
            state.launches = vec![launch.clone()];
            let Some(after) = self
                .lab
                .replay(&state, Attempt::on(referee, self.budget).refereed())?
                .report
                .execution
            else {
                break;
            };
            let mut alone = state.clone();
            for buffer in alone
                .buffers
                .iter_mut()
                .filter(|buffer| buffer.check != Check::Unchanged)
            {
                let limit = buffer.expectation().map_or(
                    Limit {
                        l2: 16.0,
                        worst: None,
                    },
                    |expectation| expectation.limit,
                );
                buffer.reopen(limit);
            }
            let alone = alone.expecting(&after).pruned();
            let outcome = self.replay(&alone, &self.lead.device)?;
            let judgement = outcome
                .execution
                .as_ref()
                .map_or(outcome.judgement.clone(), |run| {
                    judge(&alone.buffers, std::slice::from_ref(run))
                });
            if are_compatible(&judgement, &self.lead.judgement) {
                self.say(format!(
                    "The first launch that diverges from Oclgrind is number {} of {}, {}.",
                    index + 1,
                    trace.launches.len(),
                    launch.kernel
                ));
                self.dossier.culprit = Some(alone);
                break;
            }
            state
                .buffers
                .iter_mut()
                .zip(after.0)
                .for_each(|(buffer, bytes)| buffer.bytes = bytes.into_vec());
        }
        Ok(())
    }
}
