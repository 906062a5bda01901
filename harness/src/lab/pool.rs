//! Keeps workers warm between jobs, and replaces those that cannot be trusted.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard};

use anyhow::Result;

use super::scratch::Scratch;
use crate::worker::{Profile, Worker};

/// A library's caches fill with the sources of every plan that is recorded, and a new recorder costs little.
const RECORDER_BYTES: u64 = 192 << 20;

pub struct Pool {
    idle: Mutex<HashMap<Profile, Vec<Worker>>>,
    most_idle: usize,
    memory_cap: u64,
    // Declared last, so that the workers are gone before their folders.
    pub scratch: Scratch,
}

impl Pool {
    /// A pool that keeps `most_idle` workers of a kind, each until it outgrows `memory_cap` bytes.
    pub fn new(most_idle: usize, memory_cap: u64) -> Result<Self> {
        Ok(Self { idle: Mutex::default(), most_idle, memory_cap, scratch: Scratch::create()? })
    }

    fn idle(&self) -> MutexGuard<'_, HashMap<Profile, Vec<Worker>>> {
        self.idle.lock().expect("no holder panics")
    }

    pub fn take(&self, profile: &Profile, fresh: bool) -> Result<Worker> {
        let cache = self.scratch.kernel_cache()?;
        let mut idle = self.idle();
        // The last of these takes the old cache with it.
        idle.values_mut().for_each(|workers| workers.retain(|worker| Arc::ptr_eq(&worker.kernel_cache, &cache)));
        let warm = idle.get_mut(profile).filter(|_| !fresh).and_then(Vec::pop);
        drop(idle);
        warm.map_or_else(|| Worker::start(profile, self.scratch.path(), cache), Ok)
    }

    pub fn give_back(&self, profile: Profile, worker: Worker) {
        let cap = if profile.driver.is_some() { self.memory_cap } else { self.memory_cap.min(RECORDER_BYTES) };
        if worker.resident_bytes() <= cap {
            let mut idle = self.idle();
            let workers = idle.entry(profile).or_default();
            if workers.len() < self.most_idle {
                workers.push(worker);
            }
        }
    }

    /// Ends every idle worker.
    pub fn clear(&self) {
        self.idle().clear();
    }
}
