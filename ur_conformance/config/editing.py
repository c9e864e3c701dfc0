"""Adds a claim to the text of an adapters file, and leaves its comments and layout as they are."""

import re
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from ruamel.yaml import YAML, SequenceNode

from ur_conformance.base.yaml_file import Document
from ur_conformance.config.adapters import ConfigFile
from ur_conformance.config.conditions import Situation
from ur_conformance.errors import InputError

EMPTY_FILE = "format: 1\n"


def with_claim(path: Path, text: str, adapter: str, key: str, name: str, when: str, where: Situation) -> str:
    """Return `text` with `name` under an adapter's `queries`, `features` or `withdraw`.

    `when` is a condition in YAML's flow style, or is empty. It must hold in the situation `where`.
    """
    before = _read(path, text)
    item = f"{{when: {when}, names: [{name}]}}" if when else name
    for other in ("queries", "features") if key == "withdraw" else ("withdraw",):
        text = _without(text, ["adapters", adapter, other], item)
    if not _lists(_read(path, text), adapter, key, name, where):
        text = _with(text, ["adapters", adapter, key], item)
    after = _read(path, text)
    is_overruled = key != "withdraw" and _lists(after, adapter, "withdraw", name, where)
    # An alias may share the edited list with another adapter.
    if is_overruled or any(
        after.adapters[each] != old for each, old in before.adapters.items() if each != adapter
    ):
        raise InputError(f"{path}: cannot change what {adapter} claims about {name}; edit the file by hand")
    return text


def _read(path: Path, text: str) -> ConfigFile:
    return Document(path, text.encode()).convert(ConfigFile)


def _lists(file: ConfigFile, adapter: str, key: str, name: str, where: Situation) -> bool:
    claims = getattr(file.adapters.get(adapter), key, [])
    return any(c == name if isinstance(c, str) else name in c.names and c.when.holds(where) for c in claims)


def _deepest(text: str, keys: Sequence[str]) -> tuple[Any, Sequence[str]]:
    """The innermost node on the way to these keys, and the keys that it lacks."""
    node = YAML(typ="base", pure=True).compose(text)
    while keys and (found := [value for key, value in node.value if key.value == keys[0]]):
        node, keys = found[0], keys[1:]
    return node, keys


def _with(text: str, keys: Sequence[str], item: str) -> str:
    node, missing = _deepest(text, keys)
    is_list = isinstance(node, SequenceNode)
    if node.flow_style:
        new = item if is_list else ": {".join(missing) + f": [{item}]" + "}" * (len(missing) - 1)
        at = text.index("[" if is_list else "{", node.start_mark.index) + 1
        indent = re.match(r"\r?\n *", text[at:])
        separator = f"{indent[0]}{new}," if indent else new + ", " * bool(node.value)
        return text[:at] + separator + text[at:]
    if is_list:
        at = text.rindex("-", 0, node.value[0].start_mark.index)
        margin = text[text.rfind("\n", 0, at) + 1 : at]
        return f"{text[:at]}- {item}\n{margin}{text[at:]}"
    first = node.value[0][0].start_mark
    lines = "\n".join(f"{' ' * (first.column + 2 * depth)}{key}:" for depth, key in enumerate(missing))
    if missing[0] == "adapters":
        return f"{text.rstrip()}\n{lines} [{item}]\n"
    at = first.index - first.column
    return f"{text[:at]}{lines} [{item}]\n{text[at:]}"


def _without(text: str, keys: Sequence[str], item: str) -> str:
    node, missing = _deepest(text, keys)
    for each in () if missing else node.value:
        start, end = each.start_mark.index, each.end_mark.index
        if text[start:end] != item:
            continue
        if node.flow_style:
            return text[:start] + re.sub(r"^ *,? *", "", text[end:], count=1)
        before = text[: text.rindex("-", 0, start)]
        return f"{before}{'  []' * (len(node.value) == 1)}{text[end:]}"
    return text
