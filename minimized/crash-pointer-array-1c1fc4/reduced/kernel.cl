__kernel void k(__global uint *out, uint three) {
  uint me = get_local_id(0) + 3 * get_local_id(1);
  uint cells[3] = {0, three, 0}, *to[2] = {cells, &me};
  to[clz(me) % 2] = cells;
  *to[0] ^= 1;
  out[me] = 1;
}
