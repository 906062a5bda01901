//! Decides what runs where and when, and keeps the results.

mod examine;
mod guide;
mod ledger;
mod pace;
mod plan;
mod search;

pub use examine::examine;
pub use guide::Guide;
pub use plan::{Campaign, Depth, Source};
pub use search::Search;
