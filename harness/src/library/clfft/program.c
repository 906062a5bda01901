/* cc repro_library.c -lclFFT -lOpenCL -lm
 *
 * Runs {{ id | c_comment }} through clFFT, and checks it against a transform on the host.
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

typedef {{ real }} real;
typedef long double complex exact;
#define EPSILON {{ "DBL_EPSILON" if doubles else "FLT_EPSILON" }}
#define TAU 6.283185307179586476925286766559L
#define SEED {{ seed }}ull
enum { POINTS = {{ points }}, BATCH = {{ batch }}, SIZE = POINTS * BATCH, GUARD = 65536 };
static size_t n[] = { {{- n | join(", ") -}} };

/* Where the elements of one side lie. */
struct side { int is_real, is_planar; size_t row, strides[{{ n | length }}], distance; };
{% for name, side in [["from", input], ["to", result]] %}
static struct side {{ name }} = { {{- side.real | int }}, {{ side.planar | int }}, {{ side.row }}, { {{- side.strides | join(", ") -}} }, {{ side.dist -}} };
{% endfor %}
{% for callback in callbacks %}

static const char *{{ callback.port }}_source =
    {{ callback.source | c_string }};
{% endfor %}

{% include "host.c" %}

/* ---- The input, and the right answer ---- */

static inline uint64_t hash(uint64_t seed, uint64_t index) {
  uint64_t x = seed * 0xD1B54A32D192ED03ull + (index + 1) * 0x9E3779B97F4A7C15ull;
  x = (x ^ x >> 30) * 0xBF58476D1CE4E5B9ull;
  x = (x ^ x >> 27) * 0x94D049BB133111EBull;
  return x ^ x >> 31;
}

static exact sample(size_t index) {
{% if data in ["random", "wide"] %}
  exact value = ldexp(hash(SEED, 2 * index) >> 11, -52) - 1 + (ldexp(hash(SEED, 2 * index + 1) >> 11, -52) - 1) * I;
{% else %}
  exact value = 1 + index / POINTS % 8 / 8.0 - 0.5 * I;
{% endif %}
{% if data == "wide" %}
  value *= ldexp(1, (int)(hash(~SEED, index) % 41) - 20);
{% elif data == "impulse" %}
  value *= index % POINTS == hash(SEED, index / POINTS) % POINTS;
{% elif data == "ramp" %}
  value *= (double)(index % POINTS + 1) / POINTS;
{% elif data == "tone" %}
  value *= cexpl(I * TAU * (index % POINTS * (hash(SEED, index / POINTS) % POINTS) % POINTS) / POINTS);
{% endif %}
  return {{ "value" if kind == "c2c" else "creall(value)" }};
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
  for (size_t axis = 0, step = 1; axis < {{ n | length }}; step *= n[axis++])
    for (size_t at = 0; at < SIZE; at++) {
      if (at / step % n[axis]) continue;
      dft(data + at, step, line, n[axis], sign);
      for (size_t k = 0; k < n[axis]; k++) data[at + k * step] = line[k];
    }
  free(line);
}
{% if kind == "c2r" %}

static size_t opposite(size_t index) {
  size_t mirror = index / POINTS * POINTS;
  for (size_t axis = 0, step = 1; axis < {{ n | length }}; step *= n[axis++])
    mirror += (n[axis] - index / step % n[axis]) % n[axis] * step;
  return mirror;
}
{% endif %}

/* The offset on `side` of element `index` of the full packed array. */
static size_t offset(const struct side *side, size_t index) {
  size_t at = index / POINTS * side->distance;
  for (size_t axis = 0; axis < {{ n | length }}; index /= n[axis++]) at += index % n[axis] * side->strides[axis];
  return at;
}

/* The real (0) or imaginary (1) part of the element at offset `at`. */
static real *part(const struct side *side, real **buffers, size_t at, int imaginary) {
  return side->is_real || side->is_planar ? buffers[imaginary] + at : buffers[0] + 2 * at + imaginary;
}
{% for callback in callbacks %}

/* The {{ callback.port }}-callback's factor for element `index`. It is stored at offset `at` of `user`, if given. */
static double {{ callback.port }}_factor(size_t index, real *user, size_t at) {
{% if callback.kind == "scalar" %}
  (void)index, (void)at;
  if (user) *user = 1.5;
  return 1.5;
{% else %}
  uint64_t bits = hash({{ callback.type + 1 }}, index);
  double gain = 0.5 + (bits % 64 * 2 + 1) / 128.0;
{% if callback.kind == "struct" %}
  cl_int sign = bits & 64 ? -1 : 1;
  if (user) user[2 * at] = gain, memcpy(user + 2 * at + 1, &sign, sizeof sign);
  return sign * gain;
{% else %}
  if (user) user[at] = gain;
  return gain;
{% endif %}
{% endif %}
}
{% endfor %}

/* ---- The test ---- */

enum { BUFFERS = {{ sizes | length }}, IN = 0, OUT = {{ ports.output }}, OUT_END = {{ ports.output_end }}{% for callback in callbacks %}, {{ callback.port | upper }} = {{ callback.buffer }}{% endfor %} };
static const size_t sizes[BUFFERS] = { {{- sizes | join(", ") -}} };

int main(int argc, char **argv) {
  real *before[BUFFERS], *after[BUFFERS], *first[BUFFERS];
  cl_mem buffers[BUFFERS], temp = NULL;
  exact *values = blank(SIZE * sizeof *values);
  for (int b = 0; b < BUFFERS; b++) before[b] = blank(sizes[b] + GUARD), after[b] = blank(sizes[b] + GUARD), first[b] = blank(sizes[b]);

  for (size_t i = 0; i < SIZE; i++) values[i] = sample(i);
{% if kind == "c2r" %}
  transform(values, -1);
  for (size_t i = 0; i < SIZE; i++)
    if (opposite(i) <= i) values[i] = opposite(i) == i ? creall(values[i]) : conjl(values[opposite(i)]);
{% endif %}
  for (size_t i = 0; i < SIZE; i++) {
    int stored = i % n[0] < from.row;
    values[i] = (real)creall(values[i]) + (real)cimagl(values[i]) * I;
    if (stored) *part(&from, before + IN, offset(&from, i), 0) = creall(values[i]);
    if (stored && !from.is_real) *part(&from, before + IN, offset(&from, i), 1) = cimagl(values[i]);
{% if pre %}
    values[i] *= pre_factor({{ "opposite(i) < i ? opposite(i) : i" if kind == "c2r" else "i" }}, stored ? before[PRE] : NULL, offset(&from, i));
{% endif %}
  }
  transform(values, {{ 1 if inverse else -1 }});
  for (size_t i = 0; i < SIZE; i++) {
    values[i] *= {{ "(float)" ~ scale if scale else ("1.0L / POINTS" if inverse else "1") }};
{% if post %}
    if (i % n[0] < to.row) values[i] *= post_factor(i / n[0] * to.row + i % n[0], before[POST], offset(&to, i));
{% endif %}
  }

  start(argc > 1 ? argv[1] : "");
  for (int b = 0; b < BUFFERS; b++) buffers[b] = upload(before[b], sizes[b] + GUARD);

  /* The calls to clFFT. */
  clfftSetupData setup = {clfftVersionMajor, clfftVersionMinor, clfftVersionPatch, 0};
  clfftPlanHandle plan;
  size_t out_strides[] = { {{- output.strides | join(", ") -}} };
{% if nomemalloc %}
  setenv("{{ nomemalloc }}", "1", 1);
{% endif %}
  SET_UP(clfftSetup(&setup));
  TEST(clfftCreateDefaultPlan(&plan, context, CLFFT_{{ n | length }}D, n));
  TEST(clfftSetPlanPrecision(plan, {{ "CLFFT_DOUBLE" if doubles else "CLFFT_SINGLE" }}));
  TEST(clfftSetLayout(plan, {{ input.layout }}, {{ output.layout }}));
  TEST(clfftSetResultLocation(plan, {{ "CLFFT_INPLACE" if in_place else "CLFFT_OUTOFPLACE" }}));
  TEST(clfftSetPlanBatchSize(plan, BATCH));
  TEST(clfftSetPlanInStride(plan, CLFFT_{{ n | length }}D, from.strides));
  TEST(clfftSetPlanOutStride(plan, CLFFT_{{ n | length }}D, out_strides));
  TEST(clfftSetPlanDistance(plan, from.distance, to.distance));
{% set direction = "CLFFT_BACKWARD" if inverse else "CLFFT_FORWARD" %}
{% if scale %}
  TEST(clfftSetPlanScale(plan, {{ direction }}, {{ scale }}));
{% endif %}
{% if transposed %}
  TEST(clfftSetPlanTransposeResult(plan, CLFFT_TRANSPOSED));
{% endif %}
{% for callback in callbacks %}
  TEST(clfftSetPlanCallback(plan, "{{ callback.name }}", {{ callback.port }}_source, {{ callback.local_bytes }}, {{ callback.port | upper }}CALLBACK, buffers + {{ callback.port | upper }}, 1));
{% endfor %}
  int baked = clfftBakePlan(plan, 1, &queue, NULL, NULL);
  if (baked) fail(baked == CLFFT_NOTIMPLEMENTED || baked == CLFFT_TRANSPOSED_NOTIMPLEMENTED ? 2 : 1, "clfftBakePlan", baked);
{% if user_temp %}
  size_t temp_size = 0;
  TEST(clfftGetTmpBufSize(plan, &temp_size));
  if (temp_size) temp = upload(blank(temp_size + GUARD), temp_size + GUARD);
{% endif %}

  for (int run = 0; run < 2; run++) {
    for (int b = 0; b < BUFFERS; b++) SET_UP(clEnqueueWriteBuffer(queue, buffers[b], CL_TRUE, 0, sizes[b], before[b], 0, NULL, NULL));
    TEST(clfftEnqueueTransform(plan, {{ direction }}, 1, &queue, 0, NULL, NULL, buffers + IN, {{ "NULL" if in_place else "buffers + OUT" }}, temp));
    TEST(clFinish(queue));
    for (int b = 0; b < BUFFERS; b++) TEST(clEnqueueReadBuffer(queue, buffers[b], CL_TRUE, 0, sizes[b] + GUARD, after[b], 0, NULL, NULL));
{% if user_temp %}
    char *guard = blank(GUARD);
    if (temp) TEST(clEnqueueReadBuffer(queue, temp, CL_TRUE, temp_size, GUARD, guard, 0, NULL, NULL));
    if (memcmp(guard, blank(GUARD), GUARD)) return puts("FAIL: the temporary buffer was written past its size"), 1;
{% endif %}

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
    printf("error: %.3Lg epsilon (limit {{ limit.l2 | round(2) }}), worst element %.3Lg (limit {{ limit.worst | round(2) }})\n", error, worst);
    if (!(error <= {{ limit.l2 }} && worst <= {{ limit.worst }})) return puts("FAIL: the result is off"), 1;
    if (unsteady) return puts("FAIL: two runs differ"), 1;
    for (int b = 0; b < BUFFERS; b++) {
      size_t skip = {{ "b == OUT ? sizes[b] : 0" if in_place and kind != "c2c" else "0" }};
      if (memcmp((char *)after[b] + skip, (char *)before[b] + skip, sizes[b] + GUARD - skip))
        return puts(b >= OUT && b < OUT_END ? "FAIL: memory outside the result was written" : "FAIL: an input was changed"), 1;
    }
  }
  puts("PASS");
  clfftDestroyPlan(&plan);
  clfftTeardown();
  return 0;
}
