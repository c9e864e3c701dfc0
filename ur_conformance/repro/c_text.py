"""Quotes, checks and lays out C source. All text from a results file passes through here first."""

import re
import textwrap
from functools import cache
from pathlib import Path

from ur_conformance.errors import InputError

_WIDTH = 110
_STRING = r'"(?:\\.|[^"\\])*"'
_DEFINED = re.compile(r"^(?:#define |\w[\w *]*?\(?\*?)\b(\w+)\)?\(", re.MULTILINE)
# The headers that only some programs need, by a name that each declares.
_HEADERS = {"dlsym": "dlfcn.h", "mallopt": "malloc.h", "pthread_t": "pthread.h", "ftruncate": "unistd.h"}


def c_string(text: str) -> str:
    """Quote text as a C string. Question marks are escaped too, since they can form trigraphs."""
    data = text.encode(errors="backslashreplace")
    return '"' + "".join(map(_c_character, data)) + '"'


def _c_character(byte: int) -> str:
    if chr(byte) in '"\\':
        return f"\\{chr(byte)}"
    return chr(byte) if 32 <= byte < 127 and chr(byte) != "?" else f"\\{byte:03o}"


def c_name(name: object) -> str:
    """Return `name` if it is a C identifier or type, and otherwise raise InputError."""
    if not isinstance(name, str) or not re.fullmatch(r"[A-Za-z_]\w*( \w+)*( \*+)?", name, re.ASCII):
        raise InputError(f"the recorded calls are damaged: {name!r} is not a C name")
    return name


def c_number(number: int) -> str:
    return hex(number) if number > 1 << 24 else str(int(number))


def comment(paragraphs: list[str]) -> list[str]:
    """A comment that no text can end early, whether with `*/`, a trigraph or a backslash."""
    lines = []
    for paragraph in paragraphs:
        plain = re.sub(r"[^ -~]|\\", "_", " ".join(paragraph.split()))
        apart = re.sub(r"(?<=\*)(?=/)|(?<=/)(?=\*)|(?<=\?)(?=\?)", " ", plain)
        lines += textwrap.wrap(apart, _WIDTH - 6, break_long_words=False, break_on_hyphens=False)
    return ("/* " + "\n   ".join(lines) + " */").splitlines()


def wrapped(line: str) -> list[str]:
    """Break a long statement after its commas, logical operators and opening braces."""
    indent, lines = " " * (len(line) - len(line.lstrip()) + 4), [""]
    for piece in re.findall(rf"(?:{_STRING}|.)+?(?:, |&& |\|\| |= \{{(?=\.)|$)", line):
        if lines[-1] and len(lines[-1] + piece.rstrip()) > _WIDTH:
            lines[-1:] = [lines[-1].rstrip(), indent]
        lines[-1] += piece
    return lines


@cache
def helpers() -> dict[str, str]:
    """The C source of each helper, by its name."""
    paragraphs = Path(__file__).with_name("helpers.c").read_text().strip().split("\n\n")[1:]
    return {_DEFINED.findall(paragraph)[0]: paragraph for paragraph in paragraphs}


def preamble(code: str) -> list[str]:
    """The lines that include the headers, and define the helpers, that `code` uses."""
    names, used = _names(code), []
    # A helper uses only those before it.
    for name, source in reversed(helpers().items()):
        if name in names:
            names |= _names(source)
            used.append(source)
    extra = (header for name, header in _HEADERS.items() if name in names)
    headers = sorted(["stdbool.h", "stdio.h", "stdlib.h", "string.h", *extra])
    lines = [f"#include <{header}>" for header in (*headers, "ur_api.h")]
    previous = "}"
    for source in reversed(used):
        lines += [""] * (previous.endswith("}") or source.endswith("}")) + source.splitlines()
        previous = source
    return lines


def _names(code: str) -> set[str]:
    return set(re.findall(r"\w+", re.sub(rf"{_STRING}|/\*.*?\*/", "", code)))
