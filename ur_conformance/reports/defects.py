"""Failures as defects: known ones by their entry, and others by their symptom. The worst come first."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property

from ur_conformance.manifests.causes import cause_of
from ur_conformance.reports.status import status
from ur_conformance.results.records import LOADER, SEVERITIES, DefectRecord, Result, Results, Run, Severity
from ur_conformance.text import counted, one_line

UNRATED = "unrated"
# An entry that nobody has rated may be anything, so it goes before those that are known to be harmless.
RATINGS = (*SEVERITIES[:-1], UNRATED, SEVERITIES[-1])
# To a compiler engineer, "wrong code" is a miscompile.
RATING_NAMES = {rating: rating for rating in RATINGS} | {"wrong-code": "wrong error code"}
MEANINGS = {
    "crash": "The process dies or hangs, or memory that is freed or out of bounds is used.",
    "wrong-data": "The user's data or results are wrong, lost or raced.",
    "leak": "Memory, a driver's object or a reference is never given back.",
    "wrong-answer": "A query, a status, a time or a size is wrong in a way that a caller would act on.",
    "wrong-code": "A valid call is refused, a failure is swallowed, or a harmful call is accepted.",
    UNRATED: "Its entry has no severity.",
    "minor": "It is true by the letter of the header only: no reasonable program is harmed.",
}
_OUTCOMES = ("crash", "timeout", "fail", "error", "not-run", "skip", "pass")


@dataclass(frozen=True, eq=False)
class Case:
    # The target, or in a report of several runs the label of its column.
    where: str
    run: Run
    result: Result
    # It is worse than in the baseline.
    is_new: bool = False

    @property
    def record(self) -> DefectRecord | None:
        """Its manifest entry."""
        if not self.result.known:
            return None
        adapters = (target.adapter for target in self.run.targets if target.name == self.result.owner)
        return self.run.defects.get(next(adapters, LOADER), {}).get(self.result.known)

    @property
    def is_flaky(self) -> bool:
        return self.result.flaky or bool(self.record and self.record.flaky)


@dataclass(frozen=True, eq=False)
class Defect:
    # An entry's id, which has no space, or else the symptom, which has.
    name: str
    cases: list[Case]

    @cached_property
    def records(self) -> list[DefectRecord]:
        found = (case.record for case in self.cases)
        return list({(each.reason, each.source): each for each in found if each}.values())

    @property
    def severity(self) -> str:
        return worst(record.severity for record in self.records)

    @property
    def places(self) -> list[str]:
        return list(dict.fromkeys(case.where for case in self.cases))

    @property
    def example(self) -> Case:
        return min(
            self.cases, key=lambda case: (not case.is_new, case.result.flaky, not case.result.is_defect)
        )

    @property
    def is_flaky(self) -> bool:
        return any(case.is_flaky for case in self.cases)

    @property
    def new_cases(self) -> int:
        return sum(case.is_new for case in self.cases)

    @property
    def size(self) -> str:
        some_new = f", {self.new_cases:,} of them new" if 0 < self.new_cases < len(self.cases) else ""
        return counted(len(self.cases), "case") + some_new + ", flaky" * self.is_flaky


def worst(severities: Iterable[Severity | None]) -> str:
    return min((each or UNRATED for each in severities), key=RATINGS.index, default=UNRATED)


def size_of(defects: Iterable[Defect]) -> int:
    """Where a defect has new cases, only those count."""
    return sum(defect.new_cases or len(defect.cases) for defect in defects)


def cases_of(results: Results) -> list[Case]:
    """All but plain passes and skips."""
    return [Case(test.owner, results.run, test) for test in results.tests if is_notable(test)]


def is_notable(result: Result) -> bool:
    return bool(
        result.known or result.problem or result.advisory or result.outcome not in ("pass", "skip", "not-run")
    )


def known_defects(cases: Iterable[Case]) -> list[Defect]:
    """Those that every report counts: a case failed as listed, or was held back."""
    return listed_defects(case for case in cases if status(case.result) == "known")


def listed_defects(cases: Iterable[Case]) -> list[Defect]:
    """With the passes of a flaky entry, which show nothing of it, but do not show that it is gone."""
    found = _grouped((case for case in cases if case.result.known), lambda result: result.known or "")
    return sorted(found, key=lambda defect: (RATINGS.index(defect.severity), defect.name))


def advisories(cases: Iterable[Case]) -> list[Defect]:
    broken = (case for case in cases if status(case.result) == "advisory")
    return sorted(_grouped(broken, lambda result: f"advisory {result.rule}"), key=lambda each: each.name)


def red_defects(cases: Iterable[Case]) -> list[Defect]:
    """Unexpected results, and failures that the baseline did not have."""

    def rank(defect: Defect) -> tuple[bool, int, int, str]:
        outcome = min(_OUTCOMES.index(case.result.outcome) for case in defect.cases)
        return not defect.new_cases, outcome, -len(defect.cases), defect.name

    red = (case for case in cases if case.is_new or status(case.result) == "unexpected")
    return sorted(_grouped(red, symptom), key=rank)


def symptom(result: Result) -> str:
    """What failures of one cause have in common."""
    if result.known:
        return f"the known defect {result.known}"
    if result.outcome == "pass" and result.defect:
        return f"the known defect {result.defect} does not show"
    if result.advisory and result.problem:
        return f"the advisory {result.rule} is new or has changed"
    if result.outcome in ("crash", "timeout"):
        how = "a hang" if result.outcome == "timeout" else result.observed or "a crash"
        place = result.died_in or result.id.partition("[")[0].rpartition("/")[2]
        return one_line(f"{how} in {place}")
    if cause := cause_of(result, ()):
        return one_line(f"{result.rule} is broken" + f", with {cause.symptom}" * bool(cause.symptom))
    if result.outcome == "error":
        last_line = result.message.strip().rpartition("\n")[2]
        return one_line(
            f"an error in the suite or a simulator: {re.sub(r'0x[0-9a-f]+', '0x...', last_line)}", 200
        )
    return one_line(result.problem or f"an unexplained {result.outcome}")


def _grouped(cases: Iterable[Case], name: Callable[[Result], str]) -> Iterator[Defect]:
    groups: dict[str, list[Case]] = defaultdict(list)
    for case in cases:
        groups[name(case.result)].append(case)
    return (Defect(*group) for group in groups.items())
