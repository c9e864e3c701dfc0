"""Devices and their properties. The figures differ from device to device, so that a mix-up shows."""

import time
from dataclasses import dataclass, field
from typing import Annotated

from ur_conformance.native.level_zero_api import Stype
from ur_conformance.sim.level_zero.api import (
    NANOSECONDS_PER_TICK,
    Object,
    enumerate_into,
    fill,
    fill_extension,
    version,
    ze,
)
from ur_conformance.sim.level_zero.driver import Driver
from ur_conformance.sim.machine import Device
from ur_conformance.sim.parameters import HandlePointer, Pointer, U8Pointer, U32Pointer, U64Pointer

GIB = 1 << 30
MAX_GROUP_SIZE = 1024
THREADS_PER_EU = EUS_PER_SUBSLICE = 8
COMPUTE, COPY, COOPERATIVE = 1, 2, 4
_PVC_IP_VERSION = 12 << 22 | 60 << 14 | 7
_SUBDEVICE, _ECC, _ON_DEMAND_PAGING = 2, 4, 8
_IEEE_754, _ROUNDED_DIVIDE_SQRT = 0x3F, 0x40
_ACCESS, _ATOMIC, _CONCURRENT, _CONCURRENT_ATOMIC = 1, 2, 4, 8


@dataclass(frozen=True)
class QueueGroup:
    flags: int
    queues: int
    max_pattern_size: int


# The compute engine, the main copy engine and the link copy engines.
QUEUE_GROUPS = (
    QueueGroup(COMPUTE | COPY | COOPERATIVE, 1, 128),
    QueueGroup(COPY, 1, 1),
    QueueGroup(COPY, 2, 1),
)


@dataclass(eq=False, kw_only=True, repr=False)
class Gpu(Device, Object):
    handle: int = field(init=False)
    index: int
    """Of the root device."""
    tile: int | None = None

    @property
    def tiles(self) -> "list[Gpu]":
        """The parts that have memory and execution units of their own."""
        return [Gpu.find(device.handle) for device in self.sub_devices] or [self]

    @property
    def uuid(self) -> bytes:
        return b"simulated gpu " + bytes([self.index, 0 if self.tile is None else self.tile + 1])

    @property
    def clock_rate(self) -> int:
        return 1600 - 10 * self.index

    @property
    def subslices_per_slice(self) -> int:
        return 4 + self.index

    @property
    def subslices(self) -> int:
        return 2 * len(self.tiles) * self.subslices_per_slice

    @property
    def max_allocation(self) -> int:
        return self.tiles[0].memory_size // 2

    @property
    def local_memory(self) -> int:
        return (128 >> self.index % 2) * 1024

    @property
    def max_image_size(self) -> int:
        return 16384 >> self.index % 2

    def __repr__(self) -> str:
        return f"<{self.name}>"


def root_device(index: int, sub_devices: int) -> Gpu:
    def gpu(name: str, tiles: int, parent: Gpu | None = None, tile: int | None = None) -> Gpu:
        return Gpu(
            name=name,
            architecture="pvc",
            memory_size=tiles * (4 + index) * GIB,
            parent=parent,
            index=index,
            tile=tile,
        )

    root = gpu(f"Simulated Intel GPU {index}", sub_devices or 1)
    root.sub_devices = [gpu(f"{root.name}.{tile}", 1, root, tile) for tile in range(sub_devices)]
    return root


@ze.entry
def zeDeviceGet(driver: Driver, count: U32Pointer, devices: HandlePointer) -> None:
    enumerate_into(count, devices, [device.handle for device in ze.machine.devices])


@ze.entry
def zeDeviceGetSubDevices(device: Gpu, count: U32Pointer, devices: HandlePointer) -> None:
    enumerate_into(count, devices, [sub_device.handle for sub_device in device.sub_devices])


@ze.entry
def zeDeviceGetRootDevice(device: Gpu, root: HandlePointer) -> None:
    root[0] = device.parent.handle if device.parent else 0


@ze.entry
def zeDeviceGetProperties(device: Gpu, properties: Annotated[Pointer, "ze_device_properties_t *"]) -> None:
    ze.note(device=device.name)
    per_second = properties.stype == Stype.DEVICE_PROPERTIES_1_2
    fill(
        properties,
        type=1,  # GPU
        vendorId=0x8086,
        deviceId=0x0BD5 + device.index % 7,
        flags=_ON_DEMAND_PAGING | (_SUBDEVICE if device.parent else 0) | (0 if device.index % 2 else _ECC),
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
        timerResolution=10**9 // NANOSECONDS_PER_TICK if per_second else NANOSECONDS_PER_TICK,
        timestampValidBits=60,
        kernelTimestampValidBits=60,
        uuid=device.uuid,
        name=device.name.encode(),
    )
    fill_extension(
        properties, Stype.DEVICE_IP_VERSION_EXT, "ze_device_ip_version_ext_t", ipVersion=_PVC_IP_VERSION
    )
    fill_extension(
        properties, Stype.EU_COUNT_EXT, "ze_eu_count_ext_t", numTotalEUs=device.subslices * EUS_PER_SUBSLICE
    )


@ze.entry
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


@ze.entry
def zeDeviceGetModuleProperties(
    device: Gpu, properties: Annotated[Pointer, "ze_device_module_properties_t *"]
) -> None:
    fill(
        properties,
        spirvVersionSupported=version(1, 5),
        flags=0xF,  # FP16, FP64, INT64_ATOMICS, DP4A
        fp16flags=_IEEE_754,
        fp32flags=_IEEE_754 | _ROUNDED_DIVIDE_SQRT,
        fp64flags=_IEEE_754,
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
        fp64Flags=atomics,
    )


@ze.entry
def zeDeviceGetCommandQueueGroupProperties(
    device: Gpu, count: U32Pointer, groups: Annotated[Pointer, "ze_command_queue_group_properties_t *"]
) -> None:
    def write(out: Pointer, group: QueueGroup) -> None:
        fill(out, flags=group.flags, maxMemoryFillPatternSize=group.max_pattern_size, numQueues=group.queues)

    enumerate_into(count, groups, QUEUE_GROUPS, write)


@ze.entry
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
            type=0,  # HBM
            physicalSize=size,
            readBandwidth=bandwidth,
            writeBandwidth=bandwidth,
            bandwidthUnit=1,  # Bytes a nanosecond.
        )

    enumerate_into(count, memories, [device.memory_size], write)


@ze.entry
def zeDeviceGetMemoryAccessProperties(
    device: Gpu, properties: Annotated[Pointer, "ze_device_memory_access_properties_t *"]
) -> None:
    fill(
        properties,
        hostAllocCapabilities=_ACCESS,
        deviceAllocCapabilities=_ACCESS | _ATOMIC,
        sharedSingleDeviceAllocCapabilities=_ACCESS | _ATOMIC | _CONCURRENT | _CONCURRENT_ATOMIC,
        sharedCrossDeviceAllocCapabilities=_ACCESS | _ATOMIC | _CONCURRENT,
        sharedSystemAllocCapabilities=0,
    )


@ze.entry
def zeDeviceGetCacheProperties(
    device: Gpu, count: U32Pointer, caches: Annotated[Pointer, "ze_device_cache_properties_t *"]
) -> None:
    def write(out: Pointer, size: int) -> None:
        fill(out, flags=0, cacheSize=size)
        fill_extension(
            out, Stype.DEVICE_CACHELINE_SIZE_EXT, "ze_device_cache_line_size_ext_t", cacheLineSize=64
        )

    enumerate_into(count, caches, [device.subslices << 20], write)


@ze.entry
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


@ze.entry
def zeDeviceGetExternalMemoryProperties(
    device: Gpu, properties: Annotated[Pointer, "ze_device_external_memory_properties_t *"]
) -> None:
    fill(properties, memoryAllocationImportTypes=0, memoryAllocationExportTypes=0)
    fill(properties, imageImportTypes=0, imageExportTypes=0)


@ze.entry
def zeDevicePciGetPropertiesExt(
    device: Gpu, properties: Annotated[Pointer, "ze_pci_ext_properties_t *"]
) -> None:
    fill(properties.address, domain=0, bus=0x1A + device.index, device=0, function=0)
    fill(properties.maxSpeed, genVersion=5, width=16, maxBandwidth=63 * 10**9)


@ze.entry
def zeDeviceCanAccessPeer(device: Gpu, peer: Gpu, answer: U8Pointer) -> None:
    answer[0] = True


@ze.entry
def zeDeviceGetP2PProperties(
    device: Gpu, peer: Gpu, properties: Annotated[Pointer, "ze_device_p2p_properties_t *"]
) -> None:
    properties.flags = _ACCESS | (_ATOMIC if device.root is peer.root else 0)


@ze.entry
def zeDeviceGetGlobalTimestamps(device: Gpu, host: U64Pointer, ticks: U64Pointer) -> None:
    host[0] = time.monotonic_ns()
    ticks[0] = host[0] // NANOSECONDS_PER_TICK
