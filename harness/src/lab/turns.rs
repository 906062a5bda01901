//! How a large case is treated: it has more time, and memory that no other worker takes meanwhile.

use std::sync::{Condvar, Mutex};
use std::time::Duration;

use anyhow::Result;

use crate::budget::Budget;
use crate::case::Case;
use crate::driver::free_host_bytes;
use crate::oracle::{Footprint, Scalar};
use crate::trace::file::MAX_ELEMENTS;
use crate::worker::Job;

/// A case has the user's time limit once for each this many points.
const POINTS_PER_TIMEOUT: usize = 1 << 24;
/// A case that needs less than this never waits.
const SMALL_BYTES: usize = 256 << 20;
/// How often a waiting case looks at the clock and for Ctrl-C.
const GLANCE: Duration = Duration::from_millis(50);

/// The memory that large cases have been promised, and what was free before the first of them.
struct Promises {
    taken: u64,
    free: u64,
}

static PROMISES: Mutex<Promises> = Mutex::new(Promises { taken: 0, free: 0 });
static RETURNED: Condvar = Condvar::new();

/// Bytes of memory, promised until this is dropped.
pub struct Turn(u64);

pub fn timeout_for(job: &Job<'_>, timeout: Duration) -> Duration {
    let Job::Check(_, case, _) = job else {
        return timeout;
    };
    let times = case.size().div_ceil(POINTS_PER_TIMEOUT);
    timeout.saturating_mul(times.try_into().unwrap_or(u32::MAX))
}

/// Whether the buffers of `case` are within the limit of a kernel case. A trace holds them all, and is sent between processes.
pub fn can_trace(case: &Case) -> bool {
    Footprint::of(case).buffers / Scalar::from(case.prec).size() <= MAX_ELEMENTS
}

/// Waits until `job` fits beside the large cases that are running, or until none is.
pub fn wait_for_memory(job: &Job<'_>, budget: Budget) -> Result<Option<Turn>> {
    let needed = match job {
        Job::Check(_, case, _) => Footprint::of(case).host_and_device(),
        _ => 0,
    };
    if needed < SMALL_BYTES {
        return Ok(None);
    }
    let mut promises = PROMISES.lock().expect("no holder panics");
    while promises.taken > 0 && promises.taken + needed as u64 > promises.free {
        budget.check()?;
        let woken = RETURNED.wait_timeout(promises, GLANCE);
        promises = woken.expect("no holder panics").0;
    }
    if promises.taken == 0 {
        // Where that is not known, large cases run one at a time.
        promises.free = free_host_bytes().unwrap_or(0);
    }
    promises.taken += needed as u64;
    Ok(Some(Turn(needed as u64)))
}

impl Drop for Turn {
    fn drop(&mut self) {
        PROMISES.lock().expect("no holder panics").taken -= self.0;
        RETURNED.notify_all();
    }
}
