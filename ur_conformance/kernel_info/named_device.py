"""Works out which code a GPU named with --for would run, by the rules of its vendor's driver."""

import re
from collections import defaultdict
from collections.abc import Collection, Sequence
from dataclasses import replace
from itertools import product

from ur_conformance.images import Image, KernelMetadata, Variant
from ur_conformance.kernel_info.device_names import NamedDevice
from ur_conformance.kernel_info.model import VENDORS, VERDICTS, Fit, Verdict
from ur_conformance.native.architectures import ptx_compiles_on, runs_on, zebin_runs_on
from ur_conformance.text import counted

_AMD_FEATURES = ("sramecc", "xnack")
# For a product of Intel's, the other product whose member of an archive the driver also tries.
_ALSO_TRIED = {"mtl": "arl", "lnl": "bmg"}
_NOT_CHOSEN = (
    "The driver loads one image of a fat binary, and kernels that only its other images have are missing."
)


def _vendor(variant: Variant) -> str | None:
    if variant.format == "spirv":
        return "AMD" if variant.architecture == "amdgcnspirv" else "Intel"
    return VENDORS.get(variant.format)


def _opened(members: Sequence[str | None], device: NamedDevice) -> set[str | None]:
    """Return the members of an archive that Intel's driver opens: the first for each way to name the GPU."""
    names = (
        device.version,
        device.version.rpartition(".")[0],
        device.product,
        _ALSO_TRIED.get(device.product),
    )
    starts = [*(f"64.{name}" for name in names if name), "generic_ir"]
    return {None, *(next((each for each in members if each and each.startswith(it)), None) for it in starts)}


def _verdict(variant: Variant, device: NamedDevice) -> Verdict:
    """Say whether the GPU can run this code as it is, can compile it, or cannot use it."""
    if _vendor(variant) != device.vendor:
        return "cannot-run"
    if variant.format == "ptx":
        return "jit" if ptx_compiles_on(variant.architecture or "", device.version) else "cannot-run"
    if variant.format == "spirv":
        return "jit"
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


def _choose(
    variants: Sequence[Variant], device: NamedDevice
) -> tuple[dict[str, dict[int, tuple[Verdict, int]]], set[str]]:
    """For each kernel and each unit with it, return the best verdict and the code that gives it.

    Also return the kernels of the images that would run, but that the driver passes over for another.
    """
    verdicts = [_verdict(variant, device) for variant in variants]
    order = sorted(range(len(variants)), key=lambda index: _closeness(variants[index], device), reverse=True)
    order.sort(key=lambda index: VERDICTS.index(verdicts[index]))
    modules = defaultdict(list)
    for index in order:
        if variants[index].module is not None:
            modules[variants[index].unit, variants[index].module].append(index)
    passed_over: set[str] = set()
    for images in modules.values():
        opened = _opened([variants[index].archive_name for index in sorted(images)], device)
        usable = [at for at in images if verdicts[at] != "cannot-run" and variants[at].archive_name in opened]
        for index in usable[1:]:
            passed_over.update(variants[index].kernels.keys() - variants[usable[0]].kernels.keys())
        for index in set(images).difference(usable[:1]):
            verdicts[index] = "cannot-run"
    choices: dict[str, dict[int, tuple[Verdict, int]]] = defaultdict(dict)
    for index in sorted(order, key=lambda index: VERDICTS.index(verdicts[index])):
        for name in variants[index].kernels:
            choices[name].setdefault(variants[index].unit, (verdicts[index], index))
    return choices, passed_over


def _of_other_vendors(variants: Sequence[Variant], device: NamedDevice) -> set[str]:
    """The kernels that only other vendors' libraries have, in a folder that has code for this vendor too."""
    files = {each.origin for each in variants if each.kernels and _vendor(each) == device.vendor}
    kernels: tuple[set[str], set[str]] = set(), set()
    for each in variants if files else ():
        kernels[each.is_registered and each.origin not in files].update(each.kernels)
    return kernels[True] - kernels[False]


def fit(image: Image, device: NamedDevice, names: Collection[str]) -> tuple[Fit, list[Variant]]:
    """Say for each kernel in `names` whether the GPU can run it, and return the code that it would load."""
    # A cache, or a program that loads images itself, has a unit for each device and skips the unfit ones.
    # Nor does a library for another vendor's GPUs count against one that has the same kernel for this GPU.
    required = {each.unit for each in image.variants if each.is_registered and _vendor(each) == device.vendor}
    notes = []
    if foreign := _of_other_vendors(image.variants, device).intersection(names):
        names = [name for name in names if name not in foreign]
        notes.append(f"Left out: {counted(len(foreign), 'kernel')} that only other vendors' libraries have.")
    possible: dict[str, set[Verdict]] = {name: set() for name in names}
    loaded: dict[int, set[str]] = defaultdict(set)
    # Try both settings of each AMD feature that the device's name leaves open.
    left_open = [name for name in _AMD_FEATURES if device.vendor == "AMD" and name not in device.version]
    for features in product(*([f":{name}+", f":{name}-"] for name in left_open)):
        exact = replace(device, version=device.version + "".join(features))
        choices, passed_over = _choose(image.variants, exact)
        for name in names:
            needed = []
            for unit, (verdict, index) in choices[name].items():
                if verdict != "cannot-run" or unit in required:
                    needed.append(verdict)
                if verdict in ("native", "jit"):
                    loaded[index].add(name)
            possible[name].add(max(needed, key=VERDICTS.index, default="cannot-run"))
        if _NOT_CHOSEN not in notes and any("cannot-run" in possible.get(name, ()) for name in passed_over):
            notes.append(_NOT_CHOSEN)
    verdicts = {name: min(found) if len(found) == 1 else "unknown" for name, found in possible.items()}
    advice = f"The answer depends on the GPU's settings: name them, as in {device.version}:sramecc+:xnack-."
    notes += [advice] if any(len(found) > 1 for found in possible.values()) else []
    code = [_as_loaded(image.variants[index], loaded[index], device) for index in sorted(loaded)]
    return Fit(device.name, verdicts, notes), code


def _as_loaded(variant: Variant, names: Collection[str], device: NamedDevice) -> Variant:
    kernels = {name: kernel for name, kernel in variant.kernels.items() if name in names}
    if variant.format == "zebin" and _verdict(variant, device) == "jit":
        # The zebin's figures are for another device. The driver would use only the embedded SPIR-V.
        unknown = dict.fromkeys(kernels, KernelMetadata())
        return replace(variant, format="spirv", architecture=None, ip_version=None, kernels=unknown)
    return replace(variant, kernels=kernels)
