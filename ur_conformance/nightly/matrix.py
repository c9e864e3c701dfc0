"""Lists the cells of the nightly matrix, and runs one cell."""

import os
import signal
import subprocess
import sys
from collections.abc import Mapping, Sequence
from pathlib import Path

import msgspec
from msgspec.structs import asdict

from ur_bindings.cache import digest
from ur_conformance.base import shipped
from ur_conformance.base.process import end_with_parent
from ur_conformance.config.adapters import load_config
from ur_conformance.config.releases import RELEASES, WHEEL_TARGETS
from ur_conformance.errors import InputError
from ur_conformance.nightly import archive, installs
from ur_conformance.nightly.installs import PLATFORM_TARGET, PLATFORMS
from ur_conformance.results.file import read_results

HARDWARE_VARIABLE = "UR_HARDWARE_"
ARCHIVE_VARIABLE, ARCHIVE_TARGETS_VARIABLE = "UR_ARCHIVE", "UR_ARCHIVE_TARGETS"
_HOSTED_RUNNER = "ubuntu-24.04"


class Cell(msgspec.Struct, frozen=True):
    # A release number, "archive", or the path of a prefix.
    install: str
    target: str
    # The labels of the GitHub Actions runner that the cell needs.
    runner: tuple[str, ...] = (_HOSTED_RUNNER,)
    # A key of PLATFORMS, if the cell uses that OpenCL driver in place of the one in Intel's wheels.
    platform: str = ""

    @property
    def name(self) -> str:
        install = self.install
        if not installs.is_release(install) and install != archive.NAME:
            install = f"build-{digest(os.fsencode(os.path.normpath(install)))[:8]}"
        return "-".join(filter(None, (install, self.target, self.platform)))


def plan(
    releases: Sequence[str], targets: Sequence[str], environ: Mapping[str, str], platforms: Sequence[str] = ()
) -> list[Cell]:
    """List the cells: each release on each target and platform, and one for each UR_HARDWARE_<TARGET>."""
    chosen = dict.fromkeys(map(resolved, releases or (*RELEASES, installs.NEWEST)))
    wheel_targets = [*WHEEL_TARGETS, *(name for name in _virtual_targets() if "+" not in name)]
    in_archive = environ.get(ARCHIVE_TARGETS_VARIABLE, "").replace(",", " ").split() or archive.TARGETS
    cells = [
        Cell(install, target)
        for install in chosen
        for target in targets or (in_archive if install == archive.NAME else wheel_targets)
    ]
    cells += [Cell(install, PLATFORM_TARGET, platform=name) for install in chosen for name in platforms]
    if not (releases or targets):
        cells += [Cell(RELEASES[-1], name) for name in _with_variants(wheel_targets)]
        cells += [Cell(RELEASES[-1], PLATFORM_TARGET, platform=name) for name in PLATFORMS]
        cells += [Cell(archive.NAME, name) for name in _with_variants(in_archive)]
    for variable, install in sorted(environ.items()):
        if variable.startswith(HARDWARE_VARIABLE) and install.strip():
            target = variable.removeprefix(HARDWARE_VARIABLE).lower()
            cells.append(Cell(resolved(install.strip()), target, ("self-hosted", target)))
    return list({cell.name: cell for cell in cells}.values())


def _with_variants(targets: Sequence[str]) -> list[str]:
    varied = load_config(shipped.ADAPTERS).with_variants
    return [*targets, *(name for name in varied if "+" in name and name.partition("+")[0] in targets)]


def _virtual_targets() -> list[str]:
    return [name for name, target in load_config(shipped.ADAPTERS).with_variants.items() if target.virtual]


def resolved(install: str) -> str:
    """Check the name of an install and return it, with "newest" replaced by the release number."""
    return install if os.sep in install or install == archive.NAME else installs.release_number(install)


def prefix_of(install: str, prefixes: Path) -> Path:
    """Return the prefix of a cell's install, after installing the release or the archive if necessary."""
    if install == archive.NAME:
        return archive.install(os.environ.get(ARCHIVE_VARIABLE) or archive.DEFAULT_SOURCE, prefixes)
    return Path(install) if os.sep in install else installs.install_release(install, prefixes)


def encode(cells: Sequence[Cell]) -> str:
    """Return the cells as JSON, in the form of a GitHub Actions matrix."""
    return msgspec.json.encode({"include": [asdict(cell) | {"name": cell.name} for cell in cells]}).decode()


def decode(matrix: str) -> list[Cell]:
    try:
        return msgspec.json.decode(matrix, type=dict[str, list[Cell]])["include"]
    except (msgspec.DecodeError, KeyError) as error:
        raise InputError(f"--matrix must be the output of `nightly matrix`: {error}") from None


def run_cell(cell: Cell, prefixes: Path, results_folder: Path, arguments: Sequence[str]) -> int:
    """Install what the cell needs and run its tests. Return 0 if green, 1 if red, and 2 for an error."""
    results = results_folder / f"{cell.name}.json"
    try:
        results_folder.mkdir(parents=True, exist_ok=True)
        # A cell that cannot run must show as missing, not as its previous results.
        results.unlink(missing_ok=True)
    except OSError as error:
        raise InputError(f"{results}: cannot write it: {error.strerror}") from None
    prefix = prefix_of(cell.install, prefixes)
    options = ["--prefix", str(prefix), "--target", cell.target, "--results", str(results), *arguments]
    # Publishing writes the step summary, for all cells together.
    environment = {name: value for name, value in os.environ.items() if name != "GITHUB_STEP_SUMMARY"}
    if cell.platform:
        environment.pop("OCL_ICD_FILENAMES", None)
        environment["OCL_ICD_VENDORS"] = str(installs.install_platform(cell.platform, prefixes))
    if cell.target in _virtual_targets() and _run_command(["driver", "install"], environment):
        raise InputError(f"the cell {cell.name} needs Intel's GPU driver, and `driver install` failed")
    status = _run_command(["run", *options], environment)
    if cell.platform and results.exists():
        _, wanted = PLATFORMS[cell.platform]
        for target in read_results(results).run.targets:
            if target.devices and target.device.platform != wanted:
                results.rename(results.with_suffix(".refused"))
                raise InputError(f"the cell {cell.name} ran on '{target.device.platform}', not on '{wanted}'")
    return status if status in (0, 1) else 2


def _run_command(arguments: Sequence[str], environment: Mapping[str, str]) -> int:
    """Run `ur-conformance` and return its status. If we are interrupted, let it save its results first."""
    child = subprocess.Popen(
        [sys.executable, "-m", "ur_conformance", *arguments],
        env=environment,
        stdin=subprocess.DEVNULL,
        # In our process group the child would get Ctrl-C too, and the second signal would stop it saving.
        process_group=0,
        preexec_fn=lambda: end_with_parent(signal.SIGTERM),
    )
    try:
        return child.wait()
    except KeyboardInterrupt:
        child.terminate()
        child.wait()
        raise
