"""The entry points that report a device's properties."""

from collections.abc import Callable
from typing import Annotated

from ur_conformance.native.level_zero.api import Stype
from ur_conformance.sim.level_zero.api import enumerate_into, fill, fill_extension, version, ze
from ur_conformance.sim.level_zero.clock import CLOCK
from ur_conformance.sim.level_zero.devices import (
    EUS_PER_SUBSLICE,
    MAX_GROUP_SIZE,
    QUEUE_GROUPS,
    THREADS_PER_EU,
    UNKNOWN,
    Gpu,
    QueueGroup,
)
from ur_conformance.sim.level_zero.releases import LUID
from ur_conformance.sim.parameters import Pointer, U8Pointer, U32Pointer
from ur_conformance.sim.simulator import export

PITCH_ALIGNMENT = 64
_INTEGRATED, _SUBDEVICE, _ECC, _ON_DEMAND_PAGING = 1, 2, 4, 8
_IEEE_754, _ROUNDED_DIVIDE_SQRT = 0x3F, 0x40
_FP64, _FP16_INT64_ATOMICS_DP4A = 0x2, 0xD
_ACCESS, _ATOMIC, _CONCURRENT, _CONCURRENT_ATOMIC = 1, 2, 4, 8

# Each fills its own extension of ze_device_properties_t, if that is in the chain.
DEVICE_EXTENSIONS: list[Callable[[Gpu, Pointer], None]] = []


def _unknown() -> int:
    return UNKNOWN if ze.model.unknown_values else 0


def _is_recent(device: Gpu) -> bool:
    """Whether the driver knows the later extensions. An old one leaves their structs untouched."""
    return device.driver.release.offers is None


@export
def zeDeviceGetProperties(device: Gpu, properties: Annotated[Pointer, "ze_device_properties_t *"]) -> None:
    ze.note(device=device.name)
    per_second = properties.stype == Stype.DEVICE_PROPERTIES_1_2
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
        numThreadsPerEU=THREADS_PER_EU,
        physicalEUSimdWidth=16,
        numEUsPerSubslice=EUS_PER_SUBSLICE,
        numSubslicesPerSlice=device.subslices_per_slice,
        numSlices=device.subslices // device.subslices_per_slice,
        timerResolution=CLOCK.hertz if per_second else 10**9 // CLOCK.hertz,
        timestampValidBits=CLOCK.bits,
        kernelTimestampValidBits=CLOCK.kernel_bits,
        uuid=device.uuid,
        name=device.name.encode(),
    )
    fill_extension(
        properties, Stype.DEVICE_IP_VERSION_EXT, "ze_device_ip_version_ext_t", ipVersion=device.ip_version
    )
    fill_extension(
        properties, Stype.EU_COUNT_EXT, "ze_eu_count_ext_t", numTotalEUs=device.subslices * EUS_PER_SUBSLICE
    )
    if LUID in device.driver.release.adds:
        # As under WSL. On Linux itself a device has none.
        luid = {"luid": device.uuid[-8:], "nodeMask": 1 << (device.tile or 0)}
        fill_extension(
            properties, Stype.DEVICE_LUID_EXT_PROPERTIES, "ze_device_luid_ext_properties_t", **luid
        )
    if not _is_recent(device):
        return
    fill_extension(
        properties,
        Stype.INTEL_XE_DEVICE_EXP_PROPERTIES,
        "ze_intel_xe_device_exp_properties_t",
        numXeStacks=len(device.tiles),
        numXeRegionsPerStack=1,
        numXeClustersPerRegion=properties.numSlices // len(device.tiles),
        numXeCorePerCluster=device.subslices_per_slice,
        numExecutionEnginesPerXeCore=EUS_PER_SUBSLICE,
        maxNumHwThreadsPerExecutionEngine=THREADS_PER_EU,
        maxNumLanesPerHwThread=32,
    )
    for fill_own in DEVICE_EXTENSIONS:
        fill_own(device, properties)


@export
def zeDeviceGetVectorWidthPropertiesExt(
    device: Gpu, count: U32Pointer, widths: Annotated[Pointer, "ze_device_vector_width_properties_ext_t *"]
) -> None:
    def write(out: Pointer, size: int) -> None:
        # Odd devices have narrower native vectors than an adapter assumes without this extension.
        preferred = [16, 8, 4, 1, 1, 1, 8]
        native = [4, 2, 1, 1, 1, 1, 2] if device.index % 2 else preferred
        fill(out, vector_width_size=size, preferred=preferred, native=native)

    enumerate_into(count, widths, [16], write)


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
    fill(
        properties,
        spirvVersionSupported=version(1, 5),
        flags=_FP16_INT64_ATOMICS_DP4A | (_FP64 if device.product.has_fp64 else 0) | _unknown(),
        fp16flags=_IEEE_754,
        fp32flags=_IEEE_754 | _ROUNDED_DIVIDE_SQRT | _unknown(),
        fp64flags=_IEEE_754 if device.product.has_fp64 else 0,
        maxArgumentsSize=2048,
        printfBufferSize=(4 + device.index) << 20,
        nativeKernelSupported=bytes(16),
    )
    atomics = 0x70007  # Load and store, add, minimum and maximum; in global and local memory.
    fill_extension(
        properties,
        Stype.FLOAT_ATOMIC_EXT_PROPERTIES,
        "ze_float_atomic_ext_properties_t",
        fp16Flags=atomics,
        fp32Flags=atomics,
        fp64Flags=atomics if device.product.has_fp64 else 0,
    )


@export
def zeDeviceGetCommandQueueGroupProperties(
    device: Gpu, count: U32Pointer, groups: Annotated[Pointer, "ze_command_queue_group_properties_t *"]
) -> None:
    def write(out: Pointer, group: QueueGroup) -> None:
        fill(out, flags=group.flags, maxMemoryFillPatternSize=group.max_pattern_size, numQueues=group.queues)

    enumerate_into(count, groups, QUEUE_GROUPS, write)


@export
def zeDeviceGetMemoryProperties(
    device: Gpu, count: U32Pointer, memories: Annotated[Pointer, "ze_device_memory_properties_t *"]
) -> None:
    def write(out: Pointer, size: int) -> None:
        rate, width = 3200 + 100 * device.index, 64
        fill(out, flags=0, maxClockRate=rate, maxBusWidth=width, totalSize=size, name=b"HBM")
        bandwidth = rate * width // 8000
        fill_extension(
            out,
            Stype.DEVICE_MEMORY_EXT_PROPERTIES,
            "ze_device_memory_ext_properties_t",
            type=_unknown(),  # Or else HBM.
            physicalSize=size,
            readBandwidth=bandwidth,
            writeBandwidth=bandwidth,
            bandwidthUnit=_unknown() or 1,  # Bytes a nanosecond.
        )

    enumerate_into(count, memories, [device.memory_size], write)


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
    device: Gpu, count: U32Pointer, caches: Annotated[Pointer, "ze_device_cache_properties_t *"]
) -> None:
    def write(out: Pointer, size: int) -> None:
        fill(out, flags=0, cacheSize=size)
        if _is_recent(device):
            fill_extension(
                out, Stype.DEVICE_CACHELINE_SIZE_EXT, "ze_device_cache_line_size_ext_t", cacheLineSize=64
            )

    enumerate_into(count, caches, [] if "caches" in ze.model.lacks else [device.subslices << 20], write)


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
    if not device.driver.release.has("ZE_experimental_bindless_image"):
        return
    fill_extension(
        properties,
        Stype.PITCHED_ALLOC_DEVICE_EXP_PROPERTIES,
        "ze_device_pitched_alloc_exp_properties_t",
        maxImageLinearWidth=device.max_image_size,
        maxImageLinearHeight=device.max_image_size // 2,
    )
    if not _is_recent(device):
        return
    fill_extension(
        properties,
        Stype.PITCHED_ALLOC_2DIMAGE_LINEAR_PITCH_EXP_INFO,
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
def zeDeviceCanAccessPeer(device: Gpu, peer: Gpu, answer: U8Pointer) -> None:
    answer[0] = _reaches(device, peer)


@export
def zeDeviceGetP2PProperties(
    device: Gpu, peer: Gpu, properties: Annotated[Pointer, "ze_device_p2p_properties_t *"]
) -> None:
    properties.flags = _ACCESS * _reaches(device, peer) | _ATOMIC * (device.root is peer.root) | _unknown()
