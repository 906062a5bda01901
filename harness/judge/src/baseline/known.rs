//! Whether a failure is a known one. This is the only place that says so.

use fft::case::Case;
use fft::oracle::Symptom;
use kernels::trace::Variant;

use super::entry::Entry;
use super::known_symptom::{Kind, KnownSymptom, keys_in};
use super::{Baseline, refereed};
use crate::experiment::Subject;
use crate::finding::{Resemblance, id_of};
use crate::observation::{
    Change, Decided, Experiment, Notebook, Observation, first_opinion, is_cured,
    undefined_behaviour,
};

/// A case may set off several known faults, each of which takes a change to tell.
const MOST_CHANGES: usize = 6;

/// What a baseline says of one failure.
#[derive(Clone, Debug, PartialEq)]
pub enum Standing {
    /// Every symptom is some entry's. This entry has the gravest.
    Known(String),
    New {
        /// The position of the gravest symptom that no entry has.
        symptom: usize,
        resembles: Option<Resemblance>,
    },
}

impl Standing {
    pub fn known_as(&self) -> Option<&String> {
        match self {
            Self::Known(name) => Some(name),
            Self::New { .. } => None,
        }
    }
}

/// How one entry fits one symptom.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Fit {
    Covers,
    /// With what is different.
    Resembles(&'static str),
    /// The case is one of the entry's, but nothing in the symptom is like it.
    OnlyInCase,
    Unrelated,
}

/// The comparison of one failure with one baseline.
struct Matching<'a> {
    baseline: &'a Baseline,
    failure: &'a Observation,
    /// Of the failure's subject.
    id: &'a str,
    library: &'a str,
    notebook: &'a Notebook,
    /// Whether the failure is what a miscompile's cure has left, so that it cannot be that miscompile.
    is_after_cure: bool,
    /// How often the case has been changed since it first failed.
    changes: usize,
}

impl Baseline {
    /// A failure is known only if each of its symptoms is a known fault's own.
    pub fn standing(
        &self,
        failure: &Observation,
        library: &str,
        notebook: &Notebook,
    ) -> Decided<Standing> {
        let matching = Matching {
            baseline: self,
            failure,
            id: &id_of(&failure.subject),
            library,
            notebook,
            is_after_cure: false,
            changes: 0,
        };
        match matching.standing()? {
            Standing::New { symptom, resembles } => Ok(match matching.signed_entry()? {
                Ok(entry) => Standing::Known(entry.name.clone()),
                Err(like) => Standing::New {
                    symptom,
                    resembles: resembles.or(like),
                },
            }),
            known => Ok(known),
        }
    }
}

impl Matching<'_> {
    fn standing(&self) -> Decided<Standing> {
        let mut gravest_entry = None;
        for (position, symptom) in self.failure.judgement.symptoms.iter().enumerate() {
            match self.entry_for(symptom)? {
                // An entry of format 1 speaks of whole failures.
                Ok(entry) if entry.symptoms.is_empty() && position == 0 => {
                    return Ok(Standing::Known(entry.name.clone()));
                }
                Ok(entry) => gravest_entry = gravest_entry.or(Some(entry)),
                Err(resembles) => {
                    return Ok(Standing::New {
                        symptom: position,
                        resembles,
                    });
                }
            }
        }
        Ok(match gravest_entry {
            Some(entry) => Standing::Known(entry.name.clone()),
            None => Standing::New {
                symptom: 0,
                resembles: None,
            },
        })
    }

    /// The entry that has the failure's signature, or else one that it resembles. A kernel that some
    /// entry lists is held to exactly what that entry says.
    fn signed_entry(&self) -> Decided<Result<&Entry, Option<Resemblance>>> {
        let (failure, library, mut resembles) = (self.failure, self.library, None);
        let entries = self.baseline.known.iter();
        let entries = entries.filter(|entry| entry.is_about(failure, library));
        let lists_it = |entry: &Entry| entry.listing(failure, self.id, library).is_some();
        if entries.clone().any(lists_it) {
            return Ok(Err(None));
        }
        for entry in entries {
            match entry.fit_signature(failure, self.notebook)? {
                Fit::Covers => return Ok(Ok(entry)),
                Fit::Resembles(but) => {
                    let (entry, but) = (entry.name.clone(), but.to_owned());
                    resembles = Some(Resemblance { entry, but });
                }
                _ => {}
            }
        }
        Ok(Err(resembles))
    }

    /// The entry that has `symptom`, or else one that it resembles.
    fn entry_for(&self, symptom: &Symptom) -> Decided<Result<&Entry, Option<Resemblance>>> {
        let (mut resembles, mut in_case) = (None, None);
        for entry in &self.baseline.known {
            let Self {
                failure,
                library,
                notebook,
                ..
            } = *self;
            let listing = entry.listing(failure, self.id, library);
            let fit = match entry.symptoms.is_empty() {
                true => {
                    entry.fit_format_1(failure, symptom, library, listing.is_some(), notebook)?
                }
                false => self.fit(entry, listing.as_deref(), symptom)?,
            };
            let like = |but: &str| Resemblance {
                entry: entry.name.clone(),
                but: but.to_owned(),
            };
            match fit {
                Fit::Covers => return Ok(Ok(entry)),
                Fit::Unrelated => {}
                _ if !entry.is_akin(failure, library, symptom) => {}
                Fit::Resembles(but) => resembles = resembles.or(Some(like(but))),
                Fit::OnlyInCase => in_case = in_case.or(Some(like("the symptom is another"))),
            }
        }
        Ok(Err(resembles.or(in_case)))
    }

    /// `listing` is the name under which the entry has the subject, if it does.
    fn fit(&self, entry: &Entry, listing: Option<&str>, symptom: &Symptom) -> Decided<Fit> {
        let (failure, notebook) = (self.failure, self.notebook);
        let alike: Vec<_> = entry
            .symptoms
            .iter()
            .filter(|known| known.looks_like(symptom))
            .collect();
        let has_its_message =
            symptom.names_a_fault() && alike.iter().any(|known| known.kind.names_a_fault());
        let is_listed = listing.is_some();
        if !entry.is_about(failure, self.library) {
            return Ok(match has_its_message {
                true => Fit::Resembles("that is of another version or driver"),
                false => Fit::Unrelated,
            });
        }
        if !entry.admits(failure, notebook)? {
            return Ok(match has_its_message || is_listed {
                true => Fit::Resembles("the case does not meet its conditions"),
                false => Fit::Unrelated,
            });
        }
        let is_drivers_fault = matches!(symptom, Symptom::Assertion(_) | Symptom::FatalError(_))
            || alike
                .iter()
                .any(|known| matches!(known.kind, Kind::Miscompile { .. }));
        if !is_listed && entry.names_its_kernels() && !is_drivers_fault {
            let is_at_its_path = entry.cases.contains(&failure.subject.to_string());
            return Ok(match has_its_message || is_at_its_path {
                true => Fit::Resembles("that is of another kernel"),
                false => Fit::Unrelated,
            });
        }
        let is_its_case = is_listed || entry.has_case_conditions();
        let mut fit = match is_its_case {
            true => Fit::OnlyInCase,
            false => Fit::Unrelated,
        };
        for known in alike {
            if !(is_its_case || known.names_its_fault()) || !known.admits(failure, notebook)? {
                continue;
            }
            match self.fit_in_depth(entry, listing.unwrap_or(self.id), known, symptom)? {
                Fit::Covers => return Ok(Fit::Covers),
                Fit::Unrelated => {}
                closer => fit = closer,
            }
        }
        Ok(fit)
    }

    /// For a symptom that looks like `known`, in a case that the entry is about, and has as `id`.
    fn fit_in_depth(
        &self,
        entry: &Entry,
        id: &str,
        known: &KnownSymptom,
        symptom: &Symptom,
    ) -> Decided<Fit> {
        if let Kind::Miscompile { setting, cured_by } = &known.kind {
            return self.fit_miscompile(setting.as_ref(), cured_by);
        }
        if let (
            Kind::Wrong { .. } | Kind::Needs { .. } | Kind::GoneWith { .. },
            Symptom::Wrong(pattern),
        ) = (&known.kind, symptom)
            && !entry.allows_output(id, &pattern.fingerprint())
        {
            return Ok(Fit::Resembles("the wrong values are other ones"));
        }
        if symptom.is_in_buffers() && !entry.allows_imprint(id, self.failure) {
            return Ok(Fit::Resembles(
                "more is amiss in the buffers, or something else",
            ));
        }
        if let Kind::Inaccurate {
            at_most: Some(most),
        } = known.kind
            && self
                .failure
                .judgement
                .error_eps
                .is_none_or(|error| error > most)
        {
            return Ok(Fit::Resembles("the error is larger"));
        }
        if let Kind::Needs { keys, .. } = &known.kind {
            for set in keys {
                if !self.is_gone_without(set)? {
                    return Ok(Fit::Resembles(
                        "it also fails without the setting that that fault needs",
                    ));
                }
            }
        }
        if let Kind::GoneWith { settings } = &known.kind
            && !self.is_gone_in(|case| format!("{case},{settings}").parse().ok())?
        {
            return Ok(Fit::Resembles(
                "it also fails with the setting that avoids that fault",
            ));
        }
        if !known.allows_amount(symptom, self.failure, self.notebook)? {
            return Ok(Fit::Resembles("it leaks more"));
        }
        Ok(
            match refereed::is_confirmed(&known.kind, self.failure, self.notebook)? {
                true => Fit::Covers,
                false => {
                    Fit::Resembles("no referee finds that fault, and that alone, in the kernels")
                }
            },
        )
    }

    fn fit_miscompile(&self, setting: Option<&String>, cured_by: &[Variant]) -> Decided<Fit> {
        let (failure, notebook) = (self.failure, self.notebook);
        if self.is_after_cure || failure.flaky.is_some() {
            return Ok(Fit::Unrelated);
        }
        let is_switched_off = match setting {
            Some(setting) => self.is_switched_off_by(setting)?,
            None => false,
        };
        if !is_switched_off {
            if !is_cured_by_any(failure, cured_by, notebook)? {
                return Ok(Fit::Unrelated);
            } else if setting.is_some() {
                return Ok(Fit::Resembles(
                    "the driver's switch for that fault does not cure it",
                ));
            } else if first_opinion(failure, notebook)?.is_none() {
                return Ok(Fit::Resembles("no referee could check the kernels"));
            }
        }
        Ok(match undefined_behaviour(failure, notebook)? {
            Some(_) => Fit::Resembles("the kernels have undefined behaviour"),
            None => Fit::Covers,
        })
    }

    /// Whether the case has one of the keys in `set`, and without them passes or has only known faults.
    fn is_gone_without(&self, set: &str) -> Decided<bool> {
        let keys = keys_in(set).expect("the entry was checked when it was read");
        self.is_gone_in(|case| {
            case.leading_to(case.keeping(|key| !keys.contains(&key)))
                .ok()
        })
    }

    /// Whether `change` gives another case, which passes or has only known faults.
    fn is_gone_in(&self, change: impl Fn(&Case) -> Option<Case>) -> Decided<bool> {
        let own = self.failure.subject.case();
        let Some(other) = own.and_then(change).filter(|other| Some(other) != own) else {
            return Ok(false);
        };
        let id = other.to_string();
        // An entry that takes the settings away again would go round in circles.
        if self.changes == MOST_CHANGES {
            return Ok(false);
        }
        let after = self
            .notebook
            .result(Experiment::again(self.failure).of(Subject::Case(other)))?;
        let left = Matching {
            failure: after,
            id: &id,
            changes: self.changes + 1,
            ..*self
        };
        Ok(after.passed() || (after.failed() && left.standing()?.known_as().is_some()))
    }

    /// Whether `setting` leaves a pass, or only a fault that is known too.
    fn is_switched_off_by(&self, setting: &str) -> Decided<bool> {
        let (failure, notebook) = (self.failure, self.notebook);
        let switched = Experiment::again(failure).with(Change::Setting(setting.to_owned()));
        let mut after = notebook.result(switched.clone())?;
        // Garbage that varies may be right by chance, and a stored kernel case may not fail at all.
        if after.passed() && failure.subject.case().is_none() && !failure.is_output_steady {
            if !notebook
                .result(Experiment::again(failure).fresh())?
                .failed()
            {
                return Ok(false);
            }
            after = notebook.result(switched.fresh())?;
        }
        if !after.failed() {
            return Ok(after.passed());
        }
        let left = Matching {
            failure: after,
            is_after_cure: true,
            ..*self
        };
        Ok(left.standing()?.known_as().is_some())
    }
}

pub(super) fn is_cured_by_any(
    failure: &Observation,
    variants: &[Variant],
    notebook: &Notebook,
) -> Decided<bool> {
    for &variant in variants {
        if is_cured(failure, variant, notebook)? {
            return Ok(true);
        }
    }
    Ok(false)
}
