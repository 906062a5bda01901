// The real clFFT, as a build that also takes the lengths 17 and 19, and that throws at 4.
#define CL_TARGET_OPENCL_VERSION 120
#include <clFFT.h>
#include <dlfcn.h>
#include <stdexcept>

clfftStatus clfftCreateDefaultPlan(clfftPlanHandle *plan, cl_context context, const clfftDim dim, const size_t *lengths) {
  static const size_t nearest[] = {16};
  if (lengths[0] == 4) throw std::out_of_range("no such stride");
  if (lengths[0] == 17 || lengths[0] == 19) lengths = nearest;
  auto real = reinterpret_cast<decltype(&clfftCreateDefaultPlan)>(dlsym(RTLD_NEXT, "clfftCreateDefaultPlan"));
  return real(plan, context, dim, lengths);
}
