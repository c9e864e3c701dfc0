"""Finds a library that this process already has, and never loads one."""

import ctypes
import os
from typing import Any

from ur_conformance.native import DriverError


def is_loaded(soname: str) -> bool:
    # Not through cffi, which crashes on RTLD_NOLOAD for a library that is installed but not loaded.
    try:
        ctypes.CDLL(soname, os.RTLD_NOLOAD)
    except OSError:
        return False
    return True


def open_loaded(ffi: Any, *sonames: str) -> Any:
    """The first of them that is loaded."""
    for soname in filter(is_loaded, sonames):
        return ffi.dlopen(soname)
    raise DriverError(f"this process has not loaded {' or '.join(sonames)}")
