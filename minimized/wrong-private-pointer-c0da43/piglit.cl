/*!
[config]
name: wrong-private-pointer-c0da43
clc_version_min: 10

[test]
name: k459
kernel_name: k459
dimensions: 1
global_size: 8 0 0
local_size: 8 0 0
arg_in: 0 buffer uint[8] 0 0 0 0 0 0 0 0
arg_out: 0 buffer uint[8] 0 1 2 1 1 1 6 1
!*/

__kernel void k459(__global uint *out) {
  uint me = get_local_id(0), p[4] = {1, 1, me, 1};
  out[get_global_id(0)] = *((me && get_group_id(0) == 0) ? p + me % 4 : &me);
}
