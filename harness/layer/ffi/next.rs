//! The loader's dispatch table: a function for each call that goes on towards the driver.

#![expect(clippy::too_many_arguments, reason = "the signatures are OpenCL's")]

use std::ffi::{c_char, c_void};
use std::sync::atomic::{AtomicPtr, Ordering};

/// Any of OpenCL's objects, or 0 for none.
pub type Handle = usize;
pub type Status = i32;
/// A pointer that the layer only passes on.
pub type Opaque = *mut c_void;
/// An origin or a region.
pub type Triple = *const [usize; 3];
pub type EventCallback = unsafe extern "system" fn(Handle, Status, Opaque);

pub const SUCCESS: Status = 0;
/// The entries of OpenCL 3.0's table.
pub const ENTRIES: usize = 149;

/// The table of the loader that came last. A process can hold two, as when a Python wheel brings
/// its own, and either will do: both find the driver through the handle.
pub static TABLE: AtomicPtr<usize> = AtomicPtr::new(std::ptr::null_mut());

macro_rules! calls {
    ($($index:literal $name:ident($($argument:ident: $kind:ty),*) -> $result:ty;)*) => {
        /// The layer's own functions. The loader passes the other calls on by itself.
        #[derive(Default)]
        pub struct Hooks {
            $(pub $name: Option<unsafe extern "system" fn($($kind),*) -> $result>,)*
        }

        impl Hooks {
            pub fn table(&self) -> [usize; ENTRIES] {
                let mut table = [0; ENTRIES];
                $(table[$index] = self.$name.map_or(0, |hook| hook as usize);)*
                table
            }
        }

        $(pub unsafe fn $name($($argument: $kind),*) -> $result {
            type Function = unsafe extern "system" fn($($kind),*) -> $result;
            // SAFETY: the loader gave its table before any call, and this entry has this type.
            unsafe {
                let entry = TABLE.load(Ordering::Acquire).add($index);
                entry.cast::<Function>().read()($($argument),*)
            }
        })*
    };
}

// Each with its position in `cl_icd_dispatch`.
calls! {
    0 get_platform_ids(room: u32, platforms: *mut Handle, count: *mut u32) -> Status;
    2 get_device_ids(
        platform: Handle, kind: u64, room: u32, devices: *mut Handle, count: *mut u32
    ) -> Status;
    3 get_device_info(
        object: Handle, name: u32, room: usize, value: Opaque, size: *mut usize
    ) -> Status;
    4 create_context(
        properties: *const usize, count: u32, devices: *const Handle, notify: Opaque, user: Opaque,
        status: *mut Status
    ) -> Handle;
    5 create_context_from_type(
        properties: *const usize, kind: u64, notify: Opaque, user: Opaque, status: *mut Status
    ) -> Handle;
    12 get_queue_info(
        object: Handle, name: u32, room: usize, value: Opaque, size: *mut usize
    ) -> Status;
    14 create_buffer(
        context: Handle, flags: u64, size: usize, host: *mut u8, status: *mut Status
    ) -> Handle;
    15 create_image_2d(
        context: Handle, flags: u64, format: Opaque, width: usize, height: usize, row_pitch: usize,
        host: *mut u8, status: *mut Status
    ) -> Handle;
    16 create_image_3d(
        context: Handle, flags: u64, format: Opaque, width: usize, height: usize, depth: usize,
        row_pitch: usize, slice_pitch: usize, host: *mut u8, status: *mut Status
    ) -> Handle;
    17 retain_memory(memory: Handle) -> Status;
    18 release_memory(memory: Handle) -> Status;
    20 get_memory_info(
        object: Handle, name: u32, room: usize, value: Opaque, size: *mut usize
    ) -> Status;
    21 get_image_info(
        object: Handle, name: u32, room: usize, value: Opaque, size: *mut usize
    ) -> Status;
    22 create_sampler(
        context: Handle, normalized: u32, addressing: u32, filter: u32, status: *mut Status
    ) -> Handle;
    25 get_sampler_info(
        object: Handle, name: u32, room: usize, value: Opaque, size: *mut usize
    ) -> Status;
    26 create_program_with_source(
        context: Handle, count: u32, strings: *const *const c_char, lengths: *const usize,
        status: *mut Status
    ) -> Handle;
    27 create_program_with_binary(
        context: Handle, count: u32, devices: *const Handle, lengths: *const usize,
        binaries: *const *const u8, statuses: *mut Status, status: *mut Status
    ) -> Handle;
    30 build_program(
        program: Handle, count: u32, devices: *const Handle, options: *const c_char, notify: Opaque,
        user: Opaque
    ) -> Status;
    32 get_program_info(
        object: Handle, name: u32, room: usize, value: Opaque, size: *mut usize
    ) -> Status;
    34 create_kernel(program: Handle, name: *const c_char, status: *mut Status) -> Handle;
    35 create_kernels_in_program(
        program: Handle, room: u32, kernels: *mut Handle, count: *mut u32
    ) -> Status;
    38 set_kernel_arg(kernel: Handle, index: u32, size: usize, value: *const u8) -> Status;
    39 get_kernel_info(
        object: Handle, name: u32, room: usize, value: Opaque, size: *mut usize
    ) -> Status;
    41 wait_for_events(count: u32, events: *const Handle) -> Status;
    42 get_event_info(
        object: Handle, name: u32, room: usize, value: Opaque, size: *mut usize
    ) -> Status;
    43 retain_event(event: Handle) -> Status;
    44 release_event(event: Handle) -> Status;
    47 finish(queue: Handle) -> Status;
    48 read_buffer(
        queue: Handle, buffer: Handle, blocking: u32, offset: usize, size: usize, host: *mut u8,
        waits: u32, wait_list: *const Handle, event: *mut Handle
    ) -> Status;
    49 write_buffer(
        queue: Handle, buffer: Handle, blocking: u32, offset: usize, size: usize, host: *const u8,
        waits: u32, wait_list: *const Handle, event: *mut Handle
    ) -> Status;
    50 copy_buffer(
        queue: Handle, from: Handle, to: Handle, from_offset: usize, to_offset: usize, size: usize,
        waits: u32, wait_list: *const Handle, event: *mut Handle
    ) -> Status;
    51 read_image(
        queue: Handle, image: Handle, blocking: u32, origin: Triple, region: Triple,
        row_pitch: usize, slice_pitch: usize, host: *mut u8, waits: u32, wait_list: *const Handle,
        event: *mut Handle
    ) -> Status;
    52 write_image(
        queue: Handle, image: Handle, blocking: u32, origin: Triple, region: Triple,
        row_pitch: usize, slice_pitch: usize, host: *const u8, waits: u32, wait_list: *const Handle,
        event: *mut Handle
    ) -> Status;
    53 copy_image(
        queue: Handle, from: Handle, to: Handle, from_origin: Triple, to_origin: Triple,
        region: Triple, waits: u32, wait_list: *const Handle, event: *mut Handle
    ) -> Status;
    54 copy_image_to_buffer(
        queue: Handle, from: Handle, to: Handle, origin: Triple, region: Triple, offset: usize,
        waits: u32, wait_list: *const Handle, event: *mut Handle
    ) -> Status;
    55 copy_buffer_to_image(
        queue: Handle, from: Handle, to: Handle, offset: usize, origin: Triple, region: Triple,
        waits: u32, wait_list: *const Handle, event: *mut Handle
    ) -> Status;
    56 map_buffer(
        queue: Handle, buffer: Handle, blocking: u32, flags: u64, offset: usize, size: usize,
        waits: u32, wait_list: *const Handle, event: *mut Handle, status: *mut Status
    ) -> *mut u8;
    57 map_image(
        queue: Handle, image: Handle, blocking: u32, flags: u64, origin: Triple, region: Triple,
        row_pitch: *mut usize, slice_pitch: *mut usize, waits: u32, wait_list: *const Handle,
        event: *mut Handle, status: *mut Status
    ) -> *mut u8;
    58 unmap(
        queue: Handle, memory: Handle, host: *mut u8, waits: u32, wait_list: *const Handle,
        event: *mut Handle
    ) -> Status;
    59 launch(
        queue: Handle, kernel: Handle, axes: u32, offset: *const usize, global: *const usize,
        local: *const usize, waits: u32, wait_list: *const Handle, event: *mut Handle
    ) -> Status;
    60 launch_task(
        queue: Handle, kernel: Handle, waits: u32, wait_list: *const Handle, event: *mut Handle
    ) -> Status;
    61 launch_native(
        queue: Handle, function: Opaque, arguments: Opaque, size: usize, count: u32,
        memories: *const Handle, places: Opaque, waits: u32, wait_list: *const Handle,
        event: *mut Handle
    ) -> Status;
    72 acquire_gl_objects(
        queue: Handle, count: u32, memories: *const Handle, waits: u32, wait_list: *const Handle,
        event: *mut Handle
    ) -> Status;
    81 set_event_callback(
        event: Handle, state: Status, notify: EventCallback, user: Opaque
    ) -> Status;
    82 create_sub_buffer(
        buffer: Handle, flags: u64, kind: u32, region: *const [usize; 2], status: *mut Status
    ) -> Handle;
    84 create_user_event(context: Handle, status: *mut Status) -> Handle;
    85 set_user_event_status(event: Handle, state: Status) -> Status;
    86 read_rectangle(
        queue: Handle, buffer: Handle, blocking: u32, origin: Triple, host_origin: Triple,
        region: Triple, row_pitch: usize, slice_pitch: usize, host_row_pitch: usize,
        host_slice_pitch: usize, host: *mut u8, waits: u32, wait_list: *const Handle,
        event: *mut Handle
    ) -> Status;
    87 write_rectangle(
        queue: Handle, buffer: Handle, blocking: u32, origin: Triple, host_origin: Triple,
        region: Triple, row_pitch: usize, slice_pitch: usize, host_row_pitch: usize,
        host_slice_pitch: usize, host: *const u8, waits: u32, wait_list: *const Handle,
        event: *mut Handle
    ) -> Status;
    88 copy_rectangle(
        queue: Handle, from: Handle, to: Handle, from_origin: Triple, to_origin: Triple,
        region: Triple, from_row_pitch: usize, from_slice_pitch: usize, to_row_pitch: usize,
        to_slice_pitch: usize, waits: u32, wait_list: *const Handle, event: *mut Handle
    ) -> Status;
    96 create_image(
        context: Handle, flags: u64, format: Opaque, description: Opaque, host: *mut u8,
        status: *mut Status
    ) -> Handle;
    97 create_program_with_built_in_kernels(
        context: Handle, count: u32, devices: *const Handle, names: *const c_char,
        status: *mut Status
    ) -> Handle;
    98 compile_program(
        program: Handle, count: u32, devices: *const Handle, options: *const c_char,
        header_count: u32, headers: *const Handle, names: *const *const c_char, notify: Opaque,
        user: Opaque
    ) -> Status;
    99 link_program(
        context: Handle, count: u32, devices: *const Handle, options: *const c_char,
        input_count: u32, inputs: *const Handle, notify: Opaque, user: Opaque, status: *mut Status
    ) -> Handle;
    102 fill_buffer(
        queue: Handle, buffer: Handle, pattern: *const u8, pattern_size: usize, offset: usize,
        size: usize, waits: u32, wait_list: *const Handle, event: *mut Handle
    ) -> Status;
    103 fill_image(
        queue: Handle, image: Handle, colour: Opaque, origin: Triple, region: Triple, waits: u32,
        wait_list: *const Handle, event: *mut Handle
    ) -> Status;
    107 get_extension_function(platform: Handle, name: *const c_char) -> Opaque;
    133 create_sampler_with_properties(
        context: Handle, properties: Opaque, status: *mut Status
    ) -> Handle;
    134 set_kernel_arg_svm(kernel: Handle, index: u32, pointer: Opaque) -> Status;
    135 set_kernel_exec_info(kernel: Handle, name: u32, size: usize, value: Opaque) -> Status;
    137 clone_kernel(kernel: Handle, status: *mut Status) -> Handle;
    138 create_program_with_il(
        context: Handle, code: Opaque, size: usize, status: *mut Status
    ) -> Handle;
    146 create_buffer_with_properties(
        context: Handle, properties: Opaque, flags: u64, size: usize, host: *mut u8,
        status: *mut Status
    ) -> Handle;
    147 create_image_with_properties(
        context: Handle, properties: Opaque, flags: u64, format: Opaque, description: Opaque,
        host: *mut u8, status: *mut Status
    ) -> Handle;
}
