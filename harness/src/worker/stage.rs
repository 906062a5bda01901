//! Follows a case's script: on a device, on the recorder, or on a device through the recorder.

use std::collections::HashMap;
use std::sync::{Arc, Barrier, Mutex, MutexGuard};
use std::thread;
use std::time::Instant;

use opencl3::types::cl_mem;

use super::churn::churn;
use super::slot::{Site, Slot, workload};
use super::{Phase, Report};
use crate::case::{Case, Script, Step, Transform};
use crate::driver::{Event, Limits, Recorder, Session, Target};
use crate::library::{Library, Plan};
use crate::oracle::{Buffer, Check, Judgement, Limit, Symptom, Verdict, judge_case};
use crate::os::CommaLocale;
use crate::trace::Trace;

#[derive(Default)]
struct Notes {
    /// The time of each run.
    seconds: Vec<f64>,
    remark: Option<String>,
    /// The sources and launches up to the end of the first run, where a recorder saw them.
    first_pass: Option<Trace>,
}

pub struct Stage<'a> {
    library: &'a dyn Library,
    limits: &'a Limits,
    slots: Vec<Mutex<Slot<'a>>>,
    guarded: bool,
    runs: usize,
    notes: Mutex<Notes>,
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().expect("no holder panics")
}

impl<'a> Stage<'a> {
    /// `open` gives the site of each of the script's contexts.
    pub fn set(
        library: &'a dyn Library,
        script: &'a Script,
        limits: &'a Limits,
        open: impl Fn(usize) -> Result<Site, Judgement>,
        guarded: bool,
        runs: usize,
        announce: &dyn Fn(Phase),
    ) -> Result<Self, Judgement> {
        let contexts = script
            .transforms
            .iter()
            .map(|transform| transform.context)
            .max()
            .unwrap_or(0);
        let sites = (0..=contexts).map(open).collect::<Result<Vec<_>, _>>()?;
        let place = |transform: &'a Transform| {
            announce(Phase::Planning);
            let keeps_input = library.keeps_input(&transform.case);
            announce(Phase::Calculating);
            Slot::new(
                transform,
                keeps_input,
                sites[transform.context].clone(),
                guarded,
            )
            .map(Mutex::new)
        };
        let slots = script
            .transforms
            .iter()
            .map(place)
            .collect::<Result<_, Judgement>>()?;
        Ok(Self {
            library,
            limits,
            slots,
            guarded,
            runs,
            notes: Mutex::default(),
        })
    }

    fn case_and_target(&self, on: usize) -> (&'a Case, Target) {
        let slot = lock(&self.slots[on]);
        (&slot.transform.case, slot.target.clone())
    }

    pub fn perform(&self, steps: &[Step], announce: &dyn Fn(Phase)) -> Result<(), Judgement> {
        let mut _locale = None;
        let mut plans: HashMap<usize, Box<dyn Plan<'a> + 'a>> = HashMap::new();
        for step in steps {
            announce(if matches!(step, Step::Run { .. }) {
                Phase::Running
            } else {
                Phase::Planning
            });
            match step {
                Step::Locale => {
                    let reason = "no locale with a decimal comma is installed: run ci/setup, or generate de_DE.UTF-8";
                    _locale =
                        Some(CommaLocale::enter().ok_or(Judgement::new(Verdict::Skipped, reason))?);
                }
                Step::Bake { plan, on } => {
                    let (case, target) = self.case_and_target(*on);
                    plans.insert(*plan, self.library.plan(case, &target, self.limits)?);
                }
                Step::Reload { plan, on } => {
                    let (case, target) = self.case_and_target(*on);
                    plans.insert(*plan, self.library.reload(case, &target)?);
                }
                Step::Rebake { plan, on } => {
                    let (case, target) = self.case_and_target(*on);
                    plans
                        .get_mut(plan)
                        .expect("a script bakes first")
                        .rebake(case, &target)?;
                }
                Step::Copy { plan, of } => drop(plans.insert(*plan, plans[of].copy()?)),
                Step::Destroy { plan } => drop(plans.remove(plan)),
                Step::Run { plan, on } => self.run(
                    &mut **plans.get_mut(plan).expect("a script bakes first"),
                    on,
                )?,
                Step::Threads { each } => self.race(each)?,
                Step::Churn { on } => {
                    let (case, target) = self.case_and_target(*on);
                    let is_real = lock(&self.slots[*on]).site.session.is_some();
                    churn(
                        self.library,
                        case,
                        self.limits,
                        is_real.then_some(&target),
                        announce,
                    )?;
                }
            }
        }
        Ok(())
    }

    fn race(&self, each: &[Vec<Step>]) -> Result<(), Judgement> {
        let start = Barrier::new(each.len());
        let perform = |steps| {
            start.wait();
            self.perform(steps, &|_| ())
        };
        thread::scope(|scope| {
            let threads: Vec<_> = each
                .iter()
                .map(|steps| scope.spawn(|| perform(steps)))
                .collect();
            threads.into_iter().try_for_each(|thread| {
                thread
                    .join()
                    .unwrap_or_else(|panic| std::panic::resume_unwind(panic))
            })
        })
    }

    fn run(&self, plan: &mut dyn Plan<'a>, on: &[usize]) -> Result<(), Judgement> {
        let mut slots: Vec<_> = on.iter().map(|&at| lock(&self.slots[at])).collect();
        slots
            .iter_mut()
            .try_for_each(|slot| slot.prepare(plan, self.guarded))?;
        for _ in 0..self.runs {
            let start = Instant::now();
            slots.iter_mut().try_for_each(|slot| slot.upload())?;
            let mut event: Option<Event> = None;
            for slot in &slots {
                // With no event to wait for, only one queue keeps the order.
                let queue = if event.is_some() {
                    slot.target.queue
                } else {
                    slots[0].target.queue
                };
                let temp = slot.temp.map(|handle| handle as cl_mem);
                event = plan.enqueue(
                    &Target {
                        queue,
                        ..slot.target.clone()
                    },
                    temp,
                    event.as_ref(),
                )?;
                slot.site.session.iter().try_for_each(Session::flush)?;
            }
            slots
                .iter()
                .flat_map(|slot| &slot.site.session)
                .try_for_each(Session::finish)?;
            slots.iter_mut().try_for_each(|slot| slot.download())?;
            let mut notes = lock(&self.notes);
            notes.seconds.push(start.elapsed().as_secs_f64());
            if notes.seconds.len() == 1 && self.slots.len() == 1 && slots[0].site.session.is_some()
            {
                notes.first_pass = slots[0]
                    .site
                    .recorder
                    .as_ref()
                    .map(|recorder| recorder.skeleton());
            }
            notes.remark = plan.remark().map(str::to_owned);
        }
        Ok(())
    }

    /// Changes the limit by which each transform's results are judged.
    pub fn set_limits(&self, limit_for: impl Fn(&Case) -> Limit) {
        for slot in &self.slots {
            let mut slot = lock(slot);
            let limit = limit_for(&slot.transform.case);
            slot.set_limit(limit);
        }
    }

    /// The gravest of `ending` and the verdicts on the runs, and the time of the quickest run.
    pub fn conclude(&self, ending: Result<(), Judgement>) -> (Judgement, Option<f64>) {
        let judged = |(index, slot): (usize, &Mutex<Slot<'_>>)| {
            let slot = lock(slot);
            if slot.runs.is_empty() {
                return None;
            }
            let mut judgement = judge_case(&slot.transform.case, &slot.buffers, &slot.runs);
            if let Some(Symptom::Wrong(pattern)) = judgement.symptoms.first_mut() {
                pattern.transform = index;
            }
            let is_other = index > 0 && judgement.verdict.is_failure();
            Some(if is_other {
                judgement.noting(&format!(
                    "in transform {}, {}",
                    index + 1,
                    slot.transform.case
                ))
            } else {
                judgement
            })
        };
        let gravest = self
            .slots
            .iter()
            .enumerate()
            .filter_map(judged)
            .min_by_key(|judgement| judgement.verdict);
        // A script that was cut short has not passed, whatever its first steps did.
        let candidates = gravest
            .filter(|judgement| ending.is_ok() || judgement.verdict.is_failure())
            .into_iter()
            .chain(ending.err());
        let judgement = candidates
            .min_by_key(|judgement| judgement.verdict)
            .unwrap_or(Judgement::new(Verdict::Pass, ""));
        let notes = lock(&self.notes);
        let seconds = notes.seconds.iter().copied().reduce(f64::min);
        (
            notes
                .remark
                .iter()
                .fold(judgement, |judgement, remark| judgement.noting(remark)),
            seconds,
        )
    }

    /// The report of `judgement`, unless a recorder has misled the library.
    pub fn report(&self, judgement: Judgement) -> Report {
        let unanswered = |slot: &Mutex<Slot<'_>>| lock(slot).site.recorder.as_ref()?.unanswered();
        match self.slots.iter().find_map(unanswered) {
            Some(gap) => Report::skipped_for_gap(&gap),
            None => judgement.into(),
        }
    }

    /// The recorder of the first context.
    pub fn recorder(&self) -> Option<Arc<Recorder>> {
        lock(&self.slots[0]).site.recorder.clone()
    }

    pub fn first_pass(&self) -> Option<Trace> {
        lock(&self.notes).first_pass.take()
    }

    /// The buffers that the first context's recorder has adopted, in order.
    pub fn traced_buffers(&self) -> Vec<Buffer> {
        let transforms = self
            .slots
            .iter()
            .map(lock)
            .map(|slot| (slot.transform, slot.keeps_input))
            .filter(|(transform, _)| transform.context == 0);
        let numbered = |(index, (transform, keeps_input)): (usize, (&Transform, bool))| {
            let suffix = if index == 0 {
                String::new()
            } else {
                (index + 1).to_string()
            };
            workload(&transform.case, keeps_input)
                .into_iter()
                .map(move |mut buffer| {
                    buffer.name += &suffix;
                    if let Check::Output(expectation) = &mut buffer.check {
                        expectation
                            .group
                            .iter_mut()
                            .for_each(|group| *group += &suffix);
                    }
                    buffer
                })
        };
        transforms.enumerate().flat_map(numbered).collect()
    }
}
