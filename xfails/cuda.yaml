- id: granularity-needs-a-device
  source: https://github.com/oneapi-src/unified-runtime/blob/578c2a84af3c/source/adapters/cuda/virtual_mem.cpp#L25
  expect: {outcome: fail, rule: info.required.answers, observed: INVALID_DEVICE, call: urVirtualMemGranularityGetInfo}
  tests:
    - suites/info/test_support.py::test_granularity_needs_no_device

- id: bindless-info-default-invalid-value
  source: https://github.com/oneapi-src/unified-runtime/blob/578c2a84af3c/source/adapters/cuda/image.cpp#L1057
  expect: {outcome: fail, rule: info.optional.declines, observed: INVALID_VALUE, call: urBindlessImagesImageGetInfoExp}
  tests:
    - test: suites/info/test_support.py::test_optional_query_answers_or_declines
      cases: [urBindlessImagesImageGetInfoExp-ELEMENT_SIZE, urBindlessImagesImageGetInfoExp-ROW_PITCH,
        urBindlessImagesImageGetInfoExp-SLICE_PITCH, urBindlessImagesImageGetInfoExp-ARRAY_SIZE,
        urBindlessImagesImageGetInfoExp-NUM_MIP_LEVELS, urBindlessImagesImageGetInfoExp-NUM_SAMPLES]

- id: sub-buffer-size-is-the-parents
  source: https://github.com/oneapi-src/unified-runtime/blob/578c2a84af3c/source/adapters/cuda/memory.cpp#L140
  expect: {outcome: fail, rule: meaning.created.size, observed: far more, call: urMemGetInfo}
  tests: [suites/meaning/test_memory.py::test_sub_buffer_size]

- id: num-args-counts-arguments-set
  source: https://github.com/oneapi-src/unified-runtime/blob/578c2a84af3c/source/adapters/cuda/kernel.hpp#L333
  expect: {outcome: fail, rule: meaning.created.reported, observed: '0', call: urKernelGetInfo}
  tests: ['suites/meaning/test_programs.py::test_kernel[NUM_ARGS]']

- id: nvml-device-by-cuda-index
  severity: wrong-answer
  reason: The NVML handle is looked up by CUDA's ordinal. NVML has its own order and ignores
    CUDA_VISIBLE_DEVICES, so power, fan and throttle queries can describe another GPU.
  source: https://github.com/oneapi-src/unified-runtime/blob/578c2a84af3c/source/adapters/cuda/device.hpp#L130
  when: {simulated: true}
  expect: {outcome: fail, rule: meaning.witness.same-fact}
  tests:
  - test: suites/meaning/test_witness.py::test_power_limit
    cases: [MIN_POWER_LIMIT-several-devices, MAX_POWER_LIMIT-several-devices]
  - test: suites/meaning/test_witness.py::test_power_limit
    when: {device: "#1"}
    cases: [MIN_POWER_LIMIT-one-device, MAX_POWER_LIMIT-one-device]
  - test: suites/meaning/test_witness.py::test_power_limit
    when: {device: "#3"}
    cases: [MIN_POWER_LIMIT-one-device, MAX_POWER_LIMIT-one-device]

- id: pool-refuses-zero-initialize
  source: https://github.com/oneapi-src/unified-runtime/blob/578c2a84af3c/source/adapters/cuda/usm.cpp#L280
  expect: {outcome: fail, rule: memory.pool.zeroed, observed: urUSMPoolCreate returned UNSUPPORTED_FEATURE}
  tests:
  - test: suites/memory/test_pools.py::test_a_zeroing_pool
    cases: [HOST, DEVICE, SHARED]

- id: copied-host-pointer-is-mapped
  source: https://github.com/oneapi-src/unified-runtime/blob/578c2a84af3c/source/adapters/cuda/memory.hpp#L149
  expect: {outcome: fail, rule: memory.buffer.copy-is-separate, call: urMemBufferCreate}
  tests:
  - suites/memory/test_buffers.py::test_the_host_memory_does_not_follow_a_copy[map]

- id: alloc-and-copy-host-loses-content
  source: https://github.com/oneapi-src/unified-runtime/blob/578c2a84af3c/source/adapters/cuda/memory.cpp#L34
  expect: {outcome: fail, rule: memory.buffer.initial-content, call: urMemBufferCreate}
  tests:
  - suites/memory/test_buffers.py::test_a_buffer_starts_with_the_host_bytes[alloc-and-copy-host]

- id: usm-fill-needs-alignment
  severity: wrong-code
  reason: A fill goes to cuMemsetD16Async or cuMemsetD32Async whatever its address, and they refuse one that is not aligned to their element.
  source: https://github.com/oneapi-src/unified-runtime/blob/578c2a84af3c/source/adapters/cuda/enqueue.cpp#L1537
  expect: {outcome: fail, rule: call.valid-succeeds, observed: urEnqueueUSMFill returned INVALID_VALUE}
  tests:
  - test: suites/memory/test_fills.py::test_usm_fill_at_an_odd_address
    cases: ['2', '4', '16']

- id: rect-origin-limited-by-pitch
  severity: wrong-code
  reason: Origins go to cuMemcpy3DAsync as they are, and it needs origin plus region to fit the pitches. The header asks that of the region alone.
  source: https://github.com/oneapi-src/unified-runtime/blob/578c2a84af3c/source/adapters/cuda/enqueue.cpp#L744
  expect: {outcome: fail, rule: call.valid-succeeds, observed: urEnqueueMemBufferReadRect returned INVALID_VALUE}
  tests:
  - test: suites/memory/test_rectangles.py::test_an_origin_beyond_the_pitches
    cases: [read]
    when: {unless: [{variant: layers}]}
  - test: suites/memory/test_rectangles.py::test_an_origin_beyond_the_pitches
    cases: [write]
    expect: {outcome: fail, rule: call.valid-succeeds, observed: urEnqueueMemBufferWriteRect
        returned INVALID_VALUE}
    when: {unless: [{variant: layers}]}
  - test: suites/memory/test_rectangles.py::test_an_origin_beyond_the_pitches
    cases: [copy]
    expect: {outcome: fail, rule: call.valid-succeeds, observed: urEnqueueMemBufferCopyRect returned
        INVALID_VALUE}
    when: {unless: [{variant: layers}]}

- id: buffer-copy-ignores-other-devices
  source: https://github.com/oneapi-src/unified-runtime/blob/578c2a84af3c/source/adapters/cuda/enqueue.cpp#L889
  expect: {outcome: fail, rule: memory.devices.buffer-migrates, call: urEnqueueMemBufferCopy}
  tests:
  - suites/memory/test_several_devices.py::test_another_device_reads[copy]
  - test: suites/memory/test_several_devices.py::test_another_device_writes
    cases: [all-copy, part-copy]
  - test: suites/inputs/test_other_devices.py::test_operands_are_written_and_read_on_another_device
    cases: [MemBufferCopy, MemBufferCopyRect]
    expect: {outcome: fail, rule: inputs.of-the-context}

- id: partial-write-skips-migration
  source: https://github.com/oneapi-src/unified-runtime/blob/578c2a84af3c/source/adapters/cuda/enqueue.cpp#L1892
  expect: {outcome: fail, rule: memory.devices.buffer-migrates}
  tests:
  - test: suites/memory/test_several_devices.py::test_another_device_writes
    cases: [part-write, part-write-rect, part-fill, part-map]
  - suites/memory/test_several_devices.py::test_devices_take_turns

- id: migration-rereads-copied-host-pointer
  source: https://github.com/oneapi-src/unified-runtime/blob/578c2a84af3c/source/adapters/cuda/memory.cpp#L447
  expect: {outcome: fail, rule: memory.devices.buffer-migrates}
  tests:
  - suites/memory/test_several_devices.py::test_a_kernel_sees_the_copy_and_not_the_host_memory

- id: sub-buffer-forgets-last-writer
  source: https://github.com/oneapi-src/unified-runtime/blob/578c2a84af3c/source/adapters/cuda/memory.hpp#L366
  expect: {outcome: fail, rule: memory.devices.buffer-migrates, call: urEnqueueMemBufferRead}
  tests:
  - suites/memory/test_several_devices.py::test_another_device_reads_a_sub_buffer

- id: pools-share-managed-pages
  severity: minor
  reason: By default a pool passes each shared allocation straight to cuMemAllocManaged, which packs small ones from different pools into one page.
  source: https://github.com/oneapi-src/unified-runtime/blob/578c2a84af3c/source/adapters/cuda/usm.cpp#L256
  expect: {outcome: fail, rule: memory.pool.isolated}
  tests:
  - suites/memory/test_pools.py::test_pools_share_no_page[SHARED]

- id: event-type-is-the-substitutes
  severity: minor
  reason: "Several commands label their event with another's type: a wait is a barrier, a fill a rectangular write,
    a prefetch a buffer copy, and mappings and device globals are the copies that carry them out."
  source: https://github.com/oneapi-src/unified-runtime/blob/578c2a84af3c/source/adapters/cuda/enqueue.cpp#L1064
  tests:
  - test: suites/ordering/test_events.py::test_type
    cases: [EventsWait]
    expect: {outcome: fail, rule: ordering.event.type, observed: EVENTS_WAIT_WITH_BARRIER}
  - test: suites/ordering/test_events.py::test_type
    cases: [MemBufferFill, MemBufferFill-wide]
    expect: {outcome: fail, rule: ordering.event.type, observed: MEM_BUFFER_WRITE_RECT}
  - test: suites/ordering/test_events.py::test_type
    cases: [MemBufferMap]
    expect: {outcome: fail, rule: ordering.event.type, observed: MEM_BUFFER_READ}
  - test: suites/ordering/test_events.py::test_type
    cases: [MemUnmap]
    expect: {outcome: fail, rule: ordering.event.type, observed: MEM_BUFFER_WRITE}
  - test: suites/ordering/test_events.py::test_type
    cases: [USMPrefetch]
    expect: {outcome: fail, rule: ordering.event.type, observed: MEM_BUFFER_COPY}
  - test: suites/ordering/test_events.py::test_type
    cases: [USMMemcpy2D]
    expect: {outcome: fail, rule: ordering.event.type, observed: MEM_BUFFER_COPY_RECT}
  - test: suites/ordering/test_events.py::test_type
    cases: [DeviceGlobalVariableWrite, DeviceGlobalVariableRead]
    expect: {outcome: fail, rule: ordering.event.type, observed: USM_MEMCPY}

- id: read-moves-to-the-writers-queue
  source: https://github.com/oneapi-src/unified-runtime/blob/578c2a84af3c/source/adapters/cuda/enqueue.cpp#L1842
  expect: {outcome: fail, rule: ordering.in-order, observed: the command finished before it}
  tests:
  - test: suites/ordering/test_queue_order.py::test_in_order_with_a_buffer_from_another_device
    cases: [MemBufferRead, MemBufferReadRect, MemBufferMap]

- id: offset-cut-to-32-bits
  source: https://github.com/oneapi-src/unified-runtime/blob/578c2a84af3c/source/adapters/cuda/enqueue.cpp#L229
  expect: {outcome: fail, rule: launch.range.wide-offset}
  tests:
    - suites/launch/test_ranges.py::test_offset_above_32_bits

- id: chosen-group-ignores-required-size
  source: https://github.com/oneapi-src/unified-runtime/blob/578c2a84af3c/source/adapters/cuda/enqueue.cpp#L209
  expect: {outcome: fail, rule: launch.range.required-group}
  tests:
    - suites/launch/test_ranges.py::test_required_group[chosen]

- id: cluster-dimensions-reversed
  severity: wrong-code
  reason: >-
    In two and three dimensions clusterDim is reversed on its way to the driver while the range is not, so a
    cluster that divides the range as the header asks is refused.
  source: https://github.com/oneapi-src/unified-runtime/blob/578c2a84af3c/source/adapters/cuda/enqueue.cpp#L560
  expect: {outcome: fail, rule: launch.property.as-reported, observed: "urEnqueueKernelLaunchWithArgsExp returned UNKNOWN"}
  tests:
    - test: suites/launch/test_properties.py::test_cluster_along_the_first_dimension
      cases: ["2D", "3D"]

- id: build-log-omits-errors
  severity: wrong-answer
  reason: >-
    The driver writes the compiler's errors to ErrorLog, but the LOG query returns only InfoLog, so a failed
    build has an empty log.
  source: https://github.com/oneapi-src/unified-runtime/blob/578c2a84af3c/source/adapters/cuda/program.cpp#L349
  sycl: The exception for a failed build, whose text is this log.
  remedy: Answer the LOG query with ErrorLog and InfoLog joined.
  expect: {outcome: fail, rule: program.log.explains, observed: "an empty log", call: urProgramGetBuildInfo}
  tests:
    - suites/program/test_failures.py::test_build_log

- id: link-drops-metadata
  severity: wrong-code
  reason: >-
    urProgramLink does not copy the metadata of its inputs, so the linked program has no device globals or
    required group sizes.
  source: https://github.com/oneapi-src/unified-runtime/blob/578c2a84af3c/source/adapters/cuda/program.cpp#L276
  expect: {outcome: fail, rule: program.global.own-instance, observed: "urEnqueueDeviceGlobalVariableWrite returned INVALID_VALUE"}
  tests:
    - suites/program/test_globals.py::test_new_program_has_its_own[linked]

- id: native-event-ownership-is-ignored
  source: https://github.com/oneapi-src/unified-runtime/blob/578c2a84af3c/source/adapters/cuda/event.cpp#L289
  expect: {outcome: fail, rule: lifetime.native.owned-is-released, observed: "['alive', 'alive']"}
  tests:
    - suites/lifetime/test_native_handles.py::test_owned_handle_is_released[event]

- id: native-event-never-completes
  source: https://github.com/oneapi-src/unified-runtime/blob/578c2a84af3c/source/adapters/cuda/event.cpp#L42
  expect: {outcome: fail, rule: lifetime.native.round-trip}
  tests:
    - suites/lifetime/test_native_handles.py::test_round_trip_gives_a_working_object[event]

- id: kernel-remembers-released-buffers
  source: https://github.com/oneapi-src/unified-runtime/blob/578c2a84af3c/source/adapters/cuda/kernel.hpp#L231
  expect: {outcome: crash}
  tests:
    - suites/lifetime/test_references.py::test_kernel_is_used_again_after_its_buffers_are_released
    - test: process::sanitizer
      cases: ["heap-use-after-free in ur_mem_handle_t_::getContext"]

- id: no-current-pool
  source: https://github.com/oneapi-src/unified-runtime/blob/578c2a84af3c/source/adapters/cuda/usm.cpp#L548
  expect: {outcome: fail, rule: usm.async.offered, observed: UNSUPPORTED_FEATURE}
  tests:
  - test: suites/usm/test_async.py::test_function_is_offered
    cases: ["urUSMPoolGetDevicePoolExp", "urUSMPoolSetDevicePoolExp"]
  - test: suites/extensions/test_promises.py::test_promised_function
    cases: [urUSMPoolGetDevicePoolExp, urUSMPoolSetDevicePoolExp]
    expect: {outcome: fail, rule: extensions.yes.not-declined, observed: UNSUPPORTED_FEATURE}

- id: only-device-memory-is-asynchronous
  severity: minor
  reason: A device that says it has asynchronous allocation, and host and shared USM, refuses to allocate those in a
    queue.
  source: https://github.com/oneapi-src/unified-runtime/blob/578c2a84af3c/source/adapters/cuda/async_alloc.cpp#L66
  expect: {outcome: fail, rule: usm.async.offered, observed: UNSUPPORTED_FEATURE}
  tests:
  - test: suites/usm/test_async.py::test_function_is_offered
    cases: ["urEnqueueUSMHostAllocExp", "urEnqueueUSMSharedAllocExp"]
  - test: suites/extensions/test_promises.py::test_promised_function
    cases: [urEnqueueUSMHostAllocExp, urEnqueueUSMSharedAllocExp]
    expect: {outcome: fail, rule: extensions.yes.not-declined, observed: UNSUPPORTED_FEATURE}

- id: pool-refuses-given-memory
  severity: minor
  reason: urUSMPoolCreateExp takes ur_usm_pool_buffer_desc_t, which the header allows there, for an invalid argument.
  source: https://github.com/oneapi-src/unified-runtime/blob/578c2a84af3c/source/adapters/cuda/usm.cpp#L383
  expect: {outcome: fail, rule: usm.pool.serves, observed: urUSMPoolCreateExp returned INVALID_ARGUMENT}
  tests:
  - suites/usm/test_async_pools.py::test_a_pool_over_given_memory

- id: context-copy-needs-a-current-context
  severity: wrong-code
  reason: A copy to or from host memory calls cuMemcpy without making a context current, so it fails on a thread that
    has made no other call.
  source: https://github.com/oneapi-src/unified-runtime/blob/578c2a84af3c/source/adapters/cuda/usm.cpp#L592
  expect: {outcome: fail, rule: usm.context-copy, observed: urUSMContextMemcpyExp returned INVALID_CONTEXT}
  tests:
  - suites/usm/test_context_copy.py::test_from_a_new_thread[HOST]
  - test: suites/conditions/test_devices_and_threads.py::test_from_a_new_thread[urUSMContextMemcpyExp]
    expect: {outcome: fail, rule: conditions.any-device-and-thread, observed: urUSMContextMemcpyExp returned INVALID_CONTEXT}

- id: context-copy-indexes-by-ordinal
  severity: wrong-code
  reason: A copy between device memory takes the driver's ordinal for an index into the context's devices, so it fails
    in a context that lacks the first ones.
  source: https://github.com/oneapi-src/unified-runtime/blob/578c2a84af3c/source/adapters/cuda/usm.cpp#L601
  expect: {outcome: fail, rule: usm.context-copy, observed: urUSMContextMemcpyExp returned INVALID_CONTEXT}
  tests:
  - suites/usm/test_context_copy.py::test_in_a_context_of_a_later_device

- id: import-is-not-in-the-table
  source: https://github.com/oneapi-src/unified-runtime/blob/578c2a84af3c/source/adapters/cuda/ur_interface_loader.cpp#L438
  expect: {outcome: fail, rule: call.valid-succeeds, observed: urUSMImportExp returned UNINITIALIZED}
  tests:
  - test: suites/usm/test_host_ranges.py::test_copies_of_imported_memory
    cases: [pages, part]
  - suites/usm/test_host_ranges.py::test_importing_usm_leaves_it_as_it_is

- id: bindless-sampler-loses-its-addressing
  source: https://github.com/oneapi-src/unified-runtime/blob/578c2a84af3c/source/adapters/cuda/image.cpp#L225
  expect: {outcome: fail, rule: bindless.handle.sampler, call: urBindlessImagesSampledImageCreateExp}
  tests:
    - test: suites/bindless/test_handles.py::test_addressing
      cases: [CLAMP_TO_EDGE, CLAMP, MIRRORED_REPEAT]
    - test: suites/bindless/test_kernels.py::test_addressing
      cases: [CLAMP_TO_EDGE, CLAMP, MIRRORED_REPEAT]
      expect: {outcome: fail, rule: bindless.handle.in-a-kernel, call: urBindlessImagesSampledImageCreateExp}

- id: bindless-info-forgets-normalised-formats
  source: https://github.com/oneapi-src/unified-runtime/blob/578c2a84af3c/source/adapters/cuda/image.cpp#L1030
  expect: {outcome: fail, rule: bindless.image.info, call: urBindlessImagesImageGetInfoExp}
  tests:
    - suites/bindless/test_images.py::test_format[NORM]

- id: pitched-allocation-ignores-its-pool
  source: https://github.com/oneapi-src/unified-runtime/blob/578c2a84af3c/source/adapters/cuda/image.cpp#L299
  expect: {outcome: fail, rule: bindless.pitched.pool, observed: urUSMGetMemAllocInfo(POOL) returned INVALID_VALUE}
  tests:
    - suites/bindless/test_pitched.py::test_pool

- id: bindless-support-confirms-any-format
  source: https://github.com/oneapi-src/unified-runtime/blob/578c2a84af3c/source/adapters/cuda/image.cpp#L1367
  expect: {outcome: fail, rule: bindless.support.yes-works, observed: urBindlessImagesImageAllocateExp returned UNSUPPORTED_IMAGE_FORMAT}
  tests:
    - test: suites/bindless/test_support.py::test_a_confirmed_format
      cases: [INTENSITY, LUMINANCE, RX, RGBX, SRGBA]

- id: seamless-flag-is-overwritten
  severity: wrong-data
  reason: >-
    urTextureCreate assigns the flag for normalised coordinates over the one for a seamless cubemap.
  source: https://github.com/oneapi-src/unified-runtime/blob/578c2a84af3c/source/adapters/cuda/image.cpp#L276
  when: {simulated: true}
  expect: {outcome: fail, rule: bindless.handle.sampler, call: urBindlessImagesSampledImageCreateExp}
  tests:
    - suites/bindless/test_handles.py::test_edges_of_a_cubemap[SEAMLESS]

- id: mipmap-loses-its-layers
  severity: wrong-code
  reason: >-
    For a mipmap, urBindlessImagesImageAllocateExp overwrites the array's flags, so an array of layers becomes a 3D
    image whose depth is halved at each level.
  source: https://github.com/oneapi-src/unified-runtime/blob/578c2a84af3c/source/adapters/cuda/image.cpp#L451
  expect: {outcome: fail, rule: bindless.mipmap.levels, observed: urBindlessImagesImageCopyExp returned INVALID_VALUE}
  tests:
    - suites/bindless/test_mipmaps.py::test_layers_are_not_halved

- id: external-array-loses-its-layers
  severity: wrong-code
  reason: >-
    urBindlessImagesMapExternalArrayExp reads neither the type nor arraySize, so an array of layers is mapped as one
    2D image.
  source: https://github.com/oneapi-src/unified-runtime/blob/578c2a84af3c/source/adapters/cuda/image.cpp#L1577
  when: {simulated: true}
  expect: {outcome: fail, rule: bindless.external-memory.shared, observed: urBindlessImagesImageCopyExp returned INVALID_VALUE}
  tests:
    - suites/bindless/test_external_memory.py::test_image[IMAGE2D_ARRAY]

- id: bindless-support-takes-width-for-layers
  severity: wrong-answer
  reason: >-
    verifyLayeredImageSupport compares the layers of a 2D array with the largest width, so it confirms up to 32,768
    where 2,048 can be made.
  source: https://github.com/oneapi-src/unified-runtime/blob/578c2a84af3c/source/adapters/cuda/image.cpp#L1256
  expect: {outcome: fail, rule: bindless.support.yes-works, observed: urBindlessImagesImageAllocateExp returned INVALID_VALUE}
  tests:
    - suites/bindless/test_support.py::test_a_confirmed_shape[many-layers]

- id: bindless-support-denies-cubemaps
  severity: wrong-answer
  reason: >-
    The support queries deny a cubemap unless its arraySize is 0, and the allocation needs it to be 6.
  source: https://github.com/oneapi-src/unified-runtime/blob/578c2a84af3c/source/adapters/cuda/image.cpp#L1283
  expect: {outcome: fail, rule: bindless.support.agrees-with-device, call: urBindlessImagesGetImageMemoryHandleTypeSupportExp}
  tests:
    - suites/bindless/test_support.py::test_a_small_image_is_confirmed[IMAGE_CUBEMAP_EXP]

- id: bindless-1d-copy-takes-plain-memory-for-an-array
  severity: crash
  reason: >-
    A 1D copy from host to host takes any address that the driver does not know for a CUarray, though its input types
    say that it is memory. The simulated driver refuses that array, and a real one may follow it.
  source: https://github.com/oneapi-src/unified-runtime/blob/578c2a84af3c/source/adapters/cuda/image.cpp#L872
  expect: {outcome: fail, rule: bindless.copy.moves-the-region, observed: urBindlessImagesImageCopyExp returned UNKNOWN}
  tests:
    - test: suites/bindless/test_copies.py::test_a_region[IMAGE1D-PLAIN-PLAIN]
      when: {simulated: true}
    - test: suites/bindless/test_copies.py::test_a_region[IMAGE1D-PLAIN-PLAIN]
      when: {simulated: false}
      kind: do-not-run
      formerly: bindless-1d-copy-follows-a-wild-pointer

- id: failed-command-buffer-keeps-the-context
  source: https://github.com/oneapi-src/unified-runtime/blob/578c2a84af3c/source/adapters/cuda/command_buffer.cpp#L384
  when: {simulated: true}
  expect: {outcome: fail, rule: command-buffer.lifetime.leaves-nothing, observed: a reference to the context, call: urCommandBufferCreateExp}
  tests:
    - suites/command_buffer/test_lifetime.py::test_failed_creation
    - test: suites/failures/test_in_turn.py::test_weak_point[failed-command-buffer-keeps-the-context]
      expect: {outcome: fail, rule: failures.keeps-nothing, call: urCommandBufferCreateExp}
      when: {simulated: true}

- id: update-takes-the-kernels-last-arguments
  source: https://github.com/oneapi-src/unified-runtime/blob/578c2a84af3c/source/adapters/cuda/command_buffer.cpp#L1471
  expect: {outcome: fail, rule: command-buffer.update.own-command}
  tests:
    - suites/command_buffer/test_updates.py::test_one_of_two_launches[first]

- id: command-buffer-release-does-not-wait
  source: https://github.com/oneapi-src/unified-runtime/blob/578c2a84af3c/source/adapters/cuda/command_buffer.cpp#L404
  when: {runtime: ">=2025.3"}
  expect: {outcome: fail, rule: command-buffer.lifetime.release-waits, call: urCommandBufferReleaseExp}
  tests:
    - suites/command_buffer/test_lifetime.py::test_release_waits_for_the_run

- id: update-to-a-null-buffer-is-refused
  source: https://github.com/oneapi-src/unified-runtime/blob/578c2a84af3c/source/adapters/cuda/command_buffer.cpp#L1345
  expect: {outcome: fail, rule: command-buffer.update.takes-effect, observed: urCommandBufferUpdateKernelLaunchExp returned INVALID_ARGUMENT}
  tests:
    - suites/command_buffer/test_updates.py::test_null_in_place_of_memory[BUFFER]

- id: recorded-buffers-never-migrate
  source: https://github.com/oneapi-src/unified-runtime/blob/578c2a84af3c/source/adapters/cuda/command_buffer.cpp#L1252
  expect: {outcome: fail, rule: command-buffer.buffers.coherent}
  tests:
    - suites/command_buffer/test_buffers.py::test_written_on_another_device_between_runs

- id: native-command-ignores-wait-list
  source: https://github.com/oneapi-src/unified-runtime/blob/578c2a84af3c/source/adapters/cuda/enqueue_native.cpp#L27
  expect: {outcome: fail, rule: ordering.wait-list, observed: "the command finished before it", call: urEnqueueNativeCommandExp}
  tests:
    - test: suites/ordering/test_wait_lists.py::test_waits_for_another_queue
      cases: [in-order-NativeCommandExp, in-order-NativeCommandExp-buffers]
    - test: suites/ordering/test_wait_lists.py::test_waits_within_a_queue
      cases: [NativeCommandExp, NativeCommandExp-buffers]
    - test: suites/ordering/test_wait_lists.py::test_waits_for_another_device
      cases: [NativeCommandExp, NativeCommandExp-buffers]

- id: driver-counts-freed-memory-as-used
  severity: wrong-answer
  reason: >-
    urUSMFree gives a pool's memory to cuMemFree, after which driver 580 never lowers the pool's figure of used memory,
    in plain CUDA too. The adapter passes that figure on. cuMemFreeAsync does lower it.
  source: https://github.com/oneapi-src/unified-runtime/blob/578c2a84af3c/source/adapters/cuda/usm.cpp#L102
  expect: {outcome: fail, rule: usm.pool.counts}
  tests:
    - suites/usm/test_async_pools.py::test_memory_that_the_host_freed_is_not_in_use

- id: failed-provider-is-freed-twice
  kind: flaky
  severity: crash
  reason: >-
    When the granularity query fails, UMF's CUDA provider frees itself and is then finalised, which frees it again.
    Whether that ends the process depends on UMF's version and build, so a pass is no fix.
  source: https://github.com/oneapi-src/unified-memory-framework/blob/a12247bc1f59/src/provider/provider_cuda.c#L424
  when: {simulated: true}
  expect: {outcome: fail, rule: failures.survives}
  tests:
    - suites/failures/test_in_turn.py::test_weak_point[failed-provider-is-freed-twice]

- id: power-limits-hide-driver-error
  severity: wrong-code
  reason: >-
    Of NVML's errors, MIN_POWER_LIMIT and MAX_POWER_LIMIT look only for NOT_SUPPORTED. After any other, they succeed
    with an uninitialised variable. An H100 shows this once the program has called nvmlShutdown.
  source: https://github.com/oneapi-src/unified-runtime/blob/578c2a84af3c/source/adapters/cuda/device.cpp#L1146
  when: {simulated: true}
  expect: {outcome: fail, rule: failures.surfaces, call: urDeviceGetInfo}
  tests:
    - suites/failures/test_in_turn.py::test_weak_point[power-limits-hide-driver-error]

- id: half-made-event-leaks
  source: https://github.com/oneapi-src/unified-runtime/blob/578c2a84af3c/source/adapters/cuda/event.cpp#L33
  when: {simulated: true}
  expect: {outcome: fail, rule: failures.keeps-nothing, call: urEnqueueTimestampRecordingExp}
  tests:
    - suites/failures/test_in_turn.py::test_weak_point[half-made-event-leaks]

- id: dropped-event-leaks
  severity: leak
  reason: >-
    A command that fails deletes its event, but only release() and not the destructor destroys the driver's event.
  source: https://github.com/oneapi-src/unified-runtime/blob/578c2a84af3c/source/adapters/cuda/event.cpp#L51
  when: {simulated: true}
  expect: {outcome: fail, rule: failures.keeps-nothing, call: urEnqueueUSMDeviceAllocExp}
  tests:
    - suites/failures/test_in_turn.py::test_weak_point[dropped-event-leaks]

- id: hint-throws-from-a-destructor
  severity: crash
  reason: >-
    urEnqueueUSMPrefetch and urEnqueueUSMAdvise record their event in a scope guard. An error there throws from its
    destructor, which ends the process.
  source: https://github.com/oneapi-src/unified-runtime/blob/578c2a84af3c/source/adapters/cuda/enqueue.cpp#L1648
  when: {simulated: true}
  expect: {outcome: fail, rule: failures.survives, call: urEnqueueUSMPrefetch}
  tests:
    - suites/failures/test_in_turn.py::test_weak_point[hint-throws-from-a-destructor]

- id: failed-event-reads-as-running
  severity: wrong-answer
  reason: >-
    isCompleted turns an error of cuEventQuery into false, so the status is RUNNING and a program that polls it
    never learns of the error.
  source: https://github.com/oneapi-src/unified-runtime/blob/578c2a84af3c/source/adapters/cuda/event.cpp#L140
  when: {simulated: true}
  expect: {outcome: fail, rule: failures.surfaces, call: urEventGetInfo}
  tests:
    - suites/failures/test_in_turn.py::test_weak_point[failed-event-reads-as-running]

- id: bindless-image-forgets-its-order
  source: https://github.com/oneapi-src/unified-runtime/blob/578c2a84af3c/source/adapters/cuda/image.cpp#L382
  expect: {outcome: fail, rule: bindless.image.info, call: urBindlessImagesImageGetInfoExp}
  tests:
    - test: suites/bindless/test_images.py::test_format_of_an_optional_order
      cases: [A, RA, BGRA, ARGB, ABGR]

- id: barrier-events-are-never-destroyed
  source: https://github.com/oneapi-src/unified-runtime/blob/578c2a84af3c/source/adapters/cuda/queue.cpp#L115
  expect: {outcome: fail, rule: leaks.gone-with-the-context, observed: "['Event']"}
  tests:
    - test: suites/leaks/test_named_leaks.py::test_no_leak_of
      cases: [Event-urEnqueueEventsWait, Event-urEnqueueMemBufferMap-pinned]

- id: global-timestamp-leaks-an-event
  source: https://github.com/oneapi-src/unified-runtime/blob/578c2a84af3c/source/adapters/cuda/device.cpp#L1401
  expect: {outcome: fail, rule: leaks.gone-with-the-context, observed: "['Event']", call: urDeviceGetGlobalTimestamps}
  tests:
    - suites/leaks/test_named_leaks.py::test_no_leak_of[Event-urDeviceGetGlobalTimestamps]

- id: sub-buffer-keeps-its-last-queue
  severity: leak
  reason: >-
    A memory object retains the last queue that wrote to it. A sub-buffer's destructor returns before it releases that
    queue, which keeps its streams and its context.
  source: https://github.com/oneapi-src/unified-runtime/blob/578c2a84af3c/source/adapters/cuda/memory.hpp#L405
  expect: {outcome: fail, rule: leaks.gone-with-the-context, observed: "['Stream']", call: urEnqueueMemBufferWrite}
  tests:
    - suites/leaks/test_named_leaks.py::test_no_leak_of[Stream-ur-of-a-sub-buffer]
    - test: suites/leaks/test_references.py::test_object[sub-buffer]
      expect: {outcome: fail, rule: leaks.references-given-back, observed: "{'context': 1}", call: urMemRelease}

- id: default-stream-flags-work-only-alone
  severity: wrong-data
  reason: >-
    urQueueCreate compares all the flags with USE_DEFAULT_STREAM and SYNC_WITH_DEFAULT_STREAM for equality. Beside any
    other flag they are ignored, and the queue overtakes the default stream.
  source: https://github.com/oneapi-src/unified-runtime/blob/578c2a84af3c/source/adapters/cuda/queue.cpp#L76
  expect: {outcome: fail, rule: lifetime.native.default-stream, call: urQueueCreate}
  tests:
    - test: suites/lifetime/test_adopted_queues.py::test_queue_follows_the_default_stream
      cases: [USE_DEFAULT_STREAM-profiled, SYNC_WITH_DEFAULT_STREAM-profiled]

- id: image-commands-ignore-other-devices
  severity: wrong-data
  reason: >-
    urEnqueueMemImageWrite and urEnqueueMemImageCopy neither migrate their images nor record their queue as the last
    writer, so each device of a context sees only its own array.
  source: https://github.com/oneapi-src/unified-runtime/blob/578c2a84af3c/source/adapters/cuda/enqueue.cpp#L1270
  when: {variant: images}
  expect: {outcome: fail, rule: inputs.of-the-context}
  tests:
    - test: suites/inputs/test_other_devices.py::test_operands_are_written_and_read_on_another_device
      cases: [MemImageRead, MemImageWrite, MemImageCopy]

- id: mem-info-refuses-images
  severity: wrong-code
  reason: urMemGetInfo gives INVALID_MEM_OBJECT for any image, though it is the query for every memory object.
  source: https://github.com/oneapi-src/unified-runtime/blob/578c2a84af3c/source/adapters/cuda/memory.cpp#L128
  when: {variant: images}
  expect: {outcome: fail, rule: info.required.answers, call: urMemGetInfo}
  tests:
    - test: suites/info/test_support.py::test_memory_query_answers_for_an_image
      cases: [MEM_INFO_CONTEXT, MEM_INFO_REFERENCE_COUNT, MEM_INFO_SIZE]

- id: image-handle-is-read-as-a-buffer
  severity: minor
  reason: >-
    urMemGetNativeHandle takes every memory object for a buffer. For an image that throws, and it returns UNKNOWN in
    place of a handle or UNSUPPORTED_FEATURE.
  source: https://github.com/oneapi-src/unified-runtime/blob/578c2a84af3c/source/adapters/cuda/memory.cpp#L114
  tests:
    - test: suites/test_claims.py::test_feature_is_as_claimed
      when: {variant: images}
      expect: {outcome: fail, rule: call.valid-succeeds, observed: urMemGetNativeHandle returned UNKNOWN}
      cases: [native-image]
    - test: suites/threads/test_thread_safe.py::test_same_answer_on_every_thread
      cases: [urMemImageCreateWithNativeHandle]
      expect: {outcome: fail, rule: call.valid-succeeds, call: urMemGetNativeHandle}
      when: {variant: images}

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

- id: image-info-lacks-queries
  severity: minor
  reason: >-
    urMemImageGetInfo refuses the pitches as unsupported, and has no case for the array size, mip levels and samples.
    None of these is optional.
  source: https://github.com/oneapi-src/unified-runtime/blob/578c2a84af3c/source/adapters/cuda/memory.cpp#L313
  when: {variant: images}
  expect: {outcome: fail, rule: info.required.answers, call: urMemImageGetInfo}
  tests:
    - test: suites/info/test_support.py::test_required_query_answers
      cases: [IMAGE_INFO_ARRAY_SIZE, IMAGE_INFO_NUM_MIP_LEVELS, IMAGE_INFO_NUM_SAMPLES, IMAGE_INFO_ROW_PITCH,
        IMAGE_INFO_SLICE_PITCH]

- id: image-element-size-is-a-channels
  severity: minor
  reason: >-
    IMAGE_INFO_ELEMENT_SIZE gives the size of one channel, and not that of a pixel.
  source: https://github.com/oneapi-src/unified-runtime/blob/578c2a84af3c/source/adapters/cuda/memory.cpp#L309
  when: {variant: images}
  tests:
    - test: suites/meaning/test_memory.py::test_image
      cases: [ELEMENT_SIZE]
      expect: {outcome: fail, rule: meaning.created.reported, call: urMemImageGetInfo}

- id: image-write-never-blocks
  severity: wrong-data
  reason: >-
    urEnqueueMemImageWrite never reads blockingWrite, so it returns while the copy still needs its source.
  source: https://github.com/oneapi-src/unified-runtime/blob/578c2a84af3c/source/adapters/cuda/enqueue.cpp#L1271
  when: {variant: images}
  tests:
    - test: suites/ordering/test_host_waits.py::test_blocking_write
      cases: [out-of-order-MemImageWrite]
      expect: {outcome: fail, rule: ordering.blocking, call: urEnqueueMemImageWrite}

- id: image-arrays-cannot-be-copied
  severity: wrong-code
  reason: >-
    An image array is accepted at creation, and the common copy function has no case for it.
  source: https://github.com/oneapi-src/unified-runtime/blob/578c2a84af3c/source/adapters/cuda/enqueue.cpp#L1195
  when: {variant: images}
  tests:
    - test: suites/memory/test_images.py::test_a_region
      cases: [read-IMAGE2D_ARRAY, write-IMAGE2D_ARRAY]
      expect: {outcome: fail, rule: call.valid-succeeds}
    - test: suites/memory/test_images.py::test_copy
      cases: [IMAGE2D_ARRAY]
      expect: {outcome: fail, rule: call.valid-succeeds, call: urEnqueueMemImageCopy}

- id: image-host-pitches-are-ignored
  severity: wrong-data
  reason: >-
    Reads, writes and the initial upload never read the pitches of the host's memory, and take its rows for packed.
  source: https://github.com/oneapi-src/unified-runtime/blob/578c2a84af3c/source/adapters/cuda/enqueue.cpp#L1200
  when: {variant: images}
  tests:
    - test: suites/memory/test_images.py::test_pitches_at_creation
      cases: [padded-rows, padded-slices]
      expect: {outcome: fail, rule: memory.image.host-pitches, call: urMemImageCreate}
    - test: suites/memory/test_images.py::test_pitches_of_a_transfer
      cases: [read-padded-rows, read-padded-slices, write-padded-rows, write-padded-slices]
      expect: {outcome: fail, rule: memory.image.host-pitches}

- id: sub-buffer-migrates-with-the-parents-size
  source: https://github.com/oneapi-src/unified-runtime/blob/578c2a84af3c/source/adapters/cuda/memory.hpp#L370
  expect: {outcome: fail, rule: call.valid-succeeds}
  tests:
  - suites/memory/test_several_devices.py::test_a_sub_buffer_at_the_end_moves_only_its_own_bytes

- id: wait-asks-native-event-for-its-queue
  source: https://github.com/oneapi-src/unified-runtime/blob/578c2a84af3c/source/adapters/cuda/enqueue.cpp#L312
  tests:
    - test: process::sanitizer
      cases: ["null-pointer-use in urEnqueueEventsWaitWithBarrier"]

- id: finalize-needs-a-current-context
  severity: wrong-code
  reason: >-
    urCommandBufferFinalizeExp instantiates the graph without making its device's context current. On a thread that has
    no context yet, the driver refuses that.
  source: https://github.com/oneapi-src/unified-runtime/blob/578c2a84af3c/source/adapters/cuda/command_buffer.cpp#L417
  expect: {outcome: fail, rule: call.valid-succeeds, observed: urCommandBufferFinalizeExp returned UNKNOWN}
  tests:
    - suites/command_buffer/test_threads.py::test_is_finalized_on_another_thread
    - test: suites/conditions/test_devices_and_threads.py::test_from_a_new_thread[urCommandBufferFinalizeExp]
      expect: {outcome: fail, rule: conditions.any-device-and-thread, observed: urCommandBufferFinalizeExp returned UNKNOWN}

- id: size-above-the-limit-is-granted
  source: https://github.com/oneapi-src/unified-runtime/blob/578c2a84af3c/source/adapters/cuda/usm.cpp#L27
  expect: {outcome: fail, rule: conditions.size-above-limit}
  tests:
    - test: suites/conditions/test_large_allocations.py::test_sizes
      cases: [HOST, SHARED]

- id: ipc-handle-needs-a-current-context
  severity: wrong-code
  reason: >-
    urIPCGetMemHandleExp has UMF call cuIpcGetMemHandle without making a context current, so it fails on a thread that
    has made no other call.
  source: https://github.com/oneapi-src/unified-runtime/blob/578c2a84af3c/source/adapters/cuda/memory.cpp#L603
  expect: {outcome: fail, rule: conditions.any-device-and-thread, observed: urIPCGetMemHandleExp returned INVALID_CONTEXT}
  tests:
    - suites/conditions/test_devices_and_threads.py::test_from_a_new_thread[urIPCGetMemHandleExp]

- id: first-content-arrives-late
  severity: wrong-data
  reason: >-
    A buffer made with ALLOC_COPY_HOST_POINTER gets its content from cuMemcpyHtoD, which returns once pageable memory
    is staged. Queues do not wait for the default stream, so on a busy GPU a command can run before the content has
    arrived.
  source: https://github.com/oneapi-src/unified-runtime/blob/578c2a84af3c/source/adapters/cuda/memory.cpp#L52
  expect: {outcome: fail, rule: memory.buffer.initial-content}
  tests:
    - suites/memory/test_buffers.py::test_a_buffer_has_its_first_bytes_while_the_device_is_busy

- id: image-handle-needs-a-current-context
  severity: wrong-code
  reason: >-
    The functions that destroy a bindless image handle make no context current, so they fail on a thread that has made
    no other call.
  source: https://github.com/oneapi-src/unified-runtime/blob/578c2a84af3c/source/adapters/cuda/image.cpp#L341
  expect: {outcome: fail, rule: conditions.any-device-and-thread}
  tests:
    - test: suites/conditions/test_devices_and_threads.py::test_from_a_new_thread
      cases: [urBindlessImagesSampledImageHandleDestroyExp, urBindlessImagesUnsampledImageHandleDestroyExp]

- id: destroyed-pool-is-not-deleted
  severity: leak
  reason: >-
    urUSMPoolDestroyExp destroys the driver's pool, and never deletes the adapter's own object.
  source: https://github.com/oneapi-src/unified-runtime/blob/578c2a84af3c/source/adapters/cuda/usm.cpp#L438
  expect: {outcome: fail, rule: conditions.heap-given-back}
  tests:
    - test: suites/conditions/test_adapter_heap.py::test_heap_is_given_back
      cases: [urUSMPoolCreateExp]

- id: default-pool-is-made-for-each-query
  severity: leak
  reason: >-
    urUSMPoolGetDefaultDevicePoolExp makes a new object in every call, which the caller does not own and nothing
    deletes.
  source: https://github.com/oneapi-src/unified-runtime/blob/578c2a84af3c/source/adapters/cuda/usm.cpp#L463
  expect: {outcome: fail, rule: conditions.heap-given-back}
  tests:
    - test: suites/conditions/test_adapter_heap.py::test_heap_is_given_back
      cases: [urUSMPoolGetDefaultDevicePoolExp]

- id: stream-flags-have-no-lock
  tests:
    - test: process::sanitizer
      cases:
        - "data-race in stream_queue_t::computeStreamWaitForBarrierIfNeeded"
        - "data-race in stream_queue_t::getNextComputeStream"
        - "data-race in stream_queue_t::syncStreams"
        - "data-race in urEnqueueEventsWaitWithBarrier"

- id: layer-refuses-gather-images
  severity: wrong-code
  reason: >-
    The header's error condition, and so the validation layer, refuses any image type above IMAGE_CUBEMAP_EXP.
    IMAGE_GATHER_EXP is the next value.
  source: https://github.com/oneapi-src/unified-runtime/blob/578c2a84af3c/source/loader/layers/validation/ur_valddi.cpp#L7591
  when: {variant: layers}
  expect: {outcome: fail, rule: bindless.support.yes-works, call: urBindlessImagesImageAllocateExp}
  tests:
    - suites/bindless/test_support.py::test_an_image_for_gathering
