//! A run's temporary folder, which stays small and does not outlast the next run.

use std::env;
use std::fs::{self, File};
use std::path::Path;
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use tempfile::TempDir;

const PREFIX: &str = "fftfuzz-";
/// Locked for as long as the folder's run lives.
const LOCK: &str = "fftfuzz.lock";
/// Drivers' kernel caches never shrink, and a run compiles thousands of kernels that no one wants again.
const CACHE_BYTES: u64 = 256 << 20;
const WEIGHING_INTERVAL: Duration = Duration::from_secs(20);

pub struct Scratch {
    /// The drivers' kernel cache, and when it was last weighed.
    cache: Mutex<(Arc<TempDir>, Instant)>,
    folder: TempDir,
    _lock: File,
}

fn weigh(folder: &Path) -> u64 {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    let weight = |entry: fs::DirEntry| {
        Some(entry.metadata().ok()?).map(|meta| {
            meta.len()
                + if meta.is_dir() {
                    weigh(&entry.path())
                } else {
                    0
                }
        })
    };
    entries.filter_map(weight).sum()
}

/// Removes what runs that were killed have left behind.
fn sweep() {
    for entry in fs::read_dir(env::temp_dir())
        .into_iter()
        .flatten()
        .flatten()
    {
        let is_ours = entry.file_name().to_string_lossy().starts_with(PREFIX);
        if is_ours && File::open(entry.path().join(LOCK)).is_ok_and(|lock| lock.try_lock().is_ok())
        {
            drop(fs::remove_dir_all(entry.path()));
        }
    }
}

impl Scratch {
    pub fn create() -> Result<Self> {
        sweep();
        let create = || -> Result<Self> {
            let folder = TempDir::with_prefix(PREFIX)?;
            // It gets its name only once it is locked, or another run could sweep it away.
            let draft = folder.path().join("draft");
            let lock = File::create(&draft)?;
            lock.lock()?;
            fs::rename(draft, folder.path().join(LOCK))?;
            let cache = Mutex::new((Arc::new(TempDir::new_in(&folder)?), Instant::now()));
            Ok(Self {
                cache,
                folder,
                _lock: lock,
            })
        };
        create().context("cannot make a temporary folder: check TMPDIR")
    }

    pub fn path(&self) -> &Path {
        self.folder.path()
    }

    /// Where drivers keep compiled kernels. A driver may still need any entry that it has made, so a
    /// full cache is not pruned: it is replaced, and goes when its last user does.
    pub fn kernel_cache(&self) -> Result<Arc<TempDir>> {
        let (cache, weighed) = &mut *self.cache.lock().expect("no holder panics");
        if weighed.elapsed() > WEIGHING_INTERVAL {
            *weighed = Instant::now();
            if weigh(cache.path()) > CACHE_BYTES {
                *cache = Arc::new(TempDir::new_in(&self.folder)?);
            }
        }
        Ok(Arc::clone(cache))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_full_cache_is_replaced_and_goes_with_its_last_user() {
        let scratch = Scratch::create().unwrap();
        let first = scratch.kernel_cache().unwrap();
        let (path, age) = (first.path().to_owned(), || {
            scratch.cache.lock().unwrap().1 -= 2 * WEIGHING_INTERVAL
        });
        age();
        assert!(Arc::ptr_eq(&first, &scratch.kernel_cache().unwrap()));
        File::create(path.join("kernel"))
            .unwrap()
            .set_len(CACHE_BYTES + 1)
            .unwrap();
        age();
        assert!(!Arc::ptr_eq(&first, &scratch.kernel_cache().unwrap()) && path.exists());
        drop(first);
        assert!(!path.exists());
    }
}
