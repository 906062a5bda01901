//! What the right answer is, and whether a result is close enough. Nothing here knows of OpenCL.

mod buffer;
mod growth;
mod judge;
mod pattern;
mod reference;
mod signal;
mod symptom;
mod verdict;
mod workload;

pub use buffer::{Buffer, Check, Expectation, Limit, Role, Scalar};
pub use growth::{Growth, LEAST_LEAK_BYTES};
pub use judge::{Execution, judge, judge_case, miss};
pub use pattern::{Instead, Pattern, Spread};
pub use reference::embedding;
pub use signal::noise;
pub use symptom::{
    Assertion, BuildError, DeviceLimit, Phase, Resource, Stray, Symptom, Violation, ViolationKind,
};
pub use verdict::{Judgement, Verdict};
pub use workload::{Ports, Workload};
