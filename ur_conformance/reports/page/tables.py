"""The page's tables of counts."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from functools import lru_cache
from pathlib import PurePosixPath
from typing import NamedTuple

from ur_conformance.reports.columns import Column
from ur_conformance.reports.defects import RATINGS, Case, known_defects
from ur_conformance.reports.function_coverage import JUDGED, FunctionCoverage
from ur_conformance.reports.report import Report
from ur_conformance.reports.status import status


class Share(NamedTuple):
    what: str
    total: int
    # By what became of them instead.
    missing: dict[str, list[str]]

    @property
    def reached(self) -> int:
        return self.total - sum(map(len, self.missing.values()))


def area_of(test_id: str) -> str:
    return _area(test_id.partition("::")[0])


@lru_cache(maxsize=1024)
def _area(path: str) -> str:
    folder, _, name = path.rpartition("/")
    if folder in ("", "suites"):
        return PurePosixPath(name).stem.removeprefix("test_")
    return folder.removeprefix("suites/")


def areas(columns: list[Column]) -> dict[str, list[Counter[str]]]:
    counts: dict[str, list[Counter[str]]] = defaultdict(lambda: [Counter() for _ in columns])
    for index, column in enumerate(columns):
        for test in column.tests:
            counts[area_of(test.id)][index][status(test)] += 1
    return dict(sorted(counts.items()))


def severities(report: Report) -> dict[str, list[int]]:
    """For each severity that occurs, the known defects of each column."""
    cases: dict[str, list[Case]] = defaultdict(list)
    for case in report.cases:
        cases[case.where].append(case)
    counts = [Counter(each.severity for each in known_defects(cases[c.label])) for c in report.columns]
    rows = {rating: [each[rating] for each in counts] for rating in RATINGS}
    return {rating: row for rating, row in rows.items() if any(row)}


def coverage(report: Report) -> dict[Column, list[Share]]:
    shares = {}
    for results in report.runs:
        functions = FunctionCoverage()
        if results.run.functions:
            functions.add(results)
        for column in (each for each in report.columns if each.results is results and each.target):
            shares[column] = [share for share in _shares(column, functions) if share.total]
    return {column: shares[column] for column in report.columns if shares.get(column)}


def _shares(column: Column, functions: FunctionCoverage) -> Iterator[Share]:
    run, called = column.results.run, column.results.functions_called.get(column.name, [])
    goal, states = JUDGED, functions.states(column.name)
    if not states:
        goal, states = "called", dict.fromkeys(run.functions, "not called") | dict.fromkeys(called, "called")
    for kind, is_experimental in (("core", False), ("experimental", True)):
        own = {name: state for name, state in states.items() if name.endswith("Exp") == is_experimental}
        yield _share(f"{kind} functions: {goal}", goal, own)
    asked = {name: "asked" if name in column.queries else "not asked" for name in run.queries}
    yield _share("queries: asked", "asked", asked)


def _share(what: str, goal: str, states: dict[str, str]) -> Share:
    missing: dict[str, list[str]] = defaultdict(list)
    for name, state in sorted(states.items()):
        if state != goal:
            missing[state].append(name)
    return Share(what, len(states), missing)
