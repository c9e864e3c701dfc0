"""The behaviour of the built-in kernels with which HIP and ROCr copy and fill buffers and images.

Only the GPU touches an image's memory, so its rows stay in order whatever tiling ROCr asks for.
"""

import struct
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import product

from ur_conformance.virtual.amd.dispatch import Dispatch
from ur_conformance.virtual.problems import Limit
from ur_conformance.virtual.words import bits, quad

# The bytes in a channel, and the channels in a pixel, by HSA's numbers for channel types and orders.
_CHANNEL_BYTES = {0: 1, 1: 2, 2: 1, 3: 2, 8: 1, 9: 2, 10: 4, 11: 1, 12: 2, 13: 4, 14: 2, 15: 4}
_CHANNELS = {0: 1, 1: 1, 3: 2, 5: 2, 8: 4, 9: 4, 10: 4, 14: 4, 16: 1, 17: 1}


def _rocr_copy(phases: int, launch: Dispatch) -> None:
    """ROCr splits a copy into phases, and passes where each starts and where the last one ends."""
    source, destination, *_, source_end = launch.unpack(f"{2 * phases + 1}Q")
    launch.space.copy(destination, source, source_end - source)


def _rocr_fill(launch: Dispatch) -> None:
    start, end, pattern = launch.unpack("Q8xQ4s")
    launch.space.fill(start, pattern, end - start)


def _copy(launch: Dispatch) -> None:
    source, destination, size = launch.unpack("3Q")
    launch.space.copy(destination, source, size)


def _copy_rectangle(launch: Dispatch) -> None:
    # A rectangle is a row pitch, a slice pitch and a start. These and the width count elements.
    source, destination, *rectangles, width, height, depth, element = launch.unpack("2Q16x3Q8x3Q8x4Q")
    for z, y in product(range(depth), range(height)):
        origin, to = (
            base + element * (start + y * pitch + z * slice_pitch)
            for base, pitch, slice_pitch, start in ((source, *rectangles[:3]), (destination, *rectangles[3:]))
        )
        launch.space.copy(to, origin, element * width)


def _fill(launch: Dispatch) -> None:
    start, pattern, count, element, end = launch.unpack("2Q2IQ")
    size = count * element
    # The kernel writes whole patterns, even if the last one crosses the end.
    launch.space.fill(start, launch.space.read(pattern, size), max(0, end - start + (start - end) % size))


def _fill_2d(launch: Dispatch) -> None:
    # Of four pointers, to elements of 1, 2, 4 and 8 bytes, one is set.
    *pointers, pattern, count, start, width, height, pitch = launch.unpack("5QI4x4Q")
    element, base = next((1 << index, pointer) for index, pointer in enumerate(pointers) if pointer)
    # Each work-item writes the pattern one element after its neighbour.
    columns, content = min(width, launch.global_size[0]), launch.space.read(pattern, element * count)
    row = content[:element] * (columns - 1) + content
    for y in range(min(height, launch.global_size[1])):
        launch.space.write(base + element * (start + y * pitch), row)


def _rows(
    launch: Dispatch, image: int, origin: Sequence[int], size: Sequence[int]
) -> Iterator[tuple[int, int]]:
    """Yield the address and size of each row in a region of the image whose descriptor is at `image`."""
    # ROCr follows the hardware's eight words with the channel type, channel order and width.
    words = list(struct.unpack("<11I", launch.space.read(image, 44)))
    is_buffer = not bits(words[3], 31)
    if is_buffer or words[8] not in _CHANNEL_BYTES or words[9] not in _CHANNELS:
        raise Limit("a way to copy a buffer image, or one with packed channels")
    base, pixel = bits(quad(words, 0), 0, 40) << 8, _CHANNEL_BYTES[words[8]] * _CHANNELS[words[9]]
    width, height, (x, top, front) = words[10], bits(words[2], 14, 14) + 1, origin
    for z, y in product(range(front, front + size[2]), range(top, top + size[1])):
        yield base + pixel * (x + width * (y + height * z)), pixel * max(0, min(size[0], width - x))


def _buffer_rows(base: int, offset: int, size: Sequence[int], layout: Sequence[int]) -> Iterator[int]:
    """Yield the address of each row in a buffer. `offset` counts words of at most a pixel's size."""
    channels, channel_bytes, pitch, slice_pitch = layout
    pixel = channels * channel_bytes
    for z, y in product(range(size[2]), range(size[1])):
        yield base + offset * min(pixel, 4) + pixel * (y * pitch + z * slice_pitch)


def _write_image(launch: Dispatch) -> None:
    buffer, image, offset, *rest = launch.unpack("2Q16xQ24x3i4x3i4x2I24x2Q")
    origin, size, layout = rest[:3], rest[3:6], rest[6:]
    rows = zip(_rows(launch, image, origin, size), _buffer_rows(buffer, offset, size, layout), strict=True)
    for (destination, length), source in rows:
        launch.space.copy(destination, source, length)


def _read_image(launch: Dispatch) -> None:
    image, buffer, *rest = launch.unpack("2Q16x3i20xQ24x3i4x2I8x2Q")
    origin, offset, size, layout = rest[:3], rest[3], rest[4:7], rest[7:]
    rows = zip(_rows(launch, image, origin, size), _buffer_rows(buffer, offset, size, layout), strict=True)
    for (source, length), destination in rows:
        launch.space.copy(destination, source, length)


def _copy_image(launch: Dispatch) -> None:
    source, destination, *rest = launch.unpack("2Q3i4x3i4x3i")
    sources = _rows(launch, source, rest[:3], rest[6:])
    for (start, size), (to, room) in zip(
        sources, _rows(launch, destination, rest[3:6], rest[6:]), strict=True
    ):
        launch.space.copy(to, start, min(size, room))


_OF_HIP: dict[str, Callable[[Dispatch], None]] = {
    "copyBuffer": _copy,
    "copyBufferRect": _copy_rectangle,
    "copyBufferRectAligned": _copy_rectangle,
    "fillBufferAligned": _fill,
    "fillBufferAligned2D": _fill_2d,
    "copyBufferToImage": _write_image,
    "copyImageToBuffer": _read_image,
    "copyImage": _copy_image,
    "copyImage1DA": _copy_image,
    # These prepare a heap and a barrier for GPU code, which never runs.
    "initHeap": lambda launch: None,
    "gwsInit": lambda launch: None,
}
RUNTIME_KERNELS: dict[str, Callable[[Dispatch], None]] = {
    "ROCr's copy": partial(_rocr_copy, 4),
    "ROCr's misaligned copy": partial(_rocr_copy, 2),
    "ROCr's fill": _rocr_fill,
    **{f"__amd_rocclr_{name}": behaviour for name, behaviour in _OF_HIP.items()},
}
