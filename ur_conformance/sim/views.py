"""Describes the image behind a bindless handle, in terms that all the simulated drivers share."""

from dataclasses import dataclass
from typing import Literal

from ur_conformance.kernels.behaviour import BINDLESS_IMAGES, ImageArgument, SamplerArgument
from ur_conformance.sim import libc
from ur_conformance.sim.handles import Handle
from ur_conformance.sim.memory import Extent, Memory, Rows

Addressing = Literal["none", "clamp_to_edge", "clamp", "repeat", "mirrored_repeat"]
Number = Literal["unsigned", "signed", "unorm", "snorm", "float"]
# The test kernels read only pixels of this many bytes.
_KERNELS_PIXEL = 16


@dataclass(frozen=True)
class Channels:
    count: int
    bits: int
    number: Number

    @property
    def pixel_size(self) -> int:
        return self.count * self.bits // 8


@dataclass(frozen=True)
class Sampling:
    normalized: bool
    linear: bool
    addressing: tuple[Addressing, ...]
    """The addressing mode along each of the three axes."""
    linear_between_levels: bool = False
    level_range: tuple[float, float] = (0, 0)
    anisotropy: int = 0
    seamless: bool = False


class View(Handle):
    memory: Memory
    levels: list[tuple[Rows, Extent]]
    channels: Channels
    sampling: Sampling | None = None

    def __post_init__(self) -> None:
        (rows, (width, height, _)), sampling = self.levels[0], self.sampling
        if self.channels.pixel_size == _KERNELS_PIXEL and not (sampling and sampling.linear):
            image = ImageArgument(rows.address, width // _KERNELS_PIXEL, height, rows.row_pitch)
            sampler = SamplerArgument(sampling.normalized, sampling.addressing[0]) if sampling else None
            BINDLESS_IMAGES[self.handle] = image, sampler

    def destroy(self) -> None:
        BINDLESS_IMAGES.pop(self.handle, None)
        super().destroy()

    def read(self, level: int = 0) -> bytes:
        """Read the image's pixels, tightly packed."""
        rows, extent = self.levels[level]
        self.memory.check(rows.address, rows.span(extent))
        return b"".join(libc.read(start, extent[0]) for start in rows.starts(extent))
