- id: kernel-info-size-checked-first
  severity: minor
  reason: >-
    urKernelGetInfo compares the buffer's size with the driver's before it looks at the driver's result, so the
    value call of an unsupported query gives INVALID_SIZE.
  source: https://github.com/oneapi-src/unified-runtime/blob/578c2a84af3c/source/adapters/opencl/kernel.cpp#L156
  when: {runtime: ">=2025.3"}
  expect: {outcome: fail, rule: kernel.support.refuses, observed: INVALID_SIZE, call: urKernelGetInfo}
  tests:
    - test: suites/kernel/test_support.py::test_support_is_as_claimed
      cases: [value-SPILL_MEM_SIZE, value-NUM_REGS]
    - test: suites/info/test_support.py::test_optional_query_answers_or_declines
      expect: {outcome: fail, rule: info.optional.declines, observed: "UNSUPPORTED_ENUMERATION for the size, INVALID_SIZE for the value", call: urKernelGetInfo}
      cases: [KERNEL_INFO_NUM_REGS, KERNEL_INFO_SPILL_MEM_SIZE]

- id: image-format-untranslated-with-size
  severity: wrong-answer
  reason: >-
    urMemImageGetInfo translates the format only when pPropSizeRet is null. A caller who asks for value and size
    together gets OpenCL's own constants. It also refuses a larger buffer, as the other image queries do.
  source: https://github.com/oneapi-src/unified-runtime/blob/578c2a84af3c/source/adapters/opencl/memory.cpp#L568
  expect: {outcome: fail, rule: info.calls.agree, observed: "larger buffer: INVALID_SIZE; value with size: another value", call: urMemImageGetInfo}
  tests:
    - suites/info/test_buffers.py::test_every_way_of_asking_agrees[IMAGE_INFO_FORMAT]

- id: root-partition-type-underflows
  severity: wrong-code
  reason: >-
    PARTITION_TYPE notices a root device only when pPropSizeRet is given. Without it, on a driver that reports no
    properties, a vector of 0 - 1 elements is allocated, and the exception becomes an error.
  source: https://github.com/oneapi-src/unified-runtime/blob/578c2a84af3c/source/adapters/opencl/device.cpp#L218
  expect: {outcome: fail, rule: info.calls.agree, varies: The error that the exception becomes depends on the build., call: urDeviceGetInfo}
  tests:
    - test: suites/info/test_buffers.py::test_every_way_of_asking_agrees[DEVICE_INFO_PARTITION_TYPE]
      when: {runtime: ">=2026.2", driver: "2026.22.", type: cpu}
    - test: suites/info/test_buffers.py::test_every_way_of_asking_agrees[DEVICE_INFO_PARTITION_TYPE]
      when: &rusticl {platform: rusticl, driver: "22.3."}

- id: info-wants-exact-size
  severity: wrong-code
  reason: >-
    Queries that are passed on to the driver compare the buffer's size with the answer's for equality
    (CheckPropSize), so a larger buffer gives INVALID_SIZE. The same lines are in the kernel, memory, queue, event,
    sampler and USM files.
  source: https://github.com/oneapi-src/unified-runtime/blob/578c2a84af3c/source/adapters/opencl/program.cpp#L245
  expect: {outcome: fail, rule: info.calls.agree, observed: "larger buffer: INVALID_SIZE"}
  tests:
    - test: suites/info/test_buffers.py::test_every_way_of_asking_agrees
      cases: [MEM_INFO_SIZE, IMAGE_INFO_ELEMENT_SIZE, IMAGE_INFO_ROW_PITCH, IMAGE_INFO_SLICE_PITCH,
        IMAGE_INFO_WIDTH, IMAGE_INFO_HEIGHT, IMAGE_INFO_DEPTH, IMAGE_INFO_ARRAY_SIZE, IMAGE_INFO_NUM_MIP_LEVELS,
        IMAGE_INFO_NUM_SAMPLES, SAMPLER_INFO_NORMALIZED_COORDS, SAMPLER_INFO_ADDRESSING_MODE,
        SAMPLER_INFO_FILTER_MODE, USM_ALLOC_INFO_TYPE, USM_ALLOC_INFO_BASE_PTR, USM_ALLOC_INFO_SIZE,
        PROGRAM_INFO_IL, PROGRAM_INFO_BINARY_SIZES, PROGRAM_INFO_BINARIES, PROGRAM_INFO_NUM_KERNELS,
        PROGRAM_INFO_KERNEL_NAMES, PROGRAM_BUILD_INFO_STATUS, PROGRAM_BUILD_INFO_OPTIONS, PROGRAM_BUILD_INFO_LOG,
        KERNEL_INFO_FUNCTION_NAME, KERNEL_INFO_NUM_ARGS, KERNEL_INFO_ATTRIBUTES, QUEUE_INFO_DEVICE_DEFAULT,
        QUEUE_INFO_SIZE, EVENT_INFO_COMMAND_TYPE]
    - test: suites/info/test_buffers.py::test_every_way_of_asking_agrees
      when: {runtime: "<2025.3"}
      cases: [CONTEXT_INFO_NUM_DEVICES, CONTEXT_INFO_DEVICES, CONTEXT_INFO_REFERENCE_COUNT, MEM_INFO_CONTEXT,
        MEM_INFO_REFERENCE_COUNT, SAMPLER_INFO_REFERENCE_COUNT, SAMPLER_INFO_CONTEXT, USM_ALLOC_INFO_DEVICE,
        PROGRAM_INFO_REFERENCE_COUNT, PROGRAM_INFO_CONTEXT, PROGRAM_INFO_NUM_DEVICES, PROGRAM_INFO_DEVICES,
        KERNEL_INFO_REFERENCE_COUNT, KERNEL_INFO_CONTEXT, KERNEL_INFO_PROGRAM, QUEUE_INFO_CONTEXT,
        QUEUE_INFO_DEVICE, QUEUE_INFO_REFERENCE_COUNT, EVENT_INFO_COMMAND_QUEUE, EVENT_INFO_CONTEXT,
        EVENT_INFO_COMMAND_EXECUTION_STATUS, EVENT_INFO_REFERENCE_COUNT]

- id: host-queue-size-checked-first
  severity: minor
  reason: >-
    urQueueGetInfo compares sizes before it looks at the driver's result, so INVALID_SIZE hides the INVALID_QUEUE
    that a host queue must give.
  source: https://github.com/oneapi-src/unified-runtime/blob/578c2a84af3c/source/adapters/opencl/queue.cpp#L262
  expect: {outcome: fail, rule: info.queue-size.host-queue, observed: INVALID_SIZE, call: urQueueGetInfo}
  tests:
    - suites/info/test_support.py::test_host_queue_has_no_size

- id: device-info-default-invalid-enumeration
  severity: minor
  reason: >-
    urDeviceGetInfo has no branch for these queries, and its default is INVALID_ENUMERATION.
  source: https://github.com/oneapi-src/unified-runtime/blob/85cce88cb37f/source/adapters/opencl/device.cpp#L1587
  when: {runtime: "<2026.2"}
  expect: {outcome: fail, rule: info.optional.declines, observed: INVALID_ENUMERATION, call: urDeviceGetInfo}
  tests:
    - test: suites/info/test_support.py::test_optional_query_answers_or_declines
      when: {runtime: "<2025.3"}
      cases: [DEVICE_INFO_ASYNC_USM_ALLOCATIONS_EXP]
    - test: suites/info/test_support.py::test_optional_query_answers_or_declines
      when: {runtime: ">=2025.3,<2026.2"}
      cases: [DEVICE_INFO_ASYNC_USM_ALLOCATIONS_SUPPORT_EXP]
    - test: suites/info/test_support.py::test_optional_query_answers_or_declines
      when: {runtime: ">=2026.0,<2026.2"}
      cases: [DEVICE_INFO_GRAPH_RECORD_AND_REPLAY_SUPPORT_EXP]
    - test: suites/info/test_support.py::test_optional_query_answers_or_declines
      when: {runtime: ">=2026.1,<2026.2"}
      cases: [DEVICE_INFO_XE_STACK_COUNT, DEVICE_INFO_XE_REGIONS_PER_STACK, DEVICE_INFO_XE_CLUSTERS_PER_REGION,
        DEVICE_INFO_XE_CORES_PER_CLUSTER, DEVICE_INFO_EUS_PER_XE_CORE, DEVICE_INFO_MAX_LANES_PER_HW_THREAD]

- id: short-buffer-is-invalid-value
  severity: minor
  reason: >-
    The caller's buffer goes straight to the driver, whose CL_INVALID_VALUE for a short one is not turned into
    INVALID_SIZE. The platform and event queries do the same.
  source: https://github.com/oneapi-src/unified-runtime/blob/578c2a84af3c/source/adapters/opencl/device.cpp#L856
  expect: {outcome: fail, rule: info.buffer.short, observed: INVALID_VALUE}
  tests:
    - test: suites/info/test_buffers.py::test_short_buffer_is_refused
      cases: [PLATFORM_INFO_NAME, PLATFORM_INFO_VENDOR_NAME, PLATFORM_INFO_VERSION, PLATFORM_INFO_EXTENSIONS,
        PLATFORM_INFO_PROFILE, DEVICE_INFO_VENDOR_ID, DEVICE_INFO_DEVICE_ID, DEVICE_INFO_MAX_COMPUTE_UNITS,
        DEVICE_INFO_MAX_WORK_ITEM_DIMENSIONS, DEVICE_INFO_MAX_WORK_ITEM_SIZES, DEVICE_INFO_MAX_WORK_GROUP_SIZE,
        DEVICE_INFO_PREFERRED_VECTOR_WIDTH_CHAR, DEVICE_INFO_PREFERRED_VECTOR_WIDTH_SHORT,
        DEVICE_INFO_PREFERRED_VECTOR_WIDTH_INT, DEVICE_INFO_PREFERRED_VECTOR_WIDTH_LONG,
        DEVICE_INFO_PREFERRED_VECTOR_WIDTH_FLOAT, DEVICE_INFO_PREFERRED_VECTOR_WIDTH_DOUBLE,
        DEVICE_INFO_PREFERRED_VECTOR_WIDTH_HALF, DEVICE_INFO_NATIVE_VECTOR_WIDTH_CHAR,
        DEVICE_INFO_NATIVE_VECTOR_WIDTH_SHORT, DEVICE_INFO_NATIVE_VECTOR_WIDTH_INT,
        DEVICE_INFO_NATIVE_VECTOR_WIDTH_LONG, DEVICE_INFO_NATIVE_VECTOR_WIDTH_FLOAT,
        DEVICE_INFO_NATIVE_VECTOR_WIDTH_DOUBLE, DEVICE_INFO_NATIVE_VECTOR_WIDTH_HALF,
        DEVICE_INFO_MAX_CLOCK_FREQUENCY, DEVICE_INFO_ADDRESS_BITS, DEVICE_INFO_MAX_MEM_ALLOC_SIZE,
        DEVICE_INFO_MAX_READ_IMAGE_ARGS, DEVICE_INFO_MAX_WRITE_IMAGE_ARGS, DEVICE_INFO_MAX_READ_WRITE_IMAGE_ARGS,
        DEVICE_INFO_IMAGE2D_MAX_WIDTH, DEVICE_INFO_IMAGE2D_MAX_HEIGHT, DEVICE_INFO_IMAGE3D_MAX_WIDTH,
        DEVICE_INFO_IMAGE3D_MAX_HEIGHT, DEVICE_INFO_IMAGE3D_MAX_DEPTH, DEVICE_INFO_IMAGE_MAX_BUFFER_SIZE,
        DEVICE_INFO_IMAGE_MAX_ARRAY_SIZE, DEVICE_INFO_MAX_SAMPLERS, DEVICE_INFO_MAX_PARAMETER_SIZE,
        DEVICE_INFO_MEM_BASE_ADDR_ALIGN, DEVICE_INFO_GLOBAL_MEM_CACHELINE_SIZE, DEVICE_INFO_GLOBAL_MEM_CACHE_SIZE,
        DEVICE_INFO_GLOBAL_MEM_SIZE, DEVICE_INFO_MAX_CONSTANT_BUFFER_SIZE, DEVICE_INFO_MAX_CONSTANT_ARGS,
        DEVICE_INFO_LOCAL_MEM_SIZE, DEVICE_INFO_PROFILING_TIMER_RESOLUTION, DEVICE_INFO_IL_VERSION,
        DEVICE_INFO_NAME, DEVICE_INFO_VENDOR, DEVICE_INFO_DRIVER_VERSION, DEVICE_INFO_PROFILE, DEVICE_INFO_VERSION,
        DEVICE_INFO_EXTENSIONS, DEVICE_INFO_PRINTF_BUFFER_SIZE, DEVICE_INFO_PARTITION_MAX_SUB_DEVICES,
        DEVICE_INFO_GPU_EU_SLICES, DEVICE_INFO_GPU_EU_COUNT_PER_SUBSLICE, DEVICE_INFO_GPU_SUBSLICES_PER_SLICE,
        DEVICE_INFO_GPU_HW_THREADS_PER_EU, DEVICE_INFO_IP_VERSION]
    - test: suites/info/test_buffers.py::test_short_buffer_is_refused
      when: {runtime: "<2025.3"}
      cases: [DEVICE_INFO_PLATFORM, DEVICE_INFO_REFERENCE_COUNT, DEVICE_INFO_PARENT_DEVICE]
    - test: suites/info/test_buffers.py::test_short_buffer_is_refused
      when: {runtime: ">=2025.3"}
      cases: [EVENT_INFO_COMMAND_EXECUTION_STATUS]
    - test: suites/info/test_buffers.py::test_short_buffer_is_refused
      when: {runtime: ">=2026.2"}
      cases: [DEVICE_INFO_PREFERRED_VECTOR_WIDTH_LONG_LONG, DEVICE_INFO_NATIVE_VECTOR_WIDTH_LONG_LONG]
    - test: suites/info/test_buffers.py::test_short_buffer_is_refused[DEVICE_INFO_BUILT_IN_KERNELS]
      when: &pocl {platform: Portable Computing Language, driver: "7.1", exact: true}

- id: sub-group-info-ignores-size
  severity: crash
  reason: >-
    urKernelGetSubGroupInfo never reads propSize, and writes four bytes into a buffer of any length.
  source: https://github.com/oneapi-src/unified-runtime/blob/578c2a84af3c/source/adapters/opencl/kernel.cpp#L336
  expect: {outcome: fail, rule: info.buffer.short, observed: "wrote outside the buffer", call: urKernelGetSubGroupInfo}
  tests:
    - test: suites/info/test_buffers.py::test_short_buffer_is_refused
      cases: [KERNEL_SUB_GROUP_INFO_MAX_SUB_GROUP_SIZE, KERNEL_SUB_GROUP_INFO_MAX_NUM_SUB_GROUPS,
        KERNEL_SUB_GROUP_INFO_COMPILE_NUM_SUB_GROUPS, KERNEL_SUB_GROUP_INFO_SUB_GROUP_SIZE_INTEL]

- id: converted-array-ignores-size
  severity: crash
  reason: >-
    The getInfoArray overload that converts elements has no size check, so SUB_GROUP_SIZES_INTEL writes the whole
    array past a short buffer.
  source: https://github.com/oneapi-src/unified-runtime/blob/578c2a84af3c/source/ur/ur.hpp#L285
  # It has no sub-groups, so the array has one element.
  when: {unless: *rusticl}
  expect: {outcome: fail, rule: info.buffer.short, observed: "SUCCESS; wrote outside the buffer", call: urDeviceGetInfo}
  tests:
    - suites/info/test_buffers.py::test_short_buffer_is_refused[DEVICE_INFO_SUB_GROUP_SIZES_INTEL]

- id: build-status-is-not-translated
  severity: wrong-answer
  reason: OpenCL's cl_build_status is passed on as it is, so a successful build reads NONE (0) and a program
    that was never built reads -1.
  source: https://github.com/oneapi-src/unified-runtime/blob/578c2a84af3c/source/adapters/opencl/program.cpp#L394
  expect: {outcome: fail, rule: meaning.build.reported, call: urProgramGetBuildInfo}
  tests:
  - test: suites/meaning/test_programs.py::test_build_state
    cases: [new-STATUS-NONE, compiled-STATUS-SUCCESS, built-STATUS-SUCCESS]

- id: partition-type-includes-terminator
  severity: minor
  reason: The zero that ends OpenCL's list of partition properties is reported as one more property.
  source: https://github.com/oneapi-src/unified-runtime/blob/578c2a84af3c/source/adapters/opencl/device.cpp#L228
  when: {type: cpu}
  expect: {outcome: fail, rule: meaning.created.reported, call: urDeviceGetInfo}
  tests: [suites/meaning/test_created.py::test_partition_type_of_sub_device]

- id: usm-device-is-always-the-first
  severity: wrong-answer
  reason: USM_ALLOC_INFO_DEVICE gives the context's first device, whichever the memory was allocated on.
  source: https://github.com/oneapi-src/unified-runtime/blob/578c2a84af3c/source/adapters/opencl/usm.cpp#L770
  sycl: sycl::get_pointer_device in a context of several devices.
  remedy: >-
    Ask the driver for CL_MEM_ALLOC_DEVICE_INTEL, and answer with the context's device that has that native handle.
  when: {runtime: '>=2025.3', type: cpu}
  expect: {outcome: fail, rule: meaning.owner.leads-back, observed: another handle, call: urUSMGetMemAllocInfo}
  tests:
  - test: suites/meaning/test_owners.py::test_device_of_allocation
    cases: [DEVICE-several-devices, SHARED-several-devices]

- id: cpu-is-an-integrated-gpu
  severity: minor
  reason: IS_INTEGRATED_GPU is CL_DEVICE_HOST_UNIFIED_MEMORY whatever the device's type, so a CPU answers
    true.
  source: https://github.com/oneapi-src/unified-runtime/blob/578c2a84af3c/source/adapters/opencl/device.cpp#L1531
  when: {runtime: '>=2026.0', type: cpu}
  expect: {outcome: fail, rule: meaning.witness.same-fact, observed: 'True', call: urDeviceGetInfo}
  tests: ['suites/meaning/test_witness.py::test_device[IS_INTEGRATED_GPU]']

- id: usm-device-flags-checked-against-host-mask
  severity: wrong-code
  reason: The flags of ur_usm_device_desc_t are validated with UR_USM_HOST_MEM_FLAGS_MASK, so every flag but the first is refused.
  source: https://github.com/oneapi-src/unified-runtime/blob/578c2a84af3c/source/adapters/opencl/usm.cpp#L65
  sycl: sycl::malloc_shared with the property device_read_only.
  remedy: Validate the flags of ur_usm_device_desc_t with UR_USM_DEVICE_MEM_FLAGS_MASK.
  expect: {outcome: fail, rule: call.valid-succeeds, observed: urUSMDeviceAlloc returned INVALID_ENUMERATION}
  tests:
  - suites/memory/test_usm.py::test_allocation_flags[DEVICE-device-DEVICE_READ_ONLY]
  - test: suites/memory/test_usm.py::test_allocation_flags
    cases: [SHARED-device-DEVICE_READ_ONLY]
    expect: {outcome: fail, rule: call.valid-succeeds, observed: urUSMSharedAlloc returned INVALID_ENUMERATION}

- id: usm-fill-needs-alignment
  severity: wrong-code
  reason: A fill goes to clEnqueueMemFillINTEL whatever its address, and that refuses one that is not aligned to the pattern's size.
  source: https://github.com/oneapi-src/unified-runtime/blob/5fc028be6581/source/adapters/opencl/usm.cpp#L273
  when: {runtime: <2025.3}
  expect: {outcome: fail, rule: call.valid-succeeds, observed: urEnqueueUSMFill returned INVALID_VALUE}
  tests:
  - test: suites/memory/test_fills.py::test_usm_fill_at_an_odd_address
    cases: ['2', '4', '16']

- id: barrier-event-type-is-unmapped
  severity: minor
  reason: convertCLCommandTypeToUR has no case for CL_COMMAND_BARRIER, so a barrier's event has the type
    FORCE_UINT32.
  source: https://github.com/oneapi-src/unified-runtime/blob/578c2a84af3c/source/adapters/opencl/event.cpp#L109
  expect: {outcome: fail, rule: ordering.event.type, observed: '2147483647'}
  tests:
  - test: suites/ordering/test_events.py::test_type
    cases: [EventsWaitWithBarrier, EventsWaitWithBarrierExt]

- id: event-type-is-the-substitutes
  severity: minor
  reason: "An event's type is read back from OpenCL, so it names the command that stood in: a copy for a fill with
    a wide pattern, and a marker for a prefetch or advice."
  source: https://github.com/oneapi-src/unified-runtime/blob/578c2a84af3c/source/adapters/opencl/event.cpp#L216
  tests:
  - test: suites/ordering/test_events.py::test_type
    cases: [MemBufferFill-wide]
    expect: {outcome: fail, rule: ordering.event.type, observed: MEM_BUFFER_WRITE}
  - test: suites/ordering/test_events.py::test_type
    cases: [USMFill-wide]
    expect: {outcome: fail, rule: ordering.event.type, observed: USM_MEMCPY}
  - test: suites/ordering/test_events.py::test_type
    cases: [USMPrefetch, USMAdvise]
    expect: {outcome: fail, rule: ordering.event.type, observed: EVENTS_WAIT}

- id: samplers-are-never-released
  severity: leak
  reason: A sampler starts as not owning its cl_sampler, and urSamplerCreate never changes that, so every
    sampler leaks.
  source: https://github.com/oneapi-src/unified-runtime/blob/578c2a84af3c/source/adapters/opencl/sampler.hpp#L24
  sycl: Each sycl::sampler that a kernel has used.
  remedy: In urSamplerCreate, mark the new sampler as the owner of its cl_sampler.
  when: {runtime: ">=2025.3"}
  expect: {outcome: fail, rule: lifetime.native.owned-is-released, observed: "['alive', 'alive']"}
  tests:
    - suites/lifetime/test_native_handles.py::test_ordinary_object_releases_its_handle[sampler]
    - test: suites/conditions/test_long_runs.py::test_repeated[urSamplerCreate]
      expect: {outcome: fail, rule: conditions.long-run-stays-flat}

- id: owned-native-queue-is-retained
  severity: leak
  reason: urQueueCreateWithNativeHandle retains the queue even when it is given ownership, so one reference is
    never released.
  source: https://github.com/oneapi-src/unified-runtime/blob/5fc028be6581/source/adapters/opencl/queue.cpp#L170
  when: {runtime: "<2025.3"}
  expect: {outcome: fail, rule: lifetime.native.owned-is-released, observed: "['alive', 'alive']"}
  tests:
    - suites/lifetime/test_native_handles.py::test_owned_handle_is_released[queue]
    - test: suites/lifetime/test_adopted_queues.py::test_owned_queue_is_released_after_use
      cases: [in-order, out-of-order]
      expect: {outcome: fail, rule: lifetime.native.owned-is-released, observed: alive}

- id: repeated-event-callback-is-dropped
  severity: wrong-code
  reason: urEventSetCallback returns SUCCESS and does nothing if the event already has that function, whatever
    its status and user data.
  source: https://github.com/oneapi-src/unified-runtime/blob/578c2a84af3c/source/adapters/opencl/event.cpp#L258
  expect: {outcome: fail, rule: lifetime.callbacks.event-calls-back, observed: "[16]", call: urEventSetCallback}
  tests:
    - suites/lifetime/test_callbacks.py::test_one_function_is_registered_twice

- id: adapter-specific-without-a-message
  severity: minor
  reason: CL_INVALID_KERNEL_ARGS is mapped to ADAPTER_SPECIFIC, but no message or code is stored for
    urAdapterGetLastError.
  source: https://github.com/oneapi-src/unified-runtime/blob/578c2a84af3c/source/adapters/opencl/common.cpp#L97
  when: {runtime: ">=2025.3"}
  expect: {outcome: fail, rule: lifetime.reporting.last-error-is-stored, observed: "('', 0)", call: urAdapterGetLastError}
  tests:
    - suites/lifetime/test_reporting.py::test_last_error_describes_the_failure

- id: no-default-device
  severity: wrong-answer
  reason: urDeviceGet compares each device's own type with CL_DEVICE_TYPE_DEFAULT, which none has.
  source: https://github.com/oneapi-src/unified-runtime/blob/c3a510d58cea/source/adapters/opencl/device.cpp#L50
  when: {runtime: ">=2025.3,<2026"}
  expect: {outcome: fail, rule: lifetime.discovery.type-filters, observed: "[]", call: urDeviceGet}
  tests:
    - suites/lifetime/test_discovery.py::test_default_type_gives_some_device

- id: partition-reads-past-its-sub-devices
  severity: crash
  reason: urDevicePartition copies as many handles as the caller has room for, reading past the end of those
    that it has.
  source: https://github.com/oneapi-src/unified-runtime/blob/5fc028be6581/source/adapters/opencl/device.cpp#L1678
  when: {runtime: "<2025.3"}
  expect: {outcome: fail, rule: lifetime.discovery.lists-fit, varies: It counts what the heap holds past the array., call: urDevicePartition}
  tests:
    - suites/lifetime/test_partition.py::test_list_of_sub_devices_of_any_length[long]

- id: empty-query-waits-for-nothing
  kind: flaky
  severity: wrong-answer
  reason: >-
    QUEUE_INFO_EMPTY enqueues a marker and reads its status at once, so an idle queue is empty only if the driver
    has already run the marker.
  source: https://github.com/oneapi-src/unified-runtime/blob/578c2a84af3c/source/adapters/opencl/queue.cpp#L189
  sycl: queue::ext_oneapi_empty on an idle queue.
  remedy: >-
    Do not enqueue anything to answer. Track the events of the queue's unfinished commands, and say that it is empty
    when all of them are complete.
  when: {unless: {platform: Intel(R) OpenCL, type: cpu}}
  expect: {outcome: fail, rule: meaning.queue.idle-is-empty}
  tests:
    - test: suites/meaning/test_created.py::test_idle_queue_is_empty
      cases: [new, finished]

# The adapter's defects that Mesa's rusticl shows.

- id: write-image-args-are-read-write
  severity: minor
  reason: MAX_WRITE_IMAGE_ARGS asks the driver for CL_DEVICE_MAX_READ_WRITE_IMAGE_ARGS.
  source: https://github.com/oneapi-src/unified-runtime/blob/578c2a84af3c/source/adapters/opencl/device.cpp#L998
  when: *rusticl
  expect: {outcome: fail, rule: meaning.witness.same-fact, observed: "0", call: urDeviceGetInfo}
  tests: ['suites/meaning/test_witness.py::test_device[MAX_WRITE_IMAGE_ARGS]']

- id: timer-errors-are-ignored
  severity: wrong-answer
  reason: >-
    urDeviceGetGlobalTimestamps drops the result of clGetDeviceAndHostTimer. Where the driver has no timer, it gives
    SUCCESS and writes nothing.
  source: https://github.com/oneapi-src/unified-runtime/blob/578c2a84af3c/source/adapters/opencl/device.cpp#L1808
  when: *rusticl
  expect: {outcome: fail, rule: ordering.timestamps.nanoseconds, call: urDeviceGetGlobalTimestamps}
  tests:
    - test: suites/ordering/test_profiling.py::test_global_timestamps_count_nanoseconds
      cases: [device, host]
    - test: suites/ordering/test_profiling.py::test_one_global_timestamp_alone
      cases: [device, host]
      expect: {outcome: fail, rule: call.gives-outputs, call: urDeviceGetGlobalTimestamps}
    - test: suites/test_claims.py::test_feature_is_as_claimed
      cases: [global-timestamps]
      expect: {outcome: fail, rule: call.gives-outputs, call: urDeviceGetGlobalTimestamps}
    - test: suites/threads/test_thread_safe.py::test_same_answer_on_every_thread
      cases: [urDeviceGetGlobalTimestamps]
      expect: {outcome: fail, rule: call.gives-outputs, call: urDeviceGetGlobalTimestamps}

- id: il-is-assumed-from-the-version
  severity: wrong-answer
  reason: >-
    IL is optional again in OpenCL 3.0, but the adapter never reads the device's IL version. It selects SPIR-V for a
    device that takes none, and creating a program from that gives the driver's INVALID_OPERATION.
  source: https://github.com/oneapi-src/unified-runtime/blob/578c2a84af3c/source/adapters/opencl/program.cpp#L76
  when: *rusticl
  expect: {outcome: fail, rule: program.create.no-compiler, observed: INVALID_OPERATION, call: urProgramCreateWithIL}
  tests:
    - suites/program/test_failures.py::test_il_on_a_device_that_takes_none
    - test: suites/program/test_select_binary.py::test_nothing_fits
      expect: {outcome: fail, rule: program.select.none-fits, observed: spir64, call: urDeviceSelectBinary}

- id: queue-release-does-not-flush
  kind: do-not-run
  severity: crash
  reason: >-
    urQueueRelease must flush the queue, and leaves that to clReleaseCommandQueue, which it does not call while an
    event holds the queue. On a driver that starts no work unasked, a wait for that event never ends.
  source: https://github.com/oneapi-src/unified-runtime/blob/578c2a84af3c/source/adapters/opencl/queue.cpp#L320
  when: *rusticl
  tests:
    - suites/lifetime/test_references.py::test_released_queue_finishes_its_commands
    - suites/lifetime/test_references.py::test_out_of_order_queues_are_released_while_busy

# Defects of the driver, which the adapter passes on.

- id: refused-wait-list-leaves-an-event
  kind: do-not-run
  severity: crash
  reason: >-
    The cause is in Intel's CPU driver, and shows with OpenCL calls alone. When it refuses a command that waits for an
    event of another context, it keeps an event that points to the freed command. Its clean-up at exit follows that
    pointer, and crashes if the memory has been used again.
  source: https://github.com/oneapi-src/unified-runtime/blob/578c2a84af3c/source/adapters/opencl/usm.cpp#L296
  when: {platform: Intel(R) OpenCL, type: cpu}
  tests:
    - suites/ordering/test_wait_lists.py::test_waits_for_another_context[USMFill]
    - test: suites/ordering/test_wait_lists.py::test_waits_for_another_context[EventsWait]
      when: {runtime: "<2026.2"}

- id: released-busy-queue-hangs
  kind: do-not-run
  severity: crash
  reason: >-
    The cause is in Intel's CPU driver, and shows with OpenCL calls alone. When an out-of-order queue is released
    before its commands end, a later command on another queue now and then never ends.
  source: https://github.com/oneapi-src/unified-runtime/blob/578c2a84af3c/source/adapters/opencl/queue.hpp#L53
  when: {platform: Intel(R) OpenCL, type: cpu}
  tests:
    - suites/lifetime/test_references.py::test_out_of_order_queues_are_released_while_busy

- id: pointer-list-needs-indirect-access
  severity: wrong-code
  reason: >-
    The cause is in Intel's CPU driver, which takes a list of USM pointers and then refuses the launch unless indirect
    access is also set. cl_intel_unified_shared_memory offers the list as the alternative to that.
  source: https://github.com/oneapi-src/unified-runtime/blob/578c2a84af3c/source/adapters/opencl/kernel.cpp#L429
  when: {platform: Intel(R) OpenCL, type: cpu}
  expect: {outcome: fail, rule: launch.exec-info.accepted}
  tests: [suites/launch/test_exec_info.py::test_a_list_of_pointers_needs_no_indirect_access]

- id: uneven-range-is-rounded-up
  severity: wrong-code
  reason: >-
    The cause is in Intel's CPU driver, and shows with OpenCL calls alone. Given a kernel from SPIR-V and a group that
    does not divide the range, it neither refuses the launch nor makes the last group smaller, so work-items beyond the
    range run.
  source: https://github.com/oneapi-src/unified-runtime/blob/578c2a84af3c/source/adapters/opencl/enqueue.cpp#L613
  when: {platform: Intel(R) OpenCL, type: cpu}
  expect: {outcome: fail, rule: launch.refusal.uneven-group}
  tests:
    - test: suites/launch/test_refusals.py::test_group_that_does_not_divide_the_range
      cases: [x, y, z]

- id: rusticl-cannot-be-asked-for-sub-devices
  when: *rusticl
  expect: {outcome: crash, call: urDeviceGetSelected}
  tests:
    - suites/lifetime/test_discovery.py::test_list_of_devices_of_any_length[urDeviceGetSelected]
    - suites/lifetime/test_selectors.py::test_terms_accept_and_discard
    - suites/threads/test_thread_safe.py::test_same_answer_on_every_thread[urDeviceGetSelected]
    - suites/conditions/test_devices_and_threads.py::test_from_a_new_thread[urDeviceGetSelected]

- id: rusticl-lacks-snorm-images
  severity: minor
  reason: The cause is in rusticl (core/format.rs), which has no SNORM formats. OpenCL does not require them, and the
    header does.
  source: https://github.com/oneapi-src/unified-runtime/blob/578c2a84af3c/source/adapters/opencl/memory.cpp#L430
  when: *rusticl
  expect: {outcome: fail, rule: memory.image.holds-its-pixels, observed: urMemImageCreate returned UNSUPPORTED_IMAGE_FORMAT}
  tests:
    - test: suites/memory/test_images.py::test_each_required_format
      cases: [SNORM_INT8, SNORM_INT16]

- id: rusticl-aborts-on-a-foreign-binary
  severity: crash
  reason: The cause is in rusticl (core/program.rs), which panics if a binary does not start with its own version
    number.
  source: https://github.com/oneapi-src/unified-runtime/blob/578c2a84af3c/source/adapters/opencl/program.cpp#L160
  when: *rusticl
  expect: {outcome: crash, call: urProgramCreateWithBinary}
  tests: ['suites/program/test_failures.py::test_junk[binary]']

- id: pocl-lacks-the-compiled-sub-group-size
  severity: wrong-code
  reason: >-
    The cause is in PoCL, whose CPU device offers cl_intel_required_subgroup_size and refuses that extension's
    CL_KERNEL_COMPILE_SUB_GROUP_SIZE_INTEL.
  source: https://github.com/pocl/pocl/blob/a6f7e5cc223c/lib/CL/devices/basic/basic.c#L968
  when: *pocl
  expect: {outcome: fail, rule: info.required.answers, observed: INVALID_VALUE, call: urKernelGetSubGroupInfo}
  tests: ['suites/info/test_support.py::test_required_query_answers[KERNEL_SUB_GROUP_INFO_SUB_GROUP_SIZE_INTEL]']

- id: pocl-loses-constants-between-threads
  kind: flaky
  severity: wrong-code
  reason: >-
    The cause is in PoCL, which reads a new program's specialization constants from llvm-spirv's output with strtok.
    When threads create programs at once, one may be left with none, and setting one gives INVALID_SPEC_ID.
    Or it reads a line that another thread has freed, and crashes.
  source: https://github.com/pocl/pocl/blob/a6f7e5cc223c/lib/CL/pocl_llvm_spirv.cc#L435
  when: *pocl
  expect: {outcome: fail, rule: threads.same-answer, observed: urProgramSetSpecializationConstants returned INVALID_SPEC_ID}
  tests:
    - suites/threads/test_thread_safe.py::test_same_answer_on_every_thread[urProgramSetSpecializationConstants]
    - test: suites/threads/test_thread_safe.py::test_same_answer_on_every_thread[urProgramSetSpecializationConstants]
      expect: {outcome: crash, observed: SIGSEGV}

- id: pocl-sub-group-sizes-are-off-by-one
  severity: wrong-answer
  reason: The cause is in PoCL, which lists the sub-group sizes from 0 to one less than the largest.
  source: https://github.com/pocl/pocl/blob/a6f7e5cc223c/lib/CL/devices/basic/basic.c#L901
  when: *pocl
  expect: {outcome: fail, rule: meaning.limits.device, call: urDeviceGetInfo}
  tests:
    - suites/meaning/test_limits.py::test_device[sub-group-sizes-fit]
    - test: suites/meaning/test_limits.py::test_kernel[sub-group-size-is-offered]
      expect: {outcome: fail, rule: meaning.limits.kernel, call: urKernelGetSubGroupInfo}

- id: pocl-misnames-an-unsupported-format
  severity: minor
  reason: >-
    The cause is in PoCL, whose clCreateImage gives CL_INVALID_OPERATION for a format that no device has. OpenCL asks
    for CL_IMAGE_FORMAT_NOT_SUPPORTED.
  source: https://github.com/pocl/pocl/blob/a6f7e5cc223c/lib/CL/clCreateImage.c#L104
  when: *pocl
  expect: {outcome: fail, rule: memory.image.optional-format, observed: urMemImageCreate returned INVALID_OPERATION}
  tests:
    - test: suites/memory/test_image_formats.py::test_pixels
      cases: [INTENSITY, LUMINANCE, RA, RGB, BGRA, ARGB, ABGR, SRGBA]
    - test: suites/memory/test_image_formats.py::test_format
      cases: [INTENSITY, LUMINANCE, RA, RGB, BGRA, ARGB, ABGR, SRGBA, RX, RGX, RGBX]

- id: pocl-context-names-the-root-of-its-sub-devices
  severity: wrong-code
  reason: >-
    The cause is in PoCL, whose CL_CONTEXT_DEVICES gives the root in the place of a context's sub-devices. The adapter
    compares that with the caller's devices, and refuses the context.
  source: https://github.com/pocl/pocl/blob/a6f7e5cc223c/lib/CL/clGetContextInfo.c#L48
  when: *pocl
  expect:
    outcome: fail
    rule: lifetime.native.adopted-works
    observed: urContextCreateWithNativeHandle returned INVALID_CONTEXT
  tests:
    - test: suites/lifetime/test_adopted_programs.py::test_context_has_its_devices
      cases: [last, two, four]
      when: {runtime: ">=2025.3"}

- id: pocl-has-one-binary-for-sub-devices
  severity: wrong-answer
  reason: >-
    The cause is in PoCL, which replaces a program's sub-devices by their root, and so gives one binary for two
    devices.
  source: https://github.com/pocl/pocl/blob/a6f7e5cc223c/lib/CL/clCreateProgramWithBinary.c#L83
  when: *pocl
  expect: {outcome: fail, rule: meaning.count.is-length, observed: "1", call: urProgramGetInfo}
  tests:
    - suites/meaning/test_programs.py::test_one_item_for_each_device[several-devices-BINARY_SIZES]
    - test: suites/program/test_binaries.py::test_of_several_devices
      expect: {outcome: fail, rule: call.gives-outputs, call: urProgramGetInfo}

- id: pocl-images-crash-on-sub-devices
  severity: crash
  reason: >-
    The cause is in PoCL, which looks for a sub-device among the context's root devices, and reads past their end.
  source: https://github.com/pocl/pocl/blob/a6f7e5cc223c/lib/CL/pocl_cl.h#L1670
  when: *pocl
  expect: {outcome: crash, observed: SIGSEGV, call: urEnqueueMemImageWrite}
  tests:
    - test: suites/ordering/test_wait_lists.py::test_waits_for_another_device
      cases: [MemImageRead, MemImageWrite, MemImageCopy]
    - test: suites/inputs/test_other_devices.py::test_operands_are_written_and_read_on_another_device
      cases: [MemImageRead, MemImageWrite, MemImageCopy]
    - test: suites/inputs/test_other_devices.py::test_object_on_a_second_device
      cases: [image, sampler]
    - test: suites/memory/test_images.py::test_another_device_reads_the_initial_pixels
      expect: {outcome: crash, observed: SIGSEGV, call: urEnqueueMemImageRead}
      cases: [IMAGE1D, IMAGE2D, IMAGE3D]

- id: pocl-empty-command-buffer-does-not-wait
  severity: wrong-data
  reason: >-
    The cause is in PoCL, which gives a submission's wait list to each recorded command, and not to the marker that
    ends the run. With no commands, nothing waits.
  source: https://github.com/pocl/pocl/blob/a6f7e5cc223c/lib/CL/clEnqueueCommandBufferKHR.c#L231
  when: *pocl
  expect: {outcome: fail, rule: command-buffer.submission.ordered, call: urEnqueueCommandBufferExp}
  tests:
    - suites/command_buffer/test_submissions.py::test_an_empty_buffer_waits[in-order]

- id: pocl-retains-a-recorded-sampler-by-its-address
  kind: do-not-run
  severity: crash
  reason: >-
    The cause is in PoCL, which gives clRetainSampler the address of a recorded launch's argument, and not the sampler
    that is stored there. It takes other memory for the sampler's lock, and aborts or hangs.
  source: https://github.com/pocl/pocl/blob/a6f7e5cc223c/lib/CL/pocl_ndrange_kernel.c#L514
  when: *pocl
  tests:
    - suites/command_buffer/test_launches.py::test_image_and_sampler

- id: command-buffer-lacks-commands
  severity: wrong-code
  reason: A device that reports command buffers gets UNSUPPORTED_FEATURE for reads, writes, prefetches and advice, and
    before 2025.3 for USM. The header gives that code only for events, and says that an unsupported hint is ignored.
  source: https://github.com/oneapi-src/unified-runtime/blob/578c2a84af3c/source/adapters/opencl/command_buffer.cpp#L461
  expect: {outcome: fail, rule: command-buffer.command.recorded}
  tests:
  - test: suites/command_buffer/test_commands.py::test_recording_runs_nothing
    cases: ["MemBufferRead", "MemBufferWrite", "MemBufferReadRect", "MemBufferWriteRect", "USMPrefetch", "USMAdvise"]
  - test: suites/command_buffer/test_commands.py::test_recording_runs_nothing
    cases: ["USMFill", "USMMemcpy"]
    when: {runtime: <2025.3}
  - test: suites/extensions/test_promises.py::test_promised_function
    cases: [urCommandBufferAppendMemBufferWriteExp, urCommandBufferAppendMemBufferReadExp,
        urCommandBufferAppendMemBufferWriteRectExp, urCommandBufferAppendMemBufferReadRectExp,
        urCommandBufferAppendUSMPrefetchExp, urCommandBufferAppendUSMAdviseExp]
    expect: {outcome: fail, rule: extensions.yes.not-declined, observed: UNSUPPORTED_FEATURE}
  - test: suites/extensions/test_promises.py::test_promised_function
    cases: [urCommandBufferAppendUSMMemcpyExp, urCommandBufferAppendUSMFillExp]
    expect: {outcome: fail, rule: extensions.yes.not-declined, observed: UNSUPPORTED_FEATURE}
    when: {runtime: <2025.3}

- id: command-buffer-needs-a-like-queue
  severity: wrong-code
  reason: >-
    The adapter records on a queue of its own and submits to the caller's, whatever the version of
    cl_khr_command_buffer. Before 0.9.7 the two must have the same properties, and PoCL has 0.9.6. So a queue that
    profiles, or whose order is not the buffer's, gets CL_INCOMPATIBLE_COMMAND_QUEUE_KHR, which becomes UNKNOWN.
  source: https://github.com/oneapi-src/unified-runtime/blob/578c2a84af3c/source/adapters/opencl/command_buffer.cpp#L634
  when: *pocl
  expect: {outcome: fail, rule: call.valid-succeeds, observed: urEnqueueCommandBufferExp returned UNKNOWN}
  tests:
    - suites/command_buffer/test_submissions.py::test_queue_need_not_have_the_order_of_the_buffer

- id: recorded-fill-refuses-wide-patterns
  severity: wrong-code
  reason: >-
    A recorded fill goes to the driver as it is, and fails with a pattern of more than 128 bytes. The header has no
    such limit, and a queue makes other commands of such a fill.
  source: https://github.com/oneapi-src/unified-runtime/blob/578c2a84af3c/source/adapters/opencl/command_buffer.cpp#L547
  expect: {outcome: fail, rule: command-buffer.command.recorded}
  tests:
    - test: suites/command_buffer/test_commands.py::test_recording_runs_nothing
      cases: [MemBufferFill-wide, USMFill-wide]

- id: command-buffer-release-does-not-wait
  source: https://github.com/oneapi-src/unified-runtime/blob/578c2a84af3c/source/adapters/opencl/command_buffer.cpp#L128
  when: {runtime: ">=2025.3"}
  expect: {outcome: fail, rule: command-buffer.lifetime.release-waits, call: urCommandBufferReleaseExp}
  tests:
    - suites/command_buffer/test_lifetime.py::test_release_waits_for_the_run

- id: command-buffer-event-type-is-unmapped
  severity: minor
  reason: >-
    convertCLCommandTypeToUR has no case for CL_COMMAND_COMMAND_BUFFER_KHR, so a submission's event has the type
    FORCE_UINT32.
  source: https://github.com/oneapi-src/unified-runtime/blob/578c2a84af3c/source/adapters/opencl/event.cpp#L109
  expect: {outcome: fail, rule: command-buffer.submission.event, observed: "2147483647", call: urEnqueueCommandBufferExp}
  tests:
    - suites/command_buffer/test_submissions.py::test_event_names_its_command_and_queue

- id: updated-buffers-share-one-variable
  severity: crash
  reason: >-
    updateKernelArgs keeps the address of a loop's local variable for each new buffer argument, so the driver reads all
    of them from one place on the stack, after its scope has ended. With one buffer it shows only where the stack has
    been written over by then, as in a build without optimisation.
  source: https://github.com/oneapi-src/unified-runtime/blob/578c2a84af3c/source/adapters/opencl/command_buffer.cpp#L690
  expect: {outcome: fail, rule: command-buffer.update.takes-effect, varies: It is what the build leaves on the stack.}
  tests:
    - suites/command_buffer/test_updates.py::test_arguments[buffers]
    - test: suites/command_buffer/test_updates.py::test_arguments[buffer]
      when: {runtime: ">2026.2.1"}
      kind: flaky
      formerly: updated-buffer-is-read-from-a-dead-frame

- id: updated-size-keeps-the-group
  severity: wrong-data
  reason: >-
    With a new size and no group size the adapter must choose the group. It passes null, with which OpenCL keeps the
    old one, so work-items beyond the range run.
  source: https://github.com/oneapi-src/unified-runtime/blob/578c2a84af3c/source/adapters/opencl/command_buffer.cpp#L858
  expect: {outcome: fail, rule: command-buffer.update.takes-effect, call: urCommandBufferUpdateKernelLaunchExp}
  tests:
    - suites/command_buffer/test_updates.py::test_range[size-that-the-old-group-does-not-divide]

- id: update-ignores-new-dimensions
  severity: wrong-data
  reason: >-
    An update copies as many elements of the new range as the command had dimensions, and never takes newWorkDim.
    With fewer dimensions it reads past the caller's arrays.
  source: https://github.com/oneapi-src/unified-runtime/blob/578c2a84af3c/source/adapters/opencl/command_buffer.cpp#L832
  expect: {outcome: fail, rule: command-buffer.update.takes-effect, call: urCommandBufferUpdateKernelLaunchExp}
  tests:
    - test: suites/command_buffer/test_updates.py::test_range
      cases: [more-dimensions, fewer-dimensions]

- id: update-to-a-null-buffer-crashes
  severity: crash
  reason: hNewMemObjArg is optional, but updateKernelArgs reads through it without a check.
  source: https://github.com/oneapi-src/unified-runtime/blob/578c2a84af3c/source/adapters/opencl/command_buffer.cpp#L686
  expect: {outcome: crash, observed: SIGSEGV, call: urCommandBufferUpdateKernelLaunchExp}
  tests:
    - suites/command_buffer/test_updates.py::test_null_in_place_of_memory[BUFFER]
    - test: process::sanitizer
      cases: ["null-pointer-use in ur::opencl::updateKernelArgs"]

- id: command-buffer-starts-without-a-reference
  severity: crash
  reason: >-
    A new command buffer has a count of 0, so a retain and a release destroy it while its creator still holds it. What a
    use of the freed buffer does varies from run to run. A release alone makes the count wrap, and the buffer leaks.
  source: https://github.com/oneapi-src/unified-runtime/blob/5fc028be6581/source/adapters/opencl/command_buffer.hpp#L66
  when: {runtime: "<2025.3"}
  expect: {outcome: fail, rule: meaning.references.follow, observed: "0", call: urCommandBufferGetInfoExp}
  tests:
    - suites/meaning/test_references.py::test_count_follows_retain_and_release[command_buffer]
    - test: suites/lifetime/test_references.py::test_object_survives_release_of_extra_references[command-buffer]
      kind: do-not-run
      formerly: command-buffer-without-a-reference-is-freed
    - test: suites/conditions/test_adapter_heap.py::test_heap_is_given_back
      cases: [urCommandBufferCreateExp, urCommandBufferAppendKernelLaunchExp]
      expect: {outcome: fail, rule: conditions.heap-given-back}

- id: peer-functions-abort
  severity: crash
  reason: The three peer access functions call die(), which aborts the process, where they could return
    UNSUPPORTED_FEATURE.
  source: https://github.com/oneapi-src/unified-runtime/blob/578c2a84af3c/source/adapters/opencl/usm_p2p.cpp#L18
  sycl: >-
    device::ext_oneapi_can_access_peer between two OpenCL devices ends the process. llama.cpp has met this on two Arc
    GPUs.
  remedy: >-
    Take the call of die() out of all three functions, which already go on to return UNSUPPORTED_FEATURE. SYCL would
    turn that code into an exception, so the query would serve it better by answering 0.
  expect: {outcome: crash, observed: SIGABRT}
  tests:
  - test: suites/extensions/test_promises.py::test_unpromised_function
    cases: [urUsmP2PEnablePeerAccessExp, urUsmP2PPeerAccessGetInfoExp]

- id: multi-device-compile-is-declined
  severity: wrong-answer
  reason: MULTI_DEVICE_COMPILE_SUPPORT_EXP is true, and all three functions of that extension only return
    UNSUPPORTED_FEATURE.
  source: https://github.com/oneapi-src/unified-runtime/blob/578c2a84af3c/source/adapters/opencl/device.cpp#L1438
  when: {runtime: '>=2025.3'}
  expect: {outcome: fail, rule: extensions.yes.not-declined, observed: UNSUPPORTED_FEATURE}
  tests:
  - test: suites/extensions/test_promises.py::test_promised_function
    cases: [urProgramBuildExp, urProgramCompileExp, urProgramLinkExp]

- id: cooperative-count-is-declined
  severity: wrong-code
  reason: COOPERATIVE_KERNEL_SUPPORT_EXP is true, and the function that suggests a group count only returns
    UNSUPPORTED_FEATURE.
  source: https://github.com/oneapi-src/unified-runtime/blob/5fc028be6581/source/adapters/opencl/kernel.cpp#L402
  when: {runtime: <2025.3}
  expect: {outcome: fail, rule: extensions.yes.not-declined, observed: UNSUPPORTED_FEATURE, call: urKernelSuggestMaxCooperativeGroupCountExp}
  tests:
  - test: suites/extensions/test_promises.py::test_promised_function
    cases: [urKernelSuggestMaxCooperativeGroupCountExp]

- id: copy-between-devices-deadlocks
  kind: do-not-run
  severity: crash
  reason: >-
    A USM copy between two devices that does not block goes through host memory in two steps. The callback of the first
    step frees that memory with clMemBlockingFreeINTEL, which waits for the second step, which waits for the first to
    end. The copy never completes.
  source: https://github.com/oneapi-src/unified-runtime/blob/578c2a84af3c/source/adapters/opencl/usm.cpp#L519
  tests:
    - test: suites/memory/test_copies_between_devices.py::test_a_copy_after_a_fill
      cases: [immediate-source, immediate-destination]

- id: last-event-keeps-its-queue
  severity: leak
  reason: >-
    An in-order queue retains its last event, and the event retains the queue. If the last command gave an event,
    neither is ever destroyed, and each keeps a reference to the context.
  source: https://github.com/oneapi-src/unified-runtime/blob/578c2a84af3c/source/adapters/opencl/queue.hpp#L71
  issue: https://github.com/intel/llvm/pull/23076
  fixed_upstream: true
  when: {runtime: ">=2025.3"}
  expect: {outcome: fail, rule: leaks.references-given-back, observed: "{'context': 2}"}
  tests:
    - test: suites/leaks/test_references.py::test_queue_and_its_last_event
      cases: [event, queue]

- id: last-event-has-no-lock
  severity: crash
  reason: >-
    Each command of an in-order queue releases the queue's last event and stores its own, with no lock. Two threads
    that enqueue at once can release the same event, which is then deleted twice. Under the profile `thorough` the
    test crashes in about one run of four. When it does not, it may still have corrupted the process.
  source: https://github.com/oneapi-src/unified-runtime/blob/578c2a84af3c/source/adapters/opencl/queue.hpp#L66
  remedy: Hold a mutex of the queue wherever LastEvent is read or replaced.
  when: {runtime: ">=2025.3"}
  kind: do-not-run
  expect: {outcome: crash}
  tests:
    - suites/conditions/test_shared_handles.py::test_in_tight_loops[urEnqueueEventsWaitWithBarrierExt]
    - test: process::sanitizer
      kind: ordinary
      cases: ["data-race in ur::opencl::ur_queue_handle_t_::storeLastEvent"]

- id: native-context-has-three-devices-at-most
  severity: wrong-code
  reason: >-
    urContextCreateWithNativeHandle gives the driver the size of a std::vector, 24 bytes, as the room for the context's
    devices. So a context of four or more is refused.
  source: https://github.com/oneapi-src/unified-runtime/blob/578c2a84af3c/source/adapters/opencl/context.cpp#L30
  when: {runtime: ">=2025.3", unless: *pocl}
  expect:
    outcome: fail
    rule: lifetime.native.adopted-works
    observed: urContextCreateWithNativeHandle returned INVALID_VALUE
  tests:
    - suites/lifetime/test_adopted_programs.py::test_context_has_its_devices[four]

- id: first-adapter-get-races
  kind: flaky
  when: {runtime: "<2025.3"}
  expect: {outcome: fail, rule: threads.first-calls}
  tests:
    - suites/threads/test_first_calls.py::test_threads_start_the_adapter

- id: layer-bounds-arrays-by-depth
  severity: wrong-code
  reason: >-
    The bounds layer compares the layers of an image array with IMAGE_INFO_DEPTH, which is not their number, and
    refuses the call.
  source: https://github.com/oneapi-src/unified-runtime/blob/578c2a84af3c/source/loader/layers/validation/ur_validation_layer.cpp#L142
  tests:
    - test: suites/memory/test_images.py::test_a_region
      when: {variant: layers}
      expect: {outcome: fail, rule: call.valid-succeeds, observed: urEnqueueMemImageRead returned INVALID_SIZE}
      cases: [read-IMAGE2D_ARRAY]
    - test: suites/memory/test_images.py::test_a_region
      when: {variant: layers}
      expect: {outcome: fail, rule: call.valid-succeeds, observed: urEnqueueMemImageWrite returned INVALID_SIZE}
      cases: [write-IMAGE2D_ARRAY]
    - test: suites/memory/test_images.py::test_copy
      when: {variant: layers}
      expect: {outcome: fail, rule: call.valid-succeeds, observed: urEnqueueMemImageCopy returned INVALID_SIZE}
      cases: [IMAGE2D_ARRAY]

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

- id: error-status-is-read-as-an-enum
  severity: minor
  reason: >-
    The negative status of a failed command is loaded as a ur_event_status_t, which cannot hold it, before it is
    mapped to ERROR.
  source: https://github.com/oneapi-src/unified-runtime/blob/578c2a84af3c/source/adapters/opencl/event.cpp#L221
  tests:
    - test: process::sanitizer
      cases: ["invalid-enum-load in ur::opencl::urEventGetInfo"]

- id: driver-keeps-heap-for-each-allocation
  severity: leak
  reason: >-
    The cause is in Intel's CPU driver, which keeps about 70 bytes of heap for each USM allocation that has been
    freed. It does so without the adapter too.
  source: https://github.com/oneapi-src/unified-runtime/blob/578c2a84af3c/source/adapters/opencl/usm.cpp#L250
  kind: flaky
  when: {platform: Intel(R) OpenCL, type: cpu}
  expect: {outcome: fail, rule: conditions.long-run-stays-flat}
  tests:
    - test: suites/conditions/test_long_runs.py::test_repeated
      cases: [urUSMDeviceAlloc, urUSMHostAlloc, urUSMSharedAlloc]

- id: native-device-ownership-races
  severity: minor
  reason: >-
    urDeviceCreateWithNativeHandle writes IsNativeHandleOwned of the cached device with no lock, though the header
    lets threads call it at once.
  source: https://github.com/oneapi-src/unified-runtime/blob/578c2a84af3c/source/adapters/opencl/device.cpp#L1716
  tests:
    - test: process::sanitizer
      cases:
        - "data-race in ur::opencl::urDeviceCreateWithNativeHandle"

- id: pocl-has-no-binary-before-a-build
  severity: minor
  reason: >-
    The cause is in PoCL, which refuses the queries for a program's binaries until it is built, even if it was created
    from them.
  source: https://github.com/pocl/pocl/blob/023404fc8b6a/lib/CL/clGetProgramInfo.c#L111
  when: *pocl
  expect: {outcome: fail, rule: call.valid-succeeds, call: urProgramGetInfo}
  tests:
    - suites/program/test_binaries.py::test_of_a_program_that_is_not_built_yet
