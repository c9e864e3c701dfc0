"""Reading folders of manifests. A later folder overrides the entries of earlier ones."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field
from pathlib import Path

from msgspec.structs import asdict, replace

from ur_conformance.base import shipped
from ur_conformance.base.yaml_file import Document, Place
from ur_conformance.config.conditions import NO_VARIANT, SEEN_NAMES, Situation, When
from ur_conformance.errors import InputError
from ur_conformance.manifests.entries import Common, Description, DriverFailure, Entry
from ur_conformance.manifests.observed import Observed, Snapshot, read_observed
from ur_conformance.results.records import LOADER, Seen
from ur_conformance.text import suggestion

COMMON = "common"


@dataclass
class Manifests:
    folders: tuple[Path, ...] = ()
    # The entries without what common.yaml adds to them: by adapter (or LOADER), then by id.
    written: dict[str, dict[str, Entry]] = field(default_factory=dict)
    # `file:line` of each entry, by adapter and id.
    places: dict[tuple[str, str], str] = field(default_factory=dict)
    descriptions: dict[str, Description] = field(default_factory=dict)
    # The inverse of common.yaml's `breaks`: what each defect id or test id breaks while it is listed.
    broken_by: dict[str, list[str]] = field(default_factory=dict)
    differing_advisories: dict[str, str] = field(default_factory=dict)
    _observed: dict[str, list[Observed]] = field(default_factory=dict)

    def of(self, adapter: str) -> list[Entry]:
        return list(map(self.described, self.written.get(adapter, {}).values()))

    def described(self, entry: Entry) -> Entry:
        """`entry`, with the keys that it lacks taken from the defect's description in common.yaml."""
        if not (description := self.descriptions.get(entry.id)):
            return entry
        missing = {key: value for key, value in asdict(description).items() if not getattr(entry, key)}
        return replace(entry, **missing)

    def observed(self, adapter: str) -> list[Observed]:
        """The content of `observed/<adapter>.yaml` in each folder. The files are read on first use."""
        if adapter not in self._observed:
            self._observed[adapter] = [read_observed(folder, adapter) for folder in self.folders]
        return self._observed[adapter]

    def snapshot(self, adapter: str, target: str, situation: Situation) -> Snapshot | None:
        """The exact results recorded for a target's device and release, or None if there are none."""
        found = (layer.snapshot(target, situation) for layer in reversed(self.observed(adapter)))
        return next(filter(None, found), None)

    def seen(self, adapter: str, *, with_variants: bool = True) -> dict[str, Seen | None]:
        """By id, the most convincing kind of machine on which each of an adapter's defects is recorded."""
        recorded: dict[Seen, set[str]] = {where: set() for where in SEEN_NAMES}
        for layer in self.observed(adapter):
            for (name, _), snapshot in layer.snapshots.items():
                device = layer.devices[name]
                if with_variants or "+" not in device.target:
                    recorded[device.seen].update(each.defect for each in snapshot.results.values())
        return {
            id: next((where for where in recorded if id in recorded[where]), entry.seen)
            for id, entry in self.written.get(adapter, {}).items()
        }

    @property
    def driver_failures(self) -> dict[str, DriverFailure]:
        """The `driver_failure` of each defect that has one, on any adapter, by the id of the defect."""
        own = (each for entries in self.written.values() for each in entries.items())
        every: list[tuple[str, Entry | Description]] = [*self.descriptions.items(), *own]
        return {id: defect.driver_failure for id, defect in every if defect.driver_failure}


@dataclass(frozen=True)
class KnownDefects:
    """The known defects of one target, in the form that tests need in order to avoid them."""

    # By id, the entries that list a test for this target.
    entries: Mapping[str, Entry]
    # The id of the responsible entry for each listed test, and for each key of `breaks` that is broken here.
    tests: Mapping[str, str]
    broken: Mapping[str, str]

    @classmethod
    def of(cls, manifests: Manifests, adapter: str, situation: Situation) -> "KnownDefects":
        # Under `--xfails`, a shipped entry and one of the user's may list the same test. Both count.
        listed = [(test, entry) for entry in manifests.of(adapter) for test, *_ in entry.listed(situation)]
        broken: dict[str, str] = {}
        for test, entry in listed:
            function, _, case = test.removesuffix("]").partition("[")
            for key in (entry.id, test, function):
                for name in manifests.broken_by.get(key, ()):
                    broken.setdefault(name.replace("{case}", case), entry.id)
        entries = {entry.id: entry for _, entry in listed}
        return cls(entries, {test: entry.id for test, entry in listed}, broken)


NONE_KNOWN = KnownDefects({}, {}, {})


def load_manifests(
    *folders: Path,
    adapters: Collection[str] | None,
    variants: Collection[str] | None = None,
    allow_unfinished: bool = False,
) -> Manifests:
    """Read the manifests in `folders`. A later folder's entry replaces an earlier entry of the same id.

    `adapters` and `variants` are the names that the files and their conditions may use. None allows any name.
    """
    manifests = Manifests(folders)
    files = [manifest_files(folder, adapters) for folder in folders]
    # The suites need the shipped common.yaml even where other folders replace the shipped manifests.
    paths = [shipped.XFAILS / f"{COMMON}.yaml", *(each.pop(COMMON) for each in files if COMMON in each)]
    for document in map(Document, dict.fromkeys(paths)):
        common = Common() if document.data is None else document.convert(Common)
        for id, description in common.defects.items():
            given = {key: getattr(description, key) for key in document.data["defects"][id]}
            manifests.descriptions[id] = replace(manifests.descriptions.get(id, description), **given)
        manifests.differing_advisories |= common.differing_advisories
        for name, causes in common.breaks.items():
            for cause in causes:
                manifests.broken_by.setdefault(cause, []).append(name)
    for adapter, path in (each for layer in files for each in layer.items()):
        document = Document(path)
        entries = entries_of(document)
        for index, entry in enumerate(entries):
            if entry.tests and not allow_unfinished and manifests.described(entry).unfinished:
                cause = f"the reason of '{entry.id}' is still to be filled in: say what the defect is"
                raise document.error((index, "reason"), cause)
            if variants is not None:
                allowed = [NO_VARIANT, *variants]
                _check_variants(document, (index, "when"), entry.when, allowed)
                for at, item in enumerate(entry.items):
                    _check_variants(document, (index, "tests", at, "when"), item.when, allowed)
        _add_entries(manifests, adapter, entries, document)
    return manifests


def _add_entries(manifests: Manifests, adapter: str, entries: list[Entry], document: Document) -> None:
    written = manifests.written.setdefault(adapter, {})
    former_ids = {item.formerly for entry in (*written.values(), *entries) for item in entry.items}
    for index, entry in enumerate(entries):
        # An entry also overrides the tests that were merged from its id into another entry.
        for other in list(written.values()) if entry.id in former_ids else ():
            tests = [test for test in other.tests if isinstance(test, str) or test.formerly != entry.id]
            written[other.id] = replace(other, tests=tests)
        if entry.tests:
            written[entry.id] = entry
        elif (adapter, entry.id) in manifests.places or entry.id in _shipped_ids(adapter):
            written.pop(entry.id, None)
        else:
            cause = f"'{entry.id}' has no tests, but withdraws nothing: no earlier manifest has that id"
            raise document.error((index,), cause + suggestion(entry.id, written, or_all=False))
        manifests.places[adapter, entry.id] = document.where(index)


def _shipped_ids(adapter: str) -> set[str]:
    """The present and former ids of an adapter's shipped entries. Any folder may withdraw these ids."""
    path = manifest_files(shipped.XFAILS, None).get(adapter)
    entries = entries_of(Document(path)) if path else []
    return {entry.id for entry in entries} | {item.formerly for entry in entries for item in entry.items}


def _check_variants(document: Document, place: Place, when: When, variants: Collection[str]) -> None:
    if when.variant and when.variant not in variants:
        hint = suggestion(when.variant, variants)
        raise document.error(place, f"there is no variant '{when.variant}'{hint}")
    for exception in when.exceptions:
        _check_variants(document, place, exception, variants)


def manifest_files(folder: Path, adapters: Collection[str] | None) -> dict[str, Path]:
    """The YAML files in `folder`, by the adapter that each is named for, or else by LOADER or COMMON."""
    try:
        paths = sorted(folder.iterdir())
    except OSError as error:
        raise InputError(f"{folder}: cannot read the folder of manifests: {error.strerror}") from None
    if adapters is None:
        adapters = [path.stem.casefold() for path in paths]
    names = {name.casefold(): name for name in (*adapters, LOADER, COMMON)}
    files: dict[str, Path] = {}
    for path in paths:
        if path.suffix.lower() not in (".yaml", ".yml") or path.name.startswith("."):
            continue
        if (adapter := names.get(path.stem.casefold())) is None:
            hint = suggestion(path.name, (f"{name}.yaml" for name in names.values()))
            raise InputError(f"{path}: a manifest's file must have the name of an adapter{hint}")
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
