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
