"""Formats reports as text: first what each file is and what was not read, then the worst kernels."""

import heapq
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import product
from pathlib import Path

from ur_conformance.images import LOADABLE_FORMATS
from ur_conformance.kernel_info.model import (
    LABELS,
    TRAFFIC_LABELS,
    Build,
    Figure,
    ImageReport,
    KernelReport,
    Regression,
    Verdict,
)
from ur_conformance.text import aligned, counted, one_line, wrap

# With more kernels or builds than this, each kernel gets a row and not a table, unless a device was used.
_MOST_TABLES, _MOST_COLUMNS = 4, 16
# Unless --top says otherwise, a list shows this many items, and a kernel this many source lines.
TOP, _TOP_LINES = 20, 5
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
_COLUMNS = {
    "spill": "spill", "spill_stores": "stores", "spill_loads": "loads", "registers": "registers",
    "private": "private", "local": "local", "simd_width": "SIMD",
}  # fmt: skip
# These are in the order of KernelReport.spill_rank.
_SPILL_KINDS = ("spill", "may spill", "unknown", "no spill")


def shortened(items: Sequence[str], top: int | None, indent: str = "") -> Iterator[str]:
    """Yield the first `top` items, each as one line, and then say how many were left out."""
    top = TOP if top is None else top
    yield from (indent + one_line(item) for item in items[:top])
    yield from _more(len(items) - top, indent)


def _more(count: int, indent: str = "") -> Iterator[str]:
    if count > 0:
        yield f"{indent}... and {count:,} more: --top N shows N, and --json has all."


def render(reports: Sequence[ImageReport], width: int, top: int | None = None) -> Iterator[str]:
    """Yield the lines that `kernel-info` prints, for a terminal that is `width` columns wide."""
    for report in reports:
        yield from _introduction(report, width, top)
    builds = [build for report in reports for build in report.builds]
    is_small = len({name for build in builds for name in build.kernels}) <= _MOST_TABLES and all(
        len(report.builds) <= _MOST_COLUMNS and report.format in LOADABLE_FORMATS for report in reports
    )
    footnotes = _Footnotes()
    if is_small or any(build.target for build in builds):
        yield from _side_by_side(reports, width, top, footnotes)
    else:
        for report in reports:
            if summary := _summary(report):
                yield from ["", one_line(report.name)] if len(reports) > 1 else [""]
                yield from (*summary, "")
                yield from _rows(report, top, footnotes)
    for report in reports:
        for fit, verdict in product(report.fits, _VERDICTS):
            names = sorted(report.name_of(symbol) for symbol, each in fit.kernels.items() if each == verdict)
            if names and verdict != "native":
                yield from ("", one_line(f"{report.name} on {fit.device}, {_VERDICTS[verdict]}:"))
                yield from shortened(names, top, "  ")
    if footnotes:
        yield ""
    for note, number in footnotes.items():
        yield from wrap(f"[{number}] {note}", width, "", "    ")


def render_comparison(
    report: ImageReport,
    baseline: ImageReport,
    worse: Sequence[Regression],
    width: int,
    top: int | None = None,
) -> Iterator[str]:
    yield from _introduction(report, width, top)
    yield from _introduction(baseline, width, top)
    yield ""
    count = counted(len(worse), "thing") if worse else "Nothing that was read"
    yield one_line(f"{count} got worse since {baseline.name}{':' if worse else '.'}")
    yield from shortened(list(map(str, worse)), top, "  ")


def _introduction(report: ImageReport, width: int, top: int | None) -> Iterator[str]:
    compilation = _COMPILATIONS[report.compilation].format(", ".join(report.architectures))
    yield from wrap(f"{report.name}: {report.format}, {compilation}", width, "", "    ")
    for remark in _remarks(report, top):
        yield from wrap(remark, width, "  ", "    ")


def _remarks(report: ImageReport, top: int | None) -> Iterator[str]:
    names = {name for build in report.builds for name in build.kernels}
    names.update(*(fit.kernels for fit in report.fits))
    if len(names) > _MOST_TABLES or (names and report.format not in LOADABLE_FORMATS):
        yield f"It has {counted(len(names), 'kernel')}."
    elif not names and not report.unread:
        yield "It has no kernels."
    for build in report.builds:
        if build.fell_back:
            yield f"Fell back on {build.label}: the driver compiled the embedded IR."
    yield from shortened(
        [f"Failed on {each.label}: {each.error}" for each in report.builds if each.error], top
    )
    for fit in report.fits:
        found = Counter(fit.kernels.values())
        counts = [f"{found[verdict]:,} {words}" for verdict, words in _VERDICTS.items() if found[verdict]]
        yield f"On {fit.device}: {', '.join(reversed(counts)) or 'no kernels'}."
        yield from fit.notes
    # However short the lists are to be, it must show that something was not read.
    yield from shortened([f"Not read: {each}." for each in report.unread], 1 if top == 0 else top)
    yield from dict.fromkeys(report.notes)


class _Footnotes(dict[str, int]):
    """Gives each distinct footnote a number, in the order of first use."""

    def mark(self, note: str) -> str:
        return f" [{self.setdefault(note, len(self) + 1)}]" if note else ""


def _side_by_side(
    reports: Sequence[ImageReport], width: int, top: int | None, footnotes: _Footnotes
) -> Iterator[str]:
    """Yield the lines of a table for each of the worst kernels, with a column for each build."""
    by_name: dict[str, list[tuple[list[str], KernelReport]]] = {}
    for report in reports:
        for build in report.builds:
            heading = _heading(report, build, reports)
            for symbol, kernel in build.kernels.items():
                by_name.setdefault(report.name_of(symbol), []).append((heading, kernel))
    names = sorted(by_name, key=lambda name: min(kernel.spill_rank() for _, kernel in by_name[name]))
    for name in (shown := names[: TOP if top is None else top]):
        builds = by_name[name]
        labels = _labels(kernel for _, kernel in builds)
        yield from ("", one_line(name))
        yield from _table(
            [heading + _cells(kernel, labels, footnotes) for heading, kernel in builds], labels, width
        )
        for heading, kernel in builds:
            yield from _source_lines(kernel, ", ".join(filter(None, heading)), top)
    yield from _more(len(names) - len(shown), "\n")


def _labels(kernels: Iterable[KernelReport]) -> dict[str, str]:
    """The figures to show for these kernels. Stores and loads follow the spill, where a kernel has any."""
    if not any(kernel.details.get("spill_stores") for kernel in kernels):
        return LABELS
    return {name: LABELS[name] for name in ("registers", "spill")} | TRAFFIC_LABELS | LABELS


def _figure(kernel: KernelReport, name: str) -> Figure:
    return kernel.traffic(name) or Figure() if name in TRAFFIC_LABELS else getattr(kernel, name)


def _source_lines(kernel: KernelReport, title: str, top: int | None) -> Iterator[str]:
    """Yield a table of the source lines with the most spill, if they were read."""
    if not kernel.lines:
        return
    table = [["stores", "loads", f"source line ({title})"]]
    for each in (shown := kernel.lines[: _TOP_LINES if top is None else top]):
        place = f"{each.file}:{each.line}" + (f", inlined at {each.inlined_at}" if each.inlined_at else "")
        table.append([str(each.stores), str(each.loads), one_line(place)])
    yield ""
    yield from (f"  {line}" for line in aligned(table, 0))
    yield from _more(len(kernel.lines) - len(shown), "  ")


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


def _cells(kernel: KernelReport, labels: dict[str, str], footnotes: _Footnotes) -> list[str]:
    cells = []
    for name in labels:
        figure = _figure(kernel, name)
        cell = figure.text(with_unit=True)
        lanes = kernel.simd_width.value
        if name == "spill" and figure.value and lanes and str(figure.unit).endswith("thread"):
            cell += f" = {figure.value / lanes:.10g} B per lane"
        if figure.source:
            cell += f" ({figure.source})"
        cells.append(cell + footnotes.mark(figure.note))
    return cells


def _table(columns: Sequence[list[str]], labels: dict[str, str], width: int) -> Iterator[str]:
    """Lay out as many columns as fit the width, and continue with the rest below."""
    starts = [""] * (len(columns[0]) - len(labels)) + [f"  {label}" for label in labels.values()]
    lines = margin = [start.ljust(_MARGIN) for start in starts]
    for cells in columns:
        size = max(map(len, cells))
        if lines is not margin and len(lines[0]) + len(_GAP) + size > width:
            yield from map(str.rstrip, lines)
            lines = margin
        lines = [f"{line}{_GAP}{cell.ljust(size)}" for line, cell in zip(lines, cells, strict=True)]
    yield from map(str.rstrip, lines)


def _spill_kind(kernel: KernelReport) -> str:
    return _SPILL_KINDS[kernel.spill_rank()[0]]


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


def _rows(report: ImageReport, top: int | None, footnotes: _Footnotes) -> Iterator[str]:
    """Yield a line for each of the worst kernels, the largest spill first, and then their source lines."""
    # Kernels with equal figures share one record, so each record is ranked only once.
    records = {id(kernel): kernel for build in report.builds for kernel in build.kernels.values()}
    ranks = {key: kernel.spill_rank() for key, kernel in records.items()}
    worst = heapq.nsmallest(
        TOP if top is None else top,
        report.each_kernel(),
        key=lambda found: (
            ranks[id(found[2])],
            found[0],
            found[1].architecture or "",
            found[1].configuration,
        ),
    )
    labels = _labels(kernel for _, _, kernel in worst)
    fields = [name for name in _COLUMNS if name in labels]
    table = [[_COLUMNS[name] for name in fields]]
    for _, _, kernel in worst:
        spill, *others = (_figure(kernel, name).text() for name in fields)
        table.append([spill + footnotes.mark(kernel.spill.note), *others])
    heading, *lines = aligned(table, has_notes=False)
    width = max(map(len, ["code for", *(one_line(build.place) for _, build, _ in worst)]))
    if worst:
        yield f"{heading}  {'code for':{width}}  kernel"
    for numbers, (name, build, _) in zip(lines, worst, strict=True):
        context = one_line(", ".join(filter(None, (build.configuration, build.origin))))
        yield f"{numbers}  {one_line(build.place):{width}}  {one_line(name)}{context and f'  ({context})'}"
    yield from _more(sum(len(build.kernels) for build in report.builds) - len(worst))
    for name, build, kernel in worst:
        yield from _source_lines(kernel, one_line(f"{name}, {build.label}"), top)
