"""The simulated devices. Their properties differ, so that an answer from the wrong device is noticed."""

import time
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property, partial

from ur_conformance.sim.exports import U32, U64, Out, export
from ur_conformance.sim.level_zero.api import Object, give_all, ze
from ur_conformance.sim.level_zero.driver import DRIVER, OTHER_DRIVER, Driver
from ur_conformance.sim.level_zero.releases import RELEASES
from ur_conformance.sim.machine import Device

MAX_GROUP_SIZE = 1024
COMPUTE, COPY, COOPERATIVE = 1, 2, 4
# A value that Level Zero has not defined, either as a flag or in an enumeration.
UNKNOWN = 1 << 20


@dataclass(frozen=True)
class Product:
    """A family of GPUs. All run pvc's prebuilt images, so `ip_version` is of a chip with no such images."""

    device_id: int
    ip_version: tuple[int, int, int]
    integrated: bool = False
    has_link_engines: bool = False
    has_fp64: bool = True
    # The clock's rate, and how many bits the global counter and an event's times have.
    clock: tuple[int, int, int] = (19_200_000, 36, 32)


_MTL = Product(0x7D55, (12, 71, 4), integrated=True)
_BMG = Product(0xE20B, (20, 1, 0), clock=(19_200_000, 64, 64))
PRODUCTS = {
    "pvc": Product(0x0BD5, (12, 60, 7), has_link_engines=True, clock=(10**8, 60, 60)),
    "tgl": Product(0x9A49, (12, 0, 0), integrated=True, has_fp64=False),
    "dg2": Product(0x56A5, (12, 56, 5), has_fp64=False),
    "mtl": _MTL,
    "arl": replace(_MTL, device_id=0x7D51, ip_version=(12, 74, 4)),
    "bmg": _BMG,
    "lnl": replace(_BMG, device_id=0x64A0, ip_version=(20, 4, 4), integrated=True),
}


@dataclass
class Clock:
    """The devices' clock: a counter of which only the low bits are kept, so that it wraps."""

    hertz: int = 10**8
    bits: int = 60
    kernel_bits: int = 60
    """The number of valid bits in an event's timestamps."""
    wraps_in_commands: bool = False
    """Whether to report every event's timestamps as if the counter had wrapped while its command ran."""
    _origin: int = 0

    def rewind(self) -> None:
        """Restart the clock just after the counter has wrapped, so that it does not wrap during a test."""
        self.wraps_in_commands = False
        period = 10**9 * 2**self.kernel_bits // self.hertz
        # The bits of the global counter that an event's times lack are then not all zero.
        self._origin = time.monotonic_ns() - 5 * period - 10**9 if self.kernel_bits < self.bits else 0

    def ticks(self, nanoseconds: int) -> int:
        """Return the global counter's value at a time of the host's monotonic clock."""
        return (nanoseconds - self._origin) * self.hertz // 10**9 & (1 << self.bits) - 1

    def now(self) -> int:
        return self.ticks(time.monotonic_ns())

    def span(self, started: int, ended: int) -> list[int]:
        """Return the event timestamps for the start and the end of a command."""
        start, end = self.ticks(started), self.ticks(ended)
        if self.wraps_in_commands:
            start, end = -1, end - start
        return [count & (1 << self.kernel_bits) - 1 for count in (start, end)]


CLOCK = Clock()


@dataclass(frozen=True)
class QueueGroup:
    flags: int
    queues: int
    max_pattern_size: int


# The groups of engines, which are the same on every device of the machine.
QUEUE_GROUPS: list[QueueGroup] = []


class Gpu(Device, Object):
    handle: int = field(init=False)
    index: int
    """The index of the root device."""
    driver: Driver
    product: Product
    tile: int | None

    def __post_init__(self) -> None:
        # An adapter reads `integrated` and `ip_version` once, so a test sets them before the adapter starts.
        major, minor, revision = self.product.ip_version
        self.ip_version = major << 22 | minor << 14 | revision
        self.integrated = self.product.integrated
        self.uuid = b"simulated gpu " + bytes([self.index, 0 if self.tile is None else self.tile + 1])
        self.clock = CLOCK
        self.clock_rate = 1600 - 10 * self.index
        self.threads_per_eu = self.eus_per_subslice = 8
        self.subslices_per_slice = 4 + self.index
        self.local_memory = (128 >> self.index % 2) * 1024
        self.max_image_size = 16384 >> self.index % 2

    @property
    def shown_parent(self) -> Device | None:
        """The parent that the driver reports. In a flat hierarchy, a tile appears as a root device."""
        return None if ze.model.hierarchy == "FLAT" else self.parent

    @cached_property
    def tiles(self) -> "list[Gpu]":
        """The device's sub-devices. For a device without sub-devices, a list of only that device."""
        return [Gpu.find(device.handle) for device in self.sub_devices] or [self]

    @property
    def subslices(self) -> int:
        return 2 * len(self.tiles) * self.subslices_per_slice

    @property
    def max_allocation(self) -> int:
        return self.tiles[0].memory_size // 2

    def __repr__(self) -> str:
        return f"<{self.name}>"


def _root_device(index: int, tiles: int, driver: Driver, product: Product) -> Gpu:
    name, tile_memory = f"Simulated Intel GPU {index}", (4 + index) << 30
    gpu = partial(Gpu, architecture="pvc", index=index, driver=driver, product=product)
    root = gpu(name=name, memory_size=(tiles or 1) * tile_memory, tile=None)
    for tile in range(tiles):
        root.sub_devices.append(gpu(name=f"{name}.{tile}", memory_size=tile_memory, parent=root, tile=tile))
    return root


def _queue_groups(product: Product) -> list[QueueGroup]:
    """Return the groups of engines: compute, the main copy engine, and the link copy engines."""
    groups = [QueueGroup(COMPUTE | COPY | COOPERATIVE, ze.model.compute_engines, 2**64 - 1)]
    if ze.model.unknown_values:
        groups.append(QueueGroup(UNKNOWN, 1, 0))
    if "copy-engines" not in ze.model.lacks:
        groups += [QueueGroup(COPY, queues, 1) for queues in ((1, 2) if product.has_link_engines else (1,))]
    return groups


def create_devices(sub_devices: Sequence[int]) -> Sequence[Device]:
    """Create the machine's devices and those of any second driver. Returns only the first driver's."""
    product = PRODUCTS[ze.model.product or "pvc"]
    QUEUE_GROUPS[:] = _queue_groups(product)
    CLOCK.hertz, CLOCK.bits, CLOCK.kernel_bits = product.clock
    CLOCK.rewind()
    DRIVER.release = RELEASES[ze.model.driver]
    DRIVER.devices = [_root_device(index, count, DRIVER, product) for index, count in enumerate(sub_devices)]
    OTHER_DRIVER.devices = []
    if (other := ze.model.second_driver) and sub_devices:
        OTHER_DRIVER.release = RELEASES[other.driver]
        OTHER_DRIVER.devices = [_root_device(len(sub_devices), 0, OTHER_DRIVER, PRODUCTS[other.product])]
    return DRIVER.devices


@export
def zeDeviceGet(driver: Driver, count: Out[U32], devices: Out[Gpu]) -> None:
    listed = driver.devices
    if ze.model.hierarchy != "COMPOSITE":
        listed = [tile for root in listed for tile in root.sub_devices or [root]]
    give_all(count, devices, [device.handle for device in listed])


@export
def zeDeviceGetSubDevices(device: Gpu, count: Out[U32], devices: Out[Gpu]) -> None:
    give_all(count, devices, [sub_device.handle for sub_device in device.sub_devices])


@export
def zeDeviceGetRootDevice(device: Gpu, root: Out[Gpu]) -> None:
    root[0] = device.shown_parent.handle if device.shown_parent else 0


@export
def zeDeviceGetGlobalTimestamps(device: Gpu, host: Out[U64], ticks: Out[U64]) -> None:
    # Intel's driver reads the raw clock, and so does an adapter that is asked for the host's time alone.
    host[0] = time.clock_gettime_ns(time.CLOCK_MONOTONIC_RAW)
    ticks[0] = CLOCK.ticks(time.monotonic_ns())
