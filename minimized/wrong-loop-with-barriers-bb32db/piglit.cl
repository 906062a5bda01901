/*!
[config]
name: wrong-loop-with-barriers-bb32db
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
  __local uint flag;
  uint v;
  while (1) {
    flag = 1;
    barrier(CLK_LOCAL_MEM_FENCE);
    v = flag;
    if (get_local_id(0) == 0) break;
  }
  out[0] = v;
}
