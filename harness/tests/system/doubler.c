/* A small OpenCL program to capture. It doubles eight numbers on the first device that it finds. */
#define CL_TARGET_OPENCL_VERSION 120
#include <CL/cl.h>
#include <stdio.h>

int main(void) {
    const char *source = "__kernel void twice(__global int *p) { p[get_global_id(0)] *= 2; }";
    cl_platform_id platforms[16];
    cl_device_id device = NULL;
    cl_uint count = 0;
    cl_int numbers[8] = {1, 2, 3, 4, 5, 6, 7, 8};
    size_t global = 8;
    clGetPlatformIDs(16, platforms, &count);
    for (cl_uint at = 0; at < count && at < 16 && !device; at++)
        clGetDeviceIDs(platforms[at], CL_DEVICE_TYPE_ALL, 1, &device, NULL);
    if (!device) return 2;
    cl_context context = clCreateContext(NULL, 1, &device, NULL, NULL, NULL);
    cl_command_queue queue = clCreateCommandQueue(context, device, 0, NULL);
    cl_mem buffer = clCreateBuffer(context, CL_MEM_COPY_HOST_PTR, sizeof numbers, numbers, NULL);
    cl_program program = clCreateProgramWithSource(context, 1, &source, NULL, NULL);
    clBuildProgram(program, 1, &device, "", NULL, NULL);
    cl_kernel kernel = clCreateKernel(program, "twice", NULL);
    clSetKernelArg(kernel, 0, sizeof buffer, &buffer);
    clEnqueueNDRangeKernel(queue, kernel, 1, NULL, &global, NULL, 0, NULL, NULL);
    clEnqueueReadBuffer(queue, buffer, CL_TRUE, 0, sizeof numbers, numbers, 0, NULL, NULL);
    printf("the last is %d\n", numbers[7]);
    return numbers[7] != 16;
}
