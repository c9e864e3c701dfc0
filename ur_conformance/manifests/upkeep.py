"""From saved results to the new content of a folder of manifests."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from msgspec.structs import replace

from ur_conformance.base.yaml_file import Document
from ur_conformance.config.adapters import Config
from ur_conformance.config.conditions import ALWAYS
from ur_conformance.errors import InputError
from ur_conformance.manifests.editing import rewritten
from ur_conformance.manifests.entries import Entry
from ur_conformance.manifests.evidence import gather
from ur_conformance.manifests.folders import entries_of, load_manifests, manifest_files
from ur_conformance.manifests.observed import path_of
from ur_conformance.manifests.observed_text import text_of
from ur_conformance.manifests.recording import record, samples_of
from ur_conformance.manifests.update import PLACEHOLDER, Update
from ur_conformance.results.merge import join_shards
from ur_conformance.results.records import Results
from ur_conformance.text import counted


@dataclass
class Plan:
    contents: dict[Path, bytes] = field(default_factory=dict)
    notes: list[str] = field(default_factory=list)
    # How many entries still lack a reason.
    unfinished: int = 0


def plan_update(
    files: Mapping[Path, Results],
    folders: Sequence[Path],
    config: Config,
    *,
    any_device: bool = False,
    everywhere: bool = False,
    reason: str | None = None,
) -> Plan:
    """What to write in the last of `folders`. Entries of earlier ones are overridden there, never edited."""
    runs = _complete_runs(files)
    is_new = len(folders) > 1 and not folders[-1].exists()
    beneath = load_manifests(*folders[:-1], adapters=None, allow_unfinished=True)
    manifests = load_manifests(*folders[: -1 if is_new else None], adapters=None, allow_unfinished=True)
    paths = {} if is_new else manifest_files(folders[-1], None)
    simulated = [target.adapter for target in config.targets.values() if target.simulated]
    # What holds for any device comes first. Where devices differ, each machine then has its say.
    findings = gather(runs, simulated, any_device=True) if any_device or everywhere else []
    findings += gather(runs, simulated, any_device=False)
    plan = Plan()
    for adapter in dict.fromkeys(evidence.adapter.casefold() for evidence in findings):
        if Path(adapter).name != adapter or not adapter.isprintable():
            raise InputError(f"the results name an adapter, {adapter!r}, that cannot be the name of a file")
        entries = before = list(manifests.written.get(adapter, {}).values())
        reserved = {entry_id for owner, entry_id in manifests.places if owner == adapter}
        for evidence in (each for each in findings if each.adapter.casefold() == adapter):
            update = Update(evidence, entries, reserved, everywhere and evidence.any_device)
            entries = update.entries
            where = "" if evidence.scope == ALWAYS else f" ({evidence.scope})"
            if update.notes:
                plan.notes += [f"{adapter}{where}:", *(f"  {note}" for note in update.notes)]
        if reason:
            entries = [replace(entry, reason=entry.reason.replace(PLACEHOLDER, reason)) for entry in entries]
        plan.unfinished += sum(manifests.described(entry).unfinished for entry in entries)
        manifests.written[adapter] = {entry.id: entry for entry in entries}
        if entries != before:
            document = Document(paths[adapter]) if adapter in paths else _empty(folders[-1], adapter)
            entries = _top_layer(
                entries, list(beneath.written.get(adapter, {}).values()), entries_of(document)
            )
            plan.contents[document.path] = rewritten(document, entries)
    manifests.folders = tuple(folders)
    for adapter, samples in samples_of(runs, manifests).items():
        layers = manifests.observed(adapter)
        if notes := list(record(layers, samples)):
            plan.notes += [f"{adapter}, as observed:", *(f"  {note}" for note in notes)]
            plan.contents[path_of(folders[-1], adapter)] = text_of(layers[-1]).encode()
    tests = (test for results in runs for test in results.tests)
    if ours := sum(t.outcome == "error" or (t.outcome == "fail" and not t.rule) for t in tests):
        plan.notes.append(f"ignored {counted(ours, 'error')} in the suite: no entry can excuse one")
    return plan


def _complete_runs(files: Mapping[Path, Results]) -> list[Results]:
    for path, results in files.items():
        if not results.run.complete:
            raise InputError(
                f"{path}: the run is incomplete, so it cannot say what is fixed; run it to its end"
            )
    runs = join_shards(files.values())
    for results in runs:
        if not results.run.complete:
            raise InputError(f"the run is incomplete: {results.run.problems[-1]}")
    return runs if _shards_share_devices(files.values()) else list(map(_on_its_own, files.values()))


def _shards_share_devices(files: Iterable[Results]) -> bool:
    devices = {
        (results.run.install.release, target.name, target.device.platform, repr(target.device))
        for results in files
        for target in results.run.targets
        if results.run.shard
    }
    return len(devices) == len({device[:-1] for device in devices})


def _on_its_own(results: Results) -> Results:
    """A shard speaks for its device, and for its share of the tests."""
    return replace(results, run=replace(results.run, filtered=True)) if results.run.shard else results


def _empty(folder: Path, adapter: str) -> Document:
    return Document(folder / f"{adapter}.yaml", b"")


def _top_layer(wanted: list[Entry], beneath: list[Entry], present: list[Entry]) -> list[Entry]:
    own = {entry.id: entry for entry in present}
    ids = {entry.id for entry in wanted}
    withdrawn = [replace(own.get(entry.id, entry), tests=[]) for entry in beneath if entry.id not in ids]
    return [entry for entry in wanted if entry.id in own or entry not in beneath] + withdrawn
