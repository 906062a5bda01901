//! Kernels and their arguments.

use std::ffi::c_char;
use std::fmt;

use super::next::{self, Handle, Hooks, SUCCESS, Status};
use super::query::{array, text, value};
use crate::memory::Memory;
use crate::process::{self, Process};

const KERNEL_NAME: u32 = 0x1190;
const KERNEL_ARGUMENTS: u32 = 0x1191;

#[derive(Clone)]
pub struct Kernel {
    pub program: Handle,
    pub name: String,
    pub arguments: Vec<Argument>,
    /// Whether it was given pointers to shared virtual memory other than as arguments.
    pub reaches_svm: bool,
}

#[derive(Clone)]
pub enum Argument {
    /// Or set through an extension, which the loader does not pass to layers.
    Unset,
    Svm,
    Memory(Memory),
    Sampler([u32; 3]),
    Bytes(Vec<u8>),
    /// A size with no value: local memory, or a null pointer.
    Size(usize),
}

/// As the journal has it.
impl fmt::Debug for Argument {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Unset | Self::Svm => write!(formatter, "null"),
            Self::Memory(Memory {
                buffer,
                offset,
                size,
                ..
            }) => write!(formatter, "{{\"memory\":[{buffer},{offset},{size}]}}"),
            Self::Sampler(properties) => write!(formatter, "{{\"sampler\":{properties:?}}}"),
            Self::Bytes(bytes) => write!(formatter, "{{\"bytes\":{bytes:?}}}"),
            Self::Size(size) => write!(formatter, "{{\"size\":{size}}}"),
        }
    }
}

impl Process {
    pub fn set_argument(&mut self, kernel: Handle, index: u32, argument: Argument) {
        let kernel = self.kernels.get_mut(&kernel);
        if let Some(slot) = kernel.and_then(|kernel| kernel.arguments.get_mut(index as usize)) {
            *slot = argument;
        }
    }

    fn argument(&self, bytes: &[u8]) -> Argument {
        let handle = bytes.try_into().map_or(0, Handle::from_ne_bytes);
        if let Some(memory) = self.memory(handle) {
            Argument::Memory(memory)
        } else if let Some(&properties) = self.samplers.get(&handle) {
            Argument::Sampler(properties)
        } else {
            Argument::Bytes(bytes.to_vec())
        }
    }
}

pub fn install(hooks: &mut Hooks) {
    hooks.create_kernel = Some(create_kernel);
    hooks.create_kernels_in_program = Some(create_kernels_in_program);
    hooks.clone_kernel = Some(clone_kernel);
    hooks.set_kernel_arg = Some(set_kernel_arg);
}

unsafe extern "system" fn create_kernel(
    program: Handle,
    name: *const c_char,
    status: *mut Status,
) -> Handle {
    // SAFETY: the program's own call is passed on.
    let kernel = unsafe { next::create_kernel(program, name, status) };
    if kernel != 0 {
        created(program, kernel);
    }
    kernel
}

unsafe extern "system" fn create_kernels_in_program(
    program: Handle,
    room: u32,
    kernels: *mut Handle,
    count: *mut u32,
) -> Status {
    let mut own_count = 0;
    let count = if count.is_null() && !kernels.is_null() {
        &raw mut own_count
    } else {
        count
    };
    // SAFETY: the program's own call is passed on.
    let status = unsafe { next::create_kernels_in_program(program, room, kernels, count) };
    if status == SUCCESS && !kernels.is_null() {
        // SAFETY: the driver has stored that many kernels.
        for &kernel in unsafe { array(kernels, room.min(*count) as usize) } {
            created(program, kernel);
        }
    }
    status
}

fn created(program: Handle, handle: Handle) {
    // SAFETY: the kernel was just made, and the queries have these types.
    let (name, count) = unsafe {
        (
            text(next::get_kernel_info, handle, KERNEL_NAME),
            value::<u32>(next::get_kernel_info, handle, KERNEL_ARGUMENTS),
        )
    };
    let arguments = vec![Argument::Unset; count.unwrap_or(0) as usize];
    let kernel = Kernel {
        program,
        name,
        arguments,
        reaches_svm: false,
    };
    process::with(|process| process.kernels.insert(handle, kernel));
}

unsafe extern "system" fn clone_kernel(kernel: Handle, status: *mut Status) -> Handle {
    // SAFETY: the program's own call is passed on.
    let clone = unsafe { next::clone_kernel(kernel, status) };
    process::with(|process| {
        let original = process.kernels.get(&kernel)?.clone();
        process.kernels.insert(clone, original)
    });
    clone
}

unsafe extern "system" fn set_kernel_arg(
    kernel: Handle,
    index: u32,
    size: usize,
    value: *const u8,
) -> Status {
    // SAFETY: the program's own call is passed on.
    let status = unsafe { next::set_kernel_arg(kernel, index, size, value) };
    if status == SUCCESS {
        process::with(|process| {
            let argument = if value.is_null() {
                Argument::Size(size)
            } else {
                // SAFETY: the driver took that many bytes.
                process.argument(unsafe { array(value, size) })
            };
            process.set_argument(kernel, index, argument);
        });
    }
    status
}
