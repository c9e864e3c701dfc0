- id: num-regs-is-argument-count
  reason: NUM_REGS shares a branch with NUM_ARGS.
  source: source/adapters/level_zero/v2/kernel.cpp
  when: {runtime: ">=2025.2", device: GPU}
  expect: {outcome: fail, rule: kernel.regs.independent-of-arguments}
  tests:
    - suites/kernel/test_registers.py::test_unused_arguments_do_not_change_the_count

- id: example-of-a-flaky-entry
  kind: flaky
  reason: Shows the keys of an item.
  tests:
    - test: suites/example.py::test_example
      cases: [one, two]
      expect: {outcome: crash, observed: SIGSEGV}
      when: {simulated: false, driver: "1.3"}

- id: example-of-a-test-not-to-run
  kind: do-not-run
  reason: Needs no signature.
  tests:
    - suites/example.py::test_example[three]
