// Links only together with exporter.cl.
uint linked_function(uint x);

kernel void call_linked(global uint *p) {
  size_t i = get_global_id(0);
  p[i] = linked_function(p[i]);
}
