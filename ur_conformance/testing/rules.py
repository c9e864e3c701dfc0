"""Rules, and the failure that names one."""

import re
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from enum import StrEnum
from typing import NoReturn

from ur_bindings import Call, Handle, Pointer, UrError
from ur_conformance.results.records import RuleRecord
from ur_conformance.testing import judged
from ur_conformance.testing.judged import Judges

RULES: dict[str, "Rule"] = {}
# Told of each check that a test makes, of what it observed, and of the calls that it judges.
WATCHERS: list[Callable[["Rule", object, Judges], None]] = []
# The address in the text of a handle or a pointer.
_ADDRESS = re.compile(r" 0x[0-9a-f]+>")


class Basis(StrEnum):
    """Where a rule comes from."""

    HEADER = "the header"
    GUIDE = "the programming guide"
    DRIVER = "the driver's own answer"
    CLAIM = "a claim in adapters.yaml"


class Violation(AssertionError):
    """A broken rule. Manifests record `call` and `observed`, so what varies by run goes in `detail`."""

    # The calls that were judged, and all the wrong bytes and the right ones. In slots, they are not pickled.
    __slots__ = ("compared", "judged")

    def __init__(
        self, rule: "Rule", expected: str, observed: str, detail: str = "", judges: Judges = ""
    ) -> None:
        super().__init__(rule, expected, observed, detail)
        self.rule = rule
        self.expected = expected
        self.observed = _ADDRESS.sub(">", observed)
        self.detail = detail
        self.judged: Sequence[Call | str] = judged.resolve(judges)
        # None if neither the rule nor the check says which call it judges.
        self.call = judged.label(self.judged) if judges else None
        self.compared: tuple[bytes, bytes] | None = None
        self.shortcomings: list[str] = []
        self.merits: dict[str, list[str]] = {}

    def __str__(self) -> str:
        detail = f" ({self.detail})" if self.detail else ""
        return f"{self.rule.id}: expected {self.expected}, observed {self.observed}{detail}"


@dataclass(frozen=True)
class Rule:
    """One requirement that tests check. Breaking an advisory rule is reported, but is no defect.

    `judges` names the functions that the rule is about, or is NO_ONE_CALL. A check may name others.
    """

    id: str
    text: str
    basis: Basis = Basis.HEADER
    advisory: bool = False
    judges: str = ""

    def __post_init__(self) -> None:
        if RULES.setdefault(self.id, self) != self:
            raise ValueError(f"two different rules have the id {self.id}")

    def fail(self, *, expected: object, observed: object, detail: str = "", judges: Judges = "") -> NoReturn:
        __tracebackhide__ = True
        raise Violation(self, as_text(expected), as_text(observed), detail, judges or self.judges)

    def require(
        self, holds: object, *, expected: object, observed: object, detail: str = "", judges: Judges = ""
    ) -> None:
        __tracebackhide__ = True
        # That a call gave its output says nothing yet of what it did.
        if not isinstance(holds, (Handle, Pointer)):
            self._announce(observed, judges)
        if not holds:
            self.fail(expected=expected, observed=observed, detail=detail, judges=judges)

    def expect(self, observed: object, *, equals: object, detail: str = "", judges: Judges = "") -> None:
        __tracebackhide__ = True
        self._announce(observed, judges)
        if observed == equals:
            return
        if isinstance(observed, bytes) and isinstance(equals, bytes) and len(observed) == len(equals):
            wrong = [index for index, byte in enumerate(observed) if byte != equals[index]]
            shown = slice(wrong[0], wrong[0] + 16)
            detail = f"{len(wrong)} of {len(equals)} bytes differ, from offset {wrong[0]}. {detail}".strip()
            right, seen = equals[shown].hex(" "), observed[shown].hex(" ")
            violation = Violation(self, right, seen, detail, judges or self.judges)
            violation.compared = observed, equals
            raise violation
        self.fail(expected=equals, observed=observed, detail=detail, judges=judges)

    def expect_one_of(
        self, observed: object, allowed: Collection[object], detail: str = "", *, judges: Judges = ""
    ) -> None:
        __tracebackhide__ = True
        self._announce(observed, judges)
        if observed not in allowed:
            expected = " or ".join(sorted(map(as_text, allowed)))
            self.fail(expected=expected, observed=observed, detail=detail, judges=judges)

    def expect_no_loss(
        self, shortcomings: Iterable[str] = (), merits: Mapping[str, Iterable[str]] = {}, judges: Judges = ""
    ) -> None:
        """For an advisory rule: list where the adapter falls short, and by subject what it does well.

        `compare` fails if HEAD adds a shortcoming, or has only a part of BASE's merits for one subject.
        """
        __tracebackhide__ = True
        assert self.advisory, f"{self.id} must be advisory, since only a comparison can judge it"
        found, listed = sorted(set(shortcomings)), {key: sorted(set(each)) for key, each in merits.items()}
        self._announce(found, judges)
        if found or listed:
            observed = "; ".join(found) or f"{sum(map(len, listed.values()))} merits"
            violation = Violation(self, "no loss against BASE", observed, judges=judges or self.judges)
            violation.shortcomings, violation.merits = found, listed
            raise violation

    @contextmanager
    def answering(self) -> Iterator[None]:
        """In this block, a UR call that fails breaks this rule, and not the general VALID_CALL_SUCCEEDS."""
        try:
            yield
        except UrError as error:
            raise self.broken_by(error) from error

    def broken_by(self, error: UrError) -> Violation:
        return Violation(self, "SUCCESS", error.brief, judges=error.label)

    def _announce(self, observed: object, judges: Judges) -> None:
        for watcher in WATCHERS:
            watcher(self, observed, judges or self.judges)


def as_text(value: object) -> str:
    """Show an expected or observed value in full, since a second bug could hide in a part left out."""
    if isinstance(value, set | frozenset):
        return f"{{{', '.join(sorted(map(as_text, value)))}}}"
    return value if isinstance(value, str) and value else repr(value)


VALID_CALL_SUCCEEDS = Rule("call.valid-succeeds", "A call with valid arguments succeeds.")


def rule_records() -> dict[str, RuleRecord]:
    """The rules that the imported suites declare, as a results file holds them."""
    return {id: RuleRecord(rule.text, str(rule.basis), rule.advisory) for id, rule in sorted(RULES.items())}
