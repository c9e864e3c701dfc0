"""Gives access to a file's bytes without copying them into memory."""

import io
import mmap
import os
import stat
from typing import IO, TYPE_CHECKING

from ur_conformance.images.limits import MAX_FILE_BYTES, MAX_STREAM_BYTES, require_within

if TYPE_CHECKING:
    from _typeshed import WriteableBuffer

# Each mapping holds a descriptor, and reading a small file is quicker.
SMALL_FILE_BYTES = 1 << 20


def view_of(file: IO[bytes]) -> memoryview:
    status = os.fstat(file.fileno())
    require_within(status.st_size, MAX_FILE_BYTES, "the file")
    if stat.S_ISREG(status.st_mode) and status.st_size > SMALL_FILE_BYTES:
        return memoryview(mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ))
    content = bytearray()
    while chunk := file.read(SMALL_FILE_BYTES):
        content += chunk
        require_within(len(content), MAX_STREAM_BYTES, "the stream")
    return memoryview(content)


class _ViewStream(io.RawIOBase):
    def __init__(self, data: memoryview) -> None:
        self._data, self._position = data, 0

    def readable(self) -> bool:
        return True

    def seekable(self) -> bool:
        return True

    def seek(self, offset: int, whence: int = os.SEEK_SET) -> int:
        position = offset + (0, self._position, len(self._data))[whence]
        if position < 0:
            raise OSError("an offset lies before the start of the file")
        self._position = position
        return position

    def readinto(self, buffer: "WriteableBuffer") -> int:
        target = memoryview(buffer)
        chunk = self._data[self._position : self._position + len(target)]
        target[: len(chunk)] = chunk
        self._position += len(chunk)
        return len(chunk)


def as_stream(data: memoryview) -> IO[bytes]:
    """Wrap the data as a file object. Unlike BytesIO, this does not copy it."""
    return io.BufferedReader(_ViewStream(data))
