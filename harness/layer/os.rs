//! What is particular to Linux.

use std::fs::File;
use std::io::{Read, Seek, SeekFrom};

/// A copy of some of this process's memory, or `None` if the program has given it back to the system.
pub fn peek(address: usize, size: usize) -> Option<Vec<u8>> {
    let mut memory = File::open("/proc/self/mem").ok()?;
    let mut bytes = vec![0; size];
    memory.seek(SeekFrom::Start(address as u64)).ok()?;
    memory.read_exact(&mut bytes).ok()?;
    Some(bytes)
}
