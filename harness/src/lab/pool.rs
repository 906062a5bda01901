//! Keeps workers warm between jobs, and replaces those that cannot be trusted.

use std::collections::HashMap;
use std::path::Path;
use std::sync::Mutex;

use anyhow::{Context, Result};
use tempfile::TempDir;

use crate::worker::{Profile, Worker};

pub struct Pool {
    idle: Mutex<HashMap<Profile, Vec<Worker>>>,
    most_idle: usize,
    memory_cap: u64,
    // Declared last, so that the workers are gone before their folders.
    scratch: TempDir,
}

impl Pool {
    /// A pool that keeps `most_idle` workers of a kind, each until it outgrows `memory_cap` bytes.
    pub fn new(most_idle: usize, memory_cap: u64) -> Result<Self> {
        let scratch = TempDir::with_prefix("fftfuzz-").context("cannot make a temporary folder: check TMPDIR")?;
        Ok(Self { idle: Mutex::default(), most_idle, memory_cap, scratch })
    }

    /// A folder that is removed when the run ends.
    pub fn scratch(&self) -> &Path {
        self.scratch.path()
    }

    pub fn take(&self, profile: &Profile, fresh: bool) -> Result<Worker> {
        let idle =
            if fresh { None } else { self.idle.lock().expect("no holder panics").get_mut(profile).and_then(Vec::pop) };
        idle.map_or_else(|| Worker::start(profile, self.scratch()), Ok)
    }

    pub fn give_back(&self, profile: Profile, worker: Worker) {
        if worker.resident_bytes() <= self.memory_cap {
            let mut idle = self.idle.lock().expect("no holder panics");
            let workers = idle.entry(profile).or_default();
            if workers.len() < self.most_idle {
                workers.push(worker);
            }
        }
    }
}
