"""Loads Intel's driver and the Level Zero loader, without initialising either."""

import ctypes
import os
from collections.abc import Mapping

from ur_conformance.base.files import in_memory
from ur_conformance.base.shared_object import shared_object
from ur_conformance.native.level_zero import SONAME as LOADER
from ur_conformance.native.level_zero import UNVERSIONED_SONAME

DRIVER = "libze_intel_gpu.so.1"
# The libraries that must not be loaded yet, and those whose absence means that the system has no driver.
CONFLICTS = (LOADER,)
SYSTEM = (DRIVER, LOADER)
_SETTINGS = {
    "NEOReadDebugKeys": "1",
    # With a ring buffer that stays resident, the driver would submit work without an ioctl.
    "EnableDirectSubmission": "0",
    # On lnl, this thread frees cached memory after ten seconds, and can then crash in whichever test runs.
    "ExperimentalUSMAllocationReuseCleaner": "0",
    "DumpZEBin": "1",
}


def load(own: Mapping[str, str]) -> ctypes.CDLL:
    """Load the unpacked libraries `own`, and the rest from the system. Returns the driver."""
    os.environ.update(_SETTINGS)
    # The system's driver finds its own compiler, under whatever name it was built for.
    compiler = ("libigc.so.2",) if own else ()
    names = dict.fromkeys([*own, *compiler, *SYSTEM])
    libraries = {name: ctypes.CDLL(own.get(name, name), os.RTLD_NODELETE) for name in names}
    # libumf opens the loader as libze_loader.so, so load an empty library of that name that depends on it.
    content = shared_object(UNVERSIONED_SONAME, [], {}, needs=LOADER)
    ctypes.CDLL(str(in_memory(UNVERSIONED_SONAME, content)), os.RTLD_NODELETE)
    # Any other driver would look for real devices.
    os.environ["ZE_ENABLE_ALT_DRIVERS"] = DRIVER
    return libraries[DRIVER]
