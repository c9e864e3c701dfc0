# Written by `ur-conformance xfail update`. docs/manifests.md describes the format.
format: 1
devices:
  opencl: {target: opencl, seen: hardware, when: {driver: 2026.22.11.0.18_160000.xmain-hotfix, type: cpu, platform: "Intel(R) OpenCL", exact: true}, releases: [2026.2.1, source]}
  opencl+layers: {target: opencl+layers, seen: hardware, when: {driver: 2026.22.11.0.18_160000.xmain-hotfix, type: cpu, platform: "Intel(R) OpenCL", exact: true}, releases: [2026.2.1, source]}
  opencl/2: {target: opencl, seen: hardware, when: {driver: 2025.20.12.0.09_233955.xmain-hotfix, type: cpu, platform: "Intel(R) OpenCL", exact: true}, releases: [2025.2.2]}
  opencl/3: {target: opencl, seen: hardware, when: {driver: 2026.20.3.0.19_160000.xmain-hotfix, type: cpu, platform: "Intel(R) OpenCL", exact: true}, releases: [2025.3.3]}
  opencl/4: {target: opencl, seen: hardware, when: {driver: 2026.21.3.0.31_160000, type: cpu, platform: "Intel(R) OpenCL", exact: true}, releases: [2026.0.0]}
  opencl/5: {target: opencl, seen: hardware, when: {driver: 2026.21.7.0.24_160000, type: cpu, platform: "Intel(R) OpenCL", exact: true}, releases: [2026.1.2]}
  opencl/6: {target: opencl, seen: hardware, when: {driver: 7.1, type: cpu, platform: "Portable Computing Language", exact: true}, releases: [2026.2.1]}
  opencl/7: {target: opencl, seen: hardware, when: {driver: 22.3.6, type: cpu, platform: rusticl, exact: true}, releases: [2026.2.1]}
observed:
- on: {opencl: [2026.2.1]}
  results:
  - {test: suites/lifetime/test_references.py::test_out_of_order_queues_are_released_while_busy, defect: released-busy-queue-hangs, call: urEventRelease}
- on: {opencl: all}
  results:
  - {test: suites/memory/test_copies_between_devices.py::test_a_copy_after_a_fill, cases: [immediate-source], defect: copy-between-devices-deadlocks, call: urEventWait}
- on: {opencl: all, opencl+layers: all}
  results:
  - {test: suites/launch/test_exec_info.py::test_a_list_of_pointers_needs_no_indirect_access, defect: pointer-list-needs-indirect-access, call: urEnqueueKernelLaunchWithArgsExp, observed: "urEnqueueKernelLaunchWithArgsExp returned INVALID_OPERATION"}
- on: {opencl: all, opencl+layers: all, opencl/2: all, opencl/3: all, opencl/4: all, opencl/5: all}
  results:
  - {test: suites/command_buffer/test_submissions.py::test_event_names_its_command_and_queue, defect: command-buffer-event-type-is-unmapped, call: urEnqueueCommandBufferExp, observed: 2147483647}
  - {test: suites/info/test_buffers.py::test_every_way_of_asking_agrees, cases: [QUEUE_INFO_DEVICE_DEFAULT], defect: info-wants-exact-size, call: urQueueGetInfo(DEVICE_DEFAULT), observed: "larger buffer: INVALID_SIZE"}
  - {test: suites/info/test_buffers.py::test_every_way_of_asking_agrees, cases: [QUEUE_INFO_SIZE], defect: info-wants-exact-size, call: urQueueGetInfo(SIZE), observed: "larger buffer: INVALID_SIZE"}
  - {test: suites/info/test_buffers.py::test_short_buffer_is_not_accepted, cases: [KERNEL_SUB_GROUP_INFO_SUB_GROUP_SIZE_INTEL], advisory: info.buffer.short-accepted, call: urKernelGetSubGroupInfo(SUB_GROUP_SIZE_INTEL), observed: SUCCESS}
  - {test: suites/info/test_buffers.py::test_short_buffer_is_refused, cases: [DEVICE_INFO_DEVICE_ID], defect: short-buffer-is-invalid-value, call: urDeviceGetInfo(DEVICE_ID), observed: INVALID_VALUE}
  - {test: suites/info/test_buffers.py::test_short_buffer_is_refused, cases: [DEVICE_INFO_GPU_EU_COUNT_PER_SUBSLICE], defect: short-buffer-is-invalid-value, call: urDeviceGetInfo(GPU_EU_COUNT_PER_SUBSLICE), observed: INVALID_VALUE}
  - {test: suites/info/test_buffers.py::test_short_buffer_is_refused, cases: [DEVICE_INFO_GPU_EU_SLICES], defect: short-buffer-is-invalid-value, call: urDeviceGetInfo(GPU_EU_SLICES), observed: INVALID_VALUE}
  - {test: suites/info/test_buffers.py::test_short_buffer_is_refused, cases: [DEVICE_INFO_GPU_HW_THREADS_PER_EU], defect: short-buffer-is-invalid-value, call: urDeviceGetInfo(GPU_HW_THREADS_PER_EU), observed: INVALID_VALUE}
  - {test: suites/info/test_buffers.py::test_short_buffer_is_refused, cases: [DEVICE_INFO_GPU_SUBSLICES_PER_SLICE], defect: short-buffer-is-invalid-value, call: urDeviceGetInfo(GPU_SUBSLICES_PER_SLICE), observed: INVALID_VALUE}
  - {test: suites/info/test_buffers.py::test_short_buffer_is_refused, cases: [DEVICE_INFO_IP_VERSION], defect: short-buffer-is-invalid-value, call: urDeviceGetInfo(IP_VERSION), observed: INVALID_VALUE}
  - {test: suites/info/test_buffers.py::test_short_buffer_is_refused, cases: [KERNEL_SUB_GROUP_INFO_SUB_GROUP_SIZE_INTEL], defect: sub-group-info-ignores-size, call: urKernelGetSubGroupInfo(SUB_GROUP_SIZE_INTEL), observed: "wrote outside the buffer"}
  - {test: suites/memory/test_usm.py::test_initial_placement, cases: [host], advisory: memory.usm.placement, call: urUSMSharedAlloc, observed: "urUSMSharedAlloc returned UNKNOWN"}
  - {test: suites/program/test_globals.py::test_support_is_reported, advisory: program.global.support, call: urDeviceGetInfo(GLOBAL_VARIABLE_SUPPORT), observed: False}
- on: {opencl: all, opencl+layers: all, opencl/2: all, opencl/3: all, opencl/4: all, opencl/5: all, opencl/6: all}
  lacks:
  - "this machine lacks 'KERNEL_GROUP_INFO_GLOBAL_WORK_SIZE', which adapters.yaml lets vary"
  - "this machine lacks a device that answers no to COMMAND_BUFFER_SUPPORT_EXP"
  - "this machine lacks a device that answers yes to COMMAND_BUFFER_EVENT_SUPPORT_EXP"
  - "this machine lacks a device that says it takes no IL"
  - "this machine lacks a device without device USM"
  - "this machine lacks a device without host USM"
  - "this machine lacks a device without shared USM"
  - "this machine lacks an answer to KERNEL_INFO_ATTRIBUTES that is longer than a byte"
  - "this machine lacks an answer to PROGRAM_BUILD_INFO_OPTIONS that is longer than a byte"
  results:
  - {test: suites/command_buffer/test_commands.py::test_recording_runs_nothing, cases: [MemBufferFill-wide], defect: recorded-fill-refuses-wide-patterns, call: urCommandBufferAppendMemBufferFillExp, observed: "urCommandBufferAppendMemBufferFillExp returned INVALID_VALUE"}
  - {test: suites/command_buffer/test_commands.py::test_recording_runs_nothing, cases: [MemBufferReadRect], defect: command-buffer-lacks-commands, call: urCommandBufferAppendMemBufferReadRectExp, observed: "urCommandBufferAppendMemBufferReadRectExp returned UNSUPPORTED_FEATURE"}
  - {test: suites/command_buffer/test_commands.py::test_recording_runs_nothing, cases: [MemBufferRead], defect: command-buffer-lacks-commands, call: urCommandBufferAppendMemBufferReadExp, observed: "urCommandBufferAppendMemBufferReadExp returned UNSUPPORTED_FEATURE"}
  - {test: suites/command_buffer/test_commands.py::test_recording_runs_nothing, cases: [MemBufferWriteRect], defect: command-buffer-lacks-commands, call: urCommandBufferAppendMemBufferWriteRectExp, observed: "urCommandBufferAppendMemBufferWriteRectExp returned UNSUPPORTED_FEATURE"}
  - {test: suites/command_buffer/test_commands.py::test_recording_runs_nothing, cases: [MemBufferWrite], defect: command-buffer-lacks-commands, call: urCommandBufferAppendMemBufferWriteExp, observed: "urCommandBufferAppendMemBufferWriteExp returned UNSUPPORTED_FEATURE"}
  - {test: suites/command_buffer/test_commands.py::test_recording_runs_nothing, cases: [USMAdvise], defect: command-buffer-lacks-commands, call: urCommandBufferAppendUSMAdviseExp, observed: "urCommandBufferAppendUSMAdviseExp returned UNSUPPORTED_FEATURE"}
  - {test: suites/command_buffer/test_commands.py::test_recording_runs_nothing, cases: [USMPrefetch], defect: command-buffer-lacks-commands, call: urCommandBufferAppendUSMPrefetchExp, observed: "urCommandBufferAppendUSMPrefetchExp returned UNSUPPORTED_FEATURE"}
  - {test: suites/command_buffer/test_lifetime.py::test_says_that_it_is_in_order, advisory: command-buffer.lifetime.descriptor-order, call: urCommandBufferGetInfoExp(DESCRIPTOR), observed: False}
  - {test: suites/extensions/test_promises.py::test_promised_function, cases: [urCommandBufferAppendMemBufferReadExp], defect: command-buffer-lacks-commands, call: urCommandBufferAppendMemBufferReadExp, observed: UNSUPPORTED_FEATURE}
  - {test: suites/extensions/test_promises.py::test_promised_function, cases: [urCommandBufferAppendMemBufferReadRectExp], defect: command-buffer-lacks-commands, call: urCommandBufferAppendMemBufferReadRectExp, observed: UNSUPPORTED_FEATURE}
  - {test: suites/extensions/test_promises.py::test_promised_function, cases: [urCommandBufferAppendMemBufferWriteExp], defect: command-buffer-lacks-commands, call: urCommandBufferAppendMemBufferWriteExp, observed: UNSUPPORTED_FEATURE}
  - {test: suites/extensions/test_promises.py::test_promised_function, cases: [urCommandBufferAppendMemBufferWriteRectExp], defect: command-buffer-lacks-commands, call: urCommandBufferAppendMemBufferWriteRectExp, observed: UNSUPPORTED_FEATURE}
  - {test: suites/extensions/test_promises.py::test_promised_function, cases: [urCommandBufferAppendUSMAdviseExp], defect: command-buffer-lacks-commands, call: urCommandBufferAppendUSMAdviseExp, observed: UNSUPPORTED_FEATURE}
  - {test: suites/extensions/test_promises.py::test_promised_function, cases: [urCommandBufferAppendUSMPrefetchExp], defect: command-buffer-lacks-commands, call: urCommandBufferAppendUSMPrefetchExp, observed: UNSUPPORTED_FEATURE}
  - {test: suites/info/test_buffers.py::test_every_way_of_asking_agrees, cases: [KERNEL_INFO_ATTRIBUTES], defect: info-wants-exact-size, call: urKernelGetInfo(ATTRIBUTES), observed: "larger buffer: INVALID_SIZE"}
  - {test: suites/info/test_buffers.py::test_every_way_of_asking_agrees, cases: [KERNEL_INFO_FUNCTION_NAME], defect: info-wants-exact-size, call: urKernelGetInfo(FUNCTION_NAME), observed: "larger buffer: INVALID_SIZE"}
  - {test: suites/info/test_buffers.py::test_every_way_of_asking_agrees, cases: [KERNEL_INFO_NUM_ARGS], defect: info-wants-exact-size, call: urKernelGetInfo(NUM_ARGS), observed: "larger buffer: INVALID_SIZE"}
  - {test: suites/info/test_buffers.py::test_every_way_of_asking_agrees, cases: [PROGRAM_BUILD_INFO_LOG], defect: info-wants-exact-size, call: urProgramGetBuildInfo(LOG), observed: "larger buffer: INVALID_SIZE"}
  - {test: suites/info/test_buffers.py::test_every_way_of_asking_agrees, cases: [PROGRAM_BUILD_INFO_OPTIONS], defect: info-wants-exact-size, call: urProgramGetBuildInfo(OPTIONS), observed: "larger buffer: INVALID_SIZE"}
  - {test: suites/info/test_buffers.py::test_every_way_of_asking_agrees, cases: [PROGRAM_BUILD_INFO_STATUS], defect: info-wants-exact-size, call: urProgramGetBuildInfo(STATUS), observed: "larger buffer: INVALID_SIZE"}
  - {test: suites/info/test_buffers.py::test_every_way_of_asking_agrees, cases: [PROGRAM_INFO_BINARIES], defect: info-wants-exact-size, call: urProgramGetInfo(BINARIES), observed: "larger buffer: INVALID_SIZE"}
  - {test: suites/info/test_buffers.py::test_every_way_of_asking_agrees, cases: [PROGRAM_INFO_BINARY_SIZES], defect: info-wants-exact-size, call: urProgramGetInfo(BINARY_SIZES), observed: "larger buffer: INVALID_SIZE"}
  - {test: suites/info/test_buffers.py::test_every_way_of_asking_agrees, cases: [PROGRAM_INFO_IL], defect: info-wants-exact-size, call: urProgramGetInfo(IL), observed: "larger buffer: INVALID_SIZE"}
  - {test: suites/info/test_buffers.py::test_every_way_of_asking_agrees, cases: [PROGRAM_INFO_KERNEL_NAMES], defect: info-wants-exact-size, call: urProgramGetInfo(KERNEL_NAMES), observed: "larger buffer: INVALID_SIZE"}
  - {test: suites/info/test_buffers.py::test_every_way_of_asking_agrees, cases: [PROGRAM_INFO_NUM_KERNELS], defect: info-wants-exact-size, call: urProgramGetInfo(NUM_KERNELS), observed: "larger buffer: INVALID_SIZE"}
  - {test: suites/info/test_buffers.py::test_every_way_of_asking_agrees, cases: [USM_ALLOC_INFO_BASE_PTR], defect: info-wants-exact-size, call: urUSMGetMemAllocInfo(BASE_PTR), observed: "larger buffer: INVALID_SIZE"}
  - {test: suites/info/test_buffers.py::test_every_way_of_asking_agrees, cases: [USM_ALLOC_INFO_SIZE], defect: info-wants-exact-size, call: urUSMGetMemAllocInfo(SIZE), observed: "larger buffer: INVALID_SIZE"}
  - {test: suites/info/test_buffers.py::test_every_way_of_asking_agrees, cases: [USM_ALLOC_INFO_TYPE], defect: info-wants-exact-size, call: urUSMGetMemAllocInfo(TYPE), observed: "larger buffer: INVALID_SIZE"}
  - {test: suites/info/test_buffers.py::test_short_buffer_is_not_accepted, cases: [KERNEL_SUB_GROUP_INFO_COMPILE_NUM_SUB_GROUPS], advisory: info.buffer.short-accepted, call: urKernelGetSubGroupInfo(COMPILE_NUM_SUB_GROUPS), observed: SUCCESS}
  - {test: suites/info/test_buffers.py::test_short_buffer_is_not_accepted, cases: [KERNEL_SUB_GROUP_INFO_MAX_NUM_SUB_GROUPS], advisory: info.buffer.short-accepted, call: urKernelGetSubGroupInfo(MAX_NUM_SUB_GROUPS), observed: SUCCESS}
  - {test: suites/info/test_buffers.py::test_short_buffer_is_not_accepted, cases: [KERNEL_SUB_GROUP_INFO_MAX_SUB_GROUP_SIZE], advisory: info.buffer.short-accepted, call: urKernelGetSubGroupInfo(MAX_SUB_GROUP_SIZE), observed: SUCCESS}
  - {test: suites/info/test_buffers.py::test_short_buffer_is_refused, cases: [DEVICE_INFO_IL_VERSION], defect: short-buffer-is-invalid-value, call: urDeviceGetInfo(IL_VERSION), observed: INVALID_VALUE}
  - {test: suites/info/test_buffers.py::test_short_buffer_is_refused, cases: [DEVICE_INFO_SUB_GROUP_SIZES_INTEL], defect: converted-array-ignores-size, call: urDeviceGetInfo(SUB_GROUP_SIZES_INTEL), observed: "SUCCESS; wrote outside the buffer"}
  - {test: suites/info/test_buffers.py::test_short_buffer_is_refused, cases: [KERNEL_SUB_GROUP_INFO_COMPILE_NUM_SUB_GROUPS], defect: sub-group-info-ignores-size, call: urKernelGetSubGroupInfo(COMPILE_NUM_SUB_GROUPS), observed: "wrote outside the buffer"}
  - {test: suites/info/test_buffers.py::test_short_buffer_is_refused, cases: [KERNEL_SUB_GROUP_INFO_MAX_NUM_SUB_GROUPS], defect: sub-group-info-ignores-size, call: urKernelGetSubGroupInfo(MAX_NUM_SUB_GROUPS), observed: "wrote outside the buffer"}
  - {test: suites/info/test_buffers.py::test_short_buffer_is_refused, cases: [KERNEL_SUB_GROUP_INFO_MAX_SUB_GROUP_SIZE], defect: sub-group-info-ignores-size, call: urKernelGetSubGroupInfo(MAX_SUB_GROUP_SIZE), observed: "wrote outside the buffer"}
  - {test: suites/meaning/test_created.py::test_partition_type_of_sub_device, defect: partition-type-includes-terminator, call: urDeviceGetInfo(PARTITION_TYPE), observed: "[('EQUALLY', 'as given'), ('EQUALLY', 0)]"}
  - {test: suites/meaning/test_programs.py::test_build_state, cases: [built-STATUS-SUCCESS, compiled-STATUS-SUCCESS], defect: build-status-is-not-translated, call: urProgramGetBuildInfo(STATUS), observed: NONE}
  - {test: suites/meaning/test_programs.py::test_build_state, cases: [new-STATUS-NONE], defect: build-status-is-not-translated, call: urProgramGetBuildInfo(STATUS), observed: 4294967295}
  - {test: suites/memory/test_usm.py::test_allocation_flags, cases: [DEVICE-device-DEVICE_READ_ONLY], defect: usm-device-flags-checked-against-host-mask, call: urUSMDeviceAlloc, observed: "urUSMDeviceAlloc returned INVALID_ENUMERATION"}
  - {test: suites/memory/test_usm.py::test_allocation_flags, cases: [SHARED-device-DEVICE_READ_ONLY], defect: usm-device-flags-checked-against-host-mask, call: urUSMSharedAlloc, observed: "urUSMSharedAlloc returned INVALID_ENUMERATION"}
  - {test: suites/memory/test_usm.py::test_initial_placement, cases: [device], advisory: memory.usm.placement, call: urUSMSharedAlloc, observed: "urUSMSharedAlloc returned INVALID_ENUMERATION"}
  - {test: suites/ordering/test_events.py::test_type, cases: [EventsWaitWithBarrierExt], defect: barrier-event-type-is-unmapped, call: "urEnqueueEventsWaitWithBarrierExt, urEventGetInfo(COMMAND_TYPE)", observed: 2147483647}
  - {test: suites/ordering/test_events.py::test_type, cases: [EventsWaitWithBarrier], defect: barrier-event-type-is-unmapped, call: "urEnqueueEventsWaitWithBarrier, urEventGetInfo(COMMAND_TYPE)", observed: 2147483647}
  - {test: suites/ordering/test_events.py::test_type, cases: [MemBufferFill-wide], defect: event-type-is-the-substitutes, call: "urEnqueueMemBufferFill, urEventGetInfo(COMMAND_TYPE)", observed: MEM_BUFFER_WRITE}
  - {test: suites/ordering/test_events.py::test_type, cases: [USMAdvise], defect: event-type-is-the-substitutes, call: "urEnqueueUSMAdvise, urEventGetInfo(COMMAND_TYPE)", observed: EVENTS_WAIT}
  - {test: suites/ordering/test_events.py::test_type, cases: [USMFill-wide], defect: event-type-is-the-substitutes, call: "urEnqueueUSMFill, urEventGetInfo(COMMAND_TYPE)", observed: USM_MEMCPY}
  - {test: suites/ordering/test_events.py::test_type, cases: [USMPrefetch], defect: event-type-is-the-substitutes, call: "urEnqueueUSMPrefetch, urEventGetInfo(COMMAND_TYPE)", observed: EVENTS_WAIT}
- on: {opencl: all, opencl+layers: all, opencl/2: all, opencl/3: all, opencl/4: all, opencl/5: all, opencl/6: all, opencl/7: all}
  lacks:
  - "this machine lacks 'DEVICE_INFO_GPU_EU_COUNT', which adapters.yaml lets vary"
  - "this machine lacks 'DEVICE_INFO_PCI_ADDRESS', which adapters.yaml lets vary"
  - "this machine lacks a device that answers no to IMAGE_SUPPORT"
  - "this machine lacks a device that answers yes to ASYNC_USM_ALLOCATIONS_SUPPORT_EXP"
  - "this machine lacks a device that answers yes to ASYNC_USM_ALLOCATIONS_SUPPORT_EXP and USM_POOL_SUPPORT"
  - "this machine lacks a device that answers yes to BINDLESS_IMAGES_SUPPORT_EXP"
  - "this machine lacks a device that answers yes to COMMAND_BUFFER_UPDATE_CAPABILITIES_EXP:EVENTS"
  - "this machine lacks a device that answers yes to ENQUEUE_NATIVE_COMMAND_SUPPORT_EXP"
  - "this machine lacks a device that answers yes to EXTERNAL_MEMORY_IMPORT_SUPPORT_EXP"
  - "this machine lacks a device that answers yes to EXTERNAL_MEMORY_IMPORT_SUPPORT_EXP and BINDLESS_IMAGES_SUPPORT_EXP"
  - "this machine lacks a device that answers yes to EXTERNAL_SEMAPHORE_IMPORT_SUPPORT_EXP"
  - "this machine lacks a device that answers yes to GLOBAL_VARIABLE_SUPPORT"
  - "this machine lacks a device that answers yes to KERNEL_SET_SPECIALIZATION_CONSTANTS"
  - "this machine lacks a device that answers yes to MIPMAP_LEVEL_REFERENCE_SUPPORT_EXP and MIPMAP_SUPPORT_EXP and BINDLESS_IMAGES_SUPPORT_EXP"
  - "this machine lacks a device that answers yes to MIPMAP_SUPPORT_EXP and BINDLESS_IMAGES_SUPPORT_EXP"
  - "this machine lacks a device that answers yes to TIMESTAMP_RECORDING_SUPPORT_EXP"
  - "this machine lacks a device that answers yes to USM_FILL2D_SUPPORT"
  - "this machine lacks a device that answers yes to USM_MEMCPY2D_SUPPORT"
  - "this machine lacks a device that answers yes to USM_P2P_SUPPORT_EXP"
  - "this machine lacks a device that reports ASYNC_USM_ALLOCATIONS_SUPPORT_EXP"
  - "this machine lacks a device that reports BINDLESS_IMAGES_SUPPORT_EXP"
  - "this machine lacks a device that reports USM_P2P_SUPPORT_EXP"
  - "this machine lacks a device without specialisation constants"
  - "this machine lacks a second root device"
  - "this machine lacks an answer that the header does not require: urDeviceGetInfo(IMAGE_PITCH_ALIGN_EXP) gave UNSUPPORTED_ENUMERATION"
  - "this machine lacks an answer that the header does not require: urDeviceGetInfo(MAX_IMAGE_LINEAR_HEIGHT_EXP) gave UNSUPPORTED_ENUMERATION"
  - "this machine lacks an answer that the header does not require: urDeviceGetInfo(MAX_IMAGE_LINEAR_PITCH_EXP) gave UNSUPPORTED_ENUMERATION"
  - "this machine lacks an answer that the header does not require: urDeviceGetInfo(MAX_IMAGE_LINEAR_WIDTH_EXP) gave UNSUPPORTED_ENUMERATION"
  - "this machine lacks an answer that the header does not require: urDeviceGetInfo(MIPMAP_MAX_ANISOTROPY_EXP) gave UNSUPPORTED_ENUMERATION"
  - "this machine lacks support for urBindlessImagesImageAllocateExp, which must come first and gave UNSUPPORTED_FEATURE"
  - "this machine lacks support for urBindlessImagesImportExternalMemoryExp, which must come first and gave UNSUPPORTED_FEATURE"
  - "this machine lacks support for urBindlessImagesImportExternalSemaphoreExp, which must come first and gave UNSUPPORTED_FEATURE"
  results:
  - {test: suites/extensions/test_promises.py::test_unpromised_function, cases: [urUsmP2PEnablePeerAccessExp], defect: peer-functions-abort, call: urUsmP2PEnablePeerAccessExp, observed: SIGABRT}
  - {test: suites/extensions/test_promises.py::test_unpromised_function, cases: [urUsmP2PPeerAccessGetInfoExp], defect: peer-functions-abort, call: urUsmP2PPeerAccessGetInfoExp, observed: SIGABRT}
  - {test: suites/info/test_buffers.py::test_every_way_of_asking_agrees, cases: [EVENT_INFO_COMMAND_TYPE], defect: info-wants-exact-size, call: urEventGetInfo(COMMAND_TYPE), observed: "larger buffer: INVALID_SIZE"}
  - {test: suites/info/test_buffers.py::test_every_way_of_asking_agrees, cases: [IMAGE_INFO_ARRAY_SIZE], defect: info-wants-exact-size, call: urMemImageGetInfo(ARRAY_SIZE), observed: "larger buffer: INVALID_SIZE"}
  - {test: suites/info/test_buffers.py::test_every_way_of_asking_agrees, cases: [IMAGE_INFO_DEPTH], defect: info-wants-exact-size, call: urMemImageGetInfo(DEPTH), observed: "larger buffer: INVALID_SIZE"}
  - {test: suites/info/test_buffers.py::test_every_way_of_asking_agrees, cases: [IMAGE_INFO_ELEMENT_SIZE], defect: info-wants-exact-size, call: urMemImageGetInfo(ELEMENT_SIZE), observed: "larger buffer: INVALID_SIZE"}
  - {test: suites/info/test_buffers.py::test_every_way_of_asking_agrees, cases: [IMAGE_INFO_FORMAT], defect: image-format-untranslated-with-size, call: urMemImageGetInfo(FORMAT), observed: "larger buffer: INVALID_SIZE; value with size: another value"}
  - {test: suites/info/test_buffers.py::test_every_way_of_asking_agrees, cases: [IMAGE_INFO_HEIGHT], defect: info-wants-exact-size, call: urMemImageGetInfo(HEIGHT), observed: "larger buffer: INVALID_SIZE"}
  - {test: suites/info/test_buffers.py::test_every_way_of_asking_agrees, cases: [IMAGE_INFO_NUM_MIP_LEVELS], defect: info-wants-exact-size, call: urMemImageGetInfo(NUM_MIP_LEVELS), observed: "larger buffer: INVALID_SIZE"}
  - {test: suites/info/test_buffers.py::test_every_way_of_asking_agrees, cases: [IMAGE_INFO_NUM_SAMPLES], defect: info-wants-exact-size, call: urMemImageGetInfo(NUM_SAMPLES), observed: "larger buffer: INVALID_SIZE"}
  - {test: suites/info/test_buffers.py::test_every_way_of_asking_agrees, cases: [IMAGE_INFO_ROW_PITCH], defect: info-wants-exact-size, call: urMemImageGetInfo(ROW_PITCH), observed: "larger buffer: INVALID_SIZE"}
  - {test: suites/info/test_buffers.py::test_every_way_of_asking_agrees, cases: [IMAGE_INFO_SLICE_PITCH], defect: info-wants-exact-size, call: urMemImageGetInfo(SLICE_PITCH), observed: "larger buffer: INVALID_SIZE"}
  - {test: suites/info/test_buffers.py::test_every_way_of_asking_agrees, cases: [IMAGE_INFO_WIDTH], defect: info-wants-exact-size, call: urMemImageGetInfo(WIDTH), observed: "larger buffer: INVALID_SIZE"}
  - {test: suites/info/test_buffers.py::test_every_way_of_asking_agrees, cases: [MEM_INFO_SIZE], defect: info-wants-exact-size, call: urMemGetInfo(SIZE), observed: "larger buffer: INVALID_SIZE"}
  - {test: suites/info/test_buffers.py::test_every_way_of_asking_agrees, cases: [SAMPLER_INFO_ADDRESSING_MODE], defect: info-wants-exact-size, call: urSamplerGetInfo(ADDRESSING_MODE), observed: "larger buffer: INVALID_SIZE"}
  - {test: suites/info/test_buffers.py::test_every_way_of_asking_agrees, cases: [SAMPLER_INFO_FILTER_MODE], defect: info-wants-exact-size, call: urSamplerGetInfo(FILTER_MODE), observed: "larger buffer: INVALID_SIZE"}
  - {test: suites/info/test_buffers.py::test_every_way_of_asking_agrees, cases: [SAMPLER_INFO_NORMALIZED_COORDS], defect: info-wants-exact-size, call: urSamplerGetInfo(NORMALIZED_COORDS), observed: "larger buffer: INVALID_SIZE"}
  - {test: suites/info/test_buffers.py::test_short_buffer_is_refused, cases: [DEVICE_INFO_ADDRESS_BITS], defect: short-buffer-is-invalid-value, call: urDeviceGetInfo(ADDRESS_BITS), observed: INVALID_VALUE}
  - {test: suites/info/test_buffers.py::test_short_buffer_is_refused, cases: [DEVICE_INFO_DRIVER_VERSION], defect: short-buffer-is-invalid-value, call: urDeviceGetInfo(DRIVER_VERSION), observed: INVALID_VALUE}
  - {test: suites/info/test_buffers.py::test_short_buffer_is_refused, cases: [DEVICE_INFO_EXTENSIONS], defect: short-buffer-is-invalid-value, call: urDeviceGetInfo(EXTENSIONS), observed: INVALID_VALUE}
  - {test: suites/info/test_buffers.py::test_short_buffer_is_refused, cases: [DEVICE_INFO_GLOBAL_MEM_CACHELINE_SIZE], defect: short-buffer-is-invalid-value, call: urDeviceGetInfo(GLOBAL_MEM_CACHELINE_SIZE), observed: INVALID_VALUE}
  - {test: suites/info/test_buffers.py::test_short_buffer_is_refused, cases: [DEVICE_INFO_GLOBAL_MEM_CACHE_SIZE], defect: short-buffer-is-invalid-value, call: urDeviceGetInfo(GLOBAL_MEM_CACHE_SIZE), observed: INVALID_VALUE}
  - {test: suites/info/test_buffers.py::test_short_buffer_is_refused, cases: [DEVICE_INFO_GLOBAL_MEM_SIZE], defect: short-buffer-is-invalid-value, call: urDeviceGetInfo(GLOBAL_MEM_SIZE), observed: INVALID_VALUE}
  - {test: suites/info/test_buffers.py::test_short_buffer_is_refused, cases: [DEVICE_INFO_IMAGE2D_MAX_HEIGHT], defect: short-buffer-is-invalid-value, call: urDeviceGetInfo(IMAGE2D_MAX_HEIGHT), observed: INVALID_VALUE}
  - {test: suites/info/test_buffers.py::test_short_buffer_is_refused, cases: [DEVICE_INFO_IMAGE2D_MAX_WIDTH], defect: short-buffer-is-invalid-value, call: urDeviceGetInfo(IMAGE2D_MAX_WIDTH), observed: INVALID_VALUE}
  - {test: suites/info/test_buffers.py::test_short_buffer_is_refused, cases: [DEVICE_INFO_IMAGE3D_MAX_DEPTH], defect: short-buffer-is-invalid-value, call: urDeviceGetInfo(IMAGE3D_MAX_DEPTH), observed: INVALID_VALUE}
  - {test: suites/info/test_buffers.py::test_short_buffer_is_refused, cases: [DEVICE_INFO_IMAGE3D_MAX_HEIGHT], defect: short-buffer-is-invalid-value, call: urDeviceGetInfo(IMAGE3D_MAX_HEIGHT), observed: INVALID_VALUE}
  - {test: suites/info/test_buffers.py::test_short_buffer_is_refused, cases: [DEVICE_INFO_IMAGE3D_MAX_WIDTH], defect: short-buffer-is-invalid-value, call: urDeviceGetInfo(IMAGE3D_MAX_WIDTH), observed: INVALID_VALUE}
  - {test: suites/info/test_buffers.py::test_short_buffer_is_refused, cases: [DEVICE_INFO_IMAGE_MAX_ARRAY_SIZE], defect: short-buffer-is-invalid-value, call: urDeviceGetInfo(IMAGE_MAX_ARRAY_SIZE), observed: INVALID_VALUE}
  - {test: suites/info/test_buffers.py::test_short_buffer_is_refused, cases: [DEVICE_INFO_IMAGE_MAX_BUFFER_SIZE], defect: short-buffer-is-invalid-value, call: urDeviceGetInfo(IMAGE_MAX_BUFFER_SIZE), observed: INVALID_VALUE}
  - {test: suites/info/test_buffers.py::test_short_buffer_is_refused, cases: [DEVICE_INFO_LOCAL_MEM_SIZE], defect: short-buffer-is-invalid-value, call: urDeviceGetInfo(LOCAL_MEM_SIZE), observed: INVALID_VALUE}
  - {test: suites/info/test_buffers.py::test_short_buffer_is_refused, cases: [DEVICE_INFO_MAX_CLOCK_FREQUENCY], defect: short-buffer-is-invalid-value, call: urDeviceGetInfo(MAX_CLOCK_FREQUENCY), observed: INVALID_VALUE}
  - {test: suites/info/test_buffers.py::test_short_buffer_is_refused, cases: [DEVICE_INFO_MAX_COMPUTE_UNITS], defect: short-buffer-is-invalid-value, call: urDeviceGetInfo(MAX_COMPUTE_UNITS), observed: INVALID_VALUE}
  - {test: suites/info/test_buffers.py::test_short_buffer_is_refused, cases: [DEVICE_INFO_MAX_CONSTANT_ARGS], defect: short-buffer-is-invalid-value, call: urDeviceGetInfo(MAX_CONSTANT_ARGS), observed: INVALID_VALUE}
  - {test: suites/info/test_buffers.py::test_short_buffer_is_refused, cases: [DEVICE_INFO_MAX_CONSTANT_BUFFER_SIZE], defect: short-buffer-is-invalid-value, call: urDeviceGetInfo(MAX_CONSTANT_BUFFER_SIZE), observed: INVALID_VALUE}
  - {test: suites/info/test_buffers.py::test_short_buffer_is_refused, cases: [DEVICE_INFO_MAX_MEM_ALLOC_SIZE], defect: short-buffer-is-invalid-value, call: urDeviceGetInfo(MAX_MEM_ALLOC_SIZE), observed: INVALID_VALUE}
  - {test: suites/info/test_buffers.py::test_short_buffer_is_refused, cases: [DEVICE_INFO_MAX_PARAMETER_SIZE], defect: short-buffer-is-invalid-value, call: urDeviceGetInfo(MAX_PARAMETER_SIZE), observed: INVALID_VALUE}
  - {test: suites/info/test_buffers.py::test_short_buffer_is_refused, cases: [DEVICE_INFO_MAX_READ_IMAGE_ARGS], defect: short-buffer-is-invalid-value, call: urDeviceGetInfo(MAX_READ_IMAGE_ARGS), observed: INVALID_VALUE}
  - {test: suites/info/test_buffers.py::test_short_buffer_is_refused, cases: [DEVICE_INFO_MAX_READ_WRITE_IMAGE_ARGS], defect: short-buffer-is-invalid-value, call: urDeviceGetInfo(MAX_READ_WRITE_IMAGE_ARGS), observed: INVALID_VALUE}
  - {test: suites/info/test_buffers.py::test_short_buffer_is_refused, cases: [DEVICE_INFO_MAX_SAMPLERS], defect: short-buffer-is-invalid-value, call: urDeviceGetInfo(MAX_SAMPLERS), observed: INVALID_VALUE}
  - {test: suites/info/test_buffers.py::test_short_buffer_is_refused, cases: [DEVICE_INFO_MAX_WORK_GROUP_SIZE], defect: short-buffer-is-invalid-value, call: urDeviceGetInfo(MAX_WORK_GROUP_SIZE), observed: INVALID_VALUE}
  - {test: suites/info/test_buffers.py::test_short_buffer_is_refused, cases: [DEVICE_INFO_MAX_WORK_ITEM_DIMENSIONS], defect: short-buffer-is-invalid-value, call: urDeviceGetInfo(MAX_WORK_ITEM_DIMENSIONS), observed: INVALID_VALUE}
  - {test: suites/info/test_buffers.py::test_short_buffer_is_refused, cases: [DEVICE_INFO_MAX_WORK_ITEM_SIZES], defect: short-buffer-is-invalid-value, call: urDeviceGetInfo(MAX_WORK_ITEM_SIZES), observed: INVALID_VALUE}
  - {test: suites/info/test_buffers.py::test_short_buffer_is_refused, cases: [DEVICE_INFO_MAX_WRITE_IMAGE_ARGS], defect: short-buffer-is-invalid-value, call: urDeviceGetInfo(MAX_WRITE_IMAGE_ARGS), observed: INVALID_VALUE}
  - {test: suites/info/test_buffers.py::test_short_buffer_is_refused, cases: [DEVICE_INFO_MEM_BASE_ADDR_ALIGN], defect: short-buffer-is-invalid-value, call: urDeviceGetInfo(MEM_BASE_ADDR_ALIGN), observed: INVALID_VALUE}
  - {test: suites/info/test_buffers.py::test_short_buffer_is_refused, cases: [DEVICE_INFO_NAME], defect: short-buffer-is-invalid-value, call: urDeviceGetInfo(NAME), observed: INVALID_VALUE}
  - {test: suites/info/test_buffers.py::test_short_buffer_is_refused, cases: [DEVICE_INFO_NATIVE_VECTOR_WIDTH_CHAR], defect: short-buffer-is-invalid-value, call: urDeviceGetInfo(NATIVE_VECTOR_WIDTH_CHAR), observed: INVALID_VALUE}
  - {test: suites/info/test_buffers.py::test_short_buffer_is_refused, cases: [DEVICE_INFO_NATIVE_VECTOR_WIDTH_DOUBLE], defect: short-buffer-is-invalid-value, call: urDeviceGetInfo(NATIVE_VECTOR_WIDTH_DOUBLE), observed: INVALID_VALUE}
  - {test: suites/info/test_buffers.py::test_short_buffer_is_refused, cases: [DEVICE_INFO_NATIVE_VECTOR_WIDTH_FLOAT], defect: short-buffer-is-invalid-value, call: urDeviceGetInfo(NATIVE_VECTOR_WIDTH_FLOAT), observed: INVALID_VALUE}
  - {test: suites/info/test_buffers.py::test_short_buffer_is_refused, cases: [DEVICE_INFO_NATIVE_VECTOR_WIDTH_HALF], defect: short-buffer-is-invalid-value, call: urDeviceGetInfo(NATIVE_VECTOR_WIDTH_HALF), observed: INVALID_VALUE}
  - {test: suites/info/test_buffers.py::test_short_buffer_is_refused, cases: [DEVICE_INFO_NATIVE_VECTOR_WIDTH_INT], defect: short-buffer-is-invalid-value, call: urDeviceGetInfo(NATIVE_VECTOR_WIDTH_INT), observed: INVALID_VALUE}
  - {test: suites/info/test_buffers.py::test_short_buffer_is_refused, cases: [DEVICE_INFO_NATIVE_VECTOR_WIDTH_LONG], defect: short-buffer-is-invalid-value, call: urDeviceGetInfo(NATIVE_VECTOR_WIDTH_LONG), observed: INVALID_VALUE}
  - {test: suites/info/test_buffers.py::test_short_buffer_is_refused, cases: [DEVICE_INFO_NATIVE_VECTOR_WIDTH_SHORT], defect: short-buffer-is-invalid-value, call: urDeviceGetInfo(NATIVE_VECTOR_WIDTH_SHORT), observed: INVALID_VALUE}
  - {test: suites/info/test_buffers.py::test_short_buffer_is_refused, cases: [DEVICE_INFO_PARTITION_MAX_SUB_DEVICES], defect: short-buffer-is-invalid-value, call: urDeviceGetInfo(PARTITION_MAX_SUB_DEVICES), observed: INVALID_VALUE}
  - {test: suites/info/test_buffers.py::test_short_buffer_is_refused, cases: [DEVICE_INFO_PREFERRED_VECTOR_WIDTH_CHAR], defect: short-buffer-is-invalid-value, call: urDeviceGetInfo(PREFERRED_VECTOR_WIDTH_CHAR), observed: INVALID_VALUE}
  - {test: suites/info/test_buffers.py::test_short_buffer_is_refused, cases: [DEVICE_INFO_PREFERRED_VECTOR_WIDTH_DOUBLE], defect: short-buffer-is-invalid-value, call: urDeviceGetInfo(PREFERRED_VECTOR_WIDTH_DOUBLE), observed: INVALID_VALUE}
  - {test: suites/info/test_buffers.py::test_short_buffer_is_refused, cases: [DEVICE_INFO_PREFERRED_VECTOR_WIDTH_FLOAT], defect: short-buffer-is-invalid-value, call: urDeviceGetInfo(PREFERRED_VECTOR_WIDTH_FLOAT), observed: INVALID_VALUE}
  - {test: suites/info/test_buffers.py::test_short_buffer_is_refused, cases: [DEVICE_INFO_PREFERRED_VECTOR_WIDTH_HALF], defect: short-buffer-is-invalid-value, call: urDeviceGetInfo(PREFERRED_VECTOR_WIDTH_HALF), observed: INVALID_VALUE}
  - {test: suites/info/test_buffers.py::test_short_buffer_is_refused, cases: [DEVICE_INFO_PREFERRED_VECTOR_WIDTH_INT], defect: short-buffer-is-invalid-value, call: urDeviceGetInfo(PREFERRED_VECTOR_WIDTH_INT), observed: INVALID_VALUE}
  - {test: suites/info/test_buffers.py::test_short_buffer_is_refused, cases: [DEVICE_INFO_PREFERRED_VECTOR_WIDTH_LONG], defect: short-buffer-is-invalid-value, call: urDeviceGetInfo(PREFERRED_VECTOR_WIDTH_LONG), observed: INVALID_VALUE}
  - {test: suites/info/test_buffers.py::test_short_buffer_is_refused, cases: [DEVICE_INFO_PREFERRED_VECTOR_WIDTH_SHORT], defect: short-buffer-is-invalid-value, call: urDeviceGetInfo(PREFERRED_VECTOR_WIDTH_SHORT), observed: INVALID_VALUE}
  - {test: suites/info/test_buffers.py::test_short_buffer_is_refused, cases: [DEVICE_INFO_PRINTF_BUFFER_SIZE], defect: short-buffer-is-invalid-value, call: urDeviceGetInfo(PRINTF_BUFFER_SIZE), observed: INVALID_VALUE}
  - {test: suites/info/test_buffers.py::test_short_buffer_is_refused, cases: [DEVICE_INFO_PROFILE], defect: short-buffer-is-invalid-value, call: urDeviceGetInfo(PROFILE), observed: INVALID_VALUE}
  - {test: suites/info/test_buffers.py::test_short_buffer_is_refused, cases: [DEVICE_INFO_PROFILING_TIMER_RESOLUTION], defect: short-buffer-is-invalid-value, call: urDeviceGetInfo(PROFILING_TIMER_RESOLUTION), observed: INVALID_VALUE}
  - {test: suites/info/test_buffers.py::test_short_buffer_is_refused, cases: [DEVICE_INFO_VENDOR], defect: short-buffer-is-invalid-value, call: urDeviceGetInfo(VENDOR), observed: INVALID_VALUE}
  - {test: suites/info/test_buffers.py::test_short_buffer_is_refused, cases: [DEVICE_INFO_VENDOR_ID], defect: short-buffer-is-invalid-value, call: urDeviceGetInfo(VENDOR_ID), observed: INVALID_VALUE}
  - {test: suites/info/test_buffers.py::test_short_buffer_is_refused, cases: [DEVICE_INFO_VERSION], defect: short-buffer-is-invalid-value, call: urDeviceGetInfo(VERSION), observed: INVALID_VALUE}
  - {test: suites/info/test_buffers.py::test_short_buffer_is_refused, cases: [PLATFORM_INFO_EXTENSIONS], defect: short-buffer-is-invalid-value, call: urPlatformGetInfo(EXTENSIONS), observed: INVALID_VALUE}
  - {test: suites/info/test_buffers.py::test_short_buffer_is_refused, cases: [PLATFORM_INFO_NAME], defect: short-buffer-is-invalid-value, call: urPlatformGetInfo(NAME), observed: INVALID_VALUE}
  - {test: suites/info/test_buffers.py::test_short_buffer_is_refused, cases: [PLATFORM_INFO_PROFILE], defect: short-buffer-is-invalid-value, call: urPlatformGetInfo(PROFILE), observed: INVALID_VALUE}
  - {test: suites/info/test_buffers.py::test_short_buffer_is_refused, cases: [PLATFORM_INFO_VENDOR_NAME], defect: short-buffer-is-invalid-value, call: urPlatformGetInfo(VENDOR_NAME), observed: INVALID_VALUE}
  - {test: suites/info/test_buffers.py::test_short_buffer_is_refused, cases: [PLATFORM_INFO_VERSION], defect: short-buffer-is-invalid-value, call: urPlatformGetInfo(VERSION), observed: INVALID_VALUE}
  - {test: suites/info/test_support.py::test_host_queue_has_no_size, defect: host-queue-size-checked-first, call: urQueueGetInfo(SIZE), observed: INVALID_SIZE}
  - {test: suites/info/test_support.py::test_optional_query_answers_or_declines, cases: [DEVICE_INFO_IMAGE_PITCH_ALIGN_EXP], advisory: info.experimental.answers, call: urDeviceGetInfo(IMAGE_PITCH_ALIGN_EXP), observed: UNSUPPORTED_ENUMERATION}
  - {test: suites/info/test_support.py::test_optional_query_answers_or_declines, cases: [DEVICE_INFO_MAX_IMAGE_LINEAR_HEIGHT_EXP], advisory: info.experimental.answers, call: urDeviceGetInfo(MAX_IMAGE_LINEAR_HEIGHT_EXP), observed: UNSUPPORTED_ENUMERATION}
  - {test: suites/info/test_support.py::test_optional_query_answers_or_declines, cases: [DEVICE_INFO_MAX_IMAGE_LINEAR_PITCH_EXP], advisory: info.experimental.answers, call: urDeviceGetInfo(MAX_IMAGE_LINEAR_PITCH_EXP), observed: UNSUPPORTED_ENUMERATION}
  - {test: suites/info/test_support.py::test_optional_query_answers_or_declines, cases: [DEVICE_INFO_MAX_IMAGE_LINEAR_WIDTH_EXP], advisory: info.experimental.answers, call: urDeviceGetInfo(MAX_IMAGE_LINEAR_WIDTH_EXP), observed: UNSUPPORTED_ENUMERATION}
  - {test: suites/info/test_support.py::test_optional_query_answers_or_declines, cases: [DEVICE_INFO_MIPMAP_MAX_ANISOTROPY_EXP], advisory: info.experimental.answers, call: urDeviceGetInfo(MIPMAP_MAX_ANISOTROPY_EXP), observed: UNSUPPORTED_ENUMERATION}
  - {test: suites/lifetime/test_callbacks.py::test_one_function_is_registered_twice, defect: repeated-event-callback-is-dropped, call: urEventSetCallback, observed: "[16]"}
  - {test: suites/lifetime/test_references.py::test_buffer_is_released_before_its_sub_buffer, advisory: lifetime.references.keeps-its-parent, call: urMemBufferPartition, observed: none}
  - {test: suites/meaning/test_created.py::test_queue_hints, cases: [PRIORITY_HIGH, PRIORITY_LOW, SUBMISSION_BATCHED, SUBMISSION_IMMEDIATE], advisory: meaning.created.queue-hints, call: urQueueGetInfo(FLAGS), observed: "{}"}
- on: {opencl: all, opencl+layers: all, opencl/2: all, opencl/3: all, opencl/4: all, opencl/5: all, opencl/7: all}
  lacks:
  - "this machine lacks a device that rounds division correctly"
  - "this machine lacks an answer to DEVICE_INFO_BUILT_IN_KERNELS that is longer than a byte"
  - "this machine lacks images of the order ABGR"
  - "this machine lacks images of the order RGB"
  - "this machine lacks images of the order RGBX"
  - "this machine lacks images of the order RGX"
  - "this machine lacks images of the order RX"
  - "this machine lacks images of the order SRGBA"
- on: {opencl: all, opencl+layers: all, opencl/2: all, opencl/6: all}
  results:
  - {test: suites/ordering/test_wait_lists.py::test_waits_for_another_context, cases: [EventsWait], advisory: ordering.wait-list.other-context, call: urEnqueueEventsWait, observed: "urEnqueueEventsWait returned UNKNOWN"}
- on: {opencl: all, opencl+layers: all, opencl/3: all, opencl/4: all, opencl/5: all}
  lacks:
  - "this machine lacks a device that answers no to COMMAND_BUFFER_UPDATE_CAPABILITIES_EXP"
  - "this machine lacks a device that can update KERNEL_HANDLE"
  results:
  - {test: suites/command_buffer/test_lifetime.py::test_release_waits_for_the_run, defect: command-buffer-release-does-not-wait, call: urCommandBufferReleaseExp, observed: "the release returned before it"}
  - {test: suites/command_buffer/test_updates.py::test_null_in_place_of_memory, cases: [BUFFER], defect: update-to-a-null-buffer-crashes, call: urCommandBufferUpdateKernelLaunchExp, observed: SIGSEGV}
  - {test: suites/command_buffer/test_updates.py::test_range, cases: [fewer-dimensions], defect: update-ignores-new-dimensions, call: urCommandBufferUpdateKernelLaunchExp, observed: "02 00 00 00 01 00 00 00 03 00 00 00 01 00 00 00"}
  - {test: suites/command_buffer/test_updates.py::test_range, cases: [more-dimensions], defect: update-ignores-new-dimensions, call: urCommandBufferUpdateKernelLaunchExp, observed: "00 00 00 00 00 00 00 00 00 00 00 00 00 00 00 00"}
  - {test: suites/command_buffer/test_updates.py::test_range, cases: [size-that-the-old-group-does-not-divide], defect: updated-size-keeps-the-group, call: urCommandBufferUpdateKernelLaunchExp, observed: "ce 5c 6e b0 62 e6 e2 82 e5 c1 65 7c 78 c3 a9 67"}
  - {test: suites/lifetime/test_adopted_programs.py::test_context_has_its_devices, cases: [four], defect: native-context-has-three-devices-at-most, call: urContextCreateWithNativeHandle, observed: "urContextCreateWithNativeHandle returned INVALID_VALUE"}
- on: {opencl: all, opencl+layers: all, opencl/3: all, opencl/4: all, opencl/5: all, opencl/6: all}
  results:
  - {test: suites/command_buffer/test_commands.py::test_recording_runs_nothing, cases: [USMFill-wide], defect: recorded-fill-refuses-wide-patterns, call: urCommandBufferAppendUSMFillExp, observed: "urCommandBufferAppendUSMFillExp returned INVALID_VALUE"}
  - {test: suites/extensions/test_promises.py::test_promised_function, cases: [urProgramBuildExp], defect: multi-device-compile-is-declined, call: urProgramBuildExp, observed: UNSUPPORTED_FEATURE}
  - {test: suites/extensions/test_promises.py::test_promised_function, cases: [urProgramCompileExp], defect: multi-device-compile-is-declined, call: urProgramCompileExp, observed: UNSUPPORTED_FEATURE}
  - {test: suites/extensions/test_promises.py::test_promised_function, cases: [urProgramLinkExp], defect: multi-device-compile-is-declined, call: urProgramLinkExp, observed: UNSUPPORTED_FEATURE}
  - {test: suites/info/test_support.py::test_optional_query_answers_or_declines, cases: [KERNEL_INFO_NUM_REGS], defect: kernel-info-size-checked-first, call: urKernelGetInfo(NUM_REGS), observed: "UNSUPPORTED_ENUMERATION for the size, INVALID_SIZE for the value"}
  - {test: suites/info/test_support.py::test_optional_query_answers_or_declines, cases: [KERNEL_INFO_SPILL_MEM_SIZE], defect: kernel-info-size-checked-first, call: urKernelGetInfo(SPILL_MEM_SIZE), observed: "UNSUPPORTED_ENUMERATION for the size, INVALID_SIZE for the value"}
  - {test: suites/kernel/test_support.py::test_spill_that_the_driver_knows_is_passed_on, advisory: kernel.spill.passed-on, call: urKernelGetInfo(SPILL_MEM_SIZE), observed: INVALID_SIZE}
  - {test: suites/kernel/test_support.py::test_support_is_as_claimed, cases: [value-NUM_REGS], defect: kernel-info-size-checked-first, call: urKernelGetInfo(NUM_REGS), observed: INVALID_SIZE}
  - {test: suites/kernel/test_support.py::test_support_is_as_claimed, cases: [value-SPILL_MEM_SIZE], defect: kernel-info-size-checked-first, call: urKernelGetInfo(SPILL_MEM_SIZE), observed: INVALID_SIZE}
  - {test: suites/lifetime/test_reporting.py::test_last_error_describes_the_failure, defect: adapter-specific-without-a-message, call: urAdapterGetLastError, observed: "('', 0)"}
  - {test: suites/meaning/test_owners.py::test_device_of_allocation, cases: [DEVICE-several-devices, SHARED-several-devices], defect: usm-device-is-always-the-first, call: urUSMGetMemAllocInfo(DEVICE), observed: "another handle"}
- on: {opencl: all, opencl+layers: all, opencl/3: all, opencl/4: all, opencl/5: all, opencl/6: all, opencl/7: all}
  lacks:
  - "this machine lacks 'DEVICE_INFO_LUID', which adapters.yaml lets vary"
  - "this machine lacks a device that answers no to MULTI_DEVICE_COMPILE_SUPPORT_EXP"
  - "this machine lacks a device that answers yes to MEMORY_EXPORT_EXPORTABLE_DEVICE_MEM_EXP"
  - "this machine lacks a device that answers yes to USM_CONTEXT_MEMCPY_SUPPORT_EXP"
  - "this machine lacks a device with the launch property CLUSTER_DIMENSION"
  - "this machine lacks a device with the launch property COOPERATIVE"
  - "this machine lacks a device with the launch property OPPORTUNISTIC_QUEUE_SERIALIZE"
  - "this machine lacks a device with the launch property WORK_GROUP_MEMORY"
  - "this machine lacks support for urMemoryExportAllocExportableMemoryExp, which must come first and gave UNSUPPORTED_FEATURE"
  results:
  - {test: suites/info/test_buffers.py::test_short_buffer_is_refused, cases: [EVENT_INFO_COMMAND_EXECUTION_STATUS], defect: short-buffer-is-invalid-value, call: urEventGetInfo(COMMAND_EXECUTION_STATUS), observed: INVALID_VALUE}
  - {test: suites/leaks/test_references.py::test_queue_and_its_last_event, cases: [event, queue], defect: last-event-keeps-its-queue, call: "urQueueRelease, urEventRelease", observed: "{'context': 2}"}
  - {test: suites/lifetime/test_native_handles.py::test_ordinary_object_releases_its_handle, cases: [sampler], defect: samplers-are-never-released, call: "urSamplerRetain, urSamplerRelease", observed: "['alive', 'alive']"}
- on: {opencl: all, opencl+layers: all, opencl/4: all, opencl/5: all, opencl/6: all}
  lacks:
  - "this machine lacks support for urIPCGetMemHandleExp, which must come first and gave UNSUPPORTED_FEATURE"
  - "this machine lacks support for urQueueEndGraphCaptureExp, which must come first and gave UNSUPPORTED_FEATURE"
  results:
  - {test: suites/memory/test_hints.py::test_prefetch_without_flags, advisory: memory.hint.no-flags, call: urEnqueueUSMPrefetch, observed: "urEnqueueUSMPrefetch returned INVALID_ENUMERATION"}
- on: {opencl: all, opencl+layers: all, opencl/4: all, opencl/5: all, opencl/6: all, opencl/7: all}
  lacks:
  - "this machine lacks a device that answers yes to DEVICE_WAIT_SUPPORT_EXP"
  - "this machine lacks a device that answers yes to DYNAMIC_LINK_SUPPORT_EXP"
  - "this machine lacks a device that answers yes to ENQUEUE_HOST_TASK_SUPPORT_EXP"
  - "this machine lacks a device that answers yes to GRAPH_RECORD_AND_REPLAY_SUPPORT_EXP"
  - "this machine lacks a device that answers yes to IPC_MEMORY_SUPPORT_EXP"
  - "this machine lacks support for urGraphCreateExp, which must come first and gave UNSUPPORTED_FEATURE"
  results:
  - {test: suites/meaning/test_witness.py::test_device, cases: [IS_INTEGRATED_GPU], defect: cpu-is-an-integrated-gpu, call: urDeviceGetInfo(IS_INTEGRATED_GPU), observed: True}
- on: {opencl: all, opencl+layers: all, opencl/6: all}
  results:
  - {test: suites/launch/test_properties.py::test_unsupported, cases: [COOPERATIVE], advisory: launch.property.refused, call: urEnqueueKernelLaunchWithArgsExp, observed: SUCCESS}
- on: {opencl: all, opencl+layers: all, opencl/6: all, opencl/7: all}
  lacks:
  - "this machine lacks a device that answers yes to IPC_EVENT_SUPPORT_EXP"
  - "this machine lacks a device that answers yes to IPC_PHYSICAL_MEMORY_SUPPORT_EXP"
  - "this machine lacks a device that answers yes to REUSABLE_EVENTS_SUPPORT_EXP"
  - "this machine lacks a device that answers yes to USM_HOST_ALLOC_REGISTER_SUPPORT_EXP"
  - "this machine lacks an answer that the header does not require: urDeviceGetInfo(ASYNC_USM_ALLOCATIONS_SUPPORT_EXP) gave UNSUPPORTED_ENUMERATION"
  - "this machine lacks an answer that the header does not require: urDeviceGetInfo(BFLOAT16) gave UNSUPPORTED_ENUMERATION"
  - "this machine lacks an answer that the header does not require: urDeviceGetInfo(IPC_EVENT_SUPPORT_EXP) gave UNSUPPORTED_ENUMERATION"
  - "this machine lacks an answer that the header does not require: urDeviceGetInfo(USM_HOST_ALLOC_REGISTER_SUPPORT_EXP) gave UNSUPPORTED_ENUMERATION"
  - "this machine lacks support for urEnqueueUSMDeviceAllocExp, which must come first and gave UNSUPPORTED_FEATURE"
  - "this machine lacks support for urIPCGetEventHandleExp, which must come first and gave UNSUPPORTED_FEATURE"
  - "this machine lacks support for urUSMPoolCreateExp, which must come first and gave UNSUPPORTED_FEATURE"
  - "this machine lacks support for urUSMPoolGetDefaultDevicePoolExp, which must come first and gave UNSUPPORTED_FEATURE"
  results:
  - {test: suites/info/test_buffers.py::test_short_buffer_is_refused, cases: [DEVICE_INFO_NATIVE_VECTOR_WIDTH_LONG_LONG], defect: short-buffer-is-invalid-value, call: urDeviceGetInfo(NATIVE_VECTOR_WIDTH_LONG_LONG), observed: INVALID_VALUE}
  - {test: suites/info/test_buffers.py::test_short_buffer_is_refused, cases: [DEVICE_INFO_PREFERRED_VECTOR_WIDTH_LONG_LONG], defect: short-buffer-is-invalid-value, call: urDeviceGetInfo(PREFERRED_VECTOR_WIDTH_LONG_LONG), observed: INVALID_VALUE}
  - {test: suites/info/test_support.py::test_optional_query_answers_or_declines, cases: [DEVICE_INFO_ASYNC_USM_ALLOCATIONS_SUPPORT_EXP], advisory: info.experimental.answers, call: urDeviceGetInfo(ASYNC_USM_ALLOCATIONS_SUPPORT_EXP), observed: UNSUPPORTED_ENUMERATION}
  - {test: suites/info/test_support.py::test_optional_query_answers_or_declines, cases: [DEVICE_INFO_IPC_EVENT_SUPPORT_EXP], advisory: info.experimental.answers, call: urDeviceGetInfo(IPC_EVENT_SUPPORT_EXP), observed: UNSUPPORTED_ENUMERATION}
  - {test: suites/info/test_support.py::test_optional_query_answers_or_declines, cases: [DEVICE_INFO_USM_HOST_ALLOC_REGISTER_SUPPORT_EXP], advisory: info.experimental.answers, call: urDeviceGetInfo(USM_HOST_ALLOC_REGISTER_SUPPORT_EXP), observed: UNSUPPORTED_ENUMERATION}
- on: {opencl: all, opencl+layers: all, opencl/7: all}
  results:
  - {test: suites/info/test_buffers.py::test_every_way_of_asking_agrees, cases: [DEVICE_INFO_PARTITION_TYPE], defect: root-partition-type-underflows, call: urDeviceGetInfo(PARTITION_TYPE)}
- on: {opencl: all, opencl/2: all}
  results:
  - {test: suites/memory/test_copies_between_devices.py::test_a_copy_after_a_fill, cases: [immediate-destination], defect: copy-between-devices-deadlocks, call: urEventWait}
- on: {opencl: all, opencl/2: all, opencl/6: all}
  results:
  - {test: suites/ordering/test_wait_lists.py::test_waits_for_another_context, cases: [USMFill], advisory: ordering.wait-list.other-context, call: urEnqueueUSMFill, observed: "urEnqueueUSMFill returned UNKNOWN"}
- on: {opencl: [2026.2.1], opencl+layers: [2026.2.1], opencl/3: all, opencl/4: all, opencl/5: all}
  results:
  - {test: suites/command_buffer/test_updates.py::test_arguments, cases: [buffers], defect: updated-buffers-share-one-variable, call: urCommandBufferUpdateKernelLaunchExp, observed: "73 a9 be f4 99 bb f4 dc 7b d2 a4 f2 c8 af 5b d9"}
- on: {opencl: [source]}
  results:
  - {test: suites/lifetime/test_references.py::test_out_of_order_queues_are_released_while_busy, defect: released-busy-queue-hangs, call: urQueueRelease}
- on: {opencl: [source], opencl+layers: [source]}
  results:
  - {test: suites/command_buffer/test_updates.py::test_arguments, cases: [buffer, buffers], defect: updated-buffers-share-one-variable, call: urCommandBufferUpdateKernelLaunchExp, observed: "urCommandBufferUpdateKernelLaunchExp returned INVALID_MEM_OBJECT"}
- on: {opencl: [source], opencl+layers: [source], opencl/6: all, opencl/7: all}
  lacks:
  - "this machine lacks 'DEVICE_INFO_NODE_MASK', which adapters.yaml lets vary"
- on: {opencl+layers: all}
  results:
  - {test: suites/memory/test_images.py::test_a_region, cases: [read-IMAGE2D_ARRAY], defect: layer-bounds-arrays-by-depth, call: urEnqueueMemImageRead, observed: "urEnqueueMemImageRead returned INVALID_SIZE"}
  - {test: suites/memory/test_images.py::test_a_region, cases: [write-IMAGE2D_ARRAY], defect: layer-bounds-arrays-by-depth, call: urEnqueueMemImageWrite, observed: "urEnqueueMemImageWrite returned INVALID_SIZE"}
  - {test: suites/memory/test_images.py::test_copy, cases: [IMAGE2D_ARRAY], defect: layer-bounds-arrays-by-depth, call: urEnqueueMemImageCopy, observed: "urEnqueueMemImageCopy returned INVALID_SIZE"}
  - {test: suites/memory/test_rectangles.py::test_an_origin_beyond_the_pitches, cases: [copy], defect: layer-bounds-rectangles-by-volume, call: urEnqueueMemBufferCopyRect, observed: "urEnqueueMemBufferCopyRect returned INVALID_SIZE"}
  - {test: suites/memory/test_rectangles.py::test_an_origin_beyond_the_pitches, cases: [read], defect: layer-bounds-rectangles-by-volume, call: urEnqueueMemBufferReadRect, observed: "urEnqueueMemBufferReadRect returned INVALID_SIZE"}
  - {test: suites/memory/test_rectangles.py::test_an_origin_beyond_the_pitches, cases: [write], defect: layer-bounds-rectangles-by-volume, call: urEnqueueMemBufferWriteRect, observed: "urEnqueueMemBufferWriteRect returned INVALID_SIZE"}
- on: {opencl/2: all}
  lacks:
  - "this machine lacks a device that answers no to COOPERATIVE_KERNEL_SUPPORT_EXP"
  - "this machine lacks a device that answers yes to LAUNCH_PROPERTIES_SUPPORT_EXP"
  - "this machine lacks a device that answers yes to MULTI_DEVICE_COMPILE_SUPPORT_EXP"
  results:
  - {test: suites/command_buffer/test_commands.py::test_recording_runs_nothing, cases: [USMFill-wide], defect: recorded-fill-refuses-wide-patterns, call: urCommandBufferAppendUSMFillExp, observed: "urCommandBufferAppendUSMFillExp returned UNSUPPORTED_FEATURE"}
  - {test: suites/command_buffer/test_commands.py::test_recording_runs_nothing, cases: [USMFill], defect: command-buffer-lacks-commands, call: urCommandBufferAppendUSMFillExp, observed: "urCommandBufferAppendUSMFillExp returned UNSUPPORTED_FEATURE"}
  - {test: suites/command_buffer/test_commands.py::test_recording_runs_nothing, cases: [USMMemcpy], defect: command-buffer-lacks-commands, call: urCommandBufferAppendUSMMemcpyExp, observed: "urCommandBufferAppendUSMMemcpyExp returned UNSUPPORTED_FEATURE"}
  - {test: suites/extensions/test_promises.py::test_promised_function, cases: [urCommandBufferAppendUSMFillExp], defect: command-buffer-lacks-commands, call: urCommandBufferAppendUSMFillExp, observed: UNSUPPORTED_FEATURE}
  - {test: suites/extensions/test_promises.py::test_promised_function, cases: [urCommandBufferAppendUSMMemcpyExp], defect: command-buffer-lacks-commands, call: urCommandBufferAppendUSMMemcpyExp, observed: UNSUPPORTED_FEATURE}
  - {test: suites/extensions/test_promises.py::test_promised_function, cases: [urKernelSuggestMaxCooperativeGroupCountExp], defect: cooperative-count-is-declined, call: urKernelSuggestMaxCooperativeGroupCountExp, observed: UNSUPPORTED_FEATURE}
  - {test: suites/info/test_buffers.py::test_every_way_of_asking_agrees, cases: [CONTEXT_INFO_DEVICES], defect: info-wants-exact-size, call: urContextGetInfo(DEVICES), observed: "larger buffer: INVALID_SIZE"}
  - {test: suites/info/test_buffers.py::test_every_way_of_asking_agrees, cases: [CONTEXT_INFO_NUM_DEVICES], defect: info-wants-exact-size, call: urContextGetInfo(NUM_DEVICES), observed: "larger buffer: INVALID_SIZE"}
  - {test: suites/info/test_buffers.py::test_every_way_of_asking_agrees, cases: [CONTEXT_INFO_REFERENCE_COUNT], defect: info-wants-exact-size, call: urContextGetInfo(REFERENCE_COUNT), observed: "larger buffer: INVALID_SIZE"}
  - {test: suites/info/test_buffers.py::test_every_way_of_asking_agrees, cases: [EVENT_INFO_COMMAND_EXECUTION_STATUS], defect: info-wants-exact-size, call: urEventGetInfo(COMMAND_EXECUTION_STATUS), observed: "larger buffer: INVALID_SIZE"}
  - {test: suites/info/test_buffers.py::test_every_way_of_asking_agrees, cases: [EVENT_INFO_COMMAND_QUEUE], defect: info-wants-exact-size, call: urEventGetInfo(COMMAND_QUEUE), observed: "larger buffer: INVALID_SIZE"}
  - {test: suites/info/test_buffers.py::test_every_way_of_asking_agrees, cases: [EVENT_INFO_CONTEXT], defect: info-wants-exact-size, call: urEventGetInfo(CONTEXT), observed: "larger buffer: INVALID_SIZE"}
  - {test: suites/info/test_buffers.py::test_every_way_of_asking_agrees, cases: [EVENT_INFO_REFERENCE_COUNT], defect: info-wants-exact-size, call: urEventGetInfo(REFERENCE_COUNT), observed: "larger buffer: INVALID_SIZE"}
  - {test: suites/info/test_buffers.py::test_every_way_of_asking_agrees, cases: [KERNEL_INFO_CONTEXT], defect: info-wants-exact-size, call: urKernelGetInfo(CONTEXT), observed: "larger buffer: INVALID_SIZE"}
  - {test: suites/info/test_buffers.py::test_every_way_of_asking_agrees, cases: [KERNEL_INFO_PROGRAM], defect: info-wants-exact-size, call: urKernelGetInfo(PROGRAM), observed: "larger buffer: INVALID_SIZE"}
  - {test: suites/info/test_buffers.py::test_every_way_of_asking_agrees, cases: [KERNEL_INFO_REFERENCE_COUNT], defect: info-wants-exact-size, call: urKernelGetInfo(REFERENCE_COUNT), observed: "larger buffer: INVALID_SIZE"}
  - {test: suites/info/test_buffers.py::test_every_way_of_asking_agrees, cases: [MEM_INFO_CONTEXT], defect: info-wants-exact-size, call: urMemGetInfo(CONTEXT), observed: "larger buffer: INVALID_SIZE"}
  - {test: suites/info/test_buffers.py::test_every_way_of_asking_agrees, cases: [MEM_INFO_REFERENCE_COUNT], defect: info-wants-exact-size, call: urMemGetInfo(REFERENCE_COUNT), observed: "larger buffer: INVALID_SIZE"}
  - {test: suites/info/test_buffers.py::test_every_way_of_asking_agrees, cases: [PROGRAM_INFO_CONTEXT], defect: info-wants-exact-size, call: urProgramGetInfo(CONTEXT), observed: "larger buffer: INVALID_SIZE"}
  - {test: suites/info/test_buffers.py::test_every_way_of_asking_agrees, cases: [PROGRAM_INFO_DEVICES], defect: info-wants-exact-size, call: urProgramGetInfo(DEVICES), observed: "larger buffer: INVALID_SIZE"}
  - {test: suites/info/test_buffers.py::test_every_way_of_asking_agrees, cases: [PROGRAM_INFO_NUM_DEVICES], defect: info-wants-exact-size, call: urProgramGetInfo(NUM_DEVICES), observed: "larger buffer: INVALID_SIZE"}
  - {test: suites/info/test_buffers.py::test_every_way_of_asking_agrees, cases: [PROGRAM_INFO_REFERENCE_COUNT], defect: info-wants-exact-size, call: urProgramGetInfo(REFERENCE_COUNT), observed: "larger buffer: INVALID_SIZE"}
  - {test: suites/info/test_buffers.py::test_every_way_of_asking_agrees, cases: [QUEUE_INFO_CONTEXT], defect: info-wants-exact-size, call: urQueueGetInfo(CONTEXT), observed: "larger buffer: INVALID_SIZE"}
  - {test: suites/info/test_buffers.py::test_every_way_of_asking_agrees, cases: [QUEUE_INFO_DEVICE], defect: info-wants-exact-size, call: urQueueGetInfo(DEVICE), observed: "larger buffer: INVALID_SIZE"}
  - {test: suites/info/test_buffers.py::test_every_way_of_asking_agrees, cases: [QUEUE_INFO_REFERENCE_COUNT], defect: info-wants-exact-size, call: urQueueGetInfo(REFERENCE_COUNT), observed: "larger buffer: INVALID_SIZE"}
  - {test: suites/info/test_buffers.py::test_every_way_of_asking_agrees, cases: [SAMPLER_INFO_CONTEXT], defect: info-wants-exact-size, call: urSamplerGetInfo(CONTEXT), observed: "larger buffer: INVALID_SIZE"}
  - {test: suites/info/test_buffers.py::test_every_way_of_asking_agrees, cases: [SAMPLER_INFO_REFERENCE_COUNT], defect: info-wants-exact-size, call: urSamplerGetInfo(REFERENCE_COUNT), observed: "larger buffer: INVALID_SIZE"}
  - {test: suites/info/test_buffers.py::test_every_way_of_asking_agrees, cases: [USM_ALLOC_INFO_DEVICE], defect: info-wants-exact-size, call: urUSMGetMemAllocInfo(DEVICE), observed: "larger buffer: INVALID_SIZE"}
  - {test: suites/info/test_buffers.py::test_short_buffer_is_refused, cases: [DEVICE_INFO_PARENT_DEVICE], defect: short-buffer-is-invalid-value, call: urDeviceGetInfo(PARENT_DEVICE), observed: INVALID_VALUE}
  - {test: suites/info/test_buffers.py::test_short_buffer_is_refused, cases: [DEVICE_INFO_PLATFORM], defect: short-buffer-is-invalid-value, call: urDeviceGetInfo(PLATFORM), observed: INVALID_VALUE}
  - {test: suites/info/test_buffers.py::test_short_buffer_is_refused, cases: [DEVICE_INFO_REFERENCE_COUNT], defect: short-buffer-is-invalid-value, call: urDeviceGetInfo(REFERENCE_COUNT), observed: INVALID_VALUE}
  - {test: suites/info/test_support.py::test_optional_query_answers_or_declines, cases: [DEVICE_INFO_ASYNC_USM_ALLOCATIONS_EXP], defect: device-info-default-invalid-enumeration, call: urDeviceGetInfo(ASYNC_USM_ALLOCATIONS_EXP), observed: INVALID_ENUMERATION}
  - {test: suites/kernel/test_support.py::test_spill_that_the_driver_knows_is_passed_on, advisory: kernel.spill.passed-on, call: urKernelGetInfo(SPILL_MEM_SIZE), observed: UNSUPPORTED_ENUMERATION}
  - {test: suites/lifetime/test_adopted_queues.py::test_owned_queue_is_released_after_use, cases: [in-order, out-of-order], defect: owned-native-queue-is-retained, call: "urQueueCreateWithNativeHandle, urQueueRelease", observed: alive}
  - {test: suites/lifetime/test_native_handles.py::test_owned_handle_is_released, cases: [queue], defect: owned-native-queue-is-retained, call: "urQueueCreateWithNativeHandle, urQueueRelease", observed: "['alive', 'alive']"}
  - {test: suites/lifetime/test_partition.py::test_list_of_sub_devices_of_any_length, cases: [long], defect: partition-reads-past-its-sub-devices, call: urDevicePartition}
  - {test: suites/lifetime/test_references.py::test_context_is_released_before_its_object, cases: [buffer], advisory: lifetime.references.keeps-its-parent, call: urMemBufferCreate, observed: none}
  - {test: suites/lifetime/test_references.py::test_context_is_released_before_its_object, cases: [image], advisory: lifetime.references.keeps-its-parent, call: urMemImageCreate, observed: none}
  - {test: suites/lifetime/test_references.py::test_context_is_released_before_its_object, cases: [queue], advisory: lifetime.references.keeps-its-parent, call: urQueueCreate, observed: none}
  - {test: suites/lifetime/test_references.py::test_object_survives_release_of_extra_references, cases: [command-buffer], defect: command-buffer-starts-without-a-reference, call: urCommandBufferAppendMemBufferCopyExp, observed: SIGSEGV}
  - {test: suites/lifetime/test_references.py::test_out_of_order_queues_are_released_while_busy, defect: released-busy-queue-hangs, call: "no one call"}
  - {test: suites/lifetime/test_references.py::test_program_is_released_before_its_kernel, advisory: lifetime.references.keeps-its-parent, call: urKernelCreate, observed: none}
  - {test: suites/meaning/test_references.py::test_count_follows_retain_and_release, cases: [command_buffer], defect: command-buffer-starts-without-a-reference, call: urCommandBufferGetInfoExp(REFERENCE_COUNT), observed: 0}
  - {test: suites/memory/test_fills.py::test_usm_fill_at_an_odd_address, cases: [16, 2, 4], defect: usm-fill-needs-alignment, call: urEnqueueUSMFill, observed: "urEnqueueUSMFill returned INVALID_VALUE"}
  - {test: suites/ordering/test_host_waits.py::test_wait_for_several_events, cases: [batched-other-context-first, batched-other-context-last, out-of-order-other-context-first, out-of-order-other-context-last], advisory: ordering.event.wait-contexts, call: urEventWait, observed: "urEventWait returned UNKNOWN"}
- on: {opencl/2: all, opencl/3: all, opencl/4: all, opencl/5: all}
  lacks:
  - "this machine lacks an answer that the header does not require: urDeviceGetInfo(BFLOAT16) gave INVALID_ENUMERATION"
  - "this machine lacks support for urEnqueueUSMDeviceAllocExp, which must come first and gave UNINITIALIZED"
  - "this machine lacks support for urUSMPoolCreateExp, which must come first and gave UNINITIALIZED"
  - "this machine lacks support for urUSMPoolGetDefaultDevicePoolExp, which must come first and gave UNINITIALIZED"
  results:
  - {test: suites/launch/test_exec_info.py::test_a_list_of_pointers_needs_no_indirect_access, defect: pointer-list-needs-indirect-access, call: urEnqueueKernelLaunch, observed: "urEnqueueKernelLaunch returned INVALID_OPERATION"}
  - {test: suites/launch/test_suggestions.py::test_kernel_that_requires_a_size, cases: [urKernelGetSuggestedLocalWorkSize], advisory: launch.suggestion.required, call: urKernelGetSuggestedLocalWorkSize, observed: "another size"}
- on: {opencl/2: all, opencl/6: all}
  lacks:
  - "this machine lacks a device that can update a command buffer"
- on: {opencl/2: all, opencl/6: all, opencl/7: all}
  lacks:
  - "this machine lacks a device that answers yes to COMMAND_BUFFER_UPDATE_CAPABILITIES_EXP"
  - "this machine lacks support for urCommandBufferCreateExp, which must come first and gave UNSUPPORTED_FEATURE"
- on: {opencl/3: all}
  results:
  - {test: suites/lifetime/test_discovery.py::test_default_type_gives_some_device, defect: no-default-device, call: urDeviceGet, observed: "[]"}
- on: {opencl/3: all, opencl/4: all, opencl/5: all}
  results:
  - {test: suites/info/test_support.py::test_optional_query_answers_or_declines, cases: [DEVICE_INFO_ASYNC_USM_ALLOCATIONS_SUPPORT_EXP], defect: device-info-default-invalid-enumeration, call: urDeviceGetInfo(ASYNC_USM_ALLOCATIONS_SUPPORT_EXP), observed: INVALID_ENUMERATION}
  - {test: suites/launch/test_properties.py::test_unsupported, cases: [COOPERATIVE], advisory: launch.property.refused, call: urEnqueueKernelLaunch, observed: SUCCESS}
- on: {opencl/4: all, opencl/5: all}
  results:
  - {test: suites/info/test_support.py::test_optional_query_answers_or_declines, cases: [DEVICE_INFO_GRAPH_RECORD_AND_REPLAY_SUPPORT_EXP], defect: device-info-default-invalid-enumeration, call: urDeviceGetInfo(GRAPH_RECORD_AND_REPLAY_SUPPORT_EXP), observed: INVALID_ENUMERATION}
- on: {opencl/5: all}
  results:
  - {test: suites/info/test_support.py::test_optional_query_answers_or_declines, cases: [DEVICE_INFO_EUS_PER_XE_CORE], defect: device-info-default-invalid-enumeration, call: urDeviceGetInfo(EUS_PER_XE_CORE), observed: INVALID_ENUMERATION}
  - {test: suites/info/test_support.py::test_optional_query_answers_or_declines, cases: [DEVICE_INFO_MAX_LANES_PER_HW_THREAD], defect: device-info-default-invalid-enumeration, call: urDeviceGetInfo(MAX_LANES_PER_HW_THREAD), observed: INVALID_ENUMERATION}
  - {test: suites/info/test_support.py::test_optional_query_answers_or_declines, cases: [DEVICE_INFO_XE_CLUSTERS_PER_REGION], defect: device-info-default-invalid-enumeration, call: urDeviceGetInfo(XE_CLUSTERS_PER_REGION), observed: INVALID_ENUMERATION}
  - {test: suites/info/test_support.py::test_optional_query_answers_or_declines, cases: [DEVICE_INFO_XE_CORES_PER_CLUSTER], defect: device-info-default-invalid-enumeration, call: urDeviceGetInfo(XE_CORES_PER_CLUSTER), observed: INVALID_ENUMERATION}
  - {test: suites/info/test_support.py::test_optional_query_answers_or_declines, cases: [DEVICE_INFO_XE_REGIONS_PER_STACK], defect: device-info-default-invalid-enumeration, call: urDeviceGetInfo(XE_REGIONS_PER_STACK), observed: INVALID_ENUMERATION}
  - {test: suites/info/test_support.py::test_optional_query_answers_or_declines, cases: [DEVICE_INFO_XE_STACK_COUNT], defect: device-info-default-invalid-enumeration, call: urDeviceGetInfo(XE_STACK_COUNT), observed: INVALID_ENUMERATION}
- on: {opencl/6: all}
  lacks:
  - "this machine lacks 'device-globals', which adapters.yaml lets vary"
  - "this machine lacks 'function-pointers', which adapters.yaml lets vary"
  - "this machine lacks 'suggested-group-size', which adapters.yaml lets vary"
  - "this machine lacks a driver that has the fact behind urDeviceGetInfo(HALF_FP_CONFIG): clGetDeviceInfo(CL_DEVICE_HALF_FP_CONFIG) returned error -30"
  - "this machine lacks an answer to PROGRAM_BUILD_INFO_LOG that is longer than a byte"
  results:
  - {test: suites/command_buffer/test_launches.py::test_image_and_sampler, defect: pocl-retains-a-recorded-sampler-by-its-address, call: urCommandBufferAppendKernelLaunchWithArgsExp, observed: SIGABRT}
  - {test: suites/command_buffer/test_submissions.py::test_an_empty_buffer_waits, cases: [in-order], defect: pocl-empty-command-buffer-does-not-wait, call: urEnqueueCommandBufferExp, observed: "the buffer finished before it"}
  - {test: suites/command_buffer/test_submissions.py::test_queue_need_not_have_the_order_of_the_buffer, defect: command-buffer-needs-a-like-queue, call: urEnqueueCommandBufferExp, observed: "urEnqueueCommandBufferExp returned UNKNOWN"}
  - {test: suites/info/test_buffers.py::test_short_buffer_is_refused, cases: [DEVICE_INFO_BUILT_IN_KERNELS], defect: short-buffer-is-invalid-value, call: urDeviceGetInfo(BUILT_IN_KERNELS), observed: INVALID_VALUE}
  - {test: suites/info/test_support.py::test_required_query_answers, cases: [KERNEL_SUB_GROUP_INFO_SUB_GROUP_SIZE_INTEL], defect: pocl-lacks-the-compiled-sub-group-size, call: urKernelGetSubGroupInfo(SUB_GROUP_SIZE_INTEL), observed: INVALID_VALUE}
  - {test: suites/inputs/test_other_devices.py::test_object_on_a_second_device, cases: [image, sampler], defect: pocl-images-crash-on-sub-devices, call: urEnqueueMemImageWrite, observed: SIGSEGV}
  - {test: suites/inputs/test_other_devices.py::test_operands_are_written_and_read_on_another_device, cases: [MemImageCopy, MemImageRead, MemImageWrite], defect: pocl-images-crash-on-sub-devices, call: urEnqueueMemImageWrite, observed: SIGSEGV}
  - {test: suites/lifetime/test_adopted_programs.py::test_context_has_its_devices, cases: [four, last, two], defect: pocl-context-names-the-root-of-its-sub-devices, call: urContextCreateWithNativeHandle, observed: "urContextCreateWithNativeHandle returned INVALID_CONTEXT"}
  - {test: suites/meaning/test_limits.py::test_device, cases: [sub-group-sizes-fit], defect: pocl-sub-group-sizes-are-off-by-one, call: urDeviceGetInfo(SUB_GROUP_SIZES_INTEL), observed: "SUB_GROUP_SIZES_INTEL [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26, 27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39, 40, 41, 42, 43, 44, 45, 46, 47, 48, 49, 50, 51, 52, 53, 54, 55, 56, 57, 58, 59, 60, 61, 62, 63, 64, 65, 66, 67, 68, 69, 70, 71, 72, 73, 74, 75, 76, 77, 78, 79, 80, 81, 82, 83, 84, 85, 86, 87, 88, 89, 90, 91, 92, 93, 94, 95, 96,..."}
  - {test: suites/meaning/test_limits.py::test_kernel, cases: [sub-group-size-is-offered], defect: pocl-sub-group-sizes-are-off-by-one, call: urKernelGetSubGroupInfo(MAX_SUB_GROUP_SIZE), observed: "light: MAX_SUB_GROUP_SIZE 4096"}
  - {test: suites/meaning/test_programs.py::test_one_item_for_each_device, cases: [several-devices-BINARY_SIZES], defect: pocl-has-one-binary-for-sub-devices, call: "urProgramGetInfo(BINARY_SIZES), urProgramGetInfo(NUM_DEVICES)", observed: 1}
  - {test: suites/memory/test_image_formats.py::test_format, cases: [ABGR, ARGB, BGRA, INTENSITY, LUMINANCE, RA, RGBX, RGB, RGX, RX, SRGBA], defect: pocl-misnames-an-unsupported-format, call: urMemImageCreate, observed: "urMemImageCreate returned INVALID_OPERATION"}
  - {test: suites/memory/test_image_formats.py::test_pixels, cases: [ABGR, ARGB, BGRA, INTENSITY, LUMINANCE, RA, RGB, SRGBA], defect: pocl-misnames-an-unsupported-format, call: urMemImageCreate, observed: "urMemImageCreate returned INVALID_OPERATION"}
  - {test: suites/ordering/test_wait_lists.py::test_waits_for_another_device, cases: [MemImageCopy, MemImageRead, MemImageWrite], defect: pocl-images-crash-on-sub-devices, call: urEnqueueMemImageWrite, observed: SIGSEGV}
  - {test: suites/program/test_binaries.py::test_of_several_devices, defect: pocl-has-one-binary-for-sub-devices, call: urProgramGetInfo(BINARY_SIZES), observed: "urProgramGetInfo(BINARY_SIZES) gave not one size for each device"}
- on: {opencl/6: all, opencl/7: all}
  lacks:
  - "this machine lacks 'DEVICE_INFO_DEVICE_ID', which adapters.yaml lets vary"
  - "this machine lacks 'DEVICE_INFO_GPU_EU_COUNT_PER_SUBSLICE', which adapters.yaml lets vary"
  - "this machine lacks 'DEVICE_INFO_GPU_EU_SLICES', which adapters.yaml lets vary"
  - "this machine lacks 'DEVICE_INFO_GPU_HW_THREADS_PER_EU', which adapters.yaml lets vary"
  - "this machine lacks 'DEVICE_INFO_GPU_SUBSLICES_PER_SLICE', which adapters.yaml lets vary"
  - "this machine lacks 'DEVICE_INFO_IP_VERSION', which adapters.yaml lets vary"
  - "this machine lacks 'DEVICE_INFO_UUID', which adapters.yaml lets vary"
  - "this machine lacks 'link-logs', which adapters.yaml lets vary"
  - "this machine lacks a device that reports QUEUE_ON_DEVICE_PROPERTIES"
  results:
  - {test: suites/meaning/test_created.py::test_idle_queue_is_empty, cases: [new], defect: empty-query-waits-for-nothing, call: urQueueGetInfo(EMPTY), observed: False}
- on: {opencl/7: all}
  lacks:
  - "this machine lacks 'il-programs', which adapters.yaml lets vary"
  - "this machine lacks a device that answers yes to COMMAND_BUFFER_SUPPORT_EXP"
  - "this machine lacks a device that can be partitioned"
  - "this machine lacks a device that can be partitioned BY_COUNTS"
  - "this machine lacks a device that can be partitioned EQUALLY"
  - "this machine lacks a device that has OUT_OF_ORDER_EXEC_MODE_ENABLE among its QUEUE_PROPERTIES"
  - "this machine lacks a device that takes SPIR-V, the form of the test programs"
  - "this machine lacks a device with device USM"
  - "this machine lacks a device with host USM"
  - "this machine lacks a device with shared USM"
  - "this machine lacks a driver that has the fact behind urDeviceGetInfo(MAX_NUM_SUB_GROUPS)"
  - "this machine lacks a driver that has the fact behind urDeviceGetInfo(SUB_GROUP_SIZES_INTEL): clGetDeviceInfo(CL_DEVICE_SUB_GROUP_SIZES_INTEL) returned error -30"
  - "this machine lacks a driver that has the fact behind urDeviceGetInfo(USM_CROSS_SHARED_SUPPORT): clGetDeviceInfo(CL_DEVICE_CROSS_DEVICE_SHARED_MEM_CAPABILITIES_INTEL) returned error -30"
  - "this machine lacks a driver that has the fact behind urDeviceGetInfo(USM_DEVICE_SUPPORT): clGetDeviceInfo(CL_DEVICE_DEVICE_MEM_CAPABILITIES_INTEL) returned error -30"
  - "this machine lacks a driver that has the fact behind urDeviceGetInfo(USM_HOST_SUPPORT): clGetDeviceInfo(CL_DEVICE_HOST_MEM_CAPABILITIES_INTEL) returned error -30"
  - "this machine lacks a driver that has the fact behind urDeviceGetInfo(USM_SINGLE_SHARED_SUPPORT): clGetDeviceInfo(CL_DEVICE_SINGLE_DEVICE_SHARED_MEM_CAPABILITIES_INTEL) returned error -30"
  - "this machine lacks a driver that has the fact behind urDeviceGetInfo(USM_SYSTEM_SHARED_SUPPORT): clGetDeviceInfo(CL_DEVICE_SHARED_SYSTEM_MEM_CAPABILITIES_INTEL) returned error -30"
  - "this machine lacks an answer to DEVICE_INFO_IL_VERSION that is longer than a byte"
  - "this machine lacks an answer to DEVICE_INFO_PARTITION_TYPE that is longer than a byte"
  - "this machine lacks an answer to DEVICE_INFO_SUPPORTED_PARTITIONS that is longer than a byte"
  - "this machine lacks images of the order A"
  - "this machine lacks images of the order ARGB"
  - "this machine lacks images of the order INTENSITY"
  - "this machine lacks images of the order LUMINANCE"
  - "this machine lacks images of the order RA"
  - "this machine lacks images of the order RG"
  - "this machine lacks out-of-order execution in QUEUE_PROPERTIES"
  results:
  - {test: suites/lifetime/test_discovery.py::test_list_of_devices_of_any_length, cases: [urDeviceGetSelected], defect: rusticl-cannot-be-asked-for-sub-devices, call: urDeviceGetSelected, observed: SIGSEGV}
  - {test: suites/lifetime/test_references.py::test_out_of_order_queues_are_released_while_busy, defect: queue-release-does-not-flush, call: "no one call"}
  - {test: suites/lifetime/test_references.py::test_released_queue_finishes_its_commands, defect: queue-release-does-not-flush, call: urEnqueueMemBufferRead}
  - {test: suites/lifetime/test_selectors.py::test_terms_accept_and_discard, defect: rusticl-cannot-be-asked-for-sub-devices, call: urDeviceGetSelected, observed: SIGSEGV}
  - {test: suites/meaning/test_limits.py::test_device, cases: [timer-has-a-resolution], advisory: meaning.limits.convention, call: urDeviceGetInfo(PROFILING_TIMER_RESOLUTION), observed: "PROFILING_TIMER_RESOLUTION 0"}
  - {test: suites/meaning/test_witness.py::test_device, cases: [MAX_WRITE_IMAGE_ARGS], defect: write-image-args-are-read-write, call: urDeviceGetInfo(MAX_WRITE_IMAGE_ARGS), observed: 0}
  - {test: suites/memory/test_images.py::test_each_required_format, cases: [SNORM_INT16, SNORM_INT8], defect: rusticl-lacks-snorm-images, call: urMemImageCreate, observed: "urMemImageCreate returned UNSUPPORTED_IMAGE_FORMAT"}
  - {test: suites/ordering/test_profiling.py::test_global_timestamps_count_nanoseconds, cases: [device, host], defect: timer-errors-are-ignored, call: urDeviceGetGlobalTimestamps, observed: less}
  - {test: suites/program/test_failures.py::test_il_on_a_device_that_takes_none, defect: il-is-assumed-from-the-version, call: urProgramCreateWithIL, observed: INVALID_OPERATION}
  - {test: suites/program/test_failures.py::test_junk, cases: [binary], defect: rusticl-aborts-on-a-foreign-binary, call: urProgramCreateWithBinary, observed: SIGABRT}
  - {test: suites/program/test_select_binary.py::test_nothing_fits, defect: il-is-assumed-from-the-version, call: urDeviceSelectBinary, observed: spir64}
  - {test: suites/threads/test_thread_safe.py::test_same_answer_on_every_thread, cases: [urDeviceGetSelected], defect: rusticl-cannot-be-asked-for-sub-devices, call: urDeviceGetSelected, observed: SIGSEGV}
