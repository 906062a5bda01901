/*!
[config]
name: wrong-saturated-vector-a22984
clc_version_min: 10

[test]
name: k
kernel_name: k
dimensions: 1
global_size: 1 0 0
local_size: 1 0 0
arg_in: 0 buffer uint[1] 0
arg_out: 0 buffer uint[1] 4294967295
!*/

__kernel void k(__global uint *out) {
  out[0] = mad_sat(1, 1, (uint16)(UINT_MAX)).s8;
}
