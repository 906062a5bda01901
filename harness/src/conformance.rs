//! The conformance suites as tests of your own crate.

use std::collections::BTreeMap;
use std::env;
use std::path::PathBuf;
use std::process::ExitCode;
use std::sync::{Arc, Mutex};

use anyhow::{Result, bail};
use clap::ValueEnum;
use libtest_mimic::{Arguments, Completion, Failed, Trial};

use crate::baseline::{Baseline, Standing};
use crate::budget::Budget;
use crate::bundle::Replay;
use crate::campaign::{device_problem, settle};
use crate::case::Precision;
use crate::cli::read_inputs;
use crate::generate::Generator;
use crate::lab::{Device, Lab, Settings, Subject};
use crate::library::Choice;
use crate::observation::Observation;
use crate::oracle::Judgement;
use crate::suite::{Suite, gap, suits, too_large};
use crate::triage::{Examination, Failure, Judge, examine};
use crate::{shell, worker};

/// The seed and the size of the brief fuzz test: short lengths, which every device compiles quickly.
const FUZZ_SEED: u64 = 1;
const FUZZ_CASES: usize = 6;
const FUZZ_LIMITS: [&str; 4] = ["n=2..12", "batch=1..9", "usage=once", "persona=none"];

/// A test harness in which each case on each device is a named test.
///
/// Give the test target `harness = false` in `Cargo.toml`, and make this its `main`:
///
/// ```no_run
/// fn main() -> std::process::ExitCode {
///     fftfuzz::Conformance::new().suite(fftfuzz::Suite::Quick).input("n=480x270,kind=r2c").run()
/// }
/// ```
///
/// What a device cannot run is ignored, with the reason, and so is a known failure. A case that the
/// library and the device should run fails if it gives no verdict. So does the run, with no device,
/// no library, or a device on which every test was ignored. These environment variables override the code:
/// `FFTFUZZ_SUITE`, `FFTFUZZ_DEVICE`, `FFTFUZZ_LIBRARY`, `FFTFUZZ_LIBRARY_PATH` and `FFTFUZZ_BASELINE`.
#[derive(Clone, Debug, Default)]
#[must_use = "nothing is tested until `run` is called"]
pub struct Conformance {
    suite: Option<Suite>,
    inputs: Vec<String>,
    fuzz: bool,
    devices: Vec<String>,
    library: Option<String>,
    library_path: Option<PathBuf>,
    baseline: Option<PathBuf>,
}

/// What every test shares.
struct Shared {
    lab: Lab,
    baseline: Baseline,
    library: String,
    /// For each device that has had a test, and for the library on it: whether any gave a verdict.
    tested: Mutex<BTreeMap<String, bool>>,
}

impl Conformance {
    /// No cases yet; every device, the installed clFFT, and the shipped baseline.
    pub fn new() -> Self {
        Self::default()
    }

    /// Adds one of the built-in suites.
    pub fn suite(self, suite: Suite) -> Self {
        Self {
            suite: Some(suite),
            ..self
        }
    }

    /// Adds what `fftfuzz check` takes: a case id, a case table, a kernel case or a bundle's folder.
    pub fn input(mut self, input: impl Into<String>) -> Self {
        self.inputs.push(input.into());
        self
    }

    /// Adds a test per device that runs a few generated cases, the same ones every time.
    pub fn fuzz(self) -> Self {
        Self { fuzz: true, ..self }
    }

    /// Tests only devices whose name contains `text`, or the text of another call.
    pub fn device(mut self, text: impl Into<String>) -> Self {
        self.devices.push(text.into());
        self
    }

    /// Tests `clfft`, which is the default, `vkfft`, or the adapter at this path.
    pub fn library(self, library: impl Into<String>) -> Self {
        Self {
            library: Some(library.into()),
            ..self
        }
    }

    /// Tests another build: clFFT's shared library, or VkFFT's include folder.
    pub fn library_path(self, path: impl Into<PathBuf>) -> Self {
        Self {
            library_path: Some(path.into()),
            ..self
        }
    }

    /// Takes the known findings from this file, in place of the shipped list.
    pub fn baseline(self, path: impl Into<PathBuf>) -> Self {
        Self {
            baseline: Some(path.into()),
            ..self
        }
    }

    /// Runs the tests that the command line selects, as libtest would.
    ///
    /// The program is started again for each worker process, and a worker never returns from this
    /// call. So call it first thing in `main`.
    #[must_use = "return it from `main`, or a failure goes unnoticed"]
    pub fn run(self) -> ExitCode {
        worker::serve_if_asked();
        let arguments = Arguments::from_args();
        let (shared, trials) = match self.prepare() {
            Ok((shared, trials)) => (Some(shared), trials),
            Err(error) if arguments.list => (
                None,
                vec![Trial::test("set-up", move || {
                    Err(format!("{error:#}").into())
                })],
            ),
            // Not a test of its own, as a filter would hide it.
            Err(error) => {
                shell::tell(&format!("error: fftfuzz cannot test: {error:#}"));
                return ExitCode::FAILURE;
            }
        };
        let conclusion = libtest_mimic::run(&arguments, trials);
        // nextest runs each test in a process of its own, where one ignored test is all there is.
        if let Some(shared) = shared
            && !is_nextest()
            && !shared.report_untested()
            && !conclusion.has_failed()
        {
            return ExitCode::FAILURE;
        }
        conclusion.exit_code()
    }

    fn prepare(self) -> Result<(Arc<Shared>, Vec<Trial>)> {
        let path =
            |variable: &str, own: Option<PathBuf>| env::var_os(variable).map(PathBuf::from).or(own);
        let suite = env::var("FFTFUZZ_SUITE")
            .ok()
            .map(|name| Suite::from_str(&name, true))
            .transpose();
        let suite = suite
            .map_err(|error| anyhow::anyhow!("FFTFUZZ_SUITE is quick or full: {error}"))?
            .or(self.suite);
        let mut subjects = suite.map_or(Ok(Vec::new()), Suite::subjects)?;
        let in_suite = subjects.len();
        let names_library = self.library.is_some()
            || self.library_path.is_some()
            || ["FFTFUZZ_LIBRARY", "FFTFUZZ_LIBRARY_PATH"]
                .iter()
                .any(|name| env::var_os(name).is_some());
        let replay = if names_library {
            Replay::Case
        } else {
            Replay::Kernels
        };
        let named = read_inputs(&self.inputs, replay)?;
        subjects.extend(
            named
                .into_iter()
                .filter(|subject| !subjects.contains(subject))
                .collect::<Vec<_>>(),
        );
        if subjects.is_empty() && !self.fuzz {
            bail!("there are no cases: call suite, input or fuzz before run");
        }
        let baseline = path("FFTFUZZ_BASELINE", self.baseline)
            .map_or(Ok(Baseline::shipped()), |path| Baseline::load(&path))?;
        for warning in baseline.warnings() {
            shell::tell(&warning);
        }
        let mut settings = Settings {
            device_texts: env::var("FFTFUZZ_DEVICE").map_or(self.devices, |text| vec![text]),
            ..Settings::default()
        };
        let library = env::var("FFTFUZZ_LIBRARY")
            .ok()
            .or(self.library)
            .map_or(Ok(Choice::default()), |name| name.parse())?;
        settings.library = library.at(path("FFTFUZZ_LIBRARY_PATH", self.library_path)
            .map(std::path::absolute)
            .transpose()?);
        let lab = Lab::open(settings)?;
        lab.require_devices()?;
        let needs_library = self.fuzz || subjects.iter().any(|subject| subject.case().is_some());
        let library = if needs_library {
            lab.library()?.name.clone()
        } else {
            String::new()
        };
        let shared = Arc::new(Shared {
            lab,
            baseline,
            library,
            tested: Mutex::default(),
        });

        let mut trials = Vec::new();
        for device in &shared.lab.chosen {
            let words = device
                .label
                .split(|letter: char| !letter.is_alphanumeric() && letter != '.')
                .filter(|word| !word.is_empty());
            let prefix = words.collect::<Vec<_>>().join("-");
            for (index, subject) in subjects.iter().cloned().enumerate() {
                if index < in_suite && !suits(&subject, &shared.lab)? {
                    continue;
                }
                let obstacle = obstacle(&subject, device, index < in_suite);
                let (name, is_ignored) = (
                    format!("{prefix}::{subject}"),
                    obstacle.is_some() && is_nextest(),
                );
                let (shared, device) = (Arc::clone(&shared), Arc::clone(device));
                let test = move || {
                    if let Some(reason) = obstacle {
                        shared.note(&subject, &device, false);
                        return Ok(Completion::ignored_with(reason));
                    }
                    shared.test(subject, &device, Need::Required)
                };
                trials.push(Trial::ignorable_test(name, test).with_ignored_flag(is_ignored));
            }
            if self.fuzz {
                let (shared, device) = (Arc::clone(&shared), Arc::clone(device));
                trials.push(Trial::test(format!("{prefix}::fuzz"), move || {
                    shared.fuzz(&device)
                }));
            }
        }
        Ok((shared, trials))
    }
}

fn is_nextest() -> bool {
    env::var_os("NEXTEST").is_some()
}

/// Why `subject` will not run on `device`, where that is plain beforehand.
fn obstacle(subject: &Subject, device: &Device, in_suite: bool) -> Option<String> {
    let needs_doubles = match subject {
        Subject::Case(case) => case.prec == Precision::F64,
        Subject::Kernel(kernel) => kernel.trace.needs_doubles(),
    };
    if needs_doubles && !device.info.limits.doubles {
        return Some("the device has no double precision".to_owned());
    }
    if in_suite {
        return too_large(subject, device).map(str::to_owned);
    }
    None
}

/// Whether a test fails if its case gives no verdict.
#[derive(Clone, Copy, PartialEq)]
enum Need {
    Required,
    Optional,
}

impl Shared {
    fn note(&self, subject: &Subject, device: &Device, is_tested: bool) {
        let mut tested = self.tested.lock().expect("no holder panics");
        *tested.entry(format!("on {}", device.label)).or_default() |= is_tested;
        if subject.case().is_some() {
            let place = format!("with {} on {}", self.library, device.label);
            *tested.entry(place).or_default() |= is_tested;
        }
    }

    /// Names the broken drivers, and the places where nothing was tested. Returns whether there is no such place.
    fn report_untested(&self) -> bool {
        let tested = self.tested.lock().expect("no holder panics");
        for driver in &self.lab.inventory.failed {
            if !driver.is_idle && !tested.is_empty() {
                shell::tell(&format!("note: not tested: {driver}"));
            }
        }
        for (place, is_tested) in tested.iter() {
            if !is_tested {
                shell::tell(&format!("error: nothing was tested {place}"));
            }
        }
        tested.values().all(|is_tested| *is_tested)
    }

    fn test(
        &self,
        subject: Subject,
        device: &Arc<Device>,
        need: Need,
    ) -> Result<Completion, Failed> {
        let Self {
            lab,
            baseline,
            library,
            ..
        } = self;
        let examination = Examination::of(settle(lab, subject)?, device, lab.settings.timeout);
        let observation = examine(lab, &examination)?;
        let (verdict, detail) = (observation.judgement.verdict, &observation.judgement.detail);
        if let Some(problem) = device_problem(lab, device, &observation.judgement)? {
            let label = &device.label;
            return Err(format!(
                "{label} is unusable, as it does not run a trivial kernel: {problem}"
            )
            .into());
        }
        self.note(&observation.subject, device, verdict.is_tested());
        if need == Need::Required
            && gap(lab, &observation.subject, device, &observation.judgement)?.is_some()
        {
            let (subject, label) = (&observation.subject, &device.label);
            return Err(format!(
                "missing: {subject} should run on {label}, and is {verdict}: {detail}"
            )
            .into());
        }
        for fixed in baseline.now_passing(&observation, library) {
            shell::tell(&format!("note: {fixed}"));
        }
        if observation.passed() {
            return Ok(Completion::Completed);
        } else if !observation.failed() {
            return Ok(Completion::ignored_with(format!("{verdict}: {detail}")));
        }
        let judge = Judge {
            runner: lab,
            baseline,
            library,
        };
        let Failure {
            observation,
            standing,
            ..
        } = judge.classify(observation, Budget::UNLIMITED)?;
        let Observation {
            subject,
            judgement: Judgement {
                verdict, detail, ..
            },
            ..
        } = observation;
        let resemblance = match standing {
            Standing::Known(name) => {
                return Ok(Completion::ignored_with(format!("known {verdict}: {name}")));
            }
            Standing::New { resembles, .. } => resembles
                .map(|entry| format!("\nIt {entry}."))
                .unwrap_or_default(),
        };
        let (label, command) = (
            &device.label,
            lab.command("shrink", &subject.to_string(), device),
        );
        Err(format!("{verdict} at {subject} on {label}: {detail}{resemblance}\nFor a bug report, run: {command}").into())
    }

    fn fuzz(&self, device: &Arc<Device>) -> Result<(), Failed> {
        let filters = FUZZ_LIMITS
            .iter()
            .map(|text| text.parse())
            .collect::<Result<Vec<_>>>()?;
        let mut generator =
            Generator::new(FUZZ_SEED, &filters, &self.lab.library()?.abilities, &[]);
        let mut passes = 0;
        for _ in 0..FUZZ_CASES {
            passes += usize::from(matches!(
                self.test(Subject::Case(generator.draw()?), device, Need::Optional)?,
                Completion::Completed
            ));
        }
        if passes == 0 {
            Err("no generated case passed".into())
        } else {
            Ok(())
        }
    }
}
