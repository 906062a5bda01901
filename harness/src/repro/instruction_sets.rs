//! A CPU driver compiles for the processor that it runs on, so its fault may not show on another.

use std::sync::Arc;
use std::time::Duration;

use anyhow::Result;
use judge::experiment::{Attempt, Device, driver_instruction_sets};
use judge::finding::{Blame, Finding};
use lab::Lab;
use os::budget::{Budget, unless_stopped};
use report::bundle::{Contents, InstructionSets};

const TIME: Duration = Duration::from_secs(30);

pub fn survey(lab: &Lab, finding: &Finding, contents: &Contents<'_>) -> Result<InstructionSets> {
    let (mut sets, device) = (InstructionSets::default(), &contents.lead.device);
    let Some((trace, _)) = contents.shown() else {
        return Ok(sets);
    };
    let processor = os::system_names().processor;
    let is_cpu = processor.is_some_and(|name| device.info.name.contains(&name));
    if finding.blame != Blame::Driver || !device.is_real() || !is_cpu {
        return Ok(sets);
    }
    let reduced = contents.reduced.map(|reduced| reduced.judgement.verdict);
    let (verdict, budget) = (reduced.unwrap_or(finding.verdict), Budget::of(TIME));
    let try_with = |name| {
        let setting = driver_instruction_sets(&device.info, name);
        let is_open = |setting: &&str| !device.variables.contains_key(split(setting).0);
        let Some(setting) = setting.filter(is_open) else {
            return Ok(None);
        };
        let attempt = Attempt {
            setting: Some(setting),
            timeout: contents.lead.patience,
            ..Attempt::on(device, budget)
        };
        let outcome = unless_stopped(lab.replay(trace, attempt))?;
        Ok(outcome.map(|outcome| (name, setting, outcome)))
    };
    // Each set takes a process of its own. Those in between matter only if the newest and the oldest differ.
    let all = os::instruction_sets();
    let [newest, between @ .., oldest] = &all[..] else {
        return Ok(sets);
    };
    let mut outcomes = lab.jobs().map([*newest, *oldest], try_with)?;
    let mut ends = outcomes.iter().flatten();
    if ends.any(|(.., outcome)| outcome.judgement.verdict != verdict) {
        outcomes.splice(1..1, lab.jobs().map(between.to_vec(), try_with)?);
    }
    for (name, setting, outcome) in outcomes.into_iter().flatten() {
        if outcome.judgement.verdict == verdict {
            sets.fails_with.push(name);
            sets.setting.get_or_insert(setting);
        } else if outcome.ran_cleanly() {
            sets.passes_with.push(name);
        }
    }
    Ok(sets)
}

/// `device`, with the setting in every command that is written for it.
pub fn pin(sets: &InstructionSets, device: &Device) -> Arc<Device> {
    let mut pinned = device.clone();
    if let Some((name, value)) = sets.setting.map(split) {
        pinned.variables.insert(name.to_owned(), value.to_owned());
    }
    Arc::new(pinned)
}

fn split(setting: &str) -> (&str, &str) {
    setting.split_once('=').unwrap_or((setting, ""))
}
