//! A summary of a recorded plan, small enough to keep for thousands of plans.

use std::collections::BTreeSet;
use std::hash::{DefaultHasher, Hash, Hasher};

use serde::{Deserialize, Serialize};

use super::Trace;
use crate::case::{Callback, Case};

/// What a library's adapter names a case's callbacks.
pub const CALLBACK_NAMES: [&str; 2] = ["fftfuzz_pre", "fftfuzz_post"];

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Outline {
    /// The launched kernels' names in order, without digits or a direction.
    pub kernels: Vec<String>,
    /// For each launch, a hash of the words that its source uses, with all digits left out.
    pub structures: Vec<u64>,
    /// Equal for plans that compile the same sources.
    pub sources: u64,
    /// The length of the sources, as a measure of the time that they take to compile.
    pub source_bytes: usize,
    /// Whether some source calls the pre-callback, and the post-callback.
    calls: [bool; 2],
}

/// The same in every process, so that workers agree and a seed repeats.
pub fn hash(value: impl Hash) -> u64 {
    let mut hasher = DefaultHasher::new();
    value.hash(&mut hasher);
    hasher.finish()
}

fn structure(source: &str) -> u64 {
    let is_word = |word: &&[u8]| word.first().is_some_and(|first| !first.is_ascii_digit());
    let words = source.as_bytes().split(|byte| !byte.is_ascii_alphanumeric() && *byte != b'_').filter(is_word);
    let letters = |word: &[u8]| {
        word.iter()
            .filter(|byte| !byte.is_ascii_digit())
            .fold(0u64, |sum, &byte| sum.wrapping_mul(1_000_003).wrapping_add(byte.into()))
    };
    hash(words.map(letters).collect::<BTreeSet<_>>())
}

fn family(kernel: &str) -> String {
    let is_telling =
        |word: &&str| !word.starts_with(|first: char| first.is_ascii_digit()) && !["fwd", "back"].contains(word);
    kernel.split('_').filter(is_telling).collect::<Vec<_>>().join("_")
}

impl Outline {
    pub fn of(trace: &Trace) -> Self {
        let structures: Vec<_> = trace.sources.iter().map(|source| structure(source)).collect();
        // One mention is the callback's own definition.
        let is_called = |name: &str| trace.sources.iter().any(|source| source.matches(&format!("{name}(")).count() > 1);
        Self {
            kernels: trace.launches.iter().map(|launch| family(&launch.kernel)).collect(),
            structures: trace.launches.iter().map(|launch| structures[launch.source]).collect(),
            sources: hash(&trace.sources),
            source_bytes: trace.sources.iter().map(String::len).sum(),
            calls: CALLBACK_NAMES.map(is_called),
        }
    }

    /// `pre` or `post`, if the case has that callback and no kernel calls it.
    pub fn uncalled_callback(&self, case: &Case) -> Option<&'static str> {
        let sides = [("pre", case.pre), ("post", case.post)].into_iter().zip(self.calls);
        sides
            .into_iter()
            .find(|((_, callback), called)| *callback != Callback::None && !called)
            .map(|((side, _), _)| side)
    }
}
