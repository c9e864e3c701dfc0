"""Opens an install's shared libraries without LD_LIBRARY_PATH, which is only read when a process starts."""

import ctypes
import os
import re
from contextlib import suppress
from pathlib import Path
from typing import Any

from ur_bindings.errors import InstallError, MissingLibrary
from ur_bindings.install import Install

# cffi closes a library when its object is collected.
_dependencies: dict[Path, Any] = {}
# Intel's compiler links these into the released libraries. They hold no state, and are slow to load.
_MATH_LIBRARIES = ("libintlc.so.5", "libsvml.so", "libimf.so", "libirng.so")


def load_math_libraries(install: Install) -> None:
    """Load those that lie beside the loader, so that each forked process need not."""
    for name in _MATH_LIBRARIES:
        with suppress(OSError):
            ctypes.CDLL(str(install.loader.with_name(name)))


def open_library(ffi: Any, install: Install, path: Path) -> Any:
    """Open a library. Missing dependencies are first loaded from the install's folders."""
    while True:
        try:
            return ffi.dlopen(str(path), os.RTLD_NOW | os.RTLD_LOCAL)
        except OSError as error:
            cause = str(error).partition("': ")[2] or str(error)
        missing = re.match(r"(\S+): cannot open shared object file", cause)
        found = install.library(missing[1]) if missing else None
        if found is None or found == path or found in _dependencies:
            if missing:
                raise MissingLibrary(f"{path.name} cannot be loaded: {missing[1]} was not found", missing[1])
            raise InstallError(f"{path.name} cannot be loaded: {cause.removeprefix(f'{path}: ')}")
        _dependencies[found] = open_library(ffi, install, found)


def mapped_libraries() -> list[Path]:
    """The shared libraries that this process has really loaded."""
    maps = Path("/proc/self/maps").read_text(errors="surrogateescape")
    return sorted(set(map(Path, re.findall(r" (/.*\.so(?:\.\d+)*)$", maps, re.M))))
