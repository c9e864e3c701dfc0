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
  - {test: suites/meaning/test_limits.py::test_device, cases: [sub-group-sizes-fit], defect: pocl-sub-group-sizes-are-off-by-one, call: urDeviceGetInfo(SUB_GROUP_SIZES_INTEL), observed: "SUB_GROUP_SIZES_INTEL [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26, 27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39, 40, 41, 42, 43, 44, 45, 46, 47, 48, 49, 50, 51, 52, 53, 54, 55, 56, 57, 58, 59, 60, 61, 62, 63, 64, 65, 66, 67, 68, 69, 70, 71, 72, 73, 74, 75, 76, 77, 78, 79, 80, 81, 82, 83, 84, 85, 86, 87, 88, 89, 90, 91, 92, 93, 94, 95, 96, 97, 98, 99, 100, 101, 102, 103, 104, 105, 106, 107, 108, 109, 110, 111, 112, 113, 114, 115, 116, 117, 118, 119, 120, 121, 122, 123, 124, 125, 126, 127, 128, 129, 130, 131, 132, 133, 134, 135, 136, 137, 138, 139, 140, 141, 142, 143, 144, 145, 146, 147, 148, 149, 150, 151, 152, 153, 154, 155, 156, 157, 158, 159, 160, 161, 162, 163, 164, 165, 166, 167, 168, 169, 170, 171, 172, 173, 174, 175, 176, 177, 178, 179, 180, 181, 182, 183, 184, 185, 186, 187, 188, 189, 190, 191, 192, 193, 194, 195, 196, 197, 198, 199, 200, 201, 202, 203, 204, 205, 206, 207, 208, 209, 210, 211, 212, 213, 214, 215, 216, 217, 218, 219, 220, 221, 222, 223, 224, 225, 226, 227, 228, 229, 230, 231, 232, 233, 234, 235, 236, 237, 238, 239, 240, 241, 242, 243, 244, 245, 246, 247, 248, 249, 250, 251, 252, 253, 254, 255, 256, 257, 258, 259, 260, 261, 262, 263, 264, 265, 266, 267, 268, 269, 270, 271, 272, 273, 274, 275, 276, 277, 278, 279, 280, 281, 282, 283, 284, 285, 286, 287, 288, 289, 290, 291, 292, 293, 294, 295, 296, 297, 298, 299, 300, 301, 302, 303, 304, 305, 306, 307, 308, 309, 310, 311, 312, 313, 314, 315, 316, 317, 318, 319, 320, 321, 322, 323, 324, 325, 326, 327, 328, 329, 330, 331, 332, 333, 334, 335, 336, 337, 338, 339, 340, 341, 342, 343, 344, 345, 346, 347, 348, 349, 350, 351, 352, 353, 354, 355, 356, 357, 358, 359, 360, 361, 362, 363, 364, 365, 366, 367, 368, 369, 370, 371, 372, 373, 374, 375, 376, 377, 378, 379, 380, 381, 382, 383, 384, 385, 386, 387, 388, 389, 390, 391, 392, 393, 394, 395, 396, 397, 398, 399, 400, 401, 402, 403, 404, 405, 406, 407, 408, 409, 410, 411, 412, 413, 414, 415, 416, 417, 418, 419, 420, 421, 422, 423, 424, 425, 426, 427, 428, 429, 430, 431, 432, 433, 434, 435, 436, 437, 438, 439, 440, 441, 442, 443, 444, 445, 446, 447, 448, 449, 450, 451, 452, 453, 454, 455, 456, 457, 458, 459, 460, 461, 462, 463, 464, 465, 466, 467, 468, 469, 470, 471, 472, 473, 474, 475, 476, 477, 478, 479, 480, 481, 482, 483, 484, 485, 486, 487, 488, 489, 490, 491, 492, 493, 494, 495, 496, 497, 498, 499, 500, 501, 502, 503, 504, 505, 506, 507, 508, 509, 510, 511, 512, 513, 514, 515, 516, 517, 518, 519, 520, 521, 522, 523, 524, 525, 526, 527, 528, 529, 530, 531, 532, 533, 534, 535, 536, 537, 538, 539, 540, 541, 542, 543, 544, 545, 546, 547, 548, 549, 550, 551, 552, 553, 554, 555, 556, 557, 558, 559, 560, 561, 562, 563, 564, 565, 566, 567, 568, 569, 570, 571, 572, 573, 574, 575, 576, 577, 578, 579, 580, 581, 582, 583, 584, 585, 586, 587, 588, 589, 590, 591, 592, 593, 594, 595, 596, 597, 598, 599, 600, 601, 602, 603, 604, 605, 606, 607, 608, 609, 610, 611, 612, 613, 614, 615, 616, 617, 618, 619, 620, 621, 622, 623, 624, 625, 626, 627, 628, 629, 630, 631, 632, 633, 634, 635, 636, 637, 638, 639, 640, 641, 642, 643, 644, 645, 646, 647, 648, 649, 650, 651, 652, 653, 654, 655, 656, 657, 658, 659, 660, 661, 662, 663, 664, 665, 666, 667, 668, 669, 670, 671, 672, 673, 674, 675, 676, 677, 678, 679, 680, 681, 682, 683, 684, 685, 686, 687, 688, 689, 690, 691, 692, 693, 694, 695, 696, 697, 698, 699, 700, 701, 702, 703, 704, 705, 706, 707, 708, 709, 710, 711, 712, 713, 714, 715, 716, 717, 718, 719, 720, 721, 722, 723, 724, 725, 726, 727, 728, 729, 730, 731, 732, 733, 734, 735, 736, 737, 738, 739, 740, 741, 742, 743, 744, 745, 746, 747, 748, 749, 750, 751, 752, 753, 754, 755, 756, 757, 758, 759, 760, 761, 762, 763, 764, 765, 766, 767, 768, 769, 770, 771, 772, 773, 774, 775, 776, 777, 778, 779, 780, 781, 782, 783, 784, 785, 786, 787, 788, 789, 790, 791, 792, 793, 794, 795, 796, 797, 798, 799, 800, 801, 802, 803, 804, 805, 806, 807, 808, 809, 810, 811, 812, 813, 814, 815, 816, 817, 818, 819, 820, 821, 822, 823, 824, 825, 826, 827, 828, 829, 830, 831, 832, 833, 834, 835, 836, 837, 838, 839, 840, 841, 842, 843, 844, 845, 846, 847, 848, 849, 850, 851, 852, 853, 854, 855, 856, 857, 858, 859, 860, 861, 862, 863, 864, 865, 866, 867, 868, 869, 870, 871, 872, 873, 874, 875, 876, 877, 878, 879, 880, 881, 882, 883, 884, 885, 886, 887, 888, 889, 890, 891, 892, 893, 894, 895, 896, 897, 898, 899, 900, 901, 902, 903, 904, 905, 906, 907, 908, 909, 910, 911, 912, 913, 914, 915, 916, 917, 918, 919, 920, 921, 922, 923, 924, 925, 926, 927, 928, 929, 930, 931, 932, 933, 934, 935, 936, 937, 938, 939, 940, 941, 942, 943, 944, 945, 946, 947, 948, 949, 950, 951, 952, 953, 954, 955, 956, 957, 958, 959, 960, 961, 962, 963, 964, 965, 966, 967, 968, 969, 970, 971, 972, 973, 974, 975, 976, 977, 978, 979, 980, 981, 982, 983, 984, 985, 986, 987, 988, 989, 990, 991, 992, 993, 994, 995, 996, 997, 998, 999, 1000, 1001, 1002, 1003, 1004, 1005, 1006, 1007, 1008, 1009, 1010, 1011, 1012, 1013, 1014, 1015, 1016, 1017, 1018, 1019, 1020, 1021, 1022, 1023, 1024, 1025, 1026, 1027, 1028, 1029, 1030, 1031, 1032, 1033, 1034, 1035, 1036, 1037, 1038, 1039, 1040, 1041, 1042, 1043, 1044, 1045, 1046, 1047, 1048, 1049, 1050, 1051, 1052, 1053, 1054, 1055, 1056, 1057, 1058, 1059, 1060, 1061, 1062, 1063, 1064, 1065, 1066, 1067, 1068, 1069, 1070, 1071, 1072, 1073, 1074, 1075, 1076, 1077, 1078, 1079, 1080, 1081, 1082, 1083, 1084, 1085, 1086, 1087, 1088, 1089, 1090, 1091, 1092, 1093, 1094, 1095, 1096, 1097, 1098, 1099, 1100, 1101, 1102, 1103, 1104, 1105, 1106, 1107, 1108, 1109, 1110, 1111, 1112, 1113, 1114, 1115, 1116, 1117, 1118, 1119, 1120, 1121, 1122, 1123, 1124, 1125, 1126, 1127, 1128, 1129, 1130, 1131, 1132, 1133, 1134, 1135, 1136, 1137, 1138, 1139, 1140, 1141, 1142, 1143, 1144, 1145, 1146, 1147, 1148, 1149, 1150, 1151, 1152, 1153, 1154, 1155, 1156, 1157, 1158, 1159, 1160, 1161, 1162, 1163, 1164, 1165, 1166, 1167, 1168, 1169, 1170, 1171, 1172, 1173, 1174, 1175, 1176, 1177, 1178, 1179, 1180, 1181, 1182, 1183, 1184, 1185, 1186, 1187, 1188, 1189, 1190, 1191, 1192, 1193, 1194, 1195, 1196, 1197, 1198, 1199, 1200, 1201, 1202, 1203, 1204, 1205, 1206, 1207, 1208, 1209, 1210, 1211, 1212, 1213, 1214, 1215, 1216, 1217, 1218, 1219, 1220, 1221, 1222, 1223, 1224, 1225, 1226, 1227, 1228, 1229, 1230, 1231, 1232, 1233, 1234, 1235, 1236, 1237, 1238, 1239, 1240, 1241, 1242, 1243, 1244, 1245, 1246, 1247, 1248, 1249, 1250, 1251, 1252, 1253, 1254, 1255, 1256, 1257, 1258, 1259, 1260, 1261, 1262, 1263, 1264, 1265, 1266, 1267, 1268, 1269, 1270, 1271, 1272, 1273, 1274, 1275, 1276, 1277, 1278, 1279, 1280, 1281, 1282, 1283, 1284, 1285, 1286, 1287, 1288, 1289, 1290, 1291, 1292, 1293, 1294, 1295, 1296, 1297, 1298, 1299, 1300, 1301, 1302, 1303, 1304, 1305, 1306, 1307, 1308, 1309, 1310, 1311, 1312, 1313, 1314, 1315, 1316, 1317, 1318, 1319, 1320, 1321, 1322, 1323, 1324, 1325, 1326, 1327, 1328, 1329, 1330, 1331, 1332, 1333, 1334, 1335, 1336, 1337, 1338, 1339, 1340, 1341, 1342, 1343, 1344, 1345, 1346, 1347, 1348, 1349, 1350, 1351, 1352, 1353, 1354, 1355, 1356, 1357, 1358, 1359, 1360, 1361, 1362, 1363, 1364, 1365, 1366, 1367, 1368, 1369, 1370, 1371, 1372, 1373, 1374, 1375, 1376, 1377, 1378, 1379, 1380, 1381, 1382, 1383, 1384, 1385, 1386, 1387, 1388, 1389, 1390, 1391, 1392, 1393, 1394, 1395, 1396, 1397, 1398, 1399, 1400, 1401, 1402, 1403, 1404, 1405, 1406, 1407, 1408, 1409, 1410, 1411, 1412, 1413, 1414, 1415, 1416, 1417, 1418, 1419, 1420, 1421, 1422, 1423, 1424, 1425, 1426, 1427, 1428, 1429, 1430, 1431, 1432, 1433, 1434, 1435, 1436, 1437, 1438, 1439, 1440, 1441, 1442, 1443, 1444, 1445, 1446, 1447, 1448, 1449, 1450, 1451, 1452, 1453, 1454, 1455, 1456, 1457, 1458, 1459, 1460, 1461, 1462, 1463, 1464, 1465, 1466, 1467, 1468, 1469, 1470, 1471, 1472, 1473, 1474, 1475, 1476, 1477, 1478, 1479, 1480, 1481, 1482, 1483, 1484, 1485, 1486, 1487, 1488, 1489, 1490, 1491, 1492, 1493, 1494, 1495, 1496, 1497, 1498, 1499, 1500, 1501, 1502, 1503, 1504, 1505, 1506, 1507, 1508, 1509, 1510, 1511, 1512, 1513, 1514, 1515, 1516, 1517, 1518, 1519, 1520, 1521, 1522, 1523, 1524, 1525, 1526, 1527, 1528, 1529, 1530, 1531, 1532, 1533, 1534, 1535, 1536, 1537, 1538, 1539, 1540, 1541, 1542, 1543, 1544, 1545, 1546, 1547, 1548, 1549, 1550, 1551, 1552, 1553, 1554, 1555, 1556, 1557, 1558, 1559, 1560, 1561, 1562, 1563, 1564, 1565, 1566, 1567, 1568, 1569, 1570, 1571, 1572, 1573, 1574, 1575, 1576, 1577, 1578, 1579, 1580, 1581, 1582, 1583, 1584, 1585, 1586, 1587, 1588, 1589, 1590, 1591, 1592, 1593, 1594, 1595, 1596, 1597, 1598, 1599, 1600, 1601, 1602, 1603, 1604, 1605, 1606, 1607, 1608, 1609, 1610, 1611, 1612, 1613, 1614, 1615, 1616, 1617, 1618, 1619, 1620, 1621, 1622, 1623, 1624, 1625, 1626, 1627, 1628, 1629, 1630, 1631, 1632, 1633, 1634, 1635, 1636, 1637, 1638, 1639, 1640, 1641, 1642, 1643, 1644, 1645, 1646, 1647, 1648, 1649, 1650, 1651, 1652, 1653, 1654, 1655, 1656, 1657, 1658, 1659, 1660, 1661, 1662, 1663, 1664, 1665, 1666, 1667, 1668, 1669, 1670, 1671, 1672, 1673, 1674, 1675, 1676, 1677, 1678, 1679, 1680, 1681, 1682, 1683, 1684, 1685, 1686, 1687, 1688, 1689, 1690, 1691, 1692, 1693, 1694, 1695, 1696, 1697, 1698, 1699, 1700, 1701, 1702, 1703, 1704, 1705, 1706, 1707, 1708, 1709, 1710, 1711, 1712, 1713, 1714, 1715, 1716, 1717, 1718, 1719, 1720, 1721, 1722, 1723, 1724, 1725, 1726, 1727, 1728, 1729, 1730, 1731, 1732, 1733, 1734, 1735, 1736, 1737, 1738, 1739, 1740, 1741, 1742, 1743, 1744, 1745, 1746, 1747, 1748, 1749, 1750, 1751, 1752, 1753, 1754, 1755, 1756, 1757, 1758, 1759, 1760, 1761, 1762, 1763, 1764, 1765, 1766, 1767, 1768, 1769, 1770, 1771, 1772, 1773, 1774, 1775, 1776, 1777, 1778, 1779, 1780, 1781, 1782, 1783, 1784, 1785, 1786, 1787, 1788, 1789, 1790, 1791, 1792, 1793, 1794, 1795, 1796, 1797, 1798, 1799, 1800, 1801, 1802, 1803, 1804, 1805, 1806, 1807, 1808, 1809, 1810, 1811, 1812, 1813, 1814, 1815, 1816, 1817, 1818, 1819, 1820, 1821, 1822, 1823, 1824, 1825, 1826, 1827, 1828, 1829, 1830, 1831, 1832, 1833, 1834, 1835, 1836, 1837, 1838, 1839, 1840, 1841, 1842, 1843, 1844, 1845, 1846, 1847, 1848, 1849, 1850, 1851, 1852, 1853, 1854, 1855, 1856, 1857, 1858, 1859, 1860, 1861, 1862, 1863, 1864, 1865, 1866, 1867, 1868, 1869, 1870, 1871, 1872, 1873, 1874, 1875, 1876, 1877, 1878, 1879, 1880, 1881, 1882, 1883, 1884, 1885, 1886, 1887, 1888, 1889, 1890, 1891, 1892, 1893, 1894, 1895, 1896, 1897, 1898, 1899, 1900, 1901, 1902, 1903, 1904, 1905, 1906, 1907, 1908, 1909, 1910, 1911, 1912, 1913, 1914, 1915, 1916, 1917, 1918, 1919, 1920, 1921, 1922, 1923, 1924, 1925, 1926, 1927, 1928, 1929, 1930, 1931, 1932, 1933, 1934, 1935, 1936, 1937, 1938, 1939, 1940, 1941, 1942, 1943, 1944, 1945, 1946, 1947, 1948, 1949, 1950, 1951, 1952, 1953, 1954, 1955, 1956, 1957, 1958, 1959, 1960, 1961, 1962, 1963, 1964, 1965, 1966, 1967, 1968, 1969, 1970, 1971, 1972, 1973, 1974, 1975, 1976, 1977, 1978, 1979, 1980, 1981, 1982, 1983, 1984, 1985, 1986, 1987, 1988, 1989, 1990, 1991, 1992, 1993, 1994, 1995, 1996, 1997, 1998, 1999, 2000, 2001, 2002, 2003, 2004, 2005, 2006, 2007, 2008, 2009, 2010, 2011, 2012, 2013, 2014, 2015, 2016, 2017, 2018, 2019, 2020, 2021, 2022, 2023, 2024, 2025, 2026, 2027, 2028, 2029, 2030, 2031, 2032, 2033, 2034, 2035, 2036, 2037, 2038, 2039, 2040, 2041, 2042, 2043, 2044, 2045, 2046, 2047, 2048, 2049, 2050, 2051, 2052, 2053, 2054, 2055, 2056, 2057, 2058, 2059, 2060, 2061, 2062, 2063, 2064, 2065, 2066, 2067, 2068, 2069, 2070, 2071, 2072, 2073, 2074, 2075, 2076, 2077, 2078, 2079, 2080, 2081, 2082, 2083, 2084, 2085, 2086, 2087, 2088, 2089, 2090, 2091, 2092, 2093, 2094, 2095, 2096, 2097, 2098, 2099, 2100, 2101, 2102, 2103, 2104, 2105, 2106, 2107, 2108, 2109, 2110, 2111, 2112, 2113, 2114, 2115, 2116, 2117, 2118, 2119, 2120, 2121, 2122, 2123, 2124, 2125, 2126, 2127, 2128, 2129, 2130, 2131, 2132, 2133, 2134, 2135, 2136, 2137, 2138, 2139, 2140, 2141, 2142, 2143, 2144, 2145, 2146, 2147, 2148, 2149, 2150, 2151, 2152, 2153, 2154, 2155, 2156, 2157, 2158, 2159, 2160, 2161, 2162, 2163, 2164, 2165, 2166, 2167, 2168, 2169, 2170, 2171, 2172, 2173, 2174, 2175, 2176, 2177, 2178, 2179, 2180, 2181, 2182, 2183, 2184, 2185, 2186, 2187, 2188, 2189, 2190, 2191, 2192, 2193, 2194, 2195, 2196, 2197, 2198, 2199, 2200, 2201, 2202, 2203, 2204, 2205, 2206, 2207, 2208, 2209, 2210, 2211, 2212, 2213, 2214, 2215, 2216, 2217, 2218, 2219, 2220, 2221, 2222, 2223, 2224, 2225, 2226, 2227, 2228, 2229, 2230, 2231, 2232, 2233, 2234, 2235, 2236, 2237, 2238, 2239, 2240, 2241, 2242, 2243, 2244, 2245, 2246, 2247, 2248, 2249, 2250, 2251, 2252, 2253, 2254, 2255, 2256, 2257, 2258, 2259, 2260, 2261, 2262, 2263, 2264, 2265, 2266, 2267, 2268, 2269, 2270, 2271, 2272, 2273, 2274, 2275, 2276, 2277, 2278, 2279, 2280, 2281, 2282, 2283, 2284, 2285, 2286, 2287, 2288, 2289, 2290, 2291, 2292, 2293, 2294, 2295, 2296, 2297, 2298, 2299, 2300, 2301, 2302, 2303, 2304, 2305, 2306, 2307, 2308, 2309, 2310, 2311, 2312, 2313, 2314, 2315, 2316, 2317, 2318, 2319, 2320, 2321, 2322, 2323, 2324, 2325, 2326, 2327, 2328, 2329, 2330, 2331, 2332, 2333, 2334, 2335, 2336, 2337, 2338, 2339, 2340, 2341, 2342, 2343, 2344, 2345, 2346, 2347, 2348, 2349, 2350, 2351, 2352, 2353, 2354, 2355, 2356, 2357, 2358, 2359, 2360, 2361, 2362, 2363, 2364, 2365, 2366, 2367, 2368, 2369, 2370, 2371, 2372, 2373, 2374, 2375, 2376, 2377, 2378, 2379, 2380, 2381, 2382, 2383, 2384, 2385, 2386, 2387, 2388, 2389, 2390, 2391, 2392, 2393, 2394, 2395, 2396, 2397, 2398, 2399, 2400, 2401, 2402, 2403, 2404, 2405, 2406, 2407, 2408, 2409, 2410, 2411, 2412, 2413, 2414, 2415, 2416, 2417, 2418, 2419, 2420, 2421, 2422, 2423, 2424, 2425, 2426, 2427, 2428, 2429, 2430, 2431, 2432, 2433, 2434, 2435, 2436, 2437, 2438, 2439, 2440, 2441, 2442, 2443, 2444, 2445, 2446, 2447, 2448, 2449, 2450, 2451, 2452, 2453, 2454, 2455, 2456, 2457, 2458, 2459, 2460, 2461, 2462, 2463, 2464, 2465, 2466, 2467, 2468, 2469, 2470, 2471, 2472, 2473, 2474, 2475, 2476, 2477, 2478, 2479, 2480, 2481, 2482, 2483, 2484, 2485, 2486, 2487, 2488, 2489, 2490, 2491, 2492, 2493, 2494, 2495, 2496, 2497, 2498, 2499, 2500, 2501, 2502, 2503, 2504, 2505, 2506, 2507, 2508, 2509, 2510, 2511, 2512, 2513, 2514, 2515, 2516, 2517, 2518, 2519, 2520, 2521, 2522, 2523, 2524, 2525, 2526, 2527, 2528, 2529, 2530, 2531, 2532, 2533, 2534, 2535, 2536, 2537, 2538, 2539, 2540, 2541, 2542, 2543, 2544, 2545, 2546, 2547, 2548, 2549, 2550, 2551, 2552, 2553, 2554, 2555, 2556, 2557, 2558, 2559, 2560, 2561, 2562, 2563, 2564, 2565, 2566, 2567, 2568, 2569, 2570, 2571, 2572, 2573, 2574, 2575, 2576, 2577, 2578, 2579, 2580, 2581, 2582, 2583, 2584, 2585, 2586, 2587, 2588, 2589, 2590, 2591, 2592, 2593, 2594, 2595, 2596, 2597, 2598, 2599, 2600, 2601, 2602, 2603, 2604, 2605, 2606, 2607, 2608, 2609, 2610, 2611, 2612, 2613, 2614, 2615, 2616, 2617, 2618, 2619, 2620, 2621, 2622, 2623, 2624, 2625, 2626, 2627, 2628, 2629, 2630, 2631, 2632, 2633, 2634, 2635, 2636, 2637, 2638, 2639, 2640, 2641, 2642, 2643, 2644, 2645, 2646, 2647, 2648, 2649, 2650, 2651, 2652, 2653, 2654, 2655, 2656, 2657, 2658, 2659, 2660, 2661, 2662, 2663, 2664, 2665, 2666, 2667, 2668, 2669, 2670, 2671, 2672, 2673, 2674, 2675, 2676, 2677, 2678, 2679, 2680, 2681, 2682, 2683, 2684, 2685, 2686, 2687, 2688, 2689, 2690, 2691, 2692, 2693, 2694, 2695, 2696, 2697, 2698, 2699, 2700, 2701, 2702, 2703, 2704, 2705, 2706, 2707, 2708, 2709, 2710, 2711, 2712, 2713, 2714, 2715, 2716, 2717, 2718, 2719, 2720, 2721, 2722, 2723, 2724, 2725, 2726, 2727, 2728, 2729, 2730, 2731, 2732, 2733, 2734, 2735, 2736, 2737, 2738, 2739, 2740, 2741, 2742, 2743, 2744, 2745, 2746, 2747, 2748, 2749, 2750, 2751, 2752, 2753, 2754, 2755, 2756, 2757, 2758, 2759, 2760, 2761, 2762, 2763, 2764, 2765, 2766, 2767, 2768, 2769, 2770, 2771, 2772, 2773, 2774, 2775, 2776, 2777, 2778, 2779, 2780, 2781, 2782, 2783, 2784, 2785, 2786, 2787, 2788, 2789, 2790, 2791, 2792, 2793, 2794, 2795, 2796, 2797, 2798, 2799, 2800, 2801, 2802, 2803, 2804, 2805, 2806, 2807, 2808, 2809, 2810, 2811, 2812, 2813, 2814, 2815, 2816, 2817, 2818, 2819, 2820, 2821, 2822, 2823, 2824, 2825, 2826, 2827, 2828, 2829, 2830, 2831, 2832, 2833, 2834, 2835, 2836, 2837, 2838, 2839, 2840, 2841, 2842, 2843, 2844, 2845, 2846, 2847, 2848, 2849, 2850, 2851, 2852, 2853, 2854, 2855, 2856, 2857, 2858, 2859, 2860, 2861, 2862, 2863, 2864, 2865, 2866, 2867, 2868, 2869, 2870, 2871, 2872, 2873, 2874, 2875, 2876, 2877, 2878, 2879, 2880, 2881, 2882, 2883, 2884, 2885, 2886, 2887, 2888, 2889, 2890, 2891, 2892, 2893, 2894, 2895, 2896, 2897, 2898, 2899, 2900, 2901, 2902, 2903, 2904, 2905, 2906, 2907, 2908, 2909, 2910, 2911, 2912, 2913, 2914, 2915, 2916, 2917, 2918, 2919, 2920, 2921, 2922, 2923, 2924, 2925, 2926, 2927, 2928, 2929, 2930, 2931, 2932, 2933, 2934, 2935, 2936, 2937, 2938, 2939, 2940, 2941, 2942, 2943, 2944, 2945, 2946, 2947, 2948, 2949, 2950, 2951, 2952, 2953, 2954, 2955, 2956, 2957, 2958, 2959, 2960, 2961, 2962, 2963, 2964, 2965, 2966, 2967, 2968, 2969, 2970, 2971, 2972, 2973, 2974, 2975, 2976, 2977, 2978, 2979, 2980, 2981, 2982, 2983, 2984, 2985, 2986, 2987, 2988, 2989, 2990, 2991, 2992, 2993, 2994, 2995, 2996, 2997, 2998, 2999, 3000, 3001, 3002, 3003, 3004, 3005, 3006, 3007, 3008, 3009, 3010, 3011, 3012, 3013, 3014, 3015, 3016, 3017, 3018, 3019, 3020, 3021, 3022, 3023, 3024, 3025, 3026, 3027, 3028, 3029, 3030, 3031, 3032, 3033, 3034, 3035, 3036, 3037, 3038, 3039, 3040, 3041, 3042, 3043, 3044, 3045, 3046, 3047, 3048, 3049, 3050, 3051, 3052, 3053, 3054, 3055, 3056, 3057, 3058, 3059, 3060, 3061, 3062, 3063, 3064, 3065, 3066, 3067, 3068, 3069, 3070, 3071, 3072, 3073, 3074, 3075, 3076, 3077, 3078, 3079, 3080, 3081, 3082, 3083, 3084, 3085, 3086, 3087, 3088, 3089, 3090, 3091, 3092, 3093, 3094, 3095, 3096, 3097, 3098, 3099, 3100, 3101, 3102, 3103, 3104, 3105, 3106, 3107, 3108, 3109, 3110, 3111, 3112, 3113, 3114, 3115, 3116, 3117, 3118, 3119, 3120, 3121, 3122, 3123, 3124, 3125, 3126, 3127, 3128, 3129, 3130, 3131, 3132, 3133, 3134, 3135, 3136, 3137, 3138, 3139, 3140, 3141, 3142, 3143, 3144, 3145, 3146, 3147, 3148, 3149, 3150, 3151, 3152, 3153, 3154, 3155, 3156, 3157, 3158, 3159, 3160, 3161, 3162, 3163, 3164, 3165, 3166, 3167, 3168, 3169, 3170, 3171, 3172, 3173, 3174, 3175, 3176, 3177, 3178, 3179, 3180, 3181, 3182, 3183, 3184, 3185, 3186, 3187, 3188, 3189, 3190, 3191, 3192, 3193, 3194, 3195, 3196, 3197, 3198, 3199, 3200, 3201, 3202, 3203, 3204, 3205, 3206, 3207, 3208, 3209, 3210, 3211, 3212, 3213, 3214, 3215, 3216, 3217, 3218, 3219, 3220, 3221, 3222, 3223, 3224, 3225, 3226, 3227, 3228, 3229, 3230, 3231, 3232, 3233, 3234, 3235, 3236, 3237, 3238, 3239, 3240, 3241, 3242, 3243, 3244, 3245, 3246, 3247, 3248, 3249, 3250, 3251, 3252, 3253, 3254, 3255, 3256, 3257, 3258, 3259, 3260, 3261, 3262, 3263, 3264, 3265, 3266, 3267, 3268, 3269, 3270, 3271, 3272, 3273, 3274, 3275, 3276, 3277, 3278, 3279, 3280, 3281, 3282, 3283, 3284, 3285, 3286, 3287, 3288, 3289, 3290, 3291, 3292, 3293, 3294, 3295, 3296, 3297, 3298, 3299, 3300, 3301, 3302, 3303, 3304, 3305, 3306, 3307, 3308, 3309, 3310, 3311, 3312, 3313, 3314, 3315, 3316, 3317, 3318, 3319, 3320, 3321, 3322, 3323, 3324, 3325, 3326, 3327, 3328, 3329, 3330, 3331, 3332, 3333, 3334, 3335, 3336, 3337, 3338, 3339, 3340, 3341, 3342, 3343, 3344, 3345, 3346, 3347, 3348, 3349, 3350, 3351, 3352, 3353, 3354, 3355, 3356, 3357, 3358, 3359, 3360, 3361, 3362, 3363, 3364, 3365, 3366, 3367, 3368, 3369, 3370, 3371, 3372, 3373, 3374, 3375, 3376, 3377, 3378, 3379, 3380, 3381, 3382, 3383, 3384, 3385, 3386, 3387, 3388, 3389, 3390, 3391, 3392, 3393, 3394, 3395, 3396, 3397, 3398, 3399, 3400, 3401, 3402, 3403, 3404, 3405, 3406, 3407, 3408, 3409, 3410, 3411, 3412, 3413, 3414, 3415, 3416, 3417, 3418, 3419, 3420, 3421, 3422, 3423, 3424, 3425, 3426, 3427, 3428, 3429, 3430, 3431, 3432, 3433, 3434, 3435, 3436, 3437, 3438, 3439, 3440, 3441, 3442, 3443, 3444, 3445, 3446, 3447, 3448, 3449, 3450, 3451, 3452, 3453, 3454, 3455, 3456, 3457, 3458, 3459, 3460, 3461, 3462, 3463, 3464, 3465, 3466, 3467, 3468, 3469, 3470, 3471, 3472, 3473, 3474, 3475, 3476, 3477, 3478, 3479, 3480, 3481, 3482, 3483, 3484, 3485, 3486, 3487, 3488, 3489, 3490, 3491, 3492, 3493, 3494, 3495, 3496, 3497, 3498, 3499, 3500, 3501, 3502, 3503, 3504, 3505, 3506, 3507, 3508, 3509, 3510, 3511, 3512, 3513, 3514, 3515, 3516, 3517, 3518, 3519, 3520, 3521, 3522, 3523, 3524, 3525, 3526, 3527, 3528, 3529, 3530, 3531, 3532, 3533, 3534, 3535, 3536, 3537, 3538, 3539, 3540, 3541, 3542, 3543, 3544, 3545, 3546, 3547, 3548, 3549, 3550, 3551, 3552, 3553, 3554, 3555, 3556, 3557, 3558, 3559, 3560, 3561, 3562, 3563, 3564, 3565, 3566, 3567, 3568, 3569, 3570, 3571, 3572, 3573, 3574, 3575, 3576, 3577, 3578, 3579, 3580, 3581, 3582, 3583, 3584, 3585, 3586, 3587, 3588, 3589, 3590, 3591, 3592, 3593, 3594, 3595, 3596, 3597, 3598, 3599, 3600, 3601, 3602, 3603, 3604, 3605, 3606, 3607, 3608, 3609, 3610, 3611, 3612, 3613, 3614, 3615, 3616, 3617, 3618, 3619, 3620, 3621, 3622, 3623, 3624, 3625, 3626, 3627, 3628, 3629, 3630, 3631, 3632, 3633, 3634, 3635, 3636, 3637, 3638, 3639, 3640, 3641, 3642, 3643, 3644, 3645, 3646, 3647, 3648, 3649, 3650, 3651, 3652, 3653, 3654, 3655, 3656, 3657, 3658, 3659, 3660, 3661, 3662, 3663, 3664, 3665, 3666, 3667, 3668, 3669, 3670, 3671, 3672, 3673, 3674, 3675, 3676, 3677, 3678, 3679, 3680, 3681, 3682, 3683, 3684, 3685, 3686, 3687, 3688, 3689, 3690, 3691, 3692, 3693, 3694, 3695, 3696, 3697, 3698, 3699, 3700, 3701, 3702, 3703, 3704, 3705, 3706, 3707, 3708, 3709, 3710, 3711, 3712, 3713, 3714, 3715, 3716, 3717, 3718, 3719, 3720, 3721, 3722, 3723, 3724, 3725, 3726, 3727, 3728, 3729, 3730, 3731, 3732, 3733, 3734, 3735, 3736, 3737, 3738, 3739, 3740, 3741, 3742, 3743, 3744, 3745, 3746, 3747, 3748, 3749, 3750, 3751, 3752, 3753, 3754, 3755, 3756, 3757, 3758, 3759, 3760, 3761, 3762, 3763, 3764, 3765, 3766, 3767, 3768, 3769, 3770, 3771, 3772, 3773, 3774, 3775, 3776, 3777, 3778, 3779, 3780, 3781, 3782, 3783, 3784, 3785, 3786, 3787, 3788, 3789, 3790, 3791, 3792, 3793, 3794, 3795, 3796, 3797, 3798, 3799, 3800, 3801, 3802, 3803, 3804, 3805, 3806, 3807, 3808, 3809, 3810, 3811, 3812, 3813, 3814, 3815, 3816, 3817, 3818, 3819, 3820, 3821, 3822, 3823, 3824, 3825, 3826, 3827, 3828, 3829, 3830, 3831, 3832, 3833, 3834, 3835, 3836, 3837, 3838, 3839, 3840, 3841, 3842, 3843, 3844, 3845, 3846, 3847, 3848, 3849, 3850, 3851, 3852, 3853, 3854, 3855, 3856, 3857, 3858, 3859, 3860, 3861, 3862, 3863, 3864, 3865, 3866, 3867, 3868, 3869, 3870, 3871, 3872, 3873, 3874, 3875, 3876, 3877, 3878, 3879, 3880, 3881, 3882, 3883, 3884, 3885, 3886, 3887, 3888, 3889, 3890, 3891, 3892, 3893, 3894, 3895, 3896, 3897, 3898, 3899, 3900, 3901, 3902, 3903, 3904, 3905, 3906, 3907, 3908, 3909, 3910, 3911, 3912, 3913, 3914, 3915, 3916, 3917, 3918, 3919, 3920, 3921, 3922, 3923, 3924, 3925, 3926, 3927, 3928, 3929, 3930, 3931, 3932, 3933, 3934, 3935, 3936, 3937, 3938, 3939, 3940, 3941, 3942, 3943, 3944, 3945, 3946, 3947, 3948, 3949, 3950, 3951, 3952, 3953, 3954, 3955, 3956, 3957, 3958, 3959, 3960, 3961, 3962, 3963, 3964, 3965, 3966, 3967, 3968, 3969, 3970, 3971, 3972, 3973, 3974, 3975, 3976, 3977, 3978, 3979, 3980, 3981, 3982, 3983, 3984, 3985, 3986, 3987, 3988, 3989, 3990, 3991, 3992, 3993, 3994, 3995, 3996, 3997, 3998, 3999, 4000, 4001, 4002, 4003, 4004, 4005, 4006, 4007, 4008, 4009, 4010, 4011, 4012, 4013, 4014, 4015, 4016, 4017, 4018, 4019, 4020, 4021, 4022, 4023, 4024, 4025, 4026, 4027, 4028, 4029, 4030, 4031, 4032, 4033, 4034, 4035, 4036, 4037, 4038, 4039, 4040, 4041, 4042, 4043, 4044, 4045, 4046, 4047, 4048, 4049, 4050, 4051, 4052, 4053, 4054, 4055, 4056, 4057, 4058, 4059, 4060, 4061, 4062, 4063, 4064, 4065, 4066, 4067, 4068, 4069, 4070, 4071, 4072, 4073, 4074, 4075, 4076, 4077, 4078, 4079, 4080, 4081, 4082, 4083, 4084, 4085, 4086, 4087, 4088, 4089, 4090, 4091, 4092, 4093, 4094, 4095]"}
  - {test: suites/meaning/test_limits.py::test_kernel, cases: [sub-group-size-is-offered], defect: pocl-sub-group-sizes-are-off-by-one, call: urKernelGetSubGroupInfo(MAX_SUB_GROUP_SIZE), observed: "light: MAX_SUB_GROUP_SIZE 4096"}
  - {test: suites/meaning/test_programs.py::test_one_item_for_each_device, cases: [several-devices-BINARY_SIZES], defect: pocl-has-one-binary-for-sub-devices, call: "urProgramGetInfo(BINARY_SIZES), urProgramGetInfo(NUM_DEVICES)", observed: 1}
  - {test: suites/memory/test_image_formats.py::test_format, cases: [ABGR, ARGB, BGRA, INTENSITY, LUMINANCE, RA, RGBX, RGB, RGX, RX, SRGBA], defect: pocl-misnames-an-unsupported-format, call: urMemImageCreate, observed: "urMemImageCreate returned INVALID_OPERATION"}
  - {test: suites/memory/test_image_formats.py::test_pixels, cases: [ABGR, ARGB, BGRA, INTENSITY, LUMINANCE, RA, RGB, SRGBA], defect: pocl-misnames-an-unsupported-format, call: urMemImageCreate, observed: "urMemImageCreate returned INVALID_OPERATION"}
  - {test: suites/ordering/test_wait_lists.py::test_waits_for_another_device, cases: [MemImageCopy, MemImageRead, MemImageWrite], defect: pocl-images-crash-on-sub-devices, call: urEnqueueMemImageWrite, observed: SIGSEGV}
  - {test: suites/program/test_binaries.py::test_of_several_devices, defect: pocl-has-one-binary-for-sub-devices, call: urProgramGetInfo(BINARY_SIZES), observed: "urProgramGetInfo(BINARY_SIZES) gave not one size for each device"}
  - {test: suites/threads/test_thread_safe.py::test_same_answer_on_every_thread, cases: [urProgramSetSpecializationConstants], defect: pocl-loses-constants-between-threads, call: urProgramSetSpecializationConstants, observed: "urProgramSetSpecializationConstants returned INVALID_SPEC_ID"}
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
