/*!
[config]
name: wrong-n1014-r2c-487cf8
clc_version_min: 10

[test]
name: fft_fwd
kernel_name: fft_fwd
dimensions: 1
global_size: 2 0 0
local_size: 2 0 0
arg_in: 0 buffer float[2] 1.0 2.0
arg_in: 1 buffer float[2] 0.0 0.0
arg_out: 1 buffer float[2] -1.0 -3.0 tolerance 4 ulp
!*/

__kernel void fft_fwd(__global float *gbIn, __global float *gbOut) {
  float f19 = 1 + -1 * gbIn[get_local_id(0)] * 2;
  barrier(CLK_LOCAL_MEM_FENCE);
  gbOut[get_local_id(0)] = f19;
}
