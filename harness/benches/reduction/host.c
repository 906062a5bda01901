/* Launches fft_fwd of ./kernel.cl as clFFT does for n=4,kind=r2c, and prints the output.
 * The argument holds the build options. The build log goes to standard error. */
#define CL_TARGET_OPENCL_VERSION 120
#include <CL/cl.h>
#include <stdio.h>

int main(int argc, char **argv) {
  static char text[1 << 20], log[1 << 16];
  const char *source = text;
  cl_uint constants[32] = {1};
  float in[4] = {1, 2, 5, 11}, out[6] = {0};
  size_t items = 64;
  cl_platform_id platform;
  cl_device_id device;
  FILE *file = fopen("kernel.cl", "r");
  if (!file || !fread(text, 1, sizeof text - 1, file)) return 2;
  if (clGetPlatformIDs(1, &platform, NULL) || clGetDeviceIDs(platform, CL_DEVICE_TYPE_ALL, 1, &device, NULL)) return 2;
  cl_context context = clCreateContext(NULL, 1, &device, NULL, NULL, NULL);
  cl_command_queue queue = clCreateCommandQueue(context, device, 0, NULL);
  cl_program program = clCreateProgramWithSource(context, 1, &source, NULL, NULL);
  if (clBuildProgram(program, 1, &device, argc > 1 ? argv[1] : "", NULL, NULL)) return 2;
  clGetProgramBuildInfo(program, device, CL_PROGRAM_BUILD_LOG, sizeof log, log, NULL);
  fputs(log, stderr);
  cl_kernel kernel = clCreateKernel(program, "fft_fwd", NULL);
  cl_mem buffers[] = {clCreateBuffer(context, CL_MEM_COPY_HOST_PTR, sizeof constants, constants, NULL),
                      clCreateBuffer(context, CL_MEM_COPY_HOST_PTR, sizeof in, in, NULL),
                      clCreateBuffer(context, CL_MEM_COPY_HOST_PTR, sizeof out, out, NULL)};
  for (cl_uint i = 0; i < 3; i++)
    if (clSetKernelArg(kernel, i, sizeof(cl_mem), buffers + i)) return 2;
  if (clEnqueueNDRangeKernel(queue, kernel, 1, NULL, &items, &items, 0, NULL, NULL)) return 2;
  if (clEnqueueReadBuffer(queue, buffers[2], CL_TRUE, 0, sizeof out, out, 0, NULL, NULL)) return 2;
  for (int i = 0; i < 6; i++) printf("%g\n", out[i]);
  return 0;
}
