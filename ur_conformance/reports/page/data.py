"""The results and defects that the HTML report embeds as JSON, for model.js to read."""

from collections.abc import Iterator
from functools import lru_cache
from pathlib import PurePosixPath
from typing import Any

from ur_conformance.reports.columns import Column
from ur_conformance.reports.commands import commands
from ur_conformance.reports.defects import (
    RATING_NAMES,
    Defect,
    Occurrence,
    advisories,
    listed_defects,
    place_of,
)
from ur_conformance.reports.kernel_queries import QUERIES, is_about, query_id
from ur_conformance.reports.report import Report
from ur_conformance.results.records import Result, Simulation

_SHOWN_CALLS = 30


class _Texts(dict[str, int]):
    """Numbers each distinct text. The page holds a text once and refers to it by number, to stay small."""

    def __call__(self, text: str | None) -> int:
        return self.setdefault(text or "", len(self))


@lru_cache(maxsize=1 << 16)
def area_of(test_id: str) -> str:
    """The folder of suites/ that a test is in, or its file's name if the file is in no such folder."""
    folder, _, name = test_id.partition("::")[0].rpartition("/")
    if folder in ("", "suites"):
        return PurePosixPath(name).stem.removeprefix("test_")
    return folder.removeprefix("suites/")


def script_data(report: Report) -> dict[str, Any]:
    text = _Texts({"": 0})
    cases = {id(case.result): case for case in report.cases}
    changed = {(change.where, change.subject) for changes in report.changes.values() for change in changes}
    support = _support(report.columns)
    subjects = {name for table in support.values() for name in table}
    rows: list[list[Any]] = []
    row_of: dict[Occurrence, int] = {}
    for index, column in enumerate(report.columns):
        label = column.label
        for test in column.tests:
            words = test.id, test.target, area_of(test.id), test.status, test.outcome, test.rule, test.message
            row: list[Any] = [index, int((label, test.id) in changed), *map(text, words)]
            if case := cases.get(id(test)):
                row_of[case] = len(rows)
                row.append(_details(case, subjects, text))
            rows.append(row)
    groups = {
        "unexpected": report.red_defects,
        "known": listed_defects(report.cases),
        "advisory": advisories(report.cases),
    }
    return {
        "columns": [column.label for column in report.columns],
        "ratingNames": RATING_NAMES,
        "defects": [_defect(each, kind, row_of) for kind, defects in groups.items() for each in defects],
        "support": support,
        "rows": rows,
        "texts": list(text),
    }


def _defect(defect: Defect, kind: str, row_of: dict[Occurrence, int]) -> dict[str, Any]:
    example = defect.example
    rule = example.run.rules.get(example.result.rule or "")
    reasons = dict.fromkeys(record.reason for record in defect.records)
    sources = dict.fromkeys(record.source for record in defect.records)
    return {
        "name": defect.name,
        "kind": kind,
        "reasons": [*reasons] or [rule.text if rule else example.result.problem or ""],
        "sources": [[source, place_of(source)] for source in sources if source],
        "example": row_of[example],
        "rows": [row_of[case] for case in defect.cases],
    }


def _details(case: Occurrence, subjects: set[str], text: _Texts) -> dict[str, Any]:
    test, record, both = case.result, case.record, commands(case.run, case.result)
    about = subjects.intersection(test.about) | {query_id(name) for name in QUERIES if is_about(name, test)}
    details = {
        "facts": [[text(term), text(value)] for term, value in _facts(case) if value],
        "commands": [text(both.again), text(both.repro), text(both.argument)],
        "about": list(map(text, sorted(about))),
        "severity": record and record.severity,
        "flaky": case.is_flaky,
    }
    return {name: value for name, value in details.items() if value}


def _facts(case: Occurrence) -> Iterator[tuple[str, str | None]]:
    test, rule = case.result, case.run.rules.get(case.result.rule or "")
    yield "Why it is red", test.problem
    # A message that quotes the rule already gives the expected and observed values and the call.
    if not (rule and rule.text in test.message):
        yield "The rule says", f"{rule.text} (Basis: {rule.basis})" if rule else None
        yield "Expected", test.expected
        yield "Observed", test.observed
        yield "Call", test.call
    yield "Calls", "\n".join(_calls(test))
    simulation = test.simulation or Simulation([], [])
    yield "Simulated or virtual machine", "\n".join(simulation.devices)
    yield "Simulated answers", "\n".join(simulation.answers[-_SHOWN_CALLS:])


def _calls(test: Result) -> Iterator[str]:
    if (earlier := len(test.calls) - _SHOWN_CALLS) > 0:
        yield f"({earlier} earlier calls are not shown here; the C program that `repro` writes has them all)"
    culprits = set(map(id, test.calls_at_fault))
    yield from (call.text + "   <- at fault" * (id(call) in culprits) for call in test.calls[-_SHOWN_CALLS:])


def _support(columns: list[Column]) -> dict[str, dict[str, list[bool | None]]]:
    """For each query and feature, whether each column answers or claims it. None means that it is unknown."""
    claimed = [set(column.target.features) if column.target else None for column in columns]
    features = sorted({name for names in claimed for name in names or ()})
    queries = sorted({name for column in columns for name in column.queries})
    return {
        "queries": {name: [column.queries.get(name) for column in columns] for name in queries},
        "features": {name: [None if own is None else name in own for own in claimed] for name in features},
    }
