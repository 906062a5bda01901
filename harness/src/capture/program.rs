//! Runs the user's program with the layer in place, and with only the chosen devices in sight.

use std::collections::BTreeSet;
use std::ffi::OsString;
use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};
use std::process::{Child, Command, ExitStatus};
use std::time::{Duration, Instant};
use std::{env, fs, io, thread};

use anyhow::{Context, Result};
use tempfile::TempDir;

use super::variables;
use crate::budget::is_interrupted;
use crate::lab::Lab;
use crate::os;

const LAYER: &[u8] = include_bytes!(env!("CAPTURE_LAYER"));
/// How long an interrupted program gets before it is asked to end, and again before it is killed.
const GRACE: Duration = Duration::from_secs(2);
const GLANCE: Duration = Duration::from_millis(10);

/// What to record.
pub struct Selection {
    /// All of them if there are none.
    pub kernels: Vec<String>,
    pub launches: RangeInclusive<u64>,
    pub max_bytes: u64,
    pub refuses_binaries: bool,
}

/// A command, and the files that it needs for as long as it runs.
pub struct Program {
    command: Command,
    files: TempDir,
}

impl Program {
    /// The program will write its journals into `journals`.
    pub fn new(words: &[OsString], selection: &Selection, journals: &Path) -> Result<Self> {
        // The cache comes first, as some systems run no code from their temporary folder.
        let cache = os::cache_folder().filter(|cache| fs::create_dir_all(cache).is_ok());
        let files = cache
            .iter()
            .find_map(|cache| tempfile::tempdir_in(cache).ok());
        let files = files.map_or_else(tempfile::tempdir, Ok)?;
        let layer = files
            .path()
            .join(format!("capture{}", env::consts::DLL_SUFFIX));
        fs::write(&layer, LAYER).context("cannot write the capture layer")?;
        let kept = cache.map(|cache| cache.join("sources"));
        let sources = kept.filter(|kept| fs::create_dir_all(kept).is_ok());

        let mut command = Command::new(&words[0]);
        command
            .args(&words[1..])
            // The first layer is the nearest to the driver. It is also the only one that children
            // inherit under ocl-icd, which cuts the variable apart where it lies.
            .env("OPENCL_LAYERS", first_in("OPENCL_LAYERS", layer)?)
            .env(variables::FOLDER, std::path::absolute(journals)?)
            .env(
                variables::SOURCES,
                sources.as_deref().unwrap_or(files.path()),
            )
            .env(variables::MAX_BYTES, selection.max_bytes.to_string())
            .env(variables::KERNELS, selection.kernels.join("\n"))
            .env(
                variables::FIRST_LAUNCH,
                selection.launches.start().to_string(),
            )
            .env(variables::LAST_LAUNCH, selection.launches.end().to_string())
            .env(
                variables::REFUSE_BINARIES,
                u8::from(selection.refuses_binaries).to_string(),
            )
            // These libraries' caches hold binaries from before any capture, whose source is unknown.
            .env("PYOPENCL_NO_CACHE", "1")
            .env_remove("CLFFT_CACHE_PATH");
        Ok(Self { command, files })
    }

    /// Shows the program the lab's chosen devices, and no others.
    pub fn confine(&mut self, lab: &Lab) -> Result<()> {
        let vendors = self.files.path().join("vendors/");
        fs::create_dir(&vendors)?;
        let drivers: BTreeSet<_> = lab.chosen.iter().map(|device| &device.icd).collect();
        for (index, driver) in drivers.iter().enumerate() {
            let line = [driver.as_os_str().as_encoded_bytes(), b"\n"].concat();
            fs::write(vendors.join(format!("{index}.icd")), line)?;
        }
        for (name, value) in lab
            .chosen
            .iter()
            .flat_map(|device| &device.profile.environment)
        {
            match value {
                Some(value) => self.command.env(name, value),
                None => self.command.env_remove(name),
            };
        }
        let hidden: String = (lab.inventory.devices.iter())
            .filter(|device| drivers.contains(&device.icd) && !lab.chosen.contains(device))
            .map(|device| format!("{} {}\n", device.index, device.info.name.trim()))
            .collect();
        self.command
            .env("OCL_ICD_VENDORS", vendors)
            .env_remove("OCL_ICD_FILENAMES")
            .env(variables::HIDDEN_DEVICES, hidden);
        // A driver that brings its own C++ runtime does not load once the system's is there.
        if let [driver] = Vec::from_iter(drivers)[..]
            && let Some(runtime) = os::own_cpp_runtime(driver)
        {
            self.command
                .env(os::PRELOAD, first_in(os::PRELOAD, runtime)?);
        }
        Ok(())
    }

    /// Runs it to its end, on this process's own input and output.
    pub fn run(mut self) -> io::Result<ExitStatus> {
        let mut child = self.command.spawn()?;
        if let Some(status) = wait(&mut child, is_interrupted)? {
            return Ok(status);
        }
        // Ctrl-C has reached the program too, but a signal that was sent to this process has not.
        if let Some(status) = wait_for_grace(&mut child)? {
            return Ok(status);
        }
        os::terminate(&child);
        if wait_for_grace(&mut child)?.is_none() {
            child.kill()?;
        }
        child.wait()
    }
}

fn wait(child: &mut Child, gives_up: impl Fn() -> bool) -> io::Result<Option<ExitStatus>> {
    loop {
        let status = child.try_wait()?;
        if status.is_some() || gives_up() {
            return Ok(status);
        }
        thread::sleep(GLANCE);
    }
}

fn wait_for_grace(child: &mut Child) -> io::Result<Option<ExitStatus>> {
    let start = Instant::now();
    wait(child, || start.elapsed() > GRACE)
}

/// The list of paths in `variable`, with `path` in front.
fn first_in(variable: &str, path: PathBuf) -> Result<OsString> {
    let others = env::var_os(variable).unwrap_or_default();
    let others = env::split_paths(&others).filter(|other| !other.as_os_str().is_empty());
    Ok(env::join_paths([path].into_iter().chain(others))?)
}
