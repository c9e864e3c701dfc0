"""Installs releases of Intel's wheels with pip, and other OpenCL drivers from conda-forge."""

import json
import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from ur_conformance.config.releases import WHEELS
from ur_conformance.errors import InputError
from ur_conformance.text import one_line

NEWEST = "newest"
# Each OpenCL platform: its package, at the version that the manifests cover, and the name that it reports.
PLATFORMS = {"pocl": ("pocl=7.1", "Portable Computing Language")}
PLATFORM_TARGET = "opencl"
_LOADER = "lib/libur_loader.so.0"
_PIP = (sys.executable, "-m", "pip", "install", "--quiet", "--disable-pip-version-check")
_MICROMAMBA = ("micromamba", "create", "--yes", "--quiet", "--override-channels", "--channel", "conda-forge")


def is_release(text: str) -> bool:
    return re.fullmatch(r"[0-9]+(\.[0-9a-z]+)+", text) is not None


def release_number(release: str) -> str:
    """Check a release number and return it. If `release` is NEWEST, ask the package index for the number."""
    if release == NEWEST:
        report = _pip("find the newest release", "--dry-run", "--no-deps", "--report=-", "intel-cmplr-lib-ur")
        return str(json.loads(report)["install"][0]["metadata"]["version"])
    if not is_release(release):
        raise InputError(f"'{release}' is not a release such as 2026.2.1, or '{NEWEST}'")
    return release


def install_release(release: str, prefixes: Path) -> Path:
    """Install a release of Intel's wheels under `prefixes`, unless it is there, and return its prefix."""
    release = release_number(release)
    prefix = prefixes.absolute() / release
    if not prefix.exists():
        print(f"Installing {release} in {prefix} (about 1.5 GB)", file=sys.stderr)
        try:
            prefixes.mkdir(parents=True, exist_ok=True)
            # The prefix gets its name last, so that an interrupted install is never reused.
            with tempfile.TemporaryDirectory(dir=prefixes, prefix=".installing-") as scratch:
                draft, wheels = Path(scratch, release), [f"{wheel}=={release}" for wheel in WHEELS]
                _pip(f"install {release}", "--prefix", str(draft), *wheels)
                draft.rename(prefix)
        except OSError as error:
            # Another process may have finished the same install first.
            if not prefix.exists():
                raise InputError(f"cannot install {release} in {prefixes}: {error.strerror}") from None
    if not (prefix / _LOADER).exists():
        raise InputError(f"{prefix} has no {_LOADER}; remove the folder to have it installed again")
    return prefix


def install_platform(platform: str, prefixes: Path) -> Path:
    """Install an OpenCL platform unless it is there already, and return the folder for OCL_ICD_VENDORS."""
    package, _ = PLATFORMS[platform]
    prefix = prefixes.absolute() / package.replace("=", "-")
    vendors = prefix / "etc/OpenCL/vendors"
    if not prefix.exists():
        print(f"Installing {package} in {prefix}", file=sys.stderr)
        try:
            _run_installer("micromamba", f"install {package}", *_MICROMAMBA, "--prefix", str(prefix), package)
        except BaseException:
            # A conda prefix contains its own path, so it cannot be built elsewhere and then renamed.
            shutil.rmtree(prefix, ignore_errors=True)
            raise
    if not any(vendors.glob("*.icd")):
        raise InputError(f"{vendors} has no .icd file; remove {prefix} to have it installed again")
    return vendors


def _pip(purpose: str, *arguments: str) -> str:
    # Without --ignore-installed, pip would remove another release from the environment that runs it.
    return _run_installer("pip", purpose, *_PIP, "--ignore-installed", "--only-binary=:all:", *arguments)


def _run_installer(name: str, purpose: str, *command: str) -> str:
    """Run `command` and return its output. The installer's `name` and `purpose` go into any error message."""
    try:
        done = subprocess.run(command, capture_output=True, text=True, errors="replace")
    except OSError as error:
        raise InputError(f"{name} is needed to {purpose}: {error.strerror}") from None
    if done.returncode:
        raise InputError(f"{name} could not {purpose}: {one_line(done.stderr[-600:])}")
    return done.stdout
