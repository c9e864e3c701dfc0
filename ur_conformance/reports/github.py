"""Annotations and the step summary of GitHub Actions. Anywhere else, these functions do nothing."""

import os
import sys
from collections import defaultdict
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Literal, NamedTuple

from ur_conformance.text import one_line, printable

# GitHub drops a step's further annotations of one level, cuts longer texts, and refuses a larger summary.
_PER_LEVEL, _TITLE_LENGTH, _MESSAGE_LENGTH, _SUMMARY_BYTES = 10, 255, 4096, 1024 * 1024
_CUT = b"\n\nThe rest is left out, since GitHub allows a summary 1 MiB.\n"
_IN_MESSAGE = str.maketrans({"%": "%25", "\n": "%0A"})
_IN_TITLE = str.maketrans({"%": "%25", ":": "%3A", ",": "%2C"})
# While workflow commands are stopped, this holds the token that resumes them.
_tokens: list[str] = []


class Annotation(NamedTuple):
    level: Literal["error", "warning", "notice"]
    title: str
    message: str


def is_active() -> bool:
    return os.environ.get("GITHUB_ACTIONS") == "true"


def announce(annotations: Iterable[Annotation], summary: str) -> None:
    """Print the annotations, which should come worst first, and append Markdown to the step's summary."""
    if not is_active():
        return
    commands = [
        f"::{level} title={one_line(title, _TITLE_LENGTH).translate(_IN_TITLE)}"
        f"::{printable(message or title)[:_MESSAGE_LENGTH].translate(_IN_MESSAGE)}"
        for level, title, message in _within_limit(annotations)
    ]
    if commands and _tokens:
        commands = [f"::{_tokens[0]}::", *commands, f"::stop-commands::{_tokens[0]}"]
    if commands:
        # A command counts only at the start of a line.
        print("", *commands, sep="\n", flush=True)
    if summary and (name := os.environ.get("GITHUB_STEP_SUMMARY")):
        _append(Path(name), summary)


@contextmanager
def commands_stopped() -> Iterator[None]:
    """Keep GitHub from obeying what is printed meanwhile, such as a driver's line that starts with `::`.

    `announce` still works inside.
    """
    if _tokens or not is_active():
        yield
        return
    _tokens.append(os.urandom(16).hex())
    print(f"::stop-commands::{_tokens[0]}", flush=True)
    try:
        yield
    finally:
        print(f"\n::{_tokens.pop()}::", flush=True)


def _within_limit(annotations: Iterable[Annotation]) -> Iterator[Annotation]:
    """If a level has too many annotations, the last one that GitHub shows names the rest."""
    by_level = defaultdict(list)
    for annotation in annotations:
        by_level[annotation.level].append(annotation)
    for level, alike in by_level.items():
        if len(alike) > _PER_LEVEL:
            rest = [one_line(annotation.title) for annotation in alike[_PER_LEVEL - 1 :]]
            alike[_PER_LEVEL - 1 :] = [Annotation(level, f"and {len(rest):,} more", "\n".join(rest))]
        yield from alike


def _append(path: Path, summary: str) -> None:
    content = f"{printable(summary).rstrip()}\n\n".encode()
    try:
        with path.open("ab") as file:
            room = _SUMMARY_BYTES - os.fstat(file.fileno()).st_size
            if len(content) > room:
                content = content[: room - len(_CUT)].rpartition(b"\n")[0] + _CUT if room > len(_CUT) else b""
            file.write(content)
    except OSError as error:
        # The verdict stands without it.
        print(one_line(f"{path}: cannot write the step summary: {error.strerror}"), file=sys.stderr)
