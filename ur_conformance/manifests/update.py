"""Plans `xfail update`: from saved results, works out the new content of a folder of manifests."""

import re
from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import chain, count
from pathlib import Path
from typing import NamedTuple

from msgspec.structs import replace

from ur_conformance.base.files import read_limited
from ur_conformance.base.outputs import Output
from ur_conformance.base.yaml_file import MAX_MIB, Document
from ur_conformance.config.adapters import Config
from ur_conformance.config.conditions import ALWAYS, Situation, When
from ur_conformance.errors import InputError
from ur_conformance.manifests.cases import Cell, Grid, ListedTest, cell_of, moved
from ur_conformance.manifests.editing import rewritten
from ur_conformance.manifests.entries import UNFINISHED, Entry, Expect, Item, Kind, functions_of
from ur_conformance.manifests.evidence import Evidence, gather, machine_of
from ur_conformance.manifests.folders import entries_of, load_manifests, manifest_files
from ur_conformance.manifests.observed import path_of
from ur_conformance.manifests.recording import record, text_of
from ur_conformance.results.merge import join_shards
from ur_conformance.results.records import FAILURES, PROCESS, Result, Results
from ur_conformance.text import counted, one_line

# The start of the reason of a new entry.
PLACEHOLDER = f"{UNFINISHED}: say what the defect is"
# The entry of a newly failing test, until a real entry is made for its cause.
_NO_ENTRY = Entry(id="new", reason="", tests=[])
_RELEASE = re.compile(r"[0-9]{1,9}(\.[0-9]{1,9})+")


@dataclass
class Plan:
    contents: dict[Path, bytes] = field(default_factory=dict)
    notes: list[str] = field(default_factory=list)
    # How many entries still lack a reason.
    unfinished: int = 0


@dataclass
class _DeviceRecords(Output):
    """A file of `observed/` is written anew, as `text`. That keeps a user's values, but not comments."""

    text: str

    def is_untouched(self, path: Path) -> bool:
        return _comments(read_limited(path, MAX_MIB).decode(errors="replace")) <= _comments(self.text)


def _comments(yaml: str) -> set[str]:
    found = re.findall(r""""(?:[^"\\\n]|\\.)*"|(?<![^\s\ufeff])(#.*)""", yaml)
    return {comment.strip() for comment in found if comment}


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
        path, text = path_of(folders[-1], adapter), text_of(manifests.observed(adapter)[-1])
        _DeviceRecords(text).require_replaceable(path, "take your comments out of it")
        plan.contents[path] = text.encode()
    tests = (test for results in runs for test in results.tests)
    if ours := sum(t.outcome == "error" or (t.outcome == "fail" and not t.rule) for t in tests):
        plan.notes.append(f"ignored {counted(ours, 'error')} in the suite itself, which no manifest can list")
    return plan


def _complete_runs(files: Mapping[Path, Results]) -> list[Results]:
    """The runs in `files`, with their shards joined. Raises InputError if a run is incomplete."""
    for path, results in files.items():
        if (release := results.run.install.release) is not None and not _RELEASE.fullmatch(release):
            cause = f"'{one_line(release, 60)}' is not a release such as 2026.2.1, or null for a source build"
            raise InputError(f"{path}: run.install.release: {cause}")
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


class _Cause(NamedTuple):
    """How a new failure shows. Failures that show in the same way share one new manifest entry."""

    kind: Kind
    expect: Expect
    # The result code of a failure, or the function in which a crash or a hang happened.
    symptom: str


class Update:
    """Computes the new `entries` of one adapter's manifest, and `notes` that tell the user what changed.

    New entries avoid the ids in `reserved`. With `everywhere`, a test that failed in none of the results is
    removed for all releases and drivers.
    """

    def __init__(
        self, evidence: Evidence, old: Sequence[Entry], reserved: Collection[str], everywhere: bool
    ) -> None:
        self.evidence, self.everywhere = evidence, everywhere
        self.entries: list[Entry] = []
        self.notes: list[str] = []
        self._used_ids = {*reserved, *(entry.id for entry in old)}
        self._grid = Grid(evidence)
        self._listed: dict[str, list[ListedTest]] = defaultdict(list)
        cases = [list(self._grid.split(entry)) for entry in old]
        for case in chain(*cases):
            self._listed[case.test_id].append(case)
        for case in chain(*cases):
            self._narrow(case)
        new: dict[_Cause, list[ListedTest]] = defaultdict(list)
        for test_id in sorted(evidence.results):
            self._widen(test_id)
            for cause, case in self._new_cases(test_id):
                new[cause].append(case)
        for entry, its_cases in zip(old, cases, strict=True):
            self._keep(entry, its_cases)
        for cause, its_cases in new.items():
            self._add(cause, its_cases)

    def _agreement(self, case: ListedTest) -> dict[Cell, set[bool]]:
        """By release and driver: whether, on each machine, the test always ended as its entry expects."""
        runs: dict[Situation, list[Result | None]] = defaultdict(list)
        for situation, result in self.evidence.about(case.test_id):
            if case.on_device(situation):
                runs[situation].append(result)
        seen: dict[Cell, set[bool]] = defaultdict(set)
        for situation, results in runs.items():
            expects = [case.expect] + [
                other.expect
                for other in self._listed[case.test_id]
                if other.entry is case.entry and case.kind == "flaky" and other.on_device(situation)
            ]
            # An entry cannot say that a test is sometimes skipped, so skips count only if every run skipped.
            ran = [result for result in results if result and result.outcome != "skip"]
            seen[cell_of(situation)].add(all(_allows(case, expects, each) for each in ran or results))
        return seen

    def _narrow(self, case: ListedTest) -> None:
        """Stop listing a test for the releases and drivers on which it no longer fails as expected."""
        fails = {cell: any(answers) for cell, answers in self._agreement(case).items() if cell in case.before}
        dropped = self.everywhere and fails and not any(fails.values())
        case.after = frozenset() if dropped else self._grid.corrected(case.before, fails)

    def _unexplained(self, test_id: str) -> list[tuple[Situation, Result]]:
        return [
            (situation, result)
            for situation, result in self.evidence.results[test_id]
            if result.outcome in FAILURES
            and not any(
                cell_of(situation) in case.after and case.on_device(situation)
                for case in self._listed.get(test_id, ())
            )
        ]

    def _widen(self, test_id: str) -> None:
        """Extend a listed test to other releases and drivers on which it fails in the way that is listed."""
        cases = self._listed.get(test_id, [])
        for case in cases:
            found = {
                cell_of(situation)
                for situation, result in self._unexplained(test_id)
                if case.expect and case.expect.matches(result) and case.on_device(situation)
            }
            if found := {cell for cell in found if all(self._agreement(case)[cell])}:
                seen = {cell_of(situation): False for situation, _ in self.evidence.about(test_id)}
                seen |= dict.fromkeys((*case.after, *found), True)
                # Two entries may not list a test in one cell, on any device.
                taken = {cell for other in cases if other is not case for cell in other.after}
                case.after |= (self._grid.corrected(case.after, seen) - taken) & case.limit

    def _new_cases(self, test_id: str) -> Iterator[tuple[_Cause, ListedTest]]:
        known = self.evidence.about(test_id)
        # The first cause on each machine gets the entry. Later causes become further `expect`s of that entry.
        first: dict[Situation, _Cause] = {}
        expects: dict[_Cause, dict[Expect, None]] = defaultdict(dict)
        for situation, result in self._unexplained(test_id):
            if cause := _cause_of(result, [other for where, other in known if where == situation and other]):
                expects[first.setdefault(situation, cause)][cause.expect] = None
        for cause, its_expects in expects.items():
            found = [situation for situation in first if first[situation] == cause]
            cells = set(map(cell_of, found))
            depends_on_device = any(cell_of(where) in cells and where not in found for where, _ in known)
            for machine in dict.fromkeys(map(machine_of, found)) if depends_on_device else [ALWAYS]:
                seen = {cell_of(where): where in found for where, _ in known if machine.holds(where)}
                when, after = self._free(test_id, machine, list(filter(machine.holds, found)), seen)
                for expect in its_expects:
                    item = Item(test_id, expect=None if expect == cause.expect else expect, when=when)
                    case = ListedTest(_NO_ENTRY, test_id, item, 0, frozenset(), after, after)
                    self._listed[test_id].append(case)
                    yield cause, case

    def _free(
        self, test_id: str, when: When, found: Sequence[Situation], seen: dict[Cell, bool]
    ) -> tuple[When, frozenset[Cell]]:
        """The conditions under which to list a new failure, so that no two entries list the test at once."""
        cells = self._grid.guessed(seen)
        is_one_machine = self.evidence.scope.platform or when.platform
        exceptions: dict[When, None] = {}
        for case in self._listed.get(test_id, ()):
            cells -= {cell for cell in case.after if any(case.on_device(moved(at, cell)) for at in found)}
            may_meet = cells & case.after if self.evidence.scope == ALWAYS else case.when.platform
            if may_meet and not is_one_machine and not any(map(case.when.holds, found)):
                exceptions[case.when] = None
        return replace(when, unless=tuple(exceptions)), cells

    def _keep(self, entry: Entry, cases: list[ListedTest]) -> None:
        if all(case.after == case.before for case in cases):
            self.entries.append(entry)
            return
        updated = self._grid.join(entry, cases)
        if not updated.tests:
            self.notes.append(f"removed {entry.id}: none of its tests fails as listed any more")
            return
        changes = {
            "removed (no longer failing as listed)": sum(bool(c.before and not c.after) for c in cases),
            "no longer listed for this build": sum(bool(c.after and c.before - c.after) for c in cases),
            "now listed for this build too": sum(bool(case.after - case.before) for case in cases),
        }
        told = ", ".join(f"{counted(number, 'test')} {how}" for how, number in changes.items() if number)
        where = f"; the entry now applies to: {updated.when}" if updated.when != entry.when else ""
        self.notes.append(f"changed {entry.id}: {told}{where}")
        self.entries.append(updated)

    def _add(self, cause: _Cause, cases: list[ListedTest]) -> None:
        example = next(r for _, r in self.evidence.results[cases[0].test_id] if cause.expect.matches(r))
        seen = one_line(example.gist.removeprefix(f"{example.rule}: "))
        words = f"{cause.expect.rule or cause.expect.outcome} {cause.symptom}".lower()
        base = "-".join(re.findall("[a-z0-9]+", words))[:70].strip("-")
        ids = (f"{base}-{number}" if number > 1 else base for number in count(1))
        entry = Entry(
            id=next(id for id in ids if id not in self._used_ids),
            kind=cause.kind,
            reason=f"{PLACEHOLDER} ({seen})",
            when=self.evidence.scope,
            expect=cause.expect,
            tests=[],
        )
        self._used_ids.add(entry.id)
        self.entries.append(self._grid.join(entry, cases))
        self.notes.append(f"added {entry.id}, which lists {counted(len(cases), 'test')}")


def _allows(case: ListedTest, expects: Sequence[Expect | None], result: Result | None) -> bool:
    """Whether a result agrees with how its test is listed. A pass never disproves a flaky entry."""
    if result is None:
        return case.kind == "flaky" and case.test_id.startswith(PROCESS)
    if case.kind == "do-not-run" or (case.kind == "flaky" and result.outcome == "pass"):
        return True
    matches = any(expect and expect.matches(result) for expect in expects)
    return matches and (case.kind == "flaky" or not result.flaky)


def _cause_of(result: Result, repeats: list[Result]) -> _Cause | None:
    """What a new entry should expect of a failure. `repeats` are the test's results on the same machine."""
    if result.outcome not in ("crash", "timeout") and not result.rule:
        return None
    # Result codes and signals are the same on every machine. Figures, addresses and strings are not.
    observed, code = result.observed or "", result.code
    # An observed text that names the case would give each case an entry of its own.
    named_call = observed.rpartition(" returned ")[0]
    names_case = any(word in named_call for word in re.findall(r"[A-Z]\w{3,}", result.id))
    calls = {functions_of(each.call or "") for each in (result, *repeats) if each.outcome == result.outcome}
    call = calls.pop() or None if len(calls) == 1 else None
    outcome = result.outcome if result.outcome in ("crash", "timeout") else "fail"
    expect = Expect(outcome, result.rule or None, observed if code and not names_case else None, call)
    is_flaky = any(other.flaky or not expect.matches(other) for other in repeats)
    symptom = code if outcome == "fail" else result.died_in
    return _Cause("flaky" if is_flaky else "ordinary", expect, symptom or "")
