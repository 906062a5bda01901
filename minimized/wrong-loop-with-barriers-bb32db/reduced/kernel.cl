__kernel void k(__global uint *out) {
  __local uint flag;
  uint v;
  while (1) {
    flag = 1;
    barrier(CLK_LOCAL_MEM_FENCE);
    v = flag;
    if (get_local_id(0) == 0) break;
  }
  out[0] = v;
}
