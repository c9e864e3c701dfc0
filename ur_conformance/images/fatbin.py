"""NVIDIA's fat binary: cubins, PTX and LTO IR of one translation unit, each perhaps compressed."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from ur_conformance.images import compression
from ur_conformance.images.limits import Budget, cut, unpack
from ur_conformance.images.model import ImageError, Unread, Variant
from ur_conformance.images.parts import Member, Opened, Part, unclaimed

MAGIC = b"\x50\xed\x55\xba"
_PTX, _CUBIN, _LTO = 1, 2, 8
_HEADER_BYTES, _ENTRY_BYTES = 16, 64
_CODECS = {0x2000: compression.lz4, 0x8000: compression.zstd}
_SUFFIXES = {0x100000: "a", 0x200000: "f"}


def _with_suffix(number: str, suffix: str, variant: Variant) -> Variant:
    """Add the architecture's suffix. Only the fatbin entry says that a cubin is for a whole family."""
    return replace(variant, architecture=number + suffix) if variant.architecture == number else variant


class _Entry(NamedTuple):
    kind: int
    sm: int
    flags: int
    content: memoryview
    codec: compression.Codec | None
    packed_size: int
    full_size: int


def _listed(entries: memoryview, budget: Budget) -> Iterator[_Entry]:
    offset = 0
    while offset < len(entries):
        budget.spend_records(2)
        kind, header_size, size, packed_size, sm, flags, full_size = unpack(
            "<H2xIQI8xI8xQ8xQ", entries, offset, "a fatbin entry"
        )
        if header_size < _ENTRY_BYTES:
            raise ImageError(f"corrupt fatbin: a bad entry header at offset {offset:,}")
        content = cut(entries, offset + header_size, size, "a fatbin entry")
        offset += header_size + size
        codec = next((codec for flag, codec in _CODECS.items() if flags & flag), None)
        yield _Entry(kind, sm, flags, content, codec, packed_size, full_size)


def _entries(entries: memoryview, budget: Budget) -> Iterator[Part]:
    listed = list(_listed(entries, budget))
    # Charge all entries to the budget first, so that too much is refused before any is decompressed.
    for each in listed:
        if each.codec and each.kind in (_PTX, _CUBIN):
            compression.pay(each.full_size, budget)
    for kind, sm, flags, content, codec, packed_size, full_size in listed:
        suffix = next((letter for flag, letter in _SUFFIXES.items() if flags & flag), "")
        name = f"the fatbin's entry for sm_{sm}{suffix}"
        if kind == _LTO:
            yield Variant("lto-ir", f"sm_{sm}{suffix}", {}, has_ir=False)
        elif kind not in (_PTX, _CUBIN):
            yield Unread(f"{name} is of the unknown kind {kind}")
        else:
            if codec:
                yield from unclaimed(content, [(0, packed_size)], name)
                content = compression.expand_paid(codec, cut(content, 0, packed_size, name), full_size)
            amend = partial(_with_suffix, f"sm_{sm}", suffix) if suffix else None
            yield Member(name, content, is_alternative=True, amend=amend)


def open_fatbin(data: memoryview, budget: Budget) -> Opened:
    header_size, size = unpack("<6xHQ", data, 0, "the fatbin header")
    if header_size < _HEADER_BYTES:
        raise ImageError("corrupt fatbin: its header is too short")
    return Opened("fatbin", header_size + size, _entries(cut(data, header_size, size, "the fatbin"), budget))
