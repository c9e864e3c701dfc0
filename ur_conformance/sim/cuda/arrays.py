"""The array formats that only CUDA has."""

from ur_conformance.sim.gpu.arrays import Arrays
from ur_conformance.sim.views import Channels

_NORMALISED = range(0xC0, 0xCC)
"""The normalised formats: unsigned 8 and 16 bits, then signed, each with one, two and four channels."""


class CudaArrays(Arrays):
    def channels(self, format: int, count: int) -> Channels:
        if format not in _NORMALISED:
            return super().channels(format, count)
        family, variant = divmod(_NORMALISED.index(format), 3)
        self.require(count == (1, 2, 4)[variant])
        return Channels(count, 8 << family % 2, "unorm" if family < 2 else "snorm")
