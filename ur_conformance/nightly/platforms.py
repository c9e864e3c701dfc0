"""OpenCL platforms other than that of Intel's wheels, installed from conda-forge."""

import shutil
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path

from ur_conformance.errors import InputError
from ur_conformance.text import one_line

TARGET = "opencl"


@dataclass(frozen=True)
class Platform:
    package: str
    # The platform's name, as the driver reports it.
    name: str


# Each at the version that the shipped manifests cover.
PLATFORMS = {"pocl": Platform("pocl=7.1", "Portable Computing Language")}


def install(platform: str, prefixes: Path) -> Path:
    """Install a platform unless it is there already, and return the folder for OCL_ICD_VENDORS."""
    package = PLATFORMS[platform].package
    prefix = prefixes.absolute() / package.replace("=", "-")
    vendors = prefix / "etc/OpenCL/vendors"
    if not prefix.exists():
        print(f"Installing {package} in {prefix}", file=sys.stderr)
        try:
            _create(prefix, package)
        except BaseException:
            # A conda prefix holds its own path, so it cannot be made aside and then renamed.
            shutil.rmtree(prefix, ignore_errors=True)
            raise
    if not any(vendors.glob("*.icd")):
        raise InputError(f"{vendors} has no .icd file; remove {prefix} to have it installed again")
    return vendors


def _create(prefix: Path, package: str) -> None:
    options = ["--yes", "--quiet", "--override-channels", "--channel", "conda-forge", "--prefix", str(prefix)]
    try:
        done = subprocess.run(
            ["micromamba", "create", *options, package], capture_output=True, text=True, errors="replace"
        )
    except OSError as error:
        raise InputError(f"micromamba is needed to install {package}: {error.strerror}") from None
    if done.returncode:
        raise InputError(f"micromamba could not install {package}: {one_line(done.stderr[-600:])}")
