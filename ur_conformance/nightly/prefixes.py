"""Releases of Intel's wheels, each installed in a prefix of its own."""

import json
import re
import subprocess
import sys
import tempfile
from pathlib import Path

from ur_conformance.config.releases import WHEELS
from ur_conformance.errors import InputError
from ur_conformance.text import one_line

NEWEST = "newest"
_LOADER = "lib/libur_loader.so.0"


def is_release(text: str) -> bool:
    return re.fullmatch(r"[0-9]+(\.[0-9a-z]+)+", text) is not None


def resolve(release: str) -> str:
    """Return the release number. If `release` is NEWEST, the package index is asked."""
    if release == NEWEST:
        report = _pip(
            "find the newest release", "--dry-run", "--no-deps", "--report", "-", "intel-cmplr-lib-ur"
        )
        return str(json.loads(report)["install"][0]["metadata"]["version"])
    if not is_release(release):
        raise InputError(f"'{release}' is not a release such as 2026.2.1, or '{NEWEST}'")
    return release


def install(release: str, prefixes: Path) -> Path:
    """Install a release and return its prefix. A prefix appears only when complete, so it is reused."""
    release = resolve(release)
    prefix = prefixes.absolute() / release
    if not prefix.exists():
        print(f"Installing {release} in {prefix} (about 1.5 GB)", file=sys.stderr)
        try:
            prefixes.mkdir(parents=True, exist_ok=True)
            with tempfile.TemporaryDirectory(dir=prefixes, prefix=".installing-") as scratch:
                draft = Path(scratch, release)
                _pip(
                    f"install {release}", "--prefix", str(draft), *(f"{wheel}=={release}" for wheel in WHEELS)
                )
                draft.rename(prefix)
        except OSError as error:
            # Another process may have finished the same install first.
            if not prefix.exists():
                raise InputError(f"{prefixes}: cannot install there: {error.strerror}") from None
    if not (prefix / _LOADER).exists():
        raise InputError(f"{prefix} has no {_LOADER}; remove the folder to have it installed again")
    return prefix


def _pip(purpose: str, *arguments: str) -> str:
    # Without --ignore-installed, pip would remove another release from the environment that runs it.
    options = ["--quiet", "--ignore-installed", "--disable-pip-version-check", "--only-binary", ":all:"]
    command = [sys.executable, "-m", "pip", "install", *options, *arguments]
    done = subprocess.run(command, capture_output=True, text=True, errors="replace")
    if done.returncode:
        raise InputError(f"pip could not {purpose}: {one_line(done.stderr[-600:])}")
    return done.stdout
