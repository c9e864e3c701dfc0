"""The checks for CI: --max-spill, --require-aot and --fail-if-worse."""

from collections.abc import Collection

from ur_conformance.kernel_info.comparison import Comparison
from ur_conformance.kernel_info.model import ImageReport

_NOT_NATIVE = {
    "jit": "the kernel would be compiled at start-up",
    "cannot-run": "the kernel cannot run",
    "unknown": "the kernel is not known to have native code",
}
_REMEDIES = {"zebin": ": compile with ocloc -exclude_ir", "fatbin": ": give nvcc only code=sm_NN targets"}


def spill_failures(report: ImageReport, limit: int) -> list[str]:
    """Return a message for each kernel that may spill more than `limit` bytes, or whose spill is unknown."""
    failures = []
    for name, build, kernel in sorted(report.each_kernel(), key=lambda found: found[2].spill_rank()):
        spill = kernel.spill
        if spill.bound is None:
            failures.append(f"{name} ({build.label}): its spill is unknown")
        elif spill.bound > limit:
            verb = "spills" if spill.value else "spills up to" if kernel.spills else "may spill up to"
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


def comparison_failures(report: ImageReport, baseline: ImageReport) -> list[str]:
    """Return a message for each regression, and for anything that could not be compared."""
    comparison = Comparison(report, baseline)
    failures = [*map(str, comparison.regressions()), *comparison.not_compared()]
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
    failures = [f"not read: {each}" for each in report.unread] + failures
    if not any(build.kernels for build in report.builds) and not any(fit.kernels for fit in report.fits):
        failures.append(f"the file has no kernel whose {checked} could be checked")
    return [f"{report.name}: {failure}" for failure in failures]
