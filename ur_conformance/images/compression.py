"""Decompresses to a stated size, which is first charged to the budget. Libraries are imported on use."""

from collections.abc import Callable

from ur_conformance.images.limits import MAX_IMAGE_BYTES, Budget, cut, require_within
from ur_conformance.images.model import ImageError

ZSTD_MAGIC = b"\x28\xb5\x2f\xfd"
_BLOCK_HEADER_BYTES, _REPEATED_BYTE_BLOCK, _CHECKSUM_BYTES = 3, 1, 4

Codec = Callable[[memoryview, int], bytes]


def pay(size: int, budget: Budget) -> None:
    require_within(size, MAX_IMAGE_BYTES, "a decompressed image")
    budget.spend_bytes(size)


def expand(codec: Codec, data: memoryview, size: int, budget: Budget) -> memoryview:
    pay(size, budget)
    return expand_paid(codec, data, size)


def expand_paid(codec: Codec, data: memoryview, size: int) -> memoryview:
    # To the libraries a size of 0 means no limit.
    if not size or len(content := codec(data, size)) != size:
        raise ImageError(f"corrupt {codec.__name__} data: it does not hold the stated {size:,} bytes")
    return memoryview(content)


def zstd(data: memoryview, size: int) -> bytes:
    import zstandard

    try:
        if zstandard.frame_content_size(data) not in (size, -1):
            return b""
        return zstandard.ZstdDecompressor().decompress(data, size, allow_extra_data=False)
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
    """Find the zstd frame at the start of `data`. The library would have to decode it without a limit."""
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
