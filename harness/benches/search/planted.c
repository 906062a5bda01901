/* The real clFFT with the faults of planted.csv, which faults.h lists as FAULT(number, trigger, value).
 * A plan has the first fault whose trigger it meets: after each transform, the first scalar of the result is
 * replaced by the fault's value. No kernel changes, so a recorded plan gives no hint of it.
 * With PLANTED_ASK set, the transform fails with FIRST_STATUS plus the fault's number instead. */
#define _GNU_SOURCE
#define CL_TARGET_OPENCL_VERSION 120
#include <clFFT.h>
#include <dlfcn.h>
#include <math.h>
#include <stdlib.h>

#define REAL(function) ((__typeof__(&function))dlsym(RTLD_NEXT, #function))

/* Handles count up from 1, and few plans live at one time. */
#define PLANS 4096

/* Baking changes what a plan says of itself, so this is noted before. */
static struct plan {
  int has_callback[2];
  size_t axes, n[3], istride[3], ostride[3];
} plans[PLANS];

/* clFFT calls these functions itself for its sub-plans, which are left alone. */
static __thread int depth;

clfftStatus clfftCreateDefaultPlan(clfftPlanHandle *handle, cl_context context, const clfftDim axes, const size_t *lengths) {
  clfftStatus status = REAL(clfftCreateDefaultPlan)(handle, context, axes, lengths);
  if (status == CLFFT_SUCCESS) plans[*handle % PLANS] = (struct plan){0};
  return status;
}

clfftStatus clfftSetPlanCallback(clfftPlanHandle handle, const char *name, const char *source, int local_bytes,
                                 clfftCallbackType type, cl_mem *buffers, int count) {
  plans[handle % PLANS].has_callback[type == POSTCALLBACK] = 1;
  return REAL(clfftSetPlanCallback)(handle, name, source, local_bytes, type, buffers, count);
}

/* The number of the plan's fault, or -1. */
static int choose(clfftPlanHandle handle, clfftDirection direction, double *value) {
  const struct plan *plan = &plans[handle % PLANS];
  const size_t axes = plan->axes, *n = plan->n, *istride = plan->istride, *ostride = plan->ostride;
  size_t points = n[0] * n[1] * n[2], batch, idist, odist;
  clfftPrecision precision;
  clfftLayout in, out;
  clfftResultLocation place;
  clfftGetPlanBatchSize(handle, &batch);
  clfftGetPlanDistance(handle, &idist, &odist);
  clfftGetPlanPrecision(handle, &precision);
  clfftGetLayout(handle, &in, &out);
  clfftGetResultLocation(handle, &place);
  int r2c = in == CLFFT_REAL, c2r = out == CLFFT_REAL, real = r2c || c2r, inverse = !real && direction == CLFFT_BACKWARD;
  int f64 = precision == CLFFT_DOUBLE, in_place = place == CLFFT_INPLACE;
  int planar_in = in == CLFFT_COMPLEX_PLANAR || in == CLFFT_HERMITIAN_PLANAR;
  int planar_out = out == CLFFT_COMPLEX_PLANAR || out == CLFFT_HERMITIAN_PLANAR;
  int has_pre = plan->has_callback[0], has_post = plan->has_callback[1];
#define FAULT(number, trigger, replacement) \
  if (axes && (trigger)) return *value = replacement, number;
#include "faults.h"
  return -1;
}

clfftStatus clfftBakePlan(clfftPlanHandle handle, cl_uint count, cl_command_queue *queues,
                          void(CL_CALLBACK *notify)(clfftPlanHandle, void *), void *user) {
  struct plan *plan = &plans[handle % PLANS];
  if (!depth) {
    clfftDim dim;
    cl_uint axes;
    clfftGetPlanDim(handle, &dim, &axes);
    plan->axes = axes, plan->n[1] = plan->n[2] = 1;
    clfftGetPlanLength(handle, dim, plan->n);
    clfftGetPlanInStride(handle, dim, plan->istride);
    clfftGetPlanOutStride(handle, dim, plan->ostride);
  }
  depth++;
  clfftStatus status = REAL(clfftBakePlan)(handle, count, queues, notify, user);
  depth--;
  return status;
}

clfftStatus clfftEnqueueTransform(clfftPlanHandle handle, clfftDirection direction, cl_uint count, cl_command_queue *queues,
                                  cl_uint waits, const cl_event *list, cl_event *events, cl_mem *in, cl_mem *out, cl_mem temp) {
  double value = 0;
  int fault = depth ? -1 : choose(handle, direction, &value);
  if (fault >= 0 && getenv("PLANTED_ASK")) return FIRST_STATUS + fault;
  depth++;
  clfftStatus status = REAL(clfftEnqueueTransform)(handle, direction, count, queues, waits, list, events, in, out, temp);
  depth--;
  if (fault < 0 || status != CLFFT_SUCCESS) return status;
  clfftPrecision precision;
  clfftResultLocation place;
  clfftGetPlanPrecision(handle, &precision);
  clfftGetResultLocation(handle, &place);
  float single = value;
  int f64 = precision == CLFFT_DOUBLE;
  return (clfftStatus)clEnqueueWriteBuffer(*queues, place == CLFFT_INPLACE ? *in : *out, CL_TRUE, 0, f64 ? sizeof value : sizeof single,
                                           f64 ? (void *)&value : &single, 0, NULL, NULL);
}
