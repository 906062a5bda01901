//! One way in which a known fault shows, and whether a symptom is that.

use anyhow::{Result, ensure};
use fft::case::{Filter, Key};
use fft::oracle::{
    DeviceLimit, Instead, Mismatch, Pattern, Phase, Resource, Spread, Stray, Symptom, ViolationKind,
};
use kernels::trace::Variant;
use os::Exit;
use serde::{Deserialize, Serialize};

use super::entry::{launches_one_of, meets};
use crate::observation::{Decided, Experiment, Notebook, Observation, is_damage};

/// A `[[known.symptom]]` table.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct KnownSymptom {
    #[serde(flatten)]
    pub kind: Kind,
    /// Conditions for this symptom alone, beside the entry's.
    #[serde(default, rename = "where", skip_serializing_if = "Vec::is_empty")]
    pub where_all: Vec<Filter>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub kernels: Vec<String>,
}

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum WrongValue {
    Unwritten,
    NotFinite,
    Miscalculated,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "kebab-case", deny_unknown_fields)]
pub enum Kind {
    /// With no line, as lines move.
    Assertion {
        file: String,
        function: String,
        condition: String,
    },
    FatalError {
        message: String,
    },
    Crash {
        exit: Exit,
        phase: Phase,
    },
    Hang {
        phase: Phase,
    },
    /// The compiler's first error holds one of `messages`, and quotes no identifier but `names`.
    BuildError {
        messages: Vec<String>,
        #[serde(default)]
        names: Vec<String>,
    },
    Status {
        call: String,
        code: i32,
    },
    Exception {
        message: String,
    },
    WrongArray {
        what: Mismatch,
    },
    /// On a device, or under a persona, whose limit is `below` this.
    BeyondLimit {
        limit: DeviceLimit,
        below: Option<u64>,
    },
    /// Every wrong value is of one of these kinds. With no `instead`, nothing explains the miscalculated ones.
    Wrong {
        values: Vec<WrongValue>,
        instead: Option<Instead>,
        spread: Option<Spread>,
        /// Which of a usage's transforms is the first to be wrong, from 1.
        transform: Option<usize>,
    },
    StrayWrite {
        place: Stray,
    },
    InputChanged,
    Nondeterministic,
    /// With an error of at most this many ε.
    Inaccurate {
        at_most: Option<f64>,
    },
    CoarseScale,
    /// A referee's report. If `lacks_fences`, a global fence at every barrier removes it.
    Violation {
        violation: ViolationKind,
        in_kernels: Vec<String>,
        statement: Option<String>,
        #[serde(default)]
        lacks_fences: bool,
    },
    /// At most this much for each plan, or for each kernel that the plan launches.
    Leak {
        resource: Resource,
        at_most: f64,
        #[serde(default)]
        per_kernel: bool,
    },
    /// Any damage, where the referee finds an access out of bounds that larger scratch buffers remove.
    ScratchTooSmall,
    /// Damage that nothing else explains, where the referee finds this violation.
    EffectOf {
        violation: ViolationKind,
    },
    /// Anything that is gone once any one of these sets of keys is left out.
    Needs {
        keys: Vec<String>,
        /// Whether that includes wrong values that a pattern explains.
        #[serde(default)]
        any_pattern: bool,
    },
    /// Anything that is gone once the case also has these settings, such as `bothplans`.
    GoneWith {
        settings: String,
    },
    /// Any damage from valid kernels that goes away with the driver's own `setting`, or else with one of `cured_by`.
    Miscompile {
        setting: Option<String>,
        #[serde(default)]
        cured_by: Vec<Variant>,
    },
}

impl WrongValue {
    pub fn all_in(pattern: &Pattern) -> Vec<Self> {
        let counts = [
            (Self::Unwritten, pattern.unwritten),
            (Self::NotFinite, pattern.not_finite),
            (Self::Miscalculated, pattern.miscalculated),
        ];
        counts
            .into_iter()
            .filter(|(_, count)| *count > 0)
            .map(|(kind, _)| kind)
            .collect()
    }
}

impl Kind {
    /// Whether a device may well get the right result in spite of the fault.
    pub fn needs_referee(&self) -> bool {
        matches!(
            self,
            Self::Violation { .. } | Self::ScratchTooSmall | Self::EffectOf { .. }
        )
    }

    pub fn names_a_fault(&self) -> bool {
        match self {
            Self::BuildError { messages, .. } => !messages.contains(&String::new()),
            Self::Assertion { .. }
            | Self::FatalError { .. }
            | Self::Exception { .. }
            | Self::BeyondLimit { .. }
            | Self::Violation { .. }
            | Self::Leak { .. }
            | Self::Miscompile { .. } => true,
            _ => false,
        }
    }
}

impl From<Kind> for KnownSymptom {
    fn from(kind: Kind) -> Self {
        Self {
            kind,
            where_all: Vec::new(),
            kernels: Vec::new(),
        }
    }
}

impl KnownSymptom {
    pub fn check(&self) -> Result<()> {
        match &self.kind {
            Kind::Miscompile { setting, cured_by } => {
                ensure!(
                    setting.is_some() || !cured_by.is_empty(),
                    "its miscompile would be any failure: give it a setting or cured_by"
                );
                ensure!(
                    setting.as_ref().is_none_or(|setting| setting.contains('=')),
                    "write its setting as NAME=VALUE"
                );
            }
            Kind::Needs { keys, .. } => {
                ensure!(
                    !keys.is_empty(),
                    "its symptom would be any failure: give it keys"
                );
                keys.iter().try_for_each(|set| keys_in(set).map(drop))?;
            }
            Kind::GoneWith { settings } => {
                let mut keys = settings.split(',').flat_map(|own| own.split('=').next());
                keys.try_for_each(|key| Key::parse(key).map(drop))?;
            }
            Kind::BuildError { messages, .. } => ensure!(
                !messages.is_empty(),
                "its build-error covers nothing: give it messages"
            ),
            _ => {}
        }
        Ok(())
    }

    /// Whether the symptom is enough to tell the fault, in whichever case it shows.
    pub fn names_its_fault(&self) -> bool {
        let has_conditions = !self.where_all.is_empty() || !self.kernels.is_empty();
        // A library gives all its kernels a few names, and any of its plans may be too large for another reason.
        let is_vague = matches!(
            self.kind,
            Kind::Violation {
                statement: None,
                lacks_fences: false,
                ..
            } | Kind::BeyondLimit { below: None, .. }
        );
        has_conditions || (self.kind.names_a_fault() && !is_vague)
    }

    /// Whether `symptom` looks like this, before anything is run to find out.
    pub fn looks_like(&self, symptom: &Symptom) -> bool {
        match (&self.kind, symptom) {
            (
                Kind::Assertion {
                    file,
                    function,
                    condition,
                },
                Symptom::Assertion(assertion),
            ) => {
                // An assertion on Windows does not name its function.
                let is_unnamed = function.is_empty() || assertion.function.is_empty();
                (file, condition) == (&assertion.file, &assertion.condition)
                    && (is_unnamed || *function == assertion.function)
            }
            (Kind::FatalError { message }, Symptom::FatalError(own))
            | (Kind::Exception { message }, Symptom::Exception(own)) => message == own,
            (&Kind::WrongArray { what }, _) => *symptom == Symptom::WrongArray(what),
            (
                Kind::Crash { exit, phase },
                Symptom::Crash {
                    exit: own_exit,
                    phase: own_phase,
                    ..
                },
            ) => exit.is_like(*own_exit) && phase == own_phase,
            (&Kind::Hang { phase }, _) => *symptom == Symptom::Hang(phase),
            (Kind::BuildError { messages, names }, Symptom::BuildError(error)) => {
                messages
                    .iter()
                    .any(|message| error.message.contains(message))
                    && error.names.iter().all(|name| names.contains(name))
            }
            (
                Kind::Status { call, code },
                Symptom::Status {
                    call: own_call,
                    code: own_code,
                },
            ) => (call, code) == (own_call, own_code),
            (&Kind::BeyondLimit { limit, .. }, _) => *symptom == Symptom::BeyondLimit(limit),
            (
                Kind::Wrong {
                    values,
                    instead,
                    spread,
                    transform,
                },
                Symptom::Wrong(pattern),
            ) => {
                let is_explained_so = match instead {
                    Some(instead) => pattern.could_be(*instead),
                    None => pattern.instead().is_none(),
                };
                is_explained_so
                    && WrongValue::all_in(pattern)
                        .iter()
                        .all(|kind| values.contains(kind))
                    && spread.is_none_or(|spread| [spread, Spread::Few].contains(&pattern.spread))
                    && transform.is_none_or(|number| number == pattern.transform + 1)
            }
            (&Kind::StrayWrite { place }, _) => *symptom == Symptom::StrayWrite(place),
            (Kind::InputChanged, Symptom::InputChanged)
            | (Kind::Nondeterministic, Symptom::Nondeterministic)
            | (Kind::CoarseScale, Symptom::CoarseScale)
            | (Kind::Inaccurate { .. }, Symptom::Inaccurate) => true,
            (
                Kind::Violation {
                    violation,
                    in_kernels,
                    statement,
                    ..
                },
                Symptom::Violation(own),
            ) => {
                let own_statement = own.line.as_ref().map(|(_, text)| text);
                *violation == own.kind
                    && in_kernels.contains(&own.kernel)
                    && (statement.is_none() || statement.as_ref() == own_statement)
            }
            (Kind::Leak { resource, .. }, Symptom::Leak { resource: own, .. }) => resource == own,
            (Kind::ScratchTooSmall, _) => is_effect_of(ViolationKind::OutOfBounds, symptom),
            (&Kind::EffectOf { violation }, _) => {
                let is_explained =
                    matches!(symptom, Symptom::Wrong(pattern) if pattern.has_telling_explanation());
                is_effect_of(violation, symptom) && !is_explained
            }
            (Kind::Needs { any_pattern, .. }, Symptom::Wrong(pattern)) => {
                *any_pattern || !pattern.has_telling_explanation()
            }
            (Kind::Needs { .. } | Kind::GoneWith { .. }, _) => {
                !matches!(symptom, Symptom::Leak { .. })
            }
            (Kind::Miscompile { .. }, _) => is_damage(symptom),
            _ => false,
        }
    }

    /// Whether the case meets this symptom's own conditions.
    pub fn admits(&self, failure: &Observation, notebook: &Notebook) -> Decided<bool> {
        Ok(self.is_device_small_enough(failure)
            && self.where_all.iter().all(|filter| meets(failure, filter))
            && launches_one_of(&self.kernels, failure, notebook)?)
    }

    fn is_device_small_enough(&self, failure: &Observation) -> bool {
        let Kind::BeyondLimit {
            limit,
            below: Some(below),
        } = self.kind
        else {
            return true;
        };
        let own = &failure.device.info.limits;
        let shown = failure
            .subject
            .case()
            .map_or(own.clone(), |case| own.shown_for(case));
        match limit {
            DeviceLimit::WorkGroupSize => (shown.max_work_group as u64) < below,
            DeviceLimit::LocalMemory => shown.local_bytes < below,
        }
    }

    /// Whether `symptom` is no larger than this, if it is a leak.
    pub fn allows_amount(
        &self,
        symptom: &Symptom,
        failure: &Observation,
        notebook: &Notebook,
    ) -> Decided<bool> {
        let (
            Kind::Leak {
                at_most,
                per_kernel,
                ..
            },
            Symptom::Leak { per_plan, .. },
        ) = (&self.kind, symptom)
        else {
            return Ok(true);
        };
        let mut kernels = 1;
        if *per_kernel && per_plan > at_most {
            // A leak ends its script before anything is launched.
            let record = Experiment::record(failure).of(failure.subject.used_once());
            kernels = notebook
                .result(record)?
                .outline
                .as_ref()
                .map_or(1, |outline| outline.kernels.len());
        }
        Ok(*per_plan <= at_most * kernels as f64)
    }
}

/// The keys of a set such as `istride idist`.
pub(super) fn keys_in(set: &str) -> Result<Vec<Key>> {
    set.split_whitespace().map(Key::parse).collect()
}

/// Whether `symptom` is this violation, or something that it can lead to.
fn is_effect_of(violation: ViolationKind, symptom: &Symptom) -> bool {
    match symptom {
        Symptom::Violation(own) => [violation, ViolationKind::Uninitialised].contains(&own.kind),
        // On a CPU, the kernel shares its heap with the driver. The library's own assertions leave no kernels to check.
        Symptom::Assertion(_) | Symptom::FatalError(_) | Symptom::Hang(_) => true,
        _ => is_damage(symptom),
    }
}
