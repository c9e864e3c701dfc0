# Written by `ur-conformance xfail update`. docs/manifests.md describes the format.
format: 1
devices:
  level_zero_v1-sim: {target: level_zero_v1-sim, seen: simulator, when: {device: "Simulated Intel GPU 0", driver: 1.15.39122, platform: "Intel(R) oneAPI Unified Runtime over Level-Zero", exact: true}, releases: [2025.2.2, 2025.3.3, 2026.0.0, 2026.1.2, 2026.2.1, source]}
  level_zero_v1-sim+appended: {target: level_zero_v1-sim+appended, seen: simulator, when: {device: "Simulated Intel GPU 0", driver: 1.15.39122, platform: "Intel(R) oneAPI Unified Runtime over Level-Zero", exact: true}, releases: [2026.2.1, source]}
  level_zero_v1-sim+bare-mtl: {target: level_zero_v1-sim+bare-mtl, seen: simulator, when: {device: "Simulated Intel GPU 0", driver: 1.6.33578, platform: "Intel(R) oneAPI Unified Runtime over Level-Zero", exact: true}, releases: [2026.2.1, source]}
  level_zero_v1-sim+batched: {target: level_zero_v1-sim+batched, seen: simulator, when: {device: "Simulated Intel GPU 0", driver: 1.15.39122, platform: "Intel(R) oneAPI Unified Runtime over Level-Zero", exact: true}, releases: [2026.2.1, source]}
  level_zero_v1-sim+batched-unpooled: {target: level_zero_v1-sim+batched-unpooled, seen: simulator, when: {device: "Simulated Intel GPU 0", driver: 1.15.39122, platform: "Intel(R) oneAPI Unified Runtime over Level-Zero", exact: true}, releases: [2026.2.1, source]}
  level_zero_v1-sim+failures: {target: level_zero_v1-sim+failures, seen: simulator, when: {device: "Simulated Intel GPU 0", driver: 1.15.39122, platform: "Intel(R) oneAPI Unified Runtime over Level-Zero", exact: true}, releases: [2026.2.1, source]}
  level_zero_v1-sim+layers: {target: level_zero_v1-sim+layers, seen: simulator, when: {device: "Simulated Intel GPU 0", driver: 1.15.39122, platform: "Intel(R) oneAPI Unified Runtime over Level-Zero", exact: true}, releases: [2026.2.1, source]}
  level_zero_v1-sim+new-combined: {target: level_zero_v1-sim+new-combined, seen: simulator, when: {device: "Simulated Intel GPU 0.0", driver: 1.17.39395, platform: "Intel(R) oneAPI Unified Runtime over Level-Zero", exact: true}, releases: [2026.2.1, source]}
  level_zero_v1-sim+old-bmg: {target: level_zero_v1-sim+old-bmg, seen: simulator, when: {device: "Simulated Intel GPU 0", driver: 1.6.33578, platform: "Intel(R) oneAPI Unified Runtime over Level-Zero", exact: true}, releases: [2026.2.1, source]}
  level_zero_v1-sim+old-dg2: {target: level_zero_v1-sim+old-dg2, seen: simulator, when: {device: "Simulated Intel GPU 0", driver: 1.3.27642, platform: "Intel(R) oneAPI Unified Runtime over Level-Zero", exact: true}, releases: [2026.2.1, source]}
  level_zero_v1-sim+unpooled: {target: level_zero_v1-sim+unpooled, seen: simulator, when: {device: "Simulated Intel GPU 0", driver: 1.15.39122, platform: "Intel(R) oneAPI Unified Runtime over Level-Zero", exact: true}, releases: [2026.2.1, source]}
  level_zero_v1-virtual: {target: level_zero_v1-virtual, seen: virtual, when: {device: "Intel(R) Data Center GPU Max 1550", driver: 1.15.39122, platform: "Intel(R) oneAPI Unified Runtime over Level-Zero", exact: true}, releases: [2025.2.2, 2025.3.3, 2026.0.0, 2026.1.2, 2026.2.1]}
  level_zero_v1-virtual+bmg: {target: level_zero_v1-virtual+bmg, seen: virtual, when: {device: "Intel(R) Arc(TM) B580 Graphics", driver: 1.15.39122, platform: "Intel(R) oneAPI Unified Runtime over Level-Zero", exact: true}, releases: [2026.2.1]}
  level_zero_v1-virtual+composite: {target: level_zero_v1-virtual+composite, seen: virtual, when: {device: "Intel(R) Data Center GPU Max 1550", driver: 1.15.39122, platform: "Intel(R) oneAPI Unified Runtime over Level-Zero", exact: true}, releases: [2026.2.1]}
  level_zero_v1-virtual+dg2: {target: level_zero_v1-virtual+dg2, seen: virtual, when: {device: "Intel(R) Arc(TM) A770 Graphics", driver: 1.15.39122, platform: "Intel(R) oneAPI Unified Runtime over Level-Zero", exact: true}, releases: [2026.2.1]}
  level_zero_v1-virtual+lnl: {target: level_zero_v1-virtual+lnl, seen: virtual, when: {device: "Intel(R) Arc(TM) Graphics", driver: 1.15.39122, platform: "Intel(R) oneAPI Unified Runtime over Level-Zero", exact: true}, releases: [2026.2.1]}
observed:
- on: {level_zero_v1-sim: [2025.2.2]}
  lacks:
  - "this machine lacks images with the channel order A"
  - "this machine lacks images with the channel order ABGR"
  - "this machine lacks images with the channel order ARGB"
  - "this machine lacks images with the channel order BGRA"
  - "this machine lacks images with the channel order R"
  - "this machine lacks images with the channel order RA"
  - "this machine lacks images with the channel order RG"
  - "this machine lacks images with the channel order RGB"
  - "this machine lacks images with the channel order RGBX"
  - "this machine lacks images with the channel order RGX"
  - "this machine lacks images with the channel order RX"
  results:
  - {test: suites/bindless/test_copies.py::test_a_region, cases: [IMAGE2D-HOST-IMAGE], defect: bindless-copy-ignores-the-host-pitch, call: urBindlessImagesImageCopyExp, observed: "c4 cd 09 8b 48 e6 25 e3 7f 34 da d5 b3 5f 5a b5"}
  - {test: suites/bindless/test_copies.py::test_a_region, cases: [IMAGE2D-IMAGE-HOST], defect: bindless-copy-ignores-the-host-pitch, call: urBindlessImagesImageCopyExp, observed: "c5 a9 d8 12 59 03 30 c0 1d 8c b2 7b 0a 51 d4 a7"}
  - {test: suites/bindless/test_copies.py::test_a_region, cases: [IMAGE2D-IMAGE-PLAIN], defect: bindless-copy-ignores-the-host-pitch, call: urBindlessImagesImageCopyExp, observed: "33 cd 72 a0 d6 15 6e 6c 79 46 8d 10 c0 99 a7 25"}
  - {test: suites/bindless/test_copies.py::test_a_region, cases: [IMAGE2D-PLAIN-IMAGE], defect: bindless-copy-ignores-the-host-pitch, call: urBindlessImagesImageCopyExp, observed: "ce 13 7b 9c c8 e0 5e 02 71 d9 a7 8b 29 02 4d 16"}
  - {test: suites/bindless/test_copies.py::test_a_region, cases: [IMAGE3D-IMAGE-PLAIN], defect: bindless-copy-ignores-the-host-pitch, call: urBindlessImagesImageCopyExp, observed: "a4 f4 3e 9e a1 da 31 dd fd d4 b3 ca 5d 12 66 7e"}
  - {test: suites/bindless/test_copies.py::test_a_region, cases: [IMAGE3D-PLAIN-IMAGE], defect: bindless-copy-ignores-the-host-pitch, call: urBindlessImagesImageCopyExp, observed: "35 ee 9d 6c e4 03 b2 6b ad ca 94 fc dc 83 dc 0c"}
  - {test: suites/bindless/test_images.py::test_each_optional_order, cases: [ABGR], defect: unknown-image-order-aborts, call: urBindlessImagesImageAllocateExp, observed: SIGABRT}
  - {test: suites/bindless/test_images.py::test_format_of_an_optional_order, cases: [ABGR], defect: unknown-image-order-aborts, call: urBindlessImagesImageAllocateExp, observed: SIGABRT}
  - {test: suites/bindless/test_images.py::test_format_of_an_optional_order, cases: [ARGB, BGRA, RGBX], defect: bindless-image-forgets-its-order, call: urBindlessImagesImageGetInfoExp(FORMAT), observed: "{'channelOrder': 'RGBA', 'channelType': 'UNSIGNED_INT8'}"}
  - {test: suites/bindless/test_images.py::test_format_of_an_optional_order, cases: [A], defect: bindless-image-forgets-its-order, call: urBindlessImagesImageGetInfoExp(FORMAT), observed: "{'channelOrder': 'R', 'channelType': 'UNSIGNED_INT8'}"}
  - {test: suites/bindless/test_images.py::test_format_of_an_optional_order, cases: [RA, RX], defect: bindless-image-forgets-its-order, call: urBindlessImagesImageGetInfoExp(FORMAT), observed: "{'channelOrder': 'RG', 'channelType': 'UNSIGNED_INT8'}"}
  - {test: suites/bindless/test_images.py::test_format_of_an_optional_order, cases: [RGX], defect: bindless-image-forgets-its-order, call: urBindlessImagesImageGetInfoExp(FORMAT), observed: "{'channelOrder': 'RGB', 'channelType': 'UNSIGNED_INT8'}"}
  - {test: suites/bindless/test_semaphores.py::test_signal, cases: [batched-OPAQUE_FD, batched-TIMELINE_FD], defect: semaphore-commands-are-not-submitted, call: urEventWait, observed: "urEventWait returned DEVICE_LOST"}
  - {test: suites/bindless/test_semaphores.py::test_wait, cases: [batched-OPAQUE_FD, batched-TIMELINE_FD], defect: semaphore-commands-are-not-submitted, call: urBindlessImagesWaitExternalSemaphoreExp, observed: "['ran', 'ran']"}
  - {test: suites/command_buffer/test_submissions.py::test_between_commands_of_an_in_order_queue, cases: [MemBufferWrite-in-order], defect: command-buffer-overtakes-its-queue, call: urEnqueueCommandBufferExp, observed: "ee ee ee ee ee ee ee ee ee ee ee ee ee ee ee ee"}
  - {test: suites/failures/test_in_turn.py::test_weak_point, cases: [failed-bindless-image-leaks], defect: failed-bindless-image-leaks, call: urBindlessImagesImageAllocateExp, observed: "leaks Image if zeContextMakeImageResident fails; leaks View if zeContextMakeImageResident fails; leaks device memory if zeContextMakeImageResident fails"}
  - {test: suites/failures/test_in_turn.py::test_weak_point, cases: [failed-link-has-no-log], defect: failed-link-has-no-log, call: urProgramLink, observed: "leaks BuildLog if zeModuleGetProperties fails; leaks Module if zeModuleGetProperties fails"}
  - {test: suites/leaks/test_named_leaks.py::test_no_leak_of, cases: [Event-urEnqueueUSMFreeExp], defect: freed-memory-stays-in-later-pools, call: urEnqueueUSMFreeExp, observed: "['Event']"}
  - {test: suites/leaks/test_named_leaks.py::test_no_leak_of, cases: [Module-urProgramLink], defect: failed-link-has-no-log, call: urProgramLink, observed: "['Module']"}
  - {test: suites/machines/test_hierarchy.py::test_a_tile_splits_into_its_engines, defect: compute-slices-get-a-pool-each, call: urContextCreate, observed: "urContextCreate returned UNKNOWN"}
  - {test: suites/machines/test_old_driver.py::test_a_new_gpu_under_an_old_loader, defect: old-loader-crashes-start-up, call: urPlatformGet, observed: SIGSEGV}
  - {test: suites/machines/test_two_drivers.py::test_a_new_driver_after_an_old_one, defect: two-drivers-are-listed-twice, call: "urPlatformGet, urPlatformGetInfo(VERSION)", observed: "['1.6', '1.17', '1.17', '1.6']"}
  - {test: suites/meaning/test_created.py::test_context_device_count, cases: [root-and-part], defect: context-of-device-and-its-part, call: urContextCreate, observed: "urContextCreate returned UNKNOWN"}
  - {test: suites/meaning/test_created.py::test_context_devices, cases: [root-and-part], defect: context-of-device-and-its-part, call: urContextCreate, observed: "urContextCreate returned UNKNOWN"}
  - {test: suites/meaning/test_witness.py::test_device, cases: [NATIVE_VECTOR_WIDTH_DOUBLE], advisory: meaning.witness.same-hint, call: urDeviceGetInfo(NATIVE_VECTOR_WIDTH_DOUBLE), observed: 2}
  - {test: suites/meaning/test_witness.py::test_device, cases: [PREFERRED_VECTOR_WIDTH_DOUBLE], advisory: meaning.witness.same-hint, call: urDeviceGetInfo(PREFERRED_VECTOR_WIDTH_DOUBLE), observed: 2}
  - {test: suites/ordering/test_events.py::test_status_after_a_wait, cases: [urEventWait-batched, urQueueFinish-batched], defect: empty-wait-ignores-the-open-batch, call: urEnqueueEventsWait, observed: "urEnqueueEventsWait returned DEVICE_LOST"}
  - {test: suites/ordering/test_host_waits.py::test_blocking_command, cases: [batched-MemImageRead], defect: blocking-command-stays-in-its-batch, call: urEnqueueMemImageRead, observed: "the call returned before it"}
  - {test: suites/ordering/test_host_waits.py::test_blocking_write, cases: [batched-MemImageWrite], defect: blocking-command-stays-in-its-batch, call: urEnqueueMemImageWrite, observed: "00 00 00 00 00 00 00 00 00 00 00 00 00 00 00 00"}
  - {test: suites/ordering/test_queue_order.py::test_empty_wait_list_means_all_earlier_commands, cases: [batched-EventsWait], defect: empty-wait-ignores-the-open-batch, call: urEnqueueEventsWait, observed: "urEnqueueEventsWait returned DEVICE_LOST"}
  - {test: suites/ordering/test_queue_order.py::test_empty_wait_list_means_all_earlier_commands, cases: [out-of-order-batched-EventsWait], defect: empty-wait-ignores-the-open-batch, call: urEnqueueEventsWait, observed: "00 00 00 00 00 00 00 00 00 00 00 00 00 00 00 00"}
  - {test: suites/ordering/test_queue_order.py::test_in_order_queue, cases: [batched-EventsWait], defect: empty-wait-ignores-the-open-batch, call: urEnqueueEventsWait, observed: "00 00 00 00 00 00 00 00 00 00 00 00 00 00 00 00"}
  - {test: suites/ordering/test_queue_order.py::test_in_order_queue, cases: [batched-MemImageRead], defect: blocking-command-stays-in-its-batch, call: urEnqueueMemImageRead}
- on: {level_zero_v1-sim: [2025.2.2, 2025.3.3]}
  results:
  - {test: suites/bindless/test_copies.py::test_a_region, cases: [IMAGE1D-DEVICE-DEVICE, IMAGE1D-DEVICE-IMAGE, IMAGE1D-IMAGE-DEVICE, IMAGE2D-DEVICE-DEVICE, IMAGE2D-DEVICE-IMAGE, IMAGE2D-IMAGE-DEVICE], defect: bindless-device-copy-takes-usm-for-an-image, call: urBindlessImagesImageCopyExp, observed: "urBindlessImagesImageCopyExp returned UNKNOWN"}
  - {test: suites/bindless/test_copies.py::test_a_region, cases: [IMAGE1D-DEVICE-PLAIN, IMAGE1D-PLAIN-DEVICE, IMAGE2D-DEVICE-PLAIN, IMAGE2D-PLAIN-DEVICE], defect: bindless-usm-copy-takes-the-pitch-for-the-width, call: urBindlessImagesImageCopyExp, observed: "urBindlessImagesImageCopyExp returned INVALID_ARGUMENT"}
  - {test: suites/bindless/test_copies.py::test_a_region, cases: [IMAGE1D-HOST-HOST, IMAGE1D-PLAIN-PLAIN, IMAGE2D-HOST-HOST, IMAGE2D-PLAIN-PLAIN], defect: bindless-copy-lacks-host-to-host, call: urBindlessImagesImageCopyExp, observed: "urBindlessImagesImageCopyExp returned UNSUPPORTED_FEATURE"}
  - {test: suites/meaning/test_witness.py::test_device, cases: [NATIVE_VECTOR_WIDTH_CHAR], advisory: meaning.witness.same-hint, call: urDeviceGetInfo(NATIVE_VECTOR_WIDTH_CHAR), observed: 16}
  - {test: suites/meaning/test_witness.py::test_device, cases: [NATIVE_VECTOR_WIDTH_HALF], advisory: meaning.witness.same-hint, call: urDeviceGetInfo(NATIVE_VECTOR_WIDTH_HALF), observed: 8}
  - {test: suites/meaning/test_witness.py::test_device, cases: [NATIVE_VECTOR_WIDTH_INT], advisory: meaning.witness.same-hint, call: urDeviceGetInfo(NATIVE_VECTOR_WIDTH_INT), observed: 4}
  - {test: suites/meaning/test_witness.py::test_device, cases: [NATIVE_VECTOR_WIDTH_SHORT], advisory: meaning.witness.same-hint, call: urDeviceGetInfo(NATIVE_VECTOR_WIDTH_SHORT), observed: 8}
- on: {level_zero_v1-sim: [2025.2.2, 2025.3.3, 2026.0.0, 2026.1.2]}
  results:
  - {test: suites/bindless/test_copies.py::test_a_region, cases: [IMAGE2D_ARRAY-IMAGE-IMAGE, IMAGE2D_ARRAY-IMAGE-PLAIN, IMAGE2D_ARRAY-PLAIN-IMAGE], defect: image-array-region-takes-every-layer, call: urBindlessImagesImageCopyExp, observed: "urBindlessImagesImageCopyExp returned INVALID_ARGUMENT"}
  - {test: suites/bindless/test_copies.py::test_layers_of_a_1d_array, cases: [IMAGE1D_ARRAY-IMAGE-IMAGE, IMAGE1D_ARRAY-IMAGE-PLAIN, IMAGE1D_ARRAY-PLAIN-IMAGE], advisory: bindless.copy.layer-of-1d-array, call: urBindlessImagesImageCopyExp, observed: "urBindlessImagesImageCopyExp returned INVALID_ARGUMENT"}
  - {test: suites/command_buffer/test_submissions.py::test_event_is_timed_after_a_buffer_that_was_not, defect: untimed-event-is-cached-as-timed, call: urEnqueueCommandBufferExp, observed: "other times"}
  - {test: suites/conditions/test_long_runs.py::test_repeated_without_events, cases: [urEnqueueKernelLaunch], defect: internal-event-never-frees-its-slot, call: urEnqueueKernelLaunch, observed: "['EventPool']"}
  - {test: suites/failures/test_in_turn.py::test_weak_point, cases: [failed-launch-keeps-its-kernel], defect: failed-launch-keeps-its-kernel, call: urEnqueueKernelLaunch, observed: "leaks BuildLog if zeCommandListAppendLaunchKernel fails; leaks Kernel if zeCommandListAppendLaunchKernel fails; leaks Module if zeCommandListAppendLaunchKernel fails"}
  - {test: suites/launch/test_devices.py::test_devices_with_different_limits, defect: group-chosen-for-another-device, call: urEnqueueKernelLaunch, observed: "urEnqueueKernelLaunch returned INVALID_WORK_GROUP_SIZE"}
  - {test: suites/memory/test_images.py::test_a_region, cases: [read-IMAGE2D_ARRAY], defect: image-array-region-takes-every-layer, call: urEnqueueMemImageRead, observed: "urEnqueueMemImageRead returned INVALID_ARGUMENT"}
  - {test: suites/memory/test_images.py::test_a_region, cases: [write-IMAGE2D_ARRAY], defect: image-array-region-takes-every-layer, call: urEnqueueMemImageWrite, observed: "urEnqueueMemImageWrite returned INVALID_ARGUMENT"}
  - {test: suites/memory/test_images.py::test_copy, cases: [IMAGE2D_ARRAY], defect: image-array-region-takes-every-layer, call: urEnqueueMemImageCopy, observed: "urEnqueueMemImageCopy returned INVALID_ARGUMENT"}
- on: {level_zero_v1-sim: all, level_zero_v1-sim+appended: all, level_zero_v1-sim+bare-mtl: all, level_zero_v1-sim+batched: all, level_zero_v1-sim+batched-unpooled: all, level_zero_v1-sim+failures: all, level_zero_v1-sim+layers: all, level_zero_v1-sim+new-combined: all, level_zero_v1-sim+old-bmg: all, level_zero_v1-sim+old-dg2: all, level_zero_v1-sim+unpooled: all}
  lacks:
  - "the simulation lacks zeImageCreate: mipmapped and buffer images"
  - "this machine lacks a plain call of urEnqueueMemImageCopy that works: a wrong result"
  results:
  - {test: suites/command_buffer/test_lifetime.py::test_failed_creation, defect: failed-command-buffer-leaks-lists, call: urCommandBufferCreateExp, observed: "a native object"}
  - {test: suites/conditions/test_devices_and_threads.py::test_answer_is_for_the_device_that_is_asked, cases: [KERNEL_GROUP_INFO_LOCAL_MEM_SIZE], defect: kernel-figures-are-of-one-device, call: urKernelGetGroupInfo(LOCAL_MEM_SIZE), observed: "[False, True]"}
  - {test: suites/conditions/test_devices_and_threads.py::test_answer_is_for_the_device_that_is_asked, cases: [KERNEL_GROUP_INFO_PRIVATE_MEM_SIZE], defect: kernel-figures-are-of-one-device, call: urKernelGetGroupInfo(PRIVATE_MEM_SIZE), observed: "[False, True]"}
  - {test: suites/conditions/test_devices_and_threads.py::test_answer_is_for_the_device_that_is_asked, cases: [KERNEL_SUB_GROUP_INFO_MAX_NUM_SUB_GROUPS], defect: kernel-figures-are-of-one-device, call: urKernelGetSubGroupInfo(MAX_NUM_SUB_GROUPS), observed: "[False, True]"}
  - {test: suites/conditions/test_large_allocations.py::test_sizes_with_relaxed_limits, cases: [HOST], defect: relaxed-limit-leaves-out-host-memory, call: urUSMHostAlloc, observed: "{'the limit less 1': 'INVALID_USM_SIZE', 'the limit': 'INVALID_USM_SIZE', '4 GiB less 1': 'INVALID_USM_SIZE', '4 GiB': 'INVALID_USM_SIZE'}"}
  - {test: suites/conditions/test_large_allocations.py::test_sizes_with_relaxed_limits, cases: [SHARED], defect: size-above-the-limit-is-granted, call: urUSMSharedAlloc, observed: "['the limit and 64 MiB', '4 GiB and 64 MiB']"}
  - {test: suites/conditions/test_long_runs.py::test_repeated_without_events, cases: [urEnqueueEventsWaitWithBarrier], defect: internal-event-never-frees-its-slot, call: urEnqueueEventsWaitWithBarrier, observed: "['EventPool']"}
  - {test: suites/conditions/test_long_runs.py::test_repeated_without_events, cases: [urEnqueueMemBufferCopy], defect: internal-event-never-frees-its-slot, call: urEnqueueMemBufferCopy, observed: "['EventPool']"}
  - {test: suites/conditions/test_long_runs.py::test_repeated_without_events, cases: [urEnqueueUSMFill], defect: internal-event-never-frees-its-slot, call: urEnqueueUSMFill, observed: "['EventPool']"}
  - {test: suites/info/test_types.py::test_values_are_declared, cases: [DEVICE_INFO_ERROR_CORRECTION_SUPPORT], defect: boolean-holds-a-flag-bit, call: urDeviceGetInfo(ERROR_CORRECTION_SUPPORT), observed: "ur_bool_t 0x4"}
  - {test: suites/kernel/test_spill_order.py::test_values_are_in_discovery_order, cases: [reversed], defect: spill-in-callers-order, call: urKernelGetInfo(SPILL_MEM_SIZE), observed: "[384, 2752, 832, 3200, 1280, 3648, 1728, 4096]"}
  - {test: suites/kernel/test_spill_order.py::test_values_of_binaries_are_in_discovery_order, defect: spill-in-callers-order, call: urKernelGetInfo(SPILL_MEM_SIZE), observed: "[384, 2752, 832, 3200]"}
  - {test: suites/launch/test_suggestions.py::test_kernel_that_requires_a_size, cases: [urKernelGetSuggestedLocalWorkSize], advisory: launch.suggestion.required, call: urKernelGetSuggestedLocalWorkSize, observed: "(8, 1, 1)"}
  - {test: suites/leaks/test_driver_objects.py::test_command, cases: [MemUnmap], defect: event-completed-on-the-host-leaks, call: urEnqueueMemUnmap, observed: "['Event']"}
  - {test: suites/leaks/test_named_leaks.py::test_no_leak_of, cases: [BuildLog-urProgram], defect: link-check-overwrites-the-build-log, call: urProgramBuild, observed: "['BuildLog']"}
  - {test: suites/leaks/test_named_leaks.py::test_no_leak_of, cases: [Event-of-a-mapping-for-writing], defect: event-completed-on-the-host-leaks, call: urEnqueueMemBufferMap, observed: "['Event']"}
  - {test: suites/leaks/test_named_leaks.py::test_no_leak_of, cases: [Event-of-another-device], defect: event-of-another-device-leaks, call: urEnqueueUSMMemcpy, observed: "['Event']"}
  - {test: suites/lifetime/test_adopted_queues.py::test_finish_waits_for_the_drivers_pending_work, cases: [in-order, out-of-order], advisory: lifetime.native.infers-the-rest, call: urQueueFinish, observed: "00 00 00 00 00 00 00 00 00 00 00 00 00 00 00 00"}
  - {test: suites/lifetime/test_native_handles.py::test_borrowed_handle_is_not_released, cases: [no-properties-event], defect: native-event-without-properties-crashes, call: urEventCreateWithNativeHandle, observed: SIGSEGV}
  - {test: suites/meaning/test_witness.py::test_kernel_on_each_device, cases: [LOCAL_MEM_SIZE], defect: kernel-figures-ignore-the-device, call: urKernelGetGroupInfo(LOCAL_MEM_SIZE), observed: "[4096, 4096]"}
  - {test: suites/meaning/test_witness.py::test_kernel_on_each_device, cases: [MAX_SUB_GROUP_SIZE], defect: kernel-figures-ignore-the-device, call: urKernelGetSubGroupInfo(MAX_SUB_GROUP_SIZE), observed: "[16, 16]"}
  - {test: suites/meaning/test_witness.py::test_kernel_on_each_device, cases: [PRIVATE_MEM_SIZE], defect: kernel-figures-ignore-the-device, call: urKernelGetGroupInfo(PRIVATE_MEM_SIZE), observed: "[160, 160]"}
  - {test: suites/memory/test_copies_between_devices.py::test_a_copy_after_a_fill, cases: [batched-destination], defect: wait-for-another-device-stays-in-a-batch, call: urEventWait, observed: "urEventWait returned DEVICE_LOST"}
  - {test: suites/memory/test_hints.py::test_advice_reaches_the_driver, cases: [BIAS_CACHED], defect: advice-is-cast-not-translated, call: urEnqueueUSMAdvise, observed: "[128]"}
  - {test: suites/memory/test_hints.py::test_advice_reaches_the_driver, cases: [CLEAR_READ_MOSTLY], defect: advice-is-cast-not-translated, call: urEnqueueUSMAdvise, observed: "['SET_NON_ATOMIC_MOSTLY']"}
  - {test: suites/memory/test_hints.py::test_advice_reaches_the_driver, cases: [SET_READ_MOSTLY], defect: advice-is-cast-not-translated, call: urEnqueueUSMAdvise, observed: "['SET_PREFERRED_LOCATION']"}
  - {test: suites/memory/test_integrated.py::test_a_mapping_for_writing_keeps_earlier_writes, defect: write-mapping-discards-content, call: "urEnqueueMemBufferMap, urEnqueueMemUnmap", observed: "06 1d f3 2a 30 3c 5c 90 c8 4a e8 ee 2f f6 18 2b"}
  - {test: suites/memory/test_pools.py::test_a_zeroing_pool, cases: [DEVICE], defect: pool-ignores-zero-initialize, call: "urUSMPoolCreate, urUSMDeviceAlloc", observed: "cd cd cd cd cd cd cd cd cd cd cd cd cd cd cd cd"}
  - {test: suites/memory/test_pools.py::test_a_zeroing_pool, cases: [HOST], defect: pool-ignores-zero-initialize, call: "urUSMPoolCreate, urUSMHostAlloc", observed: "cd cd cd cd cd cd cd cd cd cd cd cd cd cd cd cd"}
  - {test: suites/memory/test_pools.py::test_a_zeroing_pool, cases: [SHARED], defect: pool-ignores-zero-initialize, call: "urUSMPoolCreate, urUSMSharedAlloc", observed: "cd cd cd cd cd cd cd cd cd cd cd cd cd cd cd cd"}
  - {test: suites/ordering/test_host_waits.py::test_finish_after_waiting_for_the_last_command, cases: [out-of-order-immediate], defect: finish-skips-pending-commands, call: urQueueFinish, observed: "urQueueFinish returned before it"}
  - {test: suites/ordering/test_wait_lists.py::test_waits_for_an_unflushed_queue, cases: [other-device-batched, other-device-out-of-order-batched], advisory: ordering.wait-list.unflushed, call: urEventWait, observed: "urEventWait returned DEVICE_LOST"}
  - {test: suites/ordering/test_wait_lists.py::test_waits_for_another_queue, cases: [batched-MemImageCopy, in-order-MemImageCopy], defect: image-copy-drops-its-wait-list, call: urEnqueueMemImageCopy, observed: "the command finished before it"}
  - {test: suites/program/test_failures.py::test_link_result_when_the_compiler_fails, defect: link-gives-build-failure, call: urProgramLink, observed: PROGRAM_BUILD_FAILURE}
- on: {level_zero_v1-sim: all, level_zero_v1-sim+appended: all, level_zero_v1-sim+bare-mtl: all, level_zero_v1-sim+batched: all, level_zero_v1-sim+batched-unpooled: all, level_zero_v1-sim+failures: all, level_zero_v1-sim+layers: all, level_zero_v1-sim+new-combined: all, level_zero_v1-sim+old-bmg: all, level_zero_v1-sim+old-dg2: all, level_zero_v1-sim+unpooled: all, level_zero_v1-virtual: all, level_zero_v1-virtual+bmg: all, level_zero_v1-virtual+composite: all, level_zero_v1-virtual+dg2: all}
  lacks:
  - "this machine lacks an answer to KERNEL_GROUP_INFO_COMPILE_MAX_LINEAR_WORK_GROUP_SIZE: UNSUPPORTED_ENUMERATION"
  - "this machine lacks an answer to KERNEL_GROUP_INFO_COMPILE_MAX_WORK_GROUP_SIZE: UNSUPPORTED_ENUMERATION"
  - "this machine lacks an answer to PROGRAM_BUILD_INFO_STATUS: UNSUPPORTED_ENUMERATION"
  results:
  - {test: suites/command_buffer/test_buffers.py::test_written_on_another_device_between_runs, defect: recorded-buffers-never-migrate, call: "urCommandBufferAppendMemBufferCopyExp, urEnqueueCommandBufferExp", observed: "aa 08 6c 6c 3d 13 4b 4a 1e 81 76 be 0a 03 42 26"}
  - {test: suites/lifetime/test_adopted_memory.py::test_memory_has_what_another_device_wrote, cases: [device], advisory: lifetime.native.content-returns, call: urMemBufferCreateWithNativeHandle, observed: "84 54 5c e3 5a 40 2a 9f 32 90 4b 4b 14 89 eb 3f"}
  - {test: suites/lifetime/test_adopted_memory.py::test_memory_has_what_another_device_wrote, cases: [shared], advisory: lifetime.native.content-returns, call: urMemBufferCreateWithNativeHandle, observed: "a3 d5 32 c3 72 af 0b 62 0f 8a be 3c ff 5d b1 a2"}
  - {test: suites/memory/test_several_devices.py::test_a_write_after_another_device_has_read, cases: [write], defect: stale-copy-stays-valid, call: urEnqueueMemBufferWrite, observed: "82 40 55 38 98 5b f4 59 16 2c 11 1b bd 19 d6 0f"}
  - {test: suites/memory/test_several_devices.py::test_another_device_writes, cases: [part-copy], defect: partial-write-skips-migration, call: urEnqueueMemBufferCopy, observed: "wrong bytes at offsets 0 to 31 and offsets 80 to 127"}
  - {test: suites/memory/test_several_devices.py::test_another_device_writes, cases: [part-fill], defect: partial-write-skips-migration, call: urEnqueueMemBufferFill, observed: "wrong bytes at offsets 0 to 31 and offsets 80 to 127"}
  - {test: suites/memory/test_several_devices.py::test_another_device_writes, cases: [part-write-rect], defect: partial-write-skips-migration, call: urEnqueueMemBufferWriteRect, observed: "wrong bytes at offsets 0 to 31 and offsets 80 to 127"}
  - {test: suites/memory/test_several_devices.py::test_another_device_writes, cases: [part-write], defect: partial-write-skips-migration, call: urEnqueueMemBufferWrite, observed: "wrong bytes at offsets 0 to 31 and offsets 80 to 127"}
  - {test: suites/memory/test_several_devices.py::test_devices_take_turns, defect: partial-write-skips-migration, call: "no one call", observed: "wrong bytes at offsets 0 to 31 and offsets 80 to 127"}
- on: {level_zero_v1-sim: all, level_zero_v1-sim+appended: all, level_zero_v1-sim+bare-mtl: all, level_zero_v1-sim+batched: all, level_zero_v1-sim+batched-unpooled: all, level_zero_v1-sim+failures: all, level_zero_v1-sim+layers: all, level_zero_v1-sim+new-combined: all, level_zero_v1-sim+old-bmg: all, level_zero_v1-sim+old-dg2: all, level_zero_v1-sim+unpooled: all, level_zero_v1-virtual: all, level_zero_v1-virtual+bmg: all, level_zero_v1-virtual+composite: all, level_zero_v1-virtual+dg2: all, level_zero_v1-virtual+lnl: all}
  lacks:
  - "this machine lacks a device that answers no to ASYNC_USM_ALLOCATIONS_SUPPORT_EXP"
  - "this machine lacks a device that answers no to ASYNC_USM_ALLOCATIONS_SUPPORT_EXP or USM_POOL_SUPPORT"
  - "this machine lacks a device that answers no to COMMAND_BUFFER_SUPPORT_EXP"
  - "this machine lacks a device that answers no to EXTERNAL_MEMORY_IMPORT_SUPPORT_EXP"
  - "this machine lacks a device that answers no to MULTI_DEVICE_COMPILE_SUPPORT_EXP"
  - "this machine lacks a device that answers no to TIMESTAMP_RECORDING_SUPPORT_EXP"
  - "this machine lacks a device that answers no to USM_P2P_SUPPORT_EXP"
  - "this machine lacks a device that answers yes to COMMAND_BUFFER_EVENT_SUPPORT_EXP"
  - "this machine lacks a device that answers yes to COMMAND_BUFFER_UPDATE_CAPABILITIES_EXP:EVENTS"
  - "this machine lacks a device that answers yes to ENQUEUE_NATIVE_COMMAND_SUPPORT_EXP"
  - "this machine lacks a device that answers yes to KERNEL_SET_SPECIALIZATION_CONSTANTS"
  - "this machine lacks a device that answers yes to MIPMAP_LEVEL_REFERENCE_SUPPORT_EXP and MIPMAP_SUPPORT_EXP and BINDLESS_IMAGES_SUPPORT_EXP"
  - "this machine lacks a device that answers yes to MIPMAP_SUPPORT_EXP and BINDLESS_IMAGES_SUPPORT_EXP"
  - "this machine lacks a device that answers yes to USM_FILL2D_SUPPORT"
  - "this machine lacks a device that can be partitioned BY_COUNTS"
  - "this machine lacks a device that can be partitioned EQUALLY"
  - "this machine lacks a device that reports QUEUE_ON_DEVICE_PROPERTIES"
  - "this machine lacks a device that reports support for urBindlessImagesMipmapFreeExp"
  - "this machine lacks a device that reports support for urBindlessImagesMipmapGetLevelExp"
  - "this machine lacks a device that reports support for urCommandBufferUpdateSignalEventExp"
  - "this machine lacks a device that reports support for urCommandBufferUpdateWaitEventsExp"
  - "this machine lacks a device that reports support for urEnqueueNativeCommandExp"
  - "this machine lacks a device that says it takes no IL"
  - "this machine lacks a device without device USM"
  - "this machine lacks a device without host USM"
  - "this machine lacks a device without shared USM"
  - "this machine lacks a device without specialisation constants"
  - "this machine lacks an answer to DEVICE_INFO_BUILT_IN_KERNELS that is longer than a byte"
  - "this machine lacks an answer to DEVICE_INFO_COMPONENT_DEVICES that is longer than a byte"
  - "this machine lacks an answer to PROGRAM_BUILD_INFO_LOG that is longer than a byte"
  - "this machine lacks an answer to PROGRAM_BUILD_INFO_OPTIONS that is longer than a byte"
  - "this machine lacks an answer to a query that it is allowed to refuse: urDeviceGetInfo(BFLOAT16) gave UNSUPPORTED_ENUMERATION"
  - "this machine lacks an answer to a query that it is allowed to refuse: urDeviceGetInfo(MIPMAP_MAX_ANISOTROPY_EXP) gave UNSUPPORTED_ENUMERATION"
  - "this machine lacks an answer to a query that it is allowed to refuse: urUSMPoolGetInfo(MAXIMUM_SIZE_EXP) gave UNSUPPORTED_ENUMERATION"
  - "this machine lacks an answer to a query that it is allowed to refuse: urUSMPoolGetInfo(RELEASE_THRESHOLD_EXP) gave UNSUPPORTED_ENUMERATION"
  - "this machine lacks an answer to a query that it is allowed to refuse: urUSMPoolGetInfo(RESERVED_CURRENT_EXP) gave UNSUPPORTED_ENUMERATION"
  - "this machine lacks an answer to a query that it is allowed to refuse: urUSMPoolGetInfo(RESERVED_HIGH_EXP) gave UNSUPPORTED_ENUMERATION"
  - "this machine lacks an answer to a query that it is allowed to refuse: urUSMPoolGetInfo(USED_CURRENT_EXP) gave UNSUPPORTED_ENUMERATION"
  - "this machine lacks an answer to a query that it is allowed to refuse: urUSMPoolGetInfo(USED_HIGH_EXP) gave UNSUPPORTED_ENUMERATION"
  - "this machine lacks support for a call that this test needs: urEventSetCallback returned UNSUPPORTED_FEATURE"
  results:
  - {test: suites/bindless/test_external_memory.py::test_two_mappings, defect: external-memory-maps-once, call: urBindlessImagesMapExternalLinearMemoryExp, observed: "urBindlessImagesMapExternalLinearMemoryExp returned OUT_OF_RESOURCES"}
  - {test: suites/conditions/test_arguments.py::test_null_and_empty_change_places, cases: [urEventCreateWithNativeHandle], defect: native-event-needs-properties, call: urEventCreateWithNativeHandle, observed: SIGSEGV}
  - {test: suites/extensions/test_promises.py::test_promised_function, cases: [urUSMPoolGetDevicePoolExp], defect: no-current-pool, call: urUSMPoolGetDevicePoolExp, observed: UNSUPPORTED_FEATURE}
  - {test: suites/extensions/test_promises.py::test_promised_function, cases: [urUSMPoolSetDevicePoolExp], defect: no-current-pool, call: urUSMPoolSetDevicePoolExp, observed: UNSUPPORTED_FEATURE}
  - {test: suites/extensions/test_promises.py::test_promised_function, cases: [urUSMPoolTrimToExp], defect: pools-cannot-be-trimmed, call: urUSMPoolTrimToExp, observed: UNSUPPORTED_FEATURE}
  - {test: suites/info/test_buffers.py::test_every_way_of_asking_agrees, cases: [DEVICE_INFO_SUPPORTED_PARTITIONS], defect: supported-partitions-crashes-without-size, call: urDeviceGetInfo(SUPPORTED_PARTITIONS), observed: SIGSEGV}
  - {test: suites/info/test_buffers.py::test_short_buffer_is_not_accepted, cases: [KERNEL_SUB_GROUP_INFO_COMPILE_NUM_SUB_GROUPS], advisory: info.buffer.short-accepted, call: urKernelGetSubGroupInfo(COMPILE_NUM_SUB_GROUPS), observed: SUCCESS}
  - {test: suites/info/test_buffers.py::test_short_buffer_is_not_accepted, cases: [KERNEL_SUB_GROUP_INFO_MAX_NUM_SUB_GROUPS], advisory: info.buffer.short-accepted, call: urKernelGetSubGroupInfo(MAX_NUM_SUB_GROUPS), observed: SUCCESS}
  - {test: suites/info/test_buffers.py::test_short_buffer_is_not_accepted, cases: [KERNEL_SUB_GROUP_INFO_MAX_SUB_GROUP_SIZE], advisory: info.buffer.short-accepted, call: urKernelGetSubGroupInfo(MAX_SUB_GROUP_SIZE), observed: SUCCESS}
  - {test: suites/info/test_buffers.py::test_short_buffer_is_not_accepted, cases: [KERNEL_SUB_GROUP_INFO_SUB_GROUP_SIZE_INTEL], advisory: info.buffer.short-accepted, call: urKernelGetSubGroupInfo(SUB_GROUP_SIZE_INTEL), observed: SUCCESS}
  - {test: suites/info/test_buffers.py::test_short_buffer_is_refused, cases: [PROGRAM_INFO_BINARIES], defect: binaries-ignores-size, call: urProgramGetInfo(BINARIES), observed: SUCCESS}
  - {test: suites/info/test_support.py::test_granularity_needs_no_device, defect: granularity-needs-a-device, call: urVirtualMemGranularityGetInfo(MINIMUM), observed: SIGSEGV}
  - {test: suites/info/test_support.py::test_optional_query_answers_or_declines, cases: [DEVICE_INFO_MIPMAP_MAX_ANISOTROPY_EXP], advisory: info.experimental.answers, call: urDeviceGetInfo(MIPMAP_MAX_ANISOTROPY_EXP), observed: UNSUPPORTED_ENUMERATION}
  - {test: suites/info/test_support.py::test_required_query_answers, cases: [PROGRAM_BUILD_INFO_STATUS], defect: build-status-unsupported, call: urProgramGetBuildInfo(STATUS), observed: UNSUPPORTED_ENUMERATION}
  - {test: suites/info/test_types.py::test_values_are_declared, cases: [DEVICE_INFO_ATOMIC_64], defect: boolean-holds-a-flag-bit, call: urDeviceGetInfo(ATOMIC_64), observed: "ur_bool_t 0x4"}
  - {test: suites/kernel/test_registers.py::test_count_is_the_drivers, cases: [heavy, light], defect: num-regs-is-argument-count, call: urKernelGetInfo(NUM_REGS), observed: 2}
  - {test: suites/kernel/test_registers.py::test_unused_arguments_do_not_change_the_count, defect: num-regs-is-argument-count, call: urKernelGetInfo(NUM_REGS), observed: "[7, 3]"}
  - {test: suites/kernel/test_spill.py::test_spill_of_a_native_kernel, cases: [borrowed], defect: spill-empty-for-borrowed-kernel, call: urKernelGetInfo(SPILL_MEM_SIZE), observed: "[]"}
  - {test: suites/launch/test_exec_info.py::test_a_list_of_pointers_needs_no_indirect_access, defect: exec-info-refused, call: urKernelSetExecInfo(USM_PTRS), observed: "urKernelSetExecInfo(USM_PTRS) returned INVALID_VALUE"}
  - {test: suites/launch/test_exec_info.py::test_kernel_runs_with, cases: [no-indirect-access], defect: exec-info-refused, call: urKernelSetExecInfo(USM_INDIRECT_ACCESS), observed: "urKernelSetExecInfo(USM_INDIRECT_ACCESS) returned INVALID_VALUE"}
  - {test: suites/launch/test_exec_info.py::test_kernel_runs_with_a_list_of_pointers, defect: exec-info-refused, call: urKernelSetExecInfo(USM_PTRS), observed: "urKernelSetExecInfo(USM_PTRS) returned INVALID_VALUE"}
  - {test: suites/launch/test_suggestions.py::test_range_above_32_bits, cases: [rows-urKernelGetSuggestedLocalWorkSize], defect: suggestion-for-a-huge-range-is-too-large, call: urKernelGetSuggestedLocalWorkSize, observed: "(1024, 64)"}
  - {test: suites/lifetime/test_adopted_programs.py::test_context_without_its_optional_devices, defect: native-context-without-devices-crashes, call: urContextCreateWithNativeHandle, observed: SIGSEGV}
  - {test: suites/lifetime/test_references.py::test_context_is_released_before_its_object, cases: [buffer], advisory: lifetime.references.keeps-its-parent, call: urMemBufferCreate, observed: none}
  - {test: suites/lifetime/test_references.py::test_context_is_released_before_its_object, cases: [pool], advisory: lifetime.references.keeps-its-parent, call: urUSMPoolCreate, observed: none}
  - {test: suites/lifetime/test_references.py::test_context_is_released_before_its_object, cases: [queue], advisory: lifetime.references.keeps-its-parent, call: urQueueCreate, observed: none}
  - {test: suites/meaning/test_limits.py::test_device, cases: [affinity-domains-can-be-used], defect: affinity-domains-without-partitions, call: "urDeviceGetInfo(PARTITION_AFFINITY_DOMAIN), urDeviceGetInfo(SUPPORTED_PARTITIONS)", observed: "PARTITION_AFFINITY_DOMAIN ['NEXT_PARTITIONABLE', 'NUMA'], SUPPORTED_PARTITIONS []"}
  - {test: suites/meaning/test_limits.py::test_device, cases: [host-queues-are-the-queues], advisory: meaning.limits.convention, call: "urDeviceGetInfo(QUEUE_ON_HOST_PROPERTIES), urDeviceGetInfo(QUEUE_PROPERTIES)", observed: "QUEUE_ON_HOST_PROPERTIES [], QUEUE_PROPERTIES ['OUT_OF_ORDER_EXEC_MODE_ENABLE', 'PROFILING_ENABLE']"}
  - {test: suites/meaning/test_limits.py::test_device, cases: [runs-kernels], defect: execution-capabilities-lack-kernels, call: urDeviceGetInfo(EXECUTION_CAPABILITIES), observed: "EXECUTION_CAPABILITIES ['NATIVE_KERNEL']"}
  - {test: suites/meaning/test_limits.py::test_kernel, cases: [range-fits-the-most-groups], defect: global-work-size-overflows, call: urKernelGetGroupInfo(GLOBAL_WORK_SIZE), observed: "light: GLOBAL_WORK_SIZE [4294966272, 4294966272, 4294966272]"}
  - {test: suites/meaning/test_programs.py::test_build_options, cases: [built, compiled], defect: build-options-are-empty, call: urProgramGetBuildInfo(OPTIONS), observed: "''"}
  - {test: suites/memory/test_mapping.py::test_one_range_is_mapped_twice, cases: [use-host], advisory: memory.map.twice, call: urEnqueueMemBufferMap, observed: "urEnqueueMemBufferMap returned INVALID_VALUE"}
  - {test: suites/memory/test_sub_buffers.py::test_narrower_access_than_the_parent, cases: [READ_ONLY, WRITE_ONLY], defect: sub-buffer-without-read-write-aborts, call: urMemBufferPartition, observed: SIGABRT}
  - {test: suites/ordering/test_events.py::test_type, cases: [USMFill-wide, USMFill], defect: event-type-is-the-substitutes, call: "urEnqueueUSMFill, urEventGetInfo(COMMAND_TYPE)", observed: MEM_BUFFER_FILL}
  - {test: suites/ordering/test_events.py::test_type, cases: [USMMemcpy], defect: event-type-is-the-substitutes, call: "urEnqueueUSMMemcpy, urEventGetInfo(COMMAND_TYPE)", observed: MEM_BUFFER_COPY}
  - {test: suites/ordering/test_host_waits.py::test_free_waits_for_commands, defect: usm-free-does-not-wait, call: urUSMFree, observed: "urUSMFree returned before it"}
  - {test: suites/ordering/test_profiling.py::test_times_are_on_the_device_clock, cases: [COMMAND_QUEUED], defect: queued-and-submit-times-are-zero, call: "urEventGetProfilingInfo(COMMAND_QUEUED), urDeviceGetGlobalTimestamps", observed: "before > COMMAND_QUEUED"}
  - {test: suites/ordering/test_profiling.py::test_times_are_on_the_device_clock, cases: [COMMAND_SUBMIT], defect: queued-and-submit-times-are-zero, call: "urEventGetProfilingInfo(COMMAND_SUBMIT), urDeviceGetGlobalTimestamps", observed: "before > COMMAND_SUBMIT"}
  - {test: suites/program/test_constants.py::test_set_after, cases: [compile], defect: constants-change-after-compile, call: urProgramSetSpecializationConstants, observed: "42 42 42 42 00 00 00 00 42 42 42 42 42 42 42 42"}
  - {test: suites/program/test_constants.py::test_value_is_overwritten_before_the_build, advisory: program.constants.copied, call: urProgramSetSpecializationConstants, observed: "42 42 42 42 00 00 00 00 16 00 00 00 00 00 00 00"}
  - {test: suites/program/test_failures.py::test_build_log_is_read_twice, defect: failure-log-destroyed-when-read, call: urProgramGetBuildInfo(LOG), observed: "an empty log"}
  - {test: suites/program/test_globals.py::test_unknown_name_in_a_binary, defect: unknown-global-gives-unknown, call: urProgramGetGlobalVariablePointer, observed: UNKNOWN}
  - {test: suites/usm/test_async.py::test_function_is_offered, cases: [urUSMPoolGetDevicePoolExp], defect: no-current-pool, call: urUSMPoolGetDevicePoolExp, observed: UNSUPPORTED_FEATURE}
  - {test: suites/usm/test_async.py::test_function_is_offered, cases: [urUSMPoolSetDevicePoolExp], defect: no-current-pool, call: urUSMPoolSetDevicePoolExp, observed: UNSUPPORTED_FEATURE}
  - {test: suites/usm/test_async.py::test_function_is_offered, cases: [urUSMPoolTrimToExp], defect: pools-cannot-be-trimmed, call: urUSMPoolTrimToExp, observed: UNSUPPORTED_FEATURE}
- on: {level_zero_v1-sim: all, level_zero_v1-sim+appended: all, level_zero_v1-sim+bare-mtl: all, level_zero_v1-sim+batched: all, level_zero_v1-sim+batched-unpooled: all, level_zero_v1-sim+failures: all, level_zero_v1-sim+layers: all, level_zero_v1-sim+new-combined: all, level_zero_v1-sim+old-bmg: all, level_zero_v1-sim+old-dg2: all, level_zero_v1-sim+unpooled: all, level_zero_v1-virtual: all, level_zero_v1-virtual+bmg: all, level_zero_v1-virtual+composite: all, level_zero_v1-virtual+lnl: all}
  results:
  - {test: suites/meaning/test_witness.py::test_kernel, cases: [PREFERRED_WORK_GROUP_SIZE_MULTIPLE], advisory: meaning.witness.same-hint, call: urKernelGetGroupInfo(PREFERRED_WORK_GROUP_SIZE_MULTIPLE), observed: 16}
- on: {level_zero_v1-sim: all, level_zero_v1-sim+appended: all, level_zero_v1-sim+bare-mtl: all, level_zero_v1-sim+batched: all, level_zero_v1-sim+batched-unpooled: all, level_zero_v1-sim+failures: all, level_zero_v1-sim+layers: all, level_zero_v1-sim+new-combined: all, level_zero_v1-sim+old-bmg: all, level_zero_v1-sim+old-dg2: all, level_zero_v1-sim+unpooled: all, level_zero_v1-virtual: all, level_zero_v1-virtual+bmg: all, level_zero_v1-virtual+dg2: all, level_zero_v1-virtual+lnl: all}
  lacks:
  - "this machine lacks an answer to DEVICE_INFO_SUPPORTED_PARTITIONS that is longer than a byte"
- on: {level_zero_v1-sim: all, level_zero_v1-sim+appended: all, level_zero_v1-sim+bare-mtl: all, level_zero_v1-sim+batched: all, level_zero_v1-sim+batched-unpooled: all, level_zero_v1-sim+failures: all, level_zero_v1-sim+layers: all, level_zero_v1-sim+new-combined: all, level_zero_v1-sim+old-bmg: all, level_zero_v1-sim+old-dg2: all, level_zero_v1-sim+unpooled: all, level_zero_v1-virtual+bmg: all, level_zero_v1-virtual+dg2: all}
  results:
  - {test: suites/ordering/test_wait_lists.py::test_waits_for_another_device, cases: [MemImageCopy], defect: image-copy-drops-its-wait-list, call: urEnqueueMemImageCopy, observed: "the command finished before it"}
- on: {level_zero_v1-sim: all, level_zero_v1-sim+appended: all, level_zero_v1-sim+bare-mtl: all, level_zero_v1-sim+batched: all, level_zero_v1-sim+batched-unpooled: all, level_zero_v1-sim+failures: all, level_zero_v1-sim+layers: all, level_zero_v1-sim+new-combined: all, level_zero_v1-sim+old-bmg: all, level_zero_v1-sim+old-dg2: all, level_zero_v1-sim+unpooled: all, level_zero_v1-virtual+bmg: all, level_zero_v1-virtual+dg2: all, level_zero_v1-virtual+lnl: all}
  lacks:
  - "this machine lacks a device that answers no to IMAGE_SUPPORT"
  - "this machine lacks images with the channel order INTENSITY"
  - "this machine lacks images with the channel order LUMINANCE"
  - "this machine lacks images with the channel order SRGBA"
  - "this machine lacks support for a call that this test needs: urSamplerGetInfo(CONTEXT) returned UNSUPPORTED_FEATURE"
  - "this machine lacks support for a call that this test needs: urSamplerGetNativeHandle returned UNSUPPORTED_FEATURE"
  results:
  - {test: suites/info/test_support.py::test_required_query_answers, cases: [IMAGE_INFO_ARRAY_SIZE], defect: image-info-not-implemented, call: urMemImageGetInfo(ARRAY_SIZE), observed: UNSUPPORTED_FEATURE}
  - {test: suites/info/test_support.py::test_required_query_answers, cases: [IMAGE_INFO_DEPTH], defect: image-info-not-implemented, call: urMemImageGetInfo(DEPTH), observed: UNSUPPORTED_FEATURE}
  - {test: suites/info/test_support.py::test_required_query_answers, cases: [IMAGE_INFO_ELEMENT_SIZE], defect: image-info-not-implemented, call: urMemImageGetInfo(ELEMENT_SIZE), observed: UNSUPPORTED_FEATURE}
  - {test: suites/info/test_support.py::test_required_query_answers, cases: [IMAGE_INFO_FORMAT], defect: image-info-not-implemented, call: urMemImageGetInfo(FORMAT), observed: UNSUPPORTED_FEATURE}
  - {test: suites/info/test_support.py::test_required_query_answers, cases: [IMAGE_INFO_HEIGHT], defect: image-info-not-implemented, call: urMemImageGetInfo(HEIGHT), observed: UNSUPPORTED_FEATURE}
  - {test: suites/info/test_support.py::test_required_query_answers, cases: [IMAGE_INFO_NUM_MIP_LEVELS], defect: image-info-not-implemented, call: urMemImageGetInfo(NUM_MIP_LEVELS), observed: UNSUPPORTED_FEATURE}
  - {test: suites/info/test_support.py::test_required_query_answers, cases: [IMAGE_INFO_NUM_SAMPLES], defect: image-info-not-implemented, call: urMemImageGetInfo(NUM_SAMPLES), observed: UNSUPPORTED_FEATURE}
  - {test: suites/info/test_support.py::test_required_query_answers, cases: [IMAGE_INFO_ROW_PITCH], defect: image-info-not-implemented, call: urMemImageGetInfo(ROW_PITCH), observed: UNSUPPORTED_FEATURE}
  - {test: suites/info/test_support.py::test_required_query_answers, cases: [IMAGE_INFO_SLICE_PITCH], defect: image-info-not-implemented, call: urMemImageGetInfo(SLICE_PITCH), observed: UNSUPPORTED_FEATURE}
  - {test: suites/info/test_support.py::test_required_query_answers, cases: [IMAGE_INFO_WIDTH], defect: image-info-not-implemented, call: urMemImageGetInfo(WIDTH), observed: UNSUPPORTED_FEATURE}
  - {test: suites/info/test_support.py::test_required_query_answers, cases: [SAMPLER_INFO_ADDRESSING_MODE], defect: sampler-info-not-implemented, call: urSamplerGetInfo(ADDRESSING_MODE), observed: UNSUPPORTED_FEATURE}
  - {test: suites/info/test_support.py::test_required_query_answers, cases: [SAMPLER_INFO_CONTEXT], defect: sampler-info-not-implemented, call: urSamplerGetInfo(CONTEXT), observed: UNSUPPORTED_FEATURE}
  - {test: suites/info/test_support.py::test_required_query_answers, cases: [SAMPLER_INFO_FILTER_MODE], defect: sampler-info-not-implemented, call: urSamplerGetInfo(FILTER_MODE), observed: UNSUPPORTED_FEATURE}
  - {test: suites/info/test_support.py::test_required_query_answers, cases: [SAMPLER_INFO_NORMALIZED_COORDS], defect: sampler-info-not-implemented, call: urSamplerGetInfo(NORMALIZED_COORDS), observed: UNSUPPORTED_FEATURE}
  - {test: suites/info/test_support.py::test_required_query_answers, cases: [SAMPLER_INFO_REFERENCE_COUNT], defect: sampler-info-not-implemented, call: urSamplerGetInfo(REFERENCE_COUNT), observed: UNSUPPORTED_FEATURE}
  - {test: suites/lifetime/test_references.py::test_context_is_released_before_its_object, cases: [image], advisory: lifetime.references.keeps-its-parent, call: urMemImageCreate, observed: none}
  - {test: suites/meaning/test_memory.py::test_image_size, cases: [SIZE-3], defect: image-size-is-read-from-a-buffer, call: urMemGetInfo(SIZE), observed: "a size that does not fit the image"}
  - {test: suites/memory/test_images.py::test_each_flag, cases: [READ_ONLY, WRITE_ONLY], defect: image-without-read-write-aborts, call: urMemImageCreate, observed: SIGABRT}
  - {test: suites/memory/test_images.py::test_pitches_at_creation, cases: [padded-rows], defect: image-host-pitches-ignored, call: urMemImageCreate, observed: "d2 9e f7 4b d4 d0 30 f4 5b dd 90 2a f2 6e 43 14"}
  - {test: suites/memory/test_images.py::test_pitches_at_creation, cases: [padded-slices], defect: image-host-pitches-ignored, call: urMemImageCreate, observed: "a5 bd 2e 95 0b 77 f4 7e 2b 58 97 26 f7 89 5c 13"}
  - {test: suites/memory/test_images.py::test_pitches_of_a_transfer, cases: [read-padded-rows], defect: image-host-pitches-ignored, call: urEnqueueMemImageRead, observed: "af 3c ca 0b ef 14 e4 8e 9d 47 f2 e7 5f d1 d7 96"}
  - {test: suites/memory/test_images.py::test_pitches_of_a_transfer, cases: [read-padded-slices], defect: image-host-pitches-ignored, call: urEnqueueMemImageRead, observed: "urEnqueueMemImageRead returned INVALID_IMAGE_SIZE"}
  - {test: suites/memory/test_images.py::test_pitches_of_a_transfer, cases: [write-padded-rows], defect: image-host-pitches-ignored, call: urEnqueueMemImageWrite, observed: "57 33 c6 18 13 63 15 b5 bf c7 67 65 8a 1e 33 3d"}
  - {test: suites/memory/test_images.py::test_pitches_of_a_transfer, cases: [write-padded-slices], defect: image-host-pitches-ignored, call: urEnqueueMemImageWrite, observed: "urEnqueueMemImageWrite returned INVALID_IMAGE_SIZE"}
- on: {level_zero_v1-sim: all, level_zero_v1-sim+appended: all, level_zero_v1-sim+bare-mtl: all, level_zero_v1-sim+batched: all, level_zero_v1-sim+batched-unpooled: all, level_zero_v1-sim+failures: all, level_zero_v1-sim+layers: all, level_zero_v1-sim+new-combined: all, level_zero_v1-sim+old-bmg: all, level_zero_v1-sim+old-dg2: all, level_zero_v1-sim+unpooled: all, level_zero_v1-virtual+dg2: all}
  results:
  - {test: suites/conditions/test_large_allocations.py::test_sizes, cases: [SHARED], defect: size-above-the-limit-is-granted, call: urUSMSharedAlloc, observed: "['the limit and 64 MiB', '4 GiB less 1', '4 GiB', '4 GiB and 64 MiB']"}
- on: {level_zero_v1-sim: all, level_zero_v1-sim+appended: all, level_zero_v1-sim+bare-mtl: all, level_zero_v1-sim+batched: all, level_zero_v1-sim+batched-unpooled: all, level_zero_v1-sim+failures: all, level_zero_v1-sim+layers: all, level_zero_v1-sim+new-combined: all, level_zero_v1-sim+old-bmg: all, level_zero_v1-sim+old-dg2: all, level_zero_v1-virtual: all, level_zero_v1-virtual+bmg: all, level_zero_v1-virtual+composite: all, level_zero_v1-virtual+dg2: all, level_zero_v1-virtual+lnl: all}
  lacks:
  - "this machine lacks a device that answers yes to USM_MEMCPY2D_SUPPORT"
- on: {level_zero_v1-sim: all, level_zero_v1-sim+appended: all, level_zero_v1-sim+bare-mtl: all, level_zero_v1-sim+batched: all, level_zero_v1-sim+batched-unpooled: all, level_zero_v1-sim+failures: all, level_zero_v1-sim+layers: all, level_zero_v1-sim+new-combined: all, level_zero_v1-sim+old-bmg: all, level_zero_v1-sim+unpooled: all, level_zero_v1-virtual: all, level_zero_v1-virtual+bmg: all, level_zero_v1-virtual+composite: all, level_zero_v1-virtual+dg2: all, level_zero_v1-virtual+lnl: all}
  lacks:
  - "this machine lacks a device that answers no to EXTERNAL_SEMAPHORE_IMPORT_SUPPORT_EXP"
- on: {level_zero_v1-sim: all, level_zero_v1-sim+appended: all, level_zero_v1-sim+bare-mtl: all, level_zero_v1-sim+batched: all, level_zero_v1-sim+batched-unpooled: all, level_zero_v1-sim+failures: all, level_zero_v1-sim+layers: all, level_zero_v1-sim+new-combined: all, level_zero_v1-sim+old-bmg: all, level_zero_v1-sim+unpooled: all, level_zero_v1-virtual+bmg: all, level_zero_v1-virtual+dg2: all, level_zero_v1-virtual+lnl: all}
  lacks:
  - "this machine lacks a device that answers no to BINDLESS_IMAGES_SUPPORT_EXP"
  - "this machine lacks a device that answers no to EXTERNAL_MEMORY_IMPORT_SUPPORT_EXP or BINDLESS_IMAGES_SUPPORT_EXP"
  - "this machine lacks a device that answers yes to CUBEMAP_SUPPORT_EXP"
  - "this machine lacks a device that answers yes to MIPMAP_SUPPORT_EXP"
  results:
  - {test: suites/bindless/test_copies.py::test_padded_slices, cases: [IMAGE3D-IMAGE-PLAIN], advisory: bindless.copy.slice-pitch, call: urBindlessImagesImageCopyExp, observed: "f9 80 0b 52 69 a0 3c d4 ef f1 e0 3d 36 c3 20 74"}
  - {test: suites/bindless/test_copies.py::test_padded_slices, cases: [IMAGE3D-PLAIN-IMAGE], advisory: bindless.copy.slice-pitch, call: urBindlessImagesImageCopyExp, observed: "0b c0 4b de 4b 17 b6 0b bc a2 33 d9 6b c7 b7 90"}
- on: {level_zero_v1-sim: all, level_zero_v1-sim+appended: all, level_zero_v1-sim+bare-mtl: all, level_zero_v1-sim+batched: all, level_zero_v1-sim+batched-unpooled: all, level_zero_v1-sim+failures: all, level_zero_v1-sim+layers: all, level_zero_v1-sim+new-combined: all, level_zero_v1-sim+old-bmg: [2026.2.1], level_zero_v1-sim+old-dg2: all, level_zero_v1-sim+unpooled: all, level_zero_v1-virtual: all, level_zero_v1-virtual+composite: all, level_zero_v1-virtual+dg2: all}
  results:
  - {test: suites/ordering/test_profiling.py::test_every_command_is_timed, cases: [EventsWait], defect: empty-wait-has-no-times, call: "urEnqueueEventsWait, urEventGetProfilingInfo(COMMAND_START)", observed: zero}
- on: {level_zero_v1-sim: all, level_zero_v1-sim+appended: all, level_zero_v1-sim+bare-mtl: all, level_zero_v1-sim+batched: all, level_zero_v1-sim+failures: all, level_zero_v1-sim+layers: all, level_zero_v1-sim+new-combined: all, level_zero_v1-sim+old-bmg: all, level_zero_v1-sim+old-dg2: all, level_zero_v1-virtual: all, level_zero_v1-virtual+bmg: all, level_zero_v1-virtual+composite: all, level_zero_v1-virtual+dg2: all, level_zero_v1-virtual+lnl: all}
  results:
  - {test: suites/meaning/test_memory.py::test_usm_base, cases: [small-DEVICE, small-HOST], defect: usm-range-is-the-pool-slab, call: urUSMGetMemAllocInfo(BASE_PTR), observed: "another pointer"}
  - {test: suites/meaning/test_memory.py::test_usm_size, cases: [small-DEVICE, small-HOST], defect: usm-range-is-the-pool-slab, call: urUSMGetMemAllocInfo(SIZE), observed: "a size that reaches into it"}
- on: {level_zero_v1-sim: all, level_zero_v1-sim+appended: all, level_zero_v1-sim+batched: all, level_zero_v1-sim+batched-unpooled: all, level_zero_v1-sim+failures: all, level_zero_v1-sim+layers: all, level_zero_v1-sim+new-combined: all, level_zero_v1-sim+old-bmg: all, level_zero_v1-sim+old-dg2: all, level_zero_v1-sim+unpooled: all, level_zero_v1-virtual: all, level_zero_v1-virtual+bmg: all, level_zero_v1-virtual+composite: all, level_zero_v1-virtual+dg2: all}
  results:
  - {test: suites/memory/test_mapping.py::test_bytes_that_the_host_leaves_alone_stay, cases: [WRITE], defect: write-mapping-discards-content, call: "urEnqueueMemBufferMap, urEnqueueMemUnmap", observed: "wrong bytes at offsets 0 to 39 and offsets 48 to 87"}
- on: {level_zero_v1-sim: all, level_zero_v1-sim+appended: all, level_zero_v1-sim+batched: all, level_zero_v1-sim+batched-unpooled: all, level_zero_v1-sim+failures: all, level_zero_v1-sim+layers: all, level_zero_v1-sim+new-combined: all, level_zero_v1-sim+unpooled: all}
  results:
  - {test: suites/command_buffer/test_updates.py::test_kernel, cases: [same-range], defect: new-kernel-loses-the-range, call: urCommandBufferUpdateKernelLaunchExp, observed: "df 6a f1 d8 30 3e 61 cd c4 bb 86 c3 d1 c4 27 10"}
- on: {level_zero_v1-sim: all, level_zero_v1-sim+appended: all, level_zero_v1-sim+batched: all, level_zero_v1-sim+batched-unpooled: all, level_zero_v1-sim+failures: all, level_zero_v1-sim+layers: all, level_zero_v1-sim+new-combined: all, level_zero_v1-sim+unpooled: all, level_zero_v1-virtual: all, level_zero_v1-virtual+bmg: all, level_zero_v1-virtual+composite: all, level_zero_v1-virtual+dg2: all, level_zero_v1-virtual+lnl: all}
  lacks:
  - "this machine lacks a device that answers no to COMMAND_BUFFER_UPDATE_CAPABILITIES_EXP"
- on: {level_zero_v1-sim: all, level_zero_v1-sim+appended: all, level_zero_v1-sim+batched: all, level_zero_v1-sim+batched-unpooled: all, level_zero_v1-sim+failures: all, level_zero_v1-sim+layers: all, level_zero_v1-sim+new-combined: all, level_zero_v1-sim+unpooled: all, level_zero_v1-virtual: all, level_zero_v1-virtual+bmg: all, level_zero_v1-virtual+composite: all, level_zero_v1-virtual+lnl: all}
  results:
  - {test: suites/command_buffer/test_updates.py::test_arguments, cases: [eight-zero-bytes], defect: update-to-zero-is-lost, call: urCommandBufferUpdateKernelLaunchExp, observed: "e2 d1 a9 c5 4b f2 3b 48 71 28 00 00 00 00 00 00"}
- on: {level_zero_v1-sim: all, level_zero_v1-sim+appended: all, level_zero_v1-sim+batched: all, level_zero_v1-sim+batched-unpooled: all, level_zero_v1-sim+failures: all, level_zero_v1-sim+layers: all, level_zero_v1-sim+unpooled: all, level_zero_v1-virtual+composite: all}
  results:
  - {test: suites/lifetime/test_partition.py::test_list_of_sub_devices_of_any_length, cases: [long], advisory: lifetime.partition.longer-list, call: urDevicePartition, observed: "urDevicePartition returned INVALID_VALUE"}
  - {test: suites/lifetime/test_partition.py::test_list_of_sub_devices_of_any_length, cases: [short], defect: partition-needs-the-exact-count, call: urDevicePartition, observed: "urDevicePartition returned INVALID_VALUE"}
- on: {level_zero_v1-sim: all, level_zero_v1-sim+appended: all, level_zero_v1-sim+failures: all, level_zero_v1-sim+layers: all, level_zero_v1-sim+new-combined: all, level_zero_v1-sim+old-bmg: all, level_zero_v1-sim+unpooled: all}
  results:
  - {test: suites/ordering/test_host_waits.py::test_finish_after_waiting_for_the_last_command, cases: [out-of-order], defect: finish-skips-pending-commands, call: urQueueFinish, observed: "urQueueFinish returned before it"}
  - {test: suites/ordering/test_wait_lists.py::test_waits_within_a_queue, cases: [MemImageCopy], defect: image-copy-drops-its-wait-list, call: urEnqueueMemImageCopy, observed: "00 00 00 00 00 00 00 00 00 00 00 00 00 00 00 00"}
- on: {level_zero_v1-sim: all, level_zero_v1-sim+appended: [2026.2.1], level_zero_v1-sim+bare-mtl: [2026.2.1], level_zero_v1-sim+batched: [2026.2.1], level_zero_v1-sim+batched-unpooled: [2026.2.1], level_zero_v1-sim+failures: [2026.2.1], level_zero_v1-sim+layers: [2026.2.1], level_zero_v1-sim+new-combined: [2026.2.1], level_zero_v1-sim+old-bmg: [2026.2.1], level_zero_v1-sim+old-dg2: [2026.2.1], level_zero_v1-sim+unpooled: [2026.2.1]}
  results:
  - {test: suites/memory/test_hints.py::test_advice_reaches_the_driver, cases: [BIAS_UNCACHED], defect: advice-is-cast-not-translated, call: urEnqueueUSMAdvise, observed: "[256]"}
  - {test: suites/memory/test_hints.py::test_advice_reaches_the_driver, cases: [CLEAR_NON_ATOMIC_MOSTLY], defect: advice-is-cast-not-translated, call: urEnqueueUSMAdvise, observed: "[64]"}
  - {test: suites/memory/test_hints.py::test_advice_reaches_the_driver, cases: [CLEAR_PREFERRED_LOCATION], defect: advice-is-cast-not-translated, call: urEnqueueUSMAdvise, observed: "[16]"}
  - {test: suites/memory/test_hints.py::test_advice_reaches_the_driver, cases: [CLEAR_PREFERRED_LOCATION_HOST], defect: advice-is-cast-not-translated, call: urEnqueueUSMAdvise, observed: "[16384]"}
  - {test: suites/memory/test_hints.py::test_advice_reaches_the_driver, cases: [SET_NON_ATOMIC_MOSTLY], defect: advice-is-cast-not-translated, call: urEnqueueUSMAdvise, observed: "[32]"}
  - {test: suites/memory/test_hints.py::test_advice_reaches_the_driver, cases: [SET_PREFERRED_LOCATION], defect: advice-is-cast-not-translated, call: urEnqueueUSMAdvise, observed: "['SET_PREFERRED_LOCATION_HOST']"}
  - {test: suites/memory/test_hints.py::test_advice_reaches_the_driver, cases: [SET_PREFERRED_LOCATION_HOST], defect: advice-is-cast-not-translated, call: urEnqueueUSMAdvise, observed: "[8192]"}
  - {test: suites/memory/test_hints.py::test_recorded_advice_reaches_the_driver, cases: [CLEAR_PREFERRED_LOCATION_HOST], defect: recorded-advice-prefers-the-device, call: urCommandBufferAppendUSMAdviseExp, observed: "['CLEAR_PREFERRED_LOCATION']"}
  - {test: suites/memory/test_hints.py::test_recorded_advice_reaches_the_driver, cases: [SET_PREFERRED_LOCATION_HOST], defect: recorded-advice-prefers-the-device, call: urCommandBufferAppendUSMAdviseExp, observed: "['SET_PREFERRED_LOCATION']"}
- on: {level_zero_v1-sim: all, level_zero_v1-sim+appended: [2026.2.1], level_zero_v1-sim+bare-mtl: [2026.2.1], level_zero_v1-sim+batched: [2026.2.1], level_zero_v1-sim+batched-unpooled: [2026.2.1], level_zero_v1-sim+failures: [2026.2.1], level_zero_v1-sim+layers: [2026.2.1], level_zero_v1-sim+new-combined: [2026.2.1], level_zero_v1-sim+old-bmg: [2026.2.1], level_zero_v1-sim+old-dg2: [2026.2.1], level_zero_v1-sim+unpooled: [2026.2.1], level_zero_v1-virtual: all, level_zero_v1-virtual+bmg: all, level_zero_v1-virtual+composite: all, level_zero_v1-virtual+dg2: all, level_zero_v1-virtual+lnl: all}
  results:
  - {test: suites/leaks/test_tracking.py::test_memory_is_freed_after_a_launch, cases: [recorded], defect: tracking-miscounts-a-recorded-kernel, call: urUSMFree, observed: "{'context': 1}"}
  - {test: suites/leaks/test_tracking.py::test_refused_allocation, defect: refused-allocation-keeps-its-context, call: urUSMDeviceAlloc, observed: "{'context': 1}"}
- on: {level_zero_v1-sim: all, level_zero_v1-sim+bare-mtl: all, level_zero_v1-sim+batched: all, level_zero_v1-sim+batched-unpooled: all, level_zero_v1-sim+failures: all, level_zero_v1-sim+layers: all, level_zero_v1-sim+new-combined: all, level_zero_v1-sim+old-bmg: [2026.2.1], level_zero_v1-sim+old-dg2: all, level_zero_v1-sim+unpooled: all}
  results:
  - {test: suites/ordering/test_profiling.py::test_every_command_is_timed, cases: [USMAdvise], defect: hints-have-no-times, call: "urEnqueueUSMAdvise, urEventGetProfilingInfo(COMMAND_START)", observed: zero}
  - {test: suites/ordering/test_profiling.py::test_every_command_is_timed, cases: [USMPrefetch], defect: hints-have-no-times, call: "urEnqueueUSMPrefetch, urEventGetProfilingInfo(COMMAND_START)", observed: zero}
- on: {level_zero_v1-sim: all, level_zero_v1-sim+bare-mtl: all, level_zero_v1-sim+batched: all, level_zero_v1-sim+failures: all, level_zero_v1-sim+layers: all, level_zero_v1-sim+new-combined: all, level_zero_v1-sim+old-bmg: all, level_zero_v1-sim+old-dg2: all, level_zero_v1-sim+unpooled: all}
  results:
  - {test: suites/memory/test_fills.py::test_usm_fill_with_a_pattern_that_is_no_power_of_two, cases: [12-DEVICE], defect: fill-by-copies-signals-early, call: urEnqueueUSMFill, observed: "9e 13 62 91 2e dc e0 7a 27 7b d8 10 34 ff 2f 78"}
  - {test: suites/memory/test_fills.py::test_usm_fill_with_a_pattern_that_is_no_power_of_two, cases: [12-HOST], defect: fill-by-copies-signals-early, call: urEnqueueUSMFill, observed: "fe 59 3d 35 32 7b ca 37 80 fe 62 63 ae 48 ca ab"}
  - {test: suites/memory/test_fills.py::test_usm_fill_with_a_pattern_that_is_no_power_of_two, cases: [200-DEVICE], defect: fill-by-copies-signals-early, call: urEnqueueUSMFill, observed: "b5 c0 bb 8e b5 30 50 15 e4 0d c7 26 2b a1 5d 01"}
  - {test: suites/memory/test_fills.py::test_usm_fill_with_a_pattern_that_is_no_power_of_two, cases: [200-HOST], defect: fill-by-copies-signals-early, call: urEnqueueUSMFill, observed: "a9 b0 58 b9 e4 89 c1 6e 87 90 14 aa a7 c4 92 81"}
  - {test: suites/memory/test_fills.py::test_usm_fill_with_a_pattern_that_is_no_power_of_two, cases: [3-DEVICE], defect: fill-by-copies-signals-early, call: urEnqueueUSMFill, observed: "49 b0 db 80 12 c5 68 e5 70 1d 5e 44 85 05 82 fb"}
  - {test: suites/memory/test_fills.py::test_usm_fill_with_a_pattern_that_is_no_power_of_two, cases: [3-HOST], defect: fill-by-copies-signals-early, call: urEnqueueUSMFill, observed: "3c 2e c1 31 d1 27 f5 3b 49 6c 1a 5e 39 b2 d5 ea"}
  - {test: suites/memory/test_fills.py::test_usm_fill_with_a_pattern_that_is_no_power_of_two, cases: [6-DEVICE], defect: fill-by-copies-signals-early, call: urEnqueueUSMFill, observed: "d1 dd 7a ed 0a af 65 a9 07 4a 19 cc 72 36 c8 f8"}
  - {test: suites/memory/test_fills.py::test_usm_fill_with_a_pattern_that_is_no_power_of_two, cases: [6-HOST], defect: fill-by-copies-signals-early, call: urEnqueueUSMFill, observed: "4e 91 91 86 ca 1f d6 2f d9 c9 58 4f 40 8d 8b af"}
  - {test: suites/ordering/test_queue_order.py::test_in_order_queue, cases: [batched-MemImageCopy, in-order-MemImageCopy], defect: image-copy-drops-its-wait-list, call: urEnqueueMemImageCopy, observed: "00 00 00 00 00 00 00 00 00 00 00 00 00 00 00 00"}
- on: {level_zero_v1-sim: all, level_zero_v1-sim+bare-mtl: all, level_zero_v1-sim+batched: all, level_zero_v1-sim+failures: all, level_zero_v1-sim+layers: all, level_zero_v1-sim+new-combined: all, level_zero_v1-sim+old-bmg: all, level_zero_v1-sim+old-dg2: all, level_zero_v1-sim+unpooled: all, level_zero_v1-virtual: all, level_zero_v1-virtual+bmg: all, level_zero_v1-virtual+composite: all, level_zero_v1-virtual+dg2: all, level_zero_v1-virtual+lnl: all}
  results:
  - {test: suites/command_buffer/test_lifetime.py::test_says_that_it_is_in_order, advisory: command-buffer.lifetime.descriptor-order, call: urCommandBufferGetInfoExp(DESCRIPTOR), observed: False}
- on: {level_zero_v1-sim: all, level_zero_v1-sim+bare-mtl: all, level_zero_v1-sim+batched-unpooled: all, level_zero_v1-sim+failures: all, level_zero_v1-sim+layers: all, level_zero_v1-sim+new-combined: all, level_zero_v1-sim+old-bmg: all, level_zero_v1-sim+old-dg2: all}
  results:
  - {test: suites/leaks/test_driver_objects.py::test_object, cases: [command-buffer], defect: profiled-events-pile-up, call: urCommandBufferReleaseExp, observed: "['Event']"}
  - {test: suites/lifetime/test_native_handles.py::test_owned_handle_is_released, cases: [event], advisory: lifetime.native.released-at-once, call: urEventRelease, observed: "released with its context"}
- on: {level_zero_v1-sim: all, level_zero_v1-sim+failures: all}
  lacks:
  - "this machine lacks a driver call made by urQueueCreate that the simulator can make fail"
  results:
  - {test: suites/failures/test_in_turn.py::test_weak_point, cases: [context-ignores-failed-initialisation], defect: context-ignores-failed-initialisation, call: urContextCreate, observed: "misuses the driver if zeCommandListCreateImmediate fails"}
  - {test: suites/failures/test_in_turn.py::test_weak_point, cases: [failed-append-leaves-its-sync-point], defect: failed-append-leaves-its-sync-point, call: urCommandBufferAppendMemBufferCopyExp, observed: "misuses the driver if zeCommandListAppendMemoryCopy fails"}
  - {test: suites/failures/test_in_turn.py::test_weak_point, cases: [failed-asynchronous-allocation-leaks], defect: failed-asynchronous-allocation-leaks, call: urEnqueueUSMSharedAllocExp, observed: "leaks shared memory if zeCommandListAppendSignalEvent fails; leaks shared memory if zeEventCreate fails"}
  - {test: suites/failures/test_in_turn.py::test_weak_point, cases: [failed-command-buffer-leaks-lists], defect: failed-command-buffer-leaks-lists, call: urCommandBufferCreateExp, observed: "leaks CommandList if zeCommandListAppendBarrier fails; leaks CommandList if zeCommandListCreate fails; leaks CommandList if zeEventCreate fails; leaks Context if zeCommandListAppendBarrier fails; leaks Event if zeCommandListAppendBarrier fails; leaks Event if zeCommandListCreate fails; leaks Event if zeEventCreate fails; leaks EventPool if zeCommandListAppendBarrier fails; leaks a reference to the context if zeCommandListAppendBarrier fails; leaks device memory if zeCommandListAppendBarrier fails"}
  - {test: suites/failures/test_in_turn.py::test_weak_point, cases: [failed-command-keeps-its-events], defect: failed-command-keeps-its-events, call: urEnqueueUSMFill, observed: "leaks Event if zeCommandListAppendMemoryFill fails; leaks Event if zeEventCreate fails"}
  - {test: suites/failures/test_in_turn.py::test_weak_point, cases: [failed-event-pool-stays-cached], defect: failed-event-pool-stays-cached, call: urEnqueueUSMAdvise, observed: "misuses the driver if zeEventPoolCreate fails"}
  - {test: suites/failures/test_in_turn.py::test_weak_point, cases: [failed-fence-is-submitted], defect: failed-fence-is-submitted, call: urEnqueueCommandBufferExp, observed: "misuses the driver if zeFenceCreate fails"}
  - {test: suites/failures/test_in_turn.py::test_weak_point, cases: [failed-image-upload-leaks-the-image], defect: failed-image-upload-leaks-the-image, call: urMemImageCreate, observed: "leaks Image if zeCommandListAppendImageCopyFromMemory fails; leaks device memory if zeCommandListAppendImageCopyFromMemory fails"}
  - {test: suites/failures/test_in_turn.py::test_weak_point, cases: [failed-immediate-list-is-used], defect: failed-immediate-list-is-used, call: urEnqueueUSMFill, observed: "misuses the driver if zeCommandListCreateImmediate fails"}
  - {test: suites/failures/test_in_turn.py::test_weak_point, cases: [failed-list-is-dereferenced], defect: failed-list-is-dereferenced, call: urEnqueueUSMMemcpy, observed: "crashes if zeCommandListCreate fails; crashes if zeFenceCreate fails"}
  - {test: suites/failures/test_in_turn.py::test_weak_point, cases: [failed-mapping-leaks-host-memory], defect: failed-mapping-leaks-host-memory, call: urEnqueueMemUnmap, observed: "leaks host memory if zeCommandListAppendMemoryCopy fails; leaks host memory if zeCommandListCreateImmediate fails; leaks host memory if zeEventCreate fails"}
  - {test: suites/failures/test_in_turn.py::test_weak_point, cases: [failed-queue-creation-aborts], defect: failed-queue-creation-aborts, call: urEnqueueUSMMemcpy, observed: "crashes if zeCommandQueueCreate fails"}
  - {test: suites/failures/test_in_turn.py::test_weak_point, cases: [failed-residency-leaks-the-allocation], defect: failed-residency-leaks-the-allocation, call: urUSMDeviceAlloc, observed: "leaks device memory if zeContextMakeMemoryResident fails"}
  - {test: suites/failures/test_in_turn.py::test_weak_point, cases: [kernel-queries-hide-driver-errors], defect: kernel-queries-hide-driver-errors, call: urKernelGetInfo, observed: "hides the error if zeKernelGetName fails; hides the error if zeKernelGetProperties fails"}
  - {test: suites/failures/test_in_turn.py::test_weak_point, cases: [mapping-external-memory-drops-the-error], defect: mapping-external-memory-drops-the-error, call: urBindlessImagesMapExternalLinearMemoryExp, observed: "changes the error to OUT_OF_RESOURCES if zeMemAllocDevice fails; changes the error to UNKNOWN if zeContextMakeMemoryResident fails"}
  - {test: suites/failures/test_in_turn.py::test_weak_point, cases: [pool-reports-a-lost-device-as-no-memory], defect: pool-reports-a-lost-device-as-no-memory, call: urUSMDeviceAlloc, observed: "changes the error to OUT_OF_HOST_MEMORY if zeMemAllocDevice fails"}
  - {test: suites/failures/test_in_turn.py::test_weak_point, cases: [unclosed-batch-is-lost], defect: unclosed-batch-is-lost, call: urEnqueueUSMMemcpy, observed: "misuses the driver if zeCommandListClose fails"}
  - {test: suites/failures/test_in_turn.py::test_weak_point, cases: [unhealthy-queue-stops-waiting], defect: unhealthy-queue-stops-waiting, call: urEnqueueUSMMemcpy, observed: "no longer works if zeCommandQueueExecuteCommandLists fails"}
- on: {level_zero_v1-sim: all, level_zero_v1-sim+failures: all, level_zero_v1-sim+layers: all, level_zero_v1-sim+new-combined: all, level_zero_v1-sim+old-bmg: all, level_zero_v1-sim+unpooled: all}
  results:
  - {test: suites/command_buffer/test_submissions.py::test_after_a_barrier, cases: [KernelLaunch, MemBufferCopy, MemBufferWrite], defect: command-buffer-ignores-barriers, call: urEnqueueCommandBufferExp, observed: "ee ee ee ee ee ee ee ee ee ee ee ee ee ee ee ee"}
  - {test: suites/memory/test_fills.py::test_the_pattern_is_overwritten_after_the_call, cases: [12], advisory: memory.fill.pattern-is-copied, call: urEnqueueUSMFill, observed: "f9 35 c1 8b 20 3c e1 16 40 f9 a0 2f 23 3c 39 77"}
- on: {level_zero_v1-sim: [2025.2.2, 2025.3.3, 2026.0.0, 2026.1.2], level_zero_v1-virtual: [2025.2.2, 2025.3.3, 2026.0.0, 2026.1.2]}
  lacks:
  - "this machine lacks an answer to a query that it is allowed to refuse: urDeviceGetInfo(IMAGE_PITCH_ALIGN_EXP) gave UNSUPPORTED_ENUMERATION"
  - "this machine lacks an answer to a query that it is allowed to refuse: urDeviceGetInfo(MAX_IMAGE_LINEAR_PITCH_EXP) gave UNSUPPORTED_ENUMERATION"
  - "this machine lacks support for a call that this test needs: urPhysicalMemGetInfo(CONTEXT) returned UNSUPPORTED_ENUMERATION"
  results:
  - {test: suites/conditions/test_arguments.py::test_null_and_empty_change_places, cases: [urKernelSetArgMemObj], defect: empty-access-flags-are-refused, call: urKernelSetArgMemObj, observed: "urKernelSetArgMemObj returned INVALID_ARGUMENT"}
  - {test: suites/info/test_support.py::test_optional_query_answers_or_declines, cases: [DEVICE_INFO_IMAGE_PITCH_ALIGN_EXP], advisory: info.experimental.answers, call: urDeviceGetInfo(IMAGE_PITCH_ALIGN_EXP), observed: UNSUPPORTED_ENUMERATION}
  - {test: suites/info/test_support.py::test_optional_query_answers_or_declines, cases: [DEVICE_INFO_MAX_IMAGE_LINEAR_PITCH_EXP], advisory: info.experimental.answers, call: urDeviceGetInfo(MAX_IMAGE_LINEAR_PITCH_EXP), observed: UNSUPPORTED_ENUMERATION}
  - {test: suites/info/test_support.py::test_required_query_answers, cases: [PHYSICAL_MEM_INFO_CONTEXT], defect: physical-mem-info-missing, call: urPhysicalMemGetInfo(CONTEXT), observed: UNSUPPORTED_ENUMERATION}
  - {test: suites/info/test_support.py::test_required_query_answers, cases: [PHYSICAL_MEM_INFO_DEVICE], defect: physical-mem-info-missing, call: urPhysicalMemGetInfo(DEVICE), observed: UNSUPPORTED_ENUMERATION}
  - {test: suites/info/test_support.py::test_required_query_answers, cases: [PHYSICAL_MEM_INFO_PROPERTIES], defect: physical-mem-info-missing, call: urPhysicalMemGetInfo(PROPERTIES), observed: UNSUPPORTED_ENUMERATION}
  - {test: suites/info/test_support.py::test_required_query_answers, cases: [PHYSICAL_MEM_INFO_SIZE], defect: physical-mem-info-missing, call: urPhysicalMemGetInfo(SIZE), observed: UNSUPPORTED_ENUMERATION}
  - {test: suites/launch/test_ranges.py::test_offset_above_32_bits, defect: offset-cut-to-32-bits, call: urEnqueueKernelLaunch, observed: "00 40 00 00 80 40 00 00 c0 40 00 00 00 41 cd 07"}
  - {test: suites/launch/test_ranges.py::test_required_group, cases: [chosen], defect: chosen-group-ignores-required-size, call: urEnqueueKernelLaunch, observed: "urEnqueueKernelLaunch returned INVALID_WORK_GROUP_SIZE"}
  - {test: suites/lifetime/test_adopted_programs.py::test_module_of_a_second_device_runs_there, advisory: lifetime.native.infers-the-rest, call: urEnqueueKernelLaunch, observed: "urEnqueueKernelLaunch returned INVALID_QUEUE"}
  - {test: suites/memory/test_several_devices.py::test_a_write_after_another_device_has_read, cases: [kernel], defect: stale-copy-stays-valid, call: urEnqueueKernelLaunch, observed: "62 80 9c 4c 83 40 5f b6 89 07 62 c4 c1 f4 ff 49"}
  - {test: suites/ordering/test_queue_order.py::test_order_survives_a_wait_by_another_device, defect: wait-by-another-device-breaks-the-order, call: urEnqueueKernelLaunch, observed: "the launch finished before it"}
- on: {level_zero_v1-sim: [2025.2.2, 2025.3.3], level_zero_v1-virtual: [2025.2.2, 2025.3.3]}
  results:
  - {test: suites/command_buffer/test_commands.py::test_after_timestamps, defect: recycled-event-is-still-a-timestamp, call: urCommandBufferReleaseExp, observed: SIGSEGV}
- on: {level_zero_v1-sim: [2025.2.2, 2026.2.1, source]}
  results:
  - {test: suites/bindless/test_semaphores.py::test_signal_follows_earlier_work, cases: [an-event-of-another-queue-OPAQUE_FD, an-event-of-another-queue-TIMELINE_FD], defect: semaphore-commands-do-not-lock-their-queue, call: urBindlessImagesSignalExternalSemaphoreExp}
  - {test: suites/bindless/test_semaphores.py::test_wait_follows_earlier_work, cases: [an-event-of-another-queue-TIMELINE_FD], defect: semaphore-commands-do-not-lock-their-queue, call: urBindlessImagesWaitExternalSemaphoreExp}
- on: {level_zero_v1-sim: [2025.2.2], level_zero_v1-virtual: [2025.2.2]}
  lacks:
  - "this machine lacks 'cooperative-launch', which the adapter offers on only some devices"
  - "this machine lacks a device that answers no to COOPERATIVE_KERNEL_SUPPORT_EXP"
  - "this machine lacks a device that answers yes to LAUNCH_PROPERTIES_SUPPORT_EXP"
  - "this machine lacks a device that reports ASYNC_USM_ALLOCATIONS_SUPPORT_EXP"
  - "this machine lacks a device that reports support for urEnqueueKernelLaunchCustomExp"
  - "this machine lacks an answer to a query that it is allowed to refuse: urDeviceGetInfo(CLUSTER_LAUNCH_EXP) gave UNSUPPORTED_ENUMERATION"
  - "this machine lacks an answer to a query that it is allowed to refuse: urDeviceGetInfo(MAX_IMAGE_LINEAR_HEIGHT_EXP) gave UNSUPPORTED_ENUMERATION"
  - "this machine lacks an answer to a query that it is allowed to refuse: urDeviceGetInfo(MAX_IMAGE_LINEAR_WIDTH_EXP) gave UNSUPPORTED_ENUMERATION"
  results:
  - {test: suites/command_buffer/test_submissions.py::test_between_commands_of_an_in_order_queue, cases: [KernelLaunch-batched, MemBufferCopy-batched, MemBufferWrite-batched], defect: command-buffer-overtakes-its-queue, call: urEnqueueCommandBufferExp, observed: "00 00 00 00 00 00 00 00 00 00 00 00 00 00 00 00"}
  - {test: suites/command_buffer/test_submissions.py::test_between_commands_of_an_in_order_queue, cases: [KernelLaunch-in-order, MemBufferCopy-in-order], defect: command-buffer-overtakes-its-queue, call: urEnqueueCommandBufferExp, observed: "ee ee ee ee ee ee ee ee ee ee ee ee ee ee ee ee"}
  - {test: suites/conditions/test_process_ends.py::test_start_again_after_teardown, defect: level-zero-starts-only-once, call: urContextCreate, observed: "urContextCreate returned UNINITIALIZED"}
  - {test: suites/extensions/test_promises.py::test_promised_function, cases: [urUSMPoolGetInfoExp], defect: pools-have-no-properties, call: urUSMPoolGetInfoExp(RELEASE_THRESHOLD_EXP), observed: UNSUPPORTED_FEATURE}
  - {test: suites/extensions/test_promises.py::test_promised_function, cases: [urUSMPoolSetThresholdExp], defect: pools-have-no-properties, call: urUSMPoolSetThresholdExp, observed: UNSUPPORTED_FEATURE}
  - {test: suites/info/test_support.py::test_optional_query_answers_or_declines, cases: [DEVICE_INFO_CLUSTER_LAUNCH_EXP], advisory: info.experimental.answers, call: urDeviceGetInfo(CLUSTER_LAUNCH_EXP), observed: UNSUPPORTED_ENUMERATION}
  - {test: suites/info/test_support.py::test_optional_query_answers_or_declines, cases: [DEVICE_INFO_MAX_IMAGE_LINEAR_HEIGHT_EXP], advisory: info.experimental.answers, call: urDeviceGetInfo(MAX_IMAGE_LINEAR_HEIGHT_EXP), observed: UNSUPPORTED_ENUMERATION}
  - {test: suites/info/test_support.py::test_optional_query_answers_or_declines, cases: [DEVICE_INFO_MAX_IMAGE_LINEAR_WIDTH_EXP], advisory: info.experimental.answers, call: urDeviceGetInfo(MAX_IMAGE_LINEAR_WIDTH_EXP), observed: UNSUPPORTED_ENUMERATION}
  - {test: suites/lifetime/test_discovery.py::test_count_of_devices_replaces_garbage, defect: device-count-is-read, call: urDeviceGet, observed: 0}
  - {test: suites/lifetime/test_reporting.py::test_last_error_describes_the_failure, defect: last-error-is-returned-as-the-result, call: urAdapterGetLastError, observed: "urAdapterGetLastError returned INVALID_VALUE"}
  - {test: suites/meaning/test_witness.py::test_device, cases: [GLOBAL_MEM_CACHELINE_SIZE], defect: cache-line-is-one-byte, call: urDeviceGetInfo(GLOBAL_MEM_CACHELINE_SIZE), observed: 1}
  - {test: suites/meaning/test_witness.py::test_device, cases: [NATIVE_VECTOR_WIDTH_FLOAT], advisory: meaning.witness.same-hint, call: urDeviceGetInfo(NATIVE_VECTOR_WIDTH_FLOAT), observed: 4}
  - {test: suites/meaning/test_witness.py::test_device, cases: [NATIVE_VECTOR_WIDTH_LONG], advisory: meaning.witness.same-hint, call: urDeviceGetInfo(NATIVE_VECTOR_WIDTH_LONG), observed: 2}
  - {test: suites/meaning/test_witness.py::test_device, cases: [PREFERRED_VECTOR_WIDTH_FLOAT], advisory: meaning.witness.same-hint, call: urDeviceGetInfo(PREFERRED_VECTOR_WIDTH_FLOAT), observed: 4}
  - {test: suites/meaning/test_witness.py::test_device, cases: [PREFERRED_VECTOR_WIDTH_LONG], advisory: meaning.witness.same-hint, call: urDeviceGetInfo(PREFERRED_VECTOR_WIDTH_LONG), observed: 2}
  - {test: suites/ordering/test_host_waits.py::test_blocking_command, cases: [batched-DeviceGlobalVariableRead], defect: blocking-command-stays-in-its-batch, call: urEnqueueDeviceGlobalVariableRead, observed: "the call returned before it"}
  - {test: suites/ordering/test_host_waits.py::test_blocking_command, cases: [batched-MemBufferReadRect], defect: blocking-command-stays-in-its-batch, call: urEnqueueMemBufferReadRect, observed: "the call returned before it"}
  - {test: suites/ordering/test_host_waits.py::test_blocking_command, cases: [batched-MemBufferRead], defect: blocking-command-stays-in-its-batch, call: urEnqueueMemBufferRead, observed: "the call returned before it"}
  - {test: suites/ordering/test_host_waits.py::test_blocking_command, cases: [batched-USMMemcpy], defect: blocking-command-stays-in-its-batch, call: urEnqueueUSMMemcpy, observed: "the call returned before it"}
  - {test: suites/ordering/test_host_waits.py::test_blocking_write, cases: [batched-DeviceGlobalVariableWrite], defect: blocking-command-stays-in-its-batch, call: urEnqueueDeviceGlobalVariableWrite, observed: "00 00 00 00 00 00 00 00 00 00 00 00 00 00 00 00"}
  - {test: suites/ordering/test_host_waits.py::test_blocking_write, cases: [batched-MemBufferWriteRect], defect: blocking-command-stays-in-its-batch, call: urEnqueueMemBufferWriteRect, observed: "00 00 00 00 00 00 00 00 00 00 00 00 00 00 00 00"}
  - {test: suites/ordering/test_host_waits.py::test_blocking_write, cases: [batched-MemBufferWrite], defect: blocking-command-stays-in-its-batch, call: urEnqueueMemBufferWrite, observed: "00 00 00 00 00 00 00 00 00 00 00 00 00 00 00 00"}
  - {test: suites/ordering/test_queue_order.py::test_barrier_passes_on_its_wait_list, cases: [batched-EventsWaitWithBarrierExt, out-of-order-batched-EventsWaitWithBarrierExt], defect: blocking-command-stays-in-its-batch, call: urEnqueueEventsWaitWithBarrierExt, observed: "a later read finished before it"}
  - {test: suites/ordering/test_queue_order.py::test_barrier_passes_on_its_wait_list, cases: [batched-EventsWaitWithBarrier, out-of-order-batched-EventsWaitWithBarrier], defect: blocking-command-stays-in-its-batch, call: urEnqueueEventsWaitWithBarrier, observed: "a later read finished before it"}
  - {test: suites/ordering/test_queue_order.py::test_in_order_queue, cases: [batched-DeviceGlobalVariableRead], defect: blocking-command-stays-in-its-batch, call: urEnqueueDeviceGlobalVariableRead}
  - {test: suites/ordering/test_queue_order.py::test_in_order_queue, cases: [batched-DeviceGlobalVariableWrite], defect: blocking-command-stays-in-its-batch, call: urEnqueueDeviceGlobalVariableWrite}
  - {test: suites/ordering/test_queue_order.py::test_in_order_queue, cases: [batched-EventsWaitWithBarrierExt], defect: blocking-command-stays-in-its-batch, call: urEnqueueEventsWaitWithBarrierExt}
  - {test: suites/ordering/test_queue_order.py::test_in_order_queue, cases: [batched-EventsWaitWithBarrier], defect: blocking-command-stays-in-its-batch, call: urEnqueueEventsWaitWithBarrier}
  - {test: suites/ordering/test_queue_order.py::test_in_order_queue, cases: [batched-KernelLaunch-buffers, batched-KernelLaunch], defect: blocking-command-stays-in-its-batch, call: urEnqueueKernelLaunch}
  - {test: suites/ordering/test_queue_order.py::test_in_order_queue, cases: [batched-MemBufferCopyRect], defect: blocking-command-stays-in-its-batch, call: urEnqueueMemBufferCopyRect}
  - {test: suites/ordering/test_queue_order.py::test_in_order_queue, cases: [batched-MemBufferCopy], defect: blocking-command-stays-in-its-batch, call: urEnqueueMemBufferCopy}
  - {test: suites/ordering/test_queue_order.py::test_in_order_queue, cases: [batched-MemBufferFill-wide, batched-MemBufferFill], defect: blocking-command-stays-in-its-batch, call: urEnqueueMemBufferFill}
  - {test: suites/ordering/test_queue_order.py::test_in_order_queue, cases: [batched-MemBufferMap], defect: blocking-command-stays-in-its-batch, call: urEnqueueMemBufferMap}
  - {test: suites/ordering/test_queue_order.py::test_in_order_queue, cases: [batched-MemBufferReadRect], defect: blocking-command-stays-in-its-batch, call: urEnqueueMemBufferReadRect}
  - {test: suites/ordering/test_queue_order.py::test_in_order_queue, cases: [batched-MemBufferRead], defect: blocking-command-stays-in-its-batch, call: urEnqueueMemBufferRead}
  - {test: suites/ordering/test_queue_order.py::test_in_order_queue, cases: [batched-MemBufferWriteRect], defect: blocking-command-stays-in-its-batch, call: urEnqueueMemBufferWriteRect}
  - {test: suites/ordering/test_queue_order.py::test_in_order_queue, cases: [batched-MemBufferWrite], defect: blocking-command-stays-in-its-batch, call: urEnqueueMemBufferWrite}
  - {test: suites/ordering/test_queue_order.py::test_in_order_queue, cases: [batched-MemUnmap], defect: blocking-command-stays-in-its-batch, call: urEnqueueMemUnmap}
  - {test: suites/ordering/test_queue_order.py::test_in_order_queue, cases: [batched-TimestampRecordingExp], defect: blocking-command-stays-in-its-batch, call: urEnqueueTimestampRecordingExp}
  - {test: suites/ordering/test_queue_order.py::test_in_order_queue, cases: [batched-USMAdvise], defect: blocking-command-stays-in-its-batch, call: urEnqueueUSMAdvise}
  - {test: suites/ordering/test_queue_order.py::test_in_order_queue, cases: [batched-USMFill-wide, batched-USMFill], defect: blocking-command-stays-in-its-batch, call: urEnqueueUSMFill}
  - {test: suites/ordering/test_queue_order.py::test_in_order_queue, cases: [batched-USMMemcpy], defect: blocking-command-stays-in-its-batch, call: urEnqueueUSMMemcpy}
  - {test: suites/ordering/test_queue_order.py::test_in_order_queue, cases: [batched-USMPrefetch], defect: blocking-command-stays-in-its-batch, call: urEnqueueUSMPrefetch}
  - {test: suites/program/test_failures.py::test_link_log, defect: failed-link-has-no-log, call: "urProgramLink, urProgramGetBuildInfo(LOG)", observed: "''"}
  - {test: suites/threads/test_free_threaded.py::test_threads_with_objects_of_their_own, cases: [batched-BUFFER, batched-DEVICE], defect: blocking-command-stays-in-its-batch, call: urEnqueueKernelLaunch, observed: "a5 a5 a5 a5 a5 a5 a5 a5 a5 a5 a5 a5 a5 a5 a5 a5"}
  - {test: suites/usm/test_async.py::test_function_is_offered, cases: [urUSMPoolGetInfoExp], defect: pools-have-no-properties, call: urUSMPoolGetInfoExp(USED_CURRENT_EXP), observed: UNSUPPORTED_FEATURE}
  - {test: suites/usm/test_async.py::test_function_is_offered, cases: [urUSMPoolSetThresholdExp], defect: pools-have-no-properties, call: urUSMPoolSetThresholdExp, observed: UNSUPPORTED_FEATURE}
- on: {level_zero_v1-sim: [2025.3.3, 2026.0.0, 2026.1.2, 2026.2.1, source], level_zero_v1-sim+appended: all, level_zero_v1-sim+bare-mtl: all, level_zero_v1-sim+batched: all, level_zero_v1-sim+batched-unpooled: all, level_zero_v1-sim+failures: all, level_zero_v1-sim+layers: all, level_zero_v1-sim+new-combined: all, level_zero_v1-sim+old-bmg: all, level_zero_v1-sim+old-dg2: all, level_zero_v1-sim+unpooled: all}
  results:
  - {test: suites/machines/test_old_driver.py::test_a_new_gpu_under_an_old_loader, defect: old-loader-crashes-start-up, call: urAdapterGet, observed: SIGSEGV}
- on: {level_zero_v1-sim: [2025.3.3, 2026.0.0, 2026.1.2, 2026.2.1, source], level_zero_v1-sim+appended: all, level_zero_v1-sim+bare-mtl: all, level_zero_v1-sim+batched: all, level_zero_v1-sim+batched-unpooled: all, level_zero_v1-sim+failures: all, level_zero_v1-sim+layers: all, level_zero_v1-sim+new-combined: all, level_zero_v1-sim+old-bmg: all, level_zero_v1-sim+old-dg2: all, level_zero_v1-sim+unpooled: all, level_zero_v1-virtual: [2025.3.3, 2026.0.0, 2026.1.2, 2026.2.1], level_zero_v1-virtual+bmg: all, level_zero_v1-virtual+composite: all, level_zero_v1-virtual+dg2: all, level_zero_v1-virtual+lnl: all}
  lacks:
  - "this machine lacks a device that answers no to MEMORY_EXPORT_EXPORTABLE_DEVICE_MEM_EXP"
  - "this machine lacks a device that answers no to USM_CONTEXT_MEMCPY_SUPPORT_EXP"
  - "this machine lacks a device with the launch property CLUSTER_DIMENSION"
  - "this machine lacks a device with the launch property OPPORTUNISTIC_QUEUE_SERIALIZE"
  - "this machine lacks a device with the launch property WORK_GROUP_MEMORY"
  - "this machine lacks a device without cooperative launches"
  - "this machine lacks a device without the launch property COOPERATIVE"
  - "this machine lacks an answer to a query that it is allowed to refuse: urUSMPoolGetInfoExp(CONTEXT) gave UNSUPPORTED_ENUMERATION"
  - "this machine lacks an answer to a query that it is allowed to refuse: urUSMPoolGetInfoExp(MAXIMUM_SIZE_EXP) gave UNSUPPORTED_ENUMERATION"
  - "this machine lacks an answer to a query that it is allowed to refuse: urUSMPoolGetInfoExp(REFERENCE_COUNT) gave UNSUPPORTED_ENUMERATION"
  results:
  - {test: suites/info/test_support.py::test_optional_query_answers_or_declines, cases: [USM_POOL_INFO_MAXIMUM_SIZE_EXP], advisory: info.experimental.answers, call: urUSMPoolGetInfoExp(MAXIMUM_SIZE_EXP), observed: UNSUPPORTED_ENUMERATION}
  - {test: suites/machines/test_nothing_found.py::test_no_device, defect: no-device-is-unsupported-version, call: urAdapterGet, observed: UNSUPPORTED_VERSION}
  - {test: suites/usm/test_async_pools.py::test_a_figure_covers_two_allocations, cases: [SHARED-RESERVED_HIGH], defect: reserved-high-is-one-kinds, call: urUSMPoolGetInfoExp(RESERVED_HIGH_EXP), observed: less}
  - {test: suites/usm/test_async_pools.py::test_a_high_water_mark_is_reset, cases: [RESERVED_HIGH], defect: pool-settings-are-dropped, call: urUSMPoolSetInfoExp(RESERVED_HIGH_EXP), observed: "a higher one"}
  - {test: suites/usm/test_async_pools.py::test_a_high_water_mark_is_reset, cases: [USED_HIGH], defect: pool-settings-are-dropped, call: urUSMPoolSetInfoExp(USED_HIGH_EXP), observed: "a higher one"}
  - {test: suites/usm/test_async_pools.py::test_a_pool_over_given_memory, defect: pool-ignores-given-memory, call: "urUSMPoolCreateExp, urEnqueueUSMDeviceAllocExp", observed: "another address"}
  - {test: suites/usm/test_async_pools.py::test_the_release_threshold_is_kept, defect: pool-settings-are-dropped, call: urUSMPoolSetInfoExp(RELEASE_THRESHOLD_EXP), observed: 0}
- on: {level_zero_v1-sim: [2025.3.3, 2026.0.0, 2026.1.2, 2026.2.1, source], level_zero_v1-sim+appended: all, level_zero_v1-sim+bare-mtl: all, level_zero_v1-sim+batched: all, level_zero_v1-sim+batched-unpooled: all, level_zero_v1-sim+failures: all, level_zero_v1-sim+layers: all, level_zero_v1-sim+new-combined: all, level_zero_v1-sim+old-bmg: all, level_zero_v1-sim+unpooled: all}
  lacks:
  - "this machine lacks a device that answers yes to BINDLESS_UNIQUE_ADDRESSING_PER_DIM_SUPPORT_EXP"
  results:
  - {test: suites/bindless/test_support.py::test_a_confirmed_shape, cases: [many-layers], defect: bindless-support-confirms-any-array, call: urBindlessImagesImageAllocateExp, observed: "urBindlessImagesImageAllocateExp returned INVALID_ARGUMENT"}
- on: {level_zero_v1-sim: [2025.3.3, 2026.0.0, 2026.1.2, 2026.2.1, source], level_zero_v1-sim+appended: all, level_zero_v1-sim+bare-mtl: all, level_zero_v1-sim+batched: all, level_zero_v1-sim+batched-unpooled: all, level_zero_v1-sim+failures: all, level_zero_v1-sim+layers: all, level_zero_v1-sim+new-combined: all, level_zero_v1-sim+old-bmg: all, level_zero_v1-sim+unpooled: all, level_zero_v1-virtual+bmg: all, level_zero_v1-virtual+dg2: all, level_zero_v1-virtual+lnl: all}
  results:
  - {test: suites/bindless/test_images.py::test_format_of_an_optional_order, cases: [ABGR], defect: abgr-image-has-no-format, call: urBindlessImagesImageGetInfoExp(FORMAT), observed: "urBindlessImagesImageGetInfoExp(FORMAT) returned INVALID_VALUE"}
  - {test: suites/bindless/test_support.py::test_a_confirmed_format, cases: [INTENSITY, LUMINANCE, SRGBA], defect: bindless-support-confirms-any-format, call: urBindlessImagesImageAllocateExp, observed: "urBindlessImagesImageAllocateExp returned UNSUPPORTED_IMAGE_FORMAT"}
  - {test: suites/bindless/test_support.py::test_only_what_is_within_a_limit_is_confirmed, cases: [IMAGE_MAX_ARRAY_SIZE], defect: bindless-support-confirms-any-array, call: "urBindlessImagesGetImageMemoryHandleTypeSupportExp, urBindlessImagesGetImageUnsampledHandleSupportExp, urBindlessImagesGetImageSampledHandleSupportExp", observed: "[[True, True, True], [True, True, True]]"}
  - {test: suites/info/test_support.py::test_optional_query_answers_or_declines, cases: [urBindlessImagesImageGetInfoExp-ARRAY_SIZE], defect: bindless-image-info-declines-wrongly, call: urBindlessImagesImageGetInfoExp(ARRAY_SIZE), observed: INVALID_ENUMERATION}
  - {test: suites/info/test_support.py::test_optional_query_answers_or_declines, cases: [urBindlessImagesImageGetInfoExp-ELEMENT_SIZE], defect: bindless-image-info-declines-wrongly, call: urBindlessImagesImageGetInfoExp(ELEMENT_SIZE), observed: INVALID_VALUE}
  - {test: suites/info/test_support.py::test_optional_query_answers_or_declines, cases: [urBindlessImagesImageGetInfoExp-NUM_MIP_LEVELS], defect: bindless-image-info-declines-wrongly, call: urBindlessImagesImageGetInfoExp(NUM_MIP_LEVELS), observed: INVALID_ENUMERATION}
  - {test: suites/info/test_support.py::test_optional_query_answers_or_declines, cases: [urBindlessImagesImageGetInfoExp-NUM_SAMPLES], defect: bindless-image-info-declines-wrongly, call: urBindlessImagesImageGetInfoExp(NUM_SAMPLES), observed: INVALID_ENUMERATION}
  - {test: suites/info/test_support.py::test_optional_query_answers_or_declines, cases: [urBindlessImagesImageGetInfoExp-ROW_PITCH], defect: bindless-image-info-declines-wrongly, call: urBindlessImagesImageGetInfoExp(ROW_PITCH), observed: INVALID_VALUE}
  - {test: suites/info/test_support.py::test_optional_query_answers_or_declines, cases: [urBindlessImagesImageGetInfoExp-SLICE_PITCH], defect: bindless-image-info-declines-wrongly, call: urBindlessImagesImageGetInfoExp(SLICE_PITCH), observed: INVALID_VALUE}
  - {test: suites/info/test_types.py::test_size_fits_the_type, cases: [urBindlessImagesImageGetInfoExp-DEPTH], defect: bindless-image-info-has-wrong-sizes, call: urBindlessImagesImageGetInfoExp(DEPTH), observed: "4 bytes"}
  - {test: suites/info/test_types.py::test_size_fits_the_type, cases: [urBindlessImagesImageGetInfoExp-HEIGHT], defect: bindless-image-info-has-wrong-sizes, call: urBindlessImagesImageGetInfoExp(HEIGHT), observed: "4 bytes"}
- on: {level_zero_v1-sim: [2025.3.3, 2026.0.0, 2026.1.2, 2026.2.1, source], level_zero_v1-sim+appended: all, level_zero_v1-sim+batched: all, level_zero_v1-sim+batched-unpooled: all, level_zero_v1-sim+failures: all, level_zero_v1-sim+layers: all, level_zero_v1-sim+new-combined: all, level_zero_v1-sim+old-dg2: all, level_zero_v1-sim+unpooled: all, level_zero_v1-virtual: [2025.3.3, 2026.0.0, 2026.1.2, 2026.2.1], level_zero_v1-virtual+composite: all}
  results:
  - {test: suites/meaning/test_witness.py::test_peer, cases: [UR_PEER_ATOMICS_SUPPORT], defect: peer-atomics-is-a-flag-bit, call: urUsmP2PPeerAccessGetInfoExp(UR_PEER_ATOMICS_SUPPORT), observed: 2}
- on: {level_zero_v1-sim: [2025.3.3, 2026.0.0, 2026.1.2, 2026.2.1, source], level_zero_v1-sim+appended: [2026.2.1], level_zero_v1-sim+bare-mtl: [2026.2.1], level_zero_v1-sim+batched: [2026.2.1], level_zero_v1-sim+batched-unpooled: [2026.2.1], level_zero_v1-sim+failures: [2026.2.1], level_zero_v1-sim+layers: [2026.2.1], level_zero_v1-sim+new-combined: [2026.2.1], level_zero_v1-sim+old-bmg: [2026.2.1], level_zero_v1-sim+unpooled: [2026.2.1], level_zero_v1-virtual+bmg: all, level_zero_v1-virtual+dg2: all, level_zero_v1-virtual+lnl: all}
  lacks:
  - "this machine lacks a device that answers yes to BINDLESS_IMAGES_GATHER_SUPPORT_EXP"
  results:
  - {test: suites/bindless/test_support.py::test_a_vast_image_is_not_confirmed, cases: [IMAGE1D_ARRAY-plain], defect: bindless-support-confirms-any-array, call: urBindlessImagesGetImageMemoryHandleTypeSupportExp, observed: "['width', 'arraySize']"}
  - {test: suites/bindless/test_support.py::test_a_vast_image_is_not_confirmed, cases: [IMAGE2D_ARRAY-plain], defect: bindless-support-confirms-any-array, call: urBindlessImagesGetImageMemoryHandleTypeSupportExp, observed: "['width', 'height', 'arraySize']"}
- on: {level_zero_v1-sim: [2025.3.3, 2026.0.0, 2026.1.2, 2026.2.1], level_zero_v1-sim+appended: [2026.2.1], level_zero_v1-sim+bare-mtl: [2026.2.1], level_zero_v1-sim+batched: [2026.2.1], level_zero_v1-sim+batched-unpooled: [2026.2.1], level_zero_v1-sim+failures: [2026.2.1], level_zero_v1-sim+layers: [2026.2.1], level_zero_v1-sim+new-combined: [2026.2.1], level_zero_v1-sim+old-bmg: [2026.2.1], level_zero_v1-sim+old-dg2: [2026.2.1], level_zero_v1-sim+unpooled: [2026.2.1], level_zero_v1-virtual: [2025.3.3, 2026.0.0, 2026.1.2, 2026.2.1], level_zero_v1-virtual+bmg: all, level_zero_v1-virtual+composite: all, level_zero_v1-virtual+dg2: all, level_zero_v1-virtual+lnl: all}
  results:
  - {test: suites/conditions/test_process_ends.py::test_start_again_after_teardown, defect: level-zero-starts-only-once, call: urAdapterGet, observed: "urAdapterGet returned UNSUPPORTED_VERSION"}
- on: {level_zero_v1-sim: [2025.3.3, 2026.0.0, 2026.1.2, 2026.2.1], level_zero_v1-sim+appended: [2026.2.1], level_zero_v1-sim+bare-mtl: [2026.2.1], level_zero_v1-sim+batched: [2026.2.1], level_zero_v1-sim+batched-unpooled: [2026.2.1], level_zero_v1-sim+failures: [2026.2.1], level_zero_v1-sim+layers: [2026.2.1], level_zero_v1-sim+new-combined: [2026.2.1], level_zero_v1-sim+old-bmg: [2026.2.1], level_zero_v1-sim+old-dg2: [2026.2.1], level_zero_v1-sim+unpooled: [2026.2.1], level_zero_v1-virtual: [2025.3.3, 2026.0.0, 2026.1.2, 2026.2.1], level_zero_v1-virtual+bmg: all, level_zero_v1-virtual+composite: all, level_zero_v1-virtual+lnl: all}
  results:
  - {test: suites/launch/test_cooperative.py::test_count_falls, cases: [local-memory], defect: cooperative-count-ignores-local-memory, call: urKernelSuggestMaxCooperativeGroupCount, observed: "no fewer"}
- on: {level_zero_v1-sim: [2025.3.3, 2026.0.0, 2026.1.2, 2026.2.1], level_zero_v1-sim+appended: [2026.2.1], level_zero_v1-sim+bare-mtl: [2026.2.1], level_zero_v1-sim+batched: [2026.2.1], level_zero_v1-sim+batched-unpooled: [2026.2.1], level_zero_v1-sim+failures: [2026.2.1], level_zero_v1-sim+layers: [2026.2.1], level_zero_v1-sim+old-bmg: [2026.2.1], level_zero_v1-sim+old-dg2: [2026.2.1], level_zero_v1-sim+unpooled: [2026.2.1], level_zero_v1-virtual: [2025.3.3, 2026.0.0, 2026.1.2, 2026.2.1], level_zero_v1-virtual+bmg: all, level_zero_v1-virtual+composite: all, level_zero_v1-virtual+dg2: all, level_zero_v1-virtual+lnl: all}
  results:
  - {test: suites/info/test_support.py::test_optional_query_answers_or_declines, cases: [DEVICE_INFO_LUID], defect: luid-is-unsupported-feature, call: urDeviceGetInfo(LUID), observed: UNSUPPORTED_FEATURE}
  - {test: suites/info/test_support.py::test_optional_query_answers_or_declines, cases: [DEVICE_INFO_NODE_MASK], defect: luid-is-unsupported-feature, call: urDeviceGetInfo(NODE_MASK), observed: UNSUPPORTED_FEATURE}
- on: {level_zero_v1-sim: [2025.3.3, 2026.0.0, 2026.1.2], level_zero_v1-virtual: [2025.3.3, 2026.0.0, 2026.1.2]}
  lacks:
  - "this machine lacks memory that can be exported as DMA_BUF"
  results:
  - {test: suites/launch/test_ranges.py::test_second_launch, cases: [no-offset], defect: null-offset-keeps-the-last, call: urEnqueueKernelLaunch, observed: "05 00 00 00 06 00 00 00 07 00 00 00 00 00 00 00"}
- on: {level_zero_v1-sim: [2026.0.0, 2026.1.2, 2026.2.1, source], level_zero_v1-sim+appended: all, level_zero_v1-sim+bare-mtl: all, level_zero_v1-sim+batched: all, level_zero_v1-sim+batched-unpooled: all, level_zero_v1-sim+failures: all, level_zero_v1-sim+layers: all, level_zero_v1-sim+new-combined: all, level_zero_v1-sim+old-bmg: all, level_zero_v1-sim+old-dg2: all, level_zero_v1-sim+unpooled: all, level_zero_v1-virtual: [2026.0.0, 2026.1.2, 2026.2.1], level_zero_v1-virtual+bmg: all, level_zero_v1-virtual+composite: all, level_zero_v1-virtual+dg2: all, level_zero_v1-virtual+lnl: all}
  lacks:
  - "this machine lacks a device that answers no to DYNAMIC_LINK_SUPPORT_EXP"
  - "this machine lacks a device that answers no to IPC_MEMORY_SUPPORT_EXP"
  - "this machine lacks a device that answers yes to ENQUEUE_HOST_TASK_SUPPORT_EXP"
  - "this machine lacks a device that answers yes to GRAPH_RECORD_AND_REPLAY_SUPPORT_EXP"
  - "this machine lacks a device that reports support for urEnqueueGraphExp"
  - "this machine lacks a device that reports support for urEnqueueHostTaskExp"
  - "this machine lacks a device that reports support for urGraphCreateExp"
  - "this machine lacks a device that reports support for urGraphDestroyExp"
  - "this machine lacks a device that reports support for urGraphDumpContentsExp"
  - "this machine lacks a device that reports support for urGraphExecutableGraphDestroyExp"
  - "this machine lacks a device that reports support for urGraphInstantiateGraphExp"
  - "this machine lacks a device that reports support for urGraphIsEmptyExp"
  - "this machine lacks a device that reports support for urQueueBeginCaptureIntoGraphExp"
  - "this machine lacks a device that reports support for urQueueBeginGraphCaptureExp"
  - "this machine lacks a device that reports support for urQueueEndGraphCaptureExp"
  - "this machine lacks a device that reports support for urQueueIsGraphCaptureEnabledExp"
  - "this machine lacks support for urGraphCreateExp, which the test must call first: it gave UNSUPPORTED_FEATURE"
  - "this machine lacks support for urQueueEndGraphCaptureExp, which the test must call first: it gave UNSUPPORTED_FEATURE"
  results:
  - {test: suites/memory/test_hints.py::test_prefetch_without_flags, advisory: memory.hint.no-flags, call: urEnqueueUSMPrefetch, observed: "urEnqueueUSMPrefetch returned INVALID_ENUMERATION"}
- on: {level_zero_v1-sim: [2026.0.0, 2026.1.2, 2026.2.1, source], level_zero_v1-sim+appended: all, level_zero_v1-sim+batched: all, level_zero_v1-sim+batched-unpooled: all, level_zero_v1-sim+failures: all, level_zero_v1-sim+layers: all, level_zero_v1-sim+new-combined: all, level_zero_v1-sim+unpooled: all, level_zero_v1-virtual: [2026.0.0, 2026.1.2, 2026.2.1], level_zero_v1-virtual+bmg: all, level_zero_v1-virtual+composite: all, level_zero_v1-virtual+dg2: all, level_zero_v1-virtual+lnl: all}
  lacks:
  - "this machine lacks a device that answers no to DEVICE_WAIT_SUPPORT_EXP"
  results:
  - {test: suites/ordering/test_device_wait.py::test_waits_for_an_unflushed_queue, cases: [batched], advisory: ordering.device.wait-unflushed, call: urDeviceWaitExp, observed: "ee ee ee ee ee ee ee ee ee ee ee ee ee ee ee ee"}
- on: {level_zero_v1-sim: [2026.0.0, 2026.1.2, 2026.2.1, source], level_zero_v1-sim+failures: all}
  results:
  - {test: suites/failures/test_in_turn.py::test_weak_point, cases: [ipc-error-reads-as-success], defect: ipc-error-reads-as-success, call: urIPCGetMemHandleExp, observed: "hides the error if zeMemGetIpcHandle fails"}
- on: {level_zero_v1-sim: [2026.0.0, 2026.1.2], level_zero_v1-virtual: [2026.0.0, 2026.1.2]}
  results:
  - {test: suites/command_buffer/test_launches.py::test_second_launch_of_a_kernel, cases: [no-offset], defect: recorded-null-offset-keeps-the-last, call: "urCommandBufferAppendKernelLaunchExp, urEnqueueCommandBufferExp", observed: "05 00 00 00 06 00 00 00 07 00 00 00 00 00 00 00"}
- on: {level_zero_v1-sim: [2026.1.2, 2026.2.1, source], level_zero_v1-sim+appended: all, level_zero_v1-sim+bare-mtl: all, level_zero_v1-sim+batched: all, level_zero_v1-sim+batched-unpooled: all, level_zero_v1-sim+failures: all, level_zero_v1-sim+layers: all, level_zero_v1-sim+new-combined: all, level_zero_v1-sim+old-bmg: all, level_zero_v1-sim+old-dg2: all, level_zero_v1-sim+unpooled: all, level_zero_v1-virtual: [2026.1.2, 2026.2.1], level_zero_v1-virtual+bmg: all, level_zero_v1-virtual+composite: all, level_zero_v1-virtual+dg2: all, level_zero_v1-virtual+lnl: all}
  lacks:
  - "this machine lacks a device that reports support for urGraphExecutableGraphGetNativeHandleExp"
  - "this machine lacks a device that reports support for urGraphGetIdExp"
  - "this machine lacks a device that reports support for urGraphGetNativeHandleExp"
  - "this machine lacks a device that reports support for urGraphSetDestructionCallbackExp"
  - "this machine lacks a device that reports support for urQueueGetGraphExp"
- on: {level_zero_v1-sim: [2026.2.1, source], level_zero_v1-sim+appended: all, level_zero_v1-sim+bare-mtl: all, level_zero_v1-sim+batched: all, level_zero_v1-sim+batched-unpooled: all, level_zero_v1-sim+failures: all, level_zero_v1-sim+layers: all, level_zero_v1-sim+new-combined: all, level_zero_v1-sim+old-bmg: all, level_zero_v1-sim+old-dg2: all, level_zero_v1-sim+unpooled: all}
  results:
  - {test: suites/conditions/test_long_runs.py::test_repeated_without_events, cases: [urEnqueueKernelLaunch], defect: internal-event-never-frees-its-slot, call: urEnqueueKernelLaunchWithArgsExp, observed: "['EventPool']"}
  - {test: suites/launch/test_devices.py::test_devices_with_different_limits, defect: group-chosen-for-another-device, call: urEnqueueKernelLaunchWithArgsExp, observed: "urEnqueueKernelLaunchWithArgsExp returned INVALID_WORK_GROUP_SIZE"}
  - {test: suites/launch/test_suggestions.py::test_kernel_that_requires_a_size, cases: [urKernelGetSuggestedLocalWorkSizeWithArgs], advisory: launch.suggestion.required, call: urKernelGetSuggestedLocalWorkSizeWithArgs, observed: "(8, 1, 1)"}
- on: {level_zero_v1-sim: [2026.2.1, source], level_zero_v1-sim+appended: all, level_zero_v1-sim+bare-mtl: all, level_zero_v1-sim+batched: all, level_zero_v1-sim+batched-unpooled: all, level_zero_v1-sim+failures: all, level_zero_v1-sim+layers: all, level_zero_v1-sim+new-combined: all, level_zero_v1-sim+old-bmg: all, level_zero_v1-sim+old-dg2: all, level_zero_v1-sim+unpooled: all, level_zero_v1-virtual: [2026.2.1], level_zero_v1-virtual+bmg: all, level_zero_v1-virtual+composite: all, level_zero_v1-virtual+dg2: all}
  results:
  - {test: suites/lifetime/test_adopted_programs.py::test_module_of_a_second_device_runs_there, advisory: lifetime.native.infers-the-rest, call: urEnqueueKernelLaunchWithArgsExp, observed: "urEnqueueKernelLaunchWithArgsExp returned INVALID_QUEUE"}
  - {test: suites/memory/test_several_devices.py::test_a_write_after_another_device_has_read, cases: [kernel], defect: stale-copy-stays-valid, call: urEnqueueKernelLaunchWithArgsExp, observed: "62 80 9c 4c 83 40 5f b6 89 07 62 c4 c1 f4 ff 49"}
- on: {level_zero_v1-sim: [2026.2.1, source], level_zero_v1-sim+appended: all, level_zero_v1-sim+bare-mtl: all, level_zero_v1-sim+batched: all, level_zero_v1-sim+batched-unpooled: all, level_zero_v1-sim+failures: all, level_zero_v1-sim+layers: all, level_zero_v1-sim+new-combined: all, level_zero_v1-sim+old-bmg: all, level_zero_v1-sim+old-dg2: all, level_zero_v1-sim+unpooled: all, level_zero_v1-virtual: [2026.2.1], level_zero_v1-virtual+bmg: all, level_zero_v1-virtual+composite: all, level_zero_v1-virtual+dg2: all, level_zero_v1-virtual+lnl: all}
  lacks:
  - "this machine lacks a device that answers yes to IPC_EVENT_SUPPORT_EXP"
  - "this machine lacks a device that answers yes to IPC_PHYSICAL_MEMORY_SUPPORT_EXP"
  - "this machine lacks a device that answers yes to REUSABLE_EVENTS_SUPPORT_EXP"
  - "this machine lacks a device that answers yes to USM_HOST_ALLOC_REGISTER_SUPPORT_EXP"
  - "this machine lacks a device that reports support for urEventCreateExp"
  - "this machine lacks a device that reports support for urIPCClosePhysMemHandleExp"
  - "this machine lacks a device that reports support for urIPCGetEventHandleExp"
  - "this machine lacks a device that reports support for urIPCGetPhysMemHandleExp"
  - "this machine lacks a device that reports support for urIPCOpenEventHandleExp"
  - "this machine lacks a device that reports support for urIPCOpenPhysMemHandleExp"
  - "this machine lacks a device that reports support for urIPCPutEventHandleExp"
  - "this machine lacks a device that reports support for urIPCPutPhysMemHandleExp"
  - "this machine lacks a device that reports support for urUSMHostAllocRegisterExp"
  - "this machine lacks a device that reports support for urUSMHostAllocUnregisterExp"
  - "this machine lacks support for urIPCGetEventHandleExp, which the test must call first: it gave UNSUPPORTED_FEATURE"
  - "this machine lacks support for urIPCGetPhysMemHandleExp, which the test must call first: it gave UNSUPPORTED_FEATURE"
  results:
  - {test: suites/command_buffer/test_launches.py::test_second_launch_of_a_kernel, cases: [no-offset], defect: recorded-null-offset-keeps-the-last, call: "urCommandBufferAppendKernelLaunchWithArgsExp, urEnqueueCommandBufferExp", observed: "05 00 00 00 06 00 00 00 07 00 00 00 00 00 00 00"}
  - {test: suites/launch/test_ranges.py::test_offset_above_32_bits, defect: offset-cut-to-32-bits, call: urEnqueueKernelLaunchWithArgsExp, observed: "00 40 00 00 80 40 00 00 c0 40 00 00 00 41 cd 07"}
  - {test: suites/launch/test_ranges.py::test_required_group, cases: [chosen], defect: chosen-group-ignores-required-size, call: urEnqueueKernelLaunchWithArgsExp, observed: "urEnqueueKernelLaunchWithArgsExp returned INVALID_WORK_GROUP_SIZE"}
  - {test: suites/launch/test_ranges.py::test_second_launch, cases: [no-offset], defect: null-offset-keeps-the-last, call: urEnqueueKernelLaunchWithArgsExp, observed: "05 00 00 00 06 00 00 00 07 00 00 00 00 00 00 00"}
  - {test: suites/launch/test_suggestions.py::test_range_above_32_bits, cases: [rows-urKernelGetSuggestedLocalWorkSizeWithArgs], defect: suggestion-for-a-huge-range-is-too-large, call: urKernelGetSuggestedLocalWorkSizeWithArgs, observed: "(1024, 64)"}
  - {test: suites/ordering/test_timestamps.py::test_time_of_the_call, defect: timestamp-submit-time-is-its-end, call: "urEnqueueTimestampRecordingExp, urEventGetProfilingInfo(COMMAND_SUBMIT), urDeviceGetGlobalTimestamps", observed: "COMMAND_SUBMIT > after the call"}
- on: {level_zero_v1-sim: [2026.2.1, source], level_zero_v1-sim+appended: all, level_zero_v1-sim+bare-mtl: all, level_zero_v1-sim+batched: all, level_zero_v1-sim+batched-unpooled: all, level_zero_v1-sim+failures: all, level_zero_v1-sim+layers: all, level_zero_v1-sim+new-combined: all, level_zero_v1-sim+old-bmg: all, level_zero_v1-sim+unpooled: all, level_zero_v1-virtual+bmg: all, level_zero_v1-virtual+dg2: all, level_zero_v1-virtual+lnl: all}
  results:
  - {test: suites/bindless/test_copies.py::test_layers_of_a_1d_array, cases: [IMAGE1D_ARRAY-IMAGE-PLAIN], advisory: bindless.copy.layer-of-1d-array, call: urBindlessImagesImageCopyExp, observed: "75 df 9a a5 9a 41 64 3b 86 3a 2d ca ea 83 fe 27"}
  - {test: suites/bindless/test_copies.py::test_layers_of_a_1d_array, cases: [IMAGE1D_ARRAY-PLAIN-IMAGE], advisory: bindless.copy.layer-of-1d-array, call: urBindlessImagesImageCopyExp, observed: "5b 9a 8c 6a b7 f9 40 3d ba 0c a7 3d 85 39 9f de"}
- on: {level_zero_v1-sim: [2026.2.1, source], level_zero_v1-sim+appended: all, level_zero_v1-sim+batched: all, level_zero_v1-sim+failures: all, level_zero_v1-sim+layers: all, level_zero_v1-sim+new-combined: all, level_zero_v1-sim+old-bmg: all, level_zero_v1-sim+old-dg2: all, level_zero_v1-virtual: [2026.2.1], level_zero_v1-virtual+bmg: all, level_zero_v1-virtual+composite: all, level_zero_v1-virtual+dg2: all}
  results:
  - {test: suites/ordering/test_queue_order.py::test_order_survives_a_wait_by_another_device, defect: wait-by-another-device-breaks-the-order, call: urEnqueueKernelLaunchWithArgsExp, observed: "the launch finished before it"}
- on: {level_zero_v1-sim: [2026.2.1, source], level_zero_v1-sim+appended: [2026.2.1], level_zero_v1-sim+bare-mtl: [2026.2.1], level_zero_v1-sim+batched: [2026.2.1], level_zero_v1-sim+batched-unpooled: [2026.2.1], level_zero_v1-sim+failures: [2026.2.1], level_zero_v1-sim+layers: [2026.2.1], level_zero_v1-sim+new-combined: [2026.2.1], level_zero_v1-sim+old-bmg: [2026.2.1], level_zero_v1-sim+old-dg2: [2026.2.1], level_zero_v1-sim+unpooled: [2026.2.1], level_zero_v1-virtual: [2026.2.1], level_zero_v1-virtual+bmg: all, level_zero_v1-virtual+composite: all, level_zero_v1-virtual+dg2: all, level_zero_v1-virtual+lnl: all}
  results:
  - {test: suites/leaks/test_tracking.py::test_blocking_copy_after_a_launch, defect: tracking-relocks-in-a-blocking-command, call: urEnqueueUSMMemcpy, observed: "urEnqueueUSMMemcpy returned UNKNOWN"}
- on: {level_zero_v1-sim: [2026.2.1, source], level_zero_v1-sim+bare-mtl: all, level_zero_v1-sim+batched-unpooled: all, level_zero_v1-sim+failures: all, level_zero_v1-sim+layers: all, level_zero_v1-sim+new-combined: all, level_zero_v1-sim+old-bmg: all, level_zero_v1-sim+old-dg2: all}
  results:
  - {test: suites/leaks/test_driver_objects.py::test_profiled_queue, defect: profiled-events-pile-up, call: urEventRelease, observed: "['Event']"}
- on: {level_zero_v1-sim: [2026.2.1, source], level_zero_v1-sim+bare-mtl: all, level_zero_v1-sim+batched-unpooled: all, level_zero_v1-sim+failures: all, level_zero_v1-sim+layers: all, level_zero_v1-sim+new-combined: all, level_zero_v1-sim+old-bmg: all, level_zero_v1-sim+old-dg2: all, level_zero_v1-virtual: [2026.2.1], level_zero_v1-virtual+bmg: all, level_zero_v1-virtual+composite: all, level_zero_v1-virtual+dg2: all, level_zero_v1-virtual+lnl: all}
  results:
  - {test: suites/ordering/test_profiling.py::test_timestamp_after_one_whose_queue_is_gone, defect: recycled-timestamp-event-reads-freed-queue, call: urEnqueueTimestampRecordingExp, observed: SIGSEGV}
- on: {level_zero_v1-sim: [2026.2.1, source], level_zero_v1-sim+failures: all}
  results:
  - {test: suites/failures/test_in_turn.py::test_weak_point, cases: [failed-launch-keeps-its-kernel], defect: failed-launch-keeps-its-kernel, call: urEnqueueKernelLaunchWithArgsExp, observed: "leaks BuildLog if zeCommandListAppendLaunchKernel fails; leaks Kernel if zeCommandListAppendLaunchKernel fails; leaks Module if zeCommandListAppendLaunchKernel fails"}
- on: {level_zero_v1-sim+appended: [2026.2.1]}
  results:
  - {test: suites/leaks/test_named_leaks.py::test_no_leak_of, cases: [Fence-urEventWait], defect: wait-after-queue-release-leaks-a-fence, call: urEventWait, observed: "['Fence']"}
- on: {level_zero_v1-sim+appended: all}
  results:
  - {test: suites/command_buffer/test_submissions.py::test_between_commands_of_an_in_order_queue, cases: [KernelLaunch-batched, MemBufferCopy-batched, MemBufferWrite-batched], defect: append-path-takes-batched-queues, call: urEnqueueCommandBufferExp, observed: "urEnqueueCommandBufferExp returned INVALID_ARGUMENT"}
  - {test: suites/command_buffer/test_submissions.py::test_between_commands_of_an_in_order_queue, cases: [KernelLaunch-in-order], defect: append-path-forgets-the-last-command, call: urEnqueueCommandBufferExp, observed: "ee ee ee ee ee ee ee ee ee ee ee ee ee ee ee ee"}
  - {test: suites/command_buffer/test_submissions.py::test_finish_waits_for_a_submission_without_an_event, cases: [batched], defect: append-path-takes-batched-queues, call: urEnqueueCommandBufferExp, observed: "urEnqueueCommandBufferExp returned INVALID_ARGUMENT"}
  - {test: suites/command_buffer/test_submissions.py::test_runs_once_for_each_submission, defect: append-path-takes-batched-queues, call: urEnqueueCommandBufferExp, observed: "urEnqueueCommandBufferExp returned INVALID_ARGUMENT"}
  - {test: suites/command_buffer/test_submissions.py::test_waits_for_its_wait_list, cases: [KernelLaunch-batched, KernelLaunch-out-of-order-batched, MemBufferWrite-batched, MemBufferWrite-out-of-order-batched], defect: append-path-takes-batched-queues, call: urEnqueueCommandBufferExp, observed: "urEnqueueCommandBufferExp returned INVALID_ARGUMENT"}
  - {test: suites/leaks/test_named_leaks.py::test_no_leak_of, cases: [CommandList-ur-of-a-borrowed-queue], defect: adopted-list-is-replaced, call: "urQueueCreateWithNativeHandle, urQueueRelease", observed: "['CommandList']"}
  - {test: suites/lifetime/test_adopted_queues.py::test_command_follows_the_drivers_pending_work, cases: [in-order], defect: adopted-list-is-replaced, call: urQueueCreateWithNativeHandle, observed: "00 00 00 00 00 00 00 00 00 00 00 00 00 00 00 00"}
  - {test: suites/lifetime/test_adopted_queues.py::test_commands_go_to_the_drivers_queue, cases: [KernelLaunch-in-order, KernelLaunch-synchronous, USMMemcpy-in-order, USMMemcpy-synchronous], defect: adopted-list-is-replaced, call: urQueueCreateWithNativeHandle, observed: "ee ee ee ee ee ee ee ee ee ee ee ee ee ee ee ee"}
  - {test: suites/lifetime/test_native_handles.py::test_round_trip_keeps_the_native_handle, cases: [queue], defect: adopted-list-is-replaced, call: "urQueueCreateWithNativeHandle, urQueueGetNativeHandle", observed: another}
  - {test: suites/ordering/test_events.py::test_polling_sees_the_end, cases: [batched], defect: status-ignores-device-scope-events, call: urEventGetInfo(COMMAND_EXECUTION_STATUS), observed: SUBMITTED}
- on: {level_zero_v1-sim+appended: all, level_zero_v1-sim+batched: all, level_zero_v1-sim+unpooled: all}
  results:
  - {test: suites/leaks/test_named_leaks.py::test_no_leak_of, cases: [EventPool-ur-of-a-command-without-an-event], defect: uncached-internal-event-keeps-its-pool, call: urEnqueueMemBufferWrite, observed: "['EventPool']"}
- on: {level_zero_v1-sim+appended: all, level_zero_v1-sim+batched-unpooled: all}
  results:
  - {test: suites/command_buffer/test_submissions.py::test_event_is_timed, cases: [in-order], defect: in-order-buffer-is-not-profiled, call: urEventGetProfilingInfo(COMMAND_START), observed: "urEventGetProfilingInfo(COMMAND_START) gave PROFILING_INFO_NOT_AVAILABLE"}
- on: {level_zero_v1-sim+bare-mtl: all}
  lacks:
  - "the test program 'basic' has no zebin image for 12.71"
  - "the test program 'pressure' has no zebin image for 12.71"
  - "this machine lacks a driver that reports the same fact as urDeviceGetInfo(GLOBAL_MEM_CACHE_SIZE)"
  results:
  - {test: suites/leaks/test_driver_objects.py::test_command, cases: [MemBufferMap], defect: event-completed-on-the-host-leaks, call: urEnqueueMemBufferMap, observed: "['Event']"}
  - {test: suites/leaks/test_named_leaks.py::test_no_leak_of, cases: [Event-urEnqueueMemBufferMap-pinned], defect: event-completed-on-the-host-leaks, call: "urEnqueueMemBufferMap, urEnqueueMemUnmap", observed: "['Event']"}
  - {test: suites/meaning/test_limits.py::test_device, cases: [cache-has-a-size], defect: cache-type-is-constant, call: "urDeviceGetInfo(GLOBAL_MEM_CACHE_TYPE), urDeviceGetInfo(GLOBAL_MEM_CACHE_SIZE)", observed: "GLOBAL_MEM_CACHE_TYPE 'READ_WRITE_CACHE', GLOBAL_MEM_CACHE_SIZE 0"}
  - {test: suites/ordering/test_profiling.py::test_every_command_is_timed, cases: [MemBufferMap], defect: integrated-mapping-has-no-times, call: "urEnqueueMemBufferMap, urEventGetProfilingInfo(COMMAND_START)", observed: zero}
  - {test: suites/ordering/test_profiling.py::test_every_command_is_timed, cases: [MemUnmap], defect: integrated-mapping-has-no-times, call: "urEnqueueMemUnmap, urEventGetProfilingInfo(COMMAND_START)", observed: zero}
- on: {level_zero_v1-sim+bare-mtl: all, level_zero_v1-sim+batched: all, level_zero_v1-sim+batched-unpooled: all, level_zero_v1-sim+old-dg2: all}
  results:
  - {test: suites/inputs/test_other_devices.py::test_host_memory_is_passed_between_devices, defect: wait-for-another-device-stays-in-a-batch, call: urEventWait, observed: "urEventWait returned DEVICE_LOST"}
  - {test: suites/inputs/test_other_devices.py::test_wait_list_with_an_event_of_each_device, cases: [other-device-EventsWaitWithBarrier, other-device-EventsWait, other-device-KernelLaunch, other-device-USMMemcpy], defect: wait-for-another-device-stays-in-a-batch, call: urEventWait, observed: "urEventWait returned DEVICE_LOST"}
  - {test: suites/leaks/test_named_leaks.py::test_no_leak_of, cases: [Queue-of-another-device], defect: event-of-another-device-leaks, call: urEnqueueUSMMemcpy, observed: "['Queue']"}
  - {test: suites/ordering/test_wait_lists.py::test_waits_for_another_device, cases: [EventsWaitWithBarrierExt, EventsWaitWithBarrier, EventsWait, KernelLaunch-buffers, KernelLaunch, MemBufferCopyRect, MemBufferCopy, MemBufferFill-wide, MemBufferFill, MemBufferMap, MemBufferReadRect, MemBufferRead, MemBufferWriteRect, MemBufferWrite, MemImageRead, MemImageWrite, MemUnmap, TimestampRecordingExp, USMFill-wide, USMFill, USMMemcpy, USMPrefetch], defect: wait-for-another-device-stays-in-a-batch, call: urEventWait, observed: "urEventWait returned DEVICE_LOST"}
- on: {level_zero_v1-sim+bare-mtl: all, level_zero_v1-sim+batched: all, level_zero_v1-sim+old-dg2: all}
  results:
  - {test: suites/ordering/test_wait_lists.py::test_waits_within_a_queue, cases: [MemImageCopy], defect: image-copy-drops-its-wait-list, call: urEnqueueMemImageCopy, observed: "ee ee ee ee ee ee ee ee ee ee ee ee ee ee ee ee"}
- on: {level_zero_v1-sim+bare-mtl: all, level_zero_v1-sim+batched-unpooled: all}
  results:
  - {test: suites/ordering/test_queue_order.py::test_order_survives_a_wait_by_another_device, defect: wait-for-another-device-stays-in-a-batch, call: urEventWait, observed: "urEventWait returned DEVICE_LOST"}
- on: {level_zero_v1-sim+bare-mtl: all, level_zero_v1-sim+new-combined: all, level_zero_v1-sim+old-bmg: all, level_zero_v1-sim+old-dg2: all, level_zero_v1-virtual: all, level_zero_v1-virtual+bmg: all, level_zero_v1-virtual+dg2: all, level_zero_v1-virtual+lnl: all}
  lacks:
  - "this machine lacks a device that can be partitioned"
  - "this machine lacks an answer to DEVICE_INFO_PARTITION_TYPE that is longer than a byte"
- on: {level_zero_v1-sim+bare-mtl: all, level_zero_v1-sim+old-bmg: all, level_zero_v1-sim+old-dg2: all}
  lacks:
  - "this machine lacks a device that answers yes to COMMAND_BUFFER_UPDATE_CAPABILITIES_EXP"
  - "this machine lacks a device that answers yes to DEVICE_WAIT_SUPPORT_EXP"
  - "this machine lacks a device that can update a command buffer"
  - "this machine lacks a device that reports support for urCommandBufferUpdateKernelLaunchExp"
  - "this machine lacks a device that reports support for urDeviceWaitExp"
  - "this machine lacks a driver that reports the same fact as urDeviceGetInfo(EUS_PER_XE_CORE)"
  - "this machine lacks a driver that reports the same fact as urDeviceGetInfo(GLOBAL_MEM_CACHELINE_SIZE)"
  - "this machine lacks a driver that reports the same fact as urDeviceGetInfo(MAX_LANES_PER_HW_THREAD)"
  - "this machine lacks a driver that reports the same fact as urDeviceGetInfo(NATIVE_VECTOR_WIDTH_CHAR)"
  - "this machine lacks a driver that reports the same fact as urDeviceGetInfo(NATIVE_VECTOR_WIDTH_FLOAT)"
  - "this machine lacks a driver that reports the same fact as urDeviceGetInfo(NATIVE_VECTOR_WIDTH_HALF)"
  - "this machine lacks a driver that reports the same fact as urDeviceGetInfo(NATIVE_VECTOR_WIDTH_INT)"
  - "this machine lacks a driver that reports the same fact as urDeviceGetInfo(NATIVE_VECTOR_WIDTH_LONG)"
  - "this machine lacks a driver that reports the same fact as urDeviceGetInfo(NATIVE_VECTOR_WIDTH_SHORT)"
  - "this machine lacks a driver that reports the same fact as urDeviceGetInfo(PREFERRED_VECTOR_WIDTH_CHAR)"
  - "this machine lacks a driver that reports the same fact as urDeviceGetInfo(PREFERRED_VECTOR_WIDTH_FLOAT)"
  - "this machine lacks a driver that reports the same fact as urDeviceGetInfo(PREFERRED_VECTOR_WIDTH_HALF)"
  - "this machine lacks a driver that reports the same fact as urDeviceGetInfo(PREFERRED_VECTOR_WIDTH_INT)"
  - "this machine lacks a driver that reports the same fact as urDeviceGetInfo(PREFERRED_VECTOR_WIDTH_LONG)"
  - "this machine lacks a driver that reports the same fact as urDeviceGetInfo(PREFERRED_VECTOR_WIDTH_SHORT)"
  - "this machine lacks a driver that reports the same fact as urDeviceGetInfo(XE_CLUSTERS_PER_REGION)"
  - "this machine lacks a driver that reports the same fact as urDeviceGetInfo(XE_CORES_PER_CLUSTER)"
  - "this machine lacks a driver that reports the same fact as urDeviceGetInfo(XE_REGIONS_PER_STACK)"
  - "this machine lacks a driver that reports the same fact as urDeviceGetInfo(XE_STACK_COUNT)"
  - "this machine lacks support for urCommandBufferCreateExp, which the test must call first: it gave UNSUPPORTED_FEATURE"
- on: {level_zero_v1-sim+bare-mtl: all, level_zero_v1-sim+old-bmg: all, level_zero_v1-sim+old-dg2: all, level_zero_v1-virtual: all, level_zero_v1-virtual+bmg: all, level_zero_v1-virtual+composite: all, level_zero_v1-virtual+dg2: all, level_zero_v1-virtual+lnl: all}
  lacks:
  - "this machine lacks a driver that reports the same fact as urDeviceGetInfo(NATIVE_VECTOR_WIDTH_DOUBLE)"
  - "this machine lacks a driver that reports the same fact as urDeviceGetInfo(PREFERRED_VECTOR_WIDTH_DOUBLE)"
- on: {level_zero_v1-sim+bare-mtl: all, level_zero_v1-sim+old-bmg: all, level_zero_v1-sim+old-dg2: all, level_zero_v1-virtual: [2026.2.1], level_zero_v1-virtual+composite: all}
  lacks:
  - "this machine lacks a driver that reports the same fact as urDeviceGetInfo(IMAGE_PITCH_ALIGN_EXP)"
  - "this machine lacks a driver that reports the same fact as urDeviceGetInfo(MAX_IMAGE_LINEAR_PITCH_EXP)"
- on: {level_zero_v1-sim+bare-mtl: all, level_zero_v1-sim+old-bmg: all, level_zero_v1-virtual+bmg: all, level_zero_v1-virtual+dg2: all}
  lacks:
  - "this machine lacks two devices for which the driver says yes to UR_PEER_ATOMICS_SUPPORT"
- on: {level_zero_v1-sim+bare-mtl: all, level_zero_v1-virtual+lnl: all}
  results:
  - {test: suites/memory/test_mapping.py::test_one_range_is_mapped_twice, cases: [alloc-host, copy-host, device], advisory: memory.map.twice, call: urEnqueueMemBufferMap, observed: "urEnqueueMemBufferMap returned INVALID_VALUE"}
- on: {level_zero_v1-sim+batched: all, level_zero_v1-sim+batched-unpooled: all}
  results:
  - {test: suites/ordering/test_device_wait.py::test_waits_for_an_unflushed_queue, cases: [in-order], advisory: ordering.device.wait-unflushed, call: urDeviceWaitExp, observed: "ee ee ee ee ee ee ee ee ee ee ee ee ee ee ee ee"}
- on: {level_zero_v1-sim+batched: all, level_zero_v1-sim+batched-unpooled: all, level_zero_v1-sim+old-dg2: all}
  results:
  - {test: suites/inputs/test_other_devices.py::test_buffer_moves_only_once_its_pending_write_is_done, defect: wait-for-another-device-stays-in-a-batch, call: urEventWait, observed: "urEventWait returned DEVICE_LOST"}
  - {test: suites/leaks/test_named_leaks.py::test_no_leak_of, cases: [Queue-of-a-mapping-for-writing], defect: event-completed-on-the-host-leaks, call: urEnqueueMemBufferMap, observed: "['Queue']"}
- on: {level_zero_v1-sim+batched-unpooled: all}
  results:
  - {test: suites/lifetime/test_adopted_queues.py::test_commands_keep_their_order, cases: [KernelLaunch-in-order, KernelLaunch-out-of-order, KernelLaunch-synchronous, MemBufferFill-in-order, MemBufferFill-out-of-order, MemBufferFill-synchronous, MemBufferRead-in-order, MemBufferRead-out-of-order, MemBufferRead-synchronous, USMMemcpy-in-order, USMMemcpy-out-of-order, USMMemcpy-synchronous], defect: adopted-list-keeps-a-batchs-event-scope, call: urEventWait, observed: SIGABRT}
  - {test: suites/lifetime/test_adopted_queues.py::test_queue_of_a_second_device, cases: [in-order], defect: adopted-list-keeps-a-batchs-event-scope, call: urEventWait, observed: SIGABRT}
  - {test: suites/usm/test_async.py::test_another_queue_allocates_next, cases: [batched, in-order, out-of-order-batched, out-of-order], defect: unpooled-async-free-is-immediate, call: urEventWait, observed: SIGABRT}
  - {test: suites/usm/test_async.py::test_takes_its_turn, cases: [batched-free, in-order-free], defect: unpooled-async-free-is-immediate, call: urEventWait, observed: SIGABRT}
  - {test: suites/usm/test_async.py::test_the_same_queue_allocates_next, cases: [batched-event, in-order-event, out-of-order-batched-event, out-of-order-event], defect: unpooled-async-free-is-immediate, call: urEventWait, observed: SIGABRT}
  - {test: suites/usm/test_async.py::test_waits_for_another_queue, cases: [batched-free, in-order-free, out-of-order-batched-free, out-of-order-free], defect: unpooled-async-free-is-immediate, call: urEventWait, observed: SIGABRT}
- on: {level_zero_v1-sim+batched-unpooled: all, level_zero_v1-sim+unpooled: all}
  results:
  - {test: suites/usm/test_async.py::test_a_chain_of_commands_without_events, cases: [batched, in-order], defect: unpooled-async-free-is-immediate, call: "urEnqueueUSMFreeExp, urEnqueueUSMDeviceAllocExp", observed: "00 00 00 00 00 00 00 00 00 00 00 00 00 00 00 00"}
  - {test: suites/usm/test_async.py::test_the_queue_is_released_before_its_free, cases: [batched, in-order, out-of-order-batched, out-of-order], defect: unpooled-async-free-is-immediate, call: "urEnqueueUSMFreeExp, urEnqueueUSMDeviceAllocExp", observed: "00 00 00 00 00 00 00 00 00 00 00 00 00 00 00 00"}
  - {test: suites/usm/test_async.py::test_the_same_queue_allocates_next, cases: [batched-no-event, in-order-no-event, out-of-order-batched-no-event, out-of-order-no-event], defect: unpooled-async-free-is-immediate, call: "urEnqueueUSMFreeExp, urEnqueueUSMDeviceAllocExp", observed: "00 00 00 00 00 00 00 00 00 00 00 00 00 00 00 00"}
  - {test: suites/usm/test_async_pools.py::test_a_second_device_has_a_default_pool, defect: unpooled-memory-is-not-counted, call: "urUSMPoolGetDefaultDevicePoolExp, urEnqueueUSMDeviceAllocExp", observed: 0}
  - {test: suites/usm/test_async_pools.py::test_the_default_pool_serves, cases: [named, unnamed], defect: unpooled-memory-is-not-counted, call: "urUSMPoolGetDefaultDevicePoolExp, urEnqueueUSMDeviceAllocExp", observed: 0}
- on: {level_zero_v1-sim+failures: all}
  lacks:
  - "this machine lacks a driver call made by urBindlessImagesGetImageMemoryHandleTypeSupportExp that the simulator can make fail"
  - "this machine lacks a driver call made by urBindlessImagesGetImageSampledHandleSupportExp that the simulator can make fail"
  - "this machine lacks a driver call made by urBindlessImagesGetImageUnsampledHandleSupportExp that the simulator can make fail"
  - "this machine lacks a driver call made by urBindlessImagesImageGetInfoExp that the simulator can make fail"
  - "this machine lacks a driver call made by urBindlessImagesImportExternalMemoryExp that the simulator can make fail"
  - "this machine lacks a driver call made by urBindlessImagesReleaseExternalMemoryExp that the simulator can make fail"
  - "this machine lacks a driver call made by urBindlessImagesSupportsImportingHandleTypeExp that the simulator can make fail"
  - "this machine lacks a driver call made by urCommandBufferGetInfoExp that the simulator can make fail"
  - "this machine lacks a driver call made by urCommandBufferGetNativeHandleExp that the simulator can make fail"
  - "this machine lacks a driver call made by urCommandBufferRetainExp that the simulator can make fail"
  - "this machine lacks a driver call made by urContextGetInfo that the simulator can make fail"
  - "this machine lacks a driver call made by urContextGetNativeHandle that the simulator can make fail"
  - "this machine lacks a driver call made by urDeviceCreateWithNativeHandle that the simulator can make fail"
  - "this machine lacks a driver call made by urDeviceGetNativeHandle that the simulator can make fail"
  - "this machine lacks a driver call made by urDevicePartition that the simulator can make fail"
  - "this machine lacks a driver call made by urDeviceSelectBinary that the simulator can make fail"
  - "this machine lacks a driver call made by urEnqueueEventsWaitWithBarrier-no-event that the simulator can make fail"
  - "this machine lacks a driver call made by urEventCreateWithNativeHandle that the simulator can make fail"
  - "this machine lacks a driver call made by urEventGetInfo that the simulator can make fail"
  - "this machine lacks a driver call made by urEventGetNativeHandle that the simulator can make fail"
  - "this machine lacks a driver call made by urEventRelease that the simulator can make fail"
  - "this machine lacks a driver call made by urIPCCloseMemHandleExp that the simulator can make fail"
  - "this machine lacks a driver call made by urIPCPutMemHandleExp that the simulator can make fail"
  - "this machine lacks a driver call made by urKernelCreateWithNativeHandle that the simulator can make fail"
  - "this machine lacks a driver call made by urKernelGetNativeHandle that the simulator can make fail"
  - "this machine lacks a driver call made by urMemBufferPartition that the simulator can make fail"
  - "this machine lacks a driver call made by urMemGetInfo that the simulator can make fail"
  - "this machine lacks a driver call made by urMemImageCreateWithNativeHandle that the simulator can make fail"
  - "this machine lacks a driver call made by urPhysicalMemGetInfo that the simulator can make fail"
  - "this machine lacks a driver call made by urPlatformCreateWithNativeHandle that the simulator can make fail"
  - "this machine lacks a driver call made by urPlatformGet that the simulator can make fail"
  - "this machine lacks a driver call made by urPlatformGetApiVersion that the simulator can make fail"
  - "this machine lacks a driver call made by urPlatformGetBackendOption that the simulator can make fail"
  - "this machine lacks a driver call made by urPlatformGetInfo that the simulator can make fail"
  - "this machine lacks a driver call made by urPlatformGetNativeHandle that the simulator can make fail"
  - "this machine lacks a driver call made by urProgramCompile that the simulator can make fail"
  - "this machine lacks a driver call made by urProgramCompileExp that the simulator can make fail"
  - "this machine lacks a driver call made by urProgramCreateWithBinary that the simulator can make fail"
  - "this machine lacks a driver call made by urProgramCreateWithIL that the simulator can make fail"
  - "this machine lacks a driver call made by urProgramCreateWithNativeHandle that the simulator can make fail"
  - "this machine lacks a driver call made by urProgramGetNativeHandle that the simulator can make fail"
  - "this machine lacks a driver call made by urProgramSetSpecializationConstants that the simulator can make fail"
  - "this machine lacks a driver call made by urQueueCreateWithNativeHandle that the simulator can make fail"
  - "this machine lacks a driver call made by urQueueFlush that the simulator can make fail"
  - "this machine lacks a driver call made by urQueueFlush-batched that the simulator can make fail"
  - "this machine lacks a driver call made by urQueueGetInfo that the simulator can make fail"
  - "this machine lacks a driver call made by urQueueRelease that the simulator can make fail"
  - "this machine lacks a driver call made by urUSMPoolDestroyExp that the simulator can make fail"
  - "this machine lacks a driver call made by urUSMPoolGetDefaultDevicePoolExp that the simulator can make fail"
  - "this machine lacks a driver call made by urUSMPoolGetInfo that the simulator can make fail"
  - "this machine lacks a driver call made by urUSMPoolGetInfoExp that the simulator can make fail"
  - "this machine lacks a driver call made by urUSMPoolSetInfoExp that the simulator can make fail"
  - "this machine lacks a driver call made by urUSMReleaseExp that the simulator can make fail"
  - "this machine lacks a driver call made by urUsmP2PDisablePeerAccessExp that the simulator can make fail"
  - "this machine lacks a driver call made by urUsmP2PEnablePeerAccessExp that the simulator can make fail"
  - "this machine lacks an answer to IMAGE_INFO_NUM_SAMPLES: UNSUPPORTED_FEATURE"
  results:
  - {test: suites/failures/test_in_turn.py::test_weak_point, cases: [failed-wait-unlocks-twice], defect: failed-wait-unlocks-twice, call: urEnqueueMemBufferRead, observed: "hangs if zeCommandListHostSynchronize fails"}
  - {test: suites/failures/test_in_turn.py::test_weak_point, cases: [throttle-reasons-hide-driver-error], defect: throttle-reasons-hide-driver-error, call: urDeviceGetInfo, observed: "hides the error if zesFrequencyGetState fails"}
- on: {level_zero_v1-sim+layers: all}
  results:
  - {test: suites/memory/test_rectangles.py::test_an_origin_beyond_the_pitches, cases: [copy], defect: layer-bounds-rectangles-by-volume, call: urEnqueueMemBufferCopyRect, observed: "urEnqueueMemBufferCopyRect returned INVALID_SIZE"}
  - {test: suites/memory/test_rectangles.py::test_an_origin_beyond_the_pitches, cases: [read], defect: layer-bounds-rectangles-by-volume, call: urEnqueueMemBufferReadRect, observed: "urEnqueueMemBufferReadRect returned INVALID_SIZE"}
  - {test: suites/memory/test_rectangles.py::test_an_origin_beyond_the_pitches, cases: [write], defect: layer-bounds-rectangles-by-volume, call: urEnqueueMemBufferWriteRect, observed: "urEnqueueMemBufferWriteRect returned INVALID_SIZE"}
  - {test: suites/sharing/test_processes.py::test_memory, defect: layer-refuses-optional-ipc-outputs, call: urIPCGetMemHandleExp, observed: "urIPCGetMemHandleExp returned INVALID_NULL_POINTER"}
- on: {level_zero_v1-sim+new-combined: [2026.2.1]}
  lacks:
  - "this machine lacks a plain call of urDeviceCreateWithNativeHandle that works: urDeviceCreateWithNativeHandle returned INVALID_VALUE"
  results:
  - {test: suites/lifetime/test_native_handles.py::test_root_devices_come_back_as_themselves, defect: native-device-only-of-last-platform, call: urDeviceCreateWithNativeHandle, observed: "urDeviceCreateWithNativeHandle returned INVALID_VALUE"}
  - {test: suites/test_claims.py::test_feature_is_as_claimed, cases: [native-device], defect: native-device-only-of-last-platform, call: urDeviceCreateWithNativeHandle, observed: "urDeviceCreateWithNativeHandle returned INVALID_VALUE"}
  - {test: suites/threads/test_thread_safe.py::test_same_answer_on_every_thread, cases: [urDeviceCreateWithNativeHandle], defect: native-device-only-of-last-platform, call: urDeviceCreateWithNativeHandle, observed: "urDeviceCreateWithNativeHandle returned INVALID_VALUE"}
- on: {level_zero_v1-sim+new-combined: all}
  lacks:
  - "this machine lacks a driver that reports the same fact as urDeviceGetInfo(MAX_MEMORY_BANDWIDTH)"
- on: {level_zero_v1-sim+old-bmg: all}
  lacks:
  - "the test program 'pressure' has no zebin image for 20.1"
  - "this machine lacks a timestamp counter of fewer than 64 bits"
  - "this machine lacks two devices for which the driver says yes to UR_PEER_ACCESS_SUPPORT"
  - "this machine lacks two devices that report peer access to each other"
  results:
  - {test: suites/info/test_support.py::test_optional_query_answers_or_declines, cases: [DEVICE_INFO_CURRENT_CLOCK_THROTTLE_REASONS], defect: throttle-reasons-have-a-size-without-sysman, call: urDeviceGetInfo(CURRENT_CLOCK_THROTTLE_REASONS), observed: "SUCCESS for the size, UNSUPPORTED_ENUMERATION for the value"}
- on: {level_zero_v1-sim+old-bmg: all, level_zero_v1-virtual+bmg: all}
  lacks:
  - "the test program 'basic' has no zebin image for 20.1"
- on: {level_zero_v1-sim+old-bmg: [source]}
  results:
  - {test: suites/ordering/test_profiling.py::test_every_command_is_timed, cases: [USMAdvise], defect: hints-have-no-times, call: "urEnqueueUSMAdvise, urEventGetProfilingInfo(COMMAND_START), urEventGetProfilingInfo(COMMAND_END)", observed: zero}
  - {test: suites/ordering/test_profiling.py::test_every_command_is_timed, cases: [USMPrefetch], defect: hints-have-no-times, call: "urEnqueueUSMPrefetch, urEventGetProfilingInfo(COMMAND_START), urEventGetProfilingInfo(COMMAND_END)", observed: zero}
- on: {level_zero_v1-sim+old-bmg: [source], level_zero_v1-virtual+bmg: all, level_zero_v1-virtual+lnl: all}
  results:
  - {test: suites/ordering/test_profiling.py::test_every_command_is_timed, cases: [EventsWait], defect: empty-wait-has-no-times, call: "urEnqueueEventsWait, urEventGetProfilingInfo(COMMAND_START), urEventGetProfilingInfo(COMMAND_END)", observed: zero}
- on: {level_zero_v1-sim+old-dg2: all}
  lacks:
  - "the test program 'basic' has no zebin image for 12.56"
  - "the test program 'pressure' has no zebin image for 12.56"
  - "this machine lacks a device that answers yes to EXTERNAL_SEMAPHORE_IMPORT_SUPPORT_EXP"
  - "this machine lacks a device that reports support for urBindlessImagesImportExternalSemaphoreExp"
  - "this machine lacks a device that reports support for urBindlessImagesReleaseExternalSemaphoreExp"
  - "this machine lacks a device that reports support for urBindlessImagesSignalExternalSemaphoreExp"
  - "this machine lacks a device that reports support for urBindlessImagesWaitExternalSemaphoreExp"
  - "this machine lacks a driver that reports the same fact as urDeviceGetInfo(CURRENT_CLOCK_THROTTLE_REASONS): Level Zero's Sysman has no device with this device's UUID"
  - "this machine lacks a driver that reports the same fact as urDeviceGetInfo(FAN_SPEED): Level Zero's Sysman has no device with this device's UUID"
  - "this machine lacks a driver that reports the same fact as urDeviceGetInfo(MAX_POWER_LIMIT): Level Zero's Sysman has no device with this device's UUID"
  - "this machine lacks a driver that reports the same fact as urDeviceGetInfo(MIN_POWER_LIMIT): Level Zero's Sysman has no device with this device's UUID"
  - "this machine lacks support for urBindlessImagesImportExternalSemaphoreExp, which the test must call first: it gave UNSUPPORTED_FEATURE"
  - "this machine lacks support for urBindlessImagesSampledImageCreateExp, which the test must call first: it gave INVALID_OPERATION"
  - "this machine lacks support for urBindlessImagesUnsampledImageCreateExp, which the test must call first: it gave INVALID_OPERATION"
  results:
  - {test: suites/extensions/test_promises.py::test_unpromised_function, cases: [urBindlessImagesGetImageMemoryHandleTypeSupportExp], advisory: extensions.no.declines, call: urBindlessImagesGetImageMemoryHandleTypeSupportExp, observed: SUCCESS}
  - {test: suites/extensions/test_promises.py::test_unpromised_function, cases: [urBindlessImagesGetImageSampledHandleSupportExp], advisory: extensions.no.declines, call: urBindlessImagesGetImageSampledHandleSupportExp, observed: SUCCESS}
  - {test: suites/extensions/test_promises.py::test_unpromised_function, cases: [urBindlessImagesGetImageUnsampledHandleSupportExp], advisory: extensions.no.declines, call: urBindlessImagesGetImageUnsampledHandleSupportExp, observed: SUCCESS}
  - {test: suites/extensions/test_promises.py::test_unpromised_function, cases: [urBindlessImagesImageAllocateExp], advisory: extensions.no.declines, call: urBindlessImagesImageAllocateExp, observed: SUCCESS}
  - {test: suites/extensions/test_promises.py::test_unpromised_function, cases: [urBindlessImagesImageFreeExp], advisory: extensions.no.declines, call: urBindlessImagesImageFreeExp, observed: SUCCESS}
  - {test: suites/extensions/test_promises.py::test_unpromised_function, cases: [urBindlessImagesImageGetInfoExp], advisory: extensions.no.declines, call: urBindlessImagesImageGetInfoExp(WIDTH), observed: SUCCESS}
- on: {level_zero_v1-sim+old-dg2: all, level_zero_v1-virtual: all, level_zero_v1-virtual+composite: all}
  lacks:
  - "this machine lacks a device that answers yes to BINDLESS_IMAGES_SUPPORT_EXP"
  - "this machine lacks a device that answers yes to EXTERNAL_MEMORY_IMPORT_SUPPORT_EXP and BINDLESS_IMAGES_SUPPORT_EXP"
  - "this machine lacks a device that reports BINDLESS_IMAGES_SUPPORT_EXP"
  - "this machine lacks a device that reports support for urBindlessImagesImageAllocateExp"
  - "this machine lacks a device that reports support for urBindlessImagesImageCopyExp"
  - "this machine lacks a device that reports support for urBindlessImagesImageFreeExp"
  - "this machine lacks a device that reports support for urBindlessImagesImageGetInfoExp"
  - "this machine lacks a device that reports support for urBindlessImagesSampledImageCreateExp"
  - "this machine lacks a device that reports support for urBindlessImagesSampledImageHandleDestroyExp"
  - "this machine lacks a device that reports support for urBindlessImagesUnsampledImageCreateExp"
  - "this machine lacks a device that reports support for urBindlessImagesUnsampledImageHandleDestroyExp"
  - "this machine lacks a device that reports support for urUSMPitchedAllocExp"
  results:
  - {test: suites/extensions/test_promises.py::test_unpromised_function, cases: [urBindlessImagesImageCopyExp], advisory: extensions.no.declines, call: urBindlessImagesImageCopyExp, observed: SUCCESS}
- on: {level_zero_v1-sim+old-dg2: all, level_zero_v1-virtual: [2025.3.3, 2026.0.0, 2026.1.2, 2026.2.1], level_zero_v1-virtual+composite: all}
  lacks:
  - "this machine lacks a device that reports support for urBindlessImagesGetImageMemoryHandleTypeSupportExp"
  - "this machine lacks a device that reports support for urBindlessImagesGetImageSampledHandleSupportExp"
  - "this machine lacks a device that reports support for urBindlessImagesGetImageUnsampledHandleSupportExp"
  - "this machine lacks a driver that reports the same fact as urDeviceGetInfo(MAX_IMAGE_LINEAR_HEIGHT_EXP)"
  - "this machine lacks a driver that reports the same fact as urDeviceGetInfo(MAX_IMAGE_LINEAR_WIDTH_EXP)"
- on: {level_zero_v1-sim+unpooled: all}
  results:
  - {test: suites/ordering/test_events.py::test_type, cases: [USMMemcpy2D], defect: native-2d-copy-has-a-buffers-type, call: "urEnqueueUSMMemcpy2D, urEventGetInfo(COMMAND_TYPE)", observed: MEM_BUFFER_COPY_RECT}
  - {test: suites/usm/test_async.py::test_another_queue_allocates_next, cases: [batched, in-order, out-of-order-batched, out-of-order], defect: unpooled-async-free-is-immediate, call: urEventWait, observed: "urEventWait returned DEVICE_LOST"}
  - {test: suites/usm/test_async.py::test_takes_its_turn, cases: [batched-free, in-order-free], defect: unpooled-async-free-is-immediate, call: urEventWait, observed: "urEventWait returned DEVICE_LOST"}
  - {test: suites/usm/test_async.py::test_the_same_queue_allocates_next, cases: [batched-event, out-of-order-batched-event, out-of-order-event], defect: unpooled-async-free-is-immediate, call: urEventWait, observed: "urEventWait returned DEVICE_LOST"}
  - {test: suites/usm/test_async.py::test_the_same_queue_allocates_next, cases: [in-order-event], defect: unpooled-async-free-is-immediate, call: "urEnqueueUSMFreeExp, urEnqueueUSMDeviceAllocExp", observed: "00 00 00 00 00 00 00 00 00 00 00 00 00 00 00 00"}
  - {test: suites/usm/test_async.py::test_waits_for_another_queue, cases: [batched-free, in-order-free, out-of-order-batched-free, out-of-order-free], defect: unpooled-async-free-is-immediate, call: urEventWait, observed: "urEventWait returned DEVICE_LOST"}
- on: {level_zero_v1-virtual: [2025.2.2]}
  results:
  - {test: suites/conditions/test_long_runs.py::test_repeated_without_events, cases: [urEnqueueMemBufferCopy], defect: internal-event-never-frees-its-slot, call: urEnqueueMemBufferCopy, observed: "['bytes of heap']"}
  - {test: suites/info/test_support.py::test_optional_query_answers_or_declines, cases: [DEVICE_INFO_MAX_POWER_LIMIT], defect: system-management-never-starts-on-xe, call: urDeviceGetInfo(MAX_POWER_LIMIT), observed: "SUCCESS for the size, UNINITIALIZED for the value"}
  - {test: suites/info/test_support.py::test_optional_query_answers_or_declines, cases: [DEVICE_INFO_MIN_POWER_LIMIT], defect: system-management-never-starts-on-xe, call: urDeviceGetInfo(MIN_POWER_LIMIT), observed: "SUCCESS for the size, UNINITIALIZED for the value"}
  - {test: suites/ordering/test_queue_order.py::test_empty_wait_list_means_all_earlier_commands, cases: [batched-EventsWait], defect: empty-wait-hangs-on-the-open-batch, call: urEnqueueEventsWait}
  - {test: suites/program/test_failures.py::test_junk, cases: [il], defect: junk-il-ends-the-process, call: urProgramBuild, observed: exit(10)}
- on: {level_zero_v1-virtual: [2025.2.2, 2025.3.3, 2026.0.0, 2026.1.2]}
  results:
  - {test: suites/info/test_support.py::test_optional_query_answers_or_declines, cases: [DEVICE_INFO_GLOBAL_MEM_FREE], defect: system-management-never-starts-on-xe, call: urDeviceGetInfo(GLOBAL_MEM_FREE), observed: UNINITIALIZED}
- on: {level_zero_v1-virtual: all}
  results:
  - {test: suites/conditions/test_large_allocations.py::test_sizes, cases: [HOST], defect: size-above-the-limit-is-granted, call: urUSMHostAlloc, observed: "['the limit and 64 MiB']"}
  - {test: suites/conditions/test_large_allocations.py::test_sizes_with_relaxed_limits, cases: [HOST], defect: size-above-the-limit-is-granted, call: urUSMHostAlloc, observed: "['the limit and 64 MiB']"}
  - {test: suites/kernel/test_spill_order.py::test_values_are_in_discovery_order, cases: [reversed], defect: spill-in-callers-order, call: urKernelGetInfo(SPILL_MEM_SIZE), observed: "the right values, in another order"}
  - {test: suites/kernel/test_spill_order.py::test_values_of_binaries_are_in_discovery_order, defect: spill-in-callers-order, call: urKernelGetInfo(SPILL_MEM_SIZE), observed: "the right values, in another order"}
- on: {level_zero_v1-virtual: all, level_zero_v1-virtual+bmg: all, level_zero_v1-virtual+composite: all}
  results:
  - {test: suites/conditions/test_large_allocations.py::test_sizes, cases: [SHARED], defect: size-above-the-limit-is-granted, call: urUSMSharedAlloc, observed: "['the limit and 64 MiB']"}
- on: {level_zero_v1-virtual: all, level_zero_v1-virtual+bmg: all, level_zero_v1-virtual+composite: all, level_zero_v1-virtual+dg2: all, level_zero_v1-virtual+lnl: all}
  lacks:
  - "the simulation lacks a way to run a linked module with specialisation constants, which is beyond the virtual GPU"
  - "the simulation lacks a way to run the kernel QueryKernelTimestamps, which is beyond the virtual GPU"
  results:
  - {test: suites/launch/test_suggestions.py::test_kernel_that_requires_a_size, cases: [urKernelGetSuggestedLocalWorkSize], advisory: launch.suggestion.required, call: urKernelGetSuggestedLocalWorkSize, observed: "(16, 4, 1)"}
  - {test: suites/program/test_symbols.py::test_addresses, defect: driver-reads-the-function-pointer, call: urProgramGetFunctionPointer, observed: "[None, None, None]"}
  - {test: suites/program/test_symbols.py::test_unknown_function, cases: [absent, affin, "affine;copy"], defect: driver-reads-the-function-pointer, call: urProgramGetFunctionPointer, observed: SUCCESS}
- on: {level_zero_v1-virtual: all, level_zero_v1-virtual+bmg: all, level_zero_v1-virtual+dg2: all, level_zero_v1-virtual+lnl: all}
  results:
  - {test: suites/memory/test_rectangles.py::test_one_slice_far_into_host_memory, defect: driver-maps-too-little-for-one-slice, call: urEventWait, observed: "urEventWait returned DEVICE_LOST"}
- on: {level_zero_v1-virtual: all, level_zero_v1-virtual+composite: all}
  lacks:
  - "this machine lacks 'images', which the adapter offers on only some devices"
  - "this machine lacks 'native-image', which the adapter offers on only some devices"
  - "this machine lacks a feature for which IMAGE_SUPPORT answers no, and the attempt failed: urMemImageCreate returned UNSUPPORTED_FEATURE"
  - "this machine lacks a feature for which IMAGE_SUPPORT answers no, and the attempt failed: urSamplerCreate returned UNINITIALIZED"
  - "this machine lacks support for a call that this test needs: urBindlessImagesMapExternalArrayExp returned UNSUPPORTED_FEATURE"
  - "this machine lacks support for urBindlessImagesImageAllocateExp, which the test must call first: it gave UNSUPPORTED_FEATURE"
  results:
  - {test: suites/command_buffer/test_updates.py::test_kernel, cases: [same-range], defect: new-kernel-loses-the-range, call: urCommandBufferUpdateKernelLaunchExp, observed: "ff d3 de 31 ff 27 ce 2b df 6a f1 d8 30 3e 61 cd"}
  - {test: suites/conditions/test_long_runs.py::test_repeated_without_events, cases: [urEnqueueUSMFill], defect: internal-event-never-frees-its-slot, call: urEnqueueUSMFill, observed: "['bytes of heap']"}
  - {test: suites/extensions/test_promises.py::test_unpromised_function, cases: [urUSMPitchedAllocExp], advisory: extensions.no.declines, call: urUSMPitchedAllocExp, observed: SUCCESS}
- on: {level_zero_v1-virtual: all, level_zero_v1-virtual+composite: all, level_zero_v1-virtual+dg2: all}
  results:
  - {test: suites/info/test_support.py::test_optional_query_answers_or_declines, cases: [DEVICE_INFO_CURRENT_CLOCK_THROTTLE_REASONS], defect: system-management-never-starts-on-xe, call: urDeviceGetInfo(CURRENT_CLOCK_THROTTLE_REASONS), observed: "SUCCESS for the size, UNINITIALIZED for the value"}
  - {test: suites/info/test_support.py::test_optional_query_answers_or_declines, cases: [DEVICE_INFO_FAN_SPEED], defect: system-management-never-starts-on-xe, call: urDeviceGetInfo(FAN_SPEED), observed: UNINITIALIZED}
  - {test: suites/ordering/test_profiling.py::test_every_command_is_timed, cases: [USMAdvise], defect: hints-have-no-times, call: "urEnqueueUSMAdvise, urEventGetProfilingInfo(COMMAND_END)", observed: "COMMAND_END > the end of a later launch"}
  - {test: suites/ordering/test_profiling.py::test_every_command_is_timed, cases: [USMPrefetch], defect: hints-have-no-times, call: "urEnqueueUSMPrefetch, urEventGetProfilingInfo(COMMAND_END)", observed: "COMMAND_END > the end of a later launch"}
- on: {level_zero_v1-virtual: [2025.3.3, 2026.0.0, 2026.1.2, 2026.2.1], level_zero_v1-virtual+composite: all, level_zero_v1-virtual+dg2: all}
  results:
  - {test: suites/info/test_support.py::test_optional_query_answers_or_declines, cases: [DEVICE_INFO_MAX_POWER_LIMIT], defect: system-management-never-starts-on-xe, call: urDeviceGetInfo(MAX_POWER_LIMIT), observed: UNINITIALIZED}
  - {test: suites/info/test_support.py::test_optional_query_answers_or_declines, cases: [DEVICE_INFO_MIN_POWER_LIMIT], defect: system-management-never-starts-on-xe, call: urDeviceGetInfo(MIN_POWER_LIMIT), observed: UNINITIALIZED}
- on: {level_zero_v1-virtual: [2026.0.0, 2026.1.2, 2026.2.1], level_zero_v1-virtual+bmg: all, level_zero_v1-virtual+composite: all, level_zero_v1-virtual+dg2: all, level_zero_v1-virtual+lnl: all}
  lacks:
  - "the simulation lacks a way to run a kernel that calls a function of another module, which is beyond the virtual GPU"
- on: {level_zero_v1-virtual: [2026.2.1], level_zero_v1-virtual+bmg: all, level_zero_v1-virtual+composite: all, level_zero_v1-virtual+dg2: all, level_zero_v1-virtual+lnl: all}
  results:
  - {test: suites/launch/test_suggestions.py::test_kernel_that_requires_a_size, cases: [urKernelGetSuggestedLocalWorkSizeWithArgs], advisory: launch.suggestion.required, call: urKernelGetSuggestedLocalWorkSizeWithArgs, observed: "(16, 4, 1)"}
- on: {level_zero_v1-virtual+bmg: all}
  results:
  - {test: suites/command_buffer/test_updates.py::test_kernel, cases: [same-range], defect: new-kernel-loses-the-range, call: urCommandBufferUpdateKernelLaunchExp, observed: "01 94 0d 19 01 e8 2c 83 df 6a f1 d8 30 3e 61 cd"}
  - {test: suites/sharing/test_processes.py::test_memory, defect: driver-opens-freed-memory, call: urIPCOpenMemHandleExp, observed: "12 bb 75 8c 86 a4 ce 7c 97 b3 09 05 f3 32 ad c3"}
- on: {level_zero_v1-virtual+bmg: all, level_zero_v1-virtual+composite: all}
  results:
  - {test: suites/conditions/test_large_allocations.py::test_sizes_with_relaxed_limits, cases: [HOST], defect: relaxed-limit-leaves-out-host-memory, call: urUSMHostAlloc, observed: "{'the limit less 1': 'INVALID_USM_SIZE', 'the limit': 'INVALID_USM_SIZE'}"}
  - {test: suites/kernel/test_spill_order.py::test_values_are_in_discovery_order, cases: [reversed], defect: spill-in-callers-order, call: urKernelGetInfo(SPILL_MEM_SIZE), observed: "[0, 2432]"}
  - {test: suites/kernel/test_spill_order.py::test_values_of_binaries_are_in_discovery_order, defect: spill-in-callers-order, call: urKernelGetInfo(SPILL_MEM_SIZE), observed: "[0, 2432]"}
- on: {level_zero_v1-virtual+bmg: all, level_zero_v1-virtual+composite: all, level_zero_v1-virtual+dg2: all, level_zero_v1-virtual+lnl: all}
  lacks:
  - "this machine lacks 4 root devices"
- on: {level_zero_v1-virtual+bmg: all, level_zero_v1-virtual+dg2: all, level_zero_v1-virtual+lnl: all}
  lacks:
  - "the simulation lacks a way to run the kernel CopyBufferToImage3d3To4Bytes, which is beyond the virtual GPU"
  - "the simulation lacks a way to sample an image, which is beyond the virtual GPU"
  results:
  - {test: suites/bindless/test_support.py::test_a_confirmed_shape, cases: [many-layers], defect: bindless-support-confirms-any-array, call: urBindlessImagesImageAllocateExp, observed: SIGABRT}
  - {test: suites/extensions/test_promises.py::test_unpromised_function, cases: [urBindlessImagesMipmapFreeExp], advisory: extensions.no.declines, call: urBindlessImagesMipmapFreeExp, observed: SUCCESS}
- on: {level_zero_v1-virtual+bmg: all, level_zero_v1-virtual+lnl: all}
  lacks:
  - "this machine lacks 'DEVICE_INFO_FAN_SPEED', which the adapter offers on only some devices"
  - "this machine lacks 'DEVICE_INFO_MAX_POWER_LIMIT', which the adapter offers on only some devices"
  - "this machine lacks 'DEVICE_INFO_MIN_POWER_LIMIT', which the adapter offers on only some devices"
  results:
  - {test: suites/ordering/test_profiling.py::test_every_command_is_timed, cases: [USMAdvise], defect: hints-have-no-times, call: "urEnqueueUSMAdvise, urEventGetProfilingInfo(COMMAND_START), urEventGetProfilingInfo(COMMAND_END)", observed: "COMMAND_START > COMMAND_END"}
  - {test: suites/ordering/test_profiling.py::test_every_command_is_timed, cases: [USMPrefetch], defect: hints-have-no-times, call: "urEnqueueUSMPrefetch, urEventGetProfilingInfo(COMMAND_START), urEventGetProfilingInfo(COMMAND_END)", observed: "COMMAND_START > COMMAND_END"}
- on: {level_zero_v1-virtual+composite: all}
  results:
  - {test: suites/memory/test_rectangles.py::test_one_slice_far_into_host_memory, defect: driver-maps-too-little-for-one-slice, call: urEnqueueMemBufferReadRect, observed: "urEnqueueMemBufferReadRect returned OUT_OF_DEVICE_MEMORY"}
  - {test: suites/sharing/test_processes.py::test_memory, defect: ipc-handle-is-of-one-tile, call: urIPCOpenMemHandleExp, observed: "a part"}
- on: {level_zero_v1-virtual+dg2: all}
  lacks:
  - "this machine lacks a device that can update KERNEL_ARGUMENTS in a command buffer"
  - "this machine lacks a device that rounds division correctly"
  - "this machine lacks a device that runs more than one cooperative group at once"
  results:
  - {test: suites/bindless/test_copies.py::test_a_region, cases: [IMAGE1D-DEVICE-IMAGE, IMAGE1D-IMAGE-DEVICE, IMAGE2D-DEVICE-IMAGE, IMAGE2D-HOST-IMAGE, IMAGE2D-IMAGE-DEVICE, IMAGE2D-IMAGE-HOST], defect: image-copy-overruns-the-surface-heap, call: urBindlessImagesImageCopyExp, observed: SIGABRT}
  - {test: suites/conditions/test_large_allocations.py::test_sizes_with_relaxed_limits, cases: [HOST], defect: relaxed-limit-leaves-out-host-memory, call: urUSMHostAlloc, observed: "{'the limit less 1': 'INVALID_USM_SIZE', 'the limit': 'INVALID_USM_SIZE', '4 GiB less 1': 'INVALID_USM_SIZE', '4 GiB': 'INVALID_USM_SIZE', '4 GiB and 64 MiB': 'INVALID_USM_SIZE'}"}
  - {test: suites/kernel/test_spill_order.py::test_values_are_in_discovery_order, cases: [reversed], defect: spill-in-callers-order, call: urKernelGetInfo(SPILL_MEM_SIZE), observed: "[12736, 16832]"}
  - {test: suites/kernel/test_spill_order.py::test_values_of_binaries_are_in_discovery_order, defect: spill-in-callers-order, call: urKernelGetInfo(SPILL_MEM_SIZE), observed: "[12736, 16832]"}
  - {test: suites/meaning/test_witness.py::test_kernel, cases: [PREFERRED_WORK_GROUP_SIZE_MULTIPLE], advisory: meaning.witness.same-hint, call: urKernelGetGroupInfo(PREFERRED_WORK_GROUP_SIZE_MULTIPLE), observed: 8}
- on: {level_zero_v1-virtual+lnl: all}
  lacks:
  - "the test program 'basic' has no zebin image for 20.4"
  - "this machine lacks 2 root devices"
  - "this machine lacks a second root device"
  results:
  - {test: suites/command_buffer/test_updates.py::test_kernel, cases: [same-range], defect: new-kernel-loses-the-range, call: urCommandBufferUpdateKernelLaunchExp, observed: "ff d3 a7 5d ff 27 21 af df 6a f1 d8 30 3e 61 cd"}
  - {test: suites/conditions/test_adapter_heap.py::test_heap_is_given_back, cases: [urEnqueueMemBufferMap], defect: event-completed-on-the-host-leaks, call: urEnqueueMemBufferMap, observed: "3 left by each call"}
  - {test: suites/conditions/test_adapter_heap.py::test_heap_is_given_back, cases: [urEnqueueMemUnmap], defect: event-completed-on-the-host-leaks, call: urEnqueueMemUnmap, observed: "1 left by each call"}
  - {test: suites/ordering/test_profiling.py::test_every_command_is_timed, cases: [MemBufferMap], defect: integrated-mapping-has-no-times, call: "urEnqueueMemBufferMap, urEventGetProfilingInfo(COMMAND_START), urEventGetProfilingInfo(COMMAND_END)", observed: zero}
  - {test: suites/ordering/test_profiling.py::test_every_command_is_timed, cases: [MemUnmap], defect: integrated-mapping-has-no-times, call: "urEnqueueMemUnmap, urEventGetProfilingInfo(COMMAND_START), urEventGetProfilingInfo(COMMAND_END)", observed: zero}
