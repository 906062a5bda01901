__constant uint3 table[2] = {(uint3)(1, 1, 1), (uint3)(1, 2, 1)};
__kernel void k(__global uint *out) {
  out[get_global_id(0)] = table[get_global_id(0)].x;
}
