//! A context and a queue on one real device, and the buffers of one subject.

use std::ptr;
use std::sync::Arc;

use anyhow::{Context as _, Result};
use opencl3::command_queue::CommandQueue;
use opencl3::context::Context;
use opencl3::device::{CL_DEVICE_TYPE_ALL, Device};
use opencl3::error_codes::{
    CL_INVALID_BUFFER_SIZE, CL_MEM_OBJECT_ALLOCATION_FAILURE, CL_OUT_OF_HOST_MEMORY, ClError,
};
use opencl3::memory::{Buffer as DeviceBuffer, CL_MEM_READ_WRITE, ClMem};
use opencl3::platform::get_platforms;
use opencl3::types::{CL_BLOCKING, cl_command_queue, cl_context, cl_device_id, cl_event, cl_mem};

use super::DeviceInfo;
use crate::oracle::{Buffer, Execution, Judgement, Stray, Symptom, Verdict};

/// Bytes after each buffer in which a stray write is caught.
const GUARD_BYTES: usize = 64 << 10;

/// The verdict on a call that returned an error: lack of memory is the device's limit, not a fault.
pub fn refusal(call: &str, code: i32) -> Judgement {
    let is_limit = [
        CL_MEM_OBJECT_ALLOCATION_FAILURE,
        CL_OUT_OF_HOST_MEMORY,
        CL_INVALID_BUFFER_SIZE,
    ]
    .contains(&code);
    let name = if (-72..0).contains(&code) {
        format!(" ({})", ClError(code))
    } else {
        String::new()
    };
    Judgement::new(
        if is_limit {
            Verdict::Unsupported
        } else {
            Verdict::ApiError
        },
        format!("{call} returned {code}{name}"),
    )
    .showing(Symptom::Status {
        call: call.to_owned(),
        code,
    })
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

// SAFETY: OpenCL's handles may be used from any thread.
unsafe impl Send for Target {}
// SAFETY: the same, and a target only holds them.
unsafe impl Sync for Target {}

/// An event that a library has handed over. It is released when dropped.
pub struct Event(opencl3::event::Event);

impl Event {
    /// `None` for null.
    pub fn adopt(raw: cl_event) -> Option<Self> {
        (!raw.is_null()).then(|| Self(opencl3::event::Event::new(raw)))
    }

    pub fn get(&self) -> cl_event {
        self.0.get()
    }
}

#[derive(Clone)]
pub struct Session {
    pub info: DeviceInfo,
    pub(super) queue: Arc<CommandQueue>,
    pub(super) context: Arc<Context>,
}

fn new_queue(context: &Context) -> Result<Arc<CommandQueue>, Judgement> {
    CommandQueue::create_default(context, 0)
        .map(Arc::new)
        .map_err(|error| refusal("clCreateCommandQueue", error.0))
}

impl Session {
    /// Every device of the one driver that this process can see, platform by platform.
    pub fn devices() -> Result<Vec<Device>> {
        let platforms =
            get_platforms().context("the library loads, but offers no OpenCL platform")?;
        let ids = platforms
            .iter()
            .flat_map(|platform| platform.get_devices(CL_DEVICE_TYPE_ALL).unwrap_or_default());
        Ok(ids.map(Device::new).collect())
    }

    pub fn open(device: &Device) -> Result<Self, Judgement> {
        let info =
            DeviceInfo::query(device).map_err(|error| refusal("clGetDeviceInfo", error.0))?;
        let context =
            Context::from_device(device).map_err(|error| refusal("clCreateContext", error.0))?;
        Ok(Self {
            info,
            queue: new_queue(&context)?,
            context: Arc::new(context),
        })
    }

    /// The same context, with another queue.
    pub fn with_own_queue(&self) -> Result<Self, Judgement> {
        Ok(Self {
            queue: new_queue(&self.context)?,
            ..self.clone()
        })
    }

    /// The handles, with no buffers.
    pub fn target(&self) -> Target {
        Target {
            device: self.context.default_device(),
            context: self.context.get(),
            queue: self.queue.get(),
            buffers: Vec::new(),
        }
    }

    pub fn flush(&self) -> Result<(), Judgement> {
        self.queue
            .flush()
            .map_err(|error| refusal("clFlush", error.0))
    }

    pub fn finish(&self) -> Result<(), Judgement> {
        self.queue
            .finish()
            .map_err(|error| refusal("clFinish", error.0))
    }

    pub fn require_doubles(&self) -> Result<(), Judgement> {
        self.info.limits.doubles.then_some(()).ok_or(Judgement::new(
            Verdict::Unsupported,
            "the device has no double precision",
        ))
    }

    /// Device copies of `buffers`, with a guard zone after each whose index is `guarded`. As
    /// sub-buffers, each has one in front as well.
    pub fn allocate(
        &self,
        buffers: &[Buffer],
        guarded: impl Fn(usize) -> bool,
        as_sub_buffers: bool,
    ) -> Result<Memory, Judgement> {
        // The guard's size is a multiple of any device's alignment.
        let lead = if as_sub_buffers { GUARD_BYTES } else { 0 };
        let create = |(index, buffer): (usize, &Buffer)| {
            let size = buffer.bytes.len() + if guarded(index) { GUARD_BYTES } else { 0 };
            if (lead + size) as u64 > self.info.limits.max_buffer_bytes {
                return Err(Judgement::new(
                    Verdict::Unsupported,
                    format!("a buffer of {size} bytes is more than the device can hold"),
                ));
            }
            // SAFETY: no host pointer is given, and the flags ask for none.
            let whole = unsafe {
                DeviceBuffer::create(
                    &self.context,
                    CL_MEM_READ_WRITE,
                    lead + size,
                    ptr::null_mut(),
                )
            }
            .map_err(|error| refusal("clCreateBuffer", error.0))?;
            // SAFETY: the region lies within the buffer.
            let part = as_sub_buffers
                .then(|| unsafe { whole.create_sub_buffer(CL_MEM_READ_WRITE, lead, size) });
            let part = part
                .transpose()
                .map_err(|error| refusal("clCreateSubBuffer", error.0))?;
            Ok(Allocation { part, whole, size })
        };
        Ok(Memory {
            session: self.clone(),
            lead,
            allocations: buffers
                .iter()
                .enumerate()
                .map(create)
                .collect::<Result<_, _>>()?,
        })
    }
}

struct Allocation {
    /// The sub-buffer that the library gets in place of the whole.
    part: Option<DeviceBuffer<u8>>,
    whole: DeviceBuffer<u8>,
    /// What the library gets, with the guard zone after it.
    size: usize,
}

pub struct Memory {
    session: Session,
    /// Bytes in front of each buffer.
    lead: usize,
    allocations: Vec<Allocation>,
}

impl Memory {
    pub fn handles(&self) -> Vec<cl_mem> {
        self.allocations
            .iter()
            .map(|allocation| allocation.part.as_ref().unwrap_or(&allocation.whole).get())
            .collect()
    }

    /// Puts in the initial contents of `buffers`, for which this was allocated.
    pub fn upload(&mut self, buffers: &[Buffer]) -> Result<(), Judgement> {
        for (buffer, Allocation { whole, size, .. }) in buffers.iter().zip(&mut self.allocations) {
            let mut bytes = vec![Buffer::BLANK; self.lead + *size];
            bytes[self.lead..][..buffer.bytes.len()].copy_from_slice(&buffer.bytes);
            // SAFETY: the write blocks, so the bytes outlive it, and the buffer was made this long.
            unsafe {
                self.session
                    .queue
                    .enqueue_write_buffer(whole, CL_BLOCKING, 0, &bytes, &[])
            }
            .map_err(|error| refusal("clEnqueueWriteBuffer", error.0))?;
        }
        Ok(())
    }

    /// Waits for the queue, and reads every buffer back.
    pub fn download(&self) -> Result<Execution, Judgement> {
        self.session.finish()?;
        let read = |Allocation { whole, size, .. }: &Allocation| {
            let mut bytes = vec![0; self.lead + size];
            // SAFETY: the read blocks, so the bytes outlive it, and the buffer was made this long.
            unsafe {
                self.session
                    .queue
                    .enqueue_read_buffer(whole, CL_BLOCKING, 0, &mut bytes, &[])
            }
            .map_err(|error| refusal("clEnqueueReadBuffer", error.0))?;
            if bytes.drain(..self.lead).any(|byte| byte != Buffer::BLANK) {
                return Err(Judgement::new(
                    Verdict::StrayWrite,
                    "the memory in front of a sub-buffer was written",
                )
                .showing(Symptom::StrayWrite(Stray::InFront)));
            }
            Ok(bytes.into())
        };
        self.allocations
            .iter()
            .map(read)
            .collect::<Result<_, _>>()
            .map(Execution)
    }
}
