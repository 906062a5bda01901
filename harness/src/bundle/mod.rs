//! A finding's folder under `minimized/`: everything that a bug report needs.

mod draft;
mod read;
mod readme;
mod repro;
mod verify;
mod write;

pub use draft::sweep_drafts;
pub use read::{case, subjects};
pub use write::{Contents, write};
