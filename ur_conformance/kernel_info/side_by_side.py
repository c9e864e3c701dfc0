"""Prints a few kernels: a table for each, with a column for each build of each image."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from ur_conformance.kernel_info.model import Build, Figure, ImageReport, KernelReport
from ur_conformance.kernel_info.wording import FIGURES, Footnotes, severity, short_unit
from ur_conformance.text import one_line

_GAP = "   "
_MARGIN = 2 + max(map(len, FIGURES.values()))


def render(reports: Sequence[ImageReport], width: int, footnotes: Footnotes) -> Iterator[str]:
    by_name: dict[str, list[tuple[list[str], KernelReport]]] = {}
    for report in reports:
        for build in report.builds:
            heading = _heading(report, build, reports)
            for symbol, kernel in build.kernels.items():
                by_name.setdefault(report.name_of(symbol), []).append((heading, kernel))
    for name, found in sorted(by_name.items(), key=lambda item: min(severity(each) for _, each in item[1])):
        yield from ("", one_line(name))
        yield from _tables([(heading, _cells(kernel, footnotes)) for heading, kernel in found], width)


def _heading(report: ImageReport, build: Build, reports: Sequence[ImageReport]) -> list[str]:
    lines = [build.place]
    if len(reports) > 1:
        is_ambiguous = len({Path(other.name).name for other in reports}) < len(reports)
        lines.insert(0, report.name if is_ambiguous else Path(report.name).name)
    if any(other.options for each in reports for other in each.builds):
        lines.append(build.options or "(no options)")
    for field in ("configuration", "origin"):
        if any(getattr(other, field) for each in reports for other in each.builds):
            lines.append(getattr(build, field))
    return [one_line(line) for line in lines]


def _cells(kernel: KernelReport, footnotes: Footnotes) -> list[str]:
    cells = []
    for name in FIGURES:
        figure: Figure = getattr(kernel, name)
        cell = _amount(figure)
        lanes = kernel.simd_width.value
        if name == "spill" and figure.value and lanes and str(figure.unit).endswith("thread"):
            cell += f" = {figure.value / lanes:.10g} B per lane"
        if figure.source:
            cell += f" ({figure.source})"
        cells.append(cell + footnotes.mark(figure.note))
    return cells


def _amount(figure: Figure) -> str:
    unit = short_unit(figure.unit)
    if figure.value is not None:
        return f"{figure.value} {unit}"
    return "unknown" if figure.at_most is None else f"at most {figure.at_most} {unit}"


def _tables(columns: Sequence[tuple[list[str], list[str]]], width: int) -> Iterator[str]:
    """Lay out as many columns as fit the width, and continue with the rest below."""
    labels = [""] * len(columns[0][0]) + [f"  {label}" for label in FIGURES.values()]
    margin = [label.ljust(_MARGIN) for label in labels]
    lines = margin
    for heading, cells in columns:
        size = max(map(len, heading + cells))
        if lines is not margin and len(lines[0]) + len(_GAP) + size > width:
            yield from map(str.rstrip, lines)
            lines = margin
        lines = [f"{line}{_GAP}{cell.ljust(size)}" for line, cell in zip(lines, heading + cells, strict=True)]
    yield from map(str.rstrip, lines)
