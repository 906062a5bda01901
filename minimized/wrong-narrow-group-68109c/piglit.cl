/*!
[config]
name: wrong-narrow-group-68109c
clc_version_min: 10

[test]
name: k
kernel_name: k
dimensions: 2
global_size: 1 3 0
local_size: 1 3 0
arg_in: 0 buffer uint[4] 0 0 0 0
arg_out: 0 buffer uint[4] 1 1 1 0
arg_in: 1 uint 0
!*/

__kernel void k(__global uint *out, uint zero) {
  for (uint n = 0; n < zero; n++) barrier(CLK_LOCAL_MEM_FENCE);
  out[get_local_id(1)] += 1;
}
