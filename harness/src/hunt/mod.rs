//! Kernels that put a driver's compiler to the test: generated ones, and rewritten ones.
//!
//! Nothing here starts a process. `campaign/hunt/` runs them.

mod dice;
mod exchange;
mod rewrite;
mod specimen;
#[cfg(test)]
mod tests;

pub use dice::Dice;
pub use specimen::{Seed, Specimen, Traits, has_same_results, in_one_program};
