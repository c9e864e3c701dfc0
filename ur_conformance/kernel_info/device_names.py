"""The names that --for takes: architectures, products and families, as compilers and vendors spell them."""

import re
from dataclasses import dataclass
from typing import Literal

from ur_conformance.errors import InputError
from ur_conformance.images import intel_devices
from ur_conformance.text import one_line, suggestion

# For each architecture, the product names and ocloc's other names that stand for it.
_ALIASES = {
    "sm_70": "v100", "sm_75": "t4", "sm_80": "a100 a30", "sm_86": "a10 a40 rtx3090",
    "sm_89": "l4 l40 l40s rtx4090", "sm_90": "h100 h200 gh200", "sm_100": "b200 gb200",
    "sm_103": "b300 gb300", "sm_120": "rtx5090",
    "gfx908": "mi100", "gfx90a": "mi210 mi250 mi250x", "gfx942": "mi300a mi300x mi325x",
    "gfx950": "mi350x mi355x",
    "tgllp": "tgl", "adl-s": "rpl-s", "adl-p": "rpl-p",
    "dg2-g10": "dg2 dg2-g10-c0 acm-g10 ats-m150 a580 a750 a770", "dg2-g11": "dg2-g11-b1 acm-g11 ats-m75 a380",
    "dg2-g12": "dg2-g12-a0 acm-g12", "pvc": "pvc-xt-c0 max1100 max1550", "pvc-vg": "pvc-xt-c0-vg",
    "mtl-u": "mtl mtl-u-b0 mtl-s mtl-m arl-u arl-s", "mtl-h": "mtl-h-b0 mtl-p", "arl-h": "arl-h-b0",
    "bmg-g21": "bmg bmg-g21-a0 bmg-g21-a1 bmg-g21-b0 b570 b580 b50 b60", "bmg-g31": "bmg-g31-a0 b65 b70",
    "lnl-m": "lnl lnl-b0", "ptl-h": "ptl ptl-h-b0", "ptl-u": "ptl-u-a0", "wcl": "wcl-a1",
    "nvl-s": "nvl-s-b0 nvl-hx nvl-ul", "nvl-u": "nvl-u-b0 nvl-h", "nvl-p": "nvl-p-b0", "cri": "cri-a0",
    "12.55.0": "dg2-g10-a0", "12.55.1": "dg2-g10-a1", "12.55.4": "dg2-g10-b0", "12.56.0": "dg2-g11-a0",
    "12.56.4": "dg2-g11-b0", "12.60.0": "pvc-xl-a0", "12.60.1": "pvc-xl-a0p pvc-sdv", "12.60.3": "pvc-xt-a0",
    "12.60.5": "pvc-xt-b0", "12.60.6": "pvc-xt-b1", "12.70.0": "mtl-u-a0", "12.71.0": "mtl-h-a0",
    "12.74.0": "arl-h-a0", "20.4.0": "lnl-a0", "20.4.1": "lnl-a1", "30.0.0": "ptl-h-a0", "30.3.0": "wcl-a0",
    "30.4.0": "nvl-s-a0", "30.5.0": "nvl-u-a0", "30.5.1": "nvl-u-a1", "35.10.0": "nvl-p-a0",
}  # fmt: skip
_MEANINGS = {alias: meaning for meaning, aliases in _ALIASES.items() for alias in aliases.split()}
# ocloc's releases and families, with their members.
_FAMILIES = {
    "xe-lp": "tgllp rkl adl-s adl-p adl-n dg1", "gen12lp": "xe-lp", "xe-hpg": "dg2-g10 dg2-g11 dg2-g12",
    "xe-hpc": "pvc", "xe-hpc-vg": "pvc-vg", "xe-lpg": "mtl-u mtl-h", "xe-lpgplus": "arl-h",
    "xe2-hpg": "bmg-g21 bmg-g31", "xe2-lpg": "lnl-m", "xe3-lpg": "ptl-h ptl-u wcl nvl-s nvl-u",
    "xe3p-lpg": "nvl-p", "xe3p-xpc": "cri", "xe": "xe-lp xe-hpg xe-hpc xe-hpc-vg xe-lpg xe-lpgplus",
    "xe2": "xe2-hpg xe2-lpg", "xe3": "xe3-lpg", "xe3p": "xe3p-lpg xe3p-xpc",
}  # fmt: skip
_KNOWN = [*intel_devices.VERSIONS, *_MEANINGS, *_FAMILIES]
# As in ocloc, a name may have underscores for its hyphens, or neither.
_SPELLINGS = {name.replace("-", ""): name for name in _KNOWN}
# The driver's name for a product is the first word of the device's name, but for these.
_PRODUCTS = {
    "arl-u": "arl", "arl-s": "arl", "adl-s": "adls", "adl-p": "adlp", "adl-n": "adln", "wcl": "ptl",
    "nvl-s": "nvls", "nvl-u": "nvls", "nvl-p": "nvlp",
}  # fmt: skip
_SYCL_PREFIX = re.compile(r"^(intel|nvidia|amd)_gpu_")
_NVIDIA = re.compile(r"(?:sm|compute)_?([1-9][0-9]?)([0-9])[af]?")
_AMD = re.compile(r"gfx[0-9]{2,3}[0-9a-f](:sramecc[+-])?(:xnack[+-])?")
_INTEL = re.compile(r"[1-9][0-9]?\.[0-9]{1,3}\.[0-9]{1,2}")


@dataclass(frozen=True)
class NamedDevice:
    """A GPU model. `version` is "9.0" for NVIDIA, "gfx90a:xnack-" for AMD, or "12.60.7" for Intel."""

    name: str
    vendor: Literal["Intel", "NVIDIA", "AMD"]
    version: str
    # The name by which Intel's driver looks for this GPU's member of an archive.
    product: str = ""


def named_devices(name: str) -> list[NamedDevice]:
    """Return the GPU that a name stands for, or each member of a family. Raises InputError."""
    given, *features = _SYCL_PREFIX.sub("", name.strip().lower()).split(":")
    processor = _SPELLINGS.get(re.sub("[-_]", "", given), given)
    if processor in _FAMILIES and not features:
        return [device for member in _FAMILIES[processor].split() for device in named_devices(member)]
    meaning = ":".join([_MEANINGS.get(processor, processor), *sorted(features)])
    if nvidia := _NVIDIA.fullmatch(meaning):
        return [NamedDevice(name, "NVIDIA", f"{nvidia[1]}.{nvidia[2]}")]
    if _AMD.fullmatch(meaning):
        return [NamedDevice(name, "AMD", meaning)]
    if _INTEL.fullmatch(version := intel_devices.VERSIONS.get(meaning, meaning.replace("_", "."))):
        chip = intel_devices.name_of(version)
        product = _PRODUCTS.get(processor) or _PRODUCTS.get(chip) or chip.partition("-")[0]
        return [NamedDevice(name, "Intel", version, product)]
    # A name with other digits is another chip, not another spelling. So is a770 for b770.
    alike = [each for each in _KNOWN if _digits(each) == _digits(given) and each[1:] != _digits(each)]
    hint = suggestion(given, alike, or_all=False) or "; give sm_NN, gfxNNN, or ocloc's name or IP version"
    raise InputError(one_line(f"no GPU is known as '{name}'{hint}", 400))


def _digits(name: str) -> str:
    return re.sub("[^0-9]", "", name)
