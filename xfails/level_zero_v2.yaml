- id: num-regs-is-argument-count
  reason: NUM_REGS shares a branch with NUM_ARGS, so an autotuner gets the number of arguments as the register count.
  source: source/adapters/level_zero/v2/kernel.cpp
  expect: {outcome: fail, rule: kernel.regs.matches-driver, observed: "2"}
  tests:
    - test: suites/kernel/test_registers.py::test_count_is_the_drivers
      cases: [light, heavy]
    - test: suites/kernel/test_registers.py::test_unused_arguments_do_not_change_the_count
      expect: {outcome: fail, rule: kernel.regs.independent-of-arguments, observed: "[7, 3]"}

- id: spill-fails-for-subset-build
  reason: >-
    SPILL_MEM_SIZE asks every device of the program, also those that it was not built for, and fails on the first
    of them.
  source: source/adapters/level_zero/v2/kernel.cpp
  when: {simulated: true}
  expect:
    outcome: fail
    rule: kernel.spill.matches-driver
    observed: urKernelGetInfo(SPILL_MEM_SIZE) returned INVALID_DEVICE
  tests:
    - test: suites/kernel/test_spill_devices.py::test_one_value_per_device
      cases: [built_for_subset, linked_for_subset]

- id: sub-device-kernel-not-found
  reason: >-
    A kernel built for a sub-device is stored under that sub-device, but looked up under its root device, where
    there is none.
  source: source/adapters/level_zero/v2/kernel.cpp
  when: {simulated: true}
  expect:
    outcome: fail
    rule: kernel.spill.matches-driver
    observed: urKernelGetInfo(SPILL_MEM_SIZE) returned INVALID_DEVICE
  tests:
    - test: suites/kernel/test_spill_devices.py::test_one_value_per_sub_device
      cases: [built_in_context, built_for_each, built_one_by_one, compiled_and_linked, from_binaries]

- id: spill-hides-driver-error
  reason: The result of zeKernelGetProperties is dropped, so a driver error reads as SUCCESS with no spill.
  source: source/adapters/level_zero/v2/kernel.cpp
  when: {simulated: true}
  expect: {outcome: fail, rule: kernel.spill.driver-error, observed: SUCCESS}
  tests:
    - test: suites/kernel/test_spill_devices.py::test_driver_error_surfaces
      cases: [every-device, later-devices]

- id: spill-in-address-order
  reason: >-
    A context sorts its devices by the addresses of their handles, and SPILL_MEM_SIZE follows that order. It equals
    that of urDeviceGet only while the heap happens to hand out rising addresses.
  source: source/adapters/level_zero/v2/context.cpp
  when: {runtime: ">=2025.3", simulated: true}
  expect: {outcome: fail, rule: kernel.spill.device-order}
  tests:
    - test: suites/kernel/test_spill_order.py::test_values_are_in_discovery_order
      cases: [same, reversed]

- id: spill-in-callers-order
  reason: >-
    SPILL_MEM_SIZE follows the order in which the caller listed the devices of the binaries, and in 2025.2 of the
    context, not that of urDeviceGet.
  source: source/adapters/level_zero/v2/kernel.cpp
  when: {simulated: true}
  expect: {outcome: fail, rule: kernel.spill.device-order}
  tests:
    - suites/kernel/test_spill_order.py::test_values_of_binaries_are_in_discovery_order
    - test: suites/kernel/test_spill_order.py::test_values_are_in_discovery_order[reversed]
      when: {runtime: "<2025.3"}
