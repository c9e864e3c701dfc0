// A variable that lives as long as its program, and that the host reads and writes by name.
#include "portable.h"

#ifndef SECOND_PASS
DEVICE_GLOBAL uint counters[4] = {0, 0, 0, 0};
#endif

kernel void bump_counters(global uint *before, uint add) {
  size_t i = get_global_id(0);
  before[i] = counters[i];
  counters[i] += add;
}
