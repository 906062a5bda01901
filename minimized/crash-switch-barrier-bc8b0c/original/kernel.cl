__kernel void k(__global uint *out, uint zero) {
  switch ((zero)) {
    case 0 : barrier(CLK_LOCAL_MEM_FENCE);
    out[0] = 1;
    case 1 : out[0] += 1;
  }
}
