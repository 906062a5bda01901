//! Cuts a failing trace down to a few lines that are still valid and still fail.

mod engine;
mod expressions;
mod functions;
mod launches;
mod statements;
mod tidy;
mod trial;
mod variables;

pub use engine::{Reduced, reduce};
pub use trial::Goal;
