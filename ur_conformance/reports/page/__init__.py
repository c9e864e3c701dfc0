"""The report and the findings, each as one self-contained HTML page."""

import base64
import hashlib
import json
from collections import Counter, defaultdict
from collections.abc import Iterator
from importlib.resources import files
from itertools import groupby
from typing import Any, NamedTuple
from urllib.parse import urlencode

from jinja2 import Environment, StrictUndefined
from markupsafe import Markup

from ur_conformance.reports import defects, findings
from ur_conformance.reports.columns import Column
from ur_conformance.reports.commands import commands
from ur_conformance.reports.coverage import JUDGED, FunctionCoverage
from ur_conformance.reports.kernel_queries import QUERIES, query_id
from ur_conformance.reports.page.data import area_of, script_data
from ur_conformance.reports.report import CHANGE_TITLES, Report
from ur_conformance.results.records import STATUSES
from ur_conformance.text import printable


class _Share(NamedTuple):
    """One bar on the page's coverage tab. `missing` has the names that fall short, by their state."""

    what: str
    reached: int
    total: int
    missing: dict[str, list[str]]


def page(report: Report, findings_address: str | None = None) -> str:
    script = "\n".join(map(_asset, ("model.js", "views.js", "router.js")))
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
        coverage=_coverage(report),
        address=lambda view, **parameters: f"#{view}?{urlencode(parameters)}",
        commands=commands,
        script=Markup(script),
        # The page's security policy lets only this script run, and none that a result's text might hold.
        script_hash=base64.b64encode(hashlib.sha256(script.encode()).digest()).decode(),
        data=Markup(json.dumps(script_data(report), separators=(",", ":")).replace("<", "\\u003c")),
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
            counts[area_of(test.id)][index][test.status] += 1
    return dict(sorted(counts.items()))


def _severities(report: Report) -> dict[str, list[int]]:
    """For each severity that occurs, the number of known defects in each column."""
    labels = [column.label for column in report.columns]
    counts = [defects.count_by_severity(c for c in report.cases if c.where == label) for label in labels]
    rows = {rating: [each[rating] for each in counts] for rating in defects.RATINGS}
    return {rating: row for rating, row in rows.items() if any(row)}


def _coverage(report: Report) -> dict[Column, list[_Share]]:
    functions = {id(results): FunctionCoverage([results]) for results in report.runs if results.run.functions}
    columns = (column for column in report.columns if column.target and id(column.results) in functions)
    return {column: list(_shares(column, functions[id(column.results)])) for column in columns}


def _shares(column: Column, functions: FunctionCoverage) -> Iterator[_Share]:
    run, called = column.results.run, column.results.functions_called.get(column.name, [])
    goal, states = JUDGED, functions.states(column.name)
    if not states:
        goal, states = "called", dict.fromkeys(run.functions, "not called") | dict.fromkeys(called, "called")
    for kind, is_experimental in (("core", False), ("experimental", True)):
        own = {name: state for name, state in states.items() if name.endswith("Exp") == is_experimental}
        yield _share(f"{kind} functions", goal, own)
    asked = {name: "asked" if name in column.queries else "not asked" for name in run.queries}
    yield _share("queries", "asked", asked)


def _share(what: str, goal: str, states: dict[str, str]) -> _Share:
    by_state: dict[str, list[str]] = defaultdict(list)
    for name, state in sorted(states.items()):
        by_state[state].append(name)
    return _Share(f"{what}: {goal}", len(by_state.pop(goal, [])), len(states), by_state)
