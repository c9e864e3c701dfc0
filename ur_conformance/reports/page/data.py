"""The results and defects that the page embeds as JSON, for model.js to read."""

from collections.abc import Iterator
from functools import lru_cache
from pathlib import PurePosixPath
from typing import Any

from ur_conformance.config.conditions import SEEN_NAMES
from ur_conformance.reports import defects
from ur_conformance.reports.columns import Column
from ur_conformance.reports.commands import commands
from ur_conformance.reports.defects import Defect, Occurrence
from ur_conformance.reports.kernel_queries import QUERIES, is_about, query_id
from ur_conformance.reports.page.shares import Shares
from ur_conformance.reports.report import Report
from ur_conformance.reports.support import broken_promises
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


def script_data(report: Report, coverage: Shares) -> dict[str, Any]:
    text = _Texts({"": 0})
    cases = {id(case.result): case for case in report.cases}
    changed = {(each.where, each.subject): each.detail for some in report.changes.values() for each in some}
    support = _support(report.columns)
    subjects = {name for table in support.values() for name in table}
    rows: list[list[Any]] = []
    row_of: dict[Occurrence, int] = {}
    for index, column in enumerate(report.columns):
        label = column.label
        for test in column.tests:
            words = test.id, test.target, area_of(test.id), test.status, test.outcome, test.rule, test.message
            row: list[Any] = [index, text(changed.get((label, test.id))), *map(text, words)]
            if case := cases.get(id(test)):
                row_of[case] = len(rows)
                row.append(_details(case, subjects, text))
            rows.append(row)
    groups = {
        "unexpected": report.red_defects,
        "known": defects.known_defects(report.cases, or_passed=True),
        "advisory": defects.advisories(report.cases),
    }
    return {
        "columns": [
            {"label": column.label, "adapter": column.adapter, "isCompared": column in report.compared}
            for column in report.columns
        ],
        "ratingNames": defects.RATING_NAMES,
        "seenNames": SEEN_NAMES,
        "isComparison": report.comparison is not None,
        "defects": [_defect(each, kind, row_of) for kind, group in groups.items() for each in group],
        "support": support,
        "coverage": [
            {"column": label, "of": what} | vars(share)
            for label, own in coverage.items()
            for what, share in own.items()
        ],
        "rows": rows,
        "texts": list(text),
    }


def _defect(defect: Defect, kind: str, row_of: dict[Occurrence, int]) -> dict[str, Any]:
    return {
        "name": defect.name,
        "kind": kind,
        "parts": [_part(adapter, part) for adapter, part in defect.by_adapter().items()],
        "rows": [row_of[case] for case in sorted(defect.cases, key=Occurrence.as_example)],
    }


def _part(adapter: str, part: Defect) -> dict[str, Any]:
    """What is known of a defect on one adapter. A link is an address and its label, if it has one."""
    example = part.example
    rule = example.run.rules.get(example.result.rule or "")
    # Results do not say where else an advisory has been seen.
    told: dict[str, Any] = {"adapter": adapter, "seen": None if example.result.advisory else part.seen}
    if record := example.record:
        return told | {
            "cause": record.reason,
            "remedy": record.remedy,
            "source": record.source and [record.source, defects.place_of(record.source)],
            "issue": record.issue and [record.issue, defects.issue_name(record.issue)],
        }
    return told | {"rule": rule and rule.text, "problem": example.result.problem}


def _details(case: Occurrence, subjects: set[str], text: _Texts) -> dict[str, Any]:
    test, record, both = case.result, case.record, commands(case.run, case.result)
    about = subjects.intersection([*test.about, *broken_promises(test)])
    about |= {query_id(name) for name in QUERIES if is_about(name, test)}
    details = {
        "facts": [[text(term), text(value)] for term, value in _facts(case) if value],
        "commands": [text(both.again), text(both.repro), text(both.debug), text(both.argument)],
        "call": text(test.call),
        "about": list(map(text, sorted(about))),
        "severity": record and record.severity,
        "flaky": case.is_flaky,
        "isNew": case.is_new,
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
    yield "Native stack", "\n".join(test.stack)
    yield "Last driver calls", "\n".join(test.driver_calls)
    yield "Calls", "\n".join(_calls(test))
    simulation = test.simulation or Simulation([], [])
    yield "Simulated or virtual machine", "\n".join(simulation.devices)
    yield "Simulated answers", "\n".join(simulation.answers[-_SHOWN_CALLS:])


def _calls(test: Result) -> Iterator[str]:
    if (earlier := len(test.calls) - _SHOWN_CALLS) > 0:
        yield f"({earlier} earlier calls are not shown here; the results file has them)"
    culprits = set(map(id, test.calls_at_fault))
    yield from (call.text + "   <- at fault" * (id(call) in culprits) for call in test.calls[-_SHOWN_CALLS:])


def _support(columns: list[Column]) -> dict[str, dict[str, list[bool | None]]]:
    """For each query and feature, whether each column answers or claims it. None means that it is unknown."""
    claimed = [set(column.target.features) if column.target else None for column in columns]
    features = sorted({name for names in claimed for name in names or ()})
    queries = sorted({name for column in columns for name in (*column.queries, *column.fatal_queries)})
    return {
        "queries": {name: [column.queries.get(name) for column in columns] for name in queries},
        "features": {name: [None if own is None else name in own for own in claimed] for name in features},
    }
