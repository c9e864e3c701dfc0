"""Changes a real OpenCL driver's answers about a device or platform, to stand for one that is not at hand."""

from collections.abc import Callable, Mapping, Sequence
from contextlib import AbstractContextManager
from typing import Any

from ur_conformance.native.opencl.api import QUERIES
from ur_conformance.native.opencl.dispatch import ffi, intercepted

_INVALID_VALUE = 2**32 - 30


def disguised(handle: int, answers: Mapping[str, Any]) -> AbstractContextManager[None]:
    """In this block the object's driver gives these answers, by the query's name. None is an error."""
    by_number = {QUERIES[name][0]: name for name in answers}

    def answer(function: str, real: Callable[..., int], arguments: Sequence[int]) -> int:
        is_query = function in ("clGetDeviceInfo", "clGetPlatformInfo")
        if not (name := is_query and by_number.get(arguments[1] % 2**32)):
            return real(*arguments)
        if (value := answers[name]) is None:
            return _INVALID_VALUE
        c_type, (size, out, needed) = QUERIES[name][1], arguments[2:]
        items = value.encode() if isinstance(value, str) else value if c_type.endswith("[]") else [value]
        data = ffi.buffer(ffi.new(f"{c_type.removesuffix('[]')}[]", items))
        if out and size < len(data):
            return _INVALID_VALUE
        if out:
            ffi.memmove(ffi.cast("void *", out), data, len(data))
        if needed:
            ffi.cast("size_t *", needed)[0] = len(data)
        return 0

    return intercepted(handle, answer)
