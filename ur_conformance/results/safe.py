"""The base of every record, which makes text from users and drivers safe to show, once."""

from typing import Any, Self

from msgspec import Struct, structs

from ur_conformance.text import printable

# Fields that may have several lines, and those that `repro` needs to the byte and never shows.
_PROSE = {"message", "expected", "observed", "reason", "source", "text"}
_DATA = {"arguments", "outputs", "first", "then"}
_ON_ONE_LINE = str.maketrans("\n\t", "  ")


class Safe(Struct):
    def __post_init__(self) -> None:
        """msgspec calls this for a record that is read from a file, too."""
        for name in self.__struct_fields__:
            value = getattr(self, name)
            if value and not (isinstance(value, str) and value.isprintable()) and name not in _DATA:
                setattr(self, name, _safe(value, name in _PROSE))

    def but(self, **changes: Any) -> Self:
        return type(self)(**structs.asdict(self) | changes)


def _safe(value: Any, is_prose: bool) -> Any:
    if isinstance(value, str):
        if value.isprintable():
            return value
        return printable(value) if is_prose else printable(value).translate(_ON_ONE_LINE)
    if isinstance(value, list):
        return [_safe(item, is_prose) for item in value]
    if isinstance(value, dict):
        return {_safe(key, False): _safe(item, is_prose) for key, item in value.items()}
    return value
