//! Lays a case out in memory: the buffers to hand to the library, and what they must hold afterwards.

use rustfft::num_complex::Complex64;

use super::reference::{opposite, transform, transform_real};
use super::signal::{factor, samples};
use super::{Buffer, Check, Expectation, Limit, Role, Scalar, Values};
use crate::case::{Callback, Case, Kind, Place, Side};

/// Which of a case's buffers plays which part. Indices follow the order of [`Workload::buffers`].
pub struct Ports {
    /// One buffer, or the real and imaginary planes.
    pub input: Vec<usize>,
    /// The same as the input, in place.
    pub output: Vec<usize>,
    pub pre: Option<usize>,
    pub post: Option<usize>,
}

impl Ports {
    pub fn of(case: &Case) -> Self {
        let mut count = 0;
        let mut take = |buffers: usize| {
            count += buffers;
            (count - buffers..count).collect::<Vec<_>>()
        };
        let input = take(1 + usize::from(case.input_side().planar));
        let output = if case.place == Place::In {
            input.clone()
        } else {
            take(1 + usize::from(case.output_side().planar))
        };
        let pre = take(usize::from(case.pre != Callback::None)).pop();
        let post = take(usize::from(case.post != Callback::None)).pop();
        Self {
            input,
            output,
            pre,
            post,
        }
    }

    /// The bytes of each buffer, worked out without making any.
    pub fn sizes(case: &Case) -> Vec<usize> {
        let (ports, from, to) = (Self::of(case), case.input_side(), case.result_side());
        let mut lens = vec![plane_len(case, &from); ports.input.len()];
        lens.resize(
            ports.output[ports.output.len() - 1] + 1,
            plane_len(case, &to),
        );
        lens.extend(ports.pre.map(|_| userdata_len(case.pre, &from)));
        lens.extend(ports.post.map(|_| userdata_len(case.post, &to)));
        lens.into_iter()
            .map(|len| len * Scalar::from(case.prec).size())
            .collect()
    }
}

/// The scalars in each of a side's buffers. In place, real rows keep their padding to the last.
fn plane_len(case: &Case, side: &Side) -> usize {
    if case.is_in_place_real() {
        let hermitian = if case.kind == Kind::R2c {
            case.output_side()
        } else {
            case.input_side()
        };
        return 2 * hermitian.with_solid_rows(case.padded_row()).span();
    }
    side.span() * side.width()
}

/// The scalars of a callback's userdata. A struct is a gain and an `int` sign, padded to two gains' width.
fn userdata_len(callback: Callback, side: &Side) -> usize {
    match callback {
        Callback::None => 0,
        Callback::Scalar => 1,
        Callback::Mul | Callback::Local => side.span(),
        Callback::Struct => 2 * side.span(),
    }
}

pub struct Workload {
    pub buffers: Vec<Buffer>,
}

impl Workload {
    pub fn of(case: &Case) -> Self {
        let scalar = Scalar::from(case.prec);
        let (from, to) = (case.input_side(), case.result_side());
        let (input, pre_factors, spectrum) = input_and_spectrum(case, &from);
        let post_factors: Vec<_> = (0..to.count())
            .map(|index| factor(case.post, true, index))
            .collect();
        let scale = case.effective_scale();
        let results = post_factors
            .iter()
            .enumerate()
            .map(|(index, factor)| spectrum[full_index(case, &to, index)] * scale * factor);

        let planes = |side: &Side, name: &str| -> Vec<Buffer> {
            let names = if side.planar {
                vec![format!("{name}_re"), format!("{name}_im")]
            } else {
                vec![name.to_owned()]
            };
            names
                .iter()
                .map(|name| Buffer::of_gaps(name, scalar, plane_len(case, side)))
                .collect()
        };
        let mut buffers = planes(
            &from,
            if case.place == Place::In {
                "data"
            } else {
                "in"
            },
        );
        scatter(&from, input.into_iter(), |plane, at, value| {
            scalar.write(&mut buffers[plane].bytes, at, value)
        });
        if case.place == Place::Out {
            buffers.extend(planes(&to, "out"));
        }

        let ports = Ports::of(case);
        let len = buffers[ports.output[0]].len();
        let blank = Expectation {
            values: Some(Values {
                scalar: Scalar::F64,
                bytes: vec![0; len * 8],
            }),
            slack: None,
            is_unordered: false,
            roles: vec![
                if case.is_in_place_real() {
                    Role::Free
                } else {
                    Role::Gap
                };
                len
            ],
            limit: Limit::for_case(case),
            group: to.planar.then(|| "planes".to_owned()),
        };
        let mut expectations = vec![blank; ports.output.len()];
        scatter(&to, results, |plane, at, value| {
            if let Some(values) = &mut expectations[plane].values {
                values.scalar.write(&mut values.bytes, at, value);
            }
            if case.place == Place::Out {
                scalar.write_bits(&mut buffers[ports.output[plane]].bytes, at, u64::MAX);
            }
            expectations[plane].roles[at] = Role::Result;
        });
        // A library may skip the padding of an output, and leave anything there.
        let skipped = to
            .offsets()
            .enumerate()
            .filter(|&(index, _)| case.is_inverse() && case.is_padding(index));
        for (_, offset) in skipped {
            expectations.iter_mut().for_each(|expectation| {
                expectation.roles[offset * to.width()..][..to.width()].fill(Role::Free)
            });
        }
        for (port, expectation) in ports.output.into_iter().zip(expectations) {
            buffers[port].check = Check::Output(expectation);
        }
        buffers.extend(userdata("pre", case.pre, scalar, &from, &pre_factors));
        buffers.extend(userdata("post", case.post, scalar, &to, &post_factors));
        Self { buffers }
    }
}

/// Where element number `index` of a side lies in the full packed array, of which a Hermitian side is half.
fn full_index(case: &Case, side: &Side, index: usize) -> usize {
    index / side.extents[0] * case.n[0] + index % side.extents[0]
}

/// The input's elements, the pre-callback's factor for each, and the full unscaled transform.
fn input_and_spectrum(case: &Case, side: &Side) -> (Vec<Complex64>, Vec<f64>, Vec<Complex64>) {
    let scalar = Scalar::from(case.prec);
    let round = |value: Complex64| Complex64::new(scalar.round(value.re), scalar.round(value.im));
    let mut full = samples(case);
    let hermitian = case.kind == Kind::C2r;
    // Opposite frequencies share a factor, so that the callback keeps the input Hermitian.
    let leader = |index: usize| {
        if hermitian {
            index.min(opposite(index, &case.n))
        } else {
            index
        }
    };
    // The input of a padded inverse is a padded signal's spectrum, so that all its energy lands in what is compared.
    if hermitian || (case.is_inverse() && case.zeropad.is_some()) {
        transform(&mut full, &case.n, false);
    }
    if hermitian {
        for index in 0..full.len() {
            let mirror = opposite(index, &case.n);
            if mirror < index {
                full[index] = full[mirror].conj();
            } else if mirror == index {
                full[index].im = 0.0;
            }
        }
    }
    full.iter_mut().for_each(|value| *value = round(*value));
    let stored = (0..side.count()).map(|index| full_index(case, side, index));
    let (input, factors) = stored
        .map(|index| (full[index], factor(case.pre, false, leader(index))))
        .unzip();
    if case.pre != Callback::None {
        full.iter_mut()
            .enumerate()
            .for_each(|(index, value)| *value *= factor(case.pre, false, leader(index)));
    }
    if case.kind.is_real_to_real() {
        transform_real(&mut full, &case.n, case.kind);
    } else {
        transform(&mut full, &case.n, case.is_inverse());
    }
    (input, factors, full)
}

/// Calls `put(plane, position, value)` for each scalar of a side.
fn scatter(
    side: &Side,
    values: impl Iterator<Item = Complex64>,
    mut put: impl FnMut(usize, usize, f64),
) {
    for (offset, value) in side.offsets().zip(values) {
        let at = offset * side.width();
        put(0, at, value.re);
        if side.planar {
            put(1, at, value.im);
        } else if !side.real {
            put(0, at + 1, value.im);
        }
    }
}

/// A callback's userdata, indexed by element offset. A gap holds NaN, so that a wrong offset shows.
fn userdata(
    name: &str,
    callback: Callback,
    scalar: Scalar,
    side: &Side,
    factors: &[f64],
) -> Option<Buffer> {
    let mut buffer = Buffer::of_gaps(name, scalar, userdata_len(callback, side));
    for (offset, &factor) in side.offsets().zip(factors) {
        match callback {
            Callback::None => return None,
            Callback::Scalar => scalar.write(&mut buffer.bytes, 0, factor),
            Callback::Mul | Callback::Local => scalar.write(&mut buffer.bytes, offset, factor),
            Callback::Struct => {
                scalar.write(&mut buffer.bytes, 2 * offset, factor.abs());
                Scalar::I32.write(
                    &mut buffer.bytes[(2 * offset + 1) * scalar.size()..],
                    0,
                    factor.signum(),
                );
            }
        }
    }
    Some(buffer)
}
