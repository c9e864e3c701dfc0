"""Reading `observed/<adapter>.yaml`, which records exactly what each known device showed."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal

from ur_conformance.base.yaml_file import Document, Record
from ur_conformance.config.conditions import Situation, When
from ur_conformance.results.records import PROCESS, Observation, Result, Seen, release_order
from ur_conformance.text import suggestion

# Stands for the release of a build that has no release number.
SOURCE = "source"
# The name of a known device, and a release.
DeviceRelease = tuple[str, str]


def is_of_suites(test_id: str) -> bool:
    """False for a user's own test. Devices' records omit those, and a run of the suites cannot miss one."""
    return test_id.startswith(("suites/", PROCESS))


class Recorded(Record, frozen=True, kw_only=True):
    """What one test showed on a known device: a known `defect`, or else a broken `advisory` rule."""

    defect: str = ""
    advisory: str = ""
    # The call and the value are not compared where they are None.
    call: str | None = None
    observed: str | None = None
    # How runs on the same device and release differed. An advisory that varies may also be absent.
    varies: str = ""

    def matches(self, result: Result) -> bool:
        rule = self.advisory if self.advisory and not self.varies else None
        return Observation(None, rule, self.call, self.observed).allows(result.observation)

    def __str__(self) -> str:
        outcome = "advisory" if self.advisory else "fail"
        return str(Observation(outcome, self.advisory or self.defect, self.call, self.observed))


class Line(Recorded, frozen=True, kw_only=True):
    test: str
    cases: list[str] | None = None


class Device(Record, frozen=True):
    target: str
    seen: Seen
    when: When
    releases: list[str]


class Group(Record, frozen=True):
    """Results and reasons to skip that are the same on all the devices and releases that `on` names."""

    on: dict[str, Literal["all"] | list[str]]
    # The messages of the skips that a device or a simulator caused: in every run, and in some runs only.
    lacks: list[str] = []
    sometimes_lacks: list[str] = []
    results: list[Line] = []


class ObservedFile(Record, frozen=True):
    """The known devices of one adapter, and exactly what each of them showed on each release."""

    format: Literal[1]
    devices: dict[str, Device] = {}
    observed: list[Group] = []


@dataclass
class Snapshot:
    """All that is recorded for one device on one release: results by test id, and reasons to skip."""

    results: dict[str, Recorded] = field(default_factory=dict)
    lacks: set[str] = field(default_factory=set)
    sometimes_lacks: set[str] = field(default_factory=set)


@dataclass
class Observed:
    """The content of one `observed/<adapter>.yaml`, rearranged by device and release."""

    devices: dict[str, Device]
    snapshots: dict[DeviceRelease, Snapshot]

    def device_of(self, target: str, situation: Situation) -> str | None:
        found = (name for name, each in self.devices.items() if each.target == target)
        return next((name for name in found if self.devices[name].when.holds(situation)), None)

    def snapshot(self, target: str, situation: Situation) -> Snapshot | None:
        """What is recorded for a target's device and release. Later releases use the newest record."""
        if (name := self.device_of(target, situation)) is None:
            return None
        releases, release = self.devices[name].releases, situation.release or SOURCE
        numbered = [release_order(each) for each in releases if each != SOURCE]
        if release not in (SOURCE, *releases) and all(release_order(release) > each for each in numbered):
            release = max(releases, key=release_order, default=release)
        return self.snapshots.get((name, release))


def path_of(folder: Path, adapter: str) -> Path:
    return folder / "observed" / f"{adapter.casefold()}.yaml"


def read_observed(folder: Path, adapter: str) -> Observed:
    path = path_of(folder, adapter)
    if not path.exists() or (document := Document(path)).data is None:
        return Observed({}, {})
    content = document.convert(ObservedFile)
    devices = content.devices
    snapshots = {(name, release): Snapshot() for name in devices for release in devices[name].releases}
    for index, group in enumerate(content.observed):
        results: dict[str, Recorded] = {}
        for line in group.results:
            ids = [f"{line.test}[{case}]" for case in line.cases or ()] or [line.test]
            recorded = Recorded(**{key: getattr(line, key) for key in Recorded.__struct_fields__})
            results |= dict.fromkeys(ids, recorded)
        for name, releases in group.on.items():
            if name not in devices:
                cause = f"there is no device '{name}'{suggestion(name, devices)}"
                raise document.error(("observed", index, "on"), cause)
            for release in devices[name].releases if releases == "all" else releases:
                if not (snapshot := snapshots.get((name, release))):
                    cause = f"{release} is not among the releases of the device '{name}'"
                    raise document.error(("observed", index, "on"), cause)
                snapshot.results |= results
                snapshot.lacks.update(group.lacks)
                snapshot.sometimes_lacks.update(group.sometimes_lacks)
    return Observed(devices, snapshots)
