//! The [`Trace`] itself.

use serde::{Deserialize, Serialize};

use crate::oracle::{Buffer, Check, Execution, Scalar};
use crate::syntax::{Source, parameters, tokens};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Trace {
    pub sources: Vec<String>,
    pub buffers: Vec<Buffer>,
    pub launches: Vec<Launch>,
    /// Each thing that the recorder could not follow or has lost, in plain words. Empty if the trace is whole.
    pub gaps: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Launch {
    /// An index into the sources.
    pub source: usize,
    pub kernel: String,
    /// The first global id along each axis. Empty for zeros.
    pub offset: Vec<usize>,
    pub global: Vec<usize>,
    /// Empty where the driver may choose.
    pub local: Vec<usize>,
    pub args: Vec<Argument>,
    pub options: String,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Argument {
    /// An index into the buffers.
    Buffer(usize),
    Value(Scalar, Vec<u8>),
    /// Bytes that are no one scalar, such as a struct.
    Bytes(Vec<u8>),
    /// Local memory of this many bytes.
    Local(usize),
}

impl Launch {
    pub fn add_options(&mut self, options: &str) {
        self.options = format!("{} {options}", self.options).trim().to_owned();
    }

    /// The work-items of a work-group, or 1 where the driver may choose.
    pub fn group_size(&self) -> usize {
        self.local
            .iter()
            .fold(1, |items, &size| items.saturating_mul(size))
    }

    pub fn buffers(&self) -> impl Iterator<Item = usize> {
        self.args.iter().filter_map(|argument| match argument {
            Argument::Buffer(index) => Some(*index),
            _ => None,
        })
    }
}

impl Trace {
    pub fn needs_doubles(&self) -> bool {
        let is_double =
            |token: &str| token.trim_end_matches(|last: char| last.is_ascii_digit()) == "double";
        let launched = self
            .launches
            .iter()
            .map(|launch| &self.sources[launch.source]);
        self.buffers
            .iter()
            .any(|buffer| buffer.scalar == Scalar::F64)
            || launched
                .filter(|source| !source.contains("#if"))
                .any(|source| tokens(source).any(|token| is_double(token.as_str())))
    }

    /// The buffers that some launch passes as `__constant`.
    pub fn constant_buffers(&self) -> Vec<usize> {
        let mut constants = Vec::new();
        for launch in self
            .launches
            .iter()
            .filter(|launch| self.sources[launch.source].contains("constant"))
        {
            let source = Source::built_with(&self.sources[launch.source], &launch.options);
            let parameters = source
                .function(&launch.kernel)
                .map(parameters)
                .unwrap_or_default();
            for (parameter, argument) in parameters.into_iter().zip(&launch.args) {
                if let (Argument::Buffer(index), true) =
                    (argument, parameter.has_qualifier("constant"))
                {
                    constants.push(*index);
                }
            }
        }
        constants
    }

    /// Whether some output still lacks its expected values.
    pub fn is_open(&self) -> bool {
        self.buffers
            .iter()
            .filter_map(Buffer::expectation)
            .any(|expectation| expectation.values.is_none())
    }

    /// Takes what `run` left in each output that has no expected values as those values.
    pub fn expecting(mut self, run: &Execution) -> Self {
        for (buffer, after) in self.buffers.iter_mut().zip(&run.0) {
            if let Check::Output(expectation) = &mut buffer.check {
                expectation
                    .values
                    .get_or_insert_with(|| buffer.scalar.decode(&after[..buffer.bytes.len()]));
            }
        }
        self
    }

    /// Drops the sources and buffers that no launch uses.
    pub fn pruned(&self) -> Self {
        fn renumber(kept: &mut Vec<usize>, index: &mut usize) {
            *index = kept.iter().position(|old| old == index).unwrap_or_else(|| {
                kept.push(*index);
                kept.len() - 1
            });
        }
        let (mut sources, mut buffers, mut launches) =
            (Vec::new(), Vec::new(), self.launches.clone());
        for launch in &mut launches {
            renumber(&mut sources, &mut launch.source);
            for argument in &mut launch.args {
                if let Argument::Buffer(index) = argument {
                    renumber(&mut buffers, index);
                }
            }
        }
        Self {
            sources: sources
                .into_iter()
                .map(|index| self.sources[index].clone())
                .collect(),
            buffers: buffers
                .into_iter()
                .map(|index| self.buffers[index].clone())
                .collect(),
            launches,
            gaps: self.gaps.clone(),
        }
    }
}
