"""The records of a test run and of a benchmark, and the files that hold them."""
