__kernel __attribute__((reqd_work_group_size(1, 2, 1))) void VkFFT_main(__global float2 *inputs,
    __global float2 *outputs) {
  unsigned int sharedStride = 10;
  __local float2 sdata[20];
  float2 temp_0;
  temp_0.x = 0;
  temp_0.y = 0;
  float2 temp_1;
  float2 w;
  w.x = 0;
  w.y = 0;
  float2 loc_0;
  unsigned int blockInvocationID = 0;
  unsigned int sdataID = 0;
  unsigned int combinedID = 0;
  unsigned int inoutID = 0;
  combinedID = get_local_id(0) + get_local_id(1);
  inoutID = combinedID % 2 + combinedID / 2 * 2;
  inoutID = inoutID + get_group_id(1) * 4 + get_global_id(2) * 5;
  if (!((inoutID / 2 % 2 >= 1) && (inoutID / 2 % 2 < 2))) {
    sdata[combinedID % 2 + combinedID / 2 * sharedStride] = inputs[inoutID];
  }
  combinedID = get_local_id(0) + get_local_id(1) + 2;
  barrier(CLK_LOCAL_MEM_FENCE);
  sdataID = get_local_id(0) + 1;
  temp_1 = sdata[sdataID];
  loc_0.x = temp_1.x * w.x - temp_1.y * w.y;
  temp_0.x = temp_0.x + loc_0.x;
  if (!((get_global_id(1) >= 1) && (get_global_id(1) < 2))) {
    inoutID = blockInvocationID * 2;
    sdataID = inoutID;
    combinedID = get_local_id(1) * sharedStride;
    sdata[sdataID] = temp_0;
  }
  inoutID = combinedID % 2 + combinedID / 2 * 2;
  inoutID = inoutID + get_group_id(1) * 4 + get_global_id(2) * 4;
  if (!((inoutID / 2 % 2 >= 1) && (inoutID / 2 % 2 < 2))) {
    outputs[inoutID] = sdata[(combinedID % 2) + (combinedID / 2) * sharedStride];
  }
}
