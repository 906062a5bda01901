//! What a library asked of OpenCL: sources, buffers and launches, with no library needed to run them.

mod conditional;
mod constructs;
mod cut;
mod dialect;
mod fault;
pub mod file;
mod freedom;
mod globals;
mod identity;
mod judging;
mod model;
mod outline;
mod plain;
mod reservation;
mod rewrite;
mod signature;
mod stages;
mod transfer;
mod unwritten;
mod variant;

pub use constructs::{Constructs, are_distinctive};
pub use cut::Cut;
pub use dialect::{Dialect, Model, Questions};
pub use fault::{Fault, Faults};
pub use freedom::Freedom;
pub use globals::has_global_variables;
pub use identity::KERNEL_PREFIX;
pub use model::{Addressing, Argument, Filter, Launch, Printed, Sampler, Trace, is_double_type};
pub use outline::{CALLBACK_NAMES, Outline, digest, family, hash};
pub use reservation::{Reservation, Topic};
pub use signature::{Slot, Slots};
pub use stages::Stages;
pub use transfer::{Place, Region, Transfer};
pub use unwritten::{Ran, UnwrittenRead};
pub use variant::Variant;
