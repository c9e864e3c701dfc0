# How to start each target, and what each adapter claims. Claims are checked both ways, and never excuse a
# violation: those are listed in xfails/. The format is described in docs/adapters.md.
format: 1

targets:
  opencl: {adapter: opencl}
  level_zero_v1: {adapter: level_zero_v1}
  level_zero_v2: {adapter: level_zero_v2}
  cuda: {adapter: cuda}
  hip: {adapter: hip}
  level_zero_v1-sim: {adapter: level_zero_v1, simulated: true}
  level_zero_v2-sim: {adapter: level_zero_v2, simulated: true}
  cuda-sim: {adapter: cuda, simulated: true}
  hip-sim: {adapter: hip, simulated: true}
  native_cpu: {adapter: native_cpu}
  level_zero_v1-virtual: {adapter: level_zero_v1, virtual: [pvc, pvc]}
  level_zero_v2-virtual: {adapter: level_zero_v2, virtual: [pvc, pvc]}
  # With HIP's default of four queues, whether two streams share one and so run in order depends on earlier tests.
  hip-virtual: {adapter: hip, virtual: [gfx90a, gfx90a], env: {GPU_MAX_HW_QUEUES: "64"}}

# `affects` names the parts of suites/ in which a variant's settings are used. `compare` leaves out the rest.
variants:
  # Modes. tests/results/test_modes.py says which settings must meet in one of them.
  batched:
    targets: &simulated-level-zero [level_zero_v1-sim, level_zero_v2-sim]
    affects: [ordering, command_buffer, graph, memory/test_fills, memory/test_several_devices, inputs, leaks,
      conditions/test_long_runs, losses/test_costs, losses/test_heap,
      lifetime/test_adopted, lifetime/test_native_handles, lifetime/test_references]
    env:
      UR_L0_USE_IMMEDIATE_COMMANDLISTS: "0"
      UR_L0_DISABLE_EVENTS_CACHING: "1"
      UR_L0_USE_COPY_ENGINE_FOR_FILL: "1"
      UR_L0_USE_COPY_ENGINE_FOR_D2D_COPY: "1"
      UR_L0_V2_FORCE_BATCHED: "1"
      UR_L0_V2_FORCE_DISABLE_COPY_OFFLOAD: "1"
      UR_L0_V2_DISABLE_ZE_LAUNCH_KERNEL_WITH_ARGS: "1"
  batched-unpooled:
    targets: *simulated-level-zero
    affects: [ordering, command_buffer, graph, usm, memory/test_pools, leaks/test_named_leaks, losses/test_heap,
      lifetime/test_adopted, lifetime/test_native_handles, lifetime/test_references]
    env:
      UR_L0_USE_IMMEDIATE_COMMANDLISTS: "0"
      UR_L0_BATCH_SIZE: "3"
      UR_L0_USE_COPY_ENGINE: "0"
      UR_L0_DEVICE_SCOPE_EVENTS: "2"
      UR_L0_USE_DRIVER_COUNTER_BASED_EVENTS: "0"
      UR_L0_USE_DRIVER_INORDER_LISTS: "1"
      UR_L0_DISABLE_USM_ALLOCATOR: "1"
      UR_L0_V2_FORCE_BATCHED: "1"
  appended:
    targets: [level_zero_v1-sim]
    affects: [ordering, command_buffer, memory/test_fills, memory/test_several_devices, leaks/test_named_leaks,
      losses/test_costs, losses/test_heap,
      "losses/test_options.py::test_options_reach_the_driver[urQueueCreate]",
      lifetime/test_adopted, lifetime/test_native_handles, lifetime/test_references]
    env:
      UR_L0_CMD_BUFFER_USE_IMMEDIATE_APPEND_PATH: "1"
      UR_L0_USE_DRIVER_INORDER_LISTS: "1"
      UR_L0_DEVICE_SCOPE_EVENTS: "1"
      UR_L0_DISABLE_EVENTS_CACHING: "1"
      UR_L0_USE_COPY_ENGINE_FOR_FILL: "1"
      UR_L0_USE_COPY_ENGINE_FOR_D2D_COPY: "1"
      UR_L0_IMMEDIATE_COMMANDLISTS_BATCH_EVENT_COMPLETIONS: "1"
      UR_L0_IMMEDIATE_COMMANDLISTS_EVENT_CLEANUP_THRESHOLD: "2"
      UR_L0_IMMEDIATE_COMMANDLISTS_EVENTS_PER_BATCH: "2"
  unpooled:
    targets: *simulated-level-zero
    affects: [ordering/test_events, ordering/test_queue_order, launch, memory, usm, leaks]
    env:
      UR_L0_DISABLE_USM_ALLOCATOR: "1"
      UR_L0_SERIALIZE: "1"
      UR_L0_USE_COPY_ENGINE: "0"
      UR_L0_USE_DRIVER_COUNTER_BASED_EVENTS: "0"
      UR_L0_DISABLE_EVENTS_CACHING: "1"
      UR_L0_USE_NATIVE_USM_MEMCPY2D: "1"
      UR_L0_V2_FORCE_DISABLE_COPY_OFFLOAD: "1"
      UR_L0_V2_DISABLE_ZE_LAUNCH_KERNEL_WITH_ARGS: "1"
  images:
    targets: [cuda, cuda-sim]
    affects: [memory, ordering, launch, inputs, threads, lifetime, leaks, info, meaning, test_claims, losses, conditions]
    env: {SYCL_UR_CUDA_ENABLE_IMAGE_SUPPORT: "1"}
  layers:
    targets: [opencl, level_zero_v1-sim, level_zero_v2-sim, cuda-sim, hip-sim, native_cpu]
    affects: [memory, sharing, extensions, threads]
    env: {UR_ENABLE_LAYERS: "UR_LAYER_FULL_VALIDATION,UR_LAYER_LEAK_CHECKING"}
  # Machines.
  # It changes no setting: suites/failures runs its slower trials only here.
  failures: {targets: [level_zero_v1-sim, level_zero_v2-sim], affects: [failures]}
  # The driver's default is FLAT, in which each tile of a pvc is a root device.
  composite:
    targets: &virtual [level_zero_v1-virtual, level_zero_v2-virtual]
    affects: [info/test_support, meaning, kernel/test_spill_devices, sharing, lifetime/test_partition, ordering/test_profiling]
    env: {ZE_FLAT_DEVICE_HIERARCHY: COMPOSITE}
  bmg: {targets: *virtual, virtual: [bmg, bmg], affects: [meaning, bindless, memory/test_image, sharing, graph]}
  dg2: {targets: *virtual, virtual: [dg2, dg2], affects: [meaning, bindless, memory/test_image]}
  lnl: {targets: *virtual, virtual: [lnl], affects: [meaning, memory, usm/test_host_ranges, ordering/test_profiling]}
  gfx942: {targets: [hip-virtual], virtual: [gfx942, gfx942], affects: &amd-cards [info, meaning, kernel, launch, bindless, memory/test_image]}
  gfx1100: {targets: [hip-virtual], virtual: [gfx1100, gfx1100], affects: *amd-cards}
  # Simulated machines. With the default one, they hold every pair of settings that an adapter's code combines.
  # v2 needs counter-based events, which this driver is too old to have.
  old-dg2:
    targets: [level_zero_v1-sim]
    affects: [info/test_support, meaning, extensions, test_claims, losses/test_capabilities,
      ordering/test_events, ordering/test_queue_order, command_buffer]
    machine: {product: dg2, driver: "23.43", loader: "24.39", hierarchy: FLAT}
  bare-mtl:
    targets: &both-simulators [level_zero_v1-sim, level_zero_v2-sim]
    sub_devices: [0, 0, 0, 0]
    affects: [info/test_support, meaning, extensions, test_claims, losses/test_capabilities,
      memory, sharing, ordering/test_profiling, ordering/test_wait_lists, losses/test_costs, losses/test_heap,
      "ordering/test_queue_order.py::test_in_order_queue[in-order-Mem"]
    machine: {product: mtl, driver: "25.18", loader: "26.31", lacks: [copy-engines, sensors, caches]}
  old-bmg:
    targets: *both-simulators
    sub_devices: [0, 0, 0, 0]
    affects: [info/test_support, meaning, extensions, test_claims, losses/test_capabilities,
      inputs, sharing, memory/test_several_devices]
    machine: {product: bmg, driver: "25.18", hierarchy: FLAT, lacks: [sysman, peer-access]}
  new-combined:
    targets: *both-simulators
    sub_devices: [2, 2]
    affects: [info, meaning, machines, test_claims, losses/test_capabilities, kernel/test_spill.py,
      lifetime/test_discovery, lifetime/test_native_handles, lifetime/test_partition]
    machine:
      driver: "26.31"
      hierarchy: COMBINED
      second_driver: {product: lnl, driver: "24.39"}
      unknown_values: true
  orin: {targets: [cuda-sim], machine: {product: orin}, affects: &integrated [info, meaning, memory, usm, launch,
    losses/test_capabilities, losses/test_driver_answers, losses/test_options]}
  radeon-680m: {targets: [hip-sim], machine: {product: radeon-680m}, affects: *integrated}

features:
  adapter-specific-errors: The suite knows a call that it refuses with ADAPTER_SPECIFIC.
  build-for-devices: Building a program for some of its devices, with urProgramBuildExp.
  context-deleters: Callbacks for a context's destruction, with urContextSetExtendedDeleter.
  cooperative-launch: Launches in which all groups run at once, through the core launch function.
  device-globals: Reading and writing a program's variables by name.
  dynamic-link: Linking built programs, with urProgramDynamicLinkExp.
  event-callbacks: Callbacks for an event's status, with urEventSetCallback.
  function-pointers: The addresses of a program's functions.
  global-timestamps: The device's and the host's clocks, with urDeviceGetGlobalTimestamps.
  il-programs: Programs from SPIR-V.
  images: Images and samplers.
  link-logs: A failed link gives a program that has the log.
  native-buffer: A buffer to and from its native handle.
  native-command-queue: A queue from a Level Zero command queue, and not only from an immediate list.
  native-context: A context to and from its native handle.
  native-device: A device to and from its native handle.
  native-event: An event to and from its native handle.
  native-image: An image to and from its native handle.
  native-kernel: A kernel to and from its native handle.
  native-platform: A platform to and from its native handle.
  native-program: A program to and from its native handle.
  native-queue: A queue to and from its native handle.
  native-sampler: A sampler to and from its native handle.
  program-constants: Specialisation constants, set on a program.
  suggested-group-size: urKernelGetSuggestedLocalWorkSize.
  unsupported-calls: The suite knows a call that it refuses with UNSUPPORTED_FEATURE, and may log.
  usm-import: Importing host memory to speed up copies, with urUSMImportExp.
  usm-pools: USM pools.
  virtual-memory: Reserving address ranges, and mapping physical memory into them.

adapters:
  opencl:
    library: libur_adapter_opencl.so.0
    backend: opencl
    driver: opencl
    images: [spirv]
    env:
      # The .icd file in Intel's wheel holds a dead path. This yields to a driver that the user names.
      OCL_ICD_FILENAMES: "{library:libintelocl.so}"
    features: [
      program-constants, context-deleters, event-callbacks, native-platform, native-device, native-context,
      native-queue, native-buffer, native-event, native-program, native-kernel, global-timestamps,
      {when: {runtime: ">=2025.3"}, names: [unsupported-calls]},
      {when: &intel-cpu {platform: Intel(R) OpenCL, type: cpu}, names: &of-intel-cpu [
        il-programs, images, device-globals, function-pointers, suggested-group-size, native-image, native-sampler]},
      {when: {<<: *intel-cpu, runtime: ">=2025.3"}, names: [adapter-specific-errors]},
      {when: {<<: *intel-cpu, unless: {runtime: ">=2025.3,<2026.2"}}, names: [link-logs]},
    ]
    queries: [
      DEVICE_INFO_MAX_READ_WRITE_IMAGE_ARGS, DEVICE_INFO_IL_VERSION, PROGRAM_INFO_NUM_KERNELS,
      PROGRAM_INFO_KERNEL_NAMES, PROFILING_INFO_COMMAND_QUEUED, PROFILING_INFO_COMMAND_SUBMIT,
      PROFILING_INFO_COMMAND_START, PROFILING_INFO_COMMAND_END, PROFILING_INFO_COMMAND_COMPLETE,
      {when: {runtime: ">=2025.3"}, names: [QUEUE_INFO_EMPTY]},
    ]
    # These need an extension of the driver, or a certain type of device.
    varies: [
      DEVICE_INFO_DEVICE_ID, DEVICE_INFO_UUID, DEVICE_INFO_PCI_ADDRESS, DEVICE_INFO_GPU_EU_COUNT,
      DEVICE_INFO_GPU_EU_SLICES, DEVICE_INFO_GPU_EU_COUNT_PER_SUBSLICE, DEVICE_INFO_GPU_SUBSLICES_PER_SLICE,
      DEVICE_INFO_GPU_HW_THREADS_PER_EU, DEVICE_INFO_IP_VERSION, DEVICE_INFO_LUID, DEVICE_INFO_NODE_MASK,
      KERNEL_GROUP_INFO_GLOBAL_WORK_SIZE, {when: {unless: *intel-cpu}, names: *of-intel-cpu},
      {when: {unless: *intel-cpu}, names: [link-logs, adapter-specific-errors]},
    ]

  level_zero_v1:
    library: libur_adapter_level_zero.so.0
    backend: level_zero
    version: 1
    driver: level_zero
    images: [spirv]
    env: {UR_LOADER_USE_LEVEL_ZERO_V2: "0", SYCL_UR_USE_LEVEL_ZERO_V2: "0"}
    features: [
      native-command-queue,
      build-for-devices, usm-pools, virtual-memory, device-globals, function-pointers, il-programs,
      program-constants, suggested-group-size, native-platform, native-device, native-context, native-queue,
      native-buffer, native-event, native-program, native-kernel, global-timestamps, adapter-specific-errors,
      unsupported-calls, link-logs, usm-import, {when: {runtime: ">=2026.0"}, names: [dynamic-link]},
    ]
    queries: [
      KERNEL_INFO_SPILL_MEM_SIZE, KERNEL_INFO_NUM_REGS, DEVICE_INFO_DEVICE_ID, DEVICE_INFO_MEMORY_CLOCK_RATE,
      DEVICE_INFO_MAX_READ_WRITE_IMAGE_ARGS, DEVICE_INFO_IL_VERSION, DEVICE_INFO_UUID, DEVICE_INFO_PCI_ADDRESS,
      DEVICE_INFO_GPU_EU_COUNT, DEVICE_INFO_GPU_EU_SIMD_WIDTH, DEVICE_INFO_GPU_EU_SLICES,
      DEVICE_INFO_GPU_EU_COUNT_PER_SUBSLICE, DEVICE_INFO_GPU_SUBSLICES_PER_SLICE, DEVICE_INFO_GPU_HW_THREADS_PER_EU,
      DEVICE_INFO_MEMORY_BUS_WIDTH, DEVICE_INFO_IP_VERSION, DEVICE_INFO_COMPONENT_DEVICES,
      DEVICE_INFO_COMPOSITE_DEVICE, DEVICE_INFO_XE_STACK_COUNT, DEVICE_INFO_XE_REGIONS_PER_STACK,
      DEVICE_INFO_XE_CLUSTERS_PER_REGION, DEVICE_INFO_XE_CORES_PER_CLUSTER, DEVICE_INFO_EUS_PER_XE_CORE,
      DEVICE_INFO_MAX_LANES_PER_HW_THREAD, PROGRAM_INFO_NUM_KERNELS, PROGRAM_INFO_KERNEL_NAMES,
      KERNEL_GROUP_INFO_GLOBAL_WORK_SIZE, QUEUE_INFO_EMPTY, PROFILING_INFO_COMMAND_QUEUED,
      PROFILING_INFO_COMMAND_SUBMIT, PROFILING_INFO_COMMAND_START, PROFILING_INFO_COMMAND_END, USM_ALLOC_INFO_POOL,
      {when: {runtime: ">=2025.3"}, names: [DEVICE_INFO_MAX_MEMORY_BANDWIDTH]},
      {when: {simulated: true, unless: [{variant: bare-mtl}, {variant: old-bmg}]}, names: [DEVICE_INFO_GLOBAL_MEM_FREE,
        DEVICE_INFO_FAN_SPEED, DEVICE_INFO_MIN_POWER_LIMIT, DEVICE_INFO_MAX_POWER_LIMIT]},
      {when: {simulated: true, unless: {variant: old-bmg}}, names: [DEVICE_INFO_CURRENT_CLOCK_THROTTLE_REASONS]},
      {when: {variant: new-combined, runtime: ">=2025.3"}, names: [DEVICE_INFO_LUID, DEVICE_INFO_NODE_MASK]},
    ]
    # These need Sysman, an extension of the driver, or a certain type of device.
    varies: [
      images, cooperative-launch, native-image,
      {when: {simulated: false}, names: [DEVICE_INFO_GLOBAL_MEM_FREE, DEVICE_INFO_CURRENT_CLOCK_THROTTLE_REASONS,
        DEVICE_INFO_FAN_SPEED, DEVICE_INFO_MIN_POWER_LIMIT, DEVICE_INFO_MAX_POWER_LIMIT, DEVICE_INFO_LUID,
        DEVICE_INFO_NODE_MASK]},
    ]

  level_zero_v2:
    library: libur_adapter_level_zero_v2.so.0
    backend: level_zero
    version: 2
    driver: level_zero
    images: [spirv]
    env: {UR_LOADER_USE_LEVEL_ZERO_V2: "1"}
    features: [
      build-for-devices, usm-pools, virtual-memory, device-globals, function-pointers, il-programs,
      program-constants, suggested-group-size, native-platform, native-device, native-context, native-queue,
      native-buffer, native-event, native-program, native-kernel, global-timestamps, adapter-specific-errors,
      unsupported-calls, link-logs, usm-import, {when: {runtime: ">=2026.0"}, names: [dynamic-link]},
    ]
    queries: [
      KERNEL_INFO_SPILL_MEM_SIZE, KERNEL_INFO_NUM_REGS, DEVICE_INFO_DEVICE_ID, DEVICE_INFO_MEMORY_CLOCK_RATE,
      DEVICE_INFO_MAX_READ_WRITE_IMAGE_ARGS, DEVICE_INFO_IL_VERSION, DEVICE_INFO_UUID, DEVICE_INFO_PCI_ADDRESS,
      DEVICE_INFO_GPU_EU_COUNT, DEVICE_INFO_GPU_EU_SIMD_WIDTH, DEVICE_INFO_GPU_EU_SLICES,
      DEVICE_INFO_GPU_EU_COUNT_PER_SUBSLICE, DEVICE_INFO_GPU_SUBSLICES_PER_SLICE, DEVICE_INFO_GPU_HW_THREADS_PER_EU,
      DEVICE_INFO_MEMORY_BUS_WIDTH, DEVICE_INFO_IP_VERSION, DEVICE_INFO_COMPONENT_DEVICES,
      DEVICE_INFO_COMPOSITE_DEVICE, DEVICE_INFO_XE_STACK_COUNT, DEVICE_INFO_XE_REGIONS_PER_STACK,
      DEVICE_INFO_XE_CLUSTERS_PER_REGION, DEVICE_INFO_XE_CORES_PER_CLUSTER, DEVICE_INFO_EUS_PER_XE_CORE,
      DEVICE_INFO_MAX_LANES_PER_HW_THREAD, PROGRAM_INFO_NUM_KERNELS, PROGRAM_INFO_KERNEL_NAMES,
      KERNEL_GROUP_INFO_GLOBAL_WORK_SIZE, QUEUE_INFO_EMPTY, PROFILING_INFO_COMMAND_QUEUED,
      PROFILING_INFO_COMMAND_SUBMIT, PROFILING_INFO_COMMAND_START, PROFILING_INFO_COMMAND_END,
      PROFILING_INFO_COMMAND_COMPLETE,
      {when: {runtime: ">=2025.3"}, names: [DEVICE_INFO_MAX_MEMORY_BANDWIDTH, USM_ALLOC_INFO_POOL]},
      {when: {simulated: true, unless: [{variant: bare-mtl}, {variant: old-bmg}]}, names: [DEVICE_INFO_GLOBAL_MEM_FREE,
        DEVICE_INFO_FAN_SPEED, DEVICE_INFO_MIN_POWER_LIMIT, DEVICE_INFO_MAX_POWER_LIMIT]},
      {when: {simulated: true, unless: {variant: old-bmg}}, names: [DEVICE_INFO_CURRENT_CLOCK_THROTTLE_REASONS]},
      {when: {variant: new-combined, runtime: ">=2025.3"}, names: [DEVICE_INFO_LUID, DEVICE_INFO_NODE_MASK]},
    ]
    # These need Sysman, an extension of the driver, or a certain type of device.
    varies: [
      images, cooperative-launch, native-image,
      {when: {simulated: false}, names: [DEVICE_INFO_GLOBAL_MEM_FREE, DEVICE_INFO_CURRENT_CLOCK_THROTTLE_REASONS,
        DEVICE_INFO_FAN_SPEED, DEVICE_INFO_MIN_POWER_LIMIT, DEVICE_INFO_MAX_POWER_LIMIT, DEVICE_INFO_LUID,
        DEVICE_INFO_NODE_MASK]},
    ]

  cuda:
    library: libur_adapter_cuda.so.0
    backend: cuda
    driver: cuda
    images: [ptx]
    features: [
      usm-pools, virtual-memory, cooperative-launch, device-globals, function-pointers, suggested-group-size,
      context-deleters, native-device, native-queue, native-event,
      global-timestamps, adapter-specific-errors, unsupported-calls, usm-import,
      {when: {variant: images}, names: [images]},
    ]
    queries: [
      KERNEL_INFO_NUM_REGS, DEVICE_INFO_DEVICE_ID, DEVICE_INFO_MEMORY_CLOCK_RATE, DEVICE_INFO_GLOBAL_MEM_FREE,
      DEVICE_INFO_IL_VERSION, DEVICE_INFO_UUID, DEVICE_INFO_PCI_ADDRESS, DEVICE_INFO_MEMORY_BUS_WIDTH,
      DEVICE_INFO_MAX_REGISTERS_PER_WORK_GROUP, USM_ALLOC_INFO_POOL, QUEUE_INFO_EMPTY,
      KERNEL_GROUP_INFO_GLOBAL_WORK_SIZE, PROFILING_INFO_COMMAND_QUEUED, PROFILING_INFO_COMMAND_SUBMIT,
      PROFILING_INFO_COMMAND_START, PROFILING_INFO_COMMAND_END, DEVICE_INFO_MAX_MEMORY_BANDWIDTH,
      KERNEL_GROUP_INFO_COMPILE_MAX_WORK_GROUP_SIZE, KERNEL_GROUP_INFO_COMPILE_MAX_LINEAR_WORK_GROUP_SIZE,
    ]
    # These need a sensor that NVML can read, or a LUID from the driver.
    varies: [
      DEVICE_INFO_CURRENT_CLOCK_THROTTLE_REASONS, DEVICE_INFO_FAN_SPEED, DEVICE_INFO_MIN_POWER_LIMIT,
      DEVICE_INFO_MAX_POWER_LIMIT, DEVICE_INFO_LUID, DEVICE_INFO_NODE_MASK,
    ]

  hip:
    library: libur_adapter_hip.so.0
    backend: hip
    driver: hip
    images: [amdgpu]
    features: [
      usm-pools, virtual-memory, device-globals, function-pointers, suggested-group-size, context-deleters,
      native-device, native-queue, native-event,
      global-timestamps, adapter-specific-errors, unsupported-calls, usm-import,
    ]
    queries: [
      KERNEL_INFO_NUM_REGS, DEVICE_INFO_DEVICE_ID, DEVICE_INFO_MEMORY_CLOCK_RATE, DEVICE_INFO_GLOBAL_MEM_FREE,
      DEVICE_INFO_IL_VERSION, DEVICE_INFO_UUID, DEVICE_INFO_PCI_ADDRESS, DEVICE_INFO_MEMORY_BUS_WIDTH,
      DEVICE_INFO_MAX_REGISTERS_PER_WORK_GROUP, USM_ALLOC_INFO_POOL, QUEUE_INFO_EMPTY,
      KERNEL_GROUP_INFO_GLOBAL_WORK_SIZE, PROFILING_INFO_COMMAND_QUEUED, PROFILING_INFO_COMMAND_SUBMIT,
      PROFILING_INFO_COMMAND_START, PROFILING_INFO_COMMAND_END, DEVICE_INFO_MAX_READ_WRITE_IMAGE_ARGS,
    ]

  native_cpu:
    library: libur_adapter_native_cpu.so.0
    backend: native_cpu
    images: [host]
    # With one worker a core, whether a command can overtake another would depend on the machine.
    env: {SYCL_NATIVE_CPU_HOST_THREADS: "8"}
    features: [
      build-for-devices, dynamic-link, global-timestamps, unsupported-calls,
    ]
    queries: [
      USM_ALLOC_INFO_POOL, PROGRAM_INFO_KERNEL_NAMES, QUEUE_INFO_EMPTY, PROFILING_INFO_COMMAND_START,
      PROFILING_INFO_COMMAND_END, KERNEL_GROUP_INFO_GLOBAL_WORK_SIZE,
    ]
