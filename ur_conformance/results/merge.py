"""Joining results files: shards into whole runs, and the targets of one install into one run."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence

from ur_conformance.results.records import PROCESS, DefectRecord, Result, Results, TargetRecord, release_order

# A damaged file may claim millions of shards, so only about this many are reported as missing.
_NAMED_SHARDS = 10


def by_install(files: Iterable[Results]) -> list[list[Results]]:
    """Group runs by install, the oldest release first. A run that repeats a test starts another group."""
    installs: list[list[Results]] = []
    for results in join_shards(files):
        for parts in installs:
            if all(_can_join(part, results) for part in parts):
                parts.append(results)
                break
        else:
            installs.append([results])
    return sorted(installs, key=lambda parts: release_order(parts[0].run.install.release))


def _can_join(first: Results, second: Results) -> bool:
    """Whether two runs are of one install, have no test in common, and agree on each target's device."""
    if len({each.run.install.release or each.run.install.prefix for each in (first, second)}) > 1:
        return False
    shared = {test.target for test in first.tests} & {test.target for test in second.tests}
    devices = [{t.name: t.device for t in each.run.targets if t.name in shared} for each in (first, second)]
    ran = {(test.target, test.id) for test in first.tests if test.target in shared}
    return devices[0] == devices[1] and not any((test.target, test.id) in ran for test in second.tests)


def join_shards(files: Iterable[Results]) -> list[Results]:
    """Join the shards of each run. If a shard is missing or repeated, the run is marked as incomplete."""
    runs = []
    sharded: dict[object, list[Results]] = defaultdict(list)
    for results in files:
        if results.run.shard:
            # Shards run on different machines, so neither the prefix nor the device identifies their run.
            targets = frozenset((t.name, t.device.platform) for t in results.run.targets if not t.reason)
            sharded[results.run.install.release, targets, results.run.shard[1]].append(results)
        else:
            runs.append(results)
    return runs + [_whole_run(shards) for shards in sharded.values()]


def idle_targets(tests: Sequence[Result], must_run: Iterable[str]) -> list[str]:
    """A message for each target in `must_run` that ran no test, or one message if every test was skipped."""
    ran = {test.target for test in tests if test.outcome not in ("skip", "not-run")}
    problems = [f"the target {name} ran no test" for name in must_run if name not in ran]
    # The loader's tests run on a target too, but say nothing about its adapter.
    blocked = dict.fromkeys(test.target for test in tests if test.cause == "gap" and not test.per_install)
    judged = {test.owner for test in tests if test.outcome not in ("skip", "not-run")}
    problems += [f"gaps left no test of {name} judged" for name in blocked if name in ran - judged]
    return problems if ran or problems else ["every selected test was skipped"]


def missing_skips(lacks: Mapping[str, Iterable[str]], tests: Iterable[Result]) -> list[str]:
    """A message for each reason to skip that is recorded for a known device, but that no test gave."""
    met = {(test.owner, test.message) for test in tests if test.is_recorded_skip}
    return [
        f"{owner} has changed: it is recorded that {reason}, but no test was skipped for that reason"
        for owner, reasons in lacks.items()
        for reason in reasons
        if (owner, reason) not in met
    ]


def _whole_run(shards: list[Results]) -> Results:
    shards = sorted(shards, key=lambda results: results.run.shard or ())
    numbers = [results.run.shard for results in shards if results.run.shard]
    total = numbers[0][1]
    seen = Counter(index for index, _ in numbers)
    missing = [index for index in range(1, min(total, len(seen) + _NAMED_SHARDS) + 1) if index not in seen]
    gaps = [f"shard {index}/{total} is missing" for index in missing]
    gaps += [f"shard {index}/{total} is repeated" for index in sorted(seen) if seen[index] > 1]
    whole = joined(shards)
    run = whole.run
    if not gaps and run.complete and not _share_a_selection(shards, whole):
        gaps.append("the shards are not from one run: they divide different selections of tests")
    found = [f"{gap} ({', '.join(run.usable)})" for gap in gaps]
    if complete := run.complete and not gaps:
        must_run = [name for name in run.usable if name in run.named or not run.filtered]
        found += idle_targets(whole.tests, must_run)
        found += [] if run.filtered else missing_skips(run.lacks, whole.tests)
    problems = list(dict.fromkeys(run.problems + found))
    return whole.but(run=run.but(shard=None, selection="", complete=complete, problems=problems))


def _share_a_selection(shards: Sequence[Results], whole: Results) -> bool:
    # The oldest files have no `selection`. But tests are dealt out in turn, which fixes the shards' sizes.
    total, *sizes = (sum(not test.id.startswith(PROCESS) for test in each.tests) for each in (whole, *shards))
    return (
        len({shard.run.selection for shard in shards} - {""}) <= 1
        and len({shard.run.filtered for shard in shards}) == 1
        and sizes == [len(range(first, total, len(shards))) for first in range(len(shards))]
    )


def joined(parts: Sequence[Results]) -> Results:
    """Merge several runs of one install, such as shards or runs of different targets, into one run."""
    if len(parts) == 1:
        return parts[0]
    runs = [part.run for part in parts]
    targets: dict[str, TargetRecord] = {}
    defects: dict[str, dict[str, DefectRecord]] = {}
    tests: dict[tuple[str, str], Result] = {}
    called: dict[str, list[str]] = {}
    asked: dict[str, dict[str, bool]] = {}
    lacks: dict[str, list[str]] = {}
    for part in parts:
        for owner, reasons in part.run.lacks.items():
            # A part in which a test could not be judged requires no reason to skip.
            lacks[owner] = [reason for reason in reasons if reason in lacks.get(owner, reasons)]
        for target in part.run.targets:
            if target.name not in targets or targets[target.name].reason:
                targets[target.name] = target
        for adapter, entries in part.run.defects.items():
            defects.setdefault(adapter, {}).update(entries)
        for test in part.tests:
            # Every run of an install repeats the loader's tests. An unexpected result is the one to keep.
            if tests.setdefault(key := (test.owner, test.id), test).problem is None and test.problem:
                tests[key] = test
        for name, functions in part.functions_called.items():
            called[name] = sorted({*called.get(name, ()), *functions})
        for name, queries in part.queries_asked.items():
            earlier = asked.setdefault(name, {})
            earlier |= {query: answered or earlier.get(query, False) for query, answered in queries.items()}
    run = runs[0].but(
        targets=list(targets.values()),
        devices={name: devices for run in runs for name, devices in run.devices.items()},
        seed=runs[0].seed if len({run.seed for run in runs}) == 1 else None,
        started=min(run.started for run in runs),
        duration=sum(run.duration for run in runs),
        complete=all(run.complete for run in runs),
        filtered=any(run.filtered for run in runs),
        filters=list(dict.fromkeys(word for run in runs for word in run.filters)),
        problems=list(dict.fromkeys(problem for run in runs for problem in run.problems)),
        rules={name: rule for run in runs for name, rule in run.rules.items()},
        defects=defects,
        lacks=lacks,
    )
    return Results(run=run, functions_called=called, queries_asked=asked, tests=list(tests.values()))
