"""The exception for bad input. A command that raises it prints one message and exits with status 2."""

from ur_conformance.text import printable


class InputError(Exception):
    """The user's input cannot be used. The message names the file, line or cause."""

    def __str__(self) -> str:
        return printable(super().__str__())
