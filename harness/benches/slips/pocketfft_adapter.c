/* The C version of pocketfft, as a library on the host to make slips in. Its folder goes on the include path. */
#include "fftfuzz_adapter.h"
#include "pocketfft.c"

struct either_plan {
    cfft_plan complex_plan;
    rfft_plan real_plan;
};

static struct fftfuzz_status status_of(const char *call, int code) {
    return (struct fftfuzz_status){code ? FFTFUZZ_FAILED : FFTFUZZ_OK, call, code};
}

static const char *refuses(const struct fftfuzz_case *c) {
    return c->axes > 1 ? "more than one axis" : c->is_double ? NULL : "single precision";
}

static struct fftfuzz_status plan(const struct fftfuzz_case *c, const struct fftfuzz_place *on, void **result) {
    struct either_plan *p = *result = calloc(1, sizeof *p);
    (void)on;
    if (c->in.is_real || c->out.is_real) p->real_plan = make_rfft_plan(c->n[0]);
    else p->complex_plan = make_cfft_plan(c->n[0]);
    return status_of("make_plan", !p->real_plan && !p->complex_plan);
}

/* It works in place, and leaves the imaginary parts that are zero out of a real transform's spectrum. */
static struct fftfuzz_status run(const struct fftfuzz_case *c, const struct fftfuzz_place *on, void *handle) {
    struct either_plan *p = handle;
    const double *in = on->in[0];
    double *out = on->out[0];
    size_t n = c->n[0];
    if (c->in.is_real) {
        if (n % 2 == 0) out[n + 1] = 0;
        int code = rfft_forward(p->real_plan, memcpy(out + 1, in, n * sizeof *in), c->scale);
        out[0] = out[1], out[1] = 0;
        return status_of("rfft_forward", code);
    }
    if (c->out.is_real) {
        out[0] = in[0];
        memcpy(out + 1, in + 2, (n - 1) * sizeof *in);
        return status_of("rfft_backward", rfft_backward(p->real_plan, out, c->scale));
    }
    memcpy(out, in, 2 * n * sizeof *in);
    return status_of("cfft", (c->is_inverse ? cfft_backward : cfft_forward)(p->complex_plan, out, c->scale));
}

static void destroy(void *handle) {
    struct either_plan *p = handle;
    if (p->real_plan) destroy_rfft_plan(p->real_plan);
    else destroy_cfft_plan(p->complex_plan);
    free(p);
}

const struct fftfuzz_adapter *fftfuzz_adapter(void) {
    static const struct fftfuzz_adapter adapter = {
        .version = FFTFUZZ_ADAPTER_VERSION,
        .name = "pocketfft",
        .keys = "kind=r2c,c2r prec=f64 dir",
        .refuses = refuses,
        .plan = plan,
        .run = run,
        .destroy = destroy,
    };
    return &adapter;
}
