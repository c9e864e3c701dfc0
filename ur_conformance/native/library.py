"""Calls a driver library that this process has already loaded. No library is ever loaded here."""

import ctypes
import os
from collections.abc import Mapping, Sequence
from typing import Any

from ur_conformance.base import non_ur_steps
from ur_conformance.native import Caller, DriverError


def is_loaded(soname: str) -> bool:
    # Not through cffi, which crashes on RTLD_NOLOAD for a library that is installed but not loaded.
    try:
        ctypes.CDLL(soname, os.RTLD_NOLOAD)
    except OSError:
        return False
    return True


class Library:
    """Calls the first library of `sonames` that is loaded. `results` maps error names to their codes."""

    def __init__(self, ffi: Any, sonames: Sequence[str], results: Mapping[str, int] = {}) -> None:
        soname = next(filter(is_loaded, sonames), None)
        if soname is None:
            raise DriverError(f"this process has not loaded {' or '.join(sonames)}")
        self.ffi, self.functions = ffi, ffi.dlopen(soname)
        self._soname, self._results = soname, results
        self.caller: Caller | None = None

    def attempt(self, name: str, *arguments: object) -> int:
        function = getattr(self.functions, name)
        if self.caller:
            return int(self.caller(name, function, *arguments))
        types = self.ffi.typeof(function).args
        before = [self._plain(*pair) for pair in zip(types, arguments, strict=True)]
        result = int(function(*arguments))
        after = [self._plain(*pair) for pair in zip(types, arguments, strict=True)]
        non_ur_steps.record("native", self._soname, name, before, after, result)
        return result

    def _plain(self, c_type: Any, argument: Any) -> int | bytes | None:
        """An argument in a form that can be recorded: a number, the bytes that it points to, or else None."""
        ffi = self.ffi
        if isinstance(argument, int | bytes):
            return argument
        if c_type.kind != "pointer":
            return None
        if not isinstance(argument, ffi.CData):
            argument = ffi.new(ffi.getctype(c_type.item, "[]"), argument)
        if ffi.typeof(argument).item.kind == "void" or not argument:
            return int(ffi.cast("uintptr_t", argument))
        return bytes(ffi.buffer(argument))

    def check(self, name: str, result: int) -> None:
        if result:
            error = next((error for error, code in self._results.items() if code == result), None)
            raise DriverError(f"{name} returned {error or f'error {result}'}")

    def call(self, name: str, *arguments: object) -> None:
        self.check(name, self.attempt(name, *arguments))

    def output(self, name: str, *arguments: object, c_type: str = "uintptr_t") -> int:
        """Call a driver function, and return its output. Pass `...` in place of the output pointer."""
        value = self.ffi.new(f"{c_type} *")
        self.call(name, *(value if argument is ... else argument for argument in arguments))
        return int(value[0])

    def created(self, name: str, *arguments: object) -> int:
        """Call a function that returns a handle and writes its error code to its last argument."""
        error = self.ffi.new("int *")
        handle = self.attempt(name, *arguments, error)
        self.check(name, error[0])
        return handle
