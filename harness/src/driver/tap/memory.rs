//! The tap's buffer calls. Each is called by the ICD loader with the tap's handles, and with
//! pointers as the OpenCL specification requires of the library. Events are the real driver's, or null.

use std::ffi::c_void;
use std::{ptr, slice};

use opencl_sys::{CL_INVALID_BUFFER_SIZE, CL_INVALID_VALUE};

use super::handle::{Handle, Kind, Raw, forward, store};
use super::recording::BufferRecord;

pub unsafe extern "C" fn create(
    raw: Raw,
    flags: u64,
    size: usize,
    host: *mut c_void,
    status: *mut i32,
) -> Raw {
    // SAFETY: see the module's comment. A host pointer covers the whole buffer.
    unsafe {
        let context = Handle::of(raw);
        let fits = size > 0 && size as u64 <= context.recording().limits.max_buffer_bytes;
        store(status, if fits { 0 } else { CL_INVALID_BUFFER_SIZE });
        let real = if fits {
            forward!(context, clCreateBuffer(flags, size, host, status))
        } else {
            Some(ptr::null_mut())
        };
        if real.is_some_and(Raw::is_null) {
            return ptr::null_mut();
        }
        let bytes = if host.is_null() {
            Vec::new()
        } else {
            slice::from_raw_parts(host.cast(), size).to_vec()
        };
        let mut recording = context.recording();
        let index = recording.buffers.len();
        let handle = context.sibling(Kind::Buffer(index), real.unwrap_or(ptr::null_mut()));
        recording.buffers.push(BufferRecord {
            size,
            bytes,
            ..BufferRecord::default()
        });
        recording.buffer_handles.insert(handle as usize, index);
        handle
    }
}

/// The status of an enqueue: the real driver's, or else success with no event.
pub unsafe fn enqueued(forwarded: Option<i32>, event: *mut Raw) -> i32 {
    forwarded.unwrap_or_else(|| {
        // SAFETY: the library gave a place for the event, or null.
        unsafe { store(event, ptr::null_mut()) };
        0
    })
}

pub unsafe extern "C" fn write(
    raw: Raw,
    buffer: Raw,
    block: u32,
    offset: usize,
    size: usize,
    from: *const c_void,
    waits: u32,
    list: *const Raw,
    event: *mut Raw,
) -> i32 {
    // SAFETY: see the module's comment. The source holds `size` bytes.
    unsafe {
        let (queue, buffer) = (Handle::of(raw), Handle::of(buffer));
        {
            let mut recording = queue.recording();
            if offset + size > recording.buffers[buffer.index()].size {
                return CL_INVALID_VALUE;
            }
            recording.write(
                buffer.index(),
                offset,
                slice::from_raw_parts(from.cast(), size),
            );
        }
        enqueued(
            forward!(
                queue,
                clEnqueueWriteBuffer(buffer.real, block, offset, size, from, waits, list, event)
            ),
            event,
        )
    }
}

pub unsafe extern "C" fn read(
    raw: Raw,
    buffer: Raw,
    block: u32,
    offset: usize,
    size: usize,
    to: *mut c_void,
    waits: u32,
    list: *const Raw,
    event: *mut Raw,
) -> i32 {
    // SAFETY: see the module's comment. The destination holds `size` bytes.
    unsafe {
        let queue = Handle::of(raw);
        if queue.driver().is_none() {
            to.write_bytes(0, size);
            queue.recording().was_misled = true;
        }
        enqueued(
            forward!(
                queue,
                clEnqueueReadBuffer(
                    Handle::of(buffer).real,
                    block,
                    offset,
                    size,
                    to,
                    waits,
                    list,
                    event
                )
            ),
            event,
        )
    }
}

pub unsafe extern "C" fn copy(
    raw: Raw,
    from: Raw,
    to: Raw,
    start: usize,
    offset: usize,
    size: usize,
    waits: u32,
    list: *const Raw,
    event: *mut Raw,
) -> i32 {
    // SAFETY: see the module's comment.
    unsafe {
        let queue = Handle::of(raw);
        enqueued(
            forward!(
                queue,
                clEnqueueCopyBuffer(
                    Handle::of(from).real,
                    Handle::of(to).real,
                    start,
                    offset,
                    size,
                    waits,
                    list,
                    event
                )
            ),
            event,
        )
    }
}

pub unsafe extern "C" fn fill(
    raw: Raw,
    buffer: Raw,
    pattern: *const c_void,
    width: usize,
    offset: usize,
    size: usize,
    waits: u32,
    list: *const Raw,
    event: *mut Raw,
) -> i32 {
    // SAFETY: see the module's comment.
    unsafe {
        let queue = Handle::of(raw);
        enqueued(
            forward!(
                queue,
                clEnqueueFillBuffer(
                    Handle::of(buffer).real,
                    pattern,
                    width,
                    offset,
                    size,
                    waits,
                    list,
                    event
                )
            ),
            event,
        )
    }
}
