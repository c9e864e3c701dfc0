"""Fills in the arguments that a caller may leave out, by what the header says of each parameter."""

from typing import Any

from ur_bindings.call import OUT, Out
from ur_bindings.errors import HeaderMismatch
from ur_bindings.spec import Function, Parameter

# Stands for an output that the first argument does not offer. It is passed as null, and comes back as None.
NOT_OFFERED = object()
_REQUIRED = object()


class Signature:
    """The parameters of one function, prepared once so that each call is quick."""

    def __init__(self, function: Function) -> None:
        self._function = function.name
        self.names = [parameter.name for parameter in function.parameters]
        # Each array, with the parameter that holds its length.
        self._arrays = [(each.name, each.count) for each in function.parameters if each.count]
        counts = {count for _, count in self._arrays}
        self._defaults = {
            each.name: 0 if each.name in counts else _default(each) for each in function.parameters
        }
        self._outputs = [name for name, default in self._defaults.items() if default is OUT]
        # Outputs that are inputs too, and so start as zero and not as garbage.
        self.read_and_written = {each.name for each in function.parameters if each.doc.startswith("[in")}
        self._required = {name for name, default in self._defaults.items() if default is _REQUIRED}

    def complete(self, given: dict[str, Any]) -> dict[str, Any]:
        """Return every argument, in the header's order. A missing or unknown one is a HeaderMismatch."""
        arguments = self._defaults | given
        if not self._required <= given.keys():
            missing = next(name for name, value in arguments.items() if value is _REQUIRED)
            raise HeaderMismatch(self._function, f"{self._function} needs {missing}")
        if len(arguments) > len(self.names):
            unknown = (name for name in given if name not in self._defaults)
            raise HeaderMismatch(self._function, f"{self._function} has no parameter {', '.join(unknown)}")
        for array, count in self._arrays:
            value = arguments[array]
            if count not in given and count in arguments and isinstance(value, (Out, list, tuple)):
                arguments[count] = value.count if isinstance(value, Out) else len(value)
        if self._outputs and (offers := getattr(arguments[self.names[0]], "offers", None)):
            arguments |= {
                name: NOT_OFFERED for name in self._outputs if name not in given and not offers(name)
            }
        return arguments


def _default(parameter: Parameter) -> object:
    if parameter.type.endswith("_flags_t"):
        return 0
    if parameter.output and not parameter.count and parameter.type != "void *" and "*" in parameter.type:
        return OUT
    return None if parameter.optional else _REQUIRED
