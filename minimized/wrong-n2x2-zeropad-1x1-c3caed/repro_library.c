/* cc repro_library.c -I"$HOME"/.cache/fftfuzz/vkfft-1.3.4 -lOpenCL -lm
 *
 * Runs n=2x2,zeropad=1x1 through VkFFT 1.3.4, and checks it against a transform on the host.
 * Usage: ./a.out [part of a device's name]
 * Exit code: 1 (or a crash) where the fault shows, 0 where it does not, 2 where it cannot run.
 */
#define _GNU_SOURCE
#define CL_TARGET_OPENCL_VERSION 120
#include <CL/cl.h>
#include <complex.h>
#include <float.h>
#include <math.h>
#include <signal.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

typedef float real;
typedef long double complex exact;
#define EPSILON FLT_EPSILON
#define TAU 6.283185307179586476925286766559L
#define KIND "c2c"

enum { AXES = 2, POINTS = 4, INVERSE = 0, USE_TABLES = 1, GUARD = 65536 };
enum { BUFFERS = 2, IN = 0, OUT = 1, OUT_END = 2 };
static size_t n[] = {2, 2}, zeropad[] = {1, 1};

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
     .from = {0, 0, 2, 0, {1, 2}, 4},
     .to = {0, 0, 2, 0, {1, 2}, 4},
     .out_strides = {1, 2}, .sizes = {32, 32}},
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

/* Memory with every bit set, which as floating point is NaN. */
static inline void *blank(size_t size) {
  void *memory = malloc(size);
  if (!memory) fail(2, "malloc", 0);
  return memset(memory, 0xFF, size);
}

/* A device buffer for `size` bytes and the guard zone after them. */
static cl_mem guarded(struct transform *t, const void *contents, size_t size) {
    cl_int code;
    cl_buffer_region region = {t->in_sub_buffers ? GUARD : 0, size + GUARD};
    cl_mem buffer = clCreateBuffer(t->context, CL_MEM_READ_WRITE, region.origin + region.size, NULL, &code);
    if (!code && region.origin) buffer = clCreateSubBuffer(buffer, CL_MEM_READ_WRITE, CL_BUFFER_CREATE_TYPE_REGION, &region, &code);
    if (code) fail(2, "clCreateBuffer", code);
    SET_UP(clEnqueueWriteBuffer(t->queue, buffer, CL_TRUE, 0, region.size, contents, 0, NULL, NULL));
    return buffer;
}

/* The interface between fftfuzz and an FFT library. Build an implementation as a shared library,
 * and test it with: fftfuzz fuzz --library ./adapter.so
 *
 * The OpenCL handles may be the recorder's, so use those that you are given, and no platform or
 * context of your own. Several threads may call at once, each with its own plan and queue.
 */
#ifndef FFTFUZZ_ADAPTER_H
#define FFTFUZZ_ADAPTER_H

#ifndef CL_TARGET_OPENCL_VERSION
#define CL_TARGET_OPENCL_VERSION 120
#endif
#include <CL/cl.h>

#ifdef __cplusplus
extern "C" {
#endif

#define FFTFUZZ_ADAPTER_VERSION 1

/* Element (i0, i1, i2) of batch item b lies at origin + b * distance + i0 * strides[0] + ...,
 * counted in reals on a real side and in complex numbers otherwise. A planar side has two buffers.
 * A Hermitian side has n[0] / 2 + 1 elements along the first axis. */
struct fftfuzz_side {
    int is_real, is_planar;
    size_t origin, strides[3], distance;
};

struct fftfuzz_case {
    const char *kind; /* "c2c", "r2c", "c2r", "dct1" to "dct4" or "dst1" to "dst4", as FFTW defines them */
    size_t axes, n[3], batch; /* axes past the last have length 1 */
    size_t zeropad[3];        /* the last points of each axis that are zero in the signal, and may be skipped */
    int is_double, is_inverse, in_place, use_tables;
    double scale; /* multiplies every result: by default 1, and 1 / (n[0] * n[1] * n[2]) for an inverse */
    struct fftfuzz_side in, out;
};

enum fftfuzz_outcome {
    FFTFUZZ_OK,
    FFTFUZZ_UNSUPPORTED,  /* a refusal that the library documents, or a limit of the device */
    FFTFUZZ_BUILD_FAILED, /* print the build log too */
    FFTFUZZ_FAILED
};

/* Unless the outcome is FFTFUZZ_OK, it is reported as "CALL returned CODE". */
struct fftfuzz_status {
    enum fftfuzz_outcome outcome;
    const char *call;
    int code;
};

struct fftfuzz_adapter {
    int version;      /* FFTFUZZ_ADAPTER_VERSION */
    const char *name; /* with the library's version, as "VkFFT 1.3.4" */

    /* The keys of a case id that may leave their default, with spaces between: "batch dir kind=r2c,c2r".
     * These reach an adapter: kind prec dir batch place in out istride ostride idist odist scale
     * bufoffset zeropad lut, and usage=two-buffers,neighbours,threads,contexts,sub-buffer,churn,locale. */
    const char *keys;
    size_t largest_prime; /* in a length; 0 for any */
    size_t most_points;   /* in one generated transform; 0 for any */

    /* Why a case with these keys is refused all the same, or null. The function may be null. */
    const char *(*refuses)(const struct fftfuzz_case *);
    /* Whether the input of an out-of-place case survives. If the function is null, it always does. */
    int (*keeps_input)(const struct fftfuzz_case *);

    /* The case lives only for the call. After a failure, destroy is not called. */
    struct fftfuzz_status (*plan)(const struct fftfuzz_case *, cl_device_id, cl_context, cl_command_queue, void **plan);
    /* Enqueues the transform on an in-order queue. In place, `out` holds the same buffers as `in`. */
    struct fftfuzz_status (*run)(void *plan, cl_command_queue, const cl_mem *in, const cl_mem *out);
    void (*destroy)(void *plan);
};

/* The one function that the shared library exports. What it returns lives for ever. */
const struct fftfuzz_adapter *fftfuzz_adapter(void);

#ifdef __cplusplus
}
#endif
#endif

/* ---- VkFFT, behind fftfuzz's adapter interface ---- */

#define VKFFT_BACKEND 3
#include <vkFFT.h>

/* Releases from 1.3 on have more axes and the sine transforms, and can be made to go without tables. */
#ifdef VKFFT_MAX_FFT_DIMENSIONS
#define MOST_AXES VKFFT_MAX_FFT_DIMENSIONS
#define SINE_KINDS ",dst1,dst2,dst3,dst4"
#define NO_TABLES -1
#else
#define MOST_AXES 3
#define SINE_KINDS ""
#define NO_TABLES 0
#endif

struct vk_plan {
    VkFFTApplication app;
    cl_device_id device; /* VkFFT keeps pointers to these. */
    cl_context context;
    uint64_t buffer_bytes, input_bytes;
    int is_inverse, in_place, returns_to_input;
};

/* An axis of the transform, or the batch. */
struct vk_axis {
    size_t n, in, out, zeropad;
    int omitted;
};

/* The axes from the fastest, and then the batch. VkFFT's first axis has stride 1 and its batch comes
 * last, so any other layout takes an axis that is omitted from the transform. Returns the number
 * of axes, or 0 if VkFFT cannot describe the layout. */
static size_t vk_axes(const struct fftfuzz_case *c, struct vk_axis axes[6]) {
    int is_complex = !c->in.is_real && !c->out.is_real, hermitian = c->in.is_real != c->out.is_real;
    size_t count = 0;
    for (size_t a = 0; a < c->axes; a++)
        axes[count++] = (struct vk_axis){c->n[a], c->in.strides[a], c->out.strides[a], c->zeropad[a], 0};
    if (c->batch > 1) axes[count++] = (struct vk_axis){c->batch, c->in.distance, c->out.distance, 0, 1};
    for (size_t sorted = 1; sorted < count && !hermitian; sorted++)
        for (size_t a = sorted; a && axes[a].out < axes[a - 1].out; a--) {
            struct vk_axis slower = axes[a - 1];
            axes[a - 1] = axes[a], axes[a] = slower;
        }
    if (axes[0].in != 1 || axes[0].out != 1) {
        if (!is_complex) return 0;
        memmove(axes + 1, axes, count++ * sizeof *axes);
        axes[0] = (struct vk_axis){1, 1, 1, 0, 1};
    }
    size_t in_end = 1, out_end = 1;
    for (size_t a = 0; a < count; a++) {
        if (axes[a].in < in_end || axes[a].out < out_end) return 0;
        size_t half = hermitian && !a ? axes[a].n / 2 + 1 : axes[a].n;
        in_end = axes[a].in * (c->in.is_real ? axes[a].n : half), out_end = axes[a].out * (c->out.is_real ? axes[a].n : half);
    }
    if (axes[count - 1].omitted) count--;
    else if (count == c->axes && c->in.distance >= in_end && c->out.distance >= out_end)
        axes[count] = (struct vk_axis){1, c->in.distance, c->out.distance, 0, 1};
    else
        axes[count] = (struct vk_axis){1, in_end, out_end, 0, 1};
    return count <= MOST_AXES ? count : 0;
}

static const char *vk_refuses(const struct fftfuzz_case *c) {
    struct vk_axis axes[6];
    if (c->n[0] == 1 || (c->axes > 1 && c->n[1] == 1) || (c->axes > 2 && c->n[2] == 1))
        return "an axis of length 1, which it takes as omitted";
    if (c->is_double && !c->use_tables) return "double precision without tables, which is not its default on any device";
    return vk_axes(c, axes) ? NULL : "this order of strides";
}

/* An inverse real transform works in the buffer that holds its input. */
static int vk_keeps_input(const struct fftfuzz_case *c) {
    return strcmp(c->kind, "c2r") != 0;
}

static struct fftfuzz_status vk_status(const char *call, VkFFTResult code) {
    enum fftfuzz_outcome outcome = code == VKFFT_SUCCESS                             ? FFTFUZZ_OK
                                   : code >= 3001 && code <= 3005                    ? FFTFUZZ_UNSUPPORTED
                                   : code == VKFFT_ERROR_FAILED_TO_ALLOCATE          ? FFTFUZZ_UNSUPPORTED
                                   : code == VKFFT_ERROR_FAILED_TO_COMPILE_PROGRAM ? FFTFUZZ_BUILD_FAILED
                                                                                     : FFTFUZZ_FAILED;
    return (struct fftfuzz_status){outcome, call, code};
}

static struct fftfuzz_status vk_plan(const struct fftfuzz_case *c, cl_device_id device, cl_context context,
                                     cl_command_queue queue, void **result) {
    struct vk_plan *p = calloc(1, sizeof *p);
    struct vk_axis axes[6];
    VkFFTConfiguration config = {0};
    (void)queue;
    p->device = device, p->context = context, p->is_inverse = c->is_inverse, p->in_place = c->in_place;
    config.device = &p->device, config.context = &p->context;

    /* `buffer` is where VkFFT works: the complex side of a real transform, and otherwise the output. */
    int is_c2r = !strcmp(c->kind, "c2r");
    const struct fftfuzz_side *work = is_c2r ? &c->in : &c->out, *other = is_c2r ? &c->out : &c->in;
    size_t scalar = c->is_double ? 8 : 4, count = vk_axes(c, axes);
    size_t work_size = scalar * (work->is_real ? 1 : 2), other_size = scalar * (other->is_real ? 1 : 2);
    config.FFTdim = count;
    for (size_t a = 0; a < count; a++) {
        config.size[a] = axes[a].n;
        config.omitDimension[a] = axes[a].omitted;
        config.bufferStride[a] = is_c2r ? axes[a + 1].in : axes[a + 1].out;
        if (!c->in_place) config.inputBufferStride[a] = is_c2r ? axes[a + 1].out : axes[a + 1].in;
        config.performZeropadding[a] = axes[a].zeropad > 0;
        config.fft_zeropad_left[a] = axes[a].n - axes[a].zeropad;
        config.fft_zeropad_right[a] = axes[a].n;
    }
    config.numberBatches = axes[count].n;
    p->buffer_bytes = config.bufferStride[count - 1] * axes[count].n * work_size;
    config.bufferSize = &p->buffer_bytes;
    config.bufferOffset = work->origin * work_size;
    if (!c->in_place) {
        p->input_bytes = config.inputBufferStride[count - 1] * axes[count].n * other_size;
        config.isInputFormatted = 1;
        config.inputBufferSize = &p->input_bytes;
        config.inputBufferOffset = other->origin * other_size;
        config.inverseReturnToInputBuffer = p->returns_to_input = is_c2r;
    }

    config.doublePrecision = c->is_double;
    config.useLUT = c->use_tables ? 1 : NO_TABLES;
    config.performR2C = c->in.is_real != c->out.is_real;
    if (!strncmp(c->kind, "dct", 3)) config.performDCT = c->kind[3] - '0';
#ifdef VKFFT_MAX_FFT_DIMENSIONS
    if (!strncmp(c->kind, "dst", 3)) config.performDST = c->kind[3] - '0';
#endif
    config.normalize = c->is_inverse;
    config.makeForwardPlanOnly = !c->is_inverse;
    config.makeInversePlanOnly = c->is_inverse;

    VkFFTResult code = initializeVkFFT(&p->app, config);
    if (code) free(p);
    else *result = p;
    return vk_status("initializeVkFFT", code);
}

static struct fftfuzz_status vk_run(void *handle, cl_command_queue queue, const cl_mem *in, const cl_mem *out) {
    struct vk_plan *p = handle;
    VkFFTLaunchParams launch = {0};
    launch.commandQueue = &queue;
    launch.buffer = (cl_mem *)(p->returns_to_input ? in : out);
    if (!p->in_place) launch.inputBuffer = (cl_mem *)(p->returns_to_input ? out : in);
    return vk_status("VkFFTAppend", VkFFTAppend(&p->app, p->is_inverse ? 1 : -1, &launch));
}

static void vk_destroy(void *handle) {
    deleteVkFFT(&((struct vk_plan *)handle)->app);
    free(handle);
}

const struct fftfuzz_adapter *fftfuzz_adapter(void) {
    static char name[32];
    static const struct fftfuzz_adapter adapter = {
        .version = FFTFUZZ_ADAPTER_VERSION,
        .name = name,
        .keys = "kind=r2c,c2r,dct1,dct2,dct3,dct4" SINE_KINDS " prec dir batch place istride ostride idist odist "
                "bufoffset zeropad lut usage=two-buffers,neighbours,threads,contexts,sub-buffer,churn,locale",
        .refuses = vk_refuses,
        .keeps_input = vk_keeps_input,
        .plan = vk_plan,
        .run = vk_run,
        .destroy = vk_destroy,
    };
    int version = VkFFTGetVersion();
    snprintf(name, sizeof name, "VkFFT %d.%d.%d", version / 10000, version / 100 % 100, version % 100);
    return &adapter;
}

/* ---- The calls to the library ---- */

typedef void *plan_t;
static const struct fftfuzz_adapter *adapter;

static void start_library(void) {
    adapter = fftfuzz_adapter();
}

static void check(struct fftfuzz_status status) {
    if (status.outcome) fail(status.outcome == FFTFUZZ_UNSUPPORTED ? 2 : 1, status.call, status.code);
}

static struct fftfuzz_side side_of(const struct side *side) {
    struct fftfuzz_side given = {side->is_real, side->is_planar, side->origin, {0}, side->distance};
    memcpy(given.strides, side->strides, sizeof side->strides);
    return given;
}

static plan_t bake(struct transform *t) {
    struct fftfuzz_case c = {KIND, AXES, {1, 1, 1}, t->batch, {0}, sizeof(real) == 8, INVERSE, IN == OUT, USE_TABLES,
                             t->scale, side_of(&t->from), side_of(&t->to)};
    plan_t plan;
    memcpy(c.n, n, sizeof n);
    memcpy(c.zeropad, zeropad, sizeof zeropad);
    check(adapter->plan(&c, device, t->context, t->queue, &plan));
    return plan;
}

static cl_event enqueue(plan_t plan, struct transform *t, cl_command_queue on, cl_event after) {
    (void)after;
    check(adapter->run(plan, on, t->buffers + IN, t->buffers + OUT));
    return NULL;
}

static void destroy(plan_t plan) {
    adapter->destroy(plan);
}

/* ---- The input, and the right answer ---- */

static inline uint64_t hash(uint64_t seed, uint64_t index) {
    uint64_t x = seed * 0xD1B54A32D192ED03ull + (index + 1) * 0x9E3779B97F4A7C15ull;
    x = (x ^ x >> 30) * 0xBF58476D1CE4E5B9ull;
    x = (x ^ x >> 27) * 0x94D049BB133111EBull;
    return x ^ x >> 31;
}

static int is_padding(size_t index) {
    for (size_t axis = 0; axis < AXES; index /= n[axis++])
        if (index % n[axis] + zeropad[axis] >= n[axis]) return 1;
    return 0;
}

static exact sample(uint64_t seed, size_t index) {
    exact value = ldexp(hash(seed, 2 * index) >> 11, -52) - 1 + (ldexp(hash(seed, 2 * index + 1) >> 11, -52) - 1) * I;
    return is_padding(index) ? 0 : value;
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
    exact *parts = blank(2 * length * sizeof *parts), *roots = parts + length;
    for (size_t r = 0; r < radix; r++) dft(in + r * step, step * radix, parts + r * rest, rest, sign);
    for (size_t k = 0; k < length; k++) roots[k] = cexpl(sign * I * TAU * k / length);
    for (size_t k = 0; k < length; k++) {
        out[k] = parts[k % rest];
        for (size_t r = 1; r < radix; r++) out[k] += parts[r * rest + k % rest] * roots[r * k % length];
    }
    free(parts);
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

/* Fills in the buffers' initial contents, and the values that the output should hold. */
static void calculate(struct transform *t) {
    size_t size = POINTS * t->batch;
    exact *values = t->values = blank(size * sizeof *values);
    for (int b = 0; b < BUFFERS; b++) t->before[b] = blank(t->sizes[b] + GUARD), t->first[b] = blank(t->sizes[b]);
    for (size_t i = 0; i < size; i++) values[i] = sample(t->seed, i);
    for (size_t i = 0; i < size; i++) {
        size_t stored = i % n[0] < t->from.row, at = offset(&t->from, i);
        values[i] = (real)creall(values[i]) + (real)cimagl(values[i]) * I;
        if (stored) *part(&t->from, t->before + IN, at, 0) = creall(values[i]);
        if (stored && !t->from.is_real) *part(&t->from, t->before + IN, at, 1) = cimagl(values[i]);
    }
    transform(values, size, INVERSE ? 1 : -1);
    for (size_t i = 0; i < size; i++) {
        values[i] *= t->scale;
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
        if (memcmp(guard, blank(GUARD), GUARD)) found("the temporary buffer was written past its size");
    }

    long double error = 0, norm = 0, worst = 0, largest = 0;
    int unsteady = 0;
    for (size_t i = 0; i < POINTS * t->batch; i++)
        for (int imaginary = 0; imaginary <= !t->to.is_real && i % n[0] < t->to.row; imaginary++) {
            size_t at = offset(&t->to, i);
            real *got = part(&t->to, after + OUT, at, imaginary), *earlier = part(&t->to, t->first + OUT, at, imaginary);
            long double want = imaginary ? cimagl(t->values[i]) : creall(t->values[i]), miss = fabsl(*got - want);
            if (!(INVERSE && is_padding(i))) {
                error += miss * miss, norm += want * want, worst = fmaxl(worst, miss), largest = fmaxl(largest, fabsl(want));
                unsteady |= is_repeat && memcmp(got, earlier, sizeof *got);
            }
            *earlier = *got;
            /* With the results put back, any other difference is a write that does not belong. */
            memcpy(got, part(&t->to, t->before + OUT, at, imaginary), sizeof *got);
        }
    if (error != 0) error = sqrtl(error / norm) / EPSILON, worst = worst / largest / EPSILON;
    printf("error: %.3Lg epsilon (limit 6.54), worst element %.3Lg (limit 13.07)\n", error, worst);
    if (!(error <= 6.535533905932738 && worst <= 13.071067811865476)) found("the result is off");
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
            for (int b = 0; b < BUFFERS; b++)
                SET_UP(clEnqueueWriteBuffer(t->queue, t->buffers[b], CL_TRUE, 0, t->sizes[b], t->before[b], 0, NULL, NULL));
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
    for (int t = 0; t < TRANSFORMS; t++) open_buffers(transforms + t);
    plan_t plan0 = bake(transforms + 0);
    run(plan0, 1, (int[]){0});
    destroy(plan0);
    return finish(0);
}
