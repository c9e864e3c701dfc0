"""The record of one call to the runtime: its arguments, result and outputs."""

from dataclasses import dataclass, field
from typing import Any

from ur_bindings.errors import UrError

SUCCESS = "SUCCESS"
_SHOWN_CHARACTERS = 60


@dataclass(frozen=True)
class Out:
    """An output array of `count` values. The call returns them as a list."""

    count: int


class _One(Out):
    def __repr__(self) -> str:
        return "out"


# Pass this to ask for an output that is a single value.
OUT: Out = _One(1)


@dataclass(eq=False, slots=True)
class Call:
    function: str
    arguments: dict[str, Any]
    # The short name of the result, such as INVALID_SIZE; None until the call returns.
    result: str | None = None
    outputs: dict[str, Any] = field(default_factory=dict)
    # Memory that the arguments point to. It lives as long as this call, or a handle that it gave.
    keep: list[Any] = field(default_factory=list, repr=False)
    # The outputs that the call left as they were, in whole or in part.
    unwritten: tuple[str, ...] = ()

    @property
    def ok(self) -> bool:
        return self.result == SUCCESS

    def check(self) -> None:
        if self.result != SUCCESS:
            raise UrError(self.signature, str(self.result))

    @property
    def value(self) -> Any:
        """The call's output: None, one value, or a tuple of values. Raises UrError if the call failed."""
        if self.result != SUCCESS:
            self.check()
        values = tuple(self.outputs.values())
        return values[0] if len(values) == 1 else values or None

    @property
    def label(self) -> str:
        """The function's name, with the query if it has one. It is the same on every run."""
        query = self.arguments.get("propName")
        return f"{self.function}({query})" if isinstance(query, str) else self.function

    @property
    def signature(self) -> str:
        given = (f"{name}={_shown(value)}" for name, value in self.arguments.items() if value is not None)
        return f"{self.function}({', '.join(given)})"

    def __str__(self) -> str:
        outputs = "".join(f", {name}={_shown(value)}" for name, value in self.outputs.items() if self.ok)
        return f"{self.signature} -> {self.result or 'did not return'}{outputs}"


def _shown(value: object) -> str:
    if isinstance(value, bytes) and len(value) > 16:
        return f"<{len(value)} bytes>"
    text = repr(value)
    return text if len(text) <= 2 * _SHOWN_CHARACTERS else f"{text[:_SHOWN_CHARACTERS]}..."
