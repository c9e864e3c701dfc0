"""Splitting a manifest entry into single test ids, and building the entry again after they have changed."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache

from msgspec.structs import replace

from ur_conformance.config.conditions import ALWAYS, Situation, When
from ur_conformance.manifests.entries import Entry, Expect, Item, Kind
from ur_conformance.manifests.evidence import Cell, Grid


@dataclass
class ListedTest:
    """One test id that an entry lists, with the cells where it is listed before and after an update."""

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


class Splitter:
    """Splits entries into test ids and joins them again. `scope` is the machine being updated, or ALWAYS."""

    def __init__(self, grid: Grid, scope: When) -> None:
        self._grid = grid
        self._scope = scope

    def split(self, entry: Entry) -> Iterator[ListedTest]:
        for position, item in enumerate(entry.items):
            cells, limit = self._grid.cells(entry.when, item.when), self._grid.cells()
            if self._covers_other_machines(entry):
                others = tuple(when for when in item.when.exceptions if not self._is_scope(when))
                item = replace(item, when=replace(item.when, unless=others))
                limit = self._grid.cells(entry.when, self._scope if self._is_scope(item.when) else item.when)
            yield from (ListedTest(entry, id, item, position, cells, cells, limit) for id in item.ids)

    def join(self, entry: Entry, cases: Sequence[ListedTest]) -> Entry:
        """Rebuild `entry` so that each test is listed in its `after` cells. The entry may end up empty."""
        if self._covers_other_machines(entry):
            return replace(entry, tests=_tests(entry, cases, lambda case: self._for_machine(entry, case)))
        remaining = [case for case in cases if case.after]
        shared = self._shared(entry, remaining)
        own = cache(self._own)
        tests = _tests(entry, remaining, lambda case: own(shared, case.after, case.item.when))
        return replace(entry, when=shared, tests=tests)

    def _is_scope(self, when: When) -> bool:
        return _devices_only(when) == self._scope

    def _covers_other_machines(self, entry: Entry) -> bool:
        return self._scope != ALWAYS and not self._is_scope(entry.when)

    def _for_machine(self, entry: Entry, case: ListedTest) -> list[When]:
        """The new `when` conditions for a test, which differ from the old ones on this machine only."""
        if case.after == case.before:
            item = entry.tests[case.position]
            return [ALWAYS if isinstance(item, str) else item.when]
        if self._is_scope(case.item.when):
            return self._in_scope(case.after)
        exceptions = (*case.item.when.exceptions, *self._in_scope(case.limit - case.after))
        return [replace(case.item.when, unless=exceptions)]

    def _in_scope(self, cells: frozenset[Cell]) -> list[When]:
        return [
            replace(self._scope, runtime=when.runtime, simulated=when.simulated)
            for when in self._grid.conditions(cells)
        ]

    def _shared(self, entry: Entry, cases: Sequence[ListedTest]) -> When:
        """The `when` that all the tests have in common, which the entry states once for all of them."""
        listed = self._grid.cells(entry.when)
        alike = {case.after for case in cases}
        if len(alike) == 1 and len(only := self._grid.conditions(*alike)) == 1 and alike != {listed}:
            return replace(entry.when, runtime=only[0].runtime, simulated=only[0].simulated)
        return entry.when if all(cells <= listed for cells in alike) else _devices_only(entry.when)

    def _own(self, shared: When, cells: frozenset[Cell], before: When) -> list[When]:
        for enough in (before, _devices_only(before)):
            if self._grid.cells(shared, enough) == cells:
                return [enough]
        return [
            replace(before, runtime=when.runtime, simulated=when.simulated)
            for when in self._grid.conditions(cells)
        ]


def _devices_only(when: When) -> When:
    return replace(when, runtime=None, simulated=None)


def _tests(
    entry: Entry, cases: Sequence[ListedTest], conditions: Callable[[ListedTest], list[When]]
) -> list[str | Item]:
    groups: dict[tuple[int, str, bool, Expect | None, When], list[str]] = defaultdict(list)
    for case in cases:
        name, bracket, rest = case.test_id.partition("[")
        for when in conditions(case):
            groups[case.position, name, bool(bracket), case.item.expect, when].append(rest[:-1])
    tests: list[str | Item] = []
    originals = entry.items
    for (position, name, has_cases, expect, when), names in groups.items():
        original = originals[position] if originals else None
        item = replace(
            original or Item(name), test=name, cases=names if has_cases else None, expect=expect, when=when
        )
        if original and (original.ids, original.when) == (item.ids, item.when):
            tests.append(entry.tests[position])
        else:
            tests.append(item.ids[0] if len(names) == 1 and item == Item(name, item.cases) else item)
    return tests
