"""The report and the findings, each as one self-contained HTML page."""

import base64
import hashlib
import json
from collections import Counter, defaultdict
from collections.abc import Iterator
from functools import lru_cache
from importlib.resources import files
from itertools import groupby
from pathlib import PurePosixPath
from typing import Any
from urllib.parse import urlencode

from jinja2 import Environment, StrictUndefined
from markupsafe import Markup

from ur_conformance.reports import defects, findings
from ur_conformance.reports.columns import Column
from ur_conformance.reports.commands import commands
from ur_conformance.reports.coverage import JUDGED, FunctionCoverage
from ur_conformance.reports.defects import Defect, Occurrence
from ur_conformance.reports.kernel_queries import QUERIES, is_about, query_id
from ur_conformance.reports.report import CHANGE_TITLES, Report
from ur_conformance.results.records import STATUSES, Result, Simulation
from ur_conformance.text import printable

_SHOWN_CALLS = 30


class _Share:
    """One bar on the page's coverage tab: how many of the names in `states` have the state `goal`."""

    def __init__(self, what: str, goal: str, states: dict[str, str]) -> None:
        # The other names, by their state.
        self.missing: dict[str, list[str]] = defaultdict(list)
        for name, state in sorted(states.items()):
            self.missing[state].append(name)
        self.what, self.reached, self.total = f"{what}: {goal}", len(self.missing.pop(goal, [])), len(states)


def page(report: Report, findings_address: str | None = None) -> str:
    script = "\n".join(map(_asset, ("model.js", "views.js", "router.js")))
    functions = {id(results): FunctionCoverage([results]) for results in report.runs if results.run.functions}
    covered = [column for column in report.columns if column.target and id(column.results) in functions]
    return _render(
        "page.html",
        report=report,
        findings_address=findings_address,
        tone=_tone(report),
        columns=report.columns,
        by_target={name: list(group) for name, group in groupby(report.columns, lambda column: column.title)},
        change_titles=CHANGE_TITLES,
        statuses=STATUSES,
        kernel_queries={name: query_id(name) for name in QUERIES},
        severities=_severities(report),
        areas=_areas(report.columns),
        coverage={each: list(_shares(each, functions[id(each.results)])) for each in covered},
        address=lambda view, **parameters: f"#{view}?{urlencode(parameters)}",
        commands=commands,
        script=Markup(script),
        # The page's security policy lets only this script run, and none that a result's text might hold.
        script_hash=base64.b64encode(hashlib.sha256(script.encode()).digest()).decode(),
        data=Markup(json.dumps(_script_data(report), separators=(",", ":")).replace("<", "\\u003c")),
    )


def findings_page(rated: findings.Findings, report_address: str) -> str:
    return _render("findings.html", rated=rated, findings=findings, report_address=report_address)


def _render(template: str, **values: Any) -> str:
    environment = Environment(
        autoescape=True, undefined=StrictUndefined, trim_blocks=True, lstrip_blocks=True, finalize=_shown
    )
    environment.filters["number"] = "{:,}".format
    style = Markup(_asset("page.css"))
    return environment.from_string(_asset(template)).render(values, defects=defects, style=style)


def _asset(name: str) -> str:
    return files(__name__).joinpath(name).read_text("utf-8")


def _shown(value: object) -> object:
    return printable(value) if isinstance(value, str) and not isinstance(value, Markup) else value


def _tone(report: Report) -> str:
    """The CSS class of the banner: red for a failure, green if nothing needs attention, otherwise amber."""
    if report.exit_status:
        return "unexpected"
    return "known" if report.unexpected or report.uncompared or not report.runs else "pass"


def _areas(columns: list[Column]) -> dict[str, list[Counter[str]]]:
    """For each area, one count of results by status for each column."""
    counts: dict[str, list[Counter[str]]] = defaultdict(lambda: [Counter() for _ in columns])
    for index, column in enumerate(columns):
        for test in column.tests:
            counts[_area_of(test.id)][index][test.status] += 1
    return dict(sorted(counts.items()))


def _severities(report: Report) -> dict[str, list[int]]:
    """For each severity that occurs, the number of known defects in each column."""
    labels = [column.label for column in report.columns]
    counts = [defects.count_by_severity(c for c in report.cases if c.where == label) for label in labels]
    rows = {rating: [each[rating] for each in counts] for rating in defects.RATINGS}
    return {rating: row for rating, row in rows.items() if any(row)}


def _shares(column: Column, functions: FunctionCoverage) -> Iterator[_Share]:
    run, called = column.results.run, column.results.functions_called.get(column.name, [])
    goal, states = JUDGED, functions.states(column.name)
    if not states:
        goal, states = "called", dict.fromkeys(run.functions, "not called") | dict.fromkeys(called, "called")
    for kind, is_experimental in (("core", False), ("experimental", True)):
        own = {name: state for name, state in states.items() if name.endswith("Exp") == is_experimental}
        yield _Share(f"{kind} functions", goal, own)
    asked = {name: "asked" if name in column.queries else "not asked" for name in run.queries}
    yield _Share("queries", "asked", asked)


class _Texts(dict[str, int]):
    """Numbers each distinct text. The page holds a text once and refers to it by number, to stay small."""

    def __call__(self, text: str | None) -> int:
        return self.setdefault(text or "", len(self))


@lru_cache(maxsize=1 << 16)
def _area_of(test_id: str) -> str:
    """The folder of suites/ that a test is in, or its file's name if the file is in no such folder."""
    folder, _, name = test_id.partition("::")[0].rpartition("/")
    if folder in ("", "suites"):
        return PurePosixPath(name).stem.removeprefix("test_")
    return folder.removeprefix("suites/")


def _script_data(report: Report) -> dict[str, Any]:
    """The results and defects that the HTML report embeds as JSON, for model.js to read."""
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
            words = (
                test.id,
                test.target,
                _area_of(test.id),
                test.status,
                test.outcome,
                test.rule,
                test.message,
            )
            row: list[Any] = [index, int((label, test.id) in changed), *map(text, words)]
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
        "columns": [column.label for column in report.columns],
        "ratingNames": defects.RATING_NAMES,
        "defects": [_defect(each, kind, row_of) for kind, group in groups.items() for each in group],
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
        "sources": [[source, defects.place_of(source)] for source in sources if source],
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
    yield "Native stack", "\n".join(test.stack)
    yield "Last driver calls", "\n".join(test.driver_calls)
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
