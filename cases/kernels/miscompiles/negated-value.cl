__kernel void fft(__global float *in, __global float *out) {
  float v0 = -in[get_local_id(0)];
  barrier(CLK_LOCAL_MEM_FENCE);
  out[get_global_id(0)] = v0;
}
