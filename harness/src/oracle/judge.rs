//! Compares what a run left in the buffers with what they should hold.

use serde::{Deserialize, Serialize};
use serde_bytes::ByteBuf;

use super::{Buffer, Check, Judgement, Role, Verdict};

/// From this error on, in ε, a result is wrong and not merely inaccurate.
const WRONG_EPS: f64 = 1000.0;

/// The contents of each buffer after one run, followed by its guard zone if it had one.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Execution(pub Vec<ByteBuf>);

/// Judges runs that started from the same `buffers`. Each must be right, and all must agree.
pub fn judge(buffers: &[Buffer], runs: &[Execution]) -> Judgement {
    let accuracies = runs.iter().flat_map(|run| {
        groups(buffers)
            .into_iter()
            .map(|group| accuracy(buffers, run, &group))
    });
    let severity = |judgement: &Judgement| {
        (
            judgement.verdict,
            -judgement.error_eps.unwrap_or(f64::INFINITY),
        )
    };
    let numbers = accuracies.min_by(|one, other| {
        severity(one)
            .partial_cmp(&severity(other))
            .expect("errors are not NaN")
    });
    let numbers = numbers.unwrap_or(Judgement::new(Verdict::Pass, ""));
    let damage = runs
        .iter()
        .flat_map(|run| buffers.iter().zip(&run.0))
        .filter_map(|(buffer, after)| trespass(buffer, after));
    match damage
        .chain(disagreement(buffers, runs))
        .min_by_key(|(verdict, _)| *verdict)
    {
        Some((verdict, detail)) if verdict < numbers.verdict => Judgement {
            verdict,
            detail,
            ..numbers
        },
        _ => numbers,
    }
}

/// How far `got` is from `want`, as a finite number: 0 for two NaNs, and the largest there is for one.
pub fn miss(want: f64, got: f64) -> f64 {
    if want == got || (want.is_nan() && got.is_nan()) {
        0.0
    } else {
        f64::min((want - got).abs(), f64::MAX)
    }
}

/// The indices of the buffers with expected values, gathered by the result that they make up.
fn groups(buffers: &[Buffer]) -> Vec<Vec<usize>> {
    let name = |index: usize| {
        buffers[index]
            .expectation()
            .and_then(|expectation| expectation.group.as_ref())
    };
    let mut groups: Vec<Vec<usize>> = Vec::new();
    for index in (0..buffers.len()).filter(|&index| buffers[index].results().next().is_some()) {
        match groups
            .iter_mut()
            .find(|group| name(index).is_some() && name(group[0]) == name(index))
        {
            Some(group) => group.push(index),
            None => groups.push(vec![index]),
        }
    }
    groups
}

fn element<'a>(buffer: &Buffer, bytes: &'a [u8], index: usize) -> &'a [u8] {
    &bytes[index * buffer.scalar.size()..][..buffer.scalar.size()]
}

fn accuracy(buffers: &[Buffer], run: &Execution, group: &[usize]) -> Judgement {
    let finite = group
        .iter()
        .flat_map(|&at| buffers[at].results())
        .map(|(_, want)| want.abs())
        .filter(|want| want.is_finite());
    let largest = finite.fold(f64::MIN_POSITIVE, f64::max);
    let (mut error_sum, mut norm_sum, mut count, mut unwritten, mut not_finite) =
        (0.0, 0.0, 0, 0, 0);
    let mut worst = (0.0, group[0], 0, 0.0, 0.0);
    for &at in group {
        let buffer = &buffers[at];
        for (index, want) in buffer.results() {
            let got = buffer.scalar.read(&run.0[at], index);
            let same = got == want || (got.is_nan() && want.is_nan());
            let mut error = if same {
                0.0
            } else {
                (got - want).abs() / largest
            };
            if !(same || (got - want).is_finite()) {
                error = f64::INFINITY;
                let untouched =
                    element(buffer, &run.0[at], index) == element(buffer, &buffer.bytes, index);
                *(if untouched {
                    &mut unwritten
                } else {
                    &mut not_finite
                }) += 1;
            }
            count += 1;
            error_sum += error * error;
            norm_sum += if want.is_finite() {
                (want / largest).powi(2)
            } else {
                0.0
            };
            if error > worst.0 {
                worst = (error, at, index, got, want);
            }
        }
    }
    let (worst_error, at, index, got, want) = worst;
    let (buffer, scalar) = (&buffers[at], buffers[at].scalar);
    let example = format!(
        "{}[{index}] is {}, expected {}",
        buffer.name,
        scalar.show(got),
        scalar.show(want)
    );
    let Some(epsilon) = scalar.epsilon() else {
        return if worst_error > 0.0 {
            Judgement::new(Verdict::Wrong, example)
        } else {
            Judgement {
                error_eps: Some(0.0),
                limit_eps: Some(0.0),
                ..Judgement::new(Verdict::Pass, "")
            }
        };
    };
    let limit = buffer.expectation().expect("a group holds outputs").limit;
    let l2 = if error_sum == 0.0 {
        0.0
    } else {
        (error_sum / norm_sum).sqrt() / epsilon
    };
    let worst_eps = worst_error / epsilon;
    let within = l2 <= limit.l2 && limit.worst.is_none_or(|most| worst_eps <= most);
    let (verdict, detail) = if unwritten > 0 {
        (
            Verdict::Wrong,
            format!("{unwritten} of {count} values are unwritten: {example}"),
        )
    } else if not_finite > 0 {
        (
            Verdict::Wrong,
            format!("{not_finite} of {count} values are NaN or infinite: {example}"),
        )
    } else if within {
        (Verdict::Pass, String::new())
    } else if l2.max(worst_eps) >= WRONG_EPS {
        (Verdict::Wrong, example)
    } else {
        (
            Verdict::Inaccurate,
            format!("off by {l2:.1} ε overall and {worst_eps:.1} ε at worst: {example}"),
        )
    };
    Judgement {
        error_eps: l2.is_finite().then_some(l2),
        limit_eps: Some(limit.l2),
        ..Judgement::new(verdict, detail)
    }
}

/// A write where none belongs: in the guard zone, in a gap, or in an input.
fn trespass(buffer: &Buffer, after: &[u8]) -> Option<(Verdict, String)> {
    let name = &buffer.name;
    let (contents, guard) = after.split_at(buffer.bytes.len());
    if let Some(byte) = guard.iter().position(|&byte| byte != Buffer::BLANK) {
        let index = buffer.len() + byte / buffer.scalar.size();
        return Some((
            Verdict::StrayWrite,
            format!(
                "{name}[{index}] was written, past the buffer's {} values",
                buffer.len()
            ),
        ));
    }
    let changed =
        |&index: &usize| element(buffer, contents, index) != element(buffer, &buffer.bytes, index);
    match &buffer.check {
        Check::Unchanged if contents != buffer.bytes => {
            let index = (0..buffer.len()).find(changed)?;
            Some((
                Verdict::InputClobbered,
                format!("the input {name}[{index}] was changed"),
            ))
        }
        Check::Output(expectation) => {
            let index = (0..buffer.len())
                .filter(|&index| expectation.roles[index] == Role::Gap)
                .find(changed)?;
            Some((
                Verdict::StrayWrite,
                format!(
                    "{name}[{index}] was written, in a gap between results (the library's manual is silent on gaps)"
                ),
            ))
        }
        _ => None,
    }
}

fn disagreement(buffers: &[Buffer], runs: &[Execution]) -> Option<(Verdict, String)> {
    let (first, later) = runs.split_first()?;
    later
        .iter()
        .flat_map(|run| {
            buffers
                .iter()
                .enumerate()
                .map(move |(at, buffer)| (run, at, buffer))
        })
        .find_map(|(run, at, buffer)| {
            let roles = &buffer
                .expectation()
                .filter(|_| run.0[at] != first.0[at])?
                .roles;
            let differs = |&index: &usize| {
                roles[index] == Role::Result
                    && element(buffer, &run.0[at], index) != element(buffer, &first.0[at], index)
            };
            let index = (0..buffer.len()).find(differs)?;
            let (once, again) = (
                buffer.scalar.read(&first.0[at], index),
                buffer.scalar.read(&run.0[at], index),
            );
            Some((
                Verdict::Nondeterministic,
                format!(
                    "{}[{index}] is {once:?} in one run and {again:?} in the next",
                    buffer.name
                ),
            ))
        })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::oracle::{Scalar, Workload};

    /// The verdict on a perfect run of `id` after `tamper` has changed its output.
    fn verdict(id: &str, tamper: impl Fn(&mut [f64])) -> Verdict {
        let buffers = Workload::of(&id.parse().unwrap()).buffers;
        let mut output = vec![0.0; buffers[1].len()];
        buffers[1]
            .results()
            .for_each(|(index, want)| output[index] = want);
        tamper(&mut output);
        let run = Execution(vec![
            buffers[0].bytes.clone().into(),
            Scalar::F32.encode(output.into_iter()).into(),
        ]);
        judge(&buffers, &[run]).verdict
    }

    #[test]
    fn errors_are_graded_by_size() {
        let scaled = |eps: f64| {
            move |output: &mut [f64]| {
                output
                    .iter_mut()
                    .for_each(|value| *value *= 1.0 + eps * f64::from(f32::EPSILON))
            }
        };
        assert_eq!(verdict("n=4096", scaled(11.0)), Verdict::Pass);
        assert_eq!(verdict("n=4096", scaled(12.0)), Verdict::Inaccurate);
        assert_eq!(verdict("n=4096", scaled(1001.0)), Verdict::Wrong);
    }

    #[test]
    fn one_bad_element_is_not_averaged_away() {
        // 300 ε of a typical value is only 3.3 ε of the whole output's norm.
        assert_eq!(
            verdict("n=4096", |output| output[7] +=
                300.0 * 37.0 * f64::from(f32::EPSILON)),
            Verdict::Inaccurate
        );
    }

    #[test]
    fn nan_and_infinity_are_wrong() {
        assert_eq!(
            verdict("n=8", |output| output[3] = f64::NAN),
            Verdict::Wrong
        );
        assert_eq!(
            verdict("n=8", |output| output[3] = f64::INFINITY),
            Verdict::Wrong
        );
    }

    #[test]
    fn right_results_with_the_gaps_overwritten_are_a_stray_write() {
        assert_eq!(verdict("n=8,ostride=2", |_| {}), Verdict::StrayWrite);
    }
}
