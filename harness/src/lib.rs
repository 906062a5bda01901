//! Correctness fuzzing and conformance of OpenCL FFT libraries across devices.

#![deny(missing_docs)]

mod baseline;
mod budget;
mod bundle;
mod campaign;
mod case;
mod cli;
mod diagnostics;
mod driver;
mod generate;
mod lab;
mod library;
mod oracle;
mod os;
mod reduce;
mod report;
mod storage;
mod suite;
mod syntax;
mod template;
mod trace;
mod triage;
mod worker;

pub use cli::main as run_command_line;
pub use suite::Suite;
