/* cc repro.c -lOpenCL -lm
 *
 * undefined-behaviour on Oclgrind 21.10: Oclgrind Simulator, from n=4,kind=r2c,place=in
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
    "__attribute__((always_inline)) void FwdPass0(uint rw, uint me, uint inOffset, __global float *bufIn,\n"
    "    float2 *R0, float2 *R1) {\n"
    "  if (rw) {\n"
    "    (*R0).x = bufIn[inOffset + me];\n"
    "    (*R1).x = bufIn[inOffset + (0 + me * 1 + 0 + 2) * 1];\n"
    "  }\n"
    "  (*R0).y = 0;\n"
    "  (*R1).y = 0;\n"
    "  barrier(CLK_LOCAL_MEM_FENCE);\n"
    "  barrier(CLK_LOCAL_MEM_FENCE);\n"
    "  barrier(CLK_LOCAL_MEM_FENCE);\n"
    "  barrier(CLK_LOCAL_MEM_FENCE);\n"
    "}\n"
    "__attribute__((always_inline)) void FwdPass1(uint rw, uint me, uint outOffset, __global float2 *bufOut,\n"
    "    float2 *R0, float2 *R1) {\n"
    "  barrier(CLK_LOCAL_MEM_FENCE);\n"
    "  barrier(CLK_LOCAL_MEM_FENCE);\n"
    "  barrier(CLK_LOCAL_MEM_FENCE);\n"
    "  barrier(CLK_LOCAL_MEM_FENCE);\n"
    "  if (rw) {\n"
    "    bufOut[outOffset + (me + 1) * 1] = (float2)(((*R0).x + (*R1).x) * 0.5, +((*R0).y - (*R1).y) *\n"
    "        0.5);\n"
    "  }\n"
    "}\n"
    "typedef union {\n"
    "  uint u;\n"
    "  int i;\n"
    "} cb_t;\n"
    "__kernel __attribute__((reqd_work_group_size(64, 1, 1))) void fft_fwd(__constant cb_t *cb\n"
    "    __attribute__((max_constant_size(32))), __global float2 *restrict gb) {\n"
    "  uint me = get_local_id(0);\n"
    "  uint batch = get_group_id(0);\n"
    "  uint iOffset;\n"
    "  uint oOffset;\n"
    "  __global float *lwbIn;\n"
    "  __global float2 *lwbOut;\n"
    "  float2 R0, R1;\n"
    "  uint this = cb[0].u - batch * 64;\n"
    "  uint rw = (me < (this + 1) / 2 * 2) ? (this - 2 * (me / 2)) : 0;\n"
    "  iOffset = (batch * 64 + 2 * (me / 2)) * 6;\n"
    "  oOffset = (batch * 64 + 2 * (me / 2)) * 3;\n"
    "  lwbIn = (__global float *) gb + iOffset;\n"
    "  lwbOut = gb + oOffset;\n"
    "  FwdPass0(rw, me % 2, 0, lwbIn, &R0, &R1);\n"
    "  FwdPass1(rw, me % 2, 0, lwbOut, &R0, &R1);\n"
    "}\n";

static const cl_uint initial1[32] = {1, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0};
static const cl_float initial2[6] = {0.7666216f, -0.94713247f, -0.7873066f, -0.6522643f, NAN, NAN};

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
        if (shown || strstr(line, "Read-write data race at global memory")) failed = ++shown, fputs(line, stdout);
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

  size_t size1 = 32 * sizeof(cl_uint) + GUARD;
  cl_uint *before1 = blank(size1), *after1 = blank(size1);
  memcpy(before1, initial1, sizeof initial1);
  cl_mem buffer1 = upload(before1, size1);

  size_t size2 = 6 * sizeof(cl_float) + GUARD;
  cl_float *before2 = blank(size2), *after2 = blank(size2);
  memcpy(before2, initial2, sizeof initial2);
  cl_mem buffer2 = upload(before2, size2);

  SET_UP(clSetKernelArg(kernel1, 0, sizeof(cl_mem), &buffer1));
  SET_UP(clSetKernelArg(kernel1, 1, sizeof(cl_mem), &buffer2));
  size_t global1[] = {64}, local1[] = {64};
  TEST(clEnqueueNDRangeKernel(queue, kernel1, 1, NULL, global1, local1, 0, NULL, NULL));
  TEST(clFinish(queue));
  TEST(clEnqueueReadBuffer(queue, buffer1, CL_TRUE, 0, size1, after1, 0, NULL, NULL));
  TEST(clEnqueueReadBuffer(queue, buffer2, CL_TRUE, 0, size2, after2, 0, NULL, NULL));


  return finish(failed);
}
