"""A pyopencl program to capture. It prints the sum of an array that it computes on the device."""

import numpy as np
import pyopencl as cl

SOURCE = """
kernel void square(global const float *values, global float *squares, float shift) {
  size_t i = get_global_id(0);
  squares[i] = values[i] * values[i] + shift;
}

kernel void total(global const float *squares, global uint *sum) {
  atomic_add(sum, (uint)squares[get_global_id(0)]);
}
"""


def main() -> None:
    """Squares 0 to 31, adds 2 to each, and adds them up."""
    context = cl.Context(cl.get_platforms()[0].get_devices()[:1])
    queue = cl.CommandQueue(context)
    program = cl.Program(context, SOURCE).build()
    values = np.arange(32, dtype=np.float32)
    result = np.zeros(1, dtype=np.uint32)
    inputs = cl.Buffer(context, cl.mem_flags.COPY_HOST_PTR, hostbuf=values)
    squares = cl.Buffer(context, cl.mem_flags.READ_WRITE, values.nbytes)
    total = cl.Buffer(context, cl.mem_flags.COPY_HOST_PTR, hostbuf=result)
    program.square(queue, values.shape, None, inputs, squares, np.float32(2))
    program.total(queue, values.shape, None, squares, total)
    cl.enqueue_copy(queue, result, total)
    print(result[0])


if __name__ == "__main__":
    main()
