__kernel void k(__global uint *out) {
  out[0] = shuffle((uint4)(1), (uint4)(0, 0, 0, 4)).s3;
}
