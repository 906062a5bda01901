//! The tap's calls on programs, kernels and queues. Each is called by the ICD loader with the tap's handles,
//! and with pointers as the OpenCL specification requires of the library.

use std::ffi::{CStr, CString, c_char, c_void};
use std::{ptr, slice};

use opencl_sys::{
    CL_INVALID_KERNEL_ARGS, CL_INVALID_WORK_GROUP_SIZE, CL_INVALID_WORK_ITEM_SIZE,
    CL_KERNEL_LOCAL_MEM_SIZE, CL_OUT_OF_RESOURCES,
};

use super::handle::{Handle, Kind, Raw, forward, store};
use super::memory::enqueued;
use super::recording::{KernelRecord, ProgramRecord};
use crate::oracle::Scalar;
use crate::trace::{Argument, Launch};

/// What a real driver may add to a kernel's own local memory, and a persona is not charged for. NVIDIA's adds up to 16.
const DRIVER_LOCAL_BYTES: u64 = 64;

type Notify = Option<unsafe extern "C" fn(Raw, *mut c_void)>;

pub unsafe extern "C" fn create(
    raw: Raw,
    count: u32,
    strings: *mut *const c_char,
    lengths: *const usize,
    status: *mut i32,
) -> Raw {
    // SAFETY: see the module's comment. Each string has its length, or ends in NUL where that is 0 or absent.
    unsafe {
        let context = Handle::of(raw);
        let part = |index: usize| match if lengths.is_null() {
            0
        } else {
            *lengths.add(index)
        } {
            0 => CStr::from_ptr(*strings.add(index)).to_bytes(),
            length => slice::from_raw_parts((*strings.add(index)).cast(), length),
        };
        let source =
            String::from_utf8_lossy(&(0..count as usize).map(part).collect::<Vec<_>>().concat())
                .replace('\0', "");
        let compiled = context.recording().toolchain.source(&source);
        store(status, 0);
        let real = forward!(
            context,
            clCreateProgramWithSource(1, &mut compiled.as_ptr().cast(), &compiled.len(), status)
        );
        if real.is_some_and(Raw::is_null) {
            return ptr::null_mut();
        }
        let mut recording = context.recording();
        recording.programs.push(ProgramRecord {
            source,
            options: String::new(),
            built: None,
        });
        context.sibling(
            Kind::Program(recording.programs.len() - 1),
            real.unwrap_or(ptr::null_mut()),
        )
    }
}

pub unsafe extern "C" fn build(
    raw: Raw,
    _: u32,
    _: *const Raw,
    options: *const c_char,
    notify: Notify,
    user: *mut c_void,
) -> i32 {
    // SAFETY: see the module's comment. The context has one device, so no list of them is needed.
    unsafe {
        let program = Handle::of(raw);
        let own = if options.is_null() {
            String::new()
        } else {
            CStr::from_ptr(options).to_string_lossy().into_owned()
        };
        let all = CString::new(program.recording().toolchain.options(&own))
            .expect("options come from C strings and arguments");
        let (earlier, pause) = {
            let recording = program.recording();
            let source = &recording.programs[program.index()].source;
            let is_twin = |other: &&ProgramRecord| other.source == *source && other.options == own;
            (
                recording
                    .programs
                    .iter()
                    .filter(is_twin)
                    .find_map(|twin| twin.built),
                recording.build_time,
            )
        };
        std::thread::sleep(pause);
        // Libraries build the same source again and again, so a real program is kept for as long as the worker lives.
        let (status, built) = match earlier {
            Some(_) => (0, earlier),
            None => match forward!(
                program,
                clBuildProgram(0, ptr::null(), all.as_ptr(), None, ptr::null_mut())
            ) {
                Some(0) => (
                    0,
                    forward!(program, clRetainProgram()).map(|_| raw as usize),
                ),
                status => (status.unwrap_or(0), None),
            },
        };
        {
            let record = &mut program.recording().programs[program.index()];
            (record.options, record.built) = (own, built);
        }
        if let Some(notify) = notify {
            notify(raw, user);
        }
        status
    }
}

pub unsafe extern "C" fn create_kernel(raw: Raw, name: *const c_char, status: *mut i32) -> Raw {
    // SAFETY: see the module's comment.
    unsafe {
        let program = Handle::of(raw);
        store(status, 0);
        let built = program.recording().programs[program.index()].built;
        let real = forward!(
            built.map_or(program, |built| Handle::of(built as Raw)),
            clCreateKernel(name, status)
        );
        if real.is_some_and(Raw::is_null) {
            return ptr::null_mut();
        }
        let mut recording = program.recording();
        recording.kernels.push(KernelRecord {
            program: program.index(),
            name: CStr::from_ptr(name).to_string_lossy().into_owned(),
            args: Vec::new(),
        });
        program.sibling(
            Kind::Kernel(recording.kernels.len() - 1),
            real.unwrap_or(ptr::null_mut()),
        )
    }
}

pub unsafe extern "C" fn set_argument(
    raw: Raw,
    index: u32,
    size: usize,
    value: *const c_void,
) -> i32 {
    // SAFETY: see the module's comment. A value holds `size` bytes, and is read as a handle only if it is a known one.
    unsafe {
        let kernel = Handle::of(raw);
        let mut recording = kernel.recording();
        let bytes = (!value.is_null()).then(|| slice::from_raw_parts(value.cast::<u8>(), size));
        let address = bytes
            .and_then(|bytes| bytes.try_into().ok())
            .map(usize::from_ne_bytes);
        let buffer = address.and_then(|address| {
            Some((
                Handle::of(
                    recording
                        .buffer_handles
                        .contains_key(&address)
                        .then_some(address as Raw)?,
                ),
                address,
            ))
        });
        let argument = match (buffer, bytes) {
            (Some((buffer, _)), _) => Argument::Buffer(buffer.index()),
            (None, Some(bytes)) if size == 4 => Argument::Value(Scalar::U32, bytes.to_vec()),
            (None, Some(bytes)) => Argument::Bytes(bytes.to_vec()),
            (None, None) => Argument::Local(size),
        };
        let args = &mut recording.kernels[kernel.index()].args;
        args.resize(args.len().max(index as usize + 1), None);
        args[index as usize] = Some(argument);
        let value = buffer.map_or(value, |(buffer, _)| (&raw const buffer.real).cast());
        forward!(kernel, clSetKernelArg(index, size, value)).unwrap_or(0)
    }
}

pub unsafe extern "C" fn launch(
    raw: Raw,
    kernel: Raw,
    axes: u32,
    offset: *const usize,
    global: *const usize,
    local: *const usize,
    waits: u32,
    list: *const Raw,
    event: *mut Raw,
) -> i32 {
    // SAFETY: see the module's comment. Each array of sizes is null or has `axes` entries.
    unsafe {
        let (queue, kernel) = (Handle::of(raw), Handle::of(kernel));
        let sizes = |sizes: *const usize| {
            if sizes.is_null() {
                Vec::new()
            } else {
                slice::from_raw_parts(sizes, axes as usize).to_vec()
            }
        };
        {
            let mut recording = queue.recording();
            let KernelRecord {
                program,
                name,
                args,
            } = &recording.kernels[kernel.index()];
            let latest = |argument: &Option<Argument>| match argument {
                Some(Argument::Buffer(index)) => Some(Argument::Buffer(recording.latest(*index))),
                other => other.clone(),
            };
            let Some(args) = args.iter().map(latest).collect() else {
                return CL_INVALID_KERNEL_ARGS;
            };
            let options = recording.programs[*program].options.clone();
            let launch = Launch {
                source: *program,
                kernel: name.clone(),
                global: sizes(global),
                local: sizes(local),
                args,
                options,
            };
            // A real device enforces its own limits.
            let mut local_bytes = 0u64;
            if recording.is_disguised {
                forward!(
                    kernel,
                    clGetKernelWorkGroupInfo(
                        Handle::of(recording.device as Raw).real,
                        CL_KERNEL_LOCAL_MEM_SIZE,
                        8,
                        (&raw mut local_bytes).cast(),
                        ptr::null_mut()
                    )
                );
            }
            local_bytes -= local_bytes % DRIVER_LOCAL_BYTES;
            let refusal = recording
                .limits
                .exceeded_by(&launch.local, local_bytes)
                .map(|(limit, excess)| {
                    let status = if launch
                        .local
                        .iter()
                        .zip(&recording.limits.max_work_items)
                        .any(|(size, most)| size > most)
                    {
                        CL_INVALID_WORK_ITEM_SIZE
                    } else if launch.local.iter().product::<usize>()
                        > recording.limits.max_work_group
                    {
                        CL_INVALID_WORK_GROUP_SIZE
                    } else {
                        CL_OUT_OF_RESOURCES
                    };
                    (status, (limit, format!("{} needs {excess}", launch.kernel)))
                });
            launch
                .buffers()
                .for_each(|buffer| recording.buffers[buffer].in_use = true);
            recording.launches.push(launch);
            if let Some((status, reason)) = refusal {
                recording.refusal = Some(reason);
                return status;
            }
        }
        enqueued(
            forward!(
                queue,
                clEnqueueNDRangeKernel(
                    kernel.real,
                    axes,
                    offset,
                    global,
                    local,
                    waits,
                    list,
                    event
                )
            ),
            event,
        )
    }
}

pub unsafe extern "C" fn create_queue(
    raw: Raw,
    device: Raw,
    properties: u64,
    status: *mut i32,
) -> Raw {
    // SAFETY: see the module's comment.
    unsafe {
        let context = Handle::of(raw);
        store(status, 0);
        let real = forward!(
            context,
            clCreateCommandQueue(Handle::of(device).real, properties, status)
        );
        if real.is_some_and(Raw::is_null) {
            return ptr::null_mut();
        }
        context.sibling(Kind::Fixture, real.unwrap_or(ptr::null_mut()))
    }
}
