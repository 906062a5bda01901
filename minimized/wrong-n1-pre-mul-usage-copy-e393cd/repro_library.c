/* cc repro_library.c -lclFFT -lOpenCL -lm
 *
 * Runs n=1,pre=mul,usage=copy through clFFT 2.12.2, and checks it against a transform on the host.
 * With -DPLAIN, one plan is used once: that is the control.
 * With Microsoft's compiler, write cl /std:c11 for cc, and OpenCL.lib for -lOpenCL, and so on.
 * Usage: ./a.out [part of a driver's or a device's name]
 * Exit code: 1 (or a crash) where the fault shows, 0 where it does not, 2 where it cannot run.
 */
#define _GNU_SOURCE
#define CL_TARGET_OPENCL_VERSION 120
#include <CL/cl.h>
#include <float.h>
#include <math.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#ifdef _WIN32
#define WIN32_LEAN_AND_MEAN
#define NOGDI
#define NOMINMAX
#include <io.h>
#include <windows.h>
#undef IN
#undef OUT
#else
#include <signal.h>
#include <unistd.h>
#endif

typedef float real;
typedef struct { long double re, im; } exact;
#define EPSILON 1.1920928955078125e-7
#define REFERENCE_SLACK 1
#define TAU 6.283185307179586476925286766559L
#define KIND "c2c"
#define POINTS ((size_t)1)

enum { AXES = 1, INVERSE = 0, USE_TABLES = 1, GUARD = 65536 };
enum { BUFFERS = 3, IN = 0, OUT = 1, OUT_END = 2, PRE = 2 };
static size_t n[] = {1}, zeropad[] = {0};

/* Where the elements of one side lie. */
struct side { int is_real, is_planar; size_t row, origin, strides[AXES], distance; };

/* One transform, with buffers of its own. */
static struct transform {
    size_t batch;
    uint64_t seed;
    int has_scale;
    double scale;
    struct side from, to;
    size_t out_strides[AXES], sizes[BUFFERS];
    int own_context, own_queue, in_sub_buffers;

    cl_context context;
    cl_command_queue queue;
    cl_mem buffers[BUFFERS], temp;
    size_t temp_size;
    real *before[BUFFERS], *first[BUFFERS];
    exact *values;
} transforms[] = {
    {.batch = 1, .seed = 0ull, .has_scale = 0, .scale = 1e0,
     .from = {0, 0, 1, 0, {1}, 1},
     .to = {0, 0, 1, 0, {1}, 1},
     .out_strides = {1}, .sizes = {8, 8, 4}},
};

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
  const char *reported = "Oclgrind 21.10";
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

static inline uint64_t hash(uint64_t seed, uint64_t index) {
  uint64_t x = seed * 0xD1B54A32D192ED03ull + (index + 1) * 0x9E3779B97F4A7C15ull;
  x = (x ^ x >> 30) * 0xBF58476D1CE4E5B9ull;
  x = (x ^ x >> 27) * 0x94D049BB133111EBull;
  return x ^ x >> 31;
}

/* What element `index` holds where nothing may write, so that any write shows. Each has bits of its
 * own. A float is a signalling NaN in run 0, which arithmetic changes, and a plain number in run 1. */
static inline uint64_t filler(size_t width, int is_float, uint64_t salt, size_t index, int run) {
  uint64_t x = hash(salt, index);
  if (!is_float) return run ? ~x : x;
  if (width == 2) return run ? 0x5000 | (x & 0x83FF) : 0xFD00 | (x & 0xFF);
  if (width == 4) return run ? 0x44000000 | (x & 0x807FFFFF) : 0xFFA00000 | (x & 0x1FFFFF);
  return run ? 0x4080ull << 48 | (x & 0x800FFFFFFFFFFFFFull) : 0xFFF4ull << 48 | x >> 14;
}

/* Puts the filler of `run` into `size` bytes: everywhere from byte `guard` on, and before that where the other run's is. */
static inline void *fill(void *memory, size_t guard, size_t size, size_t width, int is_float, uint64_t salt, int run) {
  for (size_t at = 0; at + width <= size; at += width) {
    uint64_t bits = filler(width, is_float, salt, at / width, run), other = filler(width, is_float, salt, at / width, !run);
    if (at >= guard || (is_float && width > 2 && !memcmp((char *)memory + at, &other, width))) memcpy((char *)memory + at, &bits, width);
  }
  return memory;
}

/* Memory with every bit set, which as floating point is NaN. */
static inline void *blank(size_t size) {
  void *memory = malloc(size);
  if (!memory) fail(2, "malloc", 0);
  return memset(memory, 0xFF, size);
}

/* `size` bytes of filler, which is another for each `salt`: a buffer's number, or one of these. */
enum { TEMP = BUFFERS, FRONT };
static real *filled(size_t size, int salt) {
    return fill(blank(size), 0, size, sizeof(real), 1, salt, 0);
}

/* A device buffer for `size` bytes and the guard zone after them. A sub-buffer has one in front too. */
static cl_mem guarded(struct transform *t, const void *contents, size_t size) {
    cl_int code;
    cl_buffer_region region = {t->in_sub_buffers ? GUARD : 0, size + GUARD};
    cl_mem buffer = clCreateBuffer(t->context, CL_MEM_READ_WRITE, region.origin + region.size, NULL, &code);
    if (!code && region.origin) {
        real *front = filled(GUARD, FRONT);
        SET_UP(clEnqueueWriteBuffer(t->queue, buffer, CL_TRUE, 0, GUARD, front, 0, NULL, NULL));
        free(front);
    }
    if (!code && region.origin) buffer = clCreateSubBuffer(buffer, CL_MEM_READ_WRITE, CL_BUFFER_CREATE_TYPE_REGION, &region, &code);
    if (code) fail(2, "clCreateBuffer", code);
    SET_UP(clEnqueueWriteBuffer(t->queue, buffer, CL_TRUE, 0, region.size, contents, 0, NULL, NULL));
    return buffer;
}

/* ---- The calls to clFFT ---- */

#include <clFFT.h>

typedef clfftPlanHandle plan_t;

static const char *pre_sources[] = {
    "float2 fftfuzz_pre(__global void *first, uint offset, __global void *user) {\n"
    "  float factor = ((__global float *)user)[offset];\n"
    "  return ((__global float2 *)first)[offset] * factor;\n"
    "}\n",
};

static void start_library(void) {
    clfftSetupData setup = {clfftVersionMajor, clfftVersionMinor, clfftVersionPatch, 0};
    SET_UP(clfftSetup(&setup));
}

static plan_t bake_as_set(plan_t plan, struct transform *t) {
    int baked = clfftBakePlan(plan, 1, &t->queue, NULL, NULL);
    if (baked) fail(baked == CLFFT_NOTIMPLEMENTED || baked == CLFFT_TRANSPOSED_NOTIMPLEMENTED ? 2 : 1, "clfftBakePlan", baked);
    return plan;
}

static plan_t bake(struct transform *t) {
    plan_t plan;
    TEST(clfftCreateDefaultPlan(&plan, t->context, CLFFT_1D, n));
    TEST(clfftSetPlanPrecision(plan, CLFFT_SINGLE));
    TEST(clfftSetLayout(plan, CLFFT_COMPLEX_INTERLEAVED, CLFFT_COMPLEX_INTERLEAVED));
    TEST(clfftSetResultLocation(plan, IN == OUT ? CLFFT_INPLACE : CLFFT_OUTOFPLACE));
    TEST(clfftSetPlanBatchSize(plan, t->batch));
    TEST(clfftSetPlanInStride(plan, CLFFT_1D, t->from.strides));
    TEST(clfftSetPlanOutStride(plan, CLFFT_1D, t->out_strides));
    TEST(clfftSetPlanDistance(plan, t->from.distance, t->to.distance));
    TEST(clfftSetPlanCallback(plan, "fftfuzz_pre", pre_sources[t - transforms], 0, PRECALLBACK, t->buffers + PRE, 1));
    return bake_as_set(plan, t);
}

static inline plan_t copy(plan_t original, struct transform *t) {
    plan_t plan;
    TEST(clfftCopyPlan(&plan, t->context, original));
    return bake_as_set(plan, t);
}

static cl_event enqueue(plan_t plan, struct transform *t, cl_command_queue on, cl_event after) {
    cl_event done = NULL;
    TEST(clfftEnqueueTransform(plan, CLFFT_FORWARD, 1, &on, after != NULL, after ? &after : NULL, &done,
                               t->buffers + IN, IN == OUT ? NULL : t->buffers + OUT, t->temp));
    return done;
}

static void destroy(plan_t plan) {
    clfftDestroyPlan(&plan);
}

/* ---- The input, and the right answer ---- */

/* Microsoft's C has no complex numbers. */
static inline exact plus(exact a, exact b) { return (exact){a.re + b.re, a.im + b.im}; }
static inline exact times(exact a, exact b) { return (exact){a.re * b.re - a.im * b.im, a.re * b.im + a.im * b.re}; }
static inline exact scaled(exact a, long double factor) { return (exact){a.re * factor, a.im * factor}; }
static inline exact conjugate(exact a) { return (exact){a.re, -a.im}; }
static inline exact real_part(exact a) { return (exact){a.re, 0}; }

/* The point that lies `count` of `whole` steps round the unit circle. */
static inline exact turn(long double count, long double whole) {
    long double angle = TAU * (count - whole * roundl(count / whole)) / whole;
    return (exact){cosl(angle), sinl(angle)};
}

static int is_padding(size_t index) {
    for (size_t axis = 0; axis < AXES; index /= n[axis++])
        if (index % n[axis] + zeropad[axis] >= n[axis]) return 1;
    return 0;
}

static exact sample(uint64_t seed, size_t index) {
    exact value = {ldexp(hash(seed, 2 * index) >> 11, -52) - 1, ldexp(hash(seed, 2 * index + 1) >> 11, -52) - 1};
    return is_padding(index) ? (exact){0, 0} : value;
}

/* The powers of the root of unity of order `length`. The last few tables are kept. */
static const exact *roots_of(size_t length, int sign) {
    static struct { size_t length; int sign; exact *powers; } kept[8];
    static int next;
    for (int at = 0; at < 8; at++)
        if (kept[at].length == length && kept[at].sign == sign) return kept[at].powers;
    exact *powers = blank(length * sizeof *powers);
    for (size_t k = 0; k < length; k++) powers[k] = turn(sign * (long double)k, length);
    kept[next].length = length, kept[next].sign = sign, kept[next].powers = powers;
    next = (next + 1) % 8;
    return powers;
}

/* The transform of `length` values `step` apart, by splitting off the smallest factor. Its roots lie `skip` apart. */
static void split(const exact *in, size_t step, exact *out, size_t length, const exact *roots, size_t skip) {
    size_t radix = 2;
    if (length == 1) {
        *out = *in;
        return;
    }
    while (length % radix) radix++;
    size_t rest = length / radix;
    exact few[16], *parts = radix <= 16 ? few : blank(radix * sizeof *parts);
    for (size_t r = 0; r < radix; r++) split(in + r * step, step * radix, out + r * rest, rest, roots, skip * radix);
    for (size_t k = 0; k < rest; k++) {
        for (size_t r = 0; r < radix; r++) parts[r] = out[r * rest + k];
        for (size_t bin = k; bin < length; bin += rest) {
            out[bin] = parts[0];
            for (size_t r = 1; r < radix; r++) out[bin] = plus(out[bin], times(parts[r], roots[r * bin % length * skip]));
        }
    }
    if (parts != few) free(parts);
}

static void dft(const exact *in, size_t step, exact *out, size_t length, int sign) {
    split(in, step, out, length, roots_of(length, sign), 1);
}

static void transform(exact *data, size_t size, int sign) {
    exact *line = blank(POINTS * sizeof *line);
    for (size_t axis = 0, step = 1; axis < AXES; step *= n[axis++])
        for (size_t at = 0; at < size; at++) {
            if (at / step % n[axis]) continue;
            dft(data + at, step, line, n[axis], sign);
            for (size_t k = 0; k < n[axis]; k++) data[at + k * step] = line[k];
        }
    free(line);
}

/* The offset on `side` of element `index` of the full packed array. */
static size_t offset(const struct side *side, size_t index) {
    size_t at = side->origin + index / POINTS * side->distance;
    for (size_t axis = 0; axis < AXES; index /= n[axis++]) at += index % n[axis] * side->strides[axis];
    return at;
}

/* The real (0) or imaginary (1) part of the element at offset `at`. */
static real *part(const struct side *side, real **buffers, size_t at, int imaginary) {
    return side->is_real || side->is_planar ? buffers[imaginary] + at : buffers[0] + 2 * at + imaginary;
}

/* The pre-callback's factor for element `index`. It is stored at offset `at` of `user`, if given. */
static double pre_factor(size_t index, real *user, size_t at) {
    uint64_t bits = hash(1, index);
    double gain = 0.5 + (bits % 64 * 2 + 1) / 128.0;
    if (user) user[at] = gain;
    return gain;
}

/* Fills in the buffers' initial contents, and the values that the output should hold. */
static void calculate(struct transform *t) {
    size_t size = POINTS * t->batch;
    exact *values = t->values = blank(size * sizeof *values);
    for (int b = 0; b < BUFFERS; b++) t->before[b] = filled(t->sizes[b] + GUARD, b), t->first[b] = blank(t->sizes[b]);
    for (size_t i = 0; i < size; i++) values[i] = sample(t->seed, i);
    for (size_t i = 0; i < size; i++) {
        size_t stored = i % n[0] < t->from.row, at = offset(&t->from, i);
        values[i] = (exact){(real)values[i].re, (real)values[i].im};
        if (stored) *part(&t->from, t->before + IN, at, 0) = values[i].re;
        if (stored && !t->from.is_real) *part(&t->from, t->before + IN, at, 1) = values[i].im;
        values[i] = scaled(values[i], pre_factor(i, stored ? t->before[PRE] : NULL, at));
    }
    transform(values, size, INVERSE ? 1 : -1);
    for (size_t i = 0; i < size; i++) {
        values[i] = scaled(values[i], t->scale);
    }
}

/* ---- The test ---- */

static void open_buffers(struct transform *t) {
    cl_int code = 0;
    t->context = t->own_context ? clCreateContext(NULL, 1, &device, NULL, NULL, &code) : context;
    if (code) fail(2, "clCreateContext", code);
    t->queue = t->own_context || t->own_queue ? clCreateCommandQueue(t->context, device, 0, &code) : queue;
    if (code) fail(2, "clCreateCommandQueue", code);
    for (int b = 0; b < BUFFERS; b++) t->buffers[b] = guarded(t, t->before[b], t->sizes[b]);
}

static void found(const char *fault) {
    printf("FAIL: %s\n", fault);
    exit(1);
}

static void verify(struct transform *t, int is_repeat) {
    real *after[BUFFERS];
    for (int b = 0; b < BUFFERS; b++) {
        after[b] = blank(t->sizes[b] + GUARD);
        TEST(clEnqueueReadBuffer(t->queue, t->buffers[b], CL_TRUE, 0, t->sizes[b] + GUARD, after[b], 0, NULL, NULL));
    }
    if (t->temp) {
        char *guard = blank(GUARD);
        TEST(clEnqueueReadBuffer(t->queue, t->temp, CL_TRUE, t->temp_size, GUARD, guard, 0, NULL, NULL));
        if (memcmp(guard, (char *)filled(t->temp_size + GUARD, TEMP) + t->temp_size, GUARD)) found("the temporary buffer was written past its size");
    }
    for (int b = 0; b < BUFFERS && t->in_sub_buffers; b++) {
        char *front = blank(GUARD);
        cl_mem whole;
        SET_UP(clGetMemObjectInfo(t->buffers[b], CL_MEM_ASSOCIATED_MEMOBJECT, sizeof whole, &whole, NULL));
        TEST(clEnqueueReadBuffer(t->queue, whole, CL_TRUE, 0, GUARD, front, 0, NULL, NULL));
        if (memcmp(front, filled(GUARD, FRONT), GUARD)) found("the memory in front of a sub-buffer was written");
    }

    long double error = 0, norm = 0, worst = 0, largest = 0;
    int unsteady = 0;
    for (size_t i = 0; i < POINTS * t->batch; i++)
        for (int imaginary = 0; imaginary <= !t->to.is_real && i % n[0] < t->to.row; imaginary++) {
            size_t at = offset(&t->to, i);
            real *got = part(&t->to, after + OUT, at, imaginary), *earlier = part(&t->to, t->first + OUT, at, imaginary);
            long double want = imaginary ? t->values[i].im : t->values[i].re, miss = fabsl(*got - want);
            if (1) {
                error += miss * miss, norm += want * want, worst = fmaxl(worst, miss), largest = fmaxl(largest, fabsl(want));
                unsteady |= is_repeat && memcmp(got, earlier, sizeof *got);
            }
            *earlier = *got;
            /* With the results put back, any other difference is a write that does not belong. */
            memcpy(got, part(&t->to, t->before + OUT, at, imaginary), sizeof *got);
        }
    if (error != 0) error = sqrtl(error / norm) / EPSILON, worst = worst / largest / EPSILON;
    printf("error: %.3Lg epsilon (limit 3.0), worst element %.3Lg (limit 6.0)\n", error, worst);
    if (!(error <= 3.0 * REFERENCE_SLACK && worst <= 6.0 * REFERENCE_SLACK)) found("the result is off");
    if (unsteady) found("two runs differ");
    for (int b = 0; b < BUFFERS; b++) {
        size_t skip = 0;
        if (memcmp((char *)after[b] + skip, (char *)t->before[b] + skip, t->sizes[b] + GUARD - skip))
            found(b >= OUT && b < OUT_END ? "memory outside the result was written" : "an input was changed");
        free(after[b]);
    }
}

/* Twice over: enqueues the plan on each of these transforms, each after the one before, and only then waits. */
static void run(plan_t plan, int count, const int *on) {
    for (int repeat = 0; repeat < 2; repeat++) {
        cl_command_queue last = NULL;
        cl_event event = NULL;
        for (int i = 0; i < count; i++) {
            struct transform *t = transforms + on[i];
            for (int b = 0; b < BUFFERS; b++) {
                fill(t->before[b], t->sizes[b], t->sizes[b] + GUARD, sizeof(real), 1, b, repeat);
                SET_UP(clEnqueueWriteBuffer(t->queue, t->buffers[b], CL_TRUE, 0, t->sizes[b] + GUARD, t->before[b], 0, NULL, NULL));
            }
        }
        for (int i = 0; i < count; i++) {
            /* With no event to wait for, only one queue keeps the order. */
            if (event || !last) last = transforms[on[i]].queue;
            event = enqueue(plan, transforms + on[i], last, event);
            TEST(clFlush(last));
        }
        for (int i = 0; i < count; i++) TEST(clFinish(transforms[on[i]].queue));
        for (int i = 0; i < count; i++) verify(transforms + on[i], repeat);
    }
}

int main(int argc, char **argv) {
    enum { TRANSFORMS = sizeof transforms / sizeof *transforms };
    for (int t = 0; t < TRANSFORMS; t++) calculate(transforms + t);
    start(argc > 1 ? argv[1] : "");
    start_library();
#ifdef PLAIN
    transforms->in_sub_buffers = 0;
    open_buffers(transforms);
    plan_t plan0 = bake(transforms + 0);
    run(plan0, 1, (int[]){0});
    destroy(plan0);
#else
    for (int t = 0; t < TRANSFORMS; t++) open_buffers(transforms + t);
    plan_t plan0 = bake(transforms + 0);
    plan_t plan1 = copy(plan0, transforms);
    destroy(plan0);
    run(plan1, 1, (int[]){0});
    (void)destroy;
#endif
    return finish(0);
}
