//! What the command asked for.

use std::env;
use std::ops::RangeInclusive;
use std::path::PathBuf;
use std::sync::LazyLock;

use crate::variables;

pub struct Settings {
    pub folder: Option<PathBuf>,
    pub max_bytes: u64,
    pub sources: Option<PathBuf>,
    pub kernels: Vec<String>,
    pub launches: RangeInclusive<u64>,
    pub hidden_devices: Vec<String>,
    pub refuses_binaries: bool,
}

pub static SETTINGS: LazyLock<Settings> = LazyLock::new(|| Settings {
    folder: env::var_os(variables::FOLDER).map(PathBuf::from),
    max_bytes: number(variables::MAX_BYTES).unwrap_or(u64::MAX),
    sources: env::var_os(variables::SOURCES).map(PathBuf::from),
    kernels: lines(variables::KERNELS),
    launches: number(variables::FIRST_LAUNCH).unwrap_or(1)
        ..=number(variables::LAST_LAUNCH).unwrap_or(u64::MAX),
    hidden_devices: lines(variables::HIDDEN_DEVICES),
    refuses_binaries: number(variables::REFUSE_BINARIES) == Some(1),
});

fn number(variable: &str) -> Option<u64> {
    env::var(variable).ok()?.parse().ok()
}

fn lines(variable: &str) -> Vec<String> {
    let text = env::var(variable).unwrap_or_default();
    text.lines().map(str::to_owned).collect()
}

impl Settings {
    pub fn wants(&self, launch: u64, kernel: &str) -> bool {
        self.launches.contains(&launch)
            && (self.kernels.is_empty() || self.kernels.iter().any(|name| name == kernel))
    }

    /// Whether some data may be of no use to any recorded launch.
    pub fn is_selective(&self) -> bool {
        !self.kernels.is_empty() || *self.launches.start() > 1
    }
}
