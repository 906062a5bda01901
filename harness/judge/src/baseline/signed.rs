//! The entries that know a driver's fault by its signature, in kernels that they have never seen.

use std::sync::LazyLock;

use super::Baseline;
use super::accept::without_version;
use super::entry::Entry;
use super::known::Fit;
use crate::experiment::Device;
use crate::finding::{Finding, Signature, is_minimal};
use crate::observation::{Decided, Notebook, Observation};

impl Baseline {
    /// Those of the faults that the driver of `device` is known to have.
    pub fn signatures_on(&self, device: &Device) -> impl Iterator<Item = &Signature> {
        let entries = self.known.iter().filter(|own| own.is_about_driver(device));
        entries.flat_map(|entry| &entry.signatures)
    }

    /// The shipped report of the fault that `finding` is, or is most like, in any version of its driver.
    pub fn shipped_report_like(finding: &Finding) -> Option<String> {
        static SHIPPED: LazyLock<Baseline> = LazyLock::new(Baseline::shipped);
        if let Some(entry) = (finding.known_as.as_ref()).and_then(|name| SHIPPED.entry_named(name))
        {
            return entry.report.clone();
        }
        let own = finding.signature.as_ref()?;
        let is_its_driver = |name: &String| {
            let mut drivers = finding.drivers.iter();
            drivers.any(|driver| without_version(driver) == without_version(name))
        };
        let closeness = |known: &Signature| match own.likeness(known) {
            Some(_) => Some(usize::MAX),
            None => own.includes(known).then_some(known.needs.len()),
        };
        let entries = SHIPPED.known.iter();
        let entries = entries.filter(|entry| entry.drivers.iter().any(is_its_driver));
        let fits = entries.filter_map(|entry| {
            let closeness = entry.signatures.iter().filter_map(closeness).max()?;
            Some((closeness, entry.report.as_ref()?))
        });
        fits.max().map(|(_, report)| report.clone())
    }
}

impl Entry {
    /// For a failure on a driver that the entry is about. No experiment is run that could not make it known.
    pub(super) fn fit_signature(&self, failure: &Observation, notebook: &Notebook) -> Decided<Fit> {
        if self.signatures.is_empty() {
            return Ok(Fit::Unrelated);
        }
        let is_minimal = is_minimal(&failure.subject);
        let Some(plain) = Signature::plain(failure, is_minimal) else {
            return Ok(Fit::Unrelated);
        };
        let mut fit = Fit::Unrelated;
        for known in &self.signatures {
            // A kernel that is merely short may have a second fault in what it has beyond the first.
            let is_its = |own: &Signature| {
                own.likeness(known).is_some()
                    || (failure.subject.is_reduced() && own.extends(known))
            };
            let with_its_cures = Signature {
                switch: known.switch.clone(),
                cured_by: known.cured_by.clone(),
                ..plain.clone()
            };
            if !is_its(&with_its_cures) {
                if plain.includes(known) {
                    fit = Fit::Resembles("the kernel has more than that fault needs");
                }
                continue;
            }
            let needs_cures = known.switch.is_none() && known.last_words.is_none();
            match Signature::of(failure, is_minimal && needs_cures, notebook)? {
                Some(own) if is_its(&own) => return Ok(Fit::Covers),
                _ if known.switch.is_some() => {}
                Some(_) => fit = Fit::Resembles("other things cure it"),
                None => fit = Fit::Resembles("the referee does not vouch for the kernel"),
            }
        }
        Ok(fit)
    }
}

#[cfg(test)]
mod tests {
    use fft::oracle::{Judgement, Phase, ViolationKind};
    use kernels::diagnostics::crash;
    use kernels::trace::Variant;
    use os::Exit;
    use os::budget::Budget;

    use super::*;
    use crate::baseline::Standing;
    use crate::experiment::Subject;
    use crate::finding::NO_LIBRARY;
    use crate::observation::scripted::{Scripted, device, garbage, pass, segfault, violation};
    use crate::observation::{Change, Experiment, Runner, decide};
    use crate::suite::{SHIPPED_PREFIX, kernel_case};

    const UNOPTIMISED: Change = Change::Variant(Variant::OptDisable);

    /// A shipped miscompile under another name, with `from` replaced.
    fn edited(name: &str, from: &str, to: &str) -> Subject {
        let shipped = kernel_case(&format!("miscompiles/{name}.toml"));
        let Ok(Subject::Kernel(kernel)) = shipped else {
            panic!("{name} does not load");
        };
        let mut trace = kernel.trace.clone();
        assert!(trace.sources[0].contains(from));
        trace.sources[0] = trace.sources[0].replace(from, to);
        Subject::kernel("elsewhere.toml", trace)
    }

    /// What the shipped baseline says where `driver` ends in `failure` unless it has the `cure`.
    fn standing(
        subject: &Subject,
        driver: &str,
        [failure, on_referee]: [Judgement; 2],
        cure: Change,
    ) -> Standing {
        let runner = Scripted::new(move |experiment| match experiment {
            _ if experiment.is_on("builtin") => on_referee.clone(),
            _ if experiment.change == cure => pass(),
            _ => failure.clone(),
        });
        let first = Experiment::run(subject.clone(), &device(driver));
        let failure = runner.observe(&first, Budget::UNLIMITED).unwrap();
        let (shipped, notebook) = (Baseline::shipped(), &mut Notebook::default());
        let decision = |notebook: &Notebook| shipped.standing(&failure, NO_LIBRARY, notebook);
        decide(&runner, notebook, Budget::UNLIMITED, decision).unwrap()
    }

    #[test]
    fn another_kernel_is_known_only_with_the_whole_signature() {
        let is_known = |subject: &Subject, driver, results, cure| {
            standing(subject, driver, results, cure)
                .known_as()
                .is_some()
        };
        let valid = || [garbage(1.0), pass()];
        let same = edited("narrow-group", "+= 1", "+= 2");
        assert!(is_known(&same, "PoCL 3.1", valid(), UNOPTIMISED));
        assert!(!is_known(&same, "PoCL 7.1", valid(), UNOPTIMISED));
        assert!(!is_known(&same, "PoCL 3.1", valid(), Change::MoreScratch));
        let crashes = [segfault(), pass()];
        assert!(!is_known(&same, "PoCL 3.1", crashes, UNOPTIMISED));
        let racy = [garbage(1.0), violation(ViolationKind::LocalRace, "k")];
        assert!(!is_known(&same, "PoCL 3.1", racy, UNOPTIMISED));

        let long = "out[0] += zero;".repeat(30) + "out[";
        for to in [
            "out[rotate(zero, 1u)] = 0; out[",
            "if (zero) return; out[",
            &long,
        ] {
            let more = edited("narrow-group", "out[", to);
            assert!(!is_known(&more, "PoCL 3.1", valid(), UNOPTIMISED), "{to}");
        }
    }

    #[test]
    fn a_reduced_kernel_may_need_more_only_than_a_distinctive_fault_does() {
        let is_known = |name, from, to, driver, is_reduced, cure| {
            let subject = edited(name, from, to).reduced_if(is_reduced);
            let standing = standing(&subject, driver, [garbage(1.0), pass()], cure);
            standing.known_as().is_some()
        };
        let (pocl, intel) = ("PoCL 3.1", "Intel(R) OpenCL 2026.22");
        let narrow = |is_reduced, cure| {
            is_known(
                "narrow-group",
                "+= 1",
                "+= (uchar)1",
                pocl,
                is_reduced,
                cure,
            )
        };
        assert!(narrow(true, Change::MoreScratch));
        assert!(!narrow(false, Change::MoreScratch));
        assert!(!narrow(true, Change::Variant(Variant::LocalShift)));
        let negated = |to| is_known("negated-value", "barrier(", to, intel, true, UNOPTIMISED);
        assert!(negated("barrier(0 + "));
        assert!(!negated("barrier((uchar)0 + "));
    }

    #[test]
    fn a_crash_is_known_by_its_last_words_in_any_valid_kernel() {
        let other = edited("private-pointer", "k459", "k459 ");
        for (words, is_known) in [
            ("Could not find a dominating alternative variable.", true),
            ("Could not find a region for this block.", false),
            ("", false),
        ] {
            let abort = crash(Exit::Sigabrt, Phase::Running, words);
            let standing = standing(&other, "PoCL 7.1", [abort, pass()], UNOPTIMISED);
            assert_eq!(standing.known_as().is_some(), is_known, "{words}");
        }
    }

    #[test]
    fn every_shipped_miscompile_has_a_signature_that_fits_its_kernel() {
        for entry in Baseline::shipped().known {
            let mut names = entry.cases.iter();
            let Some(name) = names.find(|name| name.starts_with("shipped:miscompiles/")) else {
                continue;
            };
            let Ok(Subject::Kernel(kernel)) = kernel_case(&name[SHIPPED_PREFIX.len()..]) else {
                panic!("{name} does not load");
            };
            let needs = kernel.trace.telling_constructs().unwrap();
            let fits = |own: &Signature| own.switch.is_some() || own.needs == needs;
            assert!(entry.signatures.iter().any(fits), "{name} needs {needs:?}");
        }
    }
}
