//! What a worker does for each job.

use std::collections::HashMap;
use std::path::PathBuf;
use std::rc::Rc;
use std::sync::Arc;
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use opencl3::device::Device;

use super::stage::{Site, Stage};
use super::{Answer, Job, Phase, Placement, Report};
use crate::case::{Case, Precision, Usage};
use crate::driver::{DeviceInfo, Limits, Recorder, Session, Toolchain, probe, replay};
use crate::library::{Choice, Description, Library, program};
use crate::oracle::{Judgement, Symptom, Verdict, judge};
use crate::os;
use crate::trace::{Outline, Trace};

/// How long a build takes on the recorder where threads are meant to meet in it.
const RACY_BUILD_TIME: Duration = Duration::from_millis(20);

type Loaded = (Box<dyn Library>, Description);

/// The driver, the library and the open devices, each loaded when first needed.
pub struct Bench<'a> {
    driver: Option<PathBuf>,
    announce: &'a dyn Fn(Phase),
    devices: Option<(PathBuf, Vec<Device>)>,
    sessions: HashMap<usize, Session>,
    /// A library caches its programs by context, so the cases that share kernels have to share a recorder.
    recorders: HashMap<(usize, Limits, Toolchain), Arc<Recorder>>,
    library: Option<Rc<Loaded>>,
}

impl<'a> Bench<'a> {
    pub fn new(driver: Option<PathBuf>, announce: &'a dyn Fn(Phase)) -> Self {
        Self {
            driver,
            announce,
            devices: None,
            sessions: HashMap::new(),
            recorders: HashMap::new(),
            library: None,
        }
    }

    pub fn perform(&mut self, job: Job<'_>) -> Result<Answer> {
        let passed = || Judgement::new(Verdict::Pass, "").into();
        let report = match job {
            Job::ListDevices => {
                let (library, devices) = self.devices()?;
                return Ok(Answer::Devices {
                    library: library.clone(),
                    devices: devices
                        .iter()
                        .map(DeviceInfo::query)
                        .collect::<Result<_, _>>()?,
                });
            }
            Job::Describe(library) => {
                return Ok(Answer::Description(self.library(&library)?.1.clone()));
            }
            Job::Program {
                library,
                case,
                limits,
                purpose,
            } => {
                return program(&*self.library(&library)?.0, &case, &limits, &purpose)
                    .map(Answer::Text);
            }
            Job::Probe { device, threads } => self
                .session(device)?
                .and_then(|session| probe(&session, threads))
                .map(|()| passed()),
            Job::Record {
                library,
                case,
                limits,
                whole,
                device,
            } => {
                let session = device
                    .map(|device| self.session(device))
                    .transpose()?
                    .transpose();
                let library = self.library(&library)?;
                session.and_then(|session| self.record(&library, &case, &limits, whole, session))
            }
            Job::Check(library, case, placement) => {
                // The driver comes first: Intel's needs a newer C++ runtime than the one clFFT pulls in.
                let session = self.session(placement.device)?;
                let library = self.library(&library)?;
                session.and_then(|session| self.check(&library, &session, &case, &placement))
            }
            Job::Replay(trace, placement) => self
                .session(placement.device)?
                .and_then(|session| self.replay(&session, &trace, &placement)),
        };
        Ok(Answer::Report(Box::new(
            report.unwrap_or_else(Report::from),
        )))
    }

    fn devices(&mut self) -> Result<&(PathBuf, Vec<Device>)> {
        if self.devices.is_none() {
            let (_, library) = os::load_library(
                self.driver
                    .as_ref()
                    .context("this worker has no driver")?
                    .as_os_str(),
            )?;
            os::load_library(os::LOADER.as_ref()).context(
                "no OpenCL loader (run ci/setup, or install the package ocl-icd-libopencl1)",
            )?;
            self.devices = Some((library, Session::devices()?));
        }
        Ok(self.devices.as_ref().expect("it was just set"))
    }

    fn session(&mut self, index: usize) -> Result<Result<Session, Judgement>> {
        if let Some(session) = self.sessions.get(&index) {
            return Ok(Ok(session.clone()));
        }
        let opened = Session::open(
            self.devices()?
                .1
                .get(index)
                .context("the driver no longer offers the device")?,
        );
        Ok(opened.inspect(|session| drop(self.sessions.insert(index, session.clone()))))
    }

    /// A further context: on another device of the platform if there is one like this, or else on the same.
    fn second_session(&self, index: usize, first: &Session) -> Result<Session, Judgement> {
        let (_, devices) = self
            .devices
            .as_ref()
            .expect("the first session has listed them");
        let is_alike = |device: &&Device| {
            device.id() != devices[index].id()
                && device.platform().ok() == devices[index].platform().ok()
                && DeviceInfo::query(device).is_ok_and(|info| info.limits == first.info.limits)
        };
        Session::open(devices.iter().find(is_alike).unwrap_or(&devices[index]))
    }

    fn library(&mut self, choice: &Choice) -> Result<Rc<Loaded>> {
        if self.library.is_none() {
            let library = choice.load()?;
            let description = library.describe()?;
            self.library = Some(Rc::new((library, description)));
        }
        Ok(self.library.clone().expect("it was just set"))
    }

    fn record(
        &self,
        loaded: &Loaded,
        case: &Case,
        limits: &Limits,
        whole: bool,
        session: Option<Session>,
    ) -> Result<Report, Judgement> {
        (self.announce)(Phase::Planning);
        let (shown, script) = (admit(loaded, case, limits)?, case.script());
        let site = |_| {
            let recorder = match &session {
                Some(session) => Recorder::over(
                    &session.target(),
                    shown.clone(),
                    shown != *limits,
                    Toolchain::default(),
                ),
                None => Recorder::dry(shown.clone()),
            };
            recorder.slow_builds(if case.is_racy() {
                RACY_BUILD_TIME
            } else {
                Duration::ZERO
            });
            Ok(Site {
                session: session.clone(),
                recorder: Some(Arc::new(recorder)),
            })
        };
        let stage = Stage::set(&*loaded.0, &script, &shown, site, true, 1, self.announce)?;
        let ending = stage.perform(&script.steps, self.announce);
        (self.announce)(Phase::Calculating);
        let recorder = stage.recorder().expect("every site here has one");
        if script
            .transforms
            .iter()
            .any(|transform| transform.context > 0)
        {
            recorder.lose("the launches in the second context are left out");
        }
        let judgement = ending.err().unwrap_or(Judgement::new(Verdict::Pass, ""));
        Ok(Report {
            outline: Some(Outline::of(&recorder.skeleton())),
            trace: whole.then(|| recorder.trace(stage.traced_buffers(), case.prec.into())),
            used_driver: session.is_some(),
            ..stage.report(explain(judgement, case, Some(&recorder)))
        })
    }

    /// The library runs straight on the driver, unless it takes the shortcut or something has to be changed on the way.
    fn check(
        &mut self,
        loaded: &Loaded,
        session: &Session,
        case: &Case,
        placement: &Placement,
    ) -> Result<Report, Judgement> {
        (self.announce)(Phase::Planning);
        let (limits, toolchain) = (&session.info.limits, &placement.toolchain);
        let (shown, script) = (admit(loaded, case, limits)?, case.script());
        let is_recorded = (placement.shortcut && case.usage == Usage::Once)
            || shown != *limits
            || *toolchain != Toolchain::default();
        let new_recorder = |session: &Session| {
            Arc::new(Recorder::over(
                &session.target(),
                shown.clone(),
                shown != *limits,
                toolchain.clone(),
            ))
        };
        let key = (placement.device, shown.clone(), toolchain.clone());
        let recorder = is_recorded.then(|| {
            Arc::clone(
                self.recorders
                    .entry(key)
                    .or_insert_with(|| new_recorder(session)),
            )
        });
        recorder.iter().for_each(|recorder| recorder.restart());
        let site = |context: usize| match context {
            0 => Ok(Site {
                session: Some(session.clone()),
                recorder: recorder.clone(),
            }),
            _ => self
                .second_session(placement.device, session)
                .map(|second| Site {
                    recorder: is_recorded.then(|| new_recorder(&second)),
                    session: Some(second),
                }),
        };
        let stage = Stage::set(
            &*loaded.0,
            &script,
            &shown,
            site,
            placement.guarded,
            placement.runs,
            self.announce,
        )?;
        let ending = stage.perform(&script.steps, self.announce);
        (self.announce)(Phase::Calculating);
        let (judgement, run_seconds) = stage.conclude(ending);
        let outline = stage.first_pass().map(|trace| Outline::of(&trace));
        Ok(Report {
            run_seconds,
            outline,
            ..stage.report(explain(judgement, case, recorder.as_deref()))
        })
    }

    fn replay(
        &self,
        session: &Session,
        trace: &Trace,
        placement: &Placement,
    ) -> Result<Report, Judgement> {
        (self.announce)(Phase::Building);
        let kernels = replay(session, trace, &placement.toolchain)?;
        // A guard zone could push a buffer past the device's limit on constant memory.
        let constants = trace.constant_buffers();
        let mut memory = session.allocate(
            &trace.buffers,
            |index| placement.guarded && !constants.contains(&index),
            false,
        )?;
        (self.announce)(Phase::Running);
        let (mut runs, mut times) = (Vec::new(), Vec::new());
        for _ in 0..placement.runs {
            let start = Instant::now();
            memory.upload(&trace.buffers)?;
            kernels.enqueue(&memory.handles())?;
            runs.push(memory.download()?);
            times.push(start.elapsed().as_secs_f64());
        }
        (self.announce)(Phase::Calculating);
        let judgement = judge(&trace.buffers, &runs);
        Ok(Report {
            execution: runs.into_iter().next(),
            build_log: kernels.build_log.clone(),
            run_seconds: times.into_iter().reduce(f64::min),
            ..judgement.into()
        })
    }
}

/// The limits to show for `case`, unless the library or the device cannot take it.
fn admit(
    (library, description): &Loaded,
    case: &Case,
    limits: &Limits,
) -> Result<Limits, Judgement> {
    let shown = limits.shown_for(case);
    let refuses = || {
        case.script()
            .transforms
            .iter()
            .find_map(|transform| library.refuses(&transform.case))
    };
    let reason = match description.abilities.lacks(case).or_else(refuses) {
        Some(what) => format!("{} does not take {what}", description.name),
        None if case.prec == Precision::F64 && !shown.doubles => {
            format!(
                "the {} has no double precision",
                if limits.doubles { "persona" } else { "device" }
            )
        }
        None => return Ok(shown),
    };
    Err(Judgement::new(Verdict::Unsupported, reason))
}

/// Adds what the case's own settings tell about a failure.
fn explain(judgement: Judgement, case: &Case, recorder: Option<&Recorder>) -> Judgement {
    match recorder.and_then(Recorder::excess) {
        Some(excess) if judgement.verdict == Verdict::ApiError => Judgement {
            symptoms: vec![Symptom::BeyondLimit(excess.limit)],
            ..judgement.noting(&excess.detail)
        },
        _ if judgement.rests_on_fast_sine(case) => judgement.noting(Judgement::FAST_SINE),
        _ => judgement,
    }
}
