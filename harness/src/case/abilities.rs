//! What a library says that it supports.

use std::collections::BTreeMap;

use anyhow::Result;
use serde::{Deserialize, Serialize};
use strum::VariantArray;

use super::{Key, Spec, prime_factors};

/// The keys whose effect is the harness's own doing, so that every library has them.
const UNIVERSAL: [Key; 6] = [
    Key::N,
    Key::Data,
    Key::Seed,
    Key::Vary,
    Key::Nthreads,
    Key::Persona,
];

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Abilities {
    /// The keys that may leave their default, each with its values, or with none if any will do.
    keys: BTreeMap<Key, Vec<String>>,
    /// The largest prime factor of a length.
    pub largest_prime: usize,
    /// The most points in one transform that are worth generating.
    pub most_points: usize,
}

impl Abilities {
    /// `keys` is a list such as `batch prec kind=r2c,c2r`. A key that is not in it stays at its default.
    pub fn new(keys: &str, largest_prime: usize, most_points: usize) -> Result<Self> {
        let read = |entry: &str| -> Result<_> {
            let (name, values) = entry.split_once('=').unwrap_or((entry, ""));
            let key = Key::parse(name)?;
            let values: Vec<_> = values.split_terminator(',').map(str::to_owned).collect();
            values
                .iter()
                .try_for_each(|value| Spec::default().set(key, value))?;
            Ok((key, values))
        };
        let listed = keys
            .split_whitespace()
            .map(read)
            .collect::<Result<Vec<_>>>()?;
        Ok(Self {
            keys: UNIVERSAL
                .map(|key| (key, Vec::new()))
                .into_iter()
                .chain(listed)
                .collect(),
            largest_prime,
            most_points,
        })
    }

    pub fn everything() -> Self {
        let keys = Key::VARIANTS.iter().map(|&key| (key, Vec::new())).collect();
        Self {
            keys,
            largest_prime: usize::MAX,
            most_points: usize::MAX,
        }
    }

    /// Whether `key` may have a value other than its default, spelt `text`.
    pub fn offers(&self, key: Key, text: &str) -> bool {
        self.keys
            .get(&key)
            .is_some_and(|values| values.is_empty() || values.iter().any(|value| value == text))
    }

    /// The first thing in `spec` that the library does not have.
    pub fn lacks(&self, spec: &Spec) -> Option<String> {
        let changed = spec
            .script_settings()
            .find(|(key, text)| !self.offers(*key, text));
        let prime = || {
            spec.n
                .iter()
                .flat_map(|&n| prime_factors(n))
                .find(|&prime| prime > self.largest_prime)
        };
        changed
            .map(|(key, text)| format!("{key}={text}"))
            .or_else(|| Some(format!("lengths with the factor {}", prime()?)))
    }
}
