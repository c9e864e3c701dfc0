"""Maps UR's info queries to the values that CUDA, NVML and HIP report for them. See common.py."""

from functools import partial
from types import SimpleNamespace

from suites.meaning.facts.common import IMAGE_EXTENTS, xyz
from ur_conformance.native.cuda import nvml


def _megahertz(name):
    return lambda fact: fact(name) // 1000


def _image(extent):
    """Reads CUDA's limit on an image's extent: the lower of its limits for textures and for surfaces."""
    return lambda fact: min(fact(f"MAXIMUM_TEXTURE{extent}"), fact(f"MAXIMUM_SURFACE{extent}"))


def about_device(session, device):
    return partial(session.driver.device_fact, device.native())


def about_kernel(session, kernel):
    return partial(getattr, session.driver.figures_of(kernel, session.device))


SHARED = {
    "MAX_CLOCK_FREQUENCY": _megahertz("CLOCK_RATE"),
    "ERROR_CORRECTION_SUPPORT": "ECC_ENABLED",
    "HOST_UNIFIED_MEMORY": "INTEGRATED",
    "IS_INTEGRATED_GPU": "INTEGRATED",
    "MAX_COMPUTE_UNITS": "MULTIPROCESSOR_COUNT",
    "NUM_COMPUTE_UNITS": "MULTIPROCESSOR_COUNT",
    "MAX_WORK_GROUP_SIZE": "MAX_THREADS_PER_BLOCK",
    "MAX_WORK_ITEM_SIZES": xyz("MAX_BLOCK_DIM_{}"),
    "MAX_WORK_GROUPS_3D": xyz("MAX_GRID_DIM_{}"),
    "MAX_REGISTERS_PER_WORK_GROUP": "MAX_REGISTERS_PER_BLOCK",
    "SUB_GROUP_SIZES_INTEL": lambda fact: [fact("WARP_SIZE")],
    "MAX_NUM_SUB_GROUPS": lambda fact: fact("MAX_THREADS_PER_BLOCK") // fact("WARP_SIZE"),
    "GLOBAL_MEM_CACHE_SIZE": "L2_CACHE_SIZE",
    "MAX_CONSTANT_BUFFER_SIZE": "TOTAL_CONSTANT_MEMORY",
    "MEMORY_CLOCK_RATE": _megahertz("MEMORY_CLOCK_RATE"),
    "VIRTUAL_MEMORY_SUPPORT": "VIRTUAL_MEMORY_MANAGEMENT_SUPPORTED",
    "IMAGE_PITCH_ALIGN_EXP": "TEXTURE_PITCH_ALIGNMENT",
}
KERNEL = {
    "WORK_GROUP_SIZE": "max_group_size",
    "LOCAL_MEM_SIZE": "local",
    "PRIVATE_MEM_SIZE": "private",
    "PREFERRED_WORK_GROUP_SIZE_MULTIPLE": "simd_width",
    "MAX_SUB_GROUP_SIZE": "simd_width",
    "MAX_NUM_SUB_GROUPS": lambda fact: -(-fact("max_group_size") // fact("simd_width")),
}
_BOTH = {"KERNEL": KERNEL, "about_device": about_device, "about_kernel": about_kernel}

CUDA = SimpleNamespace(**_BOTH)
CUDA.DEVICE = SHARED | {
    "NAME": "cuDeviceGetName",
    "UUID": lambda fact: list(fact("cuDeviceGetUuid")),
    "PCI_ADDRESS": "cuDeviceGetPCIBusId",
    "VERSION": lambda fact: f"{fact('COMPUTE_CAPABILITY_MAJOR')}.{fact('COMPUTE_CAPABILITY_MINOR')}",
    "GLOBAL_MEM_SIZE": "cuDeviceTotalMem",
    "LOCAL_MEM_SIZE": "MAX_SHARED_MEMORY_PER_BLOCK_OPTIN",
    "MEMORY_BUS_WIDTH": "GLOBAL_MEMORY_BUS_WIDTH",
    **{f"IMAGE{rank}_MAX_{side}": _image(f"{rank}_{side}") for rank, side in IMAGE_EXTENTS},
    "MAX_IMAGE_LINEAR_WIDTH_EXP": "MAXIMUM_TEXTURE2D_LINEAR_WIDTH",
    "MAX_IMAGE_LINEAR_HEIGHT_EXP": "MAXIMUM_TEXTURE2D_LINEAR_HEIGHT",
    "MAX_IMAGE_LINEAR_PITCH_EXP": "MAXIMUM_TEXTURE2D_LINEAR_PITCH",
}
CUDA.POWER = {
    "MIN_POWER_LIMIT": lambda fact: nvml.power_limits(fact("cuDeviceGetPCIBusId"))[0],
    "MAX_POWER_LIMIT": lambda fact: nvml.power_limits(fact("cuDeviceGetPCIBusId"))[1],
}

HIP = SimpleNamespace(**_BOTH)
HIP.DEVICE = SHARED | {
    "NAME": lambda fact: fact("hipDeviceGetName") or None,
    "UUID": lambda fact: list(fact("hipDeviceGetUuid")),
    "PCI_ADDRESS": "hipDeviceGetPCIBusId",
    "GLOBAL_MEM_SIZE": "hipDeviceTotalMem",
    "LOCAL_MEM_SIZE": "MaxSharedMemoryPerBlock",
    "MEMORY_BUS_WIDTH": "MemoryBusWidth",
    **{f"IMAGE{rank}_MAX_{side}": f"MaxTexture{rank}{side.title()}" for rank, side in IMAGE_EXTENTS},
}
