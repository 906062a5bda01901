//! What a run leaves behind, on disk and on the screen.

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
mod summary;

pub use diff::Diff;
pub use folder::{Run, RunFolder};
pub use info::{Coverage, Fixed, RunInfo, Status};
pub use merge::merge;
pub use progress::{Progress, plain};
pub use rows::Row;
pub use summary::Summary;
