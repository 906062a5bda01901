//! From failures to faults: confirming, classifying, grouping, shrinking and blame.
//!
//! Nothing here starts a process or writes a file. Experiments go through a `Runner`.

mod base;
mod blame;
mod cause;
mod changed_code;
mod confirm;
mod descent;
mod failure;
mod group;
mod grouping;
mod history;
mod large;
mod moves;
mod narrowing;
mod sequence;
mod shrink;
#[cfg(test)]
mod tests;
mod to_finding;
mod variants;

pub use base::{Difference, difference};
pub use blame::{
    Reduction, Relative, Ruling, blame, blame_without_kernels, name_layer, plain_call,
};
pub use confirm::{Examination, examine, measure_rate};
pub use descent::{Descent, Resume};
pub use failure::{Failure, Judge};
pub use group::Group;
pub use grouping::{Depth, Grouping};
pub use history::History;
pub use moves::simpler;
pub use narrowing::past_known_launches;
