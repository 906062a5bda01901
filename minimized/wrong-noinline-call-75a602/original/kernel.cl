__attribute__((noinline)) void wb4c545de(__global uint3 *out, uint id, uint3 v0, uint3 v1, uint3 v2,
    __global uint *marks, uint i0, uint i1, uint u0, uint u1) {
  if ((int)(get_group_id(0) % 2)) {
    out[3 * id] = v0;
    out[3 * id + 1] = v1;
    out[3 * id + 2] = v2;
    marks[id] += i0 + 3 * i1 + 5 * u0 + 7 * u1;
  } else if ((int)(get_group_id(0) / get_num_groups(0))) {
  } else {
    out[3 * id] = v0;
    out[3 * id + 1] = v1;
    out[3 * id + 2] = v2;
    marks[id] += i0 + 3 * i1 + 5 * u0 + 7 * u1;
  }
}
__kernel void k462(__global const uint3 *in, __global const uint *table, __global uint3 *out,
    __global uint *marks, __global uint3 *pool, uint zero, uint three) {
  uint me = get_local_id(0);
  uint id = get_global_id(0);
  __global uint3 *far = pool + get_group_id(0) * 32;
  uint3 v0 = in[id], v1 = in[id + 1], v2 = in[me];
  uint i0 = me, i1 = table[me % 16];
  uint u0 = three, u1 = table[get_group_id(0)];
  wb4c545de(out, id, v0, v1, v2, marks, i0, i1, u0, u1);
}
