//! Learns how large a case each device can run in reasonable time.

use crate::case::Case;

/// The longest that one run of a generated case should take.
const SECONDS_PER_RUN: f64 = 1.0;
/// The work that any device is given before anything is known of it: about 1000 points.
const FIRST_WORK: f64 = 12_000.0;
/// A small case times mostly overhead, so the allowance grows by no more than this factor at a time.
const GROWTH: f64 = 256.0;

fn work(case: &Case) -> f64 {
    case.total_size() as f64 * (2.0 + (case.points() as f64).log2())
}

pub struct Pace {
    allowance: f64,
    pub is_calibrated: bool,
}

impl Default for Pace {
    fn default() -> Self {
        Self {
            allowance: FIRST_WORK,
            is_calibrated: false,
        }
    }
}

impl Pace {
    pub fn allows(&self, case: &Case) -> bool {
        work(case) <= self.allowance
    }

    pub fn observe(&mut self, case: &Case, run_seconds: f64) {
        let affordable = work(case) * (SECONDS_PER_RUN / run_seconds).min(GROWTH);
        self.allowance = if run_seconds > 2.0 * SECONDS_PER_RUN {
            affordable.max(FIRST_WORK)
        } else {
            self.allowance.max(affordable)
        };
    }
}
