//! OpenCL itself: finding drivers, running on one, and standing in for one.

mod discover;
mod info;
mod replay;
mod session;
mod tap;

pub use discover::{Driver, discover, named};
pub use info::{DeviceInfo, Limits};
pub use replay::{Toolchain, replay};
pub use session::{Session, Target, refusal};
pub use tap::{MISSING_CALL, Tap};
