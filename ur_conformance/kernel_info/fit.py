"""Works out which code a named device would run for each kernel, by the rules of its vendor's driver."""

import re
from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace
from itertools import product

from ur_conformance.images import Image, KernelMetadata, Variant, intel_devices
from ur_conformance.kernel_info.model import Fit, Verdict
from ur_conformance.kernel_info.named_device import NamedDevice
from ur_conformance.native.architectures import ptx_compiles_on, runs_on, zebin_runs_on

_FORMATS = {"Intel": "zebin", "NVIDIA": "cubin", "AMD": "amdgpu"}
_AMD_FEATURES = ("sramecc", "xnack")
# From best to worst.
_VERDICTS: tuple[Verdict, ...] = ("native", "jit", "unknown", "cannot-run")

# The verdict on a kernel, and the index of the variant that would serve it.
Choice = tuple[Verdict, int | None]


def _is_looked_at(variant: Variant, device: NamedDevice) -> bool:
    """In an archive, Intel's driver opens only members named for its release or for a family that it runs."""
    if variant.archive_name is None or variant.archive_name == "generic_ir":
        return True
    member = variant.archive_name.removeprefix("64.")
    if member[:1].isdigit():
        return member.startswith(device.version.rpartition(".")[0])
    family = intel_devices.name_of(device.version).partition("-")[0]
    return member.startswith(family) or zebin_runs_on(variant.ip_version or "", device.version)


def _verdict(variant: Variant, device: NamedDevice) -> Verdict:
    if variant.format == "ptx":
        compiles = device.vendor == "NVIDIA" and ptx_compiles_on(variant.architecture or "", device.version)
        return "jit" if compiles else "cannot-run"
    if variant.format == "spirv":
        vendor = "AMD" if variant.architecture == "amdgcnspirv" else "Intel"
        return "jit" if device.vendor == vendor else "cannot-run"
    if variant.format != _FORMATS[device.vendor] or not _is_looked_at(variant, device):
        return "cannot-run"
    if variant.architecture is None:
        return "unknown"
    if variant.ip_version is None:
        return "native" if runs_on(variant.architecture, device.version) else "cannot-run"
    if zebin_runs_on(variant.ip_version, device.version):
        return "native"
    return "jit" if variant.has_ir else "cannot-run"


def _closeness(variant: Variant, device: NamedDevice) -> tuple[object, ...]:
    """A sort key for compatible code. Drivers prefer the device's own, then the newest and most specific."""
    name = variant.architecture or ""
    numbers = [int(digits) for digits in re.findall(r"[0-9]{1,9}", name)]
    return variant.ip_version == device.version, "generic" not in name, numbers, name.endswith("a"), len(name)


def _choices(variants: Sequence[Variant], device: NamedDevice) -> dict[tuple[int, str], Choice]:
    """The code that the device would choose, keyed by unit and kernel name."""
    verdicts = [_verdict(variant, device) for variant in variants]
    order = sorted(range(len(variants)), key=lambda index: _closeness(variants[index], device), reverse=True)
    choices: dict[tuple[int, str], Choice] = {}
    for index in sorted(order, key=lambda index: _VERDICTS.index(verdicts[index])):
        variant, verdict = variants[index], verdicts[index]
        for name in variant.kernels:
            choices.setdefault(
                (variant.unit, name), (verdict, index if verdict in ("native", "jit") else None)
            )
    return choices


def _settings(device: NamedDevice) -> Iterator[NamedDevice]:
    """Yield the device once for each combination of the AMD features that its name does not set."""
    left_open = [name for name in _AMD_FEATURES if device.vendor == "AMD" and name not in device.version]
    for features in product(*([f":{name}+", f":{name}-"] for name in left_open)):
        yield replace(device, version=device.version + "".join(features))


def _by_kernel(variants: Sequence[Variant], choices: dict[tuple[int, str], Choice]) -> dict[str, Verdict]:
    """The verdict for each kernel. Of several units that have it, the worst that a program needs counts."""
    # A cache, or a program that loads images itself, keeps one for each device and chooses among them.
    is_optional = {variant.unit: not variant.is_registered for variant in variants}
    found: dict[str, list[Verdict]] = defaultdict(list)
    for (unit, name), (verdict, _) in choices.items():
        found[name] += [] if verdict == "cannot-run" and is_optional[unit] else [verdict]
    return {
        name: max(verdicts, key=_VERDICTS.index, default="cannot-run") for name, verdicts in found.items()
    }


def fit(image: Image, device: NamedDevice, names: Collection[str]) -> tuple[Fit, list[Variant]]:
    """Return each kernel's verdict, and the variants that the device would load, with only its kernels."""
    outcomes = []
    taken: dict[int, set[str]] = defaultdict(set)
    for setting in _settings(device):
        choices = {
            key: choice for key, choice in _choices(image.variants, setting).items() if key[1] in names
        }
        outcomes.append(_by_kernel(image.variants, choices))
        for (_, name), (_, index) in choices.items():
            if index is not None:
                taken[index].add(name)
    varying = {name for outcome in outcomes for name in outcome if outcome[name] != outcomes[0][name]}
    verdicts: dict[str, Verdict] = {
        name: "unknown" if name in varying else outcomes[0][name] for name in names
    }
    notes = [f"It depends on the device's settings: name them, as in {device.version}:sramecc+:xnack-."]
    code = [_as_taken(image.variants[index], taken[index], device) for index in sorted(taken)]
    return Fit(device.name, verdicts, notes if varying else []), code


def _as_taken(variant: Variant, names: Collection[str], device: NamedDevice) -> Variant:
    kernels = {name: kernel for name, kernel in variant.kernels.items() if name in names}
    if variant.format == "zebin" and _verdict(variant, device) == "jit":
        # Its figures are another device's: only its SPIR-V is taken.
        unknown = dict.fromkeys(kernels, KernelMetadata())
        return replace(variant, format="spirv", architecture=None, ip_version=None, kernels=unknown)
    return replace(variant, kernels=kernels)
