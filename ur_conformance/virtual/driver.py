"""Loads Intel's driver, from the cache or else from the system, and starts it on a virtual GPU."""

import ctypes
import os
import platform
from collections.abc import Sequence
from pathlib import Path

from ur_bindings import cache
from ur_conformance.base.files import in_memory
from ur_conformance.base.shared_object import shared_object
from ur_conformance.errors import InputError
from ur_conformance.native.level_zero import SONAME as LOADER
from ur_conformance.native.level_zero import UNVERSIONED_SONAME
from ur_conformance.native.library import is_loaded
from ur_conformance.virtual.products import PRODUCTS

DRIVER = "libze_intel_gpu.so.1"
COMPILER = "libigc.so.2"
CPP_LIBRARY = "libstdc++.so.6"
# Each library comes after its dependencies.
LIBRARIES = (CPP_LIBRARY, "libigdgmm.so.12", COMPILER, DRIVER, LOADER)
RECORD = "packages.txt"
HOW_TO_GET = "`ur-conformance driver install` fetches it"
HOW_TO_REPLACE = "`ur-conformance driver install --force` fetches a current one"
_SETTINGS = {
    "NEOReadDebugKeys": "1",
    # With a ring buffer that stays resident, the driver would submit work without an ioctl.
    "EnableDirectSubmission": "0",
    # On lnl, this thread frees cached memory after ten seconds, and can then crash in whichever test runs.
    "ExperimentalUSMAllocationReuseCleaner": "0",
    "DumpZEBin": "1",
}


class NoDriver(Exception):
    """Intel's driver is neither in the cache nor on the system, or this machine is not x86-64."""


def unpacked_folder() -> Path:
    # A cache that is read-only still holds the driver.
    return cache.chosen_directory() / "intel-driver"


def load_from(folder: Path | None) -> ctypes.CDLL:
    """Load each of Intel's driver libraries from `folder`, or else from the system. Raises OSError."""
    own = {path.name: str(path) for path in folder.iterdir()} if folder else {}
    # The system's driver finds its own compiler, under whatever name it was built for.
    names = LIBRARIES if folder else (DRIVER, LOADER)
    return {name: ctypes.CDLL(own.get(name, name), os.RTLD_NODELETE) for name in names}[DRIVER]


def _load() -> ctypes.CDLL:
    """Load Intel's driver and the Level Zero loader, without initialising either."""
    folder = unpacked_folder() if unpacked_folder().is_dir() else None
    try:
        library = load_from(folder)
    except OSError as error:
        missing, _, cause = str(error).partition(": ")
        if not folder and missing in (DRIVER, LOADER) and cause.startswith("cannot open"):
            raise NoDriver(f"no driver: {missing} was not found; {HOW_TO_GET}") from None
        which = f"the driver in {folder}" if folder else "the system's driver"
        raise InputError(f"{which} does not load: {error}; {HOW_TO_REPLACE}") from None
    # libumf opens the loader as libze_loader.so, so load an empty library of that name that depends on it.
    content = shared_object(UNVERSIONED_SONAME, [], {}, needs=LOADER)
    ctypes.CDLL(str(in_memory(UNVERSIONED_SONAME, content)), os.RTLD_NODELETE)
    return library


def start_gpu(cards: Sequence[str]) -> None:
    """Start the virtual GPU with these cards, which are keys of PRODUCTS. Call this before opening UR."""
    if platform.machine() != "x86_64":
        raise NoDriver(f"the virtual GPU needs an x86-64 machine, and this is {platform.machine()}")
    if is_loaded(LOADER):
        raise InputError(f"cannot start a virtual GPU: this process has already loaded {LOADER}")
    os.environ.update(_SETTINGS)
    compiled = cache.directory() / "intel-compiled"
    compiled.mkdir(exist_ok=True)
    os.environ.setdefault("NEO_CACHE_DIR", str(compiled))
    library = _load()
    # Any other driver would look for real devices.
    os.environ["ZE_ENABLE_ALT_DRIVERS"] = DRIVER
    # This is slow to import, and many machines have no driver to load.
    from ur_conformance.virtual.system_calls import SystemCalls, redirect_imports

    redirect_imports(library, SystemCalls([PRODUCTS[name] for name in cards]).callbacks())


def unpacked_packages() -> list[str]:
    """The name and version of each package that `driver install` unpacked, with any notes, as lines."""
    record = unpacked_folder() / RECORD
    return record.read_text(errors="replace").splitlines() if record.exists() else []
