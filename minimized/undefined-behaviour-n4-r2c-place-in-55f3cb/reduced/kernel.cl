__attribute__((always_inline)) void FwdPass0(uint rw, uint me, uint inOffset, __global float *bufIn,
    float2 *R0) {
  if (rw) {
    (*R0).x = bufIn[inOffset + (0 + me * 1 + 0 + 0) * 1];
  }
  barrier(CLK_LOCAL_MEM_FENCE);
  barrier(CLK_LOCAL_MEM_FENCE);
  barrier(CLK_LOCAL_MEM_FENCE);
  barrier(CLK_LOCAL_MEM_FENCE);
}
__attribute__((always_inline)) void FwdPass1(uint rw, uint me, uint outOffset, __global float2 *bufOut) {
  barrier(CLK_LOCAL_MEM_FENCE);
  if (rw && !me) {
    bufOut[outOffset].y = 0;
  }
  barrier(CLK_LOCAL_MEM_FENCE);
  barrier(CLK_LOCAL_MEM_FENCE);
  barrier(CLK_LOCAL_MEM_FENCE);
}
typedef union {
  uint u;
} cb_t;
__kernel __attribute__((reqd_work_group_size(64, 1, 1))) void fft_fwd(__constant cb_t *cb
    __attribute__((max_constant_size(32))), __global float2 *restrict gb) {
  uint me = get_local_id(0);
  uint batch = get_group_id(0);
  uint iOffset;
  uint oOffset;
  __global float *lwbIn;
  __global float2 *lwbOut;
  float2 R0, R1;
  uint this = cb[0].u - batch * 64;
  uint rw = (me < (this + 1) / 2 * 2) ? (this - 2 * (me / 2)) : 0;
  iOffset = (batch * 64 + 2 * (me / 2)) * 6;
  oOffset = (batch * 64 + 2 * (me / 2)) * 3;
  lwbIn = (__global float *) gb + iOffset;
  lwbOut = gb + oOffset;
  FwdPass0(rw, me % 2, 0, lwbIn, &R0);
  FwdPass1(rw, me % 2, 0, lwbOut);
}
