"""Decodes a dispatch packet, and recognises its kernel by the symbols of the loaded code object."""

import mmap
import struct
from functools import lru_cache
from typing import Any

from ur_conformance.images.elf import MAGIC
from ur_conformance.kernels.behaviour import Triple
from ur_conformance.virtual.memory import AddressSpace
from ur_conformance.virtual.problems import Limit, PageFault

_DYNAMIC_SEGMENT = 2
_HASH_TABLE, _STRINGS, _SYMBOLS, _STRINGS_SIZE = 4, 5, 6, 10
_SYMBOL = struct.Struct("<I4xQ8x")
_DESCRIPTOR_SUFFIX = ".kd"
# ROCr's three kernels have no symbols. Their code follows a header of 256 bytes, which has register counts.
_ROCR_HEADER_BYTES = 256
_ROCR_KERNELS = {3 << 6 | 2: "ROCr's copy", 2 << 6 | 2: "ROCr's misaligned copy", 2 << 6 | 1: "ROCr's fill"}


class Dispatch:
    def __init__(self, space: AddressSpace, packet: Any) -> None:
        self.space, self.local_bytes, self._arguments = space, packet.local_bytes, packet.arguments
        self.global_size: Triple = tuple(packet.global_size)
        self.local_size: Triple = tuple(packet.local_size)
        self._base, self._offsets = 0, dict[str, int]()
        if space.load(packet.kernel + 16, 8) == _ROCR_HEADER_BYTES:
            name = _ROCR_KERNELS.get(space.load(packet.kernel + 48) & 0x3FF)
        else:
            self._base = _start_of_code_object(space, packet.kernel)
            self._offsets, names = _symbols(*_tables(space, self._base))
            name = names.get(packet.kernel - self._base)
        if not name:
            raise Limit("a way to run machine code of no known kernel")
        self.name = name.removesuffix(_DESCRIPTOR_SUFFIX)

    def address_of(self, variable: str) -> int:
        if variable not in self._offsets:
            raise Limit(f"a way to run the kernel {self.name}")
        return self._base + self._offsets[variable]

    def argument_bytes(self, offset: int, size: int) -> bytes:
        return self.space.read(self._arguments + offset, size)

    def unpack(self, layout: str) -> tuple[Any, ...]:
        """Read the kernel's arguments, which have this `struct` layout."""
        return struct.unpack(f"<{layout}", self.argument_bytes(0, struct.calcsize(f"<{layout}")))


def _start_of_code_object(space: AddressSpace, descriptor: int) -> int:
    """The loader keeps the ELF header and the dynamic symbols, which come before the kernels' descriptors."""
    base = descriptor & -mmap.PAGESIZE
    try:
        while space.read(base, len(MAGIC)) != MAGIC:
            base -= mmap.PAGESIZE
    except PageFault:
        raise Limit("a way to run machine code of no known kernel") from None
    return base


def _tables(space: AddressSpace, base: int) -> tuple[bytes, bytes]:
    """The dynamic symbols of a loaded code object, and the table of their names."""
    first, count = struct.unpack("<32xQ16xH", space.read(base, 58))
    segments = struct.iter_unpack("<I12xQ8xQ16x", space.read(base + first, 56 * count))
    start, size = next((start, size) for kind, start, size in segments if kind == _DYNAMIC_SEGMENT)
    tags = dict(struct.iter_unpack("<2Q", space.read(base + start, size)))
    symbols = space.read(base + tags[_SYMBOLS], _SYMBOL.size * space.load(base + tags[_HASH_TABLE] + 4))
    return symbols, space.read(base + tags[_STRINGS], tags[_STRINGS_SIZE])


@lru_cache(16)
def _symbols(table: bytes, strings: bytes) -> tuple[dict[str, int], dict[int, str]]:
    """The offset of each symbol by its name, and the name of each by its offset."""
    offsets = {
        strings[name : strings.index(0, name)].decode(errors="replace"): offset
        for name, offset in _SYMBOL.iter_unpack(table)
    }
    return offsets, {offset: name for name, offset in offsets.items()}
