//! A finding's folder under `minimized/`: everything that a bug report needs.

mod draft;
mod invocation;
mod large;
mod machine;
mod piglit;
mod read;
mod readme;
mod repro;
mod retest;
mod values;
mod verify;
mod words;
mod write;

pub use draft::sweep_drafts;
pub use read::{Replay, case, subjects, symptom};
pub use write::{Contents, write};
