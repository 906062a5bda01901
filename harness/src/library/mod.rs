//! The libraries under test. Outside this module, no code knows which one it is testing.

mod clfft;
mod interface;

pub use interface::{Choice, Library, Name, Plan};
