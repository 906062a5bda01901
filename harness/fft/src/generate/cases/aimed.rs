//! Cases with a purpose: ordinary ones, one of each length, and those of a class of size.

use std::cmp::Reverse;

use proptest::prelude::*;
use proptest::sample::select;

use super::{Generator, MOST_POINTS};
use crate::case::{Case, Key, Kind, RADICES, Spec};
use crate::generate::lengths::{ordinary_shape, small_shape};
use crate::generate::sizes::{Form, SizeClass, shape_and_batch};

/// The walk goes through every length up to this.
const LONGEST_WALKED: usize = 1 << 14;
/// In the walk, a length may wait until those of this many times its size have their turn.
const MOST_DELAY: usize = 8;
/// Draws after which the filters and the library are taken to admit no such case.
const DRAWS: usize = 64;
/// What nearly every program sets.
const COMMON_KEYS: [Key; 4] = [Key::Kind, Key::Prec, Key::Dir, Key::Place];
/// These say how a plan is used or what the library is shown, and that is the same at any size.
const SIZE_BLIND_KEYS: [Key; 5] = [
    Key::Usage,
    Key::Vary,
    Key::Nthreads,
    Key::Persona,
    Key::Transposed,
];

impl Generator {
    /// Up to `count` different small transforms with nothing unusual about them, of those that `is_wanted`.
    pub fn ordinary(&mut self, count: usize, is_wanted: impl Fn(&Case) -> bool) -> Vec<Case> {
        let mut cases = Vec::new();
        for _ in 0..DRAWS * count {
            let (n, batch) = self.sample(&(ordinary_shape(), 1..=3usize));
            let spec = Spec {
                batch,
                ..Spec::of(n)
            };
            let case = self.complete_as(spec, None, MOST_POINTS);
            cases.extend(case.filter(|case| is_wanted(case) && !cases.contains(case)));
            if cases.len() == count {
                break;
            }
        }
        cases
    }

    /// A case of any settings and at most `points` points. `None` if the one that was drawn will not do.
    pub fn draw_small(&mut self, points: usize) -> Option<Case> {
        let case = if self.calls.is_some() && self.sample(&prop::bool::weighted(0.8)) {
            self.draw_call(None)
        } else {
            let (n, batch) = self.sample(&(small_shape(self.abilities.largest_prime), 2..=3usize));
            let drawn = self.sample(&self.settings.clone());
            // Only some shapes can be transposed.
            let (n, batch) = match drawn.transposed {
                true => (vec![64, 32], 1),
                false => (n, drawn.batch.min(batch)),
            };
            self.complete(Spec { n, batch, ..drawn })
        };
        case.filter(|case| case.size() <= points)
    }

    /// A plain transform of the next length. Each that the library takes comes once before any comes again,
    /// and the shorter ones, which cost least, tend to come first.
    /// `None` if the filters do not admit it.
    pub fn next_length(&mut self) -> Option<Case> {
        if self.walk.is_empty() {
            let longest = LONGEST_WALKED.min(self.abilities.most_points);
            let is_taken = |&n: &usize| self.abilities.lacks(&Spec::of(vec![n])).is_none();
            let lengths: Vec<_> = (1..=longest).filter(is_taken).collect();
            let delays = self.sample(&prop::collection::vec(1..=MOST_DELAY, lengths.len()));
            let mut walk = Vec::from_iter(lengths.into_iter().zip(delays));
            walk.sort_by_key(|&(n, delay)| Reverse(n * delay));
            self.walk = walk.into_iter().map(|(n, _)| n).collect();
        }
        let drawn = self.sample(&self.settings.clone());
        let spec = Spec {
            n: vec![self.walk.pop()?],
            ..drawn.keeping(|key| COMMON_KEYS.contains(&key))
        };
        self.complete_as(spec, None, MOST_POINTS)
    }

    /// A case of this class and form. Half of them are packed, with only the common settings.
    /// `None` if the filters or the library admit none.
    pub fn draw_sized(&mut self, class: SizeClass, form: Form) -> Option<Case> {
        let takes_any_length = self.abilities.largest_prime > RADICES[RADICES.len() - 1];
        let shapes = shape_and_batch(class, form, takes_any_length);
        (0..DRAWS).find_map(|_| {
            let (n, batch) = self.sample(&shapes);
            let (drawn, sides) = self.sample(&(self.settings.clone(), self.arrangements.clone()));
            let (is_plain, real_kind) =
                self.sample(&(any::<bool>(), select(&[Kind::R2c, Kind::C2r][..])));
            let is_kept = |key: Key| match is_plain {
                true => COMMON_KEYS.contains(&key),
                false => !SIZE_BLIND_KEYS.contains(&key),
            };
            let mut spec = Spec {
                n,
                batch,
                ..drawn.keeping(is_kept)
            };
            spec.nomemalloc &= spec.n.len() == 1;
            match form {
                Form::Whole { is_real: false, .. } => spec.kind = Kind::C2c,
                Form::Whole { .. } if spec.kind == Kind::C2c => spec.kind = real_kind,
                _ => {}
            }
            let case = self.complete_as(spec, (!is_plain).then_some(sides), usize::MAX)?;
            class.points().contains(&case.size()).then_some(case)
        })
    }
}
