//! The search: every device works through one stream of cases, each at its own speed.

use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use anyhow::Result;

use super::ledger::Ledger;
use super::pace::Pace;
use super::{Guide, examine};
use crate::budget::{Budget, unless_stopped};
use crate::case::Case;
use crate::lab::{Attempt, Device, Lab, Subject};
use crate::oracle::{Judgement, Verdict};

/// How long a case that is running when the search ends may still take.
const GRACE: Duration = Duration::from_secs(10);

pub struct Search {
    pub guide: Guide,
    pub time: Option<Duration>,
    /// The number of plans after which to stop.
    pub plans: Option<usize>,
}

/// One device's place in the stream.
struct Lane {
    device: Arc<Device>,
    next: usize,
    /// Seconds spent so far. The lane with the fewest goes next, so a slow device holds up no other.
    seconds: f64,
    running: Vec<Instant>,
    pace: Pace,
}

impl Lane {
    fn load(&self) -> f64 {
        self.seconds + self.running.iter().map(|start| 1.0 + start.elapsed().as_secs_f64()).sum::<f64>()
    }
}

/// Families of cases: the members of one share their kernels, so one compile serves them all.
struct Stream {
    guide: Guide,
    families: Vec<Arc<[Case]>>,
}

impl Search {
    pub(super) fn run(self, lab: &Lab, ledger: &Ledger<'_>) -> Result<()> {
        let budget = self.time.map_or(Budget::UNLIMITED, Budget::of);
        let open = |device: &Arc<Device>| Lane {
            device: Arc::clone(device),
            next: 0,
            seconds: 0.0,
            running: Vec::new(),
            pace: Pace::default(),
        };
        let lanes = Mutex::new(lab.chosen.iter().map(open).collect::<Vec<_>>());
        let lanes = || lanes.lock().expect("no holder panics");
        let stream = Mutex::new(Stream { guide: self.guide, families: Vec::new() });
        let step = || -> Result<bool> {
            let start = Instant::now();
            let (at, position, device) = {
                let mut lanes = lanes();
                let unfinished =
                    lanes.iter_mut().enumerate().filter(|(_, lane)| self.plans.is_none_or(|plans| lane.next < plans));
                let Some((at, lane)) = unfinished.min_by(|(_, one), (_, other)| one.load().total_cmp(&other.load()))
                else {
                    return Ok(false);
                };
                lane.next += 1;
                lane.running.push(start);
                (at, lane.next - 1, Arc::clone(&lane.device))
            };
            let family = {
                let mut stream = stream.lock().expect("no holder panics");
                while stream.families.len() <= position {
                    let family = stream.guide.next_family(lab, budget)?;
                    stream.families.push(family.into());
                    ledger.set_coverage(stream.guide.coverage());
                }
                Arc::clone(&stream.families[position])
            };
            for (rank, case) in family.iter().enumerate() {
                budget.check()?;
                let subject = Subject::Case(case.clone());
                let observe = |case: &Case, seconds: f64| lanes()[at].pace.observe(case, seconds);
                let allows = || lanes()[at].pace.allows(case);
                if rank == 0 && !allows() && lanes()[at].seconds == 0.0 {
                    calibrate(lab, &device, budget, observe)?;
                }
                if !allows() {
                    if rank == 0 {
                        ledger.note(
                            &subject,
                            &device,
                            Judgement::new(Verdict::Skipped, "too large for this device's speed"),
                        )?;
                    }
                    continue;
                }
                let Some((sighting, run_seconds)) =
                    unless_stopped(examine(lab, &subject, &device, budget.extended(GRACE)))?
                else {
                    ledger.note(
                        &subject,
                        &device,
                        Judgement::new(Verdict::Skipped, "still running when the search ended"),
                    )?;
                    break;
                };
                run_seconds.inspect(|&seconds| observe(case, seconds));
                let passed = sighting.judgement.verdict == Verdict::Pass;
                ledger.enter(sighting)?;
                if !passed {
                    break;
                }
            }
            let lane = &mut lanes()[at];
            lane.running.retain(|&other| other != start);
            lane.seconds += start.elapsed().as_secs_f64();
            Ok(true)
        };
        lab.on_each_job(|| {
            while !budget.is_spent() && unless_stopped(step())? == Some(true) {}
            Ok(())
        })
    }
}

/// Times one plain plan at growing batch sizes, so that a quick device is not held to small cases at first.
fn calibrate(lab: &Lab, device: &Device, budget: Budget, observe: impl Fn(&Case, f64)) -> Result<()> {
    for id in ["n=16,batch=64", "n=16,batch=16384"] {
        let case: Case = id.parse()?;
        let Some(seconds) = lab.check(&case, Attempt::on(device, budget))?.run_seconds else { break };
        observe(&case, seconds);
        if seconds > 0.005 {
            break;
        }
    }
    Ok(())
}
