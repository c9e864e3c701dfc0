"""`observed/<adapter>.yaml`: exactly what was observed on each known device. `xfail update` writes it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal

from msgspec.structs import asdict

from ur_conformance.base.yaml_file import Document, Record
from ur_conformance.config.conditions import Seen, Situation, When
from ur_conformance.results.records import NO_ONE_CALL, Result, release_order
from ur_conformance.text import suggestion

FOLDER = "observed"
# Stands for the release of a build that has no release number.
SOURCE = "source"
# The name of a device, and a release.
Setting = tuple[str, str]


class Observation(Record, frozen=True, kw_only=True):
    """A known failure of `defect`, or else a broken `advisory` rule. What is None is not compared."""

    defect: str = ""
    advisory: str = ""
    call: str | None = None
    observed: str | None = None
    # How runs that should have been alike differed. An advisory that varies may also not show at all.
    varies: str = ""

    def matches(self, result: Result) -> bool:
        return self.call in (None, result.call) and self.observed in (None, result.observed)


def in_words(call: str | None, observed: str | None) -> str:
    """Such as " with '2' in urKernelGetInfo(NUM_REGS)"."""
    value = "" if observed is None else f" with '{observed}'"
    return value + (f" in {call}" if call and call != NO_ONE_CALL else f" in {NO_ONE_CALL}" * bool(call))


class Line(Observation, frozen=True, kw_only=True):
    test: str
    cases: list[str] | None = None


class Device(Record, frozen=True):
    target: str
    seen: Seen
    when: When
    releases: list[str]


class Group(Record, frozen=True):
    """What was observed in the same settings."""

    # By device, the releases.
    on: dict[str, Literal["all"] | list[str]]
    # The reasons of the skips that a device or a simulator caused: in every run, and in some only.
    lacks: list[str] = []
    sometimes_lacks: list[str] = []
    results: list[Line] = []


class ObservedFile(Record, frozen=True):
    """Exactly what was observed on each known device."""

    format: Literal[1]
    devices: dict[str, Device] = {}
    observed: list[Group] = []


@dataclass
class Snapshot:
    """Of one device under one release."""

    # By test id.
    results: dict[str, Observation] = field(default_factory=dict)
    lacks: set[str] = field(default_factory=set)
    sometimes_lacks: set[str] = field(default_factory=set)


@dataclass
class Observed:
    """One file, with its groups taken apart."""

    devices: dict[str, Device] = field(default_factory=dict)
    snapshots: dict[Setting, Snapshot] = field(default_factory=dict)

    def device_of(self, target: str, situation: Situation) -> str | None:
        found = (name for name, each in self.devices.items() if each.target == target)
        return next((name for name in found if self.devices[name].when.holds(situation)), None)

    def snapshot(self, target: str, situation: Situation) -> Snapshot | None:
        """A release that is newer than every recorded one is held to the newest."""
        if (name := self.device_of(target, situation)) is None:
            return None
        releases, release = self.devices[name].releases, situation.release or SOURCE
        numbered = [release_order(each) for each in releases if each != SOURCE]
        if release not in (SOURCE, *releases) and all(release_order(release) > each for each in numbered):
            release = max(releases, key=release_order, default=release)
        return self.snapshots.get((name, release))

    def sightings(self) -> Iterator[tuple[str, Seen]]:
        """Each defect, with what lay beneath the adapter when it showed."""
        for (name, _), snapshot in self.snapshots.items():
            yield from ((each.defect, self.devices[name].seen) for each in snapshot.results.values())


def path_of(folder: Path, adapter: str) -> Path:
    return folder / FOLDER / f"{adapter.casefold()}.yaml"


def read_observed(folder: Path, adapter: str) -> Observed:
    path = path_of(folder, adapter)
    if not path.exists() or (document := Document(path)).data is None:
        return Observed()
    content = document.convert(ObservedFile)
    devices = content.devices
    snapshots = {(name, release): Snapshot() for name in devices for release in devices[name].releases}
    for index, group in enumerate(content.observed):
        results = dict(pair for line in group.results for pair in _by_test(line))
        for name, releases in group.on.items():
            if name not in devices:
                cause = f"there is no device '{name}'{suggestion(name, devices)}"
                raise document.error(("observed", index, "on"), cause)
            for release in devices[name].releases if releases == "all" else releases:
                if not (snapshot := snapshots.get((name, release))):
                    raise document.error(("observed", index, "on"), f"'{name}' has no release {release}")
                snapshot.results |= results
                snapshot.lacks.update(group.lacks)
                snapshot.sometimes_lacks.update(group.sometimes_lacks)
    return Observed(dict(devices), snapshots)


def snapshot_in(layers: Sequence[Observed], target: str, situation: Situation) -> Snapshot | None:
    """That of the last folder which knows the device."""
    return next(filter(None, (layer.snapshot(target, situation) for layer in reversed(layers))), None)


def _by_test(line: Line) -> Iterator[tuple[str, Observation]]:
    fields = asdict(line)
    test, cases = fields.pop("test"), fields.pop("cases")
    observation = Observation(**fields)
    return ((f"{test}[{case}]" if cases else test, observation) for case in cases or [""])
