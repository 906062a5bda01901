/* cc repro_library.c -I"$HOME"/.cache/fftfuzz/vkfft-1.3.4 -lOpenCL -lm
 *
 * Runs n=2,kind=dst4,zeropad=1,bothplans through VkFFT 1.3.4, and checks it against a transform on the host.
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
#define KIND "dst4"
#define POINTS ((size_t)2)

enum { AXES = 1, INVERSE = 0, USE_TABLES = 1, GUARD = 65536 };
enum { BUFFERS = 2, IN = 0, OUT = 1, OUT_END = 2 };
static size_t n[] = {2}, zeropad[] = {1}, afterpad[] = {0};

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
     .from = {1, 0, 2, 0, {1}, 2},
     .to = {1, 0, 2, 0, {1}, 2},
     .out_strides = {1}, .sizes = {8, 8}},
};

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
  const char *reported = "PoCL 3.1+debian";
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

/* The interface between fftfuzz and an FFT library: on the host, on OpenCL, or on devices of its own.
 * Build an implementation as a shared library, and test it with: fftfuzz fuzz --library ./adapter.so
 *
 * Several threads may call at once, each with its own plan, if the adapter's keys have usage=threads.
 */
#ifndef FFTFUZZ_ADAPTER_H
#define FFTFUZZ_ADAPTER_H

#include <stddef.h>

#ifdef __cplusplus
extern "C" {
#endif

#define FFTFUZZ_ADAPTER_VERSION 3

/* Element (i0, i1, ...) of batch item b lies at origin + b * distance + i0 * strides[0] + ...,
 * counted in reals on a real side and in complex numbers otherwise. A planar side has two buffers.
 * A Hermitian side has n[0] / 2 + 1 elements along the first axis. */
struct fftfuzz_side {
    int is_real, is_planar;
    size_t origin, strides[4], distance;
};

/* With a convolution, the result is the inverse transform of the product of two spectra: the input's,
 * which is conjugated for a correlation, and a kernel's. Each batch item has a kernel of its own.
 * For "r2c", `out` describes the spectrum on the way, and the result is real and lies in that one's rows:
 * as `in` does in place, and else with twice the strides of `out` (real-convolution-out-of-place). */
enum fftfuzz_convolution { FFTFUZZ_NO_CONVOLUTION, FFTFUZZ_CONVOLVE, FFTFUZZ_CORRELATE };

enum fftfuzz_effort { FFTFUZZ_ESTIMATE, FFTFUZZ_MEASURE, FFTFUZZ_PATIENT, FFTFUZZ_EXHAUSTIVE };

/* A field stays at its default unless the adapter's keys have the word in brackets. */
struct fftfuzz_case {
    const char *kind;         /* "c2c", "r2c", "c2r", "dct1" to "dct4" or "dst1" to "dst4", as FFTW defines them */
    size_t axes, n[4], batch; /* axes past the last have length 1 (four-axes) */
    size_t zeropad[4];        /* the last points of each axis that are zero in the signal, and may be skipped */
    int is_double, is_half, is_inverse, in_place;
    double scale; /* multiplies every result: by default 1, and for an inverse what undoes the forward transform */
    struct fftfuzz_side in, out;

    int use_tables;        /* for twiddles, and not the device's sine and cosine (lut) */
    int pads_spectrum;     /* zeropad counts the last elements of the spectrum, not the signal (freqpad) */
    int both_directions;   /* plan the other direction too, although it never runs (bothplans) */
    int offsets_at_launch; /* give the origins with each run, not with the plan (launchoffset) */
    int default_strides;   /* the data is packed: tell the library no strides (autostrides) */
    int is_reloaded;       /* save the plan, and keep one that is loaded from that (usage=saved) */
    int gives_work_area;   /* the caller supplies the plan's temporary memory (tmp) */
    int threads;           /* that the library may use for one transform (threads) */
    int avoids_simd;       /* (simd=off) */
    enum fftfuzz_effort effort;           /* of the planner (effort) */
    enum fftfuzz_convolution convolution; /* (convolve) */
    int has_one_kernel;    /* the first item's serves the whole batch (onekernel) */
    size_t afterpad[4];    /* the points of each axis that follow its zeros (afterpad) */
};

/* Where a transform runs. A buffer is an address on the host, a cl_mem, or what `alloc` has made. */
struct fftfuzz_place {
    /* In place, `out` holds the same buffers as `in`. in[1] is also the kernel of a convolution: not yet
     * transformed, laid out as the result, and free to be overwritten. Planning may overwrite them all. */
    void *const *in, *const *out;
    /* OpenCL's handles, of which the queue is in order. They may be the recorder's, so use no platform or
     * context of your own. With devices of your own, `context` is what `open` has made. */
    void *device, *context, *queue;
    void *work_area;     /* in a run, if the case gives one and the plan has asked for any */
    const char *choices; /* in planning: what `choices` said of this case when it failed, or null */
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

struct fftfuzz_device {
    char platform[64], driver[256], name[256]; /* as "CUDA", "13.0" and "NVIDIA H100" */
    size_t largest_buffer, local_memory;       /* in bytes */
    int has_doubles, has_halves;
    double fast_sine_error; /* the most that its API allows in single precision, for cases with no tables */
};

struct fftfuzz_memory {
    void *whole;  /* yours */
    void *buffer; /* what the library is given: all that follows the first `front` bytes */
};

/* For a library that runs neither on the host nor on OpenCL. */
struct fftfuzz_devices {
    /* Describes the device with this index, counted from 0. Past the last, it returns FFTFUZZ_UNSUPPORTED. */
    struct fftfuzz_status (*list)(int index, struct fftfuzz_device *);
    struct fftfuzz_status (*open)(int index, void **context);
    /* `front` is a multiple of 65536, unless the keys have unaligned. */
    struct fftfuzz_status (*alloc)(void *context, size_t front, size_t size, struct fftfuzz_memory *);
    void (*release)(void *context, const struct fftfuzz_memory *);
    /* These two wait for their copy, and count `offset` from the start of the front. */
    struct fftfuzz_status (*write)(void *context, const struct fftfuzz_memory *, size_t offset, const void *, size_t size);
    struct fftfuzz_status (*read)(void *context, const struct fftfuzz_memory *, size_t offset, void *, size_t size);
    /* Waits for every run. */
    struct fftfuzz_status (*finish)(void *context);
    /* The name of one more rule that a validator has seen broken, or null after the last. The function may be null. */
    const char *(*broken_rule)(void *context);
};

/* Only version, name and run are required. */
struct fftfuzz_adapter {
    int version;      /* FFTFUZZ_ADAPTER_VERSION */
    const char *name; /* with the library's version, as "VkFFT 1.3.4" */

    /* With neither of these, the library runs on the host. */
    int uses_opencl;
    const struct fftfuzz_devices *devices;

    /* The keys of a case id that may leave their default, with spaces between: "batch dir kind=r2c,c2r".
     * These reach an adapter: kind prec dir batch place in out istride ostride idist odist scale bufoffset
     * zeropad and usage=two-buffers,neighbours,threads,churn,locale; on OpenCL usage=contexts,sub-buffer,
     * and elsewhere unaligned. So do the words in brackets above, and two more: inverse-cosine for dir=inv
     * with a cosine or sine transform, and overlap for an input whose elements overlap.
     * A bare prec or usage leaves out f16 and saved. */
    const char *keys;
    size_t largest_prime; /* in a length; 0 for any */
    size_t most_points;   /* in one generated transform; 0 for any */
    int never_scales;     /* no result is scaled, not even an inverse's, so `scale` is always 1 */

    /* Why a case with these keys is refused all the same, or null. */
    const char *(*refuses)(const struct fftfuzz_case *);
    /* Whether the input of an out-of-place case survives. If the function is null, it always does. */
    int (*keeps_input)(const struct fftfuzz_case *);

    /* The case lives only for each call. After a plan has failed, destroy is not called.
     * A run may be on other buffers than the plan was made with, which are aligned alike. */
    struct fftfuzz_status (*plan)(const struct fftfuzz_case *, const struct fftfuzz_place *, void **plan);
    struct fftfuzz_status (*run)(const struct fftfuzz_case *, const struct fftfuzz_place *, void *plan);
    void (*destroy)(void *plan);

    /* The bytes of the work area that a plan needs from its caller. */
    size_t (*work_bytes)(void *plan);
    /* How the plan computes, in words or null. A search dwells on cases that show new words. */
    const char *(*steps)(void *plan);
    /* What a planner has decided by timing, or null. It is kept with a failure, so that the failure recurs. */
    const char *(*choices)(void *plan);
};

/* The one function that the shared library exports. What it returns lives for ever. */
const struct fftfuzz_adapter *fftfuzz_adapter(void);

#ifdef __cplusplus
}
#endif
#endif
/* ---- VkFFT on OpenCL ---- */

#ifndef CL_TARGET_OPENCL_VERSION
#define CL_TARGET_OPENCL_VERSION 120
#endif
#define VKFFT_BACKEND 3
#include <vkFFT.h>

#define VKA_TITLE "VkFFT"
#define VKA_USAGES ",threads,contexts,sub-buffer,churn"
#define VKA_ACCESS .uses_opencl = 1
/* With OpenCL's own code, fftfuzz can weigh it against the device's limits. */
#define VKA_NO_MEMORY (struct fftfuzz_status){FFTFUZZ_FAILED, "clCreateBuffer, in VkFFT,", CL_MEM_OBJECT_ALLOCATION_FAILURE}
#define VKA_BUFFER(slot) ((cl_mem *)(slot))
#define VKA_BYTES(slot, wanted) (wanted)

struct vka_handles {
    cl_platform_id platform;
    cl_device_id device;
    cl_context context;
    cl_command_queue queue;
};

static void vka_attach(struct vka_handles *own, const struct fftfuzz_place *on, VkFFTConfiguration *config) {
    own->device = on->device, own->context = on->context;
    /* Early releases insist on a platform. */
    clGetDeviceInfo(own->device, CL_DEVICE_PLATFORM, sizeof own->platform, &own->platform, NULL);
    config->platform = &own->platform, config->device = &own->device, config->context = &own->context;
}

static struct fftfuzz_status vka_end(const struct fftfuzz_place *on) {
    (void)on;
    return (struct fftfuzz_status){FFTFUZZ_OK, NULL, 0};
}

static struct fftfuzz_status vka_begin(struct vka_handles *own, const struct fftfuzz_place *on, VkFFTLaunchParams *launch) {
    own->queue = on->queue, launch->commandQueue = &own->queue;
    return vka_end(on);
}

/* ---- VkFFT behind fftfuzz's adapter interface, whichever its back end ----
 *
 * The file that includes this has included vkFFT.h, and defined:
 *   VKA_TITLE, VKA_USAGES and VKA_ACCESS   the library's name, its further usages, and how its devices are reached
 *   VKA_NO_MEMORY                          the status for a failed allocation
 *   VKA_BUFFER(slot)                       one of a place's buffers, as VkFFT takes it
 *   VKA_BYTES(slot, wanted)                the size to give VkFFT for it
 *   struct vka_handles and vka_attach      what a plan keeps of its device, which VkFFT points to
 *   vka_begin and vka_end                  what goes before and after the calls of VkFFTAppend
 */

/* Releases from 1.3 on have more axes and the sine transforms, and can be made to go without tables. */
#ifdef VKFFT_MAX_FFT_DIMENSIONS
#define MOST_AXES VKFFT_MAX_FFT_DIMENSIONS
#define SINE_KINDS ",dst1,dst2,dst3,dst4"
#define FOUR_AXES " four-axes"
#define NO_TABLES -1
#define TAKES_LENGTH_1 1
#else
#define MOST_AXES 3
#define SINE_KINDS ""
#define FOUR_AXES ""
#define NO_TABLES 0
#define TAKES_LENGTH_1 0
#endif

#ifdef VK_ONE_KERNEL
#define ONE_KERNEL " onekernel"
#else
#define ONE_KERNEL ""
#endif

#ifdef VK_EARLY_RELEASE
#define SAVED_AND_LAUNCH_OFFSET ""
#else
#define SAVED_AND_LAUNCH_OFFSET ",saved launchoffset"
#endif

struct vk_plan {
    VkFFTApplication app, for_kernel; /* The second transforms the kernel of a convolution. */
    struct vka_handles handles;
    uint64_t buffer_bytes, input_bytes, buffer_offset, input_offset;
    int is_inverse, in_place, returns_to_input, convolves, offsets_at_launch;
    char steps[64];
};

/* An axis of the transform, or the batch. */
struct vk_axis {
    size_t n, in, out, zeropad;
    int omitted;
    size_t afterpad;
};

/* The axes from the fastest, and then the batch. VkFFT's first axis has stride 1 and its batch comes
 * last, so any other layout takes an axis that is omitted from the transform. Returns the number
 * of axes, or 0 if VkFFT cannot describe the layout. */
static size_t vk_axes(const struct fftfuzz_case *c, struct vk_axis axes[7]) {
    int is_complex = !c->in.is_real && !c->out.is_real, hermitian = c->in.is_real != c->out.is_real;
    size_t count = 0;
    for (size_t a = 0; a < c->axes; a++)
        axes[count++] = (struct vk_axis){c->n[a], c->in.strides[a], c->out.strides[a], c->zeropad[a], 0, c->afterpad[a]};
    if (c->batch > 1) axes[count++] = (struct vk_axis){c->batch, c->in.distance, c->out.distance, 0, 1, 0};
    for (size_t sorted = 1; sorted < count && !hermitian; sorted++)
        for (size_t a = sorted; a && axes[a].out < axes[a - 1].out; a--) {
            struct vk_axis slower = axes[a - 1];
            axes[a - 1] = axes[a], axes[a] = slower;
        }
    if (axes[0].in != 1 || axes[0].out != 1) {
        if (!is_complex) return 0;
        memmove(axes + 1, axes, count++ * sizeof *axes);
        axes[0] = (struct vk_axis){1, 1, 1, 0, 1, 0};
    }
    size_t in_end = 1, out_end = 1;
    for (size_t a = 0; a < count; a++) {
        /* The items of a batch may be windows that slide along the input. */
        int slides = a == count - 1 && axes[a].omitted && axes[a].in >= axes[a - 1].in && !c->in_place && strcmp(c->kind, "c2r");
        if ((axes[a].in < in_end && !slides) || axes[a].out < out_end) return 0;
        size_t half = hermitian && !a ? axes[a].n / 2 + 1 : axes[a].n;
        in_end = axes[a].in * (c->in.is_real ? axes[a].n : half), out_end = axes[a].out * (c->out.is_real ? axes[a].n : half);
    }
    if (axes[count - 1].omitted) count--;
    else if (count == c->axes && c->in.distance >= in_end && c->out.distance >= out_end)
        axes[count] = (struct vk_axis){1, c->in.distance, c->out.distance, 0, 1, 0};
    else
        axes[count] = (struct vk_axis){1, in_end, out_end, 0, 1, 0};
    return count <= MOST_AXES ? count : 0;
}

static const char *vk_refuses(const struct fftfuzz_case *c) {
    struct vk_axis axes[7];
    /* It takes an axis of length 1 as omitted, which is the same unless that axis halves or scales. */
    int is_real_to_real = c->in.is_real && c->out.is_real, is_single = c->n[0] * c->n[1] * c->n[2] * c->n[3] == 1;
    for (size_t a = 0; a < c->axes; a++)
        if (c->n[a] == 1 && (!TAKES_LENGTH_1 || is_single || is_real_to_real || c->convolution || (!a && c->in.is_real != c->out.is_real)))
            return "this axis of length 1, which it takes as omitted";
    if (c->is_double && !c->use_tables) return "double precision without tables, which is not its default on any device";
    if (c->default_strides && !c->in_place && c->in.is_real != c->out.is_real)
        return "default strides for a real transform out of place, where its guide asks for them";
    size_t count = vk_axes(c, axes);
    for (size_t a = 0; a < count && c->convolution; a++)
        if (axes[a].omitted) return "a convolution with these strides, which need an omitted axis";
    return count ? NULL : "this order of strides";
}

/* An inverse real transform works in the buffer that holds its input. */
static int vk_keeps_input(const struct fftfuzz_case *c) {
    return strcmp(c->kind, "c2r") != 0;
}

static struct fftfuzz_status vk_status(const char *call, VkFFTResult code) {
    if (code == VKFFT_ERROR_FAILED_TO_ALLOCATE || code == VKFFT_ERROR_FAILED_TO_ALLOCATE_MEMORY) return VKA_NO_MEMORY;
    int is_refusal = code >= 3001 && code <= 3005;
    int is_build = code == VKFFT_ERROR_FAILED_TO_COMPILE_PROGRAM || (code >= VKFFT_ERROR_FAILED_SHADER_PREPROCESS && code <= VKFFT_ERROR_FAILED_SHADER_LINK);
    enum fftfuzz_outcome outcome = code == VKFFT_SUCCESS ? FFTFUZZ_OK : is_refusal ? FFTFUZZ_UNSUPPORTED : is_build ? FFTFUZZ_BUILD_FAILED : FFTFUZZ_FAILED;
    return (struct fftfuzz_status){outcome, call, code};
}

/* The lengths, strides, offsets and padding. */
static void vk_lay_out(const struct fftfuzz_case *c, struct vk_plan *p, VkFFTConfiguration *config) {
    struct vk_axis axes[7];
    /* `buffer` is where VkFFT works: the complex side of a real transform, and otherwise the output. */
    int is_c2r = !strcmp(c->kind, "c2r");
    const struct fftfuzz_side *work = is_c2r ? &c->in : &c->out, *other = is_c2r ? &c->out : &c->in;
    size_t scalar = c->is_double ? 8 : c->is_half ? 2 : 4, count = vk_axes(c, axes);
    size_t work_size = scalar * (work->is_real ? 1 : 2), other_size = scalar * (other->is_real ? 1 : 2);
    config->FFTdim = count;
    for (size_t a = 0; a < count; a++) {
        size_t end = c->pads_spectrum && !a && work->is_real != other->is_real ? axes[a].n / 2 + 1 : axes[a].n;
        config->size[a] = axes[a].n;
        config->omitDimension[a] = axes[a].omitted;
        if (!c->default_strides) config->bufferStride[a] = is_c2r ? axes[a + 1].in : axes[a + 1].out;
        if (!c->default_strides && !c->in_place) config->inputBufferStride[a] = is_c2r ? axes[a + 1].out : axes[a + 1].in;
        config->performZeropadding[a] = axes[a].zeropad > 0;
        config->fft_zeropad_left[a] = end - axes[a].afterpad - axes[a].zeropad;
        config->fft_zeropad_right[a] = end - axes[a].afterpad;
    }
    config->frequencyZeroPadding = c->pads_spectrum;
    /* Items that have a kernel each are what VkFFT calls coordinates. */
    if (c->convolution && !c->has_one_kernel) config->coordinateFeatures = axes[count].n;
    else config->numberBatches = axes[count].n;
    p->buffer_bytes = (is_c2r ? axes[count].in : axes[count].out) * axes[count].n * work_size;
    p->buffer_offset = work->origin * work_size;
    config->bufferSize = &p->buffer_bytes;
    if (!c->in_place) {
        size_t distance = is_c2r ? axes[count].out : axes[count].in, item = axes[count - 1].n * axes[count - 1].in;
        p->input_bytes = (distance * (axes[count].n - 1) + (!is_c2r && item > distance ? item : distance)) * other_size;
        p->input_offset = other->origin * other_size;
        config->isInputFormatted = 1;
        config->inputBufferSize = &p->input_bytes;
        config->inverseReturnToInputBuffer = p->returns_to_input = is_c2r;
    }
    if (!c->offsets_at_launch) config->bufferOffset = p->buffer_offset, config->inputBufferOffset = p->input_offset;
}

/* Makes `app`, from the saved form of another if the case says so. */
static struct fftfuzz_status vk_initialize(const struct fftfuzz_case *c, VkFFTApplication *app, VkFFTConfiguration config) {
#ifndef VK_EARLY_RELEASE
    config.specifyOffsetsAtLaunch = c->offsets_at_launch;
    if (c->is_reloaded) {
        VkFFTApplication *saved = calloc(1, sizeof *saved);
        config.saveApplicationToString = 1;
        struct fftfuzz_status status = vk_status("initializeVkFFT", initializeVkFFT(saved, config));
        if (!status.outcome) {
            config.saveApplicationToString = 0, config.loadApplicationFromString = 1;
            config.loadApplicationString = saved->saveApplicationString;
            status = vk_status("initializeVkFFT, from a saved plan,", initializeVkFFT(app, config));
            deleteVkFFT(saved);
        }
        free(saved);
        return status;
    }
#endif
    (void)c;
    return vk_status("initializeVkFFT", initializeVkFFT(app, config));
}

/* The kernel gets a plan of its own, as only VkFFT knows the order in which it wants that spectrum. */
static struct fftfuzz_status vk_initialize_convolution(const struct fftfuzz_case *c, struct vk_plan *p, VkFFTConfiguration config) {
    VkFFTConfiguration for_kernel = config;
    config.performConvolution = config.normalize = 1;
#ifdef VK_ONE_KERNEL
    config.singleKernelMultipleBatches = c->has_one_kernel;
#endif
    config.conjugateConvolution = c->convolution == FFTFUZZ_CORRELATE;
    config.kernelSize = &p->buffer_bytes, config.kernelOffset = config.bufferOffset;
    struct fftfuzz_status status = vk_initialize(c, &p->app, config);
    if (status.outcome) return status;

    for_kernel.kernelConvolution = for_kernel.numberBatches = 1;
    for_kernel.isInputFormatted = for_kernel.inputBufferOffset = 0;
    memset(for_kernel.performZeropadding, 0, sizeof for_kernel.performZeropadding);
    status = vk_initialize(c, &p->for_kernel, for_kernel);
    if (status.outcome) deleteVkFFT(&p->app);
    return status;
}

static struct fftfuzz_status vk_plan(const struct fftfuzz_case *c, const struct fftfuzz_place *on, void **result) {
    struct vk_plan *p = calloc(1, sizeof *p);
    VkFFTConfiguration config = {0};
    p->is_inverse = c->is_inverse, p->in_place = c->in_place;
    p->convolves = c->convolution != FFTFUZZ_NO_CONVOLUTION, p->offsets_at_launch = c->offsets_at_launch;
    vka_attach(&p->handles, on, &config);
    vk_lay_out(c, p, &config);
    p->buffer_bytes = VKA_BYTES(p->returns_to_input ? on->in : on->out, p->buffer_bytes);
    p->input_bytes = VKA_BYTES(p->returns_to_input ? on->out : on->in, p->input_bytes);

    /* Each launch then prints its source, for a bundle. */
    config.keepShaderCode = getenv("FFTFUZZ_PRINT_SOURCES") != NULL;
    config.doublePrecision = c->is_double;
    config.halfPrecision = c->is_half;
    config.useLUT = c->use_tables ? 1 : NO_TABLES;
    config.performR2C = c->in.is_real != c->out.is_real;
    if (!strncmp(c->kind, "dct", 3)) config.performDCT = c->kind[3] - '0';
#ifdef VKFFT_MAX_FFT_DIMENSIONS
    if (!strncmp(c->kind, "dst", 3)) config.performDST = c->kind[3] - '0';
#endif
    config.normalize = c->is_inverse;
    if (!c->both_directions && !p->convolves) config.makeForwardPlanOnly = !c->is_inverse, config.makeInversePlanOnly = c->is_inverse;

    struct fftfuzz_status status = p->convolves ? vk_initialize_convolution(c, p, config) : vk_initialize(c, &p->app, config);
    if (status.outcome) free(p);
    else *result = p;
    return status;
}

static struct fftfuzz_status vk_run(const struct fftfuzz_case *c, const struct fftfuzz_place *on, void *handle) {
    struct vk_plan *p = handle;
    VkFFTLaunchParams launch = {0};
    VkFFTResult code = VKFFT_SUCCESS;
    struct fftfuzz_status status = vka_begin(&p->handles, on, &launch);
    (void)c;
    if (status.outcome) return status;
#ifndef VK_EARLY_RELEASE
    if (p->offsets_at_launch) launch.bufferOffset = launch.kernelOffset = p->buffer_offset, launch.inputBufferOffset = p->input_offset;
#endif
    if (p->convolves) {
        launch.buffer = VKA_BUFFER(on->in + 1);
        code = VkFFTAppend(&p->for_kernel, -1, &launch);
        launch.kernel = launch.buffer;
    }
    launch.buffer = VKA_BUFFER(p->returns_to_input ? on->in : on->out);
    if (!p->in_place) launch.inputBuffer = VKA_BUFFER(p->returns_to_input ? on->out : on->in);
    if (!code) code = VkFFTAppend(&p->app, p->is_inverse ? 1 : -1, &launch);
    return code ? vk_status("VkFFTAppend", code) : vka_end(on);
}

static void vk_destroy(void *handle) {
    struct vk_plan *p = handle;
    deleteVkFFT(&p->app);
    if (p->convolves) deleteVkFFT(&p->for_kernel);
    free(p);
}

/* The list of known faults has these words where OpenCL has the names of kernels. */
static const char *vk_steps(void *handle) {
    struct vk_plan *p = handle;
    const VkFFTPlan *plan = p->is_inverse ? p->app.localFFTPlan_inverse : p->app.localFFTPlan;
    int has_passes = 0, has_bluestein = 0;
    for (size_t a = 0; a < p->app.configuration.FFTdim; a++)
        has_passes |= plan->numAxisUploads[a] > 1, has_bluestein |= p->app.useBluesteinFFT[a] != 0;
    snprintf(p->steps, sizeof p->steps, "%s%s%s%s", has_passes || p->app.configuration.FFTdim > 1 ? "several-kernels" : "one-kernel",
             has_passes ? " several-passes" : "", has_bluestein ? " bluestein" : "",
             plan->R2Cdecomposition.axisBlock[0] ? " real-pass" : "");
    return p->steps;
}

const struct fftfuzz_adapter *fftfuzz_adapter(void) {
    static char name[32];
    static const struct fftfuzz_adapter adapter = {
        .version = FFTFUZZ_ADAPTER_VERSION,
        .name = name,
        VKA_ACCESS,
        .keys = "kind=r2c,c2r,dct1,dct2,dct3,dct4" SINE_KINDS " prec=f64,f16 dir batch place istride ostride idist odist "
                "bufoffset zeropad afterpad freqpad lut convolve real-convolution-out-of-place bothplans autostrides "
                "inverse-cosine overlap" FOUR_AXES ONE_KERNEL
                " usage=two-buffers,neighbours,locale" VKA_USAGES SAVED_AND_LAUNCH_OFFSET,
        .refuses = vk_refuses,
        .keeps_input = vk_keeps_input,
        .plan = vk_plan,
        .run = vk_run,
        .destroy = vk_destroy,
        .steps = vk_steps,
    };
    int version = VkFFTGetVersion();
    snprintf(name, sizeof name, VKA_TITLE " %d.%d.%d", version / 10000, version / 100 % 100, version % 100);
    return &adapter;
}

/* ---- The calls to the library ---- */

static const struct fftfuzz_adapter *adapter;
static const struct fftfuzz_case cases[] = {
    {.kind = "dst4", .afterpad = {0, 0, 0, 0}, .axes = 1, .batch = 1, .both_directions = 1, .in = {.distance = 2, .is_real = 1, .strides = {1, 0, 0, 0}}, .n = {2, 1, 1, 1}, .out = {.distance = 2, .is_real = 1, .strides = {1, 0, 0, 0}}, .scale = 1.0, .threads = 1, .use_tables = 1, .zeropad = {1, 0, 0, 0}},
};
static const char *choices[] = {
    NULL,
};

typedef struct { const struct fftfuzz_case *c; void *own; } plan_t;

static void check(struct fftfuzz_status status) {
    if (status.outcome) fail(status.outcome == FFTFUZZ_UNSUPPORTED ? 2 : 1, status.call, status.code);
}

static void start_library(void) {
    adapter = fftfuzz_adapter();
}

static struct fftfuzz_place place_of(struct transform *t) {
    return (struct fftfuzz_place){(void **)t->buffers + IN, (void **)t->buffers + OUT, device, t->context, t->queue, t->temp, choices[t - transforms]};
}

static plan_t plan_for(struct fftfuzz_case c, struct transform *t) {
    struct fftfuzz_place place = place_of(t);
    plan_t plan = {cases + (t - transforms), NULL};
    if (adapter->plan) check(adapter->plan(&c, &place, &plan.own));
    return plan;
}

static inline plan_t bake(struct transform *t) {
    return plan_for(cases[t - transforms], t);
}

static cl_event enqueue(plan_t plan, struct transform *t, cl_command_queue on, cl_event after) {
    if (plan.c->gives_work_area && !t->temp && adapter->work_bytes && (t->temp_size = adapter->work_bytes(plan.own)))
        t->temp = guarded(t, filled(t->temp_size + GUARD, TEMP), t->temp_size);
    struct fftfuzz_place place = place_of(t);
    (void)after;
    place.queue = on;
    check(adapter->run(plan.c, &place, plan.own));
    return NULL;
}

static void destroy(plan_t plan) {
    if (adapter->destroy) adapter->destroy(plan.own);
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
        if (index % n[axis] + afterpad[axis] < n[axis] && index % n[axis] + afterpad[axis] + zeropad[axis] >= n[axis]) return 1;
    return 0;
}

static exact sample(uint64_t seed, size_t index) {
    exact value = {ldexp(hash(seed, 2 * index) >> 11, -52) - 1, ldexp(hash(seed, 2 * index + 1) >> 11, -52) - 1};
    return is_padding(index) ? (exact){0, 0} : real_part(value);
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

/* A dst4, and its inverse, are each a part of a longer complex transform, which is zero elsewhere. */
static void along(size_t axis, const exact *in, size_t step, exact *out, int sign) {
    static const struct { size_t in_step, in_start, out_step, out_start; int first_once, last_once; } ways[] = {
        {2, 1, 2, 1, 0, 0},
        {2, 1, 2, 1, 0, 0},
    }, *way;
    size_t length = (size_t[]){16}[axis];
    exact *wide = calloc(2 * length, sizeof *wide);
    way = ways + (sign > 0);
    for (size_t j = 0; j < n[axis]; j++)
        wide[way->in_step * j + way->in_start] = scaled(in[j * step], (j == 0 && way->first_once) || (j == n[axis] - 1 && way->last_once) ? 1 : 2);
    dft(wide, 1, wide + length, length, -1);
    for (size_t k = 0; k < n[axis]; k++) out[k] = (exact){-wide[length + way->out_step * k + way->out_start].im, 0};
    free(wide);
}

static void transform(exact *data, size_t size, int sign) {
    exact *line = blank(POINTS * sizeof *line);
    for (size_t axis = 0, step = 1; axis < AXES; step *= n[axis++])
        for (size_t at = 0; at < size; at++) {
            if (at / step % n[axis]) continue;
            along(axis, data + at, step, line, sign);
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
    for (int b = 0; b < BUFFERS; b++) t->before[b] = filled(t->sizes[b] + GUARD, b), t->first[b] = blank(t->sizes[b]);
    for (size_t i = 0; i < size; i++) values[i] = sample(t->seed, i);
    for (size_t i = 0; i < size; i++) {
        size_t stored = i % n[0] < t->from.row, at = offset(&t->from, i);
        values[i] = (exact){(real)values[i].re, (real)values[i].im};
        if (stored) *part(&t->from, t->before + IN, at, 0) = values[i].re;
        if (stored && !t->from.is_real) *part(&t->from, t->before + IN, at, 1) = values[i].im;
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
    printf("error: %.3Lg epsilon (limit 8.0), worst element %.3Lg (limit 16.0)\n", error, worst);
    if (!(error <= 8.0 * REFERENCE_SLACK && worst <= 16.0 * REFERENCE_SLACK)) found("the result is off");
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
        for (int i = 0; i < count; i++) {
            struct transform *t = transforms + on[i];
            for (int b = 0; b < BUFFERS; b++) {
                fill(t->before[b], t->sizes[b], t->sizes[b] + GUARD, sizeof(real), 1, b, repeat);
                SET_UP(clEnqueueWriteBuffer(t->queue, t->buffers[b], CL_TRUE, 0, t->sizes[b] + GUARD, t->before[b], 0, NULL, NULL));
            }
        }
        cl_command_queue last = NULL;
        cl_event event = NULL;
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
