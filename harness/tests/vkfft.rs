//! The quick suite and a brief fuzz through the installed VkFFT.

fn main() -> std::process::ExitCode {
    fftfuzz::Conformance::new().library("vkfft").suite(fftfuzz::Suite::Quick).fuzz().run()
}
