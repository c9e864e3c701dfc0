"""The exceptions that the bindings raise."""

import re


class InstallError(Exception):
    """No usable install was found. The message says why, and what to do."""


class MissingLibrary(InstallError):
    """A library could not be loaded, because one of its dependencies was not found."""

    def __init__(self, message: str, soname: str = "") -> None:
        super().__init__(message)
        self.soname = soname


class HeaderMismatch(KeyError, TypeError, ValueError):
    """The header lacks a name, or declares it otherwise than the caller assumes.

    `name` is a function, a type, a query's id, `struct.field` or `enum.SHORT_NAME`.
    """

    def __init__(self, name: str, message: str = "") -> None:
        super().__init__(name, message)
        self.name = name

    def __str__(self) -> str:
        return str(self.args[1] or f"the installed header has no {self.name}")


class UrError(Exception):
    """A runtime call did not succeed."""

    def __init__(self, call: str, result: str) -> None:
        super().__init__(call, result)
        self.call = call
        self.result = result

    def __str__(self) -> str:
        return f"{self.call} returned {self.result}"

    @property
    def label(self) -> str:
        """The function's name, with the query if it has one."""
        query = re.search(r"propName='(\w+)'", self.call)
        return self.call.partition("(")[0] + (f"({query[1]})" if query else "")

    @property
    def brief(self) -> str:
        """The label and the result code. Unlike the full message, it is the same on every run."""
        return f"{self.label} returned {self.result}"
