"""Tools for the few tests that start the loader, pass a device image, or alter the simulator or the heap."""

# ruff: noqa: F401
import ctypes

from ur_conformance.base import non_ur_steps
from ur_conformance.base.files import memory_file
from ur_conformance.sim import call_text, scheduler
from ur_conformance.sim.memory import Memory as SimulatedMemory
from ur_conformance.targets import icd
from ur_conformance.targets.programs import NoImage, binary, image_format, native_image, program_properties
from ur_conformance.targets.start import SELECTOR, let_loader_find_adapters, only_adapter
from ur_conformance.testing.skips import host_lacks

_M_PERTURB = -6
_libc = ctypes.CDLL(None)


class _Mallinfo2(ctypes.Structure):
    _fields_ = (
        ("before", ctypes.c_size_t * 4),
        ("hblkhd", ctypes.c_size_t),
        ("between", ctypes.c_size_t * 2),
        ("uordblks", ctypes.c_size_t),
        ("after", ctypes.c_size_t * 2),
    )


def heap_in_use() -> int:
    """The bytes that malloc has given out. Python keeps its small objects elsewhere."""
    mallinfo2 = getattr(_libc, "mallinfo2", None)
    if mallinfo2 is None:
        raise host_lacks("glibc 2.33 or later, which can count the heap")
    mallinfo2.restype = _Mallinfo2
    counts = mallinfo2()
    return int(counts.uordblks + counts.hblkhd)


def overwrite_freed_memory() -> None:
    """Makes glibc overwrite memory as it is freed, to reveal use after free. It misses cached blocks."""
    _libc.mallopt(_M_PERTURB, 0xA5)
    non_ur_steps.record("perturb")
