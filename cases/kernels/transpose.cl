/* Transposes a matrix of SIDE rows and 2 * SIDE columns in place.
 *
 * First each of its two squares is transposed where it lies. Seen as 2 * SIDE rows of SIDE
 * elements, the matrix then holds the right rows in the wrong order, and they are moved along
 * the cycles of that permutation, staged through local memory or through a global buffer.
 * Build option: ELEMENT (the type of one element).
 */
#define SIDE 16
#define TILE 8

/* One work-group per pair of mirrored tiles. Group axis 2 is the square. */
void swap_tiles(__global ELEMENT *data, __local ELEMENT *upper, __local ELEMENT *lower) {
  uint x = get_local_id(0), y = get_local_id(1);
  uint column = get_group_id(0) * TILE, row = get_group_id(1) * TILE;
  __global ELEMENT *square = data + get_group_id(2) * SIDE;
  uint here = (row + y) * 2 * SIDE + column + x, mirror = (column + y) * 2 * SIDE + row + x;
  if (column >= row) {
    upper[y * TILE + x] = square[here];
    lower[y * TILE + x] = square[mirror];
  }
  barrier(CLK_LOCAL_MEM_FENCE | CLK_GLOBAL_MEM_FENCE);
  if (column >= row) square[here] = lower[x * TILE + y];
  if (column > row) square[mirror] = upper[x * TILE + y];
  barrier(CLK_LOCAL_MEM_FENCE);
}

/* The row that belongs at `row`. */
uint source_of(uint row) { return row % SIDE * 2 + row / SIDE; }

/* One work-group per row. The group of a cycle's lowest row moves the whole cycle. */
bool leads_cycle(uint start) {
  uint row = source_of(start);
  while (row > start) row = source_of(row);
  return row == start;
}

/* Moves every row of the cycle but the first, which has been staged, and returns the place left for it. */
uint shift_rows(__global ELEMENT *data, uint start) {
  uint row = start;
  for (; source_of(row) != start; row = source_of(row))
    data[row * SIDE + get_local_id(0)] = data[source_of(row) * SIDE + get_local_id(0)];
  return row;
}

/* A row is staged by one work-item and collected by its mirror, so the barriers matter. */
void cycle_through_local(__global ELEMENT *data, __local ELEMENT *stage) {
  uint start = get_group_id(0), me = get_local_id(0), mirror = SIDE - 1 - me;
  bool leads = leads_cycle(start);
  if (leads) stage[mirror] = data[start * SIDE + mirror];
  barrier(CLK_LOCAL_MEM_FENCE | CLK_GLOBAL_MEM_FENCE);
  if (leads) data[shift_rows(data, start) * SIDE + me] = stage[me];
  barrier(CLK_LOCAL_MEM_FENCE);
}

void cycle_through_global(__global ELEMENT *data, __global ELEMENT *scratch) {
  uint start = get_group_id(0), me = get_local_id(0), mirror = SIDE - 1 - me;
  bool leads = leads_cycle(start);
  if (leads) scratch[start * SIDE + mirror] = data[start * SIDE + mirror];
  barrier(CLK_GLOBAL_MEM_FENCE);
  if (leads) data[shift_rows(data, start) * SIDE + me] = scratch[start * SIDE + me];
  barrier(CLK_GLOBAL_MEM_FENCE);
}

__kernel void squares(__global ELEMENT *data) {
  __local ELEMENT upper[TILE * TILE], lower[TILE * TILE];
  swap_tiles(data, upper, lower);
}

__kernel void squares_planar(__global ELEMENT *re, __global ELEMENT *im) {
  __local ELEMENT upper[TILE * TILE], lower[TILE * TILE];
  swap_tiles(re, upper, lower);
  swap_tiles(im, upper, lower);
}

__kernel void rows_local(__global ELEMENT *data) {
  __local ELEMENT stage[SIDE];
  cycle_through_local(data, stage);
}

__kernel void rows_local_planar(__global ELEMENT *re, __global ELEMENT *im) {
  __local ELEMENT stage[SIDE];
  cycle_through_local(re, stage);
  cycle_through_local(im, stage);
}

__kernel void rows_global(__global ELEMENT *data, __global ELEMENT *scratch) {
  cycle_through_global(data, scratch);
}

__kernel void rows_global_planar(__global ELEMENT *re, __global ELEMENT *im, __global ELEMENT *scratch) {
  cycle_through_global(re, scratch);
  cycle_through_global(im, scratch);
}
