- id: num-regs-is-argument-count
  source: https://github.com/oneapi-src/unified-runtime/blob/578c2a84af3c/source/adapters/level_zero/v2/kernel.cpp#L595
  expect: {outcome: fail, rule: kernel.regs.matches-driver, observed: "2", call: urKernelGetInfo}
  tests:
    - test: suites/kernel/test_registers.py::test_count_is_the_drivers
      cases: [light, heavy]
    - test: suites/kernel/test_registers.py::test_unused_arguments_do_not_change_the_count
      expect: {outcome: fail, rule: kernel.regs.independent-of-arguments, observed: "[7, 3]", call: urKernelGetInfo}

- id: spill-fails-for-subset-build
  severity: wrong-code
  reason: >-
    SPILL_MEM_SIZE asks every device of the program, also those that it was not built for, and fails on the first
    of them.
  source: https://github.com/oneapi-src/unified-runtime/blob/578c2a84af3c/source/adapters/level_zero/v2/kernel.cpp#L603
  sycl: kernel::get_info for spill_memory_size, where the kernel was built for only some devices of the context.
  remedy: >-
    Ask only the devices that the kernel was built for. SYCL pairs the values with PROGRAM_INFO_DEVICES, so give 0 for
    each of the others.
  expect:
    outcome: fail
    rule: kernel.spill.matches-driver
    observed: urKernelGetInfo(SPILL_MEM_SIZE) returned INVALID_DEVICE
  tests:
    - test: suites/kernel/test_spill_devices.py::test_one_value_per_device
      cases: [built_for_subset, linked_for_subset]

- id: sub-device-kernel-not-found
  severity: wrong-code
  reason: >-
    A kernel built for a sub-device is stored under that sub-device, but looked up under its root device, where
    there is none.
  source: https://github.com/oneapi-src/unified-runtime/blob/578c2a84af3c/source/adapters/level_zero/v2/kernel.cpp#L160
  expect: {outcome: fail, rule: kernel.spill.matches-driver, observed: "urKernelGetInfo(SPILL_MEM_SIZE) returned INVALID_DEVICE"}
  tests:
    - test: suites/kernel/test_spill_devices.py::test_one_value_per_sub_device
      cases: [built_in_context, built_for_each, built_one_by_one, compiled_and_linked, compiled_one_by_one,
        from_binaries]
    - test: suites/launch/test_devices.py::test_runs_on_each_device[sub_devices]
      expect: {outcome: fail, rule: launch.devices.each}

- id: spill-hides-driver-error
  severity: minor
  reason: >-
    The result of zeKernelGetProperties is dropped, so a driver error reads as SUCCESS with no spill. Intel's driver
    never fails that function.
  source: https://github.com/oneapi-src/unified-runtime/blob/578c2a84af3c/source/adapters/level_zero/v2/kernel.cpp#L34
  expect: {outcome: fail, rule: kernel.spill.driver-error, observed: SUCCESS, call: urKernelGetInfo}
  tests:
    - test: suites/kernel/test_spill_devices.py::test_driver_error_surfaces
      cases: [every-device, later-devices]
    - test: suites/failures/test_in_turn.py::test_weak_point[spill-hides-driver-error]
      expect: {outcome: fail, rule: failures.surfaces, call: urKernelCreate}
      when: {simulated: true, runtime: ">=2026.2"}

- id: spill-in-address-order
  severity: wrong-answer
  reason: >-
    A context sorts its devices by the addresses of their handles, and SPILL_MEM_SIZE follows that order. It equals
    that of urDeviceGet only while the heap happens to hand out rising addresses.
  source: https://github.com/oneapi-src/unified-runtime/blob/578c2a84af3c/source/adapters/level_zero/v2/context.cpp#L27
  when: {runtime: ">=2025.3"}
  expect: {outcome: fail, rule: kernel.spill.device-order, call: urKernelGetInfo}
  tests:
    - test: suites/kernel/test_spill_order.py::test_values_are_in_discovery_order
      cases: [same, reversed]

- id: spill-in-callers-order
  severity: wrong-answer
  reason: >-
    SPILL_MEM_SIZE follows the order in which the caller listed the devices of the binaries, and in 2025.2 of the
    context, not that of urDeviceGet.
  source: https://github.com/oneapi-src/unified-runtime/blob/578c2a84af3c/source/adapters/level_zero/v2/kernel.cpp#L600
  expect: {outcome: fail, rule: kernel.spill.device-order, call: urKernelGetInfo}
  tests:
    - suites/kernel/test_spill_order.py::test_values_of_binaries_are_in_discovery_order
    - test: suites/kernel/test_spill_order.py::test_values_are_in_discovery_order[reversed]
      when: {runtime: "<2025.3"}

- id: supported-partitions-crashes-without-size
  expect: {outcome: crash, observed: SIGSEGV, call: urDeviceGetInfo}
  tests:
    - suites/info/test_buffers.py::test_every_way_of_asking_agrees[DEVICE_INFO_SUPPORTED_PARTITIONS]
    - test: process::sanitizer
      cases: ["null-pointer-use in ur::level_zero::urDeviceGetInfo"]

- id: granularity-needs-a-device
  severity: crash
  expect: {outcome: crash, observed: SIGSEGV, call: urVirtualMemGranularityGetInfo}
  tests:
    - suites/info/test_support.py::test_granularity_needs_no_device
    - test: process::sanitizer
      cases: ["null-pointer-use in ur::level_zero::urVirtualMemGranularityGetInfo"]

- id: luid-is-unsupported-feature
  when: {runtime: ">=2025.3,<2026.3"}
  expect: {outcome: fail, rule: info.optional.declines, observed: UNSUPPORTED_FEATURE, call: urDeviceGetInfo}
  tests:
    - test: suites/info/test_support.py::test_optional_query_answers_or_declines
      cases: [DEVICE_INFO_LUID, DEVICE_INFO_NODE_MASK]
      when: {unless: {variant: new-combined}}

- id: build-status-unsupported
  expect: {outcome: fail, rule: info.required.answers, observed: UNSUPPORTED_ENUMERATION, call: urProgramGetBuildInfo}
  tests:
    - suites/info/test_support.py::test_required_query_answers[PROGRAM_BUILD_INFO_STATUS]

- id: image-info-not-implemented
  source: https://github.com/oneapi-src/unified-runtime/blob/578c2a84af3c/source/adapters/level_zero/v2/memory.cpp#L883
  expect: {outcome: fail, rule: info.required.answers, observed: UNSUPPORTED_FEATURE, call: urMemImageGetInfo}
  tests:
    - test: suites/info/test_support.py::test_required_query_answers
      cases: [IMAGE_INFO_FORMAT, IMAGE_INFO_ELEMENT_SIZE, IMAGE_INFO_ROW_PITCH, IMAGE_INFO_SLICE_PITCH,
        IMAGE_INFO_WIDTH, IMAGE_INFO_HEIGHT, IMAGE_INFO_DEPTH, IMAGE_INFO_ARRAY_SIZE, IMAGE_INFO_NUM_MIP_LEVELS,
        IMAGE_INFO_NUM_SAMPLES]

- id: sampler-info-not-implemented
  expect: {outcome: fail, rule: info.required.answers, observed: UNSUPPORTED_FEATURE, call: urSamplerGetInfo}
  tests:
    - test: suites/info/test_support.py::test_required_query_answers
      cases: [SAMPLER_INFO_REFERENCE_COUNT, SAMPLER_INFO_CONTEXT, SAMPLER_INFO_NORMALIZED_COORDS,
        SAMPLER_INFO_ADDRESSING_MODE, SAMPLER_INFO_FILTER_MODE]

- id: physical-mem-info-missing
  when: {runtime: "<2026.2"}
  expect: {outcome: fail, rule: info.required.answers, observed: UNSUPPORTED_ENUMERATION, call: urPhysicalMemGetInfo}
  tests:
    - test: suites/info/test_support.py::test_required_query_answers
      cases: [PHYSICAL_MEM_INFO_CONTEXT, PHYSICAL_MEM_INFO_DEVICE, PHYSICAL_MEM_INFO_SIZE,
        PHYSICAL_MEM_INFO_PROPERTIES]

- id: alloc-pool-is-unsupported-feature
  severity: minor
  reason: >-
    The branch for an allocation's pool is unwritten, and gives UNSUPPORTED_FEATURE.
  source: https://github.com/oneapi-src/unified-runtime/blob/5fc028be6581/source/adapters/level_zero/v2/usm.cpp#L471
  when: {runtime: "<2025.3"}
  expect: {outcome: fail, rule: info.optional.declines, observed: UNSUPPORTED_FEATURE, call: urUSMGetMemAllocInfo}
  tests:
    - suites/info/test_support.py::test_optional_query_answers_or_declines[USM_ALLOC_INFO_POOL]

- id: image-size-not-implemented
  severity: wrong-code
  reason: >-
    urMemGetInfo gives UNSUPPORTED_FEATURE for the size of an image.
  source: https://github.com/oneapi-src/unified-runtime/blob/578c2a84af3c/source/adapters/level_zero/v2/memory.cpp#L779
  expect: {outcome: fail, rule: info.required.answers, observed: "urMemGetInfo(SIZE) returned UNSUPPORTED_FEATURE"}
  tests:
    - suites/info/test_support.py::test_memory_query_answers_for_an_image[MEM_INFO_SIZE]

- id: binaries-ignores-size
  expect: {outcome: fail, rule: info.buffer.short, observed: SUCCESS, call: urProgramGetInfo}
  tests:
    - suites/info/test_buffers.py::test_short_buffer_is_refused[PROGRAM_INFO_BINARIES]

- id: boolean-holds-a-flag-bit
  expect: {outcome: fail, rule: info.type.values, observed: "ur_bool_t 0x4"}
  tests:
    - suites/info/test_types.py::test_values_are_declared[DEVICE_INFO_ATOMIC_64]
    - test: suites/info/test_types.py::test_values_are_declared[DEVICE_INFO_ERROR_CORRECTION_SUPPORT]
      when: {simulated: true}
      formerly: error-correction-holds-a-flag-bit
    - test: suites/info/test_types.py::test_values_are_declared[DEVICE_INFO_ERROR_CORRECTION_SUPPORT]
      when: {simulated: false, virtual: false}
      kind: flaky
      formerly: error-correction-holds-a-flag-bit

- id: affinity-domains-without-partitions
  expect: {outcome: fail, rule: meaning.limits.device, call: urDeviceGetInfo}
  tests: ['suites/meaning/test_limits.py::test_device[affinity-domains-can-be-used]']

- id: execution-capabilities-lack-kernels
  expect: {outcome: fail, rule: meaning.limits.device, observed: "EXECUTION_CAPABILITIES ['NATIVE_KERNEL']", call: urDeviceGetInfo}
  tests: ['suites/meaning/test_limits.py::test_device[runs-kernels]']

- id: global-work-size-overflows
  source: https://github.com/oneapi-src/unified-runtime/blob/578c2a84af3c/source/adapters/level_zero/v2/kernel.cpp#L479
  expect: {outcome: fail, rule: meaning.limits.kernel, call: urKernelGetGroupInfo}
  tests: ['suites/meaning/test_limits.py::test_kernel[range-fits-the-most-groups]']

- id: usm-range-is-the-pool-slab
  source: https://github.com/oneapi-src/unified-runtime/blob/578c2a84af3c/source/adapters/level_zero/v2/usm.cpp#L831
  expect: {outcome: fail, rule: meaning.created.reported, observed: another pointer, call: urUSMGetMemAllocInfo}
  tests:
  - test: suites/meaning/test_memory.py::test_usm_base
    cases: [small-HOST, small-DEVICE]
    when: {unless: [{variant: batched-unpooled}, {variant: unpooled}]}
  - test: suites/meaning/test_memory.py::test_usm_size
    cases: [small-HOST, small-DEVICE]
    expect: {outcome: fail, rule: meaning.created.size, call: urUSMGetMemAllocInfo}
    when: {unless: [{variant: batched-unpooled}, {variant: unpooled}]}

- id: build-options-are-empty
  expect: {outcome: fail, rule: meaning.build.reported, observed: "''", call: urProgramGetBuildInfo}
  tests:
  - test: suites/meaning/test_programs.py::test_build_options
    cases: [compiled, built]

- id: peer-atomics-is-a-flag-bit
  source: https://github.com/oneapi-src/unified-runtime/blob/8edab614ba80/source/adapters/level_zero/usm_p2p.cpp#L59
  when: {runtime: '>=2025.3,<2026.2'}
  expect: {outcome: fail, rule: meaning.witness.same-fact, observed: '2', call: urUsmP2PPeerAccessGetInfoExp}
  tests: ['suites/meaning/test_witness.py::test_peer[UR_PEER_ATOMICS_SUPPORT]']

- id: context-of-device-and-its-part
  severity: wrong-code
  reason: A sub-device that is listed beside its parent is collected twice as a peer, and the memory framework
    refuses resident devices that repeat.
  source: https://github.com/oneapi-src/unified-runtime/blob/8edab614ba80/source/adapters/level_zero/v2/context.cpp#L42
  when: {runtime: '>=2026.0,<2026.2'}
  expect: {outcome: fail, rule: call.valid-succeeds, observed: urContextCreate returned UNKNOWN}
  tests: ['suites/meaning/test_created.py::test_context_devices[root-and-part]', 'suites/meaning/test_created.py::test_context_device_count[root-and-part]']

- id: cache-line-is-one-byte
  when: {runtime: <2025.3}
  expect: {outcome: fail, rule: meaning.witness.same-fact, observed: '1', call: urDeviceGetInfo}
  tests: ['suites/meaning/test_witness.py::test_device[GLOBAL_MEM_CACHELINE_SIZE]']

- id: advice-is-cast-not-translated
  source: https://github.com/oneapi-src/unified-runtime/blob/578c2a84af3c/source/adapters/level_zero/v2/command_list_manager.cpp#L444
  expect: {outcome: fail, rule: memory.hint.advice-reaches-driver, call: urEnqueueUSMAdvise}
  tests:
  - test: suites/memory/test_hints.py::test_advice_reaches_the_driver
    cases: [SET_READ_MOSTLY, CLEAR_READ_MOSTLY, SET_PREFERRED_LOCATION, CLEAR_PREFERRED_LOCATION,
      SET_NON_ATOMIC_MOSTLY, CLEAR_NON_ATOMIC_MOSTLY, BIAS_CACHED, BIAS_UNCACHED, SET_PREFERRED_LOCATION_HOST,
      CLEAR_PREFERRED_LOCATION_HOST]
  - test: suites/memory/test_hints.py::test_recorded_advice_reaches_the_driver
    cases: [SET_READ_MOSTLY, CLEAR_READ_MOSTLY, SET_PREFERRED_LOCATION, CLEAR_PREFERRED_LOCATION,
      SET_NON_ATOMIC_MOSTLY, CLEAR_NON_ATOMIC_MOSTLY, BIAS_CACHED, BIAS_UNCACHED, SET_PREFERRED_LOCATION_HOST,
      CLEAR_PREFERRED_LOCATION_HOST]
    expect: {outcome: fail, rule: memory.hint.advice-reaches-driver}

- id: image-without-read-write-aborts
  source: https://github.com/oneapi-src/unified-runtime/blob/578c2a84af3c/source/adapters/level_zero/v2/memory.cpp#L850
  expect: {outcome: crash, call: urMemImageCreate}
  tests:
  - test: suites/memory/test_images.py::test_each_flag
    cases: [READ_ONLY, WRITE_ONLY]

- id: image-host-pitches-ignored
  source: https://github.com/oneapi-src/unified-runtime/blob/578c2a84af3c/source/adapters/level_zero/v2/memory.cpp#L609
  expect: {outcome: fail, rule: memory.image.host-pitches}
  tests:
  - test: suites/memory/test_images.py::test_pitches_of_a_transfer
    cases: [read-padded-rows, write-padded-rows]
  - test: suites/memory/test_images.py::test_pitches_of_a_transfer[read-padded-slices]
    expect: {outcome: fail, rule: memory.image.host-pitches, observed: urEnqueueMemImageRead returned INVALID_IMAGE_SIZE}
  - test: suites/memory/test_images.py::test_pitches_of_a_transfer[write-padded-slices]
    expect: {outcome: fail, rule: memory.image.host-pitches, observed: urEnqueueMemImageWrite returned INVALID_IMAGE_SIZE}
  - test: suites/memory/test_images.py::test_pitches_at_creation
    cases: [padded-rows, padded-slices]

- id: image-array-region-takes-every-layer
  source: https://github.com/oneapi-src/unified-runtime/blob/c3a510d58cea/source/adapters/level_zero/image_common.cpp#L759
  when: {runtime: <2026.2}
  expect: {outcome: fail, rule: call.valid-succeeds, observed: urEnqueueMemImageRead returned INVALID_ARGUMENT}
  tests:
    - test: suites/memory/test_images.py::test_a_region[read-IMAGE2D_ARRAY]
      when: {simulated: true}
    - test: suites/memory/test_images.py::test_a_region[write-IMAGE2D_ARRAY]
      when: {simulated: true}
      expect: {outcome: fail, rule: call.valid-succeeds, observed: urEnqueueMemImageWrite returned INVALID_ARGUMENT}
    - test: suites/memory/test_images.py::test_copy[IMAGE2D_ARRAY]
      when: {simulated: true}
      expect: {outcome: fail, rule: call.valid-succeeds, observed: urEnqueueMemImageCopy returned INVALID_ARGUMENT}
    - test: suites/bindless/test_copies.py::test_a_region
      cases: [IMAGE2D_ARRAY-PLAIN-IMAGE, IMAGE2D_ARRAY-IMAGE-PLAIN, IMAGE2D_ARRAY-IMAGE-IMAGE]
      when: {simulated: true, runtime: ">=2025.3"}
      expect: {outcome: fail, rule: bindless.copy.moves-the-region, observed: urBindlessImagesImageCopyExp returned INVALID_ARGUMENT}
    - test: suites/memory/test_images.py::test_a_region
      cases: [read-IMAGE2D_ARRAY, write-IMAGE2D_ARRAY]
      when: {simulated: false}
      kind: do-not-run
      formerly: image-array-region-overruns
    - test: suites/memory/test_images.py::test_copy[IMAGE2D_ARRAY]
      when: {simulated: false}
      kind: do-not-run
      formerly: image-array-region-overruns
    - test: suites/bindless/test_copies.py::test_a_region
      cases: [IMAGE2D_ARRAY-PLAIN-IMAGE, IMAGE2D_ARRAY-IMAGE-PLAIN, IMAGE2D_ARRAY-IMAGE-IMAGE]
      when: {simulated: false, runtime: ">=2025.3"}
      kind: do-not-run
      formerly: image-array-region-overruns

- id: image-copy-targets-its-source
  severity: wrong-data
  reason: >-
    getCopyRegions returns the source image as the destination too, so the copy overwrites the source and leaves the
    destination alone.
  source: https://github.com/oneapi-src/unified-runtime/blob/578c2a84af3c/source/adapters/level_zero/v2/memory.cpp#L625
  expect: {outcome: fail, rule: memory.image.moves-the-region, call: urEnqueueMemImageCopy}
  tests:
    - test: suites/memory/test_images.py::test_copy
      cases: [IMAGE1D, IMAGE2D, IMAGE3D]
    - test: suites/memory/test_images.py::test_copy[IMAGE2D_ARRAY]
      when: {runtime: ">=2026.2"}
    - test: suites/ordering/test_events.py::test_event_covers_the_whole_command
      expect: {outcome: fail, rule: ordering.event.covers-command, call: urEnqueueMemImageCopy}
      cases: [MemImageCopy]
    - test: suites/ordering/test_queue_order.py::test_in_order_queue
      expect: {outcome: fail, rule: ordering.in-order, call: urEnqueueMemImageCopy}
      cases: [in-order-MemImageCopy, batched-MemImageCopy]
    - test: suites/ordering/test_queue_order.py::test_between_barriers
      expect: {outcome: fail, rule: ordering.barrier.holds}
      cases: [MemImageCopy]
    - test: suites/threads/test_free_threaded.py::test_command_on_a_new_thread
      expect: {outcome: fail, rule: threads.any-thread, call: urEnqueueMemImageCopy}
      cases: [MemImageCopy]
    - test: suites/ordering/test_wait_lists.py::test_waits_for_another_queue
      expect: {outcome: fail, rule: ordering.wait-list, call: urEnqueueMemImageCopy}
      cases: [in-order-MemImageCopy, batched-MemImageCopy]
    - test: suites/ordering/test_wait_lists.py::test_waits_within_a_queue
      expect: {outcome: fail, rule: ordering.wait-list, call: urEnqueueMemImageCopy}
      cases: [MemImageCopy]
    - test: suites/graph/test_capture.py::test_command
      expect: {outcome: fail, rule: graph.launch.replays}
      when: {runtime: ">=2026.1"}
      cases: [in-order-MemImageCopy, out-of-order-MemImageCopy]
    - test: suites/graph/test_forks.py::test_command_begins_a_fork
      cases: [in-order-MemImageCopy, out-of-order-MemImageCopy]
      expect: {outcome: fail, rule: graph.launch.replays}
      when: {runtime: '>=2026.1', unless: [{variant: batched}, {variant: batched-unpooled}]}
    - test: suites/graph/test_capture.py::test_command
      expect: {outcome: fail, rule: graph.launch.replays}
      when: {runtime: ">=2026.2"}
      cases: [batched-MemImageCopy]
    - test: suites/graph/test_capture.py::test_command_without_an_event
      expect: {outcome: fail, rule: graph.launch.replays}
      when: {runtime: ">=2026.0"}
      cases: [MemImageCopy]
    - test: suites/inputs/test_other_devices.py::test_command_in_a_context_without_the_first_device[MemImageCopy]
      expect: {outcome: fail, rule: inputs.any-device, call: urEnqueueMemImageCopy}
    - test: suites/inputs/test_other_devices.py::test_operands_are_written_and_read_on_another_device[MemImageCopy]
      expect: {outcome: fail, rule: inputs.of-the-context, call: urEnqueueMemImageCopy}
    - test: suites/ordering/test_host_waits.py::test_finish_submits_a_batch_of_one
      cases: [MemImageCopy]
      expect: {outcome: fail, rule: ordering.queue.finish}

- id: write-mapping-discards-content
  source: https://github.com/oneapi-src/unified-runtime/blob/578c2a84af3c/source/adapters/level_zero/v2/memory.cpp#L422
  expect: {outcome: fail, rule: memory.map.write-keeps-the-rest}
  tests:
  - test: suites/memory/test_mapping.py::test_bytes_that_the_host_leaves_alone_stay[WRITE]
    when: {integrated: false}
  - test: suites/memory/test_integrated.py::test_a_mapping_for_writing_keeps_earlier_writes
    expect: {outcome: fail, rule: memory.integrated.same-bytes}
    when: {runtime: '>=2025.3'}

- id: pool-ignores-zero-initialize
  source: https://github.com/oneapi-src/unified-runtime/blob/578c2a84af3c/source/adapters/level_zero/v2/usm.cpp#L149
  expect: {outcome: fail, rule: memory.pool.zeroed}
  tests:
  - test: suites/memory/test_pools.py::test_a_zeroing_pool
    cases: [HOST, DEVICE, SHARED]

- id: copied-host-pointer-is-mapped
  source: https://github.com/oneapi-src/unified-runtime/blob/578c2a84af3c/source/adapters/level_zero/v2/memory.cpp#L289
  differs: The simulated GPU is discrete, and an integrated one maps a buffer's own memory.
  expect: {outcome: fail, rule: memory.buffer.copy-is-separate, call: urMemBufferCreate}
  tests:
  - suites/memory/test_buffers.py::test_the_host_memory_does_not_follow_a_copy[map]
  - test: suites/memory/test_mapping.py::test_two_ranges_are_mapped_at_once[copy-host]
    when: {integrated: false}
    expect: {outcome: fail, rule: memory.map.writes-back}
  - test: suites/memory/test_integrated.py::test_the_host_memory_does_not_follow_a_copy
    expect: {outcome: fail, rule: memory.integrated.same-bytes}
    when: {runtime: '>=2025.3'}

- id: mapping-ignores-offset-in-host-memory
  severity: wrong-data
  reason: On a discrete GPU mapHostPtr returns the start of the host memory whatever the offset, so a mapping overwrites the buffer's first bytes there, and two mappings overlap.
  source: https://github.com/oneapi-src/unified-runtime/blob/578c2a84af3c/source/adapters/level_zero/v2/memory.cpp#L404
  differs: The simulated GPU is discrete, and an integrated one maps a buffer's own memory.
  when: {integrated: false}
  expect: {outcome: fail, rule: memory.map.writes-back}
  tests:
  - suites/memory/test_mapping.py::test_two_ranges_are_mapped_at_once[use-host]
  - test: suites/memory/test_mapping.py::test_a_mapping_does_not_move_bytes_in_the_host_memory
    expect: {outcome: fail, rule: memory.map.host-memory-is-storage}

- id: discarding-mapping-of-new-buffer-is-lost
  severity: wrong-data
  reason: On a discrete GPU unmapHostPtr does not allocate device memory after WRITE_INVALIDATE_REGION, so what was written to a buffer not yet used is dropped.
  source: https://github.com/oneapi-src/unified-runtime/blob/578c2a84af3c/source/adapters/level_zero/v2/memory.cpp#L450
  differs: The simulated GPU is discrete, and an integrated one maps a buffer's own memory.
  when: {integrated: false}
  expect: {outcome: fail, rule: memory.map.writes-back}
  tests:
  - suites/memory/test_mapping.py::test_a_new_buffer_is_filled_through_a_discarding_mapping

- id: unmap-frees-staging-early
  severity: crash
  reason: unmapHostPtr returns the mapping's memory to the host pool while the copy from it is still pending, so the next host allocation can change what reaches the buffer.
  source: https://github.com/oneapi-src/unified-runtime/blob/578c2a84af3c/source/adapters/level_zero/v2/memory.cpp#L463
  when: {runtime: '>=2025.3', unless: {variant: bare-mtl}}
  expect: {outcome: fail, rule: memory.map.writes-back}
  tests:
  - test: suites/memory/test_mapping.py::test_a_pending_unmap_keeps_its_memory
    when: {unless: [{variant: unpooled}]}
  - test: suites/ordering/test_queue_order.py::test_in_order_queue
    when: {variant: unpooled}
    expect: {outcome: fail, rule: ordering.in-order, call: urEnqueueMemUnmap}
    cases: [batched-MemUnmap]
  - test: suites/ordering/test_queue_order.py::test_in_order_queue
    when: {variant: batched-unpooled}
    expect: {outcome: fail, rule: ordering.in-order, call: urEnqueueMemUnmap}
    cases: [batched-MemUnmap, in-order-MemUnmap]
  - test: suites/inputs/test_other_devices.py::test_command_in_a_context_without_the_first_device
    when: {variant: batched-unpooled}
    expect: {outcome: fail, rule: inputs.any-device, call: urEnqueueMemUnmap}
    cases: [MemUnmap]
  - test: suites/inputs/test_other_devices.py::test_operands_are_written_and_read_on_another_device
    when: {variant: batched-unpooled}
    expect: {outcome: fail, rule: inputs.of-the-context, call: urEnqueueMemUnmap}
    cases: [MemUnmap]
  - test: suites/inputs/test_other_devices.py::test_mapping_is_ended_elsewhere
    when: {variant: batched-unpooled}
    expect: {outcome: fail, rule: inputs.of-the-context, call: urEnqueueMemUnmap}
    cases: [another-queue, another-device]
  - test: suites/lifetime/test_adopted_memory.py::test_memory_has_what_the_buffer_was_given
    when: {variant: batched-unpooled}
    expect: {outcome: fail, rule: lifetime.native.shares-state, call: urMemBufferCreateWithNativeHandle}
    cases: [map-device, map-host]
  - test: suites/ordering/test_wait_lists.py::test_waits_for_another_queue
    when: {variant: unpooled}
    expect: {outcome: fail, rule: ordering.wait-list, call: urEnqueueMemUnmap}
    cases: [batched-MemUnmap]
  - test: suites/ordering/test_wait_lists.py::test_waits_for_another_queue
    when: {variant: batched-unpooled}
    expect: {outcome: fail, rule: ordering.wait-list, call: urEnqueueMemUnmap}
    cases: [batched-MemUnmap, in-order-MemUnmap]
  - test: suites/command_buffer/test_buffers.py::test_mapped_between_runs
    when: {variant: batched-unpooled}
    expect: {outcome: fail, rule: command-buffer.buffers.coherent}
    cases: [alloc-host, device]
  - test: suites/memory/test_buffers.py::test_the_first_command_on_a_buffer_takes_effect
    when: {variant: batched-unpooled}
    expect: {outcome: fail, rule: memory.buffer.transfer}
    cases: [map]
  - test: suites/memory/test_several_devices.py::test_devices_take_turns
    when: {variant: batched-unpooled}
    expect: {outcome: fail, rule: memory.devices.buffer-migrates}
  - test: suites/memory/test_mapping.py::test_an_unmap_writes_back
    when: {variant: batched-unpooled}
    expect: {outcome: fail, rule: memory.map.writes-back}
    cases: [READ+WRITE, WRITE, WRITE_INVALIDATE_REGION]
  - test: suites/memory/test_mapping.py::test_bytes_that_the_host_leaves_alone_stay
    when: {variant: batched-unpooled}
    expect: {outcome: fail, rule: memory.map.write-keeps-the-rest}
    cases: [READ+WRITE]
  - test: suites/memory/test_mapping.py::test_two_ranges_are_mapped_at_once
    when: {variant: batched-unpooled}
    expect: {outcome: fail, rule: memory.map.writes-back}
    cases: [alloc-host, device]
  - test: suites/memory/test_several_devices.py::test_another_device_writes
    when: {variant: batched-unpooled}
    expect: {outcome: fail, rule: memory.devices.buffer-migrates}
    cases: [all-map, part-map]
  - test: suites/memory/test_sub_buffers.py::test_the_parent_sees_a_change
    when: {variant: batched-unpooled}
    expect: {outcome: fail, rule: memory.sub-buffer.aliases-parent}
    cases: [map]
  - test: suites/ordering/test_events.py::test_event_covers_the_whole_command
    when: {variant: batched-unpooled}
    expect: {outcome: fail, rule: ordering.event.covers-command, call: urEnqueueMemUnmap}
    cases: [MemUnmap]
  - test: suites/ordering/test_queue_order.py::test_between_barriers
    when: {variant: batched-unpooled}
    expect: {outcome: fail, rule: ordering.barrier.holds}
    cases: [MemUnmap]
  - test: suites/ordering/test_wait_lists.py::test_waits_within_a_queue
    when: {variant: batched-unpooled}
    expect: {outcome: fail, rule: ordering.wait-list, call: urEnqueueMemUnmap}
    cases: [MemUnmap]
  - test: suites/threads/test_free_threaded.py::test_command_on_a_new_thread
    when: {variant: batched-unpooled}
    expect: {outcome: fail, rule: threads.any-thread, call: urEnqueueMemUnmap}
    cases: [MemUnmap]

- id: copy-between-sibling-sub-buffers-hangs
  kind: do-not-run
  severity: crash
  reason: Sub-buffers share their parent's mutex, and appendMemBufferCopy locks it once for each side.
  source: https://github.com/oneapi-src/unified-runtime/blob/578c2a84af3c/source/adapters/level_zero/v2/command_list_manager.cpp#L513
  tests:
  - suites/memory/test_sub_buffers.py::test_a_copy_between_two_sub_buffers_of_one_parent

- id: integrated-buffer-ignores-offsets
  severity: wrong-data
  reason: On an integrated GPU, getDevicePtr and mapHostPtr return the start of the buffer whatever the offset.
  source: https://github.com/oneapi-src/unified-runtime/blob/5fc028be6581/source/adapters/level_zero/v2/memory.cpp#L128
  when: {runtime: <2025.3}
  expect: {outcome: fail, rule: memory.integrated.same-bytes, call: urEnqueueMemBufferWrite}
  tests:
  - suites/memory/test_integrated.py::test_each_command_keeps_to_its_range

- id: event-type-is-the-substitutes
  severity: minor
  reason: "An event has the type of the command that stood in: a plain wait for a barrier (in
    queue_immediate_in_order.cpp), and a USM copy for a device global's read or write."
  source: https://github.com/oneapi-src/unified-runtime/blob/578c2a84af3c/source/adapters/level_zero/v2/command_list_manager.cpp#L837
  tests:
  - test: suites/ordering/test_events.py::test_type
    cases: [EventsWaitWithBarrier, EventsWaitWithBarrierExt]
    expect: {outcome: fail, rule: ordering.event.type, observed: EVENTS_WAIT}
  - test: suites/ordering/test_events.py::test_type
    cases: [DeviceGlobalVariableWrite, DeviceGlobalVariableRead]
    expect: {outcome: fail, rule: ordering.event.type, observed: USM_MEMCPY}

- id: usm-free-does-not-wait
  source: https://github.com/oneapi-src/unified-runtime/blob/578c2a84af3c/source/adapters/level_zero/v2/usm.cpp#L763
  expect: {outcome: fail, rule: ordering.usm-free.waits, observed: urUSMFree returned before it}
  tests:
    - test: suites/ordering/test_host_waits.py::test_free_waits_for_commands
      when: {unless: [{variant: batched-unpooled}, {variant: unpooled}]}

- id: queued-and-submit-times-are-zero
  source: https://github.com/oneapi-src/unified-runtime/blob/578c2a84af3c/source/adapters/level_zero/v2/event.cpp#L377
  tests:
  - test: suites/ordering/test_profiling.py::test_times_are_on_the_device_clock
    cases: [COMMAND_QUEUED]
    expect: {outcome: fail, rule: ordering.profiling.device-clock, observed: before > COMMAND_QUEUED}
    when: {unless: [{variant: batched}, {variant: batched-unpooled}]}
  - test: suites/ordering/test_profiling.py::test_times_are_on_the_device_clock
    cases: [COMMAND_SUBMIT]
    expect: {outcome: fail, rule: ordering.profiling.device-clock, observed: before > COMMAND_SUBMIT}
    when: {unless: [{variant: batched}, {variant: batched-unpooled}]}

- id: timestamp-event-has-no-type
  severity: minor
  reason: appendTimestampRecordingExp never sets its event's command type, so that is FORCE_UINT32 or whatever
    a recycled event had.
  source: https://github.com/oneapi-src/unified-runtime/blob/578c2a84af3c/source/adapters/level_zero/v2/command_list_manager.cpp#L607
  when: {runtime: '>=2025.3'}
  expect: {outcome: fail, rule: ordering.event.type}
  tests:
  - test: suites/ordering/test_events.py::test_type
    cases: [TimestampRecordingExp]

- id: barrier-holds-one-list
  severity: wrong-data
  reason: An out-of-order queue's barrier appends every one of its waits to the first command list, so later
    commands on the other lists overtake it.
  source: https://github.com/oneapi-src/unified-runtime/blob/c3a510d58cea/source/adapters/level_zero/v2/queue_immediate_out_of_order.cpp#L178
  differs: The simulator takes the worst legal order. On the real driver about half of the cases show it.
  when: {runtime: '>=2025.3,<2026.0'}
  expect: {outcome: fail, rule: ordering.barrier.holds}
  tests:
  - &between-barriers
    test: suites/ordering/test_queue_order.py::test_between_barriers
    when: {simulated: true}
    cases: [KernelLaunch, KernelLaunch-buffers, EventsWait, EventsWaitWithBarrier, EventsWaitWithBarrierExt,
        MemBufferRead, MemBufferWrite, MemBufferReadRect, MemBufferWriteRect, MemBufferCopy, MemBufferCopyRect,
        MemBufferFill, MemBufferFill-wide, MemImageRead, MemImageWrite, MemBufferMap, MemUnmap, USMFill,
        USMFill-wide, USMMemcpy, USMPrefetch, USMAdvise, DeviceGlobalVariableWrite, DeviceGlobalVariableRead,
        TimestampRecordingExp]
  - &after-a-barrier
    test: suites/command_buffer/test_submissions.py::test_after_a_barrier
    when: {simulated: true}
    cases: [KernelLaunch, MemBufferWrite, MemBufferCopy]
    expect: {outcome: fail, rule: command-buffer.submission.ordered, call: urEnqueueCommandBufferExp}
  - &before-a-barrier
    test: suites/command_buffer/test_submissions.py::test_before_a_barrier
    when: {simulated: true}
    cases: [KernelLaunch, MemBufferWrite, MemBufferCopy]
    expect: {outcome: fail, rule: command-buffer.submission.ordered, call: urEnqueueCommandBufferExp}
  - {<<: *between-barriers, when: {simulated: false}, kind: flaky}
  - {<<: *after-a-barrier, when: {simulated: false}, kind: flaky}
  - {<<: *before-a-barrier, when: {simulated: false}, kind: flaky}

- id: empty-wait-covers-one-list
  severity: wrong-data
  reason: >-
    An out-of-order queue spreads commands over several lists, and urEnqueueEventsWait with no wait list goes to just
    one, so it completes before the commands on the others. On a driver without graphs, an uninitialised flag in
    getNextCommandListId may keep every command on one list, so a pass there is no fix.
  source: https://github.com/oneapi-src/unified-runtime/blob/578c2a84af3c/source/adapters/level_zero/v2/queue_immediate_out_of_order.hpp#L117
  differs: The simulator takes the worst order. On the virtual GPU the lists may share one hardware queue, or be one list.
  when: {runtime: '>=2025.3'}
  expect: {outcome: fail, rule: ordering.wait.all-earlier, observed: it completed before it}
  tests:
    - test: suites/ordering/test_queue_order.py::test_empty_wait_list_means_all_earlier_commands
      cases: [out-of-order-EventsWait]
      when:
        simulated: true
        unless: [{variant: batched}, {variant: batched-unpooled}, {variant: bare-mtl}, {variant: old-bmg}]
    - test: suites/ordering/test_queue_order.py::test_empty_wait_list_means_all_earlier_commands
      cases: [out-of-order-batched-EventsWait]
      when: {runtime: '<2026.0', simulated: true}
    - &may-be-one-list
      test: suites/ordering/test_queue_order.py::test_empty_wait_list_means_all_earlier_commands
      cases: [out-of-order-EventsWait]
      when: {simulated: false}
      kind: flaky
    - {<<: *may-be-one-list, cases: [out-of-order-batched-EventsWait], when: {runtime: '<2026.0', simulated: false}}
    - {<<: *may-be-one-list, when: {variant: bare-mtl}}
    - {<<: *may-be-one-list, when: {variant: old-bmg}}

- id: batched-queue-is-not-profiled
  severity: wrong-code
  reason: A batched queue takes its events from a pool made without the queue's profiling flag.
  source: https://github.com/oneapi-src/unified-runtime/blob/578c2a84af3c/source/adapters/level_zero/v2/queue_batched.cpp#L70
  when: {runtime: '>=2026.0'}
  expect: {outcome: fail, rule: ordering.profiling.ascend, observed: urEventGetProfilingInfo(COMMAND_QUEUED)
      returned PROFILING_INFO_NOT_AVAILABLE}
  tests:
  - test: suites/ordering/test_profiling.py::test_stages_ascend
    cases: [batched, out-of-order-batched]
  - test: suites/ordering/test_profiling.py::test_command_is_timed_after_others_that_were_not
    when: {variant: batched}
    expect: {outcome: fail, rule: ordering.profiling.ascend}
    cases: [in-order, out-of-order]
  - test: suites/ordering/test_profiling.py::test_command_is_timed_after_others_that_were_not
    when: {variant: batched-unpooled}
    expect: {outcome: fail, rule: ordering.profiling.ascend}
    cases: [in-order, out-of-order]
  - test: suites/bindless/test_copies.py::test_copy_is_timed_after_what_it_waits_for
    when: {variant: batched}
    expect: {outcome: fail, rule: info.answer.usable}
    cases: [IMAGE2D-HOST-IMAGE, IMAGE2D-IMAGE-IMAGE]
  - test: suites/bindless/test_copies.py::test_copy_is_timed_after_what_it_waits_for
    when: {variant: batched-unpooled}
    expect: {outcome: fail, rule: info.answer.usable}
    cases: [IMAGE2D-HOST-IMAGE, IMAGE2D-IMAGE-IMAGE]
  - test: suites/info/test_buffers.py::test_answer_fills_its_buffer
    when: {variant: batched}
    expect: {outcome: fail, rule: info.answer.usable}
    cases: [PROFILING_INFO_COMMAND_COMPLETE, PROFILING_INFO_COMMAND_END, PROFILING_INFO_COMMAND_QUEUED,
      PROFILING_INFO_COMMAND_START, PROFILING_INFO_COMMAND_SUBMIT]
  - test: suites/info/test_buffers.py::test_answer_fills_its_buffer
    when: {variant: batched-unpooled}
    expect: {outcome: fail, rule: info.answer.usable}
    cases: [PROFILING_INFO_COMMAND_COMPLETE, PROFILING_INFO_COMMAND_END, PROFILING_INFO_COMMAND_QUEUED,
      PROFILING_INFO_COMMAND_START, PROFILING_INFO_COMMAND_SUBMIT]
  - test: suites/info/test_buffers.py::test_short_buffer_is_refused
    when: {variant: batched}
    expect: {outcome: fail, rule: info.answer.usable}
    cases: [PROFILING_INFO_COMMAND_COMPLETE, PROFILING_INFO_COMMAND_END, PROFILING_INFO_COMMAND_QUEUED,
      PROFILING_INFO_COMMAND_START, PROFILING_INFO_COMMAND_SUBMIT]
  - test: suites/info/test_buffers.py::test_short_buffer_is_refused
    when: {variant: batched-unpooled}
    expect: {outcome: fail, rule: info.answer.usable}
    cases: [PROFILING_INFO_COMMAND_COMPLETE, PROFILING_INFO_COMMAND_END, PROFILING_INFO_COMMAND_QUEUED,
      PROFILING_INFO_COMMAND_START, PROFILING_INFO_COMMAND_SUBMIT]
  - test: suites/info/test_buffers.py::test_short_buffer_is_not_accepted
    when: {variant: batched}
    expect: {outcome: fail, rule: info.answer.usable}
    cases: [PROFILING_INFO_COMMAND_COMPLETE, PROFILING_INFO_COMMAND_END, PROFILING_INFO_COMMAND_QUEUED,
      PROFILING_INFO_COMMAND_START, PROFILING_INFO_COMMAND_SUBMIT]
  - test: suites/info/test_buffers.py::test_short_buffer_is_not_accepted
    when: {variant: batched-unpooled}
    expect: {outcome: fail, rule: info.answer.usable}
    cases: [PROFILING_INFO_COMMAND_COMPLETE, PROFILING_INFO_COMMAND_END, PROFILING_INFO_COMMAND_QUEUED,
      PROFILING_INFO_COMMAND_START, PROFILING_INFO_COMMAND_SUBMIT]
  - test: suites/info/test_buffers.py::test_every_way_of_asking_agrees
    when: {variant: batched}
    expect: {outcome: fail, rule: info.answer.usable}
    cases: [PROFILING_INFO_COMMAND_COMPLETE, PROFILING_INFO_COMMAND_END, PROFILING_INFO_COMMAND_QUEUED,
      PROFILING_INFO_COMMAND_START, PROFILING_INFO_COMMAND_SUBMIT]
  - test: suites/info/test_buffers.py::test_every_way_of_asking_agrees
    when: {variant: batched-unpooled}
    expect: {outcome: fail, rule: info.answer.usable}
    cases: [PROFILING_INFO_COMMAND_COMPLETE, PROFILING_INFO_COMMAND_END, PROFILING_INFO_COMMAND_QUEUED,
      PROFILING_INFO_COMMAND_START, PROFILING_INFO_COMMAND_SUBMIT]
  - test: suites/info/test_support.py::test_optional_query_answers_or_declines
    when: {variant: batched}
    expect: {outcome: fail, rule: info.optional.declines, observed: PROFILING_INFO_NOT_AVAILABLE, call: urEventGetProfilingInfo}
    cases: [PROFILING_INFO_COMMAND_COMPLETE, PROFILING_INFO_COMMAND_END, PROFILING_INFO_COMMAND_QUEUED,
      PROFILING_INFO_COMMAND_START, PROFILING_INFO_COMMAND_SUBMIT]
  - test: suites/info/test_support.py::test_optional_query_answers_or_declines
    when: {variant: batched-unpooled}
    expect: {outcome: fail, rule: info.optional.declines, observed: PROFILING_INFO_NOT_AVAILABLE, call: urEventGetProfilingInfo}
    cases: [PROFILING_INFO_COMMAND_COMPLETE, PROFILING_INFO_COMMAND_END, PROFILING_INFO_COMMAND_QUEUED,
      PROFILING_INFO_COMMAND_START, PROFILING_INFO_COMMAND_SUBMIT]
  - test: suites/info/test_support.py::test_optional_query_is_as_claimed
    when: {variant: batched}
    expect: {outcome: fail, rule: info.answer.usable}
    cases: [PROFILING_INFO_COMMAND_COMPLETE, PROFILING_INFO_COMMAND_END, PROFILING_INFO_COMMAND_QUEUED,
      PROFILING_INFO_COMMAND_START, PROFILING_INFO_COMMAND_SUBMIT]
  - test: suites/info/test_support.py::test_optional_query_is_as_claimed
    when: {variant: batched-unpooled}
    expect: {outcome: fail, rule: info.answer.usable}
    cases: [PROFILING_INFO_COMMAND_COMPLETE, PROFILING_INFO_COMMAND_END, PROFILING_INFO_COMMAND_QUEUED,
      PROFILING_INFO_COMMAND_START, PROFILING_INFO_COMMAND_SUBMIT]
  - test: suites/info/test_types.py::test_size_fits_the_type
    when: {variant: batched}
    expect: {outcome: fail, rule: info.answer.usable}
    cases: [PROFILING_INFO_COMMAND_COMPLETE, PROFILING_INFO_COMMAND_END, PROFILING_INFO_COMMAND_QUEUED,
      PROFILING_INFO_COMMAND_START, PROFILING_INFO_COMMAND_SUBMIT]
  - test: suites/info/test_types.py::test_size_fits_the_type
    when: {variant: batched-unpooled}
    expect: {outcome: fail, rule: info.answer.usable}
    cases: [PROFILING_INFO_COMMAND_COMPLETE, PROFILING_INFO_COMMAND_END, PROFILING_INFO_COMMAND_QUEUED,
      PROFILING_INFO_COMMAND_START, PROFILING_INFO_COMMAND_SUBMIT]
  - test: suites/ordering/test_profiling.py::test_every_command_is_timed
    when: {variant: batched}
    expect: {outcome: fail, rule: ordering.profiling.ascend, call: urEventGetProfilingInfo}
    cases: [DeviceGlobalVariableRead, DeviceGlobalVariableWrite, EventsWait, EventsWaitWithBarrier,
      EventsWaitWithBarrierExt, GraphExp, HostTaskExp, KernelLaunch, KernelLaunch-buffers, MemBufferCopy,
      MemBufferCopyRect, MemBufferFill, MemBufferFill-wide, MemBufferMap, MemBufferRead, MemBufferReadRect,
      MemBufferWrite, MemBufferWriteRect, MemImageCopy, MemImageRead, MemImageWrite, MemUnmap,
      TimestampRecordingExp, USMAdvise, USMFill, USMFill-wide, USMMemcpy, USMPrefetch]
  - test: suites/ordering/test_profiling.py::test_every_command_is_timed
    when: {variant: batched-unpooled}
    expect: {outcome: fail, rule: ordering.profiling.ascend, call: urEventGetProfilingInfo}
    cases: [DeviceGlobalVariableRead, DeviceGlobalVariableWrite, EventsWait, EventsWaitWithBarrier,
      EventsWaitWithBarrierExt, GraphExp, HostTaskExp, KernelLaunch, KernelLaunch-buffers, MemBufferCopy,
      MemBufferCopyRect, MemBufferFill, MemBufferFill-wide, MemBufferMap, MemBufferRead, MemBufferReadRect,
      MemBufferWrite, MemBufferWriteRect, MemImageCopy, MemImageRead, MemImageWrite, MemUnmap,
      TimestampRecordingExp, USMAdvise, USMFill, USMFill-wide, USMMemcpy, USMPrefetch]
  - test: suites/ordering/test_profiling.py::test_stages_ascend
    when: {variant: batched}
    expect: {outcome: fail, rule: ordering.profiling.ascend, call: urEventGetProfilingInfo}
    cases: [immediate, in-order, out-of-order, out-of-order-immediate]
  - test: suites/ordering/test_profiling.py::test_stages_ascend
    when: {variant: batched-unpooled}
    expect: {outcome: fail, rule: ordering.profiling.ascend, call: urEventGetProfilingInfo}
    cases: [immediate, in-order, out-of-order, out-of-order-immediate]
  - test: suites/ordering/test_profiling.py::test_start_follows_the_end_of_a_dependency
    when: {variant: batched}
    expect: {outcome: fail, rule: call.valid-succeeds, call: urEventGetProfilingInfo}
    cases: [in-order-KernelLaunch, in-order-USMMemcpy, out-of-order-KernelLaunch, out-of-order-USMMemcpy]
  - test: suites/ordering/test_profiling.py::test_start_follows_the_end_of_a_dependency
    when: {variant: batched-unpooled}
    expect: {outcome: fail, rule: call.valid-succeeds, call: urEventGetProfilingInfo}
    cases: [in-order-KernelLaunch, in-order-USMMemcpy, out-of-order-KernelLaunch, out-of-order-USMMemcpy]
  - test: suites/ordering/test_profiling.py::test_times_are_on_the_device_clock
    when: {variant: batched}
    expect: {outcome: fail, rule: call.valid-succeeds, call: urEventGetProfilingInfo}
    cases: [COMMAND_COMPLETE, COMMAND_END, COMMAND_QUEUED, COMMAND_START, COMMAND_SUBMIT]
  - test: suites/ordering/test_profiling.py::test_times_are_on_the_device_clock
    when: {variant: batched-unpooled}
    expect: {outcome: fail, rule: call.valid-succeeds, call: urEventGetProfilingInfo}
    cases: [COMMAND_COMPLETE, COMMAND_END, COMMAND_QUEUED, COMMAND_START, COMMAND_SUBMIT]
  - test: suites/ordering/test_reusable_events.py::test_times_are_of_the_last_signal
    when: {variant: batched}
    expect: {outcome: fail, rule: call.valid-succeeds, call: urEventGetProfilingInfo}
    cases: [batched-both, batched-event, in-order-both, in-order-event, out-of-order-both, out-of-order-event]
  - test: suites/ordering/test_reusable_events.py::test_times_are_of_the_last_signal
    when: {variant: batched-unpooled}
    expect: {outcome: fail, rule: call.valid-succeeds, call: urEventGetProfilingInfo}
    cases: [batched-both, batched-event, in-order-both, in-order-event, out-of-order-both, out-of-order-event]
  - test: suites/ordering/test_timestamps.py::test_time_of_the_run
    when: {variant: batched}
    expect: {outcome: fail, rule: call.valid-succeeds, call: urEventGetProfilingInfo}
    cases: [batched, immediate, in-order, out-of-order, out-of-order-batched, out-of-order-immediate]
  - test: suites/ordering/test_timestamps.py::test_time_of_the_run
    when: {variant: batched-unpooled}
    expect: {outcome: fail, rule: call.valid-succeeds, call: urEventGetProfilingInfo}
    cases: [batched, immediate, in-order, out-of-order, out-of-order-batched, out-of-order-immediate]

- id: offset-cut-to-32-bits
  expect: {outcome: fail, rule: launch.range.wide-offset}
  tests:
    - suites/launch/test_ranges.py::test_offset_above_32_bits

- id: chosen-group-ignores-required-size
  severity: wrong-code
  expect: {outcome: fail, rule: launch.range.required-group}
  tests:
    - suites/launch/test_ranges.py::test_required_group[chosen]

- id: arguments-only-in-index-order
  severity: wrong-code
  reason: >-
    On a driver that can launch with arguments, the adapter refuses any element of pArgs whose index is not its
    position. The header asks for no order, and the other adapters, and this one on older drivers, take any.
  source: https://github.com/oneapi-src/unified-runtime/blob/578c2a84af3c/source/adapters/level_zero/v2/command_list_manager.cpp#L1245
  when: {runtime: ">=2026.0"}
  expect: {outcome: fail, rule: launch.argument.by-index, observed: "urEnqueueKernelLaunchWithArgsExp returned INVALID_KERNEL_ARGUMENT_INDEX"}
  tests:
    - test: suites/launch/test_arguments.py::test_order_of_the_argument_list
      cases: [mixed, descending]
      when: {unless: [{variant: batched}, {variant: unpooled}, {driver: "1.6.3"}]}

- id: exec-info-refused
  source: https://github.com/oneapi-src/unified-runtime/blob/578c2a84af3c/source/adapters/level_zero/v2/kernel.cpp#L273
  tests:
    - test: suites/launch/test_exec_info.py::test_kernel_runs_with[no-indirect-access]
      expect: {outcome: fail, rule: launch.exec-info.accepted, observed: "urKernelSetExecInfo(USM_INDIRECT_ACCESS) returned INVALID_VALUE"}
    - test: suites/launch/test_exec_info.py::test_kernel_runs_with_a_list_of_pointers
      expect: {outcome: fail, rule: launch.exec-info.accepted, observed: "urKernelSetExecInfo(USM_PTRS) returned INVALID_VALUE"}
    - test: suites/launch/test_exec_info.py::test_a_list_of_pointers_needs_no_indirect_access
      expect: {outcome: fail, rule: launch.exec-info.accepted, observed: "urKernelSetExecInfo(USM_PTRS) returned INVALID_VALUE"}

- id: cooperative-count-ignores-local-memory
  source: https://github.com/oneapi-src/unified-runtime/blob/62a1c4c0c4b3/source/adapters/level_zero/v2/kernel.cpp#L655
  when: {runtime: ">=2025.3,<2026.3"}
  expect: {outcome: fail, rule: launch.cooperative.count-follows-needs, observed: "no fewer", call: urKernelSuggestMaxCooperativeGroupCount}
  tests:
    - suites/launch/test_cooperative.py::test_count_falls[local-memory]

- id: constants-change-after-compile
  expect: {outcome: fail, rule: program.constants.only-later, call: urProgramSetSpecializationConstants}
  tests:
    - suites/program/test_constants.py::test_set_after[compile]

- id: failure-log-destroyed-when-read
  expect: {outcome: fail, rule: program.log.lasts, observed: "an empty log", call: urProgramGetBuildInfo}
  tests:
    - suites/program/test_failures.py::test_build_log_is_read_twice

- id: failed-link-has-no-log
  when: {runtime: "<2025.3"}
  expect: {outcome: fail, rule: program.link.failure-output, observed: "''"}
  tests:
    - suites/program/test_failures.py::test_link_log
    - test: suites/failures/test_in_turn.py::test_weak_point[failed-link-has-no-log]
      expect: {outcome: fail, rule: failures.keeps-nothing, call: urProgramLink}
      when: {simulated: true, runtime: "<2025.3"}
    - test: suites/leaks/test_named_leaks.py::test_no_leak_of[Module-urProgramLink]
      expect: {outcome: fail, rule: leaks.gone-with-the-context, observed: "['Module']", call: urProgramLink}
      when: {runtime: "<2025.3"}

- id: link-gives-build-failure
  expect: {outcome: fail, rule: program.link.failure, observed: "PROGRAM_BUILD_FAILURE", call: urProgramLink}
  tests:
    - suites/program/test_failures.py::test_link_result_when_the_compiler_fails

- id: unknown-global-gives-unknown
  expect: {outcome: fail, rule: program.global.unknown-name, observed: "UNKNOWN", call: urProgramGetGlobalVariablePointer}
  tests:
    - suites/program/test_globals.py::test_unknown_name_in_a_binary

- id: failed-kernel-create-leaks-program
  severity: leak
  reason: >-
    The kernel's constructor retains the program and then throws when the name is not found, so the program and
    its modules are never freed.
  source: https://github.com/oneapi-src/unified-runtime/blob/578c2a84af3c/source/adapters/level_zero/v2/kernel.cpp#L59
  expect: {outcome: fail, rule: program.kernel.failure-keeps-nothing, observed: "1", call: urKernelCreate}
  tests:
    - suites/program/test_build.py::test_unknown_kernel_keeps_no_reference
    - test: suites/failures/test_in_turn.py::test_weak_point[failed-kernel-create-leaks-program]
      expect: {outcome: fail, rule: failures.keeps-nothing, call: urKernelCreate}
      when: {simulated: true}

- id: partition-needs-the-exact-count
  expect: {outcome: fail, rule: lifetime.discovery.lists-fit, observed: urDevicePartition returned INVALID_VALUE}
  tests:
    - test: suites/lifetime/test_partition.py::test_list_of_sub_devices_of_any_length
      cases: [short]

- id: last-error-is-returned-as-the-result
  when: {runtime: "<2025.3"}
  expect:
    outcome: fail
    rule: lifetime.reporting.last-error-is-stored
    observed: urAdapterGetLastError returned INVALID_VALUE
  tests:
    - suites/lifetime/test_reporting.py::test_last_error_describes_the_failure

- id: owned-native-event-leaks
  severity: leak
  reason: On release, an event made from a native handle lets go of the handle and does not destroy it, even if
    it owns it.
  source: https://github.com/oneapi-src/unified-runtime/blob/8edab614ba80/source/adapters/level_zero/v2/event.cpp#L187
  when: {runtime: "<2026.2"}
  expect: {outcome: fail, rule: lifetime.native.owned-is-released, observed: "['alive', 'alive']"}
  tests:
    - suites/lifetime/test_native_handles.py::test_owned_handle_is_released[event]

- id: queue-uses-its-context-after-releasing-it
  kind: do-not-run
  severity: crash
  reason: A queue releases its context before it returns its command list and event pool to that context's
    caches. If that was the last reference, it corrupts the heap.
  source: https://github.com/oneapi-src/unified-runtime/blob/5fc028be6581/source/adapters/level_zero/v2/command_list_manager.cpp#L30
  when: {runtime: "<2025.3"}
  tests:
    - suites/lifetime/test_references.py::test_context_is_released_before_its_object[queue]

- id: system-management-never-starts-on-xe
  source: https://github.com/oneapi-src/unified-runtime/blob/578c2a84af3c/source/adapters/level_zero/common/adapter.cpp#L581
  when: {simulated: false}
  expect: {outcome: fail, rule: info.optional.declines}
  tests:
    - test: suites/info/test_support.py::test_optional_query_answers_or_declines
      cases: [DEVICE_INFO_CURRENT_CLOCK_THROTTLE_REASONS, DEVICE_INFO_FAN_SPEED, DEVICE_INFO_MIN_POWER_LIMIT,
        DEVICE_INFO_MAX_POWER_LIMIT]
      when: {virtual: true, unless: [{variant: bmg}, {variant: lnl}]}
    - test: suites/info/test_support.py::test_optional_query_answers_or_declines
      cases: [DEVICE_INFO_GLOBAL_MEM_FREE]
      when: {runtime: "<2026.2", virtual: true, unless: [{variant: bmg}, {variant: lnl}]}
    - test: suites/info/test_support.py::test_optional_query_answers_or_declines
      cases: [DEVICE_INFO_CURRENT_CLOCK_THROTTLE_REASONS, DEVICE_INFO_FAN_SPEED, DEVICE_INFO_MIN_POWER_LIMIT,
        DEVICE_INFO_MAX_POWER_LIMIT, DEVICE_INFO_GLOBAL_MEM_FREE]
      when: {virtual: false}
      kind: flaky

- id: bindless-image-info-has-wrong-sizes
  when: {runtime: ">=2025.3"}
  expect: {outcome: fail, rule: info.type.size, observed: 4 bytes, call: urBindlessImagesImageGetInfoExp}
  tests:
    - test: suites/info/test_types.py::test_size_fits_the_type
      cases: [urBindlessImagesImageGetInfoExp-HEIGHT, urBindlessImagesImageGetInfoExp-DEPTH]

- id: bindless-image-info-declines-wrongly
  when: {runtime: ">=2025.3"}
  tests:
    - test: suites/info/test_support.py::test_optional_query_answers_or_declines
      cases: [urBindlessImagesImageGetInfoExp-ELEMENT_SIZE, urBindlessImagesImageGetInfoExp-ROW_PITCH,
        urBindlessImagesImageGetInfoExp-SLICE_PITCH]
      expect: {outcome: fail, rule: info.optional.declines, observed: INVALID_VALUE, call: urBindlessImagesImageGetInfoExp}
    - test: suites/info/test_support.py::test_optional_query_answers_or_declines
      cases: [urBindlessImagesImageGetInfoExp-ARRAY_SIZE, urBindlessImagesImageGetInfoExp-NUM_MIP_LEVELS,
        urBindlessImagesImageGetInfoExp-NUM_SAMPLES]
      expect: {outcome: fail, rule: info.optional.declines, observed: INVALID_ENUMERATION, call: urBindlessImagesImageGetInfoExp}

- id: driver-aborts-on-timed-event-of-two-tiles
  severity: crash
  reason: >-
    The defect is in Intel's driver (26.27), and this adapter's profiling meets it. A counter-based event has one
    packet, and estimateEventPostSync asserts that a list over two tiles signals an even number of them.
  source: https://github.com/intel/compute-runtime/blob/37f37dd269de/level_zero/core/source/cmdlist/cmdlist_hw.inl#L4829
  differs: The simulator has no such assertion.
  when: {variant: composite}
  expect: {outcome: crash, observed: SIGABRT}
  tests:
    - test: suites/ordering/test_profiling.py::test_every_command_is_timed
      cases: [EventsWait, EventsWaitWithBarrier, EventsWaitWithBarrierExt, MemBufferReadRect, MemBufferWriteRect,
        MemBufferCopy, MemBufferCopyRect, MemBufferMap, MemUnmap, USMMemcpy, USMPrefetch, USMAdvise,
        TimestampRecordingExp]
    - test: suites/ordering/test_profiling.py::test_start_follows_the_end_of_a_dependency
      cases: [in-order-USMMemcpy, out-of-order-USMMemcpy]
    - test: suites/ordering/test_reusable_events.py::test_times_are_of_the_last_signal
      when: {runtime: ">=2026.2"}
      cases: [in-order-event, in-order-both, batched-event, batched-both, out-of-order-event, out-of-order-queue,
        out-of-order-both]
    - test: suites/ordering/test_profiling.py::test_every_command_is_timed
      when: {runtime: ">=2026.0,<2026.1"}
      cases: [GraphExp]
    - test: suites/command_buffer/test_submissions.py::test_event_is_timed
      cases: [sync-points, in-order]
    - suites/command_buffer/test_submissions.py::test_event_is_timed_after_a_buffer_that_was_not

- id: driver-leaves-host-copy-untimed
  severity: wrong-answer
  reason: >-
    The defect is in Intel's driver (26.27), and compute-runtime's 79564e3fb9 corrects it in 26.31. When the driver
    copies a few bytes with the CPU, it writes no times to a counter-based event, which keeps all ones or an earlier
    command's. Which copies it makes so depends on the device.
  source: https://github.com/intel/compute-runtime/blob/37f37dd269de/level_zero/core/source/event/event_impl.inl#L757
  differs: The simulator times every copy.
  when: {simulated: false, driver_version: "<1.17.39395"}
  expect: {outcome: fail, rule: ordering.profiling.ascend}
  tests:
    - test: suites/ordering/test_profiling.py::test_every_command_is_timed
      cases: [DeviceGlobalVariableWrite, DeviceGlobalVariableRead]
      when: {runtime: ">=2025.3", virtual: true, integrated: false}
    - test: suites/ordering/test_profiling.py::test_every_command_is_timed
      cases: [MemBufferRead, MemBufferWrite]
      when: {runtime: ">=2025.3", virtual: true, integrated: false, unless: {variant: bmg}}
    - test: suites/ordering/test_profiling.py::test_every_command_is_timed
      cases: [MemBufferRead, MemBufferWrite, DeviceGlobalVariableWrite, DeviceGlobalVariableRead]
      when: {virtual: false}
      kind: flaky

- id: junk-il-ends-the-process
  when: {runtime: <2025.3, simulated: false}
  expect: {outcome: crash, observed: exit(10), call: urProgramBuild}
  tests: ['suites/program/test_failures.py::test_junk[il]']

- id: no-current-pool
  source: https://github.com/oneapi-src/unified-runtime/blob/578c2a84af3c/source/adapters/level_zero/v2/api.cpp#L47
  when: {runtime: '>=2025.3'}
  expect: {outcome: fail, rule: usm.async.offered, observed: UNSUPPORTED_FEATURE}
  tests:
  - test: suites/usm/test_async.py::test_function_is_offered
    cases: ["urUSMPoolGetDevicePoolExp", "urUSMPoolSetDevicePoolExp"]
  - test: suites/extensions/test_promises.py::test_promised_function
    cases: [urUSMPoolGetDevicePoolExp, urUSMPoolSetDevicePoolExp]
    expect: {outcome: fail, rule: extensions.yes.not-declined, observed: UNSUPPORTED_FEATURE}

- id: pools-cannot-be-trimmed
  source: https://github.com/oneapi-src/unified-runtime/blob/578c2a84af3c/source/adapters/level_zero/v2/api.cpp#L63
  when: {runtime: '>=2025.3'}
  expect: {outcome: fail, rule: usm.async.offered, observed: UNSUPPORTED_FEATURE, call: urUSMPoolTrimToExp}
  tests:
  - test: suites/usm/test_async.py::test_function_is_offered
    cases: ["urUSMPoolTrimToExp"]
  - test: suites/extensions/test_promises.py::test_promised_function
    cases: [urUSMPoolTrimToExp]
    expect: {outcome: fail, rule: extensions.yes.not-declined, observed: UNSUPPORTED_FEATURE, call: urUSMPoolTrimToExp}

- id: pool-ignores-given-memory
  source: https://github.com/oneapi-src/unified-runtime/blob/578c2a84af3c/source/adapters/level_zero/v2/usm.cpp#L185
  when: {runtime: ">=2025.3"}
  expect: {outcome: fail, rule: usm.pool.serves, observed: another address}
  tests:
  - suites/usm/test_async_pools.py::test_a_pool_over_given_memory

- id: pool-settings-are-dropped
  source: https://github.com/oneapi-src/unified-runtime/blob/578c2a84af3c/source/adapters/level_zero/v2/usm.cpp#L644
  when: {runtime: ">=2025.3"}
  expect: {outcome: fail, rule: usm.pool.setting, call: urUSMPoolSetInfoExp}
  tests:
  - suites/usm/test_async_pools.py::test_the_release_threshold_is_kept
  - test: suites/usm/test_async_pools.py::test_a_high_water_mark_is_reset
    cases: [USED_HIGH, RESERVED_HIGH]
    when: {unless: [{variant: batched-unpooled}, {variant: unpooled}]}

- id: reserved-high-is-one-kinds
  source: https://github.com/oneapi-src/unified-runtime/blob/578c2a84af3c/source/adapters/level_zero/v2/usm.cpp#L429
  when: {runtime: ">=2025.3"}
  expect: {outcome: fail, rule: usm.pool.counts, call: urUSMPoolGetInfoExp}
  tests:
  - suites/usm/test_async_pools.py::test_a_figure_covers_two_allocations[SHARED-RESERVED_HIGH]

- id: put-closes-the-drivers-descriptor
  severity: wrong-data
  reason: urIPCPutPhysMemHandleExp closes a descriptor that Intel's driver keeps and gives out again, so each later
    handle of that memory names a closed or unrelated file.
  source: https://github.com/oneapi-src/unified-runtime/blob/578c2a84af3c/source/adapters/level_zero/v2/physical_mem.cpp#L185
  when: {runtime: ">=2026.2", unless: {driver: "1.6.3"}}
  expect: {outcome: fail, rule: sharing.ipc.stays-open}
  tests:
  - suites/sharing/test_processes.py::test_physical_memory

- id: reuse-takes-every-queue-for-in-order
  severity: wrong-data
  reason: An allocation that reuses memory which the same queue freed never waits for that free, so on an out-of-order
    queue it overwrites what earlier commands still read.
  source: https://github.com/oneapi-src/unified-runtime/blob/c3a510d58cea/source/adapters/level_zero/v2/command_list_manager.cpp#L782
  when: {runtime: ">=2025.3,<2026.0", simulated: true}
  differs: The virtual GPU runs each hardware queue in order, so the next write does not overtake the reader.
  expect: {outcome: fail, rule: usm.async.frees-in-turn}
  tests:
  - test: suites/usm/test_async.py::test_the_same_queue_allocates_next
    cases: [out-of-order-event, out-of-order-no-event, out-of-order-batched-event, out-of-order-batched-no-event]

- id: asynchronous-allocation-is-only-announced
  severity: wrong-code
  reason: The device says that it has asynchronous allocation, and every function of that extension refuses.
  source: https://github.com/oneapi-src/unified-runtime/blob/7c97e3bfa60c/source/adapters/level_zero/v2/api.cpp#L200
  when: {runtime: <2025.3}
  expect: {outcome: fail, rule: usm.async.offered, observed: UNSUPPORTED_FEATURE}
  tests:
  - test: suites/usm/test_async.py::test_function_is_offered
    cases: ["urEnqueueUSMHostAllocExp", "urEnqueueUSMDeviceAllocExp", "urEnqueueUSMSharedAllocExp", "urUSMPoolCreateExp",
      "urUSMPoolGetDefaultDevicePoolExp", "urUSMPoolGetDevicePoolExp"]
  - test: suites/extensions/test_promises.py::test_promised_function
    cases: [urEnqueueUSMDeviceAllocExp, urEnqueueUSMSharedAllocExp, urEnqueueUSMHostAllocExp, urUSMPoolCreateExp,
        urUSMPoolGetDefaultDevicePoolExp, urUSMPoolGetDevicePoolExp]
    expect: {outcome: fail, rule: extensions.yes.not-declined, observed: UNSUPPORTED_FEATURE}

- id: ipc-handle-is-of-one-tile
  source: https://github.com/oneapi-src/unified-memory-framework/blob/a12247bc1f59/src/provider/provider_level_zero.c#L1087
  when: {runtime: ">=2026.0", variant: composite}
  expect: {outcome: fail, rule: sharing.ipc.same-memory, observed: a part, call: urIPCOpenMemHandleExp}
  tests:
  - suites/sharing/test_processes.py::test_memory

- id: driver-opens-freed-memory
  when: {runtime: ">=2026.0"}
  expect: {outcome: fail, rule: sharing.ipc.not-stale}
  tests:
    - test: suites/sharing/test_processes.py::test_memory
      when: {variant: bmg}
    - test: suites/sharing/test_processes.py::test_memory
      when: {simulated: false, virtual: false}
      kind: flaky

- id: driver-keeps-unregistered-memory
  severity: wrong-answer
  reason: >-
    The defect is in Intel's driver (26.27). Where it keeps freed host memory for reuse it also keeps a range that was
    unregistered, which so stays host USM though it is the application's again. compute-runtime's fa22fc6e08 corrects
    it, after 26.31.
  source: https://github.com/intel/compute-runtime/blob/37f37dd269de/shared/source/memory_manager/unified_memory_manager.cpp#L76
  when: {runtime: ">=2026.2", variant: lnl, driver_version: "<=1.17.39395"}
  differs: The simulator keeps no freed memory.
  expect: {outcome: fail, rule: usm.registered.is-host-usm, call: urUSMHostAllocUnregisterExp}
  tests:
  - suites/usm/test_host_ranges.py::test_a_range_is_registered_anew

- id: bindless-support-confirms-any-format
  when: {runtime: ">=2025.3"}
  expect: {outcome: fail, rule: bindless.support.yes-works, observed: urBindlessImagesImageAllocateExp returned UNSUPPORTED_IMAGE_FORMAT}
  tests:
    - test: suites/bindless/test_support.py::test_a_confirmed_format
      cases: [INTENSITY, LUMINANCE, SRGBA]

- id: bindless-support-confirms-any-array
  when: {runtime: ">=2025.3"}
  expect: {outcome: fail, rule: bindless.support.agrees-with-device}
  tests:
    - suites/bindless/test_support.py::test_only_what_is_within_a_limit_is_confirmed[IMAGE_MAX_ARRAY_SIZE]
    - test: suites/bindless/test_support.py::test_a_vast_image_is_not_confirmed
      cases: [IMAGE1D_ARRAY-plain, IMAGE2D_ARRAY-plain]
    - test: suites/bindless/test_support.py::test_a_confirmed_shape[many-layers]
      when: {simulated: true}
      expect: {outcome: fail, rule: bindless.support.yes-works, observed: urBindlessImagesImageAllocateExp returned INVALID_ARGUMENT}
    - test: suites/bindless/test_support.py::test_a_confirmed_shape[many-layers]
      when: {simulated: false}
      expect: {outcome: crash, observed: SIGABRT, call: urBindlessImagesImageAllocateExp}

- id: external-memory-maps-once
  expect: {outcome: fail, rule: bindless.external-memory.shared, observed: urBindlessImagesMapExternalLinearMemoryExp returned OUT_OF_RESOURCES}
  when: {runtime: ">=2025.3"}
  tests:
    - suites/bindless/test_external_memory.py::test_two_mappings

- id: image-copy-overruns-the-surface-heap
  when: {variant: dg2, runtime: ">=2025.3"}
  expect: {outcome: crash, observed: SIGABRT, call: urBindlessImagesImageCopyExp}
  tests:
    - test: suites/bindless/test_copies.py::test_a_region
      cases: [IMAGE1D-DEVICE-IMAGE, IMAGE1D-IMAGE-DEVICE, IMAGE2D-DEVICE-IMAGE, IMAGE2D-IMAGE-DEVICE]
      when: {runtime: ">=2026.0"}
    - test: suites/bindless/test_copies.py::test_a_region
      cases: [IMAGE2D-HOST-IMAGE, IMAGE2D-IMAGE-HOST]

- id: bindless-usm-copy-takes-the-pitch-for-the-width
  when: {runtime: ">=2025.3,<2026.0"}
  expect: {outcome: fail, rule: bindless.copy.moves-the-region, observed: urBindlessImagesImageCopyExp returned INVALID_ARGUMENT}
  tests:
    - test: suites/bindless/test_copies.py::test_a_region
      cases: [IMAGE1D-PLAIN-DEVICE, IMAGE1D-DEVICE-PLAIN, IMAGE2D-PLAIN-DEVICE, IMAGE2D-DEVICE-PLAIN]
      when: {simulated: true}
    - test: suites/bindless/test_copies.py::test_a_region
      cases: [IMAGE1D-PLAIN-DEVICE, IMAGE1D-DEVICE-PLAIN, IMAGE2D-PLAIN-DEVICE, IMAGE2D-DEVICE-PLAIN]
      when: {simulated: false}
      kind: do-not-run
      formerly: bindless-usm-copies-overrun

- id: bindless-device-copy-takes-usm-for-an-image
  differs: The simulator refuses these copies, so they can run on it.
  when: {runtime: ">=2025.3,<2026.0"}
  expect: {outcome: fail, rule: bindless.copy.moves-the-region, observed: urBindlessImagesImageCopyExp returned UNKNOWN}
  tests:
    - test: suites/bindless/test_copies.py::test_a_region
      cases: [IMAGE1D-DEVICE-IMAGE, IMAGE1D-IMAGE-DEVICE, IMAGE1D-DEVICE-DEVICE, IMAGE2D-DEVICE-IMAGE,
        IMAGE2D-IMAGE-DEVICE, IMAGE2D-DEVICE-DEVICE]
      when: {simulated: true}
    - test: suites/bindless/test_copies.py::test_a_region
      cases: [IMAGE1D-DEVICE-IMAGE, IMAGE1D-IMAGE-DEVICE, IMAGE1D-DEVICE-DEVICE, IMAGE2D-DEVICE-IMAGE,
        IMAGE2D-IMAGE-DEVICE, IMAGE2D-DEVICE-DEVICE]
      when: {simulated: false}
      kind: do-not-run
      formerly: bindless-usm-copies-overrun

- id: bindless-copy-lacks-host-to-host
  when: {runtime: ">=2025.3,<2026.0"}
  expect: {outcome: fail, rule: bindless.copy.moves-the-region, observed: urBindlessImagesImageCopyExp returned UNSUPPORTED_FEATURE}
  tests:
    - test: suites/bindless/test_copies.py::test_a_region
      cases: [IMAGE1D-HOST-HOST, IMAGE1D-PLAIN-PLAIN, IMAGE2D-HOST-HOST, IMAGE2D-PLAIN-PLAIN]

- id: bindless-images-offered-but-absent
  severity: wrong-code
  reason: The device's queries, which v1 shares, offer bindless images and both kinds of import, and every such
    function of v2 is a stub.
  source: https://github.com/oneapi-src/unified-runtime/blob/5fc028be6581/source/adapters/level_zero/v2/api.cpp#L73
  when: {runtime: <2025.3}
  expect: {outcome: fail, rule: bindless.offer.is-there}
  tests:
  - test: suites/bindless/test_offers.py::test_what_is_offered_can_be_made
    cases: ["BINDLESS_IMAGES_SUPPORT_EXP", "EXTERNAL_MEMORY_IMPORT_SUPPORT_EXP", "EXTERNAL_SEMAPHORE_IMPORT_SUPPORT_EXP"]
  - test: suites/extensions/test_promises.py::test_promised_function
    cases: [urUSMPitchedAllocExp, urBindlessImagesImageAllocateExp, urBindlessImagesImageCopyExp,
        urBindlessImagesImportExternalMemoryExp, urBindlessImagesImportExternalSemaphoreExp]
    expect: {outcome: fail, rule: extensions.yes.not-declined, observed: UNSUPPORTED_FEATURE}
    when: {runtime: <2025.3}

- id: update-to-zero-is-lost
  when: {runtime: ">=2025.3"}
  expect: {outcome: fail, rule: command-buffer.update.takes-effect, call: urCommandBufferUpdateKernelLaunchExp}
  tests:
    - suites/command_buffer/test_updates.py::test_arguments[eight-zero-bytes]

- id: new-kernel-loses-the-range
  when: {runtime: ">=2025.3"}
  expect: {outcome: fail, rule: command-buffer.update.takes-effect, call: urCommandBufferUpdateKernelLaunchExp}
  tests:
    - suites/command_buffer/test_updates.py::test_kernel[same-range]

- id: updates-are-reported-but-missing
  severity: wrong-code
  reason: The device reports the driver's capabilities for updates, but urCommandBufferUpdateKernelLaunchExp is a
    stub.
  source: https://github.com/oneapi-src/unified-runtime/blob/5fc028be6581/source/adapters/level_zero/v2/api.cpp#L178
  when: {runtime: <2025.3}
  expect: {outcome: fail, rule: command-buffer.update.takes-effect, observed: urCommandBufferUpdateKernelLaunchExp
      returned UNSUPPORTED_FEATURE}
  tests:
  - "suites/command_buffer/test_updates.py::test_offset"
  - test: suites/extensions/test_promises.py::test_promised_function
    cases: [urCommandBufferUpdateKernelLaunchExp]
    expect: {outcome: fail, rule: call.gives-outputs, observed: urCommandBufferAppendKernelLaunchExp gave a null
        phCommand}
    when: {runtime: <2025.3}
  - test: suites/extensions/test_promises.py::test_unpromised_function
    cases: [urCommandBufferUpdateSignalEventExp, urCommandBufferUpdateWaitEventsExp]
    expect: {outcome: fail, rule: call.gives-outputs, observed: urCommandBufferAppendKernelLaunchExp gave a null
        phCommand}
    when: {runtime: <2025.3}

- id: driver-maps-too-little-for-one-slice
  when: {simulated: false, driver_version: "<1.17.39395"}
  expect: {outcome: fail, rule: call.valid-succeeds, call: urEventWait}
  tests: [suites/memory/test_rectangles.py::test_one_slice_far_into_host_memory]

- id: batched-host-task-is-not-submitted
  severity: wrong-data
  reason: >-
    A batched queue does not count a host task as a command of its batch. With nothing else there, urQueueFinish
    returns and the task never runs.
  source: https://github.com/oneapi-src/unified-runtime/blob/578c2a84af3c/source/adapters/level_zero/v2/queue_batched.cpp#L1104
  when: {runtime: ">=2026.0"}
  expect: {outcome: fail, rule: ordering.host-task.runs, observed: "0 calls", call: urEnqueueHostTaskExp}
  tests:
    - test: suites/ordering/test_host_tasks.py::test_task_alone
      cases: [batched-urQueueFinish, out-of-order-batched-urQueueFinish]
    - test: suites/ordering/test_host_tasks.py::test_task_alone
      when: {variant: batched}
      expect: {outcome: fail, rule: ordering.host-task.runs, observed: 0 calls, call: urEnqueueHostTaskExp}
      cases: [immediate-urQueueFinish, in-order-urQueueFinish, out-of-order-immediate-urQueueFinish,
        out-of-order-urQueueFinish]
    - test: suites/ordering/test_host_tasks.py::test_task_alone
      when: {variant: batched-unpooled}
      expect: {outcome: fail, rule: ordering.host-task.runs, observed: 0 calls, call: urEnqueueHostTaskExp}
      cases: [immediate-urQueueFinish, in-order-urQueueFinish, out-of-order-immediate-urQueueFinish,
        out-of-order-urQueueFinish]
    - test: suites/ordering/test_host_tasks.py::test_tasks_keep_their_data_and_order
      when: {variant: batched}
      expect: {outcome: fail, rule: ordering.host-task.runs, observed: 0 calls, call: urEnqueueHostTaskExp}
      cases: [plain, with-properties]
    - test: suites/ordering/test_host_tasks.py::test_tasks_keep_their_data_and_order
      when: {variant: batched-unpooled}
      expect: {outcome: fail, rule: ordering.host-task.runs, observed: 0 calls, call: urEnqueueHostTaskExp}
      cases: [plain, with-properties]

- id: batched-host-task-event-has-no-batch
  severity: crash
  reason: >-
    The event of a host task on a batched queue does not know its batch, so waiting for it submits nothing. On a real
    driver the wait never ends.
  source: https://github.com/oneapi-src/unified-runtime/blob/8edab614ba80/source/adapters/level_zero/v2/queue_batched.hpp#L505
  differs: The simulator reports a wait that cannot end, where Intel's driver waits for ever.
  when: {runtime: ">=2026.0,<2026.2"}
  expect: {outcome: fail, rule: call.valid-succeeds, observed: urEventWait returned DEVICE_LOST}
  tests:
    - test: suites/ordering/test_host_tasks.py::test_task_alone
      cases: [batched-urEventWait, out-of-order-batched-urEventWait]
      when: {simulated: true}
    - test: suites/ordering/test_wait_lists.py::test_waits_for_another_queue[batched-HostTaskExp]
      when: {simulated: true}
    - test: suites/ordering/test_host_tasks.py::test_task_alone
      cases: [batched-urEventWait, out-of-order-batched-urEventWait]
      when: {simulated: false}
      kind: do-not-run
      formerly: batched-host-task-wait-hangs
    - test: suites/ordering/test_wait_lists.py::test_waits_for_another_queue[batched-HostTaskExp]
      when: {simulated: false}
      kind: do-not-run
      formerly: batched-host-task-wait-hangs

- id: driver-cannot-time-host-function
  reason: >-
    The defect is in Intel's driver (26.27). appendHostFunction writes an event's times before it gives the event a
    place for them. With a new event it crashes, and with a recycled one the query of its times stalls and fails.
    compute-runtime's 8cb5e82542 corrects it, after 26.31.
  source: https://github.com/intel/compute-runtime/blob/37f37dd269de/level_zero/core/source/cmdlist/cmdlist_hw.inl#L2036
  severity: crash
  differs: The simulator times every host function.
  when: {runtime: ">=2026.0", simulated: false, driver_version: "<=1.17.39395"}
  expect: {outcome: crash, call: urEnqueueHostTaskExp}
  tests:
    - test: suites/ordering/test_profiling.py::test_every_command_is_timed
      cases: [HostTaskExp]

- id: driver-aborts-on-fork-from-two-events
  severity: crash
  reason: >-
    The defect is in Intel's driver (26.27). recordHandleWaitEventsFromNextCommand forks once for each captured event
    in a wait list, and forkTo aborts the second time.
  source: https://github.com/intel/compute-runtime/blob/37f37dd269de/level_zero/experimental/source/graph/graph.cpp#L1474
  differs: The simulator forks once, as the specification of Level Zero says.
  when: {runtime: ">=2026.0", simulated: false}
  expect: {outcome: crash}
  tests:
    - test: suites/graph/test_forks.py::test_fork_from_two_commands

- id: reusable-event-ignores-queue-profiling
  severity: wrong-code
  reason: >-
    urEventGetProfilingInfo looks only at the flags that a reusable event was created with, so one that a profiling
    queue signals has no times.
  source: https://github.com/oneapi-src/unified-runtime/blob/578c2a84af3c/source/adapters/level_zero/v2/event.cpp#L325
  when: {runtime: ">=2026.2"}
  expect: {outcome: fail, rule: ordering.reusable.timed, call: urEventGetProfilingInfo}
  tests:
    - test: suites/ordering/test_reusable_events.py::test_times_are_of_the_last_signal
      cases: [in-order-queue, batched-queue]
    - test: suites/ordering/test_reusable_events.py::test_times_are_of_the_last_signal
      when: {unless: {variant: composite}}
      cases: [out-of-order-queue]

- id: timestamp-submit-time-is-its-end
  source: https://github.com/oneapi-src/unified-runtime/blob/578c2a84af3c/source/adapters/level_zero/v2/event.cpp#L336
  when: {runtime: ">=2026.2"}
  expect: {outcome: fail, rule: ordering.timestamp.of-the-call, observed: "COMMAND_SUBMIT > after the call"}
  tests:
    - test: suites/ordering/test_timestamps.py::test_time_of_the_call

- id: wait-asks-released-queue-about-capture
  severity: crash
  reason: >-
    An out-of-order queue asks the queue of each event in a wait list whether it is capturing. An event does not keep
    its queue, so that may have been freed.
  source: https://github.com/oneapi-src/unified-runtime/blob/578c2a84af3c/source/adapters/level_zero/v2/queue_immediate_out_of_order.hpp#L77
  when: {runtime: ">2026.2.1", unless: [{variant: batched}, {variant: batched-unpooled}, {driver: "1.6.3"}]}
  expect: {outcome: crash, varies: The signal depends on what the build leaves in the freed queue., call: urEnqueueUSMMemcpy}
  tests:
    - test: suites/ordering/test_wait_lists.py::test_waits_for_an_event_whose_queue_is_released
    - test: process::sanitizer
      cases: ["heap-use-after-free in ur::level_zero::v2::ur_queue_immediate_out_of_order_t::getNextCommandListId"]

- id: batched-queue-gives-no-graph
  severity: wrong-code
  reason: >-
    A batched queue captures, but its urQueueGetGraphExp is a stub that returns UNSUPPORTED_FEATURE.
  source: https://github.com/oneapi-src/unified-runtime/blob/578c2a84af3c/source/adapters/level_zero/v2/queue_batched.hpp#L482
  when: {runtime: ">=2026.2"}
  expect: {outcome: fail, rule: graph.capture.graph, call: urQueueGetGraphExp}
  tests:
    - test: suites/graph/test_capture.py::test_graph_of_a_capturing_queue
      cases: [batched-new-graph, batched-given-graph]
    - test: suites/graph/test_capture.py::test_graph_of_a_queue_that_has_stopped
      cases: [batched]
    - test: suites/extensions/test_promises.py::test_promised_function
      when: {variant: batched}
      expect: {outcome: fail, rule: extensions.yes.not-declined, observed: UNSUPPORTED_FEATURE, call: urQueueGetGraphExp}
      cases: [urQueueGetGraphExp]
    - test: suites/extensions/test_promises.py::test_promised_function
      when: {variant: batched-unpooled}
      expect: {outcome: fail, rule: extensions.yes.not-declined, observed: UNSUPPORTED_FEATURE, call: urQueueGetGraphExp}
      cases: [urQueueGetGraphExp]
    - test: suites/graph/test_capture.py::test_graph_of_a_capturing_queue
      when: {variant: batched}
      expect: {outcome: fail, rule: graph.capture.graph, observed: urQueueGetGraphExp returned UNSUPPORTED_FEATURE}
      cases: [in-order-given-graph, in-order-new-graph, out-of-order-given-graph, out-of-order-new-graph]
    - test: suites/graph/test_capture.py::test_graph_of_a_capturing_queue
      when: {variant: batched-unpooled}
      expect: {outcome: fail, rule: graph.capture.graph, observed: urQueueGetGraphExp returned UNSUPPORTED_FEATURE}
      cases: [in-order-given-graph, in-order-new-graph, out-of-order-given-graph, out-of-order-new-graph]
    - test: suites/graph/test_capture.py::test_graph_of_a_queue_that_has_stopped
      when: {variant: batched}
      expect: {outcome: fail, rule: graph.capture.graph, observed: UNSUPPORTED_FEATURE, call: urQueueGetGraphExp}
      cases: [in-order, out-of-order]
    - test: suites/graph/test_capture.py::test_graph_of_a_queue_that_has_stopped
      when: {variant: batched-unpooled}
      expect: {outcome: fail, rule: graph.capture.graph, observed: UNSUPPORTED_FEATURE, call: urQueueGetGraphExp}
      cases: [in-order, out-of-order]

- id: captured-barrier-forks-every-list
  severity: wrong-code
  reason: >-
    The barrier of an out-of-order queue makes all its lists wait for each other. If it waits for a captured event,
    that draws them into the capture as forks which are never joined, and the graph is invalid. After 2026.2.1 only a
    barrier that begins a fork does so.
  source: https://github.com/oneapi-src/unified-runtime/blob/578c2a84af3c/source/adapters/level_zero/v2/queue_immediate_out_of_order.cpp#L208
  when: {runtime: ">=2026.0"}
  expect: {outcome: fail, rule: call.valid-succeeds}
  tests:
    - test: suites/graph/test_forks.py::test_command_begins_a_fork
      cases: [out-of-order-EventsWaitWithBarrier, out-of-order-EventsWaitWithBarrierExt]
      when: {unless: [{variant: batched}, {variant: batched-unpooled}]}
    - test: suites/graph/test_capture.py::test_command
      cases: [out-of-order-EventsWaitWithBarrier, out-of-order-EventsWaitWithBarrierExt]
      when: {runtime: <=2026.2.1, unless: [{variant: batched}, {variant: batched-unpooled}]}

- id: out-of-order-fork-captures-one-list
  severity: wrong-data
  reason: >-
    A fork begins on whichever list of an out-of-order queue is next, but only the first is asked whether it captures.
    The queue denies that it is capturing, and its later commands run at once.
  source: https://github.com/oneapi-src/unified-runtime/blob/62a1c4c0c4b3/source/adapters/level_zero/v2/queue_immediate_out_of_order.hpp#L630
  when: {runtime: ">=2026.0,<=2026.2.1"}
  expect: {outcome: fail, rule: graph.fork.captures}
  tests:
    - test: suites/graph/test_forks.py::test_later_commands_of_a_fork_need_no_wait_list
      cases: [out-of-order]
      when: {unless: [{variant: batched}, {variant: batched-unpooled}]}
    - test: suites/graph/test_forks.py::test_state_of_a_fork
      cases: [out-of-order]
      when: {unless: [{variant: batched}, {variant: batched-unpooled}]}

- id: capture-begins-on-the-wrong-list
  severity: wrong-code
  reason: >-
    An out-of-order queue begins a capture on whichever list is next, but records and ends it on the first. Only a
    queue that has not been used can capture.
  source: https://github.com/oneapi-src/unified-runtime/blob/9018ebf2a4ee/source/adapters/level_zero/v2/queue_immediate_out_of_order.hpp#L618
  when: {runtime: ">=2026.0,<2026.2"}
  expect: {outcome: fail, rule: call.valid-succeeds, call: urQueueEndGraphCaptureExp}
  tests:
    - test: suites/graph/test_capture.py::test_commands_before_and_after
      cases: [out-of-order-new-graph, out-of-order-given-graph]
    - test: suites/graph/test_capture.py::test_second_capture_starts_empty
      cases: [out-of-order]
    - test: suites/graph/test_capture.py::test_state
      expect: {outcome: fail, rule: graph.capture.state, call: urQueueIsGraphCaptureEnabledExp}
      cases: [out-of-order, out-of-order-immediate]

- id: batched-queue-has-no-graphs
  severity: wrong-code
  reason: >-
    The device says that it has graphs, but a batched queue's functions for them are stubs that return
    UNSUPPORTED_FEATURE.
  source: https://github.com/oneapi-src/unified-runtime/blob/8edab614ba80/source/adapters/level_zero/v2/queue_batched.hpp#L470
  when: {runtime: ">=2026.0,<2026.2"}
  expect: {outcome: fail, rule: call.valid-succeeds}
  tests:
    - test: suites/graph/test_capture.py::test_command
      cases: [batched-KernelLaunch, batched-KernelLaunch-buffers, batched-EventsWait, batched-EventsWaitWithBarrier,
        batched-EventsWaitWithBarrierExt, batched-MemBufferRead, batched-MemBufferWrite, batched-MemBufferReadRect,
        batched-MemBufferWriteRect, batched-MemBufferCopy, batched-MemBufferCopyRect, batched-MemBufferFill,
        batched-MemBufferFill-wide, batched-MemImageRead, batched-MemImageWrite, batched-MemImageCopy,
        batched-USMFill, batched-USMFill-wide, batched-USMMemcpy, batched-USMPrefetch, batched-USMAdvise,
        batched-DeviceGlobalVariableWrite, batched-DeviceGlobalVariableRead, batched-TimestampRecordingExp,
        batched-HostTaskExp]
    - test: suites/graph/test_capture.py::test_kind_of_queue
      cases: [batched-new-graph, batched-given-graph, out-of-order-batched-new-graph,
        out-of-order-batched-given-graph]
    - test: suites/graph/test_capture.py::test_in_order_without_events
      cases: [batched-PROFILING_ENABLE, batched-DISCARD_EVENTS, batched-PRIORITY_HIGH]
    - test: suites/graph/test_capture.py::test_barriers_give_the_order
      cases: [out-of-order-batched-EventsWaitWithBarrier, out-of-order-batched-EventsWaitWithBarrierExt]
    - test: suites/graph/test_capture.py::test_flush_runs_nothing
      cases: [batched]
    - test: suites/graph/test_capture.py::test_commands_before_and_after
      cases: [batched-new-graph, batched-given-graph]
    - test: suites/graph/test_capture.py::test_unrelated_queue_runs_as_usual
      cases: [batched]
    - test: suites/graph/test_capture.py::test_two_captures_at_once
      cases: [batched]
    - test: suites/graph/test_capture.py::test_second_capture_starts_empty
      cases: [batched]
    - test: suites/graph/test_capture.py::test_state
      cases: [batched, out-of-order-batched]
    - test: suites/graph/test_capture.py::test_given_graph_comes_back
      cases: [batched]
    - test: suites/graph/test_forks.py::test_fork_and_join
      cases: [batched-in-order, batched-batched, batched-out-of-order]
    - test: suites/graph/test_launch.py::test_again_on_another_queue
      cases: [batched-in-order, batched-immediate, batched-batched, batched-out-of-order,
        batched-out-of-order-immediate, batched-out-of-order-batched]
    - test: suites/graph/test_launch.py::test_empty_graph
      cases: [batched]
    - test: suites/ordering/test_queue_order.py::test_in_order_queue
      cases: [batched-GraphExp]
    - test: suites/ordering/test_wait_lists.py::test_waits_for_another_queue
      cases: [batched-GraphExp]
    - test: suites/graph/test_capture.py::test_graph_of_a_capturing_queue
      when: {runtime: ">=2026.1"}
      cases: [batched-new-graph, batched-given-graph]
    - test: suites/graph/test_capture.py::test_graph_of_a_queue_that_has_stopped
      when: {runtime: ">=2026.1"}
      cases: [batched]
    - test: suites/graph/test_launch.py::test_again_on_another_queue
      when: {runtime: ">=2026.1"}
      cases: [in-order-batched, in-order-out-of-order-batched, out-of-order-batched,
        out-of-order-out-of-order-batched]
    - test: suites/graph/test_launch.py::test_between_other_commands
      when: {runtime: ">=2026.1"}
      cases: [batched]
    - test: suites/leaks/test_driver_objects.py::test_captured_launch[batched]
      expect: {outcome: fail, rule: call.valid-succeeds, call: urQueueBeginGraphCaptureExp}
      when: {runtime: ">=2026.0,<2026.2"}

- id: fork-denies-that-it-captures
  severity: wrong-answer
  reason: >-
    urQueueIsGraphCaptureEnabledExp answers from the adapter's own record, which a fork does not change.
  source: https://github.com/oneapi-src/unified-runtime/blob/85cce88cb37f/source/adapters/level_zero/v2/command_list_manager.cpp#L1378
  when: {runtime: ">=2026.0,<2026.1"}
  expect: {outcome: fail, rule: graph.fork.captures, call: urQueueIsGraphCaptureEnabledExp}
  tests:
    - test: suites/graph/test_forks.py::test_state_of_a_fork
      cases: [in-order]

- id: graph-dump-not-implemented
  severity: minor
  reason: urGraphDumpContentsExp is a stub that returns UNSUPPORTED_FEATURE.
  source: https://github.com/oneapi-src/unified-runtime/blob/9018ebf2a4ee/source/adapters/level_zero/v2/graph.cpp#L128
  when: {runtime: '>=2026.0,<2026.1'}
  expect: {outcome: fail, rule: call.valid-succeeds, call: urGraphDumpContentsExp}
  tests:
  - test: suites/graph/test_objects.py::test_dump
  - test: suites/extensions/test_promises.py::test_promised_function
    cases: [urGraphDumpContentsExp]
    expect: {outcome: fail, rule: extensions.yes.not-declined, observed: UNSUPPORTED_FEATURE, call: urGraphDumpContentsExp}
    when: {runtime: '>=2026.0,<2026.1'}

- id: captured-events-are-for-immediate-lists
  severity: wrong-code
  reason: >-
    An immediate queue creates its events for immediate lists only. The driver instantiates a graph on regular lists,
    so it refuses any graph in which a command gave an event.
  source: https://github.com/oneapi-src/unified-runtime/blob/9018ebf2a4ee/source/adapters/level_zero/v2/event_provider_counter.cpp#L54
  when: {runtime: ">=2026.0,<2026.1"}
  expect: {outcome: fail, rule: call.valid-succeeds, call: urGraphInstantiateGraphExp}
  tests:
    - test: suites/graph/test_capture.py::test_command
      cases: [in-order-KernelLaunch, in-order-KernelLaunch-buffers, in-order-EventsWait,
        in-order-EventsWaitWithBarrier, in-order-EventsWaitWithBarrierExt, in-order-MemBufferRead,
        in-order-MemBufferWrite, in-order-MemBufferReadRect, in-order-MemBufferWriteRect, in-order-MemBufferCopy,
        in-order-MemBufferCopyRect, in-order-MemBufferFill, in-order-MemBufferFill-wide, in-order-MemImageRead,
        in-order-MemImageWrite, in-order-MemImageCopy, in-order-USMFill, in-order-USMFill-wide, in-order-USMMemcpy,
        in-order-USMPrefetch, in-order-USMAdvise, in-order-DeviceGlobalVariableWrite,
        in-order-DeviceGlobalVariableRead, in-order-TimestampRecordingExp, in-order-HostTaskExp,
        out-of-order-KernelLaunch, out-of-order-KernelLaunch-buffers, out-of-order-EventsWait,
        out-of-order-MemBufferRead, out-of-order-MemBufferWrite, out-of-order-MemBufferReadRect,
        out-of-order-MemBufferWriteRect, out-of-order-MemBufferCopy, out-of-order-MemBufferCopyRect,
        out-of-order-MemBufferFill, out-of-order-MemBufferFill-wide, out-of-order-MemImageRead,
        out-of-order-MemImageWrite, out-of-order-MemImageCopy, out-of-order-USMFill, out-of-order-USMFill-wide,
        out-of-order-USMMemcpy, out-of-order-USMPrefetch, out-of-order-USMAdvise,
        out-of-order-DeviceGlobalVariableWrite, out-of-order-DeviceGlobalVariableRead,
        out-of-order-TimestampRecordingExp, out-of-order-HostTaskExp]
    - test: suites/graph/test_capture.py::test_kind_of_queue
      cases: [in-order-new-graph, in-order-given-graph, immediate-new-graph, immediate-given-graph,
        out-of-order-new-graph, out-of-order-given-graph, out-of-order-immediate-new-graph,
        out-of-order-immediate-given-graph]
    - test: suites/graph/test_capture.py::test_barriers_give_the_order
      cases: [out-of-order-EventsWaitWithBarrier, out-of-order-EventsWaitWithBarrierExt]
    - test: suites/graph/test_capture.py::test_flush_runs_nothing
      cases: [in-order, out-of-order]
    - test: suites/graph/test_capture.py::test_commands_before_and_after
      cases: [in-order-new-graph, in-order-given-graph]
    - test: suites/graph/test_capture.py::test_unrelated_queue_runs_as_usual
      cases: [in-order, out-of-order]
    - test: suites/graph/test_capture.py::test_two_captures_at_once
      cases: [in-order, out-of-order]
    - test: suites/graph/test_capture.py::test_second_capture_starts_empty
      cases: [in-order]
    - test: suites/graph/test_forks.py::test_fork_and_join
      cases: [in-order-in-order, in-order-out-of-order, out-of-order-in-order, out-of-order-out-of-order]
    - test: suites/graph/test_forks.py::test_command_begins_a_fork
      cases: [in-order-KernelLaunch, in-order-KernelLaunch-buffers, in-order-EventsWait,
        in-order-EventsWaitWithBarrier, in-order-EventsWaitWithBarrierExt, in-order-MemBufferRead,
        in-order-MemBufferWrite, in-order-MemBufferReadRect, in-order-MemBufferWriteRect, in-order-MemBufferCopy,
        in-order-MemBufferCopyRect, in-order-MemBufferFill, in-order-MemBufferFill-wide, in-order-MemImageRead,
        in-order-MemImageWrite, in-order-MemImageCopy, in-order-USMFill, in-order-USMFill-wide, in-order-USMMemcpy,
        in-order-USMPrefetch, in-order-DeviceGlobalVariableWrite, in-order-DeviceGlobalVariableRead,
        in-order-TimestampRecordingExp, in-order-HostTaskExp, out-of-order-KernelLaunch,
        out-of-order-KernelLaunch-buffers, out-of-order-EventsWait, out-of-order-MemBufferRead,
        out-of-order-MemBufferWrite, out-of-order-MemBufferReadRect, out-of-order-MemBufferWriteRect,
        out-of-order-MemBufferCopy, out-of-order-MemBufferCopyRect, out-of-order-MemBufferFill,
        out-of-order-MemBufferFill-wide, out-of-order-MemImageRead, out-of-order-MemImageWrite,
        out-of-order-MemImageCopy, out-of-order-USMFill, out-of-order-USMFill-wide, out-of-order-USMMemcpy,
        out-of-order-USMPrefetch, out-of-order-DeviceGlobalVariableWrite, out-of-order-DeviceGlobalVariableRead,
        out-of-order-TimestampRecordingExp, out-of-order-HostTaskExp]
    - test: suites/graph/test_forks.py::test_later_commands_of_a_fork_need_no_wait_list
      cases: [in-order]
    - test: suites/graph/test_forks.py::test_two_forks
      cases: [in-order, out-of-order]
    - test: suites/graph/test_forks.py::test_fork_of_a_fork
      cases: [in-order, out-of-order]
    - test: suites/graph/test_launch.py::test_again_on_another_queue
      cases: [in-order-in-order, in-order-immediate, in-order-batched, in-order-out-of-order,
        in-order-out-of-order-immediate, in-order-out-of-order-batched, out-of-order-in-order, out-of-order-immediate,
        out-of-order-batched, out-of-order-out-of-order, out-of-order-out-of-order-immediate,
        out-of-order-out-of-order-batched]
    - test: suites/graph/test_launch.py::test_between_other_commands
      cases: [immediate, batched]
    - test: suites/graph/test_launch.py::test_instances_are_independent
    - test: suites/graph/test_launch.py::test_instantiating_runs_nothing
    - test: suites/graph/test_launch.py::test_kernel_is_used_again_before_the_launch
    - test: suites/graph/test_launch.py::test_pattern_is_overwritten_before_the_launch
      cases: [narrow, wide]
    - test: suites/graph/test_forks.py::test_fork_from_two_commands
      when: {simulated: true}

- id: image-handle-leaves-the-device-locked
  kind: do-not-run
  severity: crash
  reason: >-
    Making or destroying a bindless handle takes the device's mutex, and calls release() on the lock where unlock() is
    meant. A later peer query about that device waits for it for ever.
  source: https://github.com/oneapi-src/unified-runtime/blob/62a1c4c0c4b3/source/adapters/level_zero/image_common.cpp#L373
  when: {runtime: ">=2026.2,<=2026.2.1"}
  expect: {outcome: timeout}
  tests: [suites/bindless/test_handles.py::test_a_handle_leaves_its_device_usable]

- id: failed-residency-leaks-the-allocation
  severity: leak
  reason: >-
    When new device memory cannot be made resident, UMF's Level Zero provider returns the error and does not free
    the memory.
  source: https://github.com/oneapi-src/unified-memory-framework/blob/7cf1e78a2fb7/src/provider/provider_level_zero.c#L442
  when: {simulated: true, runtime: "<2026.0"}
  expect: {outcome: fail, rule: failures.keeps-nothing, call: urUSMDeviceAlloc}
  tests:
    - suites/failures/test_in_turn.py::test_weak_point[failed-residency-leaks-the-allocation]

- id: failed-asynchronous-allocation-leaks
  source: https://github.com/oneapi-src/unified-runtime/blob/578c2a84af3c/source/adapters/level_zero/v2/command_list_manager.cpp#L926
  when: {simulated: true, runtime: ">=2025.3"}
  expect: {outcome: fail, rule: failures.keeps-nothing, call: urEnqueueUSMSharedAllocExp}
  tests:
    - suites/failures/test_in_turn.py::test_weak_point[failed-asynchronous-allocation-leaks]

- id: kernel-queries-hide-driver-errors
  severity: minor
  reason: >-
    The results of zeKernelGetName are dropped, so FUNCTION_NAME succeeds with an empty name. Intel's driver never fails
    that function.
  source: https://github.com/oneapi-src/unified-runtime/blob/c3a510d58cea/source/adapters/level_zero/v2/kernel.cpp#L129
  when: {simulated: true, runtime: "<2026.0"}
  expect: {outcome: fail, rule: failures.surfaces, call: urKernelGetInfo}
  tests:
    - suites/failures/test_in_turn.py::test_weak_point[kernel-queries-hide-driver-errors]

- id: escaped-exception-reads-as-success
  severity: wrong-code
  reason: >-
    The adapter lets an exception out of urUSMContextMemcpyExp. This loader has its own copy of the C++ runtime's
    exception functions, and exceptionToResult gives SUCCESS when it sees no exception.
  source: https://github.com/oneapi-src/unified-runtime/blob/8edab614ba80/source/common/ur_util.hpp#L316
  when: {simulated: true, runtime: ">=2025.3,<2026.2"}
  expect: {outcome: fail, rule: failures.surfaces, call: urUSMContextMemcpyExp}
  tests:
    - suites/failures/test_in_turn.py::test_weak_point[escaped-exception-reads-as-success]

- id: failed-batch-stays-closed
  severity: wrong-data
  reason: >-
    A batched queue closes its list, and keeps it as the active one if it cannot be submitted or replaced. Later
    commands are appended to the closed list.
  source: https://github.com/oneapi-src/unified-runtime/blob/578c2a84af3c/source/adapters/level_zero/v2/queue_batched.cpp#L123
  when: {simulated: true, runtime: ">=2026.0"}
  expect: {outcome: fail, rule: failures.survives, call: urEnqueueEventsWaitWithBarrier}
  tests:
    - suites/failures/test_in_turn.py::test_weak_point[failed-batch-stays-closed]

- id: throttle-reasons-hide-driver-error
  when: {simulated: true, variant: failures}
  expect: {outcome: fail, rule: failures.surfaces, call: urDeviceGetInfo}
  tests:
    - suites/failures/test_in_turn.py::test_weak_point[throttle-reasons-hide-driver-error]

- id: pitch-limits-hide-driver-error
  when: {simulated: true, variant: failures, runtime: ">=2025.3,<2026.2"}
  expect: {outcome: fail, rule: failures.surfaces}
  tests:
    - suites/failures/test_in_turn.py::test_weak_point[pitch-limits-hide-driver-error]

- id: suggestion-for-a-huge-range-is-too-large
  expect: {outcome: fail, rule: launch.suggestion.fits}
  tests:
    - suites/launch/test_suggestions.py::test_range_above_32_bits[rows-urKernelGetSuggestedLocalWorkSize]
    - test: suites/launch/test_suggestions.py::test_range_above_32_bits[rows-urKernelGetSuggestedLocalWorkSizeWithArgs]
      when: {runtime: ">=2026.2"}

- id: abgr-image-has-no-format
  expect: {outcome: fail, rule: bindless.image.info, observed: urBindlessImagesImageGetInfoExp(FORMAT) returned INVALID_VALUE}
  tests:
    - suites/bindless/test_images.py::test_format_of_an_optional_order[ABGR]

- id: three-channel-images-cannot-be-copied
  severity: wrong-code
  reason: >-
    Every list lets the driver offload copies to the copy engine, where Intel's driver refuses pixels of three or six
    bytes. So an RGB image is made, and can be neither written nor read. The v1 adapter keeps these on the compute engine.
  source: https://github.com/oneapi-src/unified-runtime/blob/578c2a84af3c/source/adapters/level_zero/v2/queue_immediate_in_order.cpp#L34
  differs: The simulator does not offload copies.
  when: {simulated: false, variant: bmg}
  tests:
    - test: suites/memory/test_image_formats.py::test_pixels[RGB]
      expect: {outcome: fail, rule: memory.image.optional-format, observed: urEnqueueMemImageWrite returned UNSUPPORTED_FEATURE}
    - test: suites/bindless/test_images.py::test_each_optional_order[RGB]
      expect: {outcome: fail, rule: bindless.image.holds-its-pixels, observed: urBindlessImagesImageCopyExp returned UNSUPPORTED_FEATURE}

- id: link-check-overwrites-the-build-log
  expect: {outcome: fail, rule: leaks.gone-with-the-context, observed: "['BuildLog']", call: urProgramBuild}
  tests:
    - suites/leaks/test_named_leaks.py::test_no_leak_of[BuildLog-urProgram]

- id: captured-kernel-is-never-released
  severity: leak
  reason: >-
    A batched queue captures on its immediate list, which retains each kernel that it launches. Only the kernels of
    its batch are ever released.
  source: https://github.com/oneapi-src/unified-runtime/blob/578c2a84af3c/source/adapters/level_zero/v2/queue_batched.cpp#L205
  when: {runtime: ">=2026.2"}
  expect: {outcome: fail, rule: leaks.gone-with-the-context, call: urEnqueueKernelLaunchWithArgsExp}
  tests:
    - suites/leaks/test_driver_objects.py::test_captured_launch[batched]
    - test: suites/leaks/test_driver_objects.py::test_captured_launch[in-order]
      when: {variant: batched}
    - test: suites/leaks/test_driver_objects.py::test_captured_launch[in-order]
      when: {variant: batched-unpooled}

- id: native-context-without-devices-crashes
  source: https://github.com/oneapi-src/unified-runtime/blob/578c2a84af3c/source/adapters/level_zero/v2/context.cpp#L73
  expect: {outcome: crash, call: urContextCreateWithNativeHandle}
  tests:
    - suites/lifetime/test_adopted_programs.py::test_context_without_its_optional_devices
    - test: process::sanitizer
      cases: ["null-pointer-use in ur::level_zero::v2::ur_context_handle_t_::ur_context_handle_t_"]

- id: native-queue-without-device-crashes
  severity: crash
  reason: urQueueCreateWithNativeHandle uses its optional device without checking for null.
  source: https://github.com/oneapi-src/unified-runtime/blob/578c2a84af3c/source/adapters/level_zero/v2/queue_immediate_in_order.cpp#L48
  expect: {outcome: crash, call: urQueueCreateWithNativeHandle}
  tests:
    - suites/lifetime/test_adopted_queues.py::test_device_is_left_out
    - test: process::sanitizer
      cases: ["null-pointer-use in ur::level_zero::v2::ur_queue_immediate_in_order_t::ur_queue_immediate_in_order_t"]

- id: native-list-is-taken-for-in-order
  severity: wrong-code
  reason: >-
    urQueueCreateWithNativeHandle accepts any immediate list and makes an in-order queue of it, whatever the flags say.
    That signals counter-based events, which only an in-order list can, so each command that gives an event fails.
  source: https://github.com/oneapi-src/unified-runtime/blob/578c2a84af3c/source/adapters/level_zero/v2/queue_create.cpp#L201
  expect: {outcome: fail, rule: lifetime.native.adopted-works}
  tests:
    - test: suites/lifetime/test_adopted_queues.py::test_commands_keep_their_order
      cases: [KernelLaunch-out-of-order, USMMemcpy-out-of-order, MemBufferFill-out-of-order, MemBufferRead-out-of-order]
    - test: suites/lifetime/test_adopted_queues.py::test_commands_go_to_the_drivers_queue
      cases: [KernelLaunch-out-of-order, USMMemcpy-out-of-order]
      expect: {outcome: fail, rule: call.valid-succeeds}

- id: native-event-names-a-wild-queue
  severity: wrong-answer
  reason: >-
    EVENT_INFO_COMMAND_QUEUE subtracts an offset from the event's queue without checking for null, so an event made
    from a native handle answers with the address -8.
  source: https://github.com/oneapi-src/unified-runtime/blob/578c2a84af3c/source/adapters/level_zero/v2/event.cpp#L287
  when: {runtime: ">=2025.3"}
  expect: {outcome: fail, rule: lifetime.native.adopted-works, observed: a handle, call: urEventGetInfo}
  tests:
    - suites/lifetime/test_adopted_events.py::test_event_of_no_queue_names_none

- id: native-command-queue-is-taken-for-a-list
  severity: crash
  reason: >-
    urQueueCreateWithNativeHandle never reads the description that says what the handle is. It accepts a command
    queue, and later gives it to the driver as a command list.
  source: https://github.com/oneapi-src/unified-runtime/blob/5fc028be6581/source/adapters/level_zero/v2/queue_create.cpp#L52
  differs: The simulator refuses the handle, so the test can run on it. Intel's driver uses it as a list.
  when: {runtime: "<2025.3"}
  expect: {outcome: fail, rule: call.valid-succeeds, observed: urQueueFinish returned UNKNOWN}
  tests:
    - test: suites/test_claims.py::test_feature_is_as_claimed[native-command-queue]
      when: {simulated: true}
    - test: suites/test_claims.py::test_feature_is_as_claimed[native-command-queue]
      when: {simulated: false}
      kind: do-not-run

- id: owned-native-host-memory-leaks
  severity: leak
  reason: >-
    For a discrete device, a buffer made from host memory works on a copy and writes that back. It never frees the host
    memory, even if it owns it.
  source: https://github.com/oneapi-src/unified-runtime/blob/578c2a84af3c/source/adapters/level_zero/v2/memory.cpp#L305
  when: {integrated: false}
  expect: {outcome: fail, rule: lifetime.native.owned-is-released, observed: alive}
  tests:
    - suites/lifetime/test_adopted_memory.py::test_owned_memory_is_released_after_use[host]

- id: unpooled-async-free-fails
  severity: wrong-code
  reason: >-
    With the USM allocator off, urEnqueueUSMFreeExp asks a proxy pool for the allocation's usable size, which it
    cannot tell, and returns UNKNOWN.
  source: https://github.com/oneapi-src/unified-runtime/blob/578c2a84af3c/source/adapters/level_zero/v2/command_list_manager.cpp#L958
  tests:
    - test: suites/extensions/test_promises.py::test_promised_function
      when: {variant: unpooled}
      expect: {outcome: fail, rule: call.valid-succeeds, observed: urEnqueueUSMFreeExp returned UNKNOWN}
      cases: [urEnqueueUSMDeviceAllocExp, urEnqueueUSMHostAllocExp, urEnqueueUSMSharedAllocExp]
    - test: suites/extensions/test_promises.py::test_promised_function
      when: {variant: batched-unpooled}
      expect: {outcome: fail, rule: call.valid-succeeds, observed: urEnqueueUSMFreeExp returned UNKNOWN}
      cases: [urEnqueueUSMDeviceAllocExp, urEnqueueUSMHostAllocExp, urEnqueueUSMSharedAllocExp]
    - test: suites/usm/test_async.py::test_function_is_offered
      when: {variant: unpooled}
      expect: {outcome: fail, rule: call.valid-succeeds, observed: urEnqueueUSMFreeExp returned UNKNOWN}
      cases: [urEnqueueUSMDeviceAllocExp, urEnqueueUSMHostAllocExp, urEnqueueUSMSharedAllocExp]
    - test: suites/usm/test_async.py::test_function_is_offered
      when: {variant: batched-unpooled}
      expect: {outcome: fail, rule: call.valid-succeeds, observed: urEnqueueUSMFreeExp returned UNKNOWN}
      cases: [urEnqueueUSMDeviceAllocExp, urEnqueueUSMHostAllocExp, urEnqueueUSMSharedAllocExp]
    - test: suites/usm/test_async.py::test_a_kernel_uses_the_memory
      when: {variant: unpooled}
      expect: {outcome: fail, rule: call.valid-succeeds, observed: urEnqueueUSMFreeExp returned UNKNOWN}
      cases: [DEVICE, HOST, SHARED]
    - test: suites/usm/test_async.py::test_a_kernel_uses_the_memory
      when: {variant: batched-unpooled}
      expect: {outcome: fail, rule: call.valid-succeeds, observed: urEnqueueUSMFreeExp returned UNKNOWN}
      cases: [DEVICE, HOST, SHARED]
    - test: suites/usm/test_async.py::test_the_kind_of_memory
      when: {variant: unpooled}
      expect: {outcome: fail, rule: call.valid-succeeds, observed: urEnqueueUSMFreeExp returned UNKNOWN}
      cases: [DEVICE, HOST, SHARED]
    - test: suites/usm/test_async.py::test_the_kind_of_memory
      when: {variant: batched-unpooled}
      expect: {outcome: fail, rule: call.valid-succeeds, observed: urEnqueueUSMFreeExp returned UNKNOWN}
      cases: [DEVICE, HOST, SHARED]
    - test: suites/usm/test_async.py::test_each_queue_allocates_on_its_device
      when: {variant: unpooled}
      expect: {outcome: fail, rule: call.valid-succeeds, observed: urEnqueueUSMFreeExp returned UNKNOWN}
      cases: [default-pool, own-pool]
    - test: suites/usm/test_async.py::test_each_queue_allocates_on_its_device
      when: {variant: batched-unpooled}
      expect: {outcome: fail, rule: call.valid-succeeds, observed: urEnqueueUSMFreeExp returned UNKNOWN}
      cases: [default-pool, own-pool]
    - test: suites/usm/test_async.py::test_the_type_of_an_allocation
      when: {variant: unpooled}
      expect: {outcome: fail, rule: call.valid-succeeds, observed: urEnqueueUSMFreeExp returned UNKNOWN}
      cases: [DEVICE, HOST, SHARED]
    - test: suites/usm/test_async.py::test_the_type_of_an_allocation
      when: {variant: batched-unpooled}
      expect: {outcome: fail, rule: call.valid-succeeds, observed: urEnqueueUSMFreeExp returned UNKNOWN}
      cases: [DEVICE, HOST, SHARED]
    - test: suites/usm/test_async.py::test_the_type_of_a_free
      when: {variant: unpooled}
      expect: {outcome: fail, rule: call.valid-succeeds, observed: urEnqueueUSMFreeExp returned UNKNOWN}
    - test: suites/usm/test_async.py::test_the_type_of_a_free
      when: {variant: batched-unpooled}
      expect: {outcome: fail, rule: call.valid-succeeds, observed: urEnqueueUSMFreeExp returned UNKNOWN}
    - test: suites/usm/test_async.py::test_allocations_come_and_go
      when: {variant: unpooled}
      expect: {outcome: fail, rule: call.valid-succeeds, observed: urEnqueueUSMFreeExp returned UNKNOWN}
      cases: [DEVICE, HOST, SHARED]
    - test: suites/usm/test_async.py::test_allocations_come_and_go
      when: {variant: batched-unpooled}
      expect: {outcome: fail, rule: call.valid-succeeds, observed: urEnqueueUSMFreeExp returned UNKNOWN}
      cases: [DEVICE, HOST, SHARED]
    - test: suites/usm/test_async.py::test_a_request_that_cannot_be_met
      when: {variant: unpooled}
      expect: {outcome: fail, rule: call.valid-succeeds, observed: urEnqueueUSMFreeExp returned UNKNOWN}
    - test: suites/usm/test_async.py::test_a_request_that_cannot_be_met
      when: {variant: batched-unpooled}
      expect: {outcome: fail, rule: call.valid-succeeds, observed: urEnqueueUSMFreeExp returned UNKNOWN}
    - test: suites/usm/test_async.py::test_memory_outlives_the_queue_that_allocated_it
      when: {variant: unpooled}
      expect: {outcome: fail, rule: call.valid-succeeds, observed: urEnqueueUSMFreeExp returned UNKNOWN}
    - test: suites/usm/test_async.py::test_memory_outlives_the_queue_that_allocated_it
      when: {variant: batched-unpooled}
      expect: {outcome: fail, rule: call.valid-succeeds, observed: urEnqueueUSMFreeExp returned UNKNOWN}
    - test: suites/usm/test_async.py::test_waits_for_another_queue
      when: {variant: unpooled}
      expect: {outcome: fail, rule: call.valid-succeeds, observed: urEnqueueUSMFreeExp returned UNKNOWN}
      cases: [batched-DEVICE, batched-HOST, batched-SHARED, batched-free, batched-reuse, in-order-DEVICE,
        in-order-HOST, in-order-SHARED, in-order-free, in-order-reuse, out-of-order-DEVICE, out-of-order-HOST,
        out-of-order-SHARED, out-of-order-batched-DEVICE, out-of-order-batched-HOST, out-of-order-batched-SHARED,
        out-of-order-batched-free, out-of-order-batched-reuse, out-of-order-free, out-of-order-reuse]
    - test: suites/usm/test_async.py::test_waits_for_another_queue
      when: {variant: batched-unpooled}
      expect: {outcome: fail, rule: call.valid-succeeds, observed: urEnqueueUSMFreeExp returned UNKNOWN}
      cases: [batched-DEVICE, batched-HOST, batched-SHARED, batched-free, batched-reuse, in-order-DEVICE,
        in-order-HOST, in-order-SHARED, in-order-free, in-order-reuse, out-of-order-DEVICE, out-of-order-HOST,
        out-of-order-SHARED, out-of-order-batched-DEVICE, out-of-order-batched-HOST, out-of-order-batched-SHARED,
        out-of-order-batched-free, out-of-order-batched-reuse, out-of-order-free, out-of-order-reuse]
    - test: suites/usm/test_async.py::test_takes_its_turn
      when: {variant: unpooled}
      expect: {outcome: fail, rule: call.valid-succeeds, observed: urEnqueueUSMFreeExp returned UNKNOWN}
      cases: [batched-DEVICE, batched-free, in-order-DEVICE, in-order-free]
    - test: suites/usm/test_async.py::test_takes_its_turn
      when: {variant: batched-unpooled}
      expect: {outcome: fail, rule: call.valid-succeeds, observed: urEnqueueUSMFreeExp returned UNKNOWN}
      cases: [batched-DEVICE, batched-free, in-order-DEVICE, in-order-free]
    - test: suites/usm/test_async.py::test_the_same_queue_allocates_next
      when: {variant: unpooled}
      expect: {outcome: fail, rule: call.valid-succeeds, observed: urEnqueueUSMFreeExp returned UNKNOWN}
      cases: [batched-event, batched-no-event, in-order-event, in-order-no-event, out-of-order-batched-event,
        out-of-order-batched-no-event, out-of-order-event, out-of-order-no-event]
    - test: suites/usm/test_async.py::test_the_same_queue_allocates_next
      when: {variant: batched-unpooled}
      expect: {outcome: fail, rule: call.valid-succeeds, observed: urEnqueueUSMFreeExp returned UNKNOWN}
      cases: [batched-event, batched-no-event, in-order-event, in-order-no-event, out-of-order-batched-event,
        out-of-order-batched-no-event, out-of-order-event, out-of-order-no-event]
    - test: suites/usm/test_async.py::test_another_queue_allocates_next
      when: {variant: unpooled}
      expect: {outcome: fail, rule: call.valid-succeeds, observed: urEnqueueUSMFreeExp returned UNKNOWN}
      cases: [batched, in-order, out-of-order, out-of-order-batched]
    - test: suites/usm/test_async.py::test_another_queue_allocates_next
      when: {variant: batched-unpooled}
      expect: {outcome: fail, rule: call.valid-succeeds, observed: urEnqueueUSMFreeExp returned UNKNOWN}
      cases: [batched, in-order, out-of-order, out-of-order-batched]
    - test: suites/usm/test_async.py::test_the_queue_is_released_before_its_free
      when: {variant: unpooled}
      expect: {outcome: fail, rule: call.valid-succeeds, observed: urEnqueueUSMFreeExp returned UNKNOWN}
      cases: [batched, in-order, out-of-order, out-of-order-batched]
    - test: suites/usm/test_async.py::test_the_queue_is_released_before_its_free
      when: {variant: batched-unpooled}
      expect: {outcome: fail, rule: call.valid-succeeds, observed: urEnqueueUSMFreeExp returned UNKNOWN}
      cases: [batched, in-order, out-of-order, out-of-order-batched]
    - test: suites/usm/test_async.py::test_a_chain_of_commands_without_events
      when: {variant: unpooled}
      expect: {outcome: fail, rule: call.valid-succeeds, observed: urEnqueueUSMFreeExp returned UNKNOWN}
      cases: [batched, in-order]
    - test: suites/usm/test_async.py::test_a_chain_of_commands_without_events
      when: {variant: batched-unpooled}
      expect: {outcome: fail, rule: call.valid-succeeds, observed: urEnqueueUSMFreeExp returned UNKNOWN}
      cases: [batched, in-order]
    - test: suites/usm/test_async_pools.py::test_a_figure_covers_two_allocations
      when: {variant: unpooled}
      expect: {outcome: fail, rule: call.valid-succeeds, observed: urEnqueueUSMFreeExp returned UNKNOWN}
      cases: [DEVICE-RESERVED_CURRENT, DEVICE-RESERVED_HIGH, SHARED-RESERVED_CURRENT]
    - test: suites/usm/test_async_pools.py::test_a_figure_covers_two_allocations
      when: {variant: batched-unpooled}
      expect: {outcome: fail, rule: call.valid-succeeds, observed: urEnqueueUSMFreeExp returned UNKNOWN}
      cases: [DEVICE-RESERVED_CURRENT, DEVICE-RESERVED_HIGH, SHARED-RESERVED_CURRENT]
    - test: suites/usm/test_async_pools.py::test_a_high_water_mark_stays
      when: {variant: unpooled}
      expect: {outcome: fail, rule: call.valid-succeeds, observed: urEnqueueUSMFreeExp returned UNKNOWN}
      cases: [RESERVED_HIGH, USED_HIGH]
    - test: suites/usm/test_async_pools.py::test_a_high_water_mark_stays
      when: {variant: batched-unpooled}
      expect: {outcome: fail, rule: call.valid-succeeds, observed: urEnqueueUSMFreeExp returned UNKNOWN}
      cases: [RESERVED_HIGH, USED_HIGH]
    - test: suites/usm/test_async_pools.py::test_freed_memory_is_not_in_use
      when: {variant: unpooled}
      expect: {outcome: fail, rule: call.valid-succeeds, observed: urEnqueueUSMFreeExp returned UNKNOWN}
      cases: [batched, in-order, out-of-order]
    - test: suites/usm/test_async_pools.py::test_freed_memory_is_not_in_use
      when: {variant: batched-unpooled}
      expect: {outcome: fail, rule: call.valid-succeeds, observed: urEnqueueUSMFreeExp returned UNKNOWN}
      cases: [batched, in-order, out-of-order]
    - test: suites/usm/test_async_pools.py::test_a_high_water_mark_is_reset
      when: {variant: unpooled}
      expect: {outcome: fail, rule: call.valid-succeeds, observed: urEnqueueUSMFreeExp returned UNKNOWN}
      cases: [RESERVED_HIGH, USED_HIGH]
    - test: suites/usm/test_async_pools.py::test_a_high_water_mark_is_reset
      when: {variant: batched-unpooled}
      expect: {outcome: fail, rule: call.valid-succeeds, observed: urEnqueueUSMFreeExp returned UNKNOWN}
      cases: [RESERVED_HIGH, USED_HIGH]
    - test: suites/usm/test_async_pools.py::test_trimming_to_nothing
      when: {variant: unpooled}
      expect: {outcome: fail, rule: call.valid-succeeds, observed: urEnqueueUSMFreeExp returned UNKNOWN}
    - test: suites/usm/test_async_pools.py::test_trimming_to_nothing
      when: {variant: batched-unpooled}
      expect: {outcome: fail, rule: call.valid-succeeds, observed: urEnqueueUSMFreeExp returned UNKNOWN}
    - test: suites/usm/test_async_pools.py::test_trimming_keeps_what_is_asked
      when: {variant: unpooled}
      expect: {outcome: fail, rule: call.valid-succeeds, observed: urEnqueueUSMFreeExp returned UNKNOWN}
    - test: suites/usm/test_async_pools.py::test_trimming_keeps_what_is_asked
      when: {variant: batched-unpooled}
      expect: {outcome: fail, rule: call.valid-succeeds, observed: urEnqueueUSMFreeExp returned UNKNOWN}
    - test: suites/usm/test_async_pools.py::test_trimming_leaves_what_is_in_use
      when: {variant: unpooled}
      expect: {outcome: fail, rule: call.valid-succeeds, observed: urEnqueueUSMFreeExp returned UNKNOWN}
    - test: suites/usm/test_async_pools.py::test_trimming_leaves_what_is_in_use
      when: {variant: batched-unpooled}
      expect: {outcome: fail, rule: call.valid-succeeds, observed: urEnqueueUSMFreeExp returned UNKNOWN}
    - test: suites/usm/test_async_pools.py::test_destroying
      when: {variant: unpooled}
      expect: {outcome: fail, rule: call.valid-succeeds, observed: urEnqueueUSMFreeExp returned UNKNOWN}
    - test: suites/usm/test_async_pools.py::test_destroying
      when: {variant: batched-unpooled}
      expect: {outcome: fail, rule: call.valid-succeeds, observed: urEnqueueUSMFreeExp returned UNKNOWN}
    - test: suites/usm/test_async_pools.py::test_the_default_pool_goes_with_its_context
      when: {variant: unpooled}
      expect: {outcome: fail, rule: call.valid-succeeds, observed: urEnqueueUSMFreeExp returned UNKNOWN}
    - test: suites/usm/test_async_pools.py::test_the_default_pool_goes_with_its_context
      when: {variant: batched-unpooled}
      expect: {outcome: fail, rule: call.valid-succeeds, observed: urEnqueueUSMFreeExp returned UNKNOWN}

- id: unpooled-pool-drops-its-limits
  severity: minor
  reason: >-
    With the USM allocator off, a pool that the application makes is a proxy too, by design. Its limits are accepted
    and ignored, where v1 obeys them.
  source: https://github.com/oneapi-src/unified-runtime/blob/578c2a84af3c/source/adapters/level_zero/v2/usm.cpp#L161
  tests:
    - test: suites/memory/test_pools.py::test_the_smallest_request_to_the_driver
      when: {variant: unpooled}
      expect: {outcome: fail, rule: memory.pool.driver-size}
      cases: [DEVICE, HOST, SHARED]
    - test: suites/memory/test_pools.py::test_the_smallest_request_to_the_driver
      when: {variant: batched-unpooled}
      expect: {outcome: fail, rule: memory.pool.driver-size}
      cases: [DEVICE, HOST, SHARED]

- id: unpooled-memory-is-not-counted
  source: https://github.com/oneapi-src/unified-runtime/blob/578c2a84af3c/source/adapters/level_zero/v2/usm.cpp#L303
  tests:
    - test: suites/usm/test_async_pools.py::test_a_named_pool_serves
      when: {variant: unpooled}
      expect: {outcome: fail, rule: usm.pool.serves, call: urEnqueueUSMDeviceAllocExp}
    - test: suites/usm/test_async_pools.py::test_a_named_pool_serves
      when: {variant: batched-unpooled}
      expect: {outcome: fail, rule: usm.pool.serves, call: urEnqueueUSMDeviceAllocExp}
    - test: suites/usm/test_async_pools.py::test_the_default_pool_serves
      when: {variant: unpooled}
      expect: {outcome: fail, rule: usm.pool.serves}
      cases: [named, unnamed]
    - test: suites/usm/test_async_pools.py::test_the_default_pool_serves
      when: {variant: batched-unpooled}
      expect: {outcome: fail, rule: usm.pool.serves}
      cases: [named, unnamed]
    - test: suites/usm/test_async_pools.py::test_a_second_device_has_a_default_pool
      when: {variant: unpooled}
      expect: {outcome: fail, rule: usm.pool.serves}
    - test: suites/usm/test_async_pools.py::test_a_second_device_has_a_default_pool
      when: {variant: batched-unpooled}
      expect: {outcome: fail, rule: usm.pool.serves}
    - test: suites/usm/test_async_pools.py::test_a_figure_covers_two_allocations
      when: {variant: unpooled}
      expect: {outcome: fail, rule: usm.pool.counts, call: urUSMPoolGetInfoExp}
      cases: [DEVICE-USED_CURRENT, DEVICE-USED_HIGH, SHARED-USED_CURRENT, SHARED-USED_HIGH]
    - test: suites/usm/test_async_pools.py::test_a_figure_covers_two_allocations
      when: {variant: batched-unpooled}
      expect: {outcome: fail, rule: usm.pool.counts, call: urUSMPoolGetInfoExp}
      cases: [DEVICE-USED_CURRENT, DEVICE-USED_HIGH, SHARED-USED_CURRENT, SHARED-USED_HIGH]
    - test: suites/usm/test_async_pools.py::test_memory_that_the_host_freed_is_not_in_use
      when: {variant: unpooled}
      expect: {outcome: fail, rule: usm.pool.counts, call: urUSMPoolGetInfoExp}
    - test: suites/usm/test_async_pools.py::test_memory_that_the_host_freed_is_not_in_use
      when: {variant: batched-unpooled}
      expect: {outcome: fail, rule: usm.pool.counts, call: urUSMPoolGetInfoExp}

- id: layer-bounds-rectangles-by-volume
  tests:
    - test: suites/memory/test_rectangles.py::test_an_origin_beyond_the_pitches
      when: {variant: layers}
      expect: {outcome: fail, rule: call.valid-succeeds, observed: urEnqueueMemBufferReadRect returned INVALID_SIZE}
      cases: [read]
    - test: suites/memory/test_rectangles.py::test_an_origin_beyond_the_pitches
      when: {variant: layers}
      expect: {outcome: fail, rule: call.valid-succeeds, observed: urEnqueueMemBufferWriteRect returned INVALID_SIZE}
      cases: [write]
    - test: suites/memory/test_rectangles.py::test_an_origin_beyond_the_pitches
      when: {variant: layers}
      expect: {outcome: fail, rule: call.valid-succeeds, observed: urEnqueueMemBufferCopyRect returned INVALID_SIZE}
      cases: [copy]

- id: layer-refuses-optional-ipc-outputs
  tests:
    - test: suites/sharing/test_processes.py::test_memory
      when: {variant: layers}
      expect: {outcome: fail, rule: call.valid-succeeds, observed: urIPCGetMemHandleExp returned INVALID_NULL_POINTER}

- id: batched-queue-hides-its-kind-of-handle
  severity: wrong-code
  reason: >-
    A batched queue gives its immediate list as its native handle, but leaves pNativeData unwritten. Given both back,
    urQueueCreateWithNativeHandle takes the list for a regular one and refuses it.
  source: https://github.com/oneapi-src/unified-runtime/blob/578c2a84af3c/source/adapters/level_zero/v2/queue_batched.cpp#L1006
  tests:
    - test: suites/lifetime/test_native_handles.py::test_round_trip_keeps_the_native_handle
      when: {variant: batched}
      expect: {outcome: fail, rule: call.valid-succeeds, observed: urQueueCreateWithNativeHandle returned UNSUPPORTED_FEATURE}
      cases: [queue]
    - test: suites/lifetime/test_native_handles.py::test_round_trip_keeps_the_native_handle
      when: {variant: batched-unpooled}
      expect: {outcome: fail, rule: call.valid-succeeds, observed: urQueueCreateWithNativeHandle returned UNSUPPORTED_FEATURE}
      cases: [queue]
    - test: suites/lifetime/test_native_handles.py::test_round_trip_gives_a_working_object
      when: {variant: batched}
      expect: {outcome: fail, rule: call.valid-succeeds, observed: urQueueCreateWithNativeHandle returned UNSUPPORTED_FEATURE}
      cases: [queue]
    - test: suites/lifetime/test_native_handles.py::test_round_trip_gives_a_working_object
      when: {variant: batched-unpooled}
      expect: {outcome: fail, rule: call.valid-succeeds, observed: urQueueCreateWithNativeHandle returned UNSUPPORTED_FEATURE}
      cases: [queue]
    - test: suites/lifetime/test_native_handles.py::test_original_outlives_its_twin
      when: {variant: batched}
      expect: {outcome: fail, rule: call.valid-succeeds, observed: urQueueCreateWithNativeHandle returned UNSUPPORTED_FEATURE}
      cases: [queue]
    - test: suites/lifetime/test_native_handles.py::test_original_outlives_its_twin
      when: {variant: batched-unpooled}
      expect: {outcome: fail, rule: call.valid-succeeds, observed: urQueueCreateWithNativeHandle returned UNSUPPORTED_FEATURE}
      cases: [queue]
    - test: suites/test_claims.py::test_feature_is_as_claimed
      when: {variant: batched}
      expect: {outcome: fail, rule: claims.feature, call: urQueueCreateWithNativeHandle}
      cases: [native-queue]
    - test: suites/test_claims.py::test_feature_is_as_claimed
      when: {variant: batched-unpooled}
      expect: {outcome: fail, rule: claims.feature, call: urQueueCreateWithNativeHandle}
      cases: [native-queue]

- id: event-handle-leaves-its-batch-open
  severity: crash
  reason: >-
    urEventGetNativeHandle does not submit the batch that holds the event's command, as v1 does. A wait through the
    native handle never ends.
  source: https://github.com/oneapi-src/unified-runtime/blob/578c2a84af3c/source/adapters/level_zero/v2/event.cpp#L388
  tests:
    - test: suites/lifetime/test_native_handles.py::test_round_trip_gives_a_working_object
      when: {variant: batched}
      expect: {outcome: fail, rule: call.valid-succeeds, observed: urEventWait returned DEVICE_LOST}
      cases: [event]
    - test: suites/lifetime/test_native_handles.py::test_round_trip_gives_a_working_object
      when: {variant: batched-unpooled}
      expect: {outcome: fail, rule: call.valid-succeeds, observed: urEventWait returned DEVICE_LOST}
      cases: [event]

- id: batched-event-calls-released-queue
  reason: >-
    An event of a batched queue asks that queue to submit its batch whenever it is waited for. It does not keep the
    queue, which may have been freed. Each release then crashes, and a build from source may not.
  source: https://github.com/oneapi-src/unified-runtime/blob/578c2a84af3c/source/adapters/level_zero/v2/event.cpp#L142
  severity: crash
  when: {runtime: ">=2026.0"}
  expect: {outcome: crash}
  tests:
    - &released-queue-finishes
      test: suites/lifetime/test_references.py::test_released_queue_finishes_its_commands
      when: {variant: batched, runtime: "<=2026.2.1"}
    - {<<: *released-queue-finishes, when: {variant: batched-unpooled, runtime: "<=2026.2.1"}}
    - {<<: *released-queue-finishes, when: {variant: batched, runtime: ">2026.2.1"}, kind: flaky}
    - {<<: *released-queue-finishes, when: {variant: batched-unpooled, runtime: ">2026.2.1"}, kind: flaky}
    - &released-queue-waits
      test: suites/ordering/test_wait_lists.py::test_waits_for_an_event_whose_queue_is_released
      when: {variant: batched, runtime: "<=2026.2.1"}
    - {<<: *released-queue-waits, when: {variant: batched-unpooled, runtime: "<=2026.2.1"}}
    - {<<: *released-queue-waits, when: {variant: batched, runtime: ">2026.2.1"}, kind: flaky}
    - {<<: *released-queue-waits, when: {variant: batched-unpooled, runtime: ">2026.2.1"}, kind: flaky}
    - test: suites/leaks/test_named_leaks.py::test_no_leak_of[Fence-urEventWait]
      kind: do-not-run

- id: no-device-is-unsupported-version
  source: https://github.com/oneapi-src/unified-runtime/blob/578c2a84af3c/source/adapters/level_zero/v2/adapter.cpp#L51
  when: {runtime: ">=2025.3"}
  expect: {outcome: fail, rule: machines.nothing-found, observed: UNSUPPORTED_VERSION, call: urAdapterGet}
  tests:
    - suites/machines/test_nothing_found.py::test_no_device

- id: old-loader-crashes-start-up
  source: https://github.com/oneapi-src/unified-runtime/blob/578c2a84af3c/source/adapters/level_zero/common/adapter.cpp#L70
  when: {simulated: true}
  expect: {outcome: crash, observed: SIGSEGV}
  tests:
    - suites/machines/test_old_driver.py::test_a_new_gpu_under_an_old_loader

- id: native-device-only-of-last-platform
  when: {variant: new-combined, runtime: "<2026.3"}
  expect: {outcome: fail, rule: call.valid-succeeds, observed: urDeviceCreateWithNativeHandle returned INVALID_VALUE}
  tests:
    - suites/lifetime/test_native_handles.py::test_root_devices_come_back_as_themselves
    - test: suites/test_claims.py::test_feature_is_as_claimed
      cases: [native-device]
    - test: suites/threads/test_thread_safe.py::test_same_answer_on_every_thread
      cases: [urDeviceCreateWithNativeHandle]

- id: two-drivers-are-listed-twice
  when: {simulated: true, runtime: "<2025.3"}
  expect: {outcome: fail, rule: machines.two-drivers}
  tests:
    - suites/machines/test_two_drivers.py::test_a_new_driver_after_an_old_one
    - test: suites/machines/test_two_drivers.py::test_the_machines_drivers
      when: {variant: new-combined}

- id: throttle-reasons-have-a-size-without-sysman
  when: {variant: old-bmg}
  expect: {outcome: fail, rule: info.optional.declines, call: urDeviceGetInfo}
  tests:
    - suites/info/test_support.py::test_optional_query_answers_or_declines[DEVICE_INFO_CURRENT_CLOCK_THROTTLE_REASONS]

- id: cache-type-is-constant
  when: {variant: bare-mtl}
  expect: {outcome: fail, rule: meaning.limits.device, call: urDeviceGetInfo}
  tests:
    - suites/meaning/test_limits.py::test_device[cache-has-a-size]

- id: needs-immediate-append
  severity: wrong-code
  reason: >-
    On a driver that cannot append lists to an immediate one, the device still says that it has command buffers and
    then refuses them, and a queue with the SUBMISSION_BATCHED hint is refused.
  source: https://github.com/oneapi-src/unified-runtime/blob/578c2a84af3c/source/adapters/level_zero/v2/command_buffer.cpp#L63
  when: {simulated: true}
  expect: {outcome: fail, rule: machines.old-driver}
  tests:
    - suites/machines/test_old_driver.py::test_what_is_promised_can_be_made
    - test: suites/machines/test_two_drivers.py::test_a_new_driver_after_an_old_one
      when: {variant: batched, runtime: ">=2026.2"}
      expect: {outcome: fail, rule: machines.two-drivers, observed: urQueueCreate returned UNSUPPORTED_FEATURE}
    - test: suites/machines/test_two_drivers.py::test_a_new_driver_after_an_old_one
      when: {variant: batched-unpooled, runtime: ">=2026.2"}
      expect: {outcome: fail, rule: machines.two-drivers, observed: urQueueCreate returned UNSUPPORTED_FEATURE}

- id: context-of-compute-slices-fails
  severity: wrong-code
  reason: >-
    The compute slices of a tile share one driver handle, which makeProvider gives to UMF once for each as a resident
    device. UMF refuses duplicates, so urContextCreate returns UNKNOWN.
  source: https://github.com/oneapi-src/unified-runtime/blob/578c2a84af3c/source/adapters/level_zero/v2/usm.cpp#L117
  when: {simulated: true, runtime: ">=2026.0"}
  expect: {outcome: fail, rule: call.valid-succeeds, observed: urContextCreate returned UNKNOWN}
  tests:
    - suites/machines/test_hierarchy.py::test_a_tile_splits_into_its_engines

- id: buffers-need-peer-access
  severity: wrong-code
  reason: >-
    A buffer stays on the device that first used it. Where another device of the context has no peer access to that one,
    getDevicePtr throws UNSUPPORTED_FEATURE instead of moving the buffer through the host. One with initial content
    starts on the context's first device, which is the one with the lowest address.
  source: https://github.com/oneapi-src/unified-runtime/blob/578c2a84af3c/source/adapters/level_zero/v2/memory.cpp#L377
  issue: https://github.com/intel/llvm/pull/22152
  fixed_upstream: true
  when: {variant: old-bmg}
  expect: {outcome: fail, rule: call.valid-succeeds}
  tests:
    - suites/memory/test_several_devices.py::test_a_sub_buffer_at_the_end_moves_only_its_own_bytes
    - suites/command_buffer/test_buffers.py::test_written_on_another_device_between_runs
    - test: suites/memory/test_several_devices.py::test_another_device_reads
      cases: [read, read-rect, copy, kernel]
    - test: suites/memory/test_several_devices.py::test_each_device_sees_the_initial_content
      cases: [use-host, copy-host]
    - suites/memory/test_several_devices.py::test_another_device_reads_a_sub_buffer
    - test: suites/memory/test_several_devices.py::test_another_device_writes
      cases: [all-write, all-write-rect, all-fill, all-copy, all-kernel, part-write, part-write-rect, part-fill,
        part-copy, part-kernel]
    - test: suites/memory/test_several_devices.py::test_a_write_after_another_device_has_read
      cases: [write, kernel]
    - suites/memory/test_several_devices.py::test_devices_take_turns
    - test: suites/ordering/test_queue_order.py::test_in_order_with_a_buffer_from_another_device
      cases: [KernelLaunch-buffers, MemBufferRead, MemBufferReadRect, MemBufferCopy, MemBufferCopyRect, MemBufferMap]
    - test: suites/inputs/test_kernel_reuse.py::test_earlier_buffer_is_left_alone
      cases: [BUFFER, DEVICE]
    - test: suites/inputs/test_other_devices.py::test_operands_are_written_and_read_on_another_device
      cases: [MemBufferRead, MemBufferWrite, MemBufferReadRect, MemBufferWriteRect, MemBufferCopy, MemBufferCopyRect,
        MemBufferFill, MemBufferFill-wide]
      expect: {outcome: fail, rule: inputs.of-the-context}
    - test: suites/inputs/test_other_devices.py::test_kernel_with_a_buffer_from_each_device
      cases: [where-the-source-is, where-the-destination-is]
    - suites/inputs/test_other_devices.py::test_kernel_with_one_buffer_twice
    - suites/inputs/test_other_devices.py::test_buffer_moves_only_once_its_pending_write_is_done
    - test: suites/lifetime/test_adopted_memory.py::test_memory_is_used_on_two_devices
      cases: [device, host]
    - suites/lifetime/test_adopted_memory.py::test_memory_has_what_another_device_wrote[device]
    - test: suites/memory/test_several_devices.py::test_a_kernel_sees_the_copy_and_not_the_host_memory
      formerly: initialised-buffers-need-peer-access
    - test: suites/conditions/test_devices_and_threads.py::test_after_work_on_another_device
      cases: [urMemBufferCreate-ALLOC_COPY_HOST_POINTER, urMemBufferCreate-USE_HOST_POINTER]
      kind: flaky
      expect: {outcome: fail, rule: conditions.any-device-and-thread}

- id: ipc-physical-memory-is-always-promised
  severity: wrong-answer
  reason: >-
    IPC_PHYSICAL_MEMORY_SUPPORT_EXP is true on Linux whatever the driver, but urIPCGetPhysMemHandleExp needs
    zePhysicalMemGetProperties of Level Zero 1.15.
  source: https://github.com/oneapi-src/unified-runtime/blob/578c2a84af3c/source/adapters/level_zero/v2/device.cpp#L68
  when: {runtime: ">=2026.2", driver: "1.6.3"}
  expect: {outcome: fail, rule: call.valid-succeeds, observed: urIPCGetPhysMemHandleExp returned UNSUPPORTED_FEATURE}
  tests:
    - test: suites/extensions/test_promises.py::test_promised_function
      cases: [urIPCPutPhysMemHandleExp, urIPCOpenPhysMemHandleExp, urIPCClosePhysMemHandleExp]
    - suites/sharing/test_processes.py::test_physical_memory
    - test: suites/extensions/test_promises.py::test_promised_function[urIPCGetPhysMemHandleExp]
      expect: {outcome: fail, rule: extensions.yes.not-declined, call: urIPCGetPhysMemHandleExp}

- id: driver-races-on-a-kernels-function-pointer
  kind: do-not-run
  when: {simulated: false}
  tests:
    - suites/threads/test_thread_safe.py::test_same_answer_on_every_thread[urProgramGetFunctionPointer]

- id: pool-reports-a-lost-device-as-no-memory
  when: {simulated: true}
  expect: {outcome: fail, rule: failures.code-keeps-its-meaning, call: urUSMDeviceAlloc}
  tests:
    - suites/failures/test_in_turn.py::test_weak_point[pool-reports-a-lost-device-as-no-memory]

- id: mapping-external-memory-drops-the-error
  when: {simulated: true}
  expect: {outcome: fail, rule: failures.code-keeps-its-meaning, call: urBindlessImagesMapExternalLinearMemoryExp}
  tests:
    - suites/failures/test_in_turn.py::test_weak_point[mapping-external-memory-drops-the-error]

- id: graph-query-drops-the-error
  when: {simulated: true, runtime: ">=2026.1"}
  expect: {outcome: fail, rule: failures.code-keeps-its-meaning, call: urQueueGetGraphExp}
  tests:
    - suites/failures/test_in_turn.py::test_weak_point[graph-query-drops-the-error]

- id: failed-provider-is-an-unknown-error
  when: {simulated: true, runtime: ">=2026.2"}
  expect: {outcome: fail, rule: failures.code-keeps-its-meaning, call: urContextCreate}
  tests:
    - suites/failures/test_in_turn.py::test_weak_point[failed-provider-is-an-unknown-error]

- id: limit-is-always-relaxed
  severity: wrong-data
  reason: >-
    UMF's provider asks the driver to relax its limit for every large allocation, whether or not
    UR_L0_ENABLE_RELAXED_ALLOCATION_LIMITS is set. Without that variable kernels are built for 32-bit offsets, so
    memory beyond 4 GiB is granted that they cannot address.
  source: https://github.com/oneapi-src/unified-runtime/blob/578c2a84af3c/source/adapters/level_zero/v2/usm.cpp#L290
  differs: The simulator has no limit once it is relaxed. Intel's driver refuses shared memory above the relaxed one.
  expect: {outcome: fail, rule: conditions.size-above-limit}
  tests:
    - test: suites/conditions/test_large_allocations.py::test_sizes
      cases: [DEVICE, SHARED]
      when: {unless: {variant: lnl}}
    - test: suites/conditions/test_large_allocations.py::test_sizes_with_relaxed_limits[SHARED]
      when: {simulated: true}
    - test: suites/conditions/test_large_allocations.py::test_sizes[HOST]
      when: {unless: {runtime: "<2026.2", simulated: true}}
    - test: suites/conditions/test_large_allocations.py::test_sizes_with_relaxed_limits[HOST]
      when: {unless: [{runtime: "<2026.2", simulated: true}, {variant: composite}]}

- id: device-count-is-read
  when: {runtime: "<2025.3"}
  expect: {outcome: fail, rule: lifetime.discovery.repeats, call: urDeviceGet}
  tests:
    - suites/lifetime/test_discovery.py::test_count_of_devices_replaces_garbage

- id: relaxed-limit-leaves-out-host-memory
  severity: wrong-code
  reason: >-
    UR_L0_ENABLE_RELAXED_ALLOCATION_LIMITS raises MAX_MEM_ALLOC_SIZE, but these releases' UMF never asks the driver to
    relax its own limit for host memory. So a size between the two is refused with INVALID_USM_SIZE.
  source: https://github.com/oneapi-src/unified-runtime/blob/578c2a84af3c/source/adapters/level_zero/v2/usm.cpp#L290
  when: {runtime: "<2026.2", simulated: true}
  expect: {outcome: fail, rule: conditions.size-within-limit, call: urUSMHostAlloc}
  tests:
    - suites/conditions/test_large_allocations.py::test_sizes_with_relaxed_limits[HOST]

- id: level-zero-starts-only-once
  expect: {outcome: fail, rule: conditions.second-start}
  tests:
    - test: suites/conditions/test_process_ends.py::test_start_again_after_teardown
      when: {runtime: "<=2026.2.1"}
    - test: suites/conditions/test_process_ends.py::test_start_again_after_teardown
      when: {runtime: ">2026.2.1"}
      kind: flaky

- id: sync-point-is-not-written
  severity: minor
  reason: >-
    Every command buffer runs in order, so the append functions leave pSyncPoint unwritten, also in one that was not
    created in-order.
  source: https://github.com/oneapi-src/unified-runtime/blob/5fc028be6581/source/adapters/level_zero/v2/command_buffer.cpp#L127
  when: {runtime: "<2025.3"}
  expect: {outcome: fail, rule: command-buffer.order.sync-points}
  tests:
    - test: suites/command_buffer/test_sync_points.py::test_sync_point_is_written
      cases: [KernelLaunch, KernelLaunch-buffers, MemBufferCopy, MemBufferCopyRect, MemBufferFill, MemBufferFill-wide,
        MemBufferRead, MemBufferReadRect, MemBufferWrite, MemBufferWriteRect, USMAdvise, USMFill, USMFill-wide, USMMemcpy,
        USMPrefetch]

- id: driver-reads-the-function-pointer
  when: {simulated: false}
  expect: {outcome: fail, rule: program.function.unknown-name, observed: SUCCESS}
  tests:
    - test: suites/program/test_symbols.py::test_unknown_function
      cases: [absent, affin, "affine;copy"]
    - test: suites/program/test_symbols.py::test_addresses
      expect: {outcome: fail, rule: program.function.pointer}

- id: memory-size-races
  tests:
    - test: process::sanitizer
      cases:
        - "data-race in ur::level_zero::calculateGlobalMemSize"

- id: partition-races
  tests:
    - test: process::sanitizer
      cases:
        - "data-race in ur::level_zero::urDevicePartition"

- id: refused-launch-keeps-its-buffers
  severity: crash
  reason: >-
    Where arguments are set one by one, a launch that is refused leaves its buffers in the kernel's
    pending_allocations. The next launch sets them again, over its own arguments, even if they have been released.
  source: https://github.com/oneapi-src/unified-runtime/blob/578c2a84af3c/source/adapters/level_zero/v2/kernel.cpp#L324
  remedy: Clear pending_allocations on every path out of a launch.
  expect: {outcome: fail, rule: launch.refusal.leaves-nothing}
  tests:
    - test: suites/launch/test_refusals.py::test_buffer_of_a_refused_launch_is_forgotten
      when: {runtime: "<2025.3"}
    - test: suites/launch/test_refusals.py::test_buffer_of_a_refused_launch_is_forgotten
      when: {runtime: ">=2025.3", variant: batched}
    - test: suites/launch/test_refusals.py::test_buffer_of_a_refused_launch_is_forgotten
      when: {runtime: ">=2025.3", variant: unpooled}
    - test: suites/launch/test_refusals.py::test_buffer_of_a_refused_launch_is_forgotten
      when: {runtime: ">=2025.3", variant: bare-mtl}
    - test: suites/launch/test_refusals.py::test_buffer_of_a_refused_launch_is_forgotten
      when: {runtime: ">=2025.3", variant: old-bmg}
