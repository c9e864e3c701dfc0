"""The base class of every record, which makes text from users and drivers safe to show."""

from copy import copy
from typing import Any, Self

from msgspec import Struct
from msgspec.structs import astuple

from ur_conformance.text import printable

# The fields that may have several lines.
_PROSE = {"message", "expected", "observed", "reason", "source", "text"}
# The fields that are left alone, since `repro` needs their exact content and never shows it.
_DATA = {"arguments", "outputs", "first", "then"}
_ON_ONE_LINE = str.maketrans("\n\t", "  ")


class Safe(Struct):
    def __post_init__(self) -> None:
        """Escape the control characters in each field. msgspec also calls this when it reads a record."""
        # Nearly every record has only numbers and plain text, and a run makes tens of thousands.
        for value in filter(None, astuple(self)):
            if not (value.isprintable() if isinstance(value, str) else isinstance(value, (float, int))):
                break
        else:
            return
        for name, value in zip(self.__struct_fields__, astuple(self), strict=True):
            if value and name not in _DATA:
                setattr(self, name, _safe(value, name in _PROSE))

    def but(self, **changes: Any) -> Self:
        """A copy of this record with the given fields changed."""
        changed = copy(self)
        for name, value in changes.items():
            setattr(changed, name, value if name in _DATA else _safe(value, name in _PROSE))
        return changed


def _safe(value: Any, is_prose: bool) -> Any:
    if isinstance(value, str) and not (value.replace("\n", "") if is_prose else value).isprintable():
        return printable(value) if is_prose else printable(value).translate(_ON_ONE_LINE)
    if isinstance(value, list):
        return [_safe(item, is_prose) for item in value]
    if isinstance(value, dict):
        return {_safe(key, False): _safe(item, is_prose) for key, item in value.items()}
    return value
