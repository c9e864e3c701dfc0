"""The memory of a simulated machine. Device memory is host memory, with a record of each allocation."""

import os
from bisect import bisect_left, bisect_right, insort
from collections import Counter, deque
from dataclasses import dataclass, field
from itertools import count
from operator import attrgetter
from typing import Literal, NamedTuple

from ur_conformance.base.files import memory_file
from ur_conformance.sim import libc
from ur_conformance.sim.handles import LIVE_OBJECTS, Handle
from ur_conformance.sim.machine import Device
from ur_conformance.sim.outcomes import Misuse, OutOfMemory

Kind = Literal["host", "device", "shared", "reserved"]
Extent = tuple[int, int, int]
"""The size of a region: the bytes in a row, the rows in a slice, and the number of slices."""

QUARANTINE = 1024
"""The addresses of this many freed allocations are not reused, so that a use after free is noticed."""

_address = attrgetter("address")


class PhysicalMemory(Handle):
    device: Device | None
    size: int
    file: int


@dataclass(eq=False)
class Mapping:
    address: int
    size: int
    physical: PhysicalMemory
    access: int
    """The access flags, in the driver's own encoding."""


@dataclass(eq=False, slots=True)
class Allocation:
    address: int
    size: int
    kind: Kind
    device: Device | None
    owner: object = None
    """The driver's object to which the allocation belongs, such as a context or a pool."""
    freed: bool = False
    slot: int = 0
    """For an allocation that shares a page with others, the bytes that it takes there. Otherwise 0."""
    reserved: range | None = None
    """For an allocation with pages of its own, the addresses around it, with the slack for alignment."""
    file: int | None = None
    """The file that holds the memory once other processes can map it. Freeing the memory closes it."""
    mappings: list[Mapping] = field(default_factory=list)
    id: int = field(default_factory=count(1).__next__)

    @property
    def span(self) -> int:
        """The bytes of address space that the allocation takes: its slot, or its pages and a guard page."""
        return self.slot or libc.round_up(self.size, libc.PAGE) + libc.PAGE


class Rows(NamedTuple):
    """Where a 2D or 3D region lies: its first byte, and the bytes from one row or slice to the next."""

    address: int
    row_pitch: int = 0
    slice_pitch: int = 0

    def at(self, x: int, y: int, z: int) -> "Rows":
        """Return the region that starts `x` bytes, `y` rows and `z` slices into this region."""
        return self._replace(address=self.address + x + y * self.row_pitch + z * self.slice_pitch)

    def starts(self, extent: Extent) -> list[int]:
        """Return the address of each row of the region."""
        _, rows, slices = extent
        return [
            self.address + y * self.row_pitch + z * self.slice_pitch
            for z in range(slices)
            for y in range(rows)
        ]

    def span(self, extent: Extent) -> int:
        """Return the distance in bytes from the start of the region to its end."""
        width, rows, slices = extent
        return width + (rows - 1) * self.row_pitch + (slices - 1) * self.slice_pitch if all(extent) else 0


def holding(ranges: list[Allocation], address: int) -> Allocation | None:
    """Return the first of these registered ranges of host memory that holds `address`, if any does."""
    return next((each for each in ranges if 0 <= address - each.address < each.size), None)


class Memory:
    initial_byte = 0
    """The byte that new memory is filled with. No driver promises zeros, so a test may change it."""

    def __init__(self) -> None:
        self._allocations: list[Allocation] = []  # In order of address.
        self._quarantine: deque[Allocation] = deque()
        self._used: Counter[Device] = Counter()
        self._slots: list[int] = []

    def free_bytes(self, device: Device) -> int:
        """Return a device's free memory. A root device's allocations are spread over its sub-devices."""
        used = sum([self._used[part] for part in (device, *device.sub_devices)])
        if device.parent:
            used += self._used[device.parent] // len(device.parent.sub_devices)
        return max(device.memory_size - used, 0)

    def allocate(
        self, size: int, kind: Kind, device: Device | None = None, *, alignment: int = 0, owner: object = None
    ) -> Allocation:
        """Allocate memory. The kind `reserved` gives only addresses, with no memory until `map`."""
        allocation = Allocation(0, size, kind, device, owner)
        self._check_room(device if kind == "device" else None, size)
        allocation.reserved = libc.reserve(allocation.span + alignment)
        allocation.address = libc.round_up(allocation.reserved.start, alignment or 1)
        if kind != "reserved" and size:
            libc.commit(allocation.address, size)
        if device and kind == "device":
            self._used[device] += size
        return self._enter(allocation)

    def allocate_in_shared_page(self, size: int, device: Device, *, slot: int, owner: object) -> Allocation:
        """Allocate up to `slot` bytes in a page shared with others, aligned to `slot` and no better."""
        if not self._slots:
            page = libc.reserve(libc.PAGE).start
            libc.commit(page, libc.PAGE)
            self._slots = list(range(page + slot, page + libc.PAGE, 2 * slot))
        return self._enter(Allocation(self._slots.pop(0), size, "shared", device, owner, slot=slot))

    def share(self, allocation: Allocation) -> int:
        """Move an allocation's pages into a file that other processes can map, and return the file."""
        if allocation.file is None:
            start = allocation.address - allocation.address % libc.PAGE
            size = libc.round_up(allocation.address + allocation.size - start, libc.PAGE)
            allocation.file = memory_file("simulated-shared-memory")
            os.pwrite(allocation.file, libc.view(start, size), 0)
            libc.commit_file(start, size, allocation.file, 0)
        return allocation.file

    def adopt_file(self, file: int, device: Device, alignment: int = 0, owner: object = None) -> Allocation:
        """Map a whole file as device memory, and close the descriptor."""
        allocation = self.allocate(os.fstat(file).st_size, "device", device, alignment=alignment, owner=owner)
        libc.commit_file(allocation.address, allocation.size, file, 0)
        os.close(file)
        return allocation

    def set_aside(self, device: Device, size: int) -> None:
        """Count `size` bytes as used without allocating them. A negative size frees them again."""
        self._check_room(device, size)
        self._used[device] += size

    def free(self, address: int) -> None:
        allocation = self.find(address)
        if allocation is None or allocation.address != address:
            raise Misuse(f"{address:#x} is not the start of a live allocation")
        allocation.freed = True
        for gone in (allocation, *allocation.mappings):
            LIVE_OBJECTS.remove(gone)
        if allocation.file is not None:
            os.close(allocation.file)
        if not allocation.slot:
            libc.decommit(address, allocation.span)
        if allocation.device and allocation.kind == "device":
            self._used[allocation.device] -= allocation.size
        self._quarantine.append(allocation)
        if len(self._quarantine) > QUARANTINE:
            oldest = self._quarantine.popleft()
            del self._allocations[bisect_left(self._allocations, oldest.address, key=_address)]
            if oldest.reserved:
                libc.release(oldest.reserved)

    def find(self, address: int) -> Allocation | None:
        """Return the live allocation that holds `address`, if there is one."""
        found = self._around(address)
        return found if found and not found.freed and address < found.address + found.size else None

    def check(self, address: int, size: int) -> None:
        """Raise `Misuse` if an access overruns its allocation. Addresses outside all allocations pass."""
        if not size:
            return
        if address < libc.PAGE:
            raise Misuse(f"an access of {size} bytes through a null pointer")
        found = self._around(address)
        if found is None:
            return
        fits = address + size <= found.address + found.size
        if fits and not found.freed and found.kind != "reserved":
            return
        access = f"an access of {size} bytes at offset {address - found.address}"
        if found.freed:
            raise Misuse(f"{access} of a freed {found.kind} allocation")
        if not fits:
            raise Misuse(f"{access} of a {found.kind} allocation of {found.size} bytes")
        end, mappings = address + size, self.mappings(address, size)
        if sum(min(end, each.address + each.size) - max(address, each.address) for each in mappings) < size:
            raise Misuse(f"{access} of a reserved range, where nothing is mapped")

    def copy(self, destination: int, source: int, size: int) -> None:
        self.check(destination, size)
        self.check(source, size)
        libc.move(destination, source, size)

    def copy_region(self, destination: Rows, source: Rows, extent: Extent) -> None:
        for side in (destination, source):
            self.check(side.address, side.span(extent))
        for to, start in zip(destination.starts(extent), source.starts(extent), strict=True):
            libc.move(to, start, extent[0])

    def fill(self, address: int, pattern: bytes, size: int) -> None:
        self.fill_region(Rows(address), pattern, (size, 1, 1))

    def fill_region(self, destination: Rows, pattern: bytes, extent: Extent) -> None:
        self.check(destination.address, destination.span(extent))
        row = (pattern * -(-extent[0] // len(pattern)))[: extent[0]]
        for start in destination.starts(extent):
            libc.write(start, row)

    def create_physical(self, size: int, device: Device | None) -> PhysicalMemory:
        if device:
            self.set_aside(device, size)
        file = memory_file("simulated-physical-memory")
        os.ftruncate(file, size)
        return PhysicalMemory(device, size, file)

    def destroy_physical(self, physical: PhysicalMemory) -> None:
        os.close(physical.file)
        if physical.device:
            self._used[physical.device] -= physical.size
        physical.destroy()

    def map(
        self, address: int, size: int, physical: PhysicalMemory, offset: int = 0, access: int = 0
    ) -> None:
        reservation = self._reservation(address, size)
        if offset + size > physical.size:
            raise Misuse(f"{size} bytes from {offset} do not fit physical memory of {physical.size} bytes")
        if self.mappings(address, size):
            raise Misuse("the range is already mapped")
        libc.commit_file(address, size, physical.file, offset)
        mapping = Mapping(address, size, physical, access)
        insort(reservation.mappings, mapping, key=_address)
        LIVE_OBJECTS.add(mapping, "Mapping")

    def unmap(self, address: int, size: int) -> None:
        for mapping in self.mappings(address, size):
            libc.decommit(mapping.address, mapping.size)
            self._reservation(address, size).mappings.remove(mapping)
            LIVE_OBJECTS.remove(mapping)

    def mappings(self, address: int, size: int) -> list[Mapping]:
        """Return the mappings that overlap this part of a reserved range."""
        return [
            mapping
            for mapping in self._reservation(address, size).mappings
            if mapping.address < address + size and address < mapping.address + mapping.size
        ]

    def _enter(self, allocation: Allocation) -> Allocation:
        if self.initial_byte and allocation.kind != "reserved" and allocation.size:
            libc.write(allocation.address, bytes([self.initial_byte]) * allocation.size)
        insort(self._allocations, allocation, key=_address)
        LIVE_OBJECTS.add(allocation, f"{allocation.kind} memory")
        return allocation

    def _reservation(self, address: int, size: int) -> Allocation:
        found = self.find(address)
        if found is None or found.kind != "reserved" or address + size > found.address + found.size:
            raise Misuse(f"{size} bytes at {address:#x} are not within a reserved range")
        return found

    def _around(self, address: int) -> Allocation | None:
        index = bisect_right(self._allocations, address, key=_address)
        found = self._allocations[index - 1] if index else None
        return found if found and address < found.address + found.span else None

    def _check_room(self, device: Device | None, size: int) -> None:
        if device and size > self.free_bytes(device):
            raise OutOfMemory
