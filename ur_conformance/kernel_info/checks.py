"""Checks for CI. Each returns the reasons why an image fails, or an empty list if it passes."""

from collections.abc import Collection, Sequence

from ur_conformance.kernel_info.model import Figure, ImageReport, Regression, Verdict

_VERDICTS = {
    "jit": "it would be compiled at start-up",
    "cannot-run": "it cannot run",
    "unknown": "it is not known to have native code",
}
_REMEDIES = {"zebin": ": compile with ocloc -exclude_ir", "fatbin": ": give nvcc only code=sm_NN targets"}


def _unchecked(report: ImageReport, what: str) -> list[str]:
    """Fail the check if part of the file was not read, or if it has no kernels."""
    failures = [f"{report.name}: not read: {each}" for each in report.unread]
    if not any(build.kernels for build in report.builds) and not any(fit.kernels for fit in report.fits):
        failures.append(f"{report.name}: it has no kernel whose {what} could be checked")
    return failures


def _misfits(report: ImageReport, verdicts: Collection[Verdict]) -> list[str]:
    return [
        f"{report.name}: {report.name_of(symbol)} ({fit.device}): {_VERDICTS[verdict]}"
        for fit in report.fits
        for symbol, verdict in fit.kernels.items()
        if verdict in verdicts
    ]


def spill_failures(report: ImageReport, limit: int) -> list[str]:
    """Every kernel of every build must be known to spill at most `limit` bytes, in its figure's own unit."""
    failures = [
        f"{report.name}: {report.name_of(symbol)} ({build.label}): {cause}"
        for build in report.builds
        for symbol, kernel in build.kernels.items()
        if (cause := _excess(kernel.spill, limit))
    ]
    return failures + _misfits(report, ("cannot-run", "unknown")) + _unchecked(report, "spill")


def _excess(spill: Figure, limit: int) -> str | None:
    if spill.value is not None:
        return f"spills {spill.value} {spill.unit}, more than {limit}" if spill.value > limit else None
    if spill.at_most is None:
        return "its spill is unknown"
    return (
        f"may spill up to {spill.at_most} {spill.unit}, more than {limit}" if spill.at_most > limit else None
    )


def aot_failures(report: ImageReport) -> list[str]:
    """Every kernel must be native on the named devices. With none, a driver must find nothing to compile."""
    if report.fits:
        failures = _misfits(report, ("jit", "cannot-run", "unknown"))
    elif report.compilation == "aot-only":
        failures = []
    elif report.compilation == "aot-with-fallback":
        remedy = _REMEDIES.get(report.format.removesuffix("-archive"), "")
        failures = [f"{report.name}: it embeds IR, so a driver can fall back to compiling it{remedy}"]
    else:
        failures = [f"{report.name}: it has no ahead-of-time code"]
    return failures + _unchecked(report, "code")


def comparison_failures(report: ImageReport, baseline: ImageReport, worse: Sequence[Regression]) -> list[str]:
    unknown = [
        f"{report.name}: {report.name_of(symbol)} ({build.label}): its spill is unknown"
        for build in report.builds
        for symbol, kernel in build.kernels.items()
        if kernel.spill.bound is None
    ]
    failures = [f"{report.name}: {each}" for each in worse]
    return failures + unknown + _unchecked(report, "figures") + _unchecked(baseline, "figures")
