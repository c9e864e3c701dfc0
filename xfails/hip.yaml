- id: granularity-needs-a-device
  source: https://github.com/oneapi-src/unified-runtime/blob/578c2a84af3c/source/adapters/hip/virtual_mem.cpp#L24
  expect: {outcome: fail, rule: info.required.answers, observed: INVALID_DEVICE, call: urVirtualMemGranularityGetInfo}
  tests:
    - suites/info/test_support.py::test_granularity_needs_no_device

- id: bindless-info-default-invalid-value
  source: https://github.com/oneapi-src/unified-runtime/blob/578c2a84af3c/source/adapters/hip/image.cpp#L1067
  expect: {outcome: fail, rule: info.optional.declines, observed: INVALID_VALUE, call: urBindlessImagesImageGetInfoExp}
  tests:
    - test: suites/info/test_support.py::test_optional_query_answers_or_declines
      cases: [urBindlessImagesImageGetInfoExp-ELEMENT_SIZE, urBindlessImagesImageGetInfoExp-ROW_PITCH,
        urBindlessImagesImageGetInfoExp-SLICE_PITCH, urBindlessImagesImageGetInfoExp-ARRAY_SIZE,
        urBindlessImagesImageGetInfoExp-NUM_MIP_LEVELS, urBindlessImagesImageGetInfoExp-NUM_SAMPLES]

- id: binaries-replaces-the-pointer
  severity: wrong-data
  reason: >-
    PROGRAM_INFO_BINARIES overwrites the caller's pointer with the adapter's own, and copies nothing into the
    caller's buffer.
  source: https://github.com/oneapi-src/unified-runtime/blob/578c2a84af3c/source/adapters/hip/program.cpp#L405
  expect: {outcome: fail, rule: info.buffer.filled, observed: "wrote nothing", call: urProgramGetInfo}
  tests:
    - suites/info/test_buffers.py::test_answer_fills_its_buffer[PROGRAM_INFO_BINARIES]
    - test: suites/program/test_ahead_of_time.py::test_binary_is_not_compiled_again
      expect: {outcome: fail, rule: call.valid-succeeds, call: urProgramBuild}
    - test: suites/program/test_binaries.py::test_of_a_built_program
      expect: {outcome: fail, rule: program.binary.round-trip, call: urProgramBuild}
      cases: ["1", "2"]
    - test: suites/program/test_globals.py::test_new_program_has_its_own[reloaded]
      expect: {outcome: fail, rule: call.valid-succeeds, call: urProgramBuild}

- id: base-pointer-of-device-memory-only
  severity: wrong-code
  reason: >-
    USM_ALLOC_INFO_BASE_PTR is answered for device memory only, and gives INVALID_VALUE for host and shared memory.
  source: https://github.com/oneapi-src/unified-runtime/blob/578c2a84af3c/source/adapters/hip/usm.cpp#L264
  expect: {outcome: fail, rule: info.required.answers, observed: INVALID_VALUE, call: urUSMGetMemAllocInfo}
  tests:
    - suites/info/test_support.py::test_required_query_answers[USM_ALLOC_INFO_BASE_PTR]

- id: global-work-size-overflows
  reason: GLOBAL_WORK_SIZE multiplies the largest block by the largest grid as ints, and the negative result
    becomes nearly 2^64.
  source: https://github.com/oneapi-src/unified-runtime/blob/578c2a84af3c/source/adapters/hip/kernel.cpp#L82
  expect: {outcome: fail, rule: meaning.limits.kernel, call: urKernelGetGroupInfo}
  tests:
    - 'suites/meaning/test_limits.py::test_kernel[range-fits-the-most-groups]'
    - test: process::sanitizer
      cases: ["signed-integer-overflow in urKernelGetGroupInfo"]

- id: sub-buffer-size-is-the-parents
  source: https://github.com/oneapi-src/unified-runtime/blob/578c2a84af3c/source/adapters/hip/memory.cpp#L207
  expect: {outcome: fail, rule: meaning.created.size, observed: far more, call: urMemGetInfo}
  tests: [suites/meaning/test_memory.py::test_sub_buffer_size]

- id: num-args-counts-arguments-set
  source: https://github.com/oneapi-src/unified-runtime/blob/578c2a84af3c/source/adapters/hip/kernel.hpp#L293
  expect: {outcome: fail, rule: meaning.created.reported, observed: '0', call: urKernelGetInfo}
  tests: ['suites/meaning/test_programs.py::test_kernel[NUM_ARGS]']

- id: free-memory-is-the-current-devices
  severity: wrong-answer
  reason: GLOBAL_MEM_FREE calls hipMemGetInfo without making the device current, so it describes whichever
    device the thread last used.
  source: https://github.com/oneapi-src/unified-runtime/blob/578c2a84af3c/source/adapters/hip/device.cpp#L700
  sycl: device::get_info for ext::intel::info::device::free_memory, on a machine with several GPUs.
  remedy: Make the queried device current before hipMemGetInfo.
  expect: {outcome: fail, rule: meaning.free-memory.follows, observed: no such fall, call: urDeviceGetInfo}
  tests: ['suites/meaning/test_free_memory.py::test_free_memory_falls[several-devices]']

- id: program-device-is-always-the-first
  severity: wrong-answer
  reason: PROGRAM_INFO_DEVICES gives the context's first device, whichever the program was created for.
  source: https://github.com/oneapi-src/unified-runtime/blob/578c2a84af3c/source/adapters/hip/program.cpp#L401
  expect: {outcome: fail, rule: meaning.created.reported, observed: other devices, call: urProgramGetInfo}
  tests: ['suites/meaning/test_programs.py::test_program_devices[several-devices]']

- id: pool-refuses-zero-initialize
  source: https://github.com/oneapi-src/unified-runtime/blob/578c2a84af3c/source/adapters/hip/usm.cpp#L433
  expect: {outcome: fail, rule: memory.pool.zeroed, observed: urUSMPoolCreate returned UNSUPPORTED_FEATURE}
  tests:
  - test: suites/memory/test_pools.py::test_a_zeroing_pool
    cases: [HOST, DEVICE, SHARED]

- id: copied-host-pointer-is-mapped
  source: https://github.com/oneapi-src/unified-runtime/blob/578c2a84af3c/source/adapters/hip/memory.hpp#L147
  expect: {outcome: fail, rule: memory.buffer.copy-is-separate, call: urMemBufferCreate}
  tests:
  - suites/memory/test_buffers.py::test_the_host_memory_does_not_follow_a_copy[map]

- id: alloc-and-copy-host-loses-content
  source: https://github.com/oneapi-src/unified-runtime/blob/578c2a84af3c/source/adapters/hip/memory.cpp#L102
  expect: {outcome: fail, rule: memory.buffer.initial-content, call: urMemBufferCreate}
  tests:
  - suites/memory/test_buffers.py::test_a_buffer_starts_with_the_host_bytes[alloc-and-copy-host]

- id: buffer-copy-ignores-other-devices
  source: https://github.com/oneapi-src/unified-runtime/blob/578c2a84af3c/source/adapters/hip/enqueue.cpp#L648
  expect: {outcome: fail, rule: memory.devices.buffer-migrates, call: urEnqueueMemBufferCopy}
  tests:
  - suites/memory/test_several_devices.py::test_another_device_reads[copy]
  - test: suites/memory/test_several_devices.py::test_another_device_writes
    cases: [all-copy, part-copy]
  - test: suites/inputs/test_other_devices.py::test_operands_are_written_and_read_on_another_device
    cases: [MemBufferCopy, MemBufferCopyRect]
    expect: {outcome: fail, rule: inputs.of-the-context}

- id: partial-write-skips-migration
  source: https://github.com/oneapi-src/unified-runtime/blob/578c2a84af3c/source/adapters/hip/enqueue.cpp#L157
  expect: {outcome: fail, rule: memory.devices.buffer-migrates}
  tests:
  - test: suites/memory/test_several_devices.py::test_another_device_writes
    cases: [part-write, part-write-rect, part-fill, part-map]
  - suites/memory/test_several_devices.py::test_devices_take_turns

- id: migration-rereads-copied-host-pointer
  source: https://github.com/oneapi-src/unified-runtime/blob/578c2a84af3c/source/adapters/hip/memory.cpp#L504
  expect: {outcome: fail, rule: memory.devices.buffer-migrates}
  tests:
  - suites/memory/test_several_devices.py::test_a_kernel_sees_the_copy_and_not_the_host_memory

- id: sub-buffer-forgets-last-writer
  source: https://github.com/oneapi-src/unified-runtime/blob/578c2a84af3c/source/adapters/hip/memory.hpp#L370
  expect: {outcome: fail, rule: memory.devices.buffer-migrates, call: urEnqueueMemBufferRead}
  tests:
  - suites/memory/test_several_devices.py::test_another_device_reads_a_sub_buffer

- id: event-type-is-the-substitutes
  severity: minor
  reason: "Several commands label their event with another's type: a wait is a barrier, a fill or a rectangular
    write a plain write, and mappings are the copies that carry them out."
  source: https://github.com/oneapi-src/unified-runtime/blob/578c2a84af3c/source/adapters/hip/enqueue.cpp#L875
  tests:
  - test: suites/ordering/test_events.py::test_type
    cases: [EventsWait]
    expect: {outcome: fail, rule: ordering.event.type, observed: EVENTS_WAIT_WITH_BARRIER}
  - test: suites/ordering/test_events.py::test_type
    cases: [MemBufferWriteRect, MemBufferFill, MemBufferFill-wide, MemUnmap]
    expect: {outcome: fail, rule: ordering.event.type, observed: MEM_BUFFER_WRITE}
  - test: suites/ordering/test_events.py::test_type
    cases: [MemBufferMap]
    expect: {outcome: fail, rule: ordering.event.type, observed: MEM_BUFFER_READ}

- id: read-moves-to-the-writers-queue
  source: https://github.com/oneapi-src/unified-runtime/blob/578c2a84af3c/source/adapters/hip/enqueue.cpp#L207
  expect: {outcome: fail, rule: ordering.in-order, observed: the command finished before it}
  tests:
  - test: suites/ordering/test_queue_order.py::test_in_order_with_a_buffer_from_another_device
    cases: [MemBufferRead, MemBufferReadRect, MemBufferMap]

- id: offset-cut-to-32-bits
  source: https://github.com/oneapi-src/unified-runtime/blob/578c2a84af3c/source/adapters/hip/enqueue.cpp#L1852
  expect: {outcome: fail, rule: launch.range.wide-offset}
  tests:
    - suites/launch/test_ranges.py::test_offset_above_32_bits

- id: chosen-group-ignores-required-size
  source: https://github.com/oneapi-src/unified-runtime/blob/578c2a84af3c/source/adapters/hip/enqueue.cpp#L1834
  expect: {outcome: fail, rule: launch.range.required-group}
  tests:
    - suites/launch/test_ranges.py::test_required_group[chosen]

- id: link-not-implemented
  severity: wrong-code
  reason: >-
    urProgramLink returns UNSUPPORTED_FEATURE, although the device reports LINKER_AVAILABLE.
  source: https://github.com/oneapi-src/unified-runtime/blob/578c2a84af3c/source/adapters/hip/program.cpp#L338
  tests:
    - test: suites/program/test_build.py::test_link_one
      expect: {outcome: fail, rule: program.link.runs, observed: "urProgramLink returned UNSUPPORTED_FEATURE"}
    - test: suites/program/test_build.py::test_link_two
      cases: ["first", "last"]
      expect: {outcome: fail, rule: program.link.runs, observed: "urProgramLink returned UNSUPPORTED_FEATURE"}
    - test: suites/program/test_globals.py::test_new_program_has_its_own[linked]
      expect: {outcome: fail, rule: call.valid-succeeds, observed: "urProgramLink returned UNSUPPORTED_FEATURE"}

- id: native-event-ownership-is-ignored
  source: https://github.com/oneapi-src/unified-runtime/blob/578c2a84af3c/source/adapters/hip/event.cpp#L298
  expect: {outcome: fail, rule: lifetime.native.owned-is-released, observed: "['alive', 'alive']"}
  tests:
    - suites/lifetime/test_native_handles.py::test_owned_handle_is_released[event]

- id: native-event-never-completes
  source: https://github.com/oneapi-src/unified-runtime/blob/578c2a84af3c/source/adapters/hip/event.cpp#L35
  expect: {outcome: fail, rule: lifetime.native.round-trip}
  tests:
    - suites/lifetime/test_native_handles.py::test_round_trip_gives_a_working_object[event]

- id: kernel-remembers-released-buffers
  source: https://github.com/oneapi-src/unified-runtime/blob/578c2a84af3c/source/adapters/hip/kernel.hpp#L225
  expect: {outcome: crash}
  tests:
    - suites/lifetime/test_references.py::test_kernel_is_used_again_after_its_buffers_are_released
    - test: process::sanitizer
      cases: ["heap-use-after-free in ur_mem_handle_t_::getContext"]

- id: import-is-not-in-the-table
  source: https://github.com/oneapi-src/unified-runtime/blob/578c2a84af3c/source/adapters/hip/ur_interface_loader.cpp#L435
  expect: {outcome: fail, rule: call.valid-succeeds, observed: urUSMImportExp returned UNINITIALIZED}
  tests:
  - test: suites/usm/test_host_ranges.py::test_copies_of_imported_memory
    cases: [pages, part]
  - suites/usm/test_host_ranges.py::test_importing_usm_leaves_it_as_it_is

- id: bindless-sampler-loses-its-addressing
  source: https://github.com/oneapi-src/unified-runtime/blob/578c2a84af3c/source/adapters/hip/image.cpp#L223
  expect: {outcome: fail, rule: bindless.handle.sampler, call: urBindlessImagesSampledImageCreateExp}
  tests:
    - test: suites/bindless/test_handles.py::test_addressing
      cases: [CLAMP_TO_EDGE, CLAMP, MIRRORED_REPEAT]

- id: bindless-info-forgets-normalised-formats
  source: https://github.com/oneapi-src/unified-runtime/blob/578c2a84af3c/source/adapters/hip/image.cpp#L1038
  expect: {outcome: fail, rule: bindless.image.info, call: urBindlessImagesImageGetInfoExp}
  tests:
    - suites/bindless/test_images.py::test_format[NORM]

- id: pitched-allocation-ignores-its-pool
  source: https://github.com/oneapi-src/unified-runtime/blob/578c2a84af3c/source/adapters/hip/image.cpp#L292
  expect: {outcome: fail, rule: bindless.pitched.pool, observed: urUSMGetMemAllocInfo(POOL) returned INVALID_VALUE}
  tests:
    - suites/bindless/test_pitched.py::test_pool

- id: bindless-support-confirms-any-format
  source: https://github.com/oneapi-src/unified-runtime/blob/578c2a84af3c/source/adapters/hip/image.cpp#L1232
  expect: {outcome: fail, rule: bindless.support.yes-works, observed: urBindlessImagesImageAllocateExp returned UNSUPPORTED_IMAGE_FORMAT}
  tests:
    - test: suites/bindless/test_support.py::test_a_confirmed_format
      cases: [INTENSITY, LUMINANCE, RX, RGBX, SRGBA]

- id: bindless-1d-read-asks-about-the-destination
  severity: wrong-code
  reason: >-
    A 1D copy to the host asks for the memory type of pDst where it means pSrc, so no such copy succeeds.
  source: https://github.com/oneapi-src/unified-runtime/blob/578c2a84af3c/source/adapters/hip/image.cpp#L776
  expect: {outcome: fail, rule: bindless.copy.moves-the-region, observed: urBindlessImagesImageCopyExp returned INVALID_VALUE}
  tests:
    - test: suites/bindless/test_copies.py::test_a_region
      cases: [IMAGE1D-PLAIN-IMAGE, IMAGE1D-IMAGE-PLAIN, IMAGE1D-IMAGE-IMAGE, IMAGE1D-DEVICE-PLAIN]
    - test: suites/bindless/test_images.py::test_each_type[IMAGE1D]
      expect: {outcome: fail, rule: call.valid-succeeds, observed: urBindlessImagesImageCopyExp returned INVALID_VALUE}

- id: bindless-device-copy-takes-usm-for-an-image
  reason: >-
    A copy from device to device casts both sides to arrays, also where one is pitched memory. HIP then reads the
    pixels as an array's description, and follows the pointer that it finds there.
  differs: The simulated driver knows its arrays, and refuses any other pointer.
  source: https://github.com/oneapi-src/unified-runtime/blob/578c2a84af3c/source/adapters/hip/image.cpp#L898
  expect: {outcome: fail, rule: bindless.copy.moves-the-region, observed: urBindlessImagesImageCopyExp returned UNKNOWN}
  tests:
    - test: suites/bindless/test_copies.py::test_a_region
      cases: [IMAGE1D-DEVICE-IMAGE, IMAGE1D-IMAGE-DEVICE, IMAGE1D-DEVICE-DEVICE, IMAGE2D-DEVICE-IMAGE,
        IMAGE2D-IMAGE-DEVICE, IMAGE2D-DEVICE-DEVICE]
      when: {simulated: true}
    - test: suites/bindless/test_copies.py::test_one_row_needs_no_pitch
      cases: [IMAGE1D-DEVICE-IMAGE, IMAGE1D-DEVICE-DEVICE]
      when: {simulated: true}
    - test: suites/bindless/test_copies.py::test_a_region
      cases: [IMAGE1D-DEVICE-IMAGE, IMAGE1D-IMAGE-DEVICE, IMAGE1D-DEVICE-DEVICE, IMAGE2D-DEVICE-IMAGE,
        IMAGE2D-IMAGE-DEVICE, IMAGE2D-DEVICE-DEVICE]
      when: {virtual: true}
      expect: {outcome: crash}
    - test: suites/bindless/test_copies.py::test_one_row_needs_no_pitch
      cases: [IMAGE1D-DEVICE-IMAGE, IMAGE1D-DEVICE-DEVICE]
      when: {virtual: true}
      expect: {outcome: crash}
    - test: suites/bindless/test_copies.py::test_a_region
      cases: [IMAGE1D-DEVICE-IMAGE, IMAGE1D-IMAGE-DEVICE, IMAGE1D-DEVICE-DEVICE, IMAGE2D-DEVICE-IMAGE,
        IMAGE2D-IMAGE-DEVICE, IMAGE2D-DEVICE-DEVICE]
      when: {simulated: false, virtual: false}
      kind: do-not-run
      formerly: bindless-device-copy-follows-a-wild-pointer
    - test: suites/bindless/test_copies.py::test_one_row_needs_no_pitch
      cases: [IMAGE1D-DEVICE-IMAGE, IMAGE1D-DEVICE-DEVICE]
      when: {simulated: false, virtual: false}
      kind: do-not-run
      formerly: bindless-device-copy-follows-a-wild-pointer

- id: bindless-copy-lacks-host-to-host
  reason: >-
    urBindlessImagesImageCopyExp rejects HOST_TO_HOST.
  source: https://github.com/oneapi-src/unified-runtime/blob/578c2a84af3c/source/adapters/hip/image.cpp#L630
  expect: {outcome: fail, rule: bindless.copy.moves-the-region, observed: urBindlessImagesImageCopyExp returned INVALID_VALUE}
  tests:
    - test: suites/bindless/test_copies.py::test_a_region
      cases: [IMAGE1D-HOST-HOST, IMAGE1D-PLAIN-PLAIN, IMAGE2D-HOST-HOST, IMAGE2D-PLAIN-PLAIN]

- id: failed-command-buffer-keeps-the-context
  source: https://github.com/oneapi-src/unified-runtime/blob/578c2a84af3c/source/adapters/hip/command_buffer.cpp#L268
  when: {simulated: true}
  expect: {outcome: fail, rule: command-buffer.lifetime.leaves-nothing, observed: a reference to the context, call: urCommandBufferCreateExp}
  tests:
    - suites/command_buffer/test_lifetime.py::test_failed_creation
    - test: suites/failures/test_in_turn.py::test_weak_point[failed-command-buffer-keeps-the-context]
      expect: {outcome: fail, rule: failures.keeps-nothing, call: urCommandBufferCreateExp}
      when: {simulated: true}

- id: update-takes-the-kernels-last-arguments
  source: https://github.com/oneapi-src/unified-runtime/blob/578c2a84af3c/source/adapters/hip/command_buffer.cpp#L1100
  expect: {outcome: fail, rule: command-buffer.update.own-command}
  tests:
    - suites/command_buffer/test_updates.py::test_one_of_two_launches[first]

- id: update-ignores-new-dimensions
  severity: wrong-data
  reason: updateCommand takes newWorkDim only together with a new kernel, so the new range is read with the old dimensions.
  source: https://github.com/oneapi-src/unified-runtime/blob/578c2a84af3c/source/adapters/hip/command_buffer.cpp#L1032
  expect: {outcome: fail, rule: command-buffer.update.takes-effect}
  tests:
    - test: suites/command_buffer/test_updates.py::test_range
      cases: [more-dimensions, fewer-dimensions]

- id: update-to-a-null-buffer-is-refused
  source: https://github.com/oneapi-src/unified-runtime/blob/578c2a84af3c/source/adapters/hip/command_buffer.cpp#L983
  expect: {outcome: fail, rule: command-buffer.update.takes-effect, observed: urCommandBufferUpdateKernelLaunchExp returned INVALID_ARGUMENT}
  tests:
    - suites/command_buffer/test_updates.py::test_null_in_place_of_memory[BUFFER]

- id: recorded-buffers-never-migrate
  source: https://github.com/oneapi-src/unified-runtime/blob/578c2a84af3c/source/adapters/hip/command_buffer.cpp#L893
  expect: {outcome: fail, rule: command-buffer.buffers.coherent}
  tests:
    - suites/command_buffer/test_buffers.py::test_written_on_another_device_between_runs

- id: native-command-ignores-wait-list
  source: https://github.com/oneapi-src/unified-runtime/blob/578c2a84af3c/source/adapters/hip/enqueue_native.cpp#L30
  expect: {outcome: fail, rule: ordering.wait-list, observed: "the command finished before it", call: urEnqueueNativeCommandExp}
  differs: The virtual GPU's gate opens after 40 ms, and on a busy host the command can be later than that.
  tests:
    - &native-for-another-queue
      test: suites/ordering/test_wait_lists.py::test_waits_for_another_queue
      cases: [in-order-NativeCommandExp, in-order-NativeCommandExp-buffers]
      when: {virtual: false}
    - &native-within-a-queue
      test: suites/ordering/test_wait_lists.py::test_waits_within_a_queue
      cases: [NativeCommandExp, NativeCommandExp-buffers]
      when: {virtual: false}
    - &native-for-another-device
      test: suites/ordering/test_wait_lists.py::test_waits_for_another_device
      cases: [NativeCommandExp, NativeCommandExp-buffers]
      when: {virtual: false}
    - <<: *native-for-another-queue
      when: {virtual: true}
      kind: flaky
      expect: &late {outcome: fail, rule: ordering.wait-list, call: urEnqueueNativeCommandExp, varies: true}
    - {<<: *native-within-a-queue, when: {virtual: true}, kind: flaky, expect: *late}
    - {<<: *native-for-another-device, when: {virtual: true}, kind: flaky, expect: *late}

- id: half-made-event-leaks
  source: https://github.com/oneapi-src/unified-runtime/blob/578c2a84af3c/source/adapters/hip/event.cpp#L26
  when: {simulated: true}
  expect: {outcome: fail, rule: failures.keeps-nothing, call: urEnqueueTimestampRecordingExp}
  tests:
    - suites/failures/test_in_turn.py::test_weak_point[half-made-event-leaks]

- id: bindless-image-forgets-its-order
  source: https://github.com/oneapi-src/unified-runtime/blob/578c2a84af3c/source/adapters/hip/image.cpp#L379
  expect: {outcome: fail, rule: bindless.image.info, call: urBindlessImagesImageGetInfoExp}
  tests:
    - test: suites/bindless/test_images.py::test_format_of_an_optional_order
      cases: [A, RA, BGRA, ARGB, ABGR]

- id: barrier-events-are-never-destroyed
  source: https://github.com/oneapi-src/unified-runtime/blob/578c2a84af3c/source/adapters/hip/queue.cpp#L143
  expect: {outcome: fail, rule: leaks.gone-with-the-context, observed: "['Event']"}
  tests:
    - test: suites/leaks/test_named_leaks.py::test_no_leak_of
      cases: [Event-urEnqueueEventsWait, Event-urEnqueueMemBufferMap-pinned]

- id: global-timestamp-leaks-an-event
  source: https://github.com/oneapi-src/unified-runtime/blob/578c2a84af3c/source/adapters/hip/device.cpp#L1272
  expect: {outcome: fail, rule: leaks.gone-with-the-context, observed: "['Event']", call: urDeviceGetGlobalTimestamps}
  tests:
    - suites/leaks/test_named_leaks.py::test_no_leak_of[Event-urDeviceGetGlobalTimestamps]

- id: buffer-keeps-its-last-queue
  severity: leak
  reason: >-
    A memory object retains the last queue that wrote to it, and its destructor never releases that queue, which keeps
    its streams and its context.
  source: https://github.com/oneapi-src/unified-runtime/blob/578c2a84af3c/source/adapters/hip/memory.hpp#L405
  expect: {outcome: fail, rule: leaks.gone-with-the-context, observed: "['Stream']", call: urEnqueueMemBufferWrite}
  tests:
    - test: suites/leaks/test_named_leaks.py::test_no_leak_of
      cases: [Stream-ur-of-a-buffer, Stream-ur-of-a-sub-buffer]
    - test: suites/leaks/test_references.py::test_object
      cases: [queue, buffer, sub-buffer, event, program, kernel, command-buffer]
      expect: {outcome: fail, rule: leaks.references-given-back, observed: "{'context': 1}"}
    - test: suites/lifetime/test_adopted_queues.py::test_owned_queue_is_released_after_use
      cases: [in-order, blocking]
      expect: {outcome: fail, rule: lifetime.native.owned-is-released, observed: alive}
    - test: suites/conditions/test_adapter_heap.py::test_heap_is_given_back
      cases: [urContextCreate, urQueueCreate]
      expect: {outcome: fail, rule: conditions.heap-given-back}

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

- id: sub-buffer-migrates-with-the-parents-size
  source: https://github.com/oneapi-src/unified-runtime/blob/578c2a84af3c/source/adapters/hip/memory.hpp#L374
  expect: {outcome: fail, rule: call.valid-succeeds}
  tests:
  - suites/memory/test_several_devices.py::test_a_sub_buffer_at_the_end_moves_only_its_own_bytes

- id: every-sampler-reads-as-normalised
  severity: minor
  reason: NORMALIZED_COORDS casts the whole word of a sampler's settings to bool, not its lowest bit, so any filter or
    addressing mode but the first makes it true. The device denies images, and still makes samplers.
  source: https://github.com/oneapi-src/unified-runtime/blob/578c2a84af3c/source/adapters/hip/sampler.cpp#L50
  expect: {outcome: fail, rule: meaning.created.reported, observed: "True", call: urSamplerGetInfo}
  tests:
  - suites/meaning/test_created.py::test_sampler_where_images_are_denied[NORMALIZED_COORDS]

- id: wait-asks-native-event-for-its-queue
  source: https://github.com/oneapi-src/unified-runtime/blob/578c2a84af3c/source/adapters/hip/enqueue.cpp#L453
  tests:
    - test: process::sanitizer
      cases: ["null-pointer-use in urEnqueueEventsWaitWithBarrier"]

- id: kernel-queries-use-the-current-device
  severity: crash
  reason: >-
    NUM_REGS, PRIVATE_MEM_SIZE, LOCAL_MEM_SIZE, WORK_GROUP_SIZE and MAX_NUM_SUB_GROUPS call hipFuncGetAttribute without
    making the kernel's device current. HIP looks for the kernel on the thread's current device, and follows a null
    pointer if that is another one, as it is on a new thread for every GPU but the first.
  source: https://github.com/oneapi-src/unified-runtime/blob/578c2a84af3c/source/adapters/hip/kernel.cpp#L187
  sycl: kernel::get_info for work_group_size or private_mem_size, on a GPU other than the one that the thread last used.
  remedy: >-
    Make the device of the kernel's program current at the start of urKernelGetInfo, urKernelGetGroupInfo and
    urKernelGetSubGroupInfo, as urKernelCreate does.
  expect: {outcome: crash}
  tests:
    - suites/conditions/test_devices_and_threads.py::test_after_work_on_another_device[urKernelGetGroupInfo]
    - test: suites/kernel/test_threads.py::test_figure_of_the_last_device_on_a_new_thread
      cases: [NUM_REGS, PRIVATE_MEM_SIZE, LOCAL_MEM_SIZE, WORK_GROUP_SIZE, MAX_NUM_SUB_GROUPS]
    - suites/conditions/test_devices_and_threads.py::test_from_a_new_thread[urKernelGetGroupInfo]

- id: host-fill-repeats-the-first-word
  severity: wrong-data
  reason: >-
    A pattern of other than 1, 2 or 4 bytes is filled with its first word, and then corrected with a 2D fill for each
    other byte. In pinned or registered memory ROCm 6.4 fills only the first row, so every repeat but the first stays
    wrong. The adapter works round that only before ROCm 6, and never in a command buffer.
  source: https://github.com/oneapi-src/unified-runtime/blob/578c2a84af3c/source/adapters/hip/enqueue.cpp#L819
  expect: {outcome: fail, rule: memory.fill.repeats}
  tests:
    - suites/memory/test_fills.py::test_buffer_fill
    - suites/memory/test_fills.py::test_usm_fill[HOST]
    - test: suites/memory/test_fills.py::test_usm_fill_with_a_pattern_that_is_no_power_of_two
      cases: [3-HOST, 6-HOST, 12-HOST, 200-HOST]
    - test: suites/command_buffer/test_commands.py::test_transfer_keeps_the_model
      cases: [MemBufferFill, USMFill]
      expect: {outcome: fail, rule: command-buffer.command.same-effect}

- id: usm-fill-needs-alignment
  severity: crash
  reason: >-
    A fill goes to hipMemsetD16Async or hipMemsetD32Async whatever its address, and they abort if one of their values
    lies across a multiple of 16 bytes.
  source: https://github.com/oneapi-src/unified-runtime/blob/578c2a84af3c/source/adapters/hip/enqueue.cpp#L1322
  expect: {outcome: crash}
  tests:
    - test: suites/memory/test_fills.py::test_usm_fill_at_an_odd_address
      cases: ["2", "4", "16"]

- id: default-stream-cannot-be-adopted
  severity: wrong-code
  reason: urQueueCreateWithNativeHandle asks hipStreamGetFlags about the stream, and HIP refuses that for the null stream.
  source: https://github.com/oneapi-src/unified-runtime/blob/578c2a84af3c/source/adapters/hip/queue.cpp#L230
  expect: {outcome: fail, rule: call.valid-succeeds, observed: urQueueCreateWithNativeHandle returned INVALID_VALUE}
  tests:
    - test: suites/lifetime/test_adopted_queues.py::test_commands_keep_their_order
      cases: [KernelLaunch-default, USMMemcpy-default, MemBufferFill-default, MemBufferRead-default]
    - test: suites/lifetime/test_adopted_queues.py::test_commands_go_to_the_drivers_queue
      cases: [KernelLaunch-default, USMMemcpy-default]
    - suites/lifetime/test_adopted_queues.py::test_finish_waits_for_a_command_without_an_event[default]
    - suites/lifetime/test_adopted_queues.py::test_command_follows_the_drivers_pending_work[default]
    - suites/lifetime/test_adopted_queues.py::test_finish_waits_for_the_drivers_pending_work[default]
    - suites/lifetime/test_adopted_queues.py::test_borrowed_queue_is_used_after_its_borrower[default]

- id: recorded-rectangle-needs-whole-slices
  severity: wrong-code
  reason: >-
    The adapter gives a copy node the pitches as the sizes of its rows and slices. hipGraphAddMemcpyNode then counts
    only the whole slices of an allocation, and refuses a rectangle that needs the partial one at the end.
  source: https://github.com/oneapi-src/unified-runtime/blob/578c2a84af3c/source/adapters/hip/enqueue.cpp#L1913
  expect: {outcome: fail, rule: call.valid-succeeds}
  tests:
    - test: suites/command_buffer/test_commands.py::test_transfer_keeps_the_model
      cases: [MemBufferWriteRect, MemBufferReadRect, MemBufferCopyRect]

- id: gfx90a-has-no-linear-filter-in-3d
  severity: minor
  reason: >-
    On gfx90a, HIP refuses a linear filter on a 3D image. The adapter passes that on as UNSUPPORTED_FEATURE, and none of
    its support queries tells of the limit.
  source: https://github.com/oneapi-src/unified-runtime/blob/578c2a84af3c/source/adapters/hip/image.cpp#L279
  when: {device: MI210}
  expect: {outcome: fail, rule: call.valid-succeeds, observed: urBindlessImagesSampledImageCreateExp returned UNSUPPORTED_FEATURE}
  tests:
    - test: suites/bindless/test_handles.py::test_a_sampler_with_every_extension
      cases: [LINEAR-CLAMP_TO_EDGE, LINEAR-CLAMP, LINEAR-REPEAT, LINEAR-MIRRORED_REPEAT]

- id: size-above-the-limit-is-granted
  source: https://github.com/oneapi-src/unified-runtime/blob/578c2a84af3c/source/adapters/hip/usm.cpp#L41
  expect: {outcome: fail, rule: conditions.size-above-limit}
  tests:
    - test: suites/conditions/test_large_allocations.py::test_sizes
      cases: [DEVICE, HOST, SHARED]

- id: function-lookup-uses-the-current-device
  severity: crash
  reason: >-
    urProgramGetFunctionPointer calls hipModuleGetFunction without making the program's device current. HIP aborts if
    another one is.
  source: https://github.com/oneapi-src/unified-runtime/blob/578c2a84af3c/source/adapters/hip/program.cpp#L546
  expect: {outcome: crash, call: urProgramGetFunctionPointer}
  tests:
    - suites/conditions/test_devices_and_threads.py::test_from_a_new_thread[urProgramGetFunctionPointer]
    - suites/conditions/test_devices_and_threads.py::test_after_work_on_another_device[urProgramGetFunctionPointer]

- id: stream-flags-have-no-lock
  tests:
    - test: process::sanitizer
      cases:
        - "data-race in stream_queue_t::computeStreamWaitForBarrierIfNeeded"
        - "data-race in stream_queue_t::getNextComputeStream"
        - "data-race in stream_queue_t::syncStreams"
        - "data-race in urEnqueueEventsWaitWithBarrier"
