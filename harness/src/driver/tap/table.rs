//! The dispatch table of the tap's handles.

use std::sync::LazyLock;

use opencl_sys::cl_icd::cl_icd_dispatch;

use super::handle::{Handle, Raw, forward};
use super::{memory, programs, queries};

/// A worker's exit code when the library makes a call that the tap does not have.
pub const MISSING_CALL: i32 = 86;

const SLOTS: usize = size_of::<cl_icd_dispatch>() / size_of::<extern "C" fn()>();

/// Without knowing the call, no return value is safe, and a wrong one would pass for the library's fault.
extern "C" fn missing() {
    // SAFETY: `_exit` only ends the process.
    unsafe { libc::_exit(MISSING_CALL) }
}

/// Defines calls that take one handle, and succeed when nothing is forwarded.
macro_rules! plain_calls {
    ($table:ident: $($function:ident),*) => {$(
        $table.$function = Some({
            unsafe extern "C" fn call(raw: Raw) -> i32 {
                // SAFETY: the loader dispatched on this handle, so it is ours, and its real one is the driver's.
                unsafe { forward!(Handle::of(raw), $function()) }.unwrap_or(0)
            }
            call
        });
    )*};
}

pub static TABLE: LazyLock<cl_icd_dispatch> = LazyLock::new(|| {
    // SAFETY: the table is nothing but function pointers, and `missing` reads no argument and never returns.
    let mut table: cl_icd_dispatch =
        unsafe { std::mem::transmute([missing as extern "C" fn(); SLOTS]) };
    plain_calls!(table: clRetainContext, clReleaseContext, clRetainCommandQueue, clReleaseCommandQueue, clFlush, clFinish);
    plain_calls!(table: clRetainMemObject, clReleaseMemObject, clRetainProgram, clReleaseProgram, clRetainKernel, clReleaseKernel);
    table.clGetDeviceInfo = Some(queries::device_info);
    table.clGetContextInfo = Some(queries::context_info);
    table.clGetCommandQueueInfo = Some(queries::queue_info);
    table.clGetMemObjectInfo = Some(queries::buffer_info);
    table.clGetProgramInfo = Some(queries::program_info);
    table.clGetProgramBuildInfo = Some(queries::build_info);
    table.clGetKernelWorkGroupInfo = Some(queries::group_info);
    table.clCreateCommandQueue = Some(programs::create_queue);
    table.clCreateBuffer = Some(memory::create);
    table.clEnqueueWriteBuffer = Some(memory::write);
    table.clEnqueueReadBuffer = Some(memory::read);
    table.clEnqueueCopyBuffer = Some(memory::copy);
    table.clEnqueueFillBuffer = Some(memory::fill);
    table.clCreateProgramWithSource = Some(programs::create);
    table.clBuildProgram = Some(programs::build);
    table.clCreateKernel = Some(programs::create_kernel);
    table.clSetKernelArg = Some(programs::set_argument);
    table.clEnqueueNDRangeKernel = Some(programs::launch);
    table
});
