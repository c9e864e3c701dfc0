"""Changes a real OpenCL driver's answers to clGetDeviceInfo, to stand for a device that is not at hand."""

import ctypes
import mmap
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from typing import Any

from ur_conformance.base import non_ur_steps
from ur_conformance.base.cdecl import declare
from ur_conformance.native.opencl.api import DECLARATIONS, DEVICE

# Each object starts with a pointer to its driver's table of functions. This is the place of clGetDeviceInfo.
_PLACE, _TYPE = 3, "int (*)(uintptr_t, unsigned, size_t, void *, size_t *)"
_INVALID_VALUE = -30


@contextmanager
def disguised(device: int, answers: Mapping[str, Any]) -> Iterator[None]:
    """In this block the driver gives these answers, by the query's name. None stands for an error."""
    ffi = declare(DECLARATIONS)
    slot = ffi.cast("void ***", device)[0] + _PLACE
    real, by_number = ffi.cast(_TYPE, slot[0]), {DEVICE[name][0]: name for name in answers}

    def ask(asked: int, query: int, size: int, out: Any, needed: Any) -> int:
        if query not in by_number:
            return int(real(asked, query, size, out, needed))
        if (value := answers[name := by_number[query]]) is None:
            return _INVALID_VALUE
        c_type = DEVICE[name][1]
        items = value.encode() if isinstance(value, str) else value if c_type.endswith("[]") else [value]
        data = ffi.buffer(ffi.new(f"{c_type.removesuffix('[]')}[]", items))
        if out and size < len(data):
            return _INVALID_VALUE
        if out:
            ffi.memmove(out, data, len(data))
        if needed:
            needed[0] = len(data)
        return 0

    non_ur_steps.record("beyond", "the test changes the driver's answers")
    page = int(ffi.cast("uintptr_t", slot)) & -mmap.PAGESIZE
    ctypes.CDLL(None).mprotect(ctypes.c_void_p(page), mmap.PAGESIZE, mmap.PROT_READ | mmap.PROT_WRITE)
    slot[0] = replacement = ffi.callback(_TYPE, ask)
    try:
        yield
    finally:
        slot[0] = real
        del replacement
