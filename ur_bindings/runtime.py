"""An open loader, and calls to any function that its header declares."""

from collections.abc import Callable
from typing import Any, Protocol

from ur_bindings import releases
from ur_bindings.bindings import load_bindings
from ur_bindings.call import SUCCESS, Call, Out
from ur_bindings.convert import Converter, pointee, with_counts
from ur_bindings.install import Install, find_install
from ur_bindings.libraries import open_library
from ur_bindings.objects import Adapter, make_handle
from ur_bindings.spec import Parameter


class Observer(Protocol):
    def before(self, call: Call) -> None: ...

    def after(self, call: Call) -> None: ...


class Runtime:
    """Opening one loads the loader, but no adapter: `start` does that."""

    def __init__(self, install: Install | None = None) -> None:
        self.install = install or find_install()
        bindings = load_bindings(self.install)
        self.ffi = bindings.ffi
        self.spec = bindings.spec
        self.lib = open_library(self.ffi, self.install, self.install.loader)
        self.converter = Converter(self.ffi, self.spec, lambda type, at: make_handle(self, type, at))
        self.observers: list[Observer] = []
        # A function here is called in place of the loader's, with the same C arguments.
        self.replacements: dict[str, Callable[..., int]] = {}

    def start(self, *layers: str) -> list[Adapter]:
        """Initialises the loader with these layers, such as UR_LAYER_FULL_VALIDATION."""
        with self.call("urLoaderConfigCreate") as config:
            for layer in layers:
                self.call("urLoaderConfigEnableLayer", config, layer)
            self.call("urLoaderInit", hLoaderConfig=config)
        return self.listed("urAdapterGet")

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
        optional pointer is null. Pass None to withhold an output.
        """
        parameters = self.spec.functions[function].parameters
        given = dict(zip((parameter.name for parameter in parameters), leading, strict=False)) | named
        call = Call(function, self._complete(function, releases.adapt(self.spec, function, given)))
        rooms: list[tuple[Parameter, Any]] = []
        arguments = []
        for parameter in parameters:
            value = call.arguments[parameter.name]
            if isinstance(value, Out):
                room = self.ffi.new(self.ffi.getctype(pointee(parameter.type), "[]"), max(value.count, 1))
                rooms.append((parameter, room))
                arguments.append(room)
            else:
                arguments.append(self.converter.to_c(parameter.type, value, call.keep))
        for observer in self.observers:
            observer.before(call)
        call.result = self.raw(function, *arguments)
        for parameter, room in rooms:
            call.outputs[parameter.name] = self._output(call, parameter, room)
        for observer in self.observers:
            observer.after(call)
        return call

    def listed(self, function: str, /, *leading: Any, **named: Any) -> list[Any]:
        """For functions such as urDeviceGet: asks for the count, then for that many."""
        *_, array, total = self.spec.functions[function].parameters
        count = self.call(function, *leading, **named)
        return (
            self.call(function, *leading, **named, **{array.name: Out(count), total.name: None})
            if count
            else []
        )

    def _complete(self, function: str, given: dict[str, Any]) -> dict[str, Any]:
        parameters = self.spec.functions[function].parameters
        rooms = {name: value.count for name, value in given.items() if isinstance(value, Out)}
        counts = {p.count: rooms.get(p.name, 0) for p in parameters if p.count}
        given = with_counts(parameters, given)
        complete = {}
        for parameter in parameters:
            name = parameter.name
            if name in given:
                complete[name] = given.pop(name)
            elif name in counts or parameter.type.endswith("_flags_t"):
                complete[name] = counts.get(name, 0)
            elif _is_single_output(parameter):
                complete[name] = _ONE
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
                value.keep = (call.keep, call.arguments)
        return values[0] if wanted is _ONE else values


class _One(Out):
    def __repr__(self) -> str:
        return "out"


_ONE = _One(1)


def _is_single_output(parameter: Parameter) -> bool:
    return parameter.output and not parameter.count and parameter.type != "void *" and "*" in parameter.type
