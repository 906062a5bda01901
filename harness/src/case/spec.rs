//! The settings of a transform, before anyone has checked that they are legal together.

use strum::{Display, EnumString, VariantArray};

use super::Persona;

/// Declares the values of a key, spelt in ids as their lower-case names.
macro_rules! values {
    ($(#[$doc:meta])* $name:ident { $($body:tt)* }) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Display, EnumString, VariantArray)]
        #[strum(serialize_all = "kebab-case")]
        pub enum $name { $($body)* }
    };
}

values!(Kind {
    #[default]
    C2c,
    R2c,
    C2r,
    Dct1,
    Dct2,
    Dct3,
    Dct4,
    Dst1,
    Dst2,
    Dst3,
    Dst4
});
values!(Precision {
    #[default]
    F32,
    F64
});
values!(Direction {
    #[default]
    Fwd,
    Inv
});
values!(Place {
    #[default]
    Out,
    In
});
values!(Layout {
    #[default]
    Interleaved,
    Planar
});
values!(
    /// Who allocates the plan's temporary buffer.
    Temp { #[default] Auto, User }
);
values!(
    /// Where a callback gets the factor by which it multiplies each element.
    Callback { #[default] None, Mul, Scalar, Struct, Local }
);
values!(Data {
    #[default]
    Random,
    Impulse,
    Constant,
    Ramp,
    Tone,
    Wide
});

values!(
    /// Whether twiddles come from lookup tables, or from the device's sine and cosine.
    Lut { #[default] On, Off }
);
values!(Usage {
    #[default]
    Once,
    TwoBuffers,
    Rebake,
    Copy,
    Neighbours,
    Threads,
    Contexts,
    SubBuffer,
    Churn,
    Locale
});
values!(
    /// The setting that differs between the plans of one case.
    Vary { #[default] Batch, Scale, Stride }
);

impl Kind {
    /// Whether one side is real and the other Hermitian.
    pub fn is_hermitian(self) -> bool {
        matches!(self, Self::R2c | Self::C2r)
    }

    /// Whether both sides are real, as for the cosine and sine transforms.
    pub fn is_real_to_real(self) -> bool {
        self != Self::C2c && !self.is_hermitian()
    }

    pub fn has_real_input(self) -> bool {
        !matches!(self, Self::C2c | Self::C2r)
    }

    pub fn has_real_output(self) -> bool {
        !matches!(self, Self::C2c | Self::R2c)
    }
}

/// A scale factor. It is single-precision even for `f64` plans, as clFFT's setter is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Scale(u32);

impl Scale {
    pub fn new(value: f32) -> Self {
        Self(value.to_bits())
    }

    pub fn get(self) -> f32 {
        f32::from_bits(self.0)
    }
}

/// Every key of a case id. `None` stands for a default that follows from the other keys.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Spec {
    pub n: Vec<usize>,
    pub kind: Kind,
    pub prec: Precision,
    pub dir: Direction,
    pub batch: usize,
    pub place: Place,
    pub input: Layout,
    pub output: Option<Layout>,
    pub istride: Option<Vec<usize>>,
    pub ostride: Option<Vec<usize>>,
    pub idist: Option<usize>,
    pub odist: Option<usize>,
    pub scale: Option<Scale>,
    pub pre: Callback,
    pub post: Callback,
    pub transposed: bool,
    pub nomemalloc: bool,
    pub tmp: Temp,
    pub data: Data,
    pub seed: u64,
    /// Pairs of scalars before the first element of each buffer.
    pub bufoffset: usize,
    /// For each axis, how many of its last points are padding on the side that is not the spectrum.
    pub zeropad: Option<Vec<usize>>,
    pub lut: Lut,
    pub usage: Usage,
    pub vary: Option<Vary>,
    pub nthreads: Option<usize>,
    pub persona: Option<Persona>,
}

impl Spec {
    /// The transform of these lengths with every other key at its default.
    pub fn of(n: Vec<usize>) -> Self {
        Self {
            n,
            batch: 1,
            ..Self::default()
        }
    }

    /// The number of points in one transform.
    pub fn points(&self) -> usize {
        self.n.iter().fold(1, |total, &n| n.saturating_mul(total))
    }

    /// The number of points in the whole batch.
    pub fn size(&self) -> usize {
        self.points().saturating_mul(self.batch)
    }

    pub fn is_inverse(&self) -> bool {
        self.kind == Kind::C2r || self.dir == Direction::Inv
    }

    pub fn is_in_place_real(&self) -> bool {
        self.place == Place::In && self.kind.is_hermitian()
    }

    /// Whether each result takes the very place of an input.
    pub fn sides_coincide(&self) -> bool {
        self.place == Place::In && !self.kind.is_hermitian()
    }

    /// Whether element `index` of the packed batch is zero padding.
    pub fn is_padding(&self, mut index: usize) -> bool {
        self.zeropad
            .iter()
            .flatten()
            .zip(&self.n)
            .any(|(padding, length)| {
                let at = index % length;
                index /= length;
                at + padding >= *length
            })
    }

    /// Cuts the zero padding to what the lengths have room for.
    pub fn fit_padding(&mut self) {
        if let Some(padding) = &mut self.zeropad {
            padding.resize(self.n.len(), 0);
            padding
                .iter_mut()
                .zip(&self.n)
                .for_each(|(points, length)| {
                    *points = if *points < *length {
                        *points
                    } else {
                        length / 2
                    }
                });
        }
    }

    /// What every result is multiplied by.
    pub fn effective_scale(&self) -> f64 {
        self.scale.map_or(
            if self.is_inverse() {
                1.0 / self.points() as f64
            } else {
                1.0
            },
            |scale| scale.get().into(),
        )
    }
}
