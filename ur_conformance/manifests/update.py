"""Bringing the entries of one manifest into line with saved results."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, field

from msgspec.structs import replace

from ur_conformance.config.conditions import ALWAYS, Situation, When
from ur_conformance.manifests.cases import Case, Cases
from ur_conformance.manifests.causes import Cause, cause_of
from ur_conformance.manifests.entries import UNFINISHED, Entry, Expect, Item
from ur_conformance.manifests.evidence import Cell, Evidence, Grid, cell_of, machine_of, moved
from ur_conformance.results.records import FAILURES, PROCESS, Result
from ur_conformance.text import counted, one_line

# How the reason of a new entry starts.
PLACEHOLDER = f"{UNFINISHED}: say what the defect is"
# Stands for the entry of a new case until its cause has one.
_NO_ENTRY = Entry(id="new", reason="", tests=[])


@dataclass
class Update:
    """The new entries of one adapter, and what changed, in words.

    With `everywhere`, a case that failed in none of the results is dropped for all releases and drivers.
    """

    evidence: Evidence
    old: Sequence[Entry]
    # Ids that a new entry may not take, though no entry has them now.
    reserved: Collection[str] = ()
    everywhere: bool = False
    entries: list[Entry] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)

    def __post_init__(self) -> None:
        self._grid = Grid(self.evidence)
        self._cases = Cases(self._grid, self.evidence.scope)
        self._listed: dict[str, list[Case]] = defaultdict(list)
        cases = [list(self._cases.of(entry)) for entry in self.old]
        every_case = [case for its_cases in cases for case in its_cases]
        for case in every_case:
            self._listed[case.test_id].append(case)
        for case in every_case:
            self._narrow(case)
        new: dict[Cause, list[Case]] = defaultdict(list)
        for test_id in sorted(self.evidence.results):
            self._widen(test_id)
            for cause, case in self._new_cases(test_id):
                new[cause].append(case)
        for entry, its_cases in zip(self.old, cases, strict=True):
            self._keep(entry, its_cases)
        for cause, its_cases in new.items():
            self._add(cause, its_cases)

    def _agreement(self, case: Case) -> dict[Cell, set[bool]]:
        """For each situation on the case's devices, by cell: whether all its runs are as the case says."""
        runs: dict[Situation, list[Result | None]] = defaultdict(list)
        for situation, result in self.evidence.about(case.test_id):
            if case.on_device(situation):
                runs[situation].append(result)
        seen: dict[Cell, set[bool]] = defaultdict(set)
        for situation, results in runs.items():
            signatures = [case.expect] + [
                other.expect
                for other in self._listed[case.test_id]
                if other.entry is case.entry and case.kind == "flaky" and other.on_device(situation)
            ]
            # No entry can say that a test is skipped at times.
            ran = [result for result in results if result and result.outcome != "skip"]
            seen[cell_of(situation)].add(all(_allows(case, signatures, each) for each in ran or results))
        return seen

    def _narrow(self, case: Case) -> None:
        """Take a case out of the cells where it no longer fails as listed."""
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
        """A listed test that fails in the listed way somewhere else has the same defect there."""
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

    def _new_cases(self, test_id: str) -> Iterator[tuple[Cause, Case]]:
        known = self.evidence.about(test_id)
        # A situation's first cause gets the entry. Any others are further signatures of a flaky one.
        first: dict[Situation, Cause] = {}
        signatures: dict[Cause, dict[Expect, None]] = defaultdict(dict)
        for situation, result in self._unexplained(test_id):
            if cause := cause_of(result, [other for where, other in known if where == situation and other]):
                signatures[first.setdefault(situation, cause)][cause.expect] = None
        for cause, expects in signatures.items():
            found = [situation for situation in first if first[situation] == cause]
            cells = set(map(cell_of, found))
            depends_on_device = any(cell_of(where) in cells and where not in found for where, _ in known)
            for machine in dict.fromkeys(map(machine_of, found)) if depends_on_device else [ALWAYS]:
                seen = {cell_of(where): where in found for where, _ in known if machine.holds(where)}
                when, after = self._free(test_id, machine, list(filter(machine.holds, found)), seen)
                for expect in expects:
                    item = Item(test_id, expect=None if expect == cause.expect else expect, when=when)
                    self._listed[test_id].append(Case(_NO_ENTRY, test_id, item, 0, frozenset(), after, after))
                    yield cause, self._listed[test_id][-1]

    def _free(
        self, test_id: str, when: When, found: Sequence[Situation], seen: dict[Cell, bool]
    ) -> tuple[When, frozenset[Cell]]:
        """The condition and cells of a new case, clear of the entries that list its test elsewhere."""
        cells = self._grid.guessed(seen)
        is_one_machine = self.evidence.scope.platform or when.platform
        exceptions: dict[When, None] = {}
        for case in self._listed.get(test_id, ()):
            cells -= {cell for cell in case.after if any(case.on_device(moved(at, cell)) for at in found)}
            may_meet = cells & case.after if self.evidence.scope == ALWAYS else case.when.platform
            if may_meet and not is_one_machine and not any(map(case.when.holds, found)):
                exceptions[case.when] = None
        return replace(when, unless=tuple(exceptions)), cells

    def _keep(self, entry: Entry, cases: list[Case]) -> None:
        if all(case.after == case.before for case in cases):
            self.entries.append(entry)
            return
        updated = self._cases.entry(entry, cases)
        if not updated.tests:
            self.notes.append(f"dropped {entry.id}: it no longer fails that way")
            return
        changes = {
            "dropped": sum(bool(case.before and not case.after) for case in cases),
            "narrowed": sum(bool(case.after and case.before - case.after) for case in cases),
            "widened": sum(bool(case.after - case.before) for case in cases),
        }
        told = ", ".join(f"{counted(number, 'case')} {verb}" for verb, number in changes.items() if number)
        where = f"; now {updated.when}" if updated.when != entry.when else ""
        self.notes.append(f"changed {entry.id}: {told}{where}")
        self.entries.append(updated)

    def _add(self, cause: Cause, cases: list[Case]) -> None:
        example = next(r for _, r in self.evidence.results[cases[0].test_id] if cause.expect.matches(r))
        seen = one_line(example.gist.removeprefix(f"{example.rule}: "), 120)
        entry = Entry(
            id=cause.new_id({*self.reserved, *(entry.id for entry in (*self.old, *self.entries))}),
            kind=cause.kind,
            reason=f"{PLACEHOLDER} ({seen})",
            when=self.evidence.scope,
            expect=cause.expect,
            tests=[],
        )
        self.entries.append(self._cases.entry(entry, cases))
        self.notes.append(f"added {entry.id}: {counted(len(cases), 'case')}")


def _allows(case: Case, signatures: Sequence[Expect | None], result: Result | None) -> bool:
    # No single run shows that a flaky test, or one that is not run, has been fixed.
    kind = case.kind
    if result is None:
        return kind == "flaky" and case.test_id.startswith(PROCESS)
    if kind == "do-not-run" or (kind == "flaky" and result.outcome == "pass"):
        return True
    matches = any(expect and expect.matches(result) for expect in signatures)
    return matches and (kind == "flaky" or not result.flaky)
