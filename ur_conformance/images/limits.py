"""Bounds on what one image may cost to read, and bounded access to its bytes."""

import struct
from typing import Any

from ur_conformance.images.model import ImageError

MAX_IMAGE_BYTES = 128 << 20
MAX_TEXT_BYTES = 16 << 20
MAX_RECORDS = 200_000
MAX_NAME_BYTES = 16 << 10


class Budget:
    """Shared by all members of a container, so that members cannot multiply the work."""

    def __init__(self) -> None:
        self._records = MAX_RECORDS
        self._text = MAX_TEXT_BYTES

    def spend_records(self, count: int = 1) -> None:
        self._records -= count
        if self._records < 0:
            raise ImageError(f"the image has more than {MAX_RECORDS:,} records of metadata, the limit")

    def spend_text(self, size: int) -> None:
        self._text -= size
        if self._text < 0:
            raise ImageError(f"the image has more than {MAX_TEXT_BYTES >> 20} MiB of text or IR, the limit")


def cut(data: memoryview, offset: int, size: int, what: str) -> memoryview:
    if offset + size > len(data):
        raise ImageError(
            f"truncated or corrupt: {what} needs {size:,} bytes at offset {offset:,} of {len(data):,}"
        )
    return data[offset : offset + size]


def unpack(layout: str, data: memoryview, offset: int, what: str) -> tuple[Any, ...]:
    return struct.unpack(layout, cut(data, offset, struct.calcsize(layout), what))


def c_string(data: memoryview, offset: int, budget: Budget) -> str:
    for window in (256, MAX_NAME_BYTES):
        name, terminator, _ = bytes(data[offset : offset + window]).partition(b"\0")
        if terminator:
            budget.spend_text(len(name))
            return name.decode(errors="replace")
    raise ImageError(f"corrupt: a name has no end within {MAX_NAME_BYTES:,} bytes")
