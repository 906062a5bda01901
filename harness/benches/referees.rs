//! The built-in referee beside Oclgrind. On each, a library plans a case, its kernels run once with
//! all checks on, and the result is judged. `docs/builtin.md` has the figures.

use std::time::Duration;

use anyhow::{Result, ensure};
use clap::Parser;
use fftfuzz::measure::{Measured, measure, serve_if_asked};

const LARGE: &str = "n=4096,batch=64";
const LENGTHS: [&str; 12] = [
    "8", "27", "49", "64", "100", "210", "256", "625", "1024", "16x16", "30x20", "4x6x10",
];
/// The lengths take turns with these.
const FORMS: [&str; 5] = ["", ",kind=r2c", ",prec=f64", ",kind=c2r", ",place=in"];

#[derive(Parser)]
struct Settings {
    /// How many small plans each library makes. No two are the same.
    #[arg(long, default_value = "60", value_parser = clap::value_parser!(u8).range(1..=60))]
    plans: u8,
    /// The seconds after which Oclgrind is stopped on the large case, so that the ratio is a lower bound.
    #[arg(long, default_value = "600")]
    patience: u64,
    /// Cargo passes this to every benchmark.
    #[arg(long, hide = true)]
    bench: bool,
}

fn main() -> Result<()> {
    serve_if_asked();
    let settings = Settings::parse();
    let (large, hour) = ([LARGE.to_owned()], Duration::from_secs(3600));
    // This comes first, as the peak of memory is over all workers so far.
    let own = measure("builtin", "clfft", &large, hour)?;
    ensure!(own.judged == 1, "builtin did not judge {LARGE}");

    println!("| work | builtin, ms of CPU a plan | Oclgrind | ratio |\n|---|---|---|---|");
    let id = |at: usize| {
        format!(
            "n={}{}",
            LENGTHS[at % LENGTHS.len()],
            FORMS[at % FORMS.len()]
        )
    };
    let small: Vec<_> = (0..settings.plans.into()).map(id).collect();
    for library in ["clfft", "vkfft"] {
        let own = measure("builtin", library, &small, hour)?;
        let other = measure("Oclgrind", library, &small, hour)?;
        ensure!(
            own.judged == small.len() && other.judged == small.len(),
            "the work was not equal: builtin judged {} plans, and Oclgrind {}",
            own.judged,
            other.judged
        );
        print_row(
            &format!("{} small plans of {library}", own.judged),
            &own,
            &other,
        );
    }

    let patience = Duration::from_secs(settings.patience);
    let other = measure("Oclgrind", "clfft", &large, patience)?;
    print_row(&format!("`{LARGE}` of clfft"), &own, &other);
    println!(
        "\nThe large case took builtin {} MB at most.",
        own.peak_bytes / 1_000_000
    );
    Ok(())
}

fn print_row(work: &str, own: &Measured, other: &Measured) {
    let [first, second] = [own, other].map(|each| 1000.0 * each.seconds / own.judged as f64);
    let over = if other.judged < own.judged {
        "over "
    } else {
        ""
    };
    let ratio = second / first;
    println!("| {work} | {first:.1} | {over}{second:.0} | {over}{ratio:.0} |");
}
