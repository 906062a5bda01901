/*!
[config]
name: wrong-shuffle-mask-d88e03
clc_version_min: 10

[test]
name: k
kernel_name: k
dimensions: 1
global_size: 1 0 0
local_size: 1 0 0
arg_in: 0 buffer uint[1] 0
arg_out: 0 buffer uint[1] 1
!*/

__kernel void k(__global uint *out) {
  out[0] = shuffle((uint4)(1), (uint4)(0, 0, 0, 4)).s3;
}
