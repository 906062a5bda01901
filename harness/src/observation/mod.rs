//! Results as data.

pub use crate::triage::{Flaky, Observation};
