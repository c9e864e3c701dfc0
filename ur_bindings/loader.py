"""Opens the UR loader, and calls any function that its header declares with Python values."""

import ctypes
from collections.abc import Callable
from functools import cache, partial
from typing import Any

from ur_bindings import releases
from ur_bindings.bindings import load_bindings
from ur_bindings.call import OUT, SUCCESS, Call, Out
from ur_bindings.convert import Converter, ToC, pointee
from ur_bindings.errors import HeaderMismatch
from ur_bindings.install import Install
from ur_bindings.libraries import open_library
from ur_bindings.signature import NOT_OFFERED, Signature

# Each output holds this byte before a call, as an uninitialised variable might. If it still does afterwards,
# it reads as zero or null.
_GARBAGE = b"\xa5"


class _StackGarbage(ctypes.Structure):
    _fields_ = (("bytes", ctypes.c_char * 4096),)


# An argument that is passed by value is copied to the stack, where the adapter's variables will then lie.
_fill_stack = partial(ctypes.PyDLL(None).abs, 0, _StackGarbage(_GARBAGE * 4096))


def _as_mismatch(function: str, error: TypeError) -> HeaderMismatch:
    """An argument of the wrong type shows that the function has other parameters than its caller assumes."""
    if isinstance(error, HeaderMismatch):
        return error
    return HeaderMismatch(function, f"{function} does not take these arguments: {error}")


class Loader:
    """The part of `Runtime` that needs no typed objects. The typed objects are built on it."""

    def __init__(self, install: Install, make_handle: Callable[["Loader", str, int], object]) -> None:
        self.install = install
        bindings = load_bindings(self.install)
        self.ffi = bindings.ffi
        self.spec = bindings.spec
        self.lifetimes = bindings.lifetimes
        self.lib = open_library(self.ffi, self.install, self.install.loader)
        self.converter = Converter(self.ffi, self.spec, partial(make_handle, self))
        self._prepared = cache(self._prepare)
        self._results = self.spec.enum_names["ur_result_t"]
        self._before: list[Callable[[Call], None]] = []
        self._after: list[Callable[[Call], None]] = []
        # A function here is called in place of the loader's, with the same C arguments.
        self.replacements: dict[str, Callable[..., int]] = {}
        # Called with a query whose answer does not fit its declared type, and a description of the misfit.
        self.on_misfit: Callable[[Any, str], object] = lambda question, how: None

    def observe(self, *observers: Any, alone: bool = False) -> None:
        """Pass each call to the observers' `before` and `after`, of which one may be missing.

        With `alone`, the earlier observers see no more calls.
        """
        if alone:
            self._before, self._after = [], []
        self._before += [each.before for each in observers if hasattr(each, "before")]
        self._after += [each.after for each in observers if hasattr(each, "after")]

    def stop(self) -> None:
        self.call("urLoaderTearDown")

    def raw(self, function: str, *arguments: Any) -> str:
        """Calls with cffi values, and gives the result's short name. Observers do not see it."""
        entry_point = self.replacements.get(function) or getattr(self.lib, function)
        _fill_stack()
        code = entry_point(*arguments)
        return self._results.get(code) or str(code)

    def call(self, function: str, /, *leading: Any, **named: Any) -> Any:
        """Like `attempt`, but gives the call's outputs, or raises UrError."""
        return self.attempt(function, *leading, **named).value

    def attempt(self, function: str, /, *leading: Any, **named: Any) -> Call:
        """Calls with Python values (see `convert`), in the header's order or by its names.

        Left out, a count is its array's length, flags are 0, an output is provided and returned, and an
        optional pointer is null. Pass None to withhold an output. One that the first argument does not
        offer is withheld and comes back as None, unless `OUT` is passed for it.
        """
        signature, parameters = self._prepared(function)
        given = dict(zip(signature.names, leading, strict=False), **named) if leading else named
        if function in releases.CHANGED:
            given = releases.adapt(self.spec, function, given)
        call = Call(function, signature.complete(given), None, {}, [])
        arguments, outputs, keep = [], [], call.keep
        for (name, type, to_c, null), value in zip(parameters, call.arguments.values(), strict=False):
            if value is None:
                arguments.append(null)
            elif value is NOT_OFFERED:
                call.arguments[name] = None
                arguments.append(null)
                outputs.append((name, type, None))
            elif isinstance(value, Out):
                arguments.append(self.converter.array(pointee(type), max(value.count, 1)))
                if name not in signature.read_and_written:
                    room = self.ffi.buffer(arguments[-1])
                    room[:] = _GARBAGE * len(room)
                outputs.append((name, type, arguments[-1]))
            else:
                try:
                    arguments.append(to_c(value, keep))
                except TypeError as error:
                    raise _as_mismatch(function, error) from None
        for observe in self._before:
            observe(call)
        try:
            call.result = self.raw(function, *arguments)
        except TypeError as error:
            raise _as_mismatch(function, error) from error
        for name, type, array in outputs:
            call.outputs[name] = None if array is None else self._output(call, name, pointee(type), array)
        for observe in self._after:
            observe(call)
        return call

    def listed(self, function: str, /, *leading: Any, **named: Any) -> list[Any]:
        """Call a function such as urDeviceGet twice: first for the count, then for the items."""
        *_, array, total = self.spec.functions[function].parameters
        count = self.call(function, *leading, **named)
        return (
            self.call(function, *leading, **named, **{array.name: Out(count), total.name: None})
            if count
            else []
        )

    def _prepare(self, name: str) -> tuple[Signature, list[tuple[str, str, ToC, Any]]]:
        """Each parameter comes with its type, its conversion to C, and what None is converted to."""
        function, converter = self.spec.functions[name], self.converter
        signature = Signature(function)
        signature.read_and_written |= releases.outputs_that_are_read(self.spec, name)
        return signature, [
            (each.name, each.type, converter.for_type(each.type), converter.to_c(each.type, None, []))
            for each in function.parameters
        ]

    def _output(self, call: Call, name: str, type: str, array: Any) -> Any:
        wanted = call.arguments[name]
        if type == "char *" and call.result not in (SUCCESS, "ADAPTER_SPECIFIC"):
            return None
        values, room = [], self.ffi.buffer(array)
        size = len(room) // len(array)
        for index in range(wanted.count):
            if room[index * size : (index + 1) * size] == _GARBAGE * size:
                room[index * size : (index + 1) * size] = bytes(size)
                call.unwritten += (name,)
            values.append(value := self.converter.to_python(type, array[index]))
            if hasattr(value, "keep"):
                value.keep, value.made_with = call.keep, call.arguments
        return values[0] if wanted is OUT else values
