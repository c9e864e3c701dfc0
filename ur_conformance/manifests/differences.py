"""Holds the simulator to the real driver: each test that ends otherwise on the two needs an explanation."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field

from ur_conformance.errors import InputError
from ur_conformance.manifests.folders import Manifests
from ur_conformance.results.records import Result, Results, TargetRecord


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
    tests: dict[str, Result]


def compare(runs: Iterable[Results], manifests: Manifests) -> Comparison:
    """As `compare_pairs`, but raises InputError unless all could be compared."""
    comparison = compare_pairs(runs, manifests)
    if comparison.unpaired:
        raise InputError(f"there are no results of the simulated {comparison.unpaired[0]} to compare with")
    if not comparison.compared:
        raise InputError("no test has results on both a simulated and a virtual target")
    return comparison


def compare_pairs(runs: Iterable[Results], manifests: Manifests) -> Comparison:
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
        reasons = manifests.differing_advisories | {each.id: each.differs for each in manifests.of(adapter)}
        for side in virtual:
            for test_id, real in side.tests.items():
                if model := simulated.tests.get(test_id):
                    _compare_test(comparison, model, real, reasons, release)
    return comparison


def _sides(runs: Iterable[Results]) -> dict[tuple[str, str], list[_Side]]:
    sides = defaultdict(list)
    for results in runs:
        run = results.run
        for target in run.targets:
            if tests := {test.id: test for test in results.tests if test.owner == target.name}:
                side = _Side(target, tests)
                sides[run.install.release or run.install.prefix, target.adapter].append(side)
    return sides


def _gist(result: Result) -> str:
    return f"{'advisory' if result.advisory else result.outcome} {result.rule or ''}".strip()


def _compare_test(
    comparison: Comparison, model: Result, real: Result, reasons: dict[str, str], release: str
) -> None:
    comparison.compared += 1
    if _gist(model) == _gist(real):
        return
    if explanation := _explanation(model, real, reasons):
        comparison.explained[explanation] += 1
    else:
        outcomes = f"{_gist(model)} on {model.target}, {_gist(real)} on {real.target}"
        comparison.unexplained.append(f"{real.id} ({release}): {outcomes}")


def _explanation(model: Result, real: Result, reasons: dict[str, str]) -> str | None:
    if model.problem or real.problem:
        return None
    for result, where in ((real, "virtual"), (model, "simulated")):
        if result.outcome == "skip":
            return f"skipped where {where}: {result.message}" if result.has_checked_cause else None
    for result in (real, model):
        name = result.rule if result.advisory and model.outcome == real.outcome else result.known
        if reason := reasons.get(name or ""):
            return f"{name}: {reason}"
    return None
