"""Files that hold an image for each of several devices. Each function yields the members."""

from collections.abc import Iterator

from ur_conformance.images.limits import Budget, cut, unpack
from ur_conformance.images.model import ImageError, Variant

ARCHIVE_MAGIC = b"!<arch>\n"
FATBIN_MAGIC = b"\x50\xed\x55\xba"
BUNDLE_MAGIC = b"__CLANG_OFFLOAD_BUNDLE__"

_ARCHIVE_HEADER_BYTES = 60
_FATBIN_PTX, _FATBIN_CUBIN = 1, 2
_FATBIN_ENTRY_BYTES = 64
_FATBIN_COMPRESSED = 0x2000 | 0x8000  # LZ4, Zstandard
_COMPRESSED_FATBIN = "the fatbin is compressed: build it with nvcc --no-compress, or give a cubin"


def archive_members(data: memoryview, budget: Budget) -> Iterator[memoryview]:
    """The `ar` archive that ocloc writes for several devices."""
    offset = len(ARCHIVE_MAGIC)
    padding = False
    while offset < len(data):
        budget.spend_records(2)
        name, digits, end = unpack("16s32x10s2s", data, offset, "an archive member's header")
        if end != b"`\n" or not digits.strip().isdigit():
            raise ImageError(f"corrupt archive: a bad member header at offset {offset:,}")
        size = int(digits)
        member = cut(data, offset + _ARCHIVE_HEADER_BYTES, size, "an archive member")
        padding = name.startswith(b"pad_")
        if not padding and name.strip() not in (b"/", b"//"):
            yield member
        offset += _ARCHIVE_HEADER_BYTES + size + size % 2
    if padding:
        raise ImageError("truncated archive: it ends with the padding for another member")


def fatbin_members(data: memoryview, budget: Budget) -> Iterator[memoryview | Variant]:
    """NVIDIA's fat binary. Compressed PTX, which nvcc adds by default, is a variant with no kernels."""
    header_size, size = unpack("<6xHQ", data, 0, "the fatbin header")
    entries, offset = cut(data, header_size, size, "the fatbin"), 0
    readable = False
    while offset < len(entries):
        budget.spend_records(2)
        kind, header_size, size, sm, flags = unpack("<H2xIQ12xI8xQ", entries, offset, "a fatbin entry")
        if header_size < _FATBIN_ENTRY_BYTES:
            raise ImageError(f"corrupt fatbin: a bad entry header at offset {offset:,}")
        if kind not in (_FATBIN_PTX, _FATBIN_CUBIN):
            raise ImageError(f"the fatbin has an entry of kind {kind}, which is neither PTX nor a cubin")
        member = cut(entries, offset + header_size, size, "a fatbin entry")
        if not flags & _FATBIN_COMPRESSED:
            readable = True
            yield member
        elif kind == _FATBIN_PTX:
            yield Variant("ptx", f"sm_{sm}", {}, has_ir=True)
        else:
            raise ImageError(_COMPRESSED_FATBIN)
        offset += header_size + size
    if offset and not readable:
        raise ImageError(_COMPRESSED_FATBIN)


def bundle_members(data: memoryview, budget: Budget) -> Iterator[memoryview]:
    """Clang's offload bundle, as `hipcc --genco` writes it."""
    (count,) = unpack("<Q", data, len(BUNDLE_MAGIC), "the bundle's header")
    offset = len(BUNDLE_MAGIC) + 8
    for _ in range(count):
        budget.spend_records(2)
        start, size, name_size = unpack("<QQQ", data, offset, "a bundle entry")
        if bytes(cut(data, offset + 24, name_size, "a bundle entry's name")[:5]) != b"host-":
            yield cut(data, start, size, "a bundle entry")
        offset += 24 + name_size
