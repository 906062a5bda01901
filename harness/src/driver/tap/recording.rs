//! What the tap has seen, and the safe interface to it.

use std::collections::HashMap;
use std::ptr;
use std::sync::{Arc, Mutex, MutexGuard};

use super::handle::{Handle, Kind, Raw};
use crate::driver::{Limits, Target, Toolchain};
use crate::oracle::{Buffer, Check, Scalar};
use crate::trace::{Argument, Launch, Trace};

#[derive(Default)]
pub struct BufferRecord {
    pub size: usize,
    /// Empty until the host writes to it, so that a huge plan costs no memory.
    pub bytes: Vec<u8>,
    /// Whether the buffer is the case's or a launch has used it. A trace leaves out what the host writes from
    /// then on, so it is trusted only once a replay has shown the same failure.
    pub in_use: bool,
}

impl BufferRecord {
    pub fn contents(&mut self) -> &mut [u8] {
        self.bytes.resize(self.size, Buffer::BLANK);
        &mut self.bytes
    }
}

pub struct ProgramRecord {
    pub source: String,
    pub options: String,
}

pub struct KernelRecord {
    pub program: usize,
    pub name: String,
    pub args: Vec<Option<Argument>>,
}

pub struct Recording {
    pub limits: Limits,
    pub toolchain: Toolchain,
    /// The addresses of the tap's device and context.
    pub device: usize,
    pub context: usize,
    pub buffers: Vec<BufferRecord>,
    /// From a buffer's handle to its index. A kernel's argument is a buffer only if it is found here.
    pub buffer_handles: HashMap<usize, usize>,
    pub programs: Vec<ProgramRecord>,
    pub kernels: Vec<KernelRecord>,
    pub launches: Vec<Launch>,
}

pub struct Tap {
    recording: Arc<Mutex<Recording>>,
    target: Target,
}

impl Tap {
    /// A tap with no driver behind it. `sizes` are the bytes of the case's buffers.
    pub fn dry(limits: Limits, sizes: &[usize]) -> Self {
        let none = ptr::null_mut();
        Self::over(
            &Target { device: none, context: none, queue: none, buffers: vec![none; sizes.len()] },
            limits,
            Toolchain::default(),
            sizes,
        )
    }

    /// A tap that forwards to `real`, showing `limits` and building through `toolchain`.
    pub fn over(real: &Target, limits: Limits, toolchain: Toolchain, sizes: &[usize]) -> Self {
        let recording = Arc::new(Mutex::new(Recording {
            limits,
            toolchain,
            device: 0,
            context: 0,
            buffers: Vec::new(),
            buffer_handles: HashMap::new(),
            programs: Vec::new(),
            kernels: Vec::new(),
            launches: Vec::new(),
        }));
        let [device, context, queue] =
            [real.device, real.context, real.queue].map(|real| Handle::create(&recording, Kind::Fixture, real));
        let mut tap = Self { recording, target: Target { device, context, queue, buffers: Vec::new() } };
        tap.lock().device = device as usize;
        tap.lock().context = context as usize;
        tap.target.buffers = real.buffers.iter().zip(sizes).map(|(&real, &size)| tap.adopt(real, size)).collect();
        tap
    }

    fn lock(&self) -> MutexGuard<'_, Recording> {
        self.recording.lock().expect("a panic in a callback aborts, so no lock is poisoned")
    }

    pub fn target(&self) -> &Target {
        &self.target
    }

    /// The handle under which the library sees one of the harness's buffers.
    pub fn adopt(&self, real: Raw, size: usize) -> Raw {
        let mut recording = self.lock();
        let index = recording.buffers.len();
        let handle = Handle::create(&self.recording, Kind::Buffer(index), real);
        recording.buffers.push(BufferRecord { size, bytes: Vec::new(), in_use: true });
        recording.buffer_handles.insert(handle as usize, index);
        handle
    }

    /// The sources and launches so far, with no buffers.
    pub fn skeleton(&self) -> Trace {
        let recording = self.lock();
        let (mut sources, mut launches) = (Vec::<String>::new(), recording.launches.clone());
        for launch in &mut launches {
            let source = &recording.programs[launch.source].source;
            launch.source = sources.iter().position(|known| known == source).unwrap_or_else(|| {
                sources.push(source.clone());
                sources.len() - 1
            });
        }
        Trace { sources, buffers: Vec::new(), launches }
    }

    /// The first bytes that the host wrote to a buffer.
    pub fn word(&self, buffer: usize) -> Option<u32> {
        Some(u32::from_le_bytes(*self.lock().buffers.get(buffer)?.bytes.first_chunk()?))
    }

    /// The whole trace: the case's own `buffers`, and then the library's, whose scratch holds `scalar`.
    pub fn trace(&self, mut buffers: Vec<Buffer>, scalar: Scalar) -> Trace {
        for (index, record) in self.lock().buffers.iter().enumerate().skip(buffers.len()) {
            let (name, scalar) = if record.bytes.is_empty() { ("scratch", scalar) } else { ("constants", Scalar::U32) };
            let scalar = if record.size.is_multiple_of(scalar.size()) { scalar } else { Scalar::U8 };
            let mut buffer =
                Buffer::blank(&format!("{name}{index}"), scalar, record.size / scalar.size(), Check::Scratch);
            buffer.bytes[..record.bytes.len()].copy_from_slice(&record.bytes);
            buffers.push(buffer);
        }
        Trace { buffers, ..self.skeleton() }
    }
}

impl Drop for Tap {
    /// The handles live on in the library's caches, but the bulk of the recording need not.
    fn drop(&mut self) {
        let mut recording = self.lock();
        recording.programs.iter_mut().for_each(|program| program.source = String::new());
        recording.buffers.iter_mut().for_each(|buffer| buffer.bytes = Vec::new());
        recording.launches = Vec::new();
    }
}
