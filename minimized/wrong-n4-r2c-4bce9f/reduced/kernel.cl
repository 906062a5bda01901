__kernel void fft_fwd(__global float *gbOut) {
  uint me = get_local_id(0);
  __local float lds[4];
  lds[me + 1] = 1;
  barrier(CLK_LOCAL_MEM_FENCE);
  float R0 = lds[me + 1];
  barrier(CLK_LOCAL_MEM_FENCE);
  lds[me] = 0;
  barrier(CLK_LOCAL_MEM_FENCE);
  gbOut[me] = R0;
}
