"""The memory functions that only CUDA has, for allocations, pointer attributes, advice, copies and fills."""

from ur_conformance.sim.cuda.pools import Pool
from ur_conformance.sim.exports import U16, U32, U64, Address, Int, Out, Size, export
from ur_conformance.sim.gpu.allocations import CPU, Allocations
from ur_conformance.sim.gpu.arrays import Arrays
from ur_conformance.sim.gpu.copies import Copies, anywhere
from ur_conformance.sim.gpu.driver import Status, Stream
from ur_conformance.sim.memory import Rows
from ur_conformance.sim.views import Channels

_CONTEXT, _MEMORY_TYPE, _DEVICE_POINTER, _HOST_POINTER = 1, 2, 3, 4
_IS_MANAGED, _DEVICE_ORDINAL, _RANGE_START, _RANGE_SIZE = 8, 9, 11, 12
_HOST_MEMORY, _DEVICE_MEMORY = 1, 2
_ON_DEVICE, _ON_HOST = 1, 2
_ADVICE, _ADVICE_WITH_A_PLACE = range(1, 7), (3, 5, 6)

Location = U64
"""A CUmemLocation that is passed by value, with its type and its id in one register."""
_NORMALISED = range(0xC0, 0xCC)
"""The normalised formats: unsigned 8 and 16 bits, then signed, each with one, two and four channels."""


class CudaAllocations(Allocations):
    def allocate_on_device(self, pointer: Out[Address], size: Size) -> None:
        self.require(size)
        super().allocate_on_device(pointer, size)

    @export
    def cuMemAllocHost_v2(self, pointer: Out[Address], size: Size) -> None:
        self.allocate_pinned(pointer, size, 0)

    @export
    def cuMemFree_v2(self, address: Address) -> None:
        found = self.sim.memory.find(address)
        if found and found.address == address and isinstance(found.owner, Pool):
            # The driver frees a pool's memory without waiting for pending work.
            found.owner.free(found)
            found.owner.freed_by_host += found.size
        else:
            self.release(address, "device", "shared")

    @export
    def cuMemFreeHost(self, address: Address) -> None:
        self.release(address, "host")

    def check_unregistered(self, address: int, size: int) -> None:
        self.require(not self.sim.memory.find(address))
        overlaps = any(-size < address - each.address < each.size for each in self.driver.registered)
        self.require(not overlaps, Status.HOST_MEMORY_ALREADY_REGISTERED)

    @export
    def cuMemHostGetDevicePointer_v2(self, pointer: Out[Address], address: Address, flags: U32) -> None:
        self.require(self.known(address).kind in ("host", "reserved") and not flags)
        self.answer(pointer, address)

    @export
    def cuPointerGetAttribute(self, value: Address, attribute: Int, address: Address) -> None:
        found = self.known(address)
        ordinal = self.device_at(address).handle
        answers = {
            _CONTEXT: ("uintptr_t *", 0 if found.kind == "reserved" else self.context_of(ordinal).handle),
            _MEMORY_TYPE: ("int *", _HOST_MEMORY if found.kind == "host" else _DEVICE_MEMORY),
            _DEVICE_POINTER: ("uintptr_t *", address),
            _HOST_POINTER: ("uintptr_t *", address),
            _IS_MANAGED: ("int *", found.kind == "shared"),
            _DEVICE_ORDINAL: ("int *", ordinal),
            _RANGE_START: ("uintptr_t *", found.address),
            _RANGE_SIZE: ("size_t *", found.size),
        }
        self.require(attribute != _HOST_POINTER or found.kind in ("host", "shared"))
        self.answer_attribute(value, attribute, answers)

    @export
    def cuMemPrefetchAsync_v2(
        self, address: Address, size: Size, location: Location, flags: U32, stream: Stream | None
    ) -> None:
        self.require(not flags)
        self.prefetch(address, size, self._place(location), stream)

    @export
    def cuMemAdvise_v2(self, address: Address, size: Size, advice: Int, location: Location) -> None:
        place = self._place(location) if advice in _ADVICE_WITH_A_PLACE else 0
        self.cuMemAdvise(address, size, advice, place)

    @export
    def cuMemAdvise(self, address: Address, size: Size, advice: Int, place: Int) -> None:
        self.sim.note(advice=advice)
        self.require(advice in _ADVICE)
        self.check_hint(address, size, place if advice in _ADVICE_WITH_A_PLACE else CPU)

    def _place(self, location: int) -> int:
        identifier, kind = divmod(location, 1 << 32)
        self.require(kind in (_ON_DEVICE, _ON_HOST))
        return identifier if kind == _ON_DEVICE else CPU

    def check_hint(self, address: int, size: int, place: int) -> None:
        super().check_hint(address, size, place)
        self.require(self.known(address).kind == "shared")


class CudaCopies(Copies):
    @export
    def cuMemcpy(self, destination: Address, source: Address, size: Size) -> None:
        self.copy(anywhere(destination), anywhere(source), (size, 1, 1), None, wait=True)

    @export
    def cuMemcpyAsync(self, destination: Address, source: Address, size: Size, stream: Stream | None) -> None:
        self.copy(anywhere(destination), anywhere(source), (size, 1, 1), stream)

    @export
    def cuMemsetD2D16Async(
        self, address: Address, pitch: Size, value: U16, width: Size, height: Size, stream: Stream | None
    ) -> None:
        self.fill_rows(Rows(address, pitch), value, 2, width, height, stream)

    @export
    def cuMemsetD2D32Async(
        self, address: Address, pitch: Size, value: U32, width: Size, height: Size, stream: Stream | None
    ) -> None:
        self.fill_rows(Rows(address, pitch), value, 4, width, height, stream)


class CudaArrays(Arrays):
    def channels(self, format: int, count: int) -> Channels:
        if format not in _NORMALISED:
            return super().channels(format, count)
        family, variant = divmod(_NORMALISED.index(format), 3)
        self.require(count == (1, 2, 4)[variant])
        return Channels(count, 8 << family % 2, "unorm" if family < 2 else "snorm")
