"""The queries whose answers CUDA, NVIDIA's management library and HIP also report. See common.py."""

from functools import partial
from types import SimpleNamespace

from suites.meaning.facts.common import xyz
from ur_conformance.native.cuda import nvml


def _megahertz(name):
    return lambda fact: fact(name) // 1000


def _image(extent):
    """An image is both a texture and a surface, so its limit is the lower of the two."""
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
    "IMAGE2D_MAX_WIDTH": _image("2D_WIDTH"),
    "IMAGE2D_MAX_HEIGHT": _image("2D_HEIGHT"),
    "IMAGE3D_MAX_WIDTH": _image("3D_WIDTH"),
    "IMAGE3D_MAX_HEIGHT": _image("3D_HEIGHT"),
    "IMAGE3D_MAX_DEPTH": _image("3D_DEPTH"),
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
    "IMAGE2D_MAX_WIDTH": "MaxTexture2DWidth",
    "IMAGE2D_MAX_HEIGHT": "MaxTexture2DHeight",
    "IMAGE3D_MAX_WIDTH": "MaxTexture3DWidth",
    "IMAGE3D_MAX_HEIGHT": "MaxTexture3DHeight",
    "IMAGE3D_MAX_DEPTH": "MaxTexture3DDepth",
}
