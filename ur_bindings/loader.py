"""Opens the UR loader, and calls any function that its header declares with Python values."""

from collections.abc import Callable
from functools import cached_property
from typing import Any, Protocol

from ur_bindings import releases
from ur_bindings.bindings import load_bindings
from ur_bindings.call import OUT, SUCCESS, Call, Out
from ur_bindings.convert import Converter, pointee
from ur_bindings.install import Install
from ur_bindings.libraries import open_library
from ur_bindings.lifetimes import Lifetimes
from ur_bindings.spec import Parameter, Query

_NOT_OFFERED = object()


class Observer(Protocol):
    def before(self, call: Call) -> None: ...

    def after(self, call: Call) -> None: ...


class Loader:
    """The part of `Runtime` that needs no typed objects. The typed objects are built on it."""

    def __init__(self, install: Install, make_handle: Callable[["Loader", str, int], object]) -> None:
        self.install = install
        bindings = load_bindings(self.install)
        self.ffi = bindings.ffi
        self.spec = bindings.spec
        self.lifetimes = Lifetimes(self.spec)
        self.lib = open_library(self.ffi, self.install, self.install.loader)
        self.converter = Converter(self.ffi, self.spec, lambda type, at: make_handle(self, type, at))
        self.observers: list[Observer] = []
        # A function here is called in place of the loader's, with the same C arguments.
        self.replacements: dict[str, Callable[..., int]] = {}
        # Called with a query whose answer does not fit its declared type, and a description of the misfit.
        self.on_misfit: Callable[[Any, str], object] = lambda question, how: None

    @cached_property
    def queries(self) -> dict[tuple[str, str], Query]:
        """The info queries, keyed by the handle's type and the query's short name or id."""
        return {
            (self.spec.functions[query.function].parameters[0].type, name): query
            for query in reversed(self.spec.queries.values())
            for name in (query.name, query.id)
        }

    def stop(self) -> None:
        self.call("urLoaderTearDown")

    def raw(self, function: str, *arguments: Any) -> str:
        """Calls with cffi values, and gives the result's short name. Observers do not see it."""
        code = (self.replacements.get(function) or getattr(self.lib, function))(*arguments)
        return str(self.converter.name_of("ur_result_t", code))

    def call(self, function: str, /, *leading: Any, **named: Any) -> Any:
        """Like `attempt`, but gives the call's outputs, or raises UrError."""
        return self.attempt(function, *leading, **named).value

    def attempt(self, function: str, /, *leading: Any, **named: Any) -> Call:
        """Calls with Python values (see `convert`), in the header's order or by its names.

        Left out, a count is its array's length, flags are 0, an output is provided and returned, and an
        optional pointer is null. Pass None to withhold an output. One that the first argument does not
        offer is withheld and comes back as None, unless `OUT` is passed for it.
        """
        parameters = self.spec.functions[function].parameters
        given = {parameter.name: value for parameter, value in zip(parameters, leading, strict=False)} | named
        call = Call(function, self._complete(function, releases.adapt(self.spec, function, given)))
        rooms: list[tuple[Parameter, Any]] = []
        arguments = []
        for parameter in parameters:
            value = call.arguments[parameter.name]
            if value is _NOT_OFFERED:
                call.arguments[parameter.name] = None
                rooms.append((parameter, None))
                arguments.append(self.ffi.NULL)
            elif isinstance(value, Out):
                room = self.ffi.new(self.ffi.getctype(pointee(parameter.type), "[]"), max(value.count, 1))
                rooms.append((parameter, room))
                arguments.append(room)
            else:
                arguments.append(self.converter.to_c(parameter.type, value, call.keep))
        for observer in self.observers:
            observer.before(call)
        call.result = self.raw(function, *arguments)
        for parameter, room in rooms:
            call.outputs[parameter.name] = None if room is None else self._output(call, parameter, room)
        for observer in self.observers:
            observer.after(call)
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

    def _complete(self, function: str, given: dict[str, Any]) -> dict[str, Any]:
        parameters = self.spec.functions[function].parameters
        counts = {}
        for array in parameters:
            if array.count:
                value = given.get(array.name)
                if isinstance(value, (Out, list, tuple)):
                    counts[array.count] = value.count if isinstance(value, Out) else len(value)
                else:
                    counts.setdefault(array.count, 0)
        complete: dict[str, Any] = {}
        for parameter in parameters:
            name = parameter.name
            if name in given:
                complete[name] = given.pop(name)
            elif name in counts or parameter.type.endswith("_flags_t"):
                complete[name] = counts.get(name, 0)
            elif _is_single_output(parameter):
                offers = getattr(complete.get(parameters[0].name), "offers", None)
                complete[name] = OUT if offers is None or offers(name) else _NOT_OFFERED
            elif parameter.optional:
                complete[name] = None
            else:
                raise TypeError(f"{function} needs {name}")
        if given:
            raise TypeError(f"{function} has no parameter {', '.join(given)}")
        return complete

    def _output(self, call: Call, parameter: Parameter, room: Any) -> Any:
        wanted = call.arguments[parameter.name]
        type = pointee(parameter.type)
        if type == "char *" and call.result not in (SUCCESS, "ADAPTER_SPECIFIC"):
            return None
        values = [self.converter.to_python(type, room[index]) for index in range(wanted.count)]
        for value in values:
            if hasattr(value, "keep"):
                value.keep, value.made_with = call.keep, call.arguments
        return values[0] if wanted is OUT else values


def _is_single_output(parameter: Parameter) -> bool:
    return parameter.output and not parameter.count and parameter.type != "void *" and "*" in parameter.type
