"""The simulated AMD GPUs: an Instinct MI210, from its data sheet and ROCm 6.4, and a Radeon 680M."""

from dataclasses import replace

from ur_conformance.sim.gpu.hardware import Hardware, Product, per_axis

MI210 = Hardware(
    name="AMD Instinct MI210",
    architecture="gfx90a",
    memory_size=65_520 << 20,
    page_size=4096,
    small_alignment=4096,
    units=104,
    warp_size=64,
    max_block=(1024, 1024, 1024),
    unit_threads=2048,
    unit_blocks=32,
    unit_registers=131072,
    unit_shared=64 << 10,
    block_shared=64 << 10,
    block_shared_on_request=64 << 10,
    block_shared_reserved=0,
    max_arrays=((16384,), (16384, 16384), (16384, 16384, 8192)),
    max_grid=(2**31 - 1, 65536, 65536),
)

ATTRIBUTES = {
    "ComputeCapabilityMajor": 9,
    "ComputeCapabilityMinor": 0,
    "MultiprocessorCount": MI210.units,
    "WarpSize": MI210.warp_size,
    "MaxThreadsPerBlock": MI210.max_block_threads,
    "MaxThreadsPerMultiProcessor": MI210.unit_threads,
    **per_axis("MaxBlockDim", "XYZ", MI210.max_block),
    **per_axis("MaxGridDim", "XYZ", MI210.max_grid),
    "MaxRegistersPerBlock": 65536,
    "MaxSharedMemoryPerBlock": MI210.block_shared,
    "TotalConstantMemory": 2**31 - 1,
    "L2CacheSize": 8 << 20,
    "ClockRate": 1_700_000,
    "MemoryClockRate": 1_600_000,
    "MemoryBusWidth": 4096,
    "EccEnabled": 0,
    "Integrated": 0,
    "PciDomainID": 0,
    "PciDeviceId": 0,
    "UnifiedAddressing": 1,
    "CanMapHostMemory": 1,
    "ManagedMemory": 1,
    "ConcurrentManagedAccess": 1,
    "PageableMemoryAccess": 0,
    "HostNativeAtomicSupported": 1,
    "VirtualMemoryManagementSupported": 1,
    "CooperativeLaunch": 1,
    "ImageSupport": 1,
    "TextureAlignment": 256,
    "TexturePitchAlignment": 256,
    "MaxTexture1DLinear": 2**31 - 1,
    "MaxTexture1DWidth": MI210.max_arrays[0][0],
    **per_axis("MaxTexture2D", ("Width", "Height"), MI210.max_arrays[1]),
    **per_axis("MaxTexture3D", ("Width", "Height", "Depth"), MI210.max_arrays[2]),
}

# An integrated GPU, which users run as gfx1030 with HSA_OVERRIDE_GFX_VERSION. HIP counts its units in pairs.
RADEON_680M = replace(
    MI210, name="AMD Radeon 680M", architecture="gfx1030", memory_size=16 << 30, units=6, warp_size=32
)
_OF_680M = {
    "ComputeCapabilityMajor": 10,
    "ComputeCapabilityMinor": 3,
    "Integrated": 1,
    "MultiprocessorCount": RADEON_680M.units,
    "WarpSize": RADEON_680M.warp_size,
    "L2CacheSize": 2 << 20,
    "ClockRate": 2_200_000,
    "MemoryBusWidth": 128,
    "ConcurrentManagedAccess": 0,
    "HostNativeAtomicSupported": 0,
}
_ROCM_6_4 = 60443484
PRODUCTS = {
    "mi210": Product(MI210, ATTRIBUTES, _ROCM_6_4, target="gfx90a:sramecc+:xnack-"),
    "radeon-680m": Product(RADEON_680M, ATTRIBUTES | _OF_680M, _ROCM_6_4, target="gfx1030"),
}
