__kernel __attribute__((reqd_work_group_size(8, 1, 1))) void VkFFT_main(__global float2 *BluesteinConvolutionKernel) {
  float2 temp_0;
  unsigned int inoutID = 0;
  float temp_real0 = 0;
  temp_real0 = BluesteinConvolutionKernel[inoutID].x * temp_0.x + BluesteinConvolutionKernel[inoutID].y
      * temp_0.y;
}
