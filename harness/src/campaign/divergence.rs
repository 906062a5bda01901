//! Finds the first launch of a trace whose result on a device differs from a referee's.

use anyhow::Result;

use crate::budget::Budget;
use crate::lab::{Attempt, Device, Lab};
use crate::observation::{Observation, are_both_damage, same_symptom};
use crate::oracle::{Check, Limit};
use crate::trace::Trace;

/// For a buffer that has no limit of its own, such as a library's scratch.
const ONE_LAUNCH: Limit = Limit {
    l2: 16.0,
    worst: None,
};

/// The position of that launch, and a trace of it alone that starts from the referee's state before it.
pub fn find_first_divergence(
    lab: &Lab,
    trace: &Trace,
    failure: &Observation,
    referee: &Device,
    budget: Budget,
) -> Result<Option<(usize, Trace)>> {
    let mut state = trace.clone();
    for (position, launch) in trace.launches.iter().enumerate() {
        state.launches = vec![launch.clone()];
        let Some(after) = lab
            .replay(&state, Attempt::on(referee, budget).refereed())?
            .report
            .execution
        else {
            break;
        };
        let mut alone = state.clone();
        for buffer in &mut alone.buffers {
            if buffer.check != Check::Unchanged {
                buffer.reopen(
                    buffer
                        .expectation()
                        .map_or(ONE_LAUNCH, |expectation| expectation.limit),
                );
            }
        }
        let alone = alone.expecting(&after).pruned();
        let judgement = lab
            .replay(&alone, Attempt::on(&failure.device, budget))?
            .report
            .judgement;
        if same_symptom(&judgement, &failure.judgement)
            || are_both_damage(&judgement, &failure.judgement)
        {
            return Ok(Some((position, alone)));
        }
        for (buffer, bytes) in state.buffers.iter_mut().zip(after.0) {
            buffer.bytes = bytes.into_vec();
        }
    }
    Ok(None)
}
