/* cc repro.c -lOpenCL -lm
 *
 * {{ title | c_comment }}
 * Usage: ./a.out [part of a device's name]
 * Exit code: 1 (or a crash) where the fault shows, 0 where it does not, 2 where it cannot run.
 */
#define CL_TARGET_OPENCL_VERSION 120
#include <CL/cl.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
{% if purpose.hang_seconds or purpose.violation %}
#include <signal.h>
#include <unistd.h>
{% endif %}
{% for source in sources %}

static const char *source{{ loop.index }} =
    {{ source | c_string }};
{% endfor %}
{% for buffer in buffers %}
{% if loop.first %}

{% endif %}
{% if buffer.initial %}
static const cl_{{ buffer.type }} initial{{ loop.index }}[{{ buffer.len }}] = { {{- buffer.initial -}} };
{% endif %}
{% if buffer.expected %}
static const double expected{{ loop.index }}[{{ buffer.len }}] = { {{- buffer.expected -}} };
{% endif %}
{% if buffer.slack %}
/* The difference that OpenCL leaves free in each element. */
static const double slack{{ loop.index }}[{{ buffer.len }}] = { {{- buffer.slack -}} };
{% endif %}
{% if buffer.roles %}
/* 0: may hold anything; 1: a result; 2: must stay as it was. */
static const char roles{{ loop.index }}[] = {{ buffer.roles | c_string }};
{% endif %}
{% endfor %}

{% include "host.c" %}

static cl_kernel build(const char *source, const char *options, const char *name) {
  cl_int code;
  cl_program program = clCreateProgramWithSource(context, 1, &source, NULL, &code);
  if (code) fail(2, "clCreateProgramWithSource", code);
  if ((code = clBuildProgram(program, 1, &device, options, NULL, NULL))) {
    static char log[1 << 16];
    clGetProgramBuildInfo(program, device, CL_PROGRAM_BUILD_LOG, sizeof log, log, NULL);
    puts(log);
    fail(1, "FAIL: clBuildProgram", code);
  }
  cl_kernel kernel = clCreateKernel(program, name, &code);
  if (code) fail(1, "FAIL: clCreateKernel", code);
  return kernel;
}
{% if has_buffers %}

/* Each buffer is followed by this many bytes that nothing may write. */
enum { GUARD = {{ guard }} };
{% endif %}

int main(int argc, char **argv) {
  int failed = 0;
  start(argc > 1 ? argv[1] : "");
{% for launch in launches %}
  cl_kernel kernel{{ loop.index }} = build(source{{ launch.source }}, {{ launch.options | c_string }}, {{ launch.kernel | c_string }});
{% endfor %}
{% if runs %}
{% for buffer in buffers %}
{% set n = loop.index %}

  size_t size{{ n }} = {{ buffer.len }} * sizeof(cl_{{ buffer.type }}) + GUARD;
  cl_{{ buffer.type }} *before{{ n }} = blank(size{{ n }}), *after{{ n }} = blank(size{{ n }});
{% if buffer.initial %}
  memcpy(before{{ n }}, initial{{ n }}, sizeof initial{{ n }});
{% endif %}
  cl_mem buffer{{ n }} = upload(before{{ n }}, size{{ n }});
{% endfor %}
{% for launch in launches %}
{% set n = loop.index %}

{% for argument in launch.args %}
  SET_UP(clSetKernelArg(kernel{{ n }}, {{ loop.index0 }}, {{ argument }}));
{% endfor %}
  size_t global{{ n }}[] = { {{- launch.global | join(", ") -}} }{% if launch.local %}, local{{ n }}[] = { {{- launch.local | join(", ") -}} }{% endif %}{% if launch.offset %}, offset{{ n }}[] = { {{- launch.offset | join(", ") -}} }{% endif %};
  TEST(clEnqueueNDRangeKernel(queue, kernel{{ n }}, {{ launch.global | length }}, {{ "offset" ~ n if launch.offset else "NULL" }}, global{{ n }}, {{ "local" ~ n if launch.local else "NULL" }}, 0, NULL, NULL));
{% endfor %}
  TEST(clFinish(queue));
{% for buffer in buffers %}
{% set n = loop.index %}
  TEST(clEnqueueReadBuffer(queue, buffer{{ n }}, CL_TRUE, 0, size{{ n }}, after{{ n }}, 0, NULL, NULL));
{% endfor %}
{% for buffer in buffers %}
{% set n = loop.index %}

{% if buffer.expected %}
  for (size_t i = 0, shown = 0; i < {{ buffer.len }}; i++) {
    double got = after{{ n }}[i], want = expected{{ n }}[i];
    int right = got == want || fabs(got - want) <= {{ buffer.tolerance }} || (isnan(got) && isnan(want));
{% if buffer.slack %}
    right |= isinf(slack{{ n }}[i]) || fabs(got - want) <= slack{{ n }}[i];
{% endif %}
{% if buffer.roles %}
    if (roles{{ n }}[i] != '1') want = before{{ n }}[i], right = roles{{ n }}[i] == '0' || !memcmp(after{{ n }} + i, before{{ n }} + i, sizeof *after{{ n }});
{% endif %}
    if (!right && shown++ < 10) printf("%s[%zu] is %.9g, expected %.9g\n", {{ buffer.name | c_string }}, i, got, want);
    failed |= !right;
  }
{% endif %}
{% if buffer.input or guard %}
{% set start = "" if buffer.input else " + " ~ buffer.len %}
  if (memcmp(after{{ n }}{{ start }}, before{{ n }}{{ start }}, {{ "size" ~ n if buffer.input else "GUARD" }}))
    failed = printf("%s was written {{ "although it is an input" if buffer.input else "past its end" }}\n", {{ buffer.name | c_string }});
{% endif %}
{% endfor %}
{% else %}
{% for launch in launches %}
  clReleaseKernel(kernel{{ loop.index }});
{% endfor %}
{% endif %}
  return finish(failed);
}
