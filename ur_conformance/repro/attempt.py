"""Writes the C program and the bug report for a failure, or for each known defect of a run."""

import os
import re
import subprocess
import sys
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory

import msgspec

from ur_bindings import Install
from ur_conformance.base import shipped
from ur_conformance.base.files import write_atomically
from ur_conformance.base.outputs import C_SOURCE, JSON_OBJECT, MARKUP, Output
from ur_conformance.config.adapters import load_config
from ur_conformance.errors import InputError
from ur_conformance.repro.actions import Action
from ur_conformance.repro.bug_report import bug_report, heading, target_of
from ur_conformance.repro.c_program import Failure, Source
from ur_conformance.repro.c_values import NotReproducible
from ur_conformance.repro.cutting import cut
from ur_conformance.repro.data_files import DATA_FILE
from ur_conformance.repro.program import MACHINE_FILE, SOURCE_FILE, Runner, Verdict
from ur_conformance.results.file import read_results
from ur_conformance.results.records import PROCESS, Result, Results, node_id
from ur_conformance.results.steps import Start
from ur_conformance.targets.start import configured_targets, is_ur_setting
from ur_conformance.text import one_line

_RUN = (sys.executable, "-m", "ur_conformance", "run", "--show-known", "--no-rerun", "-q")
_TESTS_TRIED = 3
_REPORT_FILE = "report.md"


class DoesNotFail(InputError):
    """The test did not fail when it was run to record its calls."""


@dataclass(frozen=True)
class Settings:
    # The options that are passed on to `ur-conformance run`, if a test has to run.
    options: Sequence[str]
    adapters: list[str]
    force: bool
    # The timeout for a test that has not run yet, for each run of a C program, and for cutting it.
    timeout: float


@dataclass(frozen=True)
class Written:
    """What `write` did. `verdict` is None unless it ran the program."""

    files: list[Path]
    runner: Runner
    source: Source
    verdict: Verdict | None


def write(results: Results, result: Result, folder: Path, settings: Settings, *, to_run: bool) -> Written:
    """Write the program and the report for one failure. If its calls were not recorded, rerun the test first.

    With `to_run`, run the program too, and leave out the calls that the defect does not need.
    """
    for name, kind in ((SOURCE_FILE, C_SOURCE), (_REPORT_FILE, MARKUP)):
        _require_replaceable(folder / name, kind, settings)
    if not result.has_calls or (to_run and not _is_fully_recorded(result)):
        if result.id.startswith(PROCESS):
            raise NotReproducible("the failure happened outside any test")
        timeout = [f"--timeout={settings.timeout}"] if result.outcome in ("timeout", "not-run") else []
        options = [*results.run.options, *timeout, *settings.options]
        results, result = record_failure(node_id(result.id, result.target), options, results.run.environment)
    run = results.run
    failure = Failure(result, heading(run, result), target_of(run, result).device.name)
    source, verdict = failure.whole_program(), None
    start = _recorded_start(result) or _configured_start(results, result, settings.adapters)
    if wrong := [name for name in start.environment if not name.isidentifier()]:
        raise InputError(f"the recorded calls are damaged: {wrong[0]!r} is not the name of a variable")
    runner = Runner(result, run.install, start)
    if to_run:
        source, verdict = _shortest(failure, source, runner, folder, settings.timeout)

    files: list[tuple[str, Output, bytes]] = [(SOURCE_FILE, C_SOURCE, C_SOURCE.sealed(source.text.encode()))]
    files += [(name, DATA_FILE, content) for name, content in source.files.items()]
    report = bug_report(run, result, runner, source, verdict)
    files.append((_REPORT_FILE, MARKUP, MARKUP.sealed(report.encode())))
    if runner.is_hosted:
        files.append((MACHINE_FILE, JSON_OBJECT, JSON_OBJECT.sealed(runner.machine.removesuffix(b"\n}"))))
    for name, output, _ in files:
        _require_replaceable(folder / name, output, settings)
    for name, _, content in files:
        write_atomically(folder / name, content)
    return Written([folder / name for name, _, _ in files], runner, source, verdict)


def _require_replaceable(path: Path, kind: Output, settings: Settings) -> None:
    if not settings.force:
        kind.require_replaceable(path, "name another folder with --output, or pass --force")


def _shortest(
    failure: Failure, whole: Source, runner: Runner, folder: Path, timeout: float
) -> tuple[Source, Verdict]:
    """Return the shortest program that showed the defect, or else the whole one, and its verdict."""
    if whole.why_unchecked:
        return whole, Verdict("NOT CHECKED", whole.why_unchecked)
    verdicts = {}

    def shows(actions: list[Action]) -> bool:
        source = failure.program(actions)
        verdicts[source.text] = runner.run(source, folder, timeout)
        return verdicts[source.text].word == "REPRODUCED"

    source = failure.program(kept) if (kept := cut(whole.parts, shows, timeout)) else whole
    return source, verdicts[source.text]


def best_first(results: Iterable[Result]) -> list[Result]:
    """Sort the failures of one defect by how likely each is to give a short program that checks the rule."""

    def rank(result: Result) -> tuple[int, int]:
        if not result.has_calls:
            return 2, 0
        try:
            source = Failure(result, (), "").whole_program()
        except InputError:
            return 3, 0
        return 3 if source.why_unchecked else source.repeats_values, len(source.parts)

    # The cases of one test on one target usually behave alike, so only the first is tried.
    firsts: dict[tuple[str, str], Result] = {}
    for result in results:
        firsts.setdefault((result.id.partition("[")[0], result.target), result)
    return sorted(firsts.values(), key=rank)


def _is_fully_recorded(result: Result) -> bool:
    """Results from before outputs started as garbage also lack what the rules allow."""
    arguments = (value for call in result.calls for value in call.arguments.values())
    return any(isinstance(value, dict) and "garbage" in value for value in arguments)


def _recorded_start(result: Result) -> Start | None:
    first = result.calls[0].first if result.calls else []
    return next((step for step in first if isinstance(step, Start)), None)


def _configured_start(results: Results, result: Result, adapters: list[str]) -> Start:
    """Work out the test's driver and variables from adapters.yaml, for results that do not record them."""
    record = results.run.install
    loader = Path(record.loader)
    folders = (loader.parent, Path(record.prefix, "lib"))
    install = Install(Path(record.prefix), loader, Path(record.header), record.release, folders)
    targets = configured_targets(load_config(shipped.ADAPTERS, *map(Path, adapters)), install, variants=True)
    if result.target not in targets or all(target.name != result.target for target in results.run.targets):
        raise InputError(f"unknown target {result.target}: pass the --adapters file that defines it")
    target = targets[result.target]
    return Start(
        target.variables() | results.run.environment | target.selection(),
        list(map(str, folders)),
        simulated=target.adapter.driver if target.simulated else None,
        sub_devices=list(target.sub_devices) or None,
        model=msgspec.to_builtins(target.machine),
        virtual=list(target.virtual),
    )


def record_failure(node: str, options: Sequence[str], variables: Mapping[str, str]) -> tuple[Results, Result]:
    """Run one test with only these runtime environment `variables`. Return the results and the failure."""
    environment = {name: value for name, value in os.environ.items() if not is_ur_setting(name)}
    environment.update(variables)
    # This run is only a step of `repro`, so it has nothing to tell GitHub.
    environment.pop("GITHUB_ACTIONS", None)
    with TemporaryDirectory() as folder:
        path = Path(folder, "results.json")
        command = [*_RUN, *options, "-p", "no:cacheprovider", f"--results={path}", "--", node]
        ended = subprocess.run(command, env=environment, capture_output=True, text=True, errors="replace")
        if ended.returncode > 1 or not path.exists():
            raise InputError(f"{node} cannot be run: {one_line(ended.stderr or ended.stdout[-300:], 300)}")
        results = read_results(path)
    for result in results.tests:
        if result.is_defect and not result.id.startswith(PROCESS):
            return results, result
    first = results.tests[0]
    raise DoesNotFail(f"{first.id} did not fail when it ran: {first.outcome} {first.gist}".strip())


def try_each(results: Results, folder: Path, settings: Settings) -> Iterator[tuple[str, Verdict, int]]:
    """Write and run C programs for each known defect. Yield its id, the verdict and the program's lines."""
    cases: dict[str, list[Result]] = defaultdict(list)
    for result in results.tests:
        if result.known and result.outcome != "pass":
            cases[result.known].append(result)

    def try_one(defect: str) -> tuple[str, Verdict, int]:
        own, tried = folder / re.sub(r"\W", "-", defect), []
        for number, result in enumerate(best_first(cases[defect])[:_TESTS_TRIED]):
            try:
                written = write(
                    results, result, own / str(number + 1) if number else own, settings, to_run=True
                )
                assert written.verdict
                tried.append((defect, written.verdict, len(written.files[0].read_bytes().splitlines())))
            except InputError as error:
                word = "NOT REPRODUCED" if isinstance(error, DoesNotFail) else "NOT CHECKED"
                tried.append((defect, Verdict(word, str(error)), 0))
            if tried[-1][1].word == "REPRODUCED":
                return tried[-1]
        return tried[0]

    with ThreadPoolExecutor(len(os.sched_getaffinity(0))) as pool:
        yield from pool.map(try_one, sorted(cases))
