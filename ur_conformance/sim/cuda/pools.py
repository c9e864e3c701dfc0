"""Memory pools and their attributes. Allocating from one is a gap, so every pool is empty."""

from dataclasses import dataclass

from ur_conformance.sim.gpu.driver import Area
from ur_conformance.sim.gpu.structs import PhysicalPointer
from ur_conformance.sim.handles import Handle
from ur_conformance.sim.outcomes import Gap
from ur_conformance.sim.parameters import HandlePointer, Int, U64Pointer

_RELEASE_THRESHOLD, _RESERVED, _RESERVED_HIGH, _USED, _USED_HIGH = range(4, 9)
_PINNED = _ON_DEVICE = 1


@dataclass(eq=False)
class Pool(Handle):
    release_threshold: int = 0


class CudaPools(Area):
    def cuMemPoolCreate(self, handle: HandlePointer, properties: PhysicalPointer) -> None:
        """A pool's properties begin as those of physical memory do."""
        self.require(handle and properties and properties.type == _PINNED)
        if properties.location.type != _ON_DEVICE:
            raise Gap("a pool that is not on a device")
        self.context_of(properties.location.id)
        handle[0] = Pool().handle

    def cuMemPoolDestroy(self, pool: Pool) -> None:
        pool.destroy()

    def cuMemPoolGetAttribute(self, pool: Pool, attribute: Int, value: U64Pointer) -> None:
        _require_simulated(attribute)
        self.answer(value, pool.release_threshold if attribute == _RELEASE_THRESHOLD else 0)

    def cuMemPoolSetAttribute(self, pool: Pool, attribute: Int, value: U64Pointer) -> None:
        _require_simulated(attribute)
        self.require(value)
        if attribute == _RELEASE_THRESHOLD:
            pool.release_threshold = value[0]
        else:
            # A high-water mark can only be reset.
            self.require(attribute in (_RESERVED_HIGH, _USED_HIGH) and value[0] == 0)


def _require_simulated(attribute: int) -> None:
    if not _RELEASE_THRESHOLD <= attribute <= _USED_HIGH:
        raise Gap(f"pool attribute {attribute}")
