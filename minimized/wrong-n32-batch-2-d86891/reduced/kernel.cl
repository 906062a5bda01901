__kernel void VkFFT_main(__global float *inputs, __global float *outputs) {
  __local float sdata[16];
  unsigned int sdataID = 0, combinedID = 0;
  combinedID = get_local_id(0) + 2 * get_local_id(1);
  sdataID = combinedID;
  sdata[combinedID] = inputs[sdataID];
  barrier(CLK_LOCAL_MEM_FENCE);
  float temp_0 = sdata[get_local_id(1)];
  barrier(CLK_LOCAL_MEM_FENCE);
  sdataID = 2 * sdataID;
  sdata[sdataID] = temp_0;
  outputs[sdataID] = sdata[combinedID % 8 * 2];
}
