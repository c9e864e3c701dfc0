"""Creates, reads and writes images, and keeps a model of the pixels that each should hold."""

import pytest

from ur_conformance.testing import Rule
from ur_conformance.testing.byte_model import plain
from ur_conformance.testing.pixels import ORIGIN, Pixels, flatten
from ur_conformance.testing.strategies import Box

MOVES_THE_REGION = Rule(
    "memory.image.moves-the-region",
    "A read, write or copy of an image moves the pixels of its region, and no others.",
    judges="urEnqueueMemImage*",
)

each_direction = pytest.mark.parametrize("direction", ["read", "write"])


class Image(Pixels):
    def readable(self, rig):
        host = plain(len(self))
        rig.run("MemImageRead", self.handle, True, ORIGIN, self.shape.size, 0, 0, host.handle)
        host.model[:] = self.model
        return host


def create_image(rig, shape, flags=("READ_WRITE", "ALLOC_COPY_HOST_POINTER"), pitches=(0, 0)):
    """Creates an image of random pixels. If the flags take no host memory, a write fills the image."""
    row_pitch, slice_pitch = pitches
    layout = Box(shape.in_bytes(shape.size), row_pitch=row_pitch, slice_pitch=slice_pitch)
    host = plain(max(layout.end + row_pitch, slice_pitch * shape.size[2]), own_pages=True)
    from_host = "USE_HOST_POINTER" in flags or "ALLOC_COPY_HOST_POINTER" in flags
    fields = {"depth": 1, "arraySize": 1, "rowPitch": row_pitch, "slicePitch": slice_pitch}
    fields |= shape.description
    handle = rig.context.image(shape.size, shape.channel, flags, host.handle if from_host else None, **fields)
    if not from_host:
        rig.run("MemImageWrite", handle, True, ORIGIN, shape.size, 0, 0, host.handle)
    return Image(handle, memoryview(bytearray().join(host.model[row] for row in layout.rows)), shape=shape)


def transfer(rig, direction, image, origin, region, row_pitch=0, slice_pitch=0):
    """Reads or writes a region of the image, and returns the host memory that the command used."""
    origin, region = flatten(image.shape.type, origin, 0), flatten(image.shape.type, region, 1)
    layout = Box(image.shape.in_bytes(region), row_pitch=row_pitch, slice_pitch=slice_pitch)
    host, command = plain(layout.end + slice_pitch + row_pitch), f"MemImage{direction.title()}"
    rig.run(command, image.handle, False, origin, region, row_pitch, slice_pitch, host.handle)
    if direction == "read":
        layout.copy(host, image.box(origin, region), image)
    else:
        image.box(origin, region).copy(image, layout, host)
    return host


def copy(rig, source, start, destination, to, region):
    """Copies a region between two images of one type, and between their models."""
    type = source.shape.type
    start, to, region = flatten(type, start, 0), flatten(type, to, 0), flatten(type, region, 1)
    rig.run("MemImageCopy", source.handle, destination.handle, start, to, region)
    destination.copy_model(to, source, start, region)
