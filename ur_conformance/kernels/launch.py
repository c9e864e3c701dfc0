"""The description of a launch that a kernel's reference behaviour receives."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from itertools import product
from typing import Literal

Triple = tuple[int, int, int]


@dataclass(frozen=True)
class Launch:
    """The range of work-items of one launch, and the state of the launched kernel's program.

    `constants` holds the specialisation constants that were set, by id. `globals` holds the address
    of each device global, by name. `group` restricts the launch to one work-group.
    """

    global_size: Triple
    local_size: Triple
    offset: Triple = (0, 0, 0)
    constants: Mapping[int, bytes] = field(default_factory=dict)
    globals: Mapping[str, int] = field(default_factory=dict)
    group: Triple | None = None

    def ids(self, dimension: int = 0) -> range:
        """The global ids of this launch's work-items, along one dimension."""
        first = self.offset[dimension]
        if self.group is None:
            return range(first, first + self.global_size[dimension])
        first += self.group[dimension] * self.local_size[dimension]
        return range(first, first + self.local_size[dimension])

    def rows(self) -> Iterator[range]:
        """Yield each work-group's global ids along the first dimension."""
        ids, width = self.ids(), self.local_size[0]
        return (ids[start : start + width] for start in range(0, len(ids), width))

    def work_items(self) -> Iterator[Triple]:
        """Yield the global id (x, y, z) of each work-item of this launch."""
        return ((x, y, z) for z, y, x in product(self.ids(2), self.ids(1), self.ids(0)))


@dataclass(frozen=True)
class ImageArgument:
    """A 2D image in host memory, with four uint32 channels a pixel. `row_pitch` is in bytes."""

    address: int
    width: int
    height: int
    row_pitch: int


@dataclass(frozen=True)
class SamplerArgument:
    """A kernel's sampler argument. The test kernels only sample the nearest pixel."""

    normalized: bool = False
    addressing: Literal["none", "clamp_to_edge", "clamp", "repeat", "mirrored_repeat"] = "clamp_to_edge"


# The image and sampler behind each bindless handle of a simulated driver, for the test kernels to read.
BINDLESS_IMAGES: dict[int, tuple[ImageArgument, SamplerArgument | None]] = {}
