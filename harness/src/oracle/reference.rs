//! The reference transform: rustfft in `f64`, one axis after another.

use rayon::prelude::*;
use rustfft::num_complex::Complex64;
use rustfft::{FftDirection, FftPlanner};

/// Below this many elements, handing lines to other threads costs more than it saves.
const PARALLEL_GRAIN: usize = 1 << 16;

/// Transforms each packed item of lengths `n` in `data`, unscaled.
pub fn transform(data: &mut [Complex64], n: &[usize], inverse: bool) {
    let direction = if inverse { FftDirection::Inverse } else { FftDirection::Forward };
    let mut planner = FftPlanner::new();
    let mut stride = 1;
    for &length in n {
        let fft = planner.plan_fft(length, direction);
        let block = stride * length;
        let run = |blocks: &mut [Complex64]| {
            if stride == 1 {
                return fft.process(blocks);
            }
            for block in blocks.chunks_mut(block) {
                let mut lines: Vec<_> = (0..block.len()).map(|at| block[at % length * stride + at / length]).collect();
                fft.process(&mut lines);
                lines.iter().enumerate().for_each(|(at, value)| block[at % length * stride + at / length] = *value);
            }
        };
        if data.len() < 2 * PARALLEL_GRAIN {
            run(data);
        } else {
            data.par_chunks_mut(PARALLEL_GRAIN.next_multiple_of(block)).for_each(run);
        }
        stride = block;
    }
}

/// The packed index of the frequency opposite to `index`, within the same batch item.
pub fn opposite(index: usize, n: &[usize]) -> usize {
    let (mut rest, mut stride, mut mirrored) = (index, 1, 0);
    for &length in n {
        mirrored += (length - rest % length) % length * stride;
        rest /= length;
        stride *= length;
    }
    mirrored + rest * stride
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::generate::smooth_lengths;
    use crate::oracle::{Limit, noise};

    /// Fixed-point numbers with 60 fraction bits, summed in `i128`: exact to about 2^-56.
    const ONE: i128 = 1 << 60;
    /// π with 60 fraction bits.
    const PI: i128 = 0x3243_F6A8_885A_308D;

    /// exp(-2πi k / n) by its power series.
    fn root(k: usize, n: usize) -> (i128, i128) {
        let turns = if 2 * k > n { k as i128 - n as i128 } else { k as i128 };
        let angle = -2 * PI * turns / n as i128;
        let (mut sum, mut term) = ((0, 0), (ONE, 0));
        for order in 1..40 {
            sum = (sum.0 + term.0, sum.1 + term.1);
            term = (-term.1 * angle / ONE / order, term.0 * angle / ONE / order);
        }
        sum
    }

    /// The definition of the transform, with no floating point until the end.
    fn exact(input: &[Complex64], n: &[usize]) -> Vec<Complex64> {
        let points = input.len();
        let roots: Vec<_> = (0..points).map(|k| root(k, points)).collect();
        let bin = |k: usize| {
            let mut sum = (0, 0);
            for (j, value) in input.iter().enumerate() {
                let (mut phase, mut stride) = (0, 1);
                for length in n {
                    phase += (k / stride % length) * (j / stride % length) * (points / length);
                    stride *= length;
                }
                let (cos, sin) = roots[phase % points];
                let (re, im) = ((value.re * ONE as f64) as i128, (value.im * ONE as f64) as i128);
                sum = (sum.0 + (re * cos - im * sin) / ONE, sum.1 + (re * sin + im * cos) / ONE);
            }
            Complex64::new(sum.0 as f64, sum.1 as f64) / ONE as f64
        };
        (0..points).map(bin).collect()
    }

    #[test]
    fn the_reference_is_within_its_allowance_of_the_exact_transform() {
        // Larger primes go through a convolution and reach 3 ε, so a library that takes them needs a limit of its own.
        let shapes = smooth_lengths().iter().take_while(|&&n| n <= 64).map(|&n| vec![n]).chain([
            vec![1000],
            vec![1024],
            vec![1331],
            vec![6, 10],
            vec![3, 4, 5],
            vec![1, 7, 2],
        ]);
        for n in shapes {
            let input: Vec<_> =
                (0..n.iter().product()).map(|at: usize| Complex64::new(noise(1, at), noise(2, at))).collect();
            let wanted = exact(&input, &n);
            for inverse in [false, true] {
                let mut output = input.clone();
                transform(&mut output, &n, inverse);
                let want = |at: usize| wanted[if inverse { opposite(at, &n) } else { at }];
                let error: f64 = output.iter().enumerate().map(|(at, value)| (value - want(at)).norm_sqr()).sum();
                let eps = (error / wanted.iter().map(Complex64::norm_sqr).sum::<f64>()).sqrt() / f64::EPSILON;
                // The constant term of the limit.
                assert!(eps < Limit::for_points(1).l2, "{n:?}: {eps}");
            }
        }
    }

    #[test]
    fn a_batch_large_enough_for_threads_equals_its_items_alone() {
        let batch: Vec<_> = (0..15 * 9000).map(|at| Complex64::from(noise(3, at))).collect();
        let (mut together, mut alone) = (batch.clone(), batch);
        transform(&mut together, &[3, 5], false);
        alone.chunks_mut(15).for_each(|item| transform(item, &[3, 5], false));
        assert!(together == alone);
    }
}
