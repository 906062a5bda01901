//! The answer that the coordinator is to take if this worker dies or hangs during the rest of a job.

use std::panic;
use std::sync::{Mutex, MutexGuard};

use anyhow::Result;
use judge::experiment::Report;
use opencl::driver::{builtin, watch_gaps};
use os::Channel;

use super::Answer;
use super::protocol::{Reply, Trouble, send};

struct Fallback {
    channel: Option<Channel>,
    /// Whether the job has its answer, which nothing that the recorder meets can change.
    is_settled: bool,
}

static FALLBACK: Mutex<Fallback> = Mutex::new(Fallback {
    channel: None,
    is_settled: false,
});

fn fallback() -> MutexGuard<'static, Fallback> {
    FALLBACK.lock().expect("no holder panics")
}

impl Fallback {
    fn send(&self, answer: Option<Answer>) {
        if let Some(channel) = &self.channel {
            // A worker whose channel has closed is about to be ended.
            drop(send(channel, &Reply::Fallback(answer)));
        }
    }
}

/// From now on, a crash or a hang that follows a gap in the recorder or in `builtin`, or a panic, is not taken for the library's.
pub fn connect(channel: &Channel) -> Result<()> {
    fallback().channel = Some(channel.try_clone()?);
    watch_gaps(|gap| {
        let fallback = fallback();
        if !fallback.is_settled {
            fallback.send(gap.map(|gap| Answer::Report(Box::new(Report::skipped_for_gap(gap)))));
        }
    });
    builtin::watch_lacks(|judgement| {
        let fallback = fallback();
        if !fallback.is_settled {
            fallback.send(Some(Answer::Report(Box::new(judgement.into()))));
        }
    });
    // A panic in one of our OpenCL functions cannot unwind through the library, and aborts the worker.
    let print = panic::take_hook();
    panic::set_hook(Box::new(move |info| {
        if let Ok(fallback) = FALLBACK.try_lock()
            && !fallback.is_settled
        {
            fallback.send(Some(Answer::Trouble(Trouble::Panic(info.to_string()))));
        }
        print(info);
    }));
    Ok(())
}

/// Does `work`, which can only add to `answer`. If the worker does not survive it, `answer` stands.
pub fn with_fallback<T>(answer: Answer, work: impl FnOnce() -> T) -> T {
    fallback().is_settled = true;
    fallback().send(Some(answer));
    let result = work();
    fallback().is_settled = false;
    result
}
