"""Bringing what is recorded of each device into line with saved results."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import count

from msgspec.structs import replace

from ur_conformance.config.conditions import ALWAYS, Seen, Situation, When
from ur_conformance.manifests.folders import Manifests
from ur_conformance.manifests.observed import (
    SOURCE,
    Device,
    Observation,
    Observed,
    Snapshot,
    in_words,
    snapshot_in,
)
from ur_conformance.manifests.verdict import Judge
from ur_conformance.results.records import LOADER, Result, Results, TargetRecord, release_order
from ur_conformance.text import counted, one_line

_SEEN: dict[str, Seen] = {"real": "hardware", "virtual": "virtual", "simulated": "simulator"}


@dataclass
class Sample:
    """The results of one run that one manifest answers for on one target."""

    # The target's name, or LOADER: its tests show the same on any target.
    owner: str
    target: TargetRecord
    situation: Situation
    judge: Judge
    is_whole: bool
    tests: list[Result] = field(default_factory=list)


def samples_of(runs: Iterable[Results], manifests: Manifests) -> dict[str, list[Sample]]:
    """By adapter. Upgraded results name no calls and word their skips otherwise, so they record nothing."""
    samples: dict[str, list[Sample]] = defaultdict(list)
    for results in (each for each in runs if not each.run.upgraded_from):
        run = results.run
        # Without an adapters file, manifests go by their names in lower case.
        targets = {each.name: each.but(adapter=each.adapter.casefold()) for each in run.targets}
        judge = Judge(manifests, run.install, list(targets.values()))
        own: dict[str, Sample] = {}
        for test in results.tests:
            if (target := targets.get(test.target)) and target.devices:
                if test.owner not in own:
                    situation = Situation.of(run.install, target)
                    own[test.owner] = Sample(test.owner, target, situation, judge, not run.filtered)
                    samples[LOADER if test.per_install else target.adapter].append(own[test.owner])
                own[test.owner].tests.append(test)
    return samples


def record(layers: Sequence[Observed], samples: Sequence[Sample]) -> Iterator[str]:
    """Changes the last of `layers`, and says how. Only a run with no filter can add a device or a release."""
    alike: dict[tuple[str, When, str], list[Sample]] = defaultdict(list)
    for sample in samples:
        alike[sample.owner, _machine(sample), sample.situation.release or SOURCE].append(sample)
    for (target, machine, release), runs in alike.items():
        before = snapshot_in(layers, target, runs[0].situation)
        if before is None and not any(run.is_whole for run in runs):
            continue
        after = _updated(before or Snapshot(), runs)
        if after == before:
            continue
        top = layers[-1]
        name = top.device_of(target, runs[0].situation) or _new_name(target, top)
        seen = _SEEN["real" if target == LOADER else runs[0].target.driver_kind]
        device = top.devices.get(name) or Device(target, seen, machine, [])
        top.devices[name] = replace(device, releases=sorted({*device.releases, release}, key=release_order))
        top.snapshots[name, release] = after
        sizes = f"{counted(len(after.results), 'result')} and {counted(len(after.lacks), 'reason')} to skip"
        changes = Counter(_changes(before, after) if before else [f"recorded {sizes}"])
        for change, times in changes.items():
            yield f"{target} on {release}: {change}" + f" ({times} cases)" * (times > 1)


def _machine(sample: Sample) -> When:
    """A CPU device is known by its driver alone, since hosted runners differ in their processors."""
    device = sample.target.device
    if sample.owner == LOADER:
        return ALWAYS
    if device.type == "cpu":
        return When(platform=device.platform, driver=device.driver, type="cpu", exact=True)
    return When(platform=device.platform, device=device.name, driver=device.driver, exact=True)


def _new_name(target: str, observed: Observed) -> str:
    return next(
        name for n in count(1) if (name := f"{target}/{n}" if n > 1 else target) not in observed.devices
    )


def _updated(before: Snapshot, runs: Sequence[Sample]) -> Snapshot:
    seen: dict[str, list[Observation | None]] = defaultdict(list)
    for run in runs:
        for test in run.tests:
            observation, entry = _observation(test, run.judge), run.judge.entry_of(test)
            old = before.results.get(test.id)
            # A test that did not show its defect this time, and may not, says nothing about it.
            is_silent = test.outcome == "error" or (entry and old and entry.id == old.defect)
            # The loader has one record for all devices.
            is_exception = run.judge.depends_on_device(test)
            seen[test.id] += [] if is_exception or (is_silent and not observation) else [observation]
    whole = [run for run in runs if run.is_whole]
    results = {test: old for test, old in before.results.items() if not whole or test in seen}
    for test_id, observations in seen.items():
        if observations and (merged := _merged(observations, results.pop(test_id, None))):
            results[test_id] = merged
    met = {test.message for run in runs for test in run.tests if test.is_recorded_skip}
    in_each = [{test.message for test in run.tests if test.is_recorded_skip} for run in whole]
    always = set.intersection(*in_each) if whole else before.lacks | met
    sometimes = before.sometimes_lacks | (met - always)
    return Snapshot(results, always - sometimes, sometimes)


def _observation(result: Result, judge: Judge) -> Observation | None:
    if result.advisory:
        return Observation(advisory=result.rule or "", call=result.call, observed=result.observed)
    if not (entry := judge.entry_of(result)) or not result.is_defect:
        return None
    # The value of a timeout is the run's own limit.
    has_value = result.outcome != "timeout" and not judge.value_varies(result)
    return Observation(defect=entry.id, call=result.call, observed=result.observed if has_value else None)


def _merged(observations: list[Observation | None], old: Observation | None) -> Observation | None:
    """What has once varied stays so, since no later run can show that it does not."""
    shown = [each for each in observations if each]
    if (
        old
        and old.varies
        and (not shown or (shown[0].defect, shown[0].advisory) == (old.defect, old.advisory))
    ):
        is_same_call = all(each.call == old.call for each in shown)
        return None if old.defect and not shown else old if is_same_call else replace(old, call=None)
    if not shown:
        return None
    first, forms = shown[0], [in_words(each.call, each.observed).strip() for each in shown]
    forms += ["not at all"] * bool(first.advisory and None in observations)
    if len(set(shown)) == len(set(forms)) == 1:
        return first
    call = first.call if len({each.call for each in shown}) == 1 else None
    varies = one_line(f"In runs that were alike it showed {', and '.join(sorted(set(forms))[:2])}", 300)
    return replace(first, call=call, observed=None, varies=varies)


def _changes(before: Snapshot, after: Snapshot) -> Iterator[str]:
    old_lacks, new_lacks = (each.lacks | each.sometimes_lacks for each in (before, after))
    yield from (f"a new reason to skip: {reason}" for reason in sorted(new_lacks - old_lacks))
    yield from (f"no longer a reason to skip: {reason}" for reason in sorted(old_lacks - new_lacks))
    yield from (f"only at times: {reason}" for reason in sorted(after.sometimes_lacks & before.lacks))
    for test in sorted({*before.results, *after.results}):
        old, new = before.results.get(test), after.results.get(test)
        if old != new:
            yield f"was {_described(old)}; now {_described(new)}"


def _described(observation: Observation | None) -> str:
    if observation is None:
        return "nothing"
    name = observation.defect or f"the advisory {observation.advisory}"
    return (
        name + in_words(observation.call, observation.observed) + ", which varies" * bool(observation.varies)
    )
