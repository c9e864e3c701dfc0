"""The image and sampler objects, which kernels take as arguments. `images` has their entry points."""

from dataclasses import dataclass

from ur_conformance.sim.level_zero.api import Object
from ur_conformance.sim.memory import Extent, Rows
from ur_conformance.sim.outcomes import Gap, Misuse
from ur_conformance.sim.parameters import Pointer
from ur_conformance.sim.views import Sampling, View


@dataclass(eq=False)
class Image(Object):
    pixels: Rows
    pixel_size: int
    size: Extent
    """The size in pixels. An array's layers use the first dimension that the image does not have."""
    owns_pixels: bool = True
    view: View | None = None
    """Only a bindless image has a view."""

    def region(self, region: Pointer) -> tuple[Rows, Extent]:
        """A region's first byte and its extent in bytes. A null region means the whole image."""
        x, y, z = origin = (region.originX, region.originY, region.originZ) if region else (0, 0, 0)
        width, height, depth = size = (region.width, region.height, region.depth) if region else self.size
        if not all(
            0 < count <= limit - first for first, count, limit in zip(origin, size, self.size, strict=True)
        ):
            raise Misuse(f"{size} pixels from {origin} are not a region of an image of {self.size}")
        return self.pixels.at(x * self.pixel_size, y, z), (width * self.pixel_size, height, depth)

    def as_argument(self) -> object:
        from ur_conformance.kernels import ImageArgument

        if self.pixel_size != 16:
            raise Gap("kernels read only images of four 32-bit channels")
        return ImageArgument(self.pixels.address, self.size[0], self.size[1], self.pixels.row_pitch)


@dataclass(eq=False)
class Sampler(Object):
    sampling: Sampling

    def as_argument(self) -> object:
        from ur_conformance.kernels import SamplerArgument

        if self.sampling.linear:
            raise Gap("kernels do not filter linearly")
        return SamplerArgument(self.sampling.normalized, self.sampling.addressing[0])
