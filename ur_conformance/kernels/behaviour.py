"""The reference behaviour of each test kernel, in Python on host memory. Most use one dimension."""

import ctypes
import math
import struct
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from itertools import product
from typing import Any, Literal

Triple = tuple[int, int, int]
WORD_MASK = 0xFFFFFFFF
HEAVY_VALUES = 160
# The struct that `values` takes: uint8, uint32, uint64, uint16.
RECORD = struct.Struct("<B3xIQH6x")
# What `work_items` writes for each work-item: three uint32 for each of these, x fastest.
WORK_ITEM_FIELDS = ("global_id", "local_id", "group_id", "global_size", "local_size", "groups", "offset")
# The specialisation constants of `read_constants`, by id, with their default values.
CONSTANTS = {1: struct.pack("<I", 11), 2: struct.pack("<Q", 22), 7: struct.pack("<B", 33)}


@dataclass(frozen=True)
class Launch:
    """The range of work-items of one launch, and the state of the launched kernel's program.

    `constants` holds the specialisation constants that were set, by id. `globals` holds the address
    of each device global, by name. `group` restricts the launch to one work-group.
    """

    global_size: Triple
    local_size: Triple
    offset: Triple = (0, 0, 0)
    constants: Mapping[int, bytes] = field(default_factory=dict)
    globals: Mapping[str, int] = field(default_factory=dict)
    group: Triple | None = None

    def ids(self, dimension: int = 0) -> range:
        """The global ids of this launch's work-items, along one dimension."""
        first = self.offset[dimension]
        if self.group is None:
            return range(first, first + self.global_size[dimension])
        first += self.group[dimension] * self.local_size[dimension]
        return range(first, first + self.local_size[dimension])

    def rows(self) -> Iterator[range]:
        """Yield each work-group's global ids along the first dimension."""
        ids, width = self.ids(), self.local_size[0]
        return (ids[start : start + width] for start in range(0, len(ids), width))


@dataclass(frozen=True)
class ImageArgument:
    """A 2D image in host memory, with four uint32 channels a pixel. `row_pitch` is in bytes."""

    address: int
    width: int
    height: int
    row_pitch: int

    def pixel(self, x: int, y: int) -> Any:
        """Return the channels of a pixel. Outside the image they are zeros, which is the border colour."""
        is_inside = 0 <= x < self.width and 0 <= y < self.height
        return words(self.address + y * self.row_pitch, 4, 4 * x)[:] if is_inside else [0] * 4


@dataclass(frozen=True)
class SamplerArgument:
    """A kernel's sampler argument. The test kernels only sample the nearest pixel."""

    normalized: bool = False
    addressing: Literal["none", "clamp_to_edge", "clamp", "repeat", "mirrored_repeat"] = "clamp_to_edge"


# The image and sampler behind each bindless handle of a simulated driver, for the test kernels to read.
BINDLESS_IMAGES: dict[int, tuple[ImageArgument, SamplerArgument | None]] = {}


def words(address: int, count: int, first: int = 0) -> Any:
    """A writable view of `count` uint32 values, from element `first` of the array at `address`."""
    return (ctypes.c_uint32 * count).from_address(address + 4 * first)


def _elements(address: int, ids: range) -> Any:
    return words(address, len(ids), ids.start)


def _number(value: bytes) -> int:
    return int.from_bytes(value, "little")


def _store_longs(address: int, numbers: list[Any]) -> None:
    (ctypes.c_uint64 * len(numbers)).from_address(address)[:] = numbers


def _multiply_add(launch: Launch, p: int, mul: int, add: int) -> None:
    elements = _elements(p, launch.ids())
    elements[:] = [(x * mul + add) & WORD_MASK for x in elements[:]]


def empty(launch: Launch) -> None:
    """The kernel that does nothing."""


def light(launch: Launch, p: int, n: bytes) -> None:
    """Doubles the floats p[i] where i < n."""
    ids = launch.ids()
    count = max(0, min(ids.stop, _number(n)) - ids.start)
    floats = (ctypes.c_float * count).from_address(p + 4 * ids.start)
    floats[:] = [x * 2 for x in floats[:]]


def heavy(launch: Launch, p: int, n: bytes) -> None:
    """For each work-item i, reverses the 160 floats that start at p[i * n]."""
    for i in launch.ids():
        row = words(p, HEAVY_VALUES, i * _number(n))
        row[:] = row[::-1]


def affine(launch: Launch, p: int, mul: bytes, add: bytes, *_unused: bytes) -> None:
    """Sets p[i] = p[i] * mul + add. The result of two such launches shows which of them ran first."""
    _multiply_add(launch, p, _number(mul), _number(add))


def copy(launch: Launch, destination: int, source: int) -> None:
    """The test kernel that sets destination[i] = source[i]."""
    ids = launch.ids()
    ctypes.memmove(destination + 4 * ids.start, source + 4 * ids.start, 4 * len(ids))


def delay(launch: Launch, p: int, iterations: bytes) -> None:
    """Advances p[i] by `iterations` steps of a random number generator, which keeps a real device busy."""
    # Repeated squaring finds the one multiplication and addition that equal all the steps.
    left, mul, add, step_mul, step_add = _number(iterations), 1, 0, 1664525, 1013904223
    while left:
        if left & 1:
            mul, add = mul * step_mul & WORD_MASK, (add * step_mul + step_add) & WORD_MASK
        step_mul, step_add = step_mul * step_mul & WORD_MASK, step_add * (step_mul + 1) & WORD_MASK
        left >>= 1
    _multiply_add(launch, p, mul, add)


def work_items(launch: Launch, out: int) -> None:
    """Writes each work-item's ids and sizes (WORK_ITEM_FIELDS), indexed by global id minus the offset."""
    width, height, _ = launch.global_size
    local_x, local_y, local_z = launch.local_size
    groups = [-(-size // local) for size, local in zip(launch.global_size, launch.local_size, strict=True)]
    common = (*launch.global_size, *launch.local_size, *groups, *launch.offset)
    length = 3 * len(WORK_ITEM_FIELDS)
    for item in product(launch.ids(0), launch.ids(1), launch.ids(2)):
        x, y, z = item[0] - launch.offset[0], item[1] - launch.offset[1], item[2] - launch.offset[2]
        local_id = (x % local_x, y % local_y, z % local_z)
        group_id = (x // local_x, y // local_y, z // local_z)
        words(out, length, length * ((z * height + y) * width + x))[:] = item + local_id + group_id + common


def values(launch: Launch, out: int, a: bytes, b: bytes, c: bytes, d: bytes, e: bytes, f: bytes) -> None:
    """Writes the bits of each by-value argument as a uint64. The struct `e` gives one for each field."""
    _store_longs(out, [*map(_number, (a, b, c, d)), *RECORD.unpack(e), _number(f)])


def local_arguments(launch: Launch, p: int, first: Any, mul: bytes, second: Any) -> None:
    """In each work-group of n items, p[i] = p[n - 1 - i] + p[(i + 1) % n] * mul, through local memory."""
    factor = _number(mul)
    for row in launch.rows():
        elements, size = _elements(p, row), len(row)
        for lane, x in enumerate(elements[:]):
            first[lane], second[lane] = x, x * factor & WORD_MASK
        elements[:] = [(first[size - 1 - i] + second[(i + 1) % size]) & WORD_MASK for i in range(size)]


def static_local(launch: Launch, p: int) -> None:
    """Reverses each work-group's part of p. A group has at most 256 work-items."""
    for row in launch.rows():
        elements = _elements(p, row)
        elements[:] = elements[::-1]


def required_size(launch: Launch, out: int) -> None:
    """Writes the work-group size as three uint32."""
    words(out, 3)[:] = launch.local_size


def bump_counters(launch: Launch, before: int, add: bytes) -> None:
    """Copies the device global `counters` to `before`, then adds `add` to each of its four elements."""
    counters = launch.globals["counters"]
    copy(launch, before, counters)
    _multiply_add(launch, counters, 1, _number(add))


def read_constants(launch: Launch, out: int) -> None:
    """Writes the value of each specialisation constant as a uint64."""
    _store_longs(out, [_number(launch.constants.get(key, default)) for key, default in CONSTANTS.items()])


def call_linked(launch: Launch, p: int) -> None:
    """Sets p[i] = p[i] * 3 + 1, through the function that the program "exporter" defines."""
    _multiply_add(launch, p, 3, 1)


def _nearest_pixel(coordinate: float, size: int, sampler: SamplerArgument) -> int:
    """The index of the pixel that the sampler picks along one axis. With `clamp` it may be outside."""
    if sampler.addressing == "mirrored_repeat":
        coordinate = abs(coordinate - 2 * round(coordinate / 2))
    index = math.floor(coordinate * size if sampler.normalized else coordinate)
    if sampler.addressing == "repeat":
        return index % size
    return index if sampler.addressing == "clamp" else min(max(index, 0), size - 1)


def sample_image(
    launch: Launch, out: int, image: ImageArgument, sampler: SamplerArgument, coordinates: int
) -> None:
    """Sets out[i] to the pixel (four uint32) at coordinates[i] (two floats)."""
    for i in launch.ids():
        u, v = struct.unpack("<2f", ctypes.string_at(coordinates + 8 * i, 8))
        x, y = _nearest_pixel(u, image.width, sampler), _nearest_pixel(v, image.height, sampler)
        words(out, 4, 4 * i)[:] = image.pixel(x, y)


def sample_handle(launch: Launch, out: int, handle: bytes, coordinates: int) -> None:
    """Like `sample_image`, but takes a sampled bindless handle. For another handle it writes nothing."""
    image, sampler = BINDLESS_IMAGES.get(_number(handle), (None, None))
    if image and sampler:
        sample_image(launch, out, image, sampler, coordinates)


def fetch_handle(launch: Launch, out: int, handle: bytes, coordinates: int) -> None:
    """Sets out[i] to the pixel at coordinates[i] (two uint32) of an unsampled image, or zeros outside it."""
    image, sampler = BINDLESS_IMAGES.get(_number(handle), (None, None))
    if image is None or sampler:
        return
    for i in launch.ids():
        words(out, 4, 4 * i)[:] = image.pixel(*words(coordinates, 2, 2 * i))
