"""Decompresses zstd, LZ4 and zlib data to a stated size. Each library is imported when it is first used."""

from collections.abc import Callable
from functools import lru_cache
from threading import get_ident
from typing import TYPE_CHECKING

from ur_conformance.images.limits import Budget, cut
from ur_conformance.images.model import ImageError

if TYPE_CHECKING:
    from zstandard import ZstdDecompressor

ZSTD_MAGIC = b"\x28\xb5\x2f\xfd"
_BLOCK_HEADER_BYTES, _REPEATED_BYTE_BLOCK, _CHECKSUM_BYTES = 3, 1, 4


def expand(codec: Callable[[memoryview, int], bytes], data: memoryview, size: int) -> memoryview:
    """Decompress `data` to exactly `size` bytes. The caller must first call `Budget.spend_on_image`."""
    # The libraries would take a size of 0 to mean no limit.
    if not size or len(content := codec(data, size)) != size:
        raise ImageError(f"corrupt {codec.__name__} data: it does not hold the stated {size:,} bytes")
    return memoryview(content)


@lru_cache(maxsize=8)
def _zstd_decompressor(thread: int) -> "ZstdDecompressor":
    """A decompressor is slow to make, and must not be shared between threads."""
    import zstandard

    return zstandard.ZstdDecompressor()


def zstd(data: memoryview, size: int) -> bytes:
    import zstandard

    try:
        if zstandard.frame_content_size(data) not in (size, -1):
            return b""
        return _zstd_decompressor(get_ident()).decompress(data, size, allow_extra_data=False)
    except zstandard.ZstdError as error:
        raise ImageError(f"corrupt zstd data: {error}") from None


def lz4(data: memoryview, size: int) -> bytes:
    from lz4 import block  # type: ignore[import-untyped]

    try:
        content: bytes = block.decompress(data, uncompressed_size=size)
    except (block.LZ4BlockError, OverflowError) as error:
        raise ImageError(f"corrupt lz4 data: {error}") from None
    return content


def zlib(data: memoryview, size: int) -> bytes:
    import zlib

    stream = zlib.decompressobj()
    try:
        content = stream.decompress(data, size + 1)
    except zlib.error as error:
        raise ImageError(f"corrupt zlib data: {error}") from None
    return content if stream.eof and not stream.unused_data else b""


def zstd_frame(data: memoryview, budget: Budget) -> memoryview:
    """Return the zstd frame at the start of `data`, finding its end without decompressing it."""
    import zstandard

    try:
        offset = zstandard.frame_header_size(data)
        checksum = _CHECKSUM_BYTES * zstandard.get_frame_parameters(data).has_checksum
    except zstandard.ZstdError as error:
        raise ImageError(f"corrupt zstd data: {error}") from None
    while True:
        budget.spend_records()
        header = int.from_bytes(cut(data, offset, _BLOCK_HEADER_BYTES, "a zstd block"), "little")
        offset += _BLOCK_HEADER_BYTES + (1 if header >> 1 & 3 == _REPEATED_BYTE_BLOCK else header >> 3)
        if header & 1:
            return cut(data, 0, offset + checksum, "a zstd frame")
