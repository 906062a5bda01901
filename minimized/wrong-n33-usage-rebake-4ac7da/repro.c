/* cc repro.c -lOpenCL -lm
 *
 * undefined-behaviour on Oclgrind 21.10: Oclgrind Simulator, from n=33,usage=rebake
 * Usage: ./a.out [part of a device's name]
 * Exit code: 1 (or a crash) where the fault shows, 0 where it does not, 2 where it cannot run.
 */
#define CL_TARGET_OPENCL_VERSION 120
#include <CL/cl.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <signal.h>
#include <unistd.h>

static const char *source1 =
    "__attribute__((always_inline)) void FwdPass0(uint rw, uint me, uint inOffset, uint outOffset,\n"
    "    __global float2 *bufIn, __global float2 *bufOut, float2 *R2) {\n"
    "  if (rw) {\n"
    "    *R2 = bufIn[inOffset + (me + 2) * 11];\n"
    "  }\n"
    "  if (rw) {\n"
    "    bufOut[outOffset + (1 * me + 0 + 2) * 11] = (*R2);\n"
    "  }\n"
    "}\n"
    "typedef union {\n"
    "  uint u;\n"
    "  int i;\n"
    "} cb_t;\n"
    "__kernel __attribute__((reqd_work_group_size(243, 1, 1))) void fft_fwd(__constant cb_t *cb\n"
    "    __attribute__((max_constant_size(32))), __global const float2 *restrict gbIn, __global float2 *restrict\n"
    "    gbOut) {\n"
    "  uint me = get_local_id(0);\n"
    "  uint batch = get_group_id(0);\n"
    "  uint iOffset;\n"
    "  uint oOffset;\n"
    "  __global float2 *lwbIn;\n"
    "  __global float2 *lwbOut;\n"
    "  float2 R0, R1, R2;\n"
    "  uint rw = (me < 11 * cb[0].u - batch * 243) ? 1 : 0;\n"
    "  iOffset = (batch * 243 + me) / 11 * 33 + (batch * 243 + me) % 11;\n"
    "  oOffset = (batch * 243 + me) / 11 * 33 + (batch * 243 + me) % 11;\n"
    "  lwbIn = gbIn + iOffset;\n"
    "  lwbOut = gbOut + oOffset;\n"
    "  FwdPass0(rw, 0, 0, 0, lwbIn, lwbOut, &R2);\n"
    "}\n";

static const cl_uint initial1[32] = {4, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0};
static const cl_float initial2[264] = {0.7666216f, -0.13694401f, -0.94713247f, 0.94176394f, -0.7873066f, -0.34534848f, -0.6522643f, 0.5430931f,
    -0.5086221f, 0.9040614f, -0.20706405f, 0.52206886f, 0.047901183f, 0.11033503f, 0.41644466f, 0.036964368f,
    -0.02217074f, 0.5297574f, -0.5906094f, 0.68831027f, 0.71097946f, 0.32042056f, 0.85906816f, -0.3415095f,
    0.7303469f, 0.15132177f, -0.1740667f, -0.49357238f, 0.27296802f, 0.86188096f, 0.88602674f, -0.56649137f,
    -0.90240765f, -0.9582466f, 0.6432023f, -0.17666441f, -0.48831254f, -0.52941114f, -0.13984485f, -0.37762517f,
    0.038429778f, -0.8491382f, -0.9385811f, -0.85351306f, 0.59395635f, 0.8510253f, -0.5115685f, -0.17923492f,
    -0.06817367f, -0.72890234f, 0.7802077f, 0.74336374f, -0.74533325f, -0.97001594f, 0.5728385f, 0.21171328f,
    -0.6238399f, 0.6192792f, 0.9112998f, 0.49898323f, 0.85526276f, -0.32859984f, -0.5156055f, 0.7682402f,
    -0.668109f, -0.44978732f, -0.48268548f, 0.09796513f, -0.6016641f, 0.23731154f, 0.86358035f, 0.7110011f,
    -0.2749663f, 0.8885723f, 0.8673496f, 0.7461549f, -0.6785461f, 0.5380001f, 0.69040316f, -0.17065436f,
    0.17692421f, -0.44793728f, -0.517055f, -0.4600122f, -0.32116014f, -0.035224665f, 0.550596f, 0.14494123f,
    -0.7873352f, 0.004114339f, -0.736118f, 0.70205057f, 0.13908054f, -0.06261057f, -0.95530176f, -0.8518596f,
    -0.21419857f, 0.86365265f, 0.7210809f, -0.58576304f, 0.011439677f, 0.092559755f, -0.7932651f, 0.48672745f,
    0.31537238f, -0.32453603f, 0.9036175f, -0.5753454f, -0.7540812f, -0.5849049f, -0.16822247f, -0.8157269f,
    -0.25826994f, 0.9149266f, 0.5430956f, 0.9597469f, 0.6212925f, -0.014793937f, 0.19671158f, -0.0020335086f,
    -0.5701421f, 0.38455746f, 0.24934363f, -0.49459326f, 0.26228905f, 0.5646804f, -0.13221686f, -0.8530163f,
    0.19217302f, 0.8263885f, -0.38345814f, 0.8127952f, -0.39349583f, 0.034629036f, 0.06039111f, -0.006149823f,
    -0.5584583f, 0.49916682f, 0.54676926f, -0.56485057f, -0.019841185f, -0.123554796f, -0.9199286f, 0.78668875f,
    0.939442f, 0.4500674f, -0.5569179f, -0.9277386f, -0.7932769f, -0.46738088f, -0.72785795f, 0.061176907f,
    -0.3076265f, 0.13916609f, 0.34316915f, 0.4406868f, 0.97398067f, 0.34526086f, -0.13501155f, 0.61921763f,
    -0.416173f, 0.5164549f, 0.66078055f, 0.38929835f, -0.3421368f, 0.7638099f, 0.31547332f, -0.6108891f,
    0.37355667f, 0.79911417f, -0.8924221f, 0.09215712f, -0.71817976f, 0.5690167f, -0.72482127f, -0.7101175f,
    0.94010514f, 0.5879359f, 0.0012503722f, -0.86807054f, -0.64427423f, 0.18095265f, 0.46958867f, -0.80197364f,
    0.5810291f, 0.7511485f, -0.48827925f, 0.18874772f, -0.37711176f, -0.5948072f, -0.7204323f, -0.6018038f,
    -0.69896525f, 0.5832576f, -0.7970244f, -0.29198787f, 0.39933985f, -0.5030487f, 0.72058696f, -0.51698f,
    -0.3247315f, 0.5664092f, 0.45154446f, -0.9826715f, 0.4952219f, 0.68546325f, 0.70455116f, 0.13067962f,
    -0.4640735f, -0.60342896f, -0.46076918f, 0.84506357f, 0.69606405f, 0.7771767f, -0.022632468f, 0.23578605f,
    0.87378454f, 0.37139133f, -0.33019748f, -0.15408301f, 0.1423096f, -0.71444887f, 0.34964624f, -0.3590869f,
    -0.207423f, 0.32570496f, 0.5376106f, -0.26714423f, -0.25688875f, -0.18347688f, -0.95490295f, 0.800803f,
    -0.26727745f, 0.16176596f, 0.6124864f, -0.58837503f, 0.51013905f, -0.16510595f, 0.7680336f, -0.07918251f,
    0.98218524f, -0.04598995f, -0.5971068f, 0.65036935f, 0.01681354f, -0.6089497f, -0.066194095f, 0.3945968f,
    -0.06165731f, -0.95516956f, 0.6485027f, 0.7151349f, 0.23808713f, 0.07713373f, -0.99124086f, -0.2941834f,
    0.59266436f, -0.6825917f, -0.3221334f, -0.17849885f, -0.843839f, -0.05810949f, 0.18958557f, -0.07815734f};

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

/* The numbers are right on today's drivers, so only Oclgrind can show this fault. */
static char report_path[] = "/tmp/oclgrind-report-XXXXXX";

static int finish(int failed) {
    char line[1024];
    FILE *report = fopen(report_path, "r");
    for (int shown = 0; report && shown < 12 && fgets(line, sizeof line, report);)
        if (shown || strstr(line, "Invalid write of size 8 at global memory")) failed = ++shown, fputs(line, stdout);
    remove(report_path);
    puts(failed ? "FAIL" : "PASS");
    return failed != 0;
}

static void start(const char *wanted) {
    close(mkstemp(report_path));
    setenv("OCLGRIND_LOG", report_path, 1);
    setenv("OCLGRIND_BUILD_OPTIONS", "-cl-opt-disable", 1);
    setenv("OCLGRIND_MAX_ERRORS", "1000000", 1);
    setenv("OCLGRIND_DATA_RACES", "1", 1);
    setenv("OCLGRIND_UNIFORM_WRITES", "1", 1);
    setenv("OCLGRIND_UNINITIALIZED", "1", 1);
  open_device(wanted);
}

/* A device buffer that starts as `size` bytes of `contents`. */
static cl_mem upload(const void *contents, size_t size) {
  cl_int code;
  cl_mem buffer = clCreateBuffer(context, CL_MEM_READ_WRITE, size, NULL, &code);
  if (code) fail(2, "clCreateBuffer", code);
  SET_UP(clEnqueueWriteBuffer(queue, buffer, CL_TRUE, 0, size, contents, 0, NULL, NULL));
  return buffer;
}

/* Memory with every bit set, which as floating point is NaN. */
static inline void *blank(size_t size) {
  void *memory = malloc(size);
  if (!memory) fail(2, "malloc", 0);
  return memset(memory, 0xFF, size);
}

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

/* Each buffer is followed by this many bytes that nothing may write. */
enum { GUARD = 0 };

int main(int argc, char **argv) {
  int failed = 0;
  start(argc > 1 ? argv[1] : "");
  cl_kernel kernel1 = build(source1, "", "fft_fwd");

  size_t size1 = 32 * sizeof(cl_uint) + GUARD;
  cl_uint *before1 = blank(size1), *after1 = blank(size1);
  memcpy(before1, initial1, sizeof initial1);
  cl_mem buffer1 = upload(before1, size1);

  size_t size2 = 264 * sizeof(cl_float) + GUARD;
  cl_float *before2 = blank(size2), *after2 = blank(size2);
  memcpy(before2, initial2, sizeof initial2);
  cl_mem buffer2 = upload(before2, size2);

  size_t size3 = 66 * sizeof(cl_float) + GUARD;
  cl_float *before3 = blank(size3), *after3 = blank(size3);
  cl_mem buffer3 = upload(before3, size3);

  SET_UP(clSetKernelArg(kernel1, 0, sizeof(cl_mem), &buffer1));
  SET_UP(clSetKernelArg(kernel1, 1, sizeof(cl_mem), &buffer2));
  SET_UP(clSetKernelArg(kernel1, 2, sizeof(cl_mem), &buffer3));
  size_t global1[] = {243}, local1[] = {243};
  TEST(clEnqueueNDRangeKernel(queue, kernel1, 1, NULL, global1, local1, 0, NULL, NULL));
  TEST(clFinish(queue));
  TEST(clEnqueueReadBuffer(queue, buffer1, CL_TRUE, 0, size1, after1, 0, NULL, NULL));
  TEST(clEnqueueReadBuffer(queue, buffer2, CL_TRUE, 0, size2, after2, 0, NULL, NULL));
  TEST(clEnqueueReadBuffer(queue, buffer3, CL_TRUE, 0, size3, after3, 0, NULL, NULL));



  return finish(failed);
}
