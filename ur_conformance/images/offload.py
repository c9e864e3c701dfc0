"""Clang's containers: the offload bundle, plain or compressed, and the newer driver's offload binary."""

import re
from dataclasses import replace
from functools import partial

from ur_conformance.images import compression
from ur_conformance.images.limits import MAX_NAME_BYTES, Budget, cut, unpack
from ur_conformance.images.model import ImageError, Unread, Variant
from ur_conformance.images.parts import Member, Opened, Part, unclaimed

BUNDLE_MAGIC, COMPRESSED_MAGIC, BINARY_MAGIC = b"__CLANG_OFFLOAD_BUNDLE__", b"CCOB", b"\x10\xff\x10\xad"
_TARGET = re.compile(r"-((?:gfx|sm_|amdgcnspirv).*)")
_ENTRY_BYTES = 24
_CODECS = {0: compression.zlib, 1: compression.zstd}
# By version: the layout of the total size and the decompressed size, and where the data starts.
_COMPRESSED_HEADERS = {2: ("<8xII", 24), 3: ("<8xQQ", 32)}
_FIRST_VERSION_HEADER_BYTES = 20


def _amended(target: str | None, is_registered: bool, variant: Variant) -> Variant:
    return replace(variant, architecture=variant.architecture or target, is_registered=is_registered)


def entry(name: str, data: memoryview, is_registered: bool = False) -> Member:
    """One entry of a bundle. Its processor comes from `name`, as bitcode and old code objects omit it."""
    target = _TARGET.search(name)
    return Member(
        name, data, is_alternative=True, amend=partial(_amended, target[1] if target else None, is_registered)
    )


def open_bundle(data: memoryview, budget: Budget) -> Opened:
    (count,) = unpack("<Q", data, len(BUNDLE_MAGIC), "the bundle's header")
    offset = len(BUNDLE_MAGIC) + 8
    parts: list[Part] = []
    spans = []
    for _ in range(count):
        budget.spend_records(2)
        start, size, name_size = unpack("<QQQ", data, offset, "a bundle entry")
        name = cut(data, offset + _ENTRY_BYTES, name_size, "a bundle entry's name")[:MAX_NAME_BYTES]
        offset += _ENTRY_BYTES + name_size
        if size:
            spans.append((start, size))
            content = cut(data, start, size, "a bundle entry")
            if bytes(name[:5]) != b"host-":
                parts.append(entry(str(name, "utf-8", "replace"), content))
    spans.append((0, offset))
    end = max(map(sum, spans))
    return Opened("offload-bundle", end, [*parts, *unclaimed(data[:end], spans, "an offload bundle")])


def open_compressed(data: memoryview, budget: Budget) -> Opened:
    what = "a compressed bundle"
    version, method = unpack("<4xHH", data, 0, what)
    if version in _COMPRESSED_HEADERS and method in _CODECS:
        layout, start = _COMPRESSED_HEADERS[version]
        end, size = unpack(layout, data, 0, what)
    elif version == 1 and method in _CODECS:
        # It does not say where it ends.
        (size,), start, end = unpack("<8xI", data, 0, what), _FIRST_VERSION_HEADER_BYTES, len(data)
        if _CODECS[method] is compression.zstd:
            end = start + len(compression.zstd_frame(data[start:], budget))
    else:
        raise ImageError(f"{what} has the unknown version {version} or method {method}")
    content = compression.expand(_CODECS[method], cut(data, start, end - start, what), size, budget)
    return Opened("offload-bundle", end, [Member(what, content)])


def open_binary(data: memoryview, budget: Budget) -> Opened:
    what = "an offload binary"
    version, size, header = unpack("<4xIQQ", data, 0, what)
    whole = cut(data, 0, size, what)
    start, image_size = unpack("<24xQQ", whole, header, what)
    if version != 1:
        return Opened("offload-binary", size, [Unread(f"{what} has the unknown version {version}")])
    return Opened("offload-binary", size, [Member(what, cut(whole, start, image_size, what))])
