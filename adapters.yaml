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

features:
  build-for-devices: Building a program for some of its devices, with urProgramBuildExp.
  images: Images and samplers.
  usm-pools: USM pools.
  virtual-memory: Reserving address ranges, and mapping physical memory into them.

adapters:
  opencl:
    library: libur_adapter_opencl.so.0
    backend: opencl
    driver: opencl
    images: [spirv]
    env:
      # The .icd file in Intel's wheel holds a dead path.
      OCL_ICD_FILENAMES: "{library:libintelocl.so}"
    varies: [images]

  level_zero_v1:
    library: libur_adapter_level_zero.so.0
    backend: level_zero
    version: 1
    driver: level_zero
    images: [spirv]
    env: {UR_LOADER_USE_LEVEL_ZERO_V2: "0", SYCL_UR_USE_LEVEL_ZERO_V2: "0"}
    queries: [KERNEL_INFO_SPILL_MEM_SIZE, KERNEL_INFO_NUM_REGS]
    features: [build-for-devices, usm-pools, virtual-memory]
    varies: [images]

  level_zero_v2:
    library: libur_adapter_level_zero_v2.so.0
    backend: level_zero
    version: 2
    driver: level_zero
    images: [spirv]
    env: {UR_LOADER_USE_LEVEL_ZERO_V2: "1"}
    queries: [KERNEL_INFO_SPILL_MEM_SIZE, KERNEL_INFO_NUM_REGS]
    features: [build-for-devices, usm-pools, virtual-memory]
    varies: [images]

  cuda:
    library: libur_adapter_cuda.so.0
    backend: cuda
    driver: cuda
    images: [ptx]
    queries: [KERNEL_INFO_NUM_REGS]
    features: [usm-pools, virtual-memory]

  hip:
    library: libur_adapter_hip.so.0
    backend: hip
    driver: hip
    images: [amdgpu]
    queries: [KERNEL_INFO_NUM_REGS]
    features: [usm-pools, virtual-memory]

  native_cpu:
    library: libur_adapter_native_cpu.so.0
    backend: native_cpu
    images: [host]
    features: [build-for-devices]
