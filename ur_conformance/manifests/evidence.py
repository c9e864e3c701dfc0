"""What saved results show about one adapter, and the `when` that describes where something was seen."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace

from ur_conformance.config.conditions import ALWAYS, NO_VARIANT, Situation, When
from ur_conformance.config.releases import RELEASES, WHEEL_ADAPTERS
from ur_conformance.results.records import LOADER, PROCESS, Result, Results, release_order

# A release (None for everything after the last numbered one), and whether the driver is simulated.
Cell = tuple[str | None, bool]


def cell_of(situation: Situation) -> Cell:
    return situation.release, situation.simulated


def moved(situation: Situation, cell: Cell) -> Situation:
    return replace(situation, release=cell[0], simulated=cell[1])


def machine_of(situation: Situation) -> When:
    """Holds on just this platform, device and driver. The oldest results name no platform."""
    return When(
        platform=situation.platform or None,
        device=situation.device,
        driver=situation.driver,
        variant=_variant(situation),
        exact=True,
    )


def _variant(situation: Situation) -> str | None:
    return None if situation.variant == NO_VARIANT else situation.variant


@dataclass
class Evidence:
    """The results that one manifest answers for, on one machine, on the simulator, or on any device."""

    adapter: str
    # The one machine that they speak for; else ALWAYS.
    scope: When
    # Whether a failure on a simulator is taken to exist on hardware.
    any_device: bool
    results: dict[str, list[tuple[Situation, Result]]] = field(default_factory=lambda: defaultdict(list))
    situations: set[Situation] = field(default_factory=set)
    # Where no filter was used, so that a test with no result does not exist.
    exhaustive: set[Situation] = field(default_factory=set)
    has_simulator: bool = False

    def about(self, test_id: str) -> list[tuple[Situation, Result | None]]:
        """Each result that says something about the adapter, and None where the test does not exist."""
        found = self.results.get(test_id, [])
        absent = self.exhaustive - {situation for situation, _ in found}
        telling = [
            (situation, result)
            for situation, result in found
            if result.outcome not in ("error", "not-run") and not result.says_nothing
        ]
        return [*telling, *((situation, None) for situation in absent)]


def gather(runs: Iterable[Results], simulated_adapters: Iterable[str], *, any_device: bool) -> list[Evidence]:
    evidence: dict[tuple[str, When], Evidence] = {}
    with_simulator = {*simulated_adapters} if any_device else {*simulated_adapters, LOADER}
    for results in runs:
        targets = {target.name: target for target in results.run.targets}
        situations = {name: Situation.of(results.run.install, target) for name, target in targets.items()}
        with_simulator |= {target.adapter for target in targets.values() if target.simulated}
        anywhere = Situation(results.run.install.release, "", "", False)
        for result in results.tests:
            if result.per_install:
                adapter, situation = (
                    LOADER,
                    anywhere if any_device else situations.get(result.target, anywhere),
                )
            elif result.target in targets:
                adapter, situation = targets[result.target].adapter, situations[result.target]
            else:
                continue
            # A simulator is the same on every machine.
            anywhere_alike = When(variant=_variant(situation))
            key = adapter, anywhere_alike if any_device or situation.simulated else machine_of(situation)
            about = evidence.get(key) or evidence.setdefault(key, Evidence(*key, any_device))
            about.results[result.id].append((situation, result))
            about.situations.add(situation)
            if not results.run.filtered and not result.id.startswith(PROCESS):
                about.exhaustive.add(situation)
    for about in evidence.values():
        names_no_machine = about.scope == When(variant=about.scope.variant)
        about.has_simulator = about.adapter in with_simulator and names_no_machine
    return sorted(evidence.values(), key=lambda about: (about.adapter, about.scope != ALWAYS))


class Grid:
    """Every cell that a manifest speaks of, with results or without."""

    def __init__(self, evidence: Evidence) -> None:
        self._published = RELEASES if evidence.adapter in (*WHEEL_ADAPTERS, LOADER) else ()
        seen = {situation.release for situation in evidence.situations if situation.release}
        self._numbered = sorted(seen | set(self._published), key=release_order)
        self._releases = [*self._numbered, None]
        self._drivers = (False, True) if evidence.has_simulator else (False,)
        self._machine = None if evidence.scope == ALWAYS else next(iter(evidence.situations))
        self._any_device = evidence.any_device

    def cells(self, *conditions: When) -> frozenset[Cell]:
        """Where the conditions all hold on the one machine; with none, those on release and simulation."""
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
        """`before`, set right where there are results. A change in the newest release is taken to last."""
        changes = {cell: fails for cell, fails in seen.items() if fails != (cell in before)}
        for (release, simulated), fails in list(changes.items()):
            if [release] == self._numbered[-1:] and (None, simulated) not in seen:
                changes[None, simulated] = fails
        return frozenset(cell for cell in (*before, *changes) if changes.get(cell, True))

    def guessed(self, seen: Mapping[Cell, bool]) -> frozenset[Cell]:
        """Where a new failure is likely: a published release with no results is taken to be like the next
        one that has some, and for any device, hardware with no results like its simulator."""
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
        """The fewest conditions that together hold in just these cells."""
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
