//! Asks each driver, in a process of its own, which devices it has.

use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;
use std::{env, fmt, thread};

use anyhow::{Context, Result, anyhow, bail, ensure};
use serde::{Deserialize, Serialize};

use super::Configuration;
use super::environment::{Variables, variables_in_force};
use super::pool::Pool;
use crate::budget::Budget;
use crate::driver::{self, DeviceInfo, Driver, builtin};
use crate::trace::Fault;
use crate::worker::{Allowance, Answer, Ending, Job, Profile};
use crate::{os, shell};

const PROBE_TIMEOUT: Duration = Duration::from_secs(30);

/// One platform/device pair, or an emulated faulty copy of one.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Device {
    /// Unique within a run: the driver, its version and the device's name.
    pub label: String,
    /// The driver's shared library.
    pub icd: PathBuf,
    #[serde(flatten)]
    pub info: DeviceInfo,
    pub emulated: Option<Fault>,
    /// The variables of its driver that the user has set.
    #[serde(default, skip_serializing_if = "Variables::is_empty")]
    pub variables: Variables,
    /// The name of the configuration that it belongs to.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub configuration: Option<String>,
    /// The device's position among its driver's.
    #[serde(skip)]
    pub index: usize,
    #[serde(skip)]
    pub profile: Profile,
}

impl PartialEq for Device {
    fn eq(&self, other: &Self) -> bool {
        self.label == other.label
    }
}

impl Device {
    /// The built-in referee, which every machine has.
    pub fn builtin() -> Arc<Self> {
        let info = builtin::info().clone();
        Arc::new(Self {
            label: label(&info.driver(), &info),
            icd: builtin::NAME.into(),
            info,
            emulated: None,
            variables: Variables::new(),
            configuration: None,
            index: 0,
            profile: Profile {
                driver: Some(builtin::NAME.into()),
                ..Profile::default()
            },
        })
    }

    /// Whether `--device text` means the built-in referee. No mere part of its label does.
    pub fn means_builtin(text: &str) -> bool {
        let text = text.to_lowercase();
        text.starts_with(builtin::NAME) && Self::builtin().label.starts_with(&text)
    }

    /// The driver's name and version. A configuration or an emulated fault makes it another driver.
    pub fn driver(&self) -> String {
        let mut driver = self.info.driver();
        if let Some(name) = &self.configuration {
            driver += &format!(" [{name}]");
        }
        match self.emulated {
            Some(fault) => format!("emulated {fault} on {driver}"),
            None => driver,
        }
    }

    /// Whether both are served by one driver in one configuration.
    pub fn has_driver_of(&self, other: &Self) -> bool {
        (&self.icd, &self.configuration) == (&other.icd, &other.configuration)
    }

    /// The part of a label that names the driver.
    pub fn driver_in(label: &str) -> &str {
        label.split(": ").next().unwrap_or_default()
    }

    /// The driver's name where no other of `labels` has that driver, and otherwise the whole label.
    pub fn short_name<'a>(label: &'a str, labels: &[impl AsRef<str>]) -> &'a str {
        let driver = Self::driver_in(label);
        let mut others = labels.iter().map(AsRef::as_ref);
        if others.any(|other| other != label && Self::driver_in(other) == driver) {
            label
        } else {
            driver
        }
    }

    pub fn with_fault(&self, fault: Fault) -> Self {
        Self {
            label: format!("emulated {fault} on {}", self.label),
            emulated: Some(fault),
            ..self.clone()
        }
    }

    /// Whether other programs can use it. `builtin` and an emulated fault exist only inside fftfuzz.
    pub fn is_real(&self) -> bool {
        !self.is_builtin() && self.emulated.is_none()
    }

    pub fn is_referee(&self) -> bool {
        self.info.is_referee() && self.emulated.is_none()
    }
}

/// A driver that offers no working device, and why.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Unusable {
    pub icd: PathBuf,
    pub reason: String,
    /// Whether it loads soundly and only has no device, as a driver for other hardware does.
    #[serde(default)]
    pub is_idle: bool,
}

impl fmt::Display for Unusable {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{}: {}", self.icd.display(), self.reason)
    }
}

#[derive(Debug)]
struct NoDevice;

impl fmt::Display for NoDevice {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str("the driver loads, but has no device")
    }
}

#[derive(Clone, Default, Serialize)]
pub struct Inventory {
    pub devices: Vec<Arc<Device>>,
    pub failed: Vec<Unusable>,
}

impl Inventory {
    /// The devices that `--device text` chooses: the one with that very label, or else those whose
    /// driver's name contains it, or else those whose own name does.
    pub fn named_by(&self, text: &str) -> Vec<&Arc<Device>> {
        let text = text.to_lowercase();
        let tests: [&dyn Fn(&str) -> bool; 3] = [
            &|label| label == text,
            &|label| Device::driver_in(label).contains(&text),
            &|label| label.contains(&text),
        ];
        for fits in tests {
            let mut named: Vec<_> = self.devices.iter().collect();
            named.retain(|device| fits(&device.label.to_lowercase()));
            if !named.is_empty() {
                return named;
            }
        }
        Vec::new()
    }

    pub(super) fn add_builtin(&mut self) {
        if !self.devices.iter().any(|device| device.is_builtin()) {
            self.devices.push(Device::builtin());
        }
    }

    /// Adds the devices of `drivers`. A driver that goes by several names is counted once.
    pub(super) fn survey(
        &mut self,
        mut drivers: Vec<Result<Driver, (PathBuf, anyhow::Error)>>,
        pool: &Pool,
    ) {
        let count = drivers.len();
        drivers.retain(|entry| !matches!(entry, Ok(own) if driver::is_builtin(&own.library)));
        let has_builtin = drivers.len() < count;
        let probes: Vec<_> = thread::scope(|scope| {
            let start = |entry| {
                scope.spawn(move || -> Result<_, (PathBuf, anyhow::Error)> {
                    let driver: Driver = entry?;
                    match probe(profile_of(&driver), pool) {
                        Err(error)
                            if driver.guessed
                                && format!("{error:#}").contains(&format!(
                                    "{}: cannot open",
                                    driver.library.display()
                                )) =>
                        {
                            Ok(None)
                        }
                        probed => probed.map(Some).map_err(|error| (driver.library, error)),
                    }
                })
            };
            let threads: Vec<_> = drivers.into_iter().map(start).collect();
            threads
                .into_iter()
                .map(|thread| thread.join().expect("probing does not panic"))
                .collect()
        });
        for probed in probes {
            match probed {
                Ok(Some((icd, profile, infos)))
                    if self
                        .devices
                        .iter()
                        .all(|device| device.icd != icd || device.configuration.is_some()) =>
                {
                    for (index, info) in infos.into_iter().enumerate() {
                        self.add(Device {
                            label: String::new(),
                            icd: icd.clone(),
                            variables: variables_in_force(&info, &profile),
                            info,
                            emulated: None,
                            configuration: None,
                            index,
                            profile: profile.clone(),
                        });
                    }
                }
                Ok(_) => {}
                Err((icd, error)) if self.failed.iter().all(|known| known.icd != icd) => {
                    self.failed.push(Unusable {
                        icd,
                        reason: format!("{error:#}"),
                        is_idle: error.is::<NoDevice>(),
                    })
                }
                Err(_) => {}
            }
        }
        if has_builtin {
            self.add_builtin();
        }
    }

    /// Adds the devices of a configuration. It was asked for by name, so it must have some.
    pub(super) fn configure(&mut self, configuration: &Configuration, pool: &Pool) -> Result<()> {
        let mut profile = profile_of(&configuration.driver);
        let variables = configuration.environment.iter();
        let variables = variables.map(|(name, value)| (name.clone(), Some(value.into())));
        profile.environment.extend(variables);
        profile.wrapper.clone_from(&configuration.wrapper);
        // A cache would serve the kernels that another configuration has compiled.
        profile.has_own_cache = true;
        let (icd, profile, infos) = probe(profile, pool).with_context(|| {
            format!("the configuration {:?} cannot be used", configuration.name)
        })?;
        for (index, info) in infos.into_iter().enumerate() {
            let mut variables = variables_in_force(&info, &profile);
            for (name, value) in &configuration.environment {
                variables.insert(name.clone(), shell::without_home(value));
            }
            self.add(Device {
                label: String::new(),
                icd: icd.clone(),
                info,
                emulated: None,
                variables,
                configuration: Some(configuration.name.clone()),
                index,
                profile: profile.clone(),
            });
        }
        Ok(())
    }

    /// Adds `device` under a label that no other has.
    pub(super) fn add(&mut self, device: Device) {
        let label = self.free_label(&device);
        self.devices.push(Arc::new(Device { label, ..device }));
    }

    fn free_label(&self, device: &Device) -> String {
        let plain = label(&device.driver(), &device.info);
        let mut labels = [plain.clone()]
            .into_iter()
            .chain((2..).map(|number| format!("{plain} #{number}")));
        labels
            .find(|label| self.devices.iter().all(|device| device.label != *label))
            .expect("the numbers do not run out")
    }
}

fn label(driver: &str, info: &DeviceInfo) -> String {
    format!("{driver}: {}", info.name).replace(char::is_control, " ")
}

fn profile_of(driver: &Driver) -> Profile {
    let mut profile = Profile {
        driver: Some(driver.library.clone()),
        ..Profile::default()
    };
    // Oclgrind falls silent after this many reports in one process.
    profile
        .environment
        .push(("OCLGRIND_MAX_ERRORS".into(), Some("1000000000".into())));
    profile
}

fn probe(mut profile: Profile, pool: &Pool) -> Result<(PathBuf, Profile, Vec<DeviceInfo>)> {
    let (mut library, mut devices) = list_devices(&profile, pool)?;
    // rusticl offers its CPU device only on request.
    if devices.is_empty()
        && env::var_os("RUSTICL_ENABLE").is_none()
        && !profile.decides("RUSTICL_ENABLE")
        && library.to_string_lossy().contains("Rusticl")
    {
        profile
            .environment
            .push(("RUSTICL_ENABLE".into(), Some("llvmpipe".into())));
        (library, devices) = list_devices(&profile, pool)?;
    }
    ensure!(!devices.is_empty(), NoDevice);
    Ok((library, profile, devices))
}

fn list_devices(profile: &Profile, pool: &Pool) -> Result<(PathBuf, Vec<DeviceInfo>)> {
    match pool
        .take(profile, true)?
        .ask(
            &Job::ListDevices,
            Allowance::of(PROBE_TIMEOUT, Budget::UNLIMITED),
        )?
        .0
    {
        Ending::Answered(Answer::Devices { library, devices }) => Ok((library, devices)),
        Ending::Answered(Answer::Trouble(reason)) => Err(anyhow!(reason)),
        Ending::Answered(_) => bail!("the worker answered another question"),
        Ending::Died(status, _) => {
            bail!("the driver crashes on loading ({})", os::Exit::from(status))
        }
        Ending::TimedOut(_) | Ending::Outgrew(_) => bail!("the driver hangs on loading"),
    }
}
