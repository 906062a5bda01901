/*!
[config]
name: wrong-branch-after-barrier-c15483
clc_version_min: 10

[test]
name: k
kernel_name: k
dimensions: 1
global_size: 2 0 0
local_size: 2 0 0
arg_in: 0 buffer uint[1] 0
arg_out: 0 buffer uint[1] 1
!*/

__kernel void k(__global uint *out) {
  __local uint a[1];
  if (get_group_id(0) == 0) {
    barrier(CLK_LOCAL_MEM_FENCE);
    event_t copy = async_work_group_copy(a, out, 1, 0);
    wait_group_events(1, &copy);
    if (get_local_id(0) && out[0] == 0) out[0] = 1;
  }
}
