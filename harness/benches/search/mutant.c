/* The real clFFT, with one kind of its kernels mutated on the way to the driver.
 * MUTANT_KERNEL names the kind, as results.csv does, and MUTANT_CHANGE the mutation. */
#define _GNU_SOURCE
#define CL_TARGET_OPENCL_VERSION 120
#include <CL/cl.h>
#include <ctype.h>
#include <dlfcn.h>
#include <stdlib.h>
#include <string.h>

#define REAL(function) ((__typeof__(&function))dlsym(RTLD_NEXT, #function))

static int is_change(const char *name) {
    return !strcmp(getenv("MUTANT_CHANGE"), name);
}

/* Whether a name is the chosen kind's, once its numbers and its direction are left out. */
static int is_chosen(const char *name, size_t length) {
    char copy[128] = "", kind[130] = "", *rest = copy, *part;
    strncat(copy, name, length < sizeof copy ? length : 0);
    while ((part = strsep(&rest, "_")))
        if (!isdigit(*part) && strcmp(part, "fwd") && strcmp(part, "back")) strcat(strcat(kind, "_"), part);
    return *kind && !strcmp(kind + 1, getenv("MUTANT_KERNEL"));
}

static int has_chosen(const char *text) {
    for (size_t length; *text; text += length ? length : 1) {
        for (length = 0; isalnum(text[length]) || text[length] == '_';) length++;
        if (length && is_chosen(text, length)) return 1;
    }
    return 0;
}

static void replace_all(char *to, const char *from, const char *old, const char *new) {
    for (const char *found; (found = strstr(from, old)); from = found + strlen(old))
        to = stpcpy(mempcpy(to, from, found - from), new);
    strcpy(to, from);
}

/* Swaps the first two different numbers by which something is multiplied on its way to an offset. */
static void swap_strides(char *to, const char *from) {
    const char *at[2] = {0};
    size_t length[2] = {0}, found = 0;
    for (const char *line = from; found < 2 && (line = strstr(line, "ffset"));)
        for (line += 5; found < 2 && *line && *line != '\n'; line++) {
            const char *number = line + 1 + strspn(line + 1, " ");
            size_t digits = *line == '*' ? strspn(number, "0123456789") : 0;
            if (digits && (!found || atol(number) != atol(at[0]))) at[found] = number, length[found++] = digits;
        }
    if (found == 2) {
        to = mempcpy(mempcpy(to, from, at[0] - from), at[1], length[1]);
        to = mempcpy(mempcpy(to, at[0] + length[0], at[1] - at[0] - length[0]), at[0], length[0]);
        from = at[1] + length[1];
    }
    strcpy(to, from);
}

cl_program clCreateProgramWithSource(cl_context context, cl_uint count, const char **texts, const size_t *lengths, cl_int *code) {
    if (count != 1 || lengths || is_change("last-group") || !has_chosen(*texts))
        return REAL(clCreateProgramWithSource)(context, count, texts, lengths, code);
    char *text = malloc(3 * strlen(*texts) + 1);
    if (is_change("index")) replace_all(text, *texts, "];", " + 1];");
    if (is_change("barrier")) replace_all(text, *texts, "barrier(", "(void)(");
    if (is_change("twiddle")) replace_all(text, *texts, "e-01", "e-02");
    if (is_change("stride")) swap_strides(text, *texts);
    cl_program program = REAL(clCreateProgramWithSource)(context, 1, (const char **)&text, NULL, code);
    free(text);
    return program;
}

cl_int clEnqueueNDRangeKernel(cl_command_queue queue, cl_kernel kernel, cl_uint axes, const size_t *start, const size_t *global,
                              const size_t *local, cl_uint waits, const cl_event *list, cl_event *event) {
    static __thread char name[128];
    size_t fewer[3];
    memcpy(fewer, global, axes * sizeof *fewer);
    /* The recorder cannot name a kernel, and what it records plays no part here. */
    cl_device_id device;
    char driver[64] = "";
    clGetCommandQueueInfo(queue, CL_QUEUE_DEVICE, sizeof device, &device, NULL);
    clGetDeviceInfo(device, CL_DRIVER_VERSION, sizeof driver, driver, NULL);
    if (is_change("last-group") && !strstr(driver, "recorder") && !clGetKernelInfo(kernel, CL_KERNEL_FUNCTION_NAME, sizeof name, name, NULL) &&
        is_chosen(name, strlen(name)) && (fewer[0] -= local[0]) == 0)
        return clEnqueueMarkerWithWaitList(queue, waits, list, event);
    return REAL(clEnqueueNDRangeKernel)(queue, kernel, axes, start, fewer, local, waits, list, event);
}
