# Written by `ur-conformance xfail update`. docs/manifests.md describes the format.
format: 1
devices:
  level_zero_v2-sim: {target: level_zero_v2-sim, seen: simulator, when: {device: "Simulated Intel GPU 0", driver: 1.15.39122, platform: "Intel(R) oneAPI Unified Runtime over Level-Zero V2", exact: true}, releases: [2025.2.2, 2025.3.3, 2026.0.0, 2026.1.2, 2026.2.1, source]}
  level_zero_v2-sim+bare-mtl: {target: level_zero_v2-sim+bare-mtl, seen: simulator, when: {device: "Simulated Intel GPU 0", driver: 1.6.33578, platform: "Intel(R) oneAPI Unified Runtime over Level-Zero V2", exact: true}, releases: [2026.2.1, source]}
  level_zero_v2-sim+batched: {target: level_zero_v2-sim+batched, seen: simulator, when: {device: "Simulated Intel GPU 0", driver: 1.15.39122, platform: "Intel(R) oneAPI Unified Runtime over Level-Zero V2", exact: true}, releases: [2026.2.1, source]}
  level_zero_v2-sim+batched-unpooled: {target: level_zero_v2-sim+batched-unpooled, seen: simulator, when: {device: "Simulated Intel GPU 0", driver: 1.15.39122, platform: "Intel(R) oneAPI Unified Runtime over Level-Zero V2", exact: true}, releases: [2026.2.1, source]}
  level_zero_v2-sim+failures: {target: level_zero_v2-sim+failures, seen: simulator, when: {device: "Simulated Intel GPU 0", driver: 1.15.39122, platform: "Intel(R) oneAPI Unified Runtime over Level-Zero V2", exact: true}, releases: [2026.2.1, source]}
  level_zero_v2-sim+layers: {target: level_zero_v2-sim+layers, seen: simulator, when: {device: "Simulated Intel GPU 0", driver: 1.15.39122, platform: "Intel(R) oneAPI Unified Runtime over Level-Zero V2", exact: true}, releases: [2026.2.1, source]}
  level_zero_v2-sim+new-combined: {target: level_zero_v2-sim+new-combined, seen: simulator, when: {device: "Simulated Intel GPU 0.0", driver: 1.17.39395, platform: "Intel(R) oneAPI Unified Runtime over Level-Zero V2", exact: true}, releases: [2026.2.1, source]}
  level_zero_v2-sim+old-bmg: {target: level_zero_v2-sim+old-bmg, seen: simulator, when: {device: "Simulated Intel GPU 0", driver: 1.6.33578, platform: "Intel(R) oneAPI Unified Runtime over Level-Zero V2", exact: true}, releases: [2026.2.1, source]}
  level_zero_v2-sim+unpooled: {target: level_zero_v2-sim+unpooled, seen: simulator, when: {device: "Simulated Intel GPU 0", driver: 1.15.39122, platform: "Intel(R) oneAPI Unified Runtime over Level-Zero V2", exact: true}, releases: [2026.2.1, source]}
  level_zero_v2-virtual: {target: level_zero_v2-virtual, seen: virtual, when: {device: "Intel(R) Data Center GPU Max 1550", driver: 1.15.39122, platform: "Intel(R) oneAPI Unified Runtime over Level-Zero V2", exact: true}, releases: [2025.2.2, 2025.3.3, 2026.0.0, 2026.1.2, 2026.2.1]}
  level_zero_v2-virtual+bmg: {target: level_zero_v2-virtual+bmg, seen: virtual, when: {device: "Intel(R) Arc(TM) B580 Graphics", driver: 1.15.39122, platform: "Intel(R) oneAPI Unified Runtime over Level-Zero V2", exact: true}, releases: [2026.2.1]}
  level_zero_v2-virtual+composite: {target: level_zero_v2-virtual+composite, seen: virtual, when: {device: "Intel(R) Data Center GPU Max 1550", driver: 1.15.39122, platform: "Intel(R) oneAPI Unified Runtime over Level-Zero V2", exact: true}, releases: [2026.2.1]}
  level_zero_v2-virtual+dg2: {target: level_zero_v2-virtual+dg2, seen: virtual, when: {device: "Intel(R) Arc(TM) A770 Graphics", driver: 1.15.39122, platform: "Intel(R) oneAPI Unified Runtime over Level-Zero V2", exact: true}, releases: [2026.2.1]}
  level_zero_v2-virtual+lnl: {target: level_zero_v2-virtual+lnl, seen: virtual, when: {device: "Intel(R) Arc(TM) Graphics", driver: 1.15.39122, platform: "Intel(R) oneAPI Unified Runtime over Level-Zero V2", exact: true}, releases: [2026.2.1]}
observed:
- on: {level_zero_v2-sim: [2025.2.2]}
  lacks:
  - "this machine lacks images with the channel order A"
  - "this machine lacks images with the channel order ABGR"
  - "this machine lacks images with the channel order ARGB"
  - "this machine lacks images with the channel order BGRA"
  - "this machine lacks images with the channel order R"
  - "this machine lacks images with the channel order RA"
  - "this machine lacks images with the channel order RG"
  - "this machine lacks images with the channel order RGB"
  - "this machine lacks images with the channel order RGBX"
  - "this machine lacks images with the channel order RGX"
  - "this machine lacks images with the channel order RX"
  results:
  - {test: suites/bindless/test_offers.py::test_what_is_offered_can_be_made, cases: [BINDLESS_IMAGES_SUPPORT_EXP], defect: bindless-images-offered-but-absent, call: urBindlessImagesImageAllocateExp, observed: "urBindlessImagesImageAllocateExp returned UNSUPPORTED_FEATURE"}
  - {test: suites/bindless/test_offers.py::test_what_is_offered_can_be_made, cases: [EXTERNAL_SEMAPHORE_IMPORT_SUPPORT_EXP], defect: bindless-images-offered-but-absent, call: urBindlessImagesImportExternalSemaphoreExp, observed: "urBindlessImagesImportExternalSemaphoreExp returned UNSUPPORTED_FEATURE"}
  - {test: suites/extensions/test_promises.py::test_promised_function, cases: [urBindlessImagesImageAllocateExp], defect: bindless-images-offered-but-absent, call: urBindlessImagesImageAllocateExp, observed: UNSUPPORTED_FEATURE}
  - {test: suites/extensions/test_promises.py::test_promised_function, cases: [urBindlessImagesImageCopyExp], defect: bindless-images-offered-but-absent, call: urBindlessImagesImageCopyExp, observed: UNSUPPORTED_FEATURE}
  - {test: suites/extensions/test_promises.py::test_promised_function, cases: [urBindlessImagesImportExternalSemaphoreExp], defect: bindless-images-offered-but-absent, call: urBindlessImagesImportExternalSemaphoreExp, observed: UNSUPPORTED_FEATURE}
  - {test: suites/extensions/test_promises.py::test_promised_function, cases: [urUSMPitchedAllocExp], defect: bindless-images-offered-but-absent, call: urUSMPitchedAllocExp, observed: UNSUPPORTED_FEATURE}
  - {test: suites/failures/test_in_turn.py::test_weak_point, cases: [failed-link-has-no-log], defect: failed-link-has-no-log, call: urProgramLink, observed: "leaks BuildLog if zeModuleGetProperties fails; leaks Module if zeModuleGetProperties fails"}
  - {test: suites/kernel/test_spill_order.py::test_values_are_in_discovery_order, cases: [reversed], defect: spill-in-callers-order, call: urKernelGetInfo(SPILL_MEM_SIZE), observed: "[384, 2752, 832, 3200, 1280, 3648, 1728, 4096]"}
  - {test: suites/leaks/test_named_leaks.py::test_no_leak_of, cases: [Module-urProgramLink], defect: failed-link-has-no-log, call: urProgramLink, observed: "['Module']"}
  - {test: suites/lifetime/test_references.py::test_context_is_released_before_its_object, cases: [queue], defect: queue-uses-its-context-after-releasing-it, call: "no one call", observed: SIGSEGV}
  - {test: suites/machines/test_old_driver.py::test_a_new_gpu_under_an_old_loader, defect: old-loader-crashes-start-up, call: urPlatformGet, observed: SIGSEGV}
  - {test: suites/machines/test_two_drivers.py::test_a_new_driver_after_an_old_one, defect: two-drivers-are-listed-twice, call: "urPlatformGet, urPlatformGetInfo(VERSION)", observed: "['1.6', '1.17', '1.17', '1.6']"}
  - {test: suites/meaning/test_witness.py::test_device, cases: [NATIVE_VECTOR_WIDTH_DOUBLE], advisory: meaning.witness.same-hint, call: urDeviceGetInfo(NATIVE_VECTOR_WIDTH_DOUBLE), observed: 2}
  - {test: suites/meaning/test_witness.py::test_device, cases: [PREFERRED_VECTOR_WIDTH_DOUBLE], advisory: meaning.witness.same-hint, call: urDeviceGetInfo(PREFERRED_VECTOR_WIDTH_DOUBLE), observed: 2}
  - {test: suites/memory/test_integrated.py::test_a_mapping_brings_the_host_memory_up_to_date, advisory: memory.map.host-memory-is-current, call: urEnqueueMemBufferMap, observed: "a3 4d 24 73 7f 26 9a 5d 0c c2 bf ef f6 24 7b 3c"}
  - {test: suites/memory/test_integrated.py::test_each_command_keeps_to_its_range, defect: integrated-buffer-ignores-offsets, call: urEnqueueMemBufferWrite, observed: "97 01 6f de 49 2d aa 38 20 a1 42 2a ee 1f 8f c1"}
  - {test: suites/test_claims.py::test_feature_is_as_claimed, cases: [native-command-queue], defect: native-command-queue-is-taken-for-a-list, call: urQueueFinish, observed: "urQueueFinish returned UNKNOWN"}
- on: {level_zero_v2-sim: [2025.2.2, 2025.3.3]}
  lacks:
  - "this machine lacks a driver call made by urKernelCreate that the simulator can make fail"
  results:
  - {test: suites/failures/test_in_turn.py::test_weak_point, cases: [failed-residency-leaks-the-allocation], defect: failed-residency-leaks-the-allocation, call: urUSMDeviceAlloc, observed: "leaks device memory if zeContextMakeMemoryResident fails"}
  - {test: suites/failures/test_in_turn.py::test_weak_point, cases: [kernel-queries-hide-driver-errors], defect: kernel-queries-hide-driver-errors, call: urKernelGetInfo, observed: "hides the error if zeKernelGetName fails; hides the error if zeKernelGetProperties fails"}
  - {test: suites/machines/test_old_driver.py::test_what_is_promised_can_be_made, defect: needs-immediate-append, call: urCommandBufferCreateExp, observed: "['urCommandBufferCreateExp returned UNSUPPORTED_FEATURE']"}
  - {test: suites/meaning/test_witness.py::test_device, cases: [NATIVE_VECTOR_WIDTH_CHAR], advisory: meaning.witness.same-hint, call: urDeviceGetInfo(NATIVE_VECTOR_WIDTH_CHAR), observed: 16}
  - {test: suites/meaning/test_witness.py::test_device, cases: [NATIVE_VECTOR_WIDTH_HALF], advisory: meaning.witness.same-hint, call: urDeviceGetInfo(NATIVE_VECTOR_WIDTH_HALF), observed: 8}
  - {test: suites/meaning/test_witness.py::test_device, cases: [NATIVE_VECTOR_WIDTH_INT], advisory: meaning.witness.same-hint, call: urDeviceGetInfo(NATIVE_VECTOR_WIDTH_INT), observed: 4}
  - {test: suites/meaning/test_witness.py::test_device, cases: [NATIVE_VECTOR_WIDTH_SHORT], advisory: meaning.witness.same-hint, call: urDeviceGetInfo(NATIVE_VECTOR_WIDTH_SHORT), observed: 8}
- on: {level_zero_v2-sim: [2025.2.2, 2025.3.3, 2026.0.0, 2026.1.2]}
  results:
  - {test: suites/conditions/test_large_allocations.py::test_sizes_with_relaxed_limits, cases: [HOST], defect: relaxed-limit-leaves-out-host-memory, call: urUSMHostAlloc, observed: "{'the limit less 1': 'INVALID_USM_SIZE', 'the limit': 'INVALID_USM_SIZE', '4 GiB less 1': 'INVALID_USM_SIZE', '4 GiB': 'INVALID_USM_SIZE'}"}
  - {test: suites/launch/test_devices.py::test_runs_on_each_device, cases: [sub_devices], defect: sub-device-kernel-not-found, call: urEnqueueKernelLaunch, observed: "urEnqueueKernelLaunch returned INVALID_DEVICE"}
  - {test: suites/lifetime/test_native_handles.py::test_owned_handle_is_released, cases: [event], defect: owned-native-event-leaks, call: "urEventCreateWithNativeHandle, urEventRelease", observed: "['alive', 'alive']"}
  - {test: suites/memory/test_images.py::test_a_region, cases: [read-IMAGE2D_ARRAY], defect: image-array-region-takes-every-layer, call: urEnqueueMemImageRead, observed: "urEnqueueMemImageRead returned INVALID_ARGUMENT"}
  - {test: suites/memory/test_images.py::test_a_region, cases: [write-IMAGE2D_ARRAY], defect: image-array-region-takes-every-layer, call: urEnqueueMemImageWrite, observed: "urEnqueueMemImageWrite returned INVALID_ARGUMENT"}
  - {test: suites/memory/test_images.py::test_copy, cases: [IMAGE2D_ARRAY], defect: image-array-region-takes-every-layer, call: urEnqueueMemImageCopy, observed: "urEnqueueMemImageCopy returned INVALID_ARGUMENT"}
- on: {level_zero_v2-sim: all, level_zero_v2-sim+bare-mtl: all, level_zero_v2-sim+batched: all, level_zero_v2-sim+batched-unpooled: all, level_zero_v2-sim+failures: all, level_zero_v2-sim+layers: all, level_zero_v2-sim+new-combined: all, level_zero_v2-sim+old-bmg: all, level_zero_v2-sim+unpooled: all}
  results:
  - {test: suites/conditions/test_large_allocations.py::test_sizes_with_relaxed_limits, cases: [SHARED], defect: limit-is-always-relaxed, call: urUSMSharedAlloc, observed: "['the limit and 64 MiB', '4 GiB and 64 MiB']"}
  - {test: suites/info/test_types.py::test_values_are_declared, cases: [DEVICE_INFO_ERROR_CORRECTION_SUPPORT], defect: boolean-holds-a-flag-bit, call: urDeviceGetInfo(ERROR_CORRECTION_SUPPORT), observed: "ur_bool_t 0x4"}
  - {test: suites/kernel/test_spill_devices.py::test_driver_error_surfaces, cases: [every-device, later-devices], defect: spill-hides-driver-error, call: urKernelGetInfo(SPILL_MEM_SIZE), observed: SUCCESS}
  - {test: suites/kernel/test_spill_order.py::test_values_of_binaries_are_in_discovery_order, defect: spill-in-callers-order, call: urKernelGetInfo(SPILL_MEM_SIZE), observed: "[384, 2752, 832, 3200]"}
  - {test: suites/launch/test_suggestions.py::test_kernel_that_requires_a_size, cases: [urKernelGetSuggestedLocalWorkSize], advisory: launch.suggestion.required, call: urKernelGetSuggestedLocalWorkSize, observed: "(8, 1, 1)"}
  - {test: suites/leaks/test_named_leaks.py::test_no_leak_of, cases: [BuildLog-urProgram], defect: link-check-overwrites-the-build-log, call: urProgramBuild, observed: "['BuildLog']"}
  - {test: suites/memory/test_fills.py::test_the_pattern_is_overwritten_after_the_call, cases: [12], advisory: memory.fill.pattern-is-copied, call: urEnqueueUSMFill, observed: "e3 59 e9 89 3e 9d 73 35 28 95 11 41 e3 59 e9 89"}
  - {test: suites/memory/test_hints.py::test_advice_reaches_the_driver, cases: [BIAS_CACHED], defect: advice-is-cast-not-translated, call: urEnqueueUSMAdvise, observed: "[128]"}
  - {test: suites/memory/test_hints.py::test_advice_reaches_the_driver, cases: [CLEAR_READ_MOSTLY], defect: advice-is-cast-not-translated, call: urEnqueueUSMAdvise, observed: "['SET_NON_ATOMIC_MOSTLY']"}
  - {test: suites/memory/test_hints.py::test_advice_reaches_the_driver, cases: [SET_READ_MOSTLY], defect: advice-is-cast-not-translated, call: urEnqueueUSMAdvise, observed: "['SET_PREFERRED_LOCATION']"}
  - {test: suites/memory/test_pools.py::test_a_zeroing_pool, cases: [DEVICE], defect: pool-ignores-zero-initialize, call: "urUSMPoolCreate, urUSMDeviceAlloc", observed: "cd cd cd cd cd cd cd cd cd cd cd cd cd cd cd cd"}
  - {test: suites/memory/test_pools.py::test_a_zeroing_pool, cases: [HOST], defect: pool-ignores-zero-initialize, call: "urUSMPoolCreate, urUSMHostAlloc", observed: "cd cd cd cd cd cd cd cd cd cd cd cd cd cd cd cd"}
  - {test: suites/memory/test_pools.py::test_a_zeroing_pool, cases: [SHARED], defect: pool-ignores-zero-initialize, call: "urUSMPoolCreate, urUSMSharedAlloc", observed: "cd cd cd cd cd cd cd cd cd cd cd cd cd cd cd cd"}
  - {test: suites/program/test_failures.py::test_link_result_when_the_compiler_fails, defect: link-gives-build-failure, call: urProgramLink, observed: PROGRAM_BUILD_FAILURE}
- on: {level_zero_v2-sim: all, level_zero_v2-sim+bare-mtl: all, level_zero_v2-sim+batched: all, level_zero_v2-sim+batched-unpooled: all, level_zero_v2-sim+failures: all, level_zero_v2-sim+layers: all, level_zero_v2-sim+new-combined: all, level_zero_v2-sim+old-bmg: all, level_zero_v2-sim+unpooled: all, level_zero_v2-virtual: all, level_zero_v2-virtual+bmg: all, level_zero_v2-virtual+composite: all, level_zero_v2-virtual+dg2: all}
  lacks:
  - "this machine lacks an answer to KERNEL_GROUP_INFO_COMPILE_MAX_LINEAR_WORK_GROUP_SIZE: UNSUPPORTED_ENUMERATION"
  - "this machine lacks an answer to KERNEL_GROUP_INFO_COMPILE_MAX_WORK_GROUP_SIZE: UNSUPPORTED_ENUMERATION"
  - "this machine lacks an answer to PROGRAM_BUILD_INFO_STATUS: UNSUPPORTED_ENUMERATION"
  results:
  - {test: suites/kernel/test_spill_devices.py::test_one_value_per_device, cases: [built_for_subset, linked_for_subset], defect: spill-fails-for-subset-build, call: urKernelGetInfo(SPILL_MEM_SIZE), observed: "urKernelGetInfo(SPILL_MEM_SIZE) returned INVALID_DEVICE"}
- on: {level_zero_v2-sim: all, level_zero_v2-sim+bare-mtl: all, level_zero_v2-sim+batched: all, level_zero_v2-sim+batched-unpooled: all, level_zero_v2-sim+failures: all, level_zero_v2-sim+layers: all, level_zero_v2-sim+new-combined: all, level_zero_v2-sim+old-bmg: all, level_zero_v2-sim+unpooled: all, level_zero_v2-virtual: all, level_zero_v2-virtual+bmg: all, level_zero_v2-virtual+composite: all, level_zero_v2-virtual+dg2: all, level_zero_v2-virtual+lnl: all}
  lacks:
  - "this machine lacks a device that answers no to ASYNC_USM_ALLOCATIONS_SUPPORT_EXP"
  - "this machine lacks a device that answers no to ASYNC_USM_ALLOCATIONS_SUPPORT_EXP or USM_POOL_SUPPORT"
  - "this machine lacks a device that answers no to COMMAND_BUFFER_SUPPORT_EXP"
  - "this machine lacks a device that answers no to EXTERNAL_MEMORY_IMPORT_SUPPORT_EXP"
  - "this machine lacks a device that answers no to EXTERNAL_SEMAPHORE_IMPORT_SUPPORT_EXP"
  - "this machine lacks a device that answers no to MULTI_DEVICE_COMPILE_SUPPORT_EXP"
  - "this machine lacks a device that answers no to TIMESTAMP_RECORDING_SUPPORT_EXP"
  - "this machine lacks a device that answers no to USM_P2P_SUPPORT_EXP"
  - "this machine lacks a device that answers yes to COMMAND_BUFFER_EVENT_SUPPORT_EXP"
  - "this machine lacks a device that answers yes to COMMAND_BUFFER_UPDATE_CAPABILITIES_EXP:EVENTS"
  - "this machine lacks a device that answers yes to ENQUEUE_NATIVE_COMMAND_SUPPORT_EXP"
  - "this machine lacks a device that answers yes to KERNEL_SET_SPECIALIZATION_CONSTANTS"
  - "this machine lacks a device that answers yes to MIPMAP_LEVEL_REFERENCE_SUPPORT_EXP and MIPMAP_SUPPORT_EXP and BINDLESS_IMAGES_SUPPORT_EXP"
  - "this machine lacks a device that answers yes to MIPMAP_SUPPORT_EXP and BINDLESS_IMAGES_SUPPORT_EXP"
  - "this machine lacks a device that answers yes to USM_FILL2D_SUPPORT"
  - "this machine lacks a device that answers yes to USM_MEMCPY2D_SUPPORT"
  - "this machine lacks a device that can be partitioned BY_COUNTS"
  - "this machine lacks a device that can be partitioned EQUALLY"
  - "this machine lacks a device that reports QUEUE_ON_DEVICE_PROPERTIES"
  - "this machine lacks a device that reports support for urBindlessImagesMipmapFreeExp"
  - "this machine lacks a device that reports support for urBindlessImagesMipmapGetLevelExp"
  - "this machine lacks a device that reports support for urCommandBufferUpdateSignalEventExp"
  - "this machine lacks a device that reports support for urCommandBufferUpdateWaitEventsExp"
  - "this machine lacks a device that reports support for urEnqueueNativeCommandExp"
  - "this machine lacks a device that says it takes no IL"
  - "this machine lacks a device without device USM"
  - "this machine lacks a device without host USM"
  - "this machine lacks a device without shared USM"
  - "this machine lacks a device without specialisation constants"
  - "this machine lacks an answer to DEVICE_INFO_BUILT_IN_KERNELS that is longer than a byte"
  - "this machine lacks an answer to DEVICE_INFO_COMPONENT_DEVICES that is longer than a byte"
  - "this machine lacks an answer to PROGRAM_BUILD_INFO_LOG that is longer than a byte"
  - "this machine lacks an answer to PROGRAM_BUILD_INFO_OPTIONS that is longer than a byte"
  - "this machine lacks an answer to a query that it is allowed to refuse: urDeviceGetInfo(BFLOAT16) gave UNSUPPORTED_ENUMERATION"
  - "this machine lacks an answer to a query that it is allowed to refuse: urDeviceGetInfo(MIPMAP_MAX_ANISOTROPY_EXP) gave UNSUPPORTED_ENUMERATION"
  - "this machine lacks an answer to a query that it is allowed to refuse: urUSMPoolGetInfo(MAXIMUM_SIZE_EXP) gave UNSUPPORTED_ENUMERATION"
  - "this machine lacks an answer to a query that it is allowed to refuse: urUSMPoolGetInfo(RELEASE_THRESHOLD_EXP) gave UNSUPPORTED_ENUMERATION"
  - "this machine lacks an answer to a query that it is allowed to refuse: urUSMPoolGetInfo(RESERVED_CURRENT_EXP) gave UNSUPPORTED_ENUMERATION"
  - "this machine lacks an answer to a query that it is allowed to refuse: urUSMPoolGetInfo(RESERVED_HIGH_EXP) gave UNSUPPORTED_ENUMERATION"
  - "this machine lacks an answer to a query that it is allowed to refuse: urUSMPoolGetInfo(USED_CURRENT_EXP) gave UNSUPPORTED_ENUMERATION"
  - "this machine lacks an answer to a query that it is allowed to refuse: urUSMPoolGetInfo(USED_HIGH_EXP) gave UNSUPPORTED_ENUMERATION"
  - "this machine lacks support for a call that this test needs: urEventSetCallback returned UNSUPPORTED_FEATURE"
  results:
  - {test: suites/info/test_buffers.py::test_every_way_of_asking_agrees, cases: [DEVICE_INFO_SUPPORTED_PARTITIONS], defect: supported-partitions-crashes-without-size, call: urDeviceGetInfo(SUPPORTED_PARTITIONS), observed: SIGSEGV}
  - {test: suites/info/test_buffers.py::test_short_buffer_is_not_accepted, cases: [KERNEL_SUB_GROUP_INFO_COMPILE_NUM_SUB_GROUPS], advisory: info.buffer.short-accepted, call: urKernelGetSubGroupInfo(COMPILE_NUM_SUB_GROUPS), observed: SUCCESS}
  - {test: suites/info/test_buffers.py::test_short_buffer_is_not_accepted, cases: [KERNEL_SUB_GROUP_INFO_MAX_NUM_SUB_GROUPS], advisory: info.buffer.short-accepted, call: urKernelGetSubGroupInfo(MAX_NUM_SUB_GROUPS), observed: SUCCESS}
  - {test: suites/info/test_buffers.py::test_short_buffer_is_not_accepted, cases: [KERNEL_SUB_GROUP_INFO_MAX_SUB_GROUP_SIZE], advisory: info.buffer.short-accepted, call: urKernelGetSubGroupInfo(MAX_SUB_GROUP_SIZE), observed: SUCCESS}
  - {test: suites/info/test_buffers.py::test_short_buffer_is_not_accepted, cases: [KERNEL_SUB_GROUP_INFO_SUB_GROUP_SIZE_INTEL], advisory: info.buffer.short-accepted, call: urKernelGetSubGroupInfo(SUB_GROUP_SIZE_INTEL), observed: SUCCESS}
  - {test: suites/info/test_buffers.py::test_short_buffer_is_refused, cases: [PROGRAM_INFO_BINARIES], defect: binaries-ignores-size, call: urProgramGetInfo(BINARIES), observed: SUCCESS}
  - {test: suites/info/test_support.py::test_granularity_needs_no_device, defect: granularity-needs-a-device, call: urVirtualMemGranularityGetInfo(MINIMUM), observed: SIGSEGV}
  - {test: suites/info/test_support.py::test_optional_query_answers_or_declines, cases: [DEVICE_INFO_MIPMAP_MAX_ANISOTROPY_EXP], advisory: info.experimental.answers, call: urDeviceGetInfo(MIPMAP_MAX_ANISOTROPY_EXP), observed: UNSUPPORTED_ENUMERATION}
  - {test: suites/info/test_support.py::test_required_query_answers, cases: [PROGRAM_BUILD_INFO_STATUS], defect: build-status-unsupported, call: urProgramGetBuildInfo(STATUS), observed: UNSUPPORTED_ENUMERATION}
  - {test: suites/info/test_types.py::test_values_are_declared, cases: [DEVICE_INFO_ATOMIC_64], defect: boolean-holds-a-flag-bit, call: urDeviceGetInfo(ATOMIC_64), observed: "ur_bool_t 0x4"}
  - {test: suites/kernel/test_registers.py::test_count_is_the_drivers, cases: [heavy, light], defect: num-regs-is-argument-count, call: urKernelGetInfo(NUM_REGS), observed: 2}
  - {test: suites/kernel/test_registers.py::test_unused_arguments_do_not_change_the_count, defect: num-regs-is-argument-count, call: urKernelGetInfo(NUM_REGS), observed: "[7, 3]"}
  - {test: suites/launch/test_exec_info.py::test_a_list_of_pointers_needs_no_indirect_access, defect: exec-info-refused, call: urKernelSetExecInfo(USM_PTRS), observed: "urKernelSetExecInfo(USM_PTRS) returned INVALID_VALUE"}
  - {test: suites/launch/test_exec_info.py::test_kernel_runs_with, cases: [no-indirect-access], defect: exec-info-refused, call: urKernelSetExecInfo(USM_INDIRECT_ACCESS), observed: "urKernelSetExecInfo(USM_INDIRECT_ACCESS) returned INVALID_VALUE"}
  - {test: suites/launch/test_exec_info.py::test_kernel_runs_with_a_list_of_pointers, defect: exec-info-refused, call: urKernelSetExecInfo(USM_PTRS), observed: "urKernelSetExecInfo(USM_PTRS) returned INVALID_VALUE"}
  - {test: suites/launch/test_suggestions.py::test_range_above_32_bits, cases: [rows-urKernelGetSuggestedLocalWorkSize], defect: suggestion-for-a-huge-range-is-too-large, call: urKernelGetSuggestedLocalWorkSize, observed: "(1024, 64)"}
  - {test: suites/lifetime/test_adopted_programs.py::test_context_without_its_optional_devices, defect: native-context-without-devices-crashes, call: urContextCreateWithNativeHandle, observed: SIGSEGV}
  - {test: suites/lifetime/test_adopted_queues.py::test_device_is_left_out, defect: native-queue-without-device-crashes, call: urQueueCreateWithNativeHandle, observed: SIGSEGV}
  - {test: suites/lifetime/test_references.py::test_context_is_released_before_its_object, cases: [buffer], advisory: lifetime.references.keeps-its-parent, call: urMemBufferCreate, observed: none}
  - {test: suites/lifetime/test_references.py::test_context_is_released_before_its_object, cases: [pool], advisory: lifetime.references.keeps-its-parent, call: urUSMPoolCreate, observed: none}
  - {test: suites/meaning/test_limits.py::test_device, cases: [affinity-domains-can-be-used], defect: affinity-domains-without-partitions, call: "urDeviceGetInfo(PARTITION_AFFINITY_DOMAIN), urDeviceGetInfo(SUPPORTED_PARTITIONS)", observed: "PARTITION_AFFINITY_DOMAIN ['NEXT_PARTITIONABLE', 'NUMA'], SUPPORTED_PARTITIONS []"}
  - {test: suites/meaning/test_limits.py::test_device, cases: [host-queues-are-the-queues], advisory: meaning.limits.convention, call: "urDeviceGetInfo(QUEUE_ON_HOST_PROPERTIES), urDeviceGetInfo(QUEUE_PROPERTIES)", observed: "QUEUE_ON_HOST_PROPERTIES [], QUEUE_PROPERTIES ['OUT_OF_ORDER_EXEC_MODE_ENABLE', 'PROFILING_ENABLE']"}
  - {test: suites/meaning/test_limits.py::test_device, cases: [runs-kernels], defect: execution-capabilities-lack-kernels, call: urDeviceGetInfo(EXECUTION_CAPABILITIES), observed: "EXECUTION_CAPABILITIES ['NATIVE_KERNEL']"}
  - {test: suites/meaning/test_limits.py::test_kernel, cases: [range-fits-the-most-groups], defect: global-work-size-overflows, call: urKernelGetGroupInfo(GLOBAL_WORK_SIZE), observed: "light: GLOBAL_WORK_SIZE [4294966272, 4294966272, 4294966272]"}
  - {test: suites/meaning/test_programs.py::test_build_options, cases: [built, compiled], defect: build-options-are-empty, call: urProgramGetBuildInfo(OPTIONS), observed: "''"}
  - {test: suites/memory/test_buffers.py::test_the_host_memory_does_not_follow_a_copy, cases: [map], defect: copied-host-pointer-is-mapped, call: urMemBufferCreate, observed: "c1 19 62 9f 65 f6 5a 95 c8 95 61 01 79 cc a4 e4"}
  - {test: suites/ordering/test_events.py::test_type, cases: [DeviceGlobalVariableRead], defect: event-type-is-the-substitutes, call: "urEnqueueDeviceGlobalVariableRead, urEventGetInfo(COMMAND_TYPE)", observed: USM_MEMCPY}
  - {test: suites/ordering/test_events.py::test_type, cases: [DeviceGlobalVariableWrite], defect: event-type-is-the-substitutes, call: "urEnqueueDeviceGlobalVariableWrite, urEventGetInfo(COMMAND_TYPE)", observed: USM_MEMCPY}
  - {test: suites/ordering/test_events.py::test_type, cases: [EventsWaitWithBarrierExt], defect: event-type-is-the-substitutes, call: "urEnqueueEventsWaitWithBarrierExt, urEventGetInfo(COMMAND_TYPE)", observed: EVENTS_WAIT}
  - {test: suites/ordering/test_events.py::test_type, cases: [EventsWaitWithBarrier], defect: event-type-is-the-substitutes, call: "urEnqueueEventsWaitWithBarrier, urEventGetInfo(COMMAND_TYPE)", observed: EVENTS_WAIT}
  - {test: suites/program/test_build.py::test_unknown_kernel_keeps_no_reference, defect: failed-kernel-create-leaks-program, call: urKernelCreate, observed: 1}
  - {test: suites/program/test_constants.py::test_set_after, cases: [compile], defect: constants-change-after-compile, call: urProgramSetSpecializationConstants, observed: "42 42 42 42 00 00 00 00 42 42 42 42 42 42 42 42"}
  - {test: suites/program/test_constants.py::test_value_is_overwritten_before_the_build, advisory: program.constants.copied, call: urProgramSetSpecializationConstants, observed: "42 42 42 42 00 00 00 00 16 00 00 00 00 00 00 00"}
  - {test: suites/program/test_failures.py::test_build_log_is_read_twice, defect: failure-log-destroyed-when-read, call: urProgramGetBuildInfo(LOG), observed: "an empty log"}
  - {test: suites/program/test_globals.py::test_unknown_name_in_a_binary, defect: unknown-global-gives-unknown, call: urProgramGetGlobalVariablePointer, observed: UNKNOWN}
- on: {level_zero_v2-sim: all, level_zero_v2-sim+bare-mtl: all, level_zero_v2-sim+batched: all, level_zero_v2-sim+batched-unpooled: all, level_zero_v2-sim+failures: all, level_zero_v2-sim+layers: all, level_zero_v2-sim+new-combined: all, level_zero_v2-sim+old-bmg: all, level_zero_v2-sim+unpooled: all, level_zero_v2-virtual: all, level_zero_v2-virtual+bmg: all, level_zero_v2-virtual+composite: all, level_zero_v2-virtual+lnl: all}
  results:
  - {test: suites/meaning/test_witness.py::test_kernel, cases: [PREFERRED_WORK_GROUP_SIZE_MULTIPLE], advisory: meaning.witness.same-hint, call: urKernelGetGroupInfo(PREFERRED_WORK_GROUP_SIZE_MULTIPLE), observed: 16}
- on: {level_zero_v2-sim: all, level_zero_v2-sim+bare-mtl: all, level_zero_v2-sim+batched: all, level_zero_v2-sim+batched-unpooled: all, level_zero_v2-sim+failures: all, level_zero_v2-sim+layers: all, level_zero_v2-sim+new-combined: all, level_zero_v2-sim+old-bmg: all, level_zero_v2-sim+unpooled: all, level_zero_v2-virtual: all, level_zero_v2-virtual+bmg: all, level_zero_v2-virtual+dg2: all, level_zero_v2-virtual+lnl: all}
  lacks:
  - "this machine lacks an answer to DEVICE_INFO_SUPPORTED_PARTITIONS that is longer than a byte"
- on: {level_zero_v2-sim: all, level_zero_v2-sim+bare-mtl: all, level_zero_v2-sim+batched: all, level_zero_v2-sim+batched-unpooled: all, level_zero_v2-sim+failures: all, level_zero_v2-sim+layers: all, level_zero_v2-sim+new-combined: all, level_zero_v2-sim+old-bmg: all, level_zero_v2-sim+unpooled: all, level_zero_v2-virtual+bmg: all, level_zero_v2-virtual+dg2: all}
  results:
  - {test: suites/inputs/test_other_devices.py::test_command_in_a_context_without_the_first_device, cases: [MemImageCopy], defect: image-copy-targets-its-source, call: urEnqueueMemImageCopy, observed: "ee ee ee ee ee ee ee ee ee ee ee ee ee ee ee ee"}
  - {test: suites/inputs/test_other_devices.py::test_operands_are_written_and_read_on_another_device, cases: [MemImageCopy], defect: image-copy-targets-its-source, call: urEnqueueMemImageCopy, observed: "ee ee ee ee ee ee ee ee ee ee ee ee ee ee ee ee"}
- on: {level_zero_v2-sim: all, level_zero_v2-sim+bare-mtl: all, level_zero_v2-sim+batched: all, level_zero_v2-sim+batched-unpooled: all, level_zero_v2-sim+failures: all, level_zero_v2-sim+layers: all, level_zero_v2-sim+new-combined: all, level_zero_v2-sim+old-bmg: all, level_zero_v2-sim+unpooled: all, level_zero_v2-virtual+bmg: all, level_zero_v2-virtual+dg2: all, level_zero_v2-virtual+lnl: all}
  lacks:
  - "this machine lacks a device that answers no to BINDLESS_IMAGES_SUPPORT_EXP"
  - "this machine lacks a device that answers no to EXTERNAL_MEMORY_IMPORT_SUPPORT_EXP or BINDLESS_IMAGES_SUPPORT_EXP"
  - "this machine lacks a device that answers no to IMAGE_SUPPORT"
  - "this machine lacks a plain call of urEnqueueMemImageCopy that works: a wrong result"
  - "this machine lacks images with the channel order INTENSITY"
  - "this machine lacks images with the channel order LUMINANCE"
  - "this machine lacks images with the channel order SRGBA"
  - "this machine lacks support for a call that this test needs: urSamplerGetInfo(CONTEXT) returned UNSUPPORTED_FEATURE"
  - "this machine lacks support for a call that this test needs: urSamplerGetNativeHandle returned UNSUPPORTED_FEATURE"
  results:
  - {test: suites/info/test_support.py::test_memory_query_answers_for_an_image, cases: [MEM_INFO_SIZE], defect: image-size-not-implemented, call: urMemGetInfo(SIZE), observed: "urMemGetInfo(SIZE) returned UNSUPPORTED_FEATURE"}
  - {test: suites/info/test_support.py::test_required_query_answers, cases: [IMAGE_INFO_ARRAY_SIZE], defect: image-info-not-implemented, call: urMemImageGetInfo(ARRAY_SIZE), observed: UNSUPPORTED_FEATURE}
  - {test: suites/info/test_support.py::test_required_query_answers, cases: [IMAGE_INFO_DEPTH], defect: image-info-not-implemented, call: urMemImageGetInfo(DEPTH), observed: UNSUPPORTED_FEATURE}
  - {test: suites/info/test_support.py::test_required_query_answers, cases: [IMAGE_INFO_ELEMENT_SIZE], defect: image-info-not-implemented, call: urMemImageGetInfo(ELEMENT_SIZE), observed: UNSUPPORTED_FEATURE}
  - {test: suites/info/test_support.py::test_required_query_answers, cases: [IMAGE_INFO_FORMAT], defect: image-info-not-implemented, call: urMemImageGetInfo(FORMAT), observed: UNSUPPORTED_FEATURE}
  - {test: suites/info/test_support.py::test_required_query_answers, cases: [IMAGE_INFO_HEIGHT], defect: image-info-not-implemented, call: urMemImageGetInfo(HEIGHT), observed: UNSUPPORTED_FEATURE}
  - {test: suites/info/test_support.py::test_required_query_answers, cases: [IMAGE_INFO_NUM_MIP_LEVELS], defect: image-info-not-implemented, call: urMemImageGetInfo(NUM_MIP_LEVELS), observed: UNSUPPORTED_FEATURE}
  - {test: suites/info/test_support.py::test_required_query_answers, cases: [IMAGE_INFO_NUM_SAMPLES], defect: image-info-not-implemented, call: urMemImageGetInfo(NUM_SAMPLES), observed: UNSUPPORTED_FEATURE}
  - {test: suites/info/test_support.py::test_required_query_answers, cases: [IMAGE_INFO_ROW_PITCH], defect: image-info-not-implemented, call: urMemImageGetInfo(ROW_PITCH), observed: UNSUPPORTED_FEATURE}
  - {test: suites/info/test_support.py::test_required_query_answers, cases: [IMAGE_INFO_SLICE_PITCH], defect: image-info-not-implemented, call: urMemImageGetInfo(SLICE_PITCH), observed: UNSUPPORTED_FEATURE}
  - {test: suites/info/test_support.py::test_required_query_answers, cases: [IMAGE_INFO_WIDTH], defect: image-info-not-implemented, call: urMemImageGetInfo(WIDTH), observed: UNSUPPORTED_FEATURE}
  - {test: suites/info/test_support.py::test_required_query_answers, cases: [SAMPLER_INFO_ADDRESSING_MODE], defect: sampler-info-not-implemented, call: urSamplerGetInfo(ADDRESSING_MODE), observed: UNSUPPORTED_FEATURE}
  - {test: suites/info/test_support.py::test_required_query_answers, cases: [SAMPLER_INFO_CONTEXT], defect: sampler-info-not-implemented, call: urSamplerGetInfo(CONTEXT), observed: UNSUPPORTED_FEATURE}
  - {test: suites/info/test_support.py::test_required_query_answers, cases: [SAMPLER_INFO_FILTER_MODE], defect: sampler-info-not-implemented, call: urSamplerGetInfo(FILTER_MODE), observed: UNSUPPORTED_FEATURE}
  - {test: suites/info/test_support.py::test_required_query_answers, cases: [SAMPLER_INFO_NORMALIZED_COORDS], defect: sampler-info-not-implemented, call: urSamplerGetInfo(NORMALIZED_COORDS), observed: UNSUPPORTED_FEATURE}
  - {test: suites/info/test_support.py::test_required_query_answers, cases: [SAMPLER_INFO_REFERENCE_COUNT], defect: sampler-info-not-implemented, call: urSamplerGetInfo(REFERENCE_COUNT), observed: UNSUPPORTED_FEATURE}
  - {test: suites/lifetime/test_references.py::test_context_is_released_before_its_object, cases: [image], advisory: lifetime.references.keeps-its-parent, call: urMemImageCreate, observed: none}
  - {test: suites/memory/test_images.py::test_copy, cases: [IMAGE1D], defect: image-copy-targets-its-source, call: urEnqueueMemImageCopy, observed: "b9 3f af f8 89 ef 53 6f ac f7 e2 78 0a e1 c2 9c"}
  - {test: suites/memory/test_images.py::test_copy, cases: [IMAGE2D], defect: image-copy-targets-its-source, call: urEnqueueMemImageCopy, observed: "ed 08 2a 15 e8 e7 e8 3a 48 f0 8d aa 3c 58 7c 60"}
  - {test: suites/memory/test_images.py::test_copy, cases: [IMAGE3D], defect: image-copy-targets-its-source, call: urEnqueueMemImageCopy, observed: "00 f1 42 b2 06 1a fb fe a0 de 6a cc 69 8c bd cf"}
  - {test: suites/memory/test_images.py::test_each_flag, cases: [READ_ONLY, WRITE_ONLY], defect: image-without-read-write-aborts, call: urMemImageCreate, observed: SIGABRT}
  - {test: suites/memory/test_images.py::test_pitches_at_creation, cases: [padded-rows], defect: image-host-pitches-ignored, call: urMemImageCreate, observed: "d2 9e f7 4b d4 d0 30 f4 5b dd 90 2a f2 6e 43 14"}
  - {test: suites/memory/test_images.py::test_pitches_at_creation, cases: [padded-slices], defect: image-host-pitches-ignored, call: urMemImageCreate, observed: "a5 bd 2e 95 0b 77 f4 7e 2b 58 97 26 f7 89 5c 13"}
  - {test: suites/memory/test_images.py::test_pitches_of_a_transfer, cases: [read-padded-rows], defect: image-host-pitches-ignored, call: urEnqueueMemImageRead, observed: "af 3c ca 0b ef 14 e4 8e 9d 47 f2 e7 5f d1 d7 96"}
  - {test: suites/memory/test_images.py::test_pitches_of_a_transfer, cases: [read-padded-slices], defect: image-host-pitches-ignored, call: urEnqueueMemImageRead, observed: "urEnqueueMemImageRead returned INVALID_IMAGE_SIZE"}
  - {test: suites/memory/test_images.py::test_pitches_of_a_transfer, cases: [write-padded-rows], defect: image-host-pitches-ignored, call: urEnqueueMemImageWrite, observed: "57 33 c6 18 13 63 15 b5 bf c7 67 65 8a 1e 33 3d"}
  - {test: suites/memory/test_images.py::test_pitches_of_a_transfer, cases: [write-padded-slices], defect: image-host-pitches-ignored, call: urEnqueueMemImageWrite, observed: "urEnqueueMemImageWrite returned INVALID_IMAGE_SIZE"}
  - {test: suites/ordering/test_events.py::test_event_covers_the_whole_command, cases: [MemImageCopy], defect: image-copy-targets-its-source, call: urEnqueueMemImageCopy, observed: "ee ee ee ee ee ee ee ee ee ee ee ee ee ee ee ee"}
  - {test: suites/ordering/test_queue_order.py::test_between_barriers, cases: [MemImageCopy], defect: image-copy-targets-its-source, call: "urEnqueueEventsWaitWithBarrier, urEnqueueMemImageCopy", observed: "ee ee ee ee ee ee ee ee ee ee ee ee ee ee ee ee"}
  - {test: suites/ordering/test_queue_order.py::test_in_order_queue, cases: [batched-MemImageCopy, in-order-MemImageCopy], defect: image-copy-targets-its-source, call: urEnqueueMemImageCopy, observed: "ee ee ee ee ee ee ee ee ee ee ee ee ee ee ee ee"}
  - {test: suites/ordering/test_wait_lists.py::test_waits_for_another_queue, cases: [batched-MemImageCopy, in-order-MemImageCopy], defect: image-copy-targets-its-source, call: urEnqueueMemImageCopy, observed: "ee ee ee ee ee ee ee ee ee ee ee ee ee ee ee ee"}
  - {test: suites/ordering/test_wait_lists.py::test_waits_within_a_queue, cases: [MemImageCopy], defect: image-copy-targets-its-source, call: urEnqueueMemImageCopy, observed: "ee ee ee ee ee ee ee ee ee ee ee ee ee ee ee ee"}
  - {test: suites/threads/test_free_threaded.py::test_command_on_a_new_thread, cases: [MemImageCopy], defect: image-copy-targets-its-source, call: urEnqueueMemImageCopy, observed: "ee ee ee ee ee ee ee ee ee ee ee ee ee ee ee ee"}
- on: {level_zero_v2-sim: all, level_zero_v2-sim+bare-mtl: all, level_zero_v2-sim+batched: all, level_zero_v2-sim+batched-unpooled: all, level_zero_v2-sim+failures: all, level_zero_v2-sim+layers: all, level_zero_v2-sim+new-combined: all, level_zero_v2-sim+old-bmg: all, level_zero_v2-sim+unpooled: all, level_zero_v2-virtual+dg2: all}
  results:
  - {test: suites/conditions/test_large_allocations.py::test_sizes, cases: [SHARED], defect: limit-is-always-relaxed, call: urUSMSharedAlloc, observed: "['the limit and 64 MiB', '4 GiB less 1', '4 GiB', '4 GiB and 64 MiB']"}
- on: {level_zero_v2-sim: all, level_zero_v2-sim+bare-mtl: all, level_zero_v2-sim+batched: all, level_zero_v2-sim+failures: all, level_zero_v2-sim+layers: all, level_zero_v2-sim+new-combined: all, level_zero_v2-sim+old-bmg: all, level_zero_v2-virtual: all, level_zero_v2-virtual+bmg: all, level_zero_v2-virtual+composite: all, level_zero_v2-virtual+dg2: all, level_zero_v2-virtual+lnl: all}
  results:
  - {test: suites/meaning/test_memory.py::test_usm_base, cases: [small-DEVICE, small-HOST], defect: usm-range-is-the-pool-slab, call: urUSMGetMemAllocInfo(BASE_PTR), observed: "another pointer"}
  - {test: suites/meaning/test_memory.py::test_usm_size, cases: [small-DEVICE, small-HOST], defect: usm-range-is-the-pool-slab, call: urUSMGetMemAllocInfo(SIZE), observed: "a size that reaches into it"}
  - {test: suites/ordering/test_host_waits.py::test_free_waits_for_commands, defect: usm-free-does-not-wait, call: urUSMFree, observed: "urUSMFree returned before it"}
- on: {level_zero_v2-sim: all, level_zero_v2-sim+bare-mtl: all, level_zero_v2-sim+failures: all, level_zero_v2-sim+layers: all, level_zero_v2-sim+new-combined: all, level_zero_v2-sim+old-bmg: all, level_zero_v2-sim+unpooled: all, level_zero_v2-virtual: all, level_zero_v2-virtual+bmg: all, level_zero_v2-virtual+composite: all, level_zero_v2-virtual+dg2: all, level_zero_v2-virtual+lnl: all}
  results:
  - {test: suites/ordering/test_profiling.py::test_times_are_on_the_device_clock, cases: [COMMAND_QUEUED], defect: queued-and-submit-times-are-zero, call: "urEventGetProfilingInfo(COMMAND_QUEUED), urDeviceGetGlobalTimestamps", observed: "before > COMMAND_QUEUED"}
  - {test: suites/ordering/test_profiling.py::test_times_are_on_the_device_clock, cases: [COMMAND_SUBMIT], defect: queued-and-submit-times-are-zero, call: "urEventGetProfilingInfo(COMMAND_SUBMIT), urDeviceGetGlobalTimestamps", observed: "before > COMMAND_SUBMIT"}
- on: {level_zero_v2-sim: all, level_zero_v2-sim+bare-mtl: [2026.2.1], level_zero_v2-sim+batched: [2026.2.1], level_zero_v2-sim+batched-unpooled: [2026.2.1], level_zero_v2-sim+failures: [2026.2.1], level_zero_v2-sim+layers: [2026.2.1], level_zero_v2-sim+new-combined: [2026.2.1], level_zero_v2-sim+old-bmg: [2026.2.1], level_zero_v2-sim+unpooled: [2026.2.1]}
  results:
  - {test: suites/conditions/test_large_allocations.py::test_sizes, cases: [DEVICE], defect: limit-is-always-relaxed, call: urUSMDeviceAlloc, observed: "['the limit and 64 MiB', '4 GiB less 1', '4 GiB']"}
  - {test: suites/memory/test_hints.py::test_advice_reaches_the_driver, cases: [BIAS_UNCACHED], defect: advice-is-cast-not-translated, call: urEnqueueUSMAdvise, observed: "[256]"}
  - {test: suites/memory/test_hints.py::test_advice_reaches_the_driver, cases: [CLEAR_NON_ATOMIC_MOSTLY], defect: advice-is-cast-not-translated, call: urEnqueueUSMAdvise, observed: "[64]"}
  - {test: suites/memory/test_hints.py::test_advice_reaches_the_driver, cases: [CLEAR_PREFERRED_LOCATION], defect: advice-is-cast-not-translated, call: urEnqueueUSMAdvise, observed: "[16]"}
  - {test: suites/memory/test_hints.py::test_advice_reaches_the_driver, cases: [CLEAR_PREFERRED_LOCATION_HOST], defect: advice-is-cast-not-translated, call: urEnqueueUSMAdvise, observed: "[16384]"}
  - {test: suites/memory/test_hints.py::test_advice_reaches_the_driver, cases: [SET_NON_ATOMIC_MOSTLY], defect: advice-is-cast-not-translated, call: urEnqueueUSMAdvise, observed: "[32]"}
  - {test: suites/memory/test_hints.py::test_advice_reaches_the_driver, cases: [SET_PREFERRED_LOCATION], defect: advice-is-cast-not-translated, call: urEnqueueUSMAdvise, observed: "['SET_PREFERRED_LOCATION_HOST']"}
  - {test: suites/memory/test_hints.py::test_advice_reaches_the_driver, cases: [SET_PREFERRED_LOCATION_HOST], defect: advice-is-cast-not-translated, call: urEnqueueUSMAdvise, observed: "[8192]"}
  - {test: suites/memory/test_hints.py::test_recorded_advice_reaches_the_driver, cases: [BIAS_CACHED], defect: advice-is-cast-not-translated, call: urCommandBufferAppendUSMAdviseExp, observed: "[128]"}
  - {test: suites/memory/test_hints.py::test_recorded_advice_reaches_the_driver, cases: [BIAS_UNCACHED], defect: advice-is-cast-not-translated, call: urCommandBufferAppendUSMAdviseExp, observed: "[256]"}
  - {test: suites/memory/test_hints.py::test_recorded_advice_reaches_the_driver, cases: [CLEAR_NON_ATOMIC_MOSTLY], defect: advice-is-cast-not-translated, call: urCommandBufferAppendUSMAdviseExp, observed: "[64]"}
  - {test: suites/memory/test_hints.py::test_recorded_advice_reaches_the_driver, cases: [CLEAR_PREFERRED_LOCATION], defect: advice-is-cast-not-translated, call: urCommandBufferAppendUSMAdviseExp, observed: "[16]"}
  - {test: suites/memory/test_hints.py::test_recorded_advice_reaches_the_driver, cases: [CLEAR_PREFERRED_LOCATION_HOST], defect: advice-is-cast-not-translated, call: urCommandBufferAppendUSMAdviseExp, observed: "[16384]"}
  - {test: suites/memory/test_hints.py::test_recorded_advice_reaches_the_driver, cases: [CLEAR_READ_MOSTLY], defect: advice-is-cast-not-translated, call: urCommandBufferAppendUSMAdviseExp, observed: "['SET_NON_ATOMIC_MOSTLY']"}
  - {test: suites/memory/test_hints.py::test_recorded_advice_reaches_the_driver, cases: [SET_NON_ATOMIC_MOSTLY], defect: advice-is-cast-not-translated, call: urCommandBufferAppendUSMAdviseExp, observed: "[32]"}
  - {test: suites/memory/test_hints.py::test_recorded_advice_reaches_the_driver, cases: [SET_PREFERRED_LOCATION], defect: advice-is-cast-not-translated, call: urCommandBufferAppendUSMAdviseExp, observed: "['SET_PREFERRED_LOCATION_HOST']"}
  - {test: suites/memory/test_hints.py::test_recorded_advice_reaches_the_driver, cases: [SET_PREFERRED_LOCATION_HOST], defect: advice-is-cast-not-translated, call: urCommandBufferAppendUSMAdviseExp, observed: "[8192]"}
  - {test: suites/memory/test_hints.py::test_recorded_advice_reaches_the_driver, cases: [SET_READ_MOSTLY], defect: advice-is-cast-not-translated, call: urCommandBufferAppendUSMAdviseExp, observed: "['SET_PREFERRED_LOCATION']"}
- on: {level_zero_v2-sim: all, level_zero_v2-sim+bare-mtl: [2026.2.1], level_zero_v2-sim+batched: [2026.2.1], level_zero_v2-sim+batched-unpooled: [2026.2.1], level_zero_v2-sim+failures: [2026.2.1], level_zero_v2-sim+layers: [2026.2.1], level_zero_v2-sim+new-combined: [2026.2.1], level_zero_v2-sim+old-bmg: [2026.2.1], level_zero_v2-sim+unpooled: [2026.2.1], level_zero_v2-virtual+bmg: all, level_zero_v2-virtual+dg2: all, level_zero_v2-virtual+lnl: all}
  results:
  - {test: suites/ordering/test_host_waits.py::test_finish_submits_a_batch_of_one, cases: [MemImageCopy], defect: image-copy-targets-its-source, call: urQueueFinish, observed: "ee ee ee ee ee ee ee ee ee ee ee ee ee ee ee ee"}
- on: {level_zero_v2-sim: all, level_zero_v2-sim+batched: all, level_zero_v2-sim+batched-unpooled: all, level_zero_v2-sim+failures: all, level_zero_v2-sim+layers: all, level_zero_v2-sim+new-combined: all, level_zero_v2-sim+old-bmg: all, level_zero_v2-sim+unpooled: all}
  results:
  - {test: suites/lifetime/test_adopted_memory.py::test_owned_memory_is_released_after_use, cases: [host], defect: owned-native-host-memory-leaks, call: "urMemBufferCreateWithNativeHandle, urMemRelease", observed: alive}
- on: {level_zero_v2-sim: all, level_zero_v2-sim+batched: all, level_zero_v2-sim+batched-unpooled: all, level_zero_v2-sim+failures: all, level_zero_v2-sim+layers: all, level_zero_v2-sim+new-combined: all, level_zero_v2-sim+old-bmg: all, level_zero_v2-sim+unpooled: all, level_zero_v2-virtual: all, level_zero_v2-virtual+bmg: all, level_zero_v2-virtual+composite: all, level_zero_v2-virtual+dg2: all}
  results:
  - {test: suites/memory/test_mapping.py::test_a_mapping_does_not_move_bytes_in_the_host_memory, defect: mapping-ignores-offset-in-host-memory, call: "urEnqueueMemBufferMap, urEnqueueMemUnmap", observed: "9e 2c b0 cf 82 a8 5e d3 d8 16 98 fe c9 ad 92 19"}
  - {test: suites/memory/test_mapping.py::test_a_new_buffer_is_filled_through_a_discarding_mapping, defect: discarding-mapping-of-new-buffer-is-lost, call: "urEnqueueMemBufferMap, urEnqueueMemUnmap", observed: "wrong bytes at offsets 0 to 255"}
  - {test: suites/memory/test_mapping.py::test_two_ranges_are_mapped_at_once, cases: [copy-host], defect: copied-host-pointer-is-mapped, call: "urEnqueueMemBufferMap, urEnqueueMemUnmap", observed: "fb 22 32 c4 01 92 b5 57 c2 11 7c 08 53 0b 8e 46"}
  - {test: suites/memory/test_mapping.py::test_two_ranges_are_mapped_at_once, cases: [use-host], defect: mapping-ignores-offset-in-host-memory, call: "urEnqueueMemBufferMap, urEnqueueMemUnmap", observed: "c3 de da 52 03 e6 71 5c 34 4b d3 5a d3 52 bb ff"}
- on: {level_zero_v2-sim: all, level_zero_v2-sim+batched: all, level_zero_v2-sim+batched-unpooled: all, level_zero_v2-sim+failures: all, level_zero_v2-sim+layers: all, level_zero_v2-sim+new-combined: all, level_zero_v2-sim+unpooled: all, level_zero_v2-virtual: all, level_zero_v2-virtual+bmg: all, level_zero_v2-virtual+composite: all, level_zero_v2-virtual+dg2: all, level_zero_v2-virtual+lnl: all}
  lacks:
  - "this machine lacks a device that answers no to COMMAND_BUFFER_UPDATE_CAPABILITIES_EXP"
- on: {level_zero_v2-sim: all, level_zero_v2-sim+batched: all, level_zero_v2-sim+batched-unpooled: all, level_zero_v2-sim+failures: all, level_zero_v2-sim+layers: all, level_zero_v2-sim+unpooled: all, level_zero_v2-virtual: all, level_zero_v2-virtual+composite: all}
  results:
  - {test: suites/kernel/test_spill_devices.py::test_one_value_per_sub_device, cases: [built_for_each, built_in_context, built_one_by_one, compiled_and_linked, compiled_one_by_one, from_binaries], defect: sub-device-kernel-not-found, call: urKernelGetInfo(SPILL_MEM_SIZE), observed: "urKernelGetInfo(SPILL_MEM_SIZE) returned INVALID_DEVICE"}
- on: {level_zero_v2-sim: all, level_zero_v2-sim+batched: all, level_zero_v2-sim+batched-unpooled: all, level_zero_v2-sim+failures: all, level_zero_v2-sim+layers: all, level_zero_v2-sim+unpooled: all, level_zero_v2-virtual+composite: all}
  results:
  - {test: suites/lifetime/test_partition.py::test_list_of_sub_devices_of_any_length, cases: [long], advisory: lifetime.partition.longer-list, call: urDevicePartition, observed: "urDevicePartition returned INVALID_VALUE"}
  - {test: suites/lifetime/test_partition.py::test_list_of_sub_devices_of_any_length, cases: [short], defect: partition-needs-the-exact-count, call: urDevicePartition, observed: "urDevicePartition returned INVALID_VALUE"}
- on: {level_zero_v2-sim: all, level_zero_v2-sim+batched: all, level_zero_v2-sim+failures: all, level_zero_v2-sim+layers: all, level_zero_v2-sim+new-combined: all, level_zero_v2-sim+old-bmg: all, level_zero_v2-sim+unpooled: all, level_zero_v2-virtual: all, level_zero_v2-virtual+bmg: all, level_zero_v2-virtual+composite: all, level_zero_v2-virtual+dg2: all}
  results:
  - {test: suites/memory/test_mapping.py::test_bytes_that_the_host_leaves_alone_stay, cases: [WRITE], defect: write-mapping-discards-content, call: "urEnqueueMemBufferMap, urEnqueueMemUnmap", observed: "wrong bytes at offsets 0 to 39 and offsets 48 to 87"}
- on: {level_zero_v2-sim: all, level_zero_v2-sim+failures: all}
  results:
  - {test: suites/failures/test_in_turn.py::test_weak_point, cases: [failed-kernel-create-leaks-program], defect: failed-kernel-create-leaks-program, call: urKernelCreate, observed: "leaks BuildLog if zeKernelCreate fails; leaks Module if zeKernelCreate fails"}
  - {test: suites/failures/test_in_turn.py::test_weak_point, cases: [pool-reports-a-lost-device-as-no-memory], defect: pool-reports-a-lost-device-as-no-memory, call: urUSMDeviceAlloc, observed: "changes the error to OUT_OF_HOST_MEMORY if zeContextMakeMemoryResident fails; changes the error to OUT_OF_HOST_MEMORY if zeMemAllocDevice fails"}
- on: {level_zero_v2-sim: [2025.2.2, 2025.3.3, 2026.0.0, 2026.1.2], level_zero_v2-virtual: [2025.2.2, 2025.3.3, 2026.0.0, 2026.1.2]}
  lacks:
  - "this machine lacks an answer to a query that it is allowed to refuse: urDeviceGetInfo(IMAGE_PITCH_ALIGN_EXP) gave UNSUPPORTED_ENUMERATION"
  - "this machine lacks an answer to a query that it is allowed to refuse: urDeviceGetInfo(MAX_IMAGE_LINEAR_PITCH_EXP) gave UNSUPPORTED_ENUMERATION"
  - "this machine lacks support for a call that this test needs: urPhysicalMemGetInfo(CONTEXT) returned UNSUPPORTED_ENUMERATION"
  results:
  - {test: suites/info/test_support.py::test_optional_query_answers_or_declines, cases: [DEVICE_INFO_IMAGE_PITCH_ALIGN_EXP], advisory: info.experimental.answers, call: urDeviceGetInfo(IMAGE_PITCH_ALIGN_EXP), observed: UNSUPPORTED_ENUMERATION}
  - {test: suites/info/test_support.py::test_optional_query_answers_or_declines, cases: [DEVICE_INFO_MAX_IMAGE_LINEAR_PITCH_EXP], advisory: info.experimental.answers, call: urDeviceGetInfo(MAX_IMAGE_LINEAR_PITCH_EXP), observed: UNSUPPORTED_ENUMERATION}
  - {test: suites/info/test_support.py::test_required_query_answers, cases: [PHYSICAL_MEM_INFO_CONTEXT], defect: physical-mem-info-missing, call: urPhysicalMemGetInfo(CONTEXT), observed: UNSUPPORTED_ENUMERATION}
  - {test: suites/info/test_support.py::test_required_query_answers, cases: [PHYSICAL_MEM_INFO_DEVICE], defect: physical-mem-info-missing, call: urPhysicalMemGetInfo(DEVICE), observed: UNSUPPORTED_ENUMERATION}
  - {test: suites/info/test_support.py::test_required_query_answers, cases: [PHYSICAL_MEM_INFO_PROPERTIES], defect: physical-mem-info-missing, call: urPhysicalMemGetInfo(PROPERTIES), observed: UNSUPPORTED_ENUMERATION}
  - {test: suites/info/test_support.py::test_required_query_answers, cases: [PHYSICAL_MEM_INFO_SIZE], defect: physical-mem-info-missing, call: urPhysicalMemGetInfo(SIZE), observed: UNSUPPORTED_ENUMERATION}
  - {test: suites/launch/test_ranges.py::test_offset_above_32_bits, defect: offset-cut-to-32-bits, call: urEnqueueKernelLaunch, observed: "00 40 00 00 80 40 00 00 c0 40 00 00 00 41 cd 07"}
  - {test: suites/launch/test_ranges.py::test_required_group, cases: [chosen], defect: chosen-group-ignores-required-size, call: urEnqueueKernelLaunch, observed: "urEnqueueKernelLaunch returned INVALID_WORK_GROUP_SIZE"}
  - {test: suites/lifetime/test_adopted_programs.py::test_module_of_a_second_device_runs_there, advisory: lifetime.native.infers-the-rest, call: urEnqueueKernelLaunch, observed: "urEnqueueKernelLaunch returned INVALID_DEVICE"}
- on: {level_zero_v2-sim: [2025.2.2, 2026.2.1, source]}
  results:
  - {test: suites/memory/test_sub_buffers.py::test_a_copy_between_two_sub_buffers_of_one_parent, defect: copy-between-sibling-sub-buffers-hangs, call: urEnqueueMemBufferCopy}
- on: {level_zero_v2-sim: [2025.2.2], level_zero_v2-virtual: [2025.2.2]}
  lacks:
  - "this machine lacks 'cooperative-launch', which the adapter offers on only some devices"
  - "this machine lacks a device that answers no to COOPERATIVE_KERNEL_SUPPORT_EXP"
  - "this machine lacks a device that answers yes to LAUNCH_PROPERTIES_SUPPORT_EXP"
  - "this machine lacks a device that reports ASYNC_USM_ALLOCATIONS_SUPPORT_EXP"
  - "this machine lacks a device that reports support for urEnqueueKernelLaunchCustomExp"
  - "this machine lacks an answer to a query that it is allowed to refuse: urDeviceGetInfo(CLUSTER_LAUNCH_EXP) gave UNSUPPORTED_ENUMERATION"
  - "this machine lacks an answer to a query that it is allowed to refuse: urDeviceGetInfo(MAX_IMAGE_LINEAR_HEIGHT_EXP) gave UNSUPPORTED_ENUMERATION"
  - "this machine lacks an answer to a query that it is allowed to refuse: urDeviceGetInfo(MAX_IMAGE_LINEAR_WIDTH_EXP) gave UNSUPPORTED_ENUMERATION"
  results:
  - {test: suites/bindless/test_offers.py::test_what_is_offered_can_be_made, cases: [EXTERNAL_MEMORY_IMPORT_SUPPORT_EXP], defect: bindless-images-offered-but-absent, call: urBindlessImagesImportExternalMemoryExp, observed: "urBindlessImagesImportExternalMemoryExp returned UNSUPPORTED_FEATURE"}
  - {test: suites/command_buffer/test_sync_points.py::test_sync_point_is_written, cases: [KernelLaunch-buffers, KernelLaunch], defect: sync-point-is-not-written, call: urCommandBufferAppendKernelLaunchExp, observed: "('pSyncPoint',)"}
  - {test: suites/command_buffer/test_sync_points.py::test_sync_point_is_written, cases: [MemBufferCopyRect], defect: sync-point-is-not-written, call: urCommandBufferAppendMemBufferCopyRectExp, observed: "('pSyncPoint',)"}
  - {test: suites/command_buffer/test_sync_points.py::test_sync_point_is_written, cases: [MemBufferCopy], defect: sync-point-is-not-written, call: urCommandBufferAppendMemBufferCopyExp, observed: "('pSyncPoint',)"}
  - {test: suites/command_buffer/test_sync_points.py::test_sync_point_is_written, cases: [MemBufferFill-wide, MemBufferFill], defect: sync-point-is-not-written, call: urCommandBufferAppendMemBufferFillExp, observed: "('pSyncPoint',)"}
  - {test: suites/command_buffer/test_sync_points.py::test_sync_point_is_written, cases: [MemBufferReadRect], defect: sync-point-is-not-written, call: urCommandBufferAppendMemBufferReadRectExp, observed: "('pSyncPoint',)"}
  - {test: suites/command_buffer/test_sync_points.py::test_sync_point_is_written, cases: [MemBufferRead], defect: sync-point-is-not-written, call: urCommandBufferAppendMemBufferReadExp, observed: "('pSyncPoint',)"}
  - {test: suites/command_buffer/test_sync_points.py::test_sync_point_is_written, cases: [MemBufferWriteRect], defect: sync-point-is-not-written, call: urCommandBufferAppendMemBufferWriteRectExp, observed: "('pSyncPoint',)"}
  - {test: suites/command_buffer/test_sync_points.py::test_sync_point_is_written, cases: [MemBufferWrite], defect: sync-point-is-not-written, call: urCommandBufferAppendMemBufferWriteExp, observed: "('pSyncPoint',)"}
  - {test: suites/command_buffer/test_sync_points.py::test_sync_point_is_written, cases: [USMAdvise], defect: sync-point-is-not-written, call: urCommandBufferAppendUSMAdviseExp, observed: "('pSyncPoint',)"}
  - {test: suites/command_buffer/test_sync_points.py::test_sync_point_is_written, cases: [USMFill-wide, USMFill], defect: sync-point-is-not-written, call: urCommandBufferAppendUSMFillExp, observed: "('pSyncPoint',)"}
  - {test: suites/command_buffer/test_sync_points.py::test_sync_point_is_written, cases: [USMMemcpy], defect: sync-point-is-not-written, call: urCommandBufferAppendUSMMemcpyExp, observed: "('pSyncPoint',)"}
  - {test: suites/command_buffer/test_sync_points.py::test_sync_point_is_written, cases: [USMPrefetch], defect: sync-point-is-not-written, call: urCommandBufferAppendUSMPrefetchExp, observed: "('pSyncPoint',)"}
  - {test: suites/command_buffer/test_updates.py::test_offset, defect: updates-are-reported-but-missing, call: urCommandBufferUpdateKernelLaunchExp, observed: "urCommandBufferUpdateKernelLaunchExp returned UNSUPPORTED_FEATURE"}
  - {test: suites/conditions/test_process_ends.py::test_start_again_after_teardown, defect: level-zero-starts-only-once, call: urContextCreate, observed: "urContextCreate returned UNINITIALIZED"}
  - {test: suites/extensions/test_promises.py::test_promised_function, cases: [urBindlessImagesImportExternalMemoryExp], defect: bindless-images-offered-but-absent, call: urBindlessImagesImportExternalMemoryExp, observed: UNSUPPORTED_FEATURE}
  - {test: suites/extensions/test_promises.py::test_promised_function, cases: [urCommandBufferUpdateKernelLaunchExp], defect: updates-are-reported-but-missing, call: urCommandBufferAppendKernelLaunchExp, observed: "urCommandBufferAppendKernelLaunchExp gave a null phCommand"}
  - {test: suites/extensions/test_promises.py::test_promised_function, cases: [urEnqueueUSMDeviceAllocExp], defect: asynchronous-allocation-is-only-announced, call: urEnqueueUSMDeviceAllocExp, observed: UNSUPPORTED_FEATURE}
  - {test: suites/extensions/test_promises.py::test_promised_function, cases: [urEnqueueUSMHostAllocExp], defect: asynchronous-allocation-is-only-announced, call: urEnqueueUSMHostAllocExp, observed: UNSUPPORTED_FEATURE}
  - {test: suites/extensions/test_promises.py::test_promised_function, cases: [urEnqueueUSMSharedAllocExp], defect: asynchronous-allocation-is-only-announced, call: urEnqueueUSMSharedAllocExp, observed: UNSUPPORTED_FEATURE}
  - {test: suites/extensions/test_promises.py::test_promised_function, cases: [urUSMPoolCreateExp], defect: asynchronous-allocation-is-only-announced, call: urUSMPoolCreateExp, observed: UNSUPPORTED_FEATURE}
  - {test: suites/extensions/test_promises.py::test_promised_function, cases: [urUSMPoolGetDefaultDevicePoolExp], defect: asynchronous-allocation-is-only-announced, call: urUSMPoolGetDefaultDevicePoolExp, observed: UNSUPPORTED_FEATURE}
  - {test: suites/extensions/test_promises.py::test_promised_function, cases: [urUSMPoolGetDevicePoolExp], defect: asynchronous-allocation-is-only-announced, call: urUSMPoolGetDevicePoolExp, observed: UNSUPPORTED_FEATURE}
  - {test: suites/extensions/test_promises.py::test_unpromised_function, cases: [urCommandBufferUpdateSignalEventExp, urCommandBufferUpdateWaitEventsExp], defect: updates-are-reported-but-missing, call: urCommandBufferAppendKernelLaunchExp, observed: "urCommandBufferAppendKernelLaunchExp gave a null phCommand"}
  - {test: suites/info/test_support.py::test_optional_query_answers_or_declines, cases: [DEVICE_INFO_CLUSTER_LAUNCH_EXP], advisory: info.experimental.answers, call: urDeviceGetInfo(CLUSTER_LAUNCH_EXP), observed: UNSUPPORTED_ENUMERATION}
  - {test: suites/info/test_support.py::test_optional_query_answers_or_declines, cases: [DEVICE_INFO_MAX_IMAGE_LINEAR_HEIGHT_EXP], advisory: info.experimental.answers, call: urDeviceGetInfo(MAX_IMAGE_LINEAR_HEIGHT_EXP), observed: UNSUPPORTED_ENUMERATION}
  - {test: suites/info/test_support.py::test_optional_query_answers_or_declines, cases: [DEVICE_INFO_MAX_IMAGE_LINEAR_WIDTH_EXP], advisory: info.experimental.answers, call: urDeviceGetInfo(MAX_IMAGE_LINEAR_WIDTH_EXP), observed: UNSUPPORTED_ENUMERATION}
  - {test: suites/info/test_support.py::test_optional_query_answers_or_declines, cases: [USM_ALLOC_INFO_POOL], defect: alloc-pool-is-unsupported-feature, call: urUSMGetMemAllocInfo(POOL), observed: UNSUPPORTED_FEATURE}
  - {test: suites/launch/test_refusals.py::test_buffer_of_a_refused_launch_is_forgotten, defect: refused-launch-keeps-its-buffers, call: urEnqueueKernelLaunch, observed: "68 17 84 88 3b 4f de 27 05 e6 1b 46 87 13 b5 ab"}
  - {test: suites/lifetime/test_discovery.py::test_count_of_devices_replaces_garbage, defect: device-count-is-read, call: urDeviceGet, observed: 0}
  - {test: suites/lifetime/test_reporting.py::test_last_error_describes_the_failure, defect: last-error-is-returned-as-the-result, call: urAdapterGetLastError, observed: "urAdapterGetLastError returned INVALID_VALUE"}
  - {test: suites/meaning/test_witness.py::test_device, cases: [GLOBAL_MEM_CACHELINE_SIZE], defect: cache-line-is-one-byte, call: urDeviceGetInfo(GLOBAL_MEM_CACHELINE_SIZE), observed: 1}
  - {test: suites/meaning/test_witness.py::test_device, cases: [NATIVE_VECTOR_WIDTH_FLOAT], advisory: meaning.witness.same-hint, call: urDeviceGetInfo(NATIVE_VECTOR_WIDTH_FLOAT), observed: 4}
  - {test: suites/meaning/test_witness.py::test_device, cases: [NATIVE_VECTOR_WIDTH_LONG], advisory: meaning.witness.same-hint, call: urDeviceGetInfo(NATIVE_VECTOR_WIDTH_LONG), observed: 2}
  - {test: suites/meaning/test_witness.py::test_device, cases: [PREFERRED_VECTOR_WIDTH_FLOAT], advisory: meaning.witness.same-hint, call: urDeviceGetInfo(PREFERRED_VECTOR_WIDTH_FLOAT), observed: 4}
  - {test: suites/meaning/test_witness.py::test_device, cases: [PREFERRED_VECTOR_WIDTH_LONG], advisory: meaning.witness.same-hint, call: urDeviceGetInfo(PREFERRED_VECTOR_WIDTH_LONG), observed: 2}
  - {test: suites/program/test_failures.py::test_link_log, defect: failed-link-has-no-log, call: "urProgramLink, urProgramGetBuildInfo(LOG)", observed: "''"}
  - {test: suites/usm/test_async.py::test_function_is_offered, cases: [urEnqueueUSMDeviceAllocExp], defect: asynchronous-allocation-is-only-announced, call: urEnqueueUSMDeviceAllocExp, observed: UNSUPPORTED_FEATURE}
  - {test: suites/usm/test_async.py::test_function_is_offered, cases: [urEnqueueUSMHostAllocExp], defect: asynchronous-allocation-is-only-announced, call: urEnqueueUSMHostAllocExp, observed: UNSUPPORTED_FEATURE}
  - {test: suites/usm/test_async.py::test_function_is_offered, cases: [urEnqueueUSMSharedAllocExp], defect: asynchronous-allocation-is-only-announced, call: urEnqueueUSMSharedAllocExp, observed: UNSUPPORTED_FEATURE}
  - {test: suites/usm/test_async.py::test_function_is_offered, cases: [urUSMPoolCreateExp], defect: asynchronous-allocation-is-only-announced, call: urUSMPoolCreateExp, observed: UNSUPPORTED_FEATURE}
  - {test: suites/usm/test_async.py::test_function_is_offered, cases: [urUSMPoolGetDefaultDevicePoolExp], defect: asynchronous-allocation-is-only-announced, call: urUSMPoolGetDefaultDevicePoolExp, observed: UNSUPPORTED_FEATURE}
  - {test: suites/usm/test_async.py::test_function_is_offered, cases: [urUSMPoolGetDevicePoolExp], defect: asynchronous-allocation-is-only-announced, call: urUSMPoolGetDevicePoolExp, observed: UNSUPPORTED_FEATURE}
- on: {level_zero_v2-sim: [2025.3.3]}
  results:
  - {test: suites/bindless/test_copies.py::test_a_region, cases: [IMAGE1D-DEVICE-DEVICE, IMAGE1D-DEVICE-IMAGE, IMAGE1D-IMAGE-DEVICE, IMAGE2D-DEVICE-DEVICE, IMAGE2D-DEVICE-IMAGE, IMAGE2D-IMAGE-DEVICE], defect: bindless-device-copy-takes-usm-for-an-image, call: urBindlessImagesImageCopyExp, observed: "urBindlessImagesImageCopyExp returned UNKNOWN"}
  - {test: suites/bindless/test_copies.py::test_a_region, cases: [IMAGE1D-DEVICE-PLAIN, IMAGE1D-PLAIN-DEVICE, IMAGE2D-DEVICE-PLAIN, IMAGE2D-PLAIN-DEVICE], defect: bindless-usm-copy-takes-the-pitch-for-the-width, call: urBindlessImagesImageCopyExp, observed: "urBindlessImagesImageCopyExp returned INVALID_ARGUMENT"}
  - {test: suites/bindless/test_copies.py::test_a_region, cases: [IMAGE1D-HOST-HOST, IMAGE1D-PLAIN-PLAIN, IMAGE2D-HOST-HOST, IMAGE2D-PLAIN-PLAIN], defect: bindless-copy-lacks-host-to-host, call: urBindlessImagesImageCopyExp, observed: "urBindlessImagesImageCopyExp returned UNSUPPORTED_FEATURE"}
  - {test: suites/command_buffer/test_submissions.py::test_after_a_barrier, cases: [KernelLaunch, MemBufferCopy, MemBufferWrite], defect: barrier-holds-one-list, call: urEnqueueCommandBufferExp, observed: "ee ee ee ee ee ee ee ee ee ee ee ee ee ee ee ee"}
  - {test: suites/ordering/test_queue_order.py::test_between_barriers, cases: [KernelLaunch-buffers, KernelLaunch], defect: barrier-holds-one-list, call: "urEnqueueEventsWaitWithBarrier, urEnqueueKernelLaunch", observed: "ee ee ee ee ee ee ee ee ee ee ee ee ee ee ee ee"}
  - {test: suites/ordering/test_queue_order.py::test_between_barriers, cases: [MemBufferCopyRect], defect: barrier-holds-one-list, call: "urEnqueueEventsWaitWithBarrier, urEnqueueMemBufferCopyRect", observed: "ee ee ee ee ee ee ee ee ee ee ee ee ee ee ee ee"}
  - {test: suites/ordering/test_queue_order.py::test_between_barriers, cases: [MemBufferCopy], defect: barrier-holds-one-list, call: "urEnqueueEventsWaitWithBarrier, urEnqueueMemBufferCopy", observed: "ee ee ee ee ee ee ee ee ee ee ee ee ee ee ee ee"}
  - {test: suites/ordering/test_queue_order.py::test_between_barriers, cases: [MemBufferFill-wide], defect: barrier-holds-one-list, call: "urEnqueueEventsWaitWithBarrier, urEnqueueMemBufferFill", observed: "a later read finished before it"}
  - {test: suites/ordering/test_queue_order.py::test_between_barriers, cases: [MemBufferReadRect], defect: barrier-holds-one-list, call: "urEnqueueEventsWaitWithBarrier, urEnqueueMemBufferReadRect", observed: "ee ee ee ee ee ee ee ee ee ee ee ee ee ee ee ee"}
  - {test: suites/ordering/test_queue_order.py::test_between_barriers, cases: [MemBufferWriteRect], defect: barrier-holds-one-list, call: "urEnqueueEventsWaitWithBarrier, urEnqueueMemBufferWriteRect", observed: "ee ee ee ee ee ee ee ee ee ee ee ee ee ee ee ee"}
  - {test: suites/ordering/test_queue_order.py::test_between_barriers, cases: [MemImageRead], defect: barrier-holds-one-list, call: "urEnqueueEventsWaitWithBarrier, urEnqueueMemImageRead", observed: "ee ee ee ee ee ee ee ee ee ee ee ee ee ee ee ee"}
  - {test: suites/ordering/test_queue_order.py::test_between_barriers, cases: [MemImageWrite], defect: barrier-holds-one-list, call: "urEnqueueEventsWaitWithBarrier, urEnqueueMemImageWrite", observed: "ee ee ee ee ee ee ee ee ee ee ee ee ee ee ee ee"}
  - {test: suites/ordering/test_queue_order.py::test_between_barriers, cases: [USMAdvise], defect: barrier-holds-one-list, call: "urEnqueueEventsWaitWithBarrier, urEnqueueUSMAdvise", observed: "a later read finished before it"}
  - {test: suites/ordering/test_queue_order.py::test_between_barriers, cases: [USMFill-wide], defect: barrier-holds-one-list, call: "urEnqueueEventsWaitWithBarrier, urEnqueueUSMFill", observed: "a later read finished before it"}
  - {test: suites/ordering/test_queue_order.py::test_between_barriers, cases: [USMMemcpy], defect: barrier-holds-one-list, call: "urEnqueueEventsWaitWithBarrier, urEnqueueUSMMemcpy", observed: "ee ee ee ee ee ee ee ee ee ee ee ee ee ee ee ee"}
  - {test: suites/ordering/test_queue_order.py::test_between_barriers, cases: [USMPrefetch], defect: barrier-holds-one-list, call: "urEnqueueEventsWaitWithBarrier, urEnqueueUSMPrefetch", observed: "a later read finished before it"}
  - {test: suites/usm/test_async.py::test_the_same_queue_allocates_next, cases: [out-of-order-batched-event], defect: reuse-takes-every-queue-for-in-order, call: "urEnqueueUSMFreeExp, urEnqueueUSMDeviceAllocExp", observed: "79 77 b0 4d c5 d2 2d 5c cd 2e 47 61 1b e4 5d 15"}
  - {test: suites/usm/test_async.py::test_the_same_queue_allocates_next, cases: [out-of-order-batched-no-event], defect: reuse-takes-every-queue-for-in-order, call: "urEnqueueUSMFreeExp, urEnqueueUSMDeviceAllocExp", observed: "da f1 0f d3 c4 45 7f 8b 4d 64 68 44 fe 1d 2f 75"}
  - {test: suites/usm/test_async.py::test_the_same_queue_allocates_next, cases: [out-of-order-event], defect: reuse-takes-every-queue-for-in-order, call: "urEnqueueUSMFreeExp, urEnqueueUSMDeviceAllocExp", observed: "fd 5a cf 11 cc 6c 57 70 12 bb f9 95 31 04 91 88"}
  - {test: suites/usm/test_async.py::test_the_same_queue_allocates_next, cases: [out-of-order-no-event], defect: reuse-takes-every-queue-for-in-order, call: "urEnqueueUSMFreeExp, urEnqueueUSMDeviceAllocExp", observed: "87 e9 0c db 13 1e 05 86 f7 fc f2 ea af 38 b2 ac"}
- on: {level_zero_v2-sim: [2025.3.3, 2026.0.0, 2026.1.2]}
  results:
  - {test: suites/bindless/test_copies.py::test_a_region, cases: [IMAGE2D_ARRAY-IMAGE-IMAGE, IMAGE2D_ARRAY-IMAGE-PLAIN, IMAGE2D_ARRAY-PLAIN-IMAGE], defect: image-array-region-takes-every-layer, call: urBindlessImagesImageCopyExp, observed: "urBindlessImagesImageCopyExp returned INVALID_ARGUMENT"}
  - {test: suites/bindless/test_copies.py::test_layers_of_a_1d_array, cases: [IMAGE1D_ARRAY-IMAGE-IMAGE, IMAGE1D_ARRAY-IMAGE-PLAIN, IMAGE1D_ARRAY-PLAIN-IMAGE], advisory: bindless.copy.layer-of-1d-array, call: urBindlessImagesImageCopyExp, observed: "urBindlessImagesImageCopyExp returned INVALID_ARGUMENT"}
  - {test: suites/failures/test_in_turn.py::test_weak_point, cases: [escaped-exception-reads-as-success], defect: escaped-exception-reads-as-success, call: urUSMContextMemcpyExp, observed: "hides the error if zeCommandListCreateImmediate fails"}
- on: {level_zero_v2-sim: [2025.3.3, 2026.0.0, 2026.1.2, 2026.2.1, source], level_zero_v2-sim+bare-mtl: all, level_zero_v2-sim+batched: all, level_zero_v2-sim+batched-unpooled: all, level_zero_v2-sim+failures: all, level_zero_v2-sim+layers: all, level_zero_v2-sim+new-combined: all, level_zero_v2-sim+old-bmg: all, level_zero_v2-sim+unpooled: all}
  lacks:
  - "the simulation lacks zeImageCreate: mipmapped and buffer images"
  - "this machine lacks a device that answers yes to BINDLESS_UNIQUE_ADDRESSING_PER_DIM_SUPPORT_EXP"
  results:
  - {test: suites/bindless/test_support.py::test_a_confirmed_shape, cases: [many-layers], defect: bindless-support-confirms-any-array, call: urBindlessImagesImageAllocateExp, observed: "urBindlessImagesImageAllocateExp returned INVALID_ARGUMENT"}
  - {test: suites/kernel/test_spill_order.py::test_values_are_in_discovery_order, cases: [reversed], defect: spill-in-address-order, call: urKernelGetInfo(SPILL_MEM_SIZE), observed: "the right values, in the order of the device handles' addresses"}
  - {test: suites/machines/test_old_driver.py::test_a_new_gpu_under_an_old_loader, defect: old-loader-crashes-start-up, call: urAdapterGet, observed: SIGSEGV}
  - {test: suites/memory/test_integrated.py::test_a_mapping_for_writing_keeps_earlier_writes, defect: write-mapping-discards-content, call: "urEnqueueMemBufferMap, urEnqueueMemUnmap", observed: "06 1d f3 2a 30 3c 5c 90 c8 4a e8 ee 2f f6 18 2b"}
  - {test: suites/memory/test_integrated.py::test_the_host_memory_does_not_follow_a_copy, defect: copied-host-pointer-is-mapped, call: "urEnqueueMemBufferMap, urEnqueueMemUnmap", observed: "9e b6 3a 4f 62 f5 28 e3 92 8f c6 30 7b ff 78 f1"}
- on: {level_zero_v2-sim: [2025.3.3, 2026.0.0, 2026.1.2, 2026.2.1, source], level_zero_v2-sim+bare-mtl: all, level_zero_v2-sim+batched: all, level_zero_v2-sim+batched-unpooled: all, level_zero_v2-sim+failures: all, level_zero_v2-sim+layers: all, level_zero_v2-sim+new-combined: all, level_zero_v2-sim+old-bmg: all, level_zero_v2-sim+unpooled: all, level_zero_v2-virtual: [2025.3.3, 2026.0.0, 2026.1.2, 2026.2.1], level_zero_v2-virtual+bmg: all, level_zero_v2-virtual+composite: all, level_zero_v2-virtual+dg2: all, level_zero_v2-virtual+lnl: all}
  lacks:
  - "this machine lacks a device that answers no to MEMORY_EXPORT_EXPORTABLE_DEVICE_MEM_EXP"
  - "this machine lacks a device that answers no to USM_CONTEXT_MEMCPY_SUPPORT_EXP"
  - "this machine lacks a device with the launch property CLUSTER_DIMENSION"
  - "this machine lacks a device with the launch property OPPORTUNISTIC_QUEUE_SERIALIZE"
  - "this machine lacks a device with the launch property WORK_GROUP_MEMORY"
  - "this machine lacks a device without cooperative launches"
  - "this machine lacks a device without the launch property COOPERATIVE"
  - "this machine lacks an answer to a query that it is allowed to refuse: urUSMPoolGetInfoExp(CONTEXT) gave UNSUPPORTED_ENUMERATION"
  - "this machine lacks an answer to a query that it is allowed to refuse: urUSMPoolGetInfoExp(MAXIMUM_SIZE_EXP) gave UNSUPPORTED_ENUMERATION"
  - "this machine lacks an answer to a query that it is allowed to refuse: urUSMPoolGetInfoExp(REFERENCE_COUNT) gave UNSUPPORTED_ENUMERATION"
  results:
  - {test: suites/bindless/test_external_memory.py::test_two_mappings, defect: external-memory-maps-once, call: urBindlessImagesMapExternalLinearMemoryExp, observed: "urBindlessImagesMapExternalLinearMemoryExp returned OUT_OF_RESOURCES"}
  - {test: suites/conditions/test_process_ends.py::test_start_again_after_teardown, defect: level-zero-starts-only-once, call: urAdapterGet, observed: "urAdapterGet returned UNSUPPORTED_VERSION"}
  - {test: suites/extensions/test_promises.py::test_promised_function, cases: [urUSMPoolGetDevicePoolExp], defect: no-current-pool, call: urUSMPoolGetDevicePoolExp, observed: UNSUPPORTED_FEATURE}
  - {test: suites/extensions/test_promises.py::test_promised_function, cases: [urUSMPoolSetDevicePoolExp], defect: no-current-pool, call: urUSMPoolSetDevicePoolExp, observed: UNSUPPORTED_FEATURE}
  - {test: suites/extensions/test_promises.py::test_promised_function, cases: [urUSMPoolTrimToExp], defect: pools-cannot-be-trimmed, call: urUSMPoolTrimToExp, observed: UNSUPPORTED_FEATURE}
  - {test: suites/info/test_support.py::test_optional_query_answers_or_declines, cases: [USM_POOL_INFO_MAXIMUM_SIZE_EXP], advisory: info.experimental.answers, call: urUSMPoolGetInfoExp(MAXIMUM_SIZE_EXP), observed: UNSUPPORTED_ENUMERATION}
  - {test: suites/lifetime/test_adopted_events.py::test_event_of_no_queue_names_none, defect: native-event-names-a-wild-queue, call: urEventGetInfo(COMMAND_QUEUE), observed: "a handle"}
  - {test: suites/machines/test_nothing_found.py::test_no_device, defect: no-device-is-unsupported-version, call: urAdapterGet, observed: UNSUPPORTED_VERSION}
  - {test: suites/ordering/test_events.py::test_type, cases: [TimestampRecordingExp], defect: timestamp-event-has-no-type, call: "urEnqueueTimestampRecordingExp, urEventGetInfo(COMMAND_TYPE)", observed: USM_MEMCPY}
  - {test: suites/usm/test_async.py::test_function_is_offered, cases: [urUSMPoolGetDevicePoolExp], defect: no-current-pool, call: urUSMPoolGetDevicePoolExp, observed: UNSUPPORTED_FEATURE}
  - {test: suites/usm/test_async.py::test_function_is_offered, cases: [urUSMPoolSetDevicePoolExp], defect: no-current-pool, call: urUSMPoolSetDevicePoolExp, observed: UNSUPPORTED_FEATURE}
  - {test: suites/usm/test_async.py::test_function_is_offered, cases: [urUSMPoolTrimToExp], defect: pools-cannot-be-trimmed, call: urUSMPoolTrimToExp, observed: UNSUPPORTED_FEATURE}
  - {test: suites/usm/test_async_pools.py::test_a_figure_covers_two_allocations, cases: [SHARED-RESERVED_HIGH], defect: reserved-high-is-one-kinds, call: urUSMPoolGetInfoExp(RESERVED_HIGH_EXP), observed: less}
  - {test: suites/usm/test_async_pools.py::test_a_pool_over_given_memory, defect: pool-ignores-given-memory, call: "urUSMPoolCreateExp, urEnqueueUSMDeviceAllocExp", observed: "another address"}
  - {test: suites/usm/test_async_pools.py::test_the_release_threshold_is_kept, defect: pool-settings-are-dropped, call: urUSMPoolSetInfoExp(RELEASE_THRESHOLD_EXP), observed: 0}
- on: {level_zero_v2-sim: [2025.3.3, 2026.0.0, 2026.1.2, 2026.2.1, source], level_zero_v2-sim+bare-mtl: all, level_zero_v2-sim+batched: all, level_zero_v2-sim+batched-unpooled: all, level_zero_v2-sim+failures: all, level_zero_v2-sim+layers: all, level_zero_v2-sim+new-combined: all, level_zero_v2-sim+old-bmg: all, level_zero_v2-sim+unpooled: all, level_zero_v2-virtual+bmg: all, level_zero_v2-virtual+composite: all, level_zero_v2-virtual+dg2: all}
  results:
  - {test: suites/kernel/test_spill_order.py::test_values_are_in_discovery_order, cases: [same], defect: spill-in-address-order, call: urKernelGetInfo(SPILL_MEM_SIZE), observed: "the right values, in the order of the device handles' addresses"}
- on: {level_zero_v2-sim: [2025.3.3, 2026.0.0, 2026.1.2, 2026.2.1, source], level_zero_v2-sim+bare-mtl: all, level_zero_v2-sim+batched: all, level_zero_v2-sim+batched-unpooled: all, level_zero_v2-sim+failures: all, level_zero_v2-sim+layers: all, level_zero_v2-sim+new-combined: all, level_zero_v2-sim+old-bmg: all, level_zero_v2-sim+unpooled: all, level_zero_v2-virtual+bmg: all, level_zero_v2-virtual+dg2: all, level_zero_v2-virtual+lnl: all}
  lacks:
  - "this machine lacks a device that answers yes to CUBEMAP_SUPPORT_EXP"
  - "this machine lacks a device that answers yes to MIPMAP_SUPPORT_EXP"
  results:
  - {test: suites/bindless/test_copies.py::test_padded_slices, cases: [IMAGE3D-IMAGE-PLAIN], advisory: bindless.copy.slice-pitch, call: urBindlessImagesImageCopyExp, observed: "f9 80 0b 52 69 a0 3c d4 ef f1 e0 3d 36 c3 20 74"}
  - {test: suites/bindless/test_copies.py::test_padded_slices, cases: [IMAGE3D-PLAIN-IMAGE], advisory: bindless.copy.slice-pitch, call: urBindlessImagesImageCopyExp, observed: "0b c0 4b de 4b 17 b6 0b bc a2 33 d9 6b c7 b7 90"}
  - {test: suites/bindless/test_images.py::test_format_of_an_optional_order, cases: [ABGR], defect: abgr-image-has-no-format, call: urBindlessImagesImageGetInfoExp(FORMAT), observed: "urBindlessImagesImageGetInfoExp(FORMAT) returned INVALID_VALUE"}
  - {test: suites/bindless/test_support.py::test_a_confirmed_format, cases: [INTENSITY, LUMINANCE, SRGBA], defect: bindless-support-confirms-any-format, call: urBindlessImagesImageAllocateExp, observed: "urBindlessImagesImageAllocateExp returned UNSUPPORTED_IMAGE_FORMAT"}
  - {test: suites/bindless/test_support.py::test_only_what_is_within_a_limit_is_confirmed, cases: [IMAGE_MAX_ARRAY_SIZE], defect: bindless-support-confirms-any-array, call: "urBindlessImagesGetImageMemoryHandleTypeSupportExp, urBindlessImagesGetImageUnsampledHandleSupportExp, urBindlessImagesGetImageSampledHandleSupportExp", observed: "[[True, True, True], [True, True, True]]"}
  - {test: suites/info/test_support.py::test_optional_query_answers_or_declines, cases: [urBindlessImagesImageGetInfoExp-ARRAY_SIZE], defect: bindless-image-info-declines-wrongly, call: urBindlessImagesImageGetInfoExp(ARRAY_SIZE), observed: INVALID_ENUMERATION}
  - {test: suites/info/test_support.py::test_optional_query_answers_or_declines, cases: [urBindlessImagesImageGetInfoExp-ELEMENT_SIZE], defect: bindless-image-info-declines-wrongly, call: urBindlessImagesImageGetInfoExp(ELEMENT_SIZE), observed: INVALID_VALUE}
  - {test: suites/info/test_support.py::test_optional_query_answers_or_declines, cases: [urBindlessImagesImageGetInfoExp-NUM_MIP_LEVELS], defect: bindless-image-info-declines-wrongly, call: urBindlessImagesImageGetInfoExp(NUM_MIP_LEVELS), observed: INVALID_ENUMERATION}
  - {test: suites/info/test_support.py::test_optional_query_answers_or_declines, cases: [urBindlessImagesImageGetInfoExp-NUM_SAMPLES], defect: bindless-image-info-declines-wrongly, call: urBindlessImagesImageGetInfoExp(NUM_SAMPLES), observed: INVALID_ENUMERATION}
  - {test: suites/info/test_support.py::test_optional_query_answers_or_declines, cases: [urBindlessImagesImageGetInfoExp-ROW_PITCH], defect: bindless-image-info-declines-wrongly, call: urBindlessImagesImageGetInfoExp(ROW_PITCH), observed: INVALID_VALUE}
  - {test: suites/info/test_support.py::test_optional_query_answers_or_declines, cases: [urBindlessImagesImageGetInfoExp-SLICE_PITCH], defect: bindless-image-info-declines-wrongly, call: urBindlessImagesImageGetInfoExp(SLICE_PITCH), observed: INVALID_VALUE}
  - {test: suites/info/test_types.py::test_size_fits_the_type, cases: [urBindlessImagesImageGetInfoExp-DEPTH], defect: bindless-image-info-has-wrong-sizes, call: urBindlessImagesImageGetInfoExp(DEPTH), observed: "4 bytes"}
  - {test: suites/info/test_types.py::test_size_fits_the_type, cases: [urBindlessImagesImageGetInfoExp-HEIGHT], defect: bindless-image-info-has-wrong-sizes, call: urBindlessImagesImageGetInfoExp(HEIGHT), observed: "4 bytes"}
- on: {level_zero_v2-sim: [2025.3.3, 2026.0.0, 2026.1.2, 2026.2.1, source], level_zero_v2-sim+bare-mtl: all, level_zero_v2-sim+batched: all, level_zero_v2-sim+failures: all, level_zero_v2-sim+layers: all, level_zero_v2-sim+new-combined: all, level_zero_v2-sim+old-bmg: all, level_zero_v2-virtual: [2025.3.3, 2026.0.0, 2026.1.2, 2026.2.1], level_zero_v2-virtual+bmg: all, level_zero_v2-virtual+composite: all, level_zero_v2-virtual+dg2: all, level_zero_v2-virtual+lnl: all}
  results:
  - {test: suites/usm/test_async_pools.py::test_a_high_water_mark_is_reset, cases: [RESERVED_HIGH], defect: pool-settings-are-dropped, call: urUSMPoolSetInfoExp(RESERVED_HIGH_EXP), observed: "a higher one"}
  - {test: suites/usm/test_async_pools.py::test_a_high_water_mark_is_reset, cases: [USED_HIGH], defect: pool-settings-are-dropped, call: urUSMPoolSetInfoExp(USED_HIGH_EXP), observed: "a higher one"}
- on: {level_zero_v2-sim: [2025.3.3, 2026.0.0, 2026.1.2, 2026.2.1, source], level_zero_v2-sim+bare-mtl: [2026.2.1], level_zero_v2-sim+batched: [2026.2.1], level_zero_v2-sim+batched-unpooled: [2026.2.1], level_zero_v2-sim+failures: [2026.2.1], level_zero_v2-sim+layers: [2026.2.1], level_zero_v2-sim+new-combined: [2026.2.1], level_zero_v2-sim+old-bmg: [2026.2.1], level_zero_v2-sim+unpooled: [2026.2.1], level_zero_v2-virtual+bmg: all, level_zero_v2-virtual+dg2: all, level_zero_v2-virtual+lnl: all}
  lacks:
  - "this machine lacks a device that answers yes to BINDLESS_IMAGES_GATHER_SUPPORT_EXP"
  results:
  - {test: suites/bindless/test_support.py::test_a_vast_image_is_not_confirmed, cases: [IMAGE1D_ARRAY-plain], defect: bindless-support-confirms-any-array, call: urBindlessImagesGetImageMemoryHandleTypeSupportExp, observed: "['width', 'arraySize']"}
  - {test: suites/bindless/test_support.py::test_a_vast_image_is_not_confirmed, cases: [IMAGE2D_ARRAY-plain], defect: bindless-support-confirms-any-array, call: urBindlessImagesGetImageMemoryHandleTypeSupportExp, observed: "['width', 'height', 'arraySize']"}
- on: {level_zero_v2-sim: [2025.3.3, 2026.0.0, 2026.1.2, 2026.2.1, source], level_zero_v2-sim+bare-mtl: [2026.2.1], level_zero_v2-sim+failures: all, level_zero_v2-sim+layers: all, level_zero_v2-sim+new-combined: all, level_zero_v2-sim+old-bmg: [2026.2.1], level_zero_v2-sim+unpooled: all, level_zero_v2-virtual: [2025.3.3, 2026.0.0, 2026.1.2, 2026.2.1], level_zero_v2-virtual+bmg: all, level_zero_v2-virtual+composite: all}
  results:
  - {test: suites/ordering/test_queue_order.py::test_empty_wait_list_means_all_earlier_commands, cases: [out-of-order-EventsWait], defect: empty-wait-covers-one-list, call: urEnqueueEventsWait, observed: "it completed before it"}
- on: {level_zero_v2-sim: [2025.3.3, 2026.0.0, 2026.1.2, 2026.2.1, source], level_zero_v2-sim+batched: all, level_zero_v2-sim+batched-unpooled: all, level_zero_v2-sim+failures: all, level_zero_v2-sim+layers: all, level_zero_v2-sim+new-combined: all, level_zero_v2-sim+unpooled: all}
  results:
  - {test: suites/command_buffer/test_updates.py::test_kernel, cases: [same-range], defect: new-kernel-loses-the-range, call: urCommandBufferUpdateKernelLaunchExp, observed: "df 6a f1 d8 30 3e 61 cd c4 bb 86 c3 d1 c4 27 10"}
- on: {level_zero_v2-sim: [2025.3.3, 2026.0.0, 2026.1.2, 2026.2.1, source], level_zero_v2-sim+batched: all, level_zero_v2-sim+batched-unpooled: all, level_zero_v2-sim+failures: all, level_zero_v2-sim+layers: all, level_zero_v2-sim+new-combined: all, level_zero_v2-sim+unpooled: all, level_zero_v2-virtual: [2025.3.3, 2026.0.0, 2026.1.2, 2026.2.1], level_zero_v2-virtual+bmg: all, level_zero_v2-virtual+composite: all, level_zero_v2-virtual+lnl: all}
  results:
  - {test: suites/command_buffer/test_updates.py::test_arguments, cases: [eight-zero-bytes], defect: update-to-zero-is-lost, call: urCommandBufferUpdateKernelLaunchExp, observed: "e2 d1 a9 c5 4b f2 3b 48 71 28 00 00 00 00 00 00"}
- on: {level_zero_v2-sim: [2025.3.3, 2026.0.0, 2026.1.2, 2026.2.1, source], level_zero_v2-sim+batched: all, level_zero_v2-sim+failures: all, level_zero_v2-sim+layers: all, level_zero_v2-sim+new-combined: all, level_zero_v2-sim+old-bmg: all}
  results:
  - {test: suites/memory/test_mapping.py::test_a_pending_unmap_keeps_its_memory, defect: unmap-frees-staging-early, call: "urEnqueueMemBufferMap, urEnqueueMemUnmap", observed: "7c f9 1d fe 9f 22 21 65 3d 0b 8d 5b b4 a7 0f 5c"}
- on: {level_zero_v2-sim: [2025.3.3, 2026.0.0, 2026.1.2, 2026.2.1, source], level_zero_v2-sim+failures: all}
  results:
  - {test: suites/failures/test_in_turn.py::test_weak_point, cases: [failed-asynchronous-allocation-leaks], defect: failed-asynchronous-allocation-leaks, call: urEnqueueUSMSharedAllocExp, observed: "leaks shared memory if zeCommandListAppendSignalEvent fails"}
  - {test: suites/failures/test_in_turn.py::test_weak_point, cases: [mapping-external-memory-drops-the-error], defect: mapping-external-memory-drops-the-error, call: urBindlessImagesMapExternalLinearMemoryExp, observed: "changes the error to OUT_OF_RESOURCES if zeMemAllocDevice fails; changes the error to UNKNOWN if zeContextMakeMemoryResident fails"}
- on: {level_zero_v2-sim: [2025.3.3, 2026.0.0, 2026.1.2, 2026.2.1], level_zero_v2-sim+bare-mtl: [2026.2.1], level_zero_v2-sim+batched: [2026.2.1], level_zero_v2-sim+batched-unpooled: [2026.2.1], level_zero_v2-sim+failures: [2026.2.1], level_zero_v2-sim+layers: [2026.2.1], level_zero_v2-sim+new-combined: [2026.2.1], level_zero_v2-sim+old-bmg: [2026.2.1], level_zero_v2-sim+unpooled: [2026.2.1], level_zero_v2-virtual: [2025.3.3, 2026.0.0, 2026.1.2, 2026.2.1], level_zero_v2-virtual+bmg: all, level_zero_v2-virtual+composite: all, level_zero_v2-virtual+lnl: all}
  results:
  - {test: suites/launch/test_cooperative.py::test_count_falls, cases: [local-memory], defect: cooperative-count-ignores-local-memory, call: urKernelSuggestMaxCooperativeGroupCount, observed: "no fewer"}
- on: {level_zero_v2-sim: [2025.3.3, 2026.0.0, 2026.1.2, 2026.2.1], level_zero_v2-sim+bare-mtl: [2026.2.1], level_zero_v2-sim+batched: [2026.2.1], level_zero_v2-sim+batched-unpooled: [2026.2.1], level_zero_v2-sim+failures: [2026.2.1], level_zero_v2-sim+layers: [2026.2.1], level_zero_v2-sim+old-bmg: [2026.2.1], level_zero_v2-sim+unpooled: [2026.2.1], level_zero_v2-virtual: [2025.3.3, 2026.0.0, 2026.1.2, 2026.2.1], level_zero_v2-virtual+bmg: all, level_zero_v2-virtual+composite: all, level_zero_v2-virtual+dg2: all, level_zero_v2-virtual+lnl: all}
  results:
  - {test: suites/info/test_support.py::test_optional_query_answers_or_declines, cases: [DEVICE_INFO_LUID], defect: luid-is-unsupported-feature, call: urDeviceGetInfo(LUID), observed: UNSUPPORTED_FEATURE}
  - {test: suites/info/test_support.py::test_optional_query_answers_or_declines, cases: [DEVICE_INFO_NODE_MASK], defect: luid-is-unsupported-feature, call: urDeviceGetInfo(NODE_MASK), observed: UNSUPPORTED_FEATURE}
- on: {level_zero_v2-sim: [2025.3.3, 2026.0.0, 2026.1.2], level_zero_v2-virtual: [2025.3.3, 2026.0.0, 2026.1.2]}
  lacks:
  - "this machine lacks memory that can be exported as DMA_BUF"
  results:
  - {test: suites/meaning/test_witness.py::test_peer, cases: [UR_PEER_ATOMICS_SUPPORT], defect: peer-atomics-is-a-flag-bit, call: urUsmP2PPeerAccessGetInfoExp(UR_PEER_ATOMICS_SUPPORT), observed: 2}
- on: {level_zero_v2-sim: [2025.3.3], level_zero_v2-virtual: [2025.3.3]}
  results:
  - {test: suites/command_buffer/test_submissions.py::test_before_a_barrier, cases: [KernelLaunch, MemBufferCopy, MemBufferWrite], defect: barrier-holds-one-list, call: urEnqueueCommandBufferExp, observed: "ee ee ee ee ee ee ee ee ee ee ee ee ee ee ee ee"}
  - {test: suites/ordering/test_queue_order.py::test_between_barriers, cases: [DeviceGlobalVariableRead], defect: barrier-holds-one-list, call: "urEnqueueEventsWaitWithBarrier, urEnqueueDeviceGlobalVariableRead", observed: "ee ee ee ee ee ee ee ee ee ee ee ee ee ee ee ee"}
  - {test: suites/ordering/test_queue_order.py::test_between_barriers, cases: [DeviceGlobalVariableWrite], defect: barrier-holds-one-list, call: "urEnqueueEventsWaitWithBarrier, urEnqueueDeviceGlobalVariableWrite", observed: "ee ee ee ee ee ee ee ee ee ee ee ee ee ee ee ee"}
  - {test: suites/ordering/test_queue_order.py::test_between_barriers, cases: [EventsWaitWithBarrierExt], defect: barrier-holds-one-list, call: "urEnqueueEventsWaitWithBarrier, urEnqueueEventsWaitWithBarrierExt", observed: "a later read finished before it"}
  - {test: suites/ordering/test_queue_order.py::test_between_barriers, cases: [EventsWaitWithBarrier], defect: barrier-holds-one-list, call: urEnqueueEventsWaitWithBarrier, observed: "a later read finished before it"}
  - {test: suites/ordering/test_queue_order.py::test_between_barriers, cases: [EventsWait], defect: barrier-holds-one-list, call: "urEnqueueEventsWaitWithBarrier, urEnqueueEventsWait", observed: "a later read finished before it"}
  - {test: suites/ordering/test_queue_order.py::test_between_barriers, cases: [MemBufferFill], defect: barrier-holds-one-list, call: "urEnqueueEventsWaitWithBarrier, urEnqueueMemBufferFill", observed: "a later read finished before it"}
  - {test: suites/ordering/test_queue_order.py::test_between_barriers, cases: [MemBufferMap], defect: barrier-holds-one-list, call: "urEnqueueEventsWaitWithBarrier, urEnqueueMemBufferMap", observed: "a later read finished before it"}
  - {test: suites/ordering/test_queue_order.py::test_between_barriers, cases: [MemBufferRead], defect: barrier-holds-one-list, call: "urEnqueueEventsWaitWithBarrier, urEnqueueMemBufferRead", observed: "ee ee ee ee ee ee ee ee ee ee ee ee ee ee ee ee"}
  - {test: suites/ordering/test_queue_order.py::test_between_barriers, cases: [MemBufferWrite], defect: barrier-holds-one-list, call: "urEnqueueEventsWaitWithBarrier, urEnqueueMemBufferWrite", observed: "ee ee ee ee ee ee ee ee ee ee ee ee ee ee ee ee"}
  - {test: suites/ordering/test_queue_order.py::test_between_barriers, cases: [MemUnmap], defect: barrier-holds-one-list, call: "urEnqueueEventsWaitWithBarrier, urEnqueueMemUnmap", observed: "a later read finished before it"}
  - {test: suites/ordering/test_queue_order.py::test_between_barriers, cases: [TimestampRecordingExp], defect: barrier-holds-one-list, call: "urEnqueueEventsWaitWithBarrier, urEnqueueTimestampRecordingExp", observed: "a later read finished before it"}
  - {test: suites/ordering/test_queue_order.py::test_between_barriers, cases: [USMFill], defect: barrier-holds-one-list, call: "urEnqueueEventsWaitWithBarrier, urEnqueueUSMFill", observed: "a later read finished before it"}
  - {test: suites/ordering/test_queue_order.py::test_empty_wait_list_means_all_earlier_commands, cases: [out-of-order-batched-EventsWait], defect: empty-wait-covers-one-list, call: urEnqueueEventsWait, observed: "it completed before it"}
- on: {level_zero_v2-sim: [2026.0.0]}
  results:
  - {test: suites/graph/test_capture.py::test_command, cases: [in-order-MemImageCopy, in-order-MemImageRead, in-order-MemImageWrite, out-of-order-MemImageCopy, out-of-order-MemImageRead, out-of-order-MemImageWrite], defect: captured-events-are-for-immediate-lists, call: urGraphInstantiateGraphExp, observed: "urGraphInstantiateGraphExp returned INVALID_ARGUMENT"}
  - {test: suites/graph/test_forks.py::test_command_begins_a_fork, cases: [in-order-MemImageCopy, in-order-MemImageRead, in-order-MemImageWrite, out-of-order-MemImageCopy, out-of-order-MemImageRead, out-of-order-MemImageWrite], defect: captured-events-are-for-immediate-lists, call: urGraphInstantiateGraphExp, observed: "urGraphInstantiateGraphExp returned INVALID_ARGUMENT"}
  - {test: suites/graph/test_forks.py::test_fork_from_two_commands, defect: captured-events-are-for-immediate-lists, call: urGraphInstantiateGraphExp, observed: "urGraphInstantiateGraphExp returned INVALID_ARGUMENT"}
- on: {level_zero_v2-sim: [2026.0.0, 2026.1.2]}
  results:
  - {test: suites/graph/test_capture.py::test_command, cases: [batched-MemImageCopy, batched-MemImageRead, batched-MemImageWrite], defect: batched-queue-has-no-graphs, call: urQueueBeginGraphCaptureExp, observed: "urQueueBeginGraphCaptureExp returned UNSUPPORTED_FEATURE"}
  - {test: suites/graph/test_capture.py::test_command, cases: [out-of-order-EventsWaitWithBarrierExt, out-of-order-EventsWaitWithBarrier], defect: captured-barrier-forks-every-list, call: urQueueEndGraphCaptureExp, observed: "urQueueEndGraphCaptureExp returned UNKNOWN"}
  - {test: suites/graph/test_capture.py::test_commands_before_and_after, cases: [out-of-order-given-graph, out-of-order-new-graph], defect: capture-begins-on-the-wrong-list, call: urQueueEndGraphCaptureExp, observed: "urQueueEndGraphCaptureExp returned UNKNOWN"}
  - {test: suites/graph/test_capture.py::test_second_capture_starts_empty, cases: [out-of-order], defect: capture-begins-on-the-wrong-list, call: urQueueEndGraphCaptureExp, observed: "urQueueEndGraphCaptureExp returned UNKNOWN"}
  - {test: suites/graph/test_forks.py::test_command_begins_a_fork, cases: [out-of-order-EventsWaitWithBarrierExt, out-of-order-EventsWaitWithBarrier], defect: captured-barrier-forks-every-list, call: urQueueEndGraphCaptureExp, observed: "urQueueEndGraphCaptureExp returned UNKNOWN"}
  - {test: suites/leaks/test_driver_objects.py::test_captured_launch, cases: [batched], defect: batched-queue-has-no-graphs, call: urQueueBeginGraphCaptureExp, observed: "urQueueBeginGraphCaptureExp returned UNSUPPORTED_FEATURE"}
  - {test: suites/meaning/test_created.py::test_context_device_count, cases: [root-and-part], defect: context-of-device-and-its-part, call: urContextCreate, observed: "urContextCreate returned UNKNOWN"}
  - {test: suites/meaning/test_created.py::test_context_devices, cases: [root-and-part], defect: context-of-device-and-its-part, call: urContextCreate, observed: "urContextCreate returned UNKNOWN"}
  - {test: suites/ordering/test_host_tasks.py::test_task_alone, cases: [batched-urEventWait, out-of-order-batched-urEventWait], defect: batched-host-task-event-has-no-batch, call: urEventWait, observed: "urEventWait returned DEVICE_LOST"}
  - {test: suites/ordering/test_wait_lists.py::test_waits_for_another_queue, cases: [batched-HostTaskExp], defect: batched-host-task-event-has-no-batch, call: urEventWait, observed: "urEventWait returned DEVICE_LOST"}
- on: {level_zero_v2-sim: [2026.0.0, 2026.1.2, 2026.2.1, source], level_zero_v2-sim+bare-mtl: all, level_zero_v2-sim+batched: all, level_zero_v2-sim+batched-unpooled: all, level_zero_v2-sim+failures: all, level_zero_v2-sim+layers: all, level_zero_v2-sim+new-combined: all, level_zero_v2-sim+old-bmg: all, level_zero_v2-sim+unpooled: all}
  results:
  - {test: suites/machines/test_hierarchy.py::test_a_tile_splits_into_its_engines, defect: context-of-compute-slices-fails, call: urContextCreate, observed: "urContextCreate returned UNKNOWN"}
  - {test: suites/machines/test_old_driver.py::test_what_is_promised_can_be_made, defect: needs-immediate-append, call: "urQueueCreate, urCommandBufferCreateExp", observed: "['urQueueCreate returned UNSUPPORTED_FEATURE', 'urCommandBufferCreateExp returned UNSUPPORTED_FEATURE']"}
- on: {level_zero_v2-sim: [2026.0.0, 2026.1.2, 2026.2.1, source], level_zero_v2-sim+bare-mtl: all, level_zero_v2-sim+batched: all, level_zero_v2-sim+batched-unpooled: all, level_zero_v2-sim+failures: all, level_zero_v2-sim+layers: all, level_zero_v2-sim+new-combined: all, level_zero_v2-sim+old-bmg: all, level_zero_v2-sim+unpooled: all, level_zero_v2-virtual: [2026.0.0, 2026.1.2, 2026.2.1], level_zero_v2-virtual+bmg: all, level_zero_v2-virtual+composite: all, level_zero_v2-virtual+dg2: all, level_zero_v2-virtual+lnl: all}
  lacks:
  - "this machine lacks a device that answers no to DYNAMIC_LINK_SUPPORT_EXP"
  - "this machine lacks a device that answers no to IPC_MEMORY_SUPPORT_EXP"
  results:
  - {test: suites/memory/test_hints.py::test_prefetch_without_flags, advisory: memory.hint.no-flags, call: urEnqueueUSMPrefetch, observed: "urEnqueueUSMPrefetch returned INVALID_ENUMERATION"}
  - {test: suites/ordering/test_profiling.py::test_stages_ascend, cases: [batched, out-of-order-batched], defect: batched-queue-is-not-profiled, call: urEventGetProfilingInfo(COMMAND_QUEUED), observed: "urEventGetProfilingInfo(COMMAND_QUEUED) returned PROFILING_INFO_NOT_AVAILABLE"}
- on: {level_zero_v2-sim: [2026.0.0, 2026.1.2, 2026.2.1, source], level_zero_v2-sim+batched: all, level_zero_v2-sim+batched-unpooled: all, level_zero_v2-sim+failures: all, level_zero_v2-sim+layers: all, level_zero_v2-sim+new-combined: all, level_zero_v2-sim+unpooled: all, level_zero_v2-virtual: [2026.0.0, 2026.1.2, 2026.2.1], level_zero_v2-virtual+bmg: all, level_zero_v2-virtual+composite: all, level_zero_v2-virtual+dg2: all, level_zero_v2-virtual+lnl: all}
  lacks:
  - "this machine lacks a device that answers no to DEVICE_WAIT_SUPPORT_EXP"
  - "this machine lacks a device that answers no to ENQUEUE_HOST_TASK_SUPPORT_EXP"
  results:
  - {test: suites/ordering/test_device_wait.py::test_waits_for_an_unflushed_queue, cases: [batched], advisory: ordering.device.wait-unflushed, call: urDeviceWaitExp, observed: "urDeviceWaitExp returned before it"}
  - {test: suites/ordering/test_host_tasks.py::test_task_alone, cases: [batched-urQueueFinish, out-of-order-batched-urQueueFinish], defect: batched-host-task-is-not-submitted, call: urEnqueueHostTaskExp, observed: "0 calls"}
- on: {level_zero_v2-sim: [2026.0.0, 2026.1.2, 2026.2.1, source], level_zero_v2-sim+batched: all, level_zero_v2-sim+batched-unpooled: all, level_zero_v2-sim+failures: all, level_zero_v2-sim+layers: all, level_zero_v2-sim+new-combined: all, level_zero_v2-sim+unpooled: all, level_zero_v2-virtual: [2026.0.0], level_zero_v2-virtual+bmg: all, level_zero_v2-virtual+lnl: all}
  lacks:
  - "this machine lacks a device that answers no to GRAPH_RECORD_AND_REPLAY_SUPPORT_EXP"
- on: {level_zero_v2-sim: [2026.0.0, 2026.1.2, 2026.2.1, source], level_zero_v2-sim+batched: all, level_zero_v2-sim+batched-unpooled: all, level_zero_v2-sim+failures: all, level_zero_v2-sim+layers: all, level_zero_v2-sim+new-combined: all, level_zero_v2-sim+unpooled: all, level_zero_v2-virtual+bmg: all, level_zero_v2-virtual+lnl: all}
  results:
  - {test: suites/graph/test_capture.py::test_command_without_an_event, cases: [MemImageCopy], defect: image-copy-targets-its-source, call: "urEnqueueMemImageCopy, urEnqueueGraphExp", observed: "ee ee ee ee ee ee ee ee ee ee ee ee ee ee ee ee"}
- on: {level_zero_v2-sim: [2026.0.0, 2026.1.2, 2026.2.1, source], level_zero_v2-sim+batched-unpooled: all, level_zero_v2-sim+failures: all, level_zero_v2-sim+layers: all, level_zero_v2-sim+new-combined: all, level_zero_v2-virtual: [2026.0.0, 2026.1.2, 2026.2.1], level_zero_v2-virtual+bmg: all, level_zero_v2-virtual+composite: all, level_zero_v2-virtual+dg2: all, level_zero_v2-virtual+lnl: all}
  results:
  - {test: suites/launch/test_arguments.py::test_order_of_the_argument_list, cases: [descending, mixed], defect: arguments-only-in-index-order, call: urEnqueueKernelLaunchWithArgsExp, observed: "urEnqueueKernelLaunchWithArgsExp returned INVALID_KERNEL_ARGUMENT_INDEX"}
- on: {level_zero_v2-sim: [2026.0.0, 2026.1.2, 2026.2.1, source], level_zero_v2-sim+failures: all}
  results:
  - {test: suites/failures/test_in_turn.py::test_weak_point, cases: [failed-batch-stays-closed], defect: failed-batch-stays-closed, call: urEnqueueEventsWaitWithBarrier, observed: "misuses the driver if zeCommandListCreate fails; misuses the driver if zeCommandListImmediateAppendCommandListsExp fails"}
- on: {level_zero_v2-sim: [2026.0.0, 2026.1.2, 2026.2.1], level_zero_v2-sim+failures: [2026.2.1], level_zero_v2-sim+layers: [2026.2.1], level_zero_v2-sim+new-combined: [2026.2.1], level_zero_v2-sim+unpooled: [2026.2.1], level_zero_v2-virtual: [2026.0.0], level_zero_v2-virtual+bmg: all, level_zero_v2-virtual+lnl: all}
  results:
  - {test: suites/graph/test_forks.py::test_state_of_a_fork, cases: [out-of-order], defect: out-of-order-fork-captures-one-list, call: urQueueIsGraphCaptureEnabledExp, observed: "[False, False]"}
- on: {level_zero_v2-sim: [2026.0.0, 2026.1.2], level_zero_v2-virtual: [2026.0.0]}
  results:
  - {test: suites/graph/test_capture.py::test_barriers_give_the_order, cases: [out-of-order-batched-EventsWaitWithBarrierExt, out-of-order-batched-EventsWaitWithBarrier], defect: batched-queue-has-no-graphs, call: urQueueBeginGraphCaptureExp, observed: "urQueueBeginGraphCaptureExp returned UNSUPPORTED_FEATURE"}
  - {test: suites/graph/test_capture.py::test_command, cases: [batched-DeviceGlobalVariableRead, batched-DeviceGlobalVariableWrite, batched-EventsWaitWithBarrierExt, batched-EventsWaitWithBarrier, batched-EventsWait, batched-HostTaskExp, batched-KernelLaunch-buffers, batched-KernelLaunch, batched-MemBufferCopyRect, batched-MemBufferCopy, batched-MemBufferFill-wide, batched-MemBufferFill, batched-MemBufferReadRect, batched-MemBufferRead, batched-MemBufferWriteRect, batched-MemBufferWrite, batched-TimestampRecordingExp, batched-USMAdvise, batched-USMFill-wide, batched-USMFill, batched-USMMemcpy, batched-USMPrefetch], defect: batched-queue-has-no-graphs, call: urQueueBeginGraphCaptureExp, observed: "urQueueBeginGraphCaptureExp returned UNSUPPORTED_FEATURE"}
  - {test: suites/graph/test_capture.py::test_commands_before_and_after, cases: [batched-given-graph], defect: batched-queue-has-no-graphs, call: urQueueBeginCaptureIntoGraphExp, observed: "urQueueBeginCaptureIntoGraphExp returned UNSUPPORTED_FEATURE"}
  - {test: suites/graph/test_capture.py::test_commands_before_and_after, cases: [batched-new-graph], defect: batched-queue-has-no-graphs, call: urQueueBeginGraphCaptureExp, observed: "urQueueBeginGraphCaptureExp returned UNSUPPORTED_FEATURE"}
  - {test: suites/graph/test_capture.py::test_flush_runs_nothing, cases: [batched], defect: batched-queue-has-no-graphs, call: urQueueBeginGraphCaptureExp, observed: "urQueueBeginGraphCaptureExp returned UNSUPPORTED_FEATURE"}
  - {test: suites/graph/test_capture.py::test_given_graph_comes_back, cases: [batched], defect: batched-queue-has-no-graphs, call: urQueueBeginCaptureIntoGraphExp, observed: "urQueueBeginCaptureIntoGraphExp returned UNSUPPORTED_FEATURE"}
  - {test: suites/graph/test_capture.py::test_in_order_without_events, cases: [batched-DISCARD_EVENTS, batched-PRIORITY_HIGH, batched-PROFILING_ENABLE], defect: batched-queue-has-no-graphs, call: urQueueBeginGraphCaptureExp, observed: "urQueueBeginGraphCaptureExp returned UNSUPPORTED_FEATURE"}
  - {test: suites/graph/test_capture.py::test_kind_of_queue, cases: [batched-given-graph, out-of-order-batched-given-graph], defect: batched-queue-has-no-graphs, call: urQueueBeginCaptureIntoGraphExp, observed: "urQueueBeginCaptureIntoGraphExp returned UNSUPPORTED_FEATURE"}
  - {test: suites/graph/test_capture.py::test_kind_of_queue, cases: [batched-new-graph, out-of-order-batched-new-graph], defect: batched-queue-has-no-graphs, call: urQueueBeginGraphCaptureExp, observed: "urQueueBeginGraphCaptureExp returned UNSUPPORTED_FEATURE"}
  - {test: suites/graph/test_capture.py::test_second_capture_starts_empty, cases: [batched], defect: batched-queue-has-no-graphs, call: urQueueBeginGraphCaptureExp, observed: "urQueueBeginGraphCaptureExp returned UNSUPPORTED_FEATURE"}
  - {test: suites/graph/test_capture.py::test_state, cases: [batched, out-of-order-batched], defect: batched-queue-has-no-graphs, call: urQueueIsGraphCaptureEnabledExp, observed: "urQueueIsGraphCaptureEnabledExp returned UNSUPPORTED_FEATURE"}
  - {test: suites/graph/test_capture.py::test_state, cases: [out-of-order-immediate, out-of-order], defect: capture-begins-on-the-wrong-list, call: urQueueIsGraphCaptureEnabledExp, observed: "[[False, False], [False, False], [False, False], [False, False]]"}
  - {test: suites/graph/test_capture.py::test_two_captures_at_once, cases: [batched], defect: batched-queue-has-no-graphs, call: urQueueBeginGraphCaptureExp, observed: "urQueueBeginGraphCaptureExp returned UNSUPPORTED_FEATURE"}
  - {test: suites/graph/test_capture.py::test_unrelated_queue_runs_as_usual, cases: [batched], defect: batched-queue-has-no-graphs, call: urQueueBeginGraphCaptureExp, observed: "urQueueBeginGraphCaptureExp returned UNSUPPORTED_FEATURE"}
  - {test: suites/graph/test_forks.py::test_fork_and_join, cases: [batched-batched, batched-in-order, batched-out-of-order], defect: batched-queue-has-no-graphs, call: urQueueBeginGraphCaptureExp, observed: "urQueueBeginGraphCaptureExp returned UNSUPPORTED_FEATURE"}
  - {test: suites/graph/test_forks.py::test_fork_and_join, cases: [in-order-batched, out-of-order-batched], advisory: graph.fork.accepted, call: urEnqueueKernelLaunch, observed: "urEnqueueKernelLaunch returned UNKNOWN"}
  - {test: suites/graph/test_forks.py::test_fork_of_a_fork, cases: [batched], advisory: graph.fork.accepted, call: urEnqueueKernelLaunch, observed: "urEnqueueKernelLaunch returned UNKNOWN"}
  - {test: suites/graph/test_forks.py::test_fork_runs_as_usual_after_the_capture, cases: [batched], advisory: graph.fork.accepted, call: urEnqueueKernelLaunch, observed: "urEnqueueKernelLaunch returned UNKNOWN"}
  - {test: suites/graph/test_forks.py::test_later_commands_of_a_fork_need_no_wait_list, cases: [batched], advisory: graph.fork.accepted, call: urEnqueueKernelLaunch, observed: "urEnqueueKernelLaunch returned UNKNOWN"}
  - {test: suites/graph/test_forks.py::test_later_commands_of_a_fork_need_no_wait_list, cases: [out-of-order], defect: out-of-order-fork-captures-one-list, call: urEnqueueKernelLaunch, observed: 3}
  - {test: suites/graph/test_forks.py::test_state_of_a_fork, cases: [batched], advisory: graph.fork.accepted, call: urEnqueueKernelLaunch, observed: "urEnqueueKernelLaunch returned UNKNOWN"}
  - {test: suites/graph/test_forks.py::test_two_forks, cases: [batched], advisory: graph.fork.accepted, call: urEnqueueKernelLaunch, observed: "urEnqueueKernelLaunch returned UNKNOWN"}
  - {test: suites/graph/test_launch.py::test_again_on_another_queue, cases: [batched-batched, batched-immediate, batched-in-order, batched-out-of-order-batched, batched-out-of-order-immediate, batched-out-of-order], defect: batched-queue-has-no-graphs, call: urQueueBeginGraphCaptureExp, observed: "urQueueBeginGraphCaptureExp returned UNSUPPORTED_FEATURE"}
  - {test: suites/graph/test_launch.py::test_empty_graph, cases: [batched], defect: batched-queue-has-no-graphs, call: urQueueBeginGraphCaptureExp, observed: "urQueueBeginGraphCaptureExp returned UNSUPPORTED_FEATURE"}
  - {test: suites/ordering/test_queue_order.py::test_in_order_queue, cases: [batched-GraphExp], defect: batched-queue-has-no-graphs, call: urEnqueueGraphExp, observed: "urEnqueueGraphExp returned UNSUPPORTED_FEATURE"}
  - {test: suites/ordering/test_wait_lists.py::test_waits_for_another_queue, cases: [batched-GraphExp], defect: batched-queue-has-no-graphs, call: urEnqueueGraphExp, observed: "urEnqueueGraphExp returned UNSUPPORTED_FEATURE"}
- on: {level_zero_v2-sim: [2026.0.0], level_zero_v2-virtual: [2026.0.0]}
  results:
  - {test: suites/extensions/test_promises.py::test_promised_function, cases: [urGraphDumpContentsExp], defect: graph-dump-not-implemented, call: urGraphDumpContentsExp, observed: UNSUPPORTED_FEATURE}
  - {test: suites/graph/test_capture.py::test_barriers_give_the_order, cases: [out-of-order-EventsWaitWithBarrierExt, out-of-order-EventsWaitWithBarrier], defect: captured-events-are-for-immediate-lists, call: urGraphInstantiateGraphExp, observed: "urGraphInstantiateGraphExp returned INVALID_ARGUMENT"}
  - {test: suites/graph/test_capture.py::test_command, cases: [in-order-DeviceGlobalVariableRead, in-order-DeviceGlobalVariableWrite, in-order-EventsWaitWithBarrierExt, in-order-EventsWaitWithBarrier, in-order-EventsWait, in-order-HostTaskExp, in-order-KernelLaunch-buffers, in-order-KernelLaunch, in-order-MemBufferCopyRect, in-order-MemBufferCopy, in-order-MemBufferFill-wide, in-order-MemBufferFill, in-order-MemBufferReadRect, in-order-MemBufferRead, in-order-MemBufferWriteRect, in-order-MemBufferWrite, in-order-TimestampRecordingExp, in-order-USMAdvise, in-order-USMFill-wide, in-order-USMFill, in-order-USMMemcpy, in-order-USMPrefetch, out-of-order-DeviceGlobalVariableRead, out-of-order-DeviceGlobalVariableWrite, out-of-order-EventsWait, out-of-order-HostTaskExp, out-of-order-KernelLaunch-buffers, out-of-order-KernelLaunch, out-of-order-MemBufferCopyRect, out-of-order-MemBufferCopy, out-of-order-MemBufferFill-wide, out-of-order-MemBufferFill, out-of-order-MemBufferReadRect, out-of-order-MemBufferRead, out-of-order-MemBufferWriteRect, out-of-order-MemBufferWrite, out-of-order-TimestampRecordingExp, out-of-order-USMAdvise, out-of-order-USMFill-wide, out-of-order-USMFill, out-of-order-USMMemcpy, out-of-order-USMPrefetch], defect: captured-events-are-for-immediate-lists, call: urGraphInstantiateGraphExp, observed: "urGraphInstantiateGraphExp returned INVALID_ARGUMENT"}
  - {test: suites/graph/test_capture.py::test_commands_before_and_after, cases: [in-order-given-graph, in-order-new-graph], defect: captured-events-are-for-immediate-lists, call: urGraphInstantiateGraphExp, observed: "urGraphInstantiateGraphExp returned INVALID_ARGUMENT"}
  - {test: suites/graph/test_capture.py::test_flush_runs_nothing, cases: [in-order, out-of-order], defect: captured-events-are-for-immediate-lists, call: urGraphInstantiateGraphExp, observed: "urGraphInstantiateGraphExp returned INVALID_ARGUMENT"}
  - {test: suites/graph/test_capture.py::test_kind_of_queue, cases: [immediate-given-graph, immediate-new-graph, in-order-given-graph, in-order-new-graph, out-of-order-given-graph, out-of-order-immediate-given-graph, out-of-order-immediate-new-graph, out-of-order-new-graph], defect: captured-events-are-for-immediate-lists, call: urGraphInstantiateGraphExp, observed: "urGraphInstantiateGraphExp returned INVALID_ARGUMENT"}
  - {test: suites/graph/test_capture.py::test_second_capture_starts_empty, cases: [in-order], defect: captured-events-are-for-immediate-lists, call: urGraphInstantiateGraphExp, observed: "urGraphInstantiateGraphExp returned INVALID_ARGUMENT"}
  - {test: suites/graph/test_capture.py::test_two_captures_at_once, cases: [in-order, out-of-order], defect: captured-events-are-for-immediate-lists, call: urGraphInstantiateGraphExp, observed: "urGraphInstantiateGraphExp returned INVALID_ARGUMENT"}
  - {test: suites/graph/test_capture.py::test_unrelated_queue_runs_as_usual, cases: [in-order, out-of-order], defect: captured-events-are-for-immediate-lists, call: urGraphInstantiateGraphExp, observed: "urGraphInstantiateGraphExp returned INVALID_ARGUMENT"}
  - {test: suites/graph/test_forks.py::test_command_begins_a_fork, cases: [in-order-DeviceGlobalVariableRead, in-order-DeviceGlobalVariableWrite, in-order-EventsWaitWithBarrierExt, in-order-EventsWaitWithBarrier, in-order-EventsWait, in-order-HostTaskExp, in-order-KernelLaunch-buffers, in-order-KernelLaunch, in-order-MemBufferCopyRect, in-order-MemBufferCopy, in-order-MemBufferFill-wide, in-order-MemBufferFill, in-order-MemBufferReadRect, in-order-MemBufferRead, in-order-MemBufferWriteRect, in-order-MemBufferWrite, in-order-TimestampRecordingExp, in-order-USMFill-wide, in-order-USMFill, in-order-USMMemcpy, in-order-USMPrefetch, out-of-order-DeviceGlobalVariableRead, out-of-order-DeviceGlobalVariableWrite, out-of-order-EventsWait, out-of-order-HostTaskExp, out-of-order-KernelLaunch-buffers, out-of-order-KernelLaunch, out-of-order-MemBufferCopyRect, out-of-order-MemBufferCopy, out-of-order-MemBufferFill-wide, out-of-order-MemBufferFill, out-of-order-MemBufferReadRect, out-of-order-MemBufferRead, out-of-order-MemBufferWriteRect, out-of-order-MemBufferWrite, out-of-order-TimestampRecordingExp, out-of-order-USMFill-wide, out-of-order-USMFill, out-of-order-USMMemcpy, out-of-order-USMPrefetch], defect: captured-events-are-for-immediate-lists, call: urGraphInstantiateGraphExp, observed: "urGraphInstantiateGraphExp returned INVALID_ARGUMENT"}
  - {test: suites/graph/test_forks.py::test_fork_and_join, cases: [in-order-in-order, in-order-out-of-order, out-of-order-in-order, out-of-order-out-of-order], defect: captured-events-are-for-immediate-lists, call: urGraphInstantiateGraphExp, observed: "urGraphInstantiateGraphExp returned INVALID_ARGUMENT"}
  - {test: suites/graph/test_forks.py::test_fork_of_a_fork, cases: [in-order, out-of-order], defect: captured-events-are-for-immediate-lists, call: urGraphInstantiateGraphExp, observed: "urGraphInstantiateGraphExp returned INVALID_ARGUMENT"}
  - {test: suites/graph/test_forks.py::test_later_commands_of_a_fork_need_no_wait_list, cases: [in-order], defect: captured-events-are-for-immediate-lists, call: urGraphInstantiateGraphExp, observed: "urGraphInstantiateGraphExp returned INVALID_ARGUMENT"}
  - {test: suites/graph/test_forks.py::test_state_of_a_fork, cases: [in-order], defect: fork-denies-that-it-captures, call: urQueueIsGraphCaptureEnabledExp, observed: "[False, False]"}
  - {test: suites/graph/test_forks.py::test_two_forks, cases: [in-order, out-of-order], defect: captured-events-are-for-immediate-lists, call: urGraphInstantiateGraphExp, observed: "urGraphInstantiateGraphExp returned INVALID_ARGUMENT"}
  - {test: suites/graph/test_launch.py::test_again_on_another_queue, cases: [in-order-batched, in-order-immediate, in-order-in-order, in-order-out-of-order-batched, in-order-out-of-order-immediate, in-order-out-of-order, out-of-order-batched, out-of-order-immediate, out-of-order-in-order, out-of-order-out-of-order-batched, out-of-order-out-of-order-immediate, out-of-order-out-of-order], defect: captured-events-are-for-immediate-lists, call: urGraphInstantiateGraphExp, observed: "urGraphInstantiateGraphExp returned INVALID_ARGUMENT"}
  - {test: suites/graph/test_launch.py::test_between_other_commands, cases: [batched, immediate], defect: captured-events-are-for-immediate-lists, call: urGraphInstantiateGraphExp, observed: "urGraphInstantiateGraphExp returned INVALID_ARGUMENT"}
  - {test: suites/graph/test_launch.py::test_instances_are_independent, defect: captured-events-are-for-immediate-lists, call: urGraphInstantiateGraphExp, observed: "urGraphInstantiateGraphExp returned INVALID_ARGUMENT"}
  - {test: suites/graph/test_launch.py::test_instantiating_runs_nothing, defect: captured-events-are-for-immediate-lists, call: urGraphInstantiateGraphExp, observed: "urGraphInstantiateGraphExp returned INVALID_ARGUMENT"}
  - {test: suites/graph/test_launch.py::test_kernel_is_used_again_before_the_launch, defect: captured-events-are-for-immediate-lists, call: urGraphInstantiateGraphExp, observed: "urGraphInstantiateGraphExp returned INVALID_ARGUMENT"}
  - {test: suites/graph/test_launch.py::test_pattern_is_overwritten_before_the_launch, cases: [narrow, wide], defect: captured-events-are-for-immediate-lists, call: urGraphInstantiateGraphExp, observed: "urGraphInstantiateGraphExp returned INVALID_ARGUMENT"}
  - {test: suites/graph/test_objects.py::test_dump, defect: graph-dump-not-implemented, call: urGraphDumpContentsExp, observed: "urGraphDumpContentsExp returned UNSUPPORTED_FEATURE"}
- on: {level_zero_v2-sim: [2026.1.2]}
  results:
  - {test: suites/graph/test_capture.py::test_graph_of_a_capturing_queue, cases: [batched-given-graph], defect: batched-queue-has-no-graphs, call: urQueueBeginCaptureIntoGraphExp, observed: "urQueueBeginCaptureIntoGraphExp returned UNSUPPORTED_FEATURE"}
  - {test: suites/graph/test_capture.py::test_graph_of_a_capturing_queue, cases: [batched-new-graph], defect: batched-queue-has-no-graphs, call: urQueueBeginGraphCaptureExp, observed: "urQueueBeginGraphCaptureExp returned UNSUPPORTED_FEATURE"}
  - {test: suites/graph/test_capture.py::test_graph_of_a_queue_that_has_stopped, cases: [batched], defect: batched-queue-has-no-graphs, call: urQueueBeginGraphCaptureExp, observed: "urQueueBeginGraphCaptureExp returned UNSUPPORTED_FEATURE"}
  - {test: suites/graph/test_forks.py::test_graph_of_a_fork, cases: [batched], advisory: graph.fork.accepted, call: urEnqueueKernelLaunch, observed: "urEnqueueKernelLaunch returned UNKNOWN"}
  - {test: suites/graph/test_launch.py::test_again_on_another_queue, cases: [in-order-batched, in-order-out-of-order-batched, out-of-order-batched, out-of-order-out-of-order-batched], defect: batched-queue-has-no-graphs, call: urEnqueueGraphExp, observed: "urEnqueueGraphExp returned UNSUPPORTED_FEATURE"}
  - {test: suites/graph/test_launch.py::test_between_other_commands, cases: [batched], defect: batched-queue-has-no-graphs, call: urEnqueueGraphExp, observed: "urEnqueueGraphExp returned UNSUPPORTED_FEATURE"}
- on: {level_zero_v2-sim: [2026.1.2, 2026.2.1, source], level_zero_v2-sim+batched: all, level_zero_v2-sim+batched-unpooled: all, level_zero_v2-sim+failures: all, level_zero_v2-sim+layers: all, level_zero_v2-sim+new-combined: all, level_zero_v2-sim+unpooled: all, level_zero_v2-virtual+bmg: all, level_zero_v2-virtual+lnl: all}
  results:
  - {test: suites/graph/test_capture.py::test_command, cases: [in-order-MemImageCopy, out-of-order-MemImageCopy], defect: image-copy-targets-its-source, call: "urEnqueueMemImageCopy, urEnqueueGraphExp", observed: "ee ee ee ee ee ee ee ee ee ee ee ee ee ee ee ee"}
- on: {level_zero_v2-sim: [2026.1.2, 2026.2.1, source], level_zero_v2-sim+failures: all}
  results:
  - {test: suites/failures/test_in_turn.py::test_weak_point, cases: [graph-query-drops-the-error], defect: graph-query-drops-the-error, call: urQueueGetGraphExp, observed: "changes the error to INVALID_OPERATION if zeCommandListGetGraphExt fails"}
- on: {level_zero_v2-sim: [2026.1.2, 2026.2.1, source], level_zero_v2-sim+failures: all, level_zero_v2-sim+layers: all, level_zero_v2-sim+new-combined: all, level_zero_v2-sim+unpooled: all, level_zero_v2-virtual+bmg: all, level_zero_v2-virtual+lnl: all}
  results:
  - {test: suites/graph/test_forks.py::test_command_begins_a_fork, cases: [in-order-MemImageCopy, out-of-order-MemImageCopy], defect: image-copy-targets-its-source, call: "urEnqueueMemImageCopy, urEnqueueGraphExp", observed: "ee ee ee ee ee ee ee ee ee ee ee ee ee ee ee ee"}
- on: {level_zero_v2-sim: [2026.2.1]}
  results:
  - {test: suites/bindless/test_handles.py::test_a_handle_leaves_its_device_usable, defect: image-handle-leaves-the-device-locked, call: urUsmP2PPeerAccessGetInfoExp(UR_PEER_ACCESS_SUPPORT)}
- on: {level_zero_v2-sim: [2026.2.1, source], level_zero_v2-sim+bare-mtl: all, level_zero_v2-sim+batched: all, level_zero_v2-sim+batched-unpooled: all, level_zero_v2-sim+failures: all, level_zero_v2-sim+layers: all, level_zero_v2-sim+new-combined: all, level_zero_v2-sim+old-bmg: all, level_zero_v2-sim+unpooled: all}
  results:
  - {test: suites/conditions/test_large_allocations.py::test_sizes_with_relaxed_limits, cases: [HOST], defect: limit-is-always-relaxed, call: urUSMHostAlloc, observed: "['the limit and 64 MiB', '4 GiB and 64 MiB']"}
  - {test: suites/launch/test_suggestions.py::test_kernel_that_requires_a_size, cases: [urKernelGetSuggestedLocalWorkSizeWithArgs], advisory: launch.suggestion.required, call: urKernelGetSuggestedLocalWorkSizeWithArgs, observed: "(8, 1, 1)"}
- on: {level_zero_v2-sim: [2026.2.1, source], level_zero_v2-sim+bare-mtl: all, level_zero_v2-sim+batched: all, level_zero_v2-sim+batched-unpooled: all, level_zero_v2-sim+failures: all, level_zero_v2-sim+layers: all, level_zero_v2-sim+new-combined: all, level_zero_v2-sim+old-bmg: all, level_zero_v2-sim+unpooled: all, level_zero_v2-virtual: [2026.2.1], level_zero_v2-virtual+bmg: all, level_zero_v2-virtual+composite: all, level_zero_v2-virtual+dg2: all}
  results:
  - {test: suites/lifetime/test_adopted_programs.py::test_module_of_a_second_device_runs_there, advisory: lifetime.native.infers-the-rest, call: urEnqueueKernelLaunchWithArgsExp, observed: "urEnqueueKernelLaunchWithArgsExp returned INVALID_DEVICE"}
- on: {level_zero_v2-sim: [2026.2.1, source], level_zero_v2-sim+bare-mtl: all, level_zero_v2-sim+batched: all, level_zero_v2-sim+batched-unpooled: all, level_zero_v2-sim+failures: all, level_zero_v2-sim+layers: all, level_zero_v2-sim+new-combined: all, level_zero_v2-sim+old-bmg: all, level_zero_v2-sim+unpooled: all, level_zero_v2-virtual: [2026.2.1], level_zero_v2-virtual+bmg: all, level_zero_v2-virtual+composite: all, level_zero_v2-virtual+dg2: all, level_zero_v2-virtual+lnl: all}
  lacks:
  - "this machine lacks a device that answers no to IPC_PHYSICAL_MEMORY_SUPPORT_EXP"
  - "this machine lacks a device that answers no to REUSABLE_EVENTS_SUPPORT_EXP"
  results:
  - {test: suites/launch/test_ranges.py::test_offset_above_32_bits, defect: offset-cut-to-32-bits, call: urEnqueueKernelLaunchWithArgsExp, observed: "00 40 00 00 80 40 00 00 c0 40 00 00 00 41 cd 07"}
  - {test: suites/launch/test_ranges.py::test_required_group, cases: [chosen], defect: chosen-group-ignores-required-size, call: urEnqueueKernelLaunchWithArgsExp, observed: "urEnqueueKernelLaunchWithArgsExp returned INVALID_WORK_GROUP_SIZE"}
  - {test: suites/launch/test_suggestions.py::test_range_above_32_bits, cases: [rows-urKernelGetSuggestedLocalWorkSizeWithArgs], defect: suggestion-for-a-huge-range-is-too-large, call: urKernelGetSuggestedLocalWorkSizeWithArgs, observed: "(1024, 64)"}
  - {test: suites/ordering/test_reusable_events.py::test_times_are_of_the_last_signal, cases: [batched-queue, in-order-queue], defect: reusable-event-ignores-queue-profiling, call: urEventGetProfilingInfo(COMMAND_START), observed: "urEventGetProfilingInfo(COMMAND_START) returned PROFILING_INFO_NOT_AVAILABLE"}
  - {test: suites/ordering/test_timestamps.py::test_time_of_the_call, defect: timestamp-submit-time-is-its-end, call: "urEnqueueTimestampRecordingExp, urEventGetProfilingInfo(COMMAND_SUBMIT), urDeviceGetGlobalTimestamps", observed: "COMMAND_SUBMIT > after the call"}
- on: {level_zero_v2-sim: [2026.2.1, source], level_zero_v2-sim+bare-mtl: all, level_zero_v2-sim+batched: all, level_zero_v2-sim+batched-unpooled: all, level_zero_v2-sim+failures: all, level_zero_v2-sim+layers: all, level_zero_v2-sim+new-combined: all, level_zero_v2-sim+old-bmg: all, level_zero_v2-sim+unpooled: all, level_zero_v2-virtual: [2026.2.1], level_zero_v2-virtual+bmg: all, level_zero_v2-virtual+dg2: all, level_zero_v2-virtual+lnl: all}
  results:
  - {test: suites/ordering/test_reusable_events.py::test_times_are_of_the_last_signal, cases: [out-of-order-queue], defect: reusable-event-ignores-queue-profiling, call: urEventGetProfilingInfo(COMMAND_START), observed: "urEventGetProfilingInfo(COMMAND_START) returned PROFILING_INFO_NOT_AVAILABLE"}
- on: {level_zero_v2-sim: [2026.2.1, source], level_zero_v2-sim+bare-mtl: all, level_zero_v2-sim+batched: all, level_zero_v2-sim+batched-unpooled: all, level_zero_v2-sim+failures: all, level_zero_v2-sim+layers: all, level_zero_v2-sim+new-combined: all, level_zero_v2-sim+old-bmg: all, level_zero_v2-sim+unpooled: all, level_zero_v2-virtual: [2026.2.1], level_zero_v2-virtual+composite: all, level_zero_v2-virtual+dg2: all}
  lacks:
  - "this machine lacks a device that answers yes to IPC_EVENT_SUPPORT_EXP"
  - "this machine lacks a device that reports support for urIPCGetEventHandleExp"
  - "this machine lacks a device that reports support for urIPCOpenEventHandleExp"
  - "this machine lacks a device that reports support for urIPCPutEventHandleExp"
  - "this machine lacks support for urIPCGetEventHandleExp, which the test must call first: it gave INVALID_EVENT"
- on: {level_zero_v2-sim: [2026.2.1, source], level_zero_v2-sim+bare-mtl: all, level_zero_v2-sim+batched: all, level_zero_v2-sim+batched-unpooled: all, level_zero_v2-sim+failures: all, level_zero_v2-sim+layers: all, level_zero_v2-sim+new-combined: all, level_zero_v2-sim+old-bmg: all, level_zero_v2-sim+unpooled: all, level_zero_v2-virtual+bmg: all, level_zero_v2-virtual+dg2: all, level_zero_v2-virtual+lnl: all}
  results:
  - {test: suites/bindless/test_copies.py::test_layers_of_a_1d_array, cases: [IMAGE1D_ARRAY-IMAGE-PLAIN], advisory: bindless.copy.layer-of-1d-array, call: urBindlessImagesImageCopyExp, observed: "75 df 9a a5 9a 41 64 3b 86 3a 2d ca ea 83 fe 27"}
  - {test: suites/bindless/test_copies.py::test_layers_of_a_1d_array, cases: [IMAGE1D_ARRAY-PLAIN-IMAGE], advisory: bindless.copy.layer-of-1d-array, call: urBindlessImagesImageCopyExp, observed: "5b 9a 8c 6a b7 f9 40 3d ba 0c a7 3d 85 39 9f de"}
  - {test: suites/memory/test_images.py::test_copy, cases: [IMAGE2D_ARRAY], defect: image-copy-targets-its-source, call: urEnqueueMemImageCopy, observed: "2d 44 50 bb 5e 6f d2 ac 60 19 c8 0f a3 aa 7d bf"}
- on: {level_zero_v2-sim: [2026.2.1, source], level_zero_v2-sim+bare-mtl: all, level_zero_v2-sim+batched: all, level_zero_v2-sim+batched-unpooled: all, level_zero_v2-sim+failures: all, level_zero_v2-sim+layers: all, level_zero_v2-sim+new-combined: all, level_zero_v2-sim+old-bmg: all, level_zero_v2-sim+unpooled: all, level_zero_v2-virtual+dg2: all}
  results:
  - {test: suites/conditions/test_large_allocations.py::test_sizes, cases: [HOST], defect: limit-is-always-relaxed, call: urUSMHostAlloc, observed: "['the limit and 64 MiB', '4 GiB less 1', '4 GiB', '4 GiB and 64 MiB']"}
- on: {level_zero_v2-sim: [2026.2.1, source], level_zero_v2-sim+batched: all, level_zero_v2-sim+batched-unpooled: all, level_zero_v2-sim+failures: all, level_zero_v2-sim+layers: all, level_zero_v2-sim+new-combined: all, level_zero_v2-sim+unpooled: all}
  results:
  - {test: suites/leaks/test_driver_objects.py::test_captured_launch, cases: [batched], defect: captured-kernel-is-never-released, call: urEnqueueKernelLaunchWithArgsExp, observed: "['BuildLog', 'Kernel', 'Module']"}
- on: {level_zero_v2-sim: [2026.2.1, source], level_zero_v2-sim+batched: all, level_zero_v2-sim+batched-unpooled: all, level_zero_v2-sim+failures: all, level_zero_v2-sim+layers: all, level_zero_v2-sim+new-combined: all, level_zero_v2-sim+unpooled: all, level_zero_v2-virtual: [2026.2.1], level_zero_v2-virtual+bmg: all, level_zero_v2-virtual+composite: all, level_zero_v2-virtual+dg2: all, level_zero_v2-virtual+lnl: all}
  lacks:
  - "this machine lacks a device that answers no to USM_HOST_ALLOC_REGISTER_SUPPORT_EXP"
- on: {level_zero_v2-sim: [2026.2.1, source], level_zero_v2-sim+batched: all, level_zero_v2-sim+batched-unpooled: all, level_zero_v2-sim+failures: all, level_zero_v2-sim+layers: all, level_zero_v2-sim+new-combined: all, level_zero_v2-sim+unpooled: all, level_zero_v2-virtual: [2026.2.1], level_zero_v2-virtual+composite: all, level_zero_v2-virtual+dg2: all, level_zero_v2-virtual+lnl: all}
  results:
  - {test: suites/sharing/test_processes.py::test_physical_memory, defect: put-closes-the-drivers-descriptor, call: urIPCOpenPhysMemHandleExp, observed: "urIPCOpenPhysMemHandleExp returned INVALID_VALUE"}
- on: {level_zero_v2-sim: [2026.2.1, source], level_zero_v2-sim+batched: all, level_zero_v2-sim+batched-unpooled: all, level_zero_v2-sim+failures: all, level_zero_v2-sim+layers: all, level_zero_v2-sim+new-combined: all, level_zero_v2-sim+unpooled: all, level_zero_v2-virtual+bmg: all, level_zero_v2-virtual+lnl: all}
  results:
  - {test: suites/graph/test_capture.py::test_command, cases: [batched-MemImageCopy], defect: image-copy-targets-its-source, call: "urEnqueueMemImageCopy, urEnqueueGraphExp", observed: "ee ee ee ee ee ee ee ee ee ee ee ee ee ee ee ee"}
  - {test: suites/graph/test_capture.py::test_graph_of_a_capturing_queue, cases: [batched-given-graph, batched-new-graph], defect: batched-queue-gives-no-graph, call: urQueueGetGraphExp, observed: "urQueueGetGraphExp returned UNSUPPORTED_FEATURE"}
  - {test: suites/graph/test_capture.py::test_graph_of_a_queue_that_has_stopped, cases: [batched], defect: batched-queue-gives-no-graph, call: urQueueGetGraphExp, observed: UNSUPPORTED_FEATURE}
  - {test: suites/graph/test_forks.py::test_fork_and_join, cases: [batched-batched, in-order-batched, out-of-order-batched], advisory: graph.fork.accepted, call: urEnqueueKernelLaunchWithArgsExp, observed: "urEnqueueKernelLaunchWithArgsExp returned UNKNOWN"}
  - {test: suites/graph/test_forks.py::test_fork_of_a_fork, cases: [batched], advisory: graph.fork.accepted, call: urEnqueueKernelLaunchWithArgsExp, observed: "urEnqueueKernelLaunchWithArgsExp returned UNKNOWN"}
  - {test: suites/graph/test_forks.py::test_fork_runs_as_usual_after_the_capture, cases: [batched], advisory: graph.fork.accepted, call: urEnqueueKernelLaunchWithArgsExp, observed: "urEnqueueKernelLaunchWithArgsExp returned UNKNOWN"}
  - {test: suites/graph/test_forks.py::test_graph_of_a_fork, cases: [batched], advisory: graph.fork.accepted, call: urEnqueueKernelLaunchWithArgsExp, observed: "urEnqueueKernelLaunchWithArgsExp returned UNKNOWN"}
  - {test: suites/graph/test_forks.py::test_later_commands_of_a_fork_need_no_wait_list, cases: [batched], advisory: graph.fork.accepted, call: urEnqueueKernelLaunchWithArgsExp, observed: "urEnqueueKernelLaunchWithArgsExp returned UNKNOWN"}
  - {test: suites/graph/test_forks.py::test_state_of_a_fork, cases: [batched], advisory: graph.fork.accepted, call: urEnqueueKernelLaunchWithArgsExp, observed: "urEnqueueKernelLaunchWithArgsExp returned UNKNOWN"}
  - {test: suites/graph/test_forks.py::test_two_forks, cases: [batched], advisory: graph.fork.accepted, call: urEnqueueKernelLaunchWithArgsExp, observed: "urEnqueueKernelLaunchWithArgsExp returned UNKNOWN"}
- on: {level_zero_v2-sim: [2026.2.1, source], level_zero_v2-sim+batched: all, level_zero_v2-sim+batched-unpooled: all, level_zero_v2-sim+failures: all, level_zero_v2-sim+layers: all, level_zero_v2-sim+unpooled: all, level_zero_v2-virtual+composite: all}
  results:
  - {test: suites/launch/test_devices.py::test_runs_on_each_device, cases: [sub_devices], defect: sub-device-kernel-not-found, call: urEnqueueKernelLaunchWithArgsExp, observed: "urEnqueueKernelLaunchWithArgsExp returned INVALID_DEVICE"}
- on: {level_zero_v2-sim: [2026.2.1, source], level_zero_v2-sim+failures: all}
  results:
  - {test: suites/failures/test_in_turn.py::test_weak_point, cases: [failed-provider-is-an-unknown-error], defect: failed-provider-is-an-unknown-error, call: urContextCreate, observed: "changes the error to UNKNOWN if zeContextMakeMemoryResident fails; changes the error to UNKNOWN if zeDeviceGetProperties fails; changes the error to UNKNOWN if zeMemAllocDevice fails; changes the error to UNKNOWN if zeMemAllocHost fails; changes the error to UNKNOWN if zeMemAllocShared fails; changes the error to UNKNOWN if zeMemGetAllocProperties fails"}
  - {test: suites/failures/test_in_turn.py::test_weak_point, cases: [spill-hides-driver-error], defect: spill-hides-driver-error, call: urKernelCreate, observed: "hides the error if zeKernelGetProperties fails"}
- on: {level_zero_v2-sim: [2026.2.1, source], level_zero_v2-sim+failures: all, level_zero_v2-sim+layers: all, level_zero_v2-sim+new-combined: all, level_zero_v2-sim+unpooled: all}
  results:
  - {test: suites/graph/test_forks.py::test_command_begins_a_fork, cases: [out-of-order-EventsWaitWithBarrierExt, out-of-order-EventsWaitWithBarrier], defect: captured-barrier-forks-every-list, call: urQueueEndGraphCaptureExp, observed: "urQueueEndGraphCaptureExp returned GRAPH_UNJOINED_FORKS"}
- on: {level_zero_v2-sim: [2026.2.1], level_zero_v2-sim+failures: [2026.2.1], level_zero_v2-sim+layers: [2026.2.1], level_zero_v2-sim+new-combined: [2026.2.1], level_zero_v2-sim+unpooled: [2026.2.1]}
  results:
  - {test: suites/graph/test_capture.py::test_command, cases: [out-of-order-EventsWaitWithBarrierExt, out-of-order-EventsWaitWithBarrier], defect: captured-barrier-forks-every-list, call: urQueueEndGraphCaptureExp, observed: "urQueueEndGraphCaptureExp returned GRAPH_UNJOINED_FORKS"}
- on: {level_zero_v2-sim: [2026.2.1], level_zero_v2-sim+failures: [2026.2.1], level_zero_v2-sim+layers: [2026.2.1], level_zero_v2-sim+new-combined: [2026.2.1], level_zero_v2-sim+unpooled: [2026.2.1], level_zero_v2-virtual+bmg: all, level_zero_v2-virtual+lnl: all}
  results:
  - {test: suites/graph/test_forks.py::test_later_commands_of_a_fork_need_no_wait_list, cases: [out-of-order], defect: out-of-order-fork-captures-one-list, call: urEnqueueKernelLaunchWithArgsExp, observed: 3}
- on: {level_zero_v2-sim: [source]}
  results:
  - {test: suites/ordering/test_wait_lists.py::test_waits_for_an_event_whose_queue_is_released, defect: wait-asks-released-queue-about-capture, call: urEnqueueUSMMemcpy}
- on: {level_zero_v2-sim+bare-mtl: all}
  lacks:
  - "the test program 'basic' has no zebin image for 12.71"
  - "the test program 'pressure' has no zebin image for 12.71"
  - "this machine lacks a driver that reports the same fact as urDeviceGetInfo(GLOBAL_MEM_CACHE_SIZE)"
  results:
  - {test: suites/meaning/test_limits.py::test_device, cases: [cache-has-a-size], defect: cache-type-is-constant, call: "urDeviceGetInfo(GLOBAL_MEM_CACHE_TYPE), urDeviceGetInfo(GLOBAL_MEM_CACHE_SIZE)", observed: "GLOBAL_MEM_CACHE_TYPE 'READ_WRITE_CACHE', GLOBAL_MEM_CACHE_SIZE 0"}
- on: {level_zero_v2-sim+bare-mtl: all, level_zero_v2-sim+new-combined: all, level_zero_v2-sim+old-bmg: all, level_zero_v2-virtual: all, level_zero_v2-virtual+bmg: all, level_zero_v2-virtual+dg2: all, level_zero_v2-virtual+lnl: all}
  lacks:
  - "this machine lacks a device that can be partitioned"
  - "this machine lacks an answer to DEVICE_INFO_PARTITION_TYPE that is longer than a byte"
- on: {level_zero_v2-sim+bare-mtl: all, level_zero_v2-sim+old-bmg: all}
  lacks:
  - "this machine lacks a device that answers yes to COMMAND_BUFFER_UPDATE_CAPABILITIES_EXP"
  - "this machine lacks a device that answers yes to DEVICE_WAIT_SUPPORT_EXP"
  - "this machine lacks a device that answers yes to ENQUEUE_HOST_TASK_SUPPORT_EXP"
  - "this machine lacks a device that answers yes to USM_HOST_ALLOC_REGISTER_SUPPORT_EXP"
  - "this machine lacks a device that can update a command buffer"
  - "this machine lacks a device that reports support for urCommandBufferUpdateKernelLaunchExp"
  - "this machine lacks a device that reports support for urDeviceWaitExp"
  - "this machine lacks a device that reports support for urEnqueueHostTaskExp"
  - "this machine lacks a device that reports support for urUSMHostAllocRegisterExp"
  - "this machine lacks a device that reports support for urUSMHostAllocUnregisterExp"
  - "this machine lacks a driver that reports the same fact as urDeviceGetInfo(EUS_PER_XE_CORE)"
  - "this machine lacks a driver that reports the same fact as urDeviceGetInfo(GLOBAL_MEM_CACHELINE_SIZE)"
  - "this machine lacks a driver that reports the same fact as urDeviceGetInfo(MAX_LANES_PER_HW_THREAD)"
  - "this machine lacks a driver that reports the same fact as urDeviceGetInfo(NATIVE_VECTOR_WIDTH_CHAR)"
  - "this machine lacks a driver that reports the same fact as urDeviceGetInfo(NATIVE_VECTOR_WIDTH_FLOAT)"
  - "this machine lacks a driver that reports the same fact as urDeviceGetInfo(NATIVE_VECTOR_WIDTH_HALF)"
  - "this machine lacks a driver that reports the same fact as urDeviceGetInfo(NATIVE_VECTOR_WIDTH_INT)"
  - "this machine lacks a driver that reports the same fact as urDeviceGetInfo(NATIVE_VECTOR_WIDTH_LONG)"
  - "this machine lacks a driver that reports the same fact as urDeviceGetInfo(NATIVE_VECTOR_WIDTH_SHORT)"
  - "this machine lacks a driver that reports the same fact as urDeviceGetInfo(PREFERRED_VECTOR_WIDTH_CHAR)"
  - "this machine lacks a driver that reports the same fact as urDeviceGetInfo(PREFERRED_VECTOR_WIDTH_FLOAT)"
  - "this machine lacks a driver that reports the same fact as urDeviceGetInfo(PREFERRED_VECTOR_WIDTH_HALF)"
  - "this machine lacks a driver that reports the same fact as urDeviceGetInfo(PREFERRED_VECTOR_WIDTH_INT)"
  - "this machine lacks a driver that reports the same fact as urDeviceGetInfo(PREFERRED_VECTOR_WIDTH_LONG)"
  - "this machine lacks a driver that reports the same fact as urDeviceGetInfo(PREFERRED_VECTOR_WIDTH_SHORT)"
  - "this machine lacks a driver that reports the same fact as urDeviceGetInfo(XE_CLUSTERS_PER_REGION)"
  - "this machine lacks a driver that reports the same fact as urDeviceGetInfo(XE_CORES_PER_CLUSTER)"
  - "this machine lacks a driver that reports the same fact as urDeviceGetInfo(XE_REGIONS_PER_STACK)"
  - "this machine lacks a driver that reports the same fact as urDeviceGetInfo(XE_STACK_COUNT)"
  - "this machine lacks support for urCommandBufferCreateExp, which the test must call first: it gave UNSUPPORTED_FEATURE"
  - "this machine lacks support for urGraphCreateExp, which the test must call first: it gave UNSUPPORTED_FEATURE"
  - "this machine lacks support for urQueueEndGraphCaptureExp, which the test must call first: it gave UNSUPPORTED_FEATURE"
  results:
  - {test: suites/extensions/test_promises.py::test_promised_function, cases: [urIPCGetPhysMemHandleExp], defect: ipc-physical-memory-is-always-promised, call: urIPCGetPhysMemHandleExp, observed: UNSUPPORTED_FEATURE}
  - {test: suites/sharing/test_processes.py::test_physical_memory, defect: ipc-physical-memory-is-always-promised, call: urIPCGetPhysMemHandleExp, observed: "urIPCGetPhysMemHandleExp returned UNSUPPORTED_FEATURE"}
- on: {level_zero_v2-sim+bare-mtl: all, level_zero_v2-sim+old-bmg: all, level_zero_v2-virtual: all, level_zero_v2-virtual+bmg: all, level_zero_v2-virtual+composite: all, level_zero_v2-virtual+dg2: all, level_zero_v2-virtual+lnl: all}
  lacks:
  - "this machine lacks a driver that reports the same fact as urDeviceGetInfo(NATIVE_VECTOR_WIDTH_DOUBLE)"
  - "this machine lacks a driver that reports the same fact as urDeviceGetInfo(PREFERRED_VECTOR_WIDTH_DOUBLE)"
- on: {level_zero_v2-sim+bare-mtl: all, level_zero_v2-sim+old-bmg: all, level_zero_v2-virtual: [2026.1.2, 2026.2.1], level_zero_v2-virtual+composite: all, level_zero_v2-virtual+dg2: all}
  lacks:
  - "this machine lacks a device that answers yes to GRAPH_RECORD_AND_REPLAY_SUPPORT_EXP"
  - "this machine lacks a device that reports support for urEnqueueGraphExp"
  - "this machine lacks a device that reports support for urGraphCreateExp"
  - "this machine lacks a device that reports support for urGraphDestroyExp"
  - "this machine lacks a device that reports support for urGraphDumpContentsExp"
  - "this machine lacks a device that reports support for urGraphExecutableGraphDestroyExp"
  - "this machine lacks a device that reports support for urGraphExecutableGraphGetNativeHandleExp"
  - "this machine lacks a device that reports support for urGraphGetIdExp"
  - "this machine lacks a device that reports support for urGraphGetNativeHandleExp"
  - "this machine lacks a device that reports support for urGraphInstantiateGraphExp"
  - "this machine lacks a device that reports support for urGraphIsEmptyExp"
  - "this machine lacks a device that reports support for urGraphSetDestructionCallbackExp"
  - "this machine lacks a device that reports support for urQueueBeginCaptureIntoGraphExp"
  - "this machine lacks a device that reports support for urQueueBeginGraphCaptureExp"
  - "this machine lacks a device that reports support for urQueueEndGraphCaptureExp"
  - "this machine lacks a device that reports support for urQueueGetGraphExp"
  - "this machine lacks a device that reports support for urQueueIsGraphCaptureEnabledExp"
- on: {level_zero_v2-sim+bare-mtl: all, level_zero_v2-sim+old-bmg: all, level_zero_v2-virtual: [2026.2.1], level_zero_v2-virtual+composite: all}
  lacks:
  - "this machine lacks a driver that reports the same fact as urDeviceGetInfo(IMAGE_PITCH_ALIGN_EXP)"
  - "this machine lacks a driver that reports the same fact as urDeviceGetInfo(MAX_IMAGE_LINEAR_PITCH_EXP)"
- on: {level_zero_v2-sim+bare-mtl: all, level_zero_v2-sim+old-bmg: all, level_zero_v2-virtual+bmg: all, level_zero_v2-virtual+dg2: all}
  lacks:
  - "this machine lacks two devices for which the driver says yes to UR_PEER_ATOMICS_SUPPORT"
- on: {level_zero_v2-sim+bare-mtl: [2026.2.1], level_zero_v2-sim+batched: [2026.2.1], level_zero_v2-sim+old-bmg: [2026.2.1], level_zero_v2-sim+unpooled: [2026.2.1]}
  results:
  - {test: suites/launch/test_refusals.py::test_buffer_of_a_refused_launch_is_forgotten, defect: refused-launch-keeps-its-buffers, call: urEnqueueKernelLaunchWithArgsExp, observed: "68 17 84 88 3b 4f de 27 05 e6 1b 46 87 13 b5 ab"}
- on: {level_zero_v2-sim+bare-mtl: [source], level_zero_v2-sim+batched: [source], level_zero_v2-sim+batched-unpooled: [source], level_zero_v2-sim+failures: [source], level_zero_v2-sim+layers: [source], level_zero_v2-sim+new-combined: [source], level_zero_v2-sim+old-bmg: [source], level_zero_v2-sim+unpooled: [source], level_zero_v2-virtual: all, level_zero_v2-virtual+bmg: all, level_zero_v2-virtual+composite: all}
  results:
  - {test: suites/conditions/test_large_allocations.py::test_sizes, cases: [DEVICE], defect: limit-is-always-relaxed, call: urUSMDeviceAlloc, observed: "['the limit and 64 MiB']"}
- on: {level_zero_v2-sim+batched: all, level_zero_v2-sim+batched-unpooled: all}
  lacks:
  - "this machine lacks a plain call of urEnqueueHostTaskExp that works: a wrong result"
  - "this machine lacks a plain call of urEventGetProfilingInfo that works: urEventGetProfilingInfo(COMMAND_END) returned PROFILING_INFO_NOT_AVAILABLE"
  results:
  - {test: suites/extensions/test_promises.py::test_promised_function, cases: [urQueueGetGraphExp], defect: batched-queue-gives-no-graph, call: urQueueGetGraphExp, observed: UNSUPPORTED_FEATURE}
  - {test: suites/graph/test_capture.py::test_graph_of_a_capturing_queue, cases: [in-order-given-graph, in-order-new-graph, out-of-order-given-graph, out-of-order-new-graph], defect: batched-queue-gives-no-graph, call: urQueueGetGraphExp, observed: "urQueueGetGraphExp returned UNSUPPORTED_FEATURE"}
  - {test: suites/graph/test_capture.py::test_graph_of_a_queue_that_has_stopped, cases: [in-order, out-of-order], defect: batched-queue-gives-no-graph, call: urQueueGetGraphExp, observed: UNSUPPORTED_FEATURE}
  - {test: suites/graph/test_forks.py::test_command_begins_a_fork, cases: [in-order-DeviceGlobalVariableRead, in-order-DeviceGlobalVariableWrite, in-order-EventsWaitWithBarrierExt, in-order-EventsWaitWithBarrier, in-order-EventsWait, in-order-HostTaskExp, in-order-KernelLaunch-buffers, in-order-KernelLaunch, in-order-MemBufferCopyRect, in-order-MemBufferCopy, in-order-MemBufferFill-wide, in-order-MemBufferFill, in-order-MemBufferReadRect, in-order-MemBufferRead, in-order-MemBufferWriteRect, in-order-MemBufferWrite, in-order-MemImageCopy, in-order-MemImageRead, in-order-MemImageWrite, in-order-NativeCommandExp-buffers, in-order-NativeCommandExp, in-order-TimestampRecordingExp, in-order-USMFill-wide, in-order-USMFill2D, in-order-USMFill, in-order-USMMemcpy2D, in-order-USMMemcpy, in-order-USMPrefetch, out-of-order-DeviceGlobalVariableRead, out-of-order-DeviceGlobalVariableWrite, out-of-order-EventsWaitWithBarrierExt, out-of-order-EventsWaitWithBarrier, out-of-order-EventsWait, out-of-order-HostTaskExp, out-of-order-KernelLaunch-buffers, out-of-order-KernelLaunch, out-of-order-MemBufferCopyRect, out-of-order-MemBufferCopy, out-of-order-MemBufferFill-wide, out-of-order-MemBufferFill, out-of-order-MemBufferReadRect, out-of-order-MemBufferRead, out-of-order-MemBufferWriteRect, out-of-order-MemBufferWrite, out-of-order-MemImageCopy, out-of-order-MemImageRead, out-of-order-MemImageWrite, out-of-order-NativeCommandExp-buffers, out-of-order-NativeCommandExp, out-of-order-TimestampRecordingExp, out-of-order-USMFill-wide, out-of-order-USMFill2D, out-of-order-USMFill, out-of-order-USMMemcpy2D, out-of-order-USMMemcpy, out-of-order-USMPrefetch], advisory: graph.fork.accepted, call: urEnqueueKernelLaunchWithArgsExp, observed: "urEnqueueKernelLaunchWithArgsExp returned UNKNOWN"}
  - {test: suites/graph/test_forks.py::test_fork_and_join, cases: [batched-in-order, batched-out-of-order, in-order-in-order, in-order-out-of-order, out-of-order-in-order, out-of-order-out-of-order], advisory: graph.fork.accepted, call: urEnqueueKernelLaunchWithArgsExp, observed: "urEnqueueKernelLaunchWithArgsExp returned UNKNOWN"}
  - {test: suites/graph/test_forks.py::test_fork_from_two_commands, advisory: graph.fork.accepted, call: urEnqueueKernelLaunchWithArgsExp, observed: "urEnqueueKernelLaunchWithArgsExp returned UNKNOWN"}
  - {test: suites/graph/test_forks.py::test_fork_of_a_fork, cases: [in-order, out-of-order], advisory: graph.fork.accepted, call: urEnqueueKernelLaunchWithArgsExp, observed: "urEnqueueKernelLaunchWithArgsExp returned UNKNOWN"}
  - {test: suites/graph/test_forks.py::test_fork_runs_as_usual_after_the_capture, cases: [in-order, out-of-order], advisory: graph.fork.accepted, call: urEnqueueKernelLaunchWithArgsExp, observed: "urEnqueueKernelLaunchWithArgsExp returned UNKNOWN"}
  - {test: suites/graph/test_forks.py::test_graph_of_a_fork, cases: [in-order, out-of-order], advisory: graph.fork.accepted, call: urEnqueueKernelLaunchWithArgsExp, observed: "urEnqueueKernelLaunchWithArgsExp returned UNKNOWN"}
  - {test: suites/graph/test_forks.py::test_later_commands_of_a_fork_need_no_wait_list, cases: [in-order, out-of-order], advisory: graph.fork.accepted, call: urEnqueueKernelLaunchWithArgsExp, observed: "urEnqueueKernelLaunchWithArgsExp returned UNKNOWN"}
  - {test: suites/graph/test_forks.py::test_state_of_a_fork, cases: [in-order, out-of-order], advisory: graph.fork.accepted, call: urEnqueueKernelLaunchWithArgsExp, observed: "urEnqueueKernelLaunchWithArgsExp returned UNKNOWN"}
  - {test: suites/graph/test_forks.py::test_two_forks, cases: [in-order, out-of-order], advisory: graph.fork.accepted, call: urEnqueueKernelLaunchWithArgsExp, observed: "urEnqueueKernelLaunchWithArgsExp returned UNKNOWN"}
  - {test: suites/info/test_support.py::test_optional_query_answers_or_declines, cases: [PROFILING_INFO_COMMAND_COMPLETE], defect: batched-queue-is-not-profiled, call: urEventGetProfilingInfo(COMMAND_COMPLETE), observed: PROFILING_INFO_NOT_AVAILABLE}
  - {test: suites/info/test_support.py::test_optional_query_answers_or_declines, cases: [PROFILING_INFO_COMMAND_END], defect: batched-queue-is-not-profiled, call: urEventGetProfilingInfo(COMMAND_END), observed: PROFILING_INFO_NOT_AVAILABLE}
  - {test: suites/info/test_support.py::test_optional_query_answers_or_declines, cases: [PROFILING_INFO_COMMAND_QUEUED], defect: batched-queue-is-not-profiled, call: urEventGetProfilingInfo(COMMAND_QUEUED), observed: PROFILING_INFO_NOT_AVAILABLE}
  - {test: suites/info/test_support.py::test_optional_query_answers_or_declines, cases: [PROFILING_INFO_COMMAND_START], defect: batched-queue-is-not-profiled, call: urEventGetProfilingInfo(COMMAND_START), observed: PROFILING_INFO_NOT_AVAILABLE}
  - {test: suites/info/test_support.py::test_optional_query_answers_or_declines, cases: [PROFILING_INFO_COMMAND_SUBMIT], defect: batched-queue-is-not-profiled, call: urEventGetProfilingInfo(COMMAND_SUBMIT), observed: PROFILING_INFO_NOT_AVAILABLE}
  - {test: suites/leaks/test_driver_objects.py::test_captured_launch, cases: [in-order], defect: captured-kernel-is-never-released, call: urEnqueueKernelLaunchWithArgsExp, observed: "['BuildLog', 'Kernel', 'Module']"}
  - {test: suites/lifetime/test_native_handles.py::test_original_outlives_its_twin, cases: [queue], defect: batched-queue-hides-its-kind-of-handle, call: urQueueCreateWithNativeHandle, observed: "urQueueCreateWithNativeHandle returned UNSUPPORTED_FEATURE"}
  - {test: suites/lifetime/test_native_handles.py::test_round_trip_gives_a_working_object, cases: [event], defect: event-handle-leaves-its-batch-open, call: urEventWait, observed: "urEventWait returned DEVICE_LOST"}
  - {test: suites/lifetime/test_native_handles.py::test_round_trip_gives_a_working_object, cases: [queue], defect: batched-queue-hides-its-kind-of-handle, call: urQueueCreateWithNativeHandle, observed: "urQueueCreateWithNativeHandle returned UNSUPPORTED_FEATURE"}
  - {test: suites/lifetime/test_native_handles.py::test_round_trip_keeps_the_native_handle, cases: [queue], defect: batched-queue-hides-its-kind-of-handle, call: urQueueCreateWithNativeHandle, observed: "urQueueCreateWithNativeHandle returned UNSUPPORTED_FEATURE"}
  - {test: suites/machines/test_two_drivers.py::test_a_new_driver_after_an_old_one, defect: needs-immediate-append, call: urQueueCreate, observed: "urQueueCreate returned UNSUPPORTED_FEATURE"}
  - {test: suites/meaning/test_created.py::test_queue_hints, cases: [SUBMISSION_IMMEDIATE], advisory: meaning.created.queue-hints, call: urQueueGetInfo(FLAGS), observed: "{SUBMISSION_BATCHED}"}
  - {test: suites/ordering/test_device_wait.py::test_waits_for_an_unflushed_queue, cases: [in-order], advisory: ordering.device.wait-unflushed, call: urDeviceWaitExp, observed: "urDeviceWaitExp returned before it"}
  - {test: suites/ordering/test_host_tasks.py::test_task_alone, cases: [immediate-urQueueFinish, in-order-urQueueFinish, out-of-order-immediate-urQueueFinish, out-of-order-urQueueFinish], defect: batched-host-task-is-not-submitted, call: urEnqueueHostTaskExp, observed: "0 calls"}
  - {test: suites/ordering/test_host_tasks.py::test_tasks_keep_their_data_and_order, cases: [plain, with-properties], defect: batched-host-task-is-not-submitted, call: urEnqueueHostTaskExp, observed: "0 calls"}
  - {test: suites/ordering/test_profiling.py::test_every_command_is_timed, cases: [DeviceGlobalVariableRead, DeviceGlobalVariableWrite, EventsWaitWithBarrierExt, EventsWaitWithBarrier, EventsWait, HostTaskExp, KernelLaunch-buffers, KernelLaunch, MemBufferCopyRect, MemBufferCopy, MemBufferFill-wide, MemBufferFill, MemBufferMap, MemBufferReadRect, MemBufferRead, MemBufferWriteRect, MemBufferWrite, MemImageCopy, MemImageRead, MemImageWrite, MemUnmap, USMAdvise, USMFill-wide, USMFill, USMMemcpy, USMPrefetch], defect: batched-queue-is-not-profiled, call: urEventGetProfilingInfo(COMMAND_START), observed: "urEventGetProfilingInfo(COMMAND_START) returned PROFILING_INFO_NOT_AVAILABLE"}
  - {test: suites/ordering/test_profiling.py::test_every_command_is_timed, cases: [GraphExp, TimestampRecordingExp], defect: batched-queue-is-not-profiled, call: urEventGetProfilingInfo(COMMAND_END), observed: "urEventGetProfilingInfo(COMMAND_END) returned PROFILING_INFO_NOT_AVAILABLE"}
  - {test: suites/ordering/test_profiling.py::test_stages_ascend, cases: [immediate, in-order, out-of-order-immediate, out-of-order], defect: batched-queue-is-not-profiled, call: urEventGetProfilingInfo(COMMAND_QUEUED), observed: "urEventGetProfilingInfo(COMMAND_QUEUED) returned PROFILING_INFO_NOT_AVAILABLE"}
  - {test: suites/ordering/test_profiling.py::test_start_follows_the_end_of_a_dependency, cases: [in-order-KernelLaunch, in-order-USMMemcpy, out-of-order-KernelLaunch, out-of-order-USMMemcpy], defect: batched-queue-is-not-profiled, call: urEventGetProfilingInfo(COMMAND_START), observed: "urEventGetProfilingInfo(COMMAND_START) returned PROFILING_INFO_NOT_AVAILABLE"}
  - {test: suites/ordering/test_profiling.py::test_times_are_on_the_device_clock, cases: [COMMAND_COMPLETE], defect: batched-queue-is-not-profiled, call: urEventGetProfilingInfo(COMMAND_COMPLETE), observed: "urEventGetProfilingInfo(COMMAND_COMPLETE) returned PROFILING_INFO_NOT_AVAILABLE"}
  - {test: suites/ordering/test_profiling.py::test_times_are_on_the_device_clock, cases: [COMMAND_END], defect: batched-queue-is-not-profiled, call: urEventGetProfilingInfo(COMMAND_END), observed: "urEventGetProfilingInfo(COMMAND_END) returned PROFILING_INFO_NOT_AVAILABLE"}
  - {test: suites/ordering/test_profiling.py::test_times_are_on_the_device_clock, cases: [COMMAND_QUEUED], defect: batched-queue-is-not-profiled, call: urEventGetProfilingInfo(COMMAND_QUEUED), observed: "urEventGetProfilingInfo(COMMAND_QUEUED) returned PROFILING_INFO_NOT_AVAILABLE"}
  - {test: suites/ordering/test_profiling.py::test_times_are_on_the_device_clock, cases: [COMMAND_START], defect: batched-queue-is-not-profiled, call: urEventGetProfilingInfo(COMMAND_START), observed: "urEventGetProfilingInfo(COMMAND_START) returned PROFILING_INFO_NOT_AVAILABLE"}
  - {test: suites/ordering/test_profiling.py::test_times_are_on_the_device_clock, cases: [COMMAND_SUBMIT], defect: batched-queue-is-not-profiled, call: urEventGetProfilingInfo(COMMAND_SUBMIT), observed: "urEventGetProfilingInfo(COMMAND_SUBMIT) returned PROFILING_INFO_NOT_AVAILABLE"}
  - {test: suites/ordering/test_reusable_events.py::test_times_are_of_the_last_signal, cases: [batched-both, batched-event, in-order-both, in-order-event, out-of-order-both, out-of-order-event], defect: batched-queue-is-not-profiled, call: urEventGetProfilingInfo(COMMAND_END), observed: "urEventGetProfilingInfo(COMMAND_END) returned PROFILING_INFO_NOT_AVAILABLE"}
  - {test: suites/ordering/test_timestamps.py::test_time_of_the_run, cases: [batched, immediate, in-order, out-of-order-batched, out-of-order-immediate, out-of-order], defect: batched-queue-is-not-profiled, call: urEventGetProfilingInfo(COMMAND_END), observed: "urEventGetProfilingInfo(COMMAND_END) returned PROFILING_INFO_NOT_AVAILABLE"}
  - {test: suites/test_claims.py::test_feature_is_as_claimed, cases: [native-queue], defect: batched-queue-hides-its-kind-of-handle, call: urQueueCreateWithNativeHandle, observed: absent}
- on: {level_zero_v2-sim+batched: [2026.2.1], level_zero_v2-sim+batched-unpooled: [2026.2.1]}
  results:
  - {test: suites/lifetime/test_references.py::test_released_queue_finishes_its_commands, defect: batched-event-calls-released-queue, call: urEnqueueMemBufferRead, observed: SIGSEGV}
  - {test: suites/ordering/test_profiling.py::test_command_is_timed_after_others_that_were_not, cases: [in-order, out-of-order], defect: batched-queue-is-not-profiled, call: urEventGetProfilingInfo(COMMAND_START), observed: "urEventGetProfilingInfo(COMMAND_START) returned PROFILING_INFO_NOT_AVAILABLE"}
  - {test: suites/ordering/test_wait_lists.py::test_waits_for_an_event_whose_queue_is_released, defect: batched-event-calls-released-queue, call: urEnqueueUSMMemcpy, observed: SIGSEGV}
- on: {level_zero_v2-sim+batched-unpooled: all}
  lacks:
  - "this machine lacks a plain call of urEnqueueMemBufferMap that works: a misuse of a copy"
  - "this machine lacks a plain call of urEnqueueMemUnmap that works: a wrong result"
  results:
  - {test: suites/command_buffer/test_buffers.py::test_mapped_between_runs, cases: [alloc-host], defect: unmap-frees-staging-early, call: "urCommandBufferAppendMemBufferCopyExp, urEnqueueCommandBufferExp", observed: "1f 6c ca ab 8a 9a 02 53 a7 cf 3d 35 da f1 0b 78"}
  - {test: suites/command_buffer/test_buffers.py::test_mapped_between_runs, cases: [device], defect: unmap-frees-staging-early, call: "urCommandBufferAppendMemBufferCopyExp, urEnqueueCommandBufferExp", observed: "22 0a e5 0d 31 b4 02 25 7b a3 c8 fe 3f 6e 27 cb"}
  - {test: suites/inputs/test_other_devices.py::test_command_in_a_context_without_the_first_device, cases: [MemUnmap], defect: unmap-frees-staging-early, call: urEnqueueMemUnmap, observed: "00 00 00 00 00 00 00 00 00 00 00 00 00 00 00 00"}
  - {test: suites/inputs/test_other_devices.py::test_mapping_is_ended_elsewhere, cases: [another-device, another-queue], defect: unmap-frees-staging-early, call: urEnqueueMemUnmap, observed: "00 00 00 00 00 00 00 00 00 00 00 00 00 00 00 00"}
  - {test: suites/inputs/test_other_devices.py::test_operands_are_written_and_read_on_another_device, cases: [MemUnmap], defect: unmap-frees-staging-early, call: urEnqueueMemUnmap, observed: "00 00 00 00 00 00 00 00 00 00 00 00 00 00 00 00"}
  - {test: suites/lifetime/test_adopted_memory.py::test_memory_has_what_the_buffer_was_given, cases: [map-device], defect: unmap-frees-staging-early, call: urMemBufferCreateWithNativeHandle, observed: "a5 57 a7 00 4d 87 68 13 74 42 99 9e 02 05 27 d1"}
  - {test: suites/lifetime/test_adopted_memory.py::test_memory_has_what_the_buffer_was_given, cases: [map-host], defect: unmap-frees-staging-early, call: urMemBufferCreateWithNativeHandle, observed: "b5 06 02 c9 6b 7e 3a 4c 09 d6 bf 89 b3 ff 0c 52"}
  - {test: suites/memory/test_buffers.py::test_the_first_command_on_a_buffer_takes_effect, cases: [map], defect: unmap-frees-staging-early, call: "urEnqueueMemBufferMap, urEnqueueMemUnmap", observed: "00 00 00 00 00 00 00 00 00 00 00 00 00 00 00 00"}
  - {test: suites/memory/test_mapping.py::test_a_pending_unmap_keeps_its_memory, defect: unmap-frees-staging-early, call: "urEnqueueMemBufferMap, urEnqueueMemUnmap", observed: "53 e3 3e 0a 0d 63 dd c2 1e df 4d 2f c7 e1 b0 7e"}
  - {test: suites/memory/test_mapping.py::test_an_unmap_writes_back, cases: [READ+WRITE], defect: unmap-frees-staging-early, call: "urEnqueueMemBufferMap, urEnqueueMemUnmap", observed: 36}
  - {test: suites/memory/test_mapping.py::test_an_unmap_writes_back, cases: [WRITE], defect: unmap-frees-staging-early, call: "urEnqueueMemBufferMap, urEnqueueMemUnmap", observed: 9a}
  - {test: suites/memory/test_mapping.py::test_an_unmap_writes_back, cases: [WRITE_INVALIDATE_REGION], defect: unmap-frees-staging-early, call: "urEnqueueMemBufferMap, urEnqueueMemUnmap", observed: 64}
  - {test: suites/memory/test_mapping.py::test_bytes_that_the_host_leaves_alone_stay, cases: [READ+WRITE], defect: unmap-frees-staging-early, call: "urEnqueueMemBufferMap, urEnqueueMemUnmap", observed: "wrong bytes at offsets 40 to 47"}
  - {test: suites/memory/test_mapping.py::test_bytes_that_the_host_leaves_alone_stay, cases: [WRITE], defect: write-mapping-discards-content, call: "urEnqueueMemBufferMap, urEnqueueMemUnmap", observed: "wrong bytes at offsets 40 to 47"}
  - {test: suites/memory/test_mapping.py::test_two_ranges_are_mapped_at_once, cases: [alloc-host], defect: unmap-frees-staging-early, call: "urEnqueueMemBufferMap, urEnqueueMemUnmap", observed: "88 a0 c2 6e 01 e0 12 86 fb 6d 11 89 ad de 80 ca"}
  - {test: suites/memory/test_mapping.py::test_two_ranges_are_mapped_at_once, cases: [device], defect: unmap-frees-staging-early, call: "urEnqueueMemBufferMap, urEnqueueMemUnmap", observed: "b2 97 33 40 83 ba ab e5 c0 dc 71 b1 70 dc c6 98"}
  - {test: suites/memory/test_several_devices.py::test_another_device_writes, cases: [all-map], defect: unmap-frees-staging-early, call: "urEnqueueMemBufferMap, urEnqueueMemUnmap", observed: "wrong bytes at offsets 0 to 127"}
  - {test: suites/memory/test_several_devices.py::test_another_device_writes, cases: [part-map], defect: unmap-frees-staging-early, call: "urEnqueueMemBufferMap, urEnqueueMemUnmap", observed: "wrong bytes at offsets 32 to 79"}
  - {test: suites/memory/test_several_devices.py::test_devices_take_turns, defect: unmap-frees-staging-early, call: "no one call", observed: "wrong bytes at offsets 0 to 3"}
  - {test: suites/memory/test_sub_buffers.py::test_the_parent_sees_a_change, cases: [map], defect: unmap-frees-staging-early, call: "urMemBufferPartition, urEnqueueMemBufferMap, urEnqueueMemUnmap", observed: "b5 b1 fb bb 48 01 ba 00 b6 8d 78 e9 6e 32 40 4f"}
  - {test: suites/ordering/test_events.py::test_event_covers_the_whole_command, cases: [MemUnmap], defect: unmap-frees-staging-early, call: urEnqueueMemUnmap, observed: "00 00 00 00 00 00 00 00 00 00 00 00 00 00 00 00"}
  - {test: suites/ordering/test_queue_order.py::test_between_barriers, cases: [MemUnmap], defect: unmap-frees-staging-early, call: "urEnqueueEventsWaitWithBarrier, urEnqueueMemUnmap", observed: "00 00 00 00 00 00 00 00 00 00 00 00 00 00 00 00"}
  - {test: suites/ordering/test_queue_order.py::test_in_order_queue, cases: [in-order-MemUnmap], defect: unmap-frees-staging-early, call: urEnqueueMemUnmap, observed: "00 00 00 00 00 00 00 00 00 00 00 00 00 00 00 00"}
  - {test: suites/ordering/test_wait_lists.py::test_waits_for_another_queue, cases: [in-order-MemUnmap], defect: unmap-frees-staging-early, call: urEnqueueMemUnmap, observed: "00 00 00 00 00 00 00 00 00 00 00 00 00 00 00 00"}
  - {test: suites/ordering/test_wait_lists.py::test_waits_within_a_queue, cases: [MemUnmap], defect: unmap-frees-staging-early, call: urEnqueueMemUnmap, observed: "00 00 00 00 00 00 00 00 00 00 00 00 00 00 00 00"}
  - {test: suites/threads/test_free_threaded.py::test_command_on_a_new_thread, cases: [MemUnmap], defect: unmap-frees-staging-early, call: urEnqueueMemUnmap, observed: "00 00 00 00 00 00 00 00 00 00 00 00 00 00 00 00"}
- on: {level_zero_v2-sim+batched-unpooled: all, level_zero_v2-sim+unpooled: all}
  results:
  - {test: suites/extensions/test_promises.py::test_promised_function, cases: [urEnqueueUSMDeviceAllocExp, urEnqueueUSMHostAllocExp, urEnqueueUSMSharedAllocExp], defect: unpooled-async-free-fails, call: urEnqueueUSMFreeExp, observed: "urEnqueueUSMFreeExp returned UNKNOWN"}
  - {test: suites/memory/test_pools.py::test_the_smallest_request_to_the_driver, cases: [DEVICE], defect: unpooled-pool-drops-its-limits, call: "urUSMPoolCreate, urUSMDeviceAlloc", observed: "[100]"}
  - {test: suites/memory/test_pools.py::test_the_smallest_request_to_the_driver, cases: [HOST], defect: unpooled-pool-drops-its-limits, call: "urUSMPoolCreate, urUSMHostAlloc", observed: "[100]"}
  - {test: suites/memory/test_pools.py::test_the_smallest_request_to_the_driver, cases: [SHARED], defect: unpooled-pool-drops-its-limits, call: "urUSMPoolCreate, urUSMSharedAlloc", observed: "[100]"}
  - {test: suites/ordering/test_queue_order.py::test_in_order_queue, cases: [batched-MemUnmap], defect: unmap-frees-staging-early, call: urEnqueueMemUnmap, observed: "00 00 00 00 00 00 00 00 00 00 00 00 00 00 00 00"}
  - {test: suites/ordering/test_wait_lists.py::test_waits_for_another_queue, cases: [batched-MemUnmap], defect: unmap-frees-staging-early, call: urEnqueueMemUnmap, observed: "00 00 00 00 00 00 00 00 00 00 00 00 00 00 00 00"}
  - {test: suites/usm/test_async.py::test_a_chain_of_commands_without_events, cases: [batched, in-order], defect: unpooled-async-free-fails, call: urEnqueueUSMFreeExp, observed: "urEnqueueUSMFreeExp returned UNKNOWN"}
  - {test: suites/usm/test_async.py::test_a_kernel_uses_the_memory, cases: [DEVICE, HOST, SHARED], defect: unpooled-async-free-fails, call: urEnqueueUSMFreeExp, observed: "urEnqueueUSMFreeExp returned UNKNOWN"}
  - {test: suites/usm/test_async.py::test_a_request_that_cannot_be_met, defect: unpooled-async-free-fails, call: urEnqueueUSMFreeExp, observed: "urEnqueueUSMFreeExp returned UNKNOWN"}
  - {test: suites/usm/test_async.py::test_allocations_come_and_go, cases: [DEVICE, HOST, SHARED], defect: unpooled-async-free-fails, call: urEnqueueUSMFreeExp, observed: "urEnqueueUSMFreeExp returned UNKNOWN"}
  - {test: suites/usm/test_async.py::test_another_queue_allocates_next, cases: [batched, in-order, out-of-order-batched, out-of-order], defect: unpooled-async-free-fails, call: urEnqueueUSMFreeExp, observed: "urEnqueueUSMFreeExp returned UNKNOWN"}
  - {test: suites/usm/test_async.py::test_each_queue_allocates_on_its_device, cases: [default-pool, own-pool], defect: unpooled-async-free-fails, call: urEnqueueUSMFreeExp, observed: "urEnqueueUSMFreeExp returned UNKNOWN"}
  - {test: suites/usm/test_async.py::test_function_is_offered, cases: [urEnqueueUSMDeviceAllocExp, urEnqueueUSMHostAllocExp, urEnqueueUSMSharedAllocExp], defect: unpooled-async-free-fails, call: urEnqueueUSMFreeExp, observed: "urEnqueueUSMFreeExp returned UNKNOWN"}
  - {test: suites/usm/test_async.py::test_memory_outlives_the_queue_that_allocated_it, defect: unpooled-async-free-fails, call: urEnqueueUSMFreeExp, observed: "urEnqueueUSMFreeExp returned UNKNOWN"}
  - {test: suites/usm/test_async.py::test_takes_its_turn, cases: [batched-DEVICE, batched-free, in-order-DEVICE, in-order-free], defect: unpooled-async-free-fails, call: urEnqueueUSMFreeExp, observed: "urEnqueueUSMFreeExp returned UNKNOWN"}
  - {test: suites/usm/test_async.py::test_the_kind_of_memory, cases: [DEVICE, HOST, SHARED], defect: unpooled-async-free-fails, call: urEnqueueUSMFreeExp, observed: "urEnqueueUSMFreeExp returned UNKNOWN"}
  - {test: suites/usm/test_async.py::test_the_queue_is_released_before_its_free, cases: [batched, in-order, out-of-order-batched, out-of-order], defect: unpooled-async-free-fails, call: urEnqueueUSMFreeExp, observed: "urEnqueueUSMFreeExp returned UNKNOWN"}
  - {test: suites/usm/test_async.py::test_the_same_queue_allocates_next, cases: [batched-event, batched-no-event, in-order-event, in-order-no-event, out-of-order-batched-event, out-of-order-batched-no-event, out-of-order-event, out-of-order-no-event], defect: unpooled-async-free-fails, call: urEnqueueUSMFreeExp, observed: "urEnqueueUSMFreeExp returned UNKNOWN"}
  - {test: suites/usm/test_async.py::test_the_type_of_a_free, defect: unpooled-async-free-fails, call: urEnqueueUSMFreeExp, observed: "urEnqueueUSMFreeExp returned UNKNOWN"}
  - {test: suites/usm/test_async.py::test_the_type_of_an_allocation, cases: [DEVICE, HOST, SHARED], defect: unpooled-async-free-fails, call: urEnqueueUSMFreeExp, observed: "urEnqueueUSMFreeExp returned UNKNOWN"}
  - {test: suites/usm/test_async.py::test_waits_for_another_queue, cases: [batched-DEVICE, batched-HOST, batched-SHARED, batched-free, batched-reuse, in-order-DEVICE, in-order-HOST, in-order-SHARED, in-order-free, in-order-reuse, out-of-order-DEVICE, out-of-order-HOST, out-of-order-SHARED, out-of-order-batched-DEVICE, out-of-order-batched-HOST, out-of-order-batched-SHARED, out-of-order-batched-free, out-of-order-batched-reuse, out-of-order-free, out-of-order-reuse], defect: unpooled-async-free-fails, call: urEnqueueUSMFreeExp, observed: "urEnqueueUSMFreeExp returned UNKNOWN"}
  - {test: suites/usm/test_async_pools.py::test_a_figure_covers_two_allocations, cases: [DEVICE-RESERVED_CURRENT, DEVICE-RESERVED_HIGH, SHARED-RESERVED_CURRENT], defect: unpooled-async-free-fails, call: urEnqueueUSMFreeExp, observed: "urEnqueueUSMFreeExp returned UNKNOWN"}
  - {test: suites/usm/test_async_pools.py::test_a_figure_covers_two_allocations, cases: [DEVICE-USED_CURRENT, SHARED-USED_CURRENT], defect: unpooled-memory-is-not-counted, call: urUSMPoolGetInfoExp(USED_CURRENT_EXP), observed: less}
  - {test: suites/usm/test_async_pools.py::test_a_figure_covers_two_allocations, cases: [DEVICE-USED_HIGH, SHARED-USED_HIGH], defect: unpooled-memory-is-not-counted, call: urUSMPoolGetInfoExp(USED_HIGH_EXP), observed: less}
  - {test: suites/usm/test_async_pools.py::test_a_high_water_mark_is_reset, cases: [RESERVED_HIGH, USED_HIGH], defect: unpooled-async-free-fails, call: urEnqueueUSMFreeExp, observed: "urEnqueueUSMFreeExp returned UNKNOWN"}
  - {test: suites/usm/test_async_pools.py::test_a_high_water_mark_stays, cases: [RESERVED_HIGH, USED_HIGH], defect: unpooled-async-free-fails, call: urEnqueueUSMFreeExp, observed: "urEnqueueUSMFreeExp returned UNKNOWN"}
  - {test: suites/usm/test_async_pools.py::test_a_named_pool_serves, defect: unpooled-memory-is-not-counted, call: urEnqueueUSMDeviceAllocExp, observed: 0}
  - {test: suites/usm/test_async_pools.py::test_a_second_device_has_a_default_pool, defect: unpooled-memory-is-not-counted, call: "urUSMPoolGetDefaultDevicePoolExp, urEnqueueUSMDeviceAllocExp", observed: 0}
  - {test: suites/usm/test_async_pools.py::test_destroying, defect: unpooled-async-free-fails, call: urEnqueueUSMFreeExp, observed: "urEnqueueUSMFreeExp returned UNKNOWN"}
  - {test: suites/usm/test_async_pools.py::test_freed_memory_is_not_in_use, cases: [batched, in-order, out-of-order], defect: unpooled-async-free-fails, call: urEnqueueUSMFreeExp, observed: "urEnqueueUSMFreeExp returned UNKNOWN"}
  - {test: suites/usm/test_async_pools.py::test_memory_that_the_host_freed_is_not_in_use, defect: unpooled-memory-is-not-counted, call: urUSMPoolGetInfoExp(USED_CURRENT_EXP), observed: less}
  - {test: suites/usm/test_async_pools.py::test_the_default_pool_goes_with_its_context, defect: unpooled-async-free-fails, call: urEnqueueUSMFreeExp, observed: "urEnqueueUSMFreeExp returned UNKNOWN"}
  - {test: suites/usm/test_async_pools.py::test_the_default_pool_serves, cases: [named, unnamed], defect: unpooled-memory-is-not-counted, call: "urUSMPoolGetDefaultDevicePoolExp, urEnqueueUSMDeviceAllocExp", observed: 0}
  - {test: suites/usm/test_async_pools.py::test_trimming_keeps_what_is_asked, defect: unpooled-async-free-fails, call: urEnqueueUSMFreeExp, observed: "urEnqueueUSMFreeExp returned UNKNOWN"}
  - {test: suites/usm/test_async_pools.py::test_trimming_leaves_what_is_in_use, defect: unpooled-async-free-fails, call: urEnqueueUSMFreeExp, observed: "urEnqueueUSMFreeExp returned UNKNOWN"}
  - {test: suites/usm/test_async_pools.py::test_trimming_to_nothing, defect: unpooled-async-free-fails, call: urEnqueueUSMFreeExp, observed: "urEnqueueUSMFreeExp returned UNKNOWN"}
- on: {level_zero_v2-sim+failures: all}
  lacks:
  - "this machine lacks a driver call made by urBindlessImagesGetImageMemoryHandleTypeSupportExp that the simulator can make fail"
  - "this machine lacks a driver call made by urBindlessImagesGetImageSampledHandleSupportExp that the simulator can make fail"
  - "this machine lacks a driver call made by urBindlessImagesGetImageUnsampledHandleSupportExp that the simulator can make fail"
  - "this machine lacks a driver call made by urBindlessImagesImageGetInfoExp that the simulator can make fail"
  - "this machine lacks a driver call made by urBindlessImagesImportExternalMemoryExp that the simulator can make fail"
  - "this machine lacks a driver call made by urBindlessImagesReleaseExternalMemoryExp that the simulator can make fail"
  - "this machine lacks a driver call made by urBindlessImagesSupportsImportingHandleTypeExp that the simulator can make fail"
  - "this machine lacks a driver call made by urCommandBufferGetInfoExp that the simulator can make fail"
  - "this machine lacks a driver call made by urCommandBufferGetNativeHandleExp that the simulator can make fail"
  - "this machine lacks a driver call made by urCommandBufferRetainExp that the simulator can make fail"
  - "this machine lacks a driver call made by urContextGetInfo that the simulator can make fail"
  - "this machine lacks a driver call made by urContextGetNativeHandle that the simulator can make fail"
  - "this machine lacks a driver call made by urDeviceCreateWithNativeHandle that the simulator can make fail"
  - "this machine lacks a driver call made by urDeviceGetNativeHandle that the simulator can make fail"
  - "this machine lacks a driver call made by urDevicePartition that the simulator can make fail"
  - "this machine lacks a driver call made by urDeviceSelectBinary that the simulator can make fail"
  - "this machine lacks a driver call made by urEnqueueEventsWaitWithBarrier-no-event that the simulator can make fail"
  - "this machine lacks a driver call made by urEventCreateWithNativeHandle that the simulator can make fail"
  - "this machine lacks a driver call made by urEventGetNativeHandle that the simulator can make fail"
  - "this machine lacks a driver call made by urEventRelease that the simulator can make fail"
  - "this machine lacks a driver call made by urGraphExecutableGraphGetNativeHandleExp that the simulator can make fail"
  - "this machine lacks a driver call made by urGraphGetNativeHandleExp that the simulator can make fail"
  - "this machine lacks a driver call made by urIPCCloseMemHandleExp that the simulator can make fail"
  - "this machine lacks a driver call made by urIPCPutMemHandleExp that the simulator can make fail"
  - "this machine lacks a driver call made by urIPCPutPhysMemHandleExp that the simulator can make fail"
  - "this machine lacks a driver call made by urKernelGetNativeHandle that the simulator can make fail"
  - "this machine lacks a driver call made by urKernelGetSubGroupInfo that the simulator can make fail"
  - "this machine lacks a driver call made by urKernelRelease that the simulator can make fail"
  - "this machine lacks a driver call made by urMemBufferPartition that the simulator can make fail"
  - "this machine lacks a driver call made by urMemGetInfo that the simulator can make fail"
  - "this machine lacks a driver call made by urMemImageCreateWithNativeHandle that the simulator can make fail"
  - "this machine lacks a driver call made by urPhysicalMemGetInfo that the simulator can make fail"
  - "this machine lacks a driver call made by urPlatformCreateWithNativeHandle that the simulator can make fail"
  - "this machine lacks a driver call made by urPlatformGet that the simulator can make fail"
  - "this machine lacks a driver call made by urPlatformGetApiVersion that the simulator can make fail"
  - "this machine lacks a driver call made by urPlatformGetBackendOption that the simulator can make fail"
  - "this machine lacks a driver call made by urPlatformGetInfo that the simulator can make fail"
  - "this machine lacks a driver call made by urPlatformGetNativeHandle that the simulator can make fail"
  - "this machine lacks a driver call made by urProgramCompile that the simulator can make fail"
  - "this machine lacks a driver call made by urProgramCompileExp that the simulator can make fail"
  - "this machine lacks a driver call made by urProgramCreateWithBinary that the simulator can make fail"
  - "this machine lacks a driver call made by urProgramCreateWithIL that the simulator can make fail"
  - "this machine lacks a driver call made by urProgramCreateWithNativeHandle that the simulator can make fail"
  - "this machine lacks a driver call made by urProgramGetNativeHandle that the simulator can make fail"
  - "this machine lacks a driver call made by urProgramRelease that the simulator can make fail"
  - "this machine lacks a driver call made by urProgramSetSpecializationConstants that the simulator can make fail"
  - "this machine lacks a driver call made by urQueueFlush that the simulator can make fail"
  - "this machine lacks a driver call made by urQueueGetNativeHandle that the simulator can make fail"
  - "this machine lacks a driver call made by urUSMPoolDestroyExp that the simulator can make fail"
  - "this machine lacks a driver call made by urUSMPoolGetDefaultDevicePoolExp that the simulator can make fail"
  - "this machine lacks a driver call made by urUSMPoolGetInfo that the simulator can make fail"
  - "this machine lacks a driver call made by urUSMPoolGetInfoExp that the simulator can make fail"
  - "this machine lacks a driver call made by urUSMPoolSetInfoExp that the simulator can make fail"
  - "this machine lacks a driver call made by urUSMReleaseExp that the simulator can make fail"
  - "this machine lacks a driver call made by urUsmP2PDisablePeerAccessExp that the simulator can make fail"
  - "this machine lacks a driver call made by urUsmP2PEnablePeerAccessExp that the simulator can make fail"
  - "this machine lacks a driver call made by urUsmP2PPeerAccessGetInfoExp that the simulator can make fail"
  - "this machine lacks an answer to IMAGE_INFO_NUM_SAMPLES: UNSUPPORTED_FEATURE"
  results:
  - {test: suites/failures/test_in_turn.py::test_weak_point, cases: [throttle-reasons-hide-driver-error], defect: throttle-reasons-hide-driver-error, call: urDeviceGetInfo, observed: "hides the error if zesFrequencyGetState fails"}
- on: {level_zero_v2-sim+failures: [source], level_zero_v2-sim+layers: [source], level_zero_v2-sim+new-combined: [source], level_zero_v2-sim+unpooled: [source]}
  results:
  - {test: suites/ordering/test_wait_lists.py::test_waits_for_an_event_whose_queue_is_released, defect: wait-asks-released-queue-about-capture, call: urEnqueueUSMMemcpy, observed: SIGABRT}
- on: {level_zero_v2-sim+layers: all}
  results:
  - {test: suites/memory/test_rectangles.py::test_an_origin_beyond_the_pitches, cases: [copy], defect: layer-bounds-rectangles-by-volume, call: urEnqueueMemBufferCopyRect, observed: "urEnqueueMemBufferCopyRect returned INVALID_SIZE"}
  - {test: suites/memory/test_rectangles.py::test_an_origin_beyond_the_pitches, cases: [read], defect: layer-bounds-rectangles-by-volume, call: urEnqueueMemBufferReadRect, observed: "urEnqueueMemBufferReadRect returned INVALID_SIZE"}
  - {test: suites/memory/test_rectangles.py::test_an_origin_beyond_the_pitches, cases: [write], defect: layer-bounds-rectangles-by-volume, call: urEnqueueMemBufferWriteRect, observed: "urEnqueueMemBufferWriteRect returned INVALID_SIZE"}
  - {test: suites/sharing/test_processes.py::test_memory, defect: layer-refuses-optional-ipc-outputs, call: urIPCGetMemHandleExp, observed: "urIPCGetMemHandleExp returned INVALID_NULL_POINTER"}
- on: {level_zero_v2-sim+new-combined: [2026.2.1]}
  lacks:
  - "this machine lacks a plain call of urDeviceCreateWithNativeHandle that works: urDeviceCreateWithNativeHandle returned INVALID_VALUE"
  results:
  - {test: suites/lifetime/test_native_handles.py::test_root_devices_come_back_as_themselves, defect: native-device-only-of-last-platform, call: urDeviceCreateWithNativeHandle, observed: "urDeviceCreateWithNativeHandle returned INVALID_VALUE"}
  - {test: suites/test_claims.py::test_feature_is_as_claimed, cases: [native-device], defect: native-device-only-of-last-platform, call: urDeviceCreateWithNativeHandle, observed: "urDeviceCreateWithNativeHandle returned INVALID_VALUE"}
  - {test: suites/threads/test_thread_safe.py::test_same_answer_on_every_thread, cases: [urDeviceCreateWithNativeHandle], defect: native-device-only-of-last-platform, call: urDeviceCreateWithNativeHandle, observed: "urDeviceCreateWithNativeHandle returned INVALID_VALUE"}
- on: {level_zero_v2-sim+new-combined: all}
  lacks:
  - "this machine lacks a driver that reports the same fact as urDeviceGetInfo(MAX_MEMORY_BANDWIDTH)"
- on: {level_zero_v2-sim+old-bmg: [2026.2.1]}
  results:
  - {test: suites/inputs/test_other_devices.py::test_buffer_moves_only_once_its_pending_write_is_done, defect: buffers-need-peer-access, call: urEnqueueKernelLaunchWithArgsExp, observed: "urEnqueueKernelLaunchWithArgsExp returned UNSUPPORTED_FEATURE"}
  - {test: suites/inputs/test_other_devices.py::test_kernel_with_one_buffer_twice, defect: buffers-need-peer-access, call: urEnqueueKernelLaunchWithArgsExp, observed: "urEnqueueKernelLaunchWithArgsExp returned UNSUPPORTED_FEATURE"}
- on: {level_zero_v2-sim+old-bmg: all}
  lacks:
  - "the test program 'pressure' has no zebin image for 20.1"
  - "this machine lacks a timestamp counter of fewer than 64 bits"
  - "this machine lacks two devices for which the driver says yes to UR_PEER_ACCESS_SUPPORT"
  - "this machine lacks two devices that report peer access to each other"
  results:
  - {test: suites/command_buffer/test_buffers.py::test_written_on_another_device_between_runs, defect: buffers-need-peer-access, call: urEnqueueMemBufferWrite, observed: "urEnqueueMemBufferWrite returned UNSUPPORTED_FEATURE"}
  - {test: suites/conditions/test_devices_and_threads.py::test_after_work_on_another_device, cases: [urMemBufferCreate-ALLOC_COPY_HOST_POINTER, urMemBufferCreate-USE_HOST_POINTER], defect: buffers-need-peer-access, call: urMemBufferCreate, observed: "urEnqueueMemBufferRead returned UNSUPPORTED_FEATURE"}
  - {test: suites/info/test_support.py::test_optional_query_answers_or_declines, cases: [DEVICE_INFO_CURRENT_CLOCK_THROTTLE_REASONS], defect: throttle-reasons-have-a-size-without-sysman, call: urDeviceGetInfo(CURRENT_CLOCK_THROTTLE_REASONS), observed: "SUCCESS for the size, UNSUPPORTED_ENUMERATION for the value"}
  - {test: suites/inputs/test_kernel_reuse.py::test_earlier_buffer_is_left_alone, cases: [BUFFER, DEVICE], defect: buffers-need-peer-access, call: urEnqueueMemBufferWrite, observed: "urEnqueueMemBufferWrite returned UNSUPPORTED_FEATURE"}
  - {test: suites/inputs/test_other_devices.py::test_kernel_with_a_buffer_from_each_device, cases: [where-the-destination-is, where-the-source-is], defect: buffers-need-peer-access, call: urEnqueueKernelLaunchWithArgsExp, observed: "urEnqueueKernelLaunchWithArgsExp returned UNSUPPORTED_FEATURE"}
  - {test: suites/inputs/test_other_devices.py::test_operands_are_written_and_read_on_another_device, cases: [MemBufferCopyRect], defect: buffers-need-peer-access, call: urEnqueueMemBufferCopyRect, observed: "urEnqueueMemBufferCopyRect returned UNSUPPORTED_FEATURE"}
  - {test: suites/inputs/test_other_devices.py::test_operands_are_written_and_read_on_another_device, cases: [MemBufferCopy], defect: buffers-need-peer-access, call: urEnqueueMemBufferCopy, observed: "urEnqueueMemBufferCopy returned UNSUPPORTED_FEATURE"}
  - {test: suites/inputs/test_other_devices.py::test_operands_are_written_and_read_on_another_device, cases: [MemBufferFill-wide, MemBufferFill], defect: buffers-need-peer-access, call: urEnqueueMemBufferFill, observed: "urEnqueueMemBufferFill returned UNSUPPORTED_FEATURE"}
  - {test: suites/inputs/test_other_devices.py::test_operands_are_written_and_read_on_another_device, cases: [MemBufferReadRect], defect: buffers-need-peer-access, call: urEnqueueMemBufferReadRect, observed: "urEnqueueMemBufferReadRect returned UNSUPPORTED_FEATURE"}
  - {test: suites/inputs/test_other_devices.py::test_operands_are_written_and_read_on_another_device, cases: [MemBufferRead], defect: buffers-need-peer-access, call: urEnqueueMemBufferRead, observed: "urEnqueueMemBufferRead returned UNSUPPORTED_FEATURE"}
  - {test: suites/inputs/test_other_devices.py::test_operands_are_written_and_read_on_another_device, cases: [MemBufferWriteRect], defect: buffers-need-peer-access, call: urEnqueueMemBufferWriteRect, observed: "urEnqueueMemBufferWriteRect returned UNSUPPORTED_FEATURE"}
  - {test: suites/inputs/test_other_devices.py::test_operands_are_written_and_read_on_another_device, cases: [MemBufferWrite], defect: buffers-need-peer-access, call: urEnqueueMemBufferWrite, observed: "urEnqueueMemBufferWrite returned UNSUPPORTED_FEATURE"}
  - {test: suites/lifetime/test_adopted_memory.py::test_memory_has_what_another_device_wrote, cases: [device], defect: buffers-need-peer-access, call: urEnqueueMemBufferWrite, observed: "urEnqueueMemBufferWrite returned UNSUPPORTED_FEATURE"}
  - {test: suites/lifetime/test_adopted_memory.py::test_memory_is_used_on_two_devices, cases: [device, host], defect: buffers-need-peer-access, call: urEnqueueMemBufferRead, observed: "urEnqueueMemBufferRead returned UNSUPPORTED_FEATURE"}
  - {test: suites/memory/test_several_devices.py::test_a_kernel_sees_the_copy_and_not_the_host_memory, defect: buffers-need-peer-access, call: urEnqueueKernelLaunchWithArgsExp, observed: "urEnqueueKernelLaunchWithArgsExp returned UNSUPPORTED_FEATURE"}
  - {test: suites/memory/test_several_devices.py::test_a_sub_buffer_at_the_end_moves_only_its_own_bytes, defect: buffers-need-peer-access, call: urEnqueueKernelLaunchWithArgsExp, observed: "urEnqueueKernelLaunchWithArgsExp returned UNSUPPORTED_FEATURE"}
  - {test: suites/memory/test_several_devices.py::test_a_write_after_another_device_has_read, cases: [kernel, write], defect: buffers-need-peer-access, call: urEnqueueMemBufferRead, observed: "urEnqueueMemBufferRead returned UNSUPPORTED_FEATURE"}
  - {test: suites/memory/test_several_devices.py::test_another_device_reads, cases: [copy], defect: buffers-need-peer-access, call: urEnqueueMemBufferCopy, observed: "urEnqueueMemBufferCopy returned UNSUPPORTED_FEATURE"}
  - {test: suites/memory/test_several_devices.py::test_another_device_reads, cases: [kernel], defect: buffers-need-peer-access, call: urEnqueueKernelLaunchWithArgsExp, observed: "urEnqueueKernelLaunchWithArgsExp returned UNSUPPORTED_FEATURE"}
  - {test: suites/memory/test_several_devices.py::test_another_device_reads, cases: [read-rect], defect: buffers-need-peer-access, call: urEnqueueMemBufferReadRect, observed: "urEnqueueMemBufferReadRect returned UNSUPPORTED_FEATURE"}
  - {test: suites/memory/test_several_devices.py::test_another_device_reads, cases: [read], defect: buffers-need-peer-access, call: urEnqueueMemBufferRead, observed: "urEnqueueMemBufferRead returned UNSUPPORTED_FEATURE"}
  - {test: suites/memory/test_several_devices.py::test_another_device_reads_a_sub_buffer, defect: buffers-need-peer-access, call: urEnqueueMemBufferRead, observed: "urEnqueueMemBufferRead returned UNSUPPORTED_FEATURE"}
  - {test: suites/memory/test_several_devices.py::test_another_device_writes, cases: [all-copy, part-copy], defect: buffers-need-peer-access, call: urEnqueueMemBufferCopy, observed: "urEnqueueMemBufferCopy returned UNSUPPORTED_FEATURE"}
  - {test: suites/memory/test_several_devices.py::test_another_device_writes, cases: [all-fill, part-fill], defect: buffers-need-peer-access, call: urEnqueueMemBufferFill, observed: "urEnqueueMemBufferFill returned UNSUPPORTED_FEATURE"}
  - {test: suites/memory/test_several_devices.py::test_another_device_writes, cases: [all-kernel, part-kernel], defect: buffers-need-peer-access, call: urEnqueueKernelLaunchWithArgsExp, observed: "urEnqueueKernelLaunchWithArgsExp returned UNSUPPORTED_FEATURE"}
  - {test: suites/memory/test_several_devices.py::test_another_device_writes, cases: [all-write-rect, part-write-rect], defect: buffers-need-peer-access, call: urEnqueueMemBufferWriteRect, observed: "urEnqueueMemBufferWriteRect returned UNSUPPORTED_FEATURE"}
  - {test: suites/memory/test_several_devices.py::test_another_device_writes, cases: [all-write, part-write], defect: buffers-need-peer-access, call: urEnqueueMemBufferWrite, observed: "urEnqueueMemBufferWrite returned UNSUPPORTED_FEATURE"}
  - {test: suites/memory/test_several_devices.py::test_devices_take_turns, defect: buffers-need-peer-access, call: urEnqueueMemBufferWrite, observed: "urEnqueueMemBufferWrite returned UNSUPPORTED_FEATURE"}
  - {test: suites/memory/test_several_devices.py::test_each_device_sees_the_initial_content, cases: [copy-host, use-host], defect: buffers-need-peer-access, call: urEnqueueMemBufferRead, observed: "urEnqueueMemBufferRead returned UNSUPPORTED_FEATURE"}
  - {test: suites/ordering/test_queue_order.py::test_in_order_with_a_buffer_from_another_device, cases: [KernelLaunch-buffers, MemBufferCopyRect, MemBufferCopy, MemBufferMap, MemBufferReadRect, MemBufferRead], defect: buffers-need-peer-access, call: urEnqueueMemBufferWrite, observed: "urEnqueueMemBufferWrite returned UNSUPPORTED_FEATURE"}
- on: {level_zero_v2-sim+old-bmg: all, level_zero_v2-virtual+bmg: all}
  lacks:
  - "the test program 'basic' has no zebin image for 20.1"
- on: {level_zero_v2-sim+old-bmg: [source]}
  results:
  - {test: suites/inputs/test_other_devices.py::test_buffer_moves_only_once_its_pending_write_is_done, defect: buffers-need-peer-access, call: urEnqueueKernelLaunchWithArgsExp, observed: "urEnqueueKernelLaunchWithArgsExp returned UNKNOWN"}
  - {test: suites/inputs/test_other_devices.py::test_kernel_with_one_buffer_twice, defect: buffers-need-peer-access, call: urEnqueueKernelLaunchWithArgsExp, observed: "urEnqueueKernelLaunchWithArgsExp returned UNKNOWN"}
- on: {level_zero_v2-virtual: [2025.2.2]}
  results:
  - {test: suites/info/test_support.py::test_optional_query_answers_or_declines, cases: [DEVICE_INFO_MAX_POWER_LIMIT], defect: system-management-never-starts-on-xe, call: urDeviceGetInfo(MAX_POWER_LIMIT), observed: "SUCCESS for the size, UNINITIALIZED for the value"}
  - {test: suites/info/test_support.py::test_optional_query_answers_or_declines, cases: [DEVICE_INFO_MIN_POWER_LIMIT], defect: system-management-never-starts-on-xe, call: urDeviceGetInfo(MIN_POWER_LIMIT), observed: "SUCCESS for the size, UNINITIALIZED for the value"}
  - {test: suites/kernel/test_spill_order.py::test_values_are_in_discovery_order, cases: [reversed], defect: spill-in-callers-order, call: urKernelGetInfo(SPILL_MEM_SIZE), observed: "the right values, in another order"}
  - {test: suites/program/test_failures.py::test_junk, cases: [il], defect: junk-il-ends-the-process, call: urProgramBuild, observed: exit(10)}
- on: {level_zero_v2-virtual: [2025.2.2, 2025.3.3, 2026.0.0, 2026.1.2]}
  results:
  - {test: suites/info/test_support.py::test_optional_query_answers_or_declines, cases: [DEVICE_INFO_GLOBAL_MEM_FREE], defect: system-management-never-starts-on-xe, call: urDeviceGetInfo(GLOBAL_MEM_FREE), observed: UNINITIALIZED}
  - {test: suites/lifetime/test_adopted_queues.py::test_commands_go_to_the_drivers_queue, cases: [KernelLaunch-out-of-order], defect: native-list-is-taken-for-in-order, call: urEnqueueKernelLaunch, observed: "urEnqueueKernelLaunch returned INVALID_ARGUMENT"}
  - {test: suites/lifetime/test_adopted_queues.py::test_commands_keep_their_order, cases: [MemBufferRead-out-of-order], defect: native-list-is-taken-for-in-order, call: urEnqueueKernelLaunch, observed: "urEnqueueKernelLaunch returned INVALID_ARGUMENT"}
- on: {level_zero_v2-virtual: all}
  results:
  - {test: suites/kernel/test_spill_order.py::test_values_of_binaries_are_in_discovery_order, defect: spill-in-callers-order, call: urKernelGetInfo(SPILL_MEM_SIZE), observed: "the right values, in another order"}
- on: {level_zero_v2-virtual: all, level_zero_v2-virtual+bmg: all, level_zero_v2-virtual+composite: all}
  results:
  - {test: suites/conditions/test_large_allocations.py::test_sizes, cases: [SHARED], defect: limit-is-always-relaxed, call: urUSMSharedAlloc, observed: "['the limit and 64 MiB']"}
- on: {level_zero_v2-virtual: all, level_zero_v2-virtual+bmg: all, level_zero_v2-virtual+composite: all, level_zero_v2-virtual+dg2: all, level_zero_v2-virtual+lnl: all}
  lacks:
  - "the simulation lacks a way to run a linked module with specialisation constants, which is beyond the virtual GPU"
  results:
  - {test: suites/launch/test_suggestions.py::test_kernel_that_requires_a_size, cases: [urKernelGetSuggestedLocalWorkSize], advisory: launch.suggestion.required, call: urKernelGetSuggestedLocalWorkSize, observed: "(16, 4, 1)"}
  - {test: suites/lifetime/test_adopted_queues.py::test_commands_go_to_the_drivers_queue, cases: [USMMemcpy-out-of-order], defect: native-list-is-taken-for-in-order, call: urEnqueueUSMMemcpy, observed: "urEnqueueUSMMemcpy returned INVALID_ARGUMENT"}
  - {test: suites/lifetime/test_adopted_queues.py::test_commands_keep_their_order, cases: [KernelLaunch-out-of-order, USMMemcpy-out-of-order], defect: native-list-is-taken-for-in-order, call: urEnqueueUSMMemcpy, observed: "urEnqueueUSMMemcpy returned INVALID_ARGUMENT"}
  - {test: suites/lifetime/test_adopted_queues.py::test_commands_keep_their_order, cases: [MemBufferFill-out-of-order], defect: native-list-is-taken-for-in-order, call: urEnqueueMemBufferWrite, observed: "urEnqueueMemBufferWrite returned INVALID_ARGUMENT"}
  - {test: suites/memory/test_rectangles.py::test_one_slice_far_into_host_memory, defect: driver-maps-too-little-for-one-slice, call: urEventWait, observed: "urEventWait returned DEVICE_LOST"}
  - {test: suites/program/test_symbols.py::test_addresses, defect: driver-reads-the-function-pointer, call: urProgramGetFunctionPointer, observed: "[None, None, None]"}
  - {test: suites/program/test_symbols.py::test_unknown_function, cases: [absent, affin, "affine;copy"], defect: driver-reads-the-function-pointer, call: urProgramGetFunctionPointer, observed: SUCCESS}
- on: {level_zero_v2-virtual: all, level_zero_v2-virtual+bmg: all, level_zero_v2-virtual+composite: all, level_zero_v2-virtual+lnl: all}
  results:
  - {test: suites/conditions/test_large_allocations.py::test_sizes, cases: [HOST], defect: limit-is-always-relaxed, call: urUSMHostAlloc, observed: "['the limit and 64 MiB']"}
- on: {level_zero_v2-virtual: all, level_zero_v2-virtual+bmg: all, level_zero_v2-virtual+dg2: all, level_zero_v2-virtual+lnl: all}
  results:
  - {test: suites/conditions/test_large_allocations.py::test_sizes_with_relaxed_limits, cases: [HOST], defect: limit-is-always-relaxed, call: urUSMHostAlloc, observed: "['the limit and 64 MiB']"}
- on: {level_zero_v2-virtual: all, level_zero_v2-virtual+composite: all}
  lacks:
  - "this machine lacks 'images', which the adapter offers on only some devices"
  - "this machine lacks 'native-image', which the adapter offers on only some devices"
  - "this machine lacks a device that answers yes to BINDLESS_IMAGES_SUPPORT_EXP"
  - "this machine lacks a device that answers yes to EXTERNAL_MEMORY_IMPORT_SUPPORT_EXP and BINDLESS_IMAGES_SUPPORT_EXP"
  - "this machine lacks a device that reports BINDLESS_IMAGES_SUPPORT_EXP"
  - "this machine lacks a device that reports support for urBindlessImagesImageAllocateExp"
  - "this machine lacks a device that reports support for urBindlessImagesImageCopyExp"
  - "this machine lacks a device that reports support for urBindlessImagesImageFreeExp"
  - "this machine lacks a device that reports support for urBindlessImagesImageGetInfoExp"
  - "this machine lacks a device that reports support for urBindlessImagesSampledImageCreateExp"
  - "this machine lacks a device that reports support for urBindlessImagesSampledImageHandleDestroyExp"
  - "this machine lacks a device that reports support for urBindlessImagesUnsampledImageCreateExp"
  - "this machine lacks a device that reports support for urBindlessImagesUnsampledImageHandleDestroyExp"
  - "this machine lacks a device that reports support for urUSMPitchedAllocExp"
  - "this machine lacks a feature for which IMAGE_SUPPORT answers no, and the attempt failed: urMemImageCreate returned UNSUPPORTED_FEATURE"
  - "this machine lacks a feature for which IMAGE_SUPPORT answers no, and the attempt failed: urSamplerCreate returned UNINITIALIZED"
  - "this machine lacks support for urBindlessImagesImageAllocateExp, which the test must call first: it gave UNSUPPORTED_FEATURE"
- on: {level_zero_v2-virtual: all, level_zero_v2-virtual+composite: all, level_zero_v2-virtual+dg2: all}
  results:
  - {test: suites/info/test_support.py::test_optional_query_answers_or_declines, cases: [DEVICE_INFO_CURRENT_CLOCK_THROTTLE_REASONS], defect: system-management-never-starts-on-xe, call: urDeviceGetInfo(CURRENT_CLOCK_THROTTLE_REASONS), observed: "SUCCESS for the size, UNINITIALIZED for the value"}
  - {test: suites/info/test_support.py::test_optional_query_answers_or_declines, cases: [DEVICE_INFO_FAN_SPEED], defect: system-management-never-starts-on-xe, call: urDeviceGetInfo(FAN_SPEED), observed: UNINITIALIZED}
- on: {level_zero_v2-virtual: [2025.3.3]}
  results:
  - {test: suites/ordering/test_queue_order.py::test_between_barriers, cases: [MemBufferFill-wide], defect: barrier-holds-one-list, call: "urEnqueueEventsWaitWithBarrier, urEnqueueMemBufferFill", observed: "ee ee ee ee ee ee ee ee ee ee ee ee ee ee ee ee"}
  - {test: suites/ordering/test_queue_order.py::test_between_barriers, cases: [USMFill-wide], defect: barrier-holds-one-list, call: "urEnqueueEventsWaitWithBarrier, urEnqueueUSMFill", observed: "ee ee ee ee ee ee ee ee ee ee ee ee ee ee ee ee"}
- on: {level_zero_v2-virtual: [2025.3.3, 2026.0.0, 2026.1.2, 2026.2.1]}
  results:
  - {test: suites/kernel/test_spill_order.py::test_values_are_in_discovery_order, cases: [reversed, same], defect: spill-in-address-order, call: urKernelGetInfo(SPILL_MEM_SIZE), observed: "the right values, in another order"}
- on: {level_zero_v2-virtual: [2025.3.3, 2026.0.0, 2026.1.2, 2026.2.1], level_zero_v2-virtual+bmg: all, level_zero_v2-virtual+composite: all, level_zero_v2-virtual+dg2: all}
  results:
  - {test: suites/ordering/test_profiling.py::test_every_command_is_timed, cases: [DeviceGlobalVariableRead], defect: driver-leaves-host-copy-untimed, call: "urEnqueueDeviceGlobalVariableRead, urEventGetProfilingInfo(COMMAND_END)", observed: "COMMAND_END > the end of a later launch"}
  - {test: suites/ordering/test_profiling.py::test_every_command_is_timed, cases: [DeviceGlobalVariableWrite], defect: driver-leaves-host-copy-untimed, call: "urEnqueueDeviceGlobalVariableWrite, urEventGetProfilingInfo(COMMAND_END)", observed: "COMMAND_END > the end of a later launch"}
- on: {level_zero_v2-virtual: [2025.3.3, 2026.0.0, 2026.1.2, 2026.2.1], level_zero_v2-virtual+composite: all}
  lacks:
  - "this machine lacks a device that reports support for urBindlessImagesGetImageMemoryHandleTypeSupportExp"
  - "this machine lacks a device that reports support for urBindlessImagesGetImageSampledHandleSupportExp"
  - "this machine lacks a device that reports support for urBindlessImagesGetImageUnsampledHandleSupportExp"
  - "this machine lacks a driver that reports the same fact as urDeviceGetInfo(MAX_IMAGE_LINEAR_HEIGHT_EXP)"
  - "this machine lacks a driver that reports the same fact as urDeviceGetInfo(MAX_IMAGE_LINEAR_WIDTH_EXP)"
  - "this machine lacks support for a call that this test needs: urBindlessImagesMapExternalArrayExp returned UNSUPPORTED_FEATURE"
  results:
  - {test: suites/command_buffer/test_updates.py::test_kernel, cases: [same-range], defect: new-kernel-loses-the-range, call: urCommandBufferUpdateKernelLaunchExp, observed: "ff d3 de 31 ff 27 ce 2b df 6a f1 d8 30 3e 61 cd"}
  - {test: suites/extensions/test_promises.py::test_unpromised_function, cases: [urBindlessImagesImageCopyExp], advisory: extensions.no.declines, call: urBindlessImagesImageCopyExp, observed: SUCCESS}
  - {test: suites/extensions/test_promises.py::test_unpromised_function, cases: [urUSMPitchedAllocExp], advisory: extensions.no.declines, call: urUSMPitchedAllocExp, observed: SUCCESS}
- on: {level_zero_v2-virtual: [2025.3.3, 2026.0.0, 2026.1.2, 2026.2.1], level_zero_v2-virtual+composite: all, level_zero_v2-virtual+dg2: all}
  results:
  - {test: suites/info/test_support.py::test_optional_query_answers_or_declines, cases: [DEVICE_INFO_MAX_POWER_LIMIT], defect: system-management-never-starts-on-xe, call: urDeviceGetInfo(MAX_POWER_LIMIT), observed: UNINITIALIZED}
  - {test: suites/info/test_support.py::test_optional_query_answers_or_declines, cases: [DEVICE_INFO_MIN_POWER_LIMIT], defect: system-management-never-starts-on-xe, call: urDeviceGetInfo(MIN_POWER_LIMIT), observed: UNINITIALIZED}
  - {test: suites/ordering/test_profiling.py::test_every_command_is_timed, cases: [MemBufferRead], defect: driver-leaves-host-copy-untimed, call: "urEnqueueMemBufferRead, urEventGetProfilingInfo(COMMAND_END)", observed: "COMMAND_END > the end of a later launch"}
  - {test: suites/ordering/test_profiling.py::test_every_command_is_timed, cases: [MemBufferWrite], defect: driver-leaves-host-copy-untimed, call: "urEnqueueMemBufferWrite, urEventGetProfilingInfo(COMMAND_END)", observed: "COMMAND_END > the end of a later launch"}
- on: {level_zero_v2-virtual: [2026.0.0]}
  results:
  - {test: suites/graph/test_capture.py::test_commands_before_and_after, cases: [out-of-order-given-graph, out-of-order-new-graph], defect: capture-begins-on-the-wrong-list, call: urQueueEndGraphCaptureExp, observed: "urQueueEndGraphCaptureExp returned INVALID_ARGUMENT"}
  - {test: suites/graph/test_capture.py::test_second_capture_starts_empty, cases: [out-of-order], defect: capture-begins-on-the-wrong-list, call: urQueueEndGraphCaptureExp, observed: "urQueueEndGraphCaptureExp returned INVALID_ARGUMENT"}
  - {test: suites/graph/test_forks.py::test_fork_from_two_commands, defect: driver-aborts-on-fork-from-two-events, call: urEnqueueKernelLaunch, observed: SIGABRT}
- on: {level_zero_v2-virtual: [2026.0.0, 2026.1.2, 2026.2.1], level_zero_v2-virtual+bmg: all, level_zero_v2-virtual+composite: all, level_zero_v2-virtual+dg2: all, level_zero_v2-virtual+lnl: all}
  lacks:
  - "the simulation lacks a way to run a kernel that calls a function of another module, which is beyond the virtual GPU"
  results:
  - {test: suites/ordering/test_profiling.py::test_every_command_is_timed, cases: [HostTaskExp], defect: driver-cannot-time-host-function, call: urEnqueueHostTaskExp, observed: SIGSEGV}
- on: {level_zero_v2-virtual: [2026.0.0], level_zero_v2-virtual+bmg: all, level_zero_v2-virtual+lnl: all}
  results:
  - {test: suites/graph/test_capture.py::test_command, cases: [out-of-order-EventsWaitWithBarrierExt, out-of-order-EventsWaitWithBarrier], defect: captured-barrier-forks-every-list, call: urGraphInstantiateGraphExp, observed: "urGraphInstantiateGraphExp returned INVALID_ARGUMENT"}
  - {test: suites/graph/test_forks.py::test_command_begins_a_fork, cases: [out-of-order-EventsWaitWithBarrierExt, out-of-order-EventsWaitWithBarrier], defect: captured-barrier-forks-every-list, call: urGraphInstantiateGraphExp, observed: "urGraphInstantiateGraphExp returned INVALID_ARGUMENT"}
- on: {level_zero_v2-virtual: [2026.1.2, 2026.2.1], level_zero_v2-virtual+composite: all, level_zero_v2-virtual+dg2: all}
  results:
  - {test: suites/extensions/test_promises.py::test_unpromised_function, cases: [urEnqueueGraphExp], advisory: extensions.no.declines, call: urEnqueueGraphExp, observed: SUCCESS}
  - {test: suites/extensions/test_promises.py::test_unpromised_function, cases: [urGraphCreateExp], advisory: extensions.no.declines, call: urGraphCreateExp, observed: SUCCESS}
  - {test: suites/extensions/test_promises.py::test_unpromised_function, cases: [urGraphDestroyExp], advisory: extensions.no.declines, call: urGraphDestroyExp, observed: SUCCESS}
  - {test: suites/extensions/test_promises.py::test_unpromised_function, cases: [urGraphDumpContentsExp], advisory: extensions.no.declines, call: urGraphDumpContentsExp, observed: SUCCESS}
  - {test: suites/extensions/test_promises.py::test_unpromised_function, cases: [urGraphExecutableGraphDestroyExp], advisory: extensions.no.declines, call: urGraphExecutableGraphDestroyExp, observed: SUCCESS}
  - {test: suites/extensions/test_promises.py::test_unpromised_function, cases: [urGraphExecutableGraphGetNativeHandleExp], advisory: extensions.no.declines, call: urGraphExecutableGraphGetNativeHandleExp, observed: SUCCESS}
  - {test: suites/extensions/test_promises.py::test_unpromised_function, cases: [urGraphGetIdExp], advisory: extensions.no.declines, call: urGraphGetIdExp, observed: SUCCESS}
  - {test: suites/extensions/test_promises.py::test_unpromised_function, cases: [urGraphGetNativeHandleExp], advisory: extensions.no.declines, call: urGraphGetNativeHandleExp, observed: SUCCESS}
  - {test: suites/extensions/test_promises.py::test_unpromised_function, cases: [urGraphInstantiateGraphExp], advisory: extensions.no.declines, call: urGraphInstantiateGraphExp, observed: SUCCESS}
  - {test: suites/extensions/test_promises.py::test_unpromised_function, cases: [urGraphIsEmptyExp], advisory: extensions.no.declines, call: urGraphIsEmptyExp, observed: SUCCESS}
  - {test: suites/extensions/test_promises.py::test_unpromised_function, cases: [urGraphSetDestructionCallbackExp], advisory: extensions.no.declines, call: urGraphSetDestructionCallbackExp, observed: SUCCESS}
  - {test: suites/extensions/test_promises.py::test_unpromised_function, cases: [urQueueBeginCaptureIntoGraphExp], advisory: extensions.no.declines, call: urQueueBeginCaptureIntoGraphExp, observed: SUCCESS}
  - {test: suites/extensions/test_promises.py::test_unpromised_function, cases: [urQueueBeginGraphCaptureExp], advisory: extensions.no.declines, call: urQueueBeginGraphCaptureExp, observed: SUCCESS}
  - {test: suites/extensions/test_promises.py::test_unpromised_function, cases: [urQueueEndGraphCaptureExp], advisory: extensions.no.declines, call: urQueueEndGraphCaptureExp, observed: SUCCESS}
  - {test: suites/extensions/test_promises.py::test_unpromised_function, cases: [urQueueGetGraphExp], advisory: extensions.no.declines, call: urQueueGetGraphExp, observed: SUCCESS}
- on: {level_zero_v2-virtual: [2026.2.1], level_zero_v2-virtual+bmg: all, level_zero_v2-virtual+composite: all, level_zero_v2-virtual+dg2: all, level_zero_v2-virtual+lnl: all}
  results:
  - {test: suites/launch/test_suggestions.py::test_kernel_that_requires_a_size, cases: [urKernelGetSuggestedLocalWorkSizeWithArgs], advisory: launch.suggestion.required, call: urKernelGetSuggestedLocalWorkSizeWithArgs, observed: "(16, 4, 1)"}
  - {test: suites/lifetime/test_adopted_queues.py::test_commands_go_to_the_drivers_queue, cases: [KernelLaunch-out-of-order], defect: native-list-is-taken-for-in-order, call: urEnqueueKernelLaunchWithArgsExp, observed: "urEnqueueKernelLaunchWithArgsExp returned INVALID_ARGUMENT"}
  - {test: suites/lifetime/test_adopted_queues.py::test_commands_keep_their_order, cases: [MemBufferRead-out-of-order], defect: native-list-is-taken-for-in-order, call: urEnqueueKernelLaunchWithArgsExp, observed: "urEnqueueKernelLaunchWithArgsExp returned INVALID_ARGUMENT"}
- on: {level_zero_v2-virtual+bmg: all}
  results:
  - {test: suites/bindless/test_images.py::test_each_optional_order, cases: [RGB], defect: three-channel-images-cannot-be-copied, call: urBindlessImagesImageCopyExp, observed: "urBindlessImagesImageCopyExp returned UNSUPPORTED_FEATURE"}
  - {test: suites/command_buffer/test_updates.py::test_kernel, cases: [same-range], defect: new-kernel-loses-the-range, call: urCommandBufferUpdateKernelLaunchExp, observed: "01 94 52 ea 01 e8 16 60 df 6a f1 d8 30 3e 61 cd"}
  - {test: suites/memory/test_image_formats.py::test_pixels, cases: [RGB], defect: three-channel-images-cannot-be-copied, call: urEnqueueMemImageWrite, observed: "urEnqueueMemImageWrite returned UNSUPPORTED_FEATURE"}
  - {test: suites/sharing/test_processes.py::test_memory, defect: driver-opens-freed-memory, call: urIPCOpenMemHandleExp, observed: "12 bb 75 8c 86 a4 ce 7c 97 b3 09 05 f3 32 ad c3"}
  - {test: suites/sharing/test_processes.py::test_physical_memory, defect: put-closes-the-drivers-descriptor, call: urIPCClosePhysMemHandleExp, observed: "00 00 00 00 00 00 00 00 00 00 00 00 00 00 00 00"}
- on: {level_zero_v2-virtual+bmg: all, level_zero_v2-virtual+composite: all}
  results:
  - {test: suites/kernel/test_spill_order.py::test_values_are_in_discovery_order, cases: [reversed], defect: spill-in-address-order, call: urKernelGetInfo(SPILL_MEM_SIZE), observed: "[0, 2432]"}
  - {test: suites/kernel/test_spill_order.py::test_values_of_binaries_are_in_discovery_order, defect: spill-in-callers-order, call: urKernelGetInfo(SPILL_MEM_SIZE), observed: "[0, 2432]"}
- on: {level_zero_v2-virtual+bmg: all, level_zero_v2-virtual+composite: all, level_zero_v2-virtual+dg2: all, level_zero_v2-virtual+lnl: all}
  lacks:
  - "this machine lacks 4 root devices"
- on: {level_zero_v2-virtual+bmg: all, level_zero_v2-virtual+dg2: all, level_zero_v2-virtual+lnl: all}
  lacks:
  - "the simulation lacks a way to sample an image, which is beyond the virtual GPU"
  results:
  - {test: suites/bindless/test_support.py::test_a_confirmed_shape, cases: [many-layers], defect: bindless-support-confirms-any-array, call: urBindlessImagesImageAllocateExp, observed: SIGABRT}
  - {test: suites/extensions/test_promises.py::test_unpromised_function, cases: [urBindlessImagesMipmapFreeExp], advisory: extensions.no.declines, call: urBindlessImagesMipmapFreeExp, observed: SUCCESS}
- on: {level_zero_v2-virtual+bmg: all, level_zero_v2-virtual+lnl: all}
  lacks:
  - "this machine lacks 'DEVICE_INFO_FAN_SPEED', which the adapter offers on only some devices"
  - "this machine lacks 'DEVICE_INFO_MAX_POWER_LIMIT', which the adapter offers on only some devices"
  - "this machine lacks 'DEVICE_INFO_MIN_POWER_LIMIT', which the adapter offers on only some devices"
  - "this machine lacks a device that answers no to IPC_EVENT_SUPPORT_EXP"
  results:
  - {test: suites/graph/test_forks.py::test_fork_from_two_commands, defect: driver-aborts-on-fork-from-two-events, call: urEnqueueKernelLaunchWithArgsExp, observed: SIGABRT}
- on: {level_zero_v2-virtual+composite: all}
  results:
  - {test: suites/command_buffer/test_submissions.py::test_event_is_timed, cases: [in-order, sync-points], defect: driver-aborts-on-timed-event-of-two-tiles, call: urEnqueueCommandBufferExp, observed: SIGABRT}
  - {test: suites/command_buffer/test_submissions.py::test_event_is_timed_after_a_buffer_that_was_not, defect: driver-aborts-on-timed-event-of-two-tiles, call: urEnqueueCommandBufferExp, observed: SIGABRT}
  - {test: suites/ordering/test_profiling.py::test_every_command_is_timed, cases: [EventsWaitWithBarrierExt], defect: driver-aborts-on-timed-event-of-two-tiles, call: urEnqueueEventsWaitWithBarrierExt, observed: SIGABRT}
  - {test: suites/ordering/test_profiling.py::test_every_command_is_timed, cases: [EventsWaitWithBarrier], defect: driver-aborts-on-timed-event-of-two-tiles, call: urEnqueueEventsWaitWithBarrier, observed: SIGABRT}
  - {test: suites/ordering/test_profiling.py::test_every_command_is_timed, cases: [EventsWait], defect: driver-aborts-on-timed-event-of-two-tiles, call: urEnqueueEventsWait, observed: SIGABRT}
  - {test: suites/ordering/test_profiling.py::test_every_command_is_timed, cases: [MemBufferCopyRect], defect: driver-aborts-on-timed-event-of-two-tiles, call: urEnqueueMemBufferCopyRect, observed: SIGABRT}
  - {test: suites/ordering/test_profiling.py::test_every_command_is_timed, cases: [MemBufferCopy], defect: driver-aborts-on-timed-event-of-two-tiles, call: urEnqueueMemBufferCopy, observed: SIGABRT}
  - {test: suites/ordering/test_profiling.py::test_every_command_is_timed, cases: [MemBufferMap], defect: driver-aborts-on-timed-event-of-two-tiles, call: urEnqueueMemBufferMap, observed: SIGABRT}
  - {test: suites/ordering/test_profiling.py::test_every_command_is_timed, cases: [MemBufferReadRect], defect: driver-aborts-on-timed-event-of-two-tiles, call: urEnqueueMemBufferReadRect, observed: SIGABRT}
  - {test: suites/ordering/test_profiling.py::test_every_command_is_timed, cases: [MemBufferWriteRect], defect: driver-aborts-on-timed-event-of-two-tiles, call: urEnqueueMemBufferWriteRect, observed: SIGABRT}
  - {test: suites/ordering/test_profiling.py::test_every_command_is_timed, cases: [MemUnmap], defect: driver-aborts-on-timed-event-of-two-tiles, call: urEnqueueMemUnmap, observed: SIGABRT}
  - {test: suites/ordering/test_profiling.py::test_every_command_is_timed, cases: [TimestampRecordingExp], defect: driver-aborts-on-timed-event-of-two-tiles, call: urEnqueueTimestampRecordingExp, observed: SIGABRT}
  - {test: suites/ordering/test_profiling.py::test_every_command_is_timed, cases: [USMAdvise], defect: driver-aborts-on-timed-event-of-two-tiles, call: urEnqueueUSMAdvise, observed: SIGABRT}
  - {test: suites/ordering/test_profiling.py::test_every_command_is_timed, cases: [USMMemcpy], defect: driver-aborts-on-timed-event-of-two-tiles, call: urEnqueueUSMMemcpy, observed: SIGABRT}
  - {test: suites/ordering/test_profiling.py::test_every_command_is_timed, cases: [USMPrefetch], defect: driver-aborts-on-timed-event-of-two-tiles, call: urEnqueueUSMPrefetch, observed: SIGABRT}
  - {test: suites/ordering/test_profiling.py::test_start_follows_the_end_of_a_dependency, cases: [in-order-USMMemcpy, out-of-order-USMMemcpy], defect: driver-aborts-on-timed-event-of-two-tiles, call: urEnqueueUSMMemcpy, observed: SIGABRT}
  - {test: suites/ordering/test_reusable_events.py::test_times_are_of_the_last_signal, cases: [batched-both, batched-event, in-order-both, in-order-event, out-of-order-both, out-of-order-event, out-of-order-queue], defect: driver-aborts-on-timed-event-of-two-tiles, call: urEnqueueEventsWaitWithBarrierExt, observed: SIGABRT}
  - {test: suites/sharing/test_processes.py::test_memory, defect: ipc-handle-is-of-one-tile, call: urIPCOpenMemHandleExp, observed: "a part"}
- on: {level_zero_v2-virtual+dg2: all}
  lacks:
  - "this machine lacks a device that can update KERNEL_ARGUMENTS in a command buffer"
  - "this machine lacks a device that rounds division correctly"
  - "this machine lacks a device that runs more than one cooperative group at once"
  results:
  - {test: suites/bindless/test_copies.py::test_a_region, cases: [IMAGE1D-DEVICE-IMAGE, IMAGE1D-IMAGE-DEVICE, IMAGE2D-DEVICE-IMAGE, IMAGE2D-HOST-IMAGE, IMAGE2D-IMAGE-DEVICE, IMAGE2D-IMAGE-HOST], defect: image-copy-overruns-the-surface-heap, call: urBindlessImagesImageCopyExp, observed: SIGABRT}
  - {test: suites/conditions/test_large_allocations.py::test_sizes, cases: [DEVICE], defect: limit-is-always-relaxed, call: urUSMDeviceAlloc, observed: "['the limit and 64 MiB', '4 GiB less 1', '4 GiB', '4 GiB and 64 MiB']"}
  - {test: suites/kernel/test_spill_order.py::test_values_are_in_discovery_order, cases: [reversed], defect: spill-in-address-order, call: urKernelGetInfo(SPILL_MEM_SIZE), observed: "[12736, 16832]"}
  - {test: suites/kernel/test_spill_order.py::test_values_of_binaries_are_in_discovery_order, defect: spill-in-callers-order, call: urKernelGetInfo(SPILL_MEM_SIZE), observed: "[12736, 16832]"}
  - {test: suites/meaning/test_witness.py::test_kernel, cases: [PREFERRED_WORK_GROUP_SIZE_MULTIPLE], advisory: meaning.witness.same-hint, call: urKernelGetGroupInfo(PREFERRED_WORK_GROUP_SIZE_MULTIPLE), observed: 8}
- on: {level_zero_v2-virtual+dg2: all, level_zero_v2-virtual+lnl: all}
  lacks:
  - "the simulation lacks a way to run the kernel CopyBufferToImage3d3To4Bytes, which is beyond the virtual GPU"
- on: {level_zero_v2-virtual+lnl: all}
  lacks:
  - "the test program 'basic' has no zebin image for 20.4"
  - "this machine lacks 2 root devices"
  - "this machine lacks a second root device"
  results:
  - {test: suites/command_buffer/test_updates.py::test_kernel, cases: [same-range], defect: new-kernel-loses-the-range, call: urCommandBufferUpdateKernelLaunchExp, observed: "ff d3 a7 5d ff 27 21 af df 6a f1 d8 30 3e 61 cd"}
  - {test: suites/usm/test_host_ranges.py::test_a_range_is_registered_anew, defect: driver-keeps-unregistered-memory, call: urUSMHostAllocUnregisterExp, observed: "['HOST', 'HOST', 'HOST']"}
