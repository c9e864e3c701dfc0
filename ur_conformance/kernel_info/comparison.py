"""Pairs each kernel with its earlier build in a baseline, and lists what got worse."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from math import inf
from typing import NamedTuple, get_args

from ur_conformance.kernel_info import model
from ur_conformance.kernel_info.model import (
    LABELS,
    TRAFFIC_LABELS,
    VERDICTS,
    Build,
    Figure,
    ImageReport,
    KernelReport,
    Regression,
)

# 1 for a figure where more is worse, and -1 where less is worse.
_DIRECTIONS = {"spill": 1, "registers": 1, "private": 1, "local": 1, "simd_width": -1}
# What may change in a file's name from one release to the next: the hash that auditwheel adds, and numbers.
_VERSION = re.compile(r"-[0-9a-f]{8}(?=\.)|[0-9]+(\.[0-9]+)*")


class _Key(NamedTuple):
    """What two builds of a kernel must have in common to be compared."""

    # The source name, since the symbols of an anonymous namespace change with each build.
    name: str
    file: str
    place: str
    options: str
    configuration: str


_Kernels = dict[_Key, list[tuple[Build, KernelReport]]]


def _matched_files(now: set[str], before: set[str]) -> dict[str, str]:
    """Give the same label to the files that stand for each other, among those that have some kernel.

    They match by name, or else by name without its version. All the rest, such as Triton's folders, match.
    """
    renamed = [{_VERSION.sub("", each) for each in side} for side in (now - before, before - now)]
    stems = {file: _VERSION.sub("", file) for file in now ^ before}
    labels = {
        file: f"~{stem}" if all(stem in side for side in renamed) else "" for file, stem in stems.items()
    }
    return labels | {file: f"={file}" for file in now & before}


class Comparison:
    def __init__(self, report: ImageReport, baseline: ImageReport) -> None:
        self._report, self._baseline = report, baseline
        files: dict[str, tuple[set[str], set[str]]] = defaultdict(lambda: (set(), set()))
        for side, each in enumerate((report, baseline)):
            for name, build, _ in each.each_kernel():
                files[name][side].add(build.origin)
        labels = {name: _matched_files(*sides) for name, sides in files.items()}
        self._now: _Kernels = defaultdict(list)
        self._before: _Kernels = defaultdict(list)
        for kernels, each in ((self._now, report), (self._before, baseline)):
            for name, build, kernel in sorted(each.each_kernel(), key=lambda found: found[2].spill_rank()):
                key = _Key(name, labels[name][build.origin], build.place, build.options, build.configuration)
                kernels[key].append((build, kernel))

    def regressions(self) -> list[Regression]:
        return list(dict.fromkeys([*self._lost_kernels(), *self._lost_code(), *self._worse_figures()]))

    def not_compared(self) -> Iterator[str]:
        """Yield a message for each kernel whose spill could not be compared, and one if no kernel could."""
        for key, kernels in self._now.items():
            was_unknown = any(kernel.spill.bound is None for _, kernel in self._before.get(key, ()))
            for build, kernel in kernels:
                if kernel.spill.bound is None:
                    yield f"{key.name} ({build.label}): its spill is unknown"
                elif kernel.spill.bound and was_unknown:
                    yield f"{key.name} ({build.label}): its spill in the baseline is unknown"
        if self._now.keys().isdisjoint(self._before):
            yield f"no kernel has a build in {self._baseline.name} to be compared with"

    def _lost_kernels(self) -> Iterator[Regression]:
        """Yield a regression for each file of the baseline whose kernels are all gone."""
        present = {(key.name, key.file) for key in self._now}
        names: dict[str, set[str]] = defaultdict(set)
        kept: Counter[str] = Counter()
        for key, kernels in self._before.items():
            for build, _ in kernels:
                names[build.origin].add(key.name)
                kept[build.origin] += (key.name, key.file) in present
        for file in sorted(names.keys() - +kept):
            yield Regression("", file, "kernels", f"{len(names[file]):,}", "none")

    def _lost_code(self) -> Iterator[Regression]:
        report, baseline = self._report, self._baseline
        rank = get_args(model.Compilation).index
        if rank(report.compilation) > rank(baseline.compilation):
            yield Regression("", "", "compilation", baseline.compilation, report.compilation)
        for fit, old in zip(report.fits, baseline.fits, strict=False):
            verdicts = {baseline.name_of(symbol): verdict for symbol, verdict in old.kernels.items()}
            for symbol, verdict in fit.kernels.items():
                before = verdicts.get(name := report.name_of(symbol), verdict)
                if VERDICTS.index(verdict) > VERDICTS.index(before):
                    yield Regression(name, fit.device, "code", before, verdict)
        if not report.fits:
            present = {key[:size] for key in self._now for size in (2, 3)}
            for key, ((build, _), *_) in self._before.items():
                if build.architecture and key[:2] in present and key[:3] not in present:
                    yield Regression(key.name, key.place, "code", "native", "none")

    def _worse_figures(self) -> Iterator[Regression]:
        for key, kernels in self._now.items():
            if key in self._before:
                yield from _worse_than(key.name, kernels, [kernel for _, kernel in self._before[key]])
                continue
            for build, kernel in kernels:
                if kernel.spill.bound != 0:
                    spill = kernel.spill.text(with_unit=True)
                    yield Regression(key.name, build.label, "spill", "no such build", spill)


def _figures(kernel: KernelReport) -> dict[str, tuple[float, Figure]]:
    """Return each figure that is compared, by its label, with a number that is larger if it is worse."""
    figures = [(LABELS[field], direction, getattr(kernel, field)) for field, direction in _DIRECTIONS.items()]
    figures += [
        (label, 1, figure) for field, label in TRAFFIC_LABELS.items() if (figure := kernel.traffic(field))
    ]
    return {
        label: (inf if it.bound is None else direction * it.bound, it) for label, direction, it in figures
    }


def _worse_than(
    name: str, kernels: list[tuple[Build, KernelReport]], earlier: list[KernelReport]
) -> Iterator[Regression]:
    """Where builds cannot be told apart, compare the worst with the worst, and so on down."""
    now, before = [(build, _figures(kernel)) for build, kernel in kernels], list(map(_figures, earlier))
    for label in dict.fromkeys(label for _, figures in now for label in figures):
        olds = sorted((each[label] for each in before if label in each), key=lambda each: -each[0])
        news = sorted(
            ((*each[label], build) for build, each in now if label in each), key=lambda each: -each[0]
        )
        for index, (badness, figure, build) in enumerate(news if olds else ()):
            old_badness, old = olds[min(index, len(olds) - 1)]
            if badness > old_badness:
                yield Regression(name, build.label, label, old.text(), figure.text(with_unit=True))


def regressions(report: ImageReport, baseline: ImageReport) -> list[Regression]:
    """List what is worse than in `baseline`: lost kernels and code, then figures, largest spill first."""
    return Comparison(report, baseline).regressions()
