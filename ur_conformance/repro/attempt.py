"""Writes the C program and the bug report for a failure, or for each known defect of a run."""

import hashlib
import os
import re
import subprocess
import sys
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory

import msgspec

from ur_conformance.base.files import write_atomically
from ur_conformance.errors import InputError
from ur_conformance.repro.bug_report import bug_report
from ur_conformance.repro.c_program import c_program
from ur_conformance.repro.c_values import NotReproducible
from ur_conformance.repro.program import MACHINE_FILE, SOURCE_FILE, Program, Verdict, recorded_start, start_of
from ur_conformance.results.file import read_results
from ur_conformance.results.records import PROCESS, Result, Results, node_id
from ur_conformance.targets.start import is_ur_setting
from ur_conformance.text import one_line

_RUN = (sys.executable, "-m", "ur_conformance", "run", "--show-known", "--no-rerun", "-q")
_TESTS_TRIED = 3
# Each file ends with a checksum of the rest, by which a later run knows that nobody has changed the file.
_ENDINGS = {".c": b"/* %s */\n", ".md": b"<!-- %s -->\n", ".json": b',\n  "checksum": "%s"\n}\n'}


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
    """Write the files for one failure. The test runs again first if the results lack what is needed."""
    if not result.has_calls or (to_run and not recorded_start(result)):
        if result.id.startswith(PROCESS):
            raise NotReproducible("the failure happened outside any test")
        timeout = [f"--timeout={settings.timeout}"] if result.outcome in ("timeout", "not-run") else []
        options = [*results.run.options, *timeout, *settings.options]
        results, result = record_failure(node_id(result.id, result.target), options, results.run.environment)
    source, why_unchecked = c_program(result)
    start = start_of(results, result, settings.adapters)
    program = Program(result, results.run.install, start, why_unchecked)
    contents = {SOURCE_FILE: source.encode(), "report.md": bug_report(results, program).encode()}
    if program.is_hosted:
        contents[MACHINE_FILE] = msgspec.json.format(msgspec.json.encode(start)).removesuffix(b"\n}")
    files = {folder / name: _signed(folder / name, content) for name, content in contents.items()}
    for path, content in files.items():
        is_in_the_way = path.is_file() and not settings.force and path.read_bytes() != content
        # With --run the files of an earlier run are replaced, but never files that the user wrote or edited.
        if is_in_the_way and not (to_run and _is_unedited(path)):
            raise InputError(f"{path} exists: name another folder with --output, or pass --force")
    for path, content in files.items():
        write_atomically(path, content)
        program.files.append(path)
    return program


def _signed(path: Path, content: bytes) -> bytes:
    return content + _ENDINGS[path.suffix] % hashlib.sha256(content).hexdigest()[:16].encode()


def _is_unedited(path: Path) -> bool:
    """Whether a file is, byte for byte, as an earlier `repro` wrote it."""
    found, ending_size = path.read_bytes(), len(_signed(path, b""))
    return found == _signed(path, found[:-ending_size])


def record_failure(node: str, options: Sequence[str], variables: Mapping[str, str]) -> tuple[Results, Result]:
    """Run one test, with only these `variables` set for the runtime. Return the results and the failure."""
    environment = {name: value for name, value in os.environ.items() if not is_ur_setting(name)} | dict(
        variables
    )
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
            verdicts.append(_verdict(results, result, own / str(number + 1) if number else own, settings))
            if verdicts[-1].word == "REPRODUCED":
                return defect, verdicts[-1]
        return defect, verdicts[0]

    with ThreadPoolExecutor(len(os.sched_getaffinity(0))) as pool:
        try:
            yield from pool.map(try_one, sorted(cases))
        finally:
            pool.shutdown(cancel_futures=True)


def _verdict(results: Results, result: Result, folder: Path, settings: Settings) -> Verdict:
    try:
        return write(results, result, folder, settings, to_run=True).run(settings.timeout)
    except InputError as error:
        return Verdict("NOT REPRODUCED" if isinstance(error, DoesNotFail) else "NOT CHECKED", str(error))
