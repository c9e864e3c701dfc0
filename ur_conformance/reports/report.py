"""What every report shows: merged runs, split into columns, and their changes since a baseline."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import Literal

from ur_conformance.reports.columns import Column, columns_of, counterparts, name_platforms
from ur_conformance.reports.commands import PROGRAM
from ur_conformance.reports.costs import NO_COSTS, CostReport
from ur_conformance.reports.defects import Case, Defect, is_notable, red_defects
from ur_conformance.reports.kernel_queries import NOT_TESTED
from ur_conformance.reports.status import NOT_RUN, release_name, status
from ur_conformance.reports.summary import red_section, section, summary, wrapped
from ur_conformance.results.merge import by_install, joined
from ur_conformance.results.records import FAILURES, PROCESS, Result, Results, release_order
from ur_conformance.text import aligned, counted, one_line

ChangeKind = Literal["failure", "support", "vanished", "fix"]
CHANGE_TITLES: dict[ChangeKind, str] = {
    "failure": "New failures",
    "support": "Queries that lost support",
    "vanished": "Tests that vanished",
    "fix": "Fixes",
}
_BAD = (*FAILURES, "error")
_SHOWN_CHANGES = 10


@dataclass(frozen=True)
class Change:
    kind: ChangeKind
    # The label of a column, which may be the baseline's only.
    where: str
    # A test id or a query.
    subject: str
    detail: str


class Report:
    """With a baseline, an unexpected result that is no worse than before fails only a `strict` report."""

    def __init__(
        self,
        files: Iterable[Results],
        baseline: Iterable[Results] | None = None,
        *,
        strict: bool = False,
        costs: CostReport = NO_COSTS,
        baseline_names: Sequence[str] = (),
    ) -> None:
        self._baseline_names = baseline_names
        # Shown, but never part of the verdict.
        self.costs = costs
        self._strict = strict or baseline is None
        self.files = sorted(files, key=lambda results: release_order(results.run.install.release))
        self.runs, self.columns = _merged(self.files)
        earlier_runs, earlier = _merged(baseline or [])
        self.baseline = None if baseline is None else earlier_runs
        name_platforms([*self.columns, *earlier])
        self.changes: dict[ChangeKind, list[Change]] = {kind: [] for kind in CHANGE_TITLES}
        pairs = counterparts(self.columns, earlier)
        self.uncompared = [] if baseline is None else [each for each in self.columns if each not in pairs]
        for change in _changes(pairs, earlier, self.files):
            self.changes[change.kind].append(change)
        self.problems = [
            f"{release_name(results.run)}: {problem}"
            for results in self.runs
            for problem in _problems(results)
        ]
        new = {(change.where, change.subject) for change in self.changes["failure"]}
        self.cases = [case for column in self.columns for case in _cases(column, new)]
        self.unexpected = [case for case in self.cases if status(case.result) == "unexpected"]
        self.red_defects = red_defects(self.cases)

    @property
    def red_sections(self) -> dict[str, list[Defect]]:
        sections = {
            CHANGE_TITLES["failure"]: [defect for defect in self.red_defects if defect.new_cases],
            "Unexpected results": [defect for defect in self.red_defects if not defect.new_cases],
        }
        return {title: defects for title, defects in sections.items() if defects}

    @property
    def other_changes(self) -> dict[ChangeKind, list[Change]]:
        return {kind: changes for kind, changes in self.changes.items() if changes and kind != "failure"}

    @property
    def kernel_columns(self) -> list[Column]:
        return [column for column in self.columns if set(column.kernel_findings.values()) != {NOT_TESTED}]

    @property
    def notes(self) -> list[str]:
        """What the verdict rests on, and what it does not cover."""
        notes = []
        if self.baseline is not None:
            runs = ", ".join(f"{release_name(each.run)} of {each.run.started}" for each in self.baseline)
            names = f" ({', '.join(self._baseline_names)})" if self._baseline_names else ""
            notes.append(f"Compared with the baseline{names}: {runs or 'no test results'}.")
        for run in (results.run for results in self.files if results.run.filtered):
            by = f" by {' '.join(run.filters)}" if run.filters else ""
            targets = ", ".join(target.name for target in run.targets if not target.reason)
            notes.append(f"Filtered: {release_name(run)} on {targets} ran only the tests chosen{by}.")
        if flaky := sum(case.is_flaky for case in self.cases):
            notes.append(f"Flaky: {counted(flaky, 'result')} may differ from run to run.")
        return [*dict.fromkeys(notes)]

    @property
    def regressions(self) -> int:
        return sum(len(changes) for kind, changes in self.changes.items() if kind != "fix")

    @property
    def exit_status(self) -> int:
        return int(bool(self.problems or self.regressions or (self._strict and self.unexpected)))

    @property
    def verdict(self) -> str:
        wrong = {
            "regression": self.regressions,
            "unexpected result": len(self.unexpected),
            "run problem": len(self.problems),
        }
        left = sum(column.counts()[NOT_RUN] for column in self.columns)
        total = counted(sum(len(results.tests) for results in self.runs) - left, "test")
        total += f", and {left:,} that did not run" * bool(left)
        told = ", ".join([*(counted(number, noun) for noun, number in wrong.items() if number), total])
        if self.exit_status:
            return f"FAILED: {told}"
        if self.costs.current and not self.runs:
            return "Host costs only: no test results"
        if self.uncompared:
            return f"NOT ALL COMPARED: {told}; no baseline for {', '.join(c.label for c in self.uncompared)}"
        return f"AS EXPECTED: {told}" if self.baseline is None else f"NO REGRESSION: {told}"

    def terminal(self, program: str = PROGRAM, *, every_defect: bool = False) -> list[str]:
        summaries = (summary(results, program=program, every_defect=every_defect) for results in self.runs)
        lines = [line for text in summaries for line in ("", *text)]
        title = CHANGE_TITLES["failure"]
        lines += red_section(title, self.red_sections.get(title, []), program, again=True)
        for kind, changes in self.other_changes.items():
            shown = [one_line(f"{c.where}: {c.subject} ({c.detail})") for c in changes[:_SHOWN_CHANGES]]
            shown += [f"and {len(changes) - len(shown):,} more, which --html lists"] * (
                len(changes) > len(shown)
            )
            lines += section(f"{CHANGE_TITLES[kind]} ({len(changes):,})", shown)
        for title, rows in self.costs.sections().items():
            lines += section(title, aligned(rows))
        own = {f"{release_name(r.run)}: {problem}" for r in self.runs for problem in _problems(r)}
        lines += section("Problems", (text for text in self.problems if text not in own))
        lines += section("Notes", (line for note in self.notes for line in wrapped(note)))
        if len(self.runs) > 1 or self.baseline is not None or self.problems:
            lines += ["", f"Overall, {self.verdict}"]
        return lines[1:]


def _problems(results: Results) -> Iterator[str]:
    yield from results.run.problems
    if not results.run.complete:
        yield "the run is incomplete"
    if not results.tests:
        yield "no test ran"


def _cases(column: Column, new: set[tuple[str, str]]) -> Iterator[Case]:
    """Each with the run that it came from, whose options repeat it."""
    label, notable = column.label, list(filter(is_notable, column.tests))
    runs = {id(test): source.run for source in column.sources[1:] for test in source.tests} if notable else {}
    for test in notable:
        yield Case(label, runs.get(id(test), column.sources[0].run), test, (label, test.id) in new)


def _merged(files: Iterable[Results]) -> tuple[list[Results], list[Column]]:
    installs = by_install(files)
    runs = [joined(parts) for parts in installs]
    return runs, columns_of(runs, installs)


def _changes(pairs: dict[Column, Column], baseline: list[Column], files: list[Results]) -> Iterator[Change]:
    for column, before in pairs.items():
        yield from _column_changes(column, before)
    for before in baseline:
        if before not in pairs.values() and not _filtered_out(before, files):
            yield Change("vanished", before.label, "every test", f"{len(before.tests):,} in the baseline")


def _filtered_out(before: Column, files: list[Results]) -> bool:
    """Whether filters explain that a column is gone: every run had one, and the target could run."""
    unusable = any(t.name == before.name and t.reason for results in files for t in results.run.targets)
    return not unusable and all(results.run.filtered for results in files)


def _column_changes(column: Column, before: Column) -> Iterator[Change]:
    since = "" if before.release == column.release else f" in {before.release}"
    earlier = {test.id: test for test in before.tests}
    for test in column.tests:
        old = earlier.pop(test.id, None)
        if kind := _kind_of_change(old, test):
            was = _shown(old) if old else "absent"
            yield Change(kind, column.label, test.id, f"{was}{since}, now {_shown(test)}")
    if column.is_whole:
        for old in earlier.values():
            kind = "fix" if old.id.startswith(PROCESS) else "vanished"
            yield Change(kind, column.label, old.id, f"{_shown(old)}{since}, now absent")
        for query, answered in column.queries.items():
            if not answered and before.queries.get(query):
                yield Change("support", column.label, query, f"answered{since}, now not")


def _kind_of_change(old: Result | None, new: Result) -> ChangeKind | None:
    if old and old.known and old.known == new.known:
        # Among these are the two faces of a flaky entry.
        return None
    if new.outcome in _BAD:
        if old is None:
            return None if new.known else "failure"
        # A listed test that is red now, and was known before, has another call or value.
        has_changed = (old.outcome, old.rule) != (new.outcome, new.rule) or (old.known and new.defect)
        return "failure" if has_changed else None
    if old is None or status(new) == NOT_RUN:
        return None
    if new.outcome == "pass":
        return "fix" if old.outcome in _BAD else None
    return "vanished" if old.outcome not in ("skip", "not-run") and not new.known else None


def _shown(result: Result) -> str:
    return f"fail of {result.rule}" if result.outcome == "fail" and result.rule else result.outcome
