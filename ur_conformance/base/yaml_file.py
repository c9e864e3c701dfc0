"""YAML files read into strict records, with errors that name the line."""

import marshal
import re
from pathlib import Path
from types import UnionType
from typing import Any, Literal, TypeVar, Union, get_args, get_origin

import msgspec

from ur_bindings.cache import cached_bytes, digest
from ur_conformance.base.files import read_limited, require_format
from ur_conformance.errors import InputError
from ur_conformance.text import one_line, suggestion

MAX_MIB = 2

T = TypeVar("T")
# The keys and indices that lead from the top of a document to one value.
Place = tuple[str | int, ...]

_YAML_WORDS = {
    "object": "a mapping",
    "array": "a list",
    "str": "text",
    "int": "a whole number",
    "bool": "true or false",
    "null": "nothing",
}


class Record(msgspec.Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    """The base of records in YAML files. A ValueError in `__post_init__` is reported with file and line."""


class Document:
    """A parsed YAML file: `data` holds its lists, dicts, strings and None, and each value's line is known."""

    def __init__(self, path: Path, content: bytes | None = None) -> None:
        self.path = path
        self.content = read_limited(path, MAX_MIB) if content is None else content
        # Parsing the shipped files would take a third of the time that one test needs.
        key = digest(self.content, Path(__file__).with_name("yaml_values.py").read_bytes())
        self.data, self._lines = marshal.loads(cached_bytes(key, "values", self._parse))
        version = self.data.get("format") if isinstance(self.data, dict) else None
        if isinstance(version, str) and re.fullmatch(r"[0-9]{1,9}", version):
            require_format(int(version), self.where("format"))

    def where(self, *place: str | int) -> str:
        """The `file:line` of the value at these keys, or of its nearest parent that has a line."""
        while place and place not in self._lines:
            place = place[:-1]
        return f"{self.path}:{self._lines[place][0] if place in self._lines else 1}"

    def has_lines(self, *place: str | int) -> bool:
        """Whether the value at these keys is written out in the file, and not absent or behind an alias."""
        return place in self._lines

    def span(self, *place: str | int) -> range:
        """The indices of the lines that hold a value and its key. Raises KeyError unless `has_lines`."""
        first, last = self._lines[place]
        return range(first - 1, last)

    def error(self, place: Place, cause: str) -> InputError:
        return InputError(f"{self.where(*place)}: {one_line(cause, 400)}")

    def convert(self, type: type[T]) -> T:
        try:
            return msgspec.convert(self.data, type, strict=False)
        except msgspec.ValidationError as error:
            raise self._innermost_error(self.data, type, (), error) from None

    def _parse(self) -> bytes:
        from ur_conformance.base.yaml_values import read_values

        return marshal.dumps(read_values(self.path, self.content))

    def _innermost_error(self, value: Any, type: Any, place: Place, error: Exception) -> InputError:
        """Find the innermost invalid value, and return its error. msgspec's own path omits a dict's keys."""
        type = _member_for(value, type)
        children: list[tuple[str | int, Any, Any]] = []
        if isinstance(value, dict) and _is_record(type):
            fields = {field.encode_name: field.type for field in msgspec.structs.fields(type)}
            if (unknown := next((key for key in value if key not in fields), None)) is not None:
                return self.error((*place, unknown), f"unknown key '{unknown}'{suggestion(unknown, fields)}")
            children = [(key, item, fields[key]) for key, item in value.items()]
        elif isinstance(value, dict) and get_origin(type) is dict:
            children = [(key, item, get_args(type)[1]) for key, item in value.items()]
        elif isinstance(value, list) and get_origin(type) in (list, tuple):
            children = [(index, item, get_args(type)[0]) for index, item in enumerate(value)]
        for key, item, item_type in children:
            try:
                msgspec.convert(item, item_type, strict=False)
            except msgspec.ValidationError as inner:
                return self._innermost_error(item, item_type, (*place, key), inner)
        if isinstance(value, str) and get_origin(type) is Literal:
            cause = f"unknown value '{value}'{suggestion(value, map(str, get_args(type)))}"
        else:
            cause = _in_yaml_words(str(error))
        keys = [key for key in place if isinstance(key, str)]
        return self.error(place, f"{keys[-1]}: {cause}" if keys else cause)


def _is_record(candidate: Any) -> bool:
    return get_origin(candidate) is None and isinstance(candidate, type) and issubclass(candidate, Record)


def _member_for(value: Any, type: Any) -> Any:
    """Return the member of the union `type` that has the shape of `value`, or else `type` itself."""
    if get_origin(type) in (Union, UnionType):
        for member in get_args(type):
            shape = dict if _is_record(member) else get_origin(member)
            shape = list if shape is tuple else shape
            if shape is value.__class__ or (shape is Literal and isinstance(value, str)):
                return member
    return type


def _in_yaml_words(message: str) -> str:
    if types := re.fullmatch(r"Expected `([\w |]+)`, got `(\w+)`", message):
        wanted = " or ".join(_YAML_WORDS.get(word, word) for word in types[1].split(" | ") if word != "null")
        return f"expected {wanted}, found {_YAML_WORDS.get(types[2], types[2])}"
    return re.sub(r"Object missing required field `(\w+)`", r"the key '\1' is missing", message)
