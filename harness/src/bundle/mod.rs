//! A finding's folder under `minimized/`: everything that a bug report needs.

mod read;
mod readme;
mod repro;
mod verify;
mod write;

pub use read::{case, subjects};
pub use write::{Contents, write};
