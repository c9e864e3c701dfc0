"""Tools for the few tests that start the loader, pass a device image, or alter the simulator or the heap."""

# ruff: noqa: F401
import ctypes

from ur_conformance.base import non_ur_steps
from ur_conformance.base.files import memory_file
from ur_conformance.sim import scheduler
from ur_conformance.sim.memory import Memory as SimulatedMemory
from ur_conformance.targets import icd
from ur_conformance.targets.programs import NoImage, binary, image_format, native_image, program_properties
from ur_conformance.targets.start import SELECTOR, only_adapter

_M_PERTURB = -6


def overwrite_freed_memory() -> None:
    """Makes glibc overwrite memory as it is freed, to reveal use after free. It misses cached blocks."""
    ctypes.CDLL(None).mallopt(_M_PERTURB, 0xA5)
    non_ur_steps.record("perturb")
