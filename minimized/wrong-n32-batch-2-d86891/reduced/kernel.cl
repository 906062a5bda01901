__kernel void VkFFT_main(__global float *outputs) {
  __local float sdata[1];
  sdata[0] = 0;
  float temp = sdata[get_local_id(1)];
  barrier(CLK_LOCAL_MEM_FENCE);
  sdata[0] = 1;
  outputs[0] = temp;
}
