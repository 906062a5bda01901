//! Known faults: failures that are reported as known, and do not fail a run.

mod accept;
mod entry;
mod file;
mod format1;
mod format2;
mod known;
mod known_symptom;
mod listed;
mod recheck;
mod refereed;
mod signed;
#[cfg(test)]
mod tests;

pub use entry::Entry;
pub use file::Baseline;
pub use known::Standing;
pub use recheck::Retried;
