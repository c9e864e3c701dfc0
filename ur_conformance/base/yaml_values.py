"""YAML text as lists, dicts, text and None, with the lines of each value.

Scalars stay text until a record's field gives them a type, so a case named `010` or `no` keeps its spelling.
The parser is not libyaml, which refuses some YAML 1.2 that stored files may hold, such as a reused anchor.
"""

from dataclasses import dataclass
from pathlib import Path
from typing import Any

from ruamel.yaml import YAML, AliasEvent, MappingNode, ScalarNode
from ruamel.yaml.composer import Composer
from ruamel.yaml.error import MarkedYAMLError
from ruamel.yaml.reader import ReaderError

from ur_conformance.errors import InputError
from ur_conformance.text import one_line

MAX_DEPTH = 20
MAX_VALUES = 200_000
_NULLS = {"", "~", "null", "Null", "NULL"}
_TOO_DEEP = f"nested more than {MAX_DEPTH} levels deep"


class _Refused(Exception):
    """Its arguments are the node or event at fault, and the cause."""


@dataclass
class _Alias:
    node: Any
    start_mark: Any
    end_mark: Any


class _BoundedComposer(Composer):
    """Refuses as it reads, and counts an alias as all that it stands for."""

    def __init__(self, loader: Any = None) -> None:
        super().__init__(loader)
        self.warn_double_anchors = False
        self._level = self._values = 0
        self._sizes: dict[str, int] = {}

    def compose_node(self, parent: Any, index: Any) -> Any:
        event, before = self.parser.peek_event(), self._values
        is_alias, is_key = isinstance(event, AliasEvent), index is None and parent is not None
        if self._level > MAX_DEPTH:
            raise _Refused(event, _TOO_DEEP)
        if is_alias and event.anchor not in self._sizes:
            raise _Refused(event, f"the alias *{event.anchor} follows no complete anchor")
        self._values += self._sizes[event.anchor] if is_alias else not is_key
        if self._values > MAX_VALUES:
            raise _Refused(event, f"the file expands to more than {MAX_VALUES:,} values")
        if not is_alias:
            self._sizes.pop(event.anchor, None)
        self._level += 1
        node = super().compose_node(parent, index)
        self._level -= 1
        if event.anchor:
            self._sizes[event.anchor] = self._values - before
        return _Alias(node, event.start_mark, event.end_mark) if is_alias else node


def read_values(path: Path, content: bytes) -> tuple[Any, dict[Any, tuple[int, int]]]:
    """The document, and the first and last line of each value with its key, by the way to that value."""
    yaml = YAML(typ="base", pure=True)
    yaml.Composer = _BoundedComposer
    data, lines = None, dict[Any, tuple[int, int]]()
    try:
        for node in yaml.compose_all(content):
            if data is None:
                data = _value(node, node, (), lines)
            elif _value(node, node, (), {}) is not None:
                raise _Refused(node, "a second YAML document starts here; keep one to a file")
    except _Refused as refused:
        at, cause = refused.args
        raise InputError(f"{path}:{at.start_mark.line + 1}: {one_line(cause, 400)}") from None
    except MarkedYAMLError as error:
        context = (
            error.context
            and error.context_mark
            and f", {error.context} from line {error.context_mark.line + 1}"
        )
        cause = one_line(f"{error.problem}{context or ''}")
        raise InputError(f"{path}:{error.problem_mark.line + 1}: not valid YAML: {cause}") from None
    except ReaderError as error:
        line = content.count(b"\n", 0, error.position) + 1
        raise InputError(f"{path}:{line}: not UTF-8 or UTF-16 text: {error.reason}") from None
    except (AssertionError, ValueError, OverflowError) as error:
        # ruamel.yaml lets these out for an unknown %YAML version and an impossible \U escape.
        raise InputError(f"{path}: not valid YAML: {one_line(str(error), 200)}") from None
    return data, lines


def _value(node: Any, start: Any, place: tuple[str | int, ...], lines: dict[Any, tuple[int, int]]) -> Any:
    value: Any
    if len(place) > MAX_DEPTH:
        # Through aliases: the composer has refused all else.
        raise _Refused(start, _TOO_DEEP)
    if isinstance(node, _Alias):
        value = _value(node.node, node.node, place, {})
    elif isinstance(node, ScalarNode):
        value = None if node.style is None and node.value in _NULLS else node.value
    elif isinstance(node, MappingNode):
        value = _mapping(node, place, lines)
    else:
        value = [_value(item, item, (*place, index), lines) for index, item in enumerate(node.value)]
    lines[place] = start.start_mark.line + 1, _last_line(node) or start.start_mark.line + 1
    return value


def _mapping(node: Any, place: tuple[str | int, ...], lines: dict[Any, tuple[int, int]]) -> dict[str, Any]:
    mapping: dict[str, Any] = {}
    for key, item in node.value:
        if not isinstance(key, ScalarNode):
            raise _Refused(key, "a key must be plain text")
        if key.value in mapping:
            raise _Refused(key, f"the key '{key.value}' is already on line {lines[*place, key.value][0]}")
        mapping[key.value] = value = _value(item, key, (*place, key.value), lines)
        if key.value == "<<" and not all(isinstance(each, dict) for each in _listed(value)):
            raise _Refused(key, "only mappings can be merged with <<")
    for defaults in _listed(mapping.pop("<<", [])):
        mapping = defaults | mapping
    return mapping


def _listed(value: Any) -> list[Any]:
    return value if isinstance(value, list) else [value]


def _last_line(node: Any) -> int:
    """0 for a value with no text. The end of a block is marked where the next value starts."""
    if isinstance(node, _Alias | ScalarNode) or node.flow_style:
        return int(
            node.end_mark.index > node.start_mark.index and node.end_mark.line + bool(node.end_mark.column)
        )
    last = node.value[-1]
    return max(map(_last_line, last if isinstance(node, MappingNode) else [last]))
