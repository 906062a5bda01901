__attribute__((noinline)) void wb4c545de(__global uint3 *out, uint id, uint3 v0) {
  out[id] = v0;
}
__kernel void k462(__global uint *in, __global uint3 *out) {
  wb4c545de(out, get_global_id(0), in[0]);
}
