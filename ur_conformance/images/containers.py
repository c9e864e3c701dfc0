"""Reads `ar` archives: ocloc's images for several devices, and static libraries."""

import re
from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from ur_conformance.images.limits import MAX_NAME_BYTES, Budget, cut, unpack
from ur_conformance.images.model import ImageError
from ur_conformance.images.parts import Member, Opened

ARCHIVE_MAGIC = b"!<arch>\n"
_HEADER_BYTES = 60
_LONG_NAMES, _INDEXES = b"//", (b"/", b"/SYM64/", b"__.SYMDEF")
# ocloc names a member for the size of a pointer and the device, and aligns it with a member of padding.
_OCLOC_NAME, _OCLOC_PADDING = re.compile(r"(32|64)\..+|generic_ir"), re.compile(rb"pad_[0-9]+/?")


def _named_members(data: memoryview, budget: Budget) -> Iterator[tuple[str, memoryview]]:
    offset, long_names, padding = len(ARCHIVE_MAGIC), memoryview(b""), False
    while offset < len(data):
        budget.spend_records(8)
        name, digits, end = unpack("16s32x10s2s", data, offset, "an archive member's header")
        if end != b"`\n" or not digits.strip().isdigit():
            raise ImageError(f"corrupt archive: a bad member header at offset {offset:,}")
        name, size = name.strip(), int(digits)
        member = cut(data, offset + _HEADER_BYTES, size, "an archive member")
        offset += _HEADER_BYTES + size + size % 2
        padding = bool(_OCLOC_PADDING.fullmatch(name))
        if name == _LONG_NAMES:
            long_names = member
        elif name.startswith(b"#1/") and name[3:].isdigit():
            # BSD's form: the name is the start of the member.
            length = int(name[3:])
            yield bytes(member[:length]).rstrip(b"\0").decode(errors="replace"), member[length:]
        elif not padding and name not in _INDEXES:
            if name.startswith(b"/") and name[1:].isdigit():
                name = bytes(long_names[int(name[1:]) :][:MAX_NAME_BYTES]).partition(b"\n")[0]
                budget.spend_bytes(len(name))
            yield name.removesuffix(b"/").decode(errors="replace"), member
    if padding:
        raise ImageError("truncated archive: it ends with the padding for another member")


def archive_members(data: memoryview, budget: Budget) -> Iterator[memoryview]:
    return (member for _, member in _named_members(data, budget))


def open_archive(data: memoryview, budget: Budget) -> Opened:
    members = list(_named_members(data, budget))
    if not members or not all(_OCLOC_NAME.fullmatch(name) and not name.endswith(".o") for name, _ in members):
        return Opened("static-library", len(data), [Member(*each, is_file=True) for each in members])
    images = [
        Member(name, member, is_alternative=True, amend=partial(replace, archive_name=name))
        for name, member in members
    ]
    return Opened("zebin-archive", len(data), images)
