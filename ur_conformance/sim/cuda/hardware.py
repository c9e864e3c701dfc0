"""The simulated NVIDIA GPUs: an H100 SXM, from its data sheet and driver 580, and a Jetson AGX Orin."""

from dataclasses import replace

from ur_conformance.sim.gpu.hardware import Hardware, Product, per_axis

H100 = Hardware(
    name="NVIDIA H100",
    architecture="sm_90",
    memory_size=81_079 << 20,
    page_size=2 << 20,
    small_alignment=512,
    units=132,
    warp_size=32,
    max_block=(1024, 1024, 64),
    unit_threads=2048,
    unit_blocks=32,
    unit_registers=65536,
    unit_shared=228 << 10,
    block_shared=48 << 10,
    block_shared_on_request=227 << 10,
    block_shared_reserved=1 << 10,
    max_arrays=((131072,), (131072, 65536), (16384, 16384, 16384)),
)

ATTRIBUTES = {
    "MAX_THREADS_PER_BLOCK": H100.max_block_threads,
    **per_axis("MAX_BLOCK_DIM_", "XYZ", H100.max_block),
    **per_axis("MAX_GRID_DIM_", "XYZ", H100.max_grid),
    "MAX_SHARED_MEMORY_PER_BLOCK": H100.block_shared,
    "TOTAL_CONSTANT_MEMORY": 65536,
    "WARP_SIZE": H100.warp_size,
    "MAX_PITCH": 2_147_483_647,
    "MAX_REGISTERS_PER_BLOCK": H100.unit_registers,
    "CLOCK_RATE": 1_980_000,
    "TEXTURE_ALIGNMENT": 512,
    "MULTIPROCESSOR_COUNT": H100.units,
    "INTEGRATED": 0,
    "CAN_MAP_HOST_MEMORY": 1,
    "ECC_ENABLED": 1,
    "PCI_DEVICE_ID": 0,
    "MEMORY_CLOCK_RATE": 2_619_000,
    "GLOBAL_MEMORY_BUS_WIDTH": 5120,
    "L2_CACHE_SIZE": 52_428_800,
    "MAX_THREADS_PER_MULTIPROCESSOR": H100.unit_threads,
    "UNIFIED_ADDRESSING": 1,
    "PCI_DOMAIN_ID": 0,
    "TEXTURE_PITCH_ALIGNMENT": 32,
    "COMPUTE_CAPABILITY_MAJOR": 9,
    "COMPUTE_CAPABILITY_MINOR": 0,
    "MAX_SHARED_MEMORY_PER_MULTIPROCESSOR": H100.unit_shared,
    "MAX_REGISTERS_PER_MULTIPROCESSOR": H100.unit_registers,
    "MANAGED_MEMORY": 1,
    "HOST_NATIVE_ATOMIC_SUPPORTED": 0,
    "PAGEABLE_MEMORY_ACCESS": 0,
    "CONCURRENT_MANAGED_ACCESS": 1,
    "COOPERATIVE_LAUNCH": 1,
    "MAX_SHARED_MEMORY_PER_BLOCK_OPTIN": H100.block_shared_on_request,
    "VIRTUAL_MEMORY_MANAGEMENT_SUPPORTED": 1,
    "MAX_BLOCKS_PER_MULTIPROCESSOR": H100.unit_blocks,
    "RESERVED_SHARED_MEMORY_PER_BLOCK": H100.block_shared_reserved,
    "MEMORY_POOLS_SUPPORTED": 1,
    "CLUSTER_LAUNCH": 1,
    "IPC_EVENT_SUPPORTED": 1,
    "MAXIMUM_TEXTURE2D_LINEAR_PITCH": 2_097_120,
}
# The largest width, height and depth of each kind of image.
_IMAGE_SIZES = {
    "TEXTURE1D": H100.max_arrays[0],
    "TEXTURE2D": H100.max_arrays[1],
    "TEXTURE3D": H100.max_arrays[2],
    "SURFACE2D": H100.max_arrays[1],
    "SURFACE3D": H100.max_arrays[2],
    "TEXTURE1D_LINEAR": (268_435_456,),
    "TEXTURE2D_LINEAR": (131_072, 65000),
    **dict.fromkeys(("SURFACE1D", "TEXTURE1D_MIPMAPPED", "TEXTURECUBEMAP", "SURFACECUBEMAP"), (32768,)),
    **dict.fromkeys(("TEXTURE1D_LAYERED", "SURFACE1D_LAYERED"), (32768,)),
    **dict.fromkeys(("TEXTURE2D_LAYERED", "SURFACE2D_LAYERED"), (32768, 32768)),
    **dict.fromkeys(("TEXTURE2D_GATHER", "TEXTURE2D_MIPMAPPED"), (32768, 32768)),
}
for kind, sizes in _IMAGE_SIZES.items():
    ATTRIBUTES |= per_axis(f"MAXIMUM_{kind}_", ("WIDTH", "HEIGHT", "DEPTH"), sizes)
    if kind.endswith("LAYERED"):
        ATTRIBUTES[f"MAXIMUM_{kind}_LAYERS"] = 2048

# An integrated GPU, with JetPack 6. The host may not touch managed memory while a kernel runs.
ORIN = replace(
    H100,
    name="Orin",
    # The real Orin is sm_87, for which there are no prebuilt images to take figures from.
    architecture="sm_80",
    memory_size=62_841 << 20,
    units=16,
    unit_threads=1536,
    unit_blocks=16,
    unit_shared=164 << 10,
    block_shared_on_request=163 << 10,
)
_OF_ORIN = {
    "COMPUTE_CAPABILITY_MAJOR": 8,
    "COMPUTE_CAPABILITY_MINOR": 7,
    "INTEGRATED": 1,
    "CONCURRENT_MANAGED_ACCESS": 0,
    "CLUSTER_LAUNCH": 0,
    "ECC_ENABLED": 0,
    "CLOCK_RATE": 1_300_000,
    "MEMORY_CLOCK_RATE": 1_300_000,
    "GLOBAL_MEMORY_BUS_WIDTH": 256,
    "L2_CACHE_SIZE": 4 << 20,
    "MULTIPROCESSOR_COUNT": ORIN.units,
    "MAX_THREADS_PER_MULTIPROCESSOR": ORIN.unit_threads,
    "MAX_BLOCKS_PER_MULTIPROCESSOR": ORIN.unit_blocks,
    "MAX_SHARED_MEMORY_PER_MULTIPROCESSOR": ORIN.unit_shared,
    "MAX_SHARED_MEMORY_PER_BLOCK_OPTIN": ORIN.block_shared_on_request,
}
PRODUCTS = {"h100": Product(H100, ATTRIBUTES, 13000), "orin": Product(ORIN, ATTRIBUTES | _OF_ORIN, 12060)}
