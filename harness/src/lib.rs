//! Correctness fuzzing and conformance of OpenCL FFT libraries across devices.
//!
//! The `fftfuzz` command does the fuzzing. As a library, the crate offers one thing:
//! [`Conformance`], which runs FFT cases on every OpenCL device as tests of your own crate.

#![deny(missing_docs)]
// These macros panic when the stream is closed or full.
#![cfg_attr(not(test), warn(clippy::print_stderr, clippy::print_stdout))]

mod baseline;
mod budget;
mod bundle;
mod campaign;
mod capture;
mod case;
mod cli;
mod conformance;
mod diagnostics;
mod driver;
mod finding;
#[cfg(test)]
mod garble;
mod generate;
mod hunt;
mod jobs;
mod lab;
mod library;
#[doc(hidden)]
pub mod measure;
mod observation;
mod oracle;
mod os;
mod qualify;
mod reduce;
mod report;
mod shard;
mod shell;
mod storage;
mod suite;
mod syntax;
mod template;
mod trace;
mod triage;
mod worker;

#[doc(hidden)]
pub use cli::main as run_command_line;
pub use conformance::Conformance;
pub use suite::Suite;
