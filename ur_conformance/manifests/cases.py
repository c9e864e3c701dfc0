"""Splitting a manifest entry into test ids, each with the cells where it is listed, and back again."""

import dataclasses
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cache

from msgspec.structs import replace

from ur_conformance.config.conditions import ALWAYS, Situation, When
from ur_conformance.manifests.entries import Entry, Expect, Item, Kind
from ur_conformance.manifests.evidence import Evidence, published_releases
from ur_conformance.results.records import release_order

# One target of an adapter on one release: the release, and whether the driver is simulated. None stands for
# everything newer than the last numbered release.
Cell = tuple[str | None, bool]


def cell_of(situation: Situation) -> Cell:
    return situation.release, situation.simulated


def moved(situation: Situation, cell: Cell) -> Situation:
    return dataclasses.replace(situation, release=cell[0], simulated=cell[1])


@dataclasses.dataclass
class ListedTest:
    """One test of a manifest entry, with the (release, driver) pairs it is listed for, old and new."""

    entry: Entry
    test_id: str
    # The item that lists the test, without the `unless` that earlier updates added for this machine.
    item: Item
    # The index of that item in the entry's `tests`.
    position: int
    before: frozenset[Cell]
    after: frozenset[Cell]
    # The cells to which the test can be extended without changing what is listed for other machines.
    limit: frozenset[Cell]

    @property
    def expect(self) -> Expect | None:
        return self.item.expect or self.entry.expect

    @property
    def kind(self) -> Kind:
        return self.item.kind or self.entry.kind

    @property
    def when(self) -> When:
        """The entry's and the item's `when` merged into one, which holds at least where both of them hold."""
        outer, inner = self.entry.when, self.item.when
        named = inner if inner.platform or inner.device or inner.driver else outer
        return replace(
            named,
            runtime=",".join(filter(None, (outer.runtime, inner.runtime))) or None,
            simulated=outer.simulated if inner.simulated is None else inner.simulated,
            type=inner.type or outer.type,
            unless=outer.exceptions + inner.exceptions,
        )

    def on_device(self, situation: Situation) -> bool:
        return all(_devices_only(when).holds(situation) for when in (self.entry.when, self.item.when))


class Grid:
    """Converts between `when` conditions and sets of (release, real or simulated driver) pairs."""

    def __init__(self, evidence: Evidence) -> None:
        self._published = published_releases(evidence.adapter)
        seen = {situation.release for situation in evidence.situations if situation.release}
        self._numbered = sorted(seen | set(self._published), key=release_order)
        self._releases = [*self._numbered, None]
        self._drivers = (False, True) if evidence.has_simulator else (False,)
        self._machine = None if evidence.scope == ALWAYS else next(iter(evidence.situations))
        self._scope, self._any_device = evidence.scope, evidence.any_device

    def cells(self, *conditions: When) -> frozenset[Cell]:
        """The pairs of a release and a driver (real or simulated) for which all the conditions hold."""
        if self._machine is None:
            conditions = tuple(When(runtime=when.runtime, simulated=when.simulated) for when in conditions)
        machine = self._machine or Situation(None, "", "", False)
        return frozenset(
            (release, simulated)
            for release in self._releases
            for simulated in self._drivers
            if all(when.holds(moved(machine, (release, simulated))) for when in conditions)
        )

    def corrected(self, before: frozenset[Cell], seen: Mapping[Cell, bool]) -> frozenset[Cell]:
        """The (release, driver) pairs to list a test for: `before`, corrected by the outcomes in `seen`."""
        changes = {cell: fails for cell, fails in seen.items() if fails != (cell in before)}
        # A change in the newest release is taken to last.
        for (release, simulated), fails in list(changes.items()):
            if [release] == self._numbered[-1:] and (None, simulated) not in seen:
                changes[None, simulated] = fails
        return frozenset(cell for cell in (*before, *changes) if changes.get(cell, True))

    def guessed(self, seen: Mapping[Cell, bool]) -> frozenset[Cell]:
        """The (release, driver) pairs to list a new failure for. An untested release is taken to be like
        the next newer one. With --any-device, untested hardware is taken to be like its simulator."""
        cells = set(self.corrected(frozenset(), seen))
        for simulated in self._drivers:
            fails = False
            for release in reversed(self._published or self._releases):
                if fails := seen.get((release, simulated), fails):
                    cells.add((release, simulated))
        if self._any_device and all(simulated for _, simulated in seen):
            cells |= {(release, False) for release, _ in cells}
        return frozenset(cells)

    def _conditions(self, cells: frozenset[Cell], base: When) -> list[When]:
        """Express (release, driver) pairs in the fewest `when` conditions, each for the devices of `base`."""
        runtimes = {
            simulated: self._specifier([(release, simulated) in cells for release in self._releases])
            for simulated in self._drivers
            if any(cell[1] == simulated for cell in cells)
        }
        if len(runtimes) == len(self._drivers) and len(set(runtimes.values())) == 1:
            return [replace(base, runtime=runtimes[False], simulated=None)]
        return [replace(base, runtime=runtime, simulated=is_sim) for is_sim, runtime in runtimes.items()]

    def _specifier(self, holds: list[bool]) -> str | None:
        numbered = self._numbered
        first, last = holds.index(True), len(holds) - 1 - holds[::-1].index(True)
        clauses = []
        if first > 0:
            clauses.append(f">={numbered[first]}" if first < len(numbered) else f">{numbered[-1]}")
        if last < len(numbered):
            clauses.append(f"<{numbered[last + 1]}" if last + 1 < len(numbered) else f"<={numbered[last]}")
        clauses += [f"!={numbered[index]}" for index in range(first, last) if not holds[index]]
        return ",".join(clauses) or None

    def split(self, entry: Entry) -> Iterator[ListedTest]:
        for position, item in enumerate(entry.items):
            cells, limit = self.cells(entry.when, item.when), self.cells()
            if self._covers_other_machines(entry):
                others = tuple(when for when in item.when.exceptions if not self._is_scope(when))
                item = replace(item, when=replace(item.when, unless=others))
                limit = self.cells(entry.when, self._scope if self._is_scope(item.when) else item.when)
            yield from (ListedTest(entry, id, item, position, cells, cells, limit) for id in item.ids)

    def join(self, entry: Entry, cases: Sequence[ListedTest]) -> Entry:
        """Rebuild a manifest entry from its updated tests, with new `when` conditions. It may be empty."""
        if self._covers_other_machines(entry):
            return replace(entry, tests=_tests(entry, ((case, self._for_machine(case)) for case in cases)))
        remaining = [case for case in cases if case.after]
        shared = self._shared(entry, remaining)
        own = cache(self._own)
        tests = _tests(entry, ((case, own(shared, case.after, case.item.when)) for case in remaining))
        return replace(entry, when=shared, tests=tests)

    def _is_scope(self, when: When) -> bool:
        return _devices_only(when) == self._scope

    def _covers_other_machines(self, entry: Entry) -> bool:
        return self._scope != ALWAYS and not self._is_scope(entry.when)

    def _for_machine(self, case: ListedTest) -> list[When]:
        """A test's new `when` conditions, changed only for the machine that the results came from."""
        if case.after == case.before:
            return [case.entry.items[case.position].when]
        if self._is_scope(case.item.when):
            return self._conditions(case.after, self._scope)
        exceptions = (*case.item.when.exceptions, *self._conditions(case.limit - case.after, self._scope))
        return [replace(case.item.when, unless=exceptions)]

    def _shared(self, entry: Entry, cases: Sequence[ListedTest]) -> When:
        """The `when` that all the tests have in common, which the entry states once for all of them."""
        listed = self.cells(entry.when)
        alike = {case.after for case in cases}
        is_moved = len(alike) == 1 and listed not in alike
        if is_moved and len(only := self._conditions(cases[0].after, entry.when)) == 1:
            return only[0]
        return entry.when if all(cells <= listed for cells in alike) else _devices_only(entry.when)

    def _own(self, shared: When, cells: frozenset[Cell], before: When) -> list[When]:
        for enough in (before, _devices_only(before)):
            if self.cells(shared, enough) == cells:
                return [enough]
        return self._conditions(cells, before)


def _devices_only(when: When) -> When:
    return replace(when, runtime=None, simulated=None)


def _tests(entry: Entry, cases: Iterable[tuple[ListedTest, list[When]]]) -> list[str | Item]:
    """An entry's `tests`, given each test's conditions. Items that did not change stay as they were."""
    groups: dict[tuple[int, str, bool, Expect | None, When], list[str]] = defaultdict(list)
    for case, conditions in cases:
        name, bracket, rest = case.test_id.partition("[")
        for when in conditions:
            groups[case.position, name, bool(bracket), case.item.expect, when].append(rest[:-1])
    tests: list[str | Item] = []
    for (position, name, has_cases, expect, when), names in groups.items():
        original = entry.items[position] if entry.items else Item(name)
        item = replace(original, test=name, cases=names if has_cases else None, expect=expect, when=when)
        if entry.items and (original.ids, original.when) == (item.ids, item.when):
            tests.append(entry.tests[position])
        else:
            tests.append(item.ids[0] if len(names) == 1 and item == Item(name, item.cases) else item)
    return tests
