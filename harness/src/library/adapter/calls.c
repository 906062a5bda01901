{{ header }}
{{ source }}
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
