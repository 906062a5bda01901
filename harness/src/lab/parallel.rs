//! Spreads attempts over the lab's workers. Each thread waits on one worker at a time.

use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread;

use anyhow::Result;

use super::Lab;

impl Lab {
    /// Runs `work` on one thread per job, until each returns. The first error is the result.
    pub fn on_each_job(&self, work: impl Fn() -> Result<()> + Sync) -> Result<()> {
        thread::scope(|scope| {
            let threads: Vec<_> = (0..self.settings.jobs)
                .map(|_| scope.spawn(&work))
                .collect();
            let results: Vec<_> = threads
                .into_iter()
                .map(|thread| {
                    thread
                        .join()
                        .unwrap_or_else(|panic| std::panic::resume_unwind(panic))
                })
                .collect();
            results.into_iter().collect()
        })
    }

    /// `work` for every item, in the items' order.
    pub fn map<T: Send, U: Send>(
        &self,
        items: impl IntoIterator<Item = T, IntoIter: Send>,
        work: impl Fn(T) -> Result<U> + Sync,
    ) -> Result<Vec<U>> {
        self.until(items, |item| work(item).map(Some), false)
    }

    /// The result for the earliest item that has one. Later items may have been tried as well.
    pub fn first<T: Send, U: Send>(
        &self,
        items: impl IntoIterator<Item = T, IntoIter: Send>,
        work: impl Fn(T) -> Result<Option<U>> + Sync,
    ) -> Result<Option<U>> {
        Ok(self.until(items, work, true)?.into_iter().next())
    }

    /// The results of `work` in the items' order. With `stop_at_one`, no item is started once there is a result.
    pub fn until<T: Send, U: Send>(
        &self,
        items: impl IntoIterator<Item = T, IntoIter: Send>,
        work: impl Fn(T) -> Result<Option<U>> + Sync,
        stop_at_one: bool,
    ) -> Result<Vec<U>> {
        let (queue, results, done) = (
            Mutex::new(items.into_iter().enumerate()),
            Mutex::new(Vec::new()),
            AtomicBool::new(false),
        );
        let ended = self.on_each_job(|| {
            while !done.load(Ordering::Relaxed) {
                let Some((index, item)) = queue.lock().expect("no holder panics").next() else {
                    break;
                };
                if let Some(result) =
                    work(item).inspect_err(|_| done.store(true, Ordering::Relaxed))?
                {
                    results
                        .lock()
                        .expect("no holder panics")
                        .push((index, result));
                    done.fetch_or(stop_at_one, Ordering::Relaxed);
                }
            }
            Ok(())
        });
        let mut results = results.into_inner().expect("no holder panics");
        // A find is not lost because the budget ended on another thread.
        if !stop_at_one || results.is_empty() {
            ended?;
        }
        results.sort_by_key(|(index, _)| *index);
        Ok(results.into_iter().map(|(_, result)| result).collect())
    }
}
