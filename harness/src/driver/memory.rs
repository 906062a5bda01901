//! The buffers of one subject on a device, with their guard zones.

use std::ptr;

use opencl3::memory::{Buffer as DeviceBuffer, CL_MEM_READ_WRITE, ClMem};
use opencl3::types::{CL_BLOCKING, cl_mem};

use super::images::DeviceImage;
use super::{Session, refusal};
use crate::oracle::{Buffer, Execution, Filler, Judgement, Stray, Symptom, Verdict};

/// Bytes beside each buffer in which a stray write is caught. It is a multiple of any device's alignment.
const GUARD_BYTES: usize = 64 << 10;

struct Guarded {
    /// The sub-buffer that the library gets in place of the whole.
    part: Option<DeviceBuffer<u8>>,
    whole: DeviceBuffer<u8>,
    /// What the library gets, with the guard zone after it.
    size: usize,
    /// What the guard zone in front of a sub-buffer should hold.
    front: Vec<u8>,
}

enum Allocation {
    Buffer(Guarded),
    Image(DeviceImage),
}

pub struct Memory {
    session: Session,
    allocations: Vec<Allocation>,
}

impl Session {
    /// Device copies of `buffers`, with a guard zone after each whose index is `guarded`. As
    /// sub-buffers, each has one in front as well.
    pub fn allocate(
        &self,
        buffers: &[Buffer],
        guarded: impl Fn(usize) -> bool,
        as_sub_buffers: bool,
    ) -> Result<Memory, Judgement> {
        let mut allocations = Vec::new();
        for (index, buffer) in buffers.iter().enumerate() {
            let size = buffer.bytes.len() + if guarded(index) { GUARD_BYTES } else { 0 };
            allocations.push(match &buffer.image {
                Some(image) => Allocation::Image(DeviceImage::create(self, buffer, image)?),
                None => Allocation::Buffer(Guarded::create(self, size, as_sub_buffers)?),
            });
        }
        Ok(Memory {
            session: self.clone(),
            allocations,
        })
    }
}

impl Guarded {
    fn create(session: &Session, size: usize, as_sub_buffer: bool) -> Result<Self, Judgement> {
        let lead = if as_sub_buffer { GUARD_BYTES } else { 0 };
        if (lead + size) as u64 > session.info.limits.max_buffer_bytes {
            let reason = format!("a buffer of {size} bytes is more than the device can hold");
            return Err(Judgement::new(Verdict::Unsupported, reason));
        }
        // SAFETY: no host pointer is given, and the flags ask for none.
        let whole = unsafe {
            DeviceBuffer::create(
                &session.context,
                CL_MEM_READ_WRITE,
                lead + size,
                ptr::null_mut(),
            )
        }
        .map_err(|error| refusal("clCreateBuffer", error.0))?;
        let mut part = None;
        if as_sub_buffer {
            // SAFETY: the region lies within the buffer.
            let created = unsafe { whole.create_sub_buffer(CL_MEM_READ_WRITE, lead, size) };
            part = Some(created.map_err(|error| refusal("clCreateSubBuffer", error.0))?);
        }
        Ok(Self {
            part,
            whole,
            size,
            front: vec![0; lead],
        })
    }

    fn upload(&mut self, session: &Session, buffer: &Buffer, run: usize) -> Result<(), Judgement> {
        let front = Filler::new(&format!("before {}", buffer.name), buffer.scalar);
        self.front = front.bytes(0, self.front.len(), run);
        let guard = buffer.guard(self.size - buffer.bytes.len(), run);
        let mut offset = 0;
        for part in [&self.front[..], &buffer.before(run), &guard] {
            if !part.is_empty() {
                // SAFETY: the write blocks, so the bytes outlive it, and the buffer was made as long as the parts.
                unsafe {
                    session.queue.enqueue_write_buffer(
                        &mut self.whole,
                        CL_BLOCKING,
                        offset,
                        part,
                        &[],
                    )
                }
                .map_err(|error| refusal("clEnqueueWriteBuffer", error.0))?;
            }
            offset += part.len();
        }
        Ok(())
    }

    fn download(&self, session: &Session) -> Result<Vec<u8>, Judgement> {
        let mut bytes = vec![0; self.front.len() + self.size];
        // SAFETY: the read blocks, so the bytes outlive it, and the buffer was made this long.
        unsafe {
            session
                .queue
                .enqueue_read_buffer(&self.whole, CL_BLOCKING, 0, &mut bytes, &[])
        }
        .map_err(|error| refusal("clEnqueueReadBuffer", error.0))?;
        if !bytes.starts_with(&self.front) {
            let detail = "the memory in front of a sub-buffer was written";
            return Err(Judgement::new(Verdict::StrayWrite, detail)
                .showing(Symptom::StrayWrite(Stray::InFront)));
        }
        bytes.drain(..self.front.len());
        Ok(bytes)
    }
}

impl Memory {
    pub fn handles(&self) -> Vec<cl_mem> {
        let handle = |allocation: &Allocation| match allocation {
            Allocation::Buffer(guarded) => guarded.part.as_ref().unwrap_or(&guarded.whole).get(),
            Allocation::Image(image) => image.handle(),
        };
        self.allocations.iter().map(handle).collect()
    }

    /// Puts in what `buffers`, for which this was allocated, hold before run number `run`.
    pub fn upload(&mut self, buffers: &[Buffer], run: usize) -> Result<(), Judgement> {
        for (buffer, allocation) in buffers.iter().zip(&mut self.allocations) {
            match allocation {
                Allocation::Buffer(guarded) => guarded.upload(&self.session, buffer, run)?,
                Allocation::Image(image) => image.upload(&self.session, &buffer.before(run))?,
            }
        }
        Ok(())
    }

    /// Waits for the queue, and reads every buffer back.
    pub fn download(&self) -> Result<Execution, Judgement> {
        self.session.finish()?;
        let mut contents = Vec::new();
        for allocation in &self.allocations {
            let bytes = match allocation {
                Allocation::Buffer(guarded) => guarded.download(&self.session)?,
                Allocation::Image(image) => image.download(&self.session)?,
            };
            contents.push(bytes.into());
        }
        Ok(Execution(contents))
    }
}
