//! What drivers' bug trackers ask about the machine.

use std::fs;
use std::path::Path;
use std::process::Command;

use serde::Serialize;

use crate::shell;

#[derive(Serialize)]
pub struct Machine {
    distribution: Option<String>,
    kernel: Option<String>,
    processor: Option<String>,
    driver_file: String,
    /// The package that holds the driver.
    package: Option<String>,
}

impl Machine {
    /// `driver` is the driver's shared library.
    pub fn with_driver(driver: &Path) -> Self {
        Self {
            distribution: field("/etc/os-release", "PRETTY_NAME", '='),
            kernel: output(Command::new("uname").arg("-srm")),
            processor: field("/proc/cpuinfo", "model name", ':'),
            driver_file: shell::without_home(&driver.to_string_lossy()),
            package: conda_package(driver)
                .or_else(|| debian_package(driver))
                .or_else(|| output(Command::new("rpm").arg("-qf").arg(driver))),
        }
    }
}

fn field(file: &str, name: &str, separator: char) -> Option<String> {
    let text = fs::read_to_string(file).ok()?;
    let mut pairs = text.lines().filter_map(|line| line.split_once(separator));
    let (_, value) = pairs.find(|(key, _)| key.trim() == name)?;
    Some(value.trim().trim_matches('"').to_owned())
}

/// The first line that a command prints, if it succeeds.
fn output(command: &mut Command) -> Option<String> {
    let output = command.output().ok()?;
    if !output.status.success() {
        return None;
    }
    let text = String::from_utf8_lossy(&output.stdout);
    Some(text.lines().next()?.to_owned())
}

fn debian_package(file: &Path) -> Option<String> {
    let owner = output(Command::new("dpkg-query").arg("--search").arg(file))?;
    let (package, _) = owner.split_once(": ")?;
    let format = "--showformat=${Package} ${Version} (dpkg)";
    output(Command::new("dpkg-query").args(["--show", format, package]))
}

fn conda_package(file: &Path) -> Option<String> {
    let prefix = file
        .ancestors()
        .find(|folder| folder.join("conda-meta").is_dir())?;
    let name = file.strip_prefix(prefix).ok()?.to_str()?;
    let describe = |entry: fs::DirEntry| {
        let record: serde_json::Value =
            serde_json::from_slice(&fs::read(entry.path()).ok()?).ok()?;
        let (package, version) = (record["name"].as_str()?, record["version"].as_str()?);
        let holds_file = record["files"].as_array()?.iter().any(|own| own == name);
        holds_file.then(|| format!("{package} {version} (conda)"))
    };
    fs::read_dir(prefix.join("conda-meta"))
        .ok()?
        .flatten()
        .find_map(describe)
}
