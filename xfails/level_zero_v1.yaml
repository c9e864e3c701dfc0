- id: num-regs-is-argument-count
  reason: NUM_REGS shares a branch with NUM_ARGS, so an autotuner gets the number of arguments as the register count.
  source: source/adapters/level_zero/kernel.cpp
  expect: {outcome: fail, rule: kernel.regs.matches-driver, observed: "2"}
  tests:
    - test: suites/kernel/test_registers.py::test_count_is_the_drivers
      cases: [light, heavy]
    - test: suites/kernel/test_registers.py::test_unused_arguments_do_not_change_the_count
      expect: {outcome: fail, rule: kernel.regs.independent-of-arguments, observed: "[7, 3]"}

- id: spill-in-callers-order
  reason: >-
    SPILL_MEM_SIZE follows the order in which the caller listed the devices of the context or of the binaries, not
    that of urDeviceGet, so each value can be put down to the wrong device.
  source: source/adapters/level_zero/kernel.cpp
  when: {simulated: true}
  expect: {outcome: fail, rule: kernel.spill.device-order}
  tests:
    - suites/kernel/test_spill_order.py::test_values_are_in_discovery_order[reversed]
    - suites/kernel/test_spill_order.py::test_values_of_binaries_are_in_discovery_order

- id: spill-empty-for-borrowed-kernel
  reason: >-
    SPILL_MEM_SIZE walks the list of driver kernels that the adapter must destroy. A native kernel that it does not
    own is not in that list, so the answer has no values.
  source: source/adapters/level_zero/kernel.cpp
  expect: {outcome: fail, rule: kernel.spill.matches-driver, observed: "[]"}
  tests:
    - suites/kernel/test_spill.py::test_spill_of_a_native_kernel[borrowed]
