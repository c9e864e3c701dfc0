format: 1
features:
  images: Images and samplers.
adapters:
  level_zero_v2:
    library: libur_adapter_level_zero_v2.so.0
    backend: level_zero
    version: 2
    driver: level_zero
    images: [spirv, zebin]
    env: {UR_LOADER_USE_LEVEL_ZERO_V2: "1"}
    queries:
      - KERNEL_INFO_NUM_REGS
      - {names: [KERNEL_INFO_SPILL_MEM_SIZE], when: {runtime: ">=2025.2"}}
    features: [images]
    varies: [DEVICE_INFO_UUID]
    withdraw:
      - {names: [images], when: {simulated: true}}
targets:
  level_zero_v2-sim: {adapter: level_zero_v2, simulated: true, device: 0, env: {}}
