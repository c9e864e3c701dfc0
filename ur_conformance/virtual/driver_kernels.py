"""The behaviour of the built-in kernels with which Intel's driver copies and fills buffers."""

from collections.abc import Callable
from functools import partial
from itertools import product

from ur_conformance.virtual.walker import Dispatch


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
    """The kernel masks its index, so a length that is no power of two skips parts of the pattern."""
    mask = launch.number(3) - 1
    pattern = launch.space.read(launch.number(2), element * (mask + 1))
    starts = (element * (index & mask) for index in range(1 << mask.bit_length()))
    _fill(launch, b"".join(pattern[start : start + element] for start in starts), element)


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
}
