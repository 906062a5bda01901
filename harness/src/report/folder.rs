//! A run's folder: written as the run goes, and read back for reports.

use std::fs::{self, File};
use std::io::ErrorKind;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use anyhow::{Context, Result, ensure};
use serde::{Deserialize, Serialize};

use super::{Row, RunInfo, html, junit, matrix};
use crate::storage;
use crate::triage::{Finding, Triaged};

const RESULTS: &str = "results.csv";

#[derive(Serialize, Deserialize)]
struct FindingsFile {
    format: u32,
    findings: Vec<Finding>,
}

pub struct RunFolder {
    path: PathBuf,
    results: File,
}

impl RunFolder {
    /// Makes a new folder under `out/reports`, named after the time and the command.
    pub fn create(out: &Path, command: &str) -> Result<Self> {
        let reports = out.join("reports");
        let place = || format!("cannot write in {}: choose another --out", reports.display());
        fs::create_dir_all(&reports).with_context(place)?;
        let time = humantime::format_rfc3339_seconds(SystemTime::now())
            .to_string()
            .replace([':', '-', 'Z'], "")
            .replace('T', "-");
        for attempt in 1.. {
            let path = reports.join(if attempt == 1 {
                format!("{time}-{command}")
            } else {
                format!("{time}-{command}-{attempt}")
            });
            match fs::create_dir(&path) {
                Err(error) if error.kind() == ErrorKind::AlreadyExists => continue,
                created => created.with_context(place)?,
            }
            let mut results = File::create(path.join(RESULTS))?;
            Row::write_header(&mut results)?;
            return Ok(Self { path, results });
        }
        unreachable!("the numbers do not run out")
    }

    pub fn append(&mut self, row: &Row) -> Result<()> {
        row.write(&mut self.results).with_context(|| format!("cannot write in {}", self.path.display()))
    }

    pub fn save(&self, info: &RunInfo, findings: &[Finding]) -> Result<()> {
        storage::write_json(&self.path.join("run.json"), info)?;
        storage::write_json(
            &self.path.join("findings.json"),
            &FindingsFile { format: RunInfo::FORMAT, findings: findings.to_vec() },
        )
    }

    /// Names each row's finding, writes the reports, and returns the folder.
    pub fn finish(self, info: &RunInfo, triaged: Option<&Triaged>) -> Result<PathBuf> {
        let results = self.path.join(RESULTS);
        storage::write_json(&self.path.join("run.json"), info)?;
        if let Some(Triaged { findings, owners }) = triaged {
            self.save(info, findings)?;
            storage::replace(&results, |file| {
                Row::write_header(file)?;
                for row in Row::read_all(&results)? {
                    let mut row = row?;
                    if let Some(&at) =
                        owners.get(&(row.case.clone(), row.device.clone())).filter(|_| row.verdict.is_failure())
                    {
                        (row.finding, row.known) = (findings[at].id.clone(), findings[at].known);
                    }
                    row.write(file)?;
                }
                Ok(())
            })?;
        }
        let run = Run::load(&self.path)?;
        storage::replace(&self.path.join("junit.xml"), |file| junit::write(&run, file))?;
        storage::replace(&self.path.join("index.html"), |file| html::write(&run, file))?;
        storage::replace(&self.path.join("summary.md"), |file| matrix::write_markdown(&run, file))?;
        Ok(self.path)
    }
}

/// A run, as read from its folder.
pub struct Run {
    pub path: PathBuf,
    pub info: RunInfo,
    pub findings: Vec<Finding>,
    pub rows: Vec<Row>,
}

impl Run {
    pub fn load(path: &Path) -> Result<Self> {
        ensure!(
            path.join("run.json").is_file(),
            "{} is not a run's folder, as it has no run.json: name one such as reports/<run>",
            path.display()
        );
        Ok(Self {
            path: path.to_owned(),
            info: storage::read_json(&path.join("run.json"), RunInfo::FORMAT)?,
            findings: storage::read_json::<FindingsFile>(&path.join("findings.json"), RunInfo::FORMAT)?.findings,
            rows: Row::read_all(&path.join(RESULTS))?.collect::<Result<_>>()?,
        })
    }
}
