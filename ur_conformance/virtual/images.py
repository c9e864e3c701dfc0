"""Images, and the kernels with which Intel's driver copies them.

Only the GPU touches an image's memory, so its rows stay in order whatever tiling the driver asks for.
"""

import struct
from collections.abc import Callable
from dataclasses import dataclass
from itertools import product

from ur_conformance.virtual.instruction import bits, quad
from ur_conformance.virtual.problems import Limit
from ur_conformance.virtual.walker import Dispatch

# Formats are numbered in blocks of 64, by the size of a pixel.
_PIXEL_BYTES = (16, 12, 8, 4, 2, 1)
_1D, _3D = 0, 2


@dataclass(frozen=True)
class Surface:
    address: int
    pixel: int
    extent: tuple[int, int, int]
    row_pitch: int
    slice_pitch: int

    def row(self, x: int, y: int, z: int) -> tuple[int, int]:
        """A pixel's address, and the bytes to the end of its row. Outside the image there are none."""
        width, height, depth = self.extent
        is_inside = 0 <= x < width and 0 <= y < height and 0 <= z < depth
        address = self.address + z * self.slice_pitch + y * self.row_pitch + x * self.pixel
        return address, is_inside * (width - x) * self.pixel


def _surface(launch: Dispatch, index: int) -> Surface:
    words = list(struct.unpack("<10I", launch.space.read(launch.surfaces[index], 40)))
    kind, block = bits(words[0], 29, 3), bits(words[0], 18, 9) // 64
    if kind > _3D or block >= len(_PIXEL_BYTES) or bits(words[5], 0, 8):
        raise Limit("a way to copy a buffer, planar or mipmapped image")
    width, height, depth = bits(words[2], 0, 14) + 1, bits(words[2], 16, 14) + 1, bits(words[3], 21, 11) + 1
    pixel, pitch, slice_step = _PIXEL_BYTES[block], bits(words[3], 0, 18) + 1, 4 * bits(words[1], 0, 17)
    if kind == _1D:
        # The second coordinate chooses a layer, and the step between layers counts pixels.
        return Surface(quad(words, 8), pixel, (width, depth, 1), slice_step * pixel, 0)
    return Surface(quad(words, 8), pixel, (width, height, depth), pitch, slice_step * pitch)


def _rows(launch: Dispatch, image: int, origin: int) -> list[tuple[int, int]]:
    """The address and size of each row that a launch covers, given the indices of two arguments."""
    surface, (width, height, depth) = _surface(launch, image), launch.global_size
    x, y, z = struct.unpack_from("<3i", launch.arguments[origin].ljust(12, b"\0"))
    rows = (surface.row(x, y + row, z + layer) for layer, row in product(range(depth), range(height)))
    return [(address, min(size, width * surface.pixel)) for address, size in rows]


def _buffer_rows(launch: Dispatch, pointer: int, offset: int) -> list[int]:
    pitches = launch.arguments[4]
    row_pitch, slice_pitch = struct.unpack("<2Q" if len(pitches) == 16 else "<2I", pitches)
    start, (_, height, depth) = launch.number(pointer) + launch.number(offset), launch.global_size
    return [start + z * slice_pitch + y * row_pitch for z, y in product(range(depth), range(height))]


def _write(launch: Dispatch) -> None:
    for source, (destination, size) in zip(_buffer_rows(launch, 0, 2), _rows(launch, 1, 3), strict=True):
        launch.space.copy(destination, source, size)


def _read(launch: Dispatch) -> None:
    for (source, size), destination in zip(_rows(launch, 0, 2), _buffer_rows(launch, 1, 3), strict=True):
        launch.space.copy(destination, source, size)


def _copy(launch: Dispatch) -> None:
    for (source, size), (destination, room) in zip(_rows(launch, 0, 2), _rows(launch, 1, 3), strict=True):
        launch.space.copy(destination, source, min(size, room))


_SIZES = ("Bytes", "2Bytes", "4Bytes", "8Bytes", "16Bytes", "16BytesAligned")
IMAGE_KERNELS: dict[str, Callable[[Dispatch], None]] = {
    **{f"CopyBufferToImage3d{size}": _write for size in _SIZES},
    **{f"CopyImage3dToBuffer{size}": _read for size in _SIZES},
    "CopyImage3dToImage3d": _copy,
}
