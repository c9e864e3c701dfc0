"""Reading folders of manifests, each layered over those before it."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass, field
from pathlib import Path

from msgspec.structs import replace

from ur_conformance.base import shipped
from ur_conformance.base.yaml_file import Document
from ur_conformance.config.conditions import NO_VARIANT, When
from ur_conformance.errors import InputError
from ur_conformance.manifests.entries import Common, Description, Entry
from ur_conformance.manifests.observed import Observed, read_observed
from ur_conformance.manifests.side_effects import DriverFailure
from ur_conformance.results.records import LOADER
from ur_conformance.text import suggestion

COMMON = "common"


@dataclass
class Manifests:
    folders: tuple[Path, ...] = ()
    # As they are written. By adapter (or LOADER), then by id.
    written: dict[str, dict[str, Entry]] = field(default_factory=dict)
    # `file:line` of each entry, by adapter and id.
    places: dict[tuple[str, str], str] = field(default_factory=dict)
    descriptions: dict[str, Description] = field(default_factory=dict)
    breaks: dict[str, list[str]] = field(default_factory=dict)
    differing_advisories: dict[str, str] = field(default_factory=dict)
    _observed: dict[str, list[Observed]] = field(default_factory=dict)

    def of(self, adapter: str) -> list[Entry]:
        return list(map(self.described, self.written.get(adapter, {}).values()))

    def described(self, entry: Entry) -> Entry:
        """With what common.yaml says of its defect."""
        return entry.described_by(self.descriptions[entry.id]) if entry.id in self.descriptions else entry

    def observed(self, adapter: str) -> list[Observed]:
        """What each folder records. It is read only for the adapters that are asked about."""
        if adapter not in self._observed:
            self._observed[adapter] = [read_observed(folder, adapter) for folder in self.folders]
        return self._observed[adapter]

    @property
    def driver_failures(self) -> dict[str, DriverFailure]:
        """Of all adapters, by the id of the defect."""
        own = (each for entries in self.written.values() for each in entries.items())
        every: list[tuple[str, Entry | Description]] = [*self.descriptions.items(), *own]
        return {id: defect.driver_failure for id, defect in every if defect.driver_failure}


def load_manifests(
    *folders: Path,
    adapters: Collection[str] | None,
    variants: Collection[str] | None = None,
    allow_unfinished: bool = False,
) -> Manifests:
    """The manifests of `folders`, where a later entry replaces an earlier one of the same id.

    Each file must be named for one of `adapters`, and each condition for one of `variants`, unless None.
    """
    manifests = Manifests(folders)
    files = [manifest_files(folder, adapters) for folder in folders]
    # The suites need the shipped one, whichever manifests judge.
    for path in dict.fromkeys(
        [shipped.XFAILS / f"{COMMON}.yaml", *(each.pop(COMMON, None) for each in files)]
    ):
        if path:
            _add_common(manifests, Document(path))
    for adapter, path in (each for layer in files for each in layer.items()):
        document = Document(path)
        for index, entry in enumerate(entries_of(document)):
            if entry.tests and manifests.described(entry).unfinished and not allow_unfinished:
                cause = f"the reason of '{entry.id}' is still to be filled in: say what the defect is"
                raise document.error((index, "reason"), cause)
            if variants is not None:
                _check_variants(document, index, entry, [NO_VARIANT, *variants])
            _add_entry(manifests, adapter, entry, document.where(index))
    return manifests


def _add_common(manifests: Manifests, document: Document) -> None:
    common = Common() if document.data is None else document.convert(Common)
    for id, description in common.defects.items():
        given = {key: getattr(description, key) for key in document.data["defects"][id]}
        manifests.descriptions[id] = replace(manifests.descriptions.get(id, description), **given)
    manifests.differing_advisories |= common.differing_advisories
    for name, signs in common.breaks.items():
        manifests.breaks.setdefault(name, []).extend(signs)


def _add_entry(manifests: Manifests, adapter: str, entry: Entry, place: str) -> None:
    entries = manifests.written.setdefault(adapter, {})
    if (
        not entry.tests
        and (adapter, entry.id) not in manifests.places
        and entry.id not in _shipped_ids(adapter)
    ):
        hint = suggestion(entry.id, entries, or_all=False)
        raise InputError(f"{place}: '{entry.id}' withdraws nothing: no earlier manifest has that id{hint}")
    for other in [each for each in entries.values() if entry.id in _former_ids(each)]:
        tests = [test for test in other.tests if isinstance(test, str) or test.formerly != entry.id]
        entries[other.id] = replace(other, tests=tests)
    entries[entry.id] = entry
    manifests.places[adapter, entry.id] = place
    if not entry.tests:
        del entries[entry.id]


def _former_ids(entry: Entry) -> list[str]:
    return [test.formerly for test in entry.tests if not isinstance(test, str) and test.formerly]


def _shipped_ids(adapter: str) -> set[str]:
    """Any folder may withdraw these, since tests avoid the shipped defects whichever manifests judge."""
    path = manifest_files(shipped.XFAILS, None).get(adapter)
    entries = entries_of(Document(path)) if path else []
    return {id for entry in entries for id in (entry.id, *_former_ids(entry))}


def _check_variants(document: Document, index: int, entry: Entry, variants: Collection[str]) -> None:
    whens: dict[tuple[str | int, ...], When] = {(index, "when"): entry.when}
    whens |= {(index, "tests", at, "when"): item.when for at, item in enumerate(entry.items)}
    for place, when in whens.items():
        for variant in _named_variants(when):
            if variant not in variants:
                raise document.error(place, f"there is no variant '{variant}'{suggestion(variant, variants)}")


def _named_variants(when: When) -> Iterator[str]:
    yield from filter(None, [when.variant])
    for exception in when.exceptions:
        yield from _named_variants(exception)


def manifest_files(folder: Path, adapters: Collection[str] | None) -> dict[str, Path]:
    """The file of each adapter (or LOADER, or COMMON) that has one in `folder`."""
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
