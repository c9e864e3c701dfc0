"""Turns what an image says about its kernels into reports, and adds any figures that a driver gave."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace
from functools import lru_cache

from ur_conformance.figures import KernelFigures
from ur_conformance.images.model import UNLINKED_FORMATS, Image, KernelMetadata, Variant
from ur_conformance.kernel_info.model import Build, Compilation, Figure, KernelReport, Source

UNNAMED_ARCHITECTURE = "an unnamed device"
_STACK_BOUND = (
    "For PTX the driver gives only the stack (private memory), which holds the spill and any arrays."
)
_HIDDEN_STACK = "The kernel may make calls, and the stated stack leaves out recursive and indirect ones."


def compilation(image: Image) -> Compilation:
    """Say whether an image has native code, intermediate code that a driver compiles, or both."""
    if not image.native_variants:
        if not image.variants:
            return "unknown"
        return "unlinked" if all(each.format in UNLINKED_FORMATS for each in image.variants) else "jit-only"
    return "aot-with-fallback" if any(variant.has_ir for variant in image.variants) else "aot-only"


@lru_cache(maxsize=4096)
def _stated(value: int | None, unit: str | None) -> Figure:
    return Figure(value, unit, None if value is None else "image")


def figures_of(
    kernel: KernelMetadata, units: Mapping[str, str], from_driver: KernelFigures | None = None
) -> dict[str, Figure]:
    """Return each figure with its unit and source. The driver's value is preferred to the image's."""
    figures = {name: _stated(value, units.get(name)) for name, value in vars(kernel.figures).items()}
    for name, value in vars(from_driver).items() if from_driver else ():
        if value is not None:
            figures[name] = Figure(value, units[name], "driver")
    return figures


def kernel_report(figures: Mapping[str, Figure], kernel: KernelMetadata, format: str) -> KernelReport:
    """Make a kernel's report. If its spill is unknown, add an upper bound or the reason, where possible."""
    report = KernelReport(**figures, details=dict(kernel.details), lines=kernel.spill_lines)
    stack = report.private
    if report.spill.value is not None or not (kernel.spill_doubt or format == "ptx"):
        return report
    if kernel.spill_doubt:
        source: Source | None = None if kernel.spill_at_most is None else "image"
        spill = Figure(None, report.spill.unit, source, kernel.spill_at_most, kernel.spill_doubt)
    elif stack.value is None:
        spill = Figure(unit=stack.unit)
    elif kernel.makes_calls:
        spill = Figure(unit=stack.unit, note=f"{_STACK_BOUND} {_HIDDEN_STACK}")
    elif stack.value == 0:
        spill = Figure(0, stack.unit, stack.source, note=_STACK_BOUND)
    else:
        spill = Figure(None, stack.unit, stack.source, at_most=stack.value, note=_STACK_BOUND)
    return replace(report, spill=replace(spill, note=f"{report.spill.note} {spill.note}".strip()))


def stated_builds(variants: Sequence[Variant], names: Collection[str]) -> list[Build]:
    """Group the kernels' figures, as the images state them, into a Build for each file and architecture."""
    builds: dict[object, list[Build]] = {}
    # Most kernels of a library have the same figures as another kernel, so they share one report.
    by_figures: dict[object, KernelReport] = {}
    by_identity: dict[int, KernelReport] = {}
    others: dict[object, set[int]] = {}
    for variant in variants:
        architecture = (variant.architecture or UNNAMED_ARCHITECTURE) if variant.is_native else None
        origin, configuration, version = variant.origin, variant.configuration, variant.ip_version
        if not (alike := builds.get(place := (architecture, version, origin, configuration))):
            empty = Build({}, architecture, origin=origin, configuration=configuration, ip_version=version)
            alike = builds[place] = [empty]
        for name, kernel in variant.kernels.items():
            if name not in names:
                continue
            if not (report := by_identity.get(id(kernel))):
                figures, details = vars(kernel.figures).values(), kernel.details.items()
                spill = kernel.spill_doubt, kernel.spill_at_most, kernel.spill_lines
                key = (variant.format, kernel.makes_calls, *spill, *figures, *details)
                if key not in by_figures:
                    by_figures[key] = kernel_report(figures_of(kernel, variant.units), kernel, variant.format)
                report = by_identity[id(kernel)] = by_figures[key]
            if alike[0].kernels.setdefault(name, report) is report:
                continue
            # Each further set of figures for this name goes into the next build.
            if id(report) not in (known := others.setdefault((place, name), set())):
                known.add(id(report))
                if len(known) == len(alike):
                    alike.append(replace(alike[0], kernels={}))
                alike[len(known)].kernels[name] = report
    return [build for alike in builds.values() for build in alike if build.kernels or not build.origin]


def not_built(image: Image, built: Sequence[Build], chosen: Sequence[str]) -> list[Variant]:
    """Return the code in `image` that no device loaded. Its figures are taken from the image's metadata."""
    native = image.native_variants
    if built and not native:
        return []
    own_code = [build for build in built if not build.error and not build.fell_back]
    loaded = {(build.architecture, build.ip_version): build for build in own_code}
    variants = []
    compiled: dict[int, set[str]] = {}
    for variant in native:
        compiled.setdefault(variant.unit, set()).update(variant.kernels)
        build = loaded.get((variant.architecture, variant.ip_version))
        if build is None or not build.kernels.keys() >= variant.kernels.keys() & chosen:
            variants.append(variant)
    # Intermediate code is shown only for the kernels that have no native code.
    for variant in image.variants:
        if not variant.is_native and variant.format not in UNLINKED_FORMATS:
            skipped = compiled.get(variant.unit, ())
            kernels = {name: kernel for name, kernel in variant.kernels.items() if name not in skipped}
            if kernels or not native:
                variants.append(variant.changed(kernels=kernels))
    return variants


def without_linker_input(image: Image) -> Image:
    """Drop the unlinked cubins that `nvcc -rdc` leaves in a linked file. Their PTX stays as a fallback."""
    if not any(variant.is_relocatable for variant in image.variants):
        return image
    linked = {
        (variant.origin, name): variant.unit
        for variant in image.native_variants
        if not variant.is_relocatable
        for name in variant.kernels
    }
    outputs = {}
    for variant in image.variants:
        units = [linked.get((variant.origin, name)) for name in variant.kernels if variant.is_relocatable]
        if units and units[0] is not None and None not in units and variant.unit not in units:
            outputs[variant.unit] = units[0]
    kept = [each for each in image.variants if not (each.is_relocatable and each.unit in outputs)]
    # The driver links the PTX of all the inputs, so these are no alternatives to each other.
    variants = tuple(
        replace(each, unit=outputs[each.unit], module=None) if each.unit in outputs else each for each in kept
    )
    return replace(image, variants=variants)
