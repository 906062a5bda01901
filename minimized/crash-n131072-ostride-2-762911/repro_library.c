/* cc repro_library.c -lclFFT -lOpenCL -lm
 *
 * Runs n=131072,ostride=2 through clFFT, and checks it against a transform on the host.
 * Usage: ./a.out [part of a device's name]
 * Exit code: 1 (or a crash) where the fault shows, 0 where it does not, 2 where it cannot run.
 */
#define _XOPEN_SOURCE 700
#define CL_TARGET_OPENCL_VERSION 120
#include <clFFT.h>
#include <complex.h>
#include <float.h>
#include <math.h>
#include <signal.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

typedef float real;
typedef long double complex exact;
#define EPSILON FLT_EPSILON
#define TAU 6.283185307179586476925286766559L
#define SEED 0ull
enum { POINTS = 131072, BATCH = 1, SIZE = POINTS * BATCH, GUARD = 65536 };
static size_t n[] = {131072};

/* Where the elements of one side lie. */
struct side { int is_real, is_planar; size_t row, strides[1], distance; };
static struct side from = {0, 0, 131072, {1}, 131072};
static struct side to = {0, 0, 131072, {2}, 262144};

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
static void *blank(size_t size) {
  void *memory = malloc(size);
  if (!memory) fail(2, "malloc", 0);
  return memset(memory, 0xFF, size);
}

/* ---- The input, and the right answer ---- */

static inline uint64_t hash(uint64_t seed, uint64_t index) {
  uint64_t x = seed * 0xD1B54A32D192ED03ull + (index + 1) * 0x9E3779B97F4A7C15ull;
  x = (x ^ x >> 30) * 0xBF58476D1CE4E5B9ull;
  x = (x ^ x >> 27) * 0x94D049BB133111EBull;
  return x ^ x >> 31;
}

static exact sample(size_t index) {
  exact value = ldexp(hash(SEED, 2 * index) >> 11, -52) - 1 + (ldexp(hash(SEED, 2 * index + 1) >> 11, -52) - 1) * I;
  return value;
}

/* The transform of `length` values `step` apart, by splitting off the smallest factor. */
static void dft(const exact *in, size_t step, exact *out, size_t length, int sign) {
  size_t radix = 2;
  if (length == 1) {
    *out = *in;
    return;
  }
  while (length % radix) radix++;
  size_t rest = length / radix;
  exact *parts = blank(length * sizeof *parts);
  for (size_t r = 0; r < radix; r++) dft(in + r * step, step * radix, parts + r * rest, rest, sign);
  for (size_t k = 0; k < length; k++) {
    out[k] = parts[k % rest];
    for (size_t r = 1; r < radix; r++) out[k] += parts[r * rest + k % rest] * cexpl(sign * I * TAU * (r * k % length) / length);
  }
  free(parts);
}

static void transform(exact *data, int sign) {
  exact *line = blank(POINTS * sizeof *line);
  for (size_t axis = 0, step = 1; axis < 1; step *= n[axis++])
    for (size_t at = 0; at < SIZE; at++) {
      if (at / step % n[axis]) continue;
      dft(data + at, step, line, n[axis], sign);
      for (size_t k = 0; k < n[axis]; k++) data[at + k * step] = line[k];
    }
  free(line);
}

/* The offset on `side` of element `index` of the full packed array. */
static size_t offset(const struct side *side, size_t index) {
  size_t at = index / POINTS * side->distance;
  for (size_t axis = 0; axis < 1; index /= n[axis++]) at += index % n[axis] * side->strides[axis];
  return at;
}

/* The real (0) or imaginary (1) part of the element at offset `at`. */
static real *part(const struct side *side, real **buffers, size_t at, int imaginary) {
  return side->is_real || side->is_planar ? buffers[imaginary] + at : buffers[0] + 2 * at + imaginary;
}

/* ---- The test ---- */

enum { BUFFERS = 2, IN = 0, OUT = 1, OUT_END = 2 };
static const size_t sizes[BUFFERS] = {1048576, 2097144};

int main(int argc, char **argv) {
  real *before[BUFFERS], *after[BUFFERS], *first[BUFFERS];
  cl_mem buffers[BUFFERS], temp = NULL;
  exact *values = blank(SIZE * sizeof *values);
  for (int b = 0; b < BUFFERS; b++) before[b] = blank(sizes[b] + GUARD), after[b] = blank(sizes[b] + GUARD), first[b] = blank(sizes[b]);

  for (size_t i = 0; i < SIZE; i++) values[i] = sample(i);
  for (size_t i = 0; i < SIZE; i++) {
    int stored = i % n[0] < from.row;
    values[i] = (real)creall(values[i]) + (real)cimagl(values[i]) * I;
    if (stored) *part(&from, before + IN, offset(&from, i), 0) = creall(values[i]);
    if (stored && !from.is_real) *part(&from, before + IN, offset(&from, i), 1) = cimagl(values[i]);
  }
  transform(values, -1);
  for (size_t i = 0; i < SIZE; i++) {
    values[i] *= 1;
  }

  start(argc > 1 ? argv[1] : "");
  for (int b = 0; b < BUFFERS; b++) buffers[b] = upload(before[b], sizes[b] + GUARD);

  /* The calls to clFFT. */
  clfftSetupData setup = {clfftVersionMajor, clfftVersionMinor, clfftVersionPatch, 0};
  clfftPlanHandle plan;
  size_t out_strides[] = {2};
  SET_UP(clfftSetup(&setup));
  TEST(clfftCreateDefaultPlan(&plan, context, CLFFT_1D, n));
  TEST(clfftSetPlanPrecision(plan, CLFFT_SINGLE));
  TEST(clfftSetLayout(plan, CLFFT_COMPLEX_INTERLEAVED, CLFFT_COMPLEX_INTERLEAVED));
  TEST(clfftSetResultLocation(plan, CLFFT_OUTOFPLACE));
  TEST(clfftSetPlanBatchSize(plan, BATCH));
  TEST(clfftSetPlanInStride(plan, CLFFT_1D, from.strides));
  TEST(clfftSetPlanOutStride(plan, CLFFT_1D, out_strides));
  TEST(clfftSetPlanDistance(plan, from.distance, to.distance));
  int baked = clfftBakePlan(plan, 1, &queue, NULL, NULL);
  if (baked) fail(baked == CLFFT_NOTIMPLEMENTED || baked == CLFFT_TRANSPOSED_NOTIMPLEMENTED ? 2 : 1, "clfftBakePlan", baked);

  for (int run = 0; run < 2; run++) {
    for (int b = 0; b < BUFFERS; b++) SET_UP(clEnqueueWriteBuffer(queue, buffers[b], CL_TRUE, 0, sizes[b], before[b], 0, NULL, NULL));
    TEST(clfftEnqueueTransform(plan, CLFFT_FORWARD, 1, &queue, 0, NULL, NULL, buffers + IN, buffers + OUT, temp));
    TEST(clFinish(queue));
    for (int b = 0; b < BUFFERS; b++) TEST(clEnqueueReadBuffer(queue, buffers[b], CL_TRUE, 0, sizes[b] + GUARD, after[b], 0, NULL, NULL));

    long double error = 0, norm = 0, worst = 0, largest = 0;
    int unsteady = 0;
    for (size_t i = 0; i < SIZE; i++)
      for (int imaginary = 0; imaginary <= !to.is_real && i % n[0] < to.row; imaginary++) {
        size_t at = offset(&to, i);
        real *got = part(&to, after + OUT, at, imaginary), *earlier = part(&to, first + OUT, at, imaginary);
        long double want = imaginary ? cimagl(values[i]) : creall(values[i]), miss = fabsl(*got - want);
        error += miss * miss, norm += want * want, worst = fmaxl(worst, miss), largest = fmaxl(largest, fabsl(want));
        unsteady |= run && memcmp(got, earlier, sizeof *got);
        *earlier = *got;
        /* With the results put back, any other difference is a write that does not belong. */
        memcpy(got, part(&to, before + OUT, at, imaginary), sizeof *got);
      }
    error = sqrtl(error / norm) / EPSILON, worst = worst / largest / EPSILON;
    printf("error: %.3Lg epsilon (limit 13.31), worst element %.3Lg (limit 26.62)\n", error, worst);
    if (!(error <= 13.307764064044152 && worst <= 26.615528128088304)) return puts("FAIL: the result is off"), 1;
    if (unsteady) return puts("FAIL: two runs differ"), 1;
    for (int b = 0; b < BUFFERS; b++) {
      size_t skip = 0;
      if (memcmp((char *)after[b] + skip, (char *)before[b] + skip, sizes[b] + GUARD - skip))
        return puts(b >= OUT && b < OUT_END ? "FAIL: memory outside the result was written" : "FAIL: an input was changed"), 1;
    }
  }
  puts("PASS");
  clfftDestroyPlan(&plan);
  clfftTeardown();
  return 0;
}
