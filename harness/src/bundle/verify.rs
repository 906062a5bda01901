//! Builds a bundle's C programs with the line at their top, and runs them, before anyone else has to.

use std::fs::{self, File};
use std::path::Path;
use std::process::{Command, ExitStatus, Stdio};
use std::time::Duration;

use anyhow::{Context, Result};
use serde::Serialize;

use crate::budget::{Budget, is_interrupted};
use crate::lab::{Device, Lab};
use crate::os;

/// The flag that takes the trigger out of a program whose opening comment names it.
const CONTROL: &str = "-DPLAIN";

/// How a program fared on one device.
#[derive(Clone, Serialize)]
pub struct Checked {
    pub device: String,
    pub ending: String,
    /// Whether it ended as the finding says that it should.
    pub as_expected: bool,
    /// Whether it was built with the usage or the persona taken out.
    pub is_control: bool,
}

#[derive(Clone, Serialize)]
pub struct Program {
    pub name: &'static str,
    pub text: String,
    pub build_line: String,
    /// Why it could not be built here, if so.
    pub unbuilt: Option<String>,
    pub checks: Vec<Checked>,
}

/// Runs a command to its end or for `limit`, and returns its status and all that it printed.
fn run(
    command: &mut Command,
    folder: &Path,
    limit: Duration,
) -> Result<(Option<ExitStatus>, String)> {
    let log = File::create(folder.join("log"))?;
    let mut child = os::detach(command)
        .current_dir(folder)
        .stdin(Stdio::null())
        .stdout(log.try_clone()?)
        .stderr(log)
        .spawn()?;
    let budget = Budget::of(limit);
    while child.try_wait()?.is_none() && !budget.is_spent() {
        std::thread::sleep(Duration::from_millis(10));
    }
    let status = child.try_wait()?;
    if status.is_none() {
        os::kill_group(&mut child)?;
    }
    Ok((
        status,
        String::from_utf8_lossy(&fs::read(folder.join("log"))?).into_owned(),
    ))
}

/// `devices` pairs each device with whether the fault should show on it.
pub fn verify(
    lab: &Lab,
    name: &'static str,
    text: String,
    devices: &[(&Device, bool)],
) -> Result<Program> {
    let build_line = text
        .lines()
        .next()
        .and_then(|line| line.strip_prefix("/* "))
        .context("a template lacks its cc line")?
        .to_owned();
    let (folder, cache) = (
        tempfile::tempdir_in(lab.scratch().path())?,
        lab.scratch().kernel_cache()?,
    );
    let folder = folder.path();
    fs::write(folder.join(name), &text)?;
    let build = |flags: &str| {
        let line = format!("{build_line} {flags}");
        match run(
            Command::new("sh").args(["-c", &line]),
            folder,
            Duration::from_secs(120),
        ) {
            Ok((Some(status), _)) if status.success() => None,
            Ok((_, log)) => Some(
                log.lines()
                    .find(|line| {
                        ["error", "cannot", "not found"]
                            .iter()
                            .any(|word| line.contains(word))
                    })
                    .unwrap_or("cc failed")
                    .to_owned(),
            ),
            Err(error) => Some(format!("cc cannot be run: {error}")),
        }
    };
    let check = |device: &Device, should_fail: bool, is_control: bool| -> Result<Checked> {
        let mut command = Command::new(folder.join("a.out"));
        device
            .profile
            .isolate(command.arg(&device.info.name), folder, cache.path())?;
        // The driver's runtime goes first, as it does in a worker, and another build of the library takes the installed one's place.
        let runtime = os::cpp_runtime(&device.icd);
        let preloads = [runtime.as_deref(), lab.settings.library.stand_in()]
            .into_iter()
            .flatten();
        os::preload(&mut command, preloads.filter(|_| name != "repro.c"))?;
        let (status, log) = run(
            &mut command,
            folder,
            lab.settings.timeout + Duration::from_secs(20),
        )?;
        // A program that never named its device has ended for some other reason.
        let shows = log.contains(&device.info.name)
            && status.is_some_and(|status| !matches!(status.code(), Some(0 | 2)));
        let as_expected = if should_fail {
            shows
        } else {
            status.is_some_and(|status| status.success())
        };
        let ending = status.map_or("no end".to_owned(), |status| {
            os::Exit::from(status).to_string()
        });
        Ok(Checked {
            device: device.label.clone(),
            ending,
            as_expected,
            is_control,
        })
    };

    let (unbuilt, mut checks) = (build(""), Vec::new());
    for &(device, should_fail) in devices
        .iter()
        .filter(|_| unbuilt.is_none() && !is_interrupted())
    {
        checks.push(check(device, should_fail, false)?);
    }
    let has_control = text
        .lines()
        .take_while(|line| !line.contains("*/"))
        .any(|line| line.contains(CONTROL));
    if let Some(&(device, true)) = devices
        .first()
        .filter(|_| has_control && !checks.is_empty() && build(CONTROL).is_none())
    {
        checks.push(check(device, false, true)?);
    }
    Ok(Program {
        name,
        text,
        build_line,
        unbuilt,
        checks,
    })
}
