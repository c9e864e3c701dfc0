"""Parses YAML into lists, dicts, strings and None, and notes the lines of each value.

Scalars stay text until a record's field gives them a type, so a case named `010` or `no` keeps its spelling.
The parser is not libyaml, which refuses some YAML 1.2 that stored files may hold, such as a reused anchor.
"""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

from ruamel.yaml import YAML, events
from ruamel.yaml.error import MarkedYAMLError
from ruamel.yaml.reader import ReaderError

from ur_conformance.errors import InputError
from ur_conformance.text import one_line

MAX_DEPTH = 20
MAX_VALUES = 200_000
_NULLS = {"", "~", "null", "Null", "NULL"}


def read_values(path: Path, content: bytes) -> tuple[Any, dict[Any, tuple[int, int]]]:
    """Return the document, and each value's first and last line by the keys that lead to that value."""
    reader = _Reader(path, content)
    try:
        return reader.document()
    except MarkedYAMLError as error:
        cause = str(error.problem)
        if error.context and error.context_mark:
            cause += f", {error.context} from line {error.context_mark.line + 1}"
        raise InputError(f"{path}:{error.problem_mark.line + 1}: not valid YAML: {one_line(cause)}") from None
    except ReaderError as error:
        line = content.count(b"\n", 0, error.position) + 1
        raise InputError(f"{path}:{line}: not UTF-8 or UTF-16 text: {error.reason}") from None
    except (AssertionError, ValueError, OverflowError) as error:
        # ruamel.yaml raises these for an unknown %YAML version and an impossible \U escape.
        raise InputError(f"{path}: not valid YAML: {one_line(str(error), 200)}") from None


class _Reader:
    """Builds values from the YAML parser's events, with limits on their number and their nesting."""

    def __init__(self, path: Path, content: bytes) -> None:
        self._path, self._events = path, YAML(typ="base", pure=True).parse(content)
        self._anchors: dict[str, Any] = {}
        self._lines: dict[Any, tuple[int, int]] = {}
        self._values = self._last_line = 0

    def document(self) -> tuple[Any, dict[Any, tuple[int, int]]]:
        data, lines = None, {}
        for event in self._events:
            if isinstance(event, events.NodeEvent):
                self._lines = {}
                value = self._value(event, event, ())
                if data is None:
                    data, lines = value, self._lines
                elif value is not None:
                    raise self._error(event, "a second YAML document starts here; a file may have only one")
        return data, lines

    def _value(self, event: Any, start: Any, place: tuple[str | int, ...]) -> Any:
        """Read the value that begins with `event`. `start` is its key's event, or `event` if it has none."""
        if isinstance(event, events.AliasEvent):
            if event.anchor not in self._anchors:
                raise self._error(event, f"the alias *{event.anchor} has no complete anchor before it")
            value = self._copy(self._anchors[event.anchor], event, len(place))
        else:
            self._count(event, len(place))
            self._anchors.pop(event.anchor, None)
            if isinstance(event, events.ScalarEvent):
                value = None if not event.style and event.value in _NULLS else event.value
            elif isinstance(event, events.MappingStartEvent):
                value = self._mapping(place)
            else:
                value = [self._value(item, item, (*place, n)) for n, item in enumerate(self._children())]
            if event.anchor:
                self._anchors[event.anchor] = value
        self._note_end(event)
        self._last_line = max(self._last_line, start.start_mark.line + 1)
        self._lines[place] = start.start_mark.line + 1, self._last_line
        return value

    def _mapping(self, place: tuple[str | int, ...]) -> dict[str, Any]:
        mapping: dict[str, Any] = {}
        for key in self._children():
            if not isinstance(key, events.ScalarEvent):
                raise self._error(key, "a key must be plain text")
            if key.value in mapping:
                line, _ = self._lines[*place, key.value]
                raise self._error(key, f"the key '{key.value}' is already on line {line}")
            if key.anchor:
                self._anchors[key.anchor] = key.value
            mapping[key.value] = self._value(next(self._events), key, (*place, key.value))
            if key.value == "<<" and not all(isinstance(each, dict) for each in _listed(mapping["<<"])):
                raise self._error(key, "only mappings can be merged with <<")
        for defaults in _listed(mapping.pop("<<", [])):
            mapping = defaults | mapping
        return mapping

    def _children(self) -> Iterator[Any]:
        """Yield the first event of each item or key in the list or mapping that is being read."""
        while not isinstance(event := next(self._events), events.CollectionEndEvent):
            yield event
        self._note_end(event)

    def _note_end(self, event: Any) -> None:
        # The end of a block has no text, and is marked where the next value starts.
        if event.end_mark.index > event.start_mark.index:
            self._last_line = max(self._last_line, event.end_mark.line + bool(event.end_mark.column))

    def _copy(self, value: Any, alias: Any, depth: int) -> Any:
        self._count(alias, depth)
        if isinstance(value, dict):
            return {key: self._copy(item, alias, depth + 1) for key, item in value.items()}
        return [self._copy(item, alias, depth + 1) for item in value] if isinstance(value, list) else value

    def _count(self, event: Any, depth: int) -> None:
        self._values += 1
        if depth > MAX_DEPTH:
            raise self._error(event, f"nested more than {MAX_DEPTH} levels deep")
        if self._values > MAX_VALUES:
            raise self._error(event, f"the file expands to more than {MAX_VALUES:,} values")

    def _error(self, event: Any, cause: str) -> InputError:
        return InputError(f"{self._path}:{event.start_mark.line + 1}: {one_line(cause, 400)}")


def _listed(value: Any) -> list[Any]:
    return value if isinstance(value, list) else [value]
