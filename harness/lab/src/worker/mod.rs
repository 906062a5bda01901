//! Worker processes. Each loads one driver, so that a crash or a hang costs one case and no more.

mod checking;
mod device_limits;
mod fallback;
mod folder;
mod jobs;
mod library;
mod log;
mod own_devices;
mod process;
mod protocol;
mod recording;
mod refereeing;
mod replaying;
mod resources;
mod serve;
mod stopwatch;

pub use process::{Allowance, Ending, Worker};
pub use protocol::{Answer, Job, OWN_DEVICES, Placement, Trouble, may_have_harmed_worker};
pub use serve::serve_if_asked;

use fft::oracle::Phase;
