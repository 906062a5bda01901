//! Decides what runs where and when, and keeps the results.

mod consensus;
pub mod corpus;
mod divergence;
mod guide;
mod ledger;
mod novelty;
mod pace;
mod pipeline;
mod plan;

mod screen;
mod search;

mod spoiler;
mod steering;
mod stepwise;
mod suspects;
mod watch;

pub use consensus::settle;
pub use guide::Recipe;
pub use plan::{Campaign, Source};
pub use search::Search;
pub use watch::device_problem;
