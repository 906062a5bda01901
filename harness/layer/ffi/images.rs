//! Images and samplers. Whatever the host puts in an image loses it, so only the driver converts pixels.

use super::buffers::USE_HOST_POINTER;
use super::events::{Completion, expect_read};
use super::next::{self, Handle, Hooks, Opaque, SUCCESS, Status, Triple};
use super::query::value;
use crate::memory::{Image, Layout};
use crate::process;

const MEMORY_TYPE: u32 = 0x1100;
const MEMORY_PARENT: u32 = 0x1107;
const IMAGE_FORMAT: u32 = 0x1110;
const IMAGE_PIXEL_BYTES: u32 = 0x1111;
const IMAGE_WIDTH: u32 = 0x1114;
const IMAGE_HEIGHT: u32 = 0x1115;
const IMAGE_DEPTH: u32 = 0x1116;
const IMAGE_ARRAY_SIZE: u32 = 0x1117;
const ARRAY_OF_2D: u32 = 0x10F3;
const ARRAY_OF_1D: u32 = 0x10F5;
/// Whether its coordinates are normalised, its addressing mode and its filter.
const SAMPLER_PROPERTIES: [u32; 3] = [0x1152, 0x1153, 0x1154];

pub fn install(hooks: &mut Hooks) {
    hooks.create_image = Some(create_image);
    hooks.create_image_with_properties = Some(create_image_with_properties);
    hooks.create_image_2d = Some(create_image_2d);
    hooks.create_image_3d = Some(create_image_3d);
    hooks.read_image = Some(read_image);
    hooks.write_image = Some(write_image);
    hooks.fill_image = Some(fill_image);
    hooks.copy_image = Some(copy_image);
    hooks.copy_image_to_buffer = Some(copy_image_to_buffer);
    hooks.copy_buffer_to_image = Some(copy_buffer_to_image);
    hooks.create_sampler = Some(create_sampler);
    hooks.create_sampler_with_properties = Some(create_sampler_with_properties);
}

unsafe extern "system" fn create_image(
    context: Handle,
    flags: u64,
    format: Opaque,
    description: Opaque,
    host: *mut u8,
    status: *mut Status,
) -> Handle {
    // SAFETY: the program's own call is passed on.
    let image = unsafe { next::create_image(context, flags, format, description, host, status) };
    created(image, flags, host)
}

unsafe extern "system" fn create_image_with_properties(
    context: Handle,
    properties: Opaque,
    flags: u64,
    format: Opaque,
    description: Opaque,
    host: *mut u8,
    status: *mut Status,
) -> Handle {
    // SAFETY: the program's own call is passed on.
    let image = unsafe {
        next::create_image_with_properties(
            context,
            properties,
            flags,
            format,
            description,
            host,
            status,
        )
    };
    created(image, flags, host)
}

unsafe extern "system" fn create_image_2d(
    context: Handle,
    flags: u64,
    format: Opaque,
    width: usize,
    height: usize,
    row_pitch: usize,
    host: *mut u8,
    status: *mut Status,
) -> Handle {
    // SAFETY: the program's own call is passed on.
    let image = unsafe {
        next::create_image_2d(
            context, flags, format, width, height, row_pitch, host, status,
        )
    };
    created(image, flags, host)
}

unsafe extern "system" fn create_image_3d(
    context: Handle,
    flags: u64,
    format: Opaque,
    width: usize,
    height: usize,
    depth: usize,
    row_pitch: usize,
    slice_pitch: usize,
    host: *mut u8,
    status: *mut Status,
) -> Handle {
    // SAFETY: the program's own call is passed on.
    let image = unsafe {
        next::create_image_3d(
            context,
            flags,
            format,
            width,
            height,
            depth,
            row_pitch,
            slice_pitch,
            host,
            status,
        )
    };
    created(image, flags, host)
}

fn created(handle: Handle, flags: u64, host: *mut u8) -> Handle {
    if let Some(image) = describe(handle) {
        let size = image.pixel_bytes * image.extent.iter().product::<usize>();
        process::with(|process| {
            let memory = process.create(handle, size, Some(image));
            if !host.is_null() {
                process.lose(memory);
            }
            if flags & USE_HOST_POINTER != 0 {
                process.share_with_host(memory, host as usize);
            }
        });
    }
    handle
}

/// `None` for an image that shares its memory with another object, which the journal cannot say.
fn describe(image: Handle) -> Option<Image> {
    if image == 0 {
        return None;
    }
    // SAFETY: the image was just made, and each query has the type that it is read as.
    unsafe {
        if value::<Handle>(next::get_memory_info, image, MEMORY_PARENT).unwrap_or(0) != 0 {
            return None;
        }
        let size = |name| value::<usize>(next::get_image_info, image, name).map(|size| size.max(1));
        let kind = value(next::get_memory_info, image, MEMORY_TYPE)?;
        let [order, channel] = value::<[u32; 2]>(next::get_image_info, image, IMAGE_FORMAT)?;
        let (rows, slices) = match kind {
            ARRAY_OF_1D => (IMAGE_ARRAY_SIZE, IMAGE_DEPTH),
            ARRAY_OF_2D => (IMAGE_HEIGHT, IMAGE_ARRAY_SIZE),
            _ => (IMAGE_HEIGHT, IMAGE_DEPTH),
        };
        Some(Image {
            format: [kind, order, channel],
            pixel_bytes: size(IMAGE_PIXEL_BYTES)?,
            extent: [size(IMAGE_WIDTH)?, size(rows)?, size(slices)?],
        })
    }
}

unsafe extern "system" fn read_image(
    queue: Handle,
    image: Handle,
    blocking: u32,
    origin: Triple,
    region: Triple,
    row_pitch: usize,
    slice_pitch: usize,
    host: *mut u8,
    waits: u32,
    wait_list: *const Handle,
    event: *mut Handle,
) -> Status {
    let mut completion = Completion::new(blocking, event);
    let event = completion.slot();
    // SAFETY: the program's own call is passed on.
    let status = unsafe {
        next::read_image(
            queue,
            image,
            blocking,
            origin,
            region,
            row_pitch,
            slice_pitch,
            host,
            waits,
            wait_list,
            event,
        )
    };
    if status == SUCCESS {
        // SAFETY: the driver took these pointers.
        let (origin, region, completion) = unsafe { (*origin, *region, completion.event()) };
        let pixel_bytes = process::with(|process| {
            process.read_image(image, origin, region);
            Some(process.memory(image)?.image?.pixel_bytes)
        });
        let bytes = [
            region[0] * pixel_bytes.flatten().unwrap_or(0),
            region[1],
            region[2],
        ];
        let end = Layout::of([0; 3], bytes, row_pitch, slice_pitch).end(bytes);
        expect_read(completion, host as usize..host as usize + end);
    }
    status
}

unsafe extern "system" fn write_image(
    queue: Handle,
    image: Handle,
    blocking: u32,
    origin: Triple,
    region: Triple,
    row_pitch: usize,
    slice_pitch: usize,
    host: *const u8,
    waits: u32,
    wait_list: *const Handle,
    event: *mut Handle,
) -> Status {
    // SAFETY: the program's own call is passed on.
    let status = unsafe {
        next::write_image(
            queue,
            image,
            blocking,
            origin,
            region,
            row_pitch,
            slice_pitch,
            host,
            waits,
            wait_list,
            event,
        )
    };
    changed(image, status)
}

unsafe extern "system" fn fill_image(
    queue: Handle,
    image: Handle,
    colour: Opaque,
    origin: Triple,
    region: Triple,
    waits: u32,
    wait_list: *const Handle,
    event: *mut Handle,
) -> Status {
    // SAFETY: the program's own call is passed on.
    let status = unsafe {
        next::fill_image(
            queue, image, colour, origin, region, waits, wait_list, event,
        )
    };
    changed(image, status)
}

unsafe extern "system" fn copy_image(
    queue: Handle,
    from: Handle,
    to: Handle,
    from_origin: Triple,
    to_origin: Triple,
    region: Triple,
    waits: u32,
    wait_list: *const Handle,
    event: *mut Handle,
) -> Status {
    // SAFETY: the program's own call is passed on.
    let status = unsafe {
        next::copy_image(
            queue,
            from,
            to,
            from_origin,
            to_origin,
            region,
            waits,
            wait_list,
            event,
        )
    };
    // SAFETY: the status is that of a call on these pointers.
    unsafe { copied(from, from_origin, region, status) };
    changed(to, status)
}

unsafe extern "system" fn copy_image_to_buffer(
    queue: Handle,
    from: Handle,
    to: Handle,
    origin: Triple,
    region: Triple,
    offset: usize,
    waits: u32,
    wait_list: *const Handle,
    event: *mut Handle,
) -> Status {
    // SAFETY: the program's own call is passed on.
    let status = unsafe {
        next::copy_image_to_buffer(
            queue, from, to, origin, region, offset, waits, wait_list, event,
        )
    };
    // SAFETY: the status is that of a call on these pointers.
    unsafe { copied(from, origin, region, status) };
    changed(to, status)
}

unsafe extern "system" fn copy_buffer_to_image(
    queue: Handle,
    from: Handle,
    to: Handle,
    offset: usize,
    origin: Triple,
    region: Triple,
    waits: u32,
    wait_list: *const Handle,
    event: *mut Handle,
) -> Status {
    // SAFETY: the program's own call is passed on.
    let status = unsafe {
        next::copy_buffer_to_image(
            queue, from, to, offset, origin, region, waits, wait_list, event,
        )
    };
    // Losing the source makes its contents a result, as the way through the image is not followed.
    changed(from, status);
    changed(to, status)
}

unsafe fn copied(image: Handle, origin: Triple, region: Triple, status: Status) {
    if status == SUCCESS {
        // SAFETY: the driver took these pointers.
        let (origin, region) = unsafe { (*origin, *region) };
        process::with(|process| process.read_image(image, origin, region));
    }
}

fn changed(memory: Handle, status: Status) -> Status {
    if status == SUCCESS {
        process::with(|process| process.lose_handle(memory));
    }
    status
}

unsafe extern "system" fn create_sampler(
    context: Handle,
    normalized: u32,
    addressing: u32,
    filter: u32,
    status: *mut Status,
) -> Handle {
    // SAFETY: the program's own call is passed on.
    let sampler = unsafe { next::create_sampler(context, normalized, addressing, filter, status) };
    created_sampler(sampler)
}

unsafe extern "system" fn create_sampler_with_properties(
    context: Handle,
    properties: Opaque,
    status: *mut Status,
) -> Handle {
    // SAFETY: the program's own call is passed on.
    let sampler = unsafe { next::create_sampler_with_properties(context, properties, status) };
    created_sampler(sampler)
}

fn created_sampler(sampler: Handle) -> Handle {
    if sampler != 0 {
        // SAFETY: the sampler was just made, and each of these is a 32-bit number.
        let ask = |name| unsafe { value(next::get_sampler_info, sampler, name) }.unwrap_or(0);
        let properties = SAMPLER_PROPERTIES.map(ask);
        process::with(|process| process.samplers.insert(sampler, properties));
    }
    sampler
}
