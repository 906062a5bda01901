enum { N = 2, SIGN = -1, IN_STRIDE = 1, IN_DISTANCE = 2, OUT_STRIDE = 2, OUT_DISTANCE = 4 };
__kernel void dft(__global const float2 *in, __global float2 *out, float scale) {
  __local float2 line[N];
  uint k = get_local_id(0), item = get_group_id(0);
  line[k] = in[item * IN_DISTANCE + k * IN_STRIDE];
  if (OUT_STRIDE == 1) barrier(CLK_LOCAL_MEM_FENCE);
  float2 sum = 0;
  for (uint j = 0; j < N; j++) {
    float halves = SIGN * 2.0f * (j * k % N) / N, c = cospi(halves), s = sinpi(halves);
    sum += (float2)(line[j].x * c - line[j].y * s, line[j].x * s + line[j].y * c);
  }
  out[item * OUT_DISTANCE + k * OUT_STRIDE] = sum * scale;
}
