//! Benchmarks of the search. Each runs the real program, and measures both sides of a ratio in one run.
//! `reports/README.md` says what each measures.

mod campaign;
mod faults;
mod memory;
mod pairs;
mod planted;
mod throughput;

use std::path::PathBuf;

use anyhow::Result;
use clap::{Parser, ValueEnum};

#[derive(Clone, Copy, Debug, ValueEnum)]
enum Benchmark {
    /// Checks per second in each class of size, against one process and one compile for each of the same cases.
    Throughput,
    /// The share of planted faults found against time, with screening and novelty, with each, and with neither.
    Planted,
    /// Pairs of planted faults: how many are lost, taken for known, or found twice.
    Pairs,
    /// The real faults of clFFT that one search finds.
    Faults,
    /// The coordinator's peak memory in a short run and in one ten times as long.
    Memory,
}

#[derive(Clone, Parser)]
pub struct Settings {
    /// [default: all]
    benchmarks: Vec<Benchmark>,
    /// Part of the name of the device to use.
    #[arg(long, default_value = "PoCL 3.1")]
    device: String,
    /// The length of the shortest search, in seconds [default: the benchmark's own].
    #[arg(long)]
    seconds: Option<u64>,
    /// The first of the seeds.
    #[arg(long, default_value = "1")]
    seed: u64,
    /// Run the searches of `planted` at once, each on two cores of its own, from this core on.
    #[arg(long, value_name = "CORE")]
    side_by_side: Option<usize>,
    /// Another build of the program.
    #[arg(long, default_value = env!("CARGO_BIN_EXE_fftfuzz"))]
    program: PathBuf,
    /// Keep the runs in this folder.
    #[arg(long)]
    keep: Option<PathBuf>,
    /// Cargo passes this to every benchmark.
    #[arg(long, hide = true)]
    bench: bool,
}

fn main() -> Result<()> {
    let settings = Settings::parse();
    for benchmark in if settings.benchmarks.is_empty() {
        Benchmark::value_variants()
    } else {
        &settings.benchmarks
    } {
        println!("\n## {benchmark:?}, on {}\n", settings.device);
        match benchmark {
            Benchmark::Throughput => throughput::measure(&settings)?,
            Benchmark::Planted => planted::measure(&settings)?,
            Benchmark::Pairs => pairs::measure(&settings)?,
            Benchmark::Faults => faults::measure(&settings)?,
            Benchmark::Memory => memory::measure(&settings)?,
        }
    }
    Ok(())
}
