- id: loader-config-info-wants-exact-size
  severity: minor
  reason: >-
    urLoaderConfigGetInfo compares the buffer's size with the answer's for equality, so a larger buffer gives
    INVALID_SIZE.
  source: https://github.com/oneapi-src/unified-runtime/blob/578c2a84af3c/source/loader/ur_lib.cpp#L159
  expect: {outcome: fail, rule: info.calls.agree, observed: "larger buffer: INVALID_SIZE", call: urLoaderConfigGetInfo}
  tests:
    - test: suites/info/test_buffers.py::test_every_way_of_asking_agrees
      cases: [LOADER_CONFIG_INFO_AVAILABLE_LAYERS, LOADER_CONFIG_INFO_REFERENCE_COUNT]

- id: layer-names-match-by-substring
  severity: minor
  reason: urLoaderConfigEnableLayer searches for the name inside the joined list of layers, so any part of a
    name is accepted, and then enables nothing.
  source: https://github.com/oneapi-src/unified-runtime/blob/578c2a84af3c/source/loader/ur_lib.cpp#L197
  expect: {outcome: fail, rule: lifetime.loader.only-listed-layers, observed: SUCCESS, call: urLoaderConfigEnableLayer}
  tests:
    - test: suites/lifetime/test_loader.py::test_other_names_are_not_layers
      cases: [UR_LAYER_PARAMETER, VALIDATION, empty]

- id: get-selected-fails-with-count-and-array
  severity: wrong-code
  reason: Given both an array and a count to fill, urDeviceGetSelected fills them and returns ADAPTER_SPECIFIC.
  source: https://github.com/oneapi-src/unified-runtime/blob/578c2a84af3c/source/loader/ur_lib.cpp#L900
  when: {unless: &rusticl {platform: rusticl, driver: "22.3."}}
  expect: {outcome: fail, rule: lifetime.selector.counts, observed: urDeviceGetSelected returned ADAPTER_SPECIFIC}
  tests:
    - suites/lifetime/test_selectors.py::test_count_is_given_beside_the_devices

- id: rusticl-cannot-be-asked-for-sub-devices
  when: *rusticl
  expect: {outcome: crash}
  tests:
    - suites/lifetime/test_selectors.py::test_count_is_given_beside_the_devices
    - suites/lifetime/test_selector_grammar.py::test_backend_in_capitals
    - test: suites/lifetime/test_selector_grammar.py::test_selector
      cases: [repeated-device, only-a-discard, all-discarded, capital-type]
    - test: suites/lifetime/test_selector_grammar.py::test_selector
      cases: [two-backends, another-backend-and-a-discard]
      when: {runtime: ">=2025.3"}
    - test: suites/lifetime/test_selector_grammar.py::test_selector_outside_the_grammar
      cases: [backend, type, star-then-number, four-levels, negative]
    - test: suites/lifetime/test_selector_grammar.py::test_selector_outside_the_grammar
      cases: [empty-device, two-colons]
      when: {runtime: ">=2025.3"}
    - test: suites/lifetime/test_selector_grammar.py::test_malformed_selector
      cases: [no-colon, no-device, only-a-type, discard-without-colon]
    - test: suites/lifetime/test_selector_grammar.py::test_malformed_selector[no-backend]
      when: {runtime: ">=2025.3"}

- id: get-selected-leaves-count-unwritten
  severity: wrong-answer
  reason: When no term names the platform's backend, urDeviceGetSelected returns SUCCESS before it writes the
    count.
  source: https://github.com/oneapi-src/unified-runtime/blob/578c2a84af3c/source/loader/ur_lib.cpp#L594
  when: {runtime: ">=2025.3"}
  expect: {outcome: fail, rule: lifetime.selector.counts, observed: a5 a5 a5 a5, call: urDeviceGetSelected}
  tests:
    - suites/lifetime/test_selectors.py::test_count_is_zero_when_only_another_backend_is_selected

- id: get-selected-refuses-other-backends
  severity: wrong-code
  reason: urDeviceGetSelected treats a term for any backend but the platform's own as malformed.
  source: https://github.com/oneapi-src/unified-runtime/blob/5fc028be6581/source/loader/ur_lib.cpp#L496
  when: {runtime: "<2025.3"}
  expect: {outcome: fail, rule: lifetime.selector.counts, observed: urDeviceGetSelected returned INVALID_VALUE}
  tests:
    - suites/lifetime/test_selectors.py::test_count_is_zero_when_only_another_backend_is_selected
    - test: suites/lifetime/test_selector_grammar.py::test_selector
      cases: [two-backends, only-another-backends-discard, another-backend-and-a-discard]
      expect: {outcome: fail, rule: lifetime.selector.selects, observed: urDeviceGetSelected returned INVALID_VALUE}

- id: get-selected-refuses-vpu
  severity: minor
  reason: urDeviceGetSelected checks the device type against a list of its own, which lacks VPU.
  source: https://github.com/oneapi-src/unified-runtime/blob/578c2a84af3c/source/loader/ur_lib.cpp#L292
  expect: {outcome: fail, rule: validation.passes-valid, observed: INVALID_ENUMERATION, call: urDeviceGetSelected}
  tests:
    - suites/validation/test_conditions.py::test_control_is_passed_on[urDeviceGetSelected]

- id: loader-config-info-accepts-size-without-buffer
  severity: minor
  reason: The loader's own functions bypass the validation layer, and urLoaderConfigGetInfo does not check for
    a size that comes with no buffer.
  source: https://github.com/oneapi-src/unified-runtime/blob/578c2a84af3c/source/loader/ur_lib.cpp#L146
  expect: {outcome: fail, rule: validation.refuses-invalid, observed: passed on, call: urLoaderConfigGetInfo}
  tests:
    - suites/validation/test_conditions.py::test_invalid_call_is_refused[urLoaderConfigGetInfo:propSize!=0&&pPropValue==NULL]

- id: partial-discard-unloads-the-backend
  severity: wrong-answer
  reason: >-
    When the loader chooses adapters, a device number or a pattern with a dot matches every device, in a discarding
    term too. So `!level_zero:1` keeps the adapter from being loaded, and all the backend's other devices are lost.
  source: https://github.com/oneapi-src/unified-runtime/blob/578c2a84af3c/source/loader/ur_adapter_registry.hpp#L72
  expect: {outcome: fail, rule: lifetime.selector.loads-selected, observed: not loaded, call: urLoaderInit}
  tests:
    - test: suites/lifetime/test_selector_at_start.py::test_adapter_of_a_selected_device_is_loaded
      cases: [another-device-discarded, parts-discarded]

- id: capital-device-type-loads-no-adapter
  severity: wrong-answer
  reason: >-
    The grammar takes a device type in any letter case, and so does urDeviceGetSelected. When the loader chooses
    adapters it knows only lower case, so `level_zero:GPU` loads none.
  source: https://github.com/oneapi-src/unified-runtime/blob/578c2a84af3c/source/loader/ur_adapter_registry.hpp#L75
  expect: {outcome: fail, rule: lifetime.selector.loads-selected, observed: not loaded, call: urLoaderInit}
  tests:
    - suites/lifetime/test_selector_at_start.py::test_adapter_of_a_selected_device_is_loaded[capital-type]

- id: get-selected-refuses-a-repeated-backend
  severity: wrong-code
  reason: urDeviceGetSelected reads the terms into a map that takes each backend once, so `cuda:0;cuda:1` is an error.
  source: https://github.com/oneapi-src/unified-runtime/blob/578c2a84af3c/source/loader/ur_lib.cpp#L356
  when: {runtime: ">=2025.3"}
  expect: {outcome: fail, rule: lifetime.selector.selects, observed: urDeviceGetSelected returned INVALID_VALUE}
  tests:
    - test: suites/lifetime/test_selector_grammar.py::test_selector
      cases: [repeated-backend, repeated-discard]

- id: get-selected-forgets-other-backends-terms
  severity: wrong-answer
  reason: >-
    urDeviceGetSelected drops the terms for other backends before it decides whether the selector only discards. So on
    an OpenCL platform `!cuda:*` selects nothing, and `cuda:*;!opencl:9` selects everything.
  source: https://github.com/oneapi-src/unified-runtime/blob/578c2a84af3c/source/loader/ur_lib.cpp#L499
  when: {runtime: ">=2025.3"}
  expect: {outcome: fail, rule: lifetime.selector.selects, call: urDeviceGetSelected}
  tests:
    - suites/lifetime/test_selector_grammar.py::test_selector[only-another-backends-discard]
    - test: suites/lifetime/test_selector_grammar.py::test_selector[another-backend-and-a-discard]
      when: {unless: *rusticl}

- id: get-selected-lets-an-exception-out
  severity: crash
  reason: >-
    urDeviceGetSelected does not catch what the parser throws for a malformed selector, or for one that names a backend
    twice, so the process aborts.
  source: https://github.com/oneapi-src/unified-runtime/blob/5fc028be6581/source/loader/ur_lib.cpp#L326
  when: {runtime: "<2025.3"}
  expect: {outcome: crash, call: urDeviceGetSelected}
  tests:
    - test: suites/lifetime/test_selector_grammar.py::test_selector
      cases: [repeated-backend, repeated-discard]
    - suites/lifetime/test_selector_grammar.py::test_malformed_selector[no-backend]
    - test: suites/lifetime/test_selector_grammar.py::test_selector_outside_the_grammar
      cases: [empty-device, two-colons]

- id: first-adapter-get-races
  kind: flaky
  when: {runtime: "<2025.3", simulated: false, virtual: false}
  expect: {outcome: fail, rule: threads.same-answer, observed: "others, or none"}
  tests:
    - suites/threads/test_thread_safe.py::test_threads_race_to_initialise_the_loader

- id: buffer-is-deleted-as-its-base
  source: https://github.com/oneapi-src/unified-runtime/blob/578c2a84af3c/source/adapters/native_cpu/memory.cpp#L66
  tests:
    - test: process::sanitizer
      cases: ["new-delete-type-mismatch in decrementOrDelete"]
