"""Comparing results test by test: a run with its baseline, and a simulated driver with the real one."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from ur_conformance.manifests.folders import Manifests
from ur_conformance.reports.columns import Column, merged
from ur_conformance.results.records import FAILURES, NOT_RUN, PROCESS, Observation, Result, Results

ChangeKind = Literal["failure", "support", "vanished", "fix"]
_BAD = (*FAILURES, "error")


def differences(first: Column, second: Column) -> Iterator[tuple[Result | None, Result | None]]:
    """Yield the pair of results for each test that differs between two targets or runs. One may be None."""
    unpaired = {test.id: test for test in first.tests}
    for new in second.tests:
        old = unpaired.pop(new.id, None)
        if old is None or (old.observation, old.known) != (new.observation, new.known):
            yield old, new
    yield from ((old, None) for old in unpaired.values())


def _brief(result: Result) -> Observation:
    """A result's outcome and rule, without the call and the value, which may differ between machines."""
    return result.observation._replace(call=None, observed=None)


class Change(NamedTuple):
    """A change since the baseline. `where` is the label of a column, and `subject` a test id or a query."""

    kind: ChangeKind
    where: str
    subject: str
    detail: str


def counterparts(columns: Sequence[Column], baseline: Sequence[Column]) -> dict[Column, Column]:
    """For each column, the baseline's column of the same target, platform and release, if there is one.

    The devices may differ. If the baseline lacks a target's newest release, the baseline's newest is used.
    """
    pairs: dict[Column, Column] = {}
    candidates = [(a, b) for a in columns for b in baseline if _same_target(a, b) and a.version == b.version]
    for column, before in sorted(candidates, key=lambda pair: _distance(*pair)):
        if column not in pairs and before not in pairs.values():
            pairs[column] = before
    for column in columns:
        newest = [other for other in columns if _same_target(column, other)][-1]
        earlier = [before for before in baseline if _same_target(column, before)]
        if column.version == newest.version and earlier and all(b.version != column.version for b in earlier):
            last = [before for before in earlier if before.version == earlier[-1].version]
            pairs[column] = min(last, key=lambda before: _distance(column, before))
    return {column: pairs[column] for column in columns if column in pairs}


def _same_target(a: Column, b: Column) -> bool:
    # The oldest files name no platform.
    return a.name == b.name and len({a.device.platform, b.device.platform} - {""}) <= 1


def _distance(a: Column, b: Column) -> tuple[bool, ...]:
    return a.device.platform != b.device.platform, a.device.name != b.device.name, a.prefix != b.prefix


def changes_since(before: Column, column: Column) -> Iterator[Change]:
    """The new failures, fixes, vanished tests and lost queries of `column` against its baseline `before`."""
    since = "" if before.release == column.release else f" in {before.release}"
    # Only a complete run with no filter shows that a test or an answer is gone.
    is_whole = any(source.run.complete and not source.run.filtered for source in column.sources)
    for old, new in differences(before, column):
        if new and (kind := _kind_of_change(old, new)):
            was = _brief(old) if old else "absent"
            yield Change(kind, column.label, new.id, f"was {was}{since}, now {_brief(new)}")
        elif old and not new and is_whole:
            kind = "fix" if old.id.startswith(PROCESS) else "vanished"
            yield Change(kind, column.label, old.id, f"was {_brief(old)}{since}, now absent")
    for query, answered in column.queries.items():
        if is_whole and not answered and before.queries.get(query):
            yield Change("support", column.label, query, f"was answered{since}, and is now refused")


def _kind_of_change(old: Result | None, new: Result) -> ChangeKind | None:
    if old is None:
        return "failure" if new.outcome in _BAD and not new.known else None
    # Results that one entry allows, such as a flaky test's pass and its failure, are no change.
    if new.status == NOT_RUN or (old.known and old.known == new.known):
        return None
    if new.outcome in _BAD:
        # A known failure that its entry no longer explains has a different call or value.
        return "failure" if _brief(old) != _brief(new) or (old.known and new.defect) else None
    if new.outcome == "pass":
        return "fix" if old.outcome in _BAD else None
    return "vanished" if old.outcome not in ("skip", "not-run") and not new.known else None


@dataclass
class DriverComparison:
    compared: int = 0
    # How many differences have each explanation.
    explained: Counter[str] = field(default_factory=Counter)
    unexplained: list[str] = field(default_factory=list)
    # The adapters, each with its install, that ran on a virtual GPU but not on a simulator.
    unpaired: list[str] = field(default_factory=list)


def compare_drivers(files: Iterable[Results], manifests: Manifests) -> DriverComparison:
    """Compare the results of each virtual target with those of its adapter's simulated target."""
    comparison, columns = DriverComparison(), merged(files)[1]
    adapters = {c: (c.target.adapter, c.results.run.install.release or c.prefix) for c in columns if c.target}
    simulated = {adapters[c]: c for c in reversed(columns) if c.driver == "simulated" and "+" not in c.name}
    for virtual in (column for column in columns if column.driver == "virtual"):
        adapter, release = adapters[virtual]
        if not (simulator := simulated.get((adapter, release))):
            comparison.unpaired.append(f"{adapter} of {release}")
            continue
        reasons = manifests.differing_advisories | {each.id: each.differs for each in manifests.of(adapter)}
        comparison.compared += len({t.id for t in simulator.tests} & {t.id for t in virtual.tests})
        for model, real in differences(simulator, virtual):
            if not (model and real) or _brief(model) == _brief(real):
                continue
            if explanation := _explanation(model, real, reasons):
                comparison.explained[explanation] += 1
            else:
                outcomes = f"{_brief(model)} on {model.target}, {_brief(real)} on {real.target}"
                comparison.unexplained.append(f"{real.id} ({release}): {outcomes}")
    return comparison


def _explanation(model: Result, real: Result, reasons: dict[str, str]) -> str | None:
    if model.problem or real.problem:
        return None
    for result, where in ((real, "virtual GPU"), (model, "simulator")):
        if result.outcome == "skip":
            return f"skipped on the {where}: {result.message}" if result.cause else None
    for result in (real, model):
        name = result.rule if result.advisory and model.outcome == real.outcome else result.known
        if reason := reasons.get(name or ""):
            return f"{name}: {reason}"
    return None
