//! The [`Lab`]: runs one subject on one device, and turns whatever happens into a verdict.

use std::borrow::Cow;
use std::ffi::OsString;
use std::path::Path;
use std::sync::{Arc, OnceLock};
use std::time::{Duration, Instant};

use anyhow::{Result, bail, ensure};

use super::pool::Pool;
use super::{Attempt, Device, Inventory, Outcome, Subject};
use crate::budget::Budget;
use crate::case::Case;
use crate::driver::{self, Driver, Limits, MISSING_CALL, Toolchain};
use crate::library::Choice;
use crate::oracle::{Judgement, Verdict};
use crate::trace::{Fault, Outline, Trace, Variant};
use crate::worker::{Answer, Ending, Job, Placement, Profile, Report};
use crate::{diagnostics, os};

/// Oclgrind ignores writes of the same value unless it is told otherwise.
const REFEREE_CHECKS: [&str; 3] = ["OCLGRIND_DATA_RACES", "OCLGRIND_UNIFORM_WRITES", "OCLGRIND_UNINITIALIZED"];

/// Recording takes milliseconds, so a plan that takes this long is worth trying on a real device.
const RECORDING_TIMEOUT: Duration = Duration::from_secs(3);

#[derive(Clone)]
pub struct Settings {
    /// Test only these drivers; all that are discovered if there are none.
    pub drivers: Vec<Driver>,
    /// Test only devices whose label contains one of these.
    pub device_texts: Vec<String>,
    pub inject: Option<Fault>,
    pub library: Choice,
    pub build_options: String,
    pub jobs: usize,
    pub timeout: Duration,
    pub worker_memory: u64,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            drivers: Vec::new(),
            device_texts: Vec::new(),
            inject: None,
            library: Choice::default(),
            build_options: String::new(),
            jobs: std::thread::available_parallelism().map_or(1, usize::from),
            timeout: Duration::from_secs(60),
            worker_memory: 1 << 30,
        }
    }
}

pub struct Lab {
    pub settings: Settings,
    /// The devices under test.
    pub chosen: Vec<Arc<Device>>,
    pub inventory: Inventory,
    everyone: OnceLock<Vec<Arc<Device>>>,
    pool: Pool,
}

impl Lab {
    pub fn open(settings: Settings) -> Result<Self> {
        let pool = Pool::new(settings.jobs, settings.worker_memory)?;
        let mut inventory = Inventory::default();
        let named = settings.drivers.iter().cloned().map(Ok).collect();
        inventory.survey(if settings.drivers.is_empty() { driver::discover() } else { named }, &pool);
        let texts: Vec<_> = settings.device_texts.iter().map(|text| text.to_lowercase()).collect();
        let is_chosen = |device: &&Arc<Device>| {
            texts.is_empty() || texts.iter().any(|text| device.label.to_lowercase().contains(text))
        };
        let mut chosen: Vec<_> = inventory.devices.iter().filter(is_chosen).cloned().collect();
        let copies: Vec<_> = settings
            .inject
            .iter()
            .flat_map(|&fault| chosen.iter().map(move |device| Arc::new(device.with_fault(fault))))
            .collect();
        chosen.extend(copies);
        Ok(Self { settings, chosen, inventory, everyone: OnceLock::new(), pool })
    }

    /// Fails, with what to do about it, unless every driver that was named can be tested and there is a device.
    pub fn require_devices(&self) -> Result<()> {
        let failures: String = self
            .inventory
            .failed
            .iter()
            .map(|driver| format!("\n  {}: {}", driver.icd.display(), driver.reason))
            .collect();
        ensure!(
            self.settings.drivers.is_empty() || failures.is_empty(),
            "a driver named by --icd cannot be used:{failures}"
        );
        ensure!(
            !self.inventory.devices.is_empty(),
            "no OpenCL device: run ci/setup, or install a driver such as the package pocl-opencl-icd{failures}"
        );
        let labels: String = self.inventory.devices.iter().map(|device| format!("\n  {}", device.label)).collect();
        ensure!(
            !self.chosen.is_empty(),
            "no device's name contains {:?}. The devices are:{labels}",
            self.settings.device_texts
        );
        Ok(())
    }

    /// The devices under test, and then every other that can be discovered.
    pub fn everyone(&self) -> &[Arc<Device>] {
        self.everyone.get_or_init(|| {
            let mut all = self.inventory.clone();
            if !self.settings.drivers.is_empty() {
                all.survey(driver::discover(), &self.pool);
            }
            self.chosen
                .iter()
                .cloned()
                .chain(all.devices.into_iter().filter(|device| !self.chosen.contains(device)))
                .collect()
        })
    }

    pub fn referee(&self) -> Option<&Arc<Device>> {
        self.everyone().iter().find(|device| device.is_referee())
    }

    /// A folder that is removed when the run ends.
    pub fn scratch(&self) -> &Path {
        self.pool.scratch()
    }

    /// The shell command that runs `input` on `device` as this lab does.
    pub fn command(&self, verb: &str, input: &str, device: &Device) -> String {
        let Settings { drivers, library, build_options, timeout, .. } = &self.settings;
        let mut words = vec!["fftfuzz".to_owned(), verb.to_owned(), input.to_owned()];
        let driver = device.info.driver();
        let is_only_one = self.inventory.devices.iter().filter(|other| other.label.contains(&driver)).count() == 1;
        let real_label = &device.label[device.label.find(&driver).unwrap_or(0)..];
        let options = [
            ("--icd", (!drivers.is_empty()).then(|| device.icd.display().to_string())),
            ("--device", Some(if is_only_one { &driver } else { real_label }.to_owned())),
            ("--library-path", library.path.as_ref().map(|path| path.display().to_string())),
            ("--build-options", (!build_options.is_empty()).then(|| build_options.clone())),
            ("--inject", device.emulated.map(|fault| fault.to_string())),
            (
                "--timeout",
                (*timeout != Settings::default().timeout).then(|| humantime::format_duration(*timeout).to_string()),
            ),
        ];
        words.extend(options.into_iter().filter_map(|(flag, value)| Some([flag.to_owned(), value?])).flatten());
        words.push("--no-baseline".to_owned());
        // An id needs no quotes, and reads better without.
        let is_plain =
            |word: &str| word.chars().all(|letter| letter.is_ascii_alphanumeric() || "=,-./_:".contains(letter));
        let quoted = words
            .iter()
            .map(|word| if is_plain(word) { word.into() } else { shlex::try_quote(word).unwrap_or_default() });
        quoted.collect::<Vec<_>>().join(" ")
    }

    pub fn library_version(&self) -> Result<String> {
        self.text(&Job::LibraryVersion(self.settings.library.clone()), None)
    }

    /// The C program that runs `case` through the library, as it is planned on `device`.
    pub fn library_program(&self, case: &Case, device: &Device, hang_seconds: Option<u64>) -> Result<String> {
        let (library, limits) = (self.settings.library.clone(), device.info.limits.clone());
        self.text(&Job::Program { library, case: case.clone(), limits, hang_seconds }, Some(case))
    }

    fn text(&self, job: &Job<'_>, case: Option<&Case>) -> Result<String> {
        let profile = self.profile(&Profile::default(), case);
        match self
            .pool
            .take(&profile, true)?
            .ask(job, self.settings.timeout.max(Duration::from_secs(10)), Budget::UNINTERRUPTED)?
            .0
        {
            Ending::Answered(Answer::Text(text)) => Ok(text),
            Ending::Answered(Answer::Trouble(reason)) => bail!(reason),
            Ending::Died(status, _) => bail!("the library crashes ({})", os::describe_exit(status)),
            _ => bail!("the library does not answer"),
        }
    }

    pub fn run(&self, subject: &Subject, attempt: Attempt<'_>) -> Result<Outcome> {
        match subject {
            Subject::Case(case) => self.check(case, attempt),
            Subject::Kernel(kernel) => self.replay(&kernel.trace, attempt),
        }
    }

    pub fn check(&self, case: &Case, attempt: Attempt<'_>) -> Result<Outcome> {
        self.on_device(
            &Job::Check(self.settings.library.clone(), case.clone(), self.placement(attempt)),
            Some(case),
            attempt,
        )
    }

    pub fn replay(&self, trace: &Trace, attempt: Attempt<'_>) -> Result<Outcome> {
        self.on_device(&Job::Replay(Cow::Borrowed(trace), self.placement(attempt)), None, attempt)
    }

    /// Plans `case` on the recorder, for a device with these limits. `whole` asks for the trace as well as its outline.
    pub fn record(&self, case: &Case, limits: &Limits, whole: bool, budget: Budget) -> Result<Outcome> {
        let job =
            Job::Record { library: self.settings.library.clone(), case: case.clone(), limits: limits.clone(), whole };
        self.perform(
            &job,
            self.profile(&Profile::default(), Some(case)),
            false,
            self.settings.timeout.min(RECORDING_TIMEOUT),
            budget,
            |_| true,
        )
    }

    /// The outline of the kernels that `subject` runs on `device`, if it can be recorded.
    pub fn outline(&self, subject: &Subject, device: &Device, budget: Budget) -> Result<Option<Outline>> {
        match subject {
            Subject::Case(case) => Ok(self.record(case, &device.info.limits, false, budget)?.report.outline),
            Subject::Kernel(kernel) => Ok(Some(Outline::of(&kernel.trace))),
        }
    }

    /// The kernels that `subject` runs on `device`, if it gets as far as launching any.
    pub fn trace(&self, subject: &Subject, device: &Device, budget: Budget) -> Result<Option<Trace>> {
        match subject {
            Subject::Case(case) => Ok(self
                .record(case, &device.info.limits, true, budget)?
                .report
                .trace
                .filter(|trace| !trace.launches.is_empty())),
            Subject::Kernel(kernel) => Ok(Some(kernel.trace.clone())),
        }
    }

    fn placement(&self, attempt: Attempt<'_>) -> Placement {
        // Oclgrind's check for uninitialised values fails on optimised code.
        let options = [
            self.settings.build_options.as_str(),
            attempt.options,
            if attempt.refereed { Variant::OPT_DISABLE } else { "" },
        ]
        .join(" ");
        let toolchain = Toolchain { options: options.trim().to_owned(), fault: attempt.device.emulated };
        Placement { device: attempt.device.index, toolchain, guarded: !attempt.refereed, runs: attempt.runs }
    }

    /// `base`, with what the library needs in its environment for `case`.
    fn profile(&self, base: &Profile, case: Option<&Case>) -> Profile {
        let mut profile = base.clone();
        profile.environment.extend(
            self.settings.library.environment(case).into_iter().map(|(name, value)| (name, value.map(OsString::from))),
        );
        profile
    }

    fn on_device(&self, job: &Job<'_>, case: Option<&Case>, attempt: Attempt<'_>) -> Result<Outcome> {
        let mut profile = self.profile(&attempt.device.profile, case);
        if attempt.refereed {
            profile.environment.extend(REFEREE_CHECKS.map(|check| (check, Some("1".into()))));
        }
        let timeout = attempt.timeout.unwrap_or(self.settings.timeout);
        let mut outcome = self.perform(job, profile, attempt.fresh, timeout, attempt.budget, |verdict| {
            attempt.reuse || !verdict.is_failure()
        })?;
        if attempt.device.info.is_referee() {
            let judgement = &mut outcome.report.judgement;
            if let Some(reason) = diagnostics::simulator_gave_up(&outcome.log) {
                *judgement = Judgement::new(Verdict::Unsupported, reason);
            } else if let Some(violation) =
                diagnostics::gravest_violation(&outcome.log).filter(|_| judgement.verdict > Verdict::UndefinedBehaviour)
            {
                *judgement = Judgement { error_eps: judgement.error_eps, limit_eps: judgement.limit_eps, ..violation };
            }
        }
        Ok(outcome)
    }

    fn perform(
        &self,
        job: &Job<'_>,
        profile: Profile,
        fresh: bool,
        timeout: Duration,
        budget: Budget,
        keep: impl Fn(Verdict) -> bool,
    ) -> Result<Outcome> {
        budget.check()?;
        let start = Instant::now();
        let mut worker = self.pool.take(&profile, fresh)?;
        let earlier = worker.recent.iter().cloned().collect();
        let (ending, log) = worker.ask(job, timeout, budget)?;
        let report: Report = match ending {
            Ending::Answered(Answer::Report(mut report)) => {
                report.judgement = self.settings.library.reconsider(report.judgement, &log);
                if keep(report.judgement.verdict) {
                    self.pool.give_back(profile, worker);
                }
                *report
            }
            Ending::Answered(Answer::Trouble(reason)) => bail!(reason),
            Ending::Answered(_) => bail!("the worker answered another question"),
            Ending::Died(status, _) if status.code() == Some(MISSING_CALL) => {
                Judgement::new(Verdict::Skipped, "the library makes an OpenCL call that the recorder does not have")
                    .into()
            }
            Ending::Died(status, _) if os::describe_exit(status) == "SIGKILL" => {
                Judgement::new(Verdict::Skipped, "the worker was killed from outside, as happens when memory runs out")
                    .into()
            }
            Ending::Died(status, phase) => {
                diagnostics::crash(&os::describe_exit(status), &phase.to_string(), &log).into()
            }
            Ending::TimedOut(phase) => {
                let detail = format!("still {phase} after {}", humantime::format_duration(timeout));
                Judgement { signature: format!("hangs while {phase}"), ..Judgement::new(Verdict::Timeout, detail) }
                    .into()
            }
        };
        Ok(Outcome { report, seconds: start.elapsed().as_secs_f64(), log, earlier })
    }
}
