"""Formats reports as text: first what each file is and what was not read, then the kernels."""

import textwrap
from collections import Counter
from collections.abc import Iterator, Sequence

from ur_conformance.images import LOADABLE_FORMATS
from ur_conformance.kernel_info import tables
from ur_conformance.kernel_info.model import Fit, ImageReport, Regression, Verdict
from ur_conformance.text import counted, one_line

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


def render(reports: Sequence[ImageReport], width: int) -> Iterator[str]:
    """Yield the lines that `kernel-info` prints, for a terminal that is `width` columns wide."""
    for report in reports:
        yield from _introduction(report, width)
    builds = [build for report in reports for build in report.builds]
    is_small = len({name for build in builds for name in build.kernels}) <= _MOST_TABLES and all(
        len(report.builds) <= _MOST_COLUMNS and report.format in LOADABLE_FORMATS for report in reports
    )
    footnotes = tables.Footnotes()
    if is_small or any(build.target for build in builds):
        yield from tables.side_by_side(reports, width, footnotes)
    else:
        for report in reports:
            if summary := tables.summary(report):
                yield from ["", one_line(report.name)] if len(reports) > 1 else [""]
                yield from (*summary, "")
                yield from tables.rows(report, footnotes)
    for report in reports:
        for fit in report.fits:
            yield from _not_native(report, fit)
    if footnotes:
        yield ""
    for note, number in footnotes.items():
        yield from _wrapped(f"[{number}] {note}", width)


def render_comparison(
    report: ImageReport, baseline: ImageReport, worse: Sequence[Regression], width: int
) -> Iterator[str]:
    yield from _introduction(report, width)
    yield from _introduction(baseline, width)
    yield ""
    count = counted(len(worse), "thing") if worse else "Nothing that was read"
    yield one_line(f"{count} got worse since {baseline.name}{':' if worse else '.'}")
    yield from (f"  {one_line(str(each))}" for each in worse)


def _wrapped(text: str, width: int, indent: str = "") -> list[str]:
    wrapper = textwrap.TextWrapper(width, indent, "    ", break_long_words=False, break_on_hyphens=False)
    return wrapper.wrap(one_line(text))


def _introduction(report: ImageReport, width: int) -> Iterator[str]:
    compilation = _COMPILATIONS[report.compilation].format(", ".join(report.architectures))
    yield from _wrapped(f"{report.name}: {report.format}, {compilation}", width)
    for remark in _remarks(report):
        yield from _wrapped(remark, width, "  ")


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


def _not_native(report: ImageReport, fit: Fit) -> Iterator[str]:
    for verdict, words in _VERDICTS.items():
        names = sorted(report.name_of(symbol) for symbol, each in fit.kernels.items() if each == verdict)
        if names and verdict != "native":
            yield from ("", one_line(f"{report.name} on {fit.device}, {words}:"))
            yield from (f"  {one_line(name)}" for name in names)
