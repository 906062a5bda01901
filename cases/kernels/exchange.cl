/* The exchange between two passes of an FFT, with the arithmetic left out.
 *
 * A work-group of 64 holds 64 / ITEMS transforms. Each work-item scatters its four values at
 * stride 4 and gathers four at stride ITEMS, real parts first and then imaginary parts.
 * Build options: REAL and COMPLEX (the types), ITEMS (work-items per transform), and OFFSET
 * (unused elements at the start of local memory).
 */
void exchange_part(uint active, uint me, __local REAL *slots, REAL *a, REAL *b, REAL *c, REAL *d) {
  if (active) {
    slots[4 * me + 0] = *a;
    slots[4 * me + 1] = *b;
    slots[4 * me + 2] = *c;
    slots[4 * me + 3] = *d;
  }
  barrier(CLK_LOCAL_MEM_FENCE);
  if (active) {
    *a = slots[me + 0 * ITEMS];
    *b = slots[me + 1 * ITEMS];
    *c = slots[me + 2 * ITEMS];
    *d = slots[me + 3 * ITEMS];
  }
  barrier(CLK_LOCAL_MEM_FENCE);
}

__kernel __attribute__((reqd_work_group_size(64, 1, 1)))
void exchange(__global const COMPLEX *in, __global COMPLEX *out, uint transforms) {
  __local REAL lds[256 + OFFSET];
  uint me = get_local_id(0) % ITEMS;
  uint transform = get_global_id(0) / ITEMS;
  uint active = transform < transforms;
  uint start = transform * 4 * ITEMS + me;
  __local REAL *slots = lds + OFFSET + get_local_id(0) / ITEMS * 4 * ITEMS;
  REAL re0 = 0, re1 = 0, re2 = 0, re3 = 0, im0 = 0, im1 = 0, im2 = 0, im3 = 0;

  if (active) {
    re0 = in[start + 0 * ITEMS].x;
    re1 = in[start + 1 * ITEMS].x;
    re2 = in[start + 2 * ITEMS].x;
    re3 = in[start + 3 * ITEMS].x;
    im0 = in[start + 0 * ITEMS].y;
    im1 = in[start + 1 * ITEMS].y;
    im2 = in[start + 2 * ITEMS].y;
    im3 = in[start + 3 * ITEMS].y;
  }
  exchange_part(active, me, slots, &re0, &re1, &re2, &re3);
  exchange_part(active, me, slots, &im0, &im1, &im2, &im3);
  if (active) {
    out[start + 0 * ITEMS] = (COMPLEX)(re0, im0);
    out[start + 1 * ITEMS] = (COMPLEX)(re1, im1);
    out[start + 2 * ITEMS] = (COMPLEX)(re2, im2);
    out[start + 3 * ITEMS] = (COMPLEX)(re3, im3);
  }
}
