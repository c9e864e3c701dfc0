"""Lets a command finish, and write its files, when its standard output is full or closed."""

import io
import os
import sys
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, redirect_stderr, redirect_stdout
from typing import Any, TextIO


class _Descriptor(io.FileIO):
    """Remembers the first error in writing, and does not raise it."""

    error: OSError | None = None
    on_error: Callable[[], object] | None = None

    def write(self, data: Any) -> int:
        try:
            return os.write(self.fileno(), data)
        except OSError as error:
            self.error = self.error or error
            if self.on_error:
                self.on_error()
            return len(data)


_guarded: dict[int, _Descriptor] = {}


@contextmanager
def guarded() -> Iterator[None]:
    """Inside this block, printing raises no error. Afterwards `output_error` says whether it was all seen."""
    _guarded.clear()
    for number in (0, 1, 2):
        try:
            os.fstat(number)
        except OSError:
            # Otherwise the next file to be opened would get this number, and whatever is printed.
            os.set_inheritable(os.open(os.devnull, os.O_RDONLY), True)
    with ExitStack() as stack:
        # A caller may have put streams of its own in place.
        if sys.stdout is sys.__stdout__:
            stack.callback(stack.enter_context(redirect_stdout(_text_stream(1, sys.stdout))).flush)
        if sys.stderr is sys.__stderr__:
            stack.callback(stack.enter_context(redirect_stderr(_text_stream(2, sys.stderr))).flush)
        yield


def output_error() -> OSError | None:
    return _guarded[1].error if 1 in _guarded else None


def when_output_is_lost(action: Callable[[], object]) -> None:
    if 1 in _guarded:
        _guarded[1].on_error = action


def _text_stream(number: int, original: TextIO | None) -> TextIO:
    _guarded[number] = _Descriptor(number, "w", closefd=False)
    is_prompt = isinstance(original, io.TextIOWrapper) and (original.line_buffering or original.write_through)
    # A device's name may not fit the terminal's encoding.
    return io.TextIOWrapper(
        io.BufferedWriter(_guarded[number]),
        original.encoding if original else "utf-8",
        "backslashreplace",
        line_buffering=is_prompt,
    )
