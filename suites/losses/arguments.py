"""Changes an argument of a call, or a field deep inside one."""

from ur_bindings import Chained, pointee
from ur_conformance.testing import installed_spec


def paths_of(function):
    """The type of each parameter, and of each field of a struct that one points to, by its path."""
    types = {}
    for parameter in function.parameters:
        struct = installed_spec().structs.get(pointee(parameter.type))
        types[parameter.name] = parameter.type
        types |= {f"{parameter.name}.{each.name}": each.type for each in (struct.fields if struct else ())}
    return types


def with_changes(arguments, changes):
    for path, value in changes.items():
        arguments = changed(arguments, path, value)
    return arguments


def changed(given, path, value):
    """A copy of the arguments, or of a struct, with a new value at a path. A function maps the old value."""
    if isinstance(given, list):
        return [changed(given[0], path, value), *given[1:]]
    if isinstance(given, Chained):
        return Chained(given.type, **changed(given.fields, path, value))
    given, (name, _, rest) = given or {}, path.partition(".")
    old = given.get(name)
    return given | {name: changed(old, rest, value) if rest else value(old) if callable(value) else value}
