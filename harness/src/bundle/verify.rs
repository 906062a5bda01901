//! Builds a bundle's C programs with the line at their top, and runs them, before anyone else has to.

use std::fs::{self, File};
use std::path::Path;
use std::process::{Command, ExitStatus, Stdio};
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use serde::Serialize;

use crate::budget::{Budget, is_interrupted};
use crate::lab::{Device, Lab};
use crate::os;

/// The flag that takes the trigger out of a program whose opening comment names it.
const CONTROL: &str = "-DPLAIN";
const BUILD_TIME: Duration = Duration::from_secs(120);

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
    /// Why it was not checked, or not everywhere.
    pub unchecked: Option<String>,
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
        Budget::UNLIMITED.check()?;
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
    let mut program = Program {
        name,
        text,
        build_line,
        unchecked: None,
        checks: Vec::new(),
    };
    // A bundle is worth having even where its programs cannot be tried.
    if let Err(error) = program.check_on(lab, devices) {
        program.unchecked = Some(if is_interrupted() {
            "the run was interrupted".to_owned()
        } else {
            format!("{error:#}")
        });
    }
    Ok(program)
}

impl Program {
    fn check_on(&mut self, lab: &Lab, devices: &[(&Device, bool)]) -> Result<()> {
        let folder = tempfile::tempdir_in(lab.scratch().path())?;
        let folder = folder.path();
        fs::write(folder.join(self.name), &self.text)?;
        self.build(folder, "")?;
        for &(device, should_fail) in devices {
            self.checks
                .push(self.run_on(lab, folder, device, should_fail)?);
        }
        let mut opening_comment = self.text.lines().take_while(|line| !line.contains("*/"));
        if opening_comment.any(|line| line.contains(CONTROL))
            && let Some(&(device, true)) = devices.first()
        {
            self.build(folder, CONTROL)?;
            self.checks.push(Checked {
                is_control: true,
                ..self.run_on(lab, folder, device, false)?
            });
        }
        Ok(())
    }

    fn build(&self, folder: &Path, flags: &str) -> Result<()> {
        let line = format!("{} {flags}", self.build_line);
        let (status, log) = run(Command::new("sh").args(["-c", &line]), folder, BUILD_TIME)
            .context("cc cannot be run")?;
        let is_telling = |line: &&str| {
            ["error", "cannot", "not found"]
                .iter()
                .any(|word| line.contains(word))
        };
        ensure!(
            status.is_some_and(|status| status.success()),
            "it could not be built: {}",
            log.lines().find(is_telling).unwrap_or("cc failed")
        );
        Ok(())
    }

    fn run_on(
        &self,
        lab: &Lab,
        folder: &Path,
        device: &Device,
        should_fail: bool,
    ) -> Result<Checked> {
        let cache = lab.scratch().kernel_cache()?;
        let mut command = Command::new(folder.join("a.out"));
        device
            .profile
            .isolate(command.arg(&device.info.name), folder, cache.path())?;
        if self.name != "repro.c" {
            // The driver's runtime goes first, as it does in a worker, and another build of the library takes the installed one's place.
            let runtime = os::cpp_runtime(&device.icd);
            let preloads = [runtime.as_deref(), lab.settings.library.stand_in()];
            os::preload(
                &mut command,
                folder,
                &Vec::from_iter(preloads.into_iter().flatten()),
            )?;
        }
        let limit = lab.settings.timeout + Duration::from_secs(20);
        let (status, log) = run(&mut command, folder, limit).context("it could not be run")?;
        // A program that never named its device has ended for some other reason.
        let shows = log.contains(&device.info.name)
            && status.is_some_and(|status| !matches!(status.code(), Some(0 | 2)));
        let as_expected = if should_fail {
            shows
        } else {
            status.is_some_and(|status| status.success())
        };
        Ok(Checked {
            device: device.label.clone(),
            ending: status.map_or("no end".to_owned(), |status| {
                os::Exit::from(status).to_string()
            }),
            as_expected,
            is_control: false,
        })
    }
}
