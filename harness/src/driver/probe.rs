//! Controls with no FFT library: whether a device still answers, and whether its driver stands threads.

use std::sync::Barrier;
use std::thread;

use super::{Session, Toolchain, replay};
use crate::oracle::{Buffer, Check, Judgement, Scalar, Verdict};
use crate::trace::{Argument, Launch, Trace};

/// Rounds for a race in the driver to show in.
const ROUNDS_WITH_THREADS: usize = 3;
/// What the first kernel writes: nothing that fresh memory is likely to hold.
const FIRST_RESULT: usize = 0x00C0_FFEE;

/// Builds and runs a trivial kernel on each of `threads` threads at once, and checks what it wrote.
pub fn probe(session: &Session, threads: usize) -> Result<(), Judgement> {
    let start = Barrier::new(threads);
    let run = |turn: usize| {
        let number = FIRST_RESULT + turn;
        start.wait();
        let session = session.with_own_queue()?;
        let launch = Launch {
            source: 0,
            kernel: "probe".to_owned(),
            offset: Vec::new(),
            global: vec![1],
            local: Vec::new(),
            args: vec![Argument::Buffer(0)],
            options: String::new(),
            then: Vec::new(),
        };
        let trace = Trace {
            sources: vec![format!(
                "__kernel void probe(__global uint *out) {{ *out = {number}; }}"
            )],
            buffers: vec![Buffer::blank("out", Scalar::U32, 1, Check::Scratch)],
            launches: vec![launch],
            ..Trace::default()
        };
        let mut memory = session.allocate(&trace.buffers, |_| false, false)?;
        memory.upload(&trace.buffers, 0)?;
        replay(&session, &trace, &Toolchain::default())?.enqueue(&memory.handles())?;
        if Scalar::U32.read(&memory.download()?.0[0], 0) == number as f64 {
            return Ok(());
        }
        let reason = "every call succeeds, but the kernel's result is not there";
        Err(Judgement::new(Verdict::Wrong, reason))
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
