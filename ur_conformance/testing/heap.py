"""Makes use-after-free bugs visible, for tests that run in their own process."""

import ctypes

from ur_conformance.base import non_ur_steps

_M_PERTURB = -6


def overwrite_freed_memory() -> None:
    """Makes glibc overwrite memory that is freed from now on, except the seven cached blocks of each size."""
    ctypes.CDLL(None).mallopt(_M_PERTURB, 0xA5)
    non_ur_steps.record("perturb")
