"""Downloads a driver's packages from the machine's apt mirror, without root or changes to apt's state."""

import os
import platform
import re
import shutil
import signal
from contextlib import suppress
from pathlib import Path
from subprocess import DEVNULL, PIPE, Popen

from ur_conformance.errors import InputError
from ur_conformance.virtual.vendors import Vendor

# Each distribution's development suite. The drivers in its stable releases are too old.
_ROLLING = {
    "Debian": ("sid", "main", "/usr/share/keyrings/debian-archive-keyring.gpg"),
    "Ubuntu": ("devel", "main universe", "/usr/share/keyrings/ubuntu-archive-keyring.gpg"),
}
_OR_FILES = "give the paths of the .deb files instead"


def run_tool(*command: str, folder: Path | None = None) -> str:
    if not shutil.which(command[0]):
        raise InputError(f"installing the driver needs {command[0]}, which is not on the PATH")
    with Popen(
        command, cwd=folder, stdin=DEVNULL, stdout=PIPE, stderr=PIPE, errors="replace", process_group=0
    ) as tool:
        try:
            output, errors = tool.communicate()
        except BaseException:
            # Its own children would go on writing while the folder is being removed.
            with suppress(ProcessLookupError):
                os.killpg(tool.pid, signal.SIGKILL)
            tool.communicate()
            raise
    if tool.returncode:
        raise InputError(f"{command[0]} failed: {' '.join(errors.strip().splitlines()[-3:])}")
    return output


def source_line(suite: str | None) -> str:
    """An apt source line for the first configured mirror that has the distribution's main archive."""
    if not shutil.which("apt-get"):
        raise InputError(f"this machine has no apt; {_OR_FILES}")
    # This needs no release files, which are missing until `apt-get update` has run.
    listed = run_tool("apt-get", "indextargets", "--no-release-info", "--format", "$(REPO_URI) $(RELEASE)")
    try:
        release = platform.freedesktop_os_release()
    except OSError:
        release = {}
    distribution = "Ubuntu" if "UBUNTU_CODENAME" in release else "Debian"
    codename = release.get(f"{distribution.upper()}_CODENAME") or release.get("VERSION_CODENAME")
    mirrors = [line.split()[0] for line in listed.splitlines() if line.split()[1:] == [codename]]
    if not mirrors:
        raise InputError(f"apt's sources name no mirror of Debian or Ubuntu; {_OR_FILES}")
    rolling, components, keyring = _ROLLING[distribution]
    named = [mirror for mirror in mirrors if distribution.lower() in mirror.rstrip("/").rpartition("/")[2]]
    return f"deb [arch=amd64 signed-by={keyring}] {(named or mirrors)[0]} {suite or rolling} {components}"


def download(vendor: Vendor, source: str, folder: Path) -> list[Path]:
    """Download the driver's packages. apt verifies the archive's signature and each package's checksum."""
    for name in ("lists/partial", "cache", "parts"):
        (folder / name).mkdir(parents=True)
    (folder / "sources.list").write_text(f"{source}\n")
    (folder / "status").touch()
    places = {
        "Etc::SourceList": "sources.list",
        "Etc::SourceParts": "parts",
        "Etc::PreferencesParts": "parts",
        "State::Lists": "lists",
        "State::status": "status",
        "Cache": "cache",
    }
    settings = [f'Dir::{key} "{folder / name}";' for key, name in places.items()]
    # Disable the machine's apt hooks, which would change its state.
    settings += [
        f"#clear APT::Update::{hook};" for hook in ("Pre-Invoke", "Post-Invoke", "Post-Invoke-Success")
    ]
    settings += ['Acquire::Languages "none";', 'APT::Update::Error-Mode "any";']
    (folder / "apt.conf").write_text("\n".join(settings) + "\n")
    apt = ("apt-get", "--quiet", "--config-file", str(folder / "apt.conf"))
    run_tool(*apt, "update")
    wanted, files = set(vendor.packages), dict[str, Path]()
    while missing := sorted(wanted - files.keys()):
        run_tool(*apt, "download", *missing, folder=folder)
        for name in missing:
            files[name] = next(folder.glob(f"{name}_*.deb"))
            needed = re.split(r"[\s,|]+", run_tool("dpkg-deb", "--field", str(files[name]), "Depends"))
            wanted |= {each for each in needed if each and re.fullmatch(vendor.dependencies, each)}
    return sorted(files.values())
