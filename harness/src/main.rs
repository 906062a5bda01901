//! The `fftfuzz` command.

fn main() -> std::process::ExitCode {
    fftfuzz::run_command_line()
}
