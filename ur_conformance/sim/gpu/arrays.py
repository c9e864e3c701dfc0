"""Arrays, which hold the pixels of images, and mipmaps of them."""

from collections.abc import Callable
from math import prod

from ur_conformance.sim.exports import U32, Address, Out, export
from ur_conformance.sim.gpu.driver import Area, Status
from ur_conformance.sim.gpu.structs import Array2DPointer, Array3DPointer
from ur_conformance.sim.handles import Handle
from ur_conformance.sim.memory import Extent, Rows
from ur_conformance.sim.outcomes import Gap
from ur_conformance.sim.views import Channels, Number

# The bits in a channel, and what they hold.
_FORMATS: dict[int, tuple[int, Number]] = {
    **{0x01 + index: (8 << index, "unsigned") for index in range(3)},
    **{0x08 + index: (8 << index, "signed") for index in range(3)},
    0x10: (16, "float"),
    0x20: (32, "float"),
}
_LAYERED, _SURFACE_LOAD_STORE, CUBEMAP, _GATHER = 1, 2, 4, 8
_MAX_LAYERS, _FACES = 2048, 6


class Array(Handle):
    description: dict[str, int]
    extent: Extent
    rows: Rows
    channels: Channels
    is_level: bool = False


class Mipmap(Handle):
    """A mipmapped array, whose levels lie one after another in one allocation."""

    levels: list[Array]


class Layouts(Area):
    """Helpers for the areas that create or read arrays. It has no entry points."""

    def channels(self, format: int, count: int) -> Channels:
        self.require(format and count in (1, 2, 4))
        if format not in _FORMATS:
            raise Gap(f"array format {format:#x}")
        return Channels(count, *_FORMATS[format])

    def make_levels(
        self, shape: Array3DPointer, count: int, place: Callable[[int], int] | None = None
    ) -> list[Array]:
        """Create `count` mipmap levels, in new memory or else at the address that `place(size)` returns."""
        device = self.driver.current().device
        self.require(shape)
        self._check(shape)
        channels = self.channels(shape.format, shape.channels)
        halved = ("width", "height") if shape.flags & (_LAYERED | CUBEMAP) else ("width", "height", "depth")
        top = {name: getattr(shape, name) for name in dir(shape)}
        descriptions = [
            top | {name: max(top[name] >> level, 1) for name in halved if top[name]}
            for level in range(min(max(count, 1), max(top[name] for name in halved).bit_length()))
        ]
        extents = [
            (each["width"] * channels.pixel_size, each["height"] or 1, each["depth"] or 1)
            for each in descriptions
        ]
        size = sum(map(prod, extents))
        address = place(size) if place else self.sim.memory.allocate(size, "device", device).address
        levels = []
        for description, extent in zip(descriptions, extents, strict=True):
            rows = Rows(address, extent[0], extent[0] * extent[1])
            levels.append(Array(description, extent, rows, channels))
            address += prod(extent)
        return levels

    def make_mipmap(
        self, shape: Array3DPointer, count: int, place: Callable[[int], int] | None = None
    ) -> Mipmap:
        levels = self.make_levels(shape, count, place)
        for level in levels:
            level.is_level = True
        return Mipmap(levels)

    def _check(self, shape: Array3DPointer) -> None:
        if shape.flags & ~(_LAYERED | _SURFACE_LOAD_STORE | CUBEMAP | _GATHER):
            raise Gap(f"array flags {shape.flags:#x}")
        sizes = [shape.width, shape.height, shape.depth]
        if shape.flags & CUBEMAP:
            is_whole = not shape.depth % _FACES if shape.flags & _LAYERED else shape.depth == _FACES
            self.require(shape.width == shape.height and is_whole)
        if shape.flags & _GATHER:
            self.require(shape.height and not shape.depth)
        if shape.flags & (_LAYERED | CUBEMAP):
            self.require(0 < sizes.pop() <= _MAX_LAYERS)
        while len(sizes) > 1 and not sizes[-1]:
            sizes.pop()
        limits = self.hardware.max_arrays[len(sizes) - 1]
        self.require(all(0 < size <= limit for size, limit in zip(sizes, limits, strict=True)))


class Arrays(Layouts):
    @export("cuArray3DCreate_v2", "hipArray3DCreate")
    def create_array(self, handle: Out[Array], shape: Array3DPointer) -> None:
        self.require(handle)
        handle[0] = self.make_levels(shape, 1)[0].handle

    @export("cuArrayDestroy", "hipArrayDestroy", "hipFreeArray")
    def destroy_array(self, array: Array) -> None:
        """Destroy an array, unless it is a level of a mipmap, which owns its levels."""
        if not array.is_level:
            self._destroy(array)

    @export("cuArray3DGetDescriptor_v2", "hipArray3DGetDescriptor")
    def describe_3d(self, shape: Array3DPointer, array: Array) -> None:
        self.answer(shape, array.description)

    @export("cuArrayGetDescriptor_v2", "hipArrayGetDescriptor")
    def describe_2d(self, shape: Array2DPointer, array: Array) -> None:
        self.answer(shape, {name: array.description[name] for name in dir(shape)})

    @export("cuMipmappedArrayCreate", "hipMipmappedArrayCreate")
    def create_mipmap(self, handle: Out[Mipmap], shape: Array3DPointer, levels: U32) -> None:
        self.require(handle)
        handle[0] = self.make_mipmap(shape, levels).handle

    @export("cuMipmappedArrayGetLevel", "hipMipmappedArrayGetLevel")
    def get_level(self, level: Out[Array], handle: Address, index: U32) -> None:
        """Give one level of a mipmap. A plain array is no misuse: adapters pass one to see the error."""
        self.require(all(array.handle != handle for array in Array.all()), Status.INVALID_HANDLE)
        levels = Mipmap.find(handle).levels
        self.require(index < len(levels))
        self.answer(level, levels[index].handle)

    @export("cuMipmappedArrayDestroy", "hipMipmappedArrayDestroy")
    def destroy_mipmap(self, mipmap: Mipmap) -> None:
        self._destroy(*mipmap.levels)
        mipmap.destroy()

    def _destroy(self, *levels: Array) -> None:
        self.finish(*self.driver.contexts)
        self.sim.memory.free(levels[0].rows.address)
        for level in levels:
            level.destroy()
