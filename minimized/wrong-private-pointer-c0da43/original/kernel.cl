__kernel void k459(__global uint *out) {
  uint me = get_local_id(0), p[4] = {1, 1, me, 1};
  out[get_global_id(0)] = *((me && get_group_id(0) == 0) ? p + me % 4 : &me);
}
