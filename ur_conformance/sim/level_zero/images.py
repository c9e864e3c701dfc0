"""Images (ordinary and bindless), copies to and from images, and samplers."""

from math import prod
from typing import Annotated

from ur_conformance.kernels import ImageArgument, SamplerArgument
from ur_conformance.sim import libc
from ur_conformance.sim.exports import U32, U64, Address, Out, Pointer, Size, export
from ur_conformance.sim.level_zero.api import Object, allow_only, error, extension, ze
from ur_conformance.sim.level_zero.commands import Region
from ur_conformance.sim.level_zero.devices import Gpu
from ur_conformance.sim.level_zero.driver import Context
from ur_conformance.sim.level_zero.external import import_memory
from ur_conformance.sim.level_zero.lists import CommandList, Sync
from ur_conformance.sim.level_zero.properties import PITCH_ALIGNMENT
from ur_conformance.sim.memory import Extent, Rows
from ur_conformance.sim.outcomes import Gap, Misuse
from ur_conformance.sim.views import Addressing, Channels, Number, Sampling, View

# By ze_image_format_layout_t. The media layouts lie between 13 and 43.
_PIXEL_SIZES = dict(enumerate([1, 2, 4, 2, 4, 4, 8, 8, 16, 4, 4, 2, 2, 2])) | {43: 3, 44: 6, 45: 12}
# The channels of the layouts that are not packed.
_CHANNEL_COUNTS = dict(enumerate([1, 1, 1, 2, 4, 2, 4, 2, 4])) | dict.fromkeys((43, 44, 45), 3)
_THREE_WORDS = 45
_MAX_SLICES = 2048
_1D, _1D_ARRAY, _2D, _2D_ARRAY, _3D = range(5)
_NUMBERS: tuple[Number, ...] = ("unsigned", "signed", "unorm", "snorm", "float")
_ADDRESSING: tuple[Addressing, ...] = ("none", "repeat", "clamp_to_edge", "clamp", "mirrored_repeat")
_IS_BINDLESS, _IS_SAMPLED = 1, 2

ImageDescription = Annotated[Pointer, "ze_image_desc_t *"]
_Pitches = Annotated[tuple[int, int], "uint32_t, uint32_t", lambda row, slice: (row, slice)]


class Image(Object):
    pixels: Rows
    pixel_size: int
    size: Extent
    """The size in pixels. An array's layers use the first dimension that the image does not have."""
    owns_pixels: bool = True
    view: View | None = None
    """Only a bindless image has a view."""

    def region(self, region: Pointer) -> tuple[Rows, Extent]:
        """Return a region's first byte and its extent in bytes. A null region means the whole image."""
        x, y, z = origin = (region.originX, region.originY, region.originZ) if region else (0, 0, 0)
        width, height, depth = size = (region.width, region.height, region.depth) if region else self.size
        if not all(
            0 < count <= limit - first for first, count, limit in zip(origin, size, self.size, strict=True)
        ):
            raise Misuse(f"{size} pixels from {origin} are not a region of an image of {self.size}")
        return self.pixels.at(x * self.pixel_size, y, z), (width * self.pixel_size, height, depth)

    def as_argument(self) -> object:
        if self.pixel_size != 16:
            raise Gap("the test kernels read only images of four 32-bit channels")
        return ImageArgument(self.pixels.address, self.size[0], self.size[1], self.pixels.row_pitch)


class Sampler(Object):
    sampling: Sampling

    def as_argument(self) -> object:
        if self.sampling.linear:
            raise Gap("the test kernels do not filter linearly")
        return SamplerArgument(self.sampling.normalized, self.sampling.addressing[0])


def _packed(address: int, extent: Extent, row_pitch: int = 0, slice_pitch: int = 0) -> Rows:
    row_pitch = row_pitch or extent[0]
    return Rows(address, row_pitch, slice_pitch or row_pitch * extent[1])


def _measure(device: Gpu, description: Pointer) -> tuple[Extent, int]:
    """Check an image's description, and return its size in pixels and the bytes in a pixel."""
    if description.miplevels > 1 or description.type > _3D:
        raise Gap("mipmapped and buffer images")
    allow_only(
        description,
        "bindless_image_t",
        "pitched_image_t",
        "custom_pitch_t",
        "ze_sampler_desc_t",
        "import_fd_t",
    )
    if description.format.layout not in _PIXEL_SIZES:
        raise error("UNSUPPORTED_IMAGE_FORMAT")
    if description.format.layout == _THREE_WORDS:
        raise error("UNSUPPORTED_FEATURE")
    height, depth = {
        _1D: (1, 1),
        _1D_ARRAY: (description.arraylevels, 1),
        _2D: (description.height, 1),
        _2D_ARRAY: (description.height, description.arraylevels),
        _3D: (description.height, description.depth),
    }[description.type]
    size, pixel_size = (description.width, height, depth), _PIXEL_SIZES[description.format.layout]
    ze.note(device=device.name, size=size, pixel_size=pixel_size)
    limits = device.max_image_size, device.max_image_size, _MAX_SLICES
    if not all(0 < count <= limit for count, limit in zip(size, limits, strict=True)):
        raise error("INVALID_ARGUMENT")
    return size, pixel_size


def _sampling(description: Pointer) -> Sampling:
    if description.addressMode >= len(_ADDRESSING) or description.filterMode > 1:
        raise error("INVALID_ENUMERATION")
    addressing = (_ADDRESSING[description.addressMode],) * 3
    return Sampling(bool(description.isNormalized), bool(description.filterMode), addressing)


def _view(description: Pointer, pixels: Rows, extent: Extent) -> View | None:
    """Return the view through which kernels read a bindless image. Other images have none."""
    bindless, sampler = (
        extension(description, "bindless_image_t"),
        extension(description, "ze_sampler_desc_t"),
    )
    flags, format = bindless.flags if bindless else 0, description.format
    if flags & _IS_SAMPLED and not (flags & _IS_BINDLESS and sampler):
        raise error("INVALID_ARGUMENT")
    if not flags & _IS_BINDLESS:
        return None
    if format.layout not in _CHANNEL_COUNTS:
        raise Gap("bindless images of a packed format")
    count = _CHANNEL_COUNTS[format.layout]
    channels = Channels(count, 8 * _PIXEL_SIZES[format.layout] // count, _NUMBERS[format.type])
    sampling = _sampling(sampler) if flags & _IS_SAMPLED else None
    return View(ze.memory, [(pixels, extent)], channels, sampling)


@export
def zeImageCreate(context: Context, device: Gpu, description: ImageDescription, image: Out[Image]) -> None:
    size, pixel_size = _measure(device, description)
    extent = size[0] * pixel_size, *size[1:]
    if pitched := extension(description, "pitched_image_t"):
        if not extension(description, "bindless_image_t") or not ze.memory.find(pitched.ptr):
            raise error("INVALID_ARGUMENT")
        if custom := extension(description, "custom_pitch_t"):
            pixels = _packed(pitched.ptr, extent, custom.row, custom.slice)
        else:
            # This is the pitch that zeMemGetPitchFor2dImage gives.
            pixels = _packed(pitched.ptr, extent, libc.round_up(extent[0], PITCH_ALIGNMENT))
    elif source := extension(description, "import_fd_t"):
        pixels = _packed(import_memory(device, source), extent)
    else:
        pixels = _packed(ze.memory.allocate(prod(extent), "device", device, owner=context).address, extent)
    view = _view(description, pixels, extent)
    image[0] = Image(pixels, pixel_size, size, not pitched, view).handle


@export
def zeImageViewCreateExt(
    context: Context, device: Gpu, description: ImageDescription, whole: Image, image: Out[Image]
) -> None:
    size, pixel_size = _measure(device, description)
    if (size, pixel_size) != (whole.size, whole.pixel_size):
        raise Misuse(f"a view of {size} pixels of {pixel_size} bytes does not match its image")
    view = _view(description, *whole.region(None))
    image[0] = Image(whole.pixels, pixel_size, size, False, view).handle


@export
def zeImageGetDeviceOffsetExp(image: Image, offset: Out[U64]) -> None:
    if image.view is None:
        raise error("NOT_AVAILABLE")
    offset[0] = image.view.handle


@export
def zeMemGetPitchFor2dImage(
    context: Context, device: Gpu, width: Size, height: Size, element_size: U32, pitch: Out[Size]
) -> None:
    if not 0 < element_size < 32:
        raise error("INVALID_ARGUMENT")
    pitch[0] = libc.round_up(width * element_size, PITCH_ALIGNMENT)


@export
def zeImageDestroy(image: Image) -> None:
    if image.owns_pixels:
        ze.memory.free(image.pixels.address)
    if image.view:
        image.view.destroy()
    image.destroy()


@export
def zeContextMakeImageResident(context: Context, device: Gpu, image: Image) -> None:
    """Do nothing, since every simulated image is resident on every device."""


@export
def zeCommandListAppendImageCopyRegion(
    commands: CommandList, destination: Image, source: Image, to: Region, start: Region, sync: Sync
) -> None:
    commands.copy("a copy between images", destination.region(to), source.region(start), sync)


@export
def zeCommandListAppendImageCopyToMemoryExt(
    commands: CommandList, address: Address, image: Image, region: Region, pitches: _Pitches, sync: Sync
) -> None:
    pixels, extent = image.region(region)
    rows = _packed(address, extent, *pitches)
    commands.copy("a read of an image", (rows, extent), (pixels, extent), sync)


@export
def zeCommandListAppendImageCopyFromMemoryExt(
    commands: CommandList, image: Image, address: Address, region: Region, pitches: _Pitches, sync: Sync
) -> None:
    pixels, extent = image.region(region)
    rows = _packed(address, extent, *pitches)
    commands.copy("a write to an image", (pixels, extent), (rows, extent), sync)


@export
def zeCommandListAppendImageCopyToMemory(
    commands: CommandList, address: Address, image: Image, region: Region, sync: Sync
) -> None:
    zeCommandListAppendImageCopyToMemoryExt(commands, address, image, region, (0, 0), sync)


@export
def zeCommandListAppendImageCopyFromMemory(
    commands: CommandList, image: Image, address: Address, region: Region, sync: Sync
) -> None:
    zeCommandListAppendImageCopyFromMemoryExt(commands, image, address, region, (0, 0), sync)


@export
def zeSamplerCreate(
    context: Context,
    device: Gpu,
    description: Annotated[Pointer, "ze_sampler_desc_t *"],
    sampler: Out[Sampler],
) -> None:
    sampler[0] = Sampler(_sampling(description)).handle
