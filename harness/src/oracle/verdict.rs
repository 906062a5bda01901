//! How one subject fared on one device.

use serde::{Deserialize, Serialize};
use strum::{Display, VariantArray};

use crate::case::{Case, Lut};

/// The outcomes, from the gravest down: of several that apply, the first is given.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Hash,
    Display,
    VariantArray,
    Serialize,
    Deserialize,
)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Verdict {
    Crash,
    Timeout,
    BuildFailure,
    ApiError,
    Wrong,
    StrayWrite,
    InputClobbered,
    Nondeterministic,
    UndefinedBehaviour,
    Inaccurate,
    Leak,
    Pass,
    Unsupported,
    Skipped,
}

impl Verdict {
    pub fn is_failure(self) -> bool {
        self < Self::Pass
    }

    /// Whether the subject was put to the test, and so passed or failed.
    pub fn is_tested(self) -> bool {
        self <= Self::Pass
    }

    /// Whether results were compared with the reference.
    pub fn is_judged(self) -> bool {
        (Self::Wrong..=Self::Pass).contains(&self)
    }

    /// Whether the kernels ran to their end and left something amiss in memory.
    pub fn is_damage(self) -> bool {
        (Self::Wrong..=Self::Inaccurate).contains(&self)
    }
}

/// A verdict with its grounds.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Judgement {
    pub verdict: Verdict,
    /// The relative L2 error in units of ε, where results were compared.
    pub error_eps: Option<f64>,
    pub limit_eps: Option<f64>,
    pub detail: String,
    /// The part of the detail that stays the same for every case that hits this fault.
    pub signature: String,
    /// Whether the signature alone identifies the fault, as an assertion's text does and a signal does not.
    pub specific: bool,
}

impl Judgement {
    pub const FAST_SINE: &str = "without lookup tables, accuracy rests on the device's fast sine and cosine, which OpenCL leaves open";

    pub fn new(verdict: Verdict, detail: impl Into<String>) -> Self {
        Self {
            verdict,
            error_eps: None,
            limit_eps: None,
            detail: detail.into(),
            signature: String::new(),
            specific: false,
        }
    }

    /// A judgement whose whole detail is the same for every case that hits the fault.
    pub fn signed(verdict: Verdict, detail: impl Into<String>) -> Self {
        let judgement = Self::new(verdict, detail);
        Self {
            signature: judgement.detail.clone(),
            ..judgement
        }
    }

    /// Adds a diagnostic that identifies the fault.
    pub fn identified_by(self, signature: String) -> Self {
        Self {
            signature,
            specific: true,
            ..self
        }
    }

    /// Adds a remark to the detail.
    pub fn noting(mut self, remark: &str) -> Self {
        if !self.detail.is_empty() {
            self.detail.push_str("; ");
        }
        self.detail.push_str(remark);
        self
    }

    /// Whether coarse twiddles could be all that is wrong: up to an error of about 1% in single precision.
    pub fn rests_on_fast_sine(&self, case: &Case) -> bool {
        case.lut == Lut::Off
            && matches!(self.verdict, Verdict::Wrong | Verdict::Inaccurate)
            && self.error_eps.is_some_and(|error| error < 1e5)
    }

    pub fn fails_like(&self, other: &Self) -> bool {
        self.verdict.is_failure()
            && self.verdict == other.verdict
            && self.signature == other.signature
    }
}
