- id: kernel-info-default-invalid-value
  reason: urKernelGetInfo has no branch for NUM_REGS, NUM_ARGS, CONTEXT or PROGRAM, and its default is INVALID_VALUE.
  source: source/adapters/native_cpu/kernel.cpp
  expect: {outcome: fail, rule: kernel.support.refuses, observed: INVALID_VALUE}
  tests:
    - test: suites/kernel/test_support.py::test_support_is_as_claimed
      cases: [size-NUM_REGS, value-NUM_REGS]
