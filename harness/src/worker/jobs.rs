//! What a worker does for each job.

use std::collections::HashMap;
use std::path::PathBuf;
use std::rc::Rc;
use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, Result};
use opencl3::device::Device;

use super::fallback::standing_by;
use super::refereeing::{task_of, with_findings};
use super::replaying::replay_trace;
use super::slot::Site;
use super::stage::Stage;
use super::weighing::{allow_for_fast_sine, may_rest_on_fast_sine, weigh_ending};
use super::{Answer, Job, Phase, Placement, Report};
use crate::case::{Case, Precision, Usage, is_smooth};
use crate::driver::{self, DeviceInfo, Limits, Recorder, Session, Toolchain, builtin, probe};
use crate::library::{Choice, Description, Library, program};
use crate::oracle::{Footprint, Judgement, Symptom, Verdict};
use crate::os;
use crate::trace::Outline;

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
        builtin::begin(task_of(&job));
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
                let (library, declared) = &*self.library(&library)?;
                let asked = standing_by(Answer::Description(declared.clone()), || {
                    with_primes(&**library, declared)
                });
                return Ok(Answer::Description(asked));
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
                .and_then(|session| replay_trace(&session, &trace, &placement, self.announce)),
        };
        let report = with_findings(report.unwrap_or_else(Report::from), &builtin::end());
        Ok(Answer::Report(Box::new(report)))
    }

    fn devices(&mut self) -> Result<&(PathBuf, Vec<Device>)> {
        if self.devices.is_none() {
            let named = self.driver.as_ref().context("this worker has no driver")?;
            let load_loader = || {
                os::load_library(os::LOADER.as_ref())
                    .with_context(|| format!("no OpenCL loader ({})", os::GET_LOADER))
            };
            self.devices = Some(if driver::is_builtin(named) {
                load_loader()?;
                (named.clone(), vec![builtin::device()])
            } else {
                let (driver, library) = os::load_library(named.as_os_str())?;
                load_loader()?;
                (library, Session::devices(driver)?)
            });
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
        let ending = weigh_ending(ending, case, &shown, Some(&recorder));
        let judgement = ending.err().unwrap_or(Judgement::new(Verdict::Pass, ""));
        Ok(Report {
            outline: Some(Outline::of(&recorder.skeleton())),
            trace: whole.then(|| recorder.trace(stage.traced_buffers(), case.prec.into())),
            used_driver: session.is_some(),
            ..stage.report(judgement)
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
        let shown = admit(loaded, case, &session.info.limits)?;
        if case.prec == Precision::F16 {
            session.require_halves()?;
        }
        session.require_room(&Footprint::of(case))?;
        let is_recorded = (placement.shortcut && case.usage == Usage::Once)
            || shown != session.info.limits
            || placement.toolchain != Toolchain::default();
        let recorder = is_recorded.then(|| self.recorder(session, &shown, placement));
        let mut report = self.run(&*loaded.0, session, case, placement, recorder)?;
        if is_recorded || report.judgement.verdict != Verdict::ApiError {
            return Ok(report);
        }
        // Only the recorder sees a library's launches, and so whether one was beyond the device's limits.
        let recorder = self.recorder(session, &shown, placement);
        let again = standing_by(Answer::Report(Box::new(report.clone())), || {
            self.run(
                &*loaded.0,
                session,
                case,
                placement,
                Some(Arc::clone(&recorder)),
            )
        });
        if let (Ok(again), Some(excess)) = (again, recorder.excess())
            && again.judgement.verdict == Verdict::ApiError
        {
            report.judgement.symptoms = vec![Symptom::BeyondLimit(excess.limit)];
            report.judgement = report.judgement.noting(&excess.detail);
        }
        Ok(report)
    }

    /// The recorder that shows these limits on the device, with no launches yet.
    fn recorder(
        &mut self,
        session: &Session,
        shown: &Limits,
        placement: &Placement,
    ) -> Arc<Recorder> {
        let key = (placement.device, shown.clone(), placement.toolchain.clone());
        let recorder = self
            .recorders
            .entry(key)
            .or_insert_with(|| recorder_over(session, shown, &placement.toolchain));
        recorder.restart();
        Arc::clone(recorder)
    }

    fn run(
        &self,
        library: &dyn Library,
        session: &Session,
        case: &Case,
        placement: &Placement,
        recorder: Option<Arc<Recorder>>,
    ) -> Result<Report, Judgement> {
        let (shown, script) = (session.info.limits.shown_for(case), case.script());
        let site = |context: usize| {
            if context == 0 {
                return Ok(Site {
                    session: Some(session.clone()),
                    recorder: recorder.clone(),
                });
            }
            let second = self.second_session(placement.device, session)?;
            Ok(Site {
                recorder: recorder
                    .is_some()
                    .then(|| recorder_over(&second, &shown, &placement.toolchain)),
                session: Some(second),
            })
        };
        let stage = Stage::set(
            library,
            &script,
            &shown,
            site,
            placement.guarded,
            placement.runs,
            self.announce,
        )?;
        let ending = stage.perform(&script.steps, self.announce);
        (self.announce)(Phase::Calculating);
        let is_finished = ending.is_ok();
        let (mut judgement, run_seconds) =
            stage.conclude(weigh_ending(ending, case, &shown, recorder.as_deref()));
        if is_finished && may_rest_on_fast_sine(&judgement, case) {
            let so_far = Answer::Report(Box::new(judgement.clone().into()));
            let allowed = standing_by(so_far, || {
                allow_for_fast_sine(&stage, case, session, &placement.toolchain)
            });
            judgement = allowed.unwrap_or(judgement);
        }
        Ok(Report {
            run_seconds,
            outline: stage.first_pass().map(|trace| Outline::of(&trace)),
            ..stage.report(judgement)
        })
    }
}

fn recorder_over(session: &Session, shown: &Limits, toolchain: &Toolchain) -> Arc<Recorder> {
    let is_disguised = *shown != session.info.limits;
    Arc::new(Recorder::over(
        &session.target(),
        shown.clone(),
        is_disguised,
        toolchain.clone(),
    ))
}

/// `declared`, with the primes that this build of the library says that it takes.
fn with_primes(library: &dyn Library, declared: &Description) -> Description {
    let mut description = declared.clone();
    if let Some(prime) = library.largest_prime() {
        description.abilities.largest_prime = prime;
    }
    description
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
    let mut lacking = description.abilities.lacks(case);
    if lacking.is_some() && !case.n.iter().copied().all(is_smooth) {
        lacking = with_primes(&**library, description).abilities.lacks(case);
    }
    let reason = match lacking.or_else(refuses) {
        Some(what) => format!("{} does not take {what}", description.name),
        None if case.prec == Precision::F64 && !shown.doubles => {
            format!(
                "the {} has no double precision",
                if limits.doubles { "persona" } else { "device" }
            )
        }
        None => {
            driver::require_buffer(Footprint::of(case).largest_buffer, limits)?;
            return Ok(shown);
        }
    };
    Err(Judgement::new(Verdict::Unsupported, reason))
}
