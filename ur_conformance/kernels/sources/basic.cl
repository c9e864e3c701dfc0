// The kernels that every backend runs. behaviour.py says what each of them does.
#include "portable.h"

#ifndef SECOND_PASS
typedef struct { uchar small; uint medium; ulong large; ushort last; } Record;
#endif

kernel void empty() {}

kernel void three_arguments(global uint *p, uint mul, uint add) {
  size_t i = get_global_id(0);
  p[i] = p[i] * mul + add;
}

kernel void seven_arguments(global uint *p, uint mul, uint add, uint a, uint b, uint c, uint d) {
  size_t i = get_global_id(0);
  p[i] = p[i] * mul + add;
}

kernel void affine(global uint *p, uint mul, uint add) {
  size_t i = get_global_id(0);
  p[i] = p[i] * mul + add;
}

kernel void copy(global uint *destination, global const uint *source) {
  size_t i = get_global_id(0);
  destination[i] = source[i];
}

kernel void delay(global uint *p, uint iterations) {
  size_t i = get_global_id(0);
  // Volatile, so that the compiler cannot fold the loop.
  volatile uint x = p[i];
  for (uint n = 0; n < iterations; ++n) x = x * 1664525u + 1013904223u;
  p[i] = x;
}

kernel void work_items(global uint *out) {
  size_t x = get_global_id(0) - get_global_offset(0);
  size_t y = get_global_id(1) - get_global_offset(1);
  size_t z = get_global_id(2) - get_global_offset(2);
  global uint *record = out + 21 * ((z * get_global_size(1) + y) * get_global_size(0) + x);
#define RECORD(d)                      \
  record[d] = get_global_id(d);        \
  record[3 + d] = get_local_id(d);     \
  record[6 + d] = get_group_id(d);     \
  record[9 + d] = get_global_size(d);  \
  record[12 + d] = get_local_size(d);  \
  record[15 + d] = get_num_groups(d);  \
  record[18 + d] = get_global_offset(d);
  RECORD(0) RECORD(1) RECORD(2)
}

kernel void values(global ulong *out, uchar a, ulong b, ushort c, float d, Record e, uint f) {
  union { float number; uint bits; } real = {d};
  out[0] = a;
  out[1] = b;
  out[2] = c;
  out[3] = real.bits;
  out[4] = e.small;
  out[5] = e.medium;
  out[6] = e.large;
  out[7] = e.last;
  out[8] = f;
}

kernel void local_arguments(global uint *p, LOCAL_ARGUMENT(uint) first, uint mul, LOCAL_ARGUMENT(uint) second) {
  size_t i = get_global_id(0), lane = get_local_id(0), last = get_local_size(0) - 1;
  first[lane] = p[i];
  second[lane] = p[i] * mul;
  barrier(CLK_LOCAL_MEM_FENCE);
  p[i] = first[last - lane] + second[lane == last ? 0 : lane + 1];
}

kernel void static_local(global uint *p) {
  local uint staged[256];
  size_t i = get_global_id(0), lane = get_local_id(0);
  staged[lane] = p[i];
  barrier(CLK_LOCAL_MEM_FENCE);
  p[i] = staged[get_local_size(0) - 1 - lane];
}

kernel __attribute__((reqd_work_group_size(4, 2, 1))) void required_size(global uint *out) {
  out[0] = get_local_size(0);
  out[1] = get_local_size(1);
  out[2] = get_local_size(2);
}
