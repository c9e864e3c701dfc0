"""The little of 64-bit ELF that device images need, with every count and offset checked.

A library holds thousands of these, with a few sections for each kernel, so their tables are unpacked whole.
pyelftools, which reads host files, parses a record at a time.
"""

import struct
from collections.abc import Iterator
from functools import cached_property
from typing import NamedTuple

from ur_conformance.images.limits import MAX_NAME_BYTES, Budget, cut, unpack
from ur_conformance.images.model import ImageError

MAGIC = b"\x7fELF"
OBJECT, FUNCTION = 1, 2
_NO_BITS = 8
# PROGBITS, RELA and REL.
_PLAIN_TYPES = {1, 4, 9}
# The full table, and the one that survives stripping.
_SYMBOL_TABLES = (2, 11)
_SECTION, _SYMBOL = struct.Struct("<II8xQQQII16x"), struct.Struct("<IBBHQQ")
# With 65,280 sections or more, the first section's header holds what does not fit in the file's.
_ESCAPED_INDEX = 0xFFFF


class Section(NamedTuple):
    name_offset: int
    type: int
    address: int
    offset: int
    size: int
    link: int
    info: int


class Symbol(NamedTuple):
    name: str
    type: int
    flags: int
    section: int
    address: int
    size: int


def _strings(table: memoryview, offsets: list[int], budget: Budget) -> list[str]:
    budget.spend_bytes(len(table))
    # Latin-1 keeps the offsets, so the table is decoded once and each name is a slice of it.
    text = str(table, "latin-1")
    ends = [text.find("\0", offset, offset + MAX_NAME_BYTES) for offset in offsets]
    if -1 in ends:
        raise ImageError(f"corrupt: a name has no end within {MAX_NAME_BYTES:,} bytes")
    budget.spend_bytes(sum(ends) - sum(offsets))
    names = [text[offset:end] for offset, end in zip(offsets, ends, strict=True)]
    return names if text.isascii() else [name.encode("latin-1").decode(errors="replace") for name in names]


class Elf:
    def __init__(self, data: memoryview, budget: Budget) -> None:
        self._data, self.budget = data, budget
        magic, self.abi_version, self.type, self.machine, table, self.flags, count, names = unpack(
            "<6s2xB7xHH20xQI8xHH", data, 0, "the ELF header"
        )
        if magic != MAGIC + b"\x02\x01":
            raise ImageError("not a 64-bit little-endian ELF file")
        # A cubin ends with its program headers, which only this check looks at.
        segments, segment_bytes, segment_count = unpack("<32xQ14xHH", data, 0, "the ELF header")
        cut(data, segments, segment_bytes * segment_count, "the table of ELF program headers")
        if table and (not count or names == _ESCAPED_INDEX):
            first = Section(*unpack(_SECTION.format, data, table, "an ELF section header"))
            count, names = count or first.size, first.link if names == _ESCAPED_INDEX else names
        if names >= count:
            raise ImageError("corrupt: the ELF file has no table of section names")
        headers = cut(data, table, count * _SECTION.size, "the table of ELF section headers")
        budget.spend_records(count)
        self._headers = list(_SECTION.iter_unpack(headers))
        self._tables_end: int = max(table + len(headers), segments + segment_bytes * segment_count)
        self._names = self.content(self._section(names))

    def _section(self, index: int) -> Section:
        if index >= len(self._headers):
            raise ImageError(f"corrupt: the ELF file has no section {index:,}")
        return Section._make(self._headers[index])

    @cached_property
    def sections(self) -> dict[str, Section]:
        names = _strings(self._names, [header[0] for header in self._headers], self.budget)
        return dict(zip(names, map(Section._make, self._headers), strict=True))

    def starting(self, *prefixes: bytes) -> list[list[Section]]:
        """For each prefix, the sections whose names start so, other than those of plain code or data."""
        self.budget.spend_bytes(len(self._names))
        starts = bytes(self._names).startswith
        found: dict[bytes, list[Section]] = {prefix: [] for prefix in prefixes}
        for header in [
            each for each in self._headers if each[1] not in _PLAIN_TYPES and starts(prefixes, each[0])
        ]:
            for prefix in prefixes:
                if starts(prefix, header[0]):
                    found[prefix].append(Section(*header))
                    break
        return list(found.values())

    @property
    def size(self) -> int:
        """The size of the ELF file itself, which other data may follow."""
        if self._tables_end == len(self._data):
            return self._tables_end
        ends = (
            each.offset + each.size for each in map(Section._make, self._headers) if each.type != _NO_BITS
        )
        return max(self._tables_end, *(end for end in ends if end <= len(self._data)), 0)

    def content(self, section: Section) -> memoryview:
        if section.type == _NO_BITS:
            return memoryview(b"")
        return cut(self._data, section.offset, section.size, "an ELF section")

    def code(self, function: Symbol) -> memoryview:
        section = self._section(function.section)
        code = cut(self.content(section), function.address - section.address, function.size, "a function")
        self.budget.spend_bytes(len(code))
        return code

    def notes(self, section_name: str) -> Iterator[tuple[int, memoryview]]:
        """Each note's type and content."""
        section = self.sections.get(section_name)
        data, offset = self.content(section) if section else memoryview(b""), 0
        while offset < len(data):
            self.budget.spend_records()
            owner_size, size, kind = unpack("<III", data, offset, "an ELF note")
            offset += 12 + owner_size + -owner_size % 4
            yield kind, cut(data, offset, size, "an ELF note")
            offset += size + -size % 4

    def symbols(self, *types: int) -> dict[int, Symbol]:
        """The symbols of these types that the file defines, keyed by index."""
        tables = (each for kind in _SYMBOL_TABLES for each in self._headers if each[1] == kind)
        table = next(map(Section._make, tables), None)
        if table is None or table.size % _SYMBOL.size:
            raise ImageError("corrupt: the ELF file has no symbol table")
        data = self.content(table)
        self.budget.spend_records(len(data) // _SYMBOL.size)
        defined = {
            index: each
            for index, each in enumerate(_SYMBOL.iter_unpack(data))
            if each[1] & 0xF in types and each[3]
        }
        offsets = [each[0] for each in defined.values()]
        names = _strings(self.content(self._section(table.link)), offsets, self.budget)
        return {
            index: Symbol(name, info & 0xF, flags, section, address, size)
            for name, (index, (_, info, flags, section, address, size)) in zip(
                names, defined.items(), strict=True
            )
        }
