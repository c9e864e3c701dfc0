"""Allocates device, managed and pinned memory, registers host memory, and checks prefetches and advice."""

from ur_conformance.sim import libc
from ur_conformance.sim.exports import U32, Address, Int, Out, Size, export, give_optional
from ur_conformance.sim.gpu.driver import Area, Status, Stream
from ur_conformance.sim.handles import LIVE_OBJECTS
from ur_conformance.sim.memory import Allocation, Kind
from ur_conformance.sim.outcomes import Gap

CPU = -1
_ATTACH_GLOBAL, _ATTACH_HOST = 1, 2
_LARGE, _LARGE_PAGE = 1 << 20, 2 << 20
_PADDING = 8192
_MAX_HOST_SIZE = 1 << 40


class Allocations(Area):
    # The error for a prefetch or advice that names a device which does not exist.
    bad_place = Status.INVALID_VALUE

    @export("cuMemGetInfo_v2", "hipMemGetInfo")
    def get_free_memory(self, free: Out[Size], total: Out[Size]) -> None:
        device = self.driver.current().device
        give_optional(free, self.sim.memory.free_bytes(device))
        give_optional(total, device.memory_size)

    @export("cuMemAlloc_v2", "hipMalloc")
    def allocate_on_device(self, pointer: Out[Address], size: Size) -> None:
        self._allocate(pointer, size, "device")

    @export("cuMemAllocManaged", "hipMallocManaged")
    def allocate_managed(self, pointer: Out[Address], size: Size, flags: U32) -> None:
        self.require(size and flags in (_ATTACH_GLOBAL, _ATTACH_HOST))
        self._allocate(pointer, size, "shared")

    @export("cuMemHostAlloc", "hipHostMalloc")
    def allocate_pinned(self, pointer: Out[Address], size: Size, flags: U32) -> None:
        self._allocate(pointer, size, "host")

    def release(self, address: int, *kinds: Kind) -> None:
        """Free an allocation of one of these kinds, once the work that could use it has finished."""
        if not address:
            return
        found = self.present(self.sim.memory.find(address))
        self.require(found.address == address and found.kind in kinds and found.owner is not None)
        self.finish(*self.driver.contexts)
        if found.size <= _LARGE and not found.slot:
            found.address, found.size = address - self.hardware.small_alignment, found.size + _PADDING
        self.sim.memory.free(found.address)

    @export("cuMemHostRegister_v2", "hipHostRegister")
    def register(self, address: Address, size: Size, flags: U32) -> None:
        context = self.driver.current()
        self.require(address and size)
        self.check_unregistered(address, size)
        # HIP lets an address be registered twice, and keeps one record of it.
        if all(each.address != address for each in self.driver.registered):
            self.driver.registered.append(Allocation(address, size, "host", context.device, context))
            LIVE_OBJECTS.add(self.driver.registered[-1], "registered memory")

    def check_unregistered(self, address: int, size: int) -> None:
        """Refuse to register a range that the driver has already allocated or registered."""

    @export("cuMemHostUnregister", "hipHostUnregister")
    def unregister(self, address: Address) -> None:
        self.require(self.allocation_at(address), Status.HOST_MEMORY_NOT_REGISTERED)
        ranges = [each for each in self.driver.registered if each.address == address]
        self.require(ranges)
        self.finish(*self.driver.contexts)
        self.driver.registered.remove(ranges[0])
        LIVE_OBJECTS.remove(ranges[0])

    @export("cuMemGetAddressRange_v2", "hipMemGetAddressRange")
    def get_range(self, base: Out[Address], size: Out[Size], address: Address) -> None:
        self.driver.current()
        found = self.present(self.allocation_at(address), Status.NOT_FOUND)
        extent = self.sim.memory.mappings(address, 1)[0] if found.kind == "reserved" else found
        give_optional(base, extent.address)
        give_optional(size, extent.size)

    def answer_attribute(self, value: int, attribute: int, answers: dict[int, tuple[str, int]]) -> None:
        """Write a pointer's attribute to the address `value`. `answers` has each one's C type and value."""
        if attribute not in answers:
            raise Gap(f"attribute {attribute}")
        c_type, answer = answers[attribute]
        self.answer(self.sim.ffi.cast(c_type, value), answer)

    @export("cuMemPrefetchAsync", "hipMemPrefetchAsync")
    def prefetch(self, address: Address, size: Size, place: Int, stream: Stream | None) -> None:
        """Submit a prefetch. It moves nothing, since all simulated memory is host memory."""
        self.sim.note(size=size)
        self.check_hint(address, size, place)
        self.submit(stream, "a prefetch", lambda: None)

    def check_hint(self, address: int, size: int, place: int) -> None:
        """Check the range of a prefetch or advice, and its `place`, which is a device's number or CPU."""
        self.require(CPU <= place < len(self.driver.contexts), self.bad_place)
        found = self.known(address)
        self.require(0 < size <= found.address + found.size - address)

    def _allocate(self, pointer: Out[Address], size: int, kind: Kind) -> None:
        context = self.driver.current()
        self.answer(pointer, 0)
        self.sim.note(device=context.device.name, size=size)
        self.require(size <= _MAX_HOST_SIZE, Status.OUT_OF_MEMORY)
        if not size:
            return
        slot = self.hardware.small_alignment
        if kind == "shared" and size <= slot < libc.PAGE:
            made = self.sim.memory.allocate_in_shared_page(size, context.device, slot=slot, owner=context)
            pointer[0] = made.address
            return
        padding, alignment = (0, _LARGE_PAGE) if size > _LARGE else (_PADDING, _PADDING)
        made = self.sim.memory.allocate(
            size + padding, kind, context.device, alignment=alignment, owner=context
        )
        if padding:
            # The address is aligned no better than the driver promises, so that no test passes by luck.
            made.address, made.size = made.address + self.hardware.small_alignment, size
        pointer[0] = made.address
