//! Cuts a failing trace down to a few lines that are still valid and still fail.

mod access;
mod aggregates;
mod arithmetic;
mod candidate;
mod chunks;
mod control;
mod dead_code;
mod early_output;
mod engine;
mod exchanges;
mod expressions;
mod functions;
mod global_memory;
mod launches;
mod names;
mod passes;
mod statements;
mod structs;
mod tables;
mod text;
mod tidy;
mod trial;
mod tries;
mod types;
mod variables;

pub use engine::{Reduced, reduce};
pub use trial::Goal;

/// Edits that belong together, such as a parameter and its arguments.
type Change = Vec<kernels::syntax::Edit>;
