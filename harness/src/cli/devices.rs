//! `fftfuzz devices`.

use anyhow::{Error, anyhow};

use super::arguments::Options;
use super::exit::{Exit, Failure, bad_input, say};
use crate::lab::{Device, Inventory, Lab, Unusable};
use crate::shell::plain;

pub fn list(options: &Options, json: bool) -> Result<Exit, Failure> {
    let lab = Lab::open(options.settings().map_err(bad_input)?)?;
    let mut inventory = Inventory {
        devices: Vec::new(),
        failed: lab.inventory.failed.clone(),
    };
    let problems = lab.jobs().map(&lab.chosen, |device| lab.probe(device))?;
    for (device, problem) in lab.chosen.iter().zip(problems) {
        match problem {
            None => inventory.devices.push(device.clone()),
            Some(problem) => inventory.failed.push(Unusable {
                icd: device.icd.clone(),
                reason: format!("{} does not run a trivial kernel: {problem}", device.label),
                is_idle: false,
            }),
        }
    }
    if json {
        say(serde_json::to_string_pretty(&inventory).map_err(Error::from)?)?;
    } else {
        for device in &inventory.devices {
            say(describe(device))?;
        }
        for driver in &inventory.failed {
            say(plain(&format!("unusable: {driver}")))?;
        }
    }
    if inventory.devices.is_empty() || !lab.settings.device_texts.is_empty() {
        lab.require_devices()?;
    }
    if inventory.devices.is_empty() {
        return Err(anyhow!("no device works: mend a driver, or install another").into());
    }
    Ok(Exit::Clean)
}

fn describe(device: &Device) -> String {
    let limits = &device.info.limits;
    let precision = if limits.doubles {
        "f32 and f64"
    } else {
        "f32 only"
    };
    format!(
        "{}\n    {precision}, work-groups of {}, {} KiB of local memory\n    {}",
        plain(&device.label),
        limits.max_work_group,
        limits.local_bytes / 1024,
        plain(&device.icd.to_string_lossy())
    )
}
