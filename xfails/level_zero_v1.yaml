- id: num-regs-is-argument-count
  source: https://github.com/oneapi-src/unified-runtime/blob/578c2a84af3c/source/adapters/level_zero/kernel.cpp#L711
  expect: {outcome: fail, rule: kernel.regs.matches-driver, observed: "2", call: urKernelGetInfo}
  tests:
    - test: suites/kernel/test_registers.py::test_count_is_the_drivers
      cases: [light, heavy]
    - test: suites/kernel/test_registers.py::test_unused_arguments_do_not_change_the_count
      expect: {outcome: fail, rule: kernel.regs.independent-of-arguments, observed: "[7, 3]", call: urKernelGetInfo}

- id: spill-in-callers-order
  severity: wrong-answer
  reason: >-
    SPILL_MEM_SIZE follows the order in which the caller listed the devices of the context or of the binaries, not
    that of urDeviceGet, so each value can be put down to the wrong device.
  source: https://github.com/oneapi-src/unified-runtime/blob/578c2a84af3c/source/adapters/level_zero/kernel.cpp#L718
  expect: {outcome: fail, rule: kernel.spill.device-order, call: urKernelGetInfo}
  tests:
    - suites/kernel/test_spill_order.py::test_values_are_in_discovery_order[reversed]
    - suites/kernel/test_spill_order.py::test_values_of_binaries_are_in_discovery_order

- id: spill-empty-for-borrowed-kernel
  severity: wrong-answer
  reason: >-
    SPILL_MEM_SIZE walks the list of driver kernels that the adapter must destroy. A native kernel that it does not
    own is not in that list, so the answer has no values.
  source: https://github.com/oneapi-src/unified-runtime/blob/578c2a84af3c/source/adapters/level_zero/kernel.cpp#L718
  expect: {outcome: fail, rule: kernel.spill.matches-driver, observed: "[]", call: urKernelGetInfo}
  tests:
    - suites/kernel/test_spill.py::test_spill_of_a_native_kernel[borrowed]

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
  source: https://github.com/oneapi-src/unified-runtime/blob/578c2a84af3c/source/adapters/level_zero/memory.cpp#L2001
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
  source: https://github.com/oneapi-src/unified-runtime/blob/578c2a84af3c/source/adapters/level_zero/kernel.cpp#L786
  expect: {outcome: fail, rule: meaning.limits.kernel, call: urKernelGetGroupInfo}
  tests: ['suites/meaning/test_limits.py::test_kernel[range-fits-the-most-groups]']

- id: image-size-is-read-from-a-buffer
  severity: wrong-answer
  reason: urMemGetInfo casts an image to a buffer, and reads SIZE from beyond the end of the object.
  source: https://github.com/oneapi-src/unified-runtime/blob/578c2a84af3c/source/adapters/level_zero/memory.cpp#L1970
  expect: {outcome: fail, rule: meaning.created.size, call: urMemGetInfo}
  tests:
    - 'suites/meaning/test_memory.py::test_image_size[SIZE-3]'
    - test: process::sanitizer
      cases: ["heap-buffer-overflow in ur::level_zero::v1::urMemGetInfo"]

- id: usm-range-is-the-pool-slab
  source: https://github.com/oneapi-src/unified-runtime/blob/578c2a84af3c/source/adapters/level_zero/usm.cpp#L433
  expect: {outcome: fail, rule: meaning.created.reported, observed: another pointer, call: urUSMGetMemAllocInfo}
  tests:
  - test: suites/meaning/test_memory.py::test_usm_base
    cases: [small-HOST, small-DEVICE]
    when:
      unless:
        - variant: batched-unpooled
        - {variant: unpooled}
  - test: suites/meaning/test_memory.py::test_usm_size
    cases: [small-HOST, small-DEVICE]
    expect: {outcome: fail, rule: meaning.created.size, call: urUSMGetMemAllocInfo}
    when:
      unless:
        - variant: batched-unpooled
        - {variant: unpooled}

- id: build-options-are-empty
  expect: {outcome: fail, rule: meaning.build.reported, observed: "''", call: urProgramGetBuildInfo}
  tests:
  - test: suites/meaning/test_programs.py::test_build_options
    cases: [compiled, built]

- id: kernel-figures-ignore-the-device
  severity: wrong-answer
  reason: Local memory, private memory and sub-group queries answer from the cached properties of one device's
    kernel, whichever device is asked about.
  source: https://github.com/oneapi-src/unified-runtime/blob/578c2a84af3c/source/adapters/level_zero/kernel.cpp#L831
  differs: The virtual cards are alike, so a kernel has the same figures on each.
  expect: {outcome: fail, rule: meaning.witness.device-asked}
  tests:
  - test: suites/meaning/test_witness.py::test_kernel_on_each_device
    cases: [LOCAL_MEM_SIZE, PRIVATE_MEM_SIZE, MAX_SUB_GROUP_SIZE]

- id: peer-atomics-is-a-flag-bit
  source: https://github.com/oneapi-src/unified-runtime/blob/578c2a84af3c/source/adapters/level_zero/usm_p2p.cpp#L66
  when: {runtime: '>=2025.3'}
  expect: {outcome: fail, rule: meaning.witness.same-fact, observed: '2', call: urUsmP2PPeerAccessGetInfoExp}
  tests: ['suites/meaning/test_witness.py::test_peer[UR_PEER_ATOMICS_SUPPORT]']

- id: context-of-device-and-its-part
  severity: wrong-code
  reason: A sub-device that is listed beside its parent is collected twice, and adding its second USM pool
    throws.
  source: https://github.com/oneapi-src/unified-runtime/blob/5fc028be6581/source/common/ur_pool_manager.hpp#L133
  when: {runtime: <2025.3}
  expect: {outcome: fail, rule: call.valid-succeeds, observed: urContextCreate returned UNKNOWN}
  tests: ['suites/meaning/test_created.py::test_context_devices[root-and-part]', 'suites/meaning/test_created.py::test_context_device_count[root-and-part]']

- id: cache-line-is-one-byte
  when: {runtime: <2025.3}
  expect: {outcome: fail, rule: meaning.witness.same-fact, observed: '1', call: urDeviceGetInfo}
  tests: ['suites/meaning/test_witness.py::test_device[GLOBAL_MEM_CACHELINE_SIZE]']

- id: advice-is-cast-not-translated
  source: https://github.com/oneapi-src/unified-runtime/blob/578c2a84af3c/source/adapters/level_zero/memory.cpp#L1419
  expect: {outcome: fail, rule: memory.hint.advice-reaches-driver, call: urEnqueueUSMAdvise}
  tests:
  - test: suites/memory/test_hints.py::test_advice_reaches_the_driver
    cases: [SET_READ_MOSTLY, CLEAR_READ_MOSTLY, SET_PREFERRED_LOCATION, CLEAR_PREFERRED_LOCATION,
      SET_NON_ATOMIC_MOSTLY, CLEAR_NON_ATOMIC_MOSTLY, BIAS_CACHED, BIAS_UNCACHED, SET_PREFERRED_LOCATION_HOST,
      CLEAR_PREFERRED_LOCATION_HOST]

- id: image-without-read-write-aborts
  source: https://github.com/oneapi-src/unified-runtime/blob/578c2a84af3c/source/adapters/level_zero/memory.cpp#L1571
  expect: {outcome: crash, call: urMemImageCreate}
  tests:
  - test: suites/memory/test_images.py::test_each_flag
    cases: [READ_ONLY, WRITE_ONLY]

- id: image-host-pitches-ignored
  source: https://github.com/oneapi-src/unified-runtime/blob/578c2a84af3c/source/adapters/level_zero/memory.cpp#L381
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
  source: https://github.com/oneapi-src/unified-runtime/blob/85cce88cb37f/source/adapters/level_zero/image_common.cpp#L773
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
      when: {simulated: true}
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
      when: {simulated: false}
      kind: do-not-run
      formerly: image-array-region-overruns

- id: write-mapping-discards-content
  source: https://github.com/oneapi-src/unified-runtime/blob/578c2a84af3c/source/adapters/level_zero/memory.cpp#L1011
  expect: {outcome: fail, rule: memory.map.write-keeps-the-rest}
  tests:
  - test: suites/memory/test_mapping.py::test_bytes_that_the_host_leaves_alone_stay[WRITE]
    when: {integrated: false}
  - test: suites/memory/test_integrated.py::test_a_mapping_for_writing_keeps_earlier_writes
    expect: {outcome: fail, rule: memory.integrated.same-bytes}

- id: pool-ignores-zero-initialize
  source: https://github.com/oneapi-src/unified-runtime/blob/578c2a84af3c/source/adapters/level_zero/usm.cpp#L1067
  expect: {outcome: fail, rule: memory.pool.zeroed}
  tests:
  - test: suites/memory/test_pools.py::test_a_zeroing_pool
    cases: [HOST, DEVICE, SHARED]

- id: stale-copy-stays-valid
  severity: wrong-data
  reason: getBufferZeHandle updates LastDeviceWithValidAllocation only when it migrates. A write on a device whose copy is already valid therefore invalidates that copy and keeps the stale one.
  source: https://github.com/oneapi-src/unified-runtime/blob/578c2a84af3c/source/adapters/level_zero/memory.cpp#L2377
  sycl: >-
    One GPU writes a buffer, a second GPU of the context reads it, and the first writes it again. That last write is
    lost.
  remedy: >-
    For every access that is not read-only, make the accessing device LastDeviceWithValidAllocation before the other
    copies are invalidated.
  expect: {outcome: fail, rule: memory.devices.buffer-migrates}
  tests:
  - test: suites/memory/test_several_devices.py::test_a_write_after_another_device_has_read
    cases: [write, kernel]

- id: partial-write-skips-migration
  reason: Writes, fills and copies ask for the buffer as write-only, which skips migration even when they cover only a part, so the rest of the buffer is lost.
  source: https://github.com/oneapi-src/unified-runtime/blob/578c2a84af3c/source/adapters/level_zero/memory.cpp#L526
  expect: {outcome: fail, rule: memory.devices.buffer-migrates}
  tests:
  - test: suites/memory/test_several_devices.py::test_another_device_writes
    cases: [part-write, part-write-rect, part-fill, part-copy]
  - suites/memory/test_several_devices.py::test_devices_take_turns

- id: sub-buffer-without-read-write-aborts
  source: https://github.com/oneapi-src/unified-runtime/blob/578c2a84af3c/source/adapters/level_zero/memory.cpp#L1795
  expect: {outcome: crash, call: urMemBufferPartition}
  tests:
  - test: suites/memory/test_sub_buffers.py::test_narrower_access_than_the_parent
    cases: [READ_ONLY, WRITE_ONLY]

- id: event-type-is-the-substitutes
  severity: minor
  reason: USM copies and fills go through the helpers for buffers, and pass them the buffer commands' types.
  source: https://github.com/oneapi-src/unified-runtime/blob/578c2a84af3c/source/adapters/level_zero/memory.cpp#L1307
  tests:
  - test: suites/ordering/test_events.py::test_type
    cases: [USMFill, USMFill-wide]
    expect: {outcome: fail, rule: ordering.event.type, observed: MEM_BUFFER_FILL}
  - test: suites/ordering/test_events.py::test_type
    cases: [USMMemcpy]
    expect: {outcome: fail, rule: ordering.event.type, observed: MEM_BUFFER_COPY}

- id: empty-wait-ignores-the-open-batch
  severity: crash
  reason: With no wait list, urEnqueueEventsWait synchronises the queue without submitting its open batch. It
    then misses those commands, or on an in-order queue waits for them for ever.
  source: https://github.com/oneapi-src/unified-runtime/blob/5fc028be6581/source/adapters/level_zero/event.cpp#L133
  differs: >-
    The simulator reports a wait that cannot end, which on a real driver is not run. It also holds the missed
    commands back, where the virtual GPU runs them as soon as they are submitted.
  when: {runtime: <2025.3, simulated: true}
  tests:
  - test: suites/ordering/test_events.py::test_status_after_a_wait
    cases: [urEventWait-batched, urQueueFinish-batched]
    expect: {outcome: fail, rule: call.valid-succeeds, observed: urEnqueueEventsWait returned DEVICE_LOST}
  - test: suites/ordering/test_queue_order.py::test_in_order_queue
    cases: [batched-EventsWait]
    expect: {outcome: fail, rule: ordering.in-order, call: urEnqueueEventsWait}
  - test: suites/ordering/test_queue_order.py::test_empty_wait_list_means_all_earlier_commands
    cases: [batched-EventsWait]
    expect: {outcome: fail, rule: call.valid-succeeds, observed: urEnqueueEventsWait returned DEVICE_LOST}
  - test: suites/ordering/test_queue_order.py::test_empty_wait_list_means_all_earlier_commands
    cases: [out-of-order-batched-EventsWait]
    expect: {outcome: fail, rule: ordering.wait.all-earlier, call: urEnqueueEventsWait}

- id: blocking-command-stays-in-its-batch
  severity: wrong-data
  reason: executeCommandList adds a blocking command to the open batch and returns, so on a batched queue a
    blocking read or write returns before it is even submitted.
  source: https://github.com/oneapi-src/unified-runtime/blob/5fc028be6581/source/adapters/level_zero/queue.cpp#L1315
  when: {runtime: <2025.3}
  tests:
  - test: suites/ordering/test_host_waits.py::test_blocking_command
    cases: [batched-MemBufferRead, batched-MemBufferReadRect, batched-MemImageRead, batched-USMMemcpy,
        batched-DeviceGlobalVariableRead]
    expect: {outcome: fail, rule: ordering.blocking}
  - test: suites/ordering/test_host_waits.py::test_blocking_write
    cases: [batched-MemBufferWrite, batched-MemBufferWriteRect, batched-MemImageWrite,
        batched-DeviceGlobalVariableWrite]
    expect: {outcome: fail, rule: ordering.blocking}
  - test: suites/ordering/test_queue_order.py::test_in_order_queue
    cases: [batched-KernelLaunch, batched-KernelLaunch-buffers, batched-EventsWaitWithBarrier,
        batched-EventsWaitWithBarrierExt, batched-MemBufferRead, batched-MemBufferWrite,
        batched-MemBufferReadRect, batched-MemBufferWriteRect, batched-MemBufferCopy,
        batched-MemBufferCopyRect, batched-MemBufferFill, batched-MemImageRead, batched-MemBufferMap,
        batched-MemUnmap, batched-USMFill, batched-USMMemcpy, batched-USMPrefetch, batched-USMAdvise,
        batched-DeviceGlobalVariableWrite, batched-DeviceGlobalVariableRead, batched-TimestampRecordingExp,
        batched-MemBufferFill-wide, batched-USMFill-wide]
    expect: {outcome: fail, rule: ordering.in-order, varies: "If the gate has ended by the time that the test looks, it
        sees the stale data instead."}
  - test: suites/ordering/test_queue_order.py::test_barrier_passes_on_its_wait_list
    cases: [batched-EventsWaitWithBarrier, batched-EventsWaitWithBarrierExt,
        out-of-order-batched-EventsWaitWithBarrier, out-of-order-batched-EventsWaitWithBarrierExt]
    expect: {outcome: fail, rule: ordering.barrier.holds}
  - test: suites/threads/test_free_threaded.py::test_threads_with_objects_of_their_own
    cases: [batched-BUFFER, batched-DEVICE]
    expect: {outcome: fail, rule: threads.independent, call: urEnqueueKernelLaunch}

- id: usm-free-does-not-wait
  source: https://github.com/oneapi-src/unified-runtime/blob/578c2a84af3c/source/adapters/level_zero/usm.cpp#L373
  expect: {outcome: fail, rule: ordering.usm-free.waits, observed: urUSMFree returned before it}
  tests: [suites/ordering/test_host_waits.py::test_free_waits_for_commands]

- id: empty-wait-has-no-times
  severity: wrong-answer
  reason: With no wait list, urEnqueueEventsWait blocks and then signals its event from the host, so the
    device never writes the times that profiling reads. Intel's driver leaves a constant there, two ticks.
  source: https://github.com/oneapi-src/unified-runtime/blob/578c2a84af3c/source/adapters/level_zero/event.cpp#L145
  expect: {outcome: fail, rule: ordering.profiling.ascend, observed: zero}
  tests:
  - test: suites/ordering/test_profiling.py::test_every_command_is_timed
    cases: [EventsWait]

- id: integrated-mapping-has-no-times
  severity: wrong-answer
  reason: >-
    On an integrated GPU, mapping and unmapping signal their event from the host, so the device never writes the
    times that profiling reads.
  source: https://github.com/oneapi-src/unified-runtime/blob/578c2a84af3c/source/adapters/level_zero/memory.cpp#L1066
  differs: The default simulated GPU is discrete, so there the device copies, and is timed.
  when: {integrated: true}
  expect: {outcome: fail, rule: ordering.profiling.ascend, observed: zero}
  tests:
  - test: suites/ordering/test_profiling.py::test_every_command_is_timed
    cases: [MemBufferMap, MemUnmap]

- id: hints-have-no-times
  severity: wrong-answer
  reason: >-
    urEnqueueUSMPrefetch and urEnqueueUSMAdvise signal their event with zeCommandListAppendSignalEvent, for which
    Intel's driver records no times. Profiling then gives the constants that mark the event's state.
  source: https://github.com/oneapi-src/unified-runtime/blob/578c2a84af3c/source/adapters/level_zero/memory.cpp#L1394
  sycl: event::get_profiling_info for the event of queue::prefetch or queue::mem_advise.
  remedy: Signal the event with zeCommandListAppendBarrier, for which the driver records times.
  expect: {outcome: fail, rule: ordering.profiling.ascend}
  tests:
  - test: suites/ordering/test_profiling.py::test_every_command_is_timed
    cases: [USMPrefetch, USMAdvise]
    when: {unless: [{variant: appended}]}

- id: queued-and-submit-times-are-zero
  source: https://github.com/oneapi-src/unified-runtime/blob/578c2a84af3c/source/adapters/level_zero/event.cpp#L704
  tests:
  - test: suites/ordering/test_profiling.py::test_times_are_on_the_device_clock
    cases: [COMMAND_QUEUED]
    expect: {outcome: fail, rule: ordering.profiling.device-clock, observed: before > COMMAND_QUEUED}
  - test: suites/ordering/test_profiling.py::test_times_are_on_the_device_clock
    cases: [COMMAND_SUBMIT]
    expect: {outcome: fail, rule: ordering.profiling.device-clock, observed: before > COMMAND_SUBMIT}

- id: image-copy-drops-its-wait-list
  severity: wrong-data
  reason: enqueueMemImageCommandHelper passes an empty wait list to zeCommandListAppendImageCopyRegion, which
    also loses the event that keeps an in-order queue in order.
  source: https://github.com/oneapi-src/unified-runtime/blob/578c2a84af3c/source/adapters/level_zero/memory.cpp#L440
  differs: >-
    On one device it takes the simulator's worst legal order to show. The virtual GPU runs each hardware queue in
    order, so there it shows between two devices only.
  tests:
  - test: suites/ordering/test_queue_order.py::test_in_order_queue
    cases: [in-order-MemImageCopy, batched-MemImageCopy]
    expect: {outcome: fail, rule: ordering.in-order, call: urEnqueueMemImageCopy}
    when: {simulated: true, unless: [{variant: batched-unpooled}, {variant: appended}]}
  - test: suites/ordering/test_wait_lists.py::test_waits_for_another_device
    cases: [MemImageCopy]
    expect: {outcome: fail, rule: ordering.wait-list, observed: the command finished before it, call: urEnqueueMemImageCopy}
  - test: suites/ordering/test_wait_lists.py::test_waits_for_another_queue
    when: {simulated: true}
    cases: [in-order-MemImageCopy, batched-MemImageCopy]
    expect: {outcome: fail, rule: ordering.wait-list, observed: the command finished before it, call: urEnqueueMemImageCopy}
  - test: suites/ordering/test_wait_lists.py::test_waits_within_a_queue
    cases: [MemImageCopy]
    expect: {outcome: fail, rule: ordering.wait-list, call: urEnqueueMemImageCopy}
    when: {simulated: true, unless: [{variant: batched-unpooled}]}

- id: empty-wait-hangs-on-the-open-batch
  kind: do-not-run
  severity: crash
  reason: With no wait list, urEnqueueEventsWait waits for an in-order queue's last command without submitting
    the batch that holds it. A real driver never returns.
  source: https://github.com/oneapi-src/unified-runtime/blob/5fc028be6581/source/adapters/level_zero/event.cpp#L133
  when: {runtime: <2025.3, simulated: false}
  tests:
  - test: suites/ordering/test_events.py::test_status_after_a_wait
    cases: [urEventWait-batched, urQueueFinish-batched]
  - suites/ordering/test_queue_order.py::test_empty_wait_list_means_all_earlier_commands[batched-EventsWait]
  - suites/ordering/test_queue_order.py::test_in_order_queue[batched-EventsWait]

- id: recycled-timestamp-event-reads-freed-queue
  severity: crash
  reason: >-
    A released timestamp event goes into the context's cache with its pointer to its queue, and reset() follows that
    pointer when the event is reused, even if the queue has been destroyed.
  source: https://github.com/oneapi-src/unified-runtime/blob/578c2a84af3c/source/adapters/level_zero/event.cpp#L1461
  # These variants turn the cache off.
  when: {runtime: '>=2026.2', unless: [{variant: batched}, {variant: appended}, {variant: unpooled}]}
  expect: {outcome: crash, call: urEnqueueTimestampRecordingExp}
  tests:
    - suites/ordering/test_profiling.py::test_timestamp_after_one_whose_queue_is_gone
    - test: process::sanitizer
      cases: ["heap-use-after-free in ur::level_zero::v1::ur_event_handle_t_::reset"]

- id: recycled-event-is-still-a-timestamp
  severity: crash
  reason: >-
    reset() leaves RecordEventStartTimestamp set, so a recycled event still counts as a timestamp. A command buffer's
    events have no queue, and releasing such an event looks for its end time in a null one.
  source: https://github.com/oneapi-src/unified-runtime/blob/5fc028be6581/source/adapters/level_zero/event.cpp#L1419
  when: {runtime: "<2026.0"}
  expect: {outcome: crash, call: urCommandBufferReleaseExp}
  tests: [suites/command_buffer/test_commands.py::test_after_timestamps]

- id: null-offset-keeps-the-last
  severity: wrong-data
  reason: >-
    The global offset is state of the driver's kernel, and is set only when a launch has one. A launch with a
    null offset therefore runs at the offset of the kernel's previous launch, and touches the wrong memory.
  source: https://github.com/oneapi-src/unified-runtime/blob/578c2a84af3c/source/adapters/level_zero/kernel.cpp#L324
  sycl: >-
    A launch with an offset, which SYCL 2020 deprecates but still has, and then one of the same kernel with none. The
    runtime passes a zero offset as null.
  remedy: >-
    When a launch has no offset, set the driver's kernel back to zero with zeKernelSetGlobalOffsetExp. To spare that
    call, remember whether the kernel has an offset.
  when: {runtime: ">=2025.3"}
  expect: {outcome: fail, rule: launch.range.not-kept}
  tests:
    - suites/launch/test_ranges.py::test_second_launch[no-offset]

- id: offset-cut-to-32-bits
  expect: {outcome: fail, rule: launch.range.wide-offset}
  tests:
    - suites/launch/test_ranges.py::test_offset_above_32_bits

- id: chosen-group-ignores-required-size
  severity: wrong-code
  expect: {outcome: fail, rule: launch.range.required-group}
  tests:
    - suites/launch/test_ranges.py::test_required_group[chosen]

- id: group-chosen-for-another-device
  severity: wrong-code
  reason: >-
    A launch asks for a group size with Kernel->ZeKernel, the kernel of an arbitrary device, and sets it on the
    kernel of the queue's device, whose limit may be lower.
  source: https://github.com/oneapi-src/unified-runtime/blob/578c2a84af3c/source/adapters/level_zero/kernel.cpp#L353
  expect: {outcome: fail, rule: launch.devices.chosen-group}
  tests:
    - suites/launch/test_devices.py::test_devices_with_different_limits

- id: exec-info-refused
  source: https://github.com/oneapi-src/unified-runtime/blob/578c2a84af3c/source/adapters/level_zero/kernel.cpp#L1007
  tests:
    - test: suites/launch/test_exec_info.py::test_kernel_runs_with[no-indirect-access]
      expect: {outcome: fail, rule: launch.exec-info.accepted, observed: "urKernelSetExecInfo(USM_INDIRECT_ACCESS) returned INVALID_VALUE"}
    - test: suites/launch/test_exec_info.py::test_kernel_runs_with_a_list_of_pointers
      expect: {outcome: fail, rule: launch.exec-info.accepted, observed: "urKernelSetExecInfo(USM_PTRS) returned INVALID_VALUE"}
    - test: suites/launch/test_exec_info.py::test_a_list_of_pointers_needs_no_indirect_access
      expect: {outcome: fail, rule: launch.exec-info.accepted, observed: "urKernelSetExecInfo(USM_PTRS) returned INVALID_VALUE"}

- id: cooperative-count-ignores-local-memory
  source: https://github.com/oneapi-src/unified-runtime/blob/62a1c4c0c4b3/source/adapters/level_zero/kernel.cpp#L1061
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

- id: native-event-without-properties-crashes
  severity: crash
  reason: urEventCreateWithNativeHandle reads its optional properties without checking for null.
  source: https://github.com/oneapi-src/unified-runtime/blob/578c2a84af3c/source/adapters/level_zero/event.cpp#L982
  expect: {outcome: crash, call: urEventCreateWithNativeHandle}
  tests:
    - suites/lifetime/test_native_handles.py::test_borrowed_handle_is_not_released[no-properties-event]
    - test: process::sanitizer
      cases: ["null-pointer-use in ur::level_zero::v1::urEventCreateWithNativeHandle"]

- id: finish-skips-pending-commands
  severity: wrong-data
  reason: >-
    urQueueFinish on immediate command lists does nothing once the event of the queue's last command has been waited
    for (LastCommandEvent is then null), though an out-of-order queue's earlier commands may still be running.
  source: https://github.com/oneapi-src/unified-runtime/blob/578c2a84af3c/source/adapters/level_zero/queue.cpp#L1808
  sycl: queue::wait on an out-of-order queue, after a wait for the event of its last command.
  remedy: Synchronise every immediate list of an out-of-order queue, whether or not LastCommandEvent is set.
  differs: >-
    It takes the simulator's worst legal order, in which the last command finishes first. The virtual GPU runs each
    hardware queue in order, so it neither confirms nor refutes this.
  when: {simulated: true}
  expect: {outcome: fail, rule: ordering.queue.finish, observed: urQueueFinish returned before it}
  tests:
    - test: suites/ordering/test_host_waits.py::test_finish_after_waiting_for_the_last_command
      cases: [out-of-order]
      when: {unless: [{variant: batched}, {variant: batched-unpooled}, {variant: old-dg2}, {variant: bare-mtl}]}
    - suites/ordering/test_host_waits.py::test_finish_after_waiting_for_the_last_command[out-of-order-immediate]

- id: system-management-never-starts-on-xe
  source: https://github.com/oneapi-src/unified-runtime/blob/578c2a84af3c/source/adapters/level_zero/common/adapter.cpp#L447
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

- id: junk-il-ends-the-process
  when: {runtime: <2025.3, simulated: false}
  expect: {outcome: crash, observed: exit(10), call: urProgramBuild}
  tests: ['suites/program/test_failures.py::test_junk[il]']

- id: no-current-pool
  source: https://github.com/oneapi-src/unified-runtime/blob/578c2a84af3c/source/adapters/level_zero/usm.cpp#L689
  expect: {outcome: fail, rule: usm.async.offered, observed: UNSUPPORTED_FEATURE}
  tests:
  - test: suites/usm/test_async.py::test_function_is_offered
    cases: ["urUSMPoolGetDevicePoolExp", "urUSMPoolSetDevicePoolExp"]
  - test: suites/extensions/test_promises.py::test_promised_function
    cases: [urUSMPoolGetDevicePoolExp, urUSMPoolSetDevicePoolExp]
    expect: {outcome: fail, rule: extensions.yes.not-declined, observed: UNSUPPORTED_FEATURE}

- id: pools-cannot-be-trimmed
  source: https://github.com/oneapi-src/unified-runtime/blob/578c2a84af3c/source/adapters/level_zero/usm.cpp#L701
  expect: {outcome: fail, rule: usm.async.offered, observed: UNSUPPORTED_FEATURE, call: urUSMPoolTrimToExp}
  tests:
  - test: suites/usm/test_async.py::test_function_is_offered
    cases: ["urUSMPoolTrimToExp"]
  - test: suites/extensions/test_promises.py::test_promised_function
    cases: [urUSMPoolTrimToExp]
    expect: {outcome: fail, rule: extensions.yes.not-declined, observed: UNSUPPORTED_FEATURE, call: urUSMPoolTrimToExp}

- id: pool-ignores-given-memory
  source: https://github.com/oneapi-src/unified-runtime/blob/578c2a84af3c/source/adapters/level_zero/usm.cpp#L1118
  when: {runtime: ">=2025.3"}
  expect: {outcome: fail, rule: usm.pool.serves, observed: another address}
  tests:
  - suites/usm/test_async_pools.py::test_a_pool_over_given_memory

- id: pool-settings-are-dropped
  source: https://github.com/oneapi-src/unified-runtime/blob/578c2a84af3c/source/adapters/level_zero/usm.cpp#L628
  when: {runtime: ">=2025.3"}
  expect: {outcome: fail, rule: usm.pool.setting, call: urUSMPoolSetInfoExp}
  tests:
  - suites/usm/test_async_pools.py::test_the_release_threshold_is_kept
  - test: suites/usm/test_async_pools.py::test_a_high_water_mark_is_reset
    cases: [USED_HIGH, RESERVED_HIGH]

- id: reserved-high-is-one-kinds
  source: https://github.com/oneapi-src/unified-runtime/blob/578c2a84af3c/source/adapters/level_zero/usm.cpp#L1376
  when: {runtime: ">=2025.3"}
  expect: {outcome: fail, rule: usm.pool.counts, call: urUSMPoolGetInfoExp}
  tests:
  - suites/usm/test_async_pools.py::test_a_figure_covers_two_allocations[SHARED-RESERVED_HIGH]

- id: pools-have-no-properties
  severity: minor
  reason: A device that says it has asynchronous allocation refuses to give a pool's figures or to set its threshold.
  source: https://github.com/oneapi-src/unified-runtime/blob/5fc028be6581/source/adapters/level_zero/usm.cpp#L624
  when: {runtime: <2025.3}
  expect: {outcome: fail, rule: usm.async.offered, observed: UNSUPPORTED_FEATURE}
  tests:
  - test: suites/usm/test_async.py::test_function_is_offered
    cases: ["urUSMPoolGetInfoExp", "urUSMPoolSetThresholdExp"]
  - test: suites/extensions/test_promises.py::test_promised_function
    cases: [urUSMPoolSetThresholdExp, urUSMPoolGetInfoExp]
    expect: {outcome: fail, rule: extensions.yes.not-declined, observed: UNSUPPORTED_FEATURE}

- id: ipc-handle-is-of-one-tile
  source: https://github.com/oneapi-src/unified-runtime/blob/578c2a84af3c/source/adapters/level_zero/usm.cpp#L868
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
  tests:
    - suites/bindless/test_external_memory.py::test_two_mappings

- id: image-copy-overruns-the-surface-heap
  when: {variant: dg2, runtime: ">=2026.0"}
  expect: {outcome: crash, observed: SIGABRT, call: urBindlessImagesImageCopyExp}
  tests:
    - test: suites/bindless/test_copies.py::test_a_region
      cases: [IMAGE1D-DEVICE-IMAGE, IMAGE1D-IMAGE-DEVICE, IMAGE2D-DEVICE-IMAGE, IMAGE2D-IMAGE-DEVICE]
    - test: suites/bindless/test_copies.py::test_a_region
      cases: [IMAGE2D-HOST-IMAGE, IMAGE2D-IMAGE-HOST]

- id: bindless-usm-copy-takes-the-pitch-for-the-width
  when: {runtime: "<2026.0"}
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
  when: {runtime: "<2026.0"}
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
  when: {runtime: "<2026.0"}
  expect: {outcome: fail, rule: bindless.copy.moves-the-region, observed: urBindlessImagesImageCopyExp returned UNSUPPORTED_FEATURE}
  tests:
    - test: suites/bindless/test_copies.py::test_a_region
      cases: [IMAGE1D-HOST-HOST, IMAGE1D-PLAIN-PLAIN, IMAGE2D-HOST-HOST, IMAGE2D-PLAIN-PLAIN]

- id: semaphore-commands-do-not-lock-their-queue
  kind: do-not-run
  severity: crash
  reason: >-
    The wait and the signal of an external semaphore do not lock their queue. For an event of another queue in the
    wait list, createAndRetainUrZeEventList unlocks that mutex and locks it again, and the call never returns.
  source: https://github.com/oneapi-src/unified-runtime/blob/578c2a84af3c/source/adapters/level_zero/image.cpp#L141
  when: {simulated: true}
  tests:
    - test: suites/bindless/test_semaphores.py::test_signal_follows_earlier_work
      cases: [an-event-of-another-queue-OPAQUE_FD, an-event-of-another-queue-TIMELINE_FD]
    - suites/bindless/test_semaphores.py::test_wait_follows_earlier_work[an-event-of-another-queue-TIMELINE_FD]

- id: semaphore-commands-are-not-submitted
  severity: crash
  reason: >-
    The wait and the signal of an external semaphore are appended to a command list that is never executed, unless it
    is an immediate one.
  source: https://github.com/oneapi-src/unified-runtime/blob/5fc028be6581/source/adapters/level_zero/image.cpp#L901
  when: {runtime: "<2025.3", simulated: true}
  expect: {outcome: fail, rule: bindless.semaphore.wait, call: urBindlessImagesWaitExternalSemaphoreExp}
  tests:
    - test: suites/bindless/test_semaphores.py::test_signal
      cases: [batched-OPAQUE_FD, batched-TIMELINE_FD]
      expect: {outcome: fail, rule: call.valid-succeeds, observed: urEventWait returned DEVICE_LOST}
    - test: suites/bindless/test_semaphores.py::test_wait
      cases: [batched-OPAQUE_FD, batched-TIMELINE_FD]

- id: bindless-copy-ignores-the-host-pitch
  severity: wrong-data
  reason: >-
    Rows of host memory are taken to be as long as the description's width, whatever its row pitch says.
  source: https://github.com/oneapi-src/unified-runtime/blob/5fc028be6581/source/adapters/level_zero/image.cpp#L463
  when: {runtime: "<2025.3"}
  expect: {outcome: fail, rule: bindless.copy.moves-the-region, call: urBindlessImagesImageCopyExp}
  tests:
    - test: suites/bindless/test_copies.py::test_a_region
      cases: [IMAGE2D-PLAIN-IMAGE, IMAGE2D-IMAGE-PLAIN, IMAGE3D-PLAIN-IMAGE, IMAGE3D-IMAGE-PLAIN, IMAGE2D-HOST-IMAGE,
        IMAGE2D-IMAGE-HOST]

- id: update-to-zero-is-lost
  expect: {outcome: fail, rule: command-buffer.update.takes-effect, call: urCommandBufferUpdateKernelLaunchExp}
  tests:
    - suites/command_buffer/test_updates.py::test_arguments[eight-zero-bytes]

- id: new-kernel-loses-the-range
  expect: {outcome: fail, rule: command-buffer.update.takes-effect, call: urCommandBufferUpdateKernelLaunchExp}
  tests:
    - suites/command_buffer/test_updates.py::test_kernel[same-range]

- id: recorded-null-offset-keeps-the-last
  severity: wrong-data
  reason: >-
    The global offset is set on the driver's kernel only when a recorded launch has one, so a launch with a null
    offset is recorded with that of the kernel's previous launch.
  source: https://github.com/oneapi-src/unified-runtime/blob/578c2a84af3c/source/adapters/level_zero/command_buffer.cpp#L1083
  when: {runtime: ">=2026.0"}
  expect: {outcome: fail, rule: command-buffer.launch.as-recorded}
  tests:
    - suites/command_buffer/test_launches.py::test_second_launch_of_a_kernel[no-offset]

- id: failed-command-buffer-leaks-lists
  severity: leak
  reason: urCommandBufferCreateExp returns at the first error, and destroys none of the command lists that it has made.
  source: https://github.com/oneapi-src/unified-runtime/blob/578c2a84af3c/source/adapters/level_zero/command_buffer.cpp#L779
  when: {simulated: true}
  expect: {outcome: fail, rule: command-buffer.lifetime.leaves-nothing, observed: a native object, call: urCommandBufferCreateExp}
  tests:
    - suites/command_buffer/test_lifetime.py::test_failed_creation
    - test: suites/failures/test_in_turn.py::test_weak_point[failed-command-buffer-leaks-lists]
      expect: {outcome: fail, rule: failures.keeps-nothing, call: urCommandBufferCreateExp}
      when: {simulated: true}

- id: command-buffer-ignores-barriers
  severity: wrong-data
  reason: >-
    A buffer's lists go straight to the driver's queues, and wait only for the wait list and an in-order queue's last
    command. The queue's active barriers hold back just the list that signals the submission's event.
  source: https://github.com/oneapi-src/unified-runtime/blob/578c2a84af3c/source/adapters/level_zero/command_buffer.cpp#L1846
  differs: >-
    It takes the simulator's worst legal order to show. On the virtual GPU the commands share a hardware queue, which
    runs them in order.
  when: {simulated: true}
  expect: {outcome: fail, rule: command-buffer.submission.ordered, call: urEnqueueCommandBufferExp}
  tests:
    - test: suites/command_buffer/test_submissions.py::test_after_a_barrier
      cases: [KernelLaunch, MemBufferWrite, MemBufferCopy]
      when: {unless: [{variant: batched}, {variant: batched-unpooled}, {variant: appended}, {variant: old-dg2}, {variant: bare-mtl}]}

- id: recorded-buffers-never-migrate
  source: https://github.com/oneapi-src/unified-runtime/blob/578c2a84af3c/source/adapters/level_zero/command_buffer.cpp#L1031
  expect: {outcome: fail, rule: command-buffer.buffers.coherent}
  tests:
    - suites/command_buffer/test_buffers.py::test_written_on_another_device_between_runs

- id: command-buffer-overtakes-its-queue
  severity: wrong-data
  reason: With an empty wait list, waitForDependencies also leaves out the last command of an in-order queue.
  source: https://github.com/oneapi-src/unified-runtime/blob/5fc028be6581/source/adapters/level_zero/command_buffer.cpp#L1548
  differs: The simulator takes the worst legal order. On the real driver only some of the cases show it.
  when: {runtime: "<2025.3"}
  expect: {outcome: fail, rule: command-buffer.submission.ordered}
  tests:
    - &overtaken
      test: suites/command_buffer/test_submissions.py::test_between_commands_of_an_in_order_queue
      when: {simulated: true}
      cases: [KernelLaunch-in-order, KernelLaunch-batched, MemBufferWrite-in-order, MemBufferWrite-batched,
        MemBufferCopy-in-order, MemBufferCopy-batched]
    - {<<: *overtaken, when: {simulated: false}, kind: flaky}

- id: driver-maps-too-little-for-one-slice
  when: {simulated: false, driver_version: "<1.17.39395"}
  expect: {outcome: fail, rule: call.valid-succeeds}
  tests: [suites/memory/test_rectangles.py::test_one_slice_far_into_host_memory]

- id: timestamp-submit-time-is-its-end
  source: https://github.com/oneapi-src/unified-runtime/blob/578c2a84af3c/source/adapters/level_zero/event.cpp#L567
  when: {runtime: ">=2026.2"}
  expect: {outcome: fail, rule: ordering.timestamp.of-the-call, observed: "COMMAND_SUBMIT > after the call"}
  tests:
    - test: suites/ordering/test_timestamps.py::test_time_of_the_call

- id: failed-immediate-list-is-used
  severity: crash
  reason: >-
    getImmCmdList drops the result of zeCommandListCreateImmediate and keeps the null list, so this and later
    commands of the queue pass a null handle to the driver.
  source: https://github.com/oneapi-src/unified-runtime/blob/578c2a84af3c/source/adapters/level_zero/queue.cpp#L2584
  when: {simulated: true}
  expect: {outcome: fail, rule: failures.survives, call: urEnqueueUSMFill}
  tests:
    - suites/failures/test_in_turn.py::test_weak_point[failed-immediate-list-is-used]

- id: failed-event-pool-stays-cached
  severity: crash
  reason: >-
    When zeEventPoolCreate fails, its null slot stays in the context's cache of pools. The context later passes it
    to zeEventPoolDestroy, and its release fails.
  source: https://github.com/oneapi-src/unified-runtime/blob/578c2a84af3c/source/adapters/level_zero/context.cpp#L613
  when: {simulated: true}
  expect: {outcome: fail, rule: failures.survives, call: urEnqueueUSMAdvise}
  tests:
    - suites/failures/test_in_turn.py::test_weak_point[failed-event-pool-stays-cached]

- id: failed-command-keeps-its-events
  severity: leak
  reason: >-
    Each enqueue function retains its wait list and makes its event, and returns at a later error without releasing
    them. An event keeps its queue.
  source: https://github.com/oneapi-src/unified-runtime/blob/578c2a84af3c/source/adapters/level_zero/memory.cpp#L236
  when: {simulated: true}
  expect: {outcome: fail, rule: failures.keeps-nothing, call: urEnqueueUSMFill}
  tests:
    - suites/failures/test_in_turn.py::test_weak_point[failed-command-keeps-its-events]

- id: failed-launch-keeps-its-kernel
  severity: leak
  reason: >-
    A launch retains its kernel for its event before it appends the command. If that fails on an out-of-order queue,
    the kernel and its program are never freed.
  source: https://github.com/oneapi-src/unified-runtime/blob/578c2a84af3c/source/adapters/level_zero/kernel.cpp#L392
  when: {simulated: true}
  expect: {outcome: fail, rule: failures.keeps-nothing}
  tests:
    - suites/failures/test_in_turn.py::test_weak_point[failed-launch-keeps-its-kernel]

- id: failed-mapping-leaks-host-memory
  severity: leak
  reason: >-
    A mapping's host memory is freed only with the last reference to its unmap's event, so an error while mapping or
    unmapping loses it.
  source: https://github.com/oneapi-src/unified-runtime/blob/578c2a84af3c/source/adapters/level_zero/memory.cpp#L1193
  when: {simulated: true}
  expect: {outcome: fail, rule: failures.keeps-nothing, call: urEnqueueMemUnmap}
  tests:
    - suites/failures/test_in_turn.py::test_weak_point[failed-mapping-leaks-host-memory]

- id: failed-queue-creation-aborts
  severity: crash
  reason: >-
    getZeQueue calls die() when zeCommandQueueCreate fails, which ends the process.
  source: https://github.com/oneapi-src/unified-runtime/blob/578c2a84af3c/source/adapters/level_zero/queue.cpp#L2347
  when: {simulated: true}
  expect: {outcome: fail, rule: failures.survives, call: urEnqueueUSMMemcpy}
  tests:
    - suites/failures/test_in_turn.py::test_weak_point[failed-queue-creation-aborts]

- id: failed-list-is-dereferenced
  severity: crash
  reason: >-
    getAvailableCommandList writes through the iterator of the new list before it looks at the result of
    createCommandList.
  source: https://github.com/oneapi-src/unified-runtime/blob/578c2a84af3c/source/adapters/level_zero/context.cpp#L942
  when: {simulated: true}
  expect: {outcome: fail, rule: failures.survives, call: urEnqueueUSMMemcpy}
  tests:
    - suites/failures/test_in_turn.py::test_weak_point[failed-list-is-dereferenced]
    - test: process::sanitizer
      cases: ["null-pointer-use in ur::level_zero::v1::ur_context_handle_t_::getAvailableCommandList"]

- id: unclosed-batch-is-lost
  severity: minor
  reason: >-
    When zeCommandListClose fails, the batch is never submitted but its event stays the queue's last, so later commands
    wait for ever. Intel's driver never fails that function.
  source: https://github.com/oneapi-src/unified-runtime/blob/578c2a84af3c/source/adapters/level_zero/queue.cpp#L1554
  when: {simulated: true}
  expect: {outcome: fail, rule: failures.survives, call: urEnqueueUSMMemcpy}
  tests:
    - suites/failures/test_in_turn.py::test_weak_point[unclosed-batch-is-lost]

- id: unhealthy-queue-stops-waiting
  severity: wrong-data
  reason: >-
    A failed submission drops the batch and marks the queue unhealthy for good. Later commands and waits on it still
    succeed, but the data does not arrive.
  source: https://github.com/oneapi-src/unified-runtime/blob/578c2a84af3c/source/adapters/level_zero/queue.cpp#L1564
  when: {simulated: true}
  expect: {outcome: fail, rule: failures.recovers, call: urEnqueueUSMMemcpy}
  tests:
    - suites/failures/test_in_turn.py::test_weak_point[unhealthy-queue-stops-waiting]

- id: failed-wait-unlocks-twice
  severity: crash
  reason: >-
    synchronize unlocks the queue's mutex round the driver's wait, and returns an error without locking it again.
    Its caller unlocks it once more, and the next lock never returns.
  source: https://github.com/oneapi-src/unified-runtime/blob/578c2a84af3c/source/adapters/level_zero/queue.cpp#L1793
  when: {simulated: true, variant: failures}
  expect: {outcome: fail, rule: failures.survives, call: urEnqueueMemBufferRead}
  tests:
    - suites/failures/test_in_turn.py::test_weak_point[failed-wait-unlocks-twice]

- id: failed-fence-is-submitted
  severity: minor
  reason: >-
    The result of getFenceForQueue is dropped, so an uninitialised fence goes to the driver. Intel's driver never fails
    the creation or the reset of a fence.
  source: https://github.com/oneapi-src/unified-runtime/blob/578c2a84af3c/source/adapters/level_zero/command_buffer.cpp#L1828
  when: {simulated: true}
  expect: {outcome: fail, rule: failures.survives, call: urEnqueueCommandBufferExp}
  tests:
    - suites/failures/test_in_turn.py::test_weak_point[failed-fence-is-submitted]

- id: failed-append-leaves-its-sync-point
  severity: crash
  reason: >-
    A command's event is registered before the command is appended. If that fails, the command buffer waits for an
    event that nothing signals.
  source: https://github.com/oneapi-src/unified-runtime/blob/578c2a84af3c/source/adapters/level_zero/command_buffer.cpp#L347
  when: {simulated: true}
  expect: {outcome: fail, rule: failures.survives, call: urCommandBufferAppendMemBufferCopyExp}
  tests:
    - suites/failures/test_in_turn.py::test_weak_point[failed-append-leaves-its-sync-point]

- id: context-ignores-failed-initialisation
  severity: crash
  reason: >-
    urContextCreate drops the result of initialize(), and gives a context whose list for initial copies is null.
  source: https://github.com/oneapi-src/unified-runtime/blob/578c2a84af3c/source/adapters/level_zero/context.cpp#L44
  when: {simulated: true}
  expect: {outcome: fail, rule: failures.survives, call: urContextCreate}
  tests:
    - suites/failures/test_in_turn.py::test_weak_point[context-ignores-failed-initialisation]

- id: failed-residency-leaks-the-allocation
  severity: leak
  reason: >-
    When new device memory cannot be made resident, the error is returned and the memory is not freed.
  source: https://github.com/oneapi-src/unified-runtime/blob/578c2a84af3c/source/adapters/level_zero/usm.cpp#L205
  when: {simulated: true}
  expect: {outcome: fail, rule: failures.keeps-nothing, call: urUSMDeviceAlloc}
  tests:
    - suites/failures/test_in_turn.py::test_weak_point[failed-residency-leaks-the-allocation]

- id: failed-image-upload-leaks-the-image
  severity: leak
  reason: >-
    When the host's pixels cannot be copied, urMemImageCreate returns the error and keeps the image.
  source: https://github.com/oneapi-src/unified-runtime/blob/578c2a84af3c/source/adapters/level_zero/memory.cpp#L1599
  when: {simulated: true}
  expect: {outcome: fail, rule: failures.keeps-nothing, call: urMemImageCreate}
  tests:
    - suites/failures/test_in_turn.py::test_weak_point[failed-image-upload-leaks-the-image]

- id: failed-asynchronous-allocation-leaks
  source: https://github.com/oneapi-src/unified-runtime/blob/578c2a84af3c/source/adapters/level_zero/async_alloc.cpp#L44
  when: {simulated: true}
  expect: {outcome: fail, rule: failures.keeps-nothing, call: urEnqueueUSMSharedAllocExp}
  tests:
    - suites/failures/test_in_turn.py::test_weak_point[failed-asynchronous-allocation-leaks]

- id: kernel-queries-hide-driver-errors
  severity: minor
  reason: >-
    The results of zeKernelGetProperties and zeKernelGetName are dropped, so a query succeeds with zeros or with
    uninitialised text, and the kernel keeps that answer. It then seems to have no parameters, and a command buffer
    refuses its arguments. Intel's driver never fails either function.
  source: https://github.com/oneapi-src/unified-runtime/blob/578c2a84af3c/source/adapters/level_zero/kernel.cpp#L1182
  when: {simulated: true}
  expect: {outcome: fail, rule: failures.surfaces, call: urKernelGetInfo}
  tests:
    - suites/failures/test_in_turn.py::test_weak_point[kernel-queries-hide-driver-errors]
    - test: process::sanitizer
      cases: ["heap-buffer-overflow in ur::level_zero::v1::ur_kernel_handle_t_::initialize"]

- id: throttle-reasons-hide-driver-error
  when: {simulated: true, variant: failures}
  expect: {outcome: fail, rule: failures.surfaces, call: urDeviceGetInfo}
  tests:
    - suites/failures/test_in_turn.py::test_weak_point[throttle-reasons-hide-driver-error]

- id: ipc-error-reads-as-success
  severity: wrong-code
  reason: >-
    The provider's IPC functions fail without storing the driver's error, so the thread's last stored one is returned.
    That is SUCCESS unless an allocation has failed before.
  source: https://github.com/oneapi-src/unified-runtime/blob/578c2a84af3c/source/adapters/level_zero/usm.cpp#L871
  when: {simulated: true, runtime: ">=2026.0"}
  expect: {outcome: fail, rule: failures.surfaces, call: urIPCGetMemHandleExp}
  tests:
    - suites/failures/test_in_turn.py::test_weak_point[ipc-error-reads-as-success]

- id: failed-bindless-image-leaks
  severity: leak
  reason: >-
    A new bindless image or view is not destroyed when a later driver call fails.
  source: https://github.com/oneapi-src/unified-runtime/blob/5fc028be6581/source/adapters/level_zero/image.cpp#L212
  when: {simulated: true, runtime: "<2025.3"}
  expect: {outcome: fail, rule: failures.keeps-nothing, call: urBindlessImagesImageAllocateExp}
  tests:
    - suites/failures/test_in_turn.py::test_weak_point[failed-bindless-image-leaks]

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
  when: {runtime: ">=2025.3"}
  expect: {outcome: fail, rule: bindless.image.info, observed: urBindlessImagesImageGetInfoExp(FORMAT) returned INVALID_VALUE}
  tests:
    - suites/bindless/test_images.py::test_format_of_an_optional_order[ABGR]

- id: fill-by-copies-signals-early
  severity: wrong-data
  reason: >-
    A fill whose pattern is no power of two becomes one copy a repeat, with no order between them, and each signals the
    fill's event. The event is complete, and the queue finished, once any one of them is.
  source: https://github.com/oneapi-src/unified-runtime/blob/578c2a84af3c/source/adapters/level_zero/memory.cpp#L257
  differs: >-
    It takes the simulator's worst legal order. The virtual GPU runs each hardware queue in order and at once, so it
    neither confirms nor refutes this.
  # These variants have the driver order a list's commands.
  when: {simulated: true, unless: [{variant: appended}, {variant: batched-unpooled}]}
  expect: {outcome: fail, rule: memory.fill.repeats, call: urEnqueueUSMFill}
  tests:
    - test: suites/memory/test_fills.py::test_usm_fill_with_a_pattern_that_is_no_power_of_two
      cases: [3-DEVICE, 3-HOST, 6-DEVICE, 6-HOST, 12-DEVICE, 12-HOST, 200-DEVICE, 200-HOST]

- id: bindless-image-forgets-its-order
  reason: >-
    ur2zeImageDescBindless gives the driver the swizzle RGBA whatever the order is, so the image is reported as R, RG,
    RGB or RGBA. The order is neither applied nor refused.
  source: https://github.com/oneapi-src/unified-runtime/blob/5fc028be6581/source/adapters/level_zero/image.cpp#L130
  when: {runtime: <2025.3}
  expect: {outcome: fail, rule: bindless.image.info, call: urBindlessImagesImageGetInfoExp}
  tests:
    - test: suites/bindless/test_images.py::test_format_of_an_optional_order
      cases: [A, RA, RX, RGX, BGRA, ARGB, RGBX]

- id: unknown-image-order-aborts
  severity: crash
  reason: ur2zeImageDescBindless ends the process on an order that it lacks, where UNSUPPORTED_IMAGE_FORMAT is due.
  source: https://github.com/oneapi-src/unified-runtime/blob/5fc028be6581/source/adapters/level_zero/image.cpp#L123
  when: {runtime: <2025.3}
  expect: {outcome: crash, observed: SIGABRT, call: urBindlessImagesImageAllocateExp}
  tests:
    - suites/bindless/test_images.py::test_each_optional_order[ABGR]
    - suites/bindless/test_images.py::test_format_of_an_optional_order[ABGR]

- id: wait-for-another-device-stays-in-a-batch
  severity: crash
  reason: >-
    To wait for another device's event, createAndRetainUrZeEventList adds a barrier to that event's queue and leaves it
    in a new open batch. So the wait never ends, although that queue had been flushed.
  source: https://github.com/oneapi-src/unified-runtime/blob/578c2a84af3c/source/adapters/level_zero/event.cpp#L1714
  differs: The simulator reports a wait that cannot end, where on Intel's driver urEventWait never returns.
  expect: {outcome: fail, rule: memory.devices.pending-copy, observed: urEventWait returned DEVICE_LOST}
  tests:
    - &unsubmitted-wait
      test: suites/ordering/test_wait_lists.py::test_waits_for_another_device
      when: {variant: batched}
      expect: {outcome: fail, rule: ordering.wait-list, observed: urEventWait returned DEVICE_LOST}
      cases: [EventsWait, EventsWaitWithBarrier, EventsWaitWithBarrierExt, KernelLaunch, KernelLaunch-buffers,
        MemBufferCopy, MemBufferCopyRect, MemBufferFill, MemBufferFill-wide, MemBufferMap, MemBufferRead,
        MemBufferReadRect, MemBufferWrite, MemBufferWriteRect, MemImageRead, MemImageWrite, MemUnmap,
        TimestampRecordingExp, USMFill, USMFill-wide, USMMemcpy, USMPrefetch]
    - {<<: *unsubmitted-wait, when: {variant: batched-unpooled}}
    - {<<: *unsubmitted-wait, when: {variant: old-dg2}}
    - {<<: *unsubmitted-wait, when: {variant: bare-mtl}}
    - &lost-when-batched
      test: suites/inputs/test_other_devices.py::test_buffer_moves_only_once_its_pending_write_is_done
      when: {variant: batched}
      expect: {outcome: fail, rule: call.valid-succeeds, observed: urEventWait returned DEVICE_LOST}
    - {<<: *lost-when-batched, when: {variant: batched-unpooled}}
    - &passed-when-batched
      <<: *lost-when-batched
      test: suites/inputs/test_other_devices.py::test_host_memory_is_passed_between_devices
    - {<<: *passed-when-batched, when: {variant: batched-unpooled}}
    - &mixed-when-batched
      <<: *lost-when-batched
      test: suites/inputs/test_other_devices.py::test_wait_list_with_an_event_of_each_device
      cases: [other-device-KernelLaunch, other-device-USMMemcpy, other-device-EventsWait,
        other-device-EventsWaitWithBarrier]
    - {<<: *mixed-when-batched, when: {variant: batched-unpooled}}
    - test: suites/memory/test_copies_between_devices.py::test_a_copy_after_a_fill[batched-destination]
      when: {simulated: true}
    - test: suites/memory/test_copies_between_devices.py::test_a_copy_after_a_fill[batched-destination]
      when: {simulated: false}
      kind: do-not-run
      formerly: wait-for-another-device-hangs
    - &lost-on-old-dg2
      test: suites/inputs/test_other_devices.py::test_buffer_moves_only_once_its_pending_write_is_done
      when: {variant: old-dg2}
      expect: {outcome: fail, rule: call.valid-succeeds, observed: urEventWait returned DEVICE_LOST}
    - &passed-on-old-dg2
      <<: *lost-on-old-dg2
      test: suites/inputs/test_other_devices.py::test_host_memory_is_passed_between_devices
    - {<<: *passed-on-old-dg2, when: {variant: bare-mtl}}
    - &mixed-on-old-dg2
      <<: *lost-on-old-dg2
      test: suites/inputs/test_other_devices.py::test_wait_list_with_an_event_of_each_device
      cases: [other-device-KernelLaunch, other-device-USMMemcpy, other-device-EventsWait,
        other-device-EventsWaitWithBarrier]
    - {<<: *mixed-on-old-dg2, when: {variant: bare-mtl}}
    - test: suites/ordering/test_queue_order.py::test_order_survives_a_wait_by_another_device
      when: {variant: batched-unpooled}
      expect: {outcome: fail, rule: call.valid-succeeds, observed: urEventWait returned DEVICE_LOST}
    - test: suites/ordering/test_queue_order.py::test_order_survives_a_wait_by_another_device
      when: {variant: bare-mtl}
      expect: {outcome: fail, rule: call.valid-succeeds, observed: urEventWait returned DEVICE_LOST}

- id: link-check-overwrites-the-build-log
  expect: {outcome: fail, rule: leaks.gone-with-the-context, observed: "['BuildLog']", call: urProgramBuild}
  tests:
    - suites/leaks/test_named_leaks.py::test_no_leak_of[BuildLog-urProgram]

- id: event-completed-on-the-host-leaks
  severity: leak
  reason: >-
    An event has an internal reference that is dropped when its command list is cleaned up. A mapping for writing
    only, and any mapping or unmapping on an integrated GPU, joins no list, so unless something waits for its event,
    that is never released. On an in-order immediate list a wait does not release it either.
  source: https://github.com/oneapi-src/unified-runtime/blob/578c2a84af3c/source/adapters/level_zero/memory.cpp#L1086
  differs: The simulated GPU is discrete, so its other mappings and its unmappings join a list.
  expect: {outcome: fail, rule: leaks.gone-with-the-context, observed: "['Event']"}
  tests:
    - suites/leaks/test_named_leaks.py::test_no_leak_of[Event-of-a-mapping-for-writing]
    - test: suites/leaks/test_named_leaks.py::test_no_leak_of[Queue-of-a-mapping-for-writing]
      expect: {outcome: fail, rule: leaks.gone-with-the-context, observed: "['Queue']", call: urEnqueueMemBufferMap}
      when: {variant: batched}
    - test: suites/leaks/test_named_leaks.py::test_no_leak_of[Queue-of-a-mapping-for-writing]
      expect: {outcome: fail, rule: leaks.gone-with-the-context, observed: "['Queue']", call: urEnqueueMemBufferMap}
      when: {variant: batched-unpooled}
    - test: suites/leaks/test_named_leaks.py::test_no_leak_of[Queue-of-a-mapping-for-writing]
      expect: {outcome: fail, rule: leaks.gone-with-the-context, observed: "['Queue']", call: urEnqueueMemBufferMap}
      when: {variant: old-dg2}
    - test: suites/leaks/test_named_leaks.py::test_no_leak_of[Event-urEnqueueMemBufferMap-pinned]
      when: {variant: bare-mtl}
    - test: suites/leaks/test_driver_objects.py::test_command[MemBufferMap]
      expect: {outcome: fail, rule: leaks.repeating-does-not-grow, observed: "['Event']", call: urEnqueueMemBufferMap}
      when: {variant: bare-mtl}
    - test: suites/leaks/test_driver_objects.py::test_command[MemUnmap]
      expect: {outcome: fail, rule: leaks.repeating-does-not-grow, observed: "['Event']", call: urEnqueueMemUnmap}
    - test: suites/conditions/test_adapter_heap.py::test_heap_is_given_back
      cases: [urEnqueueMemBufferMap, urEnqueueMemUnmap]
      expect: {outcome: fail, rule: conditions.heap-given-back}
      when: {variant: lnl}

- id: event-of-another-device-leaks
  severity: leak
  reason: >-
    A wait for an event of another root device retains that event, and puts only its multi-device stand-in in the list
    of events to release.
  source: https://github.com/oneapi-src/unified-runtime/blob/578c2a84af3c/source/adapters/level_zero/event.cpp#L1707
  expect: {outcome: fail, rule: leaks.gone-with-the-context, observed: "['Event']", call: urEnqueueUSMMemcpy}
  tests:
    - suites/leaks/test_named_leaks.py::test_no_leak_of[Event-of-another-device]
    - test: suites/leaks/test_named_leaks.py::test_no_leak_of[Queue-of-another-device]
      expect: {outcome: fail, rule: leaks.gone-with-the-context, observed: "['Queue']", call: urEnqueueUSMMemcpy}
      when: {variant: batched}
    - test: suites/leaks/test_named_leaks.py::test_no_leak_of[Queue-of-another-device]
      expect: {outcome: fail, rule: leaks.gone-with-the-context, observed: "['Queue']", call: urEnqueueUSMMemcpy}
      when: {variant: batched-unpooled}
    - test: suites/leaks/test_named_leaks.py::test_no_leak_of[Queue-of-another-device]
      expect: {outcome: fail, rule: leaks.gone-with-the-context, observed: "['Queue']", call: urEnqueueUSMMemcpy}
      when: {variant: old-dg2}
    - test: suites/leaks/test_named_leaks.py::test_no_leak_of[Queue-of-another-device]
      expect: {outcome: fail, rule: leaks.gone-with-the-context, observed: "['Queue']", call: urEnqueueUSMMemcpy}
      when: {variant: bare-mtl}

- id: profiled-events-pile-up
  severity: leak
  reason: >-
    A released event that has profiling goes into a cache from which none is ever taken, so the driver's events grow
    until the context is released. A command buffer's events have no queue, and count as profiled.
  source: https://github.com/oneapi-src/unified-runtime/blob/578c2a84af3c/source/adapters/level_zero/context.cpp#L633
  sycl: Each command of a queue with the property enable_profiling.
  when: {unless: [{variant: batched}, {variant: appended}, {variant: unpooled}]}
  expect: {outcome: fail, rule: leaks.repeating-does-not-grow, observed: "['Event']"}
  tests:
    - suites/leaks/test_driver_objects.py::test_object[command-buffer]
    - test: suites/leaks/test_driver_objects.py::test_profiled_queue
      when: {runtime: ">=2026.2"}

- id: uncached-internal-event-keeps-its-pool
  severity: leak
  reason: >-
    With UR_L0_DISABLE_EVENTS_CACHING each event has a pool of its own. An event that the adapter makes for itself is
    marked as not owned, so its release never counts it out of that pool, which is never destroyed.
  source: https://github.com/oneapi-src/unified-runtime/blob/578c2a84af3c/source/adapters/level_zero/event.cpp#L1143
  expect: {outcome: fail, rule: leaks.gone-with-the-context, observed: "['EventPool']", call: urEnqueueMemBufferWrite}
  tests:
    - test: suites/leaks/test_named_leaks.py::test_no_leak_of[EventPool-ur-of-a-command-without-an-event]
      when: {variant: batched}
    - test: suites/leaks/test_named_leaks.py::test_no_leak_of[EventPool-ur-of-a-command-without-an-event]
      when: {variant: appended}
    - test: suites/leaks/test_named_leaks.py::test_no_leak_of[EventPool-ur-of-a-command-without-an-event]
      when: {variant: unpooled}

- id: native-context-without-devices-crashes
  source: https://github.com/oneapi-src/unified-runtime/blob/578c2a84af3c/source/adapters/level_zero/context.cpp#L203
  expect: {outcome: crash, call: urContextCreateWithNativeHandle}
  tests:
    - suites/lifetime/test_adopted_programs.py::test_context_without_its_optional_devices
    - test: process::sanitizer
      cases: ["null-pointer-use in ur::level_zero::v1::ur_context_handle_t_::initialize"]

- id: in-order-buffer-is-not-profiled
  severity: wrong-code
  reason: >-
    A command buffer that uses the driver's in-order lists drops enableProfiling, so its submission has no times.
  source: https://github.com/oneapi-src/unified-runtime/blob/578c2a84af3c/source/adapters/level_zero/command_buffer.cpp#L753
  tests:
    - test: suites/command_buffer/test_submissions.py::test_event_is_timed
      when: {variant: batched-unpooled}
      expect: {outcome: fail, rule: info.answer.usable, call: urEventGetProfilingInfo}
      cases: [in-order]
    - test: suites/command_buffer/test_submissions.py::test_event_is_timed
      when: {variant: appended}
      expect: {outcome: fail, rule: info.answer.usable, call: urEventGetProfilingInfo}
      cases: [in-order]

- id: adopted-list-keeps-a-batchs-event-scope
  severity: crash
  reason: >-
    A queue takes its events' scope from the device's kind of list, before it learns that the adopted one is immediate.
    With device-scope events nothing then makes a host-visible one, and urEventWait ends the process.
  source: https://github.com/oneapi-src/unified-runtime/blob/578c2a84af3c/source/adapters/level_zero/queue.cpp#L1195
  when: {variant: batched-unpooled}
  expect: {outcome: crash, observed: SIGABRT, call: urEventWait}
  tests:
    - test: suites/lifetime/test_adopted_queues.py::test_commands_keep_their_order
      cases: [KernelLaunch-in-order, KernelLaunch-synchronous, KernelLaunch-out-of-order, USMMemcpy-in-order,
        USMMemcpy-synchronous, USMMemcpy-out-of-order, MemBufferFill-in-order, MemBufferFill-synchronous,
        MemBufferFill-out-of-order, MemBufferRead-in-order, MemBufferRead-synchronous, MemBufferRead-out-of-order]
    - suites/lifetime/test_adopted_queues.py::test_queue_of_a_second_device[in-order]

- id: unpooled-async-free-is-immediate
  severity: crash
  reason: >-
    With the USM allocator off, urEnqueueUSMFreeExp frees the memory during the call, and returns without signalling
    its event or submitting its list.
  source: https://github.com/oneapi-src/unified-runtime/blob/578c2a84af3c/source/adapters/level_zero/async_alloc.cpp#L262
  tests:
    - test: suites/usm/test_async.py::test_waits_for_another_queue
      when: {variant: batched-unpooled}
      expect: {outcome: crash, call: urEventWait}
      cases: [batched-free, in-order-free, out-of-order-batched-free, out-of-order-free]
    - test: suites/usm/test_async.py::test_takes_its_turn
      when: {variant: batched-unpooled}
      expect: {outcome: crash, call: urEventWait}
      cases: [batched-free, in-order-free]
    - test: suites/usm/test_async.py::test_the_same_queue_allocates_next
      when: {variant: batched-unpooled}
      expect: {outcome: crash}
      cases: [batched-event, in-order-event, out-of-order-batched-event, out-of-order-event]
    - test: suites/usm/test_async.py::test_the_same_queue_allocates_next
      when: {variant: batched-unpooled}
      expect: {outcome: fail, rule: usm.async.frees-in-turn}
      cases: [batched-no-event, in-order-no-event, out-of-order-batched-no-event, out-of-order-no-event]
    - test: suites/usm/test_async.py::test_another_queue_allocates_next
      when: {variant: batched-unpooled}
      expect: {outcome: crash, call: urEventWait}
      cases: [batched, in-order, out-of-order, out-of-order-batched]
    - test: suites/usm/test_async.py::test_the_queue_is_released_before_its_free
      when: {variant: batched-unpooled}
      expect: {outcome: fail, rule: usm.async.frees-in-turn}
      cases: [batched, in-order, out-of-order, out-of-order-batched]
    - test: suites/usm/test_async.py::test_the_queue_is_released_before_its_free
      when: {variant: unpooled}
      expect: {outcome: fail, rule: usm.async.frees-in-turn}
      cases: [batched, in-order, out-of-order, out-of-order-batched]
    - test: suites/usm/test_async.py::test_a_chain_of_commands_without_events
      when: {variant: batched-unpooled}
      expect: {outcome: fail, rule: usm.async.frees-in-turn}
      cases: [batched, in-order]
    - test: suites/usm/test_async.py::test_a_chain_of_commands_without_events
      when: {variant: unpooled}
      expect: {outcome: fail, rule: usm.async.frees-in-turn}
      cases: [batched, in-order]
    - test: suites/usm/test_async.py::test_waits_for_another_queue
      when: {variant: unpooled}
      expect: {outcome: fail, rule: call.valid-succeeds, observed: urEventWait returned DEVICE_LOST}
      cases: [batched-free, in-order-free, out-of-order-batched-free, out-of-order-free]
    - test: suites/usm/test_async.py::test_takes_its_turn
      when: {variant: unpooled}
      expect: {outcome: fail, rule: call.valid-succeeds, observed: urEventWait returned DEVICE_LOST}
      cases: [batched-free, in-order-free]
    - test: suites/usm/test_async.py::test_the_same_queue_allocates_next
      when: {variant: unpooled}
      expect: {outcome: fail, rule: usm.async.frees-in-turn}
      cases: [batched-no-event, in-order-event, in-order-no-event, out-of-order-batched-no-event,
        out-of-order-no-event]
    - test: suites/usm/test_async.py::test_the_same_queue_allocates_next
      when: {variant: unpooled}
      expect: {outcome: fail, rule: call.valid-succeeds, observed: urEventWait returned DEVICE_LOST}
      cases: [batched-event, out-of-order-batched-event, out-of-order-event]
    - test: suites/usm/test_async.py::test_another_queue_allocates_next
      when: {variant: unpooled}
      expect: {outcome: fail, rule: call.valid-succeeds, observed: urEventWait returned DEVICE_LOST}
      cases: [batched, in-order, out-of-order, out-of-order-batched]

- id: unpooled-memory-is-not-counted
  source: https://github.com/oneapi-src/unified-runtime/blob/578c2a84af3c/source/adapters/level_zero/usm.cpp#L1284
  tests:
    - test: suites/usm/test_async_pools.py::test_the_default_pool_serves
      when: {variant: batched-unpooled}
      expect: {outcome: fail, rule: usm.pool.serves}
      cases: [named, unnamed]
    - test: suites/usm/test_async_pools.py::test_the_default_pool_serves
      when: {variant: unpooled}
      expect: {outcome: fail, rule: usm.pool.serves}
      cases: [named, unnamed]
    - test: suites/usm/test_async_pools.py::test_a_second_device_has_a_default_pool
      when: {variant: batched-unpooled}
      expect: {outcome: fail, rule: usm.pool.serves}
    - test: suites/usm/test_async_pools.py::test_a_second_device_has_a_default_pool
      when: {variant: unpooled}
      expect: {outcome: fail, rule: usm.pool.serves}

- id: append-path-takes-batched-queues
  severity: wrong-code
  reason: >-
    The immediate append path, which a variable turns on, checks the device's kind of list, not the queue's. For a
    batched queue it appends the buffer to a regular list, which the driver's function does not take.
  source: https://github.com/oneapi-src/unified-runtime/blob/578c2a84af3c/source/adapters/level_zero/command_buffer.cpp#L100
  tests:
    - test: suites/command_buffer/test_submissions.py::test_waits_for_its_wait_list
      when: {variant: appended}
      expect: {outcome: fail, rule: call.valid-succeeds, observed: urEnqueueCommandBufferExp returned INVALID_ARGUMENT}
      cases: [KernelLaunch-batched, KernelLaunch-out-of-order-batched, MemBufferWrite-batched,
        MemBufferWrite-out-of-order-batched]
    - test: suites/command_buffer/test_submissions.py::test_between_commands_of_an_in_order_queue
      when: {variant: appended}
      expect: {outcome: fail, rule: call.valid-succeeds, observed: urEnqueueCommandBufferExp returned INVALID_ARGUMENT}
      cases: [KernelLaunch-batched, MemBufferCopy-batched, MemBufferWrite-batched]
    - test: suites/command_buffer/test_submissions.py::test_finish_waits_for_a_submission_without_an_event
      when: {variant: appended}
      expect: {outcome: fail, rule: call.valid-succeeds, observed: urEnqueueCommandBufferExp returned INVALID_ARGUMENT}
      cases: [batched]
    - test: suites/command_buffer/test_submissions.py::test_runs_once_for_each_submission
      when: {variant: appended}
      expect: {outcome: fail, rule: call.valid-succeeds, observed: urEnqueueCommandBufferExp returned INVALID_ARGUMENT}

- id: append-path-forgets-the-last-command
  severity: wrong-data
  reason: >-
    The immediate append path builds its wait list only if the caller gives one. Without, it does not wait for an
    in-order queue's last command, which may be on a copy engine.
  source: https://github.com/oneapi-src/unified-runtime/blob/578c2a84af3c/source/adapters/level_zero/command_buffer.cpp#L1745
  tests:
    - test: suites/command_buffer/test_submissions.py::test_between_commands_of_an_in_order_queue
      when: {variant: appended}
      expect: {outcome: fail, rule: command-buffer.submission.ordered, call: urEnqueueCommandBufferExp}
      cases: [KernelLaunch-in-order]

- id: adopted-list-is-replaced
  severity: wrong-data
  reason: >-
    An adopted immediate list gets an empty descriptor. With counter-based events the queue wants the in-order flag
    there, so it makes a list of its own and uses that. A queue that borrows never destroys that list.
  source: https://github.com/oneapi-src/unified-runtime/blob/578c2a84af3c/source/adapters/level_zero/queue.cpp#L2250
  tests:
    - test: suites/lifetime/test_native_handles.py::test_round_trip_keeps_the_native_handle
      when: {variant: appended}
      expect: {outcome: fail, rule: lifetime.native.round-trip}
      cases: [queue]
    - test: suites/lifetime/test_adopted_queues.py::test_commands_go_to_the_drivers_queue
      when: {variant: appended}
      expect: {outcome: fail, rule: lifetime.native.shares-state, call: urQueueCreateWithNativeHandle}
      cases: [KernelLaunch-in-order, KernelLaunch-synchronous, USMMemcpy-in-order, USMMemcpy-synchronous]
    - test: suites/lifetime/test_adopted_queues.py::test_command_follows_the_drivers_pending_work[in-order]
      when: {variant: appended}
      expect: {outcome: fail, rule: lifetime.native.shares-state, call: urQueueCreateWithNativeHandle}
    - test: suites/leaks/test_named_leaks.py::test_no_leak_of[CommandList-ur-of-a-borrowed-queue]
      when: {variant: appended}
      expect: {outcome: fail, rule: leaks.gone-with-the-context, observed: "['CommandList']"}

- id: status-ignores-device-scope-events
  severity: crash
  reason: >-
    With host-visible events made on demand, a status query does not ask for one. The status stays SUBMITTED until
    something waits for the event.
  source: https://github.com/oneapi-src/unified-runtime/blob/578c2a84af3c/source/adapters/level_zero/event.cpp#L511
  tests:
    - test: suites/ordering/test_events.py::test_polling_sees_the_end
      when: {variant: appended}
      expect: {outcome: fail, rule: ordering.status.completes, observed: SUBMITTED, call: urEventGetInfo}
      cases: [batched]

- id: native-2d-copy-has-a-buffers-type
  severity: minor
  reason: >-
    With the driver's own 2D copy, the event of urEnqueueUSMMemcpy2D has the type MEM_BUFFER_COPY_RECT.
  source: https://github.com/oneapi-src/unified-runtime/blob/578c2a84af3c/source/adapters/level_zero/memory.cpp#L1548
  tests:
    - test: suites/ordering/test_events.py::test_type
      when: {variant: unpooled}
      expect: {outcome: fail, rule: ordering.event.type, observed: MEM_BUFFER_COPY_RECT}
      cases: [USMMemcpy2D]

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

- id: no-device-is-unsupported-version
  source: https://github.com/oneapi-src/unified-runtime/blob/578c2a84af3c/source/adapters/level_zero/adapter.cpp#L61
  when: {runtime: ">=2025.3"}
  expect: {outcome: fail, rule: machines.nothing-found, observed: UNSUPPORTED_VERSION, call: urAdapterGet}
  tests:
    - suites/machines/test_nothing_found.py::test_no_device

- id: old-loader-crashes-start-up
  source: https://github.com/oneapi-src/level-zero/blob/d3b3efbdaa27/source/lib/zes_libapi.cpp#L10088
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

- id: compute-slices-get-a-pool-each
  severity: wrong-code
  reason: >-
    The compute slices of a tile share one driver handle, and so one key among the USM pools. Adding the second
    slice's pool fails, and urContextCreate returns UNKNOWN.
  source: https://github.com/oneapi-src/unified-runtime/blob/5fc028be6581/source/adapters/level_zero/usm.cpp#L968
  when: {simulated: true, runtime: "<2025.3"}
  expect: {outcome: fail, rule: call.valid-succeeds, observed: urContextCreate returned UNKNOWN}
  tests:
    - suites/machines/test_hierarchy.py::test_a_tile_splits_into_its_engines

- id: driver-races-on-a-kernels-function-pointer
  kind: do-not-run
  when: {simulated: false}
  tests:
    - suites/threads/test_thread_safe.py::test_same_answer_on_every_thread[urProgramGetFunctionPointer]

- id: freed-memory-stays-in-later-pools
  severity: leak
  reason: >-
    The walk that empties the pools of asynchronously freed memory stops at the first pool that has none. The others
    keep the event of each free until the context has already destroyed its cache of events, so those are never
    destroyed.
  source: https://github.com/oneapi-src/unified-runtime/blob/31abfb69cbbe/source/adapters/level_zero/usm.cpp#L1221
  when: {simulated: true, runtime: "<2025.3"}
  expect: {outcome: fail, rule: leaks.gone-with-the-context, observed: "['Event']", call: urEnqueueUSMFreeExp}
  tests:
    - suites/leaks/test_named_leaks.py::test_no_leak_of[Event-urEnqueueUSMFreeExp]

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

- id: kernel-figures-are-of-one-device
  severity: wrong-answer
  reason: >-
    A kernel keeps the driver's properties for only one of its devices. urKernelGetGroupInfo and
    urKernelGetSubGroupInfo answer from those, whichever device is asked.
  source: https://github.com/oneapi-src/unified-runtime/blob/578c2a84af3c/source/adapters/level_zero/kernel.cpp#L831
  differs: The virtual cards are alike, so a kernel has the same figures on each.
  when: {simulated: true}
  expect: {outcome: fail, rule: conditions.answer-for-the-device}
  tests:
    - test: suites/conditions/test_devices_and_threads.py::test_answer_is_for_the_device_that_is_asked
      cases: [KERNEL_GROUP_INFO_LOCAL_MEM_SIZE, KERNEL_GROUP_INFO_PRIVATE_MEM_SIZE,
        KERNEL_SUB_GROUP_INFO_MAX_NUM_SUB_GROUPS]

- id: native-event-needs-properties
  severity: crash
  reason: >-
    urEventCreateWithNativeHandle reads isNativeHandleOwned without checking that its optional pProperties is given.
  source: https://github.com/oneapi-src/unified-runtime/blob/578c2a84af3c/source/adapters/level_zero/event.cpp#L982
  expect: {outcome: crash, call: urEventCreateWithNativeHandle}
  tests:
    - suites/conditions/test_arguments.py::test_null_and_empty_change_places[urEventCreateWithNativeHandle]

- id: internal-event-never-frees-its-slot
  severity: leak
  reason: >-
    A command for which no event is asked gets an internal one, which is deleted without giving its slot back to its
    pool. So one event pool is lost for every 256 such commands, until the context is released.
  source: https://github.com/oneapi-src/unified-runtime/blob/578c2a84af3c/source/adapters/level_zero/event.cpp#L1194
  differs: Intel's driver shows only the heap that the pools take, which is about as much as the test allows.
  expect: {outcome: fail, rule: conditions.long-run-stays-flat}
  tests:
    - test: suites/conditions/test_long_runs.py::test_repeated_without_events
      cases: [urEnqueueEventsWaitWithBarrier, urEnqueueKernelLaunch, urEnqueueMemBufferCopy, urEnqueueUSMFill]
      when: {simulated: true}
    - test: suites/conditions/test_long_runs.py::test_repeated_without_events
      cases: [urEnqueueEventsWaitWithBarrier, urEnqueueKernelLaunch, urEnqueueMemBufferCopy, urEnqueueUSMFill]
      when: {simulated: false}
      kind: flaky

- id: relaxed-limit-leaves-out-host-memory
  severity: wrong-code
  reason: >-
    UR_L0_ENABLE_RELAXED_ALLOCATION_LIMITS raises MAX_MEM_ALLOC_SIZE, but USMHostAllocImpl never asks the driver to
    relax its own limit. So host memory between the two is refused with INVALID_USM_SIZE.
  source: https://github.com/oneapi-src/unified-runtime/blob/578c2a84af3c/source/adapters/level_zero/usm.cpp#L264
  differs: On pvc, Intel's driver grants host memory above its limit, which the simulator refuses.
  expect: {outcome: fail, rule: conditions.size-within-limit, call: urUSMHostAlloc}
  tests:
    - test: suites/conditions/test_large_allocations.py::test_sizes_with_relaxed_limits[HOST]
      when: {unless: [{virtual: true, variant: default}, {variant: lnl}]}

- id: size-above-the-limit-is-granted
  source: https://github.com/oneapi-src/unified-runtime/blob/578c2a84af3c/source/adapters/level_zero/usm.cpp#L223
  differs: >-
    The simulator has one limit for every kind of memory, and none once that is relaxed. On pvc, Intel's driver grants
    host memory above the limit, and refuses shared memory above the relaxed one.
  expect: {outcome: fail, rule: conditions.size-above-limit}
  tests:
    - test: suites/conditions/test_large_allocations.py::test_sizes[SHARED]
      when: {unless: {variant: lnl}}
    - test: suites/conditions/test_large_allocations.py::test_sizes_with_relaxed_limits[SHARED]
      when: {simulated: true}
    - test: suites/conditions/test_large_allocations.py::test_sizes[HOST]
      when: {virtual: true, variant: default}
    - test: suites/conditions/test_large_allocations.py::test_sizes_with_relaxed_limits[HOST]
      when: {virtual: true, variant: default}

- id: wait-by-another-device-breaks-the-order
  severity: wrong-data
  reason: >-
    When another device waits for an event, the adapter appends a barrier to that event's queue, and the barrier
    becomes the queue's last command. It waits for that event alone, so the next command of an in-order queue can
    overtake a copy that was enqueued in between.
  source: https://github.com/oneapi-src/unified-runtime/blob/578c2a84af3c/source/adapters/level_zero/event.cpp#L1710
  sycl: A command on a second GPU depends on an event of an in-order queue, which has had more commands since.
  remedy: >-
    On an in-order queue, have the added barrier wait for the queue's last command as well, since it takes that
    command's place.
  expect: {outcome: fail, rule: ordering.in-order, observed: the launch finished before it}
  tests:
    - test: suites/ordering/test_queue_order.py::test_order_survives_a_wait_by_another_device
      when: {unless: [{variant: unpooled}, {variant: batched-unpooled}, {variant: bare-mtl}]}

- id: device-count-is-read
  when: {runtime: "<2025.3"}
  expect: {outcome: fail, rule: lifetime.discovery.repeats, call: urDeviceGet}
  tests:
    - suites/lifetime/test_discovery.py::test_count_of_devices_replaces_garbage

- id: empty-access-flags-are-refused
  severity: wrong-code
  reason: >-
    urKernelSetArgMemObj takes null properties, but refuses properties whose memoryAccess is zero.
  source: https://github.com/oneapi-src/unified-runtime/blob/5fc028be6581/source/adapters/level_zero/kernel.cpp#L1084
  when: {runtime: "<2026.2"}
  expect: {outcome: fail, rule: conditions.null-is-empty, observed: urKernelSetArgMemObj returned INVALID_ARGUMENT}
  tests:
    - suites/conditions/test_arguments.py::test_null_and_empty_change_places[urKernelSetArgMemObj]

- id: wait-list-takes-locks-out-of-order
  severity: crash
  reason: >-
    For an event of another queue, createAndRetainUrZeEventList unlocks its own queue, and locks it again while it
    holds the event's lock. A thread that finishes the queue takes the two in the other order, so both hang.
  source: https://github.com/oneapi-src/unified-runtime/blob/578c2a84af3c/source/adapters/level_zero/event.cpp#L1732
  kind: do-not-run
  expect: {outcome: timeout}
  tests:
    - suites/conditions/test_shared_handles.py::test_in_tight_loops[urEnqueueMemBufferWriteRect]

- id: level-zero-starts-only-once
  expect: {outcome: fail, rule: conditions.second-start}
  tests:
    - test: suites/conditions/test_process_ends.py::test_start_again_after_teardown
      when: {runtime: "<=2026.2.1"}
    - test: suites/conditions/test_process_ends.py::test_start_again_after_teardown
      when: {runtime: ">2026.2.1"}
      kind: flaky

- id: wait-after-queue-release-leaks-a-fence
  severity: leak
  reason: >-
    Where host-visible events are made on demand, the first wait for an event takes a command list, and a new fence,
    for the event's queue. Only urQueueRelease destroys fences, so one that is made after it is never destroyed.
  source: https://github.com/oneapi-src/unified-runtime/blob/578c2a84af3c/source/adapters/level_zero/event.cpp#L1071
  when: {variant: appended}
  expect: {outcome: fail, rule: leaks.gone-with-the-context, observed: "['Fence']", call: urEventWait}
  tests:
    - suites/leaks/test_named_leaks.py::test_no_leak_of[Fence-urEventWait]

- id: driver-reads-the-function-pointer
  when: {simulated: false}
  expect: {outcome: fail, rule: program.function.unknown-name, observed: SUCCESS}
  tests:
    - test: suites/program/test_symbols.py::test_unknown_function
      cases: [absent, affin, "affine;copy"]
    - test: suites/program/test_symbols.py::test_addresses
      expect: {outcome: fail, rule: program.function.pointer}

- id: tracking-miscounts-a-recorded-kernel
  severity: leak
  reason: >-
    With UR_L0_TRACK_INDIRECT_ACCESS_MEMORY, a released command buffer decrements each of its kernels'
    SubmissionsCount, which it never incremented. The count wraps and is not zero after any later launch, so the
    allocations that such a launch retains, which are all of the process's, are never freed.
  source: https://github.com/oneapi-src/unified-runtime/blob/578c2a84af3c/source/adapters/level_zero/command_buffer.cpp#L584
  expect: {outcome: fail, rule: leaks.references-given-back, observed: "{'context': 1}"}
  tests:
    - suites/leaks/test_tracking.py::test_memory_is_freed_after_a_launch[recorded]

- id: refused-allocation-keeps-its-context
  severity: leak
  reason: >-
    With UR_L0_TRACK_INDIRECT_ACCESS_MEMORY, a pool retains the context before it allocates, and does not release it
    if the allocation fails.
  source: https://github.com/oneapi-src/unified-runtime/blob/578c2a84af3c/source/adapters/level_zero/usm.cpp#L1249
  expect: {outcome: fail, rule: leaks.references-given-back, observed: "{'context': 1}"}
  tests:
    - suites/leaks/test_tracking.py::test_refused_allocation

- id: tracking-relocks-in-a-blocking-command
  severity: wrong-code
  reason: >-
    With UR_L0_TRACK_INDIRECT_ACCESS_MEMORY, executeCommandList holds the platform's ContextsMutex while it
    synchronises an immediate list. Cleaning up after a finished kernel locks it again, which throws.
  source: https://github.com/oneapi-src/unified-runtime/blob/578c2a84af3c/source/adapters/level_zero/queue.cpp#L1578
  when: {runtime: ">=2026.2"}
  expect: {outcome: fail, rule: call.valid-succeeds, observed: urEnqueueUSMMemcpy returned UNKNOWN}
  tests:
    - suites/leaks/test_tracking.py::test_blocking_copy_after_a_launch

- id: recorded-advice-prefers-the-device
  severity: minor
  reason: >-
    In a command buffer, the advice to prefer the host becomes Level Zero's advice to prefer the device, although
    Level Zero has one for system memory.
  source: https://github.com/oneapi-src/unified-runtime/blob/578c2a84af3c/source/adapters/level_zero/command_buffer.cpp#L1539
  expect: {outcome: fail, rule: memory.hint.advice-reaches-driver}
  tests:
    - test: suites/memory/test_hints.py::test_recorded_advice_reaches_the_driver
      cases: [SET_PREFERRED_LOCATION_HOST, CLEAR_PREFERRED_LOCATION_HOST]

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

- id: native-queue-is-made-under-a-shared-lock
  severity: leak
  reason: >-
    urQueueGetNativeHandle holds the queue's lock only for reading, but advances its index and may create its command
    list. Two threads can each create one.
  source: https://github.com/oneapi-src/unified-runtime/blob/578c2a84af3c/source/adapters/level_zero/queue.cpp#L739
  tests:
    - test: process::sanitizer
      cases:
        - "data-race in ur::level_zero::v1::ur_queue_handle_t_::ur_queue_group_t::getQueueIndex"

- id: event-release-reads-without-the-lock
  severity: minor
  reason: >-
    urEventRelease reads whether a barrier's event is complete without the event's lock, while a thread that finishes
    the queue sets that.
  source: https://github.com/oneapi-src/unified-runtime/blob/578c2a84af3c/source/adapters/level_zero/event.cpp#L892
  tests:
    - test: process::sanitizer
      cases:
        - "data-race in ur::level_zero::v1::CleanupCompletedEvent"
        - "data-race in ur::level_zero::v1::urEventRelease"

- id: untimed-event-is-cached-as-timed
  severity: wrong-answer
  reason: >-
    An event with no queue counts as profiled, so the events of a command buffer without profiling go into the cache of
    events with timestamps. A later command buffer with profiling takes them, and its submission has no times.
  source: https://github.com/oneapi-src/unified-runtime/blob/5fc028be6581/source/adapters/level_zero/context.cpp#L511
  remedy: Choose the cache by the flags of the event's pool.
  when: {runtime: "<2026.2"}
  expect: {outcome: fail, rule: command-buffer.submission.event}
  tests:
    - suites/command_buffer/test_submissions.py::test_event_is_timed_after_a_buffer_that_was_not
