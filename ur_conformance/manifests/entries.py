"""Manifests of known defects: one file an adapter, one entry a defect."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal

from ur_conformance.base.text import printable, suggestion
from ur_conformance.base.yaml_file import Document, Record
from ur_conformance.config.conditions import ALWAYS, Seen, Situation, When
from ur_conformance.errors import InputError
from ur_conformance.results.records import LOADER, Result, Severity

# How a reason starts while someone still has to write it.
UNFINISHED = "TODO"


class Expect(Record, frozen=True):
    """The signature of a failure. What is left out may be anything."""

    outcome: Literal["fail", "crash", "timeout"]
    rule: str | None = None
    observed: str | None = None

    def __post_init__(self) -> None:
        if self.outcome == "fail" and not self.rule:
            raise ValueError("the outcome 'fail' needs the 'rule' that is broken")

    def matches(self, result: Result) -> bool:
        return (
            self.outcome == result.outcome
            and self.rule in (None, result.rule)
            and (self.observed is None or printable(self.observed) == result.observed)
        )


class Item(Record, frozen=True):
    """A test, or some of its cases. `expect` replaces the entry's; `when` narrows the entry's."""

    test: str
    cases: list[str] | None = None
    expect: Expect | None = None
    when: When = ALWAYS

    def __post_init__(self) -> None:
        name, bracket, _ = self.test.partition("[")
        if "*" in name or "?" in name or self.test.endswith("[*]") or "*" in (self.cases or ()):
            raise ValueError(f"'{self.test}' has a wildcard; list the exact cases")
        if "::" not in name:
            raise ValueError(f"'{self.test}' is not a test id such as suites/area/test_file.py::test_name")
        if self.cases is not None and (bracket or not self.cases):
            raise ValueError("'cases' needs at least one case, and a 'test' with no case of its own")

    @property
    def ids(self) -> list[str]:
        return [self.test] if self.cases is None else [f"{self.test}[{case}]" for case in self.cases]


class Entry(Record, frozen=True, kw_only=True):
    """One defect. With no tests, it withdraws the entry of that id from an earlier folder."""

    id: str
    kind: Literal["ordinary", "flaky", "do-not-run"] = "ordinary"
    severity: Severity | None = None
    reason: str
    source: str = ""
    # On what the defect was seen, where that is less than its adapter's `verified_on`.
    seen: Seen | None = None
    # Why its tests end otherwise on the simulator than on the real driver.
    differs: str = ""
    when: When = ALWAYS
    expect: Expect | None = None
    tests: list[str | Item]

    def __post_init__(self) -> None:
        if not self.id or not self.id.isprintable() or " " in self.id:
            raise ValueError(f"the id '{self.id}' must be one word, such as num-regs-is-argument-count")
        for item in self.items:
            if self.kind != "do-not-run" and not (item.expect or self.expect):
                raise ValueError(f"the entry '{self.id}' has no 'expect' for {item.test}")

    @property
    def items(self) -> list[Item]:
        return [Item(item) if isinstance(item, str) else item for item in self.tests]

    @property
    def seen_on(self) -> Seen | None:
        return self.seen or ("simulator" if self.when.simulated else None)

    @property
    def unfinished(self) -> bool:
        return not self.reason.strip() or self.reason.lstrip().startswith(UNFINISHED)

    def listed(self, situation: Situation) -> Iterator[tuple[str, Expect | None]]:
        """Each test id that this entry claims in a situation, with its signature."""
        if self.when.holds(situation):
            for item in self.items:
                if item.when.holds(situation):
                    yield from ((test_id, item.expect or self.expect) for test_id in item.ids)


@dataclass
class Manifests:
    # Adapter (or LOADER), then entry id.
    entries: dict[str, dict[str, Entry]] = field(default_factory=dict)
    # `file:line` of each entry, by adapter and id.
    places: dict[tuple[str, str], str] = field(default_factory=dict)

    def of(self, adapter: str) -> list[Entry]:
        return list(self.entries.get(adapter, {}).values())


def load_manifests(
    *folders: Path, adapters: Collection[str] | None, allow_unfinished: bool = False
) -> Manifests:
    """The manifests of `folders`, where a later entry replaces an earlier one of the same id.

    Each file must be named for one of `adapters`, unless that is None.
    """
    manifests = Manifests()
    for folder in folders:
        for adapter, path in manifest_files(folder, adapters).items():
            document = Document(path)
            entries = manifests.entries.setdefault(adapter, {})
            for index, entry in enumerate(entries_of(document)):
                if entry.unfinished and not allow_unfinished:
                    cause = f"the reason of '{entry.id}' is still to be filled in: say what the defect is"
                    raise document.error((index, "reason"), cause)
                entries[entry.id] = entry
                manifests.places[adapter, entry.id] = document.where(index)
                if not entry.tests:
                    del entries[entry.id]
    return manifests


def manifest_files(folder: Path, adapters: Collection[str] | None) -> dict[str, Path]:
    """The file of each adapter (or LOADER) that has one in `folder`."""
    try:
        paths = sorted(folder.iterdir())
    except OSError as error:
        raise InputError(f"{folder}: cannot read the folder of manifests: {error.strerror}") from None
    if adapters is None:
        adapters = [path.stem.casefold() for path in paths]
    names = {name.casefold(): name for name in (*adapters, LOADER)}
    files: dict[str, Path] = {}
    for path in paths:
        if path.suffix.lower() not in (".yaml", ".yml") or path.name.startswith("."):
            continue
        if (adapter := names.get(path.stem.casefold())) is None:
            hint = suggestion(path.name, (f"{name}.yaml" for name in names.values()))
            raise InputError(f"{path}: a manifest is named for its adapter{hint}")
        if files.setdefault(adapter, path) != path:
            raise InputError(f"{path}: {files[adapter].name} is already the manifest of {adapter}")
    return files


def entries_of(document: Document) -> list[Entry]:
    entries = [] if document.data is None else document.convert(list[Entry])
    first: dict[str, int] = {}
    for index, entry in enumerate(entries):
        if first.setdefault(entry.id, index) != index:
            cause = f"the id '{entry.id}' is already used at {document.where(first[entry.id])}"
            raise document.error((index, "id"), cause)
    return entries
