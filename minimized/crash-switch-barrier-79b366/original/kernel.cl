__kernel void k(__global uint *out, uint zero) {
  uint me = get_local_id(0), v = out[me];
  switch (zero % 3) {
    case 0: barrier(CLK_LOCAL_MEM_FENCE); if (me > 1) { if (out[4] == 0) v ^= me; out[me] += v; }
    case 1: out[me] += 1; break;
  }
  out[me] += v;
}
