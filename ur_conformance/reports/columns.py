"""A report's columns. Each holds the results of one target on one install and one device."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from functools import cached_property

from ur_conformance.reports.kernel_queries import Finding, kernel_findings
from ur_conformance.results.merge import by_install, joined
from ur_conformance.results.records import LOADER, DeviceRecord, Result, Results


class Column:
    """The results of one target, or of the loader. `results` is the run that `parts` were merged into."""

    def __init__(self, name: str, tests: list[Result], results: Results, parts: Sequence[Results]) -> None:
        self.name, self.tests, self.results = name, tests, results
        # The runs that this column's tests came from.
        self.sources = [part for part in parts if any(test.owner == name for test in part.tests)]
        self.prefix = self.sources[0].run.install.prefix
        self.target = next((target for target in results.run.targets if target.name == name), None)
        self.adapter = self.target.adapter if self.target else LOADER
        self.driver = self.target.driver_kind if self.target else ""
        self.device = self.target.device if self.target else DeviceRecord("", "")
        self.queries = results.queries_asked.get(name, {})
        self.counts = Counter(test.status for test in tests)
        self.version = results.run.release_name
        # The name and the release as they are shown. Words are added where two columns would look the same.
        self.title, self.release = name, self.version

    @property
    def label(self) -> str:
        return f"{self.title} {self.release}"

    @cached_property
    def fatal_queries(self) -> set[str]:
        """The queries in which a test crashed or hung. A process that dies cannot record what it asked."""
        died_in = {name for test in self.tests if test.died_in for name in test.about}
        return died_in.intersection(self.results.run.queries)

    @cached_property
    def kernel_findings(self) -> dict[str, Finding]:
        return kernel_findings(self.tests, self.queries, self.results.run)


def merged(files: Iterable[Results]) -> tuple[list[Results], list[Column]]:
    """Merge results files into one run for each install. Returns those runs, and the columns of them all."""
    runs, columns = [], []
    for parts in by_install(files):
        runs.append(run := joined(parts))
        columns += [Column(name, tests, run, parts) for name, tests in run.by_owner().items() if tests]
    alike: dict[tuple[str, str, str], list[Column]] = defaultdict(list)
    for column in columns:
        alike[column.name, column.device.platform, column.version].append(column)
    for group in (group for group in alike.values() if len(group) > 1):
        for column, mark in zip(group, _distinguishing_marks(group), strict=True):
            column.release += f" ({mark})" if mark else ""
    names = [column.name for column in columns]
    return runs, sorted(columns, key=lambda c: (c.name == LOADER, names.index(c.name), c.device.platform))


def name_platforms(columns: Sequence[Column]) -> None:
    """Add the platform's name to the title of each column whose target ran on several platforms."""
    for column in columns:
        platforms = {other.device.platform for other in columns if other.name == column.name}
        if column.device.platform and len(platforms) > 1:
            column.title = f"{column.name} on {column.device.platform}"


def _distinguishing_marks(group: Sequence[Column]) -> list[str]:
    for marks in ([column.device.name for column in group], [column.prefix for column in group]):
        if len(set(marks)) == len(group):
            return marks
    return ["", *(f"run {number}" for number in range(2, len(group) + 1))]
