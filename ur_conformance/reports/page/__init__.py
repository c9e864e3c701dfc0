"""The report and the findings, each as one self-contained HTML page."""

import base64
import hashlib
import json
from importlib.resources import files
from itertools import groupby
from urllib.parse import urlencode

from jinja2 import Environment, StrictUndefined, Template
from markupsafe import Markup

from ur_conformance.reports.commands import commands
from ur_conformance.reports.defects import MEANINGS, RATING_NAMES, known_defects, size_of
from ur_conformance.reports.findings import ADAPTER_COLUMNS, DEFECT_COLUMNS, NOTES, Findings, introduction
from ur_conformance.reports.kernel_queries import QUERIES, query_id
from ur_conformance.reports.page import tables
from ur_conformance.reports.page.data import script_data
from ur_conformance.reports.report import CHANGE_TITLES, Report
from ur_conformance.reports.sources import place_of
from ur_conformance.reports.status import NOT_RUN, STATUSES, release_name
from ur_conformance.text import printable

_SCRIPTS = ("model.js", "views.js", "router.js")
_SHOWN_FIRST = 10


def page(report: Report, findings_address: str | None = None) -> str:
    script = "\n".join(map(_asset, _SCRIPTS))
    areas = tables.areas(report.columns)
    return _template("page.html").render(
        report=report,
        findings_address=findings_address,
        tone=_tone(report),
        columns=report.columns,
        by_target={name: list(group) for name, group in groupby(report.columns, lambda column: column.title)},
        change_titles=CHANGE_TITLES,
        shown_first=_SHOWN_FIRST,
        statuses=(*STATUSES, NOT_RUN),
        meanings=MEANINGS,
        rating_names=RATING_NAMES,
        kernel_queries={name: query_id(name) for name in QUERIES},
        known=len(known_defects(report.cases)),
        severities=tables.severities(report),
        areas=areas,
        coverage=tables.coverage(report),
        address=_address,
        commands=commands,
        size_of=size_of,
        release_name=release_name,
        style=Markup(_asset("page.css")),
        script=Markup(script),
        # The page's policy lets this one script run, and nothing that a result might smuggle in.
        script_hash=base64.b64encode(hashlib.sha256(script.encode()).digest()).decode(),
        data=Markup(json.dumps(script_data(report), separators=(",", ":")).replace("<", "\\u003c")),
    )


def findings_page(findings: Findings, report_address: str) -> str:
    return _template("findings.html").render(
        findings=findings,
        report_address=report_address,
        introduction=introduction(findings),
        notes=NOTES,
        meanings=MEANINGS,
        rating_names=RATING_NAMES,
        defect_columns=DEFECT_COLUMNS,
        adapter_columns=ADAPTER_COLUMNS,
        place_of=place_of,
        style=Markup(_asset("page.css")),
    )


def _template(name: str) -> Template:
    environment = Environment(
        autoescape=True, undefined=StrictUndefined, trim_blocks=True, lstrip_blocks=True, finalize=_shown
    )
    environment.filters["number"] = "{:,}".format
    return environment.from_string(_asset(name))


def _asset(name: str) -> str:
    return files(__name__).joinpath(name).read_text("utf-8")


def _shown(value: object) -> object:
    return printable(value) if isinstance(value, str) and not isinstance(value, Markup) else value


def _tone(report: Report) -> str:
    """Green says that nothing needs a look. "No worse than the baseline" does not."""
    if report.exit_status:
        return "unexpected"
    return "known" if report.unexpected or report.uncompared or not report.runs else "pass"


def _address(view: str, **parameters: str) -> str:
    return f"#{view}?{urlencode(parameters)}"
