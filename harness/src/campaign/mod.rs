//! Decides what runs where and when, and keeps the results.

pub mod corpus;
mod examine;
mod guide;
mod ledger;
mod novelty;
mod pace;
mod plan;
mod search;

mod steering;
mod suspects;
mod watch;

pub use examine::examine;
pub use guide::Recipe;
pub use plan::{Campaign, Depth, Source};
pub use search::Search;
pub use watch::device_problem;
