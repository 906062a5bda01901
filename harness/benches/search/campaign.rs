//! Runs the program, and watches it from outside.

use std::fs::{self, File};
use std::io::Read;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use serde::Deserialize;
use serde_json::Value;

use crate::Settings;

const GLANCE: Duration = Duration::from_millis(20);

#[derive(Default, Deserialize)]
pub struct Row {
    pub case: String,
    pub verdict: String,
    pub known: bool,
    pub detail: String,
    pub seconds: f64,
    /// When it appeared on disk, in seconds from the start.
    #[serde(skip)]
    pub seen_at: f64,
}

impl Row {
    /// The value of a key that the id spells out. A flag's is empty.
    pub fn get(&self, key: &str) -> Option<&str> {
        self.settings()
            .find(|(name, _)| *name == key)
            .map(|(_, value)| value)
    }

    fn settings(&self) -> impl Iterator<Item = (&str, &str)> {
        self.case
            .split(',')
            .map(|part| part.split_once('=').unwrap_or((part, "")))
    }

    pub fn lengths(&self) -> Vec<u64> {
        self.get("n")
            .unwrap_or_default()
            .split('x')
            .flat_map(str::parse)
            .collect()
    }

    /// The points of the whole batch.
    pub fn size(&self) -> u64 {
        let batch = self.get("batch").and_then(|text| text.parse().ok());
        self.lengths().iter().product::<u64>() * batch.unwrap_or(1)
    }
}

pub struct Campaign {
    pub info: Value,
    pub findings: Vec<Value>,
    pub rows: Vec<Row>,
    /// The coordinator's, from its start to its last report.
    pub peak_bytes: u64,
}

/// The program on the chosen device, with the drivers' caches off. With `first_core`, it keeps to that and the next.
fn command(settings: &Settings, arguments: &str, out: &Path, first_core: Option<usize>) -> Command {
    let mut command = Command::new(&settings.program);
    if let Some(core) = first_core {
        command = Command::new("taskset");
        command
            .args(["-c", &format!("{core},{}", core + 1)])
            .arg(&settings.program);
    }
    command
        .args(arguments.split_whitespace())
        .args(["--device", &settings.device, "--out"])
        .arg(out);
    command
        .envs([("POCL_KERNEL_CACHE", "0"), ("CUDA_CACHE_DISABLE", "1")])
        .stdout(Stdio::null())
        .stderr(Stdio::null());
    command
}

fn run_folder(out: &Path) -> Option<PathBuf> {
    Some(fs::read_dir(out.join("reports")).ok()?.next()?.ok()?.path())
}

fn peak_bytes(process: u32) -> Option<u64> {
    let status = fs::read_to_string(format!("/proc/{process}/status")).ok()?;
    let kibibytes = status
        .lines()
        .find_map(|line| line.strip_prefix("VmHWM:"))?
        .split_whitespace()
        .next()?;
    Some(kibibytes.parse::<u64>().ok()? << 10)
}

impl Campaign {
    pub fn run(settings: &Settings, arguments: &str) -> Result<Self> {
        Self::run_with(settings, arguments, &[], None)
    }

    /// One after another, or with `--side-by-side` all at once.
    pub fn run_all(settings: &Settings, searches: &[String]) -> Result<Vec<Self>> {
        let Some(first_core) = settings.side_by_side else {
            return searches
                .iter()
                .map(|arguments| Self::run(settings, arguments))
                .collect();
        };
        std::thread::scope(|scope| {
            let mut threads = Vec::new();
            for (at, arguments) in searches.iter().enumerate() {
                let core = Some(first_core + 2 * at);
                threads.push(scope.spawn(move || Self::run_with(settings, arguments, &[], core)));
            }
            threads
                .into_iter()
                .map(|thread| thread.join().expect("no run panics"))
                .collect()
        })
    }

    pub fn run_with(
        settings: &Settings,
        arguments: &str,
        variables: &[(&str, &str)],
        first_core: Option<usize>,
    ) -> Result<Self> {
        settings.keep.iter().try_for_each(fs::create_dir_all)?;
        let mut out = tempfile::Builder::new()
            .prefix("run-")
            .tempdir_in(settings.keep.clone().unwrap_or(std::env::temp_dir()))?;
        out.disable_cleanup(settings.keep.is_some());
        let (start, mut child) = (
            Instant::now(),
            command(settings, arguments, out.path(), first_core)
                .envs(variables.iter().copied())
                .spawn()?,
        );
        let (mut results, mut times, mut peak) = (None, Vec::new(), 0);
        let status = loop {
            std::thread::sleep(GLANCE);
            peak = peak.max(peak_bytes(child.id()).unwrap_or(0));
            let status = child.try_wait()?;
            results =
                results.or_else(|| File::open(run_folder(out.path())?.join("results.csv")).ok());
            let mut news = Vec::new();
            results
                .as_mut()
                .map(|file| file.read_to_end(&mut news))
                .transpose()?;
            times.extend(
                news.iter()
                    .filter(|&&byte| byte == b'\n')
                    .map(|_| start.elapsed().as_secs_f64()),
            );
            if let Some(status) = status {
                break status;
            }
        };
        ensure!(
            matches!(status.code(), Some(0 | 1)),
            "fftfuzz {arguments} ended with {status}"
        );

        let folder = run_folder(out.path()).context("the run left no folder")?;
        let json = |name: &str| -> Result<Value> {
            Ok(serde_json::from_reader(File::open(folder.join(name))?)?)
        };
        let rows = csv::Reader::from_path(folder.join("results.csv"))?
            .into_deserialize()
            .zip(&times[1..]);
        Ok(Self {
            info: json("run.json")?,
            findings: serde_json::from_value(json("findings.json")?["findings"].take())?,
            rows: rows
                .map(|(row, &seen_at)| Ok(Row { seen_at, ..row? }))
                .collect::<Result<_>>()?,
            peak_bytes: peak,
        })
    }

    /// A number of `run.json`, by its JSON pointer.
    pub fn number(&self, pointer: &str) -> f64 {
        self.info
            .pointer(pointer)
            .and_then(Value::as_f64)
            .unwrap_or(f64::NAN)
    }

    /// One of the counts, per second of search.
    pub fn rate(&self, count: &str) -> f64 {
        self.number(&format!("/counts/{count}")) / self.number("/search_seconds")
    }
}
