/*!
[config]
name: build-failure-n8-263219
clc_version_min: 10
!*/

void FwdPass1(__global float2 *bufOut) {
  __global float4 *buff4g = bufOut;
}
__kernel void fft_fwd() {
}
