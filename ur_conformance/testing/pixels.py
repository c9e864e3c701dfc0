"""The types, sizes, formats and expected pixels of ordinary and bindless images."""

import struct
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from math import prod
from typing import Any, Self

from ur_conformance.testing.byte_model import Tracked
from ur_conformance.testing.strategies import Box, Triple

Point = tuple[int, int]

ORIGIN = (0, 0, 0)
# The channel types that the header requires, each with its bits and its kind of number.
CHANNEL_TYPES = {
    **{f"{kind}_INT{bits}": (bits, kind.lower()) for kind in ("UNSIGNED", "SIGNED") for bits in (8, 16, 32)},
    **{f"{kind}_INT{bits}": (bits, kind.lower()) for kind in ("UNORM", "SNORM") for bits in (8, 16)},
    "HALF_FLOAT": (16, "float"),
    "FLOAT": (32, "float"),
}
# The channel types that pack a whole pixel, each with its size in bytes.
PACKED_TYPES = {"UNORM_SHORT_565": 2, "UNORM_SHORT_555": 2, "INT_101010": 4}
# The header does not say whether the X of these channel orders takes up memory.
PADDED_ORDERS = ["RX", "RGX", "RGBX"]
# The number of channels. The name of every other order has one letter for each channel.
_CHANNELS = {"INTENSITY": 1, "LUMINANCE": 1, "SRGBA": 4}
# For each type of image, the fields of its description that give its size along x, y and z.
TYPES = {
    "IMAGE1D": ("width", None, None),
    "IMAGE2D": ("width", "height", None),
    "IMAGE3D": ("width", "height", "depth"),
    "IMAGE1D_ARRAY": ("width", None, "arraySize"),
    "IMAGE2D_ARRAY": ("width", "height", "arraySize"),
    "IMAGE_CUBEMAP_EXP": ("width", "height", "arraySize"),
}
# The pixel that each addressing mode selects for an index along an axis of `size` pixels. None is the border.
ADDRESSING: dict[str, Callable[[int, int], int | None]] = {
    "CLAMP_TO_EDGE": lambda index, size: min(max(index, 0), size - 1),
    "CLAMP": lambda index, size: index if 0 <= index < size else None,
    "REPEAT": lambda index, size: index % size,
    "MIRRORED_REPEAT": lambda index, size: min(index % (2 * size), (-1 - index) % (2 * size)),
}


def flatten(type: str, triple: Sequence[int], rest: int) -> Triple:
    """Returns `triple` with `rest` in the dimensions that this type of image does not have."""
    x, y, z = (value if field else rest for field, value in zip(TYPES[type], triple, strict=True))
    return x, y, z


@dataclass(frozen=True)
class ImageShape:
    """An image's type, format and size. The size is in pixels, with 1 in a dimension that the type lacks."""

    type: str
    size: Triple
    order: str = "RGBA"
    channel: str = "UNSIGNED_INT8"
    levels: int = 0

    @classmethod
    def of(cls, type: str = "IMAGE2D", size: Sequence[int] = (5, 3, 2), *format: Any, **named: Any) -> Self:
        """Adapts `size` to the type: unused dimensions become 1, and a cubemap gets six square faces."""
        if type == "IMAGE_CUBEMAP_EXP":
            size = max(size[:2]), max(size[:2]), 6
        return cls(type, flatten(type, size, 1), *format, **named)

    @property
    def pixel_size(self) -> int:
        channels = _CHANNELS.get(self.order, len(self.order))
        return PACKED_TYPES.get(self.channel) or channels * CHANNEL_TYPES[self.channel][0] // 8

    @property
    def packed_size(self) -> int:
        return prod(self.size) * self.pixel_size

    def in_bytes(self, triple: Triple) -> Triple:
        """Converts the x of an origin or a region from pixels to bytes."""
        return triple[0] * self.pixel_size, triple[1], triple[2]

    @property
    def format(self) -> dict[str, str]:
        return {"channelOrder": self.order, "channelType": self.channel}

    @property
    def sizes(self) -> dict[str, int]:
        """The size as fields of an image description, such as `width` and `arraySize`."""
        return {field: count for field, count in zip(TYPES[self.type], self.size, strict=True) if field}

    @property
    def description(self) -> dict[str, Any]:
        return {"type": self.type, **self.sizes, "numMipLevel": self.levels}

    def level(self, index: int) -> Self:
        """The shape of one level of a mipmap. The number of layers of an array is not halved."""
        fields = zip(TYPES[self.type], self.size, strict=True)
        x, y, z = (count if field == "arraySize" else max(count >> index, 1) for field, count in fields)
        return replace(self, size=(x, y, z), levels=0)


@dataclass(kw_only=True)
class Pixels(Tracked):
    """An image, or linear memory that holds one, with its expected bytes. A pitch of 0 means no padding."""

    shape: ImageShape
    row_pitch: int = 0
    slice_pitch: int = 0

    def box(self, origin: Triple, region: Triple) -> Box:
        """Converts a region of pixels to the region of bytes that holds them, with this image's pitches."""
        row_pitch = self.row_pitch or self.shape.size[0] * self.shape.pixel_size
        slice_pitch = self.slice_pitch or row_pitch * self.shape.size[1]
        return Box(self.shape.in_bytes(region), self.shape.in_bytes(origin), row_pitch, slice_pitch)

    def packed(self) -> bytes:
        """The bytes that all the image's pixels should hold, without the padding between rows and slices."""
        return b"".join(self.model[row] for row in self.box(ORIGIN, self.shape.size).rows)

    def copy_model(self, to: Triple, source: "Pixels", start: Triple, region: Triple) -> None:
        """Updates this image's expected bytes for a copy of a region from `source`. No UR command runs."""
        self.box(to, region).copy(self, source.box(start, region), source)

    def centres(self, points: Sequence[Point], normalized: bool) -> bytes:
        """The float coordinates of the points' centres, which select the same pixel on every device."""
        width, height, _ = self.shape.size if normalized else (1, 1, 1)
        return b"".join(struct.pack("2f", (x + 0.5) / width, (y + 0.5) / height) for x, y in points)

    def samples(self, points: Sequence[Point], mode: str) -> bytes:
        """The pixels that a sampler with this addressing mode should return at the points."""
        found = b""
        for point in points:
            x, y = map(ADDRESSING[mode], point, self.shape.size)
            if x is None or y is None:
                found += bytes(self.shape.pixel_size)
            else:
                found += self.model[self.box((x, y, 0), (1, 1, 1)).rows[0]]
        return found
