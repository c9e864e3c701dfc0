"""Decides which ahead-of-time code a device can run. That depends on the code's format, not the driver."""

import re
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from ur_bindings import Device

_INTEL = {"12.60": "pvc", "12.55": "dg2"}

_SM = re.compile(r"sm_([0-9]{1,2})([0-9])([af]?)")
# A Tegra runs only cubins for its own architecture, and no other GPU runs those cubins.
_TEGRA = {(5, 3), (6, 2), (7, 2), (8, 7), (10, 1), (11, 0)}
_AMD_GENERIC = {
    "gfx9-generic": "gfx900 gfx902 gfx904 gfx906 gfx909 gfx90c",
    "gfx9-4-generic": "gfx940 gfx941 gfx942 gfx950",
    "gfx10-1-generic": "gfx1010 gfx1011 gfx1012 gfx1013",
    "gfx10-3-generic": "gfx1030 gfx1031 gfx1032 gfx1033 gfx1034 gfx1035 gfx1036",
    "gfx11-generic": "gfx1100 gfx1101 gfx1102 gfx1103 gfx1150 gfx1151 gfx1152 gfx1153 gfx1154",
    "gfx11-7-generic": "gfx1170 gfx1171 gfx1172",
    "gfx12-generic": "gfx1200 gfx1201",
    "gfx12-5-generic": "gfx1250 gfx1251",
    "gfx13-generic": "gfx1310",
}
# For a zebin's IP version, the other IP versions on which Intel's driver accepts that zebin.
_INTEL_ALSO_RUNS_ON = {
    "12.55.8": "12.56.5 12.57.0",
    "12.70.4": "12.71.4",
    "20.1.0": "20.2.0 20.4.4",
    "20.1.1": "20.1.0 20.2.0 20.4.4",
    "20.1.4": "20.1.0 20.2.0 20.4.4",
    "30.0.4": "30.1.0 30.3.1 30.4.4 30.5.4",
}


def architecture_of(device: "Device", format: str) -> str:
    if format == "zebin":
        version = device.info("IP_VERSION")
        number = f"{version >> 22}.{version >> 14 & 0xFF}"
        return _INTEL.get(number, number)
    text: str = device.info("VERSION")
    return text.partition(":")[0] if format == "amdgpu" else f"sm_{text.replace('.', '')}"


def runs_on(architecture: str, device_version: str) -> bool:
    """Whether NVIDIA or AMD code runs on a device of this version, such as "9.0" or "gfx90a:xnack-"."""
    if architecture.startswith("sm_"):
        return _nvidia_takes(architecture, device_version, is_ptx=False)
    processor, *features = architecture.split(":")
    device_processor, *device_features = device_version.split(":")
    processors = _AMD_GENERIC.get(processor, processor).split()
    return device_processor in processors and set(features) <= set(device_features)


def ptx_compiles_on(target: str, device_version: str) -> bool:
    return _nvidia_takes(target, device_version, is_ptx=True)


def _nvidia_takes(architecture: str, device_version: str, is_ptx: bool) -> bool:
    named, version = _SM.fullmatch(architecture), re.fullmatch(r"([0-9]+)\.([0-9]+)", device_version)
    if not named or not version:
        return False
    code, suffix, device = (int(named[1]), int(named[2])), named[3], (int(version[1]), int(version[2]))
    if is_ptx and not suffix:
        return code <= device
    if suffix == "a" or {code, device} & _TEGRA:
        return code == device
    return code[0] == device[0] and code <= device


def zebin_runs_on(ip_version: str, device_ip_version: str) -> bool:
    return device_ip_version in (ip_version, *_INTEL_ALSO_RUNS_ON.get(ip_version, "").split())
