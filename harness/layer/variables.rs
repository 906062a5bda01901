//! The environment variables through which the command instructs the layer. Both compile this file.

/// The folder for the journals. Without it, the layer records nothing.
pub const FOLDER: &str = "FFTFUZZ_CAPTURE_FOLDER";
/// The bytes that this folder may hold.
pub const MAX_BYTES: &str = "FFTFUZZ_CAPTURE_MAX_BYTES";
/// The folder that keeps the source of each binary that a program has asked for.
pub const SOURCES: &str = "FFTFUZZ_CAPTURE_SOURCES";
/// The names of the kernels to record, a line each. Empty for all.
pub const KERNELS: &str = "FFTFUZZ_CAPTURE_KERNELS";
/// The number of the first launch to record, from 1.
pub const FIRST_LAUNCH: &str = "FFTFUZZ_CAPTURE_FIRST_LAUNCH";
/// The number of the last.
pub const LAST_LAUNCH: &str = "FFTFUZZ_CAPTURE_LAST_LAUNCH";
/// The devices to hide, a line each: the position among its platform's devices, a space and the name.
pub const HIDDEN_DEVICES: &str = "FFTFUZZ_CAPTURE_HIDDEN_DEVICES";
/// 1 if binaries of unknown source are to be refused.
pub const REFUSE_BINARIES: &str = "FFTFUZZ_CAPTURE_REFUSE_BINARIES";
