"""The records in a manifest. Each entry is one defect, with the tests that show it and how they fail."""

import re
from collections.abc import Iterator
from functools import cached_property
from typing import Literal

from msgspec.structs import replace

from ur_conformance.base.yaml_file import Record
from ur_conformance.config.conditions import ALWAYS, Situation, When
from ur_conformance.results.records import SANITIZER, Observation, Result, Seen, Severity
from ur_conformance.text import printable

# The first word of a reason that someone still has to write.
UNFINISHED = "TODO"
Kind = Literal["ordinary", "flaky", "do-not-run"]


class Expect(Record, frozen=True):
    """How a listed test fails on any device. A known device's record adds the exact call and value."""

    outcome: Literal["fail", "crash", "timeout"]
    rule: str | None = None
    observed: str | None = None
    # The call that is judged or crashes. A function's name alone matches a call with any query.
    call: str | None = None
    # Why the observed value differs between runs, so that it cannot be compared.
    varies: str = ""

    def __post_init__(self) -> None:
        if self.outcome == "fail" and not self.rule:
            raise ValueError("the outcome 'fail' needs a 'rule': the id of the rule that the test breaks")
        if self.varies and self.observed is not None:
            raise ValueError("give either 'observed' or 'varies': a value that varies cannot be compared")

    def matches(self, result: Result) -> bool:
        # Results of format 1 name no call for a failed check.
        if self.call and result.call and self.call not in (result.call, functions_of(result.call)):
            return False
        observed = self.observed and printable(self.observed)
        return Observation(self.outcome, self.rule, None, observed).allows(result.observation)


def functions_of(call: str) -> str:
    """Remove the queries from a result's `call`: `urKernelGetInfo(NUM_REGS)` becomes `urKernelGetInfo`."""
    return ", ".join(dict.fromkeys(part.partition("(")[0] for part in call.split(", ")))


class Item(Record, frozen=True):
    """One item of an entry's `tests`. Its `expect` and `kind` replace the entry's. Both `when`s must hold."""

    test: str
    cases: list[str] | None = None
    expect: Expect | None = None
    when: When = ALWAYS
    kind: Kind | None = None
    # The id of the entry that listed this test before a merge. A later folder may still override that id.
    formerly: str = ""

    def __post_init__(self) -> None:
        name, bracket, _ = self.test.partition("[")
        if "*" in name or "?" in name or self.test.endswith("[*]") or "*" in (self.cases or ()):
            raise ValueError(f"'{self.test}' has a wildcard; list the exact cases")
        if "::" not in name:
            raise ValueError(f"'{self.test}' is not a test id such as suites/area/test_file.py::test_name")
        if name == SANITIZER and not all(" in " in id for id in self.ids):
            raise ValueError(
                f"{SANITIZER} needs 'cases', each one like 'heap-use-after-free in urMemRelease'"
            )
        if self.cases is not None and (bracket or not self.cases):
            raise ValueError("'cases' must not be empty, and the 'test' beside it must have no [case]")

    @property
    def ids(self) -> list[str]:
        return [self.test] if self.cases is None else [f"{self.test}[{case}]" for case in self.cases]


class DriverFailure(Record, frozen=True):
    """How an adapter mishandles a failed driver call. Each field but `case` is a regular expression."""

    # The case of the driver-failure tests (suites/failures) that checks this defect.
    case: str
    # The driver functions whose failure is mishandled, and what then happens, such as `crashes`.
    functions: str
    effects: str
    # The other cases in which the defect shows.
    elsewhere: str = ""

    def __post_init__(self) -> None:
        _check_patterns(self.functions, self.effects, self.elsewhere)

    def concerns(self, function: str) -> bool:
        return bool(re.fullmatch(self.functions, function))

    def explains(self, case: str, function: str, effect: str) -> bool:
        is_here = case == self.case or re.fullmatch(self.elsewhere, case)
        return bool(is_here and self.concerns(function) and re.fullmatch(self.effects, effect))


class Leak(Record, frozen=True, kw_only=True):
    """Driver objects that a defect leaks. docs/failures-and-leaks.md has examples."""

    # The kind of simulated driver object that leaks, such as Event, then the kinds that leak with it. This is
    # empty for a call that leaks only a reference to its queue.
    kinds: list[str] = []
    # The calls that create the leaked object, or use it last. Regular expressions for the whole name
    # of the function and, by parameter name, for whole arguments.
    functions: str
    arguments: dict[str, str] = {}
    # How many objects of each kind leak, either for each call or for each queue.
    at_most: int = 1
    for_each: Literal["call", "queue"] = "call"
    # Whether the leaked object is an event that keeps the events of its wait list alive, so they leak too.
    keeps_wait_list: bool = False
    # The kinds of object that the call's queue then never destroys.
    keeps: list[str] = []
    # If given, the leak is excused only in tests with these id prefixes, and only after a call to `after`.
    tests: list[str] = []
    after: str = ""
    # If given, the leak is excused only on targets for which a manifest lists this test.
    while_listed: str = ""
    # Whether the leak keeps other tests' objects alive. `tests` then run in a process with no leak check.
    in_shared_objects: bool = False

    def __post_init__(self) -> None:
        _check_patterns(self.functions, *self.arguments.values())
        if not (self.kinds or self.keeps):
            raise ValueError("a leak needs 'kinds' or 'keeps', to say which driver objects are not destroyed")
        if self.at_most < 1:
            raise ValueError("'at_most' must be 1 or more")
        if self.in_shared_objects and not self.tests:
            raise ValueError("a leak with 'in_shared_objects' needs 'tests', which lists the leaking tests")

    def happens_in(self, test: str) -> bool:
        return not self.tests or test.startswith(tuple(self.tests))


def _check_patterns(*patterns: str) -> None:
    for pattern in patterns:
        try:
            re.compile(pattern)
        except re.error as error:
            raise ValueError(f"'{pattern}' is not a regular expression: {error}") from None


class Description(Record, frozen=True, kw_only=True):
    """What common.yaml says of a defect for all adapters. An entry's own keys take precedence."""

    severity: Severity | None = None
    reason: str = ""
    source: str = ""
    remedy: str = ""
    issue: str = ""
    fixed_upstream: bool = False
    sycl: str = ""
    differs: str = ""
    driver_failure: DriverFailure | None = None
    leaks: list[Leak] = []


class Entry(Record, frozen=True, kw_only=True, dict=True):
    """One known defect. An entry with no tests withdraws an earlier folder's entry of the same id."""

    id: str
    kind: Kind = "ordinary"
    severity: Severity | None = None
    reason: str = ""
    source: str = ""
    # How to fix the defect, and the address of upstream's own report of it.
    remedy: str = ""
    issue: str = ""
    # Whether upstream has merged a fix that no tested build has yet. Only the findings use this.
    fixed_upstream: bool = False
    # How an ordinary SYCL program meets the defect, if one is known to.
    sycl: str = ""
    # Where the defect was seen. It counts only if no known device has a record of the defect.
    seen: Seen | None = None
    # Why the defect's tests have different outcomes on the simulator and on the real driver.
    differs: str = ""
    driver_failure: DriverFailure | None = None
    leaks: list[Leak] = []
    when: When = ALWAYS
    expect: Expect | None = None
    tests: list[str | Item]

    def __post_init__(self) -> None:
        if not self.id or not self.id.isprintable() or " " in self.id:
            raise ValueError(f"the id '{self.id}' must be one word, such as num-regs-is-argument-count")
        for item in self.items:
            if (item.kind or self.kind) != "do-not-run" and not (item.expect or self.expect):
                raise ValueError(f"the entry '{self.id}' has no 'expect' for {item.test}")

    @cached_property
    def items(self) -> list[Item]:
        items = [Item(item) if isinstance(item, str) else item for item in self.tests]
        # Only some builds make a sanitizer's report, so like a flaky failure it is never missed.
        return [
            replace(item, kind="flaky", expect=Expect("crash")) if item.test.startswith(SANITIZER) else item
            for item in items
        ]

    @property
    def expects(self) -> list[Expect]:
        return [expect for item in self.items if (expect := item.expect or self.expect)]

    @property
    def unfinished(self) -> bool:
        return not self.reason.strip() or self.reason.lstrip().startswith(UNFINISHED)

    def listed(self, situation: Situation) -> Iterator[tuple[str, Kind, Expect | None]]:
        """Yield each test id that this entry lists for a release and device, with its `kind` and `expect`."""
        if self.when.holds(situation):
            for item in self.items:
                if item.when.holds(situation):
                    kind, expect = item.kind or self.kind, item.expect or self.expect
                    yield from ((test_id, kind, expect) for test_id in item.ids)


class Common(Record, frozen=True):
    """The content of common.yaml, which holds what is the same for all adapters."""

    # By the id of the defect.
    defects: dict[str, Description] = {}
    # For each thing that tests avoid while it is broken: the defect ids and test ids that, while listed, mean
    # that it is broken. In a key, `{case}` stands for each listed case of the test.
    breaks: dict[str, list[str]] = {}
    # By advisory rule: why the rule is broken only on the simulator, or only on the real driver.
    differing_advisories: dict[str, str] = {}
