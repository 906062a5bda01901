//! VkFFT's own features and a brief fuzz, on every device. `FFTFUZZ_SUITE=quick` adds the whole suite.

const CASES: [&str; 9] = [
    "n=64,batch=3",
    "n=17",
    "n=1009",
    "n=30x14,kind=r2c,prec=f64",
    "n=64,kind=dct2",
    "n=12,batch=2,bufoffset=3",
    "n=6,batch=3,istride=3,ostride=3,idist=1,odist=1",
    "n=16,zeropad=8",
    "n=16,lut=off",
];

fn main() -> std::process::ExitCode {
    CASES
        .into_iter()
        .fold(
            fftfuzz::Conformance::new().library("vkfft").fuzz(),
            fftfuzz::Conformance::input,
        )
        .run()
}
