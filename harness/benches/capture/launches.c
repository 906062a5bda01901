/* Usage: launches COUNT DISTINCT
 * Before each of COUNT launches it writes 64 KiB, in DISTINCT versions, and it reads the result at the end.
 */
#define CL_TARGET_OPENCL_VERSION 120
#include <CL/cl.h>
#include <stdlib.h>

int main(int argc, char **argv) {
  static cl_uint block[1 << 14];
  const char *source = "kernel void add(global uint *sum, global const uint *data) {"
                       "  sum[get_global_id(0)] += data[get_global_id(0)];"
                       "}";
  size_t items = sizeof block / sizeof *block;
  cl_platform_id platform;
  cl_device_id device;
  if (argc != 3 || clGetPlatformIDs(1, &platform, NULL)) return 2;
  if (clGetDeviceIDs(platform, CL_DEVICE_TYPE_ALL, 1, &device, NULL)) return 2;
  cl_context context = clCreateContext(NULL, 1, &device, NULL, NULL, NULL);
  cl_command_queue queue = clCreateCommandQueue(context, device, 0, NULL);
  cl_program program = clCreateProgramWithSource(context, 1, &source, NULL, NULL);
  if (clBuildProgram(program, 1, &device, "", NULL, NULL)) return 2;
  cl_kernel kernel = clCreateKernel(program, "add", NULL);
  cl_mem sum = clCreateBuffer(context, CL_MEM_COPY_HOST_PTR, sizeof block, block, NULL);
  cl_mem data = clCreateBuffer(context, CL_MEM_READ_ONLY, sizeof block, NULL, NULL);
  clSetKernelArg(kernel, 0, sizeof sum, &sum);
  clSetKernelArg(kernel, 1, sizeof data, &data);
  for (int round = 0; round < atoi(argv[1]); round++) {
    block[0] = 1 + round % atoi(argv[2]);
    if (clEnqueueWriteBuffer(queue, data, CL_TRUE, 0, sizeof block, block, 0, NULL, NULL)) return 1;
    if (clEnqueueNDRangeKernel(queue, kernel, 1, NULL, &items, NULL, 0, NULL, NULL)) return 1;
  }
  return clEnqueueReadBuffer(queue, sum, CL_TRUE, 0, sizeof block, block, 0, NULL, NULL) != CL_SUCCESS;
}
