"""The last nightly step: merges the cells, compares them with their baselines, and writes the site."""

import os
from collections.abc import Mapping, Sequence
from pathlib import Path

import msgspec

from ur_bindings.cache import digest
from ur_conformance.base import shipped
from ur_conformance.base.files import read_limited, write_atomically
from ur_conformance.base.outputs import MARKUP
from ur_conformance.config.adapters import load_config
from ur_conformance.errors import InputError
from ur_conformance.manifests.folders import load_manifests
from ur_conformance.nightly.matrix import OTHERWISE, Cell
from ur_conformance.reports.comparison import compare_drivers
from ur_conformance.reports.findings import gather_findings
from ur_conformance.reports.markdown import markdown
from ur_conformance.reports.page import findings_page, page
from ur_conformance.reports.report import Report
from ur_conformance.results.file import read_results, write_results
from ur_conformance.results.records import Results

# Only baselines end in .json, so that `report --baseline` can take the folder.
_INDEX, _LATEST, _EARLIER = "ledger", ".json", ".earlier"
_REMEDY = "pass --new-baseline to go on without it, and make tonight's results the baseline"
RESULTS, PREVIOUS, SITE = "results", "previous", "site"
_REPORT, _FINDINGS, _SUMMARY = "index.html", "findings.html", "summary.md"


class _Kept(msgspec.Struct):
    # The night of the cell's latest baseline, and whether the baseline before that one is also stored.
    night: str = ""
    has_earlier: bool = False


class _Index(msgspec.Struct):
    """The list of baselines that should exist, so that a lost file is not mistaken for a new cell."""

    last_cells: list[str] = []
    kept: dict[str, _Kept] = {}


class Baselines:
    """Keeps each cell's last complete run as its baseline. `night` is --night; `afresh` is --new-baseline."""

    def __init__(self, folder: Path, night: str | None, *, afresh: bool) -> None:
        self._folder, self._night, self._afresh = folder, night, afresh
        self._index = self._read_index()
        self._compared: dict[str, Results] = {}
        # A message for each cell whose baseline is lost, by the cell's name.
        self.lost: dict[str, str] = {}
        # The names of the cells that were published last time.
        self.last_cells = [] if afresh else self._index.last_cells

    def before(self, names: Sequence[str], tonight: Mapping[str, Results], is_first: bool) -> list[Results]:
        """Read the baseline of each of tonight's cells that has one. Missing files are noted in `lost`."""
        if not is_first and not self._index.last_cells:
            # After the first night, an empty folder means that the baselines were lost.
            self._index.kept = {name: _Kept() for name in names}
        for name, results in tonight.items():
            try:
                if path := self._path_before(name, results):
                    self._compared[name] = read_results(path)
            except InputError as error:
                if not self._afresh:
                    self.lost[name] = f"the cell {name} has lost its baseline: {error}; {_REMEDY}"
        return list(self._compared.values())

    def update(self, names: Sequence[str], tonight: Mapping[str, Results]) -> None:
        """Store each complete run as the next baseline, and keep the last in case tonight is run again."""
        whole = {
            name: results
            for name, results in tonight.items()
            if results.run.complete and not results.run.filtered and name not in self.lost
        }
        for name, results in whole.items():
            if name in self._compared:
                write_results(self._folder / f"{name}{_EARLIER}", self._compared[name])
            self._index.kept[name] = _Kept(self._night_of(results), name in self._compared)
        self._index.last_cells = list(names)
        # The index is written first, so that an interruption never makes a night its own baseline.
        write_atomically(self._folder / _INDEX, msgspec.json.encode(self._index))
        for name, results in whole.items():
            write_results(self._folder / f"{name}{_LATEST}", results)

    def _path_before(self, name: str, results: Results) -> Path | None:
        latest = self._folder / f"{name}{_LATEST}"
        if (kept := self._index.kept.get(name)) is None:
            return None
        if kept.night == self._night_of(results) or read_results(latest) == results:
            return self._folder / f"{name}{_EARLIER}" if kept.has_earlier else None
        return latest

    def _night_of(self, results: Results) -> str:
        # Without --night, only identical results count as coming from the same night.
        return self._night or digest(msgspec.json.encode(results))

    def _read_index(self) -> _Index:
        path = self._folder / _INDEX
        found = [file.stem for file in sorted(self._folder.glob(f"*{_LATEST}"))]
        index = _Index(found)
        try:
            if path.exists():
                index = msgspec.json.decode(read_limited(path, 1), type=_Index)
        except (msgspec.DecodeError, UnicodeError) as error:
            if not self._afresh:
                raise InputError(f"{path}: the list of baselines is damaged: {error}; {_REMEDY}") from None
        index.kept = {name: _Kept() for name in found} | index.kept
        return index


def require_replaceable_site(folder: Path) -> None:
    for name in (_REPORT, _FINDINGS, _SUMMARY):
        MARKUP.require_replaceable(folder / SITE / name, OTHERWISE)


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
    config = load_config(shipped.ADAPTERS)
    manifests = load_manifests(shipped.XFAILS, adapters=config.adapters)
    report = Report(tonight.values(), baselines.before(names, tonight, is_first) or None, strict=True)
    report.problems += [*problems, *baselines.lost.values()]
    for difference in compare_drivers(tonight.values(), manifests).unexplained:
        report.problems.append(f"the simulated driver and the real driver differ: {difference}")
    text = markdown(report)
    MARKUP.write(folder / SITE / _REPORT, page(report, _FINDINGS))
    findings = gather_findings(manifests, config)
    MARKUP.write(folder / SITE / _FINDINGS, findings_page(findings, _REPORT))
    MARKUP.write(folder / SITE / _SUMMARY, text)
    if job_summary := os.environ.get("GITHUB_STEP_SUMMARY"):
        with Path(job_summary).open("a", encoding="utf-8") as file:
            file.write(text)
    baselines.update(names, tonight)
    return report
