"""Joining results files: shards into whole runs, and the targets of one install into one run."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path

from msgspec.structs import replace

from ur_conformance.errors import InputError
from ur_conformance.results.bench import Bench
from ur_conformance.results.file import read_record
from ur_conformance.results.records import PROCESS, DefectRecord, Result, Results, TargetRecord, release_order

_NAMED_SHARDS = 10


def read_all(paths: Iterable[Path]) -> dict[Path, Results]:
    """The results of tests among `read_records`."""
    results, benches = read_records(paths)
    if benches and not results:
        raise InputError(f"{next(iter(benches))}: these are the figures of `bench`, not the results of tests")
    return results


def read_records(paths: Iterable[Path]) -> tuple[dict[Path, Results], dict[Path, Bench]]:
    """Each file named, and each .json file beneath each folder named."""
    files: list[Path] = []
    for path in paths:
        found = sorted(path.rglob("*.json")) if path.is_dir() else [path]
        if not found:
            raise InputError(f"{path}: the folder holds no results files")
        files += found
    for path, count in Counter(file.resolve() for file in files).items():
        if count > 1:
            raise InputError(f"{path}: the file is repeated; name each results file once")
    records = {file: read_record(file) for file in files}
    return (
        {file: record for file, record in records.items() if isinstance(record, Results)},
        {file: record for file, record in records.items() if isinstance(record, Bench)},
    )


def merge(files: Iterable[Results]) -> list[Results]:
    """One run for each install, oldest release first."""
    return [joined(parts) for parts in by_install(files)]


def by_install(files: Iterable[Results]) -> list[list[Results]]:
    """The runs that belong together. Those that repeat tests, or differ in a target's device, stay apart."""
    installs: list[list[Results]] = []
    for results in join_shards(files):
        for parts in installs:
            if _install(parts[0]) == _install(results) and not any(_clash(p, results) for p in parts):
                parts.append(results)
                break
        else:
            installs.append([results])
    return sorted(installs, key=lambda parts: release_order(parts[0].run.install.release))


def join_shards(files: Iterable[Results]) -> list[Results]:
    """Whole runs. Shards that do not add up to one leave it incomplete, with a problem that says why."""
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


def idle_targets(tests: Iterable[Result], must_run: Iterable[str]) -> list[str]:
    """The problems of a whole run in which nothing was checked, on one target or on any."""
    ran = {test.target for test in tests if test.outcome not in ("skip", "not-run")}
    problems = [f"the target {name} ran no test" for name in must_run if name not in ran]
    return problems if ran or problems else ["every selected test was skipped"]


def missing_skips(lacks: Mapping[str, Iterable[str]], tests: Iterable[Result]) -> list[str]:
    """The problems of a run with no filter in which no test was skipped for a reason that is recorded."""
    met = {(test.owner, test.message) for test in tests if test.is_recorded_skip}
    return [
        f"{owner} has changed: it is recorded that {reason}, but no test was skipped for that"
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
    if not gaps and whole.run.complete and not _share_a_selection(shards, whole):
        gaps.append("the shards are not from one run: they divide different selections of tests")
    usable = [target.name for target in whole.run.targets if not target.reason]
    problems = [*whole.run.problems, *(f"{gap} ({', '.join(usable)})" for gap in gaps)]
    complete = whole.run.complete and not gaps
    if complete:
        must_run = [name for name in usable if name in whole.run.named or not whole.run.filtered]
        found = idle_targets(whole.tests, must_run)
        found += [] if whole.run.filtered else missing_skips(whole.run.lacks, whole.tests)
        problems += [problem for problem in found if problem not in problems]
    run = replace(whole.run, shard=None, selection="", complete=complete, problems=problems)
    return replace(whole, run=run)


def _share_a_selection(shards: Sequence[Results], whole: Results) -> bool:
    # The oldest files name no selection. But tests are dealt out in turn, which fixes the shards' sizes.
    count = _test_count(whole)
    dealt = [len(range(first, count, len(shards))) for first in range(len(shards))]
    return (
        len({shard.run.selection for shard in shards} - {""}) <= 1
        and len({shard.run.filtered for shard in shards}) == 1
        and list(map(_test_count, shards)) == dealt
    )


def _test_count(results: Results) -> int:
    return sum(not test.id.startswith(PROCESS) for test in results.tests)


def _install(results: Results) -> str:
    return results.run.install.release or results.run.install.prefix


def _clash(first: Results, second: Results) -> bool:
    shared = {test.target for test in first.tests} & {test.target for test in second.tests}
    if not shared:
        return False
    devices = [{t.name: t.device for t in part.run.targets if t.name in shared} for part in (first, second)]
    ran = {(test.target, test.id) for test in first.tests}
    return devices[0] != devices[1] or any((test.target, test.id) in ran for test in second.tests)


def joined(parts: Sequence[Results]) -> Results:
    if len(parts) == 1:
        return parts[0]
    runs = [part.run for part in parts]
    targets: dict[str, TargetRecord] = {}
    defects: dict[str, dict[str, DefectRecord]] = defaultdict(dict)
    tests: dict[tuple[str, str], Result] = {}
    called: dict[str, set[str]] = defaultdict(set)
    asked: dict[str, dict[str, bool]] = defaultdict(dict)
    for part in parts:
        for target in part.run.targets:
            if target.name not in targets or targets[target.name].reason:
                targets[target.name] = target
        for adapter, entries in part.run.defects.items():
            defects[adapter] |= entries
        for test in part.tests:
            # Every run of an install repeats the loader's tests; a red result is the one to keep.
            if tests.setdefault(key := (test.owner, test.id), test).problem is None and test.problem:
                tests[key] = test
        for name, functions in part.functions_called.items():
            called[name].update(functions)
        for name, queries in part.queries_asked.items():
            asked[name] |= {query: ok or asked[name].get(query, False) for query, ok in queries.items()}
    run = replace(
        runs[0],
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
        defects=dict(defects),
        lacks={owner: reasons for run in runs for owner, reasons in run.lacks.items()},
    )
    return replace(
        parts[0],
        run=run,
        functions_called={name: sorted(functions) for name, functions in called.items()},
        queries_asked=dict(asked),
        tests=list(tests.values()),
    )
