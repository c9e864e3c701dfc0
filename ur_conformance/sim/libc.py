"""Reads, writes and maps host memory by address."""

import mmap
from functools import cache
from typing import Any

from ur_conformance.base.cdecl import declare
from ur_conformance.sim.outcomes import OutOfMemory

ffi = declare("""
    intptr_t mmap(uintptr_t address, size_t size, int protection, int flags, int file, long offset);
    int munmap(uintptr_t address, size_t size);
    void *memmove(uintptr_t destination, uintptr_t source, size_t size);
    uintptr_t strdup(const char *text);

    extern uintptr_t ur_sim_table;
    int ur_sim_return_zero(void);
""")
_libc = ffi.dlopen(None)
move = _libc.memmove

PAGE = mmap.PAGESIZE
_FIXED, _NO_RESERVE = 0x10, 0x4000
_ANONYMOUS = mmap.MAP_PRIVATE | mmap.MAP_ANONYMOUS | _NO_RESERVE
_READ_WRITE = mmap.PROT_READ | mmap.PROT_WRITE


def round_up(size: int, multiple: int) -> int:
    return -(-size // multiple) * multiple


def view(address: int, size: int) -> Any:
    """Return a writable buffer over the bytes at `address`."""
    return ffi.buffer(ffi.cast("char *", address), size)


def read(address: int, size: int) -> bytes:
    return bytes(view(address, size))


def write(address: int, data: bytes) -> None:
    view(address, len(data))[:] = data


def c_text(pointer: Any) -> str:
    """Return the C string at a pointer. A null pointer gives the empty string."""
    return str(ffi.string(pointer).decode(errors="replace")) if pointer else ""


@cache
def lasting_text(text: str) -> int:
    """Return the address of a C string that is never freed."""
    return int(_libc.strdup(text.encode()))


def _map(address: int, size: int, protection: int, flags: int, file: int = -1, offset: int = 0) -> int:
    mapped: int = _libc.mmap(address, size, protection, flags, file, offset) if size < 1 << 47 else -1
    if mapped == -1:
        raise OutOfMemory
    return mapped


def reserve(size: int) -> range:
    """Reserve a range of addresses, which cannot be read or written until they are committed."""
    start = _map(0, size, 0, _ANONYMOUS)
    return range(start, start + size)


def commit(address: int, size: int) -> None:
    """Put zeroed pages at reserved addresses. The pages take no memory until they are touched."""
    _map(address, size, _READ_WRITE, _ANONYMOUS | _FIXED)


def commit_file(address: int, size: int, file: int, offset: int) -> None:
    _map(address, size, _READ_WRITE, mmap.MAP_SHARED | _FIXED, file, offset)


def decommit(address: int, size: int) -> None:
    _map(address, size, 0, _ANONYMOUS | _FIXED)


def release(reserved: range) -> None:
    _libc.munmap(reserved.start, len(reserved))
