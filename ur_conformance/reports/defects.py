"""Grouping failures into defects: known failures by their manifest entry, and the others by their symptom."""

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Sequence

from msgspec import Struct

from ur_conformance.base.stacks import at_fault
from ur_conformance.config.conditions import SEEN_NAMES
from ur_conformance.results.records import (
    LOADER,
    SEVERITIES,
    DefectRecord,
    Result,
    Run,
    Seen,
    Severity,
    TargetRecord,
)
from ur_conformance.text import counted, one_line

UNRATED = "unrated"
# An entry with no severity may be harmful, so it is shown before the minor ones.
RATINGS = (*SEVERITIES[:-1], UNRATED, SEVERITIES[-1])
# To a compiler engineer, "wrong code" is a miscompile.
RATING_NAMES = {rating: rating for rating in RATINGS} | {"wrong-code": "wrong error code"}
MEANINGS = {
    "crash": "The process dies or hangs, or memory that is freed or out of bounds is used.",
    "wrong-data": "The user's data or results are wrong, lost or raced.",
    "leak": "Memory, a driver's object or a reference is never given back.",
    "wrong-answer": "A query, a status, a time or a size is wrong in a way that a caller would act on.",
    "wrong-code": "A valid call is refused, a failure is swallowed, or a harmful call is accepted.",
    UNRATED: "The defect's manifest entry gives no severity.",
    "minor": "The adapter departs from the letter of the header, but no reasonable program is harmed.",
}
_OUTCOMES = ("crash", "timeout", "fail", "error", "not-run", "skip", "pass")
_PERMALINK = re.compile(
    r"https://github\.com/[\w.-]+/([\w.-]+)/blob/([0-9a-f]{7,40})/([\w./+-]+)#L(\d+)", re.ASCII
)
_ISSUE = re.compile(r"https://github\.com/([\w.-]+/[\w.-]+)/(?:issues|pull)/(\d+)(#[\w-]+)?", re.ASCII)


class Occurrence(Struct, eq=False):
    """One known, advisory or unexpected result, together with the run that it came from."""

    # The name of the target or, in a report of several runs, the label of its column.
    where: str
    run: Run
    result: Result
    # Whether the result is worse than in the baseline.
    is_new: bool = False

    @property
    def target(self) -> TargetRecord | None:
        """None for a test of the loader."""
        return next((target for target in self.run.targets if target.name == self.result.owner), None)

    @property
    def adapter(self) -> str:
        return target.adapter if (target := self.target) else LOADER

    @property
    def record(self) -> DefectRecord | None:
        """The manifest entry that explains this result, or None if the result is not a known failure."""
        return self.run.defects.get(self.adapter, {}).get(self.result.known or "")

    @property
    def is_flaky(self) -> bool:
        return self.result.flaky or bool(self.record and self.record.flaky)

    def as_example(self) -> tuple[bool, ...]:
        """A key that sorts first the cases that show a defect best: new, steady, and not left out."""
        return not self.is_new, self.result.flaky, not self.result.is_defect


class Defect(Struct, eq=False):
    """The results that have one cause. `name` is the id of a manifest entry, or else their symptom."""

    name: str
    cases: list[Occurrence]

    @property
    def severity(self) -> str:
        return worst(record.severity for case in self.cases if (record := case.record))

    @property
    def seen(self) -> Seen | None:
        """The most convincing kind of machine that has shown the defect, now or in recorded runs."""
        recorded = {record.seen for case in self.cases if (record := case.record)}
        shown = (case.target for case in self.cases if case.result.is_defect)
        # The loader needs no driver, so nothing beneath it is simulated.
        found = recorded | {target.seen if target else "hardware" for target in shown}
        best = next((each for each in SEEN_NAMES if each in found), None)
        # Older files do not say where a known defect was seen, so it may not be the simulator's alone.
        return None if best == "simulator" and recorded == {None} else best

    def by_adapter(self) -> dict[str, "Defect"]:
        """The cases of each adapter. Each has its own manifest entry, and may have its own cause."""
        parts: dict[str, Defect] = {}
        for case in self.cases:
            parts.setdefault(case.adapter, Defect(self.name, [])).cases.append(case)
        return parts

    @property
    def places(self) -> str:
        return ", ".join(dict.fromkeys(case.where for case in self.cases))

    @property
    def example(self) -> Occurrence:
        return min(self.cases, key=Occurrence.as_example)

    @property
    def new_cases(self) -> int:
        return sum(case.is_new for case in self.cases)

    @property
    def size(self) -> str:
        some_new = f", {self.new_cases:,} of them new" if 0 < self.new_cases < len(self.cases) else ""
        is_flaky = any(case.is_flaky for case in self.cases)
        return counted(len(self.cases), "case") + some_new + ", flaky" * is_flaky


def worst(severities: Iterable[Severity | None]) -> str:
    return min((each or UNRATED for each in severities), key=RATINGS.index, default=UNRATED)


def size_of(defects: Iterable[Defect]) -> int:
    """Count the failing cases of these defects. If a defect has newly failing cases, count only those."""
    return sum(defect.new_cases or len(defect.cases) for defect in defects)


def with_causes(title: str, defects: Sequence[Defect]) -> str:
    """A heading that counts these defects' cases, and then their causes."""
    return f"{title} ({size_of(defects):,}), with {counted(len(defects), 'cause')}"


def issue_name(address: str) -> str | None:
    """Shorten a GitHub link to an issue or a pull request into `owner/repository#number`, or give None."""
    found = _ISSUE.fullmatch(address)
    return found and f"{found[1]}#{found[2]}"


def place_of(source: str) -> str | None:
    """Shorten a GitHub link to a line into `repository@commit path:line`. Any other text gives None."""
    found = _PERMALINK.fullmatch(source)
    return found and "{}@{:.9} {}:{}".format(*found.groups())


def is_notable(result: Result) -> bool:
    """Whether a result is known, unexpected or an advisory, rather than a plain pass or skip."""
    is_plain = result.outcome in ("pass", "skip", "not-run")
    return bool(result.known or result.problem or result.advisory or not is_plain)


def known_defects(cases: Iterable[Occurrence], *, or_passed: bool = False) -> list[Defect]:
    """The known defects of these results, the worst first. `or_passed` includes flaky tests that passed."""
    shown = (case for case in cases if case.result.known and (or_passed or case.result.status == "known"))
    found = _grouped(shown, lambda result: result.known or "")
    return sorted(found, key=lambda defect: (RATINGS.index(defect.severity), defect.name))


def count_by_severity(cases: Iterable[Occurrence]) -> Counter[str]:
    return Counter(defect.severity for defect in known_defects(cases))


def advisories(cases: Iterable[Occurrence]) -> list[Defect]:
    broken = (case for case in cases if case.result.status == "advisory")
    return sorted(_grouped(broken, lambda result: f"advisory {result.rule}"), key=lambda each: each.name)


def red_defects(cases: Iterable[Occurrence]) -> list[Defect]:
    """The unexpected results, and the failures that the baseline did not have, grouped by their symptom."""

    def rank(defect: Defect) -> tuple[bool, int, int, str]:
        outcome = min(_OUTCOMES.index(case.result.outcome) for case in defect.cases)
        return not defect.new_cases, outcome, -len(defect.cases), defect.name

    red = (case for case in cases if case.is_new or case.result.status == "unexpected")
    return sorted(_grouped(red, symptom), key=rank)


def symptom(result: Result) -> str:
    """A short description of what went wrong. Reports group the results that have the same description."""
    if result.finding:
        return result.finding
    if result.known:
        return f"the known defect {result.known}"
    if result.outcome == "pass" and result.defect:
        return f"the known defect {result.defect} did not show"
    if result.advisory and result.problem:
        return f"the advisory {result.rule} is new or has changed"
    if result.is_sanitizer_report:
        return one_line(result.observed or "")
    if result.outcome in ("crash", "timeout"):
        how = "a hang" if result.outcome == "timeout" else result.observed or "a crash"
        # Many UR functions may reach one faulty function. A hang is seen wherever it happens to be.
        function = at_fault(result.stack)[0] if result.outcome == "crash" else ""
        place = function or result.died_in or result.id.partition("[")[0].rpartition("/")[2]
        return one_line(f"{how} in {place}")
    if result.outcome == "fail" and result.rule:
        return f"the rule {result.rule} is broken" + (f" (observed {result.code})" if result.code else "")
    if result.outcome == "error":
        last_line = re.sub(r"0x[0-9a-f]+", "0x...", result.message.strip().rpartition("\n")[2])
        return one_line(f"an error in the suite or a simulator: {last_line}", 200)
    return one_line(result.problem or f"an unexplained {result.outcome}")


def _grouped(cases: Iterable[Occurrence], name: Callable[[Result], str]) -> list[Defect]:
    groups: dict[str, list[Occurrence]] = defaultdict(list)
    for case in cases:
        groups[name(case.result)].append(case)
    return [Defect(*group) for group in groups.items()]
