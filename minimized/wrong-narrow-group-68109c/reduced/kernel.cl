__kernel void k(__global uint *out, uint zero) {
  for (uint n = 0; n < zero; n++) barrier(CLK_LOCAL_MEM_FENCE);
  out[get_local_id(1)] += 1;
}
