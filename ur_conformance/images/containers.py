"""Reads containers of images: NVIDIA's fatbin, Clang's offload bundle and binary, and `ar` archives."""

import re
from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from ur_conformance.images import compression
from ur_conformance.images.limits import MAX_NAME_BYTES, Budget, cut, unclaimed, unpack
from ur_conformance.images.model import ImageError, Member, Opened, Packed, Part, Unread, Variant

FATBIN_MAGIC, ARCHIVE_MAGIC = b"\x50\xed\x55\xba", b"!<arch>\n"
BUNDLE_MAGIC, COMPRESSED_MAGIC, BINARY_MAGIC = b"__CLANG_OFFLOAD_BUNDLE__", b"CCOB", b"\x10\xff\x10\xad"

_FATBIN_HEADER_BYTES, _FATBIN_ENTRY_BYTES = 16, 64
_PTX, _CUBIN, _LTO = 1, 2, 8
# The flags of a fatbin entry give its compression, and the suffix of its architecture, as in sm_90a.
_LZ4, _ZSTD, _SPECIFIC, _FAMILY = 0x2000, 0x8000, 0x100000, 0x200000

_BUNDLE_TARGET = re.compile(r"-((?:gfx|sm_|amdgcnspirv).*)")
_BUNDLE_ENTRY_BYTES, _FIRST_VERSION_HEADER_BYTES = 24, 20
_BUNDLE_CODECS = {0: compression.zlib, 1: compression.zstd}
# For each version of compressed bundle: the layout of its total and decompressed sizes, and its data offset.
_COMPRESSED_HEADERS = {2: ("<8xII", 24), 3: ("<8xQQ", 32)}

_ARCHIVE_HEADER_BYTES = 60
_LONG_NAMES, _INDEXES = b"//", (b"/", b"/SYM64/", b"__.SYMDEF")
# ocloc names each member after the pointer size and the device, and aligns it by adding a padding member.
_OCLOC_NAME, _OCLOC_PADDING = re.compile(r"(32|64)\..+|generic_ir"), re.compile(rb"pad_[0-9]+/?")


def open_fatbin(data: memoryview, budget: Budget) -> Opened:
    """Open a fatbin, which has the cubins, PTX and LTO IR of one translation unit."""
    header_size, size = unpack("<6xHQ", data, 0, "the fatbin header")
    if header_size < _FATBIN_HEADER_BYTES:
        raise ImageError("corrupt fatbin: its header is too short")
    entries = cut(data, header_size, size, "the fatbin")
    return Opened("fatbin", header_size + size, _fatbin_parts(entries, budget))


def _fatbin_parts(data: memoryview, budget: Budget) -> Iterator[Part]:
    entries, offset = [], 0
    # Charge all entries to the budget first, so that too much is refused before any is decompressed.
    while offset < len(data):
        budget.spend_records(2)
        fields = unpack("<H2xIQI8xI8xQ8xQ", data, offset, "a fatbin entry")
        kind, header_size, size, packed_size, sm, flags, full_size = fields
        if header_size < _FATBIN_ENTRY_BYTES:
            raise ImageError(f"corrupt fatbin: a bad entry header at offset {offset:,}")
        content = cut(data, offset + header_size, size, "a fatbin entry")
        offset += header_size + size
        codec = compression.lz4 if flags & _LZ4 else compression.zstd if flags & _ZSTD else None
        if codec and kind in (_PTX, _CUBIN):
            budget.spend_on_image(full_size)
        entries.append((kind, sm, flags, content, codec, packed_size, full_size))
    for kind, sm, flags, content, codec, packed_size, full_size in entries:
        suffix = "a" if flags & _SPECIFIC else "f" if flags & _FAMILY else ""
        name = f"the fatbin's entry for sm_{sm}{suffix}"
        if kind == _LTO:
            yield Variant("lto-ir", f"sm_{sm}{suffix}", {}, has_ir=False)
        elif kind not in (_PTX, _CUBIN):
            yield Unread(f"{name} is of the unknown kind {kind}")
        else:
            if codec:
                yield from unclaimed(content, [(0, packed_size)], name)
                content = cut(content, 0, packed_size, name)
            amend = partial(_with_suffix, f"sm_{sm}", suffix) if suffix else None
            member = Member(name, content, is_alternative=True, amend=amend)
            yield Packed(member, codec, full_size) if codec else member


def _with_suffix(number: str, suffix: str, variant: Variant) -> Variant:
    """Add the suffix, as in sm_100f, to a cubin's architecture. Only the fatbin entry states the suffix."""
    return replace(variant, architecture=number + suffix) if variant.architecture == number else variant


def bundle_entry(name: str, data: memoryview, is_registered: bool = False) -> Member:
    """Describe an entry of an offload bundle. If its code names no GPU architecture, `name` supplies it."""
    target = _BUNDLE_TARGET.search(name)

    def amend(variant: Variant) -> Variant:
        architecture = variant.architecture or (target[1] if target else None)
        return replace(variant, architecture=architecture, is_registered=is_registered)

    return Member(name, data, is_alternative=True, amend=amend)


def open_bundle(data: memoryview, budget: Budget) -> Opened:
    (count,) = unpack("<Q", data, len(BUNDLE_MAGIC), "the bundle's header")
    offset = len(BUNDLE_MAGIC) + 8
    parts: list[Part] = []
    spans = []
    for _ in range(count):
        budget.spend_records(2)
        start, size, name_size = unpack("<QQQ", data, offset, "a bundle entry")
        name = cut(data, offset + _BUNDLE_ENTRY_BYTES, name_size, "a bundle entry's name")[:MAX_NAME_BYTES]
        offset += _BUNDLE_ENTRY_BYTES + name_size
        if size:
            spans.append((start, size))
            content = cut(data, start, size, "a bundle entry")
            if bytes(name[:5]) != b"host-":
                parts.append(bundle_entry(str(name, "utf-8", "replace"), content))
    spans.append((0, offset))
    end = max(map(sum, spans))
    return Opened("offload-bundle", end, [*parts, *unclaimed(data[:end], spans, "an offload bundle")])


def open_compressed(data: memoryview, budget: Budget) -> Opened:
    what = "a compressed bundle"
    version, method = unpack("<4xHH", data, 0, what)
    if version in _COMPRESSED_HEADERS and method in _BUNDLE_CODECS:
        layout, start = _COMPRESSED_HEADERS[version]
        end, size = unpack(layout, data, 0, what)
    elif version == 1 and method in _BUNDLE_CODECS:
        # Version 1 does not state its compressed size.
        (size,), start, end = unpack("<8xI", data, 0, what), _FIRST_VERSION_HEADER_BYTES, len(data)
        if _BUNDLE_CODECS[method] is compression.zstd:
            end = start + len(compression.zstd_frame(data[start:], budget))
    else:
        raise ImageError(f"{what} has the unknown version {version} or method {method}")
    packed = cut(data, start, end - start, what)
    budget.spend_on_image(size)
    content = compression.expand(_BUNDLE_CODECS[method], packed, size)
    return Opened("offload-bundle", end, [Member(what, content)])


def open_binary(data: memoryview, budget: Budget) -> Opened:
    what = "an offload binary"
    version, size, header = unpack("<4xIQQ", data, 0, what)
    whole = cut(data, 0, size, what)
    start, image_size = unpack("<24xQQ", whole, header, what)
    if version != 1:
        return Opened("offload-binary", size, [Unread(f"{what} has the unknown version {version}")])
    return Opened("offload-binary", size, [Member(what, cut(whole, start, image_size, what))])


def archive_members(data: memoryview, budget: Budget) -> Iterator[tuple[str, memoryview]]:
    """Yield the name and the content of each file in an `ar` archive."""
    offset, long_names, padding = len(ARCHIVE_MAGIC), memoryview(b""), False
    while offset < len(data):
        budget.spend_records(8)
        name, digits, end = unpack("16s32x10s2s", data, offset, "an archive member's header")
        if end != b"`\n" or not digits.strip().isdigit():
            raise ImageError(f"corrupt archive: a bad member header at offset {offset:,}")
        name, size = name.strip(), int(digits)
        member = cut(data, offset + _ARCHIVE_HEADER_BYTES, size, "an archive member")
        offset += _ARCHIVE_HEADER_BYTES + size + size % 2
        padding = bool(_OCLOC_PADDING.fullmatch(name))
        if name == _LONG_NAMES:
            long_names = member
        elif name.startswith(b"#1/") and name[3:].isdigit():
            # In BSD's format, the member's content starts with its name.
            length = int(name[3:])
            yield bytes(member[:length]).rstrip(b"\0").decode(errors="replace"), member[length:]
        elif not padding and name not in _INDEXES:
            if name.startswith(b"/") and name[1:].isdigit():
                name = bytes(long_names[int(name[1:]) :][:MAX_NAME_BYTES]).partition(b"\n")[0]
                budget.spend_bytes(len(name))
            yield name.removesuffix(b"/").decode(errors="replace"), member
    if padding:
        raise ImageError("truncated archive: it ends with the padding for another member")


def open_archive(data: memoryview, budget: Budget) -> Opened:
    """Open an `ar` archive: a static library, or ocloc's images for several devices."""
    members = list(archive_members(data, budget))
    if not members or not all(_OCLOC_NAME.fullmatch(name) and not name.endswith(".o") for name, _ in members):
        return Opened("static-library", len(data), [Member(*each, is_file=True) for each in members])
    images = [
        Member(name, member, is_alternative=True, amend=partial(replace, archive_name=name))
        for name, member in members
    ]
    return Opened("zebin-archive", len(data), images)
