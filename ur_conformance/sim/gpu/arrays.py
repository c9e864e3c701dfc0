"""Arrays, which hold the pixels of images, and surfaces over them."""

from dataclasses import dataclass

from ur_conformance.sim.gpu.driver import Area, exported
from ur_conformance.sim.gpu.status import Status
from ur_conformance.sim.gpu.structs import Array2DPointer, Array3DPointer, ResourcePointer
from ur_conformance.sim.handles import Handle
from ur_conformance.sim.memory import Extent, Rows
from ur_conformance.sim.outcomes import Gap
from ur_conformance.sim.parameters import U32, HandlePointer

_CHANNEL_BYTES = {0x01: 1, 0x02: 2, 0x03: 4, 0x08: 1, 0x09: 2, 0x0A: 4, 0x10: 2, 0x20: 4}
_LAYERED, _SURFACE_LOAD_STORE = 1, 2
_MAX_LAYERS = 2048
_ARRAY_RESOURCE = 0


@dataclass(eq=False)
class Array(Handle):
    description: dict[str, int]
    extent: Extent
    rows: Rows


@dataclass(eq=False)
class Surface(Handle):
    array: Array


class Arrays(Area):
    def pixel_bytes(self, format: int, channels: int) -> int:
        self.require(format and channels in (1, 2, 4))
        if format not in _CHANNEL_BYTES:
            raise Gap(f"array format {format:#x}")
        return _CHANNEL_BYTES[format] * channels

    @exported("cuArray3DCreate_v2", "hipArray3DCreate")
    def create_array(self, handle: HandlePointer, shape: Array3DPointer) -> None:
        device = self.driver.current().device
        self.require(handle and shape)
        if shape.flags & ~(_LAYERED | _SURFACE_LOAD_STORE):
            raise Gap(f"array flags {shape.flags:#x}")
        sizes = [shape.width, shape.height, shape.depth]
        if shape.flags & _LAYERED:
            self.require(0 < sizes.pop() <= _MAX_LAYERS)
        while len(sizes) > 1 and not sizes[-1]:
            sizes.pop()
        limits = self.hardware.max_arrays[len(sizes) - 1]
        self.require(all(0 < size <= limit for size, limit in zip(sizes, limits, strict=True)))
        pitch = shape.width * self.pixel_bytes(shape.format, shape.channels)
        rows, slices = shape.height or 1, shape.depth or 1
        address = self.sim.memory.allocate(pitch * rows * slices, "device", device).address
        description = {name: getattr(shape, name) for name in dir(shape)}
        handle[0] = Array(description, (pitch, rows, slices), Rows(address, pitch, pitch * rows)).handle

    @exported("cuArrayDestroy", "hipArrayDestroy", "hipFreeArray")
    def destroy_array(self, array: Array) -> None:
        self.finish(*self.driver.contexts)
        self.sim.memory.free(array.rows.address)
        array.destroy()

    @exported("cuArray3DGetDescriptor_v2", "hipArray3DGetDescriptor")
    def describe_3d(self, shape: Array3DPointer, array: Array) -> None:
        self.answer(shape, array.description)

    @exported("cuArrayGetDescriptor_v2", "hipArrayGetDescriptor")
    def describe_2d(self, shape: Array2DPointer, array: Array) -> None:
        self.answer(shape, {name: array.description[name] for name in dir(shape)})

    @exported("cuMipmappedArrayGetLevel", "hipMipmappedArrayGetLevel")
    def get_level(self, level: HandlePointer, array: Array, index: U32) -> None:
        """No mipmap can exist here. Adapters pass a plain array, and learn from the error that it is one."""
        raise self.driver.refusal(Status.INVALID_HANDLE)

    @exported("cuSurfObjectCreate", "hipCreateSurfaceObject")
    def create_surface(self, handle: HandlePointer, resource: ResourcePointer) -> None:
        self.require(handle and resource and resource.type == _ARRAY_RESOURCE)
        handle[0] = Surface(Array.find(resource.array)).handle

    @exported("cuSurfObjectDestroy", "hipDestroySurfaceObject")
    def destroy_surface(self, surface: Surface | None) -> None:
        if surface:
            surface.destroy()
