//! Findings as they are stored.

mod row_key;

pub use crate::triage::{Finding, Triaged};
pub use row_key::{NO_LIBRARY, RowKey};
