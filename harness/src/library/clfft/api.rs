//! clFFT's C functions.

use std::ffi::{c_char, c_void};
use std::path::Path;

use anyhow::{Context, Result, ensure};
use opencl3::types::{cl_command_queue, cl_context, cl_event, cl_mem};

use super::{barrier, plan::ClfftPlan, program};
use crate::case::{Abilities, Case, Script};
use crate::driver::{Limits, Target};
use crate::library::{Calls, Description, Library, Plan};
use crate::oracle::Judgement;
use crate::os;

const KEYS: &str = "kind=r2c,c2r prec dir batch place in out istride ostride idist odist scale pre post \
                    transposed nomemalloc tmp usage";
pub const NOMEMALLOC: &str = "CLFFT_REQUEST_LIB_NOMEMALLOC";

/// clFFT reads these once, so a case with `nomemalloc` needs a worker of its own. Its disk cache
/// is keyed without the callbacks' text, and would serve one case another's kernels.
pub fn environment(case: Option<&Case>) -> Vec<(&'static str, Option<&'static str>)> {
    vec![
        (
            NOMEMALLOC,
            case.is_some_and(|case| case.nomemalloc).then_some("1"),
        ),
        ("CLFFT_CACHE_PATH", None),
    ]
}

#[repr(C)]
pub struct SetupData {
    version: [u32; 3],
    debug_flags: u64,
}

macro_rules! functions {
    ($($field:ident = $symbol:literal ($($argument:ty),*);)*) => {
        pub struct Clfft {
            version: [u32; 3],
            $(pub(super) $field: unsafe extern "C" fn($($argument),*) -> i32,)*
        }

        impl Clfft {
            fn bind(library: &'static libloading::Library) -> Result<Self> {
                // SAFETY: each type is that of the function in clFFT.h, and the library is never unloaded.
                unsafe { Ok(Self { version: [0; 3], $($field: *library.get($symbol).context(concat!("it has no function ", $symbol))?,)* }) }
            }
        }
    };
}

functions! {
    setup = "clfftSetup"(*const SetupData);
    get_version = "clfftGetVersion"(*mut u32, *mut u32, *mut u32);
    create_plan = "clfftCreateDefaultPlan"(*mut usize, cl_context, i32, *const usize);
    copy_plan = "clfftCopyPlan"(*mut usize, cl_context, usize);
    destroy_plan =  "clfftDestroyPlan"(*mut usize);
    set_precision = "clfftSetPlanPrecision"(usize, i32);
    set_layout = "clfftSetLayout"(usize, i32, i32);
    set_location = "clfftSetResultLocation"(usize, i32);
    set_batch = "clfftSetPlanBatchSize"(usize, usize);
    set_in_stride = "clfftSetPlanInStride"(usize, i32, *const usize);
    set_out_stride = "clfftSetPlanOutStride"(usize, i32, *const usize);
    set_distance = "clfftSetPlanDistance"(usize, usize, usize);
    set_scale = "clfftSetPlanScale"(usize, i32, f32);
    set_transposed = "clfftSetPlanTransposeResult"(usize, i32);
    set_callback = "clfftSetPlanCallback"(usize, *const c_char, *const c_char, i32, i32, *const cl_mem, i32);
    bake = "clfftBakePlan"(usize, u32, *const cl_command_queue, *const c_void, *mut c_void);
    get_temp_size = "clfftGetTmpBufSize"(usize, *mut usize);
    enqueue = "clfftEnqueueTransform"(usize, i32, u32, *const cl_command_queue, u32, *const cl_event, *mut cl_event, *const cl_mem, *const cl_mem, cl_mem);
}

impl Clfft {
    pub fn load(path: Option<&Path>) -> Result<Self> {
        let name = path.unwrap_or(Path::new(os::CLFFT));
        let advice = if path.is_some() {
            "--library-path takes clFFT's shared library"
        } else {
            "run ci/setup, or install the package libclfft2"
        };
        let loaded =
            os::load_library(name.as_os_str()).and_then(|(library, _)| Self::bind(library));
        let mut clfft = loaded
            .with_context(|| format!("cannot load clFFT from {} ({advice})", name.display()))?;
        let [major, minor, patch] = &mut clfft.version;
        // SAFETY: the pointers are to live values of the declared types.
        let status = unsafe {
            (clfft.get_version)(major, minor, patch);
            (clfft.setup)(&SetupData {
                version: clfft.version,
                debug_flags: 0,
            })
        };
        ensure!(status == 0, "clfftSetup returned {status}");
        Ok(clfft)
    }
}

impl Library for Clfft {
    fn describe(&self) -> Result<Description> {
        let [major, minor, patch] = self.version;
        Ok(Description {
            name: format!("clFFT {major}.{minor}.{patch}"),
            abilities: Abilities::new(KEYS, 13, usize::MAX)?,
        })
    }

    fn plan<'a>(
        &'a self,
        case: &Case,
        target: &Target,
        limits: &Limits,
    ) -> Result<Box<dyn Plan<'a> + 'a>, Judgement> {
        Ok(Box::new(ClfftPlan::bake(
            self,
            case,
            target,
            limits,
            barrier::allowed(self, case, limits),
        )?))
    }

    fn calls(&self, script: &Script, limits: &Limits) -> Result<Calls> {
        program::calls(script, |case| barrier::allowed(self, case, limits))
    }
}
