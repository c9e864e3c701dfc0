"""Loads a vendor's driver, from the cache or else from the system, and starts it on a virtual GPU.

Each vendor's package has a module `loading`, with `load(own)` and the sonames `CONFLICTS` and `SYSTEM`, and a
module `system_calls`, with `start(library, cards, compiled)`. `compiled` is a folder for compiled kernels.
"""

import ctypes
import os
import platform
from collections.abc import Sequence
from importlib import import_module
from pathlib import Path
from types import ModuleType

from ur_bindings import cache
from ur_conformance.errors import InputError
from ur_conformance.native.library import is_loaded
from ur_conformance.virtual.vendors import Vendor, vendor_of

RECORD = "packages.txt"


class NoDriver(Exception):
    """The vendor's driver is neither in the cache nor on the system, or this machine is not x86-64."""


def unpacked_folder(vendor: Vendor) -> Path:
    # A cache that is read-only still holds the driver.
    return cache.chosen_directory() / f"{vendor.name}-driver"


def folder_in_use(vendor: Vendor) -> Path | None:
    """The folder of the unpacked driver, or None if there is none and the system's driver is used."""
    folder = unpacked_folder(vendor)
    return folder if os.path.isdir(folder) else None  # noqa: PTH112 (never raises)


def _loading(vendor: Vendor) -> ModuleType:
    return import_module(f"{__package__}.{vendor.name}.loading")


def import_emulation(vendor: Vendor) -> ModuleType:
    """Import the code that emulates a vendor's GPU. That is slow, and many machines have no driver for it."""
    return import_module(f"{__package__}.{vendor.name}.system_calls")


def load_from(vendor: Vendor, folder: Path | None) -> ctypes.CDLL:
    """Load the vendor's libraries from `folder`, or else from the system. Raises OSError."""
    own = {name: folder / name for name in vendor.libraries if folder and os.path.lexists(folder / name)}
    if folder and vendor.main_library not in own:
        raise OSError(f"{vendor.main_library} is missing")
    library: ctypes.CDLL = _loading(vendor).load({name: str(path) for name, path in own.items()})
    return library


def _load(vendor: Vendor) -> ctypes.CDLL:
    folder = folder_in_use(vendor)
    try:
        return load_from(vendor, folder)
    except OSError as error:
        missing, _, cause = str(error).partition(": ")
        if not folder and missing in _loading(vendor).SYSTEM and cause.startswith("cannot open"):
            how = f"`{vendor.install_command}` fetches it"
            raise NoDriver(f"no driver: {missing} was not found; {how}") from None
        which = f"the driver in {folder}" if folder else "the system's driver"
        raise InputError(f"{which} does not load: {error}; {vendor.how_to_replace}") from None


def start_gpu(cards: Sequence[str]) -> None:
    """Start the virtual GPU with these cards, which are all of one vendor. Call this before opening UR."""
    vendor = vendor_of(cards)
    if platform.machine() != "x86_64":
        raise NoDriver(f"the virtual GPU needs an x86-64 machine, and this is {platform.machine()}")
    if loaded := next(filter(is_loaded, _loading(vendor).CONFLICTS), None):
        raise InputError(f"cannot start a virtual GPU: this process has already loaded {loaded}")
    library = _load(vendor)
    compiled = cache.directory() / f"{vendor.name}-compiled"
    compiled.mkdir(exist_ok=True)
    import_emulation(vendor).start(library, cards, compiled)


def unpacked_packages(vendor: Vendor) -> list[str]:
    """The name and version of each package that `driver install` unpacked, with any notes, as lines."""
    record = unpacked_folder(vendor) / RECORD
    return record.read_text(errors="replace").splitlines() if record.exists() else []
