//! The calls whose effects the journal cannot hold. Each goes through, and is named as a gap.

use std::ffi::c_char;

use super::kernels::Argument;
use super::next::{self, Handle, Hooks, Opaque, SUCCESS, Status};
use super::query::{array, string};
use crate::process;

/// The two settings of a kernel that let it reach shared virtual memory.
const SVM_SETTINGS: [u32; 2] = [0x11B6, 0x11B7];

pub fn install(hooks: &mut Hooks) {
    hooks.set_kernel_arg_svm = Some(set_kernel_arg_svm);
    hooks.set_kernel_exec_info = Some(set_kernel_exec_info);
    hooks.launch_native = Some(launch_native);
    hooks.acquire_gl_objects = Some(acquire_gl_objects);
    hooks.get_extension_function = Some(get_extension_function);
    hooks.create_program_with_il = Some(create_program_with_il);
    hooks.create_program_with_built_in_kernels = Some(create_program_with_built_in_kernels);
}

unsafe extern "system" fn set_kernel_arg_svm(
    kernel: Handle,
    index: u32,
    pointer: Opaque,
) -> Status {
    // SAFETY: the program's own call is passed on.
    let status = unsafe { next::set_kernel_arg_svm(kernel, index, pointer) };
    if status == SUCCESS {
        process::with(|process| process.set_argument(kernel, index, Argument::Svm));
    }
    status
}

unsafe extern "system" fn set_kernel_exec_info(
    kernel: Handle,
    name: u32,
    size: usize,
    value: Opaque,
) -> Status {
    // SAFETY: the program's own call is passed on.
    let status = unsafe { next::set_kernel_exec_info(kernel, name, size, value) };
    if status == SUCCESS && SVM_SETTINGS.contains(&name) {
        process::with(|process| {
            if let Some(kernel) = process.kernels.get_mut(&kernel) {
                kernel.reaches_svm = true;
            }
        });
    }
    status
}

unsafe extern "system" fn launch_native(
    queue: Handle,
    function: Opaque,
    arguments: Opaque,
    size: usize,
    count: u32,
    memories: *const Handle,
    places: Opaque,
    waits: u32,
    wait_list: *const Handle,
    event: *mut Handle,
) -> Status {
    // SAFETY: the program's own call is passed on.
    let status = unsafe {
        next::launch_native(
            queue, function, arguments, size, count, memories, places, waits, wait_list, event,
        )
    };
    if status == SUCCESS {
        // SAFETY: the driver took this array.
        changed_by("a native kernel was launched", unsafe {
            array(memories, count as usize)
        });
    }
    status
}

unsafe extern "system" fn acquire_gl_objects(
    queue: Handle,
    count: u32,
    memories: *const Handle,
    waits: u32,
    wait_list: *const Handle,
    event: *mut Handle,
) -> Status {
    // SAFETY: the program's own call is passed on.
    let status =
        unsafe { next::acquire_gl_objects(queue, count, memories, waits, wait_list, event) };
    if status == SUCCESS {
        changed_by("memory is shared with OpenGL", &[]);
    }
    status
}

unsafe extern "system" fn get_extension_function(platform: Handle, name: *const c_char) -> Opaque {
    // SAFETY: the program's own call is passed on.
    let function = unsafe { next::get_extension_function(platform, name) };
    // SAFETY: the name is null or a C string.
    if !function.is_null() && unsafe { string(name) } == "clEnqueueCommandBufferKHR" {
        changed_by(
            "the program asked for command buffers, whose launches no layer sees",
            &[],
        );
    }
    function
}

fn changed_by(what: &str, memories: &[Handle]) {
    process::with(|process| {
        process.gap(what);
        for &memory in memories {
            process.lose_handle(memory);
        }
    });
}

unsafe extern "system" fn create_program_with_il(
    context: Handle,
    code: Opaque,
    size: usize,
    status: *mut Status,
) -> Handle {
    // SAFETY: the program's own call is passed on.
    let program = unsafe { next::create_program_with_il(context, code, size, status) };
    without_source(program)
}

unsafe extern "system" fn create_program_with_built_in_kernels(
    context: Handle,
    count: u32,
    devices: *const Handle,
    names: *const c_char,
    status: *mut Status,
) -> Handle {
    // SAFETY: the program's own call is passed on.
    let program = unsafe {
        next::create_program_with_built_in_kernels(context, count, devices, names, status)
    };
    without_source(program)
}

/// The handle may be that of an earlier program, whose source must not be taken for this one's.
fn without_source(program: Handle) -> Handle {
    process::with(|process| process.programs.remove(&program));
    program
}
