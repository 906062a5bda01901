//! Worker processes. Each loads one driver, so that a crash or a hang costs one case and no more.

mod churn;
mod fallback;
mod jobs;
mod log;
mod process;
mod protocol;
mod refereeing;
mod replaying;
mod serve;
mod slot;
mod stage;
mod weighing;

pub use process::{Allowance, Ending, Profile, Worker};
pub use protocol::{Answer, Job, Placement, Report};
pub use serve::serve_if_asked;

use crate::oracle::Phase;
