__kernel void fft_fwd(__global float *gbIn, __global float *gbOut) {
  float R0 = 1;
  R0 = 1 + (gbIn + get_local_id(0))[0] * -1 * 2;
  barrier(CLK_LOCAL_MEM_FENCE);
  (gbOut + get_local_id(0))[0] = R0;
}
