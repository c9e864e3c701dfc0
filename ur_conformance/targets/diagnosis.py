"""What `doctor` reports: an install, and the state of each target in it."""

import re
from collections.abc import Iterable, Iterator
from pathlib import Path

from msgspec import Struct

from ur_bindings import Install, load_bindings
from ur_conformance.results.records import DeviceRecord, InstallRecord
from ur_conformance.targets.probe import PlatformState, Probe
from ur_conformance.targets.start import INHERITED, Target, install_record

# Parts of the runtime, which must all come from one install.
_RUNTIME = re.compile(r"lib(ur_|umf\.|svml\.|imf\.|irng\.|intlc\.|sycl\.)")


class TargetState(Struct):
    name: str
    adapter: str
    simulated: bool
    state: str
    reason: str
    devices: list[DeviceRecord]
    # Runtime and driver libraries that were really mapped.
    libraries: list[str]
    platforms: list[PlatformState]
    virtual: bool


class Diagnosis(Struct):
    install: InstallRecord
    functions: int
    queries: int
    targets: list[TargetState]
    warnings: list[str]
    environment: dict[str, str]


def diagnose(install: Install, probes: list[Probe], configured: Iterable[Target]) -> Diagnosis:
    spec = load_bindings(install).spec
    names = (name for target in configured for name in target.traits.sonames + target.traits.companions)
    drivers = ("libhwloc", *(re.sub(r"(?<=\.so).*", "", name) for name in names))
    targets = [_state(probe, drivers) for probe in probes]
    warnings = list(dict.fromkeys(warning for target in targets for warning in _mixed(install, target)))
    return Diagnosis(
        install_record(install), len(spec.functions), len(spec.queries), targets, warnings, INHERITED
    )


def _state(probe: Probe, drivers: tuple[str, ...]) -> TargetState:
    record = probe.record
    telling = [
        path
        for path in probe.libraries
        if _RUNTIME.match(name := Path(path).name) or name.startswith(drivers)
    ]
    return TargetState(
        record.name,
        record.adapter,
        record.simulated,
        record.state,
        record.reason,
        record.devices,
        telling,
        probe.platforms,
        record.virtual,
    )


def _mixed(install: Install, target: TargetState) -> Iterator[str]:
    own = {path.resolve() for folder in install.library_folders for path in folder.glob("lib*")}
    own.add(install.loader.resolve())
    names = {path.name.partition(".so")[0] for path in own}
    for path in map(Path, target.libraries):
        # A distribution's build takes libumf from the system by design, and then has none of its own.
        has_own = path.name.startswith("libur_") or path.name.partition(".so")[0] in names
        if _RUNTIME.match(path.name) and has_own and path not in own:
            yield f"mixed installs: {path} was loaded from outside {install.prefix}; check LD_LIBRARY_PATH"
