//! What the harness needs of an FFT library.

use std::path::PathBuf;

use anyhow::Result;
use opencl3::types::cl_mem;
use serde::{Deserialize, Serialize};

use super::clfft;
use crate::case::Case;
use crate::driver::{Limits, Target};
use crate::oracle::Judgement;

/// A library loaded into a worker.
pub trait Library {
    /// Its name and version, such as `clFFT 2.12.2`.
    fn version(&self) -> String;

    /// Plans `case` on `target`, whose device has these `limits`.
    fn plan<'a>(&'a self, case: &Case, target: &Target, limits: &Limits) -> Result<Box<dyn Plan + 'a>, Judgement>;

    /// A C program that runs `case` through the library's own API, and gives up after `hang_seconds`.
    fn program(&self, case: &Case, limits: &Limits, hang_seconds: Option<u64>) -> Result<String>;
}

pub trait Plan {
    /// The size of the temporary buffer that a caller may supply.
    fn temp_bytes(&self) -> Result<usize, Judgement>;

    fn enqueue(&mut self, temp: Option<cl_mem>) -> Result<(), Judgement>;

    /// Anything that the plan does differently from what its case says.
    fn remark(&self) -> Option<&str>;
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, clap::ValueEnum, Serialize, Deserialize)]
pub enum Name {
    #[default]
    Clfft,
}

/// Which library to test, and which build of it.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Choice {
    pub name: Name,
    pub path: Option<PathBuf>,
}

impl Choice {
    /// In a worker: loads the library.
    pub fn load(&self) -> Result<Box<dyn Library>> {
        match self.name {
            Name::Clfft => Ok(Box::new(clfft::Clfft::load(self.path.as_deref())?)),
        }
    }

    /// The environment variables to set, or to clear, in a worker that runs `case`.
    pub fn environment(&self, case: Option<&Case>) -> Vec<(&'static str, Option<&'static str>)> {
        match self.name {
            Name::Clfft => clfft::environment(case),
        }
    }

    /// Corrects a judgement by what the library printed while it was reached.
    pub fn reconsider(&self, judgement: Judgement, log: &str) -> Judgement {
        match self.name {
            Name::Clfft => clfft::reconsider(judgement, log),
        }
    }
}
