//! Reads, writes, copies and fills of buffers.

use std::borrow::Cow;

use super::events::{Completion, expect_read, is_being_read_into};
use super::next::{self, Handle, Hooks, SUCCESS, Status, Triple};
use super::query::array;
use crate::memory::{Layout, Region};
use crate::process;

pub fn install(hooks: &mut Hooks) {
    hooks.read_buffer = Some(read_buffer);
    hooks.read_rectangle = Some(read_rectangle);
    hooks.write_buffer = Some(write_buffer);
    hooks.write_rectangle = Some(write_rectangle);
    hooks.copy_buffer = Some(copy_buffer);
    hooks.copy_rectangle = Some(copy_rectangle);
    hooks.fill_buffer = Some(fill_buffer);
}

unsafe extern "system" fn read_buffer(
    queue: Handle,
    buffer: Handle,
    blocking: u32,
    offset: usize,
    size: usize,
    host: *mut u8,
    waits: u32,
    wait_list: *const Handle,
    event: *mut Handle,
) -> Status {
    let mut completion = Completion::new(blocking, event);
    let event = completion.slot();
    // SAFETY: the program's own call is passed on.
    let status = unsafe {
        next::read_buffer(
            queue, buffer, blocking, offset, size, host, waits, wait_list, event,
        )
    };
    if status == SUCCESS {
        process::with(|process| process.read(buffer, Layout::at(offset), [size, 1, 1]));
        // SAFETY: the call succeeded.
        let completion = unsafe { completion.event() };
        expect_read(completion, host as usize..host as usize + size);
    }
    status
}

unsafe extern "system" fn read_rectangle(
    queue: Handle,
    buffer: Handle,
    blocking: u32,
    origin: Triple,
    host_origin: Triple,
    region: Triple,
    row_pitch: usize,
    slice_pitch: usize,
    host_row_pitch: usize,
    host_slice_pitch: usize,
    host: *mut u8,
    waits: u32,
    wait_list: *const Handle,
    event: *mut Handle,
) -> Status {
    let mut completion = Completion::new(blocking, event);
    let event = completion.slot();
    // SAFETY: the program's own call is passed on.
    let status = unsafe {
        next::read_rectangle(
            queue,
            buffer,
            blocking,
            origin,
            host_origin,
            region,
            row_pitch,
            slice_pitch,
            host_row_pitch,
            host_slice_pitch,
            host,
            waits,
            wait_list,
            event,
        )
    };
    if status == SUCCESS {
        // SAFETY: the driver took these pointers.
        let (origin, host_origin, region, completion) =
            unsafe { (*origin, *host_origin, *region, completion.event()) };
        let from = Layout::of(origin, region, row_pitch, slice_pitch);
        let to = Layout::of(host_origin, region, host_row_pitch, host_slice_pitch);
        process::with(|process| process.read(buffer, from, region));
        expect_read(
            completion,
            host as usize + to.offset..host as usize + to.end(region),
        );
    }
    status
}

unsafe extern "system" fn write_buffer(
    queue: Handle,
    buffer: Handle,
    blocking: u32,
    offset: usize,
    size: usize,
    host: *const u8,
    waits: u32,
    wait_list: *const Handle,
    event: *mut Handle,
) -> Status {
    // SAFETY: the program's own call is passed on.
    let status = unsafe {
        next::write_buffer(
            queue, buffer, blocking, offset, size, host, waits, wait_list, event,
        )
    };
    if status == SUCCESS {
        // SAFETY: the driver took this block.
        unsafe {
            written(
                buffer,
                Layout::at(offset),
                host,
                Layout::at(0),
                [size, 1, 1],
            )
        };
    }
    status
}

unsafe extern "system" fn write_rectangle(
    queue: Handle,
    buffer: Handle,
    blocking: u32,
    origin: Triple,
    host_origin: Triple,
    region: Triple,
    row_pitch: usize,
    slice_pitch: usize,
    host_row_pitch: usize,
    host_slice_pitch: usize,
    host: *const u8,
    waits: u32,
    wait_list: *const Handle,
    event: *mut Handle,
) -> Status {
    // SAFETY: the program's own call is passed on.
    let status = unsafe {
        next::write_rectangle(
            queue,
            buffer,
            blocking,
            origin,
            host_origin,
            region,
            row_pitch,
            slice_pitch,
            host_row_pitch,
            host_slice_pitch,
            host,
            waits,
            wait_list,
            event,
        )
    };
    if status == SUCCESS {
        // SAFETY: the driver took these pointers, and the block that they describe.
        unsafe {
            let to = Layout::of(*origin, *region, row_pitch, slice_pitch);
            let from = Layout::of(*host_origin, *region, host_row_pitch, host_slice_pitch);
            written(buffer, to, host, from, *region);
        }
    }
    status
}

/// Records that a block of the program's memory, which must be readable, goes into a buffer.
pub unsafe fn written(buffer: Handle, to: Layout, host: *const u8, from: Layout, region: Region) {
    if is_being_read_into(host as usize + from.offset..host as usize + from.end(region)) {
        process::with(|process| process.lose_handle(buffer));
        return;
    }
    // SAFETY: each row lies within the block.
    let row = |offset| unsafe { array(host.add(offset), region[0]) };
    let bytes: Cow<'_, [u8]> = match region {
        [_, 1, 1] => row(from.offset).into(),
        _ => from.rows(region).flat_map(row).copied().collect(),
    };
    process::with(|process| process.write(buffer, to, region, &bytes));
}

unsafe extern "system" fn copy_buffer(
    queue: Handle,
    from: Handle,
    to: Handle,
    from_offset: usize,
    to_offset: usize,
    size: usize,
    waits: u32,
    wait_list: *const Handle,
    event: *mut Handle,
) -> Status {
    // SAFETY: the program's own call is passed on.
    let status = unsafe {
        next::copy_buffer(
            queue,
            from,
            to,
            from_offset,
            to_offset,
            size,
            waits,
            wait_list,
            event,
        )
    };
    if status == SUCCESS {
        let (from, to) = ((from, Layout::at(from_offset)), (to, Layout::at(to_offset)));
        process::with(|process| process.copy(from, to, [size, 1, 1]));
    }
    status
}

unsafe extern "system" fn copy_rectangle(
    queue: Handle,
    from: Handle,
    to: Handle,
    from_origin: Triple,
    to_origin: Triple,
    region: Triple,
    from_row_pitch: usize,
    from_slice_pitch: usize,
    to_row_pitch: usize,
    to_slice_pitch: usize,
    waits: u32,
    wait_list: *const Handle,
    event: *mut Handle,
) -> Status {
    // SAFETY: the program's own call is passed on.
    let status = unsafe {
        next::copy_rectangle(
            queue,
            from,
            to,
            from_origin,
            to_origin,
            region,
            from_row_pitch,
            from_slice_pitch,
            to_row_pitch,
            to_slice_pitch,
            waits,
            wait_list,
            event,
        )
    };
    if status == SUCCESS {
        // SAFETY: the driver took these pointers.
        let (from_origin, to_origin, region) = unsafe { (*from_origin, *to_origin, *region) };
        let source = Layout::of(from_origin, region, from_row_pitch, from_slice_pitch);
        let target = Layout::of(to_origin, region, to_row_pitch, to_slice_pitch);
        process::with(|process| process.copy((from, source), (to, target), region));
    }
    status
}

unsafe extern "system" fn fill_buffer(
    queue: Handle,
    buffer: Handle,
    pattern: *const u8,
    pattern_size: usize,
    offset: usize,
    size: usize,
    waits: u32,
    wait_list: *const Handle,
    event: *mut Handle,
) -> Status {
    // SAFETY: the program's own call is passed on.
    let status = unsafe {
        next::fill_buffer(
            queue,
            buffer,
            pattern,
            pattern_size,
            offset,
            size,
            waits,
            wait_list,
            event,
        )
    };
    if status == SUCCESS {
        // SAFETY: the driver took the pattern.
        let pattern = unsafe { array(pattern, pattern_size) };
        process::with(|process| process.fill(buffer, offset, size, pattern));
    }
    status
}
