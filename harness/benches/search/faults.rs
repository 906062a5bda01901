//! The real faults that one search on two cores finds, with no baseline to group them by.

use std::collections::BTreeMap;

use anyhow::Result;

use crate::Settings;
use crate::campaign::Campaign;

pub fn measure(settings: &Settings) -> Result<()> {
    let seconds = settings.seconds.unwrap_or(180);
    let search = Campaign::run(
        settings,
        &format!(
            "fuzz --time {seconds}s --seed {} --jobs 2 --target library --no-baseline --shrink-time {}s",
            settings.seed,
            seconds / 2
        ),
    )?;
    println!("| first seen | finding | verdict | the baseline's name for it |\n|---|---|---|---|");
    let mut findings_per_fault: BTreeMap<String, usize> = BTreeMap::new();
    for finding in &search.findings {
        let [case, verdict] =
            ["case", "verdict"].map(|key| finding[key].as_str().unwrap_or_default());
        // The baseline lists only faults that were confirmed. A finding that it lacks has to be read.
        let mut settings = settings.clone();
        if finding["devices"][0]
            .as_str()
            .is_some_and(|label| label.starts_with("builtin"))
        {
            "builtin".clone_into(&mut settings.device);
        }
        let again = Campaign::run(&settings, &format!("check {case}"))?;
        let name = again
            .findings
            .first()
            .and_then(|finding| finding["known_as"].as_str());
        println!(
            "| {} s | {case} | {verdict} | {} |",
            finding["first_seen_s"],
            name.unwrap_or("NONE")
        );
        if let Some(name) = name {
            *findings_per_fault.entry(name.to_owned()).or_default() += 1;
        }
    }
    let unlisted = search.findings.len() - findings_per_fault.values().sum::<usize>();
    let most = findings_per_fault.values().max().unwrap_or(&0);
    println!(
        "\n{} known faults, with at most {most} findings each, and {unlisted} findings that are not listed.",
        findings_per_fault.len()
    );
    Ok(())
}
