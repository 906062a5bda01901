__kernel void fft_fwd(__global float *gbIn, __global float *gbOut) {
  float f19 = 1 + -1 * gbIn[get_local_id(0)] * 2;
  barrier(CLK_LOCAL_MEM_FENCE);
  gbOut[get_local_id(0)] = f19;
}
