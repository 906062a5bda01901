//! Drives the real binary, with the real clFFT on Oclgrind and PoCL.

mod bad_input;
mod baselines;
mod blame;
mod bug_reports;
mod bundles;
mod devices;
mod endings;
mod findings;
mod kernel_cases;
mod known;
mod layers;
mod libraries;
mod lifecycle;
mod limits;
mod own_trouble;
mod qualify;
mod released;
mod reports;
mod rigs;
mod shards;
mod shortfalls;
mod stored;
mod support;
mod usage;
mod variants;
mod verdicts;
