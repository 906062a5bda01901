/*!
[config]
name: wrong-constant-3-vectors-2ff91e
clc_version_min: 10

[test]
name: k
kernel_name: k
dimensions: 1
global_size: 2 0 0
local_size: 2 0 0
arg_in: 0 buffer uint[2] 0 0
arg_out: 0 buffer uint[2] 1 1
!*/

__constant uint3 table[2] = {(uint3)(1, 1, 1), (uint3)(1, 2, 1)};
__kernel void k(__global uint *out) {
  out[get_global_id(0)] = table[get_global_id(0)].x;
}
