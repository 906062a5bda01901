//! What a run leaves behind, on disk and on the screen.

mod compare;
mod diff;
mod folder;
mod html;
mod info;
mod junit;
mod matrix;
mod merge;
pub mod plot;
mod progress;
mod rows;
mod run;
mod summary;

pub use crate::shell::plain;
pub use diff::Diff;
pub use folder::RunFolder;
pub use info::{Coverage, Effort, Fixed, Lost, RunInfo, Status};
pub use merge::merge;
pub use progress::Progress;
pub use rows::Row;
pub use run::Run;
pub use summary::Summary;
