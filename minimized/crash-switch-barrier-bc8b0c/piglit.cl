/*!
[config]
name: crash-switch-barrier-bc8b0c
clc_version_min: 10

[test]
name: k
kernel_name: k
dimensions: 1
global_size: 1 0 0
local_size: 1 0 0
arg_in: 0 buffer uint[1] 0
arg_out: 0 buffer uint[1] 2
arg_in: 1 uint 0
!*/

__kernel void k(__global uint *out, uint zero) {
  switch ((zero)) {
    case 0 : barrier(CLK_LOCAL_MEM_FENCE);
    out[0] = 1;
    case 1 : out[0] += 1;
  }
}
