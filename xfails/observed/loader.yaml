# Written by `ur-conformance xfail update`. docs/manifests.md describes the format.
format: 1
devices:
  loader: {target: loader, seen: hardware, when: {}, releases: [2025.2.2, 2025.3.3, 2026.0.0, 2026.1.2, 2026.2.1, source]}
observed:
- on: {loader: [2025.2.2]}
  results:
  - {test: suites/lifetime/test_selector_grammar.py::test_malformed_selector, cases: [no-backend], defect: get-selected-lets-an-exception-out, call: urDeviceGetSelected, observed: SIGABRT}
  - {test: suites/lifetime/test_selector_grammar.py::test_selector, cases: [another-backend-and-a-discard, only-another-backends-discard, two-backends], defect: get-selected-refuses-other-backends, call: urDeviceGetSelected, observed: "urDeviceGetSelected returned INVALID_VALUE"}
  - {test: suites/lifetime/test_selector_grammar.py::test_selector, cases: [repeated-backend, repeated-discard], defect: get-selected-lets-an-exception-out, call: urDeviceGetSelected, observed: SIGABRT}
  - {test: suites/lifetime/test_selector_grammar.py::test_selector_outside_the_grammar, cases: [empty-device, two-colons], defect: get-selected-lets-an-exception-out, call: urDeviceGetSelected, observed: SIGABRT}
  - {test: suites/lifetime/test_selectors.py::test_count_is_zero_when_only_another_backend_is_selected, defect: get-selected-refuses-other-backends, call: urDeviceGetSelected, observed: "urDeviceGetSelected returned INVALID_VALUE"}
  - {test: suites/threads/test_thread_safe.py::test_threads_race_to_initialise_the_loader, defect: first-adapter-get-races, call: urLoaderInit, observed: "others, or none"}
- on: {loader: all}
  results:
  - {test: suites/info/test_buffers.py::test_every_way_of_asking_agrees, cases: [LOADER_CONFIG_INFO_AVAILABLE_LAYERS], defect: loader-config-info-wants-exact-size, call: urLoaderConfigGetInfo(AVAILABLE_LAYERS), observed: "larger buffer: INVALID_SIZE"}
  - {test: suites/info/test_buffers.py::test_every_way_of_asking_agrees, cases: [LOADER_CONFIG_INFO_REFERENCE_COUNT], defect: loader-config-info-wants-exact-size, call: urLoaderConfigGetInfo(REFERENCE_COUNT), observed: "larger buffer: INVALID_SIZE"}
  - {test: suites/lifetime/test_loader.py::test_other_names_are_not_layers, cases: [UR_LAYER_PARAMETER, VALIDATION, empty], defect: layer-names-match-by-substring, call: urLoaderConfigEnableLayer, observed: SUCCESS}
  - {test: suites/lifetime/test_selector_at_start.py::test_adapter_of_a_selected_device_is_loaded, cases: [another-device-discarded, parts-discarded], defect: partial-discard-unloads-the-backend, call: urLoaderInit, observed: "not loaded"}
  - {test: suites/lifetime/test_selector_at_start.py::test_adapter_of_a_selected_device_is_loaded, cases: [capital-type], defect: capital-device-type-loads-no-adapter, call: urLoaderInit, observed: "not loaded"}
  - {test: suites/lifetime/test_selector_grammar.py::test_selector_outside_the_grammar, cases: [negative, type], advisory: lifetime.selector.nonsense-selects-nothing, call: urDeviceGetSelected, observed: "some devices"}
  - {test: suites/lifetime/test_selectors.py::test_count_is_given_beside_the_devices, defect: get-selected-fails-with-count-and-array, call: urDeviceGetSelected, observed: "urDeviceGetSelected returned ADAPTER_SPECIFIC"}
  - {test: suites/validation/test_conditions.py::test_control_is_passed_on, cases: [urDeviceGetSelected], defect: get-selected-refuses-vpu, call: urDeviceGetSelected, observed: INVALID_ENUMERATION}
  - {test: suites/validation/test_conditions.py::test_invalid_call_is_refused, cases: ["urLoaderConfigGetInfo:propSize!=0&&pPropValue==NULL"], defect: loader-config-info-accepts-size-without-buffer, call: urLoaderConfigGetInfo, observed: "passed on"}
- on: {loader: [2025.3.3, 2026.0.0, 2026.1.2, 2026.2.1, source]}
  results:
  - {test: suites/lifetime/test_selector_grammar.py::test_selector, cases: [another-backend-and-a-discard], defect: get-selected-forgets-other-backends-terms, call: urDeviceGetSelected, observed: "every root device"}
  - {test: suites/lifetime/test_selector_grammar.py::test_selector, cases: [only-another-backends-discard], defect: get-selected-forgets-other-backends-terms, call: urDeviceGetSelected, observed: "[]"}
  - {test: suites/lifetime/test_selector_grammar.py::test_selector, cases: [repeated-backend, repeated-discard], defect: get-selected-refuses-a-repeated-backend, call: urDeviceGetSelected, observed: "urDeviceGetSelected returned INVALID_VALUE"}
  - {test: suites/lifetime/test_selectors.py::test_count_is_zero_when_only_another_backend_is_selected, defect: get-selected-leaves-count-unwritten, call: urDeviceGetSelected, observed: "a5 a5 a5 a5"}
