"""A GPU that the user names, and which need not be in the machine."""

import re
from dataclasses import dataclass
from typing import Literal

from ur_conformance.errors import InputError
from ur_conformance.images import intel_devices
from ur_conformance.text import one_line, suggestion

# Products, and ocloc's other names, by what they stand for.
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
