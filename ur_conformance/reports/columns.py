"""A report's columns, and which of the baseline's each is compared with."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property

from ur_conformance.reports.kernel_queries import Finding, kernel_findings
from ur_conformance.reports.status import release_name, status
from ur_conformance.results.records import LOADER, DeviceRecord, Result, Results, TargetRecord


@dataclass(eq=False)
class Column:
    """One target (or the loader) on one install and one device."""

    name: str
    # All that is known of its install, and the runs among that from which its tests came.
    results: Results
    sources: list[Results]
    target: TargetRecord | None
    tests: list[Result]
    # The name and the release, each with what tells it from a column that has the same.
    title: str
    release: str

    @property
    def label(self) -> str:
        return f"{self.title} {self.release}"

    @property
    def driver(self) -> str:
        return "" if self.target is None else self.target.driver_kind

    @property
    def device(self) -> str:
        return self._device.name

    @property
    def platform(self) -> str:
        return self._device.platform

    @property
    def prefix(self) -> str:
        return self.sources[0].run.install.prefix

    @property
    def version(self) -> str:
        return release_name(self.results.run)

    @property
    def is_whole(self) -> bool:
        """Whether a test that it lacks does not exist."""
        return any(source.run.complete and not source.run.filtered for source in self.sources)

    @property
    def queries(self) -> dict[str, bool]:
        return self.results.queries_asked.get(self.name, {})

    @cached_property
    def kernel_findings(self) -> dict[str, Finding]:
        return kernel_findings(self.tests, self.queries, self.results.run)

    def counts(self) -> Counter[str]:
        return Counter(map(status, self.tests))

    @property
    def _device(self) -> DeviceRecord:
        return self.target.device if self.target else DeviceRecord("", "")


def columns_of(runs: Sequence[Results], sources: Sequence[Sequence[Results]]) -> list[Column]:
    """By target and platform, and within those from the oldest release to the newest."""
    found = [column for run, parts in zip(runs, sources, strict=True) for column in _split(run, parts)]
    names = list(dict.fromkeys(column.name for column in found))
    alike: dict[tuple[str, str, str], list[Column]] = defaultdict(list)
    for column in found:
        alike[column.name, column.platform, column.version].append(column)
    for group in (group for group in alike.values() if len(group) > 1):
        for column, mark in zip(group, _marks(group), strict=True):
            column.release += f" ({mark})" if mark else ""
    return sorted(found, key=lambda each: (each.name == LOADER, names.index(each.name), each.platform))


def name_platforms(columns: Sequence[Column]) -> None:
    """Put the platform in the titles of a target that has several."""
    platforms: dict[str, set[str]] = defaultdict(set)
    for column in columns:
        platforms[column.name].add(column.platform)
    for column in columns:
        if column.platform and len(platforms[column.name]) > 1:
            column.title = f"{column.name} on {column.platform}"


def counterparts(columns: Sequence[Column], baseline: Sequence[Column]) -> dict[Column, Column]:
    """The same target, platform and release in the baseline; of several, the one that is most alike.

    The device may differ, as it does between hosted runners. A newest release may stand against another.
    """
    pairs: dict[Column, Column] = {}
    candidates = [(a, b) for a in columns for b in baseline if _same_line(a, b) and a.version == b.version]
    for column, before in sorted(candidates, key=lambda pair: _unlikeness(*pair)):
        if column not in pairs and before not in pairs.values():
            pairs[column] = before
    for column in columns:
        newest = [other for other in columns if _same_line(column, other)][-1]
        earlier = [before for before in baseline if _same_line(column, before)]
        same_release = [before for before in earlier if before.version == column.version]
        if column.version == newest.version and earlier and not same_release:
            last = [before for before in earlier if before.version == earlier[-1].version]
            pairs[column] = min(last, key=lambda before: _unlikeness(column, before))
    return {column: pairs[column] for column in columns if column in pairs}


def _split(results: Results, parts: Sequence[Results]) -> Iterator[Column]:
    targets = {target.name: target for target in results.run.targets}
    tests: dict[str, list[Result]] = {name: [] for name in targets}
    for test in results.tests:
        tests.setdefault(test.owner, []).append(test)
    for name in filter(tests.get, tests):
        sources = [part for part in parts if any(test.owner == name for test in part.tests)]
        yield Column(name, results, sources, targets.get(name), tests[name], name, release_name(results.run))


def _marks(group: Sequence[Column]) -> list[str]:
    for marks in ([column.device for column in group], [column.prefix for column in group]):
        if len(set(marks)) == len(group):
            return marks
    return ["", *(f"run {number}" for number in range(2, len(group) + 1))]


def _same_line(first: Column, second: Column) -> bool:
    # The oldest files name no platform.
    return first.name == second.name and len({first.platform, second.platform} - {""}) <= 1


def _unlikeness(first: Column, second: Column) -> tuple[bool, ...]:
    return first.platform != second.platform, first.device != second.device, first.prefix != second.prefix
