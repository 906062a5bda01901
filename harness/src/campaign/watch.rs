//! Tells a failing case from a failing device, and sets aside a device that stops answering.

use std::sync::Arc;
use std::time::Duration;

use anyhow::Result;

use super::examine::{Examined, examine};
use super::ledger::Ledger;
use crate::budget::Stopped;
use crate::lab::{Attempt, Device, Lab, Subject};
use crate::oracle::Verdict;

/// The seconds that a device gets to recover before each further try.
const PAUSES: [u64; 2] = [1, 5];

/// Examines `subject`, or returns `None` if its device has been set aside.
pub fn attend(
    lab: &Lab,
    ledger: &Ledger<'_>,
    subject: &Subject,
    device: &Arc<Device>,
    attempt: Attempt<'_>,
) -> Result<Option<Examined>> {
    let mut has_recovered = false;
    while !ledger.is_lost(device) {
        let result = examine(lab, subject, device, attempt);
        let is_ominous = result.as_ref().map_or_else(
            |error| !error.is::<Stopped>(),
            |Examined { observation, .. }| {
                // A driver that has lost its device may say so with any status, that of no memory included.
                let is_status = observation.judgement.verdict == Verdict::Unsupported
                    && !observation.judgement.signature().is_empty();
                let is_abrupt = matches!(
                    observation.judgement.verdict,
                    Verdict::Crash | Verdict::Timeout | Verdict::ApiError
                );
                (is_abrupt && !observation.judgement.specific()) || is_status
            },
        );
        let mut ailment = if is_ominous {
            lab.ailment(device)?
        } else {
            None
        };
        let was_down = ailment.is_some();
        for pause in PAUSES.into_iter().filter(|_| was_down) {
            std::thread::sleep(Duration::from_secs(pause));
            ailment = lab.ailment(device)?;
            if ailment.is_none() {
                break;
            }
        }
        match ailment {
            Some(ailment) => ledger.lose(
                device,
                format!("after {subject}, it no longer runs a trivial kernel: {ailment}"),
            )?,
            // Another case may have reset the device. If it goes down with this one twice, this one is the cause.
            None if was_down && !has_recovered => has_recovered = true,
            None => return result.map(Some),
        }
    }
    Ok(None)
}
