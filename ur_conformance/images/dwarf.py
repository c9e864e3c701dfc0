"""Reads the two DWARF tables of a cubin that tell of spill: the frame descriptions and the source lines.

pyelftools is too slow for a library's cubins, and knows neither NVIDIA's relocations nor its inlined lines.
"""

import posixpath
import re
from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from ur_conformance.images.elf import Elf
from ur_conformance.images.limits import Budget, c_string, cut, unpack
from ur_conformance.images.model import ImageError

_64_BIT_FORMAT = 0xFFFFFFFF
_LONGEST_NUMBER = 10
# DW_CFA_offset_extended, with the number that NVIDIA gives a general register.
_SAVED_REGISTER = re.compile(rb"\x05[\x80-\xff][\x80\x81]\x80\x28")
_ADVANCE, _CODE_ALIGNMENT = 0x04, 4
# For each call frame instruction that ptxas writes: how many numbers follow it, and whether a block does.
_FRAME_OPERANDS = {
    0x00: (0, False), 0x05: (2, False), 0x06: (1, False), 0x07: (1, False), 0x08: (1, False),
    0x09: (2, False), 0x0C: (2, False), 0x0F: (0, True), 0x10: (1, True), 0x16: (1, True),
}  # fmt: skip
# DW_CFA_offset_extended follows a save. DW_CFA_restore_extended or DW_CFA_expression follows a restore.
_SAVE_OR_RESTORE = (0x05, 0x06, 0x10)
_EXTENDED, _COPY, _ADVANCE_PC, _ADVANCE_LINE, _SET_FILE, _CONST_ADD_PC, _FIXED_ADVANCE_PC = (
    0,
    1,
    2,
    3,
    4,
    8,
    9,
)
_END_SEQUENCE, _SET_ADDRESS, _NVIDIA_INLINED_CALL = 1, 2, 0x90


class Row(NamedTuple):
    """The source line of the code from `address` on. `caller` is the outermost line that it is inlined at."""

    address: int
    file: str
    line: int
    caller: "Row | None" = None


class _Cursor:
    def __init__(self, data: memoryview, offset: int, budget: Budget) -> None:
        self.data, self.offset, self._budget = data, offset, budget

    def fixed(self, size: int) -> int:
        self.offset += size
        return int.from_bytes(cut(self.data, self.offset - size, size, "a DWARF table"), "little")

    def number(self, *, is_signed: bool = False) -> int:
        value = 0
        for shift in range(0, 7 * _LONGEST_NUMBER, 7):
            byte = self.fixed(1)
            value |= (byte & 0x7F) << shift
            if byte < 0x80:
                return value - (0x80 << shift) if is_signed and byte & 0x40 else value
        raise ImageError("corrupt DWARF table: a number has no end")

    def string(self) -> str:
        text = c_string(self.data, self.offset, self._budget)
        while self.fixed(1):
            pass
        return text


def _units(data: memoryview, budget: Budget) -> Iterator[tuple[_Cursor, int]]:
    """For each unit of a table, yield a cursor that ends with it, and the size of its offsets."""
    offset = 0
    while offset < len(data):
        budget.spend_records()
        cursor, width = _Cursor(data, offset, budget), 4
        if (length := cursor.fixed(width)) == _64_BIT_FORMAT:
            length = cursor.fixed(width := 8)
        offset = cursor.offset + length
        cursor.data = cut(data, 0, offset, "a DWARF table")
        if length:
            yield cursor, width


def register_saves(elf: Elf) -> dict[int, set[int]] | None:
    """For each code section, the addresses that follow an instruction which saves or restores a register.

    Return None if the cubin has no frame descriptions, or has some that this reader does not know.
    """
    if (table := elf.table(b".debug_frame")) is None:
        return None
    found: dict[int, set[int]] = defaultdict(set)
    if not _SAVED_REGISTER.search(data := elf.content(table[1])):
        return found
    targets = elf.relocations(*table)
    for cursor, width in _units(data, elf.budget):
        is_common_entry = cursor.fixed(width) == (1 << 8 * width) - 1
        if is_common_entry or not _SAVED_REGISTER.search(cursor.data, cursor.offset):
            continue
        # A function that the linker dropped has no section.
        section, address = targets.get(cursor.offset, (0, 0))
        cursor.offset += 16
        elf.budget.spend_records((len(cursor.data) - cursor.offset) // 16)
        while cursor.offset < len(cursor.data):
            if (opcode := cursor.fixed(1)) == _ADVANCE:
                address += _CODE_ALIGNMENT * cursor.fixed(4)
                continue
            if opcode not in _FRAME_OPERANDS:
                return None
            numbers, has_block = _FRAME_OPERANDS[opcode]
            for _ in range(numbers):
                cursor.number()
            if has_block:
                cursor.fixed(cursor.number())
            if opcode in _SAVE_OR_RESTORE:
                found[section].add(address)
    return found


def line_tables(elf: Elf) -> dict[int, list[Row]]:
    """For each code section, its rows of source lines in the order of their addresses."""
    if (table := elf.table(b".debug_line")) is None:
        return {}
    targets = elf.relocations(*table)
    found = defaultdict(list)
    for cursor, width in _units(elf.content(table[1]), elf.budget):
        elf.budget.spend_records((len(cursor.data) - cursor.offset) // 32)
        for section, row in _rows(cursor, width, targets):
            found[section].append(row)
    return {section: sorted(rows, key=lambda row: row.address) for section, rows in found.items()}


def _files(cursor: _Cursor) -> dict[int, str]:
    folders = dict(enumerate(iter(cursor.string, ""), 1))
    files = {}
    for index, name in enumerate(iter(cursor.string, ""), 1):
        folder, _time, _size = cursor.number(), cursor.number(), cursor.number()
        files[index] = posixpath.join(folders.get(folder, ""), name)
    return files


def _rows(cursor: _Cursor, width: int, targets: dict[int, tuple[int, int]]) -> Iterator[tuple[int, Row]]:
    """Run one unit's line program, and yield each row with its code section."""
    if (version := cursor.fixed(2)) not in (2, 3):
        raise ImageError(f"the line table has DWARF version {version}, and only versions 2 and 3 are read")
    program = cursor.fixed(width) + cursor.offset
    step, line_base, line_range, first_special = unpack("<BxbBB", cursor.data, cursor.offset, "a line table")
    if not line_range:
        raise ImageError("corrupt line table: its line range is 0")
    cursor.offset += 5
    operands = {opcode: cursor.fixed(1) for opcode in range(1, first_special)}
    files = _files(cursor)
    cursor.offset = program
    sequence: list[Row] = []
    section, address, file, line, caller = 0, 0, 1, 1, None
    while cursor.offset < len(cursor.data):
        if (opcode := cursor.fixed(1)) == _EXTENDED:
            end = cursor.number() + cursor.offset
            if (extended := cursor.fixed(1)) == _END_SEQUENCE:
                sequence, section, address, file, line, caller = [], 0, 0, 1, 1, None
            elif extended == _SET_ADDRESS:
                section, address = targets.get(cursor.offset, (0, 0))
            elif extended == _NVIDIA_INLINED_CALL:
                # The operand counts the rows of this sequence from 1, and is 0 where nothing is inlined.
                call = sequence[index - 1] if 0 < (index := cursor.number()) <= len(sequence) else None
                caller = call and (call.caller or call)
            cursor.offset = max(end, cursor.offset)
        elif opcode >= first_special or opcode == _COPY:
            if opcode >= first_special:
                advance, lines = divmod(opcode - first_special, line_range)
                address, line = address + step * advance, line + line_base + lines
            sequence.append(Row(address, files.get(file, ""), line, caller))
            yield section, sequence[-1]
        elif opcode == _ADVANCE_PC:
            address += step * cursor.number()
        elif opcode == _ADVANCE_LINE:
            line += cursor.number(is_signed=True)
        elif opcode == _SET_FILE:
            file = cursor.number()
        elif opcode == _CONST_ADD_PC:
            address += step * ((255 - first_special) // line_range)
        elif opcode == _FIXED_ADVANCE_PC:
            address += cursor.fixed(2)
        else:
            for _ in range(operands[opcode]):
                cursor.number()
