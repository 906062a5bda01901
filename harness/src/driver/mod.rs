//! OpenCL itself: finding drivers, running on one, and standing in for one.

mod discover;
mod info;
mod probe;
mod replay;
mod session;
mod tap;

pub use discover::{Driver, discover, named};
pub use info::{DeviceInfo, Limits};
pub use probe::probe;
pub use replay::{Toolchain, replay};
pub use session::{Event, Memory, Session, Target, refusal};
pub use tap::{MISSING_CALL, Tap};
