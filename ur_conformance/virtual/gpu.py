"""Starts Intel's driver on a virtual GPU, in this process."""

import atexit
import os
import platform
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from ur_bindings import cache
from ur_conformance.errors import InputError
from ur_conformance.native.level_zero import SONAME
from ur_conformance.native.library import is_loaded
from ur_conformance.virtual import driver
from ur_conformance.virtual.api import ffi, libc
from ur_conformance.virtual.import_slots import ImportSlots
from ur_conformance.virtual.problems import GPU_PROBLEMS
from ur_conformance.virtual.products import PRODUCTS
from ur_conformance.virtual.system_calls import SystemCalls

_SETTINGS = {
    "NEOReadDebugKeys": "1",
    # With a ring buffer that stays resident, the driver would submit work without an ioctl.
    "EnableDirectSubmission": "0",
    "DumpZEBin": "1",
}
_callbacks: list[Any] = []


def start(cards: Sequence[str]) -> None:
    """Start the virtual GPU before the UR loader is opened. `cards` are keys of PRODUCTS."""
    if platform.machine() != "x86_64":
        raise driver.NoDriver(
            f"the virtual GPU needs an x86-64 machine, and this one is {platform.machine()}"
        )
    if is_loaded(SONAME):
        raise InputError(f"cannot start a virtual GPU: this process has already loaded {SONAME}")
    os.environ.update(_SETTINGS)
    compiled = cache.directory() / "intel-compiled"
    compiled.mkdir(exist_ok=True)
    os.environ.setdefault("NEO_CACHE_DIR", str(compiled))
    library = ffi.cast("link_map_t *", driver.load()._handle)
    path = Path(os.fsdecode(ffi.string(library.path)))
    # Any other driver would look for real devices.
    os.environ["ZE_ENABLE_ALT_DRIVERS"] = driver.DRIVER

    callbacks = SystemCalls([PRODUCTS[name] for name in cards], GPU_PROBLEMS).callbacks()
    _callbacks.extend(callbacks.values())
    slots = ImportSlots(path, library.base)
    # The driver's destructors run after the interpreter has gone. Its ioctls then succeed and do nothing.
    atexit.register(slots.redirect, slots.current(callbacks) | {"ioctl": libc.sched_yield})
    slots.redirect(callbacks)
