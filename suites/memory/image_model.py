"""Images together with the pixels that they should hold."""

from dataclasses import dataclass

from ur_conformance.testing import Rule
from ur_conformance.testing.byte_model import Tracked, judged_so_far, plain
from ur_conformance.testing.strategies import Box

MOVES_THE_REGION = Rule(
    "memory.image.moves-the-region",
    "A read, write or copy of an image moves the pixels of its region, and no others.",
    judges="urEnqueueMemImage*",
)

# The formats that the header requires, all RGBA, and the bytes in a pixel of each.
PIXEL_SIZES = {
    **{f"{kind}_INT{bits}": bits // 2 for kind in ("UNORM", "SNORM") for bits in (8, 16)},
    **{f"{kind}_INT{bits}": bits // 2 for kind in ("SIGNED", "UNSIGNED") for bits in (8, 16, 32)},
    "HALF_FLOAT": 8,
    "FLOAT": 16,
}
# IMAGE1D_ARRAY is left out: the header does not say which coordinate is its layer, and adapters differ.
DIMENSIONS = {"IMAGE1D": 1, "IMAGE2D": 2, "IMAGE3D": 3, "IMAGE2D_ARRAY": 3}


def flatten(type, triple, rest):
    """`triple`, with `rest` in the dimensions that this type of image lacks."""
    return (*triple[: DIMENSIONS[type]], rest, rest)[:3]


@dataclass(kw_only=True)
class Picture(Tracked):
    """Its model is tightly packed."""

    size: tuple[int, int, int]
    pixel_size: int

    def box(self, origin, region):
        row_pitch = self.size[0] * self.pixel_size
        return Box(self.in_bytes(region), self.in_bytes(origin), row_pitch, row_pitch * self.size[1])

    def in_bytes(self, triple):
        return (triple[0] * self.pixel_size, *triple[1:])

    def expect(self, rule, rig, judges=""):
        judges = judged_so_far(rule, judges)
        host = plain(len(self))
        rig.run("MemImageRead", self.handle, True, (0, 0, 0), self.size, 0, 0, host.handle)
        host.model[:] = self.model
        rig.expect(rule, host, judges=judges)


def create_picture(rig, type, size, channel="UNSIGNED_INT8", flags=None, row_pitch=0, slice_pitch=0):
    """It holds noise: from host memory with these pitches if the flags say so, or else from a write."""
    flags = flags or ("READ_WRITE", "ALLOC_COPY_HOST_POINTER")
    pixel_size, (width, height, depth) = PIXEL_SIZES[channel], size
    layout = Box((width * pixel_size, height, depth), row_pitch=row_pitch, slice_pitch=slice_pitch)
    host = plain(max(layout.end + row_pitch, slice_pitch * depth), own_pages=True)
    from_host = any(flag in flags for flag in ("USE_HOST_POINTER", "ALLOC_COPY_HOST_POINTER"))
    layers = {"depth": 1, "arraySize": depth} if type.endswith("ARRAY") else {"depth": depth, "arraySize": 1}
    description = {"type": type, "rowPitch": row_pitch, "slicePitch": slice_pitch, **layers}
    handle = rig.context.image(size, channel, flags, host.handle if from_host else None, **description)
    if not from_host:
        rig.run("MemImageWrite", handle, True, (0, 0, 0), size, 0, 0, host.handle)
    model = memoryview(bytearray(b"".join(host.model[row] for row in layout.rows)))
    return Picture(handle, model, size=size, pixel_size=pixel_size)


def read(rig, picture, origin, region, row_pitch=0, slice_pitch=0):
    layout = Box(picture.in_bytes(region), row_pitch=row_pitch, slice_pitch=slice_pitch)
    host = plain(layout.end + slice_pitch + row_pitch)
    rig.run("MemImageRead", picture.handle, False, origin, region, row_pitch, slice_pitch, host.handle)
    layout.copy(host, picture.box(origin, region), picture)
    return host


def write(rig, picture, origin, region, row_pitch=0, slice_pitch=0):
    layout = Box(picture.in_bytes(region), row_pitch=row_pitch, slice_pitch=slice_pitch)
    host = plain(layout.end + slice_pitch + row_pitch)
    rig.run("MemImageWrite", picture.handle, False, origin, region, row_pitch, slice_pitch, host.handle)
    picture.box(origin, region).copy(picture, layout, host)
    return host
