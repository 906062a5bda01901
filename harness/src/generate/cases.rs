//! Whole cases: every key is drawn on its own, and then bent as little as legality needs.

use anyhow::{Result, anyhow};
use proptest::prelude::*;
use proptest::sample::select;
use proptest::strategy::ValueTree;
use proptest::test_runner::{Config, RngAlgorithm, TestRng, TestRunner};
use strum::VariantArray;

use super::lengths;
use super::strides::{arrange, arrangement};
use crate::case::{Callback, Case, Direction, Filter, Key, Kind, Layout, Place, Scale, Spec};

/// Batches are cut so that a case has about this many points at most.
const MOST_POINTS: usize = 1 << 20;
/// A sibling's batch grows only up to this many points.
const SIBLING_POINTS: usize = 1 << 14;
/// Draws after which the filters are taken to admit nothing.
const MOST_DRAWS: usize = 10_000;

/// An endless stream of legal cases, the same for the same seed and filters.
pub struct Generator {
    runner: TestRunner,
    filters: Vec<Filter>,
}

impl Generator {
    pub fn new(seed: u64, filters: &[Filter]) -> Self {
        let rng = TestRng::from_seed(RngAlgorithm::ChaCha, &seed.to_le_bytes().repeat(4));
        Self { runner: TestRunner::new_with_rng(Config::default(), rng), filters: filters.to_vec() }
    }

    fn sample<T>(&mut self, strategy: &impl Strategy<Value = T>) -> T {
        strategy.new_tree(&mut self.runner).expect("no strategy here rejects").current()
    }

    pub fn draw(&mut self) -> Result<Case> {
        let strategy = case(flagged(), self.filters.clone());
        let drawn = (0..MOST_DRAWS).find_map(|_| self.sample(&strategy));
        drawn.ok_or_else(|| anyhow!("no legal case meets every --where: drop a condition, or widen it"))
    }

    /// A case with `parent`'s lengths and about half of its settings.
    pub fn mutate(&mut self, parent: &Case) -> Result<Case> {
        let parent = parent.clone();
        let inherited = prop::sample::subsequence(Key::VARIANTS, Key::VARIANTS.len() / 2);
        let crossed = (settings(), inherited).prop_map(move |(fresh, inherited)| {
            let is_inherited = |key: Key| {
                matches!(key, Key::N | Key::Kind | Key::Transposed | Key::Nomemalloc) || inherited.contains(&key)
            };
            let mut spec = parent.keeping(is_inherited);
            for (key, text) in fresh.settings().filter(|&(key, _)| !is_inherited(key)) {
                spec.set(key, &text).expect("a key reads back its own text");
            }
            spec
        });
        self.sample(&case(crossed, self.filters.clone())).map_or_else(|| self.draw(), Ok)
    }

    /// Up to `count` other cases that differ from `case` only in what costs no compile: data, direction and batch.
    pub fn siblings(&mut self, case: &Case, count: usize) -> Vec<Case> {
        let batch = prop_oneof![3 => Just(case.batch), 4 => 1..=9usize, 1 => Just(case.batch + 1), 1 => 10..=130usize];
        let changes = (sometimes(0.7), 0..1000u64, sometimes(0.5), batch);
        let mut siblings = Vec::new();
        for _ in 0..3 * count {
            let (data, seed, dir, batch) = self.sample(&changes);
            // A scale is compiled into one direction, and the batch decides whether a callback has its barrier.
            let keeps_direction = case.kind != Kind::C2c || case.scale.is_some();
            let keeps_batch = [case.pre, case.post].contains(&Callback::Local)
                || case.points() * batch > case.size().max(SIBLING_POINTS);
            let sibling = case.with(|spec| {
                (spec.data, spec.seed) = (data, seed);
                spec.dir = if keeps_direction { case.dir } else { dir };
                spec.batch = if keeps_batch { case.batch } else { batch };
            });
            let is_new = |sibling: &Case| sibling != case && !siblings.contains(sibling);
            siblings.extend(
                sibling.filter(|sibling| is_new(sibling) && self.filters.iter().all(|filter| filter.admits(sibling))),
            );
        }
        siblings.truncate(count);
        siblings
    }
}

/// The default with probability `1 - chance`, or else any other value.
fn sometimes<T: VariantArray + Default + Copy + std::fmt::Debug>(chance: f64) -> impl Strategy<Value = T> {
    (prop::bool::weighted(chance), select(&T::VARIANTS[1..]))
        .prop_map(|(other, value)| if other { value } else { T::default() })
}

fn batch() -> impl Strategy<Value = usize> {
    // Multiples of 64 fill whole work-groups, which is when a callback may hold a barrier.
    let whole_groups = select(&[64, 128, 256][..]);
    prop_oneof![8 => Just(1), 7 => 2..=9usize, 2 => 10..=300usize, 2 => whole_groups, 1 => 1000..=4096usize]
}

fn settings() -> impl Strategy<Value = Spec> {
    let scale =
        prop::option::weighted(0.25, prop_oneof![select(&[1.0, 0.5, 2.0, -1.0, 0.1, 0.001][..]), 0.01f32..100.0]);
    let transform = (lengths::shape(), sometimes(0.55), sometimes(0.4), sometimes(0.5), batch(), scale);
    let memory = (sometimes(0.4), sometimes(0.3), sometimes(0.3), sometimes(0.2));
    let values = (sometimes(0.3), sometimes(0.3), sometimes(0.4), prop_oneof![Just(0), 0..1000u64]);
    (transform, memory, values).prop_map(
        |((n, kind, prec, dir, batch, scale), (place, input, output, tmp), (pre, post, data, seed))| Spec {
            kind,
            prec,
            dir,
            batch,
            scale: scale.map(Scale::new),
            place,
            input,
            output: Some(output),
            tmp,
            pre,
            post,
            data,
            seed,
            ..Spec::of(n)
        },
    )
}

/// Adds the two flags, each with the lengths on which it has an effect.
fn flagged() -> impl Strategy<Value = Spec> {
    let transposed = prop::option::weighted(0.06, lengths::transposable_shape());
    let long = prop::option::weighted(0.6, lengths::squares());
    (settings(), transposed, prop::bool::weighted(0.15), long).prop_map(|(mut spec, transposed, nomemalloc, long)| {
        spec.nomemalloc = nomemalloc;
        if let Some(n) = transposed {
            (spec.n, spec.kind, spec.transposed) = (n, Kind::C2c, true);
        } else if let Some(length) = long.filter(|_| nomemalloc) {
            spec.n.iter_mut().for_each(|n| *n = (*n).min(2));
            spec.n[0] = length;
            if spec.n.len() == 1 {
                (spec.kind, spec.place) = (Kind::C2c, Place::In);
            }
        }
        spec
    })
}

fn case(specs: impl Strategy<Value = Spec>, filters: Vec<Filter>) -> impl Strategy<Value = Option<Case>> {
    let picks = prop::collection::vec(any::<usize>(), filters.len());
    (specs, arrangement(), arrangement(), picks).prop_map(move |(mut spec, input, output, picks)| {
        let impose = |spec: &mut Spec| filters.iter().zip(&picks).for_each(|(filter, &pick)| filter.impose(spec, pick));
        impose(&mut spec);
        spec.batch = spec.batch.min(MOST_POINTS / spec.points().max(1)).max(1);
        impose(&mut spec);
        reconcile(&mut spec);
        // Arranging needs lengths and a batch within the limits.
        Case::new(spec.keeping(|key| key == Key::Batch)).ok()?;
        arrange(&mut spec, &input, &output);
        impose(&mut spec);
        Case::new(spec).ok().filter(|case| filters.iter().all(|filter| filter.admits(case)))
    })
}

/// Drops the layouts and the direction that the kind and the placement rule out.
fn reconcile(spec: &mut Spec) {
    if spec.kind != Kind::C2c {
        spec.dir = Direction::Fwd;
    }
    if spec.kind == Kind::R2c || spec.is_in_place_real() {
        spec.input = Layout::Interleaved;
    }
    if spec.kind == Kind::C2r || spec.place == Place::In {
        spec.output = None;
    }
}

#[cfg(test)]
mod tests;
