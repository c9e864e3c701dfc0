"""Lists the cells of the nightly matrix, and runs one cell."""

import os
import signal
import subprocess
import sys
from collections.abc import Mapping, Sequence
from contextlib import suppress
from pathlib import Path

import msgspec
from msgspec.structs import asdict

from ur_bindings import InstallError, find_install
from ur_bindings.cache import digest
from ur_conformance.base import shipped
from ur_conformance.base.outputs import RESULTS_FILE
from ur_conformance.base.process import end_with_parent
from ur_conformance.config.adapters import Config, load_config
from ur_conformance.config.releases import RELEASES, WHEEL_ADAPTERS
from ur_conformance.errors import InputError
from ur_conformance.nightly import archive, installs
from ur_conformance.nightly.installs import PLATFORM_TARGET, PLATFORMS
from ur_conformance.results.file import read_results
from ur_conformance.targets.start import Unusable, configured_targets
from ur_conformance.virtual.vendors import vendor_of

HARDWARE_VARIABLE = "UR_HARDWARE_"
ARCHIVE_VARIABLE, ARCHIVE_TARGETS_VARIABLE = "UR_ARCHIVE", "UR_ARCHIVE_TARGETS"
PREFIXES = Path("build/prefixes")
OTHERWISE = "name another folder with --out"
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
    releases: Sequence[str],
    targets: Sequence[str],
    environ: Mapping[str, str],
    platforms: Sequence[str] = (),
    prefixes: Path = PREFIXES,
) -> list[Cell]:
    """List the cells: each release on each target and platform, and one for each UR_HARDWARE_<TARGET>."""
    config = load_config(shipped.ADAPTERS)

    def targets_of(install: str) -> list[str]:
        listed = environ.get(ARCHIVE_TARGETS_VARIABLE, "") if install == archive.NAME else ""
        return listed.replace(",", " ").split() or _without_gpu(config, _adapters(config, install, prefixes))

    chosen = dict.fromkeys(map(resolved, releases or (*RELEASES, installs.NEWEST)))
    cells = [Cell(install, target) for install in chosen for target in targets or targets_of(install)]
    cells += [Cell(install, PLATFORM_TARGET, platform=name) for install in chosen for name in platforms]
    if not (releases or targets):
        cells += [Cell(RELEASES[-1], name) for name in _with_variants(config, targets_of(RELEASES[-1]))]
        cells += [Cell(RELEASES[-1], PLATFORM_TARGET, platform=name) for name in PLATFORMS]
        # intel/llvm's own archive is left out, since it has no loader that can be opened or linked.
        if environ.get(ARCHIVE_VARIABLE):
            cells += [Cell(archive.NAME, name) for name in _with_variants(config, targets_of(archive.NAME))]
    for variable, install in sorted(environ.items()):
        if variable.startswith(HARDWARE_VARIABLE) and install.strip():
            target = variable.removeprefix(HARDWARE_VARIABLE).lower()
            cells.append(Cell(resolved(install.strip()), target, ("self-hosted", target)))
    return list({cell.name: cell for cell in cells}.values())


def _adapters(config: Config, install: str, prefixes: Path) -> set[str]:
    """The adapters to test in an install. An archive is for those that Intel's wheels lack."""
    if installs.is_release(install):
        return {*WHEEL_ADAPTERS}
    try:
        found = find_install(prefix_of(install, prefixes))
    except (InputError, InstallError):
        # The cells report this, or it is a prefix on another machine. Other cells can still run.
        return {*(archive.ADAPTERS if install == archive.NAME else WHEEL_ADAPTERS)}
    present = set()
    for target in configured_targets(config, found).values():
        with suppress(Unusable):
            target.require_present()
            present.add(target.adapter_name)
    beyond_wheels = present - {*WHEEL_ADAPTERS}
    return beyond_wheels if install == archive.NAME and beyond_wheels else present


def _without_gpu(config: Config, adapters: set[str]) -> list[str]:
    """The targets of these adapters that need no GPU. An adapter that has no simulator runs on a CPU."""
    for_gpus = {target.adapter for target in config.targets.values() if target.simulated}
    return [
        name
        for name, target in config.targets.items()
        if target.adapter in adapters
        and (target.simulated or target.virtual or target.adapter not in for_gpus)
    ]


def _with_variants(config: Config, targets: Sequence[str]) -> list[str]:
    varied = [name for name in config.with_variants if "+" in name and name.partition("+")[0] in targets]
    return [*targets, *varied]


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
    RESULTS_FILE.require_replaceable(results, OTHERWISE)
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
    config = load_config(shipped.ADAPTERS)
    if (wanted := config.with_variants.get(cell.target)) and wanted.virtual:
        command = vendor_of(wanted.virtual).install_command.split()[1:]
        if _run_command(command, environment):
            raise InputError(f"the cell {cell.name} needs a GPU driver, and `{' '.join(command)}` failed")
    status = _run_command(["run", *options], environment)
    if cell.platform and results.exists():
        _, platform = PLATFORMS[cell.platform]
        for target in read_results(results).run.targets:
            if target.devices and target.device.platform != platform:
                results.rename(results.with_suffix(".refused"))
                raise InputError(
                    f"the cell {cell.name} ran on '{target.device.platform}', not on '{platform}'"
                )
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
