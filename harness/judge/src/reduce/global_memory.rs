//! Moves a kernel's local arrays to global memory.
//!
//! A fault of a conditional barrier shows in whichever memory the barrier guards. With this move it
//! reduces to one form, and its signature has `local-memory` only if it needs that.

use fft::oracle::{Buffer, Check, Scalar};
use kernels::syntax::{Edit, Source, format, owner_of, parameters, tokens};
use kernels::trace::{Argument, Trace};

use super::statements::remove;

pub fn without_local_arrays(trace: &Trace) -> Vec<Trace> {
    let structure = trace.structure().unwrap_or_default();
    let moved = structure
        .contains("conditional-barrier")
        .then(|| moved(trace));
    Vec::from_iter(moved.flatten())
}

fn moved(trace: &Trace) -> Option<Trace> {
    let [launch] = &trace.launches[..] else {
        return None;
    };
    let source = Source::built_with(&trace.sources[launch.source], &launch.options);
    let (kernel, types) = (
        source.function(&launch.kernel)?,
        source.program().ok()?.types(),
    );
    let (last, arrays) = (*parameters(kernel).last()?, source.local_arrays(kernel));
    let (mut moved, mut edits) = (trace.clone(), Vec::new());
    for &array in &arrays {
        let (ty, name) = (source.type_of(array)?, array.spelling());
        let pointer = types.declaration(types.array(ty)?.0, &format!("*{name}"));
        edits.push(remove(owner_of(array)?));
        edits.push(Edit::after(last, format!(", __global {pointer}")));
        let bytes = vec![0; types.size(ty)?.next_multiple_of(Scalar::U32.size())];
        moved.launches[0]
            .args
            .push(Argument::Buffer(moved.buffers.len()));
        moved
            .buffers
            .push(Buffer::new(name, Scalar::U32, bytes, Check::Scratch));
    }
    for token in tokens(&source.text) {
        let text = match token.as_str() {
            "local" | "__local" => "__global",
            "CLK_LOCAL_MEM_FENCE" => "CLK_GLOBAL_MEM_FENCE",
            _ => continue,
        };
        let (range, text) = (token.range(), text.to_owned());
        edits.push(Edit { range, text });
    }
    let twice = "CLK_GLOBAL_MEM_FENCE | CLK_GLOBAL_MEM_FENCE";
    let text = format(&source.edited(edits)).replace(twice, "CLK_GLOBAL_MEM_FENCE");
    moved.sources[launch.source] = text;
    (!arrays.is_empty() && source.local_parameters(kernel).is_empty()).then_some(moved)
}

#[cfg(test)]
mod tests {
    use super::*;
    use kernels::trace::file::parse;

    fn trace(barrier: &str) -> Trace {
        let case = "format = 1\nsource = 'k.cl'\nbuffer = [{ name = 'out', type = 'i32', len = 1 }]
            launch = [{ kernel = 'k', global = [2], args = ['out'] }]";
        let source = format!(
            "kernel void k(global int *out) {{ local short a[3]; local short *p = a;
            p[get_local_id(0)] = 1; {barrier} *out = a[1]; }}"
        );
        parse(case, &|_| Ok(source.clone().into())).unwrap()
    }

    #[test]
    fn an_array_becomes_a_buffer_only_beside_a_conditional_barrier() {
        assert!(without_local_arrays(&trace("barrier(CLK_LOCAL_MEM_FENCE);")).is_empty());
        let moved = without_local_arrays(&trace("if (*out) barrier(CLK_LOCAL_MEM_FENCE);"));
        let wanted = "kernel void k(global int *out, __global short *a) { __global short *p = a;
            p[get_local_id(0)] = 1; if (*out) barrier(CLK_GLOBAL_MEM_FENCE); *out = a[1]; }";
        assert_eq!(moved[0].sources, [format(wanted)]);
        assert_eq!(Vec::from_iter(moved[0].launches[0].buffers()), [0, 1]);
        assert_eq!(moved[0].buffers[1].bytes.len(), 8);
    }
}
