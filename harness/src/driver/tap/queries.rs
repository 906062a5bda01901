//! The tap's `clGet*Info` calls. Each is called by the ICD loader with one of the tap's handles,
//! and with pointers as the OpenCL specification requires of the library.

use std::ffi::c_void;

use opencl_sys::{
    CL_CONTEXT_DEVICES, CL_CONTEXT_NUM_DEVICES, CL_DEVICE_ADDRESS_BITS, CL_DEVICE_DOUBLE_FP_CONFIG,
    CL_DEVICE_EXTENSIONS, CL_DEVICE_GLOBAL_MEM_SIZE, CL_DEVICE_LOCAL_MEM_SIZE,
    CL_DEVICE_MAX_COMPUTE_UNITS, CL_DEVICE_MAX_MEM_ALLOC_SIZE, CL_DEVICE_MAX_WORK_GROUP_SIZE,
    CL_DEVICE_MAX_WORK_ITEM_DIMENSIONS, CL_DEVICE_MAX_WORK_ITEM_SIZES, CL_DEVICE_NAME,
    CL_DEVICE_TYPE, CL_DEVICE_TYPE_GPU, CL_DEVICE_VENDOR, CL_DEVICE_VENDOR_ID, CL_DEVICE_VERSION,
    CL_DRIVER_VERSION, CL_INVALID_VALUE, CL_KERNEL_WORK_GROUP_SIZE, CL_MEM_CONTEXT, CL_MEM_SIZE,
    CL_PROGRAM_BINARIES, CL_PROGRAM_BINARY_SIZES, CL_PROGRAM_CONTEXT, CL_PROGRAM_DEVICES,
    CL_PROGRAM_NUM_DEVICES, CL_QUEUE_CONTEXT, CL_QUEUE_DEVICE,
};

use super::handle::{Handle, Raw, forward, store};
use super::recording::Recording;

/// Where a query's answer goes.
struct Answer {
    room: usize,
    value: *mut c_void,
    size: *mut usize,
}

impl Answer {
    /// Gives `bytes` if there are any, and otherwise what `forwarded` says.
    unsafe fn give(self, bytes: Option<Vec<u8>>, forwarded: impl FnOnce() -> Option<i32>) -> i32 {
        let Some(bytes) = bytes else {
            return forwarded().unwrap_or(CL_INVALID_VALUE);
        };
        if !self.value.is_null() && self.room < bytes.len() {
            return CL_INVALID_VALUE;
        }
        // SAFETY: the library gave `room` bytes at `value`, or null, and a place for the size, or null.
        unsafe {
            if !self.value.is_null() {
                self.value
                    .copy_from_nonoverlapping(bytes.as_ptr().cast(), bytes.len());
            }
            store(self.size, bytes.len());
        }
        0
    }
}

fn text(text: &str) -> Option<Vec<u8>> {
    Some([text.as_bytes(), &[0]].concat())
}

fn word(value: usize) -> Option<Vec<u8>> {
    Some(value.to_ne_bytes().into())
}

fn uint(value: u32) -> Option<Vec<u8>> {
    Some(value.to_ne_bytes().into())
}

/// Defines a query that the tap answers where `$answer` gives bytes, and forwards otherwise.
macro_rules! query {
    ($name:ident, $function:ident, |$handle:ident, $key:ident| $answer:expr) => {
        pub unsafe extern "C" fn $name(
            raw: Raw,
            $key: u32,
            room: usize,
            value: *mut c_void,
            size: *mut usize,
        ) -> i32 {
            // SAFETY: see the module's comment.
            let $handle = unsafe { Handle::of(raw) };
            let bytes = $answer;
            // SAFETY: the pointers are the library's, passed on unchanged.
            unsafe {
                Answer { room, value, size }.give(bytes, || {
                    forward!($handle, $function($key, room, value, size))
                })
            }
        }
    };
}

query!(device_info, clGetDeviceInfo, |handle, key| {
    let Recording {
        limits,
        is_disguised,
        ..
    } = &*handle.recording();
    match key {
        _ if handle.driver().is_some() && !is_disguised => None,
        CL_DEVICE_VENDOR => text(&limits.vendor),
        CL_DEVICE_VENDOR_ID => uint(limits.vendor_id),
        CL_DEVICE_VERSION => text(&limits.version),
        CL_DEVICE_EXTENSIONS => text(if limits.doubles {
            "cl_khr_fp64"
        } else {
            "cl_khr_icd"
        }),
        CL_DEVICE_ADDRESS_BITS => uint(limits.address_bits),
        CL_DEVICE_MAX_WORK_GROUP_SIZE => word(limits.max_work_group),
        CL_DEVICE_MAX_WORK_ITEM_DIMENSIONS => uint(limits.max_work_items.len() as u32),
        CL_DEVICE_MAX_WORK_ITEM_SIZES => Some(
            limits
                .max_work_items
                .iter()
                .flat_map(|size| size.to_ne_bytes())
                .collect(),
        ),
        CL_DEVICE_LOCAL_MEM_SIZE => Some(limits.local_bytes.to_ne_bytes().into()),
        CL_DEVICE_MAX_MEM_ALLOC_SIZE => Some(limits.max_buffer_bytes.to_ne_bytes().into()),
        _ if handle.driver().is_some() => None,
        CL_DEVICE_NAME | CL_DRIVER_VERSION => text("fftfuzz recorder"),
        CL_DEVICE_TYPE => Some(CL_DEVICE_TYPE_GPU.to_ne_bytes().into()),
        CL_DEVICE_MAX_COMPUTE_UNITS => uint(1),
        CL_DEVICE_GLOBAL_MEM_SIZE => Some(limits.max_buffer_bytes.to_ne_bytes().into()),
        CL_DEVICE_DOUBLE_FP_CONFIG => Some(u64::from(limits.doubles).to_ne_bytes().into()),
        _ => None,
    }
});

query!(context_info, clGetContextInfo, |handle, key| match key {
    CL_CONTEXT_DEVICES => word(handle.recording().device),
    CL_CONTEXT_NUM_DEVICES => uint(1),
    _ => None,
});

query!(queue_info, clGetCommandQueueInfo, |handle, key| match key {
    CL_QUEUE_CONTEXT => word(handle.recording().context),
    CL_QUEUE_DEVICE => word(handle.recording().device),
    _ => None,
});

query!(buffer_info, clGetMemObjectInfo, |handle, key| match key {
    CL_MEM_CONTEXT => word(handle.recording().context),
    CL_MEM_SIZE if handle.driver().is_none() => handle
        .recording()
        .buffers
        .get(handle.index())
        .and_then(|buffer| word(buffer.size)),
    _ => None,
});

query!(program_info, clGetProgramInfo, |handle, key| match key {
    CL_PROGRAM_CONTEXT => word(handle.recording().context),
    CL_PROGRAM_DEVICES => word(handle.recording().device),
    CL_PROGRAM_NUM_DEVICES => uint(1),
    // clFFT fetches the binary after every build, and crashes on an empty one. It never reads it.
    CL_PROGRAM_BINARY_SIZES => word(1),
    CL_PROGRAM_BINARIES => Some(Vec::new()),
    _ => None,
});

pub unsafe extern "C" fn build_info(
    raw: Raw,
    device: Raw,
    key: u32,
    room: usize,
    value: *mut c_void,
    size: *mut usize,
) -> i32 {
    // SAFETY: see the module's comment. The pointers are the library's, passed on unchanged.
    unsafe {
        let program = Handle::of(raw);
        let bytes = if program.driver().is_none() {
            text("")
        } else {
            None
        };
        Answer { room, value, size }.give(bytes, || {
            forward!(
                program,
                clGetProgramBuildInfo(Handle::of(device).real, key, room, value, size)
            )
        })
    }
}

pub unsafe extern "C" fn group_info(
    raw: Raw,
    _: Raw,
    key: u32,
    room: usize,
    value: *mut c_void,
    size: *mut usize,
) -> i32 {
    // SAFETY: see the module's comment.
    unsafe {
        let kernel = Handle::of(raw);
        let pretends = key == CL_KERNEL_WORK_GROUP_SIZE
            && (kernel.driver().is_none() || kernel.recording().is_disguised);
        let bytes = if pretends {
            word(kernel.recording().limits.max_work_group)
        } else {
            None
        };
        let device = Handle::of(kernel.recording().device as Raw).real;
        Answer { room, value, size }.give(bytes, || {
            forward!(
                kernel,
                clGetKernelWorkGroupInfo(device, key, room, value, size)
            )
        })
    }
}
