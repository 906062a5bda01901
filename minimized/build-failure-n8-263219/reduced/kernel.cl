void FwdPass1(__global float2 *bufOut) {
  __global float4 *buff4g = bufOut;
}
__kernel void fft_fwd() {
}
