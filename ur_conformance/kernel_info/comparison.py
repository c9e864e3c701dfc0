"""Finds what got worse between two builds of the same code."""

from collections import defaultdict
from collections.abc import Iterator
from math import inf

from ur_conformance.kernel_info.model import Build, Figure, ImageReport, KernelReport, Regression
from ur_conformance.kernel_info.wording import FIGURES, amount, severity, short_unit

# From best to worst.
_COMPILATIONS = ("aot-only", "aot-with-fallback", "jit-only", "unlinked", "unknown")
_VERDICTS = ("native", "jit", "unknown", "cannot-run")
# 1 where more is worse, and -1 where less is.
_DIRECTIONS = {"spill": 1, "registers": 1, "private": 1, "local": 1, "simd_width": -1}

# The kernel's source name, since the symbols of an anonymous namespace change with each build.
Key = tuple[str, str, str, str]


def _kernels(report: ImageReport) -> Iterator[tuple[Key, Build, KernelReport]]:
    for build in report.builds:
        place = build.place
        for symbol, kernel in build.kernels.items():
            yield (report.name_of(symbol), place, build.options, build.configuration), build, kernel


def _badness(figure: Figure, direction: int) -> float:
    return inf if figure.bound is None else direction * figure.bound


def _changes(kernel: KernelReport, earlier: list[KernelReport]) -> Iterator[tuple[str, str, str]]:
    for name, direction in _DIRECTIONS.items():
        now: Figure = getattr(kernel, name)
        before = max((getattr(each, name) for each in earlier), key=lambda each: _badness(each, direction))
        if _badness(now, direction) > _badness(before, direction):
            yield FIGURES[name], amount(before), _with_unit(now)


def _with_unit(figure: Figure) -> str:
    return amount(figure) if figure.bound is None else f"{amount(figure)} {short_unit(figure.unit)}"


def _of_figures(report: ImageReport, baseline: ImageReport) -> Iterator[Regression]:
    earlier: dict[Key, dict[str, list[KernelReport]]] = defaultdict(lambda: defaultdict(list))
    for key, build, kernel in _kernels(baseline):
        earlier[key][build.origin].append(kernel)
    for key, build, kernel in sorted(_kernels(report), key=lambda found: severity(found[2])):
        if key in earlier:
            # Files are renamed between builds, and Triton's folders always are.
            files = earlier[key]
            same = files.get(build.origin) or [each for kernels in files.values() for each in kernels]
            yield from (Regression(key[0], build.label, *change) for change in _changes(kernel, same))
        elif kernel.spill.bound != 0:
            yield Regression(key[0], build.label, "spill", "no such build", _with_unit(kernel.spill))


def _of_code(report: ImageReport, baseline: ImageReport) -> Iterator[Regression]:
    if _COMPILATIONS.index(report.compilation) > _COMPILATIONS.index(baseline.compilation):
        yield Regression("", "", "compilation", baseline.compilation, report.compilation)
    for fit, old in zip(report.fits, baseline.fits, strict=False):
        verdicts = {baseline.name_of(symbol): verdict for symbol, verdict in old.kernels.items()}
        for symbol, verdict in fit.kernels.items():
            before = verdicts.get(name := report.name_of(symbol), verdict)
            if _VERDICTS.index(verdict) > _VERDICTS.index(before):
                yield Regression(name, fit.device, "code", before, verdict)
    if not report.fits:
        present = {key[:2] for key, _, _ in _kernels(report)}
        names = {name for name, _ in present}
        for name, place in dict.fromkeys(
            key[:2] for key, build, _ in _kernels(baseline) if build.architecture
        ):
            if name in names and (name, place) not in present:
                yield Regression(name, place, "code", "native", "none")


def regressions(report: ImageReport, baseline: ImageReport) -> list[Regression]:
    """List the regressions: first lost native code, then worse figures, the kernels that spill most first."""
    return list(dict.fromkeys([*_of_code(report, baseline), *_of_figures(report, baseline)]))
