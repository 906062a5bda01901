/* Makes each kind of transfer, and checks what it did. Returns the line of the first that fails, or 0. */
#include <string.h>
#define HOLDS(condition) do { if (!(condition)) return __LINE__; } while (0)

static cl_int transfer(cl_context context, cl_command_queue queue) {
    char text[9] = "abcdefgh", got[9] = "";
    cl_int code;
    cl_event filled;
    cl_mem whole = clCreateBuffer(context, CL_MEM_READ_WRITE, 256, NULL, &code);
    cl_mem given = clCreateBuffer(context, CL_MEM_COPY_HOST_PTR, 8, text, &code);
    cl_mem part = clCreateSubBuffer(whole, 0, CL_BUFFER_CREATE_TYPE_REGION, &(cl_buffer_region){128, 8}, &code);
    HOLDS(whole && given && part);

    HOLDS(!clEnqueueFillBuffer(queue, whole, "-=", 2, 0, 256, 0, NULL, &filled));
    HOLDS(!clEnqueueCopyBuffer(queue, given, part, 1, 2, 3, 1, &filled, NULL));
    HOLDS(!clWaitForEvents(1, &filled) && !clReleaseEvent(filled));
    HOLDS(!clEnqueueWriteBuffer(queue, part, CL_TRUE, 7, 1, "!", 0, NULL, NULL));
    HOLDS(!clEnqueueReadBuffer(queue, whole, CL_TRUE, 128, 8, got, 0, NULL, NULL) && !strcmp(got, "-=bcd=-!"));
    HOLDS(clEnqueueReadBuffer(queue, part, CL_TRUE, 1, 8, got, 0, NULL, NULL) == CL_INVALID_VALUE);

    char *mapped = clEnqueueMapBuffer(queue, part, CL_TRUE, CL_MAP_READ | CL_MAP_WRITE, 2, 2, 0, NULL, NULL, &code);
    HOLDS(mapped && mapped[0] == 'b');
    mapped[1] = 'C';
    HOLDS(!clEnqueueUnmapMemObject(queue, part, mapped, 0, NULL, NULL));
    HOLDS(!clEnqueueReadBuffer(queue, part, CL_TRUE, 0, 8, got, 0, NULL, NULL) && !strcmp(got, "-=bCd=-!"));

    /* Squares of two by two, in rows of four. */
    const size_t left[] = {0, 0, 0}, right[] = {2, 0, 0}, square[] = {2, 2, 1};
    HOLDS(!clEnqueueCopyBufferRect(queue, given, part, right, left, square, 4, 0, 4, 0, 0, NULL, NULL));
    HOLDS(!clEnqueueWriteBufferRect(queue, part, CL_TRUE, right, left, square, 4, 0, 0, 0, "1234", 0, NULL, NULL));
    HOLDS(!clEnqueueReadBuffer(queue, part, CL_TRUE, 0, 8, got, 0, NULL, NULL) && !strcmp(got, "cd12gh34"));
    HOLDS(!clEnqueueReadBufferRect(queue, part, CL_TRUE, right, left, square, 4, 0, 0, 0, got, 0, NULL, NULL));
    HOLDS(!strcmp(got, "1234gh34"));

    HOLDS(!clReleaseMemObject(whole) && !clReleaseMemObject(part) && !clReleaseMemObject(given));
    HOLDS(clReleaseMemObject(given) == CL_INVALID_MEM_OBJECT);
    return 0;
}

