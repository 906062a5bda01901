//! The recorder: OpenCL handles of our own, which note what a library does with them.
//!
//! The ICD loader calls through the dispatch table with which every handle starts, so a library
//! that is given these handles talks to us, with no preloading. Behind them there is either
//! nothing, and a plan is recorded without a compile, or a real device to which calls are forwarded.

mod handle;
mod memory;
mod programs;
mod queries;
mod recording;
mod table;
mod tally;

pub use recording::Tap;
pub use table::MISSING_CALL;
