//! From failures to findings: grouping by cause, shrinking, blame and reduction.

mod blame;
mod cause;
mod consensus;
mod evidence;
mod finding;
mod fold;
mod group;
mod moves;
mod pipeline;
mod shrink;

pub use blame::Blame;
pub use cause::is_cured;
pub use consensus::{compare_variants, settle};
pub use evidence::{Evidence, Flaky, Observation};
pub use finding::{Finding, provisional};
pub use fold::Triaged;
pub use moves::simpler;
pub use pipeline::Triage;
