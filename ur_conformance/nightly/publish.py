"""The last nightly step: merges the cells, compares them with their baselines, and writes the site."""

import os
from collections.abc import Iterable, Sequence
from pathlib import Path

from ur_conformance.base import shipped
from ur_conformance.base.files import write_atomically
from ur_conformance.config.adapters import load_config
from ur_conformance.errors import InputError
from ur_conformance.manifests.differences import compare_pairs
from ur_conformance.manifests.folders import Manifests, load_manifests
from ur_conformance.nightly.baselines import Baselines
from ur_conformance.nightly.matrix import Cell
from ur_conformance.reports.findings import gather_findings
from ur_conformance.reports.markdown import markdown
from ur_conformance.reports.page import findings_page, page
from ur_conformance.reports.report import Report
from ur_conformance.results.file import read_results
from ur_conformance.results.records import Results

RESULTS, PREVIOUS, SITE = "results", "previous", "site"
_INDEX, _FINDINGS = "index.html", "findings.html"


def publish(folder: Path, cells: Sequence[Cell] | None, baselines: Baselines, *, is_first: bool) -> Report:
    """Report on `cells`. By default these are last night's cells and any others with results in `folder`."""
    found = [path.stem for path in sorted((folder / RESULTS).glob("*.json"))]
    names = sorted({*found, *baselines.last_cells}) if cells is None else [cell.name for cell in cells]
    if not names:
        raise InputError(f"{folder / RESULTS}: there are no results to publish")
    tonight, problems = _read(folder / RESULTS, names)
    if not is_first:
        baselines.expect(names)
    config = load_config(shipped.ADAPTERS)
    manifests = load_manifests(shipped.XFAILS, adapters=config.adapters)
    report = Report(tonight.values(), baselines.before(tonight) or None, strict=True)
    report.problems += problems + baselines.problems + _unexplained(tonight.values(), manifests)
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


def _unexplained(runs: Iterable[Results], manifests: Manifests) -> list[str]:
    comparison = compare_pairs(runs, manifests)
    return [f"the simulator and Intel's driver differ: {each}" for each in comparison.unexplained]


def _read(folder: Path, names: Sequence[str]) -> tuple[dict[str, Results], list[str]]:
    files, problems = {}, []
    for name in names:
        try:
            files[name] = read_results(folder / f"{name}.json")
        except InputError as error:
            problems.append(f"the cell {name} has no results: {error}")
    return files, problems
