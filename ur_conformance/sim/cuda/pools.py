"""Memory pools, and allocation from them in the order of a stream."""

from dataclasses import dataclass

from ur_conformance.sim import libc
from ur_conformance.sim.gpu.driver import Area, Driver, Stream
from ur_conformance.sim.gpu.status import Status
from ur_conformance.sim.gpu.structs import PhysicalPointer
from ur_conformance.sim.handles import Handle
from ur_conformance.sim.machine import Device
from ur_conformance.sim.memory import Allocation, Memory
from ur_conformance.sim.outcomes import Gap, Misuse
from ur_conformance.sim.parameters import Address, AddressPointer, HandlePointer, Int, Size, U64Pointer
from ur_conformance.sim.simulator import export

_RELEASE_THRESHOLD, _RESERVED, _RESERVED_HIGH, _USED, _USED_HIGH = range(4, 9)
_PINNED = _ON_DEVICE = 1
_CHUNK = 32 << 20
"""A pool takes memory from its device, and gives it back, in multiples of this."""
_MAX_SIZE_OFFSET = 24


@dataclass(eq=False)
class Pool(Handle):
    """A memory pool. Only its statistics are simulated: no address is reused, so a use after free is seen."""

    memory: Memory
    device: Device
    max_size: int = 0
    release_threshold: int = 0
    used: int = 0
    used_high: int = 0
    reserved: int = 0
    reserved_high: int = 0
    freed_by_host: int = 0
    """Driver 580 goes on counting this as used."""

    def allocate(self, size: int, alignment: int) -> Allocation:
        self._account(self.used + size, keep=self.reserved)
        return self.memory.allocate(size, "device", self.device, alignment=alignment, owner=self)

    def free(self, allocation: Allocation) -> None:
        """Commands run when the host waits, which is also when a pool shrinks to its threshold."""
        self.memory.free(allocation.address)
        self._account(self.used - allocation.size, keep=self.release_threshold)

    def trim(self, keep: int) -> None:
        self._account(self.used, keep)

    def _account(self, used: int, keep: int) -> None:
        reserved = libc.round_up(max(used, min(keep, self.reserved)), _CHUNK)
        self.memory.set_aside(self.device, (reserved - used) - (self.reserved - self.used))
        self.used, self.used_high = used, max(used, self.used_high)
        self.reserved, self.reserved_high = reserved, max(reserved, self.reserved_high)


class CudaPools(Area):
    def __init__(self, driver: Driver) -> None:
        super().__init__(driver)
        self._defaults: dict[Device, Pool] = {}
        self._being_freed: set[Allocation] = set()

    @export
    def cuMemPoolCreate(self, handle: HandlePointer, properties: PhysicalPointer) -> None:
        """A pool's properties begin as those of physical memory do."""
        self.require(handle and properties and properties.type == _PINNED)
        if properties.location.type != _ON_DEVICE:
            raise Gap("a pool that is not on a device")
        device = self.context_of(properties.location.id).device
        limit = self.sim.ffi.cast("size_t *", self.sim.ffi.cast("char *", properties) + _MAX_SIZE_OFFSET)[0]
        handle[0] = Pool(self.sim.memory, device, libc.round_up(limit, _CHUNK)).handle

    @export
    def cuDeviceGetDefaultMemPool(self, handle: HandlePointer, ordinal: Int) -> None:
        self.answer(handle, self._default(self.context_of(ordinal).device).handle)

    @export
    def cuMemPoolDestroy(self, pool: Pool) -> None:
        """Memory that is still allocated from the pool stays valid until it is freed."""
        self.require(pool not in self._defaults.values())
        pool.release_threshold = 0
        pool.trim(0)
        pool.destroy()

    @export
    def cuMemPoolTrimTo(self, pool: Pool, keep: Size) -> None:
        pool.trim(keep)

    @export
    def cuMemPoolGetAttribute(self, pool: Pool, attribute: Int, value: U64Pointer) -> None:
        _require_simulated(attribute)
        used = pool.used + pool.freed_by_host
        figures = pool.release_threshold, pool.reserved, pool.reserved_high, used, pool.used_high
        self.answer(value, figures[attribute - _RELEASE_THRESHOLD])

    @export
    def cuMemPoolSetAttribute(self, pool: Pool, attribute: Int, value: U64Pointer) -> None:
        _require_simulated(attribute)
        self.require(value)
        if attribute == _RELEASE_THRESHOLD:
            pool.release_threshold = value[0]
            return
        # A high-water mark can only be reset.
        self.require(attribute in (_RESERVED_HIGH, _USED_HIGH) and value[0] == 0)
        if attribute == _RESERVED_HIGH:
            pool.reserved_high = 0
        else:
            pool.used_high = 0

    @export
    def cuMemAllocAsync(self, pointer: AddressPointer, size: Size, stream: Stream | None) -> None:
        pool = self._default(self.stream_or_default(stream).context.device)
        self.cuMemAllocFromPoolAsync(pointer, size, pool, stream)

    @export
    def cuMemAllocFromPoolAsync(
        self, pointer: AddressPointer, size: Size, pool: Pool, stream: Stream | None
    ) -> None:
        stream = self.stream_or_default(stream)
        self.answer(pointer, 0)
        self.sim.note(device=pool.device.name, size=size)
        if pool.max_size and pool.used + size > pool.max_size:
            raise self.driver.refusal(Status.OUT_OF_MEMORY)
        if size:
            pointer[0] = pool.allocate(size, self.hardware.small_alignment).address
        self.submit(stream, "an allocation")

    @export
    def cuMemFreeAsync(self, address: Address, stream: Stream | None) -> None:
        stream = self.stream_or_default(stream)
        if not address:
            return
        found = self.sim.memory.find(address)
        if found is None or found.address != address or found.kind != "device":
            raise self.driver.refusal(Status.INVALID_VALUE)
        pool = found.owner
        if not isinstance(pool, Pool):
            raise Gap("freeing memory that is not a pool's in the order of a stream")
        if found in self._being_freed:
            raise Misuse("the memory is freed twice", self.driver.names[Status.INVALID_VALUE])

        def free() -> None:
            self._being_freed.remove(found)
            pool.free(found)

        self._being_freed.add(found)
        self.submit(stream, "a free", free)

    def _default(self, device: Device) -> Pool:
        if device not in self._defaults:
            self._defaults[device] = Pool(self.sim.memory, device)
        return self._defaults[device]


def _require_simulated(attribute: int) -> None:
    if not _RELEASE_THRESHOLD <= attribute <= _USED_HIGH:
        raise Gap(f"pool attribute {attribute}")
