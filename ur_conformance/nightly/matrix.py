"""Lists the cells of the nightly matrix, and runs one cell."""

import os
import sys
from collections.abc import Mapping, Sequence
from pathlib import Path

import msgspec
from msgspec.structs import asdict

from ur_bindings.cache import digest
from ur_conformance.base import shipped
from ur_conformance.config.adapters import load_config
from ur_conformance.config.releases import RELEASES, WHEEL_TARGETS
from ur_conformance.errors import InputError
from ur_conformance.nightly import archive, platforms, prefixes
from ur_conformance.nightly.stopping import run_to_its_end
from ur_conformance.results.file import read_results

HARDWARE_VARIABLE = "UR_HARDWARE_"
ARCHIVE_VARIABLE, ARCHIVE_TARGETS_VARIABLE = "UR_ARCHIVE", "UR_ARCHIVE_TARGETS"
_COMMAND = (sys.executable, "-m", "ur_conformance")
_HOSTED_RUNNER = "ubuntu-24.04"


class Cell(msgspec.Struct, frozen=True):
    # A release number, "archive", or the path of a prefix.
    install: str
    target: str
    # The labels of the runner that it needs.
    runner: tuple[str, ...] = (_HOSTED_RUNNER,)
    # One of PLATFORMS, in place of the OpenCL driver of Intel's wheels.
    platform: str = ""

    @property
    def name(self) -> str:
        install = self.install
        if not prefixes.is_release(install) and install != archive.NAME:
            install = f"build-{digest(os.fsencode(os.path.normpath(install)))[:8]}"
        return "-".join(filter(None, (install, self.target, self.platform)))


def plan(
    releases: Sequence[str],
    targets: Sequence[str],
    environment: Mapping[str, str],
    others: Sequence[str] = (),
) -> list[Cell]:
    """List a cell for each release with each target or other platform, and each UR_HARDWARE_<TARGET>."""
    installs = dict.fromkeys(map(resolved, releases or (*RELEASES, prefixes.NEWEST)))
    of_wheels = [*WHEEL_TARGETS, *(name for name in _virtual_targets() if "+" not in name)]
    of_archive = environment.get(ARCHIVE_TARGETS_VARIABLE, "").replace(",", " ").split() or archive.TARGETS
    cells = [
        Cell(install, target)
        for install in installs
        for target in targets or (of_archive if install == archive.NAME else of_wheels)
    ]
    cells += [Cell(install, platforms.TARGET, platform=name) for install in installs for name in others]
    if not (releases or targets):
        cells += [Cell(RELEASES[-1], name) for name in _with_variants(of_wheels)]
        cells += [Cell(RELEASES[-1], platforms.TARGET, platform=name) for name in platforms.PLATFORMS]
        cells += [Cell(archive.NAME, name) for name in _with_variants(of_archive)]
    for variable, install in sorted(environment.items()):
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
    return install if os.sep in install or install == archive.NAME else prefixes.resolve(install)


def prefix_of(install: str, prefix_folder: Path) -> Path:
    """The prefix of a cell's install. It is installed first if necessary."""
    if install == archive.NAME:
        return archive.install(os.environ.get(ARCHIVE_VARIABLE) or archive.DEFAULT_SOURCE, prefix_folder)
    return Path(install) if os.sep in install else prefixes.install(install, prefix_folder)


def encode(cells: Sequence[Cell]) -> str:
    """The cells as a matrix for GitHub Actions."""
    return msgspec.json.encode({"include": [asdict(cell) | {"name": cell.name} for cell in cells]}).decode()


def decode(matrix: str) -> list[Cell]:
    try:
        return msgspec.json.decode(matrix, type=dict[str, list[Cell]])["include"]
    except (msgspec.DecodeError, KeyError) as error:
        raise InputError(f"--matrix must be the output of `nightly matrix`: {error}") from None


def run_cell(cell: Cell, prefix_folder: Path, results_folder: Path, arguments: Sequence[str]) -> int:
    results = results_folder / f"{cell.name}.json"
    try:
        results_folder.mkdir(parents=True, exist_ok=True)
        # A cell that cannot run must show as missing, not as its previous results.
        results.unlink(missing_ok=True)
    except OSError as error:
        raise InputError(f"{results}: cannot write it: {error.strerror}") from None
    prefix = prefix_of(cell.install, prefix_folder)
    options = ["--prefix", str(prefix), "--target", cell.target, "--results", str(results), *arguments]
    environment = dict(os.environ)
    if cell.platform:
        environment.pop("OCL_ICD_FILENAMES", None)
        environment["OCL_ICD_VENDORS"] = str(platforms.install(cell.platform, prefix_folder))
    if cell.target in _virtual_targets() and run_to_its_end([*_COMMAND, "driver", "install"], environment):
        raise InputError(f"the cell {cell.name} cannot run without Intel's driver")
    status = run_to_its_end([*_COMMAND, "run", *options], environment)
    if cell.platform and results.exists():
        _require_platform(results, platforms.PLATFORMS[cell.platform].name)
    return status if status in (0, 1) else 2


def _require_platform(results: Path, wanted: str) -> None:
    for target in read_results(results).run.targets:
        if target.devices and target.device.platform != wanted:
            results.rename(results.with_suffix(".refused"))
            raise InputError(f"the cell {results.stem} ran on '{target.device.platform}', not on '{wanted}'")
