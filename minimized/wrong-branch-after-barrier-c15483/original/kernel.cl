__kernel void k(__global uint *out) {
  __local uint a[1];
  if (get_group_id(0) == 0) {
    barrier(CLK_LOCAL_MEM_FENCE);
    event_t copy = async_work_group_copy(a, out + 1, 1, 0);
    wait_group_events(1, &copy);
    if (get_local_id(0) == 0 && out[1] == 0) out[0] = 1;
  }
}
