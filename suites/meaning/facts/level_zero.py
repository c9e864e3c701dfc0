"""Maps UR's info queries to the Level Zero properties that report the same value. See common.py."""

from suites.meaning.facts.common import FLOATING_POINT, USM_ACCESS, VECTOR_WIDTHS, flags, pci_address, xyz

_FLOATING_POINT = [*FLOATING_POINT, "CORRECTLY_ROUNDED_DIVIDE_SQRT", "SOFT_FLOAT"]
_THROTTLES = ["POWER_CAP", "OTHER", "CURRENT_LIMIT", "THERMAL_LIMIT", "PSU_ALERT", "SW_RANGE", "HW_RANGE"]
_INTEGRATED, _ECC = 1, 4
_INT64_ATOMICS = 4
_COMPUTE = 1
_BYTES_PER_NANOSECOND = 1


def _only(list_name, field):
    """Reads a field of the device's only memory or cache. With several, UR's value is undefined: None."""
    return lambda fact: fact(list_name)[0][field] if len(fact(list_name)) == 1 else None


def _extension(name):
    """Reads a field that a Level Zero extension fills in. Zero means no such extension, and gives None."""
    return lambda fact: fact(name) or None


def _subslices(fact):
    return fact("numSlices") * fact("numSubslicesPerSlice")


def _bandwidth(fact):
    known = [memory for memory in fact("memories") if memory["bandwidthUnit"] == _BYTES_PER_NANOSECOND]
    return max(
        (10**9 * memory[way] for memory in known for way in ("readBandwidth", "writeBandwidth")), default=None
    )


PLATFORM = {"VERSION": lambda fact: "{}.{}".format(*fact("api_version"))}
DEVICE = {
    "TYPE": lambda fact: {1: "GPU", 2: "CPU", 3: "FPGA"}.get(fact("type")),
    "NAME": "name",
    "VENDOR_ID": "vendorId",
    "DEVICE_ID": "deviceId",
    "UUID": "uuid",
    "LUID": lambda fact: fact("luid")["luid"],
    "NODE_MASK": lambda fact: fact("luid")["nodeMask"],
    "PCI_ADDRESS": lambda fact: pci_address(**fact("address")),
    "IP_VERSION": _extension("ipVersion"),
    "MAX_CLOCK_FREQUENCY": "coreClockRate",
    "PROFILING_TIMER_RESOLUTION": "timerResolution",
    "ERROR_CORRECTION_SUPPORT": lambda fact: bool(fact("flags") & _ECC),
    "HOST_UNIFIED_MEMORY": lambda fact: bool(fact("flags") & _INTEGRATED),
    "IS_INTEGRATED_GPU": lambda fact: bool(fact("flags") & _INTEGRATED),
    "MAX_COMPUTE_QUEUE_INDICES": lambda fact: next(
        group["numQueues"] for group in fact("queueGroups") if group["flags"] & _COMPUTE
    ),
    # Execution units
    "MAX_COMPUTE_UNITS": lambda fact: _subslices(fact) * fact("numEUsPerSubslice"),
    "NUM_COMPUTE_UNITS": _subslices,
    "GPU_EU_COUNT": _extension("numTotalEUs"),
    "GPU_EU_SIMD_WIDTH": "physicalEUSimdWidth",
    "GPU_EU_SLICES": "numSlices",
    "GPU_SUBSLICES_PER_SLICE": "numSubslicesPerSlice",
    "GPU_EU_COUNT_PER_SUBSLICE": "numEUsPerSubslice",
    "GPU_HW_THREADS_PER_EU": "numThreadsPerEU",
    "XE_STACK_COUNT": _extension("numXeStacks"),
    "XE_REGIONS_PER_STACK": _extension("numXeRegionsPerStack"),
    "XE_CLUSTERS_PER_REGION": _extension("numXeClustersPerRegion"),
    "XE_CORES_PER_CLUSTER": _extension("numXeCorePerCluster"),
    "EUS_PER_XE_CORE": _extension("numExecutionEnginesPerXeCore"),
    "MAX_LANES_PER_HW_THREAD": _extension("maxNumLanesPerHwThread"),
    # Launches and kernels
    "MAX_WORK_GROUP_SIZE": "maxTotalGroupSize",
    "MAX_WORK_ITEM_SIZES": xyz("maxGroupSize{}"),
    "MAX_WORK_GROUPS_3D": xyz("maxGroupCount{}"),
    "SUB_GROUP_SIZES_INTEL": lambda fact: fact("subGroupSizes")[: fact("numSubGroupSizes")],
    "MAX_PARAMETER_SIZE": "maxArgumentsSize",
    "PRINTF_BUFFER_SIZE": "printfBufferSize",
    "ATOMIC_64": lambda fact: bool(fact("moduleFlags") & _INT64_ATOMICS),
    "HALF_FP_CONFIG": flags("fp16flags", _FLOATING_POINT),
    "SINGLE_FP_CONFIG": flags("fp32flags", _FLOATING_POINT),
    "DOUBLE_FP_CONFIG": flags("fp64flags", _FLOATING_POINT),
    # Intel's driver leaves the widths of double unset.
    **{name: _extension(name.replace("_VECTOR_WIDTH", "").lower()) for name in VECTOR_WIDTHS},
    # Memory
    "GLOBAL_MEM_SIZE": lambda fact: sum(
        memory["physicalSize"] or memory["totalSize"] for memory in fact("memories")
    ),
    "LOCAL_MEM_SIZE": "maxSharedLocalMemory",
    "MEMORY_CLOCK_RATE": _only("memories", "maxClockRate"),
    "MEMORY_BUS_WIDTH": _only("memories", "maxBusWidth"),
    "MAX_MEMORY_BANDWIDTH": _bandwidth,
    "GLOBAL_MEM_CACHE_SIZE": _only("caches", "cacheSize"),
    "GLOBAL_MEM_CACHELINE_SIZE": lambda fact: _only("caches", "cacheLineSize")(fact) or None,
    "USM_HOST_SUPPORT": flags("hostAllocCapabilities", USM_ACCESS),
    "USM_DEVICE_SUPPORT": flags("deviceAllocCapabilities", USM_ACCESS),
    "USM_SINGLE_SHARED_SUPPORT": flags("sharedSingleDeviceAllocCapabilities", USM_ACCESS),
    "USM_CROSS_SHARED_SUPPORT": flags("sharedCrossDeviceAllocCapabilities", USM_ACCESS),
    "USM_SYSTEM_SHARED_SUPPORT": flags("sharedSystemAllocCapabilities", USM_ACCESS),
    # Images
    "IMAGE_SUPPORT": lambda fact: fact("maxImageDims1D") > 0,
    **dict.fromkeys(["IMAGE2D_MAX_WIDTH", "IMAGE2D_MAX_HEIGHT"], "maxImageDims2D"),
    **dict.fromkeys(["IMAGE3D_MAX_WIDTH", "IMAGE3D_MAX_HEIGHT", "IMAGE3D_MAX_DEPTH"], "maxImageDims3D"),
    "IMAGE_MAX_BUFFER_SIZE": "maxImageBufferSize",
    "IMAGE_MAX_ARRAY_SIZE": "maxImageArraySlices",
    "MAX_SAMPLERS": "maxSamplers",
    "MAX_READ_IMAGE_ARGS": "maxReadImageArgs",
    "MAX_WRITE_IMAGE_ARGS": "maxWriteImageArgs",
    "IMAGE_PITCH_ALIGN_EXP": _extension("pitchAlign"),
    "MAX_IMAGE_LINEAR_WIDTH_EXP": _extension("maxImageLinearWidth"),
    "MAX_IMAGE_LINEAR_HEIGHT_EXP": _extension("maxImageLinearHeight"),
    "MAX_IMAGE_LINEAR_PITCH_EXP": _extension("maxSupportedPitch"),
}
POWER = {
    "MIN_POWER_LIMIT": lambda fact: fact("power_limits")[0],
    "MAX_POWER_LIMIT": lambda fact: fact("power_limits")[1],
}
# On a real device these readings keep changing, so they are compared only on a simulator.
READINGS = {
    "FAN_SPEED": lambda fact: max(fact("fan_speeds"), default=None),
    # Any reason that Level Zero may add counts as OTHER.
    "CURRENT_CLOCK_THROTTLE_REASONS": flags("throttle_reasons", _THROTTLES + ["OTHER"] * 25),
}
KERNEL = {
    "WORK_GROUP_SIZE": _extension("maxGroupSize"),
    "LOCAL_MEM_SIZE": "localMemSize",
    "PRIVATE_MEM_SIZE": "privateMemSize",
    "PREFERRED_WORK_GROUP_SIZE_MULTIPLE": _extension("preferredMultiple"),
    "MAX_SUB_GROUP_SIZE": "maxSubgroupSize",
    "MAX_NUM_SUB_GROUPS": "maxNumSubgroups",
    "SUB_GROUP_SIZE_INTEL": "requiredSubgroupSize",
}


def about_platform(session):
    return lambda name: getattr(session.driver, name)(session.platform.native())


def about_device(session, device):
    driver, handle = session.driver, device.native()
    properties = session.once(
        ("properties", device),
        lambda: driver.device_properties(handle) | driver.vector_widths(session.platform.native(), handle),
    )
    return lambda name: getattr(driver, name)(handle) if hasattr(driver, name) else properties.get(name)


def about_kernel(session, kernel):
    return session.driver.kernel_properties(kernel.native()).get
