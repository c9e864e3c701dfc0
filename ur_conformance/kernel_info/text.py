"""Formats reports as text: first what each file is and what was not read, then the kernels."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import product
from pathlib import Path

from ur_conformance.images import LOADABLE_FORMATS
from ur_conformance.kernel_info.model import LABELS, Build, ImageReport, KernelReport, Regression, Verdict
from ur_conformance.text import aligned, counted, one_line, wrap

# With more kernels or builds than this, each kernel gets a row and not a table, unless a device was used.
_MOST_TABLES, _MOST_COLUMNS = 4, 16
_VERDICTS: dict[Verdict, str] = {
    "cannot-run": "cannot run",
    "unknown": "unknown",
    "jit": "compiled at start-up",
    "native": "native",
}
_COMPILATIONS = {
    "jit-only": "just-in-time only",
    "aot-with-fallback": "ahead-of-time for {}, with a silent fallback to just-in-time",
    "aot-only": "ahead-of-time only, for {}",
    "unlinked": "not linked yet",
    "unknown": "with no device code that could be read",
}
_GAP = "   "
_MARGIN = 2 + max(map(len, LABELS.values()))
_SPILL_KINDS = ("spill", "may spill", "unknown", "no spill")


def render(reports: Sequence[ImageReport], width: int) -> Iterator[str]:
    """Yield the lines that `kernel-info` prints, for a terminal that is `width` columns wide."""
    for report in reports:
        yield from _introduction(report, width)
    builds = [build for report in reports for build in report.builds]
    is_small = len({name for build in builds for name in build.kernels}) <= _MOST_TABLES and all(
        len(report.builds) <= _MOST_COLUMNS and report.format in LOADABLE_FORMATS for report in reports
    )
    footnotes = _Footnotes()
    if is_small or any(build.target for build in builds):
        yield from _side_by_side(reports, width, footnotes)
    else:
        for report in reports:
            if summary := _summary(report):
                yield from ["", one_line(report.name)] if len(reports) > 1 else [""]
                yield from (*summary, "")
                yield from _rows(report, footnotes)
    for report in reports:
        for fit, verdict in product(report.fits, _VERDICTS):
            names = sorted(report.name_of(symbol) for symbol, each in fit.kernels.items() if each == verdict)
            if names and verdict != "native":
                yield from ("", one_line(f"{report.name} on {fit.device}, {_VERDICTS[verdict]}:"))
                yield from (f"  {one_line(name)}" for name in names)
    if footnotes:
        yield ""
    for note, number in footnotes.items():
        yield from wrap(f"[{number}] {note}", width, "", "    ")


def render_comparison(
    report: ImageReport, baseline: ImageReport, worse: Sequence[Regression], width: int
) -> Iterator[str]:
    yield from _introduction(report, width)
    yield from _introduction(baseline, width)
    yield ""
    count = counted(len(worse), "thing") if worse else "Nothing that was read"
    yield one_line(f"{count} got worse since {baseline.name}{':' if worse else '.'}")
    yield from (f"  {one_line(str(each))}" for each in worse)


def _introduction(report: ImageReport, width: int) -> Iterator[str]:
    compilation = _COMPILATIONS[report.compilation].format(", ".join(report.architectures))
    yield from wrap(f"{report.name}: {report.format}, {compilation}", width, "", "    ")
    for remark in _remarks(report):
        yield from wrap(remark, width, "  ", "    ")


def _remarks(report: ImageReport) -> Iterator[str]:
    names = {name for build in report.builds for name in build.kernels}
    names.update(*(fit.kernels for fit in report.fits))
    if len(names) > _MOST_TABLES or (names and report.format not in LOADABLE_FORMATS):
        yield f"It has {counted(len(names), 'kernel')}."
    elif not names and not report.unread:
        yield "It has no kernels."
    for build in report.builds:
        if build.fell_back:
            yield f"Fell back on {build.label}: the driver compiled the embedded IR."
        if build.error:
            yield f"Failed on {build.label}: {build.error}"
    for fit in report.fits:
        found = Counter(fit.kernels.values())
        counts = [f"{found[verdict]:,} {words}" for verdict, words in _VERDICTS.items() if found[verdict]]
        yield f"On {fit.device}: {', '.join(reversed(counts)) or 'no kernels'}."
        yield from fit.notes
    yield from (f"Not read: {each}." for each in report.unread)
    yield from dict.fromkeys(report.notes)


class _Footnotes(dict[str, int]):
    """Gives each distinct footnote a number, in the order of first use."""

    def mark(self, note: str) -> str:
        return f" [{self.setdefault(note, len(self) + 1)}]" if note else ""


def _side_by_side(reports: Sequence[ImageReport], width: int, footnotes: _Footnotes) -> Iterator[str]:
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


def _cells(kernel: KernelReport, footnotes: _Footnotes) -> list[str]:
    cells = []
    for name in LABELS:
        figure = getattr(kernel, name)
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


def _summary(report: ImageReport) -> list[str]:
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


def _rows(report: ImageReport, footnotes: _Footnotes) -> Iterator[str]:
    """Yield a heading, and then a line for each kernel of each build, with the largest spill first."""
    # Kernels with equal figures share one record, so each record is ranked and formatted only once.
    records = {id(kernel): kernel for build in report.builds for kernel in build.kernels.values()}
    ranks = {key: kernel.spill_rank() for key, kernel in records.items()}
    order = sorted(records, key=ranks.__getitem__)
    table = [["spill", "registers", "private", "local", "SIMD"]]
    for each in map(records.__getitem__, order):
        others = [figure.text() for figure in (each.registers, each.private, each.local, each.simd_width)]
        table.append([each.spill.text() + footnotes.mark(each.spill.note), *others])
    heading, *lines = aligned(table, has_notes=False)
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
    yield f"{heading}  {'code for':{width}}  kernel"
    for _, name, place, context, numbers in sorted(listed):
        yield f"{numbers}  {place}  {name}{context}"
