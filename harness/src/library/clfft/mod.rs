//! clFFT, loaded at run time.

mod api;
mod barrier;
mod callback;
mod plan;
mod program;
mod status;

pub use api::{Clfft, environment};
pub use status::reconsider;
