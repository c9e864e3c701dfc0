"""Surfaces and textures, through which kernels read images, and the allocation of pitched memory."""

from dataclasses import replace

from ur_conformance.sim import libc
from ur_conformance.sim.exports import U32, Address, Out, Size, export
from ur_conformance.sim.gpu.allocations import Allocations
from ur_conformance.sim.gpu.arrays import CUBEMAP, Array, Layouts, Mipmap
from ur_conformance.sim.gpu.structs import ResourcePointer, TexturePointer
from ur_conformance.sim.memory import Extent, Rows
from ur_conformance.sim.outcomes import Gap
from ur_conformance.sim.views import Addressing, Channels, Sampling, View

_ARRAY, _MIPMAP, _LINEAR, _PITCHED = range(4)
_READ_AS_INTEGER, _NORMALIZED, _SEAMLESS = 1, 2, 0x40
_ADDRESSING: tuple[Addressing, ...] = ("repeat", "clamp_to_edge", "mirrored_repeat", "clamp")
_EDGE: Addressing = "clamp_to_edge"
_MAX_ANISOTROPY = 16


class Textures(Layouts):
    @export("cuMemAllocPitch_v2", "hipMemAllocPitch")
    def allocate_pitched(
        self, pointer: Out[Address], pitch: Out[Size], width: Size, height: Size, element: U32
    ) -> None:
        self.require(width and height and element in (4, 8, 16))
        self.answer(pitch, libc.round_up(width, self.driver.allocated_pitch))
        Allocations(self.driver).allocate_on_device(pointer, pitch[0] * height)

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
            self.require(not view.sampling)
            view.destroy()

    @export("cuTexObjectDestroy", "hipTexObjectDestroy")
    def destroy_texture(self, view: View | None) -> None:
        if view:
            self.require(view.sampling)
            view.destroy()

    def _arrays(self, resource: ResourcePointer) -> list[Array]:
        if resource.type == _MIPMAP:
            return Mipmap.find(resource.array).levels
        return [Array.find(resource.array)] if resource.type == _ARRAY else []

    def _levels(self, resource: ResourcePointer) -> tuple[list[tuple[Rows, Extent]], Channels]:
        if arrays := self._arrays(resource):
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
            self.require(any(array.description["flags"] & CUBEMAP for array in self._arrays(resource)))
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
