"""Runs the packets of a copy engine's queue. Most sizes and pitches are encoded as the value minus one."""

from collections.abc import Callable, Iterator
from itertools import product

from ur_conformance.virtual.amd.api import ffi
from ur_conformance.virtual.amd.card import ticks
from ur_conformance.virtual.amd.engines import Ring
from ur_conformance.virtual.problems import Gap
from ur_conformance.virtual.words import Words, bits, quad

_POLL = 0x008
_ADD_64 = 47
_EQUAL = 3


def run(ring: Ring) -> Iterator[None]:
    while True:
        while ring.read[0] == ring.write[0]:
            yield
        # ROCr pads the end of the ring, so no packet wraps round.
        start = ffi.cast("u32 *", ring.address + ring.read[0] % ring.size)
        if (operation := start[0] & 0xFFFF) not in _PACKETS:
            raise Gap(f"SDMA packet {start[0]:#x}")
        length, execute = _PACKETS[operation]
        words = list(start[0:length])
        while operation == _POLL and not _poll_has_ended(ring, words):
            yield
        if execute:
            execute(ring, words)
        ring.read[0] += 4 * length


def _poll_has_ended(ring: Ring, words: Words) -> bool:
    # Without this bit it polls a register, which ROCr does only to flush a cache.
    if not bits(words[0], 31):
        return True
    if bits(words[0], 28, 3) != _EQUAL:
        raise Gap(f"SDMA packet {words[0]:#x}")
    return ring.card.space.load(quad(words, 1)) & words[4] == words[3]


def _copy(ring: Ring, words: Words) -> None:
    ring.card.space.copy(quad(words, 5), quad(words, 3), words[1] + 1)


def _copy_rectangle(ring: Ring, words: Words) -> None:
    element = 1 << bits(words[0], 29, 3)
    # gfx12 has wider coordinates, and a narrower pitch.
    xy, z_bits, pitch_at = (16, 14, 16) if ring.card.product.gfx_version >= 120000 else (14, 11, 13)

    def row(index: int, y: int, z: int) -> int:
        x, y = bits(words[index + 2], 0, xy), y + bits(words[index + 2], 16, xy)
        z += bits(words[index + 3], 0, z_bits)
        pitch, slice_pitch = (words[index + 3] >> pitch_at) + 1, words[index + 4] + 1
        return quad(words, index) + element * (x + y * pitch + z * slice_pitch)

    width, height, depth = bits(words[11], 0, xy), bits(words[11], 16, xy), bits(words[12], 0, z_bits)
    for z, y in product(range(depth + 1), range(height + 1)):
        ring.card.space.copy(row(6, y, z), row(1, y, z), element * (width + 1))


def _add(ring: Ring, words: Words) -> None:
    if bits(words[0], 25, 7) != _ADD_64:
        raise Gap(f"SDMA packet {words[0]:#x}")
    space, address = ring.card.space, quad(words, 1)
    space.store(address, space.load(address, 8) + quad(words, 3), 8)


# The length in words and the effect of each packet, by its operation and sub-operation.
_PACKETS: dict[int, tuple[int, Callable[[Ring, Words], None] | None]] = {
    0x000: (1, None),
    0x001: (7, _copy),
    0x401: (13, _copy_rectangle),
    0x005: (4, lambda ring, words: ring.card.space.store(quad(words, 1), words[3])),  # A fence.
    0x006: (2, lambda ring, words: ring.events.set(words[1])),  # An interrupt.
    _POLL: (6, None),
    0x00A: (8, _add),
    0x20D: (3, lambda ring, words: ring.card.space.store(quad(words, 1), ticks(), 8)),
    0x111: (5, None),  # A cache flush.
}
