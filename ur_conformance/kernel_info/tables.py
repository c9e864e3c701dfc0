"""Lays out the figures of kernels: a table for each of a few kernels, or a row for each of many."""

from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path

from ur_conformance.kernel_info.model import LABELS, Build, Figure, ImageReport, KernelReport
from ur_conformance.text import aligned, one_line

_GAP = "   "
_MARGIN = 2 + max(map(len, LABELS.values()))
_SPILL_KINDS = ("spill", "may spill", "unknown", "no spill")


class Footnotes(dict[str, int]):
    """Numbers each distinct note in the order of its first use."""

    def mark(self, note: str) -> str:
        return f" [{self.setdefault(note, len(self) + 1)}]" if note else ""


def side_by_side(reports: Sequence[ImageReport], width: int, footnotes: Footnotes) -> Iterator[str]:
    """Yield the lines of a table for each kernel, with a column for each build of each image."""
    by_name: dict[str, list[tuple[list[str], KernelReport]]] = {}
    for report in reports:
        for build in report.builds:
            heading = _heading(report, build, reports)
            for symbol, kernel in build.kernels.items():
                by_name.setdefault(report.name_of(symbol), []).append((heading, kernel))
    for name in sorted(by_name, key=lambda name: min(kernel.spill_rank() for _, kernel in by_name[name])):
        yield from ("", one_line(name))
        yield from _table([heading + _cells(kernel, footnotes) for heading, kernel in by_name[name]], width)


def _heading(report: ImageReport, build: Build, reports: Sequence[ImageReport]) -> list[str]:
    """Return the lines above a build's column. Every column gets the same number of lines."""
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
    for name in LABELS:
        figure: Figure = getattr(kernel, name)
        cell = figure.text(with_unit=True)
        lanes = kernel.simd_width.value
        if name == "spill" and figure.value and lanes and str(figure.unit).endswith("thread"):
            cell += f" = {figure.value / lanes:.10g} B per lane"
        if figure.source:
            cell += f" ({figure.source})"
        cells.append(cell + footnotes.mark(figure.note))
    return cells


def _table(columns: Sequence[list[str]], width: int) -> Iterator[str]:
    """Lay out as many columns as fit the width, and continue with the rest below."""
    labels = [""] * (len(columns[0]) - len(LABELS)) + [f"  {label}" for label in LABELS.values()]
    lines = margin = [label.ljust(_MARGIN) for label in labels]
    for cells in columns:
        size = max(map(len, cells))
        if lines is not margin and len(lines[0]) + len(_GAP) + size > width:
            yield from map(str.rstrip, lines)
            lines = margin
        lines = [f"{line}{_GAP}{cell.ljust(size)}" for line, cell in zip(lines, cells, strict=True)]
    yield from map(str.rstrip, lines)


def _spill_kind(kernel: KernelReport) -> str:
    spill = kernel.spill
    if spill.value is not None:
        return "spill" if spill.value else "no spill"
    return "unknown" if spill.at_most is None else "may spill"


def summary(report: ImageReport) -> list[str]:
    """Return a table that counts, for each architecture, the kernels that do, may and do not spill."""
    kinds: dict[str, Counter[str]] = {}
    units = {}
    for build in report.builds:
        if build.kernels:
            place = one_line(build.place)
            kinds.setdefault(place, Counter()).update(map(_spill_kind, build.kernels.values()))
            unit = next(iter(build.kernels.values())).spill.short_unit
            units[place] = unit.removeprefix("B ") if build.architecture else ""
    table = [["code for", "kernels", *_SPILL_KINDS, "figures are"]]
    for place, found in kinds.items():
        counts = [found.total(), *(found[kind] for kind in _SPILL_KINDS)]
        table.append([place, *(f"{count:,}" for count in counts), units[place]])
    return aligned(table) if kinds else []


def rows(report: ImageReport, footnotes: Footnotes) -> Iterator[str]:
    """Yield a heading, and then a line for each kernel of each build, with the largest spill first."""
    # Kernels with equal figures share one record, so each record is ranked and formatted only once.
    records = {id(kernel): kernel for build in report.builds for kernel in build.kernels.values()}
    ranks = {key: kernel.spill_rank() for key, kernel in records.items()}
    order = sorted(records, key=ranks.__getitem__)
    # The last column, which is removed again, keeps `aligned` from stripping the spaces before it.
    table = [["spill", "registers", "private", "local", "SIMD", "|"]]
    for each in map(records.__getitem__, order):
        others = [figure.text() for figure in (each.registers, each.private, each.local, each.simd_width)]
        table.append([each.spill.text() + footnotes.mark(each.spill.note), *others, "|"])
    heading, *lines = (line[:-1] for line in aligned(table))
    figures = dict(zip(order, lines, strict=True))
    # Replace each rank by an integer, which sorts far more quickly than a pair.
    levels = {rank: level for level, rank in enumerate(sorted(set(ranks.values())))}
    level_of = {key: levels[rank] for key, rank in ranks.items()}
    symbols = {symbol for build in report.builds for symbol in build.kernels}
    names = {symbol: one_line(report.name_of(symbol)) for symbol in symbols}
    width = max(len("code for"), *(len(one_line(build.place)) for build in report.builds))
    listed = []
    for build in report.builds:
        place = one_line(build.place).ljust(width)
        context = one_line(", ".join(filter(None, (build.configuration, build.origin))))
        context = context and f"  ({context})"
        listed += [
            (level_of[id(kernel)], names[symbol], place, context, figures[id(kernel)])
            for symbol, kernel in build.kernels.items()
        ]
    yield f"{heading}{'code for':{width}}  kernel"
    for _, name, place, context, numbers in sorted(listed):
        yield f"{numbers}{place}  {name}{context}"
