/*!
[config]
name: wrong-noinline-call-8f85a9
clc_version_min: 10

[test]
name: k462
kernel_name: k462
dimensions: 1
global_size: 8 0 0
local_size: 8 0 0
arg_in: 0 buffer uint[1] 1
arg_in: 1 buffer uint[32] 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0
arg_out: 1 buffer uint[32] 1 1 1 0 1 1 1 0 1 1 1 0 1 1 1 0 1 1 1 0 1 1 1 0 1 1 1 0 1 1 1 0
!*/

__attribute__((noinline)) void wb4c545de(__global uint3 *out, uint id, uint3 v0) {
  out[id] = v0;
}
__kernel void k462(__global uint *in, __global uint3 *out) {
  wb4c545de(out, get_global_id(0), in[0]);
}
