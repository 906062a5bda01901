//! `fftfuzz qualify`: whether named inputs are safe on each device, and what helps where they are not.

mod answer;
mod workaround;

pub use answer::Answer;
pub use workaround::Trial;
