//! Whose fault it is that kernels fail when they run with no library.

use std::time::Duration;

use fft::oracle::{Verdict, ViolationKind};
use kernels::trace::{Topic, Variant};
use strum::VariantArray;

use super::ruling::{Blaming, Reduction};
use super::undefined::dispute;
use crate::experiment::Checks;
use crate::finding::Blame;
use crate::observation::{
    Change, Decided, Experiment, Observation, Opinion, are_both_damage, has_finished, opinion_of,
};

/// A variant of a hang gets a quarter of the time that the hang had, and at least this.
const LEAST_FOR_A_CURE: Duration = Duration::from_secs(3);

impl<'a> Blaming<'a> {
    pub(super) fn blame_kernels(&mut self) -> Decided<()> {
        // Each variant that does not cure a hang takes long, so there the blame comes first.
        if self.failure.verdict() == Verdict::Timeout {
            self.weigh_kernels()?;
            return self.find_workarounds();
        }
        self.find_workarounds()?;
        self.weigh_kernels()
    }

    fn weigh_kernels(&mut self) -> Decided<()> {
        if !self.fails_as_referee_reads_it()? {
            let reason = "The source asks which compiler reads it, and the device does not fail so on the \
                  branches that the referee takes. So the referee cannot speak for it.";
            return self.conclude(Blame::Unknown, reason);
        }
        let opinions = self.opinions()?;
        let Some(&first) = opinions.first() else {
            self.say("No referee has checked the kernels, so undefined behaviour in them cannot be ruled out.");
            if self.ruling.workarounds.contains(&Variant::OptDisable) || !self.passing().is_empty()
            {
                self.ruling.reduction = Some(Reduction::Failure {
                    needs_fences: false,
                });
            }
            return self.blame_by_devices();
        };
        if let Some(dispute) = opinions.get(1).and_then(|&second| dispute(first, second)) {
            return self.conclude(
                Blame::Unknown,
                format!("The referees disagree, so nobody is blamed: {dispute}."),
            );
        }
        let needs_fences = first.fenced.is_some() && self.fails_with_fences()?;
        let check = if needs_fences {
            first.check()
        } else {
            first.as_written
        };
        let has = |kind| check.judgement.violations().any(|own| own.kind == kind);
        if check.judgement.harmful_violations().next().is_some()
            || (self.is_report() && check.judgement.violations().next().is_some())
            || (has(ViolationKind::NotFinite) && self.is_within_freedom()?)
        {
            return self.blame_violations(&opinions, check);
        }
        self.mention_what_is_not_the_cause(first);
        let name = &check.device.info.platform;
        if first.is_right() && check.device != self.failure.device {
            self.blame_driver(&opinions, needs_fences)
        } else if check.verdict().is_damage() && self.passing().is_empty() {
            let reason =
                format!("{name} does not get the expected result from the kernels either.");
            self.conclude(Blame::Library, reason)
        } else {
            self.say(format!("The checks on {name} end in: {}.", check.verdict()));
            self.blame_by_devices()
        }
    }

    fn mention_what_is_not_the_cause(&mut self, opinion: Opinion<'_>) {
        let name = &opinion.referee().info.platform;
        if let Some(race) = opinion.as_written.judgement.harmful_violations().next() {
            self.say(format!(
                "{name} reports a race that is not the cause: with a global fence at each barrier it is gone, \
                 and the device still fails. The report: {race}"
            ));
        }
        if let Some(report) = opinion.check().judgement.violations().next() {
            self.say(match report.has_equal_values {
                true => format!(
                    "{name} reports a race of equal values, which has the same result in any order: {report}"
                ),
                false => format!("{name} reports, although the failure lies in other values: {report}"),
            });
        }
    }

    fn fails_as_referee_reads_it(&self) -> Decided<bool> {
        let failure = self.failure;
        if !failure.subject.has_conditional_source() || failure.device.is_builtin() {
            return Ok(true);
        }
        let same_code = Experiment::replay(failure).with(Change::Preprocessed);
        Ok(self.notebook.result(same_code)?.failed())
    }

    pub(super) fn with_variant(&self, variant: Variant) -> Experiment {
        let patience = || Duration::from_secs_f64(self.failure.seconds / 4.0).max(LEAST_FOR_A_CURE);
        Experiment {
            timeout: (self.failure.patience)
                .or((self.failure.verdict() == Verdict::Timeout).then(patience)),
            ..Experiment::replay(self.failure).with(Change::Variant(variant))
        }
    }

    fn find_workarounds(&mut self) -> Decided<()> {
        // A flaky failure would look cured by luck.
        if self.failure.flaky.is_none() {
            let experiments = Variant::VARIANTS
                .iter()
                .map(|&variant| self.with_variant(variant));
            let results = self.notebook.results(experiments.collect())?;
            let cures = Variant::VARIANTS
                .iter()
                .zip(results)
                .filter(|(_, result)| result.passed());
            self.ruling.workarounds = cures.map(|(variant, _)| *variant).collect();
        }
        Ok(())
    }

    /// The opinion of each referee that has one, the first opinion first.
    fn opinions(&mut self) -> Decided<Vec<Opinion<'a>>> {
        let mut opinions = Vec::new();
        for referee in self.notebook.referees() {
            match opinion_of(referee, self.failure, self.notebook)? {
                Ok(opinion) => opinions.push(opinion),
                Err(Observation { judgement, .. }) => {
                    let (name, verdict, detail) =
                        (&referee.info.platform, judgement.verdict, &judgement.detail);
                    self.say(format!(
                        "{name} could not check the kernels ({verdict}: {detail})."
                    ));
                }
            }
        }
        Ok(opinions)
    }

    /// A missing global fence is a flaw, but not the cause if the device fails just the same with it.
    fn fails_with_fences(&self) -> Decided<bool> {
        let fenced = self
            .notebook
            .result(self.with_variant(Variant::FullFence))?;
        Ok(are_both_damage(&fenced.judgement, &self.failure.judgement))
    }

    /// The referees get the right result from the kernels, and find nothing that could change it.
    fn blame_driver(&mut self, opinions: &[Opinion<'_>], needs_fences: bool) -> Decided<()> {
        for opinion in opinions {
            self.say(match (opinion.referee().is_builtin(), !opinion.check().failed()) {
                (true, true) => "The built-in referee gets the right result, and finds no undefined behaviour.",
                (true, false) => "The built-in referee gets the right result, and finds no other undefined behaviour.",
                (false, true) => "With no optimisation, Oclgrind gets the right result, and finds no race, bad access, \
                                  divergent barrier or use of an uninitialised value.",
                (false, false) => continue,
            });
        }
        let referee = opinions[0].referee();
        if referee.is_builtin() && self.is_within_freedom()? {
            let reason = "The device may differ only by what OpenCL leaves free, so its driver is not blamed.";
            return self.conclude(Blame::Unknown, reason);
        }
        self.ruling.reduction = Some(Reduction::Failure { needs_fences });
        self.ruling.vouched_by = Some(referee.clone());
        if let Some(doubt) = self.doubt(opinions[0])? {
            let reason = format!(
                "But the referee cannot vouch for the kernels, so nobody is blamed: {doubt}."
            );
            return self.conclude(Blame::Unknown, reason);
        }
        let driver = self.failure.device.driver();
        self.conclude(
            Blame::Driver,
            format!("So the kernels are valid, and {driver} runs them wrongly."),
        )
    }

    /// Why a referee that has found nothing does not rule the kernels out, if it does not.
    fn doubt(&self, opinion: Opinion<'_>) -> Decided<Option<String>> {
        let (failure, referee) = (self.failure, opinion.referee());
        if !referee.is_builtin() {
            let doubt = "Oclgrind sees neither signed overflow nor aliasing, and cannot tell what OpenCL leaves free";
            return Ok((!self.is_transform_plainly_wrong_here_alone()).then(|| doubt.to_owned()));
        }
        // Two drivers seldom share a fault, and the referee may have misread the source.
        let is_alone_right = self.passing().iter().all(|own| own.device.is_builtin());
        if let Some(other) = self.failing_alike().first().filter(|_| is_alone_right) {
            let other = other.device.driver();
            return Ok(Some(format!("{other} fails alike, and no driver passes")));
        }
        let mut check = opinion.check();
        if failure.subject.case().is_none() {
            // A device that contradicts itself is at fault whatever the size of its addresses.
            if failure.device.info.limits.address_bits == 32 && self.ruling.workarounds.is_empty() {
                return Ok(Some(
                    "its addresses have 64 bits, and the device's have 32".to_owned(),
                ));
            }
            // Only a run that follows what OpenCL leaves free sees where that steers the kernels.
            check = self.notebook.result(Experiment {
                checks: Checks::RefereeAndFreedom,
                ..Experiment::refereed(failure, referee)
            })?;
            if !has_finished(check) {
                return Ok(Some(check.judgement.detail.clone()));
            }
        }
        for reservation in &check.reservations {
            let without_restrict = self.with_variant(Variant::NoRestrict);
            if reservation.topic != Topic::Restrict
                || !self.notebook.result(without_restrict)?.failed()
            {
                return Ok(Some(reservation.to_string()));
            }
        }
        Ok(None)
    }

    /// Whether a failure of the numbers is gone, or cannot be shown to stay, once OpenCL's freedoms are allowed.
    fn is_within_freedom(&self) -> Decided<bool> {
        if !matches!(
            self.failure.verdict(),
            Verdict::Wrong | Verdict::Inaccurate | Verdict::Nondeterministic
        ) {
            return Ok(false);
        }
        let allowing = Experiment::replay(self.failure).with(Change::AllowFreedom);
        Ok(!self.notebook.result(allowing)?.failed())
    }

    /// An FFT's error limit allows for what OpenCL leaves free. A kernel case's tolerance may not.
    fn is_transform_plainly_wrong_here_alone(&self) -> bool {
        let is_alone = self.failing_alike().is_empty() && self.failure.flaky.is_none();
        let is_plainly_wrong = !matches!(
            self.failure.verdict(),
            Verdict::Inaccurate | Verdict::Nondeterministic
        );
        is_alone && is_plainly_wrong && self.failure.subject.case().is_some()
    }
}
