"""A command streamer's registers, and its arithmetic on them."""

import operator
from collections.abc import Callable

from ur_conformance.virtual.intel.card import ticks
from ur_conformance.virtual.problems import Gap
from ur_conformance.virtual.words import Words, bits

# Offsets from the engine's own base. GENERAL is the first of sixteen registers of 64 bits.
PARTITION, PARTITION_STRIDE, PREDICATE, GROUP_COUNTS, GENERAL = 0x21C, 0x3B4, 0x3BC, 0x500, 0x600
# The registers of the global clock and the context's clock, each with the shift for its 32-bit half.
_CLOCKS = {0x358: 0, 0x35C: 32, 0x3A8: 0, 0x3AC: 32}
_WORD, _WIDE = (1 << 32) - 1, (1 << 64) - 1

_LEFT, _RIGHT, _RESULT, _ZERO, _CARRY = 0x20, 0x21, 0x31, 0x32, 0x33
_MOVES: dict[int, Callable[[int], int]] = {
    0x080: lambda value: value,
    0x180: lambda value: value,
    0x480: operator.invert,
    0x580: operator.invert,
    0x081: lambda _: 0,
    0x481: lambda _: 1,
}
_ARITHMETIC: dict[int, Callable[[int, int], int]] = {
    0x100: operator.add,
    0x101: operator.sub,
    0x102: operator.and_,
    0x103: operator.or_,
    0x104: operator.xor,
    0x105: lambda value, by: value << (by & 63),
    0x106: lambda value, by: value >> (by & 63),
}
_FENCES = range(3)


class Registers:
    def __init__(self) -> None:
        self._values: dict[int, int] = {}

    def read(self, register: int) -> int:
        register &= 0xFFC
        return ticks() >> _CLOCKS[register] & _WORD if register in _CLOCKS else self._values.get(register, 0)

    def write(self, register: int, value: int) -> None:
        self._values[register & 0xFFC] = value & _WORD

    def read_wide(self, register: int) -> int:
        return self.read(register) | self.read(register + 4) << 32

    def write_wide(self, register: int, value: int) -> None:
        self.write(register, value)
        self.write(register + 4, value >> 32)

    def calculate(self, steps: Words) -> None:
        unit: dict[int, int] = {}
        for step in steps:
            operation, to, source = step >> 20, bits(step, 10, 10), bits(step, 0, 10)
            if operation in _MOVES:
                value = self.read_wide(GENERAL + 8 * source) if source < 16 else unit.get(source, 0)
                unit[to] = _MOVES[operation](value) & _WIDE
                if to < 16:
                    self.write_wide(GENERAL + 8 * to, unit[to])
            elif operation in _ARITHMETIC:
                exact = _ARITHMETIC[operation](unit.get(_LEFT, 0), unit.get(_RIGHT, 0))
                unit[_RESULT] = exact & _WIDE
                unit[_ZERO], unit[_CARRY] = _WIDE * (not unit[_RESULT]), _WIDE * (exact != unit[_RESULT])
            elif operation not in _FENCES:
                raise Gap(f"arithmetic operation {operation:#x}")
