//! Creating and releasing buffers.

use super::next::{self, Handle, Hooks, Opaque, Status};
use super::query::array;
use crate::memory::{Layout, Memory};
use crate::process;

pub const USE_HOST_POINTER: u64 = 1 << 3;

pub fn install(hooks: &mut Hooks) {
    hooks.create_buffer = Some(create_buffer);
    hooks.create_buffer_with_properties = Some(create_buffer_with_properties);
    hooks.create_sub_buffer = Some(create_sub_buffer);
    hooks.retain_memory = Some(retain_memory);
    hooks.release_memory = Some(release_memory);
}

unsafe extern "system" fn create_buffer(
    context: Handle,
    flags: u64,
    size: usize,
    host: *mut u8,
    status: *mut Status,
) -> Handle {
    // SAFETY: the program's own call is passed on.
    let buffer = unsafe { next::create_buffer(context, flags, size, host, status) };
    // SAFETY: the arguments are those that made the buffer.
    unsafe { created(buffer, flags, size, host) };
    buffer
}

unsafe extern "system" fn create_buffer_with_properties(
    context: Handle,
    properties: Opaque,
    flags: u64,
    size: usize,
    host: *mut u8,
    status: *mut Status,
) -> Handle {
    // SAFETY: the program's own call is passed on.
    let buffer = unsafe {
        next::create_buffer_with_properties(context, properties, flags, size, host, status)
    };
    // SAFETY: the arguments are those that made the buffer.
    unsafe { created(buffer, flags, size, host) };
    buffer
}

unsafe fn created(buffer: Handle, flags: u64, size: usize, host: *const u8) {
    if buffer == 0 {
        return;
    }
    process::with(|process| {
        let memory = process.create(buffer, size, None);
        if !host.is_null() {
            // SAFETY: the driver took the pointer, so it points to the buffer's first contents.
            let bytes = unsafe { array(host, size) };
            process.write(buffer, Layout::at(0), [size, 1, 1], bytes);
        }
        if flags & USE_HOST_POINTER != 0 {
            process.share_with_host(memory, host as usize);
        }
    });
}

unsafe extern "system" fn create_sub_buffer(
    buffer: Handle,
    flags: u64,
    kind: u32,
    region: *const [usize; 2],
    status: *mut Status,
) -> Handle {
    // SAFETY: the program's own call is passed on.
    let handle = unsafe { next::create_sub_buffer(buffer, flags, kind, region, status) };
    if handle != 0 {
        // SAFETY: the driver took the pointer, and a region is the only kind of sub-buffer.
        let [offset, size] = unsafe { *region };
        process::with(|process| {
            let part = Memory {
                handle,
                offset,
                size,
                ..process.memory(buffer)?
            };
            process.memories.insert(handle, (part, 1))
        });
    }
    handle
}

unsafe extern "system" fn retain_memory(memory: Handle) -> Status {
    process::with(|process| {
        if let Some((_, references)) = process.memories.get_mut(&memory) {
            *references += 1;
        }
    });
    // SAFETY: the program's own call is passed on.
    unsafe { next::retain_memory(memory) }
}

unsafe extern "system" fn release_memory(memory: Handle) -> Status {
    // First, since another thread may be given the same handle as soon as it is free.
    process::with(|process| {
        if let Some((_, references)) = process.memories.get_mut(&memory) {
            *references -= 1;
            if *references == 0 {
                process.memories.remove(&memory);
                process.mappings.retain(|mapping| mapping.memory != memory);
            }
        }
    });
    // SAFETY: the program's own call is passed on.
    unsafe { next::release_memory(memory) }
}
