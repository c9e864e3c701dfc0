"""Makes the user's choice of OpenCL driver work with either of the two common ICD loaders.

Intel's wheels have Khronos's loader, which loads the libraries in FILENAMES and then the folder VENDORS.
Linux distributions have ocl-icd, which ignores FILENAMES but accepts one .icd file or library in VENDORS.
"""

import ctypes
import os
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

from ur_bindings import Install
from ur_conformance.native.library import is_loaded

FILENAMES, VENDORS = "OCL_ICD_FILENAMES", "OCL_ICD_VENDORS"
_SYSTEM_VENDORS = "/etc/OpenCL/vendors"


def choice(settings: Mapping[str, str]) -> dict[str, str]:
    return {name: settings[name] for name in (FILENAMES, VENDORS) if settings.get(name)}


def for_either_loader(chosen: Mapping[str, str], install: Install) -> dict[str, str]:
    variables = dict(chosen)
    if FILENAMES not in chosen and not os.path.isdir(chosen[VENDORS]):  # noqa: PTH112 (never raises)
        variables[FILENAMES] = _library_of(chosen[VENDORS])
    # An install's own loader is Khronos's, for which setting VENDORS would only hide the system's drivers.
    if VENDORS not in chosen and not install.library("libOpenCL.so.1"):
        variables[VENDORS] = chosen[FILENAMES].partition(":")[0]
    return variables


def was_ignored(variables: Mapping[str, str]) -> bool:
    """Whether the variables name OpenCL drivers, and the ICD loader has silently loaded none of them."""
    return bool(named := _named(variables)) and not any(map(is_loaded, named))


def load_error(variables: Mapping[str, str]) -> str | None:
    """Return why the variables' OpenCL drivers do not load, or None if one loads or no file exists."""
    errors = []
    for name in _named(variables):
        try:
            ctypes.CDLL(name)
        except OSError as error:
            errors += [str(error)] * os.path.exists(name)  # noqa: PTH110 (never raises)
        else:
            return None
    return next(iter(errors), None)


def _named(variables: Mapping[str, str]) -> list[str]:
    return list(filter(None, variables.get(FILENAMES, "").split(":")))


def _library_of(vendor: str) -> str:
    if vendor.endswith(".icd"):
        for path in (Path(_SYSTEM_VENDORS, vendor), Path(vendor)):
            with suppress(OSError):
                return os.fsdecode(path.read_bytes().strip())
    return vendor
