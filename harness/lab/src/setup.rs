//! The [`Lab`]: one library, the devices that it is tested on, and the workers that run it.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, OnceLock};
use std::time::Duration;

use anyhow::{Result, ensure};
use fft::library::Choice;
use fft::seam::Description;
use judge::experiment::Device;
use kernels::trace::Faults;
use opencl::driver::{self, Driver};
use os::jobs::Jobs;

use super::health::Health;
use super::pool::Pool;
use super::scratch::Scratch;
use super::watchdog::Watchdogs;
use super::{Configuration, Inventory};

#[derive(Clone)]
pub struct Settings {
    /// Test only these drivers; all that are discovered if there are none.
    pub drivers: Vec<Driver>,
    /// Further drivers to test, each under a name and with settings of its own.
    pub configurations: Vec<Configuration>,
    /// Test only devices whose label contains one of these.
    pub device_texts: Vec<String>,
    pub inject: Option<Faults>,
    pub library: Choice,
    pub build_options: String,
    pub jobs: usize,
    pub timeout: Duration,
    /// The bytes past which a worker gets no further job.
    pub worker_memory: u64,
    /// The bytes past which a worker is ended in the middle of one.
    pub memory_cap: Option<u64>,
    /// Whether an observation has its results too.
    pub keeps_outputs: bool,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            drivers: Vec::new(),
            configurations: Vec::new(),
            device_texts: Vec::new(),
            inject: None,
            library: Choice::default(),
            build_options: String::new(),
            jobs: std::thread::available_parallelism().map_or(1, usize::from),
            timeout: Duration::from_secs(60),
            worker_memory: 1 << 30,
            memory_cap: None,
            keeps_outputs: false,
        }
    }
}

impl Settings {
    /// Whether the devices under test are found by a search of the machine's drivers.
    fn needs_discovery(&self) -> bool {
        let mut texts = self.device_texts.iter();
        let is_builtin_alone =
            !self.device_texts.is_empty() && texts.all(|text| Device::means_builtin(text));
        self.drivers.is_empty() && self.configurations.is_empty() && !is_builtin_alone
    }
}

/// The seconds that workers have spent on the harness's own work.
#[derive(Clone, Copy, Default)]
pub struct Overhead {
    /// References and verdicts.
    pub calculating: f64,
    pub recording: f64,
}

/// What the labs of one run have in common.
pub(super) struct Shared {
    /// OpenCL's devices, once a library needs them.
    opencl: Mutex<Option<Inventory>>,
    pub everyone: OnceLock<Vec<Arc<Device>>>,
    /// By device label: whether its driver works with several threads at once.
    pub works_with_threads: Mutex<HashMap<String, bool>>,
    /// By device label.
    pub healths: Mutex<HashMap<String, Health>>,
    pub overhead: Mutex<Overhead>,
    pub watchdogs: Watchdogs,
    pub pool: Pool,
}

#[derive(Clone)]
pub struct Lab {
    pub settings: Settings,
    /// The devices under test.
    pub chosen: Vec<Arc<Device>>,
    pub inventory: Inventory,
    /// The build with which this one is compared.
    pub base: Option<Arc<Self>>,
    has_kernels: bool,
    pub(super) description: OnceLock<Description>,
    pub(super) shared: Arc<Shared>,
}

impl Lab {
    pub fn open(settings: Settings) -> Result<Self> {
        let library = settings.library.clone();
        Self::without_devices(settings)?.for_library(library)
    }

    /// One that has loaded nothing yet, from which to open a lab for each library.
    pub fn without_devices(settings: Settings) -> Result<Self> {
        // A worker that is near its cap would lose its next case through no fault of that case.
        let keep_below = settings
            .memory_cap
            .map_or(u64::MAX, |cap| cap / 4 * 3)
            .min(settings.worker_memory);
        let shared = Shared {
            opencl: Mutex::default(),
            everyone: OnceLock::new(),
            works_with_threads: Mutex::default(),
            healths: Mutex::default(),
            overhead: Mutex::default(),
            watchdogs: Watchdogs::new()?,
            pool: Pool::new(settings.jobs, keep_below)?,
        };
        Ok(Self {
            settings,
            chosen: Vec::new(),
            inventory: Inventory::default(),
            base: None,
            has_kernels: true,
            description: OnceLock::new(),
            shared: Arc::new(shared),
        })
    }

    /// The same settings and workers, for another library and on its devices.
    pub fn for_library(&self, library: Choice) -> Result<Self> {
        let mut lab = Self {
            description: OnceLock::new(),
            base: None,
            ..self.clone()
        };
        lab.settings.library = library;
        lab.has_kernels = lab.uses_opencl()?;
        lab.inventory = match lab.has_kernels {
            true => lab.survey_opencl()?,
            false => lab.list_own_devices()?,
        };
        let (texts, inventory) = (&lab.settings.device_texts, &lab.inventory);
        let is_chosen = |device: &&Arc<Device>| {
            texts.is_empty()
                || texts
                    .iter()
                    .any(|text| inventory.named_by(text).contains(device))
        };
        lab.chosen = inventory
            .devices
            .iter()
            .filter(is_chosen)
            .cloned()
            .collect();
        if let Some(fault) = lab.settings.inject {
            ensure!(
                lab.has_kernels,
                "--inject emulates a fault of an OpenCL driver, which {} does not use",
                lab.library()?.name
            );
            let copy = |device: &Arc<Device>| Arc::new(device.with_fault(fault));
            let copies: Vec<_> = lab.chosen.iter().map(copy).collect();
            lab.chosen.extend(copies);
        }
        Ok(lab)
    }

    /// Whether the library runs on OpenCL, where its kernels can be recorded and run without it.
    pub fn has_kernels(&self) -> bool {
        self.has_kernels
    }

    fn survey_opencl(&self) -> Result<Inventory> {
        let (settings, pool) = (&self.settings, &self.shared.pool);
        let mut surveyed = self.shared.opencl.lock().expect("no holder panics");
        if let Some(inventory) = &*surveyed {
            return Ok(inventory.clone());
        }
        let mut inventory = Inventory::default();
        let named = settings.drivers.iter().cloned().map(Ok).collect();
        inventory.survey(
            if settings.needs_discovery() {
                driver::discover()
            } else {
                named
            },
            pool,
        );
        for configuration in &settings.configurations {
            inventory.configure(configuration, pool)?;
        }
        if settings
            .device_texts
            .iter()
            .any(|text| Device::means_builtin(text))
        {
            inventory.add_builtin();
        }
        if inventory.devices.is_empty() {
            pool.scratch.require_room()?;
        }
        Ok(surveyed.insert(inventory).clone())
    }

    /// Loads each lab's library. Builds with one name are told apart by their paths, in brackets.
    pub fn name_libraries(labs: &mut [Self]) -> Result<()> {
        let names = labs
            .iter()
            .map(|lab| Ok(lab.library()?.name.clone()))
            .collect::<Result<Vec<_>>>()?;
        for (at, lab) in labs
            .iter_mut()
            .enumerate()
            .filter(|(at, _)| names[..*at].contains(&names[*at]))
        {
            let file = lab
                .settings
                .library
                .path()
                .and_then(|path| path.file_name())
                .unwrap_or("installed".as_ref());
            let name = format!("{} (#{}, {})", names[at], at + 1, file.display());
            lab.description.get_mut().expect("it was just loaded").name = name;
        }
        Ok(())
    }

    /// Fails, with what to do about it, unless there is a device, and every driver and device that was named is there.
    pub fn require_devices(&self) -> Result<()> {
        let failures: String = self
            .inventory
            .failed
            .iter()
            .map(|driver| format!("\n  {driver}"))
            .collect();
        ensure!(
            self.settings.drivers.is_empty() || failures.is_empty(),
            "a driver named by --icd cannot be used:{failures}"
        );
        ensure!(
            self.has_kernels || !self.inventory.devices.is_empty(),
            "no device for {}: install its driver",
            self.library()?.name
        );
        ensure!(
            !self.inventory.devices.is_empty(),
            "no OpenCL device: {}. --device builtin tests a library with no driver{failures}",
            os::GET_DRIVER
        );
        let labels: String = self
            .inventory
            .devices
            .iter()
            .map(|device| format!("\n  {}", device.label))
            .collect();
        for text in &self.settings.device_texts {
            ensure!(
                !self.inventory.named_by(text).is_empty(),
                "no device's name contains {text:?}. The devices are:{labels}{}{failures}",
                if failures.is_empty() {
                    ""
                } else {
                    "\nThese drivers cannot be used:"
                }
            );
        }
        Ok(())
    }

    /// The devices under test, and then every other that can be discovered, and the built-in referee.
    /// One that cannot run a trivial kernel is left out, as its failures would pass for evidence.
    pub fn everyone(&self) -> &[Arc<Device>] {
        if !self.has_kernels {
            return &self.inventory.devices;
        }
        self.shared.everyone.get_or_init(|| {
            let mut all = self.inventory.clone();
            if !self.settings.needs_discovery() {
                all.survey(driver::discover(), &self.shared.pool);
            }
            all.add_builtin();
            all.devices.retain(|device| !self.chosen.contains(device));
            let devices = [self.chosen.clone(), all.devices].concat();
            // A probe that was interrupted has shown nothing against its device.
            let unless_broken = |device: Arc<Device>| {
                let is_broken =
                    !device.is_builtin() && matches!(self.probe_once(&device), Ok(Some(_)));
                Ok((!is_broken).then_some(device))
            };
            let working = self.jobs().map(devices, unless_broken);
            let working = working.expect("the closure returns no error");
            working.into_iter().flatten().collect()
        })
    }

    pub fn jobs(&self) -> Jobs {
        Jobs(self.settings.jobs)
    }

    pub fn scratch(&self) -> &Scratch {
        &self.shared.pool.scratch
    }

    pub fn end_idle_workers(&self) {
        self.shared.pool.clear();
    }

    /// Ends the idle workers, so that their processor time can be counted, and says how much was overhead.
    pub fn settle_accounts(&self) -> Overhead {
        self.end_idle_workers();
        *self.shared.overhead.lock().expect("no holder panics")
    }
}
