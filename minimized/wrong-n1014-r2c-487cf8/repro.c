/* cc repro.c -lOpenCL -lm
 *
 * wrong on Intel(R) OpenCL 2026.22.10.0.01_160000: AMD EPYC, from n=1014,kind=r2c
 * Usage: ./a.out [part of a device's name]
 * Exit code: 1 (or a crash) where the fault shows, 0 where it does not, 2 where it cannot run.
 */
#define CL_TARGET_OPENCL_VERSION 120
#include <CL/cl.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const char *source1 =
    "__kernel void fft_fwd(__global float *gbIn, __global float *gbOut) {\n"
    "  float R0 = 1;\n"
    "  R0 = 1 + (gbIn + get_local_id(0))[0] * -1 * 2;\n"
    "  barrier(CLK_LOCAL_MEM_FENCE);\n"
    "  (gbOut + get_local_id(0))[0] = R0;\n"
    "}\n";

static const cl_float initial1[2] = {1.0f, 2.0f};
static const cl_float initial2[2] = {0.0f, 0.0f};
static const double expected2[2] = {-1.0f, -3.0f};

static void fail(int status, const char *call, cl_int code) {
  printf("%s returned %d\n", call, code);
  exit(status);
}

/* SET_UP is for calls whose failure means that the test cannot run; TEST is for those under test. */
#define SET_UP(call) do { cl_int code_ = (call); if (code_) fail(2, #call, code_); } while (0)
#define TEST(call) do { cl_int code_ = (call); if (code_) fail(1, #call, code_); } while (0)

static cl_device_id device;
static cl_context context;
static cl_command_queue queue;

/* Opens the first device whose platform, driver version or name contains `wanted`. */
static void open_device(const char *wanted) {
  cl_platform_id platforms[32];
  cl_uint platform_count = 0;
  SET_UP(clGetPlatformIDs(32, platforms, &platform_count));
  for (cl_uint p = 0; p < platform_count && p < 32; p++) {
    cl_device_id devices[32];
    cl_uint count = 0;
    if (clGetDeviceIDs(platforms[p], CL_DEVICE_TYPE_ALL, 32, devices, &count)) continue;
    for (cl_uint d = 0; d < count && d < 32; d++) {
      char platform[256] = "", version[256] = "", name[256] = "", label[800];
      cl_int code;
      device = devices[d];
      clGetPlatformInfo(platforms[p], CL_PLATFORM_NAME, sizeof platform, platform, NULL);
      clGetDeviceInfo(device, CL_DRIVER_VERSION, sizeof version, version, NULL);
      clGetDeviceInfo(device, CL_DEVICE_NAME, sizeof name, name, NULL);
      snprintf(label, sizeof label, "%s %s: %s", platform, version, name);
      if (!strstr(label, wanted)) continue;
      printf("%s\n", label);
      fflush(stdout);
      context = clCreateContext(NULL, 1, &device, NULL, NULL, &code);
      if (code) fail(2, "clCreateContext", code);
      queue = clCreateCommandQueue(context, device, 0, &code);
      if (code) fail(2, "clCreateCommandQueue", code);
      return;
    }
  }
  printf("no device matches \"%s\"\n", wanted);
  exit(2);
}

static int finish(int failed) {
    puts(failed ? "FAIL" : "PASS");
    return failed != 0;
}

static void start(const char *wanted) {
  open_device(wanted);
}

/* A device buffer that starts as `size` bytes of `contents`. */
static cl_mem upload(const void *contents, size_t size) {
  cl_int code;
  cl_mem buffer = clCreateBuffer(context, CL_MEM_READ_WRITE, size, NULL, &code);
  if (code) fail(2, "clCreateBuffer", code);
  SET_UP(clEnqueueWriteBuffer(queue, buffer, CL_TRUE, 0, size, contents, 0, NULL, NULL));
  return buffer;
}

/* Memory with every bit set, which as floating point is NaN. */
static inline void *blank(size_t size) {
  void *memory = malloc(size);
  if (!memory) fail(2, "malloc", 0);
  return memset(memory, 0xFF, size);
}

static cl_kernel build(const char *source, const char *options, const char *name) {
  cl_int code;
  cl_program program = clCreateProgramWithSource(context, 1, &source, NULL, &code);
  if (code) fail(2, "clCreateProgramWithSource", code);
  if ((code = clBuildProgram(program, 1, &device, options, NULL, NULL))) {
    static char log[1 << 16];
    clGetProgramBuildInfo(program, device, CL_PROGRAM_BUILD_LOG, sizeof log, log, NULL);
    puts(log);
    fail(1, "FAIL: clBuildProgram", code);
  }
  cl_kernel kernel = clCreateKernel(program, name, &code);
  if (code) fail(1, "FAIL: clCreateKernel", code);
  return kernel;
}

/* Each buffer is followed by this many bytes that nothing may write. */
enum { GUARD = 0 };

int main(int argc, char **argv) {
  int failed = 0;
  start(argc > 1 ? argv[1] : "");
  cl_kernel kernel1 = build(source1, "", "fft_fwd");

  size_t size1 = 2 * sizeof(cl_float) + GUARD;
  cl_float *before1 = blank(size1), *after1 = blank(size1);
  memcpy(before1, initial1, sizeof initial1);
  cl_mem buffer1 = upload(before1, size1);

  size_t size2 = 2 * sizeof(cl_float) + GUARD;
  cl_float *before2 = blank(size2), *after2 = blank(size2);
  memcpy(before2, initial2, sizeof initial2);
  cl_mem buffer2 = upload(before2, size2);

  SET_UP(clSetKernelArg(kernel1, 0, sizeof(cl_mem), &buffer1));
  SET_UP(clSetKernelArg(kernel1, 1, sizeof(cl_mem), &buffer2));
  size_t global1[] = {2}, local1[] = {2};
  TEST(clEnqueueNDRangeKernel(queue, kernel1, 1, NULL, global1, local1, 0, NULL, NULL));
  TEST(clFinish(queue));
  TEST(clEnqueueReadBuffer(queue, buffer1, CL_TRUE, 0, size1, after1, 0, NULL, NULL));
  TEST(clEnqueueReadBuffer(queue, buffer2, CL_TRUE, 0, size2, after2, 0, NULL, NULL));

  if (memcmp(after1, before1, size1))
    failed = printf("%s was written although it is an input\n", "in");

  for (size_t i = 0, shown = 0; i < 2; i++) {
    double got = after2[i], want = expected2[i];
    int right = got == want || fabs(got - want) <= 1.43e-4 || (isnan(got) && isnan(want));
    if (!right && shown++ < 10) printf("%s[%zu] is %.9g, expected %.9g\n", "scratch5", i, got, want);
    failed |= !right;
  }
  return finish(failed);
}
