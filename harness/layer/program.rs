//! The source behind each program, and behind each binary that was ever handed out in a capture.

use std::fs;
use std::path::PathBuf;

use crate::digest::digest;
use crate::ffi::Handle;
use crate::process::Process;
use crate::settings::SETTINGS;

/// What one run of the compiler was given, with its headers written into the text.
#[derive(Clone)]
pub struct Unit {
    pub text: String,
    pub options: String,
}

/// One unit, or those that were linked; or why they are unknown, in words that follow a kernel's name.
pub type Units = Result<Vec<Unit>, String>;

#[derive(Clone)]
pub struct Program {
    /// The text that it was created from, if any.
    pub source: Option<String>,
    pub units: Units,
    /// The devices and the options of its last build.
    pub last_build: Option<(Vec<Handle>, String)>,
    /// Its number in the journal, once it has one.
    pub recorded: Option<usize>,
}

impl Program {
    pub fn of(units: Units) -> Self {
        Self {
            source: None,
            units,
            last_build: None,
            recorded: None,
        }
    }
}

impl Process {
    pub fn units(&self, program: Handle) -> Units {
        match self.programs.get(&program) {
            Some(program) => program.units.clone(),
            None => Err(UNSEEN.to_owned()),
        }
    }

    /// The program's number in the journal. It is recorded when the first launch needs it.
    pub fn record_program(&mut self, handle: Handle) -> Result<usize, String> {
        let program = self.programs.get_mut(&handle).ok_or(UNSEEN)?;
        if let Some(number) = program.recorded {
            return Ok(number);
        }
        let mut units = Vec::new();
        for unit in program.units.as_ref()? {
            units.push([&unit.text, &unit.options].map(|text| self.journal.store(text.as_bytes())));
        }
        self.journal.record("program", &[("units", &units)]);
        program.recorded = Some(self.recorded_programs);
        self.recorded_programs += 1;
        Ok(self.recorded_programs - 1)
    }
}

const UNSEEN: &str = "has no source: it is built in, or comes from SPIR-V or from before a fork";

fn source_file(binary: &[u8]) -> Option<PathBuf> {
    let name = format!("{:016x}-{}", digest(binary), binary.len());
    Some(SETTINGS.sources.as_ref()?.join(name))
}

/// Keeps the source of a binary, for when this run or a later one builds a program from it.
pub fn remember(binary: &[u8], units: &[Unit]) -> Option<()> {
    let path = source_file(binary)?;
    let text: String = units
        .iter()
        .map(|unit| format!("{}\0{}\0", unit.text, unit.options))
        .collect();
    let draft = path.with_extension(std::process::id().to_string());
    fs::write(&draft, text).ok()?;
    fs::rename(draft, path).ok()
}

pub fn recall(binary: &[u8]) -> Option<Vec<Unit>> {
    let text = fs::read_to_string(source_file(binary)?).ok()?;
    let parts: Vec<_> = text.split_terminator('\0').collect();
    let unit = |[text, options]: &[&str; 2]| Unit {
        text: (*text).to_owned(),
        options: (*options).to_owned(),
    };
    let units: Vec<_> = parts.as_chunks().0.iter().map(unit).collect();
    (!units.is_empty()).then_some(units)
}
