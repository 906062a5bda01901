//! Maps. One for reading is a read, and one for writing becomes a write when it is unmapped.

use std::sync::Arc;

use super::events::{Completion, Event, expect_read};
use super::next::{self, Handle, Hooks, Status, Triple};
use super::transfers::written;
use crate::memory::Layout;
use crate::process;

const READ: u64 = 1;

/// A part of a buffer that the program may be writing to.
pub struct Mapping {
    pub memory: Handle,
    address: usize,
    offset: usize,
    size: usize,
    /// That of the map, unless it blocked.
    event: Option<Arc<Event>>,
}

/// Drivers take a map with no flags as one for both.
fn reads(flags: u64) -> bool {
    flags == 0 || flags & READ != 0
}

pub fn install(hooks: &mut Hooks) {
    hooks.map_buffer = Some(map_buffer);
    hooks.map_image = Some(map_image);
    hooks.unmap = Some(unmap);
}

unsafe extern "system" fn map_buffer(
    queue: Handle,
    buffer: Handle,
    blocking: u32,
    flags: u64,
    offset: usize,
    size: usize,
    waits: u32,
    wait_list: *const Handle,
    event: *mut Handle,
    status: *mut Status,
) -> *mut u8 {
    let mut completion = Completion::new(blocking, event);
    let event = completion.slot();
    // SAFETY: the program's own call is passed on.
    let host = unsafe {
        next::map_buffer(
            queue, buffer, blocking, flags, offset, size, waits, wait_list, event, status,
        )
    };
    if host.is_null() {
        return host;
    }
    // SAFETY: the call succeeded.
    let (address, event) = (host as usize, unsafe { completion.event() });
    process::with(|process| {
        if reads(flags) {
            process.read(buffer, Layout::at(offset), [size, 1, 1]);
        }
        if flags != READ {
            let event = event.clone();
            process.mappings.push(Mapping {
                memory: buffer,
                address,
                offset,
                size,
                event,
            });
        }
    });
    expect_read(event, address..address + size);
    host
}

unsafe extern "system" fn map_image(
    queue: Handle,
    image: Handle,
    blocking: u32,
    flags: u64,
    origin: Triple,
    region: Triple,
    row_pitch: *mut usize,
    slice_pitch: *mut usize,
    waits: u32,
    wait_list: *const Handle,
    event: *mut Handle,
    status: *mut Status,
) -> *mut u8 {
    // SAFETY: the program's own call is passed on.
    let host = unsafe {
        next::map_image(
            queue,
            image,
            blocking,
            flags,
            origin,
            region,
            row_pitch,
            slice_pitch,
            waits,
            wait_list,
            event,
            status,
        )
    };
    if !host.is_null() {
        // SAFETY: the driver took these pointers.
        let (origin, region) = unsafe { (*origin, *region) };
        process::with(|process| {
            if reads(flags) {
                process.read_image(image, origin, region);
            }
            if flags != READ {
                process.lose_handle(image);
            }
        });
    }
    host
}

unsafe extern "system" fn unmap(
    queue: Handle,
    memory: Handle,
    host: *mut u8,
    waits: u32,
    wait_list: *const Handle,
    event: *mut Handle,
) -> Status {
    let mapping = process::with(|process| {
        let is_this =
            |mapping: &Mapping| mapping.memory == memory && mapping.address == host as usize;
        let position = process.mappings.iter().rposition(is_this)?;
        Some(process.mappings.remove(position))
    });
    if let Some(Mapping {
        offset,
        size,
        event,
        ..
    }) = mapping.flatten()
    {
        if event.is_none_or(|event| event.has_ended()) {
            // SAFETY: the map has been made, and lasts until the call below.
            unsafe {
                written(
                    memory,
                    Layout::at(offset),
                    host,
                    Layout::at(0),
                    [size, 1, 1],
                )
            };
        } else {
            process::with(|process| process.lose_handle(memory));
        }
    }
    // SAFETY: the program's own call is passed on.
    unsafe { next::unmap(queue, memory, host, waits, wait_list, event) }
}
