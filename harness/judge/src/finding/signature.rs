//! The signature of a driver's fault: what stays the same in whichever kernel the fault shows.

use std::collections::BTreeSet;
use std::fmt;
use std::time::Duration;

use fft::oracle::{Judgement, Symptom, Verdict};
use kernels::syntax::format;
use kernels::trace::{Constructs, Trace, Variant, are_distinctive};
use serde::{Deserialize, Serialize};

use crate::experiment::{Subject, driver_broad_switches, driver_switches};
use crate::observation::{Change, Decided, Experiment, Notebook, Observation, first_opinion};

/// The variants whose cure is taken to say something of a driver's fault.
pub const CURES: [Variant; 2] = [Variant::OptDisable, Variant::LocalShift];
/// A kernel that nobody has reduced may count as reduced up to this length.
const MOST_LINES: usize = 25;
/// A cure for a hang has this long to show itself.
const PATIENCE_WITH_A_HANG: Duration = Duration::from_secs(10);
pub(super) const SAME_NEEDS: &str =
    "each needs those constructs once it is reduced, and they fail alike and have the same cures";

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Signature {
    /// How the kernel fails, in a few words.
    pub ending: String,
    /// What the driver said as it died.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub last_words: Option<String>,
    /// The driver's own switch that takes the fault away.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub switch: Option<String>,
    /// Those of [`CURES`] and of the driver's broad switches that cure the reduced kernel.
    #[serde(default, skip_serializing_if = "BTreeSet::is_empty")]
    pub cured_by: BTreeSet<String>,
    /// What the reduced kernel cannot do without. Empty if there is none.
    #[serde(default, skip_serializing_if = "Constructs::is_empty")]
    pub needs: Constructs,
}

/// How a kernel fails, without what depends on where a wrong value or address happens to land.
fn ending(judgement: &Judgement) -> String {
    match judgement.symptom() {
        _ if last_words(judgement).is_some() => "a crash".to_owned(),
        _ if judgement.verdict.is_damage() => "wrong results".to_owned(),
        Some(symptom) => symptom.to_string(),
        None => judgement.verdict.to_string(),
    }
}

/// Without a line's number, which moves from one build of a driver to the next.
fn last_words(judgement: &Judgement) -> Option<String> {
    match judgement.symptom()? {
        Symptom::Assertion(own) => Some(format!("{}: {}", own.file, own.condition)),
        Symptom::FatalError(message) => Some(message.clone()),
        Symptom::Crash { last_words, .. } => last_words.clone(),
        _ => None,
    }
}

/// Whether both fail in the same way, as far as that can be told of two different kernels.
pub fn end_alike(one: &Judgement, other: &Judgement) -> bool {
    one.verdict.is_failure()
        && other.verdict.is_failure()
        && (ending(one), last_words(one)) == (ending(other), last_words(other))
}

/// Whether little in a kernel case can be beside the point: it has been reduced, or is as short as if it had.
pub fn is_minimal(subject: &Subject) -> bool {
    let Subject::Kernel(kernel) = subject else {
        return false;
    };
    let is_short = |text: &String| {
        text.lines().count() <= 4 * MOST_LINES && format(text).lines().count() <= MOST_LINES
    };
    let Trace {
        sources, launches, ..
    } = &kernel.trace;
    kernel.is_reduced || (launches.len() == 1 && sources.iter().all(is_short))
}

impl Signature {
    /// `None` unless the failure is of a kernel case that the referee vouches for, and something in it
    /// tells one fault from another. Only a kernel that `is_reduced` shows what the fault needs.
    pub fn of(
        failure: &Observation,
        is_reduced: bool,
        notebook: &Notebook,
    ) -> Decided<Option<Self>> {
        let Some(mut signature) = Self::plain(failure, is_reduced) else {
            return Ok(None);
        };
        let switches = match failure.device.is_real() {
            true => driver_switches(&failure.device.info),
            false => &[],
        };
        if (switches.is_empty() && !signature.is_telling()) || !is_vouched_for(failure, notebook)? {
            return Ok(None);
        }
        for switch in switches {
            if is_cured(failure, Change::Setting(switch.clone()), notebook)? {
                signature.switch = Some(switch.clone());
                return Ok(Some(signature));
            }
        }
        if !signature.needs.is_empty() && signature.last_words.is_none() {
            signature.cured_by = cures(failure, notebook)?;
        }
        Ok(signature.is_telling().then_some(signature))
    }

    /// The part that takes no experiment.
    pub fn plain(failure: &Observation, is_reduced: bool) -> Option<Self> {
        let Subject::Kernel(kernel) = &failure.subject else {
            return None;
        };
        let needs = is_reduced.then(|| kernel.trace.telling_constructs());
        Some(Self {
            ending: ending(&failure.judgement),
            last_words: last_words(&failure.judgement),
            switch: None,
            cured_by: BTreeSet::new(),
            needs: needs.flatten().unwrap_or_default(),
        })
    }

    /// Whether anything in it tells one fault from another.
    pub fn is_telling(&self) -> bool {
        self.switch.is_some() || self.last_words.is_some() || !self.needs.is_empty()
    }

    /// Why the two, on one driver, are probably one fault, if they are.
    pub fn likeness(&self, other: &Self) -> Option<&'static str> {
        if self.switch != other.switch {
            None
        } else if self.switch.is_some() {
            Some("one switch of the driver's cures them")
        } else if self.last_words != other.last_words {
            None
        } else if self.last_words.is_some() {
            Some("the driver dies of them with the same last words")
        } else {
            (self == other && !self.needs.is_empty()).then_some(SAME_NEEDS)
        }
    }

    /// Whether it is probably the fault of `core`, in a reduced kernel that needs more to set that off.
    /// A table of 3-vectors may need a struct around it, or an index that the compiler cannot foresee.
    pub fn extends(&self, core: &Self) -> bool {
        self.includes(core)
            && (&self.switch, &self.cured_by) == (&core.switch, &core.cured_by)
            && are_distinctive(&core.needs)
    }

    /// Whether it fails as `known` does, and needs all that that needs. It may still be another fault.
    pub fn includes(&self, known: &Self) -> bool {
        (&self.ending, &self.last_words) == (&known.ending, &known.last_words)
            && known.switch.is_none()
            && !known.needs.is_empty()
            && known.needs.is_subset(&self.needs)
    }
}

fn is_vouched_for(failure: &Observation, notebook: &Notebook) -> Decided<bool> {
    Ok(first_opinion(failure, notebook)?.is_some_and(|opinion| {
        opinion.referee().is_builtin()
            && *opinion.referee() != failure.device
            && opinion.fenced.is_none()
            && opinion.is_right()
            && opinion.as_written.reservations.is_empty()
    }))
}

fn cures(failure: &Observation, notebook: &Notebook) -> Decided<BTreeSet<String>> {
    let variants = CURES.map(|variant| (variant.to_string(), Change::Variant(variant)));
    let switches = driver_broad_switches(&failure.device.info).iter();
    let switches = switches.map(|own| (own.clone(), Change::Setting(own.clone())));
    let mut cures = BTreeSet::new();
    for (name, change) in variants.into_iter().chain(switches) {
        if is_cured(failure, change, notebook)? {
            cures.insert(name);
        }
    }
    Ok(cures)
}

fn is_cured(failure: &Observation, change: Change, notebook: &Notebook) -> Decided<bool> {
    // A flaky failure would look cured by luck.
    if failure.flaky.is_some() {
        return Ok(false);
    }
    let is_switch = matches!(change, Change::Setting(_));
    let mut changed = Experiment::replay(failure).with(change);
    if failure.verdict() == Verdict::Timeout {
        changed.timeout.get_or_insert(PATIENCE_WITH_A_HANG);
    }
    if !notebook.result(changed.clone())?.passed() {
        return Ok(false);
    } else if !is_switch || failure.is_output_steady {
        return Ok(true);
    }
    // A switch can make a failure known by itself. Garbage that varies may be right by chance, and a
    // stored kernel case may not fail at all.
    let unchanged = changed.clone().with(Change::None);
    Ok(notebook.result(unchanged.fresh())?.failed() && notebook.result(changed.fresh())?.passed())
}

impl fmt::Display for Signature {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&self.ending)?;
        if let Some(words) = &self.last_words {
            write!(formatter, " after {words:?}")?;
        }
        let cures = self.switch.iter().chain(&self.cured_by);
        let parts = [
            ("cured by", Vec::from_iter(cures.cloned())),
            ("needs", Vec::from_iter(self.needs.iter().cloned())),
        ];
        for (heading, items) in parts.iter().filter(|(_, items)| !items.is_empty()) {
            write!(formatter, "; {heading} {}", items.join(", "))?;
        }
        Ok(())
    }
}
