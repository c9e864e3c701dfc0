"""Redirects one loaded library's imports to other functions. The rest of the process still calls libc."""

import marshal
import mmap
import os
import struct
from collections.abc import Container, Mapping
from pathlib import Path
from typing import Any

from ur_bindings.cache import cached_bytes, digest
from ur_conformance.virtual.api import ffi, libc

_ADDRESS_RELOCATIONS = (1, 6, 7)


class ImportSlots:
    def __init__(self, path: Path, base: int) -> None:
        status = path.stat()
        key = digest(os.fsencode(path), repr((status.st_size, status.st_mtime_ns)).encode())
        self._slots: list[tuple[str, int]] = marshal.loads(cached_bytes(key, "imports", lambda: _read(path)))
        self._base = base

    def current(self, names: Container[str]) -> dict[str, Any]:
        return {name: ffi.cast("void **", self._base + at)[0] for name, at in self._slots if name in names}

    def redirect(self, functions: Mapping[str, Any]) -> None:
        for name, offset in self._slots:
            if name in functions:
                slot = self._base + offset
                libc.mprotect(slot & -mmap.PAGESIZE, mmap.PAGESIZE, mmap.PROT_READ | mmap.PROT_WRITE)
                ffi.cast("void **", slot)[0] = ffi.cast("void *", functions[name])


def _read(path: Path) -> bytes:
    from elftools.elf.elffile import ELFFile

    with path.open("rb") as file:
        elf: Any = ELFFile(file)
        symbols = elf.get_section_by_name(".dynsym").iter_symbols()
        imports = {index: s.name for index, s in enumerate(symbols) if s["st_shndx"] == "SHN_UNDEF"}
        slots = [
            (imports[symbol], offset)
            for section in elf.iter_sections("SHT_RELA")
            for offset, kind, symbol in struct.iter_unpack("<QII8x", section.data())
            if kind in _ADDRESS_RELOCATIONS and not imports.get(symbol, "_Z").startswith("_Z")
        ]
    return marshal.dumps(slots)
