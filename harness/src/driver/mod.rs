//! OpenCL itself: finding drivers, running on one, and standing in for one.

mod discover;
mod fit;
mod info;
mod probe;
mod recorder;
mod replay;
mod session;

pub use discover::{Driver, discover, is_found_unaided, named};
pub use fit::Excess;
pub use info::{DeviceInfo, Limits};
pub use probe::probe;
pub use recorder::{MISSING_CALL, Recorder, watch_gaps};
pub use replay::{Toolchain, replay};
pub use session::{Event, Memory, Session, Target, refusal};
