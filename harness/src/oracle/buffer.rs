//! A buffer's initial contents, and what must be true of it afterwards.

use serde::{Deserialize, Serialize};
use strum::Display;

use super::reference::embedding;
use crate::case::{Case, Precision, is_smooth};

/// The type of a buffer's elements. Each of its values is exact as an `f64`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Display, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Scalar {
    F32,
    F64,
    U32,
    I32,
    U8,
}

impl From<Precision> for Scalar {
    fn from(precision: Precision) -> Self {
        match precision {
            Precision::F32 => Self::F32,
            Precision::F64 => Self::F64,
        }
    }
}

impl Scalar {
    pub fn size(self) -> usize {
        match self {
            Self::U8 => 1,
            Self::F32 | Self::U32 | Self::I32 => 4,
            Self::F64 => 8,
        }
    }

    /// ε, for a floating-point type.
    pub fn epsilon(self) -> Option<f64> {
        match self {
            Self::F32 => Some(f32::EPSILON.into()),
            Self::F64 => Some(f64::EPSILON),
            _ => None,
        }
    }

    /// The type's name in OpenCL C.
    pub fn c_name(self) -> &'static str {
        match self {
            Self::F32 => "float",
            Self::F64 => "double",
            Self::U32 => "uint",
            Self::I32 => "int",
            Self::U8 => "uchar",
        }
    }

    /// A value with the digits that this type has.
    pub fn show(self, value: f64) -> String {
        match self {
            Self::F32 => format!("{:?}", value as f32),
            Self::F64 => format!("{value:?}"),
            _ => value.to_string(),
        }
    }

    /// The nearest value that this type holds.
    pub fn round(self, value: f64) -> f64 {
        let mut bytes = [0; 8];
        self.write(&mut bytes, 0, value);
        self.read(&bytes, 0)
    }

    pub fn read(self, bytes: &[u8], index: usize) -> f64 {
        match self {
            Self::F32 => f32::from_le_bytes(bytes.as_chunks().0[index]).into(),
            Self::F64 => f64::from_le_bytes(bytes.as_chunks().0[index]),
            Self::U32 => u32::from_le_bytes(bytes.as_chunks().0[index]).into(),
            Self::I32 => i32::from_le_bytes(bytes.as_chunks().0[index]).into(),
            Self::U8 => bytes[index].into(),
        }
    }

    pub fn write(self, bytes: &mut [u8], index: usize, value: f64) {
        match self {
            Self::F32 => bytes.as_chunks_mut().0[index] = (value as f32).to_le_bytes(),
            Self::F64 => bytes.as_chunks_mut().0[index] = value.to_le_bytes(),
            Self::U32 => bytes.as_chunks_mut().0[index] = (value as u32).to_le_bytes(),
            Self::I32 => bytes.as_chunks_mut().0[index] = (value as i32).to_le_bytes(),
            Self::U8 => bytes[index] = value as u8,
        }
    }

    pub fn encode(self, values: impl ExactSizeIterator<Item = f64>) -> Vec<u8> {
        let mut bytes = vec![0; values.len() * self.size()];
        values
            .enumerate()
            .for_each(|(index, value)| self.write(&mut bytes, index, value));
        bytes
    }

    pub fn decode(self, bytes: &[u8]) -> Vec<f64> {
        (0..bytes.len() / self.size())
            .map(|index| self.read(bytes, index))
            .collect()
    }
}

/// What an element of an output buffer is for. The numbers are those of a kernel case's mask file.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, strum::FromRepr)]
#[serde(into = "u8", try_from = "u8")]
#[repr(u8)]
pub enum Role {
    /// Padding, which may hold anything afterwards.
    Free = 0,
    Result = 1,
    /// A gap between results, where the user's other data could lie.
    Gap = 2,
}

impl From<Role> for u8 {
    fn from(role: Role) -> Self {
        role as Self
    }
}

impl TryFrom<u8> for Role {
    type Error = anyhow::Error;

    fn try_from(code: u8) -> anyhow::Result<Self> {
        Self::from_repr(code).ok_or_else(|| {
            anyhow::anyhow!("a mask holds 0 (free), 1 (result) or 2 (gap), not {code}")
        })
    }
}

/// The largest errors that pass, in units of ε.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Limit {
    /// On the L2 norm of the error, relative to that of the expected values.
    pub l2: f64,
    /// On any one element's error, relative to the largest expected magnitude.
    pub worst: Option<f64>,
}

impl Limit {
    /// The limit for a complex transform of this many points, as derived in `docs/oracle.md`.
    pub fn for_points(points: usize) -> Self {
        Self::for_stages((points as f64).log2())
    }

    /// A length with a large prime factor takes a convolution: three transforms of up to four times that length.
    pub fn for_case(case: &Case) -> Self {
        let stages =
            |&n: &usize| match embedding(case.kind, n).map_or(n, |embedding| embedding.length) {
                length if is_smooth(length) => (length as f64).log2(),
                length => 3.0 * (4.0 * length as f64).log2(),
            };
        Self::for_stages(case.n.iter().map(stages).sum())
    }

    fn for_stages(stages: f64) -> Self {
        let l2 = 3.0 + 2.5 * stages.sqrt();
        Self {
            l2,
            worst: Some(2.0 * l2),
        }
    }
}

/// What an output buffer should hold.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Expectation {
    /// One value per element, or `None` until devices have been compared to find them.
    pub values: Option<Vec<f64>>,
    /// For each element, the absolute difference that OpenCL leaves free. Infinity allows anything, NaN too.
    pub slack: Option<Vec<f64>>,
    pub roles: Vec<Role>,
    pub limit: Limit,
    /// Buffers of one group are one result, as the two planes of a planar output are.
    pub group: Option<String>,
}

impl Expectation {
    /// Whether element `index` is `want`, but for what OpenCL leaves free.
    pub fn allows(&self, index: usize, want: f64, got: f64) -> bool {
        let slack = self.slack_of(index);
        got == want
            || (got.is_nan() && want.is_nan())
            || slack == f64::INFINITY
            || (got - want).abs() <= slack
    }

    pub fn slack_of(&self, index: usize) -> f64 {
        self.slack.as_ref().map_or(0.0, |slack| slack[index])
    }
}

/// What must be true of a buffer after the run.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Check {
    Scratch,
    Unchanged,
    Output(Expectation),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Buffer {
    pub name: String,
    pub scalar: Scalar,
    #[serde(with = "serde_bytes")]
    pub bytes: Vec<u8>,
    pub check: Check,
}

impl Buffer {
    /// The byte that fills whatever is not an input. Any float made of it is a NaN that no arithmetic yields.
    pub const BLANK: u8 = 0xFF;

    pub fn blank(name: &str, scalar: Scalar, len: usize, check: Check) -> Self {
        Self {
            name: name.to_owned(),
            scalar,
            bytes: vec![Self::BLANK; len * scalar.size()],
            check,
        }
    }

    pub fn len(&self) -> usize {
        self.bytes.len() / self.scalar.size()
    }

    /// Makes every element a result, to be compared with values that are yet to be found.
    pub fn reopen(&mut self, limit: Limit) {
        self.check = Check::Output(Expectation {
            values: None,
            slack: None,
            roles: vec![Role::Result; self.len()],
            limit,
            group: None,
        });
    }

    pub fn expectation(&self) -> Option<&Expectation> {
        match &self.check {
            Check::Output(expectation) => Some(expectation),
            _ => None,
        }
    }

    /// The index and expected value of each result, once the values are known.
    pub fn results(&self) -> impl Iterator<Item = (usize, f64)> {
        let known = self
            .expectation()
            .and_then(|expectation| Some((expectation.values.as_ref()?, &expectation.roles)));
        let elements = known
            .into_iter()
            .flat_map(|(values, roles)| values.iter().zip(roles).enumerate());
        elements
            .filter(|(_, (_, role))| **role == Role::Result)
            .map(|(index, (value, _))| (index, *value))
    }
}
