# What does not depend on the adapter. docs/manifests.md describes the format.

breaks:
  an answer to {case}:
    - suites/info/test_support.py::test_required_query_answers
    - suites/info/test_support.py::test_optional_query_answers_or_declines
    - suites/info/test_support.py::test_optional_query_is_as_claimed
    - suites/info/test_support.py::test_memory_query_answers_for_an_image
    - suites/info/test_types.py::test_size_fits_the_type
    - suites/info/test_buffers.py::test_answer_fills_its_buffer
  the promised function {case}: [suites/extensions/test_promises.py::test_promised_function]
  the unpromised function {case}: [suites/extensions/test_promises.py::test_unpromised_function]
  the asynchronous function {case}: [suites/usm/test_async.py::test_function_is_offered]
  what {case} offers: [suites/bindless/test_offers.py::test_what_is_offered_can_be_made]
  recording {case} in a command buffer: [suites/command_buffer/test_commands.py::test_recording_runs_nothing]
  updating a command buffer: [suites/command_buffer/test_updates.py::test_offset]
  submitting a command buffer to a queue with other flags: [command-buffer-needs-a-like-queue]
  urProgramLink on one thread: [suites/program/test_build.py::test_link_one]
  a queue made from its native handle:
    - suites/lifetime/test_native_handles.py::test_round_trip_gives_a_working_object[queue]
  releasing a busy out-of-order queue: [released-busy-queue-hangs]
  releasing a queue whose last command has an event: [last-event-keeps-its-queue]
  releasing the queue of a timestamp: [recycled-timestamp-event-reads-freed-queue]
  finishing a queue whose last event is complete: [finish-skips-pending-commands]
  reusing a kernel whose launch was refused: [refused-launch-keeps-its-buffers]
  reusing a kernel whose buffers were released: [kernel-remembers-released-buffers]
  copying a buffer that another device wrote: [buffer-copy-ignores-other-devices]
  waiting for an event of another device:
    [wait-by-another-device-breaks-the-order, wait-for-another-device-stays-in-a-batch, event-of-another-device-leaks]
  asking about a kernel while another device is current: [kernel-queries-use-the-current-device]
  waiting for another queue while threads share this one: [wait-list-takes-locks-out-of-order]
  asking for events on threads that share a queue: [last-event-has-no-lock]
  finishing a queue while another thread releases its events: [finish-takes-a-dying-event]
  reusing the events of a command buffer: [profiled-events-pile-up]
  repeating a command without an event: [internal-event-never-frees-its-slot, launch-without-event-leaks-it]
  copying an image: [image-copy-targets-its-source]
  writing back at an unmap: [unmap-frees-staging-early]
  a rectangle of host memory that crosses a page: [driver-maps-too-little-for-one-slice]

differing_advisories:
  meaning.witness.same-hint: Half the simulated devices have narrower vectors than old adapters assume.
  memory.map.twice: v1 refuses two mappings at one address, which only an integrated GPU gives.

defects:
  driver-reads-the-function-pointer:
    severity: wrong-answer
    reason: >-
      The defect is in Intel's driver (26.27). It takes an output that is not null for an address that it has found,
      and the adapter passes the caller's output as it is. Unless the caller has zeroed it, the call succeeds for any
      name and writes nothing.
    source: https://github.com/intel/compute-runtime/blob/37f37dd269de/level_zero/core/source/module/module_imp.cpp#L1482
    differs: The simulator never reads the output.
  device-count-is-read:
    source: https://github.com/oneapi-src/unified-runtime/blob/5fc028be6581/source/adapters/level_zero/device.cpp#L164
    severity: wrong-answer
    reason: >-
      urDeviceGet reads its output pNumDevices, and gives the number of devices only if that was zero. With an
      uninitialised variable it finds none.
  size-above-the-limit-is-granted:
    severity: minor
    reason: >-
      No USM function compares the size with MAX_MEM_ALLOC_SIZE, so a larger one is granted wherever the driver allows
      it.
  level-zero-starts-only-once:
    severity: wrong-code
    reason: >-
      The adapter's last release tears down the Level Zero loader that is linked into it, which cannot start again. So
      after urLoaderTearDown and urLoaderInit, urAdapterGet finds no platform. A build
      whose adapter can be unloaded in between escapes this.
    source: https://github.com/oneapi-src/unified-runtime/blob/578c2a84af3c/source/adapters/level_zero/common/adapter.cpp#L655
  wait-asks-native-event-for-its-queue:
    severity: minor
    reason: >-
      A wait calls hasBeenSynchronized on the queue of each event, which is null for an event made from a native
      handle. The function happens to return before it reads a member.
  buffer-is-deleted-as-its-base:
    severity: minor
    reason: >-
      On native CPU, urMemRelease deletes a ur_buffer through a base class that has no virtual destructor, so operator
      delete is given the wrong size.
  # Level Zero
  link-check-overwrites-the-build-log:
    severity: leak
    reason: >-
      The check for unresolved symbols has zeModuleDynamicLink store its log where the log of zeModuleCreate was, so
      that one is never destroyed.
    source: https://github.com/oneapi-src/unified-runtime/blob/578c2a84af3c/source/adapters/level_zero/common/program.cpp#L49
    leaks:
      - kinds: [BuildLog]
        functions: urProgram(Build|Link)(Exp)?
        tests: &unresolved-symbols
          - "suites/leaks/test_named_leaks.py::test_no_leak_of[BuildLog-"
          - "suites/leaks/test_named_leaks.py::test_no_leak_of[Module-"
          - suites/program/test_failures.py
          - suites/program/test_for_devices.py::test_build_with_an_unresolved_symbol
          - suites/program/test_for_devices.py::test_link_with_an_unresolved_symbol
          - "suites/test_claims.py::test_feature_is_as_claimed[link-logs]"
  event-completed-on-the-host-leaks:
    leaks:
      # Where events are not cached, each has a pool of its own.
      - kinds: [Event, EventPool]
        functions: urEnqueueMemBufferMap
        arguments: {mapFlags: WRITE|.*WRITE_INVALIDATE_REGION}
        keeps: [Queue]
        keeps_wait_list: true
      # On an integrated GPU, which some tests ask for and some variants are.
      - kinds: [Event, EventPool]
        functions: urEnqueueMem(BufferMap|Unmap)
        keeps: [Queue]
        keeps_wait_list: true
        tests: [suites/memory/test_integrated.py]
      - kinds: [Event, EventPool]
        functions: urEnqueueMem(BufferMap|Unmap)
        keeps: [Queue]
        keeps_wait_list: true
        while_listed: suites/leaks/test_named_leaks.py::test_no_leak_of[Event-urEnqueueMemBufferMap-pinned]
  event-of-another-device-leaks:
    leaks:
      # The event that is awaited leaks, so these are the functions that gave it.
      - kinds: [Event, EventPool]
        functions: urEnqueue(KernelLaunch.*|MemBufferWrite|USMFill)
        keeps: [Queue]
        tests: &across-devices
          - suites/inputs/test_other_devices.py::test_buffer_moves_only_once_its_pending_write_is_done
          - suites/inputs/test_other_devices.py::test_host_memory_is_passed_between_devices
          - suites/inputs/test_other_devices.py::test_wait_list_with_an_event_of_each_device
          - "suites/leaks/test_named_leaks.py::test_no_leak_of[Event-of-another-device]"
          - "suites/leaks/test_named_leaks.py::test_no_leak_of[Queue-of-another-device]"
          - suites/memory/test_copies_between_devices.py::test_a_copy_after_a_fill
          - suites/ordering/test_queue_order.py::test_order_survives_a_wait_by_another_device
          - suites/ordering/test_wait_lists.py::test_waits_for_another_device
      # An event that the host cannot see has a stand-in, which is made when its batch is submitted.
      - {kinds: [Event], functions: urQueue(Flush|Finish), tests: *across-devices}
      # The call that waits puts a command on the event's queue, which may need a new queue of the driver.
      - {kinds: [Queue], functions: urEnqueue.*, tests: *across-devices}
    sycl: Each command that depends on an event of another GPU of the context.
  uncached-internal-event-keeps-its-pool:
    leaks:
      - {kinds: [EventPool], functions: ur(Enqueue|BindlessImages).*, arguments: {phEvent: "NULL"}}
      # A barrier has an event on each engine that its queue has used, and one that joins those.
      - {kinds: [EventPool], functions: urEnqueueEventsWaitWithBarrier(Ext)?, at_most: 4}
      # An event of another device has a stand-in.
      - {kinds: [EventPool], functions: urEnqueue.*, at_most: 2, tests: *across-devices}
  unpooled-async-free-is-immediate:
    leaks:
      # An out-of-order queue gives up its events only as far as the first that is not signalled.
      - kinds: [Event, EventPool]
        functions: urEnqueueUSM(Free|DeviceAlloc)Exp
        tests: ["suites/usm/test_async.py::test_waits_for_another_queue[out-of-order-"]
  freed-memory-stays-in-later-pools:
    leaks:
      - {kinds: [Event, EventPool], functions: urEnqueueUSMFreeExp, keeps: [Queue]}
  adopted-list-is-replaced:
    leaks:
      - {kinds: [CommandList], functions: urEnqueue.*, for_each: queue, after: urQueueCreateWithNativeHandle}
  captured-kernel-is-never-released:
    leaks:
      - {kinds: [Kernel], functions: urEnqueueKernelLaunch.*, tests: [suites/graph/], in_shared_objects: true}
  pool-reports-a-lost-device-as-no-memory:
    severity: wrong-code
    reason: >-
      When UMF's disjoint pool cannot get a slab, it reports OUT_OF_HOST_MEMORY whatever the driver said, and the adapter
      passes that on. So a small allocation on a lost device looks like one that may be tried again.
    source: https://github.com/oneapi-src/unified-runtime/blob/578c2a84af3c/source/adapters/level_zero/v2/usm.cpp#L292
    driver_failure:
      case: urUSMDeviceAlloc
      functions: zeMemAlloc.*|zeContextMakeMemoryResident
      effects: changes the error to OUT_OF_HOST_MEMORY
      elsewhere: .*
  mapping-external-memory-drops-the-error:
    severity: wrong-code
    reason: >-
      urBindlessImagesMapExternalLinearMemoryExp returns OUT_OF_RESOURCES for any error of the allocation, and UNKNOWN for any
      error of making it resident.
    source: https://github.com/oneapi-src/unified-runtime/blob/578c2a84af3c/source/adapters/level_zero/common/image_common.cpp#L1595
    driver_failure:
      case: urBindlessImagesMapExternalLinearMemoryExp
      functions: zeMemAllocDevice|zeContextMakeMemoryResident
      effects: changes the error to (OUT_OF_RESOURCES|UNKNOWN)
  graph-query-drops-the-error:
    severity: wrong-code
    reason: urQueueGetGraphExp returns INVALID_OPERATION for any error of the driver, as if the queue were not capturing.
    source: https://github.com/oneapi-src/unified-runtime/blob/578c2a84af3c/source/adapters/level_zero/v2/command_list_manager.cpp#L1435
    driver_failure:
      case: urQueueGetGraphExp
      functions: zeCommandListGetGraph.*
      effects: changes the error to INVALID_OPERATION
  failed-provider-is-an-unknown-error:
    severity: wrong-code
    reason: >-
      When the driver fails while UMF creates a provider for a pool, umf2urResult asks the last provider that failed
      for the driver's error. There is none, so the result is UNKNOWN; or it is an earlier one, which may have been freed.
    source: https://github.com/oneapi-src/unified-runtime/blob/578c2a84af3c/source/common/umf_helpers.hpp#L313
    driver_failure:
      case: urContextCreate
      functions: zeMemAlloc.*|zeMemGetAllocProperties|zeContextMakeMemoryResident|zeDeviceGetProperties
      effects: changes the error to .*|crashes
      elsewhere: urContextCreateWithNativeHandle|urUSMPoolCreate(Exp)?
  failed-immediate-list-is-used:
    driver_failure:
      case: urEnqueueUSMFill
      functions: zeCommandListCreateImmediate
      effects: misuses the driver|no longer works|changes the error to UNKNOWN
      elsewhere: urEnqueue.*|urBindlessImages(ImageCopy|.*Semaphore)Exp
  failed-event-pool-stays-cached:
    driver_failure:
      case: urEnqueueUSMAdvise
      functions: zeEventPoolCreate
      effects: misuses the driver|no longer works
      elsewhere: urEnqueue.*|urBindlessImages(ImageCopy|.*Semaphore)Exp|urCommandBuffer(Append|Create).*
  failed-command-keeps-its-events:
    driver_failure:
      case: urEnqueueUSMFill
      functions: ze(Event|Fence)Create|zeEventHost.*|zeCommandListAppend.*|zeCommandQueueExecute.*|zeMemAllocHost|zeDeviceGetGlobalTimestamps|zeMemAllocDevice|zeContextMakeMemoryResident|zeDeviceCanAccessPeer
      effects: leaks (Event|Queue|Fence)
      elsewhere: urEnqueue.*|urBindlessImages(ImageCopy|.*Semaphore)Exp
    leaks:
      # The second mapping of a range is refused once its event has been made. It keeps the first one's event,
      # and that event's stand-in for the host where it has one.
      - kinds: [Event, EventPool]
        functions: urEnqueueMemBufferMap
        at_most: 2
        keeps: [Queue]
        tests: ["suites/memory/test_mapping.py::test_one_range_is_mapped_twice["]
      # Older releases refuse this copy.
      - kinds: [Event, EventPool]
        functions: urBindlessImagesImageCopyExp
        keeps: [Queue]
        tests: ["suites/bindless/test_copies.py::test_layers_of_a_1d_array["]
  failed-launch-keeps-its-kernel:
    driver_failure:
      case: urEnqueueKernelLaunch-out-of-order
      functions: zeCommandListAppendLaunchKernel
      effects: leaks (Kernel|Module|BuildLog)
  failed-mapping-leaks-host-memory:
    driver_failure:
      case: urEnqueueMemUnmap
      functions: zeEventCreate|zeEventHostSynchronize|zeCommandList(CreateImmediate|AppendMemoryCopy)|zeMemAllocDevice|zeContextMakeMemoryResident|zeDeviceCanAccessPeer
      effects: leaks host memory
      elsewhere: urEnqueueMemBufferMap|urEnqueueMem.*-large
  failed-queue-creation-aborts:
    driver_failure:
      case: urEnqueueUSMMemcpy-batched
      functions: zeCommandQueueCreate
      effects: crashes
      elsewhere: urEnqueue.*-batched|urEnqueueCommandBufferExp
  failed-list-is-dereferenced:
    driver_failure:
      case: urEnqueueUSMMemcpy-batched
      functions: zeCommandListCreate|zeFenceCreate
      effects: crashes
      elsewhere: urEnqueue.*-batched|urEnqueue.*-busy
  unclosed-batch-is-lost:
    driver_failure:
      case: urEnqueueUSMMemcpy-batched
      functions: zeCommandListClose
      effects: misuses the driver|no longer works
      elsewhere: urEnqueue.*-batched
  unhealthy-queue-stops-waiting:
    driver_failure:
      case: urEnqueueUSMMemcpy-batched
      functions: zeCommandQueueExecuteCommandLists
      effects: no longer works
      elsewhere: urEnqueue.*-batched
  failed-wait-unlocks-twice:
    driver_failure:
      case: urEnqueueMemBufferRead-migrating
      functions: zeCommandListHostSynchronize
      effects: hangs
      elsewhere: urQueueFinish-out-of-order|urEnqueueMemBufferWrite-large
  failed-fence-is-submitted:
    driver_failure:
      case: urEnqueueCommandBufferExp
      functions: zeFenceCreate
      effects: misuses the driver|no longer works|changes the error to UNKNOWN
  failed-append-leaves-its-sync-point:
    driver_failure:
      case: urCommandBufferAppendMemBufferCopyExp
      functions: zeCommandListAppendMemoryCopy
      effects: misuses the driver|no longer works
  failed-command-buffer-leaks-lists:
    driver_failure:
      case: urCommandBufferCreateExp
      functions: zeEventCreate|zeCommandList(Create|AppendBarrier)
      effects: leaks .*
  context-ignores-failed-initialisation:
    driver_failure:
      case: urContextCreate
      functions: zeCommandListCreateImmediate
      effects: hides the error|misuses the driver
  failed-residency-leaks-the-allocation:
    driver_failure:
      case: urUSMDeviceAlloc
      functions: zeContextMakeMemoryResident|zeDeviceCanAccessPeer
      effects: leaks device memory
      elsewhere: ".*"
  failed-image-upload-leaks-the-image:
    driver_failure:
      case: urMemImageCreate
      functions: zeCommandListAppendImageCopyFromMemory
      effects: leaks (Image|device memory)
  failed-asynchronous-allocation-leaks:
    severity: leak
    reason: >-
      The memory is allocated before the command is appended, and is not freed if that fails.
    driver_failure:
      case: urEnqueueUSMSharedAllocExp
      functions: zeEventCreate|zeCommandListAppendSignalEvent
      effects: leaks shared memory
  kernel-queries-hide-driver-errors:
    driver_failure:
      case: urKernelGetInfo
      functions: zeKernelGet(Properties|Name)
      effects: hides the error|no longer works|changes the error to INVALID_KERNEL_ARGUMENT_INDEX
      elsewhere: urKernelGetSubGroupInfo|urCommandBufferAppendKernelLaunchWithArgsExp
  spill-hides-driver-error:
    driver_failure:
      case: urKernelCreate
      functions: zeKernelGetProperties
      effects: hides the error
      elsewhere: urKernelGet.*Info
  failed-kernel-create-leaks-program:
    driver_failure:
      case: urKernelCreate
      functions: zeKernelCreate
      effects: leaks (Module|BuildLog)
    leaks:
      - kinds: [Module]
        functions: urKernelCreate
        tests: ["suites/program/test_build.py::test_unknown_kernel["]
        in_shared_objects: true
  failed-batch-stays-closed:
    driver_failure:
      case: urEnqueueEventsWaitWithBarrier-batched
      functions: zeCommandList(Create|ImmediateAppendCommandListsExp)
      effects: misuses the driver|no longer works
      elsewhere: urEnqueueEventsWaitWithBarrier-busy
  throttle-reasons-hide-driver-error:
    severity: wrong-code
    reason: >-
      The result of zesFrequencyGetState is dropped, and the reasons are read from an uninitialised struct.
    source: https://github.com/oneapi-src/unified-runtime/blob/578c2a84af3c/source/adapters/level_zero/common/device.cpp#L1357
    driver_failure:
      case: urDeviceGetInfo
      functions: zesFrequencyGetState
      effects: hides the error
  power-limits-hide-driver-error:
    driver_failure:
      case: urDeviceGetInfo
      functions: nvmlDeviceGetPowerManagementLimitConstraints
      effects: hides the error
  ipc-error-reads-as-success:
    driver_failure:
      case: urIPCGetMemHandleExp
      functions: zeMem(Get|Open)IpcHandle
      effects: hides the error|changes the error to .*
      elsewhere: urIPCOpenMemHandleExp
  failed-bindless-image-leaks:
    driver_failure:
      case: urBindlessImagesImageAllocateExp
      functions: zeContextMakeImageResident|zeImageGetDeviceOffsetExp
      effects: leaks (Image|View|device memory)
      elsewhere: urBindlessImages(MapExternalArray|.*ImageCreate)Exp
  failed-link-has-no-log:
    severity: leak
    reason: >-
      On an unresolved symbol urProgramLinkExp returns before it stores the driver's log in the program that it gives
      back.
    source: https://github.com/oneapi-src/unified-runtime/blob/5fc028be6581/source/adapters/level_zero/program.cpp#L494
    driver_failure:
      case: urProgramLink
      functions: zeModuleGetProperties
      effects: leaks (Module|BuildLog)
      elsewhere: urProgramLinkExp
    leaks:
      - {kinds: [Module, BuildLog], functions: urProgramLink(Exp)?, tests: *unresolved-symbols}
  pitch-limits-hide-driver-error:
    severity: minor
    reason: >-
      The queries for the limits of linear images drop the result of zeDeviceGetImageProperties, and answer zero.
      Intel's driver never fails that function.
    source: https://github.com/oneapi-src/unified-runtime/blob/8edab614ba80/source/adapters/level_zero/device.cpp#L1243
    driver_failure:
      case: urDeviceGetInfo
      functions: zeDeviceGetImageProperties
      effects: hides the error
  escaped-exception-reads-as-success:
    driver_failure:
      case: urUSMContextMemcpyExp
      functions: zeCommandListCreateImmediate
      effects: hides the error
  # CUDA and HIP
  barrier-events-are-never-destroyed:
    severity: leak
    reason: >-
      A queue makes up to two native events at its first wait or barrier, and urQueueRelease destroys neither.
    leaks:
      - {kinds: [Event], functions: urEnqueue(EventsWait.*|MemBufferMap|MemUnmap), at_most: 2, for_each: queue}
    sycl: Each queue that has had a call of queue::ext_oneapi_submit_barrier.
  global-timestamp-leaks-an-event:
    severity: leak
    reason: >-
      urDeviceGetGlobalTimestamps makes a native event in every call, and never destroys it.
    leaks:
      - {kinds: [Event], functions: urDeviceGetGlobalTimestamps}
  sub-buffer-keeps-its-last-queue:
    leaks:
      - functions: &writes urEnqueue(MemBuffer(Write|WriteRect|Fill)|MemUnmap|KernelLaunch.*|NativeCommandExp)
        after: urMemBufferPartition
        keeps: [Stream]
    sycl: Each sub-buffer that a command has written.
    remedy: In the destructor, release the last writer's queue before the early return for a sub-buffer.
  buffer-keeps-its-last-queue:
    leaks:
      - {functions: *writes, after: urMemBufferCreate, keeps: [Stream]}
    sycl: Each buffer that a command has written.
    remedy: Release the last writer's queue in the memory object's destructor, for sub-buffers too.
  failed-provider-is-freed-twice:
    driver_failure:
      case: urContextCreate
      functions: cuMemGetAllocationGranularity
      effects: crashes
      elsewhere: start-up
  failed-command-buffer-keeps-the-context:
    severity: leak
    reason: >-
      When the driver cannot create a graph, urCommandBufferCreateExp returns an error but keeps the object that it
      has made, and with it a reference to the context.
    driver_failure:
      case: urCommandBufferCreateExp
      functions: (cu|hip)GraphCreate
      effects: leaks a reference to the context
  half-made-event-leaks:
    severity: leak
    reason: >-
      A timed event is three of the driver's. If a later one cannot be made, the constructor throws and the earlier
      ones are not destroyed.
    driver_failure:
      case: urEnqueueTimestampRecordingExp
      functions: (cu|hip)EventCreate.*
      effects: leaks Event
      elsewhere: urEnqueue.*-profiled
  dropped-event-leaks:
    driver_failure:
      case: urEnqueueUSMDeviceAllocExp
      functions: cuMemAllocAsync
      effects: leaks Event
  hint-throws-from-a-destructor:
    driver_failure:
      case: urEnqueueUSMPrefetch
      functions: cuEventRecord
      effects: crashes
      elsewhere: urEnqueueUSMAdvise
  failed-event-reads-as-running:
    driver_failure:
      case: urEventGetInfo
      functions: cuEventQuery
      effects: hides the error
  abgr-image-has-no-format:
    severity: wrong-code
    reason: >-
      ur2zeImageDesc takes the order ABGR, and ze2urImageFormat has no way back from it.
    source: https://github.com/oneapi-src/unified-runtime/blob/578c2a84af3c/source/adapters/level_zero/common/image_common.cpp#L151
  advice-is-cast-not-translated:
    severity: wrong-code
    reason: >-
      The advice's bit flags are cast to ze_memory_advice_t, which counts from 0, so the driver gets other advice or
      an undefined value.
    sycl: queue::mem_advise.
  affinity-domains-without-partitions:
    severity: minor
    reason: >-
      PARTITION_AFFINITY_DOMAIN is a constant, where the header asks for 0 from a device that cannot be partitioned
      that way.
    source: https://github.com/oneapi-src/unified-runtime/blob/578c2a84af3c/source/adapters/level_zero/common/device.cpp#L551
  alloc-and-copy-host-loses-content:
    severity: wrong-data
    reason: >-
      With ALLOC_HOST_POINTER as well, the caller's pointer is replaced by the new allocation before the initial copy,
      which then copies that onto itself.
  binaries-ignores-size:
    severity: crash
    reason: >-
      PROGRAM_INFO_BINARIES never reads propSize, so it takes a pointer for each device from a buffer of any length,
      and writes through it.
    source: https://github.com/oneapi-src/unified-runtime/blob/578c2a84af3c/source/adapters/level_zero/common/program.cpp#L899
    remedy: Return INVALID_SIZE if propSize has no room for a pointer for each device, before any pointer is read.
  bindless-copy-lacks-host-to-host:
    severity: wrong-code
    reason: >-
      urBindlessImagesImageCopyExp has no branch for HOST_TO_HOST.
    source: https://github.com/oneapi-src/unified-runtime/blob/c3a510d58cea/source/adapters/level_zero/image_common.cpp#L887
  bindless-device-copy-takes-usm-for-an-image:
    severity: crash
    reason: >-
      A copy from device to device casts both sides to images, also where one is pitched memory. A real driver may
      follow that wild pointer.
    source: https://github.com/oneapi-src/unified-runtime/blob/c3a510d58cea/source/adapters/level_zero/image_common.cpp#L877
  bindless-image-forgets-its-order:
    severity: wrong-answer
    reason: >-
      An allocation takes any order of one, two or four channels and keeps only their number, so the image is reported
      as R, RG or RGBA. The order is neither applied nor refused.
  bindless-image-info-declines-wrongly:
    severity: minor
    reason: >-
      urBindlessImagesImageGetInfoExp rejects every query after DEPTH as INVALID_ENUMERATION, and the earlier ones
      that it lacks as INVALID_VALUE, where UNSUPPORTED_ENUMERATION is due.
    source: https://github.com/oneapi-src/unified-runtime/blob/578c2a84af3c/source/adapters/level_zero/common/image_common.cpp#L1231
  bindless-image-info-has-wrong-sizes:
    severity: wrong-answer
    reason: >-
      urBindlessImagesImageGetInfoExp writes HEIGHT and DEPTH as uint32_t, where the header says size_t.
    source: https://github.com/oneapi-src/unified-runtime/blob/578c2a84af3c/source/adapters/level_zero/common/image_common.cpp#L1249
  bindless-info-default-invalid-value:
    severity: minor
    reason: >-
      urBindlessImagesImageGetInfoExp gives INVALID_VALUE for the queries that it has no branch for, where the header
      names UNSUPPORTED_ENUMERATION.
  bindless-info-forgets-normalised-formats:
    severity: minor
    reason: >-
      FORMAT is read back from the driver's array, which holds a normalised type as a plain integer one.
  bindless-sampler-loses-its-addressing:
    severity: wrong-data
    reason: >-
      urTextureCreate takes addressing modes only from a chained ur_exp_sampler_addr_modes_t. The sampler's own
      addressingMode is dropped, so the texture repeats.
  bindless-support-confirms-any-array:
    severity: crash
    reason: >-
      The support queries compare no dimension of an image array with the device's limits. Intel's driver aborts when
      it is then asked for too many layers.
    source: https://github.com/oneapi-src/unified-runtime/blob/578c2a84af3c/source/adapters/level_zero/common/image_common.cpp#L1013
    differs: >-
      The simulator refuses an array with too many layers.
    remedy: >-
      Give the support queries a branch for image arrays, which compares the width, the height and the number of layers
      with the device's limits.
  bindless-support-confirms-any-format:
    severity: wrong-answer
    reason: >-
      The support queries refuse only the orders of three channels, so they confirm others that are then refused: by
      ur2zeImageDesc on Level Zero, and by urCalculateNumChannels on CUDA and HIP.
    source: https://github.com/oneapi-src/unified-runtime/blob/578c2a84af3c/source/adapters/level_zero/common/image_common.cpp#L1066
  bindless-usm-copy-takes-the-pitch-for-the-width:
    severity: crash
    reason: >-
      Between the host and pitched memory, each side's region is as wide as its pitch, and its offset in pixels is
      passed as bytes. A real driver may then overrun memory.
    source: https://github.com/oneapi-src/unified-runtime/blob/c3a510d58cea/source/adapters/level_zero/image_common.cpp#L806
    differs: >-
      The simulator refuses these copies, so they can run on it.
  boolean-holds-a-flag-bit:
    severity: minor
    reason: >-
      ATOMIC_64 and ERROR_CORRECTION_SUPPORT cast a masked flag word to ur_bool_t, which is one byte and not a bool,
      so true is 4. The second shows only on a device that has error correction.
    source: https://github.com/oneapi-src/unified-runtime/blob/578c2a84af3c/source/adapters/level_zero/common/device.cpp#L326
    differs: >-
      The simulated devices have error correction, and the virtual ones report none.
  buffer-copy-ignores-other-devices:
    severity: wrong-data
    reason: >-
      urEnqueueMemBufferCopy neither migrates its buffers nor records its queue as the destination's last writer.
    sycl: >-
      handler::copy between two accessors, where another GPU of the context wrote the source or uses the destination
      next.
    remedy: >-
      In both copy functions, migrate the source and the destination after the wait list, as a launch does for its
      arguments. Then record the queue as the destination's last writer.
      On HIP, fix buffer-keeps-its-last-queue with it, or copies will leak their queues too.
  build-options-are-empty:
    severity: minor
    reason: >-
      PROGRAM_BUILD_INFO_OPTIONS is always the empty string.
    source: https://github.com/oneapi-src/unified-runtime/blob/578c2a84af3c/source/adapters/level_zero/common/program.cpp#L1018
  build-status-unsupported:
    severity: wrong-code
    reason: >-
      urProgramGetBuildInfo answers UNSUPPORTED_ENUMERATION for STATUS, which is not optional.
    source: https://github.com/oneapi-src/unified-runtime/blob/578c2a84af3c/source/adapters/level_zero/common/program.cpp#L1020
  cache-line-is-one-byte:
    severity: wrong-answer
    reason: >-
      GLOBAL_MEM_CACHELINE_SIZE is the constant 1; the driver's extension is not asked.
    source: https://github.com/oneapi-src/unified-runtime/blob/5fc028be6581/source/adapters/level_zero/device.cpp#L519
  cache-type-is-constant:
    severity: minor
    reason: >-
      GLOBAL_MEM_CACHE_TYPE is READ_WRITE_CACHE even where the driver lists no cache, and the cache's size is 0.
    source: https://github.com/oneapi-src/unified-runtime/blob/578c2a84af3c/source/adapters/level_zero/common/device.cpp#L607
  chosen-group-ignores-required-size:
    severity: wrong-data
    reason: >-
      With no group size given, the adapter chooses one without looking at the size that the kernel requires. Level
      Zero's driver then refuses it. On CUDA and HIP the kernel silently runs in groups of that size.
    source: https://github.com/oneapi-src/unified-runtime/blob/578c2a84af3c/source/adapters/level_zero/common/helpers/kernel_helpers.cpp#L131
  command-buffer-release-does-not-wait:
    severity: wrong-data
    reason: >-
      The last release of a running command buffer returns at once, though the header says that it blocks.
  constants-change-after-compile:
    severity: wrong-data
    reason: >-
      urProgramCompile only records its options. The constants are read when the program is linked, so ones set after
      the compilation change its code.
    source: https://github.com/oneapi-src/unified-runtime/blob/578c2a84af3c/source/adapters/level_zero/common/program.cpp#L470
  cooperative-count-ignores-local-memory:
    severity: wrong-answer
    reason: >-
      urKernelSuggestMaxCooperativeGroupCount does not use dynamicSharedMemorySize, so it suggests more groups than
      can be resident at once.
  copied-host-pointer-is-mapped:
    severity: crash
    reason: >-
      A buffer made with ALLOC_COPY_HOST_POINTER keeps the caller's pointer and maps into it, overwriting memory that
      the caller may have reused or freed.
    remedy: >-
      Forget the caller's pointer once the initial content has been copied. Only a buffer with USE_HOST_POINTER may map
      into it.
  driver-maps-too-little-for-one-slice:
    severity: crash
    reason: >-
      The defect is in Intel's driver (26.27). For a region of one slice, getTotalSizeForCopyRegion leaves the
      origin's z out of the host memory that it maps, so the copy faults and the device is lost. compute-runtime's
      8922ccaaa5 corrects it, in 26.31.
    source: https://github.com/intel/compute-runtime/blob/37f37dd269de/level_zero/core/source/cmdlist/cmdlist_hw.inl#L4316
    differs: >-
      The simulator maps no host memory.
  driver-opens-freed-memory:
    severity: wrong-data
    reason: >-
      The defect is in Intel's driver (26.27). It remembers what it opened by the number of the other process's
      descriptor, so once that number is used again a new handle opens the memory that was freed.
    source: https://github.com/intel/compute-runtime/blob/37f37dd269de/level_zero/core/source/context/context_drm/context_drm.cpp#L201
    differs: >-
      The simulator knows a handle by its file.
  driver-races-on-a-kernels-function-pointer:
    severity: crash
    reason: >-
      The defect is in Intel's driver (26.27). Asked for a kernel's address, it appends to a vector of each other
      kernel of the module with no lock, and the adapter's lock is a shared one. Two threads at once can corrupt the
      heap.
    source: https://github.com/intel/compute-runtime/blob/37f37dd269de/level_zero/core/source/module/module_imp.cpp#L1490
    differs: >-
      The simulator changes nothing when it is asked, so the test can run on it.
  exec-info-refused:
    severity: wrong-code
    reason: >-
      urKernelSetExecInfo has branches only for a true USM_INDIRECT_ACCESS and for CACHE_CONFIG. A false
      USM_INDIRECT_ACCESS and USM_PTRS fall through to INVALID_VALUE.
  execution-capabilities-lack-kernels:
    severity: minor
    reason: >-
      EXECUTION_CAPABILITIES is NATIVE_KERNEL alone, so the device says that it cannot run kernels.
    source: https://github.com/oneapi-src/unified-runtime/blob/578c2a84af3c/source/adapters/level_zero/common/device.cpp#L591
  external-memory-maps-once:
    severity: wrong-data
    reason: >-
      The import keeps the caller's descriptor and hands it to the driver for each mapping. The driver closes it
      during the first, so a second one fails, or takes whichever file has that number by then.
    source: https://github.com/oneapi-src/unified-runtime/blob/578c2a84af3c/source/adapters/level_zero/common/image_common.cpp#L1588
  failure-log-destroyed-when-read:
    severity: wrong-answer
    reason: >-
      urProgramGetBuildInfo destroys the log of a failed build once it has been read, so a second reader gets an empty
      one.
    source: https://github.com/oneapi-src/unified-runtime/blob/578c2a84af3c/source/adapters/level_zero/common/program.cpp#L1045
  global-work-size-overflows:
    severity: wrong-answer
    reason: >-
      GLOBAL_WORK_SIZE multiplies the largest group by the most groups in 32 bits, and the product wraps.
  granularity-needs-a-device:
    severity: wrong-code
    reason: >-
      urVirtualMemGranularityGetInfo uses hDevice, which the header lets be null. Level Zero dereferences it. CUDA and
      HIP make it current, and throw INVALID_DEVICE.
    source: https://github.com/oneapi-src/unified-runtime/blob/578c2a84af3c/source/adapters/level_zero/common/virtual_mem.cpp#L33
    remedy: With no device, ask about each device of the context and answer with a granularity that suits them all.
  image-array-region-takes-every-layer:
    severity: crash
    reason: >-
      getImageRegionHelper replaces the depth of a 2D array's region with the array's size, so a transfer of some
      layers reaches past the image or past the host memory. A real driver may then overrun memory.
    differs: >-
      The simulator refuses these transfers, so they can run on it.
  image-copy-overruns-the-surface-heap:
    severity: crash
    reason: >-
      The defect is in Intel's driver (26.27) on dg2. For a copy of 16-byte pixels between an image and an address
      inside USM, it takes more of a heap than it reserved, and an assertion in LinearStream::getSpace ends the
      process.
    source: https://github.com/intel/compute-runtime/blob/37f37dd269de/level_zero/core/source/cmdlist/cmdlist_hw_xehp_and_later.inl#L148
    differs: >-
      The simulator has no such heap.
  image-host-pitches-ignored:
    severity: wrong-data
    reason: >-
      Image copies always treat host memory as tightly packed: a row pitch is dropped, and a padded slice pitch is
      dropped at creation and refused in a transfer.
  image-info-not-implemented:
    severity: wrong-code
    reason: >-
      urMemImageGetInfo is a stub that gives UNSUPPORTED_FEATURE, even on a device that reports image support.
  image-without-read-write-aborts:
    severity: crash
    reason: >-
      urMemImageCreate ends the process unless the flags include READ_WRITE.
    remedy: Accept READ_ONLY and WRITE_ONLY, and make the same image as for READ_WRITE, which serves both.
  import-is-not-in-the-table:
    severity: minor
    reason: >-
      urUSMImportExp and urUSMReleaseExp are written, but are left out of the adapter's table of functions, so the
      loader answers UNINITIALIZED.
  ipc-handle-is-of-one-tile:
    severity: crash
    reason: >-
      Memory on a device of two tiles is in two parts, and the handle comes from zeMemGetIpcHandle, which gives only
      the first. The other process opens half of a large allocation, and a copy of the rest crashes it.
    differs: >-
      The simulator keeps each allocation in one part.
  junk-il-ends-the-process:
    severity: crash
    reason: >-
      urProgramCreateWithIL takes any bytes for SPIR-V, and Intel's compiler (2.40) calls exit(10) on what is not.
      Later releases check the magic number.
    source: https://github.com/oneapi-src/unified-runtime/blob/5fc028be6581/source/adapters/level_zero/program.cpp#L76
    differs: >-
      The simulator refuses such a module with an error.
  kernel-remembers-released-buffers:
    severity: crash
    reason: >-
      A kernel keeps each buffer argument in MemObjArgs without a reference, and a pointer set at the same index does
      not remove it. In a context of several devices the next launch migrates that buffer, though it may be released.
  last-error-is-returned-as-the-result:
    severity: minor
    reason: >-
      urAdapterGetLastError returns the stored error as its own result.
    source: https://github.com/oneapi-src/unified-runtime/blob/5fc028be6581/source/adapters/level_zero/adapter.cpp#L715
  layer-bounds-rectangles-by-volume:
    severity: minor
    reason: >-
      The bounds layer multiplies origin plus region over the three dimensions and ignores the pitches, so it refuses
      a rectangle that lies inside the buffer. That happens only where origin plus region exceeds a pitch.
    source: https://github.com/oneapi-src/unified-runtime/blob/578c2a84af3c/source/loader/layers/validation/ur_validation_layer.cpp#L68
  layer-refuses-optional-ipc-outputs:
    severity: minor
    reason: >-
      The header marks both outputs of urIPCGetMemHandleExp optional, and adapters take null for them. It also lists
      null as an error, which the validation layer returns.
    source: https://github.com/oneapi-src/unified-runtime/blob/578c2a84af3c/source/loader/layers/validation/ur_valddi.cpp#L8871
  link-gives-build-failure:
    severity: minor
    reason: >-
      urProgramLinkExp passes the driver's MODULE_BUILD_FAILURE on as PROGRAM_BUILD_FAILURE, which is not a result of
      urProgramLink.
    source: https://github.com/oneapi-src/unified-runtime/blob/578c2a84af3c/source/adapters/level_zero/common/program.cpp#L569
  luid-is-unsupported-feature:
    severity: minor
    reason: >-
      Where the driver lacks the LUID extension or refuses it, as Intel's does on Linux, LUID and NODE_MASK give
      UNSUPPORTED_FEATURE. Upstream's e0746aa3f corrects it.
    source: https://github.com/oneapi-src/unified-runtime/blob/62a1c4c0c4b3/source/adapters/level_zero/device.cpp#L1549
  migration-rereads-copied-host-pointer:
    severity: crash
    reason: >-
      In a context of several devices, the first launch copies the buffer again from the pointer that was given with
      ALLOC_COPY_HOST_POINTER.
  native-command-ignores-wait-list:
    severity: wrong-data
    reason: >-
      urEnqueueNativeCommandExp uses its wait list only to choose a stream, and never makes that stream wait for the
      events.
  native-context-without-devices-crashes:
    severity: crash
    reason: >-
      urContextCreateWithNativeHandle reads the first of its optional devices without checking that there is one.
    remedy: >-
      Check for an empty list of devices first. The native context does not name its devices, so return an error in that
      case.
  native-device-only-of-last-platform:
    severity: wrong-code
    reason: >-
      urDeviceCreateWithNativeHandle keeps the last platform's answer, so with two drivers it refuses every device of
      the first. Upstream's 1552d0f33 corrects it.
    source: https://github.com/oneapi-src/unified-runtime/blob/62a1c4c0c4b3/source/adapters/level_zero/device.cpp#L1835
  native-event-never-completes:
    severity: wrong-answer
    reason: >-
      An event made from a native handle is never marked as recorded, so its status stays SUBMITTED, even after a
      wait.
  native-event-ownership-is-ignored:
    severity: leak
    reason: >-
      urEventCreateWithNativeHandle ignores its properties and never owns the event, so one that was handed over
      leaks.
  new-kernel-loses-the-range:
    severity: wrong-data
    reason: >-
      The driver forgets a launch's range when its kernel is changed. The header keeps a range that an update leaves
      out, but the adapter does not send it again.
    source: https://github.com/oneapi-src/unified-runtime/blob/578c2a84af3c/source/adapters/level_zero/common/helpers/mutable_helpers.cpp#L150
  no-current-pool:
    severity: minor
    reason: >-
      A device that says it has asynchronous allocation refuses to give or set its current pool.
  no-device-is-unsupported-version:
    severity: minor
    reason: >-
      With no device urAdapterGet returns UNSUPPORTED_VERSION, which the header does not list for it. The loader hides
      that only when it has another adapter too.
  num-args-counts-arguments-set:
    severity: wrong-answer
    reason: >-
      NUM_ARGS is the number of arguments that have been set so far, so it is 0 for any new kernel.
  num-regs-is-argument-count:
    severity: wrong-answer
    reason: >-
      NUM_REGS shares a branch with NUM_ARGS, so an autotuner gets the number of arguments as the register count.
    sycl: kernel::get_info for ext_codeplay_num_regs.
    remedy: >-
      Chain zex_kernel_register_file_size_exp_t behind the properties that zeKernelGetProperties fills, and answer with
      its registerFileSize, as kernel-info does. A driver without that extension leaves a zero there, and the query
      should then be declined.
  offset-cut-to-32-bits:
    severity: wrong-data
    reason: >-
      The size_t offset is cast to uint32 with no check, so the launch succeeds with the wrong global ids. Level Zero
      casts it for the driver, and CUDA and HIP for the kernel's implicit argument.
    source: https://github.com/oneapi-src/unified-runtime/blob/578c2a84af3c/source/adapters/level_zero/common/helpers/kernel_helpers.cpp#L104
  old-loader-crashes-start-up:
    severity: crash
    reason: >-
      From Battlemage on, start-up calls zesDriverGetDeviceByUuidExp for each device, whatever the loader's version.
      Where the loader lacks it, the adapter's static loader refuses the first call and makes the second through a
      null pointer.
  partial-write-skips-migration:
    severity: wrong-data
    reason: >-
      Writes and fills make their device the buffer's last writer without migrating it first, so the part that they do
      not cover is lost.
    sycl: handler::copy or handler::fill to a ranged accessor, after another GPU of the context has written the buffer.
    remedy: >-
      Migrate the buffer to the queue's device before a command writes part of it. On Level Zero, ask for it as
      read-write. On CUDA and HIP, migrate after the wait list, and only then record the last writer.
  partition-needs-the-exact-count:
    severity: minor
    reason: >-
      urDevicePartition refuses an array that is shorter than the number of sub-devices.
    source: https://github.com/oneapi-src/unified-runtime/blob/578c2a84af3c/source/adapters/level_zero/common/device.cpp#L1616
  peer-atomics-is-a-flag-bit:
    severity: wrong-answer
    reason: >-
      UR_PEER_ATOMICS_SUPPORT gives the driver's flag bit, 2, where the header counts only 1 as supported.
    sycl: >-
      device::ext_oneapi_can_access_peer for atomics_supported, which compares the answer with 1 and so always says no.
    remedy: Answer 1 if the driver's flag is set and 0 if it is not, as the query for peer access does.
  physical-mem-info-missing:
    severity: minor
    reason: >-
      urPhysicalMemGetInfo has a branch for the reference count only.
    source: https://github.com/oneapi-src/unified-runtime/blob/8edab614ba80/source/adapters/level_zero/physical_mem.cpp#L74
  pitched-allocation-ignores-its-pool:
    severity: minor
    reason: >-
      urUSMPitchedAllocExp takes its memory from the driver, whichever pool is given.
  pool-ignores-given-memory:
    severity: wrong-code
    reason: >-
      A pool never reads ur_usm_pool_buffer_desc_t, and allocates from the driver instead of from the memory that it
      was given.
  pool-ignores-zero-initialize:
    severity: wrong-data
    reason: >-
      ZERO_INITIALIZE_BLOCK is accepted and never acted on.
  pool-refuses-zero-initialize:
    severity: minor
    reason: >-
      ZERO_INITIALIZE_BLOCK gives UNSUPPORTED_FEATURE, which the header allows only where pools are unsupported.
  pool-settings-are-dropped:
    severity: minor
    reason: >-
      urUSMPoolSetInfoExp succeeds and does nothing, so the release threshold stays 0 and a high-water mark is never
      reset.
  pools-cannot-be-trimmed:
    severity: minor
    reason: >-
      A device that says it has asynchronous allocation refuses urUSMPoolTrimToExp.
  queued-and-submit-times-are-zero:
    severity: wrong-answer
    reason: >-
      COMMAND_QUEUED and COMMAND_SUBMIT succeed with the constant 0, where an adapter without them should answer
      UNSUPPORTED_ENUMERATION.
  read-moves-to-the-writers-queue:
    severity: wrong-data
    reason: >-
      A read of a buffer that another device wrote last is enqueued on that device's queue and not the caller's, so it
      overtakes the earlier commands of an in-order queue.
    sycl: >-
      handler::copy from an accessor to the host on an in-order queue, after another GPU of the context has written the
      buffer.
    remedy: Keep the read on the caller's queue, and migrate the buffer to that queue's device first.
  recorded-buffers-never-migrate:
    severity: wrong-data
    reason: >-
      A recorded command takes the address of its device's copy of a buffer once. A submission migrates nothing, so it
      misses what another device of the context has written since.
  reserved-high-is-one-kinds:
    severity: minor
    reason: >-
      RESERVED_HIGH is the greatest of the marks of each kind of memory, where RESERVED_CURRENT is their sum, so the
      mark can be below the present figure.
  rusticl-cannot-be-asked-for-sub-devices:
    severity: crash
    reason: >-
      The cause is in rusticl, whose dispatch table (api/icd.rs) has a null clCreateSubDevices. urDeviceGetSelected
      tries to partition every device, whatever the device says that it supports.
    source: https://github.com/oneapi-src/unified-runtime/blob/578c2a84af3c/source/adapters/opencl/device.cpp#L1642
    remedy: In urDeviceGetSelected, partition only a device whose SUPPORTED_PARTITIONS lists that kind of partition.
  sampler-info-not-implemented:
    severity: minor
    reason: >-
      urSamplerGetInfo is a stub that gives UNSUPPORTED_FEATURE, even on a device that reports image support.
    source: https://github.com/oneapi-src/unified-runtime/blob/578c2a84af3c/source/adapters/level_zero/common/sampler.cpp#L165
  sub-buffer-forgets-last-writer:
    severity: wrong-data
    reason: >-
      A sub-buffer tracks its last writer apart from its parent, so another device reads its own stale copy.
    sycl: One GPU writes a buffer, and another GPU of the context reads it through a sub-buffer.
    remedy: >-
      Keep the last writer in the parent alone. Wherever a command migrates or writes a sub-buffer, migrate or mark its
      parent.
  sub-buffer-migrates-with-the-parents-size:
    severity: wrong-code
    reason: >-
      A sub-buffer keeps its parent's size, so moving one that does not start at 0 to another device asks the driver
      for a copy beyond the end of both allocations, and the command fails.
    sycl: A kernel uses a sub-buffer that does not start at 0, and that another GPU of the context has written.
    remedy: Give a sub-buffer its own size when it is made, or migrate its parent in its place.
  sub-buffer-size-is-the-parents:
    severity: wrong-answer
    reason: >-
      MEM_INFO_SIZE asks the driver for the allocation that holds the pointer, which for a sub-buffer is its whole
      parent.
  sub-buffer-without-read-write-aborts:
    severity: crash
    reason: >-
      urMemBufferPartition ends the process for any flags but READ_WRITE.
  suggestion-for-a-huge-range-is-too-large:
    severity: wrong-answer
    reason: >-
      For a range above 32 bits getSuggestedLocalWorkSize takes the largest extent of each dimension by itself, so
      their product exceeds the largest group.
    source: https://github.com/oneapi-src/unified-runtime/blob/578c2a84af3c/source/adapters/level_zero/common/helpers/kernel_helpers.cpp#L46
  supported-partitions-crashes-without-size:
    severity: crash
    reason: >-
      SUPPORTED_PARTITIONS notices a device with no sub-devices only when pPropSizeRet is given. Without it,
      SubDevices[0] of an empty vector is dereferenced.
    source: https://github.com/oneapi-src/unified-runtime/blob/578c2a84af3c/source/adapters/level_zero/common/device.cpp#L523
  system-management-never-starts-on-xe:
    severity: minor
    reason: >-
      For a GPU before Xe2 the adapter sets ZES_ENABLE_SYSMAN and never calls zesInit. Intel's driver supports that
      way on i915 only, so on Linux's xe driver these queries give UNINITIALIZED. Linux gives such a GPU to xe only
      with force_probe. A device does not say which of the two drives it, so on hardware a pass is no fix.
    differs: >-
      The simulator starts system management either way, as the driver does on i915.
  throttle-reasons-have-a-size-without-sysman:
    severity: minor
    reason: >-
      CURRENT_CLOCK_THROTTLE_REASONS gives its size before it looks for Sysman, so without Sysman the size is answered
      and the value declined.
    source: https://github.com/oneapi-src/unified-runtime/blob/578c2a84af3c/source/adapters/level_zero/common/device.cpp#L1338
  timestamp-submit-time-is-its-end:
    severity: minor
    reason: >-
      An enqueued timestamp gives the time at which it ran for every stage. The header gives its queued and submit
      times as those of the call.
  two-drivers-are-listed-twice:
    severity: wrong-answer
    reason: >-
      initPlatforms adds a driver again for each driver of another version that it is compared with, so two drivers
      give four platforms.
    source: https://github.com/oneapi-src/unified-runtime/blob/5fc028be6581/source/adapters/level_zero/adapter.cpp#L194
  unknown-global-gives-unknown:
    severity: minor
    reason: >-
      ze2urResult has no case for the driver's INVALID_GLOBAL_NAME. Intel's driver gives that result only for a
      program made from a native binary, or built with -ze-take-global-address.
    source: https://github.com/oneapi-src/unified-runtime/blob/578c2a84af3c/source/adapters/level_zero/common/helpers/shared_helpers.cpp#L85
  unpooled-memory-is-not-counted:
    severity: minor
    reason: >-
      A pool counts the usable size of each allocation, which is 0 with the USM allocator off, so nothing ever seems
      to be in use.
  update-takes-the-kernels-last-arguments:
    severity: wrong-data
    reason: >-
      A command keeps no arguments of its own. An update sends those that the kernel object last had, so what it
      leaves out comes from another launch of that kernel.
  update-to-a-null-buffer-is-refused:
    severity: wrong-code
    reason: >-
      hNewMemObjArg is optional, but for a null one the adapter sets an argument of no bytes, which it then refuses.
  update-to-zero-is-lost:
    severity: wrong-data
    reason: >-
      A new value of eight zero bytes is taken for a null pointer, and the driver gets no value. It then keeps the old
      one, so a 64-bit argument cannot be updated to zero.
    source: https://github.com/oneapi-src/unified-runtime/blob/578c2a84af3c/source/adapters/level_zero/common/helpers/mutable_helpers.cpp#L104
  usm-free-does-not-wait:
    severity: crash
    reason: >-
      urUSMFree returns the memory to its pool at once, without waiting for the commands that use it.
    remedy: >-
      Before the memory is freed or pooled, wait for the commands that the context's queues hold. Or drop that promise
      from the header, as upstream has discussed: SYCL does not make it.
    issue: https://github.com/oneapi-src/unified-runtime/issues/2782
  usm-range-is-the-pool-slab:
    severity: wrong-answer
    reason: >-
      BASE_PTR and SIZE come from zeMemGetAddressRange, which for a pooled allocation describes the pool's whole slab.
  write-mapping-discards-content:
    severity: wrong-data
    reason: >-
      A mapping for WRITE is not filled from the buffer, and all of it is copied back, so bytes that the host did not
      write are destroyed. An integrated GPU is spared unless the buffer has a host pointer.
    differs: >-
      The simulated GPU is discrete, and an integrated one maps a buffer's own memory.
    remedy: >-
      Fill a mapping for WRITE from the buffer, as one for READ is filled. Only WRITE_INVALIDATE_REGION may leave that
      out.


  first-adapter-get-races:
    severity: leak
    reason: >-
      The OpenCL adapter's urAdapterGet makes the adapter, if there is none, before it takes any lock. Threads that
      call it first may each be given another.
    source: https://github.com/oneapi-src/unified-runtime/blob/5fc028be6581/source/adapters/opencl/adapter.cpp#L73

  stream-flags-have-no-lock:
    severity: wrong-data
    reason: >-
      getNextComputeStream reads and writes DelayCompute and ComputeAppliedBarrier with no lock, while a barrier or a
      finish on another thread clears them. Each is a vector<bool>, so one thread's write can undo another's, and a
      stream then skips its wait for the barrier.
    source: https://github.com/oneapi-src/unified-runtime/blob/578c2a84af3c/source/common/cuda-hip/stream_queue.hpp#L187

  memory-size-races:
    severity: crash
    reason: >-
      Each query of a memory size assigns the function that computes it, with no lock, while another thread may be
      running that function.
    source: https://github.com/oneapi-src/unified-runtime/blob/578c2a84af3c/source/adapters/level_zero/common/device.cpp#L212

  partition-races:
    severity: minor
    reason: >-
      urDevicePartition writes the partition's properties into the cached sub-devices with no lock, though the header
      lets threads call it at once.
    source: https://github.com/oneapi-src/unified-runtime/blob/578c2a84af3c/source/adapters/level_zero/common/device.cpp#L1626
