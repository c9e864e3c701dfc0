"""Repeats a UR call with its C arguments prepared, so that a loop spends its time in the adapter."""

from typing import Any

from ur_bindings import SUCCESS, Call, Out, Runtime
from ur_bindings.convert import pointee
from ur_conformance.base import non_ur_steps


class Repeater:
    """Makes a successful call again, and releases what that gives. Each thread needs a repeater of its own.

    The calls are not in the test's history, and the leak check at the end of the process passes over them.
    """

    def __init__(self, runtime: Runtime, call: Call, **changes: Any) -> None:
        self._runtime, self._keep = runtime, list[Any]()
        self.function = call.function
        arguments = self._to_c(call.function, call.arguments | changes)
        self._arguments = list(arguments.values())
        # For each output that must be released: its array, the releasing function, and that one's arguments.
        self._releases = []
        for release in runtime.lifetimes.releases_after(call):
            for name, thing in call.outputs.items():
                if thing is release.thing and name not in changes:
                    given = self._to_c(release.function, release.arguments)
                    place = list(given).index(str(runtime.lifetimes.gives_back(release.function)))
                    self._releases.append((arguments[name], release.function, list(given.values()), place))
        non_ur_steps.record("beyond", "the test repeats a call in a loop")

    def _to_c(self, function: str, values: dict[str, Any]) -> dict[str, Any]:
        converter, arguments = self._runtime.converter, {}
        for parameter in self._runtime.spec.functions[function].parameters:
            if isinstance(value := values.get(parameter.name), Out):
                arguments[parameter.name] = converter.array(pointee(parameter.type), max(value.count, 1))
            else:
                arguments[parameter.name] = converter.to_c(parameter.type, value, self._keep)
        return arguments

    def __call__(self, times: int = 1) -> str:
        """Return SUCCESS, or else say which call failed first."""
        raw = self._runtime.raw
        for _ in range(times):
            if (result := raw(self.function, *self._arguments)) != SUCCESS:
                return f"{self.function} returned {result}"
            for output, function, arguments, place in self._releases:
                # Some functions read their output, to find an event that they may use again.
                arguments[place], output[0] = output[0], self._runtime.ffi.NULL
                if (result := raw(function, *arguments)) != SUCCESS:
                    return f"{function} returned {result}"
        return SUCCESS
