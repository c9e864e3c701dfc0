"""Reads the sections, symbols and notes of an ELF file, with every count and offset checked.

A library holds thousands of device ELF files, so each table is unpacked whole. pyelftools would be too slow.
"""

import re
import struct
from collections.abc import Iterator
from functools import cached_property
from typing import NamedTuple

from ur_conformance.images.limits import MAX_NAME_BYTES, Budget, cut, unpack
from ur_conformance.images.model import ImageError

MAGIC = b"\x7fELF"
OBJECT, FUNCTION = 1, 2
RELOCATABLE_FILE, EXECUTABLE_FILE = 1, 2
PROGBITS, RELA, NOBITS, _REL = 1, 4, 8, 9
_PLAIN_TYPES = {PROGBITS, RELA, _REL}
# The full symbol table, and the dynamic one that survives stripping.
_SYMBOL_TABLES = (2, 11)
_SYMBOL, _SYMBOL_INFO = struct.Struct("<IBBHQQ"), 4
_RELOCATIONS = {_REL: struct.Struct("<Q4xI"), RELA: struct.Struct("<Q4xIq")}
# The layouts of the file header and of a section header, for 32-bit and for 64-bit files.
_FIELDS = {1: ("8xB7xHH8xIII2x5H", "8I8x"), 2: ("8xB7xHH12xQQI2x5H", "II4QII16x")}
_LAYOUTS = {
    (width, order): (sign + header, struct.Struct(sign + section))
    for width, (header, section) in _FIELDS.items()
    for order, sign in ((1, "<"), (2, ">"))
}
# With 65,280 sections or more, the first section's header holds the numbers that do not fit in the file's.
_ESCAPED_INDEX = 0xFFFF
# Makes a named tuple from a plain one, in half the time that its constructor takes.
_new = tuple.__new__


class Section(NamedTuple):
    name_offset: int
    type: int
    flags: int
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
    text, names = bytes(table), []
    for offset in offsets:
        if (end := text.find(0, offset, offset + MAX_NAME_BYTES)) < 0:
            raise ImageError(f"corrupt: a name has no end within {MAX_NAME_BYTES:,} bytes")
        budget.spend_bytes(end - offset)
        names.append(text[offset:end].decode("utf-8", "replace"))
    return names


class Elf:
    """A parsed ELF file. Unless `is_host` is set, it must be 64-bit and little-endian and have sections."""

    def __init__(self, data: memoryview, budget: Budget, *, is_host: bool = False) -> None:
        self.data, self.budget = data, budget
        magic, width, order = unpack("4sBB", data, 0, "the ELF header")
        if not is_host and (magic, width, order) != (MAGIC, 2, 1):
            raise ImageError("not a 64-bit little-endian ELF file")
        if (width, order) not in _LAYOUTS:
            raise ImageError("corrupt ELF file: it is of no known word size or byte order")
        header, section = _LAYOUTS[width, order]
        fields = unpack(header, data, 0, "the ELF header")
        self.abi_version, self.type, self.machine, segments, table, self.flags = fields[:6]
        segment_bytes, segment_count, section_bytes, count, names = fields[6:]
        if table and (not count or names == _ESCAPED_INDEX):
            first = Section(*unpack(section.format, data, table, "an ELF section header"))
            count, names = count or first.size, first.link if names == _ESCAPED_INDEX else names
        self._headers: list[tuple[int, ...]] = []
        if is_host and not (table and count):
            return
        # A cubin ends with its program headers, so only this check notices that one is truncated.
        cut(data, segments, segment_bytes * segment_count, "the table of ELF program headers")
        if names >= count or (is_host and section_bytes != section.size):
            raise ImageError("corrupt: the ELF file has no readable table of sections")
        headers = cut(data, table, count * section.size, "the table of ELF section headers")
        budget.spend_records(4 * count if is_host else count)
        self._headers = list(section.iter_unpack(headers))
        self._tables_end: int = max(table + len(headers), segments + segment_bytes * segment_count)
        self._names = self.content(self._section(names))

    def _section(self, index: int) -> Section:
        if index >= len(self._headers):
            raise ImageError(f"corrupt: the ELF file has no section {index:,}")
        return _new(Section, self._headers[index])

    @cached_property
    def named_sections(self) -> list[tuple[str, Section]]:
        """Every section with its name, in the file's order."""
        offsets = [header[0] for header in self._headers]
        names = _strings(self._names, offsets, self.budget) if offsets else []
        return list(zip(names, map(Section._make, self._headers), strict=True))

    @cached_property
    def sections(self) -> dict[str, Section]:
        return dict(self.named_sections)

    def matching(self, names: re.Pattern[bytes]) -> list[list[Section]]:
        """For each group of a pattern, list the sections whose names start with what it matches.

        Code and plain data are left out.
        """
        self.budget.spend_bytes(len(self._names))
        found: list[list[Section]] = [[] for _ in range(names.groups)]
        match, table = names.match, bytes(self._names)
        for header in self._headers:
            if header[1] not in _PLAIN_TYPES and (name := match(table, header[0])) and name.lastindex:
                found[name.lastindex - 1].append(_new(Section, header))
        return found

    @property
    def size(self) -> int:
        """The size of the ELF file itself, which other data may follow."""
        if self._tables_end == len(self.data):
            return self._tables_end
        ends = (each.offset + each.size for each in map(Section._make, self._headers) if each.type != NOBITS)
        return max(self._tables_end, *(end for end in ends if end <= len(self.data)), 0)

    def content(self, section: Section) -> memoryview:
        if section.type == NOBITS:
            return memoryview(b"")
        return cut(self.data, section.offset, section.size, "an ELF section")

    def named_content(self, name: str) -> memoryview:
        """The content of the section with this name, which is empty if there is no such section."""
        return self.content(self.sections[name]) if name in self.sections else memoryview(b"")

    def section_content(self, index: int) -> memoryview:
        return self.content(self._section(index))

    def table(self, name: bytes) -> tuple[int, Section] | None:
        """Return the index and the header of the section with this name, without decoding all the names."""
        self.budget.spend_bytes(len(self._names))
        starts, whole = bytes(self._names).startswith, name + b"\0"
        return next(
            ((at, Section(*each)) for at, each in enumerate(self._headers) if starts(whole, each[0])), None
        )

    def relocations(self, index: int, section: Section) -> dict[int, tuple[int, int]]:
        """For each offset of a 64-bit address in a section: the section and the place that it points to."""
        found, content = {}, self.content(section)
        for header in self._headers:
            if (layout := _RELOCATIONS.get(header[1])) and (table := Section(*header)).info == index:
                if table.size % layout.size:
                    raise ImageError("corrupt: a table of ELF relocations ends within a record")
                records, symbols = self.content(table), self.section_content(table.link)
                self.budget.spend_records(len(records) // layout.size)
                for place, symbol, *addend in layout.iter_unpack(records):
                    holder, value = unpack("<6xHQ", symbols, symbol * _SYMBOL.size, "an ELF symbol")
                    stored = int.from_bytes(content[place : place + 8], "little")
                    found[place] = holder, value + (addend[0] if addend else stored)
        return found

    def code(self, function: Symbol) -> memoryview:
        section = self._section(function.section)
        code = cut(self.content(section), function.address - section.address, function.size, "a function")
        self.budget.spend_bytes(len(code))
        return code

    def notes(self, section_name: str) -> Iterator[tuple[int, memoryview]]:
        """Yield the type and the content of each note in a section."""
        data, offset = self.named_content(section_name), 0
        while offset < len(data):
            self.budget.spend_records()
            owner_size, size, kind = unpack("<III", data, offset, "an ELF note")
            offset += 12 + owner_size + -owner_size % 4
            yield kind, cut(data, offset, size, "an ELF note")
            offset += size + -size % 4

    def symbols(self, *types: int) -> dict[int, Symbol]:
        """The symbols of these types that the file defines, keyed by index."""
        tables = (each for kind in _SYMBOL_TABLES for each in self._headers if each[1] == kind)
        if (header := next(tables, None)) is None or (table := _new(Section, header)).size % _SYMBOL.size:
            raise ImageError("corrupt: the ELF file has no symbol table")
        data = self.content(table)
        self.budget.spend_records(len(data) // _SYMBOL.size)
        # Few symbols are wanted, so each is judged by the byte with its type before it is unpacked.
        defined = {
            index: fields
            for index, info in enumerate(data[_SYMBOL_INFO :: _SYMBOL.size])
            if info & 0xF in types and (fields := _SYMBOL.unpack_from(data, index * _SYMBOL.size))[3]
        }
        names = _strings(
            self.section_content(table.link), [each[0] for each in defined.values()], self.budget
        )
        return {
            index: _new(Symbol, (name, fields[1] & 0xF, *fields[2:]))
            for name, (index, fields) in zip(names, defined.items(), strict=True)
        }
