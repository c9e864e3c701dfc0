"""Helpers for messages, which also make text from users and drivers safe to show in a terminal."""

import textwrap
from collections.abc import Iterable, Sequence


def printable(text: str) -> str:
    """Return `text` with control characters and invalid UTF-8 escaped. Line feeds and tabs are kept."""
    if text.isprintable():
        return text
    return "".join(
        character if character.isprintable() or character in "\n\t" else _spelled_out(character)
        for character in text.replace("\r\n", "\n")
    )


def _spelled_out(character: str) -> str:
    # Python's surrogateescape keeps an undecodable byte as U+DC00 plus that byte.
    if "\udc80" <= character <= "\udcff":
        return f"\\x{ord(character) - 0xDC00:02x}"
    return character.encode("unicode_escape").decode("ascii")


def one_line(text: str, width: int | None = None) -> str:
    """Return `text` as one printable line, shortened to `width` characters if that is given."""
    line = " ".join(printable(text).split())
    return line if width is None or len(line) <= width else line[: width - 3] + "..."


def wrap(text: str, width: int, first: str, rest: str) -> list[str]:
    """Wrap `text`, with `first` and `rest` as indents. Ids and paths stay whole, to be copied."""
    wrapper = textwrap.TextWrapper(width, first, rest, break_long_words=False, break_on_hyphens=False)
    return wrapper.wrap(one_line(text))


def aligned(rows: Sequence[Sequence[str]], text_columns: int = 1, *, has_notes: bool = True) -> list[str]:
    """Lay out a table: `text_columns` of text, then right-aligned numbers, then any column of notes."""
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    numbers = range(text_columns, len(widths) - has_notes)
    layout = "  ".join(f"{{:{'>' if at in numbers else '<'}{width}}}" for at, width in enumerate(widths))
    return [layout.format(*row).rstrip() for row in rows]


def counted(number: int, noun: str) -> str:
    """Return a number with its noun, as in "1 test" or "2,000 tests"."""
    return f"{number:,} {noun}" if number == 1 else f"{number:,} {noun}s"


def suggestion(word: str, choices: Iterable[str], *, or_all: bool = True) -> str:
    """Return a hint for a misspelt name: the closest of `choices`, or else (if `or_all`) all of them."""
    import difflib

    by_folded = {choice.casefold(): choice for choice in choices}
    if nearest := difflib.get_close_matches(word.casefold()[:200], by_folded, n=1):
        return f"; did you mean '{by_folded[nearest[0]]}'?"
    return f"; expected one of: {', '.join(by_folded.values())}" if by_folded and or_all else ""
