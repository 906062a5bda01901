__kernel __attribute__((reqd_work_group_size(32, 9, 1))) void VkFFT_main(__global float2 *inputs) {
  float2 temp_4;
  unsigned int tempInt;
  unsigned int inoutID;
  unsigned int inoutID_x;
  inoutID_x = 0;
  tempInt = get_local_id(1) * 81;
  inoutID_x = inoutID_x + tempInt;
  inoutID_x = inoutID_x + 729;
  inoutID_x = inoutID_x + 729;
  inoutID_x = inoutID_x + 729;
  inoutID_x = inoutID_x + 729;
  inoutID = inoutID_x;
  temp_4 = inputs[inoutID];
}
