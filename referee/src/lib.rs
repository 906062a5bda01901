//! An OpenCL C front end, and an evaluator that checks kernels as it runs them.
//!
//! A source passes through [`preprocess`], [`parse`] and [`Program::check`]; each step can be the
//! last. `docs/referee.md` says what is checked, what is left free, and what is unsupported.

#![expect(
    dead_code,
    unused_imports,
    reason = "the evaluator is yet to use the typed program"
)]

mod arith;
mod builtins;
mod check;
mod error;
mod lex;
mod limits;
mod options;
mod preprocess;
mod program;
mod scopes;
mod signature;
mod source;
pub mod syntax;
mod typed;
mod types;

pub use error::{Error, Warning, WarningKind};
pub use limits::Limit;
pub use options::{EXTENSIONS, Options, Resolver};
pub use program::{Program, parse, preprocess};
pub use signature::{Kernel, Parameter, ParameterKind};
pub use source::Position;
pub use types::{Access, Opaque, Pointee, Scalar, Space, Type, TypeId, Types};
