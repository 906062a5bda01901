//! The `fftfuzz` command.

mod arguments;
mod commands;
mod inputs;

pub use commands::main;
pub(crate) use inputs::read_inputs;
