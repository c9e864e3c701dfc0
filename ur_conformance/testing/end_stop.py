"""The real loader and its layers over a stub adapter, whose functions only note that they were called."""

import ctypes
import os
import platform
import re
from pathlib import Path
from typing import Any, Self

from ur_bindings import SUCCESS, HostMemory, Runtime
from ur_conformance.base import non_ur_steps
from ur_conformance.sim import library
from ur_conformance.testing.skips import host_lacks, requires

LAYER = "UR_LAYER_PARAMETER_VALIDATION"
PASSED = "passed on"

_SONAME = "libur_conformance_end_stop.so"
_LONGEST_TABLE = 1024


def load_callbacks(soname: str, callbacks: dict[str, object]) -> Path:
    """Generates and loads a shared library that exports these cffi callbacks, and returns its path."""
    requires(
        platform.machine() == "x86_64", host_lacks(f"an x86-64 processor, for which {soname} is generated")
    )
    return library.load(soname, callbacks, {})


class StubbedLoader:
    """The real loader over an adapter that does nothing. The coverage report does not count these calls."""

    def __init__(self, runtime: Runtime) -> None:
        self._runtime = runtime
        self.reached = False
        self._stub = runtime.ffi.callback("int(void)", self._note_arrival)
        # Memory for handles and nested pointers to point to. Nothing reads it.
        self.nothing = HostMemory(256, fill=0)
        exports = ctypes.CDLL(str(runtime.install.loader))
        names = re.findall(rb"urGet\w+ProcAddrTable(?=\0)", runtime.install.loader.read_bytes())
        getters = sorted({name.decode() for name in names if hasattr(exports, name.decode())})
        lengths: dict[str, int] = {}

        def getter(name: str) -> Any:
            def fill(version: int, table: Any) -> int:
                table[0 : lengths[name]] = [runtime.ffi.cast("void *", self._stub)] * lengths[name]
                return 0

            return runtime.ffi.callback("int(int, void **)", fill)

        path = load_callbacks(_SONAME, {name: getter(name) for name in getters})
        os.environ["UR_ADAPTERS_FORCE_LOAD"] = f'"{path}"'
        # With these variables set, the loader or another layer would look inside the handles.
        for name in ("UR_ENABLE_LAYERS", "UR_ENABLE_LOADER_INTERCEPT"):
            os.environ.pop(name, None)
        lengths.update({name: self._table_length(name) for name in getters})

    def start(self, *layers: str) -> Self:
        self._runtime.initialise(*layers)
        return self

    def outcome_of(self, function: str, **given: object) -> str:
        """Makes the call. Returns PASSED if it succeeded or reached the stub adapter, or else the error."""
        non_ur_steps.record("past", "the test calls the loader directly, so those calls were not recorded")
        keep: list[Any] = []
        parameters = self._runtime.spec.functions[function].parameters
        arguments = [self._runtime.converter.to_c(p.type, given[p.name], keep) for p in parameters]
        self.reached = False
        result = self._runtime.raw(function, *arguments)
        return PASSED if self.reached or result == SUCCESS else result

    def _note_arrival(self) -> int:
        self.reached = True
        return self._runtime.spec.enums["ur_result_t"]["UNKNOWN"].value

    def _table_length(self, getter: str) -> int:
        """How many functions a dispatch table has. The header does not say, so the loader fills one in."""
        ffi = self._runtime.ffi
        table = ffi.new("uintptr_t[]", _LONGEST_TABLE)
        address = library.address(self._runtime.install.loader, getter)
        ffi.cast("int(*)(int, void *)", address)(0, table)
        return max((index + 1 for index, entry in enumerate(table) if entry), default=0)
