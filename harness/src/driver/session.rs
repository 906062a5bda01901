//! A context and a queue on one real device, and the buffers of one subject.

use std::ptr;

use anyhow::{Context as _, Result};
use opencl3::command_queue::CommandQueue;
use opencl3::context::Context;
use opencl3::device::{CL_DEVICE_TYPE_ALL, Device};
use opencl3::error_codes::{CL_INVALID_BUFFER_SIZE, CL_MEM_OBJECT_ALLOCATION_FAILURE, CL_OUT_OF_HOST_MEMORY, ClError};
use opencl3::memory::{Buffer as DeviceBuffer, CL_MEM_READ_WRITE, ClMem};
use opencl3::platform::get_platforms;
use opencl3::types::{CL_BLOCKING, cl_command_queue, cl_context, cl_device_id, cl_mem};

use super::DeviceInfo;
use crate::oracle::{Buffer, Execution, Judgement, Verdict};

/// Bytes after each buffer in which a stray write is caught.
const GUARD_BYTES: usize = 64 << 10;

/// The verdict on a call that returned an error: lack of memory is the device's limit, not a fault.
pub fn refusal(call: &str, code: i32) -> Judgement {
    let is_limit = [CL_MEM_OBJECT_ALLOCATION_FAILURE, CL_OUT_OF_HOST_MEMORY, CL_INVALID_BUFFER_SIZE].contains(&code);
    let name = if (-72..0).contains(&code) { format!(" ({})", ClError(code)) } else { String::new() };
    Judgement::signed(
        if is_limit { Verdict::Unsupported } else { Verdict::ApiError },
        format!("{call} returned {code}{name}"),
    )
}

/// The handles that a library is given.
#[derive(Clone)]
pub struct Target {
    pub device: cl_device_id,
    pub context: cl_context,
    pub queue: cl_command_queue,
    /// A case's buffers, in the order of its workload.
    pub buffers: Vec<cl_mem>,
}

pub struct Session {
    pub info: DeviceInfo,
    pub(super) queue: CommandQueue,
    pub(super) context: Context,
}

impl Session {
    /// Every device of the one driver that this process can see, platform by platform.
    pub fn devices() -> Result<Vec<Device>> {
        let platforms = get_platforms().context("the library loads, but offers no OpenCL platform")?;
        let ids = platforms.iter().flat_map(|platform| platform.get_devices(CL_DEVICE_TYPE_ALL).unwrap_or_default());
        Ok(ids.map(Device::new).collect())
    }

    pub fn open(device: &Device) -> Result<Self, Judgement> {
        let info = DeviceInfo::query(device).map_err(|error| refusal("clGetDeviceInfo", error.0))?;
        let context = Context::from_device(device).map_err(|error| refusal("clCreateContext", error.0))?;
        let queue =
            CommandQueue::create_default(&context, 0).map_err(|error| refusal("clCreateCommandQueue", error.0))?;
        Ok(Self { info, queue, context })
    }

    pub fn target(&self, memory: &Memory<'_>) -> Target {
        Target {
            device: self.context.default_device(),
            context: self.context.get(),
            queue: self.queue.get(),
            buffers: memory.handles(),
        }
    }

    pub fn require_doubles(&self) -> Result<(), Judgement> {
        self.info
            .limits
            .doubles
            .then_some(())
            .ok_or(Judgement::new(Verdict::Unsupported, "the device has no double precision"))
    }

    /// Device copies of `buffers`, with a guard zone after each whose index is `guarded`.
    pub fn allocate<'a>(
        &'a self,
        buffers: &'a [Buffer],
        guarded: impl Fn(usize) -> bool,
    ) -> Result<Memory<'a>, Judgement> {
        let sizes: Vec<_> = buffers
            .iter()
            .enumerate()
            .map(|(index, buffer)| buffer.bytes.len() + if guarded(index) { GUARD_BYTES } else { 0 })
            .collect();
        let create = |&bytes: &usize| {
            if bytes as u64 > self.info.limits.max_buffer_bytes {
                return Err(Judgement::new(
                    Verdict::Unsupported,
                    format!("a buffer of {bytes} bytes is more than the device can hold"),
                ));
            }
            // SAFETY: no host pointer is given, and the flags ask for none.
            unsafe { DeviceBuffer::create(&self.context, CL_MEM_READ_WRITE, bytes, ptr::null_mut()) }
                .map_err(|error| refusal("clCreateBuffer", error.0))
        };
        Ok(Memory { session: self, buffers, on_device: sizes.iter().map(create).collect::<Result<_, _>>()?, sizes })
    }
}

pub struct Memory<'a> {
    session: &'a Session,
    buffers: &'a [Buffer],
    /// Guard zones included.
    sizes: Vec<usize>,
    on_device: Vec<DeviceBuffer<u8>>,
}

impl Memory<'_> {
    pub fn handles(&self) -> Vec<cl_mem> {
        self.on_device.iter().map(ClMem::get).collect()
    }

    /// Puts the initial contents in every buffer.
    pub fn upload(&mut self) -> Result<(), Judgement> {
        for ((buffer, &size), on_device) in self.buffers.iter().zip(&self.sizes).zip(&mut self.on_device) {
            let guarded = [&buffer.bytes[..], &vec![Buffer::BLANK; size - buffer.bytes.len()]].concat();
            // SAFETY: the write blocks, so the bytes outlive it, and the buffer was made this long.
            unsafe { self.session.queue.enqueue_write_buffer(on_device, CL_BLOCKING, 0, &guarded, &[]) }
                .map_err(|error| refusal("clEnqueueWriteBuffer", error.0))?;
        }
        Ok(())
    }

    /// Waits for the queue, and reads every buffer back.
    pub fn download(&self) -> Result<Execution, Judgement> {
        self.session.queue.finish().map_err(|error| refusal("clFinish", error.0))?;
        let read = |(&size, on_device): (&usize, &DeviceBuffer<u8>)| {
            let mut bytes = vec![0; size];
            // SAFETY: the read blocks, so the bytes outlive it, and the buffer was made this long.
            unsafe { self.session.queue.enqueue_read_buffer(on_device, CL_BLOCKING, 0, &mut bytes, &[]) }
                .map_err(|error| refusal("clEnqueueReadBuffer", error.0))?;
            Ok(bytes.into())
        };
        self.sizes.iter().zip(&self.on_device).map(read).collect::<Result<_, _>>().map(Execution)
    }
}
