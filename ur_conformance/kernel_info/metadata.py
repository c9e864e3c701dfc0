"""Takes kernel figures from an image's own metadata, without using a device."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace
from functools import lru_cache

from ur_conformance.images import Image, KernelMetadata, Variant
from ur_conformance.images.model import UNLINKED_FORMATS
from ur_conformance.kernel_info.model import Build, Compilation, Figure, KernelReport, Source

UNNAMED_ARCHITECTURE = "an unnamed device"
_STACK_BOUND = "NVIDIA states only a kernel's stack (private memory), which holds its spill and its arrays."
_HIDDEN_STACK = "The kernel may make calls, and the stated stack leaves out recursive and indirect ones."
_UNBOUNDED_STACK = "Nothing bounds the kernel's stack, which holds its spill."


def native_variants(image: Image) -> list[Variant]:
    return [variant for variant in image.variants if variant.is_native]


def compilation(image: Image) -> Compilation:
    if not native_variants(image):
        if not image.variants:
            return "unknown"
        return "unlinked" if all(each.format in UNLINKED_FORMATS for each in image.variants) else "jit-only"
    return "aot-with-fallback" if any(variant.has_ir for variant in image.variants) else "aot-only"


@lru_cache(maxsize=4096)
def _stated(value: int | None, unit: str | None) -> Figure:
    return Figure(value, unit, None if value is None else "image")


def stated_figures(kernel: KernelMetadata, units: Mapping[str, str]) -> dict[str, Figure]:
    return {name: _stated(value, units.get(name)) for name, value in vars(kernel.figures).items()}


def kernel_report(figures: Mapping[str, Figure], kernel: KernelMetadata, format: str) -> KernelReport:
    report = KernelReport(**figures, details=dict(kernel.details))
    if report.spill.value is not None:
        return report
    if kernel.spill_doubt:
        source: Source | None = None if kernel.spill_at_most is None else "image"
        spill = Figure(None, report.spill.unit, source, kernel.spill_at_most, kernel.spill_doubt)
    elif format == "cubin" and report.private.value is None:
        spill = Figure(unit=report.private.unit, note=_UNBOUNDED_STACK)
    elif format in ("ptx", "cubin"):
        spill = _spill_within_stack(report.private, kernel.makes_calls)
    else:
        return report
    return replace(report, spill=replace(spill, note=f"{report.spill.note} {spill.note}".strip()))


def _spill_within_stack(stack: Figure, makes_calls: bool) -> Figure:
    if stack.value is None:
        return Figure(unit=stack.unit)
    if makes_calls:
        return Figure(unit=stack.unit, note=f"{_STACK_BOUND} {_HIDDEN_STACK}")
    if stack.value == 0:
        return Figure(0, stack.unit, stack.source, note=_STACK_BOUND)
    return Figure(None, stack.unit, stack.source, at_most=stack.value, note=_STACK_BOUND)


def stated_builds(variants: Sequence[Variant], names: Collection[str]) -> list[Build]:
    """A build for each architecture of each file, and more if kernels of one name have different figures."""
    builds: dict[object, list[Build]] = {}
    # Most kernels of a library have the figures of some other, and share its record.
    reports: dict[object, KernelReport] = {}
    by_identity: dict[int, KernelReport] = {}
    for variant in variants:
        architecture = (variant.architecture or UNNAMED_ARCHITECTURE) if variant.is_native else None
        empty = Build(
            {},
            architecture,
            origin=variant.origin,
            configuration=variant.configuration,
            ip_version=variant.ip_version,
        )
        alike = builds.setdefault(
            (architecture, variant.ip_version, variant.origin, variant.configuration), [empty]
        )
        for name, kernel in variant.kernels.items():
            if name not in names:
                continue
            if not (report := by_identity.get(id(kernel))):
                figures, details = vars(kernel.figures).values(), kernel.details.items()
                key = (variant.format, kernel.makes_calls, kernel.spill_doubt, *figures, *details)
                if key not in reports:
                    reports[key] = kernel_report(
                        stated_figures(kernel, variant.units), kernel, variant.format
                    )
                report = by_identity[id(kernel)] = reports[key]
            for build in alike:
                if build.kernels.setdefault(name, report) is report:
                    break
            else:
                alike.append(replace(empty, kernels={name: report}))
    found = [build for alike in builds.values() for build in alike]
    return [build for build in found if build.kernels or not build.origin]


def with_figures(image: Image) -> list[Variant]:
    """The machine code, and the intermediate code of the kernels that have none."""
    native = native_variants(image)
    compiled: dict[int, set[str]] = {}
    for variant in native:
        compiled.setdefault(variant.unit, set()).update(variant.kernels)
    others = [
        replace(
            variant,
            kernels={
                name: kernel
                for name, kernel in variant.kernels.items()
                if name not in compiled.get(variant.unit, ())
            },
        )
        for variant in image.variants
        if not variant.is_native and variant.format not in UNLINKED_FORMATS
    ]
    return native + [variant for variant in others if variant.kernels or not native]


def without_linker_input(image: Image) -> Image:
    """A file that was linked with -rdc keeps the linker's input, of which only the PTX can still serve."""
    if not any(variant.is_relocatable for variant in image.variants):
        return image
    linked = {
        (variant.origin, name): variant.unit
        for variant in native_variants(image)
        if not variant.is_relocatable
        for name in variant.kernels
    }
    outputs = {}
    for variant in image.variants:
        units = [linked.get((variant.origin, name)) for name in variant.kernels if variant.is_relocatable]
        if units and units[0] is not None and None not in units and variant.unit not in units:
            outputs[variant.unit] = units[0]
    kept = [each for each in image.variants if not (each.is_relocatable and each.unit in outputs)]
    return replace(
        image, variants=tuple(replace(each, unit=outputs.get(each.unit, each.unit)) for each in kept)
    )
