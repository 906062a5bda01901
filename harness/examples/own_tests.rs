//! The FFTs that an application relies on, as its own tests.
//! In that crate, this is a file under `tests/` with `harness = false`.

fn main() -> std::process::ExitCode {
    fftfuzz::Conformance::new()
        .input("n=64,batch=8")
        .input("n=30x14,kind=r2c,prec=f64")
        .input("shipped:exchange.toml")
        .run()
}
