"""A virtual AMD GPU, which emulates Linux's KFD and libdrm beneath AMD's real HIP and ROCr."""
