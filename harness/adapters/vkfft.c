#include "fftfuzz_adapter.h"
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
    cl_platform_id platform; /* VkFFT keeps pointers to these. */
    cl_device_id device;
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
    /* With OpenCL's own code, fftfuzz can weigh it against the device's limits. */
    if (code == VKFFT_ERROR_FAILED_TO_ALLOCATE)
        return (struct fftfuzz_status){FFTFUZZ_FAILED, "clCreateBuffer, in VkFFT,", CL_MEM_OBJECT_ALLOCATION_FAILURE};
    enum fftfuzz_outcome outcome = code == VKFFT_SUCCESS                             ? FFTFUZZ_OK
                                   : code >= 3001 && code <= 3005                    ? FFTFUZZ_UNSUPPORTED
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
    /* Early releases insist on a platform. */
    clGetDeviceInfo(device, CL_DEVICE_PLATFORM, sizeof p->platform, &p->platform, NULL);
    config.platform = &p->platform, config.device = &p->device, config.context = &p->context;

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
