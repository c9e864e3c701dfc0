"""The little of 64-bit ELF that device images need, with every count and offset checked."""

from collections.abc import Iterator
from dataclasses import dataclass

from ur_conformance.images.limits import Budget, c_string, cut, unpack
from ur_conformance.images.model import ImageError

_SYMBOL_TABLE, _NO_BITS = 2, 8
_FUNCTION = 2
_SECTION_BYTES, _SYMBOL_BYTES = 64, 24


@dataclass(frozen=True)
class Section:
    type: int
    offset: int
    size: int
    link: int


class Elf:
    def __init__(self, data: memoryview, budget: Budget) -> None:
        self._data, self.budget = data, budget
        magic, self.abi_version, self.type, self.machine, table, self.flags, count, names = unpack(
            "<6s2xB7xHH20xQI8xHH", data, 0, "the ELF header"
        )
        if magic != b"\x7fELF\x02\x01":
            raise ImageError("not a 64-bit little-endian ELF file")
        # A cubin ends with its program headers, which only this check looks at.
        segments, segment_bytes, segment_count = unpack("<32xQ14xHH", data, 0, "the ELF header")
        cut(data, segments, segment_bytes * segment_count, "the table of ELF program headers")
        if names >= count:
            raise ImageError("corrupt: the ELF file has no table of section names")
        budget.spend_records(2 * count)
        headers = [
            unpack("<II16xQQI20x", data, table + index * _SECTION_BYTES, "an ELF section header")
            for index in range(count)
        ]
        self._by_index = [Section(*header[1:]) for header in headers]
        strings = self.content(self._by_index[names])
        self.sections = {
            c_string(strings, header[0], budget): section
            for header, section in zip(headers, self._by_index, strict=True)
        }

    def content(self, section: Section) -> memoryview:
        if section.type == _NO_BITS:
            return memoryview(b"")
        return cut(self._data, section.offset, section.size, "an ELF section")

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

    def functions(self) -> dict[int, tuple[str, int]]:
        """By symbol index, the name and the `st_other` flags of each function that the file defines."""
        table = next((section for section in self._by_index if section.type == _SYMBOL_TABLE), None)
        if table is None or table.link >= len(self._by_index):
            raise ImageError("corrupt: the ELF file has no symbol table")
        data, strings = self.content(table), self.content(self._by_index[table.link])
        count = len(data) // _SYMBOL_BYTES
        self.budget.spend_records(count)
        entries = (unpack("<IBBH", data, index * _SYMBOL_BYTES, "an ELF symbol") for index in range(count))
        return {
            index: (c_string(strings, name, self.budget), other)
            for index, (name, info, other, section) in enumerate(entries)
            if info & 0xF == _FUNCTION and section
        }
