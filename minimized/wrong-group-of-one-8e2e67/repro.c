/* cc repro.c -lOpenCL -lm
 *
 * wrong on PoCL 7.1: cpu-skylake-avx512-AMD EPYC, from shipped:miscompiles/group-of-one.toml
 * With Microsoft's compiler: cl /std:c11 repro.c OpenCL.lib
 * Usage: ./a.out [part of a driver's or a device's name]
 * Exit code: 1 (or a crash) where the fault shows, 0 where it does not, 2 where it cannot run.
 */
#define CL_TARGET_OPENCL_VERSION 120
#include <CL/cl.h>
#include <math.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const char *source1 =
    "__kernel void k(__global uint *out) {\n"
    "  for (int n = 0; n < get_global_size(0) % 2; n++) barrier(CLK_LOCAL_MEM_FENCE);\n"
    "  out[get_global_id(0)] += 1;\n"
    "}\n";

static const cl_uint initial1[2] = {0, 0};
static const long long expected1[2] = {1, 1};
/* The difference that is no failure in each element. */
static const double slack1[2] = {0.0, 0.0};

static void fail(int status, const char *call, int code) {
  printf("%s returned %d\n", call, code);
  exit(status);
}

/* SET_UP is for calls whose failure means that the test cannot run; TEST is for those under test. */
#define SET_UP(call) do { int code_ = (call); if (code_) fail(2, #call, code_); } while (0)
#define TEST(call) do { int code_ = (call); if (code_) fail(1, #call, code_); } while (0)

static cl_device_id device;
static cl_context context;
static cl_command_queue queue;

enum { MOST_DEVICES = 64 };

/* Each device, with the label that fftfuzz gives it: "driver: name", and a number for a second one alike. */
static struct listed_device {
  cl_device_id id;
  char platform[256], name[256], driver[520], label[800];
} listed[MOST_DEVICES];
static int listed_count;

static void add_device(cl_platform_id platform, cl_device_id id) {
  struct listed_device own = {0};
  char version[256] = "";
  int number = 1;
  own.id = id;
  clGetPlatformInfo(platform, CL_PLATFORM_NAME, sizeof own.platform, own.platform, NULL);
  clGetDeviceInfo(id, CL_DRIVER_VERSION, sizeof version, version, NULL);
  clGetDeviceInfo(id, CL_DEVICE_NAME, sizeof own.name, own.name, NULL);
  const char *maker = strcmp(own.platform, "Portable Computing Language") ? own.platform : "PoCL";
  const char *release = version + (strncmp(version, maker, strlen(maker)) ? 0 : strlen(maker));
  for (size_t end = strlen(own.name); end && own.name[end - 1] == ' ';) own.name[--end] = 0;
  for (size_t end = strlen(version); end && version[end - 1] == ' ';) version[--end] = 0;
  snprintf(own.driver, sizeof own.driver, "%s %s", maker, release + strspn(release, " "));
  for (int at = 0; at < listed_count; at++)
    number += !strcmp(listed[at].driver, own.driver) && !strcmp(listed[at].name, own.name);
  int length = snprintf(own.label, sizeof own.label, "%s: %s", own.driver, own.name + strspn(own.name, " "));
  if (number > 1) snprintf(own.label + length, sizeof own.label - length, " #%d", number);
  listed[listed_count++] = own;
}

/* The device with that very label, or else the first whose driver contains `wanted`, or else the first whose other names do. */
static const struct listed_device *choose_device(const char *wanted) {
  for (int at = 0; at < listed_count; at++)
    if (!strcmp(listed[at].label, wanted)) return listed + at;
  for (int at = 0; at < listed_count; at++)
    if (strstr(listed[at].driver, wanted)) return listed + at;
  for (int at = 0; at < listed_count; at++)
    if (strstr(listed[at].label, wanted) || strstr(listed[at].platform, wanted)) return listed + at;
  printf("no device matches \"%s\". Found:%s\n", wanted, listed_count ? "" : " none");
  for (int at = 0; at < listed_count; at++) printf("  %s\n", listed[at].label);
  exit(2);
}

static void open_device(const char *wanted) {
  cl_platform_id platforms[MOST_DEVICES];
  cl_device_id devices[MOST_DEVICES];
  cl_uint platform_count = 0, count = 0;
  cl_int code;
  SET_UP(clGetPlatformIDs(MOST_DEVICES, platforms, &platform_count));
  for (cl_uint p = 0; p < platform_count && p < MOST_DEVICES; p++) {
    if (clGetDeviceIDs(platforms[p], CL_DEVICE_TYPE_ALL, MOST_DEVICES, devices, &count)) continue;
    for (cl_uint d = 0; d < count && listed_count < MOST_DEVICES; d++) add_device(platforms[p], devices[d]);
  }
  const struct listed_device *chosen = choose_device(wanted);
  const char *reported = "PoCL 7.1";
  printf("%s\n", chosen->label);
  if (*reported && strcmp(chosen->driver, reported)) printf("note: the fault was seen on another driver, %s\n", reported);
  fflush(stdout);
  device = chosen->id;
  context = clCreateContext(NULL, 1, &device, NULL, NULL, &code);
  if (code) fail(2, "clCreateContext", code);
  queue = clCreateCommandQueue(context, device, 0, &code);
  if (code) fail(2, "clCreateCommandQueue", code);
}

static int finish(int failed) {
    puts(failed ? "FAIL" : "PASS");
    return failed != 0;
}

static void start(const char *wanted) {
  open_device(wanted);
}

/* A device buffer that starts as `size` bytes of `contents`. */
static inline cl_mem upload(const void *contents, size_t size) {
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
  cl_kernel kernel1 = build(source1, "", "k");

  size_t size1 = 2 * sizeof(cl_uint) + GUARD;
  cl_uint *before1 = blank(size1), *after1 = blank(size1);
  memcpy(before1, initial1, sizeof initial1);
  cl_mem buffer1 = upload(before1, size1);

  SET_UP(clSetKernelArg(kernel1, 0, sizeof(cl_mem), &buffer1));
  size_t global1[] = {2}, local1[] = {1};
  TEST(clEnqueueNDRangeKernel(queue, kernel1, 1, NULL, global1, local1, 0, NULL, NULL));
  TEST(clFinish(queue));
  TEST(clEnqueueReadBuffer(queue, buffer1, CL_TRUE, 0, size1, after1, 0, NULL, NULL));

  for (size_t i = 0, shown = 0; i < 2; i++) {
    long long got = after1[i], want = expected1[i];
    int right = got == want;
    right |= isinf(slack1[i]) || fabsl((long double)got - want) <= slack1[i];
    if (!right && shown++ < 10) printf("%s[%zu] is %lld, expected %lld\n", "out", i, got, want);
    failed |= !right;
  }

  return finish(failed);
}
