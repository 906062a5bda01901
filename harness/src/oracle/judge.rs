//! Compares what a run left in the buffers with what they should hold.

use serde::{Deserialize, Serialize};
use serde_bytes::ByteBuf;

use super::pattern::{pattern_in_buffers, pattern_in_case};
use super::{Buffer, Check, Judgement, Pattern, Role, Stray, Symptom, Verdict};
use crate::case::Case;

/// From this error on, in ε, a result is wrong and not merely inaccurate.
const WRONG_EPS: f64 = 1000.0;

/// The contents of each buffer after one run, followed by its guard zone if it had one.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Execution(pub Vec<ByteBuf>);

/// Judges runs that started from the same `buffers`. Each must be right, and all must agree.
pub fn judge(buffers: &[Buffer], runs: &[Execution]) -> Judgement {
    judge_with(buffers, runs, |run, group| {
        pattern_in_buffers(buffers, run, group)
    })
}

/// As [`judge`], for the workload of `case`: a wrong result gets its pattern in the transform's coordinates.
pub fn judge_case(case: &Case, buffers: &[Buffer], runs: &[Execution]) -> Judgement {
    judge_with(buffers, runs, |run, _| pattern_in_case(case, buffers, run))
}

fn judge_with(
    buffers: &[Buffer],
    runs: &[Execution],
    find_pattern: impl Fn(&Execution, &[usize]) -> Pattern,
) -> Judgement {
    let mut judgement = judge_numbers(buffers, runs, find_pattern);
    let mut damage = Vec::new();
    for run in runs {
        for (buffer, after) in buffers.iter().zip(&run.0) {
            damage.extend(past_end(buffer, after));
            damage.extend(trespass(buffer, after));
        }
    }
    damage.extend(disagreement(buffers, runs));
    damage.sort_by_key(|damage| damage.verdict);

    let mut symptoms = Vec::new();
    for symptom in damage.iter().flat_map(|damage| &damage.symptoms) {
        if !symptoms.contains(symptom) {
            symptoms.push(symptom.clone());
        }
    }
    match damage.into_iter().next() {
        Some(gravest) if gravest.verdict < judgement.verdict => {
            symptoms.append(&mut judgement.symptoms);
            Judgement {
                verdict: gravest.verdict,
                detail: gravest.detail,
                symptoms,
                ..judgement
            }
        }
        _ => symptoms.into_iter().fold(judgement, Judgement::showing),
    }
}

/// The verdict on the values alone: of the first run that is wrong, or else of the least accurate.
fn judge_numbers(
    buffers: &[Buffer],
    runs: &[Execution],
    find_pattern: impl Fn(&Execution, &[usize]) -> Pattern,
) -> Judgement {
    let mut worst: Option<Judgement> = None;
    for run in runs {
        for group in groups(buffers) {
            let judgement = accuracy(buffers, run, &group);
            if judgement.verdict == Verdict::Wrong {
                let pattern = find_pattern(run, &group);
                let detail = format!("{pattern}: {}", judgement.detail);
                return Judgement {
                    detail,
                    ..judgement
                }
                .showing(Symptom::Wrong(pattern));
            }
            let is_worse = |worst: &Judgement| {
                (judgement.verdict, worst.error_eps) < (worst.verdict, judgement.error_eps)
            };
            if worst.as_ref().is_none_or(is_worse) {
                worst = Some(judgement);
            }
        }
    }
    match worst {
        Some(worst) if worst.verdict == Verdict::Inaccurate => worst.showing(Symptom::Inaccurate),
        Some(worst) => worst,
        None => Judgement::new(Verdict::Pass, ""),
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
    let (mut error_sum, mut norm_sum) = (0.0, 0.0);
    let mut worst = (0.0, group[0], 0, 0.0, 0.0);
    for &at in group {
        let buffer = &buffers[at];
        for (index, want) in buffer.results() {
            let got = buffer.scalar.read(&run.0[at], index);
            let same = buffer
                .expectation()
                .is_some_and(|expected| expected.allows(index, want, got));
            let mut error = if same {
                0.0
            } else {
                (got - want).abs() / largest
            };
            if !(same || (got - want).is_finite()) {
                error = f64::INFINITY;
            }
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
    let (verdict, detail) = if within {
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

/// A write in the guard zone.
fn past_end(buffer: &Buffer, after: &[u8]) -> Option<Judgement> {
    let guard = &after[buffer.bytes.len()..];
    let byte = guard.iter().position(|&byte| byte != Buffer::BLANK)?;
    let (name, len) = (&buffer.name, buffer.len());
    let index = len + byte / buffer.scalar.size();
    let detail = format!("{name}[{index}] was written, past the buffer's {len} values");
    Some(Judgement::new(Verdict::StrayWrite, detail).showing(Symptom::StrayWrite(Stray::PastEnd)))
}

/// A write in a gap, or in an input.
fn trespass(buffer: &Buffer, after: &[u8]) -> Option<Judgement> {
    let name = &buffer.name;
    let contents = &after[..buffer.bytes.len()];
    let changed =
        |&index: &usize| element(buffer, contents, index) != element(buffer, &buffer.bytes, index);
    match &buffer.check {
        Check::Unchanged if contents != buffer.bytes => {
            let index = (0..buffer.len()).find(changed)?;
            let detail = format!("the input {name}[{index}] was changed");
            Some(Judgement::new(Verdict::InputClobbered, detail).showing(Symptom::InputChanged))
        }
        Check::Output(expectation) => {
            let index = (0..buffer.len())
                .filter(|&index| expectation.roles[index] == Role::Gap)
                .find(changed)?;
            let detail = format!(
                "{name}[{index}] was written, in a gap between results (the library's manual is silent on gaps)"
            );
            Some(
                Judgement::new(Verdict::StrayWrite, detail)
                    .showing(Symptom::StrayWrite(Stray::InGap)),
            )
        }
        _ => None,
    }
}

fn disagreement(buffers: &[Buffer], runs: &[Execution]) -> Option<Judgement> {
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
            let expectation = buffer.expectation()?;
            let is_free = |index: usize| {
                let [once, again] = [first, run].map(|run| buffer.scalar.read(&run.0[at], index));
                let slack = expectation.slack_of(index);
                slack == f64::INFINITY || (slack > 0.0 && (once - again).abs() <= 2.0 * slack)
            };
            let differs = |&index: &usize| {
                expectation.roles[index] == Role::Result
                    && element(buffer, &run.0[at], index) != element(buffer, &first.0[at], index)
                    && !is_free(index)
            };
            let index = (0..buffer.len()).find(differs)?;
            let (once, again) = (
                buffer.scalar.read(&first.0[at], index),
                buffer.scalar.read(&run.0[at], index),
            );
            let detail = format!(
                "{}[{index}] is {once:?} in one run and {again:?} in the next",
                buffer.name
            );
            Some(
                Judgement::new(Verdict::Nondeterministic, detail)
                    .showing(Symptom::Nondeterministic),
            )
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
