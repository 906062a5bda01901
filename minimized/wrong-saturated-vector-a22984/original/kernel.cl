__kernel void k(__global uint *out, uint one) {
  out[0] = mad_sat((uint16)(one), (uint16)(one), (uint16)(UINT_MAX)).s8;
}
