//! What a row of a run is the result of.

use serde::{Deserialize, Serialize};

use crate::lab::{Device, Subject};
use crate::shell::plain;

/// What stands for the library where kernels run alone.
pub const NO_LIBRARY: &str = "none";

#[derive(Clone, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct RowKey {
    pub case: String,
    pub library: String,
    pub device: String,
}

impl RowKey {
    pub fn of(subject: &Subject, library: &str, device: &Device) -> Self {
        let library = if subject.case().is_some() {
            library
        } else {
            NO_LIBRARY
        };
        Self {
            case: plain(&subject.to_string()),
            library: library.to_owned(),
            device: device.label.clone(),
        }
    }
}
