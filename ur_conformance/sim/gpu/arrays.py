"""Images: arrays and mipmaps that hold pixels, and the surfaces and textures through which kernels read."""

from collections.abc import Callable
from dataclasses import replace
from math import prod

from ur_conformance.sim import libc
from ur_conformance.sim.exports import U32, Address, Out, Size, export
from ur_conformance.sim.gpu.allocations import Allocations
from ur_conformance.sim.gpu.driver import (
    Area,
    Array2DPointer,
    Array3DPointer,
    ResourcePointer,
    Status,
    TexturePointer,
)
from ur_conformance.sim.handles import Handle
from ur_conformance.sim.memory import Extent, Rows
from ur_conformance.sim.outcomes import Gap
from ur_conformance.sim.views import Addressing, Channels, Number, Sampling, View

# The bits in a channel, and what they hold.
_FORMATS: dict[int, tuple[int, Number]] = {
    **{0x01 + index: (8 << index, "unsigned") for index in range(3)},
    **{0x08 + index: (8 << index, "signed") for index in range(3)},
    0x10: (16, "float"),
    0x20: (32, "float"),
}
_LAYERED, _SURFACE_LOAD_STORE, CUBEMAP, _GATHER = 1, 2, 4, 8
_MAX_LAYERS, _FACES = 2048, 6
_ARRAY, _MIPMAP, _LINEAR, _PITCHED = range(4)
_READ_AS_INTEGER, _NORMALIZED, _SEAMLESS = 1, 2, 0x40
_ADDRESSING: tuple[Addressing, ...] = ("repeat", "clamp_to_edge", "mirrored_repeat", "clamp")
_EDGE: Addressing = "clamp_to_edge"
_MAX_ANISOTROPY = 16


class Array(Handle):
    description: dict[str, int]
    extent: Extent
    rows: Rows
    channels: Channels


class Mipmap(Handle):
    """A mipmapped array, whose levels lie one after another in one allocation."""

    levels: list[Array]


class Layouts(Area):
    """The base class of the API areas that create or read arrays. It has no entry points."""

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
        if all(array not in mipmap.levels for mipmap in Mipmap.all()):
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
        handle[0] = Mipmap(self.make_levels(shape, levels)).handle

    @export("cuMipmappedArrayGetLevel", "hipMipmappedArrayGetLevel")
    def get_level(self, level: Out[Array], handle: Address, index: U32) -> None:
        """Give a mipmap's level. A plain array gets an error but is no misuse, as adapters rely on that."""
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


class Textures(Layouts):
    @export("cuMemAllocPitch_v2", "hipMemAllocPitch")
    def allocate_pitched(
        self, pointer: Out[Address], pitch: Out[Size], width: Size, height: Size, element: U32
    ) -> None:
        self.require(width and height and element in (4, 8, 16))
        self.answer(pitch, libc.round_up(width, self.driver.allocated_pitch))
        self.driver.area(Allocations).allocate_on_device(pointer, pitch[0] * height)

    @export("cuSurfObjectCreate", "hipCreateSurfaceObject")
    def create_surface(self, handle: Out[View], resource: ResourcePointer) -> None:
        self.require(handle and resource and resource.type == _ARRAY)
        handle[0] = View(self.sim.memory, *self._levels(resource)).handle

    @export("cuTexObjectCreate", "hipTexObjectCreate")
    def create_texture(
        self, handle: Out[View], resource: ResourcePointer, texture: TexturePointer, other_format: Address
    ) -> None:
        self.driver.current()
        self.require(handle and resource and texture)
        if other_format:
            raise Gap("a view of a resource in another format")
        levels, channels = self._levels(resource)
        if channels.number in ("unsigned", "signed") and channels.bits < 32:
            promoted = replace(channels, number="unorm" if channels.number == "unsigned" else "snorm")
            channels = channels if texture.flags & _READ_AS_INTEGER else promoted
        handle[0] = View(self.sim.memory, levels, channels, self._sampling(resource, texture)).handle

    @export("cuSurfObjectDestroy", "hipDestroySurfaceObject")
    def destroy_surface(self, view: View | None) -> None:
        if view:
            self.driver.current()
            self.require(not view.sampling)
            view.destroy()

    @export("cuTexObjectDestroy", "hipTexObjectDestroy")
    def destroy_texture(self, view: View | None) -> None:
        if view:
            self.driver.current()
            self.require(view.sampling)
            view.destroy()

    def arrays_of(self, resource: ResourcePointer) -> list[Array]:
        if resource.type == _MIPMAP:
            return Mipmap.find(resource.array).levels
        return [Array.find(resource.array)] if resource.type == _ARRAY else []

    def _levels(self, resource: ResourcePointer) -> tuple[list[tuple[Rows, Extent]], Channels]:
        if arrays := self.arrays_of(resource):
            return [(array.rows, array.extent) for array in arrays], arrays[0].channels
        self.require(resource.type in (_LINEAR, _PITCHED))
        self.require(self.allocation_at(resource.address))
        self.require(not resource.address % self.driver.texture_alignment)
        channels = self.channels(resource.format, resource.channels)
        if resource.type == _LINEAR:
            return [(Rows(resource.address), (resource.bytes, 1, 1))], channels
        extent = resource.width * channels.pixel_size, resource.height, 1
        self.require(all(extent) and resource.pitch >= extent[0])
        self.require(not resource.pitch % self.driver.texture_pitch_alignment)
        return [(Rows(resource.address, resource.pitch), extent)], channels

    def _sampling(self, resource: ResourcePointer, texture: TexturePointer) -> Sampling:
        normalized, seamless = bool(texture.flags & _NORMALIZED), bool(texture.flags & _SEAMLESS)
        self.require(all(0 <= mode < len(_ADDRESSING) for mode in texture.addressing))
        if seamless:
            self.require(any(array.description["flags"] & CUBEMAP for array in self.arrays_of(resource)))
        modes = [_ADDRESSING[mode] for mode in texture.addressing]
        # Only normalised coordinates can repeat.
        if not normalized:
            modes = [_EDGE if "repeat" in mode else mode for mode in modes]
        return Sampling(
            normalized,
            bool(texture.filter),
            tuple(modes),
            linear_between_levels=bool(texture.level_filter),
            level_range=(texture.lowest, texture.highest),
            anisotropy=min(max(texture.anisotropy, 1), _MAX_ANISOTROPY),
            seamless=seamless,
        )
