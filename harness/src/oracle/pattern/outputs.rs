//! Reads a wrong result out of its buffers, in the order in which a pattern is looked for.

use super::explain::{Output, Value};
use super::{Instead, Pattern};
use crate::case::{Callback, Case, Data, Side};
use crate::oracle::signal::factor;
use crate::oracle::{Buffer, Execution, Ports, Role, Scalar, Workload};

fn value(buffer: &Buffer, after: &[u8], index: usize, want: f64) -> Value {
    let bytes = index * buffer.scalar.size()..(index + 1) * buffer.scalar.size();
    let got = buffer.scalar.read(after, index);
    let is_allowed = buffer
        .expectation()
        .is_some_and(|expected| expected.allows(index, want, got));
    Value {
        want,
        got: if is_allowed { want } else { got },
        is_untouched: after[bytes.clone()] == buffer.bytes[bytes],
    }
}

/// The pattern in the buffers with these indices, which are one result of no known shape.
pub fn pattern_in_buffers(buffers: &[Buffer], run: &Execution, group: &[usize]) -> Pattern {
    let mut values = Vec::new();
    for &at in group {
        let results = buffers[at].results();
        values.extend(results.map(|(index, want)| value(&buffers[at], &run.0[at], index, want)));
    }
    let output = Output {
        extents: vec![values.len()],
        values,
        parts: 1,
        epsilon: buffers[group[0]].scalar.epsilon().unwrap_or(0.0),
        is_generic: true,
        suspects: Vec::new(),
        normalisations: Vec::new(),
    };
    output.pattern()
}

/// The pattern in the result of `case`, whose workload's buffers come first in `buffers`.
pub fn pattern_in_case(case: &Case, buffers: &[Buffer], run: &Execution) -> Pattern {
    let side = case.result_side();
    let places = places(case, &side);
    let read = |&(at, index): &(usize, usize)| match expected(&buffers[at], index) {
        Some(want) => value(&buffers[at], &run.0[at], index, want),
        // Padding that may hold anything counts as right.
        None => Value {
            want: 0.0,
            got: 0.0,
            is_untouched: false,
        },
    };
    let values: Vec<_> = places.iter().map(read).collect();
    let (points, scale) = (case.points() as f64, case.effective_scale());
    let default_scale = if case.is_inverse() { 1.0 / points } else { 1.0 };
    let output = Output {
        suspects: callback_faults(case, &side, &places, &values),
        values,
        parts: if side.real { 1 } else { 2 },
        extents: side.extents.iter().copied().chain([side.batch]).collect(),
        epsilon: Scalar::from(case.prec).epsilon().unwrap_or(0.0),
        is_generic: case.data == Data::Random,
        normalisations: vec![points, 1.0 / points, 1.0 / scale, default_scale / scale],
    };
    output.pattern()
}

fn expected(buffer: &Buffer, index: usize) -> Option<f64> {
    let expectation = buffer.expectation()?;
    let is_result = expectation.roles[index] == Role::Result;
    Some(expectation.values.as_ref()?[index]).filter(|_| is_result)
}

/// The buffer and the index of each scalar of the result, in the transform's order.
fn places(case: &Case, side: &Side) -> Vec<(usize, usize)> {
    let planes = Ports::of(case).output;
    let mut places = Vec::new();
    for offset in side.offsets() {
        let at = offset * side.width();
        places.push((planes[0], at));
        if side.planar {
            places.push((planes[1], at));
        } else if !side.real {
            places.push((planes[0], at + 1));
        }
    }
    places
}

/// The outputs that the usual mistakes with callbacks would give.
fn callback_faults(
    case: &Case,
    side: &Side,
    places: &[(usize, usize)],
    values: &[Value],
) -> Vec<(Instead, Vec<f64>)> {
    let (parts, per_item) = (values.len() / side.count(), side.count() / side.batch);
    let post_factor = |element: usize| factor(case.post, true, element);
    let without_post = |results: &[f64]| -> Vec<f64> {
        let undone = results.iter().enumerate();
        undone
            .map(|(at, result)| result / post_factor(at / parts))
            .collect()
    };
    let mut faults = Vec::new();
    if case.post != Callback::None {
        let bare = without_post(&values.iter().map(|value| value.want).collect::<Vec<_>>());
        let misread = bare.iter().enumerate();
        let misread = misread.map(|(at, result)| result * post_factor(at / parts % per_item));
        faults.push((Instead::FirstItemsUserdata, misread.collect()));
        faults.insert(0, (Instead::WithoutCallback, bare));
    }
    if case.pre != Callback::None
        && let Some(plain) = case.with(|spec| spec.pre = Callback::None)
    {
        let buffers = Workload::of(&plain).buffers;
        let want = |&(at, index): &(usize, usize)| expected(&buffers[at], index).unwrap_or(0.0);
        let without_pre: Vec<_> = places.iter().map(want).collect();
        faults.push((Instead::WithoutCallback, without_post(&without_pre)));
        faults.push((Instead::WithoutCallback, without_pre));
    }
    faults
}
