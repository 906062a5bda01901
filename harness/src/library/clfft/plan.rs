//! One case as a clFFT plan.

use std::ptr;

use opencl3::types::cl_mem;

use super::Clfft;
use super::callback::{Barriers, Callbacks};
use super::status::check;
use crate::case::{Case, Kind, Place, Precision, Side};
use crate::driver::Target;
use crate::library::Plan;
use crate::oracle::{Judgement, Ports};

/// A side's `clfftLayout`: its value and its name.
pub fn layout(case: &Case, side: &Side) -> (i32, &'static str) {
    match (side.real, case.kind, side.planar) {
        (true, ..) => (5, "CLFFT_REAL"),
        (_, Kind::C2c, false) => (1, "CLFFT_COMPLEX_INTERLEAVED"),
        (_, Kind::C2c, true) => (2, "CLFFT_COMPLEX_PLANAR"),
        (_, _, false) => (3, "CLFFT_HERMITIAN_INTERLEAVED"),
        (_, _, true) => (4, "CLFFT_HERMITIAN_PLANAR"),
    }
}

pub struct ClfftPlan<'a> {
    api: &'a Clfft,
    handle: usize,
    case: Case,
    target: Target,
    barriers: Barriers,
}

impl<'a> ClfftPlan<'a> {
    pub fn bake(api: &'a Clfft, case: &Case, target: &Target, barriers: Barriers) -> Result<Self, Judgement> {
        let mut handle = 0;
        // SAFETY: the context is live, and there are as many lengths as the call is told.
        check("clfftCreateDefaultPlan", unsafe {
            (api.create_plan)(&mut handle, target.context, case.n.len() as i32, case.n.as_ptr())
        })?;
        let plan = Self { api, handle, case: case.clone(), target: target.clone(), barriers };
        plan.configure()?;
        // SAFETY: the plan and the one queue are live.
        check("clfftBakePlan", unsafe { (api.bake)(handle, 1, &target.queue, ptr::null(), ptr::null_mut()) })?;
        Ok(plan)
    }

    fn direction(&self) -> i32 {
        if self.case.is_inverse() { 1 } else { -1 }
    }

    fn configure(&self) -> Result<(), Judgement> {
        let Self { api, handle, case, .. } = self;
        let (handle, axes, ports) = (*handle, case.n.len() as i32, Ports::of(case));
        let (input, output) = (case.input_side(), case.output_side());
        // SAFETY: the plan is live, each array of strides has one per axis, the callbacks' texts are
        // never freed, and their userdata is a live buffer.
        unsafe {
            check(
                "clfftSetPlanPrecision",
                (api.set_precision)(handle, if case.prec == Precision::F64 { 2 } else { 1 }),
            )?;
            check("clfftSetLayout", (api.set_layout)(handle, layout(case, &input).0, layout(case, &output).0))?;
            check("clfftSetResultLocation", (api.set_location)(handle, if case.place == Place::In { 1 } else { 2 }))?;
            check("clfftSetPlanBatchSize", (api.set_batch)(handle, case.batch))?;
            check("clfftSetPlanInStride", (api.set_in_stride)(handle, axes, input.strides.as_ptr()))?;
            check("clfftSetPlanOutStride", (api.set_out_stride)(handle, axes, output.strides.as_ptr()))?;
            check("clfftSetPlanDistance", (api.set_distance)(handle, input.dist, output.dist))?;
            if let Some(scale) = case.scale {
                check("clfftSetPlanScale", (api.set_scale)(handle, self.direction(), scale.get()))?;
            }
            if case.transposed {
                check("clfftSetPlanTransposeResult", (api.set_transposed)(handle, 2))?;
            }
            let callbacks = Callbacks::of(case, self.barriers);
            for (kind, callback, port) in [(0, callbacks.pre, ports.pre), (1, callbacks.post, ports.post)] {
                if let (Some(callback), Some(port)) = (callback, port) {
                    let (name, source) = (callback.name.as_ptr(), callback.source.as_ptr());
                    check(
                        "clfftSetPlanCallback",
                        (api.set_callback)(
                            handle,
                            name,
                            source,
                            callback.local_bytes,
                            kind,
                            &self.target.buffers[port],
                            1,
                        ),
                    )?;
                }
            }
        }
        Ok(())
    }
}

impl Plan for ClfftPlan<'_> {
    fn temp_bytes(&self) -> Result<usize, Judgement> {
        let mut bytes = 0;
        // SAFETY: the plan is live.
        check("clfftGetTmpBufSize", unsafe { (self.api.get_temp_size)(self.handle, &mut bytes) }).map(|()| bytes)
    }

    fn enqueue(&mut self, temp: Option<cl_mem>) -> Result<(), Judgement> {
        let ports = Ports::of(&self.case);
        let [input, output] = [ports.input, ports.output]
            .map(|ports| ports.iter().map(|&port| self.target.buffers[port]).collect::<Vec<_>>());
        let output = if self.case.place == Place::In { ptr::null() } else { output.as_ptr() };
        let (queue, temp) = (&self.target.queue, temp.unwrap_or(ptr::null_mut()));
        // SAFETY: the plan, queue and buffers are live, and each side has the buffers that its layout needs.
        let status = unsafe {
            (self.api.enqueue)(
                self.handle,
                self.direction(),
                1,
                queue,
                0,
                ptr::null(),
                ptr::null_mut(),
                input.as_ptr(),
                output,
                temp,
            )
        };
        check("clfftEnqueueTransform", status)
    }

    fn remark(&self) -> Option<&str> {
        (self.barriers != Barriers::wanted(&self.case))
            .then_some("a local callback has no barrier here, as only part of a work-group may call it")
    }
}

impl Drop for ClfftPlan<'_> {
    fn drop(&mut self) {
        // SAFETY: the plan is live, and is not used again.
        unsafe { (self.api.destroy_plan)(&mut self.handle) };
    }
}
