//! OpenCL C as a syntax tree, and edits to its text.

mod format;
mod token;
mod tree;

pub use format::format;
pub use token::{identifiers, tokens};
pub use tree::{Edit, Node, Source, descendants, named_children};
