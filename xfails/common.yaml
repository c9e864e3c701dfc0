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
  reusing a kernel whose buffers were released: [kernel-remembers-released-buffers]
  copying a buffer that another device wrote: [buffer-copy-ignores-other-devices]
  copying an image: [image-copy-targets-its-source]
  writing back at an unmap: [unmap-frees-staging-early]
  a rectangle of host memory that crosses a page: [driver-maps-too-little-for-one-slice]

differing_advisories:
  meaning.witness.same-hint: Half the simulated devices have narrower vectors than old adapters assume.
  memory.map.twice: v1 refuses two mappings at one address, which only an integrated GPU gives.

defects:
  # Level Zero
  link-check-overwrites-the-build-log:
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
          - suites/ordering/test_wait_lists.py::test_waits_for_another_device
      # An event that the host cannot see has a stand-in, which is made when its batch is submitted.
      - {kinds: [Event], functions: urQueue(Flush|Finish), tests: *across-devices}
      # The call that waits puts a command on the event's queue, which may need a new queue of the driver.
      - {kinds: [Queue], functions: urEnqueue.*, tests: *across-devices}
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
  failed-immediate-list-is-used:
    driver_failure:
      case: urEnqueueUSMFill
      functions: zeCommandListCreateImmediate
      effects: misuses the driver|no longer works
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
      functions: ze(Event|Fence)Create|zeEventHost.*|zeCommandListAppend.*|zeCommandQueueExecute.*|zeMemAllocHost|zeDeviceGetGlobalTimestamps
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
      functions: zeEventCreate|zeEventHostSynchronize|zeCommandList(CreateImmediate|AppendMemoryCopy)
      effects: leaks host memory
      elsewhere: urEnqueueMemBufferMap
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
      elsewhere: urEnqueue.*-batched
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
      elsewhere: urQueueFinish-out-of-order
  failed-fence-is-submitted:
    driver_failure:
      case: urEnqueueCommandBufferExp
      functions: zeFenceCreate
      effects: misuses the driver|no longer works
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
    driver_failure:
      case: urEnqueueUSMSharedAllocExp
      functions: zeEventCreate|zeCommandListAppendSignalEvent
      effects: leaks shared memory
  kernel-queries-hide-driver-errors:
    driver_failure:
      case: urKernelGetInfo
      functions: zeKernelGet(Properties|Name)
      effects: hides the error
      elsewhere: urKernelGetSubGroupInfo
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
  throttle-reasons-hide-driver-error:
    driver_failure:
      case: urDeviceGetInfo
      functions: zesFrequencyGetState
      effects: hides the error
  ipc-error-reads-as-success:
    driver_failure:
      case: urIPCGetMemHandleExp
      functions: zeMem(Get|Open)IpcHandle
      effects: hides the error
      elsewhere: urIPCOpenMemHandleExp
  failed-bindless-image-leaks:
    driver_failure:
      case: urBindlessImagesImageAllocateExp
      functions: zeContextMakeImageResident|zeImageGetDeviceOffsetExp
      effects: leaks (Image|View|device memory)
      elsewhere: urBindlessImages(MapExternalArray|.*ImageCreate)Exp
  failed-link-has-no-log:
    driver_failure:
      case: urProgramLink
      functions: zeModuleGetProperties
      effects: leaks (Module|BuildLog)
      elsewhere: urProgramLinkExp
    leaks:
      - {kinds: [Module, BuildLog], functions: urProgramLink(Exp)?, tests: *unresolved-symbols}
  pitch-limits-hide-driver-error:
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
    leaks:
      - {kinds: [Event], functions: urEnqueue(EventsWait.*|MemBufferMap|MemUnmap), at_most: 2, for_each: queue}
  global-timestamp-leaks-an-event:
    leaks:
      - {kinds: [Event], functions: urDeviceGetGlobalTimestamps}
  sub-buffer-keeps-its-last-queue:
    leaks:
      - functions: &writes urEnqueue(MemBuffer(Write|WriteRect|Fill)|MemUnmap|KernelLaunch.*|NativeCommandExp)
        after: urMemBufferPartition
        keeps: [Stream]
  buffer-keeps-its-last-queue:
    leaks:
      - {functions: *writes, after: urMemBufferCreate, keeps: [Stream]}
  failed-provider-is-freed-twice:
    driver_failure:
      case: urContextCreate
      functions: cuMemGetAllocationGranularity
      effects: crashes
      elsewhere: start-up
  failed-command-buffer-keeps-the-context:
    driver_failure:
      case: urCommandBufferCreateExp
      functions: (cu|hip)GraphCreate
      effects: leaks a reference to the context
  half-made-event-leaks:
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
