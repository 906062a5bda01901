//! The keys of a kernel case, as `docs/kernel-cases.md` describes them.

use serde::{Deserialize, Serialize};
use toml::Spanned;

use crate::oracle::Scalar;

pub const FORMAT: u32 = 1;
/// The relative L2 error, in ε, that a float buffer may have unless its file says otherwise.
pub const DEFAULT_TOLERANCE: f64 = 16.0;

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct CaseFile {
    pub format: u32,
    pub source: Option<Spanned<String>>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub gaps: Vec<String>,
    #[serde(default)]
    pub buffer: Vec<Spanned<BufferEntry>>,
    #[serde(default)]
    pub launch: Vec<Spanned<LaunchEntry>>,
}

#[derive(Default, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct BufferEntry {
    pub name: String,
    #[serde(rename = "type")]
    pub scalar: Option<Scalar>,
    pub len: Option<usize>,
    pub fill: Option<f64>,
    pub values: Option<Vec<f64>>,
    pub random: Option<u64>,
    pub file: Option<String>,
    pub blank: Option<bool>,
    pub compare: Option<bool>,
    pub input: Option<bool>,
    pub expect: Option<Vec<f64>>,
    pub expect_file: Option<String>,
    pub expect_type: Option<Scalar>,
    pub slack_file: Option<String>,
    pub mask_file: Option<String>,
    pub group: Option<String>,
    pub tolerance_eps: Option<f64>,
    pub worst_eps: Option<f64>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct LaunchEntry {
    pub source: Option<String>,
    pub kernel: String,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub offset: Vec<usize>,
    pub global: Vec<usize>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub local: Vec<usize>,
    #[serde(default)]
    pub args: Vec<ArgumentEntry>,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub options: String,
}

#[derive(Serialize, Deserialize)]
#[serde(
    untagged,
    expecting = "an argument is a buffer's name, or one of { f32 | f64 | u32 | i32 | u8 | u64 | i64 = VALUE }, { bytes = [...] } or { local = BYTES }"
)]
pub enum ArgumentEntry {
    Buffer(String),
    Value(ValueEntry),
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum ValueEntry {
    F32(f32),
    F64(f64),
    U32(u32),
    I32(i32),
    U8(u8),
    U64(u64),
    I64(i64),
    Bytes(Vec<u8>),
    Local(usize),
}
