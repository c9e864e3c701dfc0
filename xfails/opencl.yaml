- id: kernel-info-size-checked-first
  reason: >-
    urKernelGetInfo compares the buffer's size with the driver's before it looks at the driver's result, so the value
    call of an unsupported query gives INVALID_SIZE.
  source: source/adapters/opencl/kernel.cpp
  when: {runtime: ">=2025.3"}
  expect: {outcome: fail, rule: kernel.support.refuses, observed: INVALID_SIZE}
  tests:
    - test: suites/kernel/test_support.py::test_support_is_as_claimed
      cases: [value-SPILL_MEM_SIZE, value-NUM_REGS]
