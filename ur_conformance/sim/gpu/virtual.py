"""Virtual memory: reserved addresses, physical memory, and mappings between them."""

from ur_conformance.sim.exports import U64, Address, Int, Out, Pointer, Size, export
from ur_conformance.sim.gpu.driver import AccessPointer, Area, LocationPointer, PhysicalPointer, Status
from ur_conformance.sim.machine import Device
from ur_conformance.sim.memory import Mapping, PhysicalMemory
from ur_conformance.sim.outcomes import Gap

NO_ACCESS, READ, READ_WRITE = 0, 1, 3
_PINNED = _ON_DEVICE = 1


def access_of(mapping: Mapping, device: Device) -> int:
    """Return a device's access rights to a mapping. `Mapping.access` has two bits for each device."""
    return mapping.access >> 2 * device.handle & READ_WRITE


class VirtualMemory(Area):
    @export("cuMemGetAllocationGranularity", "hipMemGetAllocationGranularity")
    def get_granularity(self, granularity: Out[Size], properties: PhysicalPointer, option: Int) -> None:
        self.require(properties and option in (0, 1))
        self.answer(granularity, self.hardware.page_size)

    @export("cuMemAddressReserve", "hipMemAddressReserve")
    def reserve(self, pointer: Out[Address], size: Size, alignment: Size, hint: Address, flags: U64) -> None:
        page = self.hardware.page_size
        self.require(pointer and not flags)
        self.require(size and not size % page and not hint % 4096, self.driver.misaligned_reservation)
        pointer[0] = self.sim.memory.allocate(size, "reserved", alignment=max(alignment, page)).address

    @export("cuMemAddressFree", "hipMemAddressFree")
    def free_reservation(self, address: Address, size: Size) -> None:
        found = self.sim.memory.find(address)
        self.require(found and (found.address, found.size) == (address, size))
        self.require(not self.mappings(address, size))
        self.sim.memory.free(address)

    @export("cuMemCreate", "hipMemCreate")
    def create_physical(
        self, handle: Out[PhysicalMemory], size: Size, properties: PhysicalPointer, flags: U64
    ) -> None:
        self.require(handle and properties and properties.type == _PINNED and not flags)
        self.require(size and not size % self.hardware.page_size)
        handle[0] = self.sim.memory.create_physical(size, self._device(properties.location)).handle

    @export("cuMemRelease", "hipMemRelease")
    def release_physical(self, physical: PhysicalMemory) -> None:
        self.sim.memory.destroy_physical(physical)

    @export("cuMemMap", "hipMemMap")
    def map(self, address: Address, size: Size, offset: Size, physical: PhysicalMemory, flags: U64) -> None:
        page = self.hardware.page_size
        self.require(size and not (flags or address % page or size % page or self.mappings(address, size)))
        if self.driver.maps_only_whole_memory:
            self.require((offset, size) == (0, physical.size), Status.NOT_SUPPORTED)
        self.require(offset == 0 and size <= physical.size)
        self.sim.memory.map(address, size, physical)

    @export("cuMemUnmap", "hipMemUnmap")
    def unmap(self, address: Address, size: Size) -> None:
        self._whole_mappings(address, size)
        self.finish(*self.driver.contexts)
        self.sim.memory.unmap(address, size)

    @export("cuMemSetAccess", "hipMemSetAccess")
    def set_access(self, address: Address, size: Size, accesses: AccessPointer, count: Size) -> None:
        mappings = self._whole_mappings(address, size)
        self.require(accesses and count and sum(mapping.size for mapping in mappings) == size)
        for access in accesses[0:count]:
            self.require(access.flags in (NO_ACCESS, READ, READ_WRITE))
            shift = 2 * self._device(access.location).handle
            for mapping in mappings:
                mapping.access = mapping.access & ~(READ_WRITE << shift) | access.flags << shift

    @export("cuMemGetAccess", "hipMemGetAccess")
    def get_access(self, flags: Out[U64], location: LocationPointer, address: Address) -> None:
        mappings = self.mappings(address, 1)
        self.require(location and mappings)
        self.answer(flags, access_of(mappings[0], self._device(location)))

    def _device(self, location: Pointer) -> Device:
        if location.type != _ON_DEVICE:
            raise Gap(f"location type {location.type}")
        return self.context_of(location.id, Status.INVALID_VALUE).device

    def mappings(self, address: int, size: int) -> list[Mapping]:
        found = self.sim.memory.find(address)
        self.require(found and found.kind == "reserved" and address + size <= found.address + found.size)
        return self.sim.memory.mappings(address, size)

    def _whole_mappings(self, address: int, size: int) -> list[Mapping]:
        mappings = self.mappings(address, size)
        self.require(size and all(0 <= each.address - address <= size - each.size for each in mappings))
        return mappings
