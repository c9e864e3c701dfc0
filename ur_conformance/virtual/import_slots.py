"""Redirects one loaded library's imports to other functions. The rest of the process still calls libc."""

import atexit
import ctypes
import marshal
import mmap
import os
import struct
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from ur_bindings.cache import cached_bytes, digest
from ur_conformance.virtual.api import ffi, libc

_ADDRESS_RELOCATIONS = (1, 6, 7)
_kept_alive: list[object] = []


def redirect_imports(library: ctypes.CDLL, functions: Mapping[str, Any]) -> None:
    """Make a loaded library call these cffi callbacks instead of the libc functions of the same names."""
    loaded = ffi.cast("link_map_t *", library._handle)
    path = Path(os.fsdecode(ffi.string(loaded.path)))
    key = digest(os.fsencode(path), repr((path.stat().st_size, path.stat().st_mtime_ns)).encode())
    _kept_alive.append(functions)
    for name, offset in marshal.loads(cached_bytes(key, "imports", lambda: _read(path))):
        if name in functions:
            address = loaded.base + offset
            libc.mprotect(address & -mmap.PAGESIZE, mmap.PAGESIZE, mmap.PROT_READ | mmap.PROT_WRITE)
            slot = ffi.cast("void **", address)
            # The library's destructors run after Python has gone. Its ioctls then succeed and do nothing.
            at_exit = ffi.cast("void *", libc.sched_yield) if name == "ioctl" else slot[0]
            atexit.register(slot.__setitem__, 0, at_exit)
            slot[0] = ffi.cast("void *", functions[name])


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
