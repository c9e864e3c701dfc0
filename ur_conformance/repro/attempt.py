"""Writes the C program and the bug report for a failure, or for each known defect of a run."""

import os
import re
import shlex
import subprocess
import sys
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory

import msgspec

from ur_bindings import Install
from ur_conformance.base import shipped
from ur_conformance.base.files import write_atomically
from ur_conformance.base.outputs import C_SOURCE, JSON_OBJECT, MARKUP
from ur_conformance.config.adapters import load_config
from ur_conformance.errors import InputError
from ur_conformance.reports.markdown import block, escaped
from ur_conformance.repro.c_program import c_program
from ur_conformance.repro.c_values import NotReproducible
from ur_conformance.repro.program import MACHINE_FILE, SOURCE_FILE, Program, Verdict
from ur_conformance.results.file import read_results
from ur_conformance.results.records import LOADER, PROCESS, Result, Results, node_id
from ur_conformance.results.steps import Start
from ur_conformance.targets.start import configured_targets, is_ur_setting
from ur_conformance.text import one_line

_RUN = (sys.executable, "-m", "ur_conformance", "run", "--show-known", "--no-rerun", "-q")
_TESTS_TRIED = 3
_CALLS_SHOWN = 30


class DoesNotFail(InputError):
    """The test did not fail when it was run to record its calls."""


@dataclass(frozen=True)
class Settings:
    # The options that are passed on to `ur-conformance run`, if a test has to run.
    options: Sequence[str]
    adapters: list[str]
    force: bool
    # The timeout for a test that has not run yet, and for the C program.
    timeout: float


def write(results: Results, result: Result, folder: Path, settings: Settings, *, to_run: bool) -> Program:
    """Write repro.c and report.md for one failure. If its calls were not recorded, rerun the test first."""
    if not result.has_calls or (to_run and not _recorded_start(result)):
        if result.id.startswith(PROCESS):
            raise NotReproducible("the failure happened outside any test")
        timeout = [f"--timeout={settings.timeout}"] if result.outcome in ("timeout", "not-run") else []
        options = [*results.run.options, *timeout, *settings.options]
        results, result = record_failure(node_id(result.id, result.target), options, results.run.environment)
    source, why_unchecked = c_program(result)
    start = _recorded_start(result) or _configured_start(results, result, settings.adapters)
    if wrong := [name for name in start.environment if not name.isidentifier()]:
        raise InputError(f"the recorded calls are damaged: {wrong[0]!r} is not the name of a variable")
    program = Program(result, results.run.install, start, why_unchecked)
    files = [(SOURCE_FILE, C_SOURCE, source.encode())]
    files.append(("report.md", MARKUP, _bug_report(results, program).encode()))
    if program.is_hosted:
        machine = msgspec.json.format(msgspec.json.encode(start))
        files.append((MACHINE_FILE, JSON_OBJECT, machine.removesuffix(b"\n}")))
    for name, kind, _ in () if settings.force else files:
        kind.require_replaceable(folder / name, "name another folder with --output, or pass --force")
    for name, kind, content in files:
        write_atomically(folder / name, kind.sealed(content))
        program.files.append(folder / name)
    return program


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


def try_each(results: Results, folder: Path, settings: Settings) -> Iterator[tuple[str, Verdict]]:
    """Write and run C programs for each known defect of the results. Yield its id and the verdict."""
    cases: dict[str, dict[tuple[str, str], Result]] = defaultdict(dict)
    for result in results.tests:
        if result.known and result.outcome != "pass":
            # The cases of one test on one target usually behave alike, so only the first is tried.
            cases[result.known].setdefault((result.id.partition("[")[0], result.target), result)

    def try_one(defect: str) -> tuple[str, Verdict]:
        own, verdicts = folder / re.sub(r"\W", "-", defect), []
        for number, result in enumerate([*cases[defect].values()][:_TESTS_TRIED]):
            output = own / str(number + 1) if number else own
            try:
                program = write(results, result, output, settings, to_run=True)
                verdicts.append(program.run(settings.timeout))
            except InputError as error:
                word = "NOT REPRODUCED" if isinstance(error, DoesNotFail) else "NOT CHECKED"
                verdicts.append(Verdict(word, str(error)))
            if verdicts[-1].word == "REPRODUCED":
                return defect, verdicts[-1]
        return defect, verdicts[0]

    with ThreadPoolExecutor(len(os.sched_getaffinity(0))) as pool:
        yield from pool.map(try_one, sorted(cases))


def _bug_report(results: Results, program: Program) -> str:
    run, result = results.run, program.result
    target = next(target for target in run.targets if target.name == result.target)
    owner = LOADER if result.per_install else target.adapter
    facts = [
        f"release: {run.install.release or 'a build with no release number'}",
        f"adapter: {target.adapter}, on a {'simulated' if target.simulated else 'real'} driver"
        + " and a virtual GPU" * target.virtual,
        *(f"device:  {device.name}, driver {device.driver}" for device in target.devices[:1]),
        f"test:    {result.id}",
    ]
    parts = [f"# {escaped(owner)}: {escaped(result.gist, 150)}", block([result.message]), block(facts)]
    if defect := run.defects.get(owner, {}).get(result.known or ""):
        parts += ["## Cause", f"{escaped(defect.reason)} See {escaped(defect.source)}."]
    outcome = ". It exits 1, crashes or hangs if the defect shows"
    if program.why_unchecked:
        outcome = f", but cannot check for the defect: {escaped(program.why_unchecked)}"
    parts += ["## To reproduce", f"The attached `repro.c` makes the same calls as the test{outcome}."]
    parts.append(block(map(shlex.join, program.commands(hosted=False)), "sh"))
    parts += ["## The last calls", block(call.text for call in result.calls[-_CALLS_SHOWN:])]
    if target.simulated or target.virtual:
        parts.append("## The machine that it needs")
    if target.simulated:
        parts.append("This was seen with the real adapter on a simulated driver, not on hardware.")
    if target.virtual:
        cards = f" The emulated GPUs: {', '.join(result.simulation.devices)}." if result.simulation else ""
        parts.append(f"This was seen with the real driver on a virtual GPU, not on hardware.{escaped(cards)}")
    if program.is_hosted:
        parts.append("With ur-conformance installed, these commands run the program on that machine:")
        parts.append(block(map(shlex.join, program.commands(hosted=True)), "sh"))
    if target.simulated and result.simulation:
        parts += ["Devices:", block(result.simulation.devices)]
        parts += ["The driver's answers:", block(result.simulation.answers)]
    return "\n\n".join(parts) + "\n"
