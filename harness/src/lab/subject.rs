//! What can be put to the test.

use std::fmt;
use std::sync::Arc;

use crate::case::Case;
use crate::trace::Trace;

const SMALL_POINTS: usize = 1024;
const SMALL_WORK_ITEMS: usize = 4096;

/// Kernels that run with no library.
#[derive(Debug)]
pub struct KernelCase {
    /// The argument that names it, such as a path.
    pub name: String,
    pub trace: Trace,
    /// Whether its expected values come from comparing devices, and not from its file.
    pub settled: bool,
}

/// Buffers are left out: they may hold NaN, and one name has one set of them.
impl PartialEq for KernelCase {
    fn eq(&self, other: &Self) -> bool {
        (&self.name, &self.trace.sources, &self.trace.launches)
            == (&other.name, &other.trace.sources, &other.trace.launches)
    }
}

#[derive(Clone, Debug, PartialEq)]
#[expect(clippy::large_enum_variant, reason = "nearly every subject is a case")]
pub enum Subject {
    Case(Case),
    Kernel(Arc<KernelCase>),
}

impl Subject {
    pub fn kernel(name: impl Into<String>, trace: Trace) -> Self {
        Self::Kernel(Arc::new(KernelCase {
            name: name.into(),
            trace,
            settled: false,
        }))
    }

    /// Whether Oclgrind's slow checks can get through it in a few seconds.
    pub fn is_small(&self) -> bool {
        match self {
            Self::Case(case) => case.total_size() <= SMALL_POINTS,
            Self::Kernel(kernel) => {
                kernel
                    .trace
                    .launches
                    .iter()
                    .map(|launch| launch.global.iter().product::<usize>())
                    .sum::<usize>()
                    <= SMALL_WORK_ITEMS
            }
        }
    }

    pub fn case(&self) -> Option<&Case> {
        match self {
            Self::Case(case) => Some(case),
            Self::Kernel(_) => None,
        }
    }
}

impl fmt::Display for Subject {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Case(case) => case.fmt(formatter),
            Self::Kernel(kernel) => formatter.pad(&kernel.name),
        }
    }
}
