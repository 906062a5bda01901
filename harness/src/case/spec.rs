//! The settings of a transform, before anyone has checked that they are legal together.

use strum::{Display, EnumString, VariantArray};

/// Declares the values of a key, spelt in ids as their lower-case names.
macro_rules! values {
    ($(#[$doc:meta])* $name:ident { $($body:tt)* }) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Display, EnumString, VariantArray)]
        #[strum(serialize_all = "lowercase")]
        pub enum $name { $($body)* }
    };
}

values!(Kind {
    #[default]
    C2c,
    R2c,
    C2r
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
}

impl Spec {
    /// The transform of these lengths with every other key at its default.
    pub fn of(n: Vec<usize>) -> Self {
        Self { n, batch: 1, ..Self::default() }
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
        self.place == Place::In && self.kind != Kind::C2c
    }

    pub fn is_in_place_complex(&self) -> bool {
        self.place == Place::In && self.kind == Kind::C2c
    }
}
