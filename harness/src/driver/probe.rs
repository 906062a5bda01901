//! Controls with no FFT library: whether a device still answers, and whether its driver stands threads.

use std::sync::Barrier;
use std::thread;

use super::{Session, Toolchain, replay};
use crate::oracle::{Buffer, Check, Judgement, Scalar};
use crate::trace::{Argument, Launch, Trace};

/// Rounds for a race in the driver to show in.
const ROUNDS_WITH_THREADS: usize = 3;

/// Builds and runs a trivial kernel on each of `threads` threads at once.
pub fn probe(session: &Session, threads: usize) -> Result<(), Judgement> {
    let start = Barrier::new(threads);
    let run = |number: usize| {
        start.wait();
        let session = session.with_own_queue()?;
        let launch = Launch {
            source: 0,
            kernel: "probe".to_owned(),
            global: vec![1],
            local: Vec::new(),
            args: vec![Argument::Buffer(0)],
            options: String::new(),
        };
        let trace = Trace {
            sources: vec![format!(
                "__kernel void probe(__global uint *out) {{ *out = {number}; }}"
            )],
            buffers: vec![Buffer::blank("out", Scalar::U32, 1, Check::Scratch)],
            launches: vec![launch],
        };
        let memory = session.allocate(&trace.buffers, |_| false, false)?;
        replay(&session, &trace, &Toolchain::default())?.enqueue(&memory.handles())?;
        memory.download().map(drop)
    };
    (0..if threads > 1 { ROUNDS_WITH_THREADS } else { 1 }).try_for_each(|round| {
        thread::scope(|scope| {
            let running: Vec<_> = (0..threads)
                .map(|number| scope.spawn(move || run(round * threads + number)))
                .collect();
            running
                .into_iter()
                .try_for_each(|thread| thread.join().expect("a probe does not panic"))
        })
    })
}
