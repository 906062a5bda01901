__kernel __attribute__((reqd_work_group_size(1, 2, 1))) void VkFFT_main(__global float2 *outputs) {
  unsigned int sharedStride = 10;
  __local float2 sdata[20];
  float2 temp_0;
  temp_0.x = 0;
  temp_0.y = 0;
  float2 temp_1;
  temp_1.x = 0;
  temp_1.y = 0;
  unsigned int sdataID = 0;
  unsigned int combinedID = 0;
  unsigned int inoutID = 0;
  inoutID = (inoutID) + get_group_id(1) * 4 + get_global_id(2) * 5;
  if (!((get_global_id(1) >= 1) && (get_global_id(1) < 2))) {
    sdata[sdataID] = temp_0;
    sdataID = inoutID + 1;
    sdata[sdataID] = temp_1;
  }
  barrier(CLK_LOCAL_MEM_FENCE);
  combinedID = get_local_id(0) + get_local_id(1);
  inoutID = combinedID % 2 + combinedID / 2 * 2;
  inoutID = (inoutID) + get_group_id(1) * 4 + get_global_id(2) * 4;
  outputs[inoutID] = sdata[(combinedID % 2) + (combinedID / 2) * sharedStride];
}
