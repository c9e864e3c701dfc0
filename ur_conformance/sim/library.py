"""Loads a generated shared object under a driver's soname, with Python functions behind its exports."""

import atexit
import ctypes
import os
import platform
from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import Any

from ur_bindings.cache import cached_bytes, digest
from ur_conformance.base import shared_object as elf
from ur_conformance.base.files import in_memory
from ur_conformance.errors import InputError
from ur_conformance.native.library import is_loaded
from ur_conformance.sim.libc import ffi

_callbacks: list[Any] = []
_opened = cache(ctypes.CDLL)


class NoSimulator(InputError):
    """The simulated drivers cannot run on this host's architecture."""


def load(soname: str, callbacks: Mapping[str, Any], versions: Mapping[str, str]) -> Path:
    """Load a library whose exports are these cffi callbacks. Later look-ups of `soname` find it."""
    if platform.machine() != "x86_64":
        raise NoSimulator(
            f"the simulated drivers need an x86-64 machine, and this one is {platform.machine()}"
        )
    if is_loaded(soname):
        raise InputError(f"cannot simulate {soname}: this process has already loaded one")
    names = list(callbacks)
    key = digest(Path(elf.__file__).read_bytes(), repr((names, versions)).encode())
    content = cached_bytes(key, f"{soname}.image", lambda: elf.shared_object(soname, names, versions))
    try:
        path = in_memory(soname, content)
        library = ffi.dlopen(str(path), os.RTLD_NOW | os.RTLD_NODELETE)
    except OSError as error:
        raise InputError(f"the simulated {soname} cannot be loaded: {error}") from error
    table = ffi.cast("void **", ffi.addressof(library, elf.TABLE))

    def point_at(targets: list[Any]) -> None:
        table[0 : len(names)] = targets

    _callbacks.append(callbacks)
    point_at(list(callbacks.values()))
    # Adapters call their driver from static destructors, which run after the interpreter has gone.
    atexit.register(point_at, [getattr(library, elf.RETURN_ZERO)] * len(names))
    return path


def address(path: Path, function: str) -> int:
    """Return the address of a function in the loaded library at `path`."""
    return ctypes.cast(_opened(str(path))[function], ctypes.c_void_p).value or 0
