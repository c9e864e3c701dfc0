"""One virtual card, which answers the driver's device queries."""

import struct
import time
from collections.abc import Callable
from functools import cache

from ur_conformance.virtual.intel.products import Product
from ur_conformance.virtual.memory import SYSTEM_MEMORY, Region

CLOCK_HZ = 19_200_000
_RENDER, _COPY, _COMPUTE = 0, 1, 4
_GEOMETRY_MASK, _COMPUTE_MASK, _CACHE_BANK_MASK, _UNIT_MASK = 1, 2, 3, 4


def _now() -> int:
    return time.clock_gettime_ns(time.CLOCK_MONOTONIC_RAW)


@cache
def _switched_on() -> int:
    """The host time at which the GPU's clock was zero: a second before its first use, so it wraps late."""
    return _now() - 10**9


def ticks() -> int:
    return (_now() - _switched_on()) * CLOCK_HZ // 10**9


class Card:
    def __init__(self, index: int, product: Product) -> None:
        self.index = index
        self.product = product
        tiles = product.tiles if product.memory_gib else 0
        # System memory, then each tile's own memory.
        self.regions = [Region(SYSTEM_MEMORY), *(Region(product.memory_gib << 30) for _ in range(tiles))]


def _counted(items: list[bytes]) -> bytes:
    return struct.pack("<I4x", len(items)) + b"".join(items)


def _engines(card: Card) -> bytes:
    counts = {_RENDER: card.product.render_engines, _COPY: card.product.copy_engines, _COMPUTE: 1}
    engines = [(kind, instance) for kind, count in counts.items() for instance in range(count)]
    tiles = range(card.product.tiles)
    return _counted([struct.pack("<3H26x", *engine, tile) for tile in tiles for engine in engines])


def _memory_regions(card: Card) -> bytes:
    def describe(index: int, region: Region) -> bytes:
        page, visible = (65536, region.size) if index else (4096, 0)
        return struct.pack("<2HI3Q56x", bool(index), index, page, region.size, region.used, visible)

    return _counted([describe(index, region) for index, region in enumerate(card.regions)])


def _config(card: Card) -> bytes:
    product = card.product
    is_discrete = bool(product.memory_gib)
    alignment = 65536 if is_discrete and not product.is_xe2_or_later else 4096
    identity, top_priority = product.pci_id | product.revision << 16, 2
    values = identity, is_discrete, alignment, product.address_bits, top_priority
    return _counted([struct.pack("<Q", value) for value in values])


def _tiles(card: Card) -> bytes:
    def describe(tile: int) -> bytes:
        near_regions = 2 << tile if card.product.memory_gib else 1
        return struct.pack("<2x2H6xIQ8x3H58x", tile, tile, CLOCK_HZ, near_regions, *card.product.ip_version)

    return _counted([describe(tile) for tile in range(card.product.tiles)])


def _firmware_table(card: Card) -> bytes:
    product = card.product
    table = {
        1: product.slices,
        2: product.sub_slices,
        3: product.units_per_sub_slice,
        10: 8,  # Memory channels.
        11: 3 if product.has_hbm else 4 if product.memory_gib else 1,  # HBM2e, GDDR6 or LPDDR5.
        15: product.threads_per_unit,
        23: product.render_engines,
        24: 1,  # Compute engines.
        62: 64,  # MiB for saving a context.
        64: 512,  # KiB in a bank of the L3 cache.
        65: product.local_memory_kib,
    }
    return b"".join(struct.pack("<3I", key, 1, value) for key, value in table.items())


def _topology(card: Card) -> bytes:
    product = card.product
    counts = {
        _GEOMETRY_MASK: product.sub_slices if product.render_engines else 0,
        _COMPUTE_MASK: product.sub_slices,
        _CACHE_BANK_MASK: 16,
        _UNIT_MASK: product.units_per_sub_slice,
    }
    return b"".join(
        struct.pack("<2HI", tile, kind, 16) + ((1 << count) - 1).to_bytes(16, "little")
        for tile in range(product.tiles)
        for kind, count in counts.items()
    )


def _engine_cycles(card: Card) -> bytes:
    bits = 64 if card.product.is_xe2_or_later else 36
    return struct.pack("<12xI2Q8x", bits, ticks() % (1 << bits), _now())


QUERIES: dict[int, Callable[[Card], bytes]] = {
    0: _engines,
    1: _memory_regions,
    2: _config,
    3: _tiles,
    4: _firmware_table,
    5: _topology,
    6: _engine_cycles,
}
# Firmware versions, counters, protected content and stall sampling, which a real Linux may also lack.
ABSENT_QUERIES = range(7, 11)
