//! Everything that is particular to Linux: processes, signals, sockets and library paths.

use std::ffi::{CStr, CString, OsStr};
use std::os::fd::{AsFd, AsRawFd, OwnedFd};
use std::os::unix::ffi::OsStrExt;
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, ExitStatus};
use std::time::Duration;
use std::{env, fs, io};

use anyhow::Result;
use libloading::os::unix::{Library, RTLD_LOCAL, RTLD_NOW};
use serde::{Deserialize, Serialize};

pub use std::os::unix::net::UnixStream as Channel;

/// Where the ICD loader looks for `.icd` files.
pub const VENDORS_FOLDER: &str = "/etc/OpenCL/vendors";
pub const LOADER: &str = "libOpenCL.so.1";
/// Where a distribution puts the headers of libraries.
pub const INCLUDE_FOLDER: &str = "/usr/include";
pub const CLFFT: &str = "libclFFT.so.2";
/// Drivers that are often installed with no `.icd` file.
pub const UNREGISTERED_DRIVERS: [&str; 3] = [
    "libnvidia-opencl.so.1",
    "/usr/lib/oclgrind/liboclgrind-rt-icd.so",
    "/usr/local/lib/liboclgrind-rt-icd.so",
];

/// The folder in which `ci/setup` keeps what it does not install system-wide.
pub fn cache_folder() -> Option<PathBuf> {
    let base = env::var_os("XDG_CACHE_HOME")
        .filter(|path| !path.is_empty())
        .map(PathBuf::from);
    Some(
        base.or_else(|| Some(env::home_dir()?.join(".cache")))?
            .join("fftfuzz"),
    )
}

/// Puts the child in a process group of its own, out of reach of the terminal's Ctrl-C.
pub fn detach(command: &mut Command) -> &mut Command {
    command.process_group(0)
}

/// Starts a detached child whose standard input is a two-way channel to this process.
pub fn spawn_with_channel(mut command: Command) -> io::Result<(Child, Channel)> {
    let (ours, theirs) = Channel::pair()?;
    Ok((
        detach(&mut command).stdin(OwnedFd::from(theirs)).spawn()?,
        ours,
    ))
}

/// Ends a detached child that has not been waited for, and whatever it started.
pub fn kill_group(child: &mut Child) -> io::Result<ExitStatus> {
    // SAFETY: `kill` touches no memory. The child is not yet reaped, so its id is still its own.
    unsafe { libc::kill(-(child.id() as i32), libc::SIGKILL) };
    child.wait()
}

/// Asks a child that has not been waited for to end.
pub fn terminate(child: &Child) {
    // SAFETY: `kill` touches no memory. The child is not yet reaped, so its id is still its own.
    unsafe { libc::kill(child.id() as i32, libc::SIGTERM) };
}

fn poll(channel: &Channel, events: i16, timeout_ms: i32) -> bool {
    let mut watched = libc::pollfd {
        fd: channel.as_raw_fd(),
        events,
        revents: 0,
    };
    // SAFETY: the pointer is to one live `pollfd`, and the count says so.
    unsafe { libc::poll(&mut watched, 1, timeout_ms) > 0 }
}

/// Whether a read would return at once, after waiting at most `patience`.
pub fn is_readable(channel: &Channel, patience: Duration) -> bool {
    poll(channel, libc::POLLIN, patience.as_millis() as i32)
}

/// In a worker: the channel to the coordinator. Once that closes, the worker and its children
/// die, even from inside a hung driver. Crashes are routine here, so they leave no core files.
pub fn adopt_channel() -> io::Result<Channel> {
    let channel = Channel::from(io::stdin().as_fd().try_clone_to_owned()?);
    let watched = channel.try_clone()?;
    // SAFETY: the pointer is to a live `rlimit`, and the signals get their default action.
    unsafe {
        libc::setrlimit(
            libc::RLIMIT_CORE,
            &libc::rlimit {
                rlim_cur: 0,
                rlim_max: 0,
            },
        );
        // Rust's own handlers would swallow one that the library raises on purpose.
        libc::signal(libc::SIGSEGV, libc::SIG_DFL);
        libc::signal(libc::SIGBUS, libc::SIG_DFL);
    }
    std::thread::spawn(move || {
        while !poll(&watched, libc::POLLRDHUP, -1) {}
        // SAFETY: `kill` touches no memory. A worker leads its own group, so no other is hit.
        unsafe { libc::kill(-(std::process::id() as i32), libc::SIGKILL) };
    });
    Ok(channel)
}

/// Flushes what C libraries have printed, so that it lands in the log of the job that caused it.
pub fn flush_c_streams() {
    // SAFETY: a null stream means all streams.
    unsafe { libc::fflush(std::ptr::null_mut()) };
}

/// How a process ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, strum::Display, Serialize, Deserialize)]
#[serde(rename_all = "UPPERCASE")]
#[strum(serialize_all = "UPPERCASE")]
pub enum Exit {
    Sigsegv,
    Sigabrt,
    Sigbus,
    Sigfpe,
    Sigill,
    Sigkill,
    #[serde(rename = "signal")]
    #[strum(to_string = "signal {0}")]
    Signal(i32),
    #[serde(rename = "code")]
    #[strum(to_string = "exit code {0}")]
    Code(i32),
}

impl Exit {
    /// Whether the process passed the user's limit on file size or on processor time.
    pub fn is_from_ulimit(self) -> bool {
        matches!(self, Self::Signal(libc::SIGXFSZ | libc::SIGXCPU))
    }
}

impl From<ExitStatus> for Exit {
    fn from(status: ExitStatus) -> Self {
        match status.signal() {
            Some(libc::SIGSEGV) => Self::Sigsegv,
            Some(libc::SIGABRT) => Self::Sigabrt,
            Some(libc::SIGBUS) => Self::Sigbus,
            Some(libc::SIGFPE) => Self::Sigfpe,
            Some(libc::SIGILL) => Self::Sigill,
            Some(libc::SIGKILL) => Self::Sigkill,
            Some(signal) => Self::Signal(signal),
            None => Self::Code(status.code().unwrap_or_default()),
        }
    }
}

/// One of the sizes in a process's status, or 0 once it is gone.
fn status_bytes(process: u32, field: &str) -> u64 {
    let status = fs::read_to_string(format!("/proc/{process}/status")).unwrap_or_default();
    let kibibytes = status.lines().find_map(|line| {
        line.strip_prefix(field)?
            .split_whitespace()
            .next()?
            .parse::<u64>()
            .ok()
    });
    kibibytes.unwrap_or(0) * 1024
}

pub fn resident_bytes(process: u32) -> u64 {
    status_bytes(process, "VmRSS:")
}

/// The most address space that a process has had, which is what `ulimit -v` limits.
pub fn peak_address_bytes(process: u32) -> u64 {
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

/// Whether `log` has the words with which Rust aborts when the harness's own allocation fails.
pub fn tells_of_failed_allocation(log: &str) -> bool {
    log.lines()
        .any(|line| line.starts_with("memory allocation of ") && line.ends_with(" bytes failed"))
}

/// What the file system of a folder allows.
pub struct Volume {
    /// `None` where the file system does not count its space.
    pub free_bytes: Option<u64>,
    pub runs_programs: bool,
}

pub fn volume(folder: &Path) -> io::Result<Volume> {
    let name = CString::new(folder.as_os_str().as_bytes())?;
    // SAFETY: a `statvfs` is plain numbers, and the pointers are to a live one and to a C string.
    let (status, volume) = unsafe {
        let mut volume: libc::statvfs = std::mem::zeroed();
        (libc::statvfs(name.as_ptr(), &mut volume), volume)
    };
    if status != 0 {
        return Err(io::Error::last_os_error());
    }
    let has_no_inodes = volume.f_files > 0 && volume.f_favail == 0;
    let free_blocks = if has_no_inodes { 0 } else { volume.f_bavail };
    Ok(Volume {
        free_bytes: (volume.f_blocks > 0).then_some(free_blocks.saturating_mul(volume.f_frsize)),
        runs_programs: volume.f_flag & libc::ST_NOEXEC == 0,
    })
}

/// Loads a shared library for the life of the process, and says which file it came from.
pub fn load_library(name: &OsStr) -> Result<(&'static libloading::Library, PathBuf)> {
    // SAFETY: loading runs the library's initialisers, which is what a worker process is for.
    let handle = unsafe { Library::open(Some(name), RTLD_NOW | RTLD_LOCAL) }?.into_raw();
    /// The start of glibc's `struct link_map`.
    #[repr(C)]
    struct LinkMap {
        _address: usize,
        name: *const libc::c_char,
    }
    let mut map: *const LinkMap = std::ptr::null();
    // SAFETY: the handle is open and never closed. For such a handle `dlinfo` stores a valid
    // link map, whose name is a C string.
    let (library, path) = unsafe {
        libc::dlinfo(handle, libc::RTLD_DI_LINKMAP, (&raw mut map).cast());
        (
            Library::from_raw(handle),
            OsStr::from_bytes(CStr::from_ptr((*map).name).to_bytes()),
        )
    };
    Ok((Box::leak(Box::new(library.into())), fs::canonicalize(path)?))
}

/// This very program, even after a rebuild has replaced its file.
pub fn own_program() -> PathBuf {
    format!("/proc/{}/exe", std::process::id()).into()
}

/// The C++ runtime that `library` brings with it, which may be newer than the system's.
pub fn own_cpp_runtime(library: &Path) -> Option<PathBuf> {
    let listing = Command::new("ldd").arg(library).output().ok()?.stdout;
    let listing = String::from_utf8_lossy(&listing);
    let (_, rest) = listing.split_once("libstdc++.so.6 => ")?;
    let runtime = fs::canonicalize(rest.split_once(" (0x")?.0).ok()?;
    let system = ["/usr/lib", "/usr/lib64", "/lib", "/lib64"];
    let is_the_systems = system.iter().any(|folder| runtime.starts_with(folder));
    (!is_the_systems).then_some(runtime)
}

/// The variable that lists libraries to load before any other.
pub const PRELOAD: &str = "LD_PRELOAD";

/// The bytes of this process's heap that are in use.
pub fn heap_bytes() -> i64 {
    // SAFETY: the call takes nothing, and only reads the allocator's counters.
    let heap = unsafe { libc::mallinfo2() };
    (heap.uordblks + heap.hblkhd) as i64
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

/// Common locales that write a decimal comma.
pub const COMMA_LOCALES: [&str; 6] = [
    "de_DE.UTF-8",
    "fr_FR.UTF-8",
    "es_ES.UTF-8",
    "it_IT.UTF-8",
    "pt_BR.UTF-8",
    "ru_RU.UTF-8",
];

/// Whether one of these is installed.
pub fn has_comma_locale() -> bool {
    COMMA_LOCALES.iter().any(|name| {
        let name = CString::new(*name).expect("the names have no NUL");
        // SAFETY: the name is a C string, and a locale that was made is freed once.
        unsafe {
            let locale = libc::newlocale(libc::LC_ALL_MASK, name.as_ptr(), std::ptr::null_mut());
            if !locale.is_null() {
                libc::freelocale(locale);
            }
            !locale.is_null()
        }
    })
}

/// In a worker: the whole process has a decimal comma for as long as this lives.
pub struct CommaLocale(());

impl CommaLocale {
    /// `None` if no such locale is installed.
    pub fn enter() -> Option<Self> {
        COMMA_LOCALES
            .iter()
            .any(|name| set_locale(name))
            .then(|| Self(()))
    }
}

impl Drop for CommaLocale {
    fn drop(&mut self) {
        set_locale("C");
    }
}

fn set_locale(name: &str) -> bool {
    let name = CString::new(name).expect("the names have no NUL");
    // SAFETY: the names are C strings. A worker changes its locale only while the library is idle.
    unsafe {
        // An assertion is recognised by its English words.
        !libc::setlocale(libc::LC_ALL, name.as_ptr()).is_null()
            && !libc::setlocale(libc::LC_MESSAGES, c"C".as_ptr()).is_null()
    }
}
