- id: kernel-info-default-invalid-value
  severity: wrong-code
  reason: >-
    urKernelGetInfo has no branch for NUM_REGS, NUM_ARGS, CONTEXT or PROGRAM, and its default is INVALID_VALUE.
  source: https://github.com/oneapi-src/unified-runtime/blob/578c2a84af3c/source/adapters/native_cpu/kernel.cpp#L79
  expect: {outcome: fail, rule: kernel.support.refuses, observed: INVALID_VALUE, call: urKernelGetInfo}
  tests:
    - test: suites/kernel/test_support.py::test_support_is_as_claimed
      cases: [size-NUM_REGS, value-NUM_REGS]
    - test: suites/info/test_support.py::test_optional_query_answers_or_declines
      expect: {outcome: fail, rule: info.optional.declines, observed: INVALID_VALUE, call: urKernelGetInfo}
      cases: [KERNEL_INFO_NUM_REGS]
    - test: suites/info/test_support.py::test_required_query_answers
      expect: {outcome: fail, rule: info.required.answers, observed: INVALID_VALUE, call: urKernelGetInfo}
      cases: [KERNEL_INFO_NUM_ARGS, KERNEL_INFO_CONTEXT, KERNEL_INFO_PROGRAM]

- id: device-info-default-unsupported-feature
  severity: wrong-code
  reason: >-
    urDeviceGetInfo has no branch for these queries, some of them required, and its default is UNSUPPORTED_FEATURE.
  source: https://github.com/oneapi-src/unified-runtime/blob/578c2a84af3c/source/adapters/native_cpu/device.cpp#L488
  expect: {outcome: fail, rule: info.required.answers, observed: UNSUPPORTED_FEATURE, call: urDeviceGetInfo}
  tests:
    - test: suites/info/test_support.py::test_optional_query_answers_or_declines
      expect: {outcome: fail, rule: info.optional.declines, observed: UNSUPPORTED_FEATURE, call: urDeviceGetInfo}
      cases: [DEVICE_INFO_BFLOAT16, DEVICE_INFO_XE_STACK_COUNT, DEVICE_INFO_XE_REGIONS_PER_STACK,
        DEVICE_INFO_XE_CLUSTERS_PER_REGION, DEVICE_INFO_XE_CORES_PER_CLUSTER, DEVICE_INFO_EUS_PER_XE_CORE,
        DEVICE_INFO_MAX_LANES_PER_HW_THREAD, DEVICE_INFO_BINDLESS_IMAGES_SUPPORT_EXP,
        DEVICE_INFO_BINDLESS_IMAGES_SHARED_USM_SUPPORT_EXP, DEVICE_INFO_BINDLESS_IMAGES_1D_USM_SUPPORT_EXP,
        DEVICE_INFO_BINDLESS_IMAGES_2D_USM_SUPPORT_EXP, DEVICE_INFO_IMAGE_PITCH_ALIGN_EXP,
        DEVICE_INFO_MAX_IMAGE_LINEAR_WIDTH_EXP, DEVICE_INFO_MAX_IMAGE_LINEAR_HEIGHT_EXP,
        DEVICE_INFO_MAX_IMAGE_LINEAR_PITCH_EXP, DEVICE_INFO_MIPMAP_SUPPORT_EXP,
        DEVICE_INFO_MIPMAP_ANISOTROPY_SUPPORT_EXP, DEVICE_INFO_MIPMAP_MAX_ANISOTROPY_EXP,
        DEVICE_INFO_MIPMAP_LEVEL_REFERENCE_SUPPORT_EXP, DEVICE_INFO_EXTERNAL_MEMORY_IMPORT_SUPPORT_EXP,
        DEVICE_INFO_EXTERNAL_SEMAPHORE_IMPORT_SUPPORT_EXP, DEVICE_INFO_CUBEMAP_SUPPORT_EXP,
        DEVICE_INFO_CUBEMAP_SEAMLESS_FILTERING_SUPPORT_EXP,
        DEVICE_INFO_BINDLESS_SAMPLED_IMAGE_FETCH_1D_USM_SUPPORT_EXP,
        DEVICE_INFO_BINDLESS_SAMPLED_IMAGE_FETCH_1D_SUPPORT_EXP,
        DEVICE_INFO_BINDLESS_SAMPLED_IMAGE_FETCH_2D_USM_SUPPORT_EXP,
        DEVICE_INFO_BINDLESS_SAMPLED_IMAGE_FETCH_2D_SUPPORT_EXP,
        DEVICE_INFO_BINDLESS_SAMPLED_IMAGE_FETCH_3D_SUPPORT_EXP, DEVICE_INFO_IMAGE_ARRAY_SUPPORT_EXP,
        DEVICE_INFO_BINDLESS_UNIQUE_ADDRESSING_PER_DIM_SUPPORT_EXP, DEVICE_INFO_BINDLESS_SAMPLE_1D_USM_SUPPORT_EXP,
        DEVICE_INFO_BINDLESS_SAMPLE_2D_USM_SUPPORT_EXP, DEVICE_INFO_BINDLESS_IMAGES_GATHER_SUPPORT_EXP,
        DEVICE_INFO_IPC_EVENT_SUPPORT_EXP, DEVICE_INFO_ASYNC_USM_ALLOCATIONS_SUPPORT_EXP,
        DEVICE_INFO_CLOCK_SUB_GROUP_SUPPORT_EXP, DEVICE_INFO_CLOCK_WORK_GROUP_SUPPORT_EXP,
        DEVICE_INFO_CLOCK_DEVICE_SUPPORT_EXP, DEVICE_INFO_USM_HOST_ALLOC_REGISTER_SUPPORT_EXP,
        DEVICE_INFO_MEMORY_EXPORT_EXPORTABLE_DEVICE_MEM_EXP, DEVICE_INFO_IS_INTEGRATED_GPU]
    - test: suites/info/test_support.py::test_required_query_answers
      cases: [DEVICE_INFO_QUEUE_ON_DEVICE_PROPERTIES, DEVICE_INFO_QUEUE_ON_HOST_PROPERTIES,
        DEVICE_INFO_MAX_COMPUTE_QUEUE_INDICES, DEVICE_INFO_ASYNC_BARRIER]

- id: required-device-info-declined
  severity: wrong-code
  reason: >-
    Three required queries are in the list of optional ones that urDeviceGetInfo declines.
  source: https://github.com/oneapi-src/unified-runtime/blob/578c2a84af3c/source/adapters/native_cpu/device.cpp#L363
  expect: {outcome: fail, rule: info.required.answers, observed: UNSUPPORTED_ENUMERATION, call: urDeviceGetInfo}
  tests:
    - test: suites/info/test_support.py::test_required_query_answers
      cases: [DEVICE_INFO_SUB_GROUP_INDEPENDENT_FORWARD_PROGRESS, DEVICE_INFO_MAX_WORK_GROUPS_3D,
        DEVICE_INFO_MAX_WORK_GROUPS]

- id: build-info-not-implemented
  severity: wrong-answer
  reason: >-
    urProgramGetBuildInfo is a stub that returns SUCCESS and writes neither a size nor a value.
  source: https://github.com/oneapi-src/unified-runtime/blob/578c2a84af3c/source/adapters/native_cpu/program.cpp#L245
  expect: {outcome: fail, rule: info.required.answers, observed: "SUCCESS, with nothing written", call: urProgramGetBuildInfo}
  tests:
    - test: suites/info/test_support.py::test_required_query_answers
      cases: [PROGRAM_BUILD_INFO_STATUS, PROGRAM_BUILD_INFO_OPTIONS, PROGRAM_BUILD_INFO_LOG,
        PROGRAM_BUILD_INFO_BINARY_TYPE]
    - test: suites/meaning/test_programs.py::test_build_options[built]
      expect: {outcome: fail, rule: meaning.build.reported, observed: "''", call: urProgramGetBuildInfo}

- id: program-info-placeholders
  severity: wrong-answer
  reason: >-
    urProgramGetInfo is unfinished: BINARY_SIZES, BINARIES and KERNEL_NAMES are the string "foo", IL is declined
    though required, and NUM_KERNELS falls through to INVALID_ENUMERATION.
  source: https://github.com/oneapi-src/unified-runtime/blob/578c2a84af3c/source/adapters/native_cpu/program.cpp#L225
  expect: {outcome: fail, rule: info.required.answers, observed: UNSUPPORTED_ENUMERATION, call: urProgramGetInfo}
  tests:
    - test: suites/info/test_support.py::test_optional_query_answers_or_declines
      expect: {outcome: fail, rule: info.optional.declines, observed: INVALID_ENUMERATION, call: urProgramGetInfo}
      cases: [PROGRAM_INFO_NUM_KERNELS]
    - suites/info/test_support.py::test_required_query_answers[PROGRAM_INFO_IL]
    - test: suites/info/test_types.py::test_size_fits_the_type
      expect: {outcome: fail, rule: info.type.size, observed: "another size", call: urProgramGetInfo}
      cases: [PROGRAM_INFO_BINARY_SIZES]
    - test: suites/meaning/test_programs.py::test_kernel_names
      expect: {outcome: fail, rule: meaning.created.reported, observed: "['foo']", call: urProgramGetInfo}
    - test: suites/program/test_binaries.py::test_of_a_built_program
      expect: {outcome: fail, rule: program.binary.round-trip, call: urProgramGetInfo}
      cases: ["1", "2"]

- id: mem-info-not-implemented
  severity: wrong-code
  reason: >-
    urMemGetInfo is a stub that gives UNSUPPORTED_FEATURE.
  source: https://github.com/oneapi-src/unified-runtime/blob/578c2a84af3c/source/adapters/native_cpu/memory.cpp#L131
  expect: {outcome: fail, rule: info.required.answers, observed: UNSUPPORTED_FEATURE, call: urMemGetInfo}
  tests:
    - test: suites/info/test_support.py::test_required_query_answers
      cases: [MEM_INFO_SIZE, MEM_INFO_CONTEXT, MEM_INFO_REFERENCE_COUNT]

- id: base-pointer-not-implemented
  severity: wrong-code
  reason: >-
    The branch for USM_ALLOC_INFO_BASE_PTR is unwritten, and gives UNSUPPORTED_FEATURE.
  source: https://github.com/oneapi-src/unified-runtime/blob/578c2a84af3c/source/adapters/native_cpu/usm.cpp#L76
  expect: {outcome: fail, rule: info.required.answers, observed: UNSUPPORTED_FEATURE, call: urUSMGetMemAllocInfo}
  tests:
    - suites/info/test_support.py::test_required_query_answers[USM_ALLOC_INFO_BASE_PTR]

- id: cache-size-is-zero
  severity: minor
  reason: The device reports a read-write cache whose size is the constant 0.
  source: https://github.com/oneapi-src/unified-runtime/blob/578c2a84af3c/source/adapters/native_cpu/device.cpp#L293
  expect: {outcome: fail, rule: meaning.limits.device, call: urDeviceGetInfo}
  tests: ['suites/meaning/test_limits.py::test_device[cache-has-a-size]']

- id: sub-group-size-is-not-offered
  severity: wrong-answer
  reason: A kernel's MAX_SUB_GROUP_SIZE is the constant 8, and the device's only sub-group size the constant
    1.
  source: https://github.com/oneapi-src/unified-runtime/blob/578c2a84af3c/source/adapters/native_cpu/kernel.cpp#L148
  expect: {outcome: fail, rule: meaning.limits.kernel, observed: 'light: MAX_SUB_GROUP_SIZE 8', call: urKernelGetSubGroupInfo}
  tests: ['suites/meaning/test_limits.py::test_kernel[sub-group-size-is-offered]']

- id: usm-lookup-needs-the-start
  severity: wrong-answer
  reason: Allocations are looked up by their exact address, so a pointer into one is not recognised as USM.
  source: https://github.com/oneapi-src/unified-runtime/blob/578c2a84af3c/source/adapters/native_cpu/context.hpp#L104
  expect: {outcome: fail, rule: meaning.created.reported, observed: UNKNOWN, call: urUSMGetMemAllocInfo}
  tests:
  - test: suites/meaning/test_memory.py::test_usm_type
    cases: [inside-HOST, inside-DEVICE, inside-SHARED]

- id: program-context-is-null
  severity: wrong-answer
  reason: PROGRAM_INFO_CONTEXT is always null.
  source: https://github.com/oneapi-src/unified-runtime/blob/578c2a84af3c/source/adapters/native_cpu/program.cpp#L219
  expect: {outcome: fail, rule: meaning.owner.leads-back, observed: 'null', call: urProgramGetInfo}
  tests: ['suites/meaning/test_owners.py::test_owner[program-CONTEXT-one-device]']

- id: sub-buffer-without-read-write-aborts
  source: https://github.com/oneapi-src/unified-runtime/blob/578c2a84af3c/source/adapters/native_cpu/memory.cpp#L83
  expect: {outcome: crash, call: urMemBufferPartition}
  tests:
  - test: suites/memory/test_sub_buffers.py::test_narrower_access_than_the_parent
    cases: [READ_ONLY, WRITE_ONLY]

- id: event-type-is-the-substitutes
  severity: minor
  reason: urEnqueueMemBufferCopyRect is carried out as a rectangular read, and its event has that type.
  source: https://github.com/oneapi-src/unified-runtime/blob/578c2a84af3c/source/adapters/native_cpu/enqueue.cpp#L468
  expect: {outcome: fail, rule: ordering.event.type, observed: MEM_BUFFER_READ_RECT}
  tests:
  - test: suites/ordering/test_events.py::test_type
    cases: [MemBufferCopyRect]

- id: advise-gives-no-event
  severity: wrong-answer
  reason: urEnqueueUSMAdvise returns SUCCESS without writing phEvent.
  source: https://github.com/oneapi-src/unified-runtime/blob/578c2a84af3c/source/adapters/native_cpu/enqueue.cpp#L638
  expect: {outcome: fail, rule: ordering.event.given, observed: none, call: urEnqueueUSMAdvise}
  tests:
  - test: suites/ordering/test_events.py::test_type
    cases: [USMAdvise]
  - test: suites/ordering/test_profiling.py::test_every_command_is_timed
    cases: [USMAdvise]
  - test: suites/threads/test_free_threaded.py::test_command_on_a_new_thread
    cases: [USMAdvise]
  - test: suites/leaks/test_references.py::test_command[USMAdvise]
    expect: {outcome: fail, rule: ordering.event.given, observed: none, call: urEnqueueUSMAdvise}

- id: status-needs-a-wait
  severity: crash
  reason: An event becomes COMPLETE only in its wait(), so a loop that polls the status of a finished command
    never ends.
  source: https://github.com/oneapi-src/unified-runtime/blob/578c2a84af3c/source/adapters/native_cpu/event.hpp#L33
  expect: {outcome: fail, rule: ordering.status.completes, observed: SUBMITTED, call: urEventGetInfo}
  tests:
  - suites/ordering/test_events.py::test_status_after_a_blocking_command
  - test: suites/ordering/test_events.py::test_polling_sees_the_end
    cases: [out-of-order]

- id: usm-free-does-not-wait
  reason: urUSMFree frees the memory at once, without waiting for the commands that use it.
  source: https://github.com/oneapi-src/unified-runtime/blob/578c2a84af3c/source/adapters/native_cpu/usm.cpp#L62
  expect: {outcome: fail, rule: ordering.usm-free.waits, observed: urUSMFree returned before it}
  tests:
    - suites/ordering/test_host_waits.py::test_free_waits_for_commands
    - test: process::sanitizer
      cases: ["heap-use-after-free in doCopy_impl"]

- id: times-are-the-hosts
  severity: wrong-answer
  reason: On an out-of-order queue COMMAND_START is taken at the enqueue and COMMAND_END when someone waits,
    so a command seems to start before its dependency ends.
  source: https://github.com/oneapi-src/unified-runtime/blob/578c2a84af3c/source/adapters/native_cpu/enqueue.cpp#L179
  expect: {outcome: fail, rule: ordering.profiling.follow-order, observed: COMMAND_END > COMMAND_START}
  tests:
  - test: suites/ordering/test_profiling.py::test_start_follows_the_end_of_a_dependency
    cases: [out-of-order-KernelLaunch, out-of-order-USMMemcpy]

- id: times-without-profiling
  severity: minor
  reason: urEventGetProfilingInfo never checks the queue's flag, and answers 0.
  source: https://github.com/oneapi-src/unified-runtime/blob/578c2a84af3c/source/adapters/native_cpu/event.cpp#L43
  expect: {outcome: fail, rule: ordering.profiling.needs-flag, observed: SUCCESS, call: urEventGetProfilingInfo}
  tests: [suites/ordering/test_profiling.py::test_no_times_without_profiling]

- id: barriers-do-nothing
  severity: wrong-data
  reason: A wait or a barrier only waits for its own list. It neither waits for the earlier commands of an
    out-of-order queue nor holds back the later ones.
  source: https://github.com/oneapi-src/unified-runtime/blob/578c2a84af3c/source/adapters/native_cpu/enqueue.cpp#L301
  tests:
  - test: suites/ordering/test_queue_order.py::test_between_barriers
    cases: [KernelLaunch, KernelLaunch-buffers, EventsWait, EventsWaitWithBarrier, EventsWaitWithBarrierExt,
        MemBufferRead, MemBufferWrite, MemBufferReadRect, MemBufferWriteRect, MemBufferCopy, MemBufferCopyRect,
        MemBufferFill, MemBufferFill-wide, MemBufferMap, MemUnmap, USMFill, USMFill-wide, USMMemcpy, USMPrefetch,
        USMAdvise, USMMemcpy2D]
    expect: {outcome: fail, rule: ordering.barrier.holds, observed: a later read finished before it}
  - test: suites/ordering/test_queue_order.py::test_empty_wait_list_means_all_earlier_commands
    cases: [out-of-order-EventsWait, out-of-order-EventsWaitWithBarrier, out-of-order-EventsWaitWithBarrierExt,
      out-of-order-batched-EventsWait, out-of-order-batched-EventsWaitWithBarrier,
        out-of-order-batched-EventsWaitWithBarrierExt]
    expect: {outcome: fail, rule: ordering.wait.all-earlier, observed: it completed before it}

- id: wait-list-is-not-retained
  kind: do-not-run
  severity: crash
  reason: A pending command keeps bare pointers to the events of its wait list, so releasing one of them is a
    use after free on a worker thread.
  source: https://github.com/oneapi-src/unified-runtime/blob/578c2a84af3c/source/adapters/native_cpu/enqueue.cpp#L61
  tests: ['suites/ordering/test_wait_lists.py::test_waits_for_an_event_that_is_then_released[out-of-order]']

- id: chosen-group-ignores-required-size
  reason: >-
    The required size is only compared with one that the caller gives. With none given, the kernel silently runs
    in groups of one work-item.
  source: https://github.com/oneapi-src/unified-runtime/blob/578c2a84af3c/source/adapters/native_cpu/enqueue.cpp#L134
  expect: {outcome: fail, rule: launch.range.required-group}
  tests:
    - suites/launch/test_ranges.py::test_required_group[chosen]

- id: link-gives-no-program
  severity: wrong-code
  reason: urProgramLink and urProgramLinkExp store a null handle and return SUCCESS.
  source: https://github.com/oneapi-src/unified-runtime/blob/578c2a84af3c/source/adapters/native_cpu/program.cpp#L134
  expect: {outcome: fail, rule: program.link.runs, observed: SUCCESS and a null handle, call: urProgramLink}
  tests:
  - "suites/program/test_build.py::test_link_one"
  - test: suites/program/test_for_devices.py::test_link_one
    expect: {outcome: fail, rule: program.devices.runs, observed: SUCCESS and a null handle}
  - test: suites/threads/test_thread_safe.py::test_same_answer_on_every_thread
    cases: ["urProgramLink", "urProgramLinkExp"]
    expect: {outcome: fail, rule: call.gives-outputs}
  - test: suites/extensions/test_promises.py::test_promised_function
    cases: [urProgramLinkExp]
    expect: {outcome: fail, rule: call.gives-outputs, observed: urProgramLinkExp gave a null phProgram}

- id: unknown-kernel-gives-invalid-kernel
  severity: minor
  reason: >-
    urKernelCreate returns INVALID_KERNEL for a name that it does not find.
  source: https://github.com/oneapi-src/unified-runtime/blob/578c2a84af3c/source/adapters/native_cpu/kernel.cpp#L25
  expect: {outcome: fail, rule: program.kernel.unknown-name, observed: "INVALID_KERNEL", call: urKernelCreate}
  tests:
    - test: suites/program/test_build.py::test_unknown_kernel
      cases: ["affin", "affine_", "Affine"]

- id: mem-retain-is-not-implemented
  severity: wrong-code
  reason: urMemRetain is not implemented, though the header does not let it be unsupported.
  source: https://github.com/oneapi-src/unified-runtime/blob/578c2a84af3c/source/adapters/native_cpu/memory.cpp#L61
  expect: {outcome: fail, rule: call.valid-succeeds, observed: urMemRetain returned UNSUPPORTED_FEATURE}
  tests:
    - test: suites/lifetime/test_references.py::test_object_survives_release_of_extra_references
      cases: [buffer, sub-buffer]

- id: import-is-not-in-the-table
  reason: urUSMImportExp and urUSMReleaseExp are stubs that give UNSUPPORTED_FEATURE, but are left out of the adapter's
    table of functions, so the loader answers UNINITIALIZED.
  source: https://github.com/oneapi-src/unified-runtime/blob/578c2a84af3c/source/adapters/native_cpu/ur_interface_loader.cpp#L445
  expect: {outcome: fail, rule: claims.feature, call: urUSMImportExp}
  tests:
  - suites/test_claims.py::test_feature_is_as_claimed[usm-import]

- id: command-buffer-functions-abort
  severity: crash
  reason: urCommandBufferCreateExp calls die(), which aborts the process, where it could return UNSUPPORTED_FEATURE.
  source: https://github.com/oneapi-src/unified-runtime/blob/578c2a84af3c/source/adapters/native_cpu/command_buffer.cpp#L22
  expect: {outcome: crash, observed: SIGABRT, call: urCommandBufferCreateExp}
  tests:
  - test: suites/extensions/test_promises.py::test_unpromised_function
    cases: [urCommandBufferCreateExp]

- id: buffer-is-deleted-as-its-base
  source: https://github.com/oneapi-src/unified-runtime/blob/578c2a84af3c/source/adapters/native_cpu/memory.cpp#L66
  tests:
    - test: process::sanitizer
      cases: ["new-delete-type-mismatch in decrementOrDelete"]

- id: usm-size-is-not-rounded-up
  severity: minor
  reason: >-
    A USM allocation gives std::aligned_alloc a size that is no multiple of the alignment. glibc accepts that, but C++
    does not require it to.
  source: https://github.com/oneapi-src/unified-runtime/blob/578c2a84af3c/source/adapters/native_cpu/context.hpp#L68
  tests:
    - test: process::sanitizer
      cases: ["invalid-aligned-alloc-alignment in native_cpu::aligned_malloc"]

- id: fill-stores-through-misaligned-pointer
  severity: minor
  reason: >-
    A fill with a pattern of 2, 4 or 8 bytes casts the address to an integer pointer, whatever its alignment.
  source: https://github.com/oneapi-src/unified-runtime/blob/578c2a84af3c/source/adapters/native_cpu/enqueue.cpp#L578
  tests:
    - test: process::sanitizer
      cases: ["misaligned-pointer-use in urEnqueueUSMFill"]

- id: launch-without-event-leaks-it
  severity: leak
  reason: >-
    A launch always creates an event, which holds a copy of the kernel. If phEvent is null, nothing releases it.
  source: https://github.com/oneapi-src/unified-runtime/blob/578c2a84af3c/source/adapters/native_cpu/enqueue.cpp#L178
  expect: {outcome: fail, rule: conditions.long-run-stays-flat}
  tests:
    - suites/conditions/test_long_runs.py::test_repeated_without_events[urEnqueueKernelLaunch]

- id: finish-takes-a-dying-event
  severity: crash
  reason: >-
    urQueueFinish retains each event that is still in the queue's set. An event whose last reference another thread
    has just released is still there until its destructor has waited, so it is deleted twice.
  source: https://github.com/oneapi-src/unified-runtime/blob/578c2a84af3c/source/adapters/native_cpu/queue.hpp#L45
  kind: flaky
  expect: {outcome: crash}
  tests:
    - suites/conditions/test_shared_handles.py::test_in_tight_loops[urEnqueueKernelLaunch-buffers]

- id: uneven-range-is-rounded-down
  severity: wrong-code
  reason: >-
    A launch divides the range by the group size and does not check the remainder. It succeeds, and the work-items after
    the last whole group never run.
  source: https://github.com/oneapi-src/unified-runtime/blob/578c2a84af3c/source/adapters/native_cpu/enqueue.cpp#L175
  expect: {outcome: fail, rule: launch.refusal.uneven-group}
  tests:
    - test: suites/launch/test_refusals.py::test_group_that_does_not_divide_the_range
      cases: [x, y, z]

- id: group-above-the-limits-is-accepted
  severity: minor
  reason: >-
    A launch checks its group against the kernel's metadata only, and not against the device's MAX_WORK_ITEM_SIZES or
    MAX_WORK_GROUP_SIZE.
  source: https://github.com/oneapi-src/unified-runtime/blob/578c2a84af3c/source/adapters/native_cpu/enqueue.cpp#L134
  expect: {outcome: fail, rule: launch.refusal.bad-group, observed: SUCCESS}
  tests:
    - test: suites/launch/test_refusals.py::test_group_above_the_devices_limits
      cases: [too-deep, too-many-items, too-wide]
    - suites/launch/test_refusals.py::test_buffer_of_a_refused_launch_is_forgotten

- id: in-order-queue-has-no-lock
  severity: wrong-data
  reason: >-
    An in-order queue runs each copy and fill on the calling thread, with no lock. The commands of two threads then
    run at the same time.
  source: https://github.com/oneapi-src/unified-runtime/blob/578c2a84af3c/source/adapters/native_cpu/enqueue.cpp#L266
  tests:
    - test: process::sanitizer
      cases:
        - "data-race in MemBufferReadWriteRect_impl"
        - "data-race in doCopy_impl"
        - "data-race in urEnqueueUSMFill"
        - "data-race in urEnqueueUSMMemcpy2D"

- id: event-joins-its-queue-too-early
  severity: crash
  reason: >-
    An event adds itself to its queue before the launch has given it its tasks and its callback. A thread that
    finishes the queue meanwhile marks it done, so the launch frees its kernel and its wait list while the workers use
    them.
  source: https://github.com/oneapi-src/unified-runtime/blob/578c2a84af3c/source/adapters/native_cpu/event.cpp#L122
  tests:
    - test: process::sanitizer
      cases:
        - "data-race in native_cpu::WaitInfo::wait"
        - "data-race in ur_event_handle_t_::set_callback"
