"""Starts Intel's driver on a virtual GPU, in this process."""

import os
import platform
from collections.abc import Sequence

from ur_bindings import cache
from ur_conformance.errors import InputError
from ur_conformance.native.level_zero import SONAME
from ur_conformance.native.library import is_loaded
from ur_conformance.virtual import driver
from ur_conformance.virtual.problems import GPU_PROBLEMS
from ur_conformance.virtual.products import PRODUCTS

_SETTINGS = {
    "NEOReadDebugKeys": "1",
    # With a ring buffer that stays resident, the driver would submit work without an ioctl.
    "EnableDirectSubmission": "0",
    "DumpZEBin": "1",
}


def start(cards: Sequence[str]) -> None:
    """Start the virtual GPU with these cards, which are keys of PRODUCTS. Call this before opening UR."""
    if platform.machine() != "x86_64":
        raise driver.NoDriver(f"the virtual GPU needs an x86-64 machine, and this is {platform.machine()}")
    if is_loaded(SONAME):
        raise InputError(f"cannot start a virtual GPU: this process has already loaded {SONAME}")
    os.environ.update(_SETTINGS)
    compiled = cache.directory() / "intel-compiled"
    compiled.mkdir(exist_ok=True)
    os.environ.setdefault("NEO_CACHE_DIR", str(compiled))
    library = driver.load()
    # Any other driver would look for real devices.
    os.environ["ZE_ENABLE_ALT_DRIVERS"] = driver.DRIVER
    # These are slow to import, and many machines have no driver to load.
    from ur_conformance.virtual.import_slots import redirect_imports
    from ur_conformance.virtual.system_calls import SystemCalls

    redirect_imports(library, SystemCalls([PRODUCTS[name] for name in cards], GPU_PROBLEMS).callbacks())
