"""Points the imports of one loaded library at Python functions. The rest of the process is not affected."""

import atexit
import ctypes
import errno
import marshal
import mmap
import os
import struct
from collections.abc import Callable, Container, Iterator, Mapping
from pathlib import Path
from typing import Any, TypeVar

from ur_bindings.cache import cached_bytes, digest
from ur_conformance.virtual.libc import ffi, libc
from ur_conformance.virtual.problems import GPU_PROBLEMS

T = TypeVar("T")
# Each key has the names of some C functions, with spaces between. Its value is their type and replacement.
Replacements = Mapping[str, tuple[str, Callable[..., Any]]]
_ADDRESS_RELOCATIONS = (1, 6, 7)
_kept_alive: list[object] = []


class Refusal(Exception):
    """Raised with an errno to make a replaced function fail, as it would in Linux."""


def found(objects: Mapping[int, T], key: int, code: int = errno.ENOENT) -> T:
    """The object that a driver names by its number. If there is none, the call is refused with `code`."""
    if key not in objects:
        raise Refusal(code)
    return objects[key]


def callbacks(replacements: Replacements) -> dict[str, Any]:
    """Make a C function for each name. If it raises, it returns NULL or -1, and the problem is recorded."""
    made = {
        name: ffi.callback(signature, function, ffi.NULL if "*(" in signature else -1, _failed)
        for names, (signature, function) in replacements.items()
        for name in names.split()
    }
    _kept_alive.append(made)
    return made


def _failed(_kind: object, error: BaseException, _traceback: object) -> None:
    if isinstance(error, Refusal):
        ffi.errno = error.args[0]
    else:
        GPU_PROBLEMS.record(error)
        ffi.errno = errno.EINVAL


def redirect_imports(library: ctypes.CDLL, functions: Mapping[str, Any]) -> None:
    """Make a loaded library call these callbacks instead of the functions of the same names."""
    for name, slot in slots_of(library, functions):
        # The library's destructors run after Python has gone. Its ioctls then succeed and do nothing.
        at_exit = ffi.cast("void *", libc.sched_yield) if name == "ioctl" else slot[0]
        atexit.register(slot.__setitem__, 0, at_exit)
        slot[0] = ffi.cast("void *", functions[name])


def slots_of(library: ctypes.CDLL, names: Container[str]) -> Iterator[tuple[str, Any]]:
    """Yield the pointers through which a loaded library calls these functions, made writable, with names."""
    loaded = ffi.cast("link_map_t *", library._handle)
    path = Path(os.fsdecode(ffi.string(loaded.path)))
    key = digest(os.fsencode(path), repr((path.stat().st_size, path.stat().st_mtime_ns)).encode())
    for name, offset in marshal.loads(cached_bytes(key, "import-slots", lambda: _import_slots(path))):
        if name in names:
            address = loaded.base + offset
            libc.mprotect(address & -mmap.PAGESIZE, mmap.PAGESIZE, mmap.PROT_READ | mmap.PROT_WRITE)
            yield name, ffi.cast("void **", address)


def _import_slots(path: Path) -> bytes:
    """List the name and offset of each function that a library imports, marshalled for the cache."""
    from elftools.elf.elffile import ELFFile

    with path.open("rb") as file:
        elf: Any = ELFFile(file)
        symbols = elf.get_section_by_name(".dynsym").iter_symbols()
        imports = {index: s.name for index, s in enumerate(symbols) if s["st_shndx"] == "SHN_UNDEF"}
        slots = [
            (imports[symbol], offset)
            for section in elf.iter_sections("SHT_RELA")
            for offset, kind, symbol in struct.iter_unpack("<QII8x", section.data())
            if kind in _ADDRESS_RELOCATIONS and symbol and symbol in imports
        ]
    return marshal.dumps(slots)
