"""The behaviour of the built-in kernels with which Intel's driver copies and fills buffers and images.

Only the GPU touches an image's memory, so its rows stay in order whatever tiling the driver asks for.
"""

import struct
from collections.abc import Callable, Iterator
from functools import partial
from itertools import product

from ur_conformance.virtual.intel.walker import Dispatch
from ur_conformance.virtual.problems import Limit
from ur_conformance.virtual.words import bits, quad

# Image formats are numbered in blocks of 64, by the size of a pixel.
_PIXEL_BYTES = (16, 12, 8, 4, 2, 1)
_1D, _3D = 0, 2
_IMAGE_SUFFIXES = ("Bytes", "2Bytes", "4Bytes", "8Bytes", "16Bytes", "16BytesAligned")


def _copy_bytes(launch: Dispatch) -> None:
    launch.space.copy(launch.number(0), launch.number(1), launch.global_size[0])


def _copy_region(element: int, launch: Dispatch) -> None:
    destination, source, count, destination_offset, source_offset = map(launch.number, range(5))
    size = element * min(count, launch.global_size[0])
    launch.space.copy(destination + destination_offset, source + source_offset, size)


def _copy_rectangle(dimensions: int, launch: Dispatch) -> None:
    # An origin has two or four coordinates, of 32 or 64 bits as the kernel was built.
    width = 8 if len(launch.arguments[2]) > (8 if dimensions == 2 else 16) else 4

    def row(pointer: int, y: int, z: int) -> int:
        origin, pitch = (
            [launch.number(index) >> 8 * width * axis & ((1 << 8 * width) - 1) for axis in range(3)]
            for index in (pointer + 2, pointer + 4)
        )
        return launch.number(pointer) + origin[0] + (y + origin[1]) * pitch[0] + (z + origin[2]) * pitch[1]

    size, rows, slices = launch.global_size
    for z, y in product(range(slices), range(rows)):
        launch.space.copy(row(1, y, z), row(0, y, z), size)


def _fill(launch: Dispatch, pattern: bytes, element: int) -> None:
    launch.space.fill(launch.number(0) + launch.number(1), pattern, element * launch.global_size[0])


def _fill_with_value(element: int, launch: Dispatch) -> None:
    _fill(launch, launch.number(2).to_bytes(4, "little")[:element], element)


def _fill_by_group(launch: Dispatch) -> None:
    _fill(launch, launch.space.read(launch.number(2) + launch.number(3), launch.local_size[0]), 1)


def _fill_with_pattern(element: int, launch: Dispatch) -> None:
    """Fill as the real kernel does, which skips parts of a pattern whose length is not a power of two."""
    mask = launch.number(3) - 1
    pattern = launch.space.read(launch.number(2), element * (mask + 1))
    starts = (element * (index & mask) for index in range(1 << mask.bit_length()))
    _fill(launch, b"".join(pattern[start : start + element] for start in starts), element)


def _rows(launch: Dispatch, image: int, origin: int) -> Iterator[tuple[int, int]]:
    """Yield the address and size of each image row in a launch. `image` and `origin` are argument indices."""
    words = list(struct.unpack("<10I", launch.space.read(launch.surfaces[image], 40)))
    kind, block = bits(words[0], 29, 3), bits(words[0], 18, 9) // 64
    if kind > _3D or block >= len(_PIXEL_BYTES) or bits(words[5], 0, 8):
        raise Limit("a way to copy a buffer, planar or mipmapped image")
    width, height, depth = bits(words[2], 0, 14) + 1, bits(words[2], 16, 14) + 1, bits(words[3], 21, 11) + 1
    pixel, pitch, slice_step = _PIXEL_BYTES[block], bits(words[3], 0, 18) + 1, 4 * bits(words[1], 0, 17)
    if kind == _1D:
        # The second coordinate chooses a layer, and the step between layers counts pixels.
        height, depth, pitch = depth, 1, slice_step * pixel
    x, top, front = struct.unpack_from("<3i", launch.arguments[origin].ljust(12, b"\0"))
    columns, rows, slices = launch.global_size
    for z, y in product(range(front, front + slices), range(top, top + rows)):
        is_inside = 0 <= x < width and 0 <= y < height and 0 <= z < depth
        address = quad(words, 8) + (z * slice_step + y) * pitch + x * pixel
        yield address, min(columns, width - x) * pixel if is_inside else 0


def _buffer_rows(launch: Dispatch, pointer: int, offset: int) -> list[int]:
    pitches = launch.arguments[4]
    row_pitch, slice_pitch = struct.unpack("<2Q" if len(pitches) == 16 else "<2I", pitches)
    start, (_, height, depth) = launch.number(pointer) + launch.number(offset), launch.global_size
    return [start + z * slice_pitch + y * row_pitch for z, y in product(range(depth), range(height))]


def _write_image(launch: Dispatch) -> None:
    for source, (destination, size) in zip(_buffer_rows(launch, 0, 2), _rows(launch, 1, 3), strict=True):
        launch.space.copy(destination, source, size)


def _read_image(launch: Dispatch) -> None:
    for (source, size), destination in zip(_rows(launch, 0, 2), _buffer_rows(launch, 1, 3), strict=True):
        launch.space.copy(destination, source, size)


def _copy_image(launch: Dispatch) -> None:
    for (source, size), (destination, room) in zip(_rows(launch, 0, 2), _rows(launch, 1, 3), strict=True):
        launch.space.copy(destination, source, min(size, room))


DRIVER_KERNELS: dict[str, Callable[[Dispatch], None]] = {
    "copyBufferToBufferBytesSingle": _copy_bytes,
    "CopyBufferToBufferSideRegion": partial(_copy_region, 1),
    "CopyBufferToBufferMiddleRegion": partial(_copy_region, 16),
    "CopyBufferRectBytes2d": partial(_copy_rectangle, 2),
    "CopyBufferRectBytes3d": partial(_copy_rectangle, 3),
    "FillBufferImmediate": partial(_fill_with_value, 16),
    "FillBufferImmediateLeftOver": partial(_fill_with_value, 1),
    "FillBufferSSHOffset": _fill_by_group,
    "FillBufferMiddle": partial(_fill_with_pattern, 4),
    "FillBufferRightLeftover": partial(_fill_with_pattern, 1),
    **{f"CopyBufferToImage3d{suffix}": _write_image for suffix in _IMAGE_SUFFIXES},
    **{f"CopyImage3dToBuffer{suffix}": _read_image for suffix in _IMAGE_SUFFIXES},
    "CopyImage3dToImage3d": _copy_image,
}
