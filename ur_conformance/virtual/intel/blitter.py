"""Executes the copy engine's instructions. Most sizes and pitches are encoded as the value minus one."""

import struct
from collections.abc import Callable

from ur_conformance.virtual.memory import AddressSpace
from ur_conformance.virtual.words import Words, bits, quad

_PIXEL_BYTES = (1, 2, 4, 8, 12, 16)


def _pitch(word: int) -> int:
    return bits(word, 0, 18) + 1


def _rows(words: Words) -> range:
    is_matrix = bits(words[0], 17, 2)
    return range(words[2] + 1 if is_matrix else 1)


def _copy_memory(space: AddressSpace, words: Words) -> None:
    # From Xe2 on, a linear copy may count pages of 256 bytes.
    width = (words[1] + 1) * (256 if bits(words[0], 19) else 1)
    for row in _rows(words):
        space.copy(quad(words, 7) + row * _pitch(words[4]), quad(words, 5) + row * _pitch(words[3]), width)


def _set_memory(space: AddressSpace, words: Words) -> None:
    for row in _rows(words):
        space.fill(quad(words, 4) + row * _pitch(words[3]), bytes([words[6] >> 24]), words[1] + 1)


def _block(words: Words, pitch: int, corner: int, base: int, surface: int) -> tuple[range, int]:
    """The row addresses and row size of a rectangle to copy or fill. The other arguments index `words`."""
    # The pitch of a tiled image counts words. Its rows are kept in order, as in driver_kernels.py.
    is_tiled = bits(words[pitch], 30, 2)
    pixel, step = _PIXEL_BYTES[bits(words[0], 19, 3)], _pitch(words[pitch]) * (4 if is_tiled else 1)
    layer, layer_step = bits(words[surface + 2], 21, 11), 4 * bits(words[surface + 1], 4, 17)
    is_1d = bits(words[surface], 29, 3) == 0
    start = quad(words, base) + layer * layer_step * (pixel if is_1d else step)
    width, height = (bits(words[3], low, 16) - bits(words[2], low, 16) for low in (0, 16))
    first = start + bits(words[corner], 16, 16) * step + bits(words[corner], 0, 16) * pixel
    return range(first, first + height * step, step), width * pixel


def _copy_block(space: AddressSpace, words: Words) -> None:
    destinations, width = _block(words, pitch=1, corner=2, base=4, surface=16)
    sources, _ = _block(words, pitch=8, corner=7, base=9, surface=19)
    for destination, source in zip(destinations, sources, strict=True):
        space.copy(destination, source, width)


def _fill_block(space: AddressSpace, words: Words) -> None:
    colour = struct.pack("<4I", *words[7:11])[: _PIXEL_BYTES[bits(words[0], 19, 3)]]
    destinations, width = _block(words, pitch=1, corner=2, base=4, surface=13)
    for destination in destinations:
        space.fill(destination, colour, width)


INSTRUCTIONS: dict[int, Callable[[AddressSpace, Words], None]] = {
    0x5040: _copy_block,
    0x5100: _fill_block,
    0x5680: _copy_memory,
    0x56C0: _set_memory,
}
