"""What a manifest holds: one entry a defect, with the tests that show it and how they fail."""

from collections.abc import Iterator
from typing import Literal

from msgspec.structs import replace

from ur_conformance.base.yaml_file import Record
from ur_conformance.config.conditions import ALWAYS, Seen, Situation, When
from ur_conformance.manifests.side_effects import DriverFailure, Leak
from ur_conformance.results.records import Result, Severity
from ur_conformance.text import printable

# How a reason starts while someone still has to write it.
UNFINISHED = "TODO"
Kind = Literal["ordinary", "flaky", "do-not-run"]


class Expect(Record, frozen=True):
    """How a test fails on any device. On a known device, the record of that device pins what is left out."""

    outcome: Literal["fail", "crash", "timeout"]
    rule: str | None = None
    observed: str | None = None
    # The function that is judged or crashes. Without its query, it stands for any.
    call: str | None = None
    # Why the observed value differs between runs, so that it cannot be pinned.
    varies: str = ""

    def __post_init__(self) -> None:
        if self.outcome == "fail" and not self.rule:
            raise ValueError("the outcome 'fail' needs the 'rule' that is broken")
        if self.varies and self.observed is not None:
            raise ValueError("a value that 'varies' cannot be pinned with 'observed' as well")

    def matches(self, result: Result) -> bool:
        return (
            self.outcome == result.outcome
            and self.rule in (None, result.rule)
            and (self.observed is None or printable(self.observed) == result.observed)
            # Results of format 1 name no call for a failed check.
            and (not self.call or not result.call or self.call in (result.call, functions_of(result.call)))
        )


def functions_of(call: str) -> str:
    """A result's call without its queries."""
    return ", ".join(dict.fromkeys(part.partition("(")[0] for part in call.split(", ")))


class Item(Record, frozen=True):
    """A test, or some of its cases. `expect` and `kind` replace the entry's; `when` narrows the entry's."""

    test: str
    cases: list[str] | None = None
    expect: Expect | None = None
    when: When = ALWAYS
    kind: Kind | None = None
    # The entry that listed it before two were merged. A later folder may still replace or withdraw that one.
    formerly: str = ""

    def __post_init__(self) -> None:
        name, bracket, _ = self.test.partition("[")
        if "*" in name or "?" in name or self.test.endswith("[*]") or "*" in (self.cases or ()):
            raise ValueError(f"'{self.test}' has a wildcard; list the exact cases")
        if "::" not in name:
            raise ValueError(f"'{self.test}' is not a test id such as suites/area/test_file.py::test_name")
        if self.cases is not None and (bracket or not self.cases):
            raise ValueError("'cases' needs at least one case, and a 'test' with no case of its own")

    @property
    def ids(self) -> list[str]:
        return [self.test] if self.cases is None else [f"{self.test}[{case}]" for case in self.cases]


class Description(Record, frozen=True, kw_only=True):
    """What is true of a defect on every adapter that has it. An entry's own keys come first."""

    severity: Severity | None = None
    reason: str = ""
    source: str = ""
    differs: str = ""
    driver_failure: DriverFailure | None = None
    leaks: list[Leak] = []


class Entry(Record, frozen=True, kw_only=True):
    """One defect. With no tests, it withdraws the entry of that id from an earlier folder."""

    id: str
    kind: Kind = "ordinary"
    severity: Severity | None = None
    reason: str = ""
    source: str = ""
    # On what the defect was seen, for one that no recorded results show.
    seen: Seen | None = None
    # Why its tests end otherwise on the simulator than on the real driver.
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

    @property
    def items(self) -> list[Item]:
        return [Item(item) if isinstance(item, str) else item for item in self.tests]

    @property
    def signatures(self) -> list[Expect]:
        return [expect for item in self.items if (expect := item.expect or self.expect)]

    @property
    def unfinished(self) -> bool:
        return not self.reason.strip() or self.reason.lstrip().startswith(UNFINISHED)

    def described_by(self, description: Description) -> "Entry":
        missing = (key for key in description.__struct_fields__ if not getattr(self, key))
        return replace(self, **{key: getattr(description, key) for key in missing})

    def listed(self, situation: Situation) -> Iterator[tuple[str, Kind, Expect | None]]:
        """Each test id that this entry claims in a situation, with its kind and signature."""
        if self.when.holds(situation):
            for item in self.items:
                if item.when.holds(situation):
                    kind, expect = item.kind or self.kind, item.expect or self.expect
                    yield from ((test_id, kind, expect) for test_id in item.ids)


class Common(Record, frozen=True):
    """common.yaml: what does not depend on the adapter."""

    # By the id of the defect.
    defects: dict[str, Description] = {}
    # By a name that tests ask about: the defects, and the tests while they are listed, that show it broken.
    # In a name, `{case}` stands for each listed case of the test.
    breaks: dict[str, list[str]] = {}
    # By advisory rule, why it shows on only one of the simulator and the real driver.
    differing_advisories: dict[str, str] = {}
