//! Works out a [`Pattern`] from expected and actual values in the transform's own order.

use super::model::is_round;
use super::{Instead, Pattern, Spread};
use crate::oracle::noise;

/// A value is wrong from this error on, in ε of the largest expected magnitude.
const NOTICEABLE_EPS: f64 = 100.0;
/// With fewer elements than this, one wrong element cannot be told from all.
const FEW_ELEMENTS: usize = 3;
/// A number that is fitted to fewer wrong values than this may fit by chance.
const CONVINCING_VALUES: usize = 3;
const SKETCH_SEEDS: [u64; 2] = [0x5EED_0001, 0x5EED_0002];

/// One compared scalar.
#[derive(Clone, Copy)]
pub struct Value {
    pub want: f64,
    pub got: f64,
    /// Whether it still has the bits that it had before the run.
    pub is_untouched: bool,
}

pub struct Output {
    /// The first axis runs fastest and the batch slowest. A complex element is two in a row.
    pub values: Vec<Value>,
    /// Scalars to an element.
    pub parts: usize,
    /// Elements along each axis, and then the batch.
    pub extents: Vec<usize>,
    /// 0 for integers.
    pub epsilon: f64,
    /// Whether the data is such that nothing fits by symmetry, as it can for an impulse or a tone.
    pub is_generic: bool,
    /// Whole outputs that a fault would give, each with that fault.
    pub suspects: Vec<(Instead, Vec<f64>)>,
    /// The factors by which a wrong normalisation would be off.
    pub normalisations: Vec<f64>,
}

impl Output {
    pub fn pattern(&self) -> Pattern {
        let largest = self.values.iter().map(|value| value.want.abs());
        let largest = largest.filter(|want| want.is_finite()).fold(0.0, f64::max);
        let noticeable = NOTICEABLE_EPS * self.epsilon * largest;
        let is_right = |value: &Value| {
            value.got == value.want
                || (value.got.is_nan() && value.want.is_nan())
                || (value.got - value.want).abs() <= noticeable
        };
        let wrong: Vec<usize> = (0..self.values.len())
            .filter(|&at| !is_right(&self.values[at]))
            .collect();
        let is_unwritten = |at: &&usize| self.values[**at].is_untouched;
        let unwritten = wrong.iter().filter(is_unwritten).count();
        let numbers: Vec<usize> = wrong
            .iter()
            .filter(|at| !is_unwritten(at) && self.values[**at].got.is_finite())
            .copied()
            .collect();

        let could_be = Miscalculated {
            output: self,
            wrong: &numbers,
            noticeable,
        }
        .explanations();
        let (could_be, is_firm) = self.firm_first(could_be, numbers.len());
        Pattern {
            compared: self.values.len(),
            unwritten,
            not_finite: wrong.len() - unwritten - numbers.len(),
            miscalculated: numbers.len(),
            could_be,
            is_firm,
            spread: self.spread(&wrong),
            ranges: self.ranges(&wrong),
            transform: 0,
            sketch: SKETCH_SEEDS.map(|seed| self.projection(seed)),
        }
    }

    fn firm_first(&self, mut could_be: Vec<Instead>, values: usize) -> (Vec<Instead>, bool) {
        let is_firm = |instead: &Instead| match *instead {
            Instead::Constant(number) | Instead::Scaled(number) | Instead::Offset(number) => {
                values >= CONVINCING_VALUES || is_round(number)
            }
            _ => true,
        };
        could_be.sort_by_key(|instead| !is_firm(instead));
        let is_firm = self.is_generic && could_be.first().is_some_and(is_firm);
        (could_be, is_firm)
    }

    fn scalars_per_item(&self) -> usize {
        self.values.len() / self.extents.last().copied().unwrap_or(1).max(1)
    }

    fn spread(&self, wrong: &[usize]) -> Spread {
        let elements = self.values.len() / self.parts;
        let mut wrong_elements: Vec<_> = wrong.iter().map(|at| at / self.parts).collect();
        wrong_elements.dedup();
        match wrong_elements[..] {
            _ if elements < FEW_ELEMENTS || !self.is_generic => Spread::Few,
            [0] => Spread::FirstElement,
            [only] if only == elements - 1 => Spread::LastElement,
            [_] => Spread::OneElement,
            [first, ..]
                if self.extents.len() > 1 && first * self.parts >= self.scalars_per_item() =>
            {
                Spread::LaterItems
            }
            _ if wrong_elements.len() * 10 >= elements * 9 => Spread::All,
            _ => Spread::Part,
        }
    }

    fn ranges(&self, wrong: &[usize]) -> Vec<(usize, usize)> {
        let mut step = self.parts;
        let mut ranges = Vec::new();
        for &extent in &self.extents {
            let indices = wrong.iter().map(|at| at / step % extent);
            ranges.extend(indices.clone().min().zip(indices.max()));
            step *= extent;
        }
        ranges
    }

    fn projection(&self, seed: u64) -> f64 {
        let finite = |value: f64| if value.is_finite() { value } else { 0.0 };
        let norm = self
            .values
            .iter()
            .fold(0.0, |norm: f64, value| norm.hypot(finite(value.want)));
        let weighted = |(at, value): (usize, &Value)| finite(value.got) * noise(seed, at).signum();
        let sum: f64 = self.values.iter().enumerate().map(weighted).sum();
        // Integers are exact, so any unit that makes a difference of 1 visible will do.
        let unit = if self.epsilon > 0.0 {
            self.epsilon * norm
        } else {
            1e-3
        };
        finite(sum / unit)
    }
}

/// The values that are numbers, but the wrong ones.
struct Miscalculated<'a> {
    output: &'a Output,
    wrong: &'a [usize],
    noticeable: f64,
}

impl Miscalculated<'_> {
    fn explanations(&self) -> Vec<Instead> {
        let values = &self.output.values;
        let by_size = |one: &&usize, other: &&usize| {
            values[**one]
                .want
                .abs()
                .total_cmp(&values[**other].want.abs())
        };
        // The largest value gives the most exact factor.
        let Some(Value { want, got, .. }) = self.wrong.iter().max_by(by_size).map(|&at| values[at])
        else {
            return Vec::new();
        };
        let mut fitting = Vec::new();
        let mut consider = |instead: Instead, fits: bool| {
            if fits && !fitting.contains(&instead) {
                fitting.push(instead);
            }
        };
        for (instead, suspect) in &self.output.suspects {
            consider(*instead, self.fits(|at| suspect[at]));
        }
        let only_imaginary = self.output.parts == 2 && self.wrong.iter().all(|at| at % 2 == 1);
        consider(
            Instead::Conjugated,
            only_imaginary && self.is_scaled_by(-1.0),
        );
        consider(Instead::OtherItem, self.is_other_item());
        consider(Instead::Moved, self.is_permuted() || self.is_shifted());
        for &factor in &self.output.normalisations {
            consider(Instead::Unscaled, self.is_scaled_by(factor));
        }
        consider(Instead::Constant(got), self.fits(|_| got));
        let (factor, offset) = (got / want, got - want);
        if factor.is_finite() && factor != 0.0 {
            consider(Instead::Scaled(factor), self.is_scaled_by(factor));
        }
        if offset.is_finite() {
            consider(
                Instead::Offset(offset),
                self.fits(|at| values[at].want + offset),
            );
        }
        fitting
    }

    fn is_near(&self, got: f64, guess: f64) -> bool {
        (got - guess).abs() <= self.noticeable
    }

    fn fits(&self, guess: impl Fn(usize) -> f64) -> bool {
        self.wrong
            .iter()
            .all(|&at| self.is_near(self.output.values[at].got, guess(at)))
    }

    /// Rounding errors are scaled along with the values.
    fn is_scaled_by(&self, factor: f64) -> bool {
        let is_scaled = |&at: &usize| {
            let Value { want, got, .. } = self.output.values[at];
            self.is_near(got / factor, want)
        };
        self.wrong.iter().all(is_scaled)
    }

    /// Whether each item holds the results of the first item, of the one before, or of the one after.
    fn is_other_item(&self) -> bool {
        let (values, item) = (&self.output.values, self.output.scalars_per_item());
        let total = values.len();
        self.output.extents.len() > 1
            && item < total
            && (self.fits(|at| values[at % item].want)
                || self.fits(|at| values[(at + item) % total].want)
                || self.fits(|at| values[(at + total - item) % total].want))
    }

    fn is_permuted(&self) -> bool {
        let sorted = |pick: fn(&Value) -> f64| {
            let mut numbers: Vec<_> = self
                .wrong
                .iter()
                .map(|&at| pick(&self.output.values[at]))
                .collect();
            numbers.sort_unstable_by(f64::total_cmp);
            numbers
        };
        let (got, want) = (sorted(|value| value.got), sorted(|value| value.want));
        got.into_iter()
            .zip(want)
            .all(|(got, want)| self.is_near(got, want))
    }

    /// Whether every wrong value is that of the element before it, or after it.
    fn is_shifted(&self) -> bool {
        let (values, step) = (&self.output.values, self.output.parts);
        let total = values.len();
        self.fits(|at| values[(at + step) % total].want)
            || self.fits(|at| values[(at + total - step) % total].want)
    }
}
