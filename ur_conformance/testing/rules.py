"""Rules, and the failure that names one."""

from collections.abc import Callable, Collection, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from enum import StrEnum
from typing import NoReturn

from ur_bindings import Handle, Pointer, UrError

RULES: dict[str, "Rule"] = {}
# Told of each check that a test makes, and of what it observed.
WATCHERS: list[Callable[["Rule", object], None]] = []


class Basis(StrEnum):
    HEADER = "the header"
    GUIDE = "the programming guide"
    DRIVER = "the driver's own answer"
    CLAIM = "a claim in adapters.yaml"


class Violation(AssertionError):
    """A manifest may pin `observed`, so whatever differs between machines goes in `detail`."""

    # The whole of the wrong bytes and the right ones, if it is about bytes. In a slot, it is not pickled.
    __slots__ = ("compared",)

    def __init__(self, rule: "Rule", expected: str, observed: str, detail: str = "") -> None:
        super().__init__(rule, expected, observed, detail)
        self.rule = rule
        self.expected = expected
        self.observed = observed
        self.detail = detail
        self.compared: tuple[bytes, bytes] | None = None

    def __str__(self) -> str:
        detail = f" ({self.detail})" if self.detail else ""
        return f"{self.rule.id}: expected {self.expected}, observed {self.observed}{detail}"


@dataclass(frozen=True)
class Rule:
    """An advisory rule is one of two readings of the specification: it is reported, and never red."""

    id: str
    text: str
    basis: Basis = Basis.HEADER
    advisory: bool = False

    def __post_init__(self) -> None:
        if RULES.setdefault(self.id, self) != self:
            raise ValueError(f"two different rules have the id {self.id}")

    def fail(self, *, expected: object, observed: object, detail: str = "") -> NoReturn:
        __tracebackhide__ = True
        raise Violation(self, as_text(expected), as_text(observed), detail)

    def require(self, holds: object, *, expected: object, observed: object, detail: str = "") -> None:
        __tracebackhide__ = True
        # That a call gave its output says nothing yet of what it did.
        if not isinstance(holds, Handle | Pointer):
            self._announce(observed)
        if not holds:
            self.fail(expected=expected, observed=observed, detail=detail)

    def expect(self, observed: object, *, equals: object, detail: str = "") -> None:
        __tracebackhide__ = True
        self._announce(observed)
        if observed == equals:
            return
        if isinstance(observed, bytes) and isinstance(equals, bytes) and len(observed) == len(equals):
            wrong = [index for index, byte in enumerate(observed) if byte != equals[index]]
            shown = slice(wrong[0], wrong[0] + 16)
            detail = f"{len(wrong)} of {len(equals)} bytes differ, from offset {wrong[0]}. {detail}".strip()
            violation = Violation(self, equals[shown].hex(" "), observed[shown].hex(" "), detail)
            violation.compared = observed, equals
            raise violation
        self.fail(expected=equals, observed=observed, detail=detail)

    def expect_one_of(self, observed: object, allowed: Collection[object], detail: str = "") -> None:
        __tracebackhide__ = True
        self._announce(observed)
        if observed not in allowed:
            self.fail(expected=" or ".join(sorted(map(as_text, allowed))), observed=observed, detail=detail)

    @contextmanager
    def answering(self) -> Iterator[None]:
        """Inside this, a call that fails breaks this rule and not the general VALID_CALL_SUCCEEDS."""
        try:
            yield
        except UrError as error:
            raise self.broken_by(error) from error

    def broken_by(self, error: UrError) -> Violation:
        return Violation(self, "SUCCESS", error.brief)

    def _announce(self, observed: object) -> None:
        for watcher in WATCHERS:
            watcher(self, observed)


def as_text(value: object) -> str:
    if isinstance(value, set | frozenset):
        return f"{{{', '.join(sorted(map(as_text, value)))}}}"
    text = value if isinstance(value, str) and value else repr(value)
    return text if len(text) <= 400 else f"{text[:400]}..."


VALID_CALL_SUCCEEDS = Rule("call.valid-succeeds", "A call with valid arguments succeeds.")
