"""Writing changed entries back into a manifest, leaving every other line as its author wrote it."""

import io
import json
import re
from collections.abc import Iterator, Sequence
from difflib import SequenceMatcher
from typing import Any

import msgspec
from ruamel.yaml import YAML
from ruamel.yaml.comments import CommentedMap, CommentedSeq

from ur_conformance.base.yaml_file import MAX_MIB, Document
from ur_conformance.errors import InputError
from ur_conformance.manifests.entries import Entry
from ur_conformance.manifests.folders import entries_of

_WIDTH = 100
_LINE_END = re.compile(r"\r\n|\r|\n")
_FLOW_LIST, _FLOW_ITEM = re.compile(r"(--- )?\s*\["), re.compile(r"\s*- +\{")
_DOCUMENT_END, _NEXT_DOCUMENT = re.compile(r"\.\.\.(\s|$)"), re.compile(r"(\.\.\.|---)(\s|$)")
_ANCHOR = re.compile(r"[-:,\[]\s*&([^\s,\[\]{}]+)")
# A range of lines of the file, and the lines that replace them.
_Edit = tuple[range, list[str]]


def rewritten(document: Document, entries: Sequence[Entry]) -> bytes:
    """The manifest's text, changed to hold `entries`. Old entries keep their place, and new ones go last."""
    encoding = json.detect_encoding(document.content)
    text = document.content.decode(encoding)
    newline = found[0] if (found := _LINE_END.search(text)) else "\n"
    lines = _LINE_END.split(text)
    lines = lines if lines[-1] else lines[:-1]
    edited = list(lines)
    edits = sorted(_edits(document, lines, entries), key=lambda edit: (edit[0].start, edit[0].stop))
    for span, replacement in reversed(edits):
        edited[span.start : span.stop] = replacement
    content = "".join(line + newline for line in edited).encode(encoding)
    if len(content) > MAX_MIB << 20:
        raise InputError(f"{document.path}: the updated manifest would be larger than {MAX_MIB} MiB")
    try:
        if _by_id(entries_of(Document(document.path, content))) == _by_id(entries):
            return content
        cause = "that would change other entries too"
    except InputError as error:
        cause = f"the result would not be valid ({str(error).removeprefix(f'{document.path}:')})"
    raise _refusal(document, lines, edits, cause)


def _refusal(document: Document, lines: list[str], edits: Sequence[_Edit], cause: str) -> InputError:
    anchors = [(at, found[1]) for span, _ in edits for at in span if (found := _ANCHOR.search(lines[at]))]
    at = edits[0][0].start
    if anchors:
        at, cause = anchors[0][0], f"other entries use its anchor &{anchors[0][1]}"
    remedy = "write the values out in block style, then update again; nothing was written"
    return InputError(f"{document.path}:{at + 1}: cannot change this line in place: {cause}; {remedy}")


def _by_id(entries: Sequence[Entry]) -> dict[str, Entry]:
    return {entry.id: entry for entry in entries}


def _edits(document: Document, lines: list[str], entries: Sequence[Entry]) -> Iterator[_Edit]:
    whole = document.span() if document.data is not None else range(0)
    if whole and _FLOW_LIST.match(lines[whole.start]):
        yield _in_block_style(document, lines, whole, _entry_lines(entries, 0))
        return
    new = _by_id(entries)
    for index, old in enumerate(entries_of(document)):
        span = document.span(index)
        if (entry := new.pop(old.id, None)) is None:
            # A comment above a removed entry stays, since it may be about the entries that follow.
            yield range(span.start, span.stop + (lines[span.stop : span.stop + 1] == [""])), []
        elif entry != old and _FLOW_ITEM.match(lines[span.start]):
            yield _in_block_style(document, lines, span, _entry_lines([entry], _indent(lines[span.start])))
        elif entry != old:
            yield from _entry_edits(document, lines, index, old, entry)
    if new:
        marker = _NEXT_DOCUMENT if whole else _DOCUMENT_END
        end = next((at for at in range(whole.stop, len(lines)) if marker.match(lines[at])), len(lines))
        gap = [""] if end and lines[end - 1].strip() else []
        margin = _indent(lines[document.span(0).start]) if whole else 0
        yield range(end, end), gap + _entry_lines(list(new.values()), margin)


def _in_block_style(document: Document, lines: list[str], span: range, block: list[str]) -> _Edit:
    """An edit that replaces YAML in flow style, such as `{a: b}`, with `block`. Its comment is kept."""
    if inner := [at for at in span[:-1] if _comments([lines[at]], 0)]:
        cause = "the line has a comment inside brackets or braces"
        raise _refusal(document, lines, [(range(inner[0], inner[0]), [])], cause)
    return span, _comments([lines[span[-1]]], 0) + block


def _entry_lines(entries: Sequence[Entry], margin: int) -> list[str]:
    lines = []
    for entry in entries:
        fields = _styled(msgspec.to_builtins(entry))
        tests = fields.pop("tests")
        lines += ["", *_dumped([fields], margin), *_dumped({"tests": tests}, margin + 2)]
    return lines[1:]


def _entry_edits(document: Document, lines: list[str], index: int, old: Entry, new: Entry) -> Iterator[_Edit]:
    fields = _styled(msgspec.to_builtins(new))
    if new.reason != old.reason:
        yield _key_edit(document, lines, index, "reason", new.reason)
    if new.when != old.when:
        yield _key_edit(document, lines, index, "when", fields.get("when", {}))
    if new.tests == old.tests:
        return
    places = [(index, "tests", position) for position in range(len(old.tests))]
    items = [document.span(*place) for place in places if document.has_lines(*place)]
    if not (items and new.tests and all(lines[item.start].lstrip().startswith("-") for item in items)):
        yield _key_edit(document, lines, index, "tests", fields["tests"])
        return
    indent = _indent(lines[items[0].start])
    matcher = SequenceMatcher(None, list(map(repr, old.tests)), list(map(repr, new.tests)), autojunk=False)
    for change, first, end, new_first, new_end in matcher.get_opcodes():
        if change == "equal":
            continue
        # Each item is edited separately, which leaves the comments between the items where they are.
        spans = items[first:end] or [range(at := items[first - 1].stop if first else items[0].start, at)]
        if added := fields["tests"][new_first:new_end]:
            span = spans.pop(0)
            yield span, _comments(lines[span.start : span.stop], indent) + _dumped(added, indent)
        yield from ((span, []) for span in spans)


def _key_edit(document: Document, lines: list[str], index: int, key: str, value: Any) -> _Edit:
    if not document.has_lines(index, key):
        # A new key goes before `tests`, unless `tests` comes from a YAML merge or is the first key.
        entry = document.span(index)
        tests = document.span(index, "tests") if document.has_lines(index, "tests") else entry
        at = tests.start if tests.start > entry.start else entry.stop
        return range(at, at), _dumped({key: value}, len(_lead(lines[entry.start]).rstrip()) + 1)
    span = document.span(index, key)
    lead = _lead(lines[span.start])
    kept = _comments(lines[span.start : span.stop], _indent(lead))
    if value == {} and "-" not in lead:
        return span, kept
    first, *rest = _dumped({key: value}, len(lead))
    return span, [*kept, lead + first.lstrip(), *rest]


def _lead(line: str) -> str:
    """The spaces and dashes that come before the first key of a YAML line."""
    return line[: len(line) - len(line.lstrip(" -"))]


def _indent(line: str) -> int:
    return len(line) - len(line.lstrip(" "))


def _comments(lines: list[str], indent: int) -> list[str]:
    return [" " * indent + found[1] for line in lines if (found := re.search(r"(?:^|\s)(#.*)", line))]


def _styled(value: Any, key: str = "") -> Any:
    styled: CommentedMap | CommentedSeq
    if isinstance(value, dict):
        # msgspec leaves out a default only if it is the very same object, so an empty `when` may remain.
        given = {name: item for name, item in value.items() if item != {} and (item or name != "unless")}
        styled = CommentedMap({name: _styled(item, name) for name, item in given.items()})
    elif isinstance(value, list | tuple):
        styled = CommentedSeq(map(_styled, value))
    else:
        return value
    # A list of exceptions is too long for one line.
    if key in ("when", "expect", "cases") and not (key == "when" and "unless" in styled):
        styled.fa.set_flow_style()
    return styled


def _dumped(value: Any, indent: int) -> list[str]:
    yaml = YAML(pure=True)
    yaml.indent(mapping=2, sequence=4, offset=2)
    yaml.width = _WIDTH
    stream = io.StringIO()
    yaml.dump(value, stream)
    lines = stream.getvalue().removesuffix("\n").split("\n")
    return [(" " * indent + line[_indent(lines[0]) :]).rstrip() for line in lines]
