/*!
[config]
name: wrong-group-of-one-8e2e67
clc_version_min: 10

[test]
name: k
kernel_name: k
dimensions: 1
global_size: 2 0 0
local_size: 1 0 0
arg_in: 0 buffer uint[2] 0 0
arg_out: 0 buffer uint[2] 1 1
!*/

__kernel void k(__global uint *out) {
  for (int n = 0; n < get_global_size(0) % 2; n++) barrier(CLK_LOCAL_MEM_FENCE);
  out[get_global_id(0)] += 1;
}
