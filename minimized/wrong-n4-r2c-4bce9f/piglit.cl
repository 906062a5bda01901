/*!
[config]
name: wrong-n4-r2c-4bce9f
clc_version_min: 10

[test]
name: fft_fwd
kernel_name: fft_fwd
dimensions: 1
global_size: 2 0 0
local_size: 2 0 0
arg_in: 0 buffer float[2] 0.0 0.0
arg_out: 0 buffer float[2] 1.0 1.0 tolerance 4 ulp
!*/

__kernel void fft_fwd(__global float *gbOut) {
  uint me = get_local_id(0);
  __local float lds[4];
  lds[me + 1] = 1;
  barrier(CLK_LOCAL_MEM_FENCE);
  float R0 = lds[me + 1];
  barrier(CLK_LOCAL_MEM_FENCE);
  lds[me] = 0;
  barrier(CLK_LOCAL_MEM_FENCE);
  gbOut[me] = R0;
}
