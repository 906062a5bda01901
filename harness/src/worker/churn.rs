//! Creates and destroys one plan over and over, and measures what stays behind.

use std::time::{Duration, Instant};

use super::Phase;
use crate::case::Case;
use crate::driver::{Limits, Recorder, Target};
use crate::library::Library;
use crate::oracle::{Growth, Judgement, Ports, Verdict};
use crate::os;

/// Stretches that are measured, after one in which caches fill.
const STRETCHES: usize = 3;
/// A stretch ends after this long, as some libraries compile every plan anew.
const STRETCH_TIME: Duration = Duration::from_millis(400);
const FULL_STRETCH: usize = 1000;
/// Enough for screening, where a suspect is confirmed anyway.
const SHORT_STRETCH: usize = 4;

/// `real` is where to confirm what the tally shows. The tally is the control: it has no driver that could grow.
pub fn churn(
    library: &dyn Library,
    case: &Case,
    limits: &Limits,
    real: Option<&Target>,
    announce: &dyn Fn(Phase),
) -> Result<(), Judgement> {
    let tally = Recorder::tally(limits.clone());
    let measure = |target: &Target| {
        let mut least = Growth {
            bytes: f64::INFINITY,
            objects: f64::INFINITY,
            plans: 0,
        };
        for stretch in 0..=STRETCHES {
            announce(Phase::Planning);
            let (start, bytes, objects, mut plans) =
                (Instant::now(), os::heap_bytes(), tally.live_objects(), 0);
            while plans
                < if real.is_some() {
                    FULL_STRETCH
                } else {
                    SHORT_STRETCH
                }
                && start.elapsed() < STRETCH_TIME
            {
                drop(library.plan(case, target, limits)?);
                plans += 1;
            }
            least.plans += plans;
            if stretch > 0 {
                least.bytes = least
                    .bytes
                    .min((os::heap_bytes() - bytes) as f64 / plans as f64);
                least.objects = least
                    .objects
                    .min((tally.live_objects() - objects) as f64 / plans as f64);
            }
        }
        Ok::<_, Judgement>(least)
    };
    let own = measure(&tally.target(None, &Ports::sizes(case)));
    let unanswered = tally.unanswered();
    // What fails on the driver from here on is not the tally's doing.
    tally.restart();
    let own = match (own, unanswered) {
        (Err(_), Some(gap)) => return Err(Judgement::new(Verdict::Skipped, gap)),
        (own, _) => own?,
    };
    let Some(leak) = own.leak() else {
        return Ok(());
    };
    match real
        .filter(|_| own.objects <= 0.0)
        .map(measure)
        .transpose()?
    {
        Some(real) if real.bytes < own.bytes / 2.0 => Ok(()),
        Some(real) => Err(leak.noting(&format!(
            "on the driver, the heap gains {:.0} bytes per plan",
            real.bytes
        ))),
        None => Err(leak),
    }
}
