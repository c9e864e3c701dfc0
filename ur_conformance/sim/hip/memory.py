"""HIP's allocations, pointer queries, hints and virtual memory."""

from signal import SIGABRT, SIGSEGV
from typing import Annotated

from ur_conformance.sim.exports import U32, U64, Address, Int, Out, Pointer, Size, export
from ur_conformance.sim.gpu.allocations import CPU, Allocations
from ur_conformance.sim.gpu.arrays import Array
from ur_conformance.sim.gpu.driver import Status, Stream
from ur_conformance.sim.gpu.virtual import VirtualMemory
from ur_conformance.sim.hip.driver import crash, tolerated
from ur_conformance.sim.memory import PhysicalMemory, holding

_MEMORY_TYPE, _IS_MANAGED, _DEVICE_ORDINAL, _RANGE_START, _RANGE_SIZE = 2, 8, 9, 11, 12
_UNREGISTERED, _HOST, _DEVICE, _MANAGED = range(4)
_ARRAY = 10
_TYPES = {"host": _HOST, "shared": _MANAGED, "device": _DEVICE, "reserved": _DEVICE}
_NO_DEVICE = -2
_ADVICE = (*range(1, 7), 100, 101)
AttributesPointer = Annotated[Pointer, "pointer_attributes_t *"]


class HipAllocations(Allocations):
    bad_place = Status.INVALID_DEVICE

    @export
    def hipFree(self, address: Address) -> None:
        if holding(self.driver.registered, address) and not self.sim.memory.find(address):
            crash(SIGABRT, "hipFree was given registered memory")
        self.hipHostFree(address)

    @export
    def hipHostFree(self, address: Address) -> None:
        found = self.allocation_at(address) and self.sim.memory.find(address)
        if found and (found.address != address or found.kind == "reserved"):
            raise tolerated("the address is not the start of an allocation")
        self.release(address, "device", "shared", "host")

    def check_unregistered(self, address: int, size: int) -> None:
        found = self.sim.memory.find(address)
        self.require(not found or found.kind != "host")

    def unregister(self, address: Address) -> None:
        if self.allocation_at(address) and not holding(self.driver.registered, address):
            raise tolerated("the memory was allocated, and not registered")
        super().unregister(address)

    @export
    def hipHostGetDevicePointer(self, pointer: Out[Address], address: Address, flags: U32) -> None:
        self.require(self.known(address) and not flags)
        self.answer(pointer, address)

    @export
    def hipMemPtrGetInfo(self, address: Address, size: Out[Size]) -> None:
        self.answer(size, self.known(address).size)

    @export
    def hipPointerGetAttributes(self, attributes: AttributesPointer, address: Address) -> None:
        self.require(address)
        found = self.allocation_at(address)
        if found is None:
            self.answer(attributes, (_UNREGISTERED, _NO_DEVICE, 0, 0, False, 0))
            return
        kind = _TYPES[found.kind]
        on_host = 0 if kind == _DEVICE else address
        self.answer(attributes, (kind, self.device_at(address).handle, address, on_host, kind == _MANAGED, 0))

    @export
    def hipPointerGetAttribute(self, value: Address, attribute: Int, address: Address) -> None:
        if attribute == _MEMORY_TYPE and any(array.handle == address for array in Array.all()):
            self.answer(self.sim.ffi.cast("int *", value), _ARRAY)
            return
        found = self.known(address)
        # The runtime counts managed memory as the host's here, and writes only 32 bits of the size.
        answers = {
            _MEMORY_TYPE: ("int *", _DEVICE if _TYPES[found.kind] == _DEVICE else _HOST),
            _IS_MANAGED: ("uint8_t *", found.kind == "shared"),
            _DEVICE_ORDINAL: ("int *", self.device_at(address).handle),
            _RANGE_START: ("uintptr_t *", found.address),
            _RANGE_SIZE: ("uint32_t *", found.size % 2**32),
        }
        self.answer_attribute(value, attribute, answers)

    @export
    def hipMemAdvise(self, address: Address, size: Size, advice: Int, place: Int) -> None:
        self.sim.note(advice=advice)
        self.require(advice in _ADVICE)
        self.check_hint(address, size, place)

    def prefetch(self, address: Address, size: Size, place: Int, stream: Stream | None) -> None:
        self.check_hint(address, size, place)
        self.require(place == CPU or self.allocation_at(address), Status.NOT_SUPPORTED)
        super().prefetch(address, size, place, stream)

    def check_hint(self, address: int, size: int, place: int) -> None:
        self.require(address and size)
        if self.allocation_at(address):
            super().check_hint(address, size, place)
        else:
            self.require(CPU <= place < len(self.driver.contexts), self.bad_place)


class HipVirtualMemory(VirtualMemory):
    def free_reservation(self, address: Address, size: Size) -> None:
        """Free the whole reservation, whatever size is given."""
        self.require(size)
        super().free_reservation(address, self.present(self.sim.memory.find(address)).size)

    def map(self, address: Address, size: Size, offset: Size, physical: PhysicalMemory, flags: U64) -> None:
        if self.mappings(address, size):
            raise tolerated("the range is already mapped")
        super().map(address, size, offset, physical, flags)

    def unmap(self, address: Address, size: Size) -> None:
        if address and size and not self.allocation_at(address):
            crash(SIGSEGV, "hipMemUnmap was given an address at which nothing is mapped")
        super().unmap(address, size)
