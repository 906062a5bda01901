__attribute__((always_inline)) void FwdPass0(uint rw, uint me, uint inOffset, uint outOffset,
    __global float2 *bufIn, __global float2 *bufOut, float2 *R0) {
  if (rw) {
    *R0 = bufIn[inOffset + me * 11];
  }
  if (rw) {
    bufOut[outOffset + (1 * me + 0 + 0) * 11] = (*R0);
  }
}
typedef union {
  uint u;
} cb_t;
__kernel __attribute__((reqd_work_group_size(243, 1, 1))) void fft_fwd(__constant cb_t *cb
    __attribute__((max_constant_size(32))), __global const float2 *restrict gbIn, __global float2 *restrict
    gbOut) {
  uint me = get_local_id(0);
  uint batch = get_group_id(0);
  uint iOffset;
  uint oOffset;
  __global float2 *lwbIn;
  __global float2 *lwbOut;
  float2 R0, R1, R2;
  uint rw = (me < 11 * cb[0].u - batch * 243) ? 1 : 0;
  iOffset = (batch * 243 + me) / 11 * 33 + (batch * 243 + me) % 11;
  oOffset = (batch * 243 + me) / 11 * 33 + (batch * 243 + me) % 11;
  lwbIn = gbIn + iOffset;
  lwbOut = gbOut + oOffset;
  FwdPass0(rw, 0, 0, 0, lwbIn, lwbOut, &R0);
}
