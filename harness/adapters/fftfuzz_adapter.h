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

#define FFTFUZZ_ADAPTER_VERSION 2

/* Element (i0, i1, i2) of batch item b lies at origin + b * distance + i0 * strides[0] + ...,
 * counted in reals on a real side and in complex numbers otherwise. A planar side has two buffers.
 * A Hermitian side has n[0] / 2 + 1 elements along the first axis. */
struct fftfuzz_side {
    int is_real, is_planar;
    size_t origin, strides[3], distance;
};

struct fftfuzz_axis {
    size_t n, zeropad, in_stride, out_stride;
};

/* With a convolution, the result is the inverse transform of the product of two spectra: the input's,
 * which is conjugated for a correlation, and a kernel's. Each batch item has a kernel of its own.
 * For "r2c" the result is real and lies as `in` does, and `out` describes the spectrum on the way. */
enum fftfuzz_convolution { FFTFUZZ_NO_CONVOLUTION, FFTFUZZ_CONVOLVE, FFTFUZZ_CORRELATE };

struct fftfuzz_case {
    const char *kind; /* "c2c", "r2c", "c2r", "dct1" to "dct4" or "dst1" to "dst4", as FFTW defines them */
    size_t axes, n[3], batch; /* axes past the last have length 1 */
    size_t zeropad[3];        /* the last points of each axis that are zero in the signal, and may be skipped */
    int is_double, is_inverse, in_place, use_tables;
    double scale; /* multiplies every result: by default 1, and for an inverse what undoes the forward transform */
    struct fftfuzz_side in, out;

    /* From version 2. Each stays at its default unless the adapter's keys have the word in brackets. */
    struct fftfuzz_axis fourth; /* where `axes` is 4 (four-axes) */
    int is_half;                /* (prec=f16) */
    int pads_spectrum;          /* zeropad counts the last elements of the spectrum, not the signal (freqpad) */
    int both_directions;        /* plan the other direction too, although it never runs (bothplans) */
    int offsets_at_launch;      /* give the origins with each run, not with the plan (launchoffset) */
    int default_strides;        /* the data is packed: tell the library no strides (autostrides) */
    int is_reloaded;            /* save the plan, and keep one that is loaded from that (usage=saved) */
    enum fftfuzz_convolution convolution; /* (convolve) */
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
     * bufoffset zeropad lut, and usage=two-buffers,neighbours,threads,contexts,sub-buffer,churn,locale.
     * So do the words in brackets above, and two more: inverse-cosine for dir=inv with a cosine or sine
     * transform, and overlap for an input whose elements overlap. A bare prec or usage leaves out f16 and saved. */
    const char *keys;
    size_t largest_prime; /* in a length; 0 for any */
    size_t most_points;   /* in one generated transform; 0 for any */

    /* Why a case with these keys is refused all the same, or null. The function may be null. */
    const char *(*refuses)(const struct fftfuzz_case *);
    /* Whether the input of an out-of-place case survives. If the function is null, it always does. */
    int (*keeps_input)(const struct fftfuzz_case *);

    /* The case lives only for the call. After a failure, destroy is not called. */
    struct fftfuzz_status (*plan)(const struct fftfuzz_case *, cl_device_id, cl_context, cl_command_queue, void **plan);
    /* Enqueues the transform on an in-order queue. In place, `out` holds the same buffers as `in`.
     * in[1] is the kernel of a convolution: not yet transformed, laid out as the result, and free to be overwritten. */
    struct fftfuzz_status (*run)(void *plan, cl_command_queue, const cl_mem *in, const cl_mem *out);
    void (*destroy)(void *plan);
};

/* The one function that the shared library exports. What it returns lives for ever. */
const struct fftfuzz_adapter *fftfuzz_adapter(void);

#ifdef __cplusplus
}
#endif
#endif
