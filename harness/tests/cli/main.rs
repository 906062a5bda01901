//! Drives the real binary, with the real clFFT on Oclgrind and PoCL.

mod bad_input;
mod baselines;
mod bundles;
mod devices;
mod findings;
mod kernel_cases;
mod lifecycle;
mod reports;
mod stored;
mod support;
mod verdicts;
