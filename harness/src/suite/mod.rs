//! The fixed suites of `cases/`, and the regression table.

mod load;
mod regress;
mod required;
#[cfg(test)]
mod tests;

pub use load::Suite;
pub(crate) use load::{SHIPPED_PREFIX, exchanges, kernel_case, suits, too_large};
pub(crate) use regress::add_regression;
pub(crate) use required::{Gap, gap};
