//! Catches what kernels print, which drivers write to standard output.

use std::io;

use crate::os;

/// Far more than a device need keep.
const MOST_BYTES: u64 = 16 << 20;

/// What `work` returns, and what the process printed meanwhile.
pub fn capture<T>(work: impl FnOnce() -> T) -> io::Result<(T, Vec<u8>)> {
    os::capture_output(MOST_BYTES, work)
}
