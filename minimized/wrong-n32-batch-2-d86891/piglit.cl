/*!
[config]
name: wrong-n32-batch-2-d86891
clc_version_min: 10

[test]
name: VkFFT_main
kernel_name: VkFFT_main
dimensions: 3
global_size: 1 1 1
local_size: 1 1 1
arg_in: 0 buffer float[1] 0.0
arg_out: 0 buffer float[1] 0.0 tolerance 4 ulp
!*/

__kernel void VkFFT_main(__global float *outputs) {
  __local float sdata[1];
  sdata[0] = 0;
  float temp = sdata[get_local_id(1)];
  barrier(CLK_LOCAL_MEM_FENCE);
  sdata[0] = 1;
  outputs[0] = temp;
}
