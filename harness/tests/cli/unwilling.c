/* The real clFFT, which bakes only length 64. For any other, it returns the C expression ANSWER. */
#define _GNU_SOURCE
#define CL_TARGET_OPENCL_VERSION 120
#include <clFFT.h>
#include <dlfcn.h>
#include <signal.h>

clfftStatus clfftBakePlan(clfftPlanHandle plan, cl_uint count, cl_command_queue *queues,
                          void(CL_CALLBACK *notify)(clfftPlanHandle, void *), void *user) {
  size_t lengths[3] = {1, 1, 1};
  clfftDim dim;
  cl_uint axes;
  clfftGetPlanDim(plan, &dim, &axes);
  clfftGetPlanLength(plan, dim, lengths);
  if (lengths[0] * lengths[1] * lengths[2] != 64) return ANSWER;
  return ((__typeof__(&clfftBakePlan))dlsym(RTLD_NEXT, "clfftBakePlan"))(plan, count, queues, notify, user);
}
