"""Prints many kernels: a summary for each architecture, then a row for each kernel, the worst first."""

from collections import Counter
from collections.abc import Iterator

from ur_conformance.kernel_info.model import ImageReport, KernelReport
from ur_conformance.kernel_info.wording import Footnotes, amount, severity, short_unit
from ur_conformance.text import aligned, one_line

_KINDS = ("spill", "may spill", "unknown", "no spill")
_COLUMNS = {
    "spill": "spill",
    "registers": "registers",
    "private": "private",
    "local": "local",
    "simd_width": "SIMD",
}


def _kind(kernel: KernelReport) -> str:
    spill = kernel.spill
    if spill.value is not None:
        return "spill" if spill.value else "no spill"
    return "unknown" if spill.at_most is None else "may spill"


def summary(report: ImageReport) -> list[str]:
    kinds: dict[str, Counter[str]] = {}
    units = {}
    for build in report.builds:
        if build.kernels:
            place = one_line(build.place)
            kinds.setdefault(place, Counter()).update(map(_kind, build.kernels.values()))
            unit = next(iter(build.kernels.values())).spill.unit
            units[place] = short_unit(unit).removeprefix("B ") if build.architecture else ""
    rows = [
        (
            place,
            *(f"{number:,}" for number in (found.total(), *(found[kind] for kind in _KINDS))),
            units[place],
        )
        for place, found in kinds.items()
    ]
    return aligned([("code for", "kernels", *_KINDS, "figures are"), *rows]) if rows else []


def _figures(kernels: list[KernelReport], footnotes: Footnotes) -> list[str]:
    """A heading, and the figures of each kernel, in columns."""
    cells = [
        [amount(kernel.spill) + footnotes.mark(kernel.spill.note)]
        + [amount(getattr(kernel, name)) for name in list(_COLUMNS)[1:]]
        for kernel in kernels
    ]
    # The last column of `aligned` is not padded, and a mark keeps it from being stripped.
    return [line[:-1] for line in aligned([[*row, "|"] for row in (list(_COLUMNS.values()), *cells)])]


def render(report: ImageReport, footnotes: Footnotes) -> Iterator[str]:
    # Kernels with equal figures share a record, so each record is ranked and spelled once.
    records = {id(kernel): kernel for build in report.builds for kernel in build.kernels.values()}
    if not records:
        return
    ranks = {key: severity(kernel) for key, kernel in records.items()}
    order = sorted(records, key=ranks.__getitem__)
    heading, *lines = _figures([records[key] for key in order], footnotes)
    figures = dict(zip(order, lines, strict=True))
    # Whole numbers sort far quicker than pairs.
    levels = {rank: level for level, rank in enumerate(sorted(set(ranks.values())))}
    level_of = {key: levels[rank] for key, rank in ranks.items()}
    symbols = {symbol for build in report.builds for symbol in build.kernels}
    names = {symbol: one_line(report.name_of(symbol)) for symbol in symbols}
    width = max(len("code for"), *(len(one_line(build.place)) for build in report.builds))
    rows = []
    for build in report.builds:
        place = one_line(build.place).ljust(width)
        context = one_line(", ".join(filter(None, (build.configuration, build.origin))))
        context = context and f"  ({context})"
        rows += [
            (level_of[id(kernel)], names[symbol], place, context, figures[id(kernel)])
            for symbol, kernel in build.kernels.items()
        ]
    yield f"{heading}{'code for':{width}}  kernel"
    for _, name, place, context, numbers in sorted(rows):
        yield f"{numbers}{place}  {name}{context}"
