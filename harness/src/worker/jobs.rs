//! What a worker does for each job.

use std::collections::HashMap;
use std::path::PathBuf;
use std::rc::Rc;
use std::time::Instant;

use anyhow::{Context, Result};
use opencl3::device::Device;

use super::{Answer, Job, Phase, Placement, Report};
use crate::case::{Case, Precision, Temp};
use crate::driver::{DeviceInfo, Limits, Session, Tap, Toolchain, replay};
use crate::library::{Choice, Library};
use crate::oracle::{Buffer, Check, Execution, Judgement, Ports, Scalar, Verdict, Workload, judge};
use crate::os;
use crate::trace::{Outline, Trace};

/// The driver, the library and the open devices, each loaded when first needed.
pub struct Bench<'a> {
    driver: Option<PathBuf>,
    announce: &'a dyn Fn(Phase),
    devices: Option<(PathBuf, Vec<Device>)>,
    sessions: HashMap<usize, Rc<Session>>,
    library: Option<Rc<dyn Library>>,
}

impl<'a> Bench<'a> {
    pub fn new(driver: Option<PathBuf>, announce: &'a dyn Fn(Phase)) -> Self {
        Self { driver, announce, devices: None, sessions: HashMap::new(), library: None }
    }

    pub fn perform(&mut self, job: Job<'_>) -> Result<Answer> {
        let report = match job {
            Job::ListDevices => {
                let (library, devices) = self.devices()?;
                return Ok(Answer::Devices {
                    library: library.clone(),
                    devices: devices.iter().map(DeviceInfo::query).collect::<Result<_, _>>()?,
                });
            }
            Job::LibraryVersion(library) => return Ok(Answer::Text(self.library(&library)?.version())),
            Job::Program { library, case, limits, hang_seconds } => {
                return self.library(&library)?.program(&case, &limits, hang_seconds).map(Answer::Text);
            }
            Job::Record { library, case, limits, whole } => {
                let library = self.library(&library)?;
                Ok(self.record(&*library, &case, &limits, whole))
            }
            Job::Check(library, case, placement) => {
                // The driver comes first: Intel's needs a newer C++ runtime than the one clFFT pulls in.
                let session = self.session(placement.device)?;
                let library = self.library(&library)?;
                session.and_then(|session| self.check(&*library, &session, &case, &placement))
            }
            Job::Replay(trace, placement) => {
                self.session(placement.device)?.and_then(|session| self.replay(&session, &trace, &placement))
            }
        };
        Ok(Answer::Report(Box::new(report.unwrap_or_else(Report::from))))
    }

    fn devices(&mut self) -> Result<&(PathBuf, Vec<Device>)> {
        if self.devices.is_none() {
            let (_, library) =
                os::load_library(self.driver.as_ref().context("this worker has no driver")?.as_os_str())?;
            os::load_library(os::LOADER.as_ref())
                .context("no OpenCL loader (run ci/setup, or install the package ocl-icd-libopencl1)")?;
            self.devices = Some((library, Session::devices()?));
        }
        Ok(self.devices.as_ref().expect("it was just set"))
    }

    fn session(&mut self, index: usize) -> Result<Result<Rc<Session>, Judgement>> {
        if let Some(session) = self.sessions.get(&index) {
            return Ok(Ok(Rc::clone(session)));
        }
        let opened =
            Session::open(self.devices()?.1.get(index).context("the driver no longer offers the device")?).map(Rc::new);
        Ok(opened.inspect(|session| drop(self.sessions.insert(index, Rc::clone(session)))))
    }

    fn library(&mut self, choice: &Choice) -> Result<Rc<dyn Library>> {
        let library = self.library.take().map_or_else(|| choice.load().map(Rc::from), Ok)?;
        Ok(Rc::clone(self.library.insert(library)))
    }

    fn record(&self, library: &dyn Library, case: &Case, limits: &Limits, whole: bool) -> Report {
        let tap = Tap::dry(limits.clone(), &Ports::sizes(case));
        (self.announce)(Phase::Planning);
        let planned = library.plan(case, tap.target(), limits).and_then(|mut plan| {
            let temp_bytes = if case.tmp == Temp::User { plan.temp_bytes()? } else { 0 };
            (self.announce)(Phase::Running);
            plan.enqueue((temp_bytes > 0).then(|| tap.adopt(std::ptr::null_mut(), temp_bytes)))
        });
        (self.announce)(Phase::Calculating);
        Report {
            outline: Some(Outline::of(&tap.skeleton())),
            trace: whole.then(|| tap.trace(Workload::of(case).buffers, case.prec.into())),
            ..planned.err().unwrap_or(Judgement::new(Verdict::Pass, "")).into()
        }
    }

    /// The library runs straight on the driver, unless its builds have to be changed on the way.
    fn check(
        &self,
        library: &dyn Library,
        session: &Session,
        case: &Case,
        placement: &Placement,
    ) -> Result<Report, Judgement> {
        if case.prec == Precision::F64 {
            session.require_doubles()?;
        }
        (self.announce)(Phase::Calculating);
        let buffers = Workload::of(case).buffers;
        (self.announce)(Phase::Planning);
        let mut memory = session.allocate(&buffers, |_| placement.guarded)?;
        let (real, limits) = (session.target(&memory), &session.info.limits);
        let tap = (placement.toolchain != Toolchain::default())
            .then(|| Tap::over(&real, limits.clone(), placement.toolchain.clone(), &Ports::sizes(case)));
        let mut plan = library.plan(case, tap.as_ref().map_or(&real, Tap::target), limits)?;
        let temp_bytes = if case.tmp == Temp::User { plan.temp_bytes()? } else { 0 };
        let temp =
            Vec::from_iter((temp_bytes > 0).then(|| Buffer::blank("tmp", Scalar::U8, temp_bytes, Check::Scratch)));
        let mut temp_memory = session.allocate(&temp, |_| placement.guarded)?;
        let temp_handle =
            temp_memory.handles().pop().map(|real| tap.as_ref().map_or(real, |tap| tap.adopt(real, temp_bytes)));
        let (runs, run_seconds) = self.repeat(placement, || {
            memory.upload()?;
            temp_memory.upload()?;
            plan.enqueue(temp_handle)?;
            let mut run = memory.download()?;
            run.0.extend(temp_memory.download()?.0);
            Ok(run)
        })?;
        let remark = plan.remark().map(str::to_owned);
        drop((plan, memory, temp_memory));
        (self.announce)(Phase::Calculating);
        let judgement = judge(&buffers.into_iter().chain(temp).collect::<Vec<_>>(), &runs);
        Ok(Report { run_seconds, ..remark.iter().fold(judgement, |judgement, remark| judgement.noting(remark)).into() })
    }

    fn replay(&self, session: &Session, trace: &Trace, placement: &Placement) -> Result<Report, Judgement> {
        (self.announce)(Phase::Building);
        let kernels = replay(session, trace, &placement.toolchain)?;
        // A guard zone could push a buffer past the device's limit on constant memory.
        let constants = trace.constant_buffers();
        let mut memory = session.allocate(&trace.buffers, |index| placement.guarded && !constants.contains(&index))?;
        let (runs, run_seconds) = self.repeat(placement, || {
            memory.upload()?;
            kernels.enqueue(&memory.handles())?;
            memory.download()
        })?;
        (self.announce)(Phase::Calculating);
        let judgement = judge(&trace.buffers, &runs);
        Ok(Report {
            execution: runs.into_iter().next(),
            build_log: kernels.build_log.clone(),
            run_seconds,
            ..judgement.into()
        })
    }

    /// Runs as often as the placement says, and times the quickest run.
    fn repeat(
        &self,
        placement: &Placement,
        mut run: impl FnMut() -> Result<Execution, Judgement>,
    ) -> Result<(Vec<Execution>, Option<f64>), Judgement> {
        (self.announce)(Phase::Running);
        let (mut runs, mut quickest) = (Vec::new(), None::<f64>);
        for _ in 0..placement.runs {
            let start = Instant::now();
            runs.push(run()?);
            quickest = Some(quickest.unwrap_or(f64::INFINITY).min(start.elapsed().as_secs_f64()));
        }
        Ok((runs, quickest))
    }
}
