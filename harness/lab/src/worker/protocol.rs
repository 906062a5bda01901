//! The messages between the coordinator and a worker. Drivers print to standard output, so these use a socket.

use std::borrow::Cow;
use std::fmt;
use std::io::{self, BufReader, BufWriter, Read, Write};
use std::path::PathBuf;

use anyhow::Result;
use fft::case::Case;
use fft::device::{DeviceInfo, Limits};
use fft::library::Choice;
use fft::oracle::Phase;
use fft::oracle::{Buffer, Execution, Judgement, Output, Symptom, Verdict};
use fft::seam::{Description, Purpose, Reproducer};
use judge::experiment::Report;
use kernels::trace::Trace;
use opencl::driver::Toolchain;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

/// Set in a worker's environment: the driver to load, or nothing for one that only records.
pub const DRIVER_VARIABLE: &str = "FFTFUZZ_WORKER";
/// What stands for the driver where the library lists its own devices.
pub const OWN_DEVICES: &str = "(the library's own)";

/// Whether memory or a device may have been left in a state that would spoil the next case.
pub fn may_have_harmed_worker(judgement: &Judgement) -> bool {
    match judgement.verdict {
        Verdict::ApiError => !matches!(judgement.symptom(), Some(Symptom::Exception(_))),
        verdict => matches!(
            verdict,
            Verdict::Crash | Verdict::Timeout | Verdict::StrayWrite
        ),
    }
}

/// Where and how kernels run.
#[derive(Clone, Serialize, Deserialize)]
pub struct Placement {
    /// An index into the driver's devices.
    pub device: usize,
    pub toolchain: Toolchain,
    /// Guard zones catch stray writes, but hide bad accesses from Oclgrind's checks.
    pub guarded: bool,
    /// How often to run, each time from the same contents. With 0, the kernels are only built.
    pub runs: usize,
    /// Go through the recorder. That spares the compiles which only the library's caches ask for.
    pub through_recorder: bool,
    /// In a replay on `builtin`: work out what OpenCL leaves free, report it, and allow it.
    pub finds_freedom: bool,
    /// In a check of a transform: report its results too.
    pub keeps_outputs: bool,
}

impl Placement {
    /// What is to be reported of the buffers after a run.
    pub fn outputs(&self, run: Option<(Vec<Buffer>, Execution)>) -> Vec<Output> {
        let kept = run.filter(|_| self.keeps_outputs);
        kept.map_or(Vec::new(), |(buffers, run)| Output::all_of(&buffers, &run))
    }
}

#[derive(Serialize, Deserialize)]
pub enum Job<'a> {
    ListDevices,
    Describe(Choice),
    /// These four are for a library that does not use OpenCL.
    ListOwnDevices(Choice),
    ProbeOwnDevice(Choice, usize),
    /// Say which of the cases it takes.
    Sift(Choice, Cow<'a, [Case]>),
    /// Answer for each case in turn, until one [may have harmed the worker](may_have_harmed_worker).
    CheckEach(Choice, Cow<'a, [Case]>, Placement),
    /// Run a trivial kernel with no library, on this many threads at once.
    Probe {
        device: usize,
        threads: usize,
    },
    /// Run a case through the library on a real device, and judge it.
    Check(Choice, Case, Placement),
    /// Plan a case on the recorder. The answer holds the whole trace only if asked.
    Record {
        library: Choice,
        case: Case,
        limits: Limits,
        whole: bool,
        /// The device to forward to, for a library that reads results back while it plans.
        device: Option<usize>,
    },
    /// Write the program that runs a case through the library.
    Program {
        library: Choice,
        case: Case,
        device: usize,
        limits: Limits,
        purpose: Purpose,
    },
    Replay(Cow<'a, Trace>, Placement),
}

impl Job<'_> {
    pub fn library(&self) -> Option<&Choice> {
        match self {
            Self::Describe(library)
            | Self::ListOwnDevices(library)
            | Self::ProbeOwnDevice(library, _)
            | Self::Sift(library, _)
            | Self::CheckEach(library, ..)
            | Self::Check(library, ..)
            | Self::Record { library, .. }
            | Self::Program { library, .. } => Some(library),
            Self::ListDevices | Self::Probe { .. } | Self::Replay(..) => None,
        }
    }
}

#[derive(Serialize, Deserialize)]
pub enum Answer {
    Devices {
        library: PathBuf,
        devices: Vec<DeviceInfo>,
    },
    Description(Box<Description>),
    OwnDevices(Box<Description>, Vec<DeviceInfo>),
    Taken(Vec<bool>),
    Reproducer(Reproducer),
    Report(Box<Report>),
    Trouble(Trouble),
}

/// Why the harness could not do a job, which says nothing about the subject.
#[derive(Debug, Serialize, Deserialize)]
pub enum Trouble {
    Error(String),
    Panic(String),
}

impl fmt::Display for Trouble {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Error(reason) => out.write_str(reason),
            Self::Panic(message) => write!(
                out,
                "a bug in fftfuzz, unless the library or a kernel has overwritten its memory: {message}"
            ),
        }
    }
}

impl std::error::Error for Trouble {}

#[derive(Serialize, Deserialize)]
pub enum Reply {
    Entering(Phase),
    /// What stands in for the answer if the worker dies or hangs during the rest of this job.
    Fallback(Option<Answer>),
    Done(Answer),
}

/// Counts what is written to it.
struct Counter(u64);

impl Write for Counter {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.0 += bytes.len() as u64;
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

/// A message is its length and then itself. Neither side holds a second copy, as it may have large buffers.
pub fn send(channel: impl Write, message: &impl Serialize) -> Result<()> {
    let mut length = Counter(0);
    rmp_serde::encode::write(&mut length, message)?;
    let mut channel = BufWriter::new(channel);
    channel.write_all(&length.0.to_le_bytes())?;
    rmp_serde::encode::write(&mut channel, message)?;
    Ok(channel.flush()?)
}

pub fn receive<T: DeserializeOwned>(mut channel: impl Read) -> Result<T> {
    let mut length = [0; 8];
    channel.read_exact(&mut length)?;
    let message = channel.take(u64::from_le_bytes(length));
    Ok(rmp_serde::from_read(BufReader::new(message))?)
}
