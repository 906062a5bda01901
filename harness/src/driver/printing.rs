//! Catches what kernels print, which drivers write to standard output.

use std::fs::File;
use std::io::{self, Read, Seek};
use std::os::fd::{AsFd, AsRawFd};

use crate::os;

/// Far more than a device need keep.
const MOST_BYTES: u64 = 16 << 20;

fn redirect_to(file: &impl AsRawFd) -> io::Result<()> {
    os::flush_c_streams();
    // SAFETY: both descriptors are open, and standard output stays so.
    if unsafe { libc::dup2(file.as_raw_fd(), libc::STDOUT_FILENO) } < 0 {
        return Err(io::Error::last_os_error());
    }
    Ok(())
}

/// What `work` returns, and what the process printed meanwhile.
pub fn capture<T>(work: impl FnOnce() -> T) -> io::Result<(T, Vec<u8>)> {
    let usual = io::stdout().as_fd().try_clone_to_owned()?;
    let mut file: File = tempfile::tempfile()?;
    redirect_to(&file)?;
    let result = work();
    redirect_to(&usual)?;
    let mut text = Vec::new();
    file.rewind()?;
    file.take(MOST_BYTES).read_to_end(&mut text)?;
    Ok((result, text))
}
