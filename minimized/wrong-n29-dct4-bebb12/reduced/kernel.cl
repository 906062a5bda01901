__constant float loc_PI = 3.1415926535897932384626433832795f;
__constant float loc_SQRT1_2 = 0.70710678118654752440084436210485f;
__kernel __attribute__((reqd_work_group_size(8, 1, 1))) void VkFFT_main(__global float *inputs,
    __global float *outputs, __global float2 *twiddleLUT, __global float2 *BluesteinConvolutionKernel,
    __global float2 *BluesteinMultiplication) {
  unsigned int sharedStride = 80;
  __local float2 sdata[80];
  float2 temp_0;
  temp_0.x = 0;
  temp_0.y = 0;
  float2 temp_1;
  temp_1.x = 0;
  temp_1.y = 0;
  float2 temp_2;
  temp_2.x = 0;
  temp_2.y = 0;
  float2 temp_3;
  temp_3.x = 0;
  temp_3.y = 0;
  float2 temp_4;
  temp_4.x = 0;
  temp_4.y = 0;
  float2 temp_5;
  temp_5.x = 0;
  temp_5.y = 0;
  float2 temp_6;
  temp_6.x = 0;
  temp_6.y = 0;
  float2 temp_7;
  temp_7.x = 0;
  temp_7.y = 0;
  float2 w;
  w.x = 0;
  w.y = 0;
  float2 loc_0;
  loc_0.x = 0;
  loc_0.y = 0;
  float2 iw;
  iw.x = 0;
  iw.y = 0;
  unsigned int stageInvocationID = 0;
  unsigned int blockInvocationID = 0;
  unsigned int sdataID = 0;
  unsigned int combinedID = 0;
  unsigned int inoutID = 0;
  unsigned int LUTId = 0;
  float2 mult;
  mult.x = 0;
  mult.y = 0;
  combinedID = get_local_id(0) + 0;
  sdata[(combinedID % 64) + (combinedID / 64) * sharedStride].x = 0;
  sdata[(combinedID % 64) + (combinedID / 64) * sharedStride].y = 0;
  combinedID = get_local_id(0) + 8;
  sdata[(combinedID % 64) + (combinedID / 64) * sharedStride].x = 0;
  sdata[(combinedID % 64) + (combinedID / 64) * sharedStride].y = 0;
  combinedID = get_local_id(0) + 16;
  sdata[(combinedID % 64) + (combinedID / 64) * sharedStride].x = 0;
  sdata[(combinedID % 64) + (combinedID / 64) * sharedStride].y = 0;
  combinedID = get_local_id(0) + 24;
  sdata[(combinedID % 64) + (combinedID / 64) * sharedStride].x = 0;
  sdata[(combinedID % 64) + (combinedID / 64) * sharedStride].y = 0;
  combinedID = get_local_id(0) + 32;
  sdata[(combinedID % 64) + (combinedID / 64) * sharedStride].x = 0;
  sdata[(combinedID % 64) + (combinedID / 64) * sharedStride].y = 0;
  combinedID = get_local_id(0) + 40;
  sdata[(combinedID % 64) + (combinedID / 64) * sharedStride].x = 0;
  sdata[(combinedID % 64) + (combinedID / 64) * sharedStride].y = 0;
  combinedID = get_local_id(0) + 48;
  sdata[(combinedID % 64) + (combinedID / 64) * sharedStride].x = 0;
  sdata[(combinedID % 64) + (combinedID / 64) * sharedStride].y = 0;
  combinedID = get_local_id(0) + 56;
  sdata[(combinedID % 64) + (combinedID / 64) * sharedStride].x = 0;
  sdata[(combinedID % 64) + (combinedID / 64) * sharedStride].y = 0;
  barrier(CLK_LOCAL_MEM_FENCE);
  combinedID = get_local_id(0) + 0;
  inoutID = (combinedID % 29) + (combinedID / 29) * 29;
  if (combinedID < 29) {
    inoutID = (inoutID);
    sdataID = (combinedID % 29) + (combinedID / 29) * sharedStride;
    sdata[sdataID].x = inputs[inoutID];
    sdata[sdataID].y = 0;
  }
  combinedID = get_local_id(0) + 8;
  inoutID = (combinedID % 29) + (combinedID / 29) * 29;
  if (combinedID < 29) {
    inoutID = (inoutID);
    sdataID = (combinedID % 29) + (combinedID / 29) * sharedStride;
    sdata[sdataID].x = inputs[inoutID];
    sdata[sdataID].y = 0;
  }
  combinedID = get_local_id(0) + 16;
  inoutID = (combinedID % 29) + (combinedID / 29) * 29;
  if (combinedID < 29) {
    inoutID = (inoutID);
    sdataID = (combinedID % 29) + (combinedID / 29) * sharedStride;
    sdata[sdataID].x = inputs[inoutID];
    sdata[sdataID].y = 0;
  }
  combinedID = get_local_id(0) + 24;
  inoutID = (combinedID % 29) + (combinedID / 29) * 29;
  if (combinedID < 29) {
    inoutID = (inoutID);
    sdataID = (combinedID % 29) + (combinedID / 29) * sharedStride;
    sdata[sdataID].x = inputs[inoutID];
    sdata[sdataID].y = 0;
  }
  combinedID = get_local_id(0) + 32;
  inoutID = (combinedID % 29) + (combinedID / 29) * 29;
  if (combinedID < 29) {
    inoutID = (inoutID);
    sdataID = (combinedID % 29) + (combinedID / 29) * sharedStride;
    sdata[sdataID].x = inputs[inoutID];
    sdata[sdataID].y = 0;
  }
  combinedID = get_local_id(0) + 40;
  inoutID = (combinedID % 29) + (combinedID / 29) * 29;
  if (combinedID < 29) {
    inoutID = (inoutID);
    sdataID = (combinedID % 29) + (combinedID / 29) * sharedStride;
    sdata[sdataID].x = inputs[inoutID];
    sdata[sdataID].y = 0;
  }
  combinedID = get_local_id(0) + 48;
  inoutID = (combinedID % 29) + (combinedID / 29) * 29;
  if (combinedID < 29) {
    inoutID = (inoutID);
    sdataID = (combinedID % 29) + (combinedID / 29) * sharedStride;
    sdata[sdataID].x = inputs[inoutID];
    sdata[sdataID].y = 0;
  }
  combinedID = get_local_id(0) + 56;
  inoutID = (combinedID % 29) + (combinedID / 29) * 29;
  if (combinedID < 29) {
    inoutID = (inoutID);
    sdataID = (combinedID % 29) + (combinedID / 29) * sharedStride;
    sdata[sdataID].x = inputs[inoutID];
    sdata[sdataID].y = 0;
  }
  barrier(CLK_LOCAL_MEM_FENCE);
  combinedID = get_local_id(0) + 0;
  if (combinedID < 29) {
    inoutID = 14 + 4 * (combinedID % 29);
    if (inoutID < 29) sdataID = inoutID;
    if ((inoutID < 58) && (inoutID >= 29)) sdataID = 57 - inoutID;
    if ((inoutID < 87) && (inoutID >= 58)) sdataID = inoutID - 58;
    if ((inoutID < 116) && (inoutID >= 87)) sdataID = 115 - inoutID;
    if (inoutID >= 116) sdataID = inoutID - 116;
    sdataID = sdataID + get_local_id(1) * sharedStride;
    temp_0 = sdata[sdataID];
    if ((inoutID < 58) && (inoutID >= 29)) {
      temp_0.x = -temp_0.x;
      temp_0.y = -temp_0.y;
    }
    if ((inoutID < 87) && (inoutID >= 58)) {
      temp_0.x = -temp_0.x;
      temp_0.y = -temp_0.y;
    }
  }
  combinedID = get_local_id(0) + 8;
  if (combinedID < 29) {
    inoutID = 14 + 4 * (combinedID % 29);
    if (inoutID < 29) sdataID = inoutID;
    if ((inoutID < 58) && (inoutID >= 29)) sdataID = 57 - inoutID;
    if ((inoutID < 87) && (inoutID >= 58)) sdataID = inoutID - 58;
    if ((inoutID < 116) && (inoutID >= 87)) sdataID = 115 - inoutID;
    if (inoutID >= 116) sdataID = inoutID - 116;
    sdataID = sdataID + get_local_id(1) * sharedStride;
    temp_1 = sdata[sdataID];
    if ((inoutID < 58) && (inoutID >= 29)) {
      temp_1.x = -temp_1.x;
      temp_1.y = -temp_1.y;
    }
    if ((inoutID < 87) && (inoutID >= 58)) {
      temp_1.x = -temp_1.x;
      temp_1.y = -temp_1.y;
    }
  }
  combinedID = get_local_id(0) + 16;
  if (combinedID < 29) {
    inoutID = 14 + 4 * (combinedID % 29);
    if (inoutID < 29) sdataID = inoutID;
    if ((inoutID < 58) && (inoutID >= 29)) sdataID = 57 - inoutID;
    if ((inoutID < 87) && (inoutID >= 58)) sdataID = inoutID - 58;
    if ((inoutID < 116) && (inoutID >= 87)) sdataID = 115 - inoutID;
    if (inoutID >= 116) sdataID = inoutID - 116;
    sdataID = sdataID + get_local_id(1) * sharedStride;
    temp_2 = sdata[sdataID];
    if ((inoutID < 58) && (inoutID >= 29)) {
      temp_2.x = -temp_2.x;
      temp_2.y = -temp_2.y;
    }
    if ((inoutID < 87) && (inoutID >= 58)) {
      temp_2.x = -temp_2.x;
      temp_2.y = -temp_2.y;
    }
  }
  combinedID = get_local_id(0) + 24;
  if (combinedID < 29) {
    inoutID = 14 + 4 * (combinedID % 29);
    if (inoutID < 29) sdataID = inoutID;
    if ((inoutID < 58) && (inoutID >= 29)) sdataID = 57 - inoutID;
    if ((inoutID < 87) && (inoutID >= 58)) sdataID = inoutID - 58;
    if ((inoutID < 116) && (inoutID >= 87)) sdataID = 115 - inoutID;
    if (inoutID >= 116) sdataID = inoutID - 116;
    sdataID = sdataID + get_local_id(1) * sharedStride;
    temp_3 = sdata[sdataID];
    if ((inoutID < 58) && (inoutID >= 29)) {
      temp_3.x = -temp_3.x;
      temp_3.y = -temp_3.y;
    }
    if ((inoutID < 87) && (inoutID >= 58)) {
      temp_3.x = -temp_3.x;
      temp_3.y = -temp_3.y;
    }
  }
  combinedID = get_local_id(0) + 32;
  if (combinedID < 29) {
    inoutID = 14 + 4 * (combinedID % 29);
    if (inoutID < 29) sdataID = inoutID;
    if ((inoutID < 58) && (inoutID >= 29)) sdataID = 57 - inoutID;
    if ((inoutID < 87) && (inoutID >= 58)) sdataID = inoutID - 58;
    if ((inoutID < 116) && (inoutID >= 87)) sdataID = 115 - inoutID;
    if (inoutID >= 116) sdataID = inoutID - 116;
    sdataID = sdataID + get_local_id(1) * sharedStride;
    temp_4 = sdata[sdataID];
    if ((inoutID < 58) && (inoutID >= 29)) {
      temp_4.x = -temp_4.x;
      temp_4.y = -temp_4.y;
    }
    if ((inoutID < 87) && (inoutID >= 58)) {
      temp_4.x = -temp_4.x;
      temp_4.y = -temp_4.y;
    }
  }
  combinedID = get_local_id(0) + 40;
  if (combinedID < 29) {
    inoutID = 14 + 4 * (combinedID % 29);
    if (inoutID < 29) sdataID = inoutID;
    if ((inoutID < 58) && (inoutID >= 29)) sdataID = 57 - inoutID;
    if ((inoutID < 87) && (inoutID >= 58)) sdataID = inoutID - 58;
    if ((inoutID < 116) && (inoutID >= 87)) sdataID = 115 - inoutID;
    if (inoutID >= 116) sdataID = inoutID - 116;
    sdataID = sdataID + get_local_id(1) * sharedStride;
    temp_5 = sdata[sdataID];
    if ((inoutID < 58) && (inoutID >= 29)) {
      temp_5.x = -temp_5.x;
      temp_5.y = -temp_5.y;
    }
    if ((inoutID < 87) && (inoutID >= 58)) {
      temp_5.x = -temp_5.x;
      temp_5.y = -temp_5.y;
    }
  }
  combinedID = get_local_id(0) + 48;
  if (combinedID < 29) {
    inoutID = 14 + 4 * (combinedID % 29);
    if (inoutID < 29) sdataID = inoutID;
    if ((inoutID < 58) && (inoutID >= 29)) sdataID = 57 - inoutID;
    if ((inoutID < 87) && (inoutID >= 58)) sdataID = inoutID - 58;
    if ((inoutID < 116) && (inoutID >= 87)) sdataID = 115 - inoutID;
    if (inoutID >= 116) sdataID = inoutID - 116;
    sdataID = sdataID + get_local_id(1) * sharedStride;
    temp_6 = sdata[sdataID];
    if ((inoutID < 58) && (inoutID >= 29)) {
      temp_6.x = -temp_6.x;
      temp_6.y = -temp_6.y;
    }
    if ((inoutID < 87) && (inoutID >= 58)) {
      temp_6.x = -temp_6.x;
      temp_6.y = -temp_6.y;
    }
  }
  combinedID = get_local_id(0) + 56;
  if (combinedID < 29) {
    inoutID = 14 + 4 * (combinedID % 29);
    if (inoutID < 29) sdataID = inoutID;
    if ((inoutID < 58) && (inoutID >= 29)) sdataID = 57 - inoutID;
    if ((inoutID < 87) && (inoutID >= 58)) sdataID = inoutID - 58;
    if ((inoutID < 116) && (inoutID >= 87)) sdataID = 115 - inoutID;
    if (inoutID >= 116) sdataID = inoutID - 116;
    sdataID = sdataID + get_local_id(1) * sharedStride;
    temp_7 = sdata[sdataID];
    if ((inoutID < 58) && (inoutID >= 29)) {
      temp_7.x = -temp_7.x;
      temp_7.y = -temp_7.y;
    }
    if ((inoutID < 87) && (inoutID >= 58)) {
      temp_7.x = -temp_7.x;
      temp_7.y = -temp_7.y;
    }
  }
  inoutID = get_local_id(0) + 0;
  if ((inoutID % 64) < 29) {
    w = BluesteinMultiplication[inoutID];
    loc_0.x = temp_0.x * w.x - temp_0.y * w.y;
    loc_0.y = temp_0.y * w.x + temp_0.x * w.y;
    temp_0 = loc_0;
  }
  inoutID = get_local_id(0) + 8;
  if ((inoutID % 64) < 29) {
    w = BluesteinMultiplication[inoutID];
    loc_0.x = temp_1.x * w.x - temp_1.y * w.y;
    loc_0.y = temp_1.y * w.x + temp_1.x * w.y;
    temp_1 = loc_0;
  }
  inoutID = get_local_id(0) + 16;
  if ((inoutID % 64) < 29) {
    w = BluesteinMultiplication[inoutID];
    loc_0.x = temp_2.x * w.x - temp_2.y * w.y;
    loc_0.y = temp_2.y * w.x + temp_2.x * w.y;
    temp_2 = loc_0;
  }
  inoutID = get_local_id(0) + 24;
  if ((inoutID % 64) < 29) {
    w = BluesteinMultiplication[inoutID];
    loc_0.x = temp_3.x * w.x - temp_3.y * w.y;
    loc_0.y = temp_3.y * w.x + temp_3.x * w.y;
    temp_3 = loc_0;
  }
  inoutID = get_local_id(0) + 32;
  if ((inoutID % 64) < 29) {
    w = BluesteinMultiplication[inoutID];
    loc_0.x = temp_4.x * w.x - temp_4.y * w.y;
    loc_0.y = temp_4.y * w.x + temp_4.x * w.y;
    temp_4 = loc_0;
  }
  inoutID = get_local_id(0) + 40;
  if ((inoutID % 64) < 29) {
    w = BluesteinMultiplication[inoutID];
    loc_0.x = temp_5.x * w.x - temp_5.y * w.y;
    loc_0.y = temp_5.y * w.x + temp_5.x * w.y;
    temp_5 = loc_0;
  }
  inoutID = get_local_id(0) + 48;
  if ((inoutID % 64) < 29) {
    w = BluesteinMultiplication[inoutID];
    loc_0.x = temp_6.x * w.x - temp_6.y * w.y;
    loc_0.y = temp_6.y * w.x + temp_6.x * w.y;
    temp_6 = loc_0;
  }
  inoutID = get_local_id(0) + 56;
  if ((inoutID % 64) < 29) {
    w = BluesteinMultiplication[inoutID];
    loc_0.x = temp_7.x * w.x - temp_7.y * w.y;
    loc_0.y = temp_7.y * w.x + temp_7.x * w.y;
    temp_7 = loc_0;
  }
  stageInvocationID = (get_local_id(0) + 0) % (1);
  LUTId = stageInvocationID + 0;
  w.x = 1;
  w.y = 0;
  loc_0.x = temp_4.x * w.x - temp_4.y * w.y;
  loc_0.y = temp_4.y * w.x + temp_4.x * w.y;
  temp_4.x = temp_0.x - loc_0.x;
  temp_4.y = temp_0.y - loc_0.y;
  temp_0.x = temp_0.x + loc_0.x;
  temp_0.y = temp_0.y + loc_0.y;
  loc_0.x = temp_5.x * w.x - temp_5.y * w.y;
  loc_0.y = temp_5.y * w.x + temp_5.x * w.y;
  temp_5.x = temp_1.x - loc_0.x;
  temp_5.y = temp_1.y - loc_0.y;
  temp_1.x = temp_1.x + loc_0.x;
  temp_1.y = temp_1.y + loc_0.y;
  loc_0.x = temp_6.x * w.x - temp_6.y * w.y;
  loc_0.y = temp_6.y * w.x + temp_6.x * w.y;
  temp_6.x = temp_2.x - loc_0.x;
  temp_6.y = temp_2.y - loc_0.y;
  temp_2.x = temp_2.x + loc_0.x;
  temp_2.y = temp_2.y + loc_0.y;
  loc_0.x = temp_7.x * w.x - temp_7.y * w.y;
  loc_0.y = temp_7.y * w.x + temp_7.x * w.y;
  temp_7.x = temp_3.x - loc_0.x;
  temp_7.y = temp_3.y - loc_0.y;
  temp_3.x = temp_3.x + loc_0.x;
  temp_3.y = temp_3.y + loc_0.y;
  w.x = 1;
  w.y = 0;
  loc_0.x = temp_2.x * w.x - temp_2.y * w.y;
  loc_0.y = temp_2.y * w.x + temp_2.x * w.y;
  temp_2.x = temp_0.x - loc_0.x;
  temp_2.y = temp_0.y - loc_0.y;
  temp_0.x = temp_0.x + loc_0.x;
  temp_0.y = temp_0.y + loc_0.y;
  loc_0.x = temp_3.x * w.x - temp_3.y * w.y;
  loc_0.y = temp_3.y * w.x + temp_3.x * w.y;
  temp_3.x = temp_1.x - loc_0.x;
  temp_3.y = temp_1.y - loc_0.y;
  temp_1.x = temp_1.x + loc_0.x;
  temp_1.y = temp_1.y + loc_0.y;
  iw.x = w.y;
  iw.y = -w.x;
  loc_0.x = temp_6.x * iw.x - temp_6.y * iw.y;
  loc_0.y = temp_6.y * iw.x + temp_6.x * iw.y;
  temp_6.x = temp_4.x - loc_0.x;
  temp_6.y = temp_4.y - loc_0.y;
  temp_4.x = temp_4.x + loc_0.x;
  temp_4.y = temp_4.y + loc_0.y;
  loc_0.x = temp_7.x * iw.x - temp_7.y * iw.y;
  loc_0.y = temp_7.y * iw.x + temp_7.x * iw.y;
  temp_7.x = temp_5.x - loc_0.x;
  temp_7.y = temp_5.y - loc_0.y;
  temp_5.x = temp_5.x + loc_0.x;
  temp_5.y = temp_5.y + loc_0.y;
  w.x = 1;
  w.y = 0;
  loc_0.x = temp_1.x * w.x - temp_1.y * w.y;
  loc_0.y = temp_1.y * w.x + temp_1.x * w.y;
  temp_1.x = temp_0.x - loc_0.x;
  temp_1.y = temp_0.y - loc_0.y;
  temp_0.x = temp_0.x + loc_0.x;
  temp_0.y = temp_0.y + loc_0.y;
  iw.x = w.y;
  iw.y = -w.x;
  loc_0.x = temp_3.x * iw.x - temp_3.y * iw.y;
  loc_0.y = temp_3.y * iw.x + temp_3.x * iw.y;
  temp_3.x = temp_2.x - loc_0.x;
  temp_3.y = temp_2.y - loc_0.y;
  temp_2.x = temp_2.x + loc_0.x;
  temp_2.y = temp_2.y + loc_0.y;
  iw.x = w.x * loc_SQRT1_2 + w.y * loc_SQRT1_2;
  iw.y = w.y * loc_SQRT1_2 - w.x * loc_SQRT1_2;
  loc_0.x = temp_5.x * iw.x - temp_5.y * iw.y;
  loc_0.y = temp_5.y * iw.x + temp_5.x * iw.y;
  temp_5.x = temp_4.x - loc_0.x;
  temp_5.y = temp_4.y - loc_0.y;
  temp_4.x = temp_4.x + loc_0.x;
  temp_4.y = temp_4.y + loc_0.y;
  w.x = iw.y;
  w.y = -iw.x;
  loc_0.x = temp_7.x * w.x - temp_7.y * w.y;
  loc_0.y = temp_7.y * w.x + temp_7.x * w.y;
  temp_7.x = temp_6.x - loc_0.x;
  temp_7.y = temp_6.y - loc_0.y;
  temp_6.x = temp_6.x + loc_0.x;
  temp_6.y = temp_6.y + loc_0.y;
  barrier(CLK_LOCAL_MEM_FENCE);
  stageInvocationID = get_local_id(0) + 0;
  blockInvocationID = stageInvocationID;
  stageInvocationID = stageInvocationID % 1;
  blockInvocationID = blockInvocationID - stageInvocationID;
  inoutID = blockInvocationID * 8;
  inoutID = inoutID + stageInvocationID;
  sdataID = inoutID + 0;
  sharedStride = 68;
  sdataID = (sdataID / 16) * 17 + sdataID % 16;
  sdata[sdataID] = temp_0;
  sdataID = inoutID + 1;
  sdataID = (sdataID / 16) * 17 + sdataID % 16;
  sdata[sdataID] = temp_4;
  sdataID = inoutID + 2;
  sdataID = (sdataID / 16) * 17 + sdataID % 16;
  sdata[sdataID] = temp_2;
  sdataID = inoutID + 3;
  sdataID = (sdataID / 16) * 17 + sdataID % 16;
  sdata[sdataID] = temp_6;
  sdataID = inoutID + 4;
  sdataID = (sdataID / 16) * 17 + sdataID % 16;
  sdata[sdataID] = temp_1;
  sdataID = inoutID + 5;
  sdataID = sdataID / 16 * 17 + sdataID % 16;
  sdata[sdataID] = temp_5;
  sdataID = inoutID + 6;
  sdataID = sdataID / 16 * 17 + sdataID % 16;
  sdata[sdataID] = temp_3;
  sdataID = inoutID + 7;
  sdataID = sdataID / 16 * 17 + sdataID % 16;
  sdata[sdataID] = temp_7;
  barrier(CLK_LOCAL_MEM_FENCE);
  stageInvocationID = get_local_id(0) % 8;
  LUTId = stageInvocationID;
  sdataID = get_local_id(0);
  sdataID = sdataID / 16 * 17 + sdataID % 16;
  temp_0 = sdata[sdataID];
  sdataID = get_local_id(0) + 8;
  sdataID = sdataID / 16 * 17 + sdataID % 16;
  temp_4 = sdata[sdataID];
  sdataID = get_local_id(0) + 16;
  sdataID = sdataID / 16 * 17 + sdataID % 16;
  temp_2 = sdata[sdataID];
  sdataID = get_local_id(0) + 24;
  sdataID = sdataID / 16 * 17 + sdataID % 16;
  temp_6 = sdata[sdataID];
  sdataID = get_local_id(0) + 32;
  sdataID = sdataID / 16 * 17 + sdataID % 16;
  temp_1 = sdata[sdataID];
  sdataID = get_local_id(0) + 40;
  sdataID = sdataID / 16 * 17 + sdataID % 16;
  temp_5 = sdata[sdataID];
  sdataID = get_local_id(0) + 48;
  sdataID = sdataID / 16 * 17 + sdataID % 16;
  temp_3 = sdata[sdataID];
  sdataID = get_local_id(0) + 56;
  sdataID = sdataID / 16 * 17 + sdataID % 16;
  temp_7 = sdata[sdataID];
  barrier(CLK_LOCAL_MEM_FENCE);
  sdataID = get_local_id(0);
  sdata[sdataID] = twiddleLUT[sdataID];
  sdataID = sdataID + 8;
  sdata[sdataID] = twiddleLUT[sdataID];
  sdataID = sdataID + 8;
  if (sdataID < 24) {
    sdata[sdataID] = twiddleLUT[sdataID];
  }
  barrier(CLK_LOCAL_MEM_FENCE);
  stageInvocationID = get_local_id(0) % 8;
  w = sdata[stageInvocationID];
  w.y = -w.y;
  loc_0.x = temp_1.x * w.x - temp_1.y * w.y;
  loc_0.y = temp_1.y * w.x + temp_1.x * w.y;
  temp_1.x = temp_0.x - loc_0.x;
  temp_1.y = temp_0.y - loc_0.y;
  temp_0.x = temp_0.x + loc_0.x;
  temp_0.y = temp_0.y + loc_0.y;
  loc_0.x = temp_5.x * w.x - temp_5.y * w.y;
  loc_0.y = temp_5.y * w.x + temp_5.x * w.y;
  temp_5.x = temp_4.x - loc_0.x;
  temp_5.y = temp_4.y - loc_0.y;
  temp_4.x = temp_4.x + loc_0.x;
  temp_4.y = temp_4.y + loc_0.y;
  loc_0.x = temp_3.x * w.x - temp_3.y * w.y;
  loc_0.y = temp_3.y * w.x + temp_3.x * w.y;
  temp_3.x = temp_2.x - loc_0.x;
  temp_3.y = temp_2.y - loc_0.y;
  temp_2.x = temp_2.x + loc_0.x;
  temp_2.y = temp_2.y + loc_0.y;
  loc_0.x = temp_7.x * w.x - temp_7.y * w.y;
  loc_0.y = temp_7.y * w.x + temp_7.x * w.y;
  temp_7.x = temp_6.x - loc_0.x;
  temp_7.y = temp_6.y - loc_0.y;
  temp_6.x = temp_6.x + loc_0.x;
  temp_6.y = temp_6.y + loc_0.y;
  w = sdata[stageInvocationID + 8];
  w.y = -w.y;
  loc_0.x = temp_2.x * w.x - temp_2.y * w.y;
  loc_0.y = temp_2.y * w.x + temp_2.x * w.y;
  temp_2.x = temp_0.x - loc_0.x;
  temp_2.y = temp_0.y - loc_0.y;
  temp_0.x = temp_0.x + loc_0.x;
  temp_0.y = temp_0.y + loc_0.y;
  loc_0.x = temp_6.x * w.x - temp_6.y * w.y;
  loc_0.y = temp_6.y * w.x + temp_6.x * w.y;
  temp_6.x = temp_4.x - loc_0.x;
  temp_6.y = temp_4.y - loc_0.y;
  temp_4.x = temp_4.x + loc_0.x;
  temp_4.y = temp_4.y + loc_0.y;
  iw.x = w.y;
  iw.y = -w.x;
  loc_0.x = temp_3.x * iw.x - temp_3.y * iw.y;
  loc_0.y = temp_3.y * iw.x + temp_3.x * iw.y;
  temp_3.x = temp_1.x - loc_0.x;
  temp_3.y = temp_1.y - loc_0.y;
  temp_1.x = temp_1.x + loc_0.x;
  temp_1.y = temp_1.y + loc_0.y;
  loc_0.x = temp_7.x * iw.x - temp_7.y * iw.y;
  loc_0.y = temp_7.y * iw.x + temp_7.x * iw.y;
  temp_7.x = temp_5.x - loc_0.x;
  temp_7.y = temp_5.y - loc_0.y;
  temp_5.x = temp_5.x + loc_0.x;
  temp_5.y = temp_5.y + loc_0.y;
  w = sdata[stageInvocationID + 16];
  w.y = -w.y;
  loc_0.x = temp_4.x * w.x - temp_4.y * w.y;
  loc_0.y = temp_4.y * w.x + temp_4.x * w.y;
  temp_4.x = temp_0.x - loc_0.x;
  temp_4.y = temp_0.y - loc_0.y;
  temp_0.x = temp_0.x + loc_0.x;
  temp_0.y = temp_0.y + loc_0.y;
  iw.x = w.y;
  iw.y = -w.x;
  loc_0.x = temp_6.x * iw.x - temp_6.y * iw.y;
  loc_0.y = temp_6.y * iw.x + temp_6.x * iw.y;
  temp_6.x = temp_2.x - loc_0.x;
  temp_6.y = temp_2.y - loc_0.y;
  temp_2.x = temp_2.x + loc_0.x;
  temp_2.y = temp_2.y + loc_0.y;
  iw.x = w.x * loc_SQRT1_2 + w.y * loc_SQRT1_2;
  iw.y = w.y * loc_SQRT1_2 - w.x * loc_SQRT1_2;
  loc_0.x = temp_5.x * iw.x - temp_5.y * iw.y;
  loc_0.y = temp_5.y * iw.x + temp_5.x * iw.y;
  temp_5.x = temp_1.x - loc_0.x;
  temp_5.y = temp_1.y - loc_0.y;
  temp_1.x = temp_1.x + loc_0.x;
  temp_1.y = temp_1.y + loc_0.y;
  w.x = iw.y;
  w.y = -iw.x;
  loc_0.x = temp_7.x * w.x - temp_7.y * w.y;
  loc_0.y = temp_7.y * w.x + temp_7.x * w.y;
  temp_7.x = temp_3.x - loc_0.x;
  temp_7.y = temp_3.y - loc_0.y;
  temp_3.x = temp_3.x + loc_0.x;
  temp_3.y = temp_3.y + loc_0.y;
  barrier(CLK_LOCAL_MEM_FENCE);
  stageInvocationID = get_local_id(0);
  blockInvocationID = stageInvocationID;
  stageInvocationID = stageInvocationID % 8;
  blockInvocationID = blockInvocationID - stageInvocationID;
  inoutID = blockInvocationID * 8;
  inoutID = inoutID + stageInvocationID;
  sdataID = inoutID;
  sharedStride = 80;
  sdata[sdataID] = temp_0;
  sdataID = inoutID + 8;
  sdata[sdataID] = temp_1;
  sdataID = inoutID + 16;
  sdata[sdataID] = temp_2;
  sdataID = inoutID + 24;
  sdata[sdataID] = temp_3;
  sdataID = inoutID + 32;
  sdata[sdataID] = temp_4;
  sdataID = inoutID + 40;
  sdata[sdataID] = temp_5;
  sdataID = inoutID + 48;
  sdata[sdataID] = temp_6;
  sdataID = inoutID + 56;
  sdata[sdataID] = temp_7;
  barrier(CLK_LOCAL_MEM_FENCE);
  temp_0 = sdata[sharedStride * get_local_id(1) + get_local_id(0)];
  temp_1 = sdata[sharedStride * get_local_id(1) + get_local_id(0) + get_local_size(0)];
  temp_2 = sdata[sharedStride * get_local_id(1) + get_local_id(0) + 2 * get_local_size(0)];
  temp_3 = sdata[sharedStride * get_local_id(1) + get_local_id(0) + 3 * get_local_size(0)];
  temp_4 = sdata[sharedStride * get_local_id(1) + get_local_id(0) + 4 * get_local_size(0)];
  temp_5 = sdata[sharedStride * get_local_id(1) + get_local_id(0) + 5 * get_local_size(0)];
  temp_6 = sdata[sharedStride * get_local_id(1) + get_local_id(0) + 6 * get_local_size(0)];
  temp_7 = sdata[sharedStride * get_local_id(1) + get_local_id(0) + 7 * get_local_size(0)];
  float temp_real0 = 0;
  float temp_imag0 = 0;
  inoutID = get_local_id(0);
  temp_real0 = BluesteinConvolutionKernel[inoutID].x * temp_0.x + BluesteinConvolutionKernel[inoutID].y
      * temp_0.y;
  temp_imag0 = BluesteinConvolutionKernel[inoutID].x * temp_0.y - BluesteinConvolutionKernel[inoutID].y
      * temp_0.x;
  temp_0.x = temp_real0;
  temp_0.y = temp_imag0;
  inoutID = get_local_id(0) + 8;
  temp_real0 = BluesteinConvolutionKernel[inoutID].x * temp_1.x + BluesteinConvolutionKernel[inoutID].y
      * temp_1.y;
  temp_imag0 = BluesteinConvolutionKernel[inoutID].x * temp_1.y - BluesteinConvolutionKernel[inoutID].y
      * temp_1.x;
  temp_1.x = temp_real0;
  temp_1.y = temp_imag0;
  inoutID = get_local_id(0) + 16;
  temp_real0 = BluesteinConvolutionKernel[inoutID].x * temp_2.x + BluesteinConvolutionKernel[inoutID].y
      * temp_2.y;
  temp_imag0 = BluesteinConvolutionKernel[inoutID].x * temp_2.y - BluesteinConvolutionKernel[inoutID].y
      * temp_2.x;
  temp_2.x = temp_real0;
  temp_2.y = temp_imag0;
  inoutID = get_local_id(0) + 24;
  temp_real0 = BluesteinConvolutionKernel[inoutID].x * temp_3.x + BluesteinConvolutionKernel[inoutID].y
      * temp_3.y;
  temp_imag0 = BluesteinConvolutionKernel[inoutID].x * temp_3.y - BluesteinConvolutionKernel[inoutID].y
      * temp_3.x;
  temp_3.x = temp_real0;
  temp_3.y = temp_imag0;
  inoutID = get_local_id(0) + 32;
  temp_real0 = BluesteinConvolutionKernel[inoutID].x * temp_4.x + BluesteinConvolutionKernel[inoutID].y
      * temp_4.y;
  temp_imag0 = BluesteinConvolutionKernel[inoutID].x * temp_4.y - BluesteinConvolutionKernel[inoutID].y
      * temp_4.x;
  temp_4.x = temp_real0;
  temp_4.y = temp_imag0;
  inoutID = get_local_id(0) + 40;
  temp_real0 = BluesteinConvolutionKernel[inoutID].x * temp_5.x + BluesteinConvolutionKernel[inoutID].y
      * temp_5.y;
  temp_imag0 = BluesteinConvolutionKernel[inoutID].x * temp_5.y - BluesteinConvolutionKernel[inoutID].y
      * temp_5.x;
  temp_5.x = temp_real0;
  temp_5.y = temp_imag0;
  inoutID = get_local_id(0) + 48;
  temp_real0 = BluesteinConvolutionKernel[inoutID].x * temp_6.x + BluesteinConvolutionKernel[inoutID].y
      * temp_6.y;
  temp_imag0 = BluesteinConvolutionKernel[inoutID].x * temp_6.y - BluesteinConvolutionKernel[inoutID].y
      * temp_6.x;
  temp_6.x = temp_real0;
  temp_6.y = temp_imag0;
  inoutID = get_local_id(0) + 56;
  temp_real0 = BluesteinConvolutionKernel[inoutID].x * temp_7.x + BluesteinConvolutionKernel[inoutID].y
      * temp_7.y;
  temp_imag0 = BluesteinConvolutionKernel[inoutID].x * temp_7.y - BluesteinConvolutionKernel[inoutID].y
      * temp_7.x;
  temp_7.x = temp_real0;
  temp_7.y = temp_imag0;
  barrier(CLK_LOCAL_MEM_FENCE);
  stageInvocationID = 0;
  LUTId = stageInvocationID;
  w.x = 1;
  w.y = 0;
  loc_0.x = temp_4.x * w.x - temp_4.y * w.y;
  loc_0.y = temp_4.y * w.x + temp_4.x * w.y;
  temp_4.x = temp_0.x - loc_0.x;
  temp_4.y = temp_0.y - loc_0.y;
  temp_0.x = temp_0.x + loc_0.x;
  temp_0.y = temp_0.y + loc_0.y;
  loc_0.x = temp_5.x * w.x - temp_5.y * w.y;
  loc_0.y = temp_5.y * w.x + temp_5.x * w.y;
  temp_5.x = temp_1.x - loc_0.x;
  temp_5.y = temp_1.y - loc_0.y;
  temp_1.x = temp_1.x + loc_0.x;
  temp_1.y = temp_1.y + loc_0.y;
  loc_0.x = temp_6.x * w.x - temp_6.y * w.y;
  loc_0.y = temp_6.y * w.x + temp_6.x * w.y;
  temp_6.x = temp_2.x - loc_0.x;
  temp_6.y = temp_2.y - loc_0.y;
  temp_2.x = temp_2.x + loc_0.x;
  temp_2.y = temp_2.y + loc_0.y;
  loc_0.x = temp_7.x * w.x - temp_7.y * w.y;
  loc_0.y = temp_7.y * w.x + temp_7.x * w.y;
  temp_7.x = temp_3.x - loc_0.x;
  temp_7.y = temp_3.y - loc_0.y;
  temp_3.x = temp_3.x + loc_0.x;
  temp_3.y = temp_3.y + loc_0.y;
  w.x = 1;
  w.y = 0;
  loc_0.x = temp_2.x * w.x - temp_2.y * w.y;
  loc_0.y = temp_2.y * w.x + temp_2.x * w.y;
  temp_2.x = temp_0.x - loc_0.x;
  temp_2.y = temp_0.y - loc_0.y;
  temp_0.x = temp_0.x + loc_0.x;
  temp_0.y = temp_0.y + loc_0.y;
  loc_0.x = temp_3.x * w.x - temp_3.y * w.y;
  loc_0.y = temp_3.y * w.x + temp_3.x * w.y;
  temp_3.x = temp_1.x - loc_0.x;
  temp_3.y = temp_1.y - loc_0.y;
  temp_1.x = temp_1.x + loc_0.x;
  temp_1.y = temp_1.y + loc_0.y;
  iw.x = -w.y;
  iw.y = w.x;
  loc_0.x = temp_6.x * iw.x - temp_6.y * iw.y;
  loc_0.y = temp_6.y * iw.x + temp_6.x * iw.y;
  temp_6.x = temp_4.x - loc_0.x;
  temp_6.y = temp_4.y - loc_0.y;
  temp_4.x = temp_4.x + loc_0.x;
  temp_4.y = temp_4.y + loc_0.y;
  loc_0.x = temp_7.x * iw.x - temp_7.y * iw.y;
  loc_0.y = temp_7.y * iw.x + temp_7.x * iw.y;
  temp_7.x = temp_5.x - loc_0.x;
  temp_7.y = temp_5.y - loc_0.y;
  temp_5.x = temp_5.x + loc_0.x;
  temp_5.y = temp_5.y + loc_0.y;
  w.x = 1;
  w.y = 0;
  loc_0.x = temp_1.x * w.x - temp_1.y * w.y;
  loc_0.y = temp_1.y * w.x + temp_1.x * w.y;
  temp_1.x = temp_0.x - loc_0.x;
  temp_1.y = temp_0.y - loc_0.y;
  temp_0.x = temp_0.x + loc_0.x;
  temp_0.y = temp_0.y + loc_0.y;
  iw.x = -w.y;
  iw.y = w.x;
  loc_0.x = temp_3.x * iw.x - temp_3.y * iw.y;
  loc_0.y = temp_3.y * iw.x + temp_3.x * iw.y;
  temp_3.x = temp_2.x - loc_0.x;
  temp_3.y = temp_2.y - loc_0.y;
  temp_2.x = temp_2.x + loc_0.x;
  temp_2.y = temp_2.y + loc_0.y;
  iw.x = w.x * loc_SQRT1_2 - w.y * loc_SQRT1_2;
  iw.y = w.y * loc_SQRT1_2 + w.x * loc_SQRT1_2;
  loc_0.x = temp_5.x * iw.x - temp_5.y * iw.y;
  loc_0.y = temp_5.y * iw.x + temp_5.x * iw.y;
  temp_5.x = temp_4.x - loc_0.x;
  temp_5.y = temp_4.y - loc_0.y;
  temp_4.x = temp_4.x + loc_0.x;
  temp_4.y = temp_4.y + loc_0.y;
  w.x = -iw.y;
  w.y = iw.x;
  loc_0.x = temp_7.x * w.x - temp_7.y * w.y;
  loc_0.y = temp_7.y * w.x + temp_7.x * w.y;
  temp_7.x = temp_6.x - loc_0.x;
  temp_7.y = temp_6.y - loc_0.y;
  temp_6.x = temp_6.x + loc_0.x;
  temp_6.y = temp_6.y + loc_0.y;
  barrier(CLK_LOCAL_MEM_FENCE);
  stageInvocationID = get_local_id(0);
  blockInvocationID = stageInvocationID;
  stageInvocationID = 0;
  blockInvocationID = blockInvocationID - stageInvocationID;
  inoutID = blockInvocationID * 8;
  inoutID = inoutID + stageInvocationID;
  sdataID = inoutID;
  sharedStride = 68;
  sdataID = sdataID / 16 * 17 + sdataID % 16;
  temp_0.x = temp_0.x * 1.56250000000000000e-02f;
  temp_0.y = temp_0.y * 1.56250000000000000e-02f;
  sdata[sdataID] = temp_0;
  sdataID = inoutID + 1;
  sdataID = sdataID / 16 * 17 + sdataID % 16;
  temp_4.x = temp_4.x * 1.56250000000000000e-02f;
  temp_4.y = temp_4.y * 1.56250000000000000e-02f;
  sdata[sdataID] = temp_4;
  sdataID = inoutID + 2;
  sdataID = sdataID / 16 * 17 + sdataID % 16;
  temp_2.x = temp_2.x * 1.56250000000000000e-02f;
  temp_2.y = temp_2.y * 1.56250000000000000e-02f;
  sdata[sdataID] = temp_2;
  sdataID = inoutID + 3;
  sdataID = sdataID / 16 * 17 + sdataID % 16;
  temp_6.x = temp_6.x * 1.56250000000000000e-02f;
  temp_6.y = temp_6.y * 1.56250000000000000e-02f;
  sdata[sdataID] = temp_6;
  sdataID = inoutID + 4;
  sdataID = sdataID / 16 * 17 + sdataID % 16;
  temp_1.x = temp_1.x * 1.56250000000000000e-02f;
  temp_1.y = temp_1.y * 1.56250000000000000e-02f;
  sdata[sdataID] = temp_1;
  sdataID = inoutID + 5;
  sdataID = sdataID / 16 * 17 + sdataID % 16;
  temp_5.x = temp_5.x * 1.56250000000000000e-02f;
  temp_5.y = temp_5.y * 1.56250000000000000e-02f;
  sdata[sdataID] = temp_5;
  sdataID = inoutID + 6;
  sdataID = sdataID / 16 * 17 + sdataID % 16;
  temp_3.x = temp_3.x * 1.56250000000000000e-02f;
  temp_3.y = temp_3.y * 1.56250000000000000e-02f;
  sdata[sdataID] = temp_3;
  sdataID = inoutID + 7;
  sdataID = sdataID / 16 * 17 + sdataID % 16;
  temp_7.x = temp_7.x * 1.56250000000000000e-02f;
  temp_7.y = temp_7.y * 1.56250000000000000e-02f;
  sdata[sdataID] = temp_7;
  barrier(CLK_LOCAL_MEM_FENCE);
  stageInvocationID = get_local_id(0) % 8;
  LUTId = stageInvocationID;
  sdataID = get_local_id(0);
  sdataID = sdataID / 16 * 17 + sdataID % 16;
  temp_0 = sdata[sdataID];
  sdataID = get_local_id(0) + 8;
  sdataID = sdataID / 16 * 17 + sdataID % 16;
  temp_4 = sdata[sdataID];
  sdataID = get_local_id(0) + 16;
  sdataID = sdataID / 16 * 17 + sdataID % 16;
  temp_2 = sdata[sdataID];
  sdataID = get_local_id(0) + 24;
  sdataID = sdataID / 16 * 17 + sdataID % 16;
  temp_6 = sdata[sdataID];
  sdataID = get_local_id(0) + 32;
  sdataID = sdataID / 16 * 17 + sdataID % 16;
  temp_1 = sdata[sdataID];
  sdataID = get_local_id(0) + 40;
  sdataID = sdataID / 16 * 17 + sdataID % 16;
  temp_5 = sdata[sdataID];
  sdataID = get_local_id(0) + 48;
  sdataID = sdataID / 16 * 17 + sdataID % 16;
  temp_3 = sdata[sdataID];
  sdataID = get_local_id(0) + 56;
  sdataID = sdataID / 16 * 17 + sdataID % 16;
  temp_7 = sdata[sdataID];
  barrier(CLK_LOCAL_MEM_FENCE);
  sdataID = get_local_id(0);
  sdata[sdataID] = twiddleLUT[sdataID];
  sdataID = sdataID + 8;
  sdata[sdataID] = twiddleLUT[sdataID];
  sdataID = sdataID + 8;
  if (sdataID < 24) {
    sdata[sdataID] = twiddleLUT[sdataID];
  }
  barrier(CLK_LOCAL_MEM_FENCE);
  stageInvocationID = get_local_id(0) % 8;
  w = sdata[stageInvocationID];
  loc_0.x = temp_1.x * w.x - temp_1.y * w.y;
  loc_0.y = temp_1.y * w.x + temp_1.x * w.y;
  temp_1.x = temp_0.x - loc_0.x;
  temp_1.y = temp_0.y - loc_0.y;
  temp_0.x = temp_0.x + loc_0.x;
  temp_0.y = temp_0.y + loc_0.y;
  loc_0.x = temp_5.x * w.x - temp_5.y * w.y;
  loc_0.y = temp_5.y * w.x + temp_5.x * w.y;
  temp_5.x = temp_4.x - loc_0.x;
  temp_5.y = temp_4.y - loc_0.y;
  temp_4.x = temp_4.x + loc_0.x;
  temp_4.y = temp_4.y + loc_0.y;
  loc_0.x = temp_3.x * w.x - temp_3.y * w.y;
  loc_0.y = temp_3.y * w.x + temp_3.x * w.y;
  temp_3.x = temp_2.x - loc_0.x;
  temp_3.y = temp_2.y - loc_0.y;
  temp_2.x = temp_2.x + loc_0.x;
  temp_2.y = temp_2.y + loc_0.y;
  loc_0.x = temp_7.x * w.x - temp_7.y * w.y;
  loc_0.y = temp_7.y * w.x + temp_7.x * w.y;
  temp_7.x = temp_6.x - loc_0.x;
  temp_7.y = temp_6.y - loc_0.y;
  temp_6.x = temp_6.x + loc_0.x;
  temp_6.y = temp_6.y + loc_0.y;
  w = sdata[stageInvocationID + 8];
  loc_0.x = temp_2.x * w.x - temp_2.y * w.y;
  loc_0.y = temp_2.y * w.x + temp_2.x * w.y;
  temp_2.x = temp_0.x - loc_0.x;
  temp_2.y = temp_0.y - loc_0.y;
  temp_0.x = temp_0.x + loc_0.x;
  temp_0.y = temp_0.y + loc_0.y;
  loc_0.x = temp_6.x * w.x - temp_6.y * w.y;
  loc_0.y = temp_6.y * w.x + temp_6.x * w.y;
  temp_6.x = temp_4.x - loc_0.x;
  temp_6.y = temp_4.y - loc_0.y;
  temp_4.x = temp_4.x + loc_0.x;
  temp_4.y = temp_4.y + loc_0.y;
  iw.x = -w.y;
  iw.y = w.x;
  loc_0.x = temp_3.x * iw.x - temp_3.y * iw.y;
  loc_0.y = temp_3.y * iw.x + temp_3.x * iw.y;
  temp_3.x = temp_1.x - loc_0.x;
  temp_3.y = temp_1.y - loc_0.y;
  temp_1.x = temp_1.x + loc_0.x;
  temp_1.y = temp_1.y + loc_0.y;
  loc_0.x = temp_7.x * iw.x - temp_7.y * iw.y;
  loc_0.y = temp_7.y * iw.x + temp_7.x * iw.y;
  temp_7.x = temp_5.x - loc_0.x;
  temp_7.y = temp_5.y - loc_0.y;
  temp_5.x = temp_5.x + loc_0.x;
  temp_5.y = temp_5.y + loc_0.y;
  w = sdata[stageInvocationID + 16];
  loc_0.x = temp_4.x * w.x - temp_4.y * w.y;
  loc_0.y = temp_4.y * w.x + temp_4.x * w.y;
  temp_4.x = temp_0.x - loc_0.x;
  temp_4.y = temp_0.y - loc_0.y;
  temp_0.x = temp_0.x + loc_0.x;
  temp_0.y = temp_0.y + loc_0.y;
  iw.x = -w.y;
  iw.y = w.x;
  loc_0.x = temp_6.x * iw.x - temp_6.y * iw.y;
  loc_0.y = temp_6.y * iw.x + temp_6.x * iw.y;
  temp_6.x = temp_2.x - loc_0.x;
  temp_6.y = temp_2.y - loc_0.y;
  temp_2.x = temp_2.x + loc_0.x;
  temp_2.y = temp_2.y + loc_0.y;
  iw.x = w.x * loc_SQRT1_2 - w.y * loc_SQRT1_2;
  iw.y = w.y * loc_SQRT1_2 + w.x * loc_SQRT1_2;
  loc_0.x = temp_5.x * iw.x - temp_5.y * iw.y;
  loc_0.y = temp_5.y * iw.x + temp_5.x * iw.y;
  temp_5.x = temp_1.x - loc_0.x;
  temp_5.y = temp_1.y - loc_0.y;
  temp_1.x = temp_1.x + loc_0.x;
  temp_1.y = temp_1.y + loc_0.y;
  w.x = -iw.y;
  w.y = iw.x;
  loc_0.x = temp_7.x * w.x - temp_7.y * w.y;
  loc_0.y = temp_7.y * w.x + temp_7.x * w.y;
  temp_7.x = temp_3.x - loc_0.x;
  temp_7.y = temp_3.y - loc_0.y;
  temp_3.x = temp_3.x + loc_0.x;
  temp_3.y = temp_3.y + loc_0.y;
  barrier(CLK_LOCAL_MEM_FENCE);
  stageInvocationID = get_local_id(0);
  blockInvocationID = stageInvocationID;
  stageInvocationID = stageInvocationID % 8;
  blockInvocationID = blockInvocationID - stageInvocationID;
  inoutID = blockInvocationID * 8;
  inoutID = inoutID + stageInvocationID;
  sdataID = inoutID;
  sharedStride = 80;
  sdata[sdataID] = temp_0;
  sdataID = inoutID + 8;
  sdata[sdataID] = temp_1;
  sdataID = inoutID + 16;
  sdata[sdataID] = temp_2;
  sdataID = inoutID + 24;
  sdata[sdataID] = temp_3;
  sdataID = inoutID + 32;
  sdata[sdataID] = temp_4;
  sdataID = inoutID + 40;
  sdata[sdataID] = temp_5;
  sdataID = inoutID + 48;
  sdata[sdataID] = temp_6;
  sdataID = inoutID + 56;
  sdata[sdataID] = temp_7;
  barrier(CLK_LOCAL_MEM_FENCE);
  inoutID = get_local_id(0);
  if (inoutID % 64 < 29) {
    w = BluesteinMultiplication[inoutID];
    temp_0 = sdata[sharedStride * get_local_id(1) + get_local_id(0)];
    loc_0.x = temp_0.x * w.x - temp_0.y * w.y;
    loc_0.y = temp_0.y * w.x + temp_0.x * w.y;
    temp_0 = loc_0;
    sdata[sharedStride * get_local_id(1) + get_local_id(0)] = temp_0;
  }
  inoutID = get_local_id(0) + 8;
  if (inoutID % 64 < 29) {
    w = BluesteinMultiplication[inoutID];
    temp_1 = sdata[sharedStride * get_local_id(1) + get_local_id(0) + get_local_size(0)];
    loc_0.x = temp_1.x * w.x - temp_1.y * w.y;
    loc_0.y = temp_1.y * w.x + temp_1.x * w.y;
    temp_1 = loc_0;
    sdata[sharedStride * get_local_id(1) + get_local_id(0) + get_local_size(0)] = temp_1;
  }
  inoutID = get_local_id(0) + 16;
  if (inoutID % 64 < 29) {
    w = BluesteinMultiplication[inoutID];
    temp_2 = sdata[sharedStride * get_local_id(1) + get_local_id(0) + 2 * get_local_size(0)];
    loc_0.x = temp_2.x * w.x - temp_2.y * w.y;
    loc_0.y = temp_2.y * w.x + temp_2.x * w.y;
    temp_2 = loc_0;
    sdata[sharedStride * get_local_id(1) + get_local_id(0) + 2 * get_local_size(0)] = temp_2;
  }
  inoutID = get_local_id(0) + 24;
  if (inoutID % 64 < 29) {
    w = BluesteinMultiplication[inoutID];
    temp_3 = sdata[sharedStride * get_local_id(1) + get_local_id(0) + 3 * get_local_size(0)];
    loc_0.x = temp_3.x * w.x - temp_3.y * w.y;
    loc_0.y = temp_3.y * w.x + temp_3.x * w.y;
    temp_3 = loc_0;
    sdata[sharedStride * get_local_id(1) + get_local_id(0) + 3 * get_local_size(0)] = temp_3;
  }
  inoutID = get_local_id(0) + 32;
  if (inoutID % 64 < 29) {
    w = BluesteinMultiplication[inoutID];
    temp_4 = sdata[sharedStride * get_local_id(1) + get_local_id(0) + 4 * get_local_size(0)];
    loc_0.x = temp_4.x * w.x - temp_4.y * w.y;
    loc_0.y = temp_4.y * w.x + temp_4.x * w.y;
    temp_4 = loc_0;
    sdata[sharedStride * get_local_id(1) + get_local_id(0) + 4 * get_local_size(0)] = temp_4;
  }
  inoutID = get_local_id(0) + 40;
  if (inoutID % 64 < 29) {
    w = BluesteinMultiplication[inoutID];
    temp_5 = sdata[sharedStride * get_local_id(1) + get_local_id(0) + 5 * get_local_size(0)];
    loc_0.x = temp_5.x * w.x - temp_5.y * w.y;
    loc_0.y = temp_5.y * w.x + temp_5.x * w.y;
    temp_5 = loc_0;
    sdata[sharedStride * get_local_id(1) + get_local_id(0) + 5 * get_local_size(0)] = temp_5;
  }
  inoutID = get_local_id(0) + 48;
  if (inoutID % 64 < 29) {
    w = BluesteinMultiplication[inoutID];
    temp_6 = sdata[sharedStride * get_local_id(1) + get_local_id(0) + 6 * get_local_size(0)];
    loc_0.x = temp_6.x * w.x - temp_6.y * w.y;
    loc_0.y = temp_6.y * w.x + temp_6.x * w.y;
    temp_6 = loc_0;
    sdata[sharedStride * get_local_id(1) + get_local_id(0) + 6 * get_local_size(0)] = temp_6;
  }
  inoutID = get_local_id(0) + 56;
  if (inoutID % 64 < 29) {
    w = BluesteinMultiplication[inoutID];
    temp_7 = sdata[sharedStride * get_local_id(1) + get_local_id(0) + 7 * get_local_size(0)];
    loc_0.x = temp_7.x * w.x - temp_7.y * w.y;
    loc_0.y = temp_7.y * w.x + temp_7.x * w.y;
    temp_7 = loc_0;
    sdata[sharedStride * get_local_id(1) + get_local_id(0) + 7 * get_local_size(0)] = temp_7;
  }
  barrier(CLK_LOCAL_MEM_FENCE);
  combinedID = get_local_id(0);
  inoutID = combinedID % 29 + combinedID / 29 * 29;
  inoutID = inoutID;
  sdataID = combinedID % 29;
  if (sdataID < 7) {
    temp_0 = sdata[2 * sdataID + 1 + combinedID / 29 * sharedStride];
    if ((sdataID + 1) / 2 % 2 != 0) temp_1.x = -temp_0.x;
    else temp_1.x = temp_0.x;
    if (sdataID / 2 % 2 != 0) temp_1.x += temp_0.y;
    else temp_1.x -= temp_0.y;
  }
  if ((sdataID < 14) && (sdataID >= 7)) {
    temp_0 = sdata[28 - 2 * sdataID + combinedID / 29 * sharedStride];
    if ((sdataID + 1) / 2 % 2 != 0) temp_1.x = -temp_0.x;
    else temp_1.x = temp_0.x;
    if (sdataID / 2 % 2 != 0) temp_1.x -= temp_0.y;
    else temp_1.x += temp_0.y;
  }
  if ((sdataID < 21) && (sdataID >= 14)) {
    temp_0 = sdata[2 * sdataID - 28 + combinedID / 29 * sharedStride];
    if ((sdataID + 1) / 2 % 2 != 0) temp_1.x = -temp_0.x;
    else temp_1.x = temp_0.x;
    if (sdataID / 2 % 2 != 0) temp_1.x += temp_0.y;
    else temp_1.x -= temp_0.y;
  }
  if (sdataID >= 21) {
    temp_0 = sdata[57 - 2 * sdataID + combinedID / 29 * sharedStride];
    if ((sdataID + 1) / 2 % 2 != 0) temp_1.x = -temp_0.x;
    else temp_1.x = temp_0.x;
    if (sdataID / 2 % 2 != 0) temp_1.x -= temp_0.y;
    else temp_1.x += temp_0.y;
  }
  temp_1.x *= 1.41421356237309504880f;
  outputs[inoutID] = temp_1.x;
  combinedID = get_local_id(0) + 8;
  inoutID = combinedID % 29 + combinedID / 29 * 29;
  inoutID = inoutID;
  sdataID = combinedID % 29;
  if (sdataID < 7) {
    temp_0 = sdata[2 * sdataID + 1 + combinedID / 29 * sharedStride];
    if ((sdataID + 1) / 2 % 2 != 0) temp_1.x = -temp_0.x;
    else temp_1.x = temp_0.x;
    if (sdataID / 2 % 2 != 0) temp_1.x += temp_0.y;
    else temp_1.x -= temp_0.y;
  }
  if ((sdataID < 14) && (sdataID >= 7)) {
    temp_0 = sdata[28 - 2 * sdataID + combinedID / 29 * sharedStride];
    if ((sdataID + 1) / 2 % 2 != 0) temp_1.x = -temp_0.x;
    else temp_1.x = temp_0.x;
    if (sdataID / 2 % 2 != 0) temp_1.x -= temp_0.y;
    else temp_1.x += temp_0.y;
  }
  if ((sdataID < 21) && (sdataID >= 14)) {
    temp_0 = sdata[2 * sdataID - 28 + combinedID / 29 * sharedStride];
    if ((sdataID + 1) / 2 % 2 != 0) temp_1.x = -temp_0.x;
    else temp_1.x = temp_0.x;
    if (sdataID / 2 % 2 != 0) temp_1.x += temp_0.y;
    else temp_1.x -= temp_0.y;
  }
  if (sdataID >= 21) {
    temp_0 = sdata[57 - 2 * sdataID + combinedID / 29 * sharedStride];
    if ((sdataID + 1) / 2 % 2 != 0) temp_1.x = -temp_0.x;
    else temp_1.x = temp_0.x;
    if (sdataID / 2 % 2 != 0) temp_1.x -= temp_0.y;
    else temp_1.x += temp_0.y;
  }
  temp_1.x *= 1.41421356237309504880f;
  outputs[inoutID] = temp_1.x;
  combinedID = get_local_id(0) + 16;
  inoutID = combinedID % 29 + combinedID / 29 * 29;
  inoutID = inoutID;
  sdataID = combinedID % 29;
  if (sdataID < 7) {
    temp_0 = sdata[2 * sdataID + 1 + combinedID / 29 * sharedStride];
    if ((sdataID + 1) / 2 % 2 != 0) temp_1.x = -temp_0.x;
    else temp_1.x = temp_0.x;
    if (sdataID / 2 % 2 != 0) temp_1.x += temp_0.y;
    else temp_1.x -= temp_0.y;
  }
  if ((sdataID < 14) && (sdataID >= 7)) {
    temp_0 = sdata[28 - 2 * sdataID + combinedID / 29 * sharedStride];
    if ((sdataID + 1) / 2 % 2 != 0) temp_1.x = -temp_0.x;
    else temp_1.x = temp_0.x;
    if (sdataID / 2 % 2 != 0) temp_1.x -= temp_0.y;
    else temp_1.x += temp_0.y;
  }
  if ((sdataID < 21) && (sdataID >= 14)) {
    temp_0 = sdata[2 * sdataID - 28 + combinedID / 29 * sharedStride];
    if ((sdataID + 1) / 2 % 2 != 0) temp_1.x = -temp_0.x;
    else temp_1.x = temp_0.x;
    if (sdataID / 2 % 2 != 0) temp_1.x += temp_0.y;
    else temp_1.x -= temp_0.y;
  }
  if (sdataID >= 21) {
    temp_0 = sdata[57 - 2 * sdataID + combinedID / 29 * sharedStride];
    if ((sdataID + 1) / 2 % 2 != 0) temp_1.x = -temp_0.x;
    else temp_1.x = temp_0.x;
    if (sdataID / 2 % 2 != 0) temp_1.x -= temp_0.y;
    else temp_1.x += temp_0.y;
  }
  temp_1.x *= 1.41421356237309504880f;
  outputs[inoutID] = temp_1.x;
  combinedID = get_local_id(0) + 24;
  inoutID = combinedID % 29 + combinedID / 29 * 29;
  if (combinedID < 29) {
    inoutID = inoutID;
    sdataID = combinedID % 29;
    if (sdataID < 7) {
      temp_0 = sdata[2 * sdataID + 1 + combinedID / 29 * sharedStride];
      if ((sdataID + 1) / 2 % 2 != 0) temp_1.x = -temp_0.x;
      else temp_1.x = temp_0.x;
      if (sdataID / 2 % 2 != 0) temp_1.x += temp_0.y;
      else temp_1.x -= temp_0.y;
    }
    if ((sdataID < 14) && (sdataID >= 7)) {
      temp_0 = sdata[28 - 2 * sdataID + combinedID / 29 * sharedStride];
      if ((sdataID + 1) / 2 % 2 != 0) temp_1.x = -temp_0.x;
      else temp_1.x = temp_0.x;
      if (sdataID / 2 % 2 != 0) temp_1.x -= temp_0.y;
      else temp_1.x += temp_0.y;
    }
    if ((sdataID < 21) && (sdataID >= 14)) {
      temp_0 = sdata[2 * sdataID - 28 + combinedID / 29 * sharedStride];
      if ((sdataID + 1) / 2 % 2 != 0) temp_1.x = -temp_0.x;
      else temp_1.x = temp_0.x;
      if (sdataID / 2 % 2 != 0) temp_1.x += temp_0.y;
      else temp_1.x -= temp_0.y;
    }
    if (sdataID >= 21) {
      temp_0 = sdata[57 - 2 * sdataID + combinedID / 29 * sharedStride];
      if ((sdataID + 1) / 2 % 2 != 0) temp_1.x = -temp_0.x;
      else temp_1.x = temp_0.x;
      if (sdataID / 2 % 2 != 0) temp_1.x -= temp_0.y;
      else temp_1.x += temp_0.y;
    }
    temp_1.x *= 1.41421356237309504880f;
    outputs[inoutID] = temp_1.x;
  }
  combinedID = get_local_id(0) + 32;
  inoutID = combinedID % 29 + combinedID / 29 * 29;
  if (combinedID < 29) {
    inoutID = inoutID;
    sdataID = combinedID % 29;
    if (sdataID < 7) {
      temp_0 = sdata[2 * sdataID + 1 + combinedID / 29 * sharedStride];
      if ((sdataID + 1) / 2 % 2 != 0) temp_1.x = -temp_0.x;
      else temp_1.x = temp_0.x;
      if (sdataID / 2 % 2 != 0) temp_1.x += temp_0.y;
      else temp_1.x -= temp_0.y;
    }
    if ((sdataID < 14) && (sdataID >= 7)) {
      temp_0 = sdata[28 - 2 * sdataID + combinedID / 29 * sharedStride];
      if ((sdataID + 1) / 2 % 2 != 0) temp_1.x = -temp_0.x;
      else temp_1.x = temp_0.x;
      if (sdataID / 2 % 2 != 0) temp_1.x -= temp_0.y;
      else temp_1.x += temp_0.y;
    }
    if ((sdataID < 21) && (sdataID >= 14)) {
      temp_0 = sdata[2 * sdataID - 28 + combinedID / 29 * sharedStride];
      if ((sdataID + 1) / 2 % 2 != 0) temp_1.x = -temp_0.x;
      else temp_1.x = temp_0.x;
      if (sdataID / 2 % 2 != 0) temp_1.x += temp_0.y;
      else temp_1.x -= temp_0.y;
    }
    if (sdataID >= 21) {
      temp_0 = sdata[57 - 2 * sdataID + combinedID / 29 * sharedStride];
      if ((sdataID + 1) / 2 % 2 != 0) temp_1.x = -temp_0.x;
      else temp_1.x = temp_0.x;
      if (sdataID / 2 % 2 != 0) temp_1.x -= temp_0.y;
      else temp_1.x += temp_0.y;
    }
    temp_1.x *= 1.41421356237309504880f;
    outputs[inoutID] = temp_1.x;
  }
  combinedID = get_local_id(0) + 40;
  inoutID = combinedID % 29 + combinedID / 29 * 29;
  if (combinedID < 29) {
    inoutID = inoutID;
    sdataID = combinedID % 29;
    if (sdataID < 7) {
      temp_0 = sdata[2 * sdataID + 1 + combinedID / 29 * sharedStride];
      if ((sdataID + 1) / 2 % 2 != 0) temp_1.x = -temp_0.x;
      else temp_1.x = temp_0.x;
      if (sdataID / 2 % 2 != 0) temp_1.x += temp_0.y;
      else temp_1.x -= temp_0.y;
    }
    if ((sdataID < 14) && (sdataID >= 7)) {
      temp_0 = sdata[28 - 2 * sdataID + combinedID / 29 * sharedStride];
      if ((sdataID + 1) / 2 % 2 != 0) temp_1.x = -temp_0.x;
      else temp_1.x = temp_0.x;
      if (sdataID / 2 % 2 != 0) temp_1.x -= temp_0.y;
      else temp_1.x += temp_0.y;
    }
    if ((sdataID < 21) && (sdataID >= 14)) {
      temp_0 = sdata[2 * sdataID - 28 + combinedID / 29 * sharedStride];
      if ((sdataID + 1) / 2 % 2 != 0) temp_1.x = -temp_0.x;
      else temp_1.x = temp_0.x;
      if (sdataID / 2 % 2 != 0) temp_1.x += temp_0.y;
      else temp_1.x -= temp_0.y;
    }
    if (sdataID >= 21) {
      temp_0 = sdata[57 - 2 * sdataID + combinedID / 29 * sharedStride];
      if ((sdataID + 1) / 2 % 2 != 0) temp_1.x = -temp_0.x;
      else temp_1.x = temp_0.x;
      if (sdataID / 2 % 2 != 0) temp_1.x -= temp_0.y;
      else temp_1.x += temp_0.y;
    }
    temp_1.x *= 1.41421356237309504880f;
    outputs[inoutID] = temp_1.x;
  }
  combinedID = get_local_id(0) + 48;
  inoutID = combinedID % 29 + combinedID / 29 * 29;
  if (combinedID < 29) {
    inoutID = inoutID;
    sdataID = combinedID % 29;
    if (sdataID < 7) {
      temp_0 = sdata[2 * sdataID + 1 + combinedID / 29 * sharedStride];
      if ((sdataID + 1) / 2 % 2 != 0) temp_1.x = -temp_0.x;
      else temp_1.x = temp_0.x;
      if (sdataID / 2 % 2 != 0) temp_1.x += temp_0.y;
      else temp_1.x -= temp_0.y;
    }
    if ((sdataID < 14) && (sdataID >= 7)) {
      temp_0 = sdata[28 - 2 * sdataID + combinedID / 29 * sharedStride];
      if ((sdataID + 1) / 2 % 2 != 0) temp_1.x = -temp_0.x;
      else temp_1.x = temp_0.x;
      if (sdataID / 2 % 2 != 0) temp_1.x -= temp_0.y;
      else temp_1.x += temp_0.y;
    }
    if ((sdataID < 21) && (sdataID >= 14)) {
      temp_0 = sdata[2 * sdataID - 28 + combinedID / 29 * sharedStride];
      if ((sdataID + 1) / 2 % 2 != 0) temp_1.x = -temp_0.x;
      else temp_1.x = temp_0.x;
      if (sdataID / 2 % 2 != 0) temp_1.x += temp_0.y;
      else temp_1.x -= temp_0.y;
    }
    if (sdataID >= 21) {
      temp_0 = sdata[57 - 2 * sdataID + combinedID / 29 * sharedStride];
      if ((sdataID + 1) / 2 % 2 != 0) temp_1.x = -temp_0.x;
      else temp_1.x = temp_0.x;
      if (sdataID / 2 % 2 != 0) temp_1.x -= temp_0.y;
      else temp_1.x += temp_0.y;
    }
    temp_1.x *= 1.41421356237309504880f;
    outputs[inoutID] = temp_1.x;
  }
  combinedID = get_local_id(0) + 56;
  inoutID = combinedID % 29 + combinedID / 29 * 29;
  if (combinedID < 29) {
    inoutID = inoutID;
    sdataID = combinedID % 29;
    if (sdataID < 7) {
      temp_0 = sdata[2 * sdataID + 1 + combinedID / 29 * sharedStride];
      if ((sdataID + 1) / 2 % 2 != 0) temp_1.x = -temp_0.x;
      else temp_1.x = temp_0.x;
      if (sdataID / 2 % 2 != 0) temp_1.x += temp_0.y;
      else temp_1.x -= temp_0.y;
    }
    if ((sdataID < 14) && (sdataID >= 7)) {
      temp_0 = sdata[28 - 2 * sdataID + combinedID / 29 * sharedStride];
      if ((sdataID + 1) / 2 % 2 != 0) temp_1.x = -temp_0.x;
      else temp_1.x = temp_0.x;
      if (sdataID / 2 % 2 != 0) temp_1.x -= temp_0.y;
      else temp_1.x += temp_0.y;
    }
    if ((sdataID < 21) && (sdataID >= 14)) {
      temp_0 = sdata[2 * sdataID - 28 + combinedID / 29 * sharedStride];
      if ((sdataID + 1) / 2 % 2 != 0) temp_1.x = -temp_0.x;
      else temp_1.x = temp_0.x;
      if (sdataID / 2 % 2 != 0) temp_1.x += temp_0.y;
      else temp_1.x -= temp_0.y;
    }
    if (sdataID >= 21) {
      temp_0 = sdata[57 - 2 * sdataID + combinedID / 29 * sharedStride];
      if ((sdataID + 1) / 2 % 2 != 0) temp_1.x = -temp_0.x;
      else temp_1.x = temp_0.x;
      if (sdataID / 2 % 2 != 0) temp_1.x -= temp_0.y;
      else temp_1.x += temp_0.y;
    }
    temp_1.x *= 1.41421356237309504880f;
    outputs[inoutID] = temp_1.x;
  }
}
