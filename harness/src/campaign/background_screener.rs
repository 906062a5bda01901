//! Screens cases for the library's own faults, which need no compile to show. Unlike the guide, the
//! background screener has a share of the time and not a count, and no device waits for it.

use std::sync::{Mutex, MutexGuard};
use std::time::Instant;

use anyhow::Result;
use fft::case::{Case, Usage};
use judge::shard::Shard;
use judge::suite::Suite;
use lab::Lab;
use os::budget::Budget;

use super::Recipe;
use super::explorer::Explorer;
use super::screen::Screener;

/// One case in this many is the next of a walk through every length.
const WALK_INTERVAL: usize = 3;
/// A usage fails alike at most sizes, and each large failure takes seconds to tell from the known ones.
/// The guide still screens those.
const MOST_USAGE_POINTS: usize = 1 << 11;

pub struct BackgroundScreener<'a> {
    screener: &'a Screener<'a>,
    shard: Option<Shard>,
    /// The cases that come before any is drawn, the last first, each with its library.
    listed: Mutex<Vec<(usize, Case)>>,
    /// With the number of cases that it has drawn.
    explorer: Mutex<(Explorer<'a>, usize)>,
}

/// A change breaks what the suite covers far more often than anything else, and random cases take long to cover it.
fn suites_of_changed_builds(labs: &[Lab], recipe: &Recipe) -> Result<Vec<(usize, Case)>> {
    let mut all = Vec::new();
    for (library, lab) in labs
        .iter()
        .enumerate()
        .filter(|(_, lab)| lab.base.is_some())
    {
        let mut selection = Suite::Quick.select(lab)?;
        selection.widen(lab, &recipe.filters)?;
        let is_wanted = |case: &Case| recipe.filters.iter().all(|filter| filter.admits(case));
        let cases = selection.core.into_iter().chain(selection.further);
        all.extend(cases.filter(is_wanted).map(|case| (library, case)));
    }
    all.reverse();
    Ok(all)
}

impl<'a> BackgroundScreener<'a> {
    pub fn new(
        seed: u64,
        recipe: &'a Recipe,
        screener: &'a Screener<'a>,
        shard: Option<Shard>,
    ) -> Result<Self> {
        Ok(Self {
            screener,
            shard,
            listed: Mutex::new(suites_of_changed_builds(screener.labs, recipe)?),
            explorer: Mutex::new((Explorer::new(seed, recipe, screener.labs)?, 0)),
        })
    }

    fn explorer(&self) -> MutexGuard<'_, (Explorer<'a>, usize)> {
        self.explorer.lock().expect("no holder panics")
    }

    /// Screens the next case, unless it is another shard's.
    pub fn step(&self, budget: Budget) -> Result<()> {
        let start = Instant::now();
        let listed = self.listed.lock().expect("no holder panics").pop();
        let (case, (library, device)) = if let Some((library, case)) = listed {
            (case, (library, &self.screener.labs[library].chosen[0]))
        } else {
            let (explorer, turn) = &mut *self.explorer();
            let (library, device) = self.screener.place_of(*turn);
            let index = *turn / self.screener.labs.len();
            *turn += 1;
            let mut walked = None;
            if index % WALK_INTERVAL == WALK_INTERVAL - 1 {
                walked = explorer.generators[library].next_length();
            }
            let case = walked.map_or_else(|| explorer.draw(library, 0, index), Ok)?;
            (case, (library, device))
        };
        let is_too_dear = case.usage != Usage::Once && case.total_size() > MOST_USAGE_POINTS;
        if is_too_dear || self.shard.is_some_and(|shard| !shard.has_case(&case)) {
            self.screener.charge(start.elapsed().as_secs_f64());
            return Ok(());
        }
        let mut screened = self.screener.screen(case, library, device, budget)?;
        self.screener.report(&mut screened);
        self.explorer().0.learn(&screened);
        Ok(())
    }

    pub fn discoveries(&self) -> Vec<Case> {
        self.explorer().0.discoveries.clone().into()
    }
}
