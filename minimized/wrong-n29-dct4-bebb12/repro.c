/* cc repro.c -lOpenCL -lm
 *
 * undefined-behaviour on Oclgrind 21.10: Oclgrind Simulator, from n=29,kind=dct4
 * Usage: ./a.out [part of a device's name]
 * Exit code: 1 (or a crash) where the fault shows, 0 where it does not, 2 where it cannot run.
 */
#define CL_TARGET_OPENCL_VERSION 120
#include <CL/cl.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <signal.h>
#include <unistd.h>

static const char *source1 =
    "__kernel __attribute__((reqd_work_group_size(8, 1, 1))) void VkFFT_main(__global float2 *BluesteinConvolutionKernel)\n"
    "    {\n"
    "  float2 temp_0;\n"
    "  unsigned int inoutID = 0;\n"
    "  float temp_real0 = 0;\n"
    "  temp_real0 = BluesteinConvolutionKernel[inoutID].x * temp_0.x + BluesteinConvolutionKernel[inoutID].y\n"
    "      * temp_0.y;\n"
    "}\n";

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

/* The numbers are right on today's drivers, so only Oclgrind can show this fault. */
static char report_path[] = "/tmp/oclgrind-report-XXXXXX";

static int finish(int failed) {
    char line[1024];
    FILE *report = fopen(report_path, "r");
    for (int shown = 0; report && shown < 12 && fgets(line, sizeof line, report);)
        if (shown || strstr(line, "Invalid read of size 8 at global memory")) failed = ++shown, fputs(line, stdout);
    remove(report_path);
    puts(failed ? "FAIL" : "PASS");
    return failed != 0;
}

static void start(const char *wanted) {
    close(mkstemp(report_path));
    setenv("OCLGRIND_LOG", report_path, 1);
    setenv("OCLGRIND_BUILD_OPTIONS", "-cl-opt-disable", 1);
    setenv("OCLGRIND_MAX_ERRORS", "1000000", 1);
    setenv("OCLGRIND_DATA_RACES", "1", 1);
    setenv("OCLGRIND_UNIFORM_WRITES", "1", 1);
    setenv("OCLGRIND_UNINITIALIZED", "1", 1);
  open_device(wanted);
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

int main(int argc, char **argv) {
  int failed = 0;
  start(argc > 1 ? argv[1] : "");
  cl_kernel kernel1 = build(source1, "", "VkFFT_main");

  SET_UP(clSetKernelArg(kernel1, 0, 8, (cl_uchar[]){0, 0, 0, 0, 0, 0, 0, 0}));
  size_t global1[] = {8, 1, 1}, local1[] = {8, 1, 1};
  TEST(clEnqueueNDRangeKernel(queue, kernel1, 3, NULL, global1, local1, 0, NULL, NULL));
  TEST(clFinish(queue));
  return finish(failed);
}
