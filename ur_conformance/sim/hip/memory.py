"""HIP's allocations, pointer attributes and hints."""

from typing import Annotated

from ur_conformance.sim.gpu.allocations import Allocations
from ur_conformance.sim.gpu.arrays import Array
from ur_conformance.sim.gpu.driver import Stream
from ur_conformance.sim.gpu.status import Status
from ur_conformance.sim.gpu.structs import VoidPointer
from ur_conformance.sim.gpu.virtual import VirtualMemory
from ur_conformance.sim.outcomes import Gap
from ur_conformance.sim.parameters import U32, Address, AddressPointer, Int, Pointer, Size, SizePointer
from ur_conformance.sim.simulator import export

_MEMORY_TYPE, _IS_MANAGED, _DEVICE_ORDINAL, _RANGE_START, _RANGE_SIZE = 2, 8, 9, 11, 12
_UNREGISTERED, _HOST, _DEVICE, _MANAGED = range(4)
_ARRAY = 10
_TYPES = {"host": _HOST, "shared": _MANAGED, "device": _DEVICE, "reserved": _DEVICE}
_CPU, _NO_DEVICE = -1, -2
_ADVICE = (*range(1, 7), 100, 101)
AttributesPointer = Annotated[Pointer, "pointer_attributes_t *"]


class HipAllocations(Allocations):
    @export("hipFree", "hipHostFree")
    def free(self, address: Address) -> None:
        self.release(address, "device", "shared", "host")

    @export
    def hipHostGetDevicePointer(self, pointer: AddressPointer, address: Address, flags: U32) -> None:
        self.require(self.known(address) and not flags)
        self.answer(pointer, address)

    @export
    def hipMemPtrGetInfo(self, address: Address, size: SizePointer) -> None:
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
    def hipPointerGetAttribute(self, value: VoidPointer, attribute: Int, address: Address) -> None:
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
        if attribute not in answers:
            raise Gap(f"attribute {attribute}")
        c_type, answer = answers[attribute]
        self.answer(self.sim.ffi.cast(c_type, value), answer)

    @export
    def hipMemPrefetchAsync(self, address: Address, size: Size, place: Int, stream: Stream | None) -> None:
        self._check_hint(address, size, place)
        self.prefetch(stream)

    @export
    def hipMemAdvise(self, address: Address, size: Size, advice: Int, place: Int) -> None:
        self.sim.note(advice=advice)
        self.require(advice in _ADVICE)
        self._check_hint(address, size, place)

    def _check_hint(self, address: int, size: int, place: int) -> None:
        self.require(_CPU <= place < len(self.driver.contexts), Status.INVALID_DEVICE)
        self.hinted(address, size)


class HipVirtualMemory(VirtualMemory):
    misaligned_reservation = Status.OUT_OF_MEMORY
    maps_only_whole_memory = False
