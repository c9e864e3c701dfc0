"""Counts the spill in a cubin's machine code, as `ptxas -v` does.

From CUDA 12.6, ptxas marks each instruction that spills or refills a register. It does not mark those with
which a function saves and restores its caller's registers, but the frame descriptions say where they are.
It leaves out of its report the routines that it adds itself, such as the slow path of a division.
"""

import re
from bisect import bisect_right
from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Sequence
from functools import cached_property, lru_cache
from typing import NamedTuple

from ur_conformance.images import dwarf
from ur_conformance.images.elf import Elf, Symbol
from ur_conformance.images.model import ImageError, SpillLine
from ur_conformance.images.ptx import SHARED_SPILL

# An attribute's size has 16 bits, and ptxas lets it wrap, so it drops marks in blocks of this many.
_MARKS_THAT_WRAP = 8192
_TOO_MANY = "The kernel has more accesses to its stack than a cubin can mark as spill."
_NO_FRAMES = "The kernel makes calls, and the cubin does not say which registers the callees save."
_OTHER_INSTRUCTION = "The cubin marks an instruction as spill that is not a known access to the stack."
# A kernel's own copy of a routine has a prefix.
_ROUTINE = re.compile(r"(\$[^$]+\$)?__cuda_")
# The bytes that an access moves, by its size field.
_WIDTHS = (1, 1, 2, 2, 4, 8, 16)


class Uncounted(Exception):
    """The spill cannot be counted. The message says why."""


class NotOnTheStack(Uncounted):
    """Some spill goes elsewhere, so not even the stack bounds it."""


class _Access(NamedTuple):
    stores: int
    loads: int
    # The register that holds the frame's address, and the offset from it, as one number.
    slot: int


class _Encoding(NamedTuple):
    """Where an instruction has each field: the bit at which it starts, and for the opcode also a mask."""

    size: int
    opcode: tuple[int, int]
    width: int
    base: int
    offset: int
    store: int
    load: int
    # A quick way to count STL and LDL, with a few other instructions: a byte's index, and its values.
    opcode_byte: tuple[int, bytes]


_BEFORE_VOLTA = _Encoding(8, (51, 0x1FFF), 48, 8, 20, 0x1DEA, 0x1DE8, (7, b"\xef"))
_FROM_VOLTA = _Encoding(16, (0, 0xFFF), 73, 24, 40, 0x387, 0x983, (0, b"\x87\x83"))
_VOLTA = 70
# The first byte of LDS and STS.
_SHARED_OPCODES = (0x84, 0x88)


@lru_cache(maxsize=1 << 16)
def _decoded(is_volta: bool, instruction: int) -> _Access | None:
    """Decode an STL or LDL. Return None for any other instruction."""
    at = _FROM_VOLTA if is_volta else _BEFORE_VOLTA
    opcode, width = instruction >> at.opcode[0] & at.opcode[1], instruction >> at.width & 7
    if is_volta and opcode & 0xFF in _SHARED_OPCODES:
        raise NotOnTheStack(SHARED_SPILL)
    if opcode not in (at.store, at.load) or width >= len(_WIDTHS):
        return None
    slot = (instruction >> at.base & 0xFF) << 24 | instruction >> at.offset & 0xFFFFFF
    return _Access(_WIDTHS[width], 0, slot) if opcode == at.store else _Access(0, _WIDTHS[width], slot)


class Spill(NamedTuple):
    """The bytes that a kernel and its callees store and load as spill, and that their slots take."""

    stores: int
    loads: int
    space: int
    # Some slots are in the frames of callees, which may share a part of the stack, or may recurse.
    is_in_callees: bool
    lines: tuple[SpillLine, ...]
    # The bytes that ptxas's own routines store and load as spill, which are in none of the figures above.
    in_routines: int


class Counting:
    """Counts the spill of the kernels of one cubin. Each piece of code is named by its section's index."""

    def __init__(self, elf: Elf, sm: int, functions: Iterable[Symbol]) -> None:
        self._routines: dict[int, list[range]] = defaultdict(list)
        for each in functions:
            if _ROUTINE.match(each.name):
                self._routines[each.section].append(range(each.address, each.address + each.size))
        self._elf, self._is_volta = elf, sm >= _VOLTA
        self._encoding = at = _FROM_VOLTA if self._is_volta else _BEFORE_VOLTA
        self._fields = at.opcode[1] << at.opcode[0] | 7 << at.width | 0xFF << at.base | 0xFFFFFF << at.offset

    @cached_property
    def _saves(self) -> dict[int, set[int]] | None:
        return dwarf.register_saves(self._elf)

    @cached_property
    def _lines(self) -> dict[int, list[dwarf.Row]]:
        return dwarf.line_tables(self._elf)

    def spill(self, marks: dict[int, Sequence[int]], makes_calls: bool) -> Spill:
        """Count the spill in the sections that `marks` lists, the kernel's own first. Raises Uncounted."""
        if self._saves is None and makes_calls:
            raise Uncounted(_NO_FRAMES)
        saves = self._saves or {}
        stores = loads = space = in_routines = 0
        is_in_callees = False
        by_line: dict[tuple[str, int, str | None], list[_Access]] = defaultdict(list)
        for position, (section, offsets) in enumerate(marks.items()):
            accesses = self._accesses(section, offsets, saves.get(section, ()))
            is_saved = len(accesses) > len(offsets)
            for routine in self._routines[section] if accesses else ():
                self._elf.budget.spend_records(len(accesses) // 16)
                for access in [accesses.pop(offset) for offset in list(accesses) if offset in routine]:
                    in_routines += access.stores + access.loads
            slots: set[int] = set()
            for access, times in Counter(accesses.values()).items():
                stores, loads = stores + access.stores * times, loads + access.loads * times
                slots.update(range(access.slot, access.slot + access.stores + access.loads))
            space += len(slots)
            is_in_callees |= bool(accesses) and (position > 0 or is_saved)
            if accesses and self._elf.budget.reads_lines and (rows := self._lines.get(section)):
                for offset, access in accesses.items():
                    by_line[_source(rows, offset)].append(access)
        lines = [
            SpillLine(
                file, line, sum(each.stores for each in found), sum(each.loads for each in found), caller
            )
            for (file, line, caller), found in by_line.items()
        ]
        lines.sort(key=lambda line: (-line.stores - line.loads, line.file, line.line))
        return Spill(stores, loads, space, is_in_callees, tuple(lines), in_routines)

    def _accesses(
        self, section: int, marks: Sequence[int], after_saves: Collection[int]
    ) -> dict[int, _Access]:
        """Decode the spill instructions of a section, and key them by their offsets."""
        code, size = self._elf.section_content(section), self._encoding.size
        self._elf.budget.spend_records(1 + (len(marks) + len(after_saves)) // 4)
        if len(code) >= size * _MARKS_THAT_WRAP:
            self._elf.budget.spend_bytes(len(code))
            index, values = self._encoding.opcode_byte
            if sum(map(bytes(code[index::size]).count, values)) - len(marks) >= _MARKS_THAT_WRAP:
                raise Uncounted(_TOO_MANY)
        if marks and max(marks) + size > len(code):
            raise ImageError(
                "corrupt cubin: an instruction that is marked as spill lies outside its function"
            )
        accesses = self._decoded(code, marks)
        if len(accesses) < len(set(marks)):
            raise NotOnTheStack(_OTHER_INSTRUCTION)
        return accesses | self._decoded(code, (max(0, address - size) for address in after_saves))

    def _decoded(self, code: memoryview, offsets: Iterable[int]) -> dict[int, _Access]:
        size, fields, is_volta, number = self._encoding.size, self._fields, self._is_volta, int.from_bytes
        return {
            offset: access
            for offset in offsets
            if (access := _decoded(is_volta, number(code[offset : offset + size], "little") & fields))
        }


def _source(rows: list[dwarf.Row], offset: int) -> tuple[str, int, str | None]:
    """Return the file and the line of an instruction, and the line that it is inlined at."""
    row = rows[max(0, bisect_right(rows, offset, key=lambda row: row.address) - 1)]
    return row.file, row.line, row.caller and f"{row.caller.file}:{row.caller.line}"
