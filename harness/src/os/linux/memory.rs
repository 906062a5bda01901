//! The memory and the processor time that processes use.

use std::fs;
use std::process::Child;

/// One of the sizes in a process's status, or 0 once it is gone.
fn status_bytes(process: &Child, field: &str) -> u64 {
    let status = fs::read_to_string(format!("/proc/{}/status", process.id())).unwrap_or_default();
    let kibibytes = status.lines().find_map(|line| {
        line.strip_prefix(field)?
            .split_whitespace()
            .next()?
            .parse::<u64>()
            .ok()
    });
    kibibytes.unwrap_or(0) * 1024
}

pub fn resident_bytes(process: &Child) -> u64 {
    status_bytes(process, "VmRSS:")
}

/// The most address space that a process has had, which is what `ulimit -v` limits.
pub fn peak_address_bytes(process: &Child) -> u64 {
    status_bytes(process, "VmPeak:")
}

/// The bytes that `ulimit -v` allows this process and each worker, if it is set.
pub fn address_space_limit() -> Option<u64> {
    let mut limit = libc::rlimit {
        rlim_cur: libc::RLIM_INFINITY,
        rlim_max: libc::RLIM_INFINITY,
    };
    // SAFETY: the pointer is to a live `rlimit`.
    unsafe { libc::getrlimit(libc::RLIMIT_AS, &mut limit) };
    (limit.rlim_cur != libc::RLIM_INFINITY).then_some(limit.rlim_cur)
}

/// The bytes of this process's heap that are in use.
pub fn heap_bytes() -> i64 {
    type Counters = unsafe extern "C" fn() -> libc::mallinfo2;
    // SAFETY: the symbol has this type, and both calls only read the allocator's counters.
    unsafe {
        let newer = libc::dlsym(libc::RTLD_DEFAULT, c"mallinfo2".as_ptr());
        match std::mem::transmute::<*mut libc::c_void, Option<Counters>>(newer) {
            Some(mallinfo2) => {
                let heap = mallinfo2();
                (heap.uordblks + heap.hblkhd) as i64
            }
            // Before glibc 2.33 the counters have 32 bits.
            None => {
                let heap = libc::mallinfo();
                i64::from(heap.uordblks as u32) + i64::from(heap.hblkhd as u32)
            }
        }
    }
}

fn usage_of(who: libc::c_int) -> libc::rusage {
    // SAFETY: a `rusage` is plain numbers, and the pointer is to a live one.
    unsafe {
        let mut usage: libc::rusage = std::mem::zeroed();
        libc::getrusage(who, &mut usage);
        usage
    }
}

/// The most resident memory of any child that this process has waited for.
pub fn peak_child_bytes() -> u64 {
    1024 * usage_of(libc::RUSAGE_CHILDREN).ru_maxrss as u64
}

/// The processor time of this process, and that of the children which it has waited for.
pub fn cpu_seconds() -> [f64; 2] {
    [libc::RUSAGE_SELF, libc::RUSAGE_CHILDREN].map(|who| {
        let usage = usage_of(who);
        [usage.ru_utime, usage.ru_stime]
            .iter()
            .map(|time| time.tv_sec as f64 + time.tv_usec as f64 / 1e6)
            .sum()
    })
}

/// Asks for large pages under `memory`, which is about to be filled: each first touch of a page is slow.
pub fn prefer_large_pages<T>(memory: &mut [T]) {
    const LARGE_PAGE: usize = 2 << 20;
    let start = memory.as_mut_ptr().cast::<u8>();
    let skipped = start.align_offset(LARGE_PAGE);
    let size = size_of_val(memory).saturating_sub(skipped) / LARGE_PAGE * LARGE_PAGE;
    if size > 0 {
        // SAFETY: the range lies within `memory`, and this advice never changes its contents.
        unsafe { libc::madvise(start.add(skipped).cast(), size, libc::MADV_HUGEPAGE) };
    }
}
