"""The error that ends a command with one message and status 2."""


class InputError(Exception):
    """The user's input cannot be used. The message names the file, line or cause."""
