//! Whether the device and the host have the memory for a case.

use std::fs;
use std::path::Path;

use indicatif::HumanBytes;
use opencl3::device::Device;

use super::Session;
use crate::oracle::{Footprint, Judgement, Verdict};

/// A case that needs less than this is simply tried.
const SMALL_BYTES: usize = 64 << 20;

impl Session {
    /// Refuses a case whose buffers do not fit the device, or whose check does not fit the host.
    pub fn require_room(&self, footprint: &Footprint) -> Result<(), Judgement> {
        if footprint.host_and_device() < SMALL_BYTES {
            return Ok(());
        }
        let device = Device::new(self.context.default_device());
        if let Ok(total) = device.global_mem_size()
            && footprint.buffers as u64 > total
        {
            let (needed, total) = (HumanBytes(footprint.buffers as u64), HumanBytes(total));
            let reason = format!("the buffers take {needed}, and the device has {total}");
            return Err(Judgement::new(Verdict::Unsupported, reason));
        }
        let needed = match device.host_unified_memory() {
            Ok(false) => footprint.host as u64,
            _ => footprint.host_and_device() as u64,
        };
        match free_host_bytes() {
            Some(free) if needed > free => {
                let (needed, free) = (HumanBytes(needed), HumanBytes(free));
                let reason =
                    format!("the check may need {needed} of the host's memory, and {free} is free");
                Err(Judgement::new(Verdict::Skipped, reason))
            }
            _ => Ok(()),
        }
    }
}

/// The memory that this process can still get without swapping, where the system says so.
pub fn free_host_bytes() -> Option<u64> {
    let machine = field(Path::new("/proc/meminfo"), "MemAvailable:")? * 1024;
    // A container, or a job on a cluster, has a limit of its own, as has each group above it.
    let groups = fs::read_to_string("/proc/self/cgroup").unwrap_or_default();
    let own = groups.lines().find_map(|line| line.strip_prefix("0::/"));
    let groups = Path::new(own.unwrap_or_default()).ancestors();
    let free = groups.filter_map(|group| free_in_group(&Path::new("/sys/fs/cgroup").join(group)));
    Some(free.fold(machine, u64::min))
}

/// `None` for a control group with no limit. Cached files count as free.
fn free_in_group(group: &Path) -> Option<u64> {
    let limit = field(&group.join("memory.max"), "")?;
    Some(limit.saturating_sub(field(&group.join("memory.stat"), "anon ").unwrap_or(0)))
}

/// The number after `name` at the start of a line.
fn field(file: &Path, name: &str) -> Option<u64> {
    let text = fs::read_to_string(file).ok()?;
    let rest = text.lines().find_map(|line| line.strip_prefix(name))?;
    rest.split_whitespace().next()?.parse().ok()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_control_group_has_its_limit_less_what_is_in_use() {
        let group = tempfile::tempdir().unwrap();
        let write = |name, text| fs::write(group.path().join(name), text).unwrap();
        write("memory.stat", "anon_thp 7\nanon 300\nfile 600\n");
        write("memory.max", "max\n");
        assert_eq!(free_in_group(group.path()), None);
        write("memory.max", "1000\n");
        assert_eq!(free_in_group(group.path()), Some(700));
    }
}
