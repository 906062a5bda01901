/*!
[config]
name: api-error-n28-persona-intel-hd-4400-bfff9f
clc_version_min: 10

[test]
name: fft_fwd
kernel_name: fft_fwd
dimensions: 1
global_size: 1 0 0
local_size: 1 0 0
arg_in: 0 buffer uint[32] 1 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0
arg_in: 1 buffer float[56] nan nan nan nan nan nan nan nan nan nan nan nan nan nan nan nan nan nan nan nan nan nan nan nan nan nan nan nan nan nan nan nan nan nan nan nan nan nan nan nan nan nan nan nan nan nan nan nan nan nan nan nan nan nan nan nan
arg_out: 1 buffer float[56] 2.0 nan nan nan nan nan nan nan nan nan nan nan nan nan nan nan nan nan nan nan nan nan nan nan nan nan nan nan nan nan nan nan nan nan nan nan nan nan nan nan nan nan nan nan nan nan nan nan nan nan nan nan nan nan nan nan tolerance 4 ulp
!*/

__constant float twiddles[27] = {(1), (1), (1), (1), (1), (1), (1), (1), (1), (1), (-1), (-1), (-1),
    (1), (1), (1), (1), (1), (1), (1), (1), (-1), (-1), (-1), (-1), (-1), (-1),};
__kernel void fft_fwd(__constant uint *cb, __global float *gbOut) {
  uint me_3 = get_local_id(0) % 2;
  float W = twiddles[1 + 7 * me_3 % 7];
  float R12 = twiddles[me_3];
  if (cb[0] ? 1 : 0) {
    R12 = W + W;
  }
  gbOut[0] = R12;
}
