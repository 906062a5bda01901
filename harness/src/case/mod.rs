//! What is asked of the library: a [`Case`], its one-line id, and tables of cases.

mod features;
mod filter;
mod id;
mod rules;
mod side;
mod spec;
pub mod table;

pub use filter::Filter;
pub use id::Key;
pub use rules::Case;
pub use side::Side;
pub use spec::{Callback, Data, Direction, Kind, Layout, Place, Precision, Scale, Spec, Temp};
