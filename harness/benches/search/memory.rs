//! The coordinator's peak memory, against the length of the run.

use anyhow::Result;

use crate::Settings;
use crate::campaign::Campaign;

pub fn measure(settings: &Settings) -> Result<()> {
    let mut peaks = Vec::new();
    for seconds in [1, 10].map(|times| times * settings.seconds.unwrap_or(60)) {
        let run = Campaign::run(
            settings,
            &format!(
                "fuzz --time {seconds}s --seed {} --no-shrink --shrink-time 1ns",
                settings.seed
            ),
        )?;
        println!(
            "{seconds} s, {} results: {:.0} MB.",
            run.rows.len(),
            run.peak_bytes as f64 / 1e6
        );
        peaks.push(run.peak_bytes as f64);
    }
    println!(
        "Ten times the length takes {:.2} times the memory.",
        peaks[1] / peaks[0]
    );
    Ok(())
}
