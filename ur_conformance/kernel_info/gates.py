"""Checks for CI. Each gives the reasons why an image does not pass: none if it does."""

from ur_conformance.kernel_info.model import Figure, ImageReport


def spill_failures(report: ImageReport, limit: int) -> list[str]:
    """Every kernel of every build must be known to spill at most `limit` bytes, in its figure's own unit."""
    failures = [
        f"{report.name}: {name} ({build.label}): {cause}"
        for build in report.builds
        for name, kernel in build.kernels.items()
        if (cause := _excess(kernel.spill, limit))
    ]
    if not any(build.kernels for build in report.builds):
        failures.append(f"{report.name}: it has no kernel whose spill could be checked")
    return failures


def _excess(spill: Figure, limit: int) -> str | None:
    if spill.value is not None:
        return f"spills {spill.value} {spill.unit}, more than {limit}" if spill.value > limit else None
    if spill.at_most is None:
        return "its spill is unknown"
    return (
        f"may spill up to {spill.at_most} {spill.unit}, more than {limit}" if spill.at_most > limit else None
    )


def aot_failures(report: ImageReport) -> list[str]:
    """The image must hold nothing that a driver could compile at start-up."""
    if report.compilation == "aot-only":
        return []
    if report.compilation == "jit-only":
        return [f"{report.name}: it has no ahead-of-time code"]
    remedies = {"zebin": ": compile with ocloc -exclude_ir", "fatbin": ": give nvcc only code=sm_NN targets"}
    remedy = remedies.get(report.format.removesuffix("-archive"), "")
    return [f"{report.name}: it embeds IR, so a driver can fall back to compiling it{remedy}"]
