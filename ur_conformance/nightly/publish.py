"""The last nightly step: merges the cells, compares them with their baselines, and writes the site."""

import os
from collections.abc import Sequence
from pathlib import Path

from ur_conformance.base import shipped
from ur_conformance.base.files import write_atomically
from ur_conformance.config.adapters import load_config
from ur_conformance.errors import InputError
from ur_conformance.manifests.folders import load_manifests
from ur_conformance.nightly.baselines import Baselines
from ur_conformance.nightly.matrix import Cell
from ur_conformance.reports.comparison import compare_drivers
from ur_conformance.reports.findings import gather_findings
from ur_conformance.reports.markdown import markdown
from ur_conformance.reports.page import findings_page, page
from ur_conformance.reports.report import Report
from ur_conformance.results.file import read_results

RESULTS, PREVIOUS, SITE = "results", "previous", "site"
_INDEX, _FINDINGS = "index.html", "findings.html"


def publish(folder: Path, cells: Sequence[Cell] | None, baselines: Baselines, *, is_first: bool) -> Report:
    """Write the site for `cells`, or by default for last night's cells and all that have results."""
    found = [path.stem for path in sorted((folder / RESULTS).glob("*.json"))]
    names = sorted({*found, *baselines.last_cells}) if cells is None else [cell.name for cell in cells]
    if not names:
        raise InputError(f"{folder / RESULTS}: there are no results to publish")
    tonight, problems = {}, []
    for name in names:
        try:
            tonight[name] = read_results(folder / RESULTS / f"{name}.json")
        except InputError as error:
            problems.append(f"the cell {name} has no results: {error}")
    if not is_first:
        baselines.expect(names)
    config = load_config(shipped.ADAPTERS)
    manifests = load_manifests(shipped.XFAILS, adapters=config.adapters)
    report = Report(tonight.values(), baselines.before(tonight) or None, strict=True)
    report.problems += problems + baselines.problems
    for difference in compare_drivers(tonight.values(), manifests).unexplained:
        report.problems.append(f"the simulated driver and Intel's real driver differ: {difference}")
    text = markdown(report)
    write_atomically(folder / SITE / _INDEX, page(report, _FINDINGS).encode())
    findings = gather_findings(manifests, config)
    write_atomically(folder / SITE / _FINDINGS, findings_page(findings, _INDEX).encode())
    write_atomically(folder / SITE / "summary.md", text.encode())
    if job_summary := os.environ.get("GITHUB_STEP_SUMMARY"):
        with Path(job_summary).open("a", encoding="utf-8") as file:
            file.write(text)
    baselines.update(names, tonight)
    return report
