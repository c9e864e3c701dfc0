"""The real loader and its layers, with an end stop beneath them in place of any adapter."""

import ctypes
import os
import platform
import re
from pathlib import Path
from typing import Self

from suites.validation.calls import DIMENSIONS, is_handle, is_pointer
from suites.validation.expressions import Values
from ur_bindings import SUCCESS, HostMemory, Runtime
from ur_bindings.convert import pointee
from ur_bindings.spec import Function, Parameter
from ur_conformance.sim import library
from ur_conformance.testing import NotApplicable

LAYER = "UR_LAYER_PARAMETER_VALIDATION"
PASSED = "passed on"

_SONAME = "libur_conformance_end_stop.so"
_LONGEST_TABLE = 1024


def load_callbacks(soname: str, callbacks: dict[str, object]) -> Path:
    """A shared library that exports these cffi callbacks."""
    if platform.machine() != "x86_64":
        raise NotApplicable(f"{soname} is generated as x86-64 code")
    return library.load(soname, callbacks, {})


class StoppedLoader:
    """Its calls are raw, so they do not count among the functions that the target's adapter was tested on."""

    def __init__(self, runtime: Runtime) -> None:
        self._runtime = runtime
        self.reached = False
        self._stop = runtime.ffi.callback("int(void)", self._note_arrival)
        # What handles and inner pointers point to. Nothing reads it.
        self._nothing = HostMemory(256, fill=0)
        self._install()

    def start(self, *layers: str) -> Self:
        config = self._runtime.call("urLoaderConfigCreate")
        for layer in layers:
            self._runtime.call("urLoaderConfigEnableLayer", config, layer)
        self._runtime.call("urLoaderInit", hLoaderConfig=config)
        return self

    def call(self, function: Function, values: Values) -> str:
        """PASSED if the call got through, or else the result with which it was refused."""
        given = {parameter.name: self._argument(parameter, values) for parameter in function.parameters}
        given |= self._real_config_arguments(values)
        keep = []
        arguments = [self._runtime.converter.to_c(p.type, given[p.name], keep) for p in function.parameters]
        self.reached = False
        result = self._runtime.raw(function.name, *arguments)
        return PASSED if self.reached or result == SUCCESS else result

    def _note_arrival(self) -> int:
        self.reached = True
        return self._runtime.spec.enums["ur_result_t"]["UNKNOWN"].value

    def _install(self) -> None:
        runtime = self._runtime
        exports = ctypes.CDLL(str(runtime.install.loader))
        names = re.findall(rb"urGet\w+ProcAddrTable(?=\0)", runtime.install.loader.read_bytes())
        getters = sorted({name.decode() for name in names if hasattr(exports, name.decode())})
        lengths: dict[str, int] = {}

        def getter(name: str):
            def fill(version, table) -> int:
                table[0 : lengths[name]] = [runtime.ffi.cast("void *", self._stop)] * lengths[name]
                return 0

            return runtime.ffi.callback("int(int, void **)", fill)

        path = load_callbacks(_SONAME, {name: getter(name) for name in getters})
        os.environ["UR_ADAPTERS_FORCE_LOAD"] = f'"{path}"'
        # With these, the loader or another layer would look inside the handles.
        for name in ("UR_ENABLE_LAYERS", "UR_ENABLE_LOADER_INTERCEPT"):
            os.environ.pop(name, None)
        lengths.update({name: self._table_length(name) for name in getters})

    def _table_length(self, getter: str) -> int:
        """The header lacks the tables, but a loader that has no adapter yet fills one with its own."""
        ffi = self._runtime.ffi
        table = ffi.new("uintptr_t[]", _LONGEST_TABLE)
        address = library.address(self._runtime.install.loader, getter)
        ffi.cast("int(*)(int, void *)", address)(0, table)
        return max((index + 1 for index, entry in enumerate(table) if entry), default=0)

    def _real_config_arguments(self, values: Values) -> dict[str, object]:
        """The loader answers for its configs itself, so they, and what is asked of them, must be real."""
        if not values.get("hLoaderConfig"):
            return {}
        ffi = self._runtime.ffi
        config = ffi.new("ur_loader_config_handle_t *")
        self._runtime.lib.urLoaderConfigCreate(config)
        real = {"hLoaderConfig": int(ffi.cast("uintptr_t", config[0]))}
        if values.get("propSize"):
            size = ffi.new("size_t *", 1)
            self._runtime.lib.urLoaderConfigGetInfo(config[0], values["propName"], 0, ffi.NULL, size)
            real |= {"propSize": size[0], "pPropValue": bytes(size[0]) if values["pPropValue"] else None}
        return real

    def _argument(self, parameter: Parameter, values: Values) -> object:
        name, type = parameter.name, parameter.type
        structs = self._runtime.spec.structs
        if type in structs:
            return self._fields(type, f"{name}.", values)
        if not is_pointer(type) or not values[name]:
            return values[name]
        if pointee(type) in structs:
            return [self._fields(pointee(type), f"{name}->", values)] * DIMENSIONS
        if f"{name}[0]" in values:
            return [values[f"{name}[{index}]"] for index in range(DIMENSIONS)]
        if type.endswith("*") and is_handle(pointee(type)):
            return [self._nothing] * 8
        if type == "char *":
            return LAYER
        return bytes(64) if type.endswith("*") else self._nothing

    def _fields(self, struct: str, prefix: str, values: Values) -> dict[str, object]:
        fields = (
            field for field in self._runtime.spec.structs[struct].fields if prefix + field.name in values
        )
        return {
            field.name: self._nothing if value and is_pointer(field.type) else value
            for field in fields
            for value in [values[prefix + field.name]]
        }
