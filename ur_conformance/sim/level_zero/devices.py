"""The simulated devices. Their properties differ, so that an answer from the wrong device is noticed."""

import time
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property

from ur_conformance.sim.exports import U32, U64, Out, export
from ur_conformance.sim.level_zero.api import Object, give_all, ze
from ur_conformance.sim.level_zero.clock import CLOCK, Clock
from ur_conformance.sim.level_zero.driver import DRIVER, OTHER_DRIVER, Driver
from ur_conformance.sim.level_zero.products import PRODUCTS, Product
from ur_conformance.sim.level_zero.releases import RELEASES
from ur_conformance.sim.machine import Device

GIB = 1 << 30
COMPUTE, COPY, COOPERATIVE = 1, 2, 4
# A bit that no kind of flags has yet, and a number that no enumeration has.
UNKNOWN = 1 << 20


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
    integrated: bool
    """Whether the GPU is integrated. An adapter reads this once, so set it before the adapter starts."""
    ip_version: int
    """The version from which an adapter tells the GPU's generation. This too is read only once."""

    @property
    def clock(self) -> Clock:
        return CLOCK

    @property
    def shown_parent(self) -> Device | None:
        """The parent that the driver reports. In a flat hierarchy, a tile appears as a root device."""
        return None if ze.model.hierarchy == "FLAT" else self.parent

    @cached_property
    def tiles(self) -> "list[Gpu]":
        """The device's sub-devices, or if it has none the device itself."""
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


def _root_device(index: int, sub_devices: int, driver: Driver, product: Product) -> Gpu:
    def gpu(name: str, tiles: int, parent: Gpu | None = None, tile: int | None = None) -> Gpu:
        return Gpu(
            name=name,
            architecture="pvc",
            memory_size=tiles * (4 + index) * GIB,
            parent=parent,
            index=index,
            driver=driver,
            product=product,
            tile=tile,
            integrated=product.integrated,
            ip_version=product.packed_ip_version,
        )

    root = gpu(f"Simulated Intel GPU {index}", sub_devices or 1)
    root.sub_devices = [gpu(f"{root.name}.{tile}", 1, root, tile) for tile in range(sub_devices)]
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
    host[0] = time.monotonic_ns()
    ticks[0] = CLOCK.ticks(host[0])
