__kernel void k(__global uint *out) {
  for (int n = 0; n < get_global_size(0) % 2; n++) barrier(CLK_LOCAL_MEM_FENCE);
  out[get_global_id(0)] += 1;
}
