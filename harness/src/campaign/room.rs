//! Keeps the cases that run at one time within the memory of the host and of their devices.

use std::collections::HashMap;
use std::sync::{Mutex, MutexGuard};

use crate::case::Case;
use crate::lab::Device;
use crate::oracle::Ports;

/// The host holds this many times a case's buffers: the reference, the results of two runs, and
/// a CPU driver's own copies and temporary buffers.
const HOST_FACTOR: u64 = 7;
/// The buffers of cases that run at once on a device may be this share of its largest allocation.
/// That is at least a quarter of its memory, which leaves the rest for temporary buffers.
const DEVICE_SHARE: f64 = 0.5;

/// The share of the host's free memory that a search may take.
const HOST_SHARE: f64 = 0.7;
/// Where the system does not say how much is free.
const ASSUMED_HOST_BYTES: u64 = 4 << 30;

pub struct Room {
    host_bytes: u64,
    /// The bytes of the buffers that are in use, by device label.
    taken: Mutex<HashMap<String, u64>>,
}

/// Gives its bytes back when it is dropped.
pub struct Reservation<'a> {
    room: &'a Room,
    label: String,
    bytes: u64,
}

impl Room {
    /// `host_bytes` is what all workers together may use.
    pub fn new(host_bytes: u64) -> Self {
        Self {
            host_bytes,
            taken: Mutex::default(),
        }
    }

    /// `worker_cap` is what one worker may grow to.
    pub fn of_this_machine(worker_cap: Option<u64>) -> Self {
        let free = ASSUMED_HOST_BYTES;
        Self::new(((free as f64 * HOST_SHARE) as u64).min(worker_cap.unwrap_or(u64::MAX)))
    }

    fn taken(&self) -> MutexGuard<'_, HashMap<String, u64>> {
        self.taken.lock().expect("no holder panics")
    }

    /// Whether buffers of this size fit when nothing else runs.
    pub fn could_hold(&self, bytes: u64, device: &Device) -> bool {
        self.holds(bytes, bytes, device)
    }

    fn holds(&self, on_host: u64, on_device: u64, device: &Device) -> bool {
        on_host.saturating_mul(HOST_FACTOR) <= self.host_bytes
            && on_device as f64 <= DEVICE_SHARE * device.info.limits.max_buffer_bytes as f64
    }

    /// `None` if there is no room at present.
    pub fn reserve(&self, case: &Case, device: &Device) -> Option<Reservation<'_>> {
        let (bytes, mut taken) = (buffer_bytes(case), self.taken());
        let on_host = taken.values().sum::<u64>() + bytes;
        let on_device = taken.entry(device.label.clone()).or_default();
        if !self.holds(on_host, *on_device + bytes, device) {
            return None;
        }
        *on_device += bytes;
        Some(Reservation {
            room: self,
            label: device.label.clone(),
            bytes,
        })
    }
}

impl Drop for Reservation<'_> {
    fn drop(&mut self) {
        if let Some(taken) = self.room.taken().get_mut(&self.label) {
            *taken -= self.bytes;
        }
    }
}

pub fn buffer_bytes(case: &Case) -> u64 {
    Ports::sizes(case).iter().sum::<usize>() as u64
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn cases_that_run_at_once_share_the_memory_of_the_host_and_of_the_device() {
        let device = Device::builtin();
        let [mebibyte, whole_device] =
            ["n=65536", "n=33554432,place=in"].map(|id| id.parse::<Case>().unwrap());
        let room = Room::new(HOST_FACTOR * (2 << 20));
        let first = room.reserve(&mebibyte, &device);
        let second = room.reserve(&mebibyte, &device);
        assert!(first.is_some() && second.is_some());
        assert!(room.reserve(&mebibyte, &device).is_none());
        drop(first);
        assert!(room.reserve(&mebibyte, &device).is_some());
        assert!(
            Room::new(u64::MAX)
                .reserve(&whole_device, &device)
                .is_none()
        );
    }
}
