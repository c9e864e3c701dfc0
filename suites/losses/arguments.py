"""Changes an argument of a call, or a field deep inside one."""

from ur_bindings import Chained


def changed(given, path, value):
    """A copy of the arguments, or of a struct, with a new value at a path. A function maps the old value."""
    if isinstance(given, Chained):
        return Chained(given.type, **changed(given.fields, path, value))
    given, (name, _, rest) = given or {}, path.partition(".")
    old = given.get(name)
    return given | {name: changed(old, rest, value) if rest else value(old) if callable(value) else value}
