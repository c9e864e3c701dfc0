"""The array formats that only CUDA has."""

from ur_conformance.sim.gpu.arrays import Arrays

_NORMALISED = range(0xC0, 0xCC)
"""Unsigned 8 and 16 bits, then signed: each with one, two and four channels."""


class CudaArrays(Arrays):
    def pixel_bytes(self, format: int, channels: int) -> int:
        if format not in _NORMALISED:
            return super().pixel_bytes(format, channels)
        family, variant = divmod(_NORMALISED.index(format), 3)
        self.require(channels == (1, 2, 4)[variant])
        return channels * (1 + family % 2)
