//! proptest strategies for legal cases. Nothing here knows of OpenCL.

mod cases;
mod lengths;
mod strides;

pub use cases::Generator;
pub use lengths::{prime_factors, smooth_lengths};
