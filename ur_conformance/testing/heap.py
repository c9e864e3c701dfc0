"""Makes a use of freed memory show, in a test that has its own process."""

import ctypes

from ur_conformance.base import happenings

_M_PERTURB = -6


def overwrite_freed_memory() -> None:
    """From here on. glibc spares the first seven blocks of a size, which go to a cache."""
    ctypes.CDLL(None).mallopt(_M_PERTURB, 0xA5)
    happenings.tell("perturb")
