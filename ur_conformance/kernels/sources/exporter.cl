// A library with no kernel: importer.cl needs it.
uint linked_function(uint x) { return x * 3 + 1; }
