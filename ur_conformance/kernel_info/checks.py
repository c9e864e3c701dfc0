"""The checks for CI: --max-spill, --require-aot and --fail-if-worse."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from functools import partial
from math import inf
from typing import get_args

from ur_conformance.kernel_info import model
from ur_conformance.kernel_info.model import LABELS, VERDICTS, Figure, ImageReport, KernelReport, Regression

_NOT_NATIVE = {
    "jit": "the kernel would be compiled at start-up",
    "cannot-run": "the kernel cannot run",
    "unknown": "the kernel is not known to have native code",
}
_REMEDIES = {"zebin": ": compile with ocloc -exclude_ir", "fatbin": ": give nvcc only code=sm_NN targets"}
# 1 for a figure where more is worse, and -1 where less is worse.
_DIRECTIONS = {"spill": 1, "registers": 1, "private": 1, "local": 1, "simd_width": -1}


def spill_failures(report: ImageReport, limit: int) -> list[str]:
    """Return a message for each kernel that may spill more than `limit` bytes, or whose spill is unknown."""
    failures = []
    for name, build, kernel in report.each_kernel():
        spill = kernel.spill
        if spill.bound is None:
            failures.append(f"{name} ({build.label}): its spill is unknown")
        elif spill.bound > limit:
            verb = "may spill up to" if spill.value is None else "spills"
            failures.append(f"{name} ({build.label}): {verb} {spill.bound} {spill.unit}, more than {limit}")
    return _completed(report, [*failures, *_with_verdict(report, ("cannot-run", "unknown"))], "spill")


def aot_failures(report: ImageReport) -> list[str]:
    """Return the reasons why a driver might not run precompiled code, on the named GPUs or else on any."""
    failures = _with_verdict(report, _NOT_NATIVE)
    if not report.fits and report.compilation == "aot-with-fallback":
        remedy = _REMEDIES.get(report.format.removesuffix("-archive"), "")
        failures.append(f"the image embeds IR, so a driver can fall back to compiling it{remedy}")
    elif not report.fits and report.compilation != "aot-only":
        failures.append("the image has no ahead-of-time code")
    return _completed(report, failures, "code")


def comparison_failures(report: ImageReport, baseline: ImageReport, worse: Sequence[Regression]) -> list[str]:
    """Return a message for each regression in `worse`, and for anything that could not be compared."""
    failures = list(map(str, worse))
    for name, build, kernel in report.each_kernel():
        if kernel.spill.bound is None:
            failures.append(f"{name} ({build.label}): its spill is unknown")
    return _completed(report, failures, "figures") + _completed(baseline, [], "figures")


def _with_verdict(report: ImageReport, verdicts: Collection[str]) -> list[str]:
    return [
        f"{report.name_of(symbol)} ({fit.device}): {_NOT_NATIVE[verdict]}"
        for fit in report.fits
        for symbol, verdict in fit.kernels.items()
        if verdict in verdicts
    ]


def _completed(report: ImageReport, failures: list[str], checked: str) -> list[str]:
    """Add a failure for each unread part and for a file without kernels, and name the file in each."""
    failures = failures + [f"not read: {each}" for each in report.unread]
    if not any(build.kernels for build in report.builds) and not any(fit.kernels for fit in report.fits):
        failures.append(f"the file has no kernel whose {checked} could be checked")
    return [f"{report.name}: {failure}" for failure in failures]


def regressions(report: ImageReport, baseline: ImageReport) -> list[Regression]:
    """List what is worse than in `baseline`: lost native code, then worse figures, largest spill first."""
    return list(dict.fromkeys([*_lost_code(report, baseline), *_worse_figures(report, baseline)]))


def _lost_code(report: ImageReport, baseline: ImageReport) -> Iterator[Regression]:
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
        present = {(name, build.place) for name, build, _ in report.each_kernel()}
        names = {name for name, _ in present}
        for name, build, _ in baseline.each_kernel():
            if build.architecture and name in names and (name, build.place) not in present:
                yield Regression(name, build.place, "code", "native", "none")


def _worse_figures(report: ImageReport, baseline: ImageReport) -> Iterator[Regression]:
    # Kernels are matched by source name, since the symbols of an anonymous namespace change with each build.
    earlier: dict[tuple[str, ...], dict[str, list[KernelReport]]] = defaultdict(lambda: defaultdict(list))
    for name, build, kernel in baseline.each_kernel():
        earlier[name, build.place, build.options, build.configuration][build.origin].append(kernel)
    for name, build, kernel in sorted(report.each_kernel(), key=lambda found: found[2].spill_rank()):
        if by_file := earlier.get((name, build.place, build.options, build.configuration)):
            # If the file was renamed, as Triton's folders always are, compare with the worst of any file.
            same = by_file.get(build.origin) or [each for kernels in by_file.values() for each in kernels]
            for field, direction in _DIRECTIONS.items():
                badness, now = partial(_badness, direction), getattr(kernel, field)
                before = max((getattr(each, field) for each in same), key=badness)
                if badness(now) > badness(before):
                    change = before.text(), now.text(with_unit=True)
                    yield Regression(name, build.label, LABELS[field], *change)
        elif kernel.spill.bound != 0:
            yield Regression(name, build.label, "spill", "no such build", kernel.spill.text(with_unit=True))


def _badness(direction: int, figure: Figure) -> float:
    return inf if figure.bound is None else direction * figure.bound
