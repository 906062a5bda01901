//! Changes to launches and buffers.

use std::collections::HashSet;

use super::functions::without_item;
use crate::oracle::{Buffer, Check};
use crate::syntax::{Source, format, parameters};
use crate::trace::Trace;

/// The same kernels, with what their build options define written into the source.
pub fn self_contained(trace: &Trace) -> Trace {
    let mut trace = trace.clone();
    if let [launch] = &mut trace.launches[..] {
        let words = launch.options.replace("-D ", "-D");
        let (defines, others): (Vec<_>, Vec<_>) = words
            .split_whitespace()
            .partition(|word| word.starts_with("-D"));
        for define in defines {
            let (name, value) = define[2..].split_once('=').unwrap_or((&define[2..], "1"));
            trace.sources[launch.source].insert_str(0, &format!("#define {name} {value}\n"));
        }
        launch.options = others.join(" ");
    }
    trace.pruned()
}

pub fn fewer_launches(trace: &Trace) -> Vec<Trace> {
    let with = |launches| {
        Trace {
            launches,
            ..trace.clone()
        }
        .pruned()
    };
    let alone = trace
        .launches
        .iter()
        .map(|launch| with(vec![launch.clone()]));
    let without = (0..trace.launches.len())
        .map(|at| with([&trace.launches[..at], &trace.launches[at + 1..]].concat()));
    if trace.launches.len() > 1 {
        alone.chain(without).collect()
    } else {
        Vec::new()
    }
}

/// One candidate per launch, axis and size that `sizes` offers for that axis's global and local size.
fn resized(trace: &Trace, sizes: impl Fn(usize, usize) -> Vec<(usize, usize)>) -> Vec<Trace> {
    let mut candidates = Vec::new();
    for (at, launch) in trace.launches.iter().enumerate() {
        for (axis, &global) in launch.global.iter().enumerate() {
            for (global, local) in sizes(global, launch.local.get(axis).copied().unwrap_or(1))
                .into_iter()
                .filter(|&(smaller, _)| (1..global).contains(&smaller))
            {
                let mut candidate = trace.clone();
                candidate.launches[at].global[axis] = global;
                if let Some(size) = candidate.launches[at].local.get_mut(axis) {
                    *size = local;
                }
                candidates.push(candidate);
            }
        }
    }
    candidates
}

pub fn fewer_groups(trace: &Trace) -> Vec<Trace> {
    resized(trace, |global, local| {
        [1, 2, global / local / 2]
            .map(|groups| (groups * local, local))
            .into()
    })
}

pub fn smaller_groups(trace: &Trace) -> Vec<Trace> {
    resized(trace, |global, local| {
        [1, 2, 3, 4, 8, local / 2]
            .map(|size| (global / local * size, size))
            .into()
    })
}

fn changing_buffers(trace: &Trace, change: impl Fn(&Buffer) -> Vec<Vec<u8>>) -> Vec<Trace> {
    let with = |at: usize, bytes: Vec<u8>| {
        let mut candidate = trace.clone();
        candidate.buffers[at].bytes = bytes;
        candidate
    };
    let changed = trace.buffers.iter().enumerate().flat_map(|(at, buffer)| {
        change(buffer)
            .into_iter()
            .filter(|bytes| *bytes != buffer.bytes)
            .map(move |bytes| (at, bytes))
    });
    changed.map(|(at, bytes)| with(at, bytes)).collect()
}

pub fn smaller_buffers(trace: &Trace) -> Vec<Trace> {
    changing_buffers(trace, |buffer| {
        if buffer.image.is_some() {
            return Vec::new();
        }
        let lens = (0..usize::BITS)
            .map(|power| 1 << power)
            .take_while(|&len| len < buffer.len());
        lens.map(|len| buffer.bytes[..len * buffer.scalar.size()].to_vec())
            .collect()
    })
}

/// Zeros where nothing was, and 1, 2, 3 and so on for inputs, so that results can be checked by eye.
pub fn plainer_data(trace: &Trace) -> Vec<Trace> {
    changing_buffers(trace, |buffer| {
        let is_zero = buffer.bytes.iter().all(|&byte| byte == 0);
        let counting = (buffer.scalar.size() > 1 && !is_zero).then(|| {
            buffer
                .scalar
                .encode((1..buffer.len() + 1).map(|value| value as f64))
        });
        let zeros = (buffer.check != Check::Unchanged).then(|| vec![0; buffer.bytes.len()]);
        zeros.into_iter().chain(counting).collect()
    })
}

/// Takes parameters that a kernel never mentions out of its signature and its launches.
pub fn drop_unused_arguments(mut trace: Trace) -> Trace {
    let mut seen = HashSet::new();
    for at in 0..trace.launches.len() {
        let (index, kernel) = (trace.launches[at].source, trace.launches[at].kernel.clone());
        if !seen.insert((index, kernel.clone())) {
            continue;
        }
        loop {
            let source = Source::built_with(&trace.sources[index], &trace.launches[at].options);
            let Some(function) = source.function(&kernel) else {
                break;
            };
            let parameters = parameters(function);
            let unused = parameters.iter().position(|parameter| {
                let name = parameter.declared_name();
                name.is_some_and(|name| source.uses_of(name).is_empty())
            });
            let Some(position) =
                unused.filter(|_| parameters.len() == trace.launches[at].args.len())
            else {
                break;
            };
            trace.sources[index] = format(&source.edited([without_item(&parameters, position)]));
            for launch in trace
                .launches
                .iter_mut()
                .filter(|launch| launch.source == index && launch.kernel == kernel)
            {
                launch.args.remove(position);
            }
        }
    }
    trace.pruned()
}
