/* Notes which cases run each block of a library. It is linked with an adapter that is built with
 * -fsanitize-coverage=trace-pc, and whose entry point is renamed to real_adapter.
 *
 * The file $COUNTS, which every worker shares, has a byte for each address. The first WITNESSES cases
 * to reach a block each add a line to the file $REACHED: its address, and the case's kind, batch and lengths.
 */
#define _GNU_SOURCE
#include "fftfuzz_adapter.h"
#include <dlfcn.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <unistd.h>

const struct fftfuzz_adapter *real_adapter(void);
static const struct fftfuzz_adapter *real;
static unsigned char *counts;
static unsigned *latest_plan, plans; /* for each address, and in all */
static char *base, shape[128];
static int reached;

__attribute__((constructor)) static void open_files(void) {
    Dl_info library;
    int file = open(getenv("COUNTS"), O_RDWR);
    size_t size = lseek(file, 0, SEEK_END);
    counts = mmap(NULL, size, PROT_WRITE, MAP_SHARED, file, 0);
    latest_plan = calloc(size, sizeof *latest_plan);
    reached = open(getenv("REACHED"), O_WRONLY | O_APPEND | O_CREAT, 0644);
    dladdr(&counts, &library);
    base = library.dli_fbase;
}

__attribute__((visibility("hidden"))) void __sanitizer_cov_trace_pc(void) {
    size_t at = (char *)__builtin_return_address(0) - base;
    if (latest_plan[at] == plans || counts[at] >= WITNESSES) return;
    latest_plan[at] = plans, counts[at]++;
    dprintf(reached, "%zx %s\n", at, shape);
}

static struct fftfuzz_status note(const struct fftfuzz_case *c, const struct fftfuzz_place *on, void **plan) {
    int end = sprintf(shape, "%s/%zu/%zu", c->kind, c->batch, c->n[0]);
    for (size_t axis = 1; axis < c->axes; axis++) end += sprintf(shape + end, "x%zu", c->n[axis]);
    plans++;
    return real->plan(c, on, plan);
}

const struct fftfuzz_adapter *fftfuzz_adapter(void) {
    static struct fftfuzz_adapter noting;
    noting = *(real = real_adapter());
    noting.plan = note;
    return &noting;
}
