"""The report and the findings, each as one self-contained HTML page."""

import base64
import hashlib
import json
from collections import Counter, defaultdict
from importlib.resources import files
from itertools import groupby
from os.path import commonprefix
from typing import Any
from urllib.parse import urlencode

from jinja2 import Environment, FunctionLoader, StrictUndefined
from markupsafe import Markup

from ur_conformance.config.conditions import SEEN_NAMES
from ur_conformance.reports import defects, findings
from ur_conformance.reports.commands import commands
from ur_conformance.reports.kernel_queries import QUERIES, query_id
from ur_conformance.reports.page.data import area_of, script_data
from ur_conformance.reports.page.shares import shares
from ur_conformance.reports.report import CHANGE_TITLES, Report
from ur_conformance.results.records import STATUSES
from ur_conformance.text import counted, printable

_SCRIPTS = ("model.js", "search.js", "elements.js", "lists.js", "details.js", "tables.js", "router.js")


def page(report: Report, findings_address: str | None = None) -> str:
    script = "\n".join(map(_asset, _SCRIPTS))
    # `compare` does not record which functions and queries its tests reached.
    coverage = {} if report.comparison else shares(report)
    data = json.dumps(script_data(report, coverage), separators=(",", ":"))
    return _render(
        "page.html",
        report=report,
        comparison=report.comparison,
        findings_address=findings_address,
        tone=_tone(report),
        columns=report.columns,
        by_target={name: list(group) for name, group in groupby(report.columns, lambda column: column.title)},
        change_titles=CHANGE_TITLES,
        statuses=STATUSES,
        seen_names=SEEN_NAMES,
        kernel_queries={name: query_id(name) for name in QUERIES},
        severities=_severities(report),
        areas=_areas(report),
        coverage=coverage,
        listed=_listed(report),
        address=lambda view, **parameters: f"#{view}?{urlencode(parameters)}",
        commands=commands,
        commonprefix=commonprefix,
        counted=counted,
        script=Markup(script),
        # The page's security policy lets only this script run, and none that a result's text might hold.
        script_hash=base64.b64encode(hashlib.sha256(script.encode()).digest()).decode(),
        data=Markup(data.replace("<", "\\u003c")),
    )


def findings_page(rated: findings.Findings, report_address: str) -> str:
    return _render("findings.html", rated=rated, findings=findings, report_address=report_address)


def _render(template: str, **values: Any) -> str:
    environment = Environment(
        loader=FunctionLoader(_asset),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        finalize=_shown,
    )
    environment.filters["number"] = "{:,}".format
    style = Markup(_asset("page.css"))
    return environment.get_template(template).render(values, defects=defects, style=style)


def _asset(name: str) -> str:
    return files(__name__).joinpath(name).read_text("utf-8")


def _shown(value: object) -> object:
    return printable(value) if isinstance(value, str) and not isinstance(value, Markup) else value


def _tone(report: Report) -> str:
    """The CSS class of the banner: red for a failure, green if nothing needs attention, otherwise amber."""
    if report.comparison:
        return "unexpected" if report.comparison.status else "pass"
    if report.exit_status:
        return "unexpected"
    return "known" if report.unexpected or report.uncompared or not report.runs else "pass"


def _areas(report: Report) -> dict[str, list[Counter[str]]]:
    """For each area and column, the count of results by status, and under "new" that of new failures."""
    counts: dict[str, list[Counter[str]]] = defaultdict(lambda: [Counter() for _ in report.columns])
    new = {id(case.result) for case in report.cases if case.is_new}
    for index, column in enumerate(report.columns):
        for test in column.tests:
            cell = counts[area_of(test.id)][index]
            cell[test.status] += 1
            if id(test) in new:
                cell["new"] += 1
    return dict(sorted(counts.items()))


def _severities(report: Report) -> dict[str, list[int]]:
    """For each severity that occurs, the number of known defects in each column, and last in them all."""
    groups = [[case for case in report.cases if case.where == column.label] for column in report.columns]
    counts = list(map(defects.count_by_severity, [*groups, report.cases]))
    rows = {rating: [each[rating] for each in counts] for rating in defects.RATINGS}
    return {rating: row for rating, row in rows.items() if any(row)}


def _listed(report: Report) -> dict[str, set[str]]:
    """The ids of each column's tests, by its label. A change may name a test that has no result."""
    return {column.label: {test.id for test in column.tests} for column in report.columns}
