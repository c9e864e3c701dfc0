"""The saved results of one adapter, and the `when` conditions that describe where a failure was seen."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace

from ur_conformance.config.conditions import ALWAYS, NO_VARIANT, Situation, When
from ur_conformance.config.releases import RELEASES, WHEEL_ADAPTERS
from ur_conformance.results.records import LOADER, PROCESS, Result, Results, release_order

# One target of an adapter on one release: the release, and whether the driver is simulated. None stands for
# everything newer than the last numbered release.
Cell = tuple[str | None, bool]


def cell_of(situation: Situation) -> Cell:
    return situation.release, situation.simulated


def moved(situation: Situation, cell: Cell) -> Situation:
    return replace(situation, release=cell[0], simulated=cell[1])


def machine_of(situation: Situation) -> When:
    """A `when` condition that holds only for this exact platform, device, driver and variant."""
    return When(
        # The oldest results name no platform.
        platform=situation.platform or None,
        device=situation.device,
        driver=situation.driver,
        variant=None if situation.variant == NO_VARIANT else situation.variant,
        exact=True,
    )


def published_releases(adapter: str) -> tuple[str, ...]:
    """The releases in which Intel's wheels hold this adapter, the oldest first."""
    return RELEASES if adapter in (*WHEEL_ADAPTERS, LOADER) else ()


@dataclass
class Evidence:
    """The results from which one adapter's manifest is updated, either for one machine or for all of them."""

    adapter: str
    # The condition that names the machine or the variant that the results apply to, or else ALWAYS.
    scope: When
    # Whether a failure on a simulator is taken to exist on hardware.
    any_device: bool
    results: dict[str, list[tuple[Situation, Result]]] = field(default_factory=lambda: defaultdict(list))
    situations: set[Situation] = field(default_factory=set)
    # The situations of runs with no filter. There, a test that has no result does not exist.
    unfiltered: set[Situation] = field(default_factory=set)
    has_simulator: bool = False

    def about(self, test_id: str) -> list[tuple[Situation, Result | None]]:
        """A test's results, without errors and neutral skips. None stands for a full run without the test."""
        found = self.results.get(test_id, [])
        absent = self.unfiltered - {situation for situation, _ in found}
        ran = [(where, result) for where, result in found if result.outcome not in ("error", "not-run")]
        return [*(each for each in ran if not each[1].is_neutral_skip), *((each, None) for each in absent)]


def gather(runs: Iterable[Results], simulated_adapters: Iterable[str], *, any_device: bool) -> list[Evidence]:
    """Sort results by adapter and by the machine that gave them. With `any_device`, machines are ignored."""
    evidence: dict[tuple[str, When], Evidence] = {}
    with_simulator = {*simulated_adapters} if any_device else {*simulated_adapters, LOADER}
    for results in runs:
        run = results.run
        adapters = {target.name: target.adapter for target in run.targets}
        situations = {target.name: Situation.of(run.install, target) for target in run.targets}
        with_simulator |= {target.adapter for target in run.targets if target.simulated}
        anywhere = Situation(run.install.release, "", "", False)
        for result in (each for each in results.tests if each.per_install or each.target in adapters):
            is_everywhere = result.per_install and any_device
            situation = anywhere if is_everywhere else situations.get(result.target, anywhere)
            scope = machine_of(situation)
            # A simulator is the same on every machine.
            scope = When(variant=scope.variant) if any_device or situation.simulated else scope
            key = LOADER if result.per_install else adapters[result.target], scope
            about = evidence.get(key) or evidence.setdefault(key, Evidence(*key, any_device))
            about.results[result.id].append((situation, result))
            about.situations.add(situation)
            if not run.filtered and not result.id.startswith(PROCESS):
                about.unfiltered.add(situation)
    for about in evidence.values():
        about.has_simulator = about.adapter in with_simulator and not about.scope.exact
    return sorted(evidence.values(), key=lambda about: (about.adapter, about.scope != ALWAYS))


class Grid:
    """Converts between `when` conditions and sets of cells: releases, each on a real or simulated driver."""

    def __init__(self, evidence: Evidence) -> None:
        self._published = published_releases(evidence.adapter)
        seen = {situation.release for situation in evidence.situations if situation.release}
        self._numbered = sorted(seen | set(self._published), key=release_order)
        self._releases = [*self._numbered, None]
        self._drivers = (False, True) if evidence.has_simulator else (False,)
        self._machine = None if evidence.scope == ALWAYS else next(iter(evidence.situations))
        self._any_device = evidence.any_device

    def cells(self, *conditions: When) -> frozenset[Cell]:
        """The cells in which all the `when` conditions hold. Devices count only if the grid has just one."""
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
        """The cells in which a test fails: as `seen` says, or else as `before`."""
        changes = {cell: fails for cell, fails in seen.items() if fails != (cell in before)}
        # A change in the newest release is taken to last.
        for (release, simulated), fails in list(changes.items()):
            if [release] == self._numbered[-1:] and (None, simulated) not in seen:
                changes[None, simulated] = fails
        return frozenset(cell for cell in (*before, *changes) if changes.get(cell, True))

    def guessed(self, seen: Mapping[Cell, bool]) -> frozenset[Cell]:
        """The cells to list a new failure for. A release with no results is taken to be like the next newer
        release that has results. With --any-device, untested hardware is taken to be like its simulator."""
        cells = set(self.corrected(frozenset(), seen))
        for simulated in self._drivers:
            fails = False
            for release in reversed(self._published or self._releases):
                if fails := seen.get((release, simulated), fails):
                    cells.add((release, simulated))
        if self._any_device and all(simulated for _, simulated in seen):
            cells |= {(release, False) for release, _ in cells}
        return frozenset(cells)

    def conditions(self, cells: frozenset[Cell]) -> list[When]:
        """The fewest `when` conditions that together hold in these cells and in no others."""
        runtimes = {
            simulated: self._specifier([(release, simulated) in cells for release in self._releases])
            for simulated in self._drivers
            if any(cell[1] == simulated for cell in cells)
        }
        if len(runtimes) == len(self._drivers) and len(set(runtimes.values())) == 1:
            return [When(runtime=runtimes[False])]
        return [When(runtime=runtime, simulated=simulated) for simulated, runtime in runtimes.items()]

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
