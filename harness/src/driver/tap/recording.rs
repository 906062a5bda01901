//! What the tap has seen, and the safe interface to it.

use std::collections::HashMap;
use std::ptr;
use std::sync::{Arc, Mutex, MutexGuard};
use std::time::Duration;

use opencl_sys::cl_icd::cl_icd_dispatch;

use super::handle::{Handle, Kind, Raw};
use super::table::TABLE;
use super::tally::{HANDLES, TALLY_TABLE, Tally};
use crate::driver::{Limits, Target, Toolchain};
use crate::oracle::{Buffer, Check, DeviceLimit, Scalar};
use crate::trace::{Argument, Launch, Trace};

#[derive(Default)]
pub struct BufferRecord {
    pub size: usize,
    /// Empty until the host writes to it, so that a huge plan costs no memory.
    pub bytes: Vec<u8>,
    /// Whether the buffer is the harness's own, whose contents a trace takes from the case.
    pub is_adopted: bool,
    /// Whether a launch has used it.
    pub in_use: bool,
    /// The record that took this one's place when the host wrote the buffer again.
    pub successor: Option<usize>,
}

pub struct ProgramRecord {
    pub source: String,
    pub options: String,
    /// The address of the handle whose real program stands for this one, once that is built.
    pub built: Option<usize>,
}

pub struct KernelRecord {
    pub program: usize,
    pub name: String,
    pub args: Vec<Option<Argument>>,
}

#[derive(Default)]
pub struct Recording {
    pub limits: Limits,
    /// Whether the limits are other than those of the real device behind the tap.
    pub is_disguised: bool,
    pub toolchain: Toolchain,
    /// How long a build takes on top of the driver's own time.
    pub build_time: Duration,
    /// The addresses of the tap's device and context.
    pub device: usize,
    pub context: usize,
    pub buffers: Vec<BufferRecord>,
    /// From a buffer's handle to its index. A kernel's argument is a buffer only if it is found here.
    pub buffer_handles: HashMap<usize, usize>,
    pub programs: Vec<ProgramRecord>,
    pub kernels: Vec<KernelRecord>,
    pub launches: Vec<Launch>,
    /// Why the last launch that went beyond the limits did.
    pub refusal: Option<(DeviceLimit, String)>,
    /// Whether the library has read results that no kernel computed.
    pub was_misled: bool,
    pub tally: Tally,
}

impl Recording {
    pub fn latest(&self, buffer: usize) -> usize {
        std::iter::successors(Some(buffer), |&index| self.buffers[index].successor)
            .last()
            .unwrap_or(buffer)
    }

    /// A trace has no writes between its launches, so a used buffer that is written whole becomes a new one.
    /// A partial write is lost, which is why a trace is trusted only once a replay has shown the same failure.
    pub fn write(&mut self, buffer: usize, offset: usize, bytes: &[u8]) {
        let (index, next) = (self.latest(buffer), self.buffers.len());
        let record = &mut self.buffers[index];
        if !record.is_adopted && !record.in_use {
            record.bytes.resize(record.size, Buffer::BLANK);
            record.bytes[offset..][..bytes.len()].copy_from_slice(bytes);
        } else if !record.is_adopted && bytes.len() == record.size {
            record.successor = Some(next);
            self.buffers.push(BufferRecord {
                size: bytes.len(),
                bytes: bytes.to_vec(),
                ..BufferRecord::default()
            });
        }
    }
}

pub struct Tap {
    table: &'static cl_icd_dispatch,
    recording: Arc<Mutex<Recording>>,
}

impl Tap {
    /// A tap with no driver behind it.
    pub fn dry(limits: Limits) -> Self {
        Self::new(&TABLE, &Self::nothing(0), limits, Toolchain::default())
    }

    /// A tap that forwards to the context of `real`, showing `limits` and building through `toolchain`.
    pub fn over(real: &Target, limits: Limits, is_disguised: bool, toolchain: Toolchain) -> Self {
        let tap = Self::new(&TABLE, real, limits, toolchain);
        tap.lock().is_disguised = is_disguised;
        tap
    }

    /// A tap with no driver behind it, which only counts live objects and never grows.
    pub fn tally(limits: Limits) -> Self {
        let tap = Self::new(
            &TALLY_TABLE,
            &Self::nothing(0),
            limits,
            Toolchain::default(),
        );
        let handles = (0..HANDLES)
            .map(|_| tap.handle(Kind::Fixture, ptr::null_mut()) as usize)
            .collect();
        tap.lock().tally.handles = handles;
        tap
    }

    fn new(
        table: &'static cl_icd_dispatch,
        real: &Target,
        limits: Limits,
        toolchain: Toolchain,
    ) -> Self {
        let tap = Self {
            table,
            recording: Arc::new(Mutex::new(Recording {
                limits,
                toolchain,
                ..Recording::default()
            })),
        };
        tap.lock().device = tap.handle(Kind::Fixture, real.device) as usize;
        tap.lock().context = tap.handle(Kind::Fixture, real.context) as usize;
        tap
    }

    /// What stands behind a dry tap.
    fn nothing(buffers: usize) -> Target {
        let none = ptr::null_mut();
        Target {
            device: none,
            context: none,
            queue: none,
            buffers: vec![none; buffers],
        }
    }

    fn handle(&self, kind: Kind, real: Raw) -> Raw {
        Handle::create(self.table, &self.recording, kind, real)
    }

    fn lock(&self) -> MutexGuard<'_, Recording> {
        self.recording
            .lock()
            .expect("a panic in a callback aborts, so no lock is poisoned")
    }

    /// The handles under which the library sees a queue and buffers of these `sizes`: those of `real`, or none.
    pub fn target(&self, real: Option<&Target>, sizes: &[usize]) -> Target {
        let real = real.cloned().unwrap_or(Self::nothing(sizes.len()));
        let buffers = real
            .buffers
            .iter()
            .zip(sizes)
            .map(|(&real, &size)| self.adopt(real, size))
            .collect();
        let Recording {
            device, context, ..
        } = *self.lock();
        Target {
            device: device as Raw,
            context: context as Raw,
            queue: self.handle(Kind::Fixture, real.queue),
            buffers,
        }
    }

    /// The handle under which the library sees one of the harness's buffers.
    pub fn adopt(&self, real: Raw, size: usize) -> Raw {
        let mut recording = self.lock();
        let index = recording.buffers.len();
        let handle = self.handle(Kind::Buffer(index), real);
        recording.buffers.push(BufferRecord {
            size,
            is_adopted: true,
            ..BufferRecord::default()
        });
        recording.buffer_handles.insert(handle as usize, index);
        handle
    }

    /// Makes each build take a while, as a real one does, so that threads can meet inside it.
    pub fn slow_builds(&self, build_time: Duration) {
        self.lock().build_time = build_time;
    }

    /// Why a launch was refused, if one went beyond the limits.
    pub fn refusal(&self) -> Option<(DeviceLimit, String)> {
        self.lock().refusal.clone()
    }

    /// Whether the library has read results back, which only a real device can give.
    pub fn was_misled(&self) -> bool {
        self.lock().was_misled
    }

    /// On a tally: the references to OpenCL objects that the library holds.
    pub fn live_objects(&self) -> i64 {
        self.lock().tally.live
    }

    /// Forgets the launches and the buffers' contents. The programs stay, as the library may have cached them.
    pub fn restart(&self) {
        let mut recording = self.lock();
        recording
            .buffers
            .iter_mut()
            .for_each(|buffer| buffer.bytes = Vec::new());
        (recording.launches, recording.refusal) = (Vec::new(), None);
    }

    /// The sources and launches so far, with no buffers.
    pub fn skeleton(&self) -> Trace {
        let recording = self.lock();
        let (mut sources, mut launches) = (Vec::<String>::new(), recording.launches.clone());
        for launch in &mut launches {
            let source = &recording.programs[launch.source].source;
            launch.source = sources
                .iter()
                .position(|known| known == source)
                .unwrap_or_else(|| {
                    sources.push(source.clone());
                    sources.len() - 1
                });
        }
        Trace {
            sources,
            buffers: Vec::new(),
            launches,
        }
    }

    /// The first bytes that the host wrote to a buffer.
    pub fn word(&self, buffer: usize) -> Option<u32> {
        Some(u32::from_le_bytes(
            *self.lock().buffers.get(buffer)?.bytes.first_chunk()?,
        ))
    }

    /// The whole trace: the case's own `buffers`, and then the library's, whose scratch holds `scalar`.
    pub fn trace(&self, mut buffers: Vec<Buffer>, scalar: Scalar) -> Trace {
        for (index, record) in self.lock().buffers.iter().enumerate().skip(buffers.len()) {
            let (name, scalar) = if record.bytes.is_empty() {
                ("scratch", scalar)
            } else {
                ("constants", Scalar::U32)
            };
            let scalar = if record.size.is_multiple_of(scalar.size()) {
                scalar
            } else {
                Scalar::U8
            };
            let mut buffer = Buffer::blank(
                &format!("{name}{index}"),
                scalar,
                record.size / scalar.size(),
                Check::Scratch,
            );
            buffer.bytes[..record.bytes.len()].copy_from_slice(&record.bytes);
            buffers.push(buffer);
        }
        Trace {
            buffers,
            ..self.skeleton()
        }
    }
}

impl Drop for Tap {
    /// The handles live on in the library's caches, but the bulk of the recording need not.
    fn drop(&mut self) {
        self.restart();
        self.lock()
            .programs
            .iter_mut()
            .for_each(|program| program.source = String::new());
    }
}
