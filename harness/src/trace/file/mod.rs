//! Kernel cases: a [`Trace`](super::Trace) on disk, as a TOML file with its sources and data beside it.

mod read;
mod schema;
mod write;

pub use read::{load, parse};
pub use write::save;
