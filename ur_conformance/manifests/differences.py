"""Holds the simulator to the real driver: each test that ends otherwise on the two needs an explanation."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field

from ur_conformance.config.adapters import Config
from ur_conformance.errors import InputError
from ur_conformance.manifests.entries import Entry
from ur_conformance.manifests.folders import Manifests
from ur_conformance.results.records import FAILURES, Result, Results, TargetRecord

# No manifest lists an advisory, so these say why one shows on one side alone.
_ADVISORIES = {
    "meaning.witness.same-hint": "Half the simulated devices have narrower vectors than old adapters assume.",
    "lifetime.native.infers-the-rest": "v2 gives an adopted module to the device with the lowest address.",
    "memory.map.twice": "v1 refuses two mappings at one address, which only an integrated GPU gives.",
}


@dataclass
class Comparison:
    compared: int = 0
    # How many differences have each explanation.
    explained: Counter[str] = field(default_factory=Counter)
    unexplained: list[str] = field(default_factory=list)
    # The adapters, each with its install, that ran on a virtual GPU and on no simulator.
    unpaired: list[str] = field(default_factory=list)


@dataclass
class _Side:
    target: TargetRecord
    is_whole: bool
    tests: dict[str, Result]


def compare(runs: Iterable[Results], manifests: Manifests, config: Config) -> Comparison:
    """As `compare_pairs`, but raises InputError unless all could be compared."""
    comparison = compare_pairs(runs, manifests, config)
    if comparison.unpaired:
        raise InputError(f"there are no results of the simulated {comparison.unpaired[0]} to compare with")
    if not comparison.compared:
        raise InputError("no test has results on both a simulated and a virtual target")
    return comparison


def compare_pairs(runs: Iterable[Results], manifests: Manifests, config: Config) -> Comparison:
    """Each virtual target and variant against the simulated target of the same adapter and install."""
    comparison = Comparison()
    for (release, adapter), sides in _sides(runs).items():
        simulated = next(
            (side for side in sides if side.target.simulated and "+" not in side.target.name), None
        )
        virtual = [side for side in sides if side.target.virtual]
        if not virtual:
            continue
        if not simulated:
            comparison.unpaired.append(f"{adapter} of {release}")
            continue
        entries = {entry.id: entry for entry in manifests.of(adapter)}
        for side in virtual:
            for test_id, real in side.tests.items():
                if model := simulated.tests.get(test_id):
                    _compare_test(comparison, model, real, entries, release)
        every = {
            name for name, each in config.with_variants.items() if each.virtual and each.adapter == adapter
        }
        has_every = every <= {side.target.name for side in virtual if side.is_whole}
        comparison.unexplained += _wrongly_seen(simulated, virtual, entries, has_every)
    return comparison


def _sides(runs: Iterable[Results]) -> dict[tuple[str, str], list[_Side]]:
    sides = defaultdict(list)
    for results in runs:
        run = results.run
        for target in run.targets:
            if tests := {test.id: test for test in results.tests if test.owner == target.name}:
                side = _Side(target, run.complete and not run.filtered, tests)
                sides[run.install.release or run.install.prefix, target.adapter].append(side)
    return sides


def _gist(result: Result) -> str:
    return f"{'advisory' if result.advisory else result.outcome} {result.rule or ''}".strip()


def _compare_test(
    comparison: Comparison, model: Result, real: Result, entries: dict[str, Entry], release: str
) -> None:
    comparison.compared += 1
    if _gist(model) == _gist(real):
        return
    if explanation := _explanation(model, real, entries):
        comparison.explained[explanation] += 1
    else:
        outcomes = f"{_gist(model)} on {model.target}, {_gist(real)} on {real.target}"
        comparison.unexplained.append(f"{real.id} ({release}): {outcomes}")


def _explanation(model: Result, real: Result, entries: dict[str, Entry]) -> str | None:
    if model.problem or real.problem:
        return None
    for result, where in ((real, "virtual"), (model, "simulated")):
        if result.outcome == "skip":
            return f"skipped where {where}: {result.message}" if result.has_checked_cause else None
    for result in (real, model):
        if (entry := entries.get(result.known or "")) and entry.differs:
            return f"{entry.id}: {entry.differs}"
        if result.advisory and result.rule in _ADVISORIES and model.outcome == real.outcome:
            return f"{result.rule}: {_ADVISORIES[result.rule]}"
    return None


def _wrongly_seen(
    simulated: _Side, virtual: list[_Side], entries: dict[str, Entry], has_every_variant: bool
) -> Iterator[str]:
    """The findings say on what each defect was seen, and these results must bear that out."""
    on_simulator, on_driver = _shown([simulated]), _shown(virtual)
    for entry in entries.values():
        if entry.seen == "simulator" and entry.id in on_driver:
            yield f"'{entry.id}' shows on the real driver too: remove its `seen: simulator`"
        elif entry.seen is None and has_every_variant and entry.id in on_simulator - on_driver:
            yield f"'{entry.id}' shows on {simulated.target.name} alone: say `seen: simulator`"


def _shown(sides: list[_Side]) -> set[str | None]:
    return {test.known for side in sides for test in side.tests.values() if test.outcome in FAILURES}
