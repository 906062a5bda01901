//! Asking the driver about an object, and reading the program's arrays and strings.

use std::ffi::{CStr, c_char};
use std::{ptr, slice};

use super::next::{Handle, Opaque, SUCCESS, Status};

/// One of the `clGet*Info` calls.
pub type Getter = unsafe fn(Handle, u32, usize, Opaque, *mut usize) -> Status;

/// The answer to a query whose type is `T`, which is made of integers. `object` must be alive.
pub unsafe fn value<T: Default>(get: Getter, object: Handle, name: u32) -> Option<T> {
    let mut value = T::default();
    let place = (&raw mut value).cast();
    // SAFETY: the driver writes at most the size that it is told.
    let status = unsafe { get(object, name, size_of::<T>(), place, ptr::null_mut()) };
    (status == SUCCESS).then_some(value)
}

/// As `value`, for an array.
pub unsafe fn list<T: Default + Clone>(get: Getter, object: Handle, name: u32) -> Vec<T> {
    let mut size = 0;
    // SAFETY: the first call writes only the size, and the second at most that many bytes.
    unsafe {
        get(object, name, 0, ptr::null_mut(), &mut size);
        let mut values = vec![T::default(); size.div_ceil(size_of::<T>())];
        let place = values.as_mut_ptr().cast();
        get(object, name, size, place, ptr::null_mut());
        values
    }
}

/// As `value`, for a string.
pub unsafe fn text(get: Getter, object: Handle, name: u32) -> String {
    // SAFETY: the caller's promise is the same.
    let bytes = unsafe { list::<u8>(get, object, name) };
    let text = String::from_utf8_lossy(&bytes);
    text.trim_end_matches('\0').to_owned()
}

/// `start` must be null, which gives no items, or point to `count` of them.
pub unsafe fn array<'a, T>(start: *const T, count: usize) -> &'a [T] {
    if start.is_null() {
        return &[];
    }
    // SAFETY: the caller promises it.
    unsafe { slice::from_raw_parts(start, count) }
}

/// `start` must be null, which gives no text, or a C string.
pub unsafe fn string(start: *const c_char) -> String {
    if start.is_null() {
        return String::new();
    }
    // SAFETY: the caller promises it.
    let text = unsafe { CStr::from_ptr(start) };
    text.to_string_lossy().into_owned()
}
