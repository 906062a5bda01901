//! Looks for one change with which every input passes on a device.

use std::fmt;
use std::sync::Arc;

use anyhow::Result;
use fft::oracle::Verdict;
use judge::experiment::{Attempt, Device, Process, Subject, Variables, driver_workarounds};
use kernels::trace::Variant;
use lab::Lab;
use os::budget::{Budget, unless_stopped};
use os::shell;
use strum::VariantArray;

/// How often an input has to fail as it is, and pass with a change, so that neither is chance.
const REPEATS: usize = 2;

#[derive(Clone, Copy)]
pub enum Workaround {
    Environment(&'static Variables),
    Kernels(Variant),
}

impl fmt::Display for Workaround {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Environment(variables) => {
                write!(formatter, "set {}", shell::assignments(variables).join(" "))
            }
            Self::Kernels(Variant::OptDisable) => {
                write!(formatter, "build the kernels with {}", Variant::OPT_DISABLE)
            }
            Self::Kernels(variant) => {
                write!(
                    formatter,
                    "in the kernels, {} ({variant})",
                    variant.description()
                )
            }
        }
    }
}

pub enum Advice {
    /// With this, the failing inputs in `cures` pass, and so do all that passed before.
    Use {
        workaround: Workaround,
        cures: Vec<String>,
    },
    NothingHelps,
    /// The failures come and go, so a pass would prove nothing.
    Unsteady,
    OutOfTime,
}

/// The inputs of one device, by how they fared.
pub struct Trial<'a> {
    pub lab: &'a Lab,
    pub device: &'a Arc<Device>,
    pub failing: Vec<&'a Subject>,
    pub passing: Vec<&'a Subject>,
    pub process: Process,
    pub budget: Budget,
}

impl Trial<'_> {
    /// The workaround that cures the most inputs, and of those the easiest for an application.
    pub fn advise(&self) -> Result<Advice> {
        let mut best = Advice::OutOfTime;
        unless_stopped(self.search(&mut best))?;
        Ok(best)
    }

    /// Every workaround that cures all the failing inputs, as far as the budget reaches.
    pub fn all_cures(&self) -> Result<Vec<Workaround>> {
        let cures_all = |workaround| {
            for subject in &self.failing {
                if unless_stopped(self.cures(workaround, subject))? != Some(true) {
                    return Ok(None);
                }
            }
            Ok(Some(workaround))
        };
        let found = self.lab.jobs().map(self.candidates(), cures_all)?;
        Ok(found.into_iter().flatten().collect())
    }

    fn candidates(&self) -> Vec<Workaround> {
        let settings = driver_workarounds(&self.device.info).iter();
        let variants = Variant::VARIANTS.iter().copied().map(Workaround::Kernels);
        settings
            .map(Workaround::Environment)
            .chain(variants)
            .collect()
    }

    fn search(&self, best: &mut Advice) -> Result<()> {
        let fails = |subject| self.always(subject, self.device, "", Verdict::is_failure);
        let steady = self.those_where(&self.failing, fails)?;
        if steady.is_empty() {
            *best = Advice::Unsteady;
            return Ok(());
        }
        let mut most_cured = 0;
        for workaround in self.candidates() {
            let cured = self.those_where(&steady, |subject| self.cures(workaround, subject))?;
            if cured.len() <= most_cured {
                continue;
            }
            let spared =
                self.those_where(&self.passing, |subject| self.spares(workaround, subject))?;
            if spared.len() == self.passing.len() {
                most_cured = cured.len();
                let cures = cured.iter().map(ToString::to_string).collect();
                *best = Advice::Use { workaround, cures };
            }
            if most_cured == steady.len() {
                return Ok(());
            }
        }
        if most_cured == 0 {
            *best = Advice::NothingHelps;
        }
        Ok(())
    }

    fn those_where<'s>(
        &self,
        subjects: &[&'s Subject],
        holds: impl Fn(&'s Subject) -> Result<bool> + Sync,
    ) -> Result<Vec<&'s Subject>> {
        let keep = |subject: &&'s Subject| Ok(holds(subject)?.then_some(*subject));
        Ok(self
            .lab
            .jobs()
            .map(subjects, keep)?
            .into_iter()
            .flatten()
            .collect())
    }

    fn cures(&self, workaround: Workaround, subject: &Subject) -> Result<bool> {
        let Workaround::Kernels(variant) = workaround else {
            return self.spares(workaround, subject);
        };
        if variant == Variant::OptDisable {
            return self.spares(workaround, subject);
        }
        let Some((plain, Some(changed))) = self.kernels(subject, variant)? else {
            return Ok(false);
        };
        // Kernels that pass with no library would pass with any rewrite, too.
        Ok(self.always(&changed, self.device, "", is_pass)?
            && self.always(&plain, self.device, "", Verdict::is_failure)?)
    }

    /// Whether `subject` passes with `workaround`, given that it passes where nothing is changed.
    fn spares(&self, workaround: Workaround, subject: &Subject) -> Result<bool> {
        match workaround {
            Workaround::Environment(variables) => {
                let mut device = Device::clone(self.device);
                for (name, value) in variables {
                    device
                        .profile
                        .environment
                        .push((name.clone(), Some(value.into())));
                }
                self.always(subject, &device, "", is_pass)
            }
            Workaround::Kernels(Variant::OptDisable) => {
                self.always(subject, self.device, Variant::OPT_DISABLE, is_pass)
            }
            Workaround::Kernels(variant) => match self.kernels(subject, variant)? {
                Some((_, Some(changed))) => self.always(&changed, self.device, "", is_pass),
                Some((_, None)) => Ok(true),
                None => Ok(false),
            },
        }
    }

    /// The kernels of `subject` if they can be recorded, and what `variant` makes of them if it changes them.
    fn kernels(
        &self,
        subject: &Subject,
        variant: Variant,
    ) -> Result<Option<(Subject, Option<Subject>)>> {
        let named = |trace| Subject::kernel(subject.to_string(), trace);
        let trace = self.lab.trace(subject, self.device, self.budget)?;
        Ok(trace.map(|trace| {
            let changed = variant.apply(&trace).map(named);
            (named(trace), changed)
        }))
    }

    fn always(
        &self,
        subject: &Subject,
        device: &Device,
        options: &str,
        is_wanted: fn(Verdict) -> bool,
    ) -> Result<bool> {
        let attempt = Attempt {
            options,
            process: self.process,
            checks: device.checks_for(subject),
            ..Attempt::on(device, self.budget)
        };
        for _ in 0..REPEATS {
            if !is_wanted(self.lab.run(subject, attempt)?.judgement.verdict) {
                return Ok(false);
            }
        }
        Ok(true)
    }
}

fn is_pass(verdict: Verdict) -> bool {
    verdict == Verdict::Pass
}
