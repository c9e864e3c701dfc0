"""Works out which code a GPU named with --for would run, by the rules of its vendor's driver."""

import re
from collections import defaultdict
from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from itertools import product
from typing import Literal

from ur_conformance.errors import InputError
from ur_conformance.images import Image, KernelMetadata, Variant, intel_devices
from ur_conformance.kernel_info.model import VERDICTS, Fit, Verdict
from ur_conformance.native.architectures import ptx_compiles_on, runs_on, zebin_runs_on
from ur_conformance.text import one_line, suggestion

# For each architecture, the product names and ocloc's other names that stand for it.
_ALIASES = {
    "sm_70": "v100", "sm_75": "t4", "sm_80": "a100 a30", "sm_86": "a10 a40 rtx3090",
    "sm_89": "l4 l40 l40s rtx4090", "sm_90": "h100 h200 gh200", "sm_100": "b200 gb200",
    "sm_103": "b300 gb300", "sm_120": "rtx5090",
    "gfx908": "mi100", "gfx90a": "mi210 mi250 mi250x", "gfx942": "mi300a mi300x mi325x",
    "gfx950": "mi350x mi355x",
    "tgllp": "tgl", "adl-s": "rpl-s", "adl-p": "rpl-p", "dg2-g10": "dg2 acm-g10 ats-m150 a750 a770",
    "dg2-g11": "acm-g11 ats-m75 a380", "dg2-g12": "acm-g12", "pvc": "pvc-xt-c0 max1100 max1550",
    "mtl-u": "mtl mtl-s mtl-m arl-u arl-s", "mtl-h": "mtl-p", "bmg-g21": "bmg b570 b580", "lnl-m": "lnl",
    "ptl-h": "ptl", "nvl-s": "nvl-hx nvl-ul", "nvl-u": "nvl-h",
    "12.55.0": "dg2-g10-a0", "12.55.1": "dg2-g10-a1", "12.55.4": "dg2-g10-b0", "12.56.0": "dg2-g11-a0",
    "12.56.4": "dg2-g11-b0", "12.60.0": "pvc-xl-a0", "12.60.1": "pvc-xl-a0p pvc-sdv", "12.60.3": "pvc-xt-a0",
    "12.60.5": "pvc-xt-b0", "12.60.6": "pvc-xt-b1",
}  # fmt: skip
_MEANINGS = {alias: meaning for meaning, aliases in _ALIASES.items() for alias in aliases.split()}
_NVIDIA = re.compile(r"sm_([1-9][0-9]?)([0-9])[af]?")
_AMD = re.compile(r"gfx[0-9]{2,3}[0-9a-f](:sramecc[+-])?(:xnack[+-])?")
_INTEL = re.compile(r"[1-9][0-9]?\.[0-9]{1,3}\.[0-9]{1,2}")
# The vendor whose GPUs take each format.
VENDORS = {"zebin": "Intel", "ptx": "NVIDIA", "cubin": "NVIDIA", "amdgpu": "AMD"}
_AMD_FEATURES = ("sramecc", "xnack")


@dataclass(frozen=True)
class NamedDevice:
    """A GPU model. `version` is "9.0" for NVIDIA, "gfx90a:xnack-" for AMD, or "12.60.7" for Intel."""

    name: str
    vendor: Literal["Intel", "NVIDIA", "AMD"]
    version: str


def named_device(name: str) -> NamedDevice:
    processor, *features = name.strip().lower().split(":")
    meaning = ":".join([_MEANINGS.get(processor, processor), *sorted(features)])
    if nvidia := _NVIDIA.fullmatch(meaning):
        return NamedDevice(name, "NVIDIA", f"{nvidia[1]}.{nvidia[2]}")
    if _AMD.fullmatch(meaning):
        return NamedDevice(name, "AMD", meaning)
    if _INTEL.fullmatch(version := intel_devices.VERSIONS.get(meaning, meaning)):
        return NamedDevice(name, "Intel", version)
    hint = suggestion(name, ["sm_90", "gfx942", *intel_devices.VERSIONS, *_MEANINGS])
    forms = "; give sm_NN, gfxNNN, or ocloc's name or IP version"
    raise InputError(one_line(f"no GPU is known as '{name}'{hint if hint.endswith('?') else forms}", 400))


def _is_considered(variant: Variant, device: NamedDevice) -> bool:
    """Whether Intel's driver would open this member of an archive. It decides by the member's name."""
    if variant.archive_name is None or variant.archive_name == "generic_ir":
        return True
    member = variant.archive_name.removeprefix("64.")
    if member[:1].isdigit():
        return member.startswith(device.version.rpartition(".")[0])
    family = intel_devices.name_of(device.version).partition("-")[0]
    return member.startswith(family) or zebin_runs_on(variant.ip_version or "", device.version)


def _verdict(variant: Variant, device: NamedDevice) -> Verdict:
    """Say whether the GPU can run this code as it is, can compile it, or cannot use it."""
    if variant.format == "ptx":
        compiles = device.vendor == "NVIDIA" and ptx_compiles_on(variant.architecture or "", device.version)
        return "jit" if compiles else "cannot-run"
    if variant.format == "spirv":
        vendor = "AMD" if variant.architecture == "amdgcnspirv" else "Intel"
        return "jit" if device.vendor == vendor else "cannot-run"
    if VENDORS.get(variant.format) != device.vendor or not _is_considered(variant, device):
        return "cannot-run"
    if variant.architecture is None:
        return "unknown"
    if variant.ip_version is None:
        return "native" if runs_on(variant.architecture, device.version) else "cannot-run"
    if zebin_runs_on(variant.ip_version, device.version):
        return "native"
    return "jit" if variant.has_ir else "cannot-run"


def _closeness(variant: Variant, device: NamedDevice) -> tuple[object, ...]:
    """A sort key: drivers prefer code for the exact device, then the newest and most specific code."""
    name = variant.architecture or ""
    numbers = [int(digits) for digits in re.findall(r"[0-9]{1,9}", name)]
    return variant.ip_version == device.version, "generic" not in name, numbers, name.endswith("a"), len(name)


def _choose(variants: Sequence[Variant], device: NamedDevice) -> dict[str, dict[int, tuple[Verdict, int]]]:
    """For each kernel and each fat binary with it, return the best verdict and the code that gives it."""
    verdicts = [_verdict(variant, device) for variant in variants]
    order = sorted(range(len(variants)), key=lambda index: _closeness(variants[index], device), reverse=True)
    choices: dict[str, dict[int, tuple[Verdict, int]]] = defaultdict(dict)
    for index in sorted(order, key=lambda index: VERDICTS.index(verdicts[index])):
        for name in variants[index].kernels:
            choices[name].setdefault(variants[index].unit, (verdicts[index], index))
    return choices


def fit(image: Image, device: NamedDevice, names: Collection[str]) -> tuple[Fit, list[Variant]]:
    """Say for each kernel in `names` whether the GPU can run it, and return the code that it would load."""
    # A cache, or a program that loads images itself, has a unit for each device and skips the unfit ones.
    is_required = {variant.unit: variant.is_registered for variant in image.variants}
    possible: dict[str, set[Verdict]] = {name: set() for name in names}
    loaded: dict[int, set[str]] = defaultdict(set)
    # Try both settings of each AMD feature that the device's name leaves open.
    left_open = [name for name in _AMD_FEATURES if device.vendor == "AMD" and name not in device.version]
    for features in product(*([f":{name}+", f":{name}-"] for name in left_open)):
        choices = _choose(image.variants, replace(device, version=device.version + "".join(features)))
        for name in names:
            needed = []
            for unit, (verdict, index) in choices[name].items():
                if verdict != "cannot-run" or is_required[unit]:
                    needed.append(verdict)
                if verdict in ("native", "jit"):
                    loaded[index].add(name)
            possible[name].add(max(needed, key=VERDICTS.index, default="cannot-run"))
    verdicts = {name: min(found) if len(found) == 1 else "unknown" for name, found in possible.items()}
    advice = f"The answer depends on the GPU's settings: name them, as in {device.version}:sramecc+:xnack-."
    notes = [advice] if any(len(found) > 1 for found in possible.values()) else []
    code = [_as_loaded(image.variants[index], loaded[index], device) for index in sorted(loaded)]
    return Fit(device.name, verdicts, notes), code


def _as_loaded(variant: Variant, names: Collection[str], device: NamedDevice) -> Variant:
    kernels = {name: kernel for name, kernel in variant.kernels.items() if name in names}
    if variant.format == "zebin" and _verdict(variant, device) == "jit":
        # The zebin's figures are for another device. The driver would use only the embedded SPIR-V.
        unknown = dict.fromkeys(kernels, KernelMetadata())
        return replace(variant, format="spirv", architecture=None, ip_version=None, kernels=unknown)
    return replace(variant, kernels=kernels)
