//! What OpenCL leaves free in the results of a replay.

use opencl3::types::cl_mem;
use referee::Allowance;
use serde::{Deserialize, Serialize};

use super::buffers::Buffer;
use super::objects::find;
use super::watch;
use crate::oracle::{Check, Execution, Scalar};
use crate::trace::{Printed, Trace};

/// How far a conforming device may differ from what `builtin` has left in a trace's buffers.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Freedom {
    /// For each buffer and element, the absolute difference: 0 for none, and infinity for anything.
    pub slack: Vec<Vec<f64>>,
    /// Whether a conforming device may print other text, besides ordering it otherwise.
    pub is_text_free: bool,
}

/// The referee's type of the same size. It tells no more than that, and floats from integers.
fn like(scalar: Scalar) -> referee::Scalar {
    match (scalar.is_float(), scalar.size()) {
        (true, 2) => referee::Scalar::F16,
        (true, 4) => referee::Scalar::F32,
        (true, _) => referee::Scalar::F64,
        (false, 1) => referee::Scalar::U8,
        (false, 2) => referee::Scalar::U16,
        (false, 4) => referee::Scalar::U32,
        (false, _) => referee::Scalar::U64,
    }
}

impl Freedom {
    /// After a replay of `trace` on the buffers `handles`. `None` if they are another device's.
    pub fn after(trace: &Trace, handles: &[cl_mem]) -> Option<Self> {
        let difference = |allowance| match allowance {
            Allowance::Exact => 0.0,
            Allowance::Within(bound) => bound,
            Allowance::Anything => f64::INFINITY,
        };
        let mut slack = Vec::new();
        for (buffer, &handle) in trace.buffers.iter().zip(handles) {
            let found = find::<Buffer>(handle).ok()?;
            let allowances = found.memory.allowances(like(buffer.scalar));
            slack.push(allowances.into_iter().map(difference).collect());
        }
        Some(Self {
            slack,
            is_text_free: watch::is_text_free(),
        })
    }

    /// `trace` with this freedom added to what it expects, for judging `builtin`'s own `run`.
    ///
    /// The referee calls a NaN free, as its bits are. That does not make it the number that was expected.
    pub fn granted(&self, trace: &Trace, run: &Execution) -> Trace {
        let mut trace = trace.clone();
        for ((buffer, slack), after) in trace.buffers.iter_mut().zip(&self.slack).zip(&run.0) {
            let Check::Output(expectation) = &mut buffer.check else {
                continue;
            };
            let widened = slack.iter().enumerate().map(|(index, &free)| {
                let own = expectation.slack_of(index);
                let is_nan = buffer.scalar.read(after, index).is_nan();
                // A case that calls the order free still wants every value.
                let is_only_order = expectation.is_unordered && free.is_infinite();
                if is_nan || is_only_order {
                    own
                } else {
                    own.max(free)
                }
            });
            expectation.slack = Some(widened.collect());
        }
        if self.is_text_free {
            trace.printed = Printed::Ignored;
        }
        trace
    }
}
