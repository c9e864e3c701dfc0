"""Updating the records of known devices from saved results, and writing `observed/<adapter>.yaml`."""

import json
import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import count
from typing import Any, NamedTuple

import msgspec
from msgspec.structs import replace

from ur_conformance.config.conditions import ALWAYS, Situation, When
from ur_conformance.manifests.folders import Manifests
from ur_conformance.manifests.observed import (
    SOURCE,
    Device,
    DeviceRelease,
    Observed,
    Recorded,
    Snapshot,
    is_of_suites,
)
from ur_conformance.manifests.stopped import was_stopped
from ur_conformance.manifests.verdict import Judge
from ur_conformance.results.records import LOADER, DeviceRecord, Result, Results, Seen, release_order
from ur_conformance.text import counted, one_line

_HEADING = "# Written by `ur-conformance xfail update`. docs/manifests.md describes the format."
# Text that needs no quotes in YAML's flow style.
_PLAIN = re.compile(r"(?!(null|Null|NULL)$)\w[\w./+()-]*(::\w+)?", re.ASCII)
# A key of a group in the file, with either a reason to skip or a test id and its result.
_Fact = tuple[str, str, Recorded | None]


class _Sample(NamedTuple):
    """The results that one run has for one target, or for the loader."""

    tests: list[Result]
    seen: Seen
    situation: Situation
    judge: Judge
    is_filtered: bool


def record(runs: Iterable[Results], manifests: Manifests) -> dict[str, list[str]]:
    """Record the runs' exact results for their devices in `manifests`. Return the changes, by adapter."""
    alike: dict[tuple[str, str, When, str], list[_Sample]] = defaultdict(list)
    # Results of format 1 name no calls and have other skip messages, so nothing is recorded from them.
    for results in (each for each in runs if not each.run.upgraded_from):
        run = results.run
        # Without an adapters file, the name of each manifest is in lower case.
        targets = {t.name: t.but(adapter=t.adapter.casefold()) for t in run.targets if t.devices}
        judge = Judge(manifests, run.install, list(targets.values()))
        for owner, tests in results.by_owner().items():
            if tests := [test for test in tests if test.target in targets and is_of_suites(test.id)]:
                target = targets[tests[0].target]
                adapter, machine, seen = target.adapter, _machine(target.device), target.seen
                if owner == LOADER:
                    adapter, machine, seen = LOADER, ALWAYS, "hardware"
                sample = _Sample(tests, seen, Situation.of(run.install, target), judge, run.filtered)
                alike[adapter, owner, machine, run.install.release or SOURCE].append(sample)
    notes: dict[str, list[str]] = defaultdict(list)
    for (adapter, owner, machine, release), samples in alike.items():
        before = manifests.snapshot(adapter, owner, samples[0].situation)
        after = _updated(before or Snapshot(), samples)
        # Only a run with no filter can add a device or a release.
        if after == before or (before is None and all(each.is_filtered for each in samples)):
            continue
        top = manifests.observed(adapter)[-1]
        names = (f"{owner}/{number}" if number > 1 else owner for number in count(1))
        name = top.device_of(owner, samples[0].situation) or next(n for n in names if n not in top.devices)
        device = top.devices.get(name) or Device(owner, samples[0].seen, machine, [])
        top.devices[name] = replace(device, releases=sorted({*device.releases, release}, key=release_order))
        top.snapshots[name, release] = after
        for change, times in Counter(_changes(before, after)).items():
            notes[adapter].append(f"{owner} on {release}: {change}" + f" ({times} cases)" * (times > 1))
    return notes


def _machine(device: DeviceRecord) -> When:
    """The condition that identifies a device. A CPU's name is left out, since CI machines differ in it."""
    if device.type == "cpu":
        return When(platform=device.platform, driver=device.driver, type="cpu", exact=True)
    return When(platform=device.platform, device=device.name, driver=device.driver, exact=True)


def _updated(before: Snapshot, samples: Sequence[_Sample]) -> Snapshot:
    seen: dict[str, list[Recorded | None]] = defaultdict(list)
    for sample in samples:
        for test in sample.tests:
            new, entry = _recorded(test, sample.judge), sample.judge.entry_of(test)
            old = before.results.get(test.id)
            # Neither a test that was not judged nor a pass that a flaky entry allows removes a record.
            is_unjudged = test.outcome in ("error", "not-run") or was_stopped(test, sample.situation.release)
            says_nothing = not new and (is_unjudged or (entry and old and entry.id == old.defect))
            # The loader has one record for all devices, which leaves out the defects of single devices.
            seen[test.id] += [] if says_nothing or sample.judge.depends_on_device(test) else [new]
    skips = [{test.message for test in each.tests if test.is_recorded_skip} for each in samples]
    for reasons, sample in zip(skips, samples, strict=True):
        # A test that was stopped may be the one that gives a recorded reason.
        if any(was_stopped(test, sample.situation.release) for test in sample.tests):
            reasons |= before.lacks
    unfiltered = [reasons for reasons, each in zip(skips, samples, strict=True) if not each.is_filtered]
    results = {test: old for test, old in before.results.items() if not unfiltered or test in seen}
    for test_id, each_run in seen.items():
        if each_run and (merged := _merged(each_run, results.pop(test_id, None))):
            results[test_id] = merged
    always = set.intersection(*unfiltered) if unfiltered else before.lacks.union(*skips)
    sometimes = before.sometimes_lacks | (set.union(*skips) - always)
    return Snapshot(results, always - sometimes, sometimes)


def _recorded(result: Result, judge: Judge) -> Recorded | None:
    if result.is_recorded_advisory:
        return Recorded(advisory=result.rule or "", call=result.call, observed=result.observed)
    if not (entry := judge.entry_of(result)) or not result.is_defect:
        return None
    # The observed value of a timeout is only the run's own time limit.
    has_value = result.outcome != "timeout" and not judge.value_varies(result)
    return Recorded(defect=entry.id, call=result.call, observed=result.observed if has_value else None)


def _merged(each_run: list[Recorded | None], old: Recorded | None) -> Recorded | None:
    """Combine what several runs showed for one test. If they differ, the record is marked as varying."""
    shown = [each for each in each_run if each]
    if not shown:
        return old if old and old.varies and not old.defect else None
    first = shown[0]
    if old and old.varies and (first.defect, first.advisory) == (old.defect, old.advisory):
        return old if all(each.call == old.call for each in shown) else replace(old, call=None)
    is_absent_at_times = bool(first.advisory and None in each_run)
    if len(set(shown)) == 1 and not is_absent_at_times:
        return first
    forms = sorted({*map(str, shown)})[:2] + ["nothing"] * is_absent_at_times
    varies = one_line(f"Runs on the same device and release showed {', and '.join(forms)}")
    call = first.call if len({each.call for each in shown}) == 1 else None
    return replace(first, call=call, observed=None, varies=varies)


def _changes(before: Snapshot | None, after: Snapshot) -> Iterator[str]:
    if before is None:
        yield f"recorded {counted(len(after.results), 'result')} and {counted(len(after.lacks), 'skip')}"
        return
    old_lacks, new_lacks = (each.lacks | each.sometimes_lacks for each in (before, after))
    yield from (f"a new reason to skip: {reason}" for reason in sorted(new_lacks - old_lacks))
    yield from (f"no longer a reason to skip: {reason}" for reason in sorted(old_lacks - new_lacks))
    for reason in sorted(after.sometimes_lacks & before.lacks):
        yield f"now a reason to skip in some runs only: {reason}"
    for test in sorted({*before.results, *after.results}):
        if (old := before.results.get(test)) != (new := after.results.get(test)):
            varies = ", which varies between runs" if new and new.varies else ""
            yield f"was {old or 'nothing'}; now {new or 'nothing'}{varies}"


def text_of(observed: Observed) -> str:
    """The YAML text of `observed/<adapter>.yaml`. What several devices or releases share is written once."""
    places: dict[_Fact, list[DeviceRelease]] = defaultdict(list)
    for place, snapshot in sorted(observed.snapshots.items()):
        facts: list[_Fact] = [("lacks", reason, None) for reason in snapshot.lacks]
        facts += [("sometimes_lacks", reason, None) for reason in snapshot.sometimes_lacks]
        for fact in (*facts, *(("results", *pair) for pair in snapshot.results.items())):
            places[fact].append(place)
    groups: dict[tuple[DeviceRelease, ...], list[_Fact]] = defaultdict(list)
    for fact in sorted(places, key=lambda fact: fact[:2]):
        groups[tuple(places[fact])].append(fact)
    lines = [_HEADING, "format: 1", "devices:"]
    lines += [f"  {_flow(name)}: {_flow(each)}" for name, each in sorted(observed.devices.items())]
    lines += ["observed:" if groups else "observed: []"]
    for where, facts in sorted(groups.items()):
        on = {name: [release for device, release in where if device == name] for name, _ in where}
        everywhere = {name: "all" for name in on if {*on[name]} == {*observed.devices[name].releases}}
        lines += [f"- on: {_flow(on | everywhere)}", *_group(facts)]
    return "\n".join(lines) + "\n"


def _group(facts: list[_Fact]) -> Iterator[str]:
    """The YAML lines of one group. The cases of a test that have the same result share a line."""
    lines: dict[str, list[Any]] = defaultdict(list)
    cases: dict[tuple[str, bool, Recorded], list[str]] = defaultdict(list)
    for key, text, recorded in facts:
        if recorded:
            test, bracket, case = text.partition("[")
            cases[test, bool(bracket), recorded].append(case[:-1])
        else:
            lines[key].append(text)
    for (test, has_cases, recorded), names in cases.items():
        named = {"test": test, "cases": names} if has_cases else {"test": test}
        lines["results"].append(named | msgspec.to_builtins(recorded))
    for key, values in lines.items():
        yield f"  {key}:"
        yield from (f"  - {_flow(value)}" for value in values)


def _flow(value: Any) -> str:
    """`value` as YAML on one line, which keeps diffs small. ruamel.yaml is too slow for these files."""
    value = msgspec.to_builtins(value)
    if isinstance(value, dict):
        pairs = (f"{_flow(key)}: {_flow(item)}" for key, item in value.items() if item not in ((), []))
        return f"{{{', '.join(pairs)}}}"
    if isinstance(value, list | tuple):
        return f"[{', '.join(map(_flow, value))}]"
    is_plain = isinstance(value, str) and _PLAIN.fullmatch(value)
    return str(value) if is_plain else json.dumps(value, ensure_ascii=False)
