"""Limits the time and memory that reading a file may take, and checks the bounds of each access."""

import mmap
import os
import re
import stat
import struct
from collections.abc import Iterable, Iterator
from typing import IO, Any

from ur_conformance.images.model import ImageError, Unread

# How much of a file is read to recognise its format.
HEAD_BYTES = 64 << 10
MAX_FILE_BYTES = 8 << 30
# The limits on what is held in memory at once: one decompressed image, and all that comes from a pipe.
MAX_IMAGE_BYTES, MAX_STREAM_BYTES = 1 << 30, 256 << 20
MAX_NAME_BYTES = 64 << 10
MAX_NESTING = 8
MAX_FILES = 500_000
# Work is allowed in proportion to size, so a small file cannot take long.
BASE_RECORDS, BYTES_PER_RECORD = 250_000, 16
BASE_BYTES, EXPANSION = 256 << 20, 200
MAX_SEARCHED_BYTES = 16 << 20
# A file up to this size is read and not mapped: that is quicker, and each mapping holds a descriptor.
SMALL_FILE_BYTES = 1 << 20

_ZEROS = re.compile(rb"\0*")


class LimitError(ImageError):
    """A limit was exceeded. This stops a whole folder or wheel, while other errors affect only one file."""


class Budget:
    """Limits the work of reading one file. All members of a container share one budget.

    Line tables are slow to read, so they are left alone unless `reads_lines` is set.
    """

    def __init__(self, size: int = 0, *, reads_lines: bool = False) -> None:
        self.reads_lines = reads_lines
        self._records, self._bytes, self._searched = 0, 0, 0
        self._record_limit, self._byte_limit = BASE_RECORDS, BASE_BYTES
        self.allow_file(size)

    def allow_file(self, size: int) -> None:
        self.allow_records(size)
        self._byte_limit += size * EXPANSION

    def allow_records(self, size: int) -> None:
        self._record_limit += size // BYTES_PER_RECORD

    def spend_records(self, count: int = 1) -> None:
        self._records += count
        if self._records > self._record_limit:
            raise LimitError(f"more than {self._record_limit:,} records of metadata, the limit for its size")

    def spend_bytes(self, size: int) -> None:
        """Count bytes that are decompressed, copied or searched. Raise LimitError if they are too many."""
        self._bytes += size
        if self._bytes > self._byte_limit:
            mib = self._byte_limit >> 20
            raise LimitError(f"the input expands to more than {mib:,} MiB, the limit for its size")

    def spend_on_image(self, size: int) -> None:
        """Raise LimitError if decompressing an image to `size` bytes would exceed a limit."""
        require_within(size, MAX_IMAGE_BYTES, "a decompressed image")
        self.spend_bytes(size)

    def may_search(self, size: int) -> bool:
        """Whether `size` more bytes of PTX may be searched for calls. If not, calls are assumed."""
        self._searched += size
        return self._searched <= MAX_SEARCHED_BYTES


def require_within(size: int, limit: int, what: str) -> None:
    if size > limit:
        raise LimitError(f"{what} is larger than {limit >> 20} MiB, the limit")


def cut(data: memoryview, offset: int, size: int, what: str) -> memoryview:
    if offset < 0 or size < 0 or offset + size > len(data):
        raise ImageError(
            f"truncated or corrupt: {what} needs {size:,} bytes at offset {offset:,} of {len(data):,}"
        )
    return data[offset : offset + size]


def unpack(layout: str, data: memoryview, offset: int, what: str) -> tuple[Any, ...]:
    if 0 <= offset <= len(data) - struct.calcsize(layout):
        return struct.unpack_from(layout, data, offset)
    return struct.unpack(layout, cut(data, offset, struct.calcsize(layout), what))


def after_padding(data: memoryview, offset: int) -> int:
    # Most images have no padding, and one byte tells that sooner than the pattern does.
    zeros = offset < len(data) and not data[offset] and _ZEROS.match(data, offset)
    return zeros.end() if zeros else offset


def c_string(data: memoryview, offset: int, budget: Budget) -> str:
    for window in (256, MAX_NAME_BYTES):
        name, terminator, _ = bytes(data[offset : offset + window]).partition(b"\0")
        if terminator:
            budget.spend_bytes(len(name))
            return name.decode(errors="replace")
    raise ImageError(f"corrupt: a name has no end within {MAX_NAME_BYTES:,} bytes")


def unclaimed(data: memoryview, spans: Iterable[tuple[int, int]], what: str) -> Iterator[Unread]:
    """Report each non-zero part of `data` that lies outside all the (offset, size) pairs in `spans`."""
    covered = 0
    for offset, size in [*sorted(spans), (len(data), 0)]:
        if covered < offset and (start := after_padding(data[:offset], covered)) < offset:
            yield Unread(f"{offset - start:,} bytes at offset {start:,} of {what} belong to no image")
        covered = max(covered, offset + size)


def view_of(file: IO[bytes]) -> memoryview:
    """Return the bytes of an open file or pipe. A large file is mapped into memory, not copied."""
    status = os.fstat(file.fileno())
    require_within(status.st_size, MAX_FILE_BYTES, "the file")
    if stat.S_ISREG(status.st_mode) and status.st_size > SMALL_FILE_BYTES:
        return memoryview(mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ))
    content = bytearray()
    while chunk := file.read(SMALL_FILE_BYTES):
        content += chunk
        require_within(len(content), MAX_STREAM_BYTES, "the stream")
    return memoryview(content)
