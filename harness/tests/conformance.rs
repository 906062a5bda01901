//! The quick suite and a brief fuzz, on every device that can be discovered.

fn main() -> std::process::ExitCode {
    fftfuzz::Conformance::new()
        .suite(fftfuzz::Suite::Quick)
        .fuzz()
        .run()
}
