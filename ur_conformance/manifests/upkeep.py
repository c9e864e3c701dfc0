"""Plans `xfail update`: from saved results, works out the new content of a folder of manifests."""

from collections.abc import Mapping, Sequence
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
from ur_conformance.manifests.recording import record, text_of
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
    """Work out the files to write in the last of `folders`. Earlier folders are overridden, never edited."""
    runs = _complete_runs(files)
    is_new = len(folders) > 1 and not folders[-1].exists()
    beneath = load_manifests(*folders[:-1], adapters=None, allow_unfinished=True)
    manifests = load_manifests(*folders[: -1 if is_new else None], adapters=None, allow_unfinished=True)
    paths = {} if is_new else manifest_files(folders[-1], None)
    simulated = [target.adapter for target in config.targets.values() if target.simulated]
    # First update for all devices. Where devices disagree, the second pass adds each machine's exceptions.
    gathered = gather(runs, simulated, any_device=True) if any_device or everywhere else []
    gathered += gather(runs, simulated, any_device=False)
    plan = Plan()
    for adapter in dict.fromkeys(evidence.adapter.casefold() for evidence in gathered):
        if Path(adapter).name != adapter or not adapter.isprintable():
            raise InputError(f"the results name an adapter, {adapter!r}, that cannot be the name of a file")
        entries = before = list(manifests.written.get(adapter, {}).values())
        reserved = {entry_id for owner, entry_id in manifests.places if owner == adapter}
        for evidence in (each for each in gathered if each.adapter.casefold() == adapter):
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
            path = paths.get(adapter, folders[-1] / f"{adapter}.yaml")
            document = Document(path, None if adapter in paths else b"")
            inherited = list(beneath.written.get(adapter, {}).values())
            plan.contents[path] = rewritten(document, _top_layer(entries, inherited, entries_of(document)))
    manifests.folders = tuple(folders)
    for adapter, notes in record(runs, manifests).items():
        plan.notes += [f"{adapter}, the records of its known devices:", *(f"  {note}" for note in notes)]
        plan.contents[path_of(folders[-1], adapter)] = text_of(manifests.observed(adapter)[-1]).encode()
    tests = (test for results in runs for test in results.tests)
    if ours := sum(t.outcome == "error" or (t.outcome == "fail" and not t.rule) for t in tests):
        plan.notes.append(
            f"ignored {counted(ours, 'error')} in the suite itself: a manifest cannot list these"
        )
    return plan


def _complete_runs(files: Mapping[Path, Results]) -> list[Results]:
    """The runs in `files`, with their shards joined. Raises InputError if a run is incomplete."""
    for path, results in files.items():
        if not results.run.complete:
            raise InputError(f"{path}: the run is incomplete, so it cannot show what is fixed; run it again")
    runs = join_shards(files.values())
    for results in runs:
        if not results.run.complete:
            raise InputError(f"the run is incomplete: {results.run.problems[-1]}")
    devices = {
        (run.install.release, target.name, target.device.platform, repr(target.device))
        for run in (results.run for results in files.values() if results.run.shard)
        for target in run.targets
    }
    if len(devices) == len({device[:-1] for device in devices}):
        return runs
    # The shards ran on different devices, so each counts as a filtered run on its own device.
    return [each.but(run=each.run.but(filtered=True)) if each.run.shard else each for each in files.values()]


def _top_layer(wanted: list[Entry], beneath: list[Entry], present: list[Entry]) -> list[Entry]:
    """The entries to write in the last folder, so that with earlier folders' entries they give `wanted`."""
    own = {entry.id: entry for entry in present}
    ids = {entry.id for entry in wanted}
    withdrawn = [replace(own.get(entry.id, entry), tests=[]) for entry in beneath if entry.id not in ids]
    return [entry for entry in wanted if entry.id in own or entry not in beneath] + withdrawn
