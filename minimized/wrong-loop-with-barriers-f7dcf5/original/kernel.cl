__kernel void k(__global uint *out, uint zero) {
  __local uint flag;
  uint me = get_local_id(0), v;
  while (1) {
    if (me == 0) flag = 1;
    barrier(CLK_LOCAL_MEM_FENCE);
    if (me == 1) flag = 2;
    barrier(CLK_LOCAL_MEM_FENCE);
    v = flag;
    if (me / get_local_size(0) == 0) break;
  }
  out[get_global_id(0)] = v;
}
