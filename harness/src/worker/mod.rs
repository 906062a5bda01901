//! Worker processes. Each loads one driver, so that a crash or a hang costs one case and no more.

mod jobs;
mod process;
mod protocol;
mod serve;

pub use process::{Ending, Profile, Worker};
pub use protocol::{Answer, Job, Phase, Placement, Report};
pub use serve::serve_if_asked;
