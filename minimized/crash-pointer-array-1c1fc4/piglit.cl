/*!
[config]
name: crash-pointer-array-1c1fc4
clc_version_min: 10

[test]
name: k
kernel_name: k
dimensions: 2
global_size: 3 5 0
local_size: 3 5 0
arg_in: 0 buffer uint[15] 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0
arg_out: 0 buffer uint[15] 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1
arg_in: 1 uint 3
!*/

__kernel void k(__global uint *out, uint three) {
  uint me = get_local_id(0) + 3 * get_local_id(1);
  uint cells[3] = {0, three, 0}, *to[2] = {cells, &me};
  to[clz(me) % 2] = cells;
  *to[0] ^= 1;
  out[me] = 1;
}
