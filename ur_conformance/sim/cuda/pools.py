"""Memory pools, and asynchronous allocation from them."""

from typing import Annotated

from ur_conformance.sim import libc
from ur_conformance.sim.exports import U64, Address, In, Int, Out, Pointer, Size, export
from ur_conformance.sim.gpu.driver import Area, Driver, Status, Stream
from ur_conformance.sim.handles import Handle
from ur_conformance.sim.machine import Device
from ur_conformance.sim.memory import Allocation, Memory
from ur_conformance.sim.outcomes import Gap, Misuse

_ATTRIBUTES = {4: "release_threshold", 5: "reserved", 6: "reserved_high", 7: "used", 8: "used_high"}
_PINNED = _ON_DEVICE = 1
_CHUNK = 32 << 20
"""A pool takes memory from its device, and gives it back, in multiples of this many bytes."""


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
    """The bytes that cuMemFree has freed. NVIDIA's driver 580 goes on counting them as used."""

    def allocate(self, size: int, alignment: int) -> Allocation:
        self.resize(self.used + size, keep=self.reserved)
        return self.memory.allocate(size, "device", self.device, alignment=alignment, owner=self)

    def free(self, allocation: Allocation) -> None:
        """Free an allocation, and shrink the pool to its threshold, as CUDA does when the host waits."""
        self.memory.free(allocation.address)
        self.resize(self.used - allocation.size, keep=self.release_threshold)

    def resize(self, used: int, keep: int) -> None:
        """Set the bytes in use, and give unused memory back to the device until `keep` bytes are left."""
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
    def cuMemPoolCreate(self, handle: Out[Pool], properties: Annotated[Pointer, "pool_t *"]) -> None:
        self.require(handle and properties and properties.type == _PINNED and properties.location.type)
        if properties.location.type != _ON_DEVICE:
            raise Gap("a pool that is not on a device")
        device = self.context_of(properties.location.id).device
        handle[0] = Pool(self.sim.memory, device, libc.round_up(properties.max_size, _CHUNK)).handle

    @export
    def cuDeviceGetDefaultMemPool(self, handle: Out[Pool], ordinal: Int) -> None:
        self.answer(handle, self._default(self.context_of(ordinal).device).handle)

    @export
    def cuMemPoolDestroy(self, pool: Pool) -> None:
        """Destroy a pool. Memory that is still allocated from it stays valid until it is freed."""
        self.require(pool not in self._defaults.values())
        pool.release_threshold = 0
        pool.resize(pool.used, keep=0)
        pool.destroy()

    @export
    def cuMemPoolTrimTo(self, pool: Pool, keep: Size) -> None:
        pool.resize(pool.used, keep)

    @export
    def cuMemPoolGetAttribute(self, pool: Pool, attribute: Int, value: Out[U64]) -> None:
        name = _field_of(attribute)
        self.answer(value, getattr(pool, name) + (pool.freed_by_host if name == "used" else 0))

    @export
    def cuMemPoolSetAttribute(self, pool: Pool, attribute: Int, value: In[U64]) -> None:
        """Set the release threshold, or reset a high-water mark to zero."""
        name = _field_of(attribute)
        self.require(value and (name == "release_threshold" or (name.endswith("_high") and value[0] == 0)))
        setattr(pool, name, value[0])

    @export
    def cuMemAllocAsync(self, pointer: Out[Address], size: Size, stream: Stream | None) -> None:
        pool = self._default(self.stream_or_default(stream).context.device)
        self.cuMemAllocFromPoolAsync(pointer, size, pool, stream)

    @export
    def cuMemAllocFromPoolAsync(
        self, pointer: Out[Address], size: Size, pool: Pool, stream: Stream | None
    ) -> None:
        stream = self.stream_or_default(stream)
        self.answer(pointer, 0)
        self.sim.note(device=pool.device.name, size=size)
        self.require(not pool.max_size or pool.used + size <= pool.max_size, Status.OUT_OF_MEMORY)
        if size:
            pointer[0] = pool.allocate(size, self.hardware.small_alignment).address
        self.submit(stream, "an allocation")

    @export
    def cuMemFreeAsync(self, address: Address, stream: Stream | None) -> None:
        stream = self.stream_or_default(stream)
        if not address:
            return
        found = self.present(self.sim.memory.find(address))
        self.require(found.address == address and found.kind == "device")
        pool = found.owner
        if not isinstance(pool, Pool):
            raise Gap("an asynchronous free of memory that is not from a pool")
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


def _field_of(attribute: int) -> str:
    if attribute not in _ATTRIBUTES:
        raise Gap(f"pool attribute {attribute}")
    return _ATTRIBUTES[attribute]
