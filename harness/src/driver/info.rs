//! What a device says of itself.

use opencl3::device::{CL_DEVICE_TYPE_GPU, Device};
use opencl3::error_codes::ClError;
use opencl3::platform::Platform;
use serde::{Deserialize, Serialize};

use super::builtin;
use crate::case::Case;
use crate::os;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct DeviceInfo {
    pub name: String,
    pub platform: String,
    pub platform_version: String,
    pub driver_version: String,
    pub compute_units: u32,
    /// Whether a display driver resets it when a launch takes some seconds.
    #[serde(default)]
    pub has_watchdog: bool,
    pub limits: Limits,
}

/// The answers on which a library bases its plans.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Limits {
    pub vendor: String,
    pub vendor_id: u32,
    pub version: String,
    pub doubles: bool,
    pub address_bits: u32,
    pub max_work_group: usize,
    pub max_work_items: Vec<usize>,
    pub local_bytes: u64,
    pub max_buffer_bytes: u64,
}

/// Only NVIDIA's driver can be asked.
fn has_watchdog(device: &Device) -> Result<bool, ClError> {
    if device
        .extensions()?
        .contains("cl_nv_device_attribute_query")
        && let Ok(answer) = device.compute_kernel_exec_timeout_nv()
    {
        return Ok(answer != 0);
    }
    Ok(os::WATCHES_EVERY_GPU && device.dev_type()? & CL_DEVICE_TYPE_GPU != 0)
}

impl DeviceInfo {
    pub fn query(device: &Device) -> Result<Self, ClError> {
        let platform = Platform::new(device.platform()?);
        Ok(Self {
            name: device.name()?.trim().to_owned(),
            platform: platform.name()?,
            platform_version: platform.version()?,
            driver_version: device.driver_version()?,
            compute_units: device.max_compute_units()?,
            has_watchdog: has_watchdog(device)?,
            limits: Limits {
                vendor: device.vendor()?,
                vendor_id: device.vendor_id()?,
                version: device.version()?,
                doubles: device
                    .extensions()?
                    .split_whitespace()
                    .any(|extension| ["cl_khr_fp64", "cl_amd_fp64"].contains(&extension)),
                address_bits: device.address_bits()?,
                max_work_group: device.max_work_group_size()?,
                max_work_items: device.max_work_item_sizes()?,
                local_bytes: device.local_mem_size()?,
                max_buffer_bytes: device.max_mem_alloc_size()?,
            },
        })
    }

    /// The driver's name and version, such as `PoCL 3.1+debian`.
    pub fn driver(&self) -> String {
        let name = self.platform.replace("Portable Computing Language", "PoCL");
        format!(
            "{name} {}",
            self.driver_version.trim_start_matches(&name).trim()
        )
    }

    pub fn is_oclgrind(&self) -> bool {
        self.platform == "Oclgrind"
    }

    pub fn is_builtin(&self) -> bool {
        self.platform == builtin::NAME
    }

    /// Whether it can tell a valid kernel from one that only happens to work.
    pub fn is_referee(&self) -> bool {
        self.is_builtin() || self.is_oclgrind()
    }
}

impl Limits {
    /// The limits that the library is shown for `case`. A persona's are cut to these, as the kernels have to run here.
    pub fn shown_for(&self, case: &Case) -> Self {
        let Some(persona) = &case.persona else {
            return self.clone();
        };
        Self {
            vendor: persona.vendor().to_owned(),
            vendor_id: persona.vendor_id,
            doubles: self.doubles && persona.doubles,
            max_work_group: self.max_work_group.min(persona.max_work_group),
            max_work_items: self
                .max_work_items
                .iter()
                .zip(&persona.max_work_items)
                .map(|(own, shown)| *own.min(shown))
                .collect(),
            local_bytes: self.local_bytes.min(persona.local_bytes),
            ..self.clone()
        }
    }

    /// Whether a work-group of these sizes is too long along some axis.
    pub fn is_too_wide(&self, group: &[usize]) -> bool {
        let mut axes = group.iter().zip(&self.max_work_items);
        axes.any(|(size, most)| size > most)
    }
}
