__kernel void k(__global uint *out) {
  out[0] = mad_sat(1, 1, (uint16)(UINT_MAX)).s8;
}
