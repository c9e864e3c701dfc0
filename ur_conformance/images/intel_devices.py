"""Intel's GPUs by the names that ocloc takes, and their IP versions: architecture, release and stepping."""

# The stepping is the one that ocloc compiles for under that name.
VERSIONS = {
    "tgllp": "12.0.0", "rkl": "12.1.0", "adl-s": "12.2.0", "adl-p": "12.3.0", "adl-n": "12.4.0",
    "dg1": "12.10.0", "dg2-g10": "12.55.8", "dg2-g11": "12.56.5", "dg2-g12": "12.57.0", "pvc": "12.60.7",
    "pvc-vg": "12.61.7", "mtl-u": "12.70.4", "mtl-h": "12.71.4", "arl-h": "12.74.4", "bmg-g21": "20.1.0",
    "bmg-g31": "20.2.0", "lnl-m": "20.4.4", "ptl-h": "30.0.4", "ptl-u": "30.1.0", "wcl": "30.3.1",
    "nvl-s": "30.4.4", "nvl-u": "30.5.4", "nvl-p": "35.10.4", "cri": "35.11.0",
}  # fmt: skip
_BY_RELEASE = {version.rpartition(".")[0]: name for name, version in VERSIONS.items()}


def name_of(version: str) -> str:
    """The device's name for an IP version, whatever its stepping. An unknown version is returned as it is."""
    return _BY_RELEASE.get(version.rpartition(".")[0], version)


def exact_name(name: str, version: str | None) -> str:
    """Return a device's name, with the IP version added if the name alone implies another stepping."""
    return name if version in (None, name, VERSIONS.get(name)) else f"{name} {version}"
