__kernel void k459(__global const uint *in, __global const uint *table, __global uint *out, __global
    uint *marks, __global uint *pool, uint zero, uint three) {
  __local uint a[64];
  __local uint b[64];
  uint me = get_local_id(0);
  uint id = get_global_id(0);
  __global uint *far = pool + get_group_id(0) * 64;
  uint v0 = in[id], v1 = in[id + 1], v2 = in[me];
  uint i0 = me, i1 = table[me % 16];
  uint u0 = three, u1 = table[get_group_id(0)];
  uint p[4] = {v0, v1, v2, v0};
  a[me] = v0;
  a[me + 32] = v1;
  b[me] = v1;
  b[me + 32] = v2;
  barrier(CLK_LOCAL_MEM_FENCE);
  b[63 - me] = hadd(((uint)((uint)((clz(i1) % 6u) & 63))), v1);
  barrier(CLK_LOCAL_MEM_FENCE);
  v1 += (me >= 15 ? a : b)[(me + three) % 32];
  {
    uint *at1 = (i0 > 2u && (uint) get_group_id(0) % 2 == 0) ? p + me % 4 : &v2;
    *at1 += (v0 ^ ((uint)((uint)(sub_sat(u1, (uint)(uchar)(uint) get_group_id(0)) & 63))));
    v1 = *at1;
  }
  out[3 * id] = v0;
  out[3 * id + 1] = v1;
  out[3 * id + 2] = v2;
  marks[id] += i0 + 3 * i1 + 5 * u0 + 7 * u1;
}
