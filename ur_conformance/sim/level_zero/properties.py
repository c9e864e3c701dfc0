"""The entry points that report a device's properties."""

from typing import Annotated

from ur_conformance.sim.exports import U8, U32, Out, Pointer, export
from ur_conformance.sim.level_zero.api import fill, fill_extension, room_for, ze
from ur_conformance.sim.level_zero.devices import CLOCK, MAX_GROUP_SIZE, QUEUE_GROUPS, UNKNOWN, Gpu
from ur_conformance.sim.level_zero.releases import LUID, version

_DEVICE_PROPERTIES_1_2 = 0x20006
PITCH_ALIGNMENT = 64
_INTEGRATED, _SUBDEVICE, _ECC, _ON_DEMAND_PAGING = 1, 2, 4, 8
_IEEE_754, _INF_NAN_AND_NEAREST, _ROUNDED_DIVIDE_SQRT = 0x3F, 0x06, 0x40
_FP64, _FP16_INT64_ATOMICS_DP4A = 0x2, 0xD
_ACCESS, _ATOMIC, _CONCURRENT, _CONCURRENT_ATOMIC = 1, 2, 4, 8
_MUTABLE_PARTS = 0x4F  # A launch's arguments, group count, group size, offset and kernel.
_GRAPH_FEATURES = 0x9  # Immutable graphs, and appending command lists.


def _unknown() -> int:
    """Return a flag that the specification has not defined, if the machine is to report such values."""
    return UNKNOWN if ze.model.unknown_values else 0


@export
def zeDeviceGetProperties(device: Gpu, properties: Annotated[Pointer, "ze_device_properties_t *"]) -> None:
    ze.note(device=device.name)
    per_second = properties.stype == _DEVICE_PROPERTIES_1_2
    flags = {_INTEGRATED: device.integrated, _SUBDEVICE: device.shown_parent, _ECC: device.index % 2 == 0}
    fill(
        properties,
        type=1,  # GPU
        vendorId=0x8086,
        deviceId=device.product.device_id + device.index % 7,
        flags=_ON_DEMAND_PAGING | _unknown() | sum(flag for flag, is_set in flags.items() if is_set),
        subdeviceId=device.tile or 0,
        coreClockRate=device.clock_rate,
        maxMemAllocSize=device.max_allocation,
        maxHardwareContexts=65536,
        maxCommandQueuePriority=0,
        numThreadsPerEU=device.threads_per_eu,
        physicalEUSimdWidth=16,
        numEUsPerSubslice=device.eus_per_subslice,
        numSubslicesPerSlice=device.subslices_per_slice,
        numSlices=device.subslices // device.subslices_per_slice,
        timerResolution=CLOCK.hertz if per_second else 10**9 // CLOCK.hertz,
        timestampValidBits=CLOCK.bits,
        kernelTimestampValidBits=CLOCK.kernel_bits,
        uuid=device.uuid,
        name=device.name.encode(),
    )
    fill_extension(properties, "ze_device_ip_version_ext_t", ipVersion=device.ip_version)
    fill_extension(properties, "ze_eu_count_ext_t", numTotalEUs=device.subslices * device.eus_per_subslice)
    if LUID in device.driver.release.adds:
        # A device has a LUID under WSL, though not on Linux itself.
        luid = {"luid": device.uuid[-8:], "nodeMask": 1 << (device.tile or 0)}
        fill_extension(properties, "ze_device_luid_ext_properties_t", **luid)
    if not (properties.pNext and device.driver.release.is_recent):
        return
    fill_extension(
        properties,
        "ze_intel_xe_device_exp_properties_t",
        numXeStacks=len(device.tiles),
        numXeRegionsPerStack=1,
        numXeClustersPerRegion=properties.numSlices // len(device.tiles),
        numXeCorePerCluster=device.subslices_per_slice,
        numExecutionEnginesPerXeCore=device.eus_per_subslice,
        maxNumHwThreadsPerExecutionEngine=device.threads_per_eu,
        maxNumLanesPerHwThread=32,
    )
    fill_extension(properties, "mutable_properties_t", list_flags=0, command_flags=_MUTABLE_PARTS)
    fill_extension(properties, "graph_properties_t", flags=_GRAPH_FEATURES)
    fill_extension(properties, "experimental_graph_properties_t", flags=_GRAPH_FEATURES)


@export
def zeDeviceGetVectorWidthPropertiesExt(
    device: Gpu, count: Out[U32], widths: Annotated[Pointer, "ze_device_vector_width_properties_ext_t *"]
) -> None:
    if room_for(count, widths, 1):
        # Odd devices have narrower native vectors than an adapter assumes without this extension.
        preferred = [16, 8, 4, 1, 1, 1, 8]
        native = [4, 2, 1, 1, 1, 1, 2] if device.index % 2 else preferred
        fill(widths, vector_width_size=16, preferred=preferred, native=native)


@export
def zeDeviceGetComputeProperties(
    device: Gpu, properties: Annotated[Pointer, "ze_device_compute_properties_t *"]
) -> None:
    fill(
        properties,
        maxTotalGroupSize=MAX_GROUP_SIZE,
        maxGroupSizeX=MAX_GROUP_SIZE,
        maxGroupSizeY=MAX_GROUP_SIZE,
        maxGroupSizeZ=MAX_GROUP_SIZE,
        maxGroupCountX=2**32 - 1,
        maxGroupCountY=2**32 - 1,
        maxGroupCountZ=2**32 - 1,
        maxSharedLocalMemory=device.local_memory,
        numSubGroupSizes=2,
        subGroupSizes=[16, 32, 0, 0, 0, 0, 0, 0],
    )


@export
def zeDeviceGetModuleProperties(
    device: Gpu, properties: Annotated[Pointer, "ze_device_module_properties_t *"]
) -> None:
    # The third device has only what OpenCL demands, so that a flag which an adapter assumes shows.
    floats = _INF_NAN_AND_NEAREST if device.index == 2 else _IEEE_754 | _ROUNDED_DIVIDE_SQRT
    fill(
        properties,
        spirvVersionSupported=version(1, 5),
        flags=_FP16_INT64_ATOMICS_DP4A | (_FP64 if device.product.has_fp64 else 0) | _unknown(),
        fp16flags=floats & _IEEE_754,
        fp32flags=floats | _unknown(),
        fp64flags=_IEEE_754 if device.product.has_fp64 else 0,
        maxArgumentsSize=2048,
        printfBufferSize=(4 + device.index) << 20,
        nativeKernelSupported=bytes(16),
    )
    atomics = 0x70007  # Load and store, add, minimum and maximum; in global and local memory.
    fill_extension(
        properties,
        "ze_float_atomic_ext_properties_t",
        fp16Flags=atomics,
        fp32Flags=atomics,
        fp64Flags=atomics if device.product.has_fp64 else 0,
    )


@export
def zeDeviceGetCommandQueueGroupProperties(
    device: Gpu, count: Out[U32], groups: Annotated[Pointer, "ze_command_queue_group_properties_t *"]
) -> None:
    for index, group in enumerate(QUEUE_GROUPS[: room_for(count, groups, len(QUEUE_GROUPS))]):
        out = groups[index]
        fill(out, flags=group.flags, maxMemoryFillPatternSize=group.max_pattern_size, numQueues=group.queues)


@export
def zeDeviceGetMemoryProperties(
    device: Gpu, count: Out[U32], memories: Annotated[Pointer, "ze_device_memory_properties_t *"]
) -> None:
    if room_for(count, memories, 1):
        size, rate, width = device.memory_size, 3200 + 100 * device.index, 64
        fill(memories, flags=0, maxClockRate=rate, maxBusWidth=width, totalSize=size, name=b"HBM")
        bandwidth = rate * width // 8000
        fill_extension(
            memories,
            "ze_device_memory_ext_properties_t",
            type=_unknown(),  # Or else HBM.
            physicalSize=size,
            readBandwidth=bandwidth,
            writeBandwidth=bandwidth,
            bandwidthUnit=_unknown() or 1,  # Bytes a nanosecond.
        )


@export
def zeDeviceGetMemoryAccessProperties(
    device: Gpu, properties: Annotated[Pointer, "ze_device_memory_access_properties_t *"]
) -> None:
    fill(
        properties,
        hostAllocCapabilities=_ACCESS,
        deviceAllocCapabilities=_ACCESS | _ATOMIC | _unknown(),
        sharedSingleDeviceAllocCapabilities=_ACCESS | _ATOMIC | _CONCURRENT | _CONCURRENT_ATOMIC,
        sharedCrossDeviceAllocCapabilities=_ACCESS | _ATOMIC | _CONCURRENT,
        sharedSystemAllocCapabilities=0,
    )


@export
def zeDeviceGetCacheProperties(
    device: Gpu, count: Out[U32], caches: Annotated[Pointer, "ze_device_cache_properties_t *"]
) -> None:
    if room_for(count, caches, 0 if "caches" in ze.model.lacks else 1):
        fill(caches, flags=0, cacheSize=device.subslices << 20)
        if device.driver.release.is_recent:
            fill_extension(caches, "ze_device_cache_line_size_ext_t", cacheLineSize=64)


@export
def zeDeviceGetImageProperties(
    device: Gpu, properties: Annotated[Pointer, "ze_device_image_properties_t *"]
) -> None:
    fill(
        properties,
        maxImageDims1D=device.max_image_size,
        maxImageDims2D=device.max_image_size,
        maxImageDims3D=2048,
        maxImageBufferSize=device.max_allocation // 16,
        maxImageArraySlices=2048,
        maxSamplers=16 + device.index,
        maxReadImageArgs=128,
        maxWriteImageArgs=64,
    )
    if "ZE_experimental_bindless_image" not in device.driver.release.extensions:
        return
    fill_extension(
        properties,
        "ze_device_pitched_alloc_exp_properties_t",
        maxImageLinearWidth=device.max_image_size,
        maxImageLinearHeight=device.max_image_size // 2,
    )
    if not device.driver.release.is_recent:
        return
    fill_extension(
        properties,
        "ze_pitched_alloc_2dimage_linear_pitch_exp_info_t",
        pitchAlign=PITCH_ALIGNMENT,
        maxSupportedPitch=256 << 10,
    )


@export
def zeDeviceGetExternalMemoryProperties(
    device: Gpu, properties: Annotated[Pointer, "ze_device_external_memory_properties_t *"]
) -> None:
    descriptors = 3  # OPAQUE_FD and DMA_BUF. Intel's driver names none for images, though it imports them.
    fill(properties, memoryAllocationImportTypes=descriptors, memoryAllocationExportTypes=descriptors)
    fill(properties, imageImportTypes=0, imageExportTypes=0)


@export
def zeDevicePciGetPropertiesExt(
    device: Gpu, properties: Annotated[Pointer, "ze_pci_ext_properties_t *"]
) -> None:
    fill(properties.address, domain=0, bus=0x1A + device.index, device=0, function=0)
    fill(properties.maxSpeed, genVersion=5, width=16, maxBandwidth=63 * 10**9)


def _reaches(device: Gpu, peer: Gpu) -> bool:
    is_linked = device.driver is peer.driver and "peer-access" not in ze.model.lacks
    return is_linked or device.root is peer.root


@export
def zeDeviceCanAccessPeer(device: Gpu, peer: Gpu, answer: Out[U8]) -> None:
    answer[0] = _reaches(device, peer)


@export
def zeDeviceGetP2PProperties(
    device: Gpu, peer: Gpu, properties: Annotated[Pointer, "ze_device_p2p_properties_t *"]
) -> None:
    properties.flags = _ACCESS * _reaches(device, peer) | _ATOMIC * (device.root is peer.root) | _unknown()
